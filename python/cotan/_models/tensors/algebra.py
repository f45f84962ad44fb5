"""The cotan_linalg dialect. In the formulas, ' is the conjugate transpose."""

from mlir import ir
from mlir.dialects import complex as complex_dialect
from mlir.dialects import tensor

from cotan._models.numbers import Number
from cotan._models.tensors import matrices
from cotan._models.tensors.tensor import Copying
from cotan._models.tensors.values import link, total, zeros_like
from cotan.dialects import cotan_linalg, shaped
from cotan.dialects.structured import (
    Operand,
    elementwise,
    generic,
    loop_index,
    lower_triangle,
    projection,
)
from cotan.rules import Flow, Forward, Model, Reverse, Sweep, build, inactive, model


def _gather(source: ir.Value, indices: list[ir.Value], like: ir.Value) -> ir.Value:
    return elementwise(lambda _, *at: tensor.extract(source, at), like, *indices, element=source.type.element_type)


@model("cotan_linalg.scatter")
class Scatter(Copying):
    def overwritten(self, op: ir.OpView) -> ir.Value | None:
        return op.operands[0] if op.attributes["combine"].value == "set" else None

    def transpose(self, op: ir.OpView, adjoint: ir.Value, ctx: Reverse) -> None:
        destination, updates, *indices = op.operands
        at, blank = list(map(ctx.primal, indices)), ctx.zero(updates)
        overwrites = op.attributes["combine"].value == "set"
        if ctx.is_active(updates):
            gathered = _gather(adjoint, at, blank)
            ctx.accumulate(updates, self._if_last(gathered, at, adjoint) if overwrites else gathered)
        if ctx.is_active(destination):
            ctx.accumulate(destination, cotan_linalg.scatter(adjoint, at, blank, "set") if overwrites else adjoint)

    @staticmethod
    def _if_last(values: ir.Value, indices: list[ir.Value], destination: ir.Value) -> ir.Value:
        """Zeroes the values of the updates that a later one overwrites."""
        sizes, index = shaped.extents(values), ir.IndexType.get()

        def number(_: ir.Value) -> ir.Value:
            flat: shaped.Extent = 0
            for axis, size in enumerate(sizes):
                flat = shaped.plus(shaped.times(flat, size), loop_index(axis))
            return shaped.index(flat)

        def if_equal(value: ir.Value, own: ir.Value, last: ir.Value) -> ir.Value:
            return build.select(build.compare("eq", own, last), value, build.constant(value.type, 0))

        numbers = elementwise(number, values, element=index)
        winners = cotan_linalg.scatter(shaped.empty(shaped.extents(destination), index), indices, numbers, "set")
        return elementwise(if_equal, values, numbers, _gather(winners, indices, numbers))


@model("cotan_linalg.cumsum")
class RunningSum(Copying):
    def transpose(self, op: ir.OpView, adjoint: ir.Value, ctx: Reverse) -> None:
        axis, exclusive, reverse = (op.attributes[name].value for name in ("axis", "exclusive", "reverse"))
        ctx.accumulate(op.operands[0], cotan_linalg.cumsum(adjoint, axis, exclusive, not reverse))


@model("cotan_linalg.fft")
class FourierTransform(Copying):
    def transpose(self, op: ir.OpView, adjoint: ir.Value, ctx: Reverse) -> None:
        ctx.accumulate(op.operands[0], cotan_linalg.fft(adjoint, not op.attributes["inverse"].value))


@model("cotan_linalg.fft_along")
class AxisTransform(Copying):
    def transpose(self, op: ir.OpView, adjoint: ir.Value, ctx: Reverse) -> None:
        how, source = cotan_linalg.Fourier.of(op.operation), op.operands[0]
        ctx.accumulate(source, cotan_linalg.fft_along(adjoint, source.type, how._replace(inverse=not how.inverse)))


def _negated(values: ir.Value) -> ir.Value:
    return elementwise(lambda x: (-Number(x)).value, values)


def _product(left: ir.Value, right: ir.Value, type: ir.Type) -> ir.Value:
    return shaped.cast(matrices.product(left, right), type)


# The ops that read the factors depend on the matrix itself.
inactive("cotan_linalg.lu_factor", repeatable=True)


class _Solve(Model):
    """x = inverse(A) b, where A is the part of the first operand that is read, or its conjugate transpose."""

    def solve(self, op: ir.OpView, ctx: Sweep, right: ir.Value, adjoint: bool) -> ir.Value:
        raise NotImplementedError

    def part_read(self, matrix: ir.Value) -> ir.Value:
        return matrix

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        link(flow, op.results[0], op.operands[0], op.operands[-1])

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        matrix, right, is_adjoint = op.operands[0], op.operands[-1], op.attributes["adjoint"].value
        change = ctx.tangent(matrix)
        if change is not None:
            change = matrices.adjoint(self.part_read(change)) if is_adjoint else self.part_read(change)
            change = _negated(_product(change, ctx.primal(op.results[0]), right.type))
        if (residual := total(ctx.tangent(right), change)) is not None:
            ctx.set_tangent(op.results[0], self.solve(op, ctx, residual, is_adjoint))

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        matrix, right, is_adjoint = op.operands[0], op.operands[-1], op.attributes["adjoint"].value
        if (seed := ctx.adjoint(op.results[0])) is None:
            return
        pulled = self.solve(op, ctx, seed, not is_adjoint)
        ctx.accumulate(right, pulled)
        if ctx.is_active(matrix):
            solution, pulled = ctx.primal(op.results[0]), _negated(pulled)
            first, second = (solution, pulled) if is_adjoint else (pulled, solution)
            ctx.accumulate(matrix, self.part_read(_product(first, matrices.adjoint(second), matrix.type)))


@model("cotan_linalg.lu_solve")
class SolveByFactors(_Solve):
    def solve(self, op: ir.OpView, ctx: Sweep, right: ir.Value, adjoint: bool) -> ir.Value:
        matrix, factors, pivots, _ = map(ctx.primal, op.operands)
        return cotan_linalg.lu_solve(matrix, factors, pivots, right, adjoint)


@model("cotan_linalg.triangular_solve")
class SolveTriangular(_Solve):
    def solve(self, op: ir.OpView, ctx: Sweep, right: ir.Value, adjoint: bool) -> ir.Value:
        return cotan_linalg.triangular_solve(ctx.primal(op.operands[0]), right, adjoint)

    def part_read(self, matrix: ir.Value) -> ir.Value:
        return lower_triangle(matrix)


@model("cotan_linalg.lu_slogdet")
class LogDeterminant(Model):
    """log(sign) + logarithm changes by trace(inverse(A) dA). A real sign is piecewise constant."""

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        sign, logarithm = op.results
        link(flow, logarithm, op.operands[0])
        if isinstance(sign.type.element_type, ir.ComplexType):
            link(flow, sign, op.operands[0])

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        (matrix, factors, pivots), (sign, logarithm) = map(ctx.primal, op.operands), op.results
        if (change := ctx.tangent(op.operands[0])) is None:
            return
        rank = matrix.type.rank - 1
        diagonal = Operand(
            cotan_linalg.lu_solve(matrix, factors, pivots, change), projection(rank, [*range(rank), rank - 1])
        )
        start = Operand(zeros_like(ctx.primal(sign)), projection(rank, range(rank - 1)))
        trace = generic([diagonal], [start], lambda x, so_far: [build.add(so_far, x)]).result
        if sign.type == logarithm.type:
            ctx.set_tangent(logarithm, trace)
            return

        def turned(trace: ir.Value, sign: ir.Value) -> ir.Value:
            zero = build.constant(logarithm.type.element_type, 0)
            return build.multiply(complex_dialect.create_(sign.type, zero, complex_dialect.im(trace)), sign)

        ctx.set_tangent(logarithm, elementwise(complex_dialect.re, trace, element=logarithm.type.element_type))
        ctx.set_tangent(sign, elementwise(turned, trace, ctx.primal(sign)))

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        (matrix, factors, pivots), (sign, logarithm) = map(ctx.primal, op.operands), op.results
        if all(ctx.adjoint(result) is None for result in op.results):
            return

        def with_phase(of_sign: ir.Value, sign: ir.Value, of_logarithm: ir.Value) -> ir.Value:
            phase = complex_dialect.im(build.multiply(of_sign, shaped.conjugate(sign)))
            return complex_dialect.create_(sign.type, of_logarithm, phase)

        def on_diagonal(_: ir.Value, weight: ir.Value) -> ir.Value:
            is_diagonal = build.compare("eq", loop_index(rank - 2), loop_index(rank - 1))
            return build.select(is_diagonal, weight, build.constant(weight.type, 0))

        rank, weights = matrix.type.rank, ctx.adjoint_or_zero(logarithm)
        if sign.type != logarithm.type:
            weights = elementwise(with_phase, ctx.adjoint_or_zero(sign), ctx.primal(sign), weights)
        scaled = elementwise(on_diagonal, zeros_like(matrix), Operand(weights, projection(rank, range(rank - 2))))
        ctx.accumulate(op.operands[0], cotan_linalg.lu_solve(matrix, factors, pivots, scaled, adjoint=True))
