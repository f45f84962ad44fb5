"""Keeps scratch memory, which each iteration of a loop fills anew, off the tape.

A buffer that is cheap to fill is filled again in the reverse sweep. And a summing loop that writes nothing but scratch
can wait for its own reverse, and be fused with it.
"""

from cotan._analysis.activity import Activity
from cotan._analysis.facts import Facts
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.points_to import Region
from cotan._analysis.scratch.buffers import Buffers
from cotan._analysis.scratch.refilling import choose_refills
from cotan._analysis.scratch.sinking import find_sinkable
from cotan.rules import Concurrent


def conclude_scratch(
    tree: CallTree, activity: Activity, facts: dict[Instance, Facts], refill_budget: float
) -> set[Region]:
    """Returns the memory that must last through the reverse sweep.

    The budget is what filling a byte again may cost, as a multiple of taping it.
    """
    summaries = {instance.summary for instance in tree.instances}
    has_loops = any(start <= op for summary in summaries for op, start in enumerate(summary.loop_starts))
    has_threads = any(isinstance(model, Concurrent) for summary in summaries for model in summary.models)
    has_rereads = any(each.checkpoints or each.summary.rereads_in_place for each in facts.values())
    if not has_loops or has_threads or has_rereads:
        return set()
    buffers, lasting = Buffers(tree, activity), set[Region]()
    for each in facts.values():
        lasting |= choose_refills(buffers, each, refill_budget) | find_sinkable(buffers, each, facts)
    return lasting
