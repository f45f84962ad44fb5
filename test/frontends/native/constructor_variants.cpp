// RUN: cotan-c++ -O2 %s -o %t && %t

// Two variants of a constructor are declared here, with debug information that differs only in the linkage name.
#include <cotan/cotan.h>
#include <stdexcept>

struct TooLarge : std::runtime_error {
  TooLarge(const char *why) : std::runtime_error(why) {}
};

double square(double x) {
  if (x < 0) throw std::runtime_error("negative");
  if (x > 9) throw TooLarge("large");
  return x * x;
}

int main() { return __enzyme_autodiff((void *)square, 3.0) != 6; }
