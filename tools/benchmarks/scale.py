"""Checks that compiling and running a gradient take time and memory in proportion to the size of the program.

Each program defines `double f(double x)`. Its gradient is compiled and run in fresh processes, at a tenth of the size
and at the full size, and is compared with a finite difference. In C, the function itself is compiled apart and is not
counted: what Clang takes for it is not cotan's, and grows faster than linearly.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

MOST_GROWTH = 12
"""What ten times the size may cost."""

REQUEST = "of=f name=df mode=reverse args=active results=activenoneed"
HOOK = """
double __enzyme_autodiff(void *, ...);
double df(double x, double seed) { return seed * __enzyme_autodiff(f, x); }
"""
MAIN = """
#include <math.h>
double f(double), df(double, double);
int main(void) {
  double difference = (f(0.7001) - f(0.6999)) / 0.0002;
  return !(fabs(df(0.7, 1) - difference) < 1e-5 * fabs(difference));
}
"""


def straight_line(ops: int) -> Iterator[str]:
    yield f"func.func @f(%v0: f64) -> f64 {{\n%h = arith.constant {1 / ops:e} : f64"
    for i in range(steps := ops // 4):
        yield f"%s{i} = math.sin %v{i} : f64\n%p{i} = arith.mulf %s{i}, %v{max(i - 7, 0)} : f64"
        yield f"%q{i} = arith.mulf %p{i}, %h : f64\n%v{i + 1} = arith.addf %v{i}, %q{i} : f64"
    yield f"return %v{steps} : f64\n}}"


def _on_an_array(statements: Iterator[str], ops: int) -> Iterator[str]:
    yield f"#include <math.h>\n#define H {1 / ops}\n[[gnu::noinline]] static void update(double *a, int n) {{"
    yield from statements
    yield "}\nstatic volatile int n = 3;\nLINKAGE double f(double x) {\ndouble a[64], sum = 0;"
    yield "for (int i = 0; i < 64; i++) a[i] = x + i / 64.0;\nupdate(a, n);"
    yield "for (int i = 0; i < 64; i++) sum += a[i];\nreturn sum;\n}"


def memory(ops: int) -> Iterator[str]:
    """A statement is about ten ops. The offset keeps its loads and stores from being optimized away."""
    statements = (f"a[n + {i % 59}] += H * a[{7 * i % 64}] * sin(a[{11 * i % 64}]);" for i in range(ops // 10))
    return _on_an_array(statements, ops)


def control_flow(ops: int) -> Iterator[str]:
    """A loop and a branch are about forty ops."""
    statements = (
        f"for (int i = 0; i < n; i++) a[i + {i % 59}] += H * a[i] * a[{7 * i % 64}];\n"
        f"if (a[{5 * i % 64}] < {2.5 * (i % 3)}) a[{3 * i % 64}] += H * sin(a[{11 * i % 64}]);"
        for i in range(ops // 40)
    )
    return _on_an_array(statements, ops)


def call_graph(functions: int) -> Iterator[str]:
    """Each function calls the one before it. It may also call an earlier one, so the paths are beyond counting."""
    yield f"#include <math.h>\n#define H {1 / functions}\nstatic void g0(double *a, int n) {{ *a *= a[1]; }}"
    for i in range(1, functions):
        yield f"[[gnu::noinline]] static void g{i}(double *a, int n) {{"
        yield f"a[{i % 4}] += H * sin(a[{(i + 1) % 4}]) * a[n];"
        yield f"g{i - 1}(a, n);\nif (n > 3) g{i // 2}(a, n - 1);\n}}"
    yield "static volatile int n = 3;\nLINKAGE double f(double x) {\ndouble a[4] = {x, 2 * x, 3 * x, 4 * x};"
    yield f"g{functions - 1}(a, n);\nreturn a[0] + a[1] + a[2] + a[3];\n}}"


def long_loop(steps: int) -> Iterator[str]:
    yield "LINKAGE double f(double x) {"
    yield f"for (long i = 0; i < {steps}; i++) x += {0.5 / steps} * x * x;\nreturn x;\n}}"


def traced(ops: int) -> Iterator[str]:
    yield "import cotan\nimport numpy as np\n\ndef f(x):\n    v = x * np.linspace(1, 2, 16)"
    yield f"    for _ in range({ops // 4}):\n        v = v + {1 / ops} * (np.sin(v) * v)\n    return v.sum()"
    yield "np.testing.assert_allclose(cotan.jit(cotan.grad(f))(0.7), (f(0.7001) - f(0.6999)) / 0.0002, rtol=1e-5)"


@dataclass(frozen=True)
class Program:
    write: Callable[[int], Iterator[str]]
    suffix: str
    size: int
    unit: str


PROGRAMS = {
    "straight": Program(straight_line, ".mlir", 100_000, "ops"),
    "memory": Program(memory, ".c", 100_000, "ops"),
    "control": Program(control_flow, ".c", 100_000, "ops"),
    "calls": Program(call_graph, ".c", 1_000, "functions"),
    "loop": Program(long_loop, ".c", 10**8, "steps"),
    "traced": Program(traced, ".py", 10_000, "ops"),
}


def _cost(*command: str | Path) -> tuple[float, float]:
    process = subprocess.Popen(command, env=os.environ | {"COTAN_CACHE_DIR": ""})
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"error: this failed: {' '.join(map(str, command))}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def measure(name: str, size: int, folder: Path) -> tuple[float, float]:
    """The CPU time in seconds and the peak memory in MiB, of compiling and running."""
    program = PROGRAMS[name]
    source = folder / f"{name}{size}{program.suffix}"
    source.write_text("\n".join([*program.write(size), ""]))
    if program.suffix == ".py":
        return _cost(sys.executable, source)
    opt, cc = (Path(sys.executable).with_name(command) for command in ("cotan-opt", "cotan-cc"))
    main, hook, code, executable = (folder / file for file in ("main.c", "hook.c", "df.o", "check"))
    main.write_text(MAIN)
    if program.suffix == ".c":
        hook.write_text(HOOK)
        built = _cost(cc, "-O2", "-fno-math-errno", "-DLINKAGE=static", "-include", source, "-c", hook, "-o", code)
        _cost(cc, "-DLINKAGE=", main, source, code, "-o", executable, "-lm")
    else:
        built = _cost(opt, source, f"--derive={REQUEST}", "--lower-to-cpu", "--emit=obj", "-o", code)
        _cost(cc, main, code, "-o", executable, "-lm")
    run = _cost(executable)
    return built[0] + run[0], max(built[1], run[1])


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/dev bench scale", description=__doc__)
    add = parser.add_argument
    add("programs", nargs="*", metavar="PROGRAM", help=f"any of {', '.join(PROGRAMS)}; by default, all")
    add("--fraction", type=float, default=1, help="run at this part of the full sizes")
    add("--folder", type=Path, help="where to keep the programs; by default they are removed")
    options = parser.parse_args()
    if unknown := set(options.programs) - set(PROGRAMS):
        parser.error(f"no program named '{min(unknown)}'")

    print("Each cell: a tenth of the size / the full size\n")
    print(f"| Program | Size | CPU time, s | Growth | Peak, MiB | Growth |\n{'| --- ' * 6}|", flush=True)
    superlinear = []
    with tempfile.TemporaryDirectory(prefix="cotan-") as temporary:
        folder = (options.folder or Path(temporary)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        for name in options.programs or PROGRAMS:
            size = round(PROGRAMS[name].size * options.fraction)
            seconds, peaks = zip(measure(name, size // 10, folder), measure(name, size, folder), strict=True)
            cells = [
                f"{small:{style}} / {large:{style}} | {large / small:.1f}"
                for (small, large), style in ((seconds, ".1f"), (peaks, ".0f"))
            ]
            print(f"| {name} | {size:,} {PROGRAMS[name].unit} | {' | '.join(cells)} |", flush=True)
            superlinear += [name] * any(large > MOST_GROWTH * small for small, large in (seconds, peaks))
    if superlinear:
        print(f"\nTen times the size costs more than {MOST_GROWTH} times as much for: {', '.join(superlinear)}")
    return bool(superlinear)


if __name__ == "__main__":
    sys.exit(main())
