"""Reading and writing `x[key]`.

A key becomes a chain of stages. Each can get its part of an array and put that part back, so that one analysis of the
key serves reads, writes and views.
"""

import itertools
import operator
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.graph import state
from cotan._frontends.python.primitives.elementwise import broadcast_shapes, show
from cotan._frontends.python.primitives.indexing import CHECK_INDEX, GATHER, SCATTER, checked_indices
from cotan._frontends.python.primitives.layout import INDEX, RESHAPE, REVERSE, SLICE, TRANSPOSE, UPDATE_SLICE
from cotan._frontends.python.primitives.reductions import without
from cotan._frontends.python.sizes import Shape, Size, holds, is_local, is_unit
from cotan._frontends.python.tracer import TracedView, Tracer, bind, peek
from cotan.errors import IndexingError, TracedBranchError
from cotan.numpy import _selections
from cotan.numpy._elementwise import add, where
from cotan.numpy._extents import clamped, expression, greater_of, is_in_region, may_stay_open
from cotan.numpy._operands import as_array, as_extent, as_operand, broadcast, cast, fresh, operation, same_shape


class IndexStage(Protocol):
    def get(self, x: Any) -> Any: ...

    def put(self, x: Any, part: Any) -> Any: ...


@dataclass
class IndexWindow:
    starts: Shape
    shape: Shape
    steps: Shape

    def get(self, x: Any) -> Any:
        return bind(SLICE, x, starts=self.starts, shape=self.shape, steps=self.steps)

    def put(self, x: Any, part: Any) -> Any:
        return bind(UPDATE_SLICE, x, part, starts=self.starts, steps=self.steps)


@dataclass
class Reversal:
    axes: tuple[int, ...]

    def get(self, x: Any) -> Any:
        return bind(REVERSE, x, axes=self.axes)

    def put(self, x: Any, part: Any) -> Any:
        return self.get(part)


@dataclass
class Reshaping:
    shape: Shape

    def get(self, x: Any) -> Any:
        return bind(RESHAPE, x, shape=self.shape)

    def put(self, x: Any, part: Any) -> Any:
        return bind(RESHAPE, part, shape=x.shape)


@dataclass
class Transposition:
    axes: tuple[int, ...]

    def get(self, x: Any) -> Any:
        return bind(TRANSPOSE, x, axes=self.axes)

    def put(self, x: Any, part: Any) -> Any:
        return bind(TRANSPOSE, part, axes=tuple(map(self.axes.index, range(len(self.axes)))))


@dataclass
class Pick:
    axes: tuple[int, ...]
    indices: Sequence[Any]

    def get(self, x: Any) -> Any:
        return bind(GATHER, x, *self.indices, axes=self.axes)

    def put(self, x: Any, part: Any, combine: str = "set") -> Any:
        return bind(SCATTER, x, part, *self.indices, axes=self.axes, combine=combine)


def _get(x: Any, stages: Sequence[IndexStage]) -> Any:
    for stage in stages:
        x = stage.get(x)
    return x


def _put(x: Any, stages: Sequence[IndexStage], value: Any, accumulate: bool = False) -> Any:
    parts = [x]
    for stage in stages:
        parts.append(stage.get(parts[-1]))
    old = parts.pop()
    new = cast(as_operand(value), x.dtype)
    surplus = len(new.shape) - len(old.shape)
    if surplus > 0 and all(extent == 1 for extent in new.shape[:surplus]):
        new = bind(RESHAPE, new, shape=new.shape[surplus:])
    new = broadcast(new, old.shape)
    # Only index arrays can name an element twice.
    repeating = [stage for stage in stages if accumulate and isinstance(stage, Pick) and stage.indices[0].shape]
    if accumulate and not repeating:
        new = add(old, new)
    for stage, part in zip(reversed(stages), reversed(parts), strict=True):
        new = repeating[0].put(part, new, "add") if repeating and stage is repeating[0] else stage.put(part, new)
    return new if stages else fresh(new)


def view(x: Any, stages: Sequence[IndexStage], keeps_order: bool) -> Any:
    """A part of `x` that sees changes to it and passes its own on. `keeps_order` if the part is one run of memory."""
    result = _get(x, stages)
    if type(x) is Tracer and (x.shape or x.is_array):
        result = Tracer(result.current)
        result.is_array = True
        is_contiguous = keeps_order and (x.view is None or x.view.is_contiguous)
        result.view = TracedView(
            x, lambda base: _get(base, stages), lambda base, new: _put(base, stages, new), is_contiguous
        )
        result.view.stages = stages
    return result


def _from_base(x: Any, stages: Sequence[IndexStage]) -> tuple[Any, Sequence[IndexStage]]:
    """The same part, taken straight from the array that `x` is a view of. A loop would otherwise copy all of `x`."""
    while is_in_region() and type(x) is Tracer and (link := x.view) and link.write:
        first = _stages(link.key, link.base.shape)[0] if link.stages is None and link.key is not None else link.stages
        merged = None if first is None else _merged([*first, *stages], link.base.shape)
        if merged is None:
            break
        x, stages = link.base, merged
    return x, stages


def _merged(stages: Sequence[IndexStage], shape: Shape) -> list[IndexStage] | None:
    """At most one pick of scalars, one window and one transposition, if the stages are all of those kinds."""
    # For each axis: the index that is picked, or the start, the count and the step. `axes` are those not picked.
    picked: dict[int, Any] = {}
    ranges, axes = {axis: (0, extent, 1) for axis, extent in enumerate(shape)}, list(range(len(shape)))
    for stage in stages:
        if isinstance(stage, Transposition):
            axes = [axes[at] for at in stage.axes]
        elif isinstance(stage, IndexWindow):
            for axis, start, count, step in zip(axes, stage.starts, stage.shape, stage.steps, strict=True):
                first, _, stride = ranges[axis]
                ranges[axis] = first + stride * start, count, stride * step
        elif isinstance(stage, Pick) and not stage.indices[0].shape:
            for at, index in zip(stage.axes, stage.indices, strict=True):
                first, _, stride = ranges.pop(axes[at])
                picked[axes[at]] = index if same_shape((first, stride), (0, 1)) else add(index * stride, first)
            axes = [axis for axis in axes if axis in ranges]
        else:
            return None
    merged: list[IndexStage] = (
        [Pick(tuple(sorted(picked)), [picked[axis] for axis in sorted(picked)])] if picked else []
    )
    if any(not same_shape(one, (0, shape[axis], 1)) for axis, one in ranges.items()):
        merged.append(IndexWindow(*zip(*ranges.values(), strict=True)))
    return merged if axes == sorted(axes) else [*merged, Transposition(tuple(map(sorted(axes).index, axes)))]


def _known(x: Any) -> Any:
    return peek(x.current) if type(x) is Tracer else x


def _as_index(item: Any) -> Any:
    if item is None or item is Ellipsis or type(item) in (slice, int, Size):
        return item
    if isinstance(item, np.integer):
        return int(item)
    if isinstance(item, (list, tuple)) and not item:
        return np.zeros(0, INDEX)
    array = as_array(item) if not isinstance(item, str) else np.asarray(item)
    if array.dtype.kind not in "biu":
        raise sites.error(IndexingError, f"an index must be an integer, a slice or a mask, not of dtype {array.dtype}")
    return array


def _is_mask(item: Any) -> bool:
    return bool(getattr(item, "dtype", None) == np.bool_)


def _is_truth(key: Any) -> bool:
    """A mask of rank 0 selects all of an array or nothing, along a new axis."""
    return type(key) is bool or (_is_mask(key) and not key.shape)


def _with_axis(x: Any) -> Any:
    return bind(RESHAPE, x := as_array(x), shape=(1, *x.shape))


def _expanded(key: Any, shape: Shape) -> tuple[list[Any], list[int]]:
    """One item for each axis or new axis, with no ellipsis and no mask; and for each, its place in the key."""
    items = [_as_index(item) for item in (key if isinstance(key, tuple) else (key,))]
    used = sum(len(item.shape) if _is_mask(item) else item is not None and item is not Ellipsis for item in items)
    ellipses = sum(item is Ellipsis for item in items)
    if used > len(shape) or ellipses > 1:
        cause = f"{used} indices are too many for an array of rank {len(shape)}"
        raise sites.error(IndexingError, "an index can have only one ellipsis" if ellipses > 1 else cause)
    expanded: list[Any] = []
    places: list[int] = []
    for place, item in enumerate(items if ellipses else [*items, Ellipsis]):
        axis = sum(one is not None for one in expanded)
        if item is Ellipsis:
            expanded += [slice(None)] * (len(shape) - used)
        else:
            expanded += _positions(item, shape[axis : axis + len(item.shape)]) if _is_mask(item) else [item]
        places += [place] * (len(expanded) - len(places))
    return expanded, places


def _positions(mask: Any, shape: Shape) -> list[Any]:
    if not mask.shape or mask.shape != shape:
        raise sites.error(IndexingError, f"a mask of shape {show(mask.shape)} cannot index axes of shape {show(shape)}")
    if type(mask) is Tracer and may_stay_open(mask):
        return _selections.positions(mask)
    values = _known(mask)
    if values is None:
        cause = "the number of elements that a mask selects is not known until the compiled code runs"
        raise sites.error(TracedBranchError, cause, "use `np.where(mask, x, 0)`, which keeps the shape")
    return list(np.nonzero(values))


def checked_index(index: Any, size: Any, axis: int) -> Any:
    if _selections.is_position(index):
        return index
    if is_local(index) or (is_local(size) and type(index) in (int, Size)):
        position = index + size if holds(index, operator.lt) else index
        if holds(position, operator.ge) and holds(position - size, operator.lt):
            return cast(position, INDEX)
        return bind(CHECK_INDEX, cast(index, INDEX), size=size, axis=axis)
    if type(index) in (int, Size):
        if not (index < size if index >= 0 else -size <= index):
            raise sites.error(
                IndexingError, f"index {int(index)} is out of range for axis {axis} of extent {int(size)}"
            )
        return cast(index if index >= 0 else index + size, INDEX)
    if type(index) is not Tracer and type(size) is not Size:
        return checked_indices(index.astype(INDEX, copy=False), size, axis)
    return bind(CHECK_INDEX, cast(index, INDEX), size=size, axis=axis)


def _range(item: slice, size: Any) -> tuple[Any, Any, Any]:
    """The least position, the count and the signed step."""
    step = 1 if item.step is None else as_extent(item.step)
    step = operator.index(step) if is_local(step) else step
    if step == 0:
        raise sites.error(IndexingError, "the step of a slice cannot be zero")
    least, greatest = (0, size) if step > 0 else (-1, size - 1)

    def position(bound: Any, default: Any) -> Any:
        if bound is None:
            return default
        if type(bound) is Tracer and not is_in_region() and _known(bound) is None:
            cause = "the length of a slice with traced bounds is not known until the compiled code runs"
            raise sites.error(
                TracedBranchError, cause, "for a window of fixed length, use `x[start + np.arange(length)]`"
            )
        return clamped(as_extent(bound), size, least, greatest)

    if step > 0:
        start = position(item.start, least)
        return start, (greater_of(position(item.stop, greatest) - start, 0, (size,)) + step - 1) // step, step
    start = position(item.start, greatest)
    count = (greater_of(start - position(item.stop, least), 0, (size,)) - step - 1) // -step
    return greater_of(start + (count - 1) * step, 0), count, step


def _slicing(items: Sequence[Any], shape: Shape) -> list[IndexStage]:
    """Applies the slices and new axes, and leaves whole the axes that any other item indexes."""
    on_axes = [item for item in items if item is not None]
    ranges = [
        _range(item if type(item) is slice else slice(None), size) for item, size in zip(on_axes, shape, strict=True)
    ]
    counts = tuple(count for _, count, _ in ranges)
    stages: list[IndexStage] = []
    if not same_shape(counts, shape):
        stages.append(
            IndexWindow(
                tuple(one[0] for one in ranges),
                counts,
                tuple(1 if is_unit(count) else abs(step) for _, count, step in ranges),
            )
        )
    if backwards := tuple(axis for axis, (_, count, step) in enumerate(ranges) if step < 0 and not is_unit(count)):
        stages.append(Reversal(backwards))
    if len(on_axes) < len(items):
        remaining = iter(counts)
        stages.append(Reshaping(tuple(1 if item is None else next(remaining) for item in items)))
    return stages


def _stages(key: Any, shape: Shape) -> tuple[list[IndexStage], bool]:
    """The stages of a key, and whether NumPy would copy."""
    items, places = _expanded(key, shape)
    axes = list(itertools.accumulate((item is not None for item in items), initial=0))
    picking = [at for at, item in enumerate(items) if item is not None and type(item) is not slice]
    indices = [checked_index(items[at], shape[axes[at]], int(axes[at])) for at in picking]
    if not indices:
        return _slicing(items, shape), False
    if not any(index.shape for index in indices):
        picked = tuple(int(axes[at]) for at in picking)
        rest = [item for at, item in enumerate(items) if at not in picking]
        return [Pick(picked, indices), *_slicing(rest, without(shape, picked))], False
    common = broadcast_shapes(*(index.shape for index in indices))
    stages = [*_slicing(items, shape), Pick(tuple(picking), [broadcast(index, common) for index in indices])]
    # Index arrays that stand together in the key leave their axes in that place. Otherwise those come first.
    together = len({places[at] for at in picking}) == places[picking[-1]] - places[picking[0]] + 1
    if together and picking[0]:
        rank, first = len(common), picking[0]
        order = (*range(rank, rank + first), *range(rank), *range(rank + first, rank + len(items) - len(picking)))
        stages.append(Transposition(order))
    return stages, True


def _keeps_order(stage: IndexStage, x: Any) -> bool:
    if isinstance(stage, Pick):
        return stage.axes == tuple(range(len(stage.axes)))
    if isinstance(stage, IndexWindow):
        trailing = x.shape[len(x.shape) - len(stage.shape) + 1 :]
        return same_shape(stage.shape[1:], trailing) and same_shape(stage.steps, (1,) * len(stage.steps))
    return isinstance(stage, Reshaping)


@operation
def getitem(x: Any, key: Any) -> Any:
    x, key = map(_with_axis, (x, key)) if _is_truth(key) else (as_array(x), key)
    stages, copies = _stages(key, x.shape)
    if copies or state.graph is None:
        return _get(x, stages)
    base, path = _from_base(x, stages)
    result = view(base, path, all(_keeps_order(stage, base) for stage in path))
    return result if result.shape else fresh(result)


@operation
def updated(x: Any, key: Any, value: Any, accumulate: bool = False) -> Any:
    """A copy of `x` after `x[key] = value`, or after `np.add.at(x, key, value)`."""
    x, value = as_array(x), as_operand(value)
    if _is_truth(key):
        return bind(RESHAPE, updated(_with_axis(x), _with_axis(key), value, accumulate), shape=x.shape)
    by_mask = _is_mask(key) and key.shape == x.shape[: key.ndim]
    if by_mask and len(getattr(value, "shape", ())) <= x.ndim - key.ndim:
        # The value is the same for every selected element, so their number does not matter.
        mask, value = key.reshape(*key.shape, *[1] * (x.ndim - key.ndim)), cast(value, x.dtype)
        return where(mask, add(x, value) if accumulate else broadcast(value, x.shape), x)
    if by_mask and type(key) is Tracer and not accumulate and (found := _selections.unselected(value)):
        mask, whole = found
        if key.ndim == x.ndim and expression(mask.current) == expression(key.current):
            return where(key, cast(whole, x.dtype), x)
    return _put(x, _stages(key, x.shape)[0], value, accumulate)


def assign(x: Tracer, key: Any, value: Any) -> None:
    """`x[key] = value`."""
    if x.view is None or not is_in_region() or _is_mask(key) or _is_truth(key):
        x.assign(updated(x, key, value))
    else:
        base, stages = _from_base(x, _stages(key, x.shape)[0])
        base.assign(_put(base, stages, value))


class At:
    """`x.at[key]`: updates that return a new array. An element that is named twice is added to twice."""

    def __init__(self, x: Any, key: Any = Ellipsis) -> None:
        self._x, self._key = x, key

    def __getitem__(self, key: Any) -> "At":
        return At(self._x, key)

    def get(self) -> Any:
        return getitem(self._x, self._key).copy()

    def set(self, values: Any) -> Any:
        return updated(self._x, self._key, values)

    def add(self, values: Any) -> Any:
        return updated(self._x, self._key, values, True)

    def subtract(self, values: Any) -> Any:
        return self.add(-values)
