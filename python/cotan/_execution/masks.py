"""Arrays with a meaning of their own, which are refused: compiled code would compute with their bare elements."""

from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan.errors import DTypeError


def refuse_masked(value: Any) -> None:
    """Also looks into lists, since NumPy drops the masks of their items."""
    if isinstance(value, (list, tuple)):
        for item in value:
            if type(item) is not float:
                refuse_masked(item)
    elif type(value) is not np.ndarray and isinstance(value, np.ndarray) and isinstance(value, np.ma.MaskedArray):
        raise sites.error(DTypeError, "a masked array would lose its mask", "use `filled`, or `where` with the mask")


def refuse_foreign(value: Any) -> None:
    """Also refuses a matrix, a pandas object or a quantity with units, whose operators are not those of an array."""
    kind = type(value)
    if kind is np.ndarray or kind.__module__.startswith("cotan."):
        return
    refuse_masked(value)
    is_subclass = isinstance(value, np.ndarray) and kind not in (np.memmap, np.recarray)
    if is_subclass or (not isinstance(value, np.ndarray) and getattr(kind, "__array_ufunc__", None) is not None):
        cause = f"a {kind.__module__.partition('.')[0]}.{kind.__name__} would be taken for a plain array"
        raise sites.error(DTypeError, cause, "convert it with `np.asarray`, if that is what is meant")
