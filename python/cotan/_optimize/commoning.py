"""Predictive commoning: hands what an iteration does to a neighbouring cell on to the one that reaches that cell.

Sums into `dx[i]` and `dx[i + 1]` then become one, and the loop vectorizes without computing anything twice. A
recurrence keeps its cells in registers, and no longer waits for its own stores.
"""

from functools import partial, reduce

from mlir import ir

from cotan._analysis.model_table import ModelTable
from cotan._ir.editing import add_iteration_values
from cotan._ir.walk import is_inside
from cotan._optimize.loops import LoopEffects, copy_of, copy_op, long_loops
from cotan._optimize.rows import Row, members, rows_of
from cotan.rules import build


def common_sums(function: ir.OpView, models: ModelTable) -> None:
    for op in long_loops(function):
        if not any(each.operation.name == "cotan.accumulate" for each in build.block_of(op)):
            continue
        loop, chains, recurrences = LoopEffects(op, models), [], []
        for row in (each for each in rows_of(loop) if len(each) > 1):
            sums = {place: found for place, uses in row.items() if (found := [u for u in uses if u.kind == "sum"])}
            if len(sums) > 1 and all(map(loop.is_only_added_to, members(sums))):
                chains.append([[use.op for use in sums.get(at, ())] for at in range(min(sums), max(sums) + 1)])
            elif sums and _is_recurrence(row, loop):
                recurrences.append(row)
        with op.location:
            for row in recurrences:
                _keep_in_registers(row)
            for chain in chains:
                _carry(chain)


def _is_recurrence(row: Row, loop: LoopEffects) -> bool:
    """Whether a row has no gap, is read, and is reached by nothing else."""
    own = members(row)
    others = (use for use in loop.uses or () if all(use is not each for each in own))
    if len(row) != max(row) + 1 or not any(use.kind == "load" for use in own):
        return False
    return not any(loop.may_meet(use, each) for use in others for each in own)


def _keep_in_registers(row: Row) -> None:
    """Each iteration loads the foremost cell and stores the hindmost. The loop carries those between."""
    like = next(use for use in members(row) if use.kind == "load")
    dialect, body = like.op.operation.name.partition(".")[0], like.op.operation.block
    attributes, type = dict(like.op.attributes.items()), like.op.results[0].type

    def cell(place: int, counter: ir.Value) -> list[ir.Value]:
        use, copies = row[place][0], {body.arguments[0]: counter}
        operands = list(use.op.operands)[use.kind != "load" :]
        return [copy_of(each, copies, partial(is_inside, body=body)) for each in operands]

    def load(place: int, counter: ir.Value) -> ir.Value:
        return build.value(f"{dialect}.load", cell(place, counter), type, **attributes)

    def store(value: ir.Value, place: int, counter: ir.Value) -> None:
        build.op(f"{dialect}.store", [value, *cell(place, counter)], **attributes)

    loop, last = body.owner, max(row)
    with ir.InsertionPoint(loop):
        runs, zeros = build.compare("sgt", loop.operands[1], 0), [build.constant(type, 0)] * last
        starts = build.choose(
            runs, [type] * last, lambda: [load(k, loop.operands[0]) for k in range(last)], lambda: zeros
        )
    ops = list(body)
    uses = sorted(((ops.index(use.op), place, use) for place in row for use in row[place]), key=lambda each: each[0])

    def step(carried: list[ir.Value]) -> list[ir.Value]:
        counter = like.op.operation.block.arguments[0]
        with ir.InsertionPoint.at_block_begin(like.op.operation.block):
            cells = [*carried, load(last, counter)]
        for _, place, use in uses:
            with ir.InsertionPoint(use.op):
                if use.kind == "load":
                    use.op.results[0].replace_all_uses_with(cells[place])
                else:
                    value = use.op.operands[0]
                    cells[place] = build.add(cells[place], value) if use.kind == "sum" else value
        store(cells[0], 0, counter)
        return cells[1:]

    left = add_iteration_values(body, starts, step)
    body = like.op.operation.block
    with ir.InsertionPoint.after(body.owner), build.when(runs):
        for place, value in enumerate(left, 1):
            store(value, place, build.integer_op("subi", body.owner.operands[1], 1))
    for _, _, use in uses:
        use.op.erase()


def _carry(chain: list[list[ir.OpView]]) -> None:
    """The loop carries a total for each cell ahead, and those that are left at its end are added after it."""
    (first, *beside), *ahead = chain
    body = first.operation.block
    with ir.InsertionPoint(body.owner):
        zeros = [build.constant(first.operands[0].type, 0) for _ in ahead]

    def total(sums: list[ir.OpView], waiting: list[ir.Value]) -> ir.Value:
        return reduce(build.add, [*(each.operands[0] for each in sums), *waiting])

    def step(waiting: list[ir.Value]) -> list[ir.Value]:
        totals = [total(sums, waiting[number + 1 : number + 2]) for number, sums in enumerate(ahead)]
        # LLVM vectorizes only if what is carried is made before what was carried is used.
        first.operands[0] = total([first, *beside], waiting[:1])
        first.move_before(build.last_op(body))
        return totals

    left = add_iteration_values(body, zeros, step)
    body, loop = first.operation.block, first.operation.parent
    with ir.InsertionPoint.after(loop):
        for number, value in enumerate(left):
            # A loop that is too short to have reached this cell must leave it alone.
            gap, (like, *_) = next(each for each in enumerate(ahead[number:]) if each[1])
            with build.when(build.compare("sgt", loop.operands[1], gap)):
                counter = build.integer_op("subi", loop.operands[1], 1 + gap)
                copy_op(like, {body.arguments[0]: counter, like.operands[0]: value}, partial(is_inside, body=body))
    for op in (op for sums in (beside, *ahead) for op in sums):
        op.erase()
