"""Turns a nest of the reverse sweep inside out, where its inner loop only sums, and walks down columns to do so.

The primal's order of summation is fixed, but that of adjoints is ours. So the inner loop waits until the outer one has
finished, and then runs around it, along rows. The adjoint of a matrix product in its plainest form gains most.
"""

from mlir import ir

from cotan._analysis.affine import blocks_around, counter_of
from cotan._analysis.model_table import ModelTable
from cotan._ir.layout import size_of, stored_size
from cotan._ir.walk import STRUCTURES, is_inside, symbol_name
from cotan._optimize.loops import Copies, LoopEffects, LoopUse, copy_of, copy_op, innermost_loops, long_loops
from cotan.dialects import cotan
from cotan.rules import Cost, build


def interchange_sums(function: ir.OpView, models: ModelTable) -> None:
    loops, nests = long_loops(function), []
    for inner in innermost_loops(function):
        guard = inner.operation.parent if inner.operation.parent.name == "scf.if" else None
        outer = (inner.operation if guard is None else guard).parent.opview
        nests += [(outer, guard, inner)] * (outer in loops)
    for outer, guard, inner in nests:
        if all(block.owner.operation.name in STRUCTURES for block in blocks_around(outer)):
            nest = _Nest(LoopEffects(outer, models), guard, inner)
            if not len(inner.results) and nest.is_rectangular() and nest.pays() and nest.may_wait():
                with inner.location:
                    nest.interchange(build.alias_tag(f"cotan {symbol_name(function)}", "tape", "interchange"))


class _Nest:
    """Two loops, perhaps with a branch between them."""

    def __init__(self, outer: LoopEffects, guard: ir.Operation | None, inner: ir.OpView) -> None:
        self._outer, self._guard, self._inner, self._is_inside = outer, guard, inner, outer.is_inside
        self._row, self._column = counter_of(inner), outer.counter

    def _uses(self) -> list[LoopUse]:
        return [use for use in self._outer.uses or () if use.op.operation.block == build.block_of(self._inner)]

    def _follows_from(self, value: ir.Value, *counters: ir.Value) -> bool:
        """Whether index arithmetic gives a value from some counters, and from what is defined before the nest."""
        if not self._is_inside(value) or value in counters:
            return True
        cost = self._outer.models.of(value.owner).cost if isinstance(value, ir.OpResult) else None
        return cost in (Cost.FREE, Cost.INTEGER) and all(self._follows_from(v, *counters) for v in value.owner.operands)

    def is_rectangular(self) -> bool:
        limits = [self._inner.operands[1], *([] if self._guard is None else [self._guard.operands[0]])]
        return all(map(self._follows_from, limits))

    def _is_strided(self, use: LoopUse, loop: ir.OpView) -> bool:
        stride = self._outer.stride(use, loop)
        return stride is None or abs(stride) > stored_size(use.model.cell_type(use.op))

    def pays(self) -> bool:
        has_columns = any(use.kind == "sum" and self._is_strided(use, self._inner) for use in self._uses())
        return has_columns and not any(self._is_strided(use, self._outer.op) for use in self._uses())

    def may_wait(self) -> bool:
        """Whether the inner loop only adds to memory that is used for nothing else, and reads none that changes."""
        outer = self._outer
        written = [use for use in outer.uses or () if use.kind != "load"]
        return all(
            outer.is_only_added_to(use)
            if use.kind == "sum"
            else use.kind == "load" and not any(outer.may_meet(use, each) for each in written)
            for use in self._uses()
        )

    def interchange(self, tag: ir.Attribute) -> None:
        """What the inner loop takes from the outer one waits on a tape."""
        inner, outer, count = self._inner, self._outer.op, self._outer.op.operands[1]
        marks = {"tbaa": tag, cotan.ARRAY: ir.StringAttr.get("tape of an interchange")}
        used = dict.fromkeys(each for op in build.block_of(inner) for each in op.operands)
        kept = [v for v in used if not is_inside(v, build.block_of(inner)) and not self._follows_from(v, self._column)]
        with ir.InsertionPoint(outer):
            tape = cotan.tape_create()
            # A fused loop keeps the primal's bound, which may be negative.
            count = build.integer_op("maxsi", count, 0)
            sizes = (build.integer_op("muli", count, size_of(each.type)) for each in kept)
            blocks = dict(zip(kept, (cotan.tape_alloc(tape, size, 8) for size in sizes), strict=True))
        with ir.InsertionPoint(inner):
            for value, block in blocks.items():
                _mark(cotan.tape_store(value, block, count, self._column, 0), marks)
        with ir.InsertionPoint.after(outer):
            with (
                build.when(self._ever_runs()),
                build.counted_loop(copy_of(inner.operands[1], {}, self._is_inside)) as row,
            ):
                self._sum_along(row, blocks, marks)
            cotan.tape_destroy(tape)
        inner.erase()

    def _ever_runs(self) -> ir.Value:
        runs = build.compare("sgt", self._outer.op.operands[1], 0)
        if self._guard is None:
            return runs
        condition = copy_of(self._guard.operands[0], {}, self._is_inside)
        is_first = self._inner.operation.block == build.block_of(self._guard)
        return build.integer_op("andi", runs, condition if is_first else build.integer_op("xori", condition, 1))

    def _sum_along(self, row: ir.Value, blocks: Copies, marks: dict[str, ir.Attribute]) -> None:
        """What all of a row adds to one cell is gathered in a register."""
        sums = [use for use in self._uses() if use.kind == "sum"]
        gathered = [use.op for use in sums if self._outer.stride(use) == 0]
        zeros, count = [build.constant(each.operands[0].type, 0) for each in gathered], self._outer.op.operands[1]
        start, step, types = build.constant(count.type, 0), build.constant(count.type, 1), [each.type for each in zeros]
        loop = build.op("scf.for", [start, count, step, *zeros], types, regions=1)
        with ir.InsertionPoint(body := loop.regions[0].blocks.append(count.type, *types)):
            column, *totals = body.arguments
            copies = {self._row: row, self._column: column}
            for value, block in blocks.items():
                copies[value] = cotan.tape_load(value.type, block, count, column, 0)
                _mark(copies[value].owner, marks)
            for op in (use.op for use in sums if use.op not in gathered):
                copy_op(op, copies, self._is_inside)
            terms = [copy_of(each.operands[0], copies, self._is_inside) for each in gathered]
            build.op("scf.yield", list(map(build.add, totals, terms)))
        for op, total in zip(gathered, loop.results, strict=True):
            copy_op(op, {self._row: row, self._column: start, op.operands[0]: total}, self._is_inside)


def _mark(op: ir.Operation | ir.OpView, marks: dict[str, ir.Attribute]) -> None:
    for name, attribute in marks.items():
        op.attributes[name] = attribute
