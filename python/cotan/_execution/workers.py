"""The threads that tensor code in this process shares its large loops with. See runtime/jit/workers.c."""

import contextlib
import ctypes
import os

from cotan._lowering.tensor import blas_library
from cotan.errors import CotanError

START = "cotan_start_workers"


def thread_count() -> int:
    """How many threads share a loop, counting the caller."""
    if not (chosen := os.environ.get("COTAN_NUM_THREADS")):
        return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if not chosen.isdecimal() or int(chosen) < 1:
        raise CotanError(f"COTAN_NUM_THREADS must be a positive integer, not {chosen!r}")
    return int(chosen)


def take_over_from_blas() -> None:
    """The workers run their shares of a product through BLAS, which must then start no threads of its own."""
    # Code that calls BLAS has loaded it by now, and other code should not wait for it to load.
    with contextlib.suppress(OSError):
        ctypes.CDLL(str(blas_library()), os.RTLD_NOLOAD).scipy_openblas_set_num_threads(1)
