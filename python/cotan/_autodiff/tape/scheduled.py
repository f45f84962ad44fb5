"""Reverses a loop in the order that runtime/schedule.c decides, which serves any loop and any budget."""

from collections.abc import Sequence

from mlir import ir

from cotan._autodiff.sweeps.forward import ForwardSweep
from cotan._autodiff.sweeps.reverse import ReverseSweep
from cotan._autodiff.tape.repeated_loop import RepeatedLoop
from cotan._autodiff.tape.state_log import call, exists
from cotan._ir.calls import Externals
from cotan._ir.locations import out_of_tape
from cotan.rules import build

# The numbers of runtime/schedule.c.
_FLAGS = {"binomial": 0, "periodic": 1, "automatic": 2, "fixed_point": 1}
_HAS_LOG, _WATCHES = 4, 8


class ScheduledLoop(RepeatedLoop):
    def _start(self, ctx: ForwardSweep) -> ir.Value:
        plan, message = self._plan, Externals(ctx.frame.job.module).string(out_of_tape(self._op.location))
        flags = _FLAGS[plan.schedule] | _HAS_LOG * plan.has_log | _WATCHES * plan.watches_log
        count = self._range.count if self._range else -1
        return call("loop_start", ctx.tape(), count, plan.snapshots, flags, message, result=build.pointer())

    def _ask(self, question: str, type: ir.Type) -> ir.Value:
        return call(f"loop_{question}", self._handle, result=type)

    def _next_steps(self) -> tuple[ir.Value, ir.Value]:
        return self._ask("position", build.i64()), self._ask("stride", build.i64())

    def _report(self, count: ir.Value, state: Sequence[ir.Value]) -> None:
        if self._range:
            call("loop_advanced", self._handle, count, False, False)
            return
        *_, goes_on, left = state[: len(self._carried)]
        call(
            "loop_advanced",
            self._handle,
            build.integer_op("subi", count, left),
            build.integer_op("xori", goes_on, 1),
            True,
        )

    def _run_on(self, state: Sequence[ir.Value], is_first_pass: bool) -> list[ir.Value]:
        """To the end of the loop, or to the start of the next segment, with snapshots on the way."""

        def goes_on(*state: ir.Value) -> ir.Value:
            tape = self._ask("snapshot", build.pointer())
            with build.when(exists(tape)):
                call("loop_keep", self._handle, self._save(tape, [], state))
            return self._ask("goes_on", build.i1())

        def step(*state: ir.Value) -> list[ir.Value]:
            position, count = self._next_steps()
            with self._journal.recording() if is_first_pass else self._journal.replaying():
                following = self._advance(position, count, state)
            self._report(count, following)
            return following

        return build.while_loop(state, goes_on, step)

    def forward(self, ctx: ForwardSweep) -> None:
        self._handle = self._start(ctx)
        self._receive(ctx, self._run_on(self._begin(ctx, self._handle), is_first_pass=True))

    def _reverse_all(self, ctx: ReverseSweep, seeds: list[ir.Value]) -> list[ir.Value]:
        """Each segment must end with the checksum that the one after it started with."""

        def step(record: ir.Value, expected: ir.Value, *adjoints: ir.Value) -> list[ir.Value]:
            state = self._run_on(self._restore(record), is_first_pass=False)
            tape, checksum = self._ask("segment", build.pointer()), self._journal.checksum()
            position, count = self._next_steps()

            def after_forward(following: Sequence[ir.Value]) -> None:
                self._report(count, following)
                self._journal.check_reads(build.constant(build.i1(), 1), expected)

            earlier = self._reverse_steps(position, count, state, tape, adjoints, after_forward)
            call("loop_reversed", self._handle)
            return [self._ask("rewind", build.pointer()), checksum, *earlier]

        checksum = self._journal.checksum()
        start = [self._ask("rewind", build.pointer()), checksum, *seeds]
        return build.while_loop(start, lambda record, *_: exists(record), step)[2:]
