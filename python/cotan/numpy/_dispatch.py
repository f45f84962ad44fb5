"""NumPy's own functions, called on traced arrays and eager tensors."""

import builtins
import enum
import functools
import inspect
from collections.abc import Callable
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python import tree
from cotan._frontends.python.sizes import Size
from cotan._frontends.python.tracer import Array, Eager, Tracer, peek
from cotan.errors import DTypeError, ShapeError, TracerError, UnsupportedFunctionError
from cotan.numpy import _creation, _elementwise, _shapes
from cotan.numpy._escapes import TRACED_STORAGE, known_value
from cotan.numpy._ufuncs import METHODS

Function = Callable[..., Any]

# These give positions or truths, which have no derivative, so NumPy itself can run them on any value that is known.
_DISCRETE = {np.allclose, np.array_equal, np.array_equiv, np.isin, np.lexsort}
_DISCRETE |= {np.argwhere, np.flatnonzero, np.nonzero, np.where}
# These read only shapes and dtypes.
_DESCRIPTIVE: dict[Function, Function] = {
    np.shape: lambda a: a.shape,
    np.ndim: lambda a: a.ndim,
    np.size: lambda a, axis=None: a.size if axis is None else a.shape[axis],
    np.diag_indices_from: lambda arr: np.diag_indices(int(arr.shape[0]), arr.ndim),
    np.tril_indices_from: lambda arr, k=0: np.tril_indices(int(arr.shape[0]), k, int(arr.shape[1])),
    np.triu_indices_from: lambda arr, k=0: np.triu_indices(int(arr.shape[0]), k, int(arr.shape[1])),
    np.can_cast: lambda from_, to, casting="safe": np.can_cast(from_.dtype, to, casting),
    np.iscomplexobj: lambda x: x.dtype.kind == "c",
    np.isrealobj: lambda x: x.dtype.kind != "c",
    np.result_type: lambda *values: np.result_type(*(one.dtype if isinstance(one, Array) else one for one in values)),
}


def _array(object: Any, dtype: Any = None, *, copy: Any = True, ndmin: int = 0) -> Any:
    copy = copy.name == "ALWAYS" if isinstance(copy, enum.Enum) else copy
    result = _creation.array(object, None if dtype is builtins.object else dtype, copy=copy)
    return result if result.ndim >= ndmin else result.reshape((1,) * (ndmin - result.ndim) + result.shape)


def _as_array(a: Any, dtype: Any = None, order: Any = None, *, copy: Any = None) -> Any:
    return _array(a, dtype, copy=copy)


_CONSTRUCTORS: dict[Any, Function] = {
    **dict.fromkeys((np.asarray, np.asanyarray), _as_array),
    **dict.fromkeys(
        (np.ascontiguousarray, np.asfortranarray), lambda a, dtype=None: _array(a, dtype, copy=None, ndmin=1)
    ),
    np.array: _array,
    np.ndarray: _creation.zeros,
}


# For each function of NumPy, the one that stands for it.
_COUNTERPARTS: dict[Any, Function] = {}


def add_counterparts(cnp: Any) -> None:
    modules = [(np, cnp), (np.lib.stride_tricks, cnp), (np.linalg, cnp.linalg), (np.fft, cnp.fft)]
    pairs = [(getattr(theirs, name, None), getattr(ours, name)) for theirs, ours in modules for name in ours.__all__]
    _COUNTERPARTS.update({theirs: ours for theirs, ours in pairs if theirs is not ours} | _DESCRIPTIVE | _CONSTRUCTORS)


def has_counterpart(function: Function) -> bool:
    return type(function).__hash__ is not None and function in _COUNTERPARTS


def implementation(function: Any) -> Function | None:
    """What stands for a function of NumPy on traced arrays, whether or not NumPy has a hook for it."""
    owner = getattr(function, "__self__", None)
    if isinstance(function, np.ufunc) or isinstance(owner, np.ufunc):
        ufunc, method = (function, "__call__") if owner is None else (owner, function.__name__)
        return functools.partial(_with_outputs, ufunc, method)
    if isinstance(function, type) and issubclass(function, (np.number, np.bool_)) and function is not np.timedelta64:
        return lambda x: _elementwise.astype(x, function)
    if type(function) is type(np.sum) or has_counterpart(function):
        return lambda *args, **kwargs: array_function(None, function, (), args, kwargs)
    return None


def _with_outputs(ufunc: np.ufunc, method: str, *args: Any, out: Any = None, **kwargs: Any) -> Any:
    """Puts the arguments of a ufunc in the form in which NumPy gives them to a hook."""
    if method == "__call__" and len(args) > ufunc.nin:
        args, out = args[: ufunc.nin], args[ufunc.nin :]
    elif method in ("reduce", "accumulate"):
        args, kwargs = args[:1], dict(zip(("axis", "dtype"), args[1:], strict=False)) | kwargs
    outputs = {} if out is None else {"out": out if isinstance(out, tuple) else (out,)}
    return array_ufunc(None, ufunc, method, *args, **kwargs, **outputs)


_LAYOUT_OPTIONS = ("order", "subok")


def call_method(name: str, x: Any, *args: Any, out: Any = None, **kwargs: Any) -> Any:
    x = x if isinstance(x, Array) else _creation.asarray(x)
    if name in ("flatten", "ravel", "reshape"):
        order = args[0] if args and name != "reshape" else kwargs.get("order", "C")
        return getattr(x, name)(*args[: len(args) * (name == "reshape")], order=order)
    args += (kwargs.pop("dtype"),) if name == "astype" and "dtype" in kwargs else ()
    result = getattr(x, name)(*args, **{key: value for key, value in kwargs.items() if key not in _LAYOUT_OPTIONS})
    return result if out is None else store(out, result)


@functools.cache
def _signature(function: Function) -> inspect.Signature:
    return inspect.signature(function)


def _by_numpy(name: str, function: Function, args: Any, kwargs: Any, why: str) -> Any:
    """Runs a function that has no counterpart, if no derivative has to pass through it."""
    leaves, structure = tree.flatten((args, kwargs))
    values = []
    for leaf in leaves:
        leaf = leaf.as_value() if type(leaf) is Size and leaf.locals else leaf
        is_active = leaf.current.activity if type(leaf) is Tracer else isinstance(leaf, Eager) and leaf.requires_grad
        if function not in _DISCRETE and (is_active or (type(leaf) is Tracer and peek(leaf.current) is None)):
            remedy = "write it with the functions of `cotan.numpy`, or define it as a `cotan.Op`"
            raise sites.error(UnsupportedFunctionError, f"{name} {why}", remedy)
        if isinstance(leaf, Array):
            leaf = np.asarray(known_value(leaf, name) if type(leaf) is Tracer else leaf._elements).view()
            # What NumPy wrote here would be lost.
            leaf.flags.writeable = False
        values.append(leaf)
    args, kwargs = tree.unflatten(structure, values)
    return function(*args, **kwargs)


def array_function(self: Any, function: Function, types: Any, args: Any, kwargs: dict[str, Any]) -> Any:
    name = f"{function.__module__}.{function.__name__}"
    ours = _COUNTERPARTS.get(function)
    if ours is None:
        return _by_numpy(name, function, args, kwargs, "is not supported")
    # Only for `reshape` and `ravel` does an order mean more than a layout in memory.
    ignored = ("out", "subok") if ours in (_shapes.reshape, _shapes.ravel) else ("out", "subok", "order")
    given = {key: value for key, value in kwargs.items() if key not in (*ignored, "overwrite_input")}
    if function is np.nan_to_num and not given.pop("copy", True) and args and getattr(args[0], "shape", ()):
        kwargs = kwargs | {"out": args[0]}
    try:
        _signature(ours).bind(*args, **given)
    except TypeError as mismatch:
        return _by_numpy(name, function, args, kwargs, f"is not supported with these arguments: {mismatch}")
    if function in _DESCRIPTIVE:
        args = [_creation.asarray(one) if isinstance(one, (Size, list)) else one for one in args]
    result = ours(*args, **given)
    return result if kwargs.get("out") is None else store(kwargs["out"], result)


def store(out: Any, value: Any) -> Any:
    """`out[...] = value`, under NumPy's rules for `out=` and `+=`."""
    if not np.can_cast(value.dtype, out.dtype, "same_kind"):
        raise sites.error(DTypeError, f"a result of dtype {value.dtype} cannot be stored in place as {out.dtype}")
    if (
        isinstance(out, np.ndarray)
        and type(value) is Tracer
        and (value.current.activity or peek(value.current) is None)
    ):
        raise sites.error(TracerError, "a traced value cannot be stored into a plain NumPy array", TRACED_STORAGE)
    if value.ndim > out.ndim:
        raise sites.error(ShapeError, f"a result of rank {value.ndim} cannot be stored in place at rank {out.ndim}")
    out[...] = value
    return out


def array_ufunc(self: Any, ufunc: np.ufunc, method: str, *inputs: Any, **kwargs: Any) -> Any:
    ours = _COUNTERPARTS.get(ufunc)
    options = {key: value for key, value in kwargs.items() if key not in ("out", *_LAYOUT_OPTIONS)}
    is_unsafe = options.get("casting") in ("unsafe", "same_kind") and options.pop("casting") == "unsafe"
    if ours and method == "__call__":
        result = _call_ufunc(ours, inputs, kwargs.get("out", [None])[0], **options)
    elif ours and method == "at":
        store(inputs[0], METHODS[method](ours, *inputs))
        return None
    elif ours:
        result = METHODS[method](ours, *inputs, **options)
    elif ufunc.__name__ in ("erf", "erfc") and method == "__call__" and not options:
        result = getattr(_elementwise, ufunc.__name__)(*inputs)
    else:
        name = "numpy." * hasattr(np, ufunc.__name__) + ufunc.__name__ + f".{method}" * (method != "__call__")
        return _by_numpy(
            name, ufunc if method == "__call__" else getattr(ufunc, method), inputs, kwargs, "is not supported"
        )
    if "out" not in kwargs:
        return result
    return store(kwargs["out"][0], _elementwise.astype(result, kwargs["out"][0].dtype) if is_unsafe else result)


def _call_ufunc(ours: Function, inputs: Any, out: Any, where: Any = True, dtype: Any = None, **others: Any) -> Any:
    axis = {"axis": others.pop("axis")} if ours.__name__ == "vecdot" and "axis" in others else {}
    if others:
        raise _shapes.unsupported(f"the option '{min(others)}' of {ours.__name__}")
    result = ours(*(inputs if dtype is None else [_elementwise.astype(one, dtype) for one in inputs]), **axis)
    return result if where is True else _elementwise.where(where, result, False if out is None else out)
