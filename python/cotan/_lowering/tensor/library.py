"""Finds the BLAS and LAPACK that compiled code calls."""

import ctypes
import functools
import importlib.util
from pathlib import Path

from cotan.errors import CotanError

_ROUTINES = ("cblas_{}gemm", "cblas_{}trsm", "{}getrf_", "{}getrs_", "{}potrf_")
# For the factors that the derivative of a loaded function needs, and that the function did not ask for.
_FACTORIZATIONS = [f"{letter}{name}_" for name in ("geqrf", "gesvd", "geev") for letter in "sdcz"]
_FACTORIZATIONS += ["ssyev_", "dsyev_", "cheev_", "zheev_"]


def blas_library() -> Path:
    """The shared library to link against. Importing its package would load it, and start its threads."""
    package = importlib.util.find_spec("scipy_openblas32")
    folders = package.submodule_search_locations if package else None
    for folder in folders or ():
        for path in sorted(Path(folder, "lib").glob("libscipy_openblas*")):
            return path
    raise CotanError("matrix products and solves need BLAS: install the package scipy-openblas32")


@functools.cache
def external_symbols() -> dict[str, int]:
    """The address of each routine, by name."""
    library = ctypes.CDLL(str(blas_library()))
    names = [f"scipy_{routine.format(letter)}" for routine in _ROUTINES for letter in "sdcz"]
    names += [f"scipy_{routine}" for routine in _FACTORIZATIONS]
    return {name: ctypes.cast(library[name], ctypes.c_void_p).value or 0 for name in names}
