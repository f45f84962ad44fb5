// RUN: cotan-opt %s --prepare | FileCheck %s

// The distance is computed again within the cutoff, so that the first one has no derivative.
// CHECK-LABEL: @pairs(
// CHECK:         llvm.fcmp
// CHECK:         scf.if
// CHECK:           llvm.fsub
// CHECK:         } {cotan.guard}
void pairs(double *restrict force, const double *x, const double *y, long n) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < i; j++) {
      double u = x[i] - x[j], v = y[i] - y[j], squared = u * u + v * v;
      if (squared < 1) force[j] += u * v * squared;
    }
}
