"""Divides parallel loops among threads."""

from collections.abc import Sequence
from dataclasses import dataclass

from mlir import ir
from mlir.dialects import memref

from cotan._ir.calls import Externals
from cotan._ir.editing import rewrite_ops
from cotan._ir.walk import FUNCTIONS, defining_block, nested_ops
from cotan._lowering.cpu.gathered_sums import gather_sums
from cotan.passes._base import Pass
from cotan.rules import build
from cotan.rules.build import integer_op

SHARES = "cotan.shares"
"""Marks an `omp.parallel` that runs once for each share of a loop. Its operand is their number."""
SHARE_NUMBER = "__cotan_share_number"

_MOST_SHARES = 256
_LEAST_WORK = 2048
"""The iterations of a body without loops or calls that outweigh starting a thread."""
_LONG_RUNNING = ("scf.for", "scf.while", "scf.parallel", "func.call", "func.call_indirect", "llvm.call")
_NEUTRAL = {"addf": -0.0, "fadd": -0.0, "addi": 0, "add": 0, "xori": 0, "mulf": 1, "fmul": 1, "muli": 1, "mul": 1}
_IDEMPOTENT = ("arith.max", "arith.min", "arith.andi", "arith.ori")


@dataclass(frozen=True)
class ShareParallelLoops(Pass):
    """Divide the first dimension of each outermost scf.parallel among threads."""

    name = "share-parallel-loops"

    def run(self, module: ir.Module) -> None:
        rewrites = {"scf.parallel": lambda loop: _share(loop, module), "omp.parallel": gather_sums}
        rewrite_ops(module, rewrites)


def _ancestors(op: ir.Operation) -> list[ir.Operation]:
    found = [op.parent]
    while found[-1].name not in FUNCTIONS and found[-1].parent is not None:
        found.append(found[-1].parent)
    return found


def _take_serial_conditions(body: ir.Block) -> list[ir.Value]:
    marks = [op for op in body if op.operation.name == "cotan.serial_if"]
    conditions = [mark.operands[0] for mark in marks]
    for mark in marks:
        mark.erase()
    return conditions


def _starting_value(combiner: ir.Block, initial: ir.Value) -> ir.Value | None:
    """What a share may start its reduction from, if that is known."""
    op, *others = combiner.operations
    if len(others) != 1 or set(op.operands) != set(combiner.arguments):
        return None
    if op.operation.name.startswith(_IDEMPOTENT):
        return initial
    neutral = _NEUTRAL.get(op.operation.name.partition(".")[2])
    return None if neutral is None else build.constant(initial.type, neutral)


def _combine(combiner: ir.Block, total: ir.Value, term: ir.Value) -> ir.Value:
    op = combiner.operations[0].operation.clone()
    op.operands[0], op.operands[1] = total, term
    return op.results[0]


def _length(start: ir.Value, end: ir.Value, step: ir.Value) -> ir.Value:
    return integer_op("ceildivui", integer_op("subi", integer_op("maxsi", end, start), start), step)


def _wanted_shares(loop: ir.Operation, serial_if: Sequence[ir.Value]) -> ir.Value:
    view = loop.opview
    wanted, *others = map(_length, view.lowerBound, view.upperBound, view.step)
    if not any(op.operation.name in _LONG_RUNNING for op in nested_ops(build.block_of(loop))):
        work = wanted
        for length in others:
            work = integer_op("muli", work, length)
        wanted = integer_op("minui", wanted, integer_op("divui", work, _LEAST_WORK))
    wanted = integer_op("minui", wanted, _MOST_SHARES)
    for condition in serial_if:
        wanted = build.select(condition, build.constant(wanted.type, 1), wanted)
    return build.to_integer(wanted, build.i64())


def _hoist_stack_slots(loop: ir.Operation) -> None:
    """One slot serves all the iterations of a thread, whose stack would otherwise grow with each."""
    for op in list(build.block_of(loop)):
        is_slot = op.operation.name in ("memref.alloca", "llvm.alloca")
        if is_slot and all(defining_block(operand) != op.operation.block for operand in op.operands):
            op.move_before(loop)


def _share(loop: ir.Operation, module: ir.Module) -> Sequence[ir.Value] | None:
    body, index, ancestors = build.block_of(loop), ir.IndexType.get(), _ancestors(loop)
    serial_if = _take_serial_conditions(body)
    is_nested = any(op.name in ("scf.parallel", "omp.parallel") for op in ancestors)
    if is_nested or any(defining_block(condition) == body for condition in serial_if):
        _hoist_stack_slots(loop)
        return None
    combiners, initial = [region.blocks[0] for region in build.last_op(body).regions], list(loop.opview.initVals)
    starts = list(map(_starting_value, combiners, initial))
    if any(start is None for start in starts):
        return None
    externals = Externals(module)
    count = externals.call("__cotan_count_shares", [_wanted_shares(loop, serial_if)], build.i64()).result
    shares = build.to_integer(count, index)
    with ir.InsertionPoint.at_block_begin(build.block_of(ancestors[-1])):
        rows = [memref.alloca(ir.MemRefType.get([_MOST_SHARES], value.type), [], []) for value in initial]

    segments = ir.DenseI32ArrayAttr.get([0, 0, 0, 1, 0, 0])
    region = build.op("omp.parallel", [count], regions=1, operandSegmentSizes=segments, **{SHARES: ir.UnitAttr.get()})
    with ir.InsertionPoint(region.regions[0].blocks.append()):
        share = build.to_integer(externals.call(SHARE_NUMBER, [], build.i64()).result, index)
        rank = len(body.arguments)
        start, end, step = (loop.operands[kind * rank] for kind in range(3))
        length = _length(start, end, step)
        firsts = [
            integer_op("divui", integer_op("muli", length, each), shares)
            for each in (share, integer_op("addi", share, 1))
        ]
        bounds = [integer_op("addi", start, integer_op("muli", first, step)) for first in firsts]
        own = loop.clone().operation
        own.operands[0], own.operands[rank] = bounds
        for position, (value, row) in enumerate(zip(starts, rows, strict=True)):
            own.operands[3 * rank + position] = value
            memref.store(own.results[position], row, [share])
        build.op("omp.terminator")
    _hoist_stack_slots(own)
    gather_sums(region)

    types = [value.type for value in initial]
    final = build.op(
        "scf.for", [build.constant(index, 0), shares, build.constant(index, 1), *initial], types, regions=1
    )
    with ir.InsertionPoint(block := final.regions[0].blocks.append(index, *types)):
        share, *totals = block.arguments
        terms = [memref.load(row, [share]) for row in rows]
        build.op("scf.yield", list(map(_combine, combiners, totals, terms)))
    return list(final.results)
