"""Checks at run time that an integer which becomes a float is a number, where it may be the bits of an active float."""

from mlir import ir

from cotan._analysis.conversions import CONVERTED
from cotan._autodiff.sweeps.base import BaseForward
from cotan._ir.walk import STRUCTURES
from cotan.dialects import cotan
from cotan.rules import build

_MESSAGE = f"{CONVERTED.cause}; {CONVERTED.remedy}; if it is a large integer, pass the result to cotan_stop_gradient"
_FRACTION_BITS = {32: 23, 64: 52}


def check_conversions(op: int, ctx: BaseForward) -> None:
    """An integer that fits in a float's fraction has the bits of a subnormal or a NaN. Any other may be a float."""
    values = ctx.summary.values
    for _, suspect in sorted(each for each in ctx.info.suspect_bits if each[0] == op):
        if not suspect.is_use:
            bits = ctx.primal(values[suspect.integer])
            limit = 1 << _FRACTION_BITS[bits.type.width]
            is_float = build.integer_op("ori", build.compare("sge", bits, limit), build.compare("sle", bits, -limit))
            # The use may come after the branch that this is in.
            frame = ir.InsertionPoint.current.block.owner.operation
            while frame.name in STRUCTURES:
                frame = frame.parent
            ctx.frame.converted[op] = build.stack_cell(build.i1(), within=frame)
            build.store(is_float, ctx.frame.converted[op])
            continue
        is_float = build.load(build.i1(), ctx.frame.converted[suspect.conversion])
        for condition, holds in suspect.choices:
            is_chosen = build.compare("eq", ctx.primal(values[condition]), holds)
            is_float = build.select(is_chosen, is_float, is_chosen)
        cotan.fault(is_float, _MESSAGE, loc=ctx.summary.ops[suspect.conversion].location)
