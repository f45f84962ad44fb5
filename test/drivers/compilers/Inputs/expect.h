/* Checks for programs that test several functions. `failures` becomes the exit status. */
#include <cotan/cotan.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static int failures;

static void expect_near(const char *what, int line, double got, double want, double tolerance) {
  if (fabs(got - want) <= tolerance * (1 + fabs(want))) return;
  printf("line %d: %s = %.12g, want %.12g\n", line, what, got, want);
  failures++;
}

#define EXPECT(got, want) expect_near(#got, __LINE__, got, want, 1e-12)

static const double point[4] = {0.7, -1.3, 2.1, 0.4};

static double shifted(double (*f)(double *), int i, double by) {
  double x[4];
  memcpy(x, point, sizeof x);
  x[i] += by;
  return f(x);
}

static double difference(double (*f)(double *), int i) {
  const double h = 1e-4;
  return (8 * (shifted(f, i, h) - shifted(f, i, -h)) - shifted(f, i, 2 * h) + shifted(f, i, -2 * h)) / (12 * h);
}

/* Compares both modes of `double f(double x[4])` with finite differences. */
#define EXPECT_GRADIENT(f)                                                                                             \
  do {                                                                                                                 \
    double x[4], dx[4] = {0};                                                                                          \
    memcpy(x, point, sizeof x);                                                                                        \
    __enzyme_autodiff((void *)f, x, dx);                                                                               \
    for (int i = 0; i < 4; i++) {                                                                                      \
      double direction[4] = {0}, want = difference(f, i);                                                              \
      direction[i] = 1;                                                                                                \
      memcpy(x, point, sizeof x);                                                                                      \
      expect_near("reverse of " #f, __LINE__, dx[i], want, 1e-7);                                                      \
      expect_near("forward of " #f, __LINE__, __enzyme_fwddiff((void *)f, x, direction), want, 1e-7);                  \
    }                                                                                                                  \
  } while (0)
