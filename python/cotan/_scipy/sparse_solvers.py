"""Solves with a matrix that is given by its entries. Their adjoint has the same pattern, and reuses the factors."""

import collections
import functools
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._frontends.loading.host_calls import call_host
from cotan._frontends.python.primitives.elementwise import show
from cotan._frontends.python.primitives.library import computed_by
from cotan._frontends.python.record import type_of
from cotan._scipy.rules import Function, each_item, linear_solver, scipy_function
from cotan.errors import ConvergenceError, ShapeError
from cotan.numpy._operands import inexact, promote

# The latest matrices and their factors. A derivative solves with a matrix soon after its function has.
_factored: collections.deque[tuple[Any, Function]] = collections.deque(maxlen=3)


def multiply(values: Any, rows: Any, columns: Any, count: int, x: Any) -> Any:
    """The product with a vector or a matrix. It has `count` rows."""
    terms = values[(..., *[None] * (x.ndim - 1))] * cnp.take(x, columns, 0)
    return cnp.index_add(cnp.zeros((count, *x.shape[1:]), terms.dtype), 0, rows, terms)


def _factor_banded(values: Any, rows: Any, columns: Any, n: int) -> Function:
    below, above = np.max(rows - columns, initial=0), np.max(columns - rows, initial=0)
    band = np.zeros((2 * below + above + 1, n), values.dtype, "F")
    band[below + above + rows - columns, columns] = values
    factor, solve = scipy_function("linalg.get_lapack_funcs")(["gbtrf", "gbtrs"], [band])
    band, pivots, info = factor(band, below, above, overwrite_ab=True)
    if info:
        raise np.linalg.LinAlgError("cannot solve: the matrix is singular")
    return lambda b, adjoint: solve(band, below, above, b, pivots, trans=2 * adjoint)[0]


def _factor_sparse(values: Any, rows: Any, columns: Any, n: int) -> Function:
    try:
        factors = scipy_function("sparse.linalg.splu")(
            scipy_function("sparse.csc_array")((values, (rows, columns)), (n, n))
        )
    except RuntimeError:
        raise np.linalg.LinAlgError("cannot solve: the matrix is singular") from None
    return lambda b, adjoint: factors.solve(b, "H" if adjoint else "N")


def _directly(values: Any, rows: Any, columns: Any, b: Any, adjoint: bool, method: str) -> Any:
    key = method, len(b), values.dtype, values.tobytes(), rows.tobytes(), columns.tobytes()
    solve = next((solve for known, solve in tuple(_factored) if known == key), None)
    if solve is None:
        solve = (_factor_banded if method == "banded" else _factor_sparse)(values, rows, columns, len(b))
        _factored.appendleft((key, solve))
    return solve(b, adjoint)


def _iteratively(
    values: Any, rows: Any, columns: Any, b: Any, start: Any, adjoint: bool, method: str, **options: Any
) -> Any:
    matrix = scipy_function("sparse.csr_array")((values, (rows, columns)), (len(b),) * 2)
    matrix = matrix.conj().T if adjoint else matrix
    return converged(method, matrix, b[:, 0], start[:, 0], **options)[:, None]


def converged(method: str, matrix: Any, b: Any, start: Any, **options: Any) -> Any:
    # Some solvers test for a breakdown in absolute terms, which a small seed would fail.
    scale = 2.0 ** np.frexp(np.abs(b).max(initial=0))[1]
    options |= {"atol": options["atol"] / scale} if "atol" in options else {}
    guess = None if start is None else (start / scale).astype(b.dtype)
    x, info = scipy_function(f"sparse.linalg.{method}")(matrix, (b / scale).astype(b.dtype), guess, **options)
    if info:
        raise ConvergenceError(
            f"{method} did not converge, so its result has no derivative; raise `maxiter`, or use spsolve"
        )
    return x * scale


def options_for_derivatives(options: dict[str, Any], dtype: Any) -> dict[str, Any]:
    """A tangent or a seed has a scale of its own, for which an absolute tolerance would mean nothing."""
    kept = {name: value for name, value in options.items() if name == "restart"}
    return kept | {"rtol": max(options.get("rtol", 1e-5), 100 * float(np.finfo(dtype).eps))}


def _solve(*operands: Any, method: str, **options: Any) -> list[Any]:
    solve = _directly if method in ("banded", "sparse") else _iteratively
    return each_item(functools.partial(solve, method=method, **options), 1, *operands)


def by_factors(factors: Any, rhs: Any, trans: str = "N") -> Any:
    """A solve with a `SuperLU` object, which is a constant."""
    b = inexact(rhs, factors.U.dtype)
    if trans == "T":
        return cnp.conjugate(by_factors(factors, cnp.conjugate(b), "H"))

    def by_scipy(_: Any, b: Any, adjoint: bool) -> Any:
        return call_host(lambda b: [factors.solve(b, "H" if adjoint else "N")], [b], [type_of(b)])[0]

    return linear_solver(by_scipy, lambda *_: 0, lambda *_: ())((), b, trans == "H")


def solve(values: Any, rows: Any, columns: Any, n: int, b: Any, method: str, start: Any = None, **options: Any) -> Any:
    """`method` is "banded", "sparse", or an iterative solver of SciPy, which takes the `start` and the options."""
    values, b = promote(inexact(values, np.float32), inexact(b, np.float32))
    if b.ndim not in (1, 2) or b.shape[0] != n:
        raise sites.error(ShapeError, f"a right side of shape {show(b.shape)} does not fit a matrix of order {n}")
    is_direct = method in ("banded", "sparse")

    def by_scipy(values: Any, b: Any, adjoint: bool, start: Any = None, options: Any = None) -> Any:
        guess = (
            [] if is_direct else [cnp.zeros_like(b) if start is None else cnp.astype(start, b.dtype).reshape(b.shape)]
        )
        options = for_derivatives if options is None and not is_direct else options or {}
        return computed_by(
            _solve, [type_of(b)], values, rows, columns, b, *guess, adjoint=adjoint, method=method, **options
        )[0]

    def apply(values: Any, x: Any, adjoint: bool) -> Any:
        return (
            multiply(cnp.conjugate(values), columns, rows, n, x) if adjoint else multiply(values, rows, columns, n, x)
        )

    def outer(y: Any, x: Any) -> Any:
        return cnp.sum(cnp.take(y, rows, 0) * cnp.conjugate(cnp.take(x, columns, 0)), 1)

    for_derivatives, right = options_for_derivatives(options, b.dtype), cnp.reshape(b, (n, -1))
    x = linear_solver(by_scipy, apply, outer)(values, right, value=by_scipy(values, right, False, start, options))
    return cnp.reshape(x, b.shape)
