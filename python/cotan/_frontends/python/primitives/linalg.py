"""Factorizations and the FFT, on the last axes. All that come before are batch axes."""

from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.arrays import record
from cotan._frontends.python.primitives import SingularMatrixError
from cotan._frontends.python.primitives.layout import RESHAPE, Flags, moved_axis, with_batch
from cotan._frontends.python.record import ArrayType, Primitive, type_of
from cotan._frontends.python.sizes import Extent
from cotan.errors import Diagnostic


def _factorizing(function: Any) -> Any:
    def evaluate(*operands: Any) -> Any:
        try:
            return function(*operands)
        except np.linalg.LinAlgError as error:
            raise SingularMatrixError(
                str(Diagnostic(sites.describe(sites.current_site()), str(error).lower()))
            ) from None

    return evaluate


def batch_solve(solve: Primitive, extent: Extent, batched: Flags, a: Any, b: Any, **options: Any) -> Any:
    if batched[0]:
        return record(solve, a, with_batch(b, batched[1], extent), **options)
    # One matrix for the whole batch is factorized once, with the batch as more right-hand sides.
    wide = moved_axis(b, 0, len(b.shape) - 1)
    solved = record(solve, a, record(RESHAPE, wide, shape=(*wide.shape[:-2], wide.shape[-2] * extent)), **options)
    return moved_axis(record(RESHAPE, solved, shape=wide.shape), len(b.shape) - 1, 0)


def _slogdet_types(a: Any) -> list[ArrayType]:
    return [ArrayType(a.shape[:-2], a.dtype), ArrayType(a.shape[:-2], np.finfo(a.dtype).dtype)]


SOLVE: Primitive = Primitive(
    "solve",
    lambda a, b: type_of(b),
    _factorizing(np.linalg.solve),
    lambda *given: batch_solve(SOLVE, *given),
    can_fault=True,
)
CHOLESKY: Primitive = Primitive(
    "cholesky",
    type_of,
    _factorizing(np.linalg.cholesky),
    lambda extent, batched, a: record(CHOLESKY, a),
    can_fault=True,
)
SLOGDET: Primitive = Primitive(
    "slogdet",
    _slogdet_types,
    np.linalg.slogdet,
    lambda extent, batched, a: (record(SLOGDET, a), [True, True]),
    variadic=True,
    can_fault=True,
)


def _fft_type(x: Any, axis: int, extent: Any, dtype: str, **_: Any) -> ArrayType:
    return ArrayType((*x.shape[:axis], extent, *x.shape[axis:][1:]), np.dtype(dtype))


def _fft(x: Any, axis: int, extent: int, dtype: str, inverse: bool, power: float) -> Any:
    result: Any
    if np.dtype(dtype).kind == "f":
        result = np.fft.irfft(x if inverse else x.conj(), extent, axis, norm="forward")
    else:
        whole = np.fft.ifft(x, axis=axis, norm="forward") if inverse else np.fft.fft(x, axis=axis)
        result = whole.take(np.arange(extent), axis)
    return (result * max(extent, x.shape[axis]) ** -power if power else result).astype(dtype, copy=False)


# Along an `axis` that is counted back from the end, and divided by the length to some `power`. The result has `extent`
# elements along that axis. If it is real, the operand is the first half of its spectrum.
FFT: Primitive = Primitive(
    "fft",
    _fft_type,
    _fft,
    lambda _, batched, x, **parameters: record(FFT, x, **parameters),
)
