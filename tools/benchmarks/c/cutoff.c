// The spread of soft discs after some steps. Few of the pairs that are examined are close enough to push each other.

#include "harness.h"

static void push(const double *x, double *force, int n) {
  for (int i = 0; i < 2 * n; i++) force[i] = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < i; j++) {
      double dx = x[2 * i] - x[2 * j], dy = x[2 * i + 1] - x[2 * j + 1], overlap = 1 - dx * dx - dy * dy;
      if (overlap < 0) continue;
      force[2 * i] += overlap * overlap * dx, force[2 * i + 1] += overlap * overlap * dy;
      force[2 * j] -= overlap * overlap * dx, force[2 * j + 1] -= overlap * overlap * dy;
    }
}

double spread(const double *start, int n, int steps) {
  double *x = malloc(2 * n * sizeof *x), *force = malloc(2 * n * sizeof *force), total = 0;
  memcpy(x, start, 2 * n * sizeof *x);
  for (int t = 0; t < steps; t++) {
    push(x, force, n);
    for (int i = 0; i < 2 * n; i++) x[i] += 0.1 * force[i];
  }
  for (int i = 0; i < 2 * n; i++) total += x[i] * x[i];
  free(x), free(force);
  return total;
}

static Parameter start;
static int n, steps;

static void setup(void) { n = at_run_time(400), steps = at_run_time(40), start = parameter(2 * n, -7, 7); }

static double primal(void) { return spread(start.value, n, steps); }

static void gradient(void) { __enzyme_autodiff(spread, DUP(start), CONST(n), CONST(steps)); }
