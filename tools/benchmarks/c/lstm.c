// The squared error with which an LSTM predicts the next vector of a sequence.

#include "harness.h"

static double sigmoid(double x) { return 1 / (1 + exp(-x)); }

static void advance(int size, const double *weights, const double *bias, const double *input, double *hidden,
                    double *cell, double *gates) {
  for (int i = 0; i < 4 * size; i++) {
    const double *row = weights + 2 * size * i;
    double sum = bias[i];
    for (int j = 0; j < size; j++) sum += row[j] * input[j] + row[size + j] * hidden[j];
    gates[i] = sum;
  }
  for (int i = 0; i < size; i++) {
    cell[i] = sigmoid(gates[i]) * cell[i] + sigmoid(gates[size + i]) * tanh(gates[2 * size + i]);
    hidden[i] = sigmoid(gates[3 * size + i]) * tanh(cell[i]);
  }
}

double loss(const double *weights, const double *bias, const double *sequence, int size, int length) {
  double *hidden = calloc(size, sizeof(double)), *cell = calloc(size, sizeof(double));
  double *gates = malloc(sizeof(double) * 4 * size), total = 0;
  for (int t = 0; t + 1 < length; t++) {
    advance(size, weights, bias, sequence + t * size, hidden, cell, gates);
    for (int i = 0; i < size; i++) {
      double error = hidden[i] - sequence[(t + 1) * size + i];
      total += error * error;
    }
  }
  free(gates);
  free(cell);
  free(hidden);
  return total / length;
}

static Parameter weights, bias;
static double *sequence;
static int size, length;

static void setup(void) {
  size = at_run_time(64), length = at_run_time(256);
  weights = parameter(8 * size * size, -0.1, 0.1), bias = parameter(4 * size, -0.1, 0.1);
  sequence = random_array(length * size, -1, 1);
}

static double primal(void) { return loss(weights.value, bias.value, sequence, size, length); }

static void gradient(void) {
  __enzyme_autodiff(loss, DUP(weights), DUP(bias), CONST(sequence), CONST(size), CONST(length));
}
