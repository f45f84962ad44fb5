"""Statements that touch the outside world or the caller's buffers, and those that may be refused."""

import platform
from dataclasses import replace

from support.random_programs.sources.c_memory import MemoryPrinter
from support.random_programs.sources.paired import Scope
from support.random_programs.sources.ties import TiePrinter
from support.random_programs.statements import kinds_in

KINDS = {"logged": (2, 0), "forced": (2, 0), "drawn": (1.5, 0), "checkpointed": (5, 1), "renewed": (1.5, 1)}
WEIGHTED = {"weighted": (2, 1)}
"""Its body must have no effects, so it mixes with ties alone."""
NESTED = {"nested": (2, 1)}
REFUSABLE = dict.fromkeys(("bits", "text", "filed", "walked", "fenced", "distant", "cached", "aliased"), (1, 0))
REFUSABLE |= {"remembered": (1, 0), "ruled": (1, 0), "staged": (1, 0)}


class CPrinter(MemoryPrinter, TiePrinter):
    def logged(self, scope):
        if scope.is_in_try:
            return self.update(scope)
        forms = ['fprintf(logged, "%d %.3f\\n", n, v);', 'fprintf(logged, "%.3f", v); fputc(10, logged);']
        forms += ['char line[40]; snprintf(line, sizeof line, "%.3f ", v); fputs(line, logged);']
        forms += ["fwrite(&v, sizeof v, 1, logged);", 'if (v > 0.17) fputs("high\\n", logged), fflush(logged);']
        self.do(f"{self.shared('void @(double v, int n)', self.pick(forms))}({self.value(scope)}, n);")

    def forced(self, scope):
        """Each way takes one line."""
        if scope.is_in_try:
            return self.update(scope)
        reads = ["if (!fgets(line, sizeof line, forcing)) abort();", "if (fread(line, 1, 8, forcing) < 8) abort();"]
        reads += ["for (int i = 0; i < 8; i++) line[i] = fgetc(forcing);"]
        parse = self.pick(["v = strtod(line, 0);", "v = atof(line);", 'sscanf(line, "%lf", &v);'])
        scan = 'if (fscanf(forcing, "%lf\\n", &v) != 1) abort();'
        body = scan if self.one_in(3) else f"char line[16] = {{0}}; {self.pick(reads)} {parse}"
        self.outside(scope, f"{self.shared('double @(void)', f'double v = 0; {body} return v;')}()", "forcing()")

    def drawn(self, scope):
        if scope.is_in_try:
            return self.update(scope)
        clock = self.pick(["", "", " * (clock() >= 0)", " * (time(0) > 0)"])
        self.outside(scope, self.pick(["draw()", "rand() % 64 / 64.0", "random() % 64 / 64.0"]) + clock, "draw()")

    def checkpointed(self, scope, body):
        if scope.is_in_try:
            return self.counted(scope, body)
        index, stop = next(self.names), self.pick(["n", "n + 3", "5"])
        inner = replace(scope.counting(index), is_checkpointed=True)
        with self.loop(index, stop), self.meaning_under(f"for {index} in range({stop}):"):
            request = self.pick(["cotan_checkpoint({});", "__enzyme_set_checkpointing(COTAN_PERIODIC, {});"])
            self.do(request.format(self.pick([1, 2, 3])))
            self.pick([self.update, self.logged, self.forced, self.drawn])(inner)
            self.statements(body, inner)
            self.both("s", f"sin({self.formula('s', self.variable(inner))})")

    def renewed(self, scope, body):
        """The function replaces a buffer that its caller owns."""
        if not scope.is_checkpointed:
            size = f"(n + {self.position(scope)}) * sizeof(double)"
            forms = ["free(m->owned); m->owned = (double *)malloc({});", "m->owned = (double *)realloc(m->owned, {});"]
            forms += ["{{ double *old = m->owned; m->owned = (double *)calloc(1, {}); free(old); }}"]
            self.do(self.pick(forms).format(size))
            self.read_array(scope, "double", "m->owned", self.write_array(scope, "double", "m->owned"))
        self.statements(body, scope)

    def weighted(self, scope, body):
        """A term of any complexity is skipped when its weight is zero. It works on a copy of `x`."""
        self.may_refuse |= bool(kinds_in(body) - {"update", "counted", "branch", "shortcut", "guard"})
        term, copy = self.fresh(2)
        with self.function(term) as give, self.meaning_function(f"def {term}(x, m, n, s, k):"):
            give(result := self.function_body(replace(scope, indices=("n",)), body))
            self.mean(f"return {result}")
        weight, argument = self.variable(scope), self.variable(scope)
        with self.when(f"{weight} != 0"):
            self.do(f"double {copy}[] = {{x[0], x[1], x[2], x[3]}};")
            added = f"t + {weight} * sin({term}({{}}, n, {argument}, 0))"
            self.both("t", added.format(f"{copy}, m, work"), added.format("x[:], m"))

    def nested(self, scope, body):
        """The program takes a derivative itself, of a function that has only local memory."""
        if scope.is_checkpointed or scope.is_in_try:
            return self.statements(body, scope)
        name, cells = next(self.names), "s, a, s * a, a - 1"
        with self.in_new_function(), self.braced(f"static double {name}(double s, double a, int n)"):
            self.do(f"double t, x[] = {{{cells}}}; Model *m = 0; void *work = 0;")
            with self.meaning_function(f"def {name}(s, a, n=4, m=None):"):
                self.mean(f"x = [{cells}]")
                result = f"{self.function_body(Scope(is_checkpointed=True), body)} + x[0] * x[1] + x[2] * x[3]"
                self.mean(f"return {result}")
            self.do(f"return {result};")
        at, other = self.variable(scope), self.variable(scope)
        call = self.pick(["__enzyme_autodiff((void *){}, {}", "__enzyme_fwddiff((void *){}, {}, 1.0"]).format(name, at)
        self.absorb(scope, f"{call}, enzyme_const, {other}, enzyme_const, n)", f"slope({name}, {at}, {other})")

    def through(self, scope, body, meant="{}"):
        """Passes `v` through a helper that cotan need not follow, as long as it says so."""
        self.may_refuse = True
        value = self.variable(scope)
        self.absorb(
            scope, f"{self.define('double @(double v, int n)', f'{body} return v;')}({value}, n)", meant.format(value)
        )

    def bits(self, scope):
        by_shifts = "unsigned char b[8]; for (int i = 0; i < 2 * n; i++) b[i] = u >> 8 * i; u = 0; "
        by_shifts += "for (int i = 0; i < 2 * n; i++) u |= (uint64_t)b[i] << 8 * i;"
        step, meant = self.pick([
            (by_shifts, "{}"),
            ("volatile uint32_t low = u, high = u >> 32; u = (uint64_t)high << 32 | low;", "{}"),
            ("volatile uint64_t key = n, masked = u ^ key; u = masked ^ key;", "{}"),
            ("volatile uint64_t shifted = u + n; u = shifted - n;", "{}"),
            ("volatile uint64_t turned = __builtin_bswap64(u); u = __builtin_bswap64(turned);", "{}"),
            ("u ^= (uint64_t)(n / 4) << 63;", "-{}"),
            ("volatile uint64_t odd = 3, product = u * odd; u = product * 0xAAAAAAAAAAAAAAAB;", "{}"),
            ("u ^= 1ull << 63;", "-{}"),
        ])  # fmt: skip
        self.through(scope, f"uint64_t u; memcpy(&u, &v, 8); {step} memcpy(&v, &u, 8);", meant)

    def text(self, scope):
        parse = self.pick(["v = strtod(b, 0);", "v = atof(b);", 'sscanf(b, "%lf", &v);'])
        copy = self.pick(["char *b = a;", "char b[40]; strcpy(b, a);", "char b[40]; memcpy(b, a, 40);"])
        self.through(
            scope, f'char a[40] = ""; snprintf(a, sizeof a, "{self.pick(["%.17g", "%a"])}", v); {copy} {parse}'
        )

    def filed(self, scope):
        steps = ["fwrite(&v, 8, 1, f); v = 0; rewind(f); fread(&v, 8, 1, f);"]
        steps += ['fprintf(f, "%a ", v); fseek(f, 0, SEEK_SET); fscanf(f, "%lf", &v);']
        self.through(scope, f"static FILE *f; if (!f) f = tmpfile(); rewind(f); {self.pick(steps)}")

    def walked(self, scope):
        """The library calls back a function that reads a static variable."""
        cells = self.declare("static double @[2];")
        order = self.define("int @(const void *a, const void *b)", "return *(const int *)a - *(const int *)b;")
        visit = self.define("void @(const void *node, VISIT when, int depth)", f"{cells}[1] += 2 * {cells}[0];")
        tree = f"static void *root; static int key; if (!root) tsearch(&key, &root, {order});"
        self.through(scope, f"{tree} {cells}[0] = v, {cells}[1] = 0; twalk(root, {visit}); v = {cells}[1];", "2 * {}")

    def fenced(self, scope):
        forms = ['"" : "+m"(v)', '"" : : "r"(&v) : "memory"', '"nop" : "+r"(v)']
        forms += ['"lfence" : "+x"(v)'] * (platform.machine() == "x86_64")
        self.through(scope, f"__asm__ volatile({self.pick(forms)});")

    def distant(self, scope):
        """One block is addressed by its distance from another."""
        body = "double *a = (double *)malloc(8), *b = (double *)malloc(8); *a = 2 * v, *b = v; "
        body += f"volatile uintptr_t gap = (uintptr_t)b {(sign := self.pick('-^'))} (uintptr_t)a; "
        body += f"v = *a + *(double *)((uintptr_t)a {sign.replace('-', '+')} gap); free(a), free(b);"
        self.through(scope, body, "2 * {0} + {0}")

    def cached(self, scope):
        self.through(
            scope, "static double last = 9, kept; if (v != last) last = v, kept = sin(v); v = kept;", "sin({})"
        )

    def aliased(self, scope):
        """The caller has left the address of `x` in a global."""
        self.may_refuse = True
        alias, position = self.declare("static double *@;"), self.position(scope)
        self.before_call += f"{alias} = x; "
        self.absorb(scope, f"{alias}[{position}] * s", f"x[{position}] * s")

    def ruled(self, scope):
        """The argument of a custom rule is overwritten through another name before the reverse rule reads it."""
        self.may_refuse = True
        fixed, each = "__attribute__((noinline)) static", "for (int i = 0; i < n; i++)"
        norm = self.declare(
            f"{fixed} double @(const double *x, int n) {{ double s = 1; {each} s += x[i] * x[i]; return s; }}"
        )
        add = self.define("void @(int n, double a, const double *x, double *y)", f"{each} y[i] += a * x[i];")
        pair = self.declare("typedef struct { void *tape; double value; } @;")
        first = self.define(
            f"{pair} @(const double *x, double *dx, int n)", f"{pair} p = {{0, {norm}(x, n)}}; return p;"
        )
        second = self.define(
            "void @(const double *x, double *dx, int n, double s, void *t)", f"{add}(n, 2 * s, x, dx);"
        )
        self.declare(f"void *__enzyme_register_gradient_@[] = {{(void *){norm}, (void *){first}, (void *){second}}};")
        scale = self.define(
            "void @(const double *in, double *out, int n)", f"double s = {norm}(in, n); {each} out[i] = in[i] / s;"
        )
        self.do(f"{scale}(x, x, n);")
        self.mean(f"x[:] = [each / {self.remember('sum((each * each for each in x), 1)')} for each in x]")

    def staged(self, scope):
        """Leaves a value in a global for a second stage, which has split calls of its own."""
        self.may_refuse = True
        self.staged_value = self.staged_value or self.declare("static double @;")
        self.assign(self.staged_value, value := self.value(scope))
        self.mean(f"m.staged = {value}")
