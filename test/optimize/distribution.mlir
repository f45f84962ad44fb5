// RUN: cotan-opt %s --distribute-sums | FileCheck %s

// The terms of each strip are made first, and then added in order.
// CHECK-LABEL: @roots(
// CHECK:         scf.for {{.*}} step %c64
// CHECK:           math.sqrt
// CHECK:           llvm.store
// CHECK:           scf.for {{.*}} iter_args
// CHECK:             arith.addf
func.func @roots(%a: memref<?xf64>, %n: index, %start: f64) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %total = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %start) -> f64 {
    %x = memref.load %a[%i] : memref<?xf64>
    %root = math.sqrt %x : f64
    %next = arith.addf %sum, %root : f64
    scf.yield %next : f64
  }
  return %total : f64
}
