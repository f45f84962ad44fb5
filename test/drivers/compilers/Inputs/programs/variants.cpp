// Variants that are returned in registers, and a serializer whose buffer grows in the middle of a double.
#include "expect.h"
#include <variant>
#include <vector>

template <class Other> static std::variant<Other, double> product(const double *x, int n, Other other) {
  if (n < 0) return other;
  if (n == 0) return 1.0;
  auto rest = product(x + 1, n - 1, other);
  if (!rest.index()) return rest;
  return x[0] * std::get<double>(rest);
}

static volatile int three = 3;
static double beside_text(double *x) { return std::get<double>(product(x, three, "bad length")); }

static double beside_float(double *x) {
  float exact = 0.5;
  return std::get<double>(product(x, three, exact)) * std::get<float>(product(x, -three, exact));
}

static double pushed_bytes(double *x) {
  std::vector<unsigned char> bytes{1, 2, 3};
  for (int i = 0; i < three; i++) {
    double square = x[i] * x[i];
    for (size_t k = 0; k < sizeof square; k++) bytes.push_back(reinterpret_cast<unsigned char *>(&square)[k]);
  }
  double total = x[3], each;
  for (int i = 0; i < three; i++) total *= *static_cast<double *>(memcpy(&each, &bytes[3 + 8 * i], sizeof each));
  return total;
}

// The compiler splits the word that these share into its lowest bytes and the rest, and joins them again.
template <class Narrow> using Shared = std::variant<Narrow, double, double *>;
template <class Narrow, class Value> __attribute__((noinline)) static Shared<Narrow> wrapped(Value value, int depth) {
  return depth ? wrapped<Narrow>(value, depth - 1) : value;
}

template <class Narrow> static double split_word(double *x) {
  double total = 0;
  for (int i = 0; i < three; i++) {
    Shared<Narrow> each;
    if (i == 0) each = wrapped<Narrow>(Narrow(x[2]), three);
    else if (i == 1) each = Shared<Narrow>(x[0]);
    else each = wrapped<Narrow>(x + 1, three);
    if (auto narrow = std::get_if<Narrow>(&each)) total += *narrow > 100;
    if (auto number = std::get_if<double>(&each)) total += *number * x[3];
    if (auto address = std::get_if<double *>(&each)) total += **address * **address;
  }
  return total;
}

// The compiler carries the float in a value of type double.
static double float_in_a_double(double *x) {
  Shared<float> each = x[0];
  if (x[2] > 0) each = wrapped<float>(float(x[1]), three);
  if (auto number = std::get_if<double>(&each)) return *number;
  if (auto narrow = std::get_if<float>(&each)) return *narrow * x[3];
  return **std::get_if<double *>(&each);
}

template <class Narrow> static double number_in(const Shared<Narrow> &each) {
  if (auto number = std::get_if<double>(&each)) return *number;
  if (auto narrow = std::get_if<Narrow>(&each)) return *narrow;
  return **std::get_if<double *>(&each);
}
static double only_an_address(double *x) { return number_in(wrapped<float>(x, three)) * x[1]; }
static double constant_float(double *x) {
  return number_in(three > 5 ? wrapped<float>(x[0] * x[1], three) : Shared<float>(0.625f)) * x[2];
}

__attribute__((noinline)) double as_number(std::variant<double, long> each) {
  return each.index() ? sin(double(std::get<long>(each))) : std::get<double>(each);
}
static double never_an_integer(double *x) { return as_number(x[0] * x[1]); }

__attribute__((noinline)) double out_of_line(Shared<float> each) { return number_in(each); }
static double address_in_halves(double *x) {
  Shared<float> each = 0.625f;
  if (three == 2) each = x[0] * x[2];
  if (three == 3) each = x + 1;
  return out_of_line(each) * x[3];
}

int main() {
  EXPECT_GRADIENT(never_an_integer);
  EXPECT_GRADIENT(address_in_halves);
  EXPECT_GRADIENT(only_an_address);
  EXPECT_GRADIENT(constant_float);
  double x[4] = {1, 2, 3, 4}, along[4] = {0, 1, 0, 0}, gradient[4] = {};
  EXPECT(__enzyme_fwddiff((void *)float_in_a_double, x, along), 4);
  __enzyme_autodiff((void *)float_in_a_double, x, gradient);
  EXPECT(gradient[1], 4);
  EXPECT_GRADIENT(split_word<char>);
  EXPECT_GRADIENT(split_word<float>);
  EXPECT_GRADIENT(beside_text);
  EXPECT_GRADIENT(beside_float);
  EXPECT_GRADIENT(pushed_bytes);
  return failures;
}
