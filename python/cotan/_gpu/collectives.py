"""Expands the ops that threads do together into those that NVVM has."""

from collections.abc import Callable, Sequence

from mlir import ir
from mlir.dialects import memref

from cotan._gpu.editing import shared_type
from cotan.dialects import kernels, shaped
from cotan.dialects.structured import clone_op
from cotan.rules import build

_MOST_THREADS = 1024
_INTEGER_NAMES = {"and": "andi", "or": "ori", "xor": "xori"}


def _combine(op: ir.Operation, left: ir.Value, right: ir.Value) -> ir.Value:
    if "op" not in op.attributes:
        block = build.block_of(op)
        *ops, end = block
        values = dict(zip(block.arguments, (left, right), strict=True))
        for inner in ops:
            clone_op(inner.operation, values)
        return values[end.operands[0]]
    kind = str(op.attributes["op"]).removesuffix(">").split()[-1]
    if kind in ("add", "mul"):
        return (shaped.add if kind == "add" else shaped.multiply)(left, right)
    return build.value(f"arith.{_INTEGER_NAMES.get(kind, kind)}", [left, right])


def all_reduce(op: ir.Operation, block_size: int | None, shared: Callable[[ir.Type], ir.Value]) -> list[ir.Value]:
    """A tree in shared memory, which serves any type and any size of block, and always adds in the same order."""
    size = block_size or _MOST_THREADS
    cells = shared(shared_type([size], op.result.type))
    thread, count = kernels.thread_in_block(), kernels.threads_in_block()
    memref.store(op.operands[0], cells, [thread])
    kernels.barrier()
    for level in reversed(range((size - 1).bit_length())):
        partner = build.integer_op("addi", thread, 2**level)
        is_busy = build.integer_op("andi", build.compare("ult", thread, 2**level), build.compare("ult", partner, count))
        with build.when(is_busy):
            memref.store(_combine(op, memref.load(cells, [thread]), memref.load(cells, [partner])), cells, [thread])
        kernels.barrier()
    total = memref.load(cells, [shaped.index(0)])
    # The next reduction uses the same cells.
    kernels.barrier()
    return [total]


def shuffle_by_words(op: ir.Operation) -> Sequence[ir.Value] | None:
    """The hardware shuffles 32 bits at a time."""
    value, *how = op.operands
    if not isinstance(value.type, ir.FloatType | ir.IntegerType) or value.type.width == 32:
        return None
    word, bits = ir.IntegerType.get_signless(32), ir.IntegerType.get_signless(value.type.width)
    whole, total = build.value("arith.bitcast", [value], bits), build.constant(bits, 0)
    for shift in range(0, bits.width, 32):
        piece = build.to_integer(build.integer_op("shrui", whole, shift), word, signed=False)
        moved, is_valid = build.op(op.name, [piece, *how], [word, build.i1()], mode=op.attributes["mode"]).results
        total = build.integer_op("ori", total, build.integer_op("shli", build.to_integer(moved, bits, False), shift))
    return [build.value("arith.bitcast", [total], value.type), is_valid]
