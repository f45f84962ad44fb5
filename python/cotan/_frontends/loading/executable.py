"""Calls compiled code: lays operands out in its frame, and turns what it returns into NumPy values."""

import ctypes
import struct
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from cotan._execution.buffers import address_of, allocation_type
from cotan._frontends.loading.kinds import Kind, MemRef, Pointer, Scalar, Tensor

_SLOT_BYTES = 8
_HALF_OVERFLOW = 65520
# What the lowering of `memref.get_global` gives as the allocated pointer.
_STATIC_ALLOCATION = 0xDEADBEEF
# What keeps each allocation alive, by its address.
Owners = dict[int, object]


class Executable:
    """`globals_owner` keeps the memory of global variables alive."""

    def __init__(
        self, call: Callable[[object], None], parameters: Sequence[Kind], results: Sequence[Kind], globals_owner: object
    ) -> None:
        self._call = call
        self._globals_owner = globals_owner
        self._encoders = list(map(_encoder, parameters))
        self._decoders = []
        start = 0
        for kind in results:
            self._decoders.append(_decoder(kind, start))
            start += struct.calcsize(_format(kind)) // _SLOT_BYTES
        self._returns_arrays = any(isinstance(kind, MemRef | Tensor) for kind in results)
        self._arguments = struct.Struct("".join(map(_format, parameters)))
        self._returned = struct.Struct("".join(map(_format, results)))
        self._frame = ctypes.c_int64 * ((self._arguments.size + self._returned.size) // _SLOT_BYTES)

    def __call__(self, operands: Sequence[Any]) -> list[Any]:
        slots: list[Any] = []
        for index, encode in enumerate(self._encoders):
            slots += encode(operands[index])
        frame = self._frame()
        self._arguments.pack_into(frame, 0, *slots)
        self._call(frame)
        returned = self._returned.unpack_from(frame, self._arguments.size)
        owners: Owners = {}
        if self._returns_arrays:
            owners = {address_of(array): array for array in operands if isinstance(array, np.ndarray)}
            owners[_STATIC_ALLOCATION] = self._globals_owner
        return [decode(returned, owners) for decode in self._decoders]


def _format(kind: Kind) -> str:
    if isinstance(kind, Pointer):
        return "Q"
    if not isinstance(kind, Scalar):
        return "QQq" + "qq" * len(kind.shape)
    if kind.dtype.kind in "fc":
        part = np.finfo(kind.dtype).dtype
        return f"{part.char}{_SLOT_BYTES - part.itemsize}x" * (kind.dtype.itemsize // part.itemsize)
    return "Q"


def _decoder(kind: Kind, at: int) -> Callable[[Sequence[Any], Owners], Any]:
    if isinstance(kind, Pointer):
        return lambda slots, _: ctypes.c_void_p(slots[at])
    if not isinstance(kind, Scalar):
        return lambda slots, owners: _array(slots[at : at + 3 + 2 * len(kind.shape)], kind.dtype, owners)
    number = kind.dtype.type
    if kind.dtype.kind == "f":
        return lambda slots, _: number(slots[at])
    if kind.dtype.kind == "c":
        return lambda slots, _: number(complex(slots[at], slots[at + 1]))
    # An integer fills only the low bits of its slot.
    mask, sign = (1 << kind.bits) - 1, 1 << kind.bits - 1 if kind.dtype.kind == "i" else 0
    return lambda slots, _: number((slots[at] & mask ^ sign) - sign)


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
        return (address_of(value),)
    return (ctypes.cast(value, ctypes.c_void_p).value or 0,)


def _descriptor(array: np.ndarray[Any, Any], kind: MemRef | Tensor) -> tuple[int, ...]:
    address, size = address_of(array), array.itemsize
    if isinstance(kind, MemRef) and kind.strides is not None:
        given = zip(array.strides, kind.strides, strict=True)
        strides = [stride // size if static is None else static for stride, static in given]
        return (address, address - kind.offset * size, kind.offset, *array.shape, *strides)
    # NumPy leaves the stride of an axis of extent 1 arbitrary.
    strides = [1] * array.ndim
    for axis in range(array.ndim - 1, 0, -1):
        strides[axis - 1] = strides[axis] * array.shape[axis]
    return (address, address, 0, *array.shape, *strides)


class _View:
    def __init__(self, interface: dict[str, Any], owner: object) -> None:
        self.__array_interface__ = interface
        self._owner = owner


def _array(descriptor: Sequence[int], dtype: np.dtype[Any], owners: Owners) -> Any:
    """A returned memref is a view of an argument or of a global, or else an allocation that we now own."""
    allocated, aligned, offset, *extents = descriptor
    rank = len(extents) // 2
    if allocated not in owners:
        block = owners[allocated] = allocation_type(0)()
        block.allocated = allocated
    if 0 in extents[:rank]:
        return np.empty(extents[:rank], dtype)
    owner = owners[allocated]
    is_read_only = allocated == _STATIC_ALLOCATION or (isinstance(owner, np.ndarray) and not owner.flags.writeable)
    interface = {
        "version": 3,
        "typestr": dtype.str,
        "shape": tuple(extents[:rank]),
        "strides": tuple(stride * dtype.itemsize for stride in extents[rank:]),
        "data": (aligned + offset * dtype.itemsize, is_read_only),
    }
    return np.asarray(_View(interface, owner))
