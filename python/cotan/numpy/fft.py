"""Discrete Fourier transforms of any length, in O(n log n)."""

from collections.abc import Callable
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.primitives.linalg import FFT
from cotan._frontends.python.tracer import bind
from cotan.errors import ShapeError
from cotan.numpy._elementwise import conjugate, real
from cotan.numpy._operands import Axis, as_array, as_extent, as_shape, cast, inexact, many_axes, one_axis, operation
from cotan.numpy._shapes import along, pad, roll

# fmt: off
__all__ = [
    "fft", "fft2", "fftn", "fftshift", "hfft", "ifft", "ifft2", "ifftn", "ifftshift", "ihfft", "irfft", "irfft2",
    "irfftn", "rfft", "rfft2", "rfftn",
]
# fmt: on
Transform = Callable[..., Any]
_OPPOSITE = {None: "forward", "backward": "forward", "forward": "backward"}


def _resized(x: Any, n: Any, axis: int) -> Any:
    axis %= x.ndim
    if n <= x.shape[axis]:
        return along(x, axis, slice(n))
    return pad(x, [(0, n - x.shape[axis] if one == axis else 0) for one in range(x.ndim)])


def _transform(a: Any, n: Any, axis: int, norm: str | None, inverse: bool, is_half: bool = False) -> Any:
    """With `is_half`, the transform is from real numbers to half of their spectrum, or the inverse of that."""
    if norm not in (None, "backward", "ortho", "forward"):
        raise ValueError(f"norm must be 'backward', 'ortho' or 'forward', not {norm!r}")
    x = inexact(a, np.float32)
    axis, dtype = one_axis(axis, x.ndim) - x.ndim, np.promote_types(x.dtype, np.complex64)
    to_real, is_given = is_half and inverse, n is not None
    n = as_extent(n) if is_given else 2 * (x.shape[axis] - 1) if to_real else x.shape[axis]
    if n < 1:
        raise sites.error(ShapeError, f"a Fourier transform cannot have length {int(n)}")
    x = _resized(x, n // 2 + 1 if to_real else n, axis) if is_given else x
    if to_real:
        x, dtype = cast(x, dtype), np.finfo(dtype).dtype
    power = 0.5 if norm == "ortho" else float((norm == "forward") != inverse)
    extent = n // 2 + 1 if is_half and not inverse else n
    return bind(FFT, x, axis=axis, extent=extent, dtype=dtype.str, inverse=inverse, power=power)


@operation
def fft(a: Any, n: Any = None, axis: int = -1, norm: str | None = None) -> Any:
    return _transform(a, n, axis, norm, inverse=False)


@operation
def ifft(a: Any, n: Any = None, axis: int = -1, norm: str | None = None) -> Any:
    return _transform(a, n, axis, norm, inverse=True)


@operation
def rfft(a: Any, n: Any = None, axis: int = -1, norm: str | None = None) -> Any:
    return _transform(real(a), n, axis, norm, inverse=False, is_half=True)


@operation
def irfft(a: Any, n: Any = None, axis: int = -1, norm: str | None = None) -> Any:
    return _transform(a, n, axis, norm, inverse=True, is_half=True)


@operation
def hfft(a: Any, n: Any = None, axis: int = -1, norm: str | None = None) -> Any:
    return irfft(conjugate(a), n, axis, _OPPOSITE.get(norm, norm))


@operation
def ihfft(a: Any, n: Any = None, axis: int = -1, norm: str | None = None) -> Any:
    return conjugate(rfft(a, n, axis, _OPPOSITE.get(norm, norm)))


def _on_axes(transform: Transform, a: Any, s: Any, axes: Axis, norm: str | None, last: Transform | None = None) -> Any:
    """The `last` axis may have a transform of its own, which is the one on real numbers."""
    x = as_array(a)
    listed = as_shape(list(range(-(x.ndim if s is None else len(s)), 0)) if axes is None else axes)
    lengths = (
        [None] * len(listed) if s is None else [x.shape[at] if n == -1 else n for at, n in zip(listed, s, strict=True)]
    )
    steps = list(zip([*[transform] * (len(listed) - 1), last or transform], listed, lengths, strict=False))
    for step, axis, n in steps if last is irfft else reversed(steps):
        x = step(x, n, axis, norm)
    return x


@operation
def rfftn(a: Any, s: Any = None, axes: Axis = None, norm: str | None = None) -> Any:
    return _on_axes(fft, a, s, axes, norm, rfft)


@operation
def irfftn(a: Any, s: Any = None, axes: Axis = None, norm: str | None = None) -> Any:
    return _on_axes(ifft, a, s, axes, norm, irfft)


@operation
def rfft2(a: Any, s: Any = None, axes: Axis = (-2, -1), norm: str | None = None) -> Any:
    return rfftn(a, s, axes, norm)


@operation
def irfft2(a: Any, s: Any = None, axes: Axis = (-2, -1), norm: str | None = None) -> Any:
    return irfftn(a, s, axes, norm)


@operation
def fftn(a: Any, s: Any = None, axes: Axis = None, norm: str | None = None) -> Any:
    return _on_axes(fft, a, s, axes, norm)


@operation
def ifftn(a: Any, s: Any = None, axes: Axis = None, norm: str | None = None) -> Any:
    return _on_axes(ifft, a, s, axes, norm)


@operation
def fft2(a: Any, s: Any = None, axes: Axis = (-2, -1), norm: str | None = None) -> Any:
    return _on_axes(fft, a, s, axes, norm)


@operation
def ifft2(a: Any, s: Any = None, axes: Axis = (-2, -1), norm: str | None = None) -> Any:
    return _on_axes(ifft, a, s, axes, norm)


def _shifted(a: Any, axes: Axis, direction: int) -> Any:
    x = as_array(a)
    listed = many_axes(axes, x.ndim)
    return roll(x, [direction * (x.shape[axis] // 2) for axis in listed], listed)


@operation
def fftshift(x: Any, axes: Axis = None) -> Any:
    return _shifted(x, axes, 1)


@operation
def ifftshift(x: Any, axes: Axis = None) -> Any:
    return _shifted(x, axes, -1)
