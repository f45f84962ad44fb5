"""Banded, tridiagonal and packed systems, restated as loops. Their derivatives then cost what they do themselves."""

import functools
from collections.abc import Callable

from cotan._models.libraries.blas import bands
from cotan._models.libraries.blas.arrays import Matrix
from cotan._models.libraries.blas.bands import Band, Triangle
from cotan._models.libraries.blas.calls import Call, restates
from cotan._models.libraries.lapack.routines import STYLES
from cotan._models.numbers import Number, branch, constant, flag, fold, integer, rough, span, when, where

Factor = Callable[[Call], Number]
Solve = Callable[[Call, Matrix], None]


def _routine(factor: Factor | None, solve: Solve | None, call: Call) -> Number:
    """`factor` gives `info`. Unless that is set, `solve` then runs for each column."""
    info = factor(call) if factor else integer(0)
    if solve:
        b = call.matrix("b", call["n"], call["nrhs"])
        with span(0, where(info.equals(0), b.columns, 0)) as column:
            solve(call, b.part(0, column, b.rows, 1))
    return call.report(info)


def _define(name: str, parameters: str, factor: Factor | None, solve: Solve | None = None) -> None:
    restates(name, f"{parameters} info", returns="integer", styles=STYLES)(functools.partial(_routine, factor, solve))


def _first(info: Number, fails: Number, j: Number) -> Number:
    return where(info.equals(0) & fails, j + 1, info)


def _general_band(call: Call) -> Band:
    """The factor U is wider than the matrix, by `kl` diagonals that the caller leaves room for."""
    n, above = call["n"], call["kl"] + call["ku"]

    def offset(i: Number, j: Number) -> Number:
        return where(call.is_row_major, (above + i - j) * call["lda"] + j, above + i - j + j * call["lda"])

    return Band(call.cells("a"), call["m" if "m" in call.operands else "n"], n, call["kl"], above, offset)


def _factor_band(call: Call) -> Number:
    a = _general_band(call)
    with span(0, a.columns) as j, span(a.stored_rows(j)[0], j - call["ku"]) as i:
        a[i, j] = constant(call.element, 0)

    def eliminate(j: Number, info: Number) -> Number:
        stop, last = a.stored_rows(j)[1], (j + a.above + 1).at_most(a.columns)
        row = fold(j + 1, stop, j, lambda i, best: where(rough(a[i, j]) > rough(a[best, j]), i, best))
        call.cells("ipiv").store(row + 1, j)
        is_zero = rough(a[row, j]) <= 0
        with when(~is_zero):
            with span(j, last) as k:
                a[j, k], a[row, k] = a[row, k], a[j, k]
            pivot = a[j, j]
            with span(j + 1, stop) as i:
                a[i, j] /= pivot
            with span(j + 1, last) as k:
                above = a[j, k]
                with span(j + 1, stop) as i:
                    a[i, k] -= a[i, j] * above
        return _first(info, is_zero, j)

    return fold(0, a.rows.at_most(a.columns), integer(0), eliminate)


def _exchange(call: Call, x: Matrix, j: Number) -> None:
    row = call.pivot(j)
    x[j], x[row] = x[row], x[j]


def _solve_band(call: Call, x: Matrix) -> None:
    a, has_option = _general_band(call), "trans" in call.operands
    upper = Triangle(a.cells, a.rows, a.columns, integer(0), a.above, a.offset, flag(True))
    transposed, conjugates = (call.says("trans", letters) if has_option else flag(False) for letters in ("tc", "c"))

    def forwards() -> None:
        with span(0, x.rows - 1) as j:
            _exchange(call, x, j)
            own = x[j]
            with span(j + 1, (j + 1 + a.below).at_most(x.rows)) as i:
                x[i] -= a[i, j] * own
        bands.sweep(upper, x, True, flag(False), flag(False), flag(False))

    def backwards() -> None:
        bands.sweep(upper, x, True, flag(True), conjugates, flag(False))
        with span(0, x.rows - 1) as step:
            j = x.rows - 2 - step
            with span(j + 1, (j + 1 + a.below).at_most(x.rows)) as i:
                x[j] -= a[i, j].conjugate(conjugates) * x[i]
            _exchange(call, x, j)

    branch(transposed, backwards, forwards)


def _positive_band(call: Call) -> Triangle:
    """In row-major order a packed triangle is the other one of the transpose, and the array of a band is transposed."""
    if "lda" in call.operands:
        return bands.triangle(call, call.says("uplo", "u"), call.is_row_major)
    return bands.triangle(call, call.says("uplo", "u") ^ call.is_row_major)


def _factor_positive(call: Call) -> Number:
    a = _positive_band(call)

    # Conjugating the whole matrix conjugates its factor, so the upper triangle can stand for the lower.
    def lower(i: Number, j: Number) -> tuple[Number, Number]:
        return where(a.is_upper, j, i), where(a.is_upper, i, j)

    def eliminate(j: Number, info: Number) -> Number:
        square, stop = a[j, j].real, (j + 1 + a.below + a.above).at_most(a.rows)
        info = _first(info, ~(square > 0), j)
        with when(info.equals(0)):
            a[j, j] = root = square.apply("math.sqrt")
            with span(j + 1, stop) as i:
                a[lower(i, j)] /= root
            with span(j + 1, stop) as k:
                factor = a[lower(k, j)].conjugate()
                with span(k, stop) as i:
                    a[lower(i, k)] -= a[lower(i, j)] * factor
        return info

    return fold(0, a.columns, integer(0), eliminate)


def _solve_positive(call: Call, x: Matrix) -> None:
    a, mirrors = _positive_band(call), call.is_row_major & ("lda" not in call.operands)
    for transposed in (a.is_upper, ~a.is_upper):
        bands.sweep(a, x, True, transposed, transposed ^ mirrors, flag(False))


def _zero_on_diagonal(call: Call) -> Number:
    a = _positive_band(call)
    return fold(
        0, where(call.says("diag", "u"), 0, a.rows), integer(0), lambda j, info: _first(info, rough(a[j, j]) <= 0, j)
    )


def _solve_triangle(call: Call, x: Matrix) -> None:
    transposed = call.says("trans", "tc") ^ (call.is_row_major & ("lda" not in call.operands))
    bands.sweep(_positive_band(call), x, True, transposed, call.says("trans", "c"), call.says("diag", "u"))


def _eliminate_tridiagonal(call: Call, b: Matrix | None = None) -> Number:
    """With right sides, it eliminates in those too, and keeps the second diagonal of U in place of the multipliers."""
    n, (dl, d, du) = call["n"], map(call.vector, ("dl", "d", "du"))

    def eliminate(j: Number, info: Number) -> Number:
        swaps = rough(d[j]) < rough(dl[j])

        def ordered(own: Number, below: Number) -> tuple[Number, Number]:
            return where(swaps, below, own), where(swaps, own, below)

        (pivot, other), (beside, next) = ordered(d[j], dl[j]), ordered(du[j], d[j + 1])
        factor = where(rough(pivot) <= 0, 0, other / pivot)
        d[j], du[j], d[j + 1] = pivot, beside, next - factor * beside
        if b is None:
            dl[j] = factor
            call.cells("ipiv").store(where(swaps, j + 2, j + 1), j)
        else:
            with span(0, b.columns) as column:
                upper, lower = ordered(b[j, column], b[j + 1, column])
                b[j, column], b[j + 1, column] = upper, lower - factor * upper
        with when(j < n - 2):
            far, rest = ordered(constant(call.element, 0), du[j + 1])
            (call.vector("du2") if b is None else dl)[j], du[j + 1] = far, rest - factor * far
        return _first(info, rough(pivot) <= 0, j)

    info = fold(0, n - 1, integer(0), eliminate)
    if b is None:
        with when(n > 0):
            call.cells("ipiv").store(n, n - 1)
    return fold((n - 1).at_least(0), n, info, lambda j, info: _first(info, rough(d[j]) <= 0, j))


def _substitute(
    call: Call, x: Matrix, far: Matrix, transposed: Number | bool = False, conjugates: Number | bool = False
) -> None:
    """Solves with the upper factor of a tridiagonal matrix, whose second diagonal is `far`."""
    with span(0, x.rows) as step:
        j = where(transposed, step, x.rows - 1 - step)
        for distance, diagonal in enumerate((call.vector("du"), far), 1):
            with when(step >= distance):
                i = where(transposed, j - distance, j + distance)
                x[j] -= diagonal[i.at_most(j)].conjugate(conjugates) * x[i]
        x[j] /= call.vector("d")[j].conjugate(conjugates)


def _solve_tridiagonal(call: Call, x: Matrix) -> None:
    dl, transposed, conjugates = call.vector("dl"), call.says("trans", "tc"), call.says("trans", "c")
    with span(0, where(transposed, 0, x.rows - 1)) as j:
        _exchange(call, x, j)
        x[j + 1] -= dl[j] * x[j]
    _substitute(call, x, call.vector("du2"), transposed, conjugates)
    with span(0, where(transposed, x.rows - 1, 0)) as step:
        j = x.rows - 2 - step
        x[j] -= dl[j].conjugate(conjugates) * x[j + 1]
        _exchange(call, x, j)


def _factor_positive_tridiagonal(call: Call) -> Number:
    d, e = call.vector("d", element=call.real), call.vector("e")

    def eliminate(j: Number, info: Number) -> Number:
        info = _first(info, ~(d[j] > 0), j)
        with when(info.equals(0) & (j < d.rows - 1)):
            beside = e[j]
            e[j] = factor = beside / d[j]
            d[j + 1] -= (factor * beside.conjugate()).real
        return info

    return fold(0, d.rows, integer(0), eliminate)


def _solve_positive_tridiagonal(call: Call, x: Matrix) -> None:
    d = call.vector("d", element=call.real)
    e = call.vector("e").conjugated_if("uplo" in call.operands and call.says("uplo", "u"))
    with span(1, x.rows) as j:
        x[j] -= e[j - 1] * x[j - 1]
    with span(0, x.rows) as j:
        x[j] /= d[j]
    with span(1, x.rows) as step:
        j = x.rows - 1 - step
        x[j] -= e[j].conjugate() * x[j + 1]


def _solve_general(call: Call, x: Matrix) -> None:
    transposed, conjugates = call.says("trans", "tc"), call.says("trans", "c")
    with span(0, where(transposed, 0, x.rows)) as j:
        _exchange(call, x, j)
    for is_upper in (transposed, ~transposed):
        bands.sweep(bands.triangle(call, is_upper, call.is_row_major), x, True, transposed, conjugates, ~is_upper)
    with span(0, where(transposed, x.rows, 0)) as step:
        _exchange(call, x, x.rows - 1 - step)


# The same loops serve full matrices.
by_lu = functools.partial(_routine, None, _solve_general)
by_cholesky = functools.partial(_routine, None, _solve_positive)
by_triangle = functools.partial(_routine, _zero_on_diagonal, _solve_triangle)

_define("?gbtrf", "layout m n kl ku a lda ipiv", _factor_band)
_define("?gbtrs", "layout trans n kl ku nrhs a lda ipiv b ldb", None, _solve_band)
_define("?gbsv", "layout n kl ku nrhs a lda ipiv b ldb", _factor_band, _solve_band)
for _kind, _sizes, _storage in (("b", "n k", "a lda"), ("p", "n", "a")):
    _define(f"?p{_kind}trf", f"layout uplo {_sizes} {_storage}", _factor_positive)
    _define(f"?p{_kind}trs", f"layout uplo {_sizes} nrhs {_storage} b ldb", None, _solve_positive)
    _define(f"?p{_kind}sv", f"layout uplo {_sizes} nrhs {_storage} b ldb", _factor_positive, _solve_positive)
    _define(
        f"?t{_kind}trs", f"layout uplo trans diag {_sizes} nrhs {_storage} b ldb", _zero_on_diagonal, _solve_triangle
    )
_define("?gttrf", "n dl d du du2 ipiv", _eliminate_tridiagonal)
_define("?gttrs", "layout trans n nrhs dl d du du2 ipiv b ldb", None, _solve_tridiagonal)
_define(
    "?gtsv",
    "layout n nrhs dl d du b ldb",
    lambda call: _eliminate_tridiagonal(call, call.matrix("b", call["n"], call["nrhs"])),
    lambda call, x: _substitute(call, x, call.vector("dl")),
)
_define("?pttrf", "n d e", _factor_positive_tridiagonal)
_define("?pttrs", "layout uplo:c n nrhs d e b ldb", None, _solve_positive_tridiagonal)
_define("?ptsv", "layout n nrhs d e b ldb", _factor_positive_tridiagonal, _solve_positive_tridiagonal)
