"""The compiled loops of runtime/jit/sparse.c, and colouring."""

import ctypes
import functools
from types import SimpleNamespace
from typing import Any

import numpy as np

from cotan._api.sparse.pattern import Pattern
from cotan._api.sparse.products import Matrix
from cotan._forks import delaying_forks

# Colouring by saturation keeps a column's forbidden colours in one word.
_MOST_BY_SATURATION = 31


@functools.cache
@delaying_forks()
def loops() -> Any:
    from cotan._execution import jit

    count, array = ctypes.c_int64, np.ctypeslib.ndpointer(flags="C")
    types: dict[str, list[Any]] = {
        "colour_columns": [None, count, *[array] * 6],
        "colour_by_saturation": [count, count, *[array] * 6, count, count],
        "decompress_narrow": [count, count, *[array] * 4],
        "decompress_wide": [count, count, *[array] * 4],
        "has_stray_bits": [count, count, array, array, count],
    }
    library = jit.runtime_part("jit/sparse", tuple(f"cotan_{name}" for name in types))
    functions = {name: ctypes.CFUNCTYPE(*one)(library.address(f"cotan_{name}")) for name, one in types.items()}
    return SimpleNamespace(library=library, **functions)


def longest_row(pattern: Pattern) -> int:
    return int(np.diff(pattern.indptr).max(initial=0))


def colour_columns(pattern: Pattern) -> Matrix:
    """Columns that share a row get different colours."""
    columns, longest = pattern.shape[1], longest_row(pattern)
    if 2 * longest > columns:
        # Colouring takes the square of a row's length, and could not save much.
        return np.arange(columns)
    by_columns, colours = pattern.tocsc(), np.empty(columns, np.int64)
    arrays = [one.astype(np.int64) for one in (pattern.indptr, pattern.indices, by_columns.indptr, by_columns.indices)]
    loops().colour_columns(columns, *arrays, np.zeros(columns + 1, np.int64), colours)
    if 0 < longest <= (fewer := int(colours.max())) <= _MOST_BY_SATURATION:
        # At a boundary the first choices are too free, so this starts from the middle of the fullest columns.
        sizes, others = np.diff(by_columns.indptr), np.full(columns, -1)
        fullest = np.flatnonzero(sizes == sizes.max())
        first, nodes = (
            int(fullest[(fullest.size + int(fullest.size**0.5)) // 2 % fullest.size]),
            np.zeros((columns + fewer, 3), np.int32),
        )
        if loops().colour_by_saturation(columns, *arrays, nodes, others, first, fewer):
            return others
    return colours
