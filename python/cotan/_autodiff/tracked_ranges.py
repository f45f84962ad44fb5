"""Keeps the least and the greatest address of each access whose index is computed as the function runs.

Such an access cannot be checked for aliases as a request starts, so alias_checks.py is given its range at the end.
"""

from collections import Counter

from mlir import ir

from cotan._analysis.graphs import reach
from cotan._analysis.hidden_aliases import HiddenAliases, Site
from cotan._analysis.instances import Instance
from cotan._analysis.request import Analysis
from cotan._autodiff.entry_values import ByteRange, Known, as_integer, constant_step
from cotan._autodiff.lookahead import Gathers, Lookahead
from cotan._ir.walk import CALLS, producer
from cotan.rules import Load, build, calculation_of
from cotan.rules.build import integer_op

_MOST_TRACKED = 32
_FAR = 1 << 62


def _is_counter(value: ir.Value) -> bool:
    """Whether an argument of a block grows by equal steps."""
    return any(len(use.owner.results) == 1 and constant_step(value, use.owner.results[0]) for use in value.uses)


class _Finder:
    def __init__(self, analysis: Analysis) -> None:
        self._tree, self._ahead, self._gathers = analysis.tree, Lookahead(analysis), Gathers(analysis, {})
        self._calls = Counter(callee for each in self._tree.instances for callee in each.callees.values())

    def _given(self, instance: Instance, value: ir.Value) -> tuple[Instance, ir.Value] | None:
        """What the one call of a function passes for an argument."""
        if instance.caller is None or self._calls[instance] != 1 or value.owner != instance.summary.block:
            return None
        call = instance.caller[0].summary.ops[instance.caller[1]].operation
        is_direct = call.name in CALLS and len(call.operands) == len(instance.summary.arguments)
        return (instance.caller[0], call.operands[value.arg_number]) if is_direct else None

    def stays_in_one_array(self, instance: Instance, address: ir.Value, is_exact: bool = False) -> bool:
        """Otherwise other objects may lie within its range. With `is_exact`, it must not move at all."""
        while (made := calculation_of(address)) and made.operator == "offset":
            if is_exact and any(build.constant_value(each) is None for each in made.operands[1:]):
                return False
            address = made.operands[0]
        summary, op = instance.summary, producer(address)
        if op is None:
            if given := self._given(instance, address):
                return self.stays_in_one_array(*given, is_exact)
            return instance is self._tree.root and address.owner == summary.block
        model = summary.models[summary.op_number[op.opview]]
        if isinstance(model, Load) and self._ahead.may_load(instance, op.opview):
            return self.stays_in_one_array(instance, model.address(op.opview), is_exact=True)
        return summary.number[address] in summary.named

    def is_computed(self, instance: Instance, address: ir.Value) -> bool:
        """Whether an address has an index that neither a counter nor the arguments give."""

        def sources(place: tuple[Instance, ir.Value]) -> list[tuple[Instance, ir.Value]]:
            made = calculation_of(place[1])
            return [(place[0], each) for each in made.operands] if made else [*filter(None, [self._given(*place)])]

        for owner, value in reach([(instance, address)], sources):
            if value.type == build.pointer() or sources((owner, value)) or self._gathers.is_known_ahead(owner, value):
                continue
            if producer(value) is not None or not _is_counter(value):
                return True
        return False


def choose_tracked(analysis: Analysis) -> list[Site]:
    """Gives each its place in the table. There are none unless a constant pointer may lead to active memory."""
    aliases = HiddenAliases(analysis)
    constant = [site for region, sites in aliases.constant().items() if region in aliases.linked for site in sites]
    active = [site for sites in aliases.active().values() for site in sites]
    if not constant or not active or analysis.is_on_device:
        return []
    finder, found = _Finder(analysis), list[Site]()
    for instance, touch in (*constant, *active):
        info, address = analysis.info[instance], instance.summary.values[touch.place.value]
        is_plain = touch.size and not instance.is_muted and len(instance.summary.touches_of[touch.op]) == 1
        is_wanted = (
            is_plain and touch.op not in info.concurrent_ops | info.tracked.keys() and len(found) < _MOST_TRACKED
        )
        if is_wanted and finder.is_computed(instance, address) and finder.stays_in_one_array(instance, address):
            info.tracked[touch.op] = len(found)
            found.append((instance, touch))
            has_rule = touch.op in info.forward_ops
            analysis.enter(instance, touch.op)
            info.forward_ops.difference_update(() if has_rule else [touch.op])
    return found


def _ends(table: ir.Value, slot: int) -> list[ir.Value]:
    return [build.byte_offset(table, 16 * slot + offset) for offset in (0, 8)]


def create_table(count: int) -> ir.Value:
    table = build.stack_cell(build.i64(), 2 * count)
    for slot in range(count):
        for end, value in zip(_ends(table, slot), (_FAR, 0), strict=True):
            build.store(build.word(value), end)
    return table


def track(table: ir.Value, slot: int, address: ir.Value) -> None:
    for end, extremum in zip(_ends(table, slot), ("minsi", "maxsi"), strict=True):
        build.store(integer_op(extremum, build.load(build.i64(), end), as_integer(address)), end)


def tracked_extents(analysis: Analysis, sites: list[Site], table: ir.Value) -> list[tuple[Site, ByteRange]]:
    found = []
    for slot, (instance, touch) in enumerate(sites):
        low, high = (build.load(build.i64(), end) for end in _ends(table, slot))
        stride = analysis.tree.pointer(instance.base + touch.place.value).stride or 1
        count = integer_op("addi", integer_op("divsi", integer_op("subi", high, low), stride), 1)
        start = Known(low, touch.place.offset, is_loaded=True)
        found.append(((instance, touch), ByteRange(start, touch.size or 1, None, ((build.word(stride), count),))))
    return found
