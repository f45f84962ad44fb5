"""PyTorch's names for what `cotan.numpy` and `cotan.nn` do, and changes in place.

Traced arrays get those that change nothing, so that a function written for tensors can be transformed.
"""

import sys
from collections.abc import Callable
from inspect import unwrap
from typing import Any, NamedTuple

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan import nn
from cotan._api.custom import stop_gradient
from cotan._execution.cuda import device_named
from cotan._frontends.eager import layouts, ops
from cotan._frontends.python.graph import state
from cotan._frontends.python.primitives.elementwise import show
from cotan._frontends.python.tracer import Array, Eager, Tracer
from cotan.errors import DeviceError, DTypeError, ShapeError, TracerError
from cotan.numpy._dispatch import array_function, array_ufunc
from cotan.numpy._methods import ARITHMETIC

Function = Callable[..., Any]
_KEYWORDS = {"dim": "axis", "keepdim": "keepdims"}


class Extremes(NamedTuple):
    values: Any
    indices: Any


def _with_dim(function: Function, find: Function | None = None) -> Function:
    """Takes `dim` and `keepdim` too. As in PyTorch, an extreme along `dim` comes with its indices."""

    def method(x: Any, *args: Any, **kwargs: Any) -> Any:
        options = {_KEYWORDS.get(name, name): value for name, value in kwargs.items()}
        result = function(x, *args, **options)
        return Extremes(result, find(x, *args, **options)) if find and "dim" in kwargs else result

    return method


def _to(x: Any, target: Any = None, *, dtype: Any = None, device: Any = None) -> Any:
    """Converts to a dtype or moves to a device, differentiably."""
    if isinstance(target, str) and target.partition(":")[0] not in np.sctypeDict:
        device = target
    elif target is not None:
        dtype = target
    if device is not None and state.graph is None and isinstance(x, Eager):
        x = ops.transfer(x, device_named(device))
    elif device is not None and device_named(device) != "cpu":
        cause = "a value cannot move to device 'cuda' under a transform"
        raise sites.error(DeviceError, cause, "move the arguments, or give the device to the outermost `jit`")
    return x if dtype is None or x.dtype == dtype else cnp.astype(x, dtype)


def _transpose(x: Any, *axes: Any) -> Any:
    """Two axes are swapped, as in PyTorch. Anything else is NumPy's permutation."""
    return cnp.swapaxes(x, *axes) if len(axes) == 2 else x.permute(*axes)


def _direct(make: type, function: Function, reflected: bool = False) -> Function:
    """An operator that goes straight to its kernel, since it is known to have a tensor."""
    inner = unwrap(function)

    def operator(x: Any, other: Any) -> Any:
        operands = (other, x) if reflected else (x, other)
        return ops.apply_plain(make, inner, operands) if state.graph is None else inner(*operands)

    return operator


def _check_untraced() -> None:
    if state.graph is not None:
        cause = "an eager tensor is changed in place under a transform"
        raise sites.error(TracerError, cause, "return the new value, and store it afterwards")


def _in_place(function: Function, is_operator: bool = False) -> Function:
    def update(x: Any, other: Any) -> Any:
        if is_operator and x._is_scalar:
            return function(x, other)
        _check_untraced()
        result = function(x, other)
        if result.shape != x.shape:
            raise sites.error(
                ShapeError, f"a result of shape {show(result.shape)} cannot replace shape {show(x.shape)}"
            )
        if result.dtype != x.dtype and not np.can_cast(result.dtype, x.dtype, "same_kind"):
            raise sites.error(DTypeError, f"a result of dtype {result.dtype} cannot be stored in place as {x.dtype}")
        ops.assign(x, result if result.dtype == x.dtype else result.astype(x.dtype), is_unshared=True)
        return x

    return update


def _set_item(x: Any, key: Any, value: Any) -> None:
    _check_untraced()
    ops.set_item(x, key, value)


def _fill(x: Any, value: Any) -> Any:
    x[...] = value
    return x


def _array_ufunc(x: Any, ufunc: np.ufunc, method: str, *inputs: Any, **kwargs: Any) -> Any:
    """Most of `scipy.special` are ufuncs, which is how a tensor gets to see them."""
    if method == "__call__" and not kwargs and getattr(sys.modules.get("scipy.special"), ufunc.__name__, 0) is ufunc:
        from cotan._scipy import route

        if (result := route(ufunc, inputs, {})) is not NotImplemented:
            return result
    return array_ufunc(x, ufunc, method, *inputs, **kwargs)


def _array_function(x: Any, function: Function, types: Any, args: Any, kwargs: dict[str, Any]) -> Any:
    """The counterparts in `cotan.numpy` are not told the `order` of a new array."""
    result = array_function(x, function, types, args, kwargs)
    if "order" in kwargs and "out" not in kwargs and function not in (np.ravel, np.reshape) and _is_new(result, x):
        layouts.arrange(result, layouts.ask(function, args, kwargs))
    return result


def _is_new(result: Any, x: Any) -> bool:
    return result is not x and isinstance(result, Eager) and result.device == "cpu"


def _copy(x: Any, order: str = "C") -> Any:
    """Unlike the function, the method defaults to C order."""
    result = cnp.copy(x, order)
    if state.graph is None:
        result._is_array = not x._is_scalar
    return result


def _astype(x: Any, dtype: Any, order: str = "K", *, copy: bool = True) -> Any:
    result = cnp.astype(x, dtype, copy=copy)
    return result if order == "K" else cnp.copy(result, order)


def _conjugate(x: Any) -> Any:
    """Unlike the function, the method does not copy real numbers."""
    return cnp.conjugate(x) if x.dtype.kind == "c" or state.graph is not None else x


def install(tensor: type) -> None:
    reductions = ("all", "any", "argmax", "argmin", "cumprod", "cumsum", "mean", "prod", "squeeze", "sum")
    shared: dict[str, Any] = {name: _with_dim(getattr(cnp, name)) for name in reductions}
    shared |= {
        name: _with_dim(getattr(nn, name)) for name in ("log_softmax", "logsumexp", "relu", "sigmoid", "softmax")
    }
    shared |= {
        "clamp": cnp.clip,
        "clone": cnp.copy,
        "detach": stop_gradient,
        "max": _with_dim(cnp.max, cnp.argmax),
        "min": _with_dim(cnp.min, cnp.argmin),
        "numel": lambda x: x.size,
        "permute": Tracer.transpose,  # type: ignore[attr-defined]
        "pow": cnp.power,
        "to": _to,
        "unsqueeze": _with_dim(cnp.expand_dims),
    }
    own: dict[str, Any] = {f"__i{name}__": _in_place(function, True) for name, function in ARITHMETIC.items()}
    own |= {f"{name}_": _in_place(ARITHMETIC[name]) for name in ("add", "sub", "mul")}
    own |= {f"__{name}__": _direct(tensor, function) for name, function in ARITHMETIC.items()}
    own |= {f"__r{name}__": _direct(tensor, function, reflected=True) for name, function in ARITHMETIC.items()}
    own |= {
        "__array_ufunc__": _array_ufunc,
        "__array_function__": _array_function,
        "astype": _astype,
        "conj": _conjugate,
        "conjugate": _conjugate,
        "copy": _copy,
        "__setitem__": _set_item,
        "copy_": _fill,
        "div_": _in_place(cnp.divide),
        "fill_": _fill,
        "transpose": _transpose,
        "zero_": lambda x: _fill(x, 0),
    }
    for target, members in ((Array, shared), (tensor, own)):
        for name, member in members.items():
            setattr(target, name, member)
