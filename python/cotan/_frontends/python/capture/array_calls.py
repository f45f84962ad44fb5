"""NumPy's functions, methods and subscripts, on arrays that may be plain, mirrored or traced."""

import functools
import operator
import warnings
from collections.abc import Callable
from types import FunctionType
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._frontends.python import number_types
from cotan._frontends.python.arrays import Eager, Tracer, own
from cotan._frontends.python.capture import layouts, plain, scalars, unrolled
from cotan._frontends.python.capture.guards import MISSING
from cotan._frontends.python.capture.session import Uncapturable, Unsettled, current
from cotan._frontends.python.graph import state
from cotan._frontends.python.primitives.calls import CHECK
from cotan._frontends.python.primitives.indexing import CHECK_INDEX
from cotan._frontends.python.sizes import Size
from cotan._frontends.python.tracer import peek
from cotan.errors import TracedBranchError, UnsupportedFunctionError
from cotan.numpy import _dispatch, _indexing
from cotan.numpy._operands import as_array

Function = Callable[..., Any]

# These store into their first argument.
_STORING = "at copyto fill_diagonal place put put_along_axis putmask".split()
_STORING_METHODS = "byteswap fill itemset partition put resize setfield setflags sort".split()
# These read only the shape and the layout of their argument.
_NOT_READING = """
atleast_1d atleast_2d empty_like expand_dims flip iscomplexobj isrealobj moveaxis ndim ones_like result_type shape size
squeeze swapaxes transpose zeros_like
""".split()
# These store into nothing, unless they are given a second array.
_PURE_METHODS = "all any astype conj copy flatten max mean min prod ravel reshape squeeze std sum transpose var".split()
_CALLING_BACK = ("apply_along_axis", "apply_over_axes", "piecewise")
# Below this many arrays, joining them one by one makes no large program.
_MANY_PARTS = 17


def traced_call(theirs: Function, ours: Function, args: Any, kwargs: dict[str, Any], may_raise: bool = False) -> Any:
    """Calls `ours`. Where the function could tell that an error came late, `theirs` is first run on the values."""
    session, graph = current(), state.graph
    assert graph is not None
    if "raise" in np.geterr().values() or (session.guarded and session.effects and _raises_warnings()):
        if session.regions:
            raise Uncapturable("NumPy has been asked to raise floating-point errors")
        _rehearse(theirs, args, kwargs)
    elif may_raise and (session.guarded or session.looks_first):
        _rehearse_if_known(theirs, args, kwargs)
    first = len(graph.equations)
    result = ours(*args, **kwargs)
    if session.guarded and not may_raise:
        faults = [one.primitive for one in graph.equations[first:] if one.primitive.can_fault]
        try:
            if faults:
                # The compiler drops a factorization that is made only to see whether it fails.
                _rehearse_if_known(theirs, args, kwargs, may_wait=set(faults) <= {CHECK, CHECK_INDEX})
        except Exception:
            del graph.equations[first:]
            raise
    return result


def _raises_warnings() -> bool:
    general = (one[0] for one in warnings.filters if issubclass(RuntimeWarning, one[2]) and not (one[1] or one[3]))
    return next(general, None) == "error"


def _rehearse(function: Function, args: Any, kwargs: dict[str, Any]) -> None:
    def copied(x: Any) -> Any:
        value = plain.value_of(x, "a check for floating-point errors")
        return (
            np.array(value._elements if isinstance(value, Eager) else value)
            if hasattr(value, "shape") and x is value
            else value
        )

    args, kwargs = plain.mapped(copied, (tuple(args), kwargs))
    function(*args, **kwargs)


def _rehearse_if_known(function: Function, args: Any, kwargs: dict[str, Any], may_wait: bool = True) -> None:
    session = current()
    found = [one for one in map(session.lift, plain.leaves((args, kwargs))) if type(one) is Tracer]
    if session.regions and not may_wait:
        raise Uncapturable("a handler may catch an error of linear algebra")
    if session.regions or (may_wait and session.captures and session.guards.suffice):
        # Should compiled code fault, the function runs again with `captures` off, and comes to the other case.
        session.guards.has_handlers = True
    elif all(peek(one.current) is not None for one in found):
        _rehearse(function, args, kwargs)


def operands(args: Any, kwargs: dict[str, Any]) -> tuple[tuple[Any, ...], dict[str, Any]]:
    session = current()
    if others := [one for one in (*args, *kwargs.values()) if type(one) not in (Tracer, np.ndarray, float, int)]:
        plain.note_reads(others)
    return tuple(map(session.as_operand, args)), {name: session.as_operand(one) for name, one in kwargs.items()}


def _targets(function: Function, args: Any, kwargs: dict[str, Any]) -> list[Any]:
    """The plain arrays that a call stores into."""
    out = kwargs.get("out", kwargs.get("output"))
    found = [*(out if type(out) is tuple else [out]), *(args[function.nin :] if type(function) is np.ufunc else ())]
    name = getattr(function, "__name__", "")
    is_method = getattr(function, "__objclass__", None) is np.ndarray
    if name in (_STORING_METHODS if is_method else _STORING) or (name == "nan_to_num" and kwargs.get("copy") is False):
        found += args[:1]
    found += args[2:3] if name == "dot" else ()
    return [one for one in found if isinstance(one, np.ndarray)]


def _with_mirrors(targets: list[Any], args: Any, kwargs: dict[str, Any]) -> tuple[tuple[Any, ...], dict[str, Any]]:
    mirrors = {id(one): current().for_store(one) for one in targets}
    return plain.mapped(lambda one: mirrors.get(id(one), one), (tuple(args), kwargs))  # type: ignore[no-any-return]


def call_numpy(function: Function, args: tuple[Any, ...], kwargs: dict[str, Any], ours: Function | None = None) -> Any:
    """A function of NumPy or SciPy, or a method of `ndarray` with the array first."""
    session, name = current(), getattr(function, "__name__", "")
    targets = _targets(function, args, kwargs)
    if not plain.has_traced((args, kwargs)) and all([session.may_write(one) for one in targets]):  # noqa: C419
        if name in _NOT_READING and args and type(args[0]) is np.ndarray:
            return plain.own_results(function(*args, **kwargs))
        return (
            plain.call_native(function, args, kwargs)
            if not plain.is_pure(function)
            else plain.call_pure(function, args, kwargs)
        )
    ours = ours or _dispatch.implementation(function)
    if ours is None:
        return plain.call_native(function, *_with_mirrors(targets, args, kwargs))
    given = operands(*_with_mirrors(targets, args, kwargs))
    if name in _CALLING_BACK:
        given = plain.mapped(plain.as_callback, given)
    if name in _JOINS and args and type(args[0]) in (list, tuple) and len(args[0]) >= _MANY_PARTS:
        ours = functools.partial(_joined, name, ours)
    try:
        result = traced_call(function, lambda *a, **k: layouts.like_numpy(function, ours, a, k, name), *given)
    except (UnsupportedFunctionError, TracedBranchError) as error:
        is_known = not any(map(plain.must_stay_traced, plain.leaves(given)))
        if not is_known or (isinstance(error, TracedBranchError) and session.regions):
            if _dispatch.has_counterpart(function) or not _is_python(function):
                raise
            return plain.call_as_written(function.__wrapped__, args, kwargs, error)  # type: ignore[attr-defined]
        return plain.call_with_values(function, *given)
    if type(result) is Tracer and not result.types:
        _follow_types(function, result, *given)
    if name in ("array", "asarray") and type(result) is Tracer and not result.current.activity:
        result.is_number = True
    return next((one for one in targets if type(result) is Tracer and session.lift(one) is result), result)


def _is_python(function: Any) -> bool:
    """Whether NumPy writes it in Python, and so in terms of other functions."""
    return type(getattr(function, "__wrapped__", None)) is FunctionType and plain.is_pure(function)


def _follow_types(function: Function, result: Tracer, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
    """The dtype of `np.array([k, k])` depends on the path that compiled code takes, if that of `k` does."""
    leaves = [one for one in plain.leaves((args, kwargs)) if type(one) is Tracer]
    mixed = [one for one in leaves if number_types.varies_in_dtype(one)]
    if not mixed or any(result is one for one in leaves):
        return
    if type(function) is np.ufunc and not kwargs and len(args) == function.nin and function.signature is None:
        scalars.with_types(function, result, *args)
    elif (narrow := layouts.narrowest_dtype(function, args, kwargs)) is not None and narrow != result.dtype:
        tags = [one.tag for one in mixed]
        if len(tags) >= _MANY_PARTS:
            tags = [cnp.max(as_array(tags) & number_types.KIND_BITS)]
        kinds = (type(one.type(0).item()) if result.weak else one.type for one in (narrow, result.dtype))
        number_types.give_types(result, kinds, tags)


# For arrays of one shape and a given rank, each of these is a stack whose first two axes may be merged.
_JOINS = {"stack": None, "vstack": 2, "concatenate": 1, "hstack": 1, "column_stack": None}


def _joined(name: str, ours: Function, parts: Any, axis: Any = 0, **options: Any) -> Any:
    """Joins the many items of a list as one array, which they are already if a captured loop made them."""
    shapes = {repr(getattr(one, "shape", None)) for one in parts}
    rank = len(getattr(parts[0], "shape", ()))
    if len(shapes) == 1 and not options and "None" not in shapes:
        if name == "stack" or (name == "column_stack" and rank == 1):
            return cnp.moveaxis(as_array(parts), 0, axis if name == "stack" else 1)
        if (name, rank) == ("vstack", 1) or (name, rank) == ("hstack", 0):
            return as_array(parts)
        if axis == 0 and rank >= (_JOINS[name] or np.inf) and (name != "hstack" or rank == 1):
            return as_array(parts).reshape(-1, *parts[0].shape[1:])
    return ours(parts, *[axis] * (name in ("stack", "concatenate")), **options)


@functools.lru_cache(1024)
def _with_keywords(function: Function, names: tuple[str, ...] = ()) -> tuple[Function, Function]:
    """The function, taking its last arguments by position; and the same for traced values."""

    def split(args: tuple[Any, ...]) -> tuple[tuple[Any, ...], dict[str, Any]]:
        return args[: len(args) - len(names)], dict(zip(names, args[len(args) - len(names) :], strict=True))

    def plain_call(*args: Any) -> Any:
        args, kwargs = split(args)
        return function(*args, **kwargs)

    def traced(*args: Any) -> Any:
        args, kwargs = split(args)
        if getattr(function, "is_method", False):
            return ArrayMethod(args[0], function.__name__)(*args[1:], **kwargs)
        return current().call(function, args, kwargs)

    return plain_call if names else function, traced


def call_stepping(function: Function, args: Any, kwargs: dict[str, Any]) -> Any:
    """See `unrolled.record`. The function must store into nothing but `out`."""
    if kwargs:
        if "out" in kwargs:
            return MISSING
        args = (*args, *kwargs.values())
    numbers = (unrolled.FLOATS, *[()] * len(args)) if function is np.power else unrolled.ALL_FLOATS
    plain_call, traced = _with_keywords(function, tuple(kwargs)) if kwargs else _with_keywords(function)
    return unrolled.record(plain_call, traced, args, numbers)


class ArrayMethod:
    """A method of an array, which may have become traced by the time that it is called."""

    def __init__(self, array: Any, name: str) -> None:
        self.array, self.__name__ = array, name

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        name, session = self.__name__, state.session
        theirs = getattr(np.ndarray, name, None)
        if session is None or state.graph is None:
            return getattr(self.array, name)(*args, **kwargs)
        is_pure = len(args) == 1 if name == "dot" else name in _PURE_METHODS and len(args) < 3
        if is_pure and type(self.array) is Tracer and state.graph.is_stepping:
            found = call_stepping(_scalar_method(name), (self.array, *args), kwargs)
            if found is not MISSING:
                return found
        if name in ("__copy__", "__deepcopy__"):
            return ArrayMethod(self.array, "copy")(order="K")
        if theirs is None and name not in _METHODS:
            args, kwargs = operands(args, kwargs)
            return getattr(self.array, name)(*args, **kwargs)
        ours = _METHODS.get(name) or (functools.partial(_dispatch.call_method, name) if hasattr(Tracer, name) else None)
        if type(self.array) is Tracer and not (self.array.shape or self.array.is_array):
            theirs = _scalar_method(name)
        return call_numpy(theirs or _scalar_method(name), (self.array, *args), kwargs, ours)


@functools.cache
def _scalar_method(name: str) -> Function:
    def method(x: Any, *args: Any, **kwargs: Any) -> Any:
        return getattr(x, name)(*args, **kwargs)

    method.__name__ = method.__qualname__ = name
    method.is_method = True  # type: ignore[attr-defined]
    return method


def _item(x: Any, *index: Any) -> Any:
    x = as_array(x)
    return scalars.python_number(
        x[index if len(index) > 1 else index[0]] if len(index) == x.ndim > 0 else x.ravel()[index] if index else x
    )


def _to_list(x: Any) -> Any:
    x = number_types.exact(x)
    return current().made([_to_list(row) for row in x]) if x.shape else scalars.python_number(x)


def _sort(x: Any, *args: Any, **kwargs: Any) -> None:
    x.assign(cnp.sort(x, *args, **kwargs))


def _view(x: Any, *args: Any, **kwargs: Any) -> Any:
    if any(one is not np.ndarray and one != x.dtype for one in (*args, *kwargs.values())):
        raise sites.error(UnsupportedFunctionError, "`view` with another type is not supported on traced arrays")
    return x


_METHODS: dict[str, Function] = {
    "compress": lambda x, condition, axis=None: cnp.compress(condition, x, axis),
    "is_integer": lambda x: scalars.python_number(cnp.equal(x, cnp.floor(x)) & cnp.isfinite(x)),
    "item": _item,
    "nonzero": lambda x: current().call(np.nonzero, (x,), {}),
    "partition": lambda x, *args, **kwargs: x.assign(cnp.partition(x, *args, **kwargs)),
    "put": lambda x, indices, values, mode="raise": cnp.put(x, indices, values, mode),
    "sort": _sort,
    "tolist": _to_list,
    "view": _view,
}
_VIEW_ATTRIBUTES: dict[str, Function] = {"T": np.transpose, "mT": np.matrix_transpose, "real": np.real, "imag": np.imag}
_DESCRIPTIONS = ("shape", "ndim", "dtype", "size", "itemsize", "nbytes", "strides", "device", "__class__")


def attribute(array: Any, name: str) -> Any:
    session = current()
    if name in _VIEW_ATTRIBUTES:
        if type(array) is Tracer and array.weak and name in ("real", "imag"):
            return scalars.python_number(getattr(array, name))
        if not session.is_traced(array):
            return getattr(array, name)
        return session.call(_VIEW_ATTRIBUTES[name], (array,), {})
    if name == "is_integer" and not array.shape:
        return ArrayMethod(array, name)
    if callable(getattr(np.ndarray, name, None)) and name != "__class__":
        return ArrayMethod(array, name)
    if type(array) is np.ndarray:
        if name in _DESCRIPTIONS or name in ("flags", "base"):
            return getattr(array, name)
        if not session.is_traced(array):
            if hasattr(array, name):
                session.effect(f"`{name}` lets other code reach the memory of an array")
            return getattr(array, name)
        array = session.lift(array)
    if name in ("dtype", "itemsize", "nbytes") and number_types.varies_in_dtype(array):
        array = number_types.exact(array)
        if array.types and session.regions:
            raise Unsettled("the function asks for a dtype that depends on the path that compiled code takes")
    if name == "flags":
        example = np.array(layouts.stand_in(array), copy=True if array.view is None else None, order="K")
        example.flags.writeable = array.view is None or array.view.write is not None
        return example.flags
    if name in ("strides", "itemsize", "nbytes"):
        return getattr(layouts.stand_in(array), name)
    if not hasattr(Tracer, name) and (hasattr(np.ndarray, name) or (not array.shape and hasattr(float, name))):
        raise sites.error(UnsupportedFunctionError, f"`{name}` is not supported on traced arrays")
    return ArrayMethod(array, name) if callable(getattr(Tracer, name, None)) else getattr(array, name)


def set_attribute(array: Any, name: str, value: Any) -> None:
    session = current()
    if name in ("real", "imag"):
        return set_item(attribute(array, name), ..., value)
    if name == "flat":
        return set_item(array, ..., session.call(np.resize, (value, array.shape), {}))
    if not session.is_traced(array) and session.may_write(array):
        return setattr(array, name, plain.mapped(plain.value_of, value))
    if name != "shape" or type(array) is not Tracer or array.has_views or array.twins or session.regions:
        raise sites.error(UnsupportedFunctionError, f"`{name}` cannot be set on this array", "use `reshape`")
    # The array becomes a view of what it was.
    layouts.stand_in(array).shape = value
    before = Tracer(array.current)
    before.view, before.layout, before.birth = array.view, array.layout, array.birth
    after = call_numpy(np.reshape, (before, value), {})
    array._var, array.view, array.layout = after._var, after.view, after.layout


def _is_basic(key: Any) -> bool:
    def is_one(item: Any) -> bool:
        return item is None or item is ... or type(item) in (int, slice, Size) or isinstance(item, np.integer)

    return all(
        is_one(one) or (type(one) is Tracer and not one.shape and one.dtype != bool)
        for one in (key if type(key) is tuple else [key])
    )


def _key(key: Any) -> Any:
    if type(key) in (int, Size):
        return key
    plain.note_reads(key)
    key = plain.mapped(current().lift, key)
    return plain.mapped(lambda x: number_types.exact(x) if number_types.varies_in_dtype(x) else x, key)


def get_item(array: Any, key: Any) -> Any:
    session = current()
    if type(array) is np.ndarray and type(key) is int and session.may_read(array):
        return array[key]
    is_stepping = type(array) is Tracer and unrolled.is_stepping()
    if is_stepping and (result := unrolled.subscript(get_item, array, key)) is not MISSING:
        return result
    if not session.is_traced(array) and not plain.has_traced(key):
        result = array[key]
        if type(result) is not np.ndarray or not _is_basic(key):
            session.read(array)
            plain.note_reads(key)
        return plain.own_results(result)
    if type(array) is np.ndarray:
        array = session.mirrored(array) if _is_basic(key) else session.as_operand(array)
    has_ellipsis = any(one is ... for one in (key if type(key) is tuple else (key,)))
    ours = layouts.element_view if has_ellipsis and _is_basic(key) and type(array) is Tracer else _indexing.getitem
    result = traced_call(
        operator.getitem, lambda *args: layouts.like_numpy(operator.getitem, ours, args, {}), (array, _key(key)), {}
    )
    if result.view is not None and result.view.base is array:
        result.view.key = key
    if type(array) is Tracer and array.types:
        result.types, result.tag = array.types, array.tag
    return result


def _is_same_part(array: Any, key: Any, value: Any) -> bool:
    """`a[i] += v` ends by storing the view that it has changed over itself."""
    view = value.view if type(value) is Tracer else None
    if view is None or view.base is not array or view.key is None:
        return False
    if type(key) is slice and type(view.key) is slice:
        return all(getattr(key, name) is getattr(view.key, name) for name in ("start", "stop", "step"))
    return key is view.key and view.write is not None


def set_item(array: Any, key: Any, value: Any) -> None:
    session = current()
    is_traced = session.is_traced(array) or plain.has_traced((key, value))
    if type(array) is np.ndarray and array.dtype.hasobject:
        session.may_write(array)
        array[plain.mapped(plain.value_of, key)] = value
    elif not is_traced and session.may_write(array):
        plain.note_reads((key, value))
        array[key] = value
    else:
        target = session.for_store(array) if isinstance(array, np.ndarray) else array
        if not target.shape and not target.is_array:
            plain.value_of(own(target))[key] = value
        if _is_same_part(target, key, value):
            return
        if unrolled.is_stepping() and unrolled.store(target, key, value):
            return
        (value,), _ = operands((value,), {})
        traced_call(operator.setitem, operator.setitem, (target, _key(key), value), {})


def update(name: str, array: Any, value: Any) -> Any:
    """An augmented assignment to an array."""
    session, function = current(), getattr(operator, f"i{name}")
    if not session.is_traced(array) and not plain.has_traced(value) and session.may_write(array):
        return plain.call_pure(function, (array, value), {})
    target = session.for_store(array) if isinstance(array, np.ndarray) else array
    is_stepping = unrolled.is_stepping() and name != "matmul"
    if is_stepping and unrolled.assign(target, session.call(getattr(operator, f"__{name}__"), (target, value), {})):
        return array
    traced_call(function, function, (target, *operands((value,), {})[0]), {})
    return array
