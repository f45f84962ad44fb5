"""Turns each call of `__kmpc_fork_call` into an `omp.parallel` that holds the body of the function that it starts.

That takes two steps. First the call becomes one of a private copy of that function, which takes by value the shared
variables that it only reads, so that they can leave memory. Once the copy is structured, it becomes the region.
"""

from itertools import count

from mlir import ir

from cotan import rules
from cotan._ir.calls import defined_functions
from cotan._ir.editing import replace_op, splice_before
from cotan._ir.locations import diagnostic
from cotan._ir.walk import callee_name, has_body, inner_first, producer, symbol_name
from cotan.errors import CompileError
from cotan.rules import build

TEAM = "cotan.team"
_FORK = "__kmpc_fork_call"
_THREAD_NUMBERS = 2
"""The first parameters of an outlined function, which address the thread's global and local number."""


def _slot(value: ir.Value) -> ir.Value:
    one = build.constant(build.i64(), 1)
    slot = build.value("llvm.alloca", [one], build.pointer(), elem_type=ir.TypeAttr.get(value.type))
    build.store(value, slot)
    return slot


def _calls(function: ir.Operation, *names: str) -> list[ir.Operation]:
    return [op for op in inner_first(function) if op.name == "llvm.call" and callee_name(op) in names]


def _stays_here(variable: ir.Value) -> bool:
    """Whether a stack variable's address goes nowhere but to parallel regions."""
    for use in variable.uses:
        name = use.owner.operation.name
        is_access = name.startswith(("llvm.load", "llvm.intr.lifetime")) or (name, use.operand_number) == (
            "llvm.store",
            1,
        )
        if not is_access and not (name == "llvm.call" and callee_name(use.owner.operation) == _FORK):
            return False
    return (made := producer(variable)) is not None and made.name == "llvm.alloca"


def _only_loaded_as(parameter: ir.Value) -> ir.Type | None:
    users = [use.owner.operation for use in parameter.uses]
    if any(op.name != "llvm.load" or "volatile_" in op.attributes for op in users):
        return None
    types = {op.result.type for op in users}
    return types.pop() if len(types) == 1 else None


def _call_a_copy(fork: ir.Operation, outlined: ir.Operation, name: str, size: ir.Value, local: set[ir.Value]) -> None:
    position, _, _, *arguments = fork.operands
    copy = outlined.clone(ir.InsertionPoint(outlined)).operation
    copy.attributes["sym_name"] = ir.StringAttr.get(name)
    entry = build.block_of(copy)
    for index, parameter in enumerate(list(entry.arguments)[_THREAD_NUMBERS:]):
        is_private = arguments[index] in local and arguments.count(arguments[index]) == 1
        if is_private and (type := _only_loaded_as(parameter)):
            for load in [use.owner.operation for use in parameter.uses]:
                replace_op(load, [parameter])
            parameter.set_type(type)
            arguments[index] = build.load(type, arguments[index])
    # Those two parameters now pass on the source position and the size of the team.
    numbers = list(entry.arguments)[:_THREAD_NUMBERS]
    with ir.InsertionPoint.at_block_begin(entry), copy.location:
        stand_in = build.poison(build.pointer())
        (in_process,) = build.call_library("__kmpc_global_thread_num", [stand_in], [build.i32()])
        (in_team,) = build.call_library("omp_get_thread_num", [], [build.i32()])
        for parameter, number in zip(numbers, (in_process, in_team), strict=True):
            parameter.replace_all_uses_with(_slot(number))
        replace_op(stand_in.owner.operation, numbers[:1])
    numbers[1].set_type(build.i32())
    signature = rules.layout.function_type(list(entry.arguments.types), ir.Type.parse("!llvm.void"))
    attributes = copy.attributes
    for stale in ("arg_attrs", "always_inline", "comdat"):
        if stale in attributes:
            del attributes[stale]
    attributes["function_type"] = ir.TypeAttr.get(signature)
    attributes[TEAM] = attributes["no_inline"] = ir.UnitAttr.get()
    rules.function_model("llvm.func").call(copy.opview, [position, size, *arguments])
    fork.erase()


def _team_size(requested: ir.Value) -> ir.Value:
    (default,) = build.call_library("omp_get_max_threads", [], [build.i32()])
    size = build.load(build.i32(), requested)
    build.store(build.constant(build.i32(), 0), requested)
    return build.select(build.compare("sgt", size, 0), size, default)


def separate_teams(module: ir.Module) -> None:
    symbols = ir.SymbolTable(module.operation)
    if _FORK not in symbols:
        return
    names = (name for number in count() if (name := f"{TEAM}.{number}") not in symbols)
    # Clang puts a function before those that it outlines from it, so inner regions are done before they are copied.
    for function in reversed(defined_functions(module)):
        if not (forks := _calls(function, _FORK)):
            continue
        local = {value for fork in forks for value in fork.operands if _stays_here(value)}
        with ir.InsertionPoint.at_block_begin(build.block_of(function)), function.location:
            # A `num_threads` clause holds for the next region that starts.
            requested = _slot(build.constant(build.i32(), 0))
        for call in _calls(function, "__kmpc_push_num_threads", "__kmpc_serialized_parallel"):
            with ir.InsertionPoint(call), call.location:
                is_clause = callee_name(call) == "__kmpc_push_num_threads"
                build.store(call.operands[2] if is_clause else build.constant(build.i32(), 0), requested)
            if is_clause:
                call.erase()
        for fork in forks:
            address = producer(fork.operands[2])
            if address is None or address.name != "llvm.mlir.addressof":
                continue
            outlined = symbols[ir.FlatSymbolRefAttr(address.attributes["global_name"]).value].operation
            if not has_body(outlined):
                _refuse(fork, outlined)
            with ir.InsertionPoint(fork), fork.location:
                _call_a_copy(fork, outlined, next(names), _team_size(requested), local)


def _refuse(call: ir.Operation, function: ir.Operation) -> None:
    reason = function.attributes.get("cotan.opaque")
    cause = ir.StringAttr(reason).value if reason else "its body is not at hand"
    raise CompileError(
        diagnostic(call.location, f"cannot differentiate this parallel region: {cause}", "restructure it")
    )


def inline_teams(module: ir.Module) -> None:
    bodies = {symbol_name(op.operation): op.operation for op in module.body if TEAM in op.attributes}
    pending = _calls(module.operation, *bodies) if bodies else []
    while pending:
        call = pending.pop()
        function = bodies[callee_name(call) or ""]
        if not has_body(function):
            _refuse(call, function)
        segments = ir.DenseI32ArrayAttr.get([0, 0, 0, 1, 0, 0])
        with ir.InsertionPoint(call), call.location:
            team = build.op("omp.parallel", [call.operands[1]], regions=1, operandSegmentSizes=segments)
            team.attributes[TEAM] = ir.UnitAttr.get()
            end = ir.Operation.create("omp.terminator", ip=ir.InsertionPoint(team.regions[0].blocks.append()))
        copy = function.clone(False).operation
        for op in inner_first(copy):
            op.location = ir.Location.callsite(op.location, [call.location])
        pending += _calls(copy, *bodies)
        splice_before(build.block_of(copy), end, list(call.operands))
        copy.erase()
        call.erase()
    for function in bodies.values():
        function.erase()
