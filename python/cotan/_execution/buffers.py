"""The memory of arrays that go to compiled code, and of those that come from it."""

import ctypes
import functools
from collections.abc import Callable
from typing import Any

free = ctypes.PyDLL(None).free
free.argtypes, free.restype = [ctypes.c_void_p], None

# `addressof(as_bytes(array))` is three times as fast as `array.ctypes`. It raises if the array is read-only or strided.
addressof, as_bytes = ctypes.addressof, (ctypes.c_char * 0).from_buffer


def address_of(array: Any) -> int:
    try:
        return addressof(as_bytes(array))
    except (TypeError, ValueError):
        return array.ctypes.data  # type: ignore[no-any-return]


# The runtime puts its own here once it is loaded, which keeps one block for the next large result.
large_free: list[Callable[[int], None]] = [free]


def _free_large(block: int, current: list[Callable[[int], None]] = large_free) -> None:
    current[0](block)


@functools.lru_cache(1024)
def allocation_type(size: int) -> Any:
    """A buffer in a block from `malloc`. The block, at `allocated`, is freed with the last array that views it."""

    class Allocation(ctypes.c_char * size):  # type: ignore[misc]
        __slots__ = ("allocated",)

        def __del__(self, release: Callable[[int], None] = free if size < 32 << 20 else _free_large) -> None:
            release(self.allocated)

        def __reduce__(self) -> Any:
            raise TypeError("the memory behind a result cannot be copied by itself")

    return Allocation
