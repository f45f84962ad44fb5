"""Factorizations. NumPy or SciPy computes the factors, so that signs and pivots are those of a plain call."""

import contextlib
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.callbacks import nudged
from cotan._frontends.python.graph import Graph, share_captures
from cotan._frontends.python.primitives.calls import COND, STOP_GRADIENT
from cotan._frontends.python.primitives.elementwise import show
from cotan._frontends.python.primitives.library import FACTORIZATION, PIVOTS, Function, computed_by
from cotan._frontends.python.primitives.linalg import SLOGDET, SOLVE
from cotan._frontends.python.record import ArrayType
from cotan._frontends.python.tracer import Tracer, bind, peek, var_of
from cotan.errors import ShapeError
from cotan.numpy import _reductions
from cotan.numpy._creation import eye, tri, zeros
from cotan.numpy._elementwise import absolute, conjugate, exp, real, where
from cotan.numpy._operands import cast, inexact, same_shape
from cotan.numpy._shapes import concatenate, matrix_transpose

# Below this, the calls cost more than the arithmetic.
_SMALL_ORDER = 16


def matrices(a: Any) -> Any:
    a = inexact(a, np.float32)
    if a.ndim < 2:
        raise sites.error(ShapeError, f"expected matrices, not shape {show(a.shape)}")
    return a


def square(a: Any) -> Any:
    if a.ndim < 2 or a.shape[-1] != a.shape[-2]:
        raise sites.error(ShapeError, f"expected square matrices, not shape {show(a.shape)}")
    return a


def adjoint(a: Any) -> Any:
    return conjugate(matrix_transpose(a))


def hermitian(a: Any, lower: bool) -> Any:
    """The Hermitian matrix that shares one triangle with `a`."""
    n = a.shape[-1]
    return where(eye(n, dtype=bool), real(a), where(tri(n, dtype=bool) == bool(lower), a, adjoint(a)))


def constant(x: Any) -> Any:
    return bind(STOP_GRADIENT, x)


def typed(a: Any, *shapes: Sequence[Any]) -> list[ArrayType]:
    """Arrays with the batch and the dtype of `a`. Vectors, which are singular values or the like, are real."""
    return [
        ArrayType((*a.shape[:-2], *shape), a.dtype if len(shape) == 2 else np.finfo(a.dtype).dtype) for shape in shapes
    ]


def of_matrix(kind: str, a: Any, factors: Sequence[Any], **options: Any) -> list[Any]:
    """The factors, with their derivatives."""
    return bind(FACTORIZATION, a, *factors, kind=kind, **options)  # type: ignore[no-any-return]


def _numpy_eigh(a: Any, lower: bool, keeps_rank: bool) -> Any:
    return np.linalg.eigh(nudged(a, True, keeps_rank), "L" if lower else "U")


def eigenpairs(a: Any, lower: bool, has_vectors: bool, by: Function = _numpy_eigh, **options: Any) -> list[Any]:
    a = hermitian(square(matrices(a)), lower)
    factors = computed_by(by, typed(a, a.shape[-1:], a.shape[-2:]), a, lower=lower, keeps_rank=has_vectors, **options)
    return of_matrix("eigh", a, factors, real_row="first" if lower else "last")


def general_eigenpairs(a: Any, by: Function = np.linalg.eig) -> list[Any]:
    a = square(matrices(a))
    dtype = np.promote_types(a.dtype, np.complex64)
    factors = computed_by(by, [ArrayType(a.shape[:-1], dtype), ArrayType(a.shape, dtype)], a)
    # The caller looks at the values for its dtype. Where that has computed them, compiled code need not do it again.
    known = [peek(x.current) if type(x) is Tracer else x for x in factors]
    factors = factors if known[0] is None else known
    return of_matrix("eig", cast(a, dtype), factors, real_row="largest", is_real=a.dtype.kind != "c")


def _numpy_svd(a: Any, full_matrices: bool, keeps_rank: bool) -> Any:
    return np.linalg.svd(nudged(a, False, keeps_rank), full_matrices)


def _completed(a: Any, basis: Any, full: Any) -> Any:
    """`basis` is the first columns of `full`, with their derivative. They are factors of the tall matrix `a`."""
    if same_shape(basis.shape, full.shape):
        return basis
    (rest,) = of_matrix("complement", basis, [full[..., basis.shape[-1] :]])
    if a.dtype.kind == "c" or rest.shape[-1] > 1:
        rest = rest + of_matrix("turned_columns", a, [zeros(rest.shape, rest.dtype), rest, basis])[0]
    return concatenate([basis, rest], -1)


def singular_triplets(a: Any, is_full: bool, has_vectors: bool, by: Function = _numpy_svd, **options: Any) -> list[Any]:
    a = matrices(a)
    m, n = a.shape[-2:]
    k, is_full = min(m, n), bool(is_full and has_vectors and m != n)
    types = typed(a, (m, m if is_full else k), (k,), (n if is_full else k, n))
    all_u, values, all_vh = computed_by(by, types, a, full_matrices=is_full, keeps_rank=has_vectors, **options)
    u, values, vh = of_matrix("svd", a, [all_u[..., :k], values, all_vh[..., :k, :]])
    if is_full and m > n:
        u = _completed(a, u, all_u)
    elif is_full:
        vh = adjoint(_completed(adjoint(a), adjoint(vh), adjoint(all_vh)))
    return [u, values, vh]


def qr_of(a: Any, q: Any, r: Any) -> tuple[Any, Any]:
    """Gives reduced or complete factors their derivatives."""
    m, n = a.shape[-2:]
    k = min(m, n)
    basis, corner = of_matrix("qr", a[..., :k], [q[..., :k], r[..., :k, :k]])
    if m < n:
        return basis, concatenate([corner, adjoint(basis) @ a[..., k:]], -1)
    return _completed(a, basis, q), corner if q.shape[-1] == k else concatenate([corner, r[..., k:, :]], -2)


def _numpy_pinv(a: Any, cutoff: float) -> list[Any]:
    """Of tall matrices. Where no singular value can be dropped, QR factors give the same in a third of the time."""
    if a.shape[-1] >= _SMALL_ORDER:
        q, r = np.linalg.qr(a)
        with contextlib.suppress(np.linalg.LinAlgError):
            inverse = np.linalg.inv(r)
            condition = np.linalg.matrix_norm(r) * np.linalg.matrix_norm(inverse)
            if np.all(condition * max(cutoff, np.finfo(a.dtype).eps) < 0.01):
                return [inverse @ q.conj().mT]
    return [np.linalg.pinv(a, cutoff)]


def pseudo_inverse(a: Any, cutoff: Any, floor: Any = None) -> Any:
    """Drops the singular values up to `floor`, plus `cutoff` times the largest."""
    m, n = a.shape[-2:]
    if m < n:
        return adjoint(pseudo_inverse(adjoint(a), cutoff, floor))
    if isinstance(cutoff, float | np.floating) and cutoff < np.finfo(a.dtype).eps ** 0.6 and floor is None:
        # What is dropped is rounding, and the derivative then needs no gaps between the values.
        return of_matrix("pinv", a, computed_by(_numpy_pinv, typed(a, (n, m)), a, cutoff=float(cutoff)))[0]
    u, values, vh = singular_triplets(a, False, True)
    is_kept = values > inexact(cutoff)[..., None] * values[..., :1] + (0 if floor is None else floor)
    return (adjoint(vh) * where(is_kept, 1 / where(is_kept, values, 1), 0)[..., None, :]) @ adjoint(u)


def _small_determinant(a: Any) -> Any:
    if a.shape[-1] == 1:
        return a[..., 0, 0] * 1
    if a.shape[-1] == 2:
        return a[..., 0, 0] * a[..., 1, 1] - a[..., 0, 1] * a[..., 1, 0]
    turns = ((0, 1, 2), (1, 2, 0), (2, 0, 1))
    return sum(a[..., 0, i] * (a[..., 1, j] * a[..., 2, k] - a[..., 1, k] * a[..., 2, j]) for i, j, k in turns)


def _by_pivots(a: Any) -> Any:
    sign, logarithm = bind(SLOGDET, a)
    return sign * exp(logarithm)


def _by_rotation(a: Any) -> Any:
    """Constant rotations leave the three least singular values in a corner, where nothing need be divided by them."""
    n, known = a.shape[-1], constant(a)
    u, values, vh = computed_by(_numpy_svd, typed(a, (n, n), (n,), (n, n)), known, full_matrices=True, keeps_rank=True)
    b = adjoint(u) @ a @ adjoint(vh)
    # With four zeros, all derivatives up to the third vanish.
    is_flat = values[..., -4] <= np.finfo(a.dtype).eps * values[..., 0]
    first = where(is_flat[..., None, None], eye(n - 3, dtype=a.dtype), b[..., :-3, :-3])
    corner = b[..., -3:, -3:] - b[..., -3:, :-3] @ bind(SOLVE, first, b[..., :-3, -3:])
    return where(is_flat, 0, _by_pivots(u @ vh) * _by_pivots(first) * _small_determinant(corner))


def _equilibrated(a: Any, axis: int) -> tuple[Any, Any]:
    sizes = _reductions.max(absolute(constant(a)), axis, keepdims=True)
    sizes = where(sizes > 0, sizes, 1)
    return a / sizes, _reductions.prod(sizes, (-2, -1))


def _either(predicate: Any, *sides: Callable[[], Any]) -> Any:
    closures = []
    for side in sides:
        with Graph() as graph:
            closures.append(graph.close([var_of(side())]))
    programs, captured = share_captures(closures)
    return bind(COND, predicate, *captured, on_true=programs[0], on_false=programs[1])[0]


def determinant(a: Any) -> Any:
    """A polynomial, whose derivatives do not mind a singular matrix."""
    levels = a.current.activity.bit_count() if type(a) is Tracer else 0
    if not levels or a.size == 0:
        return _by_pivots(a)

    def with_value(formula: Any) -> Any:
        return _by_pivots(constant(a)) + (formula - constant(formula))

    def near_singular() -> Any:
        by_rows, row_scale = _equilibrated(a, -1)
        scaled, column_scale = _equilibrated(by_rows, -2)
        return with_value(_by_rotation(scaled) * row_scale * column_scale)

    if a.shape[-1] <= 3:
        return _small_determinant(a)
    # The first derivative, `det(A) inverse(A)`, is accurate for any pivots but 0. Higher ones cancel.
    pivots, least = absolute(bind(PIVOTS, a)), np.finfo(a.dtype).eps ** 0.4 * (levels > 1)
    is_singular = _reductions.any(pivots <= least * _reductions.max(pivots, -1, keepdims=True))
    return _either(is_singular, near_singular, lambda: _by_pivots(a))
