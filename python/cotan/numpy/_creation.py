"""Constructors. Under a transform they make traced arrays, into which active values can be stored."""

import math
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.graph import state
from cotan._frontends.python.primitives.elementwise import show
from cotan._frontends.python.primitives.layout import IOTA, moved_axis
from cotan._frontends.python.sizes import Size
from cotan._frontends.python.tracer import Tracer, bind
from cotan.errors import ShapeError
from cotan.numpy._elementwise import astype, equal, greater_equal, where
from cotan.numpy._escapes import known_value
from cotan.numpy._extents import greater_of
from cotan.numpy._operands import (
    as_array,
    as_extent,
    as_operand,
    as_shape,
    broadcast,
    cast,
    check_dtype,
    dtype_of,
    fresh,
    inexact,
    one_axis,
    operation,
    promote,
)


@operation
def asarray(a: Any, dtype: Any = None) -> Any:
    x = as_array(a) if dtype is None else astype(a, dtype, copy=False)
    return x if x is a and (state.graph is None or (type(x) is Tracer and not x.weak)) else fresh(x)


@operation
def array(object: Any, dtype: Any = None, *, copy: bool | None = True) -> Any:
    x = asarray(object, dtype)
    return fresh(x) if copy and x is object else x


@operation
def copy(a: Any, order: str = "K") -> Any:
    return array(a)


@operation
def full(shape: Any, fill_value: Any, dtype: Any = None) -> Any:
    shape, value = as_shape(shape), as_operand(fill_value)
    if any(extent < 0 for extent in shape):
        raise sites.error(ShapeError, f"shape {show(shape)} has a negative extent")
    value = cast(value, dtype_of(value) if dtype is None else check_dtype(dtype))
    return fresh(broadcast(value, shape))


def zeros(shape: Any, dtype: Any = None) -> Any:
    return full(shape, 0, np.dtype(dtype))


def ones(shape: Any, dtype: Any = None) -> Any:
    return full(shape, 1, np.dtype(dtype))


@operation
def full_like(a: Any, fill_value: Any, dtype: Any = None, *, shape: Any = None) -> Any:
    x = as_array(a)
    return full(x.shape if shape is None else shape, fill_value, x.dtype if dtype is None else dtype)


@operation
def zeros_like(a: Any, dtype: Any = None, *, shape: Any = None) -> Any:
    return full_like(a, 0, dtype, shape=shape)


@operation
def ones_like(a: Any, dtype: Any = None, *, shape: Any = None) -> Any:
    return full_like(a, 1, dtype, shape=shape)


def iota(size: Any) -> Any:
    return bind(IOTA, size=size)


def _bound(value: Any) -> Any:
    if isinstance(value, (Tracer, np.generic)) and value.dtype.kind in "iu":
        return as_extent(value)
    return value.item() if isinstance(value, np.generic) else value


def arange(start: Any, stop: Any = None, step: Any = 1, dtype: Any = None) -> Any:
    start, stop = (0, start) if stop is None else (start, stop)
    bounds = [_bound(one) for one in (start, stop, step)]
    start, stop, step = bounds
    if all(isinstance(one, (int, Size)) for one in bounds):
        values = iota(greater_of(-((start - stop) // step), 0))
    else:
        first, last, stride = (float(known_value(x, "`arange`") if type(x) is Tracer else x) for x in bounds)
        values = cast(iota(max(math.ceil((last - first) / stride), 0)), np.dtype(float))
    values = values * step + start
    return values if dtype is None else astype(values, dtype)


@operation
def linspace(
    start: Any, stop: Any, num: Any = 50, endpoint: bool = True, retstep: bool = False, dtype: Any = None, axis: int = 0
) -> Any:
    first, last = map(inexact, promote(start, stop))
    num = as_extent(num)
    counts = iota(num).reshape(num, *[1] * max(first.ndim, last.ndim))
    values = first + cast(counts, first.dtype) * (step := (last - first) / max(num - endpoint, 1))
    if endpoint and num > 1:
        values = where(equal(counts, num - 1), last, values)
    values = moved_axis(values if dtype is None else astype(values, dtype), 0, one_axis(axis, values.ndim))
    return (values, step) if retstep else values


def eye(N: Any, M: Any = None, k: int = 0, dtype: Any = float) -> Any:
    return astype(equal(iota(as_extent(N))[:, None] + k, iota(as_extent(N if M is None else M))), dtype)


def identity(n: Any, dtype: Any = float) -> Any:
    return eye(n, dtype=dtype)


def tri(N: Any, M: Any = None, k: int = 0, dtype: Any = float) -> Any:
    return astype(greater_equal(iota(as_extent(N))[:, None] + k, iota(as_extent(N if M is None else M))), dtype)


def _lower_triangle(x: Any, k: int) -> Any:
    """A vector stands for the square matrix that has it in every row."""
    rows, columns = (2 * x.shape)[-2:]
    return tri(rows, columns, k, bool)


@operation
def tril(m: Any, k: int = 0) -> Any:
    x = as_array(m)
    return where(_lower_triangle(x, k), x, False)


@operation
def triu(m: Any, k: int = 0) -> Any:
    x = as_array(m)
    return where(_lower_triangle(x, k - 1), False, x)
