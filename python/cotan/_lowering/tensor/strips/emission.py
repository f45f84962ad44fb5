"""Replaces a group by a call of a function that runs it on buffers, strip by strip.

The strips are dealt into shares, and a thread gets a range of those. It uses the scratch memory and the totals that
belong to the first share of its range. Those of share 0 are the results themselves, so one thread adds nothing up.
"""

import math
from collections.abc import Sequence

from mlir import ir
from mlir.dialects import arith, func, linalg, llvm, memref, scf

from cotan._ir.editing import replace_op
from cotan._ir.layout import round_up
from cotan._lowering.tensor.bufferization import to_buffer, to_tensor
from cotan._lowering.tensor.cells import advance, base_pointer, load, loop, store
from cotan._lowering.tensor.linear import to_map
from cotan._lowering.tensor.scalars import DISJOINT, SCATTER, SERIAL
from cotan._lowering.tensor.sharing import Split, call_in_shares
from cotan._lowering.tensor.strips.costs import Strips
from cotan._lowering.tensor.strips.steps import IDENTITIES, StripMember
from cotan._lowering.tensor.strips.views import Strided, dense, path_to, through
from cotan._lowering.tensor.symbols import LibrarySymbols
from cotan.dialects import shaped
from cotan.dialects.shaped import Extent, index, integer, plus, times
from cotan.dialects.structured import Operand, clone_op, generic, nested_ops, projection
from cotan.rules import build

# In elements. It keeps threads out of each other's cache lines.
_PADDING = 64


def emit(strips: Strips, symbols: LibrarySymbols) -> tuple[ir.Operation, list[ir.Operation]]:
    """Returns the call and the new functions. Views that are left without a use are dropped from the group."""
    group = strips.group
    last, location = (
        list(group.members)[-1].ops[-1],
        max(group.parts, key=lambda part: part[0].work)[0].nest.op.location,
    )
    with ir.InsertionPoint(last), location:
        writer = _StripWriter(strips, symbols)
        call, results = writer.call()
    for step in group.late:
        for op in step.ops:
            op.move_before(last)
    for result, value in results.items():
        result.replace_all_uses_with(value)
    views = [step for step in group.late if step.results and step.results[0] in group.rows]
    dead = [op for step in group.members for op in step.ops]
    while dead or any(_is_unused(step.op) for step in views):
        # Members and the views between them use each other, so each goes once its users have.
        for step in [step for step in views if _is_unused(step.op)]:
            views.remove(step)
            group.late.remove(step)
            step.op.erase()
        for place in reversed(range(len(dead))):
            if _is_unused(dead[place]):
                dead.pop(place).erase()
    return call, writer.functions


def _is_unused(op: ir.Operation) -> bool:
    return not any(True for result in op.results for _ in result.uses)


def _filling(initial: ir.Value | None) -> ir.Value | None:
    source = initial and shaped.producer(initial)
    is_fill = source and source.name == "linalg.fill" and source.operands[0].type == source.result.type.element_type
    return source.operands[0] if source and is_fill else None


def _memref(pointer: ir.Value, element: ir.Type, shape: Sequence[int], layout: Strided) -> ir.Value:
    pointer = advance(pointer, element, layout.offset)
    descriptor = llvm.mlir_poison(llvm.StructType.get_literal([pointer.type, pointer.type, build.i64()]))
    for place, field in enumerate((pointer, pointer, integer(0))):
        descriptor = llvm.insertvalue(descriptor, field, [place])
    cell = shaped.create("builtin.unrealized_conversion_cast", ir.MemRefType.get([], element), descriptor)
    type = ir.MemRefType.get(list(shape), element, ir.StridedLayoutAttr.get(0, layout.strides))
    return memref.ReinterpretCastOp(type, cell, [], [], [], [0], list(shape), layout.strides).result if shape else cell


def _fill(buffer: ir.Value, scalar: ir.Value) -> None:
    linalg.fill_builtin_region(linalg.FillOp([], [scalar], [buffer]).operation)


def _update(source: ir.Value, target: ir.Value, combiner: str | None = None) -> None:
    def body(new: ir.Value, old: ir.Value) -> list[ir.Value]:
        return [shaped.create(combiner, old.type, old, new) if combiner else new]

    operands = [Operand(buffer, projection(target.type.rank)) for buffer in (source, target)]
    generic(operands[:1], operands[1:], body).attributes[DISJOINT] = ir.UnitAttr.get()


class _StripWriter:
    def __init__(self, strips: Strips, symbols: LibrarySymbols) -> None:
        self.group, self.rows, self.shares, self.symbols = strips.group, strips.rows, strips.shares, symbols
        self.functions: list[ir.Operation] = []
        # The tensors from outside that are read, and the scalars.
        self.sources: dict[ir.Value, None] = {}
        self.scalars: dict[ir.Value, None] = {}
        # For each total, the first in its chain; and for each of those, what it starts from.
        self.chains: dict[ir.Value, ir.Value] = {}
        self.starts: dict[ir.Value, ir.Value] = {}
        # For each tensor that never exists whole, the first to use the same scratch memory.
        self.scratch: dict[ir.Value, ir.Value] = {}
        self._survey()
        self.whole = [one for one in self.group.rows if one in self.group.escaping]
        # What each share has a copy of, with the elements from one copy to the next.
        shapes = {one: self._strip_shape(one, self.rows) for one in self.scratch.values()}
        shapes |= {one: one.type.shape for one in self.starts if self.shares > 1}
        self.private = {one: round_up(math.prod(shape), _PADDING) + _PADDING for one, shape in shapes.items()}

    def _survey(self) -> None:
        group, last_uses = self.group, dict[ir.Value, int]()
        for position, (member, _) in enumerate(group.parts):
            reads = [access.tensor for access in member.inputs] + member.gathered
            self.scalars |= dict.fromkeys(member.scalars)
            for (result, _at), initial, _combiner in member.outputs:
                last_uses[result] = position
                if result in group.totals:
                    self.chains[result] = self.chains.get(initial, result)
                    self.starts.setdefault(self.chains[result], initial)
                elif scalar := _filling(initial):
                    self.scalars[scalar] = None
                elif initial:
                    reads.append(initial)
            for root, path in map(path_to, reads):
                last_uses[root] = position
                self.sources |= {} if root in group.rows else {root: None}
                self.scalars |= dict.fromkeys(offset for op in path for offset in list(op.operands)[1:])
        busy_until: dict[ir.Value, int] = {}
        for position, (member, _) in enumerate(group.parts):
            for result in (output.access.tensor for output in member.outputs):
                if result in group.rows and result not in group.escaping:
                    free = (one for one, end in busy_until.items() if end < position and one.type == result.type)
                    self.scratch[result] = next(free, result)
                    busy_until[self.scratch[result]] = last_uses[result]

    def _strip_shape(self, tensor: ir.Value, rows: int, axis: int | None = None) -> list[int]:
        axis = self.group.rows.get(tensor) if axis is None else axis
        return [rows if place == axis else size for place, size in enumerate(tensor.type.shape)]

    def call(self) -> tuple[ir.Operation, dict[ir.Value, ir.Value]]:
        """Builds the call, and also returns the new value of each result that is still wanted."""

        def blank(shape: Sequence[int], like: ir.Value) -> ir.Value:
            return to_buffer(shaped.empty(shape, like.type.element_type), is_written=True)

        # What is written goes first, so that bufferization sees that a tensor which is also read must be copied.
        kept = {first: to_buffer(start, is_written=True) for first, start in self.starts.items()}
        kept |= {one: blank(one.type.shape, one) for one in self.whole}
        buffers = [*kept.values(), *map(to_buffer, self.sources)]
        buffers += [blank([self.shares * size], one) for one, size in self.private.items()]
        scalars = [one for one in self.scalars if not _is_constant(one)]
        # Memory is planned only for buffers whose address the function itself does not take.
        function = self.symbols.begin_function("strips", [one.type for one in (*buffers, *scalars)])
        with ir.InsertionPoint(function.entry_block):
            given = list(function.arguments)
            self._share([*map(base_pointer, given[: len(buffers)]), *given[len(buffers) :]])
            func.ReturnOp([])
        call = func.CallOp([], self._add(function), [*buffers, *scalars]).operation
        tensors = {one: to_tensor(buffer) for one, buffer in kept.items()}
        ends = {first: total for total, first in self.chains.items()}
        return call, {ends.get(one, one): tensor for one, tensor in tensors.items()}

    def _add(self, function: func.FuncOp) -> str:
        name = self.symbols.end_function(function, may_merge=False)
        self.functions.append(function.operation)
        return name

    def _bind(self, arguments: Sequence[ir.Value]) -> None:
        remaining = iter(arguments)
        self.pointers = {one: next(remaining) for one in (*self.starts, *self.whole, *self.sources)}
        self.copies = {one: next(remaining) for one in self.private}
        self.values = {one: next(remaining) for one in self.scalars if not _is_constant(one)}

    def _copy_of(self, tensor: ir.Value, share: ir.Value) -> ir.Value:
        return advance(self.copies[tensor], tensor.type.element_type, times(share, self.private[tensor]))

    def _total(self, first: ir.Value, pointer: ir.Value) -> ir.Value:
        return _memref(pointer, first.type.element_type, first.type.shape, dense(first.type.shape))

    def _share(self, arguments: list[ir.Value]) -> None:
        # For the first share of each range, where the next range begins.
        ends = build.stack_cell(build.i64(), self.shares)
        task = self._task([one.type for one in (*arguments, ends)])
        if self.shares == 1:
            func.CallOp([], task, [*arguments, ends, index(0), index(1)])
            return
        call_in_shares(self.symbols, task, [*arguments, ends], Split(0, self.shares, self.shares))
        if not self.starts:
            return
        self._bind(arguments)
        ranges = scf.ForOp(index(1), index(self.shares), index(1), [load(ends, ir.IndexType.get())])
        with ir.InsertionPoint(ranges.body):
            share, following = ranges.body.arguments

            def add_up() -> list[ir.Value]:
                for first in self.starts:
                    totals = (self._total(first, one) for one in (self._copy_of(first, share), self.pointers[first]))
                    _update(*totals, self.group.totals[first])  # type: ignore[call-arg]
                return [load(advance(ends, share.type, share), share.type)]

            scf.YieldOp(build.choose(build.compare("eq", share, following), [share.type], add_up, lambda: [following]))

    def _task(self, types: list[ir.Type]) -> str:
        function = self.symbols.begin_function("strip", [*types, *[ir.IndexType.get()] * 2])
        if self.shares > 1:
            function.attributes[SERIAL] = ir.UnitAttr.get()
        *arguments, ends, first, last = function.arguments
        count, rest = divmod(self.group.extent, self.rows)
        with ir.InsertionPoint(function.entry_block):
            self._bind(arguments)
            for constant in filter(_is_constant, self.scalars):
                clone_op(constant.owner.operation, self.values)
            store(last, advance(ends, last.type, first))
            self.pointers |= {one: self._copy_of(place, first) for one, place in self.scratch.items()}
            is_helper = build.compare("ne", first, 0)
            for total in self.starts if self.shares > 1 else ():
                self.pointers[total] = arith.select(is_helper, self._copy_of(total, first), self.pointers[total])
                identity = IDENTITIES[self.group.totals[total] or ""]
                with build.when(is_helper):
                    _fill(self._total(total, self.pointers[total]), shaped.constant(total.type.element_type, identity))
            with loop(*(arith.divui(times(share, count), index(self.shares)) for share in (first, last))) as strip:  # type: ignore[call-arg]
                self._strip(times(strip, self.rows), self.rows)
            if rest:
                with build.when(build.compare("eq", last, self.shares)):
                    self._strip(count * self.rows, rest)
            func.ReturnOp([])
        return self._add(function)

    def _strip(self, start: Extent, rows: int) -> None:
        for member, row_loop in self.group.parts:
            with member.nest.op.location:
                self._member(member, row_loop, start, rows)

    def _view(self, tensor: ir.Value, axis: int | None, start: Extent, rows: int) -> ir.Value:
        root, path = path_to(tensor)
        layout = dense(self._strip_shape(root, self.rows) if root in self.scratch else root.type.shape)
        for op in path:
            layout = through(op, layout, self.values.__getitem__)
        if axis is not None and root not in self.scratch:
            layout = layout._replace(offset=plus(layout.offset, times(start, layout.strides[axis])))
        pointer = self.pointers[self.chains.get(root, root)]
        return _memref(pointer, tensor.type.element_type, self._strip_shape(tensor, rows, axis), layout)

    def _member(self, member: StripMember, row_loop: int, start: Extent, rows: int) -> None:
        nest, count = member.nest, len(member.sizes)
        values = self.values | {one: self._view(one, None, start, rows) for one in member.gathered}
        inputs = {
            argument: Operand(
                self._view(access.tensor, access.axis_of(row_loop), start, rows), to_map(access.at, count)
            )
            for argument, access in zip(nest.input_arguments, member.inputs, strict=True)
        }
        outputs, fills = [], []
        for number, (access, initial, _) in enumerate(member.outputs):
            axis = access.axis_of(row_loop)
            buffer = self._view(access.tensor, axis, start, rows)
            if member.target:
                values[member.target] = buffer
                continue
            outputs.append(Operand(buffer, to_map(access.at, count)))
            if axis is None or initial is None:
                continue
            if scalar := _filling(initial):
                fills.append((buffer, self.values[scalar]))
            elif nest.is_covered(nest.outputs[number]):
                inputs[nest.output_arguments[number]] = outputs[-1]._replace(
                    value=self._view(initial, axis, start, rows)
                )
            else:
                _update(self._view(initial, axis, start, rows), buffer)
        # A product does the work of a fill that comes just before it.
        for buffer, scalar in fills:
            _fill(buffer, scalar)

        def body(*arguments: ir.Value) -> list[ir.Value]:
            values.update(zip(nest.output_arguments, arguments[len(inputs) :], strict=True))
            values.update(zip(inputs, arguments, strict=False))
            for op in nest.ops:
                clone_op(op, values)
            return [values.get(value, value) for value in nest.yielded]

        op = generic(list(inputs.values()), outputs, body)
        op.attributes[DISJOINT] = ir.UnitAttr.get()
        if member.target:
            op.attributes[SCATTER] = nest.op.attributes[SCATTER]
        for inner in nested_ops(op):
            if inner.name == "tensor.extract":
                with ir.InsertionPoint(inner):
                    replace_op(inner, [memref.load(inner.operands[0], list(inner.operands)[1:])])
            elif inner.name == "linalg.index" and inner.attributes["dim"].value == row_loop:
                with ir.InsertionPoint(inner):
                    replace_op(inner, [arith.addi(inner.clone().result, index(start))])


def _is_constant(value: ir.Value) -> bool:
    return (op := shaped.producer(value)) is not None and op.name.endswith(".constant")
