"""Finds the buffers that a loop swaps by pointer.

The points-to analysis merges `now` and `next` into one region. Within one iteration they are still apart, if they
started as different objects and the loop only permutes them.
"""

from collections import Counter
from collections.abc import Container
from itertools import combinations

from mlir import ir

from cotan._analysis.constraints import CallLink
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.summary import Shape, Summary
from cotan.rules import Allocation, build, calculation_of

Object = tuple[Instance, ir.Value]


def _carried(loop: ir.OpView) -> dict[ir.Value, tuple[int, ir.Value, ir.Value]]:
    """Each name for a value that a loop carries, with its slot, its first value and its next one."""
    first = build.block_of(loop)
    if loop.operation.name == "scf.for":
        starts, nexts = list(loop.operands)[3:], list(build.last_op(first).operands)
        return {value: (slot, starts[slot], nexts[slot]) for slot, value in enumerate(list(first.arguments)[1:])}
    if loop.operation.name != "scf.while":
        return {}
    second = build.block_of(loop, 1)
    passed = dict(zip(second.arguments, list(build.last_op(first).operands)[1:], strict=True))
    nexts = [passed.get(each, each) for each in build.last_op(second).operands]
    found = {value: (slot, loop.operands[slot], nexts[slot]) for slot, value in enumerate(first.arguments)}
    return found | {value: found[source] for value, source in passed.items() if source in found}


def alternatives(value: ir.Value) -> list[ir.Value]:
    """The values that selects, branches and loops may pass on as this one, unchanged."""
    found, seen, pending = [], {value}, [value]
    while pending:
        current = pending.pop()
        owner = current.owner.owner if isinstance(current, ir.BlockArgument) else current.owner
        name, made = owner.operation.name, calculation_of(current)
        if isinstance(current, ir.BlockArgument):
            sources = list(_carried(owner).get(current, ())[1:])
        elif name == "scf.for":
            sources = [build.block_of(owner).arguments[current.result_number + 1]]
        elif name == "scf.while":
            sources = [build.last_op(build.block_of(owner)).operands[current.result_number + 1]]
        elif name == "scf.if":
            sources = [build.last_op(side.blocks[0]).operands[current.result_number] for side in owner.regions]
        else:
            sources = list(made.operands[1:]) if made and made.operator == "select" else []
        found += [] if sources else [current]
        pending += (each for each in sources if each not in seen)
        seen.update(sources)
    return found


def _cycle(base: ir.Value) -> dict[int, ir.Value]:
    """The slots that a loop passes a value through, beginning with its own, each with its first value."""
    carried = _carried(base.owner.owner) if isinstance(base, ir.BlockArgument) else {}
    cycle, value = {}, base
    while value in carried and carried[value][0] not in cycle:
        slot, start, value = carried[value]
        cycle[slot] = start
    return cycle if len(cycle) > 1 and value in carried and carried[value][0] == carried[base][0] else {}


def base_of(summary: Summary, address: ir.Value) -> ir.Value:
    base = summary.affine.base(summary.affine.of(address))
    return address if base is None else summary.affine.values[base]


def call_arguments(summary: Summary, op: int) -> list[ir.Value]:
    call = next(link for link in summary.links if isinstance(link, CallLink) and link.op == op)
    return [summary.values[each] for each in call.arguments]


class Swaps:
    def __init__(self, tree: CallTree, distinct_arguments: Container[ir.Value]) -> None:
        """`distinct_arguments` are those of the root that overlap no other."""
        self._tree, self._distinct = tree, distinct_arguments
        self._calls = Counter(callee for instance in tree.instances for callee in instance.callees.values())
        self._places: dict[Object, tuple[Object, int] | None] = {}
        self._has_swaps = any(
            _cycle(value)
            for summary in {instance.summary for instance in tree.instances}
            for value, shape, op in zip(summary.values, summary.shapes, summary.defining_op, strict=True)
            if shape is Shape.ADDRESS and op >= 0
        )

    def _argument(self, instance: Instance, value: ir.Value) -> Object | None:
        """What the only caller passes for a parameter."""
        if not isinstance(value, ir.BlockArgument) or value.owner != instance.summary.block:
            return None
        if instance.caller is None or self._calls[instance] != 1:
            return None
        caller, op = instance.caller
        return caller, call_arguments(caller.summary, op)[value.arg_number]

    def _objects(self, instance: Instance, address: ir.Value, depth: int = 8) -> set[Object] | None:
        summary, found = instance.summary, set[Object]()
        for value in alternatives(base_of(summary, address)):
            number = summary.number.get(value)
            if number is None or number in summary.literals:
                continue
            is_new = isinstance(value, ir.OpResult) and isinstance(
                summary.models[summary.defining_op[number]], Allocation
            )
            if is_new or (instance is self._tree.root and not self._calls[instance] and value in self._distinct):
                found.add((instance, value))
                continue
            source = (instance, value) if base_of(summary, value) != value else self._argument(instance, value)
            if not source or not depth or (more := self._objects(*source, depth - 1)) is None:
                return None
            found |= more
        return found

    def place(self, instance: Instance, address: ir.Value) -> tuple[Object, int] | None:
        """A name for the loop that swaps an address's buffer, and the buffer's slot in it."""
        if not self._has_swaps:
            return None
        base = base_of(instance.summary, address)
        if (instance, base) not in self._places:
            passed = self._argument(instance, base)
            self._places[instance, base] = self.place(*passed) if passed else self._place(instance, base)
        return self._places[instance, base]

    def _place(self, instance: Instance, base: ir.Value) -> tuple[Object, int] | None:
        if not (cycle := _cycle(base)):
            return None
        objects = [self._objects(instance, start) for start in cycle.values()]
        if any(first is None or second is None or first & second for first, second in combinations(objects, 2)):
            return None
        return (instance, build.block_of(base.owner.owner).arguments[min(cycle)]), next(iter(cycle))
