"""Who releases the shadows of heap memory, where that is not simply whoever frees the primal."""

from collections import defaultdict

from cotan._analysis.activity import Activity
from cotan._analysis.graphs import children, reach
from cotan._analysis.instances import CallTree
from cotan._analysis.points_to import GLOBAL, HEAP, Region


def held_by_globals(tree: CallTree, activity: Activity) -> set[Region]:
    """The heap memory that may outlive the request in a global, whose shadow does not."""
    variables = [each.region for each in tree.globals.values() if each.origins & GLOBAL]
    held = reach((child for region in variables for child in children(region)), children) - activity.escaping
    return held & _shadowed_heap(tree, activity)


def _shadowed_heap(tree: CallTree, activity: Activity) -> set[Region]:
    return {each.region for each in tree.solver.pointers if each.origins & HEAP and activity.has_shadow(each)}


class ShadowOwners:
    def __init__(self, tree: CallTree, activity: Activity, mode: str) -> None:
        is_forward = mode == "forward"
        self.pooled = (
            held_by_globals(tree, activity) if is_forward else _shadowed_heap(tree, activity) - activity.escaping
        )
        """The heap memory whose shadows the request releases when it ends: in reverse mode, from its tape."""
        holders: dict[Region, list[Region]] = defaultdict(list)
        for region in {each.region for each in tree.solver.pointers} if self.pooled else ():
            for child in children(region):
                holders[child].append(region)
        self.leading_to_pooled = reach(self.pooled, lambda region: holders.get(region, ()))
        """With all that holds a pointer to such memory, however indirectly."""
