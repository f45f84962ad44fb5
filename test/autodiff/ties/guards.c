// RUN: cotan-cc -O1 -fsanitize=address -ffp-contract=off %s -o %t -lm && %t

// Where the general side is singular, unsafe or of another value, or nothing varies, the side taken stands.
#include "Inputs/ties.h"
#include <fenv.h>
#include <stdlib.h>
#include <sys/mman.h>

#define APART __attribute__((noinline))
static volatile int two = 2;

static double singular(double *x) {
  double sum = x[0] == 0 ? 0 : x[0] * sqrt(x[0] + x[0]);
  sum += x[0] == 0 ? 0 : exp(-1 / (x[0] * x[0] + x[2]));
  sum += x[1] == 1 ? 2 * x[1] - 2 : acos(x[1]);
  double length = sqrt(x[0] * x[0] + x[2] * x[2]);
  if (length != 0) sum += length * x[3];
  return sum;
}

static double reciprocal(double x) {
  double y = x;
  if (x != 1)
    for (int i = 0; i < two; i++) y += i / (x * x - 1);
  return y;
}

static double jump(double *x) {
  if (x[0] == 0) x[2] = 3 * x[1], x[3] = 0;
  else x[2] = 5 * x[1], x[3] = x[3] * 7;
  return x[2] + x[3] + (x[0] == 0 ? x[1] : 4 * x[1]);
}

static double *absent, *forbidden, *read_only, *too_short;
APART static void add_if_weighted(double weight, const double *from, double *to) {
  if (weight != 0) *to += weight * *from;
}
static double unsafe(double *x) {
  add_if_weighted(x[0], absent, x + 1);
  add_if_weighted(x[0], forbidden, x + 1);
  add_if_weighted(x[0], too_short + two, x + 1);
  if (x[0] != 0) *read_only = 0, x[1] += x[0];
  if (x[0] != 0) x[1] += x[0] * (100 / (int)(x[0] * 8));
  if (x[0] != 0) {
    double y = x[0];
    while (y < 1) y *= 2;
    x[1] += x[0] * y;
  }
  if (x[0] != 0) {
    if (x[0] <= 0) abort();
    x[1] += x[0];
  }
  return x[1];
}

static double constant_mask(double *x) {
  double mask[8] = {0}, sum = 0;
  mask[two] = x[0];
  for (int i = 0; i < 4; i++)
    if (mask[i * two / 2] != 0) sum += x[i + two - 2 + (i == 0)];
  return sum;
}

static double largest(double *x) {
  double most = x[0], sum = 0;
  for (int i = 1; i <= two; i++) most = x[i] > most ? x[i] : most;
  for (int i = 0; i <= two; i++)
    if (x[i] == most) sum += x[i];
  return sum;
}

static double stopped(double *x) { return cotan_stop_gradient(x[0]) == 0 ? x[1] : x[1] + x[0] * cotan_stop_gradientf(x[2]); }

int main(void) {
  forbidden = mmap(0, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  read_only = mmap(0, 4096, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  too_short = calloc(2, sizeof *too_short);
  GRADIENT(singular, (0, 1, 0, 2), (0, 2, 0, 0));
  GRADIENT(jump, (0, 1, 0, 0), (0, 4, 0, 0));
  GRADIENT(unsafe, (0, 1), (0, 1));
  GRADIENT(constant_mask, (1, 0, 0, 0), (0, 0, 1, 0));
  GRADIENT(largest, (-1, 0, -2), (0, 1, 0));
  for (int k = 0; k < 2; k++) GRADIENT(stopped, (k, 1, 3), (3 * k, 1, 0));
#ifdef __x86_64__
  feclearexcept(FE_ALL_EXCEPT);
  expect("reciprocal", "tangent", 0, __enzyme_fwddiff(reciprocal, 1.0, 1.0), 1);
  expect("reciprocal", "exceptions", 0, fetestexcept(FE_DIVBYZERO | FE_INVALID), 0);
#endif
  return failures;
}
