// RUN: cotan-cc -O2 %s -o %t -lm && %t

// The loser of a maximum, and a value that is overwritten before it is used, add exactly 0 to a derivative.
#include "Inputs/ties.h"

static volatile int two = 2;

static double floored(double *x) { return (x[0] + 2 * x[1]) / fmax(sqrt(x[0] * x[0] + x[1] * x[1]), 0.5); }

static double before_a_shortcut(double *x) {
  double length = fmax(sqrt(x[0] * x[0] + x[1] * x[1]), 0.5);
  if (x[2] != 0) x[3] -= x[2] / length;
  return x[3];
}

static double guard_in_a_shortcut(double *x) {
  if (x[2] != 0) x[3] -= x[2] * sin(x[1] != 0 ? x[0] / x[1] : x[0]);
  return x[3];
}

static double repaired(double *x) {
  double y[8];
  int n = two;
  for (int i = 0; i < n; i++) y[i] = x[3] * log(x[i]);
  for (int i = 0; i < n; i++)
    if (x[i] < 0.5) y[i] = x[2];
  return y[0] + y[1];
}

__attribute__((noinline)) static void root(double *to, double x) { *to = sqrt(x); }
static double last(double *x) {
  double cell, value = 0;
  int n = two;
  for (int i = 0; i < n; i++) root(&cell, x[i]), value = x[i] < 9 ? cbrt(x[i]) : value;
  return cell + value;
}

// The general side makes a singular value, passes it through a call, memory and a loop, and then discards it.
__attribute__((noinline)) static double length(double x) { return sqrt(x * x); }
static double discarded_by_a_branch(double *x) {
  double before = sqrt(x[1] * x[1]);
  if (x[0] != 0) {
    double lengths[8], most = 0;
    int n = two;
    for (int i = 0; i < n; i++) lengths[i] = length(x[1 + i]);
    for (int i = 0; i < n; i++)
      if (lengths[i] > 0.5) x[3] += x[0] * sin(lengths[i]), most = lengths[i];
    if (before > 0.5) x[3] += x[0] * exp(before);
    x[3] += x[0] * most;
  }
  return x[3];
}

// The sides agree in the value, and differ in an estimate of its error, through which no derivative reaches the result.
typedef struct { double value, error; } Estimate;
__attribute__((noinline)) static void estimate(double x, Estimate *result) {
  if (x == 1) result->value = M_E, result->error = 0;
  else result->value = exp(x), result->error = 1e-16 * result->value;
}
static double with_an_estimate(double *x) {
  Estimate result;
  estimate(x[0], &result);
  return result.error > 1 ? 0 : result.value;
}

// At a whole number the general side gives not 0 but its rounding error.
static double sine_of_turns(double *x) {
  double sine = fmod(x[0], 1) == 0 ? 0 : sin(M_PI * x[0]) / 3;
  if (x[1] == 90) x[2] = 0;
  else x[3] = x[3] + (x[1] - 90), *(volatile double *)&x[2] = cos(x[1] * (M_PI / 180));
  return (sine == 0 ? 0 : sine * exp(x[0])) + x[2] + x[3];
}

int main(void) {
  SMOOTH(sine_of_turns, (2, 90, 1, 1));
  SMOOTH(with_an_estimate, (1));
  SMOOTH(discarded_by_a_branch, (0, 0, 2, 1));
  SMOOTH(floored, (0, 0));
  SMOOTH(repaired, (0, 2, 3, 4));
  SMOOTH(before_a_shortcut, (0, 0, 0, 1));
  GRADIENT(guard_in_a_shortcut, (2, 0, 0, 1), (0, 0, -sin(2), 1));
  SMOOTH(last, (0, 2));
  return failures;
}
