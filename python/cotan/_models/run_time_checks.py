"""Models of the calls by which a derivative checks its inputs and accounts for shadows, for higher orders."""

from mlir import ir

from cotan.dialects import cotan, shadow_context, shadow_pool
from cotan.rules import (
    Allocation,
    Channel,
    Cost,
    Effects,
    Flow,
    Forward,
    Free,
    Memory,
    NoRule,
    Passive,
    build,
    inactive,
    library,
    model,
)

_QUERIES = (
    "count_bytes plain_steps peek offset_from overlap is_stamped stamp_global open_stage close_stage shadow_pool_start"
    " limit_tape check_budget snapshots_that_fit watch is_watched widen_range leads_to"
)

inactive(*(library(f"__cotan_{name}") for name in _QUERIES.split()), repeatable=True)
inactive(*map(library, (shadow_context.ENTER, shadow_context.OWNS, shadow_context.LINK)), repeatable=True)
inactive(*map(library, (shadow_context.NEW, shadow_context.WROTE, shadow_context.ALLOCATED, shadow_context.FREED)))


@model(library(shadow_context.FIND), library(shadow_context.SHADOW))
class InContext(Passive):
    """To an outer derivative, what a context gives out is like a buffer that a global leads to."""

    cost = Cost.LOAD

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        for stored in list(op.operands)[3:]:
            flow.same(op.results[0], stored)

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        memory.names(op.results[0], shadow_context.MEMORY)

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        found = ctx.primal(op.results[0])
        shadow = build.value("llvm.mlir.zero", [], found.type) if ctx.has_context else found
        for stored in list(op.operands)[3:]:
            shadow = build.select(build.compare("eq", found, ctx.primal(stored)), ctx.shadow(stored), shadow)
        if ctx.has_context:
            shadow = shadow_context.find(ctx.global_shadow(shadow_context.CONTEXT), found, ctx.lane, shadow)
        ctx.set_shadow(op.results[0], shadow)


@model(library(shadow_context.ZERO), library(shadow_context.FREE))
class EndOfShadows(Passive):
    always_applies = True

    def effects(self, op: ir.OpView, effects: Effects) -> None:
        effects.sends(Channel("unknown"))

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        is_free = op.attributes["callee"].value == shadow_context.FREE
        if ctx.has_context and not is_free:
            raise NoRule("it clears memory that may be active", "make a new context, whose shadows start at zero")
        if ctx.has_tangents or not is_free:
            ctx.copy(op)
        else:
            cotan.tape_defer_free(ctx.tape(), ctx.primal(op.operands[0]), shadow_context.FREE)


@model(library("__cotan_keep_shadow"), library("__cotan_replace_shadow"))
class OnShadow(Passive):
    """What becomes of a shadow, the second operand, becomes of its own shadows too."""

    always_applies = True

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        if "replace" in build.callee(op):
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
