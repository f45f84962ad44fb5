"""Finds what runs on several threads at once, and adds what follows from that to each function's info."""

from collections import defaultdict
from collections.abc import Mapping

from cotan._analysis.activity import Activity
from cotan._analysis.function_info import FunctionInfo, Problem
from cotan._analysis.graphs import reach
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.ownership import Members, Ownership
from cotan._ir.walk import is_used
from cotan.rules import Allocation, Concurrent, Synchronization

_THREAD_LOCAL = Problem(
    "a thread-local variable holds active data in a parallel region",
    "make it a local variable of the region, or list it as 'private'",
)
_ORDERED_BY_ATOMICS = Problem(
    "cannot reverse threads that are ordered by atomic operations or fences",
    "order them with a barrier, a critical section or a lock",
)
_EXCHANGED = Problem(
    "cannot differentiate an atomic read or write of active data, since it depends on the order of the threads",
    "use an atomic sum and ignore its old value, or use a critical section",
)
_CHECKPOINTED = Problem(
    "cannot checkpoint a loop in a parallel region that writes shared memory or waits for other threads",
    "checkpoint a loop around the region instead",
)


def _may_matter(info: FunctionInfo, model: Synchronization) -> bool:
    return bool(info.reverse_ops) or (model.always_applies and not info.instance.is_muted)


class Concurrency:
    def __init__(self, tree: CallTree, activity: Activity, info: Mapping[Instance, FunctionInfo], mode: str) -> None:
        self._tree, self._activity, self._info, self._is_reverse = tree, activity, info, mode != "forward"
        self._callers: dict[Instance, list[tuple[Instance, int]]] = defaultdict(list)

    def build_info(self) -> None:
        regions, orderings, ownerships = [], [], []
        for info in self._info.values():
            for op, model in enumerate(info.summary.models):
                if isinstance(model, Concurrent):
                    regions.append((op, self._members(info, op), op in info.forward_ops))
                    if not model.shares_frame(info.summary.ops[op]):
                        # It only marks the body of its function, and must not be copied.
                        info.forward_ops.add(op)
                elif isinstance(model, Synchronization) and _may_matter(info, model):
                    orderings.append((info, op))
            for op, callee in info.instance.callees.items():
                self._callers[callee].append((info.instance, op))
        for region, members, is_entered in regions:
            for member, ops in members:
                member.concurrent_ops.update(ops)
                for op in ops if is_entered else ():
                    self._inspect(member, op)
            if is_entered and self._is_reverse:
                ownerships.append(Ownership(self._tree, self._activity, region, members))
                ownerships[-1].find_contended_reads()
        for ownership in ownerships:
            ownership.limit_deferral()
        for info, op in orderings:
            # The caller of the derivative may be one of several threads.
            if op not in info.concurrent_ops or info.summary.models[op].always_applies:
                self._enter(info, op)

    def _members(self, info: FunctionInfo, region: int) -> Members:
        inside, calls = info.summary.ops_within(region), info.instance.callees
        called = reach((calls[op] for op in inside if op in calls), lambda instance: instance.callees.values())
        callees = [self._info[instance] for instance in sorted(called, key=lambda instance: instance.base)]
        return [(info, inside), *((callee, range(len(callee.summary.ops))) for callee in callees)]

    def _inspect(self, info: FunctionInfo, op: int) -> None:
        if isinstance(info.summary.models[op], Synchronization):
            self._enter(info, op)
        elif problem := self._problem(info, op):
            info.problems.setdefault(op, problem)
            self._enter(info, op)

    def _problem(self, info: FunctionInfo, number: int) -> Problem | None:
        summary, op = info.summary, info.summary.ops[number]
        model, results = summary.models[number], [summary.number[result] for result in op.results]
        if number in info.checkpoints:
            return None if self._can_run_again(info, number) else _CHECKPOINTED
        if model.is_per_thread:
            return _THREAD_LOCAL if results[0] in info.shadowed else None
        if not (ordering := model.ordering(op)):
            return None
        is_read = any(map(is_used, op.results))
        if self._is_reverse and ordering > 1 and (is_read or not len(op.operands)):
            return _ORDERED_BY_ATOMICS
        addresses = (info.addresses.get(touch.place.value) for touch in summary.touches_of.get(number, ()))
        overwrites = not len(op.results) and any(address and address.holds_derivatives for address in addresses)
        return _EXCHANGED if overwrites or any(result in info.active for result in results) else None

    def _can_run_again(self, info: FunctionInfo, loop: int) -> bool:
        """Whether one thread can restore the state of a loop and repeat it, unnoticed by the others."""
        summary, plan = info.summary, info.checkpoints[loop]
        makers = [summary.defining_op[value] for value, _ in plan.addresses]
        is_private = all(op in info.concurrent_ops and isinstance(summary.models[op], Allocation) for op in makers)
        return is_private and not plan.globals and not plan.mark and not self._synchronizes(info, loop)

    def _synchronizes(self, info: FunctionInfo, outer: int) -> bool:
        models = (member.summary.models[op] for member, ops in self._members(info, outer) for op in ops)
        return any(isinstance(model, Synchronization) for model in models)

    def _enter(self, info: FunctionInfo, op: int) -> None:
        """Has both sweeps reach an op, through all the regions and calls around it."""

        def around(place: tuple[Instance, int]) -> list[tuple[Instance, int]]:
            parent = place[0].summary.parents[place[1]]
            return [(place[0], parent)] if parent >= 0 else self._callers[place[0]]

        for instance, each in reach([(info.instance, op)], around):
            found = self._info[instance]
            found.forward_ops.add(each)
            found.reverse_ops.add(each)
            if each in instance.callees:
                found.callees[each] = self._info[instance.callees[each]]
