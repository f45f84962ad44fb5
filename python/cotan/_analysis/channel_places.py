"""The places that ops put data into or take it from, and whether two of them are one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from pathlib import PurePath
from typing import NamedTuple

from mlir import ir

from cotan._analysis.constraints import Copy
from cotan._analysis.effects import Order, Site, dominates, stated_effects
from cotan._analysis.graphs import children, reach
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.points_to import SHARED, TABLE, Pointer, Region
from cotan._analysis.summary import Shape
from cotan.rules import Bytes, Channel, Numbers, build
from cotan.rules._outside import Data


class ChannelSpan(NamedTuple):
    region: Region
    start: float = -inf
    end: float = inf

    def overlaps(self, other: "ChannelSpan") -> bool:
        return self.region is other.region and self.start < other.end and other.start < self.end


@dataclass(eq=False)
class ChannelEnd:
    """A place that an op puts data into or takes it from: some memory, or a channel that is named by a number."""

    step: "ChannelStep"
    spans: list[ChannelSpan]
    channel: Channel | None = None
    replaces: bool = False

    @property
    def is_file(self) -> bool:
        return self.channel is not None and self.channel.is_outside

    @property
    def is_placeless(self) -> bool:
        """Whether it is memory that the library keeps to itself, as it does the environment."""
        return self.channel is not None and not self.channel.is_outside and self.channel.handle is None


@dataclass(eq=False)
class ChannelStep:
    """One move of data by one op. A plain copy of memory has no `site`, and may happen at any time."""

    site: Site | None
    sources: list[ChannelEnd] = field(default_factory=list)
    targets: list[ChannelEnd] = field(default_factory=list)
    starts: set[str] = field(default_factory=set)
    """The forms in which it puts out active floats."""
    ends: set[str] = field(default_factory=set)
    """The forms of which it makes floats that matter."""


class ChannelPlaces:
    def __init__(self, tree: CallTree) -> None:
        self._tree = tree
        self._instances = [each for each in tree.instances if not each.is_muted]
        self._stated = [
            (instance, op, effects)
            for instance in self._instances
            for op, effects in stated_effects(instance.summary).items()
        ]
        self._aliases: dict[Region, list[tuple[Pointer, int]]] = defaultdict(list)
        for instance, op, effects in self._stated:
            if isinstance(effects.returned, Channel) and effects.returned.handle is not None:
                result = self._pointer(instance, instance.summary.ops[op].results[0])
                self._aliases[result.region].append(
                    (self._pointer(instance, effects.returned.handle), effects.returned.size)
                )

    def _pointer(self, instance: Instance, value: ir.Value | int) -> Pointer:
        number = value if isinstance(value, int) else instance.summary.number[value]
        pointer = self._tree.pointer(instance.base + number)
        pointer.locate()
        return pointer

    def _spans(self, pointer: Pointer, size: float = inf, offset: int = 0) -> list[ChannelSpan]:
        """An address that a string or a stream gave out stands for that object."""
        spans = []
        for each, extent in reach([(pointer, size)], lambda found: self._aliases.get(found[0].region, ())):
            start = each.offset + (offset if each is pointer else 0)
            spans.append(
                ChannelSpan(each.region) if each.stride else ChannelSpan(each.region, start, start + (extent or inf))
            )
        return [span for span in spans if span.region not in self._aliases] or spans

    def _end(self, step: ChannelStep, instance: Instance, data: Data) -> ChannelEnd:
        value = (
            data.handle if isinstance(data, Channel) else data.address if isinstance(data, Numbers | Bytes) else data
        )
        channel = data if isinstance(data, Channel) else None
        summary = instance.summary
        number = summary.number.get(value)
        if number is None or number in summary.literals or summary.shapes[number] in (Shape.FLOAT, Shape.PLAIN):
            return ChannelEnd(step, [], channel)
        pointer = self._pointer(instance, number)
        if channel is not None and summary.shapes[number] is Shape.CARRIER:
            return ChannelEnd(step, [], channel)
        spans = self._spans(pointer, channel.size if channel else inf)
        if isinstance(data, Numbers | Bytes):
            spans += map(ChannelSpan, reach(children(pointer.region), children))
        return ChannelEnd(step, spans, channel)

    def _copied(self) -> Iterator[tuple[Pointer, int, Pointer, int, int | None, bool]]:
        """Each move of bytes: its target and source, with their offsets, its size, and whether it is into a value."""
        for instance in self._instances:
            for link in instance.summary.links:
                if isinstance(link, Copy):
                    target, source = (self._pointer(instance, each.value) for each in (link.target, link.source))
                    is_value = instance.summary.shapes[link.target.value] is Shape.CARRIER
                    yield target, link.target.offset, source, link.source.offset, link.size, is_value
        for binding in self._tree.bindings:
            if binding.shape is Shape.CARRIER:
                target, source = map(self._tree.pointer, (binding.target, binding.source))
                yield target, 0, source, 0, binding.size, True

    def _meets(self, put: ChannelEnd, taken: ChannelEnd) -> bool | None:
        """Whether two ends are one place. None if only the run can tell."""
        if put.is_placeless or taken.is_placeless:
            return put.channel == taken.channel
        is_same = self._is_same_handle(put, taken)
        if put.channel is None or taken.channel is None or not (put.is_file and taken.is_file):
            return is_same
        if put.channel.handle is None or taken.channel.handle is None:
            return is_same
        (first, is_first_sure), (second, is_second_sure) = self._openings(put), self._openings(taken)
        is_reopened = is_first_sure and is_second_sure and first.keys() != second.keys()
        # Handles that are only kept in the same memory may yet be two files. An object may have no file at all.
        is_checkable = bool(put.channel.descriptor and taken.channel.descriptor)
        is_plain = not is_checkable or put.channel.size or put.channel.handle == taken.channel.handle
        # A scratch unit of Fortran has no name to compare.
        is_plain = is_plain or bool(put.channel.busy_until)
        if is_same and is_plain and not is_reopened:
            return True
        names = [{name for each in side.values() for name in each} for side in (first, second)]
        if (names[0] & names[1]) - {None}:
            return True
        if is_checkable:
            return None
        return all(names) and None in names[0] | names[1]

    def _is_same_handle(self, first: ChannelEnd, second: ChannelEnd) -> bool:
        if any(a.overlaps(b) for a in first.spans for b in second.spans):
            return True
        if first.channel is None or second.channel is None:
            return False
        if first.channel.kind != second.channel.kind:
            pairs = ((first.channel, second.channel), (second.channel, first.channel))
            return any(one.kind == "any" and other.handle is not None for one, other in pairs)
        if first.spans and second.spans:
            return False
        if first.channel.handle is None or second.channel.handle is None:
            return True
        ours, theirs = self._numbers(first), self._numbers(second)
        places = [[each for each in side if isinstance(each, ChannelSpan)] for side in (ours, theirs)]
        return bool(ours & theirs) or any(a.overlaps(b) for a in places[0] for b in places[1])

    def _numbers(self, end: ChannelEnd) -> set[int | ChannelSpan]:
        """Where a numeric handle may come from: a constant, memory or a value."""
        assert end.step.site and end.channel and end.channel.handle is not None
        instance, handle = end.step.site[0], end.channel.handle
        if (constant := build.constant_value(handle)) is not None:
            return {constant}
        start = self._spans(self._pointer(instance, handle), 1)

        def origins(span: ChannelSpan) -> Iterator[ChannelSpan]:
            return (source for target, source in self._origins.get(span.region, ()) if span.overlaps(target))

        spans = reach(start, origins)
        given = (
            value for span in spans for place, value in self._constants.get(span.region, ()) if span.overlaps(place)
        )
        return {*spans, *given}

    @cached_property
    def _origins(self) -> dict[Region, list[tuple[ChannelSpan, ChannelSpan]]]:
        found: dict[Region, list[tuple[ChannelSpan, ChannelSpan]]] = defaultdict(list)
        for target, at, source, start, size, _ in self._copied():
            for into in self._spans(target, size or inf, at):
                found[into.region] += [(into, each) for each in self._spans(source, size or inf, start)]
        return found

    @cached_property
    def _constants(self) -> dict[Region, list[tuple[ChannelSpan, int]]]:
        """The integer constants that are stored in memory, or passed to functions."""
        found: dict[Region, list[tuple[ChannelSpan, int]]] = defaultdict(list)
        for name, pointer in self._tree.globals.items():
            value = self._tree.program.symbols[name].attributes.get("value")
            if isinstance(value, ir.IntegerAttr) and value.value:
                found[pointer.locate()].append((ChannelSpan(pointer.region), value.value))
        for instance in self._instances:
            summary = instance.summary
            for link in summary.byte_moves:
                if link.source is None:
                    values = (build.constant_value(each) for each in summary.ops[link.op].operands)
                    value = next((each for each in values if each is not None), None)
                    for span in self._spans(
                        self._pointer(instance, link.target.value), link.size or inf, link.target.offset
                    ):
                        found[span.region] += [(span, value)] if value else []
            for op, callee in instance.callees.items():
                for parameter, argument in zip(callee.summary.arguments, summary.ops[op].operands, strict=False):
                    if (value := build.constant_value(argument)) is not None:
                        region = self._pointer(callee, parameter).region
                        found[region].append((ChannelSpan(region), value))
        return found

    @cached_property
    def _opened(self) -> list[tuple[ChannelEnd, set[str | None]]]:
        """Each opening of a channel, with the names that its file may have. None stands for any."""
        found = []
        for instance, op, effects in self._stated:
            for channel, path in effects.opened:
                end = self._end(ChannelStep((instance, op)), instance, channel)
                found.append((end, set() if path is None else self._names(self._pointer(instance, path))))
        return [each for each in found if each[0].is_file]

    def _names(self, path: Pointer) -> set[str | None]:
        if path.origins & ~SHARED != TABLE or path.offset or path.stride:
            return {None}
        texts = (self._tree.program.symbols[name].attributes.get("value") for name in path.region.symbols)
        # Two paths may lead to one folder.
        return {
            PurePath(text.value_bytes.decode("latin-1").rstrip("\0 ")).name if isinstance(text, ir.StringAttr) else None
            for text in texts
        }

    def _openings(self, end: ChannelEnd) -> tuple[dict[ChannelEnd, set[str | None]], bool]:
        """Those that may be in force at an end, and whether one of them must be."""
        found = {opening: names for opening, names in self._opened if self._is_same_handle(opening, end)}
        window = self._window(end, found)
        if window is None:
            return found, False
        return {each: names for each, names in found.items() if self._is_within(each, end, window)}, True

    def _window(self, end: ChannelEnd, resets: Iterable[ChannelEnd]) -> range | None:
        """The ops from the last of `resets` that always runs before an end, to the last that may."""
        if end.step.site is None:
            return None
        instance, op = end.step.site
        summary = instance.summary
        sites = (each.step.site for each in resets if each.step.site and each.step.site[0] is instance)
        start = max((reset for _, reset in sites if dominates(summary, reset, op)), default=None)
        if start is None:
            return None
        last = op
        while summary.parents[op] != summary.parents[start]:
            op = summary.parents[op]
            last = summary.ops_within(op).stop if summary.models[op].repeats else last
        return range(start, last)

    def _is_within(self, end: ChannelEnd, at: ChannelEnd, window: range) -> bool:
        assert at.step.site is not None
        if end.step.site is None or not self._order.has_one_path(end.step.site):
            return True
        return self._order.chain(end.step.site).get(at.step.site[0]) in window

    @cached_property
    def _order(self) -> Order:
        return Order(self._tree)
