"""Settings that shorten a command's run. They suit only a process that cotan has to itself."""

import gc
import os

_ALLOCATIONS_BETWEEN_COLLECTIONS = 200_000


def tune_process() -> None:
    # Nearly all that is allocated lives until the end, so searching it for cycles is wasted.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    # MLIR's bindings import NumPy, whose BLAS would start a spinning thread for each core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
