"""Finds the summing loops, and the branches around them, that would do the same if they ran in the reverse sweep."""

from mlir import ir

from cotan import rules
from cotan._analysis.function_info import FunctionInfo
from cotan._analysis.graphs import reach
from cotan._analysis.instances import Instance
from cotan._analysis.points_to import Region
from cotan._analysis.replay import Site, inputs_of, sites_within
from cotan._analysis.scratch_buffers import Buffers, is_plain, linked_regions
from cotan._analysis.summary import Shape
from cotan._analysis.sums import only_sums
from cotan._analysis.swaps import alternatives
from cotan._ir.walk import symbol_name
from cotan._prepare.exceptions import throws_deliberately
from cotan._prepare.simplify import has_own_rule
from cotan.dialects.unwinding import marker_name
from cotan.rules import Allocation, Free, Load, build, model_of


def is_summing(info: FunctionInfo, loop: ir.OpView) -> bool:
    if loop.operation.name != "scf.for":
        return False
    sums = [each for each in list(build.block_of(loop).arguments)[1:] if info.summary.number[each] in info.active]
    return bool(sums) and all(isinstance(each.type, ir.FloatType) and only_sums(each) for each in sums)


def find_sinkable(
    buffers: Buffers, info: FunctionInfo, infos: dict[Instance, FunctionInfo], pinned: set[Site]
) -> set[Region]:
    """Returns the memory from outside that they write."""
    summary, lasting = info.summary, set[Region]()
    for op in sorted(op for op in info.reverse_ops if is_summing(info, summary.ops[op])):
        while op not in info.sinkable_ops and pinned.isdisjoint(sites_within(info.instance, op)):
            if (found := _scratch_of(buffers, info, op, infos)) is None:
                break
            scratch, own = found
            if (held := _frees_by_handlers(buffers, info.instance, op, own)) is None:
                break
            info.held_blocks[op] = held
            users = (each for region in scratch | own for each in buffers.touches[region])
            info.sinkable_ops[op] = frozenset((instance.base, touch.op) for instance, touch in users)
            lasting |= scratch
            op = summary.parents[op]
            if op < 0 or summary.ops[op].operation.name != "scf.if":
                break
    return lasting


def _scratch_of(
    buffers: Buffers, info: FunctionInfo, op: int, infos: dict[Instance, FunctionInfo]
) -> tuple[set[Region], set[Region]] | None:
    """The memory from outside that an op writes, and its own.

    None if what it writes matters to any other op, or if what it reads may change.
    """
    instance, summary = info.instance, info.summary
    sites = sites_within(instance, op)
    if not all(_can_wait(*site) for site in sites):
        return None
    changing, owning = set[Region](), set[Region]()
    for each, inner in sites:
        known, model, inner_op = infos[each], each.summary.models[inner], each.summary.ops[inner]
        for touch in each.summary.touches_of.get(inner, ()):
            is_gone = (inner, touch.place.value) in known.overwritten and inner not in known.rematerialized_loads
            if (touch.is_write or is_gone) and not model.is_hint:
                changing.add(buffers.region(each, touch.place.value))
        if isinstance(model, Allocation | Free):
            address = model.address(inner_op) if isinstance(model, Free) else inner_op.results[0]
            owning.add(buffers.region(each, each.summary.number[address]))
    # The caller sees what the last iteration left in a workspace, so nothing else may write it afterwards.
    runs_once = instance.caller is None and not buffers.callers[instance] and summary.loop_starts[op] > op
    lent = (region for region in changing & buffers.workspaces if runs_once)
    lent = (each for each in lent if all((owner, touch.op) in sites for owner, touch in buffers.touches[each]))
    if not changing | owning <= buffers.owned.union(lent):
        return None
    scratch = changing - owning
    if any((each, link.op) not in sites for region in owning for each, link in buffers.allocations[region]):
        return None
    if not all(_is_scratch(buffers, instance, op, region) for region in scratch):
        return None
    passed = [summary.number[each] for each in summary.ops[op].results]
    passed = [each for each in passed if summary.shapes[each] in (Shape.ADDRESS, Shape.CARRIER)]
    outer = [buffers.region(instance, each) for each in inputs_of(summary, op) + passed]
    lasting = reach(outer, lambda each: () if each in scratch else linked_regions(each))
    return (scratch, owning) if owning.isdisjoint(lasting) else None


def _frees_by_handlers(buffers: Buffers, instance: Instance, loop: int, own: set[Region]) -> list[int] | None:
    """No destructor runs in the reverse sweep, so a tape must own the blocks that are live where the loop may throw.

    None if that cannot be arranged, since a block is freed in a callee or by way of memory.
    """
    summary, found = instance.summary, list[int]()
    markers = (summary.ops[op] for op in summary.ops_within(loop) if marker_name(summary.ops[op]))
    live = (buffers.region(instance, summary.number[value]) for marker in markers for value in marker.operands)
    for region in own & reach(live, linked_regions):
        if all(link.on_stack for _, link in buffers.allocations[region]):
            continue
        frees = [
            (each, op, value)
            for each in {each for each, _ in sites_within(instance, loop)}
            for op, value in each.summary.freed
            if buffers.region(each, value) is region
        ]
        if len({(each, value) for each, _, value in frees}) != 1 or frees[0][0] is not instance:
            return None
        address = summary.values[frees[0][2]]
        makers = (model_of(each.owner) for each in alternatives(address) if isinstance(each, ir.OpResult))
        if not isinstance(address, ir.OpResult) or any(isinstance(each, Load) for each in makers):
            return None
        found += (op for _, op, _ in frees)
    return sorted(found)


def _can_wait(instance: Instance, op: int) -> bool:
    summary = instance.summary
    if op in instance.callees:
        function = instance.callees[op].summary.function
        return not has_own_rule(function.operation) and not rules.has_call_model(symbol_name(function))
    if throws_deliberately(summary.ops[op]):
        # What follows the loop must not have run when it throws.
        return False
    is_marker = summary.models[op].is_hint or summary.ops[op].operation.name == "cotan.fault"
    return is_plain(summary, op) or is_marker or isinstance(summary.models[op], Allocation | Free)


def _is_scratch(buffers: Buffers, instance: Instance, op: int, region: Region) -> bool:
    """Whether each run of the op's body reads only what it wrote itself, and nothing else reads that."""
    summary, use = instance.summary, buffers.use_of(instance, region)
    if use is None or use.is_read_elsewhere:
        return False
    inside = summary.ops_within(op)
    for read in use.reads:
        filling = use.filling(read)
        if read in inside:
            is_apart = filling is not None and filling.first in inside
        elif instance.caller is None and read < min(op, summary.loop_starts[op]):
            is_apart = True
        else:
            is_apart = filling is not None and not filling.first <= op < summary.ops_within(filling.reader).stop
        if not is_apart:
            return False
    return True
