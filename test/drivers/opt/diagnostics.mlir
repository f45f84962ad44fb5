// RUN: cotan-opt %s --split-input-file --verify-diagnostics --lower-to-cpu --emit=llvm | FileCheck %s

// Each part is checked alone, and keeps the line numbers of the file.
func.func @f() {
  // expected-error @below {{use of undeclared SSA value}}
  return %missing : f64
}

// -----

// expected-note @+1 {{see existing symbol definition here}}
func.func private @twice()
// expected-error-re @+1 {{redefinition of symbol named '{{t.*e}}'}}
func.func private @twice()

// -----

func.func @f(%tape: !llvm.ptr, %bytes: i64) {
  // expected-error @below {{alignment 24 is not a power of two}}
  %block = "cotan.tape_alloc"(%tape, %bytes) {alignment = 24} : (!llvm.ptr, i64) -> !llvm.ptr
  return
}

// -----

func.func @f(%tape: !llvm.ptr) {
  // expected-error @below {{one size for each dynamic extent}}
  %buffer = "cotan.tape_buffer"(%tape) : (!llvm.ptr) -> memref<?xf64>
  return
}

// -----

func.func @f() -> index {
  %id = gpu.thread_id x // expected-error {{cannot generate code for 'gpu.thread_id'}}
  return %id : index
}

// -----

// expected-error @below {{this derivative request has no body}}
func.func private @df(f64, f64) -> f64 attributes {cotan.derivative = {of = @f}}

// -----

// CHECK: define void @fine
func.func @fine() {
  return
}
