// RUN: cotan-opt %s --print-dependences -o /dev/null | FileCheck %s

// Subscripts are followed through a view.
// CHECK-LABEL: function @columns
// CHECK-NEXT:    reads: never
func.func @columns(%a: memref<?x4xf64>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %last = memref.subview %a[0, 3] [%n, 1] [1, 1] : memref<?x4xf64> to memref<?xf64, strided<[4], offset: 3>>
  scf.for %i = %c0 to %n step %c1 {
    %x = memref.load %last[%i] : memref<?xf64, strided<[4], offset: 3>>
    memref.store %x, %a[%i, %c1] : memref<?x4xf64>
  }
  return
}

// A branch on the counters narrows the iterations.
// CHECK-LABEL: function @below_the_diagonal
// CHECK-NEXT:    reads: never
func.func @below_the_diagonal(%a: memref<?x?xf64>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    scf.for %j = %c0 to %n step %c1 {
      %below = arith.cmpi slt, %j, %i : index
      scf.if %below {
        %x = memref.load %a[%j, %i] : memref<?x?xf64>
        memref.store %x, %a[%i, %j] : memref<?x?xf64>
      }
    }
  }
  return
}
