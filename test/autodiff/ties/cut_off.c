// RUN: cotan-cc -O2 %s -o %t -lm
// RUN: %t
// RUN: not %t forward 2>&1 | FileCheck %s
// RUN: not %t reverse 2>&1 | FileCheck %s
// RUN: not %t array 2>&1 | FileCheck %s
// RUN: not %t pointer 2>&1 | FileCheck %s
// RUN: not %t gather 2>&1 | FileCheck %s
// RUN: not %t list 2>&1 | FileCheck %s --check-prefix=LIST

// The general side draws a random number, which a dry run cannot. That is a fault only if the compared value varies.
#include <cotan/cotan.h>
#include <stdlib.h>

// CHECK: cut_off.c:[[@LINE+1]]:{{.*}} error: a derivative is cut off at this tie{{.*}}cotan_stop_gradient
static double noisy(double level, double x) { return level == 0 ? x : x + level * drand48(); }

static volatile int one = 1;
static double constant_level(double x) {
  double levels[8] = {0};
  levels[one] = x;
  return noisy(levels[one + 1], x);
}
static double level_in_array(double x, int at) {
  double levels[8] = {0};
  levels[one] = x;
  return noisy(levels[at], 1);
}
static double level_in_argument(double *levels, int count) {
  double sum = levels[0] = 0;
  for (int i = 0; i < count; i++) sum += noisy(levels[i], 1);
  return sum;
}
static double level_by_index(double *levels, const int *indices, int count) {
  double sum = levels[0] = 0;
  for (int i = 0; i < count; i++) sum += noisy(levels[indices[i]], 1);
  return sum;
}

// The sum is smooth in the zeros that are kept off the list, which may have no room for them. Their mean is not.
static inline double listed(double *x, int count, int takes_mean) {
  double list[3], sum = 0;
  int length = 0;
  for (int i = 0; i < count; i++)
    // LIST: cut_off.c:[[@LINE+1]]:{{.*}} error: a derivative is cut off at this tie
    if (x[i] != 0) list[length++] = x[i];
  for (int i = 0; i < length; i++) sum += list[i];
  return takes_mean ? sum / length : sum;
}
static double sum_of_list(double *x, int count) { return listed(x, count, 0); }
static double mean_of_list(double *x, int count) { return listed(x, count, 1); }

static double stopped(double level, double x) { return noisy(cotan_stop_gradient(level), x); }

int main(int count, char **words) {
  if (count > 1 && *words[1] == 'f') __enzyme_fwddiff(noisy, 0.0, 1.0, 2.0, 0.0);
  if (count > 1 && *words[1] == 'r') __enzyme_autodiff(noisy, 0.0, enzyme_const, 2.0);
  double x[4] = {1, 2, 0, 3}, dx[4] = {0};
  char mode = count > 1 ? *words[1] : 0;
  __enzyme_autodiff(level_in_array, 0.0, mode == 'a' ? 1 : 2);
  __enzyme_autodiff(mean_of_list, x, dx, 4);
  if (dx[2] != 0 || dx[3] != 1.0 / 3) return 1;
  __enzyme_autodiff(sum_of_list, x, dx, mode == 'l' ? 4 : 2);
  __enzyme_autodiff(level_in_argument, x, dx, mode == 'p' ? 4 : 2);
  __enzyme_autodiff(level_by_index, x, dx, enzyme_const, (int[]){0, 3, 2}, mode == 'g' ? 3 : 2);
  return __enzyme_fwddiff(noisy, 0.0, 0.0, 2.0, 1.0) != 1 || __enzyme_autodiff(constant_level, 2.0) != 1 ||
         __enzyme_fwddiff(stopped, 0.0, 1.0, 2.0, 1.0) != 1;
}
