"""Has `x[window] += y` write where it reads. Fusion gives it a new tensor, which would then be copied."""

from mlir import ir

from cotan.dialects import shaped
from cotan.dialects.shaped import Slice
from cotan.dialects.structured import Structured, generic, nested_ops

_VIEWS = ("tensor.extract_slice", "tensor.collapse_shape", "tensor.expand_shape", "tensor.cast")


def update_windows_in_place(function: ir.Operation) -> None:
    for op in [op for op in nested_ops(function) if op.name == "tensor.insert_slice"]:
        part, whole = op.operands[0], op.operands[1]
        source = shaped.producer(part)
        if source is None or source.name != "linalg.generic" or len(source.results) != 1 or source.block != op.block:
            continue
        nest = Structured(source)
        (output,), (unread,) = nest.outputs, nest.output_arguments
        readers = [at for at, one in enumerate(nest.inputs) if whole in _viewed(one.value)]
        if len(readers) != 1 or list(unread.uses) or len(list(part.uses)) != 1 or not nest.is_covered(output):
            continue
        old = nest.inputs[readers[0]]
        window = shaped.producer(old.value)
        if window is None or window.name != "tensor.extract_slice" or window.operands[0] != whole:
            continue
        if (old.map, old.value.type, Slice.of(window)) == (output.map, part.type, Slice.of(op)):
            _write_over(nest, readers[0])


def _viewed(value: ir.Value) -> list[ir.Value]:
    found = [value]
    while (source := shaped.producer(found[-1])) is not None and source.name in _VIEWS:
        found.append(source.operands[0])
    return found


def _write_over(nest: Structured, at: int) -> None:
    others = [one for one in range(len(nest.inputs)) if one != at]

    def body(*elements: ir.Value) -> list[ir.Value]:
        arguments = [nest.input_arguments[one] for one in (*others, at)]
        return nest.clone_body(dict(zip(arguments, elements, strict=True)), nest.yielded)

    with ir.InsertionPoint(nest.op), nest.op.location:
        updated = generic([nest.inputs[one] for one in others], [nest.inputs[at]], body)
    for attribute in nest.op.attributes:
        if attribute.startswith("cotan."):
            updated.attributes[attribute] = nest.op.attributes[attribute]
    nest.op.result.replace_all_uses_with(updated.result)
    nest.op.erase()
