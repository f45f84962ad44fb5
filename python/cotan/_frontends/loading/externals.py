"""Finds the routines that loaded code calls in libraries which the process has not opened: BLAS, and Fortran's."""

import ctypes
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from mlir import ir

from cotan._execution import jit
from cotan._frontends.native import tools
from cotan._ir.walk import FUNCTIONS, has_body

_BLAS_PREFIX = "scipy_"


def external_addresses(module: ir.Module) -> dict[str, int]:
    ops = (view.operation for view in module.body.operations)
    return find_externals(op.attributes["sym_name"].value for op in ops if op.name in FUNCTIONS and not has_body(op))


def find_externals(names: Iterable[str]) -> dict[str, int]:
    return {name: address for name in names if name.isascii() and (address := _find(name))}


def _find(name: str) -> int | None:
    is_fortran = name.startswith("_Fortran")
    might_be_blas = name.startswith((_BLAS_PREFIX, "cblas_", "LAPACKE_")) or name.endswith("_")
    if not (is_fortran or might_be_blas) or hasattr(ctypes.CDLL(None), name):
        return None
    if is_fortran:
        return _fortran_runtime().address(name)
    routine = getattr(_openblas(), _BLAS_PREFIX + name.removeprefix(_BLAS_PREFIX), None)
    return None if routine is None else ctypes.cast(routine, ctypes.c_void_p).value


@cache
def _openblas() -> ctypes.CDLL:
    from cotan._lowering.tensor import blas_library

    return ctypes.CDLL(str(blas_library()))


@cache
def _fortran_runtime() -> jit.Library:
    """Flang's runtime is a static library, whose members are linked as they are asked for."""
    prefix = Path(tools.compiler("fortran")).resolve().parents[1]
    archives = sorted(prefix.glob("lib/clang/*/lib/*/libflang_rt.runtime.a"))
    with ir.Context(), ir.Location.unknown():
        return jit.Library(
            jit.compile_object(ir.Module.create(), ()), libraries=[*archives[-1:], Path("libgcc_s.so.1")]
        )
