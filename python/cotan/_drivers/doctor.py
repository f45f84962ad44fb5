"""cotan-doctor: says which of the programs and libraries that cotan can use are on this machine."""

import argparse
import ctypes.util
import importlib.metadata
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from cotan._drivers import guard
from cotan._frontends.native import tools
from cotan._lowering.gpu import toolkit
from cotan.errors import CompileError, CotanError


def _mlir() -> str:
    from mlir import ir

    packages = importlib.metadata.packages_distributions().get("mlir", [])
    return ", ".join(f"{name} {importlib.metadata.version(name)}" for name in packages) or str(Path(ir.__file__).parent)


def _cpu() -> str:
    from cotan._ir.llvm.capi import host_description

    return " ".join(host_description().split()[:2])


def _program(path: str) -> str:
    lines = tools.run([path, "--version"]).decode(errors="replace").splitlines()
    banner = next((line.strip() for line in lines if "version" in line), "unknown version")
    version = re.search(r"(?:lang|LLVM) version (\d+)", banner)
    is_usable = version and tools.OLDEST_CLANG <= int(version[1]) <= tools.LLVM_VERSION
    return f"{path} ({banner}){'' if is_usable else f'; cotan needs LLVM {tools.OLDEST_CLANG} to {tools.LLVM_VERSION}'}"


def _plugins() -> str:
    return ", ".join(entry.value for entry in importlib.metadata.entry_points(group="cotan.plugins")) or "none"


def _cache() -> str:
    from cotan import cache

    return str(cache.directory() or "off")


def _blas() -> str:
    from cotan._lowering.tensor import blas_library

    return str(blas_library())


_CHECKS: dict[str, Callable[[], str]] = {
    "MLIR": _mlir,
    "CPU": _cpu,
    "LLVM IR import": lambda: _program(tools.mlir_translate()),
    "C": lambda: _program(tools.compiler("c")),
    "C++": lambda: _program(tools.compiler("c++")),
    "Fortran": lambda: _program(tools.compiler("fortran")),
    "BLAS": _blas,
    "CUDA driver": lambda: ctypes.util.find_library("cuda") or "not found",
    "libdevice": lambda: str(toolkit.find(toolkit.LIBDEVICE) or "not found"),
    "Plugins": _plugins,
    "Cache": _cache,
}


def report(program: str) -> str:
    lines = [f"{program} {importlib.metadata.version('cotan')}, on Python {sys.version.split()[0]}"]
    for name, find in _CHECKS.items():
        try:
            found = find()
        except CompileError as error:
            found = "; ".join(filter(None, [error.diagnostics[0].cause, error.diagnostics[0].remedy]))
        except (CotanError, ImportError, OSError) as error:
            found = str(error)
        lines.append(f"{name}: {found}")
    return "\n".join(lines)


def _print(lists_ops: bool) -> int:
    if lists_ops:
        from cotan._drivers.coverage import page

        print(page())
    else:
        print(report("cotan"))
    return 0


def main() -> NoReturn:
    parser = argparse.ArgumentParser(prog="cotan-doctor", description="Says which tools and libraries cotan can find.")
    parser.add_argument("--ops", action="store_true", help="list every op as modelled, inactive or refused instead")
    lists_ops = parser.parse_args().ops
    guard.run(lambda: _print(lists_ops))
