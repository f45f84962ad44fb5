"""Finds the BLAS and LAPACK that compiled code calls."""

import ctypes
import functools
import importlib.util
import os
from pathlib import Path

from cotan.errors import CotanError

_ROUTINES = ("cblas_{}gemm", "cblas_{}trsm", "{}getrf_", "{}getrs_", "{}potrf_")
_KERNELS = "OPENBLAS_CORETYPE"


def blas_library() -> Path:
    """The shared library to link against. Importing its package would load it, and start its threads."""
    package = importlib.util.find_spec("scipy_openblas32")
    folders = package.submodule_search_locations if package else None
    for folder in folders or ():
        for path in sorted(Path(folder, "lib").glob("libscipy_openblas*")):
            return path
    raise CotanError("matrix products and solves need BLAS: install the package scipy-openblas32")


def _has_avx512() -> bool:
    try:
        with Path("/proc/cpuinfo").open() as lines:
            flags = next((line for line in lines if line.startswith("flags")), "").split()
    except OSError:
        return False
    return {f"avx512{part}" for part in ("f", "cd", "bw", "dq", "vl")} <= set(flags)


@functools.cache
def loaded_blas() -> ctypes.CDLL:
    """OpenBLAS chooses its kernels by the CPU's model, and runs at half speed on some that have AVX-512."""
    path = str(blas_library())
    if _KERNELS in os.environ or not _has_avx512():
        return ctypes.CDLL(path)
    os.environ[_KERNELS] = "SkylakeX"
    try:
        return ctypes.CDLL(path)
    finally:
        os.environ.pop(_KERNELS, None)


@functools.cache
def external_symbols() -> dict[str, int]:
    """The address of each routine, by name."""
    names = [f"scipy_{routine.format(letter)}" for routine in _ROUTINES for letter in "sdcz"]
    return {name: ctypes.cast(loaded_blas()[name], ctypes.c_void_p).value or 0 for name in names}
