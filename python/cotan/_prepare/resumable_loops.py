"""Brings checkpointed loops to a form in which any number of their steps can be run, from any state."""

from collections.abc import Sequence

from mlir import ir

from cotan._ir.editing import replace_op, splice_before
from cotan._ir.walk import terminator
from cotan._prepare.checkpoints import ATTRIBUTE
from cotan.rules import build
from cotan.rules.build import integer_op

RESUMABLE = "cotan.resumable"
"""Marks a `while` loop whose results are its state. That ends with whether it goes on, and a limit on its steps."""
PLAIN_SHARE = "cotan.plain_share"
"""Asks that a loop be taped as usual until it has taken one part in so many of the budget, and then checkpointed."""


def name_operands(loop: ir.Operation | ir.OpView) -> None:
    """Each run has other bounds and initial values than the loop's own, which its body may use as well."""
    is_counted = loop.operation.name == "scf.for"
    with ir.InsertionPoint(loop), loop.location:
        for index in range(len(loop.operands)):
            if index != 2 or not is_counted:
                loop.operands[index] = build.value("builtin.unrealized_conversion_cast", [loop.operands[index]])


def _unset(type: ir.Type) -> ir.Value:
    return (
        build.constant(type, 0)
        if isinstance(type, ir.IntegerType | ir.IndexType | ir.FloatType)
        else build.poison(type)
    )


def _resumable(loop: ir.Operation) -> ir.Operation | None:
    """A step is the first region and, unless that ends the loop, the second. None if a result cannot start unset."""
    before, after = build.block_of(loop), build.block_of(loop, 1)
    entering, passed = list(before.arguments), list(terminator(before).operands)[1:]
    # A loop that tests last has nothing in its second region, so what it passes on is its next state.
    tests_last = len(after.operations) == 1
    arguments = dict(zip(after.arguments, passed, strict=True))
    kept = [arguments.get(each, each) for each in terminator(after).operands] if tests_last else entering
    extra = [each for each in dict.fromkeys(passed) if each not in kept]
    if any(isinstance(each.type, ir.RankedTensorType | ir.MemRefType) for each in extra):
        return None
    places = [[*kept, *extra].index(each) for each in passed]

    def step(*state: ir.Value) -> list[ir.Value]:
        anchor = build.op("scf.yield")
        goes_on, *values = splice_before(before, anchor, state[: len(entering)])
        anchor.erase()

        def second_region() -> Sequence[ir.Value]:
            anchor = build.op("scf.yield")
            following = splice_before(after, anchor, values)
            anchor.erase()
            return following

        old = state[: len(entering)]
        new = (
            second_region() if tests_last else build.choose(goes_on, [v.type for v in old], second_region, lambda: old)
        )
        return [*new, *(values[passed.index(each)] for each in extra), goes_on, integer_op("subi", state[-1], 1)]

    with ir.InsertionPoint(loop), loop.location:
        initial = [
            *loop.operands,
            *(_unset(each.type) for each in extra),
            build.constant(build.i1(), 1),
            build.word(-1),
        ]
        state = build.while_loop(
            initial, lambda *now: integer_op("andi", now[-2], build.compare("ne", now[-1], 0)), step
        )
    new = state[0].owner.operation
    for name, attribute in (*loop.attributes.items(), (RESUMABLE, ir.UnitAttr.get())):
        new.attributes[name] = attribute
    replace_op(loop, [state[place] for place in places])
    return new


class StepRange:
    """The steps of a counted loop, numbered from zero."""

    def __init__(self, loop: ir.Operation | ir.OpView, bounds: Sequence[ir.Value]) -> None:
        self._type, self._is_signed = bounds[0].type, "unsignedCmp" not in loop.attributes
        self._low, high, self._step = (build.to_integer(each, build.i64(), self._is_signed) for each in bounds)
        self._high = integer_op("maxsi" if self._is_signed else "maxui", high, self._low)
        self.count = integer_op("ceildivui", integer_op("subi", self._high, self._low), self._step)

    def bound(self, steps: ir.Value) -> ir.Value:
        """The counter after some steps."""
        reached = integer_op("addi", self._low, integer_op("muli", steps, self._step))
        return build.to_integer(integer_op("minsi" if self._is_signed else "minui", reached, self._high), self._type)


def _peel(loop: ir.Operation, budget: int, share: int) -> ir.Operation:
    """Puts a plain copy before a loop, which runs in doubling numbers of steps for as long as the runtime allows."""
    steps = None
    with ir.InsertionPoint(loop), loop.location:
        if loop.name == "scf.for":
            steps = StepRange(loop, list(loop.operands)[:3])
        (in_use,) = build.call_library("__cotan_count_bytes", [build.word(0)], [build.i64()])

        def copy(done: ir.Value, end: ir.Value | None, state: Sequence[ir.Value]) -> ir.Operation:
            if steps:
                bounds = steps.bound(done), steps.bound(steps.count if end is None else end)
                operands = [*bounds, loop.operands[2], *state]
            else:
                operands = [*state[:-1], build.word(-1) if end is None else integer_op("subi", end, done)]
            new = loop.clone(ir.InsertionPoint.current).operation
            for position, value in enumerate(operands):
                new.operands[position] = value
            return new

        def is_unfinished(done: ir.Value, state: Sequence[ir.Value]) -> ir.Value:
            return build.compare("slt", done, steps.count) if steps else state[-2]

        def run(done: ir.Value, allowed: ir.Value, *state: ir.Value) -> list[ir.Value]:
            end = integer_op("addi", done, allowed)
            plain = copy(done, end := integer_op("minsi", end, steps.count) if steps else end, state)
            del plain.attributes[ATTRIBUTE]
            asked = [build.word(budget), build.word(share), in_use, end]
            return [end, *build.call_library("__cotan_plain_steps", asked, [build.i64()]), *plain.results]

        done, _, *state = build.while_loop(
            [build.word(0), build.word(1), *list(loop.operands)[3 if steps else 0 :]],
            lambda done, allowed, *state: integer_op(
                "andi", is_unfinished(done, state), build.compare("ne", allowed, 0)
            ),
            run,
        )
        rest: list[ir.Operation] = []

        def finish() -> list[ir.Value]:
            rest.append(copy(done, None, state))
            return list(rest[0].results)

        results = build.choose(is_unfinished(done, state), list(loop.results.types), finish, lambda: state)
    replace_op(loop, results)
    return rest[0]


def make_resumable(loops: Sequence[ir.Operation], budget: int) -> None:
    """`loops` are checkpointed, and come each after those inside it."""
    for marked in loops:
        if (loop := _resumable(marked) if marked.name == "scf.while" else marked) is None:
            continue
        if (share := loop.attributes.get(PLAIN_SHARE)) is not None:
            del loop.attributes[PLAIN_SHARE]
            loop = _peel(loop, budget, ir.IntegerAttr(share).value)
        name_operands(loop)
