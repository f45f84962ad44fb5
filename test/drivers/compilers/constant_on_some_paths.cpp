// RUN: cotan-c++ -O2 -std=c++17 %s -o %t && %t

// A value that is a constant on the path taken has a zero tangent, which an infinite partial must not turn into NaN.
#include <cmath>
#include <cotan/cotan.h>
#include <cstdio>

// Its iteration starts by taking the root of a literal 0.
double elliptic(double k) { return std::comp_ellint_1(k); }
double clamped(double x) { return x + std::sqrt(2 * std::fmax(x - 1, 0)); }
double chosen(double x) { return x + std::cbrt(x > 1 ? x : 0); }
// Here the tangent is zero by coincidence, and the slope is 1.
double undone(double x) { return std::cbrt(x * x * x); }

int failures;
void expect(const char *name, double found, double wanted) {
  if (!(std::fabs(found - wanted) < 1e-12)) failures++, std::printf("%s: %g is not %g\n", name, found, wanted);
}

int main() {
  double k = 0.5, slope = std::comp_ellint_2(k) / (k * (1 - k * k)) - std::comp_ellint_1(k) / k;
  expect("elliptic", __enzyme_fwddiff((void *)elliptic, k, 1.0), slope);
  expect("clamped", __enzyme_fwddiff((void *)clamped, 0.5, 1.0), 1);
  expect("chosen", __enzyme_fwddiff((void *)chosen, 0.5, 1.0), 1);
  expect("undone is NaN", std::isnan(__enzyme_fwddiff((void *)undone, 0.0, 1.0)), 1);
  return failures;
}
