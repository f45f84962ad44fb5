"""Nested tuples, which stand for structs and for several results."""

from collections.abc import Callable, Iterable
from itertools import count
from typing import Any

# A leaf, None (nothing), or a tuple of such.
Nested = Any


def leaves(nested: Nested) -> list[Any]:
    if isinstance(nested, tuple):
        return [leaf for member in nested for leaf in leaves(member)]
    return [] if nested is None else [nested]


def map_leaves(function: Callable[[Any], Any], nested: Nested) -> Nested:
    if isinstance(nested, tuple):
        return tuple([map_leaves(function, member) for member in nested])
    return None if nested is None else function(nested)


def pair_leaves(nested: Nested, values: Any) -> list[tuple[Any, Any]]:
    """Pairs each leaf with the part of `values` in its place."""
    if not isinstance(nested, tuple):
        return [] if nested is None else [(nested, values)]
    try:
        members = [None] * len(nested) if values is None else list(values)
    except TypeError:
        members = None
    if members is None or len(members) != len(nested):
        raise TypeError(f"must be a sequence of {len(nested)} values")
    return [pair for member, value in zip(nested, members, strict=True) for pair in pair_leaves(member, value)]


def as_returned(results: tuple[Nested, ...]) -> Nested:
    """Several results are a tuple, one is itself, and none is None."""
    return results[0] if len(results) == 1 else results or None


def with_leaves(like: Nested, flat: Iterable[Any]) -> Nested:
    remaining = iter(flat)
    return map_leaves(lambda _: next(remaining), like)


def numbered(nested: Nested) -> Nested:
    return with_leaves(nested, count())
