// RUN: cotan-opt %s --split-input-file --differentiate | FileCheck %s

// A recurrence carries its directions in one vector.
// CHECK-LABEL: func private @orbit_tangent(
// CHECK:         scf.for {{.*}} -> (f64, vector<4xf64>)
// CHECK-LABEL: func private @orbit_adjoint(
// CHECK:         scf.for {{.*}} -> (vector<4xf64>)
func.func @orbit(%start: f64, %steps: index) -> f64 {
  %end = affine.for %t = 0 to %steps iter_args(%x = %start) -> f64 {
    %next = math.sin %x : f64
    affine.yield %next : f64
  }
  return %end : f64
}
func.func private @orbit_tangent(f64, f64, f64, f64, f64, index) -> (f64, f64, f64, f64) attributes {cotan.derivative = {
  of = @orbit, mode = "forward", args = ["dup", "const"], results = ["dupnoneed"], width = 4}}
func.func private @orbit_adjoint(f64, index, f64, f64, f64, f64) -> (f64, f64, f64, f64) attributes {cotan.derivative = {
  of = @orbit, mode = "reverse", args = ["active", "const"], results = ["activenoneed"], width = 4}}

// -----

// The shadows of local memory are interleaved, so that one load fetches all directions.
// CHECK-LABEL: func private @chain_tangent(
// CHECK:         llvm.load {{.*}} -> vector<2xf64>
func.func @chain(%x: f64, %n: i64) -> f64 {
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  %cells = llvm.alloca %c1 x !llvm.array<100 x f64> : (i64) -> !llvm.ptr
  llvm.store %x, %cells : f64, !llvm.ptr
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%last = %x) -> f64 : i64 {
    %at = llvm.getelementptr %cells[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %after = llvm.getelementptr %at[1] : (!llvm.ptr) -> !llvm.ptr, f64
    %v = llvm.load %at : !llvm.ptr -> f64
    %next = math.sin %v : f64
    llvm.store %next, %after : f64, !llvm.ptr
    scf.yield %next : f64
  }
  return %r : f64
}
func.func private @chain_tangent(f64, f64, f64, i64) -> (f64, f64) attributes {cotan.derivative = {
  of = @chain, mode = "forward", args = ["dup", "const"], results = ["dupnoneed"], width = 2}}

// -----

// A loop that vectorizes across its iterations is left to do so.
// CHECK-LABEL: func private @square_tangent(
// CHECK-NOT:     vector<
func.func @square(%x: memref<64xf64>) {
  affine.for %i = 0 to 64 {
    %v = affine.load %x[%i] : memref<64xf64>
    %square = arith.mulf %v, %v : f64
    affine.store %square, %x[%i] : memref<64xf64>
  }
  return
}
func.func private @square_tangent(memref<64xf64>, memref<64xf64>, memref<64xf64>) attributes {cotan.derivative = {
  of = @square, mode = "forward", args = ["dup"], width = 2}}
