// Generated from cublas.c by tools/compile_runtime.py (64b2b2c63329f51b).
// Defines __cotan_gpu_multiply
module {
llvm.mlir.global internal @__cotan_cublas.library() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global internal unnamed_addr @__cotan_cublas.handle() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_cublas.str("%s: %s failed\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_cublas.str.1(dense<0> : tensor<1xi8>) {addr_space = 0 : i32, alignment = 1 : i64, dso_local} : !llvm.array<1 x i8>
llvm.mlir.global private unnamed_addr constant @__cotan_cublas.str.2("COTAN_CUBLAS\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_cublas.str.3("COTAN_CUDA_DRIVER\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_cublas.str.4("libcublas.so.13\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_cublas.str.5("libcublas.so.12\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_cublas.str.6("libcublas.so.11\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_cublas.str.7("cublasCreate_v2\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_gpu_multiply(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: !llvm.ptr, %arg4: i64, %arg5: i64, %arg6: i64, %arg7: i64, %arg8: !llvm.ptr, %arg9: i64, %arg10: i64, %arg11: i64, %arg12: !llvm.ptr, %arg13: i64, %arg14: i64, %arg15: i64, %arg16: !llvm.ptr, %arg17: i64, %arg18: i64, %arg19: i64, %arg20: !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.addressof @__cotan_cublas.library : !llvm.ptr
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.addressof @__cotan_cublas.str.2 : !llvm.ptr
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.addressof @__cotan_cublas.str.3 : !llvm.ptr
%6 = llvm.mlir.addressof @__cotan_cublas.str.4 : !llvm.ptr
%7 = llvm.mlir.addressof @__cotan_cublas.str.5 : !llvm.ptr
%8 = llvm.mlir.addressof @__cotan_cublas.str.6 : !llvm.ptr
%9 = llvm.mlir.addressof @__cotan_cublas.handle : !llvm.ptr
%10 = llvm.mlir.addressof @__cotan_cublas.str.7 : !llvm.ptr
%11 = llvm.mlir.constant(0 : i32) : i32
%12 = llvm.mlir.addressof @__cotan_cublas.str : !llvm.ptr
%13 = llvm.mlir.addressof @__cotan_cublas.str.1 : !llvm.ptr
%14 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%15 = llvm.load %1 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.inttoptr %15 : i64 to !llvm.ptr
%17 = llvm.icmp "eq" %15, %2 : i64
llvm.cond_br %17, ^bb1, ^bb9(%16 : !llvm.ptr)
^bb1:
%18 = llvm.call tail @getenv(%3) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%19 = llvm.icmp "eq" %18, %4 : !llvm.ptr
llvm.cond_br %19, ^bb2, ^bb3(%18 : !llvm.ptr)
^bb2:
%20 = llvm.call tail @getenv(%5) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> !llvm.ptr
llvm.br ^bb3(%20 : !llvm.ptr)
^bb3(%21: !llvm.ptr):
%22 = llvm.icmp "eq" %21, %4 : !llvm.ptr
llvm.cond_br %22, ^bb4, ^bb7(%21 : !llvm.ptr)
^bb4:
%23 = llvm.call fastcc tail @__cotan_cublas.open_path(%arg1) : (!llvm.ptr) -> !llvm.ptr
%24 = llvm.icmp "eq" %23, %4 : !llvm.ptr
llvm.cond_br %24, ^bb5, ^bb8(%23 : !llvm.ptr)
^bb5:
%25 = llvm.call fastcc tail @__cotan_cublas.open_path(%6) : (!llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%26 = llvm.icmp "eq" %25, %4 : !llvm.ptr
llvm.cond_br %26, ^bb6, ^bb8(%25 : !llvm.ptr)
^bb6:
%27 = llvm.call fastcc tail @__cotan_cublas.open_path(%7) : (!llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%28 = llvm.icmp "eq" %27, %4 : !llvm.ptr
llvm.cond_br %28, ^bb7(%8 : !llvm.ptr), ^bb8(%27 : !llvm.ptr)
^bb7(%29: !llvm.ptr):
%30 = llvm.call fastcc tail @__cotan_cublas.open_path(%29) : (!llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%31 = llvm.icmp "eq" %30, %4 : !llvm.ptr
%32 = llvm.select %31, %1, %30 : i1, !llvm.ptr
llvm.br ^bb8(%32 : !llvm.ptr)
^bb8(%33: !llvm.ptr):
%34 = llvm.ptrtoint %33 : !llvm.ptr to i64
llvm.store %34, %1 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb9(%33 : !llvm.ptr)
^bb9(%35: !llvm.ptr):
%36 = llvm.load %9 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%37 = llvm.inttoptr %36 : i64 to !llvm.ptr
%38 = llvm.icmp "eq" %36, %2 : i64
llvm.cond_br %38, ^bb10, ^bb15(%37 : !llvm.ptr)
^bb10:
llvm.intr.lifetime.start %14 : !llvm.ptr
%39 = llvm.icmp "eq" %35, %1 : !llvm.ptr
llvm.cond_br %39, ^bb12(%4 : !llvm.ptr), ^bb11
^bb11:
%40 = llvm.call tail @dlsym(%35, %10) {no_unwind} : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
llvm.br ^bb12(%40 : !llvm.ptr)
^bb12(%41: !llvm.ptr):
%42 = llvm.icmp "eq" %41, %4 : !llvm.ptr
llvm.cond_br %42, ^bb14(%1 : !llvm.ptr), ^bb13
^bb13:
llvm.call tail @__cotan_gpu_enter(%arg20) : (!llvm.ptr) -> ()
%43 = llvm.call %41(%14) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}) -> i32
llvm.call @__cotan_gpu_leave(%arg20) : (!llvm.ptr) -> ()
%44 = llvm.icmp "eq" %43, %11 : i32
%45 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%46 = llvm.select %44, %45, %1 : i1, !llvm.ptr
llvm.br ^bb14(%46 : !llvm.ptr)
^bb14(%47: !llvm.ptr):
llvm.intr.lifetime.end %14 : !llvm.ptr
%48 = llvm.ptrtoint %47 : !llvm.ptr to i64
llvm.store %48, %9 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb15(%47 : !llvm.ptr)
^bb15(%49: !llvm.ptr):
%50 = llvm.icmp "eq" %49, %1 : !llvm.ptr
llvm.cond_br %50, ^bb18, ^bb16
^bb16:
%51 = llvm.call @dlsym(%35, %arg0) {no_unwind} : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
llvm.call @__cotan_gpu_enter(%arg20) : (!llvm.ptr) -> ()
%52 = llvm.trunc %arg9 : i64 to i32
%53 = llvm.trunc %arg13 : i64 to i32
%54 = llvm.trunc %arg4 : i64 to i32
%55 = llvm.trunc %arg5 : i64 to i32
%56 = llvm.trunc %arg6 : i64 to i32
%57 = llvm.trunc %arg10 : i64 to i32
%58 = llvm.trunc %arg14 : i64 to i32
%59 = llvm.trunc %arg18 : i64 to i32
%60 = llvm.trunc %arg7 : i64 to i32
%61 = llvm.call %51(%49, %52, %53, %54, %55, %56, %arg2, %arg8, %57, %arg11, %arg12, %58, %arg15, %arg3, %arg16, %59, %arg19, %60) : !llvm.ptr, (!llvm.ptr, i32, i32, i32, i32, i32, !llvm.ptr, !llvm.ptr, i32, i64, !llvm.ptr, i32, i64, !llvm.ptr, !llvm.ptr, i32, i64, i32) -> i32
llvm.call @__cotan_gpu_leave(%arg20) : (!llvm.ptr) -> ()
%62 = llvm.icmp "eq" %61, %11 : i32
llvm.cond_br %62, ^bb18, ^bb17
^bb17:
llvm.call @__cotan_gpu_fail(%12, %arg20, %arg0, %13) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb18:
llvm.return %50 : i1
}
llvm.func @dlsym(!llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {no_unwind}
llvm.func @__cotan_gpu_enter(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_gpu_leave(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_gpu_fail(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func @getenv(!llvm.ptr) -> !llvm.ptr attributes {no_unwind}
llvm.func internal unnamed_addr fastcc @__cotan_cublas.open_path(%arg0: !llvm.ptr) -> !llvm.ptr attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(0 : i8) : i8
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(1 : i32) : i32
%3 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%4 = llvm.icmp "eq" %3, %0 : i8
llvm.cond_br %4, ^bb2(%1 : !llvm.ptr), ^bb1
^bb1:
%5 = llvm.call tail @dlopen(%arg0, %2) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i32) -> !llvm.ptr
llvm.br ^bb2(%5 : !llvm.ptr)
^bb2(%6: !llvm.ptr):
llvm.return %6 : !llvm.ptr
}
llvm.func @dlopen(!llvm.ptr, i32) -> !llvm.ptr attributes {no_unwind}
}
