"""Questions about an op that is to run during the reverse sweep."""

from collections.abc import Container, Iterable

from cotan._analysis.constraints import AllocationLink
from cotan._analysis.function_info import FunctionInfo
from cotan._analysis.graphs import reach
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.points_to import Region
from cotan._analysis.summary import Shape, Summary
from cotan._ir.walk import with_nested

Site = tuple[Instance, int]


def sites_within(instance: Instance, loop: int, itself: bool = False) -> set[Site]:
    inside = range(loop + (not itself), instance.summary.ops_within(loop).stop)
    called = reach(
        (callee for op, callee in instance.callees.items() if op in inside), lambda each: each.callees.values()
    )
    return {(instance, op) for op in inside} | {(each, op) for each in called for op in range(len(each.summary.ops))}


def may_exit(sites: Iterable[Site]) -> bool:
    """Whether any may end the program or throw, so that what follows it does not run."""
    return any(op in instance.summary.exits for instance, op in sites)


def inputs_of(summary: Summary, loop: int) -> list[int]:
    """The addresses, and the aggregates that may hold some, which a loop takes from outside."""
    numbers = (summary.number.get(value) for op in with_nested(summary.ops[loop]) for value in op.operands)
    return [
        number
        for number in dict.fromkeys(numbers)
        if number is not None
        and summary.defining_op[number] < loop
        and summary.shapes[number] in (Shape.ADDRESS, Shape.CARRIER)
        and number not in summary.literals
    ]


def keep_alive(
    tree: CallTree,
    regions: set[Region],
    info: dict[Instance, FunctionInfo],
    changing: dict[Instance, set[int]],
    but_for: Container[Site] = (),
) -> None:
    """Makes memory last through the reverse sweep."""
    for instance in info if regions else ():
        summary = instance.summary
        stack = [(link.op, link.value) for link in summary.links if isinstance(link, AllocationLink) and link.on_stack]
        for op, value in stack + summary.freed:
            if (instance, op) not in but_for and tree.pointer(instance.base + value).locate() in regions:
                info[instance].replayed.add(value)
                changing[instance].add(op)
