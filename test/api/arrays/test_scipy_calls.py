"""Calls to SciPy that are composed of others, or captured as SciPy writes them. Their values are a plain call's."""

import numpy as np
import pytest
import scipy
from scipy import optimize, sparse, stats

import cotan
from cotan._frontends.python import tree
from cotan._scipy import as_written
from support.directional import check_derivatives
from support.interpretation import captured

X = np.array([0.3, 1.7, 0.9, 2.2, 1.1])
A = np.array([[2.0, 0.3, 0.1], [0.4, 3, 0.2], [0.15, 0.5, 4]])
T = np.arange(5.0)


def with_data(x):
    matrices = [sparse.csr_array(np.eye(5)), sparse.csc_matrix(np.eye(5)[::-1]), sparse.coo_array(np.eye(5))]
    matrices[0].data = x * 2
    data = matrices[1].data
    data[1:] = x[1:]
    matrices[2].data *= x[0]
    data *= 3
    for values in (np.ones(5), x + 1):
        matrices += [shared := sparse.csr_array((values, range(5), range(6))), shared.T]
        values[0] = x[1]
    return [one @ T for one in matrices]


def after_changes(x, a):
    """A matrix follows the arrays that it shares in SciPy, and no others."""
    matrix, plain = sparse.csc_array(a), sparse.csr_matrix(a)
    transposed, solve, data = matrix.T, sparse.linalg.factorized(matrix), matrix.data
    a[0, 0] = 7
    matrix *= 2
    matrix[1, :2] = x[:2]
    kinds = [isinstance(plain, kind) for kind in (sparse.csr_matrix, sparse.sparray)], hasattr(stats.norm(x), "pmf")
    return transposed.toarray(), plain.toarray(), solve(x[:3]), data, kinds, isinstance(plain.sum(0), np.matrix)


CALLS = """
linalg.companion(x); linalg.convolution_matrix(x, 3); linalg.diagsvd(x[:2], 2, 3); linalg.khatri_rao(a, a)
linalg.matmul_toeplitz(x, x); linalg.null_space(a[:2]); linalg.orth(a[:, :2]); linalg.orthogonal_procrustes(a, a.T)
linalg.solve_circulant(x, x); linalg.subspace_angles(a[:, :1], a[:, 1:]); linalg.expm_frechet(a, a)
linalg.eigh(a, a @ a.T, type=2); linalg.eigh(a, a @ a.T, lower=False, type=3); linalg.eigh(a, subset_by_value=[0, 3])
linalg.eigh_tridiagonal(x, x[1:]); linalg.eigh_tridiagonal(x, x[1:], select="i", select_range=(1, 2))
linalg.eigvalsh_tridiagonal(x, x[1:]); special.perm(4 * x, 2); special.h1vp(1, x); special.h2vp(1, x)
special.ivp(1, x, 2); special.jvp(1, x); special.kvp(1, x); special.yvp(1, x); stats.gmean(x); stats.hmean(x)
stats.kurtosis(x); stats.moment(x, 3); stats.sem(x); stats.skew(x); stats.variation(x)
stats.norm(x[0], x).interval(0.9); stats.gamma(x, 1, 2).std(); stats.lognorm.mean(x); stats.beta.median(x, 2)
stats.poisson(x).var(); signal.butter(2, x[0]); signal.freqz(x, worN=8); signal.periodogram(x)
signal.welch(x, nperseg=4); signal.windows.gaussian(5, x[0]); scipy.fft.fftfreq(4, x[0]); scipy.fft.rfftfreq(4, x[0])
interpolate.PchipInterpolator(T, x)(x); interpolate.Akima1DInterpolator(T, x)(x); fftpack.fft(x); fftpack.ifft2(a)
interpolate.CubicHermiteSpline(T, x, x * x)(x); scipy.spatial.distance_matrix(a, a); ndimage.uniform_filter(a, 2)
scipy.spatial.minkowski_distance(a, a.T); distance.chebyshev(x, T); distance.cityblock(x, T); distance.cosine(x, T)
distance.correlation(x, T); distance.euclidean(x, T); distance.mahalanobis(x[:3], T[:3], a); optimize.rosen(x)
distance.minkowski(x, T, 3); distance.sqeuclidean(x, T); Rotation.from_euler("z", x[0]).as_matrix(); with_data(x)
Rotation.from_rotvec(T[:3]).apply(x[:3]); Rotation.from_quat(x[:4]).as_euler("xyz"); optimize.rosen_der(x)
(Rotation.from_euler("zyx", x[:3]).inv() * Rotation.from_rotvec(T[:3])).as_quat(); integrate.romb(x, x[0])
integrate.cumulative_simpson(x, dx=x[0]); integrate.fixed_quad(lambda u: u * x[1], 0, x[0])[0]
ndimage.convolve1d(x, [1, 2, 4]); ndimage.correlate1d(a, [1, 2], 0, mode="wrap"); special.factorial(x - 1)
stats.multivariate_normal(x, cov=x[0]).cov; stats.multivariate_normal(cov=a @ a.T).mean
interpolate.interp1d(T, x, "quadratic")(x); interpolate.interp1d(T, T**3, 2, fill_value="extrapolate")(3 * x)
after_changes(x, a); stats.entropy(x - 1); np.linalg.svd(a - 3 * np.eye(3), hermitian=True)
"""
# These have loops that only compiled code can run.
COMPILED = "linalg.coshm(a), linalg.sinhm(a), linalg.tanhm(a), linalg.tanm(a), signal.cont2discrete((a,) * 4, x[0])[0]"


def function(call):
    names = {name: getattr(scipy, name) for name in (*as_written.NAMES, "fftpack", "ndimage") if "." not in name}
    names |= {"distance": scipy.spatial.distance, "Rotation": scipy.spatial.transform.Rotation}
    return eval(f"lambda x: (lambda a: ({call}))(A * x[:3])", globals() | names)


@pytest.mark.parametrize("call", CALLS.strip().replace("\n", "; ").split("; "))
def test_values(call):
    f = function(call)
    for found, expected in zip(tree.leaves(captured(f, X.copy())[0]), tree.leaves(f(X.copy())), strict=True):
        np.testing.assert_allclose(found, expected, rtol=1e-9, atol=1e-12)


@pytest.mark.parametrize("call", ["1 / sparse.csr_array(np.diag(x)).data", "np.trim_zeros(x).fill(0) or x"])
def test_what_cannot_be_matched_is_an_error(call):
    with pytest.raises(cotan.errors.CotanError):
        captured(function(call), X.copy())


def test_all_that_are_captured_as_written_are_tried():
    assert all(name.rpartition(".")[2] in CALLS + COMPILED for names in as_written.NAMES.values() for name in names)


def test_derivatives():
    calls = (
        "Rotation.from_rotvec(x[:3]).apply(T[:3]), stats.skew(x), interpolate.PchipInterpolator(T, x)(x), with_data(x)"
    )
    check_derivatives({"as written": (function(calls), X)}, ["reverse"])


def test_functions_of_matrices():
    f = function(COMPILED)
    for found, expected in zip(cotan.jit(f)(X), f(X), strict=True):
        np.testing.assert_allclose(found, expected, rtol=1e-9)


def test_a_factorization_is_retried_by_its_info():
    def f(x):
        for jitter in (0.0, 1.0, 4.0):
            factor, info = scipy.linalg.lapack.dpotrf(np.diag(x + jitter))
            if not info:
                return np.trace(factor)

    assert cotan.grad(f)(np.array([-3.0, 0.0])).tolist() == [0.5, 0.25]


def test_roots():
    def f(c):
        cube = optimize.root_scalar(lambda u: u**3 - c, bracket=[0, 3]).root
        square, _, flag, _ = optimize.fsolve(lambda u: u * u - c, 1, full_output=True)
        return cube + flag * square[0] + optimize.fixed_point(lambda u: (u + c) / 3, 0.5)

    assert cotan.grad(f)(8.0) == pytest.approx(1 / 12 + 8**-0.5 / 2 + 1 / 2)
