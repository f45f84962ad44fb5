// RUN: cotan-cc -O2 %s -o %t -lm
// RUN: %t
// RUN: not %t noise 2>&1 | FileCheck %s
// RUN: not %t some noise 2>&1 | FileCheck %s

// The outcome of a comparison reaches its branch by way of a call, a loop or memory.
#include "Inputs/ties.h"
#include <stdlib.h>

static volatile int three = 3;
// CHECK: flags.c:[[@LINE+1]]:{{.*}} error: a derivative is cut off at this tie
__attribute__((noinline)) static int is_zero(double x) { return x == 0; }

static double dot(double *x, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += (i + 2) * x[i];
  return sum;
}

static double called(double *x) { return is_zero(x[0]) ? x[1] : x[1] + sin(x[0]); }
static double guarded(double *x) { return is_zero(x[0]) ? x[1] : x[1] + sqrt(x[0]); }
static double noisy(double x) { return is_zero(x) ? 1 : 1 + x * drand48(); }
static double noisy_on_one_path(double x) {
  double level = three > 2 ? x : 1;
  return is_zero(level) ? 1 : 1 + level * drand48();
}

static double carried(double *x) {
  int n = three, any = 0;
  for (int i = 0; i < n; i++) any |= x[i] != 0;
  return any ? dot(x, n) : 0;
}

static double searched(double *x) {
  int n = three, all = 1;
  for (int i = 0; i < n; i++)
    if (x[i] != 0) {
      all = 0;
      break;
    }
  return all ? 0 : dot(x, n);
}

static double stored(double *x) {
  int n = three, skips[8];
  double sum = 0;
  for (int i = 0; i < n; i++) skips[i] = x[i] == 0;
  for (int i = 0; i < n; i++)
    if (!skips[i]) sum += sin(x[i]) * x[3];
  return sum;
}

// Where x[3] is positive, the side taken is also that of neighbouring inputs.
static double overruled(double *x) {
  int n = three, skips = 0;
  for (int i = 0; i < n; i++) skips |= x[i] == 0;
  return skips || x[3] > 0 ? 0 : dot(x, n);
}

int main(int count, char **words) {
  if (count > 2) __enzyme_autodiff(noisy_on_one_path, 0.0);
  if (count > 1) __enzyme_autodiff(noisy, 0.0);
  SMOOTH(called, (0, 2));
  GRADIENT(guarded, (0, 2), (0, 1));
  SMOOTH(carried, (0, 0, 0));
  SMOOTH(searched, (0, 0, 0));
  SMOOTH(stored, (0, 1, 0, 2));
  SMOOTH(overruled, (0, 0, 0, 1));
  return failures;
}
