"""Finds the memory that the snapshots of each checkpointed loop must hold."""

import warnings
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import NoReturn

from mlir import ir

from cotan._analysis.constraints import AccessLink, AllocationLink, Copy, Offsets, Touch
from cotan._analysis.device_state import check_launches, device_regions, is_in_kernel
from cotan._analysis.effects import Order, dominates, stated_effects
from cotan._analysis.fixed_points import HeldBehind, settled_writes, watch_derivatives
from cotan._analysis.function_info import Checkpoint, FunctionInfo, Problem
from cotan._analysis.graphs import FlowGraph, children, reach
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.loop_state import LoopState, has_field
from cotan._analysis.model_table import callee_name
from cotan._analysis.overwrites import Overwrites
from cotan._analysis.points_to import DUP, FOREIGN, GLOBAL, HEAP, OWNED, STACK, TABLE, Region
from cotan._analysis.program import CHECKPOINT
from cotan._analysis.recording import NOT_AT_HIGHER_ORDER, REMOVE, Recording, RefusedError, UnprovedError, name_of
from cotan._analysis.replay import Site, inputs_of, keep_alive, sites_within
from cotan._analysis.summary import Shape, Summary
from cotan._prepare.resumable_loops import RESUMABLE
from cotan.dialects import fixed_points
from cotan.rules import build
from cotan.rules._registry import find_global_model

_SCHEDULES = ("binomial", "periodic", "automatic", fixed_points.SCHEDULE)
_HOLD_ADDRESSES = (Shape.ADDRESS, Shape.CARRIER)


def _read_attribute(loop: ir.OpView) -> tuple[str, int]:
    attribute = loop.attributes[CHECKPOINT]
    entries = {each.name: each.attr for each in attribute} if isinstance(attribute, ir.DictAttr) else {}
    schedule, snapshots = entries.pop("schedule", None), entries.pop("snapshots", None)
    is_known = isinstance(schedule, ir.StringAttr) and schedule.value in _SCHEDULES
    if entries or not is_known or not isinstance(snapshots, ir.IntegerAttr) or snapshots.value < 1:
        raise RefusedError(
            "its request is malformed", 'write {schedule = "binomial" or "periodic", snapshots = N}, N > 0'
        )
    return ir.StringAttr(schedule).value, snapshots.value


def _is_requested(op: ir.OpView) -> bool:
    """A `while` loop counts once it has been made resumable, which comes after the first analysis."""
    return CHECKPOINT in op.attributes and (op.operation.name != "scf.while" or RESUMABLE in op.attributes)


def _is_fixed_point(op: ir.OpView) -> bool:
    attribute = op.attributes[CHECKPOINT]
    is_named = isinstance(attribute, ir.DictAttr) and "schedule" in attribute
    return is_named and attribute["schedule"] == ir.StringAttr.get(fixed_points.SCHEDULE)


def state_markers(summary: Summary) -> list[int]:
    """The ops that list the state of fixed-point loops."""
    marked = (op for op, model in enumerate(summary.models) if model.always_applies)
    return [op for op in marked if callee_name(summary.ops[op]) == fixed_points.STATE]


@dataclass
class _Sized:
    """The part of a loop's state that its snapshots copy by known sizes."""

    regions: list[Region] = field(default_factory=list)
    addresses: list[tuple[int, int | None]] = field(default_factory=list)
    watched: set[int | str] = field(default_factory=set)
    checks_reads: bool = False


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
        info: dict[Instance, FunctionInfo],
        report: Callable[[Instance, int, Problem], None],
        changing: dict[Instance, set[int]],
        outwardly: dict[Instance, set[int]],
        held_behind: HeldBehind,
    ) -> None:
        self._tree, self._overwrites, self._info, self._held_behind = tree, overwrites, info, held_behind
        self._report, self._changing, self._outwardly = report, changing, outwardly
        self._order, self._inputs_of = Order(tree), cache(inputs_of)
        self._followed_blocks: set[Site] = set()

    def build_info(self) -> None:
        is_forward = self._tree.request.mode == "forward"
        marked: dict[Summary, list[int]] = {}
        for instance, info in self._info.items():
            summary = instance.summary
            if summary not in marked:
                marked[summary] = [number for number, op in enumerate(summary.ops) if _is_requested(op)]
            for loop in marked[summary]:
                is_fixed_point = _is_fixed_point(summary.ops[loop])
                if is_forward and not is_fixed_point:
                    continue
                sites = sites_within(instance, loop)
                is_active = is_fixed_point and any(op in info.contents for op in state_markers(summary))
                if (
                    is_active
                    or loop in info.reverse_ops
                    or any(op in self._info[each].reverse_ops or op in self._outwardly[each] for each, op in sites)
                    or any(each.summary.models[op].is_on_device and op in self._changing[each] for each, op in sites)
                ):
                    schedule = ""
                    try:
                        schedule, snapshots = _read_attribute(summary.ops[loop])
                        if plan := self._plan(instance, loop, sites, schedule, snapshots):
                            info.checkpoints[loop] = plan
                    except RefusedError as refusal:
                        # A loop that the budget chose is taped instead, and the run faults if that does not fit.
                        where = build.where(summary.ops[loop])
                        if schedule == "automatic":
                            self._tree.program.taped_loops[where] = refusal.advice
                        elif isinstance(refusal, UnprovedError) and not is_fixed_point:
                            warnings.warn(f"{where}: this loop is taped: {refusal.advice}", stacklevel=1)
                        else:
                            self._report(instance, loop, refusal.problem)

    def _region(self, instance: Instance, value: int) -> Region:
        return self._tree.pointer(instance.base + value).locate()

    def _touches(self) -> Iterator[tuple[Instance, Touch]]:
        return ((instance, touch) for instance in self._tree.instances for touch in instance.summary.touches)

    @cached_property
    def _allocations(self) -> list[tuple[Instance, AllocationLink]]:
        links = ((instance, link) for instance in self._tree.instances for link in instance.summary.links)
        return [(instance, link) for instance, link in links if isinstance(link, AllocationLink)]

    @cached_property
    def _on_device(self) -> set[Region]:
        return device_regions(self._tree)

    @cached_property
    def _last_resorts(self) -> set[Site]:
        """The indirect calls that a derivative passes through, for when the callee is none of those that are known."""
        calls = ((each, call.op) for each in self._info for call in each.indirect_calls)
        return {(each, op) for each, op in calls if op in self._info[each].reverse_ops or op in self._changing[each]}

    def _check_tags(self, loop: Site, sites: set[Site], private: set[Region]) -> None:
        """No snapshot holds the tags that tell the types of memory, so they must not outlast a step."""
        for instance, op in sites:
            moves = tagged.moves if (tagged := self._info[instance].tagged.get(op)) else ()
            for side in (side for move in moves for side in (move.target, move.source) if side):
                if side.memory and not side.memory.is_array and self._region(instance, side.value) not in private:
                    place = build.where(instance.summary.ops[op]) or "it"
                    cause = f"the types of the memory that {place} uses are not proved"
                    raise RefusedError(cause, "move each float whole and as its own type")

    def _plan(
        self, instance: Instance, loop: int, sites: set[Site], schedule: str, snapshots: int
    ) -> Checkpoint | None:
        """None for a loop that only the runtime could drive, where it may not."""
        site, op, may_schedule = (instance, loop), instance.summary.ops[loop], self._tree.program.may_schedule
        if op.operation.name not in ("scf.for", "scf.while"):
            raise RefusedError("it is neither a counted loop nor a while loop", f"make it one, {REMOVE}")
        if not self._followed_blocks.isdisjoint(sites):
            cause = "it allocates memory that may outlive an iteration of a checkpointed loop around it"
            raise RefusedError(cause, "checkpoint only one of the two")
        recording = Recording(self._tree, instance, sites, self._last_resorts)
        state = LoopState(self._tree, self._info, site, sites, recording)
        private = set(state.allocations.values()) - self._outer_regions(instance, loop)
        if schedule == fixed_points.SCHEDULE and self._tree.program.is_inner:
            writes = settled_writes(self._tree, site, sites, recording, state.allocations.values(), self._held_behind)
            self._info[instance].settled_loops[loop] = writes
            return None
        if schedule == "automatic":
            self._check_tags(site, sites, private)
        state.follow_blocks(private)
        check_launches(self._tree, self._info, site, sites, recording, self._on_device)
        recording.check(private)
        inside = [(each, touch) for each, touch in self._touches() if recording.is_repeated(each, touch)]
        self._find_structure(site, inside, private, state)
        sized = self._find_sized(site, inside, private, recording, state)
        is_inner = self._tree.program.is_inner
        needs_runtime = state.is_needed or op.operation.name == "scf.while" or schedule in _SCHEDULES[2 + is_inner :]
        if schedule == fixed_points.SCHEDULE and not may_schedule:
            cause = "a fixed-point loop has derivatives on the CPU only"
            raise RefusedError(cause, "use cotan.fixed_point in Python, or do not mark it as a fixed point")
        # The runtime can drive a loop of the host under a budget, so long as it need not look into a kernel.
        may_schedule |= bool(self._tree.request.tape_budget) and not (is_inner or state.is_needed or is_in_kernel(site))
        if needs_runtime and not may_schedule:
            if is_inner:
                self._tree.program.taped_loops[build.where(op)] = NOT_AT_HIGHER_ORDER
            return None
        if any(
            isinstance(instance.summary.values[each].type, ir.MemRefType)
            for each in sized.watched
            if isinstance(each, int)
        ):
            raise RefusedError("an unknown call in it may write a memref", f"give that call a model, {REMOVE}")
        sees_all_writes = schedule != fixed_points.SCHEDULE or watch_derivatives(
            self._tree, self._info, site, sites, recording, state, private, self._held_behind
        )
        recording.mark()
        mark = state.mark(self._changing) if state.is_needed else None
        shadowing = state.shadowing_info(mark)
        self._followed_blocks |= state.followed
        used = {self._region(each, touch.place.value) for each, touch in inside}
        lasting = (used | recording.written.keys() | recording.watched) - private
        if self._tree.request.mode != "forward":
            keep_alive(self._tree, lasting, self._info, self._changing, sites)
        symbols = self._tree.program.symbols
        written = {self._region(each, touch.place.value) for each, touch in inside if touch.is_write}
        return Checkpoint(
            schedule,
            snapshots,
            tuple(dict.fromkeys(sized.addresses)),
            tuple(name for region in sized.regions for name in region.symbols if self._is_variable(symbols[name])),
            shadowing,
            needs_runtime or (may_schedule and bool(self._tree.request.tape_budget)),
            mark,
            frozenset(sized.watched),
            frozenset(
                value
                for value, _ in sized.addresses
                if self._origins(instance, value) & FOREIGN and self._region(instance, value) not in written
            ),
            sized.checks_reads,
            state.watches,
            state.has_log,
            sees_all_writes,
        )

    def _outer_regions(self, instance: Instance, loop: int) -> set[Region]:
        """All that code before or after an iteration can reach."""
        outer = [self._region(instance, value) for value in self._inputs_of(instance.summary, loop)]
        carried = (instance.summary.number[each] for each in build.block_of(instance.summary.ops[loop]).arguments)
        outer += (self._region(instance, each) for each in carried if instance.summary.shapes[each] in _HOLD_ADDRESSES)
        return reach([*outer, *(each.locate() for each in self._tree.globals.values())], children)

    def _follows(self, loop: Site, site: Site, inside: set[Site]) -> bool:
        """Whether an op may run between a loop and its reverse. One inside it does if the whole loop runs again."""
        return self._order.may_follow(loop, loop if site in inside else site)

    def _find_structure(
        self, loop: Site, inside: list[tuple[Instance, Touch]], private: set[Region], state: LoopState
    ) -> None:
        """Memory in which the loop, or the code after it, changes pointers that have shadows."""
        sites = {(each, touch.op) for each, touch in inside}
        used = {self._region(each, touch.place.value) for each, touch in inside} - private
        changed: dict[Region, bool] = {}
        for each, touch in self._touches():
            region, site = self._region(each, touch.place.value), (each, touch.op)
            if touch.is_write and region in used and has_field(self._info[each], touch.op, "address", "union"):
                is_later = self._follows(loop, site, sites)
                # The forward sweep clears the shadow of a float in a union, where a later step left an adjoint.
                if (site in sites and has_field(self._info[each], touch.op, "union")) or (
                    (is_later or site in sites) and region in self._followed
                ):
                    changed[region] = changed.get(region, False) or is_later
        for region, is_later in changed.items():
            state.log_structure(region, with_reads=is_later)

    def _find_sized(
        self,
        loop: Site,
        inside: list[tuple[Instance, Touch]],
        private: set[Region],
        recording: Recording,
        state: LoopState,
    ) -> _Sized:
        """Memory whose extent is proved is copied, and any other is logged. A hint counts only beside kernels."""
        sized, may_log = _Sized(), self._tree.program.may_schedule

        def cover(region: Region, trusts_hints: bool) -> list[tuple[int, int | None]] | None:
            try:
                return self._cover(*loop, region, trusts_hints)
            except RefusedError:
                return None

        def copy(region: Region) -> bool:
            addresses = cover(region, trusts_hints=False)
            if addresses is None and not may_log and not self._tree.program.is_inner:
                addresses = cover(region, trusts_hints=True)
                if addresses is not None and recording.can_check_reads(region) and region not in recording.written:
                    # What a hint leaves out would be read with other contents.
                    sized.checks_reads |= recording.check_reads(region)
            if addresses is not None and region not in sized.regions:
                sized.regions.append(region)
                sized.addresses += addresses
            return addresses is not None

        def refuse(region: Region, others: Sequence[Region] = ()) -> NoReturn:
            op = next(filter(None, map(state.unlogged.get, (region, *others))), None)
            cause = "its snapshots must hold some memory whose extent is not known"
            remedy = "keep that in a variable or an allocation of the loop's own function"
            if region in self._on_device or not (may_log or self._tree.program.is_inner):
                self._cover(*loop, region, trusts_hints=True)
            elif op is None and region in recording.watched:
                each, call = next(site for site, regions in recording.once.items() if region in regions)
                op = each.summary.ops[call]
                cause = f"{name_of(op)} at {build.where(op)} may change its state, which cannot be recorded here"
                remedy = "compile that function with -flto, or give it a copy of what it needs"
            elif op is not None:
                cause = f"{name_of(op)} at {build.where(op)} uses its state, and how much of that memory is not known"
                remedy += ", or compile that call with -flto"
            raise UnprovedError(cause, remedy)

        written = dict.fromkeys(self._region(each, touch.place.value) for each, touch in inside if touch.is_write)
        ignored = private | recording.lent
        # An op that runs once is logged only after it has written, so what was there before is known from the reads.
        wanted = [(each, [each] * (each in recording.written), [each]) for each in written | recording.written]
        wanted += (
            (region, [each for each in read if each not in ignored], [])
            for region, read in self._changed_later(inside, loop)
        )
        for region, reads, writes in wanted:
            if region in ignored or copy(region):
                continue
            logged = [each for each in reads if state.can_log_reads(each) or not copy(each)]
            if not state.log(logged, writes):
                refuse(region, logged)
        for region in self._at_risk(recording, private):
            if copy(region):
                if region in recording.watched:
                    addresses = (value for value, _ in sized.addresses if self._region(loop[0], value) is region)
                    sized.watched.update(addresses, region.symbols)
                continue
            is_hinted = cover(region, trusts_hints=True) is not None
            if region not in recording.watched:
                is_kept = may_log and state.log(reads=[region])
            else:
                # Comparing all of it for each cell would be slow, and most such calls change nothing.
                is_cheap = is_hinted or not recording.is_watched_often(region) or not recording.can_check_reads(region)
                is_kept = may_log and is_cheap and state.watch(region)
            if not is_kept and (is_hinted or not recording.can_check_reads(region)):
                refuse(region)
            elif not is_kept:
                sized.checks_reads |= recording.check_reads(region)
        return sized

    @cached_property
    def _followed(self) -> set[Region]:
        """The memory whose shadow's pointers may be used. Those of a descriptor that is built for output are not."""
        copies, used = (
            FlowGraph(),
            {each.region for each in self._tree.solver.pointers if each.origins & (DUP | GLOBAL)},
        )
        for instance in self._tree.instances:
            summary = instance.summary
            given = [value for deep in summary.deep_edges for value in (*deep.sources, *deep.targets)]
            used |= reach((self._region(instance, value) for value in (*given, *summary.returned)), children)
            for link in summary.links:
                if isinstance(link, Copy):
                    copies.add(self._region(instance, link.source.value), self._region(instance, link.target.value))
                elif isinstance(link, AccessLink) and not link.is_store and summary.shapes[link.value] is Shape.ADDRESS:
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

    def _changed_later(self, inside: list[tuple[Instance, Touch]], loop: Site) -> Iterable[tuple[Region, list[Region]]]:
        """What may be written before the reverse sweep is back at the loop, with the reads that it may overlap."""
        read: dict[Hashable, dict[Region, None]] = defaultdict(dict)
        for each, touch in inside:
            if (touch.op, touch.place.value) in self._info[each].overwritten:
                pointer = self._tree.pointer(each.base + touch.place.value)
                read[self._overwrites.alias_group(pointer)][pointer.locate()] = None
        sites, changed = {(each, touch.op) for each, touch in inside}, {}
        for each, touch in self._touches():
            pointer = self._tree.pointer(each.base + touch.place.value)
            effects = stated_effects(each.summary).get(touch.op)
            if effects and effects.is_stream(each.summary.values[touch.place.value]):
                continue
            stays = touch.is_write and touch.op not in (*self._info[each].undone_ops, *self._info[each].postponed_ops)
            group = self._overwrites.alias_group(pointer)
            if stays and group in read and self._follows(loop, (each, touch.op), sites):
                changed[pointer.region] = list(read[group])
        return changed.items()

    def _origins(self, instance: Instance, value: int) -> int:
        return self._tree.pointer(instance.base + value).origins

    def _cover(self, instance: Instance, loop: int, region: Region, trusts_hints: bool) -> list[tuple[int, int | None]]:
        """Addresses that between them span all of a region that the loop can reach, apart from its globals."""
        summary = instance.summary
        if region in self._on_device:
            cause = "it gives memory that CUDA also uses to a call whose accesses are not known"
            raise RefusedError(cause, f"give that call a copy, {REMOVE}")
        inputs = [each for each in self._inputs_of(summary, loop) if self._region(instance, each) is region]
        cover: list[tuple[int, int | None]]
        if inputs and all(isinstance(summary.values[each].type, ir.MemRefType) for each in inputs):
            cover = [(each, None) for each in self._without_tables(instance, loop, inputs)]
        else:
            sized = [
                (value, op)
                for op, value in summary.extents
                if self._region(instance, value) is region and dominates(summary, op, loop)
                if trusts_hints or summary.defining_op[value] == op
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
            for each, link in self._allocations
            if self._region(each, link.value) is region and (each, link.op) not in covered
        ]
        is_callers = any(
            each.region is region and each.origins & (DUP | FOREIGN | OWNED) for each in self._tree.solver.pointers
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
