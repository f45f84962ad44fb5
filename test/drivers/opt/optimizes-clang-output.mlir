// RUN: cotan-opt %s --lower-to-cpu --emit=llvm | FileCheck %s

// A function that a front end compiled at -O0 for a generic CPU is still vectorized for this one.
// CHECK: fadd <{{[0-9]+}} x float>
// CHECK-NOT: optnone
// CHECK-NOT: "target-cpu"="generic"
llvm.func @f(%x: !llvm.ptr, %n: i64) attributes {no_inline, optimize_none, target_cpu = "generic"} {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  scf.for %i = %zero to %n step %one : i64 {
    %at = llvm.getelementptr %x[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %v = llvm.load %at : !llvm.ptr -> f32
    %w = llvm.fadd %v, %v : f32
    llvm.store %w, %at : f32, !llvm.ptr
  }
  llvm.return
}
