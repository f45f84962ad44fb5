"""Gives a stencil's loop a second version, for when the rows that it reads and adds to are apart.

Whether `a[i * n + j]` meets `a[(i + 1) * n + j]` depends on lengths that are known only at run time. In the new version
each row has an array name of its own, so that the other transforms can treat it alone.
"""

from collections import defaultdict
from collections.abc import Hashable
from functools import reduce
from itertools import combinations

from mlir import ir

from cotan._analysis.model_table import ModelTable
from cotan._analysis.polynomials import Polynomial
from cotan._ir.editing import replace_op
from cotan._optimize.loops import LoopEffects, LoopUse, copy_of, innermost_loops
from cotan.dialects.cotan import ARRAY
from cotan.rules import build
from cotan.rules.build import integer_op

FARTHEST = 4
"""How many iterations apart two accesses of one row may be."""
_MOST_TESTS = 24

Row = dict[int, list[LoopUse]]
"""Accesses that move together, by how many iterations each is ahead of the hindmost."""


def rows_of(loop: LoopEffects) -> list[Row]:
    """Of the floats that every iteration accesses, with a constant stride."""
    lines: dict[Hashable, Row] = defaultdict(lambda: defaultdict(list))
    for use in loop.uses or ():
        type = use.model.cell_type(use.op)
        if use.access and use.op.operation.block == loop.body and isinstance(type, ir.FloatType) and loop.stride(use):
            *outer, last = use.access.subscripts
            if (step := loop.affine.stride(last, loop.op, loop.varies)) and abs(step) >= use.access.width:
                ahead, within = divmod(last.constant_term, step)
                moving = last - Polynomial.number(last.constant_term)
                lines[use.array, use.access.base, *outer, moving, within, type][ahead].append(use)
    rows = []
    for line in lines.values():
        while line:
            first = min(line)
            rows.append({place - first: line.pop(place) for place in sorted(line) if place - first <= FARTHEST})
    return rows


def members(row: Row) -> list[LoopUse]:
    return [use for uses in row.values() for use in uses]


def separate_rows(function: ir.OpView, models: ModelTable) -> None:
    for op in innermost_loops(function):
        if sum(each.operation.name == "cotan.accumulate" for each in build.block_of(op)) > 1:
            loop = LoopEffects(op, models)
            if pairs := _rivals(loop):
                with op.location:
                    _version(loop, pairs)


def _rivals(loop: LoopEffects) -> list[tuple[Row, Row]]:
    """The rows that may meet, in arrays which are accessed only by rows, and in which one has neighbouring sums."""
    by_array: dict[str | None, list[Row]] = defaultdict(list)
    for row in rows_of(loop):
        by_array[row[0][0].array].append(row)
    found: list[tuple[Row, Row]] = []
    for array, rows in by_array.items():
        uses = [use for use in loop.uses or () if use.array in (array, None)]
        has_neighbours = any(sum(any(use.kind == "sum" for use in each) for each in row.values()) > 1 for row in rows)
        is_plain = array and all(use.access and not use.access.indices for use in uses)
        if not is_plain or not has_neighbours or len(uses) != sum(len(members(row)) for row in rows):
            continue
        if any(
            use.kind != "sum" and any(loop.may_meet(use, row[0][0]) for row in rows if use not in members(row))
            for use in uses
        ):
            found += combinations(rows, 2)
    return found if len(found) <= _MOST_TESTS else []


def _span(row: Row, loop: LoopEffects) -> tuple[ir.Value, ir.Value]:
    first, last = row[0][0], row[max(row)][0]
    ends = []
    for use, counter in ((first, loop.op.operands[0]), (last, integer_op("subi", loop.op.operands[1], 1))):
        address = copy_of(use.model.address(use.op), {loop.counter: counter}, loop.is_inside)
        ends.append(build.value("llvm.ptrtoint", [address], build.i64()))
    assert first.access is not None
    return integer_op("minui", *ends), integer_op("addi", integer_op("maxui", *ends), first.access.size)


def _version(loop: LoopEffects, pairs: list[tuple[Row, Row]]) -> None:
    op, rows = loop.op, list({id(row): row for pair in pairs for row in pair}.values())

    def are_apart() -> list[ir.Value]:
        spans = {id(row): _span(row, loop) for row in rows}
        tests = (
            build.compare("ule", integer_op("minui", one[1], other[1]), integer_op("maxui", one[0], other[0]))
            for one, other in ((spans[id(first)], spans[id(second)]) for first, second in pairs)
        )
        return [reduce(lambda left, right: integer_op("andi", left, right), tests)]

    def plain() -> list[ir.Value]:
        return list(op.operation.clone().results)

    with ir.InsertionPoint(op):
        runs = build.compare("sgt", op.operands[1], 0)
        (passes,) = build.choose(runs, [build.i1()], are_apart, lambda: [runs])
        # The second side is built first, before the accesses get their new names.
        branch = build.op("scf.if", [passes], list(op.results.types), regions=2)
    with ir.InsertionPoint(branch.regions[1].blocks.append()):
        build.op("scf.yield", plain())
    for number, row in enumerate(rows):
        for use in members(row):
            use.op.attributes[ARRAY] = ir.StringAttr.get(f"{use.array}, row {number}")
    with ir.InsertionPoint(branch.regions[0].blocks.append()):
        build.op("scf.yield", plain())
    replace_op(op.operation, branch.results)
