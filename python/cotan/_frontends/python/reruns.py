"""Runs a function with state again, for a derivative that its one tape cannot give."""

from collections.abc import Collection, Iterable
from contextlib import AbstractContextManager
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.effects import (
    IRREVERSIBLE,
    READS_UNSAVED,
    WRITES,
    Contents,
    Variable,
    contents_of,
    rewound,
)
from cotan.errors import GraphError

# Most first runs have no second, and copying a large table before each would slow them all.
_MOST_SAVED_BYTES = 1 << 20


class Rerun:
    """Make it just before the first run."""

    _saved: Contents | None = {}
    _undone: Collection[Variable] = ()

    def __init__(self, effects: int, variables: Collection[Variable], most_bytes: float = _MOST_SAVED_BYTES) -> None:
        if not effects:
            return
        # An old count could overrun a buffer that has shrunk, so either all state is rewound or none.
        is_whole = not effects & (READS_UNSAVED | IRREVERSIBLE) and sum(size for _, size in variables) <= most_bytes
        self._saved = contents_of(variables) if is_whole else None
        self._undone = variables if effects & WRITES and not effects & IRREVERSIBLE else ()

    @property
    def is_exact(self) -> bool:
        """Whether a later run is sure to repeat the first. If not, `check_same` must compare their results."""
        return self._saved is not None

    def arrays(self) -> list[Any] | None:
        """The bytes of each variable, if they were saved."""
        return None if self._saved is None else [np.frombuffer(data, np.uint8) for data in self._saved.values()]

    def is_current(self) -> bool:
        """False if the variables are known to have changed since."""
        return not self._saved or contents_of(self._saved) == self._saved

    def again(self) -> AbstractContextManager[None]:
        """A context in which the variables are as the first run found them, as far as they were saved."""
        return rewound(contents_of(self._undone) if self._saved is None else self._saved)


def check_same(first: Iterable[Any], again: Iterable[Any], name: str) -> None:
    """Two compilations of one function may round differently."""
    for old, new in zip(map(np.asarray, first), map(np.asarray, again), strict=True):
        if old.dtype.kind in "fc":
            tolerance = np.sqrt(np.finfo(old.dtype).eps) * np.abs(old[np.isfinite(old)]).max(initial=0)
            if old.shape != new.shape or not np.allclose(old, new, rtol=0, atol=tolerance, equal_nan=True):
                cause = f"{name} had to run again for this derivative, and gave another result"
                remedy = "pass its state as arguments, or use a new jvp or vjp for each direction"
                raise sites.error(GraphError, cause, remedy)
