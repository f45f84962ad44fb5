"""Sparse Jacobians and Hessians, against matrices written by hand."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import cotan
from cotan._api.sparse import compression
from cotan._api.sparse.products import Products
from cotan.interop import Objective
from support.loading import load_text

sparse = pytest.importorskip("scipy.sparse")

C = """
#include <math.h>
static int calls;
int count(void) { int n = calls; calls = 0; return n; }
void follow(const double *x, const int *other, int n, double *y) {
  calls++;
  for (int i = 0; i < n; i++) y[i] = x[i] > 0 ? x[i] * x[other[i]] : sqrt(-x[i]);
}
void tiny(const double *x, int n, double *y) {
  double sum = 0;
  for (int i = 0; i < n; i++) y[i] = (float)x[i] + x[(i + 1) % n] + (x[7] > 2 && i == 100 ? 1e-40 * x[0] : 0);
  for (int i = 1; i < n; i++) sum += x[i];
  y[0] = sum + (x[8] > 2 ? 1e-40 * x[0] : 0);
}
double arrow(const double *x, int n) {
  double sum = 0;
  for (int i = 1; i < n; i++) sum += x[0] * x[i] * x[i];
  return sum;
}
"""
N = 300
X = np.linspace(1, 2, N)


@pytest.fixture(scope="module")
def c():
    return load_text(C, ".c")


@pytest.fixture
def directions(monkeypatch):
    """Gains the mode and the number of the directions of each product."""
    taken, times = [], Products.times
    monkeypatch.setattr(
        Products, "times", lambda *args, **more: taken.append((args[1], len(args[2]))) or times(*args, **more)
    )
    return taken


def test_a_dense_row_goes_to_reverse_mode_and_a_zero_partial_stays_in_the_pattern(directions):
    jacobian = cotan.sparse_jacobian(lambda x: (x[1:] * x[:-1], np.sum(x**2)))
    assert not jacobian(np.zeros(N)).toarray().any()
    directions.clear()
    found = jacobian(X)
    assert isinstance(found, sparse.csr_array) and directions == [("forward", 2), ("reverse", 1)]
    expected = np.eye(N - 1, N) * X[1:, None] + np.eye(N - 1, N, 1) * X[:-1, None]
    assert_allclose(found.toarray(), np.vstack([expected, 2 * X]))


def test_the_pattern_follows_branches_and_indices(c):
    jacobian, random = (
        cotan.sparse_jacobian(c["follow"].with_outputs({3: lambda x, other, n: n})),
        np.random.default_rng(0),
    )
    other, rows = np.arange(N, dtype=np.int32), np.arange(N)
    for x, changed in ((-X, 0), (X, 0), (X, N), (X, 1), (np.where(rows % 3, X, -X), 1), (np.where(rows == 5, 0, X), 0)):
        other[:changed] = random.integers(0, N, changed)
        with np.errstate(all="ignore"):
            expected = np.diag(np.where(x > 0, x[other], -0.5 / np.sqrt(np.abs(x))))
        expected[rows, other] += np.where(x > 0, x, 0)
        found = jacobian(x, other, N).toarray()
        assert_allclose(np.where(np.isinf(found), -np.inf, found), expected)
        assert c["count"]() == 1


def test_an_arrowhead_hessian_takes_few_directions(c, directions):
    hessian = cotan.sparse_hessian(c["arrow"])
    expected = np.diag(np.full(N, 2 * X[0]))
    expected[0] = expected[:, 0] = np.append(0, 2 * X[1:])
    hessian(X, N), directions.clear()
    assert_allclose(hessian(X, N).toarray(), expected)
    assert sum(count for _, count in directions) <= 5


def tiny(x, n):
    first, is_row = 1e-40 * x[0], np.arange(n) == 100
    y = x.astype(np.float32) + np.where((x[7] > 2) & is_row, first, 0)
    np.add.at(y, np.arange(-1, n - 1), x)
    return np.append(x[np.arange(1, n)].sum() + np.where(x[8] > 2, first, 0), y[1:])


@pytest.mark.parametrize("kind", ["small", "traced", "loaded"])
def test_a_tiny_entry_is_found_in_few_directions(c, monkeypatch, directions, kind):
    monkeypatch.setattr(compression, "_CHEAP_PROOF", 1 << 20 if kind == "small" else 0)
    jacobian = cotan.sparse_jacobian(c["tiny"].with_outputs({2: lambda x, n: n}) if kind == "loaded" else tiny)
    x = X.copy()
    jacobian(x, N), directions.clear()
    assert jacobian(x, N).nnz == 3 * (N - 1)
    assert kind == "small" or sum(count for _, count in directions) <= 7
    for switch, row in ((7, 100), (8, 0)):
        x[switch] = 3
        assert jacobian(x, N)[row, 0] == 1e-40


def test_a_tiny_entry_is_found_behind_a_library(monkeypatch):
    monkeypatch.setattr(compression, "_CHEAP_PROOF", 0)

    def blocks(x):
        return np.linalg.solve([[2.0, 1], [1, 3]], (x + np.where(x[7] > 2, 1e-40 * x[0], 0)).reshape(-1, 2, 1)).ravel()

    jacobian, x = cotan.sparse_jacobian(blocks), X.copy()
    assert jacobian(x).nnz == jacobian(x).nnz == 2 * N
    x[7] = 3
    assert jacobian(x)[100, 0] == pytest.approx(0.4e-40, rel=1e-12, abs=0)


def test_large_results_are_independent_and_follow_an_index(directions):
    jacobian, x, places = cotan.sparse_jacobian(lambda x, at: x[at] ** 2), np.arange(1.0, 300_001), np.arange(300_000)
    first, data = jacobian(x, places), jacobian(2 * x, places).data[1:]
    first.indices[:] = 0
    directions.clear()
    third = jacobian(3 * x, places)
    assert directions == [("forward", 1)] and (third.indices == places).all()
    assert (first.data == 2 * x).all() and (data == 4 * x[1:]).all()
    places[5] = 9
    assert jacobian(x, places)[5, 9] == 20


def test_scipy_takes_sparse_derivatives():
    from scipy import optimize

    def residuals(x):
        return np.concatenate([3 * (x[1:] - x[:-1] ** 2), 1 - x])

    misfit, total = Objective(residuals, sparse=True), Objective(lambda x: np.sum(residuals(x) ** 2), sparse=True)
    start = np.full(20, 0.5)
    assert sparse.issparse(misfit.jac(start)) and sparse.issparse(total.hess(start))
    assert_allclose(optimize.least_squares(misfit.fun, start, misfit.jac).x, 1, atol=1e-5)
    found = optimize.minimize(total.fun, start, method="trust-constr", jac=total.jac, hess=total.hess)
    assert_allclose(found.x, 1, atol=1e-5)


def test_a_pattern_shrinks_with_the_function():
    jacobian = cotan.sparse_jacobian(lambda x, mixes: x * (x.sum() if mixes else 2))
    assert [jacobian(X[:20], mixes).nnz for mixes in (True, False)] == [400, 20]


def test_a_very_large_result_reuses_only_memory_that_was_dropped():
    twice, x = cotan.jit(lambda x: 2 * x), np.ones(5 << 20)
    kept, address = twice(x), twice(x).ctypes.data
    again = twice(3 * x)
    assert again.ctypes.data == address and (again == 6).all() and (kept == 2).all()
