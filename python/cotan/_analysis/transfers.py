"""The moves of bytes in a whole request: between values, between memory, and from one to the other."""

from collections.abc import Iterator
from dataclasses import dataclass

from mlir import ir

from cotan._analysis.constraints import Move, Place, Promise
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.memory_types import LONGEST_PERIOD, OffsetSpan, exactly
from cotan._analysis.points_to import Pointer, Region
from cotan._analysis.summary import Shape
from cotan.rules._effects import AccessKind

Node = Region | int
"""Memory, or the bytes of a value, which is numbered in the whole request."""
_NATURAL = Promise(16, "bytes")


@dataclass(eq=False, slots=True)
class End:
    """One end of a transfer: `offset` bytes into a value, or into the memory that it addresses."""

    value: int
    offset: int
    span: OffsetSpan
    pointer: Pointer | None = None
    """None for the value's own bytes."""
    type: ir.Type | None = None
    """That of a float or an address, which may yet be made to carry other bytes."""
    access: AccessKind = "bytes"

    @property
    def node(self) -> Node:
        return self.value if self.pointer is None else self.pointer.region


@dataclass(eq=False, slots=True)
class Transfer:
    """A move or a fill, in one instance."""

    instance: Instance
    move: Move
    target: End
    source: End | None

    @property
    def op(self) -> int:
        return self.move.op

    @property
    def ends(self) -> list[End]:
        return [self.target, self.source] if self.source else [self.target]

    @property
    def size(self) -> int | None:
        """None if the contents are taken to repeat."""
        size = self.move.size
        return None if size is None or (size > LONGEST_PERIOD and self.is_range) else size

    @property
    def is_range(self) -> bool:
        return all(end.pointer for end in self.ends)

    @property
    def is_typed(self) -> bool:
        return self.target.type is not None or (self.source is not None and self.source.type is not None)


def span_of(pointer: Pointer, offset: int = 0, alignment: int = 1) -> OffsetSpan:
    start = pointer.offset + offset
    return OffsetSpan(start, pointer.stride, start - pointer.below, start + pointer.above, alignment)


def _own_bytes(instance: Instance, place: Place) -> End:
    summary = instance.summary
    type = None if summary.shapes[place.value] is Shape.CARRIER else summary.values[place.value].type
    return End(instance.base + place.value, place.offset, exactly(place.offset), None, type)


def _end(tree: CallTree, instance: Instance, move: Move, place: Place, in_memory: bool) -> End:
    if not in_memory:
        return _own_bytes(instance, place)
    value = instance.base + place.value
    pointer, promise = tree.pointer(value), instance.summary.promises.get((move.op, place.value), _NATURAL)
    other = move.source if place is move.target else move.target
    if promise is _NATURAL and other and instance.summary.shapes[other.value] is Shape.FLOAT:
        promise = promise._replace(access="typed")
    return End(value, place.offset, span_of(pointer, place.offset, promise.alignment), pointer, None, promise.access)


def transfers_of(tree: CallTree) -> Iterator[Transfer]:
    for instance in tree.instances:
        for move in instance.summary.byte_moves:
            source = move.source and _end(tree, instance, move, move.source, move.from_memory)
            yield Transfer(instance, move, _end(tree, instance, move, move.target, move.to_memory), source)
    for binding in tree.bindings:
        if binding.size:
            caller, op = binding.call
            (into, target), (out_of, origin) = tree.owner(binding.target), tree.owner(binding.source)
            move = Move(op, Place(target), Place(origin), binding.size, conditional=binding.conditional, is_same=True)
            yield Transfer(caller, move, _own_bytes(into, Place(target)), _own_bytes(out_of, Place(origin)))
