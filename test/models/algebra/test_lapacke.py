"""LAPACKE's names in a loaded function: row-major order, second derivatives, and a singular matrix."""

import numpy as np
import pytest

import cotan
from support.loading import load_text

SOURCE = """
int LAPACKE_dgesv(int, int, int, double *, int, int *, double *, int);
int LAPACKE_dgetrf(int, int, int, double *, int, int *);
double solved(double *a) {
  int pivots[2];
  double b[2] = {1, 2};
  return LAPACKE_dgesv(101, 2, 1, a, 2, pivots, b, 1) ? -1 : b[0] + (a[3] - 1) * (a[3] - 1);
}
double determinant(double *a) {
  int pivots[2];
  LAPACKE_dgetrf(101, 2, 2, a, 2, pivots);
  return (pivots[0] == 1 ? 1 : -1) * a[0] * a[3];
}
"""


@pytest.fixture(scope="module")
def library():
    return load_text(SOURCE, ".c")


def test_second_order_where_the_seed_of_the_factors_is_zero(library):
    def plain(a):
        return np.linalg.solve(a.reshape(2, 2), [1, 2])[0] + (a[3] - a[1] * a[2] / a[0] - 1) ** 2

    a, along = np.array([2, 1, 0.5, 1.25]), np.array([0.3, -1, 0.5, 2])
    curvature = (plain(a + 1e-4 * along) - 2 * plain(a) + plain(a - 1e-4 * along)) / 1e-8
    assert cotan.hvp(library["solved"], (a,), (along,)) @ along == pytest.approx(curvature, rel=1e-6)


def test_a_singular_matrix(library):
    assert cotan.grad(library["determinant"])(np.array([1.0, 2, 2, 4])).tolist() == [4, -2, -2, 1]
