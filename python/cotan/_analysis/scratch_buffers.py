"""Memory that only the request sees, and for each read of it, the writes that are sure to have filled it."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from mlir import ir

from cotan._analysis.affine import extreme
from cotan._analysis.constraints import AllocationLink, Touch
from cotan._analysis.effects import deep_reads
from cotan._analysis.graphs import reach
from cotan._analysis.instances import Instance
from cotan._analysis.points_to import HEAP, STACK, Region
from cotan._analysis.polynomials import Polynomial
from cotan._analysis.request import Analysis
from cotan._analysis.spans import Span, Spans, joined
from cotan._analysis.summary import Summary
from cotan._ir.walk import STRUCTURES
from cotan.rules import Load

_MOST_ACCESSES = 400


class Filling(NamedTuple):
    """Two ops of one block: from `first` on, the block writes all that a read within `reader` finds."""

    first: int
    reader: int


class Buffers:
    def __init__(self, analysis: Analysis, pinned: set[Region], workspaces: Iterable[Region]) -> None:
        """Nothing is said of `pinned` memory. `workspaces` are the caller's, but overlap nothing."""
        tree, activity = analysis.tree, analysis.activity
        self._tree, self.overwrites = tree, analysis.overwrites
        self.touches: dict[Region, list[tuple[Instance, Touch]]] = defaultdict(list)
        self.allocations: dict[Region, list[tuple[Instance, AllocationLink]]] = defaultdict(list)
        self.callers: dict[Instance, list[Instance]] = defaultdict(list)
        self.spans_of, self.use_of = cache(Spans), cache(self._use_of)
        passed: list[Region] = []
        for instance in tree.instances:
            for touch in instance.summary.touches:
                self.touches[self.region(instance, touch.place.value)].append((instance, touch))
            for link in instance.summary.links:
                if isinstance(link, AllocationLink):
                    self.allocations[self.region(instance, link.value)].append((instance, link))
            for callee in instance.callees.values():
                self.callers[callee].append(instance)
            passed += (self.region(instance, each) for call in instance.opaque_calls for each in call.arguments)
            passed += (
                each for _, value in deep_reads(instance) for each in linked_regions(self.region(instance, value))
            )
        visible = {each.locate() for each in tree.solver.pointers if each.origins & ~(HEAP | STACK)}
        visible |= activity.shared | activity.escaping | reach(passed, linked_regions)
        self.owned = self.allocations.keys() - visible - pinned
        self.workspaces = set(workspaces) - reach(passed, linked_regions) - pinned

    def region(self, instance: Instance, value: int) -> Region:
        return self._tree.pointer(instance.base + value).locate()

    def is_single(self, region: Region) -> bool:
        """Whether the region is never more than one object."""
        if region in self.workspaces:
            return True
        (instance, allocation), *others = self.allocations[region]
        if others or instance.summary.loop_starts[allocation.op] <= allocation.op:
            return False
        is_recursive = instance in reach(instance.callees.values(), lambda each: each.callees.values())
        return not is_recursive and (allocation.on_stack or instance is self._tree.root)

    def _use_of(self, instance: Instance, region: Region) -> "Use | None":
        return Use(self, instance, region) if len(self.touches[region]) <= _MOST_ACCESSES else None


def linked_regions(region: Region) -> list[Region]:
    return [link.locate() for link in region.links.values()]


def is_plain(summary: Summary, number: int) -> bool:
    """Whether an op does nothing but compute, and touch the memory that its model names."""
    op, model = summary.ops[number], summary.models[number]
    if isinstance(model, Load):
        return model.is_repeatable(op)
    return model.cost is not None or model.can_drop(op) or op.operation.name in STRUCTURES


def path_to(summary: Summary, op: int) -> list[int]:
    """An op, and then those around it."""
    path = [op]
    while (op := summary.parents[op]) >= 0:
        path.append(op)
    return path


class Use:
    """What one function does with one region, itself and through its calls."""

    def __init__(self, buffers: Buffers, instance: Instance, region: Region) -> None:
        summary = self._summary = instance.summary
        self._spans, self._is_single = buffers.spans_of(summary), buffers.is_single(region)
        is_lent = region in buffers.workspaces
        self._assume = lambda margin: is_lent and buffers.overwrites.assume(instance, margin)
        own = [touch for each, touch in buffers.touches[region] if each is instance]
        self._writes = {touch.op: touch for touch in own if touch.is_write}
        self.reads: dict[int, Touch | None] = {touch.op: touch for touch in own if not touch.is_write}
        self.writes = set(self._writes)
        self.is_read_elsewhere = False
        """Whether a function may read it that this one did not call."""
        for is_write in (False, True):
            others = {each for each, touch in buffers.touches[region] if touch.is_write == is_write} - {instance}
            leading = reach(others, lambda each: [caller for caller in buffers.callers[each] if caller is not instance])
            calls = [op for op, callee in instance.callees.items() if callee in leading or callee is instance]
            if is_write:
                self.writes.update(calls)
            else:
                self.reads |= dict.fromkeys(calls)
                self.is_read_elsewhere = any(each.caller is None for each in leading)
        slots = {link.value for each, link in buffers.allocations[region] if each is instance}
        self._fillers: dict[ir.Block, list[int]] = defaultdict(list)
        """The ops of each block that write the region, or leave it undefined."""
        starts = [*self._writes, *(op for op, slot in summary.discarded.items() if slot in slots)]
        for op in sorted({each for start in starts for each in path_to(summary, start)}):
            self._fillers[summary.ops[op].operation.block].append(op)
        self._written, self.filling = cache(self._find_written), cache(self._find_filling)

    def _find_written(self, number: int) -> list[Span]:
        op, spans = self._summary.ops[number], self._spans
        name, found = op.operation.name, list[Span | None]()
        sides = [
            joined(span for each in self._fillers[block] for span in self._written(each))
            for region in op.regions
            for block in region
        ]
        if number in self._writes:
            found = [spans.of_touch(self._writes[number])]
        elif number in self._summary.discarded:
            found = [spans.whole(op.operands[0])]
        elif name == "scf.for":
            found = [spans.over_loop(op, span) for span in sides[0]]
        elif name == "scf.if":
            for taken, side, other in zip((True, False), sides, [*sides[1:], *sides[:1]], strict=False):
                both = [span for span in side if other is not side and any(each.holds(span) for each in other)]
                found += both + [span for span in side if spans.skips_nothing(op.operands[0], taken, span)]
        defined = self._summary.defining_op
        return [span for span in found if span and all(defined[each] < number for each in _variables(span))]

    def _find_filling(self, read: int) -> Filling | None:
        summary, touch = self._summary, self.reads[read]
        needed = touch and self._spans.of_touch(touch)
        bases = summary.affine.of(summary.values[touch.place.value]).variables if touch else set()
        for op in path_to(summary, read):
            if op != read:
                needed = needed and self._over_all_runs(summary.ops[op], needed)
            written: list[Span] = []
            for first in reversed([each for each in self._fillers[summary.ops[op].operation.block] if each < op]):
                written = joined([*written, *self._written(first)])
                if any(
                    (needed and span.holds(needed, self._assume)) or self._is_whole(span, bases) for span in written
                ):
                    return Filling(first, op)
        return None

    def _over_all_runs(self, op: ir.OpView, span: Span) -> Span | None:
        if op.operation.name != "scf.for":
            return span
        ranges = {counter: limits for counter, limits, _ in self._summary.affine.counters(op)}
        start, end = extreme(span.start, ranges, 0), extreme(span.end, ranges, 1)
        return None if start is None or end is None else Span(start, end)

    def _is_whole(self, span: Span, bases: set[int]) -> bool:
        """Whether a span is all of the object that a read from one of some addresses must stay within."""
        for base in span.start.variables if self._is_single else bases:
            whole = span.start == Polynomial.variable(base) and self._spans.whole(self._summary.values[base])
            if whole and span.holds(whole):
                return True
        return False


def _variables(span: Span) -> set[int]:
    return span.start.variables | span.end.variables
