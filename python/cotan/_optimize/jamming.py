"""Unroll-and-jam: runs a few iterations of an outer loop together, where its inner loop waits on a recurrence.

The recurrences of different rows are independent, so the processor overlaps them. Each keeps its own order, and so its
result to the last bit.
"""

from functools import reduce

from mlir import ir

from cotan._analysis.affine import blocks_around, is_short
from cotan._analysis.model_table import ModelTable
from cotan._ir.editing import remap_operands
from cotan._ir.layout import is_float
from cotan._ir.walk import STRUCTURES, nested_ops
from cotan._optimize.loops import (
    Copies,
    LoopEffects,
    LoopUse,
    copy_of,
    copy_op,
    counted_loops,
    is_flat,
    is_handed_on,
    new_loop,
)
from cotan.rules import Cost, build

_ROWS = 4
_MOST_FLOATS = 24
"""Ops on floats, in one inner loop. A longer body has enough to overlap by itself."""
_MOST_OPS = 200


def jam_rows(function: ir.OpView, models: ModelTable) -> None:
    for op in list(filter(_holds_flat_loops, counted_loops(function))):
        outer, inner = LoopEffects(op, models, may_test=True), _loops_in(op)
        if any(outer.varies(limit) for each in inner for limit in list(each.operands)[:3]):
            continue
        if not any(_waits(LoopEffects(each, models)) for each in inner) or not outer.is_order_free:
            continue
        if all(block.owner.operation.name in STRUCTURES for block in blocks_around(op)):
            with op.location:
                _jam(outer)


def _loops_in(loop: ir.OpView) -> list[ir.OpView]:
    return [op for op in build.block_of(loop) if op.operation.name == "scf.for"]


def _holds_flat_loops(loop: ir.OpView) -> bool:
    """Branches beside them are allowed, if those hold no loop."""
    body = build.block_of(loop)
    is_shallow = bool(_loops_in(loop)) and all(is_flat(op) and op.operation.name != "scf.while" for op in body)
    return is_shallow and len(list(nested_ops(body))) <= _MOST_OPS


def _waits(loop: LoopEffects) -> bool:
    """Whether each iteration needs a float from the one before, and has little else to do."""
    costs = [loop.models.of(op).cost or 0 for op in loop.body]
    if is_short(loop.op) or sum(each > Cost.INTEGER for each in costs) > _MOST_FLOATS or max(costs) >= Cost.LIBRARY:
        return False
    carried = (each for each in list(loop.body.arguments)[1:] if is_float(each.type) and not loop.may_reorder(each))
    if not all(is_handed_on(each, loop) for each in carried):
        return True
    uses = [use for use in loop.uses or () if use.access and is_float(use.model.cell_type(use.op))]
    pairs = ((write, load) for write in uses for load in uses if write.kind != "load" and load.kind == "load")
    return any(w.array == load.array and _keep_pace(w, load, loop) and loop.is_carried(w, load) for w, load in pairs)


def _keep_pace(first: LoopUse, second: LoopUse, loop: LoopEffects) -> bool:
    """Accesses that move apart, as in a reflection at a boundary, form no chain even if they meet."""
    assert first.access and second.access
    counter, pairs = (
        loop.affine.variable(loop.counter),
        zip(first.access.subscripts, second.access.subscripts, strict=False),
    )
    return all(counter not in (one - other).variables for one, other in pairs)


def _jam(outer: LoopEffects) -> None:
    """The loop itself stays, for the iterations that are left over, or for all if its rows may overlap."""
    op, carried = outer.op, list(outer.body.arguments)[1:]
    low, high, _, *starts = op.operands
    with ir.InsertionPoint(op):
        count = build.value("arith.subi", [build.integer_op("maxsi", high, low), low])
        whole = build.select(
            outer.conditions_hold(), build.integer_op("andi", count, -_ROWS), build.constant(low.type, 0)
        )
        middle = build.value("arith.addi", [low, whole])
        zeros = [build.constant(each.type, 0) for each in starts] * (_ROWS - 1)
        body = new_loop([low, middle, build.constant(low.type, _ROWS)], [*starts, *zeros])
        totals = [reduce(build.add, list(body.owner.results)[at :: len(starts)]) for at in range(len(starts))]
    with ir.InsertionPoint(body):
        rows = [{outer.counter: build.integer_op("addi", body.arguments[0], row)} for row in range(_ROWS)]
        _share_out(rows, carried, list(body.arguments)[1:])
        _copy_block(outer.body, rows, outer)
    for position, value in ((0, middle), *enumerate(totals, 3)):
        op.operands[position] = value


def _share_out(rows: list[Copies], old: list[ir.Value], new: list[ir.Value]) -> None:
    for number, copies in enumerate(rows):
        copies.update(zip(old, new[number * len(old) :], strict=False))


def _copy_block(block: ir.Block, rows: list[Copies], outer: LoopEffects) -> None:
    def for_all(values: list[ir.Value]) -> list[ir.Value]:
        return [copy_of(each, copies, outer.is_inside) for copies in rows for each in values]

    *ops, last = block
    for op in ops:
        if op.operation.name != "scf.for":
            for copies in rows:
                remap_operands(copy_op(op, copies, outer.is_inside), copies)
            continue
        operands, (counter, *carried) = list(op.operands), build.block_of(op).arguments
        body = new_loop(for_all(operands[:3])[:3], for_all(operands[3:]))
        if "unsignedCmp" in op.attributes:
            body.owner.attributes["unsignedCmp"] = ir.UnitAttr.get()
        with ir.InsertionPoint(body):
            _share_out(rows, [counter], [body.arguments[0]] * len(rows))
            _share_out(rows, carried, list(body.arguments)[1:])
            _copy_block(build.block_of(op), rows, outer)
        _share_out(rows, list(op.results), list(body.owner.results))
    build.op("scf.yield", for_all(list(last.operands)))
