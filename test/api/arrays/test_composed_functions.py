"""The NumPy functions that are composed of others. Those have derivatives, so most of these need only their values."""

import numpy as np
import pytest

import cotan
from support.directional import assert_same_values, check_derivatives, check_values, random, unoptimized

X = random(3, 4)
MASK = random(3, 4, seed=1) > -0.5
GRID = np.array([-0.8, -0.1, 0.3, 0.7])
pytestmark = pytest.mark.filterwarnings("ignore:Arrays of 2-dimensional vectors")


def holes(x):
    return np.where(MASK, x, np.nan)


def changed_by(function, *args):
    def change(x):
        x = x.copy()
        function(x, *(one(x) if callable(one) else one for one in args))
        return x

    return change


METHODS = (
    "linear lower higher nearest midpoint inverted_cdf averaged_inverted_cdf hazen weibull median_unbiased".split()
)
SORTING = {
    "sort": lambda x: (np.sort(x), np.sort(x, 0), np.sort(x, None), np.argsort(x, 0), np.sort_complex(x[0] * 1j)),
    "partition": lambda x: (np.partition(x, 1)[:, 1], np.argpartition(x, [0, 1], 0)),
    "searchsorted": lambda x: (np.searchsorted(GRID, x), np.digitize(x, GRID), np.digitize(x, GRID[::-1], True)),
    "median": lambda x: (
        np.median(x),
        np.median(x, 0, keepdims=True),
        np.median(holes(x), 1),
        np.nanmedian(holes(x), 1),
    ),
    "quantile": lambda x: [np.quantile(x, [0, 0.3, 0.5, 1], 1, method=method) for method in METHODS],
    "percentile": lambda x: (np.percentile(x[None], 30, (0, 2)), np.nanpercentile(holes(x), [[10, 90]], 1)),
    "interp": lambda x: (np.interp(x, GRID, x[0]), np.interp(x, GRID, x[0], 5, 6), np.interp(x, GRID, x[1], period=1)),
    "histogram": lambda x: (np.histogram(x, 3, weights=x * x), np.histogram(x, GRID), np.histogram(x, 2, (0, 1), True)),
    "histogram2d": lambda x: (
        np.histogram2d(x[0], x[1], 2, weights=x[2]),
        np.histogram2d(*x[:2], [GRID, 3], density=True),
    ),
    "bincount": lambda x: np.bincount([2, 0, 2, 5], x[0]),
    "unique": lambda x: np.unique(np.tile(x[0], 2), return_counts=True),
}
SKIP_NAN = "sum prod mean var std max min argmax argmin cumsum cumprod".split()
STATISTICS = {
    "nan": lambda x: [getattr(np, f"nan{name}")(holes(x), axis) for name in SKIP_NAN for axis in (None, 1)],
    "where": lambda x: [f(x, 1, where=MASK) for f in (np.sum, np.prod, np.mean, np.var, np.std, np.any, np.all)],
    "initial": lambda x: [f(x, 1, initial=0.1, where=MASK) for f in (np.sum, np.prod, np.max, np.min)],
    "average": lambda x: (np.average(x[None], (2, 1), x.T**2, True), np.average(x, 0, returned=True), np.ptp(x, 0)),
    "complex extremes": lambda x: (np.max(np.rint(x) + 1j * x, 1), np.min(np.rint(x) + 1j * x)),
    "cumulative_prod": lambda x: np.cumulative_prod(x, axis=1, include_initial=True),
    "cov": lambda x: (np.cov(x), np.cov(x[0], x[1], bias=True), np.cov(x, rowvar=False), np.cov(x[0]), np.corrcoef(x)),
    "weighted cov": lambda x: np.cov(x, fweights=[1, 2, 1, 3], aweights=x[0] ** 2),
    "correlate": lambda x: [
        np.correlate(*pair, mode)
        for mode in ("valid", "same", "full")
        for pair in ((x.ravel(), x[0] * 1j), (x[0] * 1j, x.ravel()), (x[0], x.ravel()[:7]))
    ],
    "diff": lambda x: (np.diff(x, prepend=0, append=x[:, :2]), np.ediff1d(x, 1, x[0]), np.unwrap(9 * x)),
    "gradient": lambda x: (np.gradient(x), np.gradient(x, 0.5, GRID, edge_order=2), np.gradient(x, GRID, axis=1)),
}
ASSEMBLY = {
    "turns": lambda x: (np.fliplr(x), np.flipud(x), [np.rot90(x, k) for k in range(4)], np.rollaxis(x[None], 2, 1)),
    "stacks": lambda x: (np.atleast_3d(x, x[0]), np.dstack([x, x]), np.hsplit(x, 2), np.vsplit(x, [1]), np.unstack(x)),
    "block": lambda x: (np.block([[x, np.eye(3)], [x[0], 1, 2, 3]]), np.diagflat(x[:1], 1), np.resize(x, (2, 7))),
    "insert": lambda x: (
        np.insert(x, 1, x[0], 0),
        np.insert(x, [0, 2], 5, 1),
        np.insert(x, 2, x[1]),
        np.delete(x, 1, 1),
    ),
    "choices": lambda x: (np.select([x > 0.5, x > 0], [x, -x], 3), np.choose([0, 1, 1, 0], [x, 2 * x])),
    "piecewise": lambda x: np.piecewise(x, [x < 0, x < -0.5], [np.sin, 2, np.exp]),
    "masks": lambda x: (np.compress([1, 0, 1], x, 0), np.extract(x > 0, x), np.trim_zeros(np.pad(x[0], 2))),
    "apply": lambda x: (np.apply_along_axis(np.diag, 0, x), np.apply_over_axes(np.sum, x, [0, 1])),
    "pad": lambda x: (np.pad(x, (1, 2), "linear_ramp", end_values=3), np.pad(x, 1, "mean"), np.pad(x, 2, "maximum")),
    "put": changed_by(np.put, [1, 5, 7], lambda x: x[0, :2] * 2),
    "putmask": changed_by(np.putmask, MASK, lambda x: x[0] * 2),
    "place": changed_by(np.place, MASK, lambda x: x[0] * 2),
    "put_along_axis": changed_by(np.put_along_axis, np.array([[1], [0], [3]]), 7.0, 1),
    "copyto": changed_by(np.copyto, lambda x: -x, "same_kind", MASK),
    "products": lambda x: (
        np.cross(x[:, :2], x[:, 1:]),
        np.einsum(x, [0, 1], x, [2, 1]),
        np.matvec(x, x),
        np.vecmat(x.T, x),
    ),
}
POLYNOMIALS = {
    "algebra": lambda x: [f(x.ravel()[:6], x[2]) for f in (np.polyadd, np.polysub, np.polymul, np.polydiv)],
    "calculus": lambda x: (np.polyder(x[0], 2), np.polyint(x[0], 2, [1, 2]), np.vander(x[0]), np.vander(x[0], 2, True)),
    "roots": lambda x: (np.poly(x[0]), np.poly(x[:, :3]), np.roots(x[0])),
    "polyfit": lambda x: (np.polyfit(x[0], x[1:].T, 2, w=x[2]), np.polyfit(x[0], x[1], 1, cov=True)),
}
UFUNCS = {
    "binary": lambda x: [f(x, holes(x[0]) + 2) for f in (np.fmax, np.fmin, np.heaviside)],
    "powers": lambda x: (np.logaddexp2(x, 1), np.float_power(x, 2), np.ldexp(x, 3), np.frexp(9 * x), np.modf(3 * x)),
    "i0": lambda x: np.i0(x * [1, 10, 100, 700]),
    "linspace": lambda x: np.linspace(x[0], x[1], 3, retstep=True, axis=1),
    "tests": lambda x: (np.signbit(x), np.isposinf(x), np.isreal(x * 1j), np.real_if_close(x + 0j), np.divmod(x, 0.3)),
    "reduce": lambda x: [f.reduce(x, 1) for f in (np.logaddexp, np.hypot, np.subtract, np.fmax)],
    "accumulate": lambda x: [f.accumulate(x, 1) for f in (np.maximum, np.logaddexp, np.divide, np.add)],
    "reduceat": lambda x: [f.reduceat(x, [0, 2, 1], 1) for f in (np.add, np.maximum)],
    "at": changed_by(np.multiply.at, ([0, 0, 2], [1, 1, 3]), lambda x: x[1, :3] * 2),
    "fft": lambda x: (
        np.fft.rfftn(x),
        np.fft.irfft2(x, (4, 5)),
        np.fft.hfft(x),
        np.fft.ihfft(x),
        np.fft.fft2(x, axes=(0, 0)),
    ),
}
EVERYTHING = SORTING | STATISTICS | ASSEMBLY | POLYNOMIALS | UFUNCS


@pytest.mark.parametrize("name", EVERYTHING)
def test_values(name):
    check_values({name: (EVERYTHING[name], X)})


def test_derivatives_that_rest_on_positions_or_skip_nan():
    cases = {
        "median": lambda x: np.nanmedian(holes(x), 1),
        "interp": lambda x: np.interp(x[0], np.sort(x[1]), x[2]),
        "histogram": lambda x: np.histogram(x, 3, weights=x * x, density=True),
        "std of equal numbers": lambda x: np.std(x[:1], 0),
        "nanstd": lambda x: np.nanstd(holes(x), 1),
        "piecewise": lambda x: np.piecewise(x, [x > 0], [np.sqrt, np.exp]),
        "overwritten": lambda x: 1 / changed_by(np.fill_diagonal, 1.0)(np.sqrt((x[0, :, None] - x[0]) ** 2)),
    }
    check_derivatives({name: (f, X) for name, f in cases.items()})


def test_sorting_a_batch():
    with unoptimized():
        found = cotan.vmap(lambda row: (np.sort(row), np.searchsorted(np.sort(row), 0.0)))(X)
    assert_same_values("sort", found, (np.sort(X), np.sum(X < 0, 1)))


def test_special_values():
    def f(x, i, u):
        floats = np.logaddexp(x[0], np.inf), np.hypot(x[0], np.inf), x[1] // np.inf, 1 / (x[2] % 2), 1 / (x[2] % -2)
        return *floats, 3**i, u == np.int64(2**63 - 1), u > -i

    arguments = np.array([np.nan, -1, -4]), np.array([210]), np.array([2**63], np.uint64)
    with unoptimized(), np.errstate(all="ignore"):
        compiled = cotan.jit(f)
        assert_same_values("special", compiled(*arguments), f(*arguments), 0)
    with pytest.raises(cotan.errors.RuntimeFault, match="negative powers"):
        compiled(arguments[0], -arguments[1], arguments[2])


def test_a_squared_norm_is_smooth_at_zero():
    with unoptimized():
        assert cotan.hessian(lambda x: np.linalg.norm(x) ** 2)(np.zeros(2)).tolist() == [[2, 0], [0, 2]]


def test_a_long_sum_in_single_precision():
    found = cotan.value_and_grad(lambda s, x: np.mean(s * x))(np.float32(1), np.full(10**7, 0.1, np.float32))
    np.testing.assert_allclose(found, 0.1, rtol=1e-6)
