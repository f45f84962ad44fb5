"""The family of products."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any, cast

from mlir import ir

from cotan.rules import build
from cotan.rules._effects import Flow
from cotan.rules._families import is_address
from cotan.rules._model import Model
from cotan.rules._registry import model_of_type
from cotan.rules._sweeps import Forward, Reverse, Sweep
from cotan.rules._types import ValueModel


class Bilinear(Model):
    """An op that is linear in each of its `factors`, and may add their product to an `addend`. Both are positions.

    Its tangent is the same op, with one factor at a time replaced by its tangent. A subclass gives `transpose`.
    Operands may be addresses, which stand for the memory behind them; such an addend is updated in place.
    """

    factors: Sequence[int] = (0, 1)
    addend: int | None = None

    def kept(self, op: ir.OpView, ctx: Reverse) -> Any:
        """What `transpose` needs of the forward sweep, in all directions. By default, the primal operands."""
        return list(map(ctx.primal, op.operands))

    def transpose(self, op: ir.OpView, position: int, seed: ir.Value, kept: Any, ctx: Reverse) -> ir.Value | None:
        """Builds the adjoint of one factor. If that is an address, adds to its shadow instead, and returns None."""
        raise NotImplementedError

    @staticmethod
    def varies(operand: ir.Value, ctx: Sweep) -> bool:
        if is_address(operand.type):
            return ctx.has_shadow(operand) and ctx.holds_derivatives(operand)
        return ctx.is_active(operand)

    def _output(self, op: ir.OpView) -> ir.Value:
        return op.results[0] if len(op.results) else op.operands[self.addend]

    def _varied(self, op: ir.OpView, ctx: Sweep) -> list[tuple[int, ir.Value]]:
        factors = self.factors if self.varies(self._output(op), ctx) else ()
        return [(position, op.operands[position]) for position in factors if self.varies(op.operands[position], ctx)]

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        positions = [*self.factors, *([] if self.addend is None else [self.addend])]
        flow.depends(self._output(op), *(op.operands[position] for position in positions))

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        output, addend = self._output(op), self.addend
        total = None if addend is None or is_address(output.type) else ctx.tangent_or_zero(op.operands[addend])
        for position, factor in self._varied(op, ctx):
            change = ctx.shadow(factor) if is_address(factor.type) else ctx.tangent(factor)
            if change is None:
                continue
            if addend is None:
                term = ctx.clone(op, {position: change}).results[0]
                total = term if total is None else cast(ValueModel, model_of_type(term.type)).add(total, term)
            elif total is not None:
                total = ctx.clone(op, {position: change, addend: total}).results[0]
            else:
                with _if_shadowed(output, ctx), _if_shadowed(factor, ctx):
                    ctx.clone(op, {position: change, addend: ctx.shadow(output)})
        if total is not None:
            ctx.set_tangent(output, total)

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        output, varied = self._output(op), self._varied(op, ctx)
        kept, in_place = self.kept(op, ctx) if varied else None, is_address(output.type)
        for _ in ctx.lanes():
            seed = (ctx.shadow(output) if varied else None) if in_place else ctx.adjoint(output)
            for position, factor in () if seed is None else varied:
                self._pull(op, position, factor, seed, kept, ctx)
            if self.addend is not None and not in_place:
                ctx.accumulate(op.operands[self.addend], seed)

    def _pull(self, op: ir.OpView, position: int, factor: ir.Value, seed: ir.Value, kept: Any, ctx: Reverse) -> None:
        def adjoint() -> list[Any]:
            return [self.transpose(op, position, seed, kept, ctx)]

        output = self._output(op)
        if is_address(factor.type):
            with _if_shadowed(output, ctx), ctx.if_shadowed(factor):
                adjoint()
        elif is_address(output.type) and ctx.may_be_constant(output):
            is_constant = ctx.is_constant(output)
            ctx.accumulate(factor, *build.choose(is_constant, [factor.type], lambda: [ctx.zero(factor)], adjoint))
        else:
            ctx.accumulate(factor, *adjoint())


def _if_shadowed(value: ir.Value, ctx: Sweep) -> Any:
    return ctx.if_shadowed(value) if is_address(value.type) else nullcontext()
