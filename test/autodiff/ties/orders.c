// RUN: cotan-cc -O2 %s -o %t -lm && %t

// Ties at second order, in several directions, in split mode and in checkpointed loops.
#include "Inputs/ties.h"

static volatile int size = 2;
static double f(double *x) {
  double y[2] = {x[1], x[1] * x[1]};
  if (x[0] != 0)
    for (int i = 0; i < size; i++) y[i] += x[0] * (x[0] + y[i]);
  return y[0] + y[1] + (x[2] == 1 ? x[1] : pow(x[1], x[2]));
}

static double slope(double *x) {
  double dx[N] = {0};
  __enzyme_autodiff(f, enzyme_dup, x, dx);
  return dx[0] + 2 * dx[1] + 3 * dx[2];
}
static double tangent(double *x) {
  double dx[N] = {1, 2, 3};
  return __enzyme_fwddiff(f, enzyme_dup, x, dx);
}

// Only the outer request finds `weight` active.
static double weighted(double *x, double weight) {
  double sum = 0;
  for (int i = 0; i < size; i++)
    if (weight * x[i] != 0) sum += weight * x[i] * x[i];
    else if (weight == 0) sum += 0;
  return weight == 0 ? sum : sum + weight * x[0];
}
static double mixed(double *x) {
  double y[2] = {x[1], x[2]}, dy[2] = {0};
  __enzyme_autodiff(weighted, enzyme_dup, y, dy, enzyme_const, x[0]);
  return dy[0] + dy[1];
}

static double stepped(double *x) {
  double u[2] = {x[1], x[2]};
  for (int step = 0, steps = 5 * size; step < steps; step++) {
    cotan_checkpoint(2);
    if (x[0] != 0)
      for (int i = 0; i < size; i++) u[i] -= x[0] * u[1 - i];
    u[0] = sin(u[0]);
  }
  return u[0] + u[1];
}

typedef struct { double first, second; } Two;
Two __enzyme_fwddiff_two(void *, ...);
void *__enzyme_augmentfwd_tape(void *, ...);

int main(void) {
  SMOOTH(slope, (0, 1.5, 1));
  SMOOTH(tangent, (0, 1.5, 1));
  SMOOTH(mixed, (0, 1.5, 2));
  SMOOTH(stepped, (0, 0.5, 2));

  double x[N] = {0, 1.5, 1}, along_0[N] = {1}, along_1[N] = {0, 1}, dx[N] = {0}, dy[N] = {0};
  Two tangents = __enzyme_fwddiff_two(f, enzyme_width, 2, enzyme_dup, x, along_0, along_1);
  expect("width", "tangent", 0, tangents.first, difference(f, x, 0));
  expect("width", "tangent", 1, tangents.second, difference(f, x, 1));
  __enzyme_autodiff(f, enzyme_width, 2, enzyme_dup, x, dx, dy);
  for (int i = 0; i < N; i++) expect("width", "adjoint", i, dx[i] + dy[i], 2 * difference(f, x, i));

  memset(dx, 0, sizeof dx);
  void *tape = __enzyme_augmentfwd_tape(f, enzyme_noret, enzyme_dup, x, dx);
  __enzyme_reverse(f, enzyme_dup, x, dx, 1.0, tape);
  for (int i = 0; i < N; i++) expect("split", "adjoint", i, dx[i], difference(f, x, i));
  return failures;
}
