// RUN: cotan-opt %s --derive='of=reset name=reset_adjoint mode=reverse args=dup,const' | FileCheck %s

// Storing an inactive value into active memory clears that cell's adjoint.
// CHECK-LABEL: func @reset_adjoint(
// CHECK-SAME:    %{{[^:]+}}: !llvm.ptr, %[[SHADOW:[^:]+]]: !llvm.ptr
// CHECK:         %[[ZERO:.+]] = llvm.mlir.constant(0.0{{0*}}e+00
// CHECK:         llvm.store %[[ZERO]], %[[SHADOW]] :
llvm.func @reset(%cell: !llvm.ptr, %fill: f64) {
  llvm.store %fill, %cell : f64, !llvm.ptr
  llvm.return
}
