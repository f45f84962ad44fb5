"""Loops and branches that stay loops and branches in the compiled code."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._api.staging import Input, Traced, current_modes, describe, is_numeric, trace, variable
from cotan._frontends.python import tree
from cotan._frontends.python.capture.entry import adopted, interpreted
from cotan._frontends.python.graph import Var, share_captures
from cotan._frontends.python.primitives.calls import COND, SCAN, WHILE
from cotan._frontends.python.record import ArrayType, type_of
from cotan._frontends.python.tracer import Tracer, bind, own
from cotan.errors import DTypeError, ShapeError
from cotan.numpy._operands import as_array, as_extent, as_operand, cast, is_weak

Function = Callable[..., Any]


def _check_alike(
    what: str, first: tuple[tree.Structure, Sequence[Any]], second: tuple[tree.Structure, Sequence[Any]]
) -> None:
    if not tree.alike(first[0], second[0]):
        raise sites.error(
            ShapeError, f"{what} differ in structure: {tree.describe(first[0])} and {tree.describe(second[0])}"
        )
    for one, other in zip(first[1], second[1], strict=True):
        if one.shape != other.shape or one.dtype != other.dtype:
            kind = ShapeError if one.shape != other.shape else DTypeError
            raise sites.error(kind, f"{what} differ: {describe(one)} and {describe(other)}")


def _adopts(leaf: Any, own: Any, other: Any) -> bool:
    """Whether a Python scalar takes on the dtype of the value that it stands in for."""
    return is_weak(leaf) and own.dtype != other.dtype and np.can_cast(own.dtype, other.dtype, "same_kind")


def _carried(variables: Sequence[Var], leaves: Sequence[Any]) -> list[Input]:
    # What a carry depends on is known only once the body has been traced.
    activity = (1 << len(current_modes())) - 1
    return [Input(var, activity, weak=is_weak(leaf)) for var, leaf in zip(variables, leaves, strict=True)]


def _trace_step(step: Function, init: Any, others: Sequence[Input]) -> tuple[list[Var], Traced]:
    """`step(carry, *others)` returns a pair that begins with the next carry."""
    leaves, structure = tree.flatten(init)
    while True:
        variables, count = [variable(leaf) for leaf in leaves], len(leaves)

        # Python's scalars in the result take the dtype of the carry.
        def flat_step(*tracers: Tracer, count: int = count) -> Any:
            carry, rest = step(adopted(tree.unflatten(structure, tracers[:count])), *tracers[count:])
            new, found = tree.flatten(carry)
            if tree.alike(found, structure):
                new = [
                    cast(x, old.dtype) if is_weak(x) and _adopts(x, as_array(x), old) else x
                    for x, old in zip(new, tracers, strict=False)
                ]
            return tree.unflatten(found, new), rest

        traced = trace(flat_step, [*_carried(variables, leaves), *others])
        assert traced.structure is not None
        found, outputs = traced.structure[2][0], traced.closure.outputs[:count]
        triples = list(zip(leaves, variables, outputs, strict=False))
        if not tree.alike(found, structure) or not any(_adopts(*triple) for triple in triples):
            _check_alike("the carry before and after a step", (structure, variables), (found, outputs))
            return variables, traced
        leaves = [cast(leaf, new.dtype) if _adopts(leaf, old, new) else leaf for leaf, old, new in triples]


def scan(
    f: Function,
    init: Any,
    xs: Any = None,
    length: Any = None,
    reverse: bool = False,
    unroll: int | bool = 1,
    *,
    snapshots: int | None = None,
) -> tuple[Any, Any]:
    """Runs `carry, y = f(carry, x)` for each `x` along axis 0 of `xs`. Returns the last carry and the stacked `y`s.

    With `snapshots`, reverse mode keeps that many carries and recomputes the others. `unroll` is left to the compiler.
    """
    if snapshots is not None and snapshots < 1:
        raise ValueError(f"snapshots must be at least 1, not {snapshots}")
    leaves, structure = tree.flatten(xs)
    arrays = [variable(leaf) for leaf in leaves]
    if not all(array.shape for array in arrays):
        raise sites.error(ShapeError, "an array of rank 0 cannot be scanned")
    lengths = [array.shape[0] for array in arrays] + ([] if length is None else [as_extent(length)])
    if not lengths or lengths[0] < 0 or any(one != lengths[0] for one in lengths):
        raise sites.error(
            ShapeError, f"scan needs one length, from xs or length, but has {[int(one) for one in lengths]}"
        )

    def step(carry: Any, *rows: Tracer) -> Any:
        result = interpreted(f)(carry, adopted(tree.unflatten(structure, rows)))
        if not isinstance(result, (tuple, list)) or len(result) != 2:
            raise sites.error(ShapeError, "the body of a scan must return a pair (carry, y)", "y may be None")
        return result

    rows = [Input(ArrayType(array.shape[1:], array.dtype), array.activity) for array in arrays]
    carries, (closure, outputs) = _trace_step(step, init, rows)
    counts = {"length": lengths[0], "carries": len(carries), "scanned": len(arrays)}
    options = {"reverse": bool(reverse), "snapshots": snapshots and int(snapshots)}
    results = bind(SCAN, *carries, *arrays, *closure.captured, body=closure.program(), **counts, **options)
    return tree.unflatten(outputs, results)  # type: ignore[no-any-return]


def _predicate(value: Any) -> Any:
    operand = as_operand(value)
    if getattr(operand, "shape", ()):
        raise sites.error(ShapeError, f"a condition must be a scalar, not {describe(operand)}", "use `np.where`")
    return cast(operand, np.dtype(bool))


def while_loop(cond_fun: Function, body_fun: Function, init_val: Any) -> Any:
    """`while cond_fun(value): value = body_fun(value)`. It can be differentiated in both modes."""
    cond_fun, body_fun = interpreted(cond_fun), interpreted(body_fun)
    carries, body = _trace_step(lambda carry: (body_fun(carry), None), init_val, [])
    structure = tree.flatten(init_val)[1]
    condition = trace(
        lambda *tracers: _predicate(cond_fun(tree.unflatten(structure, tracers))), _carried(carries, carries)
    )
    programs, captured = share_captures([condition.closure, body.closure])
    return tree.unflatten(structure, bind(WHILE, *carries, *captured, condition=programs[0], body=programs[1]))


def _as_tracer(leaf: Any) -> Any:
    return own(as_array(leaf), is_weak(leaf)) if is_numeric(leaf) else leaf


def cond(pred: Any, true_fun: Function, false_fun: Function, *operands: Any) -> Any:
    """`true_fun(*operands) if pred else false_fun(*operands)`. Both are traced, and only one is run."""
    predicate = variable(_predicate(pred))
    returned: dict[int, list[Any]] = {}

    def branch(side: int, dtypes: dict[int, Any]) -> Traced:
        def run() -> Any:
            leaves, structure = tree.flatten(
                interpreted((true_fun, false_fun)[side])(*adopted(tree.map_leaves(_as_tracer, operands)))
            )
            returned[side] = leaves
            return tree.unflatten(
                structure, [cast(x, dtypes[at]) if at in dtypes else x for at, x in enumerate(leaves)]
            )

        return trace(run, [])

    sides = [branch(0, {}), branch(1, {})]
    for side in (0, 1):
        triples = zip(returned[side], sides[side].closure.outputs, sides[1 - side].closure.outputs, strict=False)
        if dtypes := {at: triple[2].dtype for at, triple in enumerate(triples) if _adopts(*triple)}:
            sides[side] = branch(side, dtypes)
    first, second = ((side.structure, [*map(type_of, side.closure.outputs)]) for side in sides)
    _check_alike("the results of the two branches", first, second)
    programs, captured = share_captures([side.closure for side in sides])
    return tree.unflatten(first[0], bind(COND, predicate, *captured, on_true=programs[0], on_false=programs[1]))
