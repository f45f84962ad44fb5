"""Finds the ops that do the same thing in each direction. A wrong guess here costs speed alone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mlir import ir

from cotan._ir.walk import STRUCTURES, nested_ops, producer
from cotan.rules import build

Bundle = tuple[ir.Value, ...]
"""A value for each direction."""


class Slot(NamedTuple):
    """One operand of an op."""

    op: ir.Operation
    number: int

    @property
    def value(self) -> ir.Value:
        return self.op.operands[self.number]


Input = tuple[Slot, ...]


def values_in(slots: Input) -> Bundle:
    return tuple(slot.value for slot in slots)


def is_uniform(bundle: Bundle) -> bool:
    return len(set(bundle)) == 1


@dataclass(eq=False)
class Group:
    """An op for each direction, or the places at which one structured op passes a value on for each."""

    ops: tuple[ir.Operation, ...]
    inputs: list[Input]
    outputs: list[Bundle]

    @property
    def first(self) -> ir.Operation:
        return self.ops[0]

    @property
    def is_passage(self) -> bool:
        return len(self.ops) == 1


def _passage(op: ir.Operation, region: int | None, numbers: Sequence[int]) -> Group | None:
    """The passage that ends in some arguments of a region of the op, or in some of its results."""
    blocks = [each.blocks[0] for each in op.regions]
    ends = [block.operations[-1].operation for block in blocks]
    if op.name == "scf.if":
        sources, targets = [(end, 0) for end in ends], [list(op.results)]
    elif op.name == "scf.for":
        numbers = [number - (region is not None) for number in numbers]
        sources, targets = [(op, 3), (ends[0], 0)], [list(op.results), list(blocks[0].arguments)[1:]]
    elif region == 0:
        sources, targets = [(op, 0), (ends[1], 0)], [list(blocks[0].arguments)]
    else:
        sources, targets = [(ends[0], 1)], [list(op.results), list(blocks[1].arguments)]
    if min(numbers) < 0:
        return None
    inputs = [tuple(Slot(source, skipped + number) for number in numbers) for source, skipped in sources]
    return Group((op,), inputs, [tuple(values[number] for number in numbers) for values in targets])


def passed_to(slots: Input) -> Bundle | None:
    """The values that some operands of one structured op, or of one terminator within it, turn into."""
    op = slots[0].op
    if op.name == "scf.for":
        targets = [None] * 3 + list(op.results)
    elif op.name == "scf.while" or (op.name == "scf.yield" and op.parent.name == "scf.while"):
        targets = list(build.block_of(op if op.name == "scf.while" else op.parent).arguments)
    elif op.name in ("scf.yield", "scf.condition") and op.parent.name in STRUCTURES:
        targets = [None] * (op.name == "scf.condition") + list(op.parent.results)
    else:
        return None
    found = tuple(targets[slot.number] for slot in slots)
    return None if any(each is None for each in found) else found


def _signature(op: ir.Operation) -> tuple[object, ...]:
    attributes = [entry for entry in op.attributes.items() if entry[0] not in ("tbaa", "cotan.array")]
    return op.name, op.block, attributes, list(op.results.types), [operand.type for operand in op.operands]


class Matching:
    """Follows bundles from a function's arguments to all that makes or uses them."""

    def __init__(self, function: ir.OpView, arguments: Iterable[Bundle]) -> None:
        self.position = {op.operation: number for number, op in enumerate(nested_ops(build.block_of(function)))}
        self.groups: list[Group] = []
        self.maker: dict[Bundle, Group] = {}
        self._seen: set[ir.Value] = set()
        self._made: set[ir.Value] = set()
        self._grouped: set[ir.Operation] = set()
        pending = self._pending = list(arguments)
        while pending:
            bundle = pending.pop()
            if len(set(bundle)) == len(bundle) and self._seen.isdisjoint(bundle):
                self._seen.update(bundle)
                self._match_makers(bundle)
                self._match_users(bundle)

    def _add(self, group: Group | None) -> None:
        if group is None or any(value in self._made for bundle in group.outputs for value in bundle):
            return
        self.groups.append(group)
        self.maker |= dict.fromkeys(group.outputs, group)
        self._made.update(value for bundle in group.outputs for value in bundle)
        self._pending += [*group.outputs, *map(values_in, group.inputs)]

    def _match_ops(self, ops: Sequence[ir.Operation]) -> None:
        places = [self.position[op] for op in ops]
        if places != sorted(set(places)) or len(ops[0].regions) or not self._grouped.isdisjoint(ops):
            return
        signature = _signature(ops[0])
        if all(_signature(op) == signature for op in ops[1:]):
            self._grouped.update(ops)
            inputs = [tuple(Slot(op, number) for op in ops) for number in range(len(ops[0].operands))]
            self._add(Group(tuple(ops), inputs, list(zip(*(op.results for op in ops), strict=True))))

    def _match_makers(self, bundle: Bundle) -> None:
        first, makers = bundle[0], [producer(value) for value in bundle]
        if len({value.type for value in bundle}) > 1:
            return
        if all(maker is None for maker in makers):
            holder = first.owner.owner.operation
            if holder.name in STRUCTURES and all(value.owner == first.owner for value in bundle):
                region = int(first.owner != build.block_of(holder))
                self._add(_passage(holder, region, [ir.BlockArgument(value).arg_number for value in bundle]))
        elif all(maker is not None for maker in makers):
            if len(set(makers)) > 1:
                self._match_ops([maker for maker in makers if maker is not None])
            elif first.owner.operation.name in STRUCTURES:
                self._add(_passage(first.owner.operation, None, [ir.OpResult(value).result_number for value in bundle]))

    def _match_users(self, bundle: Bundle) -> None:
        uses = [sorted(uses_of(value), key=lambda slot: (self.position[slot.op], slot.number)) for value in bundle]
        for slots in zip(*uses, strict=False):
            if any(slot.op != slots[0].op for slot in slots):
                self._match_ops([slot.op for slot in slots])
            elif passed := passed_to(slots):
                self._pending.append(passed)


def uses_of(value: ir.Value) -> list[Slot]:
    return [Slot(use.owner.operation, use.operand_number) for use in value.uses]
