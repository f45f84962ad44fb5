"""`sparse_jacobian` and `sparse_hessian`. SciPy is imported only when one of them is called."""

import threading
from collections.abc import Hashable
from itertools import accumulate, pairwise
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._api.derivatives import Argnums, Function, grad, places_of
from cotan._api.jit import remember
from cotan._api.reuse import Traces
from cotan._api.sparse.products import Products
from cotan._api.wrappers import made_by
from cotan._frontends.python import tree
from cotan._frontends.python.capture.entry import retrying
from cotan._frontends.python.graph import state
from cotan._frontends.python.tracer import Array
from cotan.errors import TracerError

# The rounds of a search that must find nothing: at first, and after each proof that fails.
_PATIENCE = (1, 3, 24)
# A pattern keeps the entries of earlier points while they are within this factor, so that a branch may flip for free.
_MOST_GROWTH = 3
_MOST_SHAPES = 4


def _evaluate(products: Products, known: dict[Hashable, Any]) -> Any:
    from scipy.sparse import csr_array

    from cotan._api.sparse.compression import Compression
    from cotan._api.sparse.pattern import find_pattern

    if 0 in products.shape:
        return csr_array(products.shape, dtype=products.dtype)
    earlier = known.get(products.types)
    if earlier and (matrix := earlier.compute(products)) is not None and not earlier.has_thinned(matrix):
        return matrix
    products.strong_zero |= not np.isfinite(products.times("forward", np.zeros((8, products.shape[1])))).all()
    found, random = None, np.random.default_rng(0)
    for patience in _PATIENCE:
        pattern = found = find_pattern(products, found, patience, random)
        if earlier and (both := found + earlier.pattern).nnz <= _MOST_GROWTH * found.nnz:
            pattern = both
        is_same = earlier and pattern.nnz == earlier.pattern.nnz == both.nnz
        compression: Any = earlier if is_same else Compression(pattern)
        if compression.prove(products):
            break
    compression.has_thinned(matrix := compression.compute(products, is_proved=True))
    remember(known, products.types, compression, _MOST_SHAPES)
    return matrix


def _sparse(f: Function, argnums: Argnums, is_hessian: bool) -> Function:
    function = grad(f, argnums) if is_hessian else f
    known: dict[Hashable, Any] = {}
    lock = threading.RLock()
    traces = {mode: Traces[Any]() for mode in ("forward", "reverse")}

    @retrying
    def derivative(*args: Any, **kwargs: Any) -> Any:
        if state.graph is not None or any(isinstance(leaf, Array) for leaf in tree.leaves((args, kwargs))):
            cause = "a sparse Jacobian is a SciPy array, and needs NumPy values outside any transform"
            raise sites.error(TracerError, cause, "apply `jit` to the function inside, or use `cotan.jacfwd`")
        places = places_of(argnums, len(args))
        products = Products(function, args, kwargs, places, traces)
        with lock:
            matrix = _evaluate(products, known)
        if not isinstance(places, tuple):
            return matrix
        spans = [slice(*bounds) for bounds in pairwise([0, *accumulate(products.argument_sizes)])]
        if is_hessian:
            return tuple(tuple(matrix[rows, columns] for columns in spans) for rows in spans)
        return tuple(matrix[:, columns] for columns in spans)

    return made_by(_sparse, f, argnums, is_hessian, traceable=False)(derivative)


def sparse_jacobian(f: Function, argnums: Argnums = 0) -> Function:
    """The Jacobian as a `scipy.sparse.csr_array`, over the flattened result and the flattened argument.

    The new function keeps the pattern between calls, checks it in each, and finds it again when it has changed.
    """
    return _sparse(f, argnums, is_hessian=False)


def sparse_hessian(f: Function, argnums: Argnums = 0) -> Function:
    """The second derivatives of a scalar result, as the sparse Jacobian of its gradient."""
    return _sparse(f, argnums, is_hessian=True)
