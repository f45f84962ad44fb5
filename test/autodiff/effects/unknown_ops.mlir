// RUN: cotan-opt %s --split-input-file --allow-unregistered-dialect --differentiate --verify-diagnostics

// A float that passes through a cell of a dialect with no models is refused.
func.func @f(%x: f64) -> f64 {
  // expected-error @below {{'toy.set': it has no model}}
  // expected-note @below {{register a rule}}
  "toy.set"(%x) : (f64) -> ()
  // expected-error @below {{'toy.get': it has no model}}
  // expected-note @below {{register a rule}}
  %y = "toy.get"() : () -> f64
  return %y : f64
}
func.func private @df(f64, f64) -> f64 attributes {cotan.derivative = {
  of = @f, mode = "reverse", args = ["active"], results = ["activenoneed"]}}

// -----

// MLIR knows that this load has an effect, so it is not taken for a constant.
ml_program.global private mutable @cell : f64
func.func @f(%x: f64) -> f64 {
  // expected-error @below {{'ml_program.global_store': it has no model}}
  // expected-note @below {{register a rule}}
  ml_program.global_store @cell = %x : f64
  // expected-error @below {{'ml_program.global_load': it has no model}}
  // expected-note @below {{register a rule}}
  %y = ml_program.global_load @cell : f64
  return %y : f64
}
func.func private @df(f64, f64) -> f64 attributes {cotan.derivative = {
  of = @f, mode = "reverse", args = ["active"], results = ["activenoneed"]}}

// -----

// A function without a body may call back one whose address has escaped, and so read a private global.
memref.global "private" @rate : memref<f64>
func.func private @integrate() -> f64
func.func private @install(() -> f64)
func.func private @integrand() -> f64 {
  %rate = memref.get_global @rate : memref<f64>
  %value = memref.load %rate[] : memref<f64>
  return %value : f64
}
func.func @set_up() {
  %callback = func.constant @integrand : () -> f64
  func.call @install(%callback) : (() -> f64) -> ()
  return
}
func.func @f(%x: f64) -> f64 {
  %rate = memref.get_global @rate : memref<f64>
  memref.store %x, %rate[] : memref<f64>
  // expected-error @below {{call to 'integrate': it has no body and no rule}}
  // expected-note @below {{register a rule}}
  %y = func.call @integrate() : () -> f64
  return %y : f64
}
func.func private @df(f64, f64) -> f64 attributes {cotan.derivative = {
  of = @f, mode = "reverse", args = ["active"], results = ["activenoneed"]}}
