"""Families of library calls through which no derivative passes, and which state their effects in a few lines."""

from collections.abc import Callable, Sequence

from mlir import ir

from cotan._models.libraries.text_extents import text_extent
from cotan.rules import (
    Callee,
    Channel,
    Effects,
    Flow,
    Forward,
    Inactive,
    Memory,
    NoRule,
    Reverse,
    Sweep,
    build,
    is_address,
    library,
    register,
)

Statement = Callable[[ir.OpView, Effects], None]

SCREEN, KEYBOARD, CLOCK, GENERATOR, PROCESS = map(Channel, ("screen", "keyboard", "clock", "generator", "process"))
ANY_FILE = Channel("any")


def named(names: str) -> list[Callee]:
    return [library(name) for name in names.split()]


def callee(op: ir.OpView) -> str:
    return str(ir.FlatSymbolRefAttr(op.attributes["callee"]).value)


def addresses(values: Sequence[ir.Value]) -> list[ir.Value]:
    return [value for value in values if is_address(value.type)]


def i32() -> ir.Type:
    return ir.IntegerType.get_signless(32)


def constant_text(address: ir.Value) -> str | None:
    """The text of a string literal."""
    maker = address.owner.operation if isinstance(address, ir.OpResult) else None
    if maker is None or maker.name != "llvm.mlir.addressof":
        return None
    module = maker
    while module.name != "builtin.module":
        module = module.parent
    attributes = ir.SymbolTable(module)[ir.FlatSymbolRefAttr(maker.attributes["global_name"]).value].attributes
    text = attributes.get("value") if "constant" in attributes else None
    return text.value_bytes.decode("latin-1") if isinstance(text, ir.StringAttr) else None


def as_size(number: ir.Value) -> ir.Value:
    return build.to_integer(number, build.i64())


def size_if(condition: ir.Value, size: Callable[[], ir.Value]) -> ir.Value:
    return build.choose(condition, [build.i64()], lambda: [size()], lambda: [build.constant(build.i64(), 0)])[0]


def is_not_null(address: ir.Value) -> ir.Value:
    return build.compare("ne", address, build.value("llvm.mlir.zero", [], address.type))


def text_size(address: ir.Value) -> ir.Value:
    """With the zero that ends it."""
    return build.integer_op("addi", as_size(build.call_library("strlen", [address], [build.i64()])[0]), 1)


class Declared(Inactive):
    """May read any operand's memory, and write text or integers through those that `writes` lists."""

    def __init__(self, statement: Statement, writes: Sequence[int] | slice = ()) -> None:
        super().__init__(writes=writes)
        self._statement = statement

    def effects(self, op: ir.OpView, effects: Effects) -> None:
        self._statement(op, effects)

    def tells_touched(self, op: ir.OpView, position: int) -> bool:
        return text_extent(op, position, constant_text) is not None

    def touched(self, op: ir.OpView, position: int, visit: Callable[[ir.Value, ir.Value], None]) -> None:
        extent = text_extent(op, position, constant_text)
        assert extent is not None
        for address, size in extent(op, position):
            visit(address, size)


def declared(
    names: str, writes: Sequence[int] | slice = (), family: type[Declared] = Declared
) -> Callable[[Statement], Statement]:
    """Registers library functions by the function that it decorates, which states their effects."""

    def decorate(statement: Statement) -> Statement:
        register(family(statement, writes), *named(names))
        return statement

    return decorate


def uses(channel: Channel) -> Statement:
    return lambda op, effects: effects.sends(channel)


class ThroughPointers(Declared):
    """May read and write all the memory that its operands lead to, so that to the analyses it is a plain call."""

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        pass

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        memory.calls(callee(op), list(op.operands))


class ReturnsWithin(Declared):
    """A function on text whose result points into its first operand, or is null."""

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        flow.offsets(op.results[0], op.operands[0], stride=1)

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        for operand in addresses(list(op.operands)):
            memory.reads(operand)
        if self.writes:
            memory.writes(op.operands[0], ir.IntegerType.get_signless(8))

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        if ctx.has_shadow(op.results[0]):
            start, end = (
                build.value("llvm.ptrtoint", [ctx.primal(v)], build.i64()) for v in (op.operands[0], *op.results)
            )
            ctx.set_shadow(
                op.results[0], build.byte_offset(ctx.shadow(op.operands[0]), build.value("arith.subi", [end, start]))
            )


class Fills(Declared):
    """Overwrites memory with bytes from elsewhere, which may be floats. Whatever was there loses its derivative."""

    def __init__(self, statement: Statement, target: int, size: Callable[[Sequence[ir.Value]], ir.Value]) -> None:
        """`size` builds the number of bytes from the operands, which the result follows."""
        super().__init__(statement)
        self._target, self._size = target, size

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        super().memory(op, memory)
        memory.fills(op.operands[self._target])

    def effects(self, op: ir.OpView, effects: Effects) -> None:
        super().effects(op, effects)
        effects.overwrites(op.operands[self._target], lambda: self._size([*op.operands, *op.results]))

    def _clear(self, op: ir.OpView, ctx: Sweep) -> None:
        address = op.operands[self._target]
        if not ctx.has_shadow(address):
            return
        size = self._size([ctx.primal(value) for value in (*op.operands, *op.results)])
        with ctx.if_shadowed(address):
            build.memset_zero(ctx.shadow(address), size)

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        self._clear(op, ctx)

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        self._clear(op, ctx)


class Scans(Declared):
    """Writes values of any type through the operands in `writes`. Only the run can tell whether it writes each."""

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        super().memory(op, memory)
        for address in self._written(op):
            memory.writes(address)

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        if any(ctx.has_shadow(address) and ctx.holds_derivatives(address) for address in self._written(op)):
            raise NoRule("it may overwrite active memory", "read into a variable of its own, and then assign that")
        ctx.copy(op)
