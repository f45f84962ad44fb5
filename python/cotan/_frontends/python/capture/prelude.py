"""Functions of Python and NumPy, restated in Python so that the interpreter can see into them."""

import operator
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


def map_one(function: Function, items: Iterable[Any]) -> Iterator[Any]:
    for item in items:
        yield function(item)


def enumerate_(items: Iterable[Any], count: int) -> Iterator[Any]:
    for item in items:
        yield count, item
        count += 1  # noqa: SIM113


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


def piecewise(x: Any, conditions: Any, pieces: Any, args: Any, kwargs: dict[str, Any]) -> Any:
    # NumPy says which piece each element takes.
    x = np.asarray(x)
    chosen, result = np.piecewise(np.zeros(x.shape), conditions, range(1, len(pieces) + 1)), np.zeros_like(x)
    for at, piece in enumerate(pieces, 1):
        if np.any(is_taken := chosen == at):
            result[is_taken] = piece(x[is_taken], *args, **kwargs) if callable(piece) else piece
    return result


def mean(data: Iterable[Any]) -> Any:
    items = list(data)
    return sum(items) / len(items)


def variance(freedom: int, power: float, data: Iterable[Any], center: Any = None) -> Any:
    items = list(data)
    center = mean(items) if center is None else center
    return (sum((item - center) ** 2 for item in items) / (len(items) - freedom)) ** power


def _shifted(draw: Function, loc: Any = 0.0, scale: Any = 1.0, size: Any = None) -> Any:
    loc, scale = _operand(loc), _operand(scale)
    return loc + _checked(scale) * draw(0.0, 1.0, _size(size, loc, scale))


def _scaled(draw: Function, scale: Any = 1.0, size: Any = None) -> Any:
    return _checked(_operand(scale)) * draw(1.0, _size(size, scale))


def _uniform(draw: Function, low: Any = 0.0, high: Any = 1.0, size: Any = None) -> Any:
    low, high = _operand(low), _operand(high)
    return low + (high - low) * draw(0.0, 1.0, _size(size, low, high))


def _lognormal(draw: Any, mean: Any = 0.0, sigma: Any = 1.0, size: Any = None) -> Any:
    return _operand(np.exp(_shifted(draw.__self__.normal, mean, sigma, size)))


def _gamma(draw: Any, shape: Any, scale: Any = 1.0, size: Any = None) -> Any:
    return _checked(_operand(scale)) * draw.__self__.standard_gamma(shape, _size(size, shape, scale))


def _permutation(draw: Function, x: Any, axis: int = 0) -> Any:
    return np.take(x, draw(np.shape(x)[axis]), axis) if np.ndim(x) else draw(operator.index(x))


def _operand(x: Any) -> Any:
    return np.asarray(x, float) if np.ndim(x) else float(x)


def _checked(scale: Any) -> Any:
    if np.any(scale < 0):
        raise ValueError("scale < 0")
    return scale


def _size(size: Any, *parameters: Any) -> Any:
    """It holds nothing traced, or the standard draw would be restated in its turn."""
    if size is None:
        return np.broadcast_shapes(*[np.shape(one) for one in parameters]) or None
    return [operator.index(one) for one in size] if np.iterable(size) else operator.index(size)


# Each takes the generator's method first, and uses up the same random bits.
NUMPY_DRAWS: dict[str, Function] = {
    **dict.fromkeys(("gumbel", "laplace", "logistic", "normal"), _shifted),
    **dict.fromkeys(("exponential", "rayleigh"), _scaled),
    **{"gamma": _gamma, "lognormal": _lognormal, "permutation": _permutation, "uniform": _uniform},
}
PYTHON_DRAWS: dict[str, Function] = {
    **dict.fromkeys(("gauss", "normalvariate"), lambda draw, mu=0.0, sigma=1.0: mu + draw(0.0, 1.0) * sigma),
    "expovariate": lambda draw, lambd=1.0: draw(1.0) / lambd,
    "uniform": lambda draw, a, b: a + (b - a) * draw(0.0, 1.0),
}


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
