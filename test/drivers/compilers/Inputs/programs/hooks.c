/* Markers, result types, split mode and nesting. */
#include "expect.h"

typedef struct { double a, b; } Pair;
typedef struct { double a, b, c; } Triple;
typedef struct { float a, b; } FloatPair;
typedef struct { void *tape; double value; } Augmented;
Pair __enzyme_autodiff_pair(void *, ...), __enzyme_fwddiff_pair(void *, ...);
Triple __enzyme_autodiff_triple(void *, ...), __enzyme_fwddiff_triple(void *, ...);
FloatPair __enzyme_autodiff_floats(void *, ...);
Augmented __enzyme_augmentfwd_value(void *, ...);

static double cube(double x) { return x * x * x; }
static double square(double x) { return x * x; }
static double product(double x, double y) { return x * y * y; }
static float product_of_floats(float x, float y) { return x * y * y; }
static double power(double x, int n) { return n ? x * power(x, n - 1) : 1; }
static void scale(double *y, const double *x, long n) { for (long i = 0; i < n; i++) y[i] = x[i] * x[0]; }
static double area(Pair sides) { return sides.a * sides.b; }
static Triple powers(double x) { return (Triple){x, x * x, x * x * x}; }
static double volume(Triple sides) { return sides.a * sides.b * sides.c; }
static double slope(double x) { return __enzyme_autodiff(cube, x); }
static double tangent_slope(double x) { return __enzyme_fwddiff(cube, x, 1.0); }
static double derivative_of(double (*f)(double), double x) { return __enzyme_autodiff(f, x); }
static double partly_frozen(double x) { return x * __enzyme_call_inactive(cube, x); }
static double scaled_root(double x, double k) { return k * sqrt(x); }

static int calls;
static double counted(double x) { return calls++, x * x; }

static void values(void) {
  EXPECT(__enzyme_autodiff(cube, 2.0), 12);
  EXPECT(__enzyme_autodiff(sin, 0.5), cos(0.5));
  EXPECT(__enzyme_fwddiff(cube, 2.0, 0.5), 6);
  EXPECT(__enzyme_autodiff(power, 2.0, 4), 32);
  EXPECT(__enzyme_autodiff(product, enzyme_const, 2.0, enzyme_out, 3.0), 12);
  EXPECT(__enzyme_autodiff(scaled_root, enzyme_strong_zero, 0.0, enzyme_const, 0.0), 0);
  Pair pair = __enzyme_autodiff_pair(product, 2.0, 3.0);
  EXPECT(pair.a, 9), EXPECT(pair.b, 12);
  Triple triple = __enzyme_autodiff_triple(product, enzyme_primal_return, 2.0, 3.0);
  EXPECT(triple.a, 18), EXPECT(triple.b, 9), EXPECT(triple.c, 12);
  FloatPair floats = __enzyme_autodiff_floats(product_of_floats, 2.0f, 3.0f);
  EXPECT(floats.a, 9), EXPECT(floats.b, 12);
  __enzyme_autodiff(counted, 1.0);
  EXPECT(calls, 1);
}

static void structs(void) {
  Pair sides = {2, 3}, direction = {1, 10};
  EXPECT(__enzyme_fwddiff(area, sides, direction), 23);
  Pair gradient = __enzyme_autodiff_pair(area, sides);
  EXPECT(gradient.a, 3), EXPECT(gradient.b, 2);
  Triple tangents = __enzyme_fwddiff_triple(powers, 2.0, 1.0);
  EXPECT(tangents.a, 1), EXPECT(tangents.b, 4), EXPECT(tangents.c, 12);
  EXPECT(__enzyme_autodiff(powers, 2.0), 17);
  Triple box = {2, 3, 4}, shadow = {0};
  __enzyme_autodiff(volume, enzyme_dup, box, &shadow);
  EXPECT(shadow.a, 12), EXPECT(shadow.c, 6);
}

static void shadows(void) {
  double x[2] = {2, 3}, y[2], dx[2] = {100, 0}, dy[2] = {1, 10};
  __enzyme_autodiff(scale, enzyme_dupnoneed, y, dy, x, dx, 2);
  EXPECT(dx[0], 134), EXPECT(dx[1], 20), EXPECT(dy[1], 0);
  double seeds[2][2] = {{1, 0}, {0, 1}}, jacobian[2][2] = {{0}};
  __enzyme_autodiff(scale, enzyme_width, 2, enzyme_dupv, sizeof *seeds, y, seeds,
                    enzyme_dup, x, jacobian[0], jacobian[1], 2);
  EXPECT(jacobian[0][0], 4), EXPECT(jacobian[0][1], 0), EXPECT(jacobian[1][0], 3), EXPECT(jacobian[1][1], 2);
  Pair lanes = __enzyme_fwddiff_pair(product, enzyme_width, 2, 2.0, 1.0, 0.0, 3.0, 0.0, 1.0);
  EXPECT(lanes.a, 9), EXPECT(lanes.b, 12);
}

static void split(void) {
  Augmented first = __enzyme_augmentfwd_value(cube, 2.0);
  void *second = __enzyme_augmentfwd(cube, 3.0);
  EXPECT(first.value, 8);
  EXPECT(__enzyme_reverse(cube, 2.0, 10.0, first.tape), 120);
  EXPECT(__enzyme_reverse(cube, 3.0, 1.0, second), 27);
  char tape[64];
  EXPECT(__enzyme_augmentsize(cube, enzyme_out) <= sizeof tape, 1);
  __enzyme_augmentfwd(cube, enzyme_allocated, sizeof tape, enzyme_tape, tape, 2.0);
  EXPECT(__enzyme_reverse(cube, enzyme_allocated, sizeof tape, enzyme_tape, tape, 2.0, 1.0), 12);
}

static void indirect(int choice) {
  EXPECT(__enzyme_autodiff(slope, 2.0), 12);
  EXPECT(__enzyme_fwddiff(slope, 2.0, 1.0), 12);
  EXPECT(__enzyme_autodiff(tangent_slope, 2.0), 12);
  EXPECT(derivative_of(cube, 2), 12), EXPECT(derivative_of(square, 2), 4);
  EXPECT(__enzyme_autodiff(choice ? cube : square, 2.0), choice ? 12 : 4);
  EXPECT(__enzyme_autodiff(partly_frozen, 2.0), 8);
}

int main(void) {
  values(), structs(), shadows(), split(), indirect(0), indirect(1);
  return failures;
}
