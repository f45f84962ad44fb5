"""Guards around paths that never return: `scf.if %c { ... } {cotan.noreturn}`.

Canonicalization merges neighbouring `scf.if` ops and drops their attributes. While it runs, each guard therefore
stands between two fences: ops with an unknown effect, which it cannot look past.
"""

from mlir import ir

from cotan._prepare.editing import end_with_yield, make_if, only_block

ATTRIBUTE = "cotan.noreturn"
_FENCE = "cotan.fence"


def emit_guard(condition: ir.Value) -> ir.Operation:
    guard = make_if(condition, has_else=False)
    end_with_yield(only_block(guard))
    guard.attributes[ATTRIBUTE] = ir.UnitAttr.get()
    return guard


def add_fences(branches: list[ir.Operation]) -> None:
    attributes = {"message": ir.StringAttr.get(""), _FENCE: ir.UnitAttr.get()}
    for guard in branches:
        if ATTRIBUTE in guard.attributes:
            for place in (ir.InsertionPoint(guard), ir.InsertionPoint.after(guard)):
                ir.Operation.create("cotan.fault", operands=[guard.operands[0]], attributes=attributes, ip=place)


def remove_fences(faults: list[ir.Operation]) -> None:
    for fault in faults:
        if _FENCE in fault.attributes:
            fault.erase()
