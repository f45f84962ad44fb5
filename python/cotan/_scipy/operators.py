"""`scipy.sparse.linalg`: iterative solvers, also on a `LinearOperator`, and a few eigenpairs of a large matrix."""

import functools
import operator
from dataclasses import dataclass
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._api.control import scan, while_loop
from cotan._api.custom import stop_gradient
from cotan._api.implicit import linear_solution
from cotan._frontends.python import tree
from cotan._frontends.python.capture.entry import interpreted
from cotan._frontends.python.primitives.library import computed_by, unless
from cotan._frontends.python.record import ArrayType
from cotan._scipy import sparse_solvers
from cotan._scipy.closures import Family, NothingTraced
from cotan._scipy.rules import Function, each_item, is_active, must_be_traced, scipy_function
from cotan._scipy.sparse import Sparse, operand
from cotan._scipy.sparse_functions import as_sparse, solve
from cotan.errors import UnsupportedFunctionError
from cotan.numpy._factorizations import of_matrix
from cotan.numpy._operands import inexact, promote
from cotan.numpy._shapes import unsupported

# Beyond the pairs that are asked for, these show whether the last of those is repeated.
_FURTHER_PAIRS = 2
_TAYLOR_TERMS = 24


@dataclass(frozen=True)
class Operator:
    """A `LinearOperator` whose products are traced."""

    shape: tuple[int, int]
    apply: Function
    dtype: Any = None

    __array_ufunc__ = None

    def __matmul__(self, x: Any) -> Any:
        if is_operator(x):
            return Operator((self.shape[0], x.shape[1]), lambda v: self @ (as_operator(x) @ v), self.dtype)
        if not np.ndim(x):
            return Operator(self.shape, lambda v: x * (self @ v), self.dtype)
        if np.ndim(x) == 2:
            return cnp.stack([self @ column for column in cnp.asarray(x).T], 1)
        return cnp.ravel(interpreted(self.apply)(cnp.copy(x)))

    matvec = matmat = dot = __mul__ = __call__ = __matmul__

    def __rmul__(self, factor: Any) -> "Operator":
        return self @ factor  # type: ignore[no-any-return]

    def __add__(self, other: Any) -> "Operator":
        return Operator(self.shape, lambda v: self @ v + as_operator(other) @ v, self.dtype)

    def __sub__(self, other: Any) -> "Operator":
        return self + as_operator(other) @ -1  # type: ignore[no-any-return]


def is_operator(x: Any) -> bool:
    return hasattr(type(x), "matvec")


def as_operator(A: Any) -> Operator:
    """SciPy's own operators are taken apart, since its methods would turn traced values into arrays."""
    if isinstance(A, Operator):
        return A
    name = type(A).__name__
    if not is_operator(A) or name == "MatrixLinearOperator":
        matrix = operand(A.A if is_operator(A) else A)
        return Operator(matrix.shape, lambda v: matrix @ v, matrix.dtype)
    if name in ("_SumLinearOperator", "_ProductLinearOperator", "_ScaledLinearOperator"):
        return (operator.add if "Sum" in name else operator.matmul)(as_operator(A.args[0]), A.args[1])  # type: ignore[no-any-return]
    return Operator(A.shape, vars(A).get("_CustomLinearOperator__matvec_impl") or A._matvec, A.dtype)


def linear_operator(
    shape: Any, matvec: Function, rmatvec: Any = None, matmat: Any = None, dtype: Any = None, rmatmat: Any = None
) -> Any:
    if not must_be_traced(product := interpreted(matvec)(np.zeros(shape[1], dtype))):
        raise NothingTraced
    return Operator(tuple(shape), matvec, product.dtype if dtype is None else np.dtype(dtype))


def _iterative(
    method: str, A: Any, b: Any, x0: Any = None, *, M: Any = None, callback: Any = None, **options: Any
) -> Any:
    """With a matrix, a direct solve stands in for a preconditioner, which is any Python object."""
    if is_operator(A):
        apply = as_operator(A)
        right = inexact(cnp.ravel(b), np.result_type(np.float32, apply.dtype or float))
        # It raises if SciPy can do without cotan.
        Family(apply, [right], [x0])
    elif not any(map(must_be_traced, tree.leaves((A, b, x0)))) and not isinstance(A, Sparse):
        raise NothingTraced
    if callback is not None:
        raise unsupported(f"the callback of {method}")
    if not is_operator(A):
        return solve(A, cnp.ravel(b)) if M is not None else solve(A, cnp.ravel(b), method, x0, **options), 0

    def by_scipy(times: Function, precondition: Function | None, b: Any, start: Any) -> Any:
        matrix, inverse = (
            one and scipy_function("sparse.linalg.LinearOperator")((len(b),) * 2, one, dtype=b.dtype)
            for one in (times, precondition)
        )
        given = options if start is not None else sparse_solvers.options_for_derivatives(options, b.dtype)
        return sparse_solvers.converged(method, matrix, b, start, M=inverse, **given)

    start = cnp.zeros_like(right) if x0 is None else cnp.astype(cnp.ravel(x0), right.dtype)
    return linear_solution(apply, None if M is None else as_operator(M), right, start, by_scipy), 0


def _incomplete_factors(A: Any, *_: Any, **hints: Any) -> Any:
    """Only a preconditioner can be made of them, and no solver of a traced matrix applies that."""
    message = "incomplete factors have no derivative; use them only as the preconditioner `M`, or use splu"
    matrix = as_sparse(A)
    return _Incomplete(matrix.shape, lambda b: unless(np.True_, message, b * cnp.sum(matrix.data)))


@dataclass(frozen=True)
class _Incomplete:
    shape: tuple[int, int]
    solve: Function


def expm_multiply(A: Any, B: Any, *, traceA: Any = None) -> Any:
    """In steps of norm at most 2, each by Taylor's series."""
    matrix = as_sparse(A).tocsr()
    data, start = promote(inexact(matrix.data), inexact(B))
    sums = cnp.index_add(cnp.zeros(matrix.shape[1]), 0, matrix.col, abs(stop_gradient(data)))
    steps = cnp.nan_to_num(cnp.ceil(cnp.max(sums, initial=1) / 2), nan=1, posinf=1)

    def step(carry: Any) -> Any:
        def nested(total: Any, k: Any) -> Any:
            return carry[0] + matrix @ total * cnp.astype(1 / (k * steps), total.dtype), None

        return scan(nested, carry[0], np.arange(_TAYLOR_TERMS, 0, -1))[0], carry[1] + 1

    return while_loop(lambda carry: carry[1] < steps, step, (start, 0))[0]


def _pairs(values: Any, masses: Any, rows: Any, columns: Any, start: Any, *, count: int, k: int, **options: Any) -> Any:
    """The values in ascending order, their vectors, and the places of those that SciPy gives for `k`."""

    def find(values: Any, masses: Any, rows: Any, columns: Any, start: Any) -> Any:
        n, eigsh = len(start), scipy_function("sparse.linalg.eigsh")
        A, M = (scipy_function("sparse.csc_array")((one, (rows, columns)), (n, n)) for one in (values, masses))
        given = options | {"M": M if options["M"] else None, "v0": start}
        wanted = eigsh(A, k, **given)
        if count < n:
            w, V = eigsh(A, count, **given | {"return_eigenvectors": True, "tol": 0})
        else:
            w, V = scipy_function("linalg.eigh")(A.toarray(), M.toarray())
        w, V, places = np.sort(w), V[:, np.argsort(w)], list[int]()
        for value in wanted[0] if given["return_eigenvectors"] else wanted:
            places.append(next(at for at in np.argsort(abs(w - value)).tolist() if at not in places))
        if given["return_eigenvectors"]:
            V[:, places] *= np.where(np.sum(V[:, places] * (M @ wanted[1]), 0) < 0, -1, 1)
        # The error of a value follows the size of the matrix, and not its own.
        rounding = 64 * np.finfo(w.dtype).eps * np.max(np.sum(abs(V) * (abs(A) @ abs(V)), 0))
        for at in np.flatnonzero(np.diff(w) <= rounding):
            w[at + 1] = w[at]
        return w, V, np.array(places)

    return each_item(find, 1, values, masses, rows, columns, start)


def eigsh(
    A: Any,
    k: int = 6,
    M: Any = None,
    sigma: Any = None,
    which: str = "LM",
    v0: Any = None,
    ncv: Any = None,
    maxiter: Any = None,
    tol: float = 0,
    return_eigenvectors: bool = True,
    *,
    mode: str = "normal",
    rng: Any = None,
) -> Any:
    """Each pair takes steps of the chord method, as in `cotan.root`. At first order, the values need none."""
    if is_operator(A) or is_operator(M) or as_sparse(A).dtype.kind == "c":
        cause = "eigsh is not supported on a LinearOperator or a complex matrix"
        raise sites.error(UnsupportedFunctionError, cause, "pass a real sparse matrix, or use `scipy.linalg.eigh`")
    n = (stiffness := as_sparse(A)).shape[0]
    mass = as_sparse(scipy_function("sparse.eye_array")(n, dtype=stiffness.dtype) if M is None else M)
    stiffness, mass = (stiffness + 0 * mass).tocsr(), (mass + 0 * stiffness).tocsr()
    data, count = [inexact(one.data, np.float32) for one in (stiffness, mass)], min(k + _FURTHER_PAIRS, n)
    types = [ArrayType((count,), data[0].dtype), ArrayType((n, count), data[0].dtype), ArrayType((k,), np.dtype(int))]
    start = np.random.default_rng(0).uniform(-1, 1, n) if v0 is None else inexact(v0)
    options = {"which": which, "maxiter": maxiter, "tol": tol, "mode": mode, "return_eigenvectors": return_eigenvectors}
    options |= {"sigma": None if sigma is None else float(stop_gradient(sigma)), "M": M is not None}
    w, V, places = computed_by(_pairs, types, *data, stiffness.row, stiffness.col, start, count=count, k=k, **options)
    orders = max(one.current.activity.bit_count() if is_active(one) else 0 for one in map(cnp.asarray, data))
    projected = V.T @ (stiffness @ V) - (w + w[:, None]) / 2 * (V.T @ (mass @ V))
    values = of_matrix("eigh", (projected + projected.T) / 2, [w, cnp.eye(count, dtype=w.dtype)])[0][places]
    if orders < 2 and not return_eigenvectors:
        return values
    is_repeated = cnp.sum(w[places, None] == w, 1) > 1
    pairs = [_refined(stiffness, mass, w[places[at]], V[:, places[at]], is_repeated[at], orders) for at in range(k)]
    values = values if orders < 2 else cnp.stack([pair[0] for pair in pairs])
    return (values, cnp.stack([pair[1] for pair in pairs], 1)) if return_eigenvectors else values


def _refined(A: Sparse, M: Sparse, value: Any, vector: Any, is_repeated: Any, orders: int) -> tuple[Any, Any]:
    """The same pair, with the derivatives of the root of `(A - value M) vector` and `(1 - vector' M vector) / 2`."""
    n, weighted = A.shape[0], stop_gradient(M @ vector)
    every, last = np.arange(n), np.full(n, n)
    rows, columns = np.concatenate([A.row, every, last]), np.concatenate([A.col, last, every])
    jacobian = cnp.concatenate([stop_gradient(A.data - value * M.data), -weighted, -weighted])
    message = "this eigenvalue is repeated, so its vector has no derivative; pass return_eigenvectors=False"
    for _ in range(orders):
        residual = cnp.append(A @ vector - value * (M @ vector), (1 - vector @ (M @ vector)) / 2)
        change = residual - stop_gradient(residual)
        step = sparse_solvers.solve(unless(is_repeated, message, jacobian), rows, columns, n + 1, change, "sparse")
        vector, value = vector - step[:n], value - step[n]
    return value, vector


SOLVERS = {name: functools.partial(_iterative, name) for name in ("bicgstab", "cg", "gmres", "minres")}
FUNCTIONS: dict[str, Function] = {
    "linalg.LinearOperator": linear_operator,
    "linalg.aslinearoperator": as_operator,
    "linalg.eigsh": eigsh,
    "linalg.expm_multiply": expm_multiply,
    "linalg.spilu": _incomplete_factors,
    **{f"linalg.{name}": function for name, function in SOLVERS.items()},
}
