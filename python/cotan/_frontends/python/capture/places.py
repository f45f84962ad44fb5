"""The places that Python code can assign to, each able to give its value and to take another."""

from collections import OrderedDict, deque
from typing import Any


class _Unbound:
    def __repr__(self) -> str:
        return "<unbound>"


_BUILT_IN = (dict, list, OrderedDict, deque)
UNBOUND: Any = _Unbound()
# In a cell, stands for a value that a captured loop or branch was not expected to need again.
DROPPED: Any = _Unbound()


def built_in(container: Any) -> Any:
    """Its class, or for a subclass, whose methods may do more than store, the built-in one."""
    kind = type(container)
    return kind if kind in _BUILT_IN else next((one for one in kind.__mro__ if one in _BUILT_IN), kind)


class CapturedStorage:
    __slots__ = ("key", "owner")

    def __init__(self, owner: Any, key: Any = None) -> None:
        self.owner, self.key = owner, key

    def __hash__(self) -> int:
        return hash((id(self.owner), self.key))

    def __eq__(self, other: Any) -> bool:
        return type(other) is type(self) and other.owner is self.owner and bool(other.key == self.key)

    def get(self) -> Any:
        raise NotImplementedError

    def set(self, value: Any) -> None:
        raise NotImplementedError


class FrameSlot(CapturedStorage):
    """A local variable of a frame, or an entry of its stack."""

    def get(self) -> Any:
        return self.owner[self.key]

    def set(self, value: Any) -> None:
        self.owner[self.key] = value


class GeneratorSlot(FrameSlot):
    """A local variable of a generator that a loop of another frame goes over."""


class ClosureCell(CapturedStorage):
    def get(self) -> Any:
        try:
            return self.owner.cell_contents
        except ValueError:
            return UNBOUND

    def set(self, value: Any) -> None:
        self.owner.cell_contents = value
        if value is UNBOUND:
            del self.owner.cell_contents


class DictEntry(CapturedStorage):
    """An item of a dict, and so a global variable or most attributes."""

    def get(self) -> Any:
        return dict.get(self.owner, self.key, UNBOUND)

    def set(self, value: Any) -> None:
        if value is not UNBOUND:
            built_in(self.owner).__setitem__(self.owner, self.key, value)
        elif dict.__contains__(self.owner, self.key):
            built_in(self.owner).__delitem__(self.owner, self.key)


class Member(CapturedStorage):
    """An attribute that is one of `__slots__`."""

    def get(self) -> Any:
        try:
            return object.__getattribute__(self.owner, self.key)
        except AttributeError:
            return UNBOUND

    def set(self, value: Any) -> None:
        object.__setattr__(self.owner, self.key, value)
        if value is UNBOUND:
            object.__delattr__(self.owner, self.key)


class Items(CapturedStorage):
    """All of a list or a deque, as a tuple."""

    def get(self) -> Any:
        return tuple(built_in(self.owner).__iter__(self.owner))

    def set(self, value: Any) -> None:
        built_in(self.owner).clear(self.owner)
        built_in(self.owner).extend(self.owner, value)


class TableItems(CapturedStorage):
    """All items of several lists of `key` items each, as one tuple."""

    def get(self) -> Any:
        return tuple([item for row in self.owner for item in row])

    def set(self, value: Any) -> None:
        for at, row in enumerate(self.owner):
            row[:] = value[at * self.key : (at + 1) * self.key]


class Tail(CapturedStorage):
    """The last `key` items of a list, as a tuple."""

    def get(self) -> Any:
        return tuple(self.owner[-self.key :])

    def set(self, value: Any) -> None:
        self.owner[-self.key :] = value
