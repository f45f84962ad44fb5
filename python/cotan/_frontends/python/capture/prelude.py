"""Built-in functions that loop, restated in Python so that the interpreter can capture their loops."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np

Function = Callable[..., Any]


def fold(function: Function, result: Any, items: Iterable[Any]) -> Any:
    for item in items:
        result = function(result, item)
    return result


def best(is_greatest: bool, key: Function, first: Any, others: Iterable[Any]) -> Any:
    least = key(first)
    for item in others:
        value = key(item)
        if value > least if is_greatest else value < least:
            first, least = item, value
    return first


def any_(items: Iterable[Any]) -> bool:
    for item in items:  # noqa: SIM110
        if item:
            return True
    return False


def all_(items: Iterable[Any]) -> bool:
    for item in items:  # noqa: SIM110
        if not item:
            return False
    return True


def map_(function: Function, rows: Iterable[Any]) -> Iterator[Any]:
    for row in rows:
        yield function(*row)


def filter_(function: Function | None, items: Iterable[Any]) -> Iterator[Any]:
    for item in items:
        if item if function is None else function(item):
            yield item


def vectorized(function: Function, otypes: str | None, *args: Any) -> Any:
    """As in NumPy, the first result decides the dtype unless `otypes` does."""
    arrays = np.broadcast_arrays(*args)
    columns = [np.ravel(array) for array in arrays]
    first = None if otypes else function(*[column[0] for column in columns])
    result = np.empty(arrays[0].size, otypes or np.asarray(first).dtype)
    for at, row in enumerate(zip(*columns, strict=True)):
        result[at] = function(*row)
    return result.reshape(arrays[0].shape)


def distance(first: Any, second: Any) -> Any:
    return float(np.linalg.norm(np.subtract(first, second)))


class Flat:
    """`array.flat`."""

    def __init__(self, array: Any) -> None:
        self.base = array

    def __len__(self) -> Any:
        return self.base.size

    def __iter__(self) -> Iterator[Any]:
        for at in range(self.base.size):
            yield self[at]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return np.array(self.base.flatten(), dtype)

    def __getitem__(self, key: Any) -> Any:
        return self.base.flatten()[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        elements = self.base.flatten()
        count = np.size(elements[key])
        elements[key] = value if np.size(value) in (1, count) else np.resize(value, count)
        self.base[...] = elements.reshape(self.base.shape)
