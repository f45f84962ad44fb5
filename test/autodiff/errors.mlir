// RUN: cotan-opt %s --split-input-file --allow-unregistered-dialect --differentiate --verify-diagnostics

// One run reports every active op that lacks a model, and no inactive one that MLIR knows to be pure.
func.func private @external(f64) -> f64
func.func @f(%x: f64, %c: f64) -> f64 {
  // expected-error @below {{cannot differentiate 'plugin.first': it has no model}}
  // expected-note @below {{register a rule for 'plugin.first'}}
  %a = "plugin.first"(%x) : (f64) -> f64
  // expected-error @below {{cannot differentiate call to 'external': it has no body and no rule}}
  // expected-note @below {{mark it inactive}}
  %b = func.call @external(%a) : (f64) -> f64
  %constant = spirv.FNegate %c : f64
  %r = arith.mulf %b, %constant : f64
  return %r : f64
}
func.func private @df(f64, f64, f64) -> f64 attributes {cotan.derivative = {
  of = @f, mode = "reverse", args = ["active", "const"], results = ["activenoneed"]}}

// -----

// expected-error @below {{unknown function 'missing'}}
// expected-note @below {{name a function that this module defines}}
func.func private @df() attributes {cotan.derivative = {of = @missing, mode = "forward"}}

// -----

func.func @f(%x: f64) -> f64 { return %x : f64 }
// expected-error @below {{the declaration's type does not fit the request for 'f'}}
// expected-note @below {{declare it as (f64, f64) -> f64}}
func.func private @df(f64) -> f64 attributes {cotan.derivative = {
  of = @f, mode = "reverse", args = ["active"], results = ["activenoneed"]}}

// -----

func.func @f(%x: memref<f64>) { return }
// expected-error @below {{argument 0 of 'f' (memref<f64>) cannot be 'active'}}
// expected-note @below {{mark it 'dup'}}
func.func private @df(memref<f64>) attributes {cotan.derivative = {of = @f, mode = "reverse", args = ["active"]}}

// -----

func.func @f(%x: f64) -> f64 {
  %r = func.call @df(%x, %x) : (f64, f64) -> f64
  return %r : f64
}
// expected-error @below {{the derivative 'df' depends on itself}}
// expected-note @below {{a function cannot use its own derivative}}
func.func private @df(f64, f64) -> f64 attributes {cotan.derivative = {
  of = @f, mode = "forward", args = ["dup"], results = ["dupnoneed"]}}

// -----

func.func @f(%x: f64, %scratch: memref<f64>) {
  // expected-error @below {{active data is written to memory that is 'const'}}
  // expected-note @below {{pass that memory as 'dup'}}
  memref.store %x, %scratch[] : memref<f64>
  return
}
func.func private @df(f64, f64, memref<f64>) attributes {cotan.derivative = {
  of = @f, mode = "forward", args = ["dup", "const"]}}

// -----

func.func @f(%x: f64) -> f64 {
  %one = arith.constant 1 : i64
  %bits = arith.bitcast %x : f64 to i64
  // expected-error @below {{it does integer arithmetic on the bits of an active float}}
  // expected-note @below {{use floating-point operations}}
  %half = arith.shrui %bits, %one : i64
  %r = arith.bitcast %half : i64 to f64
  return %r : f64
}
func.func private @df(f64, f64) -> f64 attributes {cotan.derivative = {
  of = @f, mode = "reverse", args = ["active"], results = ["activenoneed"]}}

// -----

llvm.func @f(%x: f64) -> f64 {
  // expected-error @below {{cannot differentiate 'llvm.inline_asm'}}
  // expected-note @below {{register a rule}}
  %r = llvm.inline_asm "sqrtsd $1, $0", "=x,x" %x : (f64) -> f64
  llvm.return %r : f64
}
llvm.func @df(f64, f64) -> f64 attributes {cotan.derivative = {
  of = @f, mode = "forward", args = ["dup"], results = ["dupnoneed"]}}

// -----

func.func @f(%x: f64, %i: index) -> f64 {
  %from = memref.alloca() : memref<8xi8>
  %to = memref.alloca() : memref<8xi8>
  %source = memref.view %from[%i][] : memref<8xi8> to memref<f64>
  %target = memref.view %to[%i][] : memref<8xi8> to memref<f64>
  memref.store %x, %source[] : memref<f64>
  // expected-error @below {{cannot tell which of the bytes here are active floats}}
  // expected-note @below {{move each float whole}}
  memref.copy %from, %to : memref<8xi8> to memref<8xi8>
  // expected-error @below {{this uses floats in memory whose types are known only at run time}}
  // expected-note @below {{copy the floats}}
  %r = memref.load %target[] : memref<f64>
  return %r : f64
}
func.func private @df(f64, f64, index) -> f64 attributes {cotan.derivative = {
  of = @f, mode = "forward", args = ["dup", "const"], results = ["dupnoneed"]}}
