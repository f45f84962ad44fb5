"""What a trace has read from outside its arguments. Its compiled code stands for the function while all that holds."""

import contextvars
import enum
import functools
import operator
import types
from collections import OrderedDict, deque
from collections.abc import Callable, Collection, Sequence
from typing import Any

import numpy as np

from cotan._frontends.python.arrays import Eager
from cotan._frontends.python.graph import Var

ATOMS = frozenset({bool, int, float, complex, str, bytes, range, type(None), type(...), type(NotImplemented)})
# NumPy may search for this long for an element that two strided arrays share.
_MOST_WORK: Any = 10_000
_VIEWS = frozenset(
    type(getattr(kind(), name)()) for kind in (dict, OrderedDict) for name in ("keys", "values", "items")
)
MISSING: Any = object()
Getter = Callable[[Any, Any], Any]


def is_atom(value: Any) -> bool:
    return type(value) in ATOMS or isinstance(value, (np.number, np.bool_, np.dtype, enum.Enum))


def same(first: Any, second: Any) -> bool:
    """Whether a function could not tell two values apart, other than by `is`."""
    kind = type(first)
    if first is second or kind is not type(second):
        return first is second
    if kind is tuple:
        return len(first) == len(second) and (all(map(operator.is_, first, second)) or all(map(same, first, second)))
    if isinstance(first, (float, complex, np.inexact)):
        return repr(first) == repr(second)
    return (is_atom(first) or kind in (types.MethodType, types.BuiltinMethodType)) and bool(first == second)


def memory_of(value: Any) -> Any:
    """The NumPy array that holds the elements of an array or of an eager tensor, if there is one."""
    value = value._elements if isinstance(value, Eager) else value
    return value if isinstance(value, np.ndarray) else None


def overlap(first: Any, second: Any) -> bool:
    try:
        return np.may_share_memory(first, second) and np.shares_memory(first, second, max_work=_MOST_WORK)
    except np.exceptions.TooHardError:
        return True


def _items(container: Any, _: None) -> tuple[Any, ...]:
    if not isinstance(container, dict):
        return tuple(container)
    kind: Any = OrderedDict if isinstance(container, OrderedDict) else dict
    return *kind.keys(container), *kind.values(container)


def _has_hidden_items(value: Any) -> bool:
    """Whether it is a compiled container, such as a `memoryview`, whose items may change."""
    is_compiled = type(getattr(type(value), "__len__", None)) is types.WrapperDescriptorType
    return is_compiled and not isinstance(value, (tuple, frozenset, str, bytes))


def _description(array: Any, _: None) -> tuple[Any, ...]:
    return array.shape, array.dtype, (array.requires_grad, array._layout) if isinstance(array, Eager) else array.strides


def _bytes(array: Any, _: None) -> bytes:
    return np.ndarray.tobytes(array, "A")


def _raises_errors(*_: None) -> bool:
    # NumPy keeps its settings in a context variable, and asking for them takes as long as a call of compiled code.
    return bool(contextvars.copy_context()) and "raise" in np.geterr().values()


class Guards:
    def __init__(self) -> None:
        # False once the trace has had an effect, or has depended on something that no guard can check.
        self.suffice = True
        # Whether the function might catch a fault of its compiled code.
        self.has_handlers = False
        # Whether a count or an extent is left to compiled code though Python might have known it.
        self.has_open_extents = False
        self._checks: dict[Any, tuple[Getter, Any, Any, Any]] = {}
        self._argument_bytes: dict[int, bytes] = {}
        # The constants that are read anew for each call: from an array, or from the argument at a position.
        self.live: dict[Var, Any] = {}
        # Pairs that must not overlap, by their positions among the arguments and then these arrays.
        self._apart: list[tuple[int, int]] = []
        self._outside: list[Any] = []
        self.add(_raises_errors, None, None)

    def add(self, getter: Getter, owner: Any, key: Any) -> Any:
        """Returns `getter(owner, key)`, and requires it to stay the same."""
        value = getter(owner, key)
        if self.suffice:
            self._checks.setdefault((getter, id(owner), key), (getter, owner, key, value))
        return value

    def add_state(self, value: Any) -> tuple[Any, ...]:
        """Guards all that can be read of a value other than by attribute. Returns the values that it holds."""
        if isinstance(value, (list, dict, set, deque, bytearray)) or type(value) in _VIEWS:
            return self.add(_items, value, None)  # type: ignore[no-any-return]
        if isinstance(value, (np.ndarray, Eager)):
            self.add(_description, value, None)
        elif type(value) is types.FunctionType:
            return tuple(self.add(getattr, value, name) for name in ("__code__", "__defaults__", "__kwdefaults__"))[1:]
        elif isinstance(value, (types.MethodType, types.BuiltinMethodType)):
            return value.__self__, getattr(value, "__func__", None)
        elif type(value) is functools.partial:
            return value.func, value.args, value.keywords
        elif _has_hidden_items(value):
            self.suffice = False
        return tuple(value) if isinstance(value, (tuple, frozenset)) else ()

    def add_contents(self, array: Any, position: int | None) -> None:
        """Guards the elements of an array, or of the argument at `position` that it is a copy of."""
        if not self.suffice:
            return
        if array.dtype.hasobject:
            self.suffice = False
        elif position is not None:
            if position not in self._argument_bytes:
                self._argument_bytes[position] = array.tobytes()
        elif (_bytes, id(array), None) not in self._checks:
            self.add(_bytes, array, None)

    def keep_apart(self, arguments: Sequence[Any], written: Collection[Any]) -> None:
        """The trace stores into these arrays, and is right only while nothing else that it reads has their memory."""
        if not written or not self.suffice:
            return
        given = [memory_of(one) for one in arguments]
        read = [one for getter, one, _, _ in self._checks.values() if getter is _bytes or isinstance(one, Eager)]
        found = {id(one): one for one in map(memory_of, (*read, *self.live.values())) if one is not None}
        found |= {id(one): one for one in written if not any(one is other for other in given)}
        self._outside = list(found.values())
        arrays = [(at, one) for at, one in enumerate((*given, *self._outside)) if one is not None]
        changed = [(at, one) for at, one in arrays if any(overlap(one, other) for other in written)]
        self._apart = [
            (first, second)
            for first, one in changed
            for second, other in arrays
            if min(first, second) < len(given) and not overlap(one, other)
        ]

    def hold(self, arguments: Sequence[Any]) -> bool:
        try:
            for getter, owner, key, expected in self._checks.values():
                if (value := getter(owner, key)) is not expected and not (
                    value == expected if getter is _description else same(value, expected)
                ):
                    return False
        except (AttributeError, ValueError):
            return False
        if self._apart:
            arrays = [*map(memory_of, arguments), *self._outside]
            if any(overlap(arrays[first], arrays[second]) for first, second in self._apart):
                return False
        return not self._argument_bytes or all(
            arguments[at].tobytes() == data for at, data in self._argument_bytes.items()
        )

    def kept(self, constants: Sequence[Var]) -> list[Var]:
        """The constants of a trace that is to be kept, without the copies of those that are read anew."""
        kept = [Var(var, None, var.activity) if var in self.live else var for var in constants]
        self.live = {new: self.live[old] for new, old in zip(kept, constants, strict=True) if old in self.live}
        return kept

    def value_of(self, var: Var, arguments: Sequence[Any]) -> Any:
        source = self.live.get(var, var.value)
        return arguments[source] if type(source) is int else source

    def has_contents(self, position: int) -> bool:
        return position in self._argument_bytes
