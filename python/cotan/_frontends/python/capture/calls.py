"""Decides how each call is made: by the interpreter, by cotan's own version of the function, or as it stands."""

import functools
import importlib
import logging
import math
import operator
import sys
from collections import deque
from collections.abc import Callable
from types import BuiltinMethodType, FunctionType, MethodType, MethodWrapperType, ModuleType
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._frontends.python.arrays import Eager, Tracer
from cotan._frontends.python.capture import (
    array_calls,
    attributes,
    draws,
    layouts,
    lists,
    matrices,
    objects,
    plain,
    scalars,
    text,
    unrolled,
)
from cotan._frontends.python.capture.flow import flow_of
from cotan._frontends.python.capture.guards import ATOMS, MISSING, is_atom
from cotan._frontends.python.capture.overrides import OVERRIDES
from cotan._frontends.python.capture.places import DictEntry, Items
from cotan._frontends.python.capture.session import current
from cotan._frontends.python.graph import state
from cotan.errors import TracerError
from cotan.numpy import _dispatch

Function = Callable[..., Any]
Interpret = Callable[[FunctionType, tuple[Any, ...], dict[str, Any]], Any]

_CONTAINERS = (list, tuple, dict, set, frozenset, deque)
_CHANGING = """
__delitem__ __iadd__ __iand__ __imul__ __init__ __ior__ __isub__ __ixor__ __setitem__ add append appendleft clear
difference_update discard extend extendleft insert intersection_update move_to_end pop popitem popleft remove reverse
rotate setdefault sort symmetric_difference_update update
""".split()
# These only move their arguments about, or compare them.
_TRANSPARENT = {id(one) for one in (dict, set, frozenset, deque, slice, sorted, super, functools.partial, property)}
_ROUTINES = (BuiltinMethodType, FunctionType, MethodType)
_PLAIN = ATOMS | {np.float64, np.float32, np.int64}
_DISPATCH = functools.singledispatch(print).dispatch.__code__
_TYPE_TESTS = {"isinstance", "isscalar", "type"}
_NUMERIC_TYPES = set("Number Real complex float float32 float64 floating generic isscalar ndarray number".split())
_CACHED = type(functools.cache(print))
# Each interpreted call takes several of Python's own frames.
MOST_DEPTH = 90


def call(function: Any, args: tuple[Any, ...], kwargs: dict[str, Any], interpret: Interpret) -> Any:
    session, kind = state.session, type(function)
    if kind is np.ufunc and not kwargs and unrolled.is_stepping() and Tracer in map(type, args):
        if id(function) in _DIRECT and (result := _step_ufunc(function, args)) is not MISSING:
            return result
    elif kind is FunctionType and plain.kind_of(function) == "user":
        return _call_function(function, args, kwargs, interpret)
    if not session.guards.suffice and not session.regions:
        if 0 < len(args) <= _DIRECT.get(id(function), 0):
            if (result := _call_directly(session, function, args, kwargs)) is not MISSING:
                return result
        elif kind in _ROUTINES and _is_known_native(session, function, (*args, *kwargs.values())):
            session.effect(*session.natives[function])
            result = function(*args, **kwargs)
            return session.made(result) if type(result) is np.ndarray and result.base is None else session.watch(result)
    if matrices.takes(function, args):
        return matrices.call(function, args, kwargs)
    if session.regions and lists.TableRow in map(type, args) and plain.module_of(function).startswith("numpy"):
        args = tuple(map(lists.as_list, args))
    if (override := OVERRIDES.get(id(function))) and (result := override(*args, **kwargs)) is not NotImplemented:
        return result
    if draws.is_draw(function) and (result := draws.call(function, args, kwargs)) is not NotImplemented:
        return result
    if (
        kind in _ROUTINES
        and getattr(function, "__name__", "") in text.OUTPUT_NAMES
        and text.is_output(function, kwargs)
    ):
        return text.write(function, args, kwargs)
    if _is_scipy(function) and (result := _call_scipy(function, args, kwargs)) is not NotImplemented:
        return result
    if kind is MethodType:
        return session.call(function.__func__, (function.__self__, *args), kwargs)
    is_cached = kind is _CACHED and not plain.module_of(function.__wrapped__).startswith("cotan.")
    if (
        (is_cached or function is logging.getLogger)
        and not kwargs
        and all(is_atom(x) or isinstance(x, type) for x in args)
    ):
        return session.watch(session.guards.add(_cached_result, function, _Arguments(args)))
    if is_cached and plain.has_traced((args, kwargs)):
        return session.call(function.__wrapped__, args, kwargs)
    if kind is FunctionType and function.__code__ is _DISPATCH:
        return session.watch(session.guards.add(operator.call, function, *args))
    if kind is FunctionType:
        return _call_function(function, args, kwargs, interpret)
    if function is np.vectorize:
        return session.made(function(*args, **kwargs))
    if kind is functools.partial:
        return session.call(function.func, (*function.args, *args), function.keywords | kwargs)
    if kind in (array_calls.ArrayMethod, text.TextMethod) or kind.__name__ == "_Native":
        return function(*args, **kwargs)
    if kind in (BuiltinMethodType, MethodWrapperType) and (unbound := _unbound(function)):
        return session.call(unbound, (function.__self__, *args), kwargs)
    owner, module = getattr(function, "__objclass__", None), plain.module_of(function)
    if owner is np.ndarray and args and type(args[0]) in (np.ndarray, Tracer):
        return array_calls.ArrayMethod(args[0], function.__name__)(*args[1:], **kwargs)
    if isinstance(owner, type) and (issubclass(owner, _CONTAINERS) or owner is object):
        return _call_on_container(function, args, kwargs)
    if id(function) in _TRANSPARENT or getattr(function, "__name__", "") == "__new__":
        return _call_transparent(function, args, kwargs)
    if module.startswith("cotan."):
        if not (isinstance(function, type) and module.endswith("capture.prelude")):
            return _call_cotan(function, args, kwargs)
    elif module.startswith(("numpy", "scipy")) and not objects.special(function, "call"):
        return array_calls.call_numpy(function, args, kwargs)
    if method := objects.special(function, "call"):
        return session.call(method, args, kwargs)
    if isinstance(function, type) and type(function).__call__ is type.__call__ and _is_python_class(function):
        return _construct(function, args, kwargs)
    return plain.call_native(function, args, kwargs)


def _direct() -> dict[int, int]:
    """By their `id`s, the common functions that only compute a result, if given no more than this many arguments."""
    ufuncs = [one for one in vars(np).values() if type(one) is np.ufunc and one.nout == 1]
    names = "all any append argmax argmin array asarray column_stack concatenate copy cumsum diag diff dot hstack inner"
    names += " max mean min outer prod ravel reshape roll stack std sum trace transpose var vdot vstack"
    found = {one: one.nin for one in ufuncs} | {getattr(np, name): 2 for name in names.split()}
    found |= {np.where: 3, np.clip: 3, np.interp: 3, np.cross: 2, np.real: 1, np.imag: 1, float: 1, abs: 1}
    found |= {getattr(np.linalg, name): 3 for name in ("det", "inv", "norm", "solve")}
    found |= {one: 2 for one in scalars.FUNCTIONS if getattr(one, "__self__", None) is math}
    return {id(one): most for one, most in found.items()}


_DIRECT = _direct()


def _is_known_native(session: Any, function: Any, args: tuple[Any, ...]) -> bool:
    """Whether it has been called as it is before, and can reach nothing traced now."""
    known = session.natives.get(function)
    return known is not None and _PLAIN.issuperset(map(type, args)) and not (known[1] and session.has_mirrors)


def _step_ufunc(ufunc: np.ufunc, args: tuple[Any, ...]) -> Any:
    """In a function that runs op by op. The last argument may be the output."""
    if ufunc.nout == 1 and len(args) == ufunc.nin:
        return array_calls.call_stepping(ufunc, args, {})
    *inputs, out = args
    has_output = ufunc.nout == 1 and len(inputs) == ufunc.nin and type(out) is Tracer and out.shape
    return out if has_output and unrolled.assign(out, array_calls.call_stepping(ufunc, inputs, {})) else MISSING


def _call_directly(session: Any, function: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """Python runs at every call anyway, so there is nothing to guard."""
    for one in args:
        if not (session.may_read(one) if type(one) is np.ndarray else type(one) in _PLAIN):
            break
    else:
        return MISSING if kwargs else plain.own_results(function(*args))
    if not state.graph.is_stepping or (type(one) is not Tracer and not plain.has_traced(args)):  # type: ignore[union-attr]
        return MISSING
    return array_calls.call_stepping(function, args, kwargs)


class _Arguments(tuple[Any, ...]):
    """As a key, it is equal only to itself, since 1, 1.0 and True are not the same argument."""

    __hash__, __eq__ = object.__hash__, object.__eq__


def _cached_result(function: Function, args: _Arguments) -> Any:
    return function(*args)


@functools.cache
def _wrapped_routines() -> list[Any]:
    return [one for name in ("blas", "lapack") for one in vars(sys.modules[f"scipy.linalg.{name}"]).values()]


def _is_scipy(function: Any) -> bool:
    if type(function) is np.ufunc:
        return getattr(np, function.__name__, None) is not function
    if type(function).__name__ == "fortran":
        return "scipy.linalg" in sys.modules and any(function is one for one in _wrapped_routines())
    if type(function) is BuiltinMethodType:
        return type(function.__self__).__name__ == "SuperLU"
    owner = function.__self__ if type(function) is MethodType else function
    return str(getattr(owner, "__module__", "")).startswith("scipy") and not plain.module_of(owner).startswith("cotan.")


def _call_scipy(function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    # It is built on the transforms, which import this.
    library, session = importlib.import_module("cotan._scipy"), current()
    if session.as_written and library.is_helper(function):
        if getattr(function, "__name__", "") == "select_backend":
            # Rotations have a compiled back end, and one in Python.
            return function(args[0], False)
        is_class = isinstance(function, type) and plain.has_traced((args, kwargs))
        return _construct(function, args, kwargs) if is_class else NotImplemented
    if not session.as_written and (refusal := library.if_captured_fails(function, args, kwargs)):
        return plain.call_as_written(function, args, kwargs, refusal)
    route = library.route
    given, options = plain.mapped(
        plain.as_callback, array_calls.operands(args, kwargs) if plain.has_traced((args, kwargs)) else (args, kwargs)
    )
    result = array_calls.traced_call(function, lambda *a, **k: route(function, a, k), given, options)
    if result is not NotImplemented:
        owner = getattr(function, "__self__", None if isinstance(function, (type, *_ROUTINES)) else function)
        plain.note_reads(owner if plain.has_traced((args, kwargs)) else (args, kwargs, owner))
    return plain.own_results(result)


def _unbound(method: Any) -> Any:
    owner = method.__self__
    if owner is None or isinstance(owner, (ModuleType, type, np.ufunc)):
        return None
    for kind in type(owner).__mro__:
        found: Any = vars(kind).get(method.__name__)
        if hasattr(found, "__objclass__") and found.__get__(owner) == method:
            return found
    return None


def _call_function(function: FunctionType, args: Any, kwargs: dict[str, Any], interpret: Interpret) -> Any:
    session, kind = current(), plain.kind_of(function)
    if kind == "numerical" and not session.birth_of(function):
        is_ours = _dispatch.implementation(function) is not None
        if is_ours or not any(map(plain.holds_traced, plain.leaves((args, kwargs)))):
            return array_calls.call_numpy(function, args, kwargs)
    elif kind == "opaque":
        is_ours = plain.module_of(function).startswith("cotan.")
        return (_call_cotan if is_ours else plain.call_native)(function, args, kwargs)
    if flow_of(function.__code__) is not None and session.depth < MOST_DEPTH and not function.__code__.co_flags & 0x380:
        return interpret(function, args, kwargs)
    reason = "is called too deeply" if session.depth >= MOST_DEPTH else "uses Python that is not captured"
    names = set(function.__code__.co_names)
    if names & _TYPE_TESTS and names & _NUMERIC_TYPES and plain.has_traced((args, kwargs)):
        cause = f"{function.__qualname__} {reason}, and its tests of types would not take traced arrays for NumPy's"
        raise sites.error(TracerError, cause, "write it as a plain loop, or test with `np.ndim`")
    session.effect(f"{function.__qualname__} {reason}")
    return plain.call_native(function, args, kwargs)


@functools.cache
def _numpy_twins() -> dict[Any, Function]:
    return {getattr(cnp, name): getattr(np, name) for name in cnp.__all__ if callable(getattr(np, name, None))}


def _call_cotan(function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    session, module = current(), plain.module_of(function)
    if session.regions and getattr(function, "__name__", "") == "__enter__":
        session.effect("the function enters a context of cotan's")
    if hasattr(function, "is_deferred"):
        # A loaded function may store into its arguments, and on plain ones may run at once.
        if session.regions or plain.has_traced((args, kwargs)) or function.is_deferred():
            args = plain.mapped(lambda one: session.mirrored(one) if type(one) is np.ndarray else one, args)
        else:
            return plain.call_native(function, args, kwargs)
    elif module.startswith("cotan._frontends.eager") and any(isinstance(one, Eager) for one in args[:1]):
        session.depend_on_value()
    args, kwargs = plain.mapped(session.as_operand, (args, kwargs))
    theirs = _numpy_twins().get(function) if type(function) is FunctionType else None
    if theirs is not None:
        return plain.own_results(layouts.like_numpy(theirs, function, args, kwargs))
    return plain.own_results(function(*args, **kwargs))


def _call_transparent(function: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    session = current()
    if function in (dict, set, frozenset, deque, sorted) and args and not isinstance(args[0], dict):
        is_mapping = function is dict and hasattr(args[0], "keys")
        items = objects.items_of(objects.invoke(attributes.get_attribute(args[0], "keys")) if is_mapping else args[0])
        args = ([(key, objects.get_item(args[0], key)) for key in items] if is_mapping else items, *args[1:])
    if function is sorted:
        return plain.call_pure(function, args, kwargs)
    for one in args:
        session.need_whole(one)
    return session.made(function(*args, **kwargs))


def _call_on_container(method: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    session, name, (container, *rest) = current(), method.__name__, args
    if name in ("extend", "extendleft", "__iadd__") or (name == "__setitem__" and type(rest[0]) is slice):
        rest[-1] = objects.items_of(rest[-1])
    if name != "extend":
        session.need_whole(container)
    if isinstance(container, dict) and name in ("get", "pop", "setdefault") and not is_atom(rest[0]):
        rest[0] = plain.as_key(rest[0])
        plain.check_lookup(container, rest[0])
    if name in ("__getstate__", "__reduce__", "__reduce_ex__") and not session.birth_of(container):
        # This is how `copy` reads an object.
        plain.watch_attributes(container)
    if name == "update" and type(container) is dict:
        for key, value in _call_transparent(dict, tuple(rest), kwargs).items():
            session.store(DictEntry(container, key), value)
        return None
    if name in _CHANGING and method.__objclass__ is not object:
        if isinstance(container, (list, deque)):
            session.change(Items(container))
        elif isinstance(container, dict) and name in ("__setitem__", "pop", "setdefault"):
            session.change(DictEntry(container, rest[0]))
        else:
            session.advance(container, f"the function changes a {type(container).__name__} that it did not make there")
        if not session.regions and not session.birth_of(container):
            session.watch((*rest, *kwargs.values()), escapes=True)
    if name in ("sort", "index", "count", "remove"):
        return plain.call_pure(method, (container, *rest), kwargs)
    result = method(container, *rest, **kwargs)
    return session.made(result) if name in ("copy", "items", "keys", "values", "__iter__") else result


def _is_python_class(kind: type) -> bool:
    methods = [objects.class_attribute(kind, name) for name in ("__new__", "__init__")]
    functions = [one for one in (getattr(one, "__func__", one) for one in methods) if type(one) is FunctionType]
    if any(plain.kind_of(one) not in ("user", "library") for one in functions) or issubclass(kind, BaseException):
        return False
    return bool(functions) or (kind.__new__ is object.__new__ and kind.__init__ is object.__init__)  # type: ignore[misc]


def _construct(kind: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    session = current()
    if kind.__new__ is object.__new__:
        instance = session.made(object.__new__(kind))
    else:
        instance = session.call(kind.__new__, (kind, *args), kwargs)
    if isinstance(instance, kind) and (kind.__init__ is not object.__init__ or kind.__new__ is object.__new__):
        session.call(type(instance).__init__, (instance, *args), kwargs)
    return instance
