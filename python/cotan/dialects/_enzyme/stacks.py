"""Enzyme stacks the values of a batch, or the directions of a derivative, along the first axes of one tensor."""

from collections.abc import Sequence

from mlir import ir

from cotan.rules import build

_DYNAMIC = ir.ShapedType.get_dynamic_size()


def stacked_type(type: ir.Type, extents: Sequence[int]) -> ir.Type | None:
    """None for a type that no tensor can hold."""
    if isinstance(type, ir.RankedTensorType):
        return ir.RankedTensorType.get([*extents, *type.shape], type.element_type)
    is_element = isinstance(type, ir.FloatType | ir.IntegerType | ir.IndexType | ir.ComplexType)
    return ir.RankedTensorType.get(list(extents), type) if is_element else None


def index(number: int) -> ir.Value:
    return build.constant(ir.IndexType.get(), number)


def _dynamic_extents(tensor: ir.Value, first_axis: int) -> list[ir.Value]:
    axes = [axis for axis, extent in enumerate(tensor.type.shape) if axis >= first_axis and extent == _DYNAMIC]
    return [build.value("tensor.dim", [tensor, index(axis)], ir.IndexType.get()) for axis in axes]


def _slice(name: str, tensors: Sequence[ir.Value], at: Sequence[ir.Value], result: ir.Type) -> ir.Value:
    """Takes or inserts one member of the stack, which is the last of `tensors`."""
    inner, sizes = tensors[-1].type.shape[len(at) :], _dynamic_extents(tensors[-1], len(at))
    return build.value(
        name,
        [*tensors, *at, *sizes],
        result,
        static_offsets=ir.DenseI64ArrayAttr.get([_DYNAMIC] * len(at) + [0] * len(inner)),
        static_sizes=ir.DenseI64ArrayAttr.get([1] * len(at) + inner),
        static_strides=ir.DenseI64ArrayAttr.get([1] * (len(at) + len(inner))),
        operandSegmentSizes=ir.DenseI32ArrayAttr.get([1] * len(tensors) + [len(at), len(sizes), 0]),
    )


def member(stack: ir.Value, at: Sequence[ir.Value], type: ir.Type) -> ir.Value:
    if isinstance(type, ir.RankedTensorType):
        return _slice("tensor.extract_slice", [stack], at, type)
    return build.value("tensor.extract", [stack, *at], type)


def with_member(stack: ir.Value, at: Sequence[ir.Value], value: ir.Value) -> ir.Value:
    if isinstance(value.type, ir.RankedTensorType):
        return _slice("tensor.insert_slice", [value, stack], at, stack.type)
    return build.value("tensor.insert", [value, stack, *at], stack.type)


def empty_stack(like: ir.Value, extents: Sequence[int]) -> ir.Value:
    sizes = _dynamic_extents(like, 0) if isinstance(like.type, ir.RankedTensorType) else []
    return build.op("tensor.empty", sizes, [stacked_type(like.type, extents)]).result


def stack_of(values: Sequence[ir.Value]) -> ir.Value:
    stack = empty_stack(values[0], [len(values)])
    for position, value in enumerate(values):
        stack = with_member(stack, [index(position)], value)
    return stack
