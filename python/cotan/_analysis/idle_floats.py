"""Forgets the single-precision floats that seem to share their bytes with pointers, if none of them has a derivative.

A hash table is also the first of its own nodes, so its load factor lies wherever they have something else.
"""

from mlir import ir

from cotan._analysis.activity import Activity
from cotan._analysis.contents import Contents
from cotan._analysis.instances import CallTree
from cotan.rules import build


def forget_idle_floats(tree: CallTree, contents: Contents, activity: Activity) -> bool:
    """Says whether the contents have changed."""
    mixed = [transfer for transfer, moved in activity.moved.items() if moved.is_ambiguous]
    if not mixed or any(
        isinstance(build.element_type(value.type), ir.F32Type) and activity.is_active(instance.base + number)
        for instance in tree.instances
        for number, value in enumerate(instance.summary.values)
    ):
        return False
    regions = {end.pointer.region for transfer in mixed for end in transfer.ends}
    return sum(contents.types[region].forget(ir.F32Type.get()) for region in regions) > 0
