// RUN: cotan-cc -O0 -w -std=gnu17 %s -o %t -lopenblas -lm && %t
// RUN: not %t least 2>&1 | FileCheck %s --check-prefix=LEAST
// RUN: not %t vector 2>&1 | FileCheck %s --check-prefix=UNDEFINED
// RUN: not %t destroyed 2>&1 | FileCheck %s --check-prefix=UNDEFINED
// RUN: not %t failed 2>&1 | FileCheck %s --check-prefix=FAILED

// Repeated eigenvalues in forward mode, and arrays that a routine destroys or leaves unfinished.
// LEAST: undefined.c:{{.*}} the result is not smooth
// UNDEFINED: undefined.c:{{.*}} that have no derivative here
// FAILED: undefined.c:{{.*}} test `info`
#include <math.h>

void dsyev_(), dpotrf_();
double __enzyme_fwddiff(void *, ...), __enzyme_autodiff(void *, ...);

// At t = 0 the eigenvalues are 1, 1 and 4.
static double spectral(double t, int use) {
  double a[] = {2 + t, 1, 1 + 2 * t, 0, 2, 1, 0, 0, 2}, w[3], work[64];
  int n = 3, size = 64, info;
  dsyev_(use == 'd' ? "N" : "V", "L", &n, a, &n, w, work, &size, &info);
  if (use == 's') return w[0] * w[0] + w[1] * w[1] + w[2] * w[2];
  return use == 't' ? w[2] + a[6] * a[6] : use == 'l' ? w[0] : a[1];
}

static double pivot(double t, int retries) {
  double a[] = {4 * t, 4, 4, 1};
  int n = 2, info;
  for (int tries = 0; dpotrf_("L", &n, a, &n, &info), info && tries < retries; tries++) a[0] = 4 * t, a[1] = 0, a[3] = 1;
  return a[0];
}

static double slope(int use) { return __enzyme_fwddiff(spectral, 0.0, 1.0, use); }

static double adjoint(int retries) { return __enzyme_autodiff(pivot, 1.0, retries); }

int main(int count, char **words) {
  if (count > 1) return isnan(*words[1] == 'f' ? adjoint(0) : slope(*words[1]));
  double of_simple_pair = (spectral(1e-6, 't') - spectral(-1e-6, 't')) / 2e-6;
  return !(fabs(slope('s') - 12) < 1e-12 && fabs(slope('t') - of_simple_pair) < 1e-8 && adjoint(1) == 1);
}
