"""Adaptive integrators as compiled loops. Derivatives pass through the steps, but not through their lengths."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

import cotan.numpy as cnp
from cotan._api.control import scan, while_loop
from cotan._api.custom import stop_gradient
from cotan._api.vmap import vmap
from cotan._frontends.python import tree
from cotan._frontends.python.primitives.library import unless
from cotan._scipy.closures import Family
from cotan._scipy.rules import Function, is_active, scipy_function
from cotan.numpy._operands import inexact

_MOST_STEPS = 10**6
# A step is searched for jumps down to this share of it, in at most so many intervals.
_FINEST, _MOST_INTERVALS = 1 << 40, 20_000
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

        Each rough interval is halved, from left to right. Differences then shrink, even at a kink, but not at a jump.
        """
        f, (t, y, h, after, span) = self.f, stop_gradient((state.t, state.y, h, after, self.end - self.start))
        # To start on a threshold, as at rest under friction, is not to cross it.
        first = cnp.where((state.taken == 0) & (not is_active(self.y0)), np.float64(1e-9), 0)

        def point(place: Any) -> tuple[Any, Any]:
            share = first + (1 - first) * cnp.clip(place / _FINEST, 0, 1)
            return t + cnp.astype(share * h, t.dtype), y + cnp.astype(share, y.dtype) * (after - y)

        def nearby(place: Any) -> Any:
            time, state = point(place)
            return f.nearby(time, f.moved(state))

        def values_at(places: Any) -> Any:
            return vmap(lambda place: f.frozen(*point(place)))(places)

        # A jump may be too small to move the solution, or be the rounding of terms that cancel.
        least = (self.atol + abs(y) * self.rtol) / abs(span) + abs(nearby(0.0) - f.frozen(*point(0.0))) / 100
        rounding = 64 * float(np.finfo(np.float32 if f.distance > 1e-6 else y.dtype).eps)

        def examine(carry: Any) -> Any:
            low, width, count, _ = carry
            values = values_at(low + width * np.linspace(0, 1, 9))
            is_rough = cnp.any(abs(_FOURTH_DIFFERENCES @ values) > least + rounding * cnp.max(abs(values), 0))
            is_halved, high = is_rough & (width > 1), low + width
            # The next interval is the longest that halving could have begun there.
            return (
                cnp.where(is_halved, low, high),
                cnp.where(is_halved, width >> 1, high & -high),
                count + 1,
                is_rough & ~is_halved,
            )

        def is_open(carry: Any) -> Any:
            return (carry[0] < _FINEST) & (carry[2] < _MOST_INTERVALS) & ~carry[3]

        def next_jump(carry: Any) -> Any:
            high, width, count, is_found = while_loop(is_open, examine, carry)
            far_left, left, right, far_right = values_at(high + np.array([-1024.0, -1, 0, 1023]))
            # Beside a root's infinite slope, a wider interval has a far greater rise.
            jumps = (abs(rise := right - left) > least) & (abs(rise) > abs(far_right - far_left) / 4)
            moved = vmap(nearby)(high + np.array([-1.0, 0]))
            moves = abs(moved[1] - moved[0] - rise) > f.distance**0.5 * abs(rise) + least / 2
            return high, width, count, is_found & cnp.any(jumps & (times_move | moves))

        _, _, count, has_moved = while_loop(
            is_open, next_jump, (np.int64(0), np.int64(_FINEST), np.int64(0), np.False_)
        )
        return has_moved | (count >= _MOST_INTERVALS)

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

    def states_in_any_order(self, times: Any) -> Any:
        order = cnp.argsort(cnp.where(self.end < self.start, -times, times))
        return self.states_at(cnp.take(times, order))[cnp.argsort(order)]

    def advanced(self, t: Any, y: Any, h: Any) -> Any:
        """One step of `RK45`, for a length of 0 that has derivatives."""
        method = Explicit("RK45")
        return method.step(self.f, t, y, method.first_slopes(self.f(t, y)), h, None)[0]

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
