/* CHECK(f) compares the derivatives of `double f(const double *x, double *y, int n)` with differences and each other.
   `x` is the input, and `y` scratch space. */
#include <math.h>
#include <omp.h>
#include <stdio.h>
#include <string.h>

#include <cotan/cotan.h>

enum { N = 203 };
static double x[N], y[N], direction[N], gradient[N], dy[N], spare[3][N];
static int failures;

static void expect(const char *function, const char *what, double found, double wanted, double tolerance) {
  if (fabs(found - wanted) <= tolerance * fabs(wanted) && wanted != 0) return;
  printf("%s, %s on %d threads: %.15g is not %.15g\n", function, what, omp_get_max_threads(), found, wanted);
  failures++;
}

static void start_at(double distance) {
  for (int i = 0; i < N; i++) {
    direction[i] = cos(i * i);
    x[i] = 0.6 + 0.5 * sin(3 * i) + distance * direction[i];
    y[i] = gradient[i] = dy[i] = spare[0][i] = spare[1][i] = spare[2][i] = 0;
  }
}

static double along(const double *values) {
  double sum = 0;
  for (int i = 0; i < N; i++) sum += values[i] * direction[i];
  return sum;
}

#define STEP 1e-5
#define DUP(value, shadow) enzyme_dup, value, shadow

#define FIRST_ORDER(f)                                                                                                 \
  static void f##_gradient(const double *x, double *dx, double *y, double *dy) {                                       \
    __enzyme_autodiff((void *)f, DUP(x, dx), DUP(y, dy), N);                                                           \
  }                                                                                                                    \
  static double f##_slope(double distance) {                                                                           \
    start_at(distance);                                                                                                \
    f##_gradient(x, gradient, y, dy);                                                                                  \
    return along(gradient);                                                                                            \
  }                                                                                                                    \
  static void check_##f(void) {                                                                                        \
    double after = (start_at(STEP), f(x, y, N)), before = (start_at(-STEP), f(x, y, N));                               \
    double tangent = (start_at(0), __enzyme_fwddiff((void *)f, DUP(x, direction), DUP(y, dy), N));                     \
    expect(#f, "tangent", tangent, (after - before) / (2 * STEP), 1e-6);                                               \
    for (int run = 0; run < 3; run++) expect(#f, "gradient", f##_slope(0), tangent, 1e-11);                            \
  }

#define SECOND_ORDER(f)                                                                                                \
  static void check_##f##_twice(void) {                                                                                \
    double curvature = (f##_slope(STEP) - f##_slope(-STEP)) / (2 * STEP);                                              \
    start_at(0);                                                                                                       \
    __enzyme_fwddiff((void *)f##_gradient, DUP(x, direction), DUP(gradient, spare[0]), DUP(y, spare[1]),               \
                     DUP(dy, spare[2]));                                                                               \
    double forward = along(spare[0]), seed[N];                                                                         \
    expect(#f, "forward over reverse", forward, curvature, 1e-6);                                                      \
    start_at(0);                                                                                                       \
    memcpy(seed, direction, sizeof seed);                                                                              \
    __enzyme_autodiff((void *)f##_gradient, DUP(x, spare[0]), DUP(gradient, seed), DUP(y, spare[1]),                   \
                      DUP(dy, spare[2]));                                                                              \
    expect(#f, "reverse over reverse", along(spare[0]), forward, 1e-10);                                               \
  }

static int run(void (*const checks[])(void), int count) {
  for (int threads = 1; threads <= 3; threads++) {
    omp_set_num_threads(threads);
    for (int i = 0; i < count; i++) checks[i]();
  }
  printf("%d checks, %d failures\n", count, failures);
  return failures != 0;
}

#define MAIN(...)                                                                                                      \
  int main(void) {                                                                                                     \
    void (*const checks[])(void) = {__VA_ARGS__};                                                                      \
    return run(checks, sizeof checks / sizeof *checks);                                                                \
  }
