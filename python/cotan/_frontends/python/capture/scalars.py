"""Python's own numbers, where some are traced. Compiled code checks for the cases in which a machine's would differ."""

import cmath
import contextlib
import functools
import importlib
import itertools
import math
import operator
import sys
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan._frontends.python import number_types, sizes
from cotan._frontends.python.arrays import Tracer, var_of
from cotan._frontends.python.capture import templates, unrolled
from cotan._frontends.python.capture.session import current
from cotan._frontends.python.primitives.calls import CHECK, STOP_GRADIENT
from cotan._frontends.python.sizes import Size
from cotan._frontends.python.tracer import bind, peek
from cotan.errors import TracedBranchError
from cotan.numpy._elementwise import make_complex
from cotan.numpy._escapes import single
from cotan.numpy._extents import greater_of, lesser_of
from cotan.numpy._operands import PYTHON_SCALARS, as_array, cast, dtype_of, is_weak

Function = Callable[..., Any]

COMPARISONS = ("lt", "le", "gt", "ge", "eq", "ne")
_BITWISE = ("and", "or", "xor")
_POLYNOMIAL = ("add", "sub", "mul", "floordiv", "mod")
# The largest degree and coefficient of a size that is trusted not to overflow.
_MOST_DEGREE, _MOST_COEFFICIENT = 2, 1 << 24
_LARGEST = 2.0**63 * (1 - 2.0**-40)


def python_number(x: Any, kind: type | None = None) -> Tracer:
    """A traced scalar that stands for a Python number."""
    x = single(as_array(current().as_operand(x)))
    x = x.reshape(()) if x.shape else x
    kind = kind or {"b": bool, "f": float, "c": complex}.get(x.dtype.kind, int)
    if kind is float and x.dtype.kind == "c":
        float(0j)  # type: ignore[arg-type]  # Raises Python's own error.
    if kind is int and (x.dtype.kind == "f" or x.dtype == np.uint64):
        expect(cnp.less(cnp.absolute(x), _LARGEST), "a number does not fit in an integer of 64 bits")
    return Tracer(var_of(cast(x, PYTHON_SCALARS[kind])), weak=True)


def expect(condition: Any, otherwise: str) -> None:
    bind(CHECK, cnp.logical_not(condition), cause=otherwise)


def _unless_raises(failed: Any, cause: str) -> None:
    """For a case in which Python raises. Where it looks first, it has done so by now."""
    if not current().looks_first or peek(var_of(failed)) is None:
        bind(CHECK, failed, cause=cause)


def _is_finite(x: Any) -> Any:
    return cnp.isfinite(x) if dtype_of(x).kind == "c" else cnp.less(cnp.absolute(x), math.inf)


def _expect_finite(result: Any, operands: Sequence[Any]) -> None:
    failed = cnp.logical_not(_is_finite(result))
    for operand in operands:
        failed = failed & _is_finite(operand) if type(operand) is Tracer else failed
    _unless_raises(failed, "a finite number gives a result that is too large, or is not real")


def _is_complex_power(base: Any, exponent: Any) -> bool:
    if not current().looks_first or dtype_of(exponent).kind != "f" or dtype_of(base).kind == "c":
        return False
    base, exponent = (peek(one.current) if type(one) is Tracer else one for one in (base, exponent))
    return base is not None and exponent is not None and bool(-math.inf < base < 0 < exponent % 1)


def _is_integer(x: Any) -> bool:
    return type(x) in (int, bool, Size) or isinstance(x, np.signedinteger)


def _as_polynomial(name: str, left: Any, right: Any) -> Any:
    """The result as an integer or a size, or None if it has to be a traced scalar."""
    left, right = (one if type(one) is Size else int(one) for one in (left, right))
    if name in COMPARISONS:
        return sizes.holds(left - right, getattr(operator, name))
    if name == "pow" and type(right) is int and 0 <= right <= _MOST_DEGREE:
        name, right = "mul", left ** (right - 1) if right else None
    if name not in _POLYNOMIAL or right is None or (name in ("floordiv", "mod") and sizes.is_local(right)):
        return None
    result = getattr(operator, name)(left, right)
    is_tame = not sizes.is_local(result) or all(
        len(factors) <= _MOST_DEGREE and abs(c) <= _MOST_COEFFICIENT for factors, c in result.terms.items()
    )
    return result if is_tame else None


def binary(name: str, function: Function, left: Any, right: Any) -> Any:
    """An operator on two numbers, of which one is a size or both stand for Python's."""
    if _is_integer(left) and _is_integer(right) and (result := _as_polynomial(name, left, right)) is not None:
        return result
    is_python = is_weak(left) and is_weak(right)
    is_nonzero = type(right) is Size and sizes.is_local(right) and sizes.holds(right, operator.ne)
    if name == "pow" and type(right) is Size and is_python and sizes.holds(right, operator.le) and right != left:
        left = python_number(left, float) if dtype_of(left).kind != "c" else left
    left, right = (one.as_value() if type(one) is Size else one for one in (left, right))
    if not is_python:
        return function(left, right)
    if name not in (*COMPARISONS, *_BITWISE):
        left, right = (python_number(one, int) if dtype_of(one).kind == "b" else one for one in (left, right))
    is_whole = dtype_of(left).kind == dtype_of(right).kind == "i"
    if is_whole and name == "pow" and type(right) is int and right < 0:
        left, is_whole = python_number(left, float), False
    if name in ("truediv", "floordiv", "mod") and type(right) is not Tracer:
        function(1 if is_whole else 1.0, right)  # Raises Python's own error.
    elif name in ("truediv", "floordiv", "mod") and not is_nonzero:
        _unless_raises(right == 0, "a number is divided by zero")
    if is_whole:
        _check_overflow(name, function, left, right)
    elif name == "pow" and _is_complex_power(left, right):
        left = python_number(left, complex)
    result = function(left, right)
    if name == "pow" and not is_whole:
        _expect_finite(result, (left, right))
    return Tracer(var_of(result), weak=True)


def _check_overflow(name: str, function: Function, left: Any, right: Any) -> None:
    is_step = any(type(one) is int and abs(one) <= _MOST_COEFFICIENT for one in (left, right))
    if name in ("pow", "lshift", "rshift") and type(right) is Tracer:
        expect(cnp.greater_equal(right, 0), "an integer has a negative exponent")
    if name in ("mul", "pow", "lshift") or (name in ("add", "sub") and not is_step):
        first, second = (float(one) if type(one) is int else cnp.astype(one, float) for one in (left, right))
        estimate = first * cnp.exp2(second) if name == "lshift" else function(first, second)
        expect(cnp.absolute(estimate) < _LARGEST, "an integer outgrows 64 bits")


def with_types(function: Function, result: Any, *operands: Any) -> Any:
    """If the type of an operand depends on the path that compiled code takes, so may that of the result."""
    if type(result) is Tracer and any(type(one) is Tracer and one.types for one in operands):
        found = set()
        for kinds in itertools.product(*map(templates.types_of, operands)):
            with contextlib.suppress(TypeError, ValueError):
                found.add(type(function(*(kind(1) for kind in kinds))))
        if found and all(issubclass(kind, (int, float, complex, np.generic)) for kind in found):
            number_types.give_types(result, found, [one.tag for one in operands if type(one) is Tracer and one.types])
    return result


def unary(name: str, x: Any) -> Any:
    if type(x) is Size:
        return {"neg": -x, "pos": x, "invert": -x - 1}[name] if name != "abs" else greater_of(x, -x)
    return getattr(operator, name)(python_number(x, int) if x.dtype.kind == "b" else x)


def choose(is_greatest: bool, first: Any, second: Any) -> Any:
    """`max` or `min` of two scalars, which is the first unless the second beats it."""
    if _is_integer(first) and _is_integer(second):
        try:
            return (greater_of if is_greatest else lesser_of)(
                *(x if type(x) is Size else int(x) for x in (first, second))
            )
        except TracedBranchError:
            pass
    is_second = (cnp.greater if is_greatest else cnp.less)(second, first)
    is_python = not current().captures or unrolled.is_stepping()
    if is_python and (known := peek(var_of(is_second))) is not None:
        return second if known else first
    result = cnp.where(is_second, second, first)
    result = Tracer(result.current, is_weak(first) and is_weak(second))
    if len(types := templates.types_of(first) | templates.types_of(second)) > 1:
        result.types, result.tag = types, number_types.chosen_tag(is_second, second, first)
    return result


def rounded(x: Any, ndigits: Any = None) -> Any:
    if type(x) is Size:
        return x if ndigits is None or ndigits >= 0 else round(int(x), ndigits)
    if ndigits is None:
        return python_number(cnp.rint(x) if x.dtype.kind == "f" else x, int)
    if not x.weak or x.dtype.kind != "f" or not 0 < ndigits < 23:
        return Tracer(cnp.round(x, ndigits).current, x.weak)
    # Python rounds the exact product, so at a tie the error of the multiplication decides. This is Dekker's way to it.
    scale = 10.0**ndigits
    (high, low), (upper, lower), product = _halves(x), _halves(scale), x * scale
    error = high * upper - product + high * lower + low * upper + low * lower
    is_tie = cnp.equal(product - cnp.floor(product), 0.5)
    whole = cnp.rint(cnp.where(is_tie, product + cnp.sign(error) / 2, product))
    return Tracer(cnp.where(abs(product) < 2.0**53, whole / scale, bind(STOP_GRADIENT, x)).current, True)


def _halves(x: Any) -> tuple[Any, Any]:
    spread = x * (2.0**27 + 1)
    high = spread - (spread - x)
    return high, x - high


def to_complex(real: Any, imag: Any = 0) -> Any:
    real, imag = python_number(real, complex), python_number(imag, complex)
    return Tracer(make_complex(real.real - imag.imag, real.imag + imag.real).current, weak=True)


def _of_numbers(function: Function, kind: type, is_outside: Function | None = None) -> Function:
    def apply(*args: Any, **options: Any) -> Any:
        numbers = [kind(one) if type(one) in PYTHON_SCALARS else python_number(one, kind) for one in args]
        if is_outside:
            _unless_raises(is_outside(*numbers), "a function of `math` is given a number outside its domain")
        result = python_number(function(*numbers, **options))
        if result.dtype.kind == "c" or function.__name__ in _OVERFLOWING:
            _expect_finite(result, numbers)
        return result

    return apply


def _to_integer(function: Function) -> Function:
    return lambda x: x if type(x) is Size else python_number(function(python_number(x)), int)


def _is_close(a: Any, b: Any, *, rel_tol: Any = 1e-9, abs_tol: Any = 0.0) -> Any:
    allowed = cnp.maximum(rel_tol * cnp.maximum(abs(a), abs(b)), abs_tol)
    return cnp.equal(a, b) | (cnp.less_equal(abs(a - b), allowed) & cnp.isfinite(a - b))


def _logarithm(x: Any, *base: Any) -> Any:
    return cnp.log(x) / cnp.log(*base) if base else cnp.log(x)


def _is_outside_logarithm(x: Any, *base: Any) -> Any:
    outside = cnp.less_equal(x, 0)
    return outside | cnp.less_equal(*base, 0) | cnp.equal(*base, 1) if base else outside


def _hypot(*parts: Any) -> Any:
    return cnp.absolute(parts[0]) if len(parts) == 1 else cnp.hypot(parts[0], _hypot(*parts[1:]))


def _special(name: str) -> Function:
    def special(x: Any) -> Any:
        # It is built on the transforms, which import this.
        return importlib.import_module("cotan._scipy.special").FUNCTIONS[name](x)

    return special


def _remainder(x: Any, y: Any) -> Any:
    # `fmod` is exact, and keeps the parity of the quotient, which decides a tie.
    rest = cnp.fmod(x, 2 * y)
    return rest - cnp.rint(rest / y) * y


def _parts(function: Function) -> Function:
    return lambda x: tuple(map(python_number, function(python_number(x, float))))


_SHARED = "acos acosh asin asinh atan atanh cos cosh exp isfinite isinf isnan log10 sin sinh sqrt tan tanh".split()
_REAL = "atan2 cbrt copysign degrees erf erfc exp2 expm1 fabs fmod log1p log2 pow radians".split()
_DOMAINS: dict[str, Function] = {
    "sqrt": lambda x: x < 0,
    "log1p": lambda x: x <= -1,
    "acosh": lambda x: x < 1,
    "atanh": lambda x: abs(x) >= 1,
    **dict.fromkeys(("log2", "log10"), lambda x: x <= 0),
    **dict.fromkeys(("asin", "acos"), lambda x: abs(x) > 1),
    **dict.fromkeys(("sin", "cos", "tan"), lambda x: abs(x) > sys.float_info.max),
    "fmod": lambda x, y: cnp.greater(abs(x), sys.float_info.max) | cnp.equal(y, 0),
}
_OVERFLOWING = ("cosh", "exp", "exp2", "expm1", "ldexp", "power", "sinh", "special")
# The functions of `math` and `cmath` that take traced numbers.
FUNCTIONS: dict[Function, Function] = {
    **{getattr(math, name): _of_numbers(getattr(cnp, name), float, _DOMAINS.get(name)) for name in _SHARED + _REAL},
    **{getattr(cmath, name): _of_numbers(getattr(cnp, name), complex) for name in _SHARED},
    **{getattr(math, name): _to_integer(getattr(cnp, name)) for name in ("ceil", "floor", "trunc")},
    math.log: _of_numbers(_logarithm, float, _is_outside_logarithm),
    math.gamma: _of_numbers(_special("gamma"), float),
    math.lgamma: _of_numbers(_special("gammaln"), float),
    math.remainder: _of_numbers(_remainder, float, _DOMAINS["fmod"]),
    math.ldexp: lambda x, i: _of_numbers(functools.wraps(cnp.ldexp)(lambda x: cnp.ldexp(x, i)), float)(x),
    math.frexp: _parts(cnp.frexp),
    math.modf: _parts(cnp.modf),
    math.hypot: _of_numbers(_hypot, float),
    math.isclose: _of_numbers(_is_close, float),
    cmath.log: _of_numbers(_logarithm, complex),
    cmath.isclose: _of_numbers(_is_close, complex),
    cmath.phase: _of_numbers(cnp.angle, complex),
    cmath.polar: lambda z: (python_number(cnp.absolute(z)), python_number(cnp.angle(z))),
    cmath.rect: _of_numbers(lambda r, phi: make_complex(r * cnp.cos(phi), r * cnp.sin(phi)), float),
    float: lambda x: python_number(x, float),
    int: lambda x: x if type(x) is Size else python_number(x, int),
    complex: to_complex,
    round: rounded,
}
