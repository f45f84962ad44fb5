"""Primitives that index with arrays.

There is one index array for each of `axes`, all of one shape and in range. The picked elements have that shape,
followed by the axes that are not indexed.
"""

from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.arrays import record
from cotan._frontends.python.primitives.layout import (
    BROADCAST,
    IOTA,
    Flags,
    moved_axis,
    padded_to_rank,
    shifted,
    with_batch,
)
from cotan._frontends.python.record import ArrayType, Primitive, type_of
from cotan._frontends.python.sizes import Extent
from cotan.errors import IndexingError


def checked_indices(indices: Any, size: Extent, axis: int) -> Any:
    """Known indices, counted from the start of their axis."""
    for index in (int(indices.min()), int(indices.max())) if indices.size else ():
        if not -size <= index < size:
            raise sites.error(IndexingError, f"index {index} is out of range for axis {axis} of extent {int(size)}")
    return np.where(indices < 0, indices + size, indices) if indices.size and indices.min() < 0 else indices


def _gathered(x: Any, *indices: Any, axes: tuple[int, ...]) -> ArrayType:
    return ArrayType((*indices[0].shape, *(extent for axis, extent in enumerate(x.shape) if axis not in axes)), x.dtype)


def _gather(x: Any, *indices: Any, axes: tuple[int, ...]) -> Any:
    return np.array(np.moveaxis(x, axes, range(len(axes)))[indices])


def _scatter(x: Any, updates: Any, *indices: Any, axes: tuple[int, ...], combine: str) -> Any:
    result = np.array(x)
    target = np.moveaxis(result, axes, range(len(axes)))
    if combine == "add":
        np.add.at(target, indices, updates)
    else:
        target[indices] = updates
    return result


def _indices_with_batch(extent: Extent, batched: Flags, indices: tuple[Any, ...], own_axis: bool) -> list[Any]:
    full = [with_batch(index, flag, extent) for index, flag in zip(indices, batched, strict=True)]
    if own_axis:
        shape = full[0].shape
        full.insert(0, record(BROADCAST, padded_to_rank(record(IOTA, size=extent), len(shape) - 1), shape=shape))
    return full


def _batch_gather(extent: Extent, batched: Flags, x: Any, *indices: Any, axes: tuple[int, ...]) -> Any:
    if not any(batched[1:]):
        return moved_axis(record(GATHER, x, *indices, axes=shifted(axes)), len(indices[0].shape), 0)
    full = _indices_with_batch(extent, batched[1:], indices, own_axis=batched[0])
    return record(GATHER, x, *full, axes=(0, *shifted(axes)) if batched[0] else axes)


def _batch_scatter(
    extent: Extent, batched: Flags, x: Any, updates: Any, *indices: Any, axes: tuple[int, ...], combine: str
) -> Any:
    x, updates = with_batch(x, batched[0], extent), with_batch(updates, batched[1], extent)
    if not any(batched[2:]):
        updates = moved_axis(updates, 0, len(indices[0].shape))
        return record(SCATTER, x, updates, *indices, axes=shifted(axes), combine=combine)
    full = _indices_with_batch(extent, batched[2:], indices, own_axis=True)
    return record(SCATTER, x, updates, *full, axes=(0, *shifted(axes)), combine=combine)


CHECK_INDEX: Primitive = Primitive(
    "check_index",
    lambda indices, size, axis: type_of(indices),
    checked_indices,
    lambda extent, batched, indices, size, axis: record(CHECK_INDEX, indices, size=size, axis=axis),
    is_check=True,
)
GATHER = Primitive("gather", _gathered, _gather, _batch_gather)
# `combine` is "add", or "set", for which the last write wins.
SCATTER = Primitive("scatter", lambda x, *rest, axes, combine: type_of(x), _scatter, _batch_scatter)
