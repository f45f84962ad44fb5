/* A vector that dense, triangular and sliding products read many times, and that each step overwrites. */
#include <math.h>
#include <stdlib.h>
volatile int size = 11;
double f(double *x) {
  int n = size;
  double *a = malloc(n * n * sizeof *a), *u = malloc(2 * n * sizeof *u), *v = malloc(n * sizeof *v);
  for (int i = 0; i < n * n; i++) a[i] = sin(i * x[i % 4]) / n;
  for (int i = 0; i < 2 * n; i++) u[i] = x[i % 3];
  for (int step = 0; step < n / 3; step++) {
    for (int i = 0; i < n; i++) {
      double sum = 0;
      for (int j = 0; j < n; j++) sum += a[i * n + j] * u[j];
      for (int j = i + 1; j < n; j++) sum += a[j * n + i] * u[j] * u[j - 1];
      for (int j = 0; j < n - 5 * step; j++) sum += a[j] * u[n + i - j];
      v[i] = tanh(sum);
    }
    for (int i = 0; i < n; i++) u[i] = v[i], u[n + i] *= v[i];
  }
  double result = u[0] * u[n + 1];
  free(a), free(u), free(v);
  return result;
}

#define AT {0.7, -1.3, 2.1, 0.4}
#include "check.h"
