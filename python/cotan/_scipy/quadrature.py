"""`quad`, and integrals of samples."""

from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan._api.control import scan, while_loop
from cotan._api.custom import stop_gradient
from cotan._api.vmap import vmap
from cotan._frontends.python import tree
from cotan._frontends.python.primitives.library import unless
from cotan._scipy.closures import Family
from cotan._scipy.rules import Function
from cotan.numpy._operands import inexact

_MOST_INTERVALS = 200
_FINE, _COARSE = np.polynomial.legendre.leggauss(21), np.polynomial.legendre.leggauss(10)


def _point(u: Any, a: Any, b: Any) -> tuple[Any, Any]:
    """The point between `a` and `b` that stands for `u` in [0, 1], and its speed. It lingers at singular ends."""
    near, far, speed = u * u * (3 - 2 * u), (1 - u) ** 2 * (1 + 2 * u), 6 * u * (1 - u)
    # Towards an infinite end, the point goes as 1 / s.
    terms = [
        (
            cnp.where(cnp.isinf(end), cnp.sign(end) * own / other, 0),
            cnp.where(cnp.isinf(end), cnp.sign(end) / other**2, 0),
        )
        for end, own, other in ((a, far, near), (b, near, far))
    ]
    first, last = (
        cnp.where(cnp.isinf(a), cnp.where(cnp.isinf(b), 0, b), a),
        cnp.where(cnp.isinf(b), cnp.where(cnp.isinf(a), 0, a), b),
    )
    return first * far + last * near + terms[0][0] + terms[1][0], speed * (last - first - terms[0][1] + terms[1][1])


def _gauss(f: Function, a: Any, b: Any, low: Any, high: Any, nodes: Any, weights: Any) -> Any:
    """Sums over the interval from `low` to `high`, one for each row of the weights."""
    points, speeds = _point(low + (high - low) * (nodes + 1) / 2, a, b)
    return weights @ (vmap(f)(points) * speeds) * (high - low) / 2


def _between(f: Family, a: Any, b: Any, epsabs: float, epsrel: float) -> tuple[Any, Any]:
    """Halves the worst interval until all are good. Derivatives pass only through the last sum."""
    nodes = np.concatenate([_FINE[0], _COARSE[0]])
    weights = np.stack([np.pad(_FINE[1], (0, 10)), np.concatenate([_FINE[1], -_COARSE[1]])])

    def measure(ends: Any) -> Any:
        """The ends; the integral and its error; and those of the difference to the nearby function."""
        own = _gauss(f.frozen, stop_gradient(a), stop_gradient(b), ends[0], ends[1], nodes, weights)
        near = (
            _gauss(f.nearby, stop_gradient(a), stop_gradient(b), ends[0], ends[1], nodes, weights)
            if f.is_active
            else own
        )
        return cnp.concatenate([ends, own, cnp.nan_to_num(near - own)])

    def excess(table: Any) -> Any:
        size, change = cnp.sum(abs(table[:, 2])), cnp.sum(abs(table[:, 4]))
        allowed = cnp.maximum(epsabs, cnp.maximum(epsrel * abs(cnp.sum(table[:, 2])), 1e-14 * size))
        of_change = f.distance / 10 * change + f.distance**2 / 10 * size
        return abs(table[:, 3]) / allowed + cnp.nan_to_num(abs(table[:, 5]) / of_change)

    def halve(carry: Any) -> Any:
        table, count = carry
        low, high = table[worst := cnp.argmax(excess(table)), 0], table[worst, 1]
        halves = vmap(measure)(cnp.stack([cnp.stack([low, (low + high) / 2]), cnp.stack([(low + high) / 2, high])]))
        return table.at[worst].set(halves[0]).at[count].set(halves[1]), count + 1

    # The first round always halves, and so measures.
    table = np.zeros((_MOST_INTERVALS, 6))
    table[0, 1] = table[0, 3] = 1
    table, count = while_loop(
        lambda carry: (carry[1] == 1) | ((cnp.sum(excess(carry[0])) > 1) & (carry[1] < _MOST_INTERVALS)),
        halve,
        (table, 1),
    )
    # Where a jump lies may depend on the parameters, which no derivative of the integrand shows.
    has_jump = cnp.any((table[:, 1] - table[:, 0] < 1e-7) & (table[:, 0] > 1e-5) & (table[:, 1] < 1 - 1e-5))
    message = "quad did not converge, or its integrand jumps; give the places where it is not smooth as `points`"
    count = unless((count == _MOST_INTERVALS) | (has_jump & f.is_active), message, count)

    def add(carry: Any) -> Any:
        total, place = carry
        return total + _gauss(f, a, b, table[place, 0], table[place, 1], *_FINE), place + 1

    return while_loop(lambda carry: carry[1] < count, add, (0.0, 0))[0], cnp.sum(abs(table[:, 3]))


def quad(
    func: Function,
    a: Any,
    b: Any,
    args: Any = (),
    *,
    epsabs: float = 1.49e-8,
    epsrel: float = 1.49e-8,
    limit: int = 50,
    points: Any = None,
) -> tuple[Any, Any]:
    extra = args if isinstance(args, tuple) else (args,)
    a, b = cnp.asarray(a, float), cnp.asarray(b, float)
    f = Family(
        lambda x: cnp.reshape(cnp.asarray(func(x, *extra), float), ()), [_point(0.3, a, b)[0]], tree.leaves(points)
    )
    if points is None:
        return _between(f, a, b, epsabs, epsrel)
    edges = cnp.sort(cnp.concatenate([a[None], cnp.clip(points, cnp.minimum(a, b), cnp.maximum(a, b)), b[None]]))
    values, errors = scan(
        lambda _, ends: (None, _between(f, ends[0], ends[1], epsabs, epsrel)), None, (edges[:-1], edges[1:])
    )[1]
    return cnp.where(b < a, -1, 1) * cnp.sum(values), cnp.sum(errors)


def _samples(y: Any, x: Any, dx: Any, axis: int) -> tuple[Any, Any]:
    """The heights and the widths between them, along the last axis."""
    heights = cnp.moveaxis(inexact(y), axis, -1)
    widths = dx if x is None else cnp.diff(x if np.ndim(x) == 1 else cnp.moveaxis(x, axis, -1))
    return heights, cnp.ones_like(heights[..., 1:]) * widths


def cumulative_trapezoid(y: Any, x: Any = None, dx: Any = 1.0, axis: int = -1, initial: Any = None) -> Any:
    heights, widths = _samples(y, x, dx, axis)
    areas = widths * (heights[..., 1:] + heights[..., :-1]) / 2
    return cnp.moveaxis(cnp.cumulative_sum(areas, axis=-1, include_initial=initial is not None), -1, axis)


def simpson(y: Any, x: Any = None, *, dx: Any = 1.0, axis: int = -1) -> Any:
    """The trapezoids, less the bulge of the parabola through each pair of them. An odd last one shares a parabola."""
    heights, widths = _samples(y, x, dx, axis)
    total = cnp.sum(widths * (heights[..., 1:] + heights[..., :-1]) / 2, -1)
    if widths.shape[-1] < 2:
        return total
    bends, cubes = cnp.diff(cnp.diff(heights) / widths) / (widths[..., 1:] + widths[..., :-1]), widths**3
    bulges = cnp.sum((bends * (cubes[..., 1:] + cubes[..., :-1]))[..., ::2], -1)
    return total - (bulges + bends[..., -1] * cubes[..., -1] * (widths.shape[-1] % 2)) / 6
