"""`scipy.interpolate` in one variable. Each interpolant is held as a polynomial on each interval."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._frontends.python.primitives.library import unless
from cotan._frontends.python.tracer import Tracer
from cotan._scipy.rules import Function, copied_from, scipy_function
from cotan.errors import UnsupportedFunctionError
from cotan.numpy._escapes import inactive_value
from cotan.numpy._operands import inexact
from cotan.numpy._shapes import unsupported

# The coefficients of a spline come from a dense matrix of this order.
_MOST_KNOTS = 2048
_OUT_OF_RANGE = "a point lies outside the range of the interpolation"


@dataclass(frozen=True)
class Piecewise:
    """As in `PPoly`, `c` has the powers from the highest, then the intervals, then the axes of a value."""

    x: Any
    c: Any
    # Beyond the ends: "extrapolate", "periodic", "error", or the values below and above.
    outside: Any = "extrapolate"
    axis: int = 0
    kind: str = "CubicSpline"

    def _specimen(self) -> Any:
        return object.__new__(scipy_function(f"interpolate.{self.kind}"))

    def derivative(self, nu: int = 1) -> "Piecewise":
        c = self.c
        for _ in range(nu):
            c = c[:-1] * np.arange(len(c) - 1, 0, -1).reshape(-1, *[1] * (c.ndim - 1)) if len(c) > 1 else 0 * c
        return replace(self, c=c)

    def __call__(self, x: Any, nu: int = 0) -> Any:
        x, knots, c = inexact(x, float), cnp.asarray(self.x), cnp.asarray(self.derivative(nu).c)
        rule = self.outside if isinstance(self.outside, str) else "fill"
        if rule == "periodic":
            x = knots[0] + (x - knots[0]) % (knots[-1] - knots[0])
        elif rule == "error":
            x = unless((x < knots[0]) | (x > knots[-1]), _OUT_OF_RANGE, x)
        # Compiled comparisons are quicker than a call to NumPy, unless there are very many.
        passed = cnp.sum(x[..., None] >= knots, -1) if knots.size <= 256 else cnp.searchsorted(knots, x, "right")
        at, wide = cnp.clip(passed - 1, 0, knots.size - 2), cnp.reshape(x, (*x.shape, *[1] * (c.ndim - 2)))
        offset, value = wide - cnp.reshape(knots[at], wide.shape), c[0][at]
        for power in range(1, len(c)):
            value = value * offset + c[power][at]
        if rule == "fill":
            value = cnp.where(wide < knots[0], self.outside[0], cnp.where(wide > knots[-1], self.outside[1], value))
        return cnp.moveaxis(value, list(range(x.ndim)), list(range(self.axis, self.axis + x.ndim)))

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not hasattr(scipy_function("interpolate.PPoly"), name):
            raise AttributeError(name)
        raise unsupported(f"the attribute '{name}' of an interpolant with traced values")


def _beyond(extrapolate: Any) -> Any:
    return "periodic" if extrapolate == "periodic" else "extrapolate" if extrapolate else (np.nan, np.nan)


def cubic_spline(x: Any, y: Any, axis: int = 0, bc_type: Any = "not-a-knot", extrapolate: Any = None) -> Piecewise:
    """The coefficients are linear in `y`, so SciPy finds those of each unit vector."""
    knots = inactive_value(x, "a knot of a cubic spline", "interpolate linearly") if type(x) is Tracer else x
    if len(knots) > _MOST_KNOTS or not all(isinstance(one, str) for one in np.atleast_1d(np.array(bc_type, object))):
        cause = f"a cubic spline through traced values takes up to {_MOST_KNOTS} knots, and conditions by name"
        raise sites.error(UnsupportedFunctionError, cause, "solve for its slopes with `scipy.linalg.solve_banded`")
    units = np.eye(len(knots))
    if bc_type == "periodic":
        units[-1] = units[0]
    basis = scipy_function("interpolate.CubicSpline")(knots, units, 0, bc_type, extrapolate)
    c = cnp.tensordot(basis.c, cnp.moveaxis(inexact(y, float), axis, 0), 1)
    return Piecewise(basis.x, c, _beyond(basis.extrapolate), axis % (c.ndim - 1))


def _quadratic_pieces(x: Any, heights: Any) -> tuple[Any, Any]:
    """The pieces meet between the points. As for a cubic spline, SciPy finds those of each unit vector."""
    x = inactive_value(x, "a knot of a quadratic spline", "interpolate linearly") if type(x) is Tracer else x
    if len(x) > _MOST_KNOTS:
        raise unsupported(f"a quadratic spline through more than {_MOST_KNOTS} points")
    basis = scipy_function("interpolate.make_interp_spline")(x, np.eye(len(x)), 2)
    ends = np.unique(basis.t)
    return ends, cnp.tensordot(np.stack([basis(ends[:-1], 2) / 2, basis(ends[:-1], 1), basis(ends[:-1])]), heights, 1)


def interp1d(
    x: Any,
    y: Any,
    kind: Any = "linear",
    axis: int = -1,
    copy: bool = True,
    bounds_error: Any = None,
    fill_value: Any = np.nan,
    assume_sorted: bool = False,
) -> Piecewise:
    if kind not in ("linear", "slinear", 1, "quadratic", 2, "cubic", 3):
        raise unsupported(f"kind={kind!r}")
    order, heights = cnp.argsort(x), cnp.moveaxis(inexact(y, float), axis, 0)
    knots, heights = cnp.take(inexact(x, float), order), cnp.take(heights, order, 0)
    if kind in ("cubic", 3):
        c = cubic_spline(np.sort(x) if type(x) is not Tracer else knots, heights).c
    elif kind in ("quadratic", 2):
        knots, c = _quadratic_pieces(np.sort(x) if type(x) is not Tracer else knots, heights)
    else:
        c = cnp.stack([(cnp.diff(heights.T) / cnp.diff(knots)).T, heights[:-1]])
    for source in () if copy else (x, y):
        copied_from(c, source)
    fills = fill_value if isinstance(fill_value, str | tuple) else (fill_value, fill_value)
    is_error = bounds_error or (bounds_error is None and not isinstance(fills, str))
    return Piecewise(knots, c, "error" if is_error else fills, axis % heights.ndim, "interp1d")


def evaluate(interpolant: Any, *args: Any, **kwargs: Any) -> Any:
    """Calls one of SciPy's own objects on traced points."""
    kinds, pieces = {kind.__name__ for kind in type(interpolant).__mro__}, scipy_function("interpolate.PPoly")
    if "interp1d" in kinds:
        kind = interpolant._spline.k if interpolant._kind == "spline" else interpolant._kind
        given = interpolant.x, interpolant.y, kind, interpolant.axis, True, interpolant.bounds_error
        return interp1d(*given, interpolant.fill_value)(*args, **kwargs)
    if "PPoly" in kinds and interpolant.x[0] < interpolant.x[-1]:
        return Piecewise(interpolant.x, interpolant.c, _beyond(interpolant.extrapolate), interpolant.axis)(
            *args, **kwargs
        )
    if ("BSpline" in kinds and interpolant.c.ndim == 1) or ("UnivariateSpline" in kinds and not interpolant.ext):
        found = pieces.from_spline(interpolant if "BSpline" in kinds else interpolant._eval_args)
        # The first and the last intervals lie outside the spline's own range.
        degree = len(found.c) - 1
        knots, c = found.x[degree : len(found.x) - degree], found.c[:, degree : found.c.shape[1] - degree]
        return Piecewise(knots, c, _beyond(getattr(interpolant, "extrapolate", True)))(*args, **kwargs)
    raise unsupported(f"calling this {type(interpolant).__name__} on traced points")


FUNCTIONS: dict[str, Function] = {"CubicSpline": cubic_spline, "interp1d": interp1d}
