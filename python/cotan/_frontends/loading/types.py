"""Between MLIR types and the kinds of Python value that stand for them."""

from typing import Any

import numpy as np
from mlir import ir
from mlir.dialects import llvm

from cotan._execution.kinds import Extent, Kind, MemRef, PointerKind, Scalar, TensorKind

_FLOATS = {ir.F16Type: np.float16, ir.F32Type: np.float32, ir.F64Type: np.float64}
_COMPLEX = {ir.F32Type: np.complex64, ir.F64Type: np.complex128}


def scalar_of(type_: ir.Type) -> Scalar | None:
    dtype: Any = None
    if isinstance(type_, ir.IntegerType) and type_.width <= 64:
        size = next(size for size in (1, 2, 4, 8) if type_.width <= 8 * size)
        dtype = bool if type_.width == 1 else f"{'u' if type_.is_unsigned else 'i'}{size}"
        return Scalar(np.dtype(dtype), type_.width)
    if isinstance(type_, ir.IndexType):
        dtype = np.int64
    elif isinstance(type_, ir.FloatType):
        dtype = _FLOATS.get(type(type_.maybe_downcast()))
    elif isinstance(type_, ir.ComplexType):
        dtype = _COMPLEX.get(type(type_.element_type))
    return None if dtype is None else Scalar(np.dtype(dtype), 8 * np.dtype(dtype).itemsize)


def dtype_of(type_: ir.Type) -> np.dtype[Any] | None:
    scalar = scalar_of(type_)
    return None if scalar is None else scalar.dtype


def kind_of(type_: ir.Type) -> Kind | None:
    """None for a type that no NumPy value can stand for."""
    if isinstance(type_, llvm.PointerType):
        return PointerKind()
    if not isinstance(type_, ir.MemRefType | ir.RankedTensorType):
        return scalar_of(type_)
    element = scalar_of(type_.element_type)
    if element is None:
        return None
    shape = tuple(map(_extent, type_.shape))
    if isinstance(type_, ir.RankedTensorType):
        return TensorKind(element.dtype, shape) if type_.encoding is None else None
    if type_.layout == ir.AffineMapAttr.get(ir.AffineMap.get_identity(type_.rank)):
        return MemRef(element.dtype, shape)
    try:
        strides, offset = type_.get_strides_and_offset()
    except RuntimeError:
        return None
    return MemRef(element.dtype, shape, tuple(map(_extent, strides)), _extent(offset) or 0)


def as_unsigned(kind: Kind) -> Kind:
    if isinstance(kind, Scalar) and kind.dtype.kind == "i":
        return Scalar(np.dtype(f"u{kind.dtype.itemsize}"), kind.bits)
    return kind


def _extent(number: int) -> Extent:
    return None if ir.ShapedType.is_dynamic_size(number) else number


def type_of(dtype: np.dtype[Any]) -> ir.Type | None:
    """None for a dtype that is not one MLIR scalar."""
    if dtype.kind in "iub":
        return ir.IntegerType.get_signless(1 if dtype.kind == "b" else 8 * dtype.itemsize)
    if dtype.type in _COMPLEX.values():
        return ir.ComplexType.get(type_of(np.finfo(dtype).dtype))
    return ir.Type.parse(f"f{8 * dtype.itemsize}") if dtype.type in _FLOATS.values() else None


def pointee_of(dtype: np.dtype[Any]) -> ir.Type | None:
    """What a pointer to an array holds at every offset, if that is one type."""
    if dtype.kind == "b":
        return ir.IntegerType.get_signless(8)
    return type_of(np.finfo(dtype).dtype if dtype.kind == "c" else dtype)
