"""Keeps `fork` from copying a process in the middle of a compilation.

The child has no other threads, so whatever locks they held, in Python, in LLVM or on a module that is being imported,
would stay locked. A fork therefore waits until no other thread is inside `delaying_forks`.
"""

import logging  # noqa: F401  (its own hook takes a lock that compilations need, so it must run after ours)
import os
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

_Value = TypeVar("_Value")

_changed = threading.Condition(threading.RLock())
_depths: Counter[int] = Counter()


@contextmanager
def delaying_forks() -> Iterator[None]:
    """Any number of threads may be inside, to any depth."""
    thread = threading.get_ident()
    with _changed:
        _depths[thread] += 1
    try:
        yield
    finally:
        with _changed:
            _depths[thread] -= 1
            if not _depths[thread]:
                del _depths[thread]
                _changed.notify_all()


def _wait_for_others() -> None:
    _changed.acquire()
    _changed.wait_for(lambda: _depths.keys() <= {threading.get_ident()})


os.register_at_fork(before=_wait_for_others, after_in_parent=_changed.release, after_in_child=_changed.release)


def short_lock() -> threading.Lock:
    """A lock that is held too briefly and too often for `delaying_forks`. A child finds it open."""
    lock = threading.Lock()
    os.register_at_fork(after_in_child=lambda: lock.release() if lock.locked() else None)
    return lock


class cached_property(Generic[_Value]):
    """Before Python 3.12, the one in `functools` holds a lock, shared by all instances, while it computes."""

    def __init__(self, compute: Callable[[Any], _Value]) -> None:
        self._compute, self.__doc__ = compute, compute.__doc__

    def __get__(self, instance: Any, owner: Any = None) -> _Value:
        if instance is None:
            return self  # type: ignore[return-value]
        return vars(instance).setdefault(self._compute.__name__, self._compute(instance))  # type: ignore[no-any-return]
