"""Symmetric and Hermitian systems that need not be definite: `P A P' = L D L'`, with blocks of order 1 or 2 in D.

In memory, a column of L lacks the exchanges of the later steps. A block of order 2 has two negative pivots.
"""

import functools
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from mlir import ir

from cotan._models.libraries.blas.arrays import Matrix
from cotan._models.libraries.blas.calls import Call, restates
from cotan._models.libraries.blas.tensors import read, read_mirrored, tabulate, write
from cotan._models.libraries.lapack.routines import STYLES, Wrapped, permuted, transposed, with_value, wraps
from cotan._models.numbers import Number, branch, flag, fold, integer, span, total, when, where
from cotan._models.tensors.matrices import each
from cotan.dialects import cotan_linalg

Steps = Iterator[Any]


class _Factors:
    """With its rows and columns in reverse, the upper triangle is factored as the lower is."""

    def __init__(self, call: Call, n: Number, is_hermitian: bool) -> None:
        self._call, self.n, self.is_hermitian, self._is_upper = call, n, is_hermitian, call.says("uplo", "u")
        a = self.rows_of(call.matrix("a", n, n))
        self.a = a.unless(self._is_upper, replace(a, leading=0 - a.leading, start=(n - 1) * a.leading))

    def rows_of(self, matrix: Matrix) -> Matrix:
        return replace(matrix, step=where(self._is_upper, 0 - matrix.step, matrix.step))

    def _place(self, j: Number) -> Number:
        return where(self._is_upper, self.n - 1 - j, j)

    def _is_paired(self, j: Number) -> Number:
        return self._call.cells("ipiv").load(self._place(j)) < 0

    def each_block(self, visit: Callable[[Number, Number, Number], None], backwards: bool = False) -> None:
        """Visits the first and the last row of each block, and the row with which the last is exchanged."""

        def step(count: Number, has_begun: Number) -> Number:
            j = self.n - 1 - count if backwards else count
            begins = self._is_paired(j) & ~has_begun
            with when(~begins):
                other = where(has_begun, j + (1 if backwards else -1), j)
                row = self._call.pivot(self._place(j), is_signed=True)
                visit(j.at_most(other), j.at_least(other), self._place(row))
            return begins

        fold(0, self.n, flag(False), step)

    def exchange_columns(self, backwards: bool) -> None:
        """Gives the columns of L the later exchanges, or takes them away."""

        def exchange(first: Number, last: Number, row: Number) -> None:
            with span(0, first) as j:
                self.a[last, j], self.a[row, j] = self.a[row, j], self.a[last, j]

        self.each_block(exchange, backwards)

    def restore(self, before: ir.Value) -> None:
        a, n = self.a, self.n

        def ordered(values: ir.Value) -> ir.Value:
            return transposed(permuted(values, lambda swap: self.each_block(lambda _, last, row: swap(last, row))))

        def is_in_block(i: Number, j: Number) -> Number:
            """For `i` below `j`. Negative pivots come in pairs, so the number of those before tells which is first."""
            count = total(0, where(i.equals(j + 1), j, 0), j.type, lambda k: where(self._is_paired(k), 1, 0))
            return i.equals(j + 1) & self._is_paired(j) & (count & 1).equals(0)

        def of_blocks(i: Number, j: Number) -> Number:
            at = i.at_least(j), i.at_most(j)
            return where(i.equals(j) | is_in_block(*at), a[at].conjugate((i < j) & self.is_hermitian), 0)

        self.exchange_columns(backwards=False)
        lower = tabulate(
            a.element, lambda i, j: where(i.equals(j), 1, where((i < j) | is_in_block(i, j), 0, a[i, j])), n, n
        )
        factors = lower, tabulate(a.element, of_blocks, n, n)
        kind = "ldlh" if self.is_hermitian else "ldlt"
        lower, blocks = cotan_linalg.factorization(kind, ordered(ordered(before)), factors, optional=True)
        write(each("ij,ij->ij", Number.__add__, lower, blocks), a, Number.__gt__)
        write(blocks, a, Number.equals)
        self.exchange_columns(backwards=True)

    def solve(self, b: Matrix, column: Number) -> None:
        a, conjugates = self.a, self.is_hermitian

        def exchange(i: Number, j: Number) -> None:
            b[i, column], b[j, column] = b[j, column], b[i, column]

        def diagonal(j: Number) -> Number:
            return a[j, j].real if conjugates else a[j, j]

        def forwards(first: Number, last: Number, row: Number) -> None:
            def by_one() -> None:
                b[last, column] /= diagonal(last)

            def by_two() -> None:
                # Each equation is divided by its entry off the diagonal, which is the largest.
                below, above = a[last, first], a[last, first].conjugate(conjugates)
                p, q, x, y = (
                    diagonal(first) / above,
                    diagonal(last) / below,
                    b[first, column] / above,
                    b[last, column] / below,
                )
                b[first, column], b[last, column] = (q * x - y) / (p * q - 1), (p * y - x) / (p * q - 1)

            exchange(last, row)
            with span(first, last + 1) as j:
                own = b[j, column]
                with span(last + 1, self.n) as i:
                    b[i, column] -= a[i, j] * own
            branch(first < last, by_two, by_one)

        def backwards(first: Number, last: Number, row: Number) -> None:
            with span(first, last + 1) as j:
                b[j, column] -= total(
                    last + 1, self.n, a.element, lambda i: a[i, j].conjugate(conjugates) * b[i, column]
                )
            exchange(last, row)

        self.each_block(forwards)
        self.each_block(backwards, backwards=True)


def _factor(call: Wrapped, is_hermitian: bool) -> Steps:
    """A driver's solution has the derivative of a general solve, which is quicker than that of the factors."""
    (n,) = call.sizes("n")
    factors, has_sides = _Factors(call, n, is_hermitian), "b" in call.operands
    matrix = read_mirrored(factors.a, True, is_hermitian)
    if has_sides:
        right = read(b := factors.rows_of(call.matrix("b", n, call.sizes("nrhs")[0])))
    call.spoils(matrix, factors.a, Number.__ge__)
    yield None
    if has_sides:
        write(with_value(cotan_linalg.solve(matrix, right), read(b)), b)
    factors.restore(matrix)


def _solve(call: Call, is_hermitian: bool) -> Number:
    factors = _Factors(call, call["n"], is_hermitian)
    with span(0, call["nrhs"]) as column:
        factors.solve(factors.rows_of(call.matrix("b", call["n"], call["nrhs"])), column)
    return call.report(integer(0))


for _kind, _letters in (("sy", "sdcz"), ("he", "cz")):
    _wrapper = functools.partial(_factor, is_hermitian=_kind == "he")
    _solver = functools.partial(_solve, is_hermitian=_kind == "he")
    wraps(f"?{_kind}sv", "uplo n nrhs a lda ipiv b ldb work lwork", "a ipiv b", _letters)(_wrapper)
    wraps(f"?{_kind}trf", "uplo n a lda ipiv work lwork", "a ipiv", _letters)(_wrapper)
    restates(f"?{_kind}trs", "layout uplo n nrhs a lda ipiv b ldb info", _letters, "integer", styles=STYLES)(_solver)
