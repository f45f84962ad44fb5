"""The cache of compiled code, in memory and on disk."""

from pathlib import Path

from cotan._execution.store import Stats
from cotan._execution.store import store as _store

__all__ = ["Stats", "clear", "directory", "set_limit", "stats"]


def stats() -> Stats:
    """The counts since the process began, or since `clear`."""
    return _store.stats()


def clear(disk: bool = False) -> None:
    """Empties the cache in memory and resets its counts. With `disk`, empties the one on disk too."""
    _store.clear()
    if disk:
        from cotan._execution.disk import trim

        trim(0)


def set_limit(entries: int | None = None, bytes: int | None = None) -> None:
    """Bounds the cache in memory, at once. A limit that is not given stays as it is."""
    if any(limit is not None and limit < 0 for limit in (entries, bytes)):
        raise ValueError("a cache limit cannot be negative")
    if entries is not None:
        _store.most_entries = entries
    if bytes is not None:
        _store.most_bytes = bytes
    _store.evict()


def directory() -> Path | None:
    """The folder of the cache on disk, or None if there is none. `COTAN_CACHE_DIR` sets it; empty turns it off."""
    from cotan._execution import disk

    return disk.directory()
