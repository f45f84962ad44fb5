// RUN: cotan-cc -O1 %s -o %t -lm && %t

// A tie ends a loop over data early. The general side is all the rest of the loop, and what follows it.
#include "Inputs/ties.h"

static volatile int four = 4;

static double returns(double *x) {
  double product = 1;
  for (int i = 0, n = four; i < n; i++) {
    double factor = x[i];
    if (factor == 0) return 0;
    product *= factor;
  }
  return product;
}

static double breaks(double *x) {
  double product = 1;
  for (int i = 0, n = four; i < n && product != 0; i++) product *= x[i];
  return product;
}

__attribute__((noinline)) static void nested(const double *x, int n, double *result) {
  double product = 1;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      double factor = sin(x[i * n + j]);
      if (factor == 0) return (void)(*result = 0);
      product *= factor;
    }
  *result = product * (x[0] + product);
}
static double stores(double *x) {
  double result;
  nested(x, four / 2, &result);
  return result;
}

static double searches_first(double *x) {
  int i, n = four;
  for (i = 0; i < n; i++)
    if (x[i] == 0) break;
  return i < n ? 0 : x[0] * x[1] * x[2] * x[3];
}

__attribute__((noinline)) static int are_equal(double a, double b) { return a == b; }
static double has_roots(double *x) {
  double product = 1;
  for (int i = 0, n = four; i < n; i++) {
    if (are_equal(x[0], i)) return 0;
    product *= x[0] - i;
  }
  return product;
}

static double composites(double *x) {
  double light = 1, colour = 0;
  for (int i = 0, n = four; i < n; i++) {
    double opacity = x[i];
    if (opacity == 0) continue;
    colour += light * opacity * (i + 1), light *= 1 - opacity;
    if (light == 0) break;
  }
  return colour;
}

// Binomial series, which end at a whole exponent.
static double series(double *x) {
  double term = 1, sum = 1;
  for (int k = 1; k < 99; k++) {
    term *= (x[0] + 1 - k) / k * 0.3;
    if (term == 0) break;
    sum += term;
  }
  term = 1;
  for (int k = 1; term != 0; k++) sum += term, term *= (x[1] + 1 - k) / k * 0.2;
  return sum;
}

// Here ties keep the loops going.
static double unless_identity(double *x) {
  int n = four / 2, is_identity = 1;
  for (int i = 0; i < n && is_identity; i++)
    for (int j = 0; j < n; j++)
      if (x[i * n + j] != (i == j)) {
        is_identity = 0;
        break;
      }
  return is_identity ? 3 : x[0] + x[1] + 2 * x[2] + 2 * x[3];
}

// What follows the zero changes the sum, so this is a jump.
static double ends_at_zero(double *x) {
  double sum = 0;
  for (int i = 0, n = four; i < n && x[i] != 0; i++) sum += x[i];
  return sum;
}

int main(void) {
  for (int k = 0; k < 3; k++) {
    SMOOTH(returns, (1, 0.5 * (k > 1), 2, 3.0 * k));
    SMOOTH(breaks, (1, 0.5 * (k > 1), 2, 3.0 * k));
    SMOOTH(stores, (1, 0.5 * (k > 1), 2, 3.0 * k));
    SMOOTH(searches_first, (1, 0.5 * (k > 1), 2, 3.0 * k));
    SMOOTH(has_roots, (k));
  }
  SMOOTH(composites, (1, 0, 2, 3));
  SMOOTH(unless_identity, (1, 0, 0, 1));
  SMOOTH(series, (2, 1));
  GRADIENT(ends_at_zero, (1, 0, 2, 3), (1));
  return failures;
}
