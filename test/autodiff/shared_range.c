// RUN: cotan-cc -O1 %s -o %t -lm && %t

// Two loads share a cached range, though the address of each is computed before the loop.
#include "ties/Inputs/ties.h"

static volatile int never;

__attribute__((noinline)) static double iterated(double *x) {
  double sum = 0;
  for (int i = 0; i < 9; i++) {
    double first = x[0] * i + sum, second = x[1] * x[2];
    fflush(stdout);
    sum = sin(first) * sin(2 * second);
  }
  return sum;
}

static double overwritten(double *x) {
  double result = iterated(x);
  if (never) x[never] = 0;
  return result;
}

int main(void) {
  SMOOTH(overwritten, (0.3, 0.5, 0.7));
  return failures;
}
