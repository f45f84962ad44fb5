"""The ops that can work on interleaved shadows, in which a cell's directions lie side by side.

One address then stands for all directions, and each size and offset in that memory is `width` times as large.
"""

from mlir import ir

from cotan._ir.layout import size_of
from cotan._ir.walk import producer
from cotan.dialects.unwinding import SHADOW
from cotan.rules import build

STORES = ("llvm.store", "cotan.accumulate")
_SIZE_OPERANDS = {
    **dict.fromkeys(("llvm.load", *STORES, "llvm.getelementptr", "llvm.select", "arith.select", "llvm.alloca")),
    **dict.fromkeys(("llvm.intr.lifetime.start", "llvm.intr.lifetime.end", "cotan.tape_defer_free")),
    **dict.fromkeys(("free", "_ZdlPv", "_ZdaPv", SHADOW)),
    **dict.fromkeys(("malloc", "calloc", "_Znwm", "_Znam"), 0),
    **dict.fromkeys(("cotan.tape_alloc", "_ZdlPvm", "_ZdaPvm"), 1),
    **dict.fromkeys(("llvm.intr.memset", "llvm.intr.memcpy", "llvm.intr.memmove"), 2),
}
_TAPE_OPS = ("cotan.tape_alloc", "cotan.tape_defer_free")
_NOWHERE = ("llvm.mlir.zero", "llvm.mlir.poison", "ub.poison")


def _kind(op: ir.Operation) -> str:
    is_call = op.name == "llvm.call" and "callee" in op.attributes
    return str(ir.FlatSymbolRefAttr(op.attributes["callee"]).value if is_call else op.name)


def accessed_type(op: ir.Operation) -> ir.Type | None:
    return op.results[0].type if op.name == "llvm.load" else op.operands[0].type if op.name in STORES else None


def can_interleave(op: ir.Operation) -> bool:
    if (type := accessed_type(op)) is not None:
        is_aligned = "alignment" not in op.attributes or op.attributes["alignment"].value >= size_of(type)
        is_plain = "volatile_" not in op.attributes and (
            "ordering" not in op.attributes or not op.attributes["ordering"].value
        )
        return isinstance(type, ir.F32Type | ir.F64Type) and is_aligned and is_plain
    return _kind(op) in _SIZE_OPERANDS


def may_be_shared(op: ir.Operation, number: int) -> bool:
    """Whether all directions may have the same pointer for an operand, though their other memory is interleaved."""
    maker = producer(op.operands[number])
    return (op.name in _TAPE_OPS and number == 0) or (maker is not None and maker.name in _NOWHERE)


def interleave(op: ir.Operation, width: int, element: ir.Type) -> None:
    """Makes the first direction's op stand for all."""
    if (number := _SIZE_OPERANDS[_kind(op)]) is not None:
        size = op.operands[number]
        op.operands[number] = build.value("arith.muli", [size, build.constant(size.type, width)])
    elif op.name == "llvm.alloca":
        cells = -(-size_of(ir.TypeAttr(op.attributes["elem_type"]).value) // size_of(element))
        op.attributes["elem_type"] = ir.TypeAttr.get(ir.Type.parse(f"!llvm.array<{cells * width} x {element}>"))
    elif op.name == "llvm.getelementptr":
        _stretch_offset(op, width)
    elif accessed_type(op) is not None:
        op.attributes["alignment"] = build.integer(size_of(element))


def _stretch_offset(op: ir.Operation, width: int) -> None:
    type = ir.TypeAttr(op.attributes["elem_type"]).value
    if len(op.attributes["rawConstantIndices"]) == 1:
        op.attributes["elem_type"] = ir.TypeAttr.get(ir.Type.parse(f"!llvm.array<{width} x {type}>"))
        return
    later = [(use.owner, use.operand_number) for use in op.result.uses]
    with ir.InsertionPoint.after(op):
        ends = [build.value("llvm.ptrtoint", [each], build.i64()) for each in (op.result, op.operands[0])]
        stretched = build.byte_offset(op.operands[0], build.integer_op("muli", build.value("arith.subi", ends), width))
    for user, number in later:
        user.operands[number] = stretched
