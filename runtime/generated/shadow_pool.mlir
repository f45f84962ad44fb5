// Generated from shadow_pool.c by tools/compile_runtime.py (1204609c71ae3ad0).
// Defines __cotan_shadow_pool_start __cotan_shadow_pool_alloc __cotan_shadow_pool_free __cotan_shadow_pool_end
module {
llvm.mlir.global private unnamed_addr constant @__cotan_shadow_pool.str("error: out of memory for a shadow\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_shadow_pool_start(%arg0: !llvm.ptr) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
llvm.store %arg0, %arg0 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%3 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg0, %3 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%4 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %2, %4 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.return
}
llvm.func internal @__cotan_shadow_pool_alloc(%arg0: !llvm.ptr, %arg1: i64, %arg2: i64) -> (!llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(24 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(-24 : i64) : i64
%6 = llvm.mlir.constant(-16 : i64) : i64
%7 = llvm.mlir.constant(-8 : i64) : i64
%8 = llvm.mlir.constant(8 : i64) : i64
%9 = llvm.mlir.addressof @__cotan_shadow_pool.str : !llvm.ptr
%10 = llvm.add %arg2, %0 : i64
%11 = llvm.intr.uadd.sat(%arg1, %10) : (i64, i64) -> i64
%12 = llvm.call tail @malloc(%11) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%13 = llvm.icmp "eq" %12, %1 : !llvm.ptr
llvm.cond_br %13, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%9) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%14 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb3
^bb3:
%15 = llvm.atomicrmw xchg %14, %3 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%16 = llvm.icmp "eq" %15, %4 : i64
llvm.cond_br %16, ^bb4, ^bb3
^bb4:
%17 = llvm.getelementptr inbounds|nuw %12[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.ptrtoint %12 : !llvm.ptr to i64
%19 = llvm.add %10, %18 : i64
%20 = llvm.urem %19, %arg2 : i64
%21 = llvm.sub %4, %20 : i64
%22 = llvm.getelementptr inbounds %17[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.getelementptr inbounds %22[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %24, %23 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%25 = llvm.getelementptr inbounds %22[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg0, %25 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%26 = llvm.getelementptr inbounds %22[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %12, %26 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%27 = llvm.getelementptr inbounds|nuw %24[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %23, %27 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %23, %arg0 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %4, %14 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return %22 : !llvm.ptr
}
llvm.func @malloc(i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func internal @__cotan_shadow_pool_free(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.readonly}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(-24 : i64) : i64
%5 = llvm.mlir.constant(-16 : i64) : i64
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(-8 : i64) : i64
%8 = llvm.icmp "eq" %arg1, %0 : !llvm.ptr
llvm.cond_br %8, ^bb4, ^bb1
^bb1:
%9 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2
^bb2:
%10 = llvm.atomicrmw xchg %9, %2 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%11 = llvm.icmp "eq" %10, %3 : i64
llvm.cond_br %11, ^bb3, ^bb2
^bb3:
%12 = llvm.getelementptr inbounds %arg1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%14 = llvm.getelementptr inbounds %arg1[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %13, %15 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%16 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.getelementptr inbounds|nuw %17[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %16, %18 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %3, %9 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
%19 = llvm.getelementptr inbounds %arg1[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%20) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb4
^bb4:
llvm.return
}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func internal @__cotan_shadow_pool_end(%arg0: !llvm.ptr) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(24 : i64) : i64
%1 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%2 = llvm.icmp "eq" %1, %arg0 : !llvm.ptr
llvm.cond_br %2, ^bb2, ^bb1(%1 : !llvm.ptr)
^bb1(%3: !llvm.ptr):
%4 = llvm.getelementptr inbounds|nuw %3[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call tail @__cotan_shadow_pool_free(%arg0, %4) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
%5 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%6 = llvm.icmp "eq" %5, %arg0 : !llvm.ptr
llvm.cond_br %6, ^bb2, ^bb1(%5 : !llvm.ptr)
^bb2:
llvm.return
}
}
