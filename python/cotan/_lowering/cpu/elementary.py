"""Inline forms of `exp` and `tanh`, good to a few units in the last place.

glibc's vector versions cost a call, which spills every vector register, and `exp` falls back to scalar code wherever
its result underflows, as it does under every attention mask.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

from mlir import ir
from mlir.dialects import arith
from mlir.dialects import math as math_dialect

from cotan.dialects import shaped


class _Format(NamedTuple):
    mantissa_bits: int
    bias: int
    # Terms of the Taylor series of exp that reach full precision within ln(2) / 2 of zero.
    degree: int
    # ln(2), split so that its first part times any exponent is exact.
    log_two: tuple[float, float]
    # Beyond these, exp is 0 and infinity.
    lowest: float
    highest: float


_FORMATS = {
    "f32": _Format(23, 127, 7, (0.693359375, -2.12194440e-4), -104.0, 89.0),
    "f64": _Format(52, 1023, 13, (6.93147180369123816490e-01, 1.90821492927058770002e-10), -746.0, 710.0),
}
# From here on, tanh rounds to 1.
_SATURATION = 20.0


def expand_elementary(op: ir.Operation, values: Mapping[ir.Value, ir.Value]) -> ir.Value | None:
    """Builds an op's result from the `values` of its operands, if it has an inline form."""
    if op.name not in ("math.exp", "math.tanh") or (format := _FORMATS.get(str(op.result.type))) is None:
        return None
    with op.location:
        return (_exp if op.name == "math.exp" else _tanh)(values[op.operands[0]], format)


def _multiply_add(left: ir.Value, right: ir.Value | float, addend: ir.Value | float) -> ir.Value:
    factor, term = (shaped.constant(left.type, each) if isinstance(each, float) else each for each in (right, addend))
    contract = arith.FastMathFlags.contract
    return arith.addf(arith.mulf(left, factor, fastmath=contract), term, fastmath=contract)


def _limit(x: ir.Value, beyond: arith.CmpFPredicate, bound: float) -> ir.Value:
    """Keeps a NaN, and is one instruction."""
    limit = shaped.constant(x.type, bound)
    return arith.select(arith.cmpf(beyond, x, limit), limit, x)


def _reduce(x: ir.Value, format: _Format) -> tuple[ir.Value, ir.Value]:
    """An integer n and a float q such that exp(x) = 2**n * (1 + q)."""
    integer = ir.IntegerType.get_signless(x.type.width)
    # Adding this leaves the nearest integer in the low bits.
    shift = shaped.constant(x.type, 1.5 * 2.0**format.mantissa_bits)
    shifted = _multiply_add(x, 1 / math.log(2), shift)
    rounded, rest = arith.subf(shifted, shift), x
    for part in format.log_two:
        rest = _multiply_add(rounded, -part, rest)
    # Even and odd terms are summed apart, which halves the chain of dependent instructions.
    square, sums = arith.mulf(rest, rest), []
    for first in (2, 3):
        top, *lower = (1 / math.factorial(power) for power in reversed(range(first, format.degree + 1, 2)))
        total = shaped.constant(x.type, top)
        for coefficient in lower:
            total = _multiply_add(total, square, coefficient)
        sums.append(total)
    series = _multiply_add(_multiply_add(sums[1], rest, sums[0]), square, rest)
    return arith.subi(arith.bitcast(integer, shifted), arith.bitcast(integer, shift)), series


def _power_of_two(biased: ir.Value, type: ir.Type, format: _Format) -> ir.Value:
    return arith.bitcast(type, arith.shli(biased, shaped.constant(biased.type, format.mantissa_bits)))


def _exp(x: ir.Value, format: _Format) -> ir.Value:
    x = _limit(_limit(x, arith.CmpFPredicate.OLT, format.lowest), arith.CmpFPredicate.OGT, format.highest)
    exponent, series = _reduce(x, format)
    # Scaling in two steps lets the result overflow, and underflow gradually.
    both = arith.addi(exponent, shaped.constant(exponent.type, 2 * format.bias))
    half = arith.shrui(both, shaped.constant(exponent.type, 1))
    first, second = (_power_of_two(biased, x.type, format) for biased in (half, arith.subi(both, half)))
    return arith.mulf(_multiply_add(series, first, first), second)


def _tanh(x: ir.Value, format: _Format) -> ir.Value:
    size = _limit(math_dialect.absf(x), arith.CmpFPredicate.OGT, _SATURATION)
    exponent, series = _reduce(arith.addf(size, size), format)
    scale = _power_of_two(arith.addi(exponent, shaped.constant(exponent.type, format.bias)), x.type, format)
    growth = _multiply_add(series, scale, arith.subf(scale, shaped.constant(x.type, 1)))
    return math_dialect.copysign(arith.divf(growth, arith.addf(growth, shaped.constant(x.type, 2))), x)
