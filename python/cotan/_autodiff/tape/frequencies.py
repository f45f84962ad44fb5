"""Guesses at how often an op runs, and at what the reverse sweep will want."""

from mlir import ir

from cotan._analysis.function_info import FunctionInfo
from cotan._analysis.summary import Summary
from cotan.rules import Elementwise

_TRIPS = 16
"""How often a loop is taken to run."""


def runs(summary: Summary, op: int) -> float:
    """For each call of its function."""
    count = 1.0
    while (op := summary.parents[op]) >= 0:
        count *= _TRIPS if summary.models[op].repeats else 1
    return count


def is_factor(info: FunctionInfo, value: ir.Value, depth: int = 4) -> bool:
    """Whether a value, perhaps after some sums, is an operand of a nonlinear op with another active operand."""
    summary = info.summary
    for use in value.uses:
        number = summary.op_number.get(use.owner)
        if number is None or not isinstance(model := summary.models[number], Elementwise):
            continue
        operands = list(use.owner.operands)
        factors = [] if model.is_linear or use.operand_number in model.summands else operands[:2]
        others = [each for index, each in enumerate(factors) if index != use.operand_number]
        if any(summary.number[each] in info.active for each in others):
            return True
        if depth and is_factor(info, use.owner.results[0], depth - 1):
            return True
    return False
