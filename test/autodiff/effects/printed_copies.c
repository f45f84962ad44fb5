// RUN: cotan-opt %s --differentiate | FileCheck %s

// The copy of a callee that records a checkpointed loop's input can be printed.
// CHECK: llvm.func internal {{.*}}@noisy.recording
#include <cotan/cotan.h>
#include <stdlib.h>

__attribute__((noinline)) double noisy(double x) { return x * x + rand(); }

double walk(double x, int steps) {
  for (int i = 0; i < steps; i++) {
    cotan_checkpoint(4);
    x = noisy(x);
  }
  return x;
}

double slope(double x, int steps) { return __enzyme_autodiff((void *)walk, x, steps); }
