"""Eigenvalues and singular values. Their derivatives need the vectors, which are computed if the program has none."""

import functools
from collections.abc import Callable, Iterator
from typing import Any

from mlir import ir

from cotan._models.libraries.blas.arrays import Matrix
from cotan._models.libraries.blas.tensors import extent, read, read_mirrored, read_vector, tabulate, write
from cotan._models.libraries.lapack.linear import lower_view, restore_cholesky
from cotan._models.libraries.lapack.routines import Wrapped, destroys, entry_of, factored, part, wraps
from cotan._models.numbers import Number, either, integer, total, when, where
from cotan._models.tensors.matrices import adjoint, each, epsilon, largest, product
from cotan._models.tensors.values import conjugated, zeros_like
from cotan.dialects import cotan_linalg
from cotan.dialects.shaped import Slice
from cotan.rules import build

Steps = Iterator[Any]


def _all_pairs(call: Wrapped, matrix: ir.Value, values: Matrix, vectors: Matrix) -> list[ir.Value]:
    """The derivative of some pairs needs the others. Gives all, and the place of the call's own among them."""
    n, count = vectors.rows, values.rows
    w, V = factored(call, "eigh", matrix, ([n], call.real), ([n, n], call.element))
    margin = epsilon(w) ** 0.75 * entry_of(largest("i->", w))
    below = total(0, where(count > 0, n, 0), n.type, lambda i: where(entry_of(w, i) < values[0] - margin, 1, 0))
    first = where(call.says("range", "i"), call["il"] - 1, below).at_most(n - count).at_least(0)

    def merged(own: Number, j: Number, is_given: Number | bool, given: Callable[[Number], Number]) -> Number:
        is_given = (j >= first) & (j < first + count) & is_given
        return Number(either(is_given, [own.type], lambda: [given(j - first).value], lambda: [own.value])[0])

    has_vectors = call.says("jobz", "v")
    return [
        tabulate(call.real, lambda j: merged(entry_of(w, j), j, True, values.__getitem__), n),
        tabulate(call.element, lambda i, j: merged(entry_of(V, i, j), j, has_vectors, lambda k: vectors[i, k]), n, n),
        first.value,
    ]


def _by_type(
    call: Wrapped, kind: int, like: ir.Value, then: Callable[[], ir.Value], otherwise: Callable[[], ir.Value]
) -> ir.Value:
    """The types of problem are A x = w B x, A B x = w x and B A x = w x."""
    return either(call["itype"].equals(kind), [like.type], lambda: [then()], lambda: [otherwise()])[0]


def _restore_eigenpairs(call: Wrapped, matrix: ir.Value, vectors: Matrix, factor: ir.Value | None = None) -> None:
    """With a Cholesky `factor`, the vectors in memory are the matrix's divided by its adjoint, or times it."""
    n, count, has_vectors = vectors.rows, vectors.columns, call.says("jobz", "v")
    values = call.vector("d" if "d" in call.operands else "w", count, call.real)
    types = [ir.RankedTensorType.get([ir.ShapedType.get_dynamic_size()], call.real), matrix.type]

    def given() -> list[ir.Value]:
        V = read(vectors)
        if factor is not None:
            V = _by_type(
                call, 3, V, lambda: cotan_linalg.triangular_solve(factor, V), lambda: product(adjoint(factor), V)
            )
        return [read_vector(values), V, integer(0).value]

    def computed() -> list[ir.Value]:
        if "range" in call.operands:
            return _all_pairs(call, matrix, values, vectors)
        _, V = factored(call, "eigh", matrix, ([n], call.real), ([n, n], call.element))
        return [read_vector(values), V, integer(0).value]

    is_whole = has_vectors & (count.equals(n) if "range" in call.operands else True)
    *factors, first = either(is_whole, [*types, build.i64()], given, computed)

    def pairs(row: str) -> list[ir.Value]:
        return cotan_linalg.factorization("eigh", matrix, factors, real_row=row, probed=True)

    def with_phases() -> list[ir.Value]:
        """LAPACK keeps real the first entry of each vector, or for the upper triangle the last."""
        return either(call.says("uplo", "u"), types, lambda: pairs("last"), lambda: pairs("first"))

    # Vectors that the call does not give have no phases to follow.
    w, V = either(has_vectors, types, with_phases, lambda: [pairs("")[0], factors[1]]) if call.is_complex else pairs("")
    if "range" in call.operands:
        chosen = Number(first), Number(first) + count
        w, V = Slice.box([extent(chosen[0])], [extent(count)]).extract(w), part(V, (0, n), chosen)
    write(w, values)
    with when(has_vectors):
        if factor is not None:
            divided = functools.partial(cotan_linalg.triangular_solve, factor, V, adjoint=True)
            V = _by_type(call, 3, V, functools.partial(product, factor, V), divided)
        write(V, vectors)


def _symmetric(call: Wrapped) -> Steps:
    (n,) = call.sizes("n")
    matrix = read_mirrored(lower_view(call, "a", n), True)
    call.must_converge()
    yield None
    with when(~call.says("jobz", "v") | ("z" in call.operands)):
        destroys(matrix, lower_view(call, "a", n), Number.__ge__)
    count = call.cells("found").load() if "range" in call.operands else n
    _restore_eigenpairs(call, matrix, call.matrix("z" if "z" in call.operands else "a", n, count))


def _generalized(call: Wrapped) -> Steps:
    (n,) = call.sizes("n")
    a, b = (read_mirrored(lower_view(call, name, n), True) for name in "ab")
    call.must_converge(n)
    call.spoils(b, lower_view(call, "b", n), Number.__ge__)
    yield None
    factor = restore_cholesky(b, lower_view(call, "b", n), False)
    solve = functools.partial(cotan_linalg.triangular_solve, factor)
    reduced = _by_type(
        call, 1, a, lambda: solve(adjoint(solve(a))), lambda: product(adjoint(factor), product(a, factor))
    )
    with when(~call.says("jobz", "v")):
        destroys(reduced, lower_view(call, "a", n), Number.__ge__)
    _restore_eigenpairs(call, reduced, call.matrix("a", n, n), factor)


for _kind, _letters in (("sy", "sd"), ("he", "cz")):
    _simple, _divided = "w work lwork rwork:c", "work lwork rwork:c lrwork:c iwork liwork"
    wraps(f"?{_kind}ev", f"jobz uplo n a lda {_simple}", "a w", _letters)(_symmetric)
    wraps(f"?{_kind}evd", f"jobz uplo n a lda w {_divided}", "a w", _letters)(_symmetric)
    _ranged, _found = "jobz range uplo n a lda vl vu il iu abstol found w z ldz", "a found w z isuppz"
    wraps(f"?{_kind}evr", f"{_ranged} isuppz {_divided}", _found, _letters)(_symmetric)
    wraps(f"?{_kind}evx", f"{_ranged} work lwork rwork:c iwork isuppz", _found, _letters)(_symmetric)
    wraps(f"?{_kind}gv", f"itype jobz uplo n a lda b ldb {_simple}", "a b w", _letters)(_generalized)
    wraps(f"?{_kind}gvd", f"itype jobz uplo n a lda b ldb w {_divided}", "a b w", _letters)(_generalized)


@wraps("?stev", "jobz n d e z ldz work", "d e z", "sd")
def tridiagonal(call: Wrapped) -> Steps:
    n, d, e = call["n"], call.vector("d"), call.vector("e")

    def entry(i: Number, j: Number) -> Number:
        is_beside = (i.at_least(j) - i.at_most(j)).equals(1)
        (beside,) = either(is_beside, [call.element], lambda: [e[i.at_most(j)].value], lambda: [(0 * d[i]).value])
        return where(i.equals(j), d[i], Number(beside))

    matrix = tabulate(call.element, entry, n, n)
    call.must_converge()
    yield None
    destroys(matrix, e.part(0, 0, n - 1, 1))
    _restore_eigenpairs(call, matrix, call.matrix("z", n, n))


@wraps("?gesvd", "jobu jobvt m n a lda s u ldu vt ldvt work lwork rwork:c", "a s u vt")
@wraps("?gesdd", "jobz m n a lda s u ldu vt ldvt work lwork rwork:c iwork", "a s u vt")
def singular(call: Wrapped) -> Steps:
    m, n = call.sizes("m", "n")
    matrix, k = read(a := call.matrix("a", m, n)), m.at_most(n)
    call.must_converge()
    yield None
    is_joint = "jobz" in call.operands
    jobs, values = ("jobz", "jobz") if is_joint else ("jobu", "jobvt"), call.vector("s", k)
    has_left, has_right = (~call.says(job, "n") for job in jobs)
    # With 'O', vectors replace the matrix. For a joint option, those are the longer ones.
    in_a = [
        call.says(job, "o") & (is_longer | (not is_joint)) for job, is_longer in zip(jobs, (m >= n, m < n), strict=True)
    ]
    left = call.matrix("u", m, k).unless(in_a[0], a.part(0, 0, m, k))
    right = call.matrix("vt", k, n).unless(in_a[1], a.part(0, 0, k, n))

    def divided(axes: str, vectors: ir.Value) -> ir.Value:
        return each(axes, lambda x, value: where(value > 0, x / value, 0), vectors, read_vector(values))

    def from_left() -> list[ir.Value]:
        U = read(left)
        return [
            U,
            *either(
                has_right, types[:1], lambda: [read(right)], lambda: [divided("ij,i->ij", product(adjoint(U), matrix))]
            ),
        ]

    def from_right() -> list[ir.Value]:
        return [divided("ij,j->ij", product(matrix, adjoint(Vh := read(right)))), Vh]

    def from_neither() -> list[ir.Value]:
        return factored(call, "svd", matrix, ([m, k], call.element), ([k], call.real), ([k, n], call.element))[::2]

    types = [matrix.type] * 2
    U, Vh = either(has_left, types, from_left, lambda: either(has_right, types, from_right, from_neither))
    U, s, Vh = cotan_linalg.factorization("svd", matrix, [U, read_vector(values), Vh], probed=True)
    write(s, values)
    destroys(matrix, a)
    sides = (has_left, U, left), (has_right, adjoint(Vh), right.transposed_if(True).conjugated_if(True))
    for job, (is_wanted, basis, memory), tall in zip(jobs, sides, (matrix, adjoint(matrix)), strict=True):
        with when(is_wanted):
            write(basis, memory)
        with when(call.says(job, "a") & (memory.rows > k)):
            rest = memory.part(0, k, memory.rows, memory.rows - k)
            (columns,) = cotan_linalg.factorization("complement", basis, [read(rest)])
            turn = cotan_linalg.factorization("turned_columns", tall, [zeros_like(columns), columns, basis])[0]
            write(each("ij,ij->ij", Number.__add__, columns, turn), rest)


@wraps(
    "?geev", "jobvl jobvr n a lda wr:r wi:r w:c left ldleft right ldright work lwork rwork:c", "a wr wi w left right"
)
def general(call: Wrapped) -> Steps:
    """If the call has no vectors, pairs are computed again. Their values replace its own, whose order may differ."""
    (n,) = call.sizes("n")
    matrix, complex = read(call.matrix("a", n, n)), ir.ComplexType.get(call.real)
    call.must_converge()
    yield None
    destroys(matrix, call.matrix("a", n, n))
    widened, (has_left, has_right) = (
        each("ij->ij", lambda x: x, matrix, element=complex),
        (call.says(job, "v") for job in ("jobvl", "jobvr")),
    )
    parts = [call.vector(name) for name in (["w"] if call.is_complex else ["wr", "wi"])]

    def joined(*numbers: Number) -> Number:
        return (
            numbers[0]
            if call.is_complex
            else Number(build.value("complex.create", [x.value for x in numbers], complex))
        )

    def given(name: str) -> list[ir.Value]:
        stored = call.matrix(name, n, n)

        def entry(i: Number, j: Number) -> Number:
            if call.is_complex:
                return stored[i, j]
            # The second column of a conjugate pair holds the imaginary part of the first.
            real, imaginary = stored[i, where(parts[1][j] < 0, j - 1, j)], stored[i, where(parts[1][j] > 0, j + 1, j)]
            return joined(real, where(parts[1][j] > 0, imaginary, where(parts[1][j] < 0, -imaginary, 0)))

        return [tabulate(complex, lambda j: joined(*(one[j] for one in parts)), n), tabulate(complex, entry, n, n)]

    def restore(w: ir.Value, V: ir.Value, name: str, has_vectors: Number) -> None:
        for place, memory in enumerate(parts):
            write(
                each(
                    "i->i", lambda z, place=place: z if call.is_complex else z.parts()[place], w, element=call.element
                ),
                memory,
            )
        with when(has_vectors):
            if not call.is_complex:
                V = each("ij,j->ij", lambda v, z: where(z.imag < 0, -v.imag, v.real), V, w, element=call.real)
            write(V, call.matrix(name, n, n))

    with when(has_left):
        w, U = given("left")
        w, U = cotan_linalg.factorization("eig", adjoint(widened), [conjugated(w), U], real_row="largest")
        restore(conjugated(w), U, "left", has_left)
    with when(has_right | ~has_left):
        types = [ir.RankedTensorType.get([ir.ShapedType.get_dynamic_size()], complex), widened.type]
        factors = either(
            has_right,
            types,
            lambda: given("right"),
            lambda: factored(call, "eig", matrix, ([n], complex), ([n, n], complex)),
        )
        w, V = cotan_linalg.factorization("eig", widened, factors, real_row="largest")
        restore(w, V, "right", has_right)
