"""The entries of a sparse matrix while they are being assigned to, as in a loop that assembles it."""

from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._frontends.python.graph import state
from cotan.errors import IndexingError
from cotan.numpy._operands import as_array
from cotan.numpy._sorting import known

# A larger subscript is looked up by NumPy, after all the entries have been sorted.
_FEW = 1024


def places_of(key: Any, shape: tuple[int, int]) -> tuple[Any, Any]:
    """The rows and the columns that a subscript names, which broadcast to the shape of its part."""
    items = [*(key if isinstance(key, tuple) else [key]), slice(None)][:2]
    items = [slice(None) if item is Ellipsis else item for item in items]
    found = []
    for item, size in zip(items, shape, strict=True):
        if isinstance(item, slice):
            found.append(np.arange(*item.indices(size)))
            continue
        index = np.asarray(item if type(item) is int else known(as_array(item), "an index of a sparse matrix"))
        index = (
            np.flatnonzero(index)
            if index.dtype == bool
            else index.astype(np.int64, casting="same_kind" if index.size else "unsafe")
        )
        if index.size and not -size <= index.min() <= index.max() < size:
            raise sites.error(IndexingError, f"an index is out of range for a sparse matrix of shape {shape}")
        found.append(index % size)
    rows, columns = found
    is_block = any(isinstance(item, slice) for item in items)
    return (rows.reshape(-1, 1), columns.reshape(1, -1)) if is_block else (rows, columns)


class Entries:
    """Each entry has a slot in one traced vector. Slot 0 stays 0, and stands for the entries that are absent."""

    def __init__(self, data: Any, rows: Any, columns: Any, width: int) -> None:
        """The entries must be distinct."""
        self.graph, self._width, self._count = state.graph, width, len(rows) + 1
        # It is a plain array for as long as it has been given only plain values.
        self._store = cnp.asarray(cnp.pad(data, (1, 0))) if len(rows) else np.zeros(1, data.dtype)
        order = np.argsort(keys := rows * width + columns)
        self._keys, self._slots = keys[order], order + 1
        self._recent: dict[int, int] = {}

    @property
    def dtype(self) -> Any:
        return self._store.dtype

    def _sort(self) -> None:
        if self._recent:
            keys, slots = np.append(self._keys, list(self._recent)), np.append(self._slots, [*self._recent.values()])
            self._keys, self._slots, self._recent = keys[order := np.argsort(keys)], slots[order], {}

    def _find(self, keys: Any) -> Any:
        if keys.size > _FEW:
            self._sort()
        slots = (
            np.reshape([self._recent.get(key, 0) for key in keys.ravel().tolist()], keys.shape)
            if self._recent
            else 0 * keys
        )
        if not self._keys.size:
            return slots
        at = np.minimum(np.searchsorted(self._keys, keys), self._keys.size - 1)
        return np.where(self._keys[at] == keys, self._slots[at], slots)

    def slots(self, rows: Any, columns: Any) -> Any:
        return self._find(np.asarray(rows * self._width + columns))

    def read(self, slots: Any) -> Any:
        return self._store[slots if np.ndim(slots) else int(slots)]

    def write(self, rows: Any, columns: Any, values: Any) -> None:
        keys = np.asarray(rows * self._width + columns)
        for key in dict.fromkeys(keys[self._find(keys) == 0].tolist()):
            self._recent[key], self._count = self._count, self._count + 1
        if self._count > (size := int(self._store.size)):
            self._store = (np if type(self._store) is np.ndarray else cnp).pad(self._store, (0, 4 * self._count - size))
        self._set(self._find(keys), values)

    def _set(self, slots: Any, values: Any) -> None:
        if type(self._store) is np.ndarray and type(values) is np.ndarray:
            self._store[slots] = values
            return
        self._store = (
            cnp.asarray(self._store).at[slots if np.ndim(slots) else int(slots)].set(cnp.astype(values, self.dtype))
        )

    def clear(self, rows: Any, columns: Any) -> None:
        """Sets entries to 0, and makes no new ones."""
        is_block = rows.shape[1:] == (1,) and columns.shape[:-1] in ((), (1,))
        if is_block and rows.size * columns.size > max(self._count, _FEW):
            self._sort()
            slots = self._slots[np.isin(self._keys // self._width, rows) & np.isin(self._keys % self._width, columns)]
        else:
            slots = np.ravel(self.slots(rows, columns))
        if slots.any():
            self._set(slots[slots > 0], np.zeros((), self.dtype))

    def entries(self) -> tuple[Any, Any, Any]:
        """The values, their rows and their columns, in the order of the rows."""
        self._sort()
        return self._store[self._slots], self._keys // self._width, self._keys % self._width
