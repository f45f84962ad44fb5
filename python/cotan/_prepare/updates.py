"""Restates a sum that LLVM has half moved into a register as a plain update of its cell.

Where `y[i] += a[j] * x[j]` may overlap its inputs, LLVM carries the total through the loop, and still stores it in
every iteration. The adjoint of that store would clear the shadow each time. That of an update only reads it.
"""

from mlir import ir

from cotan._ir.walk import is_inside, ops_of, producer
from cotan.rules import Load, build, registered


def _only_reads(op: ir.Operation) -> bool:
    model = registered().get(op.name)
    return model is not None and (
        model.cost_of(op) is not None or (isinstance(model, Load) and model.is_repeatable(op))
    )


def restate_as_update(loop: ir.Operation) -> None:
    body = build.block_of(loop)
    *ops, end = ops_of(body)
    if len(writes := [op for op in ops if not _only_reads(op)]) != 1 or writes[0].name != "llvm.store":
        return
    total, address = writes[0].operands
    if total not in list(end.operands) or is_inside(address, body) or not isinstance(total.type, ir.FloatType):
        return
    slot = list(end.operands).index(total)
    first = producer(loop.operands[slot + 3])
    if first is None or first.name != "llvm.load" or first.operands[0] != address or first.block != loop.block:
        return
    around = ops_of(loop.block)
    if not all(map(_only_reads, around[around.index(first) : around.index(loop)])):
        return
    for value, place in (
        (body.arguments[slot + 1], ir.InsertionPoint.at_block_begin(body)),
        (loop.results[slot], ir.InsertionPoint.after(loop)),
    ):
        value.replace_all_uses_with(first.clone(place).result)
    end.operands[slot] = body.arguments[slot + 1]
