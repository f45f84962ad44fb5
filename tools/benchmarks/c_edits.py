"""Edits the programs in c/ in ways that should not matter, and compares each gradient's time and memory with before."""

import argparse
import re
import subprocess
import sys
from pathlib import Path

from c_programs import FLAGS, PROGRAMS, SOURCES, Build

_ALLOCATION = re.compile(r"\*(\w+) = (m|c)alloc\(((?:[^()]|\([^()]*\))*)\)")
_WORKSPACE = 1 << 17
"""In doubles. Pages that a program does not use cost it nothing."""
_SWAPS = {
    "stencil": (
        "t += 2) {\n    advance(n, diffusivity, now, next);\n    advance(n, diffusivity, next, now);",
        "t++) {\n    advance(n, diffusivity, now, next);\n    double *old = now;\n    now = next, next = old;",
    ),
    "rk4": (
        "x[i] += h / 6 * (k1[i] + 2 * k2[i] + 2 * k3[i] + k4[i]);",
        "trial[i] = x[i] + h / 6 * (k1[i] + 2 * k2[i] + 2 * k3[i] + k4[i]);\ndouble *old = x;\nx = trial, trial = old;",
    ),
}


def _function(source: str) -> re.Match[str]:
    """The one that is differentiated: its name, its parameters and its body."""
    name = re.findall(r"__enzyme_autodiff\((\w+)", source)[0]
    return next(re.finditer(rf"double ({name})\((.*?)\) \{{\n(.*?)\n\}}\n", source, re.DOTALL))


def _before_return(source: str, statements: str) -> str:
    found = _function(source)
    body, result = found[3].rsplit("  return ", 1)
    return source.replace(found[3], f"{body}double result = {result}\n{statements}\nreturn result;")


def squared(program: str, source: str) -> str:
    return _before_return(source, "result *= result;")


def checkpointed(program: str, source: str) -> str:
    first = re.findall(r"\*(\w+)", _function(source)[2])[0]
    loop = f"double z = {first}[0];\nfor (int i = 0; i < 100; i++) {{ cotan_checkpoint(4); z = sin(z); }}"
    return "void cotan_checkpoint(int);\n" + _before_return(source, f"{loop}\nresult += z;")


def swapped(program: str, source: str) -> str | None:
    return source.replace(*_SWAPS[program]) if program in _SWAPS else None


def workspace(program: str, source: str) -> str | None:
    found = _function(source)
    if not (names := [each[0] for each in _ALLOCATION.findall(found[3])]):
        return None

    def borrow(made: re.Match[str]) -> str:
        given = f"{made[1]}_given"
        return f"*{made[1]} = " + (given if made[2] == "m" else f"memset({given}, 0, {made[3].replace(',', ' *')})")

    body = re.sub(r"free\(\w+\)", "(void)0", _ALLOCATION.sub(borrow, found[3]))
    parameters = "".join(f", double *{each}_given" for each in names)
    storage = f"static double work[{2 * len(names)}][{_WORKSPACE} + 72];\n"
    head, rest = source[: found.start()], source[found.end() :]
    for call, argument in (
        (f"return {found[1]}", "work[{0}]"),
        ("__enzyme_autodiff", "enzyme_dup, work[{0}], work[{1}]"),
    ):
        added = "".join(", " + argument.format(2 * at, 2 * at + 1) for at in range(len(names)))
        rest = re.sub(rf"({call}\(.*?)\);", rf"\1{added});", rest, flags=re.DOTALL)
    return f"{head}{storage}double {found[1]}({found[2]}{parameters}) {{\n{body}\n}}\n{rest}"


EDITS = (workspace, swapped, squared, checkpointed)


def _built(name: str, source: str, folder: Path) -> Build:
    (file := folder / f"{name}.c").write_text(source)
    compiler = Path(sys.executable).with_name("cotan-cc")
    subprocess.run([compiler, *FLAGS, f"-I{SOURCES}", file, "-o", folder / name, "-lm"], check=True)
    return Build(folder / name, 0)


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/dev bench edits", description=__doc__)
    parser.add_argument("programs", nargs="*", metavar="PROGRAM", help=f"any of {', '.join(PROGRAMS)}; by default, all")
    parser.add_argument("--folder", type=Path, default=Path("build/bench"), help="where the builds go")
    parser.add_argument("--rounds", type=int, default=3, help="how often to run each build, taking turns")
    parser.add_argument("--seconds", type=float, default=0.1, help="the CPU time of one run")
    options = parser.parse_args()
    (folder := options.folder.resolve()).mkdir(parents=True, exist_ok=True)
    print("Each cell: the time and the peak memory, as multiples of those of the program as it is\n")
    print(f"| Program | {' | '.join(edit.__name__ for edit in EDITS)} |\n{'| --- ' * (1 + len(EDITS))}|")
    for program in options.programs or PROGRAMS:
        source = (SOURCES / f"{program}.c").read_text()
        plain, texts = _built(program, source, folder), {edit.__name__: edit(program, source) for edit in EDITS}
        builds = [text and _built(f"{program}-{name}", text, folder) for name, text in texts.items()]
        for each in [plain, *filter(None, builds)] * options.rounds:
            each.measure(options.seconds)
        cells = (
            f"{each.gradient / plain.gradient:.2f}, {each.peak / plain.peak:.2f}" if each else "" for each in builds
        )
        print(f"| {program} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
