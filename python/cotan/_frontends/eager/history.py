"""The graph that eager ops leave behind. It points only backwards, so it is freed with the tensors that use it."""

import itertools
import threading
from contextlib import ContextDecorator
from typing import Any, TypeAlias

from cotan._frontends.python.pullbacks import RecordedRun
from cotan._frontends.python.runtime import Runner

# A node, and which of its results.
Edge: TypeAlias = "tuple[Node, int]"

_clock = itertools.count()


class Node:
    """One run of a kernel. The arrays in `values` never change; a None stands for one that must be recomputed."""

    __slots__ = ("edges", "is_kept", "is_whole", "name", "runner", "time", "values")

    def __init__(self, name: str, runner: Runner, values: list[Any], edges: "list[Edge | None]") -> None:
        self.name, self.runner, self.values, self.edges = name, runner, values, edges
        # A node is later than every node that it uses, so time orders the backward pass.
        self.time = next(_clock)
        # Whether those who use a result must keep it, since running the kernel again would not give it back.
        self.is_kept = False
        self.is_whole = True


class Taped(Node):
    """A run that has effects. Running it again would not give the same, so it keeps its tape."""

    __slots__ = ("recording",)

    recording: RecordedRun


class Transposed(Node):
    """Reverses the order of the axes. Two in a row undo each other, so neither need be differentiated."""

    __slots__ = ()


class LeafNode(Node):
    """Where a gradient gathers. A checkpoint also passes it on to the history of its value."""

    __slots__ = ("grad",)

    def __init__(self, history: "Edge | None" = None) -> None:
        self.values, self.edges = [], [history] if history else []
        self.time, self.is_kept = next(_clock), True
        self.grad: Any = None


def drop_intermediates(last: Node) -> None:
    """Lets go of every value that can be computed again from leaves, constants and earlier checkpoints."""
    pending, seen = [last], {last}
    while pending:
        node = pending.pop()
        if type(node) is LeafNode:
            continue
        node.is_whole = False
        node.values = [
            value if not edge or edge[0].is_kept else None for value, edge in zip(node.values, node.edges, strict=True)
        ]
        earlier = {edge[0] for edge in node.edges if edge} - seen
        seen |= earlier
        pending += earlier


def restored_values(node: Node, recomputed: dict[Node, list[Any]]) -> list[Any]:
    """A node's operands, by running again what a checkpoint dropped. `recomputed` keeps the results of those runs."""

    def known(user: Node) -> list[Any]:
        pairs = zip(user.values, user.edges, strict=True)
        return [recomputed[edge[0]][edge[1]] if value is None and edge else value for value, edge in pairs]

    pending = [node]
    while True:
        user = pending[-1]
        pairs = zip(user.values, user.edges, strict=True)
        missing = [edge[0] for value, edge in pairs if value is None and edge and edge[0] not in recomputed]
        if missing:
            pending += missing
        elif user is node:
            return known(node)
        elif pending.pop() not in recomputed:
            recomputed[user] = user.runner(known(user))


class _Mode(threading.local):
    records = True
    profile: Any = None  # The `Profile` that is open.

    def __init__(self) -> None:
        self.enclosing: list[bool] = []


mode = _Mode()


class recording(ContextDecorator):
    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled

    def __enter__(self) -> None:
        mode.enclosing.append(mode.records)
        mode.records = self._enabled

    def __exit__(self, *exception: object) -> None:
        mode.records = mode.enclosing.pop()


def no_grad() -> recording:
    """A context, or a decorator, in which this thread's ops on tensors leave no history."""
    return recording(False)
