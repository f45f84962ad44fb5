"""Marks the functions whose derivatives are built with `check_finite`."""

import functools
from collections.abc import Callable
from typing import Any

Function = Callable[..., Any]


def checked(f: Function) -> Function:
    """A plain function that calls `f`. A loaded function is thus traced, and its request is that of the trace."""

    @functools.wraps(f, updated=())
    def call(*args: Any, **kwargs: Any) -> Any:
        return f(*args, **kwargs)

    vars(call)["checks_finite"] = True
    return call


def is_checked(f: Function | None) -> bool:
    """The mark holds for transforms of a marked function too, so that both orders of a Hessian are checked."""
    while f is not None and "checks_finite" not in getattr(f, "__dict__", ()):
        f = getattr(f, "__dict__", {}).get("__wrapped__")
    return f is not None
