"""The values that loops and branches pass on."""

from collections.abc import Iterator
from typing import NamedTuple

from mlir import ir

# Ops that run one instance of a region at a time.
SEQUENTIAL = frozenset({"scf.for", "scf.while", "scf.if", "scf.index_switch", "scf.execute_region"})


class SlotUse(NamedTuple):
    op: ir.Operation
    number: int


class OperandSlot(NamedTuple):
    """A value that control flow carries: the operands that give it, and the values that receive it."""

    sources: list[SlotUse]
    targets: list[ir.Value]


def slots_of(op: ir.Operation) -> Iterator[OperandSlot]:
    if op.name not in SEQUENTIAL or any(len(region.blocks) != 1 for region in op.regions):
        return
    blocks = [region.blocks[0] for region in op.regions]
    ends = [block.operations[-1].operation for block in blocks]
    for number, result in enumerate(op.results):
        if op.name == "scf.for":
            yield OperandSlot(
                [SlotUse(op, number + 3), SlotUse(ends[0], number)], [blocks[0].arguments[number + 1], result]
            )
        elif op.name == "scf.while":
            yield OperandSlot([SlotUse(ends[0], number + 1)], [blocks[1].arguments[number], result])
        else:
            yield OperandSlot([SlotUse(end, number) for end in ends], [result])
    if op.name == "scf.while":
        for number, argument in enumerate(blocks[0].arguments):
            yield OperandSlot([SlotUse(op, number), SlotUse(ends[1], number)], [argument])
