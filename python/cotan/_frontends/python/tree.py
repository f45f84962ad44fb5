"""Nested tuples, lists and dicts, taken apart into leaves and put together again."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias

from numpy import ndarray

# A leaf, None, or a container of such.
Nested = Any

_SEQUENCES = (tuple, list)
# None for a leaf; otherwise the container's type, its keys or static value, and its children. Hashable.
Structure: TypeAlias = "tuple[type, Any, tuple[Structure, ...]] | None"


class Static:
    """Wraps a value that belongs to the structure of a tree, and is unwrapped when the tree is rebuilt."""

    def __init__(self, value: Any) -> None:
        self.value = value


def flatten(tree: Any) -> tuple[list[Any], Structure]:
    leaves: list[Any] = []
    return leaves, _flatten(tree, leaves)


def _flatten(node: Any, leaves: list[Any]) -> Structure:
    if isinstance(node, _SEQUENCES):
        # Every call of a compiled function comes here, so an array costs no call of its own.
        children: list[Structure] = []
        for child in node:
            if type(child) is ndarray:
                leaves.append(child)
                children.append(None)
            else:
                children.append(_flatten(child, leaves))
        return type(node), None, tuple(children)
    if isinstance(node, dict):
        # Leaves come in the order of sorted keys, so that equal dicts line up. Rebuilding restores the caller's order.
        keys = _Keys(node)
        return type(node), keys, tuple([_flatten(node[key], leaves) for key in keys])
    if node is None:
        return Static, None, ()
    if type(node) is Static:
        return Static, node.value, ()
    leaves.append(node)
    return None


class _Keys(tuple[Any, ...]):
    original: tuple[Any, ...]

    def __new__(cls, mapping: dict[Any, Any]) -> "_Keys":
        try:
            keys = super().__new__(cls, sorted(mapping))
        except TypeError:
            keys = super().__new__(cls, sorted(mapping, key=repr))
        keys.original = tuple(mapping)
        return keys


def unflatten(structure: Structure, leaves: Iterable[Any]) -> Any:
    return _unflatten(structure, iter(leaves))


def _unflatten(structure: Structure, leaves: Iterator[Any]) -> Any:
    if structure is None:
        return next(leaves)
    kind, keys, children = structure
    if kind is Static:
        return keys
    items = [next(leaves) if child is None else _unflatten(child, leaves) for child in children]
    if kind is list or kind is tuple:
        return kind(items)
    if keys is not None:
        by_key = dict(zip(keys, items, strict=True))
        mapping = kind()
        mapping.update({key: by_key[key] for key in keys.original})
        return mapping
    return kind(*items) if hasattr(kind, "_fields") else kind(items)


def leaves(tree: Any) -> list[Any]:
    return flatten(tree)[0]


def map_leaves(function: Callable[[Any], Any], tree: Any) -> Any:
    found, structure = flatten(tree)
    return unflatten(structure, map(function, found))


def count(structure: Structure) -> int:
    return 1 if structure is None else sum(map(count, structure[2]))


def alike(first: Structure, second: Structure) -> bool:
    """Whether two trees have the same shape, if tuples and lists may stand for each other."""
    if first is None or second is None:
        return first is second
    return (
        (first[0] is Static) == (second[0] is Static)
        and first[1] == second[1]
        and len(first[2]) == len(second[2])
        and all(map(alike, first[2], second[2]))
    )


def spread(prefix: Any, structure: Structure) -> list[Any] | None:
    """One entry of `prefix` for each leaf, where an entry may stand for a whole subtree. None if it is no prefix."""
    if not isinstance(prefix, (tuple, list, dict)):
        return [prefix] * count(structure)
    if structure is None or len(prefix) != len(structure[2]) or isinstance(prefix, dict) != bool(structure[1]):
        return None
    if isinstance(prefix, dict):
        if set(prefix) != set(structure[1]):
            return None
        prefix = [prefix[key] for key in structure[1]]
    entries = []
    for entry, child in zip(prefix, structure[2], strict=True):
        part = spread(entry, child)
        if part is None:
            return None
        entries += part
    return entries


def describe(structure: Structure) -> str:
    return repr(unflatten(structure, ["*"] * count(structure))).replace("'*'", "*")
