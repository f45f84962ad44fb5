"""Looks into a compared value that a loop or a call makes of an array, as in `if (norm(b) == 0) return 0;`.

The sides of such a tie seldom use the total. They read the array again.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cotan._analysis.instances import Instance
from cotan._analysis.points_to import Pointer
from cotan._analysis.request import Analysis
from cotan._autodiff.ties.usefulness import Usefulness
from cotan._ir.walk import STRUCTURES
from cotan.rules import Elementwise, Linear, Load, Rearrangement, Store, build, is_select

_MOST_VALUES, _MOST_STORES = 400, 2
"""Farther back, all of a simulation's state is made of all the rest."""


class Total(NamedTuple):
    cells: list[Pointer]
    """Those that its terms are loaded from."""
    is_plain: bool
    """Whether it has a derivative for sure, since only arithmetic leads to it from memory that has shadows."""


class _Step(NamedTuple):
    """A value on the way back."""

    instance: Instance
    number: int
    is_term: bool = False
    stores: int = 0


def _sources(step: _Step) -> list[_Step] | None:
    """The values that one is made of. None if its op is neither arithmetic nor control flow."""
    instance, summary = step.instance, step.instance.summary
    value, position = summary.values[step.number], summary.defining_op[step.number]
    if position < 0:
        if instance.caller is None:
            return []
        caller, call = instance.caller
        given = list(caller.summary.ops[call].operands)[-len(summary.arguments) :]
        at = summary.arguments.index(step.number)
        return [step._replace(instance=caller, number=caller.summary.number[each]) for each in given[at : at + 1]]
    op, model = summary.ops[position], summary.models[position]
    if callee := instance.callees.get(position):
        return [_Step(callee, each, True, step.stores) for each in callee.summary.returned]
    values = list(op.operands)
    if op.operation.name in STRUCTURES:
        ends = [each for region in op.regions for block in region for each in build.last_op(block).operands]
        is_result = value in list(op.results)
        if op.operation.name != "scf.while" and is_result:
            ends = ends[value.result_number :: len(op.results)]
        values = [each for each in (*ends, *values) if each.type == value.type]
        if not (is_result or step.is_term):
            return []
        step = step._replace(is_term=step.is_term or op.operation.name != "scf.if")
    elif not (is_select(op) or isinstance(model, Elementwise | Linear | Rearrangement)):
        return None
    return [step._replace(number=summary.number[each]) for each in values]


def _stored(step: _Step, load: int, usefulness: Usefulness) -> Iterator[_Step]:
    """What a load may find. A total that is kept in memory is the same cell at each step of its loop."""
    for owner, write in usefulness.writers(step.instance, load) if step.stores < _MOST_STORES else ():
        summary = owner.summary
        if isinstance(model := summary.models[write], Store):
            address = summary.number[model.address(summary.ops[write])]
            is_in_loop = summary.defining_op[address] < summary.loop_starts[write] < write
            number = summary.number[model.value(summary.ops[write])]
            yield _Step(owner, number, step.is_term or is_in_loop, step.stores + 1)


def total_of(analysis: Analysis, usefulness: Usefulness, values: Iterable[tuple[Instance, int]]) -> Total:
    """Of one value, in each context of its function. It has no cells if it is no total."""
    found = dict.fromkeys(_Step(*each) for each in values)
    pending, cells, is_plain = list(found), dict[Pointer, None](), True
    for step in pending:
        instance, summary = step.instance, step.instance.summary
        if instance.base + step.number not in analysis.activity.varied:
            continue
        op, sources = summary.defining_op[step.number], _sources(step) if len(found) < _MOST_VALUES else []
        if sources is None:
            is_load, touches = isinstance(summary.models[op], Load), summary.touches_of.get(op, ())
            read = [analysis.tree.pointer(instance.base + each.place.value) for each in touches if not each.is_write]
            cells.update(dict.fromkeys(read if step.is_term or not is_load else ()))
            is_safe = is_load and all(each.region in analysis.activity.active_regions for each in read)
            is_plain &= is_safe or step.stores > 0
            sources = list(_stored(step, op, usefulness)) if is_load else []
        pending += (new := [each for each in dict.fromkeys(sources) if each not in found])
        found.update(dict.fromkeys(new))
    return Total(list(cells), is_plain and bool(cells) and len(found) < _MOST_VALUES)
