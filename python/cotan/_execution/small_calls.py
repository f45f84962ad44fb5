"""A quicker way than `frames` to call code whose results are small. See runtime/jit/small_calls.c."""

import ctypes
import functools
import math
import struct
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from cotan._execution.frames import Dense, initial_slots

_NAME = "cotan_call_small"
_MOST_SLOTS = 256
# Results are copied, which for so many bytes is quicker than handing their memory over to NumPy.
_MOST_BYTES = 16384
_ARRAY, _SCALAR_FORMS = 0, {"d": 1, "f": 2, "l": 3}
_ONE_ARGUMENT = 8


class _MethodDefinition(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char_p),
        ("function", ctypes.c_void_p),
        ("flags", ctypes.c_int),
        ("doc", ctypes.c_char_p),
    )


@functools.cache
def _binder() -> Callable[[Any], Any]:
    from cotan._execution import jit

    library = jit.runtime_part("jit/small_calls", [_NAME])
    method = _MethodDefinition(_NAME.encode(), library.address(_NAME), _ONE_ARGUMENT, None)
    # The functions refer to both without owning them, and may outlive this module.
    ctypes.pythonapi.Py_IncRef(ctypes.py_object((library, method)))
    prototype = ctypes.PYFUNCTYPE(
        ctypes.py_object, ctypes.POINTER(_MethodDefinition), ctypes.py_object, ctypes.c_void_p
    )
    new = prototype(("PyCFunction_NewEx", ctypes.pythonapi))
    return lambda state: new(method, state, None)


def small_call(
    entry: int, parameters: Sequence[Dense], results: Sequence[Dense], prefix: Sequence[int]
) -> Callable[[Sequence[Any]], list[Any]] | None:
    """A function from values to results, or None if the code does not suit. Its caller must keep the code loaded.

    It gives no results if a value must be copied first, or if the code faults. So the code must be safe to run again.
    """
    slots, places = list(prefix), list[int]()
    for number, kind in enumerate([*parameters, *results]):
        form = _ARRAY if kind.shape else _SCALAR_FORMS.get(kind.dtype.char)
        size = math.prod(kind.shape) * kind.dtype.itemsize
        if form is None or not size or (number >= len(parameters) and size > _MOST_BYTES):
            return None
        places += form, len(slots) + (form == _ARRAY), size, kind.dtype.alignment - 1
        slots += initial_slots(kind)
    if len(slots) > _MOST_SLOTS or not results:
        return None
    words = [entry, len(slots), len(parameters), len(results), *places, *slots]
    return _binder()((struct.pack(f"{len(words)}q", *words), np.empty, (), *map(tuple, results)))  # type: ignore[no-any-return]
