"""cuBLAS's real products. Each is read as a batch of C = alpha op(A) op(B) + beta C, for runtime/cublas_calls.c."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mlir import ir

from cotan._models.gpu.cuda_launches import OnDevice
from cotan.rules import Flow, Forward, Memory, NoRule, Reverse, Sweep, build, fault_if_constant, library, register

_Number = ir.Value | int


class _Matrix(NamedTuple):
    address: ir.Value
    leading: _Number
    stride: _Number = 0


class _CublasProduct(NamedTuple):
    """In terms of the call's operands. `alpha` and `beta` are addresses; None stands for 1 and for 0."""

    a: _Matrix
    b: _Matrix
    c: _Matrix
    alpha: ir.Value | None
    beta: ir.Value | None
    shape: Callable[[Callable[[_Number], ir.Value]], Sequence[_Number]]
    """Builds whether A and B are transposed, then m, n, k and the size of the batch, given what builds an operand."""


def _gemm(operands: Sequence[ir.Value]) -> _CublasProduct:
    _, *sizes, alpha, a, lda, b, ldb, beta, c, ldc = operands
    return _CublasProduct(_Matrix(a, lda), _Matrix(b, ldb), _Matrix(c, ldc), alpha, beta, lambda _: [*sizes, 1])


def _batched(operands: Sequence[ir.Value]) -> _CublasProduct:
    a, b, c = (_Matrix(*operands[start : start + 3]) for start in (7, 10, 14))
    return _CublasProduct(a, b, c, operands[6], operands[13], lambda _: [*operands[1:6], operands[17]])


def _gemv(operands: Sequence[ir.Value]) -> _CublasProduct:
    """Transposed, so that each vector is a row and its increment is a leading dimension."""
    _, transposed, m, n, alpha, a, lda, x, x_step, beta, y, y_step = operands

    def shape(number: Callable[[_Number], ir.Value]) -> Sequence[_Number]:
        is_plain, rows, columns = build.compare("eq", number(transposed), 0), number(m), number(n)
        lengths = build.select(is_plain, rows, columns), build.select(is_plain, columns, rows)
        return [0, build.to_integer(is_plain, build.i64(), signed=False), 1, *lengths, 1]

    return _CublasProduct(_Matrix(x, x_step), _Matrix(a, lda), _Matrix(y, y_step), alpha, beta, shape)


def _dot(operands: Sequence[ir.Value]) -> _CublasProduct:
    _, n, x, x_step, y, y_step, result = operands
    return _CublasProduct(
        _Matrix(x, x_step), _Matrix(y, y_step), _Matrix(result, 1), None, None, lambda _: [0, 1, 1, 1, n, 1]
    )


class _CublasArguments:
    """Builds the arguments of the runtime's functions."""

    def __init__(self, op: ir.OpView, product: _CublasProduct, element: ir.Type, ctx: Sweep) -> None:
        if any(each is not None and ctx.holds_derivatives(each) for each in (product.alpha, product.beta)):
            raise NoRule("its alpha or beta is active", "scale the result in a kernel")
        self._own, self._element, self._ctx = set(op.operands), element, ctx
        self.shape = [self._number(each) for each in (element.width // 8, *product.shape(self._number))]

    def _number(self, number: _Number) -> ir.Value:
        if isinstance(number, int):
            return build.constant(build.i64(), number)
        return build.to_integer(self._ctx.primal(number) if number in self._own else number, build.i64())

    def matrix(self, matrix: _Matrix, address: ir.Value) -> list[ir.Value]:
        return [address, self._number(matrix.leading), self._number(matrix.stride)]

    def shadow(self, matrix: _Matrix) -> list[ir.Value]:
        return self.matrix(matrix, self._ctx.shadow(matrix.address))

    def scalar(self, address: ir.Value | None, default: float) -> ir.Value:
        """It may be on the host or on the device."""
        wide = ir.F64Type.get()
        if address is None:
            return build.constant(wide, default)
        (read,) = build.call_library(f"__cotan_cuda_read_{self._element}", [self._ctx.primal(address)], [self._element])
        return read if read.type == wide else build.value("arith.extf", [read], wide)

    def snapshot(self, matrix: _Matrix, is_left: bool) -> ir.Value:
        width, a_transposed, b_transposed, m, n, k, count = self.shape
        sizes = [a_transposed, m, k] if is_left else [b_transposed, k, n]
        arguments = [width, *sizes, count, *self.matrix(matrix, self._ctx.primal(matrix.address))]
        return build.call_library("__cotan_cublas_snapshot", arguments, [build.pointer()])[0]

    def run(self, name: str, factor: ir.Value, *matrices: Sequence[ir.Value]) -> None:
        build.call_library(f"__cotan_cublas_{name}", [*self.shape, factor, *(each for one in matrices for each in one)])


class CublasProduct(OnDevice):
    def __init__(self, read: Callable[[Sequence[ir.Value]], _CublasProduct], element: Callable[[], ir.Type]) -> None:
        self._read, self._element = read, element

    def _inputs(self, op: ir.OpView) -> list[ir.Value]:
        product = self._read(list(op.operands))
        return [
            each for each in (product.a.address, product.b.address, product.alpha, product.beta) if each is not None
        ]

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        flow.integer(*op.results)
        flow.depends(self._read(list(op.operands)).c.address, *self._inputs(op))

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        result = self._read(list(op.operands)).c.address
        for address in (*self._inputs(op), result):
            memory.reads(address, self._element())
        memory.writes(result, self._element())

    def touched(self, op: ir.OpView, position: int, visit: Callable[[ir.Value, ir.Value], None]) -> None:
        # Only a scalar can be on the host, and the runtime takes all of any allocation on the device.
        visit(op.operands[position], build.word(self._element().width // 8))

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        a, b, c, alpha, beta, _ = product = self._read(list(op.operands))
        if not ctx.holds_derivatives(c.address):
            return
        call = _CublasArguments(op, product, self._element(), ctx)
        with ctx.if_shadowed(c.address):
            call.run("scale", call.scalar(beta, 0), call.shadow(c))
            for varied in (position for position in range(2) if ctx.holds_derivatives((a, b)[position].address)):
                factors = [call.matrix(each, ctx.primal(each.address)) for each in (a, b)]
                factors[varied] = call.shadow((a, b)[varied])
                with ctx.if_shadowed((a, b)[varied].address):
                    call.run("add_product", call.scalar(alpha, 1), *factors, call.shadow(c))

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        a, b, c, *_ = self._read(list(op.operands))
        if ctx.has_shadow(c.address) and (ctx.holds_derivatives(a.address) or ctx.holds_derivatives(b.address)):
            fault_if_constant(c.address, ctx)

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        a, b, c, alpha, beta, _ = product = self._read(list(op.operands))
        if not ctx.holds_derivatives(c.address):
            return
        is_varied = [ctx.holds_derivatives(each.address) for each in (a, b)]
        kept, snapshots = [ctx.primal(each.address) for each in (a, b)], []
        with ctx.before(op):
            early = _CublasArguments(op, product, self._element(), ctx)
            factors = early.scalar(alpha, 1), early.scalar(beta, 0)
            for position, matrix in enumerate((a, b)):
                if is_varied[1 - position] and ctx.is_overwritten(op, matrix.address):
                    kept[position] = early.snapshot(matrix, is_left=position == 0)
                    snapshots.append(kept[position])
        call = _CublasArguments(op, product, self._element(), ctx)
        for _ in ctx.lanes():
            with ctx.if_shadowed(c.address):
                for position in (position for position in range(2) if is_varied[position]):
                    matrices = [call.matrix(*each) for each in zip((a, b), kept, strict=True)]
                    matrices[position] = call.shadow((a, b)[position])
                    with ctx.if_shadowed((a, b)[position].address):
                        call.run(f"adjoint_of_{'ab'[position]}", factors[0], *matrices, call.shadow(c))
                call.run("scale", factors[1], call.shadow(c))
        for snapshot in snapshots:
            build.call_library("__cotan_cuda_free", [snapshot])


for _name, _reader in {"gemm_v2": _gemm, "gemmStridedBatched": _batched, "gemv_v2": _gemv, "dot_v2": _dot}.items():
    for _letter, _type in (("S", ir.F32Type), ("D", ir.F64Type)):
        register(CublasProduct(_reader, _type.get), library(f"cublas{_letter}{_name}"))
