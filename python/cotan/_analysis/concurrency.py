"""Finds what runs on several threads at once, and adds what follows from that to the facts."""

from collections import defaultdict
from collections.abc import Mapping

from cotan._analysis.activity import Activity
from cotan._analysis.facts import Facts, Problem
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


def _may_matter(facts: Facts, model: Synchronization) -> bool:
    return bool(facts.reverse_ops) or (model.always_applies and not facts.instance.is_muted)


class Concurrency:
    def __init__(self, tree: CallTree, activity: Activity, facts: Mapping[Instance, Facts], mode: str) -> None:
        self._tree, self._activity, self._facts, self._is_reverse = tree, activity, facts, mode != "forward"
        self._callers: dict[Instance, list[tuple[Instance, int]]] = defaultdict(list)

    def conclude(self) -> None:
        regions, orderings, ownerships = [], [], []
        for facts in self._facts.values():
            for op, model in enumerate(facts.summary.models):
                if isinstance(model, Concurrent):
                    regions.append((op, self._members(facts, op), op in facts.forward_ops))
                    if not model.shares_frame(facts.summary.ops[op]):
                        # It only marks the body of its function, and must not be copied.
                        facts.forward_ops.add(op)
                elif isinstance(model, Synchronization) and _may_matter(facts, model):
                    orderings.append((facts, op))
            for op, callee in facts.instance.callees.items():
                self._callers[callee].append((facts.instance, op))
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
        for facts, op in orderings:
            # The caller of the derivative may be one of several threads.
            if op not in facts.concurrent_ops or facts.summary.models[op].always_applies:
                self._enter(facts, op)

    def _members(self, facts: Facts, region: int) -> Members:
        inside, calls = facts.summary.ops_within(region), facts.instance.callees
        called = reach((calls[op] for op in inside if op in calls), lambda instance: instance.callees.values())
        callees = [self._facts[instance] for instance in sorted(called, key=lambda instance: instance.base)]
        return [(facts, inside), *((callee, range(len(callee.summary.ops))) for callee in callees)]

    def _inspect(self, facts: Facts, op: int) -> None:
        if isinstance(facts.summary.models[op], Synchronization):
            self._enter(facts, op)
        elif problem := self._problem(facts, op):
            facts.problems.setdefault(op, problem)
            self._enter(facts, op)

    def _problem(self, facts: Facts, number: int) -> Problem | None:
        summary, op = facts.summary, facts.summary.ops[number]
        model, results = summary.models[number], [summary.number[result] for result in op.results]
        if number in facts.checkpoints:
            return None if self._can_run_again(facts, number) else _CHECKPOINTED
        if model.is_per_thread:
            return _THREAD_LOCAL if results[0] in facts.shadowed else None
        if not (ordering := model.ordering(op)):
            return None
        is_read = any(map(is_used, op.results))
        if self._is_reverse and ordering > 1 and (is_read or not len(op.operands)):
            return _ORDERED_BY_ATOMICS
        addresses = (facts.addresses.get(touch.place.value) for touch in summary.touches_of.get(number, ()))
        overwrites = not len(op.results) and any(address and address.holds_derivatives for address in addresses)
        return _EXCHANGED if overwrites or any(result in facts.active for result in results) else None

    def _can_run_again(self, facts: Facts, loop: int) -> bool:
        """Whether one thread can restore the state of a loop and repeat it, unnoticed by the others."""
        summary, plan = facts.summary, facts.checkpoints[loop]
        makers = [summary.defining_op[value] for value, _ in plan.addresses]
        is_private = all(op in facts.concurrent_ops and isinstance(summary.models[op], Allocation) for op in makers)
        return is_private and not plan.globals and not plan.mark and not self._synchronizes(facts, loop)

    def _synchronizes(self, facts: Facts, outer: int) -> bool:
        models = (member.summary.models[op] for member, ops in self._members(facts, outer) for op in ops)
        return any(isinstance(model, Synchronization) for model in models)

    def _enter(self, facts: Facts, op: int) -> None:
        """Has both sweeps reach an op, through all the regions and calls around it."""

        def around(place: tuple[Instance, int]) -> list[tuple[Instance, int]]:
            parent = place[0].summary.parents[place[1]]
            return [(place[0], parent)] if parent >= 0 else self._callers[place[0]]

        for instance, each in reach([(facts.instance, op)], around):
            found = self._facts[instance]
            found.forward_ops.add(each)
            found.reverse_ops.add(each)
            if each in instance.callees:
                found.callees[each] = self._facts[instance.callees[each]]
