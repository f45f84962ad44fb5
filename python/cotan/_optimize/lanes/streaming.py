"""Guesses which loops LLVM vectorizes across their iterations, which any vector within them would prevent."""

from mlir import ir

from cotan._analysis.sums import only_sums
from cotan._optimize.lanes.matching import passed_to, uses_of
from cotan.rules import build

_INSTRUCTIONS = {"sqrt", "absf", "fabs", "fma", "fmuladd", "copysign", "floor", "ceil", "trunc"}
_INSTRUCTIONS |= {"maxnum", "minnum", "maximum", "minimum", "smax", "smin", "umax", "umin", "abs"}


def streams(loop: ir.Operation) -> bool:
    if loop.name != "scf.for" or not all(map(_has_vector_form, build.block_of(loop))):
        return False
    carried = [value for value in list(build.block_of(loop).arguments)[1:] if isinstance(value.type, ir.FloatType)]
    return all(_may_reorder(value) or not _is_observed(value) for value in carried)


def _has_vector_form(op: ir.OpView) -> bool:
    family, _, name = op.operation.name.rpartition(".")
    return not len(op.regions) and name != "call" and (family not in ("math", "llvm.intr") or name in _INSTRUCTIONS)


def _may_reorder(carried: ir.Value) -> bool:
    flags = (use.op.attributes.get("fastmath") or use.op.attributes.get("fastmathFlags") for use in uses_of(carried))
    return only_sums(carried) and all("reassoc" in str(each) or "<fast>" in str(each) for each in flags)


def _is_observed(value: ir.Value) -> bool:
    """LLVM drops a primal that only feeds itself."""
    seen, pending = {value}, [value]
    while pending:
        for use in uses_of(pending.pop()):
            found = list(passed_to((use,)) or (use.op.results if _has_vector_form(use.op.opview) else ()))
            if not found:
                return True
            loop = use.op.parent if use.op.name == "scf.yield" else use.op
            if loop.name == "scf.for":
                found.append(build.block_of(loop).arguments[ir.OpResult(found[0]).result_number + 1])
            pending += (each for each in found if each not in seen)
            seen.update(found)
    return False
