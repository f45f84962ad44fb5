// REQUIRES: clang
// RUN: cotan-c++ -O0 -fopenmp %s -o %t
// RUN: env OMP_WAIT_POLICY=passive %t | FileCheck %s

// Private objects, members, iterators and a declared reduction, in unoptimized C++.
// CHECK: 1 checks, 0 failures
#include <vector>

#include "Inputs/check.h"

struct Moments {
  double first = 0, second = 0;
  void add(const Moments &other) { first += other.first, second += other.second; }
};
#pragma omp declare reduction(merge:Moments : omp_out.add(omp_in))

struct Model {
  std::vector<double> data;
  double gain;

  double variance() const {
    Moments moments;
    std::vector<double> powers(2, gain);
#pragma omp parallel for reduction(merge : moments) firstprivate(powers)
    for (auto each = data.begin(); each < data.end(); ++each) {
      std::vector<double> own{*each, sin(*each * gain)};
      powers[1] = own[0] * own[1] * powers[0];
      moments.add({powers[1], powers[1] * powers[1]});
    }
    return moments.second - moments.first * moments.first / data.size();
  }
};

double variance(const double *x, double *, int n) { return Model{{x, x + n}, x[0]}.variance(); }

FIRST_ORDER(variance)
MAIN(check_variance)
