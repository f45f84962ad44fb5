"""Calls that run as they would with no transform: which of them have effects, and what they may be given."""

import enum
import functools
import os
import re
import struct
import sysconfig
from collections import deque
from collections.abc import Callable, Iterator
from types import BuiltinMethodType, FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.arrays import Eager, Tracer, same_bits
from cotan._frontends.python.capture import templates
from cotan._frontends.python.capture.guards import is_atom
from cotan._frontends.python.capture.places import ClosureCell
from cotan._frontends.python.capture.session import CaptureSession, Uncapturable, current
from cotan._frontends.python.graph import Misprediction
from cotan._frontends.python.number_types import exact
from cotan._frontends.python.sizes import Size
from cotan._frontends.python.tracer import peek
from cotan.errors import CotanError, DTypeError, TracerError, UnsupportedFunctionError
from cotan.numpy._escapes import known_value

Function = Callable[..., Any]

# Their functions are interpreted only when they are given values that must stay traced.
_NUMERICAL = ("numpy", "scipy")
# Never interpreted, like most of the standard library.
_OPAQUE = "cotan h5py jax matplotlib mlir numba pandas pytest _pytest sklearn sympy torch tqdm xarray".split()
_INTERPRETED_STANDARD = ("collections", "copy", "contextlib", "copyreg", "dataclasses", "statistics")
# What the decorators of `functools` put in a function's place.
_CALLS_BACK = re.compile(
    r"singledispatch.*\.(wrapper|_method)|_singledispatchmethod_get\.__call__|partialmethod.*\._method"
)
_STANDARD = sysconfig.get_path("stdlib") + os.sep

# Modules whose functions depend on their arguments alone and change nothing else, and the exceptions in them.
_PURE = """
_abc _collections _functools _operator abc builtins cmath collections decimal fractions functools itertools math numbers
numpy operator re scipy.constants scipy.fft scipy.interpolate scipy.linalg scipy.ndimage scipy.signal scipy.sparse
scipy.spatial scipy.special string types typing
""".split()
_IMPURE_MODULES = ("numpy.random", "numpy.testing", "numpy.ctypeslib", "numpy.lib._npyio_impl")
_IMPURE_NAMES = """
__build_class__ breakpoint compile delattr dump eval exec frombuffer fromfile genfromtxt input load load_npz loadtxt
memmap memoryview nditer open print rand random random_array save save_npz savetxt savez savez_compressed
set_printoptions seterr seterrcall tofile
""".split()
# Methods of their classes that change the instance.
_CHANGES_OBJECT = re.compile(
    r".*\.(__(set|del)item__|__i(add|sub|mul|truediv|pow)__|set\w*|add\w+|resize|extend|insert)"
)


@functools.cache
def _kind_of(module: str, filename: str) -> str:
    package = module.partition(".")[0]
    if package in _NUMERICAL or module.endswith("capture.prelude"):
        return "numerical" if package in _NUMERICAL else "library"
    if filename.startswith((_STANDARD, "<frozen ")) and "-packages" not in filename:
        return "library" if module in _INTERPRETED_STANDARD else "opaque"
    return "opaque" if package in _OPAQUE else "user"


def kind_of(function: FunctionType) -> str:
    """Whose code it is: "user", "library" (also interpreted), "numerical" or "opaque"."""
    module, code = str(function.__globals__.get("__name__")), function.__code__
    return (
        "library"
        if module == "functools" and _CALLS_BACK.fullmatch(code.co_qualname)
        else _kind_of(module, code.co_filename)
    )


def module_of(function: Any) -> str:
    owner = getattr(function, "__self__", None)
    if isinstance(function, FunctionType):
        return str(function.__globals__.get("__name__"))
    if owner is not None and not isinstance(owner, ModuleType):
        return (owner if isinstance(owner, type) else type(owner)).__module__
    kind = getattr(function, "__objclass__", type(function))
    is_named = isinstance(function, type) or kind.__module__ in ("builtins", "numpy")
    return str(getattr(function, "__module__", None) or kind.__module__) if is_named else kind.__module__


def name_of(function: Any) -> str:
    name = getattr(function, "__qualname__", None) or getattr(function, "__name__", type(function).__name__)
    module = str(getattr(function, "__module__", None) or "builtins")
    return name if module == "builtins" else f"{module}.{name}"


def is_pure(function: Any) -> bool:
    if isinstance(function, type) and issubclass(function, (BaseException, enum.Enum)):
        return True
    is_opaque = type(function).__name__ in ("_lru_cache_wrapper", "vectorize")
    # SciPy's decorators are in a module of their own.
    module = (
        getattr(function, "__module__", "") if module_of(function).startswith("scipy._lib") else module_of(function)
    )
    return not is_opaque and _is_pure_name(f"{module}.", str(getattr(function, "__name__", "")))


@functools.lru_cache(4096)
def _is_pure_name(module: str, name: str) -> bool:
    if name in _IMPURE_NAMES or module.startswith(_IMPURE_MODULES) or name.endswith("(vectorized)"):
        return False
    return any(module.startswith(one + ".") for one in _PURE)


class Unknown:
    """Stands for a value that only compiled code will have, and that no function can be given."""

    cause: str

    def refuse(self, *_: Any) -> Any:
        raise Uncapturable(self.cause)

    __eq__ = __ne__ = __hash__ = __bool__ = __len__ = __iter__ = __getitem__ = __contains__ = refuse
    __str__ = __repr__ = __format__ = __add__ = __radd__ = __mul__ = __rmul__ = __lt__ = __gt__ = __delitem__ = refuse


def leaves(value: Any) -> Iterator[Any]:
    """All that is not a number or a string, in any nesting of containers."""
    session, pending, seen = current(), [value], set()
    while pending:
        one = pending.pop()
        if type(one) is Tracer:
            yield one
        elif is_atom(one):
            continue
        elif type(one) is slice:
            pending += one.start, one.stop, one.step
        elif isinstance(one, Unknown):
            one.refuse()
        elif not isinstance(one, (tuple, list, dict, deque)) or hasattr(type(one), "tocsr"):
            yield one
        elif id(one) not in seen:
            seen.add(id(one))
            session.need_whole(one)
            pending += one.values() if isinstance(one, dict) else one


def has_traced(value: Any) -> bool:
    return any(map(current().is_traced, leaves(value)))


def mapped(function: Function, value: Any) -> Any:
    """Applies a function to the leaves. A container in which none changes is kept."""
    kind = type(value)
    if kind is slice:
        return slice(*mapped(function, (value.start, value.stop, value.step)))
    if kind not in (tuple, list, dict):
        return value if is_atom(value) else function(value)
    old = list(value.values()) if kind is dict else value
    new = [mapped(function, one) for one in old]
    if all(one is other for one, other in zip(new, old, strict=True)):
        return value
    return dict(zip(value, new, strict=True)) if kind is dict else kind(new)


def must_stay_traced(value: Any) -> bool:
    """Whether it has a derivative, or no value yet."""
    value = current().lift(value)
    if type(value) is Tracer:
        return bool(value.current.activity) or peek(value.current) is None
    return bool(value.locals) if type(value) is Size else isinstance(value, Eager) and value.requires_grad


def holds_traced(value: Any) -> bool:
    """Like `must_stay_traced`, but it also looks into the attributes of NumPy's and SciPy's objects."""
    is_theirs = type(value).__module__.partition(".")[0] in _NUMERICAL and not isinstance(value, np.ndarray)
    if is_theirs and current().birth_of(value):
        return any(map(must_stay_traced, leaves((getattr(value, "__dict__", None), templates.parts(value)))))
    return must_stay_traced(value)


def value_of(x: Any, use: str = "this call") -> Any:
    """What a plain call would have in place of a traced value. Its derivative is left behind."""
    x = exact(current().lift(x))
    if isinstance(x, Eager):
        current().depend_on_value()
    if type(x) is not Tracer:
        return int(x) if type(x) is Size else x
    value = np.array(known_value(x, use))
    return value.item() if x.weak else value if x.shape or x.is_array else value[()]


def as_key(key: Any) -> Any:
    """A number with a derivative stays traced, since the function may take it out of its dict or set again."""
    return (
        key if is_atom(key) else mapped(lambda x: x if type(x) is Tracer and x.current.activity else value_of(x), key)
    )


def check_lookup(table: Any, key: Any) -> None:
    """A table of earlier results has the value of a function at a point, but not its derivative."""
    if is_atom(key) or current().birth_of(table) or not any(type(x) is Tracer for x in leaves(key)):
        return
    if key in table and not isinstance(found := dict.__getitem__(table, key), (int, str)) and not has_traced(found):
        cause = "a value with a derivative is looked up in a dict from outside the function, which would drop it"
        raise sites.error(TracerError, cause, "compute the entry anew, or apply `cotan.stop_gradient` to the key")


def note_reads(value: Any) -> None:
    """Code that is not interpreted is about to read all of a value."""
    session = current()
    for one in leaves(value):
        if isinstance(one, np.ndarray):
            session.read(one)
        if type(one) is np.ndarray or isinstance(one, (type, Tracer, Size, Eager, np.ufunc, set, frozenset)):
            continue
        module = module_of(one) if callable(one) and not hasattr(one, "shape") else type(one).__module__
        package = module.partition(".")[0]
        if session.has_mirrors and package not in ("builtins", "cotan"):
            _check_hidden(one, type(one))
        if hasattr(one, "__next__") and package != "cotan":
            session.advance(one)
        if package in _NUMERICAL and not isinstance(one, FunctionType):
            _note_attributes(session, one)
        elif package not in ("builtins", "cotan", "itertools") and not (callable(one) and is_pure(one)):
            session.run_each_time(f"code that is not captured is given a {type(one).__name__}")


def watch_attributes(instance: Any) -> list[Any]:
    """Guards all attributes of an object from outside the function, and gives their values."""
    session, attributes = current(), getattr(instance, "__dict__", None)
    found = [session.guards.add(_slot, instance, one) for one in templates.slots_of(type(instance))]
    return [*map(session.watch, [*found, attributes] if type(attributes) is dict else found)]


def _slot(instance: Any, slot: Any) -> Any:
    try:
        return slot.__get__(instance)
    except AttributeError:
        return None


def _note_attributes(session: CaptureSession, instance: Any) -> None:
    if not session.birth_of(instance) and id(instance) not in session.read_objects:
        session.read_objects[id(instance)] = instance
        note_reads(watch_attributes(instance))


def own_results(result: Any) -> Any:
    """Notes what a call has returned, and all that is in it, as the function's own."""
    session = current()
    if (
        not is_atom(result)
        and type(result) is not Tracer
        and not session.birth_of(result)
        and not session.has_seen(result)
    ):
        if type(result) is not tuple:
            session.made(result)
        if isinstance(result, (tuple, list, dict)):
            for one in result.values() if isinstance(result, dict) else result:
                own_results(one)
    return result


def as_callback(value: Any) -> Any:
    """A callback that the interpreter runs."""
    function = (
        value.__func__ if type(value) is MethodType else value.func if type(value) is functools.partial else value
    )
    is_mathematical = type(function) is BuiltinMethodType and function.__module__ in ("math", "cmath")
    if not is_mathematical and (type(function) is not FunctionType or kind_of(function) != "user"):
        return value
    call = current().call

    def callback(*args: Any, **kwargs: Any) -> Any:
        return call(value, args, kwargs)

    vars(callback)["__wrapped__"] = value
    return callback


def call_pure(function: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """The arguments must hold nothing traced, unless the function only moves them about."""
    if any(map(callable, (*args, *kwargs.values()))):
        args, kwargs = tuple(map(as_callback, args)), {name: as_callback(one) for name, one in kwargs.items()}
    if args and type(function) is FunctionType and _CHANGES_OBJECT.fullmatch(function.__qualname__):
        current().advance(args[0], f"{function.__qualname__} changes an object that was not made there")
    note_reads((args, kwargs))
    return own_results(function(*args, **kwargs))


def _check_hidden(value: Any, function: Any, depth: int = 3) -> None:
    """Code that is not interpreted would read old numbers from an array whose mirror has the new ones."""
    session = current()
    for one in leaves(value):
        if isinstance(one, np.ndarray) and depth < 3 and session.is_traced(one):
            cause = f"{name_of(function)} is not captured, and can reach an array that holds traced values"
            raise sites.error(TracerError, cause, "pass it a copy of the array")
        if depth and not isinstance(one, (type, ModuleType, Tracer)):
            cells = [ClosureCell(cell).get() for cell in one.__closure__ or ()] if type(one) is FunctionType else []
            if type(one) is FunctionType and kind_of(one) == "user":
                cells += map(one.__globals__.get, one.__code__.co_names)
            _check_hidden((cells, getattr(one, "__dict__", None), getattr(one, "__self__", None)), function, depth - 1)


def _call_on_copies(function: Function, replace: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """A list or a dict in which something is replaced is a copy, and what the call does to it is passed on."""
    given, options = mapped(replace, (args, kwargs))
    if is_pure(function):
        return call_pure(function, given, options)
    pairs = zip((*args, *kwargs.values()), (*given, *options.values()), strict=True)
    copies = [(old, new, new.copy()) for old, new in pairs if new is not old and type(old) in (list, dict)]
    result = function(*given, **options)
    for old, new, before in copies:
        keys = range(len(old)) if type(old) is list else old
        originals = {id(before[key]): old[key] for key in keys}
        if type(old) is list:
            old[:] = [originals.get(id(one), one) for one in new]
        else:
            old.clear()
            old.update({key: originals.get(id(one), one) for key, one in new.items()})
    return result


def call_with_values(function: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """Calls a function on the values of traced arguments, and passes on what it stores into them."""
    session, copies = current(), []

    def replaced(x: Any) -> Any:
        if type(x) is np.ndarray and not session.is_plain(x):
            x = session.mirrored(x)
        value = value_of(x, name_of(function))
        if type(x) is Tracer and type(value) is np.ndarray:
            copies.append((x, value, value.copy()))
        return value

    result = _call_on_copies(function, replaced, args, kwargs)
    for x, value, before in copies:
        if not same_bits(value, before):
            x.assign(value)
        # A store into a view of the copy would be lost.
        for one in leaves(result):
            if isinstance(one, np.ndarray) and one is not value and np.may_share_memory(one, value):
                one.flags.writeable = False
    return mapped(lambda one: next((x for x, value, _ in copies if value is one), one), result)


def _takes_values(function: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    """Whether a call that has failed would not in a plain call, as far as it is safe to try."""
    if not is_pure(function) or any(map(callable, leaves((args, kwargs)))):
        return False
    try:
        args, kwargs = mapped(value_of, (args, kwargs))
        function(*args, **kwargs)
    except Exception:
        return False
    return True


def call_as_written(function: Function, args: tuple[Any, ...], kwargs: dict[str, Any], refusal: Exception) -> Any:
    """Interprets Python of NumPy's or SciPy's. If that meets what cannot be traced, the error names the user's call."""
    session = current()
    session.as_written += 1
    try:
        return session.call(function, args, kwargs)
    except (TypeError, AttributeError, ValueError, CotanError) as error:
        # Compiled code of SciPy's complains of an array of objects.
        is_own = isinstance(error, ValueError) and "object" not in str(error)
        if is_own or isinstance(error, Misprediction):
            raise
        raise refusal from error
    finally:
        session.as_written -= 1


def call_with_tracers(function: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """Leaves it to the operators and hooks of traced arrays, which refuse to drop a derivative."""
    try:
        return _call_on_copies(function, current().lift, args, kwargs)
    except (TypeError, AttributeError, struct.error) as error:
        is_ours = "Tracer" in str(error) or isinstance(error.__cause__, AttributeError) or type(error) is struct.error
        if isinstance(error, Misprediction) or (not is_ours and not _takes_values(function, args, kwargs)):
            raise
        remedy = "write it with the functions of `cotan.numpy`, or define it as a `cotan.Op`"
        raise sites.error(UnsupportedFunctionError, f"{name_of(function)} is not supported", remedy) from None


def call_native(function: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    session = current()
    found = list(filter(session.is_traced, leaves((args, kwargs))))
    if is_pure(function) and not found:
        return call_pure(function, args, kwargs)
    if module_of(function).partition(".")[0] == "pandas" and any(map(must_stay_traced, found)):
        # It would take them for objects, which it treats otherwise than numbers.
        cause = f"a traced value cannot be given to pandas, as here to {name_of(function)}"
        raise sites.error(DTypeError, cause, "use NumPy's arrays, or apply `cotan.stop_gradient` first")
    if not is_pure(function):
        module = module_of(function)
        is_harmless = module in ("time", "random", "_random") or module.startswith("numpy.random")
        effect = (
            f"{name_of(function)} may have effects",
            not is_harmless or not all(map(is_atom, (*args, *kwargs.values()))),
        )
        if type(function) is BuiltinMethodType or (is_harmless and type(function) is MethodType):
            session.natives[function] = effect[0], not is_harmless
        session.effect(*effect)
        if session.has_mirrors:
            _check_hidden((function, args, kwargs), function)
    result = (call_with_tracers if any(map(must_stay_traced, found)) else call_with_values)(function, args, kwargs)
    is_new = is_pure(function) or (type(result) is np.ndarray and result.base is None)
    return own_results(result) if is_new else session.watch(result)
