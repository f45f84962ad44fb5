"""Calls compiled programs on NumPy arrays, through the frames that the JIT's entries take."""

import ctypes
import struct
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from cotan._trace import sizes
from cotan._trace.record import ArrayType, Program

_SLOT = 8
_free = ctypes.PyDLL(None).free
_free.argtypes, _free.restype = [ctypes.c_void_p], None
_pointer_at = ctypes.c_int64.from_address
# NumPy's ABI puts the address of an array's data first in the object. Asking for it takes several times as long.
_DATA_OFFSET = object.__basicsize__


class _Allocation(ctypes.c_char * (1 << 46)):  # type: ignore[misc]
    """Memory that compiled code allocated for a result. The array that owns it knows the true size."""

    __slots__ = ("allocated",)

    def __del__(self, free: Callable[[int], None] = _free) -> None:
        free(self.allocated)

    def __reduce__(self) -> Any:
        raise TypeError("the memory behind a result cannot be copied by itself")


def _scalar_format(dtype: np.dtype[Any]) -> struct.Struct:
    """The parts of a complex number take a slot each."""
    return struct.Struct({"F": "f4xf", "D": "dd"}.get(dtype.char, dtype.char))


class Frame:
    """The layout of a program's frame, for given values of its symbolic extents."""

    def __init__(self, program: Program, symbols: Sequence[int]) -> None:
        slots = list(symbols)

        def place(array: ArrayType) -> tuple[int, Any, Any]:
            start = len(slots)
            if not array.shape:
                slots.extend([0] * (1 + (array.dtype.kind == "c")))
                return start, _scalar_format(array.dtype), array.dtype
            shape = tuple(sizes.evaluate(extent, symbols) for extent in array.shape)
            strides = np.cumprod((1, *shape[:0:-1]))[::-1].tolist()
            slots.extend([0, 0, 0, *shape, *strides])
            return start, shape, array.dtype

        self._inputs = [place(one) for one in program.inputs]
        self._outputs = [place(one) for one in program.output_types]
        slots.append(0)
        self._template = struct.pack(f"{len(slots)}q", *slots)
        self._copy = (ctypes.c_int64 * len(slots)).from_buffer_copy

    def call(self, entry: Callable[[Any], None], values: Sequence[Any]) -> list[Any]:
        """The values must have the program's shapes and dtypes. Results of rank 0 are NumPy scalars."""
        frame = self._copy(self._template)
        copies = []
        for (slot, layout, dtype), value in zip(self._inputs, values, strict=True):
            if type(layout) is tuple:
                flags = value.flags
                if not (flags.c_contiguous and flags.aligned):
                    value = np.array(value, order="C")
                    copies.append(value)
                frame[slot] = frame[slot + 1] = _pointer_at(id(value) + _DATA_OFFSET).value
            elif dtype.kind == "c":
                layout.pack_into(frame, slot * _SLOT, value.real, value.imag)
            else:
                layout.pack_into(frame, slot * _SLOT, value)
        entry(frame)
        results = []
        for slot, layout, dtype in self._outputs:
            if type(layout) is not tuple:
                parts = layout.unpack_from(frame, slot * _SLOT)
                results.append(dtype.type(parts[0] if len(parts) == 1 else complex(*parts)))
            elif frame[slot + 1]:
                memory = _Allocation.from_address(frame[slot + 1])
                memory.allocated = frame[slot]
                results.append(np.ndarray(layout, dtype, memory))
            else:
                results.append(np.empty(layout, dtype))
        return results
