"""The primitives: for each, its result types, its value on NumPy arrays, and its rule for `vmap`.

Operands arrive promoted and axes normalized; `cotan.numpy` sees to that.
"""

import numpy as np

from cotan import errors

# What compiled code reports of a bad index.
OUT_OF_RANGE = "an index is out of range"
# How the message of a failed `CHECK` begins.
MISPREDICTED = "captured code cannot go on, since "


class SingularMatrixError(errors.SingularMatrixError, np.linalg.LinAlgError):
    """Also NumPy's error, which `cotan.errors` cannot name without loading NumPy for every command."""
