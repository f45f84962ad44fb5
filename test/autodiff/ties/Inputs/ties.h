/* Checks `double f(double *x)` at a point, in both modes: its value and what it leaves in x bit for bit, and its gradient. */
#include <cotan/cotan.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { N = 4 };
typedef struct { double value, tangent; } Dual;
#ifdef __cplusplus
extern "C"
#endif
Dual __enzyme_fwddiff_dual(void *, ...);
static int failures;

static double shifted(double (*f)(double *), const double *at, int i, double by) {
  double x[N];
  memcpy(x, at, sizeof x);
  x[i] += by;
  return f(x);
}

static double difference(double (*f)(double *), const double *at, int i) {
  double h = 1e-3;
  return (8 * (shifted(f, at, i, h) - shifted(f, at, i, -h)) - shifted(f, at, i, 2 * h) + shifted(f, at, i, -2 * h)) / (12 * h);
}

static void expect(const char *name, const char *what, int i, double got, double want) {
  if (!(fabs(got - want) <= 1e-7 * (1 + fabs(want)))) printf("%s: %s %d is %.12g, not %.12g\n", name, what, i, got, want), failures++;
}

static void expect_bits(const char *name, const void *got, const void *want, size_t size) {
  if (memcmp(got, want, size)) printf("%s: the primal changed\n", name), failures++;
}

#define LIST(...) {__VA_ARGS__}
#define COMPARE(f, point, reference)                                                           \
  do {                                                                                         \
    double at[N] = LIST point, after[N] = LIST point, x[N] = LIST point, gradient[N] = {0};    \
    double value = f(after);                                                                   \
    __enzyme_autodiff((void *)f, enzyme_dup, x, gradient);                                     \
    expect_bits(#f, x, after, sizeof x);                                                       \
    for (int i = 0; i < N; i++) {                                                              \
      double dx[N] = {0}, want = reference;                                                    \
      memcpy(x, at, sizeof x);                                                                 \
      dx[i] = 1;                                                                               \
      Dual got = __enzyme_fwddiff_dual((void *)f, enzyme_primal_return, enzyme_dup, x, dx);    \
      expect_bits(#f, &got.value, &value, sizeof value);                                       \
      expect_bits(#f, x, after, sizeof x);                                                     \
      expect(#f, "tangent", i, got.tangent, want);                                             \
      expect(#f, "adjoint", i, gradient[i], want);                                             \
    }                                                                                          \
  } while (0)
#define SMOOTH(f, point) COMPARE(f, point, difference(f, at, i))
#define GRADIENT(f, point, slopes)      \
  do {                                  \
    const double known[N] = LIST slopes; \
    COMPARE(f, point, known[i]);        \
  } while (0)
