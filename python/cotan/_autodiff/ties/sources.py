"""What the analyses tell of where a function's values come from, over all the contexts in which it is called."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from math import gcd

from mlir import ir

from cotan._analysis.constraints import Touch
from cotan._analysis.contents import HELD
from cotan._analysis.graphs import Vertex, reach
from cotan._analysis.instances import Instance
from cotan._analysis.overwrites import Footprint
from cotan._analysis.points_to import CONSTANT, DUP, FOREIGN, GLOBAL, Pointer, Region
from cotan._analysis.request import Analysis
from cotan._analysis.transfers import span_of
from cotan._autodiff.ties.logic import is_number, is_real, rounding_size
from cotan._autodiff.ties.totals import Total, total_of
from cotan._autodiff.ties.usefulness import Usefulness
from cotan._ir.layout import stored_size
from cotan._ir.walk import CALLS, callee_name, producer, symbol_name, with_nested
from cotan._prepare.ties import compares_bits
from cotan.rules import Elementwise, Linear, Load, Model, Rearrangement, Store, build, is_select, model_of

_MOST_STEPS = 200


def is_constant(value: ir.Value) -> bool:
    op = producer(value)
    return op is not None and model_of(op).is_constant


class Sources:
    """With `is_inner`, another request differentiates this one, and any value may depend on that one's inputs."""

    def __init__(self, analysis: Analysis, is_inner: bool) -> None:
        self.program, self.is_inner = analysis.tree.program, is_inner
        self._tree, self._activity, self._info = analysis.tree, analysis.activity, analysis.info
        self._analysis, self._totals = analysis, dict[ir.Value, Total]()
        self.instances: dict[str, list[Instance]] = defaultdict(list)
        for instance in analysis.tree.instances:
            if not instance.is_muted:
                self.instances[symbol_name(instance.summary.function)].append(instance)

    def model(self, op: ir.OpView | ir.Operation) -> Model:
        return self.program.models.of(op.opview)

    def rounding_sizes(self, value: ir.Value) -> list[ir.Value]:
        return [rounding_size(value, self.model)] if is_real(value.type) else []

    def chooses(self, op: ir.Operation) -> bool:
        """Whether it is a maximum or the like."""
        return isinstance(model := self.model(op), Elementwise) and model.chooses

    def is_arithmetic(self, op: ir.Operation | None) -> bool:
        return op is not None and isinstance(self.model(op), Elementwise | Linear)

    def _numbered(self, function: str, value: ir.Value) -> Iterator[tuple[Instance, int]]:
        for instance in self.instances.get(function, ()):
            if (number := instance.summary.number.get(value)) is not None:
                yield instance, number

    def _pointers(self, function: str, address: ir.Value) -> list[Pointer]:
        return [self._tree.pointer(instance.base + number) for instance, number in self._numbered(function, address)]

    def is_varied(self, function: str, value: ir.Value) -> bool:
        if self.is_inner and is_number(value.type):
            return not is_constant(value)
        return self.is_varied_here(function, value)

    def is_varied_here(self, function: str, value: ir.Value) -> bool:
        """With the inputs of this very request."""
        return any(each.base + number in self._activity.varied for each, number in self._numbered(function, value))

    def is_active(self, function: str, value: ir.Value) -> bool:
        if self.is_inner and is_number(value.type):
            return True
        return any(number in self._info[each].active for each, number in self._numbered(function, value))

    def has_shadow(self, function: str, value: ir.Value) -> bool:
        return any(number in self._info[each].shadowed for each, number in self._numbered(function, value))

    def matters(self, function: str, address: ir.Value) -> bool:
        """Whether derivatives may pass through the memory behind an address."""
        return self.is_inner or function not in self.instances or self.has_shadow(function, address)

    @cached_property
    def _usefulness(self) -> Usefulness:
        return Usefulness(self._analysis)

    def is_useful(self, function: str, value: ir.Value) -> bool:
        """Stricter than `is_active`."""
        if self.is_inner or not self.is_active(function, value):
            return self.is_active(function, value)
        return any(self._usefulness.of_value(*each) for each in self._numbered(function, value))

    def is_needed(self, function: str, value: ir.Value) -> bool:
        """Whether an output may be computed from a float, which need not itself depend on an input."""
        return self.is_inner or any(self._usefulness.of_value(*each) for each in self._numbered(function, value))

    def is_useful_store(self, function: str, op: ir.OpView) -> bool:
        if self.is_inner or function not in self.instances:
            return True
        return any(self._usefulness.of_store(each, each.summary.op_number[op]) for each in self.instances[function])

    def can_observe(self, function: str, value: ir.Value) -> bool:
        """Whether a value's tangent can be had without differentiating code that no output needs."""
        if self.is_active(function, value):
            return True
        if (op := producer(value)) is None:
            root = self._tree.root.summary
            return root.number.get(value) in root.arguments
        model = self.model(op)
        return isinstance(model, Load) and all(
            each.region in self._activity.active_regions for each in self._pointers(function, model.address(op.opview))
        )

    def cone(self, values: Iterable[ir.Value], function: str) -> list[ir.Value]:
        """Some values, and the varied ones that they are computed from by arithmetic alone; the nearest first."""
        found = list(dict.fromkeys(each for each in values if self.is_varied(function, each)))
        for value in found:
            op = producer(value)
            if op is not None and len(found) < _MOST_STEPS and self.is_computed(op):
                found += [each for each in set_of(op.operands) if each not in found and self.is_varied(function, each)]
        return found

    def ancestors(self, value: ir.Value, function: str) -> set[ir.Value]:
        """As `cone`, but also through selects, calls and the results of branches and loops."""
        found, pending = set[ir.Value](), [value]
        while pending and len(found) < _MOST_STEPS:
            current = pending.pop(0)
            if current not in found and self.is_varied(function, current):
                found.add(current)
                if (op := producer(current)) is not None:
                    ends = [list(build.last_op(block).operands) for region in op.regions for block in region]
                    if op.name == "scf.if":
                        ends = [[each[current.result_number]] for each in ends]
                    pending += [*op.operands, *(each for end in ends for each in end)]
        return found

    def is_computed(self, op: ir.Operation) -> bool:
        model = self.model(op)
        is_pure = model.cost_of(op.opview) is not None and not isinstance(model, Load)
        return not is_select(op) and (is_pure or isinstance(model, Elementwise))

    def rereads(self, function: str, op: ir.OpView | ir.Operation, cells: Sequence[Pointer]) -> bool:
        """Whether an op, or what it calls, may read one of some cells."""
        for instance in self.instances[function] if cells else ():
            number = instance.summary.op_number.get(op.opview, -1)
            touches = [(instance, touch) for touch in instance.summary.touches_of.get(number, ())]
            callees = reach(filter(None, [instance.callees.get(number)]), lambda each: each.callees.values())
            touches += [(callee, touch) for callee in callees for touch in callee.summary.touches]
            if any(
                not touch.is_write and self._may_meet(owner, touch, cell) for owner, touch in touches for cell in cells
            ):
                return True
        return False

    def _may_meet(self, instance: Instance, touch: Touch, cell: Pointer) -> bool:
        pointer = self._tree.pointer(instance.base + touch.place.value)
        if pointer.locate() is not cell.locate():
            return False
        distance, step = cell.offset - pointer.offset - touch.place.offset, gcd(pointer.stride, cell.stride)
        return touch.size is None or 0 <= (distance % step if step else distance) < touch.size

    def is_fed_by(self, function: str, used: Sequence[ir.Value], values: Sequence[ir.Value], home: str) -> bool:
        """Whether any of `used` may be computed from some values of the function `home`, by any way."""
        if self.is_inner:
            return True
        flows = self._activity.flows
        cells = self.cells(home, values) if home == function else self._passed_cells(home, values)
        origins: list[Vertex] = [each.base + number for value in values for each, number in self._numbered(home, value)]
        starts: list[Vertex] = []
        for owner in self._tree.instances if cells else ():
            for touch in owner.summary.touches:
                if any(self._may_meet(owner, touch, cell) for cell in cells):
                    # What is loaded or stored, or else the memory that a copy or a call may change.
                    op = owner.summary.ops[touch.op]
                    moved = [
                        self._activity.vertex(owner, owner.summary.number[each])
                        for each in (*op.results, *op.operands)[:1]
                    ]
                    (origins if touch.is_write else starts).extend(moved)
        earlier = reach(origins, lambda each: () if isinstance(each, Region) else flows.backward.get(each, ()))
        starts += (each for each in earlier if not isinstance(each, Region))
        fed = flows.after(starts)
        return any(
            self._activity.vertex(each, number) in fed
            for value in used
            for each, number in self._numbered(function, value)
        )

    def cells(self, function: str, values: Iterable[ir.Value]) -> list[Pointer]:
        """Where those of some values that are loaded come from, also in the last step of a loop."""
        values, inner = list(values), set[ir.Value]()
        for value in values:
            op = producer(value)
            if op is not None and (op.name == "scf.while" or (op.name == "scf.if" and value in inner)):
                ends = [build.last_op(each.blocks[0]) for each in list(op.regions)[: 1 + (op.name == "scf.if")]]
                last = [end.operands[value.result_number + (op.name == "scf.while")] for end in ends]
                inner.update(found := [each for each in self.cone(last, function) if each not in values])
                values += found
        loads = [each.opview for each in map(producer, values) if each is not None]
        addresses = [model.address(each) for each in loads if isinstance(model := self.model(each), Load)]
        return [pointer for address in addresses for pointer in self._pointers(function, address)]

    def total(self, function: str, value: ir.Value) -> Total:
        if value not in self._totals:
            self._totals[value] = total_of(self._analysis, self._usefulness, self._numbered(function, value))
        return self._totals[value]

    def cells_and_terms(self, function: str, values: Collection[ir.Value]) -> list[Pointer]:
        """As `cells`, and those of which a loop or a call has made one of the values."""
        return self.cells(function, values) + [cell for each in values for cell in self.total(function, each).cells]

    def compared_cells(self, function: str, test: ir.Operation) -> list[Pointer]:
        """Where the values of a test come from."""
        found = self.cells_and_terms(function, self.cone(test.operands, function))
        if compares_bits(test):
            addresses = (each for each in test.operands if each.type == build.pointer())
            found += self.cells(function, test.operands) + [
                p for each in addresses for p in self._pointers(function, each)
            ]
        return found

    def compares_float_bits(self, function: str, op: ir.Operation) -> bool:
        """Whether `memcmp`, or the test of integers that LLVM makes of it, compares floats that may be active."""
        if not compares_bits(op):
            return False
        size = build.constant_value(op.operands[2]) if op.name in CALLS else None
        sides = [self._float_bits(function, each, size) for each in list(op.operands)[:2]]
        # An integer may be a member of a union, unless it is made from a float right here.
        is_cast = any((made := producer(each)) and made.name.endswith(".bitcast") for each in list(op.operands)[:2])
        return True in sides and (is_cast or None not in sides)

    def _float_bits(self, function: str, value: ir.Value, size: int | None) -> bool | None:
        """Whether the floats in an integer, or behind an address, may be active. None if there are none."""
        contents, op = self._analysis.contents, producer(value)
        if op is not None and op.name.endswith(".bitcast") and is_real(op.operands[0].type):
            return self.is_varied_here(function, op.operands[0])
        if value.type == build.pointer():
            pointers, is_mixed = self._pointers(function, value), size is not None
        else:
            pointers, size, is_mixed = self.cells(function, [value]), stored_size(value.type), False
        found = None
        for pointer in pointers:
            runs = contents.layout(HELD, pointer.locate()).within(span_of(pointer), size or 1)
            are_floats = [run.cell.has_float_bits for run in runs]
            if any(are_floats) and (is_mixed or all(are_floats)):
                found = bool(found) or pointer.region in self._activity.varied
        return found

    def _passed_cells(self, function: str, values: Sequence[ir.Value]) -> list[Pointer]:
        """As `cells`, and for an argument, those from which the callers compute it."""
        found, pending = [], [(function, value) for value in values]
        for name, value in pending:
            found += self.cells(name, [value])
            for instance, number in self._numbered(name, value):
                if instance.caller and number in instance.summary.arguments:
                    summary, call = instance.caller[0].summary, instance.caller[1]
                    caller, operands = symbol_name(summary.function), list(summary.ops[call].operands)
                    if len(operands) == len(instance.summary.arguments):
                        given = self.cone([operands[instance.summary.arguments.index(number)]], caller)
                        pending += ((caller, each) for each in given if (caller, each) not in pending)
        return found

    def changes_shadows(self, function: str, op: ir.OpView) -> bool:
        """Whether an op, or anything within it, writes memory that has derivatives."""
        for instance in self.instances[function]:
            numbers = [instance.summary.op_number.get(each, -1) for each in with_nested(op)]
            touches = [(instance, each) for number in numbers for each in instance.summary.touches_of.get(number, ())]
            callees = reach(filter(None, map(instance.callees.get, numbers)), lambda each: each.callees.values())
            touches += [(callee, touch) for callee in callees for touch in callee.summary.touches]
            for owner, touch in touches:
                if touch.is_write and (self.is_inner or touch.place.value in self._info[owner].shadowed):
                    return True
        return False

    @cached_property
    def _writes(self) -> dict[Region, list[tuple[Instance, int]]]:
        found = defaultdict(list)
        for instance in self._tree.instances:
            for touch in instance.summary.touches:
                if touch.is_write:
                    found[self._tree.pointer(instance.base + touch.place.value).locate()].append((instance, touch.op))
        return found

    def _footprint(self, instance: Instance, touch: Touch) -> Footprint:
        pointer = self._tree.pointer(instance.base + touch.place.value)
        alias_class = self._activity.alias_class(instance, touch)
        return Footprint(pointer.locate(), alias_class, pointer.offset + touch.place.offset, pointer.stride, touch.size)

    @cached_property
    def _accesses(self) -> dict[tuple[object, bool], dict[Footprint, dict[ir.OpView, str]]]:
        """By region and by whether they write, each with its function."""
        found: dict[tuple[object, bool], dict[Footprint, dict[ir.OpView, str]]] = defaultdict(dict)
        for instance in self._tree.instances:
            function = symbol_name(instance.summary.function)
            for touch in instance.summary.touches:
                if not instance.summary.models[touch.op].is_hint and (touch.is_write or not instance.is_muted):
                    footprint = self._footprint(instance, touch)
                    ops = found[footprint.where, touch.is_write].setdefault(footprint, {})
                    ops[instance.summary.ops[touch.op]] = function
        return found

    def overlapping(self, function: str, op: ir.OpView, is_write: bool) -> dict[ir.OpView, str]:
        """The ops that may write what an op reads, or else read what it writes; each with its function."""
        own = dict.fromkeys(
            self._footprint(instance, touch)
            for instance in self.instances.get(function, ())
            for touch in instance.summary.touches_of.get(instance.summary.op_number.get(op, -1), ())
            if touch.is_write != is_write
        )
        found: dict[ir.OpView, str] = {}
        for footprint in own:
            for other, ops in self._accesses.get((footprint.where, is_write), {}).items():
                found |= ops if footprint.may_overlap(other) else {}
        return found

    def accesses_within(self, function: str, ops: Iterable[ir.OpView]) -> dict[ir.OpView, str]:
        """Those in some ops, and in all that they call; each with its function."""
        inner = [each for op in ops for each in with_nested(op)]
        found: dict[ir.OpView, str] = {}
        for instance in self.instances.get(function, ()):
            numbers = [instance.summary.op_number.get(each, -1) for each in inner]
            found |= {instance.summary.ops[each]: function for each in numbers if each in instance.summary.touches_of}
            callees = reach(filter(None, map(instance.callees.get, numbers)), lambda each: each.callees.values())
            for summary in dict.fromkeys(each.summary for each in sorted(callees, key=lambda each: each.base)):
                found |= dict.fromkeys(map(summary.ops.__getitem__, summary.touches_of), symbol_name(summary.function))
        return found

    @cached_property
    def _calls(self) -> dict[str, dict[ir.OpView, None]]:
        found: dict[str, dict[ir.OpView, None]] = defaultdict(dict)
        for instance in self._tree.instances:
            for number, callee in instance.callees.items():
                found[symbol_name(callee.summary.function)][instance.summary.ops[number]] = None
        return found

    def calls(self, function: str) -> list[ir.OpView]:
        """Those that name a function."""
        return [op for op in self._calls[function] if op.operation.name in CALLS and callee_name(op) == function]

    def calls_leading_from(self, function: str) -> dict[str, list[ir.OpView]]:
        """For each function that another reaches, the calls in that other by which it does."""
        found: dict[str, dict[ir.OpView, None]] = defaultdict(dict)
        for instance in self.instances[function]:
            for number, callee in instance.callees.items():
                for each in reach([callee], lambda each: each.callees.values()):
                    found[symbol_name(each.summary.function)][instance.summary.ops[number]] = None
        return {name: list(calls) for name, calls in found.items()}

    def direct_calls(self, function: str) -> list[ir.OpView]:
        """All calls of a function; none if it may also be entered in another way."""
        calls = self.calls(function)
        is_only_called = function not in self._tree.globals and function != self._tree.request.of
        return calls if is_only_called and len(calls) == len(self._calls[function]) else []

    def is_private(self, function: str, load: ir.OpView) -> bool:
        """Whether only the request can have written what a load reads."""
        return not any(
            cell.origins & (CONSTANT | DUP | FOREIGN | GLOBAL) or cell.locate() in self._activity.shared
            for cell in self.cells(function, load.results)
        )

    def is_certain(self, function: str, value: ir.Value) -> bool:
        """Whether a value depends on the inputs on every path. An array may hold constants among its active cells."""
        return all(self._is_certain(each, value, set()) for each in self.instances[function])

    def _is_certain(self, instance: Instance, value: ir.Value, assumed: set[tuple[Instance, int]]) -> bool:
        summary = instance.summary
        number = summary.number.get(value)
        if number is None or instance.base + number not in self._activity.varied or len(assumed) > _MOST_STEPS:
            return False
        if (instance, number) in assumed:
            return True

        def certain(source: ir.Value, owner: Instance = instance) -> bool:
            return self._is_certain(owner, source, assumed)

        assumed.add((instance, number))
        if (position := summary.defining_op[number]) < 0:
            if instance.caller is None:
                return True
            caller, call = instance.caller
            return certain(caller.summary.ops[call].operands[summary.arguments.index(number)], caller)
        op, model = summary.ops[position], summary.models[position]
        if callee := instance.callees.get(position):
            found = certain(callee.summary.values[callee.summary.returned[value.result_number]], callee)
        elif isinstance(model, Load):
            found = self._holds_inputs(self._tree.pointer(instance.base + summary.number[model.address(op)]), assumed)
        elif is_select(op):
            found = all(map(certain, list(op.operands)[1:]))
        elif op.operation.name == "scf.if":
            found = all(certain(build.last_op(each.blocks[0]).operands[value.result_number]) for each in op.regions)
        else:
            found = isinstance(model, Elementwise | Linear | Rearrangement) and any(map(certain, op.operands))
        if not found:
            assumed.discard((instance, number))
        return found

    def _holds_inputs(self, pointer: Pointer, assumed: set[tuple[Instance, int]]) -> bool:
        writes = self._writes.get(pointer.locate(), [])
        if pointer.origins & (CONSTANT | GLOBAL) or not (writes or pointer.origins & DUP):
            return False
        for instance, number in writes:
            op, model = instance.summary.ops[number], instance.summary.models[number]
            if not isinstance(model, Store):
                return False
            if is_number(op.operands[0].type) and not self._is_certain(instance, op.operands[0], assumed):
                return False
        return True


def set_of(values: Iterable[ir.Value]) -> list[ir.Value]:
    """Each once, in order."""
    return list(dict.fromkeys(values))
