"""`scipy.signal`: convolutions and linear filters."""

import math
from typing import Any

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._frontends.python.primitives.library import computed_by
from cotan._frontends.python.record import type_of
from cotan._scipy.rules import Function, each_item, linear_solver, scipy_function
from cotan.errors import ShapeError
from cotan.numpy._operands import inexact, many_axes, promote
from cotan.numpy._shapes import unsupported

# Above this many elements in the smaller operand, Fourier transforms are quicker than sums of products.
_LARGEST_KERNEL = 256


def _full(a: Any, b: Any, axes: tuple[int, ...]) -> Any:
    signal, kernel = (a, b) if a.size >= b.size else (b, a)
    if len(axes) == a.ndim and (kernel.size <= _LARGEST_KERNEL or a.dtype.kind not in "fc"):
        padded = cnp.pad(signal, [(size - 1, size - 1) for size in kernel.shape])
        return cnp.tensordot(cnp.sliding_window_view(padded, kernel.shape), cnp.flip(kernel), kernel.ndim)
    lengths = [a.shape[axis] + b.shape[axis] - 1 for axis in axes]
    product = cnp.fft.ifftn(cnp.fft.fftn(a, lengths, axes) * cnp.fft.fftn(b, lengths, axes), axes=axes)
    return product if a.dtype.kind == "c" else product.real


def fftconvolve(in1: Any, in2: Any, mode: str = "full", axes: Any = None) -> Any:
    a, b = promote(in1, in2)
    if a.ndim != b.ndim or not a.ndim:
        raise sites.error(ShapeError, "the operands of a convolution must have the same rank, of at least 1")
    if mode not in ("full", "same", "valid"):
        raise unsupported(f"mode='{mode}'")
    full, listed = _full(a, b, many_axes(axes, a.ndim)), many_axes(axes, a.ndim)

    def kept(axis: int) -> slice:
        m, n, length = a.shape[axis], b.shape[axis], full.shape[axis]
        count = m if mode == "same" else abs(m - n) + 1 if mode == "valid" and axis in listed else length
        return slice((length - count) // 2, (length - count) // 2 + count)

    return full[tuple(map(kept, range(a.ndim)))].copy()


def convolve(in1: Any, in2: Any, mode: str = "full", method: str = "auto") -> Any:
    return fftconvolve(in1, in2, mode)


def correlate(in1: Any, in2: Any, mode: str = "full", method: str = "auto") -> Any:
    return fftconvolve(in1, cnp.conjugate(cnp.flip(in2)), mode)


def _in_two_dimensions(in1: Any, in2: Any, mode: str, boundary: str, fillvalue: Any, correlates: bool) -> Any:
    a, kernel = promote(in1, cnp.conjugate(cnp.flip(in2)) if correlates else in2)
    if correlates and mode == "valid" and a.dtype.kind == "c" and a.size < kernel.size:
        raise unsupported("a valid complex correlate2d with the larger operand second")
    if mode != "valid":
        halves = [((size - 1) // 2, size // 2)[:: 1 if correlates else -1] for size in kernel.shape]
        margins = halves if mode == "same" else [(size - 1, size - 1) for size in kernel.shape]
        how = {"fill": "constant", "wrap": "wrap", "symm": "symmetric"}[boundary]
        a = cnp.pad(a, margins, how, constant_values=fillvalue)
    return fftconvolve(a, kernel, "valid")


def convolve2d(in1: Any, in2: Any, mode: str = "full", boundary: str = "fill", fillvalue: Any = 0) -> Any:
    return _in_two_dimensions(in1, in2, mode, boundary, fillvalue, correlates=False)


def correlate2d(in1: Any, in2: Any, mode: str = "full", boundary: str = "fill", fillvalue: Any = 0) -> Any:
    return _in_two_dimensions(in1, in2, mode, boundary, fillvalue, correlates=True)


def _delays(x: Any, count: Any) -> Any:
    """Along a new last axis, the signal 0, 1, 2 and more steps earlier."""
    return cnp.flip(cnp.sliding_window_view(cnp.pad(x, ((0, 0), (count - 1, 0))), count, -1), -1)


def _backwards_if(adjoint: bool, filter: Function, taps: Any, x: Any) -> Any:
    return cnp.flip(filter(cnp.conjugate(taps), cnp.flip(x, -1)), -1) if adjoint else filter(taps, x)


def _weighted(taps: Any, x: Any) -> Any:
    return _delays(x, taps.shape[0]) @ taps


def _recursion(taps: Any, x: Any) -> list[Any]:
    return each_item(lambda taps, x: scipy_function("signal.lfilter")([1], taps, x), 1, taps, x)


def lfilter(b: Any, a: Any, x: Any, axis: int = -1) -> Any:
    """The recursion solves a triangular system, whose adjoint is the same recursion backwards in time."""
    b, a, x = promote(cnp.atleast_1d(b), cnp.atleast_1d(a), cnp.moveaxis(inexact(x), axis, -1))

    def recur(taps: Any, x: Any) -> Any:
        return computed_by(_recursion, [type_of(x)], taps, x)[0]

    solve = linear_solver(
        lambda taps, x, adjoint: _backwards_if(adjoint, recur, taps, x),
        lambda taps, y, adjoint: _backwards_if(adjoint, _weighted, taps, y),
        lambda seed, y: cnp.tensordot(seed, cnp.conjugate(_delays(y, a.shape[0]))),
    )
    rows = cnp.reshape(x, (math.prod(x.shape[:-1]), x.shape[-1]))
    return cnp.moveaxis(cnp.reshape(solve(a, _weighted(b, rows)), x.shape), -1, axis)


def sosfilt(sos: Any, x: Any, axis: int = -1) -> Any:
    for section in cnp.atleast_2d(sos):
        x = lfilter(section[:3], section[3:], x, axis)
    return x


FUNCTIONS: dict[str, Function] = {
    **{one.__name__: one for one in (convolve, convolve2d, correlate, correlate2d, fftconvolve, lfilter, sosfilt)},
    "oaconvolve": fftconvolve,
}
