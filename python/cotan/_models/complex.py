"""The complex dialect. An adjoint is the seed times the conjugate of the derivative, as in PyTorch."""

from collections.abc import Callable, Sequence

from mlir import ir
from mlir.dialects import arith
from mlir.dialects import complex as complex_dialect

from cotan._models.integers import Constant
from cotan._models.scalars import share_of_length
from cotan.rules import (
    Cost,
    Expr,
    Forward,
    Linear,
    Model,
    Partials,
    Reverse,
    Sweep,
    ValueModel,
    build,
    decomposition,
    elementwise,
    inactive,
    model,
    register,
    type_model,
)
from cotan.rules.expr import apply, scale, strong_product, where

_ANY = [(0.7 - 0.4j,), (-1.3 + 0.6j,)]
_PAIRS = [(0.7 - 0.4j, -1.3 + 0.6j), (0.4 + 1.1j, 0.9 + 0.2j)]


@type_model(ir.ComplexType)
class ComplexNumbers(ValueModel):
    def applies(self, type: ir.Type) -> bool:
        return isinstance(type.element_type, ir.FloatType)

    def zero(self, type: ir.Type, like: ir.Value) -> ir.Value:
        return build.constant(type, 0)

    def add(self, left: ir.Value, right: ir.Value) -> ir.Value:
        return build.add(left, right)

    def conjugate(self, value: ir.Value) -> ir.Value:
        return complex_dialect.conj(value)


register(Constant(), "complex.constant")
inactive("complex.eq", "complex.neq", cost=Cost.ARITHMETIC)


@elementwise("complex.add", samples=_PAIRS, cost=Cost.ARITHMETIC)
def add(x: Expr, y: Expr) -> Partials:
    return Partials(x=1, y=1)


@elementwise("complex.sub", samples=_PAIRS, cost=Cost.ARITHMETIC)
def subtract(x: Expr, y: Expr) -> Partials:
    return Partials(x=1, y=-1)


@elementwise("complex.neg", samples=_ANY, cost=Cost.ARITHMETIC)
def negate(x: Expr) -> Partials:
    return Partials(x=-1)


@elementwise("complex.mul", samples=_PAIRS, cost=Cost.DIVISION)
def multiply(x: Expr, y: Expr) -> Partials:
    return Partials(x=y, y=x)


@elementwise("complex.div", samples=_PAIRS)
def divide(x: Expr, y: Expr, out: Expr) -> Partials:
    reciprocal = 1 / y
    return Partials(x=reciprocal, y=-out * reciprocal)


@elementwise("complex.exp", samples=_ANY)
def exp(x: Expr, out: Expr) -> Partials:
    return Partials(x=out)


@elementwise("complex.expm1", samples=_ANY)
def expm1(x: Expr) -> Partials:
    return Partials(x=apply("complex.exp", x))


@elementwise("complex.log", samples=_ANY)
def log(x: Expr) -> Partials:
    return Partials(x=1 / x)


@elementwise("complex.log1p", samples=_ANY)
def log1p(x: Expr) -> Partials:
    return Partials(x=1 / (1 + x))


@elementwise("complex.sqrt", samples=_ANY)
def square_root(x: Expr, out: Expr) -> Partials:
    return Partials(x=0.5 / out)


@elementwise("complex.rsqrt", samples=_ANY)
def reciprocal_square_root(x: Expr, out: Expr) -> Partials:
    return Partials(x=-0.5 * out / x)


@elementwise("complex.pow", samples=_PAIRS)
def power(x: Expr, y: Expr, out: Expr) -> Partials:
    logarithm = apply("complex.log", where(x.equals(0), 1, x))
    return Partials(x=strong_product(y, apply("complex.pow", x, y - 1)), y=out * logarithm)


@elementwise("complex.powi", samples=[(0.7 - 0.4j, 3), (-1.3 + 0.6j, -2)])
def integer_power(x: Expr, n: Expr) -> Partials:
    def as_complex(type: ir.Type) -> ir.Value:
        part = type.element_type
        return complex_dialect.create_(type, n.to_float().build(part), build.constant(part, 0))

    return Partials(x=strong_product(Expr(as_complex), apply("complex.powi", x, apply("arith.subi", n, 1))))


@elementwise("complex.sin", samples=_ANY)
def sin(x: Expr) -> Partials:
    return Partials(x=apply("complex.cos", x))


@elementwise("complex.cos", samples=_ANY)
def cos(x: Expr) -> Partials:
    return Partials(x=-apply("complex.sin", x))


def by_parts(z: Expr, formula: Callable[[Expr, Expr], tuple[Expr, Expr]]) -> Expr:
    """A function of the real and imaginary parts. Complex arithmetic would lose signs of zeros, and infinities."""

    def make(type: ir.Type) -> ir.Value:
        number = z.build(type)
        parts = formula(Expr.of(complex_dialect.re(number)), Expr.of(complex_dialect.im(number)))
        return complex_dialect.create_(number.type, *(each.build(number.type.element_type) for each in parts))

    return Expr(make)


def times_i(z: Expr) -> Expr:
    return by_parts(z, lambda x, y: (-y, x))


@elementwise("complex.tan", samples=_ANY)
def tan(x: Expr) -> Partials:
    # 1 + out^2 cancels far from the real axis.
    secant = 1 / apply("complex.cos", x)
    return Partials(x=secant * secant)


@elementwise("complex.tanh", samples=_ANY)
def tanh(x: Expr) -> Partials:
    return tan(times_i(x))


@elementwise("complex.atan2", samples=_PAIRS)
def atan2(y: Expr, x: Expr) -> Partials:
    denominator = x * x + y * y
    return Partials(y=x / denominator, x=-y / denominator)


@model("complex.create")
class CreateComplex(Linear):
    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        if (adjoint := ctx.adjoint(op.results[0])) is not None:
            ctx.accumulate(op.operands[0], complex_dialect.re(adjoint))
            ctx.accumulate(op.operands[1], complex_dialect.im(adjoint))


@model("complex.re", "complex.im")
class Component(Linear):
    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        if (adjoint := ctx.adjoint(op.results[0])) is not None:
            zero = build.constant(adjoint.type, 0)
            parts = (adjoint, zero) if op.operation.name == "complex.re" else (zero, adjoint)
            ctx.accumulate(op.operands[0], complex_dialect.create_(op.operands[0].type, *parts))


@model("complex.conj")
class Conjugate(Linear):
    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        if (adjoint := ctx.adjoint(op.results[0])) is not None:
            ctx.accumulate(op.operands[0], complex_dialect.conj(adjoint))


def _direction(number: ir.Value, size: ir.Value) -> tuple[Expr, Expr, Expr]:
    """The two parts of a number over its size, and that size. At the origin the parts are 0, and the size is 1."""
    divisor = where(Expr.of(size).equals(0), 1, Expr.of(size))
    real, imaginary = Expr.of(complex_dialect.re(number)), Expr.of(complex_dialect.im(number))
    return share_of_length(real, divisor), share_of_length(imaginary, divisor), divisor


class _RealFunction(Model):
    """A real function of a complex number, given by its partials in the real and the imaginary part."""

    cost = Cost.LIBRARY

    def partials(self, op: ir.OpView, ctx: Sweep) -> tuple[Expr, Expr]:
        raise NotImplementedError

    def _scaled(self, op: ir.OpView, ctx: Sweep, derivatives: Sequence[ir.Value]) -> list[ir.Value]:
        pairs = zip(derivatives, self.partials(op, ctx), strict=True)
        return [
            scale(each, partial, ctx.needs_strong_zero(op)) or build.constant(each.type, 0) for each, partial in pairs
        ]

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        if (tangent := ctx.tangent(op.operands[0])) is not None:
            terms = self._scaled(op, ctx, [complex_dialect.re(tangent), complex_dialect.im(tangent)])
            ctx.set_tangent(op.results[0], build.add(*terms))

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        if (adjoint := ctx.adjoint(op.results[0])) is not None:
            parts = self._scaled(op, ctx, [adjoint, adjoint])
            ctx.accumulate(op.operands[0], complex_dialect.create_(op.operands[0].type, *parts))


@model("complex.abs")
class Magnitude(_RealFunction):
    def partials(self, op: ir.OpView, ctx: Sweep) -> tuple[Expr, Expr]:
        return _direction(ctx.primal(op.operands[0]), ctx.primal(op.results[0]))[:2]


@model("complex.angle")
class Angle(_RealFunction):
    def partials(self, op: ir.OpView, ctx: Sweep) -> tuple[Expr, Expr]:
        number = ctx.primal(op.operands[0])
        cosine, sine, size = _direction(number, complex_dialect.abs(number))
        return -sine / size, cosine / size


@decomposition("complex.sign")
def sign(op: ir.OpView) -> Sequence[ir.Value]:
    number, size = op.operands[0], complex_dialect.abs(op.operands[0])
    unit = complex_dialect.create_(number.type, *(part.build(size.type) for part in _direction(number, size)[:2]))
    return [arith.select(build.compare("oeq", size, 0), build.constant(number.type, 0), unit)]
