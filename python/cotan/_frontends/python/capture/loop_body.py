"""One pass over the body of a loop, with a symbolic index."""

import itertools
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan._frontends.python.arrays import Tracer, var_of
from cotan._frontends.python.capture import identities, layouts, templates
from cotan._frontends.python.capture.branches import CODE, check_shape, closed, may_be_dropped
from cotan._frontends.python.capture.flow import BytecodeLoop
from cotan._frontends.python.capture.frames import CallFrame, Choice, RegionBounds, Run, Saved
from cotan._frontends.python.capture.guards import same
from cotan._frontends.python.capture.iteration import Walk, is_positive
from cotan._frontends.python.capture.lists import Growth, length_of
from cotan._frontends.python.capture.places import (
    DROPPED,
    UNBOUND,
    CapturedStorage,
    ClosureCell,
    FrameSlot,
    Items,
    TableItems,
    Tail,
)
from cotan._frontends.python.capture.session import Renamed, Speculation, Uncapturable, Unsettled, current
from cotan._frontends.python.capture.templates import Numeric, Same, Template
from cotan._frontends.python.graph import Closure, Lost, Var
from cotan._frontends.python.primitives.layout import UPDATE_SLICE
from cotan._frontends.python.record import ArrayType
from cotan._frontends.python.sizes import Size
from cotan._frontends.python.tracer import bind
from cotan.numpy._extents import define

# How many iterations may run in Python, for types to settle, before a loop is given up on.
MOST_PEELED = 3


class CarriedState:
    """What the passes over a loop's body have found so far."""

    def __init__(
        self,
        frame: CallFrame,
        loop: BytecodeLoop,
        run: Run,
        walk: Walk | None,
        count: Any,
        trips: int,
        is_long: bool,
        period: int = 1,
    ) -> None:
        """Each of `count` iterations of the captured loop makes `period` of the function's."""
        self.frame, self.loop, self.run, self.walk, self.count = frame, loop, run, walk, count
        self.trips, self.is_long, self.period = trips, is_long, period
        # Whether Python goes on with the loop afterwards, for the odd iterations or for the end of a generator.
        self.is_partial = walk is not None and (period > 1 or walk is not frame.stack[-1])
        self.session, self.start, self.op = current(), frame.save(), frame.flow.ops[loop.header]
        self.source = walk.source.prepared() if walk else None
        # What the loop changes: variables, with their values before it; the contents of arrays; lists that grow.
        self.templates: dict[CapturedStorage, Template] = {}
        self.initial: dict[CapturedStorage, Any] = {}
        self.roots: dict[int, Tracer] = {}
        self.growths: dict[int, Growth] = {}
        # The arrays that cannot be read in the body, and those of them that cannot be read after it either.
        self.hidden: dict[int, Tracer] = {}
        self.lost: dict[int, Tracer] = {}
        # The number of iterations, once it is known. Lists need it.
        self.trip_count: int | None = None

    def is_read(self, slot: int) -> bool:
        """Whether an iteration may read a variable, or leave the loop with it, before it assigns to it."""
        if not self.walk:
            return self.frame.flow.is_live(slot, [self.loop.header])
        return self.frame.flow.is_live(slot, [self.op.next or 0])


class BodyPass:
    """One pass over the body."""

    def __init__(self, capture: CarriedState) -> None:
        self.capture, self.frame, self.session = capture, capture.frame, capture.session
        self.region = Speculation(self.session)
        self.region.guesses = {}
        # The leaves of the carried variables as the body is given them, and what each place then holds.
        self.inputs: list[tuple[Numeric, Tracer]] = []
        self.entry: dict[CapturedStorage, Any] = {}
        self.appended: list[tuple[Growth, Template, list[list[Tracer]]]] = []
        # The `id`s of the lists and objects among those items, each of which is made anew after the loop.
        self.listed: list[int] = []
        self.closure: Closure

    def _input(self, like: Any) -> Var:
        # What a carry depends on is known only once the body has been traced.
        graph = self.region.graph
        return graph.add_input(ArrayType(like.shape, like.dtype), (1 << len(graph.modes)) - 1)

    def _leaf_input(self, leaf: Numeric, value: Any) -> Tracer:
        result = templates.tracer(leaf, self._input(leaf))
        if len(leaf.shape) > 1 and value is not UNBOUND:
            result.layout = layouts.same_as(templates.as_tracer(value).layout, result._var)
        self.inputs.append((leaf, result))
        return result

    def trace(self) -> None:
        capture, frame, region = self.capture, self.frame, self.region
        last = () if capture.count is None else (capture.count - 1,)
        self.index = define(Tracer(self._input(ArrayType((), CODE))), (0,), last, is_index=True)
        region.trips, region.index = capture.count, self.index
        for key, growth in capture.growths.items():
            self.session.change(Items(growth.items))
            growth.earlier = tuple(growth.items)
            growth.length, growth.held = length_of(growth.items) + growth.count * self.index, len(growth.items)
            region.growing[key] = growth
        for place, template in capture.templates.items():
            leaves = [*templates.leaves(template, capture.initial[place])]
            value = templates.build(template, itertools.starmap(self._leaf_input, leaves))
            place.set(value) if type(place) in (FrameSlot, Tail) else self.session.store(place, value)
            self.entry[place] = value
        self.first = [tracer._var for _, tracer in self.inputs]
        self.contents = {key: self._input(root) for key, root in capture.roots.items()}
        for key, root in capture.roots.items():
            root.replace(self.contents[key])
        for root in capture.hidden.values():
            root.lose()
        self.lists = {key: tuple(growth.items) for key, growth in capture.growths.items()}
        frame.bounds, frame.previous = RegionBounds((), capture.loop, True, capture.op.handler), capture.loop.header
        frame.plain_loop = None
        for turn in range(capture.period):
            if capture.walk and capture.source is not None:
                frame.stack.append(capture.source.item(capture.walk.start() + capture.period * self.index + turn))
                frame.position, frame.previous = capture.op.next, capture.loop.header
            capture.run(frame, capture.walk is None)
            if capture.is_partial and (type(frame.position) is Choice or frame.position != capture.loop.header):
                raise Uncapturable("the loop may end early, and goes over a generator or swaps lists")
        for growth in capture.growths.values():
            growth.keep_new_items()
        self.end: Saved = frame.save()
        self.depths = {one: depth for one, depth in self.end.depths.items() if one != capture.loop.header}
        self.exits = bool(self.depths)
        if len(self.depths) == len(self.end.depths):
            raise Unsettled("the loop ends in its first iteration")
        if self.exits and region.draws:
            raise Uncapturable("the loop draws random numbers, and may end early")
        if capture.walk:
            self.depths[capture.op.target or 0] = len(capture.start.stack) - 1
        # A `return` in an inner loop leaves before it has dropped that loop's iterator.
        depth = len(capture.start.stack)
        if not same(tuple(frame.stack[:depth]), tuple(capture.start.stack)) or not all(
            map(_is_iterator, frame.stack[depth:])
        ):
            raise Uncapturable("the loop is left in the middle of an expression")

    def _is_older(self, value: Any) -> bool:
        return type(value) in (Tracer, np.ndarray) and not self.region.has_made(value)

    def is_settled(self) -> bool:
        """Widens what the loop carries to cover what this pass changed. False if it had to."""
        capture, frame = self.capture, self.frame
        changed: dict[CapturedStorage, Any] = {
            FrameSlot(frame.slots, at): earlier
            for at, earlier in enumerate(capture.start.slots)
            if frame.flow.is_live(at, self.end.depths)
        }
        changed |= self.region.places
        self._check_untouched()
        findings = [growth.arrays is not None for growth in capture.growths.values() if growth.stack]
        for place, earlier in changed.items():
            if type(place) is Items and (id(place.owner) in capture.growths or len(place.owner) > len(earlier)):
                findings.append(self._follow_growth(place.owner, self.lists.get(id(place.owner), earlier)))
            elif place in capture.templates or not same(place.get(), earlier):
                findings.append(self._widen(place, earlier))
        for key, items in (self.region.guesses or {}).items():
            findings.append(False)
            if key not in capture.growths:
                self.session.fixed_lists[key] = items
        self.written = set()
        for key, (root, _) in self.region.contents.items():
            if type(root._var) is Lost:
                findings.append(key in capture.hidden and key not in capture.roots)
                capture.roots.pop(key, None)
                if key not in capture.hidden:
                    capture.hidden[key] = capture.lost[key] = root
            elif root._var is not self.contents.get(key):
                findings.append(key in capture.roots)
                capture.roots[key] = root
                self.written.add(key)
        if not all(findings):
            return False
        if not self.exits and capture.walk is None:
            raise Uncapturable("the loop has no end")
        self.arrays = identities.Carried(self._carried_arrays(), self.region, self.written, self._trip_counts())
        may_peel = capture.trips < MOST_PEELED and type(capture.count) is not Size
        exclusive = self.arrays.exclusive_roots(capture.trips if may_peel else None)
        is_settled = all(id(root) in capture.hidden for root in exclusive)
        capture.hidden |= {id(root): root for root in exclusive}
        return is_settled

    def _check_untouched(self) -> None:
        capture = self.capture
        copies = [one for place, t in capture.templates.items() for one in templates.containers(t, self.entry[place])]
        copies += [vars(one) for one in copies if hasattr(one, "__dict__")]
        copies += capture.walk.source.lists() if capture.walk else []
        owners = {id(place.owner) for place in self.region.places}
        owners |= {id(row) for place in self.region.places if type(place) is TableItems for row in place.owner}
        if not owners.isdisjoint(self.session.ragged):
            raise Uncapturable("the loop appends a varying number of items to a list, and changes it in other ways")
        if id(capture.walk) in owners or any(id(one) in owners for one in copies):
            raise Uncapturable("the loop changes a list or an object that it also goes over or replaces")

    def _widen(self, place: CapturedStorage, earlier: Any) -> bool:
        capture, value = self.capture, place.get()
        earlier = capture.initial.setdefault(place, earlier)
        if earlier is UNBOUND and type(place) not in (FrameSlot, ClosureCell):
            raise Unsettled("the loop adds an item or an attribute")
        leaf = templates.numeric(value)
        if not (leaf and not leaf.is_array) and may_be_dropped(self.frame, place, self.end.depths):
            old, capture.templates[place] = capture.templates.get(place), Same(DROPPED)
            return type(old) is Same and old.value is DROPPED
        is_unread = type(place) is FrameSlot and not capture.is_read(place.key) and is_positive(capture.count)
        if is_unread or earlier is DROPPED:
            earlier = capture.initial[place] = UNBOUND
        old = capture.templates.get(place, None if earlier is UNBOUND else Same(earlier))
        new = capture.templates[place] = templates.join(old, value, self._is_older)
        for leaf, _ in templates.leaves(new, UNBOUND):
            check_shape(leaf, self.region.first_local)
        entered = [*templates.containers(new, self.entry.get(place, earlier))]
        for one in templates.containers(new, value):
            if not self.region.has_made(one) and not any(one is other for other in entered):
                raise Renamed("the loop gives a list or an object another name")
        return new is old and place in self.entry

    def _follow_growth(self, items: Any, earlier: tuple[Any, ...]) -> bool:
        capture, count = self.capture, len(items) - len(earlier)
        if type(items) is not list or not same(tuple(items[: len(earlier)]), earlier):
            raise Unsettled("the loop changes a list in ways other than appending to it")
        if (self.exits or type(capture.count) is not int) and len(self.session.regions) > 1:
            raise Uncapturable("the loop appends to a list, and its number of iterations is not known")
        growth = capture.growths.setdefault(id(items), Growth(items, count))
        if growth.count != count or growth.window > len(earlier):
            raise Unsettled("the loop appends a varying number of items to a list")
        if not growth.window:
            return id(items) in self.lists
        tail = Tail(items, growth.window)
        for place in [one for one in capture.templates if type(one) is Tail and one.owner is items and one != tail]:
            del capture.templates[place]
        return self._widen(tail, self.region.places[Items(items)][-growth.window :])

    def outputs(self) -> list[tuple[Numeric, Any]]:
        return [one for place, t in self.capture.templates.items() for one in templates.leaves(t, place.get())]

    def _carried_arrays(self) -> list[identities.CarriedLeaf]:
        capture = self.capture
        before = [
            one for place, t in capture.templates.items() for _, one in templates.leaves(t, capture.initial[place])
        ]
        return [
            identities.CarriedLeaf.of(leaf, initial, tracer, tracer._var is not first, output)
            for initial, (leaf, tracer), first, (_, output) in zip(
                before, self.inputs, self.first, self.outputs(), strict=True
            )
        ]

    def _trip_counts(self) -> Any:
        count = self.capture.count
        return count if type(count) is int and not self.exits else range(is_positive(count), 1 << 62)

    def close(self) -> None:
        capture, position = self.capture, self.end.position
        objects = [id(one) for place, t in capture.templates.items() for one in templates.containers(t, place.get())]
        if len(set(objects)) < len(objects):
            raise Uncapturable("the loop gives one list or object two names")
        outputs = [templates.variable(*one) for one in self.outputs()] + [root._var for root in capture.roots.values()]
        # Those of the numbers that an iteration leaves, if the loop gives them several.
        self.types = [leaf.types and templates.types_of(value) for leaf, value in self.outputs()]
        if type(capture.count) is int and not self.exits:
            capture.trip_count = capture.count
        if capture.growths and capture.trip_count is None:
            outputs.append(var_of(cnp.add(Tracer(self._input(ArrayType((), CODE))), 1)))
        else:
            outputs += [var for growth in capture.growths.values() for var in self._appended(growth)]
        named = [(place, t) for place, t in capture.templates.items() if type(place) is not Tail]
        objects = [id(one) for place, t in named for one in templates.containers(t, place.get())] + self.listed
        objects += [key for ragged in self.session.ragged.values() for key in ragged.objects()]
        if len(set(objects)) < len(objects):
            raise Uncapturable("the loop appends a list or an object that also has another name")
        self.has_code = len(self.depths) > 1
        if type(position) is Choice:
            goes_on = cnp.equal(position.code, capture.loop.header)
            if self.has_code:
                self._input(ArrayType((), CODE))
                outputs.append(var_of(cnp.where(goes_on, capture.op.target or 0, position.code)))
            outputs.append(var_of(goes_on))
        self.carries = len(outputs) - self.exits
        self.closure = closed(self.region, outputs)

    def _appended(self, growth: Growth) -> list[Var]:
        """Each leaf of the new items goes into an array that has a row for every item."""
        items, template = growth.items[growth.held :], None
        for item in items:
            template = templates.join(template, item, lambda _: False)
        if not all(self.region.has_made(one) for item in items for one in templates.containers(template, item)):
            raise Uncapturable("the loop appends a list or an object that it did not make")
        self.listed += [id(one) for item in items for one in templates.containers(template, item)]
        outputs, sources = [], []
        for at, (leaf, block) in enumerate(templates.stacked(template, items)):
            check_shape(leaf, self.region.first_local)
            whole = self._input(ArrayType(((self.capture.trip_count or 0) * growth.count, *leaf.shape), leaf.dtype))
            starts = (self.index * growth.count, *[0] * len(leaf.shape))
            outputs.append(var_of(bind(UPDATE_SLICE, whole, block, starts=starts, steps=(1,) * len(starts))))
            values = [[*templates.leaves(template, item)][at][1] for item in items if leaf.is_array]
            sources.append([templates.as_tracer(value) for value in values])
            self.arrays.check_appended(sources[-1])
        self.appended.append((growth, template, sources))
        return outputs


def _is_iterator(entry: Any) -> bool:
    return entry is None or type(entry) is Walk
