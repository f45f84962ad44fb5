"""Dense linear systems. A driver's solution reuses its factors, and the factors have derivatives of their own."""

import functools
from collections.abc import Callable, Iterator
from typing import Any

from mlir import ir

from cotan._models.libraries.blas import tensors
from cotan._models.libraries.blas.arrays import Matrix
from cotan._models.libraries.blas.calls import Call, restates
from cotan._models.libraries.blas.tensors import read, read_triangle, solve_triangular, tabulate, write
from cotan._models.libraries.blas.vectors import length
from cotan._models.libraries.lapack import banded
from cotan._models.libraries.lapack.routines import (
    STYLES,
    Wrapped,
    destroys,
    part,
    permuted,
    transposed,
    with_value,
    wraps,
)
from cotan._models.numbers import Number, constant, fold, span, total, when, where
from cotan._models.tensors.matrices import adjoint, identity_like
from cotan._models.tensors.values import conjugated
from cotan.dialects import cotan_linalg
from cotan.rules import inactive, library

Steps = Iterator[Any]
_I32 = functools.partial(ir.IntegerType.get_signless, 32)


def _exchanged(call: Call, values: ir.Value, count: Number, backwards: Number | bool = False) -> ir.Value:
    """The rows after the first `count` exchanges of `ipiv`, or after those are undone."""

    def exchanges(exchange: Callable[[Number, Number], None]) -> None:
        with span(0, count) as step:
            exchange(i := where(backwards, count - 1 - step, step), call.pivot(i))

    return permuted(values, exchanges)


def _restore_lu(call: Call, before: ir.Value, a: Matrix) -> None:
    m, n, k = a.rows, a.columns, a.rows.at_most(a.columns)
    rows, tall = _exchanged(call, before, k), a.part(0, 0, m, k)
    factors = read_triangle(tall, True, True), read_triangle(a.part(0, 0, k, k), False)
    low, up = cotan_linalg.factorization("lu", part(rows, (0, m), (0, k)), factors, optional=True)
    write(low, a, Number.__gt__)
    write(up, a, Number.__le__)
    with when("m" in call.operands and m < n):
        write(cotan_linalg.triangular_solve(low, part(rows, (0, k), (k, n))), a.part(0, k, k, n - k))


@wraps("?getrf ?getrf2 ?getf2", "m n a lda ipiv", "a ipiv")
def factor_general(call: Wrapped) -> Steps:
    before = read(a := call.matrix("a", call["m"], call["n"]))
    yield lambda: call.info >= 0
    _restore_lu(call, before, a)


def _solved(matrix: ir.Value, packed: ir.Value, pivots: ir.Value, right: ir.Value) -> ir.Value:
    """`lu_solve` takes LAPACK's factors of the transpose, which are these as a row-major tensor sees them."""
    return conjugated(cotan_linalg.lu_solve(transposed(matrix), transposed(packed), pivots, conjugated(right), True))


@wraps("?gesv", "n nrhs a lda ipiv b ldb", "a ipiv b")
def solve_general(call: Wrapped) -> Steps:
    a, b = call.matrix("a", call["n"], call["n"]), call.matrix("b", call["n"], call["nrhs"])
    matrix, right = read(a), read(b)
    yield lambda: call.info >= 0
    with when(call.info.equals(0)):
        write(_solved(matrix, read(a), tabulate(_I32(), lambda i: call.pivot(i) + 1, call["n"]), right), b)
    _restore_lu(call, matrix, a)


def _by_lu(call: Call, a: Matrix, is_transposed: Number, right: ir.Value) -> ir.Value:
    """`a` is the factors, or their transpose, in which U comes first."""
    n = a.rows
    x = _exchanged(call, right, where(is_transposed, 0, n))
    x = cotan_linalg.triangular_solve(read_triangle(a, True, ~is_transposed), x)
    x = cotan_linalg.triangular_solve(adjoint(read_triangle(a, False, is_transposed)), x, adjoint=True)
    return x if is_transposed.known == 0 else _exchanged(call, x, where(is_transposed, n, 0), backwards=True)


@wraps("?getrs", "trans n nrhs a lda ipiv b ldb", "b", in_loops=banded.by_lu)
def solve_by_lu(call: Wrapped) -> Steps:
    right = read(b := call.matrix("b", call["n"], call["nrhs"]))
    yield None
    write(_by_lu(call, call.matrix("a", call["n"], call["n"], "trans"), call.says("trans", "tc"), right), b)


@wraps("?getri", "n a lda ipiv work lwork", "a")
def invert_by_lu(call: Wrapped) -> Steps:
    (n,) = call.sizes("n")
    a = call.matrix("a", n, n)
    low, up = read_triangle(a, True, True), read_triangle(a, False)
    yield None
    x = cotan_linalg.triangular_solve(low, _exchanged(call, identity_like(low), a.rows))
    write(cotan_linalg.triangular_solve(adjoint(up), x, adjoint=True), a)


def lower_view(call: Call, name: str, n: Number) -> Matrix:
    """A Hermitian matrix, or its Cholesky factor, as one whose lower triangle is stored."""
    is_upper = call.says("uplo", "u")
    return call.matrix(name, n, n).transposed_if(is_upper).conjugated_if(is_upper)


def restore_cholesky(before: ir.Value, a: Matrix, is_optional: bool) -> ir.Value:
    (factor,) = cotan_linalg.factorization("cholesky", before, [read_triangle(a, True)], optional=is_optional)
    write(factor, a, Number.__ge__)
    return factor


@wraps("?potrf ?potrf2 ?potf2", "uplo n a lda", "a")
def factor_positive(call: Wrapped) -> Steps:
    before = read_triangle(a := lower_view(call, "a", call["n"]), True)
    call.spoils(before, a, Number.__ge__)
    yield None
    restore_cholesky(before, a, False)


@wraps("?posv", "uplo n nrhs a lda b ldb", "a b")
def solve_positive(call: Wrapped) -> Steps:
    a, b, n = lower_view(call, "a", call["n"]), call.matrix("b", call["n"], call["nrhs"]), call["n"]
    matrix, right = tensors.read_mirrored(a, True), read(b)
    call.spoils(matrix, a, Number.__ge__)
    yield None
    # L L' is (L / d)(d L'), an LU factorization with no exchanges.
    packed = tabulate(call.element, lambda i, j: where(i > j, a[i, j] / a[j, j], a[i, i] * a[j, i].conjugate()), n, n)
    write(with_value(_solved(matrix, packed, tabulate(_I32(), lambda i: i + 1, n), right), read(b)), b)
    restore_cholesky(matrix, a, True)


def _by_cholesky(factor: ir.Value, right: ir.Value) -> ir.Value:
    return cotan_linalg.triangular_solve(factor, cotan_linalg.triangular_solve(factor, right), adjoint=True)


@wraps("?potrs", "uplo n nrhs a lda b ldb", "b", in_loops=banded.by_cholesky)
def solve_by_cholesky(call: Wrapped) -> Steps:
    right = read(b := call.matrix("b", call["n"], call["nrhs"]))
    yield None
    write(_by_cholesky(read_triangle(lower_view(call, "a", call["n"]), True), right), b)


@wraps("?potri", "uplo n a lda", "a")
def invert_by_cholesky(call: Wrapped) -> Steps:
    factor = read_triangle(a := lower_view(call, "a", call["n"]), True)
    yield None
    write(_by_cholesky(factor, identity_like(factor)), a, Number.__ge__)


@wraps("?trtrs", "uplo trans diag n nrhs a lda b ldb", "b", in_loops=banded.by_triangle)
def solve_by_triangle(call: Wrapped) -> Steps:
    right = read(b := call.matrix("b", call["n"], call["nrhs"]))
    yield None
    is_lower = ~call.says("uplo", "u") ^ call.says("trans", "tc")
    factor = read_triangle(call.matrix("a", call["n"], call["n"], "trans"), is_lower, call.says("diag", "u"))
    write(solve_triangular(factor, is_lower, right), b)


@wraps("?trtri", "uplo diag n a lda", "a")
def invert_triangle(call: Wrapped) -> Steps:
    is_unit = call.says("diag", "u")
    factor = read_triangle(a := lower_view(call, "a", call["n"]), True, is_unit)
    yield None
    write(cotan_linalg.triangular_solve(factor, identity_like(factor)), a, lambda i, j: where(is_unit, i > j, i >= j))


def _in_named_part(call: Call, i: Number, j: Number) -> Number:
    return where(call.says("uplo", "u"), i <= j, ~call.says("uplo", "l") | (i >= j))


@restates("?lacpy", "layout uplo m n a lda b ldb", styles=STYLES)
def copy(call: Call) -> None:
    a, b = (call.matrix(name, call["m"], call["n"]) for name in "ab")
    with a.each_cell() as at, when(_in_named_part(call, *at)):
        b[at] = a[at]


@restates("?laset", "layout uplo m n alpha beta a lda", styles=STYLES)
def fill(call: Call) -> None:
    a = call.matrix("a", call["m"], call["n"])
    with a.each_cell() as (i, j), when(_in_named_part(call, i, j)):
        a[i, j] = where(i.equals(j), call["beta"], call["alpha"])


@restates("?lange", "layout norm m n a lda work", returns="real", styles=STYLES)
def norm(call: Call) -> Number:
    a = call.matrix("a", call["m"], call["n"]).transposed_if(call.says("norm", "i"))
    return _norm(call, a, a.__getitem__, length(a))


def _norm(call: Call, a: Matrix, entry: Callable[[tuple[Number, Number]], Number], frobenius: Number) -> Number:
    def column(j: Number, top: Number) -> Number:
        def add(i: Number, so_far: Number) -> Number:
            size = abs(entry((i, j)))
            return where(call.says("norm", "m"), so_far.apply("arith.maximumf", size), so_far + size)

        return top.apply("arith.maximumf", fold(0, a.rows, constant(call.real, 0), add))

    return where(call.says("norm", "fe"), frobenius, fold(0, a.columns, constant(call.real, 0), column))


@restates("?lansy", "layout norm uplo n a lda work", returns="real", styles=STYLES)
def symmetric_norm(call: Call) -> Number:
    a = lower_view(call, "a", call["n"])

    def entry(at: tuple[Number, Number]) -> Number:
        return a[at[0].at_least(at[1]), at[0].at_most(at[1])]

    def squares(j: Number) -> Number:
        return total(0, a.rows, call.real, lambda i: (entry((i, j)) * entry((i, j)).conjugate()).real)

    whole = total(0, where(call.says("norm", "fe"), a.columns, 0), call.real, squares)
    return _norm(call, a, entry, where(whole > 0, whole.apply("math.sqrt"), whole))


@wraps("?gecon", "norm n a lda abstol s work rwork:c iwork:r", "s")
@wraps("?pocon", "uplo n a lda abstol s work rwork:c iwork:r", "s")
@wraps("?trcon", "norm uplo diag n a lda s work rwork:c iwork:r", "s")
def estimate_condition(call: Wrapped) -> Steps:
    """The estimate, here `s`, comes from a search. It may decide a branch, but has no derivative."""
    a = call.matrix("a", call["n"], call["n"])
    before = read_triangle(a, ~call.says("uplo", "u")) if "uplo" in call.operands else read(a)
    yield None
    destroys(before, call.vector("s", 1))


# These tell of the machine and of the library.
inactive(
    *(library(name) for stem in ("dlamch", "slamch") for name in (f"{stem}_", f"{stem}_64_", f"LAPACKE_{stem}")),
    repeatable=True,
)
inactive(*(library(f"{stem}{end}") for stem in ("ilaenv", "lsame") for end in ("_", "_64_")), repeatable=True)
