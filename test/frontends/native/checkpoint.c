// RUN: cotan-opt %s --prepare | FileCheck %s

// CHECK:     scf.for
// CHECK-NOT:   llvm.call
// CHECK:     } {cotan.checkpoint = {schedule = "binomial", snapshots = 8
#include <cotan/cotan.h>

double f(double x, int n) {
  for (int i = 0; i < n; i++) {
    cotan_checkpoint(8);
    x *= 1 - x;
  }
  return x;
}
