// RUN: cotan-cc -O1 -w -std=gnu17 -I%S/../../drivers/compilers/Inputs %s -o %t -lopenblas -lm && %t
// RUN: not %t phase 2>&1 | FileCheck %s

// Chosen eigenpairs, condition estimates that decide a branch, a pivoted fit, and complex vectors whose real entry is tiny.
// CHECK: estimates.c:{{.*}} no entry that fixes its phase
#include "expect.h"
#include <complex.h>

void dsyevx_(), dpotrf_(), dpocon_(), dtrcon_(), zheev_(), dgelsy_();

static double chosen(double *p) {
  double a[] = {2 + p[0], p[1], p[2], 0, 3, p[3], 0, 0, 5}, w[3], z[9], work[64], zero = 0;
  int n = 3, first = 2, found, size = 64, integers[15], failed[3], info;
  dsyevx_("V", "I", "L", &n, a, &n, &zero, &zero, &first, &n, &zero, &found, w, z, &n, work, &size, integers, failed, &info);
  return w[0] * w[1] + z[0] * z[1] + z[4] * z[5];
}

static double guarded(double *p) {
  double a[] = {4 + p[0], p[1], 0, 3 + p[2]}, norm = 7, whole, factor, work[6];
  int n = 2, integers[2], info;
  dpotrf_("L", &n, a, &n, &info);
  dpocon_("L", &n, a, &n, &norm, &whole, work, integers, &info);
  dtrcon_("1", "L", "N", &n, a, &n, &factor, work, integers, &info);
  return whole > 1e-3 && factor > 1e-3 ? a[1] * a[3] : 0;
}

static double fitted(double *p) {
  double a[] = {p[0], 1, 2, 3, p[1], p[2]}, b[] = {1, p[3], p[0]}, least = 1e-10, work[128];
  int m = 3, n = 2, one = 1, pivots[2] = {0}, rank, size = 128, info;
  dgelsy_(&m, &n, &one, a, &m, b, &m, pivots, &least, &rank, work, &size, &info);
  return b[0] * b[1];
}

static double vectors(double *p, int uses_phase) {
  double complex a[] = {9, 1e-9, 1e-9 * I, 0, p[0], p[1] + p[2] * I, 0, 0, p[3]}, work[16];
  double w[3], reals[7];
  int n = 3, size = 16, info;
  zheev_("V", "L", &n, a, &n, w, work, &size, reals, &info);
  return uses_phase ? cimag(a[1]) : cimag(a[1] * conj(a[2]));
}

static double all(double *p) { return chosen(p) + guarded(p) + fitted(p) + vectors(p, 0); }

int main(int count, char **words) {
  if (count > 1) __enzyme_fwddiff(vectors, (double[]){1, 2, 3, 4}, (double[]){1, 2, 1, 1}, 1);
  EXPECT_GRADIENT(all);
  return failures;
}
