"""Chooses the buffers that the reverse sweep fills again, so that it can repeat their loads."""

from collections import defaultdict
from collections.abc import Container, Iterable

from mlir import ir

from cotan._analysis.constraints import Touch
from cotan._analysis.function_info import FunctionInfo, Rematerialization
from cotan._analysis.points_to import Region
from cotan._analysis.replay import Site
from cotan._analysis.scratch_buffers import Buffers, Use, is_plain, path_to
from cotan._analysis.summary import NO_RETURN
from cotan._autodiff.tape.frequencies import is_factor, runs
from cotan.rules import Cost, Elementwise, Load

_UNKNOWN_SIZE = 128


def choose_rematerializations(
    buffers: Buffers, info: FunctionInfo, pinned: Container[Site], budget: float
) -> set[Region]:
    """In program order, so that a buffer may be filled from one that was chosen before it."""
    instance, summary = info.instance, info.summary
    chosen: dict[tuple[Region, int], bool] = {}
    for touch in summary.touches:
        region = buffers.region(instance, touch.place.value)
        use = buffers.use_of(instance, region) if region in buffers.owned and _is_taped(info, touch) else None
        filling = use and use.filling(touch.op)
        # The root's own block runs once, and some of its stores are taken back in passing.
        if not use or not filling or (instance.caller is None and summary.parents[filling.reader] < 0):
            continue
        block = summary.ops[filling.reader].operation.block
        start = summary.op_number[next(iter(block))]
        writers = _by_op_of(info, block, use.writes)
        if not writers or max(writers) >= filling.reader:
            continue
        if (region, start) not in chosen and _is_wanted(info, summary.ops[touch.op].results[0]):
            is_older = all(each is not instance or link.op < start for each, link in buffers.allocations[region])
            is_free = not any((instance, op) in pinned for top in writers for op in (top, *summary.ops_within(top)))
            chosen[region, start] = is_older and is_free and _pays(info, use, start, writers, budget)
            if chosen[region, start]:
                earlier = info.rematerializations.get(start, Rematerialization((), frozenset()))
                ops = tuple(sorted({*earlier.ops, *writers}))
                info.rematerializations[start] = Rematerialization(ops, earlier.stores.union(*writers.values()))
        # The shadow is not filled again, so an address in it must be taped.
        if chosen.get((region, start)) and summary.number[summary.ops[touch.op].results[0]] not in info.shadowed:
            info.rematerialized_loads[touch.op] = start
            info.reloadable_ops.add(touch.op)
    return {region for (region, _), is_chosen in chosen.items() if is_chosen}


def _is_taped(info: FunctionInfo, touch: Touch) -> bool:
    is_load = isinstance(info.summary.models[touch.op], Load) and is_plain(info.summary, touch.op)
    return is_load and (touch.op, touch.place.value) in info.overwritten


def _is_wanted(info: FunctionInfo, loaded: ir.Value) -> bool:
    summary = info.summary
    users = (summary.op_number.get(use.owner, -1) for use in loaded.uses)
    curved = (op for op in users if op in info.reverse_ops and isinstance(summary.models[op], Elementwise))
    return is_factor(info, loaded) or any((summary.models[op].cost or 0) > Cost.DIVISION for op in curved)


def _by_op_of(info: FunctionInfo, block: ir.Block, nested: set[int]) -> dict[int, list[int]]:
    """Those of some ops that are within a block, under the op of that block that is or holds each."""
    summary, found = info.summary, defaultdict(list)
    for each in nested:
        for op in path_to(summary, each):
            if summary.ops[op].operation.block == block:
                found[op].append(each)
    return found


def _pays(info: FunctionInfo, use: Use, start: int, writers: Iterable[int], budget: float) -> bool:
    """Whether the ops that write a buffer, in the block that begins at `start`, would write the same again cheaply."""
    summary, cost, size = info.summary, 0.0, 0.0
    for writer, op in ((top, each) for top in writers for each in (top, *summary.ops_within(top))):
        if not is_plain(summary, op) or NO_RETURN in summary.ops[op].attributes:
            return False
        touches, count = summary.touches_of.get(op, ()), runs(summary, op)
        for touch in touches:
            if touch.is_write:
                size += count * (touch.size or _UNKNOWN_SIZE) * (op in use.writes)
            elif op in use.reads:
                if (filling := use.filling(op)) is None or filling.first < start:
                    return False
            elif (op, touch.place.value) in info.overwritten and info.rematerialized_loads.get(op, op + 1) > writer:
                return False
        cost += count * (Cost.LOAD * len(touches) + (summary.models[op].cost or 0))
    return cost <= budget * Cost.BYTE * size
