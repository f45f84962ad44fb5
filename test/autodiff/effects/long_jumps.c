// RUN: cotan-cc -O2 %s -o %t && %t
// RUN: not %t jump 2>&1 | FileCheck %s

// A derivative may prepare for a jump, but cannot follow one.
#include <cotan/cotan.h>
#include <setjmp.h>

static jmp_buf recovery;
static double kept;

__attribute__((noinline)) static void square(double x, int jumps) {
  kept = x * x;
  if (jumps) longjmp(recovery, 1);
}

static double f(double x, int jumps) {
  // CHECK: long_jumps.c:[[@LINE+1]]:{{.*}} error: a longjmp came back to here
  if (!setjmp(recovery)) square(x, jumps);
  return kept;
}

int main(int count, char **words) { return __enzyme_autodiff(f, 3.0, count > 1) != 6; }
