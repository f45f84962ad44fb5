/* A second name for active memory is a fault where it would lose a derivative, and nowhere else. */
#include "expect.h"

#include <setjmp.h>
#include <stdlib.h>

static jmp_buf recovery;
static const char *reported;
void cotan_error(const char *message) {
  if (!reported) exit(puts(message));
  reported = message;
  longjmp(recovery, 1);
}
/* A fault leaves its tape behind. */
int __lsan_is_turned_off(void) { return 1; }

#define EXPECT_FAULT(words, call)                                                                                      \
  do {                                                                                                                 \
    reported = "";                                                                                                     \
    if (!setjmp(recovery)) call;                                                                                       \
    EXPECT(strstr(reported, words) != 0, 1);                                                                           \
    reported = 0;                                                                                                      \
  } while (0)

typedef struct { int is_on; float *weights; } Table;
typedef struct { int count; Table *table; } Setup;
Setup *setup;

__attribute__((noinline)) static float weight(int i) { return setup->table->is_on ? setup->table->weights[i] : 1; }
static double weighted(const float *x) {
  double sum = 0;
  for (int i = 0; i < setup->count; i++) sum += x[i] * weight(i);
  return sum;
}

typedef struct { const double *other; int stride; } Context;
static double dot(const double *x, const Context *context, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += x[i * context->stride] * context->other[i * context->stride];
  return sum;
}

typedef struct { const double *other; const int *indices; } Sparse;
static double gathers_x(const double *x, const Sparse *sparse, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += x[sparse->indices[i]] * sparse->other[i];
  return sum;
}
static double gathers_other(const double *x, const Sparse *sparse, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += x[i] * sparse->other[sparse->indices[i]];
  return sum;
}

static double computes_x(const double *x, const Sparse *sparse, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += x[(int)x[i]] * sparse->other[i];
  return sum;
}
__attribute__((noinline)) static double look_up(const Sparse *sparse, double at) { return sparse->other[(int)at]; }
static double computes_other(const double *x, const Sparse *sparse, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += x[i] * look_up(sparse, x[i]);
  return sum;
}

static void stores_computed(const double *x, const Sparse *sparse, int n, double *y) { *y = computes_x(x, sparse, n); }
static double slope_of_computed(const double *x, const Sparse *sparse) {
  return __enzyme_fwddiff(computes_x, x, (double[8]){[4] = 1}, enzyme_const, sparse, 2);
}

static void computed(void) {
  double x[8] = {0, 4, 3, 1, 2, 6, 7, 8}, dx[8] = {0};
  __enzyme_autodiff(computes_x, x, dx, enzyme_const, &(Sparse){x + 5}, 2);
  EXPECT(dx[4], 7);
  EXPECT_FAULT("leads to active", __enzyme_autodiff(computes_x, x, dx, enzyme_const, &(Sparse){x + 3}, 2));
  EXPECT(__enzyme_fwddiff(computes_other, x + 3, (double[]){1, 0}, enzyme_const, &(Sparse){x}, 2), 4);
  EXPECT_FAULT("leads to active", __enzyme_fwddiff(computes_other, x + 1, dx, enzyme_const, &(Sparse){x}, 4));
  Sparse apart = {x + 5}, within = {x + 3};
  void *tape = __enzyme_augmentfwd(stores_computed, x, dx, enzyme_const, &apart, 2, x + 7, dx + 7);
  dx[4] = 0, dx[7] = 1;
  __enzyme_reverse(stores_computed, x, dx, enzyme_const, &apart, 2, x + 7, dx + 7, tape);
  EXPECT(dx[4], 7);
  EXPECT_FAULT("leads to active", __enzyme_augmentfwd(stores_computed, x, dx, enzyme_const, &within, 2, x + 7, dx + 7));
  EXPECT(__enzyme_fwddiff(slope_of_computed, x, (double[8]){0}, enzyme_const, &apart), 0);
  EXPECT_FAULT("leads to active", __enzyme_fwddiff(slope_of_computed, x, dx, enzyme_const, &within));
}

typedef struct Node { const double *weight; struct Node *next; } Node;
Node *nodes;
static double along_list(const double *x) {
  double sum = 0;
  for (const Node *node = nodes; node; node = node->next) sum += *node->weight * x[0] * x[1];
  return sum;
}

static void chased(void) {
  double x[3] = {1, 2, 3}, dx[2] = {0}, w = 4;
  Node last = {x + 2};
  nodes = &(Node){&w, &(Node){&w, &last}};
  __enzyme_autodiff(along_list, x, dx);
  EXPECT(dx[0], 22);
  last.weight = x + 1;
  EXPECT_FAULT("leads to active", __enzyme_autodiff(along_list, x, dx));
}

static void gathered(void) {
  double x[8] = {1, 2, 3, 4, 5, 6, 7, 8}, dx[8] = {0}, along[3] = {0, 1, 0};
  const int indices[] = {0, 4, 1};
  Sparse sparse = {x + 5, indices};
  __enzyme_autodiff(gathers_x, x, dx, enzyme_const, &sparse, 3);
  EXPECT(dx[4], 7);
  sparse.other = x + 3;
  EXPECT_FAULT("leads to active", __enzyme_autodiff(gathers_x, x, dx, enzyme_const, &sparse, 3));
  sparse.other = x;
  EXPECT(__enzyme_fwddiff(gathers_other, x + 5, along, enzyme_const, &sparse, 3), 5);
  EXPECT_FAULT("leads to active", __enzyme_fwddiff(gathers_other, x + 3, dx, enzyme_const, &sparse, 3));
}

int uses_table;
Table *optional;
static double optionally(double *x) { return uses_table ? *x * optional->weights[0] : *x; }

double coefficients[2] = {2, 3};
static double by_both_names(double **p) { return **p * coefficients[1]; }

static void constant_pointers(void) {
  double *first = coefficients + 1, *d_first = &(double){0};
  EXPECT_FAULT("global 'coefficients'", __enzyme_autodiff(by_both_names, &first, &d_first));

  float x[6] = {1, 2, 3, 4, 5, 6}, dx[3] = {0};
  Table table = {1, x + 3};
  setup = &(Setup){3, &table};
  __enzyme_autodiff(weighted, x, dx);
  EXPECT(dx[2], 6);
  table.weights = x + 2;
  EXPECT_FAULT("leads to active memory", __enzyme_autodiff(weighted, x, dx));
  table.weights = x;
  EXPECT_FAULT("leads to active memory", __enzyme_fwddiff(weighted, x + 1, dx));

  double pairs[6] = {1, 2, 3, 4, 5, 6}, d_pairs[6] = {0};
  __enzyme_autodiff(dot, pairs, d_pairs, enzyme_const, &(Context){pairs + 1, 2}, 3);
  EXPECT(d_pairs[4], 6);
  EXPECT_FAULT("leads to active memory",
               __enzyme_autodiff(dot, pairs, d_pairs, enzyme_const, &(Context){pairs + 2, 2}, 2));

  /* The check follows no pointer that the function would not. */
  optional = (Table *)0x7000dead0000;
  EXPECT(__enzyme_fwddiff(optionally, pairs, &(double){2}), 2);
}

struct { double rate, level, work[8]; } model = {3};
static void fill(const double *x) { model.level = *x * *x; }
static void drain(double *y) { *y = model.rate * model.level; }
static void rate(double *y) { *y *= model.rate; }
__attribute__((noinline)) static void square(double *y, int n) {
  for (int i = 0; i < n; i++) model.work[i] = *y * (i + 1);
  *y *= model.work[n / 2];
}

static void handed_over(void) {
  double x = 2, dx = 1, y = 1, dy = 1;
  __enzyme_fwddiff(fill, &x, &dx);
  __enzyme_fwddiff(rate, &y, &dy);
  EXPECT(dy, 3);
  EXPECT_FAULT("global 'model'", __enzyme_fwddiff(drain, &y, &dy));
  model.level = 5;
  __enzyme_fwddiff(drain, &y, &dy);
  EXPECT(dy, 0);

  void *filled = __enzyme_augmentfwd(fill, &x, &dx);
  EXPECT_FAULT("global 'model'", __enzyme_augmentfwd(drain, &y, &dy));
  EXPECT_FAULT("global 'model'", __enzyme_autodiff(drain, &y, &dy));
  __enzyme_reverse(fill, &x, &dx, filled);
  __enzyme_autodiff(drain, &y, &dy);

  /* Stages may share scratch. */
  y = 2;
  void *first = __enzyme_augmentfwd(square, &y, &dy, 1), *second = __enzyme_augmentfwd(square, &y, &dy, 1);
  dy = 1;
  __enzyme_reverse(square, &y, &dy, 1, second);
  __enzyme_reverse(square, &y, &dy, 1, first);
  EXPECT(dy, 32);
}

typedef struct { void *tape; double value; } Augmented;
__attribute__((noinline)) double norm(const double *x, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += x[i] * x[i];
  return sum;
}
static void add_scaled(int n, double a, const double *x, double *y) {
  for (int i = 0; i < n; i++) y[i] += a * x[i];
}
/* What the rule reads through this cannot be told ahead. */
void (*volatile axpy)(int, double, const double *, double *) = add_scaled;
Augmented norm_augmented(const double *x, double *dx, int n) { return (Augmented){0, norm(x, n)}; }
void norm_reverse(const double *x, double *dx, int n, double seed, void *tape) { axpy(n, 2 * seed, x, dx); }
void *__enzyme_register_gradient_norm[] = {norm, norm_augmented, norm_reverse};

static void normalize(const double *in, double *out, int n) {
  double sum = norm(in, n);
  for (int i = 0; i < n; i++) out[i] = in[i] / sum;
}

static void stale_rules(void) {
  double x[4] = {1, 2}, dx[4] = {0, 0, 1, 0};
  __enzyme_autodiff(normalize, x, dx, x + 2, dx + 2, 2);
  EXPECT(dx[1], -0.16);
  EXPECT_FAULT("reverse rule", __enzyme_autodiff(normalize, x, dx, x, dx, 2));
  EXPECT_FAULT("reverse rule", __enzyme_autodiff(normalize, x, dx, x + 1, dx + 1, 2));
  EXPECT_FAULT("reverse rule", __enzyme_autodiff(normalize, x + 1, dx + 1, x, dx, 2));
}

/* These rules do not know that constant memory is its own shadow. */
double inner(const double *x, const double *w, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += x[i] * w[i];
  return sum;
}
double inner_tangent(const double *x, const double *dx, const double *w, const double *dw, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += dx[i] * w[i] + x[i] * dw[i];
  return sum;
}
Augmented inner_augmented(const double *x, double *dx, const double *w, double *dw, int n) {
  return (Augmented){0, inner(x, w, n)};
}
void inner_reverse(const double *x, double *dx, const double *w, double *dw, int n, double seed, void *tape) {
  for (int i = 0; i < n; i++) dx[i] += seed * w[i], dw[i] += seed * x[i];
}
void *__enzyme_register_derivative_inner[] = {inner, inner_tangent};
void *__enzyme_register_gradient_inner[] = {inner, inner_augmented, inner_reverse};

static double project(const double *x, const double *w) { return inner(x, w, 2); }
static double length(const double *x, const double *w, int which) { return norm(which ? x : w, 2) * x[0]; }

static void trusting_rules(void) {
  double x[2] = {1, 2}, dx[2] = {0}, w[2] = {3, 4};
  __enzyme_autodiff(project, x, dx, enzyme_const, w);
  EXPECT(dx[1], 4);
  EXPECT(w[1], 4);
  EXPECT(__enzyme_fwddiff(project, x, dx, enzyme_const, w), 25);
  EXPECT_FAULT("its own shadow", __enzyme_autodiff(length, x, dx, enzyme_const, w, 0));
}

static double with_rows(const double *x, double *const *rows, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += x[i] * rows[i][(int)x[0]];
  return sum;
}

static void jagged(void) {
  double x[3] = {1, 2, 3}, dx[3] = {0}, w[2] = {4, 5}, *rows[3] = {w, w, x + 1};
  __enzyme_autodiff(with_rows, x, dx, enzyme_const, rows, 2);
  EXPECT(dx[1], 5);
  EXPECT_FAULT("leads to active memory", __enzyme_autodiff(with_rows, x, dx, enzyme_const, rows, 3));
}

double *scale;
static double cubed(double *x) { return *scale * *x * *x * *x; }
static double slope(double *x) { return __enzyme_fwddiff(cubed, x, &(double){1}); }

int main(void) {
  double x = 2, dx = 0;
  scale = &(double){5};
  __enzyme_autodiff(slope, &x, &dx);
  EXPECT(dx, 60);
  constant_pointers();
  gathered();
  computed();
  chased();
  jagged();
  handed_over();
  stale_rules();
  trusting_rules();
  return failures;
}
