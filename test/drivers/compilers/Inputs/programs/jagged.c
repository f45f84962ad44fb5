/* Rows reached through an array of pointers, which pivoting swaps. */
#include <math.h>
#include <stdlib.h>
double f(double *x) {
  volatile int size = 4;
  int n = size;
  double **a = calloc(n, sizeof *a), det = 1;
  for (int i = 0; i < n; i++) {
    a[i] = calloc(n, sizeof **a);
    for (int j = 0; j < n; j++) a[i][j] = cos(x[i] * (j + 1)) + (i == j) * x[j];
  }
  for (int k = 0; k < n; k++) {
    int best = k;
    for (int i = k; i < n; i++) if (fabs(a[i][k]) > fabs(a[best][k])) best = i;
    double *row = a[best]; a[best] = a[k]; a[k] = row;
    det *= best == k ? row[k] : -row[k];
    for (int i = k + 1; i < n; i++) for (int j = n - 1; j >= k; j--) a[i][j] -= a[i][k] / row[k] * row[j];
  }
  for (int i = 0; i < n; i++) free(a[i]);
  free(a);
  return det;
}

#define AT {0.7, -1.3, 2.1, 0.4}
#include "check.h"
