"""Looks into a compared value that a loop or a call makes of an array, as in `if (norm(b) == 0) return 0;`.

The sides of such a tie seldom use the total. They read the array again.
"""

from collections.abc import Iterable
from typing import NamedTuple

from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.points_to import Pointer
from cotan._analysis.request import Analysis
from cotan._ir.walk import STRUCTURES
from cotan.rules import Elementwise, Linear, Load, Rearrangement, build, is_select

_MOST_VALUES = 400


class Total(NamedTuple):
    cells: list[Pointer]
    """Those that its terms are loaded from."""
    is_plain: bool
    """Whether it has a derivative for sure, since only arithmetic leads to it from memory that has shadows."""


def _sources(instance: Instance, number: int, entered: set[Instance]) -> list[tuple[Instance, int]] | None:
    """The values that one is made of. None if the op is neither arithmetic nor control flow."""
    summary = instance.summary
    value, position = summary.values[number], summary.defining_op[number]
    if position < 0:
        if instance not in entered or instance.caller is None:
            return None
        caller, call = instance.caller[0], instance.caller[0].summary.ops[instance.caller[1]]
        given = list(call.operands)[len(call.operands) - len(summary.arguments) :]
        return [(caller, caller.summary.number[given[summary.arguments.index(number)]])]
    op, model = summary.ops[position], summary.models[position]
    if callee := instance.callees.get(position):
        entered.add(callee)
        return [(callee, each) for each in callee.summary.returned]
    if op.operation.name in STRUCTURES:
        ends = [each for region in op.regions for block in region for each in build.last_op(block).operands]
        if op.operation.name != "scf.while" and value in list(op.results):
            ends = ends[value.result_number :: len(op.results)]
        return [(instance, summary.number[each]) for each in (*ends, *op.operands) if each.type == value.type]
    is_arithmetic = is_select(op) or isinstance(model, Elementwise | Linear | Rearrangement)
    return [(instance, summary.number[each]) for each in op.operands] if is_arithmetic else None


def _read_by(tree: CallTree, instance: Instance, op: int) -> list[Pointer]:
    touches = instance.summary.touches_of.get(op, ())
    return [tree.pointer(instance.base + each.place.value) for each in touches if not each.is_write]


def total_of(analysis: Analysis, values: Iterable[tuple[Instance, int]]) -> Total:
    """Of one value, in each context of its function. It has no cells unless a loop or a call gives it."""

    def is_total(instance: Instance, number: int) -> bool:
        summary, op = instance.summary, instance.summary.defining_op[number]
        if (
            op < 0
            or isinstance(summary.models[op], Load)
            or summary.values[number] not in list(summary.ops[op].results)
        ):
            return False
        return op in instance.callees or op in summary.touches_of or summary.ops[op].operation.name in STRUCTURES

    found = dict.fromkeys(each for each in values if is_total(*each))
    pending, cells, is_plain, entered = list(found), list[Pointer](), bool(found), set[Instance]()
    for instance, number in pending:
        if instance.base + number not in analysis.activity.varied:
            continue
        op = instance.summary.defining_op[number]
        sources = _sources(instance, number, entered) if len(found) < _MOST_VALUES else None
        if sources is None:
            cells += (read := _read_by(analysis.tree, instance, op))
            is_plain &= op >= 0 and isinstance(instance.summary.models[op], Load)
            is_plain &= all(each.region in analysis.activity.active_regions for each in read)
        pending += (new := [each for each in dict.fromkeys(sources or ()) if each not in found])
        found.update(dict.fromkeys(new))
    return Total(list(dict.fromkeys(cells)), is_plain)
