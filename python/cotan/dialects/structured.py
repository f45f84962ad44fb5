"""Reads any structured linalg op as a loop nest with a scalar body, and builds `linalg.generic` ops.

The builders build at the current insertion point and location.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

from mlir import ir
from mlir.dialects import arith

from cotan.dialects import shaped
from cotan.dialects.shaped import Extent

__all__ = [
    "EXTREMA",
    "SUMS",
    "Operand",
    "Reduction",
    "Structured",
    "captured_values",
    "clone_op",
    "elementwise",
    "fill",
    "flip",
    "generic",
    "is_structured",
    "loop_index",
    "lower_triangle",
    "nested_ops",
    "projection",
    "reduce_axis",
    "transpose_matrices",
    "zeros",
]

SUMS = frozenset({"arith.addf", "arith.addi", "complex.add"})
PRODUCTS = frozenset({"arith.mulf", "arith.muli", "complex.mul"})
EXTREMA = frozenset({"arith.maximumf", "arith.minimumf", "arith.maxnumf", "arith.minnumf"})
_INTEGER_COMBINERS = frozenset(f"arith.{name}i" for name in ("and", "or", "xor", "maxs", "maxu", "mins", "minu"))
_COMMUTATIVE = SUMS | PRODUCTS | EXTREMA | _INTEGER_COMBINERS


class Operand(NamedTuple):
    """A tensor, a memref or a scalar, and the map from loop indices to its element."""

    value: ir.Value
    map: ir.AffineMap

    @property
    def loops(self) -> list[int | None]:
        """For each axis, the loop that it simply follows, if any."""
        return [result.position if isinstance(result, ir.AffineDimExpr) else None for result in self.map.results]


class Reduction(NamedTuple):
    """An output that is updated as `combiner(output, term)`, in any order, and that nothing else reads."""

    combiner: ir.Operation
    term: ir.Value


def is_structured(op: ir.Operation) -> bool:
    return op.name.startswith("linalg.") and len(op.regions) == 1


class Structured:
    """A view of `linalg.generic` or of any named op that has a body."""

    def __init__(self, op: ir.Operation) -> None:
        self.op = op = op.operation
        self.body: ir.Block = op.regions[0].blocks[0]
        self.arguments: list[ir.Value] = list(self.body.arguments)
        *self.ops, terminator = (inner.operation for inner in self.body)
        self.yielded: list[ir.Value] = list(terminator.operands)
        maps = [attribute.value for attribute in _linalg().get_indexing_maps(op)]
        self.operands = [Operand(value, map) for value, map in zip(op.operands, maps, strict=True)]
        first_output = len(maps) - len(self.yielded)
        self.inputs, self.outputs = self.operands[:first_output], self.operands[first_output:]
        self.input_arguments, self.output_arguments = self.arguments[:first_output], self.arguments[first_output:]
        self.loop_count: int = maps[0].n_dims if maps else 0

    @cached_property
    def captured(self) -> list[ir.Value]:
        return captured_values(self.op)

    @cached_property
    def extent_sources(self) -> list[tuple[ir.Value, int]]:
        """For each loop, an operand and an axis with its extent: a static one if there is any."""
        static: dict[int, tuple[ir.Value, int]] = {}
        dynamic: dict[int, tuple[ir.Value, int]] = {}
        for operand in self.operands:
            for axis, loop in enumerate(operand.loops):
                if loop is not None and loop not in static:
                    (dynamic if operand.value.type.is_dynamic_dim(axis) else static).setdefault(
                        loop, (operand.value, axis)
                    )
            if len(static) == self.loop_count:
                break
        return [static.get(loop) or dynamic[loop] for loop in range(self.loop_count)]

    def extents(self) -> list[Extent]:
        return [shaped.extent(*source) for source in self.extent_sources]

    def is_revisited(self, output: Operand) -> bool:
        """Whether several iterations may write the same element of an output."""
        followed = set(output.loops)
        sources = enumerate(self.extent_sources)
        return any(loop not in followed and value.type.shape[axis] != 1 for loop, (value, axis) in sources)

    def is_covered(self, output: Operand) -> bool:
        """Whether every element of an output is written, and just once."""
        loops = [loop for loop, size in zip(output.loops, output.value.type.shape, strict=True) if size != 1]
        return None not in loops and len(set(loops)) == len(loops) and not self.is_revisited(output)

    def needs(self, wanted: Iterable[ir.Value], keep_faults: bool = False) -> set[ir.Value]:
        """Every value that a straight-line body uses to compute some of its values, and its faults if asked."""
        needed = set(wanted)
        for op in reversed(self.ops):
            if (keep_faults and not len(op.results)) or not needed.isdisjoint(op.results):
                needed.update(op.operands)
        return needed

    def clone_body(
        self, values: dict[ir.Value, ir.Value], wanted: Sequence[ir.Value], keep_faults: bool = True
    ) -> list[ir.Value]:
        """Builds as much of a straight-line body as is needed to get from `values` to the `wanted` ones."""
        needed, ops = set(wanted) - set(values), []
        for op in reversed(self.ops):
            if (keep_faults and not len(op.results)) or not needed.isdisjoint(op.results):
                ops.append(op)
                needed.update(operand for operand in op.operands if operand not in values)
        for op in reversed(ops):
            clone_op(op, values)
        return [values.get(value, value) for value in wanted]

    def reduction(self, position: int) -> Reduction | None:
        accumulator, update = self.output_arguments[position], self.yielded[position]
        combiner = shaped.producer(update)
        if combiner is None or combiner.name not in _COMMUTATIVE or accumulator not in list(combiner.operands):
            return None
        if len(list(accumulator.uses)) != 1 or len(list(update.uses)) != 1:
            return None
        left, right = combiner.operands
        return Reduction(combiner, right if left == accumulator else left)

    def contracted(self) -> tuple[Operand, Operand] | None:
        """The two factors, if the op does nothing but add the product of two inputs to its output."""
        if len(self.outputs) != 1 or len(self.ops) != 2 or (reduction := self.reduction(0)) is None:
            return None
        product = shaped.producer(reduction.term)
        if reduction.combiner.name not in SUMS or product is None or product.name not in PRODUCTS:
            return None
        inputs = dict(zip(self.input_arguments, self.inputs, strict=True))
        left, right = (inputs.get(factor) for factor in product.operands)
        return (left, right) if left and right else None


def nested_ops(op: ir.Operation) -> Iterator[ir.Operation]:
    """The ops within an op, each before those within itself. The caller may erase the one that it is handed."""
    found: list[ir.Operation] = []

    def note(inner: ir.Operation) -> ir.WalkResult:
        found.append(inner)
        return ir.WalkResult.ADVANCE

    op.walk(note, ir.WalkOrder.PRE_ORDER)
    return iter(found[1:])


def captured_values(op: ir.Operation) -> list[ir.Value]:
    """The outer values that the regions of an op use."""
    inner_ops = list(nested_ops(op))
    defined = {result for inner in inner_ops for result in inner.results}
    for owner in (op, *inner_ops):
        defined.update(argument for region in owner.regions for block in region for argument in block.arguments)
    return list(dict.fromkeys(value for inner in inner_ops for value in inner.operands if value not in defined))


def clone_op(op: ir.Operation, values: dict[ir.Value, ir.Value]) -> ir.Operation:
    """Copies an op, replacing the values that it uses, and adds its results to `values`."""
    copy = op.clone().operation
    for user in (copy, *nested_ops(copy)) if len(copy.regions) else (copy,):
        operands = user.operands
        for position, operand in enumerate(operands):
            if operand in values:
                operands[position] = values[operand]
    values.update(zip(op.results, copy.results, strict=True))
    return copy


def projection(loop_count: int, loops: Iterable[int] | None = None) -> ir.AffineMap:
    """The map whose axes follow `loops`; by default, all of them in order."""
    chosen = range(loop_count) if loops is None else loops
    return ir.AffineMap.get(loop_count, 0, [ir.AffineDimExpr.get(loop) for loop in chosen])


def loop_index(loop: int) -> ir.Value:
    position = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), loop)
    return shaped.create("linalg.index", ir.IndexType.get(), dim=position)


def generic(
    inputs: Sequence[Operand],
    outputs: Sequence[Operand],
    body: Callable[..., Sequence[ir.Value]],
    extents: Sequence[Extent] = (),
) -> ir.Operation:
    """Builds a loop nest. `body` takes an element of each operand and returns the new element of each output.

    A loop is parallel if every output follows it. `extents` is needed only if there are loops that no operand follows.
    """
    loop_count = (*inputs, *outputs)[0].map.n_dims if inputs or outputs else len(extents)
    followed = {loop for operand in (*inputs, *outputs) for loop in operand.loops}
    # linalg takes its bounds from operands alone, so such a loop gets an input that is never read.
    bounds = [
        Operand(shaped.empty([extents[loop]], ir.IntegerType.get_signless(1)), projection(loop_count, [loop]))
        for loop in range(loop_count)
        if loop not in followed
    ]
    operands = [*bounds, *inputs, *outputs]
    parallel = set.intersection(*(set(output.loops) for output in outputs)) if outputs else set()
    kinds = {kind: ir.Attribute.parse(f"#linalg.iterator_type<{kind}>") for kind in ("parallel", "reduction")}
    attributes = {
        "indexing_maps": ir.ArrayAttr.get([ir.AffineMapAttr.get(operand.map) for operand in operands]),
        "iterator_types": ir.ArrayAttr.get(
            [kinds["parallel" if loop in parallel else "reduction"] for loop in range(loop_count)]
        ),
        "operandSegmentSizes": ir.DenseI32ArrayAttr.get([len(bounds) + len(inputs), len(outputs)]),
    }
    results = [output.value.type for output in outputs if isinstance(output.value.type, ir.RankedTensorType)]
    op = ir.Operation.create("linalg.generic", results, [operand.value for operand in operands], attributes, regions=1)
    block = op.regions[0].blocks.append(*(shaped.element_type(operand.value.type) for operand in operands))
    with ir.InsertionPoint(block):
        ir.Operation.create("linalg.yield", operands=list(body(*list(block.arguments)[len(bounds) :])))
    return op.operation


def elementwise(
    body: Callable[..., ir.Value], first: ir.Value, *others: ir.Value | Operand, element: ir.Type | None = None
) -> ir.Value:
    """Maps `body` over the shape of `first`. The result has its element type too, unless one is given."""
    identity = projection(first.type.rank)
    output = Operand(shaped.empty(shaped.extents(first), element or first.type.element_type), identity)
    inputs = [each if isinstance(each, Operand) else Operand(each, identity) for each in (first, *others)]
    return generic(inputs, [output], lambda *elements: [body(*elements[:-1])]).result


@cache
def _linalg() -> Any:
    """These bindings are slow to import, and a program without tensors never needs them."""
    from mlir.dialects import linalg

    return linalg


def fill(sizes: Sequence[Extent], scalar: ir.Value) -> ir.Value:
    destination = shaped.empty(sizes, scalar.type)
    op = _linalg().FillOp([destination.type], [scalar], [destination])
    _linalg().fill_builtin_region(op.operation)
    return op.result


def zeros(sizes: Sequence[Extent], element: ir.Type) -> ir.Value:
    return fill(sizes, shaped.constant(element, 0))


def flip(tensor: ir.Value, axes: Iterable[int]) -> ir.Value:
    """Reverses a tensor along some axes."""
    if not (flipped := set(axes)):
        return tensor
    sizes = shaped.extents(tensor)
    output = Operand(shaped.empty(sizes, tensor.type.element_type), projection(len(sizes)))
    if all(isinstance(sizes[axis], int) for axis in flipped):
        loops = [ir.AffineDimExpr.get(axis) for axis in range(len(sizes))]
        at = [
            max(size - 1, 0) - loop if isinstance(size, int) and axis in flipped else loop
            for axis, (size, loop) in enumerate(zip(sizes, loops, strict=True))
        ]
        return generic([Operand(tensor, ir.AffineMap.get(len(sizes), 0, at))], [output], lambda x, _: [x]).result

    def body(_: ir.Value) -> list[ir.Value]:
        at = [loop_index(axis) for axis in range(len(sizes))]
        for axis in flipped:
            at[axis] = arith.subi(shaped.index(sizes[axis]), arith.addi(at[axis], shaped.index(1)))
        return [shaped.create("tensor.extract", tensor.type.element_type, tensor, *at)]

    return generic([], [output], body).result


def transpose_matrices(tensor: ir.Value, conjugate: bool = False) -> ir.Value:
    """Swaps the last two axes."""
    *batch, rows, columns = shaped.extents(tensor)
    rank = len(batch) + 2
    source = Operand(tensor, projection(rank, [*range(rank - 2), rank - 1, rank - 2]))
    output = Operand(shaped.empty([*batch, columns, rows], tensor.type.element_type), projection(rank))
    return generic([source], [output], lambda x, _: [shaped.conjugate(x) if conjugate else x]).result


def lower_triangle(tensor: ir.Value, on_diagonal: Callable[[ir.Value], ir.Value] = lambda x: x) -> ir.Value:
    """Zeroes what lies above the diagonal of each matrix."""

    def body(element: ir.Value) -> ir.Value:
        row, column = loop_index(tensor.type.rank - 2), loop_index(tensor.type.rank - 1)
        kept = arith.select(arith.cmpi(arith.CmpIPredicate.eq, row, column), on_diagonal(element), element)
        return arith.select(arith.cmpi(arith.CmpIPredicate.sge, row, column), kept, shaped.constant(element.type, 0))

    return elementwise(body, tensor)


def reduce_axis(
    tensor: ir.Value, axis: int, initial: float, combine: Callable[[ir.Value, ir.Value], ir.Value]
) -> Operand:
    """Reduces along an axis. The result comes with the map that broadcasts it back to the shape of `tensor`."""
    sizes = shaped.extents(tensor)
    others = projection(len(sizes), [other for other in range(len(sizes)) if other != axis])
    start = fill(sizes[:axis] + sizes[axis + 1 :], shaped.constant(tensor.type.element_type, initial))
    op = generic([Operand(tensor, projection(len(sizes)))], [Operand(start, others)], lambda x, y: [combine(y, x)])
    return Operand(op.result, others)
