"""Tells whether two memrefs may share a cell, from the allocations and the views that they come from."""

import math
from typing import NamedTuple

from mlir import ir

from cotan._ir.walk import FUNCTIONS, defining_block
from cotan._lowering.gpu.buffers import cell_bytes
from cotan.dialects import shaped
from cotan.rules import build

_ALLOCATIONS = ("memref.alloc", "memref.alloca", "gpu.alloc", "cotan.tape_buffer")
_VIEWS = tuple(f"memref.{name}" for name in "subview cast view collapse_shape expand_shape reinterpret_cast".split())


class _Footprint(NamedTuple):
    root: ir.Value
    span: range | None
    """The bytes of the root, if it is a workspace that the memref is a known part of."""


def _footprint(buffer: ir.Value) -> _Footprint:
    span = None
    while (op := shaped.producer(buffer)) is not None and op.name in _VIEWS:
        span = None
        if op.name == "memref.view" and buffer.type.has_static_shape:
            start = build.constant_value(op.operands[1])
            size = math.prod(buffer.type.shape) * cell_bytes(buffer.type.element_type)
            span = None if start is None else range(start, start + size)
        buffer = op.operands[0]
    return _Footprint(buffer, span)


def _is_fresh_beside(root: ir.Value, other: ir.Value) -> bool:
    """Whether `root` is memory that was allocated after `other` had its value, or apart from it."""
    op = shaped.producer(root)
    if op is None or op.name not in _ALLOCATIONS:
        return False
    maker = shaped.producer(other)
    if maker is not None and maker.name in (*_ALLOCATIONS, "memref.get_global"):
        return True
    while op.name not in FUNCTIONS and op.block != defining_block(other):
        op = op.parent
    return op.name not in FUNCTIONS and (maker is None or maker.is_before_in_block(op))


def _box(buffer: ir.Value) -> tuple[ir.Value, list[range | None]]:
    """The memref that a subview is taken from, and the indices that it has on each axis of that."""
    op = shaped.producer(buffer)
    if op is None or op.name != "memref.subview":
        return buffer, []
    box = shaped.Slice.of(op)
    return op.operands[0], [
        range(start, start + size * step, step)
        if all(isinstance(n, int) for n in (start, size, step)) and step > 0
        else None
        for start, size, step in zip(box.offsets, box.sizes, box.strides, strict=True)
    ]


def _are_apart(first: range | None, second: range | None) -> bool:
    return first is not None and second is not None and (first.stop <= second.start or second.stop <= first.start)


def may_overlap(first: ir.Value, second: ir.Value) -> bool:
    (source, box), (other_source, other_box) = _box(first), _box(second)
    is_dense = not isinstance(source.type.layout, ir.StridedLayoutAttr)
    if source == other_source and is_dense and any(map(_are_apart, box, other_box)):
        return False
    (root, span), (other, other_span) = _footprint(first), _footprint(second)
    if root == other:
        return not _are_apart(span, other_span)
    return not (_is_fresh_beside(root, other) or _is_fresh_beside(other, root))
