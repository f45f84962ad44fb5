// RUN: cotan-cc -O2 -fopenmp %s -o %t -lm
// RUN: %t
// RUN: not %t noise 2>&1 | FileCheck %s
// RUN: not %t some noise 2>&1 | FileCheck %s

// The outcome of a comparison reaches its branch by way of a call, a loop or memory.
#include "Inputs/ties.h"
#include <stdlib.h>

static volatile int three = 3;
// CHECK: flags.c:[[@LINE+1]]:{{.*}} error: a derivative is cut off at this tie
__attribute__((noinline)) static int is_zero(double x) { return x == 0; }

static double dot(double *x, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += (i + 2) * x[i];
  return sum;
}

static double called(double *x) { return is_zero(x[0]) ? x[1] : x[1] + sin(x[0]); }
static double guarded(double *x) { return is_zero(x[0]) ? x[1] : x[1] + sqrt(x[0]); }
static double noisy(double x) { return is_zero(x) ? 1 : 1 + x * drand48(); }
static double noisy_on_one_path(double x) {
  double level = three > 2 ? x : 1;
  return is_zero(level) ? 1 : 1 + level * drand48();
}

static double carried(double *x) {
  int n = three, any = 0;
  for (int i = 0; i < n; i++) any |= x[i] != 0;
  return any ? dot(x, n) : 0;
}

static double searched(double *x) {
  int n = three, all = 1;
  for (int i = 0; i < n; i++)
    if (x[i] != 0) {
      all = 0;
      break;
    }
  return all ? 0 : dot(x, n);
}

static double stored(double *x) {
  int n = three, skips[8];
  double sum = 0;
  for (int i = 0; i < n; i++) skips[i] = x[i] == 0;
  for (int i = 0; i < n; i++)
    if (!skips[i]) sum += sin(x[i]) * x[3];
  return sum;
}

// Where x[3] is positive, the side taken is also that of neighbouring inputs.
static double overruled(double *x) {
  int n = three, skips = 0;
  for (int i = 0; i < n; i++) skips |= x[i] == 0;
  return skips || x[3] > 0 ? 0 : dot(x, n);
}

__attribute__((noinline)) static double scaled(int skips, double b, double a) { return skips ? a : a * exp(b); }
static double passed(double *x) { return scaled(x[0] == 0, x[0], x[1]); }

int is_off;
__attribute__((noinline)) static void decide(double b) { is_off = b == 0; }
__attribute__((noinline)) static double apply(double b, double a) { return is_off ? a : a - b * sin(a); }
static double in_a_global(double *x) { return decide(x[0]), apply(x[0], x[1]); }

typedef struct { int size, skips[4], uses[4]; char was_zero; double sum; } Work;
Work *work;

__attribute__((noinline)) static void scan(Work *w, double *x) {
  for (int i = 0; i < w->size; i++)
    if (x[i] == 0) w->skips[i] = 1;
}
static double unless_skipped(double *x, Work *w) {
  double sum = 0;
  scan(w, x);
  for (int i = 0; i < w->size; i++)
    if (!w->skips[i]) sum += sin(x[i]) * x[3];
  return sum;
}

// The tie leads past the store.
static double if_used(double *x) {
  double sum = 0;
  int n = three, *uses = work->uses;
  memset(uses, 0, sizeof work->uses);
  for (int i = 0; i < n; i++)
    if (x[i] != 0) uses[i] = 1;
  for (int i = 0; i < n; i++) {
    cotan_checkpoint(2);
    if (uses[i] && x[3] > 0) sum += sin(x[i]) * x[3];
  }
  return sum;
}

// The first shortcut sets the flag of the second.
__attribute__((noinline)) static void first_half(double *x) {
  work->was_zero = 0;
  if (x[0] == 0) work->was_zero = 1;
  else x[2] += x[0] * x[1];
}
static double in_halves(double *x) {
  first_half(x);
  return work->was_zero ? x[2] : x[2] + exp(x[1]) * x[0];
}

static double on_threads(double *x) {
  double sum = 0;
  int n = three;
#pragma omp parallel for num_threads(2)
  for (int i = 0; i < n; i++) work->uses[i] = x[i] != 0;
#pragma omp parallel for num_threads(2) reduction(+ : sum)
  for (int i = 0; i < n; i++)
    if (work->uses[i]) sum += sin(x[i]) * x[3];
  return sum;
}

static double each_step(double *x) {
  double sum = 0;
  work->size = three;
  for (int step = 0; step < 4; step++) {
    cotan_checkpoint(2);
    memset(work->skips, 0, sizeof work->skips);
    sum += unless_skipped(x, work);
    x[0] += step == 1, x[3] *= 1.5;
  }
  return sum;
}

typedef struct { unsigned mode : 3, is_zero : 1, uses : 1; long rest[6]; } Bits;
static Bits bits, copied;
#define APART __attribute__((noinline))

APART static void pack(Bits *b, double *x) {
  b->mode = 5, b->is_zero = x[0] == 0, b->uses = 0;
  if (x[1] != 0) b->uses = 1;
}
APART static void copy(Bits *to, const Bits *from) { *to = *from; }
APART static int uses(const Bits *b) { return b->uses; }
APART static double sine_unless(int skips, double x) { return skips ? 0 : sin(x); }
static double in_bit_fields(double *x) {
  pack(&bits, x), copy(&copied, &bits);
  double sum = sine_unless(copied.is_zero, x[0]) + sine_unless(three > 2, x[2]);
  if (uses(&copied)) sum += x[1] * x[3];
  return copied.mode == 5 ? sum : sum + x[2];
}

static double masked_and_counted(double *x) {
  int n = three, mask = 0, zeros = 0;
  double sum = 0;
  for (int i = 0; i < n; i++) mask |= (x[i] != 0) << i, zeros += x[i] == 0;
  for (int i = 0; i < n; i++)
    if (mask >> i & 1) sum += sin(x[i]) * x[3];
  return zeros == n ? sum : sum + dot(x, n);
}

typedef struct { double value; char is_zero; } Checked;
APART static Checked checked(double x, int may_skip) { return (Checked){2 * x, may_skip && x == 0}; }
static double in_a_result(double *x) {
  Checked c = checked(x[0], three);
  return c.is_zero ? x[1] : x[1] * exp(c.value);
}

#define CLEAR(k) if (three > k % 4) ((volatile int *)flags)[(three + k) % 4] = 0;
static double among_many_stores(double *x) {
  int *flags = work->skips, n = three;
  double sum = 0;
  CLEAR(0) CLEAR(1) CLEAR(2) CLEAR(3) CLEAR(4) CLEAR(5) CLEAR(6) CLEAR(7) CLEAR(8) CLEAR(9)
  flags[2] = 0;
  for (int i = 0; i < n; i++)
    if (x[i] == 0) flags[i] = 1, printf("%s", three ? "" : "zero");
  for (int i = 0; i < n; i++) work->uses[i] = !flags[i];
  for (int i = 0; i < n; i++)
    if (work->uses[i]) sum += sin(x[i]) * x[3];
  return sum;
}

// A flag that the caller has set is no tie, though the sides agree.
static void set_by_the_caller(void) {
  Work w = {3, {1, 0, 0}};
  double x[4] = {0, 0, 1, 2};
  for (int round = 0; round < 2; round++) {
    double dx[4] = {0};
    __enzyme_autodiff(unless_skipped, x, dx, enzyme_const, &w);
    expect("skipped", "adjoint", 0, dx[0], 0);
    expect("skipped", "adjoint", 1, dx[1], round ? 0 : 2);
  }
}

int main(int count, char **words) {
  if (count > 2) __enzyme_autodiff(noisy_on_one_path, 0.0);
  if (count > 1) __enzyme_autodiff(noisy, 0.0);
  SMOOTH(called, (0, 2));
  GRADIENT(guarded, (0, 2), (0, 1));
  SMOOTH(carried, (0, 0, 0));
  SMOOTH(searched, (0, 0, 0));
  SMOOTH(stored, (0, 1, 0, 2));
  SMOOTH(overruled, (0, 0, 0, 1));
  work = &(Work){0};
  SMOOTH(passed, (0, 2));
  SMOOTH(in_a_global, (0, 2));
  SMOOTH(if_used, (0, 1, 0, 2));
  SMOOTH(in_halves, (0, 1, 3));
  SMOOTH(on_threads, (0, 1, 0, 2));
  SMOOTH(each_step, (0, 1, 0, 2));
  SMOOTH(in_bit_fields, (0, 0, 0, 2));
  SMOOTH(masked_and_counted, (0, 0, 0, 2));
  SMOOTH(in_a_result, (0, 2));
  SMOOTH(among_many_stores, (0, 1, 0, 2));
  set_by_the_caller();
  return failures;
}
