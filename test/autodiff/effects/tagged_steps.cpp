// RUN: cotan-c++ -O1 %s -o %t 2>&1 | FileCheck %s
// RUN: %t

// A loop that turns out not to be fit for checkpoints has had its allocations marked already.
#include <cotan/cotan.h>
#include <cmath>
#include <vector>

__attribute__((noinline)) static void put(std::vector<char> &to, const void *from, size_t size) {
  while (size--) to.push_back(((const char *)from)[size]);
}
__attribute__((noinline)) static void get(const std::vector<char> &from, size_t at, void *to, size_t size) {
  while (size--) ((char *)to)[size] = from[at++];
}

static double run(double x, int steps) {
  // CHECK: this loop is taped
  for (int step = 0; step < steps; step++) {
    __enzyme_set_checkpointing(COTAN_PERIODIC, 1);
    std::vector<char> bytes;
    bytes.reserve(64);
    double wide = x * x;
    float narrow = step;
    put(bytes, &wide, sizeof wide), put(bytes, &narrow, sizeof narrow);
    get(bytes, 0, &wide, sizeof wide), get(bytes, sizeof wide, &narrow, sizeof narrow);
    x = sin(wide + narrow);
  }
  return x;
}

int main() {
  double slope = __enzyme_autodiff<double>((void *)run, 0.7, enzyme_const, 3);
  return !(fabs(slope - (run(0.7 + 1e-6, 3) - run(0.7 - 1e-6, 3)) / 2e-6) < 1e-7);
}
