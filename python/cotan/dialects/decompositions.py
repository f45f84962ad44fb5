"""States the rarer tensor ops in terms of generics, slices and reshapes, for both differentiation and lowering.

Each function builds, at the current insertion point, the values that replace an op's results. It returns None for a
form of the op that it does not cover.
"""

from collections.abc import Callable, Mapping, Sequence

from mlir import ir
from mlir.dialects import arith, tensor

from cotan.dialects import cotan_linalg, shaped
from cotan.dialects.shaped import Extent, Slice, plus, times
from cotan.dialects.structured import Operand, clone_op, elementwise, fill, generic, loop_index, projection

__all__ = ["DECOMPOSITIONS", "Decomposition"]

Decomposition = Callable[[ir.Operation], Sequence[ir.Value] | None]


def _from_indices(op: ir.Operation, sizes: Sequence[Extent]) -> ir.Value:
    """The tensor whose elements an op's region computes from their indices."""
    block = op.regions[0].blocks[0]
    *ops, terminator = block
    if not ops and terminator.operands[0] not in list(block.arguments):
        return fill(sizes, terminator.operands[0])

    def body(_: ir.Value) -> list[ir.Value]:
        values = {argument: loop_index(axis) for axis, argument in enumerate(block.arguments)}
        for inner in ops:
            clone_op(inner.operation, values)
        return [values.get(terminator.operands[0], terminator.operands[0])]

    output = Operand(shaped.empty(sizes, op.result.type.element_type), projection(len(sizes)))
    return generic([], [output], body).result


def _generate(op: ir.Operation) -> list[ir.Value]:
    return [_from_indices(op, shaped.mixed(op.result.type.shape, list(op.operands)))]


def _splat(op: ir.Operation) -> list[ir.Value]:
    scalar, *sizes = op.operands
    return [fill(shaped.mixed(op.result.type.shape, sizes), scalar)]


def _pad(op: ir.Operation) -> list[ir.Value]:
    pad = op.opview
    low, high = shaped.mixed(list(pad.static_low), list(pad.low)), shaped.mixed(list(pad.static_high), list(pad.high))
    inner = shaped.extents(pad.source)
    sizes = [plus(plus(before, size), after) for before, size, after in zip(low, inner, high, strict=True)]
    return [shaped.cast(Slice.box(low, inner).insert(pad.source, _from_indices(op, sizes)), op.result.type)]


def _bitcast(op: ir.Operation) -> list[ir.Value]:
    element = op.result.type.element_type
    return [elementwise(lambda x: arith.bitcast(element, x), op.operands[0], element=element)]


def _reshape(op: ir.Operation) -> list[ir.Value] | None:
    source, shape = op.operands
    if not (isinstance(source.type, ir.RankedTensorType) and isinstance(type := op.result.type, ir.RankedTensorType)):
        return None
    sizes = [
        _to_index(tensor.extract(shape, [shaped.index(axis)])) if type.is_dynamic_dim(axis) else size
        for axis, size in enumerate(type.shape)
    ]
    return [shaped.reshape(source, sizes)]


def _to_index(number: ir.Value) -> ir.Value:
    return number if isinstance(number.type, ir.IndexType) else arith.index_cast(ir.IndexType.get(), number)


def _coordinate(axis: int, whole: ir.Value, part: ir.Value, indices: ir.Value, chosen: list[int]) -> ir.Value:
    """Within a loop nest over `part`, the index along an axis of `whole` that a gather or a scatter names."""
    batch = indices.type.rank - 1
    if axis in chosen:
        at = [*map(loop_index, range(batch)), shaped.index(chosen.index(axis))]
        return _to_index(tensor.extract(indices, at))
    is_reduced = part.type.rank < batch + whole.type.rank
    return loop_index(batch + axis - is_reduced * sum(other < axis for other in chosen))


def _gather(op: ir.Operation) -> list[ir.Value]:
    (source, indices), chosen = op.operands, list(op.attributes["gather_dims"])
    batch, sizes = shaped.extents(indices)[:-1], shaped.extents(source)
    is_reduced = op.result.type.rank < len(batch) + len(sizes)
    sizes = [1 if axis in chosen else size for axis, size in enumerate(sizes) if not (is_reduced and axis in chosen)]
    output = Operand(shaped.empty(batch + sizes, source.type.element_type), projection(len(batch + sizes)))

    def body(_: ir.Value) -> list[ir.Value]:
        at = [_coordinate(axis, source, output.value, indices, chosen) for axis in range(source.type.rank)]
        return [tensor.extract(source, at)]

    return [generic([], [output], body).result]


def _scatter(op: ir.Operation) -> list[ir.Value]:
    (updates, destination, indices), chosen = op.operands, list(op.attributes["scatter_dims"])

    def coordinates(axis: int) -> ir.Value:
        output = Operand(shaped.empty(shaped.extents(updates), ir.IndexType.get()), projection(updates.type.rank))
        return generic([], [output], lambda _: [_coordinate(axis, destination, updates, indices, chosen)]).result

    return [cotan_linalg.scatter(destination, list(map(coordinates, range(destination.type.rank))), updates, "set")]


def _tiling(op: ir.Operation, rank: int) -> tuple[list[int], dict[int, int]] | None:
    """The order of the outer axes of a packed tensor, and the tile of each tiled axis, if those are static."""
    if len(op.opview.inner_tiles) or not len(op.results):
        return None
    order = list(op.attributes["outer_dims_perm"]) if "outer_dims_perm" in op.attributes else []
    return order or list(range(rank)), dict(
        zip(op.attributes["inner_dims_pos"], op.attributes["static_inner_tiles"], strict=True)
    )


def _pack(op: ir.Operation) -> list[ir.Value] | None:
    source, destination, rank = op.operands[0], op.operands[1], op.operands[0].type.rank
    if (tiling := _tiling(op, rank)) is None:
        return None
    (order, tiles), packed = tiling, shaped.extents(destination)
    if op.opview.padding_value is not None:
        sizes = [times(packed[order.index(axis)], tiles.get(axis, 1)) for axis in range(rank)]
        source = Slice.box([0] * rank, shaped.extents(source)).insert(source, fill(sizes, op.opview.padding_value))
    at = [ir.AffineDimExpr.get(order.index(axis)) for axis in range(rank)]
    for number, (axis, tile) in enumerate(tiles.items()):
        at[axis] = at[axis] * tile + ir.AffineDimExpr.get(rank + number)
    inputs = [Operand(source, ir.AffineMap.get(len(packed), 0, at))]
    return [generic(inputs, [Operand(destination, projection(len(packed)))], lambda x, _: [x]).result]


def _unpack(op: ir.Operation) -> list[ir.Value] | None:
    source, destination, rank = op.operands[0], op.operands[1], op.operands[1].type.rank
    if (tiling := _tiling(op, rank)) is None:
        return None
    order, tiles = tiling

    def body(_: ir.Value) -> list[ir.Value]:
        outer = [arith.divui(loop_index(axis), shaped.index(tiles.get(axis, 1))) for axis in order]
        inner = [arith.remui(loop_index(axis), shaped.index(tile)) for axis, tile in tiles.items()]
        return [tensor.extract(source, outer + inner)]

    return [generic([], [Operand(destination, projection(rank))], body).result]


DECOMPOSITIONS: Mapping[str, Decomposition] = {
    "tensor.generate": _generate,
    "tensor.splat": _splat,
    "tensor.pad": _pad,
    "tensor.bitcast": _bitcast,
    "tensor.reshape": _reshape,
    "tensor.gather": _gather,
    "tensor.scatter": _scatter,
    "linalg.pack": _pack,
    "linalg.unpack": _unpack,
}
