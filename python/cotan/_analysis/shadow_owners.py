"""Who releases the shadows of heap memory, where that is not simply whoever frees the primal."""

from collections import defaultdict

from cotan._analysis.activity import Activity
from cotan._analysis.graphs import children, reach
from cotan._analysis.instances import CallTree
from cotan._analysis.points_to import GLOBAL, HEAP, Region
from cotan._analysis.summary import Shape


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
        kept = self.pooled | (set() if is_forward else _freed_arguments(tree))
        holders: dict[Region, list[Region]] = defaultdict(list)
        for region in {each.region for each in tree.solver.pointers} if kept else ():
            for child in children(region):
                holders[child].append(region)
        self.leading_to_pooled = reach(kept, lambda region: holders.get(region, ()))
        """With the arguments that the request frees, and all that holds a pointer to either, however indirectly."""
