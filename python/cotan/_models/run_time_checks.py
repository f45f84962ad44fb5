"""Models of the calls by which a derivative checks its inputs and accounts for shadows, for higher orders."""

from mlir import ir

from cotan.dialects import shadow_pool
from cotan.rules import Allocation, Forward, Free, Memory, Passive, build, inactive, library, model

_QUERIES = "peek offset_from overlap is_stamped stamp_global open_stage close_stage shadow_pool_start"

inactive(*(library(f"__cotan_{name}") for name in _QUERIES.split()), repeatable=True)


@model(library("__cotan_keep_shadow"), library("__cotan_replace_shadow"))
class OnShadow(Passive):
    """What becomes of a shadow, the second operand, becomes of its own shadows too."""

    always_applies = True

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        if "replace" in str(op.attributes["callee"]):
            memory.frees(op.operands[1])

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        address = op.operands[1]
        if ctx.has_shadow(address) and not ctx.is_pooled(address):
            with ctx.if_shadowed(address):
                ctx.clone(op, {1: ctx.shadow(address)})


@model(library(shadow_pool.ALLOC))
class FromPool(Allocation):
    """A shadow comes from the same pool, which lasts as long as its tape."""

    def from_tape(self, op: ir.OpView, ctx: Forward) -> ir.Value:
        return self.again(op, ctx)

    def zero(self, op: ir.OpView, ctx: Forward, shadow: ir.Value) -> None:
        build.memset_zero(shadow, ctx.primal(op.operands[1]))


@model(library(shadow_pool.FREE))
class ToPool(Free):
    def address(self, op: ir.OpView) -> ir.Value:
        return op.operands[1]

    def defer(self, op: ir.OpView, ctx: Forward, address: ir.Value) -> None:
        """The pool frees what is left in it."""
