"""Differentiates a loop at its fixed point, by repeating the derivative of one step there (Christianson, 1994).

The loop runs without derivatives. One more step, the probe, shows the runtime what a step reads and writes, and is then
taken back. Each pass starts from the snapshot before it, so neither the results nor the memory depend on their number.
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
from cotan._ir.locations import where
from cotan._prepare.resumable_loops import StepRange
from cotan.rules import build, is_address


class FixedPointLoop(ScheduledLoop):
    def _begin_passes(self, is_forward: bool) -> None:
        place = where(self._op.location)
        call("fixed_point_begin", is_forward, Externals(self._frame.job.module).string(place and f"{place}: "))

    def _before_probe(self) -> list[ir.Value]:
        return self._restore(call("loop_take_back", self._handle, result=build.pointer()))

    def forward(self, ctx: ForwardSweep) -> None:
        low, _, step = map(ctx.primal, list(self._op.operands)[:3])
        self._range = StepRange(self._op, [low, build.integer_op("addi", low, build.integer_op("muli", step, 2)), step])
        self._handle = self._start(ctx)
        values, count = self._begin(ctx, self._handle), len(self._carried)
        # The runs without derivatives, and their snapshots, have the shadows but not the tangents.
        self._is_tangent = [at >= count and not is_address(value.type) for at, value in enumerate(values)]
        state, tangents = self._parted(values)
        self._types = [value.type for value in state]
        self._run_on(state, is_first_pass=True)
        self._checksum, state = self._journal.checksum(), self._before_probe()
        self._receive(ctx, self._joined(state, self._converged(ctx, state, tangents) if ctx.has_tangents else ()))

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

    def _converged(self, ctx: ForwardSweep, state: list[ir.Value], initial: list[ir.Value]) -> list[ir.Value]:
        one = build.constant(build.i64(), 1)

        def one_pass(_: ir.Value, *tangents: ir.Value) -> list[ir.Value]:
            with self._journal.replaying():
                values = self._run(self._frame.fork(ctx.tape()), one, one, self._joined(state, tangents), ctx)
            following, pushed = self._parted(values)
            self._check_step(state, following)
            self._before_probe()
            return [call("fixed_point_goes_on", result=build.i1()), *pushed]

        self._begin_passes(is_forward=True)
        return build.while_loop([build.constant(build.i1(), 1), *initial], lambda goes_on, *_: goes_on, one_pass)[1:]

    def _reverse_all(self, ctx: ReverseSweep, seeds: list[ir.Value]) -> list[ir.Value]:
        def one_pass(record: ir.Value, *adjoints: ir.Value) -> list[ir.Value]:
            state, tape = self._restore(record), self._ask("segment", build.pointer())
            position, count = self._next_steps()

            def after_forward(following: Sequence[ir.Value]) -> None:
                self._check_step(state, following)
                self._report(count, following)
                self._journal.check_reads(build.constant(build.i1(), 1), self._checksum)

            earlier = self._reverse_steps(position, count, state, tape, adjoints, after_forward)
            call("loop_repeat", self._handle, call("fixed_point_goes_on", result=build.i1()))
            return [self._ask("rewind", build.pointer()), *earlier]

        self._begin_passes(is_forward=False)
        start = [self._ask("rewind", build.pointer()), *seeds]
        return build.while_loop(start, lambda record, *_: exists(record), one_pass)[1:]
