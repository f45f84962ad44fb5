// RUN: cotan-cc -O2 -I%S/../../drivers/compilers/Inputs %s %S/Inputs/elsewhere.c -o %t -lm 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: %t
// RUN: not %t longer 2>&1 | FileCheck %s --check-prefix=GROWN

// Memory that goes to a custom rule or an unknown function needs no size hint, and one that is too small does no harm.
#include "expect.h"
#include <stdlib.h>
#include <string.h>

enum { CELLS = 9 };
__attribute__((enzyme_inactive)) void blow(double *wind, int cells);
void halve(double *x, int cells);
extern int calls_elsewhere;

void *halve_augmented(double *x, double *dx, int cells) { return halve(x, cells), (void *)0; }
void halve_reverse(double *x, double *dx, int cells, void *tape) { halve(dx, cells); }
void *__enzyme_register_gradient_halve[] = {halve, halve_augmented, halve_reverse};

__attribute__((noinline)) void shrink(double *x, int cells) {
  for (int i = 0; i < cells; i++) x[i] *= 0.75;
}
void *shrink_augmented(double *x, double *dx, int cells) { return shrink(x, cells), (void *)0; }
void shrink_reverse(double *x, double *dx, int cells, void *tape) { shrink(dx, cells); }
void *__enzyme_register_gradient_shrink[] = {shrink, shrink_augmented, shrink_reverse};

#define STEPS(call, checkpoint)                                                                                        \
  for (int t = 0; t < 21; t++) {                                                                                       \
    checkpoint;                                                                                                        \
    call;                                                                                                              \
    for (int i = 0; i <= t % cells; i++) u[i] += sin(u[(i + 1) % cells] * wind[i]);                                    \
  }                                                                                                                    \
  return u[0] * u[cells - 1];
#define PAIR(name, hint, call)                                                                                         \
  static double name##_plain(double *u, double *wind, int cells) { STEPS(call, ) }                                     \
  static double name(double *u, double *wind, int cells) {                                                             \
    hint;                                                                                                              \
    STEPS(call, cotan_checkpoint(2))                                                                                   \
  }

PAIR(unknown, , blow(wind, cells))
PAIR(unknown_hinted, cotan_size_hint(wind, cells), blow(wind, cells))
PAIR(ruled, cotan_size_hint(u, cells), shrink(u, cells))
// CHECK: warning: {{.*}}unknown_extents.c:[[# @LINE + 1]]:{{.*}} this loop is taped: 'halve' at
PAIR(opaque, cotan_size_hint(u, cells), halve(u, cells))

static double from_lines(double x, FILE *input) {
  char *line = NULL;
  size_t size = 0;
  // GROWN: [[# @LINE + 1]]:3: error: an unknown function has changed a pointer that this checkpointed loop follows
  for (int i = 0; i < 6; i++) {
    cotan_checkpoint(2);
    getline(&line, &size, input);
    x *= strtod(line, NULL) * x;
  }
  free(line);
  return x;
}

// `realloc` must move at the same steps in each pass, and `look` might change what it is given.
typedef struct { double *values; int count; } History;
__attribute__((enzyme_inactive)) void look(const History *);

static double with_history(double x, History *history, int steps) {
  for (int t = 0; t < steps; t++) {
    cotan_checkpoint(3);
    history->values = realloc(history->values, ++history->count * sizeof(double));
    history->values[t] = x;
    look(history);
    x = 0.9 * x + 0.1 * sin(history->values[t / 2]);
  }
  return x;
}

static volatile int cells = CELLS;

#define RUN(f, run)                                                                                                    \
  for (int i = calls_elsewhere = 0; i < CELLS; i++) run[0][i] = 0.3 + 0.1 * i, run[1][i] = 0, run[2][i] = cos(i);      \
  __enzyme_autodiff(f, run[0], run[1], enzyme_const, run[2], cells);
#define COMPARE(f)                                                                                                     \
  RUN(f##_plain, want) RUN(f, got) for (int i = 0; i < 3 * CELLS; i++)                                                 \
      expect_near(#f, __LINE__, got[i / CELLS][i % CELLS], want[i / CELLS][i % CELLS], 1e-11);

int main(int count, char **words) {
  static char text[1 << 20] = "1\n1\n1\n2\n3\n5";
  if (count > 1) memset(text + strlen(text), ' ', sizeof text / 2);
  EXPECT(__enzyme_autodiff(from_lines, 1.0, enzyme_const, fmemopen(text, strlen(text), "r")), 64 * 16 * 9 * 5);
  History up = {0}, down = {0}, at = {0};
  double slope = __enzyme_autodiff(with_history, enzyme_context, __enzyme_context(1), 0.5, cotan_shadowed, &at, 99 * cells);
  double rise = with_history(0.5 + 1e-6, &up, 99 * cells) - with_history(0.5 - 1e-6, &down, 99 * cells);
  expect_near("history", __LINE__, slope, rise / 2e-6, 1e-6);
  double got[3][CELLS], want[3][CELLS];
  COMPARE(unknown)
  COMPARE(unknown_hinted)
  COMPARE(ruled)
  COMPARE(opaque)
  return failures != 0;
}
