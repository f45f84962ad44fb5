"""The kinds of value that cross between Python and compiled code, and the checks on each.

`accept` returns an argument in the form that the call needs, or raises with the rest of a sentence that starts with
the argument's name.
"""

import ctypes
import operator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np

from cotan._execution.masks import refuse_masked

Extent = int | None  # None where it is dynamic.
_UNALIGNED = "is not aligned to its element type; pass a copy"
_FOREIGN_POINTERS = (ctypes.c_void_p, ctypes.c_char_p, ctypes._Pointer, ctypes.Array, ctypes._CFuncPtr)  # type: ignore[attr-defined]


@dataclass(frozen=True)
class Scalar:
    dtype: np.dtype[Any]
    bits: int

    def accept(self, value: Any) -> Any:
        kind = self.dtype.kind
        if kind == "f" and isinstance(value, float):
            return value
        if kind == "i" and type(value) is int and value.bit_length() < self.bits:
            return value
        refuse_masked(value)
        if kind in "iub":
            return self._accept_integer(value)
        number = np.asarray(value)
        if number.ndim or number.dtype.kind not in ("iubf" if kind == "f" else "iubfc"):
            raise TypeError(f"must be a {'real' if kind == 'f' else 'complex'} number, not {describe(value)}")
        return float(number) if kind == "f" else complex(number)

    def _accept_integer(self, value: Any) -> int:
        try:
            number = int(value) if isinstance(value, np.bool_) else operator.index(value)
        except TypeError:
            raise TypeError(f"must be an integer, not {describe(value)}") from None
        # The IR's integers have no sign, so a value fits if it does so either way.
        if not -(1 << self.bits - 1) <= number < 1 << self.bits:
            raise OverflowError(f"is {number}, which does not fit in {self.bits} bits")
        return number


@dataclass(frozen=True)
class PointerKind:
    """An `!llvm.ptr`. Its `dtype` is None where neither the code nor its debug information tells."""

    dtype: np.dtype[Any] | None = None
    written: bool = True
    least_bytes: int = 0
    order: Literal["C", "F"] = "C"
    holds_addresses: bool = False
    rank: int | None = None  # If given, the inputs after this one are its extents.

    def accept(self, value: Any) -> Any:
        if type(value) is not np.ndarray:
            if self.rank is None and not isinstance(value, np.ndarray):
                return self._accept_other(value)
            _check_array(value)
        if self.rank is not None:
            _check_type(value, self.dtype, (None,) * self.rank)  # type: ignore[arg-type]
        if value.dtype is not self.dtype:
            self._check_dtype(value.dtype)
        flags = value.flags
        if not (flags.c_contiguous if self.order == "C" else flags.f_contiguous):
            remedy = "np.ascontiguousarray" if self.order == "C" else "np.asfortranarray"
            raise ValueError(f"must be {self.order}-contiguous, since only its address is passed; use {remedy}")
        if not flags.aligned:
            raise ValueError(_UNALIGNED)
        if self.least_bytes and value.nbytes < self.least_bytes:
            raise ValueError(f"must hold at least {self.least_bytes} bytes, but holds {value.nbytes}")
        return value

    def _check_dtype(self, dtype: np.dtype[Any]) -> None:
        if dtype.hasobject or not dtype.isnative:
            raise TypeError(f"has dtype {dtype}, which compiled code cannot read")
        if self.holds_addresses and not any(part.kind in "iu" and part.itemsize == 8 for part in scalar_parts(dtype)):
            raise TypeError(
                f"points to other pointers, as a C++ container or an allocatable Fortran array does, so an array of "
                f"{dtype} cannot stand for it; call it from a function that takes plain arrays"
            )
        if self.dtype is not None and not any(same_storage(part, self.dtype) for part in scalar_parts(dtype)):
            raise TypeError(f"must have dtype {self.dtype}, not {dtype}")

    def _accept_other(self, value: Any) -> Any:
        if value is None or isinstance(value, _FOREIGN_POINTERS):
            return value
        if isinstance(value, bytes):
            return self.accept(np.frombuffer(value + b"\0", np.int8))
        # Fortran passes numbers by reference. In C, a number here is more likely a slip than an array of one.
        if self.order == "F" and isinstance(value, int | float | complex | np.number):
            dtype = self.dtype or np.dtype(np.int32 if type(value) is int else type(value))
            if isinstance(value, complex | np.complexfloating):
                dtype = np.result_type(dtype, np.complex64)
            return np.array(Scalar(dtype, 8 * dtype.itemsize).accept(value)).astype(dtype)
        raise TypeError(f"must be a NumPy array, not {describe(value)}")


@dataclass(frozen=True)
class MemRef:
    """A ranked memref. `strides` count elements, and are None for the identity layout."""

    dtype: np.dtype[Any]
    shape: tuple[Extent, ...]
    strides: tuple[Extent, ...] | None = None
    offset: int = 0
    written: bool = True

    def accept(self, value: Any) -> Any:
        if type(value) is not np.ndarray:
            _check_array(value)
        _check_type(value, self.dtype, self.shape)
        if not value.flags.aligned:
            raise ValueError(_UNALIGNED)
        if not self.admits(value):
            if self.strides is None:
                raise ValueError("must be C-contiguous, as its memref has no strided layout; use np.ascontiguousarray")
            found = _text(tuple(stride / value.itemsize for stride in value.strides))
            raise ValueError(f"must have strides {_text(self.strides)} in elements, not {found}")
        return value

    def admits(self, array: np.ndarray[Any, Any]) -> bool:
        if self.strides is None:
            return array.flags.c_contiguous
        return not array.size or all(
            extent == 1 or (stride % array.itemsize == 0 if wanted is None else stride == wanted * array.itemsize)
            for extent, stride, wanted in zip(array.shape, array.strides, self.strides, strict=True)
        )


@dataclass(frozen=True)
class TensorKind:
    dtype: np.dtype[Any]
    shape: tuple[Extent, ...]

    def accept(self, value: Any) -> Any:
        refuse_masked(value)
        if not isinstance(value, np.ndarray):
            # Python's own numbers have no width, and take that of the tensor.
            array = np.asarray(value)
            value = array.astype(self.dtype) if np.can_cast(array.dtype, self.dtype, "same_kind") else array
        _check_type(value, self.dtype, self.shape)
        return value if value.flags.c_contiguous and value.flags.aligned else value.copy()


Kind = Scalar | PointerKind | MemRef | TensorKind
Memory = PointerKind | MemRef


def scalar_parts(dtype: np.dtype[Any]) -> list[np.dtype[Any]]:
    """The real and integer types that a dtype is made of."""
    if dtype.fields is not None:
        return [part for field in dtype.fields.values() for part in scalar_parts(field[0].base)]
    return [np.finfo(dtype).dtype if dtype.kind == "c" else dtype]


def is_differentiable(dtype: np.dtype[Any] | None) -> bool:
    return dtype is not None and any(part.kind == "f" for part in scalar_parts(dtype))


def same_storage(first: np.dtype[Any], second: np.dtype[Any]) -> bool:
    integers = "iub"
    return first == second or (first.kind in integers and second.kind in integers and first.itemsize == second.itemsize)


def unboxed(value: Any) -> Any:
    """An array without axes as a scalar."""
    return value[()] if type(value) is np.ndarray and not value.ndim else value


def describe(value: Any) -> str:
    if isinstance(value, np.ndarray):
        return f"an array of {value.dtype} with shape {value.shape}"
    return type(value).__name__


def _check_array(value: Any) -> None:
    if not isinstance(value, np.ndarray):
        raise TypeError(f"must be a NumPy array, not {describe(value)}")
    refuse_masked(value)


def _check_type(array: np.ndarray[Any, Any], dtype: np.dtype[Any], shape: tuple[Extent, ...]) -> None:
    if array.dtype != dtype and (dtype.kind == "b" or not (same_storage(array.dtype, dtype) and array.dtype.isnative)):
        raise TypeError(f"must have dtype {dtype}, not {array.dtype}")
    if array.ndim != len(shape):
        raise ValueError(f"must have rank {len(shape)}, but its shape is {array.shape}")
    for wanted, found in zip(shape, array.shape, strict=True):
        if wanted is not None and wanted != found:
            raise ValueError(f"must have shape {_text(shape)}, not {_text(array.shape)}")


def _text(extents: tuple[float | None, ...]) -> str:
    return "[" + ", ".join("?" if extent is None else f"{extent:.12g}" for extent in extents) + "]"


class ArgumentPromise(NamedTuple):
    """What is known of an argument at the call, but not from its type."""

    dtype: np.dtype[Any] | None
    noalias: bool
