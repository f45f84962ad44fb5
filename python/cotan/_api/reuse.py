"""Keeps the traces of a function, so that a later call whose guards hold does not run its Python."""

from collections.abc import Hashable, Sequence
from typing import Any, Generic, TypeVar

import numpy as np

from cotan._frontends.python.capture.guards import Guards, is_atom
from cotan._frontends.python.tracer import Array

Kept = TypeVar("Kept")
# Each trace holds a copy of the arrays that its Python read.
_MOST_KEYS, _MOST_FOR_A_KEY = 64, 2


def remember(table: dict[Any, Any], key: Hashable, value: Any, most: int = 512) -> Any:
    """Adds to a table that forgets its oldest entry when it is full."""
    if len(table) >= most and key not in table:
        table.pop(next(iter(list(table))), None)
    table[key] = value
    return value


class Traces(Generic[Kept]):
    def __init__(self, most: int = _MOST_KEYS) -> None:
        self._most = most
        self._kept: dict[Hashable, list[tuple[Guards, Kept]]] = {}

    def find(self, key: Hashable, arrays: Sequence[Any]) -> tuple[Guards, Kept] | None:
        for entry in self._kept.get(key, ()):
            if entry[0].hold(arrays):
                return entry
        return None

    def add(self, key: Hashable, guards: Guards, trace: Kept) -> None:
        if guards.suffice:
            remember(self._kept, key, [(guards, trace), *self._kept.get(key, ())][:_MOST_FOR_A_KEY], self._most)


class _Identity:
    def __init__(self, value: Any) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: Any) -> bool:
        return type(other) is _Identity and other.value is self.value


def key_of(value: Any, arrays: list[Any]) -> Any:
    """Describes an argument that is not differentiated. Its arrays are added to `arrays`, each once."""
    if type(value) is np.ndarray:
        at = next((at for at, one in enumerate(arrays) if one is value), len(arrays))
        arrays += [value] * (at == len(arrays))
        return at, value.shape, value.strides, value.dtype
    if type(value) is tuple:
        return tuple([key_of(one, arrays) for one in value])
    if is_atom(value):
        return type(value), repr(value) if isinstance(value, (float, complex, np.inexact)) else value
    return _Identity(object() if isinstance(value, Array) and not hasattr(value, "requires_grad") else value)
