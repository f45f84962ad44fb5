/* Globals that point to each other, and a scratch buffer kept in one. */
#include <stdlib.h>
static double cells[3];
double *volatile cursor = cells + 1;
struct { int size; double *data; } pool;
double weights[2] = {2, 3};
__attribute__((noinline)) void fill(const double *x) { for (int i = 0; i < pool.size; i++) pool.data[i] = x[i] * weights[i % 2]; }
double f(double *x) {
  cells[1] = x[0] * x[1];
  cursor[1] = *cursor * x[2];
  pool.size = 4, pool.data = malloc(4 * sizeof(double));
  fill(x);
  double result = cells[2] * pool.data[3] + pool.data[0];
  free(pool.data);
  return result;
}

#define AT {0.7, -1.3, 2.1, 0.4}
#include "check.h"
