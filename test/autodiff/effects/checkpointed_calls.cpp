// RUN: cotan-c++ -O0 -fopenmp -I%S/../../drivers/compilers/Inputs %s -o %t && %t | sort | uniq -c | FileCheck %s

// Effects happen once behind a virtual call, a handler, a parallel loop and a custom rule.
#include "expect.h"
#include <cstdlib>
#include <stdexcept>

struct Step {
  virtual double operator()(double x) const = 0;
};
struct Noisy : Step {
  double operator()(double x) const override { return puts("virtual"), sin(x) + rand() % 3 * 0.1; }
};

double square(double x) { return puts("ruled"), x * x; }
double square_augmented(double x) { return square(x); }
double square_reverse(double x, double seed) { return 2 * x * seed; }
void *__enzyme_register_gradient_square[] = {(void *)square, (void *)square_augmented, (void *)square_reverse};

template <bool is_checkpointed> double run(double x, const Step *step) {
  double cells[4] = {x, 2 * x, 3 * x, 4 * x};
  for (int i = 0; i < 9; i++) {
    if (is_checkpointed) cotan_checkpoint(2);
    try {
      if (rand() % 2) throw std::runtime_error("retry");
      x = cos(x);
    } catch (const std::exception &) {
      x *= 1.5;
    }
    x = sin(square((*step)(x)) + 1);
    double noise = drand48();
#pragma omp parallel for num_threads(2)
    for (int j = 0; j < 4; j++) {
      cells[j] = sin(cells[j]) + noise * x;
      if (j == 3) puts("parallel");
    }
  }
  return cells[0] * cells[3];
}

int main() {
  Noisy step;
  srand(1), srand48(1);
  double want = __enzyme_autodiff((void *)run<false>, 0.7, enzyme_const, &step);
  srand(1), srand48(1);
  double got = __enzyme_autodiff((void *)run<true>, 0.7, enzyme_const, &step);
  EXPECT(got / want, 1);
  printf("%d failures\n", failures);
}

// CHECK: 1 0 failures
// CHECK: 18 parallel
// CHECK: 18 ruled
// CHECK: 18 virtual
