"""The interface of an op."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mlir import ir

from cotan.rules._effects import Flow, Memory
from cotan.rules._outside import Effects
from cotan.rules._sweeps import Forward, NoRule, Reverse, Sweep


class Cost:
    """What running an op again costs, on a scale where storing and loading one byte costs `BYTE`."""

    FREE = 0
    INTEGER = 1
    BYTE = 4
    ARITHMETIC = 4
    LOAD = 8
    DIVISION = 24
    LIBRARY = 160


PREDICATES = ("eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge")


class Calculation(NamedTuple):
    """How an integer or an address follows from some values.

    `operator` is the name of an integer op of `arith`, such as "addi" or "select", or one of the `PREDICATES`; "signed"
    or "unsigned" for a change of width; "address" for a cast between a pointer and an integer; or "offset" for the
    first operand, plus `constant` bytes, plus each other operand times its scale.
    """

    operator: str
    operands: tuple[ir.Value, ...]
    scales: tuple[int, ...] = ()
    constant: int = 0


class Model:
    """The rules of an op. Each has a default that is safe: what is not stated is an error where it is needed.

    The sweeps call on a model only if the op has an active or shadowed result, or changes shadowed memory, itself or
    in its regions. Any other op is copied as it is.
    """

    cost: int | None = None
    """The cost of running the op again in the reverse sweep; None if it must not be, as with any side effect."""

    repeats = True
    """Whether the op may run its regions more than once."""

    always_applies = False
    """Whether the sweeps must call on this model even where nothing is active."""

    is_on_device = False
    """Whether a device does the op's work, on memory that the host cannot save, so that no checkpoint may hold it."""

    is_hint = False
    """Whether the op only informs the compiler or the processor, so that it may run at another time."""

    is_constant = False
    """Whether the op gives a literal."""

    is_per_thread = False
    """Whether its result differs between threads that give it the same operands."""

    summands: tuple[int, ...] = ()
    """The positions of the float operands that the op only adds to its result."""

    def calculation(self, op: ir.OpView) -> Calculation | None:
        """What an op on integers or addresses computes. With it, the analyses can follow subscripts through the op."""
        return None

    def symbol(self, op: ir.OpView) -> str | None:
        """The global variable or the function whose address the op gives."""
        return None

    def accessed_bytes(self, op: ir.OpView) -> Sequence[tuple[ir.Value, ir.Value | int]]:
        """Each pointer operand from which the op is sure to read or write a run of bytes, with their number."""
        return ()

    def ordering(self, op: ir.OpView) -> int:
        """0 unless the op is atomic; 1 if it orders no other access; 2 if it does."""
        return 0

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        """States which values depend on which. By default each result depends on every operand."""
        for result in op.results:
            flow.depends(result, *op.operands)

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        """States the op's effects on memory. By default it has none."""

    def effects(self, op: ir.OpView, effects: Effects) -> None:
        """States what else the op does: input, output, and the like. By default nothing, unless it is opaque."""

    def cost_of(self, op: ir.OpView) -> int | None:
        """The `cost` of one op. An op with regions has one only if its model says so here."""
        return None if len(op.regions) else self.cost

    def annotate(self, op: ir.OpView, copy: ir.OpView, ctx: Sweep) -> None:
        """Adds what the analyses know to a plain copy of an op that touches memory."""

    def extent(self, op: ir.OpView, ctx: Sweep) -> ir.Value:
        """Builds the size in bytes, as an `i64`, of what the op says `has_extent`."""
        raise NotImplementedError

    def derives_callee(self, op: ir.OpView, has_tangents: bool) -> bool:
        """Whether the rules of a call use the derivative of the body that it runs."""
        return True

    def touched(self, op: ir.OpView, position: int, visit: Callable[[ir.Value, ir.Value], None]) -> None:
        """Builds `visit(address, bytes)` for all that the op `reads` or `writes` through one pointer operand.

        A checkpointed loop can then log that memory. By default the bytes are not known.
        """
        raise NotImplementedError

    def tells_touched(self, op: ir.OpView, position: int) -> bool:
        """Whether `touched` serves that operand. By default it serves all, if it is overridden."""
        return type(self).touched is not Model.touched

    def can_drop(self, op: ir.OpView) -> bool:
        """Whether `forward` leaves the op out wherever `Forward.is_unneeded` says so."""
        return False

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        """Builds the shadows of addresses, and keeps shadow structures in step. Runs in both modes."""
        if any(ctx.has_shadow(result) for result in op.results):
            raise NoRule

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        raise NoRule

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        raise NoRule

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        """Builds the op, then `shadow` and `tangent` for each direction. Ops with regions replace all of this."""
        ctx.copy(op)
        self.forward_lanes(op, ctx)

    def forward_lanes(self, op: ir.OpView, ctx: Forward) -> None:
        for _ in ctx.lanes():
            self.shadow(op, ctx)
            if ctx.has_tangents:
                self.tangent(op, ctx)

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        """Builds `adjoint` for each direction. Ops with regions replace this."""
        for _ in ctx.lanes():
            self.adjoint(op, ctx)


class Restated(Model):
    """A model that has no rules of its own: its op is replaced by others before anything is analysed."""

    def decompose(self, op: ir.OpView) -> Sequence[ir.Value]:
        """Builds at the op, and returns what replaces its results."""
        raise NotImplementedError
