"""Brings checkpoint requests to the `cotan.checkpoint` attribute of an `scf` loop."""

import itertools
import re
from collections import Counter

from mlir import ir

from cotan._ir.locations import diagnostic
from cotan._ir.walk import callee_name
from cotan.dialects import fixed_points
from cotan.errors import CompileError
from cotan.rules import build

ATTRIBUTE = "cotan.checkpoint"
LOOPS = ("scf.for", "scf.while", "affine.for")
# Never reused, since the loops of a derivative keep their tags and may be prepared again.
_tag_numbers = itertools.count()
_LINE = re.compile(r'":[1-9]')

# `__enzyme_set_checkpointing(schedule, snapshots)` numbers its schedules as <cotan/cotan.h> does.
_SCHEDULES = {
    0: None,
    1: "periodic",
    2: "binomial",
    3: None,
    4: "binomial",
    fixed_points.SCHEDULE_NUMBER: fixed_points.SCHEDULE,
}


def _asks_for_checkpoints(function_name: str) -> bool:
    return function_name == "cotan_checkpoint" or "__enzyme_set_checkpointing" in function_name


def is_marker(function_name: str) -> bool:
    """Whether calls of the function only tell something to the compiler, and do nothing when they run."""
    return _asks_for_checkpoints(function_name) or function_name == "cotan_size_hint"


class SavedRequests:
    """Upstream rewrites rebuild a loop without its attributes but with its location, so a request travels in that."""

    def __init__(self, loops: list[ir.Operation]) -> None:
        self._requests: dict[str, ir.Attribute] = {}
        for loop in loops:
            if ATTRIBUTE in loop.attributes:
                tag = f"{ATTRIBUTE}.{next(_tag_numbers)}"
                self._requests[tag] = loop.attributes[ATTRIBUTE]
                loop.location = ir.Location.name(tag, loop.location)

    def restore(self, loops: list[ir.Operation]) -> None:
        for loop in loops if self._requests else ():
            location = loop.location
            while location.is_a_callsite():
                location = location.callee
            if location.is_a_name() and location.name_str in self._requests:
                loop.attributes[ATTRIBUTE] = self._requests[location.name_str]


def _request(call: ir.Operation) -> ir.Attribute | None:
    numbers = [build.constant_value(operand) for operand in call.operands]
    if callee_name(call) == "cotan_checkpoint":
        numbers.insert(0, 4)
    if len(numbers) != 2 or numbers[0] not in _SCHEDULES or numbers[1] is None:
        cause = "the number of snapshots of a checkpointed loop must be a constant"
        raise CompileError(diagnostic(call.location, cause, "pass an integer constant, as in cotan_checkpoint(32)"))
    schedule = _SCHEDULES[numbers[0]]
    if schedule is None:
        return None
    snapshots = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), numbers[1])
    return ir.DictAttr.get({"schedule": ir.StringAttr.get(schedule), "snapshots": snapshots})


def _loop_around(op: ir.Operation) -> ir.Operation | None:
    loop = op.parent
    while loop is not None and loop.name not in LOOPS:
        loop = loop.parent
    return loop


def absorb_marker_calls(calls: list[ir.Operation]) -> None:
    """Turns each call of `cotan_checkpoint` into an attribute of its loop, if optimization has left that."""
    markers = [call for call in calls if _asks_for_checkpoints(callee_name(call) or "") and len(call.results) == 0]
    places = [(call, _loop_around(call), str(call.location)) for call in markers]
    # Copies of one call show that its loop was unrolled into this one, which has asked for nothing.
    copies = Counter((build.block_of(loop), where) for _, loop, where in places if loop and _LINE.search(where))
    for call, loop, where in places:
        request = _request(call)
        if loop is not None and request is not None and copies[build.block_of(loop), where] <= 1:
            loop.attributes[ATTRIBUTE] = request
        call.erase()
