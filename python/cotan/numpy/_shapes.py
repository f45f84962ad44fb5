"""Functions that rearrange elements."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.primitives.elementwise import broadcast_shapes, show
from cotan._frontends.python.primitives.layout import CONCATENATE, UPDATE_SLICE, WINDOWS
from cotan._frontends.python.sizes import Size, is_unit
from cotan._frontends.python.tracer import Tracer, bind
from cotan.errors import AxisError, IndexingError, ShapeError, UnsupportedFunctionError
from cotan.numpy._creation import eye, full, iota, linspace
from cotan.numpy._elementwise import absolute, astype, clip, minimum, not_equal, remainder, subtract, where
from cotan.numpy._escapes import known_value
from cotan.numpy._indexing import Reshaping, Reversal, Transposition, getitem, updated, view
from cotan.numpy._operands import (
    Axis,
    as_array,
    as_extent,
    as_shape,
    broadcast,
    fresh,
    many_axes,
    one_axis,
    operation,
    promote,
    same_shape,
)


def unsupported(option: str) -> UnsupportedFunctionError:
    return sites.error(UnsupportedFunctionError, f"{option} is not supported on traced arrays")


def along(x: Any, axis: int, item: Any) -> Any:
    return getitem(x, (slice(None),) * axis + (item,))


def _with_unit_axes(x: Any, shape: Sequence[Any]) -> Any:
    return view(x, [Reshaping(tuple(shape))], keeps_order=True)


@operation
def reshape(a: Any, /, shape: Any, order: str = "C") -> Any:
    x, wanted = as_array(a), as_shape(shape)
    if order == "F":
        return transpose(reshape(transpose(x), wanted[::-1]))
    if order != "C":
        raise unsupported(f"order='{order}'")
    size, given = math.prod(x.shape), [extent for extent in wanted if type(extent) is Size or extent != -1]
    shape = wanted
    if len(given) == len(wanted) - 1 and math.prod(given) != 0:
        shape = tuple(extent if type(extent) is Size or extent != -1 else size // math.prod(given) for extent in wanted)
    if any(extent < 0 for extent in shape) or math.prod(shape) != size:
        raise sites.error(ShapeError, f"an array of shape {show(x.shape)} cannot be reshaped to {show(wanted)}")
    # NumPy copies only if the elements are not evenly spaced.
    is_view = type(x) is not Tracer or x.view is None or x.view.is_contiguous or x.ndim == 1
    only_units = same_shape(*(tuple(extent for extent in one if not is_unit(extent)) for one in (x.shape, shape)))
    return view(x if is_view or only_units else fresh(x), [Reshaping(shape)], keeps_order=True)


@operation
def ravel(a: Any, order: str = "C") -> Any:
    x = as_array(a)
    is_strided = type(x) is Tracer and x.view is not None and not x.view.is_contiguous
    return reshape(fresh(x) if is_strided else x, math.prod(x.shape), order)


@operation
def transpose(a: Any, axes: Any = None) -> Any:
    x = as_array(a)
    order = tuple(range(x.ndim))[::-1] if axes is None else many_axes(axes, x.ndim)
    if len(order) != x.ndim:
        raise sites.error(AxisError, f"axes {order} do not permute an array of rank {x.ndim}")
    unchanged = order == tuple(range(x.ndim))
    return view(x, [] if unchanged else [Transposition(order)], keeps_order=unchanged)


@operation
def swapaxes(a: Any, axis1: int, axis2: int) -> Any:
    x = as_array(a)
    first, second = one_axis(axis1, x.ndim), one_axis(axis2, x.ndim)
    return transpose(x, [{first: second, second: first}.get(axis, axis) for axis in range(x.ndim)])


@operation
def matrix_transpose(x: Any, /) -> Any:
    return swapaxes(x, -1, -2)


@operation
def moveaxis(a: Any, source: Any, destination: Any) -> Any:
    x = as_array(a)
    sources, destinations = many_axes(source, x.ndim), many_axes(destination, x.ndim)
    if len(sources) != len(destinations):
        raise sites.error(AxisError, f"{len(sources)} axes cannot be moved to {len(destinations)} places")
    order = [axis for axis in range(x.ndim) if axis not in sources]
    for place, axis in sorted(zip(destinations, sources, strict=True)):
        order.insert(place, axis)
    return transpose(x, order)


@operation
def expand_dims(a: Any, axis: Any) -> Any:
    x = as_array(a)
    rank = x.ndim + len(as_shape(axis))
    axes, extents = many_axes(axis, rank), iter(x.shape)
    return _with_unit_axes(x, [1 if one in axes else next(extents) for one in range(rank)])


@operation
def squeeze(a: Any, axis: Axis = None) -> Any:
    x = as_array(a)
    axes = [one for one in many_axes(axis, x.ndim) if axis is not None or x.shape[one] == 1]
    if any(x.shape[one] != 1 for one in axes):
        raise sites.error(ShapeError, f"axis {axis} of shape {show(x.shape)} cannot be squeezed: its extent is not 1")
    return _with_unit_axes(x, [extent for one, extent in enumerate(x.shape) if one not in axes])


@operation
def atleast_1d(*arys: Any) -> Any:
    return _at_least(1, arys)


@operation
def atleast_2d(*arys: Any) -> Any:
    return _at_least(2, arys)


def _at_least(rank: int, arrays: Sequence[Any]) -> Any:
    results = [_with_unit_axes(x, (1,) * (rank - x.ndim) + x.shape) for x in map(as_array, arrays)]
    return results[0] if len(results) == 1 else tuple(results)


@operation
def broadcast_to(array: Any, shape: Any) -> Any:
    return fresh(broadcast(as_array(array), as_shape(shape)))


@operation
def broadcast_arrays(*args: Any) -> tuple[Any, ...]:
    arrays = [as_array(one) for one in args]
    shape = broadcast_shapes(*(one.shape for one in arrays))
    return tuple(broadcast_to(one, shape) for one in arrays)


@operation
def meshgrid(*xi: Any, copy: bool = True, sparse: bool = False, indexing: str = "xy") -> tuple[Any, ...]:
    places = [1, 0, *range(2, len(xi))] if indexing == "xy" and len(xi) > 1 else range(len(xi))
    shapes = [[-1 if axis == place else 1 for axis in range(len(xi))] for place in places]
    lines = [*map(reshape, xi, shapes)]
    return tuple(map(fresh, lines)) if sparse else broadcast_arrays(*lines)


@operation
def flip(m: Any, axis: Axis = None) -> Any:
    x = as_array(m)
    axes = many_axes(axis, x.ndim)
    return view(x, [Reversal(axes)] if axes else [], keeps_order=False)


@operation
def concatenate(arrays: Any, /, axis: int | None = 0, *, dtype: Any = None) -> Any:
    if not len(arrays):
        raise sites.error(ShapeError, "there must be at least one array to join")
    parts = promote(*(map(ravel, arrays) if axis is None else map(as_array, arrays)))
    first = parts[0].shape
    axis = one_axis(axis or 0, len(first))
    for part in parts:
        if part.ndim != len(first) or part.shape[:axis] != first[:axis] or part.shape[axis + 1 :] != first[axis + 1 :]:
            raise sites.error(
                ShapeError, f"shapes {show(first)} and {show(part.shape)} cannot be joined on axis {axis}"
            )
    return bind(CONCATENATE, *(parts if dtype is None else [astype(part, dtype) for part in parts]), axis=axis)


@operation
def stack(arrays: Any, axis: int = 0, *, dtype: Any = None) -> Any:
    return concatenate([expand_dims(one, axis) for one in arrays], axis, dtype=dtype)


@operation
def hstack(tup: Any, *, dtype: Any = None, casting: str = "same_kind") -> Any:
    parts = [atleast_1d(one) for one in tup]
    return concatenate(parts, int(bool(parts) and parts[0].ndim > 1), dtype=dtype)


@operation
def vstack(tup: Any, *, dtype: Any = None, casting: str = "same_kind") -> Any:
    return concatenate([atleast_2d(one) for one in tup], dtype=dtype)


@operation
def column_stack(tup: Any) -> Any:
    return concatenate([one if one.ndim > 1 else reshape(one, (-1, 1)) for one in map(as_array, tup)], 1)


@operation
def append(arr: Any, values: Any, axis: int | None = None) -> Any:
    return concatenate([arr, values], axis)


# The functions that split are no eager ops themselves, so that each part is a view.
def array_split(ary: Any, indices_or_sections: Any, axis: int = 0) -> list[Any]:
    x = as_array(ary)
    axis = one_axis(axis, x.ndim)
    cuts = indices_or_sections
    if not isinstance(cuts, (list, tuple)) and not np.ndim(cuts):
        size, sections = x.shape[axis], int(cuts)
        if sections < 1:
            raise sites.error(ShapeError, f"an array cannot be split into {sections} sections")
        cuts = [part * (size // sections) + min(part, size % sections) for part in range(1, sections)]
    edges = [None, *as_shape(cuts), None]
    return [along(x, axis, slice(start, stop)) for start, stop in zip(edges, edges[1:], strict=False)]


def split(ary: Any, indices_or_sections: Any, axis: int = 0) -> list[Any]:
    x, cuts = as_array(ary), indices_or_sections
    size = x.shape[one_axis(axis, x.ndim)]
    if not isinstance(cuts, (list, tuple)) and not np.ndim(cuts) and cuts > 0 and size % int(cuts) != 0:
        raise sites.error(ShapeError, f"extent {int(size)} does not split into {cuts} equal parts", "use `array_split`")
    return array_split(x, cuts, axis)


@operation
def roll(a: Any, shift: Any, axis: Axis = None) -> Any:
    x = as_array(a)
    if axis is None:
        return reshape(roll(ravel(x), shift, 0), x.shape)
    shifts: Sequence[Any] = [shift] if type(shift) is Tracer and not shift.shape else as_shape(shift)
    axes = as_shape(axis)
    count = broadcast_shapes((len(shifts),), (len(axes),))[0]
    for place in range(count):
        one, by = one_axis(axes[place % len(axes)], x.ndim), shifts[place % len(shifts)]
        size = x.shape[one]
        if type(by) is Tracer:
            x = along(x, one, remainder(iota(size) - by, size))
        elif size != 0:
            cut = (size - by if by > 0 else -by) if abs(by) <= size else -by % size
            x = concatenate([along(x, one, slice(cut, None)), along(x, one, slice(cut))], one)
    return fresh(x)


def _per_axis(value: Any, rank: int) -> list[tuple[Any, Any]]:
    """A pair for each axis, from any of the forms that `np.pad` takes."""
    value = value.tolist() if isinstance(value, np.ndarray) else value
    rows = value if isinstance(value, (list, tuple)) and isinstance(value[0], (list, tuple)) else [value]
    pairs = [tuple(row) if isinstance(row, (list, tuple)) else (row,) for row in rows]
    if len(pairs) not in (1, rank) or any(len(pair) not in (1, 2) for pair in pairs):
        raise sites.error(ShapeError, f"{value} does not give a pair for each of {rank} axes")
    return [(pair[0], pair[-1]) for pair in pairs] * (rank if len(pairs) == 1 else 1)


_STATISTICS = {"maximum": "max", "minimum": "min", "mean": "mean"}


def _padding_sources(mode: str, positions: Any, size: Any) -> Any:
    if mode == "edge" or size == 1:
        return clip(positions, 0, size - 1)
    if mode == "wrap":
        return remainder(positions, size)
    if mode == "reflect":
        return size - 1 - absolute(remainder(positions, 2 * size - 2) - (size - 1))
    folded = remainder(positions, 2 * size)
    return minimum(folded, 2 * size - 1 - folded)


@operation
def pad(array: Any, pad_width: Any, mode: str = "constant", *, constant_values: Any = 0, end_values: Any = 0) -> Any:
    if mode not in ("constant", "edge", "wrap", "reflect", "symmetric", "linear_ramp", *_STATISTICS):
        raise unsupported(f"mode='{mode}'")
    x = as_array(array)
    margins = [(as_extent(before), as_extent(after)) for before, after in _per_axis(pad_width, x.ndim)]
    for before, after in margins:
        if before < 0 or after < 0:
            raise sites.error(ShapeError, f"padding ({before}, {after}) is negative")
    if mode == "constant" and x.ndim and isinstance(constant_values, (int, float)):
        shape = [before + size + after for (before, after), size in zip(margins, x.shape, strict=True)]
        starts = tuple(before for before, _ in margins)
        return bind(UPDATE_SLICE, full(shape, constant_values, x.dtype), x, starts=starts, steps=(1,) * x.ndim)
    for axis, ((before, after), values) in enumerate(
        zip(margins, _per_axis(constant_values if mode == "constant" else end_values, x.ndim), strict=True)
    ):
        size = x.shape[axis]
        if before == 0 and after == 0:
            continue
        if mode == "linear_ramp":
            ends = zip(values, (0, -1), (before, after), strict=True)
            first, last = (linspace(end, along(x, axis, at), width, False, dtype=x.dtype) for end, at, width in ends)
            sides = [moveaxis(first, 0, axis), moveaxis(flip(last, 0), 0, axis)]
        elif mode == "constant" or mode in _STATISTICS:
            if mode != "constant":
                values = (getattr(x, _STATISTICS[mode])(axis, keepdims=True),) * 2
            shapes = [(*x.shape[:axis], width, *x.shape[axis + 1 :]) for width in (before, after)]
            sides = [full(shape, value, x.dtype) for shape, value in zip(shapes, values, strict=True)]
        else:
            spans = iota(before) - before, iota(after) + size
            sides = [along(x, axis, _padding_sources(mode, span, size)) for span in spans]
        x = concatenate([sides[0], x, sides[1]], axis)
    return fresh(x)


@operation
def sliding_window_view(x: Any, window_shape: Any, axis: Axis = None) -> Any:
    """A copy, where NumPy gives a view that cannot be written to."""
    x, widths = as_array(x), as_shape(window_shape)
    axes = range(x.ndim) if axis is None else [one_axis(one, x.ndim) for one in as_shape(axis)]
    if len(axes) != len(widths):
        raise sites.error(ShapeError, f"there are {len(widths)} window lengths for {len(axes)} axes")
    for one, width in zip(axes, widths, strict=True):
        if not 0 <= width <= x.shape[one]:
            raise sites.error(ShapeError, f"a window of {int(width)} does not fit an extent of {int(x.shape[one])}")
        x = bind(WINDOWS, x, axis=one, width=width)
    return fresh(x)


@operation
def tile(A: Any, reps: Any) -> Any:
    x, counts = as_array(A), as_shape(reps)
    pairs = list(zip((1,) * (x.ndim - len(counts)) + counts, (1,) * (len(counts) - x.ndim) + x.shape, strict=True))
    spaced = reshape(x, [extent for _, size in pairs for extent in (1, size)])
    return reshape(broadcast_to(spaced, sum(pairs, ())), [count * size for count, size in pairs])


@operation
def repeat(a: Any, repeats: Any, axis: int | None = None) -> Any:
    x = ravel(a) if axis is None else as_array(a)
    axis = one_axis(axis or 0, x.ndim)
    if type(repeats) is not Size and np.ndim(repeats):
        counts = as_array(repeats)
        counts = (
            known_value(counts, "`repeat`", "pass the counts as a plain array") if type(counts) is Tracer else counts
        )
        return along(x, axis, np.repeat(np.arange(int(x.shape[axis])), counts))
    before, size, after, count = x.shape[:axis], x.shape[axis], x.shape[axis + 1 :], as_extent(repeats)
    copies = broadcast_to(expand_dims(x, axis + 1), (*before, size, count, *after))
    return reshape(copies, (*before, size * count, *after))


@operation
def take(a: Any, indices: Any, axis: int | None = None, *, mode: str = "raise") -> Any:
    x = ravel(a) if axis is None else as_array(a)
    axis = one_axis(axis or 0, x.ndim)
    if mode in ("clip", "wrap"):
        indices = clip(indices, 0, x.shape[axis] - 1) if mode == "clip" else remainder(indices, x.shape[axis])
    elif mode != "raise":
        raise unsupported(f"mode='{mode}'")
    return fresh(along(x, axis, astype(indices, int) if getattr(indices, "dtype", None) == np.bool_ else indices))


@operation
def take_along_axis(arr: Any, indices: Any, axis: int | None = -1) -> Any:
    x, indices = ravel(arr) if axis is None else as_array(arr), as_array(indices)
    axis = one_axis(axis or 0, x.ndim)
    if indices.ndim != x.ndim:
        raise sites.error(ShapeError, f"indices of rank {indices.ndim} cannot be taken along an array of rank {x.ndim}")
    grids = [reshape(iota(size), (size, *[1] * (x.ndim - 1 - one))) for one, size in enumerate(x.shape)]
    return getitem(x, (*grids[:axis], indices, *grids[axis + 1 :]))


@operation
def index_select(x: Any, axis: int, index: Any) -> Any:
    """`take`, with PyTorch's order of arguments."""
    return take(x, index, axis)


@operation
def index_add(x: Any, axis: int, index: Any, source: Any) -> Any:
    """A copy of `x` with the slices of `source` along an axis added at `index`, which may repeat."""
    x = as_array(x)
    return updated(x, (slice(None),) * one_axis(axis, x.ndim) + (index,), source, True)


@operation
def narrow(x: Any, axis: int, start: Any, length: Any) -> Any:
    """A view of `length` elements along an axis. Unlike a slice, it must fit."""
    x = as_array(x)
    axis = one_axis(axis, x.ndim)
    first = start + x.shape[axis] if start < 0 else start
    if first < 0 or length < 0 or first + length > x.shape[axis]:
        cause = f"{int(length)} elements from {int(start)} do not fit on axis {axis} of shape {show(x.shape)}"
        raise sites.error(IndexingError, cause)
    return along(x, axis, slice(first, first + length))


@operation
def diagonal(a: Any, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Any:
    x = moveaxis(a, (axis1, axis2), (-2, -1))
    row, column = max(-offset, 0), max(offset, 0)
    steps = iota(max(min(x.shape[-2] - row, x.shape[-1] - column), 0))
    return getitem(x, (..., steps + row, steps + column))


@operation
def diag(v: Any, k: int = 0) -> Any:
    x = as_array(v)
    if x.ndim not in (1, 2):
        raise sites.error(ShapeError, f"diag takes a vector or a matrix, not shape {show(x.shape)}")
    if x.ndim == 2:
        return diagonal(x, k)
    return where(eye(x.shape[0] + abs(k), k=k, dtype=bool), pad(x, (max(k, 0), max(-k, 0))), False)


@operation
def diff(a: Any, n: int = 1, axis: int = -1, prepend: Any = None, append: Any = None) -> Any:
    x = as_array(a)
    axis = one_axis(axis, x.ndim)
    if n and (prepend is not None or append is not None):
        edge, parts = (
            (*x.shape[:axis], 1, *x.shape[axis + 1 :]),
            [as_array(one) for one in (prepend, x, append) if one is not None],
        )
        x = concatenate([part if part.ndim else broadcast(part, edge) for part in parts], axis)
    for _ in range(n):
        x = (not_equal if x.dtype == bool else subtract)(along(x, axis, slice(1, None)), along(x, axis, slice(-1)))
    return x


def fill_diagonal(a: Any, val: Any) -> None:
    steps = iota(min(a.shape))
    a[...] = updated(a, (steps,) * a.ndim, val)
