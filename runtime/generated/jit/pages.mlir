// Generated from pages.c by tools/compile_runtime.py (40c355cc46a01c35).
// Defines __cotan_free_result __cotan_malloc_in_huge_pages
module {
llvm.mlir.global internal @__cotan_pages.spare() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.func internal @__cotan_free_result(%arg0: !llvm.ptr) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(-33554432 : i64) : i64
%1 = llvm.mlir.constant(100663297 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_pages.spare : !llvm.ptr
%3 = llvm.call tail @malloc_usable_size(%arg0) {no_unwind} : (!llvm.ptr) -> i64
%4 = llvm.add %3, %0 : i64
%5 = llvm.icmp "ult" %4, %1 : i64
llvm.cond_br %5, ^bb1, ^bb2(%arg0 : !llvm.ptr)
^bb1:
%6 = llvm.ptrtoint %arg0 : !llvm.ptr to i64
%7 = llvm.atomicrmw xchg %2, %6 acq_rel {alignment = 8 : i64} : !llvm.ptr, i64
%8 = llvm.inttoptr %7 : i64 to !llvm.ptr
llvm.br ^bb2(%8 : !llvm.ptr)
^bb2(%9: !llvm.ptr):
llvm.call tail @free(%9) {no_unwind} : (!llvm.ptr) -> ()
llvm.return
}
llvm.func @malloc_usable_size(!llvm.ptr) -> i64 attributes {no_unwind}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func internal @__cotan_malloc_in_huge_pages(%arg0: i64) -> !llvm.ptr attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(-33554432 : i64) : i64
%1 = llvm.mlir.constant(4611686018393833472 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.addressof @__cotan_pages.spare : !llvm.ptr
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(3 : i64) : i64
%6 = llvm.mlir.constant(2097151 : i64) : i64
%7 = llvm.mlir.constant(9223372036852678656 : i64) : i64
%8 = llvm.mlir.constant(2097152 : i64) : i64
%9 = llvm.mlir.constant(4194303 : i64) : i64
%10 = llvm.mlir.constant(-4096 : i64) : i64
%11 = llvm.mlir.constant(14 : i32) : i32
%12 = llvm.add %arg0, %0 : i64
%13 = llvm.icmp "ult" %12, %1 : i64
llvm.cond_br %13, ^bb1, ^bb2(%2 : !llvm.ptr)
^bb1:
%14 = llvm.atomicrmw xchg %3, %4 acq_rel {alignment = 8 : i64} : !llvm.ptr, i64
%15 = llvm.inttoptr %14 : i64 to !llvm.ptr
llvm.br ^bb2(%15 : !llvm.ptr)
^bb2(%16: !llvm.ptr):
%17 = llvm.icmp "eq" %16, %2 : !llvm.ptr
llvm.cond_br %17, ^bb4, ^bb3
^bb3:
%18 = llvm.call tail @malloc_usable_size(%16) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> i64
%19 = llvm.sub %18, %arg0 : i64
%20 = llvm.lshr %arg0, %5 : i64
%21 = llvm.icmp "ugt" %19, %20 : i64
llvm.cond_br %21, ^bb4, ^bb9(%16 : !llvm.ptr)
^bb4:
llvm.call tail @free(%16) {no_unwind} : (!llvm.ptr) -> ()
llvm.cond_br %13, ^bb5, ^bb6
^bb5:
%22 = llvm.add %arg0, %6 overflow<nsw, nuw> : i64
%23 = llvm.and %22, %7 : i64
%24 = llvm.call tail @aligned_alloc(%8, %23) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.align = 2097152 : i64, llvm.noalias})
llvm.br ^bb7(%23, %24 : i64, !llvm.ptr)
^bb6:
%25 = llvm.call tail @malloc(%arg0) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
llvm.br ^bb7(%arg0, %25 : i64, !llvm.ptr)
^bb7(%26: i64, %27: !llvm.ptr):
%28 = llvm.icmp "ne" %27, %2 : !llvm.ptr
%29 = llvm.icmp "ugt" %26, %9 : i64
%30 = llvm.and %29, %28 : i1
llvm.cond_br %30, ^bb8, ^bb9(%27 : !llvm.ptr)
^bb8:
%31 = llvm.ptrtoint %27 : !llvm.ptr to i64
%32 = llvm.and %31, %10 : i64
%33 = llvm.inttoptr %32 : i64 to !llvm.ptr
%34 = llvm.call tail @madvise(%33, %26, %11) {no_unwind} : (!llvm.ptr, i64, i32) -> i32
llvm.br ^bb9(%27 : !llvm.ptr)
^bb9(%35: !llvm.ptr):
llvm.return %35 : !llvm.ptr
}
llvm.func @aligned_alloc(i64 {llvm.allocalign}, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @malloc(i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @madvise(!llvm.ptr, i64, i32) -> i32 attributes {no_unwind}
}
