// Generated from loops.c by tools/compile_runtime.py (d5a80261c829e23d).
// Defines __cotan_count_shares __cotan_run_shares __cotan_openmp_once __cotan_openmp
module {
llvm.mlir.global linkonce_odr hidden @__cotan_openmp_once(0 : i32) {addr_space = 0 : i32, alignment = 4 : i64, dso_local} : i32
llvm.mlir.global linkonce_odr hidden @__cotan_openmp() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.struct<"struct.anon", (ptr, ptr, ptr, ptr)> {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.zero : !llvm.struct<"struct.anon", (ptr, ptr, ptr, ptr)>
llvm.return %1 : !llvm.struct<"struct.anon", (ptr, ptr, ptr, ptr)>
}
llvm.mlir.global private unnamed_addr constant @__cotan_loops.str("libgomp.so.1\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_loops.str.1("libomp.so.5\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_loops.str.2("GOMP_parallel\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_loops.str.3("omp_get_max_threads\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_loops.str.4("omp_get_num_threads\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_loops.str.5("omp_get_thread_num\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_count_shares(%arg0: i64) -> (i64 {llvm.range = #llvm.constant_range<i64, -2147483648, 2147483648>}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(2 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_openmp_once : !llvm.ptr
%3 = llvm.mlir.addressof @__cotan_loops.find_openmp : !llvm.ptr
%4 = llvm.mlir.addressof @__cotan_openmp : !llvm.ptr
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.getelementptr inbounds|nuw %4[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.icmp "slt" %arg0, %0 : i64
llvm.cond_br %8, ^bb3(%1 : i64), ^bb1
^bb1:
%9 = llvm.call tail @pthread_once(%2, %3) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%10 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%11 = llvm.icmp "eq" %10, %5 : !llvm.ptr
llvm.cond_br %11, ^bb3(%1 : i64), ^bb2
^bb2:
%12 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%13 = llvm.call tail %12() : !llvm.ptr, () -> i32
%14 = llvm.sext %13 : i32 to i64
%15 = llvm.intr.smin(%14, %arg0) : (i64, i64) -> i64
llvm.br ^bb3(%15 : i64)
^bb3(%16: i64):
llvm.return %16 : i64
}
llvm.func @pthread_once(!llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_loops.find_openmp() attributes {dso_local, no_unwind} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_loops.str : !llvm.ptr
%2 = llvm.mlir.constant(1 : i32) : i32
%3 = llvm.mlir.addressof @__cotan_loops.str.1 : !llvm.ptr
%4 = llvm.call fastcc tail @__cotan_loops.use_openmp(%0) : (!llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %4, ^bb3, ^bb1
^bb1:
%5 = llvm.call tail @dlopen(%1, %2) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i32) -> !llvm.ptr
%6 = llvm.call fastcc tail @__cotan_loops.use_openmp(%5) : (!llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %6, ^bb3, ^bb2
^bb2:
%7 = llvm.call tail @dlopen(%3, %2) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i32) -> !llvm.ptr
%8 = llvm.call fastcc tail @__cotan_loops.use_openmp(%7) : (!llvm.ptr) -> (i1 {llvm.zeroext})
llvm.br ^bb3
^bb3:
llvm.return
}
llvm.func internal @__cotan_run_shares(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.addressof @__cotan_openmp : !llvm.ptr
%7 = llvm.mlir.addressof @__cotan_loops.run_thread : !llvm.ptr
%8 = llvm.mlir.constant(0 : i32) : i32
%9 = llvm.mlir.constant(0 : i64) : i64
%10 = llvm.alloca %0 x !llvm.struct<"struct.loop", (ptr, ptr, i64, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%11 = llvm.icmp "eq" %arg2, %1 : i64
llvm.cond_br %11, ^bb1, ^bb2
^bb1:
llvm.call tail %arg0(%arg1, %9) : !llvm.ptr, (!llvm.ptr, i64) -> ()
llvm.br ^bb4
^bb2:
llvm.store %arg0, %10 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%12 = llvm.getelementptr inbounds|nuw %10[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %12 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%13 = llvm.getelementptr inbounds|nuw %10[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg2, %13 {alignment = 8 : i64} : i64, !llvm.ptr
%14 = llvm.getelementptr inbounds|nuw %10[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %5, %14 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%15 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.trunc %arg2 : i64 to i32
llvm.call %15(%7, %10, %16, %8) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i32, i32) -> ()
%17 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.icmp "eq" %17, %5 : !llvm.ptr
llvm.cond_br %18, ^bb4, ^bb3
^bb3:
llvm.call @__cotan_fault(%17) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb4:
llvm.return
}
llvm.func internal @__cotan_loops.run_thread(%arg0: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.addressof @__cotan_loops.run_own_shares : !llvm.ptr
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(24 : i64) : i64
%3 = llvm.call tail @__cotan_guard(%0, %arg0) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
%4 = llvm.icmp "eq" %3, %1 : !llvm.ptr
llvm.cond_br %4, ^bb2, ^bb1
^bb1:
%5 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%6 = llvm.ptrtoint %3 : !llvm.ptr to i64
llvm.store %6, %5 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb2
^bb2:
llvm.return
}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func internal unnamed_addr fastcc @__cotan_loops.use_openmp(%arg0: !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.addressof @__cotan_loops.str.2 : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_openmp : !llvm.ptr
%2 = llvm.mlir.addressof @__cotan_loops.str.3 : !llvm.ptr
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.getelementptr inbounds|nuw %1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%5 = llvm.mlir.addressof @__cotan_loops.str.4 : !llvm.ptr
%6 = llvm.mlir.constant(16 : i64) : i64
%7 = llvm.getelementptr inbounds|nuw %1[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.mlir.addressof @__cotan_loops.str.5 : !llvm.ptr
%9 = llvm.mlir.constant(24 : i64) : i64
%10 = llvm.getelementptr inbounds|nuw %1[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.mlir.zero : !llvm.ptr
%12 = llvm.call tail @dlsym(%arg0, %0) {no_unwind} : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
llvm.store %12, %1 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%13 = llvm.call tail @dlsym(%arg0, %2) {no_unwind} : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
llvm.store %13, %4 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%14 = llvm.call tail @dlsym(%arg0, %5) {no_unwind} : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
llvm.store %14, %7 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%15 = llvm.call tail @dlsym(%arg0, %8) {no_unwind} : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
llvm.store %15, %10 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%16 = llvm.load %1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.icmp "ne" %16, %11 : !llvm.ptr
llvm.return %17 : i1
}
llvm.func @dlopen(!llvm.ptr, i32) -> !llvm.ptr attributes {no_unwind}
llvm.func @dlsym(!llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {no_unwind}
llvm.func @__cotan_guard(!llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_loops.run_own_shares(%arg0: !llvm.ptr {llvm.readonly}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(16 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_openmp : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.getelementptr inbounds|nuw %1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%7 = llvm.call tail %6() : !llvm.ptr, () -> i32
%8 = llvm.sext %7 : i32 to i64
%9 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%10 = llvm.call tail %9() : !llvm.ptr, () -> i32
%11 = llvm.sext %10 : i32 to i64
%12 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%14 = llvm.icmp "sgt" %13, %11 : i64
llvm.cond_br %14, ^bb1, ^bb3
^bb1:
%15 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%11 : i64)
^bb2(%16: i64):
%17 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail %17(%18, %16) : !llvm.ptr, (!llvm.ptr, i64) -> ()
%19 = llvm.add %16, %8 overflow<nsw> : i64
%20 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.icmp "slt" %19, %20 : i64
llvm.cond_br %21, ^bb2(%19 : i64), ^bb3
^bb3:
llvm.return
}
}
