/* GNU's variants of qsort and realloc. */
#define _GNU_SOURCE
#include "expect.h"

#include <stdlib.h>

static int compare(const void *a, const void *b, void *direction) {
  return *(int *)direction * ((*(double *)a > *(double *)b) - (*(double *)a < *(double *)b));
}

static double largest_square(const double *x, int n) {
  double *squares = 0;
  for (int i = 0; i < n; i++) (squares = reallocarray(squares, i + 1, sizeof *x))[i] = x[i] * x[i];
  qsort_r(squares, n, sizeof *x, compare, &(int){-1});
  double largest = squares[0];
  free(squares);
  return largest;
}

int main(void) {
  double x[5] = {1, 2, -4, 3, 0}, dx[5] = {0};
  __enzyme_autodiff(largest_square, x, dx, 5);
  EXPECT(dx[2], -8), EXPECT(dx[3], 0);
  return failures;
}
