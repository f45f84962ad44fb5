"""Follows, as the function runs, the accesses that cannot be checked for aliases as a request starts.

One whose index is computed keeps its least and greatest address, which alias_checks.py is given at the end. A constant
pointer that is found on the way, as in a list or a tree, is compared at once with the active memory.
"""

from collections import Counter
from itertools import chain

from mlir import ir

from cotan._analysis.function_info import FunctionInfo
from cotan._analysis.graphs import reach
from cotan._analysis.hidden_aliases import HiddenAliases, Site
from cotan._analysis.instances import Instance
from cotan._analysis.points_to import CAN_BE_SHADOWED
from cotan._analysis.request import Analysis
from cotan._autodiff.alias_checks import CONSTANT_POINTER, Table, may_be_end
from cotan._autodiff.entry_values import ByteRange, Known, as_integer, constant_step
from cotan._autodiff.lookahead import Gathers, Lookahead
from cotan._ir.walk import CALLS, producer
from cotan.dialects import cotan
from cotan.rules import Load, build, calculation_of
from cotan.rules.build import integer_op

_MOST_TRACKED = 32
_FAR = 1 << 62
_HEADER = 32
"""The size of `struct watch` in runtime/aliases.c, with which the table starts."""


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


def _follow(analysis: Analysis, instance: Instance, op: int) -> None:
    info = analysis.info[instance]
    has_rule = op in info.forward_ops
    analysis.enter(instance, op)
    info.forward_ops.difference_update(() if has_rule else [op])


def choose_tracked(analysis: Analysis) -> list[Site] | None:
    """Gives each its place in the table. There is no table unless a constant pointer may lead to active memory."""
    aliases, tree = HiddenAliases(analysis), analysis.tree
    regions = {region: sites for region, sites in aliases.constant().items() if region in aliases.linked}
    active = [site for sites in aliases.active().values() for site in sites]
    if not regions or not active or analysis.is_on_device:
        return None
    finder, found, has_pointers = _Finder(analysis), list[Site](), False
    for instance, touch in chain(*regions.values(), active):
        info, address = analysis.info[instance], instance.summary.values[touch.place.value]
        is_plain = touch.size and not instance.is_muted and len(instance.summary.touches_of[touch.op]) == 1
        is_wanted = is_plain and touch.op not in info.tracked and len(found) < _MOST_TRACKED
        if is_wanted and finder.is_computed(instance, address) and finder.stays_in_one_array(instance, address):
            info.tracked[touch.op] = len(found)
            found.append((instance, touch))
            _follow(analysis, instance, touch.op)
    for instance, touch in chain(*aliases.sites.values()):
        summary, op = instance.summary, instance.summary.ops[touch.op]
        if instance.is_muted or not isinstance(summary.models[touch.op], Load) or op.results[0].type != build.pointer():
            continue
        pointer = tree.pointer(instance.base + summary.number[op.results[0]])
        if pointer.region not in regions or pointer.origins & CAN_BE_SHADOWED or may_be_end(op.results[0], True):
            continue
        address = summary.values[touch.place.value]
        if finder.is_computed(instance, address) or not finder.stays_in_one_array(instance, address):
            analysis.info[instance].watched.add(touch.op)
            _follow(analysis, instance, touch.op)
            has_pointers = True
    return found if found or has_pointers else None


def _ends(table: ir.Value, slot: int) -> list[ir.Value]:
    return [build.byte_offset(table, _HEADER + 16 * slot + offset) for offset in (0, 8)]


def create_table(count: int, active: Table | None, tape: ir.Value | None) -> ir.Value:
    """It goes on the `tape` in split mode, whose second half may run parts of the function again."""
    size = _HEADER + 16 * count
    table = build.stack_cell(build.i64(), size // 8) if tape is None else cotan.tape_alloc(tape, build.word(size))
    watch(table, active)
    for slot in range(count):
        for end, value in zip(_ends(table, slot), (_FAR, 0), strict=True):
            build.store(build.word(value), end)
    return table


def watch(table: ir.Value, active: Table | None) -> None:
    """Sets the accesses that no constant pointer may lead to."""
    build.call_library("__cotan_watch", [as_integer(table), *(active or [build.word(0)] * 2)])


def track(table: ir.Value, info: FunctionInfo, op: int, address: ir.Value) -> None:
    ends = _ends(table, info.tracked[op])
    if op in info.concurrent_ops:
        build.call_library("__cotan_widen_range", [as_integer(ends[0]), as_integer(address)])
        return
    for end, extremum in zip(ends, ("minsi", "maxsi"), strict=True):
        build.store(integer_op(extremum, build.load(build.i64(), end), as_integer(address)), end)


def check_pointer(table: ir.Value, pointer: ir.Value) -> None:
    (is_active,) = build.call_library("__cotan_is_watched", [as_integer(table), as_integer(pointer)], [build.i1()])
    cotan.fault(is_active, CONSTANT_POINTER.format("and all that leads there"))


def tracked_extents(analysis: Analysis, sites: list[Site], table: ir.Value) -> list[tuple[Site, ByteRange]]:
    found = []
    for slot, (instance, touch) in enumerate(sites):
        low, high = (build.load(build.i64(), end) for end in _ends(table, slot))
        stride = analysis.tree.pointer(instance.base + touch.place.value).stride or 1
        count = integer_op("addi", integer_op("divsi", integer_op("subi", high, low), stride), 1)
        start = Known(low, touch.place.offset, is_loaded=True)
        found.append(((instance, touch), ByteRange(start, touch.size or 1, None, ((build.word(stride), count),))))
    return found
