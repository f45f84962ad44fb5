"""Calls to loaded functions from traced code."""

from collections.abc import Callable
from typing import Any

import numpy as np
from cotan._trace.primitives.calls import FOREIGN
from cotan._trace.record import ArrayType, Foreign
from cotan._trace.tracer import bind


def call_loaded(function: Any, args: tuple[Any, ...], convert: Callable[[Any, np.dtype[Any]], Any]) -> Any:
    call = function.specialize(args)
    results = [ArrayType(tuple(shape), dtype) for shape, dtype in call.results]
    operands = [convert(value, dtype) for value, dtype in call.operands]
    return call.unflatten(
        bind(FOREIGN, *operands, function=Foreign(call.fingerprint, results, call.define, call.symbols))
    )
