"""Splits the adjoint of a stencil into one loop for each offset that it adds to.

Sums into `dx[i - n]` and `dx[i + n]` may make an iteration wait for an earlier one. Apart, each loop vectorizes.
"""

from collections import defaultdict

from mlir import ir

from cotan._analysis.model_table import ModelTable
from cotan._optimize.loops import Loop, Use, copy_op, long_loops
from cotan.rules import build

_MOST_LOOPS = 12
_FAR = 256
"""LLVM vectorizes across sums that it knows to be this many bytes apart."""


def split_sums(function: ir.OpView, models: ModelTable) -> None:
    for op in long_loops(function):
        ops = list(build.block_of(op))
        if any(len(each.regions) for each in ops) or sum(each.operation.name == "cotan.accumulate" for each in ops) < 2:
            continue
        loop = Loop(op, models)
        if (moved := _colliding_sums(loop)) and loop.is_order_free:
            for use in moved[:_MOST_LOOPS]:
                with ir.InsertionPoint(op), op.location, build.counted_loop(op.operands[1]) as counter:
                    copy_op(use.op, {loop.counter: counter}, loop.is_inside)
                use.op.erase()


def _colliding_sums(loop: Loop) -> list[Use]:
    """All but one of the sums into each array."""
    by_array: dict[int | None, list[Use]] = defaultdict(list)
    for use in loop.uses or ():
        if use.kind == "sum" and use.access and loop.stride(use):
            by_array[use.access.base].append(use)
    found = []
    for sums in by_array.values():
        near = [
            each for each in sums if any(_may_be_near(each, other) and loop.is_carried(each, other) for other in sums)
        ]
        movable = [each for each in near if loop.is_only_added_to(each) and _can_run_first(each, loop)]
        found += movable[len(movable) == len(near) :]
    return found


def _may_be_near(first: Use, second: Use) -> bool:
    assert first.access and second.access
    gaps = [(a - b).constant for a, b in zip(first.access.subscripts, second.access.subscripts, strict=True)]
    return not any(gaps[:-1]) and (gaps[-1] is None or 0 < abs(gaps[-1]) < _FAR)


def _can_run_first(use: Use, loop: Loop) -> bool:
    """Whether all that a sum needs is as it was before the loop. No iteration depends on another."""
    wanted, pending = set(), list(use.op.operands)
    while pending:
        if (value := pending.pop()) == loop.counter or value in wanted or not loop.is_inside(value):
            continue
        if isinstance(value, ir.BlockArgument):
            return False
        wanted.add(value)
        pending += value.owner.operands
    written: list[Use] = []
    for each in loop.uses or ():
        if each.kind != "load":
            written.append(each)
        elif each.op.results[0] in wanted and any(loop.may_meet(each, other) for other in written):
            return False
    return True
