"""Python's protocols for operators, subscripts and iteration, with the user's own methods interpreted."""

import functools
import importlib
import operator
from collections import deque
from collections.abc import Callable
from types import (
    FunctionType,
    GeneratorType,
    MethodDescriptorType,
    MethodType,
    WrapperDescriptorType,
)
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._execution.masks import refuse_foreign
from cotan._frontends.python.arrays import Eager, Tracer
from cotan._frontends.python.capture import (
    array_calls,
    fillings,
    iteration,
    layouts,
    lists,
    matrices,
    plain,
    round_trips,
    scalars,
    text,
    unrolled,
)
from cotan._frontends.python.capture.guards import ATOMS, MISSING, is_atom
from cotan._frontends.python.capture.iteration import SymbolicRange, Walk
from cotan._frontends.python.capture.places import UNBOUND, DictEntry, built_in
from cotan._frontends.python.capture.session import CaptureSession, Unsettled, current
from cotan._frontends.python.graph import Misprediction, state
from cotan._frontends.python.number_types import exact
from cotan._frontends.python.sizes import Size, is_local
from cotan.numpy._operands import PYTHON_SCALARS, SUPPORTED, is_weak

Function = Callable[..., Any]

_UFUNCS = {
    **{"add": np.add, "sub": np.subtract, "mul": np.multiply, "truediv": np.divide, "floordiv": np.floor_divide},
    **{"mod": np.remainder, "pow": np.power, "matmul": np.matmul, "lshift": np.left_shift, "rshift": np.right_shift},
    **{"and": np.bitwise_and, "or": np.bitwise_or, "xor": np.bitwise_xor, "lt": np.less, "le": np.less_equal},
    **{"gt": np.greater, "ge": np.greater_equal, "eq": np.equal, "ne": np.not_equal},
    **{"neg": np.negative, "pos": np.positive, "invert": np.invert, "abs": np.absolute},
}
_OPERATORS = {name: getattr(operator, f"__{name}__") for name in _UFUNCS}
_MIRRORED = {"lt": "gt", "le": "ge", "gt": "lt", "ge": "le", "eq": "eq", "ne": "ne"}
_BITWISE = ("and", "or", "xor", "lshift", "rshift")
ARRAYS = (np.ndarray, np.memmap, Tracer)
_OPERANDS = frozenset({Tracer, np.ndarray, float, int, complex, bool, np.bool_, *(one.type for one in SUPPORTED)})
_BASE_ALONE = unrolled.ALL_NUMBERS[0], ()
_SPECIMENS: dict[type, Any] = {Size: 0, SymbolicRange: range(0), text.Text: "", lists.TableRow: []}
# The bit of a type's flags that says that its attributes cannot be set.
IMMUTABLE = 1 << 8


def _find(kind: type, name: str) -> Any:
    for one in kind.__mro__:
        if name in one.__dict__:
            return one.__dict__[name]
    return MISSING


def class_attribute(kind: type, name: str) -> Any:
    if kind.__flags__ & IMMUTABLE or kind.__module__.startswith("cotan."):
        return _find(kind, name)
    return current().guards.add(_find, kind, name)


def special(value: Any, name: str) -> Function | None:
    """The special method that a class defines in Python, if it is to be interpreted."""
    if type(value).__flags__ & IMMUTABLE or type(value) in (Tracer, Size):
        return None
    found = class_attribute(type(value), f"__{name}__")
    if type(found) in (MethodDescriptorType, WrapperDescriptorType) and found.__name__ != f"__{name}__":
        # As in `__getattr__ = dict.get`.
        return MethodType(found, value)
    if type(found) is not FunctionType or found.__globals__.get("__name__", "").startswith("cotan."):
        return (
            MethodType(found, value)
            if type(value).__module__.endswith("capture.prelude") and found is not MISSING
            else None
        )
    return MethodType(found, value)


def is_stand_in(x: Any) -> bool:
    """Whether it is an object of cotan's that takes the place of a matrix, an iterator or the like."""
    return type(x).__module__.startswith("cotan.") and hasattr(type(x), "_specimen")


def specimen(x: Any) -> Any:
    """A plain value of the type that a traced one stands for."""
    if type(x) is Tracer:
        zero = x.dtype.type(0)
        return zero.item() if x.weak else np.zeros((1,) * len(x.shape), x.dtype) if x.shape or x.is_array else zero
    return x._specimen() if is_stand_in(x) else _SPECIMENS.get(type(x), x)


def by_type(question: Function, x: Any) -> Any:
    """The answer for a plain value of the type that `x` stands for."""
    if not type(x).__flags__ & IMMUTABLE and current().has_seen(x):
        current().guards.add(getattr, x, "__class__")
    if type(x) is not Tracer or not x.types or x.shape or x.is_array:
        return question(specimen(x))
    first, *others = (question(kind(0)) for kind in x.types)
    if all(one == first for one in others):
        return first
    if not (x := exact(x)).types:
        return question(specimen(x))
    cause = "the function asks for the type of a number, which depends on the path that compiled code takes"
    raise Unsettled(cause) if current().regions else sites.error(Misprediction, cause, "make it a float on all paths")


def invoke(function: Function, *args: Any) -> Any:
    return current().call(function, args, {})


def _by_methods(name: str, left: Any, right: Any) -> Any:
    """The result of the operands' own methods, or `NotImplemented`."""
    reflection = _MIRRORED.get(name, f"r{name}")
    attempts = [(special(left, name), right), (special(right, reflection), left)]
    if type(left) is type(right) and name not in _MIRRORED:
        attempts.pop()
    elif type(right) is not type(left) and isinstance(right, type(left)):
        attempts.reverse()
    elif attempts[0][0] is None and attempts[1][0] and isinstance(left, (np.ndarray, np.generic, Tracer)):
        # An array yields only to a class that asks for that.
        yields = getattr(right, "__array_ufunc__", 0) is None or hasattr(right, "__array_priority__")
        if not yields and not (type(left) is Tracer and not left.shape) and type(left) is not np.float64:
            return NotImplemented
    for method, other in attempts:
        if method and (result := invoke(method, other)) is not NotImplemented:
            return result
    return NotImplemented


def _is_number(value: Any) -> bool:
    return is_weak(value) or isinstance(value, (np.number, np.bool_))


def _is_free(session: CaptureSession, value: Any) -> bool:
    """Whether NumPy can compute with a plain value, and nothing has to be noted."""
    return session.may_read(value) if type(value) is np.ndarray else type(value) in _OPERANDS


def binary(name: str, left: Any, right: Any) -> Any:
    function = _OPERATORS[name]
    if type(left) in ATOMS and type(right) in ATOMS:
        result = function(left, right)
        return round_trips.follow((left, right), result) if type(result) is str else result
    session, graph = state.session, state.graph
    if type(left) is Tracer or type(right) is Tracer:
        if graph.is_stepping and type(left) in _OPERANDS and type(right) in _OPERANDS:  # type: ignore[union-attr]
            # The value of an exponent, or of an integer beside others, may decide what is recorded.
            is_whole = (type(left) is int and right.dtype.kind not in "fc") or (
                type(right) is int and left.dtype.kind not in "fc"
            )
            numbers = unrolled.ALL_FLOATS if is_whole else _BASE_ALONE if name == "pow" else unrolled.ALL_NUMBERS
            if (result := unrolled.record(function, _TRACED[name], (left, right), numbers)) is not MISSING:
                return result
    elif _is_free(session, left) and _is_free(session, right):
        result = function(left, right)
        return session.made(result) if type(result) is np.ndarray else result
    left, right = lists.as_list(left), lists.as_list(right)
    if name in _BITWISE:
        left, right = (exact(x) if type(x) is Tracer and x.dtype.kind == "f" else x for x in (left, right))
    if (type(left) is str and name == "mod") or (name == "add" and text.Text in (type(left), type(right))):
        return text.formatted(function, left, right)
    if matrices.meet(left, right):
        return matrices.binary(binary, name, left, right)
    is_traced = session.is_traced(left) or session.is_traced(right)
    is_sparse = matrices.is_sparse(left) or matrices.is_sparse(right)
    if is_traced and not is_sparse:
        refuse_foreign(left)
        refuse_foreign(right)
    if not (is_traced and is_sparse) and (result := _by_methods(name, left, right)) is not NotImplemented:
        return result
    for one, other in ((left, right), (right, left)):
        if name == "mul" and isinstance(one, (list, tuple, str)) and not getattr(other, "shape", ()):
            session.need_whole(one)
            return session.made(one * (operator.index(other) if is_traced else other))
    if name in ("eq", "ne") and not is_traced and object.__eq__ in (type(left).__eq__, type(right).__eq__):
        return function(session.lift(left), session.lift(right))
    has_array = isinstance(left, (np.ndarray, np.generic)) or isinstance(right, (np.ndarray, np.generic))
    if not is_traced and not (has_array and plain.has_traced((left, right))):
        return plain.call_pure(function, (left, right), {})
    if (is_weak(left) and is_weak(right)) or (
        Size in (type(left), type(right)) and _is_number(left) and _is_number(right)
    ):
        ours = lambda a, b: scalars.binary(name, function, a, b)  # noqa: E731
        may_raise = name in ("truediv", "floordiv", "mod", "pow")
        result = array_calls.traced_call(function, ours, (left, right), {}, may_raise)
        return scalars.with_types(function, result, left, right)
    if name in ("eq", "ne") and any(one is None or isinstance(one, (str, type)) for one in (left, right)):
        shape = next((one.shape for one in (left, right) if isinstance(one, (Tracer, np.ndarray))), ())
        return invoke(np.full, shape, name == "ne") if shape else name == "ne"
    args, ufunc = array_calls.operands((left, right), {})[0], _UFUNCS[name]
    ours = getattr(cnp, ufunc.__name__)
    if is_sparse:
        operand = importlib.import_module("cotan._scipy").operand
        return function(*(one if session.is_traced(one) else operand(one) for one in args))
    if any(getattr(one, "__array_ufunc__", 0) is None for one in args):
        return function(*args)
    result = array_calls.traced_call(function, lambda *a: layouts.like_numpy(ufunc, ours, a, {}), args, {})
    return scalars.with_types(operator.mul if name == "matmul" else function, result, *args)


_TRACED = {name: functools.partial(binary, name) for name in _OPERATORS}


def in_place(name: str, left: Any, right: Any) -> Any:
    session, kind = current(), type(left)
    if kind in ATOMS or kind is np.float64 or (kind is Tracer and not left._var.shape and not left.is_array):
        return binary(name, left, right)
    if kind in ARRAYS:
        return array_calls.update(name, left, matrices.bare(right))
    if kind is matrices.TracedMatrix:
        array_calls.set_item(left.A, ..., matrices.bare(binary(name, left, right)))
        return left
    if (method := special(left, f"i{name}")) and (result := invoke(method, right)) is not NotImplemented:
        return result
    if kind in (list, deque) and name in ("add", "mul"):
        # Python asks the right operand first, so `items += array` makes a new array.
        is_numpy = isinstance(right, (np.ndarray, np.generic, Tracer)) and not is_weak(right)
        if is_numpy and (name == "add" or right.shape):
            return binary(name, left if kind is list else list(left), right)
        if (reflected := special(right, f"r{name}")) and (result := invoke(reflected, left)) is not NotImplemented:
            return result
    if isinstance(left, (list, deque)) and name == "add":
        invoke(built_in(left).extend, left, right)
        return left
    if kind not in (Tracer, Size) and not method and hasattr(kind, f"__i{name}__"):
        return invoke(getattr(left, f"__i{name}__"), session.lift(right))
    return binary(name, left, right)


def unary(name: str, value: Any) -> Any:
    if type(value) in _OPERANDS and type(value) not in ARRAYS:
        return _OPERATORS[name](value)
    if type(value) is Tracer and unrolled.is_stepping():
        traced = functools.partial(unary, name)
        if (result := unrolled.record(_OPERATORS[name], traced, (value,), [()])) is not MISSING:
            return result
    if method := special(value, name):
        return invoke(method)
    if type(value) not in PYTHON_SCALARS and is_weak(value):
        return scalars.with_types(_OPERATORS[name], scalars.unary(name, value), value)
    if type(value) in ARRAYS or isinstance(value, Eager):
        return array_calls.call_numpy(_UFUNCS[name], (value,), {})
    return plain.call_pure(_OPERATORS[name], (value,), {})


def truth(value: Any) -> Any:
    """A bool, or a traced one."""
    if type(value) in ATOMS or type(value) is np.bool_:
        return bool(value)
    session = current()
    if type(value) is Size:
        return scalars.binary("ne", operator.ne, value, 0)
    if session.is_traced(value):
        return scalars.python_number(value, bool)
    if method := special(value, "bool"):
        return truth(invoke(method))
    if special(value, "len") or type(value) in (list, SymbolicRange):
        return truth(length(value))
    if isinstance(value, np.ndarray):
        session.read(value)
    session.need_whole(value)
    return bool(value)


def length(value: Any) -> Any:
    if method := special(value, "len"):
        return invoke(method)
    if type(value) is SymbolicRange:
        return iteration.natural(value.length())
    if type(value) is Tracer:
        return value.shape[0] if value.shape else len(specimen(value))
    if type(value) is list:
        return lists.length_of(value)
    current().need_whole(value)
    return len(value)


def get_item(container: Any, key: Any) -> Any:
    kind = type(container)
    if kind is Size or (kind is Tracer and container.weak and type(key) is int):
        return specimen(container)[key]
    if kind in ARRAYS or isinstance(container, Eager):
        return array_calls.get_item(container, key)
    if filling := state.session.fillings.get(id(container)):
        return filling.get(key)
    if kind is dict and is_local(key):
        return fillings.look_up(container, key)
    if kind is not list and (method := special(container, "getitem")):
        return invoke(method, key)
    if isinstance(container, (list, tuple, deque)):
        return lists.get_item(container, key)
    if kind.__module__.startswith("cotan."):
        plain.note_reads(key)
        return container[plain.mapped(current().lift, key)]
    if isinstance(container, dict):
        plain.check_lookup(container, key := plain.as_key(key))
        if hasattr(type(container), "__missing__") and key not in container:
            factory = getattr(container, "default_factory", None)
            if factory is None:
                return invoke(container.__missing__, key)  # type: ignore[attr-defined]
            current().store(DictEntry(container, key), invoke(factory))
        return container[key]
    return plain.call_native(operator.getitem, (container, plain.mapped(plain.value_of, key)), {})


def set_item(container: Any, key: Any, value: Any) -> None:
    """A value that is `UNBOUND` deletes the item."""
    session, given = current(), [value] * (value is not UNBOUND)
    if type(key) is int and type(container) in (list, dict) and not session.regions:
        fillings.note_store(container, key)
    if given and (filling := session.fillings.get(id(container))):
        filling.set(key, value)
    elif type(container) in ARRAYS and given:
        array_calls.set_item(container, key, matrices.bare(value))
    elif method := special(container, "setitem" if given else "delitem"):
        invoke(method, key, *given)
    elif isinstance(container, dict):
        if is_local(key):
            raise Unsettled("the loop fills a dict")
        session.need_whole(container)
        key = plain.as_key(key)
        if not given and key not in container:
            raise KeyError(key)
        session.store(DictEntry(container, key), value)
    elif type(container) is lists.TableRow and given:
        container[key] = value
    elif type(container) is list and given and lists.is_symbolic(key):
        lists.set_item(container, key, value)
    else:
        session.need_whole(container)
        function = container.__setitem__ if given else container.__delitem__
        invoke(function, plain.mapped(plain.value_of, key), *given)


def contains(container: Any, item: Any) -> Any:
    if method := special(container, "contains"):
        return truth(invoke(method, item))
    session = current()
    session.need_whole(container)
    if session.is_traced(container):
        return truth(cnp.any(binary("eq", container, item)))
    if (
        session.is_traced(item)
        and isinstance(container, (tuple, list, set, frozenset))
        and all(map(is_atom, container))
    ):
        found: Any = False
        for one in container:
            found = binary("or", found, truth(binary("eq", item, one)))
        return found
    if isinstance(container, (dict, set, frozenset, range, str)):
        return plain.mapped(plain.value_of, item) in container
    return plain.call_pure(operator.contains, (container, session.lift(item)), {})


def iterate(value: Any) -> Any:
    session = current()
    if type(value) is Walk:
        return value
    if type(value) is lists.TableRow:
        return Walk(iteration.Mapped(value.__getitem__, SymbolicRange(len(value))))
    if iteration.has_source(value):
        return Walk(iteration.source_of(value))
    if method := special(value, "iter"):
        return invoke(method)
    if isinstance(value, np.ndarray):
        session.read(value)
    if special(value, "getitem") and not hasattr(value, "__iter__"):
        session.run_each_time("it goes over an object by its `__getitem__`")
    session.need_whole(value)
    iterator = iter(specimen(value) if type(value) in (Tracer, Size) else value)
    return iterator if iterator is value else session.made(iterator)


def advance(iterator: Any) -> Any:
    """`next`."""
    if method := special(iterator, "next"):
        return invoke(method)
    if type(iterator).__module__.startswith("cotan."):
        return next(iterator)
    if type(iterator) is GeneratorType and current().regions:
        current().effect("a generator that is not captured runs there")
    current().advance(iterator)
    item = next(iterator)
    return item if current().birth_of(iterator) else current().watch(item)


def can_fold(value: Any) -> bool:
    """Whether it is one of the interpreter's generators, and has not ended."""
    return type(value).__module__.endswith("capture.machine") and value.can_fold()


def _appended(items: list[Any], item: Any) -> list[Any]:
    lists.append(items, item)
    return items


def items_of(value: Any) -> list[Any]:
    if type(value) in (tuple, list):
        current().need_whole(value)
        return list(value)
    if can_fold(value):
        return list(value.fold(_appended, current().made([])))
    iterator, items = iterate(value), []
    try:
        while True:
            items.append(advance(iterator))
    except StopIteration:
        return items
