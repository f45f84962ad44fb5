"""The derivative of each factorization, in terms of its factors, whoever computed those.

Each is stated as the change of the factors under a change `dA` of the matrix. Reverse mode is its transpose, and higher
orders differentiate it.
"""

import functools
from collections.abc import Sequence
from typing import Any

from mlir import ir

from cotan._models.numbers import Number, constant, rough, where
from cotan._models.tensors import spectra
from cotan._models.tensors.matrices import (
    INDEX,
    Body,
    Change,
    adjoint,
    anywhere,
    each,
    epsilon,
    identity_like,
    largest,
    product,
    real_type,
    refuse,
)
from cotan._models.tensors.values import link, total, zeros_like
from cotan.dialects import cotan_linalg, shaped, undefined
from cotan.dialects.shaped import Slice
from cotan.dialects.undefined import Doubt, Doubtful
from cotan.rules import Flow, Forward, Model, Reverse, build, decomposition, inactive, library, model

Seeds = Sequence[ir.Value | None]


def _kept(x: Number) -> Number:
    return x


def cholesky(dA: Change, L: ir.Value) -> list[Change]:
    """`A = L L'`, where only the lower triangle of `A` is read."""

    def halved(matrices: Change) -> Change:
        return matrices.triangles(_kept, lambda x: 0.5 * x.real)

    lower = halved(dA)
    return [L @ halved((lower + lower.H).solved(L).H.solved(L))]


def lu(dA: Change, L: ir.Value, U: ir.Value) -> list[Change]:
    """`A = L U`, for a matrix whose rows have been permuted. It has at least as many rows as columns."""
    rows, k = Number(shaped.integer(shaped.extent(L, -2))), shaped.extent(U, -1)
    # In a square matrix, nothing below the diagonal depends on the last pivot, which may therefore be 0.
    pivots = each("ji,i,j->ij", lambda u, i, j: where(j.equals(rows - 1), 1, u.conjugate()), U, INDEX, INDEX)
    if _is_square(L):
        top = dA.solved(L)
        below = top.H.solved(pivots).H.triangles(_kept, None)
        return [L @ below, (top - below @ U).triangles(None, _kept, _kept)]
    first = Slice.box([0, 0], [k, k])
    top = dA.mapped(first.extract, lambda x: first.insert(x, zeros_like(L))).solved(first.extract(L))
    dU = (top - top.H.solved(pivots).H.triangles(_kept, None) @ U).triangles(None, _kept, _kept)
    return [(dA - L @ dU).H.solved(pivots).H.triangles(_kept, None), dU]


def _is_square(matrices: ir.Value) -> bool:
    """Batches of matrices are; a single one of dynamic extents need not be."""
    return matrices.type.rank > 2 or (matrices.type.has_static_shape and len(set(matrices.type.shape)) == 1)


def check_pivots(seeds: Seeds, L: ir.Value, U: ir.Value) -> None:
    last = Number(shaped.integer(shaped.extent(L, -2))) - 1
    message = "the LU factors of a singular matrix have no derivative"
    refuse(message, "ii,i", lambda pivot, i: (rough(pivot) <= 0) & (i < last), U, INDEX)


def ldl(is_hermitian: bool, dA: Change, L: ir.Value, D: ir.Value) -> list[Change]:
    """`A = L D L'`, or with the plain transpose. The blocks of `D` are where it is not 0."""

    def in_blocks(d: Number, i: Number, j: Number) -> Number:
        return i.equals(j) | (rough(d) > 0)

    def only(test: Body) -> Change:
        return X.mapped(lambda x: each("ij,ij,i,j->ij", lambda x, *at: where(test(*at), x, 0), x, D, INDEX, INDEX))

    half = dA.solved(L)
    X = (half.H if is_hermitian else half.mapped(lambda x: each("ji->ij", _kept, x))).solved(L)
    below = only(lambda d, i, j: (i > j) & ~in_blocks(d, i, j))
    return [L @ (below @ cotan_linalg.solve(D, identity_like(D))), only(in_blocks)]


def qr(dA: Change, Q: ir.Value, R: ir.Value) -> list[Change]:
    """`A = Q R`, where `R` is square and has a real diagonal."""
    message = "the QR factors have no derivative where the columns are dependent, or the matrix singular"
    refuse(message, "jj,j", lambda r, size: rough(r) <= 64 * epsilon(R) * size, R, largest("ij->j", R))
    X = dA.H.solved(adjoint(R)).H
    P = adjoint(Q) @ X
    upper = P.triangles(None, lambda x: x.real, _kept) + P.triangles(_kept, None).H
    return [X - Q @ upper, upper @ R]


def pinv(dA: Change, P: ir.Value, A: ir.Value) -> list[Change]:
    """The pseudo-inverse, at constant rank (Golub and Pereyra). No product is as large as `A A'`."""
    X = product(P, adjoint(P)) @ dA.H
    inner = P @ dA
    return [X + (inner.H - product(P, A) @ inner.H - X @ A - inner) @ P]


def complement(dU: Change, rest: ir.Value, U: ir.Value) -> list[Change]:
    """Orthonormal columns that complete those of `U`. They turn no more than they must."""
    return [-(U @ (dU.H @ rest))]


def check_complement(seeds: Seeds, rest: ir.Value, U: ir.Value) -> None:
    turn, slack = product(adjoint(rest), seeds[0]), epsilon(U) ** 0.5
    message = "the result depends on the choice of the columns that complete a basis; use the reduced factors"
    size = largest("ij->", seeds[0])
    refuse(message, "ij,ji,", lambda x, y, size: rough(x - y.conjugate()) > slack * size, turn, turn, size)


def _followed(name: str, A: ir.Value, dA: ir.Value, given: ir.Value) -> ir.Value:
    """How LAPACK's reflectors move what they gave, by a function of runtime/reflectors.h."""
    letter = "sdcz"[(real_type(A).width == 64) + 2 * isinstance(A.type.element_type, ir.ComplexType)]
    batch = given.type.shape[:-2]
    types, sizes = [given.type, ir.RankedTensorType.get(batch, real_type(A))], shaped.extents(given)
    extents = shaped.split_mixed([*sizes, *sizes[:-2]])[1]
    change, is_lost = cotan_linalg.call(f"__cotan_{letter}follow_{name}", types, [A, dA, given], extents, len(batch))
    message = "this library does not complete a basis as LAPACK does; use the reduced factors, or reverse mode"
    refuse(message, "", lambda x: x > 0, is_lost)
    return change


def turned_columns(dA: Change, zero: ir.Value, rest: ir.Value, U: ir.Value, A: ir.Value) -> list[Change]:
    """How LAPACK turns the columns `rest` within their own span. Reverse mode checks that this does not matter."""

    def push(change: ir.Value) -> ir.Value:
        moved = _followed("columns", A, change, rest)
        turn = each("ij,ij->ij", Number.__sub__, moved, product(U, product(adjoint(U), moved)))
        return cotan_linalg.factorization("unknown_columns", total(A, change), [turn, rest])[0]

    return [dA.mapped(push, lambda _: zeros_like(A)), *_still(dA, A, rest, U)]


def turned_rows(dA: Change, zero: ir.Value, tail: ir.Value, A: ir.Value) -> list[Change]:
    """The same for the rows that a least-squares routine leaves below its solution. `A` ends with the right sides."""

    def push(change: ir.Value) -> ir.Value:
        turn = _across(tail, _followed("rows", A, change, tail))
        return cotan_linalg.factorization("unknown_rows", total(A, change), [turn, tail])[0]

    return [dA.mapped(push, lambda _: zeros_like(A)), *_still(dA, A, tail)]


def _still(dA: Change, A: ir.Value, *results: ir.Value) -> list[Change]:
    return [dA.mapped(lambda _, one=one: zeros_like(one), lambda _: zeros_like(A)) for one in results]  # type: ignore[misc]


def _across(columns: ir.Value, changes: ir.Value) -> ir.Value:
    """The part of each change that leaves the length of its column as it is."""
    along, squares = (
        each("ij,ij->j", lambda x, y: (x.conjugate() * y).real, columns, one, element=real_type(one))
        for one in (changes, columns)
    )
    return each("ij,ij,j,j->ij", lambda x, t, a, s: where(s > 0, x - t * (a / s), 0), changes, columns, along, squares)


def check_lengths(seeds: Seeds, zero: ir.Value, tail: ir.Value, A: ir.Value) -> None:
    message = "the result depends on the rows below the solution, of which only the length has a meaning; use that"
    slack, size = epsilon(tail) ** 0.5, largest("ij->", seeds[0])
    refuse(message, "ij,", lambda x, size: rough(x) > slack * size, _across(tail, seeds[0]), size)


def destroyed(dA: Change, X: ir.Value, *others: ir.Value) -> list[Change]:
    """Forward mode cannot tell whether a program goes on to read it, so a fault would stop those that do not."""

    def push(change: ir.Value) -> ir.Value:
        moves = Number(anywhere("ij", lambda x: ~(rough(x) <= 0), change))
        return each("ij->ij", lambda x: where(moves, Number(undefined.tangent(x.type)), 0), X)

    return [dA.mapped(push, lambda _: zeros_like(others[-1])), *_still(dA, others[-1], *others[:-1])]


def check_unused(seeds: Seeds, X: ir.Value, A: ir.Value) -> None:
    message = (
        "the result depends on an array that this routine has overwritten with values that have no derivative; "
        "pass the routine a copy, test `info`, and take factors from getrf, potrf or gesvd"
    )
    refuse(message, "ij", lambda seed: ~(rough(seed) <= 0), seeds[0])


_CHANGES: dict[str, Any] = {
    "destroyed": destroyed,
    "same": lambda dA, _: [dA],
    "cholesky": cholesky,
    "lu": lu,
    "ldlh": functools.partial(ldl, True),
    "ldlt": functools.partial(ldl, False),
    "qr": qr,
    "turned_columns": turned_columns,
    "turned_rows": turned_rows,
    "unknown_columns": destroyed,
    "unknown_rows": destroyed,
    "pinv": pinv,
    "complement": complement,
    "eigh": spectra.eigh,
    "eig": spectra.eig,
    "svd": spectra.svd,
}
# Each faults if the seeds show that the function has no derivative here.
_CHECKS: dict[str, Any] = {
    "destroyed": check_unused,
    "lu": check_pivots,
    "complement": check_complement,
    "unknown_columns": lambda seeds, turn, rest, A: check_complement(seeds, rest, A),
    "turned_rows": check_lengths,
    "unknown_rows": check_lengths,
    "eigh": spectra.check_eigenvectors,
    "eig": spectra.check_eigenvectors,
    "svd": spectra.check_singular_vectors,
}

# Their rules need the matrix too.
_WITH_MATRIX = "pinv complement destroyed turned_columns turned_rows unknown_columns unknown_rows".split()


def _kind(op: ir.OpView) -> str:
    return op.attributes["kind"].value if "kind" in op.attributes else "cholesky"  # type: ignore[no-any-return]


@model("cotan_linalg.factorization", "cotan_linalg.cholesky")
class Factorization(Model, Doubtful):
    def doubt(self, op: ir.OpView) -> Doubt:
        has_phases = _kind(op) in ("eigh", "svd") and any(
            isinstance(each.type.element_type, ir.ComplexType) and any(True for _ in each.uses) for each in op.results
        )
        if "probed" in op.attributes or has_phases:
            return Doubt.PROBES
        return Doubt.UNDEFINED if _CHANGES.get(_kind(op)) is destroyed else Doubt(0)

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        for result in () if _kind(op) == "constant" else op.results:
            link(flow, result, op.operands[0])

    @staticmethod
    def _read(op: ir.OpView, ctx: Forward | Reverse) -> tuple[str, list[Any]]:
        """The kind, and what its rule takes after the change of the matrix."""
        kind = _kind(op)
        arguments: list[Any] = list(map(ctx.primal, op.results))
        if kind in _WITH_MATRIX:
            arguments.append(ctx.primal(op.operands[0]))
        elif kind in ("eigh", "eig", "svd"):
            arguments.append(spectra.Options(op, [ctx.is_active(result) for result in op.results]))
        return kind, arguments

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        if (tangent := ctx.tangent(op.operands[0])) is None:
            return
        (kind, arguments), dA = self._read(op, ctx), Change()
        known = {dA: tangent}
        for result, change in zip(op.results, _CHANGES[kind](dA, *arguments), strict=True):
            if ctx.is_active(result):
                ctx.set_tangent(result, shaped.cast(change.pushed(known), result.type))

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        matrix, seeds = op.operands[0], [ctx.adjoint(result) for result in op.results]
        if all(seed is None for seed in seeds) or _kind(op) == "turned_columns":
            return
        (kind, arguments), dA = self._read(op, ctx), Change()

        def pull() -> list[ir.Value]:
            if kind in _CHECKS:
                _CHECKS[kind](seeds, *arguments)
            pairs = zip(_CHANGES[kind](dA, *arguments), seeds, strict=True)
            return [shaped.cast(dA.pulled([pair for pair in pairs if pair[1] is not None]), matrix.type)]

        if "optional" not in op.attributes:
            ctx.accumulate(matrix, *pull())
            return
        used = constant(build.i1(), 0)
        for seed in filter(None, seeds):
            used |= Number(anywhere("ij", lambda x: ~(rough(x) <= 0), seed))
        zero = ctx.zero(matrix)
        ctx.accumulate(matrix, *build.choose(cotan_linalg.needed(used.value), [matrix.type], pull, lambda: [zero]))


@decomposition("cotan_linalg.needed")
def always_needed(op: ir.OpView) -> list[ir.Value]:
    """A seed of 0 may have a derivative that is not."""
    return [build.constant(build.i1(), 1)]


inactive("cotan_linalg.call", library(undefined.SWAP_PROBE), library(undefined.MEET_TIE), repeatable=True)
