"""The linalg dialect. Named ops need no rules of their own, since each has maps and a body like a generic's."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

from mlir import ir
from mlir.dialects import _linalg_ops_gen, arith
from mlir.dialects import math as math_dialect

from cotan._models.tensors import nests
from cotan._models.tensors.nests import primal, primal_extents
from cotan._models.tensors.normal_form import extremum_term, gathered, normal_form
from cotan._models.tensors.values import conjugated, has_derivative, link, read_buffer, volume, write_buffer
from cotan.dialects import cotan_linalg, shaped
from cotan.dialects.structured import (
    Operand,
    Structured,
    captured_values,
    elementwise,
    generic,
    nested_ops,
    reduce_axis,
)
from cotan.rules import (
    Bilinear,
    Cost,
    Flow,
    Forward,
    Model,
    NoRule,
    Reverse,
    Sweep,
    build,
    decomposition,
    inactive,
    model,
    registered,
)

STRUCTURED_OPS = sorted(
    {op.OPERATION_NAME for op in vars(_linalg_ops_gen).values() if getattr(op, "_ODS_REGIONS", None) == (1, True)}
)

# How many times faster a scalar op is within a vectorized loop.
_LANES = 4


class Contraction(Bilinear):
    """`output += left * right`. Each adjoint is a contraction over the same loops."""

    def __init__(self, nest: Structured, factors: Sequence[int]) -> None:
        self.nest, self.factors, self.addend = nest, factors, len(nest.inputs)

    def kept(self, op: ir.OpView, ctx: Reverse) -> list[shaped.Extent]:
        return primal_extents(self.nest, ctx)

    def transpose(self, op: ir.OpView, position: int, seed: ir.Value, kept: Any, ctx: Reverse) -> ir.Value:
        factor, other = self.nest.inputs[position], self.nest.inputs[sum(self.factors) - position]
        inputs = [Operand(seed, self.nest.outputs[0].map), Operand(conjugated(ctx.primal(other.value)), other.map)]
        into = Operand(ctx.zero(factor.value), factor.map)
        return generic(inputs, [into], lambda a, b, c: [build.add(c, build.multiply(a, b))], kept).result


class Extremum:
    """The greatest or least element. Its derivative is shared evenly among all elements that equal it."""

    def __init__(self, nest: Structured, term: ir.Value, ctx: Sweep) -> None:
        self.source, self.output, self.result = nest.inputs[nest.arguments.index(term)], nest.outputs[0], nest.op.result
        self.extents, self.ctx = primal_extents(nest, ctx), ctx
        self.best = Operand(ctx.primal(self.result), self.output.map)
        ones = elementwise(lambda best: build.constant(best.type, 1), self.best.value)
        ties = self._sum_ties(Operand(ones, self.output.map), Operand(self._if_first_ties(ones), self.output.map))
        # A NaN equals nothing.
        self.ties = elementwise(
            lambda count, one: build.select(build.compare("olt", count, one), one, count), ties, ones
        )

    def _if_first_ties(self, values: ir.Value) -> ir.Value:
        """The output's first contents compete too, unless they are the infinity that stands for no element."""

        def body(value: ir.Value, first: ir.Value, best: ir.Value) -> ir.Value:
            is_finite = build.compare("olt", math_dialect.absf(first), math.inf)
            return build.select(
                arith.andi(is_finite, build.compare("oeq", first, best)), value, build.constant(value.type, 0)
            )

        return elementwise(body, values, self.ctx.primal(self.output.value), self.best.value)

    def _sum_ties(self, values: Operand, into: Operand) -> ir.Value:
        def body(value: ir.Value, element: ir.Value, best: ir.Value, total: ir.Value) -> list[ir.Value]:
            return [
                build.add(
                    total, build.select(build.compare("oeq", element, best), value, build.constant(value.type, 0))
                )
            ]

        return generic([values, primal(self.source, self.ctx), self.best], [into], body, self.extents).result

    def tangent(self, ctx: Forward) -> None:
        total = self._if_first_ties(ctx.tangent_or_zero(self.output.value))
        if (tangent := ctx.tangent(self.source.value)) is not None:
            total = self._sum_ties(Operand(tangent, self.source.map), Operand(total, self.output.map))
        ctx.set_tangent(self.result, elementwise(arith.divf, total, self.ties))

    def adjoint(self, seed: ir.Value, ctx: Reverse) -> None:
        share = elementwise(arith.divf, seed, self.ties)
        if ctx.is_active(self.source.value):
            into = Operand(ctx.zero(self.source.value), self.source.map)
            ctx.accumulate(self.source.value, self._sum_ties(Operand(share, self.output.map), into))
        if ctx.is_active(self.output.value):
            ctx.accumulate(self.output.value, self._if_first_ties(share))


def _contraction(nest: Structured) -> Contraction | None:
    # An elementwise multiply-add is left to the scalar rules, whose zeros are strong.
    factors = nest.contracted()
    if not factors or factors[0] is factors[1] or not nest.is_revisited(nest.outputs[0]):
        return None
    positions = [position for position, each in enumerate(nest.inputs) if any(each is one for one in factors)]
    is_on_tensors = all(isinstance(factor.value.type, ir.RankedTensorType) for factor in factors)
    return Contraction(nest, positions) if is_on_tensors else None


def _extremum_term(nest: Structured) -> ir.Value | None:
    return extremum_term(nest, 0) if len(nest.outputs) == 1 and nest.is_revisited(nest.outputs[0]) else None


def _scatter_adjoint(nest: Structured, extract: ir.Operation, seed: ir.Value, ctx: Reverse) -> None:
    source, *indices = extract.operands
    output = Operand(shaped.empty(shaped.extents(seed), ir.IndexType.get()), nest.outputs[0].map)

    def tabulate(index: ir.Value) -> ir.Value:
        needed = nest.needs([index])
        inputs = {
            argument: primal(each, ctx)
            for argument, each in zip(nest.input_arguments, nest.inputs, strict=True)
            if argument in needed
        }
        outer = {value: ctx.primal(value) for value in nest.captured if value in needed}

        def body(*given: ir.Value) -> list[ir.Value]:
            return nest.clone_body(outer | dict(zip(inputs, given[:-1], strict=True)), [index], keep_faults=False)

        return generic(list(inputs.values()), [output], body).result

    if ctx.is_active(source):
        ctx.accumulate(source, cotan_linalg.scatter(ctx.zero(source), list(map(tabulate, indices)), seed))


def _floats_behind_bits(nest: Structured) -> list[ir.Value]:
    """The floats whose bits may reach an op through tensors of integers, if it makes floats of bits."""

    def casts(ops: Iterable[ir.Operation], to_float: bool) -> bool:
        return any(op.name == "arith.bitcast" and has_derivative(op.result) == to_float for op in ops)

    found: list[ir.Value] = []
    pending = [*nest.op.operands, *nest.captured] if casts(nest.ops, to_float=True) else []
    seen: set[ir.Value] = set()
    while pending:
        value = pending.pop()
        if value not in seen and not has_derivative(value) and (op := shaped.producer(value)):
            seen.add(value)
            sources = [*op.operands, *captured_values(op)]
            pending += sources
            found += filter(has_derivative, sources if casts(nested_ops(op), to_float=False) else ())
    return found


class StructuredOp(Model):
    def cost_of(self, op: ir.OpView) -> int | None:
        """An elementwise op that is run again fuses into its user, and vectorizes. Storing it does neither."""
        nest = Structured(op.operation)
        costs = [
            getattr(registered().get(inner.name), "cost", None) for inner in nest.ops if inner.name != "linalg.index"
        ]
        if None in costs or not len(op.results) or not all(map(nest.is_covered, nest.outputs)):
            return None
        return volume(op.results[0].type) * sum(filter(None, costs)) // _LANES

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        nest = Structured(op.operation)
        hidden = _floats_behind_bits(nest)
        for argument, operand in zip(nest.arguments, nest.operands, strict=True):
            link(flow, argument, operand.value)
        for result, output, argument, update in zip(
            op.results, nest.outputs, nest.output_arguments, nest.yielded, strict=True
        ):
            link(flow, result, update, *hidden, *([] if nest.is_covered(output) else [output.value]))
            if nest.is_revisited(output):
                link(flow, argument, update)

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        nest = Structured(op.operation)
        if any(map(ctx.is_active, _floats_behind_bits(nest))):
            raise NoRule("the bits of active floats reach it as a tensor of integers", "use floating-point operations")
        if not (ctx.has_tangents and any(map(ctx.is_active, op.results))):
            ctx.copy(op)
        elif product := _contraction(nest):
            product.forward(op, ctx)
        elif (term := _extremum_term(nest)) is not None:
            ctx.copy(op)
            rule = Extremum(nest, term, ctx)
            for _ in ctx.lanes():
                rule.tangent(ctx)
        else:
            nests.forward(nest, ctx)

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        nest = Structured(op.operation)
        if not any(map(ctx.is_active, op.results)):
            return
        if product := _contraction(nest):
            product.reverse(op, ctx)
            return
        term = _extremum_term(nest)
        rule, extract = None if term is None else Extremum(nest, term, ctx), gathered(nest)
        for _ in ctx.lanes():
            if rule is None and extract is None:
                nests.Adjoint(nest, ctx).build()
            elif (seed := ctx.adjoint(op.results[0])) is None:
                continue
            elif rule is not None:
                rule.adjoint(seed, ctx)
            elif extract is not None:
                _scatter_adjoint(nest, extract, seed, ctx)


model(*(name for name in STRUCTURED_OPS if name != "linalg.fill"))(StructuredOp)
decomposition(*STRUCTURED_OPS)(normal_form)
inactive("linalg.index", repeatable=True)


@model("linalg.fill")
class Fill(StructuredOp):
    cost = Cost.ARITHMETIC


@decomposition("linalg.softmax")
def softmax_on_tensors(op: ir.OpView) -> Sequence[ir.Value] | None:
    if len(op.results):
        return None
    values = read_buffer(op.operands[0])
    blank = shaped.empty(shaped.extents(values), values.type.element_type)
    result = build.value("linalg.softmax", [values, blank], values.type, dimension=op.attributes["dimension"])
    write_buffer(result, op.operands[1])
    return []


@model("linalg.softmax")
class Softmax(Model):
    """Its Jacobian, diag(y) - y y', is symmetric, so one product serves both modes."""

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        link(flow, op.results[0], op.operands[0])

    def _product(self, op: ir.OpView, ctx: Sweep, direction: ir.Value, type: ir.Type) -> ir.Value:
        result = ctx.primal(op.results[0])
        mean = reduce_axis(
            elementwise(build.multiply, direction, result), op.attributes["dimension"].value, 0, build.add
        )
        return shaped.cast(
            elementwise(lambda d, y, m: build.multiply(arith.subf(d, m), y), direction, result, mean), type
        )

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        if (tangent := ctx.tangent(op.operands[0])) is not None:
            ctx.set_tangent(op.results[0], self._product(op, ctx, tangent, op.results[0].type))

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        if (adjoint := ctx.adjoint(op.results[0])) is not None:
            ctx.accumulate(op.operands[0], self._product(op, ctx, adjoint, op.operands[0].type))
