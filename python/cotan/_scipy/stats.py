"""`scipy.stats`: the densities, distribution functions and quantiles of the common laws."""

import functools
import inspect
import math
from dataclasses import dataclass
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan._frontends.python.primitives.library import unless
from cotan._scipy import linalg, special
from cotan._scipy.rules import Function, scipy_function
from cotan._scipy.special import LOG_ROOT_TWO_PI, betainc, betaln, gammainc, gammaincc, gammaln, ndtr, xlog1py, xlogy
from cotan.numpy._operands import as_array, inexact
from cotan.numpy._shapes import unsupported

inf = math.inf


@dataclass(frozen=True)
class Law:
    """A law at location 0 and scale 1. Its functions take a point within its support, and then the `shapes`."""

    shapes: str
    log_density: Function
    cdf: Function | None = None
    sf: Function | None = None
    ppf: Function | None = None
    support: Function = lambda *shapes: (-inf, inf)
    is_valid: Function = lambda *shapes: functools.reduce(cnp.logical_and, [shape > 0 for shape in shapes], True)
    is_discrete: bool = False
    # Where the logarithm of the function would underflow.
    logcdf: Function | None = None
    logsf: Function | None = None

    def parameters(self, *args: Any, **kwargs: Any) -> list[Any]:
        """The shapes, the location and the scale."""
        defaults = {"loc": 0} if self.is_discrete else {"loc": 0, "scale": 1}
        kind, empty = inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.empty
        names = [*self.shapes.split(), *defaults]
        signature = inspect.Signature(
            [inspect.Parameter(name, kind, default=defaults.get(name, empty)) for name in names]
        )
        bound = signature.bind(*args, **kwargs)
        bound.apply_defaults()
        return [inexact(value, float) for value in (*bound.args, *[1] * self.is_discrete)]

    def evaluate(self, method: str, x: Any, *args: Any, **kwargs: Any) -> Any:
        *shapes, loc, scale = self.parameters(*args, **kwargs)
        if method in ("ppf", "isf") and self.ppf:
            result = loc + scale * self.ppf(inexact(x, float) if method == "ppf" else 1 - inexact(x, float), *shapes)
        elif method[-3:] in ("pdf", "pmf"):
            result = self._log_density((inexact(x, float) - loc) / scale, shapes) - cnp.log(scale)
            result = result if method.startswith("log") else cnp.exp(result)
        else:
            result = self._tail(method, (inexact(x, float) - loc) / scale, shapes)
        return cnp.where(cnp.logical_and(scale > 0, self.is_valid(*shapes)), result, math.nan)

    def _log_density(self, z: Any, shapes: list[Any]) -> Any:
        low, high = self.support(*shapes)
        is_outside = (z < low) | (z > high) | (self.is_discrete & (z > cnp.floor(z)))
        return cnp.where(is_outside, -inf, self.log_density(cnp.where(is_outside, _within(low, high), z), *shapes))

    def _tail(self, method: str, z: Any, shapes: list[Any]) -> Any:
        tail = getattr(self, method.removeprefix("log"), None)
        if tail is None:
            raise unsupported(f"the method '{method}' of this distribution")
        (low, high), z = self.support(*shapes), cnp.floor(z) if self.is_discrete else z
        is_below, is_above = z < low if self.is_discrete else z <= low, z >= high
        inner, ends = cnp.where(is_below | is_above, _within(low, high), z), [0, 1][:: 1 if "cdf" in method else -1]
        if method.startswith("log"):
            ends = [0 if end else -inf for end in ends]  # type: ignore[misc]
        result = getattr(self, method)(inner, *shapes) if getattr(self, method) else cnp.log(tail(inner, *shapes))
        return cnp.where(is_below, ends[0], cnp.where(is_above, ends[1], result))


def _within(low: Any, high: Any) -> Any:
    """A point at which the formulas are finite, to stand in for those outside the support."""
    return cnp.clip(0.5, cnp.where(cnp.isinf(high), low + 1, low), high)


def _positive(*shapes: Any) -> tuple[float, float]:
    return 0, inf


def _symmetric(shapes: str, log_density: Function, cdf: Function, ppf: Function, logcdf: Function | None = None) -> Law:
    logsf = logcdf and (lambda z: logcdf(-z))
    return Law(shapes, log_density, cdf, lambda z, *shapes: cdf(-z, *shapes), ppf, logcdf=logcdf, logsf=logsf)


def _by_hazard(shapes: str, log_density: Function, hazard: Function, inverse: Function, low: float = 0) -> Law:
    """A law whose survival function is `exp(-hazard)`."""
    return Law(
        shapes,
        log_density,
        lambda *arguments: -cnp.expm1(-hazard(*arguments)),
        lambda *arguments: cnp.exp(-hazard(*arguments)),
        lambda q, *shapes: inverse(-cnp.log1p(-q), *shapes),
        lambda *shapes: (low, inf),
        logsf=lambda *arguments: -hazard(*arguments),
    )


def _normal(z: Any) -> Any:
    return -z * z / 2 - LOG_ROOT_TWO_PI


def _gamma(z: Any, a: Any) -> Any:
    return xlogy(a - 1, z) - z - gammaln(a)


def _chi(shapes: str, freedom: Function) -> Law:
    def log_density(z: Any, *values: Any) -> Any:
        half = freedom(*values) / 2
        return xlogy(2 * half - 1, z) - z * z / 2 - (half - 1) * math.log(2) - gammaln(half)

    return Law(
        shapes,
        log_density,
        lambda z, *values: gammainc(freedom(*values) / 2, z * z / 2),
        lambda z, *values: gammaincc(freedom(*values) / 2, z * z / 2),
        lambda q, *values: cnp.sqrt(2 * special.gammaincinv(freedom(*values) / 2, q)),
        _positive,
    )


def _stretched(z: Any, c: Any) -> Any:
    """`log(1 + c z) / c`, which is smooth at c = 0."""
    return z / special.exprel(cnp.log1p(c * z))


def _normal_mass(a: Any, b: Any) -> Any:
    """From the nearer tail, which does not cancel."""
    return cnp.where(a > 0, ndtr(-a) - ndtr(-b), ndtr(b) - ndtr(a))


def _binomial(k: Any, n: Any, p: Any) -> Any:
    return gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1) + xlogy(k, p) + xlog1py(n - k, -p)


def _counts(shapes: str, *functions: Function, support: Function = _positive) -> Law:
    def is_valid(*values: Any) -> Any:
        return (values[0] >= 0) & (values[-1] >= 0) & ((values[-1] <= 1) | (not shapes.endswith("p")))

    return Law(shapes, *functions, support=support, is_valid=is_valid, is_discrete=True)  # type: ignore[arg-type, misc]


_log_expit = special.FUNCTIONS["log_expit"]
LAWS = {
    "norm": _symmetric("", _normal, ndtr, special.ndtri, special.log_ndtr),
    "t": _symmetric(
        "df",
        lambda z, df: special.student_log_density(df, z),
        lambda z, df: special.stdtr(df, z),
        lambda q, df: special.stdtrit(df, q),
    ),
    "cauchy": _symmetric(
        "",
        lambda z: -cnp.log1p(z * z) - math.log(math.pi),
        lambda z: cnp.arctan2(1, -z) / math.pi,
        lambda q: cnp.tan(math.pi * (q - 0.5)),
    ),
    "laplace": _symmetric(
        "",
        lambda z: -abs(z) - math.log(2),
        lambda z: cnp.where(z > 0, 1 - cnp.exp(-z) / 2, cnp.exp(z) / 2),
        lambda q: cnp.where(q > 0.5, -cnp.log(2 - 2 * q), cnp.log(2 * q)),
    ),
    "logistic": _symmetric("", lambda z: _log_expit(z) + _log_expit(-z), special.expit, special.logit, _log_expit),
    "expon": _by_hazard("", lambda z: -z, lambda z: z, lambda h: h),
    "rayleigh": _by_hazard("", lambda z: cnp.log(z) - z * z / 2, lambda z: z * z / 2, lambda h: cnp.sqrt(2 * h)),
    "weibull_min": _by_hazard(
        "c", lambda z, c: cnp.log(c) + xlogy(c - 1, z) - z**c, lambda z, c: z**c, lambda h, c: h ** (1 / c)
    ),
    "pareto": _by_hazard(
        "b", lambda z, b: cnp.log(b) - (b + 1) * cnp.log(z), lambda z, b: b * cnp.log(z), lambda h, b: cnp.exp(h / b), 1
    ),
    "uniform": Law("", lambda z: 0 * z, lambda z: z, lambda z: 1 - z, lambda q: q, lambda: (0, 1)),
    "gumbel_r": Law(
        "",
        lambda z: -z - cnp.exp(-z),
        lambda z: cnp.exp(-cnp.exp(-z)),
        lambda z: -cnp.expm1(-cnp.exp(-z)),
        lambda q: -cnp.log(-cnp.log(q)),
        logcdf=lambda z: -cnp.exp(-z),
    ),
    "halfnorm": Law(
        "",
        lambda z: _normal(z) + math.log(2),
        lambda z: cnp.erf(z / math.sqrt(2)),
        lambda z: 2 * ndtr(-z),
        lambda q: special.ndtri((1 + q) / 2),
        _positive,
    ),
    "lognorm": Law(
        "s",
        lambda z, s: cnp.where(z > 0, _normal(cnp.log(z) / s) - cnp.log(s * z), -inf),
        lambda z, s: ndtr(cnp.log(z) / s),
        lambda z, s: ndtr(-cnp.log(z) / s),
        lambda q, s: cnp.exp(s * special.ndtri(q)),
        _positive,
        logcdf=lambda z, s: special.log_ndtr(cnp.log(z) / s),
        logsf=lambda z, s: special.log_ndtr(-cnp.log(z) / s),
    ),
    "truncnorm": Law(
        "a b",
        lambda z, a, b: _normal(z) - cnp.log(_normal_mass(a, b)),
        lambda z, a, b: _normal_mass(a, z) / _normal_mass(a, b),
        lambda z, a, b: _normal_mass(z, b) / _normal_mass(a, b),
        support=lambda a, b: (a, b),
        is_valid=lambda a, b: a < b,
    ),
    "gamma": Law(
        "a",
        _gamma,
        lambda z, a: gammainc(a, z),
        lambda z, a: gammaincc(a, z),
        lambda q, a: special.gammaincinv(a, q),
        _positive,
    ),
    "chi2": Law(
        "df",
        lambda z, df: _gamma(z / 2, df / 2) - math.log(2),
        lambda z, df: gammainc(df / 2, z / 2),
        lambda z, df: gammaincc(df / 2, z / 2),
        lambda q, df: 2 * special.gammaincinv(df / 2, q),
        _positive,
    ),
    "invgamma": Law(
        "a",
        lambda z, a: cnp.where(z > 0, _gamma(1 / z, a) - 2 * cnp.log(z), -inf),
        lambda z, a: gammaincc(a, 1 / z),
        lambda z, a: gammainc(a, 1 / z),
        lambda q, a: 1 / special.gammaincinv(a, 1 - q),
        _positive,
    ),
    "beta": Law(
        "a b",
        lambda z, a, b: xlogy(a - 1, z) + xlog1py(b - 1, -z) - betaln(a, b),
        lambda z, a, b: betainc(a, b, z),
        lambda z, a, b: betainc(b, a, 1 - z),
        lambda q, a, b: special.betaincinv(a, b, q),
        lambda a, b: (0, 1),
    ),
    "f": Law(
        "dfn dfd",
        lambda z, m, n: (
            xlogy(m / 2 - 1, z) + m / 2 * cnp.log(m / n) - (m + n) / 2 * cnp.log1p(m * z / n) - betaln(m / 2, n / 2)
        ),
        lambda z, m, n: betainc(m / 2, n / 2, m * z / (m * z + n)),
        lambda z, m, n: betainc(n / 2, m / 2, n / (m * z + n)),
        support=_positive,
    ),
    "gumbel_l": _by_hazard("", lambda z: z - cnp.exp(z), cnp.exp, cnp.log, -inf),
    "halfcauchy": Law(
        "",
        lambda z: math.log(2 / math.pi) - cnp.log1p(z * z),
        lambda z: 2 / math.pi * cnp.arctan(z),
        lambda z: 2 / math.pi * cnp.arctan2(1, z),
        lambda q: cnp.tan(math.pi / 2 * q),
        _positive,
    ),
    "fisk": _by_hazard(
        "c",
        lambda z, c: cnp.log(c) + xlogy(c - 1, z) - 2 * cnp.log1p(z**c),
        lambda z, c: cnp.log1p(z**c),
        lambda h, c: cnp.expm1(h) ** (1 / c),
    ),
    "genpareto": Law(
        "c",
        lambda z, c: -(1 + c) * _stretched(z, c),
        lambda z, c: -cnp.expm1(-_stretched(z, c)),
        lambda z, c: cnp.exp(-_stretched(z, c)),
        lambda q, c: -special.FUNCTIONS["boxcox1p"](-q, -c),
        lambda c: (0, cnp.where(c < 0, -1 / cnp.where(c < 0, c, 1), inf)),
        cnp.isfinite,
    ),
    "invgauss": Law(
        "mu",
        lambda z, mu: cnp.where(z > 0, _normal((z / mu - 1) / cnp.sqrt(z)) - 1.5 * cnp.log(z), -inf),
        support=_positive,
    ),
    "chi": _chi("df", lambda df: df),
    "maxwell": _chi("", lambda: 3.0),
    "betabinom": Law(
        "n a b",
        lambda k, n, a, b: betaln(k + a, n - k + b) - betaln(a, b) - betaln(n - k + 1, k + 1) - cnp.log1p(n),
        support=lambda n, a, b: (0, n),
        is_valid=lambda n, a, b: (n >= 0) & (a > 0) & (b > 0),
        is_discrete=True,
    ),
    "skewnorm": Law("a", lambda z, a: _normal(z) + special.log_ndtr(a * z) + math.log(2), is_valid=cnp.isfinite),
    "vonmises": Law(
        "kappa",
        lambda z, kappa: kappa * (cnp.cos(z) - 1) - cnp.log(2 * math.pi * special.FUNCTIONS["i0e"](kappa)),
        is_valid=lambda kappa: kappa >= 0,
    ),
    "poisson": _counts(
        "mu",
        lambda k, mu: xlogy(k, mu) - gammaln(k + 1) - mu,
        lambda k, mu: gammaincc(k + 1, mu),
        lambda k, mu: gammainc(k + 1, mu),
    ),
    "binom": _counts(
        "n p",
        _binomial,
        lambda k, n, p: betainc(n - k, k + 1, 1 - p),
        lambda k, n, p: betainc(k + 1, n - k, p),
        support=lambda n, p: (0, n),
    ),
    "bernoulli": _counts(
        "p", lambda k, p: xlogy(k, p) + xlog1py(1 - k, -p), lambda k, p: 1 - p, lambda k, p: p, support=lambda p: (0, 1)
    ),
    "nbinom": _counts(
        "n p",
        lambda k, n, p: gammaln(n + k) - gammaln(k + 1) - gammaln(n) + n * cnp.log(p) + xlog1py(k, -p),
        lambda k, n, p: betainc(n, k + 1, p),
        lambda k, n, p: betainc(k + 1, n, 1 - p),
    ),
    "geom": _counts(
        "p",
        lambda k, p: xlog1py(k - 1, -p) + cnp.log(p),
        lambda k, p: -cnp.expm1(k * cnp.log1p(-p)),
        lambda k, p: cnp.exp(k * cnp.log1p(-p)),
        support=lambda p: (1, inf),
    ),
}

LAWS["erlang"] = LAWS["gamma"]
# The mean and the variance of each law that always has them.
_MOMENTS: dict[str, Function] = {
    "bernoulli": lambda p: (p, p * (1 - p)),
    "beta": lambda a, b: (a / (a + b), a * b / (a + b) ** 2 / (a + b + 1)),
    "binom": lambda n, p: (n * p, n * p * (1 - p)),
    "chi2": lambda df: (df, 2 * df),
    "expon": lambda: (1, 1),
    "gamma": lambda a: (a, a),
    "laplace": lambda: (0, 2),
    "lognorm": lambda s: (cnp.exp(s * s / 2), cnp.exp(s * s) * cnp.expm1(s * s)),
    "norm": lambda: (0, 1),
    "poisson": lambda mu: (mu, mu),
    "uniform": lambda: (1 / 2, 1 / 12),
}


def _moment(name: str, method: str, *args: Any, **kwargs: Any) -> Any:
    *shapes, loc, scale = cnp.broadcast_arrays(*LAWS[name].parameters(*args, **kwargs))
    mean, variance = _MOMENTS[name](*shapes)
    result = (
        loc + scale * mean if method == "mean" else scale * (scale * variance if method == "var" else variance**0.5)
    )
    return cnp.where(cnp.logical_and(scale > 0, LAWS[name].is_valid(*shapes)), result, math.nan)


def _interval(law: Law, confidence: Any, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
    return tuple(law.evaluate("ppf", (1 + side * inexact(confidence)) / 2, *args, **kwargs) for side in (-1, 1))


def _covariance(mean: Any, cov: Any) -> Any:
    cov = inexact(cov, float)
    order = as_array(mean).size if mean is not None else (cov.shape or (1,))[0]
    return cov if cov.ndim == 2 else cov * cnp.eye(order)


def _normal_logpdf(x: Any, mean: Any = None, cov: Any = 1, allow_singular: bool = False) -> Any:
    cov = _covariance(mean, cov)
    offsets = inexact(x, float)
    offsets = (offsets[..., None] if cov.shape[0] == 1 and offsets.ndim < 2 else offsets) - (
        np.zeros(int(cov.shape[0])) if mean is None else as_array(mean)
    )
    if allow_singular:
        values, vectors = cnp.linalg.eigh(cov)
        cutoff = 1e6 * np.finfo(float).eps * cnp.max(abs(values))
        along, spread = offsets @ vectors, cnp.where(values > cutoff, values, 1)
        terms = cnp.where(values > cutoff, _normal(along / cnp.sqrt(spread)) - cnp.log(spread) / 2, 0)
        is_outside = cnp.linalg.norm(cnp.where(values > cutoff, 0, along), axis=-1) >= 1e3 * cutoff
        return cnp.squeeze(cnp.where(is_outside, -inf, cnp.sum(terms, -1)))
    factor = cnp.linalg.cholesky(cov)
    white = linalg.solve_triangular(factor, cnp.reshape(offsets, (-1, cov.shape[0])).T, lower=True)
    logarithms = cnp.sum(_normal(white), 0) - cnp.sum(cnp.log(cnp.diagonal(factor)))
    return cnp.squeeze(cnp.reshape(logarithms, offsets.shape[:-1]))


def _normal_entropy(mean: Any = None, cov: Any = 1, allow_singular: bool = False) -> Any:
    if allow_singular:
        raise unsupported("the entropy of a singular normal distribution")
    return cnp.sum(cnp.log(cnp.diagonal(cnp.linalg.cholesky(_covariance(mean, cov)))) + LOG_ROOT_TWO_PI + 0.5)


def _dirichlet_logpdf(x: Any, alpha: Any) -> Any:
    x, alpha = inexact(x, float), inexact(alpha, float)
    if x.shape[0] == alpha.shape[0] - 1:
        x = cnp.concatenate([x, 1 - cnp.sum(x, 0, keepdims=True)])
    x = unless(abs(cnp.sum(x, 0) - 1) > 1e-9, "a point of a Dirichlet distribution must sum to 1", x)
    return cnp.squeeze(cnp.sum(xlogy(alpha - 1, x.T) - gammaln(alpha), -1).T + gammaln(cnp.sum(alpha)))


def _multinomial_logpmf(x: Any, n: Any, p: Any) -> Any:
    x, p = inexact(x, float), inexact(p, float)
    # As in SciPy, the last probability is what the others leave, unless it is that already.
    rest = 1 - cnp.sum(p, -1, keepdims=True)
    p = cnp.concatenate([p[..., :-1], p[..., -1:] + rest], -1)
    logarithms = gammaln(inexact(n, float) + 1) + cnp.sum(xlogy(x, p) - gammaln(x + 1), -1)
    return cnp.where(cnp.sum(x, -1) == n, logarithms, -inf)


def _exponential(logarithm: Function) -> Function:
    return functools.wraps(logarithm)(lambda *args, **kwargs: cnp.exp(logarithm(*args, **kwargs)))


def _methods(law: Law) -> list[str]:
    density = "pmf" if law.is_discrete else "pdf"
    tails = ["cdf", "sf", "logcdf", "logsf"] * bool(law.cdf)
    return [density, f"log{density}", *tails, *["ppf", "isf"] * bool(law.ppf)]


FUNCTIONS: dict[str, Function] = {
    **{
        f"{name}.{method}": functools.partial(law.evaluate, method)
        for name, law in LAWS.items()
        for method in _methods(law)
    },
    **{f"{name}.interval": functools.partial(_interval, law) for name, law in LAWS.items() if law.ppf},
    **{f"{name}.median": functools.partial(law.evaluate, "ppf", 0.5) for name, law in LAWS.items() if law.ppf},
    **{f"{name}.{how}": functools.partial(_moment, name, how) for name in _MOMENTS for how in ("mean", "var", "std")},
    "multivariate_normal.logpdf": _normal_logpdf,
    "multivariate_normal.pdf": _exponential(_normal_logpdf),
    "multivariate_normal.entropy": _normal_entropy,
    "norm.entropy": lambda loc=0, scale=1: cnp.log(scale) + LOG_ROOT_TWO_PI + 0.5 + cnp.zeros_like(loc, float),
    "dirichlet.logpdf": _dirichlet_logpdf,
    "dirichlet.pdf": _exponential(_dirichlet_logpdf),
    "multinomial.logpmf": _multinomial_logpmf,
    "multinomial.pmf": _exponential(_multinomial_logpmf),
}


class Frozen:
    """A law with its parameters, as `scipy.stats.norm(loc, scale)` gives."""

    def __init__(self, name: str, /, *args: Any, **kwargs: Any) -> None:
        self._name, self._args, self._kwargs = name, args, kwargs

    def _specimen(self) -> Any:
        law = scipy_function(f"stats.{self._name}")
        return law(*[1] * law.numargs) if self._name in LAWS else law(*[1] * (self._name == "multinomial"), [1.0])

    def __getattr__(self, method: str) -> Any:
        if method.startswith("_"):
            raise AttributeError(method)
        if self._name == "multivariate_normal" and method in ("mean", "cov"):
            given = dict(zip(("mean", "cov"), self._args, strict=False)) | self._kwargs
            cov = _covariance(mean := given.get("mean"), given.get("cov", 1))
            return (
                cov if method == "cov" else np.zeros(len(cov)) if mean is None else cnp.atleast_1d(inexact(mean, float))
            )
        if (function := FUNCTIONS.get(f"{self._name}.{method}")) is None:
            raise unsupported(f"scipy.stats.{self._name}.{method}")
        return lambda *points: function(*points, *self._args, **self._kwargs)


def entropy(pk: Any, qk: Any = None, base: Any = None, axis: int = 0) -> Any:
    p, *q = (inexact(one) / cnp.sum(one, axis, keepdims=True) for one in ([pk] if qk is None else [pk, qk]))
    total = cnp.sum(special.rel_entr(p, *q) if q else special.FUNCTIONS["entr"](p), axis)
    return total if base is None else total / cnp.log(base)


def zscore(a: Any, axis: int | None = 0, ddof: int = 0) -> Any:
    return (inexact(a) - cnp.mean(a, axis, keepdims=True)) / cnp.std(a, axis, ddof=ddof, keepdims=True)


def unfrozen(law: Any) -> tuple[str, Any, dict[str, Any]]:
    """The name of one of SciPy's laws, and the parameters with which it was frozen."""
    name = type(law).__name__
    if name.startswith("rv_") and name.endswith("_frozen"):
        return type(law.dist).__name__.removesuffix("_gen"), law.args, law.kwds
    fields = _FROZEN_FIELDS.get(name, ())
    return name.removesuffix("_gen").removesuffix("_frozen"), [getattr(law, field) for field in fields], {}


_FROZEN_FIELDS = {
    "multivariate_normal_frozen": ("mean", "cov", "allow_singular"),
    "dirichlet_frozen": ("alpha",),
    "multinomial_frozen": ("n", "p"),
}
FUNCTIONS |= {law: functools.partial(Frozen, law) for law in {name.partition(".")[0] for name in FUNCTIONS}}
FUNCTIONS |= {"entropy": entropy, "zscore": zscore}
