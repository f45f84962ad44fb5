"""Sizes, alignments and members of types, for the 64-bit targets that cotan supports."""

import math
from functools import lru_cache
from typing import NamedTuple

from mlir import ir
from mlir.dialects import llvm

from cotan import _plugins
from cotan._ir import capi
from cotan.errors import CompileError, Diagnostic

DYNAMIC_GEP_INDEX = -(2**31)
"""Among the constant indices of an `llvm.getelementptr`, it marks one that is an operand."""
POINTER_SIZE = 8
MAX_SCALARS = 1 << 20
"""The most that one aggregate or vector value may hold, since each gets a derivative of its own."""
_per_type = lru_cache(maxsize=4096)


class Leaf(NamedTuple):
    """A member of an aggregate that is not itself a struct or an array."""

    offset: int
    type: ir.Type
    position: tuple[int, ...]


def round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


@_per_type
def array_shape(type: ir.Type) -> tuple[int, ir.Type] | None:
    """The length and element type of an LLVM array; None for any other type."""
    if type.__class__ is not ir.Type:
        return None
    # Neither the bindings nor the C API have a query for the length.
    head, _, _ = str(type).partition(" x ")
    prefix = "!llvm.array<"
    return (int(head.removeprefix(prefix)), capi.array_element(type)) if head.startswith(prefix) else None


def is_float(type: ir.Type) -> bool:
    """The bindings do not give the types of a `long double` the class of the other floats."""
    return isinstance(type, ir.FloatType) or (type.__class__ is ir.Type and _is_wide_float(type))


@_per_type
def _is_wide_float(type: ir.Type) -> bool:
    return any(type == ir.Type.parse(name, type.context) for name in ("f80", "f128"))


def is_aggregate(type: ir.Type) -> bool:
    return isinstance(type, llvm.StructType) or array_shape(type) is not None


@_per_type
def struct_members(struct: llvm.StructType) -> tuple[tuple[int, ir.Type], ...]:
    members, end = [], 0
    for member in struct.body or ():
        member = member.maybe_downcast()
        offset = end if struct.packed else round_up(end, alignment_of(member))
        members.append((offset, member))
        end = offset + size_of(member)
    return tuple(members)


def member_at(aggregate: ir.Type, index: int) -> tuple[int, ir.Type]:
    """The offset and type of one member of a struct, an array or a vector."""
    if isinstance(aggregate, llvm.StructType):
        return struct_members(aggregate)[index]
    shape = array_shape(aggregate)
    element = shape[1] if shape else ir.VectorType(aggregate).element_type
    return index * size_of(element), element


def too_large(type: ir.Type, where: str = "", most: int = MAX_SCALARS) -> CompileError:
    cause = f"a value of type {str(type)[:200]} has more than {most} scalars"
    return CompileError(Diagnostic(where, cause, "keep it in memory, or in a tensor"))


@_per_type
def leaves(type: ir.Type) -> tuple[Leaf, ...]:
    if shape := array_shape(type):
        count = shape[0]
    elif isinstance(type, llvm.StructType):
        count = len(struct_members(type))
    else:
        return (Leaf(0, type, ()),)
    if count > MAX_SCALARS or (shape and count * len(leaves(shape[1])) > MAX_SCALARS):
        raise too_large(type)
    members = (member_at(type, index) for index in range(count))
    return tuple(
        Leaf(offset + leaf.offset, leaf.type, (index, *leaf.position))
        for index, (offset, member) in enumerate(members)
        for leaf in leaves(member)
    )


def _bytes_for(bits: int) -> int:
    return 1 << max(0, (bits - 1).bit_length() - 3)


@_per_type
def size_of(type: ir.Type) -> int:
    """The bytes from one array element of this type to the next. A memref takes up its descriptor."""
    if isinstance(type, ir.IntegerType):
        return _bytes_for(type.width)
    if is_float(type):
        return _bytes_for(ir.FloatType(type).width)
    if isinstance(type, ir.ComplexType):
        return 2 * size_of(type.element_type)
    if isinstance(type, ir.VectorType):
        *outer, inner = type.shape or [1]
        return math.prod(outer) * _bytes_for(8 * inner * size_of(type.element_type))
    if isinstance(type, ir.MemRefType):
        return POINTER_SIZE * (3 + 2 * type.rank)
    if isinstance(type, ir.UnrankedMemRefType):
        return POINTER_SIZE * 2
    if isinstance(type, llvm.StructType):
        members = struct_members(type)
        return round_up(members[-1][0] + size_of(members[-1][1]), alignment_of(type)) if members else 0
    if shape := array_shape(type):
        return shape[0] * size_of(shape[1])
    return size_of(lowered) if (lowered := _plugins.lowered_type(type)) else POINTER_SIZE


def has_unknown_size(type: ir.Type) -> bool:
    """Whether it is a plugin's type with no stated lowering, which `size_of` takes for an address."""
    is_foreign = type.__class__ in (ir.Type, ir.OpaqueType) and not is_float(type)
    return is_foreign and not _plugins.type_name(type).startswith("!llvm.") and not _plugins.lowered_type(type)


@_per_type
def stored_size(type: ir.Type) -> int:
    """The bytes that a store of this type writes, which for an `i24` or a `vector<3xf32>` are fewer than its size."""
    if isinstance(type, ir.IntegerType):
        return -(-type.width // 8)
    if isinstance(type, ir.VectorType):
        return math.prod(type.shape) * size_of(type.element_type)
    return size_of(type)


@_per_type
def alignment_of(type: ir.Type) -> int:
    if isinstance(type, llvm.StructType):
        return 1 if type.packed else max((alignment_of(member) for _, member in struct_members(type)), default=1)
    if shape := array_shape(type):
        return alignment_of(shape[1])
    if isinstance(type, ir.ComplexType):
        return alignment_of(type.element_type)
    if isinstance(type, ir.IntegerType) or is_float(type):
        return min(size_of(type), 16)
    if lowered := _plugins.lowered_type(type):
        return alignment_of(lowered)
    return size_of(type) if isinstance(type, ir.VectorType) else POINTER_SIZE


def forget_types() -> None:
    """Empties the caches above. A type keeps its context alive, and with it megabytes."""
    for cached in (array_shape, _is_wide_float, struct_members, leaves, size_of, stored_size, alignment_of):
        cached.cache_clear()
