"""Prints a tree of statements as an objective function in C: loops that sum terms, by way of scratch buffers.

Most buffers are filled before they are read, so that the optimizations for scratch memory apply. The rest just miss.
"""

import random
import string
from dataclasses import dataclass, replace

from support.random_programs.printer import BasePrinter

# Each kind of statement, with its weight and its number of bodies.
KINDS = {"fill": (4, 0), "term": (5, 0), "poke": (1.5, 0), "scatter": (1, 0), "bulk": (1, 0), "helper": (2, 0)}
KINDS |= {"swap": (0.3, 0), "permute": (0.5, 0), "product": (1.5, 0), "publish": (0.3, 0), "peak": (0.7, 0)}
KINDS |= {"columns": (3, 0), "stencil": (2, 0)}
KINDS |= {"summing": (6, 1), "guarded": (2, 1), "local": (1, 1), "callee": (0.7, 1)}

_BUFFERS = ("u", "v", "w")
_PARAMETERS = "const double *x, double s, int n, const double *c, double *u, double *v, double *w, int *order"


@dataclass(frozen=True)
class Scope:
    """`filled` is the buffers that were last written, oldest first. Each of the `counters` is below `n`."""

    filled: list[str]
    counters: list[str]
    may_publish: bool
    may_swap: bool = True
    """Not within the scope of a local buffer, which would outlive it."""


class Printer(BasePrinter):
    def __init__(self, name, real, cells):
        super().__init__(f"{name}_")
        self.name, self.real, self.cells = name, real, cells

    def source(self, block, is_restricted):
        qualifier = "restrict" * is_restricted
        self.do(f"double {self.name}(double *x, double s, int n, double *{qualifier} y, const double *c) {{")
        with self.choosing(random.Random(self.name.lstrip(string.ascii_letters)).choices(range(1000), k=100)):
            self.length = self.pick(["n", "n", "n", self.cells])
            self.care = self.pick([1, 3, 8])
            releases = [self.allocate(name) for name in _BUFFERS]
            self.do("int *order = calloc(n, sizeof(int));\ndouble sum = 0;")
            scope, inside = Scope(["x"], [], may_publish=True), self.pick([slice(None)] * 3 + [slice(1, -1)])
            self.statements(block[:1] if inside.start else (), scope)
            self.summing(scope, block[inside])
            self.statements(block[1:][-1:] if inside.start else (), scope)
            self.lines += [*releases, "free(order);"]
            self.do(
                self.pick(
                    ["return sum;"] * 4 + ["y[0] = sum; return 0;", "return 0.5 * sum + s * s;", "return sin(sum);"]
                )
            )
        return "\n".join([*self.functions, *self.lines, "}\n"])

    def allocate(self, name):
        """Declares a buffer of zeros, and gives the statement that releases it."""
        size = self.pick([self.length, self.length, f"{self.length} + 1"])
        if self.one_in(3):
            self.do(f"double {name}_cells[{size}], *{name} = memset({name}_cells, 0, sizeof {name}_cells);")
            return ""
        self.do(f"double *{name}_cells = calloc({size}, sizeof(double)), *{name} = {name}_cells;")
        return f"free({name}_cells);"

    def slips(self, odds):
        return self.one_in(odds * self.care)

    def index(self, scope):
        return self.recent(["0", "(n - 1)", *scope.counters])

    def header(self, scope, counter="i"):
        """Of a loop over all cells, or sometimes over only some."""
        whole, some = ("0", self.length), self.index(scope)
        parts = [("1", self.length), ("0", f"{self.length} - 1"), ("0", some), (some, self.length), ("0", "n / 2")]
        parts.append(("0", "n + (n % 4 - 1)"))
        low, high = self.pick(parts) if self.slips(4) else whole
        if self.one_in(6):
            return f"for (int {counter} = {high} - 1; {counter} >= {low}; {counter}--)"
        return f"for (int {counter} = {low}; {counter} < {high}; {counter} += {2 if self.slips(12) else 1})"

    def buffer(self, scope):
        return self.pick(_BUFFERS) if self.slips(8) else self.pick([scope.filled[-1]] * 3 + scope.filled[-2:])

    def read(self, scope):
        place = self.pick(["i"] * 5 + ["n - 1 - i", "i / 2", self.index(scope), "order[i]" if self.one_in(3) else "i"])
        return f"{self.pick([self.buffer(scope)] * 3 + ['x', 'c'])}[{place}]"

    def value(self, scope):
        forms = ["{0} - {1}", "{0} * 0.5 + {2}", "{0} - s * {2}", "{0} * sin({1} + {2})", "0.3 * {0} * {2}"]
        return self.pick(forms).format(self.read(scope), self.read(scope), f"x[{self.index(scope)}]")

    def target(self, scope):
        """Reads of the buffer are favoured from here on."""
        scope.filled.append(self.pick([name for name in _BUFFERS if name != scope.filled[-1] or self.one_in(5)]))
        return scope.filled[-1]

    def fill(self, scope):
        value = self.value(scope)
        self.do(f"{self.header(scope)} {self.target(scope)}[i] = ({self.real})({value});")

    def term(self, scope):
        forms = ["{0} * {1}", "{0} * {0}", "sin({0}) * {1}", "cos({0} * {1})"]
        term = self.pick(forms).format(f"{self.buffer(scope)}[i]", self.read(scope))
        if self.one_in(2):
            self.do(f"{self.header(scope)} sum += 0.02 * {term};")
        else:
            self.do(f"{{ double part = 0; {self.header(scope)} part += {term}; sum += sin(0.1 * part); }}")

    def poke(self, scope):
        value = f"x[{self.index(scope)}] * {self.pick(['s', f'sin({self.buffer(scope)}[{self.index(scope)}])'])}"
        self.do(f"{self.pick(_BUFFERS)}[{self.index(scope)}] {self.pick(['=', '=', '+='])} {value};")

    def scatter(self, scope):
        value, target = self.value(scope), self.target(scope)
        if not self.slips(4):
            self.do(f"memset({target}, 0, {self.length} * sizeof(double));")
        self.do(f"{self.header(scope)} {target}[(i + {self.index(scope)}) % n] += sin({value});")

    def bulk(self, scope):
        source, count = (
            self.pick([self.buffer(scope), "x"]),
            self.pick([self.length] * 3 + ["n - 1", self.index(scope)]),
        )
        self.do(f"memmove({self.target(scope)}, {source}, ({count}) * sizeof(double));")

    def product(self, scope):
        source, target = self.buffer(scope), self.target(scope)
        stop = self.pick([self.length, "i", "i + 1"])
        self.do(f"{self.header(scope)} {{\n{target}[i] = {source}[i] * s;")
        self.do(f"for (int j = 0; j < {stop}; j++) {target}[i] += 0.03 * x[(i + j) % n] * {source}[j];\n}}")

    def columns(self, scope):
        """Sums down the columns of a matrix, whose adjoint may be turned inside out."""
        sides = ["n / 5", "n / 5", "n / 6"] if self.cells >= 20 else ["n / 2"]
        rows, columns = self.pick([*sides * 3, "n % 4"]), self.pick(sides)
        matrix, vector = (self.pick([self.buffer(scope), "x"]) for _ in range(2))
        stop, target = "j" if self.slips(6) else rows, self.target(scope)
        self.do(f"for (int j = 0; j < {columns}; j++) {{\ndouble part = {self.pick(['0', '0', f'{vector}[j]'])};")
        factor = self.pick([f"{vector}[k]"] * 3 + [f"{vector}[j]", f"sin({vector}[k + j])", "s", "c[k]"])
        self.do(f"for (int k = 0; k < {stop}; k++) part += {matrix}[k * ({columns}) + j] * {factor};")
        self.do(f"{target}[{self.pick(['j', 'j', 'j + 1'])}] {self.pick(['=', '=', '+='])} sin(part);\n}}")

    def stencil(self, scope):
        source, target = self.pick([self.buffer(scope), "x"]), self.target(scope)
        middle = self.pick([f"{source}[i]", "s", self.read(scope)])
        self.do(f"{target}[0] = {target}[n - 1] = s;\nfor (int i = 1; i < {self.length} - 1; i++)")
        self.do(f"{target}[i] = 0.3 * ({source}[i - 1] + {source}[i + 1]) * {self.pick([middle, f'cos({middle})'])};")

    def peak(self, scope):
        """The logarithm of a sum of exponentials."""
        cells = self.buffer(scope)
        self.do(
            f"{{ double top = {cells}[0], all = 0;\nfor (int i = 1; i < n; i++) if ({cells}[i] > top) top = {cells}[i];"
        )
        self.do(f"for (int i = 0; i < n; i++) all += exp({cells}[i] - top);\nsum += 0.1 * (log(all) + top); }}")

    def helper(self, scope):
        name, source = next(self.names), self.buffer(scope)
        inlining = self.pick(["", "__attribute__((noinline))"])
        step, target = self.pick([("out[i] = in[i] * s;", True), ("sum += in[i] * in[n - 1 - i] * s;", False)])
        body = f"double sum = 0; {self.header(replace(scope, counters=[]))} {step} return sum;"
        self.functions.append(
            f"{inlining} static double {name}(double *out, const double *in, double s, int n) {{{body}}}"
        )
        self.do(
            f"sum += 0.02 * {name}({self.target(scope) if target else 'NULL'}, {source}, x[{self.index(scope)}], n);"
        )

    def swap(self, scope):
        if scope.may_swap:
            self.do("{ double *other = u; u = v; v = other; }")

    def permute(self, scope):
        self.do(f"{self.header(scope)} order[i] = (i + {self.index(scope)}) % n;")

    def publish(self, scope):
        if scope.may_publish:
            self.do(f"y[{self.index(scope)}] = {self.pick(['sum', f'{self.buffer(scope)}[0]'])};")

    def body(self, scope, statements):
        if not self.slips(8):
            self.fill(scope)
        self.statements(statements, scope)
        self.term(scope)

    def summing(self, scope, body):
        counter, stop = next(self.names), self.pick(["n % 4 + 3", "n % 4 + 4", f"n / {self.cells // 4}"])
        self.do(f"for (int {counter} = 0; {counter} < {stop}; {counter}++) {{")
        self.body(replace(scope, filled=[*scope.filled], counters=[*scope.counters, counter]), body)
        self.do("}")

    def guarded(self, scope, body):
        index = self.index(scope)
        self.do(f"if ({self.pick([f'({index}) % 2', f'x[{index}] > 0.17', 'n > 2', 'n < 2', f'{index} > 0'])}) {{")
        self.statements(body, replace(scope, filled=scope.filled if self.one_in(2) else [*scope.filled]))
        self.do("}")

    def local(self, scope, body):
        self.do("{")
        release = self.allocate(self.pick(_BUFFERS))
        self.body(replace(scope, filled=[*scope.filled], may_swap=False), body)
        self.do(f"{release} }}")

    def callee(self, scope, body):
        name = next(self.names)
        with self.in_new_function():
            self.do(f"__attribute__((noinline)) static double {name}({_PARAMETERS}, int p) {{\ndouble sum = 0;")
            self.body(Scope([*scope.filled], ["p"], may_publish=False), body)
            self.do("return sum;\n}")
        self.do(f"sum += {name}(x, s, n, c, u, v, w, order, {self.index(scope)});")
