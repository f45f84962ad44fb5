"""Lowers the complex functions that upstream expands into forms which cancel.

Each part of a result is accurate by itself, so that `sin(x + ih).imag / h` is `cos(x)` for a tiny `h`. The sign of a
zero chooses the side of a branch cut, as in C.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from mlir import ir

from cotan._ir.editing import rewrite_ops
from cotan.passes._base import Pass
from cotan.rules import build
from cotan.rules.expr import Expr, Operand, apply, where

Parts = tuple[Expr, Expr]
# From here on, tanh rounds to 1 in every precision.
_SATURATION = 22


@dataclass(frozen=True)
class LowerComplex(Pass):
    """Lower the complex functions that upstream expands inaccurately, to real ones."""

    name = "lower-complex"

    def run(self, module: ir.Module) -> None:
        rewrite_ops(module, {f"complex.{name}": partial(_expand, formula) for name, formula in _FORMULAS.items()})


def _expand(formula: Callable[[Expr, Expr], Parts], op: ir.Operation) -> Sequence[ir.Value]:
    """Narrow floats are widened, so that the formulas need not guard their smaller range."""
    part = op.result.type.element_type
    working = ir.F32Type.get() if part.width < 32 else part
    given = [build.value(name, [op.operands[0]], part) for name in ("complex.re", "complex.im")]
    given = [each if part == working else build.value("arith.extf", [each], working) for each in given]
    found = [each.build(working) for each in formula(*map(Expr.of, given))]
    found = [each if part == working else build.value("arith.truncf", [each], part) for each in found]
    return [build.value("complex.create", found, op.result.type)]


def _real(name: str, *operands: Operand) -> Expr:
    return apply(f"math.{name}", *operands)


def _times(small: Expr, large: Expr) -> Expr:
    """A product that stays zero where `large` has overflowed."""
    return where(small.equals(0), small * _real("copysign", 1, large), small * large)


def _sin(x: Expr, y: Expr) -> Parts:
    return _times(_real("sin", x), _real("cosh", y)), _real("cos", x) * _real("sinh", y)


def _cos(x: Expr, y: Expr) -> Parts:
    return _real("cos", x) * _real("cosh", y), -_times(_real("sin", x), _real("sinh", y))


def _tanh(x: Expr, y: Expr) -> Parts:
    size, sine, cosine = _real("absf", x), _real("sin", y), _real("cos", y)
    is_far, sinh = size > _SATURATION, _real("sinh", x)
    denominator = sinh * sinh + cosine * cosine
    return (
        where(is_far, _real("copysign", 1, x), sinh * _real("sqrt", 1 + sinh * sinh) / denominator),
        sine * cosine * where(is_far, 4 * _real("exp", -2 * size), 1 / denominator),
    )


def _tan(x: Expr, y: Expr) -> Parts:
    return _tanh(y, x)[::-1]


def _by_size(x: Expr, y: Expr) -> tuple[Expr, Expr, Expr]:
    """The larger magnitude, the smaller one, and their ratio, which is 0 at the origin and at infinity."""
    first, second = _real("absf", x), _real("absf", y)
    larger, smaller = where(first > second, first, second), where(first > second, second, first)
    return larger, smaller, where(larger.equals(0) | larger.equals(math.inf), 0, smaller / larger)


def _sqrt(x: Expr, y: Expr) -> Parts:
    larger, _, ratio = _by_size(x, y)
    # The root of (|x| + |z|) / 2, scaled so that it neither overflows nor underflows.
    share = where(_real("absf", x) >= larger, 1, ratio)
    major = _real("sqrt", larger) * _real("sqrt", 0.5 * (share + _real("sqrt", 1 + ratio * ratio)))
    minor = where(larger.equals(0), 0, _real("absf", y) / (2 * major))
    major, minor = (where(_real("absf", y).equals(math.inf), math.inf, each) for each in (major, minor))
    return where(x < 0, minor, major), _real("copysign", where(x < 0, major, minor), y)


def _rsqrt(x: Expr, y: Expr) -> Parts:
    real, imaginary = _sqrt(x, y)
    larger, _, ratio = _by_size(real, imaginary)
    square, is_infinite = larger * (1 + ratio * ratio), larger.equals(math.inf)
    return (
        where(larger.equals(0), math.inf, where(is_infinite, 0, real / larger / square)),
        -where(larger.equals(0) | is_infinite, _real("copysign", 0, y), imaginary / larger / square),
    )


def _log(x: Expr, y: Expr) -> Parts:
    larger, smaller, ratio = _by_size(x, y)
    # Near the unit circle, |z|^2 - 1 is found without rounding |z| first.
    is_near = (larger > 0.5) & (larger < 2)
    excess = where(is_near, (larger - 1) * (larger + 1) + smaller * smaller, ratio * ratio)
    return _real("log", where(is_near, 1, larger)) + 0.5 * _real("log1p", excess), _real("atan2", y, x)


def _log1p(x: Expr, y: Expr) -> Parts:
    real, imaginary = _log(1 + x, y)
    is_small = (_real("absf", x) < 0.25) & (_real("absf", y) < 0.25)
    return where(is_small, 0.5 * _real("log1p", x * (2 + x) + y * y), real), imaginary


def _expm1(x: Expr, y: Expr) -> Parts:
    half = _real("sin", 0.5 * y)
    return _real("expm1", x) * _real("cos", y) - 2 * half * half, _times(_real("sin", y), _real("exp", x))


_FORMULAS = {each.__name__[1:]: each for each in (_sin, _cos, _tan, _tanh, _sqrt, _rsqrt, _log, _log1p, _expm1)}
