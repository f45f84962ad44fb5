"""Builds programs as `cotan-cc`, `cotan-c++` and `cotan-fc` do, but in this process, and many to a file."""

import platform
from contextlib import chdir

from cotan import _tuning as tuning
from cotan._drivers import compilers, unit  # noqa: F401 (the commands import `unit` late, and workers should inherit it)
from cotan._drivers.stack import on_large_stack

# The meaning rounds after each product, and a tie is met only if the program does too.
_ROUNDING = [] if platform.machine() == "x86_64" else ["-ffp-contract=off"]


def build(cases, folder):
    """A shared library of cases that have the same language and options."""
    first = cases[0]
    source, library = folder / f"all{first.printer.suffix}", folder / "programs.so"
    # The line markers make each error name its program.
    source.write_text(first.printer.prelude + "".join(f'# 1 "{case.file}"\n{case.text}' for case in cases))
    arguments = [source.name, *first.flags, *_ROUNDING, "-w", "-fPIC", "-shared", "-o", library.name, "-lm"]

    def run():
        with tuning.overridden(**first.choices):
            compilers._Build(compilers._command(first.language, arguments), [], folder, False).run()

    with chdir(folder):
        on_large_stack(run)
    return library
