"""Brings `__enzyme_fixed_point` and `__enzyme_set_fixed_point` to the form that `dialects.fixed_points` describes."""

from cotan._analysis.graphs import reach
from cotan._frontends.native.enzyme import operands
from cotan._frontends.native.enzyme.arguments import Misuse
from cotan._frontends.native.enzyme.findings import Findings
from cotan._frontends.native.llvm.declared_types import is_fortran
from cotan._ir.llvm.builder import Builder, before, define, redirect_call
from cotan._ir.llvm.capi import do, number, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Linkage, Type, Value
from cotan.dialects import fixed_points
from cotan.errors import CompileError, Diagnostic

_MARKERS = operands.FIXED_POINT_MARKERS
_SIGNED_LESS = 40
Block = int


def _calls(module: Module, name: str) -> list[Value]:
    named = (each for each in module.functions if each.is_declaration and name in each.name)
    return [call for function in named for call in function.calls]


def _number(builder: Builder, value: Value, type: Type) -> Value:
    """Fortran passes a number by its address."""
    if value.type.is_pointer and not type.is_pointer:
        value = builder.load(type, value)
    if (value.type.is_float, value.type.is_pointer) != (type.is_float, type.is_pointer):
        raise Misuse(f"a fixed-point loop is given a value of type {value.type} in place of {type}")
    return builder.convert(value, type)


def _list_state(builder: Builder, findings: Findings, limits: list[Value], state: list[Value]) -> Value:
    """`limits` are the reduction, the most passes and the control. `state` has each address and its size."""
    if not state or len(state) % 2:
        raise Misuse("a fixed-point loop needs its state", "give the address and the size in bytes of each array")
    module, i64 = builder.module, builder.module.integer_type(64)
    types = [module.pointer_type, i64, Type(word.DoubleTypeInContext(module.context.handle)), i64, module.pointer_type]
    marker = module.lookup(fixed_points.STATE) or module.add_function(fixed_points.STATE, module.void_type, types)
    marker.add_attribute("nounwind")
    findings.runtime.add(fixed_points.STATE)
    for address, size in zip(state[::2], state[1::2], strict=True):
        call = builder.call(
            marker, [_number(builder, *pair) for pair in zip([address, size, *limits], types, strict=True)]
        )
    return call


def _expand_call(module: Module, findings: Findings, call: Value) -> Value:
    """Makes it a call of a new function with the marked loop. Gives a call in that loop."""
    arguments = call.arguments
    if not arguments or (step := operands.known_function(arguments[0])) is None:
        raise Misuse("cannot tell which function is the step of this fixed-point loop", "name it in the call")
    places: dict[str, list[int]] = {name: [] for name in _MARKERS}
    at, passed = 1, list[Value]()
    while at < len(arguments) and (name := operands.marker(arguments[at])) in _MARKERS:
        values = arguments[at + 1 : (at := at + 1 + _MARKERS[str(name)])]
        places[str(name)] += range(len(passed), len(passed) + len(values))
        passed += values
    wanted, result = step.value_type.parameters, step.value_type.result
    if len(wanted) != 1 + len(arguments) - at or not result.is_integer or wanted[0].is_float:
        remedy = "it must take an int64_t and then the arguments after the markers, and return whether to go on"
        raise Misuse(f"'{step.name}' does not fit this fixed-point loop", remedy)
    passed += arguments[at:]
    function = module.add_function(f"cotan.fixed_point.{step.name}", module.void_type, [each.type for each in passed])
    function.linkage = Linkage.INTERNAL
    function.inherit_code_generation(call.function)
    findings.wrappers[function.name] = call.position
    i64, double = module.integer_type(64), word.DoubleTypeInContext(module.context.handle)
    with define(module, function) as builder:
        given = {name: [function.parameters[index] for index in indices] for name, indices in places.items()}
        counter, loop, done = builder.local(i64), builder.new_block(), builder.new_block()
        builder.store(builder.integer(0), counter)
        word.BuildBr(builder.handle, loop)
        builder.enter(loop)
        defaults = (
            Value(word.ConstRealOfString(double, b"-1")),
            builder.integer(-1),
            builder.zero(module.pointer_type),
        )
        limits = [(given[name] or [default])[-1] for name, default in zip(list(_MARKERS)[1:], defaults, strict=False)]
        marker = _list_state(builder, findings, limits, given["enzyme_fp_state"])
        count, rest = builder.load(i64, counter), function.parameters[len(passed) + 1 - len(wanted) :]
        first = counter if wanted[0].is_pointer else builder.convert(count, wanted[0])
        goes_on = builder.call(step, [first, *(_number(builder, *pair) for pair in zip(rest, wanted[1:], strict=True))])
        builder.store(Value(word.BuildAdd(builder.handle, count, builder.integer(1), b"")), counter)
        builder.branch_if_equal(goes_on, builder.zero(result), done, loop)
        builder.enter(done)
        builder.finish()
    redirect_call(module, call, function, passed)
    return marker


def _expand_marker(module: Module, findings: Findings, call: Value) -> Value:
    if len(arguments := call.arguments) < 3:
        raise Misuse("'__enzyme_set_fixed_point' needs a reduction, a number of iterations and a control function")
    with before(module, call) as builder:
        if is_fortran(call.function) and arguments[0].type.is_pointer and not operands.known_function(arguments[2]):
            arguments[2] = builder.load(module.pointer_type, arguments[2])
        marker = _list_state(builder, findings, arguments[:3], arguments[3:])
        if call.is_a("InvokeInst"):
            word.BuildBr(builder.handle, word.GetNormalDest(call))
    call.erase()
    return marker


def _successors(block: Block) -> list[Block]:
    last = word.GetBasicBlockTerminator(block)
    return [word.GetSuccessor(last, index) for index in range(number.GetNumSuccessors(last))]


def _loop_around(marker: Value) -> tuple[Block, set[Block], list[Block]]:
    """The header and the blocks of the innermost natural loop, and the function's blocks in order."""
    entry, inner = word.GetEntryBasicBlock(marker.function), word.GetInstructionParent(marker)
    graph = {block: _successors(block) for block in map(word.GetInstructionParent, marker.function.terminators)}
    sources: dict[Block, list[Block]] = {block: [] for block in graph}
    for block in reach([entry], graph.__getitem__):
        for target in graph[block]:
            sources[target].append(block)
    loops = []
    for header in (each for each in reach(graph[inner], graph.__getitem__) if len(sources[each]) > 1):
        outside = reach([entry], lambda block, stop=header: () if block == stop else graph[block]) - {header}  # type: ignore[misc]
        latches = [each for each in sources[header] if each not in outside]
        body = reach(latches, lambda block, stop=header: () if block == stop else sources[block])  # type: ignore[misc]
        loops += [(header, body)] * (inner in body)
    if not loops:
        raise Misuse("'__enzyme_set_fixed_point' is not in a loop", "call it in the body of the loop that it describes")
    return *min(loops, key=lambda loop: len(loop[1])), list(graph)


def _is_ordinary_exit(target: Block) -> bool:
    """Not that of an exception or of a failed assertion."""
    first, last = Value(word.GetFirstInstruction(target)), Value(word.GetBasicBlockTerminator(target))
    return not first.is_a("LandingPadInst") and not last.is_a("UnreachableInst")


def _wrap_loop(module: Module, findings: Findings, marker: Value) -> None:
    """The function must have no phis, and no values that outlive their blocks."""
    header, body, blocks = _loop_around(marker)
    edges = [(block, index, target) for block in blocks for index, target in enumerate(_successors(block))]
    i32, i64 = module.integer_type(32), module.integer_type(64)
    name = "__enzyme_set_checkpointing_of_fixed_point"
    checkpoint = module.lookup(name) or module.add_function(name, module.void_type, [i32, i32])
    trips = findings.runtime_function(module, fixed_points.TRIPS, "", "i")
    is_probe = findings.runtime_function(module, fixed_points.IS_PROBE, "i", "i")
    with before(module, marker) as builder:
        trip, way_out, zero = builder.local(i64), builder.local(i64), builder.integer(0)
        start, again, back, latch, after = (builder.new_block() for _ in range(5))
        builder.enter(start)
        builder.store(zero, trip), builder.store(zero, way_out)  # type: ignore[func-returns-value]
        count = builder.call(trips, [])
        word.BuildBr(builder.handle, again)

        builder.enter(again)
        builder.call(checkpoint, [builder.integer(fixed_points.SCHEDULE_NUMBER, 32), builder.integer(2, 32)])
        # As this call may touch any memory, LLVM keeps no part of the state in a register from one trip to the next.
        probes = builder.call(is_probe, [builder.load(i64, trip)])
        word.BuildBr(builder.handle, header)
        builder.enter(back)
        builder.branch_if_equal(probes, zero, header, latch)

        exits: list[Block] = []
        for block, index, target in edges:
            if target == header:
                do.SetSuccessor(word.GetBasicBlockTerminator(block), index, back if block in body else start)
            elif block in body and target not in body and _is_ordinary_exit(target):
                staying = next(each for source, _, each in edges if source == block and each in body)
                builder.enter(stub := builder.new_block())
                builder.store(builder.integer(len(exits)), way_out)
                builder.branch_if_equal(probes, zero, latch, back if staying == header else staying)
                do.SetSuccessor(word.GetBasicBlockTerminator(block), index, stub)
                exits.append(target)
        if not exits:
            raise Misuse("this fixed-point loop never ends")

        builder.enter(latch)
        builder.store(
            done := Value(word.BuildNSWAdd(builder.handle, builder.load(i64, trip), builder.integer(1), b"")), trip
        )
        word.BuildCondBr(builder.handle, word.BuildICmp(builder.handle, _SIGNED_LESS, done, count, b""), again, after)
        builder.enter(after)
        switch = word.BuildSwitch(builder.handle, builder.load(i64, way_out), exits[0], len(exits))
        for index, target in enumerate(exits[1:], 1):
            do.AddCase(switch, builder.integer(index), target)
    for function in (checkpoint, trips, is_probe):
        function.add_attribute("nounwind")


def _expose_exits(module: Module, function: Value) -> None:
    """Clang takes a `break` through the code that ends its scope's variables, which hides that it leaves the loop."""
    for each in list(function.instructions):
        if each.is_call and each.callee.name.startswith("llvm.lifetime."):
            each.erase()
    function.remove_attribute("optnone")
    # Through a phi of one entry, `reg2mem` would lose the result of an invoke.
    module.run("sroa,jump-threading,instsimplify,reg2mem", function)


def resolve_fixed_points(module: Module, findings: Findings) -> None:
    for name, expand in (("enzyme_fixed_point", _expand_call), ("enzyme_set_fixed_point", _expand_marker)):
        prepared = set()
        while calls := _calls(module, name):
            call, position = calls[0], calls[0].position
            if expand is _expand_marker and call.function not in prepared:
                prepared.add(call.function)
                _expose_exits(module, call.function)
                continue
            try:
                _wrap_loop(module, findings, expand(module, findings, call))
            except Misuse as misuse:
                raise CompileError(Diagnostic(position, misuse.cause, misuse.remedy)) from None
