"""Which values and regions depend on an input (are varied), and which matter to an output (are useful)."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from mlir import ir

from cotan._analysis.constraints import AccessLink, Touch
from cotan._analysis.contents import HELD, WANTED, MemoryContents, scrambled_values
from cotan._analysis.fields import Moved, describe
from cotan._analysis.graphs import FlowGraph, Vertex, children, reach
from cotan._analysis.instances import INACTIVE, CallTree, Instance
from cotan._analysis.memory_types import Run, exactly
from cotan._analysis.opaque import READ_WITHOUT_SHADOW, OpaqueCode
from cotan._analysis.points_to import CAN_BE_SHADOWED, DUP, FOREIGN, GLOBAL, HEAP, OWNED, SHARED, Pointer, Region
from cotan._analysis.summary import Shape
from cotan._analysis.transfers import End, Transfer
from cotan._ir.layout import is_float
from cotan.dialects._request import kind_of
from cotan.rules import ValueModel, build, model_of_type

OWNED_MEMORY = "all that a context has shadows for"


class Activity:
    def __init__(self, tree: CallTree, contents: MemoryContents, args: Sequence[str], results: Sequence[str]) -> None:
        self._tree, self._contents = tree, contents
        self._describe = cache(describe)
        self.flows, self._certain_flows = FlowGraph(), FlowGraph()
        self._partly_used: set[Vertex] = set()
        self._with_floats = set(contents.with_floats)
        self.opaque = OpaqueCode(tree, self.flows, self._with_floats)
        self.exposed = self.opaque.exposed
        self.constant_writes: list[tuple[Instance, int, int, Vertex]] = []
        """Ops that write to memory without a shadow, with the address and what they write."""
        self._handed_over: dict[Vertex, list[Region]] = {}
        """For each op that gives shadows to other code, the memory that it may reach."""
        self._passing: set[Transfer] = set()
        """Those that may move a float's bits, other than as a float."""
        self._sent: set[Region] = set()
        self._received: set[Region] = set()
        for instance in tree.instances:
            self._add_instance(instance)
        self._with_floats |= self._received
        for binding in tree.bindings:
            if binding.shape is Shape.FLOAT and not self.is_muted(*binding.call):
                self._add(binding.source, binding.target, binding.conditional)

        summary, pointers = tree.root.summary, tree.solver.pointers
        given = [value for value, activity in zip(summary.arguments, args, strict=True) if kind_of(activity) != "const"]
        wanted = [
            value for value, activity in zip(summary.returned, results, strict=True) if kind_of(activity) != "const"
        ]
        arguments = reach({each.region for each in pointers if each.origins & DUP}, children)
        returned = {tree.pointer(value).locate() for value in wanted if summary.shapes[value] is not Shape.FLOAT}
        self.escaping: set[Region] = arguments | reach(returned, children)
        """The regions whose shadows the caller can reach."""
        outside = [each.region for each in pointers if each.origins & (DUP | FOREIGN | GLOBAL)]
        self.shared: set[Region] = {each.region for each in pointers if each.origins & SHARED} | self.exposed
        self.shared |= reach((child for region in outside for child in children(region)), children)
        """The regions that may overlap each other."""

        self.owned = reach({each.region for each in pointers if each.origins & OWNED}, children)
        """The regions whose shadows may be a context's, and all that they lead to."""
        # Any of them may be another under a second name. Those that the caller sees are inputs and outputs anyway.
        for region in (self.owned & self._with_floats) - self.escaping:
            self._add(region, OWNED_MEMORY, conditional=True)
            self._add(OWNED_MEMORY, region)
        self.unknown_transfers = self._find_unknown_transfers(arguments)
        for transfer in contents.transfers:
            self._add_transfer(transfer)
        outputs: list[Vertex] = [*wanted, *self.escaping, READ_WITHOUT_SHADOW, *self._sent, *self._received]
        self.varied = self.flows.after([*given, *arguments, *self._received])
        observed = [each.base + value for each in tree.instances for value in each.summary.observed]
        self.outputs: list[Vertex] = [*outputs, *observed]
        self.useful = self.flows.before(self.outputs)
        self.guarded = self._find_guarded(outputs)
        self.active_regions = {each for each in self._with_floats if each in self.varied and each in self.useful}
        for op, regions in self._handed_over.items():
            self.active_regions.update(regions if self.is_active(op) else ())
        self.shadowed_regions = self._find_shadowed(reach(returned, children))

    def is_active(self, vertex: Vertex) -> bool:
        return vertex in self.varied and vertex in self.useful

    def is_carrying(self, transfer: Transfer) -> bool:
        """Whether a derivative may pass through a move of bytes. A load or a store of a float as such is not one."""
        if transfer not in self._passing or transfer.source is None:
            return False
        return self.end_vertex(transfer.source) in self.varied and self.end_vertex(transfer.target) in self.useful

    def alias_class(self, instance: Instance, touch: Touch) -> str | None:
        return None if touch.alias_class and self._contents.is_reused(instance, touch) else touch.alias_class

    def moved(self, transfer: Transfer) -> Moved:
        """What the bytes of a transfer may be."""
        contents, target, source = self._contents, transfer.target, transfer.source
        runs = contents.held(transfer) if source and source.type is None else []
        runs += contents.own_runs(source, transfer) if source else []
        if target.pointer is None:
            runs += contents.own_runs(target, transfer) or contents.wanted(transfer)
        elif contents.is_declared_apart(transfer):
            runs += contents.wanted(transfer)
        else:
            runs += contents.overlapped(WANTED, target, transfer.size)
            # A constant may be of any type. And where floats go, the shadow of an address may be left from before.
            stale = contents.overlapped(HELD, target, transfer.size)
            runs += (run for run in stale if source is None or run.cell.kind == "address")
        is_callers = bool(target.pointer and target.pointer.origins & DUP)
        plain = frozenset(run._replace(cell=run.cell.plain) for run in runs)
        return self._describe(plain, transfer.size, transfer.move.unit, is_callers)

    def floats_of(self, value: int, size: int) -> list[tuple[int, ir.Type]] | None:
        """The whole floats that a carrier may be read as, by their offsets; None if some overlap."""
        runs = self._contents.layout(WANTED, value).within(exactly(0), size)
        cells = {(at, run.cell.plain) for run in runs if run.cell.kind == "float" for at in run.offsets}
        floats = sorted(((at, cell) for at, cell in cells if 0 <= at <= size - cell.size), key=lambda each: each[0])
        if any(at + cell.size > following for (at, cell), (following, _) in pairwise(floats)):
            return None
        return [(at, cell.type) for at, cell in floats]

    def has_shadow(self, pointer: Pointer) -> bool:
        return bool(pointer.origins & CAN_BE_SHADOWED) and pointer.region in self.shadowed_regions

    @staticmethod
    def is_muted(instance: Instance, op: int) -> bool:
        return instance.callees.get(op, instance).is_muted

    def vertex(self, instance: Instance, value: int) -> Vertex:
        """None for memory that can have no shadow."""
        if instance.summary.shapes[value] is not Shape.ADDRESS:
            return instance.base + value
        return self._memory(self._tree.pointer(instance.base + value))

    @staticmethod
    def _memory(pointer: Pointer) -> Region | None:
        return pointer.region if pointer.origins & CAN_BE_SHADOWED else None

    def end_vertex(self, end: End) -> Vertex:
        return self._memory(end.pointer) if end.pointer else end.value

    def _add(self, source: Vertex, target: Vertex, conditional: bool = False) -> None:
        self.flows.add(source, target)
        if not conditional:
            self._certain_flows.add(source, target)
        elif isinstance(source, Region):
            self._partly_used.add(source)

    def _note_constant_write(self, instance: Instance, op: int, address: int, source: Vertex) -> None:
        """What goes into a global that is marked inactive is meant to lose its derivative."""
        symbols = self._tree.program.symbols
        if not any(INACTIVE in symbols[name].attributes for name in self._tree.pointer(address).region.symbols):
            self.constant_writes.append((instance, op, address, source))

    def _add_instance(self, instance: Instance) -> None:
        summary = instance.summary
        for touch in summary.touches:
            if touch.moves_floats and touch.is_write:
                self._with_floats.add(self._tree.pointer(instance.base + touch.place.value).region)
        self.opaque.add(instance)
        if instance.is_muted:
            return
        for exchange in summary.exchanged:
            for regions, values in ((self._sent, exchange.sent), (self._received, exchange.received)):
                regions.update(filter(None, (self._memory(self._tree.pointer(instance.base + v)) for v in values)))
        for edge in summary.edges:
            source, target = self.vertex(instance, edge.source), self.vertex(instance, edge.target)
            if target is None and summary.defining_op[edge.target] != edge.op:
                self._note_constant_write(instance, edge.op, instance.base + edge.target, source)
            self._add(source, target, edge.conditional)
        for scramble in summary.scrambled:
            target = instance.base + scramble.target
            for source in (instance.base + each for each in scrambled_values(instance, scramble)):
                if self._contents.layout(HELD, source).has_floats and self._contents.layout(WANTED, target).has_floats:
                    self._add(source, target)
        for deep in summary.deep_edges:
            op = (instance, deep.op, "deep")
            sources, targets = self._deep_vertices(instance, deep.sources), self._deep_vertices(instance, deep.targets)
            self._handed_over[op] = [each for each in sources + targets if isinstance(each, Region)]
            for source in sources:
                self._add(source, op)
            for target in targets:
                self._add(op, target)
        for link in summary.links:
            if isinstance(link, AccessLink) and summary.shapes[link.value] is Shape.FLOAT:
                value, place = instance.base + link.value, self.vertex(instance, link.place.value)
                if link.is_store and place is None:
                    self._note_constant_write(instance, link.op, instance.base + link.place.value, value)
                source, target = (value, place) if link.is_store else (place, value)
                self._add(source, target, link.conditional)

    def _deep_vertices(self, instance: Instance, values: list[int]) -> list[Vertex]:
        shapes = instance.summary.shapes
        addresses = [self._tree.pointer(instance.base + value) for value in values if shapes[value] is Shape.ADDRESS]
        reached = reach(addresses, lambda pointer: pointer.locate().links.values())
        return [
            *(instance.base + value for value in values if shapes[value] is not Shape.ADDRESS),
            *map(self._memory, reached),
        ]

    def _add_transfer(self, transfer: Transfer) -> None:
        contents, source, target = self._contents, transfer.source, transfer.target
        # Bytes of no known type may be floats with seeds, which an overwrite uses up.
        is_callers = target.pointer is not None and target.pointer.origins & DUP and not transfer.is_typed
        if target.pointer and is_callers and any(each.kind == "unknown" for each in self.moved(transfer).fields):
            self._with_floats.add(target.pointer.region)
        if source is None or self.is_muted(transfer.instance, transfer.op):
            return
        if transfer.is_typed:
            floats = [end for end in transfer.ends if end.type is not None and is_float(build.element_type(end.type))]
            is_cast = bool(floats) and source.type != target.type and not (source.pointer or target.pointer)
            passes = is_cast or _has_float_bits(contents.disguised(transfer))
        elif transfer in self.unknown_transfers:
            self._with_floats.update(end.pointer.region for end in transfer.ends if end.pointer)
            passes = True
        else:
            passes = contents.layout(HELD, source.node).has_floats and _has_float_bits(contents.held(transfer))
            passes = passes and (self.end_vertex(target) is None or _has_float_bits(contents.wanted(transfer)))
        if passes:
            self._passing.add(transfer)
            if self.end_vertex(target) is None:
                self._note_constant_write(transfer.instance, transfer.op, target.value, self.end_vertex(source))
            self._add(self.end_vertex(source), self.end_vertex(target), transfer.move.conditional)

    def _find_guarded(self, outputs: list[Vertex]) -> set[Vertex]:
        """The values that may go unused on the side of a branch or select that is taken.

        A scalar is safe if one use of it is certain. Memory and tensors are safe only if all are, since each use may
        take other elements.
        """
        guarded = self.useful - self._certain_flows.before(outputs)
        for instance in self._tree.instances:
            for number, value in enumerate(instance.summary.values):
                if instance.summary.shapes[number] is Shape.FLOAT and instance.base + number in self.varied:
                    model = model_of_type(value.type)
                    if isinstance(model, ValueModel) and model.has_elements:
                        self._note_if_partly_used(instance.base + number, guarded)
        for region in self._with_floats:
            self._note_if_partly_used(region, guarded)
        return guarded | self.flows.before(self._partly_used)

    def _note_if_partly_used(self, vertex: Vertex, guarded: set[Vertex]) -> None:
        if not guarded.isdisjoint(self.flows.forward.get(vertex, ())):
            self._partly_used.add(vertex)

    def _find_shadowed(self, returned: set[Region]) -> set[Region]:
        """Memory needs a shadow if it holds active floats, or an address that leads to some."""
        holders: dict[Region, list[Region]] = defaultdict(list)
        for region in {pointer.region for pointer in self._tree.solver.pointers}:
            for link in region.links.values():
                if link.origins & CAN_BE_SHADOWED or region in self.escaping:
                    holders[link.region].append(region)
        return reach(self.active_regions | returned | self._mirrored(), lambda region: holders.get(region, ()))

    def _mirrored(self) -> set[Region]:
        """The caller's memory that addresses are written to, and what those lead to.

        Its shadow must keep its structure for later calls, even if no derivative passes through it in this one.
        """
        found: set[Region] = set()
        for transfer in self._contents.transfers:
            holder = transfer.target.pointer
            if not holder or not holder.origins & DUP or not holder.region.links or transfer.instance.is_muted:
                continue
            if any(run.cell.kind == "address" for run in self._contents.wanted(transfer)):
                found.add(holder.region)
        stored = [link for region in found for link in region.links.values() if link.origins & CAN_BE_SHADOWED]
        own = reach(stored, lambda each: each.region.links.values() if each.origins & HEAP else ())
        return found | {each.region for each in own}

    def untyped_relays(self) -> list[Transfer]:
        """Those that pass received bytes on to be sent or returned, where nothing tells whether they are floats."""
        contents, graph = self._contents, FlowGraph()
        moves = [each for each in contents.transfers if each.source and not each.is_typed] if self._received else []
        moves = [each for each in moves if not contents.held(each) and not contents.wanted(each)]
        for each in moves:
            graph.add(*(self.end_vertex(end) for end in each.ends[::-1]))
        leaving = graph.before(self._sent | (self.escaping - contents.declared.keys()))
        ends = ((each, [*map(self.end_vertex, each.ends)]) for each in moves)
        return [each for each, (target, source) in ends if source in self._received and target in leaving]

    def _find_unknown_transfers(self, arguments: set[Region]) -> set[Transfer]:
        """Those that take bytes of unknown type from a `dup` argument to where the caller can see them."""
        onward: dict[Vertex, list[Transfer]] = defaultdict(list)
        for transfer in self._contents.transfers:
            if transfer.source and not transfer.is_typed and not self.is_muted(transfer.instance, transfer.op):
                onward[self.end_vertex(transfer.source)].append(transfer)
        graph, gaps = FlowGraph(), []

        def step(vertex: Vertex) -> list[Vertex]:
            found = [each for each in onward.get(vertex, ()) if vertex is not None and self.moved(each).has_gaps]
            gaps.extend(found)
            for each in found:
                graph.add(vertex, self.end_vertex(each.target))
            return [self.end_vertex(each.target) for each in found]

        reach(list[Vertex](arguments), step)
        visible = graph.before(self.escaping)
        return {each for each in gaps if self.end_vertex(each.target) in visible}


def _has_float_bits(runs: list[Run]) -> bool:
    return any(run.cell.has_float_bits for run in runs)
