"""Finds the axes along which each tensor is constant. Those of extent 1 are never listed."""

from collections.abc import Callable, Iterable, Sequence

from mlir import ir

from cotan._lowering.tensor import linear
from cotan._lowering.tensor.linear import Index, loops_of
from cotan._lowering.tensor.scalars import is_pure
from cotan._lowering.tensor.slots import SEQUENTIAL, slots_of
from cotan.dialects import shaped
from cotan.dialects.shaped import Slice
from cotan.dialects.structured import Structured

Axes = frozenset[int]
NONE = Axes()
BLANKS = ("tensor.empty", "linalg.fill")
# How many of the last axes of its first operand are not batch axes.
LIBRARY_OPS = {f"cotan_linalg.{name}": 2 for name in ("cholesky", "lu_factor", "lu_solve", "triangular_solve")}
LIBRARY_OPS |= {"cotan_linalg.fft": 1, "cotan_linalg.fft_along": 1}


def is_plain(value: ir.Value) -> bool:
    """Whether a value is a scalar, or a tensor that has static extents and some elements."""
    type = value.type
    if not isinstance(type, ir.ShapedType):
        return True
    return isinstance(type, ir.RankedTensorType) and type.has_static_shape and 0 not in type.shape


def groups_of(reshape: ir.Operation) -> list[list[int]]:
    return [[axis.value for axis in group] for group in reshape.attributes["reassociation"]]


def _long_axes(value: ir.Value) -> Axes:
    shape = value.type.shape if isinstance(value.type, ir.RankedTensorType) and is_plain(value) else ()
    return Axes(axis for axis, size in enumerate(shape) if size != 1)


class Variation:
    """The loops of a nest that each value of its body varies with."""

    def __init__(self, nest: Structured, indices: Sequence[Index], uniform: Callable[[ir.Value], Axes]) -> None:
        self.nest, self.indices = nest, indices
        self.sizes = [value.type.shape[axis] for value, axis in nest.extent_sources]
        self.long_loops = Axes(loop for loop, size in enumerate(self.sizes) if size != 1)
        self.loops: dict[ir.Value, Axes] = {}
        for argument, (value, _), at in zip(nest.arguments, nest.operands, indices, strict=True):
            varying = tuple(index for axis, index in enumerate(at) if axis not in uniform(value))
            self.loops[argument] = self.long_loops & loops_of(varying)
        carried = [k for k, output in enumerate(nest.outputs) if nest.is_revisited(output)]
        while True:
            for op in nest.ops:
                self.loops.update(dict.fromkeys(op.results, self._of_op(op, uniform)))
            before = [self.loops[argument] for argument in nest.output_arguments]
            for k in carried:
                self.loops[nest.output_arguments[k]] |= self.of(nest.yielded[k]) | self._reduced(k)
            if before == [self.loops[argument] for argument in nest.output_arguments]:
                break

    def of(self, value: ir.Value) -> Axes:
        return self.loops.get(value, NONE)

    def _of_op(self, op: ir.Operation, uniform: Callable[[ir.Value], Axes]) -> Axes:
        if op.name == "linalg.index":
            return self.long_loops & {op.attributes["dim"].value}
        operands = list(op.operands)
        if op.name == "tensor.extract":
            operands = [index for axis, index in enumerate(operands[1:]) if axis not in uniform(operands[0])]
        return NONE.union(*map(self.of, operands))

    def _reduced(self, output: int) -> Axes:
        return self.long_loops - set(self.nest.outputs[output].loops)

    def idle_loops(self, output: int) -> Axes:
        """The loops along which an output is constant."""
        return self.long_loops - self._reduced(output) - self.of(self.nest.yielded[output])


class Column:
    """The tensors that one op saves on a tape, and the ops that load them again."""

    def __init__(self, save: ir.Operation, loads: list[ir.Operation]) -> None:
        self.save, self.loads = save, loads

    @classmethod
    def saved_by(cls, save: ir.Operation) -> "Column | None":
        """None unless every use of the memory is in sight."""
        buffer = save.operands[1]
        source, others = shaped.producer(buffer), [op for op in _users(buffer) if op != save]
        if not source or source.name != "cotan.tape_buffer" or [op.name for op in others] != ["cotan.tape_store"]:
            return None
        (store,), block = others, others[0].operands[1]
        while (source := shaped.producer(block)) and source.name == "llvm.getelementptr":
            block = source.operands[0]
        if not source or source.name != "cotan.tape_alloc" or (accesses := _accesses(block)) is None:
            return None
        loads = [op for op in accesses if op.attributes["offset"] == store.attributes["offset"] and op != store]
        if any(op.name != "cotan.tape_load" or op.result.type != buffer.type for op in loads):
            return None
        is_only_read = all(user.name == "bufferization.to_tensor" for op in loads for user in _users(op.result))
        return cls(save, loads) if is_only_read else None

    @property
    def restored(self) -> list[ir.Value]:
        return [user.result for op in self.loads for user in _users(op.result)]


def _users(value: ir.Value) -> list[ir.Operation]:
    return [use.owner.operation for use in value.uses]


def _accesses(block: ir.Value) -> list[ir.Operation] | None:
    found, pending = [], [block]
    while pending:
        for use in pending.pop().uses:
            op = use.owner.operation
            if op.name == "llvm.getelementptr":
                pending.append(op.result)
            elif (op.name, use.operand_number) in (("cotan.tape_load", 0), ("cotan.tape_store", 1)):
                found.append(op)
            else:
                return None
    return found


class Uniformity:
    def __init__(self, function: ir.Operation) -> None:
        self.axes: dict[ir.Value, Axes] = {}
        # By the op's first result, or by the buffer.
        self.variations: dict[ir.Value, Variation] = {}
        self.scattered_rows: dict[ir.Value, dict[int, int]] = {}
        self.columns: dict[ir.Value, Column] = {}
        self._visit_regions(function)

    def __call__(self, value: ir.Value) -> Axes:
        return self.axes.get(value, NONE)

    def common(self, values: Iterable[ir.Value]) -> Axes:
        return Axes.intersection(*map(self, values))

    def _visit_regions(self, owner: ir.Operation) -> None:
        for op in (op.operation for region in owner.regions for block in region for op in block):
            if op.name in SEQUENTIAL:
                self._control_flow(op)
            elif op.name == "bufferization.materialize_in_destination":
                if is_plain(op.operands[0]) and (column := Column.saved_by(op)):
                    self.columns[op.operands[1]] = column
                    self.axes.update(dict.fromkeys(column.restored, self(op.operands[0])))
            elif (rule := _RULES.get(op.name)) and all(map(is_plain, (*op.operands, *op.results))):
                for result, axes in zip(op.results, rule(self, op), strict=True):
                    self.axes[result] = _long_axes(result) & Axes(axes)

    def _control_flow(self, op: ir.Operation) -> None:
        """Assumes at first that a loop keeps whatever is true on entry."""
        slots = list(slots_of(op))

        def settle(with_inner: bool) -> list[Axes]:
            for sources, targets in slots:
                given = [user.operands[k] for user, k in sources if with_inner or user == op]
                axes = Axes.intersection(_long_axes(targets[0]), *map(self, given))
                self.axes.update(dict.fromkeys(targets, axes & self(targets[0]) if with_inner else axes))
            return [self(targets[0]) for _, targets in slots]

        assumed = settle(with_inner=False)
        while True:
            self._visit_regions(op)
            if assumed == (assumed := settle(with_inner=True)) or op.name not in ("scf.for", "scf.while"):
                break

    def _blank(self, op: ir.Operation) -> list[Iterable[int]]:
        is_converted = op.name == "linalg.fill" and op.operands[0].type != op.result.type.element_type
        return [NONE if is_converted else _long_axes(op.result)]

    def _generic(self, op: ir.Operation) -> list[Iterable[int]]:
        nest = Structured(op)
        indices = [at for _, map in nest.operands if (at := linear.from_map(map)) is not None]
        followed = [
            [loop for axis, loop in enumerate(output.loops) if axis in _long_axes(output.value)]
            for output in nest.outputs
        ]
        if (
            not len(op.results)
            or len(indices) < len(nest.operands)
            or any(None in loops or len(set(loops)) < len(loops) for loops in followed)
            or any(len(inner.regions) or not is_pure(inner) for inner in nest.ops)
        ):
            return [NONE] * len(op.results)
        variation = self.variations[op.results[0]] = Variation(nest, indices, self)
        return [
            [axis for axis, loop in enumerate(output.loops) if loop in variation.idle_loops(k)]
            for k, output in enumerate(nest.outputs)
        ]

    def _extract_slice(self, op: ir.Operation) -> list[Iterable[int]]:
        kept = Slice.of(op).kept_axes(op.result.type)
        return [[axis for axis, source in enumerate(kept) if source in self(op.operands[0])]]

    def _insert_slice(self, op: ir.Operation) -> list[Iterable[int]]:
        part, box = op.operands[0], Slice.of(op)
        kept = box.kept_axes(part.type)
        axes = self(op.operands[1]) & {kept[axis] for axis in self(part)}
        return [[axis for axis in axes if box.sizes[axis] == op.result.type.shape[axis] and box.strides[axis] == 1]]

    def _collapse_shape(self, op: ir.Operation) -> list[Iterable[int]]:
        varying = _long_axes(op.operands[0]) - self(op.operands[0])
        return [[axis for axis, group in enumerate(groups_of(op)) if varying.isdisjoint(group)]]

    def _expand_shape(self, op: ir.Operation) -> list[Iterable[int]]:
        return [[axis for source in self(op.operands[0]) for axis in groups_of(op)[source]]]

    def _library_op(self, op: ir.Operation) -> list[Iterable[int]]:
        own = -op.attributes["axis"].value if "axis" in op.attributes else LIBRARY_OPS[op.name]
        batch = range(op.operands[0].type.rank - own)
        return [self.common(op.operands) & set(batch)] * len(op.results)

    def _call(self, op: ir.Operation) -> list[Iterable[int]]:
        return [self.common(op.operands) & set(range(op.attributes["batch"].value))] * len(op.results)

    def _scatter(self, op: ir.Operation) -> list[Iterable[int]]:
        """An axis stays uniform if each row of the updates goes to the same row along it, and all rows are alike."""
        destination, updates, *indices = op.operands
        rows = self.scattered_rows[op.result] = {}
        for axis in self(destination):
            counted = _counted_axis(indices[axis])
            alike = self.common([updates, *indices[:axis], *indices[axis + 1 :]])
            if counted is not None and counted in alike and updates.type.shape[counted] == op.result.type.shape[axis]:
                rows[axis] = counted
        return [rows]


def _counted_axis(indices: ir.Value) -> int | None:
    """The axis along which a tensor holds 0, 1, 2 and so on, if that is what it was made to hold."""
    op = shaped.producer(indices)
    if op is None or op.name != "linalg.generic" or len(op.results) != 1:
        return None
    nest = Structured(op)
    index, output = shaped.producer(nest.yielded[0]), nest.outputs[0]
    if index is None or index.name != "linalg.index" or not nest.is_covered(output):
        return None
    return output.loops.index(loop) if (loop := index.attributes["dim"].value) in output.loops else None


_RULES: dict[str, Callable[[Uniformity, ir.Operation], list[Iterable[int]]]] = {
    **dict.fromkeys(BLANKS, Uniformity._blank),
    **dict.fromkeys(LIBRARY_OPS, Uniformity._library_op),
    "cotan_linalg.call": Uniformity._call,
    "linalg.generic": Uniformity._generic,
    "tensor.extract_slice": Uniformity._extract_slice,
    "tensor.insert_slice": Uniformity._insert_slice,
    "tensor.collapse_shape": Uniformity._collapse_shape,
    "tensor.expand_shape": Uniformity._expand_shape,
    "cotan_linalg.scatter": Uniformity._scatter,
}
