"""Computes a Jacobian of known pattern from a few products, and checks that the pattern still holds.

Columns that share no row get one colour, and so one direction of forward mode. Rows that are too long for that are
left to reverse mode, and coloured likewise.
"""

import functools
import itertools
import math
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from cotan._api.sparse.loops import colour_columns, longest_row, loops
from cotan._api.sparse.memory import Copies, Recycled
from cotan._api.sparse.pattern import BATCH, Pattern
from cotan._api.sparse.products import Colours, Matrix, Products

# In units of the precision, the rounding error that a product may have beside the sum of its terms' sizes.
_ROUNDING = 256
_SAMPLE = 10_000
# A proof whose directions hold no more numbers than this takes a millisecond or two, and is made in every call.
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

    def _directions(self) -> Any:
        """For each, the columns that have NaNs, and the rows that must not get any."""
        codes = np.flatnonzero(np.bitwise_count(np.arange(1 << self._bits)) == (self._bits + 1) // 2)
        for _, members in self._classes:
            of_columns = np.zeros(self._pattern.shape[1], np.min_scalar_type(1 << self._bits))
            of_columns[members] = codes[: members.size]
            of_rows = np.full(self._pattern.shape[0], np.iinfo(of_columns.dtype).max, of_columns.dtype)
            of_rows[self._derived] = (self._pattern @ of_columns)[self._derived]
            for bit in range(self._bits):
                yield of_columns & 1 << bit != 0, of_rows & 1 << bit == 0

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

    def __init__(self, mode: str, pattern: Pattern, seeded: Any, derived: Any, random: np.random.Generator) -> None:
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
        self.is_cheaply_proved = self._proof.size * sum(pattern.shape) <= _CHEAP_PROOF
        self._probe = np.zeros(pattern.shape[1])
        self._probe[columns] = random.uniform(0.5, 1, columns.size).astype(np.float32)
        # For each probe and row, the error that is known to come from cancellation inside the function.
        self._noise = np.full((2, pattern.shape[0]), np.inf)
        self._noise[:, derived] = 0

    @functools.cached_property
    def _checking_seeds(self) -> Matrix:
        """Those of the colours; and then those of the proof, or of the probes."""
        probes = [self._probe] * (2 if self.mode == "forward" else 1)
        return np.vstack([self._colours.seeds, self._proof.whole[0] if self.is_cheaply_proved else probes])

    def is_complete(self, products: Products) -> bool:
        return self._proof.holds(products, self.mode)

    def compute(self, products: Products, checks: bool) -> Any:
        """The entries, or None if the pattern lacks some."""
        count, seeds = self._colours.count, self._checking_seeds if checks else self._colours
        if checks and self.mode == "forward" and not self.is_cheaply_proved:
            # An entry may be tiny beside the others, and yet matter because its input is huge.
            self._checking_seeds[-1] = (self._probe * np.nan_to_num(abs(products.point()), posinf=0)).astype(
                products.dtype
            )
        lanes = products.times(self.mode, seeds, self._scratch)
        table, values = np.array([lane.ctypes.data for lane in lanes], np.uintp), self._values.take(self._pattern.nnz)
        decompress = loops().decompress_narrow if count < 256 else loops().decompress_wide
        if not decompress(self._pattern.shape[0], *self._layout, table, values) and not products.strong_zero:
            # An infinite partial times another column's zero seed would spoil the whole row.
            products.strong_zero = True
            return self.compute(products, checks)
        if checks and self.is_cheaply_proved:
            if (np.isnan(lanes[count:]) & self._proof.whole[1]).any():
                return None
        elif checks and not self._agrees(products, values, seeds[count:], lanes[count:], False):  # type: ignore[index]
            if not self.is_complete(products):
                return None
            self._agrees(products, values, seeds[count:], lanes[count:], True)  # type: ignore[index]
        matrix = csr_array((values.astype(products.dtype, copy=False), *self._structure.take()), self._pattern.shape)
        matrix.has_canonical_format = True
        return matrix

    @functools.cached_property
    def _rows(self) -> tuple[int, Matrix, Matrix]:
        return self._pattern.shape[0], self._pattern.indptr.astype(np.int64), self._pattern.indices.astype(np.int32)

    def _agrees(self, products: Products, values: Matrix, probes: Any, lanes: Any, learns: bool) -> bool:
        """Whether the entries reproduce the products with the probes."""
        tolerance, triples = _ROUNDING * products.epsilon, zip(probes, lanes, self._noise, strict=False)
        return all([loops().agrees(*self._rows, values, *pair, tolerance, learns, noise) for *pair, noise in triples])  # noqa: C419


class Compression:
    def __init__(self, pattern: Pattern, random: np.random.Generator) -> None:
        self.pattern, is_long = pattern, _rows_for_reverse_mode(pattern)
        self._parts = []
        self._most_nonzeros = 0
        # What decided the function's branches and indices: when the pattern was last proved, and in the last call.
        self._proved: Any = None
        self._latest: Any = None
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

    def prove(self, products: Products) -> bool:
        """Whether the pattern has all the entries that the Jacobian has at this point, however small."""
        if holds := all(part.is_complete(products) for part in self._parts):
            self._proved = products.decisions
        return holds

    def compute(self, products: Products, is_proved: bool = False) -> Any:
        """The Jacobian, or None if the pattern lacks entries."""
        decisions, matrices = products.decisions, []
        # A proof costs many Jacobians, and pays only if the decisions have settled.
        has_settled = decisions is not None and self._proved != decisions == self._latest
        if has_settled and not is_proved and not self.prove(products):
            return None
        self._latest = decisions
        for part in self._parts:
            matrix = part.compute(products, decisions is None or decisions != self._proved)
            if matrix is None and is_proved:
                matrix = part.compute(products, False)
            if matrix is None:
                return None
            matrices.append(matrix if part.mode == "forward" else matrix.T.tocsr())
        return sum(matrices[1:], matrices[0])
