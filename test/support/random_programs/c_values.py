"""The statements of C that have no body: arithmetic, memory, and the data structures of real programs."""

from dataclasses import dataclass, replace

from support.random_programs.printer import BasePrinter

PRELUDE = """#include <assert.h>
#include <complex.h>
#include <cotan/cotan.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
typedef struct { double a; int tag; double *at; double b; } Record;
typedef struct { int is_real; union { double real; long whole; double *at; }; } Tagged;
typedef struct Node { struct Node *next; double value; } Node;
typedef double Lanes __attribute__((vector_size(16), aligned(8)));
"""

WEIGHTS = {"unary": 4, "binary": 8, "constant": 1, "index": 1, "load": 7, "store": 7, "select": 1, "leave": 1.5}
WEIGHTS |= {"choose": 1, "view": 2, "from_global": 0.7, "from_table": 0.7, "retarget": 1, "heap": 1.5, "stack": 1.5}
WEIGHTS |= {"grow": 0.5, "copy": 1, "clear": 0.5, "sweep": 2, "reduce": 2, "record": 1, "records": 0.5, "tagged": 0.5}
WEIGHTS |= {"punned": 0.4, "pair": 0.7, "rows": 0.5, "matrix": 0.5, "linked": 0.4, "by_address": 0.7, "kernel": 0.7}
WEIGHTS |= {"complex": 0.4, "lanes": 0.4, "extremum": 0.5, "sort": 0.3, "nest": 4, "narrow": 0.5, "check": 0.3}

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

    def expose(self, scope, record):
        scope.records.append(record)
        scope.floats += [f"{record}.b", f"{record}.a"]
        scope.buffers.append(f"{record}.at")
        scope.indices.append(f"{record}.tag")

    def record(self, scope):
        name = next(self.names)
        self.do(f"Record {name} = {self.recent(scope.records)};\n{name}.at = {self.recent(scope.buffers)};")
        self.expose(scope, name)

    def records(self, scope):
        name = next(self.names)
        if self.one_in(2):
            self.do(f"Record {name}[{self.length()}];")
        else:
            self.do(f"Record *{name} = malloc(n * sizeof(Record));")
            scope.release_later(f"free({name});")
        made = f"(Record){{{self.cell(scope)}, i % 4, {self.recent(scope.buffers)}, {self.source_buffer(scope)}[i]}}"
        self.do(f"for (int i = 0; i < n; i++) {name}[i] = {made};")
        self.do(f"{name}[{self.position(scope)}] = {self.recent([*scope.records, f'{name}[1]'])};")
        self.do(f"Record *{name}_one = {name} + {self.position(scope)};")
        self.expose(scope, f"(*{name}_one)")

    def tagged(self, scope):
        name, is_address = next(self.names), self.one_in(2)
        written = f"at = {self.recent(scope.buffers)}" if is_address else f"whole = {self.recent(scope.indices)}"
        self.do(f"Tagged {name} = {{{self.condition(scope)}}};")
        self.do(f"if ({name}.is_real) {name}.real = {self.recent(scope.floats)}; else {name}.{written};")
        read = self.define("double @(Tagged u)", f"return u.is_real ? u.real : u.{'at[1]' if is_address else 'whole'};")
        self.assign(scope, f"{read}({name})")

    def punned(self, scope):
        """A float that travels as an integer."""
        name = next(self.names)
        self.do(f"union {{ double real; long bits; }} {name} = {{{self.recent(scope.floats)}}};")
        moved = self.define("long @(long bits)", "return bits;")
        self.do(f"{name}.bits = {moved}({name}.bits);\nmemcpy(&{self.cell(scope)}, &{name}.bits, 8);")

    def pair(self, scope):
        """Small structs, which the calling convention packs into integers and vectors."""
        kind, name = self.fresh(2)
        fields = self.pick(
            ["{0} u, v;", "{0} u; int count; {0} v;", "double u; {0} v;", "{0} u, w, v;", "char c; {0} u, v;"]
        )
        self.functions.append(f"typedef struct {{ {fields.format(self.real)} }} {kind};")
        turn = self.define(f"{kind} @({kind} p)", f"{kind} q = p; q.v = {self.formula('p.u', 'p.v')}; return q;")
        self.do(f"{kind} {name} = {turn}(({kind}){{.u = {self.recent(scope.floats)}, .v = {self.cell(scope)}}});")
        scope.floats += [f"{name}.u", f"{name}.v"]

    def rows(self, scope):
        name = next(self.names)
        self.do(f"double **{name} = malloc(n * sizeof(double *));\nfor (int j = 0; j < n; j++) {{")
        self.do(f"{name}[j] = malloc(n * sizeof(double));")
        self.fill(scope, f"{name}[j]")
        self.do(f"{name}[j][j] *= 0.5;\n}}")
        other = f"{name}[{self.position(scope)}]"
        self.do(f"{{ double *row = {name}[0]; {name}[0] = {other}; {other} = row; }}")
        scope.release_later(f"for (int j = 0; j < n; j++) free({name}[j]); free({name});")
        self.point(scope, f"{name}[{self.position(scope)}]")

    def matrix(self, scope):
        name, size, stop = next(self.names), self.length(), self.pick(["n", self.cells, "i + 1"])
        left, right, target = self.source_buffer(scope), self.source_buffer(scope), self.recent(scope.buffers)
        self.do(f"double {name}[{size}][{size}];\nfor (int i = 0; i < n; i++) for (int j = 0; j < n; j++)")
        self.do(f"{name}[i][j] = {self.formula(f'{left}[i]', f'{right}[j]')};")
        self.do(f"for (int i = 0; i < n; i++) for (int j = 0; j < {stop}; j++)")
        self.do(f"{target}[i] += 0.05 * {name}{self.pick(['[i][j]', '[j][i]'])} * sin({right}[j]);")
        self.point(scope, f"{name}[{self.position(scope)}]")

    def linked(self, scope):
        total = self.recent(scope.floats)
        self.do("{ Node *head = NULL;\nfor (int i = 0; i < n; i++) {\nNode *node = malloc(sizeof(Node));")
        self.do(f"*node = (Node){{head, {self.source_buffer(scope)}[i]}};\nhead = node;\n}}")
        self.do(f"while (head) {{\nNode *next = head->next;\n{total} = {self.formula(total, 'head->value')};")
        self.do("free(head);\nhead = next;\n}}")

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
