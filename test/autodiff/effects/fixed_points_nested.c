// RUN: cotan-cc -O2 -I%S/../../drivers/compilers/Inputs %s -o %t -lm && %t
// RUN: not %t repelling 2>&1 | FileCheck %s --check-prefix=REPELLING
// RUN: not cotan-cc -O2 -I%S/../../drivers/compilers/Inputs -DPRINTS -c %s -o %t.o 2>&1 | FileCheck %s --check-prefix=PRINTS

// A loop has second derivatives at its fixed point, in all four orders of the modes, even if it starts there.
#include "expect.h"
#include <enzyme/fixed_point.h>
#undef EXPECT
#define EXPECT(got, want) expect_near(#got, __LINE__, got, want, 1e-11)

static double root(double a, double x, double slope) {
  while (fabs(x * x - a) > 1e-13) {
    // REPELLING: fixed_points_nested.c:{{.*}} error: the derivatives of this fixed-point loop did not converge
    __enzyme_set_fixed_point(-1, -1, 0, &x, sizeof x);
    x = (1 - slope) * x + slope * a / x;
#ifdef PRINTS
    // PRINTS: error: {{.*}} may not have input, output or unknown calls, as at {{.*}}:[[@LINE+1]]:
    printf("%g\n", x);
#endif
  }
  return x;
}

static double tangent(double a, double x, double slope) { return __enzyme_fwddiff(root, a, 1.0, x, 0.0, slope, 0.0); }
static double adjoint(double a, double x, double slope) {
  return __enzyme_autodiff(root, a, enzyme_const, x, enzyme_const, slope);
}

// Jacobi's method for u'' = -a * a, with a boundary value of a. The counter must be that of a plain call.
static int steps;
static int relax(int64_t i, double *u, double *next, const double *a) {
  double change = 0;
  for (int k = 1; k < 5; k++) next[k] = (u[k - 1] + u[k + 1] + *a * *a) / 2, change += fabs(next[k] - u[k]);
  next[0] = u[0], next[5] = u[5];
  memcpy(u, next, 6 * sizeof *u);
  steps++;
  return change > 1e-13;
}

// At the fixed point u[1] = 2 a * a + 0.8 a, so this has its minimum at 1, where the seed of the loop is zero.
static double misfit(double a) {
  double u[6] = {a}, next[6];
  __enzyme_fixed_point(relax, enzyme_fp_state, u, sizeof u, u, next, &a);
  return (u[1] - 2.8) * (u[1] - 2.8);
}
static double misfit_slope(double a) { return __enzyme_autodiff(misfit, a); }

int main(int count, char **words) {
  if (count > 1) __enzyme_fwddiff(tangent, 4.0, 1.0, 2.0, 0.0, 1.0, 0.0);
  for (double start = 1; start < 3; start++) {
    EXPECT(__enzyme_fwddiff(tangent, 4.0, 1.0, start, 0.0, 0.1, 0.0), -1 / 32.0);
    EXPECT(__enzyme_fwddiff(adjoint, 4.0, 1.0, start, 0.0, 0.1, 0.0), -1 / 32.0);
    EXPECT(__enzyme_autodiff(tangent, 4.0, enzyme_const, start, enzyme_const, 0.1), -1 / 32.0);
    EXPECT(__enzyme_autodiff(adjoint, 4.0, enzyme_const, start, enzyme_const, 0.1), -1 / 32.0);
  }
  misfit(1);
  int plain_steps = steps;
  EXPECT(__enzyme_fwddiff(misfit_slope, 1.0, 1.0), 2 * 4.8 * 4.8);
  EXPECT(__enzyme_autodiff(misfit_slope, 1.0), 2 * 4.8 * 4.8);
  EXPECT(steps, 3 * plain_steps);
  return failures;
}
