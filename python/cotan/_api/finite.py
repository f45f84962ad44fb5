"""Marks the functions whose derivatives are built with `check_finite` or a `tape_budget`."""

import functools
from collections.abc import Callable
from numbers import Real
from typing import Any

from cotan._frontends.python.capture.entry import interpreted
from cotan._sites import error
from cotan._sizes import MOST_BYTES
from cotan.errors import ArgumentError

Function = Callable[..., Any]


def _marked(f: Function, name: str, value: object) -> Function:
    """A plain function that calls `f`. A loaded function is thus traced, and its request is that of the trace."""

    @functools.wraps(f, updated=())
    def call(*args: Any, **kwargs: Any) -> Any:
        return interpreted(f)(*args, **kwargs)

    vars(call)[name] = value
    return call


def _mark_of(f: Function | None, name: str) -> Any:
    """A mark holds for transforms of a marked function too, so that both orders of a Hessian are checked."""
    while f is not None and name not in getattr(f, "__dict__", ()):
        f = getattr(f, "__dict__", {}).get("__wrapped__")
    return None if f is None else vars(f)[name]


def checked(f: Function) -> Function:
    return _marked(f, "checks_finite", True)


def is_checked(f: Function | None) -> bool:
    return bool(_mark_of(f, "checks_finite"))


def budgeted(f: Function, tape_budget: int | None) -> Function:
    if tape_budget is None:
        return f
    if isinstance(tape_budget, bool) or not isinstance(tape_budget, Real) or not 1 <= float(tape_budget) < MOST_BYTES:
        raise error(ArgumentError, f"tape_budget must be a positive number of bytes, not {tape_budget!r}")
    return _marked(f, "tape_budget", int(tape_budget))


def budget_of(f: Function | None) -> int:
    return int(_mark_of(f, "tape_budget") or 0)
