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
_USERS_OF_THE_WORKSPACE = {"workspace", "message", "block", "swapped", "serialized", "exchanged", "placed", "rows"}


class CSyntax(PairedPrinter):
    prelude, suffix, maximum = PRELUDE, ".c", "fmax"
    may_throw = False

    def __init__(self, name):
        super().__init__(name)
        self._shared = {}
        self.before_call = ""
        """What the caller does first."""
        self.staged_value = None
        """The global that a second stage reads, if there is one."""

    def local(self):
        self.do(f"double {(name := next(self.names))};")
        return name

    def choice(self, condition, then, otherwise):
        return f"{condition} ? {then} : {otherwise}"

    def early_return(self, condition, then, otherwise):
        return self.define(
            "double @(double a, double b, double c)", f"if ({condition}) return {then}; return {otherwise};"
        )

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
        """`kinds` are those in `block`. For `variant`, see `SourceCase`."""
        self.may_throw = bool(kinds & {"throwing", "guarded", "attempt"})
        has_weights = variant == "own shadow"
        header = f"double {self.name}({_PARAMETERS}{', const double *w' * has_weights})"
        with self.braced(header), self.meaning_function("def f(x, m, n):"):
            self.do("double s, t;")
            if "checkpointed" in kinds:
                self.do("cotan_size_hint(x, n * sizeof *x);")
            self.both("s", self.formula(*(f"x[{self.pick(range(4))}]" for _ in range(2))))
            if has_weights:
                self.both("s", "s * w[0]", "s * 0.75")
            with self._workspace(bool(kinds & _USERS_OF_THE_WORKSPACE)):
                result = self.function_body(Scope(), block)
            self.do(f"return {result};")
            if self.staged_value:
                self.mean("x[0] = x[0] + sin(getattr(m, 'staged', 0))")
            self.mean(f"return {result}")
        return "\n".join([*self.functions, *self.lines, *self._entries(variant), ""])

    def _entries(self, variant):
        """The primal and its derivatives. Each gives whether an exception came out."""
        name, lanes = self.name, ["", "d", "e"][: 2 + (variant == "wide")]
        given = "x, m, work, n"
        marked = "".join(f"enzyme_dup, {', '.join(lane + each for lane in lanes)}, " for each in ("x", "m", "work"))
        marked = f"{'enzyme_width, 2, ' * (variant == 'wide')}{marked}enzyme_const, n"
        before, after = self.before_call, ""
        if variant == "own shadow":
            given, marked = f"{given}, w", f"enzyme_runtime_activity, {marked}, enzyme_dup, w, w"
            before, after = f"{before}double w[] = {{0.75}}; ", "; if (w[0] != 0.75) abort()"
        first = f"(void *){name}, {marked}"
        split = f"void *tape = __enzyme_augmentfwd({first}); {{}}__enzyme_reverse({first}, 1.0, tape)"
        reverse = split.format("") if variant == "split" else f"__enzyme_autodiff({first})"
        if self.staged_value:
            yield f"static void {name}_second(double *x) {{ x[0] += sin({self.staged_value}); }}"
            yield f"static double {name}_both({_PARAMETERS}) {{"
            yield f"double y = {name}({given}); {name}_second(x); return y;\n}}"
            second = f"(void *){name}_second, enzyme_dup, x, dx"
            reverse = split.format(f"void *later = __enzyme_augmentfwd({second}); __enzyme_reverse({second}, later); ")
            name, before = f"{name}_both", f"{before}{self.staged_value} = 0; "
        forward = "*(Two *)out = __enzyme_fwddiff_two" if variant == "wide" else "*out = __enzyme_fwddiff"
        calls = {"primal": f"*out = {name}({given})", "forward": f"{forward}((void *){name}, {marked})"}
        pointers = ", ".join(f"double *{lane}x, Model *{lane}m, void *{lane}work" for lane in lanes)
        for mode, call in (calls | {"reverse": reverse}).items():
            header = f"EXPORT int {self.name}_{mode}(double *out, int n, {pointers})"
            yield f"{header} {{ {before}CATCHING({call}{after}); }}"
