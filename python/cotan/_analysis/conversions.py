"""Finds where the bits of an active float may be converted as if they were an integer.

A fast logarithm does that, and has a slope that no rule would see. A union of a float and an integer only seems to.
"""

from collections import defaultdict
from collections.abc import Iterator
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
from cotan.rules import is_select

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
            is_sure &= len(starts) == 1 and _is_float(contents, starts[0])
            if is_sure and instance.base + result not in activity.guarded:
                yield instance, op, None
            elif isinstance(type, ir.IntegerType) and stored_size(type) in (4, 8):
                between = {value, *(each.ends[1].node for each in origins if each not in starts)}
                constants = (each.target.node for each in contents.transfers if each.source is None)
                is_float = all(_is_float(contents, each) for each in starts) and between.isdisjoint(constants)
                is_float &= all(incoming[each] for each in between)
                for place, choices in _uses(summary, op):
                    yield instance, place, SuspectBits(op, integer, choices, is_float)


def _uses(summary: Summary, conversion: int) -> set[tuple[int, tuple[tuple[int, bool], ...]]]:
    """LLVM moves a conversion out of its branch. Gives the last select on each way from it, and their conditions."""
    found, paths = set(), [(conversion, conversion, tuple[tuple[int, bool], ...]())]
    for op, last, choices in islice(paths, _MOST_USERS):
        for use in summary.ops[op].results[0].uses:
            user, number = use.owner, summary.op_number.get(use.owner)
            is_pure = number is not None and len(user.results) == 1 and summary.models[number].cost_of(user) is not None
            if number is None or not is_pure or summary.parents[number] != summary.parents[op]:
                found.add((last, choices))
            elif is_select(user) and use.operand_number and str(user.operands[0].type) == "i1":
                paths.append((number, number, (*choices, (summary.number[user.operands[0]], use.operand_number == 1))))
            else:
                paths.append((number, last, choices))
    return found | {(last, choices) for _, last, choices in paths[_MOST_USERS:]}


def _is_float(contents: MemoryContents, transfer: Transfer) -> bool:
    """Whether a load or a cast certainly takes one whole float."""
    source = transfer.ends[1]
    runs = contents.own_runs(source, transfer)
    if source.pointer:
        # Constants and copies may leave integers of which the types know nothing.
        writes = (each for each in contents.transfers if each.target.node is source.node)
        if not all(each.source and each.source.type is not None for each in writes):
            return False
        is_callers = source.pointer.origins & DUP
        layout = contents.declared.get(source.node) if is_callers else contents.layout(HELD, source.node)
        runs = list(layout.within(source.span, transfer.size)) if layout else []
    return bool(runs) and all(run.cell.kind == "float" and run.cell.size == transfer.size for run in runs)
