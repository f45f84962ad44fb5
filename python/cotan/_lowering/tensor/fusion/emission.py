"""Replaces the nodes of a block by the kernels of its plan."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from mlir import ir
from mlir.dialects import arith, memref

from cotan._lowering.tensor.bufferization import to_buffer, to_tensor
from cotan._lowering.tensor.fusion.nodes import (
    Evaluation,
    FusedScatter,
    FusedView,
    FusionNode,
    Guarded,
    Read,
    Steps,
    Uniform,
    Write,
)
from cotan._lowering.tensor.fusion.planning import FusionPlan, Kernel
from cotan._lowering.tensor.linear import Index, LinearIndex, compose, follow, loops_of, to_map
from cotan._lowering.tensor.scalars import DISJOINT, SCATTER
from cotan.dialects import shaped
from cotan.dialects.shaped import Extent, Slice
from cotan.dialects.structured import Operand, clone_op, fill, generic, loop_index
from cotan.rules import build

# An element, and the step that says whether it exists, if that is in doubt.
_Wanted = tuple[Read, int | None]


def emit(plan: FusionPlan) -> None:
    replaced: dict[ir.Value, ir.Value] = {}
    for kernel in reversed(plan.kernels):
        # The most costly member lends its location.
        location = max(kernel.members, key=lambda node: node.cost).op.location
        with ir.InsertionPoint(plan.graph.entries[kernel.position][0]), location:
            for result, value in _KernelWriter(plan, kernel, replaced).write().items():
                result.replace_all_uses_with(value)
                replaced[result] = value
    for op, nodes in reversed(plan.graph.entries):
        is_removable = nodes or op.name.startswith("cotan_linalg.")
        if is_removable and not any(True for result in op.results for _ in result.uses):
            op.erase()


class _KernelWriter:
    def __init__(self, plan: FusionPlan, kernel: Kernel, replaced: dict[ir.Value, ir.Value]) -> None:
        self.plan, self.graph, self.kernel, self.replaced = plan, plan.graph, kernel, replaced
        self.cuts = kernel.splits()
        members = kernel.members.items()
        self.writes = [write._replace(at=compose(write.at, loops)) for node, loops in members for write in node.writes]

    def write(self) -> dict[ir.Value, ir.Value]:
        """Builds the kernel, and returns the new value of each result."""
        stored = {write.result: self._initial(write) for write in self.writes}
        if any(size == 0 for size in self.kernel.sizes if isinstance(size, int)):
            return stored
        for sizes, loops in self._boxes():
            steps, yielded = Steps(sizes), []
            known: dict[_Wanted, int] = {}
            for node, at in self.kernel.members.items():
                yielded += self._evaluate(node.evaluate(compose(at, loops), steps), steps, known)
            if isinstance(node, FusedScatter):
                return {node.op.result: self._scatter(node, steps, yielded, stored[node.op.result])}
            if all(steps.steps[step][0] == "undefined" for step in yielded):
                continue
            self._nest(steps, yielded, [write._replace(at=compose(write.at, loops)) for write in self.writes], stored)
        return stored

    def _current(self, value: ir.Value) -> ir.Value:
        return self.replaced.get(value, value)

    def _initial(self, write: Write) -> ir.Value:
        source = None if write.initial is None else self.graph.nodes.get(write.initial)
        if write.initial is not None and not isinstance(source, Uniform):
            return self._current(write.initial)
        type = write.result.type
        sizes = self.graph.sizes(write.result)
        sizes = [shaped.index(size) if type.is_dynamic_dim(axis) else size for axis, size in enumerate(sizes)]
        if isinstance(source, Uniform) and source.scalar is not None:
            return fill(sizes, source.scalar)
        return shaped.empty(sizes, type.element_type)

    def _boxes(self) -> Iterator[tuple[list[Extent], Index]]:
        """The extents of each box, and the kernel's loops in terms of those of the box."""
        ranges: list[list[tuple[int, Extent]]] = []
        for loop, size in enumerate(self.kernel.sizes):
            if isinstance(size, int):
                edges = [0, *sorted(self.cuts.get(loop, ())), size]
                ranges.append([(low, high - low) for low, high in itertools.pairwise(edges)])
            else:
                ranges.append([(0, size)])
        for box in itertools.product(*ranges):
            sizes: list[Extent] = []
            loops = []
            for low, size in box:
                loops.append(LinearIndex(offset=low) if size == 1 else follow(len(sizes), low))
                sizes += [] if size == 1 else [size]
            yield sizes, tuple(loops)

    def _evaluate(self, evaluation: Evaluation, steps: Steps, known: dict[_Wanted, int]) -> list[int]:
        """Runs an evaluation and all that it asks for, on a stack of its own: chains of ops may be very long."""
        stack: list[tuple[Evaluation, _Wanted | None]] = [(evaluation, None)]
        answer: Any = None
        while True:
            evaluation, asker = stack[-1]
            try:
                read = evaluation.send(answer)
            except StopIteration as finished:
                if asker is None:
                    return finished.value
                answer = known[asker] = finished.value[0]
                stack.pop()
                continue
            guard = asker[1] if asker else None
            if isinstance(read, Guarded):
                guard = read.condition if guard is None else steps.add("and", None, (guard, read.condition))
                read = read.read
            read = self.graph.simplified(read)
            wanted = read, None if guard is None or self._exists(read, steps.sizes) else guard
            if wanted in known:
                answer = known[wanted]
            elif source := self.plan.source_of(read, self.kernel):
                stack.append((source.evaluate(read.at, steps), wanted))
                answer = None
            else:
                answer = steps.add("load", read) if wanted[1] is None else steps.add("load if", read, (wanted[1],))

    def _exists(self, read: Read, sizes: Sequence[Extent]) -> bool:
        """Whether an element is surely within its tensor in every iteration."""
        spans = zip((axis.span(sizes) for axis in read.at), self.graph.sizes(read.tensor), strict=True)
        return all(isinstance(size, int) and least >= 0 and greatest < size for (least, greatest), size in spans)

    def _window(self, tensor: ir.Value, at: Index, sizes: Sequence[Extent]) -> tuple[Slice | None, ir.AffineMap]:
        """The part of a tensor that a nest touches, unless that is all of it, and the map into that part."""
        offsets, extents, strides, within, is_whole = [], [], [], [], True
        for axis, whole in zip(at, self.graph.sizes(tensor), strict=True):
            offset, extent, stride = 0, whole, 1
            if not axis.terms:
                offset, extent, axis = axis.offset, 1, LinearIndex()
            elif len(axis.terms) == 1 and axis.terms[0][1] > 0:
                ((loop, stride),) = axis.terms
                offset, extent, axis = axis.offset, sizes[loop], follow(loop)
            is_whole &= offset == 0 and stride == 1 and self.graph.same_size(extent, whole)
            offsets.append(offset)
            extents.append(extent)
            strides.append(stride)
            within.append(axis)
        return None if is_whole else Slice(offsets, extents, strides), to_map(tuple(within), len(sizes))

    def _input(self, read: Read, sizes: Sequence[Extent]) -> Operand:
        window, map = self._window(read.tensor, read.at, sizes)
        tensor = self._current(read.tensor)
        return Operand(window.extract(tensor) if window else tensor, map)

    def _donors(self, loads: list[Read], writes: list[Write]) -> dict[Read, ir.Value]:
        """Pairs results with inputs that they may overwrite, element by element, as nothing reads those afterwards."""
        donors: dict[Read, ir.Value] = {}
        if any(self.cuts.values()):
            return donors
        for write in writes:
            for read in loads:
                source = self.graph.nodes.get(read.tensor)
                is_carried = (
                    read.tensor.owner == self.graph.block and self.graph.block.owner.operation.name == "scf.for"
                )
                if (
                    write.initial is None
                    and read not in donors
                    and (read.at, read.tensor.type) == (write.at, write.result.type)
                    and (is_carried or (read.tensor in self.replaced and not isinstance(source, FusedView)))
                    and self.plan.last_read[read.tensor] <= self.kernel.position
                    and sum(other.tensor == read.tensor for other in loads) == 1
                    and all(map(self.graph.same_size, self.graph.sizes(read.tensor), self.graph.sizes(write.result)))
                    and self._is_last_at_position()
                ):
                    donors[read] = write.result
                    break
        return donors

    def _is_last_at_position(self) -> bool:
        """The results of one op may be stored by several kernels, which then share its position."""
        return len(self.graph.entries[self.kernel.position][1]) == 1 or self.kernel is next(
            kernel for kernel in self.plan.kernels if kernel.position == self.kernel.position
        )

    def _nest(self, steps: Steps, yielded: list[int], writes: list[Write], stored: dict[ir.Value, ir.Value]) -> None:
        loads = steps.reads("load")
        donors = self._donors(loads + steps.reads("load if"), writes)
        stored.update((result, self._current(read.tensor)) for read, result in donors.items())
        loads = [read for read in loads if read not in donors]
        windows = [self._window(write.result, write.at, steps.sizes) for write in writes]
        outputs = [
            Operand(window.extract(stored[write.result]) if window else stored[write.result], map)
            for write, (window, map) in zip(writes, windows, strict=True)
        ]

        def body(*arguments: ir.Value) -> list[ir.Value]:
            given: dict[object, ir.Value] = dict(
                zip([*loads, *(write.result for write in writes)], arguments, strict=True)
            )
            values = self._body(steps, given | {read: given[result] for read, result in donors.items()})
            return [values[step] for step in yielded]

        op = generic([self._input(read, steps.sizes) for read in loads], outputs, body, steps.sizes)
        op.attributes[DISJOINT] = ir.UnitAttr.get()
        for write, (window, _), value in zip(writes, windows, op.results, strict=True):
            stored[write.result] = window.insert(value, stored[write.result]) if window else value

    def _scatter(self, node: FusionNode, steps: Steps, yielded: list[int], destination: ir.Value) -> ir.Value:
        type = destination.type
        buffer = to_buffer(destination, is_written=True)
        loads = steps.reads("load")

        def body(*arguments: ir.Value) -> list[ir.Value]:
            values = self._body(steps, dict(zip(loads, arguments[: len(loads)], strict=True)))
            update, *indices = (values[step] for step in yielded)
            if node.op.attributes["combine"].value == "add":
                update = shaped.add(memref.load(buffer, indices), update)
            elif node.op.attributes["combine"].value == "or":
                update = arith.ori(memref.load(buffer, indices), update)
            memref.store(update, buffer, indices)
            return []

        inputs = [self._input(read, steps.sizes) for read in loads]
        # A generic needs some operand, even if all that it scatters is computed.
        inputs = inputs or [Operand(shaped.empty([], type.element_type), to_map((), len(steps.sizes)))]
        op = generic(inputs, [], body, steps.sizes)
        op.attributes[DISJOINT], op.attributes[SCATTER] = ir.UnitAttr.get(), node.op.attributes["combine"]
        buffer.owner.move_before(op)
        return to_tensor(buffer)

    def _body(self, steps: Steps, given: dict[object, ir.Value]) -> list[Any]:
        values: list[Any] = []
        copies: dict[int, ir.Operation] = {}
        subject: Any
        for kind, subject, uses in steps.steps:
            if kind == "op":
                copy = clone_op(subject.op, {use: values[step] for use, step in zip(subject.uses, uses, strict=True)})
                copies[len(values)] = copy
                values.append(copy.results[0] if len(copy.results) else None)
            elif kind == "result":
                values.append(copies[uses[0]].results[subject])
            elif kind == "position":
                values.append(_position(subject))
            elif kind == "within":
                values.append(_is_within(*subject))
            elif kind in ("and", "select"):
                values.append((arith.andi if kind == "and" else arith.select)(*(values[step] for step in uses)))
            elif kind == "load if":
                values.append(_load_if(values[uses[0]], self._current(subject.tensor), subject.at))
            elif kind == "undefined":
                values.append(shaped.constant(subject, 0))
            else:
                values.append(self._current(subject) if kind == "outer" else given[subject])
        return values


def _position(index: LinearIndex) -> ir.Value:
    return index.to_value({loop: loop_index(loop) for loop in loops_of((index,))})


def _is_within(index: LinearIndex, low: int, high: int, largest: float) -> ir.Value:
    """One comparison, on integers narrow enough to fill a vector of floats."""
    type = ir.IntegerType.get_signless(32 if largest < 1 << 30 else 64)
    distance = arith.index_cast(type, _position(index._replace(offset=index.offset - low)))
    return build.compare("ult", distance, high - low)


def _load_if(condition: ir.Value, tensor: ir.Value, at: Index) -> ir.Value:
    element, indices = tensor.type.element_type, [*map(_position, at)]
    sides = lambda: [shaped.create("tensor.extract", element, tensor, *indices)], lambda: [shaped.constant(element, 0)]
    return build.choose(condition, [element], *sides)[0]
