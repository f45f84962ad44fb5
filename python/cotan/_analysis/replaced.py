"""Finds the frees after which a caller can no longer reach the shadow of a buffer that it passed."""

from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.points_to import DUP, HEAP, Region
from cotan._ir.layout import POINTER_SIZE
from cotan.rules import build

_LONGEST_RECORD = 256


def _unlinked_regions(tree: CallTree) -> set[Region]:
    """Those to which a `dup` argument holds a pointer that the request may overwrite."""
    found: set[Region] = set()
    for instance in tree.instances:
        for touch in instance.summary.touches:
            holder = tree.pointer(instance.base + touch.place.value)
            if touch.is_write and holder.origins & DUP and touch.size and touch.size <= _LONGEST_RECORD:
                offsets = range(touch.place.offset, touch.place.offset + touch.size - POINTER_SIZE + 1, POINTER_SIZE)
                links = (tree.solver.held(holder, holder.offset + offset) for offset in offsets)
                found.update(link.region for link in links if link)
    return found


def replacing_frees(tree: CallTree) -> set[tuple[Instance, int]]:
    """Those that make way for a new buffer, and the `delete`s of an owner that lets go of its pointer.

    A C function that frees a buffer and only clears the pointer leaves the shadow to a caller who kept its address.
    """
    found, unlinked = set(), None
    for instance in tree.instances:
        for op, value in instance.summary.freed:
            pointer = tree.pointer(instance.base + value)
            if pointer.origins & DUP and pointer.origins & HEAP:
                found.add((instance, op))
            elif pointer.origins & DUP and build.callee(instance.summary.ops[op]).startswith("_Zd"):
                unlinked = _unlinked_regions(tree) if unlinked is None else unlinked
                found.update([(instance, op)] * (pointer.region in unlinked))
    return found
