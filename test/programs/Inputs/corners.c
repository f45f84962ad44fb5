// Small functions in which features meet. x has eight cells, and n is 4.
#include <cotan/cotan.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define APART __attribute__((noinline)) static

typedef struct { double u, w, v; } Triple;

APART Triple turn(Triple p) { p.v = sin(p.u * p.v); return p; }

double local_struct_in_a_checkpointed_loop(double *x, double s, int n) { // c-O2
  cotan_size_hint(x, n * sizeof *x);
  for (int i = 0; i < n; i++) {
    cotan_checkpoint(2);
    Triple p = turn((Triple){.u = s, .v = x[i]});
    s = p.v;
  }
  return s;
}

double short_checkpointed_loop_in_an_open_ended_one(double *x, double s, int n) { // c-O2
  for (int i = 0; i < 2; i++) {
    cotan_checkpoint(2);
    s *= x[i];
  }
  do {
    for (int i = 0; i < 3; i++) {
      cotan_checkpoint(2);
      s = sin(s + x[i]);
    }
  } while (fabs(s *= x[n]) > 0.5);
  return s;
}

double growing_array(double *x, double s, int n) { // c-O2 twice
  double *cells = NULL;
  for (int i = 0, room = 0; i < n; i++) {
    if (i == room) cells = realloc(cells, (room = 2 * room + 1) * sizeof *cells);
    cells[i] = (i ? cells[i - 1] : s) * x[i];
  }
  s = sin(cells[1] + cells[n - 1]);
  free(cells);
  return s;
}

double last_sum;

double result_kept_in_a_global_that_nothing_reads(double *x, double s, int n) { // c-O2
  for (int i = 0; i < n; i++) s += x[i] * x[i];
  return last_sum = s;
}

APART void swap_rows(double **rows) { double *first = rows[0]; rows[0] = rows[1]; rows[1] = first; }

double two_pointers_swapped_as_one_vector(double *x, double s, int n) { // c-O3
  double *rows[] = {x, x + n};
  swap_rows(rows);
  return rows[0][1] * sin(rows[1][2] * s);
}

double gathered(double *x, double s, int n) { // c-fast-math
#pragma clang loop vectorize_width(4) interleave_count(1)
  for (int i = 0; i < 2 * n; i++) s += x[i] * x[i * i & 7];
  return s;
}

double buffer_filled_again_from_one_whose_stores_are_taken_back(double *x, double s, int n) { // c-O2
  double u[4] = {s, s, s, s}, v[2];
  for (int step = 0; step < n; step++) {
    v[0] = x[0] - u[0], v[1] = x[1] - u[1];
    for (int i = 0; i < n; i++) {
      double part = 0;
      for (int j = 0; j < n; j++) part += v[i % 2] * v[j % 2];
      u[i] = sin(0.1 * part);
    }
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) s += 0.1 * u[i] * u[j];
  }
  return s;
}
