// RUN: cotan-cc -O0 %s -o %t -lm && %t

// A float that was found equal to something is still a variable afterwards.
#include <cotan/cotan.h>
#include <math.h>

static double series(double q) {
  if (q == 1) return 10 + 45 * (q - 1);
  return (pow(q, 10) - 1) / (q - 1);
}
static double chosen(double q, double other) { return q == 2 ? q * q : other; }
static double choose(double q) { return chosen(q, 1 / (q - 2)); }
static double itself(double q) { return q == 3 ? q : 7; }
static double unequal(double q) { return q != 3 ? 1 / (q - 3) : 5 * q; }

double unknown(double);
static double scaled(double x, double factor) { return factor == 1 ? x : unknown(x); }
static double dead_call(double x) { return scaled(x, 1); }

#define WRONG(f, at, slope) (__enzyme_autodiff(f, at) != slope || __enzyme_fwddiff(f, at, 1.0) != slope)
__attribute__((weak)) double unknown(double x) { __asm__("" : "+m"(x)); return x; }

int main(void) {
  return WRONG(series, 1.0, 45) | WRONG(choose, 2.0, 4) << 1 | WRONG(itself, 3.0, 1) << 2 |
         WRONG(unequal, 3.0, 5) << 3 | WRONG(dead_call, 3.0, 1) << 4;
}
