"""Decides, at the start of each iteration of a loop, whether to capture what is left of it."""

from collections.abc import Callable
from typing import Any

from cotan._frontends.python.capture import text
from cotan._frontends.python.capture.branches import speculating
from cotan._frontends.python.capture.flow import BytecodeLoop
from cotan._frontends.python.capture.frames import CallFrame, Run
from cotan._frontends.python.capture.iteration import Walk
from cotan._frontends.python.capture.lists import Ragged
from cotan._frontends.python.capture.loop_body import MOST_PEELED
from cotan._frontends.python.capture.loop_capture import MOST_UNROLLED, LoopCapture, PlainLoop
from cotan._frontends.python.capture.session import Uncapturable, Unsettled, counter, current
from cotan._frontends.python.graph import state
from cotan._frontends.python.sizes import is_local

# A shorter loop is unrolled, unless it has another in it.
_FEWEST_TRIPS = 4
# How much of a loop that is not captured may be unrolled in a compiled program.
_MOST_UNROLLED_OPS = 300
# A `while` loop that computes nothing traced runs in Python for this many iterations.
_MOST_PLAIN_TRIPS = 2000
# Marks the trip count of a loop that is not tried again.
_GIVEN_UP = 1 << 40


def _limit_unrolling(frame: CallFrame, loop: BytecodeLoop, trips: int) -> None:
    session, graph = current(), state.graph
    obstacle = session.obstacles.get((frame.code, loop.header))
    if session.regions:
        if trips > MOST_UNROLLED + MOST_PEELED:
            raise obstacle or Uncapturable("a loop goes over an iterator of unknown length")
        return
    iterations, equations = frame.marks.get(loop.header, (0, 0))
    # A trace that serves for one call only may never earn back a long compilation.
    is_long = session.iterations - iterations > (2 * MOST_UNROLLED if session.guards.suffice else 2 * _FEWEST_TRIPS)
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
    if not is_long and (trips > MOST_PEELED or frame.plain_loop is not None or not session.captures):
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
        printed = _capture(frame, key, lambda: LoopCapture(frame, loop, run, walk, count, trips % _GIVEN_UP, is_long))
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


def _capture(frame: CallFrame, key: Any, start: Callable[[], LoopCapture]) -> list[Any]:
    """An outermost loop gets a second attempt, if a list in it may take a varying number of items."""
    session = current()
    if session.regions:
        with speculating(session, frame, key):
            return start().trace()
    session.texts, session.printed, session.appended_within = [], counter(), {}
    try:
        with speculating(session, frame, key):
            return start().trace()
    except Uncapturable as obstacle:
        if not session.appended_within or type(obstacle) is PlainLoop:
            raise
    session.ragged = {at: Ragged(items) for at, items in session.appended_within.items()}
    try:
        with speculating(session, frame, key):
            return start().trace()
    finally:
        session.ragged = {}
