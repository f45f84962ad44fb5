"""Branches on traced values. Both sides are traced up to where they meet, and what they changed is merged."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._frontends.python.arrays import Tracer, var_of
from cotan._frontends.python.capture import layouts, templates
from cotan._frontends.python.capture.frames import CallFrame, Choice, Run, Saved
from cotan._frontends.python.capture.guards import same
from cotan._frontends.python.capture.iteration import Walk
from cotan._frontends.python.capture.places import (
    DROPPED,
    UNBOUND,
    CapturedStorage,
    ClosureCell,
    FrameSlot,
    Items,
    TableItems,
)
from cotan._frontends.python.capture.session import CaptureSession, Speculation, Uncapturable, current
from cotan._frontends.python.capture.templates import Numeric, Same, Template
from cotan._frontends.python.graph import Closure, Equation, Lost, Var, share_captures, state
from cotan._frontends.python.primitives.calls import CHECK, COND, LOOP, SCAN, WHILE
from cotan._frontends.python.record import Program, symbols_in
from cotan._frontends.python.tracer import bind, peek
from cotan.errors import CompileError, Diagnostic, DTypeError, TracedBranchError, TracerError, UnsupportedFunctionError
from cotan.numpy._operands import literal

# The errors that a plain call would not raise.
REFUSALS = (CompileError, DTypeError, TracerError, UnsupportedFunctionError)
CODE = np.dtype(np.int64)
# A recursion that a traced value ends would be traced without end.
_MOST_NESTED = 24
# How many instructions one attempt may take; and how many, once failed attempts have taken that many in all.
_MOST_STEPS, _MOST_LATER_STEPS = 150_000, 5000


def as_obstacle(error: BaseException) -> Uncapturable:
    if isinstance(error, Uncapturable):
        return error
    found = getattr(error, "diagnostic", None) or Diagnostic("", f"it raises {error!r}")
    return Uncapturable(found.cause, found.where or None)


@contextmanager
def speculating(session: CaptureSession, frame: CallFrame, key: Any) -> Iterator[None]:
    """If this raises, it is an `Uncapturable`, and the frame is as it was."""
    if len(session.regions) >= _MOST_NESTED:
        raise Uncapturable("branches and loops on traced values are nested too deeply")
    if not session.regions:
        session.last_step = session.steps + (_MOST_STEPS if session.wasted < _MOST_STEPS else _MOST_LATER_STEPS)
        session.hints.clear()
    saved, ties, steps = frame.save(), session.ties, session.steps
    graph: Any = state.graph
    defined, numbered = len(graph.symbols), len(graph.locals)
    try:
        yield
        if session.ties != ties and not session.regions:
            session.suspects.add(key)
    except (Uncapturable, Exception) as error:
        frame.restore(saved)
        session.wasted += 0 if session.regions else session.steps - steps
        raise as_obstacle(error) from None
    finally:
        if not session.regions and len(graph.symbols) == defined:
            # The next loop takes the same names for its symbols, so that equal loops are compiled once.
            del graph.locals[numbered:]


def open_call(equations: Sequence[Equation]) -> Equation | None:
    """A call of a function that would need a local symbol, which is not among its arguments."""
    for equation in equations:
        if equation.primitive.variadic and equation.primitive not in (COND, LOOP, SCAN, WHILE):
            programs = [one for one in equation.parameters.values() if isinstance(one, Program)]
            if any(isinstance(symbol, str) for symbol in symbols_in(programs)):
                return equation
    return None


def closed(region: Speculation, outputs: list[Var]) -> Closure:
    closure = region.graph.close(outputs)
    if equation := open_call(closure.equations):
        cause = "a transformed function depends on the index of a loop around it"
        raise Uncapturable(cause, sites.describe(equation.site))
    return closure


def check_shape(leaf: Numeric, first_local: int) -> None:
    if any(one.number >= first_local for extent in leaf.shape for one in getattr(extent, "locals", ())):
        raise Uncapturable("the shape of an array that is kept depends on a traced value")


def may_be_dropped(frame: CallFrame, place: CapturedStorage, positions: Any) -> bool:
    """Whether it is a cell that the function itself does not read again. An inner function still might."""
    slots = [at for at, one in enumerate(frame.slots) if type(place) is ClosureCell and one is place.owner]
    return any(frame.flow.names[at] in frame.code.co_cellvars and not frame.flow.is_live(at, positions) for at in slots)


def branch(frame: CallFrame, condition: Tracer, on_true: Any, on_false: Any, run: Run) -> None:
    """Moves the frame past a branch. Each side is a position with the depth of its stack, or several."""
    session, var = current(), condition.current
    # Looking at the value would tie the trace to this call.
    prefers_capture = session.captures and var.varies and (bool(session.regions) or session.guards.suffice)
    key = frame.code, frame.previous, None
    value = None if prefers_capture and key not in session.excluded else peek(var)
    if value is None:
        try:
            with speculating(session, frame, key):
                _Fork(frame, condition, [on_true, on_false], run).merge()
            return
        except Uncapturable as obstacle:
            if session.regions:
                raise
            session.note(f"a branch is not captured, since {obstacle.cause}", obstacle.where)
            if (value := peek(var)) is None:
                cause = f"a branch on a value that is not known yet cannot be compiled, since {obstacle.cause}"
                remedy = "use `cotan.cond`, `cotan.while_loop` or `np.where`"
                raise TracedBranchError(Diagnostic(obstacle.where, cause, remedy)) from None
    frame.go_to(*(on_true if value else on_false))


def resolve(frame: CallFrame, run: Run) -> None:
    """Goes on from a position that compiled code decides."""
    code, depths = frame.position
    first = next(one for one in depths if not frame.bounds.stop_at(one))
    others = {one: depth for one, depth in depths.items() if one != first}
    branch(frame, cnp.equal(code, first), (None, {first: depths[first]}), (code, others), run)


class _Side(NamedTuple):
    region: Speculation
    end: Saved
    # The heap as the side left it.
    places: dict[CapturedStorage, Any]
    contents: dict[int, Var]


class _Fork:
    def __init__(self, frame: CallFrame, condition: Tracer, starts: list[Any], run: Run) -> None:
        self.frame, self.condition, self.starts, self.run = frame, condition, starts, run
        self.session, self.start = current(), frame.save()
        self.sides: list[_Side] = []

    def merge(self) -> None:
        frame, before = self.frame, self.start.bounds
        join = frame.flow.meeting_point([one for _, depths in self.starts for one in depths])
        handler = frame.flow.ops[frame.previous].handler
        bounds = before._replace(joins=(*before.joins, join), is_region=True, handler=handler)
        for at, (_, depths) in enumerate(self.starts):
            if all(map(frame.flow.only_raises, depths)):
                return self._expect_other_side(at, "an exception")
        for at, start in enumerate(self.starts):
            region = Speculation(self.session)
            try:
                with region.entered():
                    frame.bounds = bounds
                    frame.go_to(*start)
                    self.run(frame, False)
                    contents = {key: root._var for key, (root, _) in region.contents.items()}
                    self.sides.append(_Side(region, frame.save(), {one: one.get() for one in region.places}, contents))
            except REFUSALS:
                raise
            except Exception as error:
                frame.restore(self.start)
                return self._expect_other_side(at, type(error).__name__)
            finally:
                region.retire()
            frame.restore(self.start)
        return self._bind()

    def _expect_other_side(self, at: int, error: str) -> None:
        """Compiled code checks that it does not take a side that raises. If it does, Python runs after all."""
        if self.session.effects and not self.session.regions and peek(self.condition.current) is not None:
            raise Uncapturable("one side raises")
        failed = cnp.logical_not(self.condition) if at else self.condition
        bind(CHECK, failed, cause=f"the function raises {error}")
        self.frame.go_to(*self.starts[1 - at])

    def _is_older(self, value: Any) -> bool:
        is_older = self.session.birth_of(value) < self.sides[0].region.graph.start
        return (is_older and type(value) in (Tracer, np.ndarray)) or type(value) is Walk

    def _variables(self) -> dict[CapturedStorage, list[Any]]:
        """What each side left in each place where either changed something that may be read."""
        frame, found = self.frame, dict[CapturedStorage, list[Any]]()
        for at, earlier in enumerate(self.start.slots):
            values = [side.end.slots[at] if frame.flow.is_live(at, side.end.depths) else UNBOUND for side in self.sides]
            if any(one is not earlier and one is not UNBOUND for one in values):
                found[FrameSlot(frame.slots, at)] = values
        for at in range(max(len(side.end.stack) for side in self.sides)):
            values = [side.end.stack[at] if at < len(side.end.stack) else UNBOUND for side in self.sides]
            if at >= len(self.start.stack) or any(
                one is not self.start.stack[at] and one is not UNBOUND for one in values
            ):
                found[FrameSlot(frame.stack, at)] = values
        for place in (*self.sides[0].places, *self.sides[1].places):
            if type(place) is Items and id(place.owner) in self.session.tables:
                raise Uncapturable("one side of a branch changes a row, and the other its table")
            if type(place) is TableItems and any(
                len(x.places.get(place, place.get())) != len(place.get()) for x in self.sides
            ):
                raise Uncapturable("the rows of a table change in length")
            found[place] = [side.places[place] if place in side.places else place.get() for side in self.sides]
        return found

    def _template(self, place: CapturedStorage, values: list[Any], depths: dict[int, int]) -> Template:
        bound = [one for one in values if one is not UNBOUND and one is not DROPPED]
        try:
            if len(bound) == 1 and type(place) not in (FrameSlot, ClosureCell):
                raise Uncapturable("only one side of a branch adds an item or an attribute")
            template: Template = Same(bound[0]) if len(bound) == 2 else None
            template = templates.join(template, bound[-1] if bound else UNBOUND, self._is_older)
            for leaf, _ in templates.leaves(template, UNBOUND):
                check_shape(leaf, self.sides[0].region.first_local)
            for side, value in zip(self.sides, values, strict=True):
                if not all(map(side.region.has_made, templates.containers(template, value))):
                    raise Uncapturable("a branch chooses between lists or objects")
        except Uncapturable:
            if not may_be_dropped(self.frame, place, depths):
                raise
            return Same(DROPPED)
        return template

    def _bind(self) -> None:
        frame, sides = self.frame, self.sides
        depths, variables = sides[0].end.depths | sides[1].end.depths, self._variables()
        merged = {place: self._template(place, values, depths) for place, values in variables.items()}
        roots = {key: root for side in sides for key, (root, _) in side.region.contents.items()}
        lost = {key for side in sides for key, var in side.contents.items() if type(var) is Lost}
        kept = [root for key, root in roots.items() if key not in lost]
        closures, columns = [], []
        for at, side in enumerate(sides):
            objects = [id(one) for key, t in merged.items() for one in templates.containers(t, variables[key][at])]
            objects += [key for ragged in self.session.ragged.values() for key in ragged.objects()]
            if len(set(objects)) < len(objects):
                raise Uncapturable("a branch gives one list or object two names")
            with side.region.entered():
                leaves = [one for place, t in merged.items() for one in templates.leaves(t, variables[place][at])]
                outputs = [templates.variable(*one) for one in leaves] + [root._var for root in kept]
                if len(depths) > 1:
                    position = side.end.position
                    outputs.append(var_of(position.code if type(position) is Choice else literal(position, CODE)))
                closures.append(closed(side.region, outputs))
                columns.append([_Source.of(*one) for one in leaves])
        pairs = list(zip(*columns, strict=True))
        for first, second in pairs:
            first.check_layout(second)
        programs, captured = share_captures(closures)
        results = bind(COND, self.condition, *captured, on_true=programs[0], on_false=programs[1])
        for result, *outputs in zip(results, *(one.outputs for one in closures), strict=True):
            result._var.activity = outputs[0].activity | outputs[1].activity
        self.session.guards.has_handlers |= self.session.guarded > 0
        for root, result in zip(kept, results[len(pairs) :], strict=False):
            root.replace(result._var)
        for key in lost:
            roots[key].lose()
        values = iter(self._results(pairs, [result._var for result in results]))
        frame.stack += [None] * (max(depths.values()) - len(frame.stack))
        for place, template in merged.items():
            value = templates.rebuilt(template, values)
            place.set(value) if type(place) is FrameSlot else self.session.store(place, value)
        frame.go_to(results[-1] if len(depths) > 1 else None, depths)

    def _results(self, pairs: list[tuple["_Source", "_Source"]], variables: list[Var]) -> list[Tracer]:
        """An array that a side did not make may now have two names, of which compiled code knows only one."""
        results: dict[Any, Tracer] = {}
        start, ties = self.sides[0].region.graph.start, []
        keys = [tuple(id(one.array) for one in pair) if pair[0].leaf.is_array else at for at, pair in enumerate(pairs)]
        for key, pair, var in zip(keys, pairs, variables, strict=False):
            if key not in results:
                result = results[key] = templates.tracer(pair[0].leaf, var)
                result.layout = next((one.array.layout for one in pair if one.array is not None), None)
                ties.append((result, {(at, id(root)): root for at, one in enumerate(pair) for root in one.roots}))
        for at, (result, roots) in enumerate(ties):
            for other in [root for root in roots.values() if root.birth < start]:
                self.session.entangle(result, other)
            for other in [other for other, its_roots in ties[:at] if its_roots.keys() & roots.keys()]:
                self.session.entangle(result, other)
        return [results[key] for key in keys]


class _Source(NamedTuple):
    """A leaf at the end of one side, and the memory that it may be."""

    leaf: Numeric
    array: Any
    roots: tuple[Tracer, ...]

    @staticmethod
    def of(leaf: Numeric, value: Any) -> "_Source":
        if not leaf.is_array or value is UNBOUND:
            return _Source(leaf, None, ())
        array = templates.as_tracer(value)
        return _Source(leaf, array, (array.root, *array.root.twins))

    def check_layout(self, other: "_Source") -> None:
        first, second = self.array, other.array
        if first is None or second is None or same(first.layout, second.layout) or len(first.shape) < 2:
            return
        if not (layouts.is_ordered(first) and layouts.is_ordered(second)) and not layouts.same_layout(
            first.layout, second.layout, first._var
        ):
            raise Uncapturable("the sides of a branch give arrays of different layouts")
