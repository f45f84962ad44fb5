"""`scipy.linalg`. SciPy computes the factors, and they have the derivatives that NumPy's have."""

import functools
from collections.abc import Sequence
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._api.control import scan
from cotan._frontends.python.callbacks import nudged
from cotan._frontends.python.graph import state
from cotan._frontends.python.primitives.calls import CHECK
from cotan._frontends.python.primitives.elementwise import broadcast_shapes, show
from cotan._frontends.python.primitives.layout import INDEX
from cotan._frontends.python.primitives.library import TRIANGULAR_SOLVE, computed_by, unless
from cotan._frontends.python.record import ArrayType, type_of
from cotan._frontends.python.tracer import Tracer, bind, peek
from cotan._scipy import sparse_solvers
from cotan._scipy.rules import Function, each_item, linear_solver, scipy_function
from cotan.errors import ShapeError
from cotan.numpy import _factorizations as factorizations
from cotan.numpy._factorizations import adjoint, hermitian, matrices, of_matrix, square, typed
from cotan.numpy._operands import as_array, broadcast, inexact, operation, promote
from cotan.numpy._shapes import unsupported
from cotan.numpy._sorting import known

FUNCTIONS: dict[str, Function] = {}


def _listed(function: Function) -> Function:
    FUNCTIONS[function.__name__] = operation(function)
    return FUNCTIONS[function.__name__]


def by_scipy(*operands: Any, name: str, **options: Any) -> list[Any]:
    return each_item(functools.partial(scipy_function(f"linalg.{name}"), **options), 2, *operands)


def _on_columns(solve: Function, a: Any, b: Any) -> Any:
    """Gives `solve` square matrices and right sides of one dtype and batch."""
    a, b = promote(square(matrices(a)), inexact(b, np.float32))
    if b.ndim == 0 or b.shape[max(b.ndim - 2, 0)] != a.shape[-1]:
        raise sites.error(ShapeError, f"a right side of shape {show(b.shape)} does not fit shape {show(a.shape)}")
    if b.ndim == 1:
        return _on_columns(solve, a, b[:, None])[..., 0]
    batch = broadcast_shapes(a.shape[:-2], b.shape[:-2])
    return solve(broadcast(a, batch + a.shape[-2:]), broadcast(b, batch + b.shape[-2:]))


@_listed
def solve_triangular(
    a: Any, b: Any, trans: Any = 0, lower: bool = False, unit_diagonal: bool = False, *_: Any, **hints: Any
) -> Any:
    how = "NTC"[trans] if isinstance(trans, int) else trans

    def solve(a: Any, b: Any) -> Any:
        if unit_diagonal:
            a = cnp.where(cnp.eye(a.shape[-1], dtype=bool), 1, a)
        b = unless(cnp.linalg.diagonal(a) == 0, "cannot solve: the matrix is singular", b)
        a = cnp.conjugate(a) if how == "T" else a
        return bind(TRIANGULAR_SOLVE, a if lower else adjoint(a), b, adjoint=bool(lower) == (how != "N"))

    return _on_columns(solve, a, b)


@_listed
def solve(
    a: Any,
    b: Any,
    lower: bool = False,
    overwrite_a: bool = False,
    overwrite_b: bool = False,
    check_finite: bool = True,
    assume_a: str | None = None,
    transposed: bool = False,
) -> Any:
    x, kind = square(matrices(a)), assume_a or "gen"
    if kind.startswith("pos"):
        return cho_solve(cho_factor(x.mT if transposed else x, lower != transposed), b)
    if kind.startswith(("sym", "her")):
        is_read = cnp.tri(x.shape[-1], dtype=bool)
        x = hermitian(x, lower) if kind[0] == "h" else cnp.where(is_read if lower else is_read.T, x, x.mT)
    elif kind.endswith(("triangular", "diagonal")):
        below, above = {"lower": (x.shape[-1], 0), "upper": (0, x.shape[-1]), "tridi": (1, 1), "diago": (0, 0)}[
            kind[:5]
        ]
        x = cnp.tril(cnp.triu(x, -below), above)
    return cnp.linalg.solve(x.mT if transposed else x, b)


@_listed
def cholesky(a: Any, lower: bool = False, *_: Any, **hints: Any) -> Any:
    return cnp.linalg.cholesky(a, upper=not lower)


def cho_factor(a: Any, lower: bool = False, *_: Any, **hints: Any) -> tuple[Any, bool]:
    """As in LAPACK, the other triangle is left as it was."""
    factor = cholesky(a, lower)
    is_written = cnp.tri(factor.shape[-1], dtype=bool)
    return cnp.where(is_written if lower else is_written.T, factor, a), lower


FUNCTIONS["cho_factor"] = cho_factor


@_listed
def cho_solve(c_and_lower: tuple[Any, Any], b: Any, *_: Any, **hints: Any) -> Any:
    factor, lower = c_and_lower[0], bool(c_and_lower[1])

    def solve(factor: Any, b: Any) -> Any:
        factor = factor if lower else adjoint(factor)
        return bind(TRIANGULAR_SOLVE, factor, bind(TRIANGULAR_SOLVE, factor, b, adjoint=False), adjoint=True)

    return _on_columns(solve, factor, b)


def _row_order(pivots: Any, rows: Any) -> list[Any]:
    """The rows in the order in which LAPACK's exchanges leave them."""

    def order(pivots: Any, rows: Any) -> Any:
        rows = rows.copy()
        for row, pivot in enumerate(pivots):
            rows[row], rows[pivot] = rows[pivot], rows[row]
        return rows

    return each_item(order, 1, pivots, rows)


def _permutation(pivots: Any, count: Any) -> Any:
    rows = broadcast(cnp.arange(count), (*pivots.shape[:-1], count))
    return computed_by(_row_order, [ArrayType(rows.shape, INDEX)], pivots, rows)[0]


def _lu(a: Any) -> tuple[Any, Any, Any, Any]:
    """The pivots, the order of the rows, L and U."""
    m, n = a.shape[-2:]
    k = min(m, n)
    types = [type_of(a), ArrayType((*a.shape[:-2], k), np.dtype(np.int32))]
    packed, pivots = computed_by(by_scipy, types, a, name="lu_factor")
    order, corner = _permutation(pivots, m), packed[..., :k, :k]
    rows = cnp.take_along_axis(a, order[..., None], -2)
    low, up = of_matrix("lu", rows[..., :k, :k], [cnp.tril(corner, -1) + cnp.eye(k, dtype=a.dtype), cnp.triu(corner)])
    if m > n:
        low = cnp.concatenate([low, solve_triangular(up, rows[..., k:, :].mT, "T").mT], -2)
    elif m < n:
        up = cnp.concatenate([up, solve_triangular(low, rows[..., k:], lower=True)], -1)
    return pivots, order, low, up


@_listed
def lu(
    a: Any, permute_l: bool = False, overwrite_a: bool = False, check_finite: bool = True, p_indices: bool = False
) -> Any:
    _, order, low, up = _lu(matrices(a))
    places = cnp.argsort(order)
    if permute_l:
        return cnp.take_along_axis(low, places[..., None], -2), up
    return places.astype(np.int32) if p_indices else cnp.eye(low.shape[-2], dtype=low.real.dtype)[places], low, up


@_listed
def lu_factor(a: Any, *_: Any, **hints: Any) -> tuple[Any, Any]:
    pivots, _order, low, up = _lu(square(matrices(a)))
    return cnp.tril(low, -1) + up, pivots


@_listed
def lu_solve(lu_and_piv: tuple[Any, Any], b: Any, trans: int = 0, *_: Any, **hints: Any) -> Any:
    def solve(packed: Any, b: Any) -> Any:
        order = broadcast(_permutation(as_array(lu_and_piv[1]), b.shape[-2]), b.shape[:-1])
        if trans:
            x = solve_triangular(packed, solve_triangular(packed, b, trans), trans, True, True)
            return cnp.take_along_axis(x, cnp.argsort(order)[..., None], -2)
        return solve_triangular(
            packed, solve_triangular(packed, cnp.take_along_axis(b, order[..., None], -2), 0, True, True)
        )

    return _on_columns(solve, lu_and_piv[0], b)


@_listed
def qr(
    a: Any, overwrite_a: bool = False, lwork: Any = None, mode: str = "full", pivoting: bool = False, **hints: Any
) -> Any:
    if mode not in ("full", "economic", "r"):
        raise unsupported(f"mode='{mode}'")
    a = matrices(a)
    (m, n), options = a.shape[-2:], {"mode": "full" if mode == "r" else mode, "pivoting": pivoting}
    k, permutation = min(m, n) if mode == "economic" else m, ArrayType((*a.shape[:-2], n), np.dtype(np.int32))
    q, r, *order = computed_by(by_scipy, typed(a, (m, k), (k, n)) + [permutation] * pivoting, a, name="qr", **options)
    q, r = factorizations.qr_of(cnp.take_along_axis(a, order[0][..., None, :], -1) if pivoting else a, q, r)
    return (r, *order) if mode == "r" else (q, r, *order)


def _eigh(a: Any, lower: bool, keeps_rank: bool, **options: Any) -> list[Any]:
    return by_scipy(nudged(a, True, keeps_rank), name="eigh", lower=lower, **options)


@_listed
def eigh(
    a: Any,
    b: Any = None,
    *,
    lower: bool = True,
    eigvals_only: bool = False,
    type: int = 1,
    subset_by_index: Any = None,
    subset_by_value: Any = None,
    driver: str | None = None,
    **hints: Any,
) -> Any:
    how = "N" if lower else "C"
    if b is not None:
        # This is how LAPACK reduces the problem, so the vectors have its signs.
        factor, driver, a = cholesky(b, lower), "evd", hermitian(matrices(a), lower)
        left = factor if lower else adjoint(factor)
        if type == 1:
            a = solve_triangular(factor, adjoint(solve_triangular(factor, a, how, lower)), how, lower)
        else:
            a = adjoint(left) @ a @ left
    values, vectors = factorizations.eigenpairs(a, lower, not eigvals_only, _eigh, driver=driver)
    if subset_by_value is not None:
        low, high = np.searchsorted(known(values, "`subset_by_value`"), subset_by_value, "right")
        subset_by_index = int(low), int(high) - 1
    if subset_by_index is not None:
        chosen = slice(subset_by_index[0], subset_by_index[1] + 1)
        values, vectors = values[..., chosen], vectors[..., chosen]
    if eigvals_only:
        return values
    if b is not None and type == 3:
        return values, left @ vectors
    return values, vectors if b is None else solve_triangular(factor, vectors, "C" if lower else "N", lower)


@_listed
def eigvalsh(a: Any, b: Any = None, **options: Any) -> Any:
    return eigh(a, b, eigvals_only=True, **options)


@_listed
def eigh_tridiagonal(
    d: Any, e: Any, eigvals_only: bool = False, select: str = "a", select_range: Any = None, *_: Any, **hints: Any
) -> Any:
    subset = {"i": {"subset_by_index": select_range}, "v": {"subset_by_value": select_range}}.get(select[0], {})
    found = eigh(cnp.diag(d) + cnp.diag(e, -1), eigvals_only=eigvals_only, **subset)
    if eigvals_only:
        return found
    values, vectors = found
    # Each of LAPACK's methods chooses the signs in its own way.
    options = {"select": select, "select_range": select_range and tuple(select_range), **hints}
    (theirs,) = computed_by(_tridiagonal_vectors, [type_of(vectors)], *promote(d, e), **options)
    return values, vectors * cnp.sign(cnp.sum(vectors * theirs, 0))


def _tridiagonal_vectors(d: Any, e: Any, **options: Any) -> list[Any]:
    return [scipy_function("linalg.eigh_tridiagonal")(d, e, **options)[1]]


@_listed
def eigvalsh_tridiagonal(d: Any, e: Any, *args: Any, **kwargs: Any) -> Any:
    return eigh_tridiagonal(d, e, True, *args, **kwargs)


def _generalized_pairs(a: Any, b: Any) -> tuple[Any, Any]:
    a, b = promote(square(matrices(a)), square(matrices(b)))
    dtype = np.promote_types(a.dtype, np.complex64)
    factors = computed_by(by_scipy, [ArrayType(a.shape[:-1], dtype), ArrayType(a.shape, dtype)], a, b, name="eig")
    values, vectors = of_matrix("eig", cnp.astype(cnp.linalg.solve(b, a), dtype), factors)
    message = (
        "these eigenvectors are complex, and their phases are arbitrary; use eig(solve(b, a)), or the values alone"
    )
    return values, unless(vectors.imag != 0, message, vectors)


def _eig(a: Any) -> list[Any]:
    return by_scipy(a, name="eig")


@_listed
def eig(a: Any, b: Any = None, left: bool = False, right: bool = True, *_: Any, **hints: Any) -> Any:
    if left or hints.get("homogeneous_eigvals"):
        raise unsupported("eig with `left` or `homogeneous_eigvals`")
    values, vectors = factorizations.general_eigenpairs(a, _eig) if b is None else _generalized_pairs(a, b)
    return (values, vectors if as_array(a).dtype.kind == "c" else real_if_known(vectors, None)) if right else values


@_listed
def eigvals(a: Any, b: Any = None, *_: Any, **hints: Any) -> Any:
    return eig(a, b, right=False, **hints)


def _svd(a: Any, keeps_rank: bool, **options: Any) -> list[Any]:
    return by_scipy(nudged(a, False, keeps_rank), name="svd", **options)


@_listed
def svd(
    a: Any, full_matrices: bool = True, compute_uv: bool = True, *_: Any, lapack_driver: str = "gesdd", **hints: Any
) -> Any:
    triplets = factorizations.singular_triplets(a, full_matrices, compute_uv, _svd, lapack_driver=lapack_driver)
    return tuple(triplets) if compute_uv else triplets[1]


@_listed
def pinv(a: Any, *, atol: Any = None, rtol: Any = None, return_rank: bool = False, **hints: Any) -> Any:
    a = matrices(a)
    cutoff = cnp.linalg.default_cutoff(a) if rtol is None else rtol
    inverse = factorizations.pseudo_inverse(a, cutoff, atol)
    return (inverse, cnp.rint(cnp.sum(inverse.mT * a, (-2, -1)).real).astype(int)) if return_rank else inverse


@_listed
def pinvh(a: Any, atol: Any = None, rtol: Any = None, lower: bool = True, **options: Any) -> Any:
    return pinv(hermitian(square(matrices(a)), lower), atol=atol, rtol=rtol, **options)


@_listed
def lstsq(a: Any, b: Any, cond: Any = None, *_: Any, **hints: Any) -> tuple[Any, Any, Any, Any]:
    x, residuals, rank, values = cnp.linalg.lstsq(a, b, -1 if cond is None else cond)
    return x, residuals[0] if x.ndim == 1 and residuals.size else residuals, rank, values


@_listed
def polar(a: Any, side: str = "right") -> tuple[Any, Any]:
    u, values, vh = svd(a, False)
    basis = adjoint(vh) if side == "right" else u
    return u @ vh, basis * values[..., None, :] @ adjoint(basis)


def real_if_known(z: Any, otherwise: str | None) -> Any:
    """SciPy's dtype depends on the values. Those that are not known must be real, if there is a message for that."""
    value = peek(z.current) if type(z) is Tracer else z
    if value is not None:
        return z if np.any(value.imag) else z.real
    return unless(z.imag != 0, otherwise, z.real) if otherwise else z


def _sylvester_apply(pair: Sequence[Any], x: Any, is_adjoint: bool) -> Any:
    a, b = map(adjoint, pair) if is_adjoint else pair
    return a @ x + x @ b


def _sylvester_solve(pair: Sequence[Any], q: Any, is_adjoint: bool) -> Any:
    return computed_by(
        by_scipy, [type_of(q)], *(map(adjoint, pair) if is_adjoint else pair), q, name="solve_sylvester"
    )[0]


_sylvester = linear_solver(_sylvester_solve, _sylvester_apply, lambda y, x: (y @ adjoint(x), adjoint(x) @ y))


@_listed
def solve_sylvester(a: Any, b: Any, q: Any) -> Any:
    a, b, q = promote(square(matrices(a)), square(matrices(b)), matrices(q))
    return _sylvester((a, b), q)


@_listed
def solve_continuous_lyapunov(a: Any, q: Any) -> Any:
    return solve_sylvester(a, adjoint(a), q)


@_listed
def solve_discrete_lyapunov(a: Any, q: Any, method: Any = None) -> Any:
    """By the bilinear transformation."""
    one = cnp.eye(as_array(a).shape[-1], dtype=matrices(a).dtype)
    inverse = cnp.linalg.inv(a + one)
    return solve_continuous_lyapunov(inverse @ (a - one), -2 * inverse @ q @ adjoint(inverse))


@_listed
def solve_banded(l_and_u: tuple[int, int], ab: Any, b: Any, *_: Any, **hints: Any) -> Any:
    (below, above), band = map(int, l_and_u), matrices(ab)
    if band.shape[:-1] != (below + above + 1,):
        raise sites.error(ShapeError, f"{below + above + 1} diagonals do not fit shape {show(band.shape)}")
    n = int(band.shape[1])
    diagonals, columns = np.indices((below + above + 1, n)).reshape(2, -1)
    rows = columns + diagonals - above
    inside = np.flatnonzero((rows >= 0) & (rows < n))
    return sparse_solvers.solve(cnp.take(band, inside), rows[inside], columns[inside], n, b, "banded")


@_listed
def solveh_banded(
    ab: Any, b: Any, overwrite_ab: bool = False, overwrite_b: bool = False, lower: bool = False, **hints: Any
) -> Any:
    band = matrices(ab)
    width, half = int(band.shape[0]) - 1, band if lower else band[::-1]
    given = [half[k] for k in range(1, width + 1)]
    mirrored = [cnp.conjugate(cnp.roll(row, k if lower else -k)) for k, row in enumerate(given, 1)]
    above, below = (mirrored, given) if lower else (given, mirrored)
    return solve_banded((width, width), cnp.stack([*above[::-1], half[0].real, *below]), b)


@_listed
def cholesky_banded(ab: Any, overwrite_ab: bool = False, lower: bool = False, **hints: Any) -> Any:
    """Column by column, on a window of the matrix that is as wide as the band."""
    band = matrices(ab)
    width, n = int(band.shape[0]), int(band.shape[1])
    k, j = np.indices((width, n))
    is_inside = j + k < n
    below = cnp.where(is_inside, band if lower else cnp.conjugate(band[width - 1 - k, np.minimum(j + k, n - 1)]), 0)
    # Entry (k, j) of a window loses entry k + j of the finished column, times entry j.
    k, j = np.indices((width, width))

    def eliminate(losses: Any, column: Any) -> Any:
        column = column - losses[:, 0]
        square = unless(
            ~(column[0].real > 0), "no Cholesky factor: the matrix is not positive definite", column[0].real
        )
        column = cnp.where(np.arange(width) == 0, square, column) / cnp.sqrt(square)
        losses = losses + cnp.pad(column, (0, width))[k + j] * cnp.conjugate(column)
        return cnp.pad(losses[:, 1:], ((0, 0), (0, 1))), column

    factor = scan(eliminate, cnp.zeros((width, width), band.dtype), below.T)[1].T
    if lower:
        return cnp.where(is_inside, factor, band)
    rows, columns = np.indices((width, n))
    shifts = width - 1 - rows
    return cnp.where(columns >= shifts, cnp.conjugate(factor[shifts, np.maximum(columns - shifts, 0)]), band)


@_listed
def cho_solve_banded(cb_and_lower: tuple[Any, Any], b: Any, *_: Any, **hints: Any) -> Any:
    band, lower = matrices(cb_and_lower[0]), bool(cb_and_lower[1])
    width = int(band.shape[0]) - 1
    mirrored = cnp.conjugate(cnp.stack([cnp.roll(row, k if lower else k - width) for k, row in enumerate(band)][::-1]))
    first, second = (band, mirrored) if lower else (mirrored, band)
    return solve_banded((0, width), second, solve_banded((width, 0), first, b))


def _inverse_from_factor(c: Any, lower: Any = 0, overwrite_c: Any = 0) -> tuple[Any, int]:
    is_written = cnp.tri(c.shape[0], dtype=bool)
    inverse = cho_solve((c, lower), cnp.eye(c.shape[0], dtype=c.dtype))
    return cnp.where(is_written if lower else is_written.T, inverse, c), 0


def _factor_with_info(a: Any, lower: Any = 0, clean: Any = 1, overwrite_a: Any = 0) -> tuple[Any, Any]:
    """If compiled code faults here, the function runs again, and then gets the `info` that LAPACK gives."""
    session = state.session
    value = peek(a.current) if session.looks_first and type(a) is Tracer else None
    if value is not None and (info := scipy_function("linalg.lapack.dpotrf")(value, lower)[1]):
        return unless(cnp.asarray(True), "no Cholesky factor: the matrix is not positive definite", a), info
    factor = cholesky(a, lower) if clean else cho_factor(a, lower)[0]
    session.guards.has_handlers = True
    # This keeps the factorization, and so its fault, where only `info` is used.
    bind(CHECK, cnp.isinf(factor[0, 0]), cause="a Cholesky factor is infinite")
    return factor, 0


# LAPACK's own wrappers, as Gaussian processes call them. In the others a failure is an error, so `info` is always 0.
FUNCTIONS |= {
    "lapack.dpotrf": _factor_with_info,
    "lapack.dpotri": _inverse_from_factor,
    "lapack.dpotrs": lambda c, b, lower=0, overwrite_b=0: (cho_solve((c, lower), b), 0),
    "lapack.dtrtrs": lambda a, b, lower=0, trans=0, unitdiag=0: (solve_triangular(a, b, trans, lower, unitdiag), 0),
}


@_listed
def block_diag(*arrs: Any) -> Any:
    blocks = promote(*map(cnp.atleast_2d, arrs))
    widths = [block.shape[1] for block in blocks]
    return cnp.concatenate(
        [cnp.pad(block, ((0, 0), (sum(widths[:at]), sum(widths[at + 1 :])))) for at, block in enumerate(blocks)]
    )


@_listed
def toeplitz(c: Any, r: Any = None) -> Any:
    column, row = as_array(c), cnp.conjugate(c) if r is None else as_array(r)
    return cnp.sliding_window_view(cnp.concatenate([column[::-1], row[1:]]), row.shape[0])[::-1].copy()


FUNCTIONS |= {
    "circulant": lambda c: toeplitz(c, cnp.roll(cnp.flip(c), 1)),
    "hankel": lambda c, r=None: cnp.flip(toeplitz(cnp.flip(c), cnp.zeros_like(c) if r is None else r), 0),
    "det": lambda a, *_, **hints: cnp.linalg.det(a),
    "inv": lambda a, overwrite_a=False, check_finite=True, **options: solve(
        a, cnp.eye(a.shape[-1], dtype=a.dtype), **options
    ),
    "norm": lambda a, ord=None, axis=None, keepdims=False, check_finite=True: cnp.linalg.norm(a, ord, axis, keepdims),
    "solve_toeplitz": lambda c, b, **hints: solve(toeplitz(*c) if isinstance(c, tuple) else toeplitz(c), b),
    "svdvals": lambda a, *_, **hints: svd(a, compute_uv=False),
}
