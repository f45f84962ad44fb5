"""Finds the kernel for a call to a function of `cotan.numpy` or `cotan.nn`.

A kernel is that function, traced with all that may change from step to step left open: extents and integers above 1
are symbols, and floats are inputs.
"""

import dataclasses
from collections.abc import Callable, Hashable, Iterator, Sequence
from inspect import unwrap
from typing import Any

import numpy as np

from cotan._api.jit import CompiledCall, SymbolicTraces, Trace, record
from cotan._api.reuse import remember
from cotan._api.staging import Input
from cotan._frontends.python.graph import EAGER_ACTIVITY
from cotan._frontends.python.primitives.calls import derivative_program
from cotan._frontends.python.record import ArrayType, Program
from cotan._frontends.python.runtime import Runner
from cotan._frontends.python.tracer import Eager
from cotan.errors import TracedBranchError
from cotan.numpy import _elementwise
from cotan.numpy._operands import PYTHON_SCALARS, as_array

Function = Callable[..., Any]

MOST_CALLS = 8192
_calls: dict[Hashable, CompiledCall] = {}
_traces = SymbolicTraces()
_pullbacks: dict[Hashable, Program] = {}

# The functions whose Python integers are values to compute with. Elsewhere they are axes, extents and indices.
ARITHMETIC = {getattr(one, "__wrapped__", None) for one in vars(_elementwise).values()}
ARITHMETIC -= {unwrap(_elementwise.round), unwrap(_elementwise.astype)}
_POWER = unwrap(_elementwise.power)


class _KernelArguments:
    """Splits arguments into a hashable description and the operands that a kernel takes.

    A description is a tuple that begins with a tag. Floats and NumPy arrays are operands unless `fixed`.
    """

    __slots__ = ("fixed", "function", "operands")

    def __init__(self, function: Function, fixed: bool) -> None:
        self.function, self.fixed = function, fixed
        self.operands: list[Any] = []

    def describe(self, x: Any) -> Any:
        kind = type(x)
        if isinstance(x, Eager):
            self.operands.append(x)
            return "array", x.shape, x.dtype
        if kind is int:
            # A square is a product, which is worth a kernel of its own.
            if self.function not in ARITHMETIC or (self.function is _POWER and x in (2, 3)):
                return "integer", x
        elif kind is not float and kind is not complex:
            return self._describe_other(x)
        elif self.fixed:
            return "fixed", x, kind
        self.operands.append(x)
        return "scalar", kind

    def _describe_other(self, x: Any) -> Any:
        if isinstance(x, (tuple, list)):
            return list if isinstance(x, list) else tuple, *map(self.describe, x)
        if type(x) is slice:
            return slice, *(self.describe(one if one is None else one.__index__()) for one in (x.start, x.stop, x.step))
        if isinstance(x, np.integer) and self.function not in ARITHMETIC:
            return "integer", int(x)
        if x is None or x is Ellipsis or isinstance(x, (bool, str, type, np.dtype)):
            return "fixed", x, type(x)
        array = as_array(x)
        if self.fixed:
            return "constant", array.shape, array.dtype, array.tobytes()
        self.operands.append(array)
        return "array", array.shape, array.dtype


def _pattern(description: Any, extents: list[int]) -> Any:
    """The description without the numbers that become symbols, which are added to `extents`."""
    tag = description[0]
    if tag == "array":
        extents += description[1]
        return tag, len(description[1]), description[2]
    if tag == "integer":
        extents.append(abs(description[1]))
        return tag, description[1] < 0
    return (tag, *(_pattern(one, extents) for one in description[1:])) if isinstance(tag, type) else description


def _inputs(pattern: Any, extents: Iterator[Any], inputs: list[Input]) -> Callable[[Iterator[Any]], Any]:
    """Adds a pattern's inputs. Returns a function that makes the arguments from the tracers of those."""
    tag = pattern[0]
    if tag in ("array", "scalar"):
        shape = tuple(next(extents) for _ in range(pattern[1])) if tag == "array" else ()
        dtype = pattern[2] if tag == "array" else PYTHON_SCALARS[pattern[1]]
        inputs.append(Input(ArrayType(shape, dtype), EAGER_ACTIVITY, weak=tag == "scalar"))
        return next
    if isinstance(tag, type):
        parts = [_inputs(one, extents, inputs) for one in pattern[1:]]
        build = (lambda items: slice(*items)) if tag is slice else tag
        return lambda tracers: build([part(tracers) for part in parts])
    if tag == "constant":
        value = np.frombuffer(pattern[3], pattern[2]).reshape(pattern[1])
    else:
        value = pattern[1] if tag == "fixed" else -next(extents) if pattern[1] else next(extents)
    return lambda tracers: value


def _specialize(function: Function, names: tuple[str, ...], description: Any) -> CompiledCall:
    extents: list[int] = []
    pattern = _pattern(description, extents)

    def retrace(symbolic: Sequence[Any]) -> Trace:
        inputs: list[Input] = []
        build = _inputs(pattern, iter(symbolic), inputs)

        def call(*tracers: Any) -> Any:
            values = build(iter(tracers))
            count = len(values) - len(names)
            return function(*values[:count], **dict(zip(names, values[count:], strict=True)))

        # A kernel serves every line that uses the op, so a fault is reported at the line that is running.
        found = record(call, inputs)
        unplaced = [step._replace(site=None) for step in found.program.instructions]
        return found._replace(program=dataclasses.replace(found.program, instructions=unplaced))

    return _traces.call((function, names, pattern), extents, retrace)


def find_kernel(
    function: Function, args: tuple[Any, ...], kwargs: dict[str, Any], fixed: bool = False
) -> tuple[CompiledCall, list[Any]]:
    """The kernel and its operands. Tracing it raises any error of shapes or dtypes."""
    arguments = _KernelArguments(function, fixed)
    description = (tuple, *map(arguments.describe, (*args, *kwargs.values()) if kwargs else args))
    key = function, description, *kwargs
    call = _calls.get(key)
    if call is None:
        try:
            call = remember(_calls, key, _specialize(function, tuple(kwargs), description), MOST_CALLS)
        except TracedBranchError:
            if fixed:
                raise
            # The function branches on a float or an array, as `norm` does on its order.
            return find_kernel(function, args, kwargs, fixed=True)
    return call, arguments.operands + call.constants


def pullback_of(runner: Runner, wanted: tuple[bool, ...], seeded: tuple[int, ...]) -> Runner:
    """From a kernel's operands and the seeds of the results at some positions, to the adjoints of some operands."""
    key, outputs = (runner.program, wanted, seeded), [at in seeded for at in range(len(runner.program.outputs))]
    program = _pullbacks.get(key) or derivative_program(runner.program, "reverse", wanted, outputs)
    runner.derived[wanted, seeded] = Runner(remember(_pullbacks, key, program, MOST_CALLS), runner.symbols)
    return runner.derived[wanted, seeded]
