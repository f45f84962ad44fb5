"""Tensors as values that have derivatives, and the helpers that the tensor models share."""

import math

from mlir import ir
from mlir.dialects import bufferization, tensor

from cotan.dialects import cotan, cotan_linalg, shaped
from cotan.dialects.shaped import Slice
from cotan.dialects.structured import elementwise, zeros
from cotan.rules import Flow, ValueModel, build, layout, type_model

# What a dynamic extent is taken to be when a tensor is weighed against recomputing it.
_TYPICAL_EXTENT = 256


def has_derivative(value: ir.Value) -> bool:
    """Anything but integers may. A tensor of a type that has no model is then an error, and not a constant."""
    return not isinstance(shaped.element_type(value.type), ir.IntegerType | ir.IndexType)


def link(flow: Flow, target: ir.Value, *sources: ir.Value) -> None:
    """States that `target` depends on those of `sources` that hold floats."""
    if has_derivative(target):
        flow.depends(target, *filter(has_derivative, sources))
    elif not isinstance(target.type, ir.ShapedType):
        flow.integer(target)


def volume(type: ir.Type) -> int:
    return math.prod(_TYPICAL_EXTENT if type.is_dynamic_dim(axis) else size for axis, size in enumerate(type.shape))


def zeros_like(like: ir.Value) -> ir.Value:
    return zeros(shaped.extents(like), like.type.element_type)


def conjugated(values: ir.Value) -> ir.Value:
    return elementwise(shaped.conjugate, values) if isinstance(values.type.element_type, ir.ComplexType) else values


def total(*terms: ir.Value | None) -> ir.Value | None:
    """The sum of some tensors, where None is zero."""
    result = None
    for term in terms:
        if term is not None:
            result = term if result is None else elementwise(build.add, result, term)
    return result


def read_buffer(buffer: ir.Value) -> ir.Value:
    """What a memref holds now. Lowering copies it, if the memory may change before the tensor's last use."""
    type = ir.RankedTensorType.get(buffer.type.shape, buffer.type.element_type)
    return bufferization.to_tensor(type, buffer, restrict=True)


def write_buffer(values: ir.Value, buffer: ir.Value) -> None:
    values = shaped.cast(values, ir.RankedTensorType.get(buffer.type.shape, buffer.type.element_type))
    bufferization.MaterializeInDestinationOp(None, values, buffer, writable=True)


def on_tape(values: ir.Value, tape: ir.Value) -> ir.Value:
    """A buffer in tape memory that holds a copy of a tensor."""
    type = ir.MemRefType.get(values.type.shape, values.type.element_type)
    buffer = cotan.tape_buffer(type, tape, shaped.split_mixed(shaped.extents(values))[1])
    write_buffer(values, buffer)
    return buffer


def _is_zeros(values: ir.Value) -> bool:
    op = shaped.producer(values)
    return op is not None and op.name == "linalg.fill" and shaped.is_zero(op.operands[0])


def _add_in_place(dense: ir.Value, sparse: ir.Value) -> ir.Value | None:
    """The adjoint of an indexing is zero but for what was read. Adding just that keeps a loop over rows linear."""
    op = shaped.producer(sparse)
    if op is None:
        return None
    if op.name == "cotan_linalg.scatter" and op.attributes["combine"].value == "add" and _is_zeros(op.operands[0]):
        _, updates, *indices = op.operands
        return cotan_linalg.scatter(dense, indices, updates)
    if op.name == "tensor.insert" and _is_zeros(op.operands[1]):
        scalar, _, *indices = op.operands
        return tensor.insert(build.add(tensor.extract(dense, indices), scalar), dense, indices)
    if op.name == "tensor.insert_slice" and _is_zeros(op.operands[1]):
        part, box = op.operands[0], Slice.of(op)
        # A slice that covers much of the tensor is better left to fusion, which sums all such in one pass.
        if len(op.operands) > 2 or 4 * volume(part.type) < volume(dense.type):
            return box.insert(elementwise(build.add, box.extract(dense, part.type), part), dense)
    return None


@type_model(ir.RankedTensorType)
class Tensors(ValueModel):
    has_elements = True

    def applies(self, type: ir.Type) -> bool:
        return isinstance(type.element_type, ir.FloatType | ir.ComplexType)

    def size(self, type: ir.Type) -> int:
        return volume(type) * layout.size_of(type.element_type)

    def zero(self, type: ir.Type, like: ir.Value) -> ir.Value:
        return zeros_like(like)

    def add(self, left: ir.Value, right: ir.Value) -> ir.Value:
        return _add_in_place(left, right) or _add_in_place(right, left) or elementwise(build.add, left, right)

    def conjugate(self, value: ir.Value) -> ir.Value:
        return conjugated(value)

    def to_tape(self, value: ir.Value, tape: ir.Value) -> ir.Value:
        return on_tape(value, tape)

    def from_tape(self, stored: ir.Value, type: ir.Type) -> ir.Value:
        return read_buffer(stored)
