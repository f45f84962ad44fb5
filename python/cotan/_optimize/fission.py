"""Splits the adjoint of a stencil into one loop for each offset that it adds to.

Sums into `dx[i - n]` and `dx[i + n]` may make an iteration wait for an earlier one. Apart, each loop vectorizes.
"""

from collections import defaultdict

from mlir import ir

from cotan._analysis.model_table import ModelTable
from cotan._optimize.loops import Loop, LoopUse, copy_op, innermost_loops
from cotan.rules import build

_MOST_LOOPS = 12


def split_sums(function: ir.OpView, models: ModelTable) -> None:
    for op in innermost_loops(function):
        if sum(each.operation.name == "cotan.accumulate" for each in build.block_of(op)) < 2:
            continue
        loop = Loop(op, models)
        if (moved := _colliding_sums(loop)) and loop.is_order_free:
            for use in moved[:_MOST_LOOPS]:
                with ir.InsertionPoint(op), op.location, build.counted_loop(op.operands[1]) as counter:
                    copy_op(use.op, {loop.counter: counter}, loop.is_inside)
                use.op.erase()


def _colliding_sums(loop: Loop) -> list[LoopUse]:
    """All but one of the sums into each array."""
    by_array: dict[int | None, list[LoopUse]] = defaultdict(list)
    for use in loop.uses or ():
        if use.kind == "sum" and use.access and loop.stride(use):
            by_array[use.access.base].append(use)
    found = []
    for sums in by_array.values():
        near = [each for each in sums if any(_may_collide(each, other, loop) for other in sums)]
        movable = [each for each in near if loop.is_only_added_to(each) and _can_run_first(each, loop)]
        found += movable[len(movable) == len(near) :]
    return found


def _may_collide(first: LoopUse, second: LoopUse, loop: Loop) -> bool:
    """The members of an array of records never do. LLVM shortens its vectors for rows, even if they are far apart."""
    assert first.access and second.access
    gap = (first.access.subscripts[-1] - second.access.subscripts[-1]).constant
    is_member = gap is not None and not first.access.indices and abs(gap) < abs(loop.stride(first) or 0)
    return first.access.subscripts != second.access.subscripts and not is_member


def _can_run_first(use: LoopUse, loop: Loop) -> bool:
    """Whether all that a sum needs is as it was before the loop. No iteration depends on another."""
    wanted, pending = set(), list(use.op.operands)
    while pending:
        if (value := pending.pop()) == loop.counter or value in wanted or not loop.is_inside(value):
            continue
        if isinstance(value, ir.BlockArgument):
            return False
        wanted.add(value)
        pending += value.owner.operands
    written: list[LoopUse] = []
    for each in loop.uses or ():
        if each.kind != "load":
            written.append(each)
        elif each.op.results[0] in wanted and any(loop.may_meet(each, other) for other in written):
            return False
    return True
