"""Computes a Jacobian of known pattern from a few products, and checks that the pattern still holds.

Columns that share no row get one colour, and so one direction of forward mode. Rows that are too long for that are
left to reverse mode, and coloured likewise. One more direction in each mode is random: if the entries do not
reproduce its product, the function now depends on something outside the pattern.
"""

import ctypes
import functools
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from cotan._api.sparse.pattern import Pattern
from cotan._api.sparse.products import Matrix, Products
from cotan._forks import delaying_forks

# In units of the precision, the rounding error that a product may have beside the sum of its terms' sizes.
_ROUNDING = 256
_SAMPLE = 10_000
_MISMATCH, _NOT_FINITE = 1, 2


@functools.cache
@delaying_forks()
def _loops() -> Any:
    from cotan._execution import jit

    names = "cotan_colour_columns", "cotan_decompress"
    library = jit.runtime_part("jit/sparse", names)
    count, array = ctypes.c_int64, np.ctypeslib.ndpointer(flags="C")
    colour = ctypes.CFUNCTYPE(None, count, *[array] * 6)
    decompress = ctypes.CFUNCTYPE(count, count, *[array] * 3, count, array, array, ctypes.c_double, count, array, array)
    return colour(library.address(names[0])), decompress(library.address(names[1])), library


def _longest_row(pattern: Pattern) -> int:
    return int(np.diff(pattern.indptr).max(initial=0))


def _colours(pattern: Pattern) -> Matrix:
    columns = pattern.shape[1]
    if 2 * _longest_row(pattern) > columns:
        # Colouring takes the square of a row's length, and could not save much.
        return np.arange(columns)
    by_columns, colours = pattern.tocsc(), np.empty(columns, np.int64)
    arrays = (one.astype(np.int64) for one in (pattern.indptr, pattern.indices, by_columns.indptr, by_columns.indices))
    _loops()[0](columns, *arrays, np.zeros(columns + 1, np.int64), colours)
    return colours


def _only_rows(pattern: Pattern, kept: Matrix) -> Pattern:
    lengths = np.diff(pattern.indptr)
    entries = pattern.indices[np.repeat(kept, lengths)]
    return csr_array((np.ones(entries.size, bool), entries, np.append(0, np.cumsum(lengths * kept))), pattern.shape)


def _rows_for_reverse_mode(pattern: Pattern) -> Matrix:
    """The longest row of a part is a lower bound on its colours. A direction of reverse mode costs about two."""
    lengths, longest = np.diff(pattern.indptr), _longest_row(pattern)
    costs = {longest: longest}
    for limit in (0, *(1 << power for power in range(longest.bit_length()))):
        if limit + 8 < min(costs.values()):
            entries = pattern.indices[np.repeat(lengths > limit, lengths)]
            costs[limit] = limit + 2 * int(np.bincount(entries).max(initial=0)) + 8
    return lengths > min(costs, key=costs.__getitem__)  # type: ignore[no-any-return]


class _Part:
    """What one mode computes: the rows `derived` of the pattern, from its columns `seeded`."""

    def __init__(self, mode: str, pattern: Pattern, seeded: Any, derived: Any, random: np.random.Generator) -> None:
        self.mode, self._pattern = mode, pattern
        pattern.sort_indices()
        self._starts, self._entries = pattern.indptr.astype(np.int64), pattern.indices.astype(np.int32)
        columns = np.arange(pattern.shape[1])[seeded]
        self._colours = np.zeros(pattern.shape[1], np.int32)
        self._colours[columns] = _colours(pattern if columns.size == pattern.shape[1] else pattern[:, columns])
        self._count = int(self._colours.max(initial=0)) + 1
        self._seeds = np.zeros((self._count + 1, pattern.shape[1]))
        self._seeds[self._colours[columns], columns] = 1
        self._seeds[-1, columns] = random.uniform(0.5, 1, columns.size).astype(np.float32)
        # For each row, the error that is known to come from cancellation inside the function.
        self._noise = np.full(pattern.shape[0], np.inf)
        self._noise[derived] = 0

    def compute(self, products: Products, is_complete: bool) -> tuple[Any, bool]:
        """The entries, and whether they pass the check."""
        lanes = products.times(self.mode, self._seeds)
        table, values = np.array([lane.ctypes.data for lane in lanes], np.uintp), np.empty(self._entries.size)
        layout = self._noise.size, self._starts, self._entries, self._colours, self._count
        tolerance = _ROUNDING * products.epsilon
        flags = _loops()[1](*layout, table, self._seeds[-1], tolerance, is_complete, self._noise, values)
        if flags & _NOT_FINITE and not products.strong_zero:
            # An infinite partial times another column's zero seed would spoil the whole row.
            products.strong_zero = True
            return self.compute(products, is_complete)
        pattern = self._pattern
        arrays = values.astype(products.dtype, copy=False), pattern.indices.copy(), pattern.indptr.copy()
        matrix = csr_array(arrays, pattern.shape)
        matrix.has_canonical_format = True
        return matrix, not flags & _MISMATCH


class Compression:
    def __init__(self, pattern: Pattern, random: np.random.Generator) -> None:
        self.pattern, is_long = pattern, _rows_for_reverse_mode(pattern)
        self._parts = []
        self._most_nonzeros = 0
        if not is_long.all():
            short = _only_rows(pattern, ~is_long) if is_long.any() else pattern
            self._parts.append(_Part("forward", short, ..., ~is_long, random))
        if is_long.any():
            self._parts.append(_Part("reverse", _only_rows(pattern, is_long).T.tocsr(), is_long, ..., random))

    def has_thinned(self, matrix: Any) -> bool:
        """Whether most entries that had values are now zero, in a sample. A far smaller pattern may then do."""
        nonzeros = int(np.count_nonzero(matrix.data[:: matrix.nnz // _SAMPLE | 1]))
        has_thinned = 3 * nonzeros < self._most_nonzeros
        self._most_nonzeros = nonzeros if has_thinned else max(nonzeros, self._most_nonzeros)
        return has_thinned

    def compute(self, products: Products, is_complete: bool = False) -> Any:
        """The Jacobian, or None if the pattern seems to lack entries. If it `is_complete`, that was only rounding."""
        matrices = []
        for part in self._parts:
            matrix, holds = part.compute(products, is_complete)
            if not (holds or is_complete):
                return None
            matrices.append(matrix if part.mode == "forward" else matrix.T.tocsr())
        return sum(matrices[1:], matrices[0])
