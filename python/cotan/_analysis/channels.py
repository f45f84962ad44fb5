"""Finds active data that leaves through text or a file, where it has no derivative, and may come back and matter.

Floats leave as text or as bytes, and come back only in the form that they left in. Each form is followed from the ops
that put it somewhere, through those that move it on, to the ops that make floats of it. A function with no body
may also hand a float's bits to another in an integer, which activity follows only until it is stored.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import product
from math import inf
from typing import NamedTuple

from mlir import ir

from cotan._analysis.channel_places import ChannelEnd, ChannelPlaces, ChannelStep
from cotan._analysis.constraints import AccessLink
from cotan._analysis.effects import ChannelMove, Site, stated_effects, unknown_calls
from cotan._analysis.graphs import FlowGraph, Vertex, children, reach
from cotan._analysis.instances import INACTIVE, CallTree, Instance
from cotan._analysis.points_to import DUP, FOREIGN, GLOBAL, Region
from cotan._analysis.summary import Shape
from cotan._ir.layout import POINTER_SIZE, stored_size
from cotan.dialects.cuda_launches import VARIABLES
from cotan.rules import Bytes, Channel, Numbers

_TEXT, _BYTES, _BITS = "text", "bytes", "bits"
_KEPT = Channel("what unknown functions remember")


class ReadBack(NamedTuple):
    certain: set[Site]
    """The ops that take active data back."""
    doubtful: set[tuple[Site, Site]]
    """Pairs of a write and a read that do so if their files are the same, which the run can tell."""
    through_memory: set[Site]
    """The ops that may carry it between a stream and memory, if the stream turns out to have no file."""


class Channels(ChannelPlaces):
    def __init__(self, tree: CallTree, with_floats: set[Region], varied: set[Vertex], useful: set[Vertex]) -> None:
        super().__init__(tree)
        self._with_floats, self._varied, self._useful = with_floats, varied, useful
        self._steps = [
            self._step((instance, op), move) for instance, op, effects in self._stated for move in effects.moves
        ]
        self._steps += self._integers_of_open_calls()
        self._windows: dict[ChannelEnd, range | None] = {}

    def read_back(self) -> ReadBack:
        found = ReadBack(set(), set(), set())
        if not any(step.starts for step in self._steps):
            return found
        self._steps += [*self._copies(), *self._unknown_calls()]
        for form in (_TEXT, _BYTES, _BITS):
            first = [step for step in self._steps if form in step.starts]
            certain, doubtful = self._spread(first)
            every = FlowGraph()
            for source, target in (*certain, *doubtful):
                every.add(source, target)
            needed = every.before(
                step for step in every.backward if isinstance(step, ChannelStep) and self._ends(step, form)
            )
            sure = FlowGraph()
            for source, target in certain:
                sure.add(source, target)
            reached = sure.after(first)
            taken = [target for source, target in certain if source in reached and target in needed]
            faults = sure.before(step for step in taken if self._ends(step, form))
            found.certain.update(self._blame([step for step in taken if step in faults], first, form))
            found.doubtful.update((a.site, b.site) for a, b in doubtful if b in needed and a.site and b.site)
            found.through_memory.update(self._through_memory([each for each in self._steps if each in reached], form))
        return found

    def _through_memory(self, reached: list[ChannelStep], form: str) -> Iterator[Site]:
        """A stream that the caller made by `fmemopen` is a second name for some of the caller's memory."""
        given = {each.region for each in self._tree.solver.pointers if each.origins & (DUP | FOREIGN | GLOBAL)}

        def is_memory(end: ChannelEnd) -> bool:
            return not end.is_file and any(span.region in given for span in end.spans)

        def is_stream(end: ChannelEnd) -> bool:
            return end.channel is not None and end.channel.may_be_memory and not self._openings(end)[1]

        puts = [end for step in reached for end in step.targets]
        stored = [end for end in puts if is_memory(end)]
        loaded = [end for step in self._steps for end in step.sources if is_memory(end)]
        # A copy of text counts, as it may be parsed later, but only if anything is.
        is_parsed = any(self._ends(step, form) for step in self._steps)
        loaded = [end for end in loaded if self._ends(end.step, form) or (is_parsed and end.step.site is None)]
        for put in filter(is_stream, puts):
            if put.step.site and any(self._is_in_time(put, taken) for taken in loaded):
                yield put.step.site
        for taken in (end for step in self._steps for end in step.sources if stored and is_parsed and is_stream(end)):
            if taken.step.site and any(self._is_in_time(put, taken) for put in stored):
                yield taken.step.site

    def _blame(self, steps: list[ChannelStep], first: list[ChannelStep], form: str) -> list[Site]:
        """The ops that read a file, or else those that make the floats, or else those that put them out."""
        reads = [step for step in steps if any(end.is_file and end.channel is not _KEPT for end in step.sources)]
        ends = [step for step in steps if self._ends(step, form)]
        for chosen in ([step for step in reads if step in ends], reads, ends, first if steps else []):
            if sites := [step.site for step in chosen if step.site]:
                return sites
        return []

    def _spread(
        self, first: list[ChannelStep]
    ) -> tuple[list[tuple[ChannelStep, ChannelStep]], list[tuple[ChannelStep, ChannelStep]]]:
        """The pairs of steps between which data from `first` may pass: for certain, or if two files are one."""
        certain: list[tuple[ChannelStep, ChannelStep]] = []
        doubtful: list[tuple[ChannelStep, ChannelStep]] = []
        by_region: dict[Region, list[ChannelEnd]] = defaultdict(list)
        files = [end for step in self._steps for end in step.sources if end.is_file or end.is_placeless]
        for end in (end for step in self._steps for end in step.sources):
            for region in {span.region for span in end.spans}:
                by_region[region].append(end)

        def following(step: ChannelStep) -> Iterator[ChannelStep]:
            for put in step.targets:
                near = [end for span in put.spans for end in by_region.get(span.region, ())]
                for taken in dict.fromkeys(near + files * (put.is_file or put.is_placeless)):
                    is_certain = self._meets(put, taken)
                    if is_certain is not False and self._is_in_time(put, taken):
                        (certain if is_certain else doubtful).append((step, taken.step))
                        yield taken.step

        reach(first, following)
        return certain, doubtful

    def _step(self, site: Site, move: ChannelMove) -> ChannelStep:
        instance, step = site[0], ChannelStep(site)
        step.sources = [self._end(step, instance, each) for each in move.sources]
        step.targets = [self._end(step, instance, move.target)]
        step.targets[0].replaces = move.replaces
        for data, end in zip(move.sources, step.sources, strict=True):
            if isinstance(data, Numbers | Bytes) and end.spans:
                # Nothing else need show what a `dup` argument holds.
                varied = self._copies_of_varied if move.target is VARIABLES else self._varied
                if not varied.isdisjoint(reach([self._pointer(instance, data.address).region], children)):
                    step.starts.add(_BYTES if isinstance(data, Bytes) else _TEXT)
            elif isinstance(data, ir.Value) and (number := instance.summary.number.get(data)) is not None:
                if instance.summary.shapes[number] is Shape.FLOAT and instance.base + number in self._varied:
                    step.starts.add(_TEXT)
                elif instance.summary.shapes[number] is Shape.CARRIER and self._is_piece_of_float(end):
                    step.starts.add(_BYTES)
        target = move.target
        if isinstance(target, ir.Value):
            is_wanted = self._is_useful_float(instance, instance.summary.number[target])
        else:
            is_wanted = isinstance(target, Numbers) and any(
                each.region in self._wanted for each in step.targets[0].spans
            )
        step.ends.update([_TEXT] * is_wanted)
        return step

    @cached_property
    def _copies_of_varied(self) -> set[Vertex]:
        """Bytes that a kernel reads only through a variable have no type here, so activity does not follow them."""
        copies = FlowGraph()
        for target, _, source, _, _, is_value in self._copied():
            if not is_value:
                copies.add(source.region, target.region)
        return copies.after(self._varied) | self._varied

    def _holds(self, region: Region, vertices: set[Vertex]) -> bool:
        return region in self._with_floats and region in vertices

    def _is_useful_float(self, instance: Instance, value: int) -> bool:
        return instance.summary.shapes[value] is Shape.FLOAT and instance.base + value in self._useful

    def _is_piece_of_float(self, end: ChannelEnd) -> bool:
        """Whether an integer may be bytes of an active float, as when those are written out one by one."""
        regions = self._integers.before(span.region for span in end.spans)
        return any(self._holds(each, self._varied) for each in regions if isinstance(each, Region))

    def _ends(self, step: ChannelStep, form: str) -> bool:
        if form != _BYTES or form in step.ends:
            return form in step.ends
        # The caller may read what is left in its memory.
        return any(span.region in self._useful for end in step.targets if not end.channel for span in end.spans)

    @cached_property
    def _float_loads(self) -> list[tuple[Instance, AccessLink]]:
        links = ((instance, link) for instance in self._instances for link in instance.summary.links)
        loads = [(each, link) for each, link in links if isinstance(link, AccessLink) and not link.is_store]
        return [(each, link) for each, link in loads if self._is_useful_float(each, link.value)]

    @cached_property
    def _wanted(self) -> set[Region]:
        """The memory whose floats matter."""
        loaded = {self._pointer(instance, link.place.value).region for instance, link in self._float_loads}
        return loaded | {region for region in self._with_floats if region in self._useful}

    @cached_property
    def _integers(self) -> FlowGraph:
        graph = FlowGraph()
        for target, _, source, _, _, is_value in self._copied():
            if is_value:
                graph.add(source.region, target.region)
        return graph

    def _copies(self) -> Iterator[ChannelStep]:
        for target, at, source, start, size, _ in self._copied():
            step = ChannelStep(None)
            step.targets = [ChannelEnd(step, self._spans(target, size or inf, at))]
            step.sources = [ChannelEnd(step, self._spans(source, size or inf, start))]
            yield step
        for instance, link in self._float_loads:
            step = ChannelStep((instance, link.op), ends={_BYTES})
            step.sources = [
                ChannelEnd(step, self._spans(self._pointer(instance, link.place.value), 1, link.place.offset))
            ]
            yield step

    def _integers_of_open_calls(self) -> Iterator[ChannelStep]:
        for instance in self._instances:
            summary = instance.summary
            for call in instance.opaque_calls:
                callee = self._tree.program.symbols[call.callee] if isinstance(call.callee, str) else None
                if callee is None or INACTIVE in callee.attributes or call.op in stated_effects(summary):
                    continue
                site = (instance, call.op)
                floats = [each for each in call.arguments if summary.shapes[each] is Shape.FLOAT]
                sizes = {stored_size(summary.values[each].type) for each in floats} or {POINTER_SIZE}
                for value in (
                    each for each in (*call.arguments, *call.results) if summary.shapes[each] is Shape.CARRIER
                ):
                    step = ChannelStep(site)
                    ends = [self._end(step, instance, summary.values[value])]
                    if value in call.arguments and any(self._is_useful_float(instance, each) for each in call.results):
                        step.sources, step.ends = ends, {_BITS}
                    elif (
                        value in call.results
                        and site in self._varied
                        and stored_size(summary.values[value].type) in sizes
                    ):
                        step.targets, step.starts = ends, {_BITS}
                    yield step

    def _unknown_calls(self) -> Iterator[ChannelStep]:
        """One that is given text may parse it, or keep it for another."""
        for instance in self._instances:
            summary = instance.summary
            for call in unknown_calls(self._tree, instance):
                if not isinstance(call.callee, str) or INACTIVE in self._tree.program.symbols[call.callee].attributes:
                    continue
                step = ChannelStep((instance, call.op))
                given = [summary.values[each] for each in call.arguments if summary.shapes[each] is Shape.ADDRESS]
                results = [each for each in call.results if summary.shapes[each] is Shape.ADDRESS]
                step.sources = [self._end(step, instance, each) for each in (*given, _KEPT)]
                step.targets = [
                    self._end(step, instance, each)
                    for each in (*map(summary.values.__getitem__, results), *given, _KEPT)
                ]
                parsed = (span.region for end in step.sources for span in end.spans if len(given) > 1)
                if any(self._is_useful_float(instance, each) for each in call.results) or self._wanted & {*parsed}:
                    step.ends = {_TEXT, _BYTES}
                yield step
                # What it returns may stand for the memory that it is given, as the stream from `fmemopen` does.
                for result, argument in product(results, given):
                    ends = (summary.values[result], Bytes(argument))
                    for target, source in (ends, ends[::-1]):
                        link = ChannelStep(None)
                        link.targets, link.sources = (
                            [self._end(link, instance, target)],
                            [self._end(link, instance, source)],
                        )
                        yield link

    def _is_in_time(self, put: ChannelEnd, taken: ChannelEnd) -> bool:
        """Whether one op may run before another, and nothing is sure to replace its text in between."""
        if put.step.site is None or taken.step.site is None or (taken.channel and taken.channel.is_mapped):
            return True
        if taken not in self._windows:
            is_exact = len(taken.spans) == 1 and taken.spans[0].start != -inf
            place = [taken.spans[0][:2]] if is_exact else None
            ends = (end for step in self._steps for end in step.targets if end.replaces and step is not taken.step)
            self._windows[taken] = self._window(taken, (end for end in ends if [s[:2] for s in end.spans] == place))
        window = self._windows[taken]
        is_kept = window is None or self._is_within(put, taken, window)
        return is_kept and self._order.may_follow(put.step.site, taken.step.site)
