// The final energy of an acoustic wave on a staggered grid. The fields are the caller's, and none is `restrict`.

#include "harness.h"

static void advance(int n, const double *speed, double *p, double *vx, double *vy) {
  for (int i = 0; i < n - 1; i++)
    for (int j = 0; j < n - 1; j++) {
      vx[i * n + j] += 0.3 * (p[(i + 1) * n + j] - p[i * n + j]);
      vy[i * n + j] += 0.3 * (p[i * n + j + 1] - p[i * n + j]);
    }
  for (int i = 1; i < n - 1; i++)
    for (int j = 1; j < n - 1; j++)
      p[i * n + j] += speed[i * n + j] * (vx[i * n + j] - vx[(i - 1) * n + j] + vy[i * n + j] - vy[i * n + j - 1]);
}

double energy(const double *start, const double *speed, double *p, double *vx, double *vy, int n, int steps) {
  for (int i = 0; i < n * n; i++) p[i] = start[i], vx[i] = vy[i] = 0;
  for (int t = 0; t < steps; t++) advance(n, speed, p, vx, vy);
  double total = 0;
  for (int i = 0; i < n * n; i++) total += p[i] * p[i];
  return total;
}

static Parameter start, fields[3];
static double *speed;
static int n, steps;

static void setup(void) {
  n = at_run_time(150), steps = at_run_time(200);
  start = parameter(n * n, -1, 1), speed = random_array(n * n, 0.2, 0.3);
  for (int i = 0; i < 3; i++) fields[i] = parameter(n * n, 0, 0);
}

static double primal(void) {
  return energy(start.value, speed, fields[0].value, fields[1].value, fields[2].value, n, steps);
}

static void gradient(void) {
  __enzyme_autodiff(energy, DUP(start), CONST(speed), DUP(fields[0]), DUP(fields[1]), DUP(fields[2]), CONST(n),
                    CONST(steps));
}
