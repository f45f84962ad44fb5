"""Runs the meaning of a program, which is Python, on dual numbers. Nothing of cotan takes part."""

import math
from dataclasses import dataclass
from types import SimpleNamespace

import mpmath
import numpy as np

from support.derivatives import NotSmoothError

CELLS = 4
"""The length of each array, and the value of `n`."""
INPUTS = 3 * CELLS + 1
"""The cells of `x`, `now` and `next`, and the optional output."""
FORCING = [(index * 37 % 17 - 8) / 8 for index in range(512)]


class Thrown(Exception):
    """The program's own exception."""


class Dual:
    """A value, and its gradient in all of the inputs."""

    __slots__ = ("gradient", "value")

    def __init__(self, value, gradient=0.0):
        self.value, self.gradient = value, gradient

    def __add__(self, other):
        other = _dual(other)
        return Dual(self.value + other.value, self.gradient + other.gradient)

    def __mul__(self, other):
        other = _dual(other)
        return Dual(self.value * other.value, self.gradient * other.value + other.gradient * self.value)

    def __truediv__(self, other):
        other = _dual(other)
        quotient = self.value / other.value
        return Dual(quotient, (self.gradient - quotient * other.gradient) / other.value)

    __radd__, __rmul__ = __add__, __mul__

    def __rtruediv__(self, other):
        return _dual(other) / self

    def __neg__(self):
        return self * -1

    def __sub__(self, other):
        return self + -other

    def __rsub__(self, other):
        return -self + other

    def __gt__(self, other):
        gap = _plain(self - other)
        if abs(gap) < 1e-5:
            raise NotSmoothError("rounding may decide a branch")
        return gap > 0

    def __lt__(self, other):
        return not self > other


def _dual(value):
    return value if isinstance(value, Dual) else Dual(value)


def _plain(value):
    return _plain(value.value) if isinstance(value, Dual) else value


def _lifted(function, slope):
    def apply(argument):
        if not isinstance(argument, Dual):
            return function(argument)
        return Dual(apply(argument.value), slope(argument.value) * argument.gradient)

    return apply


def _is_zero(argument):
    """The test of a guard."""
    if 0 < abs(_plain(argument)) < 1e-2:
        raise NotSmoothError("a guarded formula loses its digits this close to its singular point")
    return _plain(argument) == 0


def _slope(function, at, other):
    """The derivative in the first argument. Both may be duals, which gives second order."""
    return _dual(function(Dual(at, 1.0), Dual(other))).gradient


_FUNCTIONS = {
    "sin": _lifted(math.sin, lambda x: _FUNCTIONS["cos"](x)),
    "cos": _lifted(math.cos, lambda x: -_FUNCTIONS["sin"](x)),
    "exp": _lifted(math.exp, lambda x: _FUNCTIONS["exp"](x)),
    "log": _lifted(math.log, lambda x: 1 / x),
    "sqrt": _lifted(math.sqrt, lambda x: 0.5 / _FUNCTIONS["sqrt"](x)),
    "atan": _lifted(math.atan, lambda x: 1 / (1 + x * x)),
    "gamma": _lifted(math.gamma, lambda x: math.gamma(x) * float(mpmath.digamma(x))),
    "single": _lifted(lambda x: float(np.float32(x)), lambda x: 1.0),
    "is_zero": _is_zero,
    "slope": _slope,
    "Thrown": Thrown,
}


@dataclass(frozen=True)
class Expected:
    values: np.ndarray
    """The result, and then the inputs' cells as the call leaves them."""
    jacobian: np.ndarray
    is_swapped: bool
    """Whether `m->now` and `m->next` end up exchanged."""


def evaluate(meaning, point, has_optional, draw):
    """What `f` gives at `point`, or None if it throws. `draw` gives the program's next random number."""
    inputs = list(map(Dual, map(float, point), np.eye(INPUTS)))
    x, now, later, optional = (inputs[start : start + CELLS] for start in range(0, INPUTS, CELLS))
    model = SimpleNamespace(now=now, next=later, optional=optional if has_optional else None)
    unread = FORCING[::-1]

    def forcing():
        if not unread:
            raise NotSmoothError("the forcing has run out")
        return unread.pop()

    names = _FUNCTIONS | {"forcing": forcing, "draw": draw}
    exec(meaning, names)
    try:
        outputs = [_dual(each) for each in (names["f"](x, model, CELLS), *x, *now, *later, *optional)]
    except Thrown:
        return None
    jacobian = np.array([each.gradient + np.zeros(INPUTS) for each in outputs])
    if not np.abs(jacobian).max() < 1e3:
        raise NotSmoothError("the function magnifies rounding errors")
    return Expected(np.array([each.value for each in outputs], float), jacobian, model.now is later)
