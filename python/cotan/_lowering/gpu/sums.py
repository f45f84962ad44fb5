"""Cuts down atomic sums. Those to private memory need not be atomic, and a block makes just one to a common cell."""

from collections import defaultdict

from mlir import ir
from mlir.dialects import llvm, memref

from cotan._ir.editing import replace
from cotan._ir.walk import is_used
from cotan._lowering.cpu.lower_memref import has_identity_layout
from cotan._lowering.gpu.buffers import cell_address, cell_bytes
from cotan._lowering.gpu.outlining import EXACT
from cotan._lowering.gpu.warp_sums import may_signal, sum_within_warp
from cotan.dialects import cotan, kernels, shaped
from cotan.dialects.divergence import divergence_around
from cotan.dialects.shaped import integer
from cotan.dialects.structured import captured_values, clone_op, nested_ops
from cotan.rules import build

_ADD_FLOATS, _EQUAL = 0, 0
_LLVM_ADD_FLOATS, _RELAXED = int(llvm.AtomicBinOp.fadd), int(llvm.AtomicOrdering.monotonic)
_LOOPS = ("scf.for", "scf.while")
# Ops that may reach memory in ways that the operands of loads and stores do not show.
_OPAQUE = ("llvm.load", "llvm.store", "llvm.atomicrmw", "llvm.call", "func.call")


def _is_sum(op: ir.Operation) -> bool:
    return op.name == "memref.atomic_rmw" and op.attributes["kind"].value == _ADD_FLOATS and not is_used(op.result)


def _is_sum_at_pointer(op: ir.Operation) -> bool:
    if op.name != "llvm.atomicrmw" or is_used(op.result):
        return False
    return (op.attributes["bin_op"].value, op.attributes["ordering"].value) == (_LLVM_ADD_FLOATS, _RELAXED)


def _add_plainly(value: ir.Value, buffer: ir.Value, *indices: ir.Value) -> list[ir.Value]:
    old = memref.load(buffer, indices)
    memref.store(build.add(old, value), buffer, indices)
    return [old]


def _is_for_one_thread(op: ir.Operation, launch: kernels.Launch) -> bool:
    """Whether it stands under a test such as `thread == 0`."""
    while (op := op.parent) != launch.op:
        test = shaped.producer(op.operands[0]) if op.name == "scf.if" else None
        if test is not None and test.name == "arith.andi":
            test = shaped.producer(test.operands[0])
        if test is not None and test.name == "arith.cmpi" and test.attributes["predicate"].value == _EQUAL:
            return True
    return False


def relax_sums(launch: kernels.Launch) -> None:
    _gather_through_pointers(launch)
    for op in [op for op in nested_ops(launch.op) if op.name == "cotan.settle"]:
        op.erase()
    if EXACT not in launch.op.attributes:
        _relax_on_memrefs(launch)
    sums = [op for op in nested_ops(launch.op) if _is_sum(op) or _is_sum_at_pointer(op)]
    if sums and not may_signal(launch):
        for op in sums:
            if not _is_for_one_thread(op, launch):
                sum_within_warp(op, launch)


def _fixed_address(address: ir.Value, launch: kernels.Launch) -> tuple[ir.Value | ir.Attribute, ...] | None:
    """A parameter and the constant steps from it, if that is all there is to an address."""
    if not kernels.is_inside(address, launch.op):
        return (address,)
    step = shaped.producer(address)
    if step is None or step.name != "llvm.getelementptr" or len(step.operands) > 1:
        return None
    base = _fixed_address(step.operands[0], launch)
    return base and (*base, step.attributes["elem_type"], step.attributes["rawConstantIndices"])


def _rebuilt(address: ir.Value, launch: kernels.Launch) -> ir.Value:
    if not kernels.is_inside(address, launch.op):
        return address
    base = address.owner.operands[0]
    return clone_op(address.owner.operation, {base: _rebuilt(base, launch)}).result


def _gather_through_pointers(launch: kernels.Launch) -> None:
    """The analyses have marked the sums that may wait, and with `cotan.settle` the places that may need them."""
    ops = list(nested_ops(launch.op))
    cells = defaultdict(list)
    for op in ops:
        if op.name == "llvm.atomicrmw" and "cotan.deferrable" in op.attributes:
            cells[_fixed_address(op.operands[0], launch), op.result.type].append(op)
    together = [op for op in ops if _waits_for_others(op)] if cells else []
    if any(map(divergence_around, together)):
        return

    def may_follow(later: ir.Operation, earlier: ir.Operation) -> bool:
        loop = next((each for each in ops if each.name in _LOOPS and is_within(earlier, each)), None)
        return ops.index(later) > ops.index(loop or earlier)

    def is_within(op: ir.Operation, outer: ir.Operation) -> bool:
        return op.parent is not None and (op.parent == outer or is_within(op.parent, outer))

    work = []
    for sums in (sums for (place, _), sums in cells.items() if place is not None):
        settles = [op for op in ops if op.name == "cotan.settle" and may_follow(op, sums[0])]
        barriers = [op for op in together if "bar" in _kind(op) and may_follow(op, sums[0])]
        # After a barrier, it may be another thread that looks at the cell.
        if not any(may_follow(settle, barrier) for barrier in barriers for settle in settles):
            work.append((sums, settles))
    for sums, settles in work:
        _gather_at_pointer(launch, sums, settles)


def _kind(op: ir.Operation) -> str:
    return str(op.attributes.get("intrin") or op.name)


def _waits_for_others(op: ir.Operation) -> bool:
    callee = build.callee(op) if op.name == "llvm.call" else "__nv_"
    is_call = not callee.startswith("__nv_") and callee not in kernels.LIBM_IN_LIBDEVICE
    return is_call or any(word in _kind(op) for word in ("bar", "shfl", "shuffle", "vote", "redux", "match"))


def _gather_at_pointer(launch: kernels.Launch, sums: list[ir.Operation], settles: list[ir.Operation]) -> None:
    type, attributes = sums[0].result.type, dict(sums[0].attributes.items())

    def pay(total: ir.Value, condition: ir.Value) -> None:
        with build.when(build.integer_op("andi", condition, build.compare("une", total, 0))):
            build.value("llvm.atomicrmw", [cell, total], type, **attributes)
            memref.store(build.constant(type, 0), own, [])

    with sums[0].location:
        with launch.start:
            cell, own = _rebuilt(sums[0].operands[0], launch), memref.alloca(ir.MemRefType.get([], type), [], [])
            memref.store(build.constant(type, 0), own, [])
        for op in sums:
            replace(op, _add_plainly, op.operands[1], own)
        for op in (op for op in settles if op.operands[0].type == cell.type):
            with ir.InsertionPoint(op):
                pay(memref.load(own, []), build.compare("eq", op.operands[0], cell))
        with ir.InsertionPoint(build.last_op(launch.body)):
            pay(kernels.block_sum(memref.load(own, [])), build.compare("eq", kernels.thread_in_block(), 0))


def _relax_on_memrefs(launch: kernels.Launch) -> None:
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
                size = integer(kernels.product([cell_bytes(element), *shaped.extents(other)]))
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
