"""The markers of exceptions. No derivative passes through a handler, but it releases shadows with their primals."""

from mlir import ir

from cotan.dialects import unwinding
from cotan.rules import Cost, Forward, Passive, build, marked, model


def _number(op: ir.OpView, name: str) -> int:
    return int(op.attributes[name].value) if name in op.attributes else 0


def _frees_argument(marker: ir.OpView, position: int) -> bool:
    """Whether an operand is an argument of its function, which the handler frees."""
    operand = marker.operands[position]
    parameter = position - (unwinding.marker_name(marker) == unwinding.EXIT_IF)
    if not isinstance(operand, ir.BlockArgument) or unwinding.PARAMETERS not in marker.attributes or parameter < 0:
        return False
    function = operand.owner.owner.operation
    if "sym_name" not in function.attributes:
        return False
    handler = ir.SymbolTable(function.parent)[marker.attributes[unwinding.HANDLER].value]
    uses = build.block_of(handler).arguments[marker.attributes[unwinding.PARAMETERS][parameter]].uses
    return any(build.callee(use.owner).startswith(("free", "_Zd")) for use in uses)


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
            if not ctx.has_tangents and not ctx.owns_shadow(operand) and _frees_argument(op, position):
                # Reverse mode leaves a shadow that is itself an argument to the caller.
                continue
            # A handler would give a pooled shadow to `free`.
            if operand.type == build.pointer() and ctx.has_shadow(operand) and not ctx.is_pooled(operand, deeply=True):
                of = build.integer(_number(op, unwinding.OPERAND) + position)
                for _ in ctx.lanes():
                    attributes = {unwinding.OPERAND: of, unwinding.LINEAGE: lineage, **following}
                    unwinding.mark(unwinding.SHADOW, [ctx.shadow(operand)], attributes)
        ctx.copy(op).attributes[unwinding.ORDER] = following[unwinding.ORDER]
