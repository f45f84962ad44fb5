"""Primitives that combine elements along axes."""

from typing import Any

import numpy as np

from cotan._frontends.python.arrays import record
from cotan._frontends.python.primitives.layout import INDEX, Flags, shifted
from cotan._frontends.python.record import ArrayType, Primitive, type_of
from cotan._frontends.python.sizes import Extent, Shape, Size

Labels = tuple[int, ...]


def without(shape: Shape, axes: tuple[int, ...]) -> Shape:
    return tuple(extent for axis, extent in enumerate(shape) if axis not in axes)


def _cumsum(x: Any, axis: int, exclusive: bool, reverse: bool) -> Any:
    values = np.moveaxis(x, axis, 0)[:: -1 if reverse else 1]
    sums = np.cumsum(values, 0, dtype=x.dtype)
    if exclusive:
        sums = np.concatenate([np.zeros_like(sums[:1]), sums[:-1]])
    return np.moveaxis(sums[:: -1 if reverse else 1], 0, axis)


def _contracted(a: Any, b: Any, left: Labels, right: Labels, out: Labels) -> ArrayType:
    extents = dict(zip(left, a.shape, strict=True))
    for label, extent in zip(right, b.shape, strict=True):
        if label not in extents or not isinstance(extent, Size):
            extents[label] = extent
    return ArrayType(tuple(extents[label] for label in out), a.dtype)


def _batch_contract(extent: Extent, batched: Flags, a: Any, b: Any, left: Labels, right: Labels, out: Labels) -> Any:
    left, right = (0,) * batched[0] + shifted(left), (0,) * batched[1] + shifted(right)
    return record(CONTRACT, a, b, left=left, right=right, out=(0, *shifted(out)))


# `op` is add, multiply, maximum or minimum.
REDUCE: Primitive = Primitive(
    "reduce",
    lambda x, op, axes: ArrayType(without(x.shape, axes), x.dtype),
    lambda x, op, axes: getattr(np, op).reduce(x, axes, dtype=x.dtype),
    lambda extent, batched, x, op, axes: record(REDUCE, x, op=op, axes=shifted(axes)),
)
# `op` is argmax or argmin. The first of equal elements wins, and a NaN beats every number.
FIND_EXTREME: Primitive = Primitive(
    "find_extreme",
    lambda x, op, axis: ArrayType(without(x.shape, (axis,)), INDEX),
    lambda x, op, axis: getattr(np, op)(x, axis),
    lambda extent, batched, x, op, axis: record(FIND_EXTREME, x, op=op, axis=axis + 1),
)
CUMSUM: Primitive = Primitive(
    "cumsum",
    lambda x, **options: type_of(x),
    _cumsum,
    lambda extent, batched, x, axis, **options: record(CUMSUM, x, axis=axis + 1, **options),
)
# An einsum of two operands. Labels count from 0 without gaps, and none is repeated within an operand.
CONTRACT = Primitive(
    "contract",
    _contracted,
    lambda a, b, left, right, out: np.einsum(a, left, b, right, out, optimize=True),
    _batch_contract,
)
