"""Reductions that skip NaN, covariances and differences."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan.errors import ShapeError
from cotan.numpy import _reductions as reductions
from cotan.numpy._creation import ones
from cotan.numpy._elementwise import absolute, clip, conjugate, isnan, real, remainder, sqrt, where
from cotan.numpy._operands import Axis, as_array, inexact, many_axes, operation
from cotan.numpy._products import convolve
from cotan.numpy._shapes import atleast_2d, concatenate, diagonal, diff, flip, moveaxis, ravel, squeeze

# fmt: off
__all__ = [
    "corrcoef", "correlate", "cov", "cumulative_prod", "ediff1d", "gradient", "nanargmax", "nanargmin", "nancumprod",
    "nancumsum", "nanmax", "nanmean", "nanmin", "nanprod", "nanstd", "nansum", "nanvar", "ptp", "unwrap",
]
# fmt: on


def _skipping_nan(name: str, reduce: Callable[..., Any]) -> Callable[..., Any]:
    """`reduce` takes the array, which of its elements count, and the other arguments."""

    def function(a: Any, *args: Any, where: Any = True, **options: Any) -> Any:
        x = as_array(a)
        return reduce(x, ~isnan(x) & where, *args, **options)

    function.__name__ = function.__qualname__ = name
    return operation(function)


def _by_mask(reduce: Callable[..., Any]) -> Callable[..., Any]:
    return _skipping_nan(
        f"nan{reduce.__name__}", lambda x, counts, *args, **more: reduce(x, *args, where=counts, **more)
    )


def _by_filling(reduce: Callable[..., Any], neutral: float) -> Callable[..., Any]:
    def filled(x: Any, counts: Any, *args: Any, **options: Any) -> Any:
        return reduce(where(counts, x, neutral) if x.dtype.kind in "fc" else x, *args, **options)

    return _skipping_nan(f"nan{reduce.__name__}", filled)


def _extreme(reduce: Callable[..., Any], neutral: float) -> Callable[..., Any]:
    def extreme(x: Any, counts: Any, axis: Axis = None, *, keepdims: bool = False, initial: Any = None) -> Any:
        if x.dtype.kind != "f":
            return reduce(x, axis, keepdims=keepdims, initial=initial)
        found = reduce(where(counts, x, neutral), axis, keepdims=keepdims, initial=initial)
        return where(reductions.any(counts, axis, keepdims=keepdims) | (initial is not None), found, math.nan)

    return _skipping_nan(f"nan{reduce.__name__}", extreme)


nansum, nanprod, nanmean = _by_mask(reductions.sum), _by_mask(reductions.prod), _by_mask(reductions.mean)
nanvar, nanstd = _by_mask(reductions.var), _by_mask(reductions.std)
nanmax, nanmin = _extreme(reductions.max, -math.inf), _extreme(reductions.min, math.inf)
nanargmax, nanargmin = _by_filling(reductions.argmax, -math.inf), _by_filling(reductions.argmin, math.inf)
nancumsum, nancumprod = _by_filling(reductions.cumsum, 0), _by_filling(reductions.cumprod, 1)


@operation
def ptp(a: Any, axis: Axis = None, *, keepdims: bool = False) -> Any:
    return reductions.max(a, axis, keepdims=keepdims) - reductions.min(a, axis, keepdims=keepdims)


@operation
def cumulative_prod(x: Any, /, *, axis: int | None = None, dtype: Any = None, include_initial: bool = False) -> Any:
    products = moveaxis(reductions.cumprod(x, axis, dtype), axis or 0, 0)
    first = ones((int(include_initial), *products.shape[1:]), products.dtype)
    return moveaxis(concatenate([first, products]), 0, axis or 0)


@operation
def cov(
    m: Any,
    y: Any = None,
    rowvar: bool = True,
    bias: bool = False,
    ddof: int | None = None,
    fweights: Any = None,
    aweights: Any = None,
    *,
    dtype: Any = None,
) -> Any:
    parts = [inexact(one, float) for one in ([m] if y is None else [m, y])]
    if any(part.ndim > 2 for part in parts):
        raise sites.error(ShapeError, "cov takes vectors and matrices")
    x = concatenate([atleast_2d(part) if rowvar or part.ndim < 2 else part.T for part in parts], dtype=dtype)
    ddof = int(not bias) if ddof is None else ddof
    given = [inexact(one) for one in (fweights, aweights) if one is not None]
    if not given:
        x = x - reductions.mean(x, 1, keepdims=True)
        return squeeze(x @ conjugate(x).T / max(x.shape[1] - ddof, 0))
    weights = math.prod(given)
    total = reductions.sum(weights)
    x = x - (x @ weights / total)[:, None]
    freedom = total - ddof * (1 if aweights is None else reductions.sum(weights * aweights) / total)
    return squeeze(x @ conjugate(x * weights).T / freedom)


@operation
def corrcoef(x: Any, y: Any = None, rowvar: bool = True, *, dtype: Any = None) -> Any:
    covariances = cov(x, y, rowvar, dtype=dtype)
    if not covariances.ndim:
        return covariances / covariances
    deviations = sqrt(real(diagonal(covariances)))
    ratios = covariances / deviations[:, None] / deviations
    return ratios if ratios.dtype.kind == "c" else clip(ratios, -1, 1)


@operation
def correlate(a: Any, v: Any, mode: str = "valid") -> Any:
    a, v = as_array(a), as_array(v)
    return flip(convolve(flip(a), conjugate(v), mode)) if a.size < v.size else convolve(a, conjugate(flip(v)), mode)


@operation
def ediff1d(ary: Any, to_end: Any = None, to_begin: Any = None) -> Any:
    steps = diff(ravel(ary))
    return concatenate([one for one in (to_begin, steps, to_end) if one is not None], None, dtype=steps.dtype)


def _slopes(f: Any, spacing: Any, edge_order: int) -> Any:
    """Along the last axis, those of the parabola through each three points."""
    if f.shape[-1] <= edge_order:
        raise sites.error(ShapeError, f"a gradient of this order needs at least {edge_order + 1} points")
    is_even = not np.ndim(spacing)
    steps = spacing if is_even else diff(inexact(spacing))
    before, after = (steps, steps) if is_even else (steps[:-1], steps[1:])
    chords = diff(f) / steps
    bends = diff(chords) / (before + after)
    first, last = chords[..., :1], chords[..., -1:]
    if edge_order == 2:
        first, last = first - (bends * before)[..., :1], last + (bends * after)[..., -1:]
    inner = (f[..., 2:] - f[..., :-2]) / (2 * steps) if is_even else chords[..., :-1] + bends * before
    return concatenate([first, inner, last], -1, dtype=f.dtype)


@operation
def gradient(f: Any, *varargs: Any, axis: Axis = None, edge_order: int = 1) -> Any:
    x = inexact(f)
    axes = many_axes(axis, x.ndim)
    spacings = (varargs or (1.0,)) * len(axes) if len(varargs) < 2 else varargs
    pairs = zip(axes, spacings, strict=True)
    slopes = [moveaxis(_slopes(moveaxis(x, one, -1), spacing, edge_order), -1, one) for one, spacing in pairs]
    return slopes[0] if len(slopes) == 1 else tuple(slopes)


@operation
def unwrap(p: Any, discont: Any = None, axis: int = -1, *, period: Any = 2 * math.pi) -> Any:
    x = moveaxis(inexact(p), axis, -1)
    steps, half = diff(x), period / 2
    wrapped = remainder(steps + half, period) - half
    wrapped = where((wrapped == -half) & (steps > 0), half, wrapped)
    jumps = where(absolute(steps) < (half if discont is None else discont), 0, wrapped - steps)
    return moveaxis(concatenate([x[..., :1], x[..., 1:] + reductions.cumsum(jumps, -1)], -1), -1, axis)
