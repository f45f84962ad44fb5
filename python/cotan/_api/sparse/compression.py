"""Computes a Jacobian of known pattern from a few products, and checks that the pattern still holds.

Columns that share no row get one colour, and so one direction of forward mode. Rows that are too long for that are
left to reverse mode, and coloured likewise.
"""

import functools
import itertools
import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from cotan._api.sparse.loops import colour_columns, longest_row, loops
from cotan._api.sparse.memory import Copies, Recycled
from cotan._api.sparse.pattern import BATCH, PAYLOAD_BITS, PAYLOAD_SHIFT, QUIET_NAN, Pattern
from cotan._api.sparse.products import Colours, Matrix, Products
from cotan.errors import RuntimeFault

_SAMPLE = 10_000
# A proof whose directions hold no more numbers than this takes a millisecond or two, and needs no code of its own.
_CHEAP_PROOF = 1 << 20


def _only_rows(pattern: Pattern, kept: Matrix) -> Pattern:
    lengths = np.diff(pattern.indptr)
    entries = pattern.indices[np.repeat(kept, lengths)]
    return csr_array((np.ones(entries.size, bool), entries, np.append(0, np.cumsum(lengths * kept))), pattern.shape)


def _rows_for_reverse_mode(pattern: Pattern) -> Matrix:
    """The longest row of a part is a lower bound on its colours. A direction of reverse mode costs about two."""
    lengths, longest = np.diff(pattern.indptr), longest_row(pattern)
    costs = {longest: longest}
    for limit in (0, *(1 << power for power in range(longest.bit_length()))):
        if limit + 8 < min(costs.values()):
            entries = pattern.indices[np.repeat(lengths > limit, lengths)]
            costs[limit] = limit + 2 * int(np.bincount(entries).max(initial=0)) + 8
    return lengths > min(costs, key=costs.__getitem__)  # type: ignore[no-any-return]


class _Proof:
    """Directions of NaNs, which reach a row that they should not exactly if the pattern lacks an entry.

    The columns of one colour get codes of which none has all the bits of another, and a direction stands for one bit.
    A row has at most one column of that colour, so any other that it depends on has a bit which gives it away.
    """

    def __init__(self, pattern: Pattern, columns: Matrix, colours: Matrix, derived: Any) -> None:
        self._classes = [(one, columns[colours[columns] == one]) for one in np.unique(colours[columns])]
        largest = max(members.size for _, members in self._classes)
        self._bits = next(bits for bits in itertools.count(1) if math.comb(bits, (bits + 1) // 2) >= largest)
        self._pattern, self._derived, self.size = pattern, derived, len(self._classes) * self._bits
        self._can_pack = True

    def _codes(self) -> Iterator[tuple[Matrix, Matrix]]:
        """For each colour, the bits of each column, and those that each row must not get."""
        codes = np.flatnonzero(np.bitwise_count(np.arange(1 << self._bits)) == (self._bits + 1) // 2)
        for _, members in self._classes:
            of_columns = np.zeros(self._pattern.shape[1], np.min_scalar_type(1 << self._bits))
            of_columns[members] = codes[: members.size]
            of_rows = np.zeros(self._pattern.shape[0], of_columns.dtype)
            of_rows[self._derived] = (self._pattern @ of_columns)[self._derived] ^ (1 << self._bits) - 1
            yield of_columns, of_rows

    def _directions(self) -> Iterator[tuple[Matrix, Matrix]]:
        """For each, the columns that have NaNs, and the rows that must not get any."""
        for of_columns, of_rows in self._codes():
            for bit in range(self._bits):
                yield of_columns & 1 << bit != 0, of_rows & 1 << bit != 0

    @functools.cached_property
    def _packed(self) -> tuple[Matrix, Matrix]:
        """Seeds whose payloads hold a direction in each bit, and the bits that each row must not get."""
        count = -(-self.size // PAYLOAD_BITS)
        rows, columns = (np.zeros((count, size), np.uint32) for size in self._pattern.shape)
        for colour, codes in enumerate(self._codes()):
            lane, start = divmod(colour * self._bits, PAYLOAD_BITS)
            for packed, code in zip((columns, rows), codes, strict=True):
                for more in range(-(-(start + self._bits) // PAYLOAD_BITS)):
                    bits = code.astype(np.uint64) << start >> more * PAYLOAD_BITS
                    packed[lane + more] |= bits.astype(np.uint32) & (1 << PAYLOAD_BITS) - 1
        seeds = np.where(columns, columns.astype(np.int64) << PAYLOAD_SHIFT | QUIET_NAN, 0)
        return seeds.view(np.float64), rows

    def holds_packed(self, products: Products, mode: str, memory: Recycled) -> bool:
        """The same as `holds` in far fewer directions, by a derivative that keeps all payload bits where NaNs meet."""
        if self._can_pack and products.can_join_nans:
            seeds, forbidden = self._packed
            try:
                pairs = zip(products.times(mode, seeds, memory, joins_nans=True), forbidden, strict=True)
                return not any(loops().has_stray_bits(lane.size, lane, bits, PAYLOAD_SHIFT) for lane, bits in pairs)
            except RuntimeFault:
                self._can_pack = False
        return self.holds(products, mode)

    @functools.cached_property
    def whole(self) -> tuple[Matrix, Matrix]:
        """All seeds, and the rows that each must leave clear."""
        tainted, clear = map(np.array, zip(*self._directions(), strict=True))
        return np.where(tainted, np.nan, 0), clear

    def holds(self, products: Products, mode: str) -> bool:
        directions, seeds = self._directions(), np.zeros((BATCH, self._pattern.shape[1]))
        while batch := list(itertools.islice(directions, BATCH)):
            for seed, (tainted, _) in zip(seeds, batch, strict=False):
                np.multiply(tainted, np.float64(np.nan).view(np.int64), out=seed.view(np.int64))
            pairs = zip(products.times(mode, seeds), batch, strict=False)
            if any((np.isnan(lane) & clear).any() for lane, (_, clear) in pairs):
                return False
        return True


class _Part:
    """What one mode computes: the rows `derived` of the pattern, from its columns `seeded`."""

    def __init__(self, mode: str, pattern: Pattern, seeded: Any, derived: Any) -> None:
        self.mode, self._pattern = mode, pattern
        pattern.sort_indices()
        columns = np.arange(pattern.shape[1])[seeded]
        chosen = colour_columns(pattern if columns.size == pattern.shape[1] else pattern[:, columns])
        count = int(chosen.max(initial=0)) + 1
        colours = np.full(pattern.shape[1], count, np.uint8 if count < 256 else np.uint32)
        colours[columns] = chosen
        self._colours, self._proof = Colours(colours, count), _Proof(pattern, columns, colours, derived)
        self._layout = np.diff(pattern.indptr).astype(colours.dtype), colours[pattern.indices]
        self._values, self._scratch, self._structure = (
            Recycled(),
            Recycled(BATCH + 1),
            Copies(pattern.indices, pattern.indptr),
        )
        self._is_cheaply_proved = self._proof.size * sum(pattern.shape) <= _CHEAP_PROOF

    @functools.cached_property
    def _checking_seeds(self) -> Matrix:
        """Those of the colours, and then those of the proof."""
        return np.vstack([self._colours.seeds, self._proof.whole[0]])

    def is_complete(self, products: Products) -> bool:
        return self._proof.holds(products, self.mode)

    def compute(self, products: Products, checks: bool) -> Any:
        """The entries, or None if the pattern lacks some."""
        is_together = checks and self._is_cheaply_proved
        count, seeds = self._colours.count, self._checking_seeds if is_together else self._colours
        lanes = products.times(self.mode, seeds, self._scratch)
        table, values = np.array([lane.ctypes.data for lane in lanes], np.uintp), self._values.take(self._pattern.nnz)
        decompress = loops().decompress_narrow if count < 256 else loops().decompress_wide
        if not decompress(self._pattern.shape[0], *self._layout, table, values) and not products.strong_zero:
            # An infinite partial times another column's zero seed would spoil the whole row.
            products.strong_zero = True
            return self.compute(products, checks)
        if is_together and (np.isnan(lanes[count:]) & self._proof.whole[1]).any():
            return None
        del lanes
        if checks and not is_together and not self._proof.holds_packed(products, self.mode, self._scratch):
            return None
        matrix = csr_array((values.astype(products.dtype, copy=False), *self._structure.take()), self._pattern.shape)
        matrix.has_canonical_format = True
        return matrix


class Compression:
    def __init__(self, pattern: Pattern) -> None:
        self.pattern, is_long = pattern, _rows_for_reverse_mode(pattern)
        self._parts = []
        self._most_nonzeros = 0
        # What decided the function's branches and indices when the pattern was last proved.
        self._proved: Any = None
        if not is_long.all():
            short = _only_rows(pattern, ~is_long) if is_long.any() else pattern
            self._parts.append(_Part("forward", short, ..., ~is_long))
        if is_long.any():
            self._parts.append(_Part("reverse", _only_rows(pattern, is_long).T.tocsr(), is_long, ...))

    def has_thinned(self, matrix: Any) -> bool:
        """Whether most entries that had values are now zero, in a sample. A far smaller pattern may then do."""
        nonzeros = int(np.count_nonzero(matrix.data[:: matrix.nnz // _SAMPLE | 1]))
        has_thinned = 3 * nonzeros < self._most_nonzeros
        self._most_nonzeros = nonzeros if has_thinned else max(nonzeros, self._most_nonzeros)
        return has_thinned

    def prove(self, products: Products) -> bool:
        """Whether the pattern has all the entries that the Jacobian has at this point, however small."""
        if holds := all(part.is_complete(products) for part in self._parts):
            self._proved = products.decisions
        return holds

    def compute(self, products: Products, is_proved: bool = False) -> Any:
        """The Jacobian, or None if the pattern lacks entries."""
        decisions, matrices = products.decisions, []
        checks = not is_proved and (decisions is None or decisions != self._proved)
        for part in self._parts:
            matrix = part.compute(products, checks)
            if matrix is None:
                return None
            matrices.append(matrix if part.mode == "forward" else matrix.T.tocsr())
        self._proved = decisions if checks else self._proved
        return sum(matrices[1:], matrices[0])
