// Generated from block_sizes.c by tools/compile_runtime.py (69b2b3bb4e40e7f0).
// Defines __cotan_size_of_block
module {
llvm.mlir.global internal unnamed_addr @__cotan_block_sizes.is_standard_delete.known(dense<0> : tensor<8xi64>) {addr_space = 0 : i32, alignment = 16 : i64, dso_local} : !llvm.array<8 x i64>
llvm.mlir.global private unnamed_addr constant @__cotan_block_sizes.str("/libstdc++.so\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_block_sizes.str.1("/libc++\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_size_of_block(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.addressof @free : !llvm.ptr
%2 = llvm.mlir.constant(4 : i64) : i64
%3 = llvm.mlir.constant(7 : i64) : i64
%4 = llvm.mlir.addressof @__cotan_block_sizes.is_standard_delete.known : !llvm.ptr
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.addressof @dladdr : !llvm.ptr
%7 = llvm.mlir.zero : !llvm.ptr
%8 = llvm.mlir.constant(false) : i1
%9 = llvm.mlir.constant(0 : i32) : i32
%10 = llvm.mlir.constant(0 : i64) : i64
%11 = llvm.mlir.addressof @__cotan_block_sizes.str : !llvm.ptr
%12 = llvm.mlir.addressof @__cotan_block_sizes.str.1 : !llvm.ptr
%13 = llvm.alloca %0 x !llvm.struct<"struct.anon", (ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%14 = llvm.icmp "eq" %arg1, %1 : !llvm.ptr
llvm.cond_br %14, ^bb9, ^bb1
^bb1:
llvm.intr.lifetime.start %13 : !llvm.ptr
%15 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%16 = llvm.lshr %15, %2 : i64
%17 = llvm.and %16, %3 : i64
%18 = llvm.getelementptr inbounds|nuw %4[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%19 = llvm.load %18 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%20 = llvm.lshr %19, %5 : i64
%21 = llvm.icmp "eq" %20, %15 : i64
llvm.cond_br %21, ^bb8(%19 : i64), ^bb2
^bb2:
%22 = llvm.icmp "eq" %6, %7 : !llvm.ptr
llvm.cond_br %22, ^bb4(%8 : i1), ^bb3
^bb3:
%23 = llvm.call @dladdr(%arg1, %13) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> i32
%24 = llvm.icmp "ne" %23, %9 : i32
llvm.br ^bb4(%24 : i1)
^bb4(%25: i1):
%26 = llvm.shl %15, %5 : i64
llvm.cond_br %25, ^bb5, ^bb7(%10 : i64)
^bb5:
%27 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%28 = llvm.call @strstr(%27, %11) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%29 = llvm.icmp "eq" %28, %7 : !llvm.ptr
llvm.cond_br %29, ^bb6, ^bb7(%5 : i64)
^bb6:
%30 = llvm.call @strstr(%27, %12) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%31 = llvm.icmp "ne" %30, %7 : !llvm.ptr
%32 = llvm.zext %31 : i1 to i64
llvm.br ^bb7(%32 : i64)
^bb7(%33: i64):
%34 = llvm.or disjoint %33, %26 : i64
llvm.store %34, %18 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb8(%34 : i64)
^bb8(%35: i64):
%36 = llvm.and %35, %5 : i64
%37 = llvm.icmp "eq" %36, %10 : i64
llvm.intr.lifetime.end %13 : !llvm.ptr
llvm.cond_br %37, ^bb10(%10 : i64), ^bb9
^bb9:
%38 = llvm.call @malloc_usable_size(%arg0) {no_unwind} : (!llvm.ptr) -> i64
llvm.br ^bb10(%38 : i64)
^bb10(%39: i64):
llvm.return %39 : i64
}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func @malloc_usable_size(!llvm.ptr) -> i64 attributes {no_unwind}
llvm.func extern_weak @dladdr(!llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @strstr(!llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {no_unwind}
}
