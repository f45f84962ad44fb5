// RUN: cotan-cc -O0 -w -std=gnu17 %s -o %t -lopenblas && not %t 2>&1 | FileCheck %s

// A library of 64-bit integers has the plain names, and the call does not show it. A loop would fill half of `info`.
// CHECK: wide_integers.c:{{.*}} the library has 64-bit integers
void dptsv_();
void ilaver_(long *major, long *minor, long *patch) { *major = 3, *minor = *patch = 0; }
double __enzyme_autodiff(void *, ...);
extern int enzyme_const;

static double solved(double d, long *sizes) {
  double e, b = 1;
  dptsv_(sizes, sizes, &d, &e, &b, sizes, sizes + 1);
  return b;
}

int main(void) { return __enzyme_autodiff(solved, 2.0, enzyme_const, (long[]){1, -1}) > 0; }
