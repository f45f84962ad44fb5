"""Infers what all memory and all carriers hold, by spreading typed evidence across untyped copies."""

from collections import defaultdict, deque
from dataclasses import dataclass
from math import lcm

from mlir import ir

from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.memory_types import (
    ADDRESS,
    CHARACTER,
    LONGEST_PERIOD,
    Cell,
    Certainty,
    Found,
    MemoryTypes,
    Run,
    cells_of,
    declared_runs,
    has_struct,
    repeat,
)
from cotan._analysis.points_to import CONSTANT, Pointer, Region
from cotan._analysis.summary import Access, Copy, Evidence, Offsets, Place, Shape
from cotan._ir.layout import is_aggregate, leaves, size_of
from cotan._ir.walk import argument_attribute
from cotan.rules import AddressModel, build, model_of_type
from cotan.rules._registry import find_global_model

_LONGEST_UNIT = 256
_WORD = 4
_FAR = 1 << 62


@dataclass(eq=False)
class End:
    """One end of a transfer. `value` is the address or the carrier, numbered in the whole request."""

    value: int
    pointer: Pointer
    offset: int
    in_memory: bool
    is_memref: bool = False
    """Offsets within a memref are not followed."""

    @property
    def start(self) -> int:
        return self.pointer.offset + self.offset


@dataclass(eq=False)
class Transfer:
    """An untyped copy or fill, in one instance."""

    instance: Instance
    op: int
    target: End
    source: End | None
    size: int | None
    unit: int
    conditional: bool

    @property
    def ends(self) -> list[End]:
        return [self.target, self.source] if self.source else [self.target]

    @property
    def is_in_loop_body(self) -> bool:
        summary = self.instance.summary
        return summary.parents[self.op] >= 0 and summary.models[summary.parents[self.op]].repeats

    @property
    def repeats(self) -> bool:
        return self.size is None or self.size > LONGEST_PERIOD


class Contents:
    def __init__(self, tree: CallTree) -> None:
        self.types: dict[Region, MemoryTypes] = defaultdict(MemoryTypes)
        self.transfers: list[Transfer] = []
        self._tree = tree
        self._computed: set[int] = set()
        self._blurred: set[Region] = set()
        """Those in which floats are accessed at offsets that are not known even within a record."""
        self._declarations: set[tuple[Region, ir.Type, int, int, int]] = set()
        self._runs: dict[ir.Type, list[Run]] = {}
        for instance in tree.instances:
            self._gather(instance)
        for each in tree.bindings:
            if each.shape is Shape.CARRIER:
                target, source = (End(value, tree.pointer(value), 0, False) for value in (each.target, each.source))
                self.transfers.append(Transfer(*each.call, target, source, each.size, 1, each.conditional))
        self._declare_inputs()
        self._doubles = {region: types.arrays_of_doubles() for region, types in self.types.items()}
        """From before any evidence was spread."""
        self._blurred.update(region for region, types in self.types.items() if types.mixes_arrays())
        for worst in (Certainty.FIELD_OF_ARRAY_ELEMENT, Certainty.ARRAY_ELEMENT, Certainty.BEFORE_ARRAY):
            self._spread(worst)

    def _gather(self, instance: Instance) -> None:
        summary, base, pointer = instance.summary, instance.base, self._tree.pointer
        self._computed.update(base + value for value in summary.computed)
        for number, value in enumerate(summary.values):
            if summary.shapes[number] is Shape.CARRIER and number not in summary.literals:
                for leaf in leaves(value.type):
                    if model_of_type(build.element_type(leaf.type)):
                        self._see(pointer(base + number), leaf.offset, leaf.type)
        for link in summary.links:
            if isinstance(link, Access):
                self._see(pointer(base + link.place.value), link.place.offset, summary.values[link.value].type)
            elif isinstance(link, Offsets) and summary.shapes[link.target] is Shape.CARRIER:
                ends = pointer(base + link.base), pointer(base + link.target)
                for end in ends if self._tree.solver.held(ends[0], 0) else ():
                    self.types[end.region].add(end.offset, 0, ADDRESS)
            elif isinstance(link, Copy):
                target, source = self._end(instance, link.target), link.source and self._end(instance, link.source)
                self.transfers.append(
                    Transfer(instance, link.op, target, source, link.size, link.unit, link.conditional)
                )
        for evidence in summary.evidence:
            self._weigh(pointer(base + evidence.place.value), evidence)

    def _end(self, instance: Instance, place: Place) -> End:
        summary, value = instance.summary, instance.base + place.value
        is_memref = isinstance(summary.values[place.value].type, ir.MemRefType)
        return End(
            value, self._tree.pointer(value), place.offset, summary.shapes[place.value] is Shape.ADDRESS, is_memref
        )

    def _see(self, pointer: Pointer, offset: int, type: ir.Type, is_array: bool = False) -> None:
        for within, cell in cells_of(type):
            stride = cell.size if is_array else pointer.stride
            if cell.kind == "float" and 0 < stride < cell.size:
                self._blurred.add(pointer.region)
            self.types[pointer.region].add(pointer.offset + offset + within, stride, cell)

    def _weigh(self, pointer: Pointer, evidence: Evidence) -> None:
        if evidence.certain:
            self._see(pointer, evidence.place.offset, evidence.type, evidence.is_array)
        else:
            is_array = pointer.stride > 0 and pointer.stride % max(size_of(evidence.type), 1) == 0
            self._declare(pointer, evidence.type, pointer.stride if is_array else 0, evidence.place.offset)

    def _declare(self, pointer: Pointer, type: ir.Type, stride: int, offset: int = 0) -> None:
        if type not in self._runs:
            self._runs[type] = [] if size_of(type) <= 1 else declared_runs(type)
        start = pointer.offset + offset
        if (pointer.region, type, start, stride, pointer.stride) in self._declarations:
            return
        self._declarations.add((pointer.region, type, start, stride, pointer.stride))
        is_member = has_struct(type) and bool(stride or not pointer.stride)
        for run in repeat(self._runs[type], stride) if stride else self._runs[type]:
            self.types[pointer.region].declare(run._replace(start=start + run.start, end=start + run.end), is_member)

    def _declare_behind(self, start: Pointer, path: list[int], type: ir.Type) -> None:
        """Follows the addresses at some offsets. A struct may be the base of a larger one, so it is no array."""
        pointer: Pointer | None = start
        for offset in path:
            pointer = pointer and self._tree.solver.held(pointer, pointer.offset + offset)
        if pointer is not None:
            self._declare(pointer, type, 0 if is_aggregate(type) else size_of(type))

    def _declare_inputs(self) -> None:
        tree = self._tree
        summary = tree.root.summary
        for index, number in enumerate(summary.arguments):
            model = model_of_type(summary.values[number].type)
            if isinstance(model, AddressModel):
                declared = argument_attribute(summary.function, index, "cotan.pointee")
                element = ir.TypeAttr(declared).value if declared else model.element(summary.values[number].type)
                if element is not None:
                    self._declare(tree.pointer(number), element, size_of(element))
                for path, type in argument_attribute(summary.function, index, "cotan.contents") or ():
                    self._declare_behind(tree.pointer(number), [offset.value for offset in path], type.value)
            elif summary.shapes[number] is Shape.CARRIER:
                self._declare(tree.pointer(number), summary.values[number].type, 0)
        for name, pointer in tree.globals.items():
            variable = tree.program.symbols[name]
            if global_model := find_global_model(variable.operation.name):
                self._declare(pointer, global_model.contents(variable)[0], 0)

    def _may_be_records(self, transfer: Transfer) -> bool:
        """Whether there are floats at one end, and no plain string at the other. A struct may start with a name."""
        types = [self.types[end.pointer.region] for end in transfer.ends]
        is_string = (
            not each.has_floats and (end.pointer.origins & CONSTANT or each.is_text_at(end.start))
            for each, end in zip(types, transfer.ends, strict=True)
        )
        return any(each.has_floats for each in types) and not any(is_string)

    def _is_text(self, transfer: Transfer) -> bool:
        """A string may be kept inside the object that owns it, and what follows it there is no part of a copy."""
        if transfer.size not in (None, 1) or transfer.unit != 1:
            return False
        if transfer.size is None and self._may_be_records(transfer):
            return False
        ends = [(self.types[end.pointer.region], end.start) for end in transfer.ends]
        if transfer.size == 1:
            return any((start, 1, CHARACTER) in types.strided for types, start in ends)
        if any(seen[0] is Certainty.SEEN for types, start in ends if (seen := types.at(start))):
            return False
        return any(types.is_text_at(start) for types, start in ends)

    def period(self, transfer: Transfer) -> int:
        """The length of what `scan` describes."""
        if not transfer.repeats:
            assert transfer.size is not None
            return transfer.size
        if self._is_text(transfer):
            return 1
        length = max(self.types[end.pointer.region].record_length(end.start) for end in transfer.ends)
        has_arrays = any(self.types[end.pointer.region].strided for end in transfer.ends)
        if transfer.unit <= _WORD and 0 < length <= LONGEST_PERIOD and not has_arrays:
            return length
        period = lcm(*(self.types[end.pointer.region].period() for end in transfer.ends))
        if transfer.unit <= _LONGEST_UNIT:
            period = lcm(period, transfer.unit)
        return period if period <= LONGEST_PERIOD else size_of(ir.F64Type.get())

    def scan(self, transfer: Transfer, end: End, worst: Certainty = Certainty.BEFORE_ARRAY) -> list[Found]:
        types, period = self.types[end.pointer.region], self.period(transfer)
        if self._is_text(transfer):
            return [Found(0, (CHARACTER,))]
        if transfer.repeats:
            return types.scan_array(end.start, period, worst)
        return types.scan(end.start, period, end.pointer.stride, worst)

    def forget(self, region: Region, type: ir.Type) -> None:
        self.types[region] = self.types[region].without(type)

    def _doubtful_runs(self, region: Region) -> list[Run]:
        if region not in self._blurred:
            return self._doubles.get(region, [])
        strided = self.types[region].strided
        arrays = dict.fromkeys((start % stride, cell) for start, stride, cell in strided if stride == cell.size)
        return [Run(-_FAR + phase, cell.size, _FAR, cell) for phase, cell in arrays if cell.kind != "integer"]

    def possible_cells(self, transfer: Transfer) -> list[tuple[int, Cell]]:
        """What a transfer may move, though its memory holds something else in other places or at other times."""
        ends = transfer.ends if all(end.in_memory for end in transfer.ends) and not self._is_text(transfer) else []
        runs = dict.fromkeys((end, run) for end in ends for run in self._doubtful_runs(end.pointer.region))
        last = self.period(transfer) if runs else 0
        found = {
            (offset, run.cell): None
            for end, run in runs
            for offset in range((run.start - end.start) % run.stride, last - run.stride + 1, run.stride)
            if end.start + offset >= run.start or end.pointer.stride
        }
        return list(found)

    def _spread(self, worst: Certainty) -> None:
        """Copies what is known at either end of each transfer to the other, until nothing is new."""
        copies = [transfer for transfer in self.transfers if transfer.source]
        touching: dict[Region, list[Transfer]] = defaultdict(list)
        for transfer in copies:
            for end in transfer.ends:
                touching[end.pointer.region].append(transfer)
        queue, queued = deque(copies), set(copies)
        while queue:
            transfer = queue.popleft()
            queued.remove(transfer)
            for known, other in (transfer.ends, transfer.ends[::-1]):
                if self._tell(transfer, known, other, worst):
                    for neighbour in touching[other.pointer.region]:
                        if neighbour not in queued:
                            queued.add(neighbour)
                            queue.append(neighbour)

    def _tell(self, transfer: Transfer, known: End, other: End, worst: Certainty) -> bool:
        if known.pointer.region not in self.types:
            return False
        period = self.period(transfer)
        stride = period if transfer.repeats else other.pointer.stride
        is_news = False
        moved = self.scan(transfer, known, worst)
        kinds = {cell.kind for found in moved for cell in found.cells if found.offset >= 0}
        if 0 < stride < period and "float" in kinds and len(kinds) > 1:
            self._blurred.add(other.pointer.region)
        for found in moved:
            for cell in found.cells:
                # A number that is also stored into some union does not make every other place it goes to a union.
                if cell.kind != "integer" and known.value in self._computed:
                    continue
                if found.offset >= 0 and found.offset + cell.size <= period:
                    is_news |= self._learn(other.pointer.region, other.start + found.offset, stride, cell)
        return is_news

    def _learn(self, region: Region, offset: int, stride: int, cell: Cell) -> bool:
        """An address that is only heard of must not displace an array of doubles that was seen."""
        runs = self._doubles.get(region, ()) if cell.kind == "address" else ()
        rivals = [run.cell for run in runs if offset >= run.start and (offset - run.start) % run.stride == 0]
        return sum(self.types[region].add(offset, stride, each) for each in (cell, *rivals)) > 0
