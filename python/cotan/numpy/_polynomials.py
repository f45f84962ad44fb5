"""Polynomials, as vectors of coefficients with the highest power first."""

from typing import Any

import numpy as np

from cotan._frontends.python.tracer import Array
from cotan.numpy import _reductions as reductions
from cotan.numpy import linalg
from cotan.numpy._creation import eye, iota, ones, zeros
from cotan.numpy._elementwise import real, sqrt
from cotan.numpy._operands import as_array, inexact, operation, promote
from cotan.numpy._products import convolve
from cotan.numpy._shapes import atleast_1d, broadcast_to, concatenate, flip, pad, stack
from cotan.numpy._sorting import known

__all__ = ["poly", "polyadd", "polyder", "polydiv", "polyfit", "polyint", "polymul", "polysub", "roots", "vander"]


def _trimmed(p: Any) -> Any:
    """Without the leading zeros that are constants. One that is traced may have a derivative."""
    while isinstance(p, list | tuple) and len(p) > 1 and not isinstance(p[0], Array) and p[0] == 0:
        p = p[1:]
    if isinstance(p, np.ndarray) and p.ndim == 1:
        p = p[min(np.argmax(np.append(p != 0, True)), max(p.size - 1, 0)) :]
    return atleast_1d(p)


@operation
def vander(x: Any, N: int | None = None, increasing: bool = False) -> Any:
    x = as_array(x)
    count = x.shape[0] if N is None else N
    factors = concatenate([ones((x.shape[0], 1), x.dtype), broadcast_to(x[:, None], (x.shape[0], count))], 1)
    powers = reductions.cumprod(factors[:, :count], 1, np.promote_types(x.dtype, int))
    return powers if increasing else flip(powers, 1).copy()


@operation
def polyadd(a1: Any, a2: Any) -> Any:
    first, second = atleast_1d(a1), atleast_1d(a2)
    length = max(first.size, second.size)
    return pad(first, (length - first.size, 0)) + pad(second, (length - second.size, 0))


@operation
def polysub(a1: Any, a2: Any) -> Any:
    return polyadd(a1, -as_array(a2))


@operation
def polymul(a1: Any, a2: Any) -> Any:
    return convolve(_trimmed(a1), _trimmed(a2))


@operation
def polydiv(u: Any, v: Any) -> tuple[Any, Any]:
    rest, divisor = promote(inexact(atleast_1d(u)), inexact(atleast_1d(v)))
    quotient = []
    while rest.size >= divisor.size:
        quotient.append(rest[0] / divisor[0])
        rest = (rest - quotient[-1] * pad(divisor, (0, rest.size - divisor.size)))[1:]
    return stack(quotient) if quotient else zeros(1, rest.dtype), rest if rest.size else zeros(1, rest.dtype)


@operation
def polyder(p: Any, m: int = 1) -> Any:
    x = as_array(p)
    for _ in range(m):
        x = x[:-1] * flip(iota(x.size))[:-1]
    return x


@operation
def polyint(p: Any, m: int = 1, k: Any = None) -> Any:
    x, constants = as_array(p), broadcast_to(0.0 if k is None else k, m)
    for step in range(m):
        x = concatenate([x / flip(iota(x.size) + 1), constants[step : step + 1]])
    return x


@operation
def poly(seq_of_zeros: Any) -> Any:
    given = inexact(atleast_1d(seq_of_zeros))
    coefficients = ones(1, given.dtype)
    for root in linalg.eigvals(given) if given.ndim == 2 else given:
        coefficients = pad(coefficients, (0, 1)) - root * pad(coefficients, (1, 0))
    return coefficients if given.dtype.kind == "c" else real(coefficients)


@operation
def roots(p: Any) -> Any:
    x = inexact(_trimmed(p))
    if x.size < 2:
        return zeros(0, x.dtype)
    return linalg.eigvals(concatenate([-x[None, 1:] / x[0], eye(x.size - 2, x.size - 1, dtype=x.dtype)]))


@operation
def polyfit(x: Any, y: Any, deg: int, rcond: Any = None, full: bool = False, w: Any = None, cov: Any = False) -> Any:
    points, values = inexact(x), inexact(y)
    columns, per_row = vander(points, int(known(deg, "`polyfit`")) + 1), (..., *[None] * (values.ndim - 1))
    if w is not None:
        columns, values = columns * as_array(w)[:, None], values * as_array(w)[per_row]
    lengths = sqrt(reductions.sum(columns * columns, 0))
    cutoff = int(points.size) * float(np.finfo(points.dtype).eps) if rcond is None else rcond
    scaled, residuals, rank, singular_values = linalg.lstsq(columns / lengths, values, cutoff)
    coefficients = scaled / lengths[per_row]
    if full:
        return coefficients, residuals, rank, singular_values, cutoff
    if not cov:
        return coefficients
    spread = linalg.inv((columns / lengths).T @ (columns / lengths)) / (lengths[:, None] * lengths)
    return coefficients, spread[per_row] * (1 if cov == "unscaled" else residuals / (points.size - deg - 1))
