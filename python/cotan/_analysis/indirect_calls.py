"""Turns each indirect call into a test for each function that it may reach, and a direct call to that function.

The indirect call stays as the last resort. If a derivative would have to pass through it, that is a fault at run time.
"""

from collections import defaultdict

from mlir import ir

from cotan._analysis.instances import CallTree
from cotan._analysis.points_to import FOREIGN, SHARED
from cotan._analysis.program import PreparedProgram
from cotan._ir.walk import nested_ops, symbol_name
from cotan.rules import build, decompositions, function_model, model_of, registered
from cotan.rules._registry import callee_keys, find_function_model

_TESTED = "cotan.tested"


def _address_taken(program: PreparedProgram) -> list[str]:
    found = filter(None, (model_of(op).symbol(op) for op in nested_ops(program.module.body)))
    # One with no body and no rule is left to the last resort, since the call may never go there.
    return [name for name in found if not _is_unknown(program.symbols[name])]


def _is_unknown(symbol: ir.OpView) -> bool:
    if find_function_model(symbol.operation.name) is None or len(symbol.regions[0].blocks):
        return False
    is_marked = any(name.startswith("cotan.") for name in symbol.attributes.keys())  # noqa: SIM118
    return not is_marked and not any(key in registered() or key in decompositions() for key in callee_keys(symbol))


def _fits(function: ir.OpView, call: ir.OpView) -> bool:
    model = find_function_model(function.operation.name)
    if model is None or function.operation.name.partition(".")[0] != call.operation.name.partition(".")[0]:
        return False
    return model.signature(function) == ([value.type for value in list(call.operands)[1:]], list(call.results.types))


def _as_pointer(function: ir.Value) -> ir.Value:
    if isinstance(function.type, ir.FunctionType):
        return build.value("builtin.unrealized_conversion_cast", [function], build.pointer())
    return function


def _test_for(call: ir.OpView, function: ir.OpView) -> None:
    model = function_model(function.operation.name)
    callee, *arguments = call.operands
    with ir.InsertionPoint(call), call.location:
        matches = build.compare("eq", _as_pointer(callee), _as_pointer(model.address(function)))
        branch = build.op("scf.if", [matches], list(call.results.types), regions=2)
        for old, new in zip(call.results, branch.results, strict=True):
            old.replace_all_uses_with(new)
        with ir.InsertionPoint(branch.regions[0].blocks.append()):
            build.op("scf.yield", model.call(function, arguments))
        with ir.InsertionPoint(branch.regions[1].blocks.append()):
            call.move_before(build.op("scf.yield", list(call.results)))


def make_direct(tree: CallTree) -> list[str]:
    """Adds tests for the callees that the analysis has newly found. Returns the names of the functions changed."""
    program = tree.program
    callees: dict[tuple[str, ir.OpView], dict[str, None]] = defaultdict(dict)
    anywhere = None
    for instance in tree.instances:
        for call in instance.indirect_calls:
            assert isinstance(call.callee, int)
            pointer = tree.pointer(instance.base + call.callee)
            found = callees[symbol_name(instance.summary.function), instance.summary.ops[call.op]]
            found |= pointer.locate().symbols
            if (pointer.origins or FOREIGN) & (FOREIGN | SHARED):
                anywhere = anywhere or dict.fromkeys(_address_taken(program))
                found |= anywhere
    changed = []
    for (caller, op), names in callees.items():
        tested = [ir.StringAttr(each).value for each in op.attributes.get(_TESTED, ())]
        new = [name for name in names if name not in tested and _fits(program.symbols[name], op)]
        for name in new:
            _test_for(op, program.symbols[name])
        if new:
            op.attributes[_TESTED] = ir.ArrayAttr.get([ir.StringAttr.get(name) for name in tested + new])
            changed.append(caller)
    return changed
