"""Draws the facts of each instance from the analyses of the whole request."""

from collections import defaultdict
from collections.abc import Hashable

from cotan._analysis.activity import Activity
from cotan._analysis.checkpoints import Checkpoints
from cotan._analysis.contents import Contents, End, Transfer
from cotan._analysis.facts import Facts, Problem, Shadowed
from cotan._analysis.fields import field_of, settle
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.memory_types import Found, cells_of
from cotan._analysis.overwrites import Overwrites
from cotan._analysis.points_to import CAN_BE_SHADOWED, CONSTANT, DUP, GLOBAL, Pointer
from cotan._analysis.replaced import replacing_frees
from cotan._analysis.replay import keep_alive
from cotan._analysis.rereads import stale_rereads
from cotan._analysis.scratch import conclude_scratch
from cotan._analysis.shadow_owners import ShadowOwners
from cotan._analysis.summary import Access, Allocation, Shape, Touch
from cotan._ir.layout import leaves, stored_size
from cotan.rules import Contents as Fields
from cotan.rules import Load, build, is_address, model_of_type

_WIDEST_FLOAT = 8
_CONSTANT_WRITE = Problem(
    "active data is written to memory that is 'const' or has no shadow",
    "pass that memory as 'dup' with a zeroed shadow, or as 'dupnoneed' if it is scratch space",
)
_UNKNOWN_BYTES = Problem(
    "cannot tell whether the bytes copied here are floats, integers or pointers",
    "compile with debug information, give the argument a 'cotan.pointee' type, or copy it member by member",
)
_SPLIT_FLOAT = Problem("an active float is moved in pieces here", "move it whole, or with memcpy")
_UNION = Problem(
    "the bytes copied here hold an active single-precision float at some times, and a pointer or a double at others",
    "copy the member that is in use",
)
_UNTRACED = Problem(
    "cannot tell which operand is the address that this integer arithmetic offsets",
    "use pointer arithmetic instead",
)
_STALE = Problem(
    "the reverse rule of this call reads memory that is overwritten or gone by then, and cannot be given a copy",
    "have the augmented rule save what is needed on its tape, and read only that",
)


class Conclusions:
    def __init__(
        self,
        tree: CallTree,
        contents: Contents,
        activity: Activity,
        overwrites: Overwrites,
        mode: str,
        refill_budget: float,
    ) -> None:
        self._tree, self._contents, self._activity, self._overwrites = tree, contents, activity, overwrites
        self._owners = ShadowOwners(tree, activity, mode)
        self.facts = {instance: Facts(instance) for instance in tree.instances}
        self._changing: dict[Instance, set[int]] = defaultdict(set)
        """The ops that change shadow memory, which calls and loops around them must therefore let happen."""
        self._outwardly: dict[Instance, set[int]] = defaultdict(set)
        """Those whose reverse matters even if no result of their function is active."""
        for facts in self.facts.values():
            self._conclude_values(facts)
            self._conclude_memory(facts)
        for transfer in contents.transfers:
            self._conclude_transfer(transfer)
        for instance, op, source in activity.constant_writes:
            if source in activity.varied:
                self._report(instance, op, _CONSTANT_WRITE)
        for instance, op, problem in activity.opaque.active_calls(activity.varied, activity.useful):
            if problem is None:
                self._changing[instance].add(op)
            else:
                self._report(instance, op, problem)
        for instance, op in tree.untraced:
            self._report(instance, op, _UNTRACED)
        if mode != "forward":
            replacing = replacing_frees(tree)
            for facts in self.facts.values():
                self._conclude_replaced_buffers(facts, replacing)
            for instance, reread in stale_rereads(tree, activity, overwrites, mode):
                if reread.op in self.facts[instance].reverse_ops | self._outwardly[instance]:
                    self._report(instance, reread.op, _STALE)
            Checkpoints(tree, overwrites, self.facts, self._report, self._changing).conclude()
            keep_alive(tree, conclude_scratch(tree, activity, self.facts, refill_budget), self.facts, self._changing)
        self._pass_up_to_callers()
        for facts in self.facts.values():
            self._pass_up_to_parents(facts)

    def _pointer(self, instance: Instance, value: int) -> Pointer:
        return self._tree.pointer(instance.base + value)

    def _report(self, instance: Instance, op: int, problem: Problem) -> None:
        if not instance.is_muted:
            self.facts[instance].problems.setdefault(op, problem)
            self._changing[instance].add(op)

    def _conclude_values(self, facts: Facts) -> None:
        instance, summary, activity = facts.instance, facts.summary, self._activity
        for number, shape in enumerate(summary.shapes):
            if shape is Shape.PLAIN or number in summary.literals:
                continue
            op, type = summary.defining_op[number], summary.values[number].type
            if shape is Shape.ADDRESS:
                self._conclude_address(facts, number)
            elif shape is Shape.CARRIER:
                self._conclude_carrier(facts, number)
            if shape is not Shape.ADDRESS and activity.is_active(instance.base + number):
                if shape is Shape.FLOAT and (model := model_of_type(type)):
                    facts.active[number] = ((0, model.shadow_type(type)),)
                elif shape is Shape.FLOAT:
                    cause = f"cannot differentiate through a value of type {type}: the type has no model"
                    self._report(instance, max(op, 0), Problem(cause, "register one with cotan.rules.type_model"))
                facts.forward_ops.add(op)
                facts.reverse_ops.add(op)
                if instance.base + number in activity.guarded:
                    facts.guarded_ops.add(op)
            if number in facts.shadowed:
                facts.forward_ops.add(op)
        for ops in (facts.forward_ops, facts.reverse_ops):
            ops.discard(-1)

    def _conclude_address(self, facts: Facts, number: int) -> None:
        pointer, activity = self._pointer(facts.instance, number), self._activity
        type = facts.summary.values[number].type
        if activity.has_shadow(pointer) and is_address(type):
            facts.shadowed[number] = ((0, type),)
            facts.addresses[number] = Shadowed(
                may_be_constant=bool(pointer.origins & CONSTANT),
                holds_derivatives=pointer.region in activity.active_regions,
                escapes=pointer.region in activity.escaping,
                is_own=not pointer.origins & (DUP | GLOBAL),
                is_pooled=pointer.region in self._owners.pooled,
                leads_to_pooled=pointer.region in self._owners.leading_to_pooled,
            )

    def _conclude_carrier(self, facts: Facts, number: int) -> None:
        pointer, type = self._pointer(facts.instance, number), facts.summary.values[number].type
        types = self._contents.types.get(pointer.region)
        if types is None or not (types.has_floats or pointer.region.links):
            return
        size = stored_size(type)
        declared = {leaf.offset: leaf.type for leaf in leaves(type) if is_address(leaf.type)}
        floats, addresses = [], []
        for found in types.scan(pointer.offset, size):
            if found.offset < 0 or found.offset + found.size > size:
                continue
            field = field_of(found)
            if field.type is not None:
                floats.append((field.offset, field.type))
            held = self._tree.solver.held(pointer, field.offset) if field.kind in ("address", "union") else None
            if held and self._activity.has_shadow(held):
                addresses.append((field.offset, declared.get(field.offset) or build.pointer()))
        if floats and self._activity.is_active(facts.instance.base + number):
            facts.active[number] = tuple(floats)
        if addresses:
            facts.shadowed[number] = tuple(addresses)

    def _conclude_memory(self, facts: Facts) -> None:
        instance, summary, overwrites = facts.instance, facts.summary, self._overwrites
        changing, outwardly = self._changing[instance], self._outwardly[instance]
        groups: dict[Hashable, int] = {}
        if instance is self._tree.root:
            facts.undone_ops, facts.postponed_ops = overwrites.undone, overwrites.postponed
            facts.reverse_ops |= overwrites.undone
        for touch in summary.touches:
            group = overwrites.alias_group(self._pointer(instance, touch.place.value))
            facts.alias_groups[touch.place.value] = groups.setdefault(group, len(groups))
            address = facts.addresses.get(touch.place.value)
            if not touch.is_write:
                self._conclude_read(facts, touch)
                continue
            if (instance, touch.op) in overwrites.unneeded:
                facts.unneeded_ops.add(touch.op)
                changing.add(touch.op)
            if address and (address.holds_derivatives or not touch.moves_floats):
                changing.add(touch.op)
            if address and address.holds_derivatives:
                outwardly.add(touch.op)
                if self._pointer(instance, touch.place.value).region in self._activity.guarded:
                    facts.guarded_ops.add(touch.op)
        changing.update(op for op, value in summary.freed if value in facts.addresses)
        owning = {op for op, _ in summary.freed}
        for link in summary.links:
            if isinstance(link, Allocation):
                owning.add(link.op)
                if link.on_stack and overwrites.lasts(instance, link):
                    facts.lasting_ops.add(link.op)
            elif isinstance(link, Access) and summary.shapes[link.place.value] is Shape.ADDRESS:
                self._conclude_access(facts, link)
        for op, model in enumerate(summary.models):
            if model.always_applies:
                facts.forward_ops.add(op)
                if op in owning:
                    changing.add(op)
                    outwardly.add(op)

    def _conclude_replaced_buffers(self, facts: Facts, replacing: set[tuple[Instance, int]]) -> None:
        """Tells a free where the floats lie, if it may release a buffer of the caller's in favour of a new one."""
        for op, value in facts.summary.freed:
            pointer = self._pointer(facts.instance, value)
            if (facts.instance, op) not in replacing or value not in facts.addresses:
                continue
            facts.contents[op] = Fields((), 1)
            if pointer.region in self._activity.active_regions:
                whole = End(facts.instance.base + value, pointer, 0, in_memory=True)
                held = settle(self._contents, Transfer(facts.instance, op, whole, None, None, 1, False))
                facts.contents[op] = Fields(tuple(each for each in held.fields if each.kind == "float"), held.period)

    def _conclude_read(self, facts: Facts, touch: Touch) -> None:
        instance, summary = facts.instance, facts.summary
        model = summary.models[touch.op]
        is_repeatable = isinstance(model, Load) and model.is_repeatable(summary.ops[touch.op])
        if not self._overwrites.is_overwritten(instance, touch):
            facts.reloadable_ops.update([touch.op] * is_repeatable)
            return
        facts.overwritten.add((touch.op, touch.place.value))
        inner = summary.parents[touch.op]
        outer = summary.parents[inner] if inner >= 0 else -1
        if is_repeatable and outer >= 0 and not self._overwrites.is_written_within(instance, outer, touch):
            facts.steady_ops.add(touch.op)

    def _conclude_access(self, facts: Facts, access: Access) -> None:
        if not access.is_store:
            return
        if access.value in facts.shadowed:
            self._changing[facts.instance].add(access.op)
        if access.place.value not in facts.addresses:
            return
        pointer, type = self._pointer(facts.instance, access.place.value), facts.summary.values[access.value].type
        fields = []
        for offset, cell in cells_of(type):
            # The caller's shadows are taken to be laid out as they are used.
            at = self._contents.types[pointer.region].at(pointer.offset + access.place.offset + offset)
            others = [] if at is None or pointer.origins & DUP else [each for each in at[1] if each.kind != cell.kind]
            fields.append(field_of(Found(offset, (cell, *others))))
        facts.contents[access.op] = Fields(tuple(fields), stored_size(type))

    def _conclude_transfer(self, transfer: Transfer) -> None:
        activity, instance, op = self._activity, transfer.instance, transfer.op
        moved, facts, target = activity.moved[transfer], self.facts[instance], transfer.target
        if target.in_memory and activity.has_shadow(target.pointer):
            facts.contents[op] = Fields(tuple(moved.fields), moved.period)
        if activity.is_muted(instance, op):
            return
        if transfer.source is None:
            is_piecewise = moved.splits_float and 0 < target.pointer.stride < _WIDEST_FLOAT
            if is_piecewise and activity.end_vertex(target) in activity.active_regions:
                self._report(instance, op, _SPLIT_FLOAT)
            return
        if target.in_memory and transfer.source.value - instance.base in facts.shadowed:
            if not transfer.source.in_memory:
                self._changing[instance].add(op)
            elif not target.pointer.origins & CAN_BE_SHADOWED and any(each.kind == "address" for each in moved.fields):
                self._report(instance, op, _CONSTANT_WRITE)
        if transfer in activity.unknown_transfers:
            self._report(instance, op, _UNKNOWN_BYTES)
        if activity.end_vertex(transfer.source) in activity.varied and activity.end_vertex(target) in activity.useful:
            if moved.splits_float:
                self._report(instance, op, _SPLIT_FLOAT)
            elif moved.is_ambiguous:
                self._report(instance, op, _UNION)

    def _pass_up_to_callers(self) -> None:
        callers: dict[Instance, list[tuple[Instance, int]]] = defaultdict(list)
        for instance in self._tree.instances:
            for op, callee in instance.callees.items():
                callers[callee].append((instance, op))
        for marks in (self._changing, self._outwardly):
            pending = [instance for instance in self._tree.instances if marks[instance]]
            while pending:
                for caller, op in callers[pending.pop()]:
                    if not marks[caller]:
                        pending.append(caller)
                    marks[caller].add(op)

    def _pass_up_to_parents(self, facts: Facts) -> None:
        instance, summary = facts.instance, facts.summary
        facts.reverse_ops |= self._outwardly[instance]
        # An op that only has a shadow, such as an offset from an address, is no reason to enter the op around it.
        entered = facts.reverse_ops | self._changing[instance]
        entered |= {op for op in facts.forward_ops if summary.models[op].always_applies}
        for marked in (entered, facts.reverse_ops):
            for op in list(marked):
                while (op := summary.parents[op]) >= 0 and op not in marked:
                    marked.add(op)
        facts.forward_ops |= entered
        facts.callees = {op: self.facts[callee] for op, callee in instance.callees.items() if op in facts.forward_ops}
