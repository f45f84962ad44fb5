"""The syntax of C, in the part that is also C++, and the functions through which a program is checked."""

from contextlib import contextmanager

from support.random_programs.sources.paired import PairedPrinter, Scope
from support.random_programs.sources.reference import FORCING

WORKSPACE_BYTES = 8192

PRELUDE = f"""#include <cotan/cotan.h>
#include <math.h>
#include <search.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifndef __cplusplus
#define EXPORT
#define CATCHING(call) call; return 0
#define MORE_OF_MODEL
#endif
typedef struct {{ double *now, *next, *optional, *owned; void *work; MORE_OF_MODEL }} Model;
typedef struct {{ double lanes[2]; }} Two;
typedef uint64_t __attribute__((may_alias, aligned(1))) Word;
typedef uint32_t __attribute__((may_alias, aligned(1))) Half;
typedef void *__attribute__((may_alias, aligned(1))) Address;
EXPORT Two __enzyme_fwddiff_two(void *, ...);
static inline void release(void *variable) {{ free(*(Address *)variable); }}
static FILE *logged, *forcing;
static int alive;
EXPORT void restart(void) {{
  if (!logged) {{
    logged = tmpfile(), forcing = tmpfile();
    for (int i = 0; i < {len(FORCING)}; i++) fprintf(forcing, "%+.4f\\n", (i * 37 % 17 - 8) / 8.0);
  }}
  rewind(logged), rewind(forcing), srand(1), alive = 0;
}}
EXPORT double draw(void) {{ return rand() % 64 / 64.0; }}
EXPORT void observe(long *seen) {{ seen[0] = ftell(logged), seen[1] = ftell(forcing), seen[2] = alive; }}
"""

_PARAMETERS = "double *x, Model *m, void *work, int n"


class CSyntax(PairedPrinter):
    prelude, suffix = PRELUDE, ".c"
    may_throw = False

    def __init__(self, name):
        super().__init__(name)
        self._shared = {}
        self.before_call = ""
        """What the caller does first."""

    def assign(self, target, value):
        self.do(f"{target} = {value};")

    @contextmanager
    def braced(self, opening=""):
        self.do(f"{opening} {{".strip())
        yield
        self.do("}")

    def loop(self, index, stop):
        return self.braced(f"for (int {index} = 0; {index} < {stop}; {index}++)")

    @contextmanager
    def when(self, condition):
        with self.braced(f"if ({condition})"):
            yield lambda: self.do("} else {")

    def leave_if(self, condition):
        self.do(f"if ({condition}) break;")

    def inlining(self):
        return self.pick(["", "__attribute__((noinline)) "])

    @contextmanager
    def function(self, name):
        header = f"{self.inlining()}static double {name}({_PARAMETERS}, double s, int k)"
        with self.in_new_function(), self.braced(header):
            self.do("double t;")
            yield lambda result: self.do(f"return {result};")

    def invocation(self, name, used, value, depth):
        return f"{name}(x, m, {f'(char *)work + {used}' if used else 'work'}, n, {value}, {depth})"

    def declare(self, text):
        """A type or a global, whose name goes in place of the `@`."""
        name = next(self.names)
        self.functions.append(text.replace("@", name))
        return name

    def define(self, signature, body):
        return self.declare(f"{self.inlining()}static {signature} {{ {body} }}")

    def shared(self, signature, body):
        """A helper that is defined once, so that the data of different statements meet in it."""
        if (signature, body) not in self._shared:
            self._shared[signature, body] = self.define(signature, body)
        return self._shared[signature, body]

    @contextmanager
    def allocated(self, type, name, allocation):
        self.do(f"{type} *{name}{' __attribute__((cleanup(release)))' * self.may_throw} = ({type} *){allocation};")
        yield
        if not self.may_throw:
            self.do(f"free({name});")

    @contextmanager
    def _workspace(self, is_used):
        owner = self.pick(["argument", "model", "function", "function"]) if is_used else "argument"
        if owner == "function":
            with self.allocated("char", "own", f"malloc({WORKSPACE_BYTES // 4} * n)"):
                self.do("work = own;")
                yield
        else:
            self.lines += ["work = m->work;"] * (owner == "model")
            yield

    def source(self, block, kinds, variant):
        """`kinds` are those in `block`. `variant` is `plain`, `wide` or `split`."""
        self.may_throw = "throwing" in kinds
        with self.braced(f"double {self.name}({_PARAMETERS})"), self.meaning_function("def f(x, m, n):"):
            self.do("double s, t;")
            if "checkpointed" in kinds:
                self.do("cotan_size_hint(x, n * sizeof *x);")
            self.both("s", self.formula(*(f"x[{self.pick(range(4))}]" for _ in range(2))))
            with self._workspace(bool(kinds & {"workspace", "message", "block", "swapped", "serialized", "exchanged"})):
                result = self.function_body(Scope(), block)
            self.do(f"return {result};")
        return "\n".join([*self.functions, *self.lines, *self._entries(variant), ""])

    def _entries(self, variant):
        """Each gives whether an exception came out."""
        lanes = ["", "d", "e"][: 2 + (variant == "wide")]
        pointers = ", ".join(f"double *{lane}x, Model *{lane}m, void *{lane}work" for lane in lanes)
        marked = ", ".join(f"enzyme_dup, {', '.join(lane + name for lane in lanes)}" for name in ("x", "m", "work"))
        arguments = f"(void *){self.name}, {'enzyme_width, 2, ' * (variant == 'wide')}{marked}, enzyme_const, n"
        calls = {
            "primal": f"*out = {self.name}(x, m, work, n)",
            "forward": f"*out = __enzyme_fwddiff({arguments})",
            "reverse": f"__enzyme_autodiff({arguments})",
        }
        if variant == "wide":
            calls["forward"] = f"*(Two *)out = __enzyme_fwddiff_two({arguments})"
        if variant == "split":
            calls["reverse"] = (
                f"void *tape = __enzyme_augmentfwd({arguments}); __enzyme_reverse({arguments}, 1.0, tape)"
            )
        for mode, call in calls.items():
            yield f"EXPORT int {self.name}_{mode}(double *out, int n, {pointers}) {{"
            yield f"{self.before_call}CATCHING({call});\n}}"
