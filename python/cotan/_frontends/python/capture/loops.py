"""Captures a loop: traces its body with a symbolic index, again and again until all that it changes is carried."""

import functools
import itertools
import operator
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan._frontends.python.arrays import Tracer, var_of
from cotan._frontends.python.capture import draws, identities, layouts, templates
from cotan._frontends.python.capture.branches import CODE, check_shape, closed, may_be_dropped, speculating
from cotan._frontends.python.capture.flow import BytecodeLoop
from cotan._frontends.python.capture.frames import CallFrame, Choice, RegionBounds, Run, Saved
from cotan._frontends.python.capture.guards import same
from cotan._frontends.python.capture.iteration import Walk, is_positive
from cotan._frontends.python.capture.places import (
    DROPPED,
    UNBOUND,
    CapturedStorage,
    ClosureCell,
    FrameSlot,
    Items,
    Tail,
)
from cotan._frontends.python.capture.session import Speculation, Uncapturable, Unsettled, current
from cotan._frontends.python.capture.templates import Numeric, Same, Template
from cotan._frontends.python.graph import Closure, Lost, Var, state
from cotan._frontends.python.primitives.calls import LOOP
from cotan._frontends.python.primitives.layout import UPDATE_SLICE
from cotan._frontends.python.record import ArrayType, Program
from cotan._frontends.python.sizes import Size, is_local
from cotan._frontends.python.tracer import bind
from cotan.numpy._escapes import known_value
from cotan.numpy._extents import define
from cotan.numpy._operands import literal

# A shorter loop is unrolled, unless it has another in it.
_FEWEST_TRIPS = 4
# How many iterations may run in Python, for types to settle, before a loop is given up on.
_MOST_PEELED = 3
# How many iterations of a loop that is not captured may be unrolled in one that is, or in a compiled program.
_MOST_UNROLLED = 32
_MOST_UNROLLED_OPS = 300
# A loop that computes nothing traced runs in Python unless it is longer than this, in instructions or in iterations.
_MOST_PLAIN_STEPS, _MOST_PLAIN_TRIPS = 300_000, 2000
_MOST_PASSES = 10
_MOST_VERSIONS = 16
# Marks the trip count of a loop that is not tried again.
_GIVEN_UP = 1 << 40


class _Plain(Uncapturable):
    """The loop computes nothing traced."""


@dataclass
class Growth:
    """A list to which each iteration appends `count` items, and of which it reads the last `window`."""

    items: list[Any]
    count: int
    window: int = 0
    # Its length at the start of the iteration: as the function sees it, and as it is while the body is traced.
    length: Any = 0
    held: int = 0


def length_of(items: Any) -> Any:
    growth = current().growth_of(items)
    return growth.length + len(items) - growth.held if growth else len(items)


def _limit_unrolling(frame: CallFrame, loop: BytecodeLoop, trips: int) -> None:
    session, graph = current(), state.graph
    obstacle = session.obstacles.get((frame.code, loop.header))
    if session.regions:
        if trips > _MOST_UNROLLED + _MOST_PEELED:
            raise obstacle or Uncapturable("a loop goes over an iterator of unknown length")
        return
    iterations, equations = frame.marks.get(loop.header, (0, 0))
    # A trace that serves for one call only may never earn back a long compilation.
    is_long = session.iterations - iterations > (2 * _MOST_UNROLLED if session.guards.suffice else 2 * _FEWEST_TRIPS)
    if graph and is_long and not graph.is_unrolled and len(graph.equations) - equations > _MOST_UNROLLED_OPS:
        session.note("a long loop runs in Python, so the whole function runs op by op")
        graph.is_unrolled = True
        session.need_extents()


def enter(frame: CallFrame, loop: BytecodeLoop, run: Run) -> bool:
    """Called at the start of each iteration. Returns True if it has captured all that is left of the loop."""
    session, key = current(), (frame.code, loop.header)
    assert state.graph is not None
    if frame.previous not in loop.body:
        frame.trips[loop.header] = 0
        frame.marks[loop.header] = session.iterations, len(state.graph.equations)
    trips = frame.trips.get(loop.header, 0)
    frame.trips[loop.header] = trips + 1
    session.iterations += 1
    if frame.plain_loop is not None and loop.header not in frame.plain_loop.body:
        frame.plain_loop = None
    if frame.plain_loop is None:
        _limit_unrolling(frame, loop, trips % _GIVEN_UP)
    header = frame.flow.ops[loop.header].name
    walk = frame.stack[-1] if header == "FOR_ITER" else None
    is_long = frame.plain_loop is loop and walk is None and trips == _GIVEN_UP + _MOST_PLAIN_TRIPS
    if not is_long and (trips > _MOST_PEELED or frame.plain_loop is not None or not session.captures):
        return False
    if (walk is not None and type(walk) is not Walk) or key in session.excluded or header == "SEND":
        return False
    count = walk and walk.remaining()
    is_nest = any(one in loop.body for one in frame.flow.loops if one != loop.header)
    if (type(count) is int and count < (2 if is_nest else _FEWEST_TRIPS)) or (
        not session.regions and session.failures.get(key, 0) > 2
    ):
        return False
    try:
        with speculating(session, frame, key):
            _Capture(frame, loop, run, walk, count, trips % _GIVEN_UP, is_long).trace()
        return True
    except Uncapturable as obstacle:
        session.obstacles[key] = obstacle
        if is_local(count) and session.regions:
            raise
        if isinstance(obstacle, Unsettled) and trips < _MOST_PEELED:
            return False
        if session.regions and (count or 0) > _MOST_UNROLLED:
            raise
        frame.trips[loop.header] = _GIVEN_UP + trips + 1
        frame.plain_loop = loop if type(obstacle) is _Plain else None
        if type(obstacle) is not _Plain and not session.regions:
            session.failures[key] = session.failures.get(key, 0) + 1
            session.note(f"a loop is not captured, since {obstacle.cause}", obstacle.where)
        return False


class _Capture:
    def __init__(
        self, frame: CallFrame, loop: BytecodeLoop, run: Run, walk: Walk | None, count: Any, trips: int, is_long: bool
    ) -> None:
        self.frame, self.loop, self.run, self.walk, self.count = frame, loop, run, walk, count
        self.trips, self.is_long = trips, is_long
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
        self._follow_hints()

    def _follow_hints(self) -> None:
        """An inner loop is traced once for each pass of the outer ones, and need not find its carries anew."""
        slots, roots = self.session.hints.get((self.frame.code, self.loop.header), ((), ()))
        for at in slots:
            place = FrameSlot(self.frame.slots, at)
            if (leaf := templates.numeric(place.get())) and not leaf.is_array and self._is_read(at):
                self.templates[place], self.initial[place] = leaf, place.get()
        for root in roots:
            if type(root._var) is not Lost and (root._var.graph is None or root._var.graph.is_open):
                self.roots[id(root)] = root

    def _is_read(self, slot: int) -> bool:
        """Whether an iteration may read a variable, or leave the loop with it, before it assigns to it."""
        if not self.walk:
            return self.frame.flow.is_live(slot, [self.loop.header])
        return self.frame.flow.is_live(slot, [self.op.next or 0])

    def trace(self) -> None:
        for _ in range(_MOST_PASSES):
            body, work = _Body(self), self.session.work
            try:
                with body.region.entered():
                    body.trace()
                    is_settled = body.is_settled()
                    if is_settled:
                        body.close()
            finally:
                body.region.retire()
                self.frame.restore(self.start)
            if is_settled and self.growths and self.trip_count is None:
                self.trip_count = self._count_trips(body)
            elif is_settled:
                return self._bind(body, self.session.work - work)
            self.session.work = work
        raise Unsettled("what the loop changes does not settle")

    def _operands(self, body: "_Body", program: Program) -> list[Var]:
        before = [one for place, t in self.templates.items() for one in templates.leaves(t, self.initial[place])]
        operands = [templates.variable(*one) for one in before] + [root._var for root in self.roots.values()]
        operands += [var_of(cnp.zeros(*one)) for one in program.output_types[len(operands) : body.carries]]
        if body.has_code:
            operands[-1] = var_of(literal(self.op.target or 0, CODE))
        return [*operands, *body.closure.captured]

    def _results(self, body: "_Body", program: Program, operands: list[Var]) -> list[Tracer]:
        results = bind(LOOP, *operands, body=program, carries=body.carries, length=self.count)
        _refine(program, operands, [result._var for result in results], type(self.count) is Size)
        return results  # type: ignore[no-any-return]

    def _count_trips(self, body: "_Body") -> int:
        """Runs a copy of the loop that counts its iterations in place of appending."""
        assert state.graph is not None
        program, first = body.closure.program(), len(state.graph.equations)
        if program.effects or body.region.draws:
            raise Uncapturable("the loop appends to a list, and its number of iterations is not known")
        counter = self._results(body, program, self._operands(body, program))[len(body.inputs) + len(self.roots)]
        trips = int(known_value(counter, "the length of a list"))
        state.graph.equations[first:] = [one for one in state.graph.equations[first:] if one.primitive is not LOOP]
        return trips

    def _bind(self, body: "_Body", work: int) -> None:
        frame, session, program = self.frame, self.session, body.closure.program()
        operands, before = self._operands(body, program), body.inputs
        is_traced = any(var.varies for var in operands) or program.free_symbols or program.effects
        if not is_traced and type(self.count) is not Size and not self.is_long:
            is_short = work * (self.count or 0) < _MOST_PLAIN_STEPS
            if is_short and (not session.regions or (self.count or 0) <= _MOST_UNROLLED):
                raise _Plain("")
        if not session.regions:
            digests = session.digests.setdefault((frame.code, self.loop.header), set())
            if program.digest not in digests and len(digests) >= _MOST_VERSIONS:
                raise Uncapturable("it would be compiled anew for each iteration of a loop around it")
            digests.add(program.digest)
        session.work += work * (self.count - 1 if type(self.count) is int else 10)
        outcomes = body.arrays.outcomes()
        results = self._results(body, program, operands)
        if body.region.draws and session.regions:
            session.regions[-1].draws.append(draws.Repetition(self.count, body.region.draws))
        elif body.region.draws:
            session.effect("the function draws random numbers")
            draws.make(draws.Repetition(self.count, body.region.draws))
        variables = [result._var for result in results]
        session.guards.has_handlers |= session.guarded > 0
        for (key, root), var in zip(self.roots.items(), variables[len(before) :], strict=False):
            if key in body.written:
                root.replace(var)
        for root in self.lost.values():
            root.lose()
        values = body.arrays.settle(outcomes, variables[: len(before)])
        self._extend_lists(body, iter(results[len(before) + len(self.roots) :]), values)
        remaining = iter(values)
        for place, template in self.templates.items():
            value = templates.rebuilt(template, remaining)
            if type(place) is not Tail:
                place.set(value) if type(place) is FrameSlot else session.store(place, value)
        if self.walk:
            self.walk.move_to(None if body.exits else self.walk.source.length())
        slots = [place.key for place in self.templates if type(place) is FrameSlot]
        session.hints[frame.code, self.loop.header] = slots, [self.roots[key] for key in body.written]
        frame.previous = self.loop.header
        frame.go_to(results[-1] if body.has_code else None, body.depths)

    def _extend_lists(self, body: "_Body", stacks: Iterator[Tracer], values: list[Any]) -> None:
        for growth, template, sources in body.appended:
            columns = [(leaf, next(stacks)) for leaf, _ in templates.leaves(template, UNBOUND)]
            for (_, stack), arrays in zip(columns, sources, strict=True):
                body.arrays.settle_stack(stack, arrays, values)
            rows = [
                templates.rebuilt(template, (templates.row(stack, leaf, at) for leaf, stack in columns))
                for at in range((self.trip_count or 0) * growth.count)
            ]
            self.session.store(Items(growth.items), (*growth.items, *rows))


class _Body:
    """One pass over the body."""

    def __init__(self, capture: _Capture) -> None:
        self.capture, self.frame, self.session = capture, capture.frame, capture.session
        self.region = Speculation(self.session)
        self.region.guesses = {}
        # The leaves of the carried variables as the body is given them, and what each place then holds.
        self.inputs: list[tuple[Numeric, Tracer]] = []
        self.entry: dict[CapturedStorage, Any] = {}
        self.appended: list[tuple[Growth, Template, list[list[Tracer]]]] = []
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
        if capture.walk and capture.source is not None:
            frame.stack.append(capture.source.item(capture.walk.start() + self.index))
            frame.position = capture.op.next
        capture.run(frame, capture.walk is None)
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
        findings = []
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
        may_peel = capture.trips < _MOST_PEELED and type(capture.count) is not Size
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
        is_unread = type(place) is FrameSlot and not capture._is_read(place.key) and is_positive(capture.count)
        if is_unread or earlier is DROPPED:
            earlier = capture.initial[place] = UNBOUND
        old = capture.templates.get(place, None if earlier is UNBOUND else Same(earlier))
        new = capture.templates[place] = templates.join(old, value, self._is_older)
        for leaf, _ in templates.leaves(new, UNBOUND):
            check_shape(leaf, self.region.first_local)
        entered = [*templates.containers(new, self.entry.get(place, earlier))]
        for one in templates.containers(new, value):
            if not self.region.has_made(one) and not any(one is other for other in entered):
                raise Unsettled("the loop gives a list or an object another name")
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

    def _outputs(self) -> list[tuple[Numeric, Any]]:
        return [one for place, t in self.capture.templates.items() for one in templates.leaves(t, place.get())]

    def _carried_arrays(self) -> list[identities.CarriedLeaf]:
        capture = self.capture
        before = [
            one for place, t in capture.templates.items() for _, one in templates.leaves(t, capture.initial[place])
        ]
        return [
            identities.CarriedLeaf.of(leaf, initial, tracer, tracer._var is not first, output)
            for initial, (leaf, tracer), first, (_, output) in zip(
                before, self.inputs, self.first, self._outputs(), strict=True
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
        outputs = [templates.variable(*one) for one in self._outputs()] + [root._var for root in capture.roots.values()]
        if type(capture.count) is int and not self.exits:
            capture.trip_count = capture.count
        if capture.growths and capture.trip_count is None:
            outputs.append(var_of(cnp.add(Tracer(self._input(ArrayType((), CODE))), 1)))
        else:
            outputs += [var for growth in capture.growths.values() for var in self._appended(growth)]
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


def _refine(body: Program, operands: list[Var], results: list[Var], has_open_count: bool) -> None:
    """A carry such as the time has no derivative and is the same in every call, though others of its loop are not."""
    if body.effects:
        return
    activity = _spread(body.dependences, [var.activity for var in operands], len(results))
    varies = _spread(body.sources, [int(var.varies) for var in operands], len(results))
    exits_vary = any(
        bits >> at & 1 and flag for bits in body.sources[len(results) :] for at, flag in enumerate(varies, 1)
    )
    for var, level, flag in zip(results, activity, varies, strict=False):
        var.activity &= level
        var.varies = bool(flag or exits_vary or has_open_count or body.free_symbols)


def _spread(dependences: list[int], marks: list[int], carries: int) -> list[int]:
    """Gives each carry the marks of all that may reach it. The body's first input is its index."""
    for _ in range(carries):
        before = marks[:carries]
        for at, bits in enumerate(dependences[:carries]):
            marks[at] = functools.reduce(
                operator.or_, (one for source, one in enumerate(marks, 1) if bits >> source & 1), marks[at]
            )
        if marks[:carries] == before:
            break
    return marks
