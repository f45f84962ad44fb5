"""Level 3, but for real `gemm`, as products and solves of tensors. A routine for the right side is transposed."""

import functools
from collections.abc import Callable

from mlir import ir

from cotan._models.libraries.blas import tensors
from cotan._models.libraries.blas.arrays import Matrix
from cotan._models.libraries.blas.calls import Call, restates
from cotan._models.libraries.blas.tensors import read
from cotan._models.numbers import Number, when, where
from cotan._models.tensors.matrices import each, product


def _update(
    c: Matrix,
    beta: Number,
    term: Callable[[Number], Number],
    values: ir.Value,
    call: Call | None = None,
    is_hermitian: bool = False,
) -> None:
    """Adds the `term` of each value to `beta * c`. Given the call, only to the triangle that it names."""
    with tensors.entries(values) as (i, j, value), when(call is None or where(call.says("uplo", "u"), i <= j, i >= j)):
        updated = beta.scaling(c[i, j]) + term(value)
        c[i, j] = where(i.equals(j), updated.real, updated) if is_hermitian else updated


@restates("?gemm ?gemm3m", "layout transa transb m n k alpha a lda b ldb beta c ldc", "cz")
@restates("?gemmt ?gemmtr", "layout uplo transa transb n k alpha a lda b ldb beta c ldc")
def multiply(call: Call) -> None:
    is_triangle = "uplo" in call.operands
    m, n, k = call["n" if is_triangle else "m"], call["n"], call["k"]
    values = product(read(call.matrix("a", m, k, "transa")), read(call.matrix("b", k, n, "transb")))
    _update(call.matrix("c", m, n), call["beta"], call["alpha"].scaling, values, call if is_triangle else None)


def _from_left(call: Call, name: str) -> tuple[Number, Matrix]:
    """Whether the routine multiplies from the right, and a general matrix, which is then transposed."""
    is_right = ~call.says("side", "l")
    return is_right, call.matrix(name, call["m"], call["n"]).transposed_if(is_right)


def _multiply_symmetric(call: Call, is_hermitian: bool) -> None:
    (is_right, b), (_, c) = _from_left(call, "b"), _from_left(call, "c")
    a = call.matrix("a", b.rows, b.rows).transposed_if(is_right)
    values = product(tensors.read_mirrored(a, ~call.says("uplo", "u") ^ is_right, is_hermitian), read(b))
    _update(c, call["beta"], call["alpha"].scaling, values)


def _update_symmetric(call: Call, is_hermitian: bool) -> None:
    names = [name for name in "ab" if name in call.operands]
    factors = [read(call.matrix(name, call["n"], call["k"], "trans")) for name in names]
    alpha, beta = (call[name if name in call.operands else f"real_{name}"] for name in ("alpha", "beta"))
    mirror = Number.conjugate if is_hermitian else lambda x: x
    values = product(factors[0], each("ji->ij", mirror, factors[-1]))
    if len(factors) == 2:
        values = each("ij,ji->ij", lambda x, y: alpha.scaling(x) + mirror(alpha.scaling(y)), values, values)
    term = alpha.scaling if len(factors) == 1 else lambda x: x
    _update(call.matrix("c", call["n"], call["n"]), beta, term, values, call, is_hermitian)


def _triangular(call: Call, solves: bool) -> None:
    is_right, b = _from_left(call, "b")
    is_lower = ~call.says("uplo", "u") ^ call.says("transa", "tc") ^ is_right
    a = call.matrix("a", b.rows, b.rows, "transa").transposed_if(is_right)
    factor = tensors.read_triangle(a, is_lower, call.says("diag", "u"))
    values = tensors.solve_triangular(factor, is_lower, read(b)) if solves else product(factor, read(b))
    with tensors.entries(values) as (i, j, value):
        b[i, j] = call["alpha"].scaling(value)


for _kind, _letters, _real in (("sy", "sdcz", ""), ("he", "cz", "real_")):
    _multiply, _rank = (
        functools.partial(f, is_hermitian=_kind == "he") for f in (_multiply_symmetric, _update_symmetric)
    )
    restates(f"?{_kind}mm", "layout side uplo m n alpha a lda b ldb beta c ldc", _letters)(_multiply)
    restates(f"?{_kind}rk", f"layout uplo trans n k {_real}alpha a lda {_real}beta c ldc", _letters)(_rank)
    restates(f"?{_kind}r2k", f"layout uplo trans n k alpha a lda b ldb {_real}beta c ldc", _letters)(_rank)
for _name in ("?trmm", "?trsm"):
    _restate = functools.partial(_triangular, solves=_name == "?trsm")
    restates(_name, "layout side uplo transa diag m n alpha a lda b ldb")(_restate)
