// RUN: cotan-cc -c %s -o %t.o 2>&1 | FileCheck %s

double __enzyme_autodiff(void *, ...);
double product(double x, double y) { return x * y; }
// CHECK: dropped_gradient.c:[[# @LINE + 1]]:{{[0-9]+}}: warning: this call gives 2 results, but is declared to return only
double slope(void) { return __enzyme_autodiff(product, 2.0, 3.0); }
