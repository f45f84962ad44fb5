// RUN: cotan-opt %s --derive='of=f name=df args=active,const results=activenoneed' | FileCheck %s

// A callee with a path that ends in ub.unreachable can be differentiated.
// CHECK-LABEL: func @df(
func.func private @checked_log(%x: f64, %ok: i1) -> f64 {
  cf.cond_br %ok, ^fine, ^never
^fine:
  %r = math.log %x : f64
  return %r : f64
^never:
  ub.unreachable
}
func.func @f(%x: f64, %ok: i1) -> f64 {
  %r = func.call @checked_log(%x, %ok) : (f64, i1) -> f64
  return %r : f64
}
