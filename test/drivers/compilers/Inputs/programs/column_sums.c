/* Nests whose adjoints sum down columns, and so may be turned inside out. */
#include <math.h>

enum { ROOM = 16 };
volatile int rows = 3, columns = 4, none = 0;

__attribute__((noinline)) static void multiply(const double *a, const double *b, double *c, int n, int m, int inner) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      double sum = 0;
      for (int k = 0; k < inner; k++) sum += a[i * inner + k] * b[k * m + j];
      c[i * m + j] = sin(sum);
    }
}

/* Later columns read what earlier ones wrote, so this nest must stay as it is. */
__attribute__((noinline)) static void in_place(const double *a, double *v, int n) {
  for (int j = 0; j < n; j++) {
    double sum = 0;
    for (int k = 0; k < n; k++) sum += a[k * n + j] * v[k];
    v[j] = sum;
  }
}

double f(double *x) {
  double wide[ROOM] = {0}, square[ROOM] = {0}, total = 0;
  multiply(x, x, wide, rows, columns, rows);
  multiply(wide, x, square, rows, rows, columns);
  multiply(x, x, wide, rows, none, rows);
  multiply(x, x, square + 12, 1, columns, none);
  in_place(x, square, rows);
  for (int i = 0; i < ROOM; i++) total += (i + 1) * wide[i] * square[i] + square[i];
  return total;
}

#define AT {0.7, -1.3, 0.9, 0.4, -0.6, 0.2, 1.1, -0.8, 0.3, 0.5, -0.1, 0.6}
#include "check.h"
