"""Which values and regions depend on an input (are varied), and which matter to an output (are useful)."""

from collections import defaultdict
from collections.abc import Sequence

from cotan._analysis.contents import Contents, End, Transfer
from cotan._analysis.fields import Moved, settle
from cotan._analysis.graphs import Graph, Vertex, children, reach
from cotan._analysis.instances import INACTIVE, CallTree, Instance
from cotan._analysis.opaque import READ_WITHOUT_SHADOW, OpaqueCode
from cotan._analysis.points_to import CAN_BE_SHADOWED, DUP, FOREIGN, GLOBAL, SHARED, Pointer, Region
from cotan._analysis.summary import Access, Shape
from cotan.dialects._request import kind_of
from cotan.rules import ValueModel, model_of_type


class Activity:
    def __init__(self, tree: CallTree, contents: Contents, args: Sequence[str], results: Sequence[str]) -> None:
        self._tree = tree
        self._flows, self._certain_flows = Graph(), Graph()
        self._partly_used: set[Vertex] = set()
        self._with_floats = {region for region, types in contents.types.items() if types.has_floats}
        self.opaque = OpaqueCode(tree, self._flows, self._with_floats)
        self.exposed = self.opaque.exposed
        self.constant_writes: list[tuple[Instance, int, Vertex]] = []
        """Ops that write to memory without a shadow, and what they write."""
        self._handed_over: dict[Vertex, list[Region]] = {}
        """For each op that gives shadows to other code, the memory that it may reach."""
        self.moved: dict[Transfer, Moved] = {transfer: settle(contents, transfer) for transfer in contents.transfers}
        for instance in tree.instances:
            self._add_instance(instance)
        for binding in tree.bindings:
            if binding.shape is Shape.FLOAT and not self.is_muted(*binding.call):
                self._add(binding.source, binding.target, binding.conditional)
        for transfer, moved in self.moved.items():
            self._add_transfer(transfer, moved)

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

        outputs: list[Vertex] = [*wanted, *self.escaping, READ_WITHOUT_SHADOW]
        self.varied = self._flows.after([*given, *arguments])
        observed = [each.base + value for each in tree.instances for value in each.summary.observed]
        self.useful = self._flows.before([*outputs, *observed])
        self.guarded = self._find_guarded(outputs)
        self.active_regions = {each for each in self._with_floats if each in self.varied and each in self.useful}
        for op, regions in self._handed_over.items():
            self.active_regions.update(regions if self.is_active(op) else ())
        self.shadowed_regions = self._find_shadowed(reach(returned, children))
        self.unknown_transfers = self._find_unknown_transfers(arguments)

    def is_active(self, vertex: Vertex) -> bool:
        return vertex in self.varied and vertex in self.useful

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
        return self._memory(end.pointer) if end.in_memory else end.value

    def _add(self, source: Vertex, target: Vertex, conditional: bool = False) -> None:
        self._flows.add(source, target)
        if not conditional:
            self._certain_flows.add(source, target)
        elif isinstance(source, Region):
            self._partly_used.add(source)

    def _note_constant_write(self, instance: Instance, op: int, address: int, source: Vertex) -> None:
        """What goes into a global that is marked inactive is meant to lose its derivative."""
        symbols = self._tree.program.symbols
        if not any(INACTIVE in symbols[name].attributes for name in self._tree.pointer(address).region.symbols):
            self.constant_writes.append((instance, op, source))

    def _add_instance(self, instance: Instance) -> None:
        summary = instance.summary
        for touch in summary.touches:
            if touch.moves_floats and touch.is_write:
                self._with_floats.add(self._tree.pointer(instance.base + touch.place.value).region)
        self.opaque.add(instance)
        if instance.is_muted:
            return
        for edge in summary.edges:
            source, target = self.vertex(instance, edge.source), self.vertex(instance, edge.target)
            if target is None and summary.defining_op[edge.target] != edge.op:
                self._note_constant_write(instance, edge.op, instance.base + edge.target, source)
            self._add(source, target, edge.conditional)
        for deep in summary.deep_edges:
            op = (instance, deep.op, "deep")
            sources, targets = self._deep_vertices(instance, deep.sources), self._deep_vertices(instance, deep.targets)
            self._handed_over[op] = [each for each in sources + targets if isinstance(each, Region)]
            for source in sources:
                self._add(source, op)
            for target in targets:
                self._add(op, target)
        for link in summary.links:
            if isinstance(link, Access) and summary.shapes[link.value] is Shape.FLOAT:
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

    def _add_transfer(self, transfer: Transfer, moved: Moved) -> None:
        if moved.has_floats or any(each.kind == "unknown" for each in moved.fields):
            self._with_floats.update(end.pointer.region for end in transfer.ends)
        if transfer.source is None or self.is_muted(transfer.instance, transfer.op):
            return
        # Integers pass activity on among themselves, so that arithmetic on a float's bits is noticed.
        if moved.has_floats or not (transfer.source.in_memory or transfer.target.in_memory):
            source, target = self.end_vertex(transfer.source), self.end_vertex(transfer.target)
            if target is None:
                self._note_constant_write(transfer.instance, transfer.op, transfer.target.value, source)
            self._add(source, target, transfer.conditional)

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
        return guarded | self._flows.before(self._partly_used)

    def _note_if_partly_used(self, vertex: Vertex, guarded: set[Vertex]) -> None:
        if not guarded.isdisjoint(self._flows.forward.get(vertex, ())):
            self._partly_used.add(vertex)

    def _find_shadowed(self, returned: set[Region]) -> set[Region]:
        """Memory needs a shadow if it holds active floats, or an address that leads to some."""
        holders: dict[Region, list[Region]] = defaultdict(list)
        for region in {pointer.region for pointer in self._tree.solver.pointers}:
            for link in region.links.values():
                if link.origins & CAN_BE_SHADOWED or region in self.escaping:
                    holders[link.region].append(region)
        return reach(self.active_regions | returned, lambda region: holders.get(region, ()))

    def _find_unknown_transfers(self, arguments: set[Region]) -> set[Transfer]:
        """Those that take bytes of unknown type from a `dup` argument to where the caller can see them."""
        graph = Graph()
        gaps = [
            each for each, moved in self.moved.items() if moved.has_gaps and not self.is_muted(each.instance, each.op)
        ]
        ends = {each: (self.end_vertex(each.source), self.end_vertex(each.target)) for each in gaps if each.source}
        for source, target in ends.values():
            graph.add(source, target)
        sources = graph.after(arguments)
        return {each for each, (source, target) in ends.items() if source in sources and target in self.escaping}
