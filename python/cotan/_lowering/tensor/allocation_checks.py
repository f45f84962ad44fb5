"""Makes an allocation that fails a run-time fault. Upstream's lowering would go on to write through null."""

import math

from mlir import ir
from mlir.dialects import arith, memref

from cotan._ir.layout import size_of
from cotan.dialects import cotan, shaped
from cotan.dialects.structured import nested_ops
from cotan.rules import build

# A process that cannot get this much is past saving, and each check takes time to compile.
_SMALL_BYTES = 1 << 20
_MOST_BYTES = float(1 << 62)
_MESSAGE = "out of memory for an array; check that its shape is the one intended"


def check_allocations(function: ir.Operation) -> None:
    for op in nested_ops(function):
        if op.name != "memref.alloc":
            continue
        type = op.result.type
        extents = [extent for axis, extent in enumerate(type.shape) if not type.is_dynamic_dim(axis)]
        static_bytes = math.prod(extents) * size_of(type.element_type)
        if type.has_static_shape and static_bytes < _SMALL_BYTES:
            continue
        with ir.InsertionPoint.after(op), op.location:
            # As a float, since the number of bytes that was asked for may have wrapped around.
            size = build.constant(ir.F64Type.get(), float(static_bytes))
            for extent in list(op.operands)[: type.rank - len(extents)]:
                size = arith.mulf(size, arith.sitofp(size.type, build.to_integer(extent, build.i64())))
            is_null = build.compare("eq", memref.extract_aligned_pointer_as_index(op.result), shaped.index(0))
            cotan.fault(arith.ori(is_null, build.compare("ogt", size, _MOST_BYTES)), _MESSAGE)
