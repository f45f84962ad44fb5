"""Functions that combine elements along axes."""

import builtins
import math
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.primitives.reductions import CUMSUM, FIND_EXTREME, REDUCE
from cotan._frontends.python.tracer import bind
from cotan.errors import DTypeError, ShapeError
from cotan.numpy import _elementwise
from cotan.numpy._elementwise import astype, conjugate, divide, multiply, real, sqrt, subtract, where
from cotan.numpy._operands import (
    Axis,
    as_array,
    broadcast,
    cast,
    check_dtype,
    fresh,
    inexact,
    literal,
    many_axes,
    one_axis,
    operation,
)
from cotan.numpy._selections import unselected
from cotan.numpy._shapes import along, concatenate, diagonal, diff, expand_dims, moveaxis, ravel, unsupported

_select = where


def _reduce(op: str, x: Any, axis: Axis, keepdims: bool) -> Any:
    axes = tuple(sorted(many_axes(axis, x.ndim)))
    if not axes:
        return fresh(x)
    if x.dtype == np.float16:
        return cast(_reduce(op, cast(x, np.dtype(np.float32)), axes, keepdims), x.dtype)
    if op == "add" and not keepdims and (selection := unselected(x)):
        return _reduce(op, _select(*selection, False), None, False)
    result = bind(REDUCE, x, op=op, axes=axes)
    return expand_dims(result, axes) if keepdims else result


def _accumulating(a: Any, dtype: Any) -> Any:
    """As in NumPy, bools and narrow integers are summed as 64-bit integers."""
    x = as_array(a)
    default = {"b": np.int64, "i": np.int64, "u": np.uint64}.get(x.dtype.kind, x.dtype)
    return cast(x, check_dtype(default if dtype is None else dtype))


def _ordered(name: str, a: Any, axis: Axis) -> Any:
    x = as_array(a)
    if x.dtype.kind == "c":
        raise sites.error(DTypeError, f"complex numbers have no {name}", "use `abs(z)` or `z.real`")
    if builtins.any(x.shape[one] == 0 for one in many_axes(axis, x.ndim)):
        raise sites.error(ShapeError, f"an empty axis has no {name}")
    return x


def _count(x: Any, axis: Axis, keepdims: bool, mask: Any) -> Any:
    if mask is True:
        return math.prod(x.shape[one] for one in many_axes(axis, x.ndim))
    return sum(broadcast(astype(mask, bool), x.shape), axis, keepdims=keepdims)


def _combined(op: str, x: Any, axis: Axis, keepdims: bool, initial: Any, mask: Any, neutral: Any) -> Any:
    """A reduction of the elements under a mask, and of an initial value. `neutral` stands in for the others."""
    result = _reduce(op, x if mask is True else _select(mask, x, astype(neutral, x.dtype)), axis, keepdims)
    return result if initial is None else getattr(_elementwise, op)(astype(initial, x.dtype), result)


@operation
def sum(
    a: Any, axis: Axis = None, dtype: Any = None, *, keepdims: bool = False, initial: Any = None, where: Any = True
) -> Any:
    return _combined("add", _accumulating(a, dtype), axis, keepdims, initial, where, False)


@operation
def prod(
    a: Any, axis: Axis = None, dtype: Any = None, *, keepdims: bool = False, initial: Any = None, where: Any = True
) -> Any:
    return _combined("multiply", _accumulating(a, dtype), axis, keepdims, initial, where, True)


def _extreme(op: str, a: Any, axis: Axis, keepdims: bool, initial: Any, mask: Any) -> Any:
    if initial is None and mask is not True:
        raise ValueError(f"a {op} under `where` needs `initial`")
    if initial is None and (z := as_array(a)).dtype.kind == "c":
        # NumPy orders complex numbers by their real parts first.
        re = _extreme(op, z.real, axis, True, None, True)
        im = _extreme(
            op, _select(z.real == re, z.imag, math.inf if op == "minimum" else -math.inf), axis, True, None, True
        )
        return mean(z, axis, keepdims=keepdims, where=(z.real == re) & (z.imag == im))
    return _combined(op, _ordered(op, a, axis if initial is None else ()), axis, keepdims, initial, mask, initial)


@operation
def max(a: Any, axis: Axis = None, *, keepdims: bool = False, initial: Any = None, where: Any = True) -> Any:
    return _extreme("maximum", a, axis, keepdims, initial, where)


@operation
def min(a: Any, axis: Axis = None, *, keepdims: bool = False, initial: Any = None, where: Any = True) -> Any:
    return _extreme("minimum", a, axis, keepdims, initial, where)


@operation
def any(a: Any, axis: Axis = None, *, keepdims: bool = False, where: Any = True) -> Any:
    return _combined("add", astype(a, bool), axis, keepdims, None, where, False)


@operation
def all(a: Any, axis: Axis = None, *, keepdims: bool = False, where: Any = True) -> Any:
    return _combined("multiply", astype(a, bool), axis, keepdims, None, where, True)


@operation
def count_nonzero(a: Any, axis: Axis = None, *, keepdims: bool = False) -> Any:
    return sum(astype(a, bool), axis, keepdims=keepdims)


@operation
def mean(a: Any, axis: Axis = None, dtype: Any = None, *, keepdims: bool = False, where: Any = True) -> Any:
    x = inexact(a) if dtype is None else astype(a, dtype)
    total = sum(inexact(x, np.float32), axis, keepdims=keepdims, where=where)
    return cast(divide(total, _count(x, axis, keepdims, where)), x.dtype)


@operation
def average(a: Any, axis: Axis = None, weights: Any = None, returned: bool = False, *, keepdims: bool = False) -> Any:
    x = inexact(a) if weights is None else as_array(a)
    if weights is None:
        result, total = mean(x, axis, keepdims=keepdims), cast(as_array(_count(x, axis, keepdims, True)), x.dtype)
    else:
        weights, axes = as_array(weights), many_axes(axis, x.ndim)
        if weights.shape != x.shape:
            if axis is None or weights.shape != tuple(x.shape[one] for one in axes):
                raise sites.error(ShapeError, "weights must have the shape of the array, or lie along the given axes")
            weights = moveaxis(weights[(..., *[None] * (x.ndim - len(axes)))], list(range(len(axes))), axes)
        total = sum(weights, axis, keepdims=keepdims)
        result = divide(sum(multiply(x, weights), axis, keepdims=keepdims), total)
    return (result, astype(broadcast(total, result.shape), result.dtype)) if returned else result


_mean = mean


def root(total: Any, order: Any = 2) -> Any:
    """The root of a sum of powers. Like `abs`, it has derivative 0 at 0."""
    zero = literal(0, total.dtype)
    return where(_elementwise.equal(total, zero), zero, sqrt(total) if order == 2 else total ** (1 / order))


def squared_magnitude(x: Any) -> Any:
    return real(multiply(x, conjugate(x)))


@operation
def var(
    a: Any,
    axis: Axis = None,
    dtype: Any = None,
    *,
    ddof: Any = 0,
    keepdims: bool = False,
    where: Any = True,
    mean: Any = None,
    correction: Any = None,
) -> Any:
    if dtype is not None and np.dtype(dtype).kind not in ("fc" if as_array(a).dtype.kind == "c" else "f"):
        raise unsupported(f"a variance in {np.dtype(dtype)}")
    x = inexact(a) if dtype is None else astype(a, dtype)
    wide = inexact(x, np.float32)
    deviations = subtract(wide, _mean(wide, axis, keepdims=True, where=where) if mean is None else mean)
    squares = sum(
        squared_magnitude(deviations if where is True else _select(where, deviations, 0)), axis, keepdims=keepdims
    )
    freedom = _count(x, axis, keepdims, where) - (ddof if correction is None else correction)
    freedom = builtins.max(freedom, 0) if where is True else _elementwise.maximum(freedom, 0)
    return cast(divide(squares, freedom), np.finfo(x.dtype).dtype)


@operation
def std(a: Any, axis: Axis = None, dtype: Any = None, **options: Any) -> Any:
    return root(var(a, axis, dtype, **options))


def _find_extreme(op: str, a: Any, axis: int | None, keepdims: bool) -> Any:
    x = _ordered(op, a, axis)
    flat = ravel(x) if axis is None else x
    result = bind(FIND_EXTREME, flat, op=op, axis=one_axis(axis or 0, flat.ndim))
    return expand_dims(result, many_axes(axis, x.ndim)) if keepdims else result


@operation
def argmax(a: Any, axis: int | None = None, *, keepdims: bool = False) -> Any:
    return _find_extreme("argmax", a, axis, keepdims)


@operation
def argmin(a: Any, axis: int | None = None, *, keepdims: bool = False) -> Any:
    return _find_extreme("argmin", a, axis, keepdims)


@operation
def cumsum(
    a: Any, axis: int | None = None, dtype: Any = None, *, exclusive: bool = False, reverse: bool = False
) -> Any:
    """Like `numpy.cumsum`. An `exclusive` sum leaves out the element itself, and a `reverse` one runs backwards."""
    x = _accumulating(ravel(a) if axis is None else a, dtype)
    return bind(CUMSUM, x, axis=one_axis(axis or 0, x.ndim), exclusive=bool(exclusive), reverse=bool(reverse))


@operation
def cumulative_sum(x: Any, /, *, axis: int | None = None, dtype: Any = None, include_initial: bool = False) -> Any:
    sums = cumsum(x, axis, dtype)
    axis = one_axis(axis or 0, sums.ndim)
    nothing = sum(along(sums, axis, slice(0)), axis, sums.dtype, keepdims=True)
    return concatenate([nothing, sums], axis) if include_initial else sums


@operation
def cumprod(a: Any, axis: int | None = None, dtype: Any = None) -> Any:
    x = _accumulating(ravel(a) if axis is None else a, dtype)
    x, reach = moveaxis(x, axis or 0, 0), 1
    # Doubling the reach divides by nothing, so zeros are as exact as any other element.
    while reach < x.shape[0]:
        x, reach = concatenate([x[:reach], x[reach:] * x[:-reach]]), 2 * reach
    return fresh(moveaxis(x, 0, axis or 0))


@operation
def trace(a: Any, offset: int = 0, axis1: int = 0, axis2: int = 1, dtype: Any = None) -> Any:
    return sum(diagonal(a, offset, axis1, axis2), -1, dtype)


@operation
def trapezoid(y: Any, x: Any = None, dx: Any = 1.0, axis: int = -1) -> Any:
    heights = moveaxis(y, axis, -1)
    if x is not None:
        dx = diff(x if as_array(x).ndim == 1 else moveaxis(x, axis, -1))
    return sum(multiply(dx, heights[..., 1:] + heights[..., :-1]) / 2, -1)
