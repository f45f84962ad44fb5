// RUN: cotan-opt %s --split-input-file --prepare | FileCheck %s

// An affine loop keeps its checkpoint request.
// CHECK-LABEL: func @checkpointed
// CHECK:         scf.for
// CHECK:         } {cotan.checkpoint = {schedule = "binomial", snapshots = 4
func.func @checkpointed(%x: f64, %n: index) -> f64 {
  %y = affine.for %i = 0 to %n iter_args(%a = %x) -> f64 {
    %b = math.sin %a : f64
    affine.yield %b : f64
  } {cotan.checkpoint = {schedule = "binomial", snapshots = 4}}
  return %y : f64
}

// -----

// A branch graph inside a loop becomes an scf.if.
// CHECK-LABEL: func @graph_in_loop
// CHECK:         scf.for
// CHECK-NOT:       execute_region
// CHECK:           scf.if
func.func @graph_in_loop(%x: f64, %n: index, %c: i1) -> f64 {
  %y = affine.for %i = 0 to %n iter_args(%a = %x) -> f64 {
    %b = scf.execute_region -> f64 {
      cf.cond_br %c, ^early, ^late
    ^early:
      scf.yield %a : f64
    ^late:
      %s = math.sin %a : f64
      scf.yield %s : f64
    }
    affine.yield %b : f64
  }
  return %y : f64
}

// -----

// Without its scope, a buffer of varying size must not pile up on the stack.
// CHECK-LABEL: func @scoped
// CHECK:         scf.for
// CHECK:           %[[BUFFER:.+]] = memref.alloc(
// CHECK:           memref.dealloc %[[BUFFER]]
func.func private @fill(memref<?xf64>)
func.func @scoped(%n: index) {
  affine.for %i = 0 to %n {
    memref.alloca_scope {
      %buffer = memref.alloca(%i) : memref<?xf64>
      func.call @fill(%buffer) : (memref<?xf64>) -> ()
    }
  }
  return
}

// -----

// A logarithm stays in a loop that may not run: outside, its infinite partial at 0 would meet a zero adjoint.
// CHECK-LABEL: func @maybe_empty
// CHECK:         scf.for
// CHECK-NEXT:      math.log
func.func @maybe_empty(%x: f64, %n: index) -> f64 {
  %y = affine.for %i = 0 to %n iter_args(%a = %x) -> f64 {
    %l = math.log %x : f64
    %b = arith.addf %a, %l : f64
    affine.yield %b : f64
  }
  return %y : f64
}

// -----

// A secondary induction variable is computed, not carried.
// CHECK-LABEL: func @secondary
// CHECK-NOT:     iter_args
// CHECK:         return
func.func @secondary(%m: memref<?xf64>, %x: f64, %n: index, %by: index) -> index {
  %end = affine.for %i = 1 to %n step 3 iter_args(%k = %by) -> index {
    memref.store %x, %m[%k] : memref<?xf64>
    %next = arith.addi %k, %by : index
    affine.yield %next : index
  }
  return %end : index
}
