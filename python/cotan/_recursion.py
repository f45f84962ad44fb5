"""Room for the sweeps and the lowerings to recurse into nested regions, at several frames for each."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_LIMIT = 10_000
_lock = threading.RLock()
_users = 0
_original = 0


@contextmanager
def deep_recursion(limit: int = _LIMIT) -> Iterator[None]:
    """Raises the interpreter's limit, which all threads share, until the last of them has left."""
    global _users, _original
    with _lock:
        if not _users:
            _original = sys.getrecursionlimit()
        _users += 1
        sys.setrecursionlimit(max(sys.getrecursionlimit(), limit))
    try:
        yield
    finally:
        with _lock:
            _users -= 1
            if not _users:
                sys.setrecursionlimit(_original)
