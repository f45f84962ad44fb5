// REQUIRES: clang
// RUN: cotan-cc -O2 -fopenmp %s -o %t -lm
// RUN: env OMP_WAIT_POLICY=passive %t | FileCheck %s

// Worksharing loops have the derivatives of the loops that they divide, whatever their clauses.
// CHECK: 11 checks, 0 failures
#include "Inputs/check.h"

double stencil(const double *x, double *y, int n) {
  double scale = x[0] * x[1], sum = 0;
#pragma omp parallel for
  for (int i = 1; i < n - 1; i++) y[i] = scale * sin(x[i - 1] * x[i + 1]) + x[i] * x[5];
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i < n; i++) sum += y[i] * y[i];
  return sum;
}

double reductions(const double *x, double *y, int n) {
  double product = 1, largest = 0, bins[3] = {0};
#pragma omp parallel for reduction(* : product) reduction(max : largest) reduction(+ : bins[:3]) schedule(static, 7)
  for (int i = 0; i < n; i++) {
    product *= 0.94 + 0.1 * x[i];
    largest = fmax(largest, x[i] * i);
    bins[i % 3] += x[i] * x[i];
  }
  return product * largest + bins[0] * bins[2];
}

double privates(const double *x, double *y, int n) {
  double first = exp(x[2]), last = 0, own;
#pragma omp parallel for firstprivate(first) lastprivate(last) private(own) num_threads(2) if (omp_get_max_threads() > 1)
  for (long i = n - 1; i >= 0; i -= 2) {
    own = first * x[i];
    y[i] = last = sin(own);
  }
  return last * y[n - 1] + y[100];
}

__attribute__((noinline)) static double root(const double *of) {
  double guess = 1;
  while (fabs(guess * guess - *of) > 1e-14) guess = 0.5 * (guess + *of / guess);
  return guess;
}

// Each thread needs a tape of unknown length, in a callee whose reads meet those of other threads.
double dynamic(const double *x, double *y, int n) {
  double sum = 0;
#pragma omp parallel for schedule(dynamic, 3) reduction(+ : sum)
  for (int i = 0; i < n; i++) sum += root(&x[i * i % 17]) * x[i];
  return sum;
}

double matrix(const double *x, double *y, int n) {
  int side = n / 15;
#pragma omp parallel for collapse(2) schedule(guided)
  for (int i = 0; i < side; i++)
    for (int j = 0; j < side; j++) {
      double row[4];
      for (int k = 0; k < 4; k++) row[k] = x[i * side + k] * x[k * side + j];
      for (int k = 0; k < side; k++) y[i * side + j] += row[k % 4] * x[k];
    }
  return y[3] * y[50] + y[160];
}

// A thread reads back what it has just written, among cells that all threads read.
double read_back(const double *x, double *y, int n) {
  for (int k = 0; k < 3; k++) y[k] = x[k] * x[k];
#pragma omp parallel for
  for (int i = 3; i < n; i++) {
    y[i] = sin(x[i]);
    double product = 1;
    for (int k = 0; k < 5; k++) product *= y[k < 3 ? k : i];
    y[i] = product;
  }
  return y[5] + y[100] + y[n - 1];
}

__attribute__((noinline)) static double rows(const double *matrix, const double *vector, int count, int length) {
  double sum = 0;
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i < count; i++)
    for (int j = 0; j < length; j++) sum += sin(matrix[i * length + j] * vector[j]);
  return sum;
}

// The arrays lie apart in the first call, and overlap in the second.
double overlapping(const double *x, double *y, int n) { return rows(x, x + 150, 15, 10) * rows(x, x + 95, 15, 10); }

FIRST_ORDER(overlapping)
SECOND_ORDER(overlapping)
FIRST_ORDER(read_back)
FIRST_ORDER(stencil)
SECOND_ORDER(stencil)
FIRST_ORDER(reductions)
FIRST_ORDER(privates)
FIRST_ORDER(dynamic)
SECOND_ORDER(dynamic)
FIRST_ORDER(matrix)
SECOND_ORDER(matrix)
MAIN(check_overlapping, check_overlapping_twice,
     check_read_back, check_stencil, check_stencil_twice, check_reductions, check_privates, check_dynamic,
     check_dynamic_twice, check_matrix, check_matrix_twice)
