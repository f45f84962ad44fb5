// RUN: cotan-c++ -O1 %s -o %t
// RUN: %t

// An exception leaves neither a tape nor a shadow behind.
#include <cotan/cotan.h>

#include <cmath>
#include <cstdlib>
#include <malloc.h>

static volatile int size = 8;

[[gnu::noinline]] static void check(double y) {
  if (y < 0) throw 1;
}

static double iterated(double x) {
  for (int i = 0; i < size; i++) x = sin(x) + x * x;
  check(-x);
  return x;
}
static double slope(double x) { return __enzyme_autodiff((void *)iterated, x); }
static double bend(double x) { return (slope(x + 1e-5) - slope(x - 1e-5)) / 2e-5; }

static double frees_and_throws(double x) {
  const int n = size;
  double *powers = (double *)malloc(n * sizeof x);
  for (int i = 0; i < n; i++) powers[i] = pow(x, i);
  const double y = powers[size - 1];
  if (y > 0) {
    free(powers);
    throw 2;
  }
  const double sum = y + powers[size - 2];
  free(powers);
  return sum;
}

template <class Call> static int throws(Call call) {
  try {
    volatile double unused = call();
  } catch (int) {
    return 1;
  }
  return 0;
}

int main() {
  int count = 0;
  size_t used = 0;
  for (int i = 0; i < 40; i++) {
    if (i == 20) used = mallinfo2().uordblks;
    count += throws([] { return __enzyme_autodiff((void *)slope, 0.3); });
    count += throws([] { return __enzyme_fwddiff((void *)frees_and_throws, 2.0, 1.0); });
    count += throws([] { return __enzyme_autodiff((void *)frees_and_throws, 2.0); });
  }
  return count != 120 || mallinfo2().uordblks != used || fabs(__enzyme_autodiff((void *)slope, -0.5) - bend(-0.5)) > 1e-6;
}
