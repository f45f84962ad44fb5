"""`solve_ivp` and `odeint`."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._frontends.python import tree
from cotan._frontends.python.graph import state
from cotan._scipy.closures import Family
from cotan._scipy.events import Event, Search
from cotan._scipy.integrators import Explicit, Extrapolated, InitialValueProblem
from cotan._scipy.rules import Function
from cotan.errors import UnsupportedFunctionError
from cotan.numpy._operands import inexact
from cotan.numpy._shapes import unsupported
from cotan.numpy._sorting import known

# LSODA finds out by itself whether a problem is stiff. Up to this size, it costs little to assume so.
_LARGEST_ASSUMED_STIFF = 32


def _problem(
    f: Function, start: Any, end: Any, times: Any, y0: Any, method: str, rtol: Any, atol: Any, **options: Any
) -> InitialValueProblem:
    y0, start, end = inexact(cnp.atleast_1d(y0), float), inexact(start, float), inexact(end, float)
    if method not in ("RK45", "RK23", "DOP853", "Radau", "BDF", "LSODA"):
        raise unsupported(f"method={method!r}")
    is_stiff = method in ("Radau", "BDF") or (method == "LSODA" and y0.size <= _LARGEST_ASSUMED_STIFF)
    family = Family(
        lambda t, y: cnp.reshape(cnp.asarray(f(t, y), y0.dtype), y0.shape),
        [start, y0],
        None if times is None else [end, *times],
    )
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
    t_events: Any = None
    y_events: Any = None
    status: Any = 0
    success = True
    message = "The solver successfully reached the end of the integration interval, or a terminal event."

    def __getitem__(self, name: str) -> Any:
        return getattr(self, name)


def _flag(event: Any, name: str) -> Any:
    return getattr(event, name, 0)


def _with_events(problem: InitialValueProblem, search: Search, t_eval: Any, interpolate: Function | None) -> Solution:
    has_ended = search.ended_by >= 0
    if t_eval is None:
        outputs = cnp.stack([problem.start, search.last(search.times, problem.end)])
    else:
        outputs = cnp.asarray(inexact(t_eval, float))
        if search.can_end:
            stop = search.last(search.times, problem.end)
            is_reached = cnp.where(problem.end < problem.start, outputs >= stop, outputs <= stop)
            outputs = outputs[: int(known(cnp.sum(is_reached), "`t_eval` with a terminal event"))]
    states = problem.states_in_any_order(cnp.concatenate([outputs, cnp.ravel(search.times)]))
    at_events = cnp.reshape(states[len(outputs) :], (*search.times.shape, -1))
    times, points = search.followed(problem.f, problem.advanced, at_events)
    t, y = outputs, states[: len(outputs)].T
    if t_eval is None:
        t = Ends(cnp.stack([t[0], search.last(times, t[1])]), 0)
        y = Ends(cnp.stack([y[:, 0], search.last(points, y[:, 1])], 1), 1)
    return Solution(t, y, interpolate, search.listed(times), search.listed(points), cnp.astype(has_ended, int))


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
    def f(t: Any, y: Any) -> Any:
        return fun(t, y[:, None] if vectorized else y, *(args or ()))

    def event(function: Any) -> Event:
        given, examples = (
            getattr(function, "__wrapped__", function),
            [inexact(t_span[0], float), inexact(cnp.atleast_1d(y0), float)],
        )
        flags = [state.session.guards.add(_flag, given, name) for name in ("terminal", "direction")]
        family = Family(lambda t, y: cnp.reshape(inexact(function(t, y, *(args or ())), float), ()), examples, None)
        return Event(family, int(flags[0]), float(flags[1]))

    name, tests = getattr(method, "__name__", method), list(map(event, [events] if callable(events) else events or []))
    others = None if any(test.function.is_traced for test in tests) else tree.leaves(t_eval)
    problem = _problem(f, t_span[0], t_span[1], others, y0, name, rtol, atol, first_step=first_step, max_step=max_step)

    def interpolate(t: Any) -> Any:
        return cnp.reshape(problem.states_in_any_order(cnp.ravel(inexact(t, float))).T, (-1, *np.shape(t)))

    if tests:
        given = {"method": name, "rtol": rtol, "atol": atol, "first_step": first_step, "max_step": max_step}
        options = tree.map_leaves(lambda x: known(x, "an option of solve_ivp with events"), given)
        search = Search(problem.f, tests, problem.start, problem.end, problem.y0, **options)
        return _with_events(problem, search, t_eval, interpolate if dense_output else None)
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
