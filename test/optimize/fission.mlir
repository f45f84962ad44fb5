// RUN: cotan-opt %s --split-sums | FileCheck %s

// Sums that lie an unknown distance apart get a loop each.
// CHECK-LABEL: @rows(
// CHECK-COUNT-2: scf.for
func.func @rows(%a: memref<?xf64>, %b: memref<?xf64>, %m: memref<?x?xf64>, %n: index, %v: f64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %below = arith.addi %i, %n : index
    %x = memref.load %a[%i] {cotan.array = "a"} : memref<?xf64>
    "cotan.accumulate"(%x, %b, %i) {cotan.array = "b", operandSegmentSizes = array<i32: 1, 1, 1>} : (f64, memref<?xf64>, index) -> ()
    "cotan.accumulate"(%x, %b, %below) {cotan.array = "b", operandSegmentSizes = array<i32: 1, 1, 1>} : (f64, memref<?xf64>, index) -> ()
  }
  return
}

// A term that the loop has just stored keeps its sums there.
// CHECK-LABEL: @written_first(
// CHECK:         scf.for
// CHECK-NOT:     scf.for
func.func @written_first(%a: memref<?xf64>, %b: memref<?xf64>, %m: memref<?x?xf64>, %n: index, %v: f64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %below = arith.addi %i, %n : index
    memref.store %v, %a[%i] {cotan.array = "a"} : memref<?xf64>
    %x = memref.load %a[%i] {cotan.array = "a"} : memref<?xf64>
    "cotan.accumulate"(%x, %b, %i) {cotan.array = "b", operandSegmentSizes = array<i32: 1, 1, 1>} : (f64, memref<?xf64>, index) -> ()
    "cotan.accumulate"(%x, %b, %below) {cotan.array = "b", operandSegmentSizes = array<i32: 1, 1, 1>} : (f64, memref<?xf64>, index) -> ()
  }
  return
}
