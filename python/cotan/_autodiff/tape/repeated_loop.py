"""What the two drivers of a checkpointed loop share: its snapshots, and runs of some steps with a tape or without."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from typing import NamedTuple

from mlir import ir

from cotan._analysis.program import CHECKPOINT
from cotan._autodiff.state import Frame
from cotan._autodiff.sweeps.base import BaseSweep
from cotan._autodiff.sweeps.forward import ForwardSweep
from cotan._autodiff.sweeps.reverse import ReverseSweep
from cotan._autodiff.tape.journal import Journal, differ
from cotan._autodiff.tape.planner import Planner
from cotan._autodiff.tape.storage import Columns
from cotan._autodiff.threads import separate_tapes
from cotan._ir.editing import erase_lifetimes, hold
from cotan._prepare.resumable_loops import StepRange
from cotan.dialects import cotan
from cotan.rules import AddressModel, Part, build, model_of_type
from cotan.rules._registry import find_global_model, model_of_type_class


class StateBuffer(NamedTuple):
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


class RepeatedLoop:
    """Its state is the values that it carries, their shadows, some buffers, and whatever the run logs."""

    def __init__(self, op: ir.OpView, ctx: BaseSweep) -> None:
        self._op, self._frame = op, ctx.frame
        number = ctx.summary.op_number[op]
        self._plan, self._model = ctx.info.checkpoints[number], ctx.summary.models[number]
        is_counted = op.operation.name == "scf.for"
        self._carried = list(build.block_of(op).arguments)[is_counted:]
        self._initial = list(op.operands)[3 * is_counted :]
        self._range = StepRange(op, [ctx.primal(each) for each in list(op.operands)[:3]]) if is_counted else None
        self._buffers = self._find_buffers(ctx)

    def _find_buffers(self, ctx: BaseSweep) -> list[StateBuffer]:
        summary = ctx.summary
        buffers = [
            StateBuffer(
                ctx.primal(summary.values[value]),
                None if op is None else summary.models[op].extent(summary.ops[op], ctx),
                value in self._plan.read_only,
            )
            for value, op in self._plan.addresses
        ]
        for variable in map(ctx.symbol, self._plan.globals):
            model = find_global_model(variable.operation.name)
            assert model is not None
            buffers.append(
                StateBuffer(model.address(variable), build.constant(build.i64(), model.contents(variable)[1]))
            )
        return buffers

    def _begin(self, ctx: ForwardSweep, handle: ir.Value | None = None) -> list[ir.Value]:
        """Gives the initial values. `handle` is the runtime's, if that has the loop."""
        plan = self._plan
        names = [*(value for value, _ in plan.addresses), *plan.globals]
        watched = [each[:2] for name, each in zip(names, self._buffers, strict=True) if name in plan.watched]
        self._journal = Journal(self._op, ctx, watched, plan, handle)
        self._buffers += (StateBuffer(*each) for each in self._journal.state)
        values = [*map(ctx.primal, self._initial), *ctx.carried(self._initial, self._carried)]
        self._types = [value.type for value in values]
        return values

    def _receive(self, ctx: ForwardSweep, final: Sequence[ir.Value]) -> None:
        ctx.receive(list(self._op.results), final, like=self._carried)

    def _save(self, tape: ir.Value, header: Sequence[ir.Value], values: Sequence[ir.Value]) -> ir.Value:
        """A record whose first fields are the header."""
        kept = [model.to_tape(each, tape) if (model := model_of_type_class(each.type)) else each for each in values]
        fields = [*header, *kept, *(buffer.save(tape) for buffer in self._buffers)]
        self._layout, self._header_size = Columns([each.type for each in fields], self._frame), len(header)
        return self._layout.store_record(fields, tape)

    def _restore(self, snapshot: ir.Value) -> list[ir.Value]:
        fields = [
            self._layout.load_field(column, snapshot) for column in range(self._header_size, len(self._layout.types))
        ]
        for buffer, saved in zip(self._buffers, fields[len(self._types) :], strict=True):
            buffer.restore(saved)
        models = map(model_of_type_class, self._types)
        return [
            model.from_tape(each, type) if model else each
            for each, type, model in zip(fields, self._types, models, strict=False)
        ]

    def _run(
        self,
        frame: Frame,
        first: ir.Value,
        count: ir.Value,
        values: Sequence[ir.Value],
        outer: ForwardSweep | None = None,
    ) -> list[ir.Value]:
        """Builds the forward sweep of some steps, from the given values, and gives those that follow."""
        sweep, results = outer.fork(frame) if outer else ForwardSweep(frame), list(self._op.results)
        sweep.receive(self._initial, values, like=self._carried)
        if self._range:
            for operand, steps in zip(self._op.operands, (first, build.integer_op("addi", first, count)), strict=False):
                sweep.set_primal(operand, self._range.bound(steps))
        else:
            sweep.set_primal(self._initial[-1], count)
        if frame.info.summary.op_number[self._op] in frame.info.forward_ops:
            self._model.forward(self._op, sweep)
        else:
            sweep.copy(self._op)
        del frame.copies[self._op].attributes[CHECKPOINT]
        return [*map(sweep.primal, results), *sweep.carried(results, self._carried)]

    def _advance(self, first: ir.Value, count: ir.Value, values: Sequence[ir.Value]) -> list[ir.Value]:
        """Runs steps without a tape, and follows only the shadows that one step hands to the next."""
        frame = self._frame.fork(None)
        frame.info = self._plan.shadowing

        def scratch() -> ir.Value:
            """Shadows that last for one step."""
            return cotan.tape_create(
                ip=ir.InsertionPoint.at_block_begin(build.block_of(frame.copies[self._op], int(not self._range)))
            )

        frame.make_tape = scratch
        following = self._run(frame, first, count, values)
        if frame.tape is not None:
            separate_tapes(frame)
            cotan.tape_destroy(frame.tape, ip=ir.InsertionPoint(build.last_op(frame.tape.owner.operation.block)))
        # As in the sweeps, since the memory that they mark may be on the tape, or be read again.
        erase_lifetimes(frame.copies[self._op].operation)
        return following

    def _parts(self, ctx: ReverseSweep, values: Sequence[ir.Value]) -> list[Part]:
        """Those that the loop captures, and then those of the values that it carries."""
        pairs = zip(values, self._carried, strict=True)
        own = [part._replace(value=value) for value, carried in pairs for part in ctx.active_parts(carried)]
        return self._captured + own

    def _reverse_steps(
        self,
        first: ir.Value,
        count: ir.Value,
        values: Sequence[ir.Value],
        tape: ir.Value,
        adjoints: Sequence[ir.Value],
        after_forward: Callable[[Sequence[ir.Value]], None],
    ) -> list[ir.Value]:
        frame, start = self._frame.fork(tape), hold()
        following = self._run(frame, first, count, values)
        end = hold()
        after_forward(following)
        ctx, given = ReverseSweep(frame), iter(adjoints)
        for _ in ctx.lanes():
            for part in self._parts(ctx, list(self._op.results)):
                ctx.set_adjoint(part, next(given))
        self._model.reverse(self._op, ctx)
        taken = hold(ctx.take(self._parts(ctx, self._initial)))
        if not frame.job.errors:
            Planner(frame).plan_scopes()
        self._journal.replay_between(start, end)
        earlier = list(taken.operands)
        taken.erase()
        return earlier

    def forward(self, ctx: ForwardSweep) -> None:
        raise NotImplementedError

    def _reverse_all(self, ctx: ReverseSweep, seeds: list[ir.Value]) -> list[ir.Value]:
        raise NotImplementedError

    def reverse(self, ctx: ReverseSweep) -> None:
        self._captured = ctx.captured_parts(self._op)
        # The caller, and the rest of the reverse sweep, expect the memory as the whole function left it.
        scratch = cotan.tape_create()
        final = [buffer.save(scratch) for buffer in self._buffers]
        adjoints = self._reverse_all(ctx, ctx.take(self._parts(ctx, list(self._op.results))))
        ctx.give(self._parts(ctx, self._initial), adjoints)
        for buffer, saved in zip(self._buffers, final, strict=True):
            buffer.restore(saved)
        cotan.tape_destroy(scratch)
