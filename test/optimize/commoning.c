// RUN: clang -O1 -S -emit-llvm %s -o %t.ll
// RUN: cotan-opt %t.ll --derive='of=chain name=df mode=reverse args=dup,const results=activenoneed' | FileCheck %s

// Each iteration stores one sum, and carries that of its neighbour.
// CHECK-LABEL: @df(
// CHECK:         scf.for
// CHECK:           llvm.store
// CHECK-NOT:       llvm.store
// CHECK:           scf.yield
double chain(const double *x, long n) {
  double sum = 0;
  for (long i = 0; i < n; i++) sum += x[2 * i] * x[2 * i + 2] * i;
  return sum;
}
