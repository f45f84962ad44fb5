/* Buffers that each iteration fills anew, beside ones that look so but carry something over. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define APART __attribute__((noinline)) static double
volatile int size = 5;

static double squares(const double *v, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += v[i] * v[i] * v[n - 1 - i];
  return sum;
}

APART squares_apart(const double *v, int n) { return squares(v, n); }

/* Each of these is one loop, so that it is inlined into `f` and its seed is known. */
#define SUM(name, fill, read, after)                                  \
  __attribute__((always_inline)) static double name(const double *x) { \
    int n = size, m = size - 1;                                       \
    double *v = calloc(n, sizeof *v), *w = malloc(n * sizeof *w), sum = 0; \
    for (int p = 0; p < n; p++) {                                     \
      fill;                                                           \
      sum += read;                                                    \
    }                                                                 \
    after;                                                            \
    free(v), free(w);                                                 \
    return sum;                                                       \
  }
#define EACH(from, to) for (int i = (from); i < (to); i++)
#define TERM (x[i] - 0.3 * p * x[p])

SUM(whole, EACH(0, n) v[i] = TERM, squares(v, n), )
SUM(in_pieces, v[0] = x[p]; EACH(1, n) v[i] = TERM, squares_apart(v, n), )
SUM(backwards, for (int i = n - 1; i >= 0; i--) v[i] = TERM, squares(v, n), )
SUM(prefix, EACH(0, m) v[i] = TERM, squares(v, m), )
SUM(accumulated, memset(v, 0, n * sizeof *v); EACH(0, n) v[(i + p) % n] += TERM, squares(v, n), )
SUM(chained, EACH(0, n) v[i] = TERM; EACH(0, n) w[i] = v[i] * v[p], squares(w, n) * v[0], )
SUM(used_again, EACH(0, n) v[i] = TERM, squares(v, n), EACH(0, n) v[i] = x[i]; sum += squares(v, n))
SUM(seeded_by_sum, EACH(0, n) v[i] = TERM, squares(v, n), sum = sin(0.01 * sum))

SUM(last_left_over, EACH(0, m) v[i] = TERM; double s = squares(v, n); v[m] = x[p] * p, s, )
SUM(first_left_over, EACH(1, n) v[i] = TERM; double s = squares(v, n); v[0] = x[p] * p, s, )
SUM(every_other, for (int i = p % 2; i < n; i += 2) v[i] = TERM, squares(v, n), )
SUM(shrinking, EACH(0, n - p) v[i] = TERM, squares(v, n), )
SUM(sometimes, if (p % 2 == 0) EACH(0, n) v[i] = TERM, squares(v, n), )
SUM(when_long, if (n > p + 2) EACH(0, n) v[i] = TERM, squares(v, n), )
SUM(from_itself, EACH(0, n) v[i] = 0.5 * v[i] + TERM, squares(v, n), )
SUM(read_afterwards, EACH(0, n) v[i] = TERM, squares(v, n), sum += squares(v, n))
SUM(swapped, EACH(0, n) w[i] = TERM; double *old = v; v = w; w = old, squares(v, n) * w[p], )
SUM(source_changes, EACH(0, n) w[i] = TERM * v[i]; v[p] = x[p], squares(w, n), )

static double allocated_inside(const double *x) {
  double sum = 0;
  for (int p = 0, n = size; p < n; p++) {
    double *v = malloc((p + 1) * sizeof *v), few[8];
    EACH(0, p + 1) few[i] = TERM;
    EACH(0, p + 1) v[i] = few[i] * few[i / 2];
    sum += squares_apart(v, p + 1);
    free(v);
  }
  return sum;
}

static double handed_on(const double *x) {
  double sum = 0, *last = NULL;
  for (int p = 0, n = size; p < n; p++) {
    double *v = malloc(n * sizeof *v);
    EACH(0, n) v[i] = TERM;
    sum += last ? squares(last, n) * v[0] : 0;
    free(last), last = v;
  }
  free(last);
  return sum;
}

static double reordered(const double *x) {
  int n = size, *order = malloc(n * sizeof *order);
  double sum = 0;
  for (int p = 0; p < n; p++) {
    EACH(0, n) order[i] = (i + p) % n;
    EACH(0, n) sum += sin(x[order[i]] * x[order[n - 1 - i]] + i);
  }
  free(order);
  return sum;
}

double f(double *x) {
  double scratch = whole(x) + in_pieces(x) + backwards(x) + prefix(x) + accumulated(x) + chained(x) + used_again(x);
  scratch += seeded_by_sum(x) + allocated_inside(x) + reordered(x);
  double kept = last_left_over(x) + first_left_over(x) + every_other(x) + shrinking(x) + sometimes(x) + when_long(x);
  return scratch + kept + from_itself(x) + read_afterwards(x) + swapped(x) + source_changes(x) + handed_on(x);
}

#define AT {0.7, -1.3, 0.9, 0.4, -0.6}
#include "check.h"
