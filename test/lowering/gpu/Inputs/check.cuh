// Compares derivatives of `void f(const double *x, double *y)`, on the host's memory, with central differences.
#pragma once
#include <cotan/cotan.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>

const int N = 40;
static int failures;

// Only the double of the driver has this. Its fourth counter is that of live allocations.
extern "C" __attribute__((weak)) const unsigned long *double_counters();
inline unsigned long live_allocations() { return double_counters ? double_counters()[3] : 0; }

inline void expect(const char *name, const char *what, double actual, double wanted, double tolerance = 1e-7) {
  cudaError_t status = cudaDeviceSynchronize();
  if (!status && std::fabs(actual - wanted) <= tolerance * (1 + std::fabs(wanted))) return;
  printf("%s: %s is %.10g, not %.10g (%s)\n", name, what, actual, wanted, cudaGetErrorString(status));
  ++failures;
}

struct Problem {
  double x[N], y[N] = {}, direction[N], seed[N], value = 0, slope = 0;

  explicit Problem(void (*f)(const double *, double *)) {
    double moved[N];
    for (int i = 0; i < N; ++i) x[i] = 0.3 + 0.02 * i, direction[i] = std::sin(i + 1.0), seed[i] = std::cos(3.0 * i);
    for (int sign : {-1, 1, 0}) {
      for (int i = 0; i < N; ++i) moved[i] = x[i] + sign * 1e-6 * direction[i], y[i] = 0;
      f(moved, y);
      slope += sign * dot(seed, y) / 2e-6;
    }
    value = dot(seed, y);
  }

  static double dot(const double *a, const double *b) {
    double sum = 0;
    for (int i = 0; i < N; ++i) sum += a[i] * b[i];
    return sum;
  }
};

#define CHECK(f)                                                                                                       \
  do {                                                                                                                 \
    Problem p(f);                                                                                                      \
    unsigned long before = live_allocations();                                                                         \
    double y[N] = {}, dx[N] = {}, dy[N] = {};                                                                          \
    __enzyme_fwddiff((void *)f, p.x, p.direction, y, dy);                                                              \
    expect(#f, "the tangent", p.dot(p.seed, dy), p.slope);                                                             \
    for (int i = 0; i < N; ++i) dy[i] = p.seed[i], y[i] = 0;                                                           \
    __enzyme_autodiff((void *)f, p.x, dx, y, dy);                                                                      \
    expect(#f, "the value", p.dot(p.seed, y), p.value);                                                                \
    expect(#f, "the adjoint", p.dot(p.direction, dx), p.slope);                                                        \
    expect(#f, "the count of allocations", live_allocations(), before);                                                \
  } while (0)
