"""Prints a tree of statements as C: its functions, loops and jumps."""

from support.random_programs import c_structures, c_values
from support.random_programs.c_values import Scope

PRELUDE = c_values.HEADERS + c_structures.TYPES

# Each kind of statement, with its weight and its number of bodies.
KINDS = {kind: (weight, 0) for kind, weight in (c_values.WEIGHTS | c_structures.WEIGHTS).items()}
KINDS |= {"counted": (3.5, 1), "walk": (0.7, 1), "summing": (3, 1), "scratch": (2, 1), "stepping": (1.5, 1)}
KINDS |= {"until": (1.5, 2), "branch": (2.5, 2), "switch": (0.7, 3), "graph": (0.8, 3), "call": (2.5, 1)}
KINDS |= {"dispatch": (0.7, 2)}

_PARAMETERS = "double *x, double s, int n, const double *c, double *p, Record r, int k"


class Printer(c_structures.StructurePrinter):
    def source(self, block, is_restricted):
        name, cells = self.name, self.cells
        self.functions.append(f"static double {name}_shared[{cells + 4}], {name}_scalar;")
        self.functions.append(f"static const double {name}_table[{cells}] = {{0.2, -0.7, 1.2, 0.6}};")
        qualifier = "restrict" * is_restricted
        self.do(f"double {name}(double *{qualifier} x, double s, int n, double *{qualifier} y, const double *c) {{")
        self.do("cotan_size_hint(x, (n + 4) * sizeof *x);\ncotan_size_hint(y, n * sizeof *y);")
        if "from_global" in repr(block):
            # Calls must not affect each other.
            self.do(f"for (int i = 0; i < n + 4; i++) {name}_shared[i] = i % 2 ? s : 0.3;\n{name}_scalar = x[0];")
        self.do("double *p = y;\nRecord r = {s, 1, x + 4, 0.4};\nint k = n % 4 + 2;")
        self.function_body(block)
        return "\n".join([*self.functions, *self.lines, ""])

    def function_body(self, block):
        result = "return s + sin(t) - cos(r.a) * r.b;"
        self.do(f"{self.real} t = p[3];\ndouble *q = x + 1;\nint m = n / {self.cells // 4};")
        scope = Scope(["r.a", "r.b", "s", "t"], ["r.at", "p", "q"], ["x", "x + 3"], ["c"], ["k"], ["r"], [result], [])
        self.block(block, scope)
        self.do(result + "\n}")

    def block(self, statements, scope):
        """What the statements computed last flows on, in the variable that was the newest before them."""
        into, buffers = scope.floats[-1], len(scope.buffers)
        self.statements(statements, scope)
        newest = f" + {scope.buffers[-1]}[{len(statements) % 4}]" * (len(scope.buffers) > buffers)
        self.do(f"{into} = 0.5 * {into} + sin({scope.floats[-1]}{newest});")
        self.lines += scope.releases

    def braced(self, opening, statements, scope, closing="}"):
        self.do(opening + " {")
        self.block(statements, scope)
        self.do(closing)

    def loop(self, scope, may_leave):
        """Opens a loop over at most four indices. Gives the index, and the scope of the body."""
        index = next(self.names)
        stop = self.pick(["m", "m", "4", "3", f"({self.position(scope, 5)})"])
        headers = ["int {0} = 0; {0} < {1}; {0}++"] * 3 + ["size_t {0} = 0; {0} != {1}; {0}++"]
        headers += ["int {0} = 1; {0} < {1}; {0} += 2", "int {0} = {1} - 1; {0} >= 0; {0}--"]
        headers += ["unsigned {0} = {1}; {0}-- > 0;"]
        self.do(f"for ({self.pick(headers).format(index, stop)}) {{")
        self.largest[index] = 3
        inner = scope.inner([index], ["continue;", "break;"])
        if not may_leave:
            inner.exits = ["continue;"]
            if self.one_in(3):
                schedule = self.pick(["COTAN_PERIODIC", "COTAN_BINOMIAL"])
                self.do(f"__enzyme_set_checkpointing({schedule}, {self.pick([3, 1, 2])});")
        return index, inner

    def counted(self, scope, body):
        _, inner = self.loop(scope, may_leave=self.one_in(2))
        self.braced("", body, inner, "}}")

    def walk(self, scope, body):
        cursor, end = self.fresh(2)
        inner = scope.inner(exits=["continue;", "break;"])
        inner.floats.append(f"(*{cursor})")
        start = f"double *{cursor} = {self.recent(scope.buffers)}, *{end} = {cursor} + {self.pick(['m', 4])}"
        self.braced(f"for ({start}; {cursor} {self.pick(['<', '!='])} {end}; {cursor}++)", body, inner)

    def summing(self, scope, body, prepare=None):
        """A loop that only adds terms to a total, perhaps under a guard, if its body writes nothing else."""
        total, term = self.fresh(2)
        self.do(f"double {total} = 0;")
        index, inner = self.loop(scope, may_leave=self.one_in(6))
        self.do(f"{self.real} {term} = {self.source_buffer(scope)}[{index}];")
        copies = self.fresh(2)
        self.do(f"{self.real} {', '.join(f'{copy} = {self.recent(scope.floats)}' for copy in copies)};")
        inner.floats = [*copies, term]
        guard = self.pick(["", "", f"if {self.condition(inner)}"])
        self.do(f"{guard} {{")
        if prepare:
            prepare(inner)
        self.block(body, inner)
        self.do(f"{total} {self.pick(['+=', '+=', '-='])} {term};\n}}}}")
        scope.floats.append(total)

    def scratch(self, scope, body):
        """A summing loop with an array that each iteration writes anew, and that may be read after the last."""
        name = next(self.names)
        is_heap = self.one_in(2)
        self.do(f"double *{name} = calloc(n, sizeof(double));" if is_heap else f"double {name}[{self.cells}] = {{0}};")
        if is_heap:
            scope.release_later(f"free({name});")

        def prepare(inner):
            self.fill(inner, name)
            self.point(inner, name)
            self.reduce(inner)

        self.summing(scope, body, prepare)
        if self.one_in(4):
            self.point(scope, name)

    def stepping(self, scope, body):
        """Time steps between two buffers, which are then swapped or copied."""
        self.pick([self.heap, self.stack])(scope)
        self.point(scope, self.recent(scope.buffers[:-1]))
        new, old = scope.buffers[-2:]
        _, inner = self.loop(scope, may_leave=self.one_in(4))
        value = self.formula(f"{old}[i]", f"{old}[(i + 1) % n]")
        self.do(f"for (int i = 0; i < n; i++) {new}[i] = {value};")
        self.braced("", body, inner)
        swap = f"double *other = {old}; {old} = {new}; {new} = other;"
        self.do(self.pick([swap, swap, f"memmove({old}, {new}, n * sizeof(double));"]) + "\n}")

    def until(self, scope, before, after):
        count = next(self.names)
        self.do(f"for (int {count} = 0;; {count}++) {{")
        self.braced("", before, scope.inner([count], ["break;"]).without("continue;"))
        self.do(f"if ({count} > 2 || ({count} && {self.condition(scope)})) break;")
        self.braced("", after, scope.inner([count], ["continue;"]).without("break;"), "}}")

    def branch(self, scope, then, otherwise):
        self.braced(f"if {self.condition(scope)}", then, scope.inner())
        self.braced("else", otherwise, scope.inner())

    def switch(self, scope, *cases):
        self.do(f"switch ({self.position(scope)}) {{")
        for label, body in zip(["case 0:", "case 2:", "default:"], cases, strict=True):
            self.braced(label, body, scope.inner().without("break;"), self.pick(["}", "} break;"]))
        self.do("}")

    def graph(self, scope, *blocks):
        """Blocks that jump to each other at random, and so often form irreducible loops, until a count runs out."""
        count, end, *labels = self.fresh(5)
        self.do(f"int {count} = 0;")
        for position, (label, body) in enumerate(zip(labels, blocks, strict=True)):
            self.do(f"if {self.condition(scope)} goto {self.pick(labels)};")
            self.braced(f"{label}:", body, scope.inner([count], [f"goto {end};"]))
            self.do(f"if (++{count} > {4 - position}) goto {end};")
        self.do(f"if {self.condition(scope)} goto {self.pick(labels)};\n{end}:;")

    def function(self, body):
        """A new function, which may call itself, to the depth that it is given."""
        name = next(self.names)
        with self.in_new_function():
            self.do(f"{self.inlining()} static double {name}({_PARAMETERS}) {{")
            if self.one_in(4):
                self.do(f"if (k > 0) s = {name}(x, p[1], n, c, r.at, r, k - 1);")
            self.function_body(body)
        return name

    def invoke(self, scope, callee):
        arguments = [self.recent(scope.floats), "n", self.source_buffer(scope)]
        arguments += [self.recent(scope.buffers), self.recent(scope.records)]
        self.assign(scope, f"{callee}(x, {', '.join(arguments)}, {self.position(scope, 3)})")

    def call(self, scope, body):
        name = self.function(body)
        for _ in range(self.pick([2, 1])):
            self.invoke(scope, name)

    def dispatch(self, scope, *bodies):
        """A call through a table of functions."""
        table, names = next(self.names), ", ".join(map(self.function, bodies))
        storage = self.pick(["", "static", "static"])
        self.do(f"{storage} double (*{self.pick(['const', ''])} {table}[])({_PARAMETERS}) = {{{names}}};")
        self.invoke(scope, f"{table}[{self.condition(scope)} != 0]")
