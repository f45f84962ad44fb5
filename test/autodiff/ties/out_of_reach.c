// RUN: cotan-cc -O1 -fopenmp %s -o %t -lm && %t
// RUN: not %t parallel 2>&1 | FileCheck %s --check-prefix=PARALLEL
// RUN: not %t recursive 2>&1 | FileCheck %s --check-prefix=RECURSIVE
// RUN: not %t checkpointed 2>&1 | FileCheck %s --check-prefix=CHECKPOINTED
// RUN: not %t factor 2>&1 | FileCheck %s --check-prefix=FACTOR
// RUN: not %t workspace 2>&1 | FileCheck %s --check-prefix=WORKSPACE

// No dry run can cover all that these ties steer. They are faults where a derivative is at stake, and nowhere else.
#include <cotan/cotan.h>

static volatile int four = 4;

static double sum_of(const double *x, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += (i + 1) * x[i];
  return sum;
}

static double parallel(double *x) {
  int lengths[2];
#pragma omp parallel for
  for (int row = 0; row < 2; row++) {
    int n = four / 2;
    // PARALLEL: out_of_reach.c:[[@LINE+1]]:{{.*}} error: a derivative is cut off at this tie
    while (n > 0 && x[2 * row + n - 1] == 0) n--;
    lengths[row] = n;
  }
  return sum_of(x, lengths[0]) + sum_of(x + 2, lengths[1]);
}

__attribute__((noinline, disable_tail_calls)) static int length(const double *x, int n) {
  // RECURSIVE: out_of_reach.c:[[@LINE+1]]:{{.*}} error: a derivative is cut off at this tie
  if (n == 0 || x[n - 1] != 0) return n;
  int shorter = length(x, n - 1);
  return shorter < four ? shorter : length(x, shorter);
}
static double recursive(double *x) { return sum_of(x, length(x, four)); }

static double checkpointed(double *x) {
  int n = 0;
  for (int i = 0, count = four; i < count; i++) {
    cotan_checkpoint(2);
    x[i] *= 2;
    // CHECKPOINTED: out_of_reach.c:[[@LINE+1]]:{{.*}} error: a derivative is cut off at this tie
    if (x[i] != 0) n = i + 1;
  }
  return sum_of(x, n) / 2;
}

static double factor(double *x) {
  int any[2] = {0, 0};
  double products[2] = {1, 1};
#pragma omp parallel for
  for (int row = 0; row < 2; row++)
    for (int i = 0, n = four / 2; i < n; i++)
      // FACTOR: out_of_reach.c:[[@LINE+1]]:{{.*}} error: a derivative is cut off at this tie
      if (x[2 * row + i] == 0) any[row] = 1;
      else products[row] *= x[2 * row + i];
  return any[0] || any[1] ? 0 : products[0] * products[1] * 2 / 3;
}

static void workspace(double *x, double *work) {
  int n = four;
  // WORKSPACE: out_of_reach.c:[[@LINE+1]]:{{.*}} error: a derivative is cut off at this tie
  while (n > 0 && x[n - 1] == 0) n--;
  for (int i = 0; i < n; i++) work[i] = x[i];
  work[4] = sum_of(work, n);
}

int main(int count, char **words) {
  char mode = count > 1 ? *words[1] : 0;
  int wrong = 0;
#define CHECK_LAST(f, expected)                                                                                        \
  {                                                                                                                    \
    double x[4] = {1, 2, 3, mode == *#f ? 0 : 4}, dx[4] = {0};                                                         \
    __enzyme_autodiff(f, x, dx);                                                                                       \
    wrong += dx[3] != expected;                                                                                        \
    wrong += __enzyme_fwddiff(f, (double[]){1, 2, 3, 0}, (double[]){1, 0, 0, 0}) != (*#f != 'f');                      \
  }
  CHECK_LAST(parallel, 2)
  CHECK_LAST(recursive, 4)
  CHECK_LAST(checkpointed, 4)
  CHECK_LAST(factor, 4)
  double x[4] = {1, 2, 3, mode == 'w' ? 0 : 4}, dx[4] = {0}, work[5] = {7, 7, 7, 7}, seeds[5] = {[4] = 1};
  __enzyme_autodiff(workspace, x, dx, work, seeds);
  return wrong + (dx[3] != 4);
}
