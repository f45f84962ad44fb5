/* Loops whose adjoints add to neighbouring cells, at every length from none to more than they reach ahead. */
#include <math.h>

volatile int longest = 6;

#define LOOP(name, from, to, step, term)                                \
  __attribute__((noinline)) static double name(const double *x, int n) { \
    double sum = 0;                                                     \
    for (int i = (from); to; i += (step)) sum += (term);                \
    return sum;                                                         \
  }

LOOP(next, 0, i < n, 1, sin(x[i] * x[i + 1]))
LOOP(central, 1, i <= n, 1, x[i - 1] * x[i + 1] * i)
LOOP(far_apart, 0, i < n, 1, x[i] * x[i + 3] * x[i + 4] + x[i + 5] * x[i])
LOOP(downwards, n, i > 0, -1, x[i] * x[i - 1] * x[i + 2] * i)
LOOP(pairs, 0, i < n, 1, x[2 * i] * x[2 * i + 1] * x[2 * i + 2] * x[2 * i + 3])
LOOP(recurring, 0, i < n, 1, 0.3 * sum * x[i] + x[i + 1] * x[i + 2])
LOOP(branching, 0, i < n, 1, x[i] > x[i + 1] ? exp(x[i]) * x[i + 1] : x[i + 2] * x[i])

double f(double *x) {
  double total = 0;
  for (int n = 0; n <= longest; n++)
    total += (n + 1) * (next(x, n) + central(x, n) + far_apart(x, n) + downwards(x, n) + pairs(x, n) + recurring(x, n) +
                        branching(x, n));
  return total;
}

#define AT {0.7, -1.3, 0.9, 0.4, -0.6, 0.2, 1.1, -0.8, 0.3, 0.5, -0.1, 0.6, 0.8, -0.4}
#include "check.h"
