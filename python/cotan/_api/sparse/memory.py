"""Large arrays for each call of a Jacobian. Fresh pages, or copies, would take longer than computing it."""

import ctypes
import math
import mmap
import os
import weakref
from typing import Any

import numpy as np

_LARGE_BYTES = 1 << 20


class Recycled:
    """Gives out the memory of its earlier arrays again, once nothing views them."""

    def __init__(self, most_spare: int = 1) -> None:
        self._spare: list[Any] = []
        self._most_spare = most_spare

    def take(self, count: int, dtype: Any = float) -> Any:
        """A vector that holds anything."""
        if (size := count * np.dtype(dtype).itemsize) < _LARGE_BYTES:
            return np.empty(count, dtype)
        try:
            block = self._spare.pop()
        except IndexError:
            block = None
        if block is None or block.size < size:
            block = np.empty(size, np.uint8)
        # Views lead to this object, and not past it to the block.
        lease = (ctypes.c_char * size).from_buffer(block)
        weakref.finalize(lease, self._give_back, block).atexit = False  # type: ignore[misc]
        return np.ndarray(count, dtype, lease)

    def zeros(self, shape: tuple[int, ...], dtype: Any, order: Any) -> Any:
        array = self.take(math.prod(shape), dtype)
        ctypes.memset(array.ctypes.data, 0, array.nbytes)
        return array.reshape(shape, order=order)

    def _give_back(self, block: Any) -> None:
        if len(self._spare) < self._most_spare:
            self._spare.append(block)


class Copies:
    """Gives out copies of two arrays of one dtype. Large ones share their pages until they are written to."""

    def __init__(self, first: Any, second: Any) -> None:
        self._arrays, self._file = (first, second), None
        if first.nbytes >= _LARGE_BYTES and first.dtype == second.dtype:
            self._file = os.memfd_create("cotan-pattern")
            weakref.finalize(self, os.close, self._file)
            with open(self._file, "wb", closefd=False) as file:
                file.writelines(self._arrays)

    def take(self) -> tuple[Any, Any]:
        first, second = self._arrays
        try:
            if self._file is not None:
                pages = mmap.mmap(self._file, 0, access=mmap.ACCESS_COPY)
                return np.ndarray(first.size, first.dtype, pages), np.ndarray(
                    second.size, first.dtype, pages, first.nbytes
                )
        except OSError:
            # Each mapping holds a descriptor, and the program may have none left.
            pass
        return first.copy(), second.copy()
