// Generated from cublas_calls.c by tools/compile_runtime.py (9f81e773322fe88d).
// Defines __cotan_cublas_add_product __cotan_cublas_scale __cotan_cublas_adjoint_of_a __cotan_cublas_adjoint_of_b __cotan_cublas_snapshot
module {
llvm.mlir.global private unnamed_addr constant @__cotan_cublas_calls.str("error: a derivative of cuBLAS needs positive increments and strides\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal thread_local @__cotan_cublas_calls.multiply.handle() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_cublas_calls.str.1("error: cuBLAS refuses a product in a derivative; check its sizes, and use positive increments\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_cublas_add_product(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: i64, %arg6: i64, %arg7: f64, %arg8: !llvm.ptr, %arg9: i64, %arg10: i64, %arg11: !llvm.ptr, %arg12: i64, %arg13: i64, %arg14: !llvm.ptr, %arg15: i64, %arg16: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(1.000000e+00 : f64) : f64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.call tail @__cotan_cuda_is_on_device(%arg14) : (!llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %3, ^bb2(%arg14 : !llvm.ptr), ^bb1
^bb1:
%4 = llvm.call tail @__cotan_cuda_scratch(%arg0) : (i64) -> !llvm.ptr
llvm.call tail @__cotan_cuda_copy(%4, %arg14, %arg0) : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb2(%4 : !llvm.ptr)
^bb2(%5: !llvm.ptr):
%6 = llvm.icmp "sgt" %arg6, %0 : i64
llvm.cond_br %6, ^bb3, ^bb5
^bb3:
%7 = llvm.icmp "ne" %arg1, %0 : i64
%8 = llvm.icmp "ne" %arg2, %0 : i64
%9 = llvm.mul %arg10, %arg0 : i64
%10 = llvm.mul %arg13, %arg0 : i64
%11 = llvm.mul %arg16, %arg0 : i64
llvm.br ^bb4(%0 : i64)
^bb4(%12: i64):
%13 = llvm.mul %9, %12 : i64
%14 = llvm.getelementptr inbounds %arg8[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.mul %10, %12 : i64
%16 = llvm.getelementptr inbounds %arg11[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.mul %11, %12 : i64
%18 = llvm.getelementptr inbounds %5[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call fastcc tail @__cotan_cublas_calls.multiply(%arg0, %7, %8, %arg3, %arg4, %arg5, %arg7, %14, %arg9, %16, %arg12, %1, %18, %arg15) : (i64, i1 {llvm.zeroext}, i1 {llvm.zeroext}, i64, i64, i64, f64, !llvm.ptr, i64, !llvm.ptr, i64, f64, !llvm.ptr, i64) -> ()
%19 = llvm.add %12, %2 overflow<nsw, nuw> : i64
%20 = llvm.icmp "eq" %19, %arg6 : i64
llvm.cond_br %20, ^bb5, ^bb4(%19 : i64)
^bb5:
%21 = llvm.icmp "eq" %5, %arg14 : !llvm.ptr
llvm.cond_br %21, ^bb7, ^bb6
^bb6:
llvm.call tail @__cotan_cuda_copy(%arg14, %5, %arg0) : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.call tail @__cotan_cuda_free(%5) : (!llvm.ptr) -> ()
llvm.br ^bb7
^bb7:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_cublas_calls.multiply(%arg0: i64, %arg1: i1 {llvm.zeroext}, %arg2: i1 {llvm.zeroext}, %arg3: i64, %arg4: i64, %arg5: i64, %arg6: f64, %arg7: !llvm.ptr, %arg8: i64, %arg9: !llvm.ptr, %arg10: i64, %arg11: f64, %arg12: !llvm.ptr, %arg13: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(4 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(false) : i1
%4 = llvm.mlir.addressof @__cotan_cublas_calls.multiply.handle : !llvm.ptr
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(0 : i32) : i32
%7 = llvm.mlir.addressof @__cotan_cublas_calls.str.1 : !llvm.ptr
%8 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%9 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%10 = llvm.alloca %0 x !llvm.array<2 x f32> {alignment = 4 : i64} : (i32) -> !llvm.ptr
llvm.store %arg6, %8 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %arg11, %9 {alignment = 8 : i64} : f64, !llvm.ptr
%11 = llvm.fptrunc %arg6 : f64 to f32
llvm.store %11, %10 {alignment = 4 : i64} : f32, !llvm.ptr
%12 = llvm.getelementptr inbounds|nuw %10[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.fptrunc %arg11 : f64 to f32
llvm.store %13, %12 {alignment = 4 : i64} : f32, !llvm.ptr
%14 = llvm.icmp "ne" %arg3, %2 : i64
%15 = llvm.icmp "ne" %arg4, %2 : i64
%16 = llvm.select %14, %15, %3 : i1, i1
llvm.cond_br %16, ^bb1, ^bb8
^bb1:
llvm.call tail @__cotan_cuda_check_apart(%arg12) : (!llvm.ptr) -> ()
%17 = llvm.call tail @cudaDeviceSynchronize() : () -> i32
llvm.call tail @__cotan_cuda_check(%17) : (i32) -> ()
%18 = "llvm.intr.threadlocal.address"(%4) : (!llvm.ptr) -> !llvm.ptr
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%20 = llvm.icmp "eq" %19, %5 : !llvm.ptr
llvm.cond_br %20, ^bb2, ^bb3
^bb2:
%21 = llvm.call tail @cublasCreate_v2(%18) : (!llvm.ptr {llvm.nonnull}) -> i32
%22 = llvm.icmp "eq" %21, %6 : i32
llvm.cond_br %22, ^bb3, ^bb6
^bb3:
%23 = llvm.icmp "eq" %arg0, %1 : i64
%24 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%25 = llvm.zext %arg1 : i1 to i32
%26 = llvm.zext %arg2 : i1 to i32
%27 = llvm.trunc %arg3 : i64 to i32
%28 = llvm.trunc %arg4 : i64 to i32
%29 = llvm.trunc %arg5 : i64 to i32
%30 = llvm.trunc %arg8 : i64 to i32
%31 = llvm.trunc %arg10 : i64 to i32
%32 = llvm.trunc %arg13 : i64 to i32
llvm.cond_br %23, ^bb4, ^bb5
^bb4:
%33 = llvm.call @cublasSgemm_v2(%24, %25, %26, %27, %28, %29, %10, %arg7, %30, %arg9, %31, %12, %arg12, %32) : (!llvm.ptr, i32, i32, i32, i32, i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr, i32, !llvm.ptr, i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr, i32) -> i32
%34 = llvm.icmp "eq" %33, %6 : i32
llvm.cond_br %34, ^bb7, ^bb6
^bb5:
%35 = llvm.call @cublasDgemm_v2(%24, %25, %26, %27, %28, %29, %8, %arg7, %30, %arg9, %31, %9, %arg12, %32) : (!llvm.ptr, i32, i32, i32, i32, i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr, i32, !llvm.ptr, i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr, i32) -> i32
%36 = llvm.icmp "eq" %35, %6 : i32
llvm.cond_br %36, ^bb7, ^bb6
^bb6:
llvm.call @__cotan_fault(%7) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb7:
%37 = llvm.call @cudaDeviceSynchronize() : () -> i32
llvm.call @__cotan_cuda_check(%37) : (i32) -> ()
llvm.br ^bb8
^bb8:
llvm.return
}
llvm.func internal @__cotan_cublas_scale(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: i64, %arg6: i64, %arg7: f64, %arg8: !llvm.ptr, %arg9: i64, %arg10: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1.000000e+00 : f64) : f64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(false) : i1
%3 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%4 = llvm.mlir.constant(1 : i64) : i64
%5 = llvm.call tail @__cotan_cuda_is_on_device(%arg8) : (!llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %5, ^bb2(%arg8 : !llvm.ptr), ^bb1
^bb1:
%6 = llvm.call tail @__cotan_cuda_scratch(%arg0) : (i64) -> !llvm.ptr
llvm.call tail @__cotan_cuda_copy(%6, %arg8, %arg0) : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb2(%6 : !llvm.ptr)
^bb2(%7: !llvm.ptr):
%8 = llvm.fcmp "une" %arg7, %0 : f64
%9 = llvm.icmp "sgt" %arg6, %1 : i64
%10 = llvm.select %9, %8, %2 : i1, i1
llvm.cond_br %10, ^bb3, ^bb5
^bb3:
%11 = llvm.mul %arg10, %arg0 : i64
llvm.br ^bb4(%1 : i64)
^bb4(%12: i64):
%13 = llvm.mul %11, %12 : i64
%14 = llvm.getelementptr inbounds %7[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call fastcc tail @__cotan_cublas_calls.multiply(%arg0, %2, %2, %arg3, %arg4, %1, %3, %7, %arg3, %7, %4, %arg7, %14, %arg9) : (i64, i1 {llvm.zeroext}, i1 {llvm.zeroext}, i64, i64, i64, f64, !llvm.ptr, i64, !llvm.ptr, i64, f64, !llvm.ptr, i64) -> ()
%15 = llvm.add %12, %4 overflow<nsw, nuw> : i64
%16 = llvm.icmp "slt" %15, %arg6 : i64
llvm.cond_br %16, ^bb4(%15 : i64), ^bb5
^bb5:
%17 = llvm.icmp "eq" %7, %arg8 : !llvm.ptr
llvm.cond_br %17, ^bb7, ^bb6
^bb6:
llvm.call tail @__cotan_cuda_copy(%arg8, %7, %arg0) : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.call tail @__cotan_cuda_free(%7) : (!llvm.ptr) -> ()
llvm.br ^bb7
^bb7:
llvm.return
}
llvm.func internal @__cotan_cublas_adjoint_of_a(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: i64, %arg6: i64, %arg7: f64, %arg8: !llvm.ptr, %arg9: i64, %arg10: i64, %arg11: !llvm.ptr, %arg12: i64, %arg13: i64, %arg14: !llvm.ptr, %arg15: i64, %arg16: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(true) : i1
%2 = llvm.mlir.constant(1.000000e+00 : f64) : f64
%3 = llvm.mlir.constant(false) : i1
%4 = llvm.mlir.constant(1 : i64) : i64
%5 = llvm.call tail @__cotan_cuda_is_on_device(%arg14) : (!llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %5, ^bb2(%arg14 : !llvm.ptr), ^bb1
^bb1:
%6 = llvm.call tail @__cotan_cuda_scratch(%arg0) : (i64) -> !llvm.ptr
llvm.call tail @__cotan_cuda_copy(%6, %arg14, %arg0) : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb2(%6 : !llvm.ptr)
^bb2(%7: !llvm.ptr):
%8 = llvm.icmp "sgt" %arg6, %0 : i64
llvm.cond_br %8, ^bb3, ^bb8
^bb3:
%9 = llvm.icmp "eq" %arg1, %0 : i64
%10 = llvm.icmp "ne" %arg2, %0 : i64
%11 = llvm.mul %arg13, %arg0 : i64
%12 = llvm.mul %arg16, %arg0 : i64
%13 = llvm.mul %arg10, %arg0 : i64
%14 = llvm.icmp "eq" %arg2, %0 : i64
%15 = llvm.mul %arg16, %arg0 : i64
%16 = llvm.mul %arg13, %arg0 : i64
%17 = llvm.mul %arg10, %arg0 : i64
llvm.br ^bb4(%0 : i64)
^bb4(%18: i64):
llvm.cond_br %9, ^bb6, ^bb5
^bb5:
%19 = llvm.mul %11, %18 : i64
%20 = llvm.getelementptr inbounds %arg11[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.mul %12, %18 : i64
%22 = llvm.getelementptr inbounds %7[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.mul %13, %18 : i64
%24 = llvm.getelementptr inbounds %arg8[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call fastcc tail @__cotan_cublas_calls.multiply(%arg0, %10, %1, %arg5, %arg3, %arg4, %arg7, %20, %arg12, %22, %arg15, %2, %24, %arg9) : (i64, i1 {llvm.zeroext}, i1 {llvm.zeroext}, i64, i64, i64, f64, !llvm.ptr, i64, !llvm.ptr, i64, f64, !llvm.ptr, i64) -> ()
llvm.br ^bb7
^bb6:
%25 = llvm.mul %15, %18 : i64
%26 = llvm.getelementptr inbounds %7[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.mul %16, %18 : i64
%28 = llvm.getelementptr inbounds %arg11[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.mul %17, %18 : i64
%30 = llvm.getelementptr inbounds %arg8[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call fastcc tail @__cotan_cublas_calls.multiply(%arg0, %3, %14, %arg3, %arg5, %arg4, %arg7, %26, %arg15, %28, %arg12, %2, %30, %arg9) : (i64, i1 {llvm.zeroext}, i1 {llvm.zeroext}, i64, i64, i64, f64, !llvm.ptr, i64, !llvm.ptr, i64, f64, !llvm.ptr, i64) -> ()
llvm.br ^bb7
^bb7:
%31 = llvm.add %18, %4 overflow<nsw, nuw> : i64
%32 = llvm.icmp "eq" %31, %arg6 : i64
llvm.cond_br %32, ^bb8, ^bb4(%31 : i64)
^bb8:
%33 = llvm.icmp "eq" %7, %arg14 : !llvm.ptr
llvm.cond_br %33, ^bb10, ^bb9
^bb9:
llvm.call tail @__cotan_cuda_copy(%arg14, %7, %arg0) : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.call tail @__cotan_cuda_free(%7) : (!llvm.ptr) -> ()
llvm.br ^bb10
^bb10:
llvm.return
}
llvm.func internal @__cotan_cublas_adjoint_of_b(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: i64, %arg6: i64, %arg7: f64, %arg8: !llvm.ptr, %arg9: i64, %arg10: i64, %arg11: !llvm.ptr, %arg12: i64, %arg13: i64, %arg14: !llvm.ptr, %arg15: i64, %arg16: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(true) : i1
%2 = llvm.mlir.constant(1.000000e+00 : f64) : f64
%3 = llvm.mlir.constant(false) : i1
%4 = llvm.mlir.constant(1 : i64) : i64
%5 = llvm.call tail @__cotan_cuda_is_on_device(%arg14) : (!llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %5, ^bb2(%arg14 : !llvm.ptr), ^bb1
^bb1:
%6 = llvm.call tail @__cotan_cuda_scratch(%arg0) : (i64) -> !llvm.ptr
llvm.call tail @__cotan_cuda_copy(%6, %arg14, %arg0) : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb2(%6 : !llvm.ptr)
^bb2(%7: !llvm.ptr):
%8 = llvm.icmp "sgt" %arg6, %0 : i64
llvm.cond_br %8, ^bb3, ^bb8
^bb3:
%9 = llvm.icmp "eq" %arg2, %0 : i64
%10 = llvm.icmp "ne" %arg1, %0 : i64
%11 = llvm.mul %arg16, %arg0 : i64
%12 = llvm.mul %arg10, %arg0 : i64
%13 = llvm.mul %arg13, %arg0 : i64
%14 = llvm.icmp "eq" %arg1, %0 : i64
%15 = llvm.mul %arg10, %arg0 : i64
%16 = llvm.mul %arg16, %arg0 : i64
%17 = llvm.mul %arg13, %arg0 : i64
llvm.br ^bb4(%0 : i64)
^bb4(%18: i64):
llvm.cond_br %9, ^bb6, ^bb5
^bb5:
%19 = llvm.mul %11, %18 : i64
%20 = llvm.getelementptr inbounds %7[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.mul %12, %18 : i64
%22 = llvm.getelementptr inbounds %arg8[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.mul %13, %18 : i64
%24 = llvm.getelementptr inbounds %arg11[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call fastcc tail @__cotan_cublas_calls.multiply(%arg0, %1, %10, %arg4, %arg5, %arg3, %arg7, %20, %arg15, %22, %arg9, %2, %24, %arg12) : (i64, i1 {llvm.zeroext}, i1 {llvm.zeroext}, i64, i64, i64, f64, !llvm.ptr, i64, !llvm.ptr, i64, f64, !llvm.ptr, i64) -> ()
llvm.br ^bb7
^bb6:
%25 = llvm.mul %15, %18 : i64
%26 = llvm.getelementptr inbounds %arg8[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.mul %16, %18 : i64
%28 = llvm.getelementptr inbounds %7[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.mul %17, %18 : i64
%30 = llvm.getelementptr inbounds %arg11[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call fastcc tail @__cotan_cublas_calls.multiply(%arg0, %14, %3, %arg5, %arg4, %arg3, %arg7, %26, %arg9, %28, %arg15, %2, %30, %arg12) : (i64, i1 {llvm.zeroext}, i1 {llvm.zeroext}, i64, i64, i64, f64, !llvm.ptr, i64, !llvm.ptr, i64, f64, !llvm.ptr, i64) -> ()
llvm.br ^bb7
^bb7:
%31 = llvm.add %18, %4 overflow<nsw, nuw> : i64
%32 = llvm.icmp "eq" %31, %arg6 : i64
llvm.cond_br %32, ^bb8, ^bb4(%31 : i64)
^bb8:
%33 = llvm.icmp "eq" %7, %arg14 : !llvm.ptr
llvm.cond_br %33, ^bb10, ^bb9
^bb9:
llvm.call tail @__cotan_cuda_copy(%arg14, %7, %arg0) : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.call tail @__cotan_cuda_free(%7) : (!llvm.ptr) -> ()
llvm.br ^bb10
^bb10:
llvm.return
}
llvm.func internal @__cotan_cublas_snapshot(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: !llvm.ptr, %arg6: i64, %arg7: i64) -> !llvm.ptr attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(true) : i1
%3 = llvm.mlir.constant(false) : i1
%4 = llvm.mlir.constant(-1 : i64) : i64
%5 = llvm.mlir.addressof @__cotan_cublas_calls.str : !llvm.ptr
%6 = llvm.icmp "eq" %arg1, %0 : i64
%7 = llvm.select %6, %arg2, %arg3 : i1, i64
%8 = llvm.select %6, %arg3, %arg2 : i1, i64
%9 = llvm.icmp "slt" %arg6, %1 : i64
%10 = llvm.icmp "slt" %arg7, %0 : i64
%11 = llvm.select %9, %2, %10 : i1, i1
llvm.cond_br %11, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%5) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%12 = llvm.icmp "sgt" %7, %0 : i64
%13 = llvm.icmp "sgt" %8, %0 : i64
%14 = llvm.select %12, %13, %3 : i1, i1
%15 = llvm.icmp "sgt" %arg4, %0 : i64
%16 = llvm.select %14, %15, %3 : i1, i1
llvm.cond_br %16, ^bb3, ^bb4(%0 : i64)
^bb3:
%17 = llvm.add %arg4, %4 overflow<nsw> : i64
%18 = llvm.mul %arg7, %17 overflow<nsw> : i64
%19 = llvm.add %8, %4 overflow<nsw> : i64
%20 = llvm.mul %arg6, %19 overflow<nsw> : i64
%21 = llvm.add %20, %7 overflow<nsw, nuw> : i64
%22 = llvm.add %21, %18 overflow<nsw, nuw> : i64
%23 = llvm.mul %22, %arg0 overflow<nsw> : i64
llvm.br ^bb4(%23 : i64)
^bb4(%24: i64):
%25 = llvm.call tail @__cotan_cuda_scratch(%24) : (i64) -> !llvm.ptr
%26 = llvm.icmp "eq" %24, %0 : i64
llvm.cond_br %26, ^bb6, ^bb5
^bb5:
llvm.call tail @__cotan_cuda_copy(%25, %arg5, %24) : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb6
^bb6:
llvm.return %25 : !llvm.ptr
}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func @__cotan_cuda_scratch(i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_cuda_copy(!llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_cuda_is_on_device(!llvm.ptr) -> (i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_cuda_check_apart(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_cuda_check(i32) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @cudaDeviceSynchronize() -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @cublasCreate_v2(!llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @cublasSgemm_v2(!llvm.ptr, i32, i32, i32, i32, i32, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr, i32, !llvm.ptr, !llvm.ptr, i32) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @cublasDgemm_v2(!llvm.ptr, i32, i32, i32, i32, i32, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr, i32, !llvm.ptr, !llvm.ptr, i32) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_cuda_free(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
}
