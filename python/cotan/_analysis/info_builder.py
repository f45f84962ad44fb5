"""Builds the `FunctionInfo` of each instance from the analyses of the whole request."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import replace
from functools import cached_property

from mlir import ir

from cotan._analysis.activity import Activity
from cotan._analysis.affine import blocks_around
from cotan._analysis.checkpoints import Checkpoints, state_markers
from cotan._analysis.constraints import AccessLink, AllocationLink, Move, Place, Touch
from cotan._analysis.contents import HELD, WANTED, MemoryContents
from cotan._analysis.conversions import CONVERTED, converted_floats
from cotan._analysis.doubt import DoubtfulMoves
from cotan._analysis.effects import stated_effects
from cotan._analysis.fields import Moved
from cotan._analysis.function_info import FunctionInfo, Problem, Shadowed
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.integer_uses import misused_integers
from cotan._analysis.memory_types import ADDRESS, exactly
from cotan._analysis.overwrites import Overwrites
from cotan._analysis.points_to import CAN_BE_SHADOWED, CONSTANT, DUP, GLOBAL, OWNABLE, OWNED, Pointer, Region
from cotan._analysis.replaced import replacing_frees
from cotan._analysis.rereads import stale_rereads
from cotan._analysis.shadow_owners import ShadowOwners, holders
from cotan._analysis.summary import Shape
from cotan._analysis.sums import update_of
from cotan._analysis.transfers import End, Transfer, span_of
from cotan._ir.layout import leaves, stored_size
from cotan._ir.walk import callee_name
from cotan.dialects.cotan import NOTE_FLAG, OF_TIE
from cotan.rules import Channel, Field, Inactive, Load, build, is_address, model_of_type
from cotan.rules import Contents as Fields

_CONSTANT_WRITE = Problem(
    "active data is written to memory that is 'const' or has no shadow",
    "pass that memory as 'dup' with a zeroed shadow, or as 'dupnoneed' if it is scratch space",
)
_UNTYPED_RELAY = Problem(
    "this copies bytes that were received, and nothing tells whether they are floats",
    "copy them as their own type, or send them on from the buffer that received them",
)
_NO_STRUCTURE = Problem(
    "the rule of this call may follow pointers in a shadow that cotan owns, which holds none",
    "pass it the arrays themselves",
)
_STALE = Problem(
    "the reverse rule of this call reads memory that is overwritten or gone by then, and cannot be given a copy",
    "have the augmented rule save what is needed on its tape, and read only that",
)


class InfoBuilder:
    def __init__(
        self,
        tree: CallTree,
        contents: MemoryContents,
        activity: Activity,
        overwrites: Overwrites,
        mode: str,
    ) -> None:
        self._tree, self._contents, self._activity, self._overwrites = tree, contents, activity, overwrites
        self._has_tangents = mode == "forward"
        self._owners = ShadowOwners(tree, activity, mode)
        self.info = {instance: FunctionInfo(instance) for instance in tree.instances}
        self._changing: dict[Instance, set[int]] = defaultdict(set)
        """The ops that change shadow memory, which calls and loops around them must therefore let happen."""
        self._outwardly: dict[Instance, set[int]] = defaultdict(set)
        """Those whose reverse matters even if no result of their function is active."""
        self._with_tags: dict[Instance, set[int]] = defaultdict(set)
        self._doubt = DoubtfulMoves(tree, contents, activity)
        for info in self.info.values():
            self._record_values(info)
            self._record_memory(info)
            self._record_exchanges(info)
            self._record_fixed_points(info, contents)
        for transfer in contents.transfers:
            self._record_transfer(transfer)
        self._doubt.build_info(self.info, self._report)
        for instance, info in self.info.items():
            info.updates = set() if info.tagged else info.updates
            for marks in (self._changing, self._outwardly, self._with_tags):
                marks[instance].update(info.tagged)
        for transfer in activity.untyped_relays():
            self._report(transfer.instance, transfer.op, _UNTYPED_RELAY)
        for instance, op, address, source in activity.constant_writes:
            if source in activity.varied and tree.pointer(address).region not in self._unused_exceptions:
                self._report_constant_write(instance, op, tree.pointer(address))
        for instance, op, problem in activity.opaque.active_calls(activity.varied, activity.useful):
            if problem is None:
                self._changing[instance].add(op)
            else:
                self._report(instance, op, problem)
        for instance, op, problem in misused_integers(tree, contents, activity):
            self._report(instance, op, problem)
        for instance, op, suspect in converted_floats(tree, contents, activity):
            if suspect is None:
                self._report_if_reached(instance, op, CONVERTED)
            else:
                self.info[instance].suspect_bits.add((op, suspect))
                self._changing[instance].add(op)
        if mode != "forward":
            replacing = replacing_frees(tree)
            for info in self.info.values():
                self._record_replaced_buffers(info, replacing)
            for instance, reread in stale_rereads(tree, activity, overwrites, mode):
                if reread.op in self.info[instance].reverse_ops | self._outwardly[instance]:
                    self._report(instance, reread.op, _STALE)
        changes = self._changing, self._outwardly
        Checkpoints(tree, overwrites, self.info, self._report, *changes, self._held_behind).build_info()
        self._pass_up_to_callers()
        for info in self.info.values():
            self._pass_up_to_parents(info)

    def _pointer(self, instance: Instance, value: int) -> Pointer:
        return self._tree.pointer(instance.base + value)

    def _report(self, instance: Instance, op: int, problem: Problem) -> None:
        if not instance.is_muted:
            self.info[instance].problems.setdefault(op, problem)
            self._changing[instance].add(op)

    def _report_if_reached(self, instance: Instance, op: int, problem: Problem) -> None:
        """A branch may be for another member of a union, which this request never stores."""
        around = blocks_around(instance.summary.ops[op])
        if instance.is_muted or not any(block.owner.operation.name == "scf.if" for block in around):
            self._report(instance, op, problem)
        else:
            self.info[instance].faults[op] = f"{problem.cause}; {problem.remedy}"
            self._changing[instance].add(op)

    @cached_property
    def _unused_exceptions(self) -> set[Region]:
        """The exception objects, if no output is computed from any. A residual in one is usually only printed."""
        regions = {
            self._pointer(instance, instance.summary.number[instance.summary.ops[op].results[0]]).region
            for instance in self._tree.instances
            for op, stated in stated_effects(instance.summary).items()
            if isinstance(stated.returned, Channel) and stated.returned.kind == "exception"
        }
        for instance in self._tree.instances if regions else ():
            summary = instance.summary
            for touch in (each for each in summary.touches if not each.is_write):
                model, results = summary.models[touch.op], summary.ops[touch.op].results
                if self._pointer(instance, touch.place.value).region not in regions or isinstance(model, Inactive):
                    continue
                number = summary.number[results[0]] if isinstance(model, Load) else None
                is_number = number is not None and summary.shapes[number] is not Shape.CARRIER
                if number is None or instance.base + number in self._activity.useful:
                    return set()
                if not is_number and self._contents.layout(HELD, instance.base + number).has_floats:
                    return set()
        return regions

    def _report_constant_write(self, instance: Instance, op: int, address: Pointer) -> None:
        """An address that leads nowhere is null, as an optional output may be, so the write should never happen."""
        if address.origins:
            cause, remedy = _CONSTANT_WRITE[:2]
            holder = holders(self._tree).get(address.region)
            if address.origins & OWNABLE:
                remedy = "give both halves a context, with enzyme_context; or " + remedy
            self._report(instance, op, Problem(f"{cause}; {holder} leads to it" if holder else cause, remedy))
        elif not instance.is_muted:
            self.info[instance].faults[op] = f"{_CONSTANT_WRITE.cause}; {_CONSTANT_WRITE.remedy}"
            self._changing[instance].add(op)

    def _record_values(self, info: FunctionInfo) -> None:
        instance, summary, activity = info.instance, info.summary, self._activity
        for number, shape in enumerate(summary.shapes):
            if shape is Shape.PLAIN or number in summary.literals:
                continue
            op, type = summary.defining_op[number], summary.values[number].type
            if shape is Shape.ADDRESS:
                self._record_address(info, number)
            elif shape is Shape.CARRIER:
                self._record_carrier(info, number)
            if shape is not Shape.ADDRESS and activity.is_active(instance.base + number):
                if shape is Shape.FLOAT and (model := model_of_type(type)):
                    info.active[number] = ((0, model.shadow_type(type)),)
                elif shape is Shape.FLOAT:
                    cause = f"cannot differentiate through a value of type {type}: the type has no model"
                    self._report(instance, max(op, 0), Problem(cause, "register one with cotan.rules.type_model"))
                info.forward_ops.add(op)
                info.reverse_ops.add(op)
                if instance.base + number in activity.guarded:
                    info.guarded_ops.add(op)
            if number in info.shadowed:
                info.forward_ops.add(op)
        for ops in (info.forward_ops, info.reverse_ops):
            ops.discard(-1)

    def _record_address(self, info: FunctionInfo, number: int) -> None:
        pointer, activity = self._pointer(info.instance, number), self._activity
        type = info.summary.values[number].type
        if activity.has_shadow(pointer) and is_address(type):
            info.shadowed[number] = ((0, type),)
            info.addresses[number] = Shadowed(
                may_be_constant=bool(pointer.origins & CONSTANT),
                holds_derivatives=pointer.region in activity.active_regions,
                escapes=pointer.region in activity.escaping,
                is_own=not pointer.origins & (DUP | GLOBAL),
                is_pooled=pointer.region in self._owners.pooled,
                leads_to_pooled=pointer.region in self._owners.leading_to_pooled,
                may_be_owned=pointer.region in self._owners.owned,
                is_in_context=pointer.region in self._owners.in_context,
                is_behind_context=pointer.region in self._owners.behind_context,
                is_watched_by_context=pointer.region in self._owners.watched,
            )
            info.looked_up.update([(number, 0)] if pointer.origins & OWNED else ())

    def _record_carrier(self, info: FunctionInfo, number: int) -> None:
        value, type = info.instance.base + number, info.summary.values[number].type
        pointer, size, contents = self._tree.pointer(value), stored_size(type), self._contents
        # The box of a value has its floats, but for the rules and the callers that need them by themselves.
        has_parts = self._activity.is_active(value) and (value not in self._doubt.boxed or contents.is_open(value))
        if has_parts and (floats := self._activity.floats_of(value, size)):
            info.active[number] = tuple(floats)
        if not pointer.region.links:
            return
        declared = {leaf.offset: leaf.type for leaf in leaves(type) if is_address(leaf.type)}
        runs = (run for side in (HELD, WANTED) for run in contents.layout(side, value).within(exactly(0), size))
        starts = (at for run in runs if run.cell.plain == ADDRESS for at in run.offsets)
        offsets = {at for at in starts if 0 <= at <= size - ADDRESS.size}
        held = {offset: self._tree.solver.held(pointer, offset) for offset in sorted(offsets)}
        shadowed = [offset for offset, each in held.items() if each and self._activity.has_shadow(each)]
        info.looked_up.update((number, at) for at in shadowed if (each := held[at]) and each.origins & OWNED)
        if shadowed:
            info.shadowed[number] = tuple((offset, declared.get(offset) or build.pointer()) for offset in shadowed)

    def _record_memory(self, info: FunctionInfo) -> None:
        instance, summary, overwrites = info.instance, info.summary, self._overwrites
        changing, outwardly = self._changing[instance], self._outwardly[instance]
        groups: dict[Hashable, int] = {}
        if instance is self._tree.root:
            info.undone_ops, info.postponed_ops = overwrites.undone, overwrites.postponed
            info.reverse_ops |= overwrites.undone
        for touch in summary.touches:
            group = overwrites.alias_group(self._pointer(instance, touch.place.value))
            info.alias_groups[touch.place.value] = groups.setdefault(group, len(groups))
            if place := overwrites.swaps.place(instance, summary.values[touch.place.value]):
                info.buffers[touch.place.value] = f"{groups.setdefault(place[0], len(groups))}.{place[1]}"
            if self._activity.alias_class(instance, touch) != touch.alias_class:
                info.reused.add(touch.place.value)
            address = info.addresses.get(touch.place.value)
            if not touch.is_write:
                self._record_read(info, touch)
                continue
            if (instance, touch.op) in overwrites.unneeded:
                info.unneeded_ops.add(touch.op)
                changing.add(touch.op)
            if address and (address.holds_derivatives or not touch.moves_floats):
                changing.add(touch.op)
            if address and address.holds_derivatives:
                outwardly.add(touch.op)
                if self._pointer(instance, touch.place.value).region in self._activity.guarded:
                    info.guarded_ops.add(touch.op)
        self._record_updates(info)
        changing.update(op for op, value in summary.freed if value in info.addresses)
        for deep in summary.deep_edges:
            given = (self._pointer(instance, each) for each in deep.sources if each in info.addresses)
            nested = (link for each in given if each.origins & OWNED for link in each.region.links.values())
            if any(map(self._activity.has_shadow, nested)):
                self._report(instance, deep.op, _NO_STRUCTURE)
        owning = {op for op, _ in summary.freed}
        for link in summary.links:
            if isinstance(link, AllocationLink):
                owning.add(link.op)
                if link.on_stack and overwrites.lasts(instance, link):
                    info.lasting_ops.add(link.op)
            elif isinstance(link, AccessLink) and link.is_store and link.value in info.shadowed:
                changing.update([link.op] * (summary.shapes[link.place.value] is Shape.ADDRESS))
        for op, model in enumerate(summary.models):
            if model.always_applies:
                info.forward_ops.add(op)
                if op in owning:
                    changing.add(op)
                    outwardly.add(op)
            elif isinstance(model, Inactive) and not instance.is_muted and _is_of_tie(summary.ops[op]):
                changing.add(op)
        for op in (summary.defining_op[each] for each in summary.observed if each in info.active):
            if op >= 0 and OF_TIE in summary.ops[op].attributes and not instance.is_muted:
                changing.add(op)
                outwardly.add(op)

    def _held_behind(self, instance: Instance, op: int, address: int) -> Moved:
        """What any number of bytes from an address may be."""
        pointer = self._pointer(instance, address)
        whole = End(instance.base + address, 0, span_of(pointer, 0, ADDRESS.size), pointer)
        return self._activity.moved(Transfer(instance, Move(op, Place(address), None, None), whole, None))

    def _record_fixed_points(self, info: FunctionInfo, contents: MemoryContents) -> None:
        """Tells each marker of an array with derivatives which kinds of cell that has."""
        for op in state_markers(info.summary):
            address, size, *_ = info.summary.ops[op].operands
            number = info.summary.number[address]
            if number in info.addresses and info.addresses[number].holds_derivatives:
                pointer = self._pointer(info.instance, number)
                whole = End(info.instance.base + number, 0, span_of(pointer), pointer)
                cells = {run.cell.plain for run in contents.overlapped(HELD, whole, build.constant_value(size))}
                fields = [Field(0, each.size, "float", each.type) for each in cells if each.kind == "float"]
                fields += [Field(0, each.size, "address", None) for each in cells if each.kind == "address"]
                info.contents[op] = Fields(tuple(fields), 1)

    def _record_exchanges(self, info: FunctionInfo) -> None:
        for op, sent, received in () if info.instance.is_muted else info.summary.exchanged:
            self._changing[info.instance].add(op)
            self._outwardly[info.instance].add(op)
            for address in {*sent, *received}:
                held = self._held_behind(info.instance, op, address)
                info.exchanged[op, address] = None if held.is_ambiguous else Fields(tuple(held.fields), held.period)

    def _record_updates(self, info: FunctionInfo) -> None:
        summary = info.summary
        for load in (touch for touch in summary.touches if touch.op in info.reverse_ops and not touch.is_write):
            if (store := update_of(summary, load.op)) is None:
                continue
            between = (
                summary.models[op].cost is not None or isinstance(summary.models[op], Load)
                for op in range(load.op + 1, store)
            )
            if all(between) and load.place.value not in info.reused:
                info.updates.update((load.op, store))

    def _record_replaced_buffers(self, info: FunctionInfo, replacing: set[tuple[Instance, int]]) -> None:
        """Tells a free where the floats lie, if it may release a buffer of the caller's in favour of a new one."""
        for op, value in info.summary.freed:
            pointer = self._pointer(info.instance, value)
            if (info.instance, op) not in replacing or value not in info.addresses:
                continue
            info.contents[op] = Fields((), 1)
            if pointer.region in self._activity.active_regions:
                held = self._held_behind(info.instance, op, value)
                info.contents[op] = Fields(tuple(each for each in held.fields if each.type is not None), held.period)

    def _record_read(self, info: FunctionInfo, touch: Touch) -> None:
        instance, summary = info.instance, info.summary
        model = summary.models[touch.op]
        is_repeatable = isinstance(model, Load) and model.is_repeatable(summary.ops[touch.op])
        if not self._overwrites.is_overwritten(instance, touch):
            info.reloadable_ops.update([touch.op] * is_repeatable)
            return
        info.overwritten.add((touch.op, touch.place.value))

    def _record_transfer(self, transfer: Transfer) -> None:
        activity, instance, op = self._activity, transfer.instance, transfer.op
        info, target, source = self.info[instance], transfer.target.pointer, transfer.source
        if target is None:
            return
        if activity.has_shadow(target):
            moved = activity.moved(transfer) if source is None or source.type is None else None
            info.contents[op] = Fields(tuple(moved.fields), moved.period) if moved else self._typed_fields(transfer)
        if source is None or source.type is not None or instance.is_muted:
            return
        if source.value - instance.base in info.shadowed:
            if source.pointer is None:
                self._changing[instance].add(op)
            elif not target.origins & CAN_BE_SHADOWED and any(
                run.cell == ADDRESS for run in self._contents.held(transfer)
            ):
                links = source.pointer.region.links.values()
                if any(map(activity.has_shadow, links)):
                    self._report_constant_write(instance, op, target)

    def _typed_fields(self, transfer: Transfer) -> Fields:
        """A float or an address is stored. It is in a union if the same bytes are the other at other times."""
        assert transfer.source is not None and transfer.size is not None
        contents, target, fields = self._contents, transfer.target, []
        for run in contents.own_runs(transfer.source, transfer):
            here, cell = replace(target, span=target.span.shifted(run.first)), run.cell
            if cell.kind == "float":
                # What the caller left in a shadow is a seed.
                stale = [] if target.node in self._activity.escaping else contents.overlapped(HELD, here, cell.size)
                is_shared = any(not each.cell.has_float_bits for each in stale)
            else:
                wanted = [] if contents.is_declared_apart(transfer) else contents.overlapped(WANTED, here, cell.size)
                is_shared = any(each.cell.has_float_bits for each in wanted)
            kind = "union" if is_shared else "float" if cell.kind == "float" else "address"
            fields.append(Field(run.first, cell.size, kind, cell.type))  # type: ignore[arg-type]
        return Fields(tuple(fields), transfer.size)

    def _pass_up_to_callers(self) -> None:
        callers: dict[Instance, list[tuple[Instance, int]]] = defaultdict(list)
        for instance in self._tree.instances:
            for op, callee in instance.callees.items():
                callers[callee].append((instance, op))
        for marks in (self._changing, self._outwardly, self._with_tags):
            pending = [instance for instance in self._tree.instances if marks[instance]]
            while pending:
                for caller, op in callers[pending.pop()]:
                    if not marks[caller]:
                        pending.append(caller)
                    marks[caller].add(op)

    def _pass_up_to_parents(self, info: FunctionInfo) -> None:
        instance, summary = info.instance, info.summary
        info.reverse_ops |= self._outwardly[instance]
        # An op that only has a shadow, such as an offset from an address, is no reason to enter the op around it.
        entered = info.reverse_ops | self._changing[instance]
        entered |= {op for op in info.forward_ops if summary.models[op].always_applies}
        info.ops_with_tags = self._with_tags[instance]
        for marked in (entered, info.reverse_ops, info.ops_with_tags):
            for op in list(marked):
                while (op := summary.parents[op]) >= 0 and op not in marked:
                    marked.add(op)
        info.forward_ops |= entered
        info.callees = {
            op: self.info[callee]
            for op, callee in instance.callees.items()
            if op in info.forward_ops and summary.models[op].derives_callee(summary.ops[op], self._has_tangents)
        }


def _is_of_tie(op: ir.OpView) -> bool:
    """Only the prepared copy of a function has such an op, so its callers must not use the original."""
    return OF_TIE in op.attributes or (callee_name(op) or "").startswith(NOTE_FLAG)
