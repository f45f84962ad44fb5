"""Every scalar and complex rule against mpmath, across its range, in both modes and both precisions.

The reference is the textbook derivative with 200 bits. There a zero stands for a tiny number of its sign,
which puts it on one side of a branch cut, and an infinity for a huge one.
"""

import ctypes
import functools
import itertools
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import mpmath as mp
import numpy as np
import pytest

import cotan
import cotan.numpy as cnp
from cotan import nn

BITS, ULPS, INF = 200, 12, np.inf
MAGNITUDES = [0, 1e-300, 1e-160, 1e-30, 1e-20, 1e-9, 1e-4, 0.007, 0.3, 0.6, 1 - 2**-23, 1, 1 + 2**-23, 1.5, 2.5, 8, 20]
MAGNITUDES += [40, 80, 300, 700, 1e4, 1e9, 1e18, 1e30, 1e150, 1e300, INF]
PARTS = [0, 1e-20, 0.3, 1 + 2**-20, 2.5, 30, 1e15, 1e30, 1e200, INF]


class Row(NamedTuple):
    """`numpy` and `c` are expressions in `x`; in the second, `@` stands for the suffix of the precision."""

    numpy: str | None
    c: str | None
    slope: Callable
    domain: Callable = lambda x: True
    is_sensitive: bool = False
    """Whether rounding an intermediate may cost as much as rounding the argument does."""


def finite(x):
    return np.isfinite(x)


def moderate(x):
    return abs(x) < 1000


def positive(x):
    return x >= 0


def within_one(x):
    return abs(x) <= 1


def off_poles(x):
    return 1e-30 < abs(x) < 30 and (x > 0 or x != round(x))


def normal_density(x):
    return mp.exp(-x * x / 2) / mp.sqrt(2 * mp.pi)


def logistic(x):
    return 1 / (1 + mp.exp(-x))


@mp.workprec(2400)
def sinc_slope(x):
    return (mp.cospi(x) - mp.sincpi(x)) / x


# fmt: off
REAL = [
    Row("3 / x", "3 / x", lambda x: -3 / x**2),
    Row("cnp.sqrt(x)", "sqrt@(x)", lambda x: 1 / (2 * mp.sqrt(abs(x))), positive),
    Row("cnp.rsqrt(x)", "__nv_rsqrt@(x)", lambda x: -abs(x) ** -1.5 / 2, positive),
    Row("cnp.cbrt(x)", "cbrt@(x)", lambda x: 1 / (3 * mp.cbrt(x * x))),
    Row("x ** 2.5", "pow@(x, 2.5@)", lambda x: 2.5 * abs(x) ** 1.5, positive),
    Row("x ** -0.25", "pow@(x, -0.25@)", lambda x: -0.25 * abs(x) ** -1.25, positive),
    Row("x ** 5", "__builtin_powi@(x, 5)", lambda x: 5 * x**4),
    Row("0.75 ** x", "pow@(0.75@, x)", lambda x: mp.log(0.75) * mp.exp(x * mp.log(0.75)), lambda x: x > -300, True),
    Row("cnp.exp(x)", "exp@(x)", mp.exp),
    Row("cnp.exp2(x)", "exp2@(x)", lambda x: mp.ln2 * mp.exp(x * mp.ln2)),
    Row(None, "exp10@(x)", lambda x: mp.ln10 * mp.exp(x * mp.ln10)),
    Row("cnp.expm1(x)", "expm1@(x)", mp.exp),
    Row("cnp.log(x)", "log@(x)", lambda x: 1 / abs(x), positive),
    Row("cnp.log2(x)", "log2@(x)", lambda x: 1 / abs(x * mp.ln2), positive),
    Row("cnp.log10(x)", "log10@(x)", lambda x: 1 / abs(x * mp.ln10), positive),
    Row("cnp.log1p(x)", "log1p@(x)", lambda x: 1 / (1 + x), lambda x: x > -1),
    Row("cnp.sin(x)", "sin@(x)", mp.cos, finite),
    Row("cnp.cos(x)", "cos@(x)", lambda x: -mp.sin(x), finite),
    Row("cnp.tan(x)", "tan@(x)", lambda x: mp.cos(x) ** -2, finite),
    Row("cnp.arcsin(x)", "asin@(x)", lambda x: 1 / mp.sqrt(1 - x * x) if abs(x) < 1 else mp.inf, within_one),
    Row("cnp.arccos(x)", "acos@(x)", lambda x: -1 / mp.sqrt(1 - x * x) if abs(x) < 1 else -mp.inf, within_one),
    Row("cnp.arctan(x)", "atan@(x)", lambda x: 1 / (1 + x * x)),
    Row("cnp.arctan2(x, 2.0**-90)", "atan2@(x, 0x1p-90@)", lambda x: 2.0**-90 / (x * x + 2.0**-180)),
    Row("cnp.arctan2(2.0**90, x)", "atan2@(0x1p90@, x)", lambda x: -(2.0**90) / (x * x + 2.0**180)),
    Row("cnp.hypot(x, 3)", "hypot@(x, 3)", lambda x: x / mp.sqrt(x * x + 9)),
    Row("cnp.sinh(x)", "sinh@(x)", mp.cosh),
    Row("cnp.cosh(x)", "cosh@(x)", mp.sinh),
    Row("cnp.tanh(x)", "tanh@(x)", lambda x: mp.cosh(x) ** -2),
    Row("cnp.arcsinh(x)", "asinh@(x)", lambda x: 1 / mp.sqrt(1 + x * x)),
    Row("cnp.arccosh(x)", "acosh@(x)", lambda x: 1 / mp.sqrt(x * x - 1) if x > 1 else mp.inf, lambda x: x >= 1),
    Row("cnp.arctanh(x)", "atanh@(x)", lambda x: 1 / (1 - x * x) if abs(x) < 1 else mp.inf, within_one),
    Row("cnp.erf(x)", "erf@(x)", lambda x: 2 * mp.exp(-x * x) / mp.sqrt(mp.pi), is_sensitive=True),
    Row("cnp.erfc(x)", "erfc@(x)", lambda x: -2 * mp.exp(-x * x) / mp.sqrt(mp.pi), is_sensitive=True),
    Row("cnp.fmod(7, x)", "fmod@(7, x)", lambda x: -int(7 / x), lambda x: abs(x) > 1e-30),
    Row(None, "remainder@(7, x)", lambda x: -mp.nint(7 / x), lambda x: abs(x) > 1e-30),
    Row("cnp.copysign(x, -0.0)", "copysign@(x, -0.0@)", lambda x: -mp.sign(x), lambda x: x != 0),
    Row(None, "ldexp@(x, -100)", lambda x: mp.mpf(2) ** -100),
    Row(None, "frexp@(x, &(int){0})", lambda x: mp.mpf(2) ** -mp.frexp(x)[1], lambda x: 0 < abs(x) < INF),
    Row(None, "significand@(x)", lambda x: mp.mpf(2) ** (1 - mp.frexp(x)[1]), lambda x: 0 < abs(x) < INF),
    Row(None, "lgamma@(x)", mp.digamma, lambda x: 0 < x < INF or off_poles(x), True),
    Row(None, "tgamma@(x)", lambda x: mp.gamma(x) * mp.digamma(x), off_poles, True),
    Row(None, "j0@(x)", lambda x: mp.besselj(0, x, 1), moderate, True),
    Row(None, "j1@(x)", lambda x: mp.besselj(1, x, 1), moderate, True),
    Row(None, "jn@(3, x)", lambda x: mp.besselj(3, x, 1), moderate, True),
    Row(None, "y0@(x)", lambda x: -mp.bessely(1, x), lambda x: 1e-10 < x < 10, True),
    Row(None, "y1@(x)", lambda x: mp.bessely(0, x) - mp.bessely(1, x) / x, lambda x: 1e-10 < x < 10, True),
    Row(None, "__nv_sinpi@(x)", lambda x: mp.pi * mp.cospi(x), finite),
    Row(None, "__nv_cospi@(x)", lambda x: -mp.pi * mp.sinpi(x), finite),
    Row(None, "__nv_normcdf@(x)", normal_density, is_sensitive=True),
    Row(None, "__nv_rcbrt@(x)", lambda x: -1 / (3 * mp.cbrt(x**4))),
    Row("cnp.logaddexp(x, 2)", None, lambda x: logistic(x - 2), is_sensitive=True),
    Row("cnp.sinc(x)", None, sinc_slope, lambda x: 0 < abs(x) < 1000, True),
    Row("nn.sigmoid(x)", None, lambda x: logistic(x) * logistic(-x)),
    Row("nn.softplus(x)", None, logistic),
    Row("nn.silu(x)", None, lambda x: logistic(x) * (1 + x * logistic(-x)), finite),
    Row("nn.gelu(x)", None, lambda x: mp.ncdf(x) + x * normal_density(x), moderate, True),
]


def below(real=INF, imaginary=INF):
    return lambda z: abs(z.real) < real and abs(z.imag) < imaginary


def not_zero(z):
    return z != 0


COMPLEX = [
    Row("3 / x", "3 / x", lambda z: -3 / z**2, not_zero),
    Row("cnp.sqrt(x)", "csqrt@(x)", lambda z: 1 / (2 * mp.sqrt(z)), not_zero),
    Row("cnp.rsqrt(x)", None, lambda z: -1 / (2 * z * mp.sqrt(z)), not_zero),
    Row("x ** 0.25", "cpow@(x, 0.25@)", lambda z: z**-0.75 / 4, lambda z: 0 < abs(z) < 1e9),
    Row("cnp.exp(x)", "cexp@(x)", mp.exp, below(real=99)),
    Row("cnp.exp2(x)", None, lambda z: mp.ln2 * 2**z, below(99, 99)),
    Row("cnp.expm1(x)", None, mp.exp, below(real=99)),
    Row("cnp.log(x)", "clog@(x)", lambda z: 1 / z, not_zero),
    Row("cnp.log10(x)", "clog10@(x)", lambda z: 1 / (z * mp.ln10), not_zero),
    Row("cnp.log1p(x)", None, lambda z: 1 / (1 + z)),
    Row("cnp.sin(x)", "csin@(x)", mp.cos, below(imaginary=99)),
    Row("cnp.cos(x)", "ccos@(x)", lambda z: -mp.sin(z), below(imaginary=99)),
    Row("cnp.tan(x)", "ctan@(x)", lambda z: mp.cos(z) ** -2, lambda z: finite(z.real)),
    Row("cnp.sinh(x)", "csinh@(x)", mp.cosh, below(real=99)),
    Row("cnp.cosh(x)", "ccosh@(x)", mp.sinh, below(real=99)),
    Row("cnp.tanh(x)", "ctanh@(x)", lambda z: mp.cosh(z) ** -2, lambda z: finite(z.imag)),
    Row("cnp.arcsin(x)", "casin@(x)", lambda z: 1 / mp.sqrt(1 - z * z)),
    Row("cnp.arccos(x)", "cacos@(x)", lambda z: -1 / mp.sqrt(1 - z * z)),
    Row("cnp.arctan(x)", "catan@(x)", lambda z: 1 / (1 + z * z)),
    Row("cnp.arcsinh(x)", "casinh@(x)", lambda z: 1 / mp.sqrt(1 + z * z)),
    Row("cnp.arccosh(x)", "cacosh@(x)", lambda z: 1 / (mp.sqrt(z - 1) * mp.sqrt(z + 1))),
    Row("cnp.arctanh(x)", "catanh@(x)", lambda z: 1 / (1 - z * z)),
]
# fmt: on
TYPES = {"float32": "float", "float64": "double", "complex64": "float _Complex", "complex128": "double _Complex"}


def rows_of(dtype, column):
    return [row for row in (COMPLEX if np.dtype(dtype).kind == "c" else REAL) if getattr(row, column)]


@functools.cache
def points(row, dtype):
    is_complex, part = np.dtype(dtype).kind == "c", np.finfo(dtype)
    sizes = [each for each in (PARTS if is_complex else MAGNITUDES) if each in (0, INF) or part.tiny < each < part.max]
    signed = [sign * float(part.dtype.type(size)) for size in sizes for sign in (1, -1)]
    found = itertools.starmap(complex, itertools.product(signed, signed)) if is_complex else signed
    return np.array([each for each in found if row.domain(each)], dtype)


def stand_in(number):
    size = mp.mpf(2) ** (-4000 if number == 0 else 4000) if number == 0 or np.isinf(number) else abs(float(number))
    return mp.mpf(size) * (-1 if np.signbit(number) else 1)


@functools.cache
def reference(row, dtype):
    """The derivative at each point, and the error that is allowed there."""
    wanted, allowed, part = [], [], np.finfo(dtype)
    is_complex = np.dtype(dtype).kind == "c"
    with mp.workprec(BITS):
        for point in points(row, dtype):
            x = mp.mpc(stand_in(point.real), stand_in(point.imag)) if is_complex else stand_in(point)
            slope = row.slope(x)
            moved = abs(row.slope(x * (1 + mp.mpf(float(part.eps)))) - slope) if row.is_sensitive else 0
            wanted.append(complex(slope))
            allowed.append(float(ULPS * (abs(slope) * float(part.eps) + moved)) + 4 * float(part.tiny))
    return (np.array(wanted) if is_complex else np.array(wanted).real).astype(dtype), np.array(allowed)


def misses(name, x, found, wanted, allowed):
    is_near = (found == wanted) | (np.isfinite(wanted) & (abs(found - wanted) <= allowed))
    if np.iscomplexobj(wanted):
        # A complex product that overflows may give NaN for an infinity.
        is_near |= ~np.isfinite(found) & np.isinf(wanted)
    return [f"{name} at {x[at]!r}: {found[at]!r} is not {wanted[at]!r}" for at in np.flatnonzero(~is_near)[:4]]


def check_slopes(rows, column, dtype, tangents, adjoints):
    found = [
        miss
        for row, tangent, adjoint in zip(rows, tangents, adjoints, strict=True)
        for mode, slope in (("forward", tangent), ("reverse", np.conj(adjoint)))
        for miss in misses(f"{getattr(row, column)}, {mode},", points(row, dtype), slope, *reference(row, dtype))
    ]
    assert not found, "\n".join(found)


def evaluated(row, x, library=cnp):
    return eval(row.numpy, {"cnp": library, "nn": nn, "x": x})


@pytest.fixture(autouse=True)
def quiet():
    with np.errstate(all="ignore"):
        yield


@functools.cache
def traced(dtype):
    """The values, tangents and adjoints of all rows, from one program."""
    rows = rows_of(dtype, "numpy")

    def every(inputs):
        return [evaluated(row, x) for row, x in zip(rows, inputs, strict=True)]

    def both_modes(inputs, ones):
        return *cotan.jvp(every, [inputs], [ones]), cotan.vjp(every, inputs)[1](ones)[0]

    inputs = [points(row, dtype) for row in rows]
    return cotan.jit(both_modes)(inputs, [np.ones_like(x) for x in inputs])


@pytest.mark.parametrize("dtype", TYPES)
def test_numpy_slopes(dtype):
    check_slopes(rows_of(dtype, "numpy"), "numpy", dtype, *traced(dtype)[1:])


@pytest.mark.parametrize("dtype", ["complex64", "complex128"])
def test_each_part_of_a_complex_value(dtype):
    """The C library, through NumPy, knows the sides of the cuts. The tiny part is what a complex step reads."""
    found, part = [], np.finfo(dtype)
    for row, values in zip(rows_of(dtype, "numpy"), traced(dtype)[0], strict=True):
        if row.numpy.startswith("cnp.") and not any(name in row.numpy for name in ("rsqrt", "log1p")):
            x = points(row, dtype)
            wanted = evaluated(row, x.astype(np.clongdouble), np).astype(dtype)
            for name in ("real", "imag"):
                exact = getattr(wanted, name)
                allowed = 4 * ULPS * part.eps * abs(exact) + 16 * part.tiny
                found += misses(f"{row.numpy}.{name}", x, getattr(values, name), exact, allowed)
    assert not found, "\n".join(found)


@pytest.fixture(scope="module")
def c_library(tmp_path_factory):
    lines = ["#define _GNU_SOURCE", "#include <complex.h>", "#include <cotan/cotan.h>", "#include <math.h>"]
    for dtype, type in TYPES.items():
        suffix, rows = "f" * ("float" in type), rows_of(dtype, "c")
        calls = [row.c.replace("@", suffix) for row in rows]
        lines += [f"{type} {call.partition('(')[0]}({type});" for call in calls if call.startswith("__nv_")]
        lines.append(f"static void every_{dtype}(const {type} *in, {type} *out) {{")
        lines += [f"{{ {type} x = in[{at}]; out[{at}] = {call}; }}" for at, call in enumerate(calls)]
        lines.append("}")
        for hook in ("fwddiff", "autodiff"):
            lines.append(f"void {hook}_{dtype}({type} *x, {type} *dx, {type} *y, {type} *dy)")
            lines.append(f"{{ __enzyme_{hook}(every_{dtype}, x, dx, y, dy); }}")
    folder = tmp_path_factory.mktemp("accuracy")
    (folder / "rules.c").write_text("\n".join(lines))
    compiler = Path(sys.executable).with_name("cotan-cc")
    subprocess.run([compiler, "-O2", "-shared", "-fPIC", "rules.c", "-o", "rules.so", "-lm"], cwd=folder, check=True)
    return ctypes.CDLL(str(folder / "rules.so"))


@pytest.mark.parametrize("dtype", TYPES)
def test_c_slopes(c_library, dtype):
    rows = rows_of(dtype, "c")
    lengths = [len(points(row, dtype)) for row in rows]
    inputs = np.stack([np.resize(points(row, dtype), max(lengths)) for row in rows], axis=1)
    tangents, adjoints = np.zeros_like(inputs), np.zeros_like(inputs)
    for x, tangent, adjoint in zip(inputs, tangents, adjoints, strict=True):
        y, ones = np.zeros_like(x), np.ones_like(x)
        c_library[f"fwddiff_{dtype}"](*(each.ctypes for each in (x, ones, y, tangent)))
        c_library[f"autodiff_{dtype}"](*(each.ctypes for each in (x, adjoint, y, ones)))
    columns = ([each[:length, at] for at, length in enumerate(lengths)] for each in (tangents, adjoints))
    check_slopes(rows, "c", dtype, *columns)


@pytest.mark.parametrize(("name", "dtype"), [("tanh", "float32"), ("sinc", "float64"), ("arcsin", "complex128")])
def test_eager_slopes(name, dtype):
    [row] = [row for row in rows_of(dtype, "numpy") if row.numpy == f"cnp.{name}(x)"]
    x = cotan.tensor(points(row, dtype), requires_grad=True)
    evaluated(row, x).real.sum().backward()
    assert not misses(row.numpy, points(row, dtype), np.conj(x.grad.numpy()), *reference(row, dtype))


def test_the_derivative_of_a_complex_step():
    functions = {np.sin: mp.sin, np.cos: mp.cos, np.tanh: mp.tanh, np.sqrt: mp.sqrt, np.arcsin: mp.asin}
    functions |= {np.arctan: mp.atan, np.arctanh: mp.atanh}

    def slopes(x):
        return sum(f(x[at] + 1e-20j).imag / 1e-20 for at, f in enumerate(functions))

    wanted = [float(mp.diff(f, 0.7, 2)) for f in functions.values()]
    np.testing.assert_allclose(cotan.grad(slopes)(np.full(len(functions), 0.7)), wanted, 1e-13)


def test_higher_derivatives_of_tanh_near_zero_and_far_out():
    x = np.array([0, 1e-12, 0.4, 0.7, -25])
    second = cotan.grad(lambda x: cotan.grad(lambda x: np.tanh(x).sum())(x).sum())
    found = cotan.jvp(second, [x], [np.ones(5)])
    with mp.workprec(300):
        for order, values in enumerate(found, 2):
            np.testing.assert_allclose(values, [float(mp.diff(mp.tanh, each, order)) for each in x], 1e-13, 1e-60)
