"""The functions of `scipy.sparse` that build matrices and solve directly."""

import functools
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._scipy import sparse_solvers
from cotan._scipy.rules import Function, copied_from, scipy_function
from cotan._scipy.sparse import Pattern, Sparse, of_entries, operand
from cotan.errors import UnsupportedFunctionError
from cotan.numpy._operands import as_array
from cotan.numpy._shapes import unsupported
from cotan.numpy._sorting import known


def as_sparse(x: Any) -> Sparse:
    """A dense matrix keeps all its entries, since one that is 0 may have a derivative."""
    if isinstance(x := operand(x), Sparse):
        return x
    x = cnp.atleast_2d(x)
    shape = (int(x.shape[0]), int(x.shape[1]))
    rows, columns = np.indices(shape).reshape(2, -1)
    return Sparse(cnp.copy(cnp.ravel(x)), Pattern(rows, columns, is_dense=True), shape, "csr")


def _construct(
    format: str, is_matrix: bool, arg1: Any, shape: Any = None, dtype: Any = None, copy: bool = False
) -> Sparse:
    if isinstance(arg1, tuple) and format == "dia":
        matrix = _spdiags(arg1[0], arg1[1], shape)
    elif isinstance(arg1, tuple):
        data, indices = as_array(arg1[0]), _known_indices(arg1[1:])
        kind = format if len(indices) == 2 else "coo"
        numbered = scipy_function(f"sparse.{kind}_array")((_numbers(data), *indices), shape)
        matrix = _rearranged(data, numbered)
        if kind == format and (kind == "coo" or numbered.has_canonical_format) and data.shape == (matrix.nnz,):
            # As in SciPy, the matrix sees later stores into this array.
            matrix = replace(matrix, data=data, format=format)
    else:
        matrix = as_sparse(arg1)
    matrix = replace(matrix if dtype is None or matrix.dtype == dtype else matrix.astype(dtype), is_matrix=is_matrix)
    matrix = matrix.copy() if copy else matrix
    matrix = matrix.asformat(format)
    if format == "dia" and isinstance(arg1, tuple) and not copy:
        copied_from(matrix.data, arg1[0])
    matrix.shares_data = any(
        matrix.data is one for one in (arg1 if isinstance(arg1, tuple) else [getattr(arg1, "data", None)])
    )
    return matrix


def _known_indices(indices: Any) -> Any:
    if isinstance(indices, tuple | list) and any(np.ndim(one) for one in indices):
        return tuple(map(_known_indices, indices))
    return known(as_array(indices), "the pattern of a sparse matrix")


def _numbers(data: Any, first: int = 1) -> Any:
    return np.arange(first, first + int(data.size), dtype=float).reshape([int(size) for size in data.shape])


def _rearranged(data: Any, numbered: Any, is_matrix: bool = False) -> Sparse:
    """SciPy has built a matrix from the numbers of the entries, and summed none of them."""
    entries = numbered.tocoo()
    return of_entries(cnp.take(data, entries.data.astype(np.int64) - 1), entries, is_matrix)


def _spdiags(data: Any, diags: Any, m: Any = None, n: Any = None, format: str | None = None) -> Sparse:
    data = as_array(data)
    return _rearranged(data, scipy_function("sparse.spdiags")(_numbers(data), diags, m, n), True).asformat(format)


def _diags(
    is_matrix: bool, diagonals: Any, offsets: Any = 0, shape: Any = None, format: Any = None, dtype: Any = None
) -> Sparse:
    is_single = not np.ndim(offsets)
    parts = [cnp.atleast_1d(one) for one in ([diagonals] if is_single and not np.ndim(diagonals[0]) else diagonals)]
    firsts = np.cumsum([1, *(int(part.size) for part in parts)])
    numbered = scipy_function("sparse.diags_array")(
        [*map(_numbers, parts, firsts)], offsets=np.atleast_1d(offsets), shape=shape
    )
    return _rearranged(cnp.concatenate(parts, dtype=dtype), numbered, is_matrix).asformat(format)


def _is_sparse_array(x: Any) -> bool:
    """Unless an operand is one, SciPy's builders give a `matrix`, whose `*` is the product."""
    return isinstance(x := operand(x), Sparse) and not x.is_matrix


def _kron(A: Any, B: Any, format: str | None = None) -> Sparse:
    a, b = as_sparse(A), as_sparse(B)
    rows, columns = np.add.outer(a.row * b.shape[0], b.row).ravel(), np.add.outer(a.col * b.shape[1], b.col).ravel()
    shape = (a.shape[0] * b.shape[0], a.shape[1] * b.shape[1])
    return Sparse(
        cnp.outer(a.data, b.data).ravel(), Pattern(rows, columns), shape, "coo", not any(map(_is_sparse_array, (A, B)))
    ).asformat(format)


def _blocks(blocks: Any, format: str | None = None, dtype: Any = None) -> Sparse:
    parts: list[Sparse] = []
    is_array = [_is_sparse_array(one) for row in blocks for one in row if one is not None]

    def numbered(block: Any) -> Any:
        first = 1 + sum(part.nnz for part in parts)
        parts.append(part := as_sparse(block).tocsr())
        return scipy_function("sparse.coo_array")((_numbers(part.data, first), (part.row, part.col)), part.shape)

    whole = scipy_function("sparse.block_array")(
        [[None if one is None else numbered(one) for one in row] for row in blocks]
    )
    return _rearranged(cnp.concatenate([part.data for part in parts], dtype=dtype), whole, not any(is_array)).asformat(
        format
    )


def _triangle(A: Any, k: int, is_lower: bool) -> Sparse:
    a = as_sparse(A)
    kept = np.flatnonzero(a.col - a.row <= k if is_lower else a.col - a.row >= k)
    return Sparse(cnp.take(a.data, kept), Pattern(a.row[kept], a.col[kept]), a.shape, "coo", not _is_sparse_array(A))


def solve(A: Any, b: Any, method: str = "sparse", *start: Any, **options: Any) -> Any:
    matrix, right = as_sparse(A), operand(b)
    matrix._check(matrix, matrix.shape[0] == matrix.shape[1])
    right = right.toarray() if isinstance(right, Sparse) else right
    return sparse_solvers.solve(matrix.data, matrix.row, matrix.col, matrix.shape[0], right, method, *start, **options)


def _spsolve(A: Any, b: Any, permc_spec: Any = None, use_umfpack: bool = True) -> Any:
    x = solve(A, b)
    if isinstance(right := operand(b), Sparse) and right.shape[1] > 1:
        return replace(as_sparse(x), is_matrix=right.is_matrix).tocsc()
    return x[:, 0] if x.shape[1:] == (1,) else x


@dataclass(frozen=True)
class Factors:
    """What `splu` gives. The factors themselves are computed, and kept, where they are used."""

    matrix: Sparse

    @property
    def shape(self) -> tuple[int, int]:
        return self.matrix.shape

    def solve(self, rhs: Any, trans: str = "N") -> Any:
        return solve({"N": self.matrix, "T": self.matrix.T, "H": self.matrix.T.conj()}[trans], rhs)

    def __getattr__(self, name: str) -> Any:
        if name not in ("L", "U", "nnz", "perm_c", "perm_r"):
            raise AttributeError(name)
        cause = f"the attribute '{name}' of the factors of a traced matrix is not supported"
        raise sites.error(UnsupportedFunctionError, cause, "use `solve`, or `scipy.linalg.lu` of the dense matrix")


def dictionary(is_matrix: bool, arg1: Any, shape: Any = None, dtype: Any = None, copy: bool = False) -> Sparse:
    """SciPy's is a `dict`, which cannot turn into a `Sparse` when a traced value is stored. So it is one at once."""
    if isinstance(arg1, tuple):
        arg1 = scipy_function("sparse.coo_array")(arg1, dtype=dtype)
    return _construct("dok", is_matrix, arg1, shape, dtype, copy)


def _norm(x: Any, ord: Any = None) -> Any:
    if ord in (None, "fro", "f"):
        return cnp.linalg.norm(as_sparse(x).tocsr().data)
    if ord not in (1, np.inf):
        raise unsupported(f"the sparse norm of order {ord!r}")
    return cnp.max(replace(abs(as_sparse(x)), is_matrix=False).sum(0 if ord == 1 else 1))


def _has_format(format: str, x: Any) -> bool:
    return isinstance(x, Sparse) and x.is_matrix and x.format == format


def _kronsum(A: Any, B: Any, format: str | None = None) -> Sparse:
    a, b = as_sparse(A), as_sparse(B)
    ones = [scipy_function("sparse.eye" if one.is_matrix else "sparse.eye_array")(one.shape[0]) for one in (a, b)]
    return (_kron(ones[1], a) + _kron(b, ones[0])).asformat(format)  # type: ignore[no-any-return]


FUNCTIONS: dict[str, Function] = {
    **{
        f"{format}_{kind}": functools.partial(_construct, format, kind == "matrix")
        for format in ("coo", "csr", "csc", "dia", "lil")
        for kind in ("array", "matrix")
    },
    "dok_array": functools.partial(dictionary, False),
    "dok_matrix": functools.partial(dictionary, True),
    "block_array": lambda *args, **kwargs: replace(_blocks(*args, **kwargs), is_matrix=False),
    "block_diag": lambda mats, format=None: _blocks(
        [[one if i == j else None for j in range(len(mats))] for i, one in enumerate(mats)], format
    ),
    "bmat": _blocks,
    "diags": functools.partial(_diags, True),
    "diags_array": functools.partial(_diags, False),
    "hstack": lambda blocks, format=None: _blocks([blocks], format),
    "issparse": lambda x: isinstance(x, Sparse),
    "isspmatrix": lambda x: isinstance(x, Sparse) and x.is_matrix,
    **{f"isspmatrix_{name}": functools.partial(_has_format, name) for name in ("coo", "csc", "csr")},
    "kron": _kron,
    "kronsum": _kronsum,
    "spdiags": _spdiags,
    "vstack": lambda blocks, format=None: _blocks([[block] for block in blocks], format),
    "linalg.factorized": lambda A: Factors(as_sparse(A).copy()).solve,
    "linalg.norm": _norm,
    "linalg.inv": lambda A: _spsolve(A, replace(as_sparse(np.eye(A.shape[0])), is_matrix=A.is_matrix)),
    "linalg.spsolve_triangular": lambda A, b, lower=True: solve(_triangle(A, 0, lower), b),
    "tril": lambda A, k=0, format=None: _triangle(A, k, True).asformat(format),
    "triu": lambda A, k=0, format=None: _triangle(A, k, False).asformat(format),
    "linalg.splu": lambda A, *_, **hints: Factors(as_sparse(A).copy()),
    "linalg.spsolve": _spsolve,
}
