// RUN: not cotan-cc -O2 -c %s -o %t.o -DHALVED 2>&1 | FileCheck %s --check-prefix=HALVED
// RUN: not cotan-cc -O2 -c %s -o %t.o -DCONVERTED 2>&1 | FileCheck %s --check-prefix=CONVERTED
// RUN: not cotan-cc -O2 -c %s -o %t.o -DDISTANT 2>&1 | FileCheck %s --check-prefix=DISTANT
// RUN: cotan-cc -O2 %s -o %t -DEXPONENT
// RUN: not %t 2>&1 | FileCheck %s --check-prefix=EXPONENT
// RUN: not %t forward 2>&1 | FileCheck %s --check-prefix=EXPONENT
// RUN: cotan-cc -O2 -fno-strict-aliasing %s -o %t -DCALLERS
// RUN: not %t 2>&1 | FileCheck %s --check-prefix=CALLERS
// RUN: not %t forward 2>&1 | FileCheck %s --check-prefix=CALLERS
// RUN: cotan-cc -O2 %s -o %t -DSEVERAL
// RUN: %t
// RUN: not %t float 2>&1 | FileCheck %s --check-prefix=SEVERAL
// RUN: not %t tiny float 2>&1 | FileCheck %s --check-prefix=TINY

// Arithmetic on the bits of an active float is an error, at run time if only the run can tell.
#include <cotan/cotan.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static double f(double x) {
  uint64_t bits;
  memcpy(&bits, &x, 8);
#ifdef HALVED
  // HALVED: [[# @LINE + 1]]:{{[0-9]+}}: error: {{.*}} integer arithmetic on the bits of an active float
  bits = 0x5fe6eb50c7b537a9 - (bits >> 1);
  return *(double *)memcpy(&x, &bits, 8);
#endif
#ifdef CONVERTED
  // CONVERTED: [[# @LINE + 1]]:{{[0-9]+}}: error: the bits of an active float are converted here
  return (int64_t)bits * 0x1p-52 - 1023;
#endif
#ifdef DISTANT
  double *a = malloc(8), *b = malloc(8);
  *a = *b = x;
  // DISTANT: [[# @LINE + 1]]:{{[0-9]+}}: error: this is the distance between two objects
  volatile intptr_t distance = (intptr_t)b - (intptr_t)a;
  return *a * *(double *)((intptr_t)a + distance);
#endif
#ifdef EXPONENT
  double *volatile cell = malloc(8);
  *cell = x;
  ((unsigned char *)cell)[6] += 0x10;
  // EXPONENT: float_bits.c:[[# @LINE + 1]]:{{[0-9]+}}: error: this uses the result of integer arithmetic on the bits
  return *cell * x;
#endif
}

#ifdef SEVERAL
// The bits are a float's or a count's, and only their upper half is converted.
static double g(double x, int takes_float, int count) {
  union { double real; int64_t bits; } cells[2] = {{.bits = (int64_t)count << 32}, {.real = x}};
  // SEVERAL: [[# @LINE + 1]]:{{[0-9]+}}: error: the bits of an active float are converted here
  return x > 0 ? x * (int32_t)(cells[takes_float].bits >> 32) : x;
}

static double either(double x, double y, int which) {
  int64_t a, b;
  memcpy(&a, &x, 8), memcpy(&b, &y, 8);
  // TINY: [[# @LINE + 1]]:{{[0-9]+}}: error: the bits of an active float are converted here
  return which > 2 ? (x < y ? a : b) * 0x1p-52 : x;
}

typedef struct { union { double real; int32_t count; }; int is_real; } Value;
__attribute__((noinline)) Value make(double x, int count) {
  return count ? (Value){{.count = count}, 0} : (Value){{.real = x}, 1};
}
static double large_count(double x, int count) {
  Value value = make(x, count);
  return x * (value.is_real ? value.real : value.count);
}

int main(int count, char **arguments) {
  if (__enzyme_autodiff(large_count, 2.0, 1000000000) != 1e9 || __enzyme_autodiff(large_count, 2.0, count > 9) != 4) return 1;
  if (__enzyme_fwddiff(either, 1e-200, 1.0, 2.0, 0.0, count) != 1) return 1;
  return __enzyme_autodiff(g, -1.5, 1, 7) != 1 || __enzyme_autodiff(g, 1.5, count > 1, 7) != 7;
}
#elif defined CALLERS
// The bits come straight from the caller's memory, and the float that is made of them may go unused.
static double g(double *x, int n) {
  uint64_t bits;
  double y;
  memcpy(&bits, x + n, 8);
  volatile uint64_t moved = bits + n;
  bits = moved - n;
  // CALLERS: error: this uses the result of integer arithmetic on the bits
  memcpy(&y, &bits, 8);
  return x[0] > 0 ? y : x[0];
}

int main(int count, char **arguments) {
  double x[3] = {1, 2, 3}, dx[3] = {0, 0, count > 1};
  return (count > 1 ? __enzyme_fwddiff(g, x, dx, count) : (__enzyme_autodiff(g, x, dx, count), 0)) < 0;
}
#else
int main(int count, char **arguments) { return (count > 1 ? __enzyme_fwddiff(f, 1.5, 2.0) : __enzyme_autodiff(f, 1.5)) < 0; }
#endif
