"""The markers of exceptions. No derivative passes through a handler, but it releases shadows with their primals."""

from mlir import ir

from cotan.dialects import unwinding
from cotan.rules import Cost, Forward, Passive, build, marked, model


def _number(op: ir.OpView, name: str) -> int:
    return int(op.attributes[name].value) if name in op.attributes else 0


@model(marked(unwinding.MARKER))
class Marker(Passive):
    always_applies = True
    cost = Cost.FREE
    """A marker costs nothing until something throws, so it must not keep a loop from being fused or refilled."""

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        order = _number(op, unwinding.ORDER)
        following = {unwinding.ORDER: build.integer(order + 1)}
        lineage = build.integer(_number(op, unwinding.LINEAGE) | 1 << order)
        for position, operand in enumerate(op.operands):
            # A handler would give a pooled shadow to `free`.
            if operand.type == build.pointer() and ctx.has_shadow(operand) and not ctx.is_pooled(operand, deeply=True):
                of = build.integer(_number(op, unwinding.OPERAND) + position)
                for _ in ctx.lanes():
                    attributes = {unwinding.OPERAND: of, unwinding.LINEAGE: lineage, **following}
                    unwinding.mark(unwinding.SHADOW, [ctx.shadow(operand)], attributes)
        ctx.copy(op).attributes[unwinding.ORDER] = following[unwinding.ORDER]
