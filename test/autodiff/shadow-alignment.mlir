// RUN: cotan-opt %s --differentiate=optimize=false | FileCheck %s

// A program may round up its own address, which says nothing of the shadow's.
// CHECK-LABEL: @df(
// CHECK-DAG: llvm.load %arg0 {alignment = 32
// CHECK-DAG: llvm.load %arg1 {alignment = 8
func.func @f(%x: !llvm.ptr) -> f64 {
  %0 = llvm.load %x {alignment = 32 : i64} : !llvm.ptr -> f64
  %1 = arith.mulf %0, %0 : f64
  return %1 : f64
}
func.func private @df(!llvm.ptr, !llvm.ptr) -> f64 attributes {cotan.derivative = {
  of = @f, mode = "forward", args = ["dup"], results = ["dupnoneed"]}}
