/* Reverse rules that read their arguments, which have been overwritten by the time that they run. */
#include "expect.h"

static double square(const double *x) { return *x * *x; }
static double square_augmented(const double *x, double *dx) { return square(x); }
static void square_reverse(const double *x, double *dx, double seed) { *dx += 2 * *x * seed; }
void *__enzyme_register_gradient_square[] = {square, square_augmented, square_reverse};

static double reuses_a_local(double *x) {
  double sum = 0;
  for (int i = 0; i < 7; i++) sum += square((double[]){x[i % 4] * i});
  return sum;
}

static double dot(const double *a, const double *b, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += a[i] * b[i];
  return sum;
}
static double dot_augmented(const double *a, double *da, const double *b, double *db, int n) { return dot(a, b, n); }
static void dot_reverse(const double *a, double *da, const double *b, double *db, int n, double seed) {
  if (seed == 0) return;
  for (int i = 0; i < n; i++) {
    if (da != a) da[i] += seed * b[i];
    if (db != b) db[i] += seed * a[i];
  }
}
void *__enzyme_register_gradient_dot[] = {dot, dot_augmented, dot_reverse};

static double overwrites_its_argument(double *x) {
  double weights[4] = {1, 2, 3, 4};
  for (int i = 0; i < 6; i++) {
    x[i % 4] = sin(dot(x, x + 1, i % 4) + dot(x, weights, 4));
    weights[i % 4] = i;
  }
  return x[1];
}

/* This rule hands the pointer on, so the whole variable is copied. */
static double cube(const double *x) { return *x * *x * *x; }
__attribute__((noinline)) double cube_slope(const double *x) { return 3 * *x * *x; }
static double cube_augmented(const double *x, double *dx) { return cube(x); }
static void cube_reverse(const double *x, double *dx, double seed) { *dx += cube_slope(x) * seed; }
void *__enzyme_register_gradient_cube[] = {cube, cube_augmented, cube_reverse};

static double iterates(double *x) {
  double state[2] = {x[0], x[1]};
  for (int i = 0; i < 5; i++) state[1] = sin(cube(state + 1)) + state[0];
  return state[1];
}

int main(void) {
  EXPECT_GRADIENT(reuses_a_local);
  EXPECT_GRADIENT(overwrites_its_argument);
  EXPECT_GRADIENT(iterates);
  return failures;
}
