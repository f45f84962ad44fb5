"""Level 2, as loops over the stored cells of a full, banded or packed matrix."""

import functools
from collections.abc import Callable
from dataclasses import dataclass

from cotan._models.libraries.blas.arrays import Cells, Matrix
from cotan._models.libraries.blas.calls import Call, restates
from cotan._models.numbers import Number, branch, flag, span, total, where


@dataclass(frozen=True)
class Band:
    """A matrix of which some diagonals `below` and `above` the main one are stored."""

    cells: Cells
    rows: Number
    columns: Number
    below: Number
    above: Number
    offset: Callable[[Number, Number], Number]

    def __getitem__(self, at: tuple[Number, Number]) -> Number:
        return self.cells.load(self.offset(*at))

    def __setitem__(self, at: tuple[Number, Number], number: Number) -> None:
        self.cells.store(number, self.offset(*at))

    def stored_rows(self, j: Number) -> tuple[Number, Number]:
        return (j - self.above).at_least(0), (j + self.below + 1).at_most(self.rows)


@dataclass(frozen=True)
class Triangle(Band):
    is_upper: Number

    def other_rows(self, j: Number) -> tuple[Number, Number]:
        """Those of a column that are off the diagonal."""
        start, stop = self.stored_rows(j)
        return where(self.is_upper, start, j + 1), where(self.is_upper, j, stop)


def triangle(call: Call, is_upper: Number, transposes_band: Number | None = None) -> Triangle:
    """The parameters tell the storage: a band has `k`, and a packed matrix no `lda`."""
    n = call["n"]
    width = call["k"] if "k" in call.operands else n
    above = where(is_upper, width, 0)

    def offset(i: Number, j: Number) -> Number:
        if "lda" not in call.operands:
            return i + where(is_upper, j * (j + 1), j * (2 * n - j - 1)) / 2
        row = above + i - j if "k" in call.operands else i
        return where(
            flag(False) if transposes_band is None else transposes_band, row * call["lda"] + j, row + j * call["lda"]
        )

    return Triangle(call.cells("a"), n, n, width - above, above, offset, is_upper)


def _stored_triangle(call: Call) -> Triangle:
    """In row-major order, this is a triangle of the transpose."""
    return triangle(call, call.says("uplo", "u") ^ call.is_row_major)


@restates("?gemv", "layout trans m n alpha a lda x incx beta y incy", "cz")
@restates("?gbmv", "layout trans m n kl ku alpha a lda x incx beta y incy")
def multiply_general(call: Call) -> None:
    def oriented(first: str, second: str) -> list[Number]:
        return [where(call.is_row_major, call[two], call[one]) for one, two in ((first, second), (second, first))]

    (m, n), is_banded = oriented("m", "n"), "kl" in call.operands
    below, above = oriented("kl", "ku") if is_banded else (m, n)
    a = Band(call.cells("a"), m, n, below, above, lambda i, j: (above + i - j if is_banded else i) + j * call["lda"])
    transposed, conjugates = call.says("trans", "tc") ^ call.is_row_major, call.says("trans", "cr")
    x = call.vector("x", where(transposed, m, n))
    # With an empty matrix the routine returns at once, and does not even scale y.
    y = call.vector("y", where(x.rows > 0, where(transposed, n, m), 0))
    y.scale(call["beta"])

    def by_rows() -> None:
        with span(0, y.rows) as j:
            y[j] += call["alpha"] * total(
                *a.stored_rows(j), call.element, lambda i: a[i, j].conjugate(conjugates) * x[i]
            )

    def by_columns() -> None:
        with span(0, n) as j:
            factor = call["alpha"] * x[j]
            with span(*a.stored_rows(j)) as i:
                y[i] += factor * a[i, j].conjugate(conjugates)

    branch(transposed, by_rows, by_columns)


def multiply_hermitian(call: Call) -> None:
    a, x, y, mirrors = _stored_triangle(call), call.vector("x"), call.vector("y"), call.is_row_major
    y.scale(call["beta"])
    with span(0, a.columns) as j:
        factor = call["alpha"] * x[j]

        def term(i: Number) -> Number:
            entry = a[i, j].conjugate(mirrors)
            y[i] += factor * entry
            return entry.conjugate() * x[i]

        others = total(*a.other_rows(j), call.element, term)
        y[j] += factor * a[j, j].real + call["alpha"] * others


def sweep(a: Triangle, x: Matrix, solves: bool, transposed: Number, conjugates: Number, is_unit: Number) -> None:
    """Multiplies by a triangle, or by its inverse, in place. The order leaves intact what is yet to be read."""
    with span(0, a.columns) as step:
        j = where(a.is_upper ^ transposed ^ solves, step, a.columns - 1 - step)
        pivot = where(is_unit, 1, a[j, j].conjugate(conjugates))

        def by_rows() -> None:
            others = total(*a.other_rows(j), x.element, lambda i: a[i, j].conjugate(conjugates) * x[i])
            x[j] = (x[j] - others) / pivot if solves else x[j] * pivot + others

        def by_columns() -> None:
            own = x[j]
            x[j] = new = own / pivot if solves else own * pivot
            factor = -new if solves else own
            with span(*a.other_rows(j)) as i:
                x[i] += factor * a[i, j].conjugate(conjugates)

        branch(transposed, by_rows, by_columns)


def _triangular(call: Call, solves: bool) -> None:
    transposed = call.says("trans", "tc") ^ call.is_row_major
    sweep(
        _stored_triangle(call), call.vector("x"), solves, transposed, call.says("trans", "cr"), call.says("diag", "u")
    )


def _add_outer(call: Call, conjugates: bool) -> None:
    x, y = call.vector("x", call["m"]), call.vector("y").conjugated_if(conjugates)
    a = call.stored("a", x.rows, y.rows, call.is_row_major)

    def update(down: Matrix, across: Matrix) -> None:
        with a.each_cell() as (i, j):
            a[i, j] += call["alpha"] * across[j] * down[i]

    branch(call.is_row_major, lambda: update(y, x), lambda: update(x, y))


def update_hermitian(call: Call) -> None:
    a, x = _stored_triangle(call), call.vector("x")
    with span(0, a.columns) as j, span(*a.stored_rows(j)) as i:
        if "y" in call.operands:
            y = call.vector("y")
            term = call["alpha"] * x[i] * y[j].conjugate() + (call["alpha"] * x[j]).conjugate() * y[i]
        else:
            term = call["real_alpha"] * x[i] * x[j].conjugate()
        updated = a[i, j] + term.conjugate(call.is_row_major)
        a[i, j] = where(i.equals(j), updated.real, updated) if call.is_complex else updated


for _real, _complex, _storage in (("sy", "he", "a lda"), ("sp", "hp", "a"), ("sb", "hb", "a lda")):
    for _kind, _letters in ((_real, "sd"), (_complex, "cz")):
        _sizes = "layout uplo n k" if _real == "sb" else "layout uplo n"
        restates(f"?{_kind}mv", f"{_sizes} alpha {_storage} x incx beta y incy", _letters)(multiply_hermitian)
        if _real != "sb":
            restates(f"?{_kind}r", f"{_sizes} real_alpha x incx {_storage}", _letters)(update_hermitian)
            restates(f"?{_kind}r2", f"{_sizes} alpha x incx y incy {_storage}", _letters)(update_hermitian)
for _kind, _storage in (("tr", "a lda"), ("tp", "a"), ("tb", "k a lda")):
    for _action in ("mv", "sv"):
        _restate = functools.partial(_triangular, solves=_action == "sv")
        restates(f"?{_kind}{_action}", f"layout uplo trans diag n {_storage} x incx")(_restate)
for _name, _letters in (("?ger", "sd"), ("?geru", "cz"), ("?gerc", "cz")):
    _restate = functools.partial(_add_outer, conjugates=_name == "?gerc")
    restates(_name, "layout m n alpha x incx y incy a lda", _letters)(_restate)
