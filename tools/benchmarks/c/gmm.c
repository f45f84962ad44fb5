// The log-likelihood of a Gaussian mixture. Each precision matrix is Q^T Q, where Q is lower triangular and is given by
// the logarithms of its diagonal, followed by the rest row by row.

#include "harness.h"

static double log_sum_exp(int count, const double *terms) {
  double largest = terms[0], sum = 0;
  for (int i = 1; i < count; i++)
    if (terms[i] > largest) largest = terms[i];
  for (int i = 0; i < count; i++) sum += exp(terms[i] - largest);
  return largest + log(sum);
}

double log_likelihood(const double *logits, const double *means, const double *factors, const double *points, int d,
                      int k, int n) {
  int triangle = d * (d + 1) / 2;
  double *diagonals = malloc(sizeof(double) * k * d), *offsets = malloc(sizeof(double) * k);
  double *terms = malloc(sizeof(double) * k), *centred = malloc(sizeof(double) * d);
  for (int c = 0; c < k; c++) {
    offsets[c] = logits[c];
    for (int i = 0; i < d; i++) {
      diagonals[c * d + i] = exp(factors[c * triangle + i]);
      offsets[c] += factors[c * triangle + i];
    }
  }
  double total = -n * log_sum_exp(k, logits);
  for (int p = 0; p < n; p++) {
    for (int c = 0; c < k; c++) {
      for (int i = 0; i < d; i++) centred[i] = points[p * d + i] - means[c * d + i];
      double distance = 0;
      for (int i = 0; i < d; i++) {
        const double *row = factors + c * triangle + d + i * (i - 1) / 2;
        double whitened = diagonals[c * d + i] * centred[i];
        for (int j = 0; j < i; j++) whitened += row[j] * centred[j];
        distance += whitened * whitened;
      }
      terms[c] = offsets[c] - 0.5 * distance;
    }
    total += log_sum_exp(k, terms);
  }
  free(centred);
  free(terms);
  free(offsets);
  free(diagonals);
  return total;
}

static Parameter logits, means, factors;
static double *points;
static int d, k, n;

static void setup(void) {
  d = at_run_time(20), k = at_run_time(25), n = at_run_time(1000);
  logits = parameter(k, -1, 1), means = parameter(k * d, -1, 1), factors = parameter(k * d * (d + 1) / 2, -0.2, 0.2);
  points = random_array(n * d, -1, 1);
}

static double primal(void) { return log_likelihood(logits.value, means.value, factors.value, points, d, k, n); }

static void gradient(void) {
  __enzyme_autodiff(log_likelihood, DUP(logits), DUP(means), DUP(factors), CONST(points), CONST(d), CONST(k), CONST(n));
}
