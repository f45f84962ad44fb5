"""Finds where the bits of an active float may be converted as if they were an integer.

A fast logarithm does that, and has a slope that no rule would see. A union of a float and an integer only seems to.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from mlir import ir

from cotan._analysis.activity import Activity
from cotan._analysis.contents import HELD, MemoryContents
from cotan._analysis.function_info import Problem, SuspectBits
from cotan._analysis.graphs import reach
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.points_to import DUP
from cotan._analysis.summary import Summary
from cotan._analysis.transfers import Node, Transfer
from cotan._ir.layout import stored_size
from cotan.rules import build, is_select

_MOST_USERS = 64
CONVERTED = Problem(
    "the bits of an active float are converted here as if they were an integer",
    "use floating-point operations, or give the function a custom rule",
)


def converted_floats(
    tree: CallTree, contents: MemoryContents, activity: Activity
) -> Iterator[tuple[Instance, int, SuspectBits | None]]:
    """Each conversion that is sure to, with None; and each op before which the run must tell, with its test."""
    incoming: dict[Node, list[Transfer]] = defaultdict(list)
    for instance in tree.instances:
        summary = instance.summary
        for op, result, integer in () if instance.is_muted else summary.conversions:
            value, type = instance.base + integer, summary.values[integer].type
            if instance.base + result not in activity.useful or not contents.layout(HELD, value).has_floats:
                continue
            for transfer in () if incoming else contents.transfers:
                incoming[transfer.target.node] += [transfer] if transfer.source and not transfer.target.pointer else []
            origins = reach(incoming[value], lambda each: incoming[each.ends[1].node] if not each.is_typed else ())
            starts = [each for each in origins if each.is_typed or each.ends[1].pointer]
            if not any(activity.end_vertex(each.ends[1]) in activity.varied for each in starts):
                continue
            is_chosen = any(each.move.is_same and each.instance.callees.get(each.op) is None for each in origins)
            is_sure = not is_chosen and not any(each.move.conditional for each in origins)
            is_sure &= len(starts) == 1 and _is_float(contents, incoming, starts[0])
            if is_sure and instance.base + result not in activity.guarded:
                yield instance, op, None
            elif isinstance(type, ir.IntegerType) and stored_size(type) in (4, 8):
                for place, choices in () if _is_low_word(contents, origins) else _uses(summary, op):
                    yield instance, place, SuspectBits(op, integer, choices)


def _uses(summary: Summary, conversion: int) -> set[tuple[int, tuple[tuple[int, bool], ...]]]:
    """LLVM moves a conversion out of its branch. Gives the last choice on each way from it, and their conditions."""
    found, paths = set(), [(conversion, conversion, tuple[tuple[int, bool], ...]())]
    for op, last, choices in islice(paths, _MOST_USERS):
        for use in summary.ops[op].results[0].uses:
            user, number, block = use.owner, summary.op_number.get(use.owner), use.owner.operation.block
            is_inner = block != summary.ops[op].operation.block
            if number is None or user == build.last_op(block):
                around = block.owner.opview
                if is_inner and around.operation.name == "scf.if":
                    side = summary.number[around.operands[0]], block == build.block_of(around)
                    found.add((summary.op_number[around], (*choices, side)))
                else:
                    found.add((last, choices))
            elif len(user.results) != 1 or summary.models[number].cost_of(user) is None:
                found.add((number if is_inner else last, choices))
            elif is_select(user) and use.operand_number and str(user.operands[0].type) == "i1":
                paths.append((number, number, (*choices, (summary.number[user.operands[0]], use.operand_number == 1))))
            else:
                paths.append((number, number if is_inner else last, choices))
    return found | {(last, choices) for _, last, choices in paths[_MOST_USERS:]}


def _is_low_word(contents: MemoryContents, origins: Iterable[Transfer]) -> bool:
    """Whether a word can only be the lower half of a double. That is where a union has its `int`, and is no measure."""
    narrow = [each for each in origins if each.size != 8]
    for transfer in narrow:
        source = transfer.ends[1]
        for run in contents.layout(HELD, source.node).within(source.span, transfer.size):
            is_half = (run.first, run.last, run.cell.size, transfer.size) == (0, 0, 8, 4)
            # The pieces in a value came by another of these moves.
            if run.cell.has_float_bits and not is_half and (run.cell.kind == "float" or source.pointer):
                return False
        if transfer.size != 4 or (source.type is not None and (source.offset or stored_size(source.type) != 8)):
            return False
    return bool(narrow)


def _is_float(contents: MemoryContents, incoming: Mapping[Node, list[Transfer]], transfer: Transfer) -> bool:
    """Whether a load or a cast certainly takes one whole float. A union in a register may pass an integer as one."""

    def earlier(each: Transfer) -> list[Transfer]:
        source = each.ends[1]
        if source.pointer:
            return [] if source.access == "typed" else [w for w in contents.transfers if w.target.node is source.node]
        return incoming.get(source.node, [])

    # Constants and copies may leave integers of which the types know nothing.
    moves = reach([transfer], lambda each: earlier(each) if each.source else ())
    if not all(each.source and (each.is_typed or each is transfer) for each in moves):
        return False
    if any(not each.ends[1].pointer and each.ends[1].type is None for each in moves):
        return False
    source = transfer.ends[1]
    runs = contents.own_runs(source, transfer)
    if source.pointer:
        is_callers = source.pointer.origins & DUP
        layout = contents.declared.get(source.node) if is_callers else contents.layout(HELD, source.node)
        runs = list(layout.within(source.span, transfer.size)) if layout else []
    return bool(runs) and all(run.cell.kind == "float" and run.cell.size == transfer.size for run in runs)
