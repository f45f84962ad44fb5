"""Times the gradients of the programs in c/, built by cotan-cc and, if one is given, by an Enzyme compiler."""

import argparse
import json
import resource
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from plots import bar_chart

SOURCES = Path(__file__).resolve().parent / "c"
PROGRAMS = sorted(path.stem for path in SOURCES.glob("*.c"))
FLAGS = ["-O3", "-march=native", "-fno-math-errno"]
TOLERANCE = 1e-9
DIFFERENCE_TOLERANCE = 1e-4


@dataclass
class Build:
    """One program from one compiler, with its best figures so far, in seconds of CPU time and bytes."""

    executable: Path
    compile_time: float
    primal: float = np.inf
    gradient: float = np.inf
    peak: int = 0

    def measure(self, seconds: float) -> np.ndarray:
        """Runs the program, and returns the gradient that it computed."""
        values = self.executable.with_suffix(".gradient")
        done = subprocess.run([self.executable, str(seconds), values], check=True, stdout=subprocess.PIPE)
        found = json.loads(done.stdout)
        self.primal, self.gradient = min(self.primal, found["primal"]), min(self.gradient, found["gradient"])
        self.peak = max(self.peak, found["peak"])
        if found["error"] > DIFFERENCE_TOLERANCE:
            sys.exit(f"error: the gradient of {self.executable} is {found['error']:.1e} from finite differences")
        return np.fromfile(values)


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def build(compiler: Path, program: str, executable: Path, reuse: bool) -> Build:
    record = executable.with_suffix(".seconds")
    if not (reuse and executable.exists() and record.exists()):
        before = _children_seconds()
        subprocess.run([compiler, *FLAGS, SOURCES / f"{program}.c", "-o", executable, "-lm"], check=True)
        record.write_text(str(_children_seconds() - before))
    return Build(executable, float(record.read_text()))


def row(program: str, builds: list[Build]) -> str:
    cells = [
        " / ".join(f"{figure(each):{style}}" for each in builds)
        for figure, style in (
            (lambda each: 1e3 * each.gradient, ".2f"),
            (lambda each: each.gradient / each.primal, ".1f"),
            (lambda each: each.peak / 2**20, ".1f"),
            (lambda each: each.compile_time, ".1f"),
        )
    ]
    speed_up = [f"{builds[1].gradient / builds[0].gradient:.2f}"] if len(builds) > 1 else []
    return f"| {' | '.join([program, *cells, *speed_up])} |"


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/dev bench c", description=__doc__)
    add = parser.add_argument
    add("programs", nargs="*", metavar="PROGRAM", help=f"any of {', '.join(PROGRAMS)}; by default, all")
    add("--enzyme", type=Path, metavar="COMPILER", help="a C compiler that resolves __enzyme_autodiff")
    add("--folder", type=Path, default=Path("build/bench"), help="where the builds and the plot go")
    add("--reuse", choices=["enzyme", "all"], help="take these builds from the folder, if they are there")
    add("--rounds", type=int, default=3, help="how often to run each build, taking turns")
    add("--seconds", type=float, default=0.3, help="the CPU time of one run")
    options = parser.parse_args()
    if unknown := set(options.programs) - set(PROGRAMS):
        parser.error(f"no program named '{min(unknown)}'")
    compilers = {"cotan": Path(sys.executable).with_name("cotan-cc")}
    if options.enzyme:
        compilers["enzyme"] = options.enzyme
    folder = options.folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)

    columns = ["Program", "Gradient, ms", "Gradient/primal", "Peak, MiB", "Compile, s"]
    columns += ["Speed-up"] * bool(options.enzyme)
    print(f"Each cell: {' / '.join(compilers)}\n\n| {' | '.join(columns)} |\n{'| --- ' * len(columns)}|", flush=True)
    results, disagreeing = {}, []
    for program in options.programs or PROGRAMS:
        results[program] = builds = [
            build(compiler, program, folder / f"{program}-{name}", options.reuse in (name, "all"))
            for name, compiler in compilers.items()
        ]
        for _ in range(options.rounds):
            ours, *theirs = (each.measure(options.seconds) for each in builds)
            if not all(np.abs(ours - other).max() <= TOLERANCE * np.abs(other).max() for other in theirs):
                disagreeing.append(program)
        print(row(program, builds), flush=True)

    if options.enzyme:
        mean = statistics.geometric_mean(theirs.gradient / ours.gradient for ours, theirs in results.values())
        verdict = f"DIFFER for {', '.join(dict.fromkeys(disagreeing))}" if disagreeing else f"agree to {TOLERANCE}"
        print(f"\nGeometric mean of the speed-ups: {mean:.2f}. The gradients {verdict}.")
    times = {
        program: {name: 1e3 * each.gradient for name, each in zip(compilers, builds, strict=True)}
        for program, builds in results.items()
    }
    (folder / "c.svg").write_text(bar_chart("Time of one gradient, ms", times))
    print(f"Plot: {folder / 'c.svg'}")
    return bool(disagreeing)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"error: {error}")
