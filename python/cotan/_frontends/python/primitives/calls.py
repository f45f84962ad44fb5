"""Primitives that hold programs. Their rules for `vmap` are in `batching`, since they transform those programs."""

from collections.abc import Sequence
from itertools import compress
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.arrays import CALL as CALL
from cotan._frontends.python.arrays import record
from cotan._frontends.python.graph import Misprediction
from cotan._frontends.python.primitives import MISPREDICTED
from cotan._frontends.python.primitives.layout import Flags
from cotan._frontends.python.primitives.reductions import REDUCE
from cotan._frontends.python.record import ArrayType, Primitive, Program, type_of
from cotan._frontends.python.sizes import Extent


def _derivative_types(
    *operands: Any, program: Program, mode: str, inputs: Flags, outputs: Flags, keep: Flags, **options: bool
) -> list[ArrayType]:
    derivatives = compress(program.output_types, outputs) if mode == "forward" else compress(program.inputs, inputs)
    return [*compress(program.output_types, keep), *derivatives]


def derivative_program(
    program: Program, mode: str, inputs: Flags, outputs: Flags, keep: bool = False, **options: bool
) -> Program:
    """From the inputs of `program` and the tangents or seeds, to the derivatives; after its outputs, if `keep`."""
    given = compress(program.inputs, inputs) if mode == "forward" else compress(program.output_types, outputs)
    flags = {"inputs": tuple(inputs), "outputs": tuple(outputs), "keep": (keep,) * len(outputs)}
    return Program.of(DERIVATIVE, [*program.inputs, *given], None, program=program, mode=mode, **flags, **options)


def _scan_types(*operands: Any, body: Program, length: Extent, carries: int, **options: Any) -> list[ArrayType]:
    stacked = [ArrayType((length, *one.shape), one.dtype) for one in body.output_types[carries:]]
    return [*body.inputs[:carries], *stacked]


def _like_program(*operands: Any, program: Program, **options: Any) -> Sequence[ArrayType]:
    return program.output_types


# Operands: the program's inputs, then a tangent for each of `inputs` (forward) or a seed for each of `outputs`
# (reverse). Results: the outputs that `keep` flags, then the tangents of `outputs` or the adjoints of `inputs`.
DERIVATIVE = Primitive("derivative", _derivative_types, variadic=True)

TAPE = ArrayType((), np.dtype(np.int64))
# The halves of reverse mode. Operands: the program's inputs. Results: the address of a tape, then its outputs. Only a
# whole program may be one of these, and `ADJOINT_ENTRY` is compiled with it. That takes the inputs, a seed for each of
# `outputs` and the tape, which it frees; it returns the adjoints of `inputs`.
AUGMENTED = Primitive("augmented", lambda *operands, program, **options: [TAPE, *program.output_types], variadic=True)
ADJOINT_ENTRY = "cotan_adjoint"

# Operands: `arity` arguments, then what the programs closed over. `tangent` and `adjoint` take the same, and last the
# tangents of the inexact arguments or the seeds of the inexact results. Either is None if no derivative needs it.
# A rule `reruns` if it is right only where no loaded call changes state.
CUSTOM = Primitive("custom", _like_program, variadic=True)

# A call that is run again for its adjoint in `inputs`. `modes` are those of the derivatives that will pass through it.
CHECKPOINT = Primitive("checkpoint", _like_program, variadic=True)

STOP_GRADIENT: Primitive = Primitive(
    "stop_gradient",
    type_of,
    lambda x: x.copy(),
    lambda extent, batched, x: record(STOP_GRADIENT, x),
    passes_derivatives=False,
)

# Operands: a value without derivatives, which is the result, and a condition. If that is false, `message` is a fault.
REQUIRE = Primitive(
    "require", lambda x, holds, message: [type_of(x)], variadic=True, can_fault=True, passes_derivatives=False
)

FOREIGN = Primitive("foreign", lambda *operands, function: function.result_types, variadic=True)

# Operands: the `carries`, the arrays that are `scanned`, then what the body closed over. If it `rewinds`, every
# step starts from the variables that the first one found.
SCAN = Primitive("scan", _scan_types, variadic=True)

# Operands: the predicate, then what the branches closed over.
COND = Primitive("cond", lambda *operands, on_true, on_false: on_true.output_types, variadic=True)

# A loop of Python. Operands: the `carries`, then what the body closed over; the body takes its index before those. It
# returns the carries and, if it may leave early, whether to go on. `length` is None if only that ends the loop.
LOOP = Primitive("loop", lambda *operands, body, carries, length: body.output_types[:carries], variadic=True)

# Gives a local `symbol` the value of its operand, for the rest of the program that holds it.
DEFINE = Primitive("define", lambda value, symbol: [], variadic=True)


def _check(failed: Any, cause: str) -> list[Any]:
    if np.any(failed):
        raise sites.error(Misprediction, MISPREDICTED + cause)
    return []


def _batch_check(extent: Extent, batched: Flags, failed: Any, cause: str) -> Any:
    return record(CHECK, record(REDUCE, failed, op="add", axes=(0,)), cause=cause), []


# Faults if its operand is true.
CHECK: Primitive = Primitive("check", lambda failed, cause: [], _check, _batch_check, variadic=True, is_check=True)

# Operands: the carries, then what the programs closed over.
WHILE = Primitive("while", lambda *operands, condition, body: body.inputs[: len(body.outputs)], variadic=True)
