"""Finds the memory that the snapshots of each checkpointed loop must hold."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property

from mlir import ir

from cotan._analysis.effects import Order, dominates, stated_effects
from cotan._analysis.facts import Checkpoint, Facts, Problem
from cotan._analysis.graphs import Graph, children, reach
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.overwrites import Overwrites
from cotan._analysis.points_to import DUP, FOREIGN, GLOBAL, HEAP, STACK, TABLE, Region
from cotan._analysis.program import CHECKPOINT
from cotan._analysis.recording import REMOVE, Recording, RefusedError
from cotan._analysis.replay import Site, inputs_of, keep_alive, sites_within
from cotan._analysis.summary import Access, Allocation, Copy, Offsets, Shape, Summary, Touch
from cotan.rules._registry import find_global_model

_SCHEDULES = ("binomial", "periodic")


def _read_attribute(loop: ir.OpView) -> tuple[str, int]:
    attribute = loop.attributes[CHECKPOINT]
    entries = {each.name: each.attr for each in attribute} if isinstance(attribute, ir.DictAttr) else {}
    schedule, snapshots = entries.pop("schedule", None), entries.pop("snapshots", None)
    is_known = isinstance(schedule, ir.StringAttr) and schedule.value in _SCHEDULES
    if entries or not is_known or not isinstance(snapshots, ir.IntegerAttr) or snapshots.value < 1:
        raise RefusedError(
            "its request is malformed", 'write {schedule = "binomial" or "periodic", snapshots = N}, N > 0'
        )
    if loop.operation.name != "scf.for":
        raise RefusedError("its trip count is not known when it starts", f"make it a counted loop, {REMOVE}")
    return ir.StringAttr(schedule).value, snapshots.value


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
        self._order = Order(tree)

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
                    except RefusedError as refusal:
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
        recording = Recording(self._tree, instance, sites)
        inside = [(each, touch) for each, touch in self._touches() if recording.is_repeated(each, touch)]
        used = dict.fromkeys(self._region(each, touch.place.value) for each, touch in inside)
        private = {self._region(each, link.value) for each, link in self._allocations() if (each, link.op) in sites}
        outer = [self._region(instance, value) for value in inputs_of(instance.summary, loop)]
        if not private.isdisjoint(reach(outer, lambda region: (link.region for link in region.links.values()))):
            raise RefusedError(
                "memory that it allocates may outlive an iteration", f"allocate before the loop, {REMOVE}"
            )
        recording.check(private)
        keep_alive(
            self._tree,
            (used.keys() | recording.written | recording.watched) - private,
            self._facts,
            self._changing,
            sites,
        )

        changed = dict.fromkeys([*self._changed(inside, (instance, loop)), *recording.written])
        state = [region for region in changed if region not in private and region not in recording.lent]
        for each, touch in inside:
            fields = self._facts[each].contents.get(touch.op) if touch.is_write else None
            moves_address = fields and any(field.kind in ("address", "union") for field in fields.fields)
            region = self._region(each, touch.place.value)
            if moves_address and region in state and region in self._followed:
                raise RefusedError(
                    "it changes pointers in memory that has a shadow", f"keep them in local variables, {REMOVE}"
                )
        addresses = [address for region in state for address in self._cover(instance, loop, region)]
        writable = {value for value, _ in addresses}
        watched: set[int | str] = set()
        checks_reads = False
        for region in self._at_risk(recording, private):
            try:
                if region not in state:
                    addresses += self._cover(instance, loop, region)
                    state.append(region)
            except RefusedError:
                if not recording.can_check_reads(region):
                    raise
                checks_reads |= recording.check_reads(region)
                continue
            if region in recording.watched:
                watched.update(value for value, _ in self._cover(instance, loop, region))
                watched.update(region.symbols)
        if any(
            isinstance(each, int) and isinstance(instance.summary.values[each].type, ir.MemRefType) for each in watched
        ):
            raise RefusedError("an unknown call in it may write a memref", f"give that call a model, {REMOVE}")
        recording.mark()
        symbols = self._tree.program.symbols
        variables = [name for region in state for name in region.symbols if self._is_variable(symbols[name])]
        read_only = {value for value, _ in addresses if self._origins(instance, value) & FOREIGN} - writable
        return Checkpoint(
            schedule,
            snapshots,
            tuple(dict.fromkeys(addresses)),
            tuple(variables),
            frozenset(watched),
            frozenset(read_only),
            checks_reads,
        )

    @cached_property
    def _followed(self) -> set[Region]:
        """The memory whose shadow's pointers may be used. Those of a descriptor that is built for output are not."""
        copies, used = Graph(), {each.region for each in self._tree.solver.pointers if each.origins & (DUP | GLOBAL)}
        for instance in self._tree.instances:
            summary = instance.summary
            given = [value for deep in summary.deep_edges for value in (*deep.sources, *deep.targets)]
            used |= reach((self._region(instance, value) for value in (*given, *summary.returned)), children)
            for link in summary.links:
                if isinstance(link, Copy):
                    copies.add(self._region(instance, link.source.value), self._region(instance, link.target.value))
                elif isinstance(link, Access) and not link.is_store and summary.shapes[link.value] is Shape.ADDRESS:
                    used.add(self._region(instance, link.place.value))
                elif isinstance(link, Offsets) and summary.shapes[link.base] is Shape.CARRIER:
                    used.add(self._region(instance, link.base))
        used.update(self._tree.pointer(each.source).locate() for each in self._tree.bindings)
        used |= reach((each.region for each in self._tree.solver.pointers if each.origins & DUP), children)
        return {each for each in copies.before(used) if isinstance(each, Region)}

    def _at_risk(self, recording: Recording, private: set[Region]) -> list[Region]:
        """What the loop reads, and what unknown code or, between the two halves, the caller may write."""
        at_risk = set(recording.exposed)
        if self._overwrites.is_split:
            at_risk.update(
                each.region for each in self._tree.solver.pointers if each.origins & (DUP | FOREIGN | GLOBAL)
            )
        return [region for region in recording.reads if region in at_risk and region not in private]

    @staticmethod
    def _is_variable(symbol: ir.OpView) -> bool:
        model = find_global_model(symbol.operation.name)
        return model is not None and not model.is_constant(symbol)

    def _changed(self, inside: list[tuple[Instance, Touch]], loop: Site) -> list[Region]:
        """What the loop writes, and what it reads that may be written before the reverse sweep is back at it."""
        changed = dict.fromkeys(self._region(each, touch.place.value) for each, touch in inside if touch.is_write)
        read = {
            self._overwrites.alias_group(self._tree.pointer(each.base + touch.place.value))
            for each, touch in inside
            if (touch.op, touch.place.value) in self._facts[each].overwritten
        }
        for each, touch in self._touches():
            pointer = self._tree.pointer(each.base + touch.place.value)
            effects = stated_effects(each.summary).get(touch.op)
            if effects and effects.is_stream(each.summary.values[touch.place.value]):
                continue
            stays = touch.is_write and touch.op not in (*self._facts[each].undone_ops, *self._facts[each].postponed_ops)
            if (
                stays
                and self._overwrites.alias_group(pointer) in read
                and self._order.may_follow(loop, (each, touch.op))
            ):
                changed[pointer.region] = None
        return list(changed)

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
                if self._region(instance, value) is region and dominates(summary, op, loop)
            ]
            self._check_extents(instance, region, inputs, sized)
            cover = list(sized)
        if any(self._origins(instance, value) & TABLE for value, _ in cover):
            raise RefusedError(
                "its snapshots must restore memory that may be a constant", f"copy the constant first, {REMOVE}"
            )
        return cover

    def _without_tables(self, instance: Instance, loop: int, memrefs: list[int]) -> list[int]:
        """Replaces each memref that may be a constant, which cannot be written, by the others that it may be."""
        summary, bases = instance.summary, _bases(instance.summary)

        def alternatives(value: int) -> list[int]:
            makers = (summary.defining_op[base] for base in bases[value])
            in_scope = all(op < 0 or dominates(summary, op, loop) for op in makers)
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
            raise RefusedError(f"its snapshots must hold {whose}, whose extent is not known", remedy)
