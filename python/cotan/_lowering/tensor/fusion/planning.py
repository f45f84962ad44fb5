"""Decides which tensors are stored, and in which loop nest each node is evaluated.

The block is walked backwards, so a node is decided when everything that wants its elements is known. It is then either
inlined into the kernels that want it, or stored: by one of the later kernels over the same space, or by a new one.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mlir import ir

from cotan._lowering.tensor.fusion.nodes import FusedFormula, FusedView, FusionNode, Patch, Read, Role, Uniform
from cotan._lowering.tensor.fusion.reading import Classes, FusionGraph, is_tensor
from cotan._lowering.tensor.linear import Index, LinearIndex, compose, follow, loops_of
from cotan._lowering.tensor.scalars import SNAPSHOT, estimate, may_write_memory
from cotan.dialects.shaped import Extent
from cotan.dialects.structured import captured_values

# Simple ops that take as long as one element takes to pass through memory.
_OPS_PER_ACCESS = 6
# Bounds on code size and on the number of streams that one loop writes.
_MOST_BOXES, _MOST_IN_GRID, _FEW_BOXES = 32, 9, 5
_MOST_MEMBERS = 6
# LLVM's vectorizer takes time quadratic in the size of a loop's body.
_MOST_OPS = 1000
# Below this many elements, splitting a nest into boxes costs more code than it saves time.
_LEAST_TO_SPLIT = 256
# How many later kernels a node tries to join.
_MOST_CANDIDATES = 16
# Users that keep no alias of their operands.
_READERS = ("tensor.extract", "bufferization.materialize_in_destination", "cotan_linalg.")


Cuts = dict[int, set[int]]


@dataclass(eq=False)
class Kernel:
    """A loop nest that stores the results of its members. It has no loop of extent 1."""

    position: int
    sizes: list[Extent]
    role: Role
    members: dict[FusionNode, Index] = field(default_factory=dict)
    # Where each loop is split, so that every patch is either taken or not throughout a box.
    cuts: Cuts = field(default_factory=dict)
    # Edges that the nest tests for instead, unless it takes few boxes to split it there too.
    margins: Cuts = field(default_factory=dict)
    is_speculatable: bool = True
    op_count: int = 0

    def splits(self) -> Cuts:
        both = _merged(self.cuts, self.margins)
        if _box_count(both) <= _FEW_BOXES and _volume(self.sizes) >= _LEAST_TO_SPLIT:
            return both
        if self.is_speculatable and _box_count(both) > _MOST_IN_GRID:
            # Tests compute every part everywhere, so a row of many parts is still split.
            return {loop: at for loop, at in self.cuts.items() if len(at) > 2}
        return self.cuts


class Demand(NamedTuple):
    kernel: Kernel
    at: Index


def _volume(sizes: Iterable[Extent]) -> int:
    return math.prod(map(estimate, sizes))


def _merged(first: Cuts, second: Cuts) -> Cuts:
    return {loop: first.get(loop, set()) | second.get(loop, set()) for loop in first | second}


def _box_count(cuts: Cuts) -> int:
    return math.prod(len(at) + 1 for at in cuts.values())


class FusionPlan:
    def __init__(self, graph: FusionGraph) -> None:
        self.graph = graph
        self.kernels: list[Kernel] = []
        self.inlined: set[FusionNode] = set()
        # The last position at which a stored tensor, or an alias of it, may be read.
        self.last_read: dict[ir.Value, float] = defaultdict(int)
        self._demands: dict[ir.Value, dict[Demand, None]] = defaultdict(dict)
        # The first position at which a tensor is needed in memory.
        self._needed_at: dict[ir.Value, int] = {}
        # Tensors whose elements are tested for equality, so that all who use them must see the same bits.
        self._compared: set[ir.Value] = set()
        self._neighbours = Classes()
        self._kernels_near: dict[Hashable, list[Kernel]] = defaultdict(list)
        self._streams: dict[FusionNode, frozenset[ir.Value]] = {}
        # For each position, how many ops before it may write memory.
        self._epochs = [0]
        for op, nodes in graph.entries:
            writes_memory = any(node.has_effects for node in nodes) if nodes else may_write_memory(op)
            self._epochs.append(self._epochs[-1] + writes_memory)
            for node in nodes:
                self._survey(node)
        for position, (op, nodes) in reversed(list(enumerate(graph.entries))):
            for node in reversed(nodes):
                self._decide(node, position)
            if not nodes:
                self._keep(op, position)

    def _survey(self, node: FusionNode) -> None:
        """Notes which nodes share data, and which tensors a node would stream if its light sources were inlined."""
        streams: set[ir.Value] = set()
        for read in node.reads:
            if 4 * _volume(self.graph.sizes(read.tensor)) <= _volume(node.sizes):
                continue
            source = self.graph.nodes.get(read.tensor)
            if isinstance(source, Uniform):
                continue
            for write in node.writes:
                self._neighbours.join(write.result, read.tensor)
            is_light = source and source.role is Role.POINTWISE and source.cost <= _OPS_PER_ACCESS
            streams |= (
                self._streams[source] if source and is_light and len(self._streams[source]) <= 1 else {read.tensor}
            )
        self._streams[node] = frozenset(streams)

    def _need(self, tensor: ir.Value, position: int, last_read: float) -> None:
        self._needed_at[tensor] = min(position, self._needed_at.get(tensor, position))
        self.last_read[tensor] = max(self.last_read[tensor], last_read)

    def _keep(self, op: ir.Operation, position: int) -> None:
        if op.name.startswith("cotan_linalg.") and not any(map(self._is_wanted, op.results)):
            return
        last_read = position if op.name.startswith(_READERS) else math.inf
        for tensor in filter(is_tensor, (*op.operands, *(captured_values(op) if len(op.regions) else ()))):
            self._need(tensor, position, last_read)

    def _is_wanted(self, tensor: ir.Value) -> bool:
        return tensor in self._needed_at or tensor in self._demands

    def _decide(self, node: FusionNode, position: int) -> None:
        if not node.has_effects and not any(self._is_wanted(write.result) for write in node.writes):
            return
        if node.role is not Role.POINTWISE:
            self._store(node, position, [])
            return
        result = node.writes[0].result
        demands = list(self._demands.get(result, ()))
        is_needed = result in self._needed_at
        must_agree = result in self._compared and not node.is_reproducible and len(demands) + is_needed > 1
        if must_agree or not all(self._may_inline(node, position, demand) for demand in demands):
            is_needed = True
        elif (self._is_free(node) or (not is_needed and self._pays(node, demands))) and self._cut(node, demands):
            self.inlined.add(node)
            if result in self._compared:
                self._compared.update(read.tensor for read in node.reads)
            for demand in demands:
                self._evaluate_in(node, position, *demand)
            demands = []
        else:
            is_needed = True
        if is_needed and self._is_best_kept(node):
            self._keep(node.op, position)
        elif is_needed:
            self._store(node, position, demands)

    def _is_free(self, node: FusionNode) -> bool:
        """Whether computing an element is no dearer than reading it, even if it is stored anyway."""
        return isinstance(node, FusedView | Uniform) or (
            node.cost <= 2 and not node.gathered and not self._streams[node]
        )

    def _may_inline(self, node: FusionNode, position: int, demand: Demand) -> bool:
        if SNAPSHOT in node.op.attributes and self._epochs[position] != self._epochs[demand.kernel.position]:
            return False
        if demand.kernel.op_count > _MOST_OPS and isinstance(node, FusedFormula):
            return False
        if demand.kernel.margins and not node.is_speculatable:
            return False
        if demand.kernel.role is not Role.CONTRACTION or isinstance(node, FusedView):
            return True
        if not isinstance(node, FusedFormula) or node.templates or len(node.reads) != 1:
            return False
        # BLAS reads through a transpose, and through a broadcast along a batch.
        ((product, loops),) = demand.kernel.members.items()
        spans = [loops_of(compose(at, loops)) for at in (*(read.at for read in product.reads), product.writes[0].at)]
        return loops_of(demand.at) - loops_of(compose(node.reads[0].at, demand.at)) <= set.intersection(*spans)

    def _pays(self, node: FusionNode, demands: Sequence[Demand]) -> bool:
        """Weighs the work and traffic of evaluating a node for each demand against those of storing it."""
        volume = max(_volume(node.sizes), 1)
        evaluations = sum(max(_volume(demand.kernel.sizes) / volume, 1) for demand in demands)
        passes, streams = len({demand.kernel for demand in demands}), len(self._streams[node])
        # Each evaluation loads its operands anew, unless it is a mere copy, which replaces one load by another.
        work = (node.cost + len(node.reads)) / _OPS_PER_ACCESS if node.cost else 0
        return evaluations == 1 or passes * streams + evaluations * work < streams + work + 1.5 + passes

    def _cut(self, node: FusionNode, demands: Sequence[Demand]) -> bool:
        """Splits the kernels at the edges of a patch, or has them test for those. Fails if neither will do."""
        if not isinstance(node, Patch):
            return True
        edges: dict[Kernel, Cuts] = {kernel: {} for kernel, _ in demands}
        for kernel, at in demands:
            for axis, bounds in node.bounds.items():
                if not at[axis].terms:
                    continue
                (loop, step), *others = at[axis].terms
                size = kernel.sizes[loop]
                if others or step < 0 or not isinstance(size, int) or kernel.role is Role.ORDERED:
                    return False
                crossings = {-((at[axis].offset - edge) // step) for edge in bounds}
                edges[kernel].setdefault(loop, set()).update(cut for cut in crossings if 0 < cut < size)
        changes = []
        for kernel, found in edges.items():
            cuts = _merged(kernel.cuts, found)
            is_grid = sum(map(bool, cuts.values())) > 1
            if self._is_pad(node) or (is_grid and _box_count(cuts) > _MOST_IN_GRID):
                changes.append((kernel.margins, _merged(kernel.margins, found)))
            elif _box_count(cuts) <= (_MOST_BOXES if _volume(kernel.sizes) >= _LEAST_TO_SPLIT else 1):
                changes.append((kernel.cuts, cuts))
            else:
                return False
        for old, new in changes:
            old.update(new)
        return True

    def _is_pad(self, patch: Patch) -> bool:
        """Whether a patch fills most of a uniform tensor, so that little is lost by computing it everywhere."""
        source, destination = (read.tensor for read in patch.reads)
        background = self.graph.nodes.get(destination)
        is_large = 3 * _volume(self.graph.sizes(source)) > 2 * _volume(patch.sizes)
        return is_large and isinstance(background, Uniform) and background.scalar is not None

    def _is_best_kept(self, node: FusionNode) -> bool:
        """Whether the op itself gives its result with less work than a kernel would."""
        if isinstance(node, Patch):
            volume = _volume(node.sizes)
            source, destination = (read.tensor for read in node.reads)
            is_computed = isinstance(self.graph.nodes.get(destination), FusedFormula | Uniform)
            is_large = 4 * _volume(self.graph.sizes(source)) >= volume
            return volume < _LEAST_TO_SPLIT or 3 ** len(node.bounds) > _MOST_BOXES or not (is_computed or is_large)
        return isinstance(node, FusedView) or (isinstance(node, Uniform) and node.scalar is None)

    def _evaluate_in(self, node: FusionNode, position: int, kernel: Kernel, loops: Index) -> None:
        kernel.is_speculatable &= node.is_speculatable
        kernel.op_count += len(node.templates) if isinstance(node, FusedFormula) else 0
        for read in node.reads:
            at = self.graph.simplified(Read(read.tensor, compose(read.at, loops))).at
            self._demands[read.tensor][Demand(kernel, at)] = None
            self.last_read[read.tensor] = max(self.last_read[read.tensor], kernel.position)
            if node.tests_equality:
                self._compared.add(read.tensor)
        for tensor in node.gathered:
            self._need(tensor, position, math.inf)

    def _store(self, node: FusionNode, position: int, demands: Sequence[Demand]) -> None:
        spanned = [loop for loop, size in enumerate(node.sizes) if size != 1]
        loops = tuple(
            follow(spanned.index(loop)) if loop in spanned else LinearIndex() for loop in range(len(node.sizes))
        )
        joined = self._join(node, position, loops) if node.role in (Role.POINTWISE, Role.REDUCTION) else None
        if joined is None:
            joined = Demand(Kernel(position, [node.sizes[loop] for loop in spanned], node.role), loops)
            self._cut(node, [joined])
            self.kernels.append(joined.kernel)
            if node.role in (Role.POINTWISE, Role.REDUCTION):
                self._kernels_near[self._neighbours.find(node.writes[0].result)].append(joined.kernel)
        joined.kernel.members[node] = joined.at
        self._evaluate_in(node, position, *joined)
        for write in node.writes:
            if write.initial is not None and not isinstance(self.graph.nodes.get(write.initial), Uniform):
                self._need(write.initial, position, math.inf)

    def _join(self, node: FusionNode, position: int, loops: Index) -> Demand | None:
        """A later kernel that can store the node's result before anything else reads it."""
        result = node.writes[0].result
        demands = list(self._demands.get(result, ()))
        near = self._kernels_near[self._neighbours.find(result)][: -_MOST_CANDIDATES - 1 : -1]
        first_reader = sorted(demands, key=lambda demand: demand.kernel.position)[:1]
        pointwise = node.role is Role.POINTWISE
        for candidate in [*(first_reader if pointwise else ()), *(self._aligned(node, one, loops) for one in near)]:
            kernel = candidate.kernel
            if (
                kernel.role in (Role.POINTWISE, Role.REDUCTION)
                and len(kernel.members) < _MOST_MEMBERS
                and kernel.position < self._needed_at.get(result, math.inf)
                and self._spans(candidate, node.sizes)
                and all(
                    kernel.position < other.kernel.position or (pointwise and other == candidate) for other in demands
                )
                and self._may_inline(node, position, candidate)
                and self._cut(node, [candidate])
            ):
                return candidate
        return None

    def _aligned(self, node: FusionNode, kernel: Kernel, loops: Index) -> Demand:
        """Exchanges the loops of a square kernel if the node then reads as it does, as for `x @ a` beside `a @ y`."""
        straight = Demand(kernel, loops)
        if len(kernel.sizes) != 2 or not self._spans(straight, node.sizes):
            return straight
        crossed = Demand(kernel, compose(loops, (follow(1), follow(0))))
        matrices = [read for read in node.reads if len(loops_of(read.at)) == 2]

        def shared(order: Index) -> int:
            return sum(Demand(kernel, compose(one.at, order)) in self._demands.get(one.tensor, ()) for one in matrices)

        return crossed if shared(crossed.at) > shared(loops) and self._spans(crossed, node.sizes) else straight

    def _spans(self, demand: Demand, sizes: Sequence[Extent]) -> bool:
        """Whether a kernel's iterations are those of a space of `sizes`, one for one."""
        followed = [(axis.loop, size) for axis, size in zip(demand.at, sizes, strict=True) if size != 1]
        extents = demand.kernel.sizes
        return sorted(-1 if loop is None else loop for loop, _ in followed) == list(range(len(extents))) and all(
            loop is not None and self.graph.same_size(size, extents[loop]) for loop, size in followed
        )

    def source_of(self, read: Read, kernel: Kernel) -> FusionNode | None:
        """The node that a kernel evaluates for an element, or None if it loads the element."""
        node = self.graph.nodes.get(read.tensor)
        if node is None or node.role is not Role.POINTWISE:
            return None
        is_foreign = isinstance(node, Uniform) and node.op.block != self.graph.block
        if node in self.inlined or node in kernel.members or (is_foreign and kernel.role is not Role.CONTRACTION):
            return node
        return None
