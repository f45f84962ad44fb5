// RUN: cotan-opt %s --promote-loads --promote-sums | FileCheck %s

// A cell beyond those that the loop adds to is read once.
// CHECK-LABEL: @fixed_load(
// CHECK:         memref.load
// CHECK:         scf.for
// CHECK-NOT:     memref.load
func.func @fixed_load(%a: memref<?xf64>, %b: memref<?xf64>, %m: memref<?x?xf64>, %n: index, %v: f64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %x = memref.load %a[%n] {cotan.array = "a"} : memref<?xf64>
    "cotan.accumulate"(%x, %a, %i) {cotan.array = "a", operandSegmentSizes = array<i32: 1, 1, 1>} : (f64, memref<?xf64>, index) -> ()
  }
  return
}

// A sum into one cell is made after the loop, though another sum may reach that cell too.
// CHECK-LABEL: @fixed_sum(
// CHECK:         %[[TOTAL:.*]] = scf.for
// CHECK:         "cotan.accumulate"(%[[TOTAL]],
func.func @fixed_sum(%a: memref<?xf64>, %b: memref<?xf64>, %m: memref<?x?xf64>, %n: index, %v: f64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    "cotan.accumulate"(%v, %b, %c1) {cotan.array = "b", operandSegmentSizes = array<i32: 1, 1, 1>} : (f64, memref<?xf64>, index) -> ()
    "cotan.accumulate"(%v, %b, %i) {cotan.array = "b", operandSegmentSizes = array<i32: 1, 1, 1>} : (f64, memref<?xf64>, index) -> ()
  }
  return
}
