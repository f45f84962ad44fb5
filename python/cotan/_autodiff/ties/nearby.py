"""Builds, for an integer that a tie may change, the value that it has at neighbouring inputs.

A calculation is repeated on the nearby values of its operands. Loops and branches pass them on through variables, and
memory and calls through the log of runtime/flags.c. Where a tie turns a branch, a dry run tells what the other sets.
"""

from collections.abc import Iterable
from functools import partial, reduce

from mlir import ir

from cotan._analysis.graphs import reach
from cotan._autodiff.ties import logic
from cotan._autodiff.ties.influence import (
    Influence,
    IntegerMember,
    Node,
    function_of,
    has_plain_address,
    is_calculation,
    is_copy,
    is_flag_type,
    is_offset,
    moves_members,
)
from cotan._autodiff.ties.sources import is_constant, set_of
from cotan._autodiff.ties.status import Status, TrialField, number
from cotan._autodiff.ties.trial import TrialRun, Trials
from cotan._ir import layout
from cotan._ir.editing import drop_promises
from cotan._ir.passing import after_definition, receivers
from cotan._ir.walk import CALLS, FUNCTIONS, STRUCTURES, defining_block, nested_ops, producer
from cotan.dialects.cotan import NOTE_FLAG
from cotan.dialects.kernels import runs_on_device
from cotan.dialects.structured import clone_op
from cotan.rules import Allocation, Cell, Load, Store, build, function_model, is_select, model_of

_ON_DEVICE = (
    "a derivative is cut off at a tie: on a GPU, the outcome of a test for equal floats cannot be followed through "
    "memory or this call; repeat the test where it is used, or compare cotan_stop_gradient(x) in place of x"
)


def _bits(value: ir.Value) -> ir.Value:
    return build.to_integer(value, build.i64(), signed=False)


def _actual(member: IntegerMember) -> ir.Value:
    """An address becomes an integer, so that no analysis follows its nearby value."""
    value, position = member
    if value.type == build.pointer():
        return build.value("llvm.ptrtoint", [value], build.i64())
    if not position:
        return value
    return logic.member(value, next(each for each in layout.leaves(value.type) if each.position == position))


def _span(op: ir.OpView) -> list[ir.Value]:
    """Builds the address and the size of an access."""
    model = model_of(op)
    if not isinstance(model, Cell):
        address, size = model.accessed_bytes(op)[0]
        return [address, build.word(size) if isinstance(size, int) else _bits(size)]
    address = model.address(op)
    if isinstance(address.type, ir.MemRefType):
        address = logic.element_address(address, model.indices(op) or ())
    return [address, build.word(layout.stored_size(model.cell_type(op)))]


def _variable(type: ir.Type, value: ir.Value) -> ir.Value:
    """For a value of a loop or a branch. Each thread has its own."""
    around = defining_block(value).owner.operation
    while around.name in STRUCTURES:
        around = around.parent
    return build.stack_cell(type, within=around)


class _NearbyRun(TrialRun):
    """A dry run in which nothing ties, while `assumes` is set."""

    assumes: Influence | None = None

    def restate(self, op: ir.OpView, copy: ir.OpView) -> list[ir.Value] | None:
        flag = self.assumes.flags.get(op.results[0]) if self.assumes and len(op.results) == 1 else None
        if flag and flag.tests and not len(op.regions) and op.operation.name not in CALLS:
            return [build.constant(op.results[0].type, flag.value)]
        return super().restate(op, copy)


class _OtherSide:
    """A dry run of the side of a branch that neighbouring inputs take, in place of the side `taken`.

    It gives whether it got to the end, its journal and that one's capacity, and then the branch's integer results.
    """

    def __init__(self, branch: ir.Operation, taken: bool, influence: Influence, trials: Trials, writes: bool) -> None:
        general, side = (next(iter(branch.regions[at]), None) for at in (int(taken), int(not taken)))
        ops = [op for block in (general, side if writes else None) if block for op in nested_ops(block)]
        inside = {op.operation.block for op in ops}
        captured = set_of(value for op in ops for value in op.operands if defining_block(value) not in inside)
        self.arguments = [each for each in captured if not is_constant(each)]
        self.members = [
            member
            for result in branch.results
            for position in (
                [each.position for each in layout.leaves(result.type)] if layout.is_aggregate(result.type) else [()]
            )
            if branch in influence.deciders.get(member := IntegerMember(result, position), ())
        ]
        function, body = trials.new_function([each.type for each in self.arguments], [])
        with ir.InsertionPoint(body):
            values = dict(zip(self.arguments, body.arguments, strict=True))
            for constant in filter(is_constant, captured):
                clone_op(constant.owner.operation, values)
            run = _NearbyRun(trials, function_of(branch.opview), trials.start(), values, frozenset())
            run.assumes = influence
            run.put(TrialField.MASK, number(~Status.SINGULAR))
            run.put(TrialField.IS_NEARBY, number(1))
            *general_ops, end = general or [None]
            run.copy(general_ops)
            results = [
                _actual(IntegerMember(run.values[end.operands[value.result_number]], position))
                for value, position in self.members
            ]
            is_known, run.assumes = run.is_running(), None
            if writes and side is not None:
                run.put(TrialField.SIDE, number(1))
                run.copy(list(side)[:-1])
            self.uses_memory = run.uses_memory
            if run.uses_memory:
                run.runtime("release")
            outputs = [is_known, run.get(TrialField.JOURNAL), run.get(TrialField.CAPACITY), *results]
            build.op("func.return", outputs)
        self.types = [each.type for each in outputs]
        self.function = trials.finish_function(function, self.types)


class Nearby:
    """Making one builds the dry runs that some conditions need, and leaves the program as it is."""

    def __init__(self, influence: Influence, trials: Trials, conditions: Iterable[ir.Value]) -> None:
        self._influence, self.trials, self._sources = influence, trials, influence.sources
        ends: list[Node] = [*map(IntegerMember, conditions)]
        needed = reach(ends, lambda each: influence.origins.get(each, ()))
        self._needed = dict.fromkeys(each for each in influence.changes if each in needed)
        deciding: dict[ir.Operation, bool] = {}
        for node in self._needed:
            for branch in influence.deciders.get(node, ()):
                is_result = isinstance(node, IntegerMember) and producer(node.value) == branch
                deciding[branch] = deciding.get(branch, False) or not is_result
        self._sides: dict[ir.Operation, dict[bool, _OtherSide]] = {}
        for branch, writes in deciding.items():
            ways = sorted(influence.changes[IntegerMember(branch.operands[0])].rises)
            with branch.location:
                self._sides[branch] = {way: _OtherSide(branch, way, influence, trials, writes) for way in ways}
        self._writing = {branch for branch, writes in deciding.items() if writes}
        self._outcomes: dict[ir.Operation, dict[IntegerMember, list[tuple[ir.Value, ir.Value]]]] = {}
        self._built: dict[IntegerMember, ir.Value] = {}
        self._variables: dict[IntegerMember, ir.Value] = {}
        self._slots: dict[object, int] = {}
        self._uses_log = False

    def of(self, value: ir.Value) -> ir.Value:
        return self._of(IntegerMember(value))

    def build(self, root: ir.OpView) -> None:
        """Builds all the nearby values, and all that keeps them up to date."""
        writes: dict[ir.OpView, None] = {}
        passes: dict[tuple[ir.Operation, int, tuple[int, ...], int], None] = {}
        for node in self._needed:
            read = producer(node.value) if isinstance(node, IntegerMember) else node.operation
            if isinstance(node, IntegerMember):
                self._of(node)
                read = read if self._influence.origins.get(node) else None
            if read is not None and (isinstance(model_of(read), Load) or is_copy(read.opview)):
                writes |= dict.fromkeys(self._sources.overlapping(function_of(node), read.opview, is_write=True))
        for member, variable in self._variables.items():
            self._keep(member, variable)
        for member in (each for each in self._needed if isinstance(each, IntegerMember) and _is_passed(each.value)):
            for op, at in self._passers(member):
                passes[op, at, member.position, self._slot(member)] = None
        for op, at, position, slot in passes:
            with ir.InsertionPoint(op), op.location:
                sent = IntegerMember(op.operands[at], position)
                self._note(f"{NOTE_FLAG}_passed", [build.word(slot)], _actual(sent), self._of(sent))
        for write in writes:
            self._log(write)
        for branch in self._sides:
            self._outcome(branch)
        if self._uses_log:
            with ir.InsertionPoint.at_block_begin(build.block_of(root)):
                build.call_library("__cotan_flags_open", [])
            with ir.InsertionPoint(build.last_op(build.block_of(root))):
                build.call_library("__cotan_flags_close", [])

    def _of(self, member: IntegerMember) -> ir.Value:
        if member not in self._needed:
            return _actual(member)
        if member not in self._built:
            op = producer(member.value)
            outcomes = self._outcome(op).get(member, []) if op in self._sides else []
            with after_definition(member.value), member.value.location:
                nearby = self._compute(member, op)
                for is_turned, other in outcomes:
                    nearby = build.select(is_turned, other, nearby)
            self._built[member] = nearby
        return self._built[member]

    def _compute(self, member: IntegerMember, op: ir.Operation | None) -> ir.Value:
        value, position = member
        if not position and (flag := self._influence.flags.get(value)) and flag.tests:
            return build.constant(value.type, flag.value)
        if op is not None and moves_members(op):
            (origin,) = self._influence.origins[member]
            assert isinstance(origin, IntegerMember)
            return self._of(origin)
        if op is not None and is_calculation(op):
            return self._calculate(op)
        actual = _actual(member)
        if _is_passed(value):
            return self._look_up("__cotan_flags_nearby_passed", [build.word(self._slot(member))], actual)
        if op is not None and isinstance(model_of(op), Load):
            return self._look_up("__cotan_flags_nearby", _span(op.opview), actual)
        self._variables[member] = _variable(actual.type, value)
        return build.load(actual.type, self._variables[member])

    def _calculate(self, op: ir.Operation) -> ir.Value:
        if is_offset(op):
            distance = build.value("arith.subi", [_actual(IntegerMember(each)) for each in (op.result, op.operands[0])])
            return build.value("arith.addi", [self.of(op.operands[0]), distance])
        operands = [self.of(each) for each in op.operands]
        if is_select(op):
            return build.select(*operands)
        copy = op.clone().operation
        for at, each in enumerate(operands):
            copy.operands[at] = each
        drop_promises(copy)
        return copy.result

    def _keep(self, member: IntegerMember, variable: ir.Value) -> None:
        """Stores into the variable of a loop's or a branch's value, wherever that is given one."""
        value, position = member
        owner = producer(value) or defining_block(value).owner.operation
        ends = (build.last_op(block).operation for region in owner.regions for block in region)
        for op in (owner, *ends):
            for operand in (each for at, each in enumerate(op.operands) if value in receivers(op, at)):
                with ir.InsertionPoint(op), op.location:
                    nearby = self._of(IntegerMember(operand, position))
                    if op.name == "scf.condition" and producer(value) is not None:
                        self._keep_first_exit(op, nearby, variable)
                    else:
                        build.store(nearby, variable)

    def _keep_first_exit(self, end: ir.Operation, nearby: ir.Value, variable: ir.Value) -> None:
        """Neighbouring inputs may leave a loop before these do."""
        goes_on = _variable(build.i1(), end.operands[0])
        with ir.InsertionPoint(end.parent):
            build.store(logic.truth(True), goes_on)
        with build.when(build.load(build.i1(), goes_on)):
            build.store(nearby, variable)
            build.store(self.of(end.operands[0]), goes_on)

    def _slot(self, member: IntegerMember) -> int:
        """One for each argument and each result of a function."""
        call = producer(member.value)
        key = member if call is None else (str(call.attributes["callee"]), member.value.result_number, member.position)
        return self._slots.setdefault(key, len(self._slots))

    def _passers(self, member: IntegerMember) -> list[tuple[ir.Operation, int]]:
        if isinstance(member.value, ir.OpResult) or not self._influence.origins.get(member):
            return list(self._influence.senders.get(member, ()))
        at, arguments = member.value.arg_number, list(defining_block(member.value).arguments.types)
        calls = self._sources.calls(function_of(member))
        return [(call.operation, at) for call in calls if [each.type for each in call.operands] == arguments]

    def _has_log(self) -> bool:
        return not runs_on_device(ir.InsertionPoint.current.block.owner)

    def _look_up(self, name: str, place: list[ir.Value], actual: ir.Value) -> ir.Value:
        if not self._has_log():
            return actual
        return build.to_integer(build.call_library(name, [*place, _bits(actual)], [build.i64()])[0], actual.type)

    def _note(self, name: str, place: list[ir.Value], actual: ir.Value, nearby: ir.Value) -> None:
        if self._has_log():
            self._uses_log = True
            build.call_library(name, [*place, _bits(actual), _bits(nearby)])
        elif actual != nearby:
            logic.fault(build.compare("ne", actual, nearby), _ON_DEVICE)

    def _log(self, write: ir.OpView) -> None:
        model = model_of(write)
        with ir.InsertionPoint.after(write), write.location:
            zero = build.word(0)
            if isinstance(model, Allocation):
                # Such as `calloc`, whose memory may have held flags before.
                factors = model.size_factors(write) if write.results[0].type == build.pointer() else None
                if factors and all(isinstance(each, ir.Value) for each in factors):
                    size = reduce(partial(build.integer_op, "muli"), map(_bits, factors))
                    self._note(NOTE_FLAG, [write.results[0], size], zero, zero)
            elif not has_plain_address(write):
                return
            elif is_copy(write):
                if self._has_log():
                    target, size = _span(write)
                    build.call_library(f"{NOTE_FLAG}_copy", [target, write.operands[1], size])
            elif not isinstance(model, Store):
                self._note(NOTE_FLAG, _span(write), zero, zero)
            elif is_flag_type(write.operands[0].type):
                self._note(NOTE_FLAG, _span(write), write.operands[0], self.of(write.operands[0]))

    def _outcome(self, branch: ir.Operation) -> dict[IntegerMember, list[tuple[ir.Value, ir.Value]]]:
        """For each result, whether a tie has turned the branch, and what the other side gives."""
        if branch in self._outcomes:
            return self._outcomes[branch]
        found = self._outcomes[branch] = {}
        condition = branch.operands[0]
        for taken, side in self._sides[branch].items():
            with ir.InsertionPoint(branch), branch.location:
                ways = [condition, self.of(condition)]
                is_turned = logic.both(ways[not taken], logic.negation(ways[taken]))
                is_known, journal, capacity, *results = self._try(side, is_turned)
                for member, result in zip(side.members, results, strict=True):
                    found.setdefault(member, []).append((is_known, result))
            with ir.InsertionPoint.after(branch), branch.location, build.when(is_turned):
                if branch in self._writing and not self._has_log():
                    logic.fault(is_turned, _ON_DEVICE)
                elif side.uses_memory:
                    self._uses_log = True
                    noted = build.select(is_known, capacity, number(0)) if branch in self._writing else number(0)
                    self.trials.call_runtime("__cotan_trial_note_flags", journal, noted)
        return found

    def _try(self, side: _OtherSide, is_turned: ir.Value) -> list[ir.Value]:
        arguments = [self.of(each) if is_flag_type(each.type) else each for each in side.arguments]
        return build.choose(
            is_turned,
            side.types,
            lambda: function_model("func.func").call(side.function, arguments),
            lambda: [logic.zero_of(type) for type in side.types],
        )


def _is_passed(value: ir.Value) -> bool:
    """Whether it is an argument of a function, or the result of a call."""
    op = producer(value)
    return defining_block(value).owner.operation.name in FUNCTIONS if op is None else op.name in CALLS
