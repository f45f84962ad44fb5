// The softened gravitational potential of bodies in space.

#include "harness.h"

double potential(const double *positions, const double *masses, int n) {
  double total = 0;
  for (int i = 0; i < n; i++)
    for (int j = i + 1; j < n; j++) {
      double squared = 1e-3;
      for (int axis = 0; axis < 3; axis++) {
        double apart = positions[3 * i + axis] - positions[3 * j + axis];
        squared += apart * apart;
      }
      total -= masses[i] * masses[j] / sqrt(squared);
    }
  return total;
}

static Parameter positions, masses;
static int n;

static void setup(void) {
  n = at_run_time(1500);
  positions = parameter(3 * n, -1, 1), masses = parameter(n, 0.5, 2);
}

static double primal(void) { return potential(positions.value, masses.value, n); }

static void gradient(void) { __enzyme_autodiff(potential, DUP(positions), DUP(masses), CONST(n)); }
