/* Several directions at once through local memory, whose shadows may be interleaved, equal one direction at a time. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern int enzyme_width, enzyme_dupv, enzyme_dup;
void __enzyme_autodiff(void *, ...);
void __enzyme_fwddiff(void *, ...);

enum { N = 6, W = 3 };
volatile int size = N;

static void swapped(double *x) {
  int n = size;
  double *now = malloc(n * sizeof *now), *next = calloc(n, sizeof *next);
  for (int i = 0; i < n; i++) now[i] = x[i];
  for (int t = 0; t < n; t++) {
    for (int i = 1; i < n; i++) next[i] = sin(now[i]) * now[i - 1] + next[i - 1];
    double *old = now;
    now = next, next = old;
  }
  for (int i = 0; i < n; i++) x[i] = now[i] * next[n - 1 - i];
  free(now), free(next);
}

static void grid(double *x) {
  int n = size;
  struct { double weight, place[3]; } cells[N][2] = {0};
  for (int i = 0; i < n; i++) cells[i][i % 2].weight = x[i], cells[i][0].place[i % 3] = x[n - 1 - i];
  for (int t = 0; t < n; t++)
    for (int i = 1; i < n; i++) cells[i][t % 2].weight += cos(cells[i - 1][0].weight) * cells[i][0].place[t % 3];
  for (int i = 0; i < n; i++) x[i] = cells[i][0].weight * cells[i][1].weight;
}

static void copied(double *x) {
  int n = size;
  float *a = malloc(n * sizeof *a), *b = malloc(n * sizeof *b);
  for (int i = 0; i < n; i++) a[i] = x[i];
  for (int t = 1; t < n; t++) {
    memset(b, 0, t * sizeof *b);
    for (int i = t; i < n; i++) b[i] = a[i] * cosf(b[i - 1]) + a[0];
    memmove(a + 1, b + 1, (n - 1) * sizeof *a);
  }
  for (int i = 0; i < n; i++) x[i] = a[i];
  free(a), free(b);
}

static void mixed(double *x) {
  int n = size;
  struct { double wide; float narrow; int next; } cells[N];
  for (int i = 0; i < n; i++) cells[i].wide = x[i], cells[i].narrow = x[i] * x[0], cells[i].next = (i + 2) % n;
  for (int i = 0; i < n; i++) cells[i].wide *= sin(cells[cells[i].next].narrow);
  for (int i = 0; i < n; i++) x[i] = cells[i].wide;
}

static double x[N], lanes[W][N], single[N];

static void start(double *values, int seed) {
  for (int i = 0; i < N; i++) values[i] = sin(1 + 3 * i + 7 * seed);
}

static int differs(const char *what, int lane) {
  for (int i = 0; i < N; i++)
    if (!(fabs(lanes[lane][i] - single[i]) < 1e-5))
      return printf("%s, lane %d, cell %d: %g, not %g\n", what, lane, i, lanes[lane][i], single[i]);
  return 0;
}

#define CHECK(mode, f)                                              \
  start(x, W);                                                      \
  for (int lane = 0; lane < W; lane++) start(lanes[lane], lane);    \
  mode(f, enzyme_width, W, enzyme_dupv, sizeof *lanes, x, lanes);   \
  for (int lane = 0; lane < W; lane++) {                            \
    start(x, W), start(single, lane);                               \
    mode(f, enzyme_dup, x, single);                                 \
    failures += differs(#mode " of " #f, lane);                     \
  }
#define BOTH(f) CHECK(__enzyme_fwddiff, f) CHECK(__enzyme_autodiff, f)

int main(void) {
  int failures = 0;
  BOTH(swapped) BOTH(grid) BOTH(copied) BOTH(mixed)
  return failures != 0;
}
