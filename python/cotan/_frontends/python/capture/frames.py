"""The state of one interpreted call."""

from collections.abc import Callable
from types import FunctionType
from typing import Any, NamedTuple

from cotan._frontends.python.capture.bytecode import END, Handler
from cotan._frontends.python.capture.flow import BytecodeLoop, ControlFlow


class Choice(NamedTuple):
    """A position that compiled code decides: `code` holds one of the keys of `depths`, which gives the stack's."""

    code: Any
    depths: dict[int, int]


class RegionBounds(NamedTuple):
    """Where the region that a frame is tracing ends."""

    joins: tuple[int, ...] = ()
    loop: BytecodeLoop | None = None
    is_region: bool = False
    # An exception that would go to this handler leaves the region.
    handler: Handler | None = None

    def stop_at(self, position: int) -> bool:
        if position == END or position in self.joins:
            return True
        return self.loop is not None and (position == self.loop.header or position not in self.loop.body)


_UNBOUNDED = RegionBounds()


class Saved(NamedTuple):
    position: Any
    slots: list[Any]
    stack: list[Any]
    bounds: RegionBounds
    previous: int
    trips: dict[int, int]
    plain_loop: BytecodeLoop | None

    @property
    def depths(self) -> dict[int, int]:
        """The positions that it may be at, with the depth of the stack at each."""
        return self.position.depths if type(self.position) is Choice else {self.position: len(self.stack)}


class CallFrame:
    def __init__(self, function: FunctionType, flow: ControlFlow, slots: list[Any], is_library: bool) -> None:
        self.function, self.code, self.flow = function, function.__code__, flow
        # The local variables, and last the result.
        self.slots = slots
        self.stack: list[Any] = []
        self.position: Any = flow.entry
        self.previous = END
        self.bounds = _UNBOUNDED
        self.keywords: tuple[str, ...] = ()
        # Errors are reported at the line of the user's code that called it.
        self.is_library = is_library
        # By header, the iterations of each loop that have run in Python.
        self.trips: dict[int, int] = {}
        # And how many iterations of any loop had run, and how many ops been recorded, when it was entered.
        self.marks: dict[int, tuple[int, int]] = {}
        # A loop that computes nothing traced, within which nothing is captured.
        self.plain_loop: BytecodeLoop | None = None
        # In a generator that is run to its end at once: combines each item into the result.
        self.fold: Callable[[Any, Any], Any] | None = None
        # And the truth of that result at which it stops early, as for `any`.
        self.until: bool | None = None

    def save(self) -> Saved:
        return Saved(
            self.position, [*self.slots], [*self.stack], self.bounds, self.previous, {**self.trips}, self.plain_loop
        )

    def restore(self, saved: Saved) -> None:
        self.position, self.slots[:], self.stack[:], self.bounds, self.previous, trips, self.plain_loop = saved
        self.trips = {**trips}

    def go_to(self, code: Any, depths: dict[int, int]) -> None:
        self.position = Choice(code, depths) if len(depths) > 1 else next(iter(depths))
        depth = max(depths.values())
        self.stack[:] = self.stack[:depth] + [None] * (depth - len(self.stack))

    def pop(self, count: int) -> list[Any]:
        items = self.stack[len(self.stack) - count :]
        del self.stack[len(self.stack) - count :]
        return items


# Runs a frame up to its bounds. With True, the op that it is at runs even if that is one of them.
Run = Callable[[CallFrame, bool], Any]
