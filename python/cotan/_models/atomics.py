"""Atomic updates of floats other than sums. Their derivatives depend on their order, so threads may not share them."""

from mlir import ir

from cotan.dialects import kernels
from cotan.rules import (
    Cell,
    Flow,
    Forward,
    Memory,
    Model,
    NoRule,
    Reverse,
    Sweep,
    build,
    fault_if_constant,
    layout,
    model,
)


def _require_one_thread(op: ir.OpView, ctx: Sweep) -> None:
    is_shared = ctx.is_concurrent(op) or kernels.is_for_device(build.enclosing_module())
    if is_shared or (isinstance(ctx, Reverse) and ctx.atomic_add):
        raise NoRule("only an atomic sum of floats has a rule where threads share memory", "use a reduction or a lock")


def _scaled(derivative: ir.Value, partial: ir.Value) -> ir.Value:
    """Exactly zero on the side that a maximum does not take."""
    return build.select(build.compare("oeq", partial, 0), partial, build.multiply(derivative, partial))


class Update:
    """The rules of an op that gives a cell's old contents. `kind` is `assign`, or the `arith` op that it applies."""

    def __init__(self, op: ir.OpView, cell: Cell, operand: ir.Value, kind: str) -> None:
        self._op, self._cell, self._operand, self._kind = op, cell, operand, kind

    def _partials(self, ctx: Sweep) -> list[ir.Value]:
        """Of the new contents, in the old and in the operand."""
        _require_one_thread(self._op, ctx)
        fault_if_constant(self._cell.address(self._op), ctx)
        old, value = ctx.primal(self._op.results[0]), ctx.primal(self._operand)
        zero, half, one = (build.constant(old.type, each) for each in (0, 0.5, 1))
        if self._kind in ("assign", "mulf"):
            return [zero, one] if self._kind == "assign" else [value, old]
        new = build.value(f"arith.{self._kind}", [old, value])
        winners = [build.compare("oeq", new, each) for each in (old, value)]
        share = build.select(build.integer_op("andi", *winners), half, one)
        return [build.select(wins, share, zero) for wins in winners]

    def tangent(self, ctx: Forward) -> None:
        op, shadow = self._op, ctx.shadow(self._cell.address(self._op))
        of_old, of_operand = self._partials(ctx)
        old = self._cell.read(op, ctx, shadow, self._operand.type)
        new = build.add(_scaled(old, of_old), _scaled(ctx.tangent_or_zero(self._operand), of_operand))
        self._cell.write(op, ctx, shadow, new)
        ctx.set_tangent(op.results[0], old)

    def adjoint(self, ctx: Reverse) -> None:
        op, shadow = self._op, ctx.shadow(self._cell.address(self._op))
        of_old, of_operand = self._partials(ctx)
        new = self._cell.read(op, ctx, shadow, self._operand.type)
        ctx.accumulate(self._operand, _scaled(new, of_operand))
        self._cell.write(op, ctx, shadow, build.add(_scaled(new, of_old), ctx.adjoint_or_zero(op.results[0])))


@model("memref.generic_atomic_rmw")
class GenericUpdate(Model):
    repeats = False

    @staticmethod
    def _ends(op: ir.OpView) -> tuple[ir.Value, ir.Value]:
        body = build.block_of(op)
        return body.arguments[0], build.last_op(body).operands[0]

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        pass

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        old, new = self._ends(op)
        memory.loads(old, op.operands[0])
        memory.loads(op.results[0], op.operands[0])
        memory.stores(new, op.operands[0])

    @staticmethod
    def _cell(op: ir.OpView, ctx: Sweep) -> list[ir.Value]:
        buffer, *indices = op.operands
        return [ctx.shadow(buffer), *map(ctx.primal, indices)]

    def _is_active(self, op: ir.OpView, ctx: Sweep) -> bool:
        is_active = layout.is_float(op.results[0].type) and ctx.holds_derivatives(op.operands[0])
        if is_active:
            _require_one_thread(op, ctx)
        return is_active

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        (found,), (old, new) = ctx.copy(op).results, self._ends(op)
        if not self._is_active(op, ctx):
            return
        fault_if_constant(op.operands[0], ctx)
        if not ctx.has_tangents:
            return
        ctx.set_primal(old, found)
        for _ in ctx.lanes():
            tangent = build.value("memref.load", self._cell(op, ctx), old.type)
            ctx.set_tangent(old, tangent)
            ctx.set_tangent(op.results[0], tangent)
        ctx.sweep(build.block_of(op))
        for _ in ctx.lanes():
            build.op("memref.store", [ctx.tangent_or_zero(new), *self._cell(op, ctx)])

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        if not self._is_active(op, ctx):
            return
        old, new = self._ends(op)
        ctx.replay(build.block_of(op), [ctx.primal(op.results[0])])
        for _ in ctx.lanes():
            ctx.accumulate(new, build.value("memref.load", self._cell(op, ctx), old.type))
        ctx.sweep(build.block_of(op))
        for _ in ctx.lanes():
            total = build.add(ctx.adjoint_or_zero(old), ctx.adjoint_or_zero(op.results[0]))
            build.op("memref.store", [total, *self._cell(op, ctx)])
