"""The stores on which the two sides of a tie need not agree: scratch that is not read afterwards, and counters."""

from collections import Counter
from collections.abc import Iterable, Iterator

from mlir import ir

from cotan._analysis.affine import without_offsets
from cotan._analysis.constraints import Touch
from cotan._analysis.graphs import reach
from cotan._analysis.instances import Instance
from cotan._analysis.points_to import HEAP, STACK, Region
from cotan._analysis.replay import Site, sites_within
from cotan._analysis.request import Analysis
from cotan._analysis.summary import Summary
from cotan._autodiff.ties.logic import is_number
from cotan._ir.layout import size_of
from cotan._ir.walk import callee_name, producer, symbol_name
from cotan.rules import Allocation, Free, Load, Store, build, model_of

PATCHED = "cotan.patched"
"""On a branch after which a journal may change counters, and other memory without derivatives."""
UNCOMPARED = "cotan.uncompared"
"""On a store of such a float."""
Scratch = frozenset[tuple[str, ir.Value]]
"""Addresses, each with the name of its function."""


def _touches(instance: Instance, ops: Iterable[int]) -> Iterator[tuple[Instance, Touch]]:
    """Of some ops, and of all that they call."""
    ops = list(ops)
    yield from ((instance, touch) for op in ops for touch in instance.summary.touches_of.get(op, ()))
    for callee in reach(filter(None, map(instance.callees.get, ops)), lambda each: each.callees.values()):
        yield from ((callee, touch) for touch in callee.summary.touches)


class Liveness:
    def __init__(self, analysis: Analysis) -> None:
        self._tree, self._activity = analysis.tree, analysis.activity
        self._callers: dict[Instance, list[tuple[Instance, int]]] = {each: [] for each in self._tree.instances}
        for instance in self._tree.instances:
            for op, callee in instance.callees.items():
                self._callers[callee].append((instance, op))
        self._read_after_return: dict[Instance, set[Region]] = {}

    def _region(self, instance: Instance, touch: Touch) -> Region:
        return self._tree.pointer(instance.base + touch.place.value).locate()

    def _read_after(self, instance: Instance, op: int) -> set[Region]:
        """Until its function returns."""
        summary = instance.summary
        in_loop = summary.loop_starts[op] <= op
        later = set(range(summary.loop_starts[op] if in_loop else summary.ops_within(op).stop, len(summary.ops)))
        # The other side of a branch does not follow. It may be a copy of this one, as in `a == 0 && b == 0`.
        inner = op
        while not in_loop and (around := summary.parents[inner]) >= 0:
            if summary.ops[around].operation.name == "scf.if":
                side = summary.ops[inner].operation.block
                for other in (each for each in summary.ops_within(around) if summary.parents[each] == around):
                    if summary.ops[other].operation.block != side:
                        later.difference_update([other, *summary.ops_within(other)])
            inner = around
        return {self._region(owner, touch) for owner, touch in _touches(instance, later) if not touch.is_write}

    def _read_by_callers(self, instance: Instance) -> set[Region]:
        if instance not in self._read_after_return:
            callers = reach([instance], lambda each: [caller for caller, _ in self._callers[each]])
            calls = {call for each in callers for call in self._callers[each]}
            self._read_after_return[instance] = set().union(*(self._read_after(*call) for call in calls))
        return self._read_after_return[instance]

    def scratch(self, instances: Iterable[Instance], site: ir.OpView) -> Scratch:
        """The addresses through which a branch, or what it calls, writes only memory that is dead after it."""
        dead, live = set[tuple[str, ir.Value]](), set[tuple[str, ir.Value]]()
        for instance in instances:
            op = instance.summary.op_number[site]
            here, above = self._read_after(instance, op), self._read_by_callers(instance)
            for owner, touch in _touches(instance, instance.summary.ops_within(op)):
                if not touch.is_write:
                    continue
                address, region = owner.summary.values[touch.place.value], self._region(owner, touch)
                origins = self._tree.pointer(owner.base + touch.place.value).origins
                is_seen = (
                    origins & ~(HEAP | STACK) or region in self._activity.escaping or region in self._activity.exposed
                )
                is_variable = owner is instance and _is_variable(address)
                is_live = is_seen or region in here or (region in above and not is_variable)
                is_live = is_live and not (is_variable and _is_argument_copy(without_offsets(address)))
                (live if is_live else dead).add((symbol_name(owner.summary.function), address))
        return frozenset(dead - live)

    def scratch_within(self, instances: Iterable[Instance], ops: range) -> Scratch:
        """The addresses in a function's own allocations that some of its ops write or free, and nothing reads later."""
        dead, live = set[tuple[str, ir.Value]](), set[tuple[str, ir.Value]]()
        model_in = self._tree.program.models.of
        for instance in instances:
            summary, name = instance.summary, symbol_name(instance.summary.function)
            loop = summary.parents[ops.start]
            while loop >= 0 and not summary.models[loop].repeats:
                loop = summary.parents[loop]
            after = _touches(instance, range(ops.stop, len(summary.ops)))
            later = {self._region(*each) for each in after if not each[1].is_write}
            again = self._read_after(instance, ops.start) if loop >= 0 else set()
            step = summary.ops_within(loop) if loop >= 0 else range(0)

            kept = set[Region]()
            written = [each for each in _touches(instance, ops) if each[1].is_write]
            places = [
                (owner, touch.place.value) for owner, touch in written if not owner.summary.models[touch.op].is_hint
            ]
            freed = [(instance, value) for op, value in summary.freed if op in ops]
            for at, (owner, number) in enumerate(places + freed):
                address, region = owner.summary.values[number], self._tree.pointer(owner.base + number).locate()
                base = without_offsets(address)
                users = [(summary.op_number.get(use.owner, -1), model_in(use.owner)) for use in base.uses]
                if _is_variable(base):
                    is_own, is_fresh = True, any(model.is_hint and op in step for op, model in users)
                else:
                    made = producer(base)
                    is_own = made is not None and isinstance(model_in(made.opview), Allocation)
                    is_own &= any(isinstance(model, Free) for _, model in users)
                    is_fresh = is_own and summary.op_number.get(base.owner, -1) in step
                is_dead = owner is instance and is_own and region not in later and (is_fresh or region not in again)
                # The journal must not put anything back into memory that has been freed.
                if is_dead and region not in self._activity.exposed and (at < len(places) or region not in kept):
                    dead.add((name, address))
                else:
                    live.add((name, address))
                    kept.add(region)
        return frozenset(dead - live)


def _is_variable(address: ir.Value) -> bool:
    """Whether it is in the frame of its own function, which callers therefore cannot read."""
    op = producer(without_offsets(address))
    return op is not None and isinstance(model := model_of(op), Allocation) and model.on_stack


def _is_argument_copy(variable: ir.Value) -> bool:
    """Whether a variable only passes a struct by value, and is filled anew before each call, in the same block."""
    filled, calls = Counter[ir.Block](), list[tuple[ir.Block, int]]()
    for address in reach([variable], lambda each: [v for use in each.uses for v in use.owner.results if _offsets(v)]):
        for use in address.uses:
            op, at, model = use.owner, use.operand_number, model_of(use.owner)
            notes = op.attributes["arg_attrs"][at] if "arg_attrs" in op.attributes and callee_name(op) else {}
            written = [] if isinstance(model, Load) else model.accessed_bytes(op)[:1]
            if "llvm.byval" in notes and len(written) == 0:
                calls.append((op.operation.block, size_of(notes["llvm.byval"].value)))
            elif written and written[0][0] == address and at == isinstance(model, Store):
                size = written[0][1]
                filled[op.operation.block] += size if isinstance(size, int) else int(build.constant_value(size) or 0)
            elif not (model.is_hint or any(map(_offsets, op.results))):
                return False
    return bool(calls) and all(filled[block] >= size for block, size in calls)


def _offsets(value: ir.Value) -> bool:
    return without_offsets(value) != value


def keep_patched_loads(analysis: Analysis) -> set[Site]:
    """What the general side read of such memory cannot be read again in the reverse sweep. Returns all of that side."""
    found = set[Site]()

    def region(owner: Instance, touch: Touch) -> Region:
        return analysis.tree.pointer(owner.base + touch.place.value).locate()

    def is_compared(owner: Instance, touch: Touch) -> bool:
        summary = owner.summary
        is_float = isinstance(summary.models[touch.op], Store) and is_number(summary.ops[touch.op].operands[0].type)
        is_marked = UNCOMPARED in summary.ops[touch.op].attributes
        return is_float and not is_marked and touch.place.value in analysis.info[owner].shadowed

    branches: dict[Summary, list[int]] = {}
    for instance in analysis.tree.instances:
        summary = instance.summary
        if summary not in branches:
            candidates = set(summary.parents) - {-1}
            branches[summary] = [op for op in candidates if PATCHED in summary.ops[op].attributes]
        for branch in branches[summary]:
            found |= sites_within(instance, branch)
            touches = list(_touches(instance, summary.ops_within(branch)))
            patched = {region(*each) for each in touches if each[1].is_write and not is_compared(*each)}
            for owner, touch in touches:
                if not touch.is_write and region(owner, touch) in patched:
                    info = analysis.info[owner]
                    info.reloadable_ops.discard(touch.op)
                    info.overwritten.add((touch.op, touch.place.value))
    return found
