// REQUIRES: clang
// RUN: cotan-cc -O2 -fopenmp %s -o %t -lm
// RUN: env OMP_WAIT_POLICY=passive %t | FileCheck %s
// RUN: env OMP_WAIT_POLICY=passive OMP_MAX_ACTIVE_LEVELS=2 %t | FileCheck %s

// Regions within regions, whether or not the inner ones get threads; tasks; and values that one thread hands to all.
// CHECK: 7 checks, 0 failures
#include "Inputs/check.h"

enum { SIDE = 14 };

// Every inner team reads the same cells, each of which belongs to one of its threads.
double rows(const double *x, double *y, int n) {
  double sum = 0;
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i < SIDE; i++) {
    double row = 0;
#pragma omp parallel for reduction(+ : row)
    for (int j = 0; j < SIDE; j++) row += sin(x[i * SIDE + j] * x[j]);
    sum += row * row;
  }
  return sum;
}

// The threads come to the inner barrier unequally often.
__attribute__((noinline)) static double spread(const double *x, int n) {
  double squares[SIDE], sum = 0;
#pragma omp parallel if (n > 6)
  {
#pragma omp for
    for (int j = 0; j < n; j++) squares[j] = x[j] * x[j];
#pragma omp for reduction(+ : sum)
    for (int j = 0; j < n; j++) sum += squares[j] * squares[n - 1 - j];
  }
  return sum;
}

double calls(const double *x, double *y, int n) {
#pragma omp parallel for
  for (int i = 0; i < SIDE; i++) y[i] = spread(x + i, i);
  return spread(y, SIDE);
}

static double halves(const double *x, int n) {
  if (n == 1) return x[0] * x[0];
  double left, right;
#pragma omp task shared(left) if (n > 8)
  left = halves(x, n / 2);
#pragma omp task shared(right) depend(out : right)
  right = halves(x + n / 2, n - n / 2);
#pragma omp taskwait
  return left + right + 0.1 * sin(left);
}

double tasks(const double *x, double *y, int n) {
  double sum = 0, scale = x[0];
#pragma omp parallel
#pragma omp single
  {
#pragma omp taskloop firstprivate(scale)
    for (int i = 0; i < n; i++) y[i] = scale * x[i];
    sum = halves(y, n);
  }
  return sum;
}

double broadcast(const double *x, double *y, int n) {
  double sum = 0;
#pragma omp parallel
  {
    double own;
#pragma omp single copyprivate(own)
    own = x[0] * x[1];
#pragma omp for reduction(+ : sum)
    for (int i = 0; i < n; i++) sum += sin(own * x[i]);
  }
  return sum;
}

FIRST_ORDER(broadcast)
FIRST_ORDER(rows)
FIRST_ORDER(calls)
FIRST_ORDER(tasks)
SECOND_ORDER(rows)
SECOND_ORDER(calls)
SECOND_ORDER(tasks)
MAIN(check_broadcast, check_rows, check_calls, check_tasks, check_rows_twice, check_calls_twice, check_tasks_twice)
