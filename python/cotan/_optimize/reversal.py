"""Runs a loop of the reverse sweep forwards if its order does not matter. It then vectorizes without shuffles."""

from mlir import ir

from cotan._analysis.model_table import ModelTable
from cotan._optimize.loops import LoopEffects, leaf_loops
from cotan.rules import build


def run_loops_forwards(function: ir.OpView, models: ModelTable) -> None:
    for op in leaf_loops(function):
        loop = LoopEffects(op, models)
        strides = [each for each in map(loop.stride, loop.uses or ()) if each]
        if 2 * sum(each < 0 for each in strides) > len(strides) and loop.is_order_free:
            uses = [(use.owner, use.operand_number) for use in loop.counter.uses]
            with ir.InsertionPoint.at_block_begin(loop.body), op.location:
                mirrored = build.integer_op("subi", build.integer_op("subi", op.operands[1], 1), loop.counter)
            for user, position in uses:
                user.operands[position] = mirrored
