"""What code without a body or a model may do with active data, and where that is an error."""

from collections.abc import Iterator

from mlir import ir

from cotan._analysis.channels import Channels
from cotan._analysis.constraints import CallLink
from cotan._analysis.effects import open_calls, stated_effects, tag, unknown_calls
from cotan._analysis.function_info import Problem
from cotan._analysis.graphs import FlowGraph, Vertex, children
from cotan._analysis.instances import INACTIVE, CallTree, Instance
from cotan._analysis.points_to import CAN_BE_SHADOWED, FOREIGN, GLOBAL, TABLE, Region
from cotan._analysis.summary import Shape, Summary
from cotan._prepare.escapes import ESCAPES
from cotan.rules._registry import find_global_model

READ_WITHOUT_SHADOW = "what an opaque call leaves in memory that has no shadow"
WRITES_FILE, READS_FILE = "cotan.writes_file", "cotan.reads_file"
"""Mark the ops between which active data passes if their files are the same, which the run must check."""
NEEDS_FILE = "cotan.needs_file"
"""Marks an op through which active data may come back if its stream stands for memory."""
_WORLD = "what opaque calls remember"
_READ_BACK = Problem(
    "this may read back active data that was written out without its derivatives",
    "keep the data in memory, or mark the function that writes it inactive",
)
_REPEATED = Problem(
    "the model of this op gives it a cost, but it touches the outside world, and so cannot run again",
    "leave the model's cost at None",
)


def reachable_globals(tree: CallTree) -> Iterator[Region]:
    """The variables that unknown code can get at: by name, by an address that has escaped, or through a callback."""
    for name, pointer in tree.globals.items():
        variable = tree.program.symbols[name]
        model = find_global_model(variable.operation.name)
        if model and pointer.origins & GLOBAL and (not model.is_private(variable) or ESCAPES in variable.attributes):
            yield pointer.region


class OpaqueCode:
    def __init__(self, tree: CallTree, flows: FlowGraph, with_floats: set[Region]) -> None:
        self._tree, self._flows, self._with_floats = tree, flows, with_floats
        self.exposed: set[Region] = set()
        """The regions that opaque code may read and write."""
        self.doubts_files = False
        """Whether `active_calls` has left it to the run to tell if two files are one."""
        self._unshadowed_floats = with_floats & {each.region for each in tree.solver.pointers if each.origins & FOREIGN}

    def add(self, instance: Instance) -> None:
        unknown = set(unknown_calls(self._tree, instance))
        for call in self.open_calls(instance):
            self._add_call(instance, call, call in unknown)

    def active_calls(self, varied: set[Vertex], useful: set[Vertex]) -> Iterator[tuple[Instance, int, Problem | None]]:
        """The ops that a derivative may pass through, each with its error, or None if only the run can tell."""
        for instance in self._tree.instances:
            for call in self.open_calls(instance):
                if (instance, call.op) in varied and (instance, call.op) in useful:
                    yield (
                        instance,
                        call.op,
                        None if isinstance(call.callee, int) else self._opaque_problem(instance.summary, call),
                    )
            for op, effects in stated_effects(instance.summary).items():
                if effects.is_outside and instance.summary.models[op].cost is not None:
                    yield instance, op, _REPEATED
        read_back = Channels(self._tree, self._with_floats, varied, useful).read_back()
        for instance, op in read_back.certain:
            yield instance, op, _READ_BACK
        self.doubts_files = bool(read_back.doubtful or read_back.through_memory)
        for instance, op in read_back.through_memory - read_back.certain:
            tag(instance.summary, op, NEEDS_FILE)
            yield instance, op, None
        for sites in read_back.doubtful:
            for (instance, op), role in zip(sites, (WRITES_FILE, READS_FILE), strict=True):
                tag(instance.summary, op, role)
                yield instance, op, None

    def open_calls(self, instance: Instance) -> list[CallLink]:
        return open_calls(self._tree, instance)

    def _add_call(self, instance: Instance, call: CallLink, is_unknown: bool) -> None:
        summary, vertex = instance.summary, (instance, call.op)
        is_inactive = isinstance(call.callee, str) and INACTIVE in self._tree.program.symbols[call.callee].attributes
        flows = FlowGraph() if instance.is_muted or is_inactive else self._flows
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
        if flows is self._flows and is_unknown:
            self._link_world()
            flows.add(vertex, _WORLD)
            flows.add(_WORLD, vertex)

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
        for region in reachable_globals(self._tree):
            self._expose(region)
            self._flows.add(("read", region), _WORLD)
            self._flows.add(_WORLD, ("written", region))

    def _opaque_problem(self, summary: Summary, call: CallLink) -> Problem:
        if not isinstance(call.callee, str):
            return Problem(lacks_rule=True)
        if call.op in stated_effects(summary):
            return Problem(
                "it may overwrite active memory", "read into a variable of its own, and then assign that", True
            )
        function = self._tree.program.symbols[call.callee]
        if "cotan.opaque" in function.attributes:
            reason = ir.StringAttr(function.attributes["cotan.opaque"]).value
        elif len(function.regions[0].blocks):
            reason = "it takes a variable number of arguments"
        else:
            reason = "it has no body and no rule"
        remedy = f"register a rule for '{call.callee}', or mark it inactive if no derivative passes through it"
        return Problem(reason, remedy, lacks_rule=True)
