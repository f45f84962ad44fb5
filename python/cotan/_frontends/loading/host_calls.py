"""Calls any Python function from compiled code, as one op of a trace."""

import functools
import itertools
import weakref
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from cotan._frontends.python.graph import state
from cotan._frontends.python.primitives.library import computed_by
from cotan._frontends.python.record import ArrayType

_numbers = itertools.count()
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


def call_host(function: Callable[..., Any], operands: Sequence[Any], results: Sequence[ArrayType]) -> list[Any]:
    """`function` gets copies of the operands, and returns the results. It must be pure, and has no derivative."""
    call = _calls[(number := next(_numbers))] = functools.partial(function)
    types = [ArrayType(one.shape, one.dtype) for one in results]
    return computed_by(_by_number, types, np.array(number), *operands, keeps=call)
