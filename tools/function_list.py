"""Writes docs/functions.md from the tables of the functions that can be traced."""

import textwrap
from collections import defaultdict
from pathlib import Path

import numpy as np

import cotan.numpy as cnp
from cotan import _scipy
from cotan._scipy import as_written

PAGE = Path(__file__).resolve().parent.parent / "docs" / "functions.md"
INTRODUCTION = """# Functions of NumPy and SciPy

These can be called on traced values by their own names. [NumPy code](numpy.md#functions) and [SciPy](solvers.md) say
where they differ. `tools/function_list.py` writes this page from the code, and a test keeps the two equal."""


def section(title: str, names: list[str]) -> str:
    return f"## {title}\n\n" + textwrap.fill(" ".join(f"`{name}`" for name in sorted(names)), 120)


def laws() -> str:
    methods = defaultdict(list)
    for name in _scipy.FUNCTIONS["stats"]:
        law, _, method = name.partition(".")
        methods[law] += [method] * bool(method)
    groups = defaultdict(list)
    for law in sorted(methods):
        groups[" ".join(f"`{method}`" for method in methods[law]) or "Plain functions"].append(f"`{law}`")
    rows = [f"| {' '.join(names)} | {listed} |" for listed, names in groups.items()]
    return "\n".join(["## scipy.stats\n", "| Laws, frozen or not | Methods |", "| --- | --- |", *rows])


def page() -> str:
    functions = [name for name in cnp.__all__ if callable(ours := getattr(cnp, name)) and not isinstance(ours, type)]
    shared = [name for name in functions if hasattr(np, name) or hasattr(np.lib.stride_tricks, name)]
    sections = [
        section("numpy", shared),
        section("numpy.linalg", cnp.linalg.__all__),
        section("numpy.fft and scipy.fft", cnp.fft.__all__),
        section("Only in cotan.numpy", [name for name in functions if name not in shared]),
        *(
            section(f"scipy.{module}", list(table))
            for module, table in _scipy.FUNCTIONS.items()
            if module not in ("fft", "stats")
        ),
    ]
    captured = [f"{module}.{name}" for module, names in as_written.NAMES.items() for name in names]
    sections.append(section("Captured as SciPy writes them", captured))
    return "\n\n".join([INTRODUCTION, *sections, laws()]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page())
