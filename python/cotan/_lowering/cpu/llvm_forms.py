"""Values in their LLVM form, for passes that lower an op ahead of the conversion of all the rest."""

from mlir import ir
from mlir.dialects import llvm

from cotan._ir.layout import DYNAMIC_GEP_INDEX
from cotan.rules import build

_IN_BOUNDS = 3

INHERITED = ("target_cpu", "target_features", "tune_cpu", "passthrough")
"""The attributes of a function that hold for the parts which are moved out of it."""


def advance(base: ir.Value, steps: ir.Value, step_bytes: int) -> ir.Value:
    attributes = {
        "rawConstantIndices": ir.DenseI32ArrayAttr.get([DYNAMIC_GEP_INDEX]),
        "elem_type": ir.TypeAttr.get(_array(step_bytes, ir.IntegerType.get_signless(8))),
        "noWrapFlags": ir.IntegerAttr.get(ir.IntegerType.get_signless(32), _IN_BOUNDS),
    }
    return ir.Operation.create("llvm.getelementptr", [base.type], [base, steps], attributes).result


def _array(length: int, element: ir.Type) -> ir.Type:
    return ir.Type.parse(f"!llvm.array<{length} x {element}>")


def data_pointer(memref: ir.MemRefType) -> ir.Type:
    space = memref.memory_space
    return llvm.PointerType.get(space.value if isinstance(space, ir.IntegerAttr) else 0)


def llvm_type(source: ir.Type) -> ir.Type:
    """What the conversion to LLVM makes of a type."""
    i64 = ir.IntegerType.get_signless(64)
    if isinstance(source, ir.IndexType):
        return i64
    if isinstance(source, ir.IntegerType):
        return ir.IntegerType.get_signless(source.width)
    if isinstance(source, ir.FunctionType):
        return build.pointer()
    if isinstance(source, ir.ComplexType):
        return llvm.StructType.get_literal([source.element_type] * 2)
    if isinstance(source, ir.MemRefType):
        extents = [_array(source.rank, i64)] * 2 if source.rank else []
        return llvm.StructType.get_literal([data_pointer(source), data_pointer(source), i64, *extents])
    if isinstance(source, ir.UnrankedMemRefType):
        return llvm.StructType.get_literal([i64, build.pointer()])
    if isinstance(source, ir.VectorType):
        *outer, inner = source.shape or [1]
        converted: ir.Type = ir.VectorType.get([inner], llvm_type(source.element_type))
        for length in reversed(outer):
            converted = _array(length, converted)
        return converted
    return source
