"""`scipy.special`. Simple functions are composed, so that they fuse; SciPy computes the others."""

import itertools
import math
from collections.abc import Callable
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import nn
from cotan._api.custom import stop_gradient
from cotan._scipy.rules import Function, elementwise, scipy_function
from cotan.numpy._operands import Axis, as_array, inexact, promote
from cotan.numpy._shapes import unsupported

FUNCTIONS: dict[str, Function] = {}
_ROOT_PI = math.sqrt(math.pi)
LOG_ROOT_TWO_PI = math.log(2 * math.pi) / 2


def _listed(function: Function) -> Function:
    FUNCTIONS[function.__name__] = function
    return function


def _by_scipy(name: str, *partials: Function | None) -> Function:
    return _listed(elementwise(name, *partials))


@_listed
def logsumexp(a: Any, axis: Axis = None, b: Any = None, keepdims: bool = False, return_sign: bool = False) -> Any:
    x = inexact(a)
    if b is not None:
        x, b = cnp.broadcast_arrays(*promote(x, b))
    top = stop_gradient(cnp.max(x.real if b is None else cnp.where(b == 0, -math.inf, x.real), axis, keepdims=True))
    top = cnp.where(cnp.isfinite(top), top, 0)
    powers = cnp.exp(x - top)
    total = cnp.sum(
        powers if b is None else b * cnp.where(cnp.isfinite(powers) | (b != 0), powers, 0), axis, keepdims=keepdims
    )
    result = cnp.log(abs(total) if return_sign else total) + cnp.reshape(top, total.shape)
    return (result, cnp.sign(total)) if return_sign else result


@_listed
def log_softmax(x: Any, axis: Axis = None) -> Any:
    x = inexact(x)
    shifted = x - stop_gradient(cnp.max(x, axis, keepdims=True))
    return shifted - cnp.log(cnp.sum(cnp.exp(shifted), axis, keepdims=True))


@_listed
def softmax(x: Any, axis: Axis = None) -> Any:
    x = inexact(x)
    powers = cnp.exp(x - stop_gradient(cnp.max(x, axis, keepdims=True)))
    return powers / cnp.sum(powers, axis, keepdims=True)


def _times_logarithm(x: Any, y: Any, logarithm: Function, pole: float) -> Any:
    x, y = promote(x, y)
    # Elsewhere `0 * log(y)` is 0 by itself, and has a derivative in `x`.
    is_void = cnp.equal(x, 0) & (cnp.less_equal(y, pole) | cnp.isinf(y))
    return cnp.where(is_void, 0, cnp.multiply(x, logarithm(cnp.where(is_void, 1, y))))


def xlogy(x: Any, y: Any) -> Any:
    return _times_logarithm(x, y, cnp.log, 0)


def xlog1py(x: Any, y: Any) -> Any:
    return _times_logarithm(x, y, cnp.log1p, -1)


@_listed
def rel_entr(x: Any, y: Any) -> Any:
    x, y = map(inexact, promote(x, y))
    is_regular = (x > 0) & (y > 0)
    otherwise = cnp.where((x == 0) & (y >= 0), 0 * x, cnp.where(cnp.isnan(x + y), x + y, math.inf))
    return cnp.where(is_regular, x * cnp.log(cnp.where(is_regular, x / y, 1)), otherwise)


@_listed
def exprel(x: Any) -> Any:
    x, series = inexact(x), 1.0
    # Near 0 the quotient is accurate, but its derivatives are not.
    for power in range(18, 1, -1):
        series = 1 + x / power * series
    return cnp.where(abs(x) < 0.5, series, cnp.expm1(x) / x)


@_listed
def huber(delta: Any, r: Any) -> Any:
    delta, size = promote(delta, abs(inexact(r)))
    return cnp.where(delta < 0, math.inf, cnp.where(size <= delta, cnp.square(r) / 2, delta * (size - delta / 2)))


def expit(x: Any) -> Any:
    return nn.sigmoid(inexact(x))


FUNCTIONS |= {
    **{name: getattr(cnp, name) for name in ("cbrt", "exp2", "expm1", "log1p", "sinc")},
    "boxcox": lambda x, power: cnp.log(x) * exprel(power * cnp.log(x)),
    "boxcox1p": lambda x, power: cnp.log1p(x) * exprel(power * cnp.log1p(x)),
    "entr": lambda x: cnp.where(cnp.less(x, 0), -math.inf, -xlogy(x, x)),
    "exp10": lambda x: cnp.power(10.0, x),
    "expit": expit,
    "kl_div": lambda x, y: rel_entr(x, y) - x + y,
    "log_expit": lambda x: -nn.softplus(-inexact(x)),
    "pseudo_huber": lambda delta, r: cnp.square(r) / (1 + cnp.sqrt(1 + cnp.square(cnp.divide(r, delta)))),
    "softplus": lambda x: nn.softplus(inexact(x)),
    "xlog1py": xlog1py,
    "xlogy": xlogy,
}
logit = _by_scipy("logit", lambda y, p: 1 / (p * (1 - p)))

# The gamma and beta families.
zeta: Function = elementwise("zeta", None, lambda y, s, q: -s * zeta(s + 1, q))
polygamma: Function = _by_scipy("polygamma", None, lambda y, n, x: polygamma(n + 1, x))
psi = _by_scipy("psi", lambda y, x: polygamma(1, _real("psi", x)))
gamma = _by_scipy("gamma", lambda y, x: y * psi(x))
gammaln = _by_scipy("gammaln", lambda y, x: psi(x))
_by_scipy("loggamma", lambda y, x: psi(x))
_by_scipy("gammasgn", lambda y, x: 0)
betaln = _by_scipy("betaln", lambda y, a, b: psi(a) - psi(a + b), lambda y, a, b: psi(b) - psi(a + b))
_by_scipy("beta", lambda y, a, b: y * (psi(a) - psi(a + b)), lambda y, a, b: y * (psi(b) - psi(a + b)))
_by_scipy("poch", lambda y, z, m: y * (psi(z + m) - psi(z)), lambda y, z, m: y * psi(z + m))
_by_scipy("binom", lambda y, n, k: y * (psi(n + 1) - psi(n - k + 1)), lambda y, n, k: y * (psi(n - k + 1) - psi(k + 1)))


def _riemann_or_hurwitz(x: Any, q: Any = 1) -> Any:
    return zeta(x, q)


@_listed
def factorial(n: Any) -> Any:
    return cnp.where(is_negative := cnp.less(n, 0), 0, gamma(cnp.where(is_negative, 0, n) + 1))


FUNCTIONS |= {"digamma": psi, "zeta": _riemann_or_hurwitz}


def _real(name: str, x: Any) -> Any:
    if x.dtype.kind == "c":
        raise unsupported(f"the derivative of scipy.special.{name} for complex numbers")
    return x


def _rgamma_slope(y: Any, x: Any) -> Any:
    """At the poles of gamma, the reflected formula has no `0 * inf`."""
    is_left = x.real < 0.25
    reflected, angle = cnp.where(is_left, 1 - x, 1), math.pi * x
    left = gamma(reflected) * (cnp.cos(angle) - psi(reflected) * cnp.sin(angle) / math.pi)
    return cnp.where(is_left, left, -y * psi(cnp.where(is_left, 1, x)))


_by_scipy("rgamma", _rgamma_slope)


@_listed
def multigammaln(a: Any, d: int) -> Any:
    x = inexact(a)
    return d * (d - 1) / 4 * math.log(math.pi) + cnp.sum(gammaln(x[..., None] - np.arange(d, dtype=x.dtype) / 2), -1)


def _summed(term: Callable[[Any], tuple[Any, Any]], like: Any) -> Any:
    """The derivative of a series. `term(k)` gives the logarithm of a term, and the derivative of that."""
    total = np.zeros(like.shape)
    for first in itertools.count(0, 64):
        logarithms, slopes = term(np.arange(first, first + 64).reshape(-1, *[1] * like.ndim))
        total += np.sum(np.where(logarithms == -np.inf, 0, np.exp(logarithms) * slopes), 0)
        is_rising = logarithms[-1] > logarithms[-2]
        if not np.any(is_rising | (np.exp(logarithms[-1]) > 1e-19 * np.abs(total))):
            return total
    raise AssertionError


def _shape_slope(*operands: Any, name: str) -> list[Any]:
    """The derivative of an incomplete gamma or beta function in a parameter, from its series of positive terms."""
    digamma, log_gamma = scipy_function("special.psi"), scipy_function("special.gammaln")
    a, *others, x = (one.astype(float) for one in operands)
    if not others:
        # Beyond this, the function is 1 to the last digit.
        x = np.where(x > a + 12 * np.sqrt(a) + 50, 0, x)
        return [_summed(lambda k: ((a + k) * np.log(x) - x - log_gamma(a + k + 1), np.log(x) - digamma(a + k + 1)), x)]
    # The series is quick below the mean, and I(a, b, x) = 1 - I(b, a, 1 - x).
    swaps = x > (a + 1) / (a + others[0] + 2)
    a, b, x = np.where(swaps, others[0], a), np.where(swaps, a, others[0]), np.where(swaps, 1 - x, x)

    def term(k: Any) -> tuple[Any, Any]:
        size = (a + k) * np.log(x) + b * np.log1p(-x) + log_gamma(a + b + k) - log_gamma(a + k + 1) - log_gamma(b)
        own = np.where(swaps, np.log1p(-x) - digamma(b), np.log(x) - digamma(a + k + 1))
        return size, own + digamma(a + b + k)

    return [np.where(swaps, -1, 1) * _summed(term, x)]


def _gamma_density(a: Any, x: Any) -> Any:
    return cnp.exp(xlogy(a - 1, x) - x - gammaln(a))


def _beta_density(a: Any, b: Any, x: Any) -> Any:
    return cnp.exp(xlogy(a - 1, x) + xlog1py(b - 1, -x) - betaln(a, b))


_gammainc_by_a = elementwise(
    "gammainc", None, lambda y, a, x: _gamma_density(a, x) * (cnp.log(x) - psi(a)), compute=_shape_slope
)
_betainc_by_a = elementwise(
    "betainc",
    None,
    None,
    lambda y, a, b, x: _beta_density(a, b, x) * (cnp.log(x) - psi(a) + psi(a + b)),
    compute=_shape_slope,
)
gammainc = _by_scipy("gammainc", lambda y, a, x: _gammainc_by_a(a, x), lambda y, a, x: _gamma_density(a, x))
gammaincc = _by_scipy("gammaincc", lambda y, a, x: -_gammainc_by_a(a, x), lambda y, a, x: -_gamma_density(a, x))
gammaincinv = _by_scipy(
    "gammaincinv",
    lambda y, a, p: -_gammainc_by_a(a, y) / _gamma_density(a, y),
    lambda y, a, p: 1 / _gamma_density(a, y),
)
gammainccinv = _by_scipy(
    "gammainccinv",
    lambda y, a, p: -_gammainc_by_a(a, y) / _gamma_density(a, y),
    lambda y, a, p: -1 / _gamma_density(a, y),
)
_by_scipy(
    "betaincc",
    lambda y, a, b, x: -_betainc_by_a(a, b, x),
    lambda y, a, b, x: _betainc_by_a(b, a, 1 - x),
    lambda y, a, b, x: -_beta_density(a, b, x),
)
betainc = _by_scipy(
    "betainc",
    lambda y, a, b, x: _betainc_by_a(a, b, x),
    lambda y, a, b, x: -_betainc_by_a(b, a, 1 - x),
    lambda y, a, b, x: _beta_density(a, b, x),
)
betaincinv = _by_scipy(
    "betaincinv",
    lambda y, a, b, p: -_betainc_by_a(a, b, y) / _beta_density(a, b, y),
    lambda y, a, b, p: _betainc_by_a(b, a, 1 - y) / _beta_density(a, b, y),
    lambda y, a, b, p: 1 / _beta_density(a, b, y),
)


def student_log_density(df: Any, t: Any) -> Any:
    return -betaln(df / 2, 0.5) - cnp.log(df) / 2 - (df + 1) / 2 * cnp.log1p(t * t / df)


def _student_by_freedom(y: Any, df: Any, t: Any) -> Any:
    through_x = t * cnp.exp(student_log_density(df, t)) / (2 * df)
    return -cnp.sign(t) * _betainc_by_a(df / 2, 0.5, df / (df + t * t)) / 4 - through_x


stdtr = _by_scipy("stdtr", _student_by_freedom, lambda y, df, t: cnp.exp(student_log_density(df, t)))
stdtrit = _by_scipy(
    "stdtrit",
    lambda y, df, p: -_student_by_freedom(p, df, y) * cnp.exp(-student_log_density(df, y)),
    lambda y, df, p: cnp.exp(-student_log_density(df, y)),
)


def _error_function(name: str, sign: int) -> None:
    of_complex = elementwise(name, lambda y, z: sign * 2 / _ROOT_PI * cnp.exp(-z * z))
    FUNCTIONS[name] = lambda z: (of_complex if as_array(z).dtype.kind == "c" else getattr(cnp, name))(z)


_error_function("erf", 1)
_error_function("erfc", -1)
erfcx = _by_scipy("erfcx", lambda y, x: 2 * x * y - 2 / _ROOT_PI)
_by_scipy("erfi", lambda y, x: 2 / _ROOT_PI * cnp.exp(x * x))
_by_scipy("dawsn", lambda y, x: 1 - 2 * x * y)
_faddeeva = elementwise("wofz", lambda y, z: 2j / _ROOT_PI - 2 * z * y)
FUNCTIONS["wofz"] = lambda z: _faddeeva(cnp.multiply(z, 1 + 0j))
_by_scipy("erfinv", lambda y, x: _ROOT_PI / 2 * cnp.exp(y * y))
_by_scipy("erfcinv", lambda y, x: -_ROOT_PI / 2 * cnp.exp(y * y))
ndtri = _by_scipy("ndtri", lambda y, p: cnp.exp(y * y / 2 + LOG_ROOT_TWO_PI))
_by_scipy("ndtri_exp", lambda y, p: cnp.exp(p + y * y / 2 + LOG_ROOT_TWO_PI))


@_listed
def voigt_profile(x: Any, sigma: Any, gamma: Any) -> Any:
    x, sigma, gamma = map(inexact, promote(x, sigma, gamma))
    width = cnp.where(sigma == 0, 1, sigma) * math.sqrt(2)
    smooth = FUNCTIONS["wofz"]((x + 1j * gamma) / width).real / (width * _ROOT_PI)
    return cnp.where(sigma == 0, gamma / math.pi / (x * x + gamma * gamma), smooth)


@_listed
def ndtr(x: Any) -> Any:
    return FUNCTIONS["erfc"](inexact(x) * -math.sqrt(0.5)) / 2


def _hazard(y: Any, x: Any) -> Any:
    """Far to the left, the density and the distribution function both underflow."""
    left = math.sqrt(2) / _ROOT_PI / erfcx(cnp.where(x < 0, x, 0) * -math.sqrt(0.5))
    return cnp.where(x < 0, left, cnp.exp(-x * x / 2 - LOG_ROOT_TWO_PI - y))


log_ndtr = _by_scipy("log_ndtr", _hazard)


def _bessel(name: str, below: int, above: int, scaling: Function, of_order: str) -> Function:
    """The derivative is `(below f(v - 1, x) + above f(v + 1, x)) / 2`, plus that of the scaling."""

    def slope(y: Any, v: Any, x: Any) -> Any:
        return (below * bessel(v - 1, x) + above * bessel(v + 1, x)) / 2 + scaling(y, x)

    # SciPy takes a real order beside a complex argument.
    def compute(v: Any, x: Any, name: str) -> list[Any]:
        return [scipy_function(f"special.{name}")(v.real, x)]

    bessel: Function = _listed(elementwise(name, None, slope, compute=compute))
    for order in (0, 1):
        _by_scipy(of_order.format(order), lambda y, x, order=order: slope(y, order, x))
    return bessel


FUNCTIONS["jn"] = _bessel("jv", 1, -1, lambda y, x: 0, "j{}")
FUNCTIONS["yn"] = _bessel("yv", 1, -1, lambda y, x: 0, "y{}")
FUNCTIONS["kn"] = _bessel("kv", -1, -1, lambda y, x: 0, "k{}")
_bessel("kve", -1, -1, lambda y, x: y, "k{}e")
_bessel("iv", 1, 1, lambda y, x: 0, "i{}")
_bessel("ive", 1, 1, lambda y, x: -cnp.sign(_real("ive", x)) * y, "i{}e")


def _hankel(name: str) -> None:
    def compute(v: Any, z: Any, name: str) -> list[Any]:
        return [scipy_function(f"special.{name}")(v.real, z)]

    hankel: Function = elementwise(
        name, None, lambda y, v, z: (hankel(v - 1, z) - hankel(v + 1, z)) / 2, compute=compute
    )
    FUNCTIONS[name] = lambda v, z: hankel(v, cnp.multiply(z, 1 + 0j))


_hankel("hankel1")
_hankel("hankel2")


def _spherical(name: str, below: int, above: int) -> None:
    def compute(n: Any, x: Any, name: str) -> list[Any]:
        return [scipy_function(f"special.{name}")(n.real.astype(int), x)]

    def slope(y: Any, n: Any, x: Any) -> Any:
        lower = function(cnp.maximum(cnp.real(n) - 1, 0), x)
        return (below * n * lower + above * (n + 1) * function(n + 1, x)) / (2 * n + 1)

    function = elementwise(name, None, slope, compute=compute)
    FUNCTIONS[name] = lambda n, z, derivative=False: slope(None, as_array(n), z) if derivative else function(n, z)


for _kind, *_signs in (("jn", 1, -1), ("yn", 1, -1), ("in", 1, 1), ("kn", -1, -1)):
    _spherical(f"spherical_{_kind}", *_signs)  # type: ignore[arg-type]


def _of_several(x: Any, name: str) -> list[Any]:
    function, _, place = name.partition(" ")
    return [scipy_function(f"special.{function}")(x)[int(place)]]


def _several(name: str, *partials: Function) -> Function:
    """A function with several results. The partial of each takes all of those."""

    def result(place: int) -> Function:
        return elementwise(f"{name} {place}", lambda y, x: partials[place](x, *FUNCTIONS[name](x)), compute=_of_several)

    results = [*map(result, range(len(partials)))]
    return lambda x: tuple(one(x) for one in results)


FUNCTIONS["airy"] = _several(
    "airy", lambda x, *y: y[1], lambda x, *y: x * y[0], lambda x, *y: y[3], lambda x, *y: x * y[2]
)
FUNCTIONS["sici"] = _several("sici", lambda x, *_: cnp.sinc(x / math.pi), lambda x, *_: cnp.cos(x) / x)
FUNCTIONS["fresnel"] = _several(
    "fresnel", lambda x, *_: cnp.sin(math.pi / 2 * x * x), lambda x, *_: cnp.cos(math.pi / 2 * x * x)
)
FUNCTIONS["comb"] = lambda N, k: cnp.where(cnp.less(k, 0) | cnp.greater(k, N), 0, FUNCTIONS["binom"](N, k))
_gegenbauer: Function = _by_scipy(
    "eval_gegenbauer",
    None,
    None,
    lambda y, n, a, x: cnp.where(n > 0, 2 * a * _gegenbauer(cnp.maximum(n - 1, 0), a + 1, x), 0),
)
_by_scipy("eval_legendre", None, lambda y, n, x: cnp.where(n > 0, _gegenbauer(cnp.maximum(n - 1, 0), 1.5, x), 0))


def _polynomials(name: str, parameters: int, slope: Function) -> Function:
    """`slope(n, lower, *parameters, x)` is the derivative of degree `n`, where `lower` is the degree below."""

    def compute(n: Any, *others: Any, name: str) -> list[Any]:
        whole = n.real.astype(int)
        return [scipy_function(f"special.{name}")(whole if np.all(whole == n) else n.real, *others)]

    def partial(y: Any, n: Any, *others: Any) -> Any:
        return cnp.where(n == 0, 0, slope(n, cnp.where(n == 0, 0, n - 1), *others))

    return _listed(elementwise(f"eval_{name}", *[None] * (1 + parameters), partial, compute=compute))


_hermite: Function = _polynomials("hermite", 0, lambda n, m, x: 2 * n * _hermite(m, x))
_hermite_norm: Function = _polynomials("hermitenorm", 0, lambda n, m, x: n * _hermite_norm(m, x))
_chebyshev: Function = _polynomials("chebyu", 0, lambda n, m, x: 2 * _gegenbauer(m, 2, x))
_polynomials("chebyt", 0, lambda n, m, x: n * _chebyshev(m, x))
_laguerre: Function = _polynomials("genlaguerre", 1, lambda n, m, a, x: -_laguerre(m, a + 1, x))
_polynomials("laguerre", 0, lambda n, m, x: -_laguerre(m, 1, x))
_jacobi: Function = _polynomials("jacobi", 2, lambda n, m, a, b, x: (n + a + b + 1) / 2 * _jacobi(m, a + 1, b + 1, x))

# Integrals and hypergeometric functions.
_by_scipy("expi", lambda y, x: cnp.exp(x) / x)
_by_scipy("exp1", lambda y, x: -cnp.exp(-x) / x)
_expn: Function = _by_scipy(
    "expn", None, lambda y, n, x: cnp.where(n > 0, -_expn(cnp.maximum(n - 1, 0), x), -y - y / x)
)
_by_scipy("spence", lambda y, x: -1 / exprel(cnp.log(x)))
_hyp1f1: Function = _by_scipy("hyp1f1", None, None, lambda y, a, b, x: a / b * _hyp1f1(a + 1, b + 1, x))
_hyp2f1: Function = _by_scipy(
    "hyp2f1", None, None, None, lambda y, a, b, c, x: a * b / c * _hyp2f1(a + 1, b + 1, c + 1, x)
)
_hyp0f1: Function = _by_scipy("hyp0f1", None, lambda y, b, x: _hyp0f1(b + 1, x) / b)
_by_scipy("ellipk", lambda y, m: math.pi / 8 * _hyp2f1(1.5, 1.5, 2, m))
_by_scipy("ellipe", lambda y, m: -math.pi / 8 * _hyp2f1(0.5, 1.5, 2, m))
_lambert = elementwise("lambertw", lambda w, z: cnp.exp(-w) / (1 + w))
FUNCTIONS["lambertw"] = lambda z: _lambert(inexact(z, complex))
