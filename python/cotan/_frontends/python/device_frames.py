"""Calls programs that were compiled for the GPU."""

import ctypes
import functools
import struct
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from cotan._execution.cuda import DeviceArray
from cotan._frontends.python import sizes
from cotan._frontends.python.record import ArrayType, Program

_SLOT = 8
_ADDRESSES = struct.Struct("QQ")


def _scalar_slots(value: Any, dtype: np.dtype[Any]) -> bytes:
    number = np.array(value.scalar if type(value) is DeviceArray else value, dtype)
    parts = (number.real, number.imag) if dtype.kind == "c" else (number,)
    return b"".join(part.tobytes().ljust(_SLOT, b"\0") for part in parts)


@functools.lru_cache(1024)
def _layout_slots(shape: tuple[int, ...]) -> bytes:
    strides = np.cumprod((1, *shape[:0:-1]))[::-1]
    return np.array([0, *shape, *strides], np.int64).tobytes()


def _buffer_slots(address: int, shape: tuple[int, ...]) -> bytes:
    return _ADDRESSES.pack(address, address) + _layout_slots(shape)


def _result(slots: bytes, shape: tuple[int, ...], dtype: np.dtype[Any]) -> DeviceArray:
    if shape:
        block, address = _ADDRESSES.unpack_from(slots)
        return DeviceArray.owning(shape, dtype, address, block)
    part = dtype.itemsize // (1 + (dtype.kind == "c"))
    return DeviceArray((), dtype, scalar=np.frombuffer((slots[:part] + slots[_SLOT:])[: dtype.itemsize], dtype)[0])


def call_on_device(
    entry: Callable[[Any], None], program: Program, symbols: Sequence[int], values: Sequence[Any]
) -> list[DeviceArray]:
    """NumPy arrays among the values are copied to the device for the call."""

    def shape_of(array: ArrayType) -> tuple[int, ...]:
        return tuple(sizes.evaluate(extent, symbols) for extent in array.shape)

    pieces, held = [np.array(symbols, np.int64).tobytes()], []
    for array, value in zip(program.inputs, values, strict=True):
        if array.shape:
            held.append(value if type(value) is DeviceArray else DeviceArray.of(value))
        pieces.append(
            _buffer_slots(held[-1].address, shape_of(array)) if array.shape else _scalar_slots(value, array.dtype)
        )
    start, outputs = sum(map(len, pieces)), [(shape_of(array), array.dtype) for array in program.output_types]
    blanks = [_buffer_slots(0, shape) if shape else _scalar_slots(0, dtype) for shape, dtype in outputs]
    frame = ctypes.create_string_buffer(b"".join([*pieces, *blanks, bytes(_SLOT)]))
    entry(frame)
    results, filled = [], frame.raw
    for blank, output in zip(blanks, outputs, strict=True):
        results.append(_result(filled[start : start + len(blank)], *output))
        start += len(blank)
    return results
