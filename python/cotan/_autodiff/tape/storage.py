"""How stored values get from a forward block to its reverse, for each kind of scope."""

from collections.abc import Callable, Sequence

from mlir import ir

from cotan._autodiff.state import Frame
from cotan._ir.editing import add_carried_value, add_results
from cotan._ir.layout import alignment_of, round_up, size_of
from cotan._prepare.guards import GUARD
from cotan.dialects import cotan
from cotan.rules import BranchScope, CountedScope, Scope, build
from cotan.rules._registry import model_of_type_class

SLICE = "cotan.tape_slice"
"""Marks the offset that gives one run of an inner loop its share of a block."""
_MOST_YIELDED = 4


class Columns:
    """The layout of a tape block: a column for each value, the most strictly aligned first."""

    def __init__(self, types: Sequence[ir.Type], frame: Frame) -> None:
        self._frame = frame
        self.types = list(types)
        self.offsets = [0] * len(types)
        self.row_size = 0
        for index in sorted(range(len(types)), key=lambda index: -alignment_of(types[index])):
            self.offsets[index] = self.row_size
            self.row_size += size_of(types[index])

    def store(self, values: Sequence[ir.Value], block: ir.Value, count: ir.Value, index: ir.Value) -> None:
        for value, offset in zip(values, self.offsets, strict=True):
            self._tag(cotan.tape_store(value, block, count, index, offset))

    def load(self, column: int, block: ir.Value, count: ir.Value, index: ir.Value) -> ir.Value:
        loaded = cotan.tape_load(self.types[column], block, count, index, self.offsets[column])
        self._tag(loaded.owner)
        return loaded

    def _tag(self, access: ir.Operation | ir.OpView) -> None:
        """No two cells of a tape overlap, and no other access reaches one."""
        if tag := self._frame.alias_tag("tape", f"column {ir.IntegerAttr(access.attributes['offset']).value}"):
            access.attributes["tbaa"] = tag
            access.attributes[cotan.ARRAY] = ir.StringAttr.get(f"tape {access.attributes['offset'].value}")

    def store_record(self, values: Sequence[ir.Value], tape: ir.Value) -> ir.Value:
        """Builds a block of one row."""
        record = cotan.tape_alloc(tape, build.constant(build.i64(), round_up(self.row_size, 8)), 8)
        self.store(values, record, *_single_row())
        return record

    def load_field(self, column: int, record: ir.Value) -> ir.Value:
        return self.load(column, record, *_single_row())


def _single_row() -> tuple[ir.Value, ir.Value]:
    return build.constant(build.i64(), 1), build.constant(build.i64(), 0)


def hoist(value: ir.Value, body: ir.Block, is_pure: Callable[[ir.OpView], bool]) -> bool:
    """Moves the computation of a value out of a loop, if nothing in it changes or can trap."""
    ops: dict[ir.OpView, None] = {}
    pending = [value]
    while pending:
        owner = pending.pop().owner
        if isinstance(owner, ir.Block):
            if owner == body:
                return False
        elif owner.operation.block == body and owner not in ops:
            divides = "div" in owner.operation.name or "rem" in owner.operation.name
            if not is_pure(owner) or (divides and not build.constant_value(owner.operands[1])):
                return False
            ops[owner] = None
            pending += owner.operands
    for op in [op for op in body if op in ops]:
        op.move_before(body.owner)
    return True


class Storage:
    def __init__(self, forward: ir.Block, frame: Frame) -> None:
        self.forward, self.frame = forward, frame
        self._columns: dict[ir.Value, int] = {}

    def save(self, values: Sequence[ir.Value]) -> None:
        self._columns = {value: column for column, value in enumerate(values)}
        if values:
            terminator = build.last_op(self.forward)
            with ir.InsertionPoint(terminator), terminator.location:
                self.store([self._stand_in(value) for value in values])

    def _stand_in(self, value: ir.Value) -> ir.Value:
        model = model_of_type_class(value.type)
        return model.to_tape(value, self.frame.get_tape()) if model else value

    def restore(self, value: ir.Value) -> ir.Value:
        loaded, model = self.load(self._columns[value]), model_of_type_class(value.type)
        return model.from_tape(loaded, value.type) if model else loaded

    def store(self, values: list[ir.Value]) -> None:
        """Builds at the end of the forward block."""
        raise NotImplementedError

    def load(self, column: int) -> ir.Value:
        """Builds in the reverse block."""
        raise NotImplementedError


class Sized(Storage):
    """A counted loop gets one block, with a row for each iteration."""

    def __init__(self, scope: CountedScope, frame: Frame, is_pure: Callable[[ir.OpView], bool]) -> None:
        super().__init__(scope.forward, frame)
        self._scope = scope
        self._merge_inner_blocks(is_pure)

    def _allocate(self, row_size: ir.Value | int) -> ir.Value:
        with ir.InsertionPoint(self.forward.owner), self.forward.owner.location:
            size = build.integer_op("muli", self._scope.count, row_size)
            block = cotan.tape_alloc(self.frame.get_tape(), size, 8)
        self.frame.loop_blocks.add(block)
        return block

    def _merge_inner_blocks(self, is_pure: Callable[[ir.OpView], bool]) -> None:
        """Inner loops whose blocks are all of one size share a block, so their addresses need not be stored."""
        for op in [op for op in self.forward if len(op.results) and op.results[0] in self.frame.loop_blocks]:
            if not hoist(op.operands[1], self.forward, is_pure):
                continue
            with ir.InsertionPoint(self.forward.owner), op.location:
                size = build.integer_op("andi", build.integer_op("addi", op.operands[1], 7), -8)
            whole = self._allocate(size)
            with ir.InsertionPoint(op), op.location:
                share = build.byte_offset(whole, build.integer_op("muli", self._scope.index, size))
            share.owner.attributes[SLICE] = ir.UnitAttr.get()
            op.results[0].replace_all_uses_with(share)
            self.frame.loop_blocks.remove(op.results[0])
            op.erase()

    def store(self, values: list[ir.Value]) -> None:
        self._layout = Columns([value.type for value in values], self.frame)
        self._block = self._allocate(self._layout.row_size)
        self._layout.store(values, self._block, self._scope.count, self._scope.index)

    def load(self, column: int) -> ir.Value:
        scope = self._scope
        return self._layout.load(column, self._block, scope.count, scope.known[scope.index])


class Yielded(Storage):
    """One side of a branch yields its values, or a record of them, to the block around it."""

    def store(self, values: list[ir.Value]) -> None:
        self._layout = Columns([value.type for value in values], self.frame) if len(values) > _MOST_YIELDED else None
        if self._layout:
            values = [self._layout.store_record(values, self.frame.get_tape())]
        self._pending = values

    def save(self, values: Sequence[ir.Value]) -> None:
        super().save(values)
        if values:
            self._results = add_results(self.forward, self._pending)

    def load(self, column: int) -> ir.Value:
        return self._layout.load_field(column, self._results[0]) if self._layout else self._results[column]


class Stacked(Storage):
    """A guard in a loop links a record for each time that it runs, so that other iterations store nothing for it."""

    def __init__(self, scope: Scope, reverse: ir.Block, loop: ir.Operation, frame: Frame) -> None:
        super().__init__(scope.forward, frame)
        self._reverse, self._loop = reverse, loop

    def store(self, values: list[ir.Value]) -> None:
        self._layout = Columns([*(value.type for value in values), build.pointer()], self.frame)
        top = Columns([build.pointer()], self.frame)
        with ir.InsertionPoint(self._loop):
            latest = cotan.tape_alloc(self.frame.get_tape(), build.word(top.row_size), 8)
        self.frame.loop_blocks.add(latest)
        record = self._layout.store_record([*values, top.load_field(0, latest)], self.frame.get_tape())
        top.store([record], latest, *_single_row())
        with ir.InsertionPoint.at_block_begin(self._reverse):
            self._record = top.load_field(0, latest)
            top.store([self._layout.load_field(len(values), self._record)], latest, *_single_row())

    def load(self, column: int) -> ir.Value:
        return self._layout.load_field(column, self._record)


class Chained(Storage):
    """A loop of unknown length links a record for each iteration to the one before."""

    def __init__(self, scope: Scope, reverse: ir.Block, frame: Frame) -> None:
        super().__init__(scope.forward, frame)
        self._reverse = reverse

    def store(self, values: list[ir.Value]) -> None:
        self._pending = values

    def save(self, values: Sequence[ir.Value]) -> None:
        super().save(values)
        if not values:
            return
        self._layout = Columns([*(value.type for value in self._pending), build.pointer()], self.frame)
        loop = self.forward.owner
        with ir.InsertionPoint(loop), loop.location:
            null = build.op("llvm.mlir.zero", results=[build.pointer()]).result
        tape = self.frame.get_tape()
        last = add_carried_value(
            self.forward, null, lambda link: self._layout.store_record([*self._pending, link], tape)
        )

        def step_back(record: ir.Value) -> ir.Value:
            self._record = record
            return self._layout.load_field(len(values), record)

        add_carried_value(self._reverse, last, step_back)

    def load(self, column: int) -> ir.Value:
        return self._layout.load_field(column, self._record)


class Recorded(Storage):
    """A function whose halves are called apart passes a record from one to the other."""

    def __init__(self, forward: ir.Block, frame: Frame, get_record: Callable[[], ir.Value]) -> None:
        super().__init__(forward, frame)
        self.record: ir.Value | None = None
        self._get_record = get_record

    def store(self, values: list[ir.Value]) -> None:
        self._layout = Columns([value.type for value in values], self.frame)
        self.record = self._layout.store_record(values, self.frame.get_tape())

    def load(self, column: int) -> ir.Value:
        return self._layout.load_field(column, self._get_record())


def storage_for(scope: Scope, reverse: ir.Block, frame: Frame, is_pure: Callable[[ir.OpView], bool]) -> Storage:
    if isinstance(scope, CountedScope):
        return Sized(scope, frame, is_pure)
    if not isinstance(scope, BranchScope):
        return Chained(scope, reverse, frame)
    job, around = frame.job, scope.forward.owner.operation
    # The reverse sweep unlinks the records, so they serve only once.
    may_stack = GUARD in around.attributes and frame.fused_loop is None
    may_stack &= not (job.is_inner or job.is_on_device or job.request.reusable_tape)
    while around.name == "scf.if":
        around = around.parent
    is_in_loop = around.name in ("scf.for", "scf.while")
    return Stacked(scope, reverse, around, frame) if may_stack and is_in_loop else Yielded(scope.forward, frame)
