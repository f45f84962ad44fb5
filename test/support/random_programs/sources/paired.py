"""Prints a program twice: in its language, and as its meaning, which is Python with no bytes, types or shortcuts.

Expressions are written once, in C's syntax.
"""

from contextlib import contextmanager
from dataclasses import dataclass, replace

from support.random_programs.printer import BasePrinter

# Each kind of statement, with its weight and its number of bodies.
CONTROL = {"update": (2, 0), "counted": (2, 1), "until": (0.7, 1), "branch": (1.5, 2), "call": (2, 1)}

_FORMULAS = ["{0} * cos({1})", "{0} + 0.5 * {1}", "{0} * {1} + {0}", "{0} - sin({1})", "{0} * {1}", "{1} - 0.25 * {0}"]
_FORMULAS += ["{0} / (2 + {1} * {1})", "({0} + 0.75) * {1}"]


@dataclass(frozen=True)
class Scope:
    indices: tuple[str, ...] = ("n",)
    """Integers that are not negative."""
    used: int = 0
    """The bytes of the workspace that enclosing statements still need."""
    is_checkpointed: bool = False
    """Then the caller's model and workspace, whose extents are not known, are left alone, and nothing throws."""
    is_in_try: bool = False
    """Then no call may be indirect, recursive or without a body."""

    def counting(self, index):
        return replace(self, indices=(*self.indices, index))


class PairedPrinter(BasePrinter):
    """The function is `f(x, m, work, n)`: an array, the caller's model and workspace, and the length of each array.

    A subclass gives the syntax: `local`, `assign`, `choice`, `loop`, `when`, `leave_if`, `function`, `invocation`,
    `early_return` and `maximum`.
    """

    def __init__(self, name):
        super().__init__(f"{name}_")
        self.name, self.depth = name, 0
        self.meaning, self.meant_functions = [], []
        self.may_refuse = False
        """Whether a located error may stand in for the derivative."""

    def mean(self, text):
        self.meaning += ["    " * self.depth + line for line in text.replace("->", ".").splitlines()]

    @contextmanager
    def meaning_under(self, header):
        self.mean(header)
        self.depth += 1
        self.mean("pass")
        yield
        self.depth -= 1

    @contextmanager
    def meaning_function(self, header):
        outer, self.meaning, self.depth = (self.meaning, self.depth), [], 0
        with self.meaning_under(header):
            yield
        self.meant_functions += self.meaning
        self.meaning, self.depth = outer

    def both(self, target, value, meant=None):
        self.assign(target, value)
        self.mean(f"{target} = {meant or value}")

    def position(self, scope, limit=4):
        if self.one_in(3):
            return str(self.pick(range(limit)))
        return f"({self.recent(scope.indices)} + {self.pick(range(4))}) % {limit}"

    def variable(self, scope):
        return self.pick(["s", "t", "s", f"x[{self.position(scope)}]", f"x[{self.position(scope)}]"])

    def formula(self, left, right):
        return self.pick(_FORMULAS).format(left, right)

    def value(self, scope):
        """Most often an active one."""
        variable = self.variable(scope)
        return self.pick([variable] * 5 + [f"({self.formula(variable, self.variable(scope))})"] * 3 + ["0.625"])

    def condition(self, scope):
        if self.one_in(3):
            return f"({self.recent(scope.indices)} + {self.pick([0, 1])}) % 2 == 0"
        return f"{self.variable(scope)} {self.pick('<>')} {self.pick([0.53, -0.21, 0.17])}"

    def absorb(self, scope, value, meant=None):
        """Makes the outputs depend on `value`, and keeps them small."""
        target = self.variable(scope)
        self.both(target, *(f"0.5 * {target} + sin({each})" for each in (value, meant or value)))

    def absorb_all(self, scope, reals):
        """The weights differ, so that two derivatives cannot change places unnoticed."""
        weights = [f"{0.25 * (1 + index)} * " for index in range(len(reals))]
        self.absorb(scope, *(" + ".join(map(str.__add__, weights, side)) for side in zip(*reals, strict=True)))

    def outside(self, scope, value, meant):
        """Mixes in a number from the outside world, which is fetched once."""
        self.both(fetched := self.local(), value, meant)
        self.absorb(scope, self.formula(self.variable(scope), fetched))

    def remember(self, meant):
        """A variable of the meaning alone, for a value that the program hides somewhere."""
        name = next(self.names)
        self.mean(f"{name} = {meant}")
        return name

    def function_body(self, scope, block):
        """Gives the result. `s` has been set."""
        self.both("t", self.formula(f"x[{self.pick(range(4))}]", "s"))
        self.statements(block, scope)
        return self.pick(["s + 0.5 * t", "s * t + s - t", "t - 0.25 * s"])

    def update(self, scope):
        self.absorb(scope, self.formula(self.variable(scope), self.variable(scope)))

    def counted(self, scope, body):
        index, stop = next(self.names), self.pick(["n", "n", "n - 1", "2", "5"])
        with self.loop(index, stop), self.meaning_under(f"for {index} in range({stop}):"):
            self.statements(body, scope.counting(index))

    def until(self, scope, body):
        index = next(self.names)
        inner = scope.counting(index)
        with self.loop(index, "n"), self.meaning_under(f"for {index} in range(n):"):
            self.statements(body, inner)
            condition = self.condition(inner)
            self.leave_if(condition)
            self.mean(f"if {condition}: break")

    def branch(self, scope, then, otherwise):
        condition = self.condition(scope)
        with self.when(condition) as start_else:
            with self.meaning_under(f"if {condition}:"):
                self.statements(then, scope)
            start_else()
            with self.meaning_under("else:"):
                self.statements(otherwise, scope)

    def call(self, scope, body):
        """Calls a new function, which may call itself to the depth `k`."""
        name, is_recursive = next(self.names), self.one_in(4) and not scope.is_in_try
        with self.function(name) as give, self.meaning_function(f"def {name}(x, m, n, s, k):"):
            if is_recursive:
                with self.when("k > 0"), self.meaning_under("if k > 0:"):
                    self.both("s", self.invocation(name, 0, "0.5 * s", "k - 1"), f"{name}(x, m, n, 0.5 * s, k - 1)")
            give(result := self.function_body(replace(scope, indices=("n", "k"), used=0), body))
            self.mean(f"return {result}")
        for _ in range(self.pick([1, 1, 2])):
            arguments, target = (self.variable(scope), self.position(scope, 2)), self.pick("st")
            self.both(target, self.invocation(name, scope.used, *arguments), f"{name}(x, m, n, {', '.join(arguments)})")
