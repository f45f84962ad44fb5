"""Builders for scalars, shapes and slices, in which an extent is an `int` if it is static and a value otherwise.

They build at the current insertion point and location.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from mlir import ir

from cotan._ir.walk import producer
from cotan.rules.build import constant, element_type, to_integer

__all__ = [
    "Extent",
    "Slice",
    "add",
    "cast",
    "conjugate",
    "constant",
    "create",
    "element_type",
    "empty",
    "extent",
    "extents",
    "index",
    "integer",
    "is_zero",
    "mixed",
    "multiply",
    "plus",
    "producer",
    "reshape",
    "split_mixed",
    "times",
]

Extent: TypeAlias = int | ir.Value

_DYNAMIC = ir.ShapedType.get_dynamic_size()


def create(name: str, result: ir.Type, *operands: ir.Value, **attributes: ir.Attribute) -> ir.Value:
    """Builds an op that has one result."""
    return ir.Operation.create(name, [result], operands, attributes).result


def is_zero(value: ir.Value) -> bool:
    if (op := producer(value)) is None or op.name not in ("arith.constant", "complex.constant"):
        return False
    number = op.attributes["value"]
    return all(part.value == 0 for part in (number if isinstance(number, ir.ArrayAttr) else [number]))


def index(size: Extent) -> ir.Value:
    return constant(ir.IndexType.get(), size) if isinstance(size, int) else size


def integer(size: Extent, width: int = 64) -> ir.Value:
    type = ir.IntegerType.get_signless(width)
    return constant(type, size) if isinstance(size, int) else to_integer(size, type)


def _arithmetic(name: str, left: ir.Value, right: ir.Value) -> ir.Value:
    scalar = element_type(left.type)
    if isinstance(scalar, ir.ComplexType):
        return create(f"complex.{name}", left.type, left, right)
    return create(f"arith.{name}{'f' if isinstance(scalar, ir.FloatType) else 'i'}", left.type, left, right)


def add(left: ir.Value, right: ir.Value) -> ir.Value:
    return _arithmetic("add", left, right)


def multiply(left: ir.Value, right: ir.Value) -> ir.Value:
    return _arithmetic("mul", left, right)


def plus(left: Extent, right: Extent) -> Extent:
    if isinstance(left, int) and isinstance(right, int):
        return left + right
    return right if left == 0 else left if right == 0 else add(index(left), index(right))


def times(left: Extent, right: Extent) -> Extent:
    if isinstance(left, int) and isinstance(right, int):
        return left * right
    if left == 0 or right == 0:
        return 0
    return right if left == 1 else left if right == 1 else multiply(index(left), index(right))


def cast(tensor: ir.Value, type: ir.Type) -> ir.Value:
    """A tensor as a type that differs from its own at most in which extents are static."""
    return tensor if tensor.type == type else create("tensor.cast", type, tensor)


def conjugate(scalar: ir.Value) -> ir.Value:
    return create("complex.conj", scalar.type, scalar) if isinstance(scalar.type, ir.ComplexType) else scalar


def extent(shaped: ir.Value, axis: int) -> Extent:
    """The extent of a tensor or a memref along an axis."""
    type = shaped.type
    axis %= type.rank
    if not type.is_dynamic_dim(axis):
        return type.shape[axis]
    name = "memref.dim" if isinstance(type, ir.MemRefType) else "tensor.dim"
    return create(name, ir.IndexType.get(), shaped, index(axis))


def extents(shaped: ir.Value) -> list[Extent]:
    return [extent(shaped, axis) for axis in range(shaped.type.rank)]


def split_mixed(sizes: Sequence[Extent]) -> tuple[list[int], list[ir.Value]]:
    """Extents as ops hold them: the static ones, with a mark for each of the others, and those others."""
    static = [size if isinstance(size, int) else _DYNAMIC for size in sizes]
    return static, [size for size in sizes if not isinstance(size, int)]


def mixed(static: Sequence[int], dynamic: Sequence[ir.Value]) -> list[Extent]:
    """The inverse of `split_mixed`."""
    remaining = iter(dynamic)
    return [next(remaining) if size == _DYNAMIC else size for size in static]


def empty(sizes: Sequence[Extent], element: ir.Type) -> ir.Value:
    static, dynamic = split_mixed(sizes)
    return create("tensor.empty", ir.RankedTensorType.get(static, element), *dynamic)


def reshape(source: ir.Value, sizes: Sequence[Extent]) -> ir.Value:
    """The elements of a tensor, in row-major order, in another shape."""
    element, rank = source.type.element_type, source.type.rank
    static, dynamic = split_mixed(sizes)
    length = source.type.shape[0] if rank == 1 else _product_or_dynamic(source.type.shape)
    if rank != 1:
        name = "tensor.collapse_shape" if rank else "tensor.expand_shape"
        shape = {} if rank else {"static_output_shape": ir.DenseI64ArrayAttr.get([1])}
        source = create(name, ir.RankedTensorType.get([length], element), source, reassociation=_group(rank), **shape)
    source = cast(source, ir.RankedTensorType.get([_product_or_dynamic(static)], element))
    result = ir.RankedTensorType.get(static, element)
    if len(sizes) == 1:
        return source
    if not sizes:
        return create("tensor.collapse_shape", result, source, reassociation=_group(0))
    shape = {"static_output_shape": ir.DenseI64ArrayAttr.get(static)}
    return create("tensor.expand_shape", result, source, *dynamic, reassociation=_group(len(sizes)), **shape)


def _product_or_dynamic(shape: Sequence[int]) -> int:
    product = 1
    for size in shape:
        if size == _DYNAMIC:
            return _DYNAMIC
        product *= size
    return product


def _group(rank: int) -> ir.ArrayAttr:
    """The reassociation that puts every axis in one group."""
    axes = [ir.IntegerAttr.get(ir.IntegerType.get_signless(64), axis) for axis in range(rank)]
    return ir.ArrayAttr.get([ir.ArrayAttr.get(axes)] if rank else [])


@dataclass(frozen=True)
class Slice:
    """A strided box within a tensor."""

    offsets: Sequence[Extent]
    sizes: Sequence[Extent]
    strides: Sequence[Extent]

    @classmethod
    def of(cls, op: ir.Operation) -> "Slice":
        """The box of a `tensor.extract_slice` or a `tensor.insert_slice`."""
        view = op.opview
        return cls(
            mixed(list(view.static_offsets), list(view.offsets)),
            mixed(list(view.static_sizes), list(view.sizes)),
            mixed(list(view.static_strides), list(view.strides)),
        )

    @classmethod
    def box(cls, offsets: Sequence[Extent], sizes: Sequence[Extent]) -> "Slice":
        return cls(offsets, sizes, [1] * len(sizes))

    def extract(self, source: ir.Value, type: ir.Type | None = None) -> ir.Value:
        """The box of `source`. A `type` may leave out axes of extent 1."""
        type = type or ir.RankedTensorType.get(split_mixed(self.sizes)[0], source.type.element_type)
        return self._create("tensor.extract_slice", type, [source])

    def insert(self, source: ir.Value, destination: ir.Value) -> ir.Value:
        return self._create("tensor.insert_slice", destination.type, [source, destination])

    def kept_axes(self, type: ir.Type) -> list[int]:
        """Which axes of the box are those of `type`, which may leave out axes of extent 1."""
        kept: list[int] = []
        shape = type.shape
        for axis, size in enumerate(split_mixed(self.sizes)[0]):
            if len(kept) < len(shape) and size == shape[len(kept)]:
                kept.append(axis)
        return kept

    def _create(self, name: str, type: ir.Type, tensors: list[ir.Value]) -> ir.Value:
        operands, segments, attributes = list(tensors), [1] * len(tensors), {}
        for field, sizes in (("offsets", self.offsets), ("sizes", self.sizes), ("strides", self.strides)):
            static, dynamic = split_mixed(sizes)
            attributes[f"static_{field}"] = ir.DenseI64ArrayAttr.get(static)
            operands += dynamic
            segments.append(len(dynamic))
        return create(name, type, *operands, operandSegmentSizes=ir.DenseI32ArrayAttr.get(segments), **attributes)
