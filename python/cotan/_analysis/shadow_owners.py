"""Who releases the shadows of heap memory, where that is not simply whoever frees the primal."""

from collections import defaultdict

from cotan._analysis.activity import Activity
from cotan._analysis.graphs import children, reach
from cotan._analysis.instances import CallTree
from cotan._analysis.points_to import GIVEN, GLOBAL, HEAP, OWNABLE, OWNED, Region
from cotan._analysis.summary import Shape
from cotan.dialects.kernels import is_for_device


def needs_own_buffers(tree: CallTree, activity: Activity) -> bool:
    """Whether active data may be written to a buffer that a global held before the call.

    Shadows that end with one half of split mode would drop what a later stage reads, so that needs a context.
    """
    if tree.request.mode not in ("forward", "reverse") or is_for_device(tree.program.module.operation):
        return False
    written = [(tree.pointer(address), source) for _, _, address, source in activity.constant_writes]
    written += (
        (pointer, pointer.region)
        for instance in tree.instances
        for touch in instance.summary.touches
        if touch.is_write
        and (pointer := tree.pointer(instance.base + touch.place.value)).region in activity.active_regions
    )
    return any(pointer.origins & OWNABLE and source in activity.varied for pointer, source in written)


def holders(tree: CallTree) -> dict[Region, str]:
    """For each region that a global or an argument leads to, how the program names that."""
    roots = {f"the global '{source_name(name)}'": each for name, each in tree.globals.items() if each.origins & GLOBAL}
    roots |= {f"argument {at}": tree.pointer(each) for at, each in enumerate(tree.root.summary.arguments, 1)}
    found: dict[Region, str] = {}
    pending = [(each.locate(), name) for name, each in reversed(roots.items())]
    while pending:
        region, name = pending.pop()
        if region not in found:
            found[region] = name
            pending += ((child, name) for child in children(region))
    return found


def source_name(symbol: str) -> str:
    """Flang puts a variable's module and procedure before its name."""
    return symbol.rpartition("E")[2] if symbol.startswith("_Q") else symbol


def held_by_globals(tree: CallTree, activity: Activity) -> set[Region]:
    """The heap memory that may outlive the request in a global, whose shadow does not."""
    variables = [each.region for each in tree.globals.values() if each.origins & GLOBAL]
    held = reach((child for region in variables for child in children(region)), children) - activity.escaping
    return held & _shadowed_heap(tree, activity)


def _shadowed_heap(tree: CallTree, activity: Activity) -> set[Region]:
    return {each.region for each in tree.solver.pointers if each.origins & HEAP and activity.has_shadow(each)}


def _freed_arguments(tree: CallTree) -> set[Region]:
    """Reverse mode leaves their shadows to the caller."""
    freed = {tree.pointer(each.base + value).locate() for each in tree.instances for _, value in each.summary.freed}
    summary = tree.root.summary
    return freed & {tree.pointer(each).locate() for each in summary.arguments if summary.shapes[each] is Shape.ADDRESS}


class ShadowOwners:
    def __init__(self, tree: CallTree, activity: Activity, mode: str) -> None:
        is_forward = mode == "forward"
        self.pooled = (
            held_by_globals(tree, activity) if is_forward else _shadowed_heap(tree, activity) - activity.escaping
        )
        """The heap memory whose shadows the request releases when it ends: in reverse mode, from its tape."""
        self.owned = {each.region for each in tree.solver.pointers if each.origins & OWNED}
        """Memory whose shadow may be a context's."""
        self.behind_context = activity.owned if tree.request.context else set()
        # What a `dup` argument may come to hold has a shadow that the caller can free.
        given = {each.region for each in tree.solver.pointers if each.origins & GIVEN}
        self.in_context = self.behind_context - reach((child for each in given for child in children(each)), children)
        """Heap memory that gets its shadow from the caller's context, where the caller will look for it."""
        lent = (self.behind_context - self.in_context) & _shadowed_heap(tree, activity)
        holding = {each for each in activity.escaping if not lent.isdisjoint(children(each))}
        self.watched = {each for each in self.behind_context if each.links} | holding
        """Where the context must hear of each pointer that is stored."""
        self.owned |= self.behind_context
        kept = self.pooled | self.owned | (set() if is_forward else _freed_arguments(tree))
        parents: dict[Region, list[Region]] = defaultdict(list)
        for region in {each.region for each in tree.solver.pointers} if kept else ():
            for child in children(region):
                parents[child].append(region)
        self.leading_to_pooled = reach(kept, lambda region: parents.get(region, ()))
        """With the arguments that the request frees, and all that holds a pointer to either, however indirectly."""
