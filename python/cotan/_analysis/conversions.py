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
from cotan._ir.walk import defining_block
from cotan.rules import is_select
from cotan.rules.build import block_of

_MOST_USERS = 64
Choices = tuple[tuple[int, bool], ...]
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
            is_word = isinstance(type, ir.IntegerType) and type.width in (32, 64)
            if is_sure and instance.base + result not in activity.guarded:
                yield instance, op, None
            elif is_word and (is_sure or not _is_low_word(contents, origins)):
                yield instance, op, SuspectBits(op, integer, False)
                for place, choices in _uses(summary, op):
                    yield instance, place, SuspectBits(op, integer, True, choices)


def _uses(summary: Summary, conversion: int) -> set[tuple[int, Choices]]:
    """LLVM moves a conversion out of its branch. Gives the last choice on each way from it, and their conditions."""
    # Each has a value, the last choice, the conditions up to that, and those of the branches that it has left since.
    found, paths = set(), [(summary.ops[conversion].results[0], conversion, Choices(), Choices())]
    for value, last, choices, left in islice(paths, _MOST_USERS):
        for use in value.uses:
            user, number, block = use.owner, summary.op_number.get(use.owner), use.owner.operation.block
            is_inner, around = block != defining_block(value), block.owner.opview
            if number is None and around.operation.name == "scf.if":
                branch = summary.op_number[around]
                side = summary.number[around.operands[0]], block == block_of(around)
                place = (branch, (*choices, *left, side), ()) if is_inner else (last, choices, (*left, side))
                if all(summary.defining_op[condition] < branch for condition, _ in (*choices, *left)):
                    paths.append((around.results[use.operand_number], *place))
                else:
                    found.add(place[:2])
            elif number is not None and is_select(user) and use.operand_number and str(user.operands[0].type) == "i1":
                side = summary.number[user.operands[0]], use.operand_number == 1
                paths.append((user.results[0], number, (*choices, *left, side), ()))
            else:
                place = (number, (*choices, *left), ()) if is_inner and number is not None else (last, choices, left)
                if number is None or len(user.results) != 1 or summary.models[number].cost_of(user) is None:
                    found.add(place[:2])
                else:
                    paths.append((user.results[0], *place))
    return found | {(last, choices) for _, last, choices, _ in paths[_MOST_USERS:]}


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
