// RUN: cotan-c++ -O2 %s -o %t
// RUN: %t

// A loop that sums over scratch may wait for the reverse sweep. If it throws, each destructor still runs once; and if
// the program itself throws, nothing that follows the loop has happened.
#include <cotan/cotan.h>

#include <cmath>
#include <malloc.h>
#include <stdexcept>
#include <vector>

static int depth, finished;
struct Counted {
  Counted() { depth++; }
  ~Counted() { depth--; }
};

template <void (&fail)(const char *)> static double sums(const double *x, int rows, int columns) {
  double sum = 0, scratch[64];
  for (int i = 0; i < rows; i++) {
    if (x[i] < 0) fail("negative");
    for (int j = 0; j < columns; j++) scratch[j] = exp(x[i] * j);
    double row = 0;
    for (int j = 0; j < columns; j++) row += scratch[j] * scratch[j];
    sum += sqrt(row);
  }
  finished++;
  return sum;
}

static double too_long(const double *x, int rows, int columns) {
  Counted counted;
  return sums<std::__throw_length_error>(x, rows, columns);
}

static double with_vectors(const double *x, int rows, int columns) {
  double sum = 0;
  for (int i = 0; i < rows; i++) {
    std::vector<int> order(columns);
    std::vector<double> powers(columns);
    std::vector<double> squares(i ? size_t(1) << 50 : columns);
    for (int j = 0; j < columns; j++) order[j] = columns - 1 - j, powers[j] = exp(x[i] * j);
    for (int j = 0; j < columns; j++) squares[j] = powers[j] * powers[order[j]];
    for (int j = 0; j < columns; j++) sum += sin(squares[j]);
  }
  return sum;
}

static bool leaks(double *x, double *dx, int rows) {
  size_t used = 0;
  for (int round = 0; round < 50; round++) {
    if (round == 10) used = mallinfo2().uordblks;
    try {
      __enzyme_autodiff((void *)with_vectors, x, dx, rows, 500 * rows);
      return true;
    } catch (const std::bad_alloc &) {
    }
  }
  return mallinfo2().uordblks > used;
}

int main(int argc, char **) {
  double zeros[2] = {}, unused[2] = {};
  if (leaks(zeros, unused, argc + 1)) return 4;
  double x[2] = {1, -1}, dx[2] = {};
  try {
    __enzyme_autodiff((void *)sums<std::__throw_out_of_range>, x, dx, argc + 1, argc + 9);
    return 1;
  } catch (const std::out_of_range &) {
    if (finished) return 2;
  }
  try {
    __enzyme_autodiff((void *)too_long, x, dx, argc + 1, argc + 9);
  } catch (const std::length_error &) {
    return depth;
  }
  return 3;
}
