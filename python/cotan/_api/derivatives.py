"""The transforms that take derivatives. Each is written once, on a `Target`, for traced and loaded functions."""

import functools
import math
import operator
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import Any, Literal

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._api.finite import budgeted, checked
from cotan._api.loaded import LoadedTarget, planned
from cotan._api.plain_calls import PlainGradients
from cotan._api.reuse import Traces
from cotan._api.staging import describe, staged
from cotan._api.target import Places, Target
from cotan._api.traced import trace_target
from cotan._api.wrappers import made_by
from cotan._execution.kinds import unboxed
from cotan._frontends.loading.function import LoadedFunction
from cotan._frontends.python import tree
from cotan._frontends.python.capture.entry import retrying
from cotan._frontends.python.graph import state
from cotan._frontends.python.tracer import Array
from cotan.errors import ArgumentError, DTypeError, NonScalarOutputError, SeedError

Function = Callable[..., Any]
Argnums = int | Sequence[int]


def runs_now(f: Function, *values: Any) -> bool:
    """Whether `f` is a loaded function that need not be traced for these values."""
    if not isinstance(f, LoadedFunction) or f.is_deferred():
        return False
    return not _holds_array(values)


def _holds_array(values: Sequence[Any]) -> bool:
    for value in values:  # noqa: SIM110  (a generator would double the time)
        if _holds_array(value) if isinstance(value, (tuple, list)) else isinstance(value, Array):
            return True
    return False


def _retrying_unless_loaded(transform: Function) -> Function:
    """A loaded function has no Python to capture, and beginning a session would take longer than calling it."""
    retried = retrying(transform)

    @functools.wraps(transform)
    def call(f: Function, *args: Any, **kwargs: Any) -> Any:
        return (transform if isinstance(f, LoadedFunction) else retried)(f, *args, **kwargs)

    return call


def places_of(argnums: Argnums, count: int) -> Places:
    """Positions from 0, among `count` arguments."""
    is_single = not isinstance(argnums, Sequence)
    try:
        listed = list(map(operator.index, [argnums] if is_single else argnums))  # type: ignore[arg-type]
    except TypeError:
        cause = f"argnums must be an integer or a sequence of integers, not {argnums!r}"
        raise sites.error(ArgumentError, cause) from None
    if not all(-count <= number < count for number in listed):
        raise sites.error(ArgumentError, f"argnums={argnums} needs more positional arguments than the {count} given")
    places = tuple(number % count for number in listed)
    if len(set(places)) < len(places):
        raise sites.error(ArgumentError, f"argnums={argnums} names an argument twice")
    return places[0] if is_single else places


def target_of(
    f: Any,
    args: Sequence[Any],
    kwargs: dict[str, Any],
    mode: str,
    places: Places,
    has_aux: bool = False,
    needs_floats: bool = False,
    tangents: Any = None,
    traces: Traces[Any] | None = None,
) -> Target:
    if not kwargs and runs_now(f, args, tangents):
        return LoadedTarget(f, *f.binding.bind(args), mode, places, has_aux, needs_floats)
    return trace_target(f, args, kwargs, mode, places, has_aux, needs_floats, traces)


def _checked(f: Function) -> Function:
    marked = checked(f)
    wrapper: Any = made_by(_checked, marked)(marked)
    wrapper.recipe = _checked, (f,)
    return wrapper  # type: ignore[no-any-return]


def _gradient_of(target: Target, has_aux: bool, with_value: bool) -> Any:
    if target.result_structure is not None or target.results[0].shape or target.results[0].dtype.kind != "f":
        found = tree.describe(target.result_structure) if target.result_structure else describe(target.results[0])
        remedy = "reduce it with `np.sum`, or use `cotan.vjp` or `cotan.jacrev`; has_aux=True carries other results"
        raise sites.error(
            NonScalarOutputError, f"a gradient needs a real scalar result, but the result is {found}", remedy
        )
    return _arranged(target, target.gradient(with_value), has_aux, with_value)


def _arranged(target: Target, values: Iterator[Any], has_aux: bool, with_value: bool) -> Any:
    value = next(values) if with_value else None
    aux, gradients = tree.unflatten(target.aux_structure, values), tree.unflatten(target.primal_structure, values)
    if with_value:
        return (value, aux) if has_aux else value, gradients
    return (gradients, aux) if has_aux else gradients


def _gradient(f: Function, argnums: Argnums, has_aux: bool, with_value: bool) -> Function:
    if isinstance(f, LoadedFunction):
        return f.once(
            (_gradient, repr(argnums), has_aux, with_value), _loaded_gradient, f, argnums, has_aux, with_value
        )

    traces = Traces[Any]()

    # By the number of arguments.
    plain_calls: dict[int, PlainGradients] = {}

    @retrying
    def traced(*args: Any, **kwargs: Any) -> Any:
        places = places_of(argnums, len(args))
        target = trace_target(f, args, kwargs, "reverse", places, has_aux, True, traces)
        result = _gradient_of(target, has_aux, with_value)
        if target.kept and not kwargs and state.graph is None:
            listed = [places] if isinstance(places, int) else places
            plain_calls.setdefault(len(args), PlainGradients(listed, with_value)).add(args, target)
        return result

    @made_by(_gradient, f, argnums, has_aux, with_value)
    def gradient(*args: Any, **kwargs: Any) -> Any:
        calls = None if kwargs or state.session is not None or state.graph is not None else plain_calls.get(len(args))
        found = calls.call(args) if calls else None
        return _arranged(*found, has_aux, with_value) if found else traced(*args, **kwargs)

    return gradient


def _loaded_gradient(f: LoadedFunction, argnums: Argnums, has_aux: bool, with_value: bool) -> Function:
    transform = functools.partial(_gradient_of, has_aux=has_aux, with_value=with_value)
    places = places_of(argnums, len(f.binding.arguments))
    gradient = planned(f, "value_and_grad" if with_value else "grad", transform, places, has_aux)
    gradient.recipe = _gradient, (f, argnums, has_aux, with_value)
    return gradient


def grad(
    f: Function,
    argnums: Argnums = 0,
    has_aux: bool = False,
    *,
    check_finite: bool = False,
    tape_budget: int | None = None,
) -> Function:
    """The gradient of a function with a real scalar result, in the arguments that `argnums` names.

    With `has_aux`, `f` returns a pair, and the new function returns `(gradient, aux)`. With `tape_budget`, loops are
    checkpointed so that the tape stays within that many bytes.
    """
    return _gradient(budgeted(_checked(f) if check_finite else f, tape_budget), argnums, has_aux, with_value=False)


def value_and_grad(
    f: Function,
    argnums: Argnums = 0,
    has_aux: bool = False,
    *,
    check_finite: bool = False,
    tape_budget: int | None = None,
) -> Function:
    """Like `grad`, but the new function returns `(value, gradient)`, or `((value, aux), gradient)`."""
    return _gradient(budgeted(_checked(f) if check_finite else f, tape_budget), argnums, has_aux, with_value=True)


def _check_sequences(primals: Any, tangents: Any) -> None:
    if not isinstance(primals, (tuple, list)) or not isinstance(tangents, (tuple, list)):
        raise sites.error(SeedError, "primals and tangents must be tuples or lists, with one item for each argument")


@_retrying_unless_loaded
def jvp(
    f: Function, primals: Sequence[Any], tangents: Sequence[Any], has_aux: bool = False, *, check_finite: bool = False
) -> Any:
    """`(f(*primals), its derivative along tangents)`, followed by the auxiliary result under `has_aux`."""
    f = _checked(f) if check_finite else f
    _check_sequences(primals, tangents)
    target = target_of(f, primals, {}, "forward", tuple(range(len(primals))), has_aux, tangents=tangents)
    values = target.push_forward(target.checked("tangent", tangents, target.primal_structure, target.primals), True)
    result, aux = tree.unflatten(target.result_structure, values), tree.unflatten(target.aux_structure, values)
    return result, tree.unflatten(target.result_structure, values), *[aux] * has_aux


@_retrying_unless_loaded
def vjp(
    f: Function, *primals: Any, has_aux: bool = False, check_finite: bool = False, tape_budget: int | None = None
) -> Any:
    """`(f(*primals), pullback)`, where the pullback takes a seed like the result and returns an adjoint per primal."""
    f = budgeted(_checked(f) if check_finite else f, tape_budget)
    target = target_of(f, primals, {}, "reverse", tuple(range(len(primals))), has_aux)
    outputs, pull_back = target.linearize()
    varying, results = list(map(target.varies, target.primals)), target.results

    def pullback(seed: Any) -> Any:
        adjoints = pull_back(target.checked("seed", seed, target.result_structure, results))
        return tree.unflatten(target.primal_structure, [next(adjoints) if flag else None for flag in varying])

    values = iter(outputs)
    result, aux = tree.unflatten(target.result_structure, values), tree.unflatten(target.aux_structure, values)
    return result, pullback, *[aux] * has_aux


@_retrying_unless_loaded
def hvp(f: Function, primals: Sequence[Any], tangents: Sequence[Any], *, check_finite: bool = False) -> Any:
    """The product of the Hessian of `f` in its first argument with the first of `tangents`.

    If there is a tangent for every primal, this is the derivative of `grad(f)` along all of them.
    """
    _check_sequences(primals, tangents)
    if not 0 < len(tangents) <= len(primals):
        raise sites.error(SeedError, f"there are {len(tangents)} tangents for {len(primals)} primals")
    moving = tuple([at for at, tangent in enumerate(tangents) if tangent is not None])
    target = target_of(grad(f, check_finite=check_finite), primals, {}, "forward", moving, tangents=tangents)
    given = target.checked("tangent", [tangents[at] for at in moving], target.primal_structure, target.primals)
    return tree.unflatten(target.result_structure, target.push_forward(given, False))


def check_jacobian_types(target: Target) -> None:
    forward = target.mode == "forward"
    seeded, derived = (target.primals, target.results) if forward else (target.results, target.primals)
    for one in [one for one in seeded if one.dtype.kind != "f"] + [one for one in derived if not one.is_inexact]:
        role = "arguments" if forward else "results"
        cause = f"a Jacobian by {target.mode} mode needs real {role} and no integers, but one value is {one.dtype}"
        raise sites.error(DTypeError, cause, "use `cotan.jvp` or `cotan.vjp`, or return the value as aux")


def _jacobian_of(target: Target, has_aux: bool) -> Any:
    """There is a block for each result and each primal."""
    check_jacobian_types(target)
    forward, primals, results = target.mode == "forward", target.primals, target.results
    seeded, eye = primals if forward else results, np.eye if isinstance(target, LoadedTarget) else cnp.eye
    starts = [0, *accumulate(math.prod(one.shape) for one in seeded)]

    def basis(first: Any, stop: Any) -> list[Any]:
        return [
            eye(stop - first, math.prod(one.shape), first - start, one.dtype).reshape(stop - first, *one.shape)
            for one, start in zip(seeded, starts, strict=False)
        ]

    values = target.derive_each(basis, starts[-1])
    aux, wide = tree.unflatten(target.aux_structure, values), list(values)

    def block(result: int, primal: int) -> Any:
        along, other = (primal, result) if forward else (result, primal)
        rows = wide[other][starts[along] : starts[along + 1]]
        if isinstance(rows, list):
            like = (results if forward else primals)[other]
            rows = np.array(rows, like.dtype).reshape(len(rows), *like.shape)
        rows = rows.transpose(*range(1, rows.ndim), 0) if forward else rows
        return unboxed(rows.reshape(results[result].shape + primals[primal].shape).copy())

    rows = [[block(row, column) for column in range(len(primals))] for row in range(len(results))]
    jacobian = tree.unflatten(target.result_structure, [tree.unflatten(target.primal_structure, row) for row in rows])
    return (jacobian, aux) if has_aux else jacobian


def _jacobian(f: Function, argnums: Argnums, has_aux: bool, mode: Literal["forward", "reverse"]) -> Function:
    traces = Traces[Any]()

    @made_by(_jacobian, f, argnums, has_aux, mode)
    def jacobian(*args: Any, **kwargs: Any) -> Any:
        def compute() -> Any:
            places = places_of(argnums, len(args))
            return _jacobian_of(target_of(f, args, kwargs, mode, places, has_aux, True, traces=traces), has_aux)

        return compute() if not kwargs and runs_now(f, args) else staged(compute)

    return jacobian


def jacfwd(f: Function, argnums: Argnums = 0, has_aux: bool = False, *, check_finite: bool = False) -> Function:
    """The Jacobian by forward mode, a column at a time. Its axes are the result's, then the argument's."""
    f = _checked(f) if check_finite else f
    return _jacobian(f, argnums, has_aux, "forward")


def jacrev(f: Function, argnums: Argnums = 0, has_aux: bool = False, *, check_finite: bool = False) -> Function:
    """The Jacobian by reverse mode, a row at a time. Its axes are the result's, then the argument's."""
    f = _checked(f) if check_finite else f
    return _jacobian(f, argnums, has_aux, "reverse")


def hessian(f: Function, argnums: Argnums = 0, has_aux: bool = False, *, check_finite: bool = False) -> Function:
    """The second derivatives, by forward mode over reverse mode."""
    f = _checked(f) if check_finite else f
    first = grad(f, argnums, has_aux) if isinstance(f, LoadedFunction) else jacrev(f, argnums, has_aux)
    return jacfwd(first, argnums, has_aux)
