"""Calls that are restated as other eager ops, to give the views that NumPy's do. Each may decline with None."""

from collections.abc import Callable
from inspect import unwrap
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan._frontends.python.primitives.elementwise import broadcast_shapes

Function = Callable[..., Any]


def _one_by_one(function: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    return tuple(map(getattr(cnp, function.__name__), args)) if len(args) > 1 else None


def _broadcast_arrays(function: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    shape = broadcast_shapes(*map(np.shape, args))
    return tuple(cnp.asarray(x) if np.shape(x) == shape else cnp.broadcast_to(x, shape) for x in args)


def _meshgrid(function: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    if kwargs.get("copy", True):
        return None
    sparse = function(*(np.empty(np.size(x), bool) for x in args), **kwargs | {"sparse": True})
    lines = tuple(cnp.reshape(x, line.shape) for x, line in zip(args, sparse, strict=True))
    return lines if kwargs.get("sparse") else cnp.broadcast_arrays(*lines)


def _in_memory_order(function: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """Spells out the orders "A" and "K", which depend on the strides."""
    order = args[-1] if args and type(args[-1]) is str else kwargs.get("order")
    if order not in ("A", "K") or not args or type(array := getattr(args[0], "_array", None)) is not np.ndarray:
        return None
    if order == "A":
        rest = [one for one in args if type(one) is not str]
        return getattr(cnp, function.__name__)(*rest, **kwargs | {"order": "F" if array.flags.fnc else "C"})
    # Where elements repeat, the strides do not say which order NumPy takes.
    distances = [abs(stride) for stride, extent in zip(array.strides, array.shape, strict=True) if extent > 1]
    if function is not unwrap(cnp.ravel) or 0 in distances or len(set(distances)) < len(distances):
        return None
    return cnp.ravel(cnp.transpose(args[0], sorted(range(array.ndim), key=lambda axis: -abs(array.strides[axis]))))


REWRITES: dict[Function, Function] = {
    **{unwrap(function): _one_by_one for function in (cnp.atleast_1d, cnp.atleast_2d, cnp.atleast_3d)},
    **{unwrap(function): _in_memory_order for function in (cnp.ravel, cnp.reshape)},
    unwrap(cnp.broadcast_arrays): _broadcast_arrays,
    unwrap(cnp.meshgrid): _meshgrid,
}
