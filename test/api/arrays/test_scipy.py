"""SciPy's functions, called by their own names: against SciPy's values, and differences of those."""

import numpy as np
import pytest
from scipy import fft, integrate, interpolate, linalg, ndimage, optimize, signal, sparse, spatial, special, stats
from scipy.sparse import linalg as solvers

import cotan
from cotan import errors
from support.directional import check_derivatives, check_values, random, unoptimized

UNIT = random(3, low=0.15, high=0.85)
SQUARE, COMPLEX = random(3, 3), random(3, 3, complex=True)


def named(module, names, call):
    return {name: lambda x, f=f: call(f, x) for name in names.split() for f in [getattr(module, name)]}


def at(point, functions):
    return {name: (f, point) for name, f in functions.items()}


SPECIAL = {
    **named(
        special,
        """logit psi gamma gammaln loggamma rgamma erfcx erfi dawsn wofz erfinv erfcinv ndtri j0 j1 y0 y1 k0 k1 k0e k1e
        i0 i1 i0e i1e expi exp1 spence ellipk ellipe lambertw airy sici fresnel""",
        lambda f, x: f(x),
    ),
    **named(special, "log_ndtr rgamma", lambda f, x: f(9 * x - 6)),
    **named(special, "polygamma jv yv iv ive kv kve spherical_jn spherical_yn expn zeta", lambda f, x: f(2, x + 1)),
    **named(
        special, "beta betaln poch binom gammainc gammaincc gammaincinv stdtr stdtrit", lambda f, x: f(9 * x[::-1], x)
    ),
    **named(special, "betainc betaincinv", lambda f, x: f(3 * x[0], 2 * x[1], x)),
    "hypergeometric": lambda x: special.hyp1f1(1, 2.5, x) + special.hyp2f1(1, 0.5, 2, x),
    "legendre": lambda x: special.eval_legendre([0, 1, 4], x),
    "complex erf": lambda x: special.erf(x * (1 + 1j)),
}
TABLE = np.arange(6.0), np.array([1, 3, 2, 0, 5, 1.0])
TABLES = [
    interpolate.interp1d(*TABLE, bounds_error=False, fill_value=(7, 8)),
    interpolate.interp1d(*TABLE, "cubic", fill_value="extrapolate"),
    interpolate.CubicSpline(*TABLE, bc_type="periodic"),
    interpolate.PchipInterpolator(*TABLE),
    interpolate.UnivariateSpline(*TABLE, s=1),
    interpolate.make_interp_spline(*TABLE, 2),
]
COMPOSED = {
    **named(special, "expit log_expit entr exprel ndtr erf erfc softmax log_softmax logsumexp", lambda f, x: f(x)),
    **named(special, "xlogy xlog1py rel_entr kl_div huber pseudo_huber boxcox boxcox1p", lambda f, x: f(x, x[::-1])),
    "weighted logsumexp": lambda x: special.logsumexp(np.outer(x, x), 1, [1, -2, 0], True, return_sign=True),
    "multigammaln": lambda x: special.multigammaln(x + 2, 3),
    "fft": lambda x: (fft.rfft(x, workers=1), fft.dct(x, 3, norm="ortho"), fft.idstn(np.outer(x, x[1:]))),
    "filters": lambda x: (
        signal.savgol_filter(x, 3, 1),
        signal.hilbert(x),
        signal.sosfilt([[1, 2, 3, 1, 0.5, 0.2]], x),
    ),
    "blur": lambda x: ndimage.gaussian_filter(np.outer(x, x[1:]), [1, 0.5], mode="wrap"),
    "statistics": lambda x: (stats.entropy(x), stats.entropy(x, x[::-1], 2), stats.zscore(x), stats.norm.entropy(0, x)),
    "distances": lambda x: [spatial.distance.cdist(SQUARE * x, SQUARE, name) for name in ("euclidean", "sqeuclidean")],
    "pairs": lambda x: spatial.distance.squareform(spatial.distance.pdist(SQUARE * x)),
    "histogram": lambda x: np.histogramdd(SQUARE * x, (2, 3, 2), density=True, weights=x),
    "pieces": lambda x: np.piecewise(x, [x > x.min()], [lambda y: y - y.mean(), lambda y: y / len(y)]),
    "leading zeros": lambda x: (np.polymul([0, x[0], 1], x), np.roots([0, x[0], x[1]])),
    "vectorized": lambda x: np.vectorize(lambda a, b: a * b if a > 0.5 else b)(x, x[:, None]),
    "images": lambda x: (
        [
            (
                ndimage.convolve(SQUARE * x, SQUARE[:2], mode=mode),
                ndimage.correlate(SQUARE * x, SQUARE[:, :2], mode=mode),
            )
            for mode in ("reflect", "constant", "nearest", "mirror", "wrap")
        ]
        + [ndimage.laplace(SQUARE * x)]
    ),
    "tables": lambda x: [table(9 * x - 1) for table in TABLES],
    "splines": lambda x: (
        interpolate.CubicSpline([0, 1, 3], SQUARE[:2] * x, 1, "natural")(x, 1),
        interpolate.interp1d(x, SQUARE[:2] * x, fill_value="extrapolate")([0.1, 0.5]),
        interpolate.interp1d([0, 2, 1, 4], np.append(x, 1), "cubic")(x),
    ),
    "comb": lambda x: special.comb(4 * x, 2),
}


def test_orthogonal_polynomials_and_other_waves():
    functions = {
        **named(special, "hankel1 hankel2 spherical_in spherical_kn hyp0f1", lambda f, x: f(2, x + 1)),
        **named(special, "eval_hermite eval_hermitenorm eval_chebyt eval_chebyu", lambda f, x: f([0, 1, 4], x)),
        "laguerre": lambda x: special.eval_laguerre(3, x) + special.eval_genlaguerre([0, 1, 3], 0.5, x),
        "jacobi": lambda x: special.eval_jacobi(3, 1, 2, x) + special.spherical_jn(1, x, derivative=True),
        "complements": lambda x: (special.gammainccinv(3 * x[0], x), special.betaincc(3 * x[0], 2 * x[1], x)),
        "others": lambda x: (special.ndtri_exp(-x), special.voigt_profile(x, x[0], x[1])),
    }
    check_derivatives(at(UNIT, functions), ["forward"])


def test_special_functions():
    check_derivatives(at(UNIT, SPECIAL), ["forward"])


def test_special_functions_at_second_order():
    functions = {
        "gammaln": special.gammaln,
        "bessel": special.i0e,
        "zero times a logarithm": lambda x: special.xlogy(x - UNIT, x),
        "normal": lambda x: stats.norm.logcdf(x - 30, x[0], x[1]) / 1000,
    }
    check_derivatives(at(UNIT, functions), ["second"])


SHAPES = {"t": [3.5], "weibull_min": [1.5], "pareto": [2], "lognorm": [0.7], "truncnorm": [0.2, 1], "gamma": [2.5]}
SHAPES |= {"chi2": [3], "invgamma": [2], "beta": [2, 3], "vonmises": [2], "poisson": [2], "binom": [4, 0.3]}
SHAPES |= {"bernoulli": [0.3], "nbinom": [3, 0.4], "geom": [0.3], "f": [3, 5], "skewnorm": [-2]}
SHAPES |= {"fisk": [2], "genpareto": [-0.4], "invgauss": [0.7], "chi": [2.5], "betabinom": [4, 2, 0.7], "erlang": [2]}
SHAPES |= dict.fromkeys("gumbel_l halfcauchy maxwell".split(), [])
SHAPES |= dict.fromkeys("norm cauchy laplace logistic expon rayleigh uniform gumbel_r halfnorm".split(), [])


@pytest.mark.parametrize("name", SHAPES)
def test_laws_within_and_beyond_their_support(name):
    law, points = getattr(stats, name), np.array([-1, 0.25, 0.5, 1, 2, 3.5, 6])
    is_discrete = hasattr(law, "pmf")
    methods = (["pmf", "logpmf"] if is_discrete else ["pdf", "logpdf"]) + ["cdf", "logsf"] * (
        name not in ("vonmises", "skewnorm", "invgauss", "betabinom")
    )
    options = {"loc": 0} if is_discrete else {"loc": 0.1, "scale": 1.5}
    cases = at(points, named(law, " ".join(methods), lambda f, x: f(x, *SHAPES[name], **options)))
    if not is_discrete and name not in ("vonmises", "truncnorm", "f", "skewnorm", "invgauss"):
        cases["ppf"] = lambda q: law(*SHAPES[name], **options).ppf(q), UNIT
    check_values(cases)


def positive_definite(a):
    return a @ a.conj().T + np.eye(len(a))


def each_triangle(call):
    return lambda a: [call(a, lower) for lower in (False, True)]


def banded_cholesky(a, lower):
    band = np.stack([abs(a.ravel()) + 6, a.ravel(), a.T.ravel()])[:: 1 if lower else -1]
    return (factor := linalg.cholesky_banded(band, lower=lower)), linalg.cho_solve_banded((factor, lower), a.ravel())


BAND = random(4, 5) + [[0], [0], [3], [0]]
DENSE = {
    "solve": each_triangle(
        lambda a, lower: [
            linalg.solve(a + 3 * np.eye(3) - np.diag(np.diag(a)), a[0], lower, assume_a=kind)
            for kind in ("gen", "sym", "her", "pos", "upper triangular", "tridiagonal")
        ]
    ),
    "triangular": each_triangle(
        lambda a, lower: [linalg.solve_triangular(a, a, how, lower, how == 1) for how in range(3)]
    ),
    "cholesky": each_triangle(lambda a, lower: linalg.cho_solve(linalg.cho_factor(positive_definite(a), lower), a[0])),
    "lu": lambda a: (linalg.lu(a), linalg.lu(a[:2], True), linalg.lu(a[:, :2], p_indices=True), linalg.lu_factor(a)),
    "lu_solve": lambda a: [linalg.lu_solve(linalg.lu_factor(a), a[0], how) for how in range(3)],
    "qr": lambda a: (linalg.qr(a[:, :2]), linalg.qr(a[:, :2], mode="economic"), linalg.qr(a, mode="r", pivoting=True)),
    "eigh": each_triangle(lambda a, lower: (linalg.eigh(a, lower=lower), linalg.eigvalsh(a, subset_by_index=[1, 2]))),
    "general eigh": each_triangle(lambda a, lower: linalg.eigh(a, positive_definite(a), lower=lower)),
    "eig": lambda a: (linalg.eig(a), linalg.eigvals(a)),
    "svd": lambda a: (linalg.svd(a[:2]), linalg.svdvals(a), linalg.polar(a), linalg.norm(a, 2)),
    "inverses": lambda a: (linalg.inv(a), linalg.det(a), linalg.pinv(a[:2]), linalg.pinvh(positive_definite(a))),
    "lstsq": lambda a: linalg.lstsq(a[:, :2], a[0])[:2],
    "functions": lambda a: (linalg.expm(a), linalg.sqrtm(positive_definite(a)), linalg.logm(a), linalg.sqrtm(a)),
    "equations": lambda a: (linalg.solve_continuous_lyapunov(a, a.T), linalg.solve_discrete_lyapunov(a / 3, a.T)),
    "stiff": lambda a: (linalg.expm(np.stack([9 * a, a / 1e3, 0 * a])) / 1e5, linalg.expm(np.triu(a, 1) * 1e3) / 1e5),
    "power": lambda a: linalg.fractional_matrix_power(positive_definite(a), 0.3),
    "others": lambda a: (linalg.cosm(a), linalg.sinm(a), linalg.hankel(a[0]), linalg.hankel(a[0], a[1, :2])),
    "structures": lambda a: (linalg.block_diag(a, a[0], 2), linalg.toeplitz(a[0], a[1, :2]), linalg.circulant(a[0])),
    "banded factors": each_triangle(banded_cholesky),
    "general eig": lambda a: linalg.eigvals(a, positive_definite(a.T)),
    "banded": each_triangle(
        lambda a, lower: linalg.solveh_banded(np.stack([abs(a[0]) + 4, a[1]])[:: 1 if lower else -1], a, lower=lower)
    ),
}
ROWS, COLUMNS = np.array([0, 1, 2, 0, 2, 0, 1]), np.array([0, 1, 2, 1, 0, 0, 2])
CONSTANT = sparse.csr_array(np.triu(SQUARE) + 2 * np.eye(3))


def assembled(x, kind=sparse.coo_array):
    return kind((x.ravel()[:7] + 3 * (ROWS == COLUMNS), (ROWS, COLUMNS)), shape=(3, 3))


def dense(*matrices):
    return [np.asarray(one.toarray()) for one in matrices]


SPARSE = {
    "products": lambda a: (assembled(a) @ a, a[0] @ assembled(a), CONSTANT @ a[0], a @ CONSTANT, CONSTANT.dot(a)),
    "algebra": lambda a: dense(
        assembled(a) @ assembled(a).T - 2 * CONSTANT, CONSTANT @ assembled(a) / a[0, 0], a[0, 0] * CONSTANT
    ),
    "matrices": lambda a: dense(
        assembled(a, sparse.csc_matrix) * CONSTANT, assembled(a).multiply(CONSTANT).multiply(a[0])
    ),
    "parts": lambda a: (
        assembled(a).tocsc().data,
        assembled(a).diagonal(),
        assembled(a).sum(0),
        assembled(a).tocsr()[2, 0],
    ),
    "triangles": lambda a: dense(0.5 * sparse.tril(assembled(a, sparse.coo_matrix)), sparse.triu(assembled(a), 1)),
    "indexing": lambda a: dense(
        assembled(a).tocsr()[[0, 2]][:, 1:], assembled(a, sparse.csr_matrix)[np.ix_([1, 0], [0, 1])]
    ),
    "builders": lambda a: dense(
        sparse.diags([a[0], a[1, :2], 2.0], [0, 1, -1]),
        sparse.diags_array(a[0]),
        sparse.spdiags(a[:2], [0, 1], 3, 3),
        sparse.kron(assembled(a), CONSTANT),
        sparse.bmat([[assembled(a), None], [CONSTANT, sparse.csr_array(a)]]),
        sparse.csr_array((a[0], [2, 0, 1], [0, 2, 3])),
    ),
    "others": lambda a: (
        solvers.inv(assembled(a).tocsc()).toarray(),
        solvers.norm(assembled(a), 1),
        abs(assembled(a)).max(),
    ),
    "solves": lambda a: (solvers.spsolve(CONSTANT, a[0]), solvers.splu(assembled(a).tocsc()).solve(a, "T")),
}
SIGNALS = {
    "convolutions": lambda a: [
        f(*pair, mode)
        for f in (signal.convolve, signal.correlate, signal.convolve2d, signal.correlate2d)
        for pair in ((a, a[:2, 1:]), (a[:2, 1:].real, a.real))
        for mode in ("full", "same", "valid")
    ],
    "boundaries": lambda a: (signal.convolve2d(a, a[:2], "same", "symm"), signal.fftconvolve(a, a[:1], "same", axes=1)),
    "samples": lambda a: [
        (integrate.simpson(y, x=np.cumsum(abs(y))), integrate.cumulative_trapezoid(y, dx=0.1, initial=0))
        for y in (a.ravel(), a.ravel()[1:])
    ],
}


@pytest.mark.parametrize("name", [*COMPOSED])
def test_composed_special_functions(name):
    check_values({name: (COMPOSED[name], UNIT)})


@pytest.mark.parametrize("name", [*DENSE, *SPARSE, *SIGNALS])
@pytest.mark.parametrize("point", [SQUARE, COMPLEX], ids=["real", "complex"])
def test_values_on_matrices(name, point):
    check_values({name: ((DENSE | SPARSE | SIGNALS)[name], point)})


def test_laws_of_vectors():
    functions = {
        "normal": lambda a: stats.multivariate_normal.logpdf(a, a[0], positive_definite(a)),
        "frozen": lambda a: (stats.multivariate_normal(a[0], 2).pdf(a[1]), stats.multivariate_normal(UNIT).logpdf(a)),
        "singular": lambda a: stats.multivariate_normal.logpdf(
            a * [1, 1, 0], cov=np.diag([1, 2, 0]), allow_singular=True
        ),
        "entropy": lambda a: stats.multivariate_normal.entropy(cov=positive_definite(a)),
        "dirichlet": lambda a: stats.dirichlet.logpdf(special.softmax(a, 0), UNIT),
        "multinomial": lambda a: stats.multinomial.pmf([1, 0, 3], 4, special.softmax(a[0])),
    }
    check_values(at(SQUARE, functions))


def test_derivatives_of_solvers():
    functions = {
        "lu": lambda a: linalg.lu(a[:2]),
        "sqrtm": linalg.sqrtm,
        "sylvester": lambda a: linalg.solve_sylvester(a, a[:2, :2] + 3 * np.eye(2), a[:, 1:]),
        "banded": lambda a: linalg.solve_banded((1, 2), BAND + a[0, 0], np.resize(a, 5)),
        "lfilter": lambda a: signal.lfilter(a[0], a[1] + [2, 0, 0], a.ravel()),
        "cg": lambda a: solvers.cg(assembled(a) @ assembled(a).T.conj(), a[2], rtol=1e-14)[0],
    }
    check_derivatives(at(COMPLEX, functions))


def test_second_derivatives_of_solvers():
    functions = {"expm": linalg.expm, "spsolve": lambda a: solvers.spsolve(assembled(a).tocsr(), a[2])}
    check_derivatives(at(SQUARE, functions), ["second"])


def test_complex_schur_forms_have_no_phases():
    def invariants(a):
        form, vectors = linalg.schur(a, "complex")
        return np.diag(form), abs(form[0]) ** 2, np.outer(vectors[:, 1], vectors[:, 1].conj())

    check_derivatives(at(COMPLEX, {"schur": invariants}), ["reverse"])
    with pytest.raises(errors.CotanError, match="depends on the choice"):
        cotan.grad(lambda a: linalg.schur(a, "complex")[1].imag.sum())(SQUARE)


def test_schur_forms_and_riccati_equations():
    def riccati(a):
        given = a[:3, :3] / 2, a[:3, 3:], positive_definite(a[:3]), positive_definite(a[3:])
        return linalg.solve_continuous_are(*given), linalg.solve_discrete_are(*given)

    check_derivatives(at(random(5, 5), {"schur": linalg.schur, "riccati": riccati}))


def decay(rate, y0, **options):
    return integrate.solve_ivp(lambda t, y: [-rate * y[0], y[0] - y[1]], (0, 2), [y0, 0.0], **options).y


def test_an_explicit_integration_takes_the_steps_that_scipy_takes():
    times = np.linspace(0, 2, 4)
    with unoptimized():
        both = cotan.jit(cotan.value_and_grad(lambda *given: decay(*given, t_eval=times)[0].sum(), (0, 1)))
        value, slopes = both(3.0, 1.0)
    assert value == pytest.approx(decay(3.0, 1.0, t_eval=times)[0].sum(), rel=1e-12)
    assert slopes == pytest.approx([-times @ np.exp(-3 * times), np.exp(-3 * times).sum()], rel=1e-2)
    # At an equilibrium the value allows steps of any length, and the derivative does not.
    assert both(30.0, 0.0)[1][1] == pytest.approx(1, rel=1e-2)


def test_a_stiff_integration():
    def last(rate):
        return decay(rate, 1.0, method="Radau", rtol=1e-8, atol=1e-16)[1, -1]

    with unoptimized():
        value, slope = cotan.jvp(last, (1e7,), (1.0,))
    assert [value, slope] == pytest.approx([np.exp(-2) / (1e7 - 1), -np.exp(-2) / (1e7 - 1) ** 2], rel=1e-6, abs=0)


def test_a_switch_late_in_an_implicit_step():
    def last(rate):
        return integrate.odeint(lambda y, t: rate * (t > 0.98), 0.0, [0, 1])[-1, 0]

    with unoptimized():
        assert cotan.jit(last)(1.0) == pytest.approx(0.02, abs=1e-6)


def test_a_jump_that_moves_with_the_inputs_is_an_error():
    def last(p, kind):
        def rate(t, y):
            fixed, kink = p * (t > 0.5), np.where(y > 0.2, y - 0.2, 0)
            hidden = 1e3 * (t > 0.7 - 1e-11) + (t > p)
            return kind @ np.array([fixed, 1 + p * kink[0], 1 + (t > p), p + (y[0] > 0.3) / 10, hidden])

        return integrate.solve_ivp(rate, (0, 1), [0.0], rtol=1e-8, atol=1e-10).y[0, -1]

    slope, kinds = cotan.jit(lambda kind: cotan.jvp(lambda p: last(p, kind), (0.7,), (1.0,))[1]), np.eye(5)
    with unoptimized():
        assert slope(kinds[0]) == pytest.approx(0.5, rel=1e-5)
        assert slope(kinds[1]) == pytest.approx(0.8 * np.exp(0.56) / 0.7 - np.expm1(0.56) / 0.49, rel=1e-5)
        for kind in kinds[2:]:
            with pytest.raises(errors.RuntimeFault, match=r"test_scipy.py:\d+.*the right side jumps"):
                slope(kind)


def throw(speed, ground):
    def lands(t, y):
        return y[0] - ground

    lands.terminal, lands.direction = True, -1
    events = lands, lambda t, y: y[1]
    found = integrate.solve_ivp(lambda t, y: [y[1], -10], (0, 9), [0, speed], events=events, rtol=1e-9)
    return np.stack([found.t_events[0][0], found.t[-1], found.y[1, -1], found.y_events[1][0][0]])


@pytest.mark.parametrize("transform", [cotan.jit, lambda f: f], ids=["jit", "known"])
def test_events(transform):
    with unoptimized():
        values, slopes = transform(lambda *given: cotan.jvp(throw, given, (1.0, 2.0)))(3.0, -0.8)
    # It lands after (speed + root) / 10, where root is sqrt(speed^2 - 20 ground) = 5.
    assert values == pytest.approx([0.8, 0.8, -5, 0.45], rel=1e-6)
    assert slopes == pytest.approx([-0.24, -0.24, 3.4, 0.3], rel=1e-6)


def test_roots():
    def both(x):
        plain = optimize.minimize_scalar(lambda t: (t - 1) ** 2).x * optimize.newton(lambda t: t**3 - x[1], 1.0)
        return (
            plain
            + optimize.brentq(lambda t: t * t - x[0], 0, 3)
            + optimize.fsolve(lambda y, b: y**3 - b, [1, 1], x[1:])
        )

    check_derivatives({"roots": (both, UNIT)}, ["reverse"])


def test_quadrature():
    def integral(power, start, jump):
        return integrate.quad(lambda x: x**power * np.exp(-x) * np.where(x < jump * power, 2, 1), start, np.inf)[0]

    with unoptimized():
        both = cotan.jit(cotan.value_and_grad(integral, (0, 1)))
        value, slopes = both(1.5, 0.0, 0.0)
    assert [value, slopes[0]] == pytest.approx([special.gamma(2.5), special.gamma(2.5) * special.psi(2.5)], rel=1e-7)
    assert both(1.5, 1.0, 0.0)[1][1] == pytest.approx(-np.exp(-1), rel=1e-7)
    with pytest.raises(errors.ConvergenceError, match="jumps"):
        both(1.5, 0.0, 1.0)


@pytest.mark.parametrize(
    ("f", "words"),
    [
        (lambda x: special.struve(1, x), "scipy.special.struve is not supported"),
        (lambda x: linalg.hessenberg(np.diag(x)), "scipy.linalg.hessenberg is not supported"),
        (lambda x: solvers.splu(sparse.diags(x).tocsc()).U, "'U' of the factors"),
        (lambda x: stats.rice.pdf(x, 1), "scipy.stats.rice.pdf is not supported"),
        (lambda x: optimize.minimize(lambda y: (y[0] - x[0]) ** 2, [1.0]).x[0], "optimize.minimize is not supported"),
        (lambda x: linalg.blas.ddot(x, x), "ddot of scipy.linalg is not supported"),
        (lambda x: special.jv(x, 1.0), "jv has no derivative in its argument 1"),
        (lambda x: sparse.diags(x).maximum(0), "'maximum' of a sparse matrix"),
        (lambda x: decay(x[0], 1.0).sum(), "t_eval"),
    ],
)
def test_any_other_function_is_named(f, words):
    with pytest.raises(errors.UnsupportedFunctionError, match=rf"(?s)test_scipy.py:\d+.*{words}"):
        cotan.grad(f)(UNIT)


def test_eager_tensors_pass_through_the_special_ufuncs():
    x = cotan.tensor(UNIT, requires_grad=True)
    special.gammainc(2.0, x).sum().backward()
    np.testing.assert_allclose(x.grad, UNIT * np.exp(-UNIT))
    with pytest.raises(errors.UnsupportedFunctionError, match="no derivative in its argument 1"):
        special.jv(x, 2.0)
