"""The backward pass: one pullback kernel for each recorded op, latest first."""

import heapq
from collections.abc import Sequence
from functools import partial
from inspect import unwrap
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._api.staging import checked_derivative, describe
from cotan._execution.cuda import DeviceArray, boxed, moved
from cotan._execution.masks import refuse_masked
from cotan._forks import short_lock
from cotan._frontends.eager.history import Edge, LeafNode, Node, Taped, Transposed, mode, recording, restored_values
from cotan._frontends.eager.kernels import find_kernel, pullback_of
from cotan._frontends.eager.ops import run
from cotan._frontends.eager.profiler import timed
from cotan._frontends.eager.storage import Stored
from cotan._frontends.python.effects import holding_tensors
from cotan._frontends.python.record import type_of
from cotan._frontends.python.runtime import Runner
from cotan.errors import GraphError, NonScalarOutputError, SeedError

_accumulating = short_lock()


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
        refuse_masked(seed)
        seed = np.array(seed, output.dtype)
    seed = checked_derivative("seed", seed, type_of(output))
    if isinstance(seed, Stored):
        return seed.to(output.device).copy() if create_graph else moved(seed._elements, output.device).copy()
    array = moved(np.array(seed), output.device)
    return type(output)(array) if create_graph else array


def _sum(left: Any, right: Any) -> Any:
    if type(left) is not DeviceArray:
        return left + right
    like = np.broadcast_to(left.dtype.type(0), left.shape)
    return find_kernel(unwrap(cnp.add), (like, like), {})[0].runner([left, right])[0]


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
    starts: Sequence[Edge], seeds: Sequence[Any], targets: set[Node] | None, make: type[Stored] | None
) -> dict[Node, dict[int, Any]]:
    """The adjoints of the results of `targets`, or else of every leaf. With `make` they are tensors with history."""
    useful = None if targets is None else _leading_to(targets, starts)
    is_plain = make is None and mode.profile is None
    found: dict[Node, dict[int, Any]] = {}
    adjoints: dict[Node, dict[int, Any]] = {}
    queue: list[tuple[int, Node]] = []
    recomputed: dict[Node, list[Any]] = {}
    receivers: Sequence[Edge | None] = starts
    results = seeds
    while True:
        sent = 0
        for edge in receivers:
            if edge:
                node, at = edge
                gathered = adjoints.get(node)
                if gathered is None:
                    adjoints[node] = {at: results[sent]}
                    heapq.heappush(queue, (-node.time, node))
                else:
                    gathered[at] = _sum(gathered[at], results[sent]) if at in gathered else results[sent]
                sent += 1
        if not queue:
            return found
        node = heapq.heappop(queue)[1]
        gathered, kind, receivers = adjoints.pop(node), type(node), node.edges
        if kind is LeafNode if targets is None else node in targets:
            found[node] = gathered
        if useful is not None:
            receivers = [edge if edge and edge[0] in useful else None for edge in receivers]
        wanted = tuple([edge is not None for edge in receivers])
        if True not in wanted:
            continue
        if kind is LeafNode:
            results = [gathered[0].copy() if node in found else gathered[0]]
            continue
        if kind is Transposed and node not in found and (earlier := _undone_by(node, targets)):
            receivers, results = earlier.edges, [gathered[0]]
            continue
        if len(gathered) > 1:
            gathered = dict(sorted(gathered.items(), key=lambda item: item[0]))
        if recomputed:
            recomputed.pop(node, None)
        values = node.values if node.is_whole else restored_values(node, recomputed)
        if DeviceArray.any_made:
            gathered = _beside(values, gathered)
        if type(node) is Taped:
            results = _pull_taped(node, wanted, values, gathered, make)
            continue
        key = wanted, tuple(gathered)
        pullback = node.runner.derived.get(key) or pullback_of(node.runner, *key)
        if is_plain:
            results = pullback.__call__([*values, *gathered.values()])
        else:
            results = _run_pullback(node, values, gathered, make, pullback)


def _undone_by(node: Node, targets: set[Node] | None) -> Node | None:
    """The transposition before this one, unless its adjoint is asked for."""
    earlier = node.edges[0] and node.edges[0][0]
    return earlier if type(earlier) is Transposed and earlier not in (targets or ()) else None


def _beside(values: list[Any], seeds: dict[int, Any]) -> dict[int, Any]:
    """A pullback runs on the device of its op's operands, which after a move is not that of the result."""
    device = "cuda" if DeviceArray in map(type, values) else "cpu"
    return {at: seed.to(device) if isinstance(seed, Stored) else moved(seed, device) for at, seed in seeds.items()}


def _run_pullback(
    node: Node, values: list[Any], seeds: dict[int, Any], make: type[Stored] | None, pullback: Runner
) -> Any:
    if make is None:
        return timed(f"{node.name}.backward", pullback, [*values, *seeds.values()])
    operands = [_reattached(make, *pair) for pair in zip(values, node.edges, strict=True)]
    return run(make, f"{node.name}.backward", pullback, [*operands, *seeds.values()])


def _pull_taped(
    node: Taped, wanted: Sequence[bool], values: list[Any], seeds: dict[int, Any], make: type[Stored] | None
) -> Any:
    for name in [name for name, (time, _) in holding_tensors.items() if time == node.time]:
        del holding_tensors[name]
    found = (
        None if make else timed(f"{node.name}.backward", lambda _: node.recording.from_tape(wanted, seeds) or [], ())
    )
    return found or node.recording.by_running_again(
        wanted, list(seeds), partial(_run_pullback, node, values, seeds, make)
    )


def _as_tensor(make: type[Stored], adjoint: Any) -> Any:
    if type(adjoint) is DeviceArray:
        return make(adjoint)
    return adjoint if isinstance(adjoint, Stored) else make(np.asarray(adjoint, order="C"))


def _reattached(make: type[Stored], value: Any, edge: "Edge | None") -> Any:
    return make(boxed(value), edge) if isinstance(value, (np.ndarray, np.generic, DeviceArray)) else value


def backward(output: Any, seed: Any, create_graph: bool) -> None:
    make = type(output)
    start, seed = _edge_of(output, "the tensor"), _seed_of(output, seed, create_graph)
    with recording(create_graph), np.errstate(all="ignore"):
        found: dict[Any, Any] = _propagate([start], [seed], None, make if create_graph else None)
        # No gradient changes until all are known, so that an error leaves every one as it was.
        with _accumulating:
            totals = {leaf: _as_tensor(make, adjoints[0]) for leaf, adjoints in found.items()}
            totals = {leaf: total if leaf.grad is None else leaf.grad + total for leaf, total in totals.items()}
            for leaf, total in totals.items():
                leaf.grad, total._is_array = total, True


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
    with recording(create_graph), np.errstate(all="ignore"):
        seeds = [_seed_of(output, seed, create_graph) for output, seed in zip(outputs, seeds, strict=True)]
        found = _propagate(starts, seeds, {node for node, _ in wanted}, type(outputs[0]) if create_graph else None)
    adjoints = {edge: found.get(edge[0], {}).get(edge[1]) for edge in wanted}
    unused = [at for at, edge in enumerate(wanted) if adjoints[edge] is None]
    if unused and not allow_unused:
        cause = f"no output depends on input {unused[0]}"
        raise sites.error(GraphError, cause, "pass allow_unused=True to get None for it")
    tensors = {edge: _as_tensor(type(inputs[0]), one) for edge, one in adjoints.items() if one is not None}
    return tuple(map(tensors.get, wanted))
