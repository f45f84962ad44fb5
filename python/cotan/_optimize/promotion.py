"""Keeps in a register a cell that every iteration of a loop reads, writes or adds to.

LLVM does so only if nothing else in the loop may reach the same array. The dependence analysis can tell cells apart,
and sums may pass each other.
"""

from collections import defaultdict
from collections.abc import Hashable
from functools import partial

from mlir import ir

from cotan._analysis.model_table import ModelTable
from cotan._ir.editing import add_iteration_values, replace_op
from cotan._ir.walk import is_inside
from cotan._optimize.loops import LoopEffects, LoopUse, copy_op, flat_loops, innermost_loops
from cotan.rules import Store, build


def _is_fixed(use: LoopUse, loop: LoopEffects) -> bool:
    cell = list(use.op.operands)[use.kind != "load" :]
    return not any(map(loop.varies, cell)) and isinstance(use.model.cell_type(use.op), ir.FloatType)


def _runs(loop: ir.OpView) -> ir.Value:
    return build.compare("sgt", loop.operands[1], loop.operands[0])


def promote_loads(function: ir.OpView, models: ModelTable) -> None:
    for op in innermost_loops(function):
        loop = LoopEffects(op, models)
        written = [use for use in loop.uses or () if use.kind != "load"]
        fixed = [use for use in loop.uses or () if use.kind == "load" and _is_fixed(use, loop)]
        for load in [use.op for use in fixed if not any(loop.may_meet(use, each) for each in written)]:
            with ir.InsertionPoint(op), load.location:
                types, read = list(load.results.types), partial(copy_op, load, {}, loop.is_inside)
                zero = build.constant(types[0], 0)
                values = build.choose(_runs(op), types, lambda read=read: read().results, lambda zero=zero: [zero])  # type: ignore[misc]
            replace_op(load.operation, values)


def promote_stores(function: ir.OpView, models: ModelTable) -> None:
    for op in flat_loops(function):
        body = build.block_of(op)
        stores = (each for each in body if isinstance(models.of(each), Store))
        if all(any(is_inside(value, body) for value in list(each.operands)[1:]) for each in stores):
            continue
        loop, cells = LoopEffects(op, models), defaultdict[Hashable, list[LoopUse]](list)
        for use in (each for each in loop.uses or () if each.access and _is_fixed(each, loop)):
            cells[use.access.subscripts, use.access.address, use.model.cell_type(use.op)].append(use)  # type: ignore[union-attr]

        def is_alone(uses: list[LoopUse], loop: LoopEffects = loop) -> bool:
            return not any(loop.may_meet(uses[0], each) for each in loop.uses or () if each not in uses)

        written = (uses for uses in cells.values() if {use.kind for use in uses} in ({"store"}, {"store", "load"}))
        for uses in list(filter(is_alone, written)):
            with uses[0].op.location:
                _keep_in_register(uses)


def _keep_in_register(uses: list[LoopUse]) -> None:
    first, body = uses[0], uses[0].op.operation.block
    type, store = first.model.cell_type(first.op), next(use.op for use in uses if use.kind == "store")
    with ir.InsertionPoint(body.owner):
        starts = [build.constant(type, 0)]
        if first.kind == "load":
            read = partial(copy_op, first.op, {}, partial(is_inside, body=body))
            starts = build.choose(_runs(body.owner), [type], lambda: read().results, lambda: starts)

    def step(carried: list[ir.Value]) -> list[ir.Value]:
        for use in uses:
            if use.kind == "load":
                use.op.results[0].replace_all_uses_with(carried[0])
            else:
                carried = [use.op.operands[0]]
        return carried

    (last,) = add_iteration_values(body, starts, step)
    body = store.operation.block
    with ir.InsertionPoint.after(body.owner), build.when(_runs(body.owner)):
        copy_op(store, {store.operands[0]: last}, partial(is_inside, body=body))
    for use in uses:
        use.op.erase()


def promote_sums(function: ir.OpView, models: ModelTable) -> None:
    for loop in [LoopEffects(op, models) for op in innermost_loops(function)]:
        sums = [use for use in loop.uses or () if use.kind == "sum"]
        fixed = [use for use in sums if _is_fixed(use, loop) and loop.is_only_added_to(use)]
        if ops := [use.op for use in fixed]:
            with ops[0].location:
                _sum_in_registers(ops, loop.body)


def _sum_in_registers(sums: list[ir.OpView], body: ir.Block) -> None:
    terms = [each.operands[0] for each in sums]
    with ir.InsertionPoint(body.owner):
        zeros = [build.constant(each.type, 0) for each in terms]
    totals = add_iteration_values(body, zeros, lambda old: list(map(build.add, old, terms)))
    body = sums[0].operation.block
    with ir.InsertionPoint.after(body.owner), build.when(_runs(body.owner)):
        for op, total in zip(sums, totals, strict=True):
            copy_op(op, {op.operands[0]: total}, partial(is_inside, body=body))
    for op in sums:
        op.erase()
