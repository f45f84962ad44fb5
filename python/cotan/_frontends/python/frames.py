"""Calls compiled programs on NumPy arrays, through the frames that the JIT's entries take."""

import ctypes
import math
import struct
import sys
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._execution.buffers import addressof, allocation_type, as_bytes
from cotan._frontends.python import sizes
from cotan._frontends.python.record import ArrayType, Program
from cotan.errors import Diagnostic, OutOfMemoryError

_SLOT = 8
# NumPy's flags for C order and for alignment.
_DENSE = 0x101


class _Scalar:
    """The place of a scalar in a frame. The parts of a complex number take a slot each."""

    def __init__(self, dtype: np.dtype[Any], offset: int) -> None:
        self._type, self.offset = dtype.type, offset
        self._format = struct.Struct({"F": "f4xf", "D": "dd"}.get(dtype.char, dtype.char))
        self.write = self._write_parts if dtype.kind == "c" else self._format.pack_into

    def _write_parts(self, frame: Any, offset: int, value: Any) -> None:
        self._format.pack_into(frame, offset, value.real, value.imag)

    def read(self, frame: Any) -> Any:
        parts = self._format.unpack_from(frame, self.offset)
        return self._type(parts[0] if len(parts) == 1 else complex(*parts))


class Frame:
    """The layout of a program's frame, for given values of its symbolic extents."""

    def __init__(self, program: Program, symbols: Sequence[int]) -> None:
        slots = list(symbols)

        def place(array: ArrayType) -> tuple[int, Any, Any]:
            start = len(slots)
            if not array.shape:
                slots.extend([0] * (1 + (array.dtype.kind == "c")))
                return start, None, _Scalar(array.dtype, start * _SLOT)
            shape = tuple(sizes.evaluate(extent, symbols) for extent in array.shape)
            if math.prod(filter(None, shape)) * array.dtype.itemsize > sys.maxsize:
                cause = f"out of memory for an array of shape {shape}"
                raise OutOfMemoryError(str(Diagnostic(sites.describe(sites.current_site()), cause)))
            # A memref: the address to free, that of the data, an offset, the extents and the strides.
            slots.extend([0, 0, 0, *shape, *(math.prod(shape[axis + 1 :]) for axis in range(len(shape)))])
            return start + 1, shape, array.dtype

        inputs = [(at, *place(one)) for at, one in enumerate(program.inputs)]
        self._arrays = [(at, slot, dtype.alignment - 1) for at, slot, shape, dtype in inputs if shape]
        self._scalars = [(at, scalar.write, scalar.offset) for at, _, shape, scalar in inputs if not shape]
        self._outputs = [
            (slot, shape, kind, shape and allocation_type(math.prod(shape) * kind.itemsize).from_address)
            for slot, shape, kind in map(place, program.output_types)
        ]
        slots.append(0)
        self._template = struct.pack(f"{len(slots)}q", *slots)
        self._copy = (ctypes.c_int64 * len(slots)).from_buffer_copy

    def call(self, entry: Callable[[Any], None], values: Sequence[Any]) -> list[Any]:
        """The values must have the program's shapes and dtypes. Results of rank 0 are NumPy scalars."""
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
        for at, write, offset in self._scalars:
            write(frame, offset, values[at])
        entry(frame)
        results = []
        for slot, shape, kind, allocation_at in self._outputs:
            if shape is None:
                results.append(kind.read(frame))
            elif address := frame[slot]:
                memory = allocation_at(address)
                memory.allocated = frame[slot - 1]
                results.append(np.ndarray(shape, kind, memory))
            else:
                results.append(np.empty(shape, kind))
        return results
