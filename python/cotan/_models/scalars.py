"""Float arithmetic and mathematical functions: arith, math, their LLVM twins and the C library's names for them."""

import functools
import math

from mlir import ir

from cotan.rules import (
    Callee,
    Cost,
    Expr,
    Flow,
    Forward,
    Linear,
    Model,
    Partials,
    Reverse,
    build,
    elementwise,
    inactive,
    library,
    model,
)
from cotan.rules.expr import apply, scale, strong_product, where

_ANY = [(0.7,), (-1.3,)]
_POSITIVE = [(0.7,), (2.1,)]
_WITHIN_ONE = [(0.7,), (-0.3,)]
_PAIRS = [(0.7, -1.3), (-0.4, -2.1), (2.1, 0.4)]


def libm(*names: str) -> list[Callee]:
    return [library(name + suffix) for name in names for suffix in ("", "f", "l")]


def spellings(name: str, intrinsic: bool = True) -> list[str | Callee]:
    return [f"math.{name}", *([f"llvm.intr.{name}"] if intrinsic else []), *libm(name)]


@elementwise("arith.addf", "llvm.fadd", samples=_PAIRS, cost=Cost.ARITHMETIC, summands=(0, 1))
def add(x: Expr, y: Expr) -> Partials:
    return Partials(x=1, y=1)


@elementwise("arith.subf", "llvm.fsub", samples=_PAIRS, cost=Cost.ARITHMETIC, summands=(0,))
def subtract(x: Expr, y: Expr) -> Partials:
    return Partials(x=1, y=-1)


@elementwise("arith.negf", "llvm.fneg", samples=_ANY, cost=Cost.INTEGER)
def negate(x: Expr) -> Partials:
    return Partials(x=-1)


@elementwise("arith.mulf", "llvm.fmul", samples=_PAIRS, cost=Cost.ARITHMETIC)
def multiply(x: Expr, y: Expr) -> Partials:
    return Partials(x=y, y=x)


@elementwise("arith.divf", "llvm.fdiv", samples=_PAIRS, cost=Cost.DIVISION)
def divide(x: Expr, y: Expr, out: Expr) -> Partials:
    # Reuse the quotient: y * y can overflow while the derivative is representable.
    reciprocal = 1 / y
    return Partials(x=reciprocal, y=-out * reciprocal)


@elementwise("arith.remf", "llvm.frem", *libm("fmod"), samples=[(2.1, 0.4), (-2.1, 1.3)])
def remainder(x: Expr, y: Expr, out: Expr) -> Partials:
    # Truncating x / y would be off by one where that quotient rounds to an integer.
    return Partials(x=1, y=apply("math.round", (out - x) / y))


@elementwise(*spellings("fma"), "llvm.intr.fmuladd", samples=[(0.7, -1.3, 2.1)], cost=Cost.ARITHMETIC, summands=(2,))
def multiply_add(x: Expr, y: Expr, z: Expr) -> Partials:
    return Partials(x=y, y=x, z=1)


def _extremum(x_wins: Expr, y_wins: Expr) -> Partials:
    return Partials(x=where(x_wins, 1, where(y_wins, 0, 0.5)), y=where(y_wins, 1, where(x_wins, 0, 0.5)))


@elementwise("arith.maximumf", "llvm.intr.maximum", samples=_PAIRS, cost=Cost.ARITHMETIC)
def maximum(x: Expr, y: Expr) -> Partials:
    return _extremum(x > y, y > x)


@elementwise("arith.minimumf", "llvm.intr.minimum", samples=_PAIRS, cost=Cost.ARITHMETIC)
def minimum(x: Expr, y: Expr) -> Partials:
    return _extremum(x < y, y < x)


@elementwise("arith.maxnumf", "llvm.intr.maxnum", *libm("fmax"), samples=_PAIRS, cost=Cost.ARITHMETIC)
def maximum_number(x: Expr, y: Expr) -> Partials:
    return _extremum((x > y) | y.is_nan(), (y > x) | x.is_nan())


@elementwise("arith.minnumf", "llvm.intr.minnum", *libm("fmin"), samples=_PAIRS, cost=Cost.ARITHMETIC)
def minimum_number(x: Expr, y: Expr) -> Partials:
    return _extremum((x < y) | y.is_nan(), (y < x) | x.is_nan())


@elementwise("math.clampf", samples=[(0.7, -1.3, 2.1), (-2.1, -1.3, 0.4), (0.7, -1.3, 0.4)], cost=Cost.ARITHMETIC)
def clamp(x: Expr, low: Expr, high: Expr) -> Partials:
    upper = _extremum(x < high, high < x)
    capped = apply("arith.minimumf", x, high)

    def unless_raised(partial: Expr | complex) -> Expr:
        return where(capped > low, partial, where(capped < low, 0, 0.5 * partial))

    return Partials(
        x=unless_raised(upper["x"]), low=_extremum(low > capped, capped > low)["x"], high=unless_raised(upper["y"])
    )


def _sign(x: Expr) -> Expr:
    return where(x > 0, 1, where(x < 0, -1, 0))


@elementwise("math.absf", "llvm.intr.fabs", *libm("fabs"), samples=_ANY, cost=Cost.INTEGER)
def absolute(x: Expr) -> Partials:
    return Partials(x=_sign(x))


@elementwise(*spellings("copysign"), samples=_PAIRS, cost=Cost.ARITHMETIC)
def copy_sign(x: Expr, sign: Expr) -> Partials:
    return Partials(x=_sign(x) * apply("math.copysign", 1, sign), sign=0)


def _unsigned(x: Expr) -> Expr:
    """Turns -0 into 0, for a function that has a slope only to the right of it."""
    return x + 0.0


@elementwise(*spellings("sqrt"), samples=_POSITIVE, cost=2 * Cost.DIVISION)
def square_root(x: Expr, out: Expr) -> Partials:
    return Partials(x=0.5 / _unsigned(out))


@elementwise("math.rsqrt", samples=_POSITIVE, cost=2 * Cost.DIVISION)
def reciprocal_square_root(x: Expr, out: Expr) -> Partials:
    return Partials(x=-0.5 * apply("math.absf", out) / _unsigned(x))


@elementwise(*spellings("cbrt", intrinsic=False), samples=_ANY)
def cube_root(x: Expr, out: Expr) -> Partials:
    return Partials(x=1 / (3 * out * out))


@elementwise("math.powf", "llvm.intr.pow", *libm("pow"), samples=[(0.7, -1.3), (2.1, 0.4), (1.3, 0.0)])
def power(x: Expr, y: Expr, out: Expr) -> Partials:
    logarithm = apply("math.log", where(x.equals(0), 1, x))
    return Partials(x=strong_product(y, apply("math.powf", x, y - 1)), y=strong_product(out, logarithm))


@elementwise("math.fpowi", "llvm.intr.powi", samples=[(0.7, 3), (-1.3, -2), (2.1, 0)])
def integer_power(x: Expr, n: Expr) -> Partials:
    return Partials(x=strong_product(n.to_float(), apply("math.fpowi", x, apply("arith.subi", n, 1))))


@elementwise(*spellings("exp"), samples=_ANY)
def exp(x: Expr, out: Expr) -> Partials:
    return Partials(x=out)


@elementwise(*spellings("exp2"), samples=_ANY)
def exp2(x: Expr, out: Expr) -> Partials:
    return Partials(x=math.log(2) * out)


@elementwise("llvm.intr.exp10", *libm("exp10"), samples=_ANY)
def exp10(x: Expr, out: Expr) -> Partials:
    return Partials(x=math.log(10) * out)


@elementwise(*spellings("expm1", intrinsic=False), samples=_ANY)
def expm1(x: Expr) -> Partials:
    # out + 1 would lose all its digits where x is very negative.
    return Partials(x=apply("math.exp", x))


@elementwise(*spellings("log"), samples=_POSITIVE)
def log(x: Expr) -> Partials:
    return Partials(x=1 / _unsigned(x))


@elementwise(*spellings("log2"), samples=_POSITIVE)
def log2(x: Expr) -> Partials:
    return Partials(x=(1 / math.log(2)) / _unsigned(x))


@elementwise(*spellings("log10"), samples=_POSITIVE)
def log10(x: Expr) -> Partials:
    return Partials(x=(1 / math.log(10)) / _unsigned(x))


@elementwise(*spellings("log1p", intrinsic=False), samples=_WITHIN_ONE)
def log1p(x: Expr) -> Partials:
    return Partials(x=1 / (1 + x))


@elementwise(*spellings("sin"), samples=_ANY)
def sin(x: Expr) -> Partials:
    return Partials(x=apply("math.cos", x))


@elementwise(*spellings("cos"), samples=_ANY)
def cos(x: Expr) -> Partials:
    return Partials(x=-apply("math.sin", x))


@elementwise(*spellings("tan"), samples=_ANY)
def tan(x: Expr, out: Expr) -> Partials:
    return Partials(x=1 + out * out)


@elementwise(*spellings("asin"), samples=_WITHIN_ONE)
def asin(x: Expr) -> Partials:
    return Partials(x=1 / apply("math.sqrt", (1 - x) * (1 + x)))


@elementwise(*spellings("acos"), samples=_WITHIN_ONE)
def acos(x: Expr) -> Partials:
    return Partials(x=-asin(x)["x"])


@elementwise(*spellings("atan"), samples=_ANY)
def atan(x: Expr) -> Partials:
    return Partials(x=1 / (1 + x * x))


def _larger_magnitude(x: Expr, y: Expr | float) -> Expr:
    other = apply("math.absf", y) if isinstance(y, Expr) else y
    return where(apply("math.absf", x) > other, apply("math.absf", x), other)


def share_of_length(part: Expr, length: Expr) -> Expr:
    """`part / length`, or its limit where that part is infinite."""
    is_infinite = apply("math.absf", part).equals(math.inf)
    return where(is_infinite, apply("math.copysign", 1, part), part) / where(is_infinite, 1, length)


@elementwise(*spellings("atan2"), samples=_PAIRS)
def atan2(y: Expr, x: Expr) -> Partials:
    # Scaling keeps the sum of squares from overflowing or underflowing.
    size = _larger_magnitude(x, y)
    u, v = (where(size.equals(math.inf), 1, each / size) for each in (x, y))
    denominator = (u * u + v * v) * size
    return Partials(y=u / denominator, x=-v / denominator)


@elementwise(*spellings("sinh"), samples=_ANY)
def sinh(x: Expr) -> Partials:
    return Partials(x=apply("math.cosh", x))


@elementwise(*spellings("cosh"), samples=_ANY)
def cosh(x: Expr) -> Partials:
    return Partials(x=apply("math.sinh", x))


@elementwise(*spellings("tanh"), samples=_ANY)
def tanh(x: Expr, out: Expr) -> Partials:
    # 1 - out^2 cancels as out nears 1, where exp(-2|x|) (1 + |out|)^2 does not.
    size, exponent = apply("math.absf", out), -2 * apply("math.absf", x)
    decay = Expr(lambda type: build.value("math.exp", [exponent.build(type)], **{"cotan.inline": ir.UnitAttr.get()}))
    return Partials(x=where(size < 0.5, 1 - out * out, decay * ((1 + size) * (1 + size))))


@elementwise(*spellings("asinh", intrinsic=False), samples=_ANY)
def asinh(x: Expr) -> Partials:
    size = _larger_magnitude(x, 1)
    u, v = where(size > 1, 1, x), 1 / size
    return Partials(x=v / apply("math.sqrt", u * u + v * v))


@elementwise(*spellings("acosh", intrinsic=False), samples=[(1.3,), (2.1,)])
def acosh(x: Expr) -> Partials:
    return Partials(x=1 / (apply("math.sqrt", x - 1) * apply("math.sqrt", x + 1)))


@elementwise(*spellings("atanh", intrinsic=False), samples=_WITHIN_ONE)
def atanh(x: Expr) -> Partials:
    return Partials(x=1 / ((1 - x) * (1 + x)))


@elementwise(*spellings("erf", intrinsic=False), samples=_ANY)
def erf(x: Expr) -> Partials:
    return Partials(x=2 / math.sqrt(math.pi) * apply("math.exp", -(x * x)))


@elementwise(*spellings("erfc", intrinsic=False), samples=_ANY)
def erfc(x: Expr) -> Partials:
    return Partials(x=-erf(x)["x"])


@elementwise("llvm.intr.ldexp", *libm("ldexp", "scalbn"), samples=[(0.7, 3), (-1.3, -2)])
def scale_by_power_of_two(x: Expr, n: Expr) -> Partials:
    one = Expr(lambda type: build.constant(type, 1))
    return Partials(x=apply("llvm.intr.ldexp", one, n))


@model("math.sincos")
class SineAndCosine(Model):
    cost = Cost.LIBRARY

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        if (tangent := ctx.tangent(op.operands[0])) is not None:
            for result, partial in self._partials(op, ctx):
                ctx.set_tangent(result, scale(tangent, partial, ctx.needs_strong_zero(op)))

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        for result, partial in self._partials(op, ctx):
            if (adjoint := ctx.adjoint(result)) is not None:
                ctx.accumulate(op.operands[0], scale(adjoint, partial, ctx.needs_strong_zero(op)))

    @staticmethod
    def _partials(op: ir.OpView, ctx: Forward | Reverse) -> list[tuple[ir.Value, Expr]]:
        sine, cosine = op.results
        return [(sine, Expr.of(ctx.primal(cosine))), (cosine, -Expr.of(ctx.primal(sine)))]


def _convert(value: ir.Value, type: ir.Type) -> ir.Value:
    widens = ir.FloatType(build.element_type(type)).width > ir.FloatType(build.element_type(value.type)).width
    return build.value("arith.extf" if widens else "arith.truncf", [value], type)


@model("arith.extf", "arith.truncf", "llvm.fpext", "llvm.fptrunc")
class ChangeOfPrecision(Linear):
    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        if (adjoint := ctx.adjoint(op.results[0])) is not None:
            ctx.accumulate(op.operands[0], _convert(adjoint, op.operands[0].type))


@model("cotan.strong_mul")
class StrongProduct(Model):
    cost = Cost.ARITHMETIC

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        derivative, partial = op.operands
        flow.depends(op.results[0], derivative)
        flow.depends(op.results[0], partial, conditional=True)

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        left, right = op.operands
        pairs = [(ctx.tangent(left), ctx.primal(right)), (ctx.primal(left), ctx.tangent(right))]
        terms = [build.value("cotan.strong_mul", [a, b]) for a, b in pairs if a is not None and b is not None]
        ctx.set_tangent(op.results[0], functools.reduce(build.add, terms) if terms else None)

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        left, right = op.operands
        if (adjoint := ctx.adjoint(op.results[0])) is None:
            return
        partial = Expr.of(ctx.primal(right))
        if ctx.is_active(left):
            ctx.accumulate(left, scale(adjoint, partial, strong=True, conjugate=True))
        if ctx.is_active(right):
            factor = ctx.primal(left)
            if isinstance(factor.type, ir.ComplexType):
                factor = build.value("complex.conj", [factor])
            term = strong_product(Expr.of(factor), Expr.of(adjoint))
            if ctx.needs_strong_zero(op) and not isinstance(factor.type, ir.ComplexType):
                # In the partial of an untaken `pow`, it is the first factor that is NaN, and the adjoint that is zero.
                term = where(term.is_nan(), strong_product(Expr.of(adjoint), Expr.of(factor)), term)
            ctx.accumulate(right, term.build(factor.type))


_ROUNDINGS = ("ceil", "floor", "round", "roundeven", "trunc")
inactive(*(key for name in _ROUNDINGS for key in spellings(name)), cost=Cost.ARITHMETIC)
inactive(
    *(f"llvm.intr.{name}" for name in ("rint", "nearbyint", "lrint", "llrint", "lround", "llround")),
    cost=Cost.ARITHMETIC,
)
inactive(*libm("rint", "nearbyint", "lrint", "llrint", "lround", "llround"), cost=Cost.ARITHMETIC)
inactive("math.isfinite", "math.isinf", "math.isnan", "math.isnormal", "llvm.intr.is.fpclass", cost=Cost.INTEGER)
inactive("arith.cmpf", "arith.fptosi", "arith.fptoui", "llvm.fcmp", "llvm.fptosi", "llvm.fptoui", cost=Cost.ARITHMETIC)
