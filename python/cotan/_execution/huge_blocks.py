"""Keeps code generation linear for straight-line code of any length."""

from cotan._ir.llvm.capi import chain, do, word
from cotan._ir.llvm.module import Module

HUGE = 50_000
"""The instructions in a block from which LLVM's quadratic time shows."""
_PIECE = 1_000


def split_huge_blocks(module: Module) -> bool:
    """Returns whether there were any. Only the fast register allocator copes with all that is live in them."""
    found = False
    for function in module.functions:
        for block in list(chain(word.GetFirstBasicBlock(function), word.GetNextBasicBlock)):
            instructions = list(chain(word.GetFirstInstruction(block), word.GetNextInstruction))
            if len(instructions) >= HUGE:
                _split(module.context.handle, block, instructions)
                found = True
    return found


def _split(context: int, block: int, instructions: list[int]) -> None:
    """Moves all but the terminator into new blocks in front, so the phis of successors stay as they are."""
    *body, terminator = instructions
    builder = word.CreateBuilderInContext(context)
    piece = word.InsertBasicBlockInContext(context, block, b"")
    # Without its terminator the block has no successors, whose phis would be redirected too.
    do.InstructionRemoveFromParent(terminator)
    do.ReplaceAllUsesWith(block, piece)
    do.PositionBuilderAtEnd(builder, block)
    do.InsertIntoBuilder(builder, terminator)

    do.PositionBuilderAtEnd(builder, piece)
    for index, instruction in enumerate(body, 1):
        if index % _PIECE == 0 and not (word.IsAPHINode(instruction) or word.IsAAllocaInst(instruction)):
            piece = word.InsertBasicBlockInContext(context, block, b"")
            word.BuildBr(builder, piece)
            do.PositionBuilderAtEnd(builder, piece)
        do.InstructionRemoveFromParent(instruction)
        do.InsertIntoBuilder(builder, instruction)
    word.BuildBr(builder, block)
    do.DisposeBuilder(builder)
