// Generated from pages.c by tools/compile_runtime.py (3e1bdb044c748045).
// Defines __cotan_malloc_in_huge_pages
module {
llvm.func internal @__cotan_malloc_in_huge_pages(%arg0: i64) -> !llvm.ptr attributes {dso_local, no_unwind} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(4194303 : i64) : i64
%2 = llvm.mlir.constant(-4096 : i64) : i64
%3 = llvm.mlir.constant(14 : i32) : i32
%4 = llvm.call tail @malloc(%arg0) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%5 = llvm.icmp "ne" %4, %0 : !llvm.ptr
%6 = llvm.icmp "ugt" %arg0, %1 : i64
%7 = llvm.and %6, %5 : i1
llvm.cond_br %7, ^bb1, ^bb2
^bb1:
%8 = llvm.ptrtoint %4 : !llvm.ptr to i64
%9 = llvm.and %8, %2 : i64
%10 = llvm.inttoptr %9 : i64 to !llvm.ptr
%11 = llvm.call tail @madvise(%10, %arg0, %3) {no_unwind} : (!llvm.ptr, i64, i32) -> i32
llvm.br ^bb2
^bb2:
llvm.return %4 : !llvm.ptr
}
llvm.func @malloc(i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @madvise(!llvm.ptr, i64, i32) -> i32 attributes {no_unwind}
}
