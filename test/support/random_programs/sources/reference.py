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
        gap = (self - other).value
        if abs(gap) < 1e-5:
            raise NotSmoothError("rounding may decide a branch")
        return gap > 0

    def __lt__(self, other):
        return not self > other


def _dual(value):
    return value if isinstance(value, Dual) else Dual(value)


def _lifted(function, slope):
    def apply(argument):
        argument = _dual(argument)
        return Dual(function(argument.value), slope(argument.value) * argument.gradient)

    return apply


def _is_zero(argument):
    """The test of a guard."""
    value = _dual(argument).value
    if 0 < abs(value) < 1e-2:
        raise NotSmoothError("a guarded formula loses its digits this close to its singular point")
    return value == 0


_FUNCTIONS = {
    "sin": _lifted(math.sin, math.cos),
    "cos": _lifted(math.cos, lambda x: -math.sin(x)),
    "exp": _lifted(math.exp, math.exp),
    "log": _lifted(math.log, lambda x: 1 / x),
    "sqrt": _lifted(math.sqrt, lambda x: 0.5 / math.sqrt(x)),
    "atan": _lifted(math.atan, lambda x: 1 / (1 + x * x)),
    "gamma": _lifted(math.gamma, lambda x: math.gamma(x) * float(mpmath.digamma(x))),
    "single": _lifted(lambda x: float(np.float32(x)), lambda x: 1.0),
    "is_zero": _is_zero,
    "Record": SimpleNamespace,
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
