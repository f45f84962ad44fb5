// RUN: cotan-opt %s --explain-tape=values -o /dev/null 2>&1 | FileCheck %s

// Both versions of `scale`, for arrays that overlap and that do not, call one derivative of `swing`.
// CHECK: remark: 'swing.augmented' stores {{.*}} for each iteration
#include <cotan/cotan.h>
#include <math.h>

__attribute__((noinline)) double swing(double x, int n) {
  for (int i = 0; i < n; i++) x = sin(x);
  return x;
}

void scale(const double *x, double *y, double a, int n) {
  double factor = swing(a, n);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) y[i] += factor * x[i] * x[j];
}

double slope(double *x, double *dx, double *y, double *dy, double a, int n) {
  return __enzyme_autodiff((void *)scale, x, dx, y, dy, a, n);
}
