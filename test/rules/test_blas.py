"""BLAS derivatives over all layouts, transpositions and strides."""

import itertools

import numpy as np
import pytest

import cotan
from support.loading import load_text

SOURCE = """
double cblas_ddot(int, const double *, int, const double *, int);
double cblas_dnrm2(int, const double *, int);
void cblas_dscal(int, double, double *, int);
void cblas_daxpy(int, double, const double *, int, double *, int);
void cblas_dgemv(int, int, int, int, double, const double *, int, const double *, int, double, double *, int);
void cblas_dgemm(int, int, int, int, int, int, double, const double *, int, const double *, int, double, double *, int);
typedef const int *Int;
typedef const double *In;
void dgemv_(const char *, Int, Int, In, In, Int, In, Int, In, double *, Int);
void dgemm_(const char *, const char *, Int, Int, Int, In, In, Int, In, Int, In, double *, Int);

// A layout of 0 chooses the Fortran interface.
void gemv(double *y, double *a, double *x, double alpha, double beta, int layout, int t, int m, int n, int ix, int iy) {
  int ld = 5;
  if (layout) cblas_dgemv(layout, 111 + t, m, n, alpha, a, ld, x, ix, beta, y, iy);
  else dgemv_("NtC" + t, &m, &n, &alpha, a, &ld, x, &ix, &beta, y, &iy);
}
void gemm(double *c, double *a, double *b, double alpha, double beta, int layout, int ta, int tb, int m, int n, int k) {
  int lda = 5, ldb = 4, ldc = 6;
  if (layout) cblas_dgemm(layout, 111 + ta, 111 + tb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
  else dgemm_("NtC" + ta, "nTc" + tb, &m, &n, &k, &alpha, a, &lda, b, &ldb, &beta, c, &ldc);
}
double vectors(double *y, double *x, double alpha, int n, int ix, int iy) {
  double dot = cblas_ddot(n, x, ix, y, iy);
  cblas_daxpy(n, alpha, x, ix, y, iy);
  cblas_dscal(n, dot, y, iy);
  return dot * cblas_ddot(n, x, ix, x, ix);
}
double norm(const double *x) { return cblas_dnrm2(3, x, 1); }
double iterate(const double *a, double *x, double *work) {
  for (int step = 0; step < 3; step++) {
    cblas_dgemv(101, 111, 2, 2, 1.0, a, 2, x, 1, 0.0, work, 1);
    x[0] = work[0], x[1] = work[1];
  }
  return x[0];
}
"""
LAYOUTS = {"fortran": 0, "rows": 101, "columns": 102}


@pytest.fixture(scope="module")
def blas():
    module = load_text(SOURCE, ".c")
    return {name: module[name].with_outputs(0) for name in ("gemv", "gemm", "vectors")} | {"module": module}


def arrays(count):
    return list(np.random.default_rng(0).uniform(0.5, 1.5, (count, 30)))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_gemv(blas, layout):
    for transposed, shape, strides in itertools.product(range(3), [(3, 2), (2, 0)], [(1, 1), (-2, 3), (2, -1)]):
        assert cotan.gradcheck(blas["gemv"], (*arrays(3), 0.7, -1.3, LAYOUTS[layout], transposed, *shape, *strides))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_gemm(blas, layout):
    for first, second, sizes in itertools.product(range(3), range(2), [(2, 3, 4), (3, 2, 0)]):
        assert cotan.gradcheck(blas["gemm"], (*arrays(3), 0.7, -1.3, LAYOUTS[layout], first, second, *sizes))


@pytest.mark.parametrize("coefficients", [(0.0, 1.0), (1.0, 0.0)])
def test_coefficients_at_which_blas_takes_shortcuts(blas, coefficients):
    assert cotan.gradcheck(blas["gemm"], (*arrays(3), *coefficients, 101, 0, 1, 2, 3, 4))
    assert cotan.gradcheck(blas["gemv"], (*arrays(3), *coefficients, 0, 1, 3, 2, 1, 1))


@pytest.mark.parametrize("strides", [(1, 1), (-2, 3), (2, -1), (0, 1)])
def test_vector_routines(blas, strides):
    assert cotan.gradcheck(blas["vectors"], (*arrays(2), 0.7, 4, *strides))


def test_the_norm_has_the_derivative_zero_at_the_origin(blas):
    assert cotan.grad(blas["module"]["norm"])(np.zeros(3)).tolist() == [0, 0, 0]


def test_a_loop_overwrites_the_input_and_leaves_garbage_in_the_output(blas):
    a, x = np.array([[1.0, 2.0], [3.0, 4.0]]), np.array([1.0, -1.0])
    by_a, by_x = cotan.grad(blas["module"]["iterate"], (0, 1))(a, x, np.full(2, np.nan))
    powers = [np.linalg.matrix_power(a, power) for power in range(4)]
    assert by_x.tolist() == powers[3][0].tolist()
    assert by_a.tolist() == sum(np.outer(powers[2 - step][0], powers[step] @ x) for step in range(3)).tolist()
