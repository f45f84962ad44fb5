"""Restates a sum that LLVM has half moved into a register as a plain update of its cell.

Where `y[i] += a[j] * x[j]` may overlap its inputs, LLVM carries the total through the loop, and still stores it in
every iteration. The adjoint of that store would clear the shadow each time. That of an update only reads it.
"""

from mlir import ir

from cotan._ir.walk import is_inside, ops_of
from cotan.rules import Load, build, model_of


def _only_reads(op: ir.Operation) -> bool:
    model = model_of(op)
    return model.cost_of(op) is not None or (isinstance(model, Load) and model.is_repeatable(op))


def _is_plain_store(op: ir.Operation) -> bool:
    return bool(op.name == "llvm.store" and model_of(op).can_drop(op))


def _is_held(value: ir.Value, address: ir.Value, loop: ir.Operation) -> bool:
    """Whether a cell has a value as a loop starts, since that was loaded from it or stored to it."""
    around = ops_of(loop.block)
    for op in reversed(around[: around.index(loop)]):
        if op.name in ("llvm.load", "llvm.store") and [*op.results, *op.operands] == [value, address]:
            return True
        if not _only_reads(op):
            break
    return False


def restate_as_update(loop: ir.Operation) -> None:
    body = build.block_of(loop)
    *ops, end = ops_of(body)
    if len(writes := [op for op in ops if not _only_reads(op)]) != 1 or not _is_plain_store(writes[0]):
        return
    total, address = writes[0].operands
    if total not in list(end.operands) or is_inside(address, body) or not isinstance(total.type, ir.FloatType):
        return
    slot = list(end.operands).index(total)
    if not _is_held(loop.operands[slot + 3], address, loop):
        return
    attributes = dict(writes[0].attributes.items())
    for value, place in (
        (body.arguments[slot + 1], ir.InsertionPoint.at_block_begin(body)),
        (loop.results[slot], ir.InsertionPoint.after(loop)),
    ):
        with place, loop.location:
            value.replace_all_uses_with(build.value("llvm.load", [address], value.type, **attributes))
    end.operands[slot] = body.arguments[slot + 1]
