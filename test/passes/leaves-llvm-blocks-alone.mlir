// RUN: cotan-opt %s --lower-to-cpu --emit=llvm -O0 | FileCheck %s

// Merging these two blocks would put a lifetime marker on a phi, which LLVM refuses.
// CHECK-COUNT-2: call void @llvm.lifetime.end
llvm.func @f(%first: i1) {
  %one = llvm.mlir.constant(1 : i64) : i64
  %a = llvm.alloca %one x f64 : (i64) -> !llvm.ptr
  %b = llvm.alloca %one x f64 : (i64) -> !llvm.ptr
  llvm.cond_br %first, ^left, ^right
^left:
  llvm.intr.lifetime.end %a : !llvm.ptr
  llvm.br ^end
^right:
  llvm.intr.lifetime.end %b : !llvm.ptr
  llvm.br ^end
^end:
  llvm.return
}
