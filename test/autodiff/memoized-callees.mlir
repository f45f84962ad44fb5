// RUN: cotan-opt %s --differentiate | FileCheck %s

// Calls of equal activity share a derivative, also across requests. Another activity or option gets its own.
// CHECK-LABEL: func private @df(
// CHECK:         call @[[BOTH:[^(]+]](
// CHECK:         call @[[BOTH]](
// CHECK-NOT:     call @[[BOTH]](
// CHECK-LABEL: func private @df_again(
// CHECK:         call @[[BOTH]](
// CHECK-LABEL: func private @df_strong(
// CHECK-NOT:     call @[[BOTH]](
func.func private @times(%a: f64, %b: f64) -> f64 attributes {no_inline} {
  %r = arith.mulf %a, %b : f64
  return %r : f64
}
func.func @f(%x: f64, %c: f64) -> f64 {
  %a = func.call @times(%x, %x) : (f64, f64) -> f64
  %b = func.call @times(%a, %x) : (f64, f64) -> f64
  %r = func.call @times(%b, %c) : (f64, f64) -> f64
  return %r : f64
}
func.func private @df(f64, f64, f64) -> f64 attributes {cotan.derivative = {
  of = @f, mode = "forward", args = ["dup", "const"], results = ["dupnoneed"]}}
func.func private @df_again(f64, f64, f64) -> (f64, f64) attributes {cotan.derivative = {
  of = @f, mode = "forward", args = ["dup", "const"], results = ["dup"]}}
func.func private @df_strong(f64, f64, f64) -> f64 attributes {cotan.derivative = {
  of = @f, mode = "forward", args = ["dup", "const"], results = ["dupnoneed"], strong_zero}}
