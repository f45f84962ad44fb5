/* A stencil whose adjoint is split into a loop for each offset, and a result stored over an input. */
#include <math.h>
#include <stdlib.h>

volatile int size = 21;

double f(double *x) {
  int n = size;
  double *u = malloc(n * sizeof *u), *v = calloc(n, sizeof *v), sum = 0;
  for (int i = 0; i < n; i++) u[i] = sin(x[i % 4] * i);
  for (int step = 0; step < n / 4; step++) {
    for (int i = 2; i < n - 2; i++) v[i] = 0.5 * v[i] + x[3] * (u[i + 2] - u[i - 2]) * u[i - 1] + u[i] * u[i + 1];
    for (int i = 0; i < n; i++) u[i] += 0.05 * v[i] * x[0];
  }
  for (int i = 0; i < n; i++) sum += u[i] * v[i] * x[i % 2];
  x[0] = sum;
  x[1] = x[0] * x[2];
  free(u), free(v);
  return x[1] * x[3];
}

#define AT {0.7, -1.3, 2.1, 0.4}
#include "check.h"
