// The log-likelihood of a Gaussian mixture with full covariances.
//
// Component c has the weight softmax(logits)[c], the mean means[c], and the precision matrix L L^T, where L is lower
// triangular. factors[c] holds L row by row, with the logarithms of its diagonal, so that any numbers are a valid model.

#include <math.h>
#include <stdlib.h>

static double log_sum_exp(int count, const double *terms) {
  double largest = terms[0];
  for (int i = 1; i < count; i++)
    if (terms[i] > largest) largest = terms[i];
  double sum = 0;
  for (int i = 0; i < count; i++) sum += exp(terms[i] - largest);
  return largest + log(sum);
}

// |L^T (point - mean)|^2. The diagonal of L is given apart from its rows.
static double squared_distance(int d, const double *point, const double *mean, const double *diagonal,
                               const double *rows, double *whitened) {
  for (int i = 0; i < d; i++) {
    double centred = point[i] - mean[i];
    const double *row = rows + i * (i + 1) / 2;
    for (int j = 0; j < i; j++) whitened[j] += row[j] * centred;
    whitened[i] = diagonal[i] * centred;
  }
  double sum = 0;
  for (int i = 0; i < d; i++) sum += whitened[i] * whitened[i];
  return sum;
}

double log_likelihood(const double *logits, const double *means, const double *factors, const double *points, int d,
                      int k, int n) {
  int triangle = d * (d + 1) / 2;
  double *diagonals = malloc(sizeof(double) * k * d);
  double *offsets = malloc(sizeof(double) * k);
  double *terms = malloc(sizeof(double) * k);
  double *whitened = malloc(sizeof(double) * d);

  for (int c = 0; c < k; c++) {
    offsets[c] = logits[c];
    for (int i = 0; i < d; i++) {
      double log_diagonal = factors[c * triangle + i * (i + 1) / 2 + i];
      diagonals[c * d + i] = exp(log_diagonal);
      offsets[c] += log_diagonal;
    }
  }

  double total = -n * (0.5 * d * log(2 * M_PI) + log_sum_exp(k, logits));
  for (int p = 0; p < n; p++) {
    for (int c = 0; c < k; c++)
      terms[c] = offsets[c] - 0.5 * squared_distance(d, points + p * d, means + c * d, diagonals + c * d,
                                                     factors + c * triangle, whitened);
    total += log_sum_exp(k, terms);
  }

  free(whitened);
  free(terms);
  free(offsets);
  free(diagonals);
  return total;
}
