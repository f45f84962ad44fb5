"""Turns a nest of the reverse sweep inside out, where its inner loop only sums, and walks down columns to do so.

The primal's order of summation is fixed, but that of adjoints is ours. So the inner loop waits until the outer one has
finished, and then runs around it, along rows. The adjoint of a matrix product in its plainest form gains most.
"""

from mlir import ir

from cotan._analysis.model_table import ModelTable
from cotan._ir.layout import size_of
from cotan._ir.loop_order import ORDER_FREE, is_inside
from cotan._ir.walk import STRUCTURES, nested_ops, symbol_name, with_nested
from cotan._optimize.accesses import (
    ACCESSES,
    Copies,
    alias_group,
    copy_of,
    copy_op,
    is_short,
    is_sum,
    old_total,
    slope,
    term_of,
)
from cotan.dialects import cotan
from cotan.rules import Cost, build


def interchange_sums(function: ir.OpView, models: ModelTable) -> None:
    for loop in [op for op in with_nested(function) if ORDER_FREE in op.attributes and not len(op.results)]:
        guard = loop.operation.parent if loop.operation.parent.name == "scf.if" else None
        outer = (loop.operation if guard is None else guard).parent
        if ORDER_FREE in outer.attributes and _is_sequential(outer, function):
            nest = _Nest(outer, guard, loop, models)
            if nest.is_rectangular() and nest.may_wait() and nest.pays():
                with loop.location:
                    nest.interchange(build.alias_tag(f"cotan {symbol_name(function)}", "tape", "interchange"))


def _is_sequential(op: ir.Operation, function: ir.OpView) -> bool:
    while op.name in STRUCTURES:
        op = op.parent
    return bool(op == function.operation)


class _Nest:
    """Two loops from zero in steps of one, perhaps with a branch between them."""

    def __init__(self, outer: ir.Operation, guard: ir.Operation | None, inner: ir.OpView, models: ModelTable) -> None:
        self._outer, self._guard, self._inner, self._models = outer, guard, inner, models
        self._ops = list(build.block_of(inner))[:-1]
        self._sums = list(filter(is_sum, self._ops))
        self._row, self._column = (build.block_of(loop).arguments[0] for loop in (inner, outer))

    def _is_inside(self, value: ir.Value) -> bool:
        return is_inside(value, build.block_of(self._outer))

    def _follows_from(self, value: ir.Value, *counters: ir.Value) -> bool:
        """Whether index arithmetic gives a value from some counters, and from what is defined before the nest."""
        if not self._is_inside(value) or value in counters:
            return True
        cost = self._models.of(value.owner).cost if isinstance(value, ir.OpResult) else None
        return cost in (Cost.FREE, Cost.INTEGER) and all(self._follows_from(v, *counters) for v in value.owner.operands)

    def is_rectangular(self) -> bool:
        limits = [self._inner.operands[1], *([] if self._guard is None else [self._guard.operands[0]])]
        return not is_short(self._inner) and not is_short(self._outer) and all(map(self._follows_from, limits))

    def may_wait(self) -> bool:
        """Whether the inner loop only adds to memory that is used for nothing else, and reads none that changes."""
        frame = [self._inner.operation, *([] if self._guard is None else [self._guard])]
        ops = [op for op in nested_ops(build.block_of(self._outer)) if op.operation not in frame]
        accesses = [op for op in ops if op.operation.name != "scf.yield" and self._models.of(op).cost_of(op) is None]
        if any(op.operation.name not in ACCESSES or alias_group(op) is None for op in accesses):
            return False
        totals = {old_total(op) for op in accesses if is_sum(op)}
        rest = [op for op in accesses if not is_sum(op) and totals.isdisjoint(op.results)]
        written = {alias_group(op) for op in accesses if not len(op.results)}
        is_steady = all(alias_group(op) not in written for op in rest if op in self._ops)
        return is_steady and set(map(alias_group, self._sums)).isdisjoint(map(alias_group, rest))

    def _is_strided(self, load: ir.OpView, counter: ir.Value) -> bool:
        if load.operation.name == "cotan.tape_load":
            block, _, index = (slope(each, counter, self._is_inside) for each in load.operands)
            return block != 0 or index not in (0, 1)
        return slope(load.operands[0], counter, self._is_inside) not in (0, size_of(load.results[0].type))

    def pays(self) -> bool:
        loads = [op for op in self._ops if op.operation.name in ACCESSES and len(op.results)]
        has_columns = any(self._is_strided(old_total(each).owner, self._row) for each in self._sums)
        return has_columns and not any(self._is_strided(each, self._column) for each in loads)

    def interchange(self, tag: ir.Attribute) -> None:
        """What the inner loop takes from the outer one waits on a tape."""
        inner, outer, count = self._inner, self._outer, self._outer.operands[1]
        used = dict.fromkeys(each for op in self._ops for each in op.operands)
        kept = [v for v in used if not is_inside(v, build.block_of(inner)) and not self._follows_from(v, self._column)]
        with ir.InsertionPoint(outer):
            tape = cotan.tape_create()
            sizes = (build.integer_op("muli", count, size_of(each.type)) for each in kept)
            blocks = dict(zip(kept, (cotan.tape_alloc(tape, size, 8) for size in sizes), strict=True))
        with ir.InsertionPoint(inner):
            for value, block in blocks.items():
                cotan.tape_store(value, block, count, self._column, 0).attributes["tbaa"] = tag
        with ir.InsertionPoint.after(outer):
            with (
                build.when(self._ever_runs()),
                build.counted_loop(copy_of(inner.operands[1], {}, self._is_inside)) as row,
            ):
                self._sum_along(row, blocks, tag)
            cotan.tape_destroy(tape)
        inner.erase()

    def _ever_runs(self) -> ir.Value:
        runs = build.compare("sgt", self._outer.operands[1], 0)
        if self._guard is None:
            return runs
        condition = copy_of(self._guard.operands[0], {}, self._is_inside)
        is_first = self._inner.operation.block == build.block_of(self._guard)
        return build.integer_op("andi", runs, condition if is_first else build.integer_op("xori", condition, 1))

    def _sum_along(self, row: ir.Value, blocks: Copies, tag: ir.Attribute) -> None:
        """What all of a row adds to one cell is gathered in a register."""
        gathered = [each for each in self._sums if slope(each.operands[1], self._column, self._is_inside) == 0]
        zeros, count = [build.constant(each.operands[0].type, 0) for each in gathered], self._outer.operands[1]
        start, step, types = build.constant(count.type, 0), build.constant(count.type, 1), [each.type for each in zeros]
        loop = build.op("scf.for", [start, count, step, *zeros], types, regions=1)
        with ir.InsertionPoint(body := loop.regions[0].blocks.append(count.type, *types)):
            column, *totals = body.arguments
            copies = {self._row: row, self._column: column, **dict(zip(map(old_total, gathered), totals, strict=True))}
            for value, block in blocks.items():
                copies[value] = cotan.tape_load(value.type, block, count, column, 0)
                copies[value].owner.attributes["tbaa"] = tag
            for store in (each for each in self._sums if each not in gathered):
                copy_op(store, copies, self._is_inside)
            build.op("scf.yield", [copy_of(each.operands[0], copies, self._is_inside) for each in gathered])
        for store, total in zip(gathered, loop.results, strict=True):
            copy_op(store, {self._row: row, self._column: start, term_of(store): total}, self._is_inside)
