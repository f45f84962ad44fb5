"""Slices and reshapes of dense tensors, as offsets and strides."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from mlir import ir

from cotan._lowering.tensor.strips.steps import is_static
from cotan.dialects import shaped
from cotan.dialects.shaped import Extent, Slice


class Strided(NamedTuple):
    offset: Extent
    strides: list[int]


def dense(shape: Sequence[int]) -> Strided:
    return Strided(0, [math.prod(shape[axis + 1 :]) for axis in range(len(shape))])


def is_view(op: ir.Operation | None) -> bool:
    if op is None or op.name not in ("tensor.extract_slice", "tensor.expand_shape", "tensor.collapse_shape"):
        return False
    if not is_static(op.operands[0]) or not is_static(op.result):
        return False
    if op.name == "tensor.collapse_shape":
        # Axes can be merged only if there are no gaps between them.
        return all(one.name != "tensor.extract_slice" for one in path_to(op.operands[0])[1])
    return op.name == "tensor.expand_shape" or all(isinstance(step, int) and step > 0 for step in Slice.of(op).strides)


def path_to(tensor: ir.Value) -> tuple[ir.Value, list[ir.Operation]]:
    """The tensor that this is a view of, and the ops that lead from that."""
    path: list[ir.Operation] = []
    while (op := shaped.producer(tensor)) and is_view(op):
        path.insert(0, op)
        tensor = op.operands[0]
    return tensor, path


def _groups(op: ir.Operation) -> list[list[int]]:
    return [[axis.value for axis in group] for group in op.attributes["reassociation"]]


def axis_after(op: ir.Operation, axis: int) -> int | None:
    """Where an axis of more than one element is in a view, if it is there whole and by itself."""
    extent, shape = op.operands[0].type.shape[axis], op.result.type.shape
    if op.name == "tensor.extract_slice":
        box = Slice.of(op)
        is_whole = box.sizes[axis] == extent and all(isinstance(offset, int) for offset in box.offsets)
        return box.kept_axes(op.result.type).index(axis) if is_whole else None
    if op.name == "tensor.expand_shape":
        return next((one for one in _groups(op)[axis] if shape[one] == extent), None)
    return next((one for one, group in enumerate(_groups(op)) if axis in group and shape[one] == extent), None)


def through(op: ir.Operation, source: Strided, inner: Callable[[ir.Value], ir.Value]) -> Strided:
    """`inner` gives the value that stands for a dynamic offset."""
    offset, strides = source
    shape = op.result.type.shape
    if op.name == "tensor.extract_slice":
        box = Slice.of(op)
        for start, stride in zip(box.offsets, strides, strict=True):
            offset = shaped.plus(offset, shaped.times(start if isinstance(start, int) else inner(start), stride))
        return Strided(offset, [strides[axis] * box.strides[axis] for axis in box.kept_axes(op.result.type)])
    if op.name == "tensor.collapse_shape":
        return Strided(offset, [strides[group[-1]] for group in _groups(op)])
    groups = zip(_groups(op), strides, strict=True)
    expanded = [stride * math.prod(shape[axis + 1 : group[-1] + 1]) for group, stride in groups for axis in group]
    return Strided(offset, expanded or [1] * len(shape))
