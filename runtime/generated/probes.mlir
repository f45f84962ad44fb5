// Generated from probes.c by tools/compile_runtime.py (17e71f8f0154d394).
// Defines __cotan_swap_probe __cotan_meet_tie __cotan_probe
module {
llvm.mlir.global linkonce_odr hidden thread_local @__cotan_probe(0 : i64) {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : i64
llvm.func internal @__cotan_swap_probe(%arg0: i64) -> i64 attributes {dso_local, no_unwind} {
%0 = llvm.mlir.addressof @__cotan_probe : !llvm.ptr
%1 = "llvm.intr.threadlocal.address"(%0) : (!llvm.ptr) -> !llvm.ptr
%2 = llvm.load %1 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.store %arg0, %1 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return %2 : i64
}
llvm.func internal @__cotan_meet_tie(%arg0: i64) -> i64 attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_probe : !llvm.ptr
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(false) : i1
%4 = llvm.mlir.constant(2 : i64) : i64
%5 = llvm.icmp "ne" %arg0, %0 : i64
%6 = "llvm.intr.threadlocal.address"(%1) : (!llvm.ptr) -> !llvm.ptr
%7 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i64
%8 = llvm.icmp "eq" %7, %2 : i64
%9 = llvm.select %5, %8, %3 : i1, i1
llvm.cond_br %9, ^bb1, ^bb2
^bb1:
llvm.store %4, %6 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb2
^bb2:
%10 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %10 : i64
}
}
