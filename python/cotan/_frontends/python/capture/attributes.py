"""Python's protocol for attributes, with the user's own properties and descriptors interpreted."""

import enum
import threading
import weakref
from types import (
    MemberDescriptorType,
    MethodType,
    ModuleType,
)
from typing import Any

import numpy as np

from cotan._frontends.python.arrays import Eager
from cotan._frontends.python.capture import (
    array_calls,
    matrices,
    plain,
    text,
)
from cotan._frontends.python.capture.guards import MISSING, is_atom
from cotan._frontends.python.capture.objects import ARRAYS, IMMUTABLE, class_attribute, invoke, special
from cotan._frontends.python.capture.places import UNBOUND, DictEntry, Member
from cotan._frontends.python.capture.session import current
from cotan._frontends.python.sizes import Size

# Their attributes are kept elsewhere.
_FORWARDING = (MethodType, threading.local, *weakref.ProxyTypes)


def _instance_attribute(value: Any, name: str) -> Any:
    try:
        return object.__getattribute__(value, name)
    except AttributeError:
        return MISSING


def _attribute_or_missing(value: Any, name: str) -> Any:
    return getattr(value, name, MISSING)


def get_attribute(value: Any, name: str) -> Any:
    session, kind = current(), type(value)
    if kind in ARRAYS:
        return array_calls.attribute(value, name)
    if kind is Size:
        return array_calls.attribute(value.as_value(), name)
    if is_atom(value) and kind.__flags__ & IMMUTABLE:
        return getattr(value, name)
    if kind is ModuleType and name in vars(value):
        return session.watch(session.guards.add(dict.get, vars(value), name))
    if isinstance(value, (ModuleType, type)) or (isinstance(value, enum.Enum) and name in ("name", "value")):
        found = session.guards.add(_attribute_or_missing, value, name)
        return getattr(value, name) if found is MISSING else session.watch(found)
    if isinstance(value, plain.Unknown):
        return value.attribute(name) if type(value) is text.Text else value.refuse()
    if kind is matrices.TracedMatrix or kind.__module__.startswith("cotan._scipy"):
        if hasattr(kind, "check_storage"):
            value.check_storage(name)
        return getattr(value, name)
    if kind is super:
        return _inherited(value, name)
    if isinstance(value, Eager):
        if name in ("grad", "data"):
            session.depend_on_value()
        return getattr(value, name)
    try:
        return invoke(method, name) if (method := special(value, "getattribute")) else generic_attribute(value, name)
    except AttributeError:
        if (method := special(value, "getattr")) is None:
            raise
    return invoke(method, name)


def _inherited(proxy: Any, name: str) -> Any:
    order = proxy.__self_class__.__mro__
    found = next((vars(one)[name] for one in order[order.index(proxy.__thisclass__) + 1 :] if name in vars(one)), None)
    if type(found) is property and found.fget:
        return invoke(found.fget, proxy.__self__)
    return current().watch(current().guards.add(getattr, proxy, name))


def generic_attribute(value: Any, name: str) -> Any:
    session, found = current(), class_attribute(type(value), name)
    is_own = name in getattr(value, "__dict__", ())
    if type(found) is property and found.fget:
        return invoke(found.fget, value)
    if type(found).__name__ == "cached_property" and not is_own:
        session.store(DictEntry(vars(value), name), result := invoke(found.func, value))
        return result
    if (getter := special(found, "get")) and (not is_own or hasattr(found, "__set__")):
        return invoke(getter, value, type(value))
    read = _instance_attribute if hasattr(value, "__dict__") or found is not MISSING else _attribute_or_missing
    read = _attribute_or_missing if issubclass(type(value), _FORWARDING) else read
    is_outside = not session.birth_of(value) and (is_own or not isinstance(value, tuple))
    result = session.guards.add(read, value, name) if is_outside else read(value, name)
    if result is MISSING:
        raise AttributeError(f"'{type(value).__name__}' object has no attribute '{name}'", name=name, obj=value)
    if isinstance(value, np.ndarray):
        session.read(value)
    return session.watch(result) if is_outside or result is found else result


def set_attribute(target: Any, name: str, value: Any) -> None:
    """A value that is `UNBOUND` deletes the attribute."""
    if name == "data" and matrices.is_sparse(target) and current().is_traced(value):
        matrices.give_data(target, current().lift(value))
    elif type(target) in ARRAYS:
        array_calls.set_attribute(target, name, value)
    elif method := special(target, "delattr" if value is UNBOUND else "setattr"):
        invoke(method, name, *[value] * (value is not UNBOUND))
    else:
        generic_set_attribute(target, name, value)


def generic_set_attribute(target: Any, name: str, value: Any) -> None:
    session, found, given = current(), class_attribute(type(target), name), [value] * (value is not UNBOUND)
    if type(found) is property and (function := found.fset if given else found.fdel):
        invoke(function, target, *given)
    elif method := special(found, "set" if given else "delete"):
        invoke(method, target, *given)
    elif given and type(found) is MemberDescriptorType and not found.__objclass__.__flags__ & IMMUTABLE:
        session.store(Member(target, name), value)
    elif given and type(getattr(target, "__dict__", None)) is dict and not hasattr(found, "__set__"):
        session.store(DictEntry(vars(target), name), value)
    else:
        session.advance(target, "the function sets an attribute of an object from outside it")
        (setattr if given else delattr)(target, name, *map(session.lift, given))
