"""Builders for the linalg and tensor ops that several primitives share."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from mlir import ir
from mlir.dialects import arith

from cotan._frontends.python.emit import scalars
from cotan._frontends.python.emit.module import Emitted, Emitter, as_tensor, conform, static, tensor_type
from cotan._frontends.python.emit.scalars import create
from cotan._frontends.python.record import ArrayType
from cotan._frontends.python.sizes import Shape, Size, is_empty, is_unit
from cotan.dialects import shaped

# For each axis of an operand, the loop that indexes it, or None for an axis of extent 1 that is broadcast.
Access = Sequence[int | None]


def _segments(*counts: int) -> ir.Attribute:
    return ir.DenseI32ArrayAttr.get(list(counts))


def generic(
    loops: int,
    inputs: Sequence[tuple[ir.Value, Access]],
    outputs: Sequence[tuple[ir.Value, Access]],
    body: Callable[..., Sequence[ir.Value]],
) -> list[ir.Value]:
    """A `linalg.generic`, which reduces over the loops that do not index its outputs."""
    operands = [as_tensor(value) for value, _ in (*inputs, *outputs)]
    maps = [
        ir.AffineMap.get(
            loops, 0, [ir.AffineConstantExpr.get(0) if loop is None else ir.AffineDimExpr.get(loop) for loop in access]
        )
        for _, access in (*inputs, *outputs)
    ]
    kinds = {kind: ir.Attribute.parse(f"#linalg.iterator_type<{kind}>") for kind in ("parallel", "reduction")}
    attributes = {
        "indexing_maps": ir.ArrayAttr.get([ir.AffineMapAttr.get(one) for one in maps]),
        "iterator_types": ir.ArrayAttr.get(
            [kinds["parallel" if loop in outputs[0][1] else "reduction"] for loop in range(loops)]
        ),
        "operandSegmentSizes": _segments(len(inputs), len(outputs)),
    }
    results = [value.type for value in operands[len(inputs) :]]
    op = ir.Operation.create("linalg.generic", results, operands, attributes, regions=1)
    block = op.regions[0].blocks.append(*(value.type.element_type for value in operands))
    with ir.InsertionPoint(block):
        ir.Operation.create("linalg.yield", [], list(body(*block.arguments)))
    return list(op.results)


def tabulate(
    emitter: Emitter,
    result: Any,
    inputs: Sequence[tuple[ir.Value, Access]],
    body: Callable[..., ir.Value],
    empty: Any = None,
) -> ir.Value:
    """An array whose every element is `body` of the inputs' elements."""
    rank = len(result.shape)
    output = emitter.empty(result) if empty is None else empty
    return generic(rank, inputs, [(output, range(rank))], lambda *elements: [body(*elements[:-1])])[0]


def broadcast_access(shape: Shape, result: Shape) -> Access:
    first = len(result) - len(shape)
    return [None if is_unit(one) and not is_unit(result[loop]) else loop for loop, one in enumerate(shape, first)]


def loop_index(loop: int) -> ir.Value:
    dim = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), loop)
    return create("linalg.index", ir.IndexType.get(), [], dim=dim)


def to_index(value: ir.Value) -> ir.Value:
    return create("arith.index_cast", ir.IndexType.get(), [value])


def from_index(value: ir.Value) -> ir.Value:
    return create("arith.index_cast", ir.IntegerType.get_signless(64), [value])


def fill(emitter: Emitter, result: Any, value: ir.Value) -> ir.Value:
    if not result.shape:
        return as_tensor(value)
    output = emitter.empty(result)
    op = ir.Operation.create(
        "linalg.fill", [output.type], [value, output], {"operandSegmentSizes": _segments(1, 1)}, regions=1
    )
    block = op.regions[0].blocks.append(value.type, value.type)
    ir.Operation.create("linalg.yield", [], [block.arguments[0]], ip=ir.InsertionPoint(block))
    return op.result


def zeros(emitter: Emitter, result: Any) -> ir.Value:
    return fill(emitter, result, scalars.constant(0, result.dtype))


def _window(
    emitter: Emitter, name: str, result: ir.Type, tensors: Sequence[ir.Value], *window: Sequence[Any]
) -> ir.Value:
    dynamic = [emitter.dynamic(part) for part in window]
    attributes = {
        f"static_{field}": ir.DenseI64ArrayAttr.get(static(part))
        for field, part in zip(("offsets", "sizes", "strides"), window, strict=True)
    }
    attributes["operandSegmentSizes"] = _segments(*[1] * len(tensors), *map(len, dynamic))
    return create(name, result, [*tensors, *(value for part in dynamic for value in part)], **attributes)


class _Window(NamedTuple):
    """Starts may be `index` values."""

    array: ir.Value
    starts: Shape
    shape: Shape
    steps: Shape

    def key(self) -> tuple[Any, ...]:
        return self.array, *map(_unconverted, self.starts), repr(self.shape), repr(self.steps)

    def narrowed(self, emitter: Emitter, inner: "_Window") -> "_Window":
        """The same elements as a window of the slice that this one gives, which may lack its unit axes."""
        starts, shape, steps = list(self.starts), list(self.shape), list(self.steps)
        axes = [at for at, extent in enumerate(shape) if len(inner.starts) == len(shape) or not is_unit(extent)]
        for at, axis in enumerate(axes):
            first, offset = starts[axis], inner.starts[at]
            if isinstance(first, ir.Value) or isinstance(offset, ir.Value):
                first, offset, step = (_as_index(emitter, one) for one in (first, offset, steps[axis]))
                starts[axis] = arith.addi(first, arith.muli(offset, step))
            else:
                starts[axis] = first + offset * steps[axis]
            shape[axis], steps[axis] = (inner.shape[at], steps[axis] * inner.steps[at]) if inner.steps else (1, 1)
        return _Window(self.array, tuple(starts), tuple(shape), tuple(steps))


def _unconverted(start: Any) -> Any:
    """Each use of a traced integer converts it to `index` anew."""
    if not isinstance(start, ir.Value):
        return repr(start)
    cast = shaped.producer(start)
    return cast.operands[0] if cast is not None and cast.name == "arith.index_cast" else start


def _as_index(emitter: Emitter, start: Any) -> ir.Value:
    return start if isinstance(start, ir.Value) else emitter.index(start)


def _is_current(slice: ir.Value, array: ir.Value) -> bool:
    """Whether the array can be read here in place of its slice. If it has been stored into, it would be copied."""
    users = (use.owner.operation.name for use in array.uses)
    is_near = slice.owner.operation.block == ir.InsertionPoint.current.block  # type: ignore[union-attr]
    return is_near and all(name in ("tensor.extract", "tensor.extract_slice", "linalg.generic") for name in users)


def extract_slice(
    emitter: Emitter, source: ir.Value, result: Any, starts: Shape, shape: Shape, steps: Shape
) -> ir.Value:
    """`result` may lack unit axes of `shape`. Starts may be `index` values."""
    if is_empty(result.shape):
        # MLIR takes any offset along an axis of extent 0 to be out of bounds.
        return zeros(emitter, result)
    found = _Window(source, starts, shape, steps)
    if (outer := emitter.reads.get(source)) and _is_current(source, outer.array):
        # The adjoint of `a[i:, j]` would otherwise pass through all of the column, which would also be taped.
        source, starts, shape, steps = outer.narrowed(emitter, found)
    if not result.shape:
        return create("tensor.extract", source.type.element_type, [source, *(_as_index(emitter, x) for x in starts)])
    window = ArrayType(shape, result.dtype) if _is_ambiguous(result.shape, shape) else result
    part = _window(emitter, "tensor.extract_slice", tensor_type(window), [source], starts, shape, steps)
    emitter.reads[part] = _Window(source, starts, shape, steps)
    return part if window is result else reshape(emitter, part, shape, result)


def insert_slice(
    emitter: Emitter, part: Emitted, whole: ir.Value, starts: Shape, shape: Shape, steps: Shape
) -> ir.Value:
    if is_empty(part.shape):
        return whole
    found = _Window(whole, starts, shape, steps)
    if part.value in emitter.stores:
        # A store into a slice that is then put back is a store into the array.
        inner, window = emitter.stores[part.value]
        if (outer := emitter.reads.get(window.array)) and outer.key() == found.key():
            part, found = inner, found.narrowed(emitter, window)
            _, starts, shape, steps = found
    if not part.shape:
        indices = [_as_index(emitter, start) for start in starts]
        result = create("tensor.insert", whole.type, [part.value, whole, *indices])
    else:
        value = part.value
        if _is_ambiguous(part.shape, shape):
            value = reshape(emitter, value, part.shape, ArrayType(shape, part.dtype))
        if _is_read_store(whole):
            starts = tuple(_disguised(emitter, x) if isinstance(x, (Size, ir.Value)) else x for x in starts)
        result = _window(emitter, "tensor.insert_slice", whole.type, [value, whole], starts, shape, steps)
    emitter.stores[result] = part, found
    return result


def _is_read_store(value: ir.Value) -> bool:
    producer = shaped.producer(value)
    return producer is not None and producer.name == "tensor.insert_slice" and any(True for _ in value.uses)


def _disguised(emitter: Emitter, start: Any) -> ir.Value:
    """MLIR folds away an earlier store to the same place. If that one has been read, the whole array is copied."""
    value = from_index(_as_index(emitter, start))
    emitter.disguises += 1
    mark = ir.IntegerAttr.get(value.type, emitter.disguises)
    return to_index(create("llvm.freeze", value.type, [value], **{"cotan.distinct": mark}))


def _is_ambiguous(part: Shape, window: Shape) -> bool:
    """Whether a slice drops some unit axes and keeps others. MLIR's folds do not agree on which are dropped."""
    return len(part) < len(window) and any(map(is_unit, part))


def reshape(emitter: Emitter, value: ir.Value, source: Shape, result: ArrayType) -> ir.Value:
    """Merges axes, then splits them. Axes that the two shapes share are left alone, which lets ops fuse across."""
    if is_empty(source) or is_empty(result.shape):
        return zeros(emitter, result)
    value = as_tensor(value)
    merged, split = _groups(source, result.shape)
    element = value.type.element_type
    if len(merged) < len(source):
        value = create(
            "tensor.collapse_shape", _merged_type(source, merged, element), [value], reassociation=_lists(merged)
        )
    value = conform(value, _merged_type(result.shape, split, element))
    if len(split) < len(result.shape):
        fields = {"reassociation": _lists(split), "static_output_shape": ir.DenseI64ArrayAttr.get(static(result.shape))}
        value = create("tensor.expand_shape", tensor_type(result), [value, *emitter.dynamic(result.shape)], **fields)
    return value


def _groups(source: Shape, result: Shape) -> tuple[list[list[int]], list[list[int]]]:
    """The finest division of both shapes into runs of axes with equal products."""

    def boundaries(shape: Shape) -> dict[str, int]:
        # Products are compared as text, since comparing symbolic extents would make guards.
        found, product = {}, 1
        for axis, extent in enumerate(shape):
            product *= extent
            found[repr(product)] = axis + 1
        return {text: end for text, end in found.items() if text != "1" and end < len(shape)}

    def runs(shape: Shape, ends: list[int]) -> list[list[int]]:
        edges = [0, *ends, len(shape)]
        return [list(range(start, end)) for start, end in zip(edges, edges[1:], strict=False)]

    if not source or not result:
        return [], []
    first, second = boundaries(source), boundaries(result)
    shared = [text for text in first if text in second]
    return runs(source, [first[text] for text in shared]), runs(result, [second[text] for text in shared])


def _merged_type(shape: Shape, groups: list[list[int]], element: ir.Type) -> ir.Type:
    extents = []
    for group in groups:
        product = 1
        for axis in group:
            product *= shape[axis]
        extents.append(product)
    return ir.RankedTensorType.get(static(extents), element)


def _lists(groups: list[list[int]]) -> ir.Attribute:
    i64 = ir.IntegerType.get_signless(64)
    return ir.ArrayAttr.get([ir.ArrayAttr.get([ir.IntegerAttr.get(i64, axis) for axis in group]) for group in groups])
