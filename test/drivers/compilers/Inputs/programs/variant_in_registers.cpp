// An optimizer passes the integer of a variant as a double, and converts it before it has tested the tag.
#include "expect.h"

#include <variant>

using Value = std::variant<double, long, double *>;
__attribute__((noinline)) static Value whole(long n) { return n; }

static double number(Value value) {
  if (auto real = std::get_if<double>(&value)) return *real;
  if (auto count = std::get_if<long>(&value)) return *count;
  if (auto address = std::get_if<double *>(&value)) return **address;
  return 0;
}

static double f(double x) { return x * number(x < 0 ? whole(2) : Value(x)); }

int main() {
  EXPECT(__enzyme_fwddiff((void *)f, -1.0, 1.0), 2);
  EXPECT(__enzyme_autodiff((void *)f, 3.0), 6);
  return failures;
}
