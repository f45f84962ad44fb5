"""Turns the branches in a loop of the reverse sweep into selects, so that its sums can be moved and vectorized.

A sum first leaves its branch, if the loop adds to that cell in any case. The other side then adds zero.
"""

from collections.abc import Hashable

from mlir import ir

from cotan._analysis.model_table import ModelTable
from cotan._ir.editing import add_results, replace, splice_before
from cotan._ir.layout import is_float
from cotan._optimize.loops import LoopEffects, LoopUse, long_loops
from cotan.rules import Cost, build

_MOST_COST = 100 * Cost.ARITHMETIC


def flatten_branches(function: ir.OpView, models: ModelTable) -> None:
    for op in long_loops(function):
        if all(not len(each.regions) for each in build.block_of(op)):
            continue
        loop = LoopEffects(op, models)
        sums = [use for use in loop.uses or () if use.kind == "sum" and use.access]
        certain = {_cell(use): use.op for use in sums if use.op.operation.block == loop.body}
        inner = (use for use in sums if use.op.operation.parent.name == "scf.if" and _cell(use) in certain)
        inner = (use for use in inner if use.op.operation.parent.block == loop.body and loop.is_only_added_to(use))
        for use in list(inner):
            with use.op.location:
                _merge(use.op, certain[_cell(use)], loop)
        branches = [each for each in loop.body if len(each.regions)]
        loop = LoopEffects(op, models)
        safe = _safe_loads(loop) if sums else []
        if sums and all(_is_cheap(each, safe, models) for each in branches) and loop.is_order_free:
            for branch in branches:
                replace(branch.operation, _select, branch)


def _cell(use: LoopUse) -> Hashable:
    return use.access and (use.access.address, use.access.indices, use.model.cell_type(use.op))


def _merge(conditional: ir.OpView, certain: ir.OpView, loop: LoopEffects) -> None:
    side, term = conditional.operation.block, conditional.operands[0]
    conditional.erase()
    with ir.InsertionPoint(side.owner):
        zero = build.constant(term.type, 0)
    (term,) = add_results(side, [term], [zero])
    certain.move_before(build.last_op(loop.body))
    with ir.InsertionPoint(certain):
        certain.operands[0] = build.add(certain.operands[0], term)


def _safe_loads(loop: LoopEffects) -> list[ir.OpView]:
    """Those of cells that every iteration loads."""
    loads = [use for use in loop.uses or () if use.kind == "load" and use.access]
    certain = {_cell(use) for use in loads if use.op.operation.block == loop.body}
    return [use.op for use in loads if _cell(use) in certain]


def _is_cheap(branch: ir.OpView, safe: list[ir.OpView], models: ModelTable) -> bool:
    """Whether both sides can run every time. A division of integers could trap."""
    if branch.operation.name != "scf.if" or not len(branch.results):
        return False
    ops = [op for side in branch.regions for op in list(side.blocks[0])[:-1]]
    costs = [Cost.LOAD if op in safe else models.of(op).cost_of(op) for op in ops]
    if any(
        cost is None or not len(op.results) or cost >= (Cost.LIBRARY if is_float(op.results[0].type) else Cost.DIVISION)
        for op, cost in zip(ops, costs, strict=True)
    ):
        return False
    return sum(filter(None, costs)) <= _MOST_COST


def _select(branch: ir.OpView) -> list[ir.Value]:
    sides = [splice_before(side.blocks[0], branch.operation) for side in branch.regions]
    return [build.select(branch.operands[0], *pair) for pair in zip(*sides, strict=True)]
