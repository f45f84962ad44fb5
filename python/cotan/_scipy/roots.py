"""`scipy.optimize`'s roots. SciPy finds them, and `cotan.root` gives their derivatives."""

from dataclasses import dataclass
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan._api.custom import stop_gradient
from cotan._api.derivatives import jvp
from cotan._api.implicit import root
from cotan._scipy.closures import Family
from cotan._scipy.rules import Function, scipy_function
from cotan.numpy._operands import inexact
from cotan.numpy._shapes import unsupported


def _root(function: Function, args: Any, start: Any, solver: Function) -> Any:
    def residual(x: Any, *_: Any) -> Any:
        return cnp.reshape(cnp.asarray(function(x, *(args if isinstance(args, tuple) else (args,)))), np.shape(x))

    # It raises if SciPy can do without cotan.
    Family(residual, [start[0]], start)
    return root(residual, start[0], *stop_gradient(start), solver=solver)


def _bracketed(name: str) -> Function:
    def function(
        f: Function, a: Any, b: Any, args: Any = (), *, xtol: float = 2e-12, rtol: Any = None, maxiter: int = 100
    ) -> Any:
        def solver(residual: Function, _: Any, *ends: Any) -> Any:
            find = scipy_function(f"optimize.{name}")
            return find(lambda x: residual(np.float64(x), *ends), *ends, xtol=min(xtol, 1e-14), maxiter=maxiter)

        return _root(f, args, [inexact(a, float), inexact(b, float)], solver)

    return function


def fsolve(
    func: Function, x0: Any, args: Any = (), fprime: Any = None, full_output: Any = False, *, xtol: float = 1.49012e-8
) -> Any:
    def solver(residual: Function, start: Any, *rest: Any) -> Any:
        return scipy_function("optimize.fsolve")(residual, start, rest, xtol=min(xtol, 1e-12), full_output=True)[0]

    x = _root(func, args, [cnp.ravel(inexact(x0, float))], solver)
    if not full_output:
        return x
    values = cnp.ravel(cnp.asarray(func(x, *(args if isinstance(args, tuple) else (args,)))))
    return x, {"fvec": values}, Root.status, Root.message


@dataclass(frozen=True)
class Root:
    """What `root` gives. Not to converge is an error."""

    x: Any
    fun: Any
    success, status, message = True, 1, "The solution converged."

    def __getitem__(self, name: str) -> Any:
        return getattr(self, name)


def find_root(
    fun: Function, x0: Any, args: Any = (), method: str = "hybr", jac: Any = None, tol: Any = None, options: Any = None
) -> Any:
    function = (lambda *given: fun(*given)[0]) if jac is True else fun

    def solver(residual: Function, start: Any, *rest: Any) -> Any:
        return scipy_function("optimize.root")(
            residual, start, rest, method, tol=min(tol or 1, 1e-12), options=options
        ).x

    x = _root(function, args, [cnp.ravel(inexact(x0, float))], solver)
    return Root(x=x, fun=cnp.asarray(function(x, *(args if isinstance(args, tuple) else (args,)))))


def newton(func: Function, x0: Any, fprime: Any = None, args: Any = (), tol: float = 1.48e-8, maxiter: int = 50) -> Any:
    def solver(residual: Function, start: Any, *rest: Any) -> Any:
        slope = (
            None if fprime is None else lambda x, *rest: jvp(lambda x: residual(x, *rest), (x,), (np.ones_like(x),))[1]
        )
        return scipy_function("optimize.newton")(
            residual, start, slope, rest, min(tol, 1e-12), maxiter, rtol=1e-14, disp=False
        )

    return _root(func, args, [inexact(x0, float)], solver)


@dataclass(frozen=True)
class ScalarRoot:
    """What `root_scalar` gives."""

    root: Any
    converged, flag = True, "converged"


def root_scalar(
    f: Function, args: Any = (), method: Any = None, bracket: Any = None, *, x0: Any = None, **hints: Any
) -> Any:
    if hints.pop("fprime", None) is True or hints.pop("fprime2", None) is True:
        raise unsupported("root_scalar with a function that gives its own derivative")
    ends = [
        inexact(one, float) for one in ([x0, hints.pop("x1", None)] if bracket is None else bracket) if one is not None
    ]

    def solver(residual: Function, _: Any, *ends: Any) -> Any:
        def function(x: Any) -> Any:
            return residual(np.float64(x), *ends)

        given = dict(zip(("x0", "x1"), ends, strict=False)) if bracket is None else {"bracket": ends}
        # The user's derivatives may close over traced values.
        kind = "newton" if method == "halley" else method
        return scipy_function("optimize.root_scalar")(function, method=kind, **given, xtol=1e-14).root

    return ScalarRoot(_root(f, args, ends, solver))


def fixed_point(
    func: Function, x0: Any, args: Any = (), xtol: float = 1e-8, maxiter: int = 500, method: str = "del2"
) -> Any:
    def solver(residual: Function, start: Any, *rest: Any) -> Any:
        find = scipy_function("optimize.fixed_point")
        return find(lambda x: x + residual(x, *rest), start, (), xtol, maxiter, method)

    return _root(lambda x, *args: func(x, *args) - x, tuple(args), [inexact(x0, float)], solver)


FUNCTIONS: dict[str, Function] = {one.__name__: one for one in (fixed_point, fsolve, newton, root_scalar)}
FUNCTIONS["root"] = find_root
FUNCTIONS |= {name: _bracketed(name) for name in ("bisect", "brenth", "brentq")}
