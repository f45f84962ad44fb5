"""Refuses an array that is shorter than what a loaded function is sure to access."""

import functools
from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from cotan._ir.integer_terms import LeastSizes


class Bounds:
    """`copies` gives, for each input of the analysed function, those that stand for it here: itself, then shadows."""

    def __init__(self, sizes: "LeastSizes", copies: Mapping[int, Sequence[int]] | None = None) -> None:
        self.sizes = sizes
        self.inputs = [at if copies is None else copies[at][0] for at in sizes.formula.inputs]
        self.arrays = [[at] if copies is None else copies[at] for at in sizes.arguments]
        self._cells = [sizes.cells.get(at) for at in sizes.formula.inputs]
        self._key: Callable[[Sequence[Any]], Any] = itemgetter(*self.inputs) if self.inputs else _no_inputs
        if sizes.cells:
            self._key = self._with_cells
        self._formula = sizes.formula.compile()
        self._needs = functools.lru_cache(256)(self._evaluate)

    def too_short(self, inputs: Sequence[Any]) -> tuple[int, int] | None:
        """The first input that is too short, if any is, and the bytes that it needs."""
        for index, size in self._needs(self._key(inputs)):
            array = inputs[index]
            if isinstance(array, np.ndarray) and array.nbytes < size:
                return index, size
        return None

    def _with_cells(self, inputs: Sequence[Any]) -> tuple[int | None, ...]:
        pairs = zip(self.inputs, self._cells, strict=True)
        return tuple([_first(inputs[at], bits) if bits else inputs[at] for at, bits in pairs])

    def _evaluate(self, key: Any) -> list[tuple[int, int]]:
        numbers = key if isinstance(key, tuple) else (key,)
        if None in numbers:
            return []
        sizes = zip(
            self.arrays, self._formula(*[(n + (1 << 63)) % (1 << 64) - (1 << 63) for n in numbers]), strict=True
        )
        return [(index, size) for indices, size in sizes for index in indices if size > 0]


def _no_inputs(inputs: Sequence[Any]) -> tuple[()]:
    return ()


def _first(array: Any, bits: int) -> int | None:
    is_known = isinstance(array, np.ndarray) and array.size and is_cell(array.dtype, bits)
    return int(array.item(0)) if is_known else None


def is_cell(dtype: np.dtype[Any], bits: int) -> bool:
    """Whether the first element of such an array is the integer that the function reads there."""
    return dtype.kind in "iu" and 8 * dtype.itemsize == bits
