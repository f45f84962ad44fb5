"""Gives derivatives to values that SciPy computes."""

import importlib
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._api.custom import custom_jvp, stop_gradient
from cotan._frontends.python.capture.layouts import entangle
from cotan._frontends.python.primitives.library import computed_by
from cotan._frontends.python.record import type_of
from cotan._frontends.python.tracer import Eager, Tracer, peek
from cotan.errors import UnsupportedFunctionError
from cotan.numpy._operands import inexact, operation, promote

Function = Callable[..., Any]


def is_active(x: Any) -> bool:
    return type(x) is Tracer and bool(x.current.activity)


def must_be_traced(x: Any) -> bool:
    """Whether a value has a derivative, or is not known until the compiled code runs."""
    return is_active(x) or (peek(x.current) is None if type(x) is Tracer else isinstance(x, Eager) and x.requires_grad)


def copied_from(copy: Any, source: Any) -> None:
    """SciPy would go on reading `source`, so after a store into either array the other is an error to read."""
    if type(copy) is Tracer and type(source) is Tracer:
        entangle(copy.root, source.root)


def scipy_function(name: str) -> Any:
    """Such as `linalg.expm`. SciPy is imported only by programs that use it."""
    module, _, function = name.rpartition(".")
    return getattr(importlib.import_module(f"scipy.{module}"), function)


def _special(*operands: Any, name: str) -> list[Any]:
    return [scipy_function(f"special.{name}")(*operands)]


def elementwise(name: str, *partials: Function | None, compute: Function = _special) -> Function:
    """A function of `scipy.special`, with a `partial(result, *arguments)` for each argument that has one."""

    def function(*arguments: Any) -> Any:
        if len(arguments) != len(partials):
            raise TypeError(f"{name}() takes {len(partials)} arguments here, but {len(arguments)} were given")
        # An eager op is traced as if all its operands had derivatives.
        fixed = tuple(place for place, x in enumerate(arguments) if not must_be_traced(x))
        return as_operation(*arguments, fixed=fixed)

    def kernel(*arguments: Any, fixed: tuple[int, ...]) -> Any:
        alike = cnp.broadcast_arrays(*(inexact(x, np.float32) for x in promote(*arguments)))
        operands = [stop_gradient(x) if place in fixed else x for place, x in enumerate(alike)]
        (value,) = computed_by(compute, [type_of(operands[0])], *operands, name=name)
        active = [place for place, x in enumerate(operands) if is_active(x)]
        if missing := [place for place in active if partials[place] is None]:
            cause = f"scipy.special.{name} has no derivative in its argument {missing[0] + 1}"
            raise sites.error(UnsupportedFunctionError, cause, "pass that argument through `cotan.stop_gradient`")

        def tangent(primals: Sequence[Any], tangents: Sequence[Any]) -> Any:
            result, given = attached(*primals), dict(zip(active, primals[1:], strict=True))
            at = [given.get(place, x) for place, x in enumerate(operands)]
            pairs = zip(active, tangents[1:], strict=True)
            return result, sum(change * partials[place](result, *at) for place, change in pairs)  # type: ignore[misc]

        # The value is an argument, so that a rule which uses it does not call SciPy again.
        attached = custom_jvp(lambda value, *_: value)
        attached.defjvp(tangent)
        return attached(value, *(operands[place] for place in active)) if active else value

    function.__name__ = function.__qualname__ = kernel.__name__ = name
    as_operation = operation(kernel)
    return function


def linear_solver(solve: Function, apply: Function, outer: Function) -> Function:
    """A function from `(coefficients, b)` to the `x` with `apply(coefficients, x) = b`, where that is bilinear.

    `solve(coefficients, b, adjoint)` has no derivative. `outer(y, x)` is the adjoint of `apply` in the coefficients,
    for the seed `y`. For an `adjoint` system, `apply` takes that as a third argument.
    """

    def solution(coefficients: Any, b: Any, adjoint: bool = False, value: Any = None) -> Any:
        def tangent(primals: Sequence[Any], tangents: Sequence[Any]) -> Any:
            x = attached(*primals)
            return x, solution(primals[1], tangents[2] - apply(tangents[1], x, adjoint), adjoint)

        def pull(kept: Sequence[Any], seed: Any) -> Any:
            x, y = kept[1], solution(kept[0], seed, not adjoint)
            return None, outer(x, -y) if adjoint else outer(-y, x), y

        attached = custom_jvp(lambda value, coefficients, b: value)
        attached.defjvp(tangent)
        attached.defvjp(lambda *primals: (attached(*primals), (primals[1], attached(*primals))), pull)
        return attached(solve(coefficients, b, adjoint) if value is None else value, coefficients, b)

    return solution


def each_item(function: Function, rank: int, *operands: Any) -> list[Any]:
    """Applies a function to each item of a batch. The items of the first operand have this rank."""
    batch = operands[0].shape[: operands[0].ndim - rank]
    items = [function(*(x[at] for x in operands)) for at in np.ndindex(batch)]
    results = zip(*(item if isinstance(item, tuple) else (item,) for item in items), strict=True)
    return [np.reshape(values, batch + np.shape(values[0])) for values in results]
