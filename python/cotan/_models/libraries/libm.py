"""The real functions of the C library that no `math` op stands for."""

import math

from mlir import ir

from cotan._models.libraries.scalar_calls import Jacobian, Written, scalar_call
from cotan._models.scalars import (
    cos,
    libm,
    maximum,
    maximum_number,
    minimum,
    minimum_number,
    remainder,
    share_of_length,
    sin,
)
from cotan.rules import Cost, Expr, Partials, build, decomposition, elementwise, inactive, library
from cotan.rules.expr import apply, call, where

_ANY = [(0.7,), (-1.3,)]
_POSITIVE = [(0.7,), (2.1,)]
_PAIRS = [(0.7, -1.3), (-0.4, -2.1), (2.1, 0.4)]
_GAMMA = [(0.7,), (-1.3,), (2.0,), (12.5,), (-3.6,)]


@elementwise(*libm("hypot"), samples=_PAIRS)
def hypot(x: Expr, y: Expr, out: Expr) -> Partials:
    # At the origin the derivative is 0, as for `abs`.
    length = where(out.equals(0), 1, out)
    return Partials(x=share_of_length(x, length), y=share_of_length(y, length))


@elementwise(*libm("fdim"), samples=_PAIRS)
def positive_difference(x: Expr, y: Expr) -> Partials:
    return Partials(x=where(x > y, 1, 0), y=where(x > y, -1, 0))


elementwise(*libm("remainder", "drem"), samples=[(2.1, 0.4), (-2.1, 1.3)])(remainder)
elementwise(*libm("fmaximum"), samples=_PAIRS)(maximum)
elementwise(*libm("fminimum"), samples=_PAIRS)(minimum)
elementwise(*libm("fmaximum_num"), samples=_PAIRS)(maximum_number)
elementwise(*libm("fminimum_num"), samples=_PAIRS)(minimum_number)


@decomposition(library("llvm.maximumnum"), library("llvm.minimumnum"))
def extremum_of_numbers(op: ir.OpView) -> list[ir.Value]:
    name = "arith.maxnumf" if "maximum" in build.callee(op) else "arith.minnumf"
    return [build.value(name, list(op.operands))]


@elementwise(*libm("fmaxmag", "fminmag", "fmaximum_mag", "fminimum_mag"), samples=_PAIRS)
@elementwise(*libm("fmaximum_mag_num", "fminimum_mag_num"), samples=_PAIRS)
def chosen_by_magnitude(x: Expr, y: Expr, out: Expr) -> Partials:
    is_x, is_y = out.equals(x), out.equals(y)
    return Partials(x=where(is_x, where(is_y, 0.5, 1), 0), y=where(is_y, where(is_x, 0.5, 1), 0))


@elementwise(*libm("nextafter"), samples=_PAIRS)
def next_after(x: Expr, towards: Expr) -> Partials:
    return Partials(x=1, towards=0)


@elementwise(*libm("nextup", "nextdown"), samples=_ANY)
def next_float(x: Expr) -> Partials:
    return Partials(x=1)


class _Long(int):
    dtype = "int64"


@elementwise(*libm("scalbln"), samples=[(0.7, _Long(3)), (-1.3, _Long(-2))])
def scale_by_long_power_of_two(x: Expr, n: Expr) -> Partials:
    return Partials(x=call("scalbln", 1, n))


@elementwise(*libm("significand"), samples=[(0.7,), (-5.3,)])
def significand(x: Expr) -> Partials:
    return Partials(x=apply("math.exp2", -call("logb", where(x.equals(0), 1, x))))


def _order(n: int) -> Expr:
    return Expr(lambda _: build.constant(ir.IntegerType.get_signless(32), n))


def _register_bessel(kind: str) -> None:
    """The functions of the first kind, `j`, and of the second, `y`, obey the same recurrence."""

    @elementwise(*libm(f"{kind}n"), samples=[(2, 0.7), (0, 2.1), (-3, 5.3)])
    def any_order(n: Expr, x: Expr) -> Partials:
        below, above = (call(f"{kind}n", apply(step, n, 1), x) for step in ("arith.subi", "arith.addi"))
        return Partials(x=0.5 * (below - above))

    @elementwise(*libm(f"{kind}0"), samples=_POSITIVE)
    def order_zero(x: Expr) -> Partials:
        return Partials(x=-call(f"{kind}1", x))

    @elementwise(*libm(f"{kind}1"), samples=_POSITIVE)
    def order_one(x: Expr) -> Partials:
        return any_order(_order(1), x)


_register_bessel("j")
_register_bessel("y")

# B(2k) / 2k, the coefficients of the digamma function's series in 1 / x^2, which is exact to rounding beyond the shift.
_DIGAMMA_SERIES = (1 / 12, -1 / 120, 1 / 252, -1 / 240, 1 / 132, -691 / 32760, 1 / 12, -3617 / 8160)
_DIGAMMA_SHIFT = 10


def digamma(x: Expr) -> Expr:
    """Made of ops that have rules, so that the polygamma functions follow from differentiating it."""
    reflects = x < 0
    positive = where(reflects, 1 - x, x)
    shifted = positive + _DIGAMMA_SHIFT
    inverse = 1 / shifted
    square = inverse * inverse
    series = _DIGAMMA_SERIES[-1] * square
    for coefficient in reversed(_DIGAMMA_SERIES[:-1]):
        series = (series + coefficient) * square
    total = apply("math.log", shifted) - 0.5 * inverse - series
    for step in reversed(range(_DIGAMMA_SHIFT)):
        total = total - 1 / (positive + step)
    # Reducing the angle before it is scaled keeps its digits.
    angle = math.pi * where(reflects, x - apply("math.round", x), 0.5)
    return total - where(reflects, math.pi * apply("math.cos", angle) / apply("math.sin", angle), 0)


# These set `signgam`, so they must not be run again.
@elementwise(*libm("lgamma"), samples=_GAMMA, cost=None)
def log_gamma(x: Expr) -> Partials:
    return Partials(x=digamma(x))


@elementwise(*libm("tgamma"), samples=_GAMMA)
def gamma(x: Expr, out: Expr) -> Partials:
    return Partials(x=out * digamma(x))


@scalar_call(*(library(f"lgamma{suffix}_r") for suffix in ("", "f", "l")), writes=[Written.INTEGER])
def log_gamma_and_sign(x: Expr, *_: Expr) -> Jacobian:
    return [[digamma(x)]]


@scalar_call(*libm("remquo"), writes=[Written.INTEGER])
def remainder_and_quotient(x: Expr, y: Expr, out: Expr) -> Jacobian:
    return [list(remainder(x, y, out).values())]


@scalar_call(*libm("sincos"), writes=[Written.FLOAT, Written.FLOAT])
@scalar_call("llvm.intr.sincos")
def sine_and_cosine(x: Expr, *_: Expr) -> Jacobian:
    return [[sin(x)["x"]], [cos(x)["x"]]]


@scalar_call(*libm("modf"), writes=[Written.FLOAT])
@scalar_call(library("llvm.modf*"))
def fraction_and_whole(*_: Expr) -> Jacobian:
    return [[1], [0]]


@scalar_call(*libm("frexp"), writes=[Written.INTEGER])
@scalar_call("llvm.intr.frexp", library("llvm.frexp*"))
def mantissa_and_exponent(x: Expr, mantissa: Expr) -> Jacobian:
    return [[where(x.equals(0), 1, mantissa / x)]]


@scalar_call(*libm("nexttoward"))
def next_toward(*_: Expr) -> Jacobian:
    return [[1, 0]]


@scalar_call(*libm("scalb"))
def scale_by_float_power_of_two(x: Expr, n: Expr, out: Expr) -> Jacobian:
    return [[call("scalb", 1, n), 0]]


_CLASSIFIERS = ("fpclassify", "isnan", "isinf", "finite", "signbit", "issignaling", "iseqsig")
inactive(*libm("logb", "ilogb", "llogb", "isnan", "isinf", "finite"), cost=Cost.LIBRARY)
inactive(*libm(*(f"__{name}" for name in _CLASSIFIERS)), cost=Cost.LIBRARY)
inactive(*libm("nan"))
inactive(library("llvm.fptosi.sat"), library("llvm.fptoui.sat"), cost=Cost.ARITHMETIC)
