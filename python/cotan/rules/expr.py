"""Lazy scalar expressions, in which the partial derivatives of elementwise ops are written.

Nothing is built until a sweep needs it, so the partial of an inactive operand emits nothing. Python numbers take the
type of what they are combined with. Expressions work on floats, vectors of floats, and complex numbers.
"""

import math
from collections.abc import Callable

from mlir import ir

from cotan.rules import build
from cotan.rules._registry import model_of_type
from cotan.rules._types import ValueModel

__all__ = ["Expr", "Operand", "apply", "call", "scale", "strong_product", "where"]

_REAL_OPS = {"add": "arith.addf", "sub": "arith.subf", "mul": "arith.mulf", "div": "arith.divf", "neg": "arith.negf"}


class Expr:
    """A value that is built when first asked for. The argument of `make` is the type that numbers should take."""

    def __init__(self, make: Callable[[ir.Type], ir.Value]) -> None:
        self._make = make
        self._built: ir.Value | None = None

    @staticmethod
    def of(value: ir.Value) -> "Expr":
        return Expr(lambda _: value)

    def build(self, type: ir.Type) -> ir.Value:
        if self._built is None:
            self._built = self._make(type)
        return self._built

    def to_float(self) -> "Expr":
        """A signed integer, converted to the type of the expression around it."""

        def make(type: ir.Type) -> ir.Value:
            number = self.build(type)
            converted = build.value("arith.sitofp", [number], build.with_element(number.type, build.element_type(type)))
            return converted if converted.type == type else build.value("vector.broadcast", [converted], type)

        return Expr(make)

    def equals(self, other: "Operand") -> "Expr":
        return _compare("oeq", self, other)

    def is_nan(self) -> "Expr":
        return _compare("uno", self, self)

    def __lt__(self, other: "Operand") -> "Expr":
        return _compare("olt", self, other)

    def __le__(self, other: "Operand") -> "Expr":
        return _compare("ole", self, other)

    def __gt__(self, other: "Operand") -> "Expr":
        return _compare("ogt", self, other)

    def __ge__(self, other: "Operand") -> "Expr":
        return _compare("oge", self, other)

    def __and__(self, other: "Expr") -> "Expr":
        return apply("arith.andi", self, other)

    def __or__(self, other: "Expr") -> "Expr":
        return apply("arith.ori", self, other)

    def __bool__(self) -> bool:
        raise TypeError("an expression has no value while a rule is stated: use where(condition, a, b)")

    def __neg__(self) -> "Expr":
        return _arithmetic("neg", self)

    def __add__(self, other: "Operand") -> "Expr":
        return _arithmetic("add", self, other)

    def __radd__(self, other: "Operand") -> "Expr":
        return _arithmetic("add", other, self)

    def __sub__(self, other: "Operand") -> "Expr":
        return _arithmetic("sub", self, other)

    def __rsub__(self, other: "Operand") -> "Expr":
        return _arithmetic("sub", other, self)

    def __mul__(self, other: "Operand") -> "Expr":
        return _arithmetic("mul", self, other)

    def __rmul__(self, other: "Operand") -> "Expr":
        return _arithmetic("mul", other, self)

    def __truediv__(self, other: "Operand") -> "Expr":
        return _arithmetic("div", self, other)

    def __rtruediv__(self, other: "Operand") -> "Expr":
        return _arithmetic("div", other, self)


Operand = Expr | float | complex


def _built(operand: Operand, type: ir.Type) -> ir.Value:
    return operand.build(type) if isinstance(operand, Expr) else build.constant(type, operand)


def _all_built(operands: tuple[Operand, ...], type: ir.Type) -> list[ir.Value]:
    type = next((each.build(type).type for each in operands if isinstance(each, Expr)), type)
    return [_built(each, type) for each in operands]


def _arithmetic(name: str, *operands: Operand) -> Expr:
    def make(type: ir.Type) -> ir.Value:
        values = _all_built(operands, type)
        return build.value(f"complex.{name}" if isinstance(values[0].type, ir.ComplexType) else _REAL_OPS[name], values)

    return Expr(make)


def _compare(predicate: str, left: Expr, right: Operand) -> Expr:
    def make(type: ir.Type) -> ir.Value:
        first, second = _all_built((left, right), type)
        if isinstance(first.type, ir.ComplexType) and predicate == "oeq":
            return build.value("complex.eq", [first, second], build.i1())
        return build.compare(predicate, first, second)

    return Expr(make)


def apply(name: str, *operands: Operand) -> Expr:
    """Any op whose result has the type of its first operand, such as `apply("math.cos", x)`."""
    return Expr(lambda type: build.value(name, _all_built(operands, type)))


def call(name: str, *operands: Operand) -> Expr:
    """A call to the C library's function for doubles, or to its twin for floats or long doubles."""

    def make(type: ir.Type) -> ir.Value:
        suffix = {32: "f", 64: ""}.get(ir.FloatType(type).width, "l")
        return build.call_library(name + suffix, [_built(each, type) for each in operands], [type])[0]

    return Expr(make)


def strong_product(left: Operand, right: Operand) -> Expr:
    """`left * right`, but 0 wherever `left` is 0. Unlike a `where`, it has the product's derivatives there."""
    return Expr(lambda type: build.value("cotan.strong_mul", _all_built((left, right), type)))


class _Where(Expr):
    def __init__(self, condition: Expr, then: Operand, otherwise: Operand) -> None:
        super().__init__(lambda type: build.select(condition.build(type), *_all_built((then, otherwise), type)))
        self.condition, self.then, self.otherwise = condition, then, otherwise


def where(condition: Expr, then: Operand, otherwise: Operand) -> Expr:
    return _Where(condition, then, otherwise)


def is_finite_constant(value: ir.Value) -> bool:
    if not isinstance(value, ir.OpResult) or value.owner.operation.name not in ("arith.constant", "llvm.mlir.constant"):
        return False
    number = value.owner.attributes["value"]
    return isinstance(number, ir.FloatAttr) and math.isfinite(number.value)


def scale(derivative: ir.Value, partial: Operand, strong: bool, conjugate: bool = False) -> ir.Value | None:
    """Builds `derivative * partial`, or nothing for a zero. If `strong`, a zero derivative gives zero."""
    type = derivative.type
    if isinstance(partial, _Where):
        # Choosing after multiplying keeps a side whose partial is 0 at exactly 0, whatever the derivative.
        sides = [scale(derivative, side, strong, conjugate) for side in (partial.then, partial.otherwise)]
        then, otherwise = (build.constant(type, 0) if side is None else side for side in sides)
        return build.select(partial.condition.build(type), then, otherwise)
    if not isinstance(partial, Expr):
        if partial in (0, 1, -1):
            return None if partial == 0 else derivative if partial == 1 else (-Expr.of(derivative)).build(type)
        return build.multiply(derivative, build.constant(type, partial.conjugate() if conjugate else partial))
    factor = partial.build(type)
    strong = strong and not is_finite_constant(factor)
    if conjugate and isinstance(model := model_of_type(type), ValueModel):
        factor = model.conjugate(factor)
    return build.value("cotan.strong_mul", [derivative, factor]) if strong else build.multiply(derivative, factor)
