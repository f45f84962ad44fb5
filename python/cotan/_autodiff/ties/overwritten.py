"""Finds the ops whose results may be overwritten before they are used, and so count as an untaken side.

In `y[i] = a * log(x[i]); if (x[i] <= 0) y[i] = 0;` the first store gets a zero adjoint, which must stay zero against
the infinite partials before it. That costs a little, so only ops that can have such partials are marked.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import gcd
from typing import NamedTuple

from mlir import ir

from cotan._analysis.constraints import Touch
from cotan._analysis.graphs import Vertex, reach
from cotan._analysis.instances import Instance
from cotan._analysis.points_to import Pointer, Region
from cotan._analysis.request import Analysis
from cotan._analysis.summary import Summary
from cotan._autodiff.ties.sources import is_constant
from cotan._ir.walk import defining_block, producer
from cotan.rules import Cost, Load, Store, build

_REGULAR = ("sin", "cos", "tanh", "atan", "erf", "erfc")
_MOST_COMPARED_WRITES = 64


class _Write(NamedTuple):
    instance: Instance
    touch: Touch
    pointer: Pointer
    is_update: bool
    """Whether what it writes is computed from what was there, as in `y[i] += x`."""


def _computed_from(value: ir.Value, summary: Summary) -> set[ir.Value]:
    """Within one block, and not through memory."""

    def operands(each: ir.Value) -> list[ir.Value]:
        op = producer(each)
        is_load = op is not None and isinstance(summary.models[summary.defining_op[summary.number[each]]], Load)
        return [] if op is None or is_load or op.block != block else list(op.operands)

    block = defining_block(value)
    return reach([value], operands)


def _is_update(summary: Summary, touch: Touch) -> bool:
    op, model = summary.ops[touch.op], summary.models[touch.op]
    if not isinstance(model, Store):
        return any(not each.is_write and each.place == touch.place for each in summary.touches_of[touch.op])
    cell = list(op.operands)[1:]
    loads = filter(None, map(producer, _computed_from(op.operands[0], summary)))
    return any(list(each.operands) == cell for each in loads)


def _loops_around(summary: Summary, op: int) -> Iterator[int]:
    while (op := summary.parents[op]) >= 0:
        if summary.models[op].repeats:
            yield op


def _repeats_on_one_cell(summary: Summary, op: int) -> bool:
    """Whether some loop around a store has no say in its address."""

    def operands(value: ir.Value) -> list[ir.Value]:
        return list(owner.operands) if (owner := producer(value)) else []

    sources = reach(list(summary.ops[op].operands)[1:], operands)
    deciding = {summary.defining_op[summary.number[each]] for each in sources if producer(each) is None}
    return any(loop not in deciding for loop in _loops_around(summary, op))


def _is_called_in_loop(instance: Instance) -> bool:
    while instance.caller:
        instance, call = instance.caller
        if next(_loops_around(instance.summary, call), None) is not None:
            return True
    return False


def _may_replace(later: _Write, earlier: _Write) -> bool:
    summary, op = earlier.instance.summary, earlier.touch.op
    if later.is_update:
        return False
    if later is earlier:
        return _repeats_on_one_cell(summary, op) or _is_called_in_loop(earlier.instance)
    distance = earlier.pointer.offset + earlier.touch.place.offset - later.pointer.offset - later.touch.place.offset
    step = gcd(earlier.pointer.stride, later.pointer.stride)
    if later.touch.size is not None and not 0 <= (distance % step if step else distance) < later.touch.size:
        return False
    if later.instance is not earlier.instance:
        return not earlier.is_update
    # A sum that is cleared before each step of a loop is taken to be used after it.
    return later.touch.op >= (op if earlier.is_update else summary.loop_starts[op])


def _overwritten_stores(analysis: Analysis) -> Iterator[Vertex]:
    writes: dict[Region, list[_Write]] = defaultdict(list)
    for instance in analysis.tree.instances:
        for touch in instance.summary.touches:
            pointer = analysis.tree.pointer(instance.base + touch.place.value)
            if touch.is_write and pointer.locate() in analysis.activity.active_regions:
                writes[pointer.region].append(_Write(instance, touch, pointer, _is_update(instance.summary, touch)))
    for some in writes.values():
        for write in some:
            summary, op = write.instance.summary, write.touch.op
            is_replaced = len(some) > _MOST_COMPARED_WRITES or any(_may_replace(other, write) for other in some)
            if is_replaced and isinstance(summary.models[op], Store):
                yield write.instance.base + summary.number[summary.ops[op].operands[0]]


def _overwritten_iteration_values(instance: Instance) -> Iterator[Vertex]:
    """As in `for (...) last = sqrt(x[i]);`."""
    summary = instance.summary
    for op in (each for each in summary.ops if each.operation.name == "scf.for" and len(each.results)):
        body = build.block_of(op)
        for carried, value in zip(list(body.arguments)[1:], build.last_op(body).operands, strict=True):
            if all(use.owner.operation.name.endswith((".select", ".yield")) for use in carried.uses):
                yield instance.base + summary.number[value]


def _may_be_singular(summary: Summary, number: int) -> bool:
    op, cost = summary.ops[number], summary.models[number].cost
    if cost is None or cost < Cost.DIVISION or isinstance(op.results[0].type, ir.RankedTensorType):
        return False
    kind = op.operation.name.rpartition(".")[2]
    return kind not in _REGULAR and not (kind in ("divf", "fdiv") and is_constant(op.operands[1]))


def guard_overwritten_values(analysis: Analysis) -> None:
    """Adds to the `guarded_ops` of each instance."""
    ops: dict[Vertex, tuple[Instance, int]] = {
        instance.base + value: (instance, op)
        for instance, info in analysis.info.items()
        for value in info.active
        if (op := instance.summary.defining_op[value]) >= 0 and len(instance.summary.ops[op].results)
    }
    singular = {value for value, (instance, op) in ops.items() if _may_be_singular(instance.summary, op)}
    if not singular:
        return
    flows = analysis.activity.flows
    ends = [*_overwritten_stores(analysis)]
    ends += (value for instance in analysis.info for value in _overwritten_iteration_values(instance))

    def directly(starts: list[Vertex] | set[Vertex], edges: dict[Vertex, list[Vertex]]) -> set[Vertex]:
        return reach(starts, lambda each: () if isinstance(each, Region) else edges.get(each, ()))

    between = directly(singular, flows.forward) & directly(ends, flows.backward)
    for value in (between | (singular & flows.before(ends))) & ops.keys():
        instance, op = ops[value]
        analysis.info[instance].guarded_ops.add(op)
