// RUN: not cotan-cc -O2 -fno-builtin -c %s -o %t.o 2> %t.log
// RUN: FileCheck %s < %t.log && grep -c error: %t.log | grep -x 7

// What a function without a body may do, and what it cannot.
#include <cotan/cotan.h>

#define DIFFERENTIATE(f) double f##_slope(double x) { return __enzyme_autodiff(f, x, 9); }

double integrate(void), forcing(int), from_bits(long) __attribute__((const));
long to_bits(double) __attribute__((const));
void install(double (*)(void)), watch(double *);

static double called_back, handed_out, exported, hidden;
static double integrand(void) { return called_back; }
double read_exported(void) { return exported; }
int main(void) { install(integrand), watch(&handed_out); }

// CHECK-DAG: [[# @LINE + 1]]:{{[0-9]+}}: error: cannot differentiate call to 'integrate'
static double by_callback(double x, int n) { return called_back = x, integrate(); }
DIFFERENTIATE(by_callback)

// CHECK-DAG: [[# @LINE + 1]]:{{[0-9]+}}: error: cannot differentiate call to 'integrate'
static double by_address(double x, int n) { return handed_out = x, integrate(); }
DIFFERENTIATE(by_address)

// CHECK-DAG: [[# @LINE + 1]]:{{[0-9]+}}: error: cannot differentiate call to 'integrate'
static double by_name(double x, int n) { return exported = x, integrate(); }
DIFFERENTIATE(by_name)

static double out_of_reach(double x, int n) {
  hidden = x;
  double push = forcing(n);
  return hidden * push;
}
DIFFERENTIATE(out_of_reach)

// Exported functions: two use their statics as scratch, and one remembers.
double around_a_call(double x) {
  static double square;
  square = x * x;
  double push = forcing(1);
  return square * push;
}
double convolved(double x, int n) {
  static double work[50];
  double sum = 0;
  for (int i = 0; i < n; i++) work[i] = x * i;
  for (int i = 0; i < n; i++) sum += work[i] * work[n - 1 - i];
  return sum;
}
static double scratch(double x, int n) { return around_a_call(x) * convolved(x, n) * forcing(2); }
DIFFERENTIATE(scratch)

double previous(double x) {
  static double kept;
  double old = kept;
  return kept = x, old;
}
// CHECK-DAG: [[# @LINE + 1]]:{{[0-9]+}}: error: cannot differentiate call to 'forcing'
static double remembered(double x, int n) { return previous(x), forcing(n); }
DIFFERENTIATE(remembered)

static double as_bits(double x, int n) {
  long words[40];
  for (int i = 0; i < n; i++) words[i] = to_bits(x * i);
  // CHECK-DAG: [[# @LINE + 1]]:{{[0-9]+}}: error: this may read back active data
  return from_bits(words[n / 2]) * x;
}
DIFFERENTIATE(as_bits)

// The program's own, though the C library has functions of these names.
double random(double), y1(double, double);
// CHECK-DAG: [[# @LINE + 2]]:{{[0-9]+}}: error: cannot differentiate call to 'random': it has no body
// CHECK-DAG: [[# @LINE + 1]]:{{[0-9]+}}: error: cannot differentiate call to 'y1': it has no body
static double namesakes(double x, int n) { return random(x) + y1(x, x); }
DIFFERENTIATE(namesakes)
