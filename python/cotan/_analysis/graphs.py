"""The graph along which derivatives flow, and reachability."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from cotan._analysis.points_to import Region

Vertex = Hashable
"""A value's number, a region, or a stand-in for what an opaque call touches."""
_Node = TypeVar("_Node", bound=Hashable)


def reach(seeds: Iterable[_Node], successors: Callable[[_Node], Iterable[_Node]]) -> set[_Node]:
    found = set(seeds)
    pending = list(found)
    while pending:
        for each in successors(pending.pop()):
            if each not in found:
                found.add(each)
                pending.append(each)
    return found


def children(region: Region) -> list[Region]:
    return [link.region for link in region.links.values()]


class FlowGraph:
    def __init__(self) -> None:
        self.forward: dict[Vertex, list[Vertex]] = defaultdict(list)
        self.backward: dict[Vertex, list[Vertex]] = defaultdict(list)

    def add(self, source: Vertex, target: Vertex) -> None:
        if source is not None and target is not None:
            self.forward[source].append(target)
            self.backward[target].append(source)

    def after(self, seeds: Iterable[Vertex]) -> set[Vertex]:
        return reach(seeds, lambda vertex: self.forward.get(vertex, ()))

    def before(self, seeds: Iterable[Vertex]) -> set[Vertex]:
        return reach(seeds, lambda vertex: self.backward.get(vertex, ()))
