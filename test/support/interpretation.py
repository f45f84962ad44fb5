"""Runs a traced program with NumPy alone, which tests capture at a hundredth of the cost of compiling."""

import numpy as np

from cotan._api.staging import Input, trace
from cotan._frontends.python import sizes, tree
from cotan._frontends.python.capture.entry import attempted, interpreted
from cotan._frontends.python.graph import constant, state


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
        results = np.int64(options["size"]) if name == "size" else instruction.primitive.evaluate(*operands, **options)
        results = [np.asarray(one) for one in (results if instruction.primitive.variadic else [results])]
        assert [(one.shape, one.dtype) for one in results] == [
            (_resolved(one.shape, symbols), one.dtype) for one in instruction.types
        ], instruction
        return results

    with np.errstate(all="ignore"):
        return program.replay([np.asarray(one) for one in inputs], step)


def captured(f, *args):
    """What `f` computes when its arguments are traced, and why any of it ran in Python."""

    def attempt():
        sources = [constant(np.array(one)) for one in args]
        inputs = [Input(var, 0b100, var, type(one) is float, one) for var, one in zip(sources, args, strict=True)]
        closure, structure = trace(interpreted(f), inputs, ("reverse",) * 3, is_immediate=True)
        values = run(closure.program(), [var.value for var in (*sources, *closure.captured)], {})
        return tree.unflatten(structure, values), [note.text for note in state.session.notes]

    return attempted(attempt)
