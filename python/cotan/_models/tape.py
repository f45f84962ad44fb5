"""The project's own ops, so that a derivative can be differentiated again."""

from collections.abc import Sequence

from mlir import ir

from cotan._models.types import MemRefs
from cotan.dialects import cotan, kernels, unwinding
from cotan.rules import (
    Allocation,
    Cell,
    Forward,
    Free,
    Load,
    Memory,
    NoRule,
    Passive,
    Reverse,
    Store,
    Sweep,
    build,
    decomposition,
    function_model,
    inactive,
    library,
    model,
)

_DESTROY = "__cotan_tape_destroy"


@model("cotan.tape_create")
class Create(Passive):
    """In reverse mode the inner tape is read again, so it is destroyed where its creation is reversed.

    An exception would never get there, so in a program that has any, the outer tape destroys it.
    """

    always_applies = True

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        memory.allocates(op.results[0])

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        if not ctx.has_tangents and ctx.escapes(op.results[0]):
            raise NoRule(
                "the tape of split mode outlives the function", "call both halves within the differentiated function"
            )

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        super().forward(op, ctx)
        if ctx.has_tangents or unwinding.IS_NESTED in op.attributes:
            return
        module, inner = build.enclosing_module(), ctx.primal(op.results[0])
        names = (each.attributes["sym_name"].value for each in build.block_of(module) if "sym_name" in each.attributes)
        if unwinding.has_exceptions(names) and not kernels.is_for_device(module):
            inner.owner.attributes[unwinding.IS_NESTED] = ir.UnitAttr.get()
            if _DESTROY not in ir.SymbolTable(module):
                with ir.InsertionPoint(build.block_of(module)):
                    function_model("llvm.func").declare(_DESTROY, [inner.type], [], "public")
            cotan.tape_defer_free(ctx.tape(), inner, _DESTROY)

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        if unwinding.IS_NESTED not in ctx.primal(op.results[0]).owner.attributes:
            cotan.tape_destroy(ctx.primal(op.results[0]))


@model("cotan.tape_destroy")
class Destroy(Passive):
    always_applies = True

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        memory.frees(op.operands[0])

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        if ctx.has_tangents:
            ctx.copy(op)


class FromTape(Allocation):
    """A shadow comes from the same tape as its primal, and so lives as long."""

    def from_tape(self, op: ir.OpView, ctx: Forward) -> ir.Value:
        return self.again(op, ctx)


@model("cotan.tape_alloc")
class Block(FromTape):
    def zero(self, op: ir.OpView, ctx: Forward, shadow: ir.Value) -> None:
        build.memset_zero(shadow, ctx.primal(op.operands[1]))


@decomposition("cotan.tape_copy")
def allocate_and_copy(op: ir.OpView) -> Sequence[ir.Value]:
    tape, source, size = op.operands
    build.memcpy(copy := cotan.tape_alloc(tape, size, 8), source, size)
    return [copy]


@model("cotan.tape_buffer")
class TapeBuffer(FromTape):
    def zero(self, op: ir.OpView, ctx: Forward, shadow: ir.Value) -> None:
        MemRefs().zero_in_place(shadow)


@model("cotan.tape_defer_free")
class DeferredFree(Free):
    always_applies = True

    def address(self, op: ir.OpView) -> ir.Value:
        return op.operands[1]

    def defer(self, op: ir.OpView, ctx: Forward, address: ir.Value) -> None:
        ctx.clone(op, {1: address})


class TapeCell(Cell):
    """For the analyses each column is one cell, at the column's offset."""

    def address(self, op: ir.OpView) -> ir.Value:
        return list(op.operands)[-3]

    def offset(self, op: ir.OpView) -> int:
        return int(ir.IntegerAttr(op.attributes["offset"]).value)

    def add_atomically(self, op: ir.OpView, ctx: Sweep, address: ir.Value, offset: int, value: ir.Value) -> bool:
        return False

    def position(self, op: ir.OpView) -> Sequence[ir.Value]:
        return list(op.operands)[-2:]

    def _row(self, op: ir.OpView, ctx: Sweep) -> tuple[ir.Value, ir.Value]:
        count, index = list(op.operands)[-2:]
        return ctx.primal(count), ctx.primal(index)

    def read(self, op: ir.OpView, ctx: Sweep, address: ir.Value, type: ir.Type) -> ir.Value:
        return cotan.tape_load(type, address, *self._row(op, ctx), self.offset(op))

    def write(self, op: ir.OpView, ctx: Sweep, address: ir.Value, value: ir.Value) -> None:
        cotan.tape_store(value, address, *self._row(op, ctx), self.offset(op))


@model("cotan.tape_load")
class TapeLoad(TapeCell, Load):
    pass


@model("cotan.tape_store")
class TapeStore(TapeCell, Store):
    pass


@model("cotan.accumulate")
class Accumulate(Cell):
    """For the loop transforms. It is differentiated as what it stands for."""

    def address(self, op: ir.OpView) -> ir.Value:
        return op.operands[1]

    def indices(self, op: ir.OpView) -> Sequence[ir.Value]:
        return list(op.operands)[2:]


decomposition("cotan.accumulate")(cotan.expand_accumulate)


@model("cotan.size_hint")
class SizeHint(Passive):
    always_applies = True

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        memory.has_extent(op.operands[0])

    def extent(self, op: ir.OpView, ctx: Sweep) -> ir.Value:
        return ctx.primal(op.operands[1])

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        if ctx.has_shadow(op.operands[0]):
            ctx.clone(op, {0: ctx.shadow(op.operands[0])})


@decomposition(library("cotan_size_hint"))
def size_hint_call(op: ir.OpView) -> Sequence[ir.Value]:
    cotan.size_hint(op.operands[0], build.to_integer(op.operands[1], build.i64(), signed=False))
    return []


inactive("cotan.fault", library(cotan.ARE_APART), repeatable=True)
