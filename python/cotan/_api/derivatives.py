"""The transforms that take derivatives.

A loaded function with concrete arguments has derivatives of its own, so the tracer is imported only once it is needed.
"""

import functools
from collections.abc import Callable, Sequence
from typing import Any, Literal

from cotan._api.finite import checked
from cotan._api.wrappers import made_by
from cotan._forks import delaying_forks
from cotan._frontends.loading.protocol import Loaded
from cotan._frontends.python import tree
from cotan._frontends.python.tracer import Array

Function = Callable[..., Any]
Argnums = int | Sequence[int]


@functools.cache
@delaying_forks()
def _traced() -> Any:
    from cotan._api import traced

    return traced


def _runs_now(f: Loaded, *values: Any) -> bool:
    return not f.is_deferred() and not any(isinstance(leaf, Array) for leaf in tree.leaves(values))


def _normalized(argnums: Argnums) -> int | tuple[int, ...]:
    return tuple(argnums) if isinstance(argnums, Sequence) else argnums


def _checked(f: Function) -> Function:
    marked = checked(f)
    wrapper: Any = made_by(_checked, marked)(marked)
    wrapper.recipe = _checked, (f,)
    return wrapper  # type: ignore[no-any-return]


def grad(f: Function, argnums: Argnums = 0, has_aux: bool = False, *, check_finite: bool = False) -> Function:
    """The gradient of a function with a real scalar result, in the arguments that `argnums` names.

    With `has_aux`, `f` returns a pair, and the new function returns `(gradient, aux)`.
    """
    f = _checked(f) if check_finite else f
    if isinstance(f, Loaded):
        return f.grad(_normalized(argnums), has_aux)

    @made_by(grad, f, argnums, has_aux)
    def gradient(*args: Any, **kwargs: Any) -> Any:
        return _traced().gradient(f, args, kwargs, argnums, has_aux, with_value=False)

    return gradient


def value_and_grad(f: Function, argnums: Argnums = 0, has_aux: bool = False, *, check_finite: bool = False) -> Function:
    """Like `grad`, but the new function returns `(value, gradient)`, or `((value, aux), gradient)`."""
    f = _checked(f) if check_finite else f
    if isinstance(f, Loaded):
        return f.value_and_grad(_normalized(argnums), has_aux)

    @made_by(value_and_grad, f, argnums, has_aux)
    def value_and_gradient(*args: Any, **kwargs: Any) -> Any:
        return _traced().gradient(f, args, kwargs, argnums, has_aux, with_value=True)

    return value_and_gradient


def jvp(
    f: Function, primals: Sequence[Any], tangents: Sequence[Any], has_aux: bool = False, *, check_finite: bool = False
) -> Any:
    """`(f(*primals), its derivative along tangents)`, followed by the auxiliary result under `has_aux`."""
    f = _checked(f) if check_finite else f
    if isinstance(f, Loaded) and _runs_now(f, primals, tangents):
        return f.jvp(primals, tangents, has_aux)
    return _traced().jvp(f, primals, tangents, has_aux)


def vjp(f: Function, *primals: Any, has_aux: bool = False, check_finite: bool = False) -> Any:
    """`(f(*primals), pullback)`, where the pullback takes a seed like the result and returns an adjoint per primal."""
    f = _checked(f) if check_finite else f
    if isinstance(f, Loaded) and _runs_now(f, primals):
        return f.vjp(primals, has_aux)
    return _traced().vjp(f, primals, has_aux)


def hvp(f: Function, primals: Sequence[Any], tangents: Sequence[Any], *, check_finite: bool = False) -> Any:
    """The product of the Hessian of `f` in its first argument with the first of `tangents`.

    If there is a tangent for every primal, this is the derivative of `grad(f)` along all of them.
    """
    f = _checked(f) if check_finite else f
    if isinstance(f, Loaded) and _runs_now(f, primals, tangents):
        return f.hvp(primals, tangents)
    return _traced().hvp(grad(f), primals, tangents)


def _jacobian(f: Function, argnums: Argnums, has_aux: bool, mode: Literal["forward", "reverse"]) -> Function:
    @made_by(_jacobian, f, argnums, has_aux, mode)
    def jacobian(*args: Any, **kwargs: Any) -> Any:
        if isinstance(f, Loaded) and not kwargs and _runs_now(f, args):
            return f.jacobian(args, _normalized(argnums), has_aux, mode)
        return _traced().jacobian(f, args, kwargs, argnums, has_aux, mode)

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
    first = grad(f, argnums, has_aux) if isinstance(f, Loaded) else jacrev(f, argnums, has_aux)
    return jacfwd(first, argnums, has_aux)
