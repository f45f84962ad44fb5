"""Bytes that hold a float at some times, and an address or an integer at others.

Their shadow tells which it is at run time. An address lies below 2^52, where as a double it would be subnormal, and a
subnormal derivative is as good as none. An integer is mirrored only if it is as small: in four bytes, below 2^20, which
is subnormal both as a float and as the upper half of a double. Each function takes eight bytes or four.
"""

from mlir import ir

from cotan._ir.layout import stored_size
from cotan.rules import build
from cotan.rules._bytes import reinterpret

__all__ = ["adjoint_in", "after_copy", "after_reverse", "bits_type", "is_structure", "keep_structure", "plus"]

_LIMITS = {8: 1 << 52, 4: 1 << 20}
_HIDES_SEED = (
    "an address is written where the caller's shadow has a seed or an adjoint; "
    "keep the floats that the caller seeds or reads in memory of their own"
)


def bits_type(size: int) -> ir.Type:
    return ir.IntegerType.get_signless(8 * size)


def _bits(value: ir.Value) -> ir.Value:
    return reinterpret(value, bits_type(stored_size(value.type)))


def _lies_within(shadow: ir.Value, low: int, high: int) -> ir.Value:
    bits = _bits(shadow)
    return build.compare("ult", build.value("arith.subi", [bits, build.constant(bits.type, low)]), high - low)


def is_structure(shadow: ir.Value) -> ir.Value:
    return _lies_within(shadow, 1, _LIMITS[stored_size(shadow.type)])


def keep_structure(shadow: ir.Value, otherwise: ir.Value | None = None) -> ir.Value:
    """The bits of `shadow` if they are an address or a small integer, and else those of `otherwise`, or zero."""
    bits = _bits(shadow)
    return build.select(
        is_structure(bits), bits, build.constant(bits.type, 0) if otherwise is None else _bits(otherwise)
    )


def adjoint_in(shadow: ir.Value) -> ir.Value:
    type = ir.F64Type.get() if stored_size(shadow.type) == 8 else ir.F32Type.get()
    return build.select(is_structure(shadow), build.constant(type, 0), reinterpret(shadow, type))


def after_copy(source: ir.Value, old: ir.Value | None) -> ir.Value:
    """The target's shadow after the forward sweep of reverse mode. Give the `old` one if it may be a seed."""
    if old is None:
        return keep_structure(source)
    seed = _bits(adjoint_in(old))
    has_seed = build.compare("ne", seed, 0)
    if stored_size(source.type) == 4:
        return build.select(has_seed, seed, keep_structure(source))
    # A negative integer that the caller mirrored reads as a NaN.
    is_number = build.compare("one", adjoint_in(old), 0)
    is_address = _lies_within(source, _LIMITS[4], _LIMITS[8])
    hides_seed = build.integer_op("andi", is_number, is_address)
    build.op("cotan.fault", [hides_seed], message=ir.StringAttr.get(_HIDES_SEED))
    return build.select(is_number, seed, keep_structure(source, seed))


def after_reverse(shadow: ir.Value, is_callers: bool) -> ir.Value:
    """The target's shadow once its adjoint is taken. The caller's structure stays."""
    return keep_structure(shadow) if is_callers else build.constant(_bits(shadow).type, 0)


def plus(shadow: ir.Value, adjoint: ir.Value) -> ir.Value:
    """Adds an adjoint. Unless that is zero, an address that later took the float's place gives way."""
    total = _bits(build.add(adjoint_in(shadow), adjoint))
    return build.select(build.compare("oeq", adjoint, 0), _bits(shadow), total)
