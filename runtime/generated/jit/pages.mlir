// Generated from pages.c by tools/compile_runtime.py (ca40cb575e6b1a38).
// Defines __cotan_malloc_in_huge_pages
module {
llvm.func internal @__cotan_malloc_in_huge_pages(%arg0: i64) -> !llvm.ptr attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(-33554432 : i64) : i64
%1 = llvm.mlir.constant(4611686018393833472 : i64) : i64
%2 = llvm.mlir.constant(2097151 : i64) : i64
%3 = llvm.mlir.constant(9223372036852678656 : i64) : i64
%4 = llvm.mlir.constant(2097152 : i64) : i64
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(4194303 : i64) : i64
%7 = llvm.mlir.constant(-4096 : i64) : i64
%8 = llvm.mlir.constant(14 : i32) : i32
%9 = llvm.add %arg0, %0 : i64
%10 = llvm.icmp "ult" %9, %1 : i64
llvm.cond_br %10, ^bb1, ^bb2
^bb1:
%11 = llvm.add %arg0, %2 overflow<nsw, nuw> : i64
%12 = llvm.and %11, %3 : i64
%13 = llvm.call tail @aligned_alloc(%4, %12) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.align = 2097152 : i64, llvm.noalias})
llvm.br ^bb3(%12, %13 : i64, !llvm.ptr)
^bb2:
%14 = llvm.call tail @malloc(%arg0) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
llvm.br ^bb3(%arg0, %14 : i64, !llvm.ptr)
^bb3(%15: i64, %16: !llvm.ptr):
%17 = llvm.icmp "ne" %16, %5 : !llvm.ptr
%18 = llvm.icmp "ugt" %15, %6 : i64
%19 = llvm.and %18, %17 : i1
llvm.cond_br %19, ^bb4, ^bb5
^bb4:
%20 = llvm.ptrtoint %16 : !llvm.ptr to i64
%21 = llvm.and %20, %7 : i64
%22 = llvm.inttoptr %21 : i64 to !llvm.ptr
%23 = llvm.call tail @madvise(%22, %15, %8) {no_unwind} : (!llvm.ptr, i64, i32) -> i32
llvm.br ^bb5
^bb5:
llvm.return %16 : !llvm.ptr
}
llvm.func @aligned_alloc(i64 {llvm.allocalign}, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @malloc(i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @madvise(!llvm.ptr, i64, i32) -> i32 attributes {no_unwind}
}
