"""Finds the integers whose use would lose a derivative, though no float's bytes are moved by it."""

from collections.abc import Iterator

from cotan._analysis.activity import Activity
from cotan._analysis.constraints import AccessLink, Offsets
from cotan._analysis.contents import MemoryContents, scrambled_values
from cotan._analysis.function_info import Problem
from cotan._analysis.graphs import FlowGraph, children, reach
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.points_to import DUP, FOREIGN, OWNED, Pointer
from cotan._analysis.summary import Shape
from cotan._analysis.transfers import Node

_DISTANCE = Problem(
    "this is the distance between two objects, and the shadow of an address made from it is not known",
    "keep a pointer to each object, or offset one by a distance within the other",
)
_UNTRACED = Problem(
    "cannot tell which address this integer arithmetic starts from", "use pointer arithmetic, or move the address whole"
)


def misused_integers(
    tree: CallTree, contents: MemoryContents, activity: Activity
) -> Iterator[tuple[Instance, int, Problem]]:
    yield from ((instance, op, _UNTRACED) for instance, op in tree.untraced)
    yield from _distances_between_objects(tree, contents, activity)
    yield from _scrambled_addresses(tree, contents, activity)


def _integer_flows(tree: CallTree, contents: MemoryContents) -> FlowGraph:
    graph = FlowGraph()
    for transfer in contents.transfers:
        if transfer.source and not transfer.is_typed:
            graph.add(transfer.source.node, transfer.target.node)
    for instance in tree.instances:
        for scramble in instance.summary.scrambled:
            for source in scrambled_values(instance, scramble):
                graph.add(instance.base + source, instance.base + scramble.target)
    return graph


def _are_apart(first: Pointer, second: Pointer) -> bool:
    """Addresses from the caller may be the two ends of one array, though nothing in the function joins them."""
    are_given = all(each.origins & (DUP | FOREIGN | OWNED) for each in (first, second))
    return first.region is not second.region and bool(first.origins and second.origins) and not are_given


def _distances_between_objects(
    tree: CallTree, contents: MemoryContents, activity: Activity
) -> Iterator[tuple[Instance, int, Problem]]:
    graph = None
    for instance in tree.instances:
        for op, value, ends in instance.summary.distances:
            pointers = [tree.pointer(instance.base + each) for each in ends]
            if not _are_apart(*pointers) or not any(each.region in activity.varied for each in pointers):
                continue
            graph = graph or _integer_flows(tree, contents)
            reached = graph.after([instance.base + value])
            if any(_offsets_address(tree, each) for each in reached if isinstance(each, int)):
                yield instance, op, _DISTANCE


def _offsets_address(tree: CallTree, value: int) -> bool:
    instance, number = tree.owner(value)
    summary = instance.summary
    users = {summary.op_number.get(use.owner) for use in summary.values[number].uses}
    for link in summary.links:
        if isinstance(link, Offsets) and link.op in users and link.base != number:
            base = tree.pointer(instance.base + link.base)
            if summary.shapes[link.base] is Shape.ADDRESS or tree.solver.held(base, 0):
                return True
    return False


def _scrambled_addresses(
    tree: CallTree, contents: MemoryContents, activity: Activity
) -> Iterator[tuple[Instance, int, Problem]]:
    """An address that leads nowhere would be taken for a constant's, though it may be made of one that is not."""
    graph = None
    results = {each.base + scramble.target for each in tree.instances for scramble in each.summary.scrambled}
    for instance in tree.instances:
        summary = instance.summary
        for link in summary.links:
            if not isinstance(link, AccessLink) or link.is_store or summary.shapes[link.value] is not Shape.ADDRESS:
                continue
            made = tree.pointer(instance.base + link.value)
            if made.origins or not reach([made.region], children) & contents.with_floats:
                continue
            graph = graph or _integer_flows(tree, contents)
            holder = instance.base + link.place.value
            start: Node = tree.pointer(holder).region if summary.shapes[link.place.value] is Shape.ADDRESS else holder
            computed = graph.before([start]) & results
            sources = (tree.pointer(each).region for each in graph.before(computed) if isinstance(each, int))
            held = (each for region in sources for each in region.links.values())
            if any(each.origins and each.region in activity.varied for each in held):
                yield instance, link.op, _UNTRACED
