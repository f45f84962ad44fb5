"""Loop distribution: moves out of a loop those sums that keep it from being vectorized.

They are the primal's own sums, whose order is fixed; scatters; and sums into one array at several offsets, for which an
iteration may have to wait for an earlier one. The loop runs in strips. Each leaves the terms in small buffers, and
further loops then add them up.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from mlir import ir

from cotan._analysis.affine import blocks_around
from cotan._analysis.model_table import ModelTable
from cotan._ir.editing import replace_values
from cotan._ir.layout import is_float, size_of
from cotan._ir.walk import STRUCTURES, defining_block, nested_ops
from cotan._optimize.loops import Copies, LoopEffects, LoopUse, copy_op, is_handed_on, leaf_loops, new_loop
from cotan.rules import Cost, build

_BUFFERED_BYTES = 8 << 10
"""In all the buffers of a loop, which must stay in the first cache."""
_SHORTEST_STRIP, _LONGEST_STRIP = 16, 512
_LEAST_WORK = 10 * Cost.ARITHMETIC
"""A loop with less waits for its ordered sum anyway."""
_WORK_FOR_A_SCATTER = 3 * Cost.ARITHMETIC


def distribute_sums(function: ir.OpView, models: ModelTable) -> None:
    for op in leaf_loops(function):
        ops = list(nested_ops(build.block_of(op)))
        if not len(op.results) and all(each.operation.name != "cotan.accumulate" for each in ops):
            continue
        costs = [models.of(each).cost or 0 for each in ops]
        is_sequential = all(block.owner.operation.name in STRUCTURES for block in blocks_around(op))
        # A call of a library function stays scalar.
        if not is_sequential or max(costs) >= Cost.LIBRARY:
            continue
        loop = LoopEffects(op, models)
        chains = {each: _chain(each, loop) for each in list(loop.body.arguments)[1:] if not loop.may_reorder(each)}
        # What predictive commoning carries is no obstacle.
        chains = {carried: chain for carried, chain in chains.items() if not is_handed_on(carried, loop)}
        rows, scatters = _obstacles(loop)
        least = _LEAST_WORK * bool(chains) + _WORK_FOR_A_SCATTER * len(scatters)
        if not (chains or rows or scatters) or sum(each for each in costs if each > Cost.INTEGER) < least:
            continue
        moved = [*rows, scatters] if scatters else rows
        is_free = all(chains.values()) and all(loop.is_only_added_to(use) for group in moved for use in group)
        if is_free and loop.has_independent_accesses:
            with op.location:
                _Strips(loop, chains, [[use.op for use in group] for group in moved]).build()


def _chain(carried: ir.BlockArgument, loop: LoopEffects) -> list[ir.OpView]:
    """The ops that add to a float in turn, if nothing else sees it."""
    found, value = list[ir.OpView](), carried
    while isinstance(value.type, ir.FloatType) and len(uses := list(value.uses)) == 1:
        user, position = uses[0].owner, uses[0].operand_number
        if user.operation.block != loop.body:
            break
        if user.operation.name == "scf.yield":
            return found if position == carried.arg_number - 1 else []
        if position not in loop.models.of(user).summands:
            break
        found.append(user)
        value = user.results[0]
    return []


def _obstacles(loop: LoopEffects) -> tuple[list[list[LoopUse]], list[LoopUse]]:
    """Sums for further loops that vectorize, and those for one that does not."""
    sums = [use for use in loop.uses or () if use.kind == "sum" and isinstance(use.op.operands[0].type, ir.FloatType)]
    by_array: dict[str | None, list[list[LoopUse]]] = defaultdict(list)
    are_named = all(use.array for use in sums)
    for use in (each for each in sums if each.access and loop.stride(each)):
        rows = by_array[use.array if are_named else None]
        if (row := next((each for each in rows if _is_in_step(use, each[0], loop)), None)) is None:
            rows.append(row := [])
        row.append(use)
    later = zip_longest(*(rows[1:] for rows in by_array.values()), fillvalue=list[LoopUse]())
    scatters = [use for use in sums if not (use.access and loop.stride(use))]
    return [[use for row in rows for use in row] for rows in later], scatters


def _is_in_step(first: LoopUse, second: LoopUse, loop: LoopEffects) -> bool:
    """Whether two sums reach one cell, or two members of one record. LLVM shortens its vectors for any other pair."""
    assert first.access and second.access
    gap = (first.access.subscripts[-1] - second.access.subscripts[-1]).constant
    is_member = gap is not None and not first.access.indices and abs(gap) < abs(loop.stride(first) or 0)
    is_same = (first.access.address, first.access.indices) == (second.access.address, second.access.indices)
    return is_member or is_same


def _is_scalar(type: ir.Type) -> bool:
    return isinstance(type, ir.FloatType | ir.IntegerType) or type == build.pointer()


class _Strips:
    def __init__(
        self, loop: LoopEffects, chains: dict[ir.Value, list[ir.OpView]], groups: list[list[ir.OpView]]
    ) -> None:
        """Each group of sums gets a loop, and the chains share one."""
        self._loop, self._chains, self._groups = loop, chains, groups
        written = [use for use in loop.uses or () if use.kind != "load"]
        loads = (use for use in loop.uses or () if use.kind == "load")
        self._steady = {use.op.results[0] for use in loads if not any(loop.may_meet(use, each) for each in written)}
        links = [op for chain in chains.values() for op in chain]
        totals = {*chains, *(op.results[0] for op in links)}
        wanted = [each for op in links for each in op.operands if each not in totals]
        wanted += (each for group in groups for op in group for each in (*op.operands, *self._conditions(op)))
        self._buffered = self._leaves(wanted)
        size = sum(size_of(each.type) for each in self._buffered)
        self._length = (
            max(_SHORTEST_STRIP, min(_LONGEST_STRIP, _BUFFERED_BYTES // size // 16 * 16)) if size else 1 << 30
        )
        self._buffers: Copies = {}

    def _sides(self, op: ir.OpView) -> list[ir.Block]:
        """Those of the branches around an op, outermost first."""
        around = blocks_around(op)
        return around[around.index(self._loop.body) + 1 :]

    def _conditions(self, op: ir.OpView) -> list[ir.Value]:
        return [side.owner.operands[0] for side in self._sides(op)]

    def _is_cheap(self, value: ir.Value, depth: int = 2) -> bool:
        """Whether to make a value again costs no more than its buffer: an address, or a multiple of one load."""
        if value in self._steady or not isinstance(value, ir.OpResult):
            return value in self._steady
        cost, operands = self._loop.models.of(value.owner).cost_of(value.owner), list(value.owner.operands)
        if cost is None or not any(is_float(each.type) for each in operands):
            return cost is not None and cost <= Cost.INTEGER
        fixed = [
            each for each in operands if each in self._steady and not any(map(self._loop.varies, each.owner.operands))
        ]
        varying = [each for each in operands if self._loop.varies(each) and each not in fixed]
        is_small = depth > 0 and cost <= Cost.ARITHMETIC and len(varying) <= 1
        return is_small and all(self._is_cheap(each, depth - 1) for each in varying)

    def _leaves(self, wanted: Iterable[ir.Value]) -> list[ir.Value]:
        """What must wait in buffers."""
        loop, seen, found, pending = self._loop, {self._loop.counter}, [], list(wanted)
        while pending:
            if (value := pending.pop()) in seen or not loop.is_inside(value):
                continue
            seen.add(value)
            if self._is_cheap(value):
                pending += value.owner.operands
            else:
                found.append(value)
        return found

    def _cell(self, value: ir.Value, index: ir.Value) -> ir.Value:
        offset = build.integer_op("muli", build.to_integer(index, build.i64()), size_of(value.type))
        return build.byte_offset(self._buffers[value], offset)

    def build(self) -> None:
        loop, op = self._loop, self._loop.op.operation
        if not all(_is_scalar(each.type) for each in self._buffered):
            return
        count, carried = op.operands[1], list(loop.body.arguments)[1:]
        with ir.InsertionPoint(op):
            self._buffers = {each: build.stack_cell(each.type, self._length) for each in self._buffered}
            strips = new_loop([op.operands[0], count, build.constant(count.type, self._length)], list(op.operands)[3:])
        replace_values(op.results, strips.owner.results)
        start, *state = strips.arguments
        with ir.InsertionPoint(strips):
            length = build.integer_op("minsi", build.integer_op("subi", count, start), self._length)
            strips.append(op)
            for position, value in ((1, length), *enumerate(state, 3)):
                op.operands[position] = value
            results = dict(zip(carried, op.results, strict=True))
            for group in self._groups:
                with build.counted_loop(length) as index:
                    self._add_up(group, index, start)
            if self._chains:
                results |= self._add_in_order(length, start, results)
            build.op("scf.yield", list(results.values()))
        self._leave_terms(start)

    def _copy(self, op: ir.OpView, copies: Copies, index: ir.Value) -> None:
        pending = list(op.operands)
        while pending:
            if (value := pending.pop()) in copies or not self._loop.is_inside(value):
                continue
            if value in self._buffers:
                copies[value] = build.load(value.type, self._cell(value, index))
            else:
                pending += value.owner.operands
        copy_op(op, copies, self._loop.is_inside)

    def _add_up(self, sums: Sequence[ir.OpView], index: ir.Value, start: ir.Value) -> None:
        self._add_within(sums, 0, {self._loop.counter: build.integer_op("addi", start, index)}, index)

    def _add_within(self, sums: Sequence[ir.OpView], depth: int, copies: Copies, index: ir.Value) -> None:
        """Builds some sums, under the branches that they had from a depth inwards."""
        deeper: dict[ir.Block, list[ir.OpView]] = defaultdict(list)
        for op in sums:
            if sides := self._sides(op)[depth:]:
                deeper[sides[0]].append(op)
            else:
                self._copy(op, copies, index)
        for side, inner in deeper.items():
            with ir.InsertionPoint(side.owner):
                test = build.compare("eq", side.owner.operands[0], int(side == build.block_of(side.owner))).owner
            self._copy(test, copies, index)
            with build.when(copies.pop(test.results[0])):
                self._add_within(inner, depth + 1, dict(copies), index)
            test.erase()

    def _add_in_order(self, length: ir.Value, start: ir.Value, totals: Copies) -> Copies:
        body = new_loop(
            [build.constant(length.type, 0), length, build.constant(length.type, 1)],
            [totals[each] for each in self._chains],
        )
        with ir.InsertionPoint(body):
            index, *values = body.arguments
            copies = dict(zip(self._chains, values, strict=True))
            copies[self._loop.counter] = build.integer_op("addi", start, index)
            for op in (op for chain in self._chains.values() for op in chain):
                self._copy(op, copies, index)
            build.op("scf.yield", [copies[chain[-1].results[0]] for chain in self._chains.values()])
        return dict(zip(self._chains, body.owner.results, strict=True))

    def _leave_terms(self, start: ir.Value) -> None:
        """Makes the first loop run over one strip, and fill the buffers in place of adding."""
        body, index = self._loop.body, self._loop.counter
        for op in (op for group in self._groups for op in group):
            op.erase()
        for carried, chain in self._chains.items():
            build.last_op(body).operands[carried.arg_number - 1] = carried
            for op in reversed(chain):
                op.erase()
        uses = [(use.owner, use.operand_number) for use in index.uses]
        with ir.InsertionPoint.at_block_begin(body):
            counter = build.integer_op("addi", start, index)
        for user, position in uses:
            user.operands[position] = counter
        for value in self._buffers:
            with ir.InsertionPoint(build.last_op(defining_block(value))):
                build.store(value, self._cell(value, index))
