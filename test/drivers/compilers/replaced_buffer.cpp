// RUN: cotan-c++ -O1 %s -o %t
// RUN: %t
// RUN: not %t full 2>&1 | FileCheck %s

// A vector that grows leaves the adjoints of its old contents behind. With room reserved, or as scratch, it does not.
// CHECK: error: this releases a buffer that a 'dup' argument owned
#include <cotan/cotan.h>

#include <vector>

double f(std::vector<double> &x, std::vector<double> &scratch) {
  x.push_back(x[0] * x[1]);
  scratch = std::vector<double>{x[2], x[0]};
  return scratch[0] * scratch[1];
}

int main(int argc, char **) {
  std::vector<double> x{2, 3}, dx(2), scratch(1), d_scratch(1);
  if (argc == 1) x.push_back(0), x.pop_back(), dx.push_back(0), dx.pop_back();
  __enzyme_autodiff((void *)f, &x, &dx, &scratch, &d_scratch);
  return dx[0] != 12 || dx[1] != 4;
}
