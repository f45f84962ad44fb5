"""`scipy.linalg`: functions of a matrix, the Schur form, and Riccati equations."""

import functools
import math
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._api.control import while_loop
from cotan._api.custom import custom_jvp, stop_gradient
from cotan._frontends.python.primitives.library import computed_by, unless
from cotan._frontends.python.record import ArrayType, type_of
from cotan._scipy import linalg
from cotan._scipy.linalg import by_scipy, real_if_known
from cotan._scipy.rules import Function, each_item, is_active, scipy_function
from cotan.errors import UnsupportedFunctionError
from cotan.numpy._factorizations import adjoint, matrices, of_matrix, square
from cotan.numpy._operands import inexact, operation, promote

# Taylor's series of this degree is exact to double precision, with its derivative, where the powers of the matrix grow
# no faster than those of `_REACH`. In blocks of `_BLOCK` terms it takes seven products.
_DEGREE, _BLOCK, _REACH = 20, 4, 1.2
_MOST_SQUARINGS = 250


def expm(A: Any) -> Any:
    """By scaling and squaring, in products alone. Reverse mode then reuses them, where SciPy would begin again."""
    a = square(matrices(A))
    powers = [cnp.eye(a.shape[-1], dtype=a.dtype), a]
    # Only so that the powers cannot overflow. They tell how far the matrix must really be scaled.
    unit = cnp.exp2(cnp.clip(cnp.ceil(cnp.log2(_norm(a))), 0, _MOST_SQUARINGS))
    powers[1] = a / unit
    while len(powers) <= _BLOCK:
        powers.append(powers[-1] @ powers[1])
    growth = unit * cnp.maximum(_norm(powers[3]) ** (1 / 3), _norm(powers[4]) ** (1 / 4))
    squarings = cnp.nan_to_num(cnp.clip(cnp.ceil(cnp.log2(growth / _REACH)), 0, _MOST_SQUARINGS))
    scale = unit / cnp.exp2(squarings)
    powers = [power * scale**k if k else power for k, power in enumerate(powers)]
    total = powers[_BLOCK] / float(math.factorial(_DEGREE))
    for first in range(_DEGREE - _BLOCK, -1, -_BLOCK):
        block = sum(power * (1 / math.factorial(first + k)) for k, power in enumerate(powers[:_BLOCK]))
        total = (total if first + _BLOCK == _DEGREE else powers[_BLOCK] @ total) + block

    def squared(carry: Any) -> Any:
        x, count = carry
        return x @ x if a.ndim == 2 else cnp.where(count < squarings, x @ x, x), count + 1

    return while_loop(lambda carry: cnp.any(carry[1] < squarings), squared, (total, 0))[0]


def _norm(a: Any) -> Any:
    return cnp.max(cnp.sum(abs(stop_gradient(a)), -1, keepdims=True), -2, keepdims=True, initial=0)


def _trigonometric(sign: int, factor: complex, A: Any) -> Any:
    a = square(matrices(A))
    if a.dtype.kind != "c":
        return (2 * factor * expm(1j * a)).real
    return factor * (expm(1j * a) + sign * expm(-1j * a))


def _matrix_function(name: str, a: Any) -> Any:
    """The derivative along E is the corner of the function of `[[A, E], [0, A]]`."""

    def along(a: Any, change: Any) -> Any:
        # The derivative is linear in the change, which must not decide how accurately the function is computed.
        sizes = [stop_gradient(cnp.max(abs(one), (-2, -1), keepdims=True)) for one in (a, change)]
        scale, n = cnp.where(sizes[1] > 0, sizes[1] / cnp.where(sizes[0] > 0, sizes[0], 1), 1), a.shape[-1]
        doubled = cnp.block([[a, change / scale], [cnp.zeros_like(a), a]])
        return scale * _matrix_function(name, doubled)[..., :n, n:]

    attached = custom_jvp(lambda value, a: value)
    attached.defjvp(lambda primals, tangents: (attached(*primals), along(primals[1], tangents[1])))
    # On a branch cut, f(A') is not f(A)'.
    attached.defvjp(lambda value, a: (attached(value, a), a), lambda a, seed: (None, adjoint(along(a, adjoint(seed)))))
    return attached(computed_by(_principal_value, [type_of(a)], a, name=name)[0], a)


def _principal_value(a: Any, name: str) -> list[Any]:
    # In real arithmetic a negative eigenvalue lies on the cut, and not by rounding on either side of it.
    return by_scipy(a if np.any(a.imag) else a.real, name=name)


def _with_branch_cut(name: str, A: Any) -> Any:
    a = square(matrices(A))
    result = _matrix_function(name, inexact(a, np.complex64))
    message = f"{name} of this real matrix is complex; give the matrix a complex dtype"
    return result if a.dtype.kind == "c" else real_if_known(result, message)


def _schur(a: Any, sort: Any) -> list[Any]:
    """T, Z, the number of values that were sorted first, and the eigenpairs in the order of T, side by side."""

    def find(a: Any) -> Any:
        T, Z, *count = scipy_function("linalg.schur")(a, sort=sort)
        # LAPACK leaves the order of a matrix that is in Schur form already, unless its balancing permutes it.
        w, V = np.linalg.eig(T)
        wanted = np.diag(T) + 1j * np.sqrt(np.append(abs(np.diag(T, 1) * np.diag(T, -1)), 0))
        wanted[1:] = np.where(np.diag(T, -1) != 0, wanted[:-1].conj(), wanted[1:])
        order = scipy_function("optimize.linear_sum_assignment")(abs(wanted[:, None] - w))[1]
        return T, Z, np.array(sum(count)), np.vstack([w, Z @ V])[:, order]

    return each_item(find, 2, a)


def schur(
    a: Any, output: str = "real", lwork: Any = None, overwrite_a: bool = False, sort: Any = None, **hints: Any
) -> Any:
    """The first columns of Z span the first eigenvectors, so Z moves as the QR factor of those does."""
    a = square(matrices(a))
    if callable(sort):
        raise sites.error(UnsupportedFunctionError, "schur takes no function as `sort`", "name the half-plane or disc")
    a = inexact(a, np.complex64) if output[0] == "c" else a
    n, complex = a.shape[-1], np.promote_types(a.dtype, np.complex64)
    types = [
        type_of(a),
        type_of(a),
        ArrayType(a.shape[:-2], np.dtype(int)),
        ArrayType((*a.shape[:-2], n + 1, n), complex),
    ]
    T, Z, count, pairs = computed_by(_schur, types, a, sort=sort)
    w, V = of_matrix("eig", cnp.astype(a, complex), [pairs[..., 0, :], pairs[..., 1:, :]], real_row="largest")
    found = _complex_form(a, T, Z, w, V) if a.dtype.kind == "c" else _real_form(a, T, Z, w, V)
    return found if sort is None else (*found, count)


def _complex_form(a: Any, T: Any, Z: Any, w: Any, V: Any) -> tuple[Any, Any]:
    """The phase of each vector is what LAPACK's iterations leave, and nothing may depend on it."""
    Q = cnp.linalg.qr(V)[0]
    moved = Q * cnp.sum(cnp.conjugate(stop_gradient(Q)) * Z, -2, keepdims=True)
    columns = Z.mT[..., None]
    turn = of_matrix("unknown_columns", moved.mT[..., None], [cnp.zeros_like(columns), columns])[0]
    moved = moved + turn[..., 0].mT
    form = cnp.triu(adjoint(moved) @ a @ moved, 1) + cnp.where(cnp.eye(a.shape[-1], dtype=bool), w[..., None, :], 0)
    return of_matrix("same", form, [T])[0], of_matrix("same", moved, [Z])[0]


def _real_form(a: Any, T: Any, Z: Any, w: Any, V: Any) -> tuple[Any, Any]:
    Q = cnp.linalg.qr(cnp.where(w.imag[..., None, :] < 0, V.imag, V.real))[0]
    moved = Q @ (stop_gradient(Q).mT @ Z)
    # Each block of order 2 is turned so that its diagonal entries are equal.
    form, is_block = moved.mT @ a @ moved, cnp.linalg.diagonal(T, offset=-1) != 0
    across = cnp.linalg.diagonal(form, offset=1) + cnp.linalg.diagonal(form, offset=-1)
    is_free = is_block & (abs(across) <= np.finfo(a.dtype).eps ** 0.5 * abs(cnp.linalg.diagonal(T, offset=-1)))
    across = unless(
        is_free, "a block of this Schur form is a rotation, whose vectors have no derivative; use eig", across
    )
    angles = cnp.where(
        is_block, cnp.arctan(cnp.diff(cnp.linalg.diagonal(form)) / cnp.where(is_block, across, 1)) / 2, 0
    )
    before, after = (cnp.pad(angles, [(0, 0)] * (a.ndim - 2) + [ends])[..., None, :] for ends in ((1, 0), (0, 1)))
    moved = (
        moved * cnp.cos(before + after)
        + cnp.roll(moved, -1, -1) * cnp.sin(after)
        - cnp.roll(moved, 1, -1) * cnp.sin(before)
    )
    form = cnp.where(cnp.tri(a.shape[-1], k=-1, dtype=bool) & (T == 0), 0, moved.mT @ a @ moved)
    return of_matrix("same", form, [T])[0], of_matrix("same", moved, [Z])[0]


def _riccati(kind: str, a: Any, b: Any, q: Any, r: Any, *, balanced: bool = True) -> Any:
    """SciPy's solution takes steps of the chord method, as in `cotan.root`. Each solves a Lyapunov equation."""
    a, b, q, r = given = promote(*(cnp.atleast_2d(inexact(one, np.float32)) for one in (a, b, q, r)))
    (x,) = computed_by(by_scipy, [type_of(a)], *given, name=f"solve_{kind}_are", balanced=balanced)
    q, r, loop = (q + adjoint(q)) / 2, (r + adjoint(r)) / 2, None
    for _ in range(
        functools.reduce(int.__or__, (one.current.activity for one in given if is_active(one)), 0).bit_count()
    ):
        if kind == "continuous":
            closed = a - b @ cnp.linalg.solve(r, adjoint(b) @ x)
            residual = adjoint(a) @ x + x @ closed + q
        else:
            closed = a - b @ cnp.linalg.solve(r + adjoint(b) @ x @ b, adjoint(b) @ x @ a)
            residual = x - adjoint(a) @ x @ closed - q
        loop = adjoint(stop_gradient(closed)) if loop is None else loop
        x = x - linalg.FUNCTIONS[f"solve_{kind}_lyapunov"](loop, residual - stop_gradient(residual))
    return x


def fractional_matrix_power(A: Any, t: Any) -> Any:
    return expm(t * _with_branch_cut("logm", A))


FUNCTIONS: dict[str, Function] = {
    "cosm": functools.partial(_trigonometric, 1, 1 / 2),
    "sinm": functools.partial(_trigonometric, -1, 1 / 2j),
    "sqrtm": lambda A: _with_branch_cut("sqrtm", A),
    "logm": lambda A: _with_branch_cut("logm", A),
    **{f"solve_{kind}_are": functools.partial(_riccati, kind) for kind in ("continuous", "discrete")},
    **{one.__name__: operation(one) for one in (expm, fractional_matrix_power, schur)},
}
