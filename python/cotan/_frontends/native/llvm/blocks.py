"""The blocks of an LLVM function, as a graph, and their copies."""

from collections.abc import Collection, Iterator

from cotan._analysis.graphs import reach
from cotan._ir.llvm.builder import Builder
from cotan._ir.llvm.capi import chain, do, number, word
from cotan._ir.llvm.values import Value

Edges = dict[int, list[int]]


def reachable(start: Collection[int], edges: Edges) -> set[int]:
    return reach(start, lambda each: edges.get(each, ()))


def successors(end: Value) -> list[int]:
    return [word.GetSuccessor(end, index) for index in range(number.GetNumSuccessors(end))]


def edges_of(function: Value) -> Edges:
    return {word.GetInstructionParent(end): successors(end) for end in function.terminators}


def reversed_edges(edges: Edges) -> Edges:
    sources: Edges = {}
    for block, targets in edges.items():
        for target in targets:
            sources.setdefault(target, []).append(block)
    return sources


def returning_blocks(function: Value) -> set[int]:
    """Those from which a normal return can be reached."""
    ends = [word.GetInstructionParent(end) for end in function.terminators if end.is_a("ReturnInst")]
    return reachable(ends, reversed_edges(edges_of(function)))


def instructions_of(block: int) -> Iterator[Value]:
    return map(Value, chain(word.GetFirstInstruction(block), word.GetNextInstruction))


def copy_instruction(old: Value, builder: Builder) -> Value:
    new = Value(word.InstructionClone(old))
    do.InsertIntoBuilder(builder.handle, new)
    do.InstructionSetDebugLoc(new, word.InstructionGetDebugLoc(old))
    return new


def copy_block(block: int, builder: Builder, copies: dict[Value, Value]) -> Value:
    """Notes the copy of each instruction, whose operands are still the old ones, and gives that of the last."""
    for old in instructions_of(block):
        new = copies[old] = copy_instruction(old, builder)
    return new


def link_copies(copies: dict[Value, Value]) -> None:
    """Has copies use each other."""
    for new in copies.values():
        for index, operand in enumerate(new.operands):
            do.SetOperand(new, index, copies.get(operand, operand))
