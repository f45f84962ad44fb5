"""The statements of C that have no body: arithmetic, and loops over arrays."""

from dataclasses import dataclass, replace

from support.random_programs.printer import BasePrinter

HEADERS = """#include <assert.h>
#include <complex.h>
#include <cotan/cotan.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#ifdef _OPENMP
#include <omp.h>
#define THREAD omp_get_thread_num()
#else
#define THREAD 0
#endif
typedef double Lanes __attribute__((vector_size(16), aligned(8)));
"""

WEIGHTS = {"unary": 4, "binary": 8, "constant": 1, "index": 1, "load": 7, "store": 7, "select": 1, "leave": 1.5}
WEIGHTS |= {"choose": 1, "view": 2, "from_global": 0.7, "from_table": 0.7, "retarget": 1, "heap": 1.5, "stack": 1.5}
WEIGHTS |= {"grow": 0.5, "copy": 1, "clear": 0.5, "sweep": 2, "reduce": 2, "nest": 4, "matrix": 0.5, "narrow": 0.5}
WEIGHTS |= {"by_address": 0.7, "kernel": 0.7, "complex": 0.4, "lanes": 0.4, "extremum": 0.5, "sort": 0.3, "check": 0.3}
WEIGHTS |= {"partial": 2.5, "indirect": 1, "qualified": 0.7, "split": 0.5, "threaded": 0.5}

# The side that is not taken has no finite value, or no finite derivative.
_PARTIAL = ["({0} > 0.07 ? sqrt({0}) : {1})", "({0} < 0.07 ? {1} : log({0}))", "(fabs({0}) < 0.83 ? asin({0}) : 0)"]
_PARTIAL += ["({0} > 0.07 ? {1} / fmax({0}, 0) : 1)", "({0} > 0.07 ? pow({0}, 1 + sin({1})) : 0)"]
_PARTIAL += ["({0} > 0.07 ? sqrt(fmax({0}, 0)) * {1} : 0)"]
_UNARY = ["sin({})", "cos({})", "tanh({})", "atan({})", "erf({})", "-({})", "sqrt(1.5 + sin({}))", "fabs({} - 0.13)"]
_UNARY += ["log(2 + cos({}))", "fmax({}, 0.11)", "({0} - floor({0} + 0.37))", "pow(sin({}), 3)", "ldexp({}, -1)"]
_BINARY = ["{} + {}", "{} - sin({})", "{} / exp(sin({}))", "{} * sin({})", "{} * cos({})", "0.5 * ({} - {})"]
_BINARY += ["fmin({}, {} + 0.07)", "atan2({}, 2 + sin({}))", "pow(2 + sin({}), cos({}))", "fma({0}, sin({1}), {1})"]


@dataclass
class Scope:
    """What is in scope, oldest first. Every buffer has `n` cells or more, and no index is negative."""

    floats: list[str]
    buffers: list[str]
    """Variables, which may be given the value of one that is `lasting`."""
    lasting: list[str]
    read_only: list[str]
    indices: list[str]
    records: list[str]
    exits: list[str]
    """The statements that may jump out."""
    releases: list[str]

    def inner(self, indices=(), exits=()):
        copies = {name: [*values] for name, values in vars(self).items()}
        outer_exits = [each for each in self.exits if not each.endswith(tuple(exits))]
        return Scope(**copies | {"indices": [*self.indices, *indices], "exits": [*outer_exits, *exits], "releases": []})

    def without(self, jump):
        """For a statement in which `jump` would go elsewhere."""
        return replace(self, exits=[each for each in self.exits if not each.endswith(jump)])

    def release_later(self, statement):
        self.releases.insert(0, statement)
        self.exits = [f"{statement} {jump}" for jump in self.exits]


class ValuePrinter(BasePrinter):
    """`real` is the type of most variables. Unknown to the compiler, `n` is the `cells` of a buffer, and `m` is 4."""

    def __init__(self, name, real, cells):
        super().__init__(f"{name}_")
        self.name, self.real, self.cells = name, real, cells

    def position(self, scope, limit=4):
        index, shift = self.recent(scope.indices), self.pick([3, 2, 0, 1, 0])
        return (
            f"{index} + {shift}" if self.largest.get(index, limit) + shift < limit else f"({index} + {shift}) % {limit}"
        )

    def length(self):
        return self.pick(["n", "n", self.cells])

    def source_buffer(self, scope):
        return self.recent(scope.read_only if self.one_in(4) else scope.buffers)

    def cell(self, scope):
        return f"{self.recent(scope.buffers)}[{self.position(scope)}]"

    def condition(self, scope):
        if self.one_in(3):
            return f"({self.position(scope, 2)})"
        test = f"{self.recent(scope.floats)} {self.pick('<>')} {self.pick([0.53, -0.21, 0.17])}"
        return f"({test} {self.pick(['&&', '||'])} {self.cell(scope)} < 0.41)" if self.one_in(4) else f"({test})"

    def formula(self, left, right):
        return self.pick(_BINARY).format(left, right)

    def assign(self, scope, value):
        if self.one_in(2):
            self.do(f"{self.recent(scope.floats)} = {value};")
        else:
            scope.floats.append(next(self.names))
            self.do(f"{self.real} {scope.floats[-1]} = {value};")

    def point(self, scope, address):
        scope.buffers.append(next(self.names))
        self.do(f"double *{scope.buffers[-1]} = {address};")

    def define(self, signature, body):
        """A helper, whose name goes in place of the `@`."""
        name = next(self.names)
        self.functions.append(f"{self.inlining()} static {signature.replace('@', name)} {{ {body} }}")
        return name

    def inlining(self):
        return self.pick(["", "__attribute__((noinline))"])

    def fill(self, scope, buffer):
        value = self.formula(f"{self.source_buffer(scope)}[i]", self.recent(scope.floats))
        self.do(f"for (int i = 0; i < {self.length()}; i++) {buffer}[i] = {value};")

    def unary(self, scope):
        self.assign(scope, self.pick(_UNARY).format(self.recent(scope.floats)))

    def binary(self, scope):
        self.assign(scope, self.formula(self.recent(scope.floats), self.recent(scope.floats)))

    def partial(self, scope):
        """A function under the test that keeps it in its domain."""
        form, other = self.pick(_PARTIAL), self.recent(scope.floats)
        value = form.format(self.pick([self.recent(scope.floats), f"{self.source_buffer(scope)}[i]"]), other)
        target = self.pick([f"{self.recent(scope.buffers)}[i] = sin", f"{self.recent(scope.floats)} += 0.05 * sin"])
        self.do(f"for (int i = 0; i < {self.pick([1, self.length()])}; i++) {target}({value});")

    def qualified(self, scope):
        kind, name = self.pick(["volatile", "long", "static", "static _Thread_local"]), next(self.names)
        self.do(
            f"{kind} double {name};\n{name} = {self.recent(scope.floats)};\n{name} += sin({name} * {self.cell(scope)});"
        )
        self.assign(scope, name)

    def split(self, scope):
        """Library functions that give a second result through a pointer."""
        name, value = next(self.names), f"(2.13 + sin({self.recent(scope.floats)}))"
        if self.one_in(2):
            self.do(f"int {name};\n{self.cell(scope)} = frexp({value}, &{name});")
        else:
            self.do(f"double {name};\n{self.cell(scope)} = modf({value}, &{name});")
        self.assign(scope, f"{name} * {self.cell(scope)}")

    def indirect(self, scope):
        """Subscripts that are data, and that change."""
        order, target, source = next(self.names), self.recent(scope.buffers), self.source_buffer(scope)
        self.do(f"{self.pick(['int', 'long', 'unsigned char'])} {order}[{self.length()}];")
        self.do(f"for (int i = 0; i < n; i++) {order}[i] = {source}[i] > 0.17 ? i : i / 2;")
        self.do("for (int j = 0; j < m / 2; j++) for (int i = 0; i < n; i++) {")
        self.do(f"{target}[{self.pick([f'{order}[i]', 'i'])}] += 0.3 * sin({source}[{order}[n - 1 - i]]);")
        self.do(f"{order}[i] = ({order}[i] + 1) % n;\n}}")

    def constant(self, scope):
        self.assign(scope, self.pick(["0", "1", "-0.8", "0.35", f"0.15 * {self.recent(scope.indices)}"]))

    def index(self, scope):
        value = self.pick([self.condition(scope), f"(int)(1.9 + 1.7 * sin({self.recent(scope.floats)}))"])
        scope.indices.append(next(self.names))
        self.do(f"int {scope.indices[-1]} = {value};")

    def load(self, scope):
        self.assign(scope, f"{self.source_buffer(scope)}[{self.position(scope)}]")

    def store(self, scope):
        value = self.cell(scope) if self.one_in(4) else self.recent(scope.floats)
        self.do(f"{self.cell(scope)} {self.pick(['+= {}', '= {}', '= {}', '*= cos({})']).format(value)};")

    def select(self, scope):
        self.assign(scope, f"{self.condition(scope)} ? {self.recent(scope.floats)} : {self.recent(scope.floats)}")

    def leave(self, scope):
        if scope.exits:
            self.do(f"if {self.condition(scope)} {{ {self.recent(scope.exits)} }}")

    def check(self, scope):
        self.do(self.pick(["assert({} < 1e30);", "if (isnan({})) abort();"]).format(scope.floats[-1]))

    def choose(self, scope):
        self.point(scope, f"{self.condition(scope)} ? {self.recent(scope.buffers)} : {self.recent(scope.buffers)}")

    def view(self, scope, whole="x"):
        self.point(scope, f"{whole} + {self.position(scope, 5)}")
        scope.lasting.append(f"{whole} + {self.position(scope, 5)}")

    def from_global(self, scope):
        self.view(scope, f"{self.name}_shared")
        scope.floats.append(f"{self.name}_scalar")

    def from_table(self, scope):
        """Memory that is active on some paths and constant on others."""
        name, constant = next(self.names), self.pick([f"{self.name}_table", "c"])
        self.do(f"const double *{name} = {self.condition(scope)} ? {constant} : {self.recent(scope.buffers)};")
        scope.read_only.append(name)

    def retarget(self, scope):
        self.do(f"{self.recent(scope.buffers)} = {self.recent(scope.lasting)};")

    def heap(self, scope):
        name, size = next(self.names), f"{self.length()} * sizeof(double)"
        if self.one_in(3):
            self.do(f"double *{name} = calloc({self.length()}, sizeof(double));")
            self.do(f"{name}[{self.position(scope)}] = {self.recent(scope.floats)};")
        else:
            forms = [f" = malloc({size})"] * 3 + [f" = aligned_alloc(32, {size})"]
            self.do(
                f"double *{name}{self.pick([*forms, f'; if (posix_memalign((void **)&{name}, 32, {size})) abort()'])};"
            )
            self.fill(scope, name)
        scope.release_later(f"free({name});")
        self.point(scope, name)

    def stack(self, scope):
        name = next(self.names)
        if self.one_in(3):
            self.do(f"double {name}[{self.cells}] = {{{self.pick([self.recent(scope.floats), '0.2'])}, 0.6}};")
        else:
            self.do(f"double {name}[{self.length()}];")
            self.fill(scope, name)
        self.point(scope, name)

    def grow(self, scope):
        name = next(self.names)
        value = self.formula(f"(i ? {name}[i - 1] : {self.cell(scope)})", self.recent(scope.floats))
        self.do(f"double *{name} = NULL;\nfor (int i = 0, room = 0; i < n; i++) {{")
        self.do(f"if (i == room) {name} = realloc({name}, (room = {self.pick(['2 * room + 1', 'i + 1'])}) * 8);")
        self.do(f"{name}[i] = {value};\n}}")
        scope.release_later(f"free({name});")
        self.point(scope, name)

    def copy(self, scope):
        source, target = self.source_buffer(scope), self.recent(scope.buffers)
        size = f"sizeof(double) * ({self.pick([self.position(scope, 5), '4', 'n', '1'])})"
        if self.one_in(2):
            self.do(f"{{ double kept[{self.cells}]; memcpy(kept, {source}, {size}); memcpy({target}, kept, {size}); }}")
        else:
            self.do(f"memmove({target}, {source}, {size});")

    def clear(self, scope):
        self.do(f"memset({self.recent(scope.buffers)} + 1, 0, sizeof(double) * ({self.position(scope)}));")

    def sweep(self, scope):
        """A map, a stencil or a recurrence, depending on whether its buffers overlap."""
        reads = [f"{self.source_buffer(scope)}[i{self.pick(['', '', ' - 1', ' + 1'])}]" for _ in range(2)]
        stop = f"{self.length()} - 1"
        header = self.pick([f"i = 1; i < {stop}; i++"] * 2 + [f"i = {stop} - 1; i > 0; i--"])
        self.do(f"for (int {header}) {self.recent(scope.buffers)}[i] {self.pick(['=', '+='])} {self.formula(*reads)};")

    def reduce(self, scope):
        first, second = (f"{self.source_buffer(scope)}[{self.pick(['i', 'i', 'n - 1 - i'])}]" for _ in range(2))
        step = self.pick(
            ["{0} += 0.3 * {1} * sin({2})", "{0} *= 1 + 0.1 * sin({1})", "if ({1} > 0.17) {0} -= sin({1} * {2})"]
        )
        self.do(f"for (int i = 0; i < {self.length()}; i++) {step.format(self.recent(scope.floats), first, second)};")

    def nest(self, scope):
        """Loops over small matrices with affine subscripts: products, stencils and factorizations, often in place."""
        side = self.pick(["m", "4"]) if self.cells >= 20 else self.pick(["m / 2", "2"])
        counters = "ijl"[: self.pick([2, 2, 3])]

        def element(buffer, known):
            row, column = self.pick(known), self.pick(known)
            forms = ["{0} * ({2}) + {1}"] * 3 + ["{0}", "{1}", "{0} + {1}", "{2} - 1 - {0}", "0"]
            shift = self.pick([0, 0, 0, 1, 2, 4]) if self.cells >= 20 else 0
            return f"{buffer}[{self.pick(forms).format(row, column, side)} + {shift}]"

        def update(known):
            left, right = (element(self.source_buffer(scope), known) for _ in range(2))
            value = self.pick([f"0.2 * {left} * sin({right})", self.formula(f"sin({left})", right)])
            target = "sum" if self.one_in(3) else element(self.recent(scope.buffers), known)
            guard = f"if ({known[0]} != {known[-1]}) " * (self.one_in(6) and len(known) > 1)
            self.do(
                f"{guard}{target} {self.pick(['+=', '-=', '='])} {self.pick([value, value, f'sin(sum + {left})'])};"
            )

        self.do("{ double sum = 0;")
        for depth, counter in enumerate(counters):
            bounds = [(0, side)] * 2 + [(1, side)]
            bounds += [(0, counters[depth - 1]), (f"{counters[depth - 1]} + 1", side)] if depth else []
            low, high = self.pick(bounds)
            up, down = f"{low}; {counter} < {high}; {counter}++", f"{high} - 1; {counter} >= {low}; {counter}--"
            self.do(f"for (int {counter} = {self.pick([up, up, up, down])}) {{")
            if depth == 0 and self.one_in(2):
                self.do("sum = 0;")
            if counter == counters[-1] or self.one_in(3):
                update(counters[: depth + 1])
        for depth in range(len(counters), 0, -1):
            if self.one_in(2):
                update(counters[:depth])
            self.do("}")
        self.do(f"{self.recent(scope.floats)} += sin(sum); }}")

    def narrow(self, scope):
        """An array of the other precision."""
        made, copy = self.fresh(2)
        self.do(f"{self.real} {made}[{self.cells}], {copy}[{self.cells}];")
        self.fill(scope, made)
        self.do(f"memcpy({copy}, {made}, {self.length()} * sizeof *{made});")
        self.do(f"for (int i = 0; i < n; i++) {self.recent(scope.buffers)}[i] = {made}[i] * cos({copy}[n - 1 - i]);")

    def threaded(self, scope):
        """A loop whose iterations are independent, but for sums. They read what they like, and write a new array."""
        out, total = self.fresh(2)
        left, right = (
            f"{self.source_buffer(scope)}[{self.pick(['i', '(i + 1) % n', 'i / 2', '0'])}]" for _ in range(2)
        )
        value = self.formula(self.pick([left, self.recent(scope.floats)]), right)
        # Each thread has its own slice of two shared scratch arrays.
        slices = f"double *u = {out}_left + 4 * THREAD, *v = {out}_right + 4 * THREAD;"
        slices += f" for (int j = 0; j < 4; j++) u[j] = sin(j + {left}), v[j] = cos(j * {right});"
        schedule = self.pick(["", "", "schedule(static, 2)", "schedule(dynamic)", "schedule(guided)"])
        clause, step = self.pick([
            ("", f"{out}[i] = {value};"),
            (f"reduction(+ : {total})", f"{total} += 0.1 * ({out}[i] = {value});"),
            ("", f'{{ double term = {value}; _Pragma("omp atomic") {out}[i / 3] += term; }}'),
            ("", f'{{ double term = {value}; _Pragma("omp critical") {total} += 0.1 * term; }}'),
            ("", f"{{ double a[4]; for (int j = 0; j < m; j++) a[j] = sin(j + {left}); {out}[i] = a[i % 4] * *a; }}"),
            ("", f"{{ {slices} for (int j = 0; j < 4; j++) {out}[i] += u[j] * v[j]; }}"),
        ])  # fmt: skip
        self.do(f"double {out}[{self.cells}] = {{0}}, {total} = 0, {out}_left[12], {out}_right[12];")
        self.do(f"#pragma omp parallel num_threads({self.pick([2, 3])})\n{{\n#pragma omp for {schedule} {clause}")
        self.do(f"for (int i = 0; i < n; i++) {step}")
        if self.one_in(2):
            self.do("#pragma omp for\nfor (int i = 0; i < n; i++)")
            self.do(f"{self.recent(scope.buffers)}[i] = sin({out}[i] * {out}[n - 1 - i] + {total});")
        self.do("}")
        self.point(scope, out)
        scope.floats.append(total)

    def extremum(self, scope):
        buffer, name = self.source_buffer(scope), next(self.names)
        self.do(f"int {name} = 0;")
        self.do(f"for (int i = 1; i < n; i++) if ({buffer}[i] > {buffer}[{name}] + 0.013) {name} = i;")
        scope.indices.append(name)
        self.assign(scope, f"{buffer}[{name}]")

    def sort(self, scope):
        cells = self.recent(scope.buffers)
        self.do(f"for (int i = 1, j; i < n; i++) {{\ndouble key = {cells}[i];")
        self.do(f"for (j = i; j > 0 && {cells}[j - 1] > key + 0.013; j--) {cells}[j] = {cells}[j - 1];")
        self.do(f"{cells}[j] = key;\n}}")

    def matrix(self, scope):
        name, size, stop = next(self.names), self.length(), self.pick(["n", self.cells, "i + 1"])
        left, right, target = self.source_buffer(scope), self.source_buffer(scope), self.recent(scope.buffers)
        self.do(f"double {name}[{size}][{size}];\nfor (int i = 0; i < n; i++) for (int j = 0; j < n; j++)")
        self.do(f"{name}[i][j] = {self.formula(f'{left}[i]', f'{right}[j]')};")
        self.do(f"for (int i = 0; i < n; i++) for (int j = 0; j < {stop}; j++)")
        self.do(f"{target}[i] += 0.05 * {name}{self.pick(['[i][j]', '[j][i]'])} * sin({right}[j]);")
        self.point(scope, f"{name}[{self.position(scope)}]")

    def by_address(self, scope):
        name = next(self.names)
        update = self.define("void @(double *a, double *b)", f"*a = {self.formula('*a', '*b')}; *b -= sin(*a);")
        self.do(f"double {name} = {self.recent(scope.floats)};")
        self.do(f"{update}(&{self.pick([name, self.cell(scope)])}, &{self.pick([name, self.cell(scope)])});")
        scope.floats.append(name)

    def kernel(self, scope):
        name = next(self.names)
        loop = f"for (int i = 0; i < n; i++) out[i] = {self.formula('in[i]', 'in[n - 1 - i]')};"
        kernel = self.define("void @(double *restrict out, const double *restrict in, int n)", loop)
        self.do(f"double {name}[{self.cells}];\n{kernel}({name}, {self.source_buffer(scope)}, n);")
        if self.one_in(2):
            self.do(f"{kernel}({self.recent(scope.buffers)}, {name}, n);")
        self.point(scope, name)

    def complex(self, scope):
        name = next(self.names)
        value = self.pick(["{0} * {0}", "{0} / (3 + {0})", "cexp({0})", "conj({0}) * cabs(3 + {0})"]).format(name)
        self.do(f"double complex {name} = sin({self.recent(scope.floats)}) + I * cos({self.cell(scope)});")
        self.do(f"{name} = {value};\n{self.cell(scope)} = cimag({name});")
        self.assign(scope, f"creal({name})")

    def lanes(self, scope):
        name = next(self.names)
        self.do(f"Lanes {name};\nmemcpy(&{name}, {self.source_buffer(scope)} + {self.position(scope, 3)}, 16);")
        self.do(f"{name} = {name} / (2 + {name} * {name}) + (Lanes){{{name}[1], {self.recent(scope.floats)}}};")
        self.do(f"memcpy({self.recent(scope.buffers)} + {self.position(scope, 3)}, &{name}, 16);")
