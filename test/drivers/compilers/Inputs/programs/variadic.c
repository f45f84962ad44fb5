/* Variadic functions of the program's own. */
#include "expect.h"
#include <stdarg.h>

typedef struct { double x, y, z; } Point;

static double horner(double x, int count, ...) {
  va_list rest;
  va_start(rest, count);
  double sum = 0;
  while (count--) sum = sum * x + va_arg(rest, double);
  va_end(rest);
  return sum;
}

static double multiply_listed(const char *kinds, va_list rest) {
  double product = 1;
  for (; *kinds; kinds++) {
    if (*kinds == 'i') product *= va_arg(rest, int);
    if (*kinds == 'd') product *= va_arg(rest, double);
    if (*kinds == 'p') product *= *va_arg(rest, double *);
    if (*kinds == 's') product *= va_arg(rest, Point).y;
  }
  return product;
}

static double multiply_twice(const char *kinds, ...) {
  va_list rest, again;
  va_start(rest, kinds);
  va_copy(again, rest);
  double result = multiply_listed(kinds, rest) + sin(multiply_listed(kinds, again));
  va_end(again), va_end(rest);
  return result;
}

static double of_floats(double *x) { return horner(x[0], 10, x[1], 2.0, x[2], x[3], 1.0, x[0], x[1], 3.0, x[2], x[3]); }
static double of_a_mixture(double *x) { return multiply_twice("dips", x[0], 2, x + 1, (Point){x[2], x[3], 0}); }

int main(void) {
  EXPECT_GRADIENT(of_floats);
  EXPECT_GRADIENT(of_a_mixture);
  return failures;
}
