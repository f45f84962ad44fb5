// RUN: cotan-opt %s --freeze-float-addresses | FileCheck %s

// CHECK-LABEL: @from_float
// CHECK: %[[FROZEN:.*]] = llvm.freeze
// CHECK: llvm.inttoptr %[[FROZEN]]
llvm.func @from_float(%held: f64, %offset: i64) -> !llvm.ptr {
  %bits = llvm.bitcast %held : f64 to i64
  %moved = llvm.add %bits, %offset : i64
  %address = llvm.inttoptr %moved : i64 to !llvm.ptr
  llvm.return %address : !llvm.ptr
}

// CHECK-LABEL: @from_integer
// CHECK-NOT: llvm.freeze
llvm.func @from_integer(%bits: i64) -> !llvm.ptr {
  %address = llvm.inttoptr %bits : i64 to !llvm.ptr
  llvm.return %address : !llvm.ptr
}
