// RUN: cotan-opt %s --split-input-file --print-activity -o %t | FileCheck %s

// A double that is moved as an integer is proved to be one, and needs no tags.
// CHECK-LABEL: request @whole:
// CHECK-NOT:     goes by tags
llvm.func @f(%x: !llvm.ptr, %y: !llvm.ptr) -> f64 {
  %bits = llvm.load %x : !llvm.ptr -> i64
  llvm.store %bits, %y : i64, !llvm.ptr
  %value = llvm.load %y : !llvm.ptr -> f64
  llvm.return %value : f64
}
llvm.func @whole(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, f64) attributes {cotan.derivative = {
  of = @f, mode = "reverse", args = ["dup", "dup"], results = ["activenoneed"]}}

// -----

// Half of one goes by tags.
// CHECK-LABEL: request @half:
// CHECK:         llvm.store at {{.*}}: goes by tags
llvm.func @f(%x: !llvm.ptr, %y: !llvm.ptr) -> f64 {
  %bits = llvm.load %x : !llvm.ptr -> i32
  llvm.store %bits, %y : i32, !llvm.ptr
  %value = llvm.load %y : !llvm.ptr -> f64
  llvm.return %value : f64
}
llvm.func @half(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, f64) attributes {cotan.derivative = {
  of = @f, mode = "reverse", args = ["dup", "dup"], results = ["activenoneed"]}}

// -----

// An array whose index cannot be negative does not reach the count before it.
// CHECK-LABEL: request @counted:
// CHECK-NOT:     goes by tags
llvm.func @f(%record: !llvm.ptr, %i: i32) -> f64 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %count = llvm.load %record : !llvm.ptr -> i32
  %more = llvm.add %count, %one : i32
  llvm.store %more, %record : i32, !llvm.ptr
  %array = llvm.getelementptr %record[8] : (!llvm.ptr) -> !llvm.ptr, i8
  %index = llvm.zext %i : i32 to i64
  %cell = llvm.getelementptr %array[%index] : (!llvm.ptr, i64) -> !llvm.ptr, f64
  %value = llvm.load %cell : !llvm.ptr -> f64
  llvm.return %value : f64
}
llvm.func @counted(!llvm.ptr, !llvm.ptr, i32, f64) attributes {cotan.derivative = {
  of = @f, mode = "reverse", args = ["dup", "const"], results = ["activenoneed"]}}
