"""The families of allocations and of frees."""

from collections.abc import Sequence

from mlir import ir

from cotan.rules import build
from cotan.rules._effects import Memory
from cotan.rules._families import Passive
from cotan.rules._sweeps import Forward


class Allocation(Passive):
    """An op whose result addresses new memory. Its shadow starts at zero.

    In reverse mode a shadow must outlast its primal, so it comes from the tape, unless the caller gets to keep it.
    """

    on_stack = False
    is_on_heap = False
    """Whether it gives an LLVM pointer with an `extent`, for a `Free` that is on the heap too."""

    def has_fixed_size(self, op: ir.OpView) -> bool:
        return False

    def size_factors(self, op: ir.OpView) -> Sequence[ir.Value | int] | None:
        """Numbers whose product is the size in bytes, if the op's operands tell it."""
        return None

    def alignment(self, op: ir.OpView) -> int:
        """That which the shadow of memory on the heap needs."""
        raise NotImplementedError

    def zero(self, op: ir.OpView, ctx: Forward, shadow: ir.Value) -> None:
        raise NotImplementedError

    def from_tape(self, op: ir.OpView, ctx: Forward) -> ir.Value:
        """Builds memory like the op's, from `ctx.tape()`."""
        raise NotImplementedError

    def again(self, op: ir.OpView, ctx: Forward) -> ir.Value:
        """Builds memory like the op's, in the op's own way."""
        return ctx.clone(op).results[0]

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        memory.allocates(op.results[0], self.on_stack, self.has_fixed_size(op))

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        if self.on_stack and ctx.is_replayed(op.results[0]) and not ctx.outlives_reverse(op):
            ctx.set_primal(op.results[0], self.from_tape(op, ctx))
        else:
            ctx.copy(op)
        self.forward_lanes(op, ctx)

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        result = op.results[0]
        if not ctx.has_shadow(result):
            return
        lasts = ctx.has_tangents or (ctx.outlives_reverse(op) if self.on_stack else ctx.escapes(result))
        shadow = None if self.on_stack else ctx.shadow_in_context(result)
        if shadow is None:
            shadow = self.again(op, ctx) if lasts else self.from_tape(op, ctx)
        self.zero(op, ctx, shadow)
        ctx.set_shadow(result, shadow)


class Free(Passive):
    """An op that releases the memory of its first operand."""

    is_on_heap = False
    """Whether it has a `release_function`."""

    def release_function(self, op: ir.OpView) -> str:
        """Declares a function that does the same, given only the pointer, and returns its name."""
        raise NotImplementedError

    def defer(self, op: ir.OpView, ctx: Forward, address: ir.Value) -> None:
        """Has the tape release the memory when it is destroyed."""
        raise NotImplementedError

    def address(self, op: ir.OpView) -> ir.Value:
        return op.operands[0]

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        memory.frees(self.address(op))

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        address = self.address(op)
        is_pooled = ctx.has_tangents and address.type == build.pointer() and ctx.is_pooled(address)
        if ctx.has_shadow(address) and not is_pooled:
            with ctx.if_shadowed(address), ctx.unless_in_context(address):
                for _ in ctx.lanes():
                    if ctx.has_tangents:
                        ctx.clone(op, {list(op.operands).index(address): ctx.shadow(address)})
                    elif ctx.escapes(address) and ctx.owns_shadow(address):
                        self.defer(op, ctx, ctx.shadow(address))
        if not ctx.has_tangents and ctx.is_read_again(address):
            self.defer(op, ctx, ctx.primal(address))
        else:
            ctx.copy(op)
