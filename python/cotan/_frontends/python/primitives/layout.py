"""Primitives that make arrays, or move their elements without computing."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from cotan._frontends.python.arrays import record
from cotan._frontends.python.record import ArrayType, Primitive, type_of
from cotan._frontends.python.sizes import Extent, Shape

INDEX = np.dtype(np.int64)
# That of the tags of `number_types`.
TAG = np.dtype(np.int8)
Flags = Sequence[bool]


def shifted(axes: Sequence[int]) -> tuple[int, ...]:
    return tuple(axis + 1 for axis in axes)


def with_batch(x: Any, is_batched: bool, extent: Extent) -> Any:
    return x if is_batched else record(BROADCAST, x, shape=(extent, *x.shape))


def padded_to_rank(batched: Any, rank: int) -> Any:
    """Inserts unit axes after the batch axis, so that the other axes line up with those of an array of this rank."""
    missing = rank + 1 - len(batched.shape)
    return (
        record(RESHAPE, batched, shape=(batched.shape[0], *[1] * missing, *batched.shape[1:])) if missing else batched
    )


def moved_axis(x: Any, source: int, destination: int) -> Any:
    axes = [axis for axis in range(len(x.shape)) if axis != source]
    axes.insert(destination, source)
    return x if source == destination else record(TRANSPOSE, x, axes=tuple(axes))


def _window(starts: Shape, shape: Shape, steps: Shape) -> tuple[slice, ...]:
    return tuple(
        slice(start, start + size * step, step) for start, size, step in zip(starts, shape, steps, strict=True)
    )


def _update_slice(x: Any, update: Any, starts: Shape, steps: Shape) -> Any:
    result = np.array(x)
    result[_window(starts, update.shape, steps)] = update
    return result


def _batch_update_slice(extent: Extent, batched: Flags, x: Any, update: Any, starts: Shape, steps: Shape) -> Any:
    x, update = with_batch(x, batched[0], extent), with_batch(update, batched[1], extent)
    return record(UPDATE_SLICE, x, update, starts=(0, *starts), steps=(1, *steps))


def _concatenated(*parts: Any, axis: int) -> ArrayType:
    shape = list(parts[0].shape)
    shape[axis] = sum(part.shape[axis] for part in parts)
    return ArrayType(tuple(shape), parts[0].dtype)


def _batch_concatenate(extent: Extent, batched: Flags, *parts: Any, axis: int) -> Any:
    full = [with_batch(part, flag, extent) for part, flag in zip(parts, batched, strict=True)]
    return record(CONCATENATE, *full, axis=axis + 1)


def _windows_type(x: Any, axis: int, width: Extent) -> ArrayType:
    return ArrayType((*x.shape[:axis], x.shape[axis] - width + 1, *x.shape[axis + 1 :], width), x.dtype)


LITERAL = Primitive(
    "literal", lambda value, dtype: ArrayType((), np.dtype(dtype)), lambda value, dtype: np.array(value, dtype)
)
SIZE = Primitive("size", lambda size: ArrayType((), INDEX))
IOTA = Primitive("iota", lambda size: ArrayType((size,), INDEX), lambda size: np.arange(size, dtype=INDEX))

BROADCAST: Primitive = Primitive(
    "broadcast",
    lambda x, shape: ArrayType(shape, x.dtype),
    lambda x, shape: np.broadcast_to(x, shape).copy(),
    lambda extent, batched, x, shape: record(BROADCAST, padded_to_rank(x, len(shape)), shape=(extent, *shape)),
)
# The same input for each of a batch of derivatives. What is computed from such alone is computed once.
REPEAT: Primitive = Primitive(
    "repeat",
    lambda x, extent: ArrayType((extent, *x.shape), x.dtype),
    batch=lambda _, batched, x, extent: moved_axis(record(REPEAT, x, extent=extent), 1, 0),
)
RESHAPE: Primitive = Primitive(
    "reshape",
    lambda x, shape: ArrayType(shape, x.dtype),
    lambda x, shape: x.reshape(shape),
    lambda extent, batched, x, shape: record(RESHAPE, x, shape=(extent, *shape)),
)
TRANSPOSE: Primitive = Primitive(
    "transpose",
    lambda x, axes: ArrayType(tuple(x.shape[axis] for axis in axes), x.dtype),
    lambda x, axes: x.transpose(axes),
    lambda extent, batched, x, axes: record(TRANSPOSE, x, axes=(0, *shifted(axes))),
)
REVERSE: Primitive = Primitive(
    "reverse",
    lambda x, axes: type_of(x),
    lambda x, axes: np.flip(x, axes),
    lambda extent, batched, x, axes: record(REVERSE, x, axes=shifted(axes)),
)
# Each run of `width` elements along an axis. The position within a run is a new last axis.
WINDOWS: Primitive = Primitive(
    "windows",
    _windows_type,
    lambda x, axis, width: np.lib.stride_tricks.sliding_window_view(x, width, axis).copy(),
    lambda extent, batched, x, axis, width: record(WINDOWS, x, axis=axis + 1, width=width),
)
# Steps are positive.
SLICE: Primitive = Primitive(
    "slice",
    lambda x, starts, shape, steps: ArrayType(shape, x.dtype),
    lambda x, starts, shape, steps: x[_window(starts, shape, steps)],
    lambda extent, batched, x, starts, shape, steps: record(
        SLICE, x, starts=(0, *starts), shape=(extent, *shape), steps=(1, *steps)
    ),
)
UPDATE_SLICE = Primitive(
    "update_slice", lambda x, update, starts, steps: type_of(x), _update_slice, _batch_update_slice
)
CONCATENATE = Primitive(
    "concatenate", _concatenated, lambda *parts, axis: np.concatenate(parts, axis), _batch_concatenate
)
