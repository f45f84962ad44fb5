// RUN: cotan-c++ -O1 %s -o %t
// RUN: %t
// RUN: not %t caught 2>&1 | FileCheck %s
// RUN: not %t caught deep 2>&1 | FileCheck %s

// A library's exception passes a handler for another type, with its destructors. One that would go on is a fault.
// CHECK: caught_library_failure.cpp:{{.*}} error: this handler goes on after an exception that a derivative cannot follow
#include <cotan/cotan.h>

#include <stdexcept>
#include <vector>

static int depth;
struct Counted {
  Counted() { depth++; }
  ~Counted() { depth--; }
};

template <typename Caught> double f(double x, size_t count) {
  Counted counted;
  try {
    std::vector<double> copies(count, x);
    return copies.at(2) * x;
  } catch (const Caught &) {
    x *= 5;
  }
  return x;
}

// What a recursive call throws cannot be followed either, but it need not throw.
static double power(double x, int n) {
  if (n < 0) throw std::domain_error("negative");
  return n ? x * power(x, n - 1) : 1;
}
static double tried(double x, int n) {
  try {
    return power(x, n);
  } catch (const std::domain_error &) {
    return x;
  }
}

int main(int argc, char **) {
  if (__enzyme_autodiff((void *)tried, 3.0, argc > 2 ? -1 : 3) != 27) return 1;
  if (argc > 1) __enzyme_autodiff((void *)f<std::exception>, 3.0, ~size_t{0});
  if (__enzyme_autodiff((void *)f<std::out_of_range>, 3.0, size_t{4}) != 6) return 1;
  if (__enzyme_autodiff((void *)f<std::out_of_range>, 3.0, size_t{1}) != 5) return 1;
  try {
    __enzyme_autodiff((void *)f<std::out_of_range>, 3.0, ~size_t{0});
  } catch (const std::length_error &) {
    return depth;
  }
  return 1;
}
