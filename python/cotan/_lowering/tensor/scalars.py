"""What the stages of tensor lowering agree on: marks on ops, and estimates of cost."""

import functools

from mlir import ir

from cotan._ir.llvm.capi import host
from cotan.dialects.shaped import Extent, producer
from cotan.dialects.structured import nested_ops

# On a generic: what it writes overlaps nothing that it reads through another operand.
DISJOINT = "cotan.disjoint"
# On a generic: it copies out of memory that may change, so it must not be moved past a write.
SNAPSHOT = "cotan.snapshot"
# On a generic: it scatters, with the given `combine`. Its destination's `to_buffer` and `to_tensor` are its neighbours.
SCATTER = "cotan.scatter"
# On a function: each thread runs it by itself, so it shares no loops.
SERIAL = "cotan.serial"

_PURE = ("arith.", "math.", "complex.", "index.", "tensor.", "ub.", "cotan_linalg.")
_PURE_OPS = frozenset({"linalg.index", "linalg.yield", "affine.apply", "affine.min", "affine.max", "memref.dim"})
_CONTROL = frozenset({"scf.if", "scf.for", "scf.yield"})
_READ_ONLY = frozenset(
    {"bufferization.to_tensor", "cotan.tape_load", "cotan.fault", "llvm.load", "llvm.getelementptr"}
    | {f"memref.{name}" for name in ("load", "alloc", "subview", "cast")}
)
# oeq, oge, ole, one, and their unordered twins.
_EQUALITIES = frozenset({1, 3, 5, 6, 8, 10, 12, 13})
_FREE = frozenset({"arith.constant", "complex.constant", "complex.re", "complex.im", "complex.create"})
_SIMPLE_MATH = frozenset(f"math.{name}" for name in ("absf", "copysign", "fma", "floor", "ceil", "roundeven", "trunc"))
_TRAPS = frozenset(
    {"math.ipowi", "arith.floordivsi"} | {f"arith.{name}{sign}i" for name in ("div", "rem", "ceildiv") for sign in "su"}
)
_DIVISIONS = frozenset({"arith.divf", "math.sqrt", "math.rsqrt", "tensor.extract", "complex.mul"})


def is_pure(op: ir.Operation) -> bool:
    """Whether an op surely neither reads nor writes memory."""
    return all(map(is_pure_alone, (op, *nested_ops(op)) if len(op.regions) else (op,)))


def is_pure_alone(op: ir.Operation) -> bool:
    return op.name.startswith(_PURE) or op.name in _PURE_OPS or op.name in _CONTROL


def may_write_memory(op: ir.Operation) -> bool:
    inner_ops = (op, *nested_ops(op)) if len(op.regions) else (op,)
    return not all(inner.name in _READ_ONLY or is_pure_alone(inner) for inner in inner_ops)


def is_reproducible(op: ir.Operation) -> bool:
    """Whether every copy of an op gives the same bits. Vector and scalar forms of `sin`, say, do not."""
    flags = op.attributes.get("fastmath", "none")
    is_exact = not op.name.startswith(("math.", "complex.")) or op.name in _SIMPLE_MATH | _FREE | {"math.sqrt"}
    return is_exact and "none" in str(flags)


def is_speculatable(op: ir.Operation) -> bool:
    """Whether a pure op is harmless on any operands."""
    return not len(op.regions) and op.name.startswith(("arith.", "math.", "complex.")) and op.name not in _TRAPS


def tests_equality(op: ir.Operation) -> bool:
    """Whether an op compares two computed floats for equality, as the search for a maximum's position does."""
    if op.name != "arith.cmpf" or op.attributes["predicate"].value not in _EQUALITIES:
        return False
    return not any((source := producer(operand)) and source.name == "arith.constant" for operand in op.operands)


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


@functools.cache
def vector_bytes() -> int:
    """Zero on a processor for which no loops were tuned."""
    features = host()[2].split(b",")
    return 64 if b"+avx512f" in features else 32 if b"+avx2" in features and b"+fma" in features else 0


def estimate(size: Extent) -> int:
    """An extent, or a guess at one that is not known until run time."""
    return size if isinstance(size, int) else 256
