// The final energy of a Lorenz-96 system with a forcing for each site, integrated by the classical Runge-Kutta method.

#include "harness.h"

static void slope(int n, const double *x, const double *forcing, double *out) {
  out[0] = (x[1] - x[n - 2]) * x[n - 1] - x[0] + forcing[0];
  out[1] = (x[2] - x[n - 1]) * x[0] - x[1] + forcing[1];
  for (int i = 2; i < n - 1; i++) out[i] = (x[i + 1] - x[i - 2]) * x[i - 1] - x[i] + forcing[i];
  out[n - 1] = (x[0] - x[n - 3]) * x[n - 2] - x[n - 1] + forcing[n - 1];
}

static void move(int n, const double *x, double step, const double *direction, double *out) {
  for (int i = 0; i < n; i++) out[i] = x[i] + step * direction[i];
}

double final_energy(const double *start, const double *forcing, int n, int steps) {
  size_t bytes = sizeof(double) * n;
  double *x = malloc(bytes), *trial = malloc(bytes), h = 2.0 / steps;
  double *k1 = malloc(bytes), *k2 = malloc(bytes), *k3 = malloc(bytes), *k4 = malloc(bytes);
  for (int i = 0; i < n; i++) x[i] = start[i];
  for (int t = 0; t < steps; t++) {
    slope(n, x, forcing, k1);
    move(n, x, h / 2, k1, trial);
    slope(n, trial, forcing, k2);
    move(n, x, h / 2, k2, trial);
    slope(n, trial, forcing, k3);
    move(n, x, h, k3, trial);
    slope(n, trial, forcing, k4);
    for (int i = 0; i < n; i++) x[i] += h / 6 * (k1[i] + 2 * k2[i] + 2 * k3[i] + k4[i]);
  }
  double energy = 0;
  for (int i = 0; i < n; i++) energy += 0.5 * x[i] * x[i];
  free(x), free(trial), free(k1), free(k2), free(k3), free(k4);
  return energy;
}

static Parameter start, forcing;
static int n, steps;

static void setup(void) {
  n = at_run_time(256), steps = at_run_time(2000);
  start = parameter(n, -1, 1), forcing = parameter(n, 3, 5);
}

static double primal(void) { return final_energy(start.value, forcing.value, n, steps); }

static void gradient(void) { __enzyme_autodiff(final_energy, DUP(start), DUP(forcing), CONST(n), CONST(steps)); }
