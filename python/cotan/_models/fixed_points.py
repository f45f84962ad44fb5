"""The markers of a fixed-point loop."""

from mlir import ir

from cotan.dialects import fixed_points
from cotan.rules import Effects, Forward, NoRule, Passive, build, inactive, library, model

inactive(library(fixed_points.TRIPS), library(fixed_points.IS_PROBE), repeatable=True)
inactive(*(library(f"__cotan_settling_{name}") for name in ("begin", "list", "note", "next")))


@model(library(fixed_points.STATE))
class FixedPointState(Passive):
    """Tells the runtime which derivatives must converge."""

    always_applies = True

    def effects(self, op: ir.OpView, effects: Effects) -> None:
        pass

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        address, size, *limits = op.operands
        if not ctx.holds_derivatives(address):
            return
        fields = ctx.contents(op).fields
        if {field.type for field in fields} not in ({ir.F32Type.get()}, {ir.F64Type.get()}):
            raise NoRule("the state of a fixed-point loop must be all double or all float", "list each array by itself")
        numbers = (build.constant(build.i64(), each) for each in (fields[0].size, ctx.lane))
        with ctx.if_shadowed(address):
            arguments = [ctx.primal(address), ctx.shadow(address), ctx.primal(size), *numbers, *map(ctx.primal, limits)]
            build.call_library(fixed_points.WATCH, arguments)
