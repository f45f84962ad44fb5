"""Finds the memory that the snapshots of each checkpointed loop must hold."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress

from mlir import ir

from cotan._analysis.facts import Checkpoint, Facts, Problem
from cotan._analysis.graphs import reach
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.overwrites import Overwrites
from cotan._analysis.points_to import DUP, FOREIGN, GLOBAL, HEAP, STACK, TABLE, Region
from cotan._analysis.program import CHECKPOINT
from cotan._analysis.replay import Site, inputs_of, keep_alive, sites_within
from cotan._analysis.summary import Allocation, Offsets, Summary, Touch
from cotan._ir.walk import is_used
from cotan.rules import Inactive, is_address
from cotan.rules._registry import find_global_model

_SCHEDULES = ("binomial", "periodic")
_REMOVE = "or do not checkpoint the loop"


class _RefusedError(Exception):
    def __init__(self, cause: str, remedy: str) -> None:
        self.problem = Problem(f"cannot checkpoint this loop: {cause}", remedy)


def _read_attribute(loop: ir.OpView) -> tuple[str, int]:
    attribute = loop.attributes[CHECKPOINT]
    entries = {each.name: each.attr for each in attribute} if isinstance(attribute, ir.DictAttr) else {}
    schedule, snapshots = entries.pop("schedule", None), entries.pop("snapshots", None)
    is_known = isinstance(schedule, ir.StringAttr) and schedule.value in _SCHEDULES
    if entries or not is_known or not isinstance(snapshots, ir.IntegerAttr) or snapshots.value < 1:
        raise _RefusedError(
            "its request is malformed", 'write {schedule = "binomial" or "periodic", snapshots = N}, N > 0'
        )
    if loop.operation.name != "scf.for":
        raise _RefusedError("its trip count is not known when it starts", f"make it a counted loop, {_REMOVE}")
    return ir.StringAttr(schedule).value, snapshots.value


def _dominates(summary: Summary, op: int, later: int) -> bool:
    while later >= 0 and summary.parents[later] != summary.parents[op]:
        later = summary.parents[later]
    return later > op and summary.ops[later].operation.block == summary.ops[op].operation.block


def _bases(summary: Summary) -> defaultdict[int, list[int]]:
    """For each address, those that it is an offset from or a choice among."""
    bases = defaultdict(list)
    for link in summary.links:
        if isinstance(link, Offsets):
            bases[link.target].append(link.base)
    return bases


class Checkpoints:
    def __init__(
        self,
        tree: CallTree,
        overwrites: Overwrites,
        facts: dict[Instance, Facts],
        report: Callable[[Instance, int, Problem], None],
        changing: dict[Instance, set[int]],
    ) -> None:
        self._tree, self._overwrites, self._facts = tree, overwrites, facts
        self._report, self._changing = report, changing

    def conclude(self) -> None:
        marked: dict[Summary, list[int]] = {}
        for instance, facts in self._facts.items():
            summary = instance.summary
            if summary not in marked:
                marked[summary] = [number for number, op in enumerate(summary.ops) if CHECKPOINT in op.attributes]
            for loop in marked[summary]:
                sites = sites_within(instance, loop)
                if loop in facts.reverse_ops or any(op in self._facts[each].reverse_ops for each, op in sites):
                    try:
                        facts.checkpoints[loop] = self._plan(instance, loop, sites)
                    except _RefusedError as refusal:
                        self._report(instance, loop, refusal.problem)

    def _region(self, instance: Instance, value: int) -> Region:
        return self._tree.pointer(instance.base + value).locate()

    def _touches(self) -> Iterator[tuple[Instance, Touch]]:
        return ((instance, touch) for instance in self._tree.instances for touch in instance.summary.touches)

    def _allocations(self) -> Iterator[tuple[Instance, Allocation]]:
        links = ((instance, link) for instance in self._tree.instances for link in instance.summary.links)
        return ((instance, link) for instance, link in links if isinstance(link, Allocation))

    def _plan(self, instance: Instance, loop: int, sites: set[Site]) -> Checkpoint:
        schedule, snapshots = _read_attribute(instance.summary.ops[loop])
        self._check_repeatable(sites)
        inside = [(each, touch) for each, touch in self._touches() if (each, touch.op) in sites]
        used = dict.fromkeys(self._region(each, touch.place.value) for each, touch in inside)
        private = {self._region(each, link.value) for each, link in self._allocations() if (each, link.op) in sites}
        outer = [self._region(instance, value) for value in inputs_of(instance.summary, loop)]
        if not private.isdisjoint(reach(outer, lambda region: (link.region for link in region.links.values()))):
            raise _RefusedError(
                "memory that it allocates may outlive an iteration", f"allocate before the loop, {_REMOVE}"
            )
        keep_alive(self._tree, used.keys() - private, self._facts, self._changing, sites)

        state = [region for region in self._changed(inside, sites) if region not in private]
        for each, touch in inside:
            fields = self._facts[each].contents.get(touch.op) if touch.is_write else None
            moves_address = fields and any(field.kind in ("address", "union") for field in fields.fields)
            if moves_address and self._region(each, touch.place.value) in state:
                raise _RefusedError(
                    "it changes pointers in memory that has a shadow", f"keep them in local variables, {_REMOVE}"
                )
        addresses = [address for region in state for address in self._cover(instance, loop, region)]
        for region in self._left_to_caller(inside, state):
            # The manual asks the caller to leave the rest alone.
            with suppress(_RefusedError):
                addresses += self._cover(instance, loop, region)
                state.append(region)
        symbols = self._tree.program.symbols
        variables = [name for region in state for name in region.symbols if self._is_variable(symbols[name])]
        return Checkpoint(schedule, snapshots, tuple(dict.fromkeys(addresses)), tuple(variables))

    @staticmethod
    def _is_variable(symbol: ir.OpView) -> bool:
        model = find_global_model(symbol.operation.name)
        return model is not None and not model.is_constant(symbol)

    @staticmethod
    def _check_repeatable(sites: set[Site]) -> None:
        for instance, number in sites:
            op, model = instance.summary.ops[number], instance.summary.models[number]
            is_unknown = any(call.op == number for call in instance.opaque_calls)
            draws = isinstance(model, Inactive) and model.cost is None and "callee" in op.attributes
            draws = draws and not any(is_address(operand.type) for operand in op.operands)
            if (is_unknown or draws) and any(map(is_used, op.results)):
                called = op.attributes.get("callee") or op.operation.name
                raise _RefusedError(
                    f"{called} may give another result when run again", f"call it before the loop, {_REMOVE}"
                )

    def _changed(self, inside: list[tuple[Instance, Touch]], sites: set[Site]) -> list[Region]:
        """What the loop writes, and what it reads that may be written before the reverse sweep is back at it."""
        changed = dict.fromkeys(self._region(each, touch.place.value) for each, touch in inside if touch.is_write)
        read = {
            self._overwrites.alias_group(self._tree.pointer(each.base + touch.place.value))
            for each, touch in inside
            if (touch.op, touch.place.value) in self._facts[each].overwritten
        }
        for each, touch in self._touches():
            pointer = self._tree.pointer(each.base + touch.place.value)
            stays = touch.is_write and touch.op not in (*self._facts[each].undone_ops, *self._facts[each].postponed_ops)
            if stays and self._overwrites.alias_group(pointer) in read and self._may_follow((each, touch.op), sites):
                changed[pointer.region] = None
        return list(changed)

    def _left_to_caller(self, inside: list[tuple[Instance, Touch]], state: list[Region]) -> list[Region]:
        """The other writable memory that the loop reads, and that the caller may change between the two halves."""
        if not self._overwrites.is_split:
            return []
        pointers = [self._tree.pointer(each.base + touch.place.value) for each, touch in inside]
        constant = {each.region for each in self._tree.solver.pointers if each.origins & FOREIGN}
        visible = dict.fromkeys(each.region for each in pointers if each.origins & (DUP | GLOBAL))
        return [region for region in visible if region not in state and region not in constant]

    @staticmethod
    def _may_follow(write: Site, sites: set[Site]) -> bool:
        """Whether an op may run after a loop. Both are followed up their calls to the function that they share."""

        def chain(site: Site) -> dict[Instance, int]:
            found = {site[0]: site[1]}
            while site[0].caller:
                site = site[0].caller
                found[site[0]] = site[1]
            return found

        first = min(sites, key=lambda site: (site[0].base, site[1]))
        loop, other = chain((first[0], first[0].summary.parents[first[1]])), chain(write)
        shared = next((instance for instance in loop if instance in other), None)
        return shared is not None and other[shared] >= min(shared.summary.loop_starts[loop[shared]], loop[shared])

    def _origins(self, instance: Instance, value: int) -> int:
        return self._tree.pointer(instance.base + value).origins

    def _cover(self, instance: Instance, loop: int, region: Region) -> list[tuple[int, int | None]]:
        """Addresses that between them span all of a region that the loop can reach, apart from its globals."""
        summary = instance.summary
        inputs = [each for each in inputs_of(summary, loop) if self._region(instance, each) is region]
        cover: list[tuple[int, int | None]]
        if inputs and all(isinstance(summary.values[each].type, ir.MemRefType) for each in inputs):
            cover = [(each, None) for each in self._without_tables(instance, loop, inputs)]
        else:
            sized = [
                (value, op)
                for op, value in summary.extents
                if self._region(instance, value) is region and _dominates(summary, op, loop)
            ]
            self._check_extents(instance, region, inputs, sized)
            cover = list(sized)
        if any(self._origins(instance, value) & TABLE for value, _ in cover):
            raise _RefusedError(
                "its snapshots must restore memory that may be a constant", f"copy the constant first, {_REMOVE}"
            )
        return cover

    def _without_tables(self, instance: Instance, loop: int, memrefs: list[int]) -> list[int]:
        """Replaces each memref that may be a constant, which cannot be written, by the others that it may be."""
        summary, bases = instance.summary, _bases(instance.summary)

        def alternatives(value: int) -> list[int]:
            makers = (summary.defining_op[base] for base in bases[value])
            in_scope = all(op < 0 or _dominates(summary, op, loop) for op in makers)
            is_result = (
                isinstance(summary.values[value], ir.OpResult) and not summary.ops[summary.defining_op[value]].regions
            )
            return bases[value] if self._origins(instance, value) & TABLE and in_scope and is_result else []

        ends = (value for value in sorted(reach(memrefs, alternatives)) if not alternatives(value))
        return [value for value in ends if self._origins(instance, value) != TABLE]

    def _check_extents(
        self, instance: Instance, region: Region, inputs: list[int], sized: list[tuple[int, int]]
    ) -> None:
        """A hint is trusted for the objects that its pointer may lead to, and for no others."""
        summary, bases = instance.summary, _bases(instance.summary)
        covered = {(instance, op) for _, op in sized}
        uncovered = [
            (each, link.value)
            for each, link in self._allocations()
            if self._region(each, link.value) is region and (each, link.op) not in covered
        ]
        is_callers = any(
            each.region is region and each.origins & (DUP | FOREIGN) for each in self._tree.solver.pointers
        )
        if not is_callers and not uncovered:
            return
        hints = [value for value, op in sized if summary.defining_op[value] != op]
        unsized = reach(inputs, bases.__getitem__) - reach((value for value, _ in sized), bases.__getitem__)
        arguments = [position for position, value in enumerate(summary.arguments) if value in unsized]
        misses_own = any(each is instance and value in unsized for each, value in uncovered) or (
            uncovered and not any(self._origins(instance, hint) & (HEAP | STACK) for hint in hints)
        )
        if arguments or misses_own or not hints:
            whose = f"argument {arguments[0]}" if arguments else "some memory"
            remedy = "give a size hint before the loop: cotan_size_hint(pointer, bytes) in C, cotan.size_hint in MLIR"
            raise _RefusedError(f"its snapshots must hold {whose}, whose extent is not known", remedy)
