"""Keeps code generation linear for straight-line code of any length."""

from cotan._execution import llvm_api as llvm
from cotan._execution.llvm_api import Handle
from cotan._ir.llvm_capi import do, word

HUGE = 50_000
"""The instructions in a block from which LLVM's quadratic time shows."""
_PIECE = 1_000


def split_huge_blocks(context: Handle, module: Handle) -> bool:
    """Returns whether there were any. Only the fast register allocator copes with all that is live in them."""
    found = False
    for function in llvm.functions(module):
        for block in llvm.blocks(function):
            instructions = llvm.instructions(block)
            if len(instructions) >= HUGE:
                _split(context, block, instructions)
                found = True
    return found


def _split(context: Handle, block: Handle, instructions: list[Handle]) -> None:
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
