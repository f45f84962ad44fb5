"""Predictive commoning: hands what an iteration adds to a neighbouring cell on to the iteration that reaches that cell.

Sums into `dx[i]` and `dx[i + 1]` then become one, and the loop vectorizes without computing anything twice.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import partial, reduce

from mlir import ir

from cotan._analysis.model_table import ModelTable
from cotan._analysis.polynomials import Polynomial
from cotan._ir.editing import add_iteration_values
from cotan._ir.walk import is_inside
from cotan._optimize.loops import Loop, copy_op, long_loops
from cotan.rules import build

_FARTHEST = 4
"""In iterations."""
Chain = list[list[ir.OpView]]
"""Sums that move along one row, listed by how many iterations each is ahead of the hindmost."""


def common_sums(function: ir.OpView, models: ModelTable) -> None:
    for op in long_loops(function):
        if sum(each.operation.name == "cotan.accumulate" for each in build.block_of(op)) > 1:
            for chain in list(_chains(Loop(op, models))):
                with chain[0][0].location:
                    _carry(chain)


def _chains(loop: Loop) -> Iterator[Chain]:
    rows: dict[Hashable, dict[int, list[ir.OpView]]] = defaultdict(lambda: defaultdict(list))
    for use in loop.uses or ():
        type = use.op.operands[0].type
        if use.kind != "sum" or use.op.operation.block != loop.body or not isinstance(type, ir.FloatType):
            continue
        if use.access and loop.stride(use) and loop.is_only_added_to(use):
            *outer, last = use.access.subscripts
            if step := loop.affine.stride(last, loop.op, loop.varies):
                ahead, within = divmod(last.constant_term, step)
                moving = last - Polynomial.number(last.constant_term)
                rows[use.access.base, *outer, moving, within, type][ahead].append(use.op)
    for row in rows.values():
        near = [place - min(row) for place in row if place - min(row) <= _FARTHEST]
        if len(near) > 1:
            yield [row.get(min(row) + ahead, []) for ahead in range(max(near) + 1)]


def _carry(chain: Chain) -> None:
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
    for op in (op for sums in (beside, *ahead) for op in sums):
        op.erase()
    body, loop = first.operation.block, first.operation.parent
    with ir.InsertionPoint.after(loop):
        for number, value in enumerate(left):
            # A loop that is too short to have reached this cell must leave it alone.
            gap = next(each for each, sums in enumerate(ahead[number:]) if sums)
            with build.when(build.compare("sgt", loop.operands[1], gap)):
                copies = {
                    body.arguments[0]: build.integer_op("addi", loop.operands[1], number),
                    first.operands[0]: value,
                }
                copy_op(first, copies, partial(is_inside, body=body))
