"""The statements of these programs, in any syntax. Expressions are written in the part that C and Python share.

The function is `f(a, b, c, w, s, n, m, ld, p, k)`: three arrays and a workspace, a float, two sizes and the length of a
row, an array of indices, and a constant array. `u` and `v` are its own arrays. `a[i, j]` is `a[i * ld + j]` if flat.
"""

import random
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple

from support.random_programs.printer import BasePrinter

# Each kind of statement, with its weight and its number of bodies.
KINDS = {"update": (5, 0), "stencil": (3, 0), "product": (4, 0), "gather": (2, 0), "eliminate": (1, 0)}
KINDS |= {"fill": (3, 0), "term": (3, 0), "poke": (1, 0), "ragged": (1, 0), "clipped": (2, 0)}
KINDS |= {"upwind": (2, 0), "corners": (2, 0), "cutoff": (2, 0)}
KINDS |= {"nest": (2, 1), "steps": (6, 1), "summing": (3, 1), "guarded": (1, 1), "callee": (1.5, 1)}

LARGEST = 12
"""Of a size, and of an entry of `p`."""
SIDE = 32
"""No subscript reaches this."""
ARGUMENTS, LOCALS = ("a", "b", "c", "w"), ("u", "v")
_DEEPEST = 3
_TARGETS = {"kernel": "aabbcw", "mixed": "abwuuv", "local": "uuv", "objective": "uuv", "workspace": "w"}
_UPDATES = ["0.5 * {0} + 0.4 * {1} * sin({2})", "{0} + 0.02 * {1} * {2}", "{0} - 0.02 * {1} * {2}", "0.6 * {1} * {2}"]
_UPDATES += ["{0} * cos({1})", "0.5 * {1} - 0.4 * {2}", "{1} / (2 + {2} * {2})", "{1}"]
_TERMS = ["{0} * {1}", "{0} * {0}", "sin({0}) * {1}", "cos({0} * {1})"]
_TERMS += ["(({0} * {1} - 0.5) * {0} + {1}) * ({1} * {1} - {0}) * (0.3 * {0} + s)"] * 2


class Counter(NamedTuple):
    name: str
    stop: str
    is_positive: bool


@dataclass(frozen=True)
class Scope:
    written: list[str]
    """The arrays that were written, the latest last."""
    targets: str
    counters: tuple[Counter, ...] = ()


class NestPrinter(BasePrinter):
    """A subclass gives `assign`, `local`, `integer`, `loop`, `when`, `swap`, `function` and `outermost`."""

    is_flat = True

    def __init__(self, seed):
        super().__init__(f"f{seed}_")
        self.seed = seed

    def source(self, block, is_restricted):
        with self.choosing(random.Random(self.seed).choices(range(1000), k=150)):
            self.choose_syntax()
            self.size, self.care = self.pick(["n", "n", "n", "10"]), self.pick([1, 3, 8])
            style = self.pick([*_TARGETS, "kernel"])
            scope = Scope(["a"], _TARGETS[style])
            # Then loops are whole, and scratch is used only as a vector, so that its optimizations apply.
            self.is_tidy = style in ("objective", "workspace") and not self.one_in(3)
            with self.outermost(is_restricted) as give:
                if style in ("objective", "workspace"):
                    outside = len(block) > 1 and self.one_in(2)
                    self.statements(block[:outside], scope)
                    self.summing(scope, block[outside:])
                else:
                    for _ in range(style == "local"):
                        self.fill(scope)
                    self.statements(block, scope)
                    for _ in range(style != "kernel" or self.one_in(3)):
                        self.term(scope)
                result = self.pick(["sum", "sum", "sum * s", "sin(sum)", *["log(2 + sum * sum)"] * 2])
                if self.one_in(5):
                    self.assign(f"{self.pick('bc')}[0, {self.pick([0, 3])}]", result)
                give(result)
        return "\n".join([*self.functions, *self.lines, ""])

    def slips(self, odds):
        return self.one_in(odds * self.care * (4 if self.is_tidy else 1))

    @contextmanager
    def over(self, scope, stop=None, start=None, is_plain=False):
        """A loop. Unless it is plain, it is often not the one asked for."""
        outer, name, step = scope.counters[-1].name if scope.counters else "m", next(self.names), 1
        start, stop = start or "0", stop or self.size
        if not is_plain and (not self.is_tidy or self.slips(1)):
            limits = [("0", "m"), ("1", f"{self.size} - 1"), ("0", outer), ("0", f"{outer} + 1"), ("0", "9")]
            limits += [(f"{outer} + 1", self.size), (outer, self.size), ("0", "3"), ("1", self.size)]
            start, stop = self.pick(limits) if start == "0" and self.one_in(3) else (start, stop)
            step += self.one_in(10)
        with self.loop(name, start, stop, step, step == 1 and self.one_in(6)):
            yield replace(scope, counters=(*scope.counters, Counter(name, stop, start == "1" or start.endswith("+ 1"))))

    @contextmanager
    def within(self, scope, loops):
        with ExitStack() as stack:
            for _ in range(max(1, min(loops, _DEEPEST - len(scope.counters)))):
                scope = stack.enter_context(self.over(scope))
            yield scope

    def subscript(self, scope, counter=None):
        name, stop, is_positive = counter or self.recent(scope.counters or [Counter("2", "5", True)])
        near = [f"{name} + 1", f"{name} - 1" if is_positive else f"{name} + 2", f"{stop} - 1 - {name}"]
        others = [f"2 * {name}", f"2 * {name} + 1", f"p[{name}]", f"{name} + p[1]", "0", f"{name} / 2"]
        others += (f"{name} + {each.name}" for each in scope.counters[:1])
        return self.pick(others) if self.one_in(6) else self.pick([name] * 5 + near)

    def cell(self, scope, array):
        if self.is_tidy and array in scope.targets and scope.counters and not self.slips(1):
            return f"{array}[0, {scope.counters[-1].name}]"
        if len(scope.counters) < 2 or self.one_in(3):
            return f"{array}[{self.pick('0001')}, {self.subscript(scope)}]"
        counters = self.pick([scope.counters[-2:]] * 3 + [scope.counters[:-3:-1], scope.counters[:2]])
        return f"{array}[{', '.join(self.subscript(scope, each) for each in counters)}]"

    def array(self, scope):
        return self.pick([scope.written[-1]] * 3 + [*scope.written[-2:], "a", "b", "c"])

    def read(self, scope):
        return (
            self.pick(["s", f"k[{self.subscript(scope)}]"]) if self.one_in(8) else self.cell(scope, self.array(scope))
        )

    def target(self, scope):
        scope.written.append(self.pick(ARGUMENTS + LOCALS if self.slips(12) else scope.targets))
        return scope.written[-1]

    def change(self, scope, cell):
        self.assign(cell, self.pick(_UPDATES).format(cell, self.read(scope), self.read(scope)))

    def update(self, scope):
        with self.within(scope, self.pick([1, 2, 2, 3])) as inner:
            for _ in range(self.pick([1, 1, 2])):
                self.change(inner, self.cell(inner, self.target(scope)))

    def poke(self, scope):
        self.change(scope, self.cell(scope, self.target(scope)))

    def fill(self, scope):
        """Of a vector, and most often of all that is then read."""
        with self.over(scope, is_plain=not self.slips(4)) as inner:
            inputs = replace(inner, written=["a"]) if self.one_in(2) else inner
            value = self.pick(["{0} - {1}", "{0} * sin({1})", "{0}"]).format(self.read(inputs), self.read(inputs))
            self.assign(f"{self.target(scope)}[0, {inner.counters[-1].name}]", value)

    def term(self, scope):
        with self.over(scope, is_plain=not self.slips(4)) as inner:
            last = scope.written[-1]
            first = self.cell(inner, last) if self.slips(2) else f"{last}[0, {inner.counters[-1].name}]"
            other = self.read(inner) if self.slips(2) else self.cell(inner, self.pick("abc"))
            term = self.pick(_TERMS).format(first, other)
            self.assign("sum", f"sum + 0.02 * {term}")

    def stencil(self, scope):
        source, is_plane = self.array(scope), self.one_in(2) and len(scope.counters) < _DEEPEST
        with ExitStack() as stack:
            for _ in range(1 + is_plane):
                scope = stack.enter_context(self.over(scope, f"{self.size} - 1", "1"))
            row, column = scope.counters[-2].name if is_plane else "0", scope.counters[-1].name
            places = [f"{row}, {column} {step}" for step in self.pick([("- 1", "+ 1"), ("- 1", "+ 3"), ("+ 1", "+ 2")])]
            places += (f"{row} {sign} 1, {column}" for sign in "-+" * is_plane)
            around, middle = " + ".join(f"{source}[{each}]" for each in places), f"{source}[{row}, {column}]"
            factor = self.pick([f"cos({middle})", f"cos({middle})", "s", "1", f"sin({self.read(scope)})"])
            self.assign(f"{self.target(scope)}[{row}, {column}]", f"0.2 * ({around}) * {factor} + 0.1 * {middle}")

    def product(self, scope):
        """Of a matrix and a vector or another matrix, summed in a variable or in the cell."""
        first, second = self.pick("abc") if self.is_tidy else self.array(scope), self.array(scope)
        with self.within(scope, self.pick([1, 1, 2])) as outer:
            column = outer.counters[-1].name
            row = outer.counters[-2].name if len(outer.counters) > len(scope.counters) + 1 else "0"
            cell = f"{self.target(scope)}[{row}, {column}]"
            total = cell if self.one_in(2) else self.local()
            if total != cell or self.one_in(2):
                self.assign(total, self.pick(["0", "0", f"0.5 * {cell}"]))
            with self.over(outer) as inner:
                index = inner.counters[-1].name
                place = self.pick([f"{index}, {column}", f"{column}, {index}"])
                self.assign(total, f"{total} + 0.05 * {first}[{place}] * {second}[{row}, {index}]")
            if total != cell:
                self.assign(cell, self.pick([total, f"sin({total})", f"{cell} - {total}"]))

    def gather(self, scope):
        """Reads an array far more often than anything writes it."""
        source = self.array(scope)
        with self.within(scope, 2) as inner:
            first, last = inner.counters[max(0, len(inner.counters) - 2)].name, inner.counters[-1].name
            term = f"0.01 * {source}[0, p[{first} + {last}]] * {source}[0, p[{last}]]"
            total = "sum" if self.one_in(2) else f"{self.target(scope)}[0, {self.pick([first, f'p[{first}]'])}]"
            self.assign(total, f"{total} + {term}")

    def upwind(self, scope):
        """A float decides which neighbours are read."""
        source = self.array(scope)
        with self.over(scope, start="1") as inner:
            index, value = inner.counters[-1].name, self.local()
            self.assign(value, f"{source}[0, {index}]")
            for test, step in (("> 0.1", "+ 2"), ("< 0.4", "- 1"))[: self.pick([1, 2])]:
                with self.when(f"k[{index}] {test}"):
                    self.assign(value, f"{value} * {source}[{self.pick('01')}, {index} {step}]")
            self.assign(self.cell(inner, self.target(scope)), f"{value} * {self.read(inner)}")

    def corners(self, scope):
        """An element gathers its nodes, and adds to them in another array."""
        source = self.array(scope)
        with self.over(scope) as inner:
            nodes, value = [f"p[{inner.counters[-1].name} + {each}]" for each in range(3)], self.local()
            first, second, third = (f"{source}[0, {each}]" for each in nodes)
            self.assign(value, f"({first} * {second} - {third} * {third}) * ({first} - {third} * {self.read(inner)})")
            target = self.target(scope)
            for node in nodes[: self.pick([1, 2])]:
                self.assign(f"{target}[0, {node}]", f"{target}[0, {node}] + 0.05 * {value} * {second}")

    def cutoff(self, scope):
        """Only close pairs interact, and their force fades smoothly."""
        source = self.array(scope)
        with self.within(scope, 2) as inner:
            first, last = inner.counters[max(0, len(inner.counters) - 2)].name, inner.counters[-1].name
            across, along, margin = (self.local() for _ in range(3))
            self.assign(across, f"{source}[0, {first}] - {source}[0, {last} + 1]")
            self.assign(along, f"{source}[1, {first}] - {self.read(inner)}")
            self.assign(margin, f"0.7 - {across} * {across} - {along} * {along}")
            with self.when(f"{margin} > 0.0"):
                cell = f"{self.target(scope)}[0, {self.pick([first, last])}]"
                self.assign(cell, f"{cell} + 0.1 * {across} * {margin} * {margin} * {margin} * {margin}")

    def eliminate(self, scope):
        """A factorization in place, or a triangular solve."""
        matrix = self.target(scope)
        with self.over(scope, is_plain=True) as outer:
            pivot = outer.counters[-1].name
            with self.over(outer, start=f"{pivot} + 1") as middle:
                row = middle.counters[-1].name
                factor = f"{matrix}[{row}, {pivot}]"
                if scope.counters or self.one_in(2):
                    cell = f"{(vector := self.target(scope))}[0, {row}]"
                    self.assign(cell, f"{cell} - 0.1 * {factor} * {vector}[0, {pivot}]")
                    return
                self.assign(factor, f"{factor} / (3 + sin({matrix}[{pivot}, {pivot}]))")
                with self.over(middle, start=self.pick([f"{pivot} + 1", row, "0"])) as inner:
                    cell = f"{matrix}[{row}, {(column := inner.counters[-1].name)}]"
                    self.assign(cell, f"{cell} - 0.2 * {factor} * {matrix}[{pivot}, {column}]")

    def ragged(self, scope):
        """Rows whose length differs from one step to the next, as in a fast transform."""
        array = self.target(scope)
        with self.over(scope, "3", is_plain=True) as outer:
            length = self.integer(f"p[{outer.counters[-1].name}]")
            with self.over(outer, "m", "1") as middle, self.over(middle, length, is_plain=True) as inner:
                row, column = (each.name for each in inner.counters[-2:])
                cell = f"{array}[0, {row} * {length} + {column}]" if self.is_flat else f"{array}[{row}, {column}]"
                self.assign(cell, f"{array}[0, {column}] * sin({array}[0, {column}] + {self.read(inner)})")

    def clipped(self, scope):
        """A cell that is used in every iteration, and again in some."""
        with self.over(scope) as inner:
            cell, value = self.cell(inner, self.array(scope)), self.local()
            self.assign(value, f"0.5 * {cell} * {self.read(inner)}")
            with self.when(self.condition(inner)):
                self.assign(value, f"{value} + 0.3 * {cell} * {self.pick([cell, 's', self.read(inner)])}")
            if self.one_in(2):
                self.assign("sum", f"sum + 0.1 * {value}")
            else:
                self.assign(self.cell(inner, self.target(scope)), value)

    def nest(self, scope, body):
        if len(scope.counters) >= _DEEPEST - 1:
            self.statements(body, scope)
            return
        with self.over(scope) as inner:
            self.statements(body, inner)

    def steps(self, scope, body):
        """A loop in time, which computes one buffer from another and then swaps them."""
        now = self.pick(scope.targets)
        later = self.pick(scope.targets.replace(now, "") or "uv".replace(now, ""))
        with self.over(scope, self.pick(["m", "m", "3", "9"]) if not scope.counters else "2", is_plain=True) as inner:
            step = replace(inner, written=[now], targets=later)
            if self.one_in(2):
                self.stencil(step)
            self.statements(body, step)
            self.swap(now, later)
        scope.written.append(now)

    def summing(self, scope, body):
        with self.over(scope, self.pick(["m", "m", "9"]) if not scope.counters else "2", is_plain=True) as inner:
            if not self.slips(8):
                self.fill(inner)
            self.statements(body, inner)
            self.term(inner)

    def condition(self, scope):
        counter = self.recent(["m", *(each.name for each in scope.counters)])
        other = self.pick(["2", "m", "n - 1", *(each.name for each in scope.counters)])
        tests = [f"{counter} {self.pick(['<', '>', '==', '!=', '>='])} {other}"] * 3 + [f"{counter} % 2 == 0"]
        return self.pick([*tests, f"p[{counter}] > 4", f"k[{counter}] > 0.1"])

    def guarded(self, scope, body):
        with self.when(self.condition(scope)):
            self.statements(body, scope)

    def callee(self, scope, body):
        given = self.recent(scope.counters or [Counter("2", "5", True)])
        with self.function(given.name):
            counters = (Counter("given", str(LARGEST + 3), False),) * bool(scope.counters)
            self.statements(body, replace(scope, counters=counters))
