"""The arrays that user code holds while it is traced."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.graph import EAGER_ACTIVITY, Lost, Var, clock, constant, state
from cotan._frontends.python.record import Primitive, type_of
from cotan._frontends.python.sizes import Shape
from cotan.errors import ShapeError, TracerError

_ONE_TYPE = frozenset[type]()


class Array:
    """What traced arrays and eager tensors have in common. `cotan.numpy` gives it its operators and methods."""

    __slots__ = ()

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...

        def __getitem__(self, key: Any) -> Any: ...


class Eager(Array):
    """An array that has its value, and that records the programs which are run on it."""

    __slots__ = ()

    def _snapshot(self) -> "Eager":
        """The present value, with its history, safe from later changes to this array."""
        raise NotImplementedError

    @staticmethod
    def _run(runner: Any, values: Sequence[Any]) -> list[Any]:
        raise NotImplementedError

    @staticmethod
    def _apply(function: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        """Calls a function of `cotan.numpy` or `cotan.nn` as one op."""
        raise NotImplementedError


class TracedView:
    """How an array is read from, and written back to, the array whose memory it would share in NumPy.

    `write` is None if NumPy makes the view read-only.
    """

    __slots__ = ("base", "is_contiguous", "key", "read", "row", "seen", "stages", "write")

    def __init__(
        self, base: "Tracer", read: Callable[[Any], Any], write: Callable[[Any, Any], Any] | None, is_contiguous: bool
    ) -> None:
        self.base, self.read, self.write, self.is_contiguous = base, read, write, is_contiguous
        self.seen: Var | None = base._var
        base.has_views = True
        # For an item of a list that a captured loop filled, its position in the base.
        self.row: int | None = None
        # The steps of indexing that make it, if that is all there is to it.
        self.stages: Sequence[Any] | None = None
        # The subscript of the base that the function asked for it with, if that is known.
        self.key: Any = None


class Tracer(Array):
    """A mutable name for an immutable value: assigning into it points it at a new one."""

    __slots__ = (
        "_var",
        "birth",
        "has_views",
        "is_array",
        "is_number",
        "layout",
        "refused_index",
        "tag",
        "twins",
        "types",
        "view",
        "weak",
    )

    def __init__(self, var: Var, weak: bool = False) -> None:
        self._var = var
        # A weak value stands for a Python scalar, which adopts the precision of the array that it meets.
        self.weak = weak
        self.view: TracedView | None = None
        self.refused_index = self.has_views = False
        # Whether the function asked for it as a plain value, as with `float`.
        self.is_number = False
        self.birth = next(clock)
        # At rank 0, whether it stands for an array, which can be changed in place, rather than for a scalar.
        self.is_array = False
        # What is known of the strides that it would have in NumPy. None for C order with no gaps.
        self.layout: Any = None
        # The arrays that it may or may not be, as `y` may be `a` or `b` after `y = a if c else b`.
        self.twins: tuple[Tracer, ...] = ()
        # If its type depends on the path that compiled code takes, those that it may have. See `number_types`.
        self.types: frozenset[type] = _ONE_TYPE
        self.tag: Tracer

    @property
    def root(self) -> "Tracer":
        """The array that owns its memory."""
        root = self
        while root.view is not None:
            root = root.view.base
        return root

    @property
    def shape(self) -> Shape:
        return self._var.shape  # type: ignore[no-any-return]

    @property
    def dtype(self) -> np.dtype[Any]:
        return self._var.dtype

    @property
    def current(self) -> Var:
        if self.view is None:
            return self._var
        chain = [self]
        while chain[-1].view is not None:
            chain.append(chain[-1].view.base)
        var = chain.pop()._var
        for link in reversed(chain):
            view = link.view
            assert view is not None
            if view.seen is var:
                var = link._var
                continue
            base, var = var, view.read(Tracer(var)).current
            # A value read inside a nested trace ends with that trace.
            if var.graph is link._var.graph:
                view.seen, link._var = base, var
        return var

    def assign(self, value: Any) -> None:
        """Replaces the contents, and with them those of every array that shares them."""
        target = self
        if self.types and state.graph is not None:
            state.session.before_typed_store(self)
        while target.view is not None:
            if target.view.write is None:
                raise sites.error(ShapeError, "assignment destination is read-only", "change a copy")
            value = target.view.write(Tracer(target.view.base.current), value)
            target = target.view.base
        if state.graph is None or target.birth < state.graph.floor:
            raise sites.error(
                TracerError,
                "an array from outside this function is changed in place under a transform",
                "change a copy, or use `x.at[i].set(v)`, and return the new array",
            )
        is_constant = state.graph.is_stepping and type(value) is Tracer and value.current.graph is None
        target.replace(value.current if is_constant else own(value)._var)
        for twin in target.twins:
            twin.lose()

    def replace(self, var: Var) -> None:
        if state.session is not None:
            state.session.before_store(self, var)
        self._var = var

    def lose(self) -> None:
        if type(self._var) is not Lost:
            self.replace(Lost(self._var))


def var_of(value: Any) -> Var:
    """The value of a tracer, or a constant for a NumPy array or an eager tensor. A graph must be open."""
    if type(value) is Tracer:
        return value.current
    if isinstance(value, Var):
        return value
    assert state.graph is not None
    if state.session is not None and type(lifted := state.session.lift(value)) is Tracer:
        return lifted.current
    _, known = state.graph.constants.get(id(value), (None, None))
    if isinstance(value, Eager):
        known = known or constant(value, EAGER_ACTIVITY if value.requires_grad else 0)
        known.varies = True
    elif known is None or not same_bits(known.value, value):
        # The function may go on to change the array, so it is copied. The copy serves for as long as it is the same.
        known = constant(np.array(value, order="C"))
    state.graph.constants[id(value)] = value, known
    return known


def same_bits(first: Any, second: Any) -> bool:
    return bool(type_of(first) == type_of(second) and first.tobytes() == second.tobytes())


IDENTITY = Primitive("identity", type_of, np.copy, lambda extent, batched, x: x)
# If it `is_repeated`, a loaded function in it faults before it touches the outside world.
CALL = Primitive("call", lambda *operands, program, **options: program.output_types, variadic=True)


def own(value: Any, weak: bool = False) -> Tracer:
    """A new tracer of the open graph with the same contents, which can be changed without changing `value`."""
    var = var_of(value)
    assert state.graph is not None
    return Tracer(var if var.graph is state.graph else state.graph.record(IDENTITY, [var], {})[0], weak)


def record(primitive: Primitive, *operands: Any, **parameters: Any) -> Any:
    """Applies a primitive in the open graph."""
    assert state.graph is not None
    results = state.graph.record(primitive, [var_of(operand) for operand in operands], parameters)
    return [Tracer(result) for result in results] if primitive.variadic else Tracer(results[0])
