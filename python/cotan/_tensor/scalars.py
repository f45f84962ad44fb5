"""What the stages of tensor lowering agree on: marks on ops, and estimates of cost."""

from mlir import ir

from cotan.dialects.shaped import Extent
from cotan.dialects.structured import nested_ops

# On a generic: what it writes overlaps nothing that it reads through another operand.
DISJOINT = "cotan.disjoint"
# On a generic: it copies out of memory that may change, so it must not be moved past a write.
SNAPSHOT = "cotan.snapshot"

_PURE = ("arith.", "math.", "complex.", "index.", "tensor.", "ub.", "cotan_linalg.")
_PURE_OPS = frozenset({"linalg.index", "linalg.yield", "affine.apply", "affine.min", "affine.max", "memref.dim"})
_CONTROL = frozenset({"scf.if", "scf.for", "scf.yield"})
_FREE = frozenset({"arith.constant", "complex.constant", "complex.re", "complex.im", "complex.create"})
_SIMPLE_MATH = frozenset(f"math.{name}" for name in ("absf", "copysign", "fma", "floor", "ceil", "roundeven", "trunc"))
_DIVISIONS = frozenset({"arith.divf", "math.sqrt", "math.rsqrt", "tensor.extract", "complex.mul"})


def is_pure(op: ir.Operation) -> bool:
    """Whether an op surely neither reads nor writes memory."""
    names = [inner.name for inner in (op, *nested_ops(op))] if len(op.regions) else [op.name]
    return all(name.startswith(_PURE) or name in _PURE_OPS or name in _CONTROL for name in names)


def cost(op: ir.Operation) -> int:
    """The time that a scalar op takes in a vectorized loop, in additions."""
    name = op.name
    if name in _FREE:
        return 0
    if name in _DIVISIONS:
        return 5
    if len(op.regions) or name.startswith(("math.", "complex.", "arith.div", "arith.rem")):
        return 1 if name in _SIMPLE_MATH else 20
    return 1


def estimate(size: Extent) -> int:
    """An extent, or a guess at one that is not known until run time."""
    return size if isinstance(size, int) else 256
