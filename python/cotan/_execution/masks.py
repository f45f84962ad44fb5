"""Masked arrays, which are refused: compiled code would compute with the elements that they hide."""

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
