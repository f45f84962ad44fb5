"""Runs a traced program with NumPy alone, which tests capture at a hundredth of the cost of compiling."""

from unittest import mock

import numpy as np

import cotan._scipy  # noqa: F401  (if first imported under the patch below, it would keep that)
from cotan._api.staging import Input, trace
from cotan._frontends.python import sizes, tracer, tree
from cotan._frontends.python.capture import overrides
from cotan._frontends.python.capture.entry import attempted, interpreted
from cotan._frontends.python.graph import constant, state
from cotan._frontends.python.number_types import keeping_types


def _resolved(value, symbols):
    if type(value) is tuple:
        return tuple(_resolved(one, symbols) for one in value)
    return sizes.evaluate(value, symbols) if type(value) is sizes.Size else value


def run(program, inputs, symbols):
    def step(instruction, operands):
        name, options = (
            instruction.primitive.name,
            {k: _resolved(v, symbols) for k, v in instruction.parameters.items()},
        )
        if name == "define":
            symbols[options["symbol"]] = int(operands[0])
            return []
        if name == "cond":
            return run(options["on_true" if operands[0] else "on_false"], operands[1:], symbols)
        if name == "call":
            return run(options["program"], operands, symbols)
        if name == "loop":
            count, index = options["carries"], 0
            while options["length"] is None or index < options["length"]:
                results = run(options["body"], [np.int64(index), *operands], symbols)
                operands[:count], index = results[:count], index + 1
                if not all(results[count:]):
                    break
            return operands[:count]
        if name == "custom" and not instruction.primitive.evaluate:
            return run(options["program"], operands, symbols)
        results = np.int64(options["size"]) if name == "size" else instruction.primitive.evaluate(*operands, **options)
        results = [np.asarray(one) for one in (results if instruction.primitive.variadic else [results])]
        assert [(one.shape, one.dtype) for one in results] == [
            (_resolved(one.shape, symbols), one.dtype) for one in instruction.types
        ], instruction
        return results

    with np.errstate(all="ignore"):
        return program.replay([np.asarray(one) for one in inputs], step)


def stepping(f, captures=True):
    """`f`, as if it came after a long loop that runs in Python."""

    def begin():
        if state.graph is None:
            return
        state.session.run_each_time("a test says so")
        state.session.captures &= captures
        state.graph.is_unrolled = state.graph.is_stepping = True

    # The interpreter calls cotan's own callables as they are.
    native = overrides._Native(begin)
    return lambda *args: (native(), f(*args))[1]


def captured(f, *args, at=None):
    """What `f` computes when its arguments are traced, and why any of it ran in Python.

    If the trace would serve for later calls, it is run `at` those arguments instead.
    """

    def attempt():
        sources = [constant(np.array(one)) for one in args]
        inputs = [Input(var, 0b100, var, type(one) is float, one) for var, one in zip(sources, args, strict=True)]
        closure, structure = trace(
            lambda *given: keeping_types(interpreted(f)(*given)), inputs, ("reverse",) * 3, is_immediate=True
        )
        given = at if at and state.session.guards.suffice else [var.value for var in sources]
        values = run(closure.program(), [*given, *(var.value for var in closure.captured)], {})
        return tree.unflatten(structure, values), [note.text for note in state.session.notes]

    # Nor is anything compiled where Python needs a value.
    with mock.patch.object(tracer, "execute", lambda runner, values: run(runner.program, values, {})):
        return attempted(attempt)
