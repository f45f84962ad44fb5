"""Families of ops, in which a registration is a line or two."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mlir import ir

from cotan._ir.layout import size_of
from cotan.rules import build
from cotan.rules._effects import Flow, Memory
from cotan.rules._model import Calculation, Cost, Model
from cotan.rules._outside import Channel, Effects
from cotan.rules._registry import Key, model_of_type, register, registered
from cotan.rules._sweeps import Forward, NoRule, Part, Reverse
from cotan.rules._types import AddressModel

_BLANK = Model()


class Passive(Model):
    """An op that does no arithmetic on derivatives, and so has an empty tangent and adjoint."""

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        pass

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        pass

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        pass


class Inactive(Passive):
    """An op through which no derivative passes. It may read any operand's memory, and write bytes through some."""

    def __init__(self, cost: int | None = None, writes: Sequence[int] | slice = (), repeatable: bool = False) -> None:
        self.cost, self.writes, self.repeatable = cost, writes, repeatable or cost is not None

    def _written(self, op: ir.OpView) -> list[ir.Value]:
        operands = list(op.operands)
        chosen = operands[self.writes] if isinstance(self.writes, slice) else [operands[i] for i in self.writes]
        return [value for value in chosen if is_address(value.type)]

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        flow.integer(*op.results)

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        for operand in op.operands:
            if self.cost is None and is_address(operand.type):
                memory.reads(operand)
        for address in self._written(op):
            memory.writes(address, ir.IntegerType.get_signless(8))
        for result in op.results:
            if is_address(result.type):
                memory.foreign(result)

    def effects(self, op: ir.OpView, effects: Effects) -> None:
        if not self.repeatable:
            effects.sends(Channel("unknown"))


def inactive(
    *keys: Key,
    cost: int | None = None,
    writes: Sequence[int] | slice = (),
    repeatable: bool = False,
    override: bool = False,
) -> None:
    """Declares that ops have no derivative. Give a `cost` only to those that neither read nor write anything.

    `writes` lists the operands through which they write text or integers; an op that writes floats needs a model.
    Unless they have a cost or are `repeatable`, they may touch the outside world, and so run only once.
    """
    register(Inactive(cost, writes, repeatable), *keys, override=override)


def is_address(type: ir.Type) -> bool:
    return isinstance(model_of_type(type), AddressModel)


def model_of(op: ir.OpView | ir.Operation) -> Model:
    """That of the op's own name, whatever it may call. An op with none gets one that states nothing."""
    return registered().get(op.operation.name) or _BLANK


def is_select(op: ir.OpView | ir.Operation) -> bool:
    made = model_of(op).calculation(op)
    return made is not None and made.operator == "select"


def calculation_of(value: ir.Value) -> Calculation | None:
    """What the model of the op that makes a value says of it."""
    if not isinstance(value, ir.OpResult) or isinstance(value.type, ir.ShapedType):
        return None
    op = value.owner
    return model_of(op).calculation(op) if len(op.results) == 1 else None


class Axis(NamedTuple):
    """An index into a view's source is `start`, plus `step` times the view's index at `position`, if it has one."""

    start: ir.Value | int
    step: ir.Value | int
    position: int | None


class View(Passive):
    """An op whose first result addresses the memory of its first operand. Its shadow is the same op on the shadow."""

    cost: int | None = Cost.INTEGER

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        flow.offsets(op.results[0], op.operands[0])

    def axes(self, op: ir.OpView) -> Sequence[Axis] | None:
        """For a view of a memref, each axis of the source. With them, the analyses can follow subscripts through it."""
        return None

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        ctx.set_shadow(op.results[0], ctx.clone(op, {0: ctx.shadow(op.operands[0])}).results[0])


class Linear(Model):
    """An op that is linear in its float operands taken together. Its tangent is the same op on their tangents."""

    cost = Cost.ARITHMETIC

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        for result in op.results:
            flow.depends(result, *(value for value in op.operands if model_of_type(value.type)))

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        tangents = {i: ctx.tangent_or_zero(value) for i, value in enumerate(op.operands) if model_of_type(value.type)}
        for result, tangent in zip(op.results, ctx.clone(op, tangents).results, strict=True):
            ctx.set_tangent(result, tangent)


class Piece(NamedTuple):
    """`size` bytes that an op moves from an operand into its result."""

    result_offset: int
    operand: ir.Value
    operand_offset: int
    size: int


class _Scalar(NamedTuple):
    """A part, or one element of a part that is a vector."""

    part: Part
    element: int | None

    def extract(self, whole: ir.Value) -> ir.Value:
        if self.element is None:
            return whole
        position = build.constant(build.i64(), self.element)
        return build.value("llvm.extractelement", [whole, position], build.element_type(whole.type))

    def insert(self, scalar: ir.Value, whole: ir.Value | None) -> ir.Value:
        if self.element is None:
            return scalar
        whole = build.constant(self.part.type, 0) if whole is None else whole
        return build.value("llvm.insertelement", [whole, scalar, build.constant(build.i64(), self.element)])


def _scalars(parts: list[Part]) -> dict[int, _Scalar]:
    found = {}
    for part in parts:
        if isinstance(part.type, ir.VectorType):
            for element in range(part.type.shape[0]):
                found[part.offset + element * size_of(part.type.element_type)] = _Scalar(part, element)
        else:
            found[part.offset] = _Scalar(part, None)
    return found


class Rearrangement(Model):
    """An op that only moves bytes from its operands into its result, such as a bit cast or an `insertvalue`."""

    cost = Cost.INTEGER

    def pieces(self, op: ir.OpView) -> Sequence[Piece]:
        raise NotImplementedError

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        for piece in self.pieces(op):
            flow.moves(op.results[0], *piece)

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        for part in ctx.shadowed_parts(op.results[0]):
            covering = [each for each in self.pieces(op) if 0 <= part.offset - each.result_offset < each.size]
            for piece in covering:
                offset = part.offset - piece.result_offset + piece.operand_offset
                source = next((each for each in ctx.shadowed_parts(piece.operand) if each.offset == offset), None)
                if source is not None:
                    shadow = ctx.shadow(source)
                    if source.type != part.type:
                        shadow = build.value("llvm.addrspacecast", [shadow], part.type)
                    ctx.set_shadow(part, shadow)

    def _pairs(self, op: ir.OpView, ctx: Forward | Reverse) -> Iterator[tuple[_Scalar, _Scalar]]:
        """Each active float of the result, with the float that it comes from."""
        results = ctx.active_parts(op.results[0])
        for piece in self.pieces(op):
            shift, end = piece.result_offset - piece.operand_offset, piece.operand_offset + piece.size
            targets = {part.offset - shift: part for part in results}
            scattered = []
            for source in ctx.active_parts(piece.operand):
                target = targets.get(source.offset)
                if target and target.type == source.type and piece.operand_offset <= source.offset < end:
                    yield _Scalar(target, None), _Scalar(source, None)
                else:
                    scattered.append(source)
            elements = _scalars(results) if scattered else {}
            for offset, element in _scalars(scattered).items():
                if piece.operand_offset <= offset < end and (into := elements.get(offset + shift)):
                    if build.element_type(into.part.type) != build.element_type(element.part.type):
                        raise NoRule("it reads the bits of one float type as another", "convert the value instead")
                    yield into, element

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        for target, source in self._pairs(op, ctx):
            if (tangent := ctx.tangent(source.part)) is not None:
                so_far = ctx.tangent(target.part)
                moved = target.insert(source.extract(tangent), so_far)
                if so_far is not None and target.element is None:
                    moved = build.add(so_far, moved)
                ctx.set_tangent(target.part, moved)

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        for target, source in self._pairs(op, ctx):
            if (adjoint := ctx.adjoint(target.part)) is not None:
                ctx.accumulate(source.part, source.insert(target.extract(adjoint), None))
