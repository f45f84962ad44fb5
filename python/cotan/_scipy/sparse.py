"""`scipy.sparse`: matrices whose entries are traced, and whose pattern is known. SciPy works out the patterns."""

import functools
import math
from abc import ABC
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._frontends.python import tree
from cotan._frontends.python.capture.matrices import bare, wrapped
from cotan._frontends.python.graph import state
from cotan._frontends.python.primitives.elementwise import show
from cotan._frontends.python.tracer import Tracer
from cotan._scipy import sparse_solvers
from cotan._scipy.rules import must_be_traced, scipy_function
from cotan._scipy.sparse_edits import Entries, places_of
from cotan.errors import ShapeError, UnsupportedFunctionError
from cotan.numpy._operands import as_array, as_operand
from cotan.numpy._sorting import known

# Their entries are in the order of the rows, and distinct.
_BY_ROWS = ("csr", "lil", "dok")
# SciPy answers these, for entries that are known and have no derivative.
_QUERIES = "argmax argmin count_nonzero getnnz maximum minimum nonzero reshape tobsr todia".split()
_STORAGE = ("coords", "data", "offsets", "pattern", "rows")


class Pattern:
    """The row and the column of each entry. Transforms compare patterns by their identity."""

    def __init__(self, row: Any, col: Any, is_dense: bool = False) -> None:
        self.row, self.col = row, col
        # Whether it has all entries of a dense matrix, of which SciPy would leave out the zeros.
        self.is_dense = is_dense


@dataclass(eq=False)
class Sparse:
    """Entries are in the order of the format. Only in `coo` may they repeat. For a `matrix`, `*` is the product."""

    data: Any
    pattern: Pattern
    shape: tuple[int, int]
    format: str = "coo"
    is_matrix: bool = False

    ndim = 2
    # Whether another matrix, or the user, may hold its `data`.
    shares_data = False
    # While entries are being assigned, these have them, and `data` and `pattern` are made when they are asked for.
    _cells: Any = field(default=None, init=False, repr=False)
    # NumPy's arrays, and traced ones, then leave operators to this class.
    __array_ufunc__ = None

    row = property(lambda self: self.pattern.row)
    col = property(lambda self: self.pattern.col)

    @property
    def dtype(self) -> Any:
        return self._cells.dtype if self._cells else self.data.dtype

    @property
    def nnz(self) -> int:
        return len(self.row)

    size = nnz

    @property
    def indices(self) -> Any:
        return self.row if self.format == "csc" else self.col

    @property
    def indptr(self) -> Any:
        by_columns = self.format == "csc"
        return np.searchsorted(self.col if by_columns else self.row, np.arange(self.shape[by_columns] + 1))

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not (name in _STORAGE or hasattr(scipy_function("sparse.csr_matrix"), name)):
            raise AttributeError(name)
        if name not in ("data", "pattern") or self._cells is None:
            if name in _QUERIES and not must_be_traced(self.data):
                return getattr(self.plain(), name)
            raise _refusal(f"the attribute '{name}' of a sparse matrix with traced entries")
        data, rows, columns = self._cells.entries()
        found = Sparse(data, Pattern(rows, columns), self.shape, "csr").asformat(
            "csc" if self.format == "csc" else "csr"
        )
        # What a captured loop or branch computes does not outlast it.
        if state.graph is self._cells.graph:
            vars(self).update({"data": found.data, "pattern": found.pattern} | vars(self), _cells=None)
        return getattr(found, name)

    def _specimen(self) -> Any:
        return scipy_function(f"sparse.{self.format}_{'matrix' if self.is_matrix else 'array'}")((1, 1))

    def check_storage(self, name: str) -> None:
        """The user's function is about to read an attribute."""
        if name in ("col", "data", "indices", "indptr", "nnz", "row", "size"):
            self.shares_data = True
            if self.pattern.is_dense and known(cnp.any(self.data == 0), f"`{name}` of a sparse matrix"):
                raise _refusal(f"`{name}` of a sparse matrix that is made from a traced array with zeros")

    def _may_store(self) -> bool:
        """Whether a change must go to `data` itself, where others will see it."""
        return (
            self.shares_data
            and self._cells is None
            and self.format in ("coo", "csc", "csr")
            and type(self.data) is Tracer
        )

    def _scale(self, scaled: "Sparse") -> "Sparse":
        if not self._may_store() or scaled.dtype != self.dtype:
            return self._become(scaled)
        self.data[...] = scaled.data
        return self

    def _become(self, other: "Sparse") -> "Sparse":
        will_change(self)
        other = other.asformat(self.format)
        vars(self).update(data=other.data, pattern=other.pattern, _cells=None)
        return self

    def __setitem__(self, key: Any, value: Any) -> None:
        will_change(self)
        if self._may_store() and self.format != "coo" and not isinstance(operand(value), Sparse):
            rows, columns = np.broadcast_arrays(*places_of(key, self.shape))
            numbers = self._numbered()[rows.ravel(), columns.ravel()] if rows.size else 0
            if np.all(numbers):
                fitted = np.size(value) == rows.size
                self.data[numbers - 1] = cnp.ravel(
                    operand(value) if fitted else cnp.broadcast_to(operand(value), rows.shape)
                )
                return
        if self._cells is None:
            summed = self.tocsr()
            self._cells = Entries(summed.data, summed.row, summed.col, self.shape[1])
            del self.data, self.pattern
        (rows, columns), value = places_of(key, self.shape), operand(value)
        shape = np.broadcast_shapes(rows.shape, columns.shape)
        if isinstance(value, Sparse) and value.shape == shape:
            self._cells.clear(rows, columns)
            at = (summed := value.tocsr()).row, summed.col
            self._cells.write(np.broadcast_to(rows, shape)[at], np.broadcast_to(columns, shape)[at], summed.data)
            return
        value = value.toarray() if isinstance(value, Sparse) else value if type(value) is Tracer else np.asarray(value)
        is_constant = type(value) is np.ndarray or not (value.shape or must_be_traced(value))
        if is_constant and not np.any(known(value, "a constant")):
            self._cells.clear(rows, columns)
            return
        if value.shape != shape:
            value = value.reshape(shape) if value.size == math.prod(shape) else np.broadcast_to(value, shape)
        self._cells.write(rows, columns, value)

    def setdiag(self, values: Any, k: int = 0) -> None:
        length = min(self.shape[0] + min(k, 0), self.shape[1] - max(k, 0), *np.shape(values))
        places = np.arange(length)
        self[places - min(k, 0), places + max(k, 0)] = as_array(values)[:length] if np.ndim(values) else values

    def __iadd__(self, other: Any) -> Any:
        """As in SciPy, only the formats for assembly change in place."""
        if self.format not in ("lil", "dok"):
            return self + other
        if isinstance(total := self + other, Sparse):
            return self._become(total)
        self[:, :] = total
        return self

    def __isub__(self, other: Any) -> Any:
        return self.__iadd__(-operand(other))

    def __imul__(self, other: Any) -> Any:
        return self * other if _rank(other := operand(other)) else self._scale(self * other)

    def __itruediv__(self, other: Any) -> Any:
        return self / other if _rank(other := operand(other)) else self._scale(self / other)

    def sum_duplicates(self) -> None:
        if self.format == "coo":
            self._become(self.tocsr())

    def eliminate_zeros(self) -> None:
        """An entry that is 0 may have a derivative, and stays."""

    sort_indices = prune = eliminate_zeros

    def asformat(self, format: str | None, copy: bool = False) -> "Sparse":
        if format in (None, self.format):
            return self.copy() if copy else self
        if format == "coo":
            return replace(self.copy() if copy else self, format=format)
        if self.format in _BY_ROWS and format in _BY_ROWS:
            return replace(self.copy(), format=format)
        major, minor = (self.col, self.row) if format == "csc" else (self.row, self.col)
        _, first, places = np.unique(major * max(self.shape) + minor, return_index=True, return_inverse=True)
        data = cnp.index_add(cnp.zeros(len(first), self.dtype), 0, places, self.data)
        return Sparse(
            data,
            Pattern(self.row[first], self.col[first], self.pattern.is_dense),
            self.shape,
            format or "",
            self.is_matrix,
        )

    tocsr = functools.partialmethod(asformat, "csr")
    tocsc = functools.partialmethod(asformat, "csc")
    tocoo = functools.partialmethod(asformat, "coo")
    tolil = functools.partialmethod(asformat, "lil")
    todok = functools.partialmethod(asformat, "dok")

    def get_shape(self) -> tuple[int, int]:
        return self.shape

    def items(self) -> list[Any]:
        return list(zip(self.keys(), self.data, strict=True))

    def keys(self) -> list[tuple[int, int]]:
        return list(zip(self.row.tolist(), self.col.tolist(), strict=True))

    def values(self) -> list[Any]:
        return list(self.data)

    def get(self, key: Any, default: Any = 0.0) -> Any:
        return self[key] if (self._cells.slots(*key) if self._cells else key in self.keys()) else default

    def toarray(self) -> Any:
        return cnp.asarray(cnp.zeros(self.shape, self.dtype)).at[self.row, self.col].add(self.data)

    def todense(self) -> Any:
        return self._dense(self.toarray())

    def _dense(self, array: Any) -> Any:
        return wrapped(array) if self.is_matrix else array

    def plain(self) -> Any:
        """SciPy's own matrix, for entries that are known."""
        arrays = known(cnp.asarray(self.data), "SciPy"), (self.row, self.col)
        return scipy_function(f"sparse.coo_{'matrix' if self.is_matrix else 'array'}")(arrays, self.shape).asformat(
            self.format
        )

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

    def __abs__(self) -> "Sparse":
        return (summed := self.tocsr())._with(abs(summed.data))

    def __pow__(self, n: int) -> Any:
        return functools.reduce(Sparse.__matmul__, [self] * n) if self.is_matrix else self.power(n)

    def getrow(self, i: int) -> Any:
        return self[[i], :]

    def getcol(self, j: int) -> Any:
        return self[:, [j]]

    def getH(self) -> "Sparse":
        return self.T.conj()  # type: ignore[no-any-return]

    def transpose(self) -> "Sparse":
        format, pattern = (
            {"csr": "csc", "csc": "csr"}.get(self.format, "coo"),
            Pattern(self.col, self.row, self.pattern.is_dense),
        )
        found = Sparse(
            self.data if self.format in ("coo", "csc", "csr") else cnp.copy(self.data),
            pattern,
            self.shape[::-1],
            format,
            self.is_matrix,
        )
        found.shares_data = self.shares_data = True
        return found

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
        return wrapped(cnp.expand_dims(sums, axis)) if self.is_matrix else sums

    def _extreme(self, reduce: Any) -> Any:
        data = self.tocsr().data
        return reduce(data, initial=0) if data.size < math.prod(self.shape) else reduce(data)

    def max(self) -> Any:
        return self._extreme(cnp.max)

    def min(self) -> Any:
        return self._extreme(cnp.min)

    def mean(self, axis: int | None = None) -> Any:
        return (self / (math.prod(self.shape) if axis is None else self.shape[axis])).sum(axis)

    def _numbered(self) -> Any:
        """SciPy's matrix of the same pattern, whose entries count from 1. No entry may repeat."""
        return scipy_function("sparse.csr_array")((np.arange(1, self.nnz + 1), (self.row, self.col)), self.shape)

    def _picked(self, numbered: Any) -> Any:
        if not scipy_function("sparse.issparse")(numbered) or numbered.ndim != 2:
            numbers = numbered.toarray() if hasattr(numbered, "toarray") else numbered
            return self._dense(cnp.take(cnp.pad(self.data, (1, 0)), np.asarray(numbers)))
        entries = numbered.tocsr().tocoo()
        return of_entries(cnp.take(self.data, entries.data - 1), entries, self.is_matrix).asformat("csr")

    def __getitem__(self, key: Any) -> Any:
        if self._cells is not None:
            rows, columns = places_of(key, self.shape)
            if not rows.ndim and not columns.ndim:
                return self._cells.read(self._cells.slots(rows, columns))
            has_axes = self.is_matrix or all(np.ndim(one) or isinstance(one, slice) for one in np.index_exp[key])
            if has_axes and rows.ndim == 2 and rows.size * columns.size <= max(self.shape):
                at = np.nonzero(slots := self._cells.slots(rows, columns))
                return Sparse(self._cells.read(slots[at]), Pattern(at[0], at[1]), slots.shape, "csr", self.is_matrix)
        items = tuple(
            known(item, "an index of a sparse matrix") for item in (key if isinstance(key, tuple) else (key,))
        )
        summed = self.tocsr()
        numbered = scipy_function("sparse.csr_matrix")(summed._numbered()) if self.is_matrix else summed._numbered()
        part = numbered[items if len(items) > 1 else items[0]]
        if self.is_matrix and self.format in ("lil", "dok") and np.ndim(part) and not hasattr(part, "toarray"):
            part = scipy_function("sparse.csr_matrix")(part)
        return summed._picked(part)

    def _check(self, other: Any, fits: bool) -> None:
        if not fits:
            raise sites.error(ShapeError, f"shapes {self.shape} and {show(other.shape)} do not fit")

    def __neg__(self) -> "Sparse":
        return self._with(-self.data)

    def __add__(self, other: Any) -> Any:
        if not isinstance(other := operand(other), Sparse):
            return self if isinstance(other, int) and other == 0 else self._dense(self.toarray() + other)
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
        return cnp.take(cnp.pad(self.data, (1, 0)), self._numbered()[rows, columns] if len(rows) else rows)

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


class _Abstract(ABC):  # noqa: B024
    pass


class _FormerArray(_Abstract, Sparse):
    """An object can change its class only for one with the same layout, and SciPy's arrays derive from `ABC` first."""


for _kind in (Sparse, _FormerArray):
    tree.register_pytree_node(
        _kind,
        lambda x: ([x.data], (x.pattern, x.shape, x.format, x.is_matrix)),
        lambda fields, children: Sparse(children[0], *fields),
    )


def will_change(matrix: Any) -> None:
    """A pattern must be known, so Python runs a loop that changes a matrix."""
    if state.session is not None:
        if not state.session.birth_of(matrix) and state.session.has_seen(matrix):
            cause = "a sparse matrix from outside the function is given traced entries, or has them and is changed"
            raise sites.error(UnsupportedFunctionError, cause, "change a copy of it")
        state.session.advance(matrix, "the function assigns to a sparse matrix")


def adopt(matrix: Any) -> Sparse:
    """Turns a matrix of SciPy's that is about to get traced entries into a `Sparse`, for all who refer to it."""
    will_change(matrix)
    if isinstance(matrix, dict):
        raise sites.error(UnsupportedFunctionError, "this dok matrix cannot take traced entries", "use `tolil`")
    return _turn_into(matrix, operand(matrix).asformat(matrix.format).copy())


def give_data(matrix: Any, data: Any) -> None:
    """Like `adopt`, where a traced array takes the place of the matrix's `data`."""
    if isinstance(matrix, Sparse):
        return
    will_change(matrix)
    if matrix.format not in ("csr", "csc", "coo") or data.shape != (matrix.nnz,):
        raise _refusal(f"storing traced values into the `data` of this {matrix.format} matrix")
    _turn_into(matrix, replace(operand(matrix), data=data)).shares_data = True


def _turn_into(matrix: Any, ours: Sparse) -> Sparse:
    vars(matrix).clear()
    matrix.__class__ = Sparse if ours.is_matrix else _FormerArray
    vars(matrix).update(vars(ours))
    return matrix  # type: ignore[no-any-return]


def _rank(x: Any) -> int:
    return getattr(x, "ndim", 0)


def _refusal(what: str) -> Exception:
    remedy = "build the matrix from `(values, (rows, columns))`, or use `toarray`"
    return sites.error(UnsupportedFunctionError, f"{what} is not supported", remedy)


def of_entries(data: Any, entries: Any, is_matrix: bool) -> Sparse:
    return Sparse(
        data, Pattern(entries.row.astype(np.int64), entries.col.astype(np.int64)), entries.shape, "coo", is_matrix
    )


def operand(x: Any) -> Any:
    """SciPy's sparse matrices become `Sparse`, and anything else an array. Python's numbers keep their weak types."""
    if scipy_function("sparse.issparse")(x):
        matrix = of_entries((entries := x.tocoo()).data, entries, scipy_function("sparse.isspmatrix")(x))
        return replace(matrix, format=x.format) if x.format in ("csr", "csc") and x.has_canonical_format else matrix
    return x if isinstance(x, Sparse | int | float | complex) else as_array(bare(x))
