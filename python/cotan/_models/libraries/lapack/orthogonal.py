"""QR factors and least squares. LAPACK holds Q as reflectors: `Q = I - Y T Y'`, where the diagonal of T is `tau`."""

from collections.abc import Iterator
from typing import Any

from mlir import ir

from cotan._models.libraries.blas.arrays import Matrix
from cotan._models.libraries.blas.tensors import extent, read, read_triangle, read_vector, size_of, tabulate, write
from cotan._models.libraries.lapack.routines import Wrapped, destroys, entry_of, factored, part, with_value, wraps
from cotan._models.numbers import Number, constant, flag, when, where
from cotan._models.tensors.matrices import INDEX, adjoint, each, epsilon, identity_like, product, refuse
from cotan._models.tensors.values import zeros_like
from cotan.dialects import cotan_linalg
from cotan.dialects.shaped import Slice
from cotan.dialects.structured import zeros

Steps = Iterator[Any]


def _unit_lower(packed: ir.Value) -> ir.Value:
    return each(
        "ij,i,j->ij", lambda x, i, j: where(i > j, x, where(i < j, constant(x.type, 0), 1)), packed, INDEX, INDEX
    )


def _upper(packed: ir.Value) -> ir.Value:
    return each("ij,i,j->ij", lambda x, i, j: where(i > j, 0, x), packed, INDEX, INDEX)


def _difference(a: ir.Value, b: ir.Value) -> ir.Value:
    return each("ij,ij->ij", Number.__sub__, a, b)


def _joined(left: ir.Value, right: ir.Value) -> ir.Value:
    """Side by side."""
    rows, first, second = size_of(left, 0), size_of(left, 1), size_of(right, 1)
    whole = zeros([extent(rows), extent(first + second)], left.type.element_type)
    for values, start, width in ((left, 0, first), (right, first, second)):
        whole = Slice.box([0, extent(start)], [extent(rows), extent(width)]).insert(values, whole)
    return whole


def _adjoint_coupling(Y: ir.Value, tau: ir.Value) -> ir.Value:
    """T', from `inverse(T) = strictly_upper(Y'Y) + inverse(diag(tau))`, but with no division, since `tau` may be 0."""
    gram = product(adjoint(Y), Y)
    lower = each("ij,i,i,j->ij", lambda g, t, i, j: where(i > j, t.conjugate() * g, 1), gram, tau, INDEX, INDEX)
    return cotan_linalg.triangular_solve(
        lower, each("ij,j->ij", lambda x, t: x * t.conjugate(), identity_like(gram), tau)
    )


def _reflected(Y: ir.Value, tau: ir.Value, c: ir.Value, is_adjoint: Number) -> ir.Value:
    """`Q c`, or `Q' c`."""
    coupling = _adjoint_coupling(Y, tau)
    coupling = each("ij,ji->ij", lambda x, y: where(is_adjoint, x, y.conjugate()), coupling, coupling)
    return _difference(c, product(Y, product(coupling, product(adjoint(Y), c))))


class Householder:
    """The factors of a matrix with at least as many rows as columns, with their derivatives."""

    def __init__(self, a: ir.Value, packed: ir.Value, tau: ir.Value) -> None:
        k, Y = size_of(a, 1), _unit_lower(packed)
        corner, one = part(Y, (0, k), (0, k)), identity_like(a)
        U = adjoint(product(corner, _adjoint_coupling(Y, tau)))
        factors = _difference(one, product(Y, U)), _upper(part(packed, (0, k), (0, k)))
        self.Q, self.R = cotan_linalg.factorization("qr", a, factors)
        # The reflectors are the LU factors of `I - Q`, which is `Y (T Y1')`.
        self.Y, U = cotan_linalg.factorization("lu", _difference(one, self.Q), [Y, U], optional=True)
        self.tau = with_value(each("ii->i", lambda x: x, U), tau)

    def write(self, a: Matrix) -> None:
        write(self.Y, a, Number.__gt__)
        write(self.R, a, Number.__le__)


@wraps("?geqp3", "m n a lda ipiv tau work lwork rwork:c", "a ipiv tau")
@wraps("?geqrf", "m n a lda tau work lwork", "a tau")
@wraps("?geqr2", "m n a lda tau work", "a tau")
def factor(call: Wrapped) -> Steps:
    m, n = call.sizes("m", "n")
    before, k = read(a := call.matrix("a", m, n)), m.at_most(n)
    yield None
    if "ipiv" in call.operands:
        unordered, order = before, call.cells("ipiv")
        before = tabulate(call.element, lambda i, j: entry_of(unordered, i, order.load(j) - 1), m, n)
    tau = call.vector("tau", k)
    factors = Householder(part(before, (0, m), (0, k)), read(a.part(0, 0, m, k)), read_vector(tau))
    factors.write(a)
    write(factors.tau, tau)
    with when(m < n):
        write(product(adjoint(factors.Q), part(before, (0, m), (k, n))), a.part(0, k, m, n - k))


@wraps("?orgqr", "m n k a lda tau work lwork", "a", "sd")
@wraps("?ungqr", "m n k a lda tau work lwork", "a", "cz")
def form(call: Wrapped) -> Steps:
    m, n, k = call.sizes("m", "n", "k")
    Y = read_triangle(call.matrix("a", m, k), True, True)
    yield None
    a = call.matrix("a", m, n)
    write(_reflected(Y, read_vector(call.vector("tau", k)), identity_like(read(a)), flag(False)), a)


@wraps("?ormqr", "side trans m n k a lda tau c ldc work lwork", "c", "sd")
@wraps("?unmqr", "side trans m n k a lda tau c ldc work lwork", "c", "cz")
def multiply(call: Wrapped) -> Steps:
    is_right = ~call.says("side", "l")
    m, n = call.sizes("m", "n")
    c = call.matrix("c", m, n).transposed_if(is_right).conjugated_if(is_right)
    before = read(c)
    yield None
    Y, tau = read_triangle(call.matrix("a", c.rows, call["k"]), True, True), read_vector(call.vector("tau", call["k"]))
    write(_reflected(Y, tau, before, call.says("trans", "tc") ^ is_right), c)


@wraps("?gels", "trans m n nrhs a lda b ldb work lwork", "a b")
def least_squares(call: Wrapped) -> Steps:
    """The LQ factors of a wide matrix are the QR factors of its adjoint. `tau` is lost, so they are computed again."""
    m, n, count = call.sizes("m", "n", "nrhs")
    a = call.matrix("a", m, n).transposed_if(m < n).conjugated_if(m < n)
    fits = call.says("trans", "n") ^ (m < n)
    tall, right = read(a), read(call.matrix("b", where(fits, a.rows, a.columns), count))
    call.spoils(tall, a)
    call.spoils(
        _joined(part(tall, (0, size_of(right, 0)), (0, a.columns)), right), call.matrix("b", size_of(right, 0), count)
    )
    yield lambda: call.info.equals(0) & (a.columns > 0)
    factors = Householder(
        tall, *factored(call, "geqrf", tall, ([a.rows, a.columns], call.element), ([a.columns], call.element))
    )
    factors.write(a)
    b, lower = call.matrix("b", a.rows, count), adjoint(factors.R)
    with when(fits):
        write(cotan_linalg.triangular_solve(lower, product(adjoint(factors.Q), right), adjoint=True), b)
        rotated = _reflected(factors.Y, factors.tau, right, flag(True))
        write(rotated, b, lambda i, _: i >= a.columns)
    with when(~fits):
        write(product(factors.Q, cotan_linalg.triangular_solve(lower, right)), b)


@wraps("?gelsd", "m n nrhs a lda b ldb s rcond rank work lwork rwork:c iwork", "a b s rank")
@wraps("?gelss", "m n nrhs a lda b ldb s rcond rank work lwork rwork:c", "a b s rank")
@wraps("?gelsy", "m n nrhs a lda b ldb ipiv rcond rank work lwork rwork:c", "a b ipiv rank")
def least_norm(call: Wrapped) -> Steps:
    m, n, count = call.sizes("m", "n", "nrhs")
    a, right, k = read(call.matrix("a", m, n)), read(call.matrix("b", m, count)), m.at_most(n)
    call.must_converge()
    yield None
    rank = call.cells("rank").load()
    U, s, Vh = factored(call, "svd", a, ([m, k], call.element), ([k], call.real), ([k, n], call.element))
    message = "the derivative of least squares needs the dropped singular values to be negligible; lower rcond"
    refuse(
        message,
        "i,j,i,j",
        lambda x, y, i, j: (i >= rank) & (j < rank) & (x > epsilon(s) ** 0.5 * y),
        s,
        s,
        INDEX,
        INDEX,
    )
    scaled = each("ji,j,j->ij", lambda v, value, j: where(j < rank, v.conjugate() / value, 0), Vh, s, INDEX)
    x = product(cotan_linalg.factorization("pinv", a, [product(scaled, adjoint(U))])[0], right)
    write(with_value(x, read(b := call.matrix("b", n, count))), b)
    destroys(a, call.matrix("a", m, n))
    both, rest = _joined(a, right), call.matrix("b", m, count).part(n, 0, m - n, count)
    if "s" not in call.operands:
        with when(m > n):
            destroys(both, rest)
        return
    write(cotan_linalg.factorization("svd", a, [U, s, Vh], by_product=True)[1], call.vector("s", k))
    with when((m > n) & (rank < n)):
        destroys(both, rest)
    with when((m > n) & rank.equals(n)):
        # The remaining rows have the length of the residual, and a direction that is the library's choice.
        residual = _difference(right, product(a, x))
        squares = each("ij->j", lambda r: (r.conjugate() * r).real, residual, element=call.real)
        lengths = each("j->j", lambda x: where(x > 0, x, 1).apply("math.sqrt"), squares)
        (known,) = cotan_linalg.factorization("constant", lengths, [lengths])
        (tail,) = cotan_linalg.factorization("constant", residual, [read(rest)])
        turn = cotan_linalg.factorization("turned_rows", both, [zeros_like(tail), tail])[0]
        write(each("ij,j,j,ij->ij", lambda t, x, y, turn: t * (x / y) + turn, tail, lengths, known, turn), rest)
