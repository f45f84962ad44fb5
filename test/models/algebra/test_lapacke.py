"""LAPACKE's names in a loaded function: row-major order, second derivatives, and a singular matrix."""

import numpy as np
import pytest

import cotan
from cotan.errors import RuntimeFault
from support.directional import unoptimized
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


EDGES = """
int LAPACKE_dsyev(int, char, char, int, double *, int, double *);
int LAPACKE_dsysv(int, char, int, int, double *, int, int *, double *, int);
void dgetrs_(char *, void *, void *, double *, void *, void *, double *, void *, void *);
double least(double *a) {
  double w[2];
  LAPACKE_dsyev(102, 'N', 'L', 2, a, 2, w);
  return w[0];
}
double shear(double *a) {
  double w[2];
  LAPACKE_dsyev(102, 'V', 'L', 2, a, 2, w);
  return a[0] * a[1] * (w[0] - 1) + a[2] * a[3] * (w[1] - 1);
}
double symmetric(double *a, int reads_factor) {
  int pivots[2];
  double b[2] = {1, 0};
  LAPACKE_dsysv(102, 'L', 2, 1, a, 2, pivots, b, 2);
  return reads_factor ? a[3] : b[0];
}
double wide_pivots(double *a) {
  struct { long two, one, info, pivots[2]; } s = {2, 1, 0, {1, 2}};
  double b[2] = {1, 2};
  dgetrs_("N", &s.two, &s.one, a, &s.two, s.pivots, b, &s.two, &s.info);
  return b[0];
}
"""


@pytest.fixture(scope="module")
def edges():
    with unoptimized():
        yield load_text(EDGES, ".c")


def test_repeated_eigenvalues(edges):
    slope, one = cotan.jit(lambda a, u: cotan.jvp(edges["least"], (a,), (u,))[1]), np.eye(2).ravel()
    assert slope(one.copy(), 3 * one) == 3
    with pytest.raises(RuntimeFault, match="repeated"):
        slope(one.copy(), np.array([1.0, 0, 0, 2]))
    with pytest.raises(RuntimeFault, match="repeated"):
        cotan.grad(edges["shear"])(one.copy())


def test_the_factors_of_a_symmetric_solve(edges):
    a = np.array([2.0, 1, 1, 1])
    assert cotan.grad(edges["symmetric"])(a.copy(), 0)[0] == pytest.approx(-1)
    assert cotan.grad(edges["symmetric"])(a.copy(), 1) == pytest.approx([0.25, -1, 0, 1])


def test_pivots_of_another_width(edges):
    with pytest.raises(RuntimeFault, match="64-bit integers"):
        cotan.grad(edges["wide_pivots"])(np.array([2.0, 1, 1, 1]))
