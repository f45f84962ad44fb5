// RUN: cotan-opt %s --emit=obj -o %t.o
// RUN: cotan-opt %s --emit=llvm | FileCheck %s

// LLVM 22's SROA merges these stores with a shuffle that precedes its operand. The output must still be valid.
// CHECK-NOT: shufflevector
// CHECK:     fmul
llvm.func @f(%a: vector<4xf64>, %b: vector<4xf64>) -> vector<8xf64> {
  %one = llvm.mlir.constant(1 : i64) : i64
  %cells = llvm.alloca %one x !llvm.array<8 x f64> : (i64) -> !llvm.ptr
  %high = llvm.getelementptr %cells[4] : (!llvm.ptr) -> !llvm.ptr, f64
  llvm.store %a, %high {alignment = 8} : vector<4xf64>, !llvm.ptr
  %p = llvm.fmul %a, %b : vector<4xf64>
  llvm.store %p, %cells {alignment = 8} : vector<4xf64>, !llvm.ptr
  %all = llvm.load %cells {alignment = 8} : !llvm.ptr -> vector<8xf64>
  llvm.return %all : vector<8xf64>
}
