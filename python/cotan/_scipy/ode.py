"""`solve_ivp` and `odeint`, as compiled loops. Derivatives pass through the steps, but not through their lengths."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._api.control import scan, while_loop
from cotan._api.custom import stop_gradient
from cotan._api.vmap import vmap
from cotan._frontends.python import tree
from cotan._frontends.python.primitives.library import unless
from cotan._scipy.closures import Family
from cotan._scipy.rules import Function, is_active, scipy_function
from cotan.errors import UnsupportedFunctionError
from cotan.numpy._operands import inexact
from cotan.numpy._shapes import unsupported

_MOST_STEPS = 10**6
# LSODA finds out by itself whether a problem is stiff. Up to this size, it costs little to assume so.
_LARGEST_ASSUMED_STIFF = 32
_HALVINGS = 40
# Over nine points, those of the first five and of the last five.
_FOURTH_DIFFERENCES = np.array([[1, -4, 6, -4, 1, 0, 0, 0, 0], [0, 0, 0, 0, 1, -4, 6, -4, 1]])
_JUMP = (
    "the right side jumps at a time that depends on the inputs, and the derivative would miss that; "
    "smooth the switch, as with tanh, or integrate up to it and from it in two calls"
)


def _size(x: Any) -> Any:
    return cnp.sqrt(cnp.mean(abs(stop_gradient(x)) ** 2))


class Explicit:
    """One of SciPy's embedded Runge-Kutta pairs. Its steps pass the times that are asked for, and interpolate."""

    stops_at_outputs = False

    def __init__(self, name: str) -> None:
        pair = scipy_function(f"integrate.{name}")
        self.order, self.errors, self.interpolation = pair.error_estimator_order, pair.E, pair.P
        weights = np.zeros((pair.n_stages + 1,) * 2)
        weights[:-1, : pair.A.shape[1]], weights[-1, :-1] = pair.A, pair.B
        self._stages = weights[1:], np.append(pair.C[1:], 1), np.eye(len(weights))[1:]

    def prepare(self, f: Family, t: Any, y: Any, h: Any) -> None:
        return None

    def step(self, f: Function, t: Any, y: Any, slopes: Any, h: Any, prepared: None) -> tuple[Any, Any, Any]:
        """The new state, its error, and the slopes of the stages. The last slope begins the next step."""

        def stage(known: Any, row: Any) -> Any:
            weights, node, place = row
            point = y + h * (weights @ known)
            return known + place[:, None] * f(t + node * h, point), None

        slopes = scan(stage, cnp.pad(slopes[-1:], ((0, len(self.errors) - 1), (0, 0))), self._stages)[0]
        return y + h * (self._stages[0][-1] @ slopes), h * (self.errors @ slopes), slopes

    def first_slopes(self, slope: Any) -> Any:
        return cnp.broadcast_to(slope, (len(self.errors), *slope.shape))

    def value_at(self, time: Any, state: "_Progress") -> Any:
        share = (time - state.t) / state.taken + 1
        powers = cnp.stack([share**power - 1 for power in range(1, self.interpolation.shape[1] + 1)])
        return state.y + state.taken * (self.interpolation @ powers @ state.slopes)


class Extrapolated:
    """Linearly implicit Euler steps, extrapolated to order 6. That holds for any Jacobian, which is frozen."""

    stops_at_outputs, order = True, 5

    def __init__(self) -> None:
        def weights(counts: range) -> list[float]:
            return [math.prod(n / (n - m) for m in counts if m != n) if n in counts else 0 for n in range(1, 7)]

        best, lower = np.array(weights(range(1, 7))), np.array(weights(range(2, 7)))
        chain, self._place = np.array([(n, k) for n in range(6) for k in range(n + 1)]).T
        self._substeps = chain, self._place, best[chain], (best - lower)[chain]

    def prepare(self, f: Family, t: Any, y: Any, h: Any) -> Any:
        y, one = stop_gradient(y), cnp.eye(y.shape[0])
        moves = f.distance / 30 * cnp.maximum(abs(y), 1e-5 * cnp.max(abs(y)) + 1e-10)
        values = vmap(f.frozen, (None, 0))(t, y + cnp.pad(one * moves, ((1, 0), (0, 0))))
        jacobian = (values[1:] - values[0]).T / moves
        return cnp.linalg.inv(one - stop_gradient(h) / np.arange(1, 7)[:, None, None] * jacobian)

    def step(self, f: Function, t: Any, y: Any, slopes: Any, h: Any, inverses: Any) -> tuple[Any, Any, Any]:
        def substep(carry: Any, row: Any) -> Any:
            (point, total, error, last), (chain, place, weight, difference) = carry, row
            point, length = cnp.where(place == 0, y, point), h / (chain + 1)
            change = inverses[chain] @ (length * f(t + place * length, point))
            last += cnp.where(place == chain, weight * (chain + 1), 0) * stop_gradient(change)
            return (point + change, total + weight * change, error + difference * change, last), None

        _, total, error, last = scan(substep, (y, 0 * y, 0 * y, 0 * y), self._substeps)[0]
        # No substep sees a switch in the last sixth of the step, so the slope at its end is compared with theirs.
        defect = inverses[-1] @ (h * f(t + h, y + total) - last) / 6
        return y + total, error + defect, slopes

    def first_slopes(self, slope: Any) -> Any:
        return 0.0

    def value_at(self, time: Any, state: "_Progress") -> Any:
        return state.y


class _Progress(NamedTuple):
    t: Any
    y: Any
    slopes: Any
    # The state and slopes of the nearby problem.
    neighbour: Any
    # The last step that was accepted, and the length of the next one to try.
    taken: Any
    length: Any
    was_rejected: Any
    count: Any


@dataclass(frozen=True)
class InitialValueProblem:
    f: Family
    start: Any
    end: Any
    y0: Any
    method: Explicit | Extrapolated
    rtol: Any
    atol: Any
    first_step: Any = None
    max_step: Any = math.inf

    def _first_length(self, slope: Any, direction: Any) -> Any:
        """Hairer, Nørsett and Wanner's choice, which is SciPy's too."""
        y, span = stop_gradient(self.y0), stop_gradient(abs(self.end - self.start))
        scale = self.atol + abs(y) * self.rtol
        d0, d1 = _size(y / scale), _size(slope / scale)
        trial = cnp.minimum(cnp.where((d0 < 1e-5) | (d1 < 1e-5), 1e-6, 0.01 * d0 / d1), span)
        later = self.f.frozen(self.start + trial * direction, y + trial * direction * slope)
        most = cnp.fmax(d1, _size((later - slope) / scale) / trial)
        by_order = cnp.where(
            most <= 1e-15, cnp.maximum(1e-6, trial / 1000), (0.01 / most) ** (1 / (self.method.order + 1))
        )
        return cnp.minimum(100 * trial, by_order)

    def _has_moving_jump(self, state: _Progress, h: Any, after: Any, times_move: Any) -> Any:
        """Whether the right side jumps on the line across a step, other than at a fixed time.

        The rougher half is halved again. Differences then shrink, even at a kink, but not at a jump.
        """
        f, (t, y, h, after, span) = self.f, stop_gradient((state.t, state.y, h, after, self.end - self.start))

        def point(share: Any) -> tuple[Any, Any]:
            return t + cnp.astype(share * h, t.dtype), y + cnp.astype(share, y.dtype) * (after - y)

        def nearby(share: Any) -> Any:
            time, state = point(share)
            return f.nearby(time, f.moved(state))

        # A jump may be too small to move the solution, or be the rounding of terms that cancel.
        least = (self.atol + abs(y) * self.rtol) / abs(span) + abs(nearby(0.0) - f.frozen(t, y)) / 100

        def halve(carry: Any) -> Any:
            low, width, count, threshold, _, _ = carry
            values = vmap(lambda share: f.frozen(*point(share)))(low + width * np.linspace(0, 1, 9))
            sizes = cnp.nan_to_num(abs(_FOURTH_DIFFERENCES @ values))
            threshold = cnp.where(count == 0, least + 1e-4 * cnp.max(sizes, 0), threshold)
            first, second = cnp.max(cnp.nan_to_num(sizes / threshold), 1)
            rise = cnp.where(second > first, values[8] - values[4], values[4] - values[0])
            low += cnp.where(second > first, width / 2, 0)
            return low, width / 2, count + 1, threshold, rise, cnp.maximum(first, second) > 1

        # To start on a threshold, as at rest under friction, is not to cross it.
        low = cnp.where((state.taken == 0) & (not is_active(self.y0)), np.float64(1e-9), 0)
        first = low, 1 - low, 0, cnp.astype(least, np.float64), cnp.zeros_like(y), True
        low, width, _, threshold, rise, jumps = while_loop(lambda c: c[-1] & (c[2] < _HALVINGS), halve, first)
        stays = abs(nearby(low + width) - nearby(low) - rise) <= abs(rise) / 2 + threshold / 8
        return jumps & (times_move | ~cnp.all(stays))

    def _attempt(self, state: _Progress, bound: Any, direction: Any) -> tuple[_Progress, Any]:
        """The state after one step or one rejection, and whether it has reached the bound."""
        f, method, length = self.f, self.method, cnp.minimum(state.length, self.max_step)
        is_last = length >= direction * (bound - state.t)
        h = cnp.where(is_last, bound - state.t, direction * length)
        prepared = method.prepare(f, state.t, state.y, h)
        y, error, slopes = method.step(f, state.t, state.y, state.slopes, h, prepared)
        excess, neighbour = _size(error / (self.atol + cnp.maximum(abs(y), abs(state.y)) * self.rtol)), None
        if state.neighbour is not None:
            t, (near, near_slopes), frozen = stop_gradient((state.t, state.neighbour, h))
            near, near_error, near_slopes = method.step(f.nearby, t, near, near_slopes, frozen, prepared)
            allowed = cnp.maximum(10 * cnp.max(self.rtol), f.distance / 10) * (
                _size(near - y) + f.distance * _size(y) / 100
            )
            excess = cnp.maximum(excess, cnp.nan_to_num(_size(near_error - error) / allowed))
            neighbour = near, near_slopes
        is_good = excess < 1
        factor = cnp.fmax(
            0.2, cnp.minimum(0.9 * excess ** (-1 / (method.order + 1)), cnp.where(state.was_rejected, 1, 10))
        )
        # A step that was cut short to meet an output says little about the next.
        length = cnp.maximum(stop_gradient(abs(h)) * factor, cnp.where(is_last & is_good, length, 0))
        is_stuck = (state.count > _MOST_STEPS) | ~(is_good | (abs(state.t + length - state.t) > 0))
        length = unless(
            is_stuck, "the integration did not converge; if the problem is stiff, use method='Radau'", length
        )
        # The steps move with the start, and with any time that one of them has ended at.
        times_move = is_active(self.start) | (is_active(bound) & (is_last | method.stops_at_outputs))
        if f.may_jump and (state.neighbour is not None or is_active(self.start) or is_active(bound)):
            end = cnp.where(is_good, h, 0), cnp.where(is_good, y, state.y)
            length = unless(self._has_moving_jump(state, *end, times_move), _JUMP, length)
        new = (cnp.where(is_last, bound, state.t + h), y, slopes, neighbour, h)
        leaves, structure = tree.flatten(new)
        kept = [cnp.where(is_good, *pair) for pair in zip(leaves, tree.leaves(tuple(state[:5])), strict=True)]
        return _Progress._make([*tree.unflatten(structure, kept), length, ~is_good, state.count + 1]), is_last & is_good

    def states_at(self, times: Any) -> Any:
        """One row for each time. The times lie in order between the start and the end."""
        f, method, direction = self.f, self.method, cnp.where(self.end < self.start, -1.0, 1.0)
        steps = cnp.diff(times, prepend=self.start, append=self.end)
        times = unless(direction * steps < 0, "the times must lie in order, within the span", times)
        slope, neighbour = f(self.start, self.y0), None
        if f.is_active or is_active(self.y0):
            neighbour = (near := f.moved(self.y0)), method.first_slopes(f.nearby(self.start, near))
        length = self._first_length(stop_gradient(slope), direction) if self.first_step is None else self.first_step
        first = _Progress(self.start, self.y0, method.first_slopes(slope), neighbour, 0.0, inexact(length), False, 0)

        def output(state: _Progress, time: Any) -> Any:
            def is_short(state: _Progress) -> Any:
                return (direction * (time - state.t) > 0) | (state.taken == 0)

            def advance(carry: Any) -> Any:
                state, has_arrived = self._attempt(carry[0], time if method.stops_at_outputs else self.end, direction)
                return state, ~has_arrived & (method.stops_at_outputs | is_short(state))

            state = while_loop(lambda carry: carry[1], advance, (state, method.stops_at_outputs | is_short(state)))[0]
            return state, method.value_at(time, state)

        return scan(output, first, times)[1]


def _problem(
    f: Function, start: Any, end: Any, times: Any, y0: Any, method: str, rtol: Any, atol: Any, **options: Any
) -> InitialValueProblem:
    y0, start, end = inexact(cnp.atleast_1d(y0), float), inexact(start, float), inexact(end, float)
    if method not in ("RK45", "RK23", "DOP853", "Radau", "BDF", "LSODA"):
        raise unsupported(f"method={method!r}")
    is_stiff = method in ("Radau", "BDF") or (method == "LSODA" and y0.size <= _LARGEST_ASSUMED_STIFF)
    family = Family(lambda t, y: cnp.reshape(cnp.asarray(f(t, y), y0.dtype), y0.shape), [start, y0], [end, *times])
    stepper = Extrapolated() if is_stiff else Explicit("RK23" if method == "RK23" else "RK45")
    return InitialValueProblem(
        family,
        cnp.asarray(start),
        cnp.asarray(end),
        cnp.asarray(y0),
        stepper,
        cnp.maximum(rtol, 1e-14),
        cnp.asarray(atol),
        **options,
    )


class Ends:
    """Stands for the times or the states of all steps, whose number is not known while tracing. It has the two ends."""

    def __init__(self, ends: Any, axis: int) -> None:
        self._ends, self._axis = ends, axis

    @property
    def T(self) -> "Ends":
        return Ends(self._ends.T, self._ends.ndim - 1 - self._axis)

    def __getitem__(self, key: Any) -> Any:
        items = list(key) if isinstance(key, tuple) else [key]
        items = [slice(None) if item is Ellipsis else item for item in items] + [slice(None)] * 2
        step = items[self._axis]
        if isinstance(step, int) and step in (0, -1):
            return self._ends[key]
        if step != slice(None):
            self._refuse()
        return Ends(part := self._ends[key], min(self._axis, part.ndim - 1))

    def _refuse(self, *args: Any, **kwargs: Any) -> Any:
        cause = "only the first and the last step of this solution can be read, since the number of steps is not known"
        raise sites.error(UnsupportedFunctionError, cause, "give the times that you need as `t_eval`")

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self._refuse()

    __array__ = __len__ = __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __pow__ = __truediv__ = _refuse


@dataclass(frozen=True)
class Solution:
    """What `solve_ivp` gives. An integration that fails is an error."""

    t: Any
    y: Any
    sol: Function | None
    t_events = y_events = None
    status, success = 0, True
    message = "The solver successfully reached the end of the integration interval."

    def __getitem__(self, name: str) -> Any:
        return getattr(self, name)


def solve_ivp(
    fun: Function,
    t_span: Any,
    y0: Any,
    method: Any = "RK45",
    t_eval: Any = None,
    dense_output: bool = False,
    events: Any = None,
    vectorized: bool = False,
    args: Any = None,
    *,
    rtol: Any = 1e-3,
    atol: Any = 1e-6,
    first_step: Any = None,
    max_step: Any = math.inf,
    **jacobian_hints: Any,
) -> Any:
    if events is not None:
        raise unsupported("solve_ivp with events")

    def f(t: Any, y: Any) -> Any:
        return fun(t, y[:, None] if vectorized else y, *(args or ()))

    name = getattr(method, "__name__", method)
    problem = _problem(
        f, t_span[0], t_span[1], tree.leaves(t_eval), y0, name, rtol, atol, first_step=first_step, max_step=max_step
    )

    def interpolate(t: Any) -> Any:
        times = cnp.ravel(inexact(t, float))
        order = cnp.argsort(cnp.where(problem.end < problem.start, -times, times))
        return cnp.reshape(problem.states_at(cnp.take(times, order))[cnp.argsort(order)].T, (-1, *np.shape(t)))

    times = cnp.stack([problem.start, problem.end]) if t_eval is None else inexact(t_eval, float)
    states = problem.states_at(times).T
    t, y = (Ends(times, 0), Ends(states, 1)) if t_eval is None else (times, states)
    return Solution(t, y, interpolate if dense_output else None)


def odeint(
    func: Function,
    y0: Any,
    t: Any,
    args: Any = (),
    Dfun: Any = None,
    col_deriv: Any = 0,
    *,
    rtol: Any = None,
    atol: Any = None,
    hmax: float = 0.0,
    mxstep: int = 0,
    tfirst: bool = False,
) -> Any:
    def f(t: Any, y: Any) -> Any:
        return func(t, y, *args) if tfirst else func(y, t, *args)

    times, tolerances = inexact(t, float), [1.49012e-8 if one is None else one for one in (rtol, atol)]
    return _problem(f, times[0], times[-1], [times], y0, "LSODA", *tolerances, max_step=hmax or math.inf).states_at(
        times
    )
