// RUN: cotan-cc -O2 -I%S/../../drivers/compilers/Inputs %s -o %t -lm && %t
// RUN: not %t near 2>&1 | FileCheck %s --check-prefix=NEAR
// RUN: not %t near reverse 2>&1 | FileCheck %s --check-prefix=NEAR
// RUN: not %t sum 2>&1 | FileCheck %s --check-prefix=SUM
// RUN: not %t sum reverse 2>&1 | FileCheck %s --check-prefix=SUM

// A fixed-point loop has its derivative whatever state is listed, and whichever steps compute it.
#include "expect.h"
#include <enzyme/fixed_point.h>
#include <stdlib.h>
#define FIXED_POINT(x) __enzyme_set_fixed_point(-1, -1, 0, &(x), sizeof(x))
#define APART __attribute__((noinline))

struct work {
  int steps;
  double late[3], scale, *table;
};

// What `y` gives reaches it again only four steps later, through a variable and through memory.
// It starts at its answer, which is y = 2 a.
APART static double delayed(struct work *w, double a) {
  double y = cotan_stop_gradient(2 * a), z = 1e-20 * y;
  w->late[0] = w->late[1] = w->late[2] = y;
  while (y < 0) {
    FIXED_POINT(y);
    double old = y;
    y = 0.5e20 * z + a, z = 1e-20 * w->late[2];
    w->late[2] = w->late[1], w->late[1] = w->late[0], w->late[0] = old;
  }
  return y;
}

// The first step computes a variable, a member, a table, and a number that only the result uses.
APART static double prepared(struct work *w, double a, double b, int steps) {
  double x = 0, stiffness = 0, first = 0;
  for (int i = 0; i < steps; i++) {
    FIXED_POINT(x);
    if (i == 0) {
      stiffness = 1e15 * exp(a), w->scale = sin(b), first = a * b;
      w->table = malloc(2 * sizeof *w->table), w->table[1] = a * a;
    }
    x = 0.3 * cos(x) + 1e-15 * stiffness * w->scale + w->table[1];
  }
  free(w->table);
  return x + first;
}

// The preconditioner lags.
APART static double lagged(double a, int steps) {
  double x = 0, inverse = 0;
  for (int i = 0; i < steps; i++) {
    FIXED_POINT(x);
    if (i % 7 == 1) inverse = 1 / (3 + a * a * x / 10);
    x -= inverse * (2 * x + sin(x) - a) - (i == 0);
  }
  return x;
}

// Each cell is left alone once it has converged.
APART static double skipping(const double *a, double distance) {
  double x[2] = {cotan_stop_gradient(2 * a[0]) + distance, cotan_stop_gradient(2 * a[1]) + distance};
  for (int moves = 1; moves;) {
    FIXED_POINT(x);
    moves = 0;
    for (int k = 0; k < 2; k++)
      if (fabs(0.5 * x[k] - a[k]) > 1e-15) x[k] = 0.5 * x[k] + a[k], moves = 1;
  }
  return x[0] * x[1];
}

static volatile int steps = 100;
static double all(double *p) {
  struct work w;
  double sum = delayed(&w, p[0]);
  return sum + prepared(&w, p[0], p[1], steps) + lagged(p[2], steps) + skipping(p + 2, 1);
}

static double wrong(double *p, int sums) {
  // NEAR: fixed_points_state.c:{{.*}} error: this fixed-point loop stopped updating some of its state
  if (!sums) return skipping(p, 1e-14);
  double x = 0, time = 0;
  for (int i = 0; i < steps; i++) {
    // SUM: fixed_points_state.c:{{.*}} error: the derivative of this fixed-point loop did not converge{{.*}}A sum over
    FIXED_POINT(x);
    x = 0.5 * x + p[0], time += p[1];
  }
  return x + time;
}

int main(int count, char **words) {
  double p[2] = {0.5, 0.25}, dp[2] = {1, 1};
  if (count == 2) __enzyme_fwddiff(wrong, p, dp, *words[1] == 's');
  if (count == 3) __enzyme_autodiff(wrong, p, dp, *words[1] == 's');
  EXPECT_GRADIENT(all);
  return failures;
}
