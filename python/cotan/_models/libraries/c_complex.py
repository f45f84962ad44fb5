"""C's complex functions, and the helpers that compilers call for complex products and quotients.

The ABI passes a complex number as two floats, so each is a real function, whose Jacobian comes from the rule of the
`complex` op where there is one.
"""

import inspect
import math
from collections.abc import Callable

from mlir import ir

from cotan._models.complex import by_parts, times_i
from cotan._models.libraries.libm import hypot
from cotan._models.libraries.scalar_calls import Jacobian, scalar_call
from cotan._models.scalars import atan2
from cotan.rules import Callee, Elementwise, Expr, NoRule, Partials, build, decomposition, library, registered
from cotan.rules.expr import Operand, apply

# Takes the complex operands and then the result.
Derivatives = Callable[..., Partials]


def _twins(name: str) -> list[Callee]:
    return [library(name), library(name + "f")]


def _joined(real: Expr, imaginary: Expr) -> Expr:
    def make(type: ir.Type) -> ir.Value:
        parts = [real.build(type), imaginary.build(type)]
        return build.value("complex.create", parts, ir.ComplexType.get(parts[0].type))

    return Expr(make)


def _split(number: Operand) -> tuple[Operand, Operand]:
    if not isinstance(number, Expr):
        return number.real, number.imag

    def part(name: str) -> Expr:
        return Expr(lambda type: build.value(name, [number.build(ir.ComplexType.get(type))], type))

    return part("complex.re"), part("complex.im")


def _holomorphic(derivatives: Derivatives, *keys: Callee) -> None:
    @scalar_call(*keys)
    def jacobian(*floats: Expr) -> Jacobian:
        numbers = [_joined(*pair) for pair in zip(floats[::2], floats[1::2], strict=False)]
        partials = [_split(partial) for partial in derivatives(*numbers).values()]
        return [
            [entry for real, imaginary in partials for entry in (real, -imaginary)],
            [entry for real, imaginary in partials for entry in (imaginary, real)],
        ]


def _rule_of(op: str) -> Derivatives:
    def derivatives(*numbers: Expr) -> Partials:
        model = registered().get(op)
        if not isinstance(model, Elementwise):
            raise NoRule(f"it takes its derivative from '{op}', which has no elementwise rule")
        takes_result = len(inspect.signature(model.rule).parameters) > len(model.operand_names)
        partials = model.rule(*(numbers if takes_result else numbers[:-1]))
        return Partials({name: partials[name] for name in model.operand_names})

    return derivatives


for _name in ("cos", "exp", "log", "pow", "sin", "sqrt", "tan", "tanh"):
    _holomorphic(_rule_of(f"complex.{_name}"), *_twins(f"c{_name}"))
_holomorphic(_rule_of("complex.mul"), library("__muldc3"), library("__mulsc3"))
_holomorphic(_rule_of("complex.div"), library("__divdc3"), library("__divsc3"))


_SAME_AS_OPS = {f"c{name}": name for name in ("cos", "exp", "log", "pow", "sin", "sqrt", "tan", "tanh", "abs")}
_SAME_AS_OPS |= {"carg": "angle", "conj": "conj"}


@decomposition(*(key for name in _SAME_AS_OPS for key in _twins(name)))
def raise_call(op: ir.OpView) -> list[ir.Value] | None:
    """`convert-complex-to-libm` leaves calls that still pass MLIR's complex type."""
    if not len(op.operands) or not isinstance(op.operands[0].type, ir.ComplexType):
        return None
    name = _SAME_AS_OPS[ir.FlatSymbolRefAttr(op.attributes["callee"]).value.removesuffix("f")]
    return [build.value(f"complex.{name}", list(op.operands), op.results[0].type)]


def _over_i(z: Expr) -> Expr:
    return by_parts(z, lambda x, y: (y, -x))


def _plus(z: Expr, number: float) -> Expr:
    """Keeps the sign of a zero imaginary part, which says on which side of a branch cut the number is."""
    return by_parts(z, lambda x, y: (x + number, y))


def _arcsine_slope(z: Expr) -> Expr:
    return apply("complex.rsqrt", _plus(-z, 1)) * apply("complex.rsqrt", _plus(z, 1))


def _area_cosine_slope(z: Expr) -> Expr:
    return apply("complex.rsqrt", _plus(z, -1)) * apply("complex.rsqrt", _plus(z, 1))


def _area_tangent_slope(z: Expr) -> Expr:
    # The product of the two denominators may overflow.
    return (1 / (1 - z)) * (1 / (1 + z))


_holomorphic(lambda z, out: Partials(z=apply("complex.cos", times_i(z))), *_twins("csinh"))
_holomorphic(lambda z, out: Partials(z=_over_i(apply("complex.sin", times_i(z)))), *_twins("ccosh"))
_holomorphic(lambda z, out: Partials(z=_arcsine_slope(z)), *_twins("casin"))
_holomorphic(lambda z, out: Partials(z=-_arcsine_slope(z)), *_twins("cacos"))
_holomorphic(lambda z, out: Partials(z=_area_tangent_slope(times_i(z))), *_twins("catan"))
_holomorphic(lambda z, out: Partials(z=_arcsine_slope(times_i(z))), *_twins("casinh"))
_holomorphic(lambda z, out: Partials(z=_area_cosine_slope(z)), *_twins("cacosh"))
_holomorphic(lambda z, out: Partials(z=_area_tangent_slope(z)), *_twins("catanh"))
_holomorphic(lambda z, out: Partials(z=(1 / math.log(10)) / z), *_twins("clog10"))
_holomorphic(lambda z, out: Partials(z=1), *_twins("cproj"))


@scalar_call(*_twins("cabs"))
def modulus(real: Expr, imaginary: Expr, out: Expr) -> Jacobian:
    return [list(hypot(real, imaginary, out).values())]


@scalar_call(*_twins("carg"))
def argument(real: Expr, imaginary: Expr, out: Expr) -> Jacobian:
    partials = atan2(y=imaginary, x=real)
    return [[partials["x"], partials["y"]]]


scalar_call(*_twins("conj"))(lambda *_: [[1, 0], [0, -1]])
scalar_call(*_twins("creal"))(lambda *_: [[1, 0]])
scalar_call(*_twins("cimag"))(lambda *_: [[0, 1]])
