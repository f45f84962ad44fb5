"""Compiled code in memory. What was used longest ago goes first."""

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from cotan._forks import delaying_forks, short_lock


@dataclass(frozen=True)
class Stats:
    """A call is a hit if its code is in memory. Of the misses, `disk_hits` were read from disk and not compiled."""

    hits: int
    misses: int
    entries: int
    evictions: int
    retained_bytes: int
    disk_hits: int


class StoredCode:
    """Callers keep their entry, and use it without a lock for as long as it has its code."""

    __slots__ = ("code", "size", "used")

    def __init__(self, code: Any = None, size: int = 0) -> None:
        self.code, self.size, self.used = code, size, 0


class CodeStore:
    def __init__(self) -> None:
        self.most_entries, self.most_bytes = 1024, 256 << 20
        self._entries: dict[Hashable, StoredCode] = {}
        self._lock = short_lock()
        self._building: dict[Hashable, threading.Lock] = {}
        self.clear()

    def clear(self) -> None:
        with self._lock:
            while self._entries:
                self._entries.popitem()[1].code = None
            # Every hit and every miss is a use, and their count is the clock that `Entry.used` reads.
            self.uses = self._misses = self._evictions = self._bytes = self._disk_hits = 0

    def stats(self) -> Stats:
        with self._lock:
            hits = self.uses - self._misses
            return Stats(hits, self._misses, len(self._entries), self._evictions, self._bytes, self._disk_hits)

    def fetch(self, key: Hashable, make: Callable[[], tuple[Any, int, bool]]) -> tuple[StoredCode, Any]:
        """`make` returns the code, its size and whether it came from disk. Threads that want the same code wait."""
        entry = self._entries.get(key)
        if entry is None or (code := entry.code) is None:
            return self._build(key, make)
        self.uses = entry.used = self.uses + 1
        return entry, code

    @delaying_forks()
    def _build(self, key: Hashable, make: Callable[[], tuple[Any, int, bool]]) -> tuple[StoredCode, Any]:
        with self._lock:
            building = self._building.setdefault(key, threading.Lock())
        try:
            with building:
                entry = self._entries.get(key)
                code = entry and entry.code
                if entry is None or code is None:
                    code, size, from_disk = make()
                    entry = self._add(key, StoredCode(code, size), from_disk)
                self.uses = entry.used = self.uses + 1
                self.evict()
                return entry, code
        finally:
            with self._lock:
                self._building.pop(key, None)

    def _add(self, key: Hashable, entry: StoredCode, from_disk: bool) -> StoredCode:
        with self._lock:
            self._misses += 1
            self._disk_hits += from_disk
            if self._entries.setdefault(key, entry) is entry:
                self._bytes += entry.size
            return self._entries[key]

    def evict(self) -> None:
        with self._lock:
            while len(self._entries) > self.most_entries or self._bytes > self.most_bytes:
                entry = self._entries.pop(min(self._entries, key=lambda key: self._entries[key].used))
                entry.code = None
                self._bytes -= entry.size
                self._evictions += 1


store = CodeStore()
