"""From IR with requests to code in this process."""

import ctypes
from collections.abc import Mapping, Sequence
from functools import cache

from mlir import ir

from cotan._backend import CodegenOptions, jit
from cotan._loaded.functions import has_body, make_public
from cotan._passes import run_pipeline

_BLAS_PREFIX = "scipy_"


def fill_requests(module: ir.Module) -> None:
    # Plain calls need not pay for importing the engine.
    if any("cotan.derivative" in op.attributes for op in module.body.operations):
        run_pipeline(module, "differentiate")


def lower(module: ir.Module, entries: Sequence[str]) -> None:
    symbols = ir.SymbolTable(module.operation)
    for name in entries:
        make_public(symbols[name].operation)
    fill_requests(module)
    run_pipeline(module, "lower-to-cpu")


def load_library(
    lowered: ir.Module, entries: Sequence[str], symbols: Mapping[str, int], exported: Sequence[str] = ()
) -> jit.Library:
    code = jit.compile_object(lowered, entries, CodegenOptions(keep=exported))
    return jit.Library(code, {**blas_addresses(lowered), **symbols})


def blas_addresses(module: ir.Module) -> dict[str, int]:
    """Finds the BLAS and LAPACK routines that a module declares, and the process lacks, in our own OpenBLAS."""
    found = {}
    for op in (view.operation for view in module.body.operations):
        if op.name in ("llvm.func", "func.func") and not has_body(op):
            name = op.attributes["sym_name"].value
            might_be_blas = name.startswith((_BLAS_PREFIX, "cblas_", "LAPACKE_")) or name.endswith("_")
            if might_be_blas and name.isascii() and not hasattr(ctypes.CDLL(None), name):
                routine = getattr(_openblas(), _BLAS_PREFIX + name.removeprefix(_BLAS_PREFIX), None)
                if routine is not None:
                    found[name] = ctypes.cast(routine, ctypes.c_void_p).value or 0
    return found


@cache
def _openblas() -> ctypes.CDLL:
    from cotan._tensor import blas_library

    return ctypes.CDLL(str(blas_library()))
