"""Builds the calls that follow bytes by run-time tags, for the ops and values that the analyses left in doubt.

runtime/tags.c says how tags work. A value's box travels through loops, branches and calls as a shadow does.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from mlir import ir
from mlir.dialects import llvm

from cotan._analysis.constraints import Scramble
from cotan._analysis.function_info import Side, TaggedMemory, TaggedMove, TaggedOp
from cotan._analysis.summary import Shape
from cotan._autodiff.sweeps.base import BOX, BaseSweep
from cotan._ir.layout import size_of, stored_size
from cotan._ir.locations import file_location, source_positions, where
from cotan._ir.walk import inner_first, symbol_name
from cotan._resources import resource
from cotan.dialects import cotan, kernels
from cotan.rules import Forward, NoRule, Part, Reverse, Store, build, unions
from cotan.rules._bytes import extract, insert, reinterpret

_PREFIX = "__cotan_tags_"
# The numbers of runtime/tags.c.
_SINGLE, _DOUBLE, _STRUCTURE = 1 << 3, 2 << 3, 5 << 3
_BOX, _PURE, _NO_SHADOW, _ADDRESSES, _OWN, _FLOAT_OUTPUT, _NO_FLOATS = 1, 2, 4, 1 << 8, 1 << 9, 1 << 10, 1 << 11
_NEAR_NULL = 1 << 16
_OPERATIONS = ("other", "and", "or", "add", "sub", "shl", "lshr", "resize", "bswap")
_FAILURES = {
    1: "this uses the result of integer arithmetic on the bits of an active float, or only part of such a float; "
    "use floating-point operations, or give the function a custom rule",
    2: "cannot tell whether the bytes copied here are floats, integers or pointers, and their shadow is not zero; "
    "compile with debug information, give the argument a 'cotan.pointee' type, or copy it member by member",
    4: "active data is written to memory that is 'const' or has no shadow; pass that memory as 'dup'",
}


class _Place(NamedTuple):
    """A box or a shadow, an offset into it, and what is known of it."""

    base: ir.Value
    offset: int
    mode: ir.Value | int

    def at(self, offset: int) -> "_Place":
        return self._replace(offset=self.offset + offset)


def link_runtime(module: ir.Module, has_threads: bool, user: ir.Location) -> None:
    """The bodies go in before lowering, so that a request for a higher order can differentiate them.

    A fault within them is then reported at the `user`.
    """
    symbols = ir.SymbolTable(module.operation)
    if f"{_PREFIX}create" not in symbols:
        runtime = ir.Module.parse(resource("runtime/generated/tags.mlir").read_text())
        for position in source_positions(user)[:1]:
            name, line, column = position.rsplit(":", 2)
            location = file_location(name, int(line), int(column))
            for inner in inner_first(runtime.operation):
                inner.location = location
        for op in runtime.body:
            if symbol_name(op) not in symbols:
                op.operation.clone(ir.InsertionPoint(module.body))
    if has_threads:
        ir.SymbolTable.replace_all_symbol_uses(f"{_PREFIX}sum", f"{_PREFIX}atomic_sum", module.operation)


def _call(name: str, *arguments: ir.Value | int | None) -> ir.Value:
    values = [
        build.null() if each is None else build.constant(build.i64(), each) if isinstance(each, int) else each
        for each in arguments
    ]
    values = [
        build.value("llvm.addrspacecast", [each], build.pointer())
        if isinstance(each.type, llvm.PointerType) and each.type.address_space
        else each
        for each in values
    ]
    return next(iter(build.call_library(_PREFIX + name, values)), values[0])


def _kind(type: ir.Type) -> int:
    return _SINGLE if size_of(type) == 4 else _DOUBLE


def _mode(memory: TaggedMemory) -> int:
    flags = {
        _SINGLE: 4 in memory.float_sizes,
        _DOUBLE: 8 in memory.float_sizes,
        _PURE: memory.is_array,
        _ADDRESSES: memory.has_addresses,
        _OWN: memory.is_own,
        _FLOAT_OUTPUT: memory.is_float_output,
        _NO_FLOATS: not memory.has_floats,
    }
    return sum(flag for flag, is_set in flags.items() if is_set)


def _scalars(part: Part) -> Iterator[tuple[int, ir.Type]]:
    """The offset within a part, and the type, of each of its floats."""
    element = build.element_type(part.type)
    return ((offset, element) for offset in range(0, stored_size(part.type), size_of(element)))


def _word(value: ir.Value) -> ir.Value:
    """The bits of a value of up to eight bytes."""
    bits = reinterpret(value, ir.IntegerType.get_signless(8 * stored_size(value.type)))
    return build.to_integer(bits, build.i64(), signed=False)


class _Tags:
    def __init__(self, ctx: BaseSweep) -> None:
        self._ctx, self._info, self._values = ctx, ctx.info, ctx.summary.values

    def _run(self, name: str, *arguments: ir.Value | int | None) -> ir.Value:
        return _call(name, self._ctx.frame.tag_tables[self._ctx.lane], *arguments)

    def _check(self) -> None:
        failures = self._run("failures")
        # The optimizer drops the line of an op that it moves.
        location = ir.Location.current if where(ir.Location.current) else self._ctx.summary.function.location
        with location, build.when(build.compare("ne", failures, 0)):
            for flag, message in _FAILURES.items():
                cotan.fault(build.compare("ne", build.integer_op("andi", failures, flag), 0), message)

    def _box(self, value: ir.Value) -> _Place:
        return _Place(self._ctx.shadow(Part(value, BOX, build.pointer())), 0, _BOX)

    def _place(self, side: Side | None) -> _Place:
        ctx = self._ctx
        if side is None:
            return _Place(build.null(), 0, _NO_SHADOW)
        value = self._values[side.value]
        if side.memory is None:
            return self._box(value).at(side.offset)
        mode: ir.Value | int = _mode(side.memory) if ctx.has_shadow(value) else _NO_SHADOW
        if ctx.may_be_constant(value):
            modes = (build.constant(build.i64(), each) for each in (_NO_SHADOW, _mode(side.memory)))
            mode = build.select(ctx.is_constant(value), *modes)
        return _Place(ctx.shadow(value), side.offset, mode)

    def _size(self, move: TaggedMove) -> ir.Value | int:
        if move.length is None:
            return move.size or 0
        return build.to_integer(self._ctx.primal(self._values[move.length]), build.i64(), signed=False)

    def _typed(self, side: Side | None) -> ir.Value | None:
        """The float or the address at one end of a move, if it has no box. Its derivative is then moved by itself."""
        is_typed = side is not None and side.memory is None and side.value not in self._info.boxes
        return self._values[side.value] if side and is_typed else None

    def _typed_target(self, side: Side) -> ir.Value | None:
        box = self._info.boxes.get(side.value)
        return self._values[side.value] if side.memory is None and not (box and box.is_derived) else None

    def _floats(self, value: ir.Value, start: int = 0, size: int | None = None) -> Iterator[tuple[Part, int, ir.Type]]:
        """Each active float in some bytes of a value: its part, its offset in that, and its type."""
        end = start + (stored_size(value.type) if size is None else size)
        for part in self._ctx.active_parts(value):
            for offset, type in _scalars(part):
                if start <= part.offset + offset <= end - size_of(type):
                    yield part, offset, type

    def _boxed(self, values: Sequence[ir.Value]) -> Iterator[tuple[ir.Value, bool]]:
        """Those that have a box, for each direction, with whether their derivatives come from it."""
        boxes, numbers = self._info.boxes, self._ctx.summary.number
        for value in values if boxes else ():
            if box := boxes.get(numbers.get(value, -1)):
                yield from ((value, box.is_derived) for _ in self._ctx.lanes())


class ForwardTags(_Tags):
    def __init__(self, ctx: BaseSweep) -> None:
        super().__init__(ctx)
        assert isinstance(ctx, Forward)
        self._forward: Forward = ctx

    def create_tables(self) -> None:
        frame = self._ctx.frame
        frame.tag_tables = [_call("create", int(frame.job.is_reverse)) for _ in self._ctx.lanes()]
        for table in frame.tag_tables:
            cotan.tape_defer_free(frame.get_tape(), table, f"{_PREFIX}destroy")

    def build(self, op: ir.OpView, tagged: TaggedOp) -> None:
        """Builds the op, in place of its model where that only moves bytes."""
        ctx, number = self._forward, self._ctx.summary.op_number[op]
        model = self._ctx.model_of(number)
        if kernels.runs_on_device(op):
            cause = "it moves bytes whose types are known only at run time, which a GPU kernel cannot follow"
            raise NoRule(cause, "move each float whole and as its own type")
        if tagged.moves or tagged.scrambles:
            if not ctx.is_unneeded(op) or not model.can_drop(op):
                ctx.copy(op)
        else:
            model.forward(op, ctx)
        for _ in ctx.lanes():
            for value in dict.fromkeys(each.target.value for each in tagged.moves if each.target.memory is None):
                if self._typed_target(Side(value, 0, None)) is None:
                    self._new_box(self._values[value])
            for move in tagged.moves:
                self._move(op, move)
            for scramble in tagged.scrambles:
                self._compute(op, scramble)
            if tagged.allocated is not None and ctx.has_shadow(address := self._values[tagged.allocated]):
                self._run("forget", ctx.shadow(address), self._ctx.summary.models[number].extent(op, ctx))
            elif tagged == TaggedOp():
                self._select(op, number)
        if any(move.target.memory for move in tagged.moves):
            self._check()

    def _new_box(self, value: ir.Value) -> _Place:
        self._forward.set_shadow(Part(value, BOX, build.pointer()), self._run("box", stored_size(value.type)))
        return self._box(value)

    def _select(self, op: ir.OpView, number: int) -> None:
        """Loops, branches and calls carry boxes by themselves. A select is repeated on the boxes of its arms."""
        ctx, summary = self._ctx, self._ctx.summary
        if number in self._info.callees or len(op.regions):
            return
        (result,) = op.results
        arms = {index: self._box(each).base for index, each in enumerate(op.operands) if each.type == result.type}
        if summary.models[number].cost is None or any(
            each.type not in (result.type, build.i1()) for each in op.operands
        ):
            raise NoRule("it passes on bytes whose types are known only at run time", "move each float as its own type")
        self._forward.set_shadow(Part(result, BOX, build.pointer()), ctx.clone(op, arms, [build.pointer()]).results[0])

    def _move(self, op: ir.OpView, move: TaggedMove) -> None:
        ctx, size = self._ctx, self._size(move)
        source, target = self._typed(move.source), self._typed_target(move.target)
        if source is not None and target is not None:
            raise NoRule("it reads the bits of one float type as another", "convert the value instead")
        if target is not None:
            self._read(target, self._place(move.source).at(-move.target.offset), move.target.offset, move.size)
            return
        into = self._place(move.target)
        is_written = move.target.memory is not None and not self._forward.is_unneeded(op)
        primal = ctx.primal(self._values[move.target.value]) if is_written else None
        if source is None or move.source is None:
            self._run("move", *into, primal, *self._place(move.source), size)
            return
        if not (ctx.is_active(source) or ctx.has_shadow(source)):
            self._run("move", *into, primal, *self._place(None), size)
        self._write(source, into.at(-move.source.offset), move.source.offset, move.size)

    def _write(self, value: ir.Value, place: _Place, start: int = 0, size: int | None = None) -> None:
        """Tags the floats and the addresses of a value, whose first byte is at `place`."""
        ctx = self._forward
        for part, offset, type in self._floats(value, start, size):
            tangent = ctx.tangent(part) if ctx.has_tangents else None
            bits = 0 if tangent is None else _word(extract(tangent, offset, type))
            self._run("put", *place.at(part.offset + offset), _kind(type), bits)
        floats = {part.offset // 8 for part in ctx.active_parts(value)}
        self._write_addresses(
            value, place, lambda part, shadow: unions.is_structure(shadow) if part.offset // 8 in floats else 1
        )

    def _write_addresses(
        self, value: ir.Value, place: _Place, may_be: Callable[[Part, ir.Value], ir.Value | int]
    ) -> None:
        """`may_be` builds whether a shadow is that of an address, and not the tangent of a float in the same bytes."""
        ctx = self._ctx
        is_address = ctx.summary.shapes[ctx.summary.number[value]] is Shape.ADDRESS
        for part in ctx.shadowed_parts(value):
            shadow = _word(ctx.shadow(part))
            # An integer whose shadow is itself may be anything.
            differs = build.compare("ne", shadow, _word(extract(ctx.primal(value), part.offset, part.type)))
            with build.when(
                build.integer_op("ori", build.integer_op("andi", differs, may_be(part, shadow)), int(is_address))
            ):
                self._run("put", *place.at(part.offset), _STRUCTURE, shadow)

    def _read(self, value: ir.Value, place: _Place, start: int = 0, size: int | None = None) -> None:
        """Gives a value its tangents and shadows from the tags at `place`."""
        ctx, number = self._forward, self._ctx.summary.number[value]
        box, floats = self._info.boxes.get(number), list(self._floats(value, start, size))
        is_used = box.is_used if box else self._ctx.summary.defining_op[number] not in self._info.guarded_ops
        for part, offset, type in floats:
            bits = self._run("tangent", *place.at(part.offset + offset), _kind(type), int(is_used))
            if ctx.has_tangents:
                scalar = reinterpret(build.to_integer(bits, ir.IntegerType.get_signless(8 * size_of(type))), type)
                ctx.set_tangent(part, insert(ctx.tangent_or_zero(part), offset, scalar))
        if floats:
            self._check()
        for part in ctx.shadowed_parts(value):
            primal = _word(extract(ctx.primal(value), part.offset, part.type))
            ctx.set_shadow(part, reinterpret(self._run("address", *place.at(part.offset), primal), part.type))

    def _compute(self, op: ir.OpView, scramble: Scramble) -> None:
        ctx, result = self._ctx, self._values[scramble.target]
        model = ctx.model_of(scramble.op)
        operands = [self._values[each] for each in scramble.sources]
        is_scalar = all(
            isinstance(each.type, ir.IntegerType) and each.type.width in (8, 16, 24, 32, 40, 48, 56, 64)
            for each in (result, *operands)
        )
        how = _OPERATIONS.index(scramble.how) if is_scalar and len(operands) <= 2 else 0
        sides = [
            (self._box(each).base, stored_size(each.type), _word(ctx.primal(each)) if how else 0) for each in operands
        ]
        box = self._new_box(result)
        for first in range(0, len(sides), 2):
            left, right = [*sides[first : first + 2], (None, 0, 0)][:2]
            self._run("compute", box.base, stored_size(result.type), how, *left, *right)
        model.shadow(op, self._forward)

        def may_be_address(_: Part, shadow: ir.Value) -> ir.Value:
            has_none = build.compare("eq", _call("has_float", box.base, stored_size(result.type)), 0)
            # A mask moves the zero shadow of a float by as much as it moves the float's bits.
            is_far = build.compare("ugt", build.integer_op("addi", shadow, _NEAR_NULL), 2 * _NEAR_NULL)
            return build.integer_op("andi", has_none, is_far)

        self._write_addresses(result, box, may_be_address)

    def after_definition(self, values: Sequence[ir.Value]) -> None:
        for value, is_derived in self._boxed(values):
            if is_derived:
                self._read(value, self._box(value))
            else:
                self._write(value, self._new_box(value))


class ReverseTags(_Tags):
    def __init__(self, ctx: BaseSweep) -> None:
        super().__init__(ctx)
        assert isinstance(ctx, Reverse)
        self._reverse: Reverse = ctx

    def build(self, op: ir.OpView, tagged: TaggedOp) -> None:
        """Builds the adjoint of an op that only moves bytes."""
        for _ in self._ctx.lanes():
            for move in reversed(tagged.moves):
                self._move_back(move)
        if any(side and side.memory for move in tagged.moves for side in move[:2]):
            self._check()
        if isinstance(model := self._ctx.model_of(self._ctx.summary.op_number[op]), Store):
            model.take_back(op, self._reverse)

    def _move_back(self, move: TaggedMove) -> None:
        source, target = self._typed(move.source), self._typed_target(move.target)
        if target is not None:
            self._unread(target, self._place(move.source).at(-move.target.offset), move.target.offset, move.size)
        elif source is not None and move.source is not None and self._ctx.is_active(source):
            place = self._place(move.target).at(-move.source.offset)
            self._unwrite(source, place, move.source.offset, move.size)
        elif move.target.memory or (move.source and move.source.memory):
            origin = self._place(move.source if source is None else None)
            self._run("move_back", *self._place(move.target), *origin, self._size(move))

    def _unwrite(self, value: ir.Value, place: _Place, start: int = 0, size: int | None = None) -> None:
        ctx = self._reverse
        for part, offset, type in self._floats(value, start, size):
            adjoint = self._run("take", *place.at(part.offset + offset), _kind(type))
            adjoint = adjoint if adjoint.type == type else build.value("arith.truncf", [adjoint], type)
            ctx.accumulate(part, insert(ctx.zero(part), offset, adjoint))

    def _unread(self, value: ir.Value, place: _Place, start: int = 0, size: int | None = None) -> None:
        for part, offset, type in self._floats(value, start, size):
            if (adjoint := self._reverse.adjoint(part)) is not None:
                scalar = extract(adjoint, offset, type)
                wide = scalar if size_of(type) == 8 else build.value("arith.extf", [scalar], ir.F64Type.get())
                self._run("add", *place.at(part.offset + offset), _kind(type), wide)

    def before_definition(self, values: Sequence[ir.Value]) -> None:
        for value, is_derived in self._boxed(values):
            if not self._ctx.is_active(value):
                continue
            if is_derived:
                self._unread(value, self._box(value))
                for part in self._ctx.active_parts(value):
                    self._reverse.set_adjoint(part, None)
            else:
                self._unwrite(value, self._box(value))
            self._check()
