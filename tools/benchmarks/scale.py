"""Checks that compiling and running a gradient take time and memory in proportion to the size of the program.

Each program defines `double f(double x)`. Its gradient is compiled and run in fresh processes, at a tenth of the size
and at the full size, and is compared with a finite difference.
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
    yield f"#include <math.h>\n#define H {1 / ops}\n[[gnu::noinline]] void update(double *a, int n) {{"
    yield from statements
    yield "}\nvolatile int n = 3;\ndouble f(double x) {\ndouble a[64], sum = 0;"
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
    yield f"#include <math.h>\n#define H {1 / functions}\nvoid g0(double *a, int n) {{ a[0] *= a[1]; }}"
    for i in range(1, functions):
        yield f"[[gnu::noinline]] void g{i}(double *a, int n) {{\na[{i % 4}] += H * sin(a[{(i + 1) % 4}]) * a[n];"
        yield f"g{i - 1}(a, n);\nif (n > 3) g{i // 2}(a, n - 1);\n}}"
    yield "volatile int n = 3;\ndouble f(double x) {\ndouble a[4] = {x, 2 * x, 3 * x, 4 * x};"
    yield f"g{functions - 1}(a, n);\nreturn a[0] + a[1] + a[2] + a[3];\n}}"


def long_loop(steps: int) -> Iterator[str]:
    yield f"double f(double x) {{\nfor (long i = 0; i < {steps}; i++) x += {0.5 / steps} * x * x;\nreturn x;\n}}"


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


def commands(source: Path) -> list[list[str | Path]]:
    programs = Path(sys.executable).parent
    if source.suffix == ".py":
        return [[sys.executable, source]]
    main, code, executable = source.with_name("main.c"), source.with_suffix(".o"), source.with_suffix("")
    main.write_text(MAIN)
    if source.suffix == ".c":
        build = [programs / "cotan-cc", "-O2", "-fno-math-errno", "-c"]
    else:
        build = [programs / "cotan-opt", f"--derive={REQUEST}", "--lower-to-cpu", "--emit=obj"]
    return [[*build, source, "-o", code], ["cc", main, code, "-o", executable, "-lm"], [executable]]


def measure(name: str, size: int, folder: Path) -> tuple[float, float]:
    """The CPU time in seconds and the peak memory in MiB, of compiling and running."""
    program = PROGRAMS[name]
    source = folder / f"{name}{size}{program.suffix}"
    source.write_text("\n".join([*program.write(size), HOOK * (program.suffix == ".c")]))
    seconds = peak = 0.0
    for command in commands(source):
        process = subprocess.Popen(command, env=os.environ | {"COTAN_CACHE_DIR": ""})
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            sys.exit(f"error: {Path(command[0]).name} failed on {source.name}")
        seconds, peak = seconds + usage.ru_utime + usage.ru_stime, max(peak, usage.ru_maxrss / 1024)
    return seconds, peak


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
