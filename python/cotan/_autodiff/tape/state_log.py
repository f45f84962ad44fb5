"""Builds the calls by which the run learns the state of a checkpointed loop. _analysis/loop_state.py says where.

The program's own ops are rewritten along with the journal's, once a pass has been built. Their shadows are known only
to the sweep, which builds the calls for those itself, with a null for the loop's handle. The rewriting fills that in.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from mlir import ir

from cotan._analysis.function_info import FloatAccess, LoggedSpan, Mark, StepOp
from cotan._analysis.loop_state import MARK_PREFIX
from cotan._autodiff.state import Frame
from cotan._autodiff.sweeps.forward import ForwardSweep
from cotan._autodiff.tape.hoisted_notes import NoteHoister
from cotan._ir.editing import hold, replace_op
from cotan._ir.walk import with_nested
from cotan.rules import Allocation, Forward, Free, Model, build, function_model, model_of

# The numbers of runtime/checkpoint.h.
_IS_SHADOW, _HAS_STRUCTURE, _IS_OURS, _IS_IN_CONTEXT = 1, 2, 4, 8


def call(name: str, *arguments: ir.Value | int, result: ir.Type | None = None) -> ir.Value:
    """Calls the runtime. A `bool` is passed as an `i1`, and an `int` as an `i64`."""
    values = [
        each
        if isinstance(each, ir.Value)
        else build.constant(build.i1() if isinstance(each, bool) else build.i64(), each)
        for each in arguments
    ]
    return [*build.call_library(f"__cotan_{name}", values, [result] if result else []), None][0]


def exists(pointer: ir.Value) -> ir.Value:
    return build.compare("ne", pointer, build.null())


def spans_of(op: ir.OpView, mark: str) -> list[LoggedSpan]:
    numbers, count = list(ir.DenseI64ArrayAttr(op.attributes[mark])), len(LoggedSpan._fields)
    return [LoggedSpan(Mark(numbers[at]), *numbers[at + 1 : at + count]) for at in range(0, len(numbers), count)]


def remove_marks(op: ir.OpView | ir.Operation) -> None:
    for name in [name for name in op.attributes.keys() if name.startswith(MARK_PREFIX)]:  # noqa: SIM118
        del op.attributes[name]


def matters_in_replays(op: ir.OpView, mark: str) -> bool:
    return spans_of(op, mark)[0].kind in (Mark.ALLOCATES, Mark.FREES, Mark.HANDLE, Mark.MEASURES)


def _size(span: LoggedSpan, operands: Sequence[ir.Value]) -> ir.Value:
    if span.length < 0:
        return build.constant(build.i64(), span.size)
    return build.to_integer(operands[span.length], build.i64(), signed=False)


def _releaser(op: ir.OpView, model: Free) -> ir.Value:
    name = model.release_function(op)
    function = ir.SymbolTable(build.enclosing_module())[name]
    return build.cast(function_model(function.operation.name).address(function), build.pointer())


def _again(loop: ir.Value, allocate: Callable[[], ir.Value]) -> ir.Value:
    """The block that an earlier pass got here, if a snapshot still refers to it."""
    known = call("block_again", loop, result=build.pointer())
    return build.choose(exists(known), [known.type], lambda: [known], lambda: [allocate()])[0]


def _as_it_is(op: ir.OpView, frame: Frame, tape: ir.Value | None = None) -> ForwardSweep:
    """For asking a model about an op of the derivative."""
    sweep = ForwardSweep(frame.fork(tape))
    sweep.primals.update((value, value) for value in (*op.operands, *op.results))
    return sweep


def rewrite(op: ir.OpView, mark: str, loop: ir.Value, frame: Frame, hoister: NoteHoister) -> None:
    """Adds to a marked op what the mark asks for."""
    model, spans = frame.job.models.of(op), spans_of(op, mark)
    kind = spans[0].kind
    del op.attributes[mark]

    def allocate() -> ir.Value:
        new = op.operation.clone().opview
        call("block_add", loop, new.results[0], model.extent(new, _as_it_is(new, frame)), 0)
        if factors := model.size_factors(new) if isinstance(model, Allocation) else None:
            first, *others = factors
            call("block_asked", loop, build.integer_op("muli", first, others[0]) if others else first)
        return new.results[0]

    with ir.InsertionPoint.after(op) if kind is Mark.EXCLUDED else ir.InsertionPoint(op):
        if kind is Mark.HANDLE:
            replace_op(op.operation, [loop])
        elif kind is Mark.MEASURES:
            replace_op(op.operation, [call("block_room", loop, op.operands[0], result=build.i64())])
        elif kind is Mark.ALLOCATES:
            replace_op(op.operation, [_again(loop, allocate)])
        elif kind is Mark.FREES:
            assert isinstance(model, Free)
            tape = call(
                "block_free", loop, build.null(), model.address(op), _releaser(op, model), result=build.pointer()
            )
            with build.when(exists(tape)):
                model.defer(op, _as_it_is(op, frame, tape), model.address(op))
            op.erase()
        elif kind is Mark.EXCLUDED:
            assert isinstance(model, Allocation)
            call("exclude", loop, op.results[0], model.extent(op, _as_it_is(op, frame)))
        else:
            for span in spans:
                _note(op, model, span, loop, hoister)
            if kind is Mark.FLOATS:
                op.erase()


def _note(op: ir.OpView, model: Model, span: LoggedSpan, loop: ir.Value, hoister: NoteHoister) -> None:
    writes, operands = span.kind in (Mark.WRITES, Mark.FLOATS), list(op.operands)

    def taker() -> ir.Value:
        if span.kind is Mark.FLOATS:
            lane, size, stores = (int(build.constant_value(each) or 0) for each in operands[2:])
            return call("fixed_point_log", loop, lane, size, bool(stores), result=build.pointer())
        return call("watcher", loop, result=build.pointer()) if span.kind is Mark.WATCHES else loop

    def note(address: ir.Value, size: ir.Value) -> None:
        call("cuda_note" if model.is_on_device else "note", taker(), address, size, writes)

    def note_strided(first: ir.Value, stride: ir.Value, count: ir.Value) -> None:
        call("note_strided", taker(), first, stride, count, span.size, writes)

    if span.kind is Mark.RECORDED:
        return
    if not span.size and span.length < 0:
        model.touched(op, span.address, note)
    elif not (span.size and hoister.hoist(op, operands[span.address], note_strided)):
        note(operands[span.address], _size(span, operands))


def _note_floats(op: ir.OpView, model: Model, access: FloatAccess, mark: str, ctx: ForwardSweep) -> None:
    """Builds marked calls with the shadows that an op touches, which `rewrite` makes notes of."""
    address, span = ctx.summary.values[access.address], access.span

    def note(offset: ir.Value | int, size: ir.Value) -> None:
        for lane in ctx.lanes():
            shadow = (
                ctx.shadow(address)
                if isinstance(offset, int) and not offset
                else build.byte_offset(ctx.shadow(address), offset)
            )
            numbers = [build.word(each) for each in (lane, access.cell_size, int(span.kind is Mark.WRITES))]
            build.call_library("__cotan_fixed_point_touches", [shadow, size, *numbers])
            made = next(iter(numbers[0].uses)).owner
            made.attributes[mark] = ir.DenseI64ArrayAttr.get([int(Mark.FLOATS), 0, span.size, -1 if span.size else 1])

    def note_touched(first: ir.Value, size: ir.Value) -> None:
        ends = (build.value("llvm.ptrtoint", [each], build.i64()) for each in (first, ctx.primal(address)))
        note(build.integer_op("subi", *ends), size)

    with ctx.if_shadowed(address):
        if span.size or span.length >= 0:
            note(access.offset, _size(span, list(map(ctx.primal, op.operands))))
        else:
            model.touched(ctx.frame.copies[op], span.address, note_touched)


@contextmanager
def _unmarked(op: ir.OpView, ctx: ForwardSweep) -> Iterator[None]:
    """Only the copy of an op keeps its marks. The clones that work on shadows lose theirs."""
    start = hold()
    yield
    copy, following = ctx.frame.copies.get(op), ir.InsertionPoint.after(start).ref_operation
    while following is not None:
        for inner in with_nested(following.opview):
            if not model_of(inner).is_constant and (copy is None or inner.operation != copy.operation):
                remove_marks(inner)
        following = ir.InsertionPoint.after(following).ref_operation
    start.erase()


def _defer_with_shadows(op: ir.OpView, model: Free, ctx: ForwardSweep) -> None:
    address = model.address(op)
    if ctx.has_shadow(address) and not ctx.is_pooled(address):
        with ctx.if_shadowed(address), ctx.unless_in_context(address):
            for _ in ctx.lanes():
                model.defer(op, ctx, ctx.shadow(address))
    model.defer(op, ctx, ctx.primal(address))


class StepModel(Model):
    """Stands in for the models of the ops that a `StepOp` describes."""

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        assert isinstance(ctx, ForwardSweep)
        number = ctx.summary.op_number[op]
        model, step = ctx.summary.models[number], ctx.info.step_ops.get(number)
        self._forward(op, model, step, ctx)
        for access in step.floats if step else ():
            assert step is not None
            _note_floats(op, model, access, step.marks[0], ctx)

    def _forward(self, op: ir.OpView, model: Model, step: StepOp | None, ctx: ForwardSweep) -> None:
        with _unmarked(op, ctx):
            if step is None:
                model.forward(op, ctx)
                return
            if step.kind is Mark.FLOATS:
                ctx.copy(op)
                return
            handle = ir.DenseI64ArrayAttr.get([int(each) for each in LoggedSpan(Mark.HANDLE)])
            loop = build.value("llvm.mlir.zero", [], build.pointer(), **dict.fromkeys(step.marks, handle))
            if isinstance(model, Allocation) and step.kind is Mark.ALLOCATES:
                self._allocate(op, model, step, loop, ctx)
            elif isinstance(model, Free):
                self._free(op, model, loop, ctx)
            else:
                self._note_structure(op, step, loop, ctx)
                model.forward(op, ctx)
            for _ in ctx.lanes() if step.kind is Mark.EXCLUDED and ctx.has_shadow(op.results[0]) else ():
                call("exclude", loop, ctx.shadow(op.results[0]), model.extent(op, ctx))

    @staticmethod
    def _allocate(op: ir.OpView, model: Allocation, step: StepOp, loop: ir.Value, ctx: ForwardSweep) -> None:
        result = op.results[0]
        ctx.copy(op)

        def as_usual() -> list[ir.Value]:
            model.shadow(op, ctx)
            return [ctx.shadow(result)]

        def new() -> ir.Value:
            size, flags = model.extent(op, ctx), _IS_SHADOW | _HAS_STRUCTURE * step.has_structure
            flags |= _IS_IN_CONTEXT * (ctx.shadow_in_context(result) is not None)
            if ctx.has_tangents or ctx.escapes(result) or flags & _IS_IN_CONTEXT:
                (shadow,) = as_usual()
            else:
                shadow, flags = (
                    call("block_shadow", loop, ctx.primal(result), size, result=result.type),
                    flags | _IS_OURS,
                )
            call("block_add", loop, shadow, size, flags)
            return shadow

        for _ in ctx.lanes() if ctx.has_shadow(result) else ():
            ctx.set_shadow(result, *build.choose(exists(loop), [result.type], lambda: [_again(loop, new)], as_usual))

    @staticmethod
    def _free(op: ir.OpView, model: Free, loop: ir.Value, ctx: ForwardSweep) -> None:
        address, own = ctx.primal(model.address(op)), ctx.tape()
        tape = call("block_free", loop, own, address, _releaser(op, model), result=build.pointer())
        with build.when(exists(tape)):
            ctx.frame.tape = tape
            if ctx.has_tangents:
                # Only a fixed-point loop gets here, and will run its steps again.
                _defer_with_shadows(op, model, ctx)
            elif ctx.has_shadow(model.address(op)):
                model.forward(op, ctx)
            else:
                model.defer(op, ctx, address)
            ctx.frame.tape = own

    @staticmethod
    def _note_structure(op: ir.OpView, step: StepOp, loop: ir.Value, ctx: ForwardSweep) -> None:
        for number, span in step.accesses:
            address, size = ctx.summary.values[number], _size(span, list(map(ctx.primal, op.operands)))
            with ctx.if_shadowed(address):
                for _ in ctx.lanes():
                    call("note_shadow", loop, ctx.shadow(address), size)
