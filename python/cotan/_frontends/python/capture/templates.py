"""What the values that a variable takes on different paths, or in different iterations, have in common.

Where they differ, they must be numbers or arrays of one type. Those leaves become results of a branch, or carries of
a loop, and the rest stays Python's.
"""

import contextlib
import functools
from collections.abc import Callable, Iterator, Sequence
from types import MemberDescriptorType, SimpleNamespace
from typing import Any, NamedTuple, TypeAlias

import numpy as np

import cotan.numpy as cnp
from cotan._frontends.python import number_types
from cotan._frontends.python.arrays import Eager, TracedView, Tracer, own, var_of
from cotan._frontends.python.capture.guards import is_atom, same
from cotan._frontends.python.capture.places import DROPPED, UNBOUND
from cotan._frontends.python.capture.session import Unsettled, current
from cotan._frontends.python.graph import Var, state
from cotan._frontends.python.primitives.elementwise import show
from cotan._frontends.python.primitives.layout import TAG
from cotan._frontends.python.record import ArrayType
from cotan._frontends.python.sizes import Shape, Size
from cotan.numpy._indexing import getitem, updated
from cotan.numpy._operands import PYTHON_SCALARS, SUPPORTED, as_array, as_operand, cast, dtype_of, is_weak, same_shape


class Same(NamedTuple):
    value: Any


class Numeric(NamedTuple):
    shape: Shape
    dtype: np.dtype[Any]
    is_weak: bool
    is_array: bool
    # See `Tracer.types`.
    types: frozenset[type] = frozenset()

    def __str__(self) -> str:
        return (
            f"an array of {self.dtype} and shape {show(self.shape)}" if self.is_array else f"a scalar of {self.dtype}"
        )


class Composite(NamedTuple):
    kind: type
    keys: tuple[Any, ...]
    children: tuple[Any, ...]


class Stack(NamedTuple):
    """A list or a tuple of many numbers, which is one leaf however long it is."""

    kind: type
    length: int
    item: Numeric


# None until the variable has had a value.
Template: TypeAlias = Same | Numeric | Composite | Stack | None
# Whether a value will outlast the region that is being traced.
IsOlder = Callable[[Any], bool]
_FEWEST_STACKED = 17
_TAG = Numeric((), TAG, False, False)


def numeric(value: Any) -> Numeric | None:
    if type(value) in PYTHON_SCALARS or type(value) is Size:
        return Numeric((), dtype_of(value), True, False)
    if type(value) is Tracer:
        return Numeric(value.shape, value.dtype, value.weak, bool(value.shape) or value.is_array, value.types)
    if (type(value) is np.ndarray or isinstance(value, (np.generic, Eager))) and value.dtype in SUPPORTED:
        return Numeric(value.shape, value.dtype, False, not isinstance(value, np.generic))
    return None


def types_of(number: Any) -> frozenset[type]:
    """Those that a scalar, or one that fits a template, may have in a plain call."""
    leaf = number if type(number) is Numeric else numeric(number)
    if leaf is None or leaf.is_array:
        return leaf.types or frozenset([leaf.dtype.type]) if leaf else frozenset()
    return leaf.types or frozenset([type(leaf.dtype.type(0).item()) if leaf.is_weak else leaf.dtype.type])


def slots_of(kind: type) -> list[Any]:
    members = (one for base in kind.__mro__ if "__slots__" in vars(base) for one in vars(base).values())
    return [one for one in members if type(one) is MemberDescriptorType]


def _parts(value: Any) -> tuple[tuple[Any, ...], Sequence[Any]] | None:
    """The keys and the items of a container, or of a plain instance of a class."""
    kind = type(value)
    if kind in (tuple, list) or (isinstance(value, tuple) and hasattr(kind, "_fields")):
        current().need_whole(value)
        return tuple(range(len(value))), value
    if kind is dict:
        current().need_whole(value)
        return tuple(value), list(value.values())
    if (kind.__new__ is not object.__new__ and kind is not SimpleNamespace) or kind.__module__.startswith("cotan."):
        return None
    # The key of a slot is its descriptor.
    found = dict(getattr(value, "__dict__", ()))
    for slot in slots_of(kind):
        with contextlib.suppress(AttributeError):
            found[slot] = slot.__get__(value)
    return (tuple(found), list(found.values())) if found or hasattr(value, "__dict__") else None


def parts(value: Any) -> tuple[Any, ...]:
    keys, items = _parts(value) or ((), ())
    return *keys, *items


def _base_of(items: Sequence[Any]) -> Any:
    """The array whose rows these are, if `build` made them so."""
    view = items[0].view if type(items[0]) is Tracer else None
    if view is None or view.row != 0 or repr(view.base.shape[0]) != repr(len(items)):
        return None
    base = view.base
    is_all = all(
        type(x) is Tracer and x.view and x.view.row == at and x.view.base is base for at, x in enumerate(items)
    )
    return base if is_all else None


def as_stack(items: Any) -> Stack | None:
    if type(items) not in (list, tuple) or not items or not all(type(x) is Tracer or is_atom(x) for x in items):
        return None
    current().need_whole(items)
    item, *others = dict.fromkeys(map(_scalar, items[:1] if _base_of(items) is not None else items))
    for other in others:
        item = item and other and _join_numbers(item, other)
    return item and Stack(type(items), len(items), item)


def _scalar(value: Any) -> Numeric | None:
    leaf = numeric(value)
    return None if leaf is None or leaf.is_array else leaf


def describe(value: Any) -> str:
    return str(numeric(value) or f"a {type(value).__name__}")


def expanded(value: Any) -> Numeric | Composite | Stack | None:
    if type(value) in (list, tuple) and len(value) >= _FEWEST_STACKED and (stack := as_stack(value)):
        return stack
    parts = None if is_atom(value) else _parts(value)
    return numeric(value) if parts is None else Composite(type(value), parts[0], tuple(map(Same, parts[1])))


def join(template: Template, value: Any, is_older: IsOlder) -> Template:
    """The least template that also fits `value`: `template` itself, if that does."""
    if value is UNBOUND or value is DROPPED or (type(template) is Same and same(template.value, value)):
        return template
    if template is None and (is_atom(value) or (type(value) is not tuple and is_older(value))):
        return Same(value)
    new, earlier = expanded(value), template
    if type(template) is Same:
        template = expanded(template.value)
    elif template is None:
        template = new._replace(children=(None,) * len(new.keys)) if type(new) is Composite else new
    if type(new) is Numeric and type(template) is Numeric and (joined := _join_numbers(template, new)):
        return joined
    if type(new) is Stack and type(template) is Stack and new[:2] == template[:2]:
        if joined := _join_numbers(template.item, new.item):
            return template if joined is template.item else template._replace(item=joined)
    elif type(new) is Composite and type(template) is Composite and new[:2] == template[:2]:
        children = [join(old, one.value, is_older) for old, one in zip(template.children, new.children, strict=True)]
        is_same = all(one is old for one, old in zip(children, template.children, strict=True))
        return template if is_same else template._replace(children=tuple(children))
    before = describe(earlier.value) if type(earlier) is Same else earlier if type(earlier) is Numeric else "something"
    raise Unsettled(f"a variable holds {before} on one path and {describe(value)} on another")


def _join_numbers(old: Numeric, new: Numeric) -> Numeric | None:
    if old.is_array != new.is_array or not same_shape(old.shape, new.shape):
        return None
    if old[1:] == new[1:]:
        return old
    if not old.is_weak and not new.is_weak and old.dtype != new.dtype:
        return None
    dtype = np.result_type(*(one.dtype.type(0).item() if one.is_weak else one.dtype for one in (old, new)))
    types = types_of(old) | types_of(new)
    joined = Numeric(old.shape, dtype, old.is_weak and new.is_weak, old.is_array)
    joined = joined if types == types_of(joined) else joined._replace(types=types)
    return old if joined[1:] == old[1:] else joined


def leaves(template: Template, value: Any) -> Iterator[tuple[Numeric, Any]]:
    """The parts of a value that its template leaves open. One that has several types is followed by its tag."""
    is_absent = value is UNBOUND or value is DROPPED
    if type(template) is Numeric:
        yield template, UNBOUND if is_absent else value
        if template.types:
            yield _TAG, UNBOUND if is_absent else number_types.tag_of(value)
    elif type(template) is Stack:
        leaf = Numeric((template.length,), template.item.dtype, False, False)
        yield leaf, UNBOUND if is_absent else _as_one(value)
        if template.item.types:
            yield leaf._replace(dtype=TAG), UNBOUND if is_absent else _as_one([*map(number_types.tag_of, value)])
    elif type(template) is Composite:
        parts = None if is_absent else _parts(value)
        for at, child in enumerate(template.children):
            yield from leaves(child, parts[1][at] if parts else UNBOUND)


def _as_one(items: Sequence[Any]) -> Any:
    return base if (base := _base_of(items)) is not None else as_array(list(items))


def containers(template: Template, value: Any) -> Iterator[Any]:
    """The mutable objects in a value that `build` would make anew."""
    if type(template) is Stack and type(value) is list:
        yield value
    if type(template) is Composite and value is not UNBOUND and value is not DROPPED and (parts := _parts(value)):
        yield from [value] * (not isinstance(value, tuple))
        for child, item in zip(template.children, parts[1], strict=True):
            yield from containers(child, item)


def build(template: Template, values: Iterator[Any]) -> Any:
    if type(template) is Stack:
        wholes = [next(values) for _ in leaves(template, UNBOUND)]
        return template.kind([item_of(template, wholes, at) for at in range(template.length)])
    if type(template) is Numeric:
        value = next(values)
        if template.types:
            value.tag = next(values)
        return value
    if type(template) is not Composite:
        return template.value if type(template) is Same else UNBOUND
    kind, items = template.kind, [build(child, values) for child in template.children]
    if issubclass(kind, tuple):
        return tuple.__new__(kind, items)
    if kind is list or kind is dict:
        return items if kind is list else dict(zip(template.keys, items, strict=True))
    instance: Any = kind.__new__(kind)  # type: ignore[call-overload]
    for key, item in zip(template.keys, items, strict=True):
        key.__set__(instance, item) if type(key) is MemberDescriptorType else vars(instance).update({key: item})
    return instance


def rebuilt(template: Template, values: Iterator[Any]) -> Any:
    """Like `build`, for a value that the function goes on to own."""
    value = build(template, values)
    for container in containers(template, value):
        current().made(container)
    return value


def variable(leaf: Numeric, value: Any) -> Var:
    """A path on which the variable has no value, or is not read again, gives zeros."""
    if value is UNBOUND:
        return var_of(cnp.zeros(leaf.shape, leaf.dtype))
    if leaf is _TAG:
        return var_of(number_types.as_operand(value))
    return var_of(cast(as_operand(current().as_operand(value)), leaf.dtype))


def tracer(leaf: Numeric, var: Var) -> Tracer:
    result = Tracer(var, leaf.is_weak)
    result.is_array, result.types = leaf.is_array, leaf.types
    return result


def as_tracer(array: Any) -> Tracer:
    """The traced array that has the identity of an array of any kind."""
    return array if type(array) is Tracer else own(array) if isinstance(array, Eager) else current().mirrored(array)


def row(stack: Tracer, leaf: Numeric, index: Any) -> Tracer:
    """`stack[index]`, which records nothing until it is used."""
    result = tracer(leaf, Var(ArrayType(leaf.shape, leaf.dtype), state.graph))
    result.view = TracedView(
        stack, functools.partial(getitem, key=index), lambda base, new: updated(base, index, new), True
    )
    result.view.seen, result.view.row = None, index if type(index) is int else None
    return result


def arrays_of(stack: Stack, items: Any) -> list[Tracer]:
    return [Tracer(variable(*one)) for one in leaves(stack, items)]


def item_of(stack: Stack, arrays: Sequence[Tracer], index: Any) -> Tracer:
    result = row(arrays[0], stack.item, index)
    if stack.item.types:
        result.tag = row(arrays[1], _TAG, index)
    return result


def stacked(template: Template, items: Sequence[Any]) -> list[tuple[Numeric, Tracer]]:
    """For each leaf, an array that has the items' on axis 0."""
    columns = []
    for column in zip(*(leaves(template, item) for item in items), strict=True):
        leaf, values = column[0][0], [current().as_operand(value) for _, value in column]
        if any(is_weak(value) for value in values) and not leaf.is_weak:
            values = [cast(value, leaf.dtype) if is_weak(value) else value for value in values]
        columns.append((leaf, own(cast(as_array(values), leaf.dtype))))
    return columns
