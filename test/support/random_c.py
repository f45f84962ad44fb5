"""Prints the statement trees of `random_programs` as C: with structs, pointers, jumps and calls through pointers."""

import itertools
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from mlir import ir

from cotan._frontend.read import read_module
from cotan._ir.context import new_context

PRELUDE = """#include <math.h>
#include <stdlib.h>
#include <string.h>
typedef struct { double a; int tag; double *at; double b; } Record;
static double shared[8];
"""
ENTRY = """
  func.func @f(%x: !llvm.ptr {cotan.pointee = f64}, %s: f64) -> f64 {
    %r = llvm.call @program(%x, %s) : (!llvm.ptr, f64) -> f64
    return %r : f64
  }
  llvm.func @program(!llvm.ptr, f64) -> f64"""


@dataclass
class Scope:
    """What is in scope, oldest first. `floats` can be assigned to, and `exits` are the statements that may leave."""

    floats: list[str]
    buffers: list[str]
    indices: list[str]
    records: list[str]
    exits: list[str]
    releases: list[str] = field(default_factory=list)

    def inner(self, indices=(), exits=()):
        # A jump would skip the release of a buffer.
        kept = [] if self.releases else self.exits
        return Scope([*self.floats], [*self.buffers], [*self.indices, *indices], [*self.records], [*kept, *exits])


class Printer:
    def __init__(self):
        self.names = (f"v{number}" for number in itertools.count())
        self.lines, self.functions, self.picks = [], [], iter(())

    def source(self, block):
        self.do("double program(double *x, double s) {")
        self.do("for (int i = 0; i < 8; i++) shared[i] = i % 2 ? s : 0.3;")
        self.do("double t = x[5], *p = x + 2;\nRecord r = {s, 1, x + 4, 0.4};\nint k = 2;")
        self.function_body(block)
        return PRELUDE + "\n".join([*self.functions, *self.lines]) + "\n"

    def function_body(self, block):
        result = "return s + sin(t) - cos(r.a) * r.b;"
        self.block(block, Scope(["r.a", "r.b", "s", "t"], ["r.at", "p", "x"], ["k"], ["r"], [result]), into="t")
        self.do(result + "\n}")

    def do(self, text):
        self.lines.append(text)

    def pick(self, choices):
        return choices[-1 - next(self.picks) % len(choices)]

    def block(self, statements, scope, into=None):
        outer_picks, into = self.picks, into or scope.floats[-1]
        for statement in statements:
            self.picks = itertools.cycle(statement.picks)
            getattr(self, statement.kind)(scope, *statement.bodies)
        self.picks = outer_picks
        self.do(f"{into} = 0.5 * {into} + sin({scope.floats[-1]});")
        self.lines += scope.releases

    def braced(self, opening, statements, scope, closing="}"):
        self.do(opening + " {")
        self.block(statements, scope)
        self.do(closing)

    def position(self, scope, limit=4):
        return f"({self.pick(scope.indices)} + {self.pick([3, 2, 1, 0])}) % {limit}"

    def cell(self, scope):
        return f"{self.pick(scope.buffers)}[{self.position(scope)}]"

    def condition(self, scope):
        if self.pick([True, False, False]):
            return self.position(scope, 2)
        return f"{self.pick(scope.floats)} < {self.pick([0.53, -0.21, 0.17])}"

    def assign(self, scope, value):
        if self.pick([False, True]):
            self.do(f"{self.pick(scope.floats)} = {value};")
        else:
            scope.floats.append(next(self.names))
            self.do(f"double {scope.floats[-1]} = {value};")

    def point(self, scope, address):
        scope.buffers.append(next(self.names))
        self.do(f"double *{scope.buffers[-1]} = {address};")

    def unary(self, scope):
        self.assign(scope, f"{self.pick(['-', 'erf', 'atan', 'tanh', 'cos', 'sin'])}({self.pick(scope.floats)})")

    def binary(self, scope):
        form = self.pick(["{} + {}", "{} - sin({})", "{} / exp(sin({}))", "{} * sin({})"])
        self.assign(scope, form.format(self.pick(scope.floats), self.pick(scope.floats)))

    def constant(self, scope):
        self.assign(scope, self.pick(["0", "1", "-0.8", "0.35"]))

    def index(self, scope):
        self.do(f"int {(name := next(self.names))} = {self.condition(scope)};")
        scope.indices.append(name)

    def load(self, scope):
        self.assign(scope, self.cell(scope))

    def store(self, scope):
        value = self.pick([self.pick(scope.floats), self.cell(scope), self.pick(scope.floats)])
        self.do(f"{self.cell(scope)} {self.pick(['+=', '=', '='])} {value};")

    def select(self, scope):
        if scope.exits and not scope.releases and self.pick([False, True]):
            self.do(f"if ({self.condition(scope)}) {self.pick(scope.exits)}")
        else:
            self.assign(scope, f"{self.condition(scope)} ? {self.pick(scope.floats)} : {self.pick(scope.floats)}")

    def choose(self, scope):
        self.point(scope, f"{self.condition(scope)} ? {self.pick(scope.buffers)} : {self.pick(scope.buffers)}")

    def view(self, scope):
        self.point(scope, f"x + {self.position(scope, 5)}")

    def from_global(self, scope):
        self.point(scope, f"shared + {self.position(scope, 5)}")

    def boxed(self, scope):
        name = next(self.names)
        self.do(f"Record {name} = {self.pick(scope.records)};\n{name}.at = {self.pick(scope.buffers)};")
        scope.records.append(name)
        scope.floats += [f"{name}.b", f"{name}.a"]
        scope.buffers.append(f"{name}.at")
        scope.indices.append(f"{name}.tag")

    def heap(self, scope):
        first = self.pick(scope.floats)
        self.point(scope, "calloc(4, sizeof(double))")
        self.do(f"{scope.buffers[-1]}[{self.position(scope)}] = {first};")
        scope.releases.append(f"free({scope.buffers[-1]});")

    def stack(self, scope):
        self.point(scope, f"(double[4]){{{self.pick(scope.floats)}, 0.6, {self.pick(scope.floats)}}}")

    def copy(self, scope):
        count = self.pick([self.position(scope, 5), "4"])
        self.do(f"memmove({self.pick(scope.buffers)}, {self.pick(scope.buffers)}, sizeof(double) * ({count}));")

    def counted(self, scope, body):
        i, stop = next(self.names), self.pick([self.position(scope, 5), "3"])
        header = self.pick([f"{i} = 1; {i} <= {stop}; {i} += 2", f"{i} = {stop}; {i} > 0; {i}--"])
        self.braced(f"for (int {header})", body, scope.inner([i], ["continue;", "break;"]))

    def summing(self, scope, body):
        i, total, buffer = next(self.names), self.pick(scope.floats), self.pick(scope.buffers)
        self.do(f"for (int {i} = 0; {i} < 4; {i}++) {{")
        inner = scope.inner([i])
        inner.floats.append(term := next(self.names))
        self.do(f"double {term} = {buffer}[{i}];")
        self.block(body, inner)
        self.do(f"{total} += {term};\n}}")

    def until(self, scope, before, after):
        count = next(self.names)
        self.do(f"for (int {count} = 0;; {count}++) {{")
        self.braced("", before, scope.inner([count]))
        self.do(f"if ({count} > 2 || ({count} && {self.condition(scope)})) break;")
        self.braced("", after, scope.inner([count]), "}}")

    def branch(self, scope, then, otherwise):
        self.braced(f"if ({self.condition(scope)})", then, scope.inner())
        self.braced("else", otherwise, scope.inner())

    def switch(self, scope, *cases):
        self.do(f"switch ({self.position(scope)}) {{")
        for label, body in zip(["case 0:", "case 2:", "default:"], cases, strict=True):
            self.braced(label, body, scope.inner(), self.pick(["}", "} break;"]))
        self.do("}")

    def graph(self, scope, *blocks):
        count, end, *labels = itertools.islice(self.names, 5)
        self.do(f"int {count} = 0;")
        for label, body in zip(labels, blocks, strict=True):
            self.do(f"if ({self.condition(scope)}) goto {self.pick(labels)};")
            self.braced(f"{label}:", body, scope.inner([count], [f"goto {end};"]))
            self.do(f"if (++{count} > 4) goto {end};")
        self.do(f"if ({self.condition(scope)}) goto {self.pick(labels)};\n{end}:;")

    def call(self, scope, body):
        name, caller_lines, self.lines = next(self.names), self.lines, []
        attribute = self.pick(["", "__attribute__((noinline))"])
        self.do(f"{attribute} static double {name}(double *x, double s, double *p, Record r, int k) {{\ndouble t = *p;")
        if self.pick([True, False, False]):
            self.do(f"if (k > 0) s = {name}(x, t, r.at, r, k - 1);")
        self.function_body(body)
        self.functions += self.lines
        self.lines = caller_lines
        if self.pick([True, False, False]):
            self.do(f"__typeof__({name}) *volatile {name}_pointer = {name};")
            name += "_pointer"
        for _ in range(self.pick([2, 1])):
            arguments = [self.pick(scope.floats), self.pick(scope.buffers), self.pick(scope.records)]
            self.assign(scope, f"{name}(x, {', '.join(arguments)}, {self.position(scope, 3)})")


def imported(source, level):
    """The MLIR of a program compiled at an optimization level, with an `@f` that calls it."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "program.c").write_text(source)
        module = read_module(Path(folder, "program.c"), new_context(), [level])
    entry = ir.Module.parse(ENTRY, module.context)
    module.body.append(entry.body.operations[0])
    return module.operation.get_asm(enable_debug_info=True)
