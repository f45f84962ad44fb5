"""Makes the first pass of a checkpointed loop record what it gets from outside, and later passes play that back.

The journal is a list of records on the tape. The position in it is part of the loop's state, so each snapshot holds it.
Each pass is built by the sweeps as if there were no journal, and its marked ops are then rewritten here. A function
that holds some gets a copy for recording and one for replaying, which take the journal as further arguments.
"""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from mlir import ir

from cotan._analysis.effects import Overwritten, Stated
from cotan._analysis.function_info import Checkpoint
from cotan._analysis.graphs import reach
from cotan._analysis.model_table import callee_name
from cotan._analysis.recording import CHECKED, ONCE
from cotan._autodiff.sweeps.base import BaseSweep, raw_pointer
from cotan._autodiff.tape import state_log
from cotan._autodiff.tape.hoisted_notes import NoteHoister
from cotan._ir import capi
from cotan._ir.editing import hold, replace_op
from cotan._ir.layout import size_of
from cotan._ir.walk import body_of, nested_ops, with_nested
from cotan.dialects import cotan
from cotan.rules import build, function_model

# The offsets in the journal's head, and in a record. Both start with the address of a record.
_CHECKSUM, _HEAD_SIZE = 8, 16
_SIZE, _DATA = 8, 16
_ODD = 0x2545F4914F6CDD1D
_CHANGED = (
    "memory that this checkpointed loop reads was changed before the loop ran again; "
    "leave it alone until the derivative is done, or name it before the loop with cotan_size_hint and its size in bytes"
)


def differ(first: ir.Value, second: ir.Value, size: ir.Value) -> ir.Value:
    operands = [raw_pointer(first), raw_pointer(second), size]
    return build.compare("ne", build.call_library("memcmp", operands, [ir.IntegerType.get_signless(32)])[0], 0)


def _words(value: ir.Value) -> Iterator[ir.Value]:
    """The bits of a number or a vector, in pieces of 64."""
    type = value.type
    if isinstance(type, ir.VectorType):
        for position in range(type.shape[0]):
            yield from _words(build.value("llvm.extractelement", [value, build.word(position)], type.element_type))
        return
    width = type.width if isinstance(type, ir.IntegerType) else int(str(type).lstrip("bf"))
    bits = (
        value
        if isinstance(type, ir.IntegerType)
        else build.value("llvm.bitcast", [value], ir.IntegerType.get_signless(width))
    )
    for shift in range(0, width, 64):
        yield build.to_integer(build.integer_op("shrui", bits, shift), build.i64(), signed=False)


class _Handles(NamedTuple):
    """The journal, as one function knows it."""

    head: ir.Value
    tape: ir.Value
    watched: Sequence[tuple[ir.Value, ir.Value]]

    @property
    def values(self) -> list[ir.Value]:
        return [self.head, self.tape, *(value for pair in self.watched for value in pair)]

    @staticmethod
    def of(values: Sequence[ir.Value]) -> "_Handles":
        return _Handles(values[0], values[1], list(zip(values[2::2], values[3::2], strict=True)))

    def append(self, size: ir.Value) -> ir.Value:
        """Room for some bytes."""
        record = cotan.tape_alloc(self.tape, build.integer_op("addi", size, _DATA), alignment=8)
        build.store(build.null(), record)
        build.store(size, build.byte_offset(record, _SIZE))
        build.store(record, build.load(build.pointer(), self.head))
        build.store(record, self.head)
        return build.byte_offset(record, _DATA)

    def advance(self) -> tuple[ir.Value, ir.Value]:
        """The next bytes, and their size."""
        record = build.load(build.pointer(), build.load(build.pointer(), self.head))
        cotan.fault(build.compare("eq", record, build.null()), _CHANGED)
        build.store(record, self.head)
        return build.byte_offset(record, _DATA), build.load(build.i64(), build.byte_offset(record, _SIZE))

    def put(self, value: ir.Value) -> None:
        stored = build.to_integer(value, build.i64()) if isinstance(value.type, ir.IndexType) else value
        build.store(stored, self.append(build.word(size_of(stored.type))), 1)

    def get(self, type: ir.Type) -> ir.Value:
        if isinstance(type, ir.IndexType):
            return build.to_integer(self.get(build.i64()), type)
        return build.load(type, self.advance()[0], 1)

    def add_to_checksum(self, value: ir.Value) -> None:
        cell = build.byte_offset(self.head, _CHECKSUM)
        total = build.load(build.i64(), cell)
        for word in _words(value):
            total = build.value("arith.muli", [build.integer_op("xori", total, word), build.word(_ODD)])
            total = build.integer_op("xori", total, build.integer_op("shrui", total, 32))
        build.store(total, cell)


def _marks(op: ir.OpView) -> list[str]:
    return [ir.StringAttr(each).value for each in op.attributes.get(ONCE, ())]


def _start(overwritten: Overwritten) -> ir.Value:
    return overwritten.start() if overwritten.start else overwritten.address


def _record(op: ir.OpView, effects: Stated, journal: _Handles, loop: ir.Value | None, watches_log: bool) -> None:
    """`loop` is the runtime's handle, if that must learn what the op overwrites."""
    marks = _marks(op)
    watched = journal.watched if "watched" in marks else ()
    with ir.InsertionPoint(op):
        scratch = cotan.tape_create() if watched else None
        before = [cotan.tape_alloc(scratch, size) for _, size in watched]
        for copy, (address, size) in zip(before, watched, strict=True):
            build.memcpy(copy, address, size)
        if watches_log:
            state_log.call("watch", loop)
    with ir.InsertionPoint.after(op):
        for result in op.results if "results" in marks else ():
            journal.put(result if effects.returned is None else build.compare("ne", result, build.null()))
        for each in effects.overwritten:
            size = build.word(each.size) if isinstance(each.size, int) else each.size()
            build.memcpy(journal.append(size), start := _start(each), size)
            if loop is not None and each.report:
                with ir.InsertionPoint(op):
                    each.report(loop)
            elif loop is not None:
                state_log.call("note", loop, start, size, True)
        for copy, (address, whole) in zip(before, watched, strict=True):
            size = build.select(differ(copy, address, whole), whole, build.word(0))
            build.memcpy(journal.append(size), address, size)
        if watches_log:
            size = state_log.call("list_changes", loop, build.null(), result=build.i64())
            room = journal.append(size)
            with build.when(build.compare("ne", size, 0)):
                state_log.call("list_changes", loop, room, result=build.i64())
        if scratch is not None:
            cotan.tape_destroy(scratch)


def _unheeded_results(op: ir.OpView, effects: Stated) -> list[ir.Value]:
    operand = effects.returned_value
    return [build.poison(type) if operand is None else operand for type in op.results.types]


def _replay(op: ir.OpView, effects: Stated, journal: _Handles, watches_log: bool) -> list[ir.Value]:
    """Builds what stands for an op, and gives its results."""
    marks, operand = _marks(op), effects.returned_value
    if "results" not in marks:
        results = _unheeded_results(op, effects)
    elif operand is None:
        results = [journal.get(type) for type in op.results.types]
    else:
        results = [build.select(journal.get(build.i1()), operand, build.null())]
    for each in effects.overwritten:
        data, size = journal.advance()
        if each.restore:
            each.restore(data, size)
        else:
            build.memcpy(_start(each), data, size)
    for address, _ in journal.watched if "watched" in marks else ():
        build.memcpy(address, *journal.advance())
    if watches_log:
        state_log.call("repeat_changes", *journal.advance())
    return results


class Journal:
    """That of one loop. It builds nothing unless the loop has marked ops."""

    def __init__(
        self,
        loop: ir.OpView,
        ctx: BaseSweep,
        watched: Sequence[tuple[ir.Value, ir.Value]],
        plan: Checkpoint,
        handle: ir.Value | None,
    ) -> None:
        """It also rewrites the ops through which the runtime, whose `handle` for the loop this is, learns the state."""
        self._frame, self._job, self._checks_reads = ctx.frame, ctx.frame.job, plan.checks_reads
        self._mark, self._handle, self._hoister = plan.mark, handle, NoteHoister()
        self._watches_log = plan.watches_log
        self._prepared = ir.SymbolTable(ctx.summary.function.operation.parent)
        self._variants: dict[tuple[str, bool], ir.OpView] = {}
        self._ops_of: dict[str, tuple[list[ir.OpView], list[str]]] = {}
        marked = self._marked_below(with_nested(loop))
        self._is_needed = bool(marked or plan.mark)
        self._handles: _Handles | None = None
        self.state: list[tuple[ir.Value, ir.Value]] = []
        """The address and size of what a snapshot must hold."""
        if any(map(self._uses_journal, marked)):
            head, first = (cotan.tape_alloc(ctx.tape(), build.word(size)) for size in (_HEAD_SIZE, _DATA))
            build.store(build.null(), first)
            build.store(first, head)
            build.store(build.word(0), build.byte_offset(head, _CHECKSUM))
            self._handles = _Handles(head, ctx.tape(), watched)
            self.state = [(head, build.word(_HEAD_SIZE))]

    def _is_journaled(self, op: ir.OpView) -> bool:
        return ONCE in op.attributes or (self._checks_reads and CHECKED in op.attributes)

    def _is_logged(self, op: ir.OpView, is_replay: bool = False) -> bool:
        if self._mark is None or self._mark not in op.attributes:
            return False
        return not is_replay or state_log.matters_in_replays(op, self._mark)

    def _is_marked(self, op: ir.OpView) -> bool:
        return self._is_journaled(op) or self._is_logged(op)

    def _stated(self, op: ir.OpView) -> Stated:
        return Stated(op, self._job.models.of(op))

    def _uses_journal(self, op: ir.OpView) -> bool:
        return self._is_journaled(op) and (
            ONCE not in op.attributes or bool(_marks(op) or self._stated(op).overwritten)
        )

    def _function(self, name: str) -> ir.OpView | None:
        """The marks are on the prepared copy of a function, and on the derivatives that were built from that."""
        function = self._prepared[name] if name in self._prepared else self._job.models.symbol(name)  # noqa: SIM401
        return function if function is not None and body_of(function) is not None else None

    def _survey(self, ops: Iterable[ir.OpView]) -> tuple[list[ir.OpView], list[str]]:
        """The marked ones among some ops, and the functions that the others call."""
        marked, called = [], []
        for op in ops:
            if self._is_marked(op):
                marked.append(op)
            elif "callee" in op.attributes and self._function(name := str(callee_name(op))):
                called.append(name)
        return marked, called

    def _surveyed(self, name: str) -> tuple[list[ir.OpView], list[str]]:
        if name not in self._ops_of:
            function = self._function(name)
            assert function is not None
            self._ops_of[name] = self._survey(op for block in function.regions[0] for op in nested_ops(block))
        return self._ops_of[name]

    def _marked_below(self, ops: Iterable[ir.OpView]) -> list[ir.OpView]:
        marked, called = self._survey(ops)
        names = reach(called, lambda name: self._surveyed(name)[1])
        return marked + [op for name in names for op in self._surveyed(name)[0]]

    @contextmanager
    def recording(self) -> Iterator[None]:
        start = hold()
        yield
        self._rewrite_between(start, hold(), is_replay=False)

    @contextmanager
    def replaying(self) -> Iterator[None]:
        start = hold()
        yield
        self.replay_between(start, hold())

    def replay_between(self, start: ir.Operation, end: ir.Operation) -> None:
        """Rewrites the ops between two holders, and erases those."""
        self._rewrite_between(start, end, is_replay=True)

    def _rewrite_between(self, start: ir.Operation, end: ir.Operation, is_replay: bool) -> None:
        if self._is_needed and not self._job.errors:
            between = [
                op for op in start.block if start.is_before_in_block(op) and op.operation.is_before_in_block(end)
            ]
            self._rewrite(
                [inner for op in between for inner in with_nested(op)], self._handles, self._handle, is_replay
            )
        start.erase()
        end.erase()

    def _rewrite(self, ops: list[ir.OpView], journal: _Handles | None, loop: ir.Value | None, is_replay: bool) -> None:
        # Last first, since a model may look at the op that made an operand.
        for op in reversed(ops):
            with op.location:
                is_marked, is_logged, is_once = (
                    self._is_marked(op),
                    self._is_logged(op, is_replay),
                    ONCE in op.attributes,
                )
                if self._is_journaled(op):
                    self._rewrite_journaled(op, journal, loop if is_logged else None, is_replay)
                if is_logged and not is_once:
                    assert self._mark is not None
                    state_log.rewrite(op, self._mark, loop, self._frame, self._hoister)
                elif not is_marked and "callee" in op.attributes:
                    self._redirect(op, journal, loop, is_replay)

    def _rewrite_journaled(
        self, op: ir.OpView, journal: _Handles | None, loop: ir.Value | None, is_replay: bool
    ) -> None:
        watches_log = self._watches_log and "watched" in _marks(op) and self._is_logged(op)
        if journal is None:
            if is_replay:
                with ir.InsertionPoint(op):
                    replace_op(op.operation, _unheeded_results(op, self._stated(op)))
        elif ONCE not in op.attributes:
            with ir.InsertionPoint.after(op):
                journal.add_to_checksum(op.results[0])
        elif is_replay:
            with ir.InsertionPoint(op):
                replace_op(op.operation, _replay(op, self._stated(op), journal, watches_log))
        else:
            _record(op, self._stated(op), journal, loop, watches_log)

    def _redirect(self, call: ir.OpView, journal: _Handles | None, loop: ir.Value | None, is_replay: bool) -> None:
        marked = self._marked_below([call])
        given = journal.values if journal and any(map(self._uses_journal, marked)) else []
        handles = [loop] * any(self._is_logged(op, is_replay) for op in marked)
        if not (given or handles or (is_replay and any(map(self._is_journaled, marked)))):
            return
        variant = self._variant(str(callee_name(call)), [value.type for value in given], bool(handles), is_replay)
        with ir.InsertionPoint(call):
            model = function_model(variant.operation.name)
            replace_op(call.operation, model.call(variant, [*call.operands, *given, *handles]))

    def _variant(self, name: str, types: Sequence[ir.Type], takes_loop: bool, is_replay: bool) -> ir.OpView:
        if (name, is_replay) in self._variants:
            return self._variants[name, is_replay]
        job, original = self._job, self._function(name)
        assert original is not None
        stem = f"{name}.{'replaying' if is_replay else 'recording'}"
        new_name = next(each for count in itertools.count() if job.models.symbol(each := f"{stem}.{count}") is None)
        variant = self._variants[name, is_replay] = original.operation.clone(ir.InsertionPoint(job.module.body)).opview
        variant.attributes["sym_name"] = ir.StringAttr.get(new_name)
        body = build.block_of(variant)
        added = [body.add_argument(type, variant.location) for type in types]
        loop = body.add_argument(build.pointer(), variant.location) if takes_loop else None
        _make_private(variant, len(added) + takes_loop)
        job.models.remember(new_name, variant)
        job.built.append(variant)
        job.bundles[new_name] = []
        self._rewrite(list(nested_ops(body)), _Handles.of(added) if added else None, loop, is_replay)
        return variant

    def checksum(self) -> ir.Value:
        """Of all that has been loaded up to the current position."""
        if self._handles is None or not self._checks_reads:
            return build.word(0)
        return build.load(build.i64(), build.byte_offset(self._handles.head, _CHECKSUM))

    def check_reads(self, is_due: ir.Value, expected: ir.Value) -> None:
        if self._checks_reads:
            cotan.fault(build.integer_op("andi", is_due, build.compare("ne", self.checksum(), expected)), _CHANGED)


def _make_private(function: ir.OpView, added: int) -> None:
    """Fits the attributes of a copied function to its further arguments, and hides it from other modules."""
    attributes, inputs = function.attributes, list(build.block_of(function).arguments.types)
    old = ir.TypeAttr(attributes["function_type"]).value
    internal = ir.Attribute.parse("#llvm.linkage<internal>")
    if isinstance(old, ir.FunctionType):
        attributes["function_type"] = ir.TypeAttr.get(ir.FunctionType.get(inputs, old.results))
        attributes["sym_visibility"], attributes["llvm.linkage"] = ir.StringAttr.get("private"), internal
    else:
        attributes["function_type"] = ir.TypeAttr.get(capi.function_type(inputs, capi.function_result(old)))
        attributes["linkage"], attributes["visibility_"] = internal, build.integer(0)
    if "arg_attrs" in attributes:
        attributes["arg_attrs"] = ir.ArrayAttr.get([*attributes["arg_attrs"], *[ir.DictAttr.get({})] * added])
    for name in ("comdat", "memory_effects", "llvm.emit_c_interface"):
        if name in attributes:
            del attributes[name]
