"""Strip-mines runs of fused nests and products that go over the same rows, so that each strip stays in the cache.

In `X.T @ sigmoid(X @ w)`, a strip of `X` is multiplied, activated and multiplied again before the next is read. What
lies between is only ever as large as a strip. Threads take whole strips, and each keeps totals of its own, which is
also how sums over all elements and scatters are shared.

`steps` reads the ops, `groups` finds the runs, `costs` chooses the strips, and `emission` builds their loop.
"""

from mlir import ir

from cotan import _tuning as tuning
from cotan._lowering.tensor.strips.costs import choose, is_heavy
from cotan._lowering.tensor.strips.emission import emit
from cotan._lowering.tensor.strips.groups import grow
from cotan._lowering.tensor.strips.steps import StripStep, steps_of
from cotan._lowering.tensor.symbols import LibrarySymbols
from cotan.dialects.structured import is_structured, nested_ops

# Bounds the time that a long program takes to compile.
_MOST_LOOKAHEAD = 256


def mine_strips(function: ir.Operation, symbols: LibrarySymbols) -> list[ir.Operation]:
    """Must follow fusion. Returns the new functions, which hold structured ops on memrefs."""
    if tuning.current().strips == "never":
        return []
    made = []
    owners = [
        op for op in (function, *nested_ops(function)) if op.name in ("func.func", "scf.for", "scf.while", "scf.if")
    ]
    blocks = [block for op in owners if not _is_within_nest(op) for region in op.regions for block in region]
    for block in reversed(blocks):
        steps = steps_of(block)
        while steps:
            first = steps[0].member
            loops = range(len(first.sizes)) if first and is_heavy(first) else ()
            groups = filter(None, (grow(steps[:_MOST_LOOKAHEAD], loop) for loop in loops))
            best = max(filter(None, map(choose, groups)), key=lambda strips: strips.gain, default=None)
            if best is None:
                del steps[0]
                continue
            group, rest = best.group, steps[best.group.length :]
            call, functions = emit(best, symbols)
            made += functions
            # What follows may have used the group's results, and is read again.
            steps = [step.afresh() for step in (*group.early, StripStep([call]), *group.late, *rest)]
    for block in reversed(blocks) if made else ():
        _erase_unused(block)
    return made


def _erase_unused(block: ir.Block) -> None:
    """Such as the zeros that a product started from. Once they are in a buffer, nothing would remove them."""
    for op in reversed([op.operation for op in block]):
        is_plain = op.name == "linalg.fill" or op.name.startswith("tensor.")
        if is_plain and len(op.results) and not any(True for result in op.results for _ in result.uses):
            op.erase()


def _is_within_nest(op: ir.Operation) -> bool:
    while op.name != "func.func" and op.parent is not None and not is_structured(op):
        op = op.parent
    return is_structured(op)
