/* Custom rules and inactive functions. The rules are wrong on purpose, to show that they are the ones used. */
#include "expect.h"
#include <stdlib.h>

typedef struct { void *tape; double value; } Augmented;
typedef struct { double value, tangent; } Dual;

static double clipped(double x) { return x; }
static Augmented clipped_augmented(double x) { return (Augmented){0, x}; }
static double clipped_reverse(double x, double seed, void *tape) { return fmin(seed, 1); }
static Dual clipped_tangent(double x, double dx) { return (Dual){x, 7 * dx}; }
void *__enzyme_register_gradient_clipped[] = {clipped, clipped_augmented, clipped_reverse};
static void *const __enzyme_register_derivative_clipped[] = {clipped, clipped_tangent};
static double uses_clipped(double x) { return 5 * clipped(x * x); }

static void square(const double *x, double *y) { *y = *x * *x; }
static void *square_augmented(const double *x, const double *dx, double *y, double *dy) {
  double *saved = malloc(sizeof *saved);
  *saved = *x;
  square(x, y);
  return saved;
}
static void square_reverse(const double *x, double *dx, double *y, double *dy, void *tape) {
  *dx += 100 * *(double *)tape * *dy;
  *dy = 0;
  free(tape);
}
void *__enzyme_register_gradient_square[] = {square, square_augmented, square_reverse};
static double uses_square(double x) {
  double sum = 0;
  for (int i = 1; i <= 3; i++) {
    double in = i * x, out;
    square(&in, &out);
    sum += out;
  }
  return sum;
}

/* The body cannot be differentiated, and the data lies behind a further pointer. */
typedef struct { double *data; } Box;
static double hidden(const Box *box) {
  double value = *box->data;
  __asm__("nop" : "+r"(value));
  return value;
}
static double hidden_augmented(const Box *box, Box *shadow) { return hidden(box); }
static void hidden_reverse(const Box *box, Box *shadow, double seed) { *shadow->data += 3 * seed; }
void *__enzyme_register_gradient_hidden[] = {hidden, hidden_augmented, hidden_reverse};
static double uses_hidden(double x) {
  double cell = x * x;
  return hidden(&(Box){&cell});
}

/* A rule replaces the built-in one of a library function. */
static Dual cbrt_tangent(double x, double dx) { return (Dual){cbrt(x), 11 * dx}; }
void *__enzyme_register_derivative_cbrt[] = {cbrt, cbrt_tangent};

static double rounded(double x) { return (long)x; }
static double rounded_reverse(double x, double seed) { return seed; }
void *__enzyme_register_gradient_rounded[] = {rounded, rounded, rounded_reverse};
static double uses_rounded(double x) { return rounded(x) * rounded(x); }

static double frozen(double x) { return x; }
void *__enzyme_inactivefn = frozen;
__attribute__((enzyme_inactive)) static double also_frozen(double x) { return 2 * x; }
static double uses_frozen(double x) { return x * frozen(x) + x * also_frozen(x); }

double last_seen;
void *__enzyme_inactive_global = &last_seen;
static double uses_inactive_global(double x) { return last_seen = x, x * last_seen; }

static double rough_sine(double x) { return x - x * x * x / 6; }
void *__enzyme_function_like[] = {rough_sine, "sin"};
static double uses_rough_sine(double x) { return 2 * rough_sine(x); }

int main(void) {
  EXPECT(__enzyme_autodiff(uses_clipped, 3.0), 6);
  EXPECT(__enzyme_fwddiff(uses_clipped, 3.0, 1.0), 210);
  EXPECT(__enzyme_fwddiff(clipped, 3.0, 1.0), 7);
  EXPECT(__enzyme_autodiff(uses_square, 2.0), 2800);
  EXPECT(__enzyme_fwddiff(uses_square, 2.0, 1.0), 56); /* It has no tangent rule, so its body serves. */
  EXPECT(__enzyme_autodiff(uses_hidden, 2.0), 12);
  EXPECT(__enzyme_fwddiff(cbrt, 8.0, 1.0), 11);
  EXPECT(__enzyme_autodiff(uses_rounded, 3.5), 6);
  EXPECT(__enzyme_autodiff(uses_frozen, 3.0), 9);
  EXPECT(__enzyme_autodiff(uses_inactive_global, 3.0), 3);
  EXPECT(__enzyme_autodiff(uses_rough_sine, 0.5), 2 * cos(0.5));
  return failures;
}
