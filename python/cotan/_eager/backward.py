"""The backward pass: one pullback kernel for each recorded op, latest first."""

import heapq
import threading
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from cotan._eager.history import Edge, Leaf, Node, recording, restored_values
from cotan._eager.kernels import pullback_of
from cotan._eager.ops import run
from cotan._eager.profiler import timed
from cotan._eager.storage import Stored
from cotan._trace import sites
from cotan._trace.record import type_of
from cotan._transforms.staging import checked_derivative, describe
from cotan.errors import GraphError, NonScalarOutputError, SeedError

_accumulating = threading.Lock()


def _edge_of(tensor: Any, role: str) -> Edge:
    if not isinstance(tensor, Stored):
        raise TypeError(f"{role} must be a cotan tensor, not {type(tensor).__name__}")
    tensor._refresh()
    if tensor._edge is None:
        remedy = "make the inputs with requires_grad=True, and compute the output from them outside `no_grad`"
        raise sites.error(GraphError, f"{role} does not require gradients", remedy)
    return tensor._edge


def _seed_of(output: Any, seed: Any, create_graph: bool) -> Any:
    if seed is None:
        if output.size != 1 or output.dtype.kind != "f":
            cause = f"only a real scalar has a default seed, and this is {describe(output)}"
            raise sites.error(NonScalarOutputError, cause, "pass a seed, or reduce the tensor with `sum`")
        seed = np.ones(output.shape, output.dtype)
    elif isinstance(seed, (list, tuple)):
        seed = np.array(seed, output.dtype)
    seed = checked_derivative("seed", seed, type_of(output))
    if isinstance(seed, Stored):
        return seed.copy() if create_graph else seed._data.copy()
    return type(output)(np.array(seed)) if create_graph else np.array(seed)


def _leading_to(targets: set[Node], starts: Sequence[Edge]) -> set[Node]:
    """The nodes behind `starts` from which one of `targets` can be reached."""
    earliest = min((node.time for node in targets), default=0)
    pending = [node for node, _ in starts]
    seen = set(pending)
    while pending:
        earlier = {edge[0] for edge in pending.pop().edges if edge and edge[0].time >= earliest} - seen
        seen |= earlier
        pending += earlier
    useful = set(targets)
    for node in sorted(seen, key=lambda node: node.time):
        if any(edge and edge[0] in useful for edge in node.edges):
            useful.add(node)
    return useful


def _propagate(
    starts: Sequence[Edge],
    seeds: Sequence[Any],
    useful: set[Node] | None,
    make: type[Stored] | None,
    visit: Callable[[Node, dict[int, Any]], None],
) -> None:
    """Shows `visit` the finished adjoints of each node. They are NumPy arrays, or tensors with history if `make`."""
    adjoints: dict[Node, dict[int, Any]] = {}
    queue: list[tuple[int, Node]] = []
    recomputed: dict[Node, list[Any]] = {}

    def send(edge: Edge, adjoint: Any) -> None:
        node, at = edge
        gathered = adjoints.get(node)
        if gathered is None:
            adjoints[node] = {at: adjoint}
            heapq.heappush(queue, (-node.time, node))
        else:
            gathered[at] = gathered[at] + adjoint if at in gathered else adjoint

    for edge, seed in zip(starts, seeds, strict=True):
        send(edge, seed)
    while queue:
        node = heapq.heappop(queue)[1]
        gathered = adjoints.pop(node)
        visit(node, gathered)
        wanted = tuple([edge is not None and (useful is None or edge[0] in useful) for edge in node.edges])
        if True not in wanted:
            continue
        if type(node) is Leaf:
            results = [gathered[0].copy()]
        else:
            values = node.values
            if recomputed or any(value is None for value in values):
                recomputed.pop(node, None)
                values = restored_values(node, recomputed)
            seeded = tuple([at in gathered for at in range(len(node.runner.program.outputs))])
            pullback, given = pullback_of(node.runner, wanted, seeded), [gathered[at] for at in sorted(gathered)]
            if make:
                operands = [_reattached(make, *pair) for pair in zip(values, node.edges, strict=True)]
                results = run(make, f"{node.name}.backward", pullback, operands + given)
            else:
                results = timed(f"{node.name}.backward", pullback, values + given)
        remaining = iter(results)
        for target, is_wanted in zip(node.edges, wanted, strict=True):
            if is_wanted and target:
                send(target, next(remaining))


def _reattached(make: type[Stored], value: Any, edge: "Edge | None") -> Any:
    return make(np.asarray(value), edge) if isinstance(value, (np.ndarray, np.generic)) else value


def backward(output: Any, seed: Any, create_graph: bool) -> None:
    make = type(output)
    start, seed = _edge_of(output, "the tensor"), _seed_of(output, seed, create_graph)
    found: list[tuple[Leaf, Any]] = []

    def visit(node: Node, adjoints: dict[int, Any]) -> None:
        if type(node) is Leaf:
            found.append((node, adjoints[0] if create_graph else make(np.asarray(adjoints[0]))))

    with recording(create_graph), np.errstate(all="ignore"):
        _propagate([start], [seed], None, make if create_graph else None, visit)
        # No gradient changes until all are known, so that an error leaves every one as it was.
        with _accumulating:
            totals = [adjoint if leaf.grad is None else leaf.grad + adjoint for leaf, adjoint in found]
            for (leaf, _), total in zip(found, totals, strict=True):
                leaf.grad = total


def grad(
    outputs: Any, inputs: Any, seeds: Any = None, create_graph: bool = False, allow_unused: bool = False
) -> tuple[Any, ...]:
    """The gradients of `outputs` in each of `inputs`, which may be tensors or sequences of them. No `.grad` changes.

    With `create_graph`, the results can be differentiated again. An input that no output depends on is an error, or
    gives None under `allow_unused`.
    """
    if isinstance(outputs, Stored):
        is_listed = isinstance(seeds, (list, tuple)) and len(seeds) == 1 and hasattr(seeds[0], "shape")
        outputs, seeds = [outputs], seeds if is_listed else [seeds]
    outputs, inputs = list(outputs), [inputs] if isinstance(inputs, Stored) else list(inputs)
    seeds = [None] * len(outputs) if seeds is None else list(seeds)
    if len(seeds) != len(outputs):
        raise sites.error(SeedError, f"there are {len(seeds)} seeds for {len(outputs)} outputs")
    starts = [_edge_of(output, f"output {at}") for at, output in enumerate(outputs)]
    wanted = [_edge_of(tensor, f"input {at}") for at, tensor in enumerate(inputs)]
    targets = {node for node, _ in wanted}
    found: dict[Edge, Any] = {}

    def visit(node: Node, adjoints: dict[int, Any]) -> None:
        if node in targets:
            found.update({(node, at): adjoint for at, adjoint in adjoints.items()})

    with recording(create_graph), np.errstate(all="ignore"):
        seeds = [_seed_of(output, seed, create_graph) for output, seed in zip(outputs, seeds, strict=True)]
        _propagate(starts, seeds, _leading_to(targets, starts), type(outputs[0]) if create_graph else None, visit)
    unused = [at for at, edge in enumerate(wanted) if edge not in found]
    if unused and not allow_unused:
        raise sites.error(
            GraphError, f"no output depends on input {unused[0]}", "pass allow_unused=True to get None for it"
        )
    results = [found.get(edge) for edge in wanted]
    pairs = zip(inputs, results, strict=True)
    return tuple(one if one is None or create_graph else type(like)(np.asarray(one)) for like, one in pairs)
