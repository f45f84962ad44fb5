"""Forgets the single-precision floats that seem to share their bytes with pointers, if none of them has a derivative.

A hash table is also the first of its own nodes, so its load factor lies wherever they have something else.
"""

from collections.abc import Iterator

from mlir import ir

from cotan._analysis.activity import Activity
from cotan._analysis.contents import Contents
from cotan._analysis.instances import CallTree
from cotan._ir.walk import producer
from cotan.rules import build


def _active_floats(tree: CallTree, activity: Activity) -> Iterator[ir.Value]:
    for instance in tree.instances:
        for number, value in enumerate(instance.summary.values):
            if isinstance(build.element_type(value.type), ir.F32Type) and activity.is_active(instance.base + number):
                yield value


def _is_only_moved(value: ir.Value) -> bool:
    made = producer(value)
    is_loaded = made is not None and made.name == "llvm.load"
    return is_loaded and all(use.owner.operation.name == "llvm.store" for use in value.uses)


def forget_idle_floats(tree: CallTree, contents: Contents, activity: Activity) -> bool:
    """Says whether the contents have changed."""
    mixed = [transfer for transfer, moved in activity.moved.items() if moved.is_ambiguous]
    regions = {end.pointer.region for transfer in mixed for end in transfer.ends}
    floats = list(_active_floats(tree, activity)) if regions else []
    if not all(map(_is_only_moved, floats)) or (floats and regions & activity.escaping):
        return False
    for region in regions:
        contents.forget(region, ir.F32Type.get())
    return bool(regions)
