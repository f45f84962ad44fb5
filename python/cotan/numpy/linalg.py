"""The part of `numpy.linalg` that can be differentiated."""

import math
from typing import Any, NamedTuple

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.primitives.elementwise import broadcast_shapes, show
from cotan._frontends.python.primitives.linalg import CHOLESKY, SLOGDET, SOLVE
from cotan._frontends.python.tracer import bind
from cotan.errors import AxisError, ShapeError
from cotan.numpy import _reductions
from cotan.numpy._creation import eye
from cotan.numpy._elementwise import absolute, equal, exp, multiply, not_equal, power, sqrt, where
from cotan.numpy._operands import Axis, broadcast, fresh, inexact, many_axes, operation, promote
from cotan.numpy._products import matmul
from cotan.numpy._shapes import expand_dims, matrix_transpose, moveaxis, reshape, squeeze, unsupported

__all__ = ["cholesky", "det", "inv", "matrix_power", "norm", "slogdet", "solve"]


class SlogdetResult(NamedTuple):
    sign: Any
    logabsdet: Any


def _square(a: Any) -> Any:
    if a.ndim < 2 or a.shape[-1] != a.shape[-2]:
        raise sites.error(ShapeError, f"expected square matrices, not shape {show(a.shape)}")
    return a


@operation
def solve(a: Any, b: Any) -> Any:
    """As in NumPy 2, `b` is a vector only if it has one axis. Derivatives of every order reuse the factorization."""
    a, b = promote(_square(inexact(a, np.float32)), inexact(b, np.float32))
    if b.ndim == 0 or b.shape[max(b.ndim - 2, 0)] != a.shape[-1]:
        raise sites.error(ShapeError, f"a right side of shape {show(b.shape)} does not fit shape {show(a.shape)}")
    if b.ndim == 1:
        return squeeze(solve(a, expand_dims(b, -1)), -1)
    if a.ndim == 2 and b.ndim > 2:
        columns = moveaxis(b, -2, 0)
        flat = reshape(columns, (columns.shape[0], math.prod(columns.shape[1:])))
        return moveaxis(reshape(bind(SOLVE, a, flat), columns.shape), 0, -2)
    batch = broadcast_shapes(a.shape[:-2], b.shape[:-2])
    return bind(SOLVE, broadcast(a, batch + a.shape[-2:]), broadcast(b, batch + b.shape[-2:]))


@operation
def inv(a: Any) -> Any:
    a = _square(inexact(a, np.float32))
    return solve(a, eye(a.shape[-1], dtype=a.dtype))


@operation
def cholesky(a: Any, /, *, upper: bool = False) -> Any:
    """As in NumPy, only one triangle is read, so only that triangle has a derivative."""
    a = _square(inexact(a, np.float32))
    return matrix_transpose(bind(CHOLESKY, matrix_transpose(a))) if upper else bind(CHOLESKY, a)


@operation
def slogdet(a: Any) -> SlogdetResult:
    return SlogdetResult(*bind(SLOGDET, _square(inexact(a, np.float32))))


@operation
def det(a: Any) -> Any:
    sign, logarithm = slogdet(a)
    return multiply(sign, exp(logarithm))


@operation
def matrix_power(a: Any, n: int) -> Any:
    (a,) = promote(a)
    a, n = (inv(a), -int(n)) if n < 0 else (_square(a), int(n))
    result = a if n else broadcast(eye(a.shape[-1], dtype=a.dtype), a.shape)
    for bit in f"{n:b}"[1:]:
        result = matmul(matmul(result, result), a) if bit == "1" else matmul(result, result)
    return fresh(result)


def _root(total: Any, order: Any) -> Any:
    # Like `abs`, a norm has derivative 0 at 0.
    return where(equal(total, 0), 0, sqrt(total) if order == 2 else power(total, 1 / order))


def _vector_norm(x: Any, order: Any, axes: tuple[int, ...]) -> Any:
    if order == 2:
        return _root(_reductions.sum(_reductions.squared_magnitude(x), axes), 2)
    sizes = absolute(x)
    if order in (math.inf, -math.inf):
        return (_reductions.max if order > 0 else _reductions.min)(sizes, axes)
    if order in (0, 1):
        return _reductions.sum(sizes if order else not_equal(x, 0), axes, sizes.dtype)
    return _root(_reductions.sum(power(sizes, order), axes), order)


def _matrix_norm(x: Any, order: Any, axes: tuple[int, ...]) -> Any:
    if order not in (1, -1, math.inf, -math.inf):
        raise unsupported(f"the matrix norm of order {order!r}")
    sums = _reductions.sum(absolute(x), axes[0] if order in (1, -1) else axes[1], keepdims=True)
    return (_reductions.max if order > 0 else _reductions.min)(sums, axes)


@operation
def norm(x: Any, ord: Any = None, axis: Axis = None, keepdims: bool = False) -> Any:
    """Every vector norm, and the matrix norms that need no singular values."""
    x = inexact(x)
    axes = many_axes(axis, x.ndim)
    if (ord is None and (axis is None or len(axes) in (1, 2))) or (ord == "fro" and len(axes) == 2):
        result = _vector_norm(x, 2, axes)
    elif len(axes) == 2:
        result = _matrix_norm(x, ord, axes)
    elif len(axes) == 1 and not isinstance(ord, str):
        result = _vector_norm(x, ord, axes)
    else:
        raise sites.error(AxisError, f"a norm of order {ord!r} cannot be taken over {len(axes)} axes")
    return expand_dims(result, axes) if keepdims else result
