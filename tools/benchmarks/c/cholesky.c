// The negative log-density of a vector under a Gaussian, by a Cholesky factorization of the covariance in place.

#include "harness.h"

static void factorize(int n, double *a) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++) {
      double sum = a[i * n + j];
      for (int k = 0; k < j; k++) sum -= a[i * n + k] * a[j * n + k];
      a[i * n + j] = i == j ? sqrt(sum) : sum / a[j * n + j];
    }
}

double surprise(const double *covariance, const double *sample, int n) {
  double *lower = malloc(sizeof(double) * n * n), *solved = malloc(sizeof(double) * n), total = 0;
  for (int i = 0; i < n * n; i++) lower[i] = covariance[i];
  factorize(n, lower);
  for (int i = 0; i < n; i++) {
    double sum = sample[i];
    for (int k = 0; k < i; k++) sum -= lower[i * n + k] * solved[k];
    solved[i] = sum / lower[i * n + i];
    total += 0.5 * solved[i] * solved[i] + log(lower[i * n + i]);
  }
  free(solved);
  free(lower);
  return total;
}

static Parameter covariance, sample;
static int n;

static void setup(void) {
  n = at_run_time(250);
  covariance = parameter(n * n, -1, 1), sample = parameter(n, -1, 1);
  for (int i = 0; i < n; i++) covariance.value[i * n + i] += n;
}

static double primal(void) { return surprise(covariance.value, sample.value, n); }

static void gradient(void) { __enzyme_autodiff(surprise, DUP(covariance), DUP(sample), CONST(n)); }
