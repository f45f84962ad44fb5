"""`scipy.optimize`'s roots. SciPy finds them, and `cotan.root` gives their derivatives."""

from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan._api.custom import stop_gradient
from cotan._api.implicit import root
from cotan._scipy.closures import Family
from cotan._scipy.rules import Function, scipy_function
from cotan.numpy._operands import inexact


def _root(function: Function, args: Any, start: Any, solver: Function) -> Any:
    def residual(x: Any, *_: Any) -> Any:
        return cnp.reshape(cnp.asarray(function(x, *(args if isinstance(args, tuple) else (args,)))), np.shape(x))

    # It raises if SciPy can do without cotan.
    Family(residual, [start[0]], start)
    return root(residual, start[0], *stop_gradient(start), solver=solver)


def _bracketed(name: str) -> Function:
    def function(f: Function, a: Any, b: Any, args: Any = (), *, xtol: float = 2e-12, maxiter: int = 100) -> Any:
        def solver(residual: Function, _: Any, *ends: Any) -> Any:
            find = scipy_function(f"optimize.{name}")
            return find(lambda x: residual(np.float64(x), *ends), *ends, xtol=min(xtol, 1e-14), maxiter=maxiter)

        return _root(f, args, [inexact(a, float), inexact(b, float)], solver)

    return function


def fsolve(func: Function, x0: Any, args: Any = (), fprime: Any = None, *, xtol: float = 1.49012e-8) -> Any:
    def solver(residual: Function, start: Any, *rest: Any) -> Any:
        return scipy_function("optimize.fsolve")(residual, start, rest, xtol=min(xtol, 1e-12), full_output=True)[0]

    return _root(func, args, [cnp.ravel(inexact(x0, float))], solver)


FUNCTIONS: dict[str, Function] = {"fsolve": fsolve} | {
    name: _bracketed(name) for name in ("bisect", "brenth", "brentq")
}
