"""Differentiates a loop at its fixed point, by repeating the derivative of one step there (Christianson, 1994).

The loop first runs without derivatives. One more step, the probe, shows the runtime what a step reads and writes, and
is then taken back. Each pass starts from the snapshot before it, so neither the results nor the memory depend on their
number. The same code differentiates the program's own steps, from the snapshot before those, when the runtime asks.
"""

from collections.abc import Sequence
from itertools import compress

from mlir import ir

from cotan._autodiff.sweeps.base import raw_pointer
from cotan._autodiff.sweeps.forward import ForwardSweep
from cotan._autodiff.sweeps.reverse import ReverseSweep
from cotan._autodiff.tape.scheduled import ScheduledLoop
from cotan._autodiff.tape.state_log import call, exists
from cotan._ir.calls import Externals
from cotan._ir.layout import size_of
from cotan._ir.locations import where
from cotan._prepare.resumable_loops import StepRange
from cotan.dialects import cotan
from cotan.rules import build, is_address

# The numbers of runtime/fixed_point.h and fixed_point.c.
_WRITTEN, _READ = 0, 2
_OWN_STEPS, _PROBE = 0, 1


def _cell_size(value: ir.Value) -> int | None:
    element = build.element_type(value.type)
    return size_of(element) if isinstance(element, ir.F32Type | ir.F64Type) else None


def _is_trip(trip: ir.Value, *_: ir.Value) -> ir.Value:
    return build.compare("sge", trip, 0)


class _WatchedVariables:
    """Derivatives that are no memory. The runtime reads and changes copies of them."""

    def __init__(self, values: Sequence[ir.Value], lanes: int, read_count: int) -> None:
        """In each lane, the first `read_count` belong to values that the loop only reads."""
        self._scratch, self._copies = cotan.tape_create(), dict[int, ir.Value]()
        for at, value in enumerate(values):
            if cell_size := _cell_size(value):
                size, (lane, place) = size_of(value.type), divmod(at, len(values) // lanes)
                copy = self._copies[at] = cotan.tape_alloc(self._scratch, build.word(size), alignment=8)
                build.store(value, copy, 1)
                call("fixed_point_variable", copy, size, cell_size, lane, _READ if place < read_count else _WRITTEN)

    def next_trip(self, values: Sequence[ir.Value]) -> list[ir.Value]:
        """The trip to differentiate next, and the derivatives to start it from."""
        copies = self._copies
        for at, copy in copies.items():
            build.store(values[at], copy, 1)
        trip = call("fixed_point_next", result=build.i64())
        return [trip, *(build.load(one.type, copies[at], 1) if at in copies else one for at, one in enumerate(values))]

    def release(self) -> None:
        cotan.tape_destroy(self._scratch)


class FixedPointLoop(ScheduledLoop):
    def _begin_passes(self, is_forward: bool, values: Sequence[ir.Value], read_count: int) -> _WatchedVariables:
        place, job = where(self._op.location), self._frame.job
        sees_all = self._plan.sees_all_writes and all(map(_cell_size, values))
        call(
            "fixed_point_begin",
            self._handle,
            is_forward,
            not sees_all,
            Externals(job.module).string(place and f"{place}: "),
        )
        return _WatchedVariables(values, job.request.width, read_count)

    def _before(self, trip: ir.Value | int) -> list[ir.Value]:
        return self._restore(call("loop_take_back", self._handle, trip, result=build.pointer()))

    def forward(self, ctx: ForwardSweep) -> None:
        low, _, step = map(ctx.primal, list(self._op.operands)[:3])
        self._range = StepRange(self._op, [low, build.integer_op("addi", low, build.integer_op("muli", step, 2)), step])
        self._handle = self._start(ctx)
        call("fixed_point_start_logs", self._handle, ctx.width)
        values, count = self._begin(ctx, self._handle), len(self._carried)
        # The runs without derivatives, and their snapshots, have the shadows but not the tangents.
        self._is_tangent = [at >= count and not is_address(value.type) for at, value in enumerate(values)]
        state, tangents = self._parted(values)
        self._types = [value.type for value in state]
        self._run_on(state, is_first_pass=True)
        call("fixed_point_end_logs", self._handle)
        after_probe, state = self._journal.checksum(), self._before(_PROBE)
        self._checksums = after_probe, self._journal.checksum()
        self._receive(ctx, self._joined(state, self._converged(ctx, tangents) if ctx.has_tangents else ()))

    def _parted(self, values: Sequence[ir.Value]) -> tuple[list[ir.Value], list[ir.Value]]:
        state = [value for value, is_tangent in zip(values, self._is_tangent, strict=True) if not is_tangent]
        return state, list(compress(values, self._is_tangent))

    def _joined(self, state: Sequence[ir.Value], tangents: Sequence[ir.Value]) -> list[ir.Value]:
        parts = iter(state), iter(tangents)
        return [next(parts[is_tangent]) for is_tangent in self._is_tangent]

    def _check_step(self, state: Sequence[ir.Value], following: Sequence[ir.Value]) -> None:
        for old, new in list(zip(state, following, strict=True))[len(self._carried) :]:
            call("fixed_point_carries", raw_pointer(old), raw_pointer(new))
        call("fixed_point_stepped", self._handle)

    def _converged(self, ctx: ForwardSweep, initial: list[ir.Value]) -> list[ir.Value]:
        def one_trip(trip: ir.Value, *tangents: ir.Value) -> list[ir.Value]:
            state = self._before(trip)
            with self._journal.replaying():
                values = self._run(
                    self._frame.fork(ctx.tape()), trip, build.word(1), self._joined(state, tangents), ctx
                )
            following, pushed = self._parted(values)
            self._check_step(state, following)
            return variables.next_trip(pushed)

        variables = self._begin_passes(True, initial, 0)
        _, *final = build.while_loop([build.word(_OWN_STEPS), *initial], _is_trip, one_trip)
        self._before(_PROBE)
        variables.release()
        return final

    def _reverse_all(self, ctx: ReverseSweep, seeds: list[ir.Value]) -> list[ir.Value]:
        def one_trip(record: ir.Value, *adjoints: ir.Value) -> list[ir.Value]:
            state, tape = self._restore(record), self._ask("segment", build.pointer())
            position, count = self._next_steps()

            def after_forward(following: Sequence[ir.Value]) -> None:
                self._check_step(state, following)
                self._report(count, following)
                expected = build.select(build.compare("eq", position, _PROBE), *self._checksums)
                self._journal.check_reads(build.constant(build.i1(), 1), expected)

            earlier = self._reverse_steps(position, count, state, tape, adjoints, after_forward)
            trip, *earlier = variables.next_trip(earlier)
            call("loop_repeat", self._handle, trip)
            return [self._ask("rewind", build.pointer()), *earlier]

        variables = self._begin_passes(False, seeds, len(self._captured))
        start = [self._ask("rewind", build.pointer()), *seeds]
        _, *final = build.while_loop(start, lambda record, *_: exists(record), one_trip)
        variables.release()
        return final
