// RUN: cotan-opt %s --flatten-branches | FileCheck %s

// A sum in a branch joins one to the same cell outside it.
// CHECK-LABEL: @conditional_sum(
// CHECK:         arith.select
// CHECK-COUNT-1: cotan.accumulate
// CHECK-NOT:     cotan.accumulate
func.func @conditional_sum(%b: memref<?xf64>, %n: index, %v: f64, %is_taken: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    "cotan.accumulate"(%v, %b, %i) {operandSegmentSizes = array<i32: 1, 1, 1>} : (f64, memref<?xf64>, index) -> ()
    scf.if %is_taken {
      "cotan.accumulate"(%v, %b, %i) {operandSegmentSizes = array<i32: 1, 1, 1>} : (f64, memref<?xf64>, index) -> ()
    }
  }
  return
}
