"""Eigenvalues and singular values. Their derivatives need the vectors, which are computed if the program has none."""

from collections.abc import Iterator
from typing import Any

from mlir import ir

from cotan._models.libraries.blas.arrays import Matrix
from cotan._models.libraries.blas.tensors import read, read_mirrored, read_vector, tabulate, write
from cotan._models.libraries.lapack.linear import lower_view, restore_cholesky
from cotan._models.libraries.lapack.routines import Wrapped, destroys, factored, wraps
from cotan._models.numbers import Number, either, when, where
from cotan._models.tensors.matrices import adjoint, each, product
from cotan.dialects import cotan, cotan_linalg

Steps = Iterator[Any]


def _restore_eigenpairs(call: Wrapped, matrix: ir.Value, vectors: Matrix, factor: ir.Value | None = None) -> None:
    """With a Cholesky `factor`, the vectors in memory are those of the matrix divided by its adjoint."""
    n, has_vectors = vectors.rows, call.says("jobz", "v")
    values = call.vector("d" if "d" in call.operands else "w", n, call.real)

    def given() -> list[ir.Value]:
        return [read(vectors) if factor is None else product(adjoint(factor), read(vectors))]

    (V,) = either(
        has_vectors,
        [matrix.type],
        given,
        lambda: factored(call, "eigh", matrix, ([n], call.real), ([n, n], call.element))[1:],
    )
    # LAPACK keeps real the first entry of each vector, or for the upper triangle the last.
    is_upper = call.says("uplo", "u") if call.is_complex else None

    def pairs(row: str) -> list[ir.Value]:
        return cotan_linalg.factorization("eigh", matrix, [read_vector(values), V], real_row=row)

    types = [ir.RankedTensorType.get([ir.ShapedType.get_dynamic_size()], call.real), matrix.type]
    w, V = pairs("") if is_upper is None else either(is_upper, types, lambda: pairs("last"), lambda: pairs("first"))
    write(w, values)
    with when(has_vectors):
        write(V if factor is None else cotan_linalg.triangular_solve(factor, V, adjoint=True), vectors)


def _symmetric(call: Wrapped) -> Steps:
    (n,) = call.sizes("n")
    matrix = read_mirrored(lower_view(call, "a", n), True)
    yield None
    if "range" in call.operands:
        message = "a part of the eigenvalues has no derivative without the other vectors; ask for all, with range 'A'"
        cotan.fault((call.cells("found").load() < n).value, message)
    with when(~call.says("jobz", "v") | ("z" in call.operands)):
        destroys(matrix, lower_view(call, "a", n), Number.__ge__)
    _restore_eigenpairs(call, matrix, call.matrix("z" if "z" in call.operands else "a", n, n))


def _generalized(call: Wrapped) -> Steps:
    (n,) = call.sizes("n")
    a, b = (read_mirrored(lower_view(call, name, n), True) for name in "ab")
    yield None
    cotan.fault((call["itype"] > 1).value, "only the eigenproblem A x = w B x has a derivative; use itype 1")
    factor = restore_cholesky(b, lower_view(call, "b", n), False)
    reduced = cotan_linalg.triangular_solve(factor, adjoint(cotan_linalg.triangular_solve(factor, a)))
    with when(~call.says("jobz", "v")):
        destroys(reduced, lower_view(call, "a", n), Number.__ge__)
    _restore_eigenpairs(call, reduced, call.matrix("a", n, n), factor)


for _kind, _letters in (("sy", "sd"), ("he", "cz")):
    _simple, _divided = "w work lwork rwork:c", "work lwork rwork:c lrwork:c iwork liwork"
    wraps(f"?{_kind}ev", f"jobz uplo n a lda {_simple}", "a w", _letters)(_symmetric)
    wraps(f"?{_kind}evd", f"jobz uplo n a lda w {_divided}", "a w", _letters)(_symmetric)
    _ranged = f"jobz range uplo n a lda vl vu il iu abstol found w z ldz isuppz {_divided}"
    wraps(f"?{_kind}evr", _ranged, "a found w z isuppz", _letters)(_symmetric)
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
    yield None
    destroys(matrix, e.part(0, 0, n - 1, 1))
    _restore_eigenpairs(call, matrix, call.matrix("z", n, n))


@wraps("?gesvd", "jobu jobvt m n a lda s u ldu vt ldvt work lwork rwork:c", "a s u vt")
@wraps("?gesdd", "jobz m n a lda s u ldu vt ldvt work lwork rwork:c iwork", "a s u vt")
def singular(call: Wrapped) -> Steps:
    m, n = call.sizes("m", "n")
    matrix, k = read(a := call.matrix("a", m, n)), m.at_most(n)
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
    U, s, Vh = cotan_linalg.factorization("svd", matrix, [U, read_vector(values), Vh])
    write(s, values)
    destroys(matrix, a)
    sides = (has_left, U, left), (has_right, adjoint(Vh), right.transposed_if(True).conjugated_if(True))
    for job, (is_wanted, basis, memory) in zip(jobs, sides, strict=True):
        with when(is_wanted):
            write(basis, memory)
        with when(call.says(job, "a") & (memory.rows > k)):
            rest = memory.part(0, k, memory.rows, memory.rows - k)
            write(cotan_linalg.factorization("complement", basis, [read(rest)])[0], rest)


@wraps(
    "?geev", "jobvl jobvr n a lda wr:r wi:r w:c left ldleft right ldright work lwork rwork:c", "a wr wi w left right"
)
def general(call: Wrapped) -> Steps:
    """The pairs are computed again, and replace those of the call, whose order may differ if it had no vectors."""
    (n,) = call.sizes("n")
    matrix = read(call.matrix("a", n, n))
    yield None
    message = "left eigenvectors have no derivative; take them from the inverse of the right ones"
    cotan.fault(call.says("jobvl", "v").value, message)
    destroys(matrix, call.matrix("a", n, n))
    complex = ir.ComplexType.get(call.real)
    factors = factored(call, "eig", matrix, ([n], complex), ([n, n], complex))
    w, V = cotan_linalg.factorization(
        "eig", each("ij->ij", lambda x: x, matrix, element=complex), factors, real_row="largest"
    )
    if call.is_complex:
        write(w, call.vector("w"))
    else:
        write(each("i->i", lambda z: z.real, w, element=call.real), call.vector("wr"))
        write(each("i->i", lambda z: z.imag, w, element=call.real), call.vector("wi"))
        # The second column of a conjugate pair holds the imaginary part of the first.
        V = each("ij,j->ij", lambda v, z: where(z.imag < 0, -v.imag, v.real), V, w, element=call.real)
    with when(call.says("jobvr", "v")):
        write(V, call.matrix("right", n, n))
