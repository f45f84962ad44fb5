"""Compiled code in memory. What was used longest ago goes first."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Stats:
    """A call is a hit if its code is in memory. Of the misses, `disk_hits` were read from disk and not compiled."""

    hits: int
    misses: int
    entries: int
    evictions: int
    retained_bytes: int
    disk_hits: int


class Store:
    def __init__(self) -> None:
        self.most_entries, self.most_bytes = 1024, 256 << 20
        self._entries: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._lock = threading.Lock()
        self._building: dict[Hashable, threading.Lock] = {}
        self.clear()

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
            self._hits = self._misses = self._evictions = self._bytes = self._disk_hits = 0

    def stats(self) -> Stats:
        with self._lock:
            return Stats(self._hits, self._misses, len(self._entries), self._evictions, self._bytes, self._disk_hits)

    def find(self, key: Hashable) -> Any:
        with self._lock:
            entry = self._entries.get(key)
            if entry is None:
                return None
            self._hits += 1
            self._entries.move_to_end(key)
            return entry[0]

    def build(self, key: Hashable, make: Callable[[], tuple[Any, int, bool]]) -> Any:
        """`make` returns the code, its size and whether it came from disk. Threads that want the same code wait."""
        with self._lock:
            building = self._building.setdefault(key, threading.Lock())
        try:
            with building:
                if (found := self.find(key)) is not None:
                    return found
                code, size, from_disk = make()
                with self._lock:
                    self._misses += 1
                    self._disk_hits += from_disk
                    self._bytes += size - self._entries.get(key, (None, 0))[1]
                    self._entries[key] = code, size
                self.evict()
                return code
        finally:
            with self._lock:
                self._building.pop(key, None)

    def evict(self) -> None:
        with self._lock:
            while len(self._entries) > self.most_entries or self._bytes > self.most_bytes:
                self._bytes -= self._entries.popitem(last=False)[1][1]
                self._evictions += 1


store = Store()
