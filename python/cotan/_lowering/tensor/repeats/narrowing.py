"""Rebuilds ops to give extent 1 along their uniform axes.

Each old result becomes a broadcast of the new one. Users that are rebuilt too look through that, so most are left dead.
"""

import math
from collections.abc import Callable, Iterable, Sequence

from mlir import ir

from cotan._lowering.tensor.linear import LinearIndex, follow, to_map
from cotan._lowering.tensor.repeats.uniformity import (
    BLANKS,
    LIBRARY_OPS,
    Axes,
    Column,
    Uniformity,
    Variation,
    groups_of,
    is_plain,
)
from cotan._lowering.tensor.scalars import cost
from cotan._lowering.tensor.slots import SEQUENTIAL, slots_of
from cotan.dialects import shaped
from cotan.dialects.shaped import Slice
from cotan.dialects.structured import Operand, Structured, clone_op, fill, generic, projection, zeros

Shape = Sequence[int]


def _narrow_shape(shape: Shape, axes: Iterable[int]) -> list[int]:
    return [1 if axis in axes else size for axis, size in enumerate(shape)]


def _narrow_type(type: ir.Type, axes: Iterable[int]) -> ir.Type:
    return type.__class__.get(_narrow_shape(type.shape, axes), type.element_type)


def _rearranged(source: ir.Value, shape: Shape, places: Iterable[int | None] | None = None) -> ir.Value:
    """A copy with each axis at its place in `shape`, by default the same. It is repeated where it has extent 1."""
    pairs = zip(source.type.shape, range(len(shape)) if places is None else places, strict=True)
    at = tuple(LinearIndex() if size == 1 or place is None else follow(place) for size, place in pairs)
    output = Operand(shaped.empty(shape, source.type.element_type), projection(len(shape)))
    return generic([Operand(source, to_map(at, len(shape)))], [output], lambda element, _: [element]).result


def _regrouped(source: ir.Value, shape: Shape, groups: ir.Attribute) -> ir.Value:
    type = ir.RankedTensorType.get(shape, source.type.element_type)
    if len(shape) < source.type.rank:
        return shaped.create("tensor.collapse_shape", type, source, reassociation=groups)
    static = ir.DenseI64ArrayAttr.get(shape)
    return shaped.create("tensor.expand_shape", type, source, reassociation=groups, static_output_shape=static)


def _like(op: ir.Operation, operands: Sequence[ir.Value], types: Sequence[ir.Type]) -> list[ir.Value]:
    attributes = {name: op.attributes[name] for name in op.attributes}
    return list(ir.Operation.create(op.name, list(types), list(operands), attributes).results)


class Narrowing:
    def __init__(self, uniform: Uniformity) -> None:
        self.uniform = uniform
        # What each broadcast that stands for a uniform tensor is made of.
        self._sources: dict[ir.Value, ir.Value] = {}
        self._replaced: list[ir.Operation] = []

    def rewrite(self, function: ir.Operation) -> None:
        self._visit_regions(function)
        for op in self._replaced:
            op.erase()

    def narrowed(self, value: ir.Value, axes: Iterable[int]) -> ir.Value:
        """A tensor with extent 1 along some of its uniform axes."""
        if not axes:
            return value
        shape, op = _narrow_shape(value.type.shape, axes), shaped.producer(value)
        if op and op.name in BLANKS:
            return fill(shape, op.operands[0]) if len(op.operands) else shaped.empty(shape, value.type.element_type)
        source = self._sources[value]
        return source if source.type.shape == shape else _rearranged(source, shape)

    def _broadcast(self, narrow: ir.Value, shape: Shape, axes: Axes) -> ir.Value:
        if not axes:
            return narrow
        wide = _rearranged(narrow, shape)
        self._sources[wide], self.uniform.axes[wide] = narrow, axes
        return wide

    def _narrow_in_place(self, value: ir.Value, where: ir.InsertionPoint) -> None:
        """For a value that is about to be given narrow tensors."""
        shape, axes, uses = value.type.shape, self.uniform(value), list(value.uses)
        users = [(use.owner, use.operand_number) for use in uses]
        value.set_type(_narrow_type(value.type, axes))
        with where:
            wide = self._broadcast(value, shape, axes)
        for user, position in users:
            user.operands[position] = wide

    def _narrow_operand(self, op: ir.Operation, position: int, axes: Axes) -> None:
        with ir.InsertionPoint(op):
            op.operands[position] = self.narrowed(op.operands[position], axes)

    def _visit_regions(self, owner: ir.Operation, ops: Sequence[ir.Operation] | None = None) -> None:
        for op in _ops_in(owner) if ops is None else ops:
            with ir.InsertionPoint(op), op.location:
                if op.name in SEQUENTIAL:
                    self._control_flow(op)
                elif op.name == "bufferization.materialize_in_destination":
                    if self.uniform(op.operands[0]) and (column := self.uniform.columns.get(op.operands[1])):
                        self._column(column)
                elif op.name == "tensor.extract":
                    self.look_through(op)
                elif (rule := _RULES.get(op.name)) and (results := rule(self, op)):
                    for old, new in zip(op.results, results, strict=True):
                        old.replace_all_uses_with(self._broadcast(new, old.type.shape, self.uniform(old)))
                    self._replaced.append(op)

    def _control_flow(self, op: ir.Operation) -> None:
        ops = _ops_in(op)
        slots = [(*slot, axes) for slot in slots_of(op) if (axes := self.uniform(slot.targets[0]))]
        for target in (target for _, targets, _ in slots for target in targets):
            is_argument = isinstance(target.owner, ir.Block)
            where = ir.InsertionPoint.at_block_begin(target.owner) if is_argument else ir.InsertionPoint.after(op)
            self._narrow_in_place(target, where)
        self._visit_regions(op, ops)
        for sources, _, axes in slots:
            for user, position in sources:
                self._narrow_operand(user, position, axes)

    def _column(self, column: Column) -> None:
        axes = self.uniform(column.save.operands[0])
        self._narrow_operand(column.save, 0, axes)
        for restored in column.restored:
            self._narrow_in_place(restored, ir.InsertionPoint.after(restored.owner))
        for buffer in (column.save.operands[1], *(load.result for load in column.loads)):
            buffer.set_type(_narrow_type(buffer.type, axes))

    def look_through(self, extract: ir.Operation, outside: ir.Operation | None = None) -> None:
        axes = self.uniform(extract.operands[0])
        with ir.InsertionPoint(outside or extract):
            extract.operands[0] = self.narrowed(extract.operands[0], axes)
            for axis in axes:
                extract.operands[1 + axis] = shaped.index(0)

    def _generic(self, op: ir.Operation) -> list[ir.Value] | None:
        variation = self.uniform.variations.get(op.results[0]) if len(op.results) else None
        return _NestBuilder(self, Structured(op), variation).results() if variation else None

    def _box(self, op: ir.Operation, axes: Axes) -> Slice:
        box = Slice.of(op)
        parts = ((box.offsets, 0), (box.sizes, 1), (box.strides, 1))
        return Slice(*([new if axis in axes else old for axis, old in enumerate(part)] for part, new in parts))

    def _extract_slice(self, op: ir.Operation) -> list[ir.Value] | None:
        if not (axes := self.uniform(op.operands[0])) or not is_plain(op.result):
            return None
        part = self._box(op, axes).extract(self.narrowed(op.operands[0], axes))
        # MLIR's folds do not agree on which axes of extent 1 a slice leaves out, so this one leaves out none.
        kept, rank = Slice.of(op).kept_axes(op.result.type), part.type.rank
        places = [kept.index(axis) if axis in kept else None for axis in range(rank)]
        shape = _narrow_shape(op.result.type.shape, self.uniform(op.result))
        return [part if len(kept) == rank else _rearranged(part, shape, places)]

    def _insert_slice(self, op: ir.Operation) -> list[ir.Value] | None:
        if not (axes := self.uniform(op.result)):
            return None
        kept, box = Slice.of(op).kept_axes(op.operands[0].type), self._box(op, axes)
        part = self.narrowed(op.operands[0], {kept.index(axis) for axis in axes})
        if len(kept) < len(box.sizes):
            part = _rearranged(part, shaped.split_mixed(box.sizes)[0], kept)
        return [box.insert(part, self.narrowed(op.operands[1], axes))]

    def _reshape(self, op: ir.Operation) -> list[ir.Value] | None:
        if not (axes := self.uniform(op.result)):
            return None
        source, groups = op.operands[0], groups_of(op)
        is_collapse = op.name == "tensor.collapse_shape"
        before = {axis for merged in axes for axis in groups[merged]} if is_collapse else self.uniform(source)
        shape = _narrow_shape(op.result.type.shape, axes)
        return [_regrouped(self.narrowed(source, before), shape, op.attributes["reassociation"])]

    def _scatter(self, op: ir.Operation) -> list[ir.Value] | None:
        if not (rows := self.uniform.scattered_rows.get(op.result)):
            return None
        destination, updates, *indices = op.operands
        counted = set(rows.values())
        updates = self.narrowed(updates, counted)
        indices = [
            zeros(updates.type.shape, index.type.element_type) if axis in rows else self.narrowed(index, counted)
            for axis, index in enumerate(indices)
        ]
        destination = self.narrowed(destination, rows)
        return _like(op, [destination, updates, *indices], [destination.type])

    def _call(self, op: ir.Operation) -> list[ir.Value] | None:
        if not (axes := self.uniform(op.results[0])):
            return None
        operands = [self.narrowed(operand, axes) for operand in op.operands]
        return _like(op, operands, [_narrow_type(result.type, axes) for result in op.results])

    def _library_op(self, op: ir.Operation) -> list[ir.Value] | None:
        axes, (*matrices, right) = self.uniform(op.results[0]), op.operands
        shared = self.uniform.common(matrices) & set(range(right.type.rank - 2)) if matrices else axes
        if not shared or not is_plain(right):
            return None
        matrices, right = [self.narrowed(matrix, shared) for matrix in matrices], self.narrowed(right, axes)
        if shared == axes:
            return _like(op, [*matrices, right], [_narrow_type(result.type, axes) for result in op.results])
        return [_as_more_columns(lambda wide: _like(op, [*matrices, wide], [wide.type])[0], right, shared - axes)]


def _as_more_columns(solve: Callable[[ir.Value], ir.Value], right: ir.Value, batch: Axes) -> ir.Value:
    """Solves once, with the right-hand sides of some batch axes side by side."""
    shape, moved = right.type.shape, sorted(batch)
    rank, word = len(shape), ir.IntegerType.get_signless(64)
    spread = [*_narrow_shape(shape, batch), *(shape[axis] for axis in moved)]
    places = [rank + moved.index(axis) if axis in batch else axis for axis in range(rank)]
    runs = [*([axis] for axis in range(rank - 1)), range(rank - 1, len(spread))]
    groups = ir.ArrayAttr.get([ir.ArrayAttr.get([ir.IntegerAttr.get(word, axis) for axis in run]) for run in runs])
    merged = [*spread[: rank - 1], math.prod(spread[rank - 1 :])]
    solution = solve(_regrouped(_rearranged(right, spread, places), merged, groups))
    return _rearranged(_regrouped(solution, spread, groups), shape, [*range(rank), *moved])


def _ops_in(owner: ir.Operation) -> list[ir.Operation]:
    return [op.operation for region in owner.regions for block in region for op in block]


class _NestBuilder:
    """Splits a nest, so that each output and each costly op runs only over the loops that it varies with."""

    def __init__(self, narrowing: Narrowing, nest: Structured, variation: Variation) -> None:
        self.narrowing, self.variation, self.nest = narrowing, variation, nest
        self._tables: dict[ir.Value, Operand] = {}
        self._accumulated = set(self.nest.output_arguments)
        for op in self.nest.ops:
            if not self._accumulated.isdisjoint(op.operands):
                self._accumulated.update(op.results)

    def results(self) -> list[ir.Value] | None:
        nest, uniform = self.nest, self.narrowing.uniform
        extracts = [op for op in nest.ops if op.name == "tensor.extract"]
        idle = [self.variation.idle_loops(k) for k in range(len(nest.outputs))]
        read = [*(value for value, _ in nest.inputs), *(op.operands[0] for op in extracts)]
        if not any(idle) and not any(map(uniform, read)):
            return None
        for op in extracts:
            self.narrowing.look_through(op, nest.op)
        results: dict[int, ir.Value] = {}
        for loops in dict.fromkeys(idle):
            wanted = [k for k, own in enumerate(idle) if own == loops]
            built = self._with_accumulators(wanted)
            outputs = [self._output(nest.outputs[k], loops) for k in built]
            accumulators = [nest.output_arguments[k] for k in built]
            values = self._build([nest.yielded[k] for k in built], outputs, accumulators, loops)
            results |= {k: values[built.index(k)] for k in wanted}
        return [results[k] for k in range(len(idle))]

    def _with_accumulators(self, outputs: list[int]) -> list[int]:
        """Some outputs, and all the others whose contents they read."""
        while True:
            needed = self.nest.needs(self.nest.yielded[k] for k in outputs)
            read = [k for k, argument in enumerate(self.nest.output_arguments) if argument in needed or k in outputs]
            if read == outputs:
                return outputs
            outputs = read

    def _output(self, output: Operand, idle: Axes) -> Operand:
        axes = {axis for axis, loop in enumerate(output.loops) if loop in idle}
        if axes <= self.narrowing.uniform(output.value):
            return output._replace(value=self.narrowing.narrowed(output.value, axes))
        # Its contents vary, so they are not read.
        shape = _narrow_shape(output.value.type.shape, axes)
        return output._replace(value=shaped.empty(shape, output.value.type.element_type))

    def _input(self, position: int) -> Operand:
        value, at = self.nest.inputs[position].value, self.variation.indices[position]
        axes = self.narrowing.uniform(value)
        at = tuple(LinearIndex() if axis in axes or value.type.shape[axis] == 1 else one for axis, one in enumerate(at))
        return Operand(self.narrowing.narrowed(value, axes), to_map(at, self.nest.loop_count))

    def _table(self, value: ir.Value) -> Operand:
        """A value of the body in each iteration of the loops that it varies with."""
        if value not in self._tables:
            loops = sorted(self.variation.of(value))
            blank = shaped.empty([self.variation.sizes[loop] for loop in loops], value.type)
            output = Operand(blank, projection(self.nest.loop_count, loops))
            (table,) = self._build([value], [output], [], self.variation.long_loops - set(loops))
            self._tables[value] = output._replace(value=table)
        return self._tables[value]

    def _build(
        self, wanted: list[ir.Value], outputs: list[Operand], accumulators: list[ir.Value], idle: Axes
    ) -> list[ir.Value]:
        nest, running = self.nest, self.variation.long_loops - idle
        needed, ops, inputs = set(wanted), [], {}
        for op in reversed(nest.ops):
            if needed.isdisjoint(op.results):
                continue
            result = op.results[0]
            is_repeated = self.variation.of(result) < running and result not in self._accumulated
            if is_repeated and cost(op) > 1 and len(op.results) == 1:
                inputs[result] = self._table(result)
            else:
                ops.append(op)
                needed.update(op.operands)
        inputs |= {argument: self._input(k) for k, argument in enumerate(nest.input_arguments) if argument in needed}

        def body(*arguments: ir.Value) -> list[ir.Value]:
            values = dict(zip([*inputs, *accumulators], arguments, strict=False))
            for op in reversed(ops):
                clone_op(op, values)
            return [values.get(value, value) for value in wanted]

        sizes = _narrow_shape(self.variation.sizes, idle)
        return list(generic(list(inputs.values()), outputs, body, sizes).results)


_RULES: dict[str, Callable[[Narrowing, ir.Operation], list[ir.Value] | None]] = {
    **dict.fromkeys(LIBRARY_OPS, Narrowing._library_op),
    "cotan_linalg.call": Narrowing._call,
    "linalg.generic": Narrowing._generic,
    "tensor.extract_slice": Narrowing._extract_slice,
    "tensor.insert_slice": Narrowing._insert_slice,
    "tensor.collapse_shape": Narrowing._reshape,
    "tensor.expand_shape": Narrowing._reshape,
    "cotan_linalg.scatter": Narrowing._scatter,
}
