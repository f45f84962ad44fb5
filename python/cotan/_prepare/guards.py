"""Repeats within a guard the floats that only it and its condition use, as with the distance of a pair and a cutoff.

The first computation then feeds only a comparison, and has no derivative. An iteration that skips the guard costs the
reverse sweep one test, and the tape one byte.
"""

from mlir import ir

from cotan._ir.editing import remap_operands
from cotan._ir.layout import is_float
from cotan._ir.walk import enclosing, is_within, nested_ops, ops_of
from cotan._prepare.fences import NORETURN
from cotan._prepare.ties import depends_on_equality
from cotan.rules import Cost, Load, Store, model_of

GUARD = "cotan.guard"
"""Marks a branch that many iterations may skip, so that its values are stored only when it runs."""
_COMPARISONS = ("arith.cmpf", "llvm.fcmp")
_FEWEST_OPS = 6


def _guarded_side(branch: ir.Operation) -> ir.Block | None:
    """The only side with work, if that stores. Any other branch may become a select, and be vectorized."""
    sides = [block for region in branch.regions for block in region if len(block.operations) > 1]
    stores = len(sides) == 1 and any(isinstance(model_of(op), Store) for op in nested_ops(sides[0]))
    return sides[0] if stores else None


def _repeatable(branch: ir.Operation) -> list[ir.Operation]:
    """The ops before a branch that would give the same within it, last first."""
    before, found, is_written = ops_of(branch.block), [], False
    for op in reversed(before[: before.index(branch)]):
        model = model_of(op.opview)
        is_load, cost = isinstance(model, Load) and model.is_repeatable(op.opview), model.cost_of(op.opview)
        is_written |= cost is None and not is_load
        if len(op.results) == 1 and ((is_load and not is_written) or (cost is not None and cost < Cost.LIBRARY)):
            found.append(op)
    return found


def _only_for(side: ir.Block, ops: list[ir.Operation]) -> set[ir.Value]:
    """The floats of some ops that a block needs, and nothing else but comparisons."""
    unused, needed = set[ir.Value](), set[ir.Value]()
    for value in (op.result for op in ops if is_float(op.result.type)):
        users = [use.owner.operation for use in value.uses if use.owner.operation.name not in _COMPARISONS]
        outside = [user for user in users if not is_within(user, side)]
        if all(len(user.results) == 1 and user.result in unused for user in outside):
            unused.add(value)
            if len(outside) < len(users) or any(user.result in needed for user in outside):
                needed.add(value)
    return needed


def repeat_in_guard(branch: ir.Operation) -> None:
    if NORETURN in branch.attributes or enclosing(branch, "scf.for", "scf.while") is None:
        return
    if (side := _guarded_side(branch)) is None or depends_on_equality(branch.operands[0]):
        return
    if len(needed := _only_for(side, ops := _repeatable(branch))) < _FEWEST_OPS:
        return
    # Their addresses come too, or every iteration would have to store those.
    for op in (each for each in ops if each.result in needed):
        needed.update(each for each in op.operands if not is_float(each.type))
    with ir.InsertionPoint(side.operations[0]):
        copies = {op.result: op.clone().result for op in reversed(ops) if op.result in needed}
    for op in ops_of(side):
        remap_operands(op, copies)
    branch.attributes[GUARD] = ir.UnitAttr.get()
