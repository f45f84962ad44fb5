// RUN: cotan-cc -O2 %s -o %t -lm
// RUN: %t
// RUN: not %t forward 2>&1 | FileCheck %s
// RUN: not %t reverse 2>&1 | FileCheck %s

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
static double stopped(double level, double x) { return noisy(cotan_stop_gradient(level), x); }

int main(int count, char **words) {
  if (count > 1 && *words[1] == 'f') __enzyme_fwddiff(noisy, 0.0, 1.0, 2.0, 0.0);
  if (count > 1 && *words[1] == 'r') __enzyme_autodiff(noisy, 0.0, enzyme_const, 2.0);
  return __enzyme_fwddiff(noisy, 0.0, 0.0, 2.0, 1.0) != 1 || __enzyme_autodiff(constant_level, 2.0) != 1 ||
         __enzyme_fwddiff(stopped, 0.0, 1.0, 2.0, 1.0) != 1;
}
