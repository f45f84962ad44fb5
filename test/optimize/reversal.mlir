// RUN: cotan-opt %s --run-loops-forwards | FileCheck %s

// Sums may be made in any order.
// CHECK-LABEL: @independent(
// CHECK:         scf.for %[[I:.*]] =
// CHECK:           %[[MIRRORED:.*]] = arith.subi %{{.*}}, %[[I]]
// CHECK:           arith.subi %{{.*}}, %[[MIRRORED]]
func.func @independent(%a: memref<?xf64>, %b: memref<?xf64>, %m: memref<?x?xf64>, %n: index, %v: f64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %at = arith.subi %n, %i : index
    %x = memref.load %a[%at] {cotan.array = "a"} : memref<?xf64>
    "cotan.accumulate"(%x, %b, %at) {cotan.array = "b", operandSegmentSizes = array<i32: 1, 1, 1>} : (f64, memref<?xf64>, index) -> ()
  }
  return
}

// An iteration that reads what the one before it added keeps its place.
// CHECK-LABEL: @recurrence(
// CHECK:         scf.for %[[I:.*]] =
// CHECK-NEXT:      arith.subi %arg3, %[[I]]
func.func @recurrence(%a: memref<?xf64>, %b: memref<?xf64>, %m: memref<?x?xf64>, %n: index, %v: f64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %at = arith.subi %n, %i : index
    %before = arith.subi %at, %c1 : index
    %x = memref.load %a[%at] {cotan.array = "a"} : memref<?xf64>
    "cotan.accumulate"(%x, %a, %before) {cotan.array = "a", operandSegmentSizes = array<i32: 1, 1, 1>} : (f64, memref<?xf64>, index) -> ()
  }
  return
}
