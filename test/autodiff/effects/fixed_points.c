// RUN: cotan-cc -O2 -I%S/../../drivers/compilers/Inputs %s -o %t -lm && %t
// RUN: not %t repelling 2>&1 | FileCheck %s --check-prefix=REPELLING
// RUN: not %t unfinished 2>&1 | FileCheck %s --check-prefix=UNFINISHED
// RUN: not %t idle 2>&1 | FileCheck %s --check-prefix=IDLE

// A loop is differentiated at its fixed point, in both modes, and leaves memory as a plain call does.
#include "expect.h"
#include <enzyme/fixed_point.h>
#undef EXPECT
#define EXPECT(got, want) expect_near(#got, __LINE__, got, want, 1e-11)

// The ends of `u` are boundary values, which a step only reads.
static int relax(int64_t i, double *u, const double *source, int *steps) {
  double change = 0;
  for (int k = 1; k < 3; k++) {
    double next = (u[k - 1] + u[k + 1] + *source) / 2;
    change = fmax(change, fabs(next - u[k])), u[k] = next;
  }
  ++*steps;
  return change > 1e-14;
}

double middle(double *u, double left, double source, int *steps) {
  u[0] = left;
  __enzyme_fixed_point(relax, enzyme_fp_state, u, 4 * sizeof *u, u, &source, steps);
  source = 0;
  return u[1] * u[1];
}

double tests_first(double a, double x) {
  while (fabs(x * x - a) > 1e-13) {
    __enzyme_set_fixed_point(-1, -1, 0, &x, sizeof x);
    x = 0.7 * x + 0.3 * a / x;
  }
  return x;
}

float breaks_early(float a, float x) {
  for (int i = 0; i < 100; i++) {
    __enzyme_set_fixed_point(-1, -1, 0, &x, sizeof x);
    float next = (x + a / x) / 2;
    if (fabsf(next - x) < 1e-6f) break;
    x = next;
  }
  return x;
}
float __enzyme_autodiff_float(void *, int, float, int, float);

double line(double a, double x, double slope, int most, int idles) {
  for (int i = 0; i < most; i++) {
    // REPELLING: fixed_points.c:{{.*}} error: the derivative of this fixed-point loop did not converge
    // UNFINISHED: error: this fixed-point loop did not converge
    // IDLE: error: at its fixed point, a step of this loop does not write its state
    __enzyme_set_fixed_point(-1, 50, 0, &x, sizeof x);
    if (!idles) x = slope * x + a;
  }
  return x;
}

int main(int count, char **words) {
  if (count > 1) {
    double slope = strcmp(words[1], "repelling") ? 0.5 : 2, start = strcmp(words[1], "unfinished") ? -1 : 100;
    __enzyme_fwddiff(line, 1.0, 1.0, enzyme_const, *words[1] == 'i' ? 2 : start, enzyme_const, slope, 2, *words[1] == 'i');
  }

  // At the fixed point, u[1] = (2 left + u[3]) / 3 + source.
  double plain[4] = {0, 0, 0, 6}, u[4] = {0, 0, 0, 6}, du[4] = {0};
  int plain_steps = 0, steps = 0;
  middle(plain, 3, 1, &plain_steps);
  EXPECT(__enzyme_autodiff(middle, u, du, 3.0, enzyme_const, 1.0, enzyme_const, &steps), 10 * 2 / 3.0);
  EXPECT(du[3], 10 / 3.0), EXPECT(du[1] == 0, 1), EXPECT(steps, plain_steps), EXPECT(memcmp(u, plain, sizeof u), 0);
  // Now it starts at its answer.
  du[1] = 100, du[3] = 1;
  EXPECT(__enzyme_fwddiff(middle, u, du, 3.0, 0.0, 1.0, 1.0, enzyme_const, &steps), 10 * (1 / 3.0 + 1));
  EXPECT(steps, plain_steps + 1);

  for (double start = 1; start < 3; start++) {
    EXPECT(__enzyme_autodiff(tests_first, 4.0, enzyme_const, start), 0.25);
    EXPECT(__enzyme_fwddiff(tests_first, 4.0, 1.0, start, 7.0), 0.25);
    EXPECT(fabs(__enzyme_autodiff_float(breaks_early, enzyme_out, 4, enzyme_const, start) - 0.25) < 1e-6, 1);
  }
  EXPECT(__enzyme_fwddiff(tests_first, 4.0, 0.0, 1.0, 0.0), 0);
  return failures;
}
