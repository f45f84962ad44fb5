"""Restates the atomic operations on floats of an OpenMP program as critical sections, unless they are all sums.

Sums commute, and so do their derivatives. Any other update depends on the order of the threads, which a value and its
tangent must share, and which the reverse sweep must know.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from mlir import ir
from mlir.dialects import llvm

from cotan._ir.editing import replace_op
from cotan._ir.walk import defining_block, inner_first, is_used, producer
from cotan.dialects.shaped import create
from cotan.rules import build, layout

_LOCK = ".gomp_critical_user_.cotan.atomic.var"
_EXCHANGE, _SUMS = 0, (11, 12)
_UPDATES = {
    11: "arith.addf",
    12: "arith.subf",
    13: "arith.maxnumf",
    14: "arith.minnumf",
    19: "arith.maximumf",
    20: "arith.minimumf",
}


def _number(op: ir.Operation, attribute: str) -> int:
    return int(ir.IntegerAttr(op.attributes[attribute]).value)


def _is_retried_update(swap: ir.Operation) -> bool:
    """Whether this is Clang's loop of one block, which computes a float from the bits that it expects to replace."""
    address, expected, new = swap.operands
    cast, block = producer(new), swap.block
    return (
        isinstance(expected, ir.BlockArgument)
        and expected.owner == block
        and block in list(block.successors)
        and defining_block(address) != block
        and cast is not None
        and cast.name == "llvm.bitcast"
        and layout.is_float(cast.operands[0].type)
        and all(use.owner.operation.name == "llvm.extractvalue" for use in swap.result.uses)
    )


def _is_atomic_on_float(op: ir.Operation) -> bool:
    if op.name == "llvm.cmpxchg":
        return _is_retried_update(op)
    if op.name not in ("llvm.load", "llvm.store", "llvm.atomicrmw") or not _number(op, "ordering"):
        return False
    return layout.is_float((op.operands[0] if op.name == "llvm.store" else op.result).type)


def _is_sum(op: ir.Operation) -> bool:
    return op.name == "llvm.atomicrmw" and _number(op, "bin_op") in _SUMS and not is_used(op.result)


def _enter() -> list[ir.Value]:
    """Returns the arguments with which to leave."""
    no_position = create("llvm.mlir.zero", build.pointer())
    (thread,) = build.call_library("__kmpc_global_thread_num", [no_position], [ir.IntegerType.get_signless(32)])
    arguments = [no_position, thread, llvm.AddressOfOp(build.pointer(), _LOCK).result]
    build.call_library("__kmpc_critical", arguments)
    return arguments


@contextmanager
def _exclusively() -> Iterator[None]:
    arguments = _enter()
    yield
    build.call_library("__kmpc_end_critical", arguments)


def _restate_loop(swap: ir.Operation) -> None:
    """With the lock held from the start of the loop, its first attempt succeeds."""
    address, expected, new = swap.operands
    with ir.InsertionPoint.at_block_begin(swap.block):
        arguments = _enter()
        old = build.load(expected.type, address)
    expected.replace_all_uses_with(old)
    build.store(new, address)
    build.call_library("__kmpc_end_critical", arguments)
    for field in [use.owner.operation for use in swap.result.uses]:
        replace_op(field, [old if field.result.type == old.type else build.constant(build.i1(), 1)])
    swap.erase()


def _restate(op: ir.Operation) -> None:
    with _exclusively():
        if op.name == "llvm.store":
            build.store(*op.operands)
            results = []
        else:
            results = [build.load(op.result.type, op.operands[0])]
        if op.name == "llvm.atomicrmw":
            address, value = op.operands
            kind = _number(op, "bin_op")
            build.store(value if kind == _EXCHANGE else create(_UPDATES[kind], value.type, *results, value), address)
    replace_op(op, results)


def restate_atomics(module: ir.Module) -> None:
    symbols = ir.SymbolTable(module.operation)
    atomics = list(filter(_is_atomic_on_float, inner_first(module.operation))) if "__kmpc_fork_call" in symbols else []
    if all(map(_is_sum, atomics)):
        return
    if _LOCK not in symbols:
        type, linkage = ir.Type.parse("!llvm.array<8 x i32>"), ir.Attribute.parse("#llvm.linkage<common>")
        lock = llvm.GlobalOp(type, _LOCK, linkage, alignment=8, ip=ir.InsertionPoint(module.body))
        with ir.InsertionPoint(lock.regions[0].blocks.append()):
            build.op("llvm.return", [create("llvm.mlir.zero", type)])
    for op in atomics:
        with ir.InsertionPoint(op), op.location:
            (_restate_loop if op.name == "llvm.cmpxchg" else _restate)(op)
