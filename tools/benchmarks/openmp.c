/* Compute-bound OpenMP loops. Prints the best time of each primal and gradient on 1 and 2 threads, as lines of JSON. */
#include <math.h>
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cotan/cotan.h>

enum { POINTS = 4096, WEIGHTS = 64, RUNS = 1000 };
static double x[POINTS], w[WEIGHTS], y[POINTS], dx[POINTS], dw[WEIGHTS], dy[POINTS];

/* Every cell belongs to one iteration. */
static double independent(const double *x, const double *w, double *y, int n) {
  double sum = 0;
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i < n; i++) {
    double value = x[i];
    for (int k = 0; k < WEIGHTS; k++) value = sin(value) + 0.1 * cos(value * k);
    sum += value;
  }
  return sum;
}

/* Every iteration reads all the weights, and writes to memory that may alias them. */
static double shared_weights(const double *x, const double *w, double *y, int n) {
  double sum = 0;
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i < n; i++) {
    double value = x[i];
    for (int k = 0; k < WEIGHTS; k++) value = tanh(value + w[k]) * w[k] + 0.5 * value;
    y[i] = value;
    sum += value * value;
  }
  return sum;
}

/* The length of each iteration, and of its tape, depends on the data. */
static double dynamic(const double *x, const double *w, double *y, int n) {
  double sum = 0;
#pragma omp parallel for reduction(+ : sum) schedule(dynamic, 32)
  for (int i = 0; i < n; i++) {
    double value = x[i];
    while (value > 1e-3) value = sin(value) * (0.85 + 0.1 * w[i % WEIGHTS]);
    sum += value;
  }
  return sum;
}

#define GRADIENT(f)                                                                                                    \
  static double f##_gradient(const double *x, const double *w, double *y, int n) {                                     \
    memset(dx, 0, sizeof dx), memset(dw, 0, sizeof dw);                                                                \
    __enzyme_autodiff((void *)f, x, dx, w, dw, y, dy, n);                                                              \
    return dx[0];                                                                                                      \
  }
GRADIENT(independent)
GRADIENT(shared_weights)
GRADIENT(dynamic)

typedef double Function(const double *, const double *, double *, int);
static volatile double sink;

static double best_time(Function *function, int threads, double seconds) {
  omp_set_num_threads(threads);
  double best = INFINITY, end = omp_get_wtime() + seconds;
  do {
    double start = omp_get_wtime();
    sink = function(x, w, y, POINTS);
    best = fmin(best, omp_get_wtime() - start);
  } while (omp_get_wtime() < end);
  return best;
}

/* How far any of many short runs on two threads is from the gradient on one, relative to its largest element. */
static double spread(Function *gradient) {
  static double first[POINTS + WEIGHTS];
  double largest = 0, worst = 0;
  for (int run = 0; run <= RUNS; run++) {
    omp_set_num_threads(run ? 2 : 1);
    gradient(x, w, y, POINTS / 16);
    for (int i = 0; i < POINTS + WEIGHTS; i++) {
      double found = i < POINTS ? dx[i] : dw[i - POINTS];
      if (!run) largest = fmax(largest, fabs(first[i] = found));
      worst = isnan(found) ? INFINITY : fmax(worst, fabs(found - first[i]));
    }
  }
  return worst / largest;
}

static void report(const char *name, Function *primal, Function *gradient, double seconds) {
  printf("{\"name\": \"%s\", \"primal\": [%g, %g], \"gradient\": [%g, %g], \"spread\": %g}\n", name,
         best_time(primal, 1, seconds), best_time(primal, 2, seconds), best_time(gradient, 1, seconds),
         best_time(gradient, 2, seconds), spread(gradient));
}

int main(int count, char **arguments) {
  double seconds = count > 1 ? atof(arguments[1]) : 1;
  for (int i = 0; i < POINTS; i++) x[i] = 1 + 0.5 * sin(i);
  for (int k = 0; k < WEIGHTS; k++) w[k] = 0.7 * cos(k);
  report("independent", independent, independent_gradient, seconds);
  report("shared_weights", shared_weights, shared_weights_gradient, seconds);
  report("dynamic", dynamic, dynamic_gradient, seconds);
}
