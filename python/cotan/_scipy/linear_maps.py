"""Transforms and filters that are linear along an axis. SciPy applies them to the identity, and gives their matrix."""

import functools
import inspect
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._frontends.python import tree
from cotan._frontends.python.tracer import Tracer
from cotan._scipy.rules import Function, scipy_function
from cotan.errors import UnsupportedFunctionError
from cotan.numpy._escapes import inactive_value
from cotan.numpy._operands import inexact, many_axes
from cotan.numpy._shapes import unsupported

_LONGEST = 8192
# NumPy's names for the modes of `ndimage`.
_PADDINGS = {"reflect": "symmetric", "constant": "constant", "nearest": "edge", "mirror": "reflect", "wrap": "wrap"}


def along_axis(name: str, subject: str = "x") -> Function:
    """`subject` is the parameter in which the function is linear."""

    def function(*args: Any, **kwargs: Any) -> Any:
        theirs, remedy = scipy_function(name), "write it with `scipy.signal.convolve`, `lfilter` or `numpy.fft`"
        bound = inspect.signature(theirs).bind(*args, **kwargs)
        bound.apply_defaults()
        x, axis = inexact(bound.arguments.pop(subject), np.float32), bound.arguments.pop("axis")
        options = tree.map_leaves(
            lambda leaf: inactive_value(leaf, f"an option of scipy.{name}", remedy) if type(leaf) is Tracer else leaf,
            dict(bound.arguments),
        )
        if (length := int(x.shape[axis])) > _LONGEST or options.get("cval") or options.get("output") is not None:
            cause = f"scipy.{name} is not supported with `cval` or `output`, or on more than {_LONGEST} elements"
            raise sites.error(UnsupportedFunctionError, cause, remedy)
        matrix = theirs(**{subject: np.eye(length, dtype=x.dtype)}, axis=-1, **options)
        if not isinstance(matrix, np.ndarray):
            raise sites.error(UnsupportedFunctionError, f"scipy.{name} is not supported with several results", remedy)
        return cnp.moveaxis(cnp.moveaxis(x, axis, -1) @ matrix, -1, axis)

    return function


def _on_axes(name: str) -> Function:
    def function(x: Any, type: int = 2, *, axes: Any = None, norm: Any = None) -> Any:
        for axis in many_axes(axes, np.ndim(x)):
            x = along_axis(f"fft.{name}")(x, type, axis=axis, norm=norm)
        return x

    return function


def gaussian_filter(input: Any, sigma: Any, order: int = 0, *, mode: str = "reflect", truncate: float = 4.0) -> Any:
    for axis, width in enumerate(sigma if np.ndim(sigma) else [sigma] * np.ndim(input)):
        if width > 1e-15:
            input = NDIMAGE["gaussian_filter1d"](input, width, axis, order, mode=mode, truncate=truncate)
    return input


def uniform_filter(input: Any, size: Any = 3, *, mode: str = "reflect") -> Any:
    for axis, width in enumerate(size if np.ndim(size) else [size] * np.ndim(input)):
        input = NDIMAGE["uniform_filter1d"](input, width, axis, mode=mode)
    return input


def correlate(input: Any, weights: Any, *, mode: str = "reflect", cval: Any = 0.0, is_flipped: bool = False) -> Any:
    x, kernel = inexact(input), cnp.flip(weights) if is_flipped else cnp.conjugate(weights)
    margins = [(size // 2, (size - 1) // 2)[:: -1 if is_flipped else 1] for size in kernel.shape]
    if mode not in _PADDINGS:
        raise unsupported(f"mode={mode!r}")
    padded = cnp.pad(x, margins, _PADDINGS[mode], constant_values=cval)
    return cnp.tensordot(cnp.sliding_window_view(padded, kernel.shape), kernel, x.ndim).astype(x.dtype)


def laplace(input: Any, *, mode: str = "reflect", cval: Any = 0.0) -> Any:
    shapes = 1 + 2 * np.eye(np.ndim(input), dtype=int)
    return sum(correlate(input, np.reshape([1.0, -2, 1], shape), mode=mode, cval=cval) for shape in shapes)


_COSINES_AND_SINES = ("dct", "idct", "dst", "idst")
FFT: dict[str, Function] = {name: along_axis(f"fft.{name}") for name in _COSINES_AND_SINES}
FFT |= {f"{name}n": _on_axes(name) for name in _COSINES_AND_SINES}
SIGNAL: dict[str, Function] = {
    name: along_axis(f"signal.{name}") for name in "filtfilt hilbert resample savgol_filter sosfiltfilt".split()
}
SIGNAL["detrend"] = along_axis("signal.detrend", "data")
NDIMAGE: dict[str, Function] = {
    name: along_axis(f"ndimage.{name}", "input")
    for name in ("convolve1d", "correlate1d", "gaussian_filter1d", "uniform_filter1d")
}
NDIMAGE |= {"convolve": functools.partial(correlate, is_flipped=True), "correlate": correlate}
NDIMAGE |= {"gaussian_filter": gaussian_filter, "laplace": laplace, "uniform_filter": uniform_filter}
