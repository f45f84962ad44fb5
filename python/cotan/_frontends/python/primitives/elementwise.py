"""The one primitive for all elementwise ops. Its operands broadcast as in NumPy, but only from literal unit extents."""

import math
import warnings
from collections.abc import Callable
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.arrays import record
from cotan._frontends.python.primitives.layout import Flags, padded_to_rank
from cotan._frontends.python.record import ArrayType, Primitive
from cotan._frontends.python.sizes import Extent, Shape, Size, is_unit
from cotan.errors import ShapeError


def broadcast_shapes(*shapes: Shape) -> Shape:
    result: list[Any] = []
    for shape in shapes:
        result[:0] = [1] * (len(shape) - len(result))
        for axis, extent in enumerate(shape, len(result) - len(shape)):
            current = result[axis]
            if is_unit(extent):
                continue
            if is_unit(current):
                result[axis] = extent
            elif extent == current:
                result[axis] = extent if isinstance(current, Size) else current
            elif current == 1:
                result[axis] = extent
            elif extent != 1:
                listed = " and ".join(show(shape) for shape in shapes)
                raise sites.error(ShapeError, f"shapes {listed} cannot be broadcast together")
    return tuple(result)


def show(shape: Shape) -> str:
    """A shape as it is in the call being traced."""
    return str(tuple(extent.example if isinstance(extent, Size) else extent for extent in shape))


def _convert(x: Any, dtype: str) -> Any:
    with warnings.catch_warnings(action="ignore"):
        return x.astype(dtype)


def _complex(real: Any, imaginary: Any) -> Any:
    result = np.empty(np.broadcast_shapes(real.shape, imaginary.shape), np.result_type(real, np.complex64))
    result.real, result.imag = real, imaginary
    return result


# Every other op has the name of a NumPy function.
_NOT_IN_NUMPY: dict[str, Callable[..., Any]] = {
    "complex": _complex,
    "erf": np.vectorize(math.erf, otypes=[float]),
    "erfc": np.vectorize(math.erfc, otypes=[float]),
    "rsqrt": lambda x: 1 / np.sqrt(x),
}


def _evaluate(*operands: Any, op: str, dtype: str) -> Any:
    if op == "convert":
        return _convert(operands[0], dtype)
    return np.asarray((_NOT_IN_NUMPY.get(op) or getattr(np, op))(*operands), dtype)


def _result_type(*operands: Any, op: str, dtype: str) -> ArrayType:
    shapes = [operand.shape for operand in operands if operand.shape]
    return ArrayType(shapes[0] if len(shapes) == 1 else broadcast_shapes(*shapes), np.dtype(dtype))


def _batch(extent: Extent, batched: Flags, *operands: Any, op: str, dtype: str) -> Any:
    rank = max(len(x.shape) - flag for x, flag in zip(operands, batched, strict=True))
    aligned = [padded_to_rank(x, rank) if flag else x for x, flag in zip(operands, batched, strict=True)]
    return record(ELEMENTWISE, *aligned, op=op, dtype=dtype)


ELEMENTWISE = Primitive("elementwise", _result_type, _evaluate, _batch)
