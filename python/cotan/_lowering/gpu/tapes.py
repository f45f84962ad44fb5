"""Gives each thread its share of a tape that is allocated before the launch.

Where a thread's need is not a constant, a kernel that only counts runs first: the slice of the real one that its sizes
and trip counts depend on. The real kernel checks every allocation against what was reserved.
"""

import math
from functools import partial

from mlir import ir
from mlir.dialects import llvm, memref

from cotan._ir.editing import replace, replace_op
from cotan._ir.layout import round_up
from cotan._ir.locations import diagnostic
from cotan._ir.walk import enclosing
from cotan._lowering.cpu.lower_memref import has_identity_layout
from cotan._lowering.gpu.buffers import buffer_at, buffer_bytes, cell_bytes, scratch, unsupported
from cotan._lowering.gpu.loops import reduce_buffer
from cotan.dialects import collectives, cotan, kernels, shaped
from cotan.dialects.divergence import controls, sources
from cotan.dialects.shaped import integer
from cotan.dialects.structured import clone_op, nested_ops
from cotan.errors import CompileError
from cotan.rules import build
from cotan.rules.build import stack_cell

_ALIGNMENT = 16
_MOST_STACK_BYTES = 1024
_LOOPS = ("scf.for", "scf.while", "scf.parallel")
_WRITES = {"memref.store": 1, "memref.atomic_rmw": 1, "llvm.store": 1, "llvm.atomicrmw": 0, "cotan.tape_store": 1}
_READS = ("memref.load", "llvm.load", "cotan.tape_load")
_STACK = ("memref.alloca", "llvm.alloca")
# The ops that the counting kernel may run, and the exceptions among them.
_SIMPLE = (*"arith. math. index. affine. ub. scf. llvm. memref. gpu. nvvm.read".split(), *_READS, "cotan.strong_mul")
_NOT_SIMPLE = "memref.atomic_rmw llvm.atomicrmw llvm.cmpxchg gpu.shuffle gpu.all_reduce gpu.subgroup_reduce".split()


def _sites(launch: ir.Operation) -> list[ir.Operation]:
    return [op for op in nested_ops(launch) if op.name == "cotan.tape_alloc"]


def _take_heap_from_tape(launch: kernels.Launch) -> None:
    """A small buffer that its own block frees goes on the stack instead. Nothing is freed before the tape is."""
    ops = list(nested_ops(launch.op))
    tape = next((op.operands[0] for op in ops if op.name == "cotan.tape_defer_free"), None)
    if tape is not None and (maker := shaped.producer(tape)) is not None and maker.name == "cotan.tape_of_thread":
        tape = maker.operands[0]
    for op in (op for op in ops if op.name == "memref.alloc" and has_identity_layout(op.result.type)):
        type, users = op.result.type, [use.owner.operation for use in op.result.uses]
        is_small = type.has_static_shape and math.prod(type.shape) * cell_bytes(type.element_type) <= _MOST_STACK_BYTES
        if is_small and any(user.name == "memref.dealloc" and user.block == op.block for user in users):
            with launch.start, op.location:
                replace_op(op, [memref.alloca(type, [], [])])
            continue
        if tape is None:
            tape = cotan.tape_create(loc=op.location, ip=launch.start)
        replace(op, lambda *arguments: [cotan.tape_buffer(*arguments)], type, tape, list(op.operands))
    for op in nested_ops(launch.op):
        if op.name in ("memref.dealloc", "cotan.tape_defer_free"):
            op.erase()


def reserve_tapes(launch: kernels.Launch) -> None:
    _take_heap_from_tape(launch)
    for op in nested_ops(launch.op):
        if op.name == "cotan.tape_of_thread":
            replace(op, list, op.operands)
        elif op.name == "cotan.tape_buffer":
            replace(op, _buffer_from_block, op)
        elif op.name == "cotan.tape_store" and getattr(op.operands[0].type, "memory_space", None) is not None:
            what = "an adjoint that needs a shared or private memref which a loop carries or a branch yields"
            raise unsupported(op, what, "use one buffer, and choose the part with an index")
        elif op.name in ("memref.alloc", "memref.realloc"):
            raise unsupported(op, f"this '{op.name}' within a kernel", "allocate a plain buffer of the final size")
    if sites := _sites(launch.op):
        _reserve(launch, sites)
    for name in ("cotan.tape_destroy", "cotan.tape_create"):
        for op in [op for op in nested_ops(launch.op) if op.name == name]:
            _drop(op)


def _drop(op: ir.Operation) -> None:
    replace(op, lambda: [build.poison(result.type) for result in op.results])


def _buffer_from_block(op: ir.Operation) -> list[ir.Value]:
    tape, *sizes = op.operands
    type = op.result.type
    if type.memory_space is not None:
        raise unsupported(op, f"a tape buffer of type {type}", "use a workgroup attribution")
    return [buffer_at(cotan.tape_alloc(tape, buffer_bytes(type, sizes)), type, sizes)]


def _constant_size(site: ir.Operation) -> int | None:
    size = build.constant_value(site.operands[1])
    is_once = enclosing(site, *_LOOPS, "gpu.launch") == enclosing(site, "gpu.launch")
    return round_up(size, _ALIGNMENT) if is_once and size is not None else None


def _reserve(launch: kernels.Launch, sites: list[ir.Operation]) -> None:
    sizes = [_constant_size(site) for site in sites]
    outer = [site.operands[0] for site in sites if not kernels.is_inside(site.operands[0], launch.op)]
    with ir.InsertionPoint(launch.op), launch.op.location:
        share = _measure(launch) if None in sizes else integer(sum(filter(None, sizes)))
        # A tape that the kernel makes for itself ends with the kernel.
        tape = outer[0] if outer else cotan.tape_create()
        arena = cotan.tape_alloc(tape, build.integer_op("muli", share, integer(launch.thread_count())))
    if not outer:
        cotan.tape_destroy(tape, loc=launch.op.location, ip=ir.InsertionPoint.after(launch.op))
    with launch.start, launch.op.location:
        mine = build.byte_offset(arena, build.integer_op("muli", share, integer(launch.thread_number())))
    used = _counter(launch)

    def allocate(site: ir.Operation) -> list[ir.Value]:
        start, end = _advance(used, site)
        if None in sizes:
            cause = (
                "a kernel needs more tape than was measured; its trip counts must not depend on memory that it writes"
            )
            cotan.fault(build.compare("ugt", end, share), cause)
        return [build.byte_offset(mine, start)]

    for site in sites:
        replace(site, allocate, site)


def _counter(launch: kernels.Launch) -> ir.Value:
    with launch.op.location:
        cell = stack_cell(build.i64(), within=launch.op)
        with ir.InsertionPoint.after(cell.owner):
            build.store(integer(0), cell)
    return cell


def _advance(counter: ir.Value, site: ir.Operation) -> tuple[ir.Value, ir.Value]:
    size = build.integer_op("andi", build.integer_op("addi", site.operands[1], _ALIGNMENT - 1), -_ALIGNMENT)
    start = build.load(build.i64(), counter)
    build.store(end := build.integer_op("addi", start, size), counter)
    return start, end


def _measure(launch: kernels.Launch) -> ir.Value:
    """The most bytes that any thread will take."""
    most, larger = scratch(launch.grid, build.i64()), partial(build.integer_op, "maxui")
    counting = kernels.Launch(clone_op(launch.op, {}))
    hint = counting.op.attributes.get(kernels.KERNEL_NAME)
    counting.op.attributes[kernels.KERNEL_NAME] = ir.StringAttr.get(f"{hint.value}_tape_size" if hint else "tape_size")
    _keep_only_sizes(counting)
    used = _counter(counting)
    for site in _sites(counting.op):
        with ir.InsertionPoint(site):
            _advance(used, site)
        _drop(site)
    with ir.InsertionPoint(build.last_op(counting.body)):
        total = collectives.block_reduction(build.load(build.i64(), used), larger)
        with build.when(build.compare("eq", kernels.thread_in_block(), 0)):
            memref.store(total, most, counting.block_ids)
    return reduce_buffer(most, integer(0), lambda term, total: [larger(total, term)])


def _root(address: ir.Value) -> ir.Value:
    while (op := shaped.producer(address)) and len(op.operands) and op.name not in _STACK + _READS:
        if op.name.startswith(("scf.", "cotan.", "arith.")) or op.name.endswith((".alloc", ".call", ".select")):
            break
        address = op.operands[0]
    return address


def _keep_only_sizes(launch: kernels.Launch) -> None:
    ops = list(nested_ops(launch.op))
    writes = [(_root(op.operands[_WRITES[op.name]]), op) for op in ops if op.name in _WRITES]
    kept: set[ir.Operation] = set()
    seen: set[ir.Value] = set()
    pending: list[ir.Value] = []

    def keep(op: ir.Operation, operands: list[ir.Value]) -> None:
        pending.extend(operands)
        kept.add(op)
        while (op := op.parent) != launch.op and op not in kept:
            kept.add(op)
            pending.extend(controls(op))

    sites = _sites(launch.op)
    for site in sites:
        keep(site, [site.operands[1]])
    while pending:
        value = pending.pop()
        if value in seen or not kernels.is_inside(value, launch.op) or value in launch.registers + launch.attributions:
            continue
        seen.add(value)
        op = shaped.producer(value)
        if op is None or len(op.regions):
            op = op or value.owner.owner.operation
            keep(op, controls(op) + sources(value))
        else:
            keep(op, list(op.operands))
        changes = [write for root, write in writes if op.name in _READS and root == _root(op.operands[0])]
        is_private = bool(changes) and getattr(shaped.producer(_root(op.operands[0])), "name", "") in _STACK
        if (
            not op.name.startswith(_SIMPLE)
            or op.name in _NOT_SIMPLE
            or _is_impure_call(op)
            or (changes and not is_private)
        ):
            cause = "cannot size this kernel's tape before the launch: a trip count depends on this value"
            remedy = (
                "give the loop a bound that depends only on arguments, ids, and memory that the kernel does not write"
            )
            raise CompileError(diagnostic(op.location, cause, remedy))
        for write in changes:
            keep(write, list(write.operands))
    for op in reversed(ops):
        if op not in kept and op.parent in (launch.op, *kept) and op != build.last_op(op.block):
            _drop(op)


def _is_impure_call(op: ir.Operation) -> bool:
    if op.name == "llvm.call_intrinsic":
        return any(word in op.attributes["intrin"].value for word in ("shfl", "vote", "barrier", "redux", "match"))
    return op.name == "llvm.call" and any(isinstance(operand.type, llvm.PointerType) for operand in op.operands)
