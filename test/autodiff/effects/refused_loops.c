// RUN: not cotan-cc -O2 -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:

// What a checkpointed loop cannot record is an error. Where only an extent is missing, it is taped.
#include <cotan/cotan.h>

const double *next_row(void);

void halve(double *x), *halve_augmented(double *x, double *dx);
void halve_reverse(double *x, double *dx, void *tape) { halve(dx); }
void *__enzyme_register_gradient_halve[] = {halve, halve_augmented, halve_reverse};

void opaque_rule(double *x, int steps) {
  // CHECK: [[# @LINE + 1]]:{{[0-9]+}}: this loop is taped: 'halve' at {{.*}} uses its state
  for (int i = 0; i < steps; i++) {
    cotan_checkpoint(2);
    halve(x);
  }
}

double lent_row(double x) {
  // CHECK: [[# @LINE + 1]]:{{[0-9]+}}: error: cannot checkpoint this loop: the memory that 'next_row' returns
  for (int i = 0; i < 9; i++) {
    cotan_checkpoint(2);
    x *= next_row()[1];
  }
  return x;
}

double slopes(double *x, double *dx) {
  return __enzyme_autodiff(opaque_rule, x, dx, (int)*x) + __enzyme_autodiff(lent_row, *x);
}
