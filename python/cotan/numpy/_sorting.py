"""Sorting, searching and what rests on them. NumPy finds the positions, and derivatives follow the elements."""

import functools
import math
from collections.abc import Callable
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.primitives.layout import INDEX
from cotan._frontends.python.primitives.library import computed_by
from cotan._frontends.python.record import ArrayType
from cotan._frontends.python.tracer import Tracer
from cotan.errors import ShapeError
from cotan.numpy import _reductions as reductions
from cotan.numpy._creation import linspace, zeros
from cotan.numpy._elementwise import absolute, astype, ceil, clip, floor, isnan, maximum, remainder, rint, where
from cotan.numpy._escapes import inactive_value, known_value
from cotan.numpy._indexing import updated
from cotan.numpy._operands import Axis, as_array, inexact, many_axes, operation, promote
from cotan.numpy._shapes import concatenate, diff, moveaxis, ravel, reshape, take, take_along_axis, unsupported

# fmt: off
__all__ = [
    "argpartition", "argsort", "bincount", "digitize", "histogram", "histogram2d", "histogramdd", "interp", "median",
    "nanmedian", "nanpercentile", "nanquantile", "partition", "percentile", "quantile", "searchsorted", "sort",
    "sort_complex", "unique", "unique_values",
]
# fmt: on


def known(x: Any, use: str) -> Any:
    """An argument that decides a shape."""
    return (
        known_value(x, use, "pass it as a plain array, or call the function outside `jit`") if type(x) is Tracer else x
    )


def _order(a: Any, function: str, **options: Any) -> list[Any]:
    return [getattr(np, function)(a, **options)]


def _along(a: Any, axis: int | None, function: str, **options: Any) -> Any:
    x = ravel(a) if axis is None else moveaxis(a, axis, -1)
    (order,) = computed_by(_order, [ArrayType(x.shape, INDEX)], x, function=function, **options)
    return moveaxis(order, -1, axis or 0)


@operation
def argsort(a: Any, axis: int | None = -1, kind: Any = None, *, stable: bool | None = None) -> Any:
    return _along(a, axis, "argsort", kind=kind, stable=stable)


@operation
def sort(a: Any, axis: int | None = -1, kind: Any = None, *, stable: bool | None = None) -> Any:
    return take_along_axis(a, argsort(a, axis, kind, stable=stable), axis)


@operation
def sort_complex(a: Any) -> Any:
    return astype(
        sort(a), np.result_type(as_array(a).dtype, np.complex64 if as_array(a).dtype.kind == "c" else complex)
    )


@operation
def argpartition(a: Any, kth: Any, axis: int | None = -1, kind: str = "introselect") -> Any:
    return _along(a, axis, "argpartition", kth=np.asarray(known(kth, "`partition`")).tolist())


@operation
def partition(a: Any, kth: Any, axis: int | None = -1, kind: str = "introselect") -> Any:
    return take_along_axis(a, argpartition(a, kth, axis), axis)


def _search(a: Any, v: Any, side: Any) -> list[Any]:
    found = [np.searchsorted(a[item], v[item], side) for item in np.ndindex(a.shape[:-1])]
    return [np.reshape(found, v.shape)]


@operation
def searchsorted(a: Any, v: Any, side: str = "left", sorter: Any = None) -> Any:
    table, values = promote(a if sorter is None else take(a, sorter), v)
    if table.ndim != 1:
        raise sites.error(ShapeError, "searchsorted searches a vector")
    return computed_by(_search, [ArrayType(values.shape, INDEX)], table, values, side=side)[0]


@operation
def digitize(x: Any, bins: Any, right: bool = False) -> Any:
    bins, side = as_array(bins), "left" if right else "right"
    falling = bins.shape[0] - searchsorted(bins[::-1], x, side)
    return where(bins[-1] >= bins[0], searchsorted(bins, x, side), falling)


@operation
def interp(x: Any, xp: Any, fp: Any, left: Any = None, right: Any = None, period: Any = None) -> Any:
    x, xp, fp = inexact(x, float), inexact(xp, float), inexact(fp, float)
    if xp.ndim != 1 or xp.shape != fp.shape or not xp.size:
        raise sites.error(ShapeError, "interp takes two vectors of one length, which are not empty")
    if period is not None:
        period, left, right = absolute(period), None, None
        x, xp = remainder(x, period), remainder(xp, period)
        xp, fp = take(xp, order := argsort(xp)), take(fp, order)
        xp, fp = concatenate([xp[-1:] - period, xp, xp[:1] + period]), concatenate([fp[-1:], fp, fp[:1]])
    after = clip(searchsorted(xp, x, "right"), 1, xp.size - 1)
    start, low, width = take(xp, after - 1), take(fp, after - 1), take(xp, after) - take(xp, after - 1)
    inside = where(width > 0, (take(fp, after) - low) / where(width > 0, width, 1) * (x - start) + low, take(fp, after))
    below = where(x < xp[0], fp[0] if left is None else left, inside)
    return where(x > xp[-1], fp[-1] if right is None else right, below)


def _counted(places: Any, weights: Any, length: Any) -> Any:
    return updated(
        zeros(length, INDEX if weights is None else weights.dtype), places, 1 if weights is None else weights, True
    )


@operation
def bincount(x: Any, /, weights: Any = None, minlength: int = 0) -> Any:
    length = len(np.bincount(known(as_array(x), "`bincount`"), minlength=minlength))
    return _counted(x, None if weights is None else inexact(weights, float), length)


def _binned(x: Any, bins: Any, range: Any) -> tuple[Any, Any]:
    """The bin of each element, and the edges. Two further bins take what lies outside."""
    if isinstance(bins, str):
        values = inactive_value(x, f"bins='{bins}'", "give the number of bins") if type(x) is Tracer else x
        bins = np.histogram_bin_edges(values, bins, range)
    if np.ndim(bins):
        edges = as_array(bins)
    else:
        low, high = (inexact(end) for end in ((reductions.min(x), reductions.max(x)) if range is None else range))
        margin = where(low < high, 0, 0.5).astype(low.dtype)
        edges = linspace(low - margin, high + margin, bins + 1, dtype=inexact(x).dtype)
        # Equal bins need no search. The guess may be one off by rounding, and is the last for NaN.
        guess = floor((x - edges[0]) * (bins / (edges[-1] - edges[0])))
        guess = astype(where(guess < 0, 0, where(guess < bins, guess, bins - 1)), INDEX)
        return guess + (x >= take(edges, guess)) + (~(x < take(edges, guess + 1)) & (x != edges[-1])), edges
    return searchsorted(edges, x, "right") - (x == edges[-1]), edges


@operation
def histogram(a: Any, bins: Any = 10, range: Any = None, density: Any = None, weights: Any = None) -> tuple[Any, Any]:
    places, edges = _binned(ravel(a), bins, range)
    counts = _counted(places, None if weights is None else ravel(weights), edges.shape[0] + 1)[1:-1]
    return counts / diff(inexact(edges, float)) / reductions.sum(counts) if density else counts.copy(), edges


@operation
def unique_values(x: Any, /) -> Any:
    return unique(x)


@operation
def histogram2d(x: Any, y: Any, bins: Any = 10, range: Any = None, density: Any = None, weights: Any = None) -> Any:
    is_pair = isinstance(bins, list | tuple) and len(bins) == 2
    counts, edges = histogramdd([ravel(x), ravel(y)], bins if is_pair else (bins, bins), range, density, weights)
    return counts, *edges


@operation
def histogramdd(sample: Any, bins: Any = 10, range: Any = None, density: Any = None, weights: Any = None) -> Any:
    """`sample` has a row for each point, or is a list with an array for each coordinate."""
    if not isinstance(sample, list | tuple):
        sample = reshape(sample, (sample.shape[0], -1)).T
    elif not np.ndim(sample[0]):
        sample = [sample]
    columns = list(map(as_array, sample))
    has_items = isinstance(bins, list | tuple) or np.ndim(bins)
    axes = zip(
        columns,
        bins if has_items else [bins] * len(columns),
        [None] * len(columns) if range is None else range,
        strict=True,
    )
    places, edges = zip(*(_binned(*axis) for axis in axes), strict=True)
    sizes = [one.shape[0] + 1 for one in edges]
    flat = functools.reduce(lambda flat, pair: flat * pair[1] + pair[0], zip(places, sizes, strict=True), 0)
    counts = _counted(flat, None if weights is None else ravel(weights), math.prod(sizes))
    counts = astype(reshape(counts, sizes)[(slice(1, -1),) * len(sizes)], float)
    volumes = functools.reduce(lambda volumes, one: volumes[..., None] * diff(one), edges[1:], diff(edges[0]))
    return counts / (volumes * reductions.sum(counts)) if density else counts, list(edges)


@operation
def unique(
    ar: Any, return_index: bool = False, return_inverse: bool = False, return_counts: bool = False, axis: Any = None
) -> Any:
    """Of elements that are equal, the first has the derivative."""
    x = as_array(ar)
    _, first, *others = np.unique(known(x, "`unique`"), True, True, True, axis)
    flags = (return_index, return_inverse, return_counts)
    extras = [extra for extra, is_wanted in zip((first, *others), flags, strict=True) if is_wanted]
    return (take(x, first, axis), *extras) if extras else take(x, first, axis)


# Hyndman and Fan's two constants, for the methods that interpolate.
_PLOTTING = {
    "interpolated_inverted_cdf": (0, 1),
    "hazen": (1 / 2, 1 / 2),
    "weibull": (0, 0),
    "median_unbiased": (1 / 3, 1 / 3),
    "normal_unbiased": (3 / 8, 3 / 8),
}
_PLACES: dict[str, Callable[[Any, Any], Any]] = {
    "linear": lambda n, q: (n - 1) * q,
    "lower": lambda n, q: floor((n - 1) * q),
    "higher": lambda n, q: ceil((n - 1) * q),
    "nearest": lambda n, q: rint((n - 1) * q),
    "midpoint": lambda n, q: (floor((n - 1) * q) + ceil((n - 1) * q)) / 2,
    "inverted_cdf": lambda n, q: ceil(n * q) - 1,
    "averaged_inverted_cdf": lambda n, q: (ceil(n * q) + floor(n * q) - 1) / 2,
    **{
        name: functools.partial(lambda a, b, n, q: n * q + a + q * (1 - a - b) - 1, *constants)
        for name, constants in _PLOTTING.items()
    },
}


def _quantile(a: Any, q: Any, axis: Axis, method: str, keepdims: bool, skips_nan: bool) -> Any:
    if method not in _PLACES:
        raise unsupported(f"method='{method}'")
    if type(q) is not Tracer and not np.all((np.asarray(q) >= 0) & (np.asarray(q) <= 1)):
        raise ValueError("quantiles must lie between 0 and 1, and percentiles between 0 and 100")
    x, fractions = inexact(a), inexact(q, float)
    axes = many_axes(axis, x.ndim)
    others = [size for one, size in enumerate(x.shape) if one not in axes]
    length = math.prod(x.shape[one] for one in axes)
    ordered = sort(reshape(moveaxis(x, axes, list(range(-len(axes), 0))), (*others, length)))
    count = reductions.count_nonzero(~isnan(ordered), -1, keepdims=True)
    place = clip(_PLACES[method](count, ravel(fractions)), 0, maximum(count - 1, 0))
    below, share = astype(floor(place), INDEX), astype(place - floor(place), x.dtype)
    low, high = (take_along_axis(ordered, at) for at in (below, clip(below + 1, 0, maximum(count - 1, 0))))
    # The next element may be infinite, and must then not spoil one that is hit exactly.
    result = where((share > 0) | (absolute(high - low) < math.inf), low + share * (high - low), low)
    if not skips_nan:
        result = where(count < length, math.nan, result)
    shape = [1 if one in axes else size for one, size in enumerate(x.shape)] if keepdims else others
    dtype = x.dtype if isinstance(q, int | float) else np.result_type(x.dtype, as_array(q).dtype)
    return astype(reshape(moveaxis(result, -1, 0), (*fractions.shape, *shape)), dtype)


def _quantiles(name: str, scale: int) -> Callable[..., Any]:
    def function(a: Any, q: Any, axis: Axis = None, *, method: str = "linear", keepdims: bool = False) -> Any:
        fractions = (q if isinstance(q, int | float) else as_array(q)) / scale
        return _quantile(a, fractions, axis, method, keepdims, name.startswith("nan"))

    function.__name__ = function.__qualname__ = name
    return operation(function)


quantile, nanquantile = _quantiles("quantile", 1), _quantiles("nanquantile", 1)
percentile, nanpercentile = _quantiles("percentile", 100), _quantiles("nanpercentile", 100)


@operation
def median(a: Any, axis: Axis = None, *, keepdims: bool = False) -> Any:
    return _quantile(a, 0.5, axis, "linear", keepdims, skips_nan=False)


@operation
def nanmedian(a: Any, axis: Axis = None, *, keepdims: bool = False) -> Any:
    return _quantile(a, 0.5, axis, "linear", keepdims, skips_nan=True)
