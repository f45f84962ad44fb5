"""`numpy.linalg`."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.primitives.elementwise import broadcast_shapes, show
from cotan._frontends.python.primitives.library import computed_by
from cotan._frontends.python.primitives.linalg import CHOLESKY, SLOGDET, SOLVE
from cotan._frontends.python.tracer import Tracer, bind, peek
from cotan.errors import AxisError, ShapeError
from cotan.numpy import _factorizations as factorizations
from cotan.numpy import _products, _reductions, _shapes
from cotan.numpy._creation import eye, zeros
from cotan.numpy._elementwise import absolute, copysign, not_equal, power, real
from cotan.numpy._factorizations import matrices
from cotan.numpy._factorizations import square as _square
from cotan.numpy._operands import Axis, as_array, broadcast, fresh, inexact, many_axes, operation, promote
from cotan.numpy._products import cross, matmul, outer, tensordot, vecdot
from cotan.numpy._shapes import expand_dims, matrix_transpose, moveaxis, reshape, squeeze, unsupported
from cotan.numpy._sorting import argsort

# fmt: off
__all__ = [
    "cholesky", "cond", "cross", "det", "diagonal", "eig", "eigh", "eigvals", "eigvalsh", "inv", "lstsq", "matmul",
    "matrix_norm", "matrix_power", "matrix_rank", "matrix_transpose", "multi_dot", "norm", "outer", "pinv", "qr",
    "slogdet", "solve", "svd", "svdvals", "tensordot", "tensorinv", "tensorsolve", "trace", "vecdot", "vector_norm",
]
# fmt: on


class SlogdetResult(NamedTuple):
    sign: Any
    logabsdet: Any


class EigResult(NamedTuple):
    eigenvalues: Any
    eigenvectors: Any


class QRResult(NamedTuple):
    Q: Any
    R: Any


class SVDResult(NamedTuple):
    U: Any
    S: Any
    Vh: Any


@operation
def solve(a: Any, b: Any) -> Any:
    """As in NumPy 2, `b` is a vector only if it has one axis. Derivatives of every order reuse the factorization."""
    a, b = promote(_square(inexact(a, np.float32)), inexact(b, np.float32))
    if b.ndim == 0 or b.shape[max(b.ndim - 2, 0)] != a.shape[-1]:
        raise sites.error(ShapeError, f"a right side of shape {show(b.shape)} does not fit shape {show(a.shape)}")
    if b.ndim == 1:
        return squeeze(solve(a, expand_dims(b, -1)), -1)
    if a.ndim == 2 and b.ndim > 2:
        columns = moveaxis(b, -2, 0)
        flat = reshape(columns, (columns.shape[0], math.prod(columns.shape[1:])))
        return moveaxis(reshape(bind(SOLVE, a, flat), columns.shape), 0, -2)
    batch = broadcast_shapes(a.shape[:-2], b.shape[:-2])
    return bind(SOLVE, broadcast(a, batch + a.shape[-2:]), broadcast(b, batch + b.shape[-2:]))


@operation
def inv(a: Any) -> Any:
    a = _square(inexact(a, np.float32))
    return solve(a, eye(a.shape[-1], dtype=a.dtype))


@operation
def cholesky(a: Any, /, *, upper: bool = False) -> Any:
    """As in NumPy, only one triangle is read, so only that triangle has a derivative."""
    a = _square(inexact(a, np.float32))
    return matrix_transpose(bind(CHOLESKY, matrix_transpose(a))) if upper else bind(CHOLESKY, a)


@operation
def slogdet(a: Any) -> SlogdetResult:
    return SlogdetResult(*bind(SLOGDET, _square(inexact(a, np.float32))))


@operation
def det(a: Any) -> Any:
    return factorizations.determinant(_square(matrices(a)))


def _is_lower(triangle: str) -> bool:
    if triangle.upper() not in ("L", "U"):
        raise ValueError("UPLO argument must be 'L' or 'U'")
    return triangle.upper() == "L"


@operation
def eigh(a: Any, UPLO: str = "L") -> EigResult:
    """As in NumPy, only one triangle is read, so only that triangle has a derivative."""
    return EigResult(*factorizations.eigenpairs(a, _is_lower(UPLO), has_vectors=True))


@operation
def eigvalsh(a: Any, UPLO: str = "L") -> Any:
    return factorizations.eigenpairs(a, _is_lower(UPLO), has_vectors=False)[0]


@operation
def eig(a: Any) -> EigResult:
    """The results are complex, unless the matrix is real and its eigenvalues are known to be."""
    values, vectors = factorizations.general_eigenpairs(a)
    known = peek(values.current) if type(values) is Tracer else values
    is_real = as_array(a).dtype.kind != "c" and known is not None and not known.imag.any()
    return EigResult(real(values), real(vectors)) if is_real else EigResult(values, vectors)


@operation
def eigvals(a: Any) -> Any:
    return eig(a)[0]


def _as_stated(a: Any, hermitian: bool) -> Any:
    return factorizations.hermitian(_square(matrices(a)), lower=True) if hermitian else matrices(a)


@operation
def svd(a: Any, full_matrices: bool = True, compute_uv: bool = True, hermitian: bool = False) -> Any:
    if hermitian and compute_uv:
        # NumPy takes these from the eigenvectors, which have other signs.
        values, vectors = eigh(a)
        order = _shapes.flip(argsort(abs(values)), -1)
        values = _shapes.take_along_axis(values, order, -1)
        u = _shapes.take_along_axis(vectors, order[..., None, :], -1)
        return SVDResult(u, abs(values), factorizations.adjoint(u * copysign(1, values)[..., None, :]))
    triplets = factorizations.singular_triplets(_as_stated(a, hermitian), full_matrices, bool(compute_uv))
    return SVDResult(*triplets) if compute_uv else triplets[1]


@operation
def svdvals(x: Any, /) -> Any:
    return svd(x, compute_uv=False)


@operation
def qr(a: Any, mode: str = "reduced") -> Any:
    if mode not in ("reduced", "complete", "r"):
        raise unsupported(f"mode='{mode}'")
    a = matrices(a)
    (m, n), kind = a.shape[-2:], "reduced" if mode == "r" else mode
    k = m if mode == "complete" else min(m, n)
    q, r = factorizations.qr_of(a, *computed_by(np.linalg.qr, factorizations.typed(a, (m, k), (k, n)), a, mode=kind))
    return r if mode == "r" else QRResult(q, r)


def default_cutoff(a: Any) -> float:
    """Singular values below this share of the largest are taken to be rounding."""
    return float(np.finfo(a.dtype).eps) * int(max(a.shape[-2:]))


@operation
def pinv(a: Any, rcond: Any = None, hermitian: bool = False, *, rtol: Any = 1e-15) -> Any:
    a, cutoff = _as_stated(a, hermitian), rtol if rcond is None else rcond
    return factorizations.pseudo_inverse(a, default_cutoff(a) if cutoff is None else cutoff)


@operation
def matrix_rank(A: Any, tol: Any = None, hermitian: bool = False, *, rtol: Any = None) -> Any:
    a = inexact(A, np.float32)
    if a.ndim < 2:
        return _reductions.any(a).astype(int)
    values = svdvals(factorizations.constant(_as_stated(a, hermitian)))
    if tol is None:
        tol = values[..., 0] * (default_cutoff(a) if rtol is None else rtol)
    return _reductions.count_nonzero(values > as_array(tol)[..., None], -1)


@operation
def lstsq(a: Any, b: Any, rcond: Any = None) -> tuple[Any, Any, Any, Any]:
    """A matrix with more rows than columns has residuals whatever its rank, as in JAX."""
    a, b = promote(matrices(a), inexact(b, np.float32))
    if a.ndim != 2 or b.ndim not in (1, 2) or b.shape[0] != a.shape[0]:
        raise sites.error(ShapeError, f"a right side of shape {show(b.shape)} does not fit shape {show(a.shape)}")
    cutoff = default_cutoff(a) if rcond is None else float(np.finfo(a.dtype).eps) if rcond < 0 else float(rcond)
    x, values = matmul(factorizations.pseudo_inverse(a, cutoff), b), svdvals(a)
    squares = _reductions.sum(_reductions.squared_magnitude(b - matmul(a, x)), 0)
    residuals = reshape(squares, -1) if a.shape[0] > a.shape[1] else zeros(0, values.dtype)
    return x, residuals, _reductions.count_nonzero(values > cutoff * values[:1]).astype(np.int32), values


@operation
def tensorinv(a: Any, ind: int = 2) -> Any:
    a = as_array(a)
    return reshape(inv(reshape(a, (math.prod(a.shape[ind:]), -1))), a.shape[ind:] + a.shape[:ind])


@operation
def tensorsolve(a: Any, b: Any, axes: Any = None) -> Any:
    a, b = as_array(a), as_array(b)
    if axes is not None:
        a = moveaxis(a, axes, list(range(-len(axes), 0)))
    return reshape(solve(reshape(a, (b.size, -1)), reshape(b, -1)), a.shape[b.ndim :])


@operation
def multi_dot(arrays: Sequence[Any]) -> Any:
    if len(arrays) == 2:
        return _products.dot(*arrays)
    operands = [item for at, x in enumerate(arrays) for item in (x, [at, at + 1])]
    ends = [0, len(arrays)]
    for place, end in ((1, 0), (-1, -1)):
        if as_array(arrays[end]).ndim == 1:
            operands[place].pop(end), ends.pop(end)
    return _products.einsum(*operands, ends)


@operation
def diagonal(x: Any, /, *, offset: int = 0) -> Any:
    return _shapes.diagonal(x, offset, -2, -1)


@operation
def trace(x: Any, /, *, offset: int = 0, dtype: Any = None) -> Any:
    return _reductions.sum(diagonal(x, offset=offset), -1, dtype)


@operation
def matrix_power(a: Any, n: int) -> Any:
    (a,) = promote(a)
    a, n = (inv(a), -int(n)) if n < 0 else (_square(a), int(n))
    result = a if n else broadcast(eye(a.shape[-1], dtype=a.dtype), a.shape)
    for bit in f"{n:b}"[1:]:
        result = matmul(matmul(result, result), a) if bit == "1" else matmul(result, result)
    return fresh(result)


def _vector_norm(x: Any, order: Any, axes: tuple[int, ...]) -> Any:
    if order == 2:
        return _reductions.root(_reductions.sum(_reductions.squared_magnitude(x), axes), 2)
    sizes = absolute(x)
    if order in (math.inf, -math.inf):
        return (_reductions.max if order > 0 else _reductions.min)(sizes, axes)
    if order in (0, 1):
        return _reductions.sum(sizes if order else not_equal(x, 0), axes, sizes.dtype)
    return _reductions.root(_reductions.sum(power(sizes, order), axes), order)


def _matrix_norm(x: Any, order: Any, axes: tuple[int, ...]) -> Any:
    if order in (2, -2, "nuc"):
        values = svdvals(moveaxis(x, axes, (-2, -1)))
        return _reductions.sum(values, -1) if order == "nuc" else fresh(values[..., 0 if order == 2 else -1])
    if order not in (1, -1, math.inf, -math.inf):
        raise sites.error(AxisError, f"there is no matrix norm of order {order!r}")
    sums = _reductions.sum(absolute(x), axes[0] if order in (1, -1) else axes[1], keepdims=True)
    return (_reductions.max if order > 0 else _reductions.min)(sums, axes)


@operation
def norm(x: Any, ord: Any = None, axis: Axis = None, keepdims: bool = False) -> Any:
    x = inexact(x)
    axes = many_axes(axis, x.ndim)
    if (ord is None and (axis is None or len(axes) in (1, 2))) or (ord in ("fro", "f") and len(axes) == 2):
        result = _vector_norm(x, 2, axes)
    elif len(axes) == 2:
        result = _matrix_norm(x, ord, axes)
    elif len(axes) == 1 and not isinstance(ord, str):
        result = _vector_norm(x, ord, axes)
    else:
        raise sites.error(AxisError, f"a norm of order {ord!r} cannot be taken over {len(axes)} axes")
    return expand_dims(result, axes) if keepdims else result


@operation
def matrix_norm(x: Any, /, *, keepdims: bool = False, ord: Any = "fro") -> Any:
    return norm(x, ord, (-2, -1), keepdims)


@operation
def vector_norm(x: Any, /, *, axis: Axis = None, keepdims: bool = False, ord: Any = 2) -> Any:
    x = inexact(x)
    result = _vector_norm(x, ord, axes := many_axes(axis, x.ndim))
    return expand_dims(result, axes) if keepdims else result


@operation
def cond(x: Any, p: Any = None) -> Any:
    if p not in (None, 2, -2):
        return matrix_norm(x, ord=p) * matrix_norm(inv(x), ord=p)
    values = svdvals(x)
    return values[..., -1] / values[..., 0] if p == -2 else values[..., 0] / values[..., -1]
