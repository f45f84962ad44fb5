"""Calls compiled code: lays operands out in its frame, and turns what it returns into NumPy values."""

import ctypes
import struct
import weakref
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from cotan._backend import jit
from cotan._loaded.kinds import Kind, MemRef, Pointer, Scalar, Tensor

_SLOT_BYTES = 8
_HALF_OVERFLOW = 65520
# What the lowering of `memref.get_global` gives as the allocated pointer.
_STATIC_ALLOCATION = 0xDEADBEEF


class Executable:
    def __init__(self, library: jit.Library, symbol: str, parameters: Sequence[Kind], results: Sequence[Kind]) -> None:
        self._library = library
        self._call = library.function(symbol)
        self._encoders = [_encoder(kind) for kind in parameters]
        self._results = results
        self._arguments = struct.Struct("".join(_format(kind, is_result=False) for kind in parameters))
        self._returned = struct.Struct("".join(_format(kind, is_result=True) for kind in results))
        self._frame = ctypes.c_int64 * ((self._arguments.size + self._returned.size) // _SLOT_BYTES)

    def __call__(self, operands: Sequence[Any]) -> list[Any]:
        slots: list[Any] = []
        for encode, operand in zip(self._encoders, operands, strict=True):
            slots += encode(operand)
        frame = self._frame()
        self._arguments.pack_into(frame, 0, *slots)
        self._call(frame)
        return self._decode(self._returned.unpack_from(frame, self._arguments.size), operands)

    def _decode(self, slots: tuple[Any, ...], operands: Sequence[Any]) -> list[Any]:
        results: list[Any] = []
        owners: dict[int, object] | None = None
        at = 0
        for kind in self._results:
            if isinstance(kind, Scalar):
                is_complex = kind.dtype.kind == "c"
                results.append(
                    kind.dtype.type(complex(*slots[at : at + 2]) if is_complex else _narrow(slots[at], kind))
                )
                at += 1 + is_complex
            elif isinstance(kind, Pointer):
                results.append(ctypes.c_void_p(slots[at]))
                at += 1
            else:
                if owners is None:
                    owners = {array.ctypes.data: array for array in operands if isinstance(array, np.ndarray)}
                count = 3 + 2 * len(kind.shape)
                results.append(_array(slots[at : at + count], kind.dtype, owners))
                at += count
        return results


def _format(kind: Kind, is_result: bool) -> str:
    if isinstance(kind, Pointer):
        return "Q"
    if not isinstance(kind, Scalar):
        return "QQq" + "qq" * len(kind.shape)
    if kind.dtype.kind in "fc":
        part = np.finfo(kind.dtype).dtype
        return f"{part.char}{_SLOT_BYTES - part.itemsize}x" * (kind.dtype.itemsize // part.itemsize)
    return "Q"


def _narrow(slot: Any, kind: Scalar) -> Any:
    """The number in a slot, of which an integer fills only the low bits."""
    if kind.dtype.kind == "f":
        return slot
    number = slot & (1 << kind.bits) - 1
    return number - (1 << kind.bits) if kind.dtype.kind == "i" and number >> kind.bits - 1 else number


def _encoder(kind: Kind) -> Callable[[Any], Sequence[Any]]:
    if isinstance(kind, Pointer):
        return _encode_pointer
    if isinstance(kind, Scalar):
        if kind.dtype.kind == "c":
            return lambda number: (number.real, number.imag)
        if kind.dtype == np.float16:
            # `struct` raises where a half overflows.
            return lambda number: (number if abs(number) < _HALF_OVERFLOW else number * np.inf,)
        mask = (1 << kind.bits) - 1
        return (lambda number: (number,)) if kind.dtype.kind == "f" else (lambda number: (number & mask,))
    return lambda array: _descriptor(array, kind)


def _encode_pointer(value: Any) -> tuple[int]:
    if isinstance(value, np.ndarray):
        return (value.ctypes.data,)
    return (ctypes.cast(value, ctypes.c_void_p).value or 0,)


def _descriptor(array: np.ndarray[Any, Any], kind: MemRef | Tensor) -> tuple[int, ...]:
    address, size = array.ctypes.data, array.itemsize
    if isinstance(kind, MemRef) and kind.strides is not None:
        given = zip(array.strides, kind.strides, strict=True)
        strides = [stride // size if static is None else static for stride, static in given]
        return (address, address - kind.offset * size, kind.offset, *array.shape, *strides)
    # NumPy leaves the stride of an axis of extent 1 arbitrary.
    strides = [1] * array.ndim
    for axis in range(array.ndim - 1, 0, -1):
        strides[axis - 1] = strides[axis] * array.shape[axis]
    return (address, address, 0, *array.shape, *strides)


class _Allocation:
    """A block from `malloc`, freed with the last array that views it."""

    def __init__(self, address: int) -> None:
        weakref.finalize(self, jit.free, address).atexit = False


class _View:
    def __init__(self, interface: dict[str, Any], owner: object) -> None:
        self.__array_interface__ = interface
        self._owner = owner


def _array(descriptor: Sequence[int], dtype: np.dtype[Any], owners: dict[int, object]) -> Any:
    """A returned memref is a view of an argument, a global (which is copied), or else an allocation that we now own."""
    allocated, aligned, offset, *extents = descriptor
    rank = len(extents) // 2
    is_static = allocated == _STATIC_ALLOCATION
    if not is_static and allocated not in owners:
        owners[allocated] = _Allocation(allocated)
    if 0 in extents[:rank]:
        return np.empty(extents[:rank], dtype)
    owner = owners.get(allocated)
    interface = {
        "version": 3,
        "typestr": dtype.str,
        "shape": tuple(extents[:rank]),
        "strides": tuple(stride * dtype.itemsize for stride in extents[rank:]),
        "data": (aligned + offset * dtype.itemsize, isinstance(owner, np.ndarray) and not owner.flags.writeable),
    }
    array = np.asarray(_View(interface, owner))
    return array.copy() if is_static else array
