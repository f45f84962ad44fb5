"""The ops that ties are restated in, `cotan_stop_gradient`, and library functions whose shortcuts hide a derivative."""

import math

from mlir import ir

from cotan.dialects import cotan
from cotan.rules import (
    Cost,
    Effects,
    Expr,
    Flow,
    Forward,
    Model,
    Partials,
    Passive,
    Reverse,
    build,
    call,
    elementwise,
    inactive,
    library,
    marked,
    model,
)

_MARK = 0xD3 << 12


@model("cotan.with_derivative")
class WithDerivative(Model):
    cost = Cost.FREE

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        flow.depends(op.results[0], op.operands[1])

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        ctx.set_tangent(op.results[0], ctx.tangent(op.operands[1]))

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        ctx.accumulate(op.operands[1], ctx.adjoint(op.results[0]))


def _moves(value: ir.Value, ctx: Forward) -> ir.Value:
    """Whether a tangent is finite and not zero. Any other comes from a singular point, where the side taken counts."""
    found = build.constant(build.i1(), 0)
    for _ in ctx.lanes():
        if (tangent := ctx.tangent(value)) is not None:
            if isinstance(tangent.type, ir.ComplexType):
                tangent = build.value("complex.abs", [tangent], tangent.type.element_type)
            size = build.value("math.absf", [tangent])
            tests = [build.compare("ogt", size, 0), build.compare("olt", size, math.inf)]
            found = build.integer_op("ori", found, build.value("arith.andi", tests))
    return found


@model("cotan.varies")
class Varies(Passive):
    always_applies = True

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        flow.observes(op.operands[0])

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        # The op itself stays, for a request that differentiates this one.
        varies, value = ctx.copy(op).results[0], op.operands[0]
        if ctx.is_active(value):
            here = (
                _moves(value, ctx)
                if ctx.has_tangents and "at_any_order" not in op.attributes
                else build.constant(build.i1(), 1)
            )
            ctx.set_primal(op.results[0], build.integer_op("ori", varies, here))


def _named_nan(type: ir.Type, tie: ir.IntegerAttr | None) -> ir.Value:
    """Its payload, which arithmetic passes on, is a mark and the number of a tie. runtime/aliases.c looks for those."""
    if tie is None or str(type) not in ("f32", "f64"):
        return build.constant(type, math.nan)
    bits = 0x7FF << 52 | (_MARK | tie.value) << 32 if str(type) == "f64" else 0xFF << 23 | (_MARK | tie.value) << 3
    return build.value("arith.bitcast", [build.constant(ir.IntegerType.get_signless(type.width), bits)], type)


@model("cotan.cut_off")
class CutOff(Model):
    def activity(self, op: ir.OpView, flow: Flow) -> None:
        flow.depends(op.results[0], op.operands[0])
        flow.observes(op.results[0])

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        ctx.copy(op)
        value, condition = op.operands[0], ctx.primal(op.operands[1])
        if ctx.has_tangents:
            cotan.fault(build.integer_op("andi", condition, _moves(value, ctx)), op.attributes["message"].value)
        elif "certain" in op.attributes:
            cotan.fault(condition, op.attributes["message"].value)

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        value, condition = op.operands
        if "certain" not in op.attributes:
            arms = [_named_nan(value.type, op.attributes.get("tie")), build.constant(value.type, 0)]
            ctx.accumulate(value, build.select(ctx.primal(condition), *arms))


@model(marked("cotan.trial"))
class Trial(Passive):
    """A dry run of the two sides of a tie, or what follows one.

    The analyses need not see what it reads and writes, since the sides themselves stand next to it.
    """

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        flow.integer(*(each for each in op.results if isinstance(each.type, ir.IntegerType)))

    def effects(self, op: ir.OpView, effects: Effects) -> None:
        effects.pure()


inactive(
    *(library(f"__cotan_flags_{name}") for name in "open close note note_copy note_passed nearby nearby_passed".split())
)

# C's names, then Fortran's.
inactive(*(call(f"cotan_stop_gradient{end}") for end in ("", "f", "l")), cost=Cost.INTEGER)
inactive(*(call(f"cotan_stop_gradient_{kind}_") for kind in (4, 8)), cost=Cost.INTEGER)

_LERPS = [call(f"_ZSt4lerp{type * 3}") for type in "fde"]


@elementwise(*_LERPS, cost=Cost.DIVISION)
def interpolate(a: Expr, b: Expr, t: Expr) -> Partials:
    """`std::lerp` clamps its result to `b` by an ordered comparison, which is exact at `t == 1` and at `a == b`."""
    return Partials(a=1 - t, b=t, t=b - a)
