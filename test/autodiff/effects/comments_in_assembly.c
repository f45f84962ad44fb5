// Eigen marks its kernels in this way. The comment neither reads the global nor runs only once.
// RUN: cotan-cc -O2 %s -o %t && %t
#include <cotan/cotan.h>

double kept;
double f(double x) {
  kept = x * x;
  __asm__("#begin of a kernel");
  __asm__ volatile("pause");
  return kept * x;
}
int main(void) { return __enzyme_autodiff(f, 2.0) != 12; }
