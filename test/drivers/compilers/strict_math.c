// RUN: not cotan-cc -O1 -frounding-math -c %s -o %t.o 2>&1 | FileCheck %s
// RUN: not cotan-cc -ffp-exception-behavior=strict -c %s -o %t.o 2>&1 | FileCheck %s
// RUN: cotan-cc -O1 -ffp-model=strict -DNO_DERIVATIVE -c %s -o %t.o

// A derivative cannot respect the floating-point environment, so asking for both is refused.
#include <cotan/cotan.h>

// CHECK: strict_math.c:[[# @LINE + 1]]:{{[0-9]+}}: error: {{.*}}-frounding-math
double f(double x) { return x / 3; }

#ifndef NO_DERIVATIVE
double slope(double x) { return __enzyme_autodiff(f, x); }
#endif
