/* Shadows that cotan owns: those in a context, and those of buffers that globals held before the call. */
#include <stdlib.h>

#include "expect.h"

typedef struct { int count; double gain, *now, *next, **rows; } Solver;

static Solver *new_solver(int count) {
  Solver *solver = malloc(sizeof *solver);
  *solver =
      (Solver){count, 2, malloc(count * sizeof(double)), malloc(count * sizeof(double)), malloc(sizeof(double *))};
  for (int i = 0; i < count; i++) solver->now[i] = i + 1;
  solver->rows[0] = solver->now + 1;
  return solver;
}

static void free_solver(Solver *solver) {
  free(solver->now), free(solver->next), free(solver->rows), free(solver);
}

/* Squares each element, swaps the buffers, and replaces the old one. */
static double step(Solver *solver) {
  for (int i = 0; i < solver->count; i++) solver->next[i] = solver->gain * solver->now[i] * solver->now[i];
  double second = solver->rows[0][0];
  free(solver->now);
  solver->now = solver->next;
  solver->next = malloc(solver->count * sizeof(double));
  solver->rows[0] = solver->now + 1;
  return solver->now[2] + second;
}

static double *shadow(void *context, void *address, int direction) {
  return __enzyme_shadow(context, address, direction);
}

static void objects(void) {
  void *context = __enzyme_context(2);
  Solver *solver = new_solver(3);
  double *first = shadow(context, solver->now, 0);
  shadow(context, solver->next, 0)[0] = 10;
  __enzyme_autodiff(step, enzyme_context, context, cotan_shadowed, solver);
  EXPECT(first[0], 40);
  EXPECT(first[1], 1);
  EXPECT(first[2], 12);
  EXPECT(*shadow(context, &solver->gain, 0), 19);

  __enzyme_zero_shadows(context);
  shadow(context, solver->now, 0)[2] = 1;
  *shadow(context, &solver->gain, 1) = 1;
  __enzyme_fwddiff(step, enzyme_width, 2, enzyme_context, context, enzyme_const_return, cotan_shadowed, solver);
  EXPECT(shadow(context, solver->now, 0)[2], 2 * 2 * 18);
  EXPECT(shadow(context, solver->now, 1)[2], 18 * 18);
  free_solver(solver);
  cotan_free_context(context);
}

double scale = 2, table[2] = {3, 5}, *weights, *alias;
static double weighted(double x) { return scale * table[1] * x + weights[1] * x * x + alias[0]; }
static double slope(double x) {
  void *inner = __enzyme_context(1);
  double found = __enzyme_autodiff(weighted, enzyme_context, inner, x) + *shadow(inner, &scale, 0);
  cotan_free_context(inner);
  return found;
}

static void globals(void) {
  double local[2] = {7, 11};
  weights = local, alias = table + 1;
  void *context = __enzyme_context(1);
  double **dweights = __enzyme_shadow(context, &weights, 0);
  __enzyme_zero_shadows(context);
  EXPECT(__enzyme_autodiff(weighted, enzyme_context, context, 3.0), 76);
  EXPECT(*shadow(context, &scale, 0), 15);
  EXPECT(shadow(context, table, 0)[1], 7);
  EXPECT((*dweights)[1], 9);
  double others[2] = {7, 11};
  weights = others;
  __enzyme_autodiff(weighted, enzyme_context, context, 2.0);
  EXPECT((*dweights)[1], 4);
  __enzyme_zero_shadows(context);
  (*dweights)[1] = 1;
  EXPECT(__enzyme_fwddiff(slope, enzyme_context, context, 3.0, 1.0), 6 + 22 + 5);
  cotan_free_context(context);
}

static double *state, *view, *lazy;

double with_state(double *x) {
  if (!lazy) lazy = malloc(4 * sizeof *lazy);
  for (int i = 0; i < 4; i++) state[i] = x[i] * x[3 - i];
  for (int step = 0; step < 5; step++) {
    cotan_checkpoint(2);
    for (int i = 0; i < 3; i++) state[i] = lazy[i] = sin(view[i]) + state[i] / 2;
  }
  return lazy[0] * lazy[2] + state[0];
}

static void fill(double x) { state[1] = x * x; }
static double use(double x) { return x * view[0]; }

/* The stages of split mode hand their derivatives on through a context. */
static void stages(void) {
  void *context = __enzyme_context(1);
  void *first = __enzyme_augmentfwd(fill, enzyme_context, context, 3.0);
  void *second = __enzyme_augmentfwd(use, enzyme_context, context, 5.0);
  EXPECT(__enzyme_reverse(use, enzyme_context, context, 5.0, 1.0, second), 9);
  EXPECT(__enzyme_reverse(fill, enzyme_context, context, 3.0, first), 30);
  cotan_free_context(context);
}

typedef struct { double *data; } Holder;
static void lend(Holder *holder, double *x) { holder->data = x; }
static void lend_whole(Holder *holder, Holder *other) { *holder = *other; }
static double product(Holder *holder) { return holder->data[0] * holder->data[1]; }
static void differentiate_product(void *context, Holder *holder) {
  __enzyme_autodiff(product, enzyme_context, context, cotan_shadowed, holder);
}

/* A pointer keeps the shadow that a derivative stored with it, until the program changes it. */
static void changed_pointers(void) {
  void *context = __enzyme_context(1);
  double x[2] = {2, 3}, dx[2] = {0}, y[2] = {5, 7};
  Holder holder, given = {x}, dgiven = {dx};
  for (int way = 0; way < 4; way++) {
    if (way == 0) __enzyme_autodiff(lend, enzyme_context, context, cotan_shadowed, &holder, x, dx);
    if (way == 1) __enzyme_autodiff(lend_whole, enzyme_context, context, cotan_shadowed, &holder, &given, &dgiven);
    if (way < 2) differentiate_product(context, &holder);
    if (way < 2) EXPECT(shadow(context, holder.data, 0)[0], 3 * (way + 1));
    if (way == 2) __enzyme_autodiff(lend, enzyme_context, context, cotan_shadowed, &holder, enzyme_const, x);
    if (way == 3) *shadow(context, &holder, 0) = 0.5; /* as if a float had lain there */
    holder.data = y;
    differentiate_product(context, &holder);
    EXPECT(shadow(context, y, 0)[0], 7 * (way + 1));
  }
  EXPECT(dx[0], 6);
  cotan_free_context(context);
}

static void make(Holder *holder, double *x, int copies) {
  holder->data = copies ? malloc(2 * sizeof(double)) : x;
  holder->data[1] = x[0] * x[0];
}

static void share(Holder *holder, Holder *other, double x) {
  for (int i = 0; i < 3; i++) {
    cotan_checkpoint(2);
    double *made = malloc(2 * sizeof(double));
    made[1] = x * (i ? holder->data[1] : 1);
    if (i) free(holder->data);
    holder->data = other->data = made;
  }
}

/* New memory that a `dup` argument may lead to as well. */
static void shared_blocks(void) {
  void *context = __enzyme_context(1);
  double x[2] = {3}, dx[2] = {1};
  Holder holder, other, dother;
  __enzyme_fwddiff(make, enzyme_context, context, cotan_shadowed, &holder, x, dx, 1);
  EXPECT(*shadow(context, holder.data + 1, 0), 6);
  free(holder.data);
  __enzyme_fwddiff(share, enzyme_context, context, cotan_shadowed, &holder, &other, &dother, 2.0, 1.0);
  EXPECT(*shadow(context, holder.data + 1, 0), 12);
  EXPECT(dother.data[1], 12);
  free(other.data), free(dother.data);
  __enzyme_autodiff(share, enzyme_context, context, cotan_shadowed, &holder, &other, &dother, 2.0);
  EXPECT(shadow(context, holder.data + 1, 0) == dother.data + 1, 1);
  free(other.data), free(dother.data);
  cotan_free_context(context);
}

static void offer(Holder *holder, Holder *other, double x, int gives) {
  double *made = malloc(2 * sizeof(double));
  made[1] = x * x;
  holder->data = other->data = made;
  if (!gives) other->data = 0;
}

/* Its shadow is the context's to release if the `dup` argument does not keep it. The sanitizer would report a leak. */
static void blocks_that_stay(void) {
  void *context = __enzyme_context(1);
  Holder holder, other, dother;
  static volatile int no = 0;
  __enzyme_fwddiff(offer, enzyme_context, context, cotan_shadowed, &holder, &other, &dother, 3.0, 1.0, no);
  EXPECT(*shadow(context, holder.data + 1, 0), 6);
  holder.data[0] = 5;
  EXPECT(__enzyme_fwddiff(product, enzyme_context, context, cotan_shadowed, &holder), 30);
  free(holder.data);
  __enzyme_autodiff(offer, enzyme_context, context, cotan_shadowed, &holder, &other, &dother, 3.0, no);
  free(holder.data);
  cotan_free_context(context);
}

/* malloc gives the same addresses again, and the gradient of a buffer that the function freed can still be read. */
static void new_memory(void) {
  void *context = __enzyme_context(1);
  for (int round = 0; round < 4; round++) {
    Solver *solver = new_solver(3), *other;
    double *input = solver->now;
    __enzyme_autodiff(step, enzyme_context, context, cotan_shadowed, solver);
    other = new_solver(3);
    EXPECT(shadow(context, input, 0)[2], 12);
    double *gain = shadow(context, &solver->gain, 0);
    free_solver(other), free_solver(solver), free_solver(new_solver(3));
    EXPECT(*gain, 9);
  }
  cotan_free_context(context);
}

double dgain, doffset;
__attribute__((enzyme_shadow(dgain))) double gain = 2;
__attribute__((enzyme_shadow(doffset))) extern double offset;
double offset = 7;
static double amplified(double x) { return gain * (x + offset); }

static void named_shadows(void) {
  EXPECT(__enzyme_autodiff(amplified, 3.0), 2);
  EXPECT(dgain, 10);
  EXPECT(doffset, 2);
  EXPECT(__enzyme_fwddiff(amplified, 3.0, 0.0), 104);
}

int main(void) {
  named_shadows();
  objects();
  changed_pointers();
  shared_blocks();
  blocks_that_stay();
  new_memory();
  globals();
  state = malloc(4 * sizeof *state), view = state + 1;
  EXPECT_GRADIENT(with_state);
  stages();
  return failures;
}
