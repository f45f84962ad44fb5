"""The events of `solve_ivp`. SciPy finds their times, and the implicit function theorem gives those derivatives."""

import functools
import operator
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._api.control import scan
from cotan._api.custom import stop_gradient
from cotan._api.derivatives import jvp
from cotan._frontends.loading.host_calls import call_host
from cotan._frontends.python.primitives.library import unless
from cotan._frontends.python.record import ArrayType
from cotan._frontends.python.tracer import peek
from cotan._scipy.closures import Family
from cotan._scipy.rules import scipy_function
from cotan.errors import ConvergenceError, UnsupportedFunctionError

# Of each event that does not end the integration, compiled code keeps this many times, if their number is not known.
_MOST_KEPT = 16


@dataclass(frozen=True)
class Event:
    function: Family
    terminal: int
    direction: float


class Occurrences:
    """Stands for the times or the states of an event, whose number is not known while tracing."""

    def __init__(self, values: Any, count: Any) -> None:
        self._values, self.size = values, count * values[0].size
        self._count = count

    def __getitem__(self, key: Any) -> Any:
        first, *rest = key if isinstance(key, tuple) else (key,)
        if not isinstance(first, int):
            self._refuse()
        at = first if first >= 0 else self._count + first
        is_missing = (at < 0) | (at >= cnp.minimum(self._count, len(self._values)))
        message = f"this event did not occur so often, or is not among the first {len(self._values)}"
        return unless(is_missing, message, self._values[(cnp.clip(at, 0, len(self._values) - 1), *rest)])

    def _refuse(self, *args: Any, **kwargs: Any) -> Any:
        cause = "the number of these events is not known until the compiled code runs"
        raise sites.error(UnsupportedFunctionError, cause, "index single ones, test `size`, or do without `jit`")

    __array__ = __len__ = __iter__ = _refuse


class Search:
    """What SciPy finds, with no derivatives."""

    def __init__(self, f: Family, events: Sequence[Event], start: Any, end: Any, y0: Any, **options: Any) -> None:
        self._events, families = events, [f, *(event.function for event in events)]

        def integrate(start: Any, end: Any, y0: Any, *values: Any) -> Any:
            rest = iter(values)
            slope, *tests = (one.on_values([next(rest) for _ in one.frozen_values]) for one in families)
            for test, event in zip(tests, events, strict=True):
                vars(test).update(terminal=event.terminal, direction=event.direction)
            found = scipy_function("integrate.solve_ivp")(slope, (start, end), y0, events=tests, **options)
            if not found.success:
                raise ConvergenceError(f"the integration did not converge: {found.message}")
            return found

        def numbers(*values: Any) -> list[Any]:
            found = integrate(*values)
            counts = [len(times) for times in found.t_events]
            ends = (found.status and counts[at] == event.terminal > 0 for at, event in enumerate(events))
            table = np.full((len(events), width), found.t[-1])
            for row, times in zip(table, found.t_events, strict=True):
                row[: len(times)] = times[:width]
            return [table, np.array(counts), np.array(next((at for at, flag in enumerate(ends) if flag), -1))]

        operands = stop_gradient([start, end, y0, *(value for one in families for value in one.frozen_values)])
        known, integer = [peek(cnp.asarray(one).current) for one in operands], np.dtype(int)
        width = max(event.terminal or _MOST_KEPT for event in events)
        self.is_known = all(one is not None for one in known)
        if self.is_known:
            self.counts = [len(times) for times in integrate(*known).t_events]
            width = max(1, *self.counts)
        types = [
            ArrayType((len(events), width), start.dtype),
            ArrayType((len(events),), integer),
            ArrayType((), integer),
        ]
        # Times that are missing are the last of the integration. `ended_by` is -1 if it reached its end.
        self.times, counts, self.ended_by = call_host(numbers, operands, types)
        self._counts, self.can_end = counts, any(event.terminal for event in events)

    def followed(self, f: Family, step: Any, states: Any) -> tuple[list[Any], list[Any]]:
        """The times and the states of each event, from the states at fixed times. `step(t, y, h)` advances one."""
        times, points = [], []
        activity = functools.reduce(
            operator.or_, (one.function.activity for one in self._events), states.current.activity
        )
        orders = activity.bit_count()
        for at, event in enumerate(self._events):

            def follow(t: Any, y: Any, is_real: Any, test: Family = event.function) -> tuple[Any, Any]:
                frozen = stop_gradient(y)
                rate = jvp(test.with_frozen_values, (t, frozen), (cnp.ones_like(t), f.frozen(t, frozen)))[1]
                message = "an event only touches zero, so its time has no derivative; make it cross"
                rate = unless(is_real & (rate == 0), message, cnp.where(is_real, stop_gradient(rate), 1))
                h, moved = cnp.zeros_like(t), y
                for _ in range(max(orders, 1)):
                    miss = test(t + h, moved)
                    h = h - cnp.where(is_real, miss - stop_gradient(miss), 0) / rate
                    moved = step(t, y, h)
                return t + h, moved

            is_real = cnp.arange(self.times.shape[1]) < self._counts[at]
            found = scan(
                lambda _, row, follow=follow: (None, follow(*row)), None, (self.times[at], states[at], is_real)
            )[1]
            times.append(found[0])
            points.append(found[1])
        return times, points

    def last(self, values: Sequence[Any], otherwise: Any) -> Any:
        """That of the event which ended the integration."""
        for at, event in enumerate(self._events):
            if 0 < event.terminal <= len(values[at]):
                otherwise = cnp.where(self.ended_by == at, values[at][event.terminal - 1], otherwise)
        return otherwise

    def listed(self, values: Sequence[Any]) -> list[Any]:
        if self.is_known:
            return [one[:count] for one, count in zip(values, self.counts, strict=True)]
        return [Occurrences(one, self._counts[at]) for at, one in enumerate(values)]
