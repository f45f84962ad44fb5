// RUN: cotan-opt %s --differentiate=optimize=false --separate-rows | FileCheck %s

// The row that a sweep overwrites may meet the one above it, so the loop is given a version in which it does not.
// CHECK-LABEL: func {{.*}}@sweep.reverse
// CHECK:         scf.if
// CHECK:           "cotan.accumulate"{{.*}}, row 1"
// CHECK:         } else {
// CHECK-NOT:       , row
void sweep(double *a, long above, long n) {
  for (long j = 1; j < n; j++) a[j] = a[j - 1] + a[j + above] + a[j + above + 1];
}

void __enzyme_autodiff(void *, ...);
void gradient(double *a, double *da, long above, long n) { __enzyme_autodiff(sweep, a, da, above, n); }
