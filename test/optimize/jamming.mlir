// RUN: cotan-opt %s --promote-stores --jam-rows | FileCheck %s

// Four rows' sums are carried together, though the program keeps each in memory.
// CHECK-LABEL: @row_sums(
// CHECK:         scf.for {{.*}} step %c4
// CHECK:           scf.for {{.*}} -> (f64, f64, f64, f64)
func.func @row_sums(%m: memref<?x?xf64>, %y: memref<?xf64>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    scf.for %j = %c0 to %n step %c1 {
      %x = memref.load %m[%i, %j] {cotan.array = "m"} : memref<?x?xf64>
      %old = memref.load %y[%i] {cotan.array = "y"} : memref<?xf64>
      %new = arith.addf %old, %x : f64
      memref.store %new, %y[%i] {cotan.array = "y"} : memref<?xf64>
    }
  }
  return
}

// A row that reads the results of earlier ones must wait for them.
// CHECK-LABEL: @substitution(
// CHECK-NOT:     step %c4
func.func @substitution(%y: memref<?xf64>, %n: index, %start: f64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %total = scf.for %j = %c0 to %n step %c1 iter_args(%sum = %start) -> f64 {
      %x = memref.load %y[%j] {cotan.array = "y"} : memref<?xf64>
      %next = arith.addf %sum, %x : f64
      scf.yield %next : f64
    }
    memref.store %total, %y[%i] {cotan.array = "y"} : memref<?xf64>
  }
  return
}
