// RUN: cotan-opt %s --explain-tape=values -o /dev/null 2>&1 | FileCheck %s

// Arguments that may overlap are tested, so a product tapes neither factor.
// CHECK-NOT: 'product{{.*}} for each iteration
void product(double *c, const double *a, const double *b, long n) {
  for (long i = 0; i < n; i++)
    for (long k = 0; k < n; k++)
      for (long j = 0; j < n; j++) c[i * n + j] += a[i * n + k] * b[k * n + j];
}

// A factorization in place multiplies only final values.
// CHECK:     'eliminate{{.*}} (depth 2)
// CHECK-NOT: (depth 3)
void eliminate(double *a, long n) {
  for (long k = 0; k < n; k++)
    for (long i = k + 1; i < n; i++) {
      a[i * n + k] /= a[k * n + k];
      for (long j = k + 1; j < n; j++) a[i * n + j] -= a[i * n + k] * a[k * n + j];
    }
}

// A triangular product in place reads only first values, which are copied once.
// CHECK:     'triangular{{.*}} stores a copy of the memory
void triangular(double *b, const double *a, long n) {
  for (long i = 0; i < n; i++)
    for (long k = i + 1; k < n; k++) b[i] += a[k * n + i] * b[k];
}

// Buffers that are swapped by pointer are apart within a step, so a stencil keeps one copy of its input.
// CHECK:     'swapping{{.*}} stores a copy of the memory
void swapping(double *now, double *next, long n, long steps) {
  for (long t = 0; t < steps; t++) {
    for (long i = 1; i < n - 1; i++) next[i] = now[i - 1] * now[i] * now[i + 1];
    double *old = now;
    now = next, next = old;
  }
}

// A sum whose seed comes later still needs no tape across its terms.
// CHECK-NOT: 'squared{{.*}} for each iteration
double squared(const double *x, long n) {
  double total = 0;
  for (long i = 0; i < n; i++)
    for (long j = 0; j < i; j++) total += __builtin_exp(x[i] * x[j]);
  return total * total;
}

void __enzyme_autodiff(void *, ...);
void gradients(double *x, double *dx, long n) {
  __enzyme_autodiff(product, x, dx, x, dx, x, dx, n);
  __enzyme_autodiff(eliminate, x, dx, n);
  __enzyme_autodiff(triangular, x, dx, x, dx, n);
  __enzyme_autodiff(swapping, x, dx, x, dx, n, n);
  __enzyme_autodiff(squared, x, dx, n);
}
