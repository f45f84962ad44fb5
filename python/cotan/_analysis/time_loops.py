"""Chooses the loops to checkpoint under a tape budget.

Each outermost loop is chosen, unless its tape is no larger than a snapshot would be. So is a loop within one that
steps a state through time, in case one step of the outer loop does not fit. The run decides how much is recomputed.
"""

from collections.abc import Iterator

from mlir import ir

from cotan._analysis.constraints import AllocationLink, Touch
from cotan._analysis.device_state import moves_device_data, starts_kernel
from cotan._analysis.effects import tag
from cotan._analysis.function_info import FunctionInfo
from cotan._analysis.graphs import reach
from cotan._analysis.program import CHECKPOINT
from cotan._analysis.recording import NOT_AT_HIGHER_ORDER
from cotan._analysis.replay import Site, sites_within
from cotan._analysis.request import Analysis
from cotan._analysis.sums import only_sums
from cotan._prepare.resumable_loops import PLAIN_SHARE
from cotan.rules import Concurrent, Store, build

AUTOMATIC = "automatic"
_MOST_SNAPSHOTS = 256
_MOST_LEVELS = 3
_LONGEST_SHORT_LOOP = 16
_OUTERMOST_SHARE, _INNER_SHARE = 4, 16
# An index such as `step % 2` does not move through an array.
_CYCLIC = ("remsi", "remui", "andi")


def _is_long_loop(op: ir.OpView) -> bool:
    if op.operation.name != "scf.for":
        return bool(op.operation.name == "scf.while")
    low, high = map(build.constant_value, list(op.operands)[:2])
    return low is None or high is None or high - low > _LONGEST_SHORT_LOOP


class _Loop:
    def __init__(self, analysis: Analysis, info: FunctionInfo, number: int) -> None:
        self._analysis, self._info, self._number = analysis, info, number
        self._op = info.summary.ops[number]
        self._sites = sites_within(info.instance, number)
        self._reversed = [(each, op) for each, op in self._sites if op in analysis.info[each].reverse_ops]
        self._inner_loops = [(each, op) for each, op in self._reversed if _is_long_loop(each.summary.ops[op])]
        models = (each.summary.models[op] for each, op in self._sites)
        self._launches = any(starts_kernel(model) or moves_device_data(model) for model in models)
        """Each launch has a tape for every thread, and nothing tells which cells it writes."""

    @property
    def has_small_steps(self) -> bool:
        ops = (each.summary.ops[op] for each, op in self._reversed)
        is_large = (isinstance(value.type, ir.RankedTensorType) for op in ops for value in op.operands)
        return not self._launches and not self._inner_loops and not any(is_large)

    def splits_transfers(self) -> bool:
        """Whether it starts writes that only later code completes, as a loop of `MPI_Irecv` does, or the reverse."""
        instances = self._analysis.tree.instances
        starts = [(each, touch.op) in self._sites for each in instances for touch in each.summary.late_writes]
        completes = any((each, op) in self._sites for each in instances for op in each.summary.completions)
        return bool(starts) and any(starts) != completes

    def _accesses(self) -> Iterator[tuple[Site, Touch]]:
        """Those of active memory that outlives a step."""
        tree = self._analysis.tree
        own = {
            tree.pointer(each.base + link.value).locate()
            for each in {each for each, _ in self._sites}
            for link in each.summary.links
            if isinstance(link, AllocationLink) and (each, link.op) in self._sites
        }
        for each, op in self._reversed:
            for touch in each.summary.touches_of.get(op, ()):
                if tree.pointer(each.base + touch.place.value).locate() not in own:
                    yield (each, op), touch

    @staticmethod
    def _moving_with(loop: Site) -> set[Site]:
        """The values, each with its instance, that are computed from the counter of a loop."""

        def following(value: Site) -> Iterator[Site]:
            instance, summary = value[0], value[0].summary
            for use in summary.values[value[1]].uses:
                op = summary.op_number.get(use.owner.opview)
                if op is None or (summary.models[op].calculation(summary.ops[op]) or [""])[0] in _CYCLIC:
                    continue
                user = summary.ops[op]
                made = [
                    *user.results,
                    *(each for region in user.regions for block in region for each in block.arguments),
                ]
                yield from ((instance, summary.number[each]) for each in made if each in summary.number)
                if callee := instance.callees.get(op):
                    yield from ((callee, each) for each in callee.summary.arguments[use.operand_number :][:1])

        summary = loop[0].summary
        op = summary.ops[loop[1]]
        counters = list(build.block_of(op).arguments)[:1] if op.operation.name == "scf.for" else []
        return reach(((loop[0], summary.number[each]) for each in counters), following)

    @staticmethod
    def _moves(site: Site, moving: set[Site]) -> bool:
        """Whether the address of an access does. The first operand of a store is its value."""
        instance, summary = site[0], site[0].summary
        operands = list(summary.ops[site[1]].operands)
        operands = operands[1:] if isinstance(summary.models[site[1]], Store) else operands
        return any((instance, summary.number[each]) in moving for each in operands)

    def _carries_state(self) -> bool:
        """Whether it carries an active value that is more than a sum."""
        summary = self._info.summary
        for value in build.block_of(self._op).arguments:
            if summary.number[value] not in self._info.active:
                continue
            if self._op.operation.name != "scf.for" or not only_sums(value):
                return True
        return False

    def is_elementwise(self) -> bool:
        """Whether each innermost iteration of the nest writes cells of its own, and so tapes a few words for each."""
        instance, summary = self._info.instance, self._info.summary
        if self._launches or self._carries_state() or any(each is not instance for each, _ in self._inner_loops):
            return False
        nest = [self._number, *(op for _, op in self._inner_loops)]
        moving = {loop: self._moving_with((instance, loop)) for loop in nest}
        writes = [site for site, touch in self._accesses() if touch.is_write]

        def has_own_cells(loop: int) -> bool:
            around = [each for each in nest if each == loop or loop in summary.ops_within(each)]
            return any(all(self._moves(site, moving[each]) for each in around) for site in writes)

        return all(map(has_own_cells, nest))

    def steps_through_time(self) -> bool:
        if self._launches or self._carries_state():
            return True
        moving = self._moving_with((self._info.instance, self._number))
        accesses = [(site, touch.is_write, self._moves(site, moving)) for site, touch in self._accesses()]
        rewritten = {site for site, is_write, moves in accesses if is_write and not moves}
        sweeps_array = any(not rewritten.isdisjoint(sites_within(*loop)) for loop in self._inner_loops)
        return bool(rewritten) and (sweeps_array or not any(moves for _, _, moves in accesses))


def choose_loops(analysis: Analysis) -> None:
    program = analysis.tree.program
    chosen: dict[tuple[FunctionInfo, int], int | None] = {}
    visited: set[tuple[FunctionInfo, int]] = set()

    def visit(info: FunctionInfo, ops: range, level: int) -> None:
        summary, number = info.summary, ops.start
        while number < ops.stop:
            op, inside = summary.ops[number], summary.ops_within(number)
            if number in info.reverse_ops and not isinstance(summary.models[number], Concurrent):
                is_chosen = CHECKPOINT in op.attributes
                if not is_chosen and op.operation.name in ("scf.for", "scf.while") and level < _MOST_LEVELS:
                    is_chosen = consider(info, number, level)
                visit(info, inside, level + is_chosen)
                if (callee := info.callees.get(number)) and (callee, level) not in visited:
                    visited.add((callee, level))
                    visit(callee, range(len(callee.summary.ops)), level)
            number = inside.stop

    def consider(info: FunctionInfo, number: int, level: int) -> bool:
        loop, is_long = _Loop(analysis, info, number), _is_long_loop(info.summary.ops[number])
        if number in info.tagged or (not is_long and (level or loop.has_small_steps)):
            return False
        if loop.splits_transfers() or not (loop.steps_through_time() if level else not loop.is_elementwise()):
            return False
        if program.is_inner:
            # Only the schedule of a counted loop can be differentiated again.
            if (op := info.summary.ops[number]).operation.name == "scf.for":
                chosen[info, number] = None
            else:
                program.taped_loops[build.where(op)] = NOT_AT_HIGHER_ORDER
            return (info, number) in chosen
        # One large step on the tape might leave no room for the rest, so an outermost loop of those starts with none.
        share = _INNER_SHARE if level else _OUTERMOST_SHARE if loop.has_small_steps else None
        chosen[info, number] = chosen.get((info, number)) or share
        return True

    visit(analysis.root, range(len(analysis.root.summary.ops)), 0)
    request = {"schedule": ir.StringAttr.get(AUTOMATIC), "snapshots": build.integer(_MOST_SNAPSHOTS)}
    for (info, number), share in chosen.items():
        tag(info.summary, number, CHECKPOINT, ir.DictAttr.get(request))
        if share:
            tag(info.summary, number, PLAIN_SHARE, build.integer(share))
