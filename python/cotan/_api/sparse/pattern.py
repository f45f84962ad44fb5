"""Finds which entries of a Jacobian can be nonzero, by running its derivative on NaNs.

A NaN tangent reaches every result that depends on its input, even through a partial that happens to be zero, and no
result of an untaken branch. So the models need no rule for sparsity. Each NaN carries its input's number in its
payload, which arithmetic passes on, so one direction names one input for every result at once. Where two NaNs meet only
one survives, so the inputs are dealt out to the directions anew until no more entries turn up.
"""

from typing import Any

import numpy as np
from scipy.sparse import csr_array

from cotan import _sites as sites
from cotan._api.sparse.products import Matrix, Products
from cotan.errors import ShapeError

Pattern = Any
"""A `csr_array` of booleans."""

BATCH = 8
# Up to this many inputs, each gets a direction to itself, which hides nothing.
_FEW = 128
# The payload bits that a float32 has too. A double has the further bits of a number below them.
PAYLOAD_BITS, PAYLOAD_SHIFT = 22, 29
QUIET_NAN = 0x7FF8 << 48
_MOST_UNREADABLE = 1024


def find_pattern(products: Products, known: Pattern | None, patience: int, random: np.random.Generator) -> Pattern:
    """Adds to `known`, until `patience` rounds in a row have found nothing."""
    rows, columns = products.shape
    if max(rows, columns) >= 1 << (PAYLOAD_BITS if products.epsilon > 1e-10 else 31):
        cause = f"a Jacobian of shape {products.shape} is too large to be found in this precision"
        raise sites.error(ShapeError, cause, "the limit for each side is 2**22 in float32, and 2**31 in float64")
    found = csr_array(products.shape, dtype=bool) if known is None else known
    inputs, directions = np.arange(columns), BATCH
    while True:
        found, crowded = _search(products, "forward", inputs, found, directions, patience, random)
        if not crowded.size:
            return found
        # Rows with more entries than there are directions are searched from the other side, and so on in turn.
        found, inputs = _search(products, "reverse", crowded, found.T.tocsr(), directions, patience, random)
        found, directions = found.T.tocsr(), 2 * directions
        if not inputs.size:
            return found


def _search(
    products: Products,
    mode: str,
    inputs: Matrix,
    found: Pattern,
    count: int,
    patience: int,
    random: np.random.Generator,
) -> tuple[Pattern, Matrix]:
    """Adds entries in the columns `inputs`, with `count` directions. Also gives the rows that may have more."""
    if inputs.size <= max(count, _FEW):
        for start in range(0, inputs.size, BATCH):
            batch = inputs[start : start + BATCH]
            lanes, rows = np.nonzero(np.isnan(_tainted(products, mode, batch, np.arange(batch.size), found.shape[1])))
            is_seeded = lanes < batch.size
            found = found + _entries(rows[is_seeded], batch[lanes[is_seeded]], found.shape)
        return found, inputs[:0]

    chosen, unreadable = np.zeros(found.shape[1], np.int32), np.zeros(found.shape[0], bool)
    chosen[inputs], quiet = 1, 0
    sizes = found @ chosen
    while quiet < patience:
        # Evenly spaced turns around a circle part neighbours more often than chance would.
        lanes = np.full(found.shape[1] + 1, -1)
        lanes[inputs] = (inputs * random.uniform(0.1, 0.9) * count).astype(np.int64) % count
        for start in range(0, count, BATCH):
            batch = inputs[lanes[inputs] // BATCH == start // BATCH]
            results = _tainted(products, mode, batch, lanes[batch] - start, found.shape[1])
            lane, rows = np.nonzero(is_nan := np.isnan(results))
            named = np.minimum(_payloads(results[is_nan]), lanes.size - 1)
            is_valid = lanes[named] == lane + start
            unreadable[rows[~is_valid]] = True
            found = found + _entries(rows[is_valid], named[is_valid], found.shape)
        if np.count_nonzero(unreadable) > _MOST_UNREADABLE:
            cause = "no sparsity pattern can be found here, since many derivatives are NaN"
            raise sites.error(ShapeError, cause, "call it first at a point where the function is smooth")
        earlier, sizes = sizes, found @ chosen
        is_crowded = unreadable | (sizes >= count)
        quiet = 0 if np.any((sizes > earlier) & ~is_crowded) else quiet + 1
    return found, np.flatnonzero(is_crowded)


def _entries(rows: Matrix, columns: Matrix, shape: tuple[int, int]) -> Pattern:
    return csr_array((np.ones(rows.size, bool), (rows.astype(np.int32), columns.astype(np.int32))), shape)


def _tainted(products: Products, mode: str, inputs: Matrix, lanes: Matrix, size: int) -> Matrix:
    """The derivatives where each of `inputs` has its own NaN in its lane. Payload 0 is left to other NaNs."""
    seeds, numbers = np.zeros((BATCH, size)), inputs + 1
    seeds.view(np.int64)[lanes, inputs] = (
        QUIET_NAN | (numbers & (1 << PAYLOAD_BITS) - 1) << PAYLOAD_SHIFT | numbers >> PAYLOAD_BITS
    )
    return np.array(products.times(mode, seeds))


def _payloads(nans: Matrix) -> Matrix:
    """A NaN that is not one of ours gives a number beyond all inputs."""
    bits = nans.view(np.int64)
    numbers = bits >> PAYLOAD_SHIFT & (1 << PAYLOAD_BITS) - 1 | (bits & (1 << PAYLOAD_SHIFT) - 1) << PAYLOAD_BITS
    return (numbers - 1) % (1 << 62)  # type: ignore[no-any-return]
