// RUN: cotan-opt %s --split-input-file --print-activity -o %t | FileCheck %s

// A value is active if it depends on an input and matters to an output.
// CHECK-LABEL: request @df:
// CHECK:         (math.sin): active
// CHECK:         (math.cos): inactive (not useful)
// CHECK:         (math.exp): inactive{{$}}
func.func @f(%x: f64, %c: f64) -> (f64, f64) {
  %a = math.sin %x : f64
  %b = math.cos %x : f64
  %e = math.exp %c : f64
  %r = arith.mulf %a, %e : f64
  return %r, %b : f64, f64
}
func.func private @df(f64, f64, f64) -> f64 attributes {cotan.derivative = {
  of = @f, mode = "forward", args = ["dup", "const"], results = ["dupnoneed", "constnoneed"]}}

// -----

// Each call is analysed with what its own caller passes.
// CHECK-LABEL: request @dg:
// CHECK:         function @first
// CHECK-NEXT:      (argument): shadowed, region 0 (dup)
// CHECK:         function @first
// CHECK-NEXT:      (argument): no shadow, region 1 (foreign)
func.func private @first(%m: memref<f64>) -> f64 attributes {no_inline} {
  %v = memref.load %m[] : memref<f64>
  return %v : f64
}
func.func @g(%x: memref<f64>, %c: memref<f64>) -> f64 {
  %a = func.call @first(%x) : (memref<f64>) -> f64
  %b = func.call @first(%c) : (memref<f64>) -> f64
  %r = arith.mulf %a, %b : f64
  return %r : f64
}
func.func private @dg(memref<f64>, memref<f64>, memref<f64>, f64) attributes {cotan.derivative = {
  of = @g, mode = "reverse", args = ["dup", "const"], results = ["activenoneed"]}}
