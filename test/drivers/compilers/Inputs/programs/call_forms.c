/* Batches, the other ways to lay out a call, and rules that take structs by value. */
#include <stdlib.h>

#include "expect.h"

typedef struct { double x, y; } Pair;
typedef struct { double x, y, z; } Triple;
typedef struct { float x, y; } Small;

/* A program's own declaration of a hook replaces the header's. */
Pair __enzyme_batch(void *, ...);
Pair __enzyme_autodiff_pair(void *, ...), __enzyme_fwddiff_pair(void *, ...);
Pair __enzyme_ignore_derivatives(Pair);
void __enzyme_double(void *, size_t);

static double product(double x, double y) { return x * y; }
static double scaled(const double *x, int n, double by) { return by * x[n]; }
static double area(Pair p) { return p.x * p.y; }

static void layouts(void) {
  Pair both = __enzyme_batch(product, enzyme_width, 2, 2.0, 3.0, enzyme_scalar, 5.0);
  EXPECT(both.x, 10);
  EXPECT(both.y, 15);
  double x[] = {1, 2, 3, 4}, dx[4] = {0}, by = 7, dby = 1;
  both = __enzyme_batch(scaled, enzyme_width, 2, enzyme_buffer, 2 * sizeof *x, x, enzyme_vector, 0, 1, 1.0, 2.0);
  EXPECT(both.y, 8);
  EXPECT(__enzyme_autodiff(scaled, x, enzyme_const, 1, enzyme_out, 3.0, enzyme_interleave, dx), 2);
  EXPECT(dx[1], 3);
  EXPECT(__enzyme_fwddiff(product, 2.0, 3.0, enzyme_interleave, 10.0, 1.0), 32);
  EXPECT(__enzyme_fwddiff(product, enzyme_const, 2.0, enzyme_byref, sizeof by, enzyme_dup, &by, &dby), 2);
  EXPECT(__enzyme_autodiff_pair(area, enzyme_byref, sizeof both, &both).x, 8);
}

/* Each rule is off by a factor of its own, to tell it from the function's derivative. */
Pair swapped(Pair p, double by) { return (Pair){by * p.y, p.x}; }
Pair swapped_tangent(Pair p, Pair dp, double by, double dby) { return (Pair){2 * (by * dp.y + dby * p.y), 2 * dp.x}; }
typedef struct { double tape; Pair value; } Augmented;
Augmented swapped_first(Pair p, double by) { return (Augmented){3, swapped(p, by)}; }
Triple swapped_second(Pair p, double by, Pair seed, double tape) {
  return (Triple){tape * seed.y, tape * by * seed.x, tape * p.y * seed.x};
}
void *__enzyme_register_derivative_swapped[] = {swapped, swapped_tangent};
void *__enzyme_register_gradient_swapped[] = {swapped, swapped_first, swapped_second};

double volume(Triple t, Small s) { return t.x * t.y * t.z * s.x; }
void volume_first(Triple t, Small s) {}
typedef struct { Triple t; Small s; } Gradients;
Gradients volume_second(Triple t, Small s, double seed) {
  return (Gradients){{seed, 2 * seed, 3 * seed}, {4 * seed, 0}};
}
void *__enzyme_register_gradient_volume[] = {volume, volume_first, volume_second};

/* Its body has no derivative, and needs none. */
double root(double x) {
  union { double value; long long bits; } guess = {x};
  guess.bits = (guess.bits >> 1) + (1023LL << 51);
  return guess.value;
}
void root_first(double x) {}
double root_second(double x, double seed) { return 7 * seed; }
void *__enzyme_register_gradient_root[] = {root, root_first, root_second};

static double through_pair(double x, double y) { return area(swapped((Pair){x, y}, 5)); }
static double through_triple(double x, double y) { return volume((Triple){x, x, y}, (Small){y, 0}) * x; }
static double through_root(double x) { return root(x) * x; }
long __enzyme_iter(long, long);
static double series(double x) {
  double sum = 0;
  for (long i = 0, terms = __enzyme_iter(2, 1); i < terms; i++) sum = sum * x + 1;
  return sum;
}
static double frozen(double x) {
  __enzyme_double(&x, sizeof x);
  return x * area(__enzyme_ignore_derivatives((Pair){x, x}));
}

/* The shadow of the sums still holds derivatives when a reverse sweep ends. */
static double with_sums(double x, int n) {
  double *sums = calloc(n, sizeof *sums);
  for (int i = 0; i < 2 * n; i++) sums[i % n] = sums[i % n] * x + x;
  double last = sums[n - 1];
  free(sums);
  return last;
}

static void kept_tape(void) {
  void *tape = __enzyme_augmentfwd(with_sums, 3.0, 2);
  EXPECT(__enzyme_reverse(with_sums, enzyme_nofree, 3.0, 2, 1.0, tape), 7);
  EXPECT(__enzyme_reverse(with_sums, 3.0, 2, 10.0, tape), 70);

  double x[] = {1, 2}, dx[] = {0, 10};
  tape = __enzyme_augmentfwd(scaled, x, dx, 1, 3.0);
  EXPECT(__enzyme_fwdsplit(scaled, x, dx, 1, 3.0, 1.0, tape), 32);
}

int main(void) {
  layouts();
  kept_tape();
  EXPECT(__enzyme_fwddiff(through_pair, 2.0, 1.0, 3.0, 0.0), 2 * 15);
  Pair gradient = __enzyme_autodiff_pair(through_pair, 2.0, 3.0);
  EXPECT(gradient.x, 3 * 15);
  EXPECT(gradient.y, 3 * 10);
  gradient = __enzyme_autodiff_pair(through_triple, 2.0, 3.0);
  EXPECT(gradient.x, 3 * 2 + 36);
  EXPECT(gradient.y, 7 * 2);
  EXPECT(__enzyme_autodiff(through_root, 4.0), 7 * 4 + 2);
  EXPECT(__enzyme_autodiff(frozen, 3.0), 9);
  EXPECT(series(3), 4);
  EXPECT(__enzyme_autodiff(series, 3.0), 7);
  return failures;
}
