"""Finds the ops that can run together on each strip of some rows."""

from dataclasses import dataclass, field
from functools import cached_property

from mlir import ir

from cotan._lowering.tensor.strips.steps import StripMember, StripStep
from cotan._lowering.tensor.strips.views import axis_after, is_view, path_to

_MOST_MEMBERS = 64
# An op that needs nothing from the group stays out if it has less than this share of the work of the first.
_LEAST_SHARE = 1 / 8


@dataclass
class StripGroup:
    extent: int
    # Each with the loop that goes over the rows.
    members: dict[StripStep, int] = field(default_factory=dict)
    # Of the other steps between the first member and the last, those that go before the group and those that go after.
    early: list[StripStep] = field(default_factory=list)
    late: list[StripStep] = field(default_factory=list)
    # The results of members that are made a strip at a time, and the views of those, each with the axis of its rows.
    rows: dict[ir.Value, int] = field(default_factory=dict)
    # The results that gather over all rows, each with its combiner.
    totals: dict[ir.Value, str | None] = field(default_factory=dict)

    @property
    def length(self) -> int:
        return len(self.members) + len(self.early) + len(self.late)

    @property
    def parts(self) -> list[tuple[StripMember, int]]:
        return [(step.member, loop) for step, loop in self.members.items() if step.member]

    @cached_property
    def escaping(self) -> set[ir.Value]:
        """The members' results that must be stored whole, since something else reads them."""
        own = {op for step in self.members for op in step.ops}
        own |= {step.op for step in self.late if step.results and step.results[0] in self.rows}
        return {path_to(value)[0] for value in self.rows if any(use.owner.operation not in own for use in value.uses)}

    def add(self, step: StripStep, member: StripMember, loop: int) -> None:
        self.members[step] = loop
        for output in member.outputs:
            if (axis := output.access.axis_of(loop)) is None:
                self.totals[output.access.tensor] = output.combiner
            else:
                self.rows[output.access.tensor] = axis

    def loop_of(self, member: StripMember) -> int | None:
        """The loop on which an op that uses the group's results would join it, if it can."""
        if any(tensor in self.rows or tensor in self.totals for tensor in member.gathered):
            return None
        reads, continued = list(member.inputs), []
        for access, initial, combiner in member.outputs:
            if initial is not None and initial in self.totals:
                if self.totals[initial] != combiner or len(list(initial.uses)) > 1:
                    return None
                continued.append(access)
            elif initial in self.rows:
                if member.target:
                    return None
                reads.append(access._replace(tensor=initial))
        loops = {read.at[self.rows[read.tensor]].loop for read in reads if read.tensor in self.rows}
        if len(loops) != 1 or (loop := loops.pop()) is None or any(read.tensor in self.totals for read in reads):
            return None
        return loop if member.can_cut(loop) and all(access.axis_of(loop) is None for access in continued) else None

    def loop_of_stranger(self, member: StripMember) -> int | None:
        """An op that needs nothing from the group joins it to read the same rows, or to make some for it."""
        loops = [loop for loop, size in enumerate(member.sizes) if size == self.extent and member.can_cut(loop)]
        read = {(access.tensor, access.axis_of(loop)) for other, loop in self.parts for access in other.inputs}
        for loop in loops:
            if any((axis := one.axis_of(loop)) is not None and (one.tensor, axis) in read for one in member.inputs):
                return loop
        return next((loop for loop in loops if all(one.access.axis_of(loop) == 0 for one in member.outputs)), None)


def grow(steps: list[StripStep], loop: int) -> StripGroup | None:
    """The group that begins with the first step, on the rows of one of its loops."""
    first = steps[0].member
    if first is None or first.sizes[loop] < 2 or not first.can_cut(loop):
        return None
    group, afterwards = StripGroup(first.sizes[loop]), set[ir.Value]()
    group.add(steps[0], first, loop)
    early: list[StripStep] = []
    late: list[StripStep] = []
    for step in steps[1:]:
        # A member may read memory through a tensor, so it cannot be moved past a write.
        if step.writes_memory or len(group.members) == _MOST_MEMBERS:
            break
        is_late = not afterwards.isdisjoint(step.uses)
        is_user = any(value in group.rows or value in group.totals for value in step.uses)
        joins = None
        if not is_late and (member := step.member):
            is_light = member.work < _LEAST_SHARE * first.work
            joins = group.loop_of(member) if is_user else None if is_light else group.loop_of_stranger(member)
        if joins is not None and step.member:
            group.add(step, step.member, joins)
            group.early, group.late = list(early), list(late)
        elif not (is_late or is_user):
            early.append(step)
        elif not step.is_pure:
            # It may be the check that a later member's indices are in range.
            break
        else:
            late.append(step)
            axis = group.rows.get(step.op.operands[0]) if not is_late and is_view(step.op) else None
            if axis is not None and (axis := axis_after(step.op, axis)) is not None:
                group.rows[step.results[0]] = axis
            else:
                afterwards.update(step.results)
    for step in late[len(group.late) :]:
        for result in step.results:
            group.rows.pop(result, None)
    return group
