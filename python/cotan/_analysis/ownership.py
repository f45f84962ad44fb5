"""Decides how the adjoint of each read in a concurrent region adds to its shadow.

A program without races writes no cell that another thread is using, so in its adjoint only reads can meet: each has
become a sum. A read is *contended* unless no other run of the region can read the same cell at the same time.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from cotan._analysis.activity import Activity
from cotan._analysis.constraints import Touch
from cotan._analysis.function_info import Extent, FunctionInfo
from cotan._analysis.graphs import reach
from cotan._analysis.instances import CallTree
from cotan._analysis.points_to import DUP, FOREIGN, GLOBAL, SHARED, Region
from cotan._analysis.polynomials import Polynomial
from cotan._analysis.subscripts import Subscript, Subscripts
from cotan._analysis.summary import Shape
from cotan.rules import Concurrent, Load, Partition, Store, Synchronization

Members = list[tuple[FunctionInfo, range]]
"""The ops of a region, and then those of each function that it calls."""

_OUTSIDE = "memory that the request did not allocate"


@dataclass
class _Read:
    info: FunctionInfo
    op: int
    is_local: bool
    """Whether it is in the region itself, and not in a callee."""
    subscript: Subscript | None
    partition: Partition | None
    extent: Extent | None


class Ownership:
    def __init__(self, tree: CallTree, activity: Activity, region: int, members: Members) -> None:
        self._tree, self._activity, self._region, self._members = tree, activity, region, members
        self._info, self._inside = members[0]
        summary = self._summary = self._info.summary
        model = summary.models[region]
        assert isinstance(model, Concurrent)
        self._model, self._partitions = model, model.partitions(summary.ops[region])
        self._subscripts = Subscripts(self._info, region)
        barriers = (op for op in self._inside if getattr(summary.models[op], "is_barrier", False))
        self._barriers = [op for op in barriers if self._innermost_region(op) == region]
        if any(getattr(summary.models[op], "starts_team", False) for op in self._inside):
            self._partitions, self._barriers = (), []
        self._common = self._find_common_memory()

    def _find_common_memory(self) -> set[Region]:
        """A run can only reach another's memory through something that both were given."""
        summary, tree = self._summary, self._tree
        used = {summary.number.get(operand) for op in self._inside for operand in summary.ops[op].operands}
        last = self._region if self._model.shares_frame(summary.ops[self._region]) else -1
        given = [
            tree.pointer(self._info.instance.base + value).locate()
            for value in used
            if value is not None
            and summary.defining_op[value] <= last
            and summary.shapes[value] in (Shape.ADDRESS, Shape.CARRIER)
        ]
        given += (pointer.region for pointer in tree.globals.values())
        return reach([*given, *self._activity.shared], lambda region: (link.region for link in region.links.values()))

    def _alias_group(self, info: FunctionInfo, touch: Touch) -> Hashable:
        """None for memory that one run has to itself, or that holds no derivative."""
        address = info.addresses.get(touch.place.value)
        pointer = self._tree.pointer(info.instance.base + touch.place.value)
        if address is None or not address.holds_derivatives:
            return None
        if pointer.region in self._activity.shared or pointer.origins & (FOREIGN | SHARED):
            return _OUTSIDE
        return pointer.region if pointer.region in self._common or pointer.origins & (DUP | GLOBAL) else None

    def _touches(self) -> Iterator[tuple[FunctionInfo, Touch, Hashable, bool]]:
        for position, (info, ops) in enumerate(self._members):
            for touch in (touch for op in ops for touch in info.summary.touches_of.get(op, ())):
                yield info, touch, self._alias_group(info, touch), position == 0

    def find_contended_reads(self) -> None:
        reads: dict[Hashable, list[_Read]] = defaultdict(list)
        for info, touch, group, is_local in self._touches():
            if group is not None and _adds_to_shadow(info, touch) and not _is_also_stored(info, touch):
                reads[group].append(self._describe(info, touch.op, is_local))
        for rivals in reads.values():
            _merge_extents(rivals)
            for read in rivals:
                if not self._owns_cell(read, rivals):
                    read.info.contended_ops.add(read.op)
                    read.info.deferrable_ops.add(read.op)

    def limit_deferral(self) -> None:
        """A thread may put off a sum only if it can tell when the cell will be looked at."""
        stores: dict[Hashable, list[int]] = defaultdict(list)
        callees = (info.summary.models[op] for info, ops in self._members[1:] for op in ops)
        callees_synchronize = any(isinstance(model, Synchronization) for model in callees)
        unwatched: set[Hashable] = {None}
        for info, touch, group, is_local in self._touches():
            if touch.is_write and is_local and info.summary.stores_one_float(touch.op) and not callees_synchronize:
                stores[group].append(touch.op)
            elif touch.is_write:
                unwatched.add(group)
        for info, touch, group, is_local in self._touches():
            if not touch.is_write and (group in unwatched or not is_local):
                info.deferrable_ops.discard(touch.op)
            elif touch.op in info.deferrable_ops:
                info.settling_ops.update(stores[group])

    def _describe(self, info: FunctionInfo, op: int, is_local: bool) -> _Read:
        subscript = self._subscripts.of(op) if is_local else None
        mentioned = (each for each in self._partitions if subscript and self._subscripts.mentions(subscript, each))
        partition = next(mentioned, None)
        extent = None if subscript is None else self._subscripts.extent(subscript, partition)
        return _Read(info, op, is_local, subscript, partition, extent)

    def _owns_cell(self, read: _Read, rivals: list[_Read]) -> bool:
        """Notes in `info` any memory that must lie apart for that."""
        subscript, partition, info = read.subscript, read.partition, self._info
        if subscript is None or partition is None or self._is_dealt_again(partition):
            return False
        buffers_apart, extents_apart = set(), set()
        for rival in rivals:
            other = rival.subscript
            if rival.is_local and self._are_separated(*sorted((read.op, rival.op))):
                continue
            if other is None:
                return False
            buffers = sorted({each.buffer for each in (subscript, other) if each.buffer is not None})
            if self._model.checks_overlap and len(buffers) == 2:
                buffers_apart.add((buffers[0], buffers[1]))
            elif partition.span and read.extent and rival.extent and read.extent.base != rival.extent.base:
                extents_apart.add((read.extent, rival.extent))
            elif rival.partition is not partition or not self._subscripts.differ_between_runs(
                subscript, other, partition
            ):
                return False
        if buffers_apart:
            info.assumed_apart[self._region] = info.assumed_apart.get(self._region, frozenset()) | buffers_apart
        if extents_apart:
            info.owned_if_apart[read.op] = info.owned_if_apart.get(read.op, frozenset()) | extents_apart
        return True

    def _around(self, op: int) -> list[int]:
        """The ops around an op of the region, innermost first."""
        found = []
        while (op := self._summary.parents[op]) >= self._region:
            found.append(op)
        return found

    def _innermost_region(self, op: int) -> int:
        return next(each for each in self._around(op) if isinstance(self._summary.models[each], Concurrent))

    def _innermost_loop(self, around: list[int]) -> int | None:
        return next((op for op in around if op != self._region and self._summary.models[op].repeats), None)

    def _is_dealt_again(self, partition: Partition) -> bool:
        """Whether one thread may be at its next share of a loop while another is still at the last."""
        if partition.dealt_by is None:
            return False
        loop = self._innermost_loop(self._around(self._summary.op_number[partition.dealt_by]))
        return loop is not None and all(self._summary.parents[barrier] != loop for barrier in self._barriers)

    def _are_separated(self, first: int, second: int) -> bool:
        if not self._barriers:
            return False
        around = [op for op in self._around(first) if op in self._around(second)]
        parents, loop = self._summary.parents, self._innermost_loop(around)
        certain = [op for op in self._barriers if parents[op] == (self._region if loop is None else loop)]
        between = [op for op in certain if first < op < second]
        return bool(between) and (loop is None or len(certain) > len(between))


def _merge_extents(reads: list[_Read]) -> None:
    """Gives one extent to reads that differ only by constants, as those of a stencil do, so that tests are few."""
    alike: dict[Hashable, list[tuple[_Read, Extent]]] = defaultdict(list)
    for read in reads:
        if extent := read.extent:
            ends = (each - Polynomial.number(each.constant_term) for each in (extent.start, extent.end))
            alike[extent.base, *ends].append((read, extent))
    for pairs in alike.values():
        start = min((extent.start for _, extent in pairs), key=lambda each: each.constant_term)
        end = max((extent.end for _, extent in pairs), key=lambda each: each.constant_term)
        for read, extent in pairs:
            read.extent = Extent(extent.base, start, end)


def _adds_to_shadow(info: FunctionInfo, touch: Touch) -> bool:
    summary = info.summary
    if touch.is_write:
        return False
    if isinstance(summary.models[touch.op], Load | Store) or summary.models[touch.op].ordering(summary.ops[touch.op]):
        return any(summary.number[result] in info.active for result in summary.ops[touch.op].results)
    return touch.op in info.reverse_ops


def _is_also_stored(info: FunctionInfo, touch: Touch) -> bool:
    """Whether the same run is sure to write the cell as well, with no chance for another to get at it in between."""
    summary, load = info.summary, info.summary.ops[touch.op]
    if not isinstance(summary.models[touch.op], Load):
        return False
    for use in summary.values[touch.place.value].uses:
        op = summary.op_number.get(use.owner.opview)
        if op is None or not isinstance(summary.models[op], Store) or use.owner.operation.block != load.operation.block:
            continue
        if list(use.owner.operands)[1:] != list(load.operands) or len(use.owner.results):
            continue
        between = range(min(op, touch.op), max(op, touch.op))
        if any(isinstance(summary.models[each], Synchronization) or each in info.instance.callees for each in between):
            continue
        if any((each.place, each.size) == (touch.place, touch.size) for each in summary.touches_of.get(op, ())):
            return True
    return False
