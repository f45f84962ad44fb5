"""Prints those programs in C."""

import re
from contextlib import contextmanager

from support.random_programs.nests.kinds import ARGUMENTS, LOCALS, SIDE, NestPrinter

_CELL = re.compile(r"\[((?:[^][,]|\[[^]]*\])+), ((?:[^][]|\[[^]]*\])+)\]")


def _flat(text):
    return _CELL.sub(lambda cell: f"[{cell[2]}]" if cell[1] == "0" else f"[({cell[1]}) * ld + ({cell[2]})]", text)


class CPrinter(NestPrinter):
    def choose_syntax(self):
        self.index = self.pick(["int", "int", "long", "unsigned", "size_t"])

    def assign(self, target, value):
        self.do(f"{_flat(target)} = {_flat(value)};")

    def local(self):
        self.do(f"double {(name := next(self.names))} = 0;")
        return name

    def integer(self, value):
        self.do(f"{self.index} {(name := next(self.names))} = {value};")
        return name

    @contextmanager
    def _braced(self, opening):
        self.do(f"{opening} {{")
        yield
        self.do("}")

    def loop(self, name, start, stop, step, is_backwards):
        if not is_backwards:
            return self._braced(f"for ({self.index} {name} = {start}; {name} < {stop}; {name} += {step})")
        if self.index in ("int", "long"):
            return self._braced(f"for ({self.index} {name} = {stop} - 1; {name} >= {start}; {name}--)")
        return self._braced(f"for ({self.index} {name} = {stop}; {name}-- > {start};)")

    def when(self, condition):
        return self._braced(f"if ({condition})")

    def swap(self, first, second):
        self.do(f"{{ double *other = {first}; {first} = {second}; {second} = other; }}")

    @contextmanager
    def function(self, given):
        """The float and the local arrays may come in a struct."""
        name, is_packed = next(self.names), self.one_in(3)
        arrays = ARGUMENTS if is_packed else ARGUMENTS + LOCALS
        parameters = [f"double *{each}" for each in arrays] + ["const Context *context" if is_packed else "double s"]
        parameters += [f"{self.index} {each}" for each in ("n", "m", "ld", "given")]
        header = f"static double {name}({', '.join(parameters)}, const int *p, const double *k)"
        with self.in_new_function(), self._braced(self.pick(["", "__attribute__((noinline)) "]) + header):
            self.do("double sum = 0" + ", s = context->s, *u = context->u, *v = context->v" * is_packed + ";")
            yield
            self.do("return sum;")
        context = "&(Context){s, u, v}" if is_packed else "s"
        self.do(f"sum += {name}({', '.join(arrays)}, {context}, n, m, ld, {given}, p, k);")

    @contextmanager
    def outermost(self, is_restricted):
        arrays = ", ".join(f"double *{'restrict ' * is_restricted}{each}" for each in ARGUMENTS)
        sizes = ", ".join(f"{self.index} {each}" for each in ("n", "m", "ld"))
        releases = []
        with self._braced(f"double f{self.seed}({arrays}, double s, {sizes}, const int *p, const double *k)"):
            self.do("double sum = 0;")
            for name in LOCALS:
                if self.one_in(3):
                    self.do(f"double {name}_cells[{SIDE * SIDE}] = {{0}}, *{name} = {name}_cells;")
                else:
                    self.do(f"double *{name}_cells = calloc({SIDE * SIDE}, sizeof(double)), *{name} = {name}_cells;")
                    releases.append(f"free({name}_cells); ")
            yield lambda result: self.do(f"{''.join(releases)}return {result};")


PRELUDE = """#include <math.h>
#include <stdlib.h>
typedef struct { double s, *u, *v; } Context;
"""
