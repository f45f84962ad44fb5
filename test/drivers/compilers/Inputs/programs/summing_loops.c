/* Loops that only sum: fused where the seed is known beforehand, and not where it depends on the sum. */
#include <math.h>

volatile int size = 9;

double f(double *x) {
  int n = size, state = 1;
  double scale = exp(x[3]), plain = x[0], squared = 0, doubled = x[1], nested = 0;
  for (int i = 0; i < n; i++) squared += sin(x[i % 4] * i) * scale;
  for (int i = 0; i < n; i++) doubled += doubled * 0.1 + x[i % 4];
  for (int i = 0; i < n; i++) {
    double product = 1;
    for (int j = 0; j < i; j++) product *= cos(x[j % 4] + scale), nested -= x[j % 3] * x[i % 4];
    if (product > 0.01) nested += product;
  }
  for (int i = 0; i < n; i++) state = (5 * state + 3) % 7, plain += x[state % 4] * scale * state;
  return squared * squared + doubled + nested + plain * x[2];
}

#define AT {0.7, -1.3, 2.1, 0.4}
#include "check.h"
