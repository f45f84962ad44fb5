"""What code without a body or a model may do with active data, and where that is an error."""

from collections.abc import Iterator

from mlir import ir

from cotan._analysis.facts import Problem
from cotan._analysis.graphs import Graph, Vertex, children
from cotan._analysis.instances import INACTIVE, CallTree, Instance
from cotan._analysis.points_to import CAN_BE_SHADOWED, FOREIGN, GLOBAL, SHARED, TABLE, Region
from cotan._analysis.summary import Call, Shape
from cotan.rules._registry import find_global_model

READ_WITHOUT_SHADOW = "what an opaque call leaves in memory that has no shadow"
_WORLD = "what opaque calls remember"
_READ_BACK = Problem(
    "this may read back active data that was written out without its derivatives",
    "keep the data in memory, or mark the function that writes it inactive",
)


class OpaqueCode:
    def __init__(self, tree: CallTree, flows: Graph, with_floats: set[Region]) -> None:
        self._tree, self._flows, self._with_floats = tree, flows, with_floats
        self.exposed: set[Region] = set()
        """The regions that opaque code may read and write."""
        self._unshadowed_floats = with_floats & {each.region for each in tree.solver.pointers if each.origins & FOREIGN}

    def add(self, instance: Instance) -> None:
        for call in self.open_calls(instance):
            self._add_call(instance, call)

    def active_calls(self, varied: set[Vertex], useful: set[Vertex]) -> Iterator[tuple[Instance, int, Problem | None]]:
        """The ops that a derivative may pass through, each with its error, or None if only the run can tell."""
        for instance in self._tree.instances:
            for call in self.open_calls(instance):
                if (instance, call.op) in varied and (instance, call.op) in useful:
                    yield instance, call.op, None if isinstance(call.callee, int) else self._opaque_problem(call)
        instances = [instance for instance in self._tree.instances if not instance.is_muted]
        sent = {self._region(instance, value) for instance in instances for value in instance.summary.sent}
        if not sent.isdisjoint(varied & self._with_floats):
            for instance in instances:
                for op, value in instance.summary.received:
                    if self._region(instance, value) in useful:
                        yield instance, op, _READ_BACK

    def _region(self, instance: Instance, address: int) -> Region | None:
        pointer = self._tree.pointer(instance.base + address)
        return pointer.region if pointer.origins & CAN_BE_SHADOWED else None

    def open_calls(self, instance: Instance) -> list[Call]:
        """The calls and ops whose effects are not known."""
        return instance.opaque_calls + [
            call
            for call in instance.indirect_calls
            if isinstance(call.callee, int)
            and (self._tree.pointer(instance.base + call.callee).origins or FOREIGN) & (FOREIGN | SHARED)
        ]

    def _add_call(self, instance: Instance, call: Call) -> None:
        summary, vertex = instance.summary, (instance, call.op)
        is_inactive = isinstance(call.callee, str) and INACTIVE in self._tree.program.symbols[call.callee].attributes
        flows = Graph() if instance.is_muted or is_inactive else self._flows
        for argument in call.arguments:
            if summary.shapes[argument] is not Shape.ADDRESS:
                flows.add(instance.base + argument, vertex)
            if summary.shapes[argument] in (Shape.ADDRESS, Shape.CARRIER):
                pointer = self._tree.pointer(instance.base + argument)
                is_address = summary.shapes[argument] is Shape.ADDRESS
                for each in [pointer] if is_address else pointer.region.links.values():
                    self._expose(each.region)
                    if each.origins & CAN_BE_SHADOWED:
                        flows.add(("read", each.region), vertex)
                    if each.origins != TABLE:
                        flows.add(vertex, ("written", each.region))
        for result in call.results:
            flows.add(vertex, instance.base + result)
            # An address that it returns may lead back to what it was given.
            region = self._tree.pointer(instance.base + result).locate()
            if region.links or (summary.shapes[result] is Shape.ADDRESS and region in self._with_floats):
                flows.add(vertex, READ_WITHOUT_SHADOW)
        if flows is self._flows and not self.is_pure(call):
            self._link_world()
            flows.add(vertex, _WORLD)
            flows.add(_WORLD, vertex)

    def is_pure(self, call: Call) -> bool:
        if not isinstance(call.callee, str):
            return False
        effects = str(self._tree.program.symbols[call.callee].attributes.get("memory_effects"))
        return "other = none" in effects and "inaccessibleMem = none" in effects

    def _expose(self, start: Region) -> None:
        """Lets opaque code read and write a region, and all that it leads to."""
        pending = [start]
        while pending:
            region = pending.pop()
            if region in self.exposed:
                continue
            self.exposed.add(region)
            self._flows.add(region, ("read", region))
            self._flows.add(("written", region), region)
            if region in self._unshadowed_floats:
                self._flows.add(("written", region), READ_WITHOUT_SHADOW)
            for child in children(region):
                self._flows.add(("read", child), ("read", region))
                self._flows.add(("written", region), ("written", child))
                pending.append(child)

    def _link_world(self) -> None:
        if _WORLD in self._flows.forward:
            return
        for name, pointer in self._tree.globals.items():
            variable = self._tree.program.symbols[name]
            model = find_global_model(variable.operation.name)
            if model and pointer.origins & GLOBAL and not model.is_private(variable):
                self._expose(pointer.region)
                self._flows.add(("read", pointer.region), _WORLD)
                self._flows.add(_WORLD, ("written", pointer.region))

    def _opaque_problem(self, call: Call) -> Problem:
        if not isinstance(call.callee, str):
            return Problem(lacks_rule=True)
        function = self._tree.program.symbols[call.callee]
        if "cotan.opaque" in function.attributes:
            reason = ir.StringAttr(function.attributes["cotan.opaque"]).value
        elif len(function.regions[0].blocks):
            reason = "it takes a variable number of arguments"
        else:
            reason = "it has no body and no rule"
        remedy = f"register a rule for '{call.callee}', or mark it inactive if no derivative passes through it"
        return Problem(reason, remedy, lacks_rule=True)
