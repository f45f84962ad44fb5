"""Models of the calls by which a derivative checks its inputs and accounts for shadows, for higher orders."""

from mlir import ir

from cotan.rules import Forward, Memory, Passive, inactive, library, model

_QUERIES = "peek overlap is_stamped stamp_global open_stage close_stage"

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
        if ctx.has_shadow(address) and (ctx.has_tangents or ctx.escapes(address)):
            with ctx.if_shadowed(address):
                ctx.clone(op, {1: ctx.shadow(address)})
