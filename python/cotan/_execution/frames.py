"""Calls compiled code: lays NumPy values out in the frame that an entry of the JIT takes, and reads its results."""

import ctypes
import math
import struct
import sys
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from cotan import _sites as sites
from cotan._execution.buffers import address_of, addressof, allocation_type, as_bytes
from cotan._execution.cuda import DeviceArray
from cotan._execution.kinds import Kind, MemRef, PointerKind, Scalar, TensorKind
from cotan.errors import Diagnostic, OutOfMemoryError

_SLOT = 8
# NumPy's flags for C order and for alignment.
_DENSE = 0x101
_HALF_OVERFLOW = 65520
# What the lowering of `memref.get_global` gives as the allocated pointer.
_STATIC_ALLOCATION = 0xDEADBEEF

# Takes a frame, an offset in bytes and a value.
Writer = Callable[[Any, int, Any], None]
# What keeps each allocation alive, by its address.
Owners = dict[int, object]


class Dense(NamedTuple):
    """A scalar, or an array of fixed shape in C order. As a result it is a new allocation."""

    shape: tuple[int, ...]
    dtype: np.dtype[Any]


class EntryFrame:
    """The frame starts with the integers in `prefix`. `owner` keeps alive the global memory that results may view."""

    def __init__(
        self,
        parameters: Sequence[Kind | Dense],
        results: Sequence[Kind | Dense],
        prefix: Sequence[int] = (),
        owner: object = None,
    ) -> None:
        slots = list(prefix)
        # Dense arrays are the common case, and need only their addresses. All else takes a call.
        self._arrays: list[tuple[int, int, int]] = []
        self._others: list[tuple[int, Writer, int]] = []
        self._outputs: list[tuple[int, Any, Any, Any]] = []
        for at, kind in enumerate(parameters):
            if isinstance(kind, Dense) and kind.shape:
                self._arrays.append((at, len(slots) + 1, kind.dtype.alignment - 1))
            else:
                self._others.append((at, _writer(kind), len(slots) * _SLOT))
            slots += initial_slots(kind)
        for kind in results:
            if isinstance(kind, Dense) and kind.shape:
                # For a larger size there is no such type, and the compiled code reports that memory runs out.
                allocation = allocation_type(min(math.prod(kind.shape) * kind.dtype.itemsize, sys.maxsize))
                self._outputs.append((len(slots) + 1, *kind, allocation.from_address))
            else:
                self._outputs.append((0, None, kind.dtype, _reader(kind, len(slots))))
            slots += initial_slots(kind)
        self._owner, self._returns_views = owner, any(isinstance(kind, MemRef | TensorKind) for kind in results)
        self._template = struct.pack(f"{len(slots) + 1}q", *slots, 0)
        self._copy = (ctypes.c_int64 * (len(slots) + 1)).from_buffer_copy

    def call(self, entry: Callable[[Any], None], values: Sequence[Any]) -> list[Any]:
        """The values must fit the parameters. Scalar results are NumPy's."""
        frame = self._copy(self._template)
        copies = []
        for at, slot, misalignment in self._arrays:
            try:
                address = addressof(as_bytes(values[at]))
            except (TypeError, ValueError):
                address = 0
            if address & misalignment or not address:
                copies.append(
                    array if (array := values[at]).flags.num & _DENSE == _DENSE else np.array(array, order="C")
                )
                address = copies[-1].ctypes.data
            frame[slot] = address
        for at, write, offset in self._others:
            write(frame, offset, values[at])
        entry(frame)
        results, owners = [], None
        if self._returns_views:
            owners = {address_of(array): array for array in values if isinstance(array, np.ndarray)}
            owners[_STATIC_ALLOCATION] = self._owner  # type: ignore[assignment]
        for slot, shape, dtype, read in self._outputs:
            if shape is None:
                results.append(read(frame, owners))
            elif address := frame[slot]:
                memory = read(address)
                memory.allocated = frame[slot - 1]
                results.append(np.ndarray(shape, dtype, memory))
            else:
                results.append(np.empty(shape, dtype))
        return results

    def call_on_device(self, entry: Callable[[Any], None], values: Sequence[Any]) -> list[DeviceArray]:
        """For code that runs on the GPU. NumPy arrays among the values are copied there for the call."""
        frame, held = self._copy(self._template), []
        for at, slot, _ in self._arrays:
            held.append(values[at] if type(values[at]) is DeviceArray else DeviceArray.of(values[at]))
            frame[slot - 1] = frame[slot] = held[-1].address
        for at, write, offset in self._others:
            write(frame, offset, values[at].scalar if type(values[at]) is DeviceArray else values[at])
        entry(frame)
        return [
            DeviceArray.owning(shape, dtype, frame[slot], frame[slot - 1])
            if shape
            else DeviceArray((), dtype, scalar=read(frame, None))
            for slot, shape, dtype, read in self._outputs
        ]


def initial_slots(kind: Kind | Dense) -> list[int]:
    """A memref has the address to free, that of the data, an offset, the extents and the strides."""
    if isinstance(kind, MemRef | TensorKind):
        return [0] * (3 + 2 * len(kind.shape))
    if not isinstance(kind, Dense) or not kind.shape:
        return [0] if isinstance(kind, PointerKind) or kind.dtype.kind != "c" else [0, 0]
    if math.prod(filter(None, kind.shape)) * kind.dtype.itemsize > sys.maxsize:
        cause = f"out of memory for an array of shape {kind.shape}"
        raise OutOfMemoryError(str(Diagnostic(sites.describe(sites.current_site()), cause)))
    return [0, 0, 0, *kind.shape, *_dense_strides(kind.shape)]


def _dense_strides(shape: Sequence[int]) -> list[int]:
    return [math.prod(shape[axis + 1 :]) for axis in range(len(shape))]


def _format(dtype: np.dtype[Any]) -> struct.Struct:
    """The parts of a complex number take a slot each."""
    return struct.Struct({"F": "f4xf", "D": "dd"}.get(dtype.char, dtype.char))


def _writer(kind: Kind | Dense) -> Writer:
    if isinstance(kind, PointerKind):
        return _write_pointer
    if isinstance(kind, MemRef | TensorKind):
        pack = struct.Struct(f"{3 + 2 * len(kind.shape)}q").pack_into
        return lambda frame, offset, array: pack(frame, offset, *_descriptor(array, kind))
    if isinstance(kind, Scalar) and kind.dtype.kind in "iub":
        # The IR's integers have no sign, so the number may be given with either.
        pack, mask = struct.Struct("Q").pack_into, (1 << kind.bits) - 1
        return lambda frame, offset, number: pack(frame, offset, int(number) & mask)
    pack = _format(kind.dtype).pack_into
    if kind.dtype.kind == "c":
        return lambda frame, offset, number: pack(frame, offset, number.real, number.imag)
    if kind.dtype == np.float16:
        # `struct` raises where a half overflows.
        return lambda frame, offset, x: pack(frame, offset, x if abs(x) < _HALF_OVERFLOW else x * np.inf)
    return pack


def _write_pointer(frame: Any, offset: int, value: Any) -> None:
    is_array = isinstance(value, np.ndarray)
    frame[offset // _SLOT] = address_of(value) if is_array else ctypes.cast(value, ctypes.c_void_p).value or 0


def _reader(kind: Kind | Dense, slot: int) -> Callable[[Any, Owners], Any]:
    if isinstance(kind, PointerKind):
        return lambda frame, _: ctypes.c_void_p(frame[slot])
    if isinstance(kind, MemRef | TensorKind):
        return lambda frame, owners: _array(frame[slot : slot + 3 + 2 * len(kind.shape)], kind.dtype, owners)
    number, unpack, offset = kind.dtype.type, _format(kind.dtype).unpack_from, slot * _SLOT
    if isinstance(kind, Scalar) and kind.dtype.kind in "iub":
        # An integer fills only the low bits of its slot.
        mask, sign = (1 << kind.bits) - 1, 1 << kind.bits - 1 if kind.dtype.kind == "i" else 0
        return lambda frame, _: number((frame[slot] & mask ^ sign) - sign)
    if kind.dtype.kind == "c":
        return lambda frame, _: number(complex(*unpack(frame, offset)))
    return lambda frame, _: number(unpack(frame, offset)[0])


def _descriptor(array: np.ndarray[Any, Any], kind: MemRef | TensorKind) -> tuple[int, ...]:
    address, size = address_of(array), array.itemsize
    if isinstance(kind, MemRef) and kind.strides is not None:
        given = zip(array.strides, kind.strides, strict=True)
        strides = [stride // size if static is None else static for stride, static in given]
        return (address, address - kind.offset * size, kind.offset, *array.shape, *strides)
    # NumPy leaves the stride of an axis of extent 1 arbitrary.
    return (address, address, 0, *array.shape, *_dense_strides(array.shape))


class _Described:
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
    return np.asarray(_Described(interface, owner))
