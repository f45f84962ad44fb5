"""Eight bytes that hold an address at some times and a double at others.

Their shadow tells which it is at run time. An address lies below 2^52, where as a double it would be subnormal, and a
subnormal derivative is as good as none.
"""

from mlir import ir

from cotan.rules import build
from cotan.rules._bytes import reinterpret

__all__ = ["adjoint_in", "after_copy", "after_reverse", "is_address", "keep_address", "plus"]

_SMALLEST_NORMAL = 1 << 52


def is_address(shadow: ir.Value) -> ir.Value:
    below = build.value("arith.subi", [reinterpret(shadow, build.i64()), build.constant(build.i64(), 1)])
    return build.compare("ult", below, _SMALLEST_NORMAL - 1)


def keep_address(shadow: ir.Value, otherwise: ir.Value | None = None) -> ir.Value:
    """The bits of `shadow` if they are an address, and else those of `otherwise`, or zero."""
    other = build.constant(build.i64(), 0) if otherwise is None else reinterpret(otherwise, build.i64())
    return build.select(is_address(shadow), reinterpret(shadow, build.i64()), other)


def adjoint_in(shadow: ir.Value) -> ir.Value:
    double = ir.F64Type.get()
    return build.select(is_address(shadow), build.constant(double, 0), reinterpret(shadow, double))


def after_copy(source: ir.Value, old: ir.Value | None) -> ir.Value:
    """The target's shadow after the forward sweep of reverse mode. Give the `old` one if it may be a seed."""
    return keep_address(source, None if old is None else adjoint_in(old))


def after_reverse(shadow: ir.Value, is_callers: bool) -> ir.Value:
    """The target's shadow once its adjoint is taken. The caller's structure keeps its addresses."""
    return keep_address(shadow) if is_callers else build.constant(build.i64(), 0)


def plus(shadow: ir.Value, adjoint: ir.Value) -> ir.Value:
    """Adds an adjoint. Unless that is zero, an address that later took the double's place gives way."""
    total = reinterpret(build.add(adjoint_in(shadow), adjoint), build.i64())
    return build.select(build.compare("oeq", adjoint, 0), reinterpret(shadow, build.i64()), total)
