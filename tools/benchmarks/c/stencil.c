// The misfit of a reaction-diffusion field on a square, after explicit time steps, with a diffusivity for each cell.

#include "harness.h"

static void advance(int n, const double *diffusivity, const double *now, double *next) {
  for (int i = 1; i < n - 1; i++)
    for (int j = 1; j < n - 1; j++) {
      int at = i * n + j;
      double laplacian = now[at - n] + now[at + n] + now[at - 1] + now[at + 1] - 4 * now[at];
      next[at] = now[at] + diffusivity[at] * laplacian + 0.01 * now[at] * (1 - now[at]);
    }
}

double misfit(const double *start, const double *diffusivity, const double *target, int n, int steps) {
  double *now = malloc(sizeof(double) * n * n), *next = malloc(sizeof(double) * n * n);
  for (int i = 0; i < n * n; i++) now[i] = next[i] = start[i];
  // Two steps at a time, since Enzyme gets this gradient wrong if the two pointers are swapped.
  for (int t = 0; t < steps; t += 2) {
    advance(n, diffusivity, now, next);
    advance(n, diffusivity, next, now);
  }
  double total = 0;
  for (int i = 0; i < n * n; i++) total += (now[i] - target[i]) * (now[i] - target[i]);
  free(now);
  free(next);
  return total;
}

static Parameter start, diffusivity;
static double *target;
static int n, steps;

static void setup(void) {
  n = at_run_time(128), steps = at_run_time(200);
  start = parameter(n * n, 0, 1), diffusivity = parameter(n * n, 0.05, 0.2), target = random_array(n * n, 0, 1);
}

static double primal(void) { return misfit(start.value, diffusivity.value, target, n, steps); }

static void gradient(void) {
  __enzyme_autodiff(misfit, DUP(start), DUP(diffusivity), CONST(target), CONST(n), CONST(steps));
}
