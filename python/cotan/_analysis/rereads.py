"""Finds memory that an op's adjoint reads in place, though the request overwrites it first."""

from collections.abc import Iterator

from cotan._analysis.activity import Activity
from cotan._analysis.constraints import AllocationLink, Reread
from cotan._analysis.graphs import reach
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.overwrites import Events, Footprint, Overwrites
from cotan._analysis.points_to import DUP, FOREIGN, GLOBAL, Pointer


def _writes(tree: CallTree, activity: Activity, overwrites: Overwrites, mode: str) -> Events:
    """By region, since whether two arguments overlap is checked at run time."""
    writes = Events(tree, set())
    for instance in tree.instances:
        summary = instance.summary

        def add(op: int, value: int, instance: Instance = instance) -> None:
            writes.add(instance, op, Footprint(tree.pointer(instance.base + value).region))

        for touch in summary.touches:
            if touch.is_write and not (
                instance is tree.root and touch.op in (*overwrites.undone, *overwrites.postponed)
            ):
                add(touch.op, touch.place.value)
        for op, value in summary.freed:
            if not activity.has_shadow(tree.pointer(instance.base + value)):
                add(op, value)
        for link in summary.links:
            if isinstance(link, AllocationLink) and link.on_stack and not overwrites.lasts(instance, link):
                add(len(summary.ops), link.value)
    for pointer in tree.solver.pointers if mode != "reverse" else ():
        if pointer.origins & (DUP | FOREIGN | GLOBAL):
            writes.add(tree.root, len(tree.root.summary.ops), Footprint(pointer.region))
    writes.solve()
    return writes


def reread_pointers(tree: CallTree, pointer: Pointer, reread: Reread) -> set[Pointer]:
    if None in reread.followed or pointer.stride:
        first = list(pointer.region.links.values()) if reread.followed else []
    else:
        held = (tree.solver.held(pointer, pointer.offset + offset) for offset in reread.followed if offset is not None)
        first = list(filter(None, held))
    return reach(first, lambda each: each.region.links.values()) | ({pointer} if reread.directly else set())


def stale_rereads(
    tree: CallTree, activity: Activity, overwrites: Overwrites, mode: str
) -> Iterator[tuple[Instance, Reread]]:
    rereads = [(instance, each) for instance in tree.instances for each in instance.summary.rereads_in_place]
    if not rereads:
        return
    writes = _writes(tree, activity, overwrites, mode)
    for instance, reread in rereads:
        pointers = reread_pointers(tree, tree.pointer(instance.base + reread.address), reread)
        if any(writes.may_follow(instance, reread.op, Footprint(each.region)) for each in pointers):
            yield instance, reread
