"""Calls to loaded functions with traced arrays or eager tensors."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.loading.embedding import TensorCall
from cotan._frontends.python import tree
from cotan._frontends.python.primitives.calls import FOREIGN
from cotan._frontends.python.primitives.layout import RESHAPE
from cotan._frontends.python.record import ArrayType, Foreign, has_sizes
from cotan._frontends.python.sizes import Size
from cotan._frontends.python.tracer import Array, Tracer, bind
from cotan.errors import TracerError
from cotan.numpy._escapes import TRACED_STORAGE
from cotan.numpy._operands import as_operand, cast


def _specialized(value: Any) -> Any:
    """Loaded code is called on fixed shapes, so the trace is tied to the extents that it has now."""
    if type(value) is Tracer and has_sizes(value.shape):
        return bind(RESHAPE, value, shape=tuple(map(int, value.shape)))
    return int(value) if type(value) is Size else value


def _call(function: Any, args: Sequence[Any]) -> Any:
    inputs, given, variant = function.binding.bind_abstract(tree.map_leaves(_specialized, tuple(args)))
    plan = function.plan(variant)
    call = TensorCall(plan, function.binding, inputs, given)
    results = [ArrayType(tuple(shape), dtype) for shape, dtype in call.results]
    operands = [cast(as_operand(value), dtype) for value, dtype in call.operands]
    origin = function.origin
    # A function that computes something from traced values is taken to keep the address only while it runs.
    if origin.footprint.keeps_arguments and not (results and any(isinstance(x, Array) for x in tree.leaves(args))):
        cause = (
            f"{function.__name__}() keeps the address of an array, and under a transform would be given a brief copy"
        )
        raise sites.error(
            TracerError, cause, "call it before the transform, or pass the array to each function that reads it"
        )
    foreign = Foreign(
        call.fingerprint,
        results,
        call.define,
        call.symbols,
        origin.footprint.effects,
        lambda: origin.variables,
        lambda module: call.define(module, origin.footprint.outside_calls),
        read=origin.footprint.read,
        varied=lambda: origin.varied,
    )
    return tree.unflatten(plan.structure, bind(FOREIGN, *operands, function=foreign))


def _written_positions(function: Any) -> list[int]:
    """The arguments that a direct call may change. A function that was made from another changes none."""
    if not hasattr(function, "with_outputs"):
        return []
    kinds, inputs = function.binding.kinds, enumerate(function.signature.arguments)
    return [at for at, index in inputs if isinstance(index, int) and getattr(kinds[index], "written", False)]


def call_loaded(function: Any, args: tuple[Any, ...]) -> Any:
    written = [at for at in _written_positions(function) if at < len(args)]
    count = len(function.signature.results) if written else 0
    if any(isinstance(args[at], np.ndarray) for at in written):
        cause = f"{function.__name__}() runs later, with the traced code, and so cannot write into a plain NumPy array"
        raise sites.error(TracerError, cause, f"{TRACED_STORAGE}, or use `with_outputs`")
    changed = [at for at in written if isinstance(args[at], Array)]
    if not changed:
        return _call(function, args)
    results = _call(function.with_outputs(*changed), args)
    results = results if count + len(changed) > 1 else (results,)
    for at, contents in zip(changed, results[count:], strict=True):
        args[at][...] = contents
    return results[:count] if count > 1 else results[0] if count else None
