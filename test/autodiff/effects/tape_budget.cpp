// RUN: cotan-c++ -O1 --tape-budget=2M -I%S/../../drivers/compilers/Inputs %s -o %t && %t
// RUN: not %t pointer 2>&1 | FileCheck %s

// A budget covers memory whose delete must wait, and a derivative that is differentiated again.
#include "expect.h"
#include <sys/resource.h>

static volatile int steps = 3000, cells = 2000;

// The reverse sweep reads each table again, so the tape itself is small. The tables would take 24 MB.
static double with_tables(double x, int n, int m) {
  for (int t = 0; t < n; t++) {
    int *table = new int[m];
    for (int i = 0; i < m; i++) table[i] = (i + t) % 7;
    double *factor = new double[m / 2];
    for (int i = 0; i < m / 2; i += 100) factor[i] = x * table[table[i]];
    x += 1e-4 * sin(factor[100 * (t % 9)]);
    delete[] table, delete[] factor;
  }
  return x;
}

static double field(double x, int n) {
  double u[500];
  for (int i = 0; i < 500; i++) u[i] = x + i / 500.0;
  for (int t = 0; t < n; t++)
    for (int i = 1; i < 500; i++) u[i] += 1e-4 * u[i - 1] * (1 - u[i]);
  return u[499];
}
static double slope(double x, int n) { return __enzyme_autodiff<double>((void *)field, x, n); }

static double until(double x, int n) {
  // CHECK: error: out of memory: the tape does not fit the tape budget of 2M
  // CHECK: [[# @LINE + 1]]:3: note: this loop cannot be checkpointed: its derivative is differentiated again
  for (double t = 0; t < n; t += 0.01) x -= 1e-6 * x * x;
  return x;
}
static double until_slope(double x, int n) { return __enzyme_autodiff<double>((void *)until, x, n); }

static long peak_kib() {
  rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

int main(int count, char **) {
  if (count > 1) return __enzyme_fwddiff<double>((void *)until_slope, 0.5, 1.0, steps) > 0;
  long before = peak_kib();
  EXPECT(__enzyme_autodiff<double>((void *)with_tables, 0.5, steps, cells),
         __enzyme_fwddiff<double>((void *)with_tables, 0.5, 1.0, steps, cells));
  double difference = (slope(0.5 + 1e-5, steps) - slope(0.5 - 1e-5, steps)) / 2e-5;
  expect_near("second order", __LINE__, __enzyme_fwddiff<double>((void *)slope, 0.5, 1.0, steps), difference, 1e-7);
  printf("%ld KiB\n", peak_kib() - before);
  return failures || peak_kib() - before > 2048 + 768;
}
