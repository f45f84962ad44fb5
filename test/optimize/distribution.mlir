// RUN: cotan-opt %s --distribute-sums | FileCheck %s

// The terms of each strip are made first, and then added in order.
// CHECK-LABEL: @roots(
// CHECK:         scf.for {{.*}} step %c512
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

// Sums that lie an unknown distance apart get a loop each.
// CHECK-LABEL: @rows(
// CHECK:         "cotan.accumulate"
// CHECK:         scf.for
// CHECK:         "cotan.accumulate"
func.func @rows(%a: memref<?xf64>, %b: memref<?xf64>, %n: index) {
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

// A scatter waits for its terms, and loads its index again.
// CHECK-LABEL: @scatter(
// CHECK:         math.sqrt
// CHECK-NOT:     "cotan.accumulate"
// CHECK:         scf.for
// CHECK:           memref.load %arg2
// CHECK:           "cotan.accumulate"
func.func @scatter(%a: memref<?xf64>, %b: memref<?xf64>, %nodes: memref<?xindex>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %x = memref.load %a[%i] {cotan.array = "a"} : memref<?xf64>
    %root = math.sqrt %x : f64
    %node = memref.load %nodes[%i] {cotan.array = "nodes"} : memref<?xindex>
    "cotan.accumulate"(%root, %b, %node) {cotan.array = "b", operandSegmentSizes = array<i32: 1, 1, 1>} : (f64, memref<?xf64>, index) -> ()
  }
  return
}

// A scatter into the array that the loop reads must stay in its place.
// CHECK-LABEL: @read_back(
// CHECK:         scf.for
// CHECK-NOT:     scf.for
func.func @read_back(%a: memref<?xf64>, %nodes: memref<?xindex>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %x = memref.load %a[%i] {cotan.array = "a"} : memref<?xf64>
    %root = math.sqrt %x : f64
    %node = memref.load %nodes[%i] {cotan.array = "nodes"} : memref<?xindex>
    "cotan.accumulate"(%root, %a, %node) {cotan.array = "a", operandSegmentSizes = array<i32: 1, 1, 1>} : (f64, memref<?xf64>, index) -> ()
  }
  return
}
