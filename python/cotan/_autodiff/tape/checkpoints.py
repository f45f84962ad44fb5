"""Reverses a loop in bounded memory, by running it again from snapshots of its state.

A counted loop whose state has a known size gets its whole schedule as IR, which can be differentiated again and can
have its snapshots on a GPU. Any other is driven by the runtime, in scheduled.py.
"""

from mlir import ir

from cotan._analysis.time_loops import AUTOMATIC
from cotan._autodiff.state import Frame
from cotan._autodiff.sweeps.forward import ForwardSweep
from cotan._autodiff.sweeps.reverse import ReverseSweep
from cotan._autodiff.tape import schedules
from cotan._autodiff.tape.fixed_points import FixedPointLoop
from cotan._autodiff.tape.repeated_loop import RepeatedLoop
from cotan._autodiff.tape.scheduled import ScheduledLoop
from cotan._autodiff.tape.state_log import StepModel, call
from cotan.dialects import cotan
from cotan.dialects.fixed_points import SCHEDULE
from cotan.rules import Forward, Reverse, build
from cotan.rules.build import integer_op, while_loop

_TAPE, _PREVIOUS, _POSITION = range(3)


class CountedLoop(RepeatedLoop):
    """It is cut into segments of one length, and positions count those."""

    def _steps(self, first: ir.Value, last: ir.Value) -> tuple[ir.Value, ir.Value]:
        return integer_op("muli", first, self._length), integer_op(
            "muli", integer_op("subi", last, first), self._length
        )

    def _snapshot(self, previous: ir.Value, position: ir.Value, values: list[ir.Value]) -> ir.Value:
        return self._save(tape := cotan.tape_create(), [tape, previous, position], values)

    def forward(self, ctx: ForwardSweep) -> None:
        assert self._range is not None
        values, zero = self._begin(ctx), build.constant(build.i64(), 0)
        is_automatic = self._plan.schedule == AUTOMATIC
        in_use = call("count_bytes", 0, result=build.i64()) if is_automatic else zero
        self._first = self._save(ctx.tape(), [ctx.tape(), ctx.tape(), zero], values)
        self._snapshots = build.word(self._plan.snapshots)
        if is_automatic:
            budget = ctx.frame.job.request.tape_budget
            self._snapshots = call("snapshots_that_fit", budget, in_use, self._snapshots, result=build.i64())
        self._length = schedules.chunk_length(self._plan.schedule, self._snapshots, self._range.count)
        self._chunks = integer_op("ceildivui", self._range.count, self._length)
        with self._journal.recording():
            final = self._advance(zero, self._range.count, values)
        self._receive(ctx, final)

    def _seek(self, end: ir.Value, in_use: ir.Value, latest: ir.Value) -> list[ir.Value]:
        """Runs from the latest snapshot to the start of the chunk before `end`, taking snapshots on the way."""

        def remaining(position: ir.Value) -> ir.Value:
            return integer_op("subi", end, position)

        def step(position: ir.Value, in_use: ir.Value, latest: ir.Value, *values: ir.Value) -> list[ir.Value]:
            skipped = schedules.chunks_to_skip(self._plan.schedule, self._snapshots, remaining(position), in_use)
            reached = integer_op("addi", position, skipped)
            with self._journal.replaying():
                state = self._advance(*self._steps(position, reached), values)
            stack = build.choose(
                build.compare("sgt", remaining(reached), 1),
                [in_use.type, latest.type],
                lambda: [integer_op("addi", in_use, 1), self._snapshot(latest, reached, state)],
                lambda: [in_use, latest],
            )
            return [reached, *stack, *state]

        start = [self._layout.load_field(_POSITION, latest), in_use, latest, *self._restore(latest)]
        return while_loop(start, lambda position, *_: build.compare("sgt", remaining(position), 1), step)

    def _reverse_all(self, ctx: ReverseSweep, seeds: list[ir.Value]) -> list[ir.Value]:
        def step(end: ir.Value, in_use: ir.Value, latest: ir.Value, *adjoints: ir.Value) -> list[ir.Value]:
            chunk, in_use, latest, *values = self._seek(end, in_use, latest)
            tape, is_last = cotan.tape_create(), build.compare("eq", end, self._chunks)
            earlier = self._reverse_steps(
                *self._steps(chunk, end), values, tape, adjoints, lambda _: self._journal.check_reads(is_last, checksum)
            )
            cotan.tape_destroy(tape)

            def drop() -> list[ir.Value]:
                previous = self._layout.load_field(_PREVIOUS, latest)
                cotan.tape_destroy(self._layout.load_field(_TAPE, latest))
                return [integer_op("subi", in_use, 1), previous]

            is_spent = build.compare("eq", self._layout.load_field(_POSITION, latest), chunk)
            is_spent = integer_op("andi", is_spent, build.compare("sgt", in_use, 1))
            return [
                chunk,
                *build.choose(is_spent, [in_use.type, latest.type], drop, lambda: [in_use, latest]),
                *earlier,
            ]

        checksum = self._journal.checksum()
        start = [self._chunks, build.constant(build.i64(), 1), self._first, *seeds]
        return while_loop(start, lambda end, *_: build.compare("sgt", end, 0), step)[3:]


class Checkpointing(StepModel):
    """Stands in for the models of checkpointed loops, and of the ops that change their state."""

    def __init__(self) -> None:
        self._loops: dict[tuple[Frame, ir.OpView], RepeatedLoop] = {}

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        assert isinstance(ctx, ForwardSweep)
        if (plan := ctx.info.checkpoints.get(ctx.summary.op_number[op])) is None:
            super().forward(op, ctx)
            return
        kind = FixedPointLoop if plan.schedule == SCHEDULE else ScheduledLoop if plan.is_scheduled else CountedLoop
        loop = self._loops[ctx.frame, op] = kind(op, ctx)
        loop.forward(ctx)

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        assert isinstance(ctx, ReverseSweep)
        if (ctx.frame, op) in self._loops:
            self._loops[ctx.frame, op].reverse(ctx)
        else:
            ctx.summary.models[ctx.summary.op_number[op]].reverse(op, ctx)
