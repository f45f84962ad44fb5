// RUN: cotan-cc -O2 --tape-budget=2M -I%S/../../drivers/compilers/Inputs %s -o %t -lm && %t
// RUN: not %t large_step 2>&1 | FileCheck %s
// RUN: env COTAN_TAPE_BUDGET=6M %t large_step
// RUN: env COTAN_TAPE_BUDGET=lots not %t 2>&1 | FileCheck %s --check-prefix=MALFORMED
// MALFORMED: error: COTAN_TAPE_BUDGET must be a positive size

// With no annotation, gradients whose tapes would take 20 MB or more stay within a budget, and equal forward mode's.
#include "expect.h"
#include <stdlib.h>
#include <sys/resource.h>

enum { CELLS = 500 };
static double field[CELLS], seeds[CELLS], direction[CELLS], other[CELLS];
static volatile int steps = 6000, cells = CELLS;

static double scalar(double *x, int n, int m) {
  double u = x[0];
  for (long t = 0; t < 500L * n; t++) u += 1e-6 * sin(u * x[1]);
  return u;
}

__attribute__((noinline)) static void diffuse(double *u, int m, double rate) {
  double *flux = malloc(m * sizeof *flux);
  for (int i = 0; i < m; i++) flux[i] = u[i] * u[i];
  for (int i = 1; i < m - 1; i++) u[i] += rate * (flux[i - 1] - 2 * flux[i] + flux[i + 1]);
  free(flux);
}

static double adaptive(double *u, int n, int m) {
  for (double t = 0, rate; t < 0.1 * n; t += rate) diffuse(u, m, rate = 0.1 / (1 + u[m / 2] * u[m / 2]));
  return u[m / 3] * u[m / 2];
}

// One step of the outer loop is far too large, so the loop within it is checkpointed too.
static double shots(double *u, int n, int m) {
  double misfit = 0;
  for (int shot = 0; shot < m / 200; shot++) {
    u[m / 2] += 0.1;
    for (int t = 0; t < n; t++) diffuse(u, m, 0.1);
    misfit += u[m / 3] * u[m / 3];
  }
  return log(misfit);
}

static double large_step(double *u, int n, int m) {
  double total = 1;
  // CHECK: [[# @LINE + 2]]:{{[0-9]+}}: error: out of memory: one step of this loop does not fit the tape budget of 2M
  // CHECK-NEXT: note: a budget of 6M would do
  for (int t = 0; t < n / 2000; t++) {
    double *wide = malloc(500 * m * sizeof *wide);
    for (int i = 0; i < 500 * m; i++) wide[i] = total * u[i % m];
    total = 1 + sin(wide[7 * m + t]);
    free(wide);
  }
  return total;
}

static void fill(void) {
  for (int i = 0; i < CELLS; i++) field[i] = other[i] = 0.6 + 0.3 * sin(0.1 * i), direction[i] = cos(i), seeds[i] = 0;
}

#define CHECK(f)                                                                                                       \
  do {                                                                                                                 \
    double along = 0;                                                                                                  \
    fill();                                                                                                            \
    __enzyme_autodiff((void *)f, field, seeds, steps, cells);                                                          \
    for (int i = 0; i < CELLS; i++) along += seeds[i] * direction[i];                                                  \
    expect_near(#f, __LINE__, along, __enzyme_fwddiff((void *)f, other, direction, steps, cells), 1e-10);              \
    EXPECT(field[CELLS / 2], other[CELLS / 2]);                                                                        \
  } while (0)

static long peak_kib(void) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

int main(int argc, char **argv) {
  if (argc > 1) {
    CHECK(large_step);
    return failures != 0;
  }
  long before = peak_kib();
  CHECK(scalar);
  CHECK(adaptive);
  CHECK(shots);
  printf("%ld KiB\n", peak_kib() - before);
  return failures || peak_kib() - before > 2048 + 512;
}
