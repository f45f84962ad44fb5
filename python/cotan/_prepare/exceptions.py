"""Lowers `llvm.invoke` to a plain call, which is right as long as no handler resumes normal execution."""

from mlir import ir

from cotan._ir.locations import where
from cotan._ir.rebuild import replace_op
from cotan._prepare.editing import blocks_reaching, erase_unreachable_blocks, reachable_blocks, terminator

_CALL_ATTRIBUTES = ("callee", "var_callee_type", "arg_attrs", "res_attrs", "CConv")


def _invokes(function: ir.Operation) -> list[ir.Operation]:
    last_ops = map(terminator, reachable_blocks([function.regions[0].blocks[0]]))
    return [op for op in last_ops if op.name == "llvm.invoke"]


def find_catch(function: ir.Operation) -> str | None:
    """Describes a handler that can lead to a normal return, if there is one."""
    returning = blocks_reaching(b for b in function.regions[0].blocks if terminator(b).name == "llvm.return")
    for invoke in _invokes(function):
        if invoke.successors[1] in returning:
            position = where(invoke.location)
            return "it catches exceptions" + (f" from the call at {position}" if position else "")
    return None


def lower_invokes(function: ir.Operation) -> None:
    for invoke in _invokes(function):
        arguments = list(invoke.opview.callee_operands)
        attributes = {name: invoke.attributes[name] for name in _CALL_ATTRIBUTES if name in invoke.attributes}
        attributes["operandSegmentSizes"] = ir.DenseI32ArrayAttr.get([len(arguments), 0])
        attributes["op_bundle_sizes"] = ir.DenseI32ArrayAttr.get([])
        with ir.InsertionPoint(invoke), invoke.location:
            call = ir.Operation.create("llvm.call", invoke.results.types, arguments, attributes)
            forwarded = list(invoke.opview.normalDestOperands)
            ir.Operation.create("llvm.br", operands=forwarded, successors=[invoke.successors[0]])
        replace_op(invoke, call.results)
    erase_unreachable_blocks(function.regions[0])
    if "personality" in function.attributes:
        del function.attributes["personality"]
