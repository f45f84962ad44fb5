"""The planner's first step: chooses, for each region of memory, how the reverse sweep gets what was loaded from it.

A load whose cell nothing overwrites is simply repeated. For the others the choices are, cheapest first:

| The memory | Choice | In |
| --- | --- | --- |
| Is scratch that a block fills cheaply | Fill it again | rematerialization.py |
| Is scratch of a loop that only sums | Run both sweeps of each iteration together | sinking.py, fusion.py |
| Keeps its values through a nest that reads them often | Copy the range once | cached_ranges.py |
| Is gathered, or may overlap what a nest writes | Test that, and copy it once | nests.py |
| Is read more often than it is written | Log what each store overwrites | undo_log.py |

The second step, in planner.py, takes each block in turn, and stores whatever is then cheaper to store than to compute.
"""

from collections import defaultdict
from collections.abc import Iterable

from cotan import _tuning as tuning
from cotan._analysis.constraints import Touch
from cotan._analysis.graphs import reach
from cotan._analysis.instances import Instance
from cotan._analysis.points_to import Region
from cotan._analysis.replay import Site, keep_alive, sites_within
from cotan._analysis.request import Analysis
from cotan._analysis.scratch_buffers import Buffers, is_plain, linked_regions
from cotan._autodiff.tape.cached_ranges import find_ranges
from cotan._autodiff.tape.recycling import choose_recycled, free_promptly
from cotan._autodiff.tape.rematerialization import choose_rematerializations
from cotan._autodiff.tape.sinking import find_sinkable
from cotan._autodiff.tape.undo_log import UndoLog
from cotan.rules import Concurrent, Load

_BUDGETS = {"weigh": 2, "store": 0, "recompute": 1 << 30}
"""What filling a byte again may cost, as a multiple of taping it."""


def plan_regions(
    analysis: Analysis, patched: Iterable[Site], workspaces: Iterable[Region], may_be_final: bool
) -> set[Region]:
    """Ties may change what the `patched` sites store. Returns those `workspaces` whose shadows must start at zero.

    `may_be_final` says that no request will differentiate this one, and that it runs on the host.
    """
    tree, info, choices = analysis.tree, analysis.info, tuning.current()
    if not any(start <= op for each in tree.instances for op, start in enumerate(each.summary.loop_starts)):
        return set()
    patched = set(patched)
    pinned = patched | _sites_out_of_order(analysis)
    buffers = Buffers(analysis, _regions_at(analysis, pinned), workspaces)
    # A tape that is to be read again must leave memory as it found it.
    may_write, lasting = not tree.request.reusable_tape, set[Region]()
    for each in info.values():
        lasting |= choose_rematerializations(buffers, each, pinned, may_write * _BUDGETS[choices.planner])
        lasting |= find_sinkable(buffers, each, info, pinned)
    changing: dict[Instance, set[int]] = defaultdict(set)
    keep_alive(tree, lasting, info, changing)
    for instance, ops in changing.items():
        for op in ops:
            analysis.enter(instance, op)
    for instance, each in info.items() if choices.cached_ranges and not analysis.is_on_device else ():
        loads = [touch for touch in instance.summary.touches if _is_taped(analysis, instance, touch)]
        loads = [touch for touch in loads if (instance, touch.op) not in patched]
        find_ranges(each, loads, analysis.overwrites)
    if choices.undo_log and may_write:
        UndoLog(analysis).choose(buffers.owned & analysis.activity.active_regions)
    if may_be_final and choices.recycling:
        free_promptly(analysis, buffers)
        if tree.request.width == 1:
            choose_recycled(analysis, buffers, pinned)
    return lasting & buffers.workspaces


def _is_taped(analysis: Analysis, instance: Instance, touch: Touch) -> bool:
    info, summary = analysis.info[instance], instance.summary
    if not isinstance(summary.models[touch.op], Load) or not is_plain(summary, touch.op):
        return False
    is_structure = summary.number[summary.ops[touch.op].results[0]] in info.shadowed or touch.op in info.tagged
    return touch.op not in info.reloadable_ops and summary.parents[touch.op] in info.reverse_ops and not is_structure


def _sites_out_of_order(analysis: Analysis) -> set[Site]:
    """What threads or checkpoints run, which therefore does not see memory change as a single sweep would."""
    found = set[Site]()
    for instance, info in analysis.info.items():
        for op, model in enumerate(instance.summary.models):
            if op in info.checkpoints or isinstance(model, Concurrent):
                found |= {(instance, op), *sites_within(instance, op)}
    return found


def _regions_at(analysis: Analysis, sites: set[Site]) -> set[Region]:
    """With all that a custom rule reads in place."""

    def region(instance: Instance, address: int) -> Region:
        return analysis.tree.pointer(instance.base + address).locate()

    instances = analysis.tree.instances
    reread = [region(each, read.address) for each in instances for read in each.summary.rereads_in_place]
    touched = {region(each, touch.place.value) for each, op in sites for touch in each.summary.touches_of.get(op, ())}
    return touched | reach(reread, linked_regions)
