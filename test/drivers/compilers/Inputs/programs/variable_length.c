/* Variable-length arrays in a loop and in a recursive function, cleared with memset. */
#include <math.h>
#include <string.h>
static double fold(int n, const double *v) {
  if (n == 1) return v[0];
  double half[n - 1];
  memset(half, 0, sizeof half);
  for (int i = 0; i + 1 < n; i++) half[i] += sin(v[i] * v[i + 1]);
  return fold(n - 1, half) * half[0];
}
double f(double *x) {
  double sum = 0;
  for (volatile int n = 2; n <= 4; n++) {
    double copy[n];
    memcpy(copy, x, sizeof copy);
    memset(x, 0, sizeof *x);
    x[0] += copy[0] * copy[1];
    sum += fold(n, copy);
  }
  return sum;
}

#define AT {0.7, -1.3, 2.1, 0.4}
#include "check.h"
