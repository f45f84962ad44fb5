"""Calls any Python function from compiled code, as one op of a trace."""

import functools
import itertools
import math
import weakref
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan._frontends.python.graph import state
from cotan._frontends.python.primitives.library import computed_by
from cotan._frontends.python.record import ArrayType

_numbers = itertools.count()
# `cotan_linalg.call` takes five tensors, of which one is the call's number.
_MOST_OPERANDS = 4
# A call's number is an operand, so that compiled code serves any function of the same types.
_calls: "weakref.WeakValueDictionary[int, Callable[..., Any]]" = weakref.WeakValueDictionary()


def _by_number(numbers: Any, *operands: Any) -> list[Any]:
    # A branch in a trace may need the result early. The function must then not record into that trace.
    graph, state.graph = state.graph, None
    try:
        items = [_calls[int(numbers[at])](*(np.array(x[at])[()] for x in operands)) for at in np.ndindex(numbers.shape)]
    finally:
        state.graph = graph
    return [np.reshape(values, numbers.shape + np.shape(values[0])) for values in zip(*items, strict=True)]


def _packed(function: Callable[..., Any], operands: Sequence[Any]) -> tuple[Callable[..., Any], list[Any]]:
    """Joins the operands into a vector of integers, one of floats and one of complex numbers."""
    wide = [np.dtype({"f": float, "c": complex}.get(one.dtype.kind, int)) for one in operands]
    dtypes, types = list(dict.fromkeys(wide)), [ArrayType(tuple(map(int, one.shape)), one.dtype) for one in operands]

    def unpacking(*vectors: Any) -> Any:
        rest, values = dict(zip(dtypes, vectors, strict=True)), []
        for (shape, dtype), among in zip(types, wide, strict=True):
            part, rest[among] = np.split(rest[among], [math.prod(shape)])
            values.append(part.astype(dtype).reshape(shape)[()])
        return function(*values)

    flat = [cnp.astype(cnp.ravel(one), dtype) for one, dtype in zip(operands, wide, strict=True)]
    return unpacking, [cnp.concatenate([one for one in flat if one.dtype == dtype]) for dtype in dtypes]


def call_host(function: Callable[..., Any], operands: Sequence[Any], results: Sequence[ArrayType]) -> list[Any]:
    """`function` gets copies of the operands, and returns the results. It must be pure, and has no derivative."""
    if len(operands) > _MOST_OPERANDS:
        function, operands = _packed(function, operands)
    call = _calls[(number := next(_numbers))] = functools.partial(function)
    types = [ArrayType(one.shape, one.dtype) for one in results]
    return computed_by(_by_number, types, np.array(number), *operands, keeps=call)
