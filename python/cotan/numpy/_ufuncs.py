"""The elementwise functions that are composed of others, and the methods of ufuncs."""

import functools
import itertools
import math
from collections.abc import Callable
from typing import Any

import numpy as np

from cotan._frontends.python.primitives.library import computed_by
from cotan._frontends.python.record import ArrayType
from cotan.numpy import _elementwise as basic
from cotan.numpy import _reductions as reductions
from cotan.numpy import _statistics as statistics
from cotan.numpy._creation import iota, linspace, zeros_like
from cotan.numpy._elementwise import absolute, astype, imag, isinf, isnan, real, where
from cotan.numpy._indexing import getitem, updated
from cotan.numpy._operands import as_array, fresh, inexact, many_axes, operation, promote
from cotan.numpy._products import einsum
from cotan.numpy._shapes import broadcast_to, concatenate, expand_dims, moveaxis, ravel, reshape, stack, unsupported
from cotan.numpy._sorting import known

# fmt: off
__all__ = [
    "divmod", "fix", "float_power", "fmax", "fmin", "frexp", "geomspace", "heaviside", "i0", "iscomplex",
    "isneginf", "isposinf", "isreal", "ldexp", "logaddexp2", "logspace", "matvec", "modf", "real_if_close",
    "signbit", "vecmat",
]
# fmt: on

Function = Callable[..., Any]


@operation
def fmax(x1: Any, x2: Any, /) -> Any:
    a, b = promote(x1, x2)
    return where(isnan(a), b, where(isnan(b), a, basic.maximum(a, b)))


@operation
def fmin(x1: Any, x2: Any, /) -> Any:
    a, b = promote(x1, x2)
    return where(isnan(a), b, where(isnan(b), a, basic.minimum(a, b)))


@operation
def float_power(x1: Any, x2: Any, /) -> Any:
    return basic.power(inexact(x1, float), x2)


@operation
def logaddexp2(x1: Any, x2: Any, /) -> Any:
    return basic.logaddexp(*(inexact(x) * math.log(2) for x in promote(x1, x2))) / math.log(2)


@operation
def heaviside(x1: Any, x2: Any, /) -> Any:
    x, at_zero = map(inexact, promote(x1, x2))
    return where(x == 0, at_zero, (basic.sign(x) + 1) / 2)


@operation
def i0(x: Any) -> Any:
    """The mean of `exp(x cos t)`, for which the midpoint rule is exact to rounding up to where it overflows."""
    x = inexact(x)
    return reductions.mean(basic.cosh(x[..., None] * np.cos(np.arange(0.5, 64) * math.pi / 128).astype(x.dtype)), -1)


@operation
def fix(x: Any) -> Any:
    return basic.trunc(x)


@operation
def modf(x: Any, /) -> tuple[Any, Any]:
    x = inexact(x)
    return where(isinf(x), 0, x - basic.trunc(x)), basic.trunc(x)


@operation
def divmod(x1: Any, x2: Any, /) -> tuple[Any, Any]:
    return basic.floor_divide(x1, x2), basic.remainder(x1, x2)


@operation
def ldexp(x1: Any, x2: Any, /) -> Any:
    x, power = inexact(x1), as_array(x2)
    # In two steps, since the power of two may overflow where the result does not.
    return x * basic.power(2, astype(power // 2, x.dtype)) * basic.power(2, astype(power - power // 2, x.dtype))


def _exponent(x: Any) -> list[Any]:
    return [np.frexp(x)[1]]


@operation
def frexp(x: Any, /) -> tuple[Any, Any]:
    x = inexact(x)
    (power,) = computed_by(_exponent, [ArrayType(x.shape, np.dtype(np.int32))], x)
    return ldexp(x, -power), power


@operation
def signbit(x: Any, /) -> Any:
    return basic.copysign(1, inexact(x)) < 0


@operation
def isposinf(x: Any) -> Any:
    return basic.equal(x, math.inf)


@operation
def isneginf(x: Any) -> Any:
    return basic.equal(x, -math.inf)


@operation
def isreal(x: Any) -> Any:
    return basic.equal(imag(x), 0)


@operation
def iscomplex(x: Any) -> Any:
    return basic.not_equal(imag(x), 0)


@operation
def real_if_close(a: Any, tol: float = 100) -> Any:
    x = as_array(a)
    if x.dtype.kind != "c":
        return x
    is_close = reductions.all(absolute(imag(x)) < (tol * np.finfo(x.dtype).eps if tol > 1 else tol))
    return real(x) if known(is_close, "`real_if_close`") else x


@operation
def logspace(start: Any, stop: Any, num: Any = 50, endpoint: bool = True, base: Any = 10.0) -> Any:
    return basic.power(base, linspace(start, stop, num, endpoint))


@operation
def geomspace(start: Any, stop: Any, num: Any = 50, endpoint: bool = True) -> Any:
    first, last = map(inexact, promote(start, stop))
    return first * basic.exp(linspace(0, basic.log(last / first), num, endpoint))


@operation
def matvec(x1: Any, x2: Any, /) -> Any:
    return einsum("...ij,...j->...i", x1, x2)


@operation
def vecmat(x1: Any, x2: Any, /) -> Any:
    return einsum("...i,...ij->...j", basic.conjugate(x1), x2)


_REDUCTIONS: dict[str, Function] = {
    "add": reductions.sum,
    "multiply": reductions.prod,
    "maximum": reductions.max,
    "minimum": reductions.min,
    "fmax": statistics.nanmax,
    "fmin": statistics.nanmin,
    "logical_or": reductions.any,
    "logical_and": reductions.all,
}
_ASSOCIATIVE = {
    *_REDUCTIONS,
    "logaddexp",
    "logaddexp2",
    "hypot",
    "logical_xor",
    "bitwise_and",
    "bitwise_or",
    "bitwise_xor",
}


def _accumulate(function: Function, array: Any, axis: int = 0, dtype: Any = None) -> Any:
    if function.__name__ in ("add", "multiply"):
        return (reductions.cumsum if function.__name__ == "add" else reductions.cumprod)(array, axis, dtype)
    x, reach = moveaxis(array if dtype is None else astype(array, dtype), axis, 0), 1
    if function.__name__ not in _ASSOCIATIVE:
        return moveaxis(stack(list(itertools.accumulate(x, function))), 0, axis)
    while reach < x.shape[0]:
        x, reach = concatenate([x[:reach], function(x[:-reach], x[reach:])]), 2 * reach
    return fresh(moveaxis(x, 0, axis))


def _reduce(function: Function, array: Any, axis: Any = 0, *, keepdims: bool = False, **options: Any) -> Any:
    options = {name: value for name, value in options.items() if value is not None}
    if function.__name__ in _REDUCTIONS:
        return _REDUCTIONS[function.__name__](array, axis, keepdims=keepdims, **options)
    x, first = as_array(array), options.pop("initial", None)
    if options:
        raise unsupported(f"the option '{min(options)}' of {function.__name__}.reduce")
    axes = many_axes(axis, x.ndim)
    x = moveaxis(x, axes, list(range(len(axes))))
    x = reshape(x, (-1, *x.shape[len(axes) :]))
    while x.shape[0] > 1 and function.__name__ in _ASSOCIATIVE:
        half = x.shape[0] // 2
        x = concatenate([function(x[:half], x[half : 2 * half]), x[2 * half :]])
    result = fresh(functools.reduce(function, x if first is None else [first, *x]))
    return expand_dims(result, axes) if keepdims else result


def _reduceat(function: Function, array: Any, indices: Any, axis: int = 0, dtype: Any = None) -> Any:
    x, starts = moveaxis(array, axis, 0), np.asarray(known(indices, "`reduceat`"))
    stops = np.maximum(np.append(starts[1:], int(x.shape[0])), starts + 1)
    if function.__name__ == "add":
        owners = np.repeat(np.arange(len(starts)), stops - starts)
        terms = reductions.sum(getitem(x, np.concatenate([*map(np.arange, starts, stops)])), (), dtype)
        return moveaxis(updated(zeros_like(terms, shape=(len(starts), *x.shape[1:])), owners, terms, True), 0, axis)
    return stack(
        [_reduce(function, x[start:stop], dtype=dtype) for start, stop in zip(starts, stops, strict=True)], axis
    )


def _outer(function: Function, a: Any, b: Any) -> Any:
    first, second = as_array(a), as_array(b)
    return function(reshape(first, (*first.shape, *[1] * second.ndim)), second)


def _at(function: Function, a: Any, indices: Any, *values: Any) -> Any:
    """The array as `ufunc.at` leaves it."""
    if function.__name__ in ("add", "subtract"):
        return updated(a, indices, values[0] if function.__name__ == "add" else basic.negative(values[0]), True)
    x = ravel(a)
    places = known(getitem(reshape(iota(x.size), a.shape), indices), f"`{function.__name__}.at`")
    operands, places = [ravel(broadcast_to(value, places.shape)) for value in values], places.ravel()
    pending = np.arange(places.size)
    # In each round, every element takes the next of its updates.
    while pending.size:
        first = np.unique(places[pending], return_index=True)[1]
        now, pending = pending[first], np.delete(pending, first)
        x = updated(x, places[now], function(getitem(x, places[now]), *(getitem(one, now) for one in operands)))
    return reshape(x, a.shape)


METHODS: dict[str, Function] = {
    "accumulate": _accumulate,
    "at": _at,
    "outer": _outer,
    "reduce": _reduce,
    "reduceat": _reduceat,
}
"""Each takes the counterpart of a ufunc, and then the arguments of its method."""
