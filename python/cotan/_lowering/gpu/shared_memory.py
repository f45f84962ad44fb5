"""Lays out the memory that the threads of a block share.

A kernel may declare 48 KB, which shadows can exceed. Beyond that, it all goes where the dynamic memory is.
"""

import math
from collections import Counter

from mlir import ir
from mlir.dialects import llvm, memref

from cotan._ir.editing import replace
from cotan._ir.layout import round_up, size_of
from cotan._ir.walk import symbol_name
from cotan._lowering.gpu.buffers import cell_bytes
from cotan.dialects import kernels, shaped
from cotan.dialects.shaped import Extent, integer
from cotan.dialects.structured import nested_ops
from cotan.rules import build

ALIGNMENT = 16
_MOST_STATIC_BYTES = 48 << 10


def _declare(device: ir.Module, type: ir.MemRefType, ordinal: int | str = 0) -> ir.Value:
    """Kernels that ask for the same name do not share the memory, since no block runs two. An empty one is dynamic."""
    name = "__cotan_shared_" + "".join(each if each.isalnum() else "_" for each in f"{type}{ordinal}")
    if name not in ir.SymbolTable(device.operation):
        defined = {"sym_visibility": "private", "initial_value": ir.UnitAttr.get()} if type.shape != [0] else {}
        memref.GlobalOp(name, type, alignment=ALIGNMENT, **defined, ip=ir.InsertionPoint(device.body))
    return memref.get_global(type, name)


def declare_in_function(device: ir.Module, function: ir.Operation) -> None:
    """For one that kernels call."""
    found = [op for op in nested_ops(function) if op.name == "memref.alloc" and kernels.is_shared(op.result.type)]
    for number, op in enumerate(found):
        replace(
            op,
            lambda type, ordinal: [_declare(device, type, ordinal)],
            op.result.type,
            f"{symbol_name(function)}_{number}",
        )


def lay_out(launch: kernels.Launch, device: ir.Module, table: dict[str, ir.Operation]) -> Extent:
    """Replaces the uses of its shared attributions. Returns the bytes of dynamic memory, built before the launch."""
    ops = list(nested_ops(launch.op))
    places: dict[ir.Value | str, list[ir.Value]] = {memory: [memory] for memory in launch.shared}
    sizes = {
        memory: math.prod(memory.type.shape) * cell_bytes(memory.type.element_type) * memory.type.has_static_shape
        for memory in launch.shared
    }
    for op in ops:
        if op.name == "llvm.mlir.addressof" and kernels.is_shared(op.result.type):
            name = op.attributes["global_name"].value
            size = size_of(table[name].attributes["global_type"].value)
            # The program's own dynamic memory comes first. So does what a callee may name too.
            if kernels.SHADOW_SUFFIX in name or (size and not kernels.calls_own_functions(launch)):
                places.setdefault(name, []).append(op.result)
                sizes[name] = size
        elif op.name == "llvm.call_intrinsic" and op.attributes["intrin"].value == kernels.DYNAMIC_SIZE:
            replace(op, lambda type: [build.to_integer(launch.dynamic_bytes, type)], op.result.type)
    is_static = sum(round_up(size, ALIGNMENT) for size in sizes.values()) <= _MOST_STATIC_BYTES
    with ir.InsertionPoint(launch.op):
        given: Extent = (
            0 if launch.dynamic_bytes is None else build.to_integer(launch.dynamic_bytes, ir.IndexType.get())
        )
        each = shaped.times(kernels.ceiling(given, ALIGNMENT), ALIGNMENT)
    has_attribution = any(not memory.type.has_static_shape for memory in launch.shared)
    used, ordinals = 0 if has_attribution else each, Counter[ir.Type]()
    for key, values in places.items():
        is_dynamic = not sizes[key] if isinstance(key, str) else not key.type.has_static_shape
        if is_static and not is_dynamic:
            if not isinstance(key, str):
                ordinals[key.type] += 1
                with launch.start:
                    key.replace_all_uses_with(_declare(device, key.type, ordinals[key.type]))
            continue
        with launch.start:
            place = _at_offset(device, values[0].type, used, given)
        for value in values:
            value.replace_all_uses_with(place)
        with ir.InsertionPoint(launch.op):
            used = shaped.plus(used, each if is_dynamic else round_up(sizes[key], ALIGNMENT))
    return used


def _at_offset(device: ir.Module, type: ir.Type, offset: Extent, dynamic_bytes: Extent) -> ir.Value:
    byte = ir.IntegerType.get_signless(8)
    if isinstance(type, ir.MemRefType):
        base = _declare(device, ir.MemRefType.get([0], byte, memory_space=type.memory_space))
        return memref.view(type, base, shaped.index(offset), [] if type.has_static_shape else [dynamic_bytes])
    name = "__cotan_shared_bytes"
    if name not in ir.SymbolTable(device.operation):
        empty, linkage = ir.Type.parse("!llvm.array<0 x i8>"), ir.Attribute.parse("#llvm.linkage<external>")
        llvm.GlobalOp(empty, name, linkage, alignment=ALIGNMENT, addr_space=3, ip=ir.InsertionPoint(device.body))
    return build.byte_offset(llvm.AddressOfOp(type, name).result, integer(offset))
