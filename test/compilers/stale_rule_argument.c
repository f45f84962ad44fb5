// RUN: cotan-cc -O1 -c %s -o %t.o 2>&1 | FileCheck %s

// The reverse rule reads a local array that later iterations have overwritten.
// CHECK: warning: argument 1 of 'square' may be overwritten before its reverse rule reads it
#include <cotan/cotan.h>

double square(const double *x) { return *x * *x; }
double square_augmented(const double *x, double *dx) { return square(x); }
void square_reverse(const double *x, double *dx, double seed) { *dx += 2 * *x * seed; }
void *__enzyme_register_gradient_square[] = {square, square_augmented, square_reverse};

double f(double x) {
  double sum = 0;
  for (int i = 0; i < 3; i++) sum += square((double[]){x * i});
  return sum;
}
double slope(double x) { return __enzyme_autodiff(f, x); }
