"""What one-shot bufferization must be told, and the shapes of program that it must be spared."""

import itertools

from mlir import ir
from mlir.dialects import bufferization, tensor

from cotan._lowering.tensor.memory import MANUAL
from cotan._lowering.tensor_functions import is_tensor_type, signature
from cotan.dialects import shaped
from cotan.dialects.shaped import Slice
from cotan.dialects.structured import Structured, is_structured, nested_ops

# Its analysis takes time cubic in the length of a chain of updates to one tensor.
_LONGEST_CHAIN = 12


def tensor_results(function: ir.Operation) -> list[int]:
    return [number for number, type in enumerate(signature(function)[1]) if is_tensor_type(type)]


def to_buffer(tensor: ir.Value, is_written: bool = False) -> ir.Value:
    """A contiguous buffer of a tensor's elements. One that `is_written` is a copy, if the tensor is still wanted.

    Canonicalization and CSE would merge and drop these, so neither may run between here and bufferization.
    """
    type = ir.MemRefType.get(tensor.type.shape, tensor.type.element_type)
    return bufferization.to_buffer(type, tensor, read_only=not is_written)


def to_tensor(buffer: ir.Value) -> ir.Value:
    """A tensor that takes over a buffer."""
    type = ir.RankedTensorType.get(buffer.type.shape, buffer.type.element_type)
    return bufferization.to_tensor(type, buffer, restrict=True, writable=True)


def prepare_bufferization(function: ir.Operation) -> None:
    for op in nested_ops(function):
        if op.name in ("tensor.extract_slice", "tensor.insert_slice"):
            _name_dropped_axes(op)
    chains: dict[ir.Value, int] = {}

    def extend_chain(before: ir.Value, after: ir.Value) -> None:
        chains[after] = chains.get(before, 0) + 1
        if chains[after] == _LONGEST_CHAIN:
            _cut_chain(after)

    for op in nested_ops(function):
        if op.name == "memref.alloc":
            op.location = ir.Location.name(MANUAL, op.location)
        elif op.name == "tensor.empty":
            _allocate(op)
        elif op.name in ("tensor.insert", "tensor.insert_slice"):
            extend_chain(op.operands[1], op.result)
        elif is_structured(op) and len(op.results):
            _keep_unwritten_elements(nest := Structured(op))
            for output, result in zip(nest.outputs, op.results, strict=True):
                extend_chain(output.value, result)
    _protect_arguments(function)


def _name_dropped_axes(op: ir.Operation) -> None:
    """If a slice drops some axes of extent 1 and keeps others, the folders of subviews guess which, and wrongly."""
    is_extract, box = op.name == "tensor.extract_slice", Slice.of(op)
    part = op.result if is_extract else op.operands[0]
    if part.type.rank == len(box.sizes) or 1 not in part.type.shape:
        return
    edges = [0, *box.kept_axes(part.type)[1:], len(box.sizes)]
    groups = [list(range(low, high)) for low, high in itertools.pairwise(edges)]
    static, dynamic = shaped.split_mixed(box.sizes)
    with ir.InsertionPoint(op), op.location:
        if is_extract:
            part.replace_all_uses_with(tensor.collapse_shape(part.type, box.extract(op.operands[0]), groups))
            op.erase()
        else:
            type = ir.RankedTensorType.get(static, part.type.element_type)
            op.operands[0] = tensor.expand_shape(type, part, groups, dynamic, static)


def _allocate(op: ir.Operation) -> None:
    """Upstream's pass for this also folds, which would undo the rest of what is done here."""
    if any(True for _ in op.result.uses):
        with ir.InsertionPoint(op), op.location:
            op.result.replace_all_uses_with(bufferization.alloc_tensor(op.result.type, list(op.operands)))
    op.erase()


def _cut_chain(tensor: ir.Value) -> None:
    """A tensor that passes through a buffer is a new one to the analysis, though nothing is copied."""
    with ir.InsertionPoint.after(tensor.owner), tensor.location:
        buffer = to_buffer(tensor, is_written=True)
        tensor.replace_all_uses_except(to_tensor(buffer), buffer.owner.operation)


def _keep_unwritten_elements(nest: Structured) -> None:
    """Bufferization drops the contents of an output that the body does not read, even if it writes only a diagonal."""
    for output, argument in zip(nest.outputs, nest.output_arguments, strict=True):
        if not nest.is_covered(output):
            with ir.InsertionPoint.at_block_begin(nest.body):
                shaped.create("builtin.unrealized_conversion_cast", argument.type, argument)


def _protect_arguments(function: ir.Operation) -> None:
    inputs, _ = signature(function)
    if any(map(is_tensor_type, inputs)):
        existing = function.attributes["arg_attrs"] if "arg_attrs" in function.attributes else [[]] * len(inputs)
        is_defined = len(function.regions[0].blocks) > 0
        name = "bufferization.writable" if is_defined else "bufferization.access"
        read_only = {name: ir.BoolAttr.get(False) if is_defined else ir.StringAttr.get("read")}
        function.attributes["arg_attrs"] = ir.ArrayAttr.get(
            [
                ir.DictAttr.get(
                    {each.name: each.attr for each in attributes} | (read_only if is_tensor_type(type) else {})
                )
                for type, attributes in zip(inputs, existing, strict=True)
            ]
        )
