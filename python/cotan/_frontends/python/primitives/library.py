"""Results that NumPy or SciPy computes, and the derivatives of factorizations."""

import ctypes
import functools
import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python import callbacks
from cotan._frontends.python.primitives import SingularMatrixError
from cotan._frontends.python.primitives.layout import Flags, with_batch
from cotan._frontends.python.primitives.linalg import batch_solve
from cotan._frontends.python.record import ArrayType, Foreign, Primitive, type_of
from cotan._frontends.python.sizes import Extent
from cotan._frontends.python.tracer import bind
from cotan.errors import Diagnostic, RuntimeFault

Function = Callable[..., Sequence[Any]]
# By symbol. Compiled code may call these at any later time, so they are never dropped.
_functions: dict[str, tuple[Function, Foreign, Any]] = {}


def computed_by(
    function: Function, types: Sequence[ArrayType], /, *operands: Any, keeps: Any = None, **options: Any
) -> list[Any]:
    """The results of `function(*operands, **options)` on NumPy arrays, with no derivative.

    It must be pure, be known by its name and the `repr` of its options, and take further leading axes as a batch.
    The object that it `keeps` lives as long as the recorded program.
    """
    inputs, results = [x.dtype for x in operands], [one.dtype for one in types]
    key = f"{function.__module__}.{function.__qualname__}{options}{inputs}{results}"
    symbol = f"cotan_callback_{hashlib.sha256(key.encode()).hexdigest()[:16]}"
    if symbol not in _functions:
        bound = functools.partial(function, **options)
        entry = callbacks.entry_point(bound, inputs, results)
        addresses = {symbol: ctypes.cast(entry, ctypes.c_void_p).value or 0}
        _functions.setdefault(symbol, (bound, Foreign(symbol, (), str, lambda: addresses), entry))
    foreign = replace(_functions[symbol][1], keeps=keeps)
    return bind(CALLBACK, *operands, function=foreign, types=tuple(types), batch=0)  # type: ignore[no-any-return]


def _evaluate(*operands: Any, function: Foreign, types: Sequence[ArrayType], batch: int) -> list[Any]:
    try:
        values = _functions[function.digest][0](*operands)
    except np.linalg.LinAlgError as error:
        raise SingularMatrixError(str(Diagnostic(sites.describe(sites.current_site()), str(error).lower()))) from None
    return [np.asarray(value, one.dtype) for value, one in zip(values, types, strict=True)]


def _all_batched(extent: Extent, batched: Flags, operands: Sequence[Any]) -> list[Any]:
    return [with_batch(x, flag, extent) for x, flag in zip(operands, batched, strict=True)]


def _batch_callback(extent: Extent, batched: Flags, *operands: Any, function: Foreign, types: Any, batch: int) -> Any:
    wide = tuple(ArrayType((extent, *one.shape), one.dtype) for one in types)
    results = bind(CALLBACK, *_all_batched(extent, batched, operands), function=function, types=wide, batch=batch + 1)
    return results, [True] * len(results)


def _batch_factorization(extent: Extent, batched: Flags, *operands: Any, **options: Any) -> Any:
    return bind(FACTORIZATION, *_all_batched(extent, batched, operands), **options), [True] * (len(operands) - 1)


CALLBACK: Primitive = Primitive(
    "callback",
    lambda *operands, types, **options: types,
    _evaluate,
    _batch_callback,
    variadic=True,
    can_fault=True,
    passes_derivatives=False,
)
# Operands: a matrix, and the values of its factors. Parameters: the attributes of `cotan_linalg.factorization`.
FACTORIZATION: Primitive = Primitive(
    "factorization",
    lambda a, *factors, **options: [*map(type_of, factors)],
    lambda a, *factors, **options: factors,
    _batch_factorization,
    variadic=True,
    can_fault=True,
)


def unless(failed: Any, message: str, x: Any) -> Any:
    """`x`, but a fault if any element of `failed` is true."""
    return bind(UNLESS, failed, x, message=message)


def _unless(failed: Any, x: Any, message: str) -> Any:
    if np.any(failed):
        raise RuntimeFault(str(Diagnostic(sites.describe(sites.current_site()), message)))
    return x


UNLESS: Primitive = Primitive(
    "unless",
    lambda failed, x, message: type_of(x),
    _unless,
    lambda extent, batched, failed, x, message: unless(failed, message, with_batch(x, batched[1], extent)),
    can_fault=True,
)


def _triangular_solve(lower: Any, b: Any, adjoint: bool) -> Any:
    # Elimination exchanges no rows of an upper triangle.
    if adjoint:
        return np.linalg.solve(np.tril(lower).conj().mT, b)
    return np.linalg.solve(np.tril(lower)[..., ::-1, ::-1], b[..., ::-1, :])[..., ::-1, :]


TRIANGULAR_SOLVE: Primitive = Primitive(
    "triangular_solve",
    lambda lower, b, adjoint: type_of(b),
    _triangular_solve,
    lambda *arguments, **options: batch_solve(TRIANGULAR_SOLVE, *arguments, **options),
)
# The diagonal of U, in an LU factorization.
PIVOTS: Primitive = Primitive(
    "pivots",
    lambda a: ArrayType(a.shape[:-1], a.dtype),
    batch=lambda extent, batched, a: bind(PIVOTS, a),
    passes_derivatives=False,
)
