// RUN: cotan-cc -O1 %s -o %t -lm && %t
// RUN: not %t noise 2>&1 | FileCheck %s

// A tie sets a length, an index or a later choice. Its sides are compared after the last op that it steers.
#include "Inputs/ties.h"
#include <stdlib.h>

#define APART __attribute__((noinline))
static volatile int four = 4;

static double horner(const double *c, int n) {
  double sum = 0;
  for (int i = n - 1; i >= 0; i--) sum = sum * 1.5 + c[i];
  return sum;
}

static double trimmed(double *c) {
  int n = four;
  while (n > 1 && c[n - 1] == 0) n--;
  return horner(c, n);
}

typedef struct { int size; double *c; } Polynomial;
APART static void trim(Polynomial *p) {
  while (p->size > 1 && p->c[p->size - 1] == 0) p->size--;
}
APART static double evaluate(const Polynomial *p) { return horner(p->c, p->size); }
static double trimmed_in_memory(double *c) {
  Polynomial p = {four, c};
  trim(&p);
  c[0] = sin(evaluate(&p));
  return c[0];
}

APART static int first_nonzero(const double *x, int n) {
  for (int i = 0; i < n; i++)
    if (x[i] != 0) return i;
  return n;
}
static double from_first(double *x) {
  double sum = 0;
  for (int step = 1, n = four; step < n; step++)
    for (int i = first_nonzero(x, n); i < n; i++) sum += sin(step * x[i]);
  return sum;
}
static double the_first(double *x) { return x[first_nonzero(x, four)] * 3; }

static double hidden(double *x) {
  int any = 0;
  double product = 1;
  for (int i = 0, n = four; i < n; i++)
    if (x[i] == 0) any = 1;
    else product *= x[i];
  return any ? 0 : product;
}
static double hidden_by_a_factor(double *x) { return (x[0] == 0 ? 5 : x[1] + x[0]) * sin(x[0]); }

static double nearly_empty(double *x) {
  int count = 0;
  double sum = 0;
  for (int i = 0, n = four; i < n; i++) count += x[i] != 0;
  if (count <= 1) return 3 * x[2];
  for (int i = 0, n = four; i < n; i++) sum += (i + 1) * x[i];
  return sum;
}

static double compressed(double *x) {
  int n = four, count = 0, *columns = malloc(n * sizeof *columns);
  double *values = malloc(n * sizeof *values), sum = 0;
  for (int i = 0; i < n; i++)
    if (x[i] != 0) values[count] = x[i], columns[count++] = i;
  for (int k = 0; k < count; k++) sum += values[k] * (columns[k] + 1);
  free(values), free(columns);
  return sum;
}

static int is_symmetric(const double *a, int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < i; j++)
      if (a[i * n + j] != a[j * n + i]) return 0;
  return 1;
}
static double symmetric(double *x) {
  double a[4] = {3, x[0], x[1], x[2]};
  return is_symmetric(a, four / 2) ? a[0] * a[3] - a[1] * a[1] + 2 * a[1] : a[0] * a[3] - a[1] * a[2] + a[1] + a[2];
}

static double indexed(double *x) {
  int n = four, count = 0, *indices = malloc(n * sizeof *indices);
  double sum = 0;
  for (int i = 0; i < n; i++)
    if (x[i] != 0) indices[count++] = i;
  for (int k = 0; k < count; k++) sum += (indices[k] + 1) * x[indices[k]];
  free(indices);
  return sum;
}

static double without_missing(double *x) {
  int n = four;
  while (n > 0 && x[n - 1] == -999) n--;
  return horner(x, n);
}

static double pivoted(double *a) {
  int n = four / 2, p = 0;
  while (p < n - 1 && a[p * n] == 0) p++;
  return a[p * n + 1] / a[p * n];
}

static double noisy(double *c, int n) {
  // CHECK: scopes.c:[[@LINE+1]]:{{.*}} error: a derivative is cut off at this tie
  while (n > 1 && c[n - 1] == 0) n--;
  double sum = 0;
  for (int i = 0; i < n; i++) sum += c[i] * drand48();
  return sum;
}

// Results that are remembered by the bytes of their arguments.
static double last_key[2], last_value, last_scalar, last_sine;
APART static double remembered(const double *key) {
  if (memcmp(key, last_key, four * 4)) memcpy(last_key, key, sizeof last_key), last_value = key[0] * sin(key[1]);
  return last_value;
}
APART static double remembered_sine(double x) {
  if (memcmp(&x, &last_scalar, sizeof x)) last_scalar = x, last_sine = sin(x);
  return last_sine;
}
static double by_bytes(double *x) { return remembered(x) + remembered_sine(x[2]); }

int main(int count, char **words) {
  double x[4] = {1, 2, 0, 0}, dx[4] = {0};
  __enzyme_autodiff(noisy, x, dx, count > 1 ? 4 : 2);
  for (int k = 0; k < 3; k++) {
    SMOOTH(trimmed, (1, 2.0 * (k > 0), 0, 3.0 * (k > 1)));
    SMOOTH(trimmed_in_memory, (1, 2.0 * (k > 0), 0, 3.0 * (k > 1)));
    SMOOTH(from_first, (k > 1, 0, 0, k));
    SMOOTH(hidden, (1, 0.5 * (k > 1), 2, 3.0 * k));
    SMOOTH(indexed, (k > 1, 0, 2, k));
  }
  SMOOTH(nearly_empty, (0, 0, 1.5));
  SMOOTH(compressed, (0, 2, 0, 1));
  SMOOTH(symmetric, (2, 2, 1));
  SMOOTH(hidden_by_a_factor, (0, 2));
  GRADIENT(the_first, (0, 0, 2, 1), (0, 0, 3));
  GRADIENT(without_missing, (1, 2, -999, -999), (1, 1.5));
  GRADIENT(pivoted, (0, 1, 2, 4), (0, 0, -1, 0.5));
  double at[4] = {2, 1, 3}, gradient[4] = {0};
  by_bytes(at);
  __enzyme_autodiff(by_bytes, at, gradient);
  expect("by_bytes", "adjoint", 1, gradient[1], 2 * cos(1));
  expect("by_bytes", "adjoint", 2, gradient[2], cos(3));
  expect("by_bytes", "tangent", 0, __enzyme_fwddiff(by_bytes, at, (double[4]){1, 0, 1}), sin(1) + cos(3));
  return failures;
}
