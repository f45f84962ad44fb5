// RUN: cotan-opt %s --split-input-file --differentiate | FileCheck %s
// RUN: cotan-opt %s --split-input-file --explain-tape -o %t 2>&1 | FileCheck %s --check-prefix=EXPLAINED

// What memory still holds is loaded again, not stored.
// CHECK-LABEL: func private @norm_adjoint(
// CHECK-NOT:     cotan.tape
// CHECK:         return
func.func @norm(%x: memref<64xf64>) -> f64 {
  %zero = arith.constant 0.0 : f64
  %r = affine.for %i = 0 to 64 iter_args(%sum = %zero) -> f64 {
    %v = affine.load %x[%i] : memref<64xf64>
    %next = math.fma %v, %v, %sum : f64
    affine.yield %next : f64
  }
  return %r : f64
}
func.func private @norm_adjoint(memref<64xf64>, memref<64xf64>, f64) attributes {cotan.derivative = {
  of = @norm, mode = "reverse", args = ["dup"], results = ["activenoneed"]}}

// -----

// A counted loop gets one block, allocated before it, and one value serves all its partial derivatives.
// CHECK-LABEL: func private @cube_adjoint(
// CHECK:         cotan.tape_alloc
// CHECK:         scf.for
// CHECK-NOT:       cotan.tape_alloc
// CHECK:           cotan.tape_store
// CHECK-NOT:       cotan.tape_store
// CHECK:         cotan.tape_destroy
func.func @cube(%x: memref<64xf64>) {
  affine.for %i = 0 to 64 {
    // EXPLAINED: tape-plan.mlir:[[@LINE+1]]:{{.*}}8 bytes for each iteration{{.*}}may be overwritten
    %v = affine.load %x[%i] : memref<64xf64>
    %square = arith.mulf %v, %v : f64
    %cube = arith.mulf %square, %v : f64
    affine.store %cube, %x[%i] : memref<64xf64>
  }
  return
}
func.func private @cube_adjoint(memref<64xf64>, memref<64xf64>) attributes {cotan.derivative = {
  of = @cube, mode = "reverse", args = ["dup"]}}

// -----

// The partial derivative for an inactive operand is never built.
// CHECK-LABEL: func private @power_adjoint(
// CHECK-NOT:     math.log
// CHECK:         return
func.func @power(%x: f64, %y: f64) -> f64 {
  %r = math.powf %x, %y : f64
  return %r : f64
}
func.func private @power_adjoint(f64, f64, f64) -> f64 attributes {cotan.derivative = {
  of = @power, mode = "reverse", args = ["active", "const"], results = ["activenoneed"]}}
