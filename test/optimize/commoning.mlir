// RUN: cotan-opt %s --common-sums | FileCheck %s

// A sum into the next cell waits for the next iteration.
// CHECK-LABEL: @neighbours(
// CHECK:         scf.for {{.*}} iter_args
// CHECK-COUNT-1:   cotan.accumulate
// CHECK-NEXT:      scf.yield
func.func @neighbours(%a: memref<?xf64>, %b: memref<?xf64>, %m: memref<?x?xf64>, %n: index, %v: f64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %next = arith.addi %i, %c1 : index
    "cotan.accumulate"(%v, %b, %i) {cotan.array = "b", operandSegmentSizes = array<i32: 1, 1, 1>} : (f64, memref<?xf64>, index) -> ()
    "cotan.accumulate"(%v, %b, %next) {cotan.array = "b", operandSegmentSizes = array<i32: 1, 1, 1>} : (f64, memref<?xf64>, index) -> ()
  }
  return
}

// If the loop reads those cells, it keeps them in registers.
// CHECK-LABEL: @read_back(
// CHECK:         scf.for {{.*}} iter_args
// CHECK-NOT:     cotan.accumulate
func.func @read_back(%a: memref<?xf64>, %b: memref<?xf64>, %m: memref<?x?xf64>, %n: index, %v: f64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %next = arith.addi %i, %c1 : index
    %x = memref.load %b[%i] {cotan.array = "b"} : memref<?xf64>
    "cotan.accumulate"(%x, %b, %i) {cotan.array = "b", operandSegmentSizes = array<i32: 1, 1, 1>} : (f64, memref<?xf64>, index) -> ()
    "cotan.accumulate"(%x, %b, %next) {cotan.array = "b", operandSegmentSizes = array<i32: 1, 1, 1>} : (f64, memref<?xf64>, index) -> ()
  }
  return
}
