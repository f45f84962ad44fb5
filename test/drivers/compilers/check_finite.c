// RUN: cotan-cc -O2 --check-finite %s -o %t -lm && %t
// RUN: not %t reverse 2>&1 | FileCheck %s
// RUN: not %t forward 2>&1 | FileCheck %s
// RUN: cotan-opt %s --derive='of=spread name=slope args=dup,const results=active check_finite' | grep -q "is not finite"

// Each mode stops at the first operation whose derivative is not finite, but not on a side that is not taken.
#include <cotan/cotan.h>
#include <math.h>

double spread(const double *x, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) {
    double gap = x[i] - 1;
    sum += x[i] > 2 ? 1 / (x[i] - 2) : 0;
    // CHECK: check_finite.c:[[# @LINE + 1]]:16: error: the derivative of {{.*}} is not finite
    sum += 3 * cbrt(gap);
  }
  return sum;
}

int main(int count, char **words) {
  double x[3] = {2, count > 1 ? 1 : 9, 2}, dx[3] = {0}, along[3] = {0, 1, 0}, wanted = 0.25 - 1.0 / 49;
  if (count == 1 || words[1][0] == 'r') __enzyme_autodiff(spread, x, dx, 3);
  double tangent = count == 1 || words[1][0] == 'f' ? __enzyme_fwddiff(spread, x, along, 3) : 0;
  return count == 1 && !(fabs(dx[1] - wanted) < 1e-15 && fabs(tangent - wanted) < 1e-15);
}
