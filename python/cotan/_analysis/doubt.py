"""Finds the moves whose bytes the types do not settle, and all that must then follow those bytes by run-time tags.

Memory that such a move touches is *tagged*: each access to it goes through runtime/tags.c. An array of one type of
float is spared that, as its tags follow from its addresses. A value that such a move touches gets a *box* of tags.
"""

from collections import defaultdict
from collections.abc import Callable
from itertools import combinations

from mlir import ir

from cotan._analysis.activity import Activity
from cotan._analysis.constraints import AllocationLink
from cotan._analysis.contents import HELD, WANTED, MemoryContents, scrambled_values
from cotan._analysis.function_info import Box, FunctionInfo, Problem, Side, TaggedMemory, TaggedMove, TaggedOp
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.memory_types import CellType
from cotan._analysis.points_to import DUP, Region
from cotan._analysis.summary import Shape
from cotan._analysis.transfers import End, Node, Transfer
from cotan._ir.layout import stored_size
from cotan.rules import Inactive, build

_REMEDY = "move each float whole and as its own type, or give the function a custom rule"
_CANNOT_FOLLOW = Problem(
    "cannot tell which of the bytes here are active floats, and this operation cannot follow them at run time", _REMEDY
)
_SHARED_WITH_TAGS = Problem(
    "this uses floats in memory whose types are known only at run time, as bytes of several types are moved through it",
    "copy the floats to an array of their own first",
)
_ODD_FLOAT = Problem(
    "cannot tell which of the bytes here are active floats, and some are neither float nor double", _REMEDY
)
_CHECKPOINTED = Problem(
    "this checkpointed loop carries a value whose type is known only at run time", "keep that value in memory"
)


def _can_be_tagged(cell: CellType) -> bool:
    return cell.type is None or isinstance(cell.type, ir.F32Type | ir.F64Type)


class DoubtfulMoves:
    def __init__(self, tree: CallTree, contents: MemoryContents, activity: Activity) -> None:
        self._tree, self._contents, self._activity = tree, contents, activity
        self.followed: dict[Transfer, None] = {}
        """The transfers that go by tags."""
        self.tagged: set[Region] = set()
        self.boxed: set[int] = set()
        """The values whose floats may be known only to their boxes."""
        self._arrays: set[Region] = set()
        self._pending: list[Transfer] = []
        self._at: dict[Node, list[Transfer]] = defaultdict(list)
        self._hidden = {each for each in contents.hidden_addresses if self._may_move_shadow(each)}
        self._scrambles = [
            (instance, scramble)
            for instance in tree.instances
            for scramble in instance.summary.scrambled
            if activity.is_active(instance.base + scramble.target)
        ]
        doubtful = [each for each in contents.transfers if self._is_doubtful(each)]
        if not doubtful and not self._scrambles:
            return
        for transfer in contents.transfers:
            for end in transfer.ends:
                self._at[end.node].append(transfer)
        for transfer in doubtful:
            self._follow(transfer)
        for instance, scramble in self._scrambles:
            for value in (scramble.target, *scrambled_values(instance, scramble)):
                if activity.is_active(instance.base + value):
                    self._box(instance.base + value)
        while self._pending:
            self._spread(self._pending.pop())

    def _may_move_shadow(self, transfer: Transfer) -> bool:
        links = (link for end in transfer.ends for link in self._tree.pointer(end.value).region.links.values())
        return any(map(self._activity.has_shadow, links))

    def _carries(self, transfer: Transfer) -> bool:
        """Whether it may move a derivative or a shadow that no typed value takes care of."""
        return transfer in self._hidden or self._activity.is_carrying(transfer)

    def _is_doubtful(self, transfer: Transfer) -> bool:
        activity, target = self._activity, transfer.target
        if transfer in self._hidden:
            return True
        if activity.is_carrying(transfer):
            is_disguised = transfer.is_typed and bool(self._contents.disguised(transfer))
            return is_disguised or transfer in activity.unknown_transfers or activity.moved(transfer).is_ambiguous
        if target.pointer is None or transfer.source is None or target.node not in activity.active_regions:
            return False
        # The shadow of an address would be taken for a float's derivative. Only in our own memory can it be cleared.
        is_cleared = transfer.source.type is not None and target.node not in activity.escaping
        is_float = transfer.source.type is not None and self._shape(transfer.source.value) is Shape.FLOAT
        return (
            not (is_cleared or is_float)
            and activity.has_shadow(target.pointer)
            and activity.moved(transfer).hides_float
        )

    def _shape(self, value: int) -> Shape:
        instance, number = self._tree.owner(value)
        return instance.summary.shapes[number]

    def _follow(self, transfer: Transfer) -> None:
        if transfer not in self.followed:
            self.followed[transfer] = None
            self._pending.append(transfer)

    def _spread(self, transfer: Transfer) -> None:
        is_disguised = transfer.is_typed and bool(self._contents.disguised(transfer))
        for end in transfer.ends:
            if end.pointer is None:
                if self._carries(transfer) and (end.type is None or is_disguised):
                    self._box(end.value)
            elif self._activity.has_shadow(end.pointer):
                is_stored_into = end is transfer.target and not transfer.is_range
                self._track(end.pointer.region, is_stored_into)
        if (source := transfer.source) and source.pointer is None and self._contents.is_read_as_other(transfer):
            # A branch may give an active double, or a constant with a float's bits. The latter must not be tagged one.
            for each in self._at[source.value]:
                if each.move.is_same and each.target.node == source.value and self._activity.is_active(source.value):
                    self._follow(each)

    def _box(self, value: int) -> None:
        if value not in self.boxed:
            self.boxed.add(value)
            for transfer in filter(self._carries, self._at[value]):
                # A float that is used as one has its own tangent, whatever else it may be.
                if (
                    self._shape(value) is Shape.CARRIER
                    or transfer.target.node == value
                    or self._contents.disguised(transfer)
                ):
                    self._follow(transfer)

    def _track(self, region: Region, is_stored_into: bool) -> None:
        if region in self.tagged or (region in self._arrays and not is_stored_into):
            return
        element = None if is_stored_into else self._array_element(region)
        if element is None:
            self._arrays.discard(region)
            self.tagged.add(region)
        else:
            self._arrays.add(region)
        for transfer in self._at[region]:
            # A copy that ends within a float leaves the rest of it to a move that goes by tags.
            may_cut = element and transfer.is_range and (transfer.move.size or transfer.move.unit) % element.size
            if (element is None and not self._reads_constant(transfer)) or (may_cut and transfer.source):
                self._follow(transfer)

    def _reads_constant(self, transfer: Transfer) -> bool:
        """Whether a load gives neither a derivative nor a shadow, as that of a count or an index does."""
        target = transfer.target
        if target.pointer or self._carries(transfer) or self._activity.is_active(target.value):
            return False
        loaded = self._tree.pointer(target.value)
        addresses = [loaded] if self._shape(target.value) is Shape.ADDRESS else loaded.region.links.values()
        return not any(map(self._activity.has_shadow, addresses))

    def _array_element(self, region: Region) -> CellType | None:
        """The float that some memory holds an aligned array of, and nothing else."""
        typed = {run.cell._replace(is_strict=False) for run in self._contents.typed.get(region, ())}
        if len(typed) != 1 or region.links:
            return None
        (cell,) = typed
        is_alike = all(run.cell.type == cell.type for run in self._contents.layout(HELD, region))
        return cell if cell.kind == "float" and cell.is_aligned and is_alike and _can_be_tagged(cell) else None

    def build_info(self, info: dict[Instance, FunctionInfo], report: Callable[[Instance, int, Problem], None]) -> None:
        """Tells each op that goes by tags what it moves, and each value whether it has a box."""
        if not self.followed and not self._scrambles:
            return
        ops = {(each.instance, each.op) for each in self.followed if not each.move.is_same}
        chosen = self._with_all_sources({each.target.value for each in self.followed if each.move.is_same})
        by_op: dict[tuple[Instance, int], list[Transfer]] = defaultdict(list)
        for transfer in self._contents.transfers:
            if transfer.target.value in chosen if transfer.move.is_same else (transfer.instance, transfer.op) in ops:
                by_op[transfer.instance, transfer.op].append(transfer)
        derived: set[int] = set()
        needed: set[int] = set()
        for (instance, op), transfers in by_op.items():
            if problem := self._problem(instance, op, transfers):
                if any(self._carries(each) or self._moves_active_float(each) for each in transfers):
                    report(instance, op, problem)
                continue
            info[instance].tagged[op] = TaggedOp(
                tuple(self._describe(each) for each in transfers if not each.move.is_same)
            )
            for each in transfers:
                if each.target.pointer is None and (
                    each.target.type is None or each.target.value in self.boxed or each.move.is_same
                ):
                    derived.add(each.target.value)
                if each.source and each.source.pointer is None and (each.source.type is None or each.move.is_same):
                    needed.add(each.source.value)
        for instance, scramble in self._scrambles:
            info[instance].tagged[scramble.op] = TaggedOp(
                (), (*info[instance].tagged.get(scramble.op, TaggedOp()).scrambles, scramble)
            )
            derived.add(instance.base + scramble.target)
            needed.update(instance.base + each for each in scrambled_values(instance, scramble))
        for value in sorted(derived | needed):
            instance, number = self._tree.owner(value)
            is_guarded = value in self._activity.guarded or (value in self.boxed and self._shape(value) is Shape.FLOAT)
            info[instance].boxes[number] = Box(value in derived, not is_guarded)
            self._check_value(instance, number, report)
        for instance in self._tree.instances:
            self._record_memory(info[instance], report)

    def _with_all_sources(self, targets: set[int]) -> set[int]:
        """A loop's result is its last argument, which must therefore take its box from its own sources in turn."""
        pending = list(targets)
        while pending:
            for transfer in self._at[value := pending.pop()]:
                if transfer.move.is_same and transfer.target.node == value and (source := transfer.source):
                    instance, number = self._tree.owner(source.value)
                    is_own = instance is transfer.instance and instance.summary.defining_op[number] == transfer.op
                    if is_own and source.value not in targets:
                        targets.add(source.value)
                        pending.append(source.value)
        return targets

    def _moves_active_float(self, transfer: Transfer) -> bool:
        return any(end.type is not None and self._activity.is_active(end.value) for end in transfer.ends)

    def _problem(self, instance: Instance, op: int, transfers: list[Transfer]) -> Problem | None:
        summary = instance.summary
        runs = (
            run for each in transfers for side in (self._contents.held, self._contents.wanted) for run in side(each)
        )
        if not all(_can_be_tagged(run.cell) for run in runs) and any(map(self._carries, transfers)):
            return _ODD_FLOAT
        for transfer in transfers:
            is_sized = transfer.move.size is not None or transfer.move.length is not None
            addresses = [end.value - instance.base for end in transfer.ends if end.pointer]
            if not is_sized or any((op, each) not in summary.promises for each in addresses):
                return _SHARED_WITH_TAGS if transfer.is_typed else _CANNOT_FOLLOW
        pieces = [each for each in transfers if not each.move.is_same and each.target.pointer is None]
        for first, second in combinations(sorted(pieces, key=lambda each: each.target.offset), 2):
            if (
                first.target.value == second.target.value
                and first.target.offset + (first.size or 0) > second.target.offset
            ):
                return _CANNOT_FOLLOW
        return _CHECKPOINTED if "cotan.checkpoint" in summary.ops[op].attributes else None

    def _check_value(self, instance: Instance, number: int, report: Callable[[Instance, int, Problem], None]) -> None:
        value, summary = instance.base + number, instance.summary
        op = max(summary.defining_op[number], 0)
        if not self._activity.is_active(value):
            return
        if summary.shapes[number] is Shape.FLOAT:
            if not _can_be_tagged(CellType("float", 0, build.element_type(summary.values[number].type))):
                report(instance, op, _ODD_FLOAT)
        elif (
            self._contents.is_open(value)
            and self._activity.floats_of(value, stored_size(summary.values[number].type)) is None
        ):
            report(instance, op, _CANNOT_FOLLOW)

    def _describe(self, transfer: Transfer) -> TaggedMove:
        def side(end: End) -> Side:
            memory = None if end.pointer is None else self._memory(end, transfer)
            return Side(end.value - transfer.instance.base, end.offset, memory)

        move = transfer.move
        source = side(transfer.source) if transfer.source else None
        return TaggedMove(side(transfer.target), source, move.size, move.length)

    def _memory(self, end: End, transfer: Transfer) -> TaggedMemory:
        assert end.pointer is not None
        region, contents = end.pointer.region, self._contents
        layouts = (contents.typed.get(region, ()), [*contents.layout(HELD, region), *contents.layout(WANTED, region)])
        sizes = (frozenset(run.cell.size for run in runs if run.cell.kind == "float") for runs in layouts)
        has_floats = end is not transfer.target or any(run.cell.has_float_bits for run in contents.wanted(transfer))
        return TaggedMemory(
            is_array=region in self._arrays,
            float_sizes=next(filter(None, sizes), frozenset()),
            has_addresses=bool(region.links),
            is_own=not end.pointer.origins & DUP,
            is_float_output=has_floats and region in self._activity.escaping,
            has_floats=has_floats,
        )

    def _record_memory(self, info: FunctionInfo, report: Callable[[Instance, int, Problem], None]) -> None:
        """New memory drops the tags that its place had. Rules that use shadows in place would not see any."""
        instance, summary = info.instance, info.summary

        def is_tagged(address: int) -> bool:
            return self._tree.pointer(instance.base + address).region in self.tagged

        for link in summary.links:
            if isinstance(link, AllocationLink) and is_tagged(link.value) and (link.op, link.value) in summary.extents:
                info.tagged[link.op] = TaggedOp(allocated=link.value)
        for touch in summary.touches:
            model, address = summary.models[touch.op], touch.place.value
            is_active = self._activity.vertex(instance, address) in self._activity.active_regions
            if touch.moves_floats and is_active and is_tagged(address) and not isinstance(model, Inactive):
                report(instance, touch.op, _SHARED_WITH_TAGS)
