"""Elementwise functions. NumPy's own ufuncs choose the dtypes."""

import functools
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.primitives.library import unless
from cotan._frontends.python.tracer import Tracer
from cotan.errors import DTypeError
from cotan.numpy._operands import (
    DType,
    as_array,
    as_operand,
    broadcast,
    cast,
    check_dtype,
    dtype_of,
    elementwise,
    fresh,
    inexact,
    is_weak,
    literal,
    operation,
    promote,
    promotion_key,
    result_dtype,
)

Function = Callable[..., Any]
_BOOL = np.dtype(bool)


@functools.cache
def _loop_dtypes(ufunc: np.ufunc, *keys: Any) -> tuple[DType, ...]:
    if all(isinstance(key, type) for key in keys):
        keys = tuple(map(np.dtype, keys))
    return ufunc.resolve_dtypes((*keys, None))[:-1]


def _resolved(ufunc: np.ufunc, *values: Any) -> list[Any]:
    if len(values) != ufunc.nin:
        raise TypeError(f"{ufunc.__name__}() takes {ufunc.nin} positional arguments, but {len(values)} were given")
    operands = [as_operand(value) for value in values]
    keys = [promotion_key(operand) for operand in operands]
    try:
        dtypes = _loop_dtypes(ufunc, *keys)
    except TypeError:
        listed = " and ".join(str(np.dtype(key)) for key in keys)
        raise sites.error(DTypeError, f"{ufunc.__name__} is not defined for {listed}") from None
    return [cast(operand, dtype) for operand, dtype in zip(operands, dtypes, strict=True)]


def _public(name: str, function: Function) -> Function:
    function.__name__ = function.__qualname__ = name
    function.__doc__ = f"Like `numpy.{name}`."
    return operation(function)


def _ufunc(name: str, **by_kind: Function) -> Function:
    """The primitive of this name, except for the kinds of dtype that a keyword's letters list."""
    ufunc = getattr(np, name)
    special = {kind: function for kinds, function in by_kind.items() for kind in kinds}

    def apply(*values: Any) -> Any:
        operands = _resolved(ufunc, *values)
        function = special.get(operands[0].dtype.kind)
        return function(*operands) if function else elementwise(name, *operands)

    return _public(name, apply)


def _comparison(name: str) -> Function:
    def compare(x1: Any, x2: Any, /) -> Any:
        operands = [as_operand(x1), as_operand(x2)]
        dtype = result_dtype(*operands)
        if dtype.kind in "iu" and dtype.itemsize < 8 and any(map(is_weak, operands)):
            dtype = np.dtype(int)
        if dtype.kind == "c" and name not in ("equal", "not_equal"):
            return _unordered()
        if dtype.kind == "f" and all(dtype_of(operand).kind in "iu" for operand in operands):
            # uint64 meets a signed integer, and float64 would round both.
            first, second = (cast(operand, np.dtype(np.uint64)) for operand in operands)
            signs = [cast(greater_equal(operand, operand.dtype.type(0)), np.dtype(np.int8)) for operand in operands]
            return where(equal(*signs), compare(first, second), compare(*signs))
        return elementwise(name, *(cast(operand, dtype) for operand in operands), dtype=_BOOL)

    return _public(name, compare)


def _unordered(*operands: Any) -> Any:
    raise sites.error(DTypeError, "complex numbers have no order", "compare `abs(z)` or `z.real`")


def _logical(name: str, op: str) -> Function:
    return _public(name, lambda x1, x2: elementwise(op, astype(x1, bool), astype(x2, bool)))


def _part(op: str, z: Any) -> Any:
    return elementwise(op, z, dtype=np.finfo(z.dtype).dtype)


def make_complex(re: Any, im: Any) -> Any:
    return elementwise("complex", re, im, dtype=np.promote_types(re.dtype, np.complex64))


def _times_i(z: Any) -> Any:
    return make_complex(-imag(z), real(z))


def _over_i(z: Any) -> Any:
    return make_complex(imag(z), -real(z))


def _scaled(z: Any, factor: float) -> Any:
    """A complex product would lose the sign of a zero part, and make NaN of an infinite one."""
    return make_complex(real(z) * factor, imag(z) * factor)


def _bounded_parts(z: Any) -> tuple[Any, Any]:
    """The parts, with a huge number for an infinity and 0 beside it, so that the formulas below give their limits."""
    huge = float(np.finfo(z.dtype).max) / 8
    x, y = (where(isinf(part), copysign(huge, part), where(isinf(z), part * 0, part)) for part in (real(z), imag(z)))
    return x, y


def _or_infinite(part: Any, z: Any) -> Any:
    return where(isinf(z), where(part < 0, -math.inf, math.inf).astype(part.dtype), part)


# These are Kahan's formulas. They do not cancel, and the sign of a zero part chooses the side of a branch cut.
def _arcsin_and_arccos(z: Any) -> tuple[Any, Any]:
    x, y = _bounded_parts(z)
    left, right = sqrt(make_complex(1 - x, -y)), sqrt(make_complex(1 + x, y))
    a, b, c, d = real(left), imag(left), real(right), imag(right)
    height = _or_infinite(arcsinh(a * d - b * c), z)
    return make_complex(arctan2(x, a * c - b * d), height), make_complex(2 * arctan2(a, c), -height)


def _complex_arccosh(z: Any) -> Any:
    x, y = _bounded_parts(z)
    left, right = sqrt(make_complex(x - 1, y)), sqrt(make_complex(x + 1, y))
    width = _or_infinite(arcsinh(real(left) * real(right) + imag(left) * imag(right)), z)
    return make_complex(width, 2 * arctan2(imag(left), real(right)))


def _complex_arctanh(z: Any) -> Any:
    # Far out, arctanh(z) is arctanh(1 / z) ± iπ/2. The function is odd, so the right half-plane will do.
    is_far, sign = absolute(z) > 2, copysign(1, real(z))
    w = where(is_far, 1 / where(is_far, make_complex(*_bounded_parts(z)), 1), z)
    x, y = where(sign < 0, -real(w), real(w)), imag(w)
    gap = (1 - x) * (1 - x) + y * y
    is_near_pole = gap < 0.25
    near_pole = 2 * (real(log(make_complex(1 + x, y))) - real(log(make_complex(1 - x, y))))
    width = where(is_near_pole, near_pole, log1p(4 * x / where(is_near_pole, 1, gap))) / 4
    angle = arctan2(2 * y, (1 - x) * (1 + x) - y * y) / 2
    return make_complex(where(sign < 0, -width, width), where(is_far, angle + copysign(math.pi / 2, imag(z)), angle))


def _guarded_division(op: str) -> Function:
    """The machine traps where NumPy gives 0, and where the quotient overflows."""

    def apply(a: Any, b: Any) -> Any:
        by_minus_one = equal(b, -1)
        result = elementwise(op, a, where(equal(b, 0) | by_minus_one, 1, b))
        return where(equal(b, 0), 0, where(by_minus_one, negative(result), result))

    return apply


def _remainder(a: Any, b: Any) -> Any:
    rest = fmod(a, b)
    result = where((rest != 0) & ((rest < 0) != (b < 0)), rest + b, rest)
    # A zero has the sign of the divisor. Adding 0 makes it positive, and leaves its derivative.
    return where(b < 0, -(0 - result), result + 0) if a.dtype.kind == "f" else result


def _floor_divide(a: Any, b: Any) -> Any:
    rest = fmod(a, b)
    return rint(where(b == 0, a, a - rest) / b) - ((rest != 0) & ((rest < 0) != (b < 0)) & (b != 0))


def _shift(op: str) -> Function:
    def apply(a: Any, b: Any) -> Any:
        bits = 8 * a.dtype.itemsize
        beyond = where(less(a, 0), invert(a * 0), 0) if op == "right_shift" else 0
        return where(greater_equal(b, bits) | less(b, 0), beyond, elementwise(op, a, bitwise_and(b, bits - 1)))

    return apply


def _repeated_product(x: Any, exponent: int) -> Any:
    result = None
    while exponent:
        if exponent & 1:
            result = x if result is None else multiply(result, x)
        exponent >>= 1
        x = multiply(x, x) if exponent else x
    return fresh(broadcast(literal(1, x.dtype), x.shape) if result is None else result)


def _integer_power(base: Any, exponent: Any) -> Any:
    result = literal(1, base.dtype)
    exponent = unless(exponent < 0, "integers cannot be raised to negative powers; convert the base to float", exponent)
    for bit in range(8 * exponent.dtype.itemsize - (exponent.dtype.kind == "i")):
        result = where(not_equal(bitwise_and(exponent, 1 << bit), 0), result * base, result)
        base = base * base
    return result


@operation
def power(x1: Any, x2: Any, /) -> Any:
    base, exponent = _resolved(np.power, x1, x2)
    known = x2.item() if isinstance(x2, np.generic) else x2
    if type(known) in (int, float):
        if base.dtype.kind in "iu" and known < 0:
            raise sites.error(DTypeError, "integers cannot be raised to negative powers", "convert the base to float")
        if known == 0.5:
            return sqrt(base)
        if abs(known) <= 64 and known == int(known):
            return _repeated_product(base if known >= 0 else divide(1, base), abs(int(known)))
    return elementwise("power", base, exponent) if base.dtype.kind in "fc" else _integer_power(base, exponent)


def _hypot(a: Any, b: Any) -> Any:
    length = cast(absolute(make_complex(inexact(a, np.float32), inexact(b, np.float32))), a.dtype)
    return where((isinf(a) | isinf(b)) & isnan(length), math.inf, length)


def _logaddexp(a: Any, b: Any) -> Any:
    first = greater(a, b)
    high, low = where(first, a, b), where(first, b, a)
    return high + log1p(exp(where(isinf(high) & ~isnan(low), -math.inf, low - high)))


def _made_by(x: Any, op: str) -> Sequence[Any]:
    """The operands of the elementwise op that gave a variable, if it is this op."""
    return x.equation.operands if x.equation and x.equation.parameters.get("op") == op else ()


def _is_literal_zero(x: Any) -> bool:
    return bool(x.equation and x.equation.parameters.get("value") == 0)


def sum_under_root(x: Any) -> Any:
    """If a variable is a norm, the sum of squares that it is the root of."""
    if sides := _made_by(x, "where"):
        tested, rooted = _made_by(sides[0], "equal"), _made_by(sides[2], "sqrt")
        if tested and rooted and tested[0] is rooted[0] and tested[1] is sides[1] and _is_literal_zero(sides[1]):
            return rooted[0]
    return None


def _product(a: Any, b: Any) -> Any:
    """A norm has a kink at 0, where its square is smooth. So that square is the sum that was under the root."""
    if type(a) is Tracer and type(b) is Tracer and a.current is b.current and (total := sum_under_root(a.current)):
        return fresh(Tracer(total))
    return elementwise("multiply", a, b)


def _sign(x: Any) -> Any:
    steps = cast(greater(x, 0), x.dtype) - cast(less(x, 0), x.dtype)
    return where(isnan(x), math.nan, steps) if x.dtype.kind == "f" else steps


add = _ufunc("add")
subtract = _ufunc("subtract")
multiply = _ufunc("multiply", f=_product)
divide = _ufunc("divide")
negative = _ufunc("negative", iu=lambda x: subtract(0, x))
positive = _ufunc("positive", iufc=fresh)
square = _ufunc("square", iufc=lambda x: multiply(x, x))
reciprocal = _ufunc("reciprocal", fc=lambda x: divide(1, x), iu=lambda x: where(equal(absolute(x), 1), x, 0))
fmod = _ufunc("fmod", iu=_guarded_division("fmod"))
remainder = _ufunc("remainder", iuf=_remainder)
floor_divide = _ufunc("floor_divide", iu=_guarded_division("floor_divide"), f=_floor_divide)
maximum = _ufunc("maximum", c=_unordered)
minimum = _ufunc("minimum", c=_unordered)
absolute: Function = _ufunc("absolute", bu=fresh, i=lambda x: maximum(x, negative(x)), c=lambda z: _part("absolute", z))
fabs = _ufunc("fabs", f=absolute)
sign = _ufunc("sign", iuf=_sign, c=lambda z: where(equal(z, 0), 0, z / absolute(z)))
copysign = _ufunc("copysign")
conjugate = _ufunc("conjugate", iuf=fresh)
hypot = _ufunc("hypot", f=_hypot)
logaddexp = _ufunc("logaddexp", f=_logaddexp)

exp = _ufunc("exp")
exp2 = _ufunc("exp2", c=lambda z: exp(_scaled(z, math.log(2))))
expm1 = _ufunc("expm1")
log = _ufunc("log")
log2 = _ufunc("log2", c=lambda z: _scaled(log(z), 1 / math.log(2)))
log10 = _ufunc("log10", c=lambda z: _scaled(log(z), 1 / math.log(10)))
log1p = _ufunc("log1p")
sqrt = _ufunc("sqrt")
cbrt = _ufunc("cbrt")

sin = _ufunc("sin")
cos = _ufunc("cos")
tan = _ufunc("tan")
sinh = _ufunc("sinh", c=lambda z: _over_i(sin(_times_i(z))))
cosh = _ufunc("cosh", c=lambda z: cos(_times_i(z)))
tanh = _ufunc("tanh")
arcsin: Function = _ufunc("arcsin", c=lambda z: _arcsin_and_arccos(z)[0])
arccos = _ufunc("arccos", c=lambda z: _arcsin_and_arccos(z)[1])
arctan = _ufunc("arctan", c=lambda z: _over_i(arctanh(_times_i(z))))
arctan2 = _ufunc("arctan2")
arcsinh: Function = _ufunc("arcsinh", c=lambda z: _over_i(arcsin(_times_i(z))))
arccosh = _ufunc("arccosh", c=_complex_arccosh)
arctanh: Function = _ufunc("arctanh", c=_complex_arctanh)
deg2rad = _ufunc("deg2rad", f=lambda x: multiply(x, math.pi / 180))
rad2deg = _ufunc("rad2deg", f=lambda x: multiply(x, 180 / math.pi))

floor = _ufunc("floor", biu=fresh)
ceil = _ufunc("ceil", biu=fresh)
trunc = _ufunc("trunc", biu=fresh)
rint: Function = _ufunc("rint", c=lambda z: make_complex(rint(real(z)), rint(imag(z))))

bitwise_and = _ufunc("bitwise_and")
bitwise_or = _ufunc("bitwise_or")
bitwise_xor = _ufunc("bitwise_xor")
invert = _ufunc("invert", biu=lambda x: bitwise_xor(x, literal(~x.dtype.type(0), x.dtype)))
left_shift = _ufunc("left_shift", iu=_shift("left_shift"))
right_shift = _ufunc("right_shift", iu=_shift("right_shift"))

equal: Function = _comparison("equal")
not_equal = _comparison("not_equal")
less = _comparison("less")
less_equal = _comparison("less_equal")
greater = _comparison("greater")
greater_equal = _comparison("greater_equal")
logical_and = _logical("logical_and", "bitwise_and")
logical_or = _logical("logical_or", "bitwise_or")
logical_xor = _logical("logical_xor", "bitwise_xor")
logical_not = _public("logical_not", lambda x: equal(x, False))
isnan: Function = _public("isnan", lambda x: isnan(real(x)) | isnan(imag(x)) if _is_complex(x) else not_equal(x, x))
isinf: Function = _public(
    "isinf", lambda x: isinf(real(x)) | isinf(imag(x)) if _is_complex(x) else equal(absolute(x), math.inf)
)
isfinite = _public("isfinite", lambda x: invert(isnan(x) | isinf(x)))


def _is_complex(x: Any) -> bool:
    return bool(as_array(x).dtype.kind == "c")


@operation
def rsqrt(x: Any) -> Any:
    """`1 / sqrt(x)`."""
    return elementwise("rsqrt", *_resolved(np.sqrt, x))


@operation
def erf(x: Any) -> Any:
    """The error function."""
    return elementwise("erf", *_resolved(np.cbrt, x))


@operation
def erfc(x: Any) -> Any:
    """`1 - erf(x)`, accurate for large `x`."""
    return elementwise("erfc", *_resolved(np.cbrt, x))


@operation
def real(val: Any) -> Any:
    x = as_array(val)
    return _part("real", x) if x.dtype.kind == "c" else x


@operation
def imag(val: Any) -> Any:
    x = as_array(val)
    return _part("imag", x) if x.dtype.kind == "c" else broadcast(literal(0, x.dtype), x.shape)


@operation
def angle(z: Any, deg: bool = False) -> Any:
    radians = arctan2(imag(z), real(z))
    return rad2deg(radians) if deg else radians


@operation
def sinc(x: Any) -> Any:
    y = multiply(inexact(x), math.pi)
    # Near 0 the quotient is accurate, but its derivatives are not.
    series: Any = 1
    for power in range(20, 0, -2):
        series = 1 - y * y / (power * (power + 1)) * series
    return where(absolute(y) < 1, series, sin(y) / y)


@operation
def astype(x: Any, dtype: Any, /, *, copy: bool = True) -> Any:
    x, dtype = as_array(x), check_dtype(dtype)
    return fresh(x) if copy and x.dtype == dtype else cast(x, dtype)


@operation
def where(condition: Any, x: Any, y: Any, /) -> Any:
    return elementwise("where", cast(as_operand(condition), _BOOL), *promote(x, y))


@operation
def clip(a: Any, a_min: Any = None, a_max: Any = None, *, min: Any = None, max: Any = None) -> Any:
    low, high = min if a_min is None else a_min, max if a_max is None else a_max
    result = fresh(as_array(a)) if low is None else maximum(a, low)
    return result if high is None else minimum(result, high)


@operation
def round(a: Any, decimals: int = 0) -> Any:
    x = as_array(a)
    if decimals >= 0 and x.dtype.kind in "biu":
        return fresh(x)
    scale = 10.0 ** abs(int(decimals))
    return cast(rint(x * scale) / scale if decimals > 0 else rint(x / scale) * scale, x.dtype) if decimals else rint(x)


@operation
def isclose(a: Any, b: Any, rtol: Any = 1e-5, atol: Any = 1e-8, equal_nan: bool = False) -> Any:
    is_close = equal(a, b) | (less_equal(absolute(subtract(a, b)), atol + rtol * absolute(b)) & isfinite(b))
    return is_close | (isnan(a) & isnan(b)) if equal_nan else is_close


@operation
def nan_to_num(x: Any, *, nan: Any = 0.0, posinf: Any = None, neginf: Any = None) -> Any:
    x = as_array(x)
    if x.dtype.kind != "f":
        parts = (nan_to_num(part(x), nan=nan, posinf=posinf, neginf=neginf) for part in (real, imag))
        return make_complex(*parts) if x.dtype.kind == "c" else fresh(x)
    largest = float(np.finfo(x.dtype).max)
    bounded = where(equal(x, math.inf), largest if posinf is None else posinf, where(isnan(x), nan, x))
    return where(equal(x, -math.inf), -largest if neginf is None else neginf, bounded)


def as_operator(function: Function, reflected: bool = False) -> Function:
    """A Python operator. Unlike a NumPy function, it makes a Python scalar of Python scalars."""

    def apply(*operands: Any) -> Any:
        if getattr(type(operands[-1]), "__array_ufunc__", True) is None:
            return NotImplemented
        result = function(*operands[::-1]) if reflected else function(*operands)
        if type(result) is Tracer and all(map(is_weak, operands)):
            result.weak = True
        return result

    return apply
