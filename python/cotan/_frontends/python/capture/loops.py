"""Decides, at the start of each iteration of a loop, whether to capture what is left of it."""

import functools
import math
from collections.abc import Callable
from typing import Any

from cotan._frontends.python.capture import fillings, text
from cotan._frontends.python.capture.branches import speculating
from cotan._frontends.python.capture.bytecode import END
from cotan._frontends.python.capture.flow import BytecodeLoop, ControlFlow
from cotan._frontends.python.capture.frames import CallFrame, Run
from cotan._frontends.python.capture.iteration import Walk, walk_of
from cotan._frontends.python.capture.lists import Ragged
from cotan._frontends.python.capture.loop_body import MOST_PEELED
from cotan._frontends.python.capture.loop_capture import MOST_UNROLLED, LoopCapture, PlainLoop
from cotan._frontends.python.capture.session import Renamed, Uncapturable, Unsettled, counter, current
from cotan._frontends.python.graph import Graph, state
from cotan._frontends.python.sizes import is_local

# A shorter loop is unrolled, unless it has another in it.
_FEWEST_TRIPS = 4
# How much of a loop that is not captured may be unrolled in a compiled program.
_MOST_UNROLLED_OPS = 300
# A `while` loop that computes nothing traced runs in Python for this many iterations.
_MOST_PLAIN_TRIPS = 2000
# Where the function runs op by op, so do this many instructions of a loop, or iterations of a `while` loop.
_MOST_STEPPED, _MOST_STEPPED_TRIPS = 2000, 100
# Marks the trip count of a loop that is not tried again.
_GIVEN_UP = 1 << 40


def mark() -> tuple[int, int]:
    """How many iterations of any loop have run in Python, and how many ops have been recorded."""
    assert state.graph is not None
    return state.session.iterations, len(state.graph.equations)


def _unroll(cause: str) -> None:
    assert state.graph is not None
    current().note(f"{cause}, so the whole function runs op by op")
    state.graph.is_unrolled = True
    current().need_extents()


def _is_long(since: tuple[int, int]) -> bool:
    iterations, equations = (now - then for now, then in zip(mark(), since, strict=True))
    # A trace that serves for one call only may never earn back a long compilation.
    most = 2 * (MOST_UNROLLED if current().guards.suffice else _FEWEST_TRIPS)
    return iterations > most and equations > _MOST_UNROLLED_OPS


def _begin_step(graph: Graph) -> None:
    graph.cuts.append(len(graph.equations))
    if graph.is_unrolled and not graph.is_stepping:
        graph.is_stepping = not (graph.has_unknowns or current().guards.suffice or current().regions)


def recurse(flow: ControlFlow, since: tuple[int, int]) -> None:
    """Called when a function calls itself, which is a loop that is never captured."""
    session, graph = state.session, state.graph
    if graph and not session.regions:
        if graph.is_stepping:
            return graph.cuts.append(len(graph.equations))
        session.iterations += 1
        is_known = END in flow.long_loops and not session.guards.suffice and session.iterations - since[0] > MOST_PEELED
        if not graph.is_unrolled and (is_known or _is_long(since)):
            flow.long_loops.add(END)
            _unroll("a function calls itself many times")
        _begin_step(graph)


def _limit_unrolling(frame: CallFrame, loop: BytecodeLoop, trips: int) -> None:
    session, key = current(), (frame.code, loop.header)
    if session.regions:
        if trips % _GIVEN_UP > MOST_UNROLLED + MOST_PEELED:
            raise session.obstacles.get(key) or Uncapturable("a loop goes over an iterator of unknown length")
        return
    since, walk = frame.marks.get(loop.header, (0, 0)), frame.stack[-1] if frame.stack else None
    is_long = _is_long(since)
    # Ops are slow to record until then, so a loop that is going to be long is best known early.
    if not is_long and not session.guards.suffice and trips > MOST_PEELED:
        trips %= _GIVEN_UP
        if type(walk) is Walk and frame.flow.ops[loop.header].name == "FOR_ITER":
            count = trips + left if type(left := walk.remaining()) is int else 0
            is_long = count > 2 * _FEWEST_TRIPS and (mark()[1] - since[1]) * count > _MOST_UNROLLED_OPS * trips
        else:
            is_long = loop.header in frame.flow.long_loops
    if is_long:
        frame.flow.long_loops.add(loop.header)
        _unroll("a long loop runs in Python")


def enter(frame: CallFrame, loop: BytecodeLoop, run: Run) -> bool:
    """Called at the start of each iteration. Returns True if it has captured all that is left of the loop."""
    session, graph = state.session, state.graph
    assert graph is not None
    if frame.previous not in loop.body:
        frame.trips[loop.header], frame.marks[loop.header] = 0, mark()
    trips = frame.trips.get(loop.header, 0)
    if graph.is_stepping and frame.plain_loop is None and trips > _MOST_STEPPED_TRIPS:
        graph.cuts.append(len(graph.equations))
        return False
    frame.trips[loop.header] = trips + 1
    session.iterations += 1
    if frame.plain_loop is not None and loop.header not in frame.plain_loop.body:
        frame.plain_loop = None
    if frame.plain_loop is None and (session.regions or not graph.is_unrolled):
        _limit_unrolling(frame, loop, trips)
    _begin_step(graph)
    if trips > _GIVEN_UP + _MOST_PLAIN_TRIPS or (trips > _GIVEN_UP and frame.plain_loop is None):
        return False
    header = frame.flow.ops[loop.header].name
    walk = frame.stack[-1] if header == "FOR_ITER" else None
    is_long = walk is None and (
        trips == _GIVEN_UP + _MOST_PLAIN_TRIPS
        if frame.plain_loop is loop
        else trips == _MOST_STEPPED_TRIPS and graph.is_stepping
    )
    if not session.captures or (not is_long and (trips > MOST_PEELED or frame.plain_loop is not None)):
        return False
    key = frame.code, loop.header
    is_yielding = frame.fold is None and any(frame.flow.ops[at].name == "YIELD_VALUE" for at in loop.body)
    if key in session.excluded or header == "SEND" or is_yielding:
        return False
    if walk is not None and (walk := walk_of(walk)) is None:
        return False
    count = walk and walk.remaining()
    if walk is not None and walk is not frame.stack[-1] and type(count) is not int:
        return False
    is_nest = any(one in loop.body for one in frame.flow.loops if one != loop.header)
    if graph.is_stepping and not is_long:
        # Capturing a loop takes longer than running a short one, and is done each time that it is entered.
        steps = count * len(loop.body) ** (1 + is_nest) if type(count) is int else 0 if walk is None else math.inf
        if steps < _MOST_STEPPED:
            return False
    if (type(count) is int and count < (2 if is_nest else _FEWEST_TRIPS)) or (
        not session.regions and session.failures.get(key, 0) > 2
    ):
        return False
    try:
        printed = _capture(
            frame,
            key,
            walk,
            count,
            functools.partial(LoopCapture, frame, loop, run, walk, trips=trips % _GIVEN_UP, is_long=is_long),
        )
    except Uncapturable as obstacle:
        session.obstacles[key] = obstacle
        if is_local(count) and session.regions:
            raise
        if isinstance(obstacle, Unsettled) and trips < MOST_PEELED:
            return False
        if session.regions and (count or 0) > MOST_UNROLLED:
            raise
        frame.trips[loop.header] = _GIVEN_UP + trips + 1
        frame.plain_loop = loop if type(obstacle) is PlainLoop else None
        if type(obstacle) is not PlainLoop and not session.regions:
            session.failures[key] = session.failures.get(key, 0) + 1
            session.note(f"a loop is not captured, since {obstacle.cause}", obstacle.where)
        return False
    text.write_kept(printed)
    return True


def _attempt(frame: CallFrame, key: Any, walk: Walk | None, count: Any, start: Callable[..., LoopCapture]) -> list[Any]:
    """Lists that change places are back in them after two iterations, or three."""
    may_repeat = type(count) is int and walk is frame.stack[-1] and count >= 2 * _FEWEST_TRIPS
    for period in (1, 2):
        try:
            with speculating(current(), frame, key):
                return start(count if period == 1 else count // period, period=period).trace()
        except Renamed:
            if not may_repeat:
                raise
    with speculating(current(), frame, key):
        return start(count // 3, period=3).trace()


def _capture(frame: CallFrame, key: Any, walk: Walk | None, count: Any, start: Callable[..., LoopCapture]) -> list[Any]:
    """An outermost loop gets further attempts, if it may fill containers, or append a varying number of items."""
    session, attempt = current(), functools.partial(_attempt, frame, key, walk, count, start)
    if session.regions:
        return attempt()
    session.texts, session.printed, session.appended_within = [], counter(), {}
    try:
        return attempt()
    except PlainLoop:
        raise
    except Uncapturable:
        is_counted = type(count) is int and key[1] in frame.marks
        filled = fillings.expected(frame.marks[key[1]][0], count, walk.source.lists()) if walk and is_counted else {}
        if not session.appended_within and not filled:
            raise
    session.ragged = {at: Ragged(items) for at, items in session.appended_within.items()}
    session.fillings = filled
    try:
        printed = attempt()
    finally:
        session.ragged, session.fillings = {}, {}
    for filling in filled.values():
        filling.finish()
    return printed
