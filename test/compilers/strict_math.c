// RUN: cotan-cc -O1 -ffp-model=strict %s -o %t -lm && %t

// Every operation is a constrained intrinsic.
#include <cotan/cotan.h>
#include <math.h>

double f(double x) { return x > 1 ? (int)x * sqrt(x) / (float)2 : x; }
int main(void) { return __enzyme_autodiff(f, 4.0) != 0.5; }
