"""Arguments that share memory with each other, or with an array that the function closes over.

A transform gives its function copies. They stand for the caller's arrays until the function stores through one name and
reads through another, so a store makes the other names unreadable. If one is read, the function starts again, and is
given views of one array in place of those copies.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from cotan import _sites as sites
from cotan._frontends.python.arrays import Tracer
from cotan._frontends.python.capture.guards import memory_of, overlap
from cotan._frontends.python.capture.mirrors import Mirror, owner_of
from cotan._frontends.python.graph import Lost, Var, clock, state
from cotan.errors import TracerError


@dataclass
class _Call:
    """One call of a transform's function."""

    # The same each time that the outermost function starts again.
    name: Any
    floor: int
    count: int = 0
    # The caller's arrays that it has made unreadable, with their contents; and the mirrors made only for that.
    hidden: list[tuple[Tracer, Var, Var]] = field(default_factory=list)
    placeholders: list[int] = field(default_factory=list)
    # Those that it works on directly, with their contents and their births; and those of them that it may keep changed.
    borrowed: dict[int, tuple[Tracer, Var, int]] = field(default_factory=dict)
    kept: set[int] = field(default_factory=set)


@dataclass
class _Argument:
    call: _Call
    copy: Any
    # Through any transforms around this one: the array that it stands for, and the memory that it is a part of.
    original: Any
    memory: Any
    # Its own name, and those of the arguments that it came through.
    names: frozenset[Any]
    # Its first contents, if they are those of all the memory.
    whole: Var | None


def _refusal(what: str) -> TracerError:
    return sites.error(TracerError, f"the function stores into an argument that overlaps {what}", "pass a copy")


class Overlaps:
    def __init__(self, session: Any, mirrors: dict[int, Mirror]) -> None:
        self._session, self._mirrors = session, mirrors
        self._calls: list[_Call] = []
        # By the `id` of the copy, and of the mirror's tracer.
        self._arguments: dict[int, _Argument] = {}
        self._by_tracer: dict[int, Mirror] = {}
        self._shared: list[Any] = []
        # The plain arrays whose copies or mirrors have been stored into.
        self.written: dict[int, Any] = {}

    @contextmanager
    def call(self) -> Iterator[None]:
        """Afterwards, the caller's arrays are as they were."""
        assert state.graph is not None
        self._calls.append(call := _Call((sites.current_site(), len(self._calls)), state.graph.floor))
        try:
            yield
        finally:
            self._calls.pop()
            self._arguments = {key: one for key, one in self._arguments.items() if one.call is not call}
            for root, lost, var in reversed(call.hidden):
                root._var = var if root._var is lost else root._var
            for key in call.placeholders:
                if key in self._mirrors and not self._mirrors[key].is_changed:
                    del self._mirrors[key]
            for key, (root, var, birth) in call.borrowed.items():
                root._var, root.birth = root._var if key in call.kept else var, birth

    def given(self, original: Any, copy: Callable[[], Any], is_input: bool = False, may_share: bool = True) -> Any:
        """What the function gets for an argument. A copy that `is_input` is the source of its derivatives."""
        array = original if type(original) is Tracer else memory_of(original)
        if array is None or not self._calls or (type(array) is Tracer and not array.shape and not array.is_array):
            return copy()
        call = self._calls[-1]
        call.count += 1
        if (name := (call.name, call.count)) in self._session.excluded:
            if not may_share:
                raise _refusal("another array, and is mapped over")
            return self._share(call, array, copy() if is_input else None)
        root = array.root if type(array) is Tracer else owner_of(array)
        root = self._unmirrored(root)
        is_whole = array is root or (type(array) is Tracer and array.view is None)
        result = copy()
        whole = result._var if is_whole and type(result) is Tracer else None
        found = _Argument(call, result, original, root if type(array) is Tracer else array, frozenset([name]), whole)
        if outer := self._arguments.get(id(root)):
            found.original = outer.original if is_whole else original
            found.memory, found.names, found.whole = outer.memory, found.names | outer.names, outer.whole and whole
        self._arguments[id(result)] = found
        return result

    def _share(self, call: _Call, array: Any, source: Tracer | None) -> Tracer:
        if type(array) is not Tracer:
            if any(overlap(array, one) and owner_of(array) is not owner_of(one) for one in self._shared):
                raise _refusal("another, though NumPy does not know them as views of one array")
            self._shared.append(array)
            self._session.run_each_time("it stores into an argument that overlaps another array")
            array = self._session.mirrored(array)
        for one in (array.root, *array.root.twins):
            call.borrowed.setdefault(id(one), (one, one._var, one.birth))
        array.root.birth = next(clock)
        if source is not None and source.current.activity:
            # This changes no value, and so hides nothing.
            arguments, self._arguments = self._arguments, {}
            try:
                array.assign(source)
            finally:
                self._arguments = arguments
        return array  # type: ignore[no-any-return]

    def add_mirror(self, mirror: Mirror) -> None:
        self._mirrors[id(mirror.array)] = self._by_tracer[id(mirror.tracer)] = mirror

    def _unmirrored(self, array: Any) -> Any:
        return found.array if (found := self._by_tracer.get(id(array))) else array

    def original_of(self, array: Any) -> Any:
        found = self._arguments.get(id(self._unmirrored(array)))
        return array if found is None else found.original

    def is_behind_argument(self, owner: Any) -> bool:
        return any(_may_meet(one.memory, owner) for one in self._arguments.values())

    def before_store_by_name(self, mirror: Tracer) -> None:
        """The function stores into a plain array under a name that is no argument's, so its caller must see that."""
        assert state.graph is not None
        for call in self._calls:
            if id(mirror) in call.borrowed:
                if call.borrowed[id(mirror)][2] < state.graph.floor:
                    raise _refusal("an array from outside it")
                call.kept.add(id(mirror))

    def before_store(self, target: Any, var: Var | None = None) -> None:
        """`target` is a traced or a plain array that owns its memory, and `var` its new contents."""
        array = self._unmirrored(target)
        stored = self._arguments.get(id(array))
        memory, names = (stored.memory, stored.names) if stored else (array, frozenset[Any]())
        if type(memory) is not Tracer and not self._session.birth_of(memory):
            self.written[id(memory)] = memory
        if not stored and array is target and var is not None:
            # It is the function's own, or cannot be changed while an argument comes from it.
            return
        others = [one for one in self._arguments.values() if one is not stored and _may_meet(one.memory, memory)]
        borrower = next((call for call in reversed(self._calls) if id(target) in call.borrowed), None)
        if stored:
            for one in (memory, *memory.twins) if type(memory) is Tracer else (owner_of(memory),):
                self._hide(borrower or stored.call, one, names)
        elif var is not None and any(one.whole is var for one in others) and not self._mirrors[id(array)].is_changed:
            # As in `model.weights[:] = weights`, where the two are one array.
            return
        for one in others:
            self._hide(borrower or (stored or one).call, one.copy, names ^ one.names)

    def _hide(self, call: _Call, array: Any, names: frozenset[Any]) -> None:
        """No loop or branch undoes this, since its next iteration would see the store."""
        if type(array) is not Tracer:
            if id(array) not in self._mirrors:
                tracer = Tracer(Var(array, None))
                tracer.birth, tracer.is_array = max(self._session.birth_of(array), call.floor), True
                self.add_mirror(Mirror(array, tracer, tracer._var, 0))
                call.placeholders.append(id(array))
            array = self._mirrors[id(array)].tracer
        if type(array._var) is not Lost:
            call.hidden.append((array, lost := Lost(array._var, names), array._var))
            array._var = lost


def _may_meet(first: Any, second: Any) -> bool:
    if type(first) is Tracer or type(second) is Tracer:
        return first is second or any(twin is second for twin in getattr(first, "twins", ()))
    return overlap(first, second)
