"""Reverses a counted loop in bounded memory, by running it again from snapshots of its state."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import NamedTuple

from mlir import ir

from cotan._analysis.program import CHECKPOINT
from cotan._autodiff.state import Frame
from cotan._autodiff.sweeps.base import BaseSweep
from cotan._autodiff.sweeps.forward import ForwardSweep
from cotan._autodiff.sweeps.reverse import ReverseSweep
from cotan._autodiff.tape import schedules
from cotan._autodiff.tape.journal import Journal, differ
from cotan._autodiff.tape.planner import Planner
from cotan._autodiff.tape.storage import Columns
from cotan._ir.editing import hold
from cotan._ir.walk import with_nested
from cotan.dialects import cotan
from cotan.rules import AddressModel, Forward, Model, Part, Reverse, build, model_of_type
from cotan.rules._registry import find_global_model, model_of_type_class
from cotan.rules.build import integer_op, while_loop

_TAPE, _PREVIOUS, _POSITION, _FIRST_VALUE = range(4)


class Buffer(NamedTuple):
    """Memory that is part of a loop's state."""

    address: ir.Value
    size: ir.Value | None
    may_be_read_only: bool = False

    @property
    def model(self) -> AddressModel:
        model = model_of_type(self.address.type)
        assert isinstance(model, AddressModel)
        return model

    def save(self, tape: ir.Value) -> ir.Value:
        saved = self.model.allocate_like(self.address, tape, self.size)
        self.model.copy(self.address, saved, self.size)
        return saved

    def restore(self, saved: ir.Value) -> None:
        is_guarded = self.may_be_read_only and self.size is not None
        with build.when(differ(saved, self.address, self.size)) if is_guarded else nullcontext():
            self.model.copy(saved, self.address, self.size)


class Loop:
    """One checkpointed loop. Its state is the values that it carries, their shadows, and some buffers."""

    def __init__(self, op: ir.OpView, ctx: BaseSweep) -> None:
        self._op, self._frame = op, ctx.frame
        number = ctx.summary.op_number[op]
        self._plan, self._model = ctx.facts.checkpoints[number], ctx.summary.models[number]
        self._carried = list(build.block_of(op).arguments)[1:]
        self._initial = list(op.operands)[3:]
        self._is_signed = "unsignedCmp" not in op.attributes
        self._low, high, self._step = (
            build.to_integer(ctx.primal(each), build.i64(), self._is_signed) for each in list(op.operands)[:3]
        )
        self._high = integer_op("maxsi" if self._is_signed else "maxui", high, self._low)
        count = integer_op("ceildivui", integer_op("subi", self._high, self._low), self._step)
        self._length = schedules.chunk_length(self._plan, count)
        self._chunks = integer_op("ceildivui", count, self._length)
        self._buffers = self._find_buffers(ctx)
        names = [*(value for value, _ in self._plan.addresses), *self._plan.globals]
        watched = [each[:2] for name, each in zip(names, self._buffers, strict=True) if name in self._plan.watched]
        self._journal = Journal(op, ctx, watched, self._plan.checks_reads)
        self._buffers += (Buffer(*each) for each in self._journal.state)

    def _find_buffers(self, ctx: BaseSweep) -> list[Buffer]:
        summary = ctx.summary
        buffers = [
            Buffer(
                ctx.primal(summary.values[value]),
                None if op is None else summary.models[op].extent(summary.ops[op], ctx),
                value in self._plan.read_only,
            )
            for value, op in self._plan.addresses
        ]
        for variable in map(ctx.symbol, self._plan.globals):
            model = find_global_model(variable.operation.name)
            assert model is not None
            buffers.append(Buffer(model.address(variable), build.constant(build.i64(), model.contents(variable)[1])))
        return buffers

    def _snapshot(self, tape: ir.Value, previous: ir.Value, position: ir.Value, values: Sequence[ir.Value]) -> ir.Value:
        kept = [model.to_tape(each, tape) if (model := model_of_type_class(each.type)) else each for each in values]
        fields = [tape, previous, position, *kept, *(buffer.save(tape) for buffer in self._buffers)]
        self._layout = Columns([each.type for each in fields], self._frame)
        return self._layout.store_record(fields, tape)

    def _restore(self, snapshot: ir.Value) -> list[ir.Value]:
        fields = [self._layout.load_field(column, snapshot) for column in range(_FIRST_VALUE, len(self._layout.types))]
        for buffer, saved in zip(self._buffers, fields[len(self._types) :], strict=True):
            buffer.restore(saved)
        models = map(model_of_type_class, self._types)
        return [
            model.from_tape(each, type) if model else each
            for each, type, model in zip(fields, self._types, models, strict=False)
        ]

    def _stretch(
        self, first: ir.Value, last: ir.Value, values: Sequence[ir.Value], tape: ir.Value | None
    ) -> ForwardSweep:
        """A sweep of its own, in which the loop runs over some chunks from the given values."""
        sweep = ForwardSweep(self._frame.fork(tape))
        for operand, chunk in zip(self._op.operands, (first, last), strict=False):
            offset = integer_op("muli", integer_op("muli", chunk, self._length), self._step)
            bound = integer_op(
                "minsi" if self._is_signed else "minui", integer_op("addi", self._low, offset), self._high
            )
            sweep.set_primal(operand, build.to_integer(bound, operand.type))
        sweep.receive(self._initial, values, like=self._carried)
        return sweep

    def _run(self, sweep: ForwardSweep) -> None:
        self._model.forward(self._op, sweep)
        del sweep.frame.copies[self._op].attributes[CHECKPOINT]

    def _advance(self, first: ir.Value, last: ir.Value, values: Sequence[ir.Value]) -> list[ir.Value]:
        """Runs chunks without a tape."""
        results = list(self._op.results)
        if len(values) == len(results):
            copy = self._stretch(first, last, values, None).copy(self._op)
            del copy.attributes[CHECKPOINT]
            # As in the sweeps, since the memory that they mark may be on the tape, or be read again.
            for marker in [op for op in with_nested(copy) if op.operation.name.startswith("llvm.intr.lifetime.")]:
                marker.erase()
            return list(copy.results)

        def run_chunk(chunk: ir.Value, *state: ir.Value) -> list[ir.Value]:
            # Following the shadows takes the whole forward sweep, whose tape is thrown away.
            following, tape = integer_op("addi", chunk, 1), cotan.tape_create()
            self._run(sweep := self._stretch(chunk, following, state, tape))
            cotan.tape_destroy(tape)
            return [following, *map(sweep.primal, results), *sweep.carried(results, self._carried)]

        return while_loop([first, *values], lambda chunk, *_: build.compare("slt", chunk, last), run_chunk)[1:]

    def forward(self, ctx: ForwardSweep) -> None:
        values = [*map(ctx.primal, self._initial), *ctx.carried(self._initial, self._carried)]
        self._types = [value.type for value in values]
        zero = build.constant(build.i64(), 0)
        self._first = self._snapshot(ctx.tape(), ctx.tape(), zero, values)
        with self._journal.recording():
            final = self._advance(zero, self._chunks, values)
        ctx.receive(list(self._op.results), final, like=self._carried)

    def _seek(self, end: ir.Value, in_use: ir.Value, latest: ir.Value) -> list[ir.Value]:
        """Runs from the latest snapshot to the start of the chunk before `end`, taking snapshots on the way."""

        def remaining(position: ir.Value) -> ir.Value:
            return integer_op("subi", end, position)

        def step(position: ir.Value, in_use: ir.Value, latest: ir.Value, *values: ir.Value) -> list[ir.Value]:
            reached = integer_op("addi", position, schedules.chunks_to_skip(self._plan, remaining(position), in_use))
            with self._journal.replaying():
                state = self._advance(position, reached, values)
            stack = build.choose(
                build.compare("sgt", remaining(reached), 1),
                [in_use.type, latest.type],
                lambda: [integer_op("addi", in_use, 1), self._snapshot(cotan.tape_create(), latest, reached, state)],
                lambda: [in_use, latest],
            )
            return [reached, *stack, *state]

        start = [self._layout.load_field(_POSITION, latest), in_use, latest, *self._restore(latest)]
        return while_loop(start, lambda position, *_: build.compare("sgt", remaining(position), 1), step)

    def _parts(self, ctx: ReverseSweep, values: Sequence[ir.Value]) -> list[Part]:
        pairs = zip(values, self._carried, strict=True)
        return [part._replace(value=value) for value, carried in pairs for part in ctx.active_parts(carried)]

    def _reverse_chunk(
        self, chunk: ir.Value, values: Sequence[ir.Value], captured: list[Part], adjoints: Sequence[ir.Value]
    ) -> list[ir.Value]:
        tape = cotan.tape_create()
        start = hold()
        self._run(forward := self._stretch(chunk, integer_op("addi", chunk, 1), values, tape))
        end = hold()
        self._journal.check_reads(build.compare("eq", integer_op("addi", chunk, 1), self._chunks), self._checksum)
        ctx, given = ReverseSweep(forward.frame), iter(adjoints)
        for _ in ctx.lanes():
            for part in captured + self._parts(ctx, list(self._op.results)):
                ctx.set_adjoint(part, next(given))
        self._model.reverse(self._op, ctx)
        taken = ctx.take(captured + self._parts(ctx, self._initial))
        if not self._frame.job.errors:
            Planner(forward.frame).plan_scopes()
        self._journal.replay_between(start, end)
        cotan.tape_destroy(tape)
        return taken

    def reverse(self, ctx: ReverseSweep) -> None:
        captured = ctx.captured_parts(self._op)

        def step(end: ir.Value, in_use: ir.Value, latest: ir.Value, *adjoints: ir.Value) -> list[ir.Value]:
            chunk, in_use, latest, *values = self._seek(end, in_use, latest)
            earlier = self._reverse_chunk(chunk, values, captured, adjoints)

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

        # The caller, and the rest of the reverse sweep, expect the memory as the whole function left it.
        scratch = cotan.tape_create()
        final = [buffer.save(scratch) for buffer in self._buffers]
        self._checksum = self._journal.checksum()
        seeds = ctx.take(captured + self._parts(ctx, list(self._op.results)))
        start = [self._chunks, build.constant(build.i64(), 1), self._first, *seeds]
        adjoints = while_loop(start, lambda end, *_: build.compare("sgt", end, 0), step)[3:]
        ctx.give(captured + self._parts(ctx, self._initial), adjoints)
        for buffer, saved in zip(self._buffers, final, strict=True):
            buffer.restore(saved)
        cotan.tape_destroy(scratch)


class Checkpointing(Model):
    def __init__(self) -> None:
        self._loops: dict[tuple[Frame, ir.OpView], Loop] = {}

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        assert isinstance(ctx, ForwardSweep)
        loop = self._loops[ctx.frame, op] = Loop(op, ctx)
        loop.forward(ctx)

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        assert isinstance(ctx, ReverseSweep)
        self._loops[ctx.frame, op].reverse(ctx)
