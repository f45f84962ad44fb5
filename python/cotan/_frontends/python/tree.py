"""Nested tuples, lists, dicts, dataclasses and registered classes, taken apart into leaves and put together again."""

import dataclasses
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeAlias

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


Flatten = Callable[[Any], tuple[Iterable[Any], Any]]
Unflatten = Callable[[Any, list[Any]], Any]
_registered: dict[type, tuple[Flatten, Unflatten]] = {}


def register_pytree_node(nodetype: type, flatten_func: Flatten, unflatten_func: Unflatten) -> None:
    """Makes a class a container for every transform.

    `flatten_func(instance)` returns its children and hashable data, and `unflatten_func(data, children)` makes one.
    """
    if nodetype in _registered:
        raise ValueError(f"{nodetype.__name__} is already registered as a container")
    _registered[nodetype] = flatten_func, unflatten_func


def register_pytree_node_class(cls: Any) -> Any:
    """A decorator for a class that has a method `tree_flatten` and a class method `tree_unflatten`."""
    register_pytree_node(cls, cls.tree_flatten, cls.tree_unflatten)
    return cls


class Data(NamedTuple):
    """What an instance of a dataclass or of a registered class has besides its children."""

    value: Any


def split(node: Any) -> tuple[list[Any], Data] | None:
    kind = type(node)
    if kind in _registered:
        children, data = _registered[kind][0](node)
        return list(children), Data(data)
    if not hasattr(kind, "__dataclass_fields__") or kind.__module__.startswith("cotan."):
        return None
    names = [one.name for one in dataclasses.fields(node) if hasattr(node, one.name)]
    fields = {name: getattr(node, name) for name in (*names, *getattr(node, "__dict__", ()))}
    # Counts, names and functions are settings, and stay as they are.
    settings = tuple((name, type(one), one) for name, one in fields.items() if _is_setting(one))
    names = [name for name, one in fields.items() if not _is_setting(one)]
    return [fields[name] for name in names], Data((tuple(names), settings))


def _is_setting(value: Any) -> bool:
    if isinstance(value, (tuple, list, dict)):
        return isinstance(value, tuple) and all(map(_is_setting, value))
    is_number = isinstance(value, (float, complex)) or (hasattr(value, "dtype") and not isinstance(value, type))
    return not is_number and type(value) not in _registered and not hasattr(type(value), "__dataclass_fields__")


def _joined(kind: type, data: Any, children: list[Any]) -> Any:
    if kind in _registered:
        return _registered[kind][1](data, children)
    instance: Any = object.__new__(kind)
    for name, value in (*zip(data[0], children, strict=True), *((name, one) for name, _, one in data[1])):
        object.__setattr__(instance, name, value)
    return instance


def flatten(tree: Any) -> tuple[list[Any], Structure]:
    leaves: list[Any] = []
    return leaves, _flatten(tree, leaves)


def _flatten(node: Any, leaves: list[Any]) -> Structure:
    kind = type(node)
    if kind is not tuple and kind is not float and (parts := split(node)):
        return kind, parts[1], tuple([_flatten(child, leaves) for child in parts[0]])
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
    # What a subclass has besides its items.
    attributes: dict[str, Any]

    def __new__(cls, mapping: dict[Any, Any]) -> "_Keys":
        try:
            keys = super().__new__(cls, sorted(mapping))
        except TypeError:
            keys = super().__new__(cls, sorted(mapping, key=repr))
        keys.original, keys.attributes = tuple(mapping), dict(getattr(mapping, "__dict__", ()))
        if isinstance(mapping, defaultdict):
            keys.attributes["default_factory"] = mapping.default_factory
        return keys


def order_of(structure: Structure) -> tuple[Any, ...]:
    """The order of the keys of its dicts, which comparing structures ignores, though a function may not."""
    if structure is None:
        return ()
    return getattr(structure[1], "original", ()) + tuple([key for child in structure[2] for key in order_of(child)])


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
    if type(keys) is Data:
        return _joined(kind, keys.value, items)
    if keys is not None:
        by_key = dict(zip(keys, items, strict=True))
        mapping = kind()
        mapping.update({key: by_key[key] for key in keys.original})
        for name, value in keys.attributes.items():
            if name not in by_key:
                setattr(mapping, name, value)
        return mapping
    return kind(*items) if hasattr(kind, "_fields") else kind(items)


def leaves(tree: Any) -> list[Any]:
    return flatten(tree)[0]


def map_leaves(function: Callable[[Any], Any], tree: Any) -> Any:
    found, structure = flatten(tree)
    return unflatten(structure, map(function, found))


def with_static(structure: Structure, leaves: Iterator[Any], is_leaf: Callable[[Any], bool]) -> Structure:
    """The structure in which the leaves that fail the test have become a part of it."""
    if structure is None:
        return None if is_leaf(leaf := next(leaves)) else (Static, leaf, ())
    return structure[0], structure[1], tuple([with_static(child, leaves, is_leaf) for child in structure[2]])


def is_plain(structure: Structure) -> bool:
    """Whether equal structures like it can be told apart by nothing: it has no subclass, and no unhashable data."""
    if structure is None:
        return True
    kind, keys, children = structure
    if type(keys) is _Keys and kind is not dict:
        return False
    try:
        hash(keys)
    except TypeError:
        return False
    return all(map(is_plain, children))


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
    if structure is not None and type(prefix) is structure[0] and type(structure[1]) is Data:
        is_fields = type(prefix) not in _registered
        prefix = (
            [getattr(prefix, name) for name in structure[1].value[0]]
            if is_fields
            else _registered[type(prefix)][0](prefix)[0]
        )
        prefix, structure = list(prefix), (list, None, structure[2])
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
