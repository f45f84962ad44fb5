"""The pool of a forward-mode request, from which heap memory gets its shadow if a global may come to hold it.

The shadow of the global ends with the request, so no later call could free such a shadow along with its primal.
"""

from mlir import ir

from cotan.dialects import cotan
from cotan.rules import build

POOL = "cotan.shadow_pool"
"""The name under which the pool is passed to callees, like the shadow of a global."""
START, ALLOC, FREE, END = (f"__cotan_shadow_pool_{name}" for name in ("start", "alloc", "free", "end"))
_BYTES = 24


def create(tape: ir.Value) -> ir.Value:
    """Builds a pool that is emptied when the tape is destroyed."""
    pool = cotan.tape_alloc(tape, build.constant(build.i64(), _BYTES), 8)
    build.call_library(START, [pool])
    cotan.tape_defer_free(tape, pool, END)
    return pool


def allocate(pool: ir.Value, size: ir.Value, alignment: int) -> ir.Value:
    return build.call_library(ALLOC, [pool, size, build.constant(build.i64(), alignment)], [build.pointer()])[0]


def free(pool: ir.Value, block: ir.Value) -> None:
    build.call_library(FREE, [pool, block])
