"""Builds the function that finds out, at a tie, what the side that was not taken would do.

It is a copy of that side in which nothing can go wrong or last. Loads and stores go through the runtime's journal,
each division and loop is checked, and an op that cannot be undone stops the run.
"""

import platform
import re
from collections.abc import Iterable, Sequence
from itertools import count

from mlir import ir
from mlir.dialects import llvm

from cotan._analysis.affine import without_offsets
from cotan._analysis.graphs import reach
from cotan._analysis.model_table import callee_name
from cotan._analysis.summary import NO_RETURN
from cotan._autodiff.ties import logic, regularity
from cotan._autodiff.ties.scratch import Scratch
from cotan._autodiff.ties.sites import Site
from cotan._autodiff.ties.sources import Sources
from cotan._autodiff.ties.status import Status, TrialField, TrialState, has_any, number
from cotan._ir import layout
from cotan._ir.editing import add_carried_value, replace_op
from cotan._ir.passing import after_definition, receivers
from cotan._ir.walk import CALLS, STRUCTURES, body_of, is_used, producer, symbol_name, with_nested
from cotan.dialects.structured import clone_op
from cotan.rules import (
    Allocation,
    Cell,
    Elementwise,
    Free,
    Inactive,
    Load,
    Model,
    Store,
    build,
    function_model,
    model_of,
)

MARK = "cotan.trial"


_DOUBLE, _FLOATS, EXACT, _DERIVED, _SCRATCH, _IRREGULAR = 1, 2, 4, 8, 16, 32
# A loop that waits for a float, as `while (x < 1) x *= 2` does, may never end at the tie.
_MOST_STEPS_ON_FLOATS, _MOST_STEPS, _MOST_DEPTH = 1 << 18, 1 << 28, 1 << 10
_DIVISION = re.compile(r"llvm\.[su](div|rem)$|(arith|index)\.(ceil|floor)?(div|rem)[su]i?$")
_ALL_EXCEPTIONS_MASKED = 0x1F80
_CHECKS = {"cotan.fault": True, "cf.assert": False}


def is_stack_pointer(op: ir.Operation) -> bool:
    model = model_of(op)
    return isinstance(model, Allocation) and model.on_stack and isinstance(op.result.type, llvm.PointerType)


def is_output(op: ir.OpView, model: Model) -> bool:
    """Whether an op only prints, or the like, so that the code after it does the same without it."""
    if op.operation.name not in CALLS or not isinstance(model, Inactive) or model.cost is not None:
        return False
    return not model.writes and not any(map(is_used, op.results))


class Trials:
    """The dry runs of one request."""

    def __init__(self, sources: Sources, taken_names: set[str], has_runtime: bool) -> None:
        self.sources, self.has_runtime, self.uses_memory = sources, has_runtime, False
        triple = sources.program.module.operation.attributes.get("llvm.target_triple")
        self._is_x86 = (platform.machine() if triple is None else triple.value).startswith("x86")
        self.patches = False
        """Whether a run has stored something on which the sides need not agree, and that the journal must put right."""
        self.uncompared: dict[ir.OpView, None] = {}
        """The stores of floats among those."""
        self.allocates = False
        """Whether a run takes memory from the heap, which a side may then give as its result."""
        self.tie_numbers = count()
        self._names = (name for each in count() if (name := f"cotan.trial.{each}") not in taken_names)
        self._callees: dict[tuple[str, Scratch], ir.OpView] = {}
        self._writers: set[tuple[str, Scratch]] = set()
        self._checks: dict[Status, ir.Attribute] = {}

    def new_function(self, inputs: Sequence[ir.Type], results: Sequence[ir.Type]) -> tuple[ir.OpView, ir.Block]:
        with ir.InsertionPoint(self.sources.program.module.body):
            function = function_model("func.func").declare(next(self._names), inputs, results, "private")
        function.attributes[MARK] = ir.UnitAttr.get()
        return function, function.regions[0].blocks.append(*inputs)

    def require(self, state: ir.Value, condition: ir.Value, bit: Status) -> None:
        """Sets a bit of a running trial unless a condition holds. Nearly each op has one, so this builds a call."""
        if bit not in self._checks:
            function, body = self.new_function([build.pointer(), build.i1()], [])
            self._checks[bit] = ir.FlatSymbolRefAttr.get(symbol_name(function))
            with ir.InsertionPoint(body):
                run = TrialState(body.arguments[0])
                run.flag(logic.both(run.is_running(), logic.negation(body.arguments[1])), bit)
                build.op("func.return")
        build.op("func.call", [state, condition], callee=self._checks[bit])

    def callee(self, name: str, scratch: Scratch) -> tuple[ir.OpView, bool]:
        """A function's dry run, which takes the trial first, and whether it may write outside its own frame."""
        called = reach(self.sources.instances.get(name, ()), lambda each: each.callees.values())
        names = {symbol_name(each.summary.function) for each in called}
        key = name, frozenset(each for each in scratch if each[0] in names)
        if key not in self._callees:
            body = build.block_of(self.sources.program.symbols[name])
            *ops, end = body
            results = [each.type for each in end.operands]
            self._callees[key], block = self.new_function([build.pointer(), *body.arguments.types], results)
            self._writers.add(key)  # For a recursive call.
            with ir.InsertionPoint(block):
                state, *arguments = block.arguments
                run = TrialRun(self, name, state, dict(zip(body.arguments, arguments, strict=True)), key[1])
                run.descend(1)
                run.receive(body.arguments)
                run.copy(ops)
                run.send(end.operands)
                run.descend(-1)
                build.op("func.return", [run.values[each] for each in end.operands])
            if not run.writes:
                self._writers.remove(key)
        return self._callees[key], key in self._writers

    def finish_function(self, function: ir.OpView, results: Sequence[ir.Type]) -> ir.OpView:
        """Gives the same dry run, in which a division by zero neither traps nor leaves a flag set."""
        type = ir.FunctionType.get(build.block_of(function).arguments.types, results)
        function.attributes["function_type"] = ir.TypeAttr.get(type)
        if not (self._is_x86 and self.has_runtime):
            return function
        functions = function_model("func.func")
        function.attributes["passthrough"] = ir.Attribute.parse('["noinline"]')
        wrapper, body = self.new_function(*functions.signature(function))
        with ir.InsertionPoint(body):
            cell = ir.TypeAttr.get(ir.IntegerType.get_signless(32))
            saved, masked = (build.value("llvm.alloca", [number(1)], build.pointer(), elem_type=cell) for _ in range(2))
            llvm.CallIntrinsicOp(None, "llvm.x86.sse.stmxcsr", [saved], [], [])
            build.store(build.integer_op("ori", build.load(cell.value, saved), _ALL_EXCEPTIONS_MASKED), masked)
            llvm.CallIntrinsicOp(None, "llvm.x86.sse.ldmxcsr", [masked], [], [])
            results = functions.call(function, list(body.arguments))
            llvm.CallIntrinsicOp(None, "llvm.x86.sse.ldmxcsr", [saved], [], [])
            build.op("func.return", results)
        return wrapper

    def call_runtime(self, name: str, *arguments: ir.Value) -> None:
        """From the program itself."""
        build.call_library(name, arguments)
        ir.SymbolTable(self.sources.program.module.operation)[name].attributes[MARK] = ir.UnitAttr.get()

    def start(self) -> ir.Value:
        """Builds the state of a trial, about to run the general side."""
        state = build.value(
            "llvm.alloca", [number(len(TrialField))], build.pointer(), elem_type=ir.TypeAttr.get(build.i64())
        )
        for field in TrialField:
            initial = {TrialField.MASK: -1, TrialField.FUTEX: 202 if self._is_x86 else 98}.get(field, 0)
            build.store(number(initial), build.byte_offset(state, 8 * field))
        return state


class TrialRun(TrialState):
    """Copies ops into a dry run. `values` leads from the original values to their copies."""

    def __init__(
        self,
        trials: Trials,
        function: str,
        state: ir.Value,
        values: dict[ir.Value, ir.Value],
        scratch: Scratch,
        site: Site | None = None,
    ) -> None:
        super().__init__(state)
        self._regular: dict[ir.Value, regularity.Conditions] = {}
        """By the original value."""
        self._variables: dict[ir.Value, ir.Value] = {}
        """Each holds that for a value of a loop or a branch."""
        self._trials, self._sources, self._function, self._site = trials, trials.sources, function, site
        self.values, self._scratch = values, scratch
        self._entry = ir.InsertionPoint.current.block
        self._own: set[ir.Value] = set()
        self.uses_memory = self.writes = False
        self.silenced: list[ir.OpView] | None = None
        """If it is a list, it gets the ops that only print, which the real run must then leave out too."""

    def _stop_if(self, condition: ir.Value, bit: Status) -> None:
        """Only the first reason counts, since what follows it is computed from made-up values."""
        self._trials.require(self.state, logic.negation(condition), bit)

    def descend(self, step: int) -> None:
        self.put(TrialField.DEPTH, depth := build.integer_op("addi", self.get(TrialField.DEPTH), step))
        self._stop_if(build.compare("sgt", depth, _MOST_DEPTH), Status.UNSAFE)

    def runtime(self, name: str, *arguments: ir.Value, result: ir.Type | None = None) -> list[ir.Value]:
        self.uses_memory = self._trials.uses_memory = True
        return build.call_library(f"__cotan_trial_{name}", [self.state, *arguments], [result] if result else [])

    def copy(self, ops: Sequence[ir.OpView], start: Sequence[ir.Value] = ()) -> None:
        """A loop that is resumed gets `start` as its operands."""
        pairs: list[tuple[ir.OpView, ir.OpView]] = []
        for op in ops:
            copy = clone_op(op.operation, self.values)
            for at, value in enumerate(start):
                copy.operands[at] = value
            pairs += zip(_live_ops(op), _live_ops(copy.opview), strict=True)
        # What stands for each result, through all replacements below.
        results = [result for op in ops for result in op.results]
        holder = ir.Operation.create("builtin.unrealized_conversion_cast", operands=[self.values[r] for r in results])
        loops = []
        for op, copy in pairs:
            if op.operation.name in STRUCTURES:
                self._add_variables(op, copy)
        for op, copy in pairs:
            with ir.InsertionPoint(copy), op.location:
                self._pass_on(op)
                if op.operation.name == "scf.while":
                    loops.append((op, copy))
                elif (replacement := self.restate(op, copy)) is not None:
                    replace_op(copy.operation, replacement)
        for op, copy in reversed(loops):
            self._bound(op, copy)
        self.values.update(zip(results, holder.operands, strict=True))
        holder.erase()

    def restate(self, op: ir.OpView, copy: ir.OpView) -> list[ir.Value] | None:
        """Builds what replaces `copy`, or edits it and returns None."""
        name, model, operands = op.operation.name, self._sources.model(op), list(copy.operands)
        if NO_RETURN in op.attributes or name in _CHECKS:
            self._stop_if(operands[0] if _CHECKS.get(name, True) else logic.negation(operands[0]), Status.UNSAFE)
            return []
        if name == "scf.for":
            copy.operands[1] = build.select(self.is_running(), operands[1], operands[0])
        if name in ("scf.for", "scf.if", "scf.yield", "scf.condition") or (model.is_hint and len(op.results)):
            return None
        for flags in ("fastmath", "fastmathFlags"):
            # The run looks for the very infinities that these rule out.
            if flags in copy.attributes and re.search("<fast|nnan|ninf", str(copy.attributes[flags])):
                del copy.attributes[flags]
        if model.is_hint or name == "cotan.size_hint" or (model.ordering(op) and not len(op.operands)):
            return []
        if _DIVISION.match(name) and not isinstance(operands[1].type, ir.VectorType):
            self._check_division(copy)
            return None
        if (model.cost_of(op) is not None or isinstance(model, Elementwise)) and not isinstance(model, Cell):
            self._follow_regular(op, copy)
            return None
        if name in ("cotan.varies", "cotan.cut_off"):
            self.require_regular(op.operands)
            return None
        callee = self._sources.program.symbols.get(callee_name(op) or "") if name in CALLS else None
        body = None if callee is None or MARK in callee.attributes else body_of(callee)
        if body is not None and list(body.arguments.types) == [each.type for each in operands]:
            return self._call(op, operands)
        if not isinstance(model, Store):
            self.require_regular(op.operands)
        if is_output(op, model):
            if self.silenced is None:
                self.flag(logic.truth(True), Status.SKIPPED_OUTPUT)
            else:
                self.silenced.append(op)
            return [logic.zero_of(each.type) for each in op.results]
        if self._trials.has_runtime and (results := self._access(op, operands, model)) is not None:
            return results
        self.writes = True
        self._stop_if(logic.truth(True), Status.UNDECIDED)
        return [logic.zero_of(each.type) for each in op.results]

    def _check_division(self, copy: ir.OpView) -> None:
        dividend, divisor = copy.operands
        lowest = -(1 << (getattr(divisor.type, "width", 64) - 1)) if getattr(divisor.type, "width", 64) <= 64 else 0
        overflows = logic.both(build.compare("eq", divisor, -1), build.compare("eq", dividend, lowest))
        self._stop_if(logic.either(build.compare("eq", divisor, 0), overflows), Status.UNSAFE)
        copy.operands[1] = build.select(self.is_running(), divisor, build.constant(divisor.type, 1))

    def set_regular(self, value: ir.Value, conditions: regularity.Conditions) -> None:
        self._regular[value] = conditions
        self._trials.require(self.state, logic.everywhere(conditions), Status.MET_SINGULAR)

    def _is_regular(self, *values: ir.Value) -> ir.Value:
        return logic.everywhere(each for value in values for each in self._regular.get(value, ()))

    def require_regular(self, values: Iterable[ir.Value]) -> None:
        if followed := [each for each in values if each in self._regular]:
            self._trials.require(self.state, self._is_regular(*followed), Status.SINGULAR)

    def _may_be_singular(self, value: ir.Value) -> bool:
        return logic.has_floats(value.type) and self._sources.is_varied(self._function, value)

    def _follow_regular(self, op: ir.OpView, copy: ir.OpView) -> None:
        """For a pure op."""
        varied = [self._sources.is_varied(self._function, each) for each in op.operands]
        given = {at: self._regular[each] for at, each in enumerate(op.operands) if each in self._regular}
        if [build.element_type(each.type) for each in op.results] == [build.i1()]:
            # Neighbouring inputs compare alike, whatever the slope is, unless the value is infinite or NaN.
            for at, conditions in given.items():
                is_usable = logic.either(*map(logic.everywhere, (conditions, logic.finite(copy.operands[at]))))
                self._trials.require(self.state, is_usable, Status.SINGULAR)
        elif len(op.results) != 1 or not logic.has_floats(op.results[0].type):
            self.require_regular(op.operands)
        elif not op.operation.name.startswith("cotan.") and any(layout.is_aggregate(each.type) for each in op.operands):
            if given:
                self._regular[op.results[0]] = [self._is_regular(*op.operands)]
        elif any(varied):
            with ir.InsertionPoint.after(copy):
                self.set_regular(op.results[0], regularity.of_result(self._sources, copy, varied.__getitem__, given))

    def _add_variables(self, op: ir.OpView, copy: ir.OpView) -> None:
        def values(owner: ir.OpView) -> list[ir.Value]:
            return [*owner.results, *(each for region in owner.regions for block in region for each in block.arguments)]

        for value, twin in zip(values(op), values(copy), strict=True):
            if self._may_be_singular(value):
                with after_definition(twin):
                    self._variables[value] = build.stack_cell(build.i1())
                    self._regular[value] = [build.load(build.i1(), self._variables[value])]

    def _pass_on(self, op: ir.OpView) -> None:
        for at, operand in enumerate(op.operands if self._variables and op.operation.name.startswith("scf.") else ()):
            for value in filter(self._variables.__contains__, receivers(op.operation, at)):
                build.store(self._is_regular(operand), self._variables[value])

    def send(self, values: Iterable[ir.Value]) -> None:
        """Tells a callee or a caller which values are singular, by a bit for each."""
        bits = number(0)
        for at, value in enumerate(values):
            if value in self._regular:
                bit = build.select(self._is_regular(value), number(0), number(1 << at % 63))
                bits = build.integer_op("ori", bits, bit)
        self.put(TrialField.PASSED, bits)

    def receive(self, values: Iterable[ir.Value]) -> None:
        for at, value in enumerate(values):
            if self._may_be_singular(value):
                self._regular[value] = [logic.negation(has_any(self.get(TrialField.PASSED), 1 << at % 63))]

    def _bound(self, op: ir.OpView, copy: ir.OpView) -> None:
        before = build.block_of(copy)

        def step(steps: ir.Value) -> ir.Value:
            limit = _MOST_STEPS_ON_FLOATS if _ends_by_floats(op) else _MOST_STEPS
            self._stop_if(build.compare("sgt", steps, limit), Status.UNSAFE)
            end = build.last_op(before)
            end.operands[0] = build.select(self.is_running(), end.operands[0], logic.truth(False))
            return build.integer_op("addi", steps, 1)

        with ir.InsertionPoint(copy):
            zero = number(0)
        add_carried_value(before, zero, step)

    def _call(self, op: ir.OpView, operands: list[ir.Value]) -> list[ir.Value]:
        function, writes = self._trials.callee(callee_name(op) or "", self._scratch)
        self.writes |= writes
        self.uses_memory = self._trials.has_runtime
        types = list(op.results.types)
        self.send(op.operands)
        results = build.choose(
            self.is_running(),
            types,
            lambda: function_model("func.func").call(function, [self.state, *operands]),
            lambda: [logic.zero_of(type) for type in types],
        )
        self.receive(op.results)
        return results

    def allocate(self, op: ir.OpView, operands: Sequence[ir.Value]) -> ir.Value:
        """Memory in place of an allocation's."""
        self._own.add(op.result)
        model, copies, size = self._sources.model(op), dict(zip(op.operands, operands, strict=True)), number(1)
        assert isinstance(model, Allocation)
        for each in model.size_factors(op) or ():
            factor = number(each) if isinstance(each, int) else build.to_integer(copies[each], build.i64())
            size = build.value("arith.muli", [size, factor])
        self._trials.allocates |= not model.on_stack
        return self.runtime("allocate", size, logic.truth(not model.on_stack), result=build.pointer())[0]

    def _access(self, op: ir.OpView, operands: list[ir.Value], model: Model) -> list[ir.Value] | None:
        if any(
            isinstance(each.type, llvm.PointerType) and each.type.address_space for each in (*op.operands, *op.results)
        ):
            return None
        if (
            isinstance(model, Load | Store)
            and model.indices(op) is not None
            and len(op.results) == isinstance(model, Load)
        ):
            return self._cell(op, operands, model)
        if isinstance(model, Allocation) and op.results[0].type == build.pointer() and model.size_factors(op):
            return [self.allocate(op, operands)]
        if runs := model.accessed_bytes(op):
            target, source, size = operands
            fills, byte = len(runs) == 1, build.constant(ir.IntegerType.get_signless(8), 0)
            arguments = [target, logic.truth(True), source] if fills else [source, logic.truth(False), byte]
            kind = self._kind(op, op.operands[0], None)
            self.runtime("copy", target, *arguments, build.to_integer(size, build.i64(), signed=False), kind)
            return []
        if isinstance(model, Free) and model.address(op) == op.operands[0] and operands[0].type == build.pointer():
            self._stop_if(logic.negation(*self.runtime("owns", operands[0], result=build.i1())), Status.UNDECIDED)
            return []
        return None

    def _cell(self, op: ir.OpView, operands: list[ir.Value], model: Model) -> list[ir.Value] | None:
        value = operands.pop(0) if isinstance(model, Store) else None
        type = op.results[0].type if value is None else value.type
        address = operands[0]
        if isinstance(address.type, ir.MemRefType):
            if not isinstance(type, ir.FloatType | ir.IntegerType) or address.type.memory_space is not None:
                return None
            address = logic.element_address(
                address, operands[1:], lambda is_outside: self._stop_if(is_outside, Status.UNSAFE)
            )
        with ir.InsertionPoint.at_block_begin(self._entry):
            buffer = build.value("llvm.alloca", [number(1)], build.pointer(), elem_type=ir.TypeAttr.get(type))
        # The padding of an x87 number is not stored, and must not be compared.
        size = number(10 if str(type) == "f80" else layout.stored_size(type))
        if value is None:
            (is_regular,) = self.runtime("load", address, buffer, size, result=build.i1())
            if self._sources.is_varied(self._function, op.results[0]):
                self._regular[op.results[0]] = [is_regular]
            return [build.load(type, buffer)]
        assert isinstance(model, Store)
        build.store(value, buffer)
        kind = self._kind(op, model.address(op), op.operands[0])
        if op.operands[0] in self._regular:
            kind = build.select(self._is_regular(op.operands[0]), kind, build.integer_op("ori", kind, _IRREGULAR))
        self.runtime("store", address, buffer, size, kind, self._rounding_size(op, value))
        return []

    def _rounding_size(self, store: ir.OpView, value: ir.Value) -> ir.Value:
        """It matters where the side taken stores an exact value of its own."""
        double, site = ir.F64Type.get(), self._site
        if (
            site is None
            or store not in site.derived
            or not site.taken_side_writes
            or str(value.type) not in ("f32", "f64")
        ):
            return build.constant(double, 0)
        (size,) = self._sources.rounding_sizes(value)
        return size if size.type == double else build.value("arith.extf", [size], double)

    def _kind(self, op: ir.OpView, address: ir.Value, value: ir.Value | None) -> ir.Value:
        """How the two sides' versions of a stored value are to be compared. Counters and flags need not agree."""
        base = without_offsets(address)
        is_own, element = base in self._own, None if value is None else build.element_type(value.type)
        self.writes |= not is_own
        if (self._function, address) in self._scratch:
            return number(_SCRATCH)
        is_counter = value is not None and self.is_integer(value)
        is_float = value is not None and logic.is_real(value.type)
        if not self._sources.matters(self._function, address) or is_counter or (is_float and self._is_unused(op)):
            self._trials.patches |= not is_own
            return number(0)
        kind = _DOUBLE if isinstance(element, ir.F64Type) else _FLOATS if isinstance(element, ir.F32Type) else EXACT
        return number(kind | _DERIVED * (self._site is None or op in self._site.derived))

    def _is_unused(self, store: ir.OpView) -> bool:
        if self._sources.is_useful_store(self._function, store):
            return False
        self._trials.uncompared[store] = None
        return True

    def is_integer(self, value: ir.Value) -> bool:
        """Whether a value is a whole number, and not the bits of a float or of an address."""
        if not isinstance(value.type, ir.IntegerType | ir.IndexType) or self._sources.has_shadow(self._function, value):
            return False
        op = producer(value)
        is_moved = op is not None and isinstance(self._sources.model(op), Load) and layout.size_of(value.type) > 4
        return not is_moved and not self._sources.is_active(self._function, value)


def _live_ops(root: ir.OpView) -> list[ir.OpView]:
    """An op and those within it, each after the ones that it holds, but for those on a path that never returns."""
    if NO_RETURN in root.attributes or root.operation.name not in STRUCTURES:
        return [root]
    inner = (op for region in root.regions for block in region for op in block)
    return [*(each for op in inner for each in _live_ops(op)), root]


def _ends_by_floats(loop: ir.OpView) -> bool:
    pending, seen = [build.last_op(build.block_of(loop)).operands[0]], set()
    inside = set(with_nested(loop))
    while pending:
        if (value := pending.pop()) in seen:
            continue
        if logic.is_real(value.type):
            return True
        seen.add(value)
        if (op := producer(value)) is not None and op.opview in inside:
            pending += op.operands
            if op.name == "scf.if":
                pending += (build.last_op(region.blocks[0]).operands[value.result_number] for region in op.regions)
    return False
