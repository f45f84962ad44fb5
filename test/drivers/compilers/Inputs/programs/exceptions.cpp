// Exceptions that are caught within the function, or that leave the derivative.
#include "expect.h"

#include <array>
#include <stdexcept>

struct Doubles {
  double &value;
  ~Doubles() { value *= 2; }
};

static double root(double x, double &unwound) {
  Doubles guard{unwound};
  if (x < 0) throw std::domain_error("negative");
  if (x > 2) throw 7;
  return sqrt(x);
}

static double recovers(double *x) {
  double sum = x[0];
  for (int i = 0; i < 4; i++) {
    try {
      try {
        sum += root(x[i], sum) * std::array<double, 3>{x[1], x[2], x[3]}.at(i);
      } catch (int power) {
        sum += pow(x[i], power);
        throw;
      }
    } catch (const std::out_of_range &) {
      sum *= x[3];
    } catch (const std::exception &error) {
      sum *= x[i] * strlen(error.what());
    } catch (...) {
      sum -= x[0];
    }
  }
  return sum;
}

static void fail_if(bool fails) {
  if (fails) throw std::out_of_range("too large");
}
__attribute__((noinline)) static double inner_handler(double x) {
  try {
    fail_if(x > 2);
    return sin(x);
  } catch (const std::exception &) {
    return x * x;
  }
}
static double outer_handler(double *x) {
  double sum = 0;
  try {
    sum = inner_handler(x[2]) * inner_handler(x[0]);
    fail_if(x[1] < 0);
  } catch (...) {
    sum *= x[3];
  }
  return sum;
}

static double catches_another_type(double x) {
  try {
    return root(x, x);
  } catch (int) {
    return 0;
  }
}

struct Diverged {
  double residual;
};
__attribute__((noinline)) static double converged(double x) { return x > 0 ? throw Diverged{x * x} : x; }
static double reports_residual(double x) {
  try {
    return converged(x);
  } catch (const Diverged &error) {
    return error.residual > 1 ? 3 * x : 0;
  }
}

int main() {
  EXPECT(__enzyme_autodiff((void *)reports_residual, 2.0), 3);
  EXPECT_GRADIENT(recovers);
  EXPECT_GRADIENT(outer_handler);
  try {
    __enzyme_fwddiff((void *)catches_another_type, -1.0, 1.0);
  } catch (const std::domain_error &) {
    return failures;
  }
  return 1;
}
