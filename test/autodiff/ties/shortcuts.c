// RUN: cotan-cc -O2 -ffp-contract=off %s -o %t -lm && %t > %t.out && not grep . %t.out

// A shortcut has the value of the side taken, and the derivative of the general side.
#include "Inputs/ties.h"
#include <stdlib.h>

#define APART __attribute__((noinline))
static volatile int size = 3, opaque_zero;

static double scalars(double *x) {
  double sum = x[0] == 0 ? 0 : x[0] * log(x[1]);
  sum += x[2] == 1 ? x[1] : pow(x[1], x[2]);
  sum += x[0] != 0 ? x[0] * x[3] : 0;
  sum += x[1] == x[3] ? x[1] : (x[1] + x[3]) / 2;
  float narrow = x[0];
  return sum + (narrow == 0 ? 0 : 2 * narrow);
}

static double rounded(double *x) { return x[0] == 1 ? x[2] : x[1] + x[0] * (x[2] - x[1]); }

APART static void solve(int n, const double *a, double *b) {
  for (int k = 0; k < n; k++) {
    if (b[k] == 0) continue;
    b[k] /= a[k * n + k];
    for (int i = k + 1; i < n; i++) b[i] -= b[k] * a[i * n + k];
  }
}
static double substitution(double *x) {
  double a[9] = {-2, 0, 0, x[3], 3, 0, 1, 2, 4};
  solve(size, a, x);
  return x[0] + 2 * x[1] + 3 * x[2];
}

APART static void add_to(int n, double factor, const double *x, double *y) {
  for (int i = 0; i < n; i++) y[i] += factor * x[i];
}
APART static void update(int n, double alpha, const double *x, double beta, double *y) {
  if (n == 0 || (alpha == 0 && beta == 1)) return;
  if (beta != 1) {
    if (beta == 0)
      for (int i = 0; i < n; i++) y[i] = 0;
    else
      for (int i = 0; i < n; i++) y[i] *= beta;
  }
  if (alpha == 0) return;
  add_to(n, alpha, x, y);
}
static double blas(double *x) {
  double u[3] = {1, 2, x[2]}, v[3] = {x[3], 5, 6};
  update(size, x[0], u, x[1], v);
  return v[0] + 2 * v[1] + v[2] * v[2] + v[2];
}

APART static double either_zero(double *x) {
  if (x[0] == 0 || x[1] == 0) return x[2] = 0;
  return x[2] = x[0] * sin(x[1]);
}
APART static double both_zero(double *x) {
  if (size > 0 && x[0] == 0 && x[3] == 0) x[3] = cos(x[1]);
  else x[3] = cos(x[1] + x[0]) + 3 * x[3];
  return x[3];
}
APART static double one_but_not_other(double a, double b) { return a == 0 && b != 0 ? b : b * exp(a); }
static double conditions(double *x) { return either_zero(x) + both_zero(x) + one_but_not_other(x[0], x[1]); }

static int counted;
static double scratch(double *x) {
  counted = 0;
  if (x[0] != 0) {
    double *work = malloc(size * sizeof *work);
    for (int i = 0; i < size; i++) work[i] = x[0] * (i + 1) + 1;
    x[1] *= work[0] * work[size - 1];
    free(work);
    counted++;
    if (!opaque_zero && x[0] == x[2]) puts("only the program may print");
  }
  return x[1] + (x[0] == 0 && counted);
}

APART static void powers(double x, double *to) { to[0] = x + 1, to[1] = x * x + 2; }
static double workspace(double *x) {
  double work[2];
  powers(x[1], work);
  x[2] = work[0];
  if (x[0] != 0) powers(x[0], work), x[2] *= work[0];
  return x[2];
}

static int cursor;
APART static void add_at_cursor(double *to, double term) { to[cursor] += term * (cursor + 1); }
static double moving_cursor(double *x) {
  cursor = 1;
  if (x[0] != 0) cursor = size - 1, add_at_cursor(x, x[0]);
  return x[1] + 5 * x[2];
}

static double series(double *x) {
  double sum = 0, term = 1;
  for (int k = 1; k < 40 && term != 0; k++) sum += term, term *= x[0] / k;
  for (term = x[1]; term != 0; term *= x[2] / 4) x[3] += term;
  return sum + x[3];
}

static double choices(double *x) {
  double values[4] = {x[1] * exp(x[0]), x[1]}, sum = (x[0] != 0) * sin(x[0]);
  for (int i = 0, n = x[2] == 0 ? 0 : size; i < n; i++) sum += i * x[2];
  return sum + values[x[0] == 0 ? size - 2 : size - 3];
}

static double newton(double *x) {
  double root = 0;
  for (int step = 0; step < 20; step++) {
    double residual = root + root * root * root - x[0];
    if (residual == 0) break;
    root -= residual / (1 + 3 * root * root);
  }
  return root;
}

static double runs(double *x) {
  double previous = 9, kept = 0, sum = 0;
  for (int i = 0; i < size; i++) {
    if (x[i] != previous) previous = x[i], kept = sin(previous);
    sum = sum / 2 + kept;
  }
  return sum;
}

static double last = -1, remembered;
APART static double square(double x) {
  if (x != last) last = x, remembered = x * x;
  return remembered;
}
static double cached(double *x) { return square(x[0]) + square(x[0]) * square(x[1]); }

// A shortcut that makes the same test as a guard is still one; and a value that one test prepares belongs to the next.
static double after_a_guard(double *x) {
  double s = x[0], ratio = 1 + 0.5 * s;
  if (s != 0) ratio = expm1(s) / sin(s);
  if (s != 0) x[2] -= s * ratio * x[1];
  return ratio + x[2];
}
static double prepared(double *x) {
  double s = x[0], factor = 0;
  if (s != 0) factor = (2 + s) / x[1];
  x[3] = sin(x[3]) * cos(x[2]);
  if (s != 0) x[2] -= s * factor;
  return x[2] + x[3];
}

// Unrolling leaves two shortcuts that share one variable.
APART double second(const double *cells) { return cells[1]; }
static double unrolled(double *x) {
  double sum = 0;
  for (int i = 0; i < 2; i++)
    for (int j = 0; j < size; j++)
      if (x[0] != 0) {
        double cells[] = {x[1], x[2]};
        sum += x[0] * sin(second(cells));
      }
  return sum;
}

// Where there is no tie, the reverse sweep must not test flags that only a tie would have set.
static double weighted(double *x, const double *w) {
  double s = x[0] * cos(x[0]) * w[0], t = x[2] * cos(s);
  for (int i = 0; i < 2; i++)
    if (s != 1) x[i] = x[i] * cos(s - 1) + sin(s - 1);
  return t - 0.25 * s;
}

static void no_tie_under_runtime_activity(void) {
  double x[] = {0.3, 0.4, 0.5}, dx[] = {1, 1, 1}, w = 0.75;
  __enzyme_autodiff((void *)weighted, enzyme_runtime_activity, enzyme_dup, x, dx, enzyme_dup, &w, &w);
  expect("weighted", "adjoint", 0, round(1e4 * dx[0]), 17167);
}

// What a later test compares may have its derivative from the general side of an earlier one.
static double in_a_row(double *x) {
  double a = x[0], b = x[1];
  if (b != 0) b /= 1.8, a -= 1.7 * b;
  if (a != 0) a /= 1.1;
  return a + b;
}

static double from_a_constant(double *x) {
  double a = x[0] != 0 ? 3 * x[0] : 0, b = a == 0 ? 0 : sin(a), c = b * 2 != 0 ? b * x[1] : 0;
  return c == 0 ? 1 : exp(c);
}

__attribute__((noinline)) static double largest(const double *x, int n) {
  double found = 0;
  for (int i = 0; i < n; i++) found = fmax(found, fabs(x[i]));
  return found;
}
static volatile int three = 3;
static double zero_norm(double *x) {
  double squares = 0, sum = 0;
  for (int i = 0, n = three; i < n; i++) squares += x[i] * x[i];
  if (squares == 0) return 0;
  for (int i = 0, n = three; i < n; i++) sum += (i + x[3]) * x[i];
  return sum + squares;
}
static double zero_right_side(double *x) {
  if (largest(x, three) != 0)
    for (int i = 1, n = three; i < n; i++) x[i] = (x[i] - x[i - 1]) / x[3];
  return x[2];
}

typedef struct { double norm; const double *b; } System;
__attribute__((noinline)) static void measure(System *s) {
  s->norm = 0;
  for (int i = 0, n = three; i < n; i++) s->norm += fabs(s->b[i]);
}
__attribute__((noinline)) static double substitute(double norm, const double *b, double diagonal) {
  double last = 0;
  for (int i = 0, n = three; i < n && norm != 0; i++) last = (last + b[i]) / diagonal;
  return last;
}
static double norm_in_memory(double *x) {
  System s = {0, x};
  measure(&s);
  return substitute(s.norm, x, x[3]);
}
static double larger_is_zero(double *x) {
  double a = fabs(x[0]), b = fabs(x[1]);
  return (a < b ? b : a) == 0 ? 0 : x[0] + 2 * x[1];
}

typedef struct { double x, y, z; } Vector;
__attribute__((noinline)) Vector cross(Vector a, Vector b) {
  return (Vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
static double passed_by_value(double *x) {
  double sum = 0;
  for (int i = 0, n = three; i < n; i++)
    if (x[0] == 0 && x[1] == 0 && x[2] == 0) sum += 1;
    else sum += 1 + cross((Vector){x[0], x[1], x[2]}, (Vector){1, sum, x[3]}).x;
  return sum;
}

static double remembered_twice(double *x) {
  double key = 0, value = 1, sum = 0;
  for (int i = 0; i < 2; i++) {
    if (x[i] != key) key = x[i], value = exp(key);
    sum += (i + 1) * value;
  }
  return sum;
}

int main(void) {
  SMOOTH(remembered_twice, (0, 0));
  SMOOTH(norm_in_memory, (0, 0, 0, 2));
  SMOOTH(larger_is_zero, (0, 0));
  SMOOTH(passed_by_value, (0, 0, 0, 2));
  SMOOTH(zero_norm, (0, 0, 0, 2));
  SMOOTH(zero_right_side, (0, 0, 0, 2));
  no_tie_under_runtime_activity();
  SMOOTH(rounded, (1, 0.7, 1e-7));
  GRADIENT(scalars, (0, 3, 1, 3), (log(3) + 5, 1.5, 3 * log(3), 0.5));
  SMOOTH(substitution, (0, 0, 0, 1.5));
  static const double factors[][2] = {{0, 1}, {0, 0}, {2, 0}, {2, 1}, {0, 3}};
  for (int k = 0; k < 5; k++) SMOOTH(blas, (factors[k][0], factors[k][1], 0.5, -2));
  for (int k = 0; k < 4; k++) SMOOTH(conditions, (k & 1, k & 2, 1, 0));
  SMOOTH(scratch, (0, 2, 0));
  SMOOTH(workspace, (0, 2));
  SMOOTH(moving_cursor, (0, 2, 3));
  SMOOTH(runs, (0, 0, 0));
  SMOOTH(series, (0, 2, 0, 1));
  SMOOTH(choices, (0, 2, 0));
  SMOOTH(newton, (0));
  SMOOTH(unrolled, (0, 2, 3));
  SMOOTH(after_a_guard, (0, 2, 3));
  SMOOTH(prepared, (0, 2, 3, 4));
  SMOOTH(cached, (2, 2));
  SMOOTH(in_a_row, (0, 0));
  SMOOTH(from_a_constant, (0, 2));
  return failures;
}
