"""Chooses the memory whose stores the reverse sweep takes back, so that it can repeat loads and need not tape them.

That tapes the old value at each store, which pays where cells are read more often than they are written: where they
are gathered by index, or in a packed factorization.
"""

from bisect import bisect_right
from collections import defaultdict

from cotan._analysis.constraints import AllocationLink, Touch
from cotan._analysis.graphs import reach
from cotan._analysis.instances import Instance
from cotan._analysis.points_to import Region
from cotan._analysis.request import Analysis
from cotan._analysis.scratch_buffers import is_plain
from cotan._analysis.summary import Summary
from cotan._autodiff.tape.frequencies import is_factor, runs
from cotan._ir.walk import with_nested
from cotan.rules import Load, Store

_MOST_TAPED_PER_BLOCK = 2
"""The planner often stores a few partial derivatives in place of many loads."""
Access = tuple[Instance, Touch]


class UndoLog:
    def __init__(self, analysis: Analysis) -> None:
        tree = self._tree = analysis.tree
        self._overwrites, self._info = analysis.overwrites, analysis.info
        self._calls, self._root_ops = {tree.root: 1.0}, dict[Instance, int]()
        """How often each instance runs, and under which op of the root."""
        self._callers: dict[Instance, list[tuple[Instance, int]]] = defaultdict(list)
        for instance in tree.instances:
            if instance.caller:
                self._calls[instance] = self._runs(*instance.caller)
                self._root_ops[instance] = self._root_ops.get(*instance.caller)
            for op, callee in instance.callees.items():
                self._callers[callee].append((instance, op))

    def _runs(self, instance: Instance, op: int) -> float:
        return self._calls[instance] * runs(instance.summary, op)

    def _region(self, instance: Instance, value: int) -> Region:
        return self._tree.pointer(instance.base + value).region

    def choose(self, candidates: set[Region]) -> None:
        """Among active memory that only the request sees. It must still be there in the reverse sweep."""
        for instance in self._tree.instances:
            for link in instance.summary.links:
                if isinstance(link, AllocationLink) and link.on_stack and not self._overwrites.lasts(instance, link):
                    candidates.discard(self._region(instance, link.value))
        accesses: dict[Region, list[Access]] = defaultdict(list)
        for instance in self._tree.instances if candidates else ():
            for touch in instance.summary.touches:
                if (region := self._region(instance, touch.place.value)) in candidates:
                    accesses[region].append((instance, touch))
        for found in accesses.values():
            if not any(touch.op in self._info[instance].rematerialized_loads for instance, touch in found):
                self._weigh(found)

    def _weigh(self, accesses: list[Access]) -> None:
        writes = self._writes_after_first_read(accesses)
        if not writes or not all(
            instance.summary.stores_one_float(touch.op) and is_plain(instance.summary, touch.op)
            for instance, touch in writes
        ):
            return
        writers = self._writers(writes)
        loads = [access for access in accesses if self._could_repeat(*access, writers[access[0]])]
        saved: dict[tuple[Instance, int], dict[int, float]] = defaultdict(dict)
        for instance, touch in loads:
            summary, info = instance.summary, self._info[instance]
            # Loads that can share a cached range count once, or not at all if it is small.
            leader, _, size = info.cached_ranges.get(touch.op, (touch.op, 0, 1))
            if size and is_factor(info, summary.ops[touch.op].results[0]):
                saved[instance, summary.parents[touch.op]][leader] = self._runs(instance, touch.op)
        benefit = sum(sum([*counts.values()][:_MOST_TAPED_PER_BLOCK]) for counts in saved.values())
        if benefit <= 1.5 * sum(self._runs(instance, touch.op) for instance, touch in writes):
            return
        for instance, touch in writes:
            self._info[instance].logged_stores.add(touch.op)
        for instance, touch in loads:
            self._info[instance].reloadable_ops.add(touch.op)
            self._info[instance].cached_ranges.pop(touch.op, None)

    def _writes_after_first_read(self, accesses: list[Access]) -> list[Access]:
        def start_in_root(instance: Instance, op: int) -> int:
            op = self._root_ops.get(instance, op)
            return min(op, self._tree.root.summary.loop_starts[op])

        reads = [start_in_root(instance, touch.op) for instance, touch in accesses if not touch.is_write]
        first = min(reads, default=len(self._tree.root.summary.ops))
        return [
            each for each in accesses if each[1].is_write and (each[0] is not self._tree.root or each[1].op >= first)
        ]

    def _writers(self, writes: list[Access]) -> dict[Instance, list[int]]:
        """The ops that write the region, themselves or through a call, in order."""
        writers: dict[Instance, list[int]] = defaultdict(list)
        for instance, touch in writes:
            writers[instance].append(touch.op)
        for callee in reach(list(writers), lambda each: (caller for caller, _ in self._callers[each])):
            for caller, op in self._callers[callee]:
                writers[caller].append(op)
        for ops in writers.values():
            ops.sort()
        return writers

    def _could_repeat(self, instance: Instance, touch: Touch, writers: list[int]) -> bool:
        """Whether all that depends on a load comes before the next write in its block, or is just stored.

        Only then is the memory back as the load found it wherever the reverse sweep needs the value.
        """
        summary = instance.summary
        model, load = summary.models[touch.op], summary.ops[touch.op]
        if touch.is_write or not isinstance(model, Load) or not model.is_repeatable(load):
            return False
        if (touch.op, touch.place.value) not in self._info[instance].overwritten:
            return False
        parent = summary.parents[touch.op]
        end = summary.ops_within(parent).stop if parent >= 0 else len(summary.ops)
        following = writers[at] if (at := bisect_right(writers, touch.op)) < len(writers) else end
        if following >= end:
            return True
        while summary.parents[following] != parent:
            following = summary.parents[following]
        # A buffer is filled again before any store of its block has been taken back.
        again = self._info[instance].rematerializations.get(summary.op_number[next(iter(load.operation.block))])
        return not self._is_used_from(summary, touch.op, following, again.ops if again else ())

    @staticmethod
    def _is_used_from(summary: Summary, load: int, first: int, repeated: tuple[int, ...]) -> bool:
        parent, seen, pending = summary.parents[load], {load}, [load]
        while pending:
            for use in (
                use for op in with_nested(summary.ops[pending.pop()]) for result in op.results for use in result.uses
            ):
                user = use.owner.operation
                while user.block != summary.ops[load].operation.block:
                    user = user.parent
                number = summary.op_number.get(user.opview)
                if number is None or number in seen or summary.parents[number] != parent:
                    continue
                if number in repeated:
                    return True
                if (
                    user == use.owner.operation
                    and isinstance(summary.models[number], Store)
                    and use.operand_number == 0
                ):
                    continue
                if number >= first:
                    return True
                seen.add(number)
                pending.append(number)
        return False
