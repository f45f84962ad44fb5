"""Checks at run time that an integer which becomes a float is a number, where it may be the bits of an active float."""

from cotan._analysis.conversions import CONVERTED
from cotan._autodiff.sweeps.base import BaseForward
from cotan.dialects import cotan
from cotan.rules import build


def check_conversions(op: int, ctx: BaseForward) -> None:
    """The two bits after the sign differ in a float of ordinary size, and are alike in an integer of ordinary size."""
    values = ctx.summary.values
    for _, suspect in sorted(each for each in ctx.info.suspect_bits if each[0] == op):
        bits = ctx.primal(values[suspect.integer])
        doubled = build.value("arith.addi", [bits, bits])
        differing = build.integer_op("xori", doubled, build.value("arith.addi", [doubled, doubled]))
        is_float = build.compare("ne", doubled, 0) if suspect.is_float else build.compare("slt", differing, 0)
        for condition, holds in suspect.choices:
            is_float = build.integer_op("andi", is_float, build.compare("eq", ctx.primal(values[condition]), holds))
        cotan.fault(
            is_float, f"{CONVERTED.cause}; {CONVERTED.remedy}", loc=ctx.summary.ops[suspect.conversion].location
        )
