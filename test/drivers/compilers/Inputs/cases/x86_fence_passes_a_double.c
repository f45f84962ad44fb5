// A double that passes through a fence or a nop in a register keeps its derivative: f = x0^2 * x1.
double f(double *x) {
  double v = x[0];
  __asm__ volatile("lfence" : "+x"(v));
  return v * x[0] * x[1];
}
#define AT {1.5, 2.0}
#include "check.h"
