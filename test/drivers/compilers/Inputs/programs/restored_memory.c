/* Memory that is read more often than written, whose stores the reverse sweep takes back. */
#include <math.h>
#include <stdlib.h>

volatile int size = 12;

__attribute__((noinline)) static double row_product(const double *a, const double *b, int n) {
  double sum = 0;
  for (int k = 0; k < n; k++) sum += a[k] * b[k];
  return sum;
}

static double factorize(const double *x, int n) {
  double *a = malloc(n * n * sizeof *a), total = 0;
  for (int i = 0; i < n * n; i++) a[i] = sin(x[i % 4] + i) + (i % (n + 1) ? 0 : n);
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++) {
      double old = a[i * n + j], rest = old - row_product(a + i * n, a + j * n, j);
      a[i * n + j] = i == j ? sqrt(rest) : rest / a[j * n + j];
      total += old * a[i * n]; /* Uses a value from before the store, and one from after it. */
    }
  free(a);
  return total;
}

static double diffuse(const double *x, int n) {
  double *now = malloc(n * sizeof *now), *next = malloc(n * sizeof *next);
  for (int i = 0; i < n; i++) now[i] = next[i] = cos(x[i % 4] * i);
  for (int step = 0; step < n; step++) {
    for (int i = 2; i < n - 1; i++) next[i] = now[i] + 0.1 * (now[i + 1] - now[i - 2]) * now[i - 1] * now[i];
    for (int i = 1; i < n - 1; i++) next[i] += 0.1 * next[i - 1] * next[i + 1] * next[i];
    double *swap = now;
    now = next, next = swap;
  }
  double result = row_product(now, next, n);
  free(now), free(next);
  return result;
}

double f(double *x) { return factorize(x, size) * diffuse(x, size); }

#define AT {0.7, -1.3, 2.1, 0.4}
#include "check.h"
