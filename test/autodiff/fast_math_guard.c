// RUN: cotan-cc -O3 -ffast-math %s -o %t -lm && %t

// The primal is finite, as -ffast-math demands, but a partial on the untaken side is not. It must still give zero.
#include <math.h>

void __enzyme_autodiff(void *, ...);
volatile int count = 3;

double f(double *x) {
  double sum = 0, level = 1;
  for (int i = 0; i < count; i++) {
    double root = sqrt(x[i] * level);
    level = 0.5 * level + (x[i] > 0 ? root : 0);
    sum += level;
  }
  return sum;
}

int main(void) {
  double x[] = {1, 0, 4}, dx[3] = {0};
  __enzyme_autodiff(f, x, dx);
  union { double number; volatile unsigned long bits; } untaken = {dx[1]};
  return untaken.bits << 1 != 0;
}
