"""Restates a fixed-point loop for a derivative that is differentiated again.

The passes of tape/fixed_points.py are steered by the runtime, and have no derivative. So here the loop takes further
ordinary steps, until a small disturbance of its values has died away, and then gets its values back. Every order
differentiates those steps as it does any others. runtime/settling.c counts them.
"""

from itertools import count

from mlir import ir

from cotan._analysis.checkpoints import state_markers
from cotan._analysis.function_info import FunctionInfo
from cotan._analysis.request import Analysis
from cotan._autodiff.entry_values import as_integer
from cotan._ir.editing import erase_lifetimes, replace_op, splice_before
from cotan._ir.layout import is_float, size_of
from cotan.dialects import cotan
from cotan.rules import build

# The numbers of runtime/settling.c.
_GO_ON = 1
_FAULTS = {
    -1: "this fixed-point loop did not converge; give it more iterations, or do not mark it",
    -2: "the derivatives of this fixed-point loop did not converge; its step must be a contraction, and must not add "
    "to a sum over the steps",
    -3: "at its fixed point, a step of this loop leaves out some of the state that earlier steps wrote; at second "
    "order each step must write all of it",
}


def _call(name: str, *arguments: ir.Value | int, results: tuple[ir.Type, ...] = ()) -> list[ir.Value]:
    words = [build.word(each) if isinstance(each, int) else as_integer(each) for each in arguments]
    return build.call_library(f"__cotan_settling_{name}", words, results)


def _end_trip(key: int, is_first: ir.Value, before: list[ir.Value], after: list[ir.Value]) -> list[ir.Value]:
    """Whether to go on, and from what. Floats pass through memory, for the runtime; the others stay as first left."""
    cells = {at: build.stack_cell(each.type) for at, each in enumerate(after) if is_float(each.type)}
    for at, cell in cells.items():
        _call("note", key, cell, size_of(after[at].type), size_of(after[at].type))
        build.store(after[at], cell)
    (verdict,) = _call("next", key, results=(build.i64(),))
    for number, message in _FAULTS.items():
        cotan.fault(build.compare("eq", verdict, number), message)
    following = [
        build.load(new.type, cells[at]) if at in cells else build.select(is_first, new, old)
        for at, (old, new) in enumerate(zip(before, after, strict=True))
    ]
    return [build.compare("eq", verdict, _GO_ON), *following]


def _restate(loop: ir.OpView, key: int) -> None:
    low, _, step, *initial = loop.operands
    types = [build.i1(), *(each.type for each in initial)]
    with ir.InsertionPoint(loop), loop.location:
        _call("begin", key)
        new = build.op("scf.while", [build.constant(build.i1(), 1), *initial], types[1:], regions=2)
        with ir.InsertionPoint(block := new.regions[0].blocks.append(*types)):
            is_first, *before = block.arguments
            trip = build.select(is_first, low, build.integer_op("addi", low, step))
            anchor = ir.Operation.create("builtin.unrealized_conversion_cast")
            after = splice_before(build.block_of(loop), anchor, [trip, *before])
            build.op("scf.condition", _end_trip(key, is_first, before, after))
            anchor.erase()
        with ir.InsertionPoint(block := new.regions[1].blocks.append(*types[1:])):
            build.op("scf.yield", [build.constant(build.i1(), 0), *block.arguments])
    replace_op(loop.operation, new.results)


def _own_markers(info: FunctionInfo, loop: int) -> list[ir.OpView]:
    """Those that are in no other fixed-point loop within this one."""
    summary = info.summary
    inner = {op for each in info.settled_loops if each > loop for op in summary.ops_within(each)}
    return [summary.ops[op] for op in state_markers(summary) if op in summary.ops_within(loop) and op not in inner]


def settle_fixed_points(analysis: Analysis) -> bool:
    """Returns whether there were any. If so, the program must be analysed again."""
    keys: dict[ir.OpView, int] = {}
    noted, markers, numbers = set[tuple[int, ir.OpView]](), dict[ir.OpView, int](), count(1)
    for info in analysis.info.values():
        for loop, writes in sorted(info.settled_loops.items()):
            key = keys.setdefault(info.summary.ops[loop], next(numbers))
            markers.update(dict.fromkeys(_own_markers(info, loop), key))
            for write in (each for each in writes if (key, each.op) not in noted):
                noted.add((key, write.op))
                with ir.InsertionPoint(write.op), write.op.location:
                    _call("note", key, write.address, write.size, write.cell_size)
    for marker, key in markers.items():
        address, size, _, most_steps, _ = marker.operands
        with ir.InsertionPoint(marker), marker.location:
            _call("list", key, address, size, most_steps)
        marker.erase()
    for op, key in reversed(keys.items()):
        _restate(op, key)
    for function in {info.summary.function for info in analysis.info.values() if info.settled_loops}:
        # The runtime writes variables between their lives too.
        erase_lifetimes(function.operation)
    return bool(keys)
