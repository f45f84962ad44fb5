// REQUIRES: clang
// RUN: cotan-cc -O2 -fopenmp %s -o %t
// RUN: not %t 2>&1 | FileCheck %s

// A construct that binds to the caller's team is fine on one thread, and a fault on several.
#include <stdio.h>

#include <cotan/cotan.h>

void scale(double *x) {
#pragma omp for
  for (int i = 1; i < 4; i++) x[i] *= x[0];
}

int main(void) {
  double x[4] = {2, 1, 2, 3}, dx[4] = {0, 1, 1, 1};
  __enzyme_autodiff((void *)scale, x, dx);
  // CHECK: 6 2
  fprintf(stderr, "%g %g\n", dx[0], dx[1]);
  // CHECK: outer_team.c:{{.*}} belongs to a parallel region outside the differentiated function
#pragma omp parallel num_threads(2)
  __enzyme_autodiff((void *)scale, x, dx);
}
