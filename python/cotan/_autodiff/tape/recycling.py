"""Lets temporary heap arrays that never live at once share their memory, and their shadows (see runtime/recycled.c).

A solver that allocates its work arrays in every step then needs room for them once, and finds them in the cache.
"""

from collections import defaultdict
from functools import cache

from mlir import ir

from cotan._analysis.constraints import Touch
from cotan._analysis.instances import Instance
from cotan._analysis.points_to import HEAP, Region
from cotan._analysis.replay import Site
from cotan._analysis.request import Analysis
from cotan._analysis.scratch_buffers import Buffers
from cotan._autodiff.sweeps.base import BaseSweep
from cotan._ir.calls import Externals
from cotan._ir.locations import out_of_tape
from cotan.rules import Allocation, Forward, Free, Model, Reverse, build

TAKE = "__cotan_recycled_take"
_MALLOC_ALIGNMENT = 16


def free_promptly(analysis: Analysis, buffers: Buffers) -> None:
    """A free need not wait for the reverse sweep if all that was read from its memory is on the tape."""

    def is_used_again(instance: Instance, touch: Touch) -> bool:
        info = analysis.info[instance]
        if touch.is_write:
            return touch.op in info.logged_stores
        return touch.op in info.reloadable_ops or (touch.op, touch.place.value) not in info.overwritten

    is_spent = cache(lambda region: not any(is_used_again(*each) for each in buffers.touches[region]))
    for instance, info in analysis.info.items():
        freed = ((value, buffers.region(instance, value)) for _, value in instance.summary.freed)
        info.spent.update(value for value, region in freed if region in buffers.owned and is_spent(region))


def choose_recycled(analysis: Analysis, buffers: Buffers, pinned: set[Site]) -> None:
    """Their shadows hold nothing that the forward sweep put there, and nothing else decides when they are used."""
    tree, infos = analysis.tree, analysis.info
    if any(info.tagged or info.exchanged for info in infos.values()):
        return
    frees: dict[Region, list[tuple[Instance, int]]] = defaultdict(list)
    for instance in tree.instances:
        for op, value in instance.summary.freed:
            frees[buffers.region(instance, value)].append((instance, op))
    mixed = {each.locate() for each in tree.solver.pointers if each.origins & ~HEAP}
    for region, released in frees.items():
        if region not in buffers.owned or region not in analysis.activity.active_regions:
            continue
        made = [(instance, link.op) for instance, link in buffers.allocations[region]]
        if not pinned.isdisjoint(made + released):
            continue
        is_repeated = any(each.caller or each.summary.loop_starts[op] <= op for each, op in made)
        # A fused loop has a tape of its own, which already lasts for one iteration.
        is_fused = any(_is_in_sinkable(analysis, *site) for site in made + released)
        is_plain = all(_is_plain(each.summary.ops[op], each.summary.models[op]) for each, op in made + released)
        if is_repeated and is_plain and not (is_fused or region.links or region in mixed):
            for instance, op in made + released:
                infos[instance].recycling_ops.add(op)
            for site in released:
                analysis.enter(*site, is_reversed=True)


def _is_plain(op: ir.OpView, model: Model) -> bool:
    if isinstance(model, Allocation):
        return model.is_on_heap and model.alignment(op) <= _MALLOC_ALIGNMENT
    return isinstance(model, Free) and model.is_on_heap


def _is_in_sinkable(analysis: Analysis, instance: Instance, op: int) -> bool:
    return any(each in analysis.info[owner].sinkable_ops for owner, each in analysis.around(instance, op))


class Recycling(Model):
    """Stands in for the models of such arrays' allocations and frees."""

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        assert isinstance(ctx, BaseSweep)
        model = ctx.summary.models[ctx.summary.op_number[op]]
        if isinstance(model, Free):
            build.call_library("__cotan_recycled_give", [ctx.tape(), ctx.shadow(model.address(op))])
            model.forward(op, ctx)
            return
        assert isinstance(model, Allocation)
        ctx.copy(op)
        failure = Externals(ctx.frame.job.module).string(out_of_tape(op.location, "the tape"))
        arguments = [ctx.tape(), model.extent(op, ctx), failure]
        (shadow,) = build.call_library(TAKE, arguments, [build.pointer()])
        model.zero(op, ctx, shadow)
        ctx.set_shadow(op.results[0], shadow)

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        assert isinstance(ctx, BaseSweep)
        if isinstance(model := ctx.summary.models[ctx.summary.op_number[op]], Free):
            build.call_library("__cotan_recycled_clear", [ctx.shadow(model.address(op))])
