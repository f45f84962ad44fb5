"""Instantiates summaries along the call tree of a request, and solves where their addresses point.

Each call gets an instance of its own, so that what one caller passes does not blur what another does. Recursion reuses
the instance that is already running, and past a budget calls share instances, which keeps the total linear.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from mlir import ir

from cotan._analysis import points_to as origins
from cotan._analysis.constraints import AccessLink, AllocationLink, CallLink, Copy, Link, Names, Offsets
from cotan._analysis.points_to import Pointer, PointsTo
from cotan._analysis.program import PreparedProgram
from cotan._analysis.summary import Shape, Summary, is_bytes
from cotan._ir.layout import leaves, stored_size
from cotan._ir.walk import argument_attribute, body_of
from cotan.dialects import shadow_context
from cotan.dialects._request import Request, is_kept, kind_of
from cotan.rules import build, is_address
from cotan.rules._registry import find_function_model, find_global_model

INACTIVE = "cotan.inactive"
SHADOW = "cotan.shadow"
"""On a global: the global that the program keeps its shadow in."""
_INSTANCES_ALWAYS_ALLOWED = 3
_VALUES_PER_FUNCTION = 8_000
_VALUES_IN_ALL = 80_000


@dataclass(eq=False)
class Instance:
    """A function in one calling context. Its values are numbered from `base` in the whole request."""

    summary: Summary
    base: int
    is_muted: bool
    """Whether it is, or is called from, a function marked inactive."""
    caller: "tuple[Instance, int] | None"
    """The first call that reached it."""
    callees: "dict[int, Instance]" = field(default_factory=dict)
    opaque_calls: list[CallLink] = field(default_factory=list)
    indirect_calls: list[CallLink] = field(default_factory=list)


@dataclass(frozen=True)
class Binding:
    """A value that is passed to a function or returned from it."""

    target: int
    source: int
    shape: Shape
    size: int
    """Zero for a tensor or a memref."""
    call: tuple[Instance, int]
    conditional: bool


class CallTree:
    def __init__(self, program: PreparedProgram, summaries: dict[str, Summary], request: Request) -> None:
        self.program = program
        self.request = request
        self.solver = PointsTo()
        if request.context or request.own_buffers:
            visible = origins.DUP if request.context else 0
            self.solver.behind_globals = origins.GLOBAL | origins.OWNED | origins.SHARED | origins.NEEDED | visible
        self.instances: list[Instance] = []
        self.bindings: list[Binding] = []
        self.globals: dict[str, Pointer] = {}
        self.untraced: list[tuple[Instance, int]] = []
        """Integer arithmetic that makes an address out of integers of which none is known to be one."""
        self._summaries = summaries
        self._pointers: dict[int, Pointer] = {}
        self._size = 0
        self._instances_of: dict[tuple[str, bool], list[Instance]] = defaultdict(list)
        self._running: dict[tuple[str, bool], Instance] = {}
        self._in_cycles: set[tuple[str, bool]] = set()
        self._stack: list[tuple[Instance, Iterator[Link], tuple[str, bool] | None, CallLink | None]] = []
        self._made_addresses: set[int] = set()
        self._carried_sums: dict[int, list[tuple[Instance, Offsets]]] = defaultdict(list)

        function = program.symbols[request.of]
        self.root = self._start(self._summary(request.of), INACTIVE in function.attributes, None, None, None)
        self._seed_arguments(request.args, request.runtime_activity)
        if request.runtime_activity:
            self.solver.distrust_nested_shadows()
        self._expand()
        self._trace_carried_addresses()
        self.finish()

    def finish(self) -> None:
        """Solves what has been added."""
        self.solver.solve()
        if self._stores_constant_address_in_argument():
            self.solver.distrust_nested_shadows()
        self._follow_addresses_from_opaque_calls()
        self.solver.finish()

    def pointer(self, value: int) -> Pointer:
        """Where an address points, or where a carrier's own bytes are."""
        found = self._pointers.get(value)
        if found is None:
            found = self._pointers[value] = self.solver.new_pointer()
        return found

    def owner(self, value: int) -> tuple[Instance, int]:
        """The instance that a value belongs to, and its number there."""
        instance = self.instances[bisect_right(self.instances, value, key=lambda each: each.base) - 1]
        return instance, value - instance.base

    def _summary(self, name: str) -> Summary:
        if name not in self._summaries:
            function = self.program.symbols[name]
            self._summaries[name] = Summary(self.program, function, build.block_of(function))
        return self._summaries[name]

    def _start(
        self,
        summary: Summary,
        is_muted: bool,
        caller: tuple[Instance, int] | None,
        key: tuple[str, bool] | None,
        call: CallLink | None,
    ) -> Instance:
        instance = Instance(summary, self._size, is_muted, caller)
        self._size += len(summary.values)
        self.instances.append(instance)
        self._stack.append((instance, iter(summary.links), key, call))
        if key:
            self._instances_of[key].append(instance)
            self._running[key] = instance
        return instance

    def _seed_arguments(self, activities: Sequence[str], may_be_constant: bool) -> None:
        summary = self.root.summary
        dup = origins.DUP | origins.GIVEN | (origins.FOREIGN if may_be_constant else 0)
        for index, (number, activity) in enumerate(zip(summary.arguments, activities, strict=True)):
            bits = dup if kind_of(activity) == "dup" else origins.FOREIGN
            bits |= origins.NEEDED if is_kept(activity) else 0
            bits |= 0 if argument_attribute(summary.function, index, "llvm.noalias") is not None else origins.SHARED
            bits = self.solver.behind_globals | origins.NEEDED if index in self.request.shadowed else bits
            if summary.shapes[number] is Shape.ADDRESS:
                self.solver.widen(self.pointer(number), bits)
            elif summary.shapes[number] is Shape.CARRIER:
                self.solver.widen(self.pointer(number), bits & origins.FOREIGN)
                for leaf in leaves(summary.values[number].type):
                    if is_address(leaf.type):
                        self.solver.widen(self.solver.link(self.pointer(number), leaf.offset), bits)

    def _expand(self) -> None:
        """Adds constraints in the order in which the program runs, so that offsets are first met at their start."""
        while self._stack:
            instance, links, key, call = self._stack[-1]
            link = next(links, None)
            if link is not None:
                self._add(instance, link)
            else:
                self._stack.pop()
                if key:
                    del self._running[key]
                if instance.caller and call:
                    self._bind_results(instance.caller[0], call, instance)
            self.solver.solve()

    def _add(self, instance: Instance, link: Link) -> None:
        base, summary, solver, pointer = instance.base, instance.summary, self.solver, self.pointer
        if isinstance(link, Offsets):
            target, source = pointer(base + link.target), pointer(base + link.base)
            if summary.shapes[link.target] is Shape.CARRIER:
                solver.carried_offsets(target, source, link.by, link.stride)
                self._carried_sums[base + link.target].append((instance, link))
                return
            solver.offsets(target, source, link.by, link.stride, link.bounds)
            if link.distance:
                solver.offsets_by_distance(target, *(pointer(base + end) for end in link.distance))
        elif isinstance(link, AccessLink):
            if summary.shapes[link.value] is Shape.ADDRESS and link.value not in summary.literals:
                if not link.is_store:
                    self._made_addresses.add(base + link.place.value)
                transfer = solver.stores if link.is_store else solver.loads
                transfer(pointer(base + link.value), pointer(base + link.place.value), link.place.offset)
        elif isinstance(link, Copy):
            target, source = pointer(base + link.target.value), pointer(base + link.source.value)
            solver.copies(target, link.target.offset, source, link.source.offset, link.size)
        elif isinstance(link, AllocationLink):
            solver.widen(pointer(base + link.value), origins.STACK if link.on_stack else origins.HEAP)
        elif isinstance(link, Names):
            if link.symbol is None:
                solver.widen(pointer(base + link.value), origins.FOREIGN | origins.SHARED)
                for other in link.may_overlap:
                    solver.widen(pointer(base + other), origins.SHARED)
            elif link.symbol == shadow_context.MEMORY:
                solver.widen(pointer(base + link.value), solver.behind_globals)
            else:
                solver.offsets(pointer(base + link.value), self._global(link.symbol))
        else:
            self._call(instance, link)

    def _global(self, name: str) -> Pointer:
        if name in self.globals:
            return self.globals[name]
        address = self.globals[name] = self.solver.new_pointer()
        address.region.symbols[name] = None
        symbol = self.program.symbols[name]
        model = find_global_model(symbol.operation.name)
        if model is None:
            address.origins = origins.TABLE if find_function_model(symbol.operation.name) else origins.FOREIGN
            return address
        if INACTIVE in symbol.attributes or (model.is_constant(symbol) and not model.is_defined(symbol)):
            address.origins = origins.FOREIGN | (0 if model.is_constant(symbol) else origins.SHARED)
        elif SHADOW in symbol.attributes:
            address.origins = origins.GLOBAL | origins.DUP | origins.GIVEN | origins.SHARED | origins.NEEDED
        elif self.request.context and not model.is_constant(symbol) and model.address_type(symbol) == build.pointer():
            address.origins = self.solver.behind_globals
        else:
            address.origins = origins.TABLE if model.is_constant(symbol) else origins.GLOBAL
        if (initializer := model.initializer(symbol)) is not None:
            summary = Summary(self.program, symbol, initializer)
            base, (value,) = self._start(summary, True, None, None, None).base, summary.returned
            if summary.shapes[value] is Shape.ADDRESS:
                self.solver.stores(self.pointer(base + value), address, 0)
            else:
                self.solver.copies(address, 0, self.pointer(base + value), 0, stored_size(summary.values[value].type))
        return address

    def _call(self, caller: Instance, call: CallLink) -> None:
        name = call.callee
        if not isinstance(name, str) or not self._can_follow(caller.summary, call, name):
            (caller.indirect_calls if isinstance(name, int) else caller.opaque_calls).append(call)
            for result in call.results:
                self.solver.widen(self.pointer(caller.base + result), origins.FOREIGN | origins.SHARED)
            return
        summary = self._summary(name)
        key = (name, caller.is_muted or INACTIVE in summary.function.attributes)
        earlier = self._instances_of[key]
        has_room = self._size < _VALUES_IN_ALL and len(earlier) * len(summary.values) < _VALUES_PER_FUNCTION
        if key in self._running:
            self._note_cycle(key)
        is_new = key not in self._in_cycles and (has_room or len(earlier) < _INSTANCES_ALWAYS_ALLOWED)
        shared = self._running.get(key) or (None if is_new else earlier[-1])
        callee = caller.callees[call.op] = shared or self._start(summary, key[1], (caller, call.op), key, call)
        for parameter, argument in zip(summary.arguments, call.arguments, strict=True):
            conditional = caller.summary.is_conditional_use(call.op, argument)
            self._bind(callee.base + parameter, caller, argument, (caller, call.op), conditional)
        if shared:
            self._bind_results(caller, call, callee)

    def _note_cycle(self, key: tuple[str, bool]) -> None:
        """Functions that call each other, as virtual destructors do, would have an instance for each path."""
        others = list(takewhile(lambda each: each != key, reversed(self._running)))
        self._in_cycles.update([*others, key] if others else ())

    def _can_follow(self, caller: Summary, call: CallLink, name: str) -> bool:
        body = body_of(self.program.symbols[name])
        return body is not None and list(body.arguments.types) == [caller.values[each].type for each in call.arguments]

    def _bind_results(self, caller: Instance, call: CallLink, callee: Instance) -> None:
        for result, returned in zip(call.results, callee.summary.returned, strict=True):
            self._bind(caller.base + result, callee, returned, (caller, call.op), False)

    def _bind(self, target: int, owner: Instance, value: int, call: tuple[Instance, int], conditional: bool) -> None:
        shape, source = owner.summary.shapes[value], owner.base + value
        if value in owner.summary.literals or shape is Shape.PLAIN:
            return
        type = owner.summary.values[value].type
        size = stored_size(type) if is_bytes(type) else 0
        if shape is Shape.ADDRESS:
            self.solver.offsets(self.pointer(target), self.pointer(source))
        elif shape is Shape.CARRIER:
            self.solver.copies(self.pointer(target), 0, self.pointer(source), 0, size)
        self.bindings.append(Binding(target, source, shape, size, call, conditional))

    def _trace_carried_addresses(self) -> None:
        """An integer that becomes an address must come from one, which memory that we did not write may hold."""
        solver = self.solver
        for value, sums in reversed(self._carried_sums.items()):
            sources = [self.pointer(instance.base + link.base) for instance, link in sums]
            result = solver.held(self.pointer(value), 0)
            if result is None or any(solver.held(source, 0) for source in sources):
                continue
            if len(sources) == 1:
                solver.link(sources[0], 0)
                solver.solve()
            elif not result.origins and value in self._made_addresses:
                self.untraced.append((sums[0][0], sums[0][1].op))

    def _follow_addresses_from_opaque_calls(self) -> None:
        """An address that only opaque code can have set counts as constant, unless it mingles with shadowed ones.

        Then active data may go in by one and come out by the other, and activity must see that, to refuse the call.
        """
        self.solver.solve()
        pending = [
            self.pointer(instance.base + argument).locate()
            for instance in self.instances
            for call in instance.opaque_calls
            if not instance.is_muted
            and not (isinstance(call.callee, str) and INACTIVE in self.program.symbols[call.callee].attributes)
            for argument in call.arguments
            if instance.summary.shapes[argument] is Shape.ADDRESS
        ]
        if not pending:
            return
        shadowed = {pointer.locate() for pointer in self.solver.pointers if pointer.origins & origins.CAN_BE_SHADOWED}
        seen = set(pending)
        while pending:
            for link in pending.pop().links.values():
                region = link.locate()
                if not link.origins and region in shadowed:
                    self.solver.widen(link, origins.HEAP)
                elif not link.origins & origins.CAN_BE_SHADOWED:
                    self.solver.widen(link, origins.FOREIGN | origins.SHARED)
                if region not in seen:
                    seen.add(region)
                    pending.append(region)

    def _stores_constant_address_in_argument(self) -> bool:
        """Arguments may alias, so such an address can come back through any load from any of them."""
        holders = {pointer.locate() for pointer in self.solver.pointers if pointer.origins & origins.GIVEN}
        return any(link.origins & origins.CONSTANT for region in holders for link in region.links.values())

    def call_chain(self, instance: Instance) -> list[ir.OpView]:
        """The calls that lead to an instance, innermost first."""
        calls = []
        while instance.caller:
            instance, op = instance.caller
            calls.append(instance.summary.ops[op])
        return calls
