"""Choices that bear on speed and memory alone. Tests vary them, to show that no result depends on one."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from typing import Any, Literal


@dataclass(frozen=True)
class Tuning:
    planner: Literal["weigh", "store", "recompute"] = "weigh"
    """The last two choose so wherever they may."""
    fusion: bool = True
    cached_ranges: bool = True
    undo_log: bool = True
    recycling: bool = True
    guards: bool = True
    versions: bool = True
    nest_versions: bool = True
    loops: Literal["transformed", "deferred", "plain", "unchanged"] = "transformed"
    """The second marks functions to be transformed later. The last also leaves each `cotan.accumulate` as it is."""
    alias_tags: bool = True
    lanes: Literal["weigh", "pack", "apart"] = "weigh"
    strips: Literal["weigh", "always", "never"] = "weigh"
    tiles: Literal["weigh", "always", "never"] = "weigh"
    """Whether products of tensors run on several rows at once, in registers."""
    real_ffts: bool = True
    accumulation: Literal["weigh", "always", "never"] = "weigh"
    """Whether outer products in loops are batched, and slices of tensors updated in place."""


_current = ContextVar("tuning", default=Tuning())  # noqa: B039 (it is frozen)
current = _current.get


@contextmanager
def overridden(**choices: Any) -> Iterator[None]:
    """The caches of traced and loaded functions do not know of these."""
    token = _current.set(replace(current(), **choices))
    try:
        yield
    finally:
        _current.reset(token)
