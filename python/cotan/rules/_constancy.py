"""Finds the active values that are constants on some paths, and whose tangent is then zero by construction.

In `for (a = 0; ...; a = next) sqrt(a)` and in `sqrt(max(x, 0))`, that zero meets an infinite partial. Reverse mode
gives the infinity to the constant and drops it, so forward mode must keep its zero. Any other zero may be a
coincidence, as in `cbrt(x * x * x)`, where NaN is better than a wrong 0.
"""

from collections.abc import Callable

from mlir import ir

from cotan.rules import build
from cotan.rules._sweeps import Sweep

_DEPTH = 8
_SELECTS = ("arith.select", "llvm.select")


def _sources(value: ir.Value) -> list[ir.Value]:
    """Values that this one is, or holds elements of, on some path. A loop's results are left out: they are sums."""
    if isinstance(value, ir.BlockArgument):
        op, number = value.owner.owner.operation, value.arg_number
        if op.name == "scf.while" and value.owner != build.block_of(op):
            return [build.last_op(build.block_of(op)).operands[number + 1]]
        if op.name == "scf.for":
            return [op.operands[number + 2]] if number else []
        return [op.operands[number]] if op.name in ("scf.while", "linalg.generic") else []
    op, number = value.owner.operation, ir.OpResult(value).result_number
    if op.name == "scf.if" or (op.name == "linalg.generic" and "reduction" not in str(op.attributes["iterator_types"])):
        return [build.last_op(region.blocks[0]).operands[number] for region in op.regions]
    return list(op.operands)[1:] if op.name in _SELECTS else []


def may_be_constant(
    value: ir.Value, ctx: Sweep, chooses: Callable[[ir.OpView], bool | None], depth: int = _DEPTH
) -> bool:
    """`chooses` says of an elementwise op whether it picks one of its operands, and is None for any other op."""
    if not ctx.is_active(value) or not depth:
        return not ctx.is_active(value)
    picks = chooses(value.owner) if isinstance(value, ir.OpResult) else None
    operands = _sources(value) if picks is None else value.owner.operands
    return (all if picks is False else any)(may_be_constant(each, ctx, chooses, depth - 1) for each in operands)
