"""Inlines the calls that would stand in the way of fusion and vectorization.

Upstream's inliner leaves any function that holds an op defined in IRDL, and inlines scalar code that is not ours.
"""

from mlir import ir

from cotan.dialects.structured import is_structured, nested_ops

# A larger function is worth the call.
_MOST_OPS = 4000


def _wants_inlining(call: ir.Operation) -> bool:
    if any(isinstance(value.type, ir.RankedTensorType) for value in (*call.operands, *call.results)):
        return True
    owner = call.parent
    while owner is not None and not is_structured(owner):
        owner = owner.parent
    return owner is not None


def inline_calls(function: ir.Operation, symbols: ir.SymbolTable) -> None:
    own_name = function.attributes["sym_name"].value
    pending: list[tuple[ir.Operation, tuple[str, ...]]]
    pending = [(op, (own_name,)) for op in nested_ops(function) if op.name == "func.call"]
    while pending:
        call, callers = pending.pop()
        name = call.attributes["callee"].value
        callee = symbols[name].operation
        if name in callers or len(callee.regions[0].blocks) != 1 or not _wants_inlining(call):
            continue
        if "no_inline" in callee.attributes or sum(1 for _ in nested_ops(callee)) > _MOST_OPS:
            continue
        copy = callee.clone(ip=False).operation
        pending += [(op, (*callers, name)) for op in nested_ops(copy) if op.name == "func.call"]
        body = copy.regions[0].blocks[0]
        for argument, operand in zip(body.arguments, call.operands, strict=True):
            argument.replace_all_uses_with(operand)
        *ops, terminator = body
        for op in ops:
            op.move_before(call)
        for result, value in zip(call.results, terminator.operands, strict=True):
            result.replace_all_uses_with(value)
        call.erase()
        copy.erase()
