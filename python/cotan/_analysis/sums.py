"""Finds the sums of a program: those that a loop carries, and those that update a cell of memory."""

from collections.abc import Callable

from mlir import ir

from cotan._analysis.summary import Summary
from cotan.rules import Load, Store, is_select, model_of


def _yielded(block: ir.Block, slot: int) -> ir.Value:
    return block.operations[-1].operands[slot]


def only_sums(carried: ir.Value, accepts: Callable[[ir.OpView], bool] = lambda _: True) -> bool:
    """Whether an iteration does nothing with a value that it carries but add to it, on every path."""
    body, slot = carried.owner, carried.arg_number - 1
    # Each running total, with the values that it must continue from.
    totals: dict[ir.Value, list[ir.Value]] = {carried: []}
    pending = [carried]
    while pending:
        value = pending.pop()
        for use in value.uses:
            op, position, name = use.owner, use.operand_number, use.owner.operation.name
            parent = op.operation.parent
            found: dict[ir.Value, list[ir.Value]]
            if position in model_of(op).summands:
                if op.results[0] in totals or not accepts(op):
                    return False
                found = {op.results[0]: []}
            elif position > 0 and is_select(op):
                found = {op.results[0]: list(op.operands)[1:]}
            elif name == "scf.for" and position > 2:
                inner = op.regions[0].blocks[0]
                found = {inner.arguments[position - 2]: [_yielded(inner, position - 3)], op.results[position - 3]: []}
            elif name == "scf.yield" and parent.name == "scf.if":
                found = {parent.results[position]: [_yielded(side.blocks[0], position) for side in parent.regions]}
            elif name == "scf.yield" and parent.name == "scf.for":
                if op.operation.block.arguments[position + 1] not in totals or (
                    op.operation.block == body and position != slot
                ):
                    return False
                found = {}
            else:
                return False
            pending += (each for each in found if each not in totals)
            totals |= found
    return all(each in totals for sources in totals.values() for each in sources) and _yielded(body, slot) in totals


def update_of(summary: Summary, load: int) -> int | None:
    """The store that puts a loaded float back in its cell with something added, if nothing else sees either total."""
    model, op = summary.models[load], summary.ops[load]
    if not isinstance(model, Load) or not isinstance(op.results[0].type, ir.FloatType) or not model.is_repeatable(op):
        return None
    value, block = op.results[0], op.operation.block
    while len(uses := list(value.uses)) == 1 and uses[0].owner.operation.block == block:
        if uses[0].operand_number in model_of(user := uses[0].owner).summands:
            value = user.results[0]
            continue
        store = summary.op_number.get(user)
        if store is None or not isinstance(stored := summary.models[store], Store) or not stored.can_drop(user):
            return None
        cells = model.indices(op), stored.indices(user)
        is_same = model.address(op) == stored.address(user) and cells[0] is not None and cells[0] == cells[1]
        return store if is_same else None
    return None
