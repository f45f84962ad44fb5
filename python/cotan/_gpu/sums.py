"""Cuts down atomic sums. Those to private memory need not be atomic, and a block makes just one to a common cell."""

from collections import defaultdict

from mlir import ir
from mlir.dialects import memref

from cotan._gpu.editing import cell_address, cell_bytes, replace, wide
from cotan._ir.walk import is_used
from cotan._passes.lower_memref import has_identity_layout
from cotan.dialects import cotan, kernels, shaped
from cotan.dialects.structured import captured_values, nested_ops
from cotan.rules import build

_ADD_FLOATS, _EQUAL = 0, 0
# Ops that may reach memory in ways that the operands of loads and stores do not show.
_OPAQUE = ("llvm.load", "llvm.store", "llvm.atomicrmw", "llvm.call", "func.call")


def _is_sum(op: ir.Operation) -> bool:
    return op.name == "memref.atomic_rmw" and op.attributes["kind"].value == _ADD_FLOATS and not is_used(op.result)


def _add_plainly(value: ir.Value, buffer: ir.Value, *indices: ir.Value) -> list[ir.Value]:
    old = memref.load(buffer, indices)
    memref.store(build.add(old, value), buffer, indices)
    return [old]


def _is_for_one_thread(op: ir.Operation, launch: kernels.Launch) -> bool:
    """Whether it stands under a test such as `thread == 0`."""
    while (op := op.parent) != launch.op:
        test = shaped.producer(op.operands[0]) if op.name == "scf.if" else None
        if test is not None and test.name == "arith.cmpi" and test.attributes["predicate"].value == _EQUAL:
            return True
    return False


def relax_sums(launch: kernels.Launch) -> None:
    spaces = {str(each.type.memory_space) for each in launch.attributions if each not in launch.shared} - {"None"}
    ops = list(nested_ops(launch.op))
    cells: dict[tuple[ir.Value | int, ...], list[ir.Operation]] = defaultdict(list)
    for op in filter(_is_sum, ops):
        _, buffer, *indices = op.operands
        place = [index if (known := build.constant_value(index)) is None else known for index in indices]
        varying = [each for each in place if not isinstance(each, int) and kernels.is_inside(each, launch.op)]
        if str(buffer.type.memory_space) in spaces:
            replace(op, _add_plainly, *op.operands)
        elif not (varying or kernels.is_inside(buffer, launch.op) or _is_for_one_thread(op, launch)):
            cells[buffer, *place].append(op)
    ops = list(nested_ops(launch.op))
    buffers = [value for value in captured_values(launch.op) if isinstance(value.type, ir.MemRefType)]
    if any(op.name in _OPAQUE for op in ops) or not all(has_identity_layout(each.type) for each in buffers):
        return
    plain = {value for op in ops if not _is_sum(op) for value in op.operands}
    for (buffer, *place), sums in cells.items():
        assert isinstance(buffer, ir.Value)
        if buffer not in plain:
            others = [each for each in buffers if each in plain and each.type.element_type == buffer.type.element_type]
            _gather(launch, buffer, place, sums, others)


def _gather(
    launch: kernels.Launch,
    buffer: ir.Value,
    place: list[shaped.Extent],
    sums: list[ir.Operation],
    others: list[ir.Value],
) -> None:
    element = buffer.type.element_type
    with sums[0].location:
        with ir.InsertionPoint(launch.op):
            indices = [shaped.index(each) for each in place]
            cell = build.value("llvm.ptrtoint", [cell_address(buffer, indices)], build.i64())
            for other in others:
                distance = build.value(
                    "arith.subi", [cell, build.value("llvm.ptrtoint", [cell_address(other)], cell.type)]
                )
                size = wide(kernels.product([cell_bytes(element), *shaped.extents(other)]))
                cause = "a cell that all threads add to is part of another buffer of the kernel; pass a copy"
                cotan.fault(build.compare("ult", distance, size), cause)
        with launch.start:
            own = memref.alloca(ir.MemRefType.get([], element), [], [])
            memref.store(build.constant(element, 0), own, [])
        for op in sums:
            replace(op, _add_plainly, op.operands[0], own)
        with ir.InsertionPoint(build.last_op(launch.body)):
            total = kernels.block_sum(memref.load(own, []))
            # If no thread came to the sum, its cell need not even exist.
            is_first = build.compare("eq", kernels.thread_in_block(), 0)
            with build.when(build.integer_op("andi", is_first, build.compare("une", total, 0))):
                kernels.atomic_add(total, buffer, indices)
