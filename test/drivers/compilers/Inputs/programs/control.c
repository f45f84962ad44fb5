/* Tagged unions, tables of functions, irreducible loops, qsort, assertions and checkpoints. */
#include "expect.h"
#include <assert.h>
#include <stdlib.h>

typedef struct { enum { NUMBER, ADDRESS, COUNT } tag; union { double number; double *address; long count; }; } Cell;

__attribute__((noinline)) static double read_cell(const Cell *cell) {
  switch (cell->tag) {
  case NUMBER: return cell->number;
  case ADDRESS: return *cell->address;
  default: return cell->count;
  }
}

static double tagged_unions(double *x) {
  Cell cells[3] = {{NUMBER, .number = x[0] * x[1]}, {ADDRESS, .address = x + 2}, {COUNT, .count = 3}};
  double product = x[3];
  for (int i = 0; i < 3; i++) product *= read_cell(&cells[i]);
  return product;
}

static double twice(double x) { return 2 * x; }
static double wave(double x) { return sin(x); }
static double bump(double x) { return 1 / (1 + x * x); }
static double (*table[])(double) = {twice, twice, bump};

static double function_table(double *x) {
  double sum = 0;
  for (int i = 0; i < 7; i++) sum += table[i % 3](x[i % 4] + sum);
  return sum;
}

static double irreducible(double *x) {
  double y = x[0];
  int steps = 0;
  if (x[1] < 0) goto second;
first:
  y = sin(y) * x[2];
second:
  y += x[3] * y * x[1];
  if (++steps < 5) goto first;
  return y;
}

static int compare(const void *a, const void *b) {
  return (*(double *)a > *(double *)b) - (*(double *)a < *(double *)b);
}

static double sorted(double *x) {
  double values[11], sum = 0;
  for (int i = 0; i < 11; i++) values[i] = x[i % 4] * (1 + 0.37 * i);
  qsort(values, 11, sizeof *values, compare);
  for (int i = 0; i < 11; i++) sum = 0.5 * sum + values[i];
  return sum;
}

static double asserts(double *x) {
  double sum = 0;
  for (int i = 0; i < 4; i++) {
    assert(x[i] < 100);
    sum += x[i] * sum + 1;
  }
  return sum;
}

static double checkpointed(double *x) {
  double position = x[0], speed = x[1];
  for (int step = 0; step < 200; step++) {
    cotan_checkpoint(4);
    speed -= 0.01 * x[2] * sin(position);
    position += 0.01 * x[3] * speed;
  }
  return position;
}

static double hinted(double *x) {
  cotan_size_hint(x, 4 * sizeof *x);
  for (int step = 0; step < 50; step++) {
    cotan_checkpoint(3);
    for (int i = 0; i < 4; i++) x[i] += 0.02 * sin(x[i] * x[(i + 1) % 4]);
  }
  return x[0] * x[3];
}

static double swapped_buffers(double *x) {
  double *now = malloc(4 * sizeof *now), *next = malloc(4 * sizeof *next);
  memcpy(now, x, 4 * sizeof *now);
  for (int step = 0; step < 51; step++) {
    cotan_checkpoint(3);
    for (int i = 0; i < 4; i++) next[i] = now[i] + 0.02 * sin(now[i] * now[(i + 1) % 4]);
    double *old = now;
    now = next, next = old;
  }
  double result = now[0] * now[3];
  free(now), free(next);
  return result;
}

static double computed_goto(double *x) {
  static void *labels[] = {&&scale, &&bend, &&done};
  static const int program[] = {0, 1, 0, 1, 2};
  int next = 0;
  double value = x[0];
  goto *labels[program[next++]];
scale:
  value *= x[next];
  goto *labels[program[next++]];
bend:
  value = sin(value);
  goto *labels[program[next++]];
done:
  return value;
}

int main(void) {
  EXPECT_GRADIENT(computed_goto);
  table[1] = wave;
  EXPECT_GRADIENT(tagged_unions);
  EXPECT_GRADIENT(function_table);
  EXPECT_GRADIENT(irreducible);
  EXPECT_GRADIENT(sorted);
  EXPECT_GRADIENT(asserts);
  EXPECT_GRADIENT(checkpointed);
  EXPECT_GRADIENT(hinted);
  EXPECT_GRADIENT(swapped_buffers);
  return failures;
}
