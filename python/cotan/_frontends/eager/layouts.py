"""Gives the results of eager ops the strides that NumPy's would have, since those decide whether a `reshape` is a view.

Kernels compute in C order. NumPy itself is asked how it would lay the result out, once for each kind of call.
"""

import functools
import operator
import warnings
from collections.abc import Callable
from inspect import unwrap
from typing import Any, NamedTuple

import numpy as np

import cotan.numpy as cnp
from cotan._frontends.eager.storage import Steps, Stored, laid_out, steps_of
from cotan.numpy._indexing import getitem

Function = Callable[..., Any]


def _named(names: str, module: Any = cnp) -> set[Function]:
    return {unwrap(getattr(module, name)) for name in names.split()}


# NumPy may return the operand of these itself.
MAY_KEEP = _named("array asarray astype diff") | _named("matrix_power", cnp.linalg)
# These may share their operand's memory. Every other function makes a new array.
MAY_VIEW = {unwrap(getitem), *MAY_KEEP, *_named("diagonal", cnp.linalg)} | _named(
    """atleast_1d atleast_2d atleast_3d broadcast_to diag diagonal einsum expand_dims flip fliplr flipud imag
    matrix_transpose moveaxis narrow ravel real reshape rollaxis rot90 sliding_window_view squeeze swapaxes transpose"""
)
# Like ufuncs, these give C order from C order, and a scalar at rank 0.
_REDUCTIONS = _named("all any argmax argmin max mean min prod std sum var")


class ResultLayout(NamedTuple):
    steps: Steps
    # Whether it is an array even at rank 0, where it might be a scalar.
    is_array: bool


@functools.cache
def numpy_functions() -> dict[Function, Function]:
    modules = [(np.lib.stride_tricks, cnp), (np.linalg, cnp.linalg), (np.fft, cnp.fft), (np, cnp)]
    pairs = [(getattr(ours, name), getattr(theirs, name, None)) for theirs, ours in modules for name in ours.__all__]
    found = {unwrap(ours): theirs for ours, theirs in pairs if theirs and hasattr(ours, "__wrapped__")}
    return found | {unwrap(getitem): operator.getitem, unwrap(cnp.narrow): cnp.narrow}


def plain(value: Any) -> Any:
    """An argument with a NumPy array or scalar in place of each tensor."""
    if isinstance(value, Stored):
        return value._array[()] if value._is_scalar else value._elements
    return type(value)(map(plain, value)) if type(value) in (list, tuple) else value


def _read_only(value: Any) -> Any:
    """A function such as `median` can be told to overwrite its operand."""
    if type(value) is np.ndarray:
        value = value.view()
        value.flags.writeable = False
    return value


def ask(theirs: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> list[ResultLayout]:
    """The layout of each result. There are none if NumPy refuses a call that cotan takes."""
    try:
        with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
            answer = theirs(*map(_read_only, plain(args)), **{name: plain(one) for name, one in kwargs.items()})
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return []
    return [ResultLayout(steps_of(one), type(one) is np.ndarray) for one in _listed(answer)]


def _listed(results: Any) -> Any:
    return results if isinstance(results, (tuple, list)) else [results]


def arrange(results: Any, layouts: list[ResultLayout]) -> None:
    """The results must be new, so that nothing has seen their memory."""
    for result, layout in zip(_listed(results), layouts, strict=False):
        if isinstance(result, Stored) and not result._view:
            result._is_array = layout.is_array
            steps = layout.steps
            if steps != steps_of(result._array) and (steps is None or len(steps) == result.ndim):
                result._array, result._kind = laid_out(result._array, steps), None


def follow_numpy(
    results: Any, function: Function, args: tuple[Any, ...], kwargs: dict[str, Any], operands: Any, known: Any
) -> None:
    """Arranges the results of a call. `known` keeps the answers for calls that differ only in values and strides."""
    theirs = numpy_functions().get(function)
    if theirs is None or all(getattr(one, "ndim", 1) == 1 for one in _listed(results)):
        return
    arrays = [one for one in map(plain, operands) if type(one) is np.ndarray]
    if (type(theirs) is np.ufunc or function in _REDUCTIONS) and all(one.flags.c_contiguous for one in arrays):
        return
    key = "layouts", theirs, *(one.strides for one in arrays)
    if key not in known:
        known[key] = ask(theirs, args, kwargs)
    arrange(results, known[key])
