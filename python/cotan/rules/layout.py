"""Sizes and members of types, and LLVM function types, for which the MLIR bindings have no queries."""

from cotan._ir.capi import function_inputs, function_result, function_type
from cotan._ir.layout import (
    Leaf,
    alignment_of,
    array_shape,
    is_aggregate,
    is_float,
    leaves,
    member_at,
    size_of,
    stored_size,
)

__all__ = [
    "Leaf",
    "alignment_of",
    "array_shape",
    "function_inputs",
    "function_result",
    "function_type",
    "is_aggregate",
    "is_float",
    "leaves",
    "member_at",
    "size_of",
    "stored_size",
]
