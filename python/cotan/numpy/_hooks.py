"""Hooks for the few NumPy functions that take lists of values and have no hook of their own.

Left alone, `np.array([a, b])` makes an array of objects out of traced values, on which NumPy has no linear algebra and
gets `.imag` wrong. So while a trace is open, these names in `numpy` lead here first. Given no traced value, as in any
other thread, they do what they always do.
"""

import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from cotan._forks import short_lock
from cotan._frontends.python.graph import state
from cotan._frontends.python.tracer import Eager, Tracer, peek
from cotan.numpy import _creation

Function = Callable[..., Any]


def _must_stay_traced(value: Any) -> bool:
    if isinstance(value, (list, tuple)):
        return any(map(_must_stay_traced, value))
    if type(value) is Tracer:
        return bool(value.current.activity) or peek(value.current) is None
    return isinstance(value, Eager) and value.requires_grad


def _hooked(original: Function, traced: Function) -> Function:
    @functools.wraps(original)
    def hook(*args: Any, **kwargs: Any) -> Any:
        if state.graph is None or not args or not _must_stay_traced(args[0]):
            return original(*args, **kwargs)
        return traced(original, *args, **kwargs)

    return hook


def _construct(original: Function, values: Any, dtype: Any = None, *, ndmin: int = 0, **options: Any) -> Any:
    copies = options.get("copy", original.__name__ == "array")
    result = _creation.array(values, None if dtype is object else dtype, copy=copies)
    return result if result.ndim >= ndmin else result.reshape((1,) * (ndmin - result.ndim) + result.shape)


def _reduce(original: Function, values: Any, *args: Any, **kwargs: Any) -> Any:
    return original(_creation.asarray(values), *args, **kwargs)


_REPLACEMENTS: dict[str, Function] = dict.fromkeys(("array", "asarray", "asanyarray", "ascontiguousarray"), _construct)
_REPLACEMENTS |= dict.fromkeys(("max", "mean", "min", "prod", "std", "sum", "var"), _reduce)
ORIGINALS = {name: getattr(np, name) for name in _REPLACEMENTS}
_HOOKS = {name: _hooked(ORIGINALS[name], traced) for name, traced in _REPLACEMENTS.items()}

_lock = short_lock()
_open_traces = 0


def _swap(old: dict[str, Function], new: dict[str, Function]) -> None:
    # What another library has put there meanwhile is left alone.
    vars(np).update({name: new[name] for name in old if vars(np)[name] is old[name]})


@contextmanager
def installed() -> Iterator[None]:
    global _open_traces
    with _lock:
        _open_traces += 1
        if _open_traces == 1:
            _swap(ORIGINALS, _HOOKS)
    try:
        yield
    finally:
        with _lock:
            _open_traces -= 1
            if not _open_traces:
                _swap(_HOOKS, ORIGINALS)
