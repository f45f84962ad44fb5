// RUN: cotan-cc -O1 -DLISTED %s -o %t -lm && %t
// RUN: not cotan-cc -O1 %s -o %t -lm 2>&1 | FileCheck %s

// State that only a custom rule writes must be listed, since nothing else tells when its derivative has converged.
#include <cotan/cotan.h>
#include <enzyme/fixed_point.h>
#include <math.h>

void relax(double *z, double a) { *z = 0.9 * *z + a; }
void relax_tangent(double *z, double *dz, double a, double da) { *dz = 0.9 * *dz + da, relax(z, a); }
void *__enzyme_register_derivative_relax[] = {relax, relax_tangent};

// It starts at its answer.
static double f(double a) {
  double x = cotan_stop_gradient(a), z = 10 * x;
  while (x < 0) {
#ifdef LISTED
    __enzyme_set_fixed_point(-1, -1, 0, &x, sizeof x, &z, sizeof z);
#else
    // CHECK: error: {{.*}}a call with a custom rule hands an array to the next step
    __enzyme_set_fixed_point(-1, -1, 0, &x, sizeof x);
#endif
    x = 0.1 * x + 0.9 * a, relax(&z, a);
  }
  return x + z;
}

int main(void) { return !(fabs(__enzyme_fwddiff(f, 1.0, 1.0) - 11) < 1e-9); }
