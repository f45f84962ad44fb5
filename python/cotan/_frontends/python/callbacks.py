"""Python functions that compiled code calls, so that NumPy and SciPy compute their own factors and the like."""

import ctypes
import functools
import threading
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from cotan._frontends.python.record import Program
from cotan.errors import RuntimeFault

# What compiled code reports if such a function raises, and if eigenvalues or singular values tie.
CALL_FAILED, VALUES_TIE = "a library function failed", "values are repeated or zero"
# If forward mode cannot probe the phase of a complex vector. That too is settled beside the matrix.
PHASE_IS_FREE = "has no entry that fixes its phase here"
_Word = ctypes.c_int64
_Entry = ctypes.CFUNCTYPE(_Word, ctypes.POINTER(_Word))


class _CallbackState(threading.local):
    error: BaseException | None = None
    # While `beside_ties` runs a program: how far matrices are moved, and the seed of the direction.
    nudge: tuple[float, int] | None = None


_state = _CallbackState()


def entry_point(function: Callable[..., Any], inputs: Sequence[Any], results: Sequence[Any]) -> Any:
    """A function for `cotan_linalg.call`, given the dtypes. It can be called for as long as this object lives."""

    def call(words: Any) -> int:
        try:
            arrays, at = [], 0
            for dtype in (*inputs, *results):
                address, rank = words[at], words[at + 1]
                shape, at = words[at + 2 : at + 2 + rank], at + 2 + rank
                size = functools.reduce(int.__mul__, shape, dtype.itemsize)
                arrays.append(np.ndarray(shape, dtype, (ctypes.c_char * size).from_address(address) if size else None))
            for array in arrays[: len(inputs)]:
                array.flags.writeable = False
            with np.errstate(all="ignore"):
                values = function(*arrays[: len(inputs)])
            for array, value in zip(arrays[len(inputs) :], values, strict=True):
                array[...] = value
        except BaseException as error:
            _state.error = error
            return 1
        return 0

    return _Entry(call)


def take_error() -> BaseException | None:
    error, _state.error = _state.error, None
    return error


def nudged(a: Any, is_hermitian: bool, keeps_rank: bool) -> Any:
    """The matrices that are to be factorized in place of `a`: itself, unless `beside_ties` is at work."""
    if _state.nudge is None:
        return a
    size, random = _state.nudge[0], np.random.default_rng(_state.nudge[1])

    def noise(rows: int, columns: int) -> Any:
        real, imaginary = random.standard_normal((2, rows, columns)) * size / (4 * max(rows, columns)) ** 0.5
        return (real + 1j * imaginary if a.dtype.kind == "c" else real).astype(a.dtype)

    rows, columns = a.shape[-2:]
    left, right, shift = noise(rows, rows), noise(columns, columns), noise(rows, columns)
    if is_hermitian:
        right, shift = left.conj().T, shift + shift.conj().T
    # A product moves each value in proportion to itself. Zeros stay, so that a threshold still finds the same rank.
    moved = a + left @ a
    moved += moved @ right
    scale = np.abs(a).max(axis=(-2, -1), keepdims=True, initial=0)
    return moved + shift * np.where(scale == 0, 1, 0 if keeps_rank else scale / 100).astype(scale.dtype)


def beside_ties(run: Callable[[], Sequence[Any]], program: Program) -> list[Any] | None:
    """The limit of what a program gives as matrices with repeated values are approached, or None if it has none.

    The derivative of a smooth function such as `V exp(w) V'` divides 0 by 0 at a tie, but is continuous there.
    """
    epsilon = max(float(np.finfo(one.dtype).eps) for one in program.inputs if one.is_inexact)
    for step in (epsilon**0.27, epsilon**0.4):
        try:
            runs = [
                _run_nudged(run, step * far * side, seed) for side, seed in ((1, 0), (-1, 0), (1, 1)) for far in (1, 2)
            ]
        except RuntimeFault:
            if isinstance(error := take_error(), KeyboardInterrupt):
                raise error from None
            continue
        outputs = [np.stack(output) for output in zip(*runs, strict=True)]
        sizes = [np.abs(output).max(initial=0) for output in outputs if output.dtype.kind in "fc"]
        limits = [_limit(output, epsilon, epsilon / step * max(sizes, default=0)) for output in outputs]
        if all(limit is not None for limit in limits):
            return limits
    return None


def _run_nudged(run: Callable[[], Sequence[Any]], size: float, seed: int) -> list[Any]:
    _state.nudge = size, seed
    try:
        return [np.array(result) for result in run()]
    finally:
        _state.nudge = None


def _limit(runs: Any, epsilon: float, rounding: float) -> Any:
    """`runs` are at one step and at two, from three directions of which the first two are opposite."""
    if runs.dtype.kind not in "fc":
        return runs[0] if (runs == runs[0]).all() else None
    near, far = runs[0::2], runs[1::2]
    with np.errstate(all="ignore"):
        limits = 2 * near - far
        slack = epsilon**0.4 * np.abs(near).max(initial=0) + np.abs(near - far).max(initial=0) / 50 + 100 * rounding
        is_continuous = np.isfinite(runs).all() and (np.abs(limits - limits[0]) <= slack).all()
    return (2 * (near[0] + near[1]) - (far[0] + far[1]) / 2) / 3 if is_continuous else None
