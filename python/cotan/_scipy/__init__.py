"""SciPy's functions under a trace. Users call them by SciPy's names, and `route` finds the counterparts."""

import contextlib
import functools
import inspect
import sys
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._frontends.python import tree
from cotan._frontends.python.capture import matrices, plain
from cotan._frontends.python.graph import state
from cotan._frontends.python.tracer import Array
from cotan._scipy import (
    as_written,
    interpolation,
    linalg,
    linear_maps,
    matrix_functions,
    ode,
    operators,
    quadrature,
    roots,
    signal,
    sparse_functions,
    sparse_solvers,
    special,
    stats,
)
from cotan._scipy.closures import NothingTraced
from cotan._scipy.rules import Function, must_be_traced, scipy_function
from cotan._scipy.sparse import Sparse, adopt, give_data, operand
from cotan.errors import UnsupportedFunctionError
from cotan.numpy._shapes import unsupported

__all__ = ["FUNCTIONS", "give_data", "if_captured_fails", "is_helper", "operand", "route"]


def _transform(function: Function) -> Function:
    return lambda x, *args, overwrite_x=False, workers=None, **kwargs: function(x, *args, **kwargs)


def _distances(XA: Any, XB: Any, metric: str = "euclidean") -> Any:
    offsets = cnp.asarray(XA, float)[:, None] - cnp.asarray(XB, float)
    if metric == "sqeuclidean":
        return cnp.sum(offsets * offsets, -1)
    if (order := {"euclidean": 2, "cityblock": 1, "chebyshev": np.inf}.get(metric)) is None:
        raise unsupported(f"metric={metric!r}")
    return cnp.linalg.norm(offsets, order, -1)


def _pairwise(X: Any, metric: str = "euclidean") -> Any:
    return _distances(X, X, metric)[np.triu_indices(len(X), 1)]


def _squareform(X: Any, force: str = "no", checks: bool = True) -> Any:
    numbers = np.arange(1, int(np.size(X)) + 1).reshape(np.shape(X))
    return cnp.take(cnp.pad(cnp.ravel(X), (1, 0)), scipy_function("spatial.distance.squareform")(numbers, force, False))


FUNCTIONS: dict[str, dict[str, Function]] = {
    "special": special.FUNCTIONS,
    "linalg": linalg.FUNCTIONS | matrix_functions.FUNCTIONS,
    "stats": stats.FUNCTIONS,
    "signal": signal.FUNCTIONS | linear_maps.SIGNAL,
    "ndimage": linear_maps.NDIMAGE,
    "interpolate": interpolation.FUNCTIONS,
    "optimize": roots.FUNCTIONS,
    "spatial.distance": {"cdist": _distances, "pdist": _pairwise, "squareform": _squareform},
    "fft": {name: _transform(getattr(cnp.fft, name)) for name in cnp.fft.__all__} | linear_maps.FFT,
    "fftpack": {name: _transform(getattr(cnp.fft, name)) for name in ("fft", "fft2", "ifft", "ifft2")},
    "integrate": {
        "cumulative_trapezoid": quadrature.cumulative_trapezoid,
        "odeint": ode.odeint,
        "quad": quadrature.quad,
        "simpson": quadrature.simpson,
        "solve_ivp": ode.solve_ivp,
        "trapezoid": cnp.trapezoid,
    },
    "sparse": sparse_functions.FUNCTIONS | operators.FUNCTIONS,
}
"""By SciPy's module and the name within it."""
# Their first argument is a function, which may close over traced values.
_HIGHER_ORDER = (ode.odeint, ode.solve_ivp, quadrature.quad, *roots.FUNCTIONS.values(), operators.linear_operator)
_ALWAYS_ROUTED = (*_HIGHER_ORDER, *(sparse_functions.FUNCTIONS[f"dok_{kind}"] for kind in ("array", "matrix")))


@functools.lru_cache(maxsize=1)
def _by_identity(loaded: tuple[str, ...]) -> dict[int, tuple[Any, str, Function]]:
    """What the modules that the user has imported hold. A law's methods are found through the law."""
    found = {}
    for module in FUNCTIONS.keys() & loaded:
        for name, ours in FUNCTIONS[module].items():
            inner, _, last = name.rpartition(".")
            theirs = getattr(sys.modules.get(f"scipy.{module}.{inner}".rstrip(".")), last, None)
            if theirs is not None:
                found[id(theirs)] = theirs, f"scipy.{module}.{name}", ours
    return found


def _counterpart(function: Any) -> tuple[str, Function | None]:
    loaded = tuple(name for name in (*FUNCTIONS, "sparse.linalg") if f"scipy.{name}" in sys.modules)
    known, owner = _by_identity(loaded), getattr(function, "__self__", None)
    if id(function) in known:
        return known[id(function)][1:]
    name = getattr(function, "__name__", type(function).__name__)
    if type(function).__name__ == "fortran":
        return f"the routine {name.removeprefix('function ')} of scipy.linalg", None
    if type(function).__module__.startswith("scipy.interpolate"):
        return name, functools.partial(interpolation.evaluate, function)
    if operators.is_operator(function):
        return name, lambda x: operators.as_operator(function)(x)
    if owner is None or inspect.ismodule(owner):
        module = "scipy.special" if isinstance(function, np.ufunc) else getattr(function, "__module__", "scipy")
        return f"{str(module).partition('._')[0]}.{name}", None
    if "sparse" in loaded and sys.modules["scipy.sparse"].issparse(owner):
        # The matrix is converted only if the call turns out to be traced.
        changes = name in ("__setitem__", "setdiag", "__imul__", "__itruediv__")
        convert = adopt if changes or (name in ("__iadd__", "__isub__") and owner.format == "lil") else operand
        method = vars(Sparse).get(name) and (lambda *args, **kwargs: getattr(convert(owner), name)(*args, **kwargs))
        return f"the method '{name}' of a sparse matrix", method
    if operators.is_operator(owner) and name in vars(operators.Operator) and name != "__init__":
        return f"LinearOperator.{name}", lambda *args: getattr(operators.as_operator(owner), name)(*args)
    if type(owner).__name__ == "SuperLU" and name == "solve":
        return "SuperLU.solve", functools.partial(sparse_solvers.by_factors, owner)
    if not type(owner).__module__.startswith("scipy.stats"):
        return f"scipy's {getattr(owner, '__name__', type(owner).__name__)}.{name}", None
    law, args, kwargs = stats.unfrozen(owner)
    ours = stats.FUNCTIONS.get(f"{law}.{name}")
    if not (args or kwargs) or ours is None:
        return f"scipy.stats.{law}.{name}" if law else f"{type(owner).__name__}.{name}", ours
    return f"scipy.stats.{law}.{name}", getattr(stats.Frozen(law, *args, **kwargs), name)


def _refusal(cause: str) -> Exception:
    remedy = "write it with the functions that are listed in the manual, or give it a rule with `cotan.custom_vjp`"
    return sites.error(UnsupportedFunctionError, cause, remedy)


def is_helper(function: Any) -> bool:
    """Whether a function that SciPy's own code calls is Python too, with no counterpart."""
    code = function.__init__ if isinstance(function, type) else getattr(function, "__func__", function)  # type: ignore[misc]
    code = code if inspect.isroutine(code) else getattr(type(code), "__call__", None)  # noqa: B004
    return inspect.isfunction(code) and _counterpart(function)[1] is None


@functools.lru_cache(maxsize=1)
def _captured(loaded: int) -> dict[int, tuple[Any, str]]:
    """`loaded` is the number of modules that have been imported."""
    found = {}
    for name in (f"scipy.{module}.{one}" for module, names in as_written.NAMES.items() for one in names):
        module, _, last = name.rpartition(".")
        if theirs := getattr(sys.modules.get(module), last, None):
            found[id(theirs)] = theirs, name
    return found


def if_captured_fails(function: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Exception | None:
    """For a call that is to be captured as SciPy writes it, the error to give should that not work."""
    known, owner = _captured(len(sys.modules)), getattr(function, "__self__", None)
    module, _, path = f"{getattr(function, '__module__', '')}:{getattr(function, '__qualname__', '')}".partition(":")
    kind = getattr(sys.modules.get(module), path.partition(".")[0], None)
    found = next((known[id(one)] for one in (function, type(function), type(owner), kind) if id(one) in known), None)
    if found is None or not any(map(plain.holds_traced, plain.leaves((function, owner, args, kwargs)))):
        return None
    return _refusal(f"{found[1]} is not supported with these arguments")


def _is_callback(x: Any) -> bool:
    return inspect.isfunction(x) and x.__module__.startswith("cotan.") and "__wrapped__" in vars(x)


def _with_callbacks(cause: str, function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
    """Leaves a call to SciPy, unless a function that it is given turns out to close over traced values."""
    refusal, met = _refusal(f"{cause} on a function of traced values"), []

    def checked(callback: Function) -> Function:
        @functools.wraps(vars(callback)["__wrapped__"])
        def call(*args: Any, **kwargs: Any) -> Any:
            result = (
                callback(*args, **kwargs)
                if state.session is not None
                else vars(callback)["__wrapped__"](*args, **kwargs)
            )
            if any(map(must_be_traced, tree.leaves(result))):
                met.append(True)
                raise refusal
            return tree.map_leaves(lambda x: plain.value_of(x) if isinstance(x, Array) else x, result)

        return call

    given, options = plain.mapped(lambda one: checked(one) if _is_callback(one) else one, (tuple(args), dict(kwargs)))
    try:
        return plain.call_native(function, given, options)
    finally:
        # Some of SciPy's solvers replace an exception by one of their own.
        if met:
            raise refusal from None


def _for_scipy(x: Any) -> Any:
    return x.plain() if isinstance(x, Sparse) else plain.mapped(plain.value_of, x)


def route(function: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
    """The result of a call to SciPy under a trace, or `NotImplemented` if SciPy itself can make the call."""
    if isinstance(function, np.ufunc) and function.__name__.endswith("(vectorized)"):
        return NotImplemented
    (name, ours), why = _counterpart(function), "is not supported"
    leaves = tree.leaves((tuple(args), dict(kwargs)))
    has_operator = ours in operators.SOLVERS.values() and any(map(operators.is_operator, leaves))
    if ours is not None and (ours in _ALWAYS_ROUTED or has_operator or any(isinstance(leaf, Array) for leaf in leaves)):
        if state.session is not None:
            args, kwargs = plain.mapped(matrices.bare, (tuple(args), dict(kwargs)))
        try:
            inspect.signature(ours).bind(*args, **kwargs)
        except TypeError as mismatch:
            why += f" with these arguments: {mismatch}"
        else:
            with contextlib.suppress(NothingTraced):
                return ours(*args, **kwargs)
            return NotImplemented
    if any(map(must_be_traced, leaves)):
        raise _refusal(f"{name} {why}")
    if any(isinstance(one, Sparse) for one in (*args, *kwargs.values())):
        options = {key: _for_scipy(one) for key, one in kwargs.items()}
        return function(*map(_for_scipy, args), **options)
    if name.startswith(("scipy.optimize", "scipy.integrate")) and any(map(_is_callback, leaves)):
        return _with_callbacks(f"{name} {why}", function, args, kwargs)
    return NotImplemented
