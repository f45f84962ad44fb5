"""`scipy.sparse`: matrices whose entries are traced, and whose pattern is known. SciPy works out the patterns."""

import functools
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._frontends.python import tree
from cotan._frontends.python.primitives.elementwise import show
from cotan._scipy import sparse_solvers
from cotan._scipy.rules import Function, scipy_function
from cotan.errors import ShapeError, UnsupportedFunctionError
from cotan.numpy._operands import as_array, as_operand
from cotan.numpy._shapes import unsupported
from cotan.numpy._sorting import known


class Pattern:
    """The row and the column of each entry. Transforms compare patterns by their identity."""

    def __init__(self, row: Any, col: Any) -> None:
        self.row, self.col = row, col


@dataclass(eq=False)
class Sparse:
    """Entries are in the order of the format. Only in `coo` may they repeat. For a `matrix`, `*` is the product."""

    data: Any
    pattern: Pattern
    shape: tuple[int, int]
    format: str = "coo"
    is_matrix: bool = False

    ndim = 2
    # NumPy's arrays, and traced ones, then leave operators to this class.
    __array_ufunc__ = None

    row = property(lambda self: self.pattern.row)
    col = property(lambda self: self.pattern.col)

    @property
    def dtype(self) -> Any:
        return self.data.dtype

    @property
    def nnz(self) -> int:
        return len(self.row)

    @property
    def indices(self) -> Any:
        return self.row if self.format == "csc" else self.col

    @property
    def indptr(self) -> Any:
        by_columns = self.format == "csc"
        return np.searchsorted(self.col if by_columns else self.row, np.arange(self.shape[by_columns] + 1))

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        raise _refusal(f"the attribute '{name}' of a sparse matrix with traced entries")

    def __setitem__(self, key: Any, value: Any) -> None:
        raise _refusal("assignment into a sparse matrix with traced entries")

    def asformat(self, format: str | None, copy: bool = False) -> "Sparse":
        if format in (None, self.format, "coo"):
            return replace(self, format=format or self.format)
        major, minor = (self.col, self.row) if format == "csc" else (self.row, self.col)
        _, first, places = np.unique(major * max(self.shape) + minor, return_index=True, return_inverse=True)
        data = cnp.index_add(cnp.zeros(len(first), self.dtype), 0, places, self.data)
        return Sparse(data, Pattern(self.row[first], self.col[first]), self.shape, format or "", self.is_matrix)

    tocsr = functools.partialmethod(asformat, "csr")
    tocsc = functools.partialmethod(asformat, "csc")
    tocoo = functools.partialmethod(asformat, "coo")

    def toarray(self) -> Any:
        return cnp.asarray(cnp.zeros(self.shape, self.dtype)).at[self.row, self.col].add(self.data)

    todense = toarray

    def _with(self, data: Any) -> "Sparse":
        return replace(self, data=data)

    def copy(self) -> "Sparse":
        return self._with(cnp.copy(self.data))

    def astype(self, dtype: Any) -> "Sparse":
        return self._with(cnp.astype(self.data, dtype))

    def conj(self) -> "Sparse":
        return self._with(cnp.conjugate(self.data))

    conjugate = conj

    def power(self, n: Any) -> "Sparse":
        return (summed := self.tocsr())._with(summed.data**n)

    def transpose(self) -> "Sparse":
        format = {"csr": "csc", "csc": "csr"}.get(self.format, "coo")
        return Sparse(self.data, Pattern(self.col, self.row), (self.shape[1], self.shape[0]), format, self.is_matrix)

    T = property(transpose)

    def diagonal(self, k: int = 0) -> Any:
        length = max(min(self.shape[0] + min(k, 0), self.shape[1] - max(k, 0)), 0)
        chosen = np.flatnonzero(self.col - self.row == k)
        places = np.minimum(self.row, self.col)[chosen]
        return cnp.index_add(cnp.zeros(length, self.dtype), 0, places, cnp.take(self.data, chosen))

    def trace(self) -> Any:
        return cnp.sum(self.diagonal())

    def sum(self, axis: int | None = None) -> Any:
        if axis is None:
            return cnp.sum(self.data)
        sums = cnp.index_add(cnp.zeros(self.shape[axis - 1], self.dtype), 0, (self.col, self.row)[axis], self.data)
        return cnp.expand_dims(sums, axis) if self.is_matrix else sums

    def _numbered(self) -> Any:
        """SciPy's matrix of the same pattern, whose entries count from 1. No entry may repeat."""
        return scipy_function("sparse.csr_array")((np.arange(1, self.nnz + 1), (self.row, self.col)), self.shape)

    def _picked(self, numbered: Any) -> Any:
        if not scipy_function("sparse.issparse")(numbered) or numbered.ndim != 2:
            numbers = numbered.toarray() if hasattr(numbered, "toarray") else numbered
            return cnp.take(cnp.pad(self.data, (1, 0)), numbers)
        entries = numbered.tocsr().tocoo()
        return _of_entries(cnp.take(self.data, entries.data - 1), entries, self.is_matrix).asformat("csr")

    def __getitem__(self, key: Any) -> Any:
        items = tuple(
            known(item, "an index of a sparse matrix") for item in (key if isinstance(key, tuple) else (key,))
        )
        summed = self.tocsr()
        numbered = scipy_function("sparse.csr_matrix")(summed._numbered()) if self.is_matrix else summed._numbered()
        return summed._picked(numbered[items if len(items) > 1 else items[0]])

    def _check(self, other: Any, fits: bool) -> None:
        if not fits:
            raise sites.error(ShapeError, f"shapes {self.shape} and {show(other.shape)} do not fit")

    def __neg__(self) -> "Sparse":
        return self._with(-self.data)

    def __add__(self, other: Any) -> Any:
        if not isinstance(other := operand(other), Sparse):
            return self if isinstance(other, int) and other == 0 else self.toarray() + other
        self._check(other, self.shape == other.shape)
        rows, columns = np.concatenate([self.row, other.row]), np.concatenate([self.col, other.col])
        joined = Sparse(
            cnp.concatenate([self.data, other.data]), Pattern(rows, columns), self.shape, "coo", self.is_matrix
        )
        return joined.asformat("csc" if self.format == "csc" else "csr")

    __radd__ = __add__

    def __sub__(self, other: Any) -> Any:
        return self + -operand(other)

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def multiply(self, other: Any) -> "Sparse":
        if isinstance(other := operand(other), Sparse):
            self._check(other, self.shape == other.shape)
            return self._with(self.data * other.tocsr()._at(self.row, self.col))
        if not np.ndim(other):
            return self._with(self.data * other)
        factors = cnp.atleast_2d(other)
        self._check(factors, all(size in (1, own) for size, own in zip(factors.shape, self.shape, strict=True)))
        return self._with(
            self.data * cnp.asarray(factors)[self.row % int(factors.shape[0]), self.col % int(factors.shape[1])]
        )

    def _at(self, rows: Any, columns: Any) -> Any:
        return self._picked(self._numbered()[rows, columns])

    def __mul__(self, other: Any) -> Any:
        return self @ other if self.is_matrix and _rank(operand(other)) else self.multiply(other)

    def __rmul__(self, other: Any) -> Any:
        other = operand(other)
        is_product = (other.is_matrix if isinstance(other, Sparse) else self.is_matrix) and _rank(other)
        return self.__rmatmul__(other) if is_product else self.multiply(other)

    def __truediv__(self, other: Any) -> "Sparse":
        return self.multiply(1 / as_operand(other))

    def __matmul__(self, other: Any) -> Any:
        other = operand(other)
        self._check(other, other.ndim in (1, 2) and other.shape[0] == self.shape[1])
        if not isinstance(other, Sparse):
            return sparse_solvers.multiply(self.data, self.row, self.col, self.shape[0], other)
        # Each entry on the left meets a whole row on the right.
        right = other.tocsr()
        starts, counts = right.indptr[self.col], np.diff(right.indptr)[self.col]
        first = np.repeat(np.arange(self.nnz), counts)
        second = np.arange(len(first)) + np.repeat(starts - np.cumsum(counts) + counts, counts)
        data, shape = cnp.take(self.data, first) * cnp.take(right.data, second), (self.shape[0], other.shape[1])
        return Sparse(data, Pattern(self.row[first], right.col[second]), shape, "coo", self.is_matrix).tocsr()

    dot = __matmul__

    def __rmatmul__(self, other: Any) -> Any:
        other = operand(other)
        return other @ self if isinstance(other, Sparse) else (self.T @ other.T).T


tree.register_pytree_node(
    Sparse,
    lambda x: ([x.data], (x.pattern, x.shape, x.format, x.is_matrix)),
    lambda fields, children: Sparse(children[0], *fields),
)


def _rank(x: Any) -> int:
    return getattr(x, "ndim", 0)


def _refusal(what: str) -> Exception:
    remedy = "build the matrix from `(values, (rows, columns))`, or use `toarray`"
    return sites.error(UnsupportedFunctionError, f"{what} is not supported", remedy)


def _of_entries(data: Any, entries: Any, is_matrix: bool) -> Sparse:
    return Sparse(
        data, Pattern(entries.row.astype(np.int64), entries.col.astype(np.int64)), entries.shape, "coo", is_matrix
    )


def operand(x: Any) -> Any:
    """SciPy's sparse matrices become `Sparse`, and anything else an array. Python's numbers keep their weak types."""
    if scipy_function("sparse.issparse")(x):
        matrix = _of_entries((entries := x.tocoo()).data, entries, scipy_function("sparse.isspmatrix")(x))
        return replace(matrix, format=x.format) if x.format in ("csr", "csc") and x.has_canonical_format else matrix
    return x if isinstance(x, Sparse | int | float | complex) else as_array(x)


def _as_sparse(x: Any) -> Sparse:
    """A dense matrix keeps all its entries, since one that is 0 may have a derivative."""
    if isinstance(x := operand(x), Sparse):
        return x
    x = cnp.atleast_2d(x)
    shape = (int(x.shape[0]), int(x.shape[1]))
    rows, columns = np.indices(shape).reshape(2, -1)
    return Sparse(cnp.ravel(x), Pattern(rows, columns), shape, "csr")


def _construct(
    format: str, is_matrix: bool, arg1: Any, shape: Any = None, dtype: Any = None, copy: bool = False
) -> Sparse:
    if isinstance(arg1, tuple) and format == "dia":
        matrix = _spdiags(arg1[0], arg1[1], shape)
    elif isinstance(arg1, tuple):
        data, indices = as_array(arg1[0]), _known_indices(arg1[1:])
        kind = format if len(indices) == 2 else "coo"
        matrix = _rearranged(data, scipy_function(f"sparse.{kind}_array")((_numbers(data), *indices), shape))
    else:
        matrix = _as_sparse(arg1)
    matrix = replace(matrix if dtype is None else matrix.astype(dtype), is_matrix=is_matrix)
    return matrix.asformat(format)


def _known_indices(indices: Any) -> Any:
    if isinstance(indices, tuple | list) and any(np.ndim(one) for one in indices):
        return tuple(map(_known_indices, indices))
    return known(as_array(indices), "the pattern of a sparse matrix")


def _numbers(data: Any, first: int = 1) -> Any:
    return np.arange(first, first + int(data.size), dtype=float).reshape([int(size) for size in data.shape])


def _rearranged(data: Any, numbered: Any, is_matrix: bool = False) -> Sparse:
    """SciPy has built a matrix from the numbers of the entries, and summed none of them."""
    entries = numbered.tocoo()
    return _of_entries(cnp.take(data, entries.data.astype(np.int64) - 1), entries, is_matrix)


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


def _kron(A: Any, B: Any, format: str | None = None) -> Sparse:
    a, b = _as_sparse(A), _as_sparse(B)
    rows, columns = np.add.outer(a.row * b.shape[0], b.row).ravel(), np.add.outer(a.col * b.shape[1], b.col).ravel()
    shape = (a.shape[0] * b.shape[0], a.shape[1] * b.shape[1])
    return Sparse(
        cnp.outer(a.data, b.data).ravel(), Pattern(rows, columns), shape, "coo", a.is_matrix and b.is_matrix
    ).asformat(format)


def _blocks(blocks: Any, format: str | None = None) -> Sparse:
    parts: list[Sparse] = []

    def numbered(block: Any) -> Any:
        first = 1 + sum(part.nnz for part in parts)
        parts.append(part := _as_sparse(block).tocsr())
        return scipy_function("sparse.coo_array")((_numbers(part.data, first), (part.row, part.col)), part.shape)

    whole = scipy_function("sparse.block_array")(
        [[None if one is None else numbered(one) for one in row] for row in blocks]
    )
    return _rearranged(
        cnp.concatenate([part.data for part in parts]), whole, all(part.is_matrix for part in parts)
    ).asformat(format)


def _triangle(A: Any, k: int, is_lower: bool) -> Sparse:
    a = _as_sparse(A)
    kept = np.flatnonzero(a.col - a.row <= k if is_lower else a.col - a.row >= k)
    return Sparse(cnp.take(a.data, kept), Pattern(a.row[kept], a.col[kept]), a.shape, "coo", a.is_matrix)


def _solve(A: Any, b: Any, method: str = "sparse", *start: Any, **options: Any) -> Any:
    if hasattr(type(A), "matvec"):
        raise sites.error(
            UnsupportedFunctionError, "a LinearOperator is not supported", "pass a sparse matrix, or use `cotan.root`"
        )
    matrix, right = _as_sparse(A), operand(b)
    matrix._check(matrix, matrix.shape[0] == matrix.shape[1])
    right = right.toarray() if isinstance(right, Sparse) else right
    return sparse_solvers.solve(matrix.data, matrix.row, matrix.col, matrix.shape[0], right, method, *start, **options)


def _spsolve(A: Any, b: Any, permc_spec: Any = None, use_umfpack: bool = True) -> Any:
    x = _solve(A, b)
    return x[:, 0] if x.shape[1:] == (1,) else x


@dataclass(frozen=True)
class Factors:
    """What `splu` gives. The factors themselves are computed, and kept, where they are used."""

    matrix: Sparse

    @property
    def shape(self) -> tuple[int, int]:
        return self.matrix.shape

    def solve(self, rhs: Any, trans: str = "N") -> Any:
        return _solve({"N": self.matrix, "T": self.matrix.T, "H": self.matrix.T.conj()}[trans], rhs)


def _iterative(
    method: str, A: Any, b: Any, x0: Any = None, *, M: Any = None, callback: Any = None, **options: Any
) -> Any:
    """A preconditioner is any Python object, so compiled code cannot keep it. A direct solve stands in."""
    if callback is not None:
        raise unsupported(f"the callback of {method}")
    right = cnp.ravel(b)
    return _solve(A, right) if M is not None else _solve(A, right, method, x0, **options), 0


FUNCTIONS: dict[str, Function] = {
    **{
        f"{format}_{kind}": functools.partial(_construct, format, kind == "matrix")
        for format in ("coo", "csr", "csc", "dia")
        for kind in ("array", "matrix")
    },
    "block_array": _blocks,
    "block_diag": lambda mats, format=None: _blocks(
        [[one if i == j else None for j in range(len(mats))] for i, one in enumerate(mats)], format
    ),
    "bmat": _blocks,
    "diags": functools.partial(_diags, True),
    "diags_array": functools.partial(_diags, False),
    "hstack": lambda blocks, format=None: _blocks([blocks], format),
    "issparse": lambda x: isinstance(x, Sparse),
    "kron": _kron,
    "spdiags": _spdiags,
    "vstack": lambda blocks, format=None: _blocks([[block] for block in blocks], format),
    "linalg.factorized": lambda A: Factors(_as_sparse(A)).solve,
    "linalg.norm": lambda x: cnp.linalg.norm(_as_sparse(x).tocsr().data),
    "linalg.spsolve_triangular": lambda A, b, lower=True: _solve(_triangle(A, 0, lower), b),
    "tril": lambda A, k=0, format=None: _triangle(A, k, True).asformat(format),
    "triu": lambda A, k=0, format=None: _triangle(A, k, False).asformat(format),
    "linalg.splu": lambda A, *_, **hints: Factors(_as_sparse(A)),
    "linalg.spsolve": _spsolve,
    **{f"linalg.{name}": functools.partial(_iterative, name) for name in ("bicgstab", "cg", "gmres", "minres")},
}
