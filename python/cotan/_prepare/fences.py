"""Fences: ops of unknown effect that stand in the code while upstream passes clean it up, and that they cannot pass."""

from collections import Counter

from mlir import ir

from cotan.rules import build

NORETURN = "cotan.noreturn"
_FENCE = "cotan.fence"
_LOADS_BETWEEN_FENCES = 128


def _emit_fence(place: ir.InsertionPoint) -> None:
    with place:
        attributes = {"message": ir.StringAttr.get(""), _FENCE: ir.UnitAttr.get()}
        ir.Operation.create(
            "cotan.fault", operands=[build.constant(ir.IntegerType.get_signless(1), 0)], attributes=attributes
        )


def fence_guards(branches: list[ir.Operation]) -> None:
    """Canonicalization would merge the guard of a path that never returns with a neighbour, and drop its attribute."""
    for guard in branches:
        if NORETURN in guard.attributes:
            _emit_fence(ir.InsertionPoint(guard))
            _emit_fence(ir.InsertionPoint.after(guard))


def fence_loads(loads: list[ir.Operation]) -> None:
    """CSE scans all the way between two equal loads for a write, which takes quadratic time in a block with none."""
    counts: Counter[ir.Block] = Counter()
    for load in loads:
        counts[load.block] += 1
        if counts[load.block] % _LOADS_BETWEEN_FENCES == 0:
            _emit_fence(ir.InsertionPoint(load))


def remove_fences(faults: list[ir.Operation]) -> None:
    for fault in faults:
        if _FENCE in fault.attributes:
            fault.erase()
