"""What the transforms share: running a Python function on tracers, and checking what goes in and comes out."""

import numbers
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python import segments, tree
from cotan._frontends.python.capture import entry, layouts
from cotan._frontends.python.graph import (
    EAGER_ACTIVITY,
    EAGER_LEVELS,
    Closure,
    Equation,
    Graph,
    Var,
    check_reachable,
    constant,
    state,
)
from cotan._frontends.python.number_types import keeping_types
from cotan._frontends.python.primitives.elementwise import show
from cotan._frontends.python.record import ArrayType, type_of
from cotan._frontends.python.runtime import Runner
from cotan._frontends.python.sizes import Size
from cotan._frontends.python.tracer import Array, Eager, Tracer, execute, own, var_of
from cotan.errors import SeedError, UsageError
from cotan.numpy._operands import as_array, as_operand, cast, dtype_of, is_weak


class Input(NamedTuple):
    type: Any
    activity: int = 0
    source: Var | None = None
    weak: bool = False
    # The argument that it stands for, whose layout it takes.
    like: Any = None
    # Or the one that it is a row of.
    batch: Any = None


class Traced(NamedTuple):
    closure: Closure
    structure: tree.Structure


def current_modes() -> tuple[str, ...]:
    return EAGER_LEVELS if state.graph is None else state.graph.modes


def variable(leaf: Any) -> Var:
    """An argument of a transform. Outside any trace it is not copied, since the transform runs at once."""
    array = as_array(leaf)
    if state.graph is not None:
        return var_of(array)
    return constant(array, EAGER_ACTIVITY if isinstance(array, Eager) and array.requires_grad else 0)


def protected(argument: Any) -> Any:
    """An argument that is passed as it is, but whose arrays the function cannot change for its caller."""
    session, leaves = state.session, tree.leaves(argument)
    if type(argument) is np.ndarray and session and not session.is_traced(argument):
        session.read(argument)
        return session.overlaps.given(argument, lambda: session.made(argument.copy("K")))
    if session is None or not any(map(session.is_traced, leaves)) or all(isinstance(one, Eager) for one in leaves):
        if session is None or not session.depth:
            for leaf in leaves:
                if session and isinstance(leaf, np.ndarray):
                    session.protect(leaf)
            return argument
        if not any(isinstance(leaf, np.ndarray) for leaf in leaves):
            return argument

    def copy(leaf: Any) -> Any:
        if type(leaf := session.lift(leaf)) is Tracer:
            return session.overlaps.given(leaf, lambda: layouts.like(own(leaf, leaf.weak), leaf))
        return protected(leaf) if type(leaf) is np.ndarray else leaf

    return entry.adopted(tree.map_leaves(copy, argument))


def is_numeric(leaf: Any) -> bool:
    return isinstance(leaf, (Array, np.ndarray, np.number, np.bool_, numbers.Number, Size))


def trace(
    function: Callable[..., Any],
    inputs: Sequence[Input],
    modes: tuple[str, ...] | None = None,
    compiled_once: bool = False,
    is_immediate: bool = False,
    is_repeat: Callable[[Equation], bool] | None = None,
) -> Traced:
    """Calls `function` with a tracer for each input. Leaves of its result that are not numbers go in the structure."""
    with entry.in_session() as session, Graph(modes, compiled_once, is_immediate) as graph:
        tracers = [
            layouts.like(Tracer(graph.add_input(one.type, one.activity, one.source), one.weak), one.like)
            for one in inputs
        ]
        with session.overlaps.call():
            # Where arguments overlap, the first is given last, and so has the derivative in the memory that they share.
            given = [_given(*pair) for pair in zip(reversed(inputs), reversed(tracers), strict=True)]
            outputs, structure = _outputs(function, given[::-1])
        entry.finish(graph, outputs)
        if graph.is_unrolled and not graph.has_effects and not session.guards.has_open_extents and not graph.symbols:
            return Traced(segments.close(graph, outputs, not session.guards.suffice), structure)
        return Traced(graph.close(outputs, is_repeat), structure)


def _given(argument: Input, tracer: Tracer) -> Any:
    is_row = argument.batch is not None
    return state.session.overlaps.given(argument.batch if is_row else argument.like, lambda: tracer, True, not is_row)


def _outputs(function: Callable[..., Any], arguments: Sequence[Any]) -> tuple[list[Var], tree.Structure]:
    try:
        result = function(*arguments)
    except ValueError as error:
        # NumPy hides the reason why a value could not be stored behind an error of its own.
        if isinstance(error.__cause__, UsageError) and not isinstance(error, UsageError):
            raise error.__cause__.with_traceback(error.__traceback__) from None
        raise
    leaves, structure = tree.flatten(result)
    if not all(map(is_numeric, leaves)):
        leaves, structure = [*filter(is_numeric, leaves)], tree.with_static(structure, iter(leaves), is_numeric)
    outputs = [var_of(as_array(state.session.as_operand(leaf))) for leaf in leaves]
    for var in outputs:
        check_reachable(var)
    return outputs, structure


def staged(function: Callable[[], Any]) -> Any:
    """Runs a function that records several ops. Outside any trace, they are compiled together."""
    if state.graph is not None:
        return function()
    return entry.attempted(lambda: run(trace(lambda: keeping_types(function()), [], is_immediate=True)))


def run(traced: Traced) -> Any:
    closure, structure = traced
    return tree.unflatten(structure, execute(Runner(closure.program()), [var.value for var in closure.captured]))


def look_into(function: Callable[[], Any]) -> Traced:
    """Traces a function so that none of its effects happen unless the result is run."""

    def with_changes_deferred() -> Any:
        assert state.graph is not None
        state.graph.has_effects = True
        return function()

    return trace(with_changes_deferred, [], is_immediate=True)


def describe(array: Any) -> str:
    return f"{array.dtype} of shape {show(array.shape)}"


def matching_leaves(noun: str, given: Any, structure: tree.Structure) -> list[Any]:
    leaves = leaves_like(given, structure)
    if leaves is None:
        found = tree.describe(tree.flatten(given)[1])
        raise sites.error(SeedError, f"the {noun} has structure {found}, but must have {tree.describe(structure)}")
    return leaves


def checked_derivatives(noun: str, given: Any, structure: tree.Structure, primals: Sequence[Any]) -> list[Any]:
    """The leaves of a tangent or a seed that belong to inexact primals. The others must be None or zero."""
    checked = []
    for leaf, primal in zip(matching_leaves(noun, given, structure), primals, strict=True):
        if not type_of(primal).is_inexact:
            if leaf is not None and not isinstance(leaf, Array) and np.any(leaf):
                cause = f"a value of dtype {primal.dtype} has no derivative, so its {noun} must be None or zero"
                raise sites.error(SeedError, cause, "convert the value to float")
            continue
        checked.append(checked_derivative(noun, leaf, type_of(primal)))
    return checked


def checked_derivative(noun: str, leaf: Any, primal: ArrayType) -> Any:
    if leaf is None:
        raise sites.error(SeedError, f"the {noun} is None, but must be {describe(primal)}")
    operand = as_operand(leaf)
    found = ArrayType(getattr(operand, "shape", ()), dtype_of(operand))
    fits = np.can_cast(found.dtype, primal.dtype, "same_kind") if is_weak(operand) else found.dtype == primal.dtype
    if not fits or found.shape != primal.shape:
        raise sites.error(SeedError, f"the {noun} is {describe(found)}, but must be {describe(primal)}")
    return cast(operand, primal.dtype)


def leaves_like(given: Any, structure: tree.Structure) -> list[Any] | None:
    """What `given` has where `structure` has leaves, or None if it has another shape. A None stands for Nones."""
    if given is None or structure is None:
        return None if isinstance(given, dict) else [given] * tree.count(structure)
    kind, keys, children = structure
    if kind is tree.Static:
        return []
    if type(keys) is tree.Data:
        given = (tree.split(given) or [None])[0] if type(given) is kind else None
    elif keys is not None:
        given = [given[key] for key in keys] if isinstance(given, dict) and set(given) == set(keys) else None
    if not isinstance(given, (tuple, list)) or len(given) != len(children):
        return None
    leaves = []
    for item, child in zip(given, children, strict=True):
        part = [item] if child is None and not isinstance(item, dict) else leaves_like(item, child)
        if part is None:
            return None
        leaves += part
    return leaves
