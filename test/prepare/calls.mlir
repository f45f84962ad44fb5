// RUN: cotan-opt %s --split-input-file --prepare | FileCheck %s

// A small callee is inlined, unless it has a rule of its own.
// CHECK-LABEL: func @caller
// CHECK-NEXT:    math.sin
// CHECK-NEXT:    call @frozen
func.func private @small(%x: f64) -> f64 {
  %y = math.sin %x : f64
  return %y : f64
}
func.func private @frozen(%x: f64) -> f64 attributes {cotan.inactive} {
  return %x : f64
}
func.func @caller(%x: f64) -> f64 {
  %y = call @small(%x) : (f64) -> f64
  %z = call @frozen(%y) : (f64) -> f64
  return %z : f64
}

// -----

// CHECK-LABEL: func @libm
// CHECK-NEXT:    math.atan2 {{.*}} : f32
llvm.func @atan2f(f32, f32) -> f32
llvm.func @libm(%x: f32) -> f32 {
  %y = llvm.call @atan2f(%x, %x) : (f32, f32) -> f32
  llvm.return %y : f32
}

// -----

// A path that aborts is set aside, and what follows is not nested in a branch.
// CHECK-LABEL: func @checked
// CHECK:         scf.if
// CHECK-NEXT:      llvm.call @abort
// CHECK-NEXT:    } {cotan.noreturn}
// CHECK-NEXT:    llvm.return %arg0
llvm.func @abort()
llvm.func @checked(%x: f64, %bad: i1) -> f64 {
  llvm.cond_br %bad, ^fail, ^pass
^fail:
  llvm.call @abort() : () -> ()
  llvm.unreachable
^pass:
  llvm.return %x : f64
}

// -----

// A handler that only cleans up is moved out; one that goes on to return makes its function opaque.
// CHECK-LABEL: func @cleans_up
// CHECK-NEXT:    llvm.call @cotan.try
// CHECK-NEXT:    llvm.call @work
// CHECK-NEXT:    llvm.call @cotan.end_try
// CHECK-LABEL: func @catches
// CHECK-SAME:    cotan.opaque = "it catches exceptions
llvm.func @personality(...) -> i32
llvm.func @work()
llvm.func @cleans_up() attributes {personality = @personality} {
  llvm.invoke @work() to ^done unwind ^handler : () -> ()
^handler:
  %exception = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.resume %exception : !llvm.struct<(ptr, i32)>
^done:
  llvm.return
}
llvm.func @catches() attributes {personality = @personality} {
  %anything = llvm.mlir.zero : !llvm.ptr
  llvm.invoke @work() to ^done unwind ^handler : () -> ()
^handler:
  %exception = llvm.landingpad (catch %anything : !llvm.ptr) : !llvm.struct<(ptr, i32)>
  llvm.br ^done
^done:
  llvm.return
}

// -----

// A switch on an integer of an odd width, as LLVM makes when it narrows one.
// CHECK-LABEL: func @narrow
// CHECK:         scf.if
llvm.func @work()
llvm.func @narrow(%k: i3) {
  llvm.switch %k : i3, ^done [1: ^busy, -2: ^busy]
^busy:
  llvm.call @work() : () -> ()
  llvm.br ^done
^done:
  llvm.return
}
