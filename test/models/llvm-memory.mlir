// RUN: cotan-opt %s --split-input-file --differentiate | FileCheck %s

// A shadow's access keeps the alignment of its primal's.
// CHECK-LABEL: func @packed_tangent(
// CHECK-SAME:    %{{[^:]+}}: !llvm.ptr, %[[SHADOW:[^:]+]]: !llvm.ptr
// CHECK:         llvm.load %[[SHADOW]] {alignment = 1 :
llvm.func @packed(%p: !llvm.ptr) -> f64 {
  %v = llvm.load %p {alignment = 1 : i64} : !llvm.ptr -> f64
  llvm.return %v : f64
}
llvm.func @packed_tangent(!llvm.ptr, !llvm.ptr) -> f64 attributes {cotan.derivative = {
  of = @packed, mode = "forward", args = ["dup"], results = ["dupnoneed"]}}

// -----

// With atomic_add, the adjoint of a load is an atomic sum.
// CHECK-LABEL: func @first_adjoint(
// CHECK:         llvm.atomicrmw fadd
llvm.func @first(%p: !llvm.ptr) -> f64 {
  %v = llvm.load %p : !llvm.ptr -> f64
  llvm.return %v : f64
}
llvm.func @first_adjoint(!llvm.ptr, !llvm.ptr, f64) attributes {cotan.derivative = {
  of = @first, mode = "reverse", args = ["dup"], results = ["activenoneed"], atomic_add}}

// -----

// dupnoneed drops a store, a memset and a memcpy that nothing reads back.
// CHECK-LABEL: func @fill_tangent(
// CHECK-SAME:    %[[OUT:[^:]+]]: !llvm.ptr
// CHECK-NOT:     %[[OUT]]{{[^0-9]}}
// CHECK:         llvm.return
llvm.func @fill(%out: !llvm.ptr, %in: !llvm.ptr, %x: f64) {
  %zero = llvm.mlir.constant(0 : i8) : i8
  %size = llvm.mlir.constant(8 : i64) : i64
  "llvm.intr.memcpy"(%out, %in, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memset"(%out, %zero, %size) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  llvm.store %x, %out : f64, !llvm.ptr
  llvm.return
}
llvm.func @fill_tangent(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, f64, f64) attributes {cotan.derivative = {
  of = @fill, mode = "forward", args = ["dupnoneed", "dup", "dup"]}}

// -----

// Lifetime markers are mirrored on the shadow.
// CHECK-LABEL: func @local_tangent(
// CHECK-COUNT-2: llvm.intr.lifetime.start
// CHECK-COUNT-2: llvm.intr.lifetime.end
llvm.func @local(%x: f64, %i: i64) -> f64 {
  %n = llvm.mlir.constant(4 : i64) : i64
  %slots = llvm.alloca %n x f64 : (i64) -> !llvm.ptr
  llvm.intr.lifetime.start %slots : !llvm.ptr
  %cell = llvm.getelementptr %slots[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f64
  llvm.store %x, %cell : f64, !llvm.ptr
  %v = llvm.load %slots : !llvm.ptr -> f64
  llvm.intr.lifetime.end %slots : !llvm.ptr
  llvm.return %v : f64
}
llvm.func @local_tangent(f64, f64, i64) -> f64 attributes {cotan.derivative = {
  of = @local, mode = "forward", args = ["dup", "const"], results = ["dupnoneed"]}}

// -----

// A derivative of a function in a comdat gets a selector of its own, of the same kind.
// CHECK:       llvm.comdat_selector @inline_tangent largest
// CHECK-LABEL: func @inline_tangent(
// CHECK-SAME:    comdat(@groups::@inline_tangent)
llvm.comdat @groups { llvm.comdat_selector @inline largest }
llvm.func linkonce_odr @inline(%x: f64) -> f64 comdat(@groups::@inline) {
  llvm.return %x : f64
}
llvm.func @inline_tangent(f64, f64) -> f64 attributes {cotan.derivative = {
  of = @inline, mode = "forward", args = ["dup"], results = ["dupnoneed"]}}
