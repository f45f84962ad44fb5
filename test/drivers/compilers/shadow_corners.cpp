// RUN: cotan-c++ -std=c++17 -O0 %s -o %t && %t
// RUN: cotan-c++ -std=c++17 -O3 %s -o %t && %t

#include "../../autodiff/ties/Inputs/ties.h"
#include <utility>
#include <variant>
#include <vector>

static volatile int twenty = 20;

// Simplification keeps the pointer in a double. At -O0 LLVM would then load through the wrong register.
using Either = std::variant<double, float, double *>;
static Either of_value(double value) { return value; }
__attribute__((noinline)) static Either of_address(double *address) { return address; }
static double get(Either each) {
  if (auto value = std::get_if<double>(&each)) return *value;
  if (auto value = std::get_if<float>(&each)) return *value;
  return **std::get_if<double *>(&each);
}
static double by_variant(double *x, int n) {
  Either each;
  if (x[1] * x[3] + x[1] > 0.17) each = of_value(x[0] * x[1] + x[0]);
  else each = of_address(x + (n + 1) % 4);
  return sin(get(each));
}

// A negative base has no derivative in its exponent, which must not matter while that stands still.
__attribute__((noinline)) static double power(const double *operands) { return pow(operands[0], operands[1]); }
static double squared(double *x) {
  double operands[] = {x[0], twenty / 10.0};
  return power(operands);
}

// Vectors on the far side of a tie start as poison, and one truth may choose between two of them.
typedef double Pair __attribute__((vector_size(16)));
static double chosen_pair(double *x) {
  if (x[0] != 0) {
    Pair pair = {x[1], x[2]}, picked = x[1] > 0 ? pair * pair : x[3] / pair;
    x[3] += x[0] * (picked[0] + picked[1]);
  }
  return x[3];
}

typedef float Quad __attribute__((vector_size(16)));
static double selected_quad(double *x) {
  if (x[0] != 0) {
    Quad quad = {(float)x[1], (float)x[2], 1, 2}, spare = __builtin_shufflevector(quad, quad, 1, 0, -1, -1);
    Quad quotient = quad / spare, picked = x[1] > 0 ? quotient : -quad;
    x[3] += x[0] * (picked[0] + picked[1]);
  }
  return x[3];
}

// The cells are followed by tags in y, since they move byte by byte. Through x, the same ones are plain doubles.
static void flip(double *cell) {
  auto bytes = (unsigned char *)cell;
  for (int i = 0, last = twenty - 13; i < last - i; i++) std::swap(bytes[i], bytes[last - i]);
}
static double through_both(double *x, double *y) {
  flip(y), flip(y);
  y[0] *= y[1];
  x[0] = 2 * x[0] + x[3];
  y[2] += y[0] * y[0];
  flip(y), flip(y);
  return 2 * x[0] + y[0] + x[2];
}
static double overlapping(double *x) { return through_both(x, x); }

// The words in which the record is copied each have half of one pointer and half of the next.
struct __attribute__((packed)) Record { double value; float weight; double *first, *second; };
typedef void *__attribute__((may_alias, aligned(1))) Word;
static double packed(double *x) {
  static Record sent;
  sent = {x[0] * x[1], 0.5f, x + twenty % 3, x + twenty % 17};
  char *from = (char *)&sent, *to = new char[sizeof sent * (twenty / 20)];
  for (int i = 0; i < 24; i += 8) *(Word *)(to + i) = *(Word *)(from + i);
  for (int i = 24; i < 28; i++) to[i] = from[i];
  Record *got = (Record *)to;
  double result = got->value * got->weight + *got->first * *got->second;
  delete[] to;
  return result;
}

// The loop that a tie ends is restated, in a function whose allocation may throw past a destructor.
static int alive;
struct Counted { Counted() { alive++; } ~Counted() { alive--; } };
static double after_an_invoke(double *x) {
  int n = twenty / 5;
  double sum = 0, product = 1;
  {
    Counted counted;
    std::vector<double> squares(n);
    for (int i = 0; i < n; i++) squares[i] = x[i] * x[i];
    for (int i = 0; i < n; i++) sum = 0.5 * sum + sin(squares[i]);
  }
  for (int i = 0; i < n; i++) {
    product *= sin(x[i]);
    if (sin(x[i]) == 0) break;
  }
  return sum + product;
}

int main() {
  SMOOTH(after_an_invoke, (0.3, 0, 0.7, 0.9));
  SMOOTH(packed, (1, 2, 3, 4));
  double point[N] = {0.3, 0.1, 0.7, 0.2}, ones[N] = {1, 1, 1, 1};
  expect("by_variant", "tangent", 2, __enzyme_fwddiff<double>((void *)by_variant, enzyme_dup, point, ones, enzyme_const, 5), cos(0.7));
  SMOOTH(squared, (-1.5));
  SMOOTH(chosen_pair, (0, 2, 3, 1));
  GRADIENT(selected_quad, (0, 2, 4, 1), (2.5, 0, 0, 1));
  double at[N] = {1, 2, 0.5, 0.25};
  for (int i = 0; i < N; i++) {
    double x[N], dx[N] = {0};
    memcpy(x, at, sizeof x), dx[i] = 1;
    double tangent = __enzyme_fwddiff<double>((void *)through_both, enzyme_dup, x, dx, enzyme_dup, x, dx);
    expect("overlapping", "tangent", i, tangent, difference(overlapping, at, i));
    memcpy(x, at, sizeof x), memset(dx, 0, sizeof dx);
    __enzyme_autodiff((void *)through_both, enzyme_dup, x, dx, enzyme_dup, x, dx);
    expect("overlapping", "adjoint", i, dx[i], difference(overlapping, at, i));
  }
  return failures;
}
