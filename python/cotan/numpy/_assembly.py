"""Functions that put arrays together, take them apart or choose among them."""

import functools
import math
import operator
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.graph import state
from cotan._frontends.python.primitives.elementwise import ELEMENTWISE
from cotan._frontends.python.primitives.layout import LITERAL
from cotan._frontends.python.tracer import Tracer
from cotan.errors import DTypeError, ShapeError
from cotan.numpy import _shapes as shapes
from cotan.numpy._creation import iota, zeros, zeros_like
from cotan.numpy._elementwise import astype, where
from cotan.numpy._indexing import updated
from cotan.numpy._operands import as_array, as_operand, as_shape, fresh, one_axis, operation, promote, result_dtype
from cotan.numpy._shapes import concatenate, flip, moveaxis, ravel, reshape, take
from cotan.numpy._sorting import known

# fmt: off
__all__ = [
    "apply_along_axis", "apply_over_axes", "atleast_3d", "block", "choose", "compress", "copyto", "delete", "diagflat",
    "dsplit", "dstack", "extract", "fliplr", "flipud", "hsplit", "insert", "piecewise", "place", "put",
    "put_along_axis", "putmask", "resize", "rollaxis", "rot90", "select", "trim_zeros", "unstack", "vsplit",
]
# fmt: on


@operation
def fliplr(m: Any) -> Any:
    return flip(m, 1)


@operation
def flipud(m: Any) -> Any:
    return flip(m, 0)


@operation
def rot90(m: Any, k: int = 1, axes: Sequence[int] = (0, 1)) -> Any:
    first, second = axes
    flipped = flip(m, [(), (second,), (first, second), (first,)][k % 4])
    return shapes.swapaxes(flipped, first, second) if k % 2 else flipped


@operation
def rollaxis(a: Any, axis: int, start: int = 0) -> Any:
    x = as_array(a)
    axis, start = one_axis(axis, x.ndim), start + x.ndim * (start < 0)
    return moveaxis(x, axis, start - (axis < start))


@operation
def atleast_3d(*arys: Any) -> Any:
    results = [x if x.ndim > 2 else shapes.expand_dims(x, -1) for x in map(shapes.atleast_2d, arys)]
    return results[0] if len(results) == 1 else tuple(results)


@operation
def dstack(tup: Any) -> Any:
    return concatenate([atleast_3d(one) for one in tup], 2)


def hsplit(ary: Any, indices_or_sections: Any) -> list[Any]:
    return shapes.split(ary, indices_or_sections, int(as_array(ary).ndim > 1))


def vsplit(ary: Any, indices_or_sections: Any) -> list[Any]:
    return shapes.split(ary, indices_or_sections, 0)


def dsplit(ary: Any, indices_or_sections: Any) -> list[Any]:
    return shapes.split(ary, indices_or_sections, 2)


def unstack(x: Any, /, *, axis: int = 0) -> tuple[Any, ...]:
    return tuple(moveaxis(x, axis, 0))


@operation
def block(arrays: Any) -> Any:
    def depth(item: Any) -> int:
        depths = {depth(one) for one in item} if isinstance(item, list) else {-1}
        if len(depths) != 1:
            raise sites.error(ShapeError, "the lists given to `block` must be equally deep, and not empty")
        return depths.pop() + 1

    def rank(item: Any) -> int:
        return max(map(rank, item)) if isinstance(item, list) else int(as_array(item).ndim)

    def joined(item: Any, axis: int) -> Any:
        if axis:
            return concatenate([joined(one, axis + 1) for one in item], axis)
        return reshape(item, (1,) * (most - rank(item)) + as_array(item).shape)

    most = max(depth(arrays), rank(arrays))
    return fresh(joined(arrays, -depth(arrays)))


@operation
def diagflat(v: Any, k: int = 0) -> Any:
    return shapes.diag(ravel(v), k)


@operation
def resize(a: Any, new_shape: Any) -> Any:
    x, shape = ravel(a), as_shape(new_shape)
    return reshape(take(x, iota(math.prod(shape)) % x.size), shape) if x.size else zeros_like(x, shape=shape)


def _numbered(x: Any, first: int = 0) -> Any:
    """The position of each element. What NumPy does with these says where the elements go."""
    return np.arange(first, first + int(x.size)).reshape([int(size) for size in x.shape])


@operation
def delete(arr: Any, obj: Any, axis: int | None = None) -> Any:
    x = ravel(arr) if axis is None else as_array(arr)
    return take(x, np.delete(np.arange(int(x.shape[axis or 0])), known(obj, "`delete`")), axis or 0)


@operation
def insert(arr: Any, obj: Any, values: Any, axis: int | None = None) -> Any:
    x = as_array(arr)
    new = astype(values, x.dtype)
    sources = np.insert(_numbered(x), known(obj, "`insert`"), _numbered(new, int(x.size)), axis)
    return take(concatenate([x, new], None), sources)


@operation
def compress(condition: Any, a: Any, axis: int | None = None) -> Any:
    return take(a, np.flatnonzero(known(as_array(condition), "`compress`")), axis)


@operation
def extract(condition: Any, arr: Any) -> Any:
    return compress(condition, arr)


@operation
def trim_zeros(filt: Any, trim: str = "fb") -> Any:
    x = as_array(filt)
    if x.ndim != 1:
        raise shapes.unsupported("trim_zeros of anything but a vector")
    kept = np.flatnonzero(known(x, "`trim_zeros`"))
    return x[kept[0] * ("f" in trim) : kept[-1] + 1 if "b" in trim else None] if kept.size else x[:0]


@operation
def select(condlist: Any, choicelist: Any, default: Any = 0) -> Any:
    result, *choices = promote(default, *choicelist)
    for condition, choice in reversed(list(zip(condlist, choices, strict=True))):
        result = where(condition, choice, result)
    return result


@operation
def choose(a: Any, choices: Any, *, mode: str = "raise") -> Any:
    picks, *options = shapes.broadcast_arrays(a, *choices)
    return shapes.take_along_axis(shapes.stack(options), take(iota(len(options)), picks, mode=mode)[None], 0)[0]


def _piece(function: Callable[[Any], Any], x: Any, mask: Any) -> Any:
    """A function that treats the elements apart is given them all, so that the mask need not be known."""
    if (graph := state.graph) is not None:
        traces: list[list[Any]] = []
        for part in (zeros(2, x.dtype) + 1, zeros(3, x.dtype) + 1):
            first, result = len(graph.equations), function(part)
            traces.append([(one.primitive, one.parameters) for one in graph.equations[first:]])
            traces[-1].append((None, None if type(result) is Tracer else np.unique(result).tolist()))
        if traces[0] == traces[1] and all(primitive in (ELEMENTWISE, LITERAL, None) for primitive, _ in traces[0]):
            return function(x)
    places = np.flatnonzero(np.broadcast_to(known(as_array(mask), "a piece that combines its elements"), x.shape))
    if not places.size:
        return zeros_like(x)
    values = astype(function(take(x, places)), x.dtype)
    return reshape(updated(zeros(x.size, x.dtype), places, values, False), x.shape)


def piecewise(x: Any, condlist: Any, funclist: Any, *args: Any, **kw: Any) -> Any:
    x = as_array(x)
    is_single = not isinstance(condlist, list | tuple) and np.ndim(condlist) <= x.ndim
    conditions = [condlist] if is_single else list(condlist)
    if len(funclist) - len(conditions) not in (0, 1):
        raise ValueError(f"with {len(conditions)} conditions, as many functions are needed, or one more")
    masks = [*conditions, ~functools.reduce(operator.or_, (astype(one, bool) for one in conditions))]
    pieces = [
        _piece(lambda part, one=one: one(part, *args, **kw), x, mask) if callable(one) else one  # type: ignore[misc]
        for one, mask in zip(funclist, masks, strict=False)
    ]
    pieces = [astype(one, x.dtype) for one in pieces]
    otherwise = pieces[-1] if len(pieces) > len(conditions) else zeros_like(x)
    return select(conditions[::-1], pieces[: len(conditions)][::-1], otherwise)


def apply_along_axis(func1d: Callable[..., Any], axis: int, arr: Any, *args: Any, **kwargs: Any) -> Any:
    x = moveaxis(arr, axis, -1)
    axis, others = one_axis(axis, x.ndim), x.shape[:-1]
    results = shapes.stack([func1d(row, *args, **kwargs) for row in reshape(x, (-1, x.shape[-1]))])
    added = np.arange(results.ndim - 1)
    return moveaxis(reshape(results, others + results.shape[1:]), added + len(others), added + axis)


def apply_over_axes(func: Callable[..., Any], a: Any, axes: Any) -> Any:
    x = as_array(a)
    for axis in as_shape(axes):
        result = func(x, axis)
        x = result if result.ndim == x.ndim else shapes.expand_dims(result, axis)
    return x


def _store(target: Any, value: Any) -> None:
    if isinstance(target, np.ndarray) and type(value) is Tracer:
        value = np.asarray(value, target.dtype)
    target[...] = value


def copyto(dst: Any, src: Any, casting: str = "same_kind", where: Any = True) -> None:
    if not np.can_cast(result_dtype(as_operand(src), dst), dst.dtype, casting):  # type: ignore[arg-type]
        raise sites.error(DTypeError, f"the source cannot be copied to dtype {dst.dtype} by the rule '{casting}'")
    _store(dst, src if where is True else select([where], [src], dst))


def put(a: Any, ind: Any, v: Any, mode: str = "raise") -> None:
    places = take(iota(a.size), ravel(ind), mode=mode)
    _store(a, reshape(updated(ravel(a), places, resize(v, places.shape)), a.shape))


def putmask(a: Any, /, mask: Any, values: Any) -> None:
    _store(a, where(reshape(mask, a.shape), resize(values, a.shape), a))


def place(arr: Any, mask: Any, vals: Any) -> None:
    put(arr, np.flatnonzero(known(as_array(mask), "`place`")), vals)


def put_along_axis(arr: Any, indices: Any, values: Any, axis: int | None) -> None:
    places = shapes.take_along_axis(reshape(iota(arr.size), arr.shape), indices, axis)
    _store(arr, reshape(updated(ravel(arr), places, values), arr.shape))
