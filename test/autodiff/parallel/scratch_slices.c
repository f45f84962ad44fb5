// REQUIRES: clang
// RUN: cotan-cc -O2 -fopenmp %s -o %t -lm && %t
// Each thread reuses its slice of two shared arrays. The adjoint of a store there must first settle the sums that the
// thread has put off, so no loop transform may move it away from its `cotan.settle`.
#include "Inputs/check.h"

double slices(const double *x, double *y, int n) {
  double left[24], right[24], sum = 0;
#pragma omp parallel for
  for (int i = 0; i < n / 40; i++) {
    double *u = left + 8 * omp_get_thread_num(), *v = right + 8 * omp_get_thread_num();
    double w[2][8], s = x[3 + i], t = x[4 + i];
    for (int k = 0; k < 8; k++) w[0][k] = sin(x[k % 3]), w[1][k] = cos(x[k % 3]);
    for (int k = 0; k < 8; k++) u[k] = s * w[0][k], v[k] = t * w[1][k];
    for (int k = 0; k < 8; k++) y[8 * i + k] = u[k] * v[k];
  }
  for (int k = 0; k < n / 40 * 8; k++) sum += y[k];
  return sum;
}
FIRST_ORDER(slices)

static void check_two_directions(void) {
  double wanted = slices_slope(0);
  start_at(0);
  __enzyme_autodiff((void *)slices, enzyme_width, 2, enzyme_dup, x, gradient, spare[0], enzyme_dup, y, dy, spare[1], N);
  expect("slices", "first direction", along(gradient), wanted, 1e-11);
  expect("slices", "second direction", along(spare[0]), wanted, 1e-11);
}
MAIN(check_slices, check_two_directions)
