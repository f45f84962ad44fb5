// Generated from cuda.c by tools/compile_runtime.py (601b798c3c942505).
// Defines __cotan_gpu_fail __cotan_gpu_enter __cotan_gpu_leave __cotan_gpu_allocate __cotan_gpu_free __cotan_gpu_copy __cotan_gpu_set_bytes __cotan_gpu_expect_memory __cotan_gpu_peek __cotan_gpu_allocation_start __cotan_gpu_launch __cotan_gpu_finish
module {
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str("cuMemFreeAsync\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal @__cotan_cuda.failed_free(0 : i32) {addr_space = 0 : i32, alignment = 4 : i64, dso_local} : i32
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.1("%s\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.2(dense<0> : tensor<1xi8>) {addr_space = 0 : i32, alignment = 1 : i64, dso_local} : !llvm.array<1 x i8>
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.3("%s: the grid or the block has a size out of range\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal unnamed_addr @__cotan_cuda.module() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global internal unnamed_addr @__cotan_cuda.lean_module() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.4("cuLaunchKernel\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.5("cuCtxPushCurrent_v2\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal @__cotan_cuda.try_cuCtxPushCurrent_v2.cell() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global internal unnamed_addr @__cotan_cuda.library() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.6("%s: the CUDA driver is too old, and lacks %s\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.7("COTAN_CUDA_DRIVER\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.8("libcuda.so.1\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.9("%s: no CUDA driver was found (%s)\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal unnamed_addr @__cotan_cuda.context() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global internal unnamed_addr @__cotan_cuda.has_pools(0 : i32) {addr_space = 0 : i32, alignment = 4 : i64, dso_local} : i32
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.10("cuInit\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal @__cotan_cuda.try_cuInit.cell() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.11("cuDeviceGet\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal @__cotan_cuda.try_cuDeviceGet.cell() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.12("cuDevicePrimaryCtxRetain\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal @__cotan_cuda.try_cuDevicePrimaryCtxRetain.cell() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.13("cuDeviceGetAttribute\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal @__cotan_cuda.try_cuDeviceGetAttribute.cell() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.14("cuDeviceGetDefaultMemPool\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal @__cotan_cuda.try_cuDeviceGetDefaultMemPool.cell() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.15("cuMemPoolSetAttribute\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal @__cotan_cuda.try_cuMemPoolSetAttribute.cell() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.16("cuCtxPopCurrent_v2\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal @__cotan_cuda.try_cuCtxPopCurrent_v2.cell() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.17("cuMemAllocAsync\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal @__cotan_cuda.try_cuMemAllocAsync.cell() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.18("cuMemAlloc_v2\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal @__cotan_cuda.try_cuMemAlloc_v2.cell() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global internal @__cotan_cuda.try_cuMemFreeAsync.cell() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global internal @__cotan_cuda.try_cuStreamSynchronize.cell() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.19("cuStreamSynchronize\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal @__cotan_cuda.try_cuMemFree_v2.cell() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.20("cuMemFree_v2\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.21("cuMemcpy\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.22("cuMemsetD8_v2\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal @__cotan_cuda.try_cuMemsetD8_v2.cell() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.23("cuPointerGetAttributes\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal @__cotan_cuda.try_cuPointerGetAttributes.cell() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global internal @__cotan_cuda.try_cuMemcpy.cell() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.24("cuModuleGetFunction\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal @__cotan_cuda.try_cuModuleGetFunction.cell() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.25("cuFuncSetAttribute\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal @__cotan_cuda.try_cuFuncSetAttribute.cell() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global internal @__cotan_cuda.try_cuLaunchKernel.cell() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.26("cuModuleLoadData\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal @__cotan_cuda.try_cuModuleLoadData.cell() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.27("cuModuleLoadDataEx\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal @__cotan_cuda.try_cuModuleLoadDataEx.cell() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.28("unknown error\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.29("%s: %s failed: %s\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal @__cotan_cuda.try_cuGetErrorString.cell() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda.str.30("cuGetErrorString\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_gpu_fail(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: !llvm.ptr) attributes {dso_local, no_inline, passthrough = ["cold", "noreturn"]} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i32) : i32
%2 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%3 = llvm.call @asprintf(%2, %arg0, %arg1, %arg2, %arg3) vararg(!llvm.func<i32 (ptr, ptr, ...)>) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
%4 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%5 = llvm.icmp "slt" %3, %1 : i32
%6 = llvm.select %5, %arg1, %4 : i1, !llvm.ptr
llvm.call @__cotan_fault(%6) : (!llvm.ptr) -> ()
llvm.unreachable
}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func @asprintf(!llvm.ptr, !llvm.ptr, ...) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_gpu_enter(%arg0: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.str.5 : !llvm.ptr
%1 = llvm.call fastcc tail @__cotan_cuda.started(%arg0) : (!llvm.ptr) -> !llvm.ptr
%2 = llvm.call fastcc tail @__cotan_cuda.try_cuCtxPushCurrent_v2(%1, %arg0) : (!llvm.ptr, !llvm.ptr) -> i32
llvm.call fastcc tail @__cotan_cuda.check(%2, %0, %arg0) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.started(%arg0: !llvm.ptr) -> !llvm.ptr attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.addressof @__cotan_cuda.context : !llvm.ptr
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.addressof @__cotan_cuda.str.10 : !llvm.ptr
%4 = llvm.mlir.addressof @__cotan_cuda.str.11 : !llvm.ptr
%5 = llvm.mlir.addressof @__cotan_cuda.str.12 : !llvm.ptr
%6 = llvm.mlir.addressof @__cotan_cuda.str.13 : !llvm.ptr
%7 = llvm.mlir.addressof @__cotan_cuda.has_pools : !llvm.ptr
%8 = llvm.mlir.constant(0 : i32) : i32
%9 = llvm.mlir.addressof @__cotan_cuda.str.14 : !llvm.ptr
%10 = llvm.mlir.constant(-1 : i64) : i64
%11 = llvm.mlir.addressof @__cotan_cuda.str.15 : !llvm.ptr
%12 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%13 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%14 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%15 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%16 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%17 = llvm.load %1 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.inttoptr %17 : i64 to !llvm.ptr
%19 = llvm.icmp "eq" %17, %2 : i64
llvm.cond_br %19, ^bb1, ^bb4(%18 : !llvm.ptr)
^bb1:
llvm.intr.lifetime.start %12 : !llvm.ptr
llvm.intr.lifetime.start %13 : !llvm.ptr
llvm.intr.lifetime.start %14 : !llvm.ptr
llvm.intr.lifetime.start %15 : !llvm.ptr
llvm.intr.lifetime.start %16 : !llvm.ptr
%20 = llvm.call fastcc tail @__cotan_cuda.try_cuInit(%arg0) : (!llvm.ptr) -> i32
llvm.call fastcc tail @__cotan_cuda.check(%20, %3, %arg0) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
%21 = llvm.call fastcc @__cotan_cuda.try_cuDeviceGet(%12, %arg0) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call fastcc @__cotan_cuda.check(%21, %4, %arg0) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
%22 = llvm.load %12 {alignment = 4 : i64} : !llvm.ptr -> i32
%23 = llvm.call fastcc @__cotan_cuda.try_cuDevicePrimaryCtxRetain(%14, %22, %arg0) : (!llvm.ptr {llvm.nonnull}, i32, !llvm.ptr) -> i32
llvm.call fastcc @__cotan_cuda.check(%23, %5, %arg0) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
%24 = llvm.load %12 {alignment = 4 : i64} : !llvm.ptr -> i32
%25 = llvm.call fastcc @__cotan_cuda.try_cuDeviceGetAttribute(%13, %24, %arg0) : (!llvm.ptr {llvm.nonnull}, i32, !llvm.ptr) -> i32
llvm.call fastcc @__cotan_cuda.check(%25, %6, %arg0) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
%26 = llvm.load %13 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.store %26, %7 atomic monotonic {alignment = 4 : i64} : i32, !llvm.ptr
%27 = llvm.load %13 {alignment = 4 : i64} : !llvm.ptr -> i32
%28 = llvm.icmp "eq" %27, %8 : i32
llvm.cond_br %28, ^bb3, ^bb2
^bb2:
%29 = llvm.load %12 {alignment = 4 : i64} : !llvm.ptr -> i32
%30 = llvm.call fastcc @__cotan_cuda.try_cuDeviceGetDefaultMemPool(%15, %29, %arg0) : (!llvm.ptr {llvm.nonnull}, i32, !llvm.ptr) -> i32
llvm.call fastcc @__cotan_cuda.check(%30, %9, %arg0) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
%31 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %10, %16 {alignment = 8 : i64} : i64, !llvm.ptr
%32 = llvm.call fastcc @__cotan_cuda.try_cuMemPoolSetAttribute(%31, %16, %arg0) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call fastcc @__cotan_cuda.check(%32, %11, %arg0) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
llvm.br ^bb3
^bb3:
%33 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.intr.lifetime.end %12 : !llvm.ptr
llvm.intr.lifetime.end %13 : !llvm.ptr
llvm.intr.lifetime.end %14 : !llvm.ptr
llvm.intr.lifetime.end %15 : !llvm.ptr
llvm.intr.lifetime.end %16 : !llvm.ptr
%34 = llvm.ptrtoint %33 : !llvm.ptr to i64
llvm.store %34, %1 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb4(%33 : !llvm.ptr)
^bb4(%35: !llvm.ptr):
llvm.return %35 : !llvm.ptr
}
llvm.func internal @__cotan_gpu_leave(%arg0: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.addressof @__cotan_cuda.str.16 : !llvm.ptr
%3 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.store %1, %3 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%4 = llvm.call fastcc @__cotan_cuda.try_cuCtxPopCurrent_v2(%3, %arg0) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call fastcc @__cotan_cuda.check(%4, %2, %arg0) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
llvm.return
}
llvm.func internal @__cotan_gpu_allocate(%arg0: i64, %arg1: !llvm.ptr) -> !llvm.ptr attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.addressof @__cotan_cuda.has_pools : !llvm.ptr
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.addressof @__cotan_cuda.str.17 : !llvm.ptr
%5 = llvm.mlir.addressof @__cotan_cuda.str.18 : !llvm.ptr
%6 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%7 = llvm.call fastcc tail @__cotan_cuda.started(%arg1) : (!llvm.ptr) -> !llvm.ptr
%8 = llvm.load %1 atomic monotonic {alignment = 4 : i64} : !llvm.ptr -> i32
%9 = llvm.icmp "eq" %8, %2 : i32
%10 = llvm.intr.umax(%arg0, %3) : (i64, i64) -> i64
llvm.cond_br %9, ^bb2, ^bb1
^bb1:
%11 = llvm.call fastcc @__cotan_cuda.try_cuMemAllocAsync(%6, %10, %arg1) : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr) -> i32
llvm.call fastcc @__cotan_cuda.check(%11, %4, %arg1) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
llvm.br ^bb3
^bb2:
%12 = llvm.call fastcc @__cotan_cuda.try_cuMemAlloc_v2(%6, %10, %arg1) : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr) -> i32
llvm.call fastcc @__cotan_cuda.check(%12, %5, %arg1) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
llvm.br ^bb3
^bb3:
%13 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.return %13 : !llvm.ptr
}
llvm.func internal @__cotan_gpu_free(%arg0: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.str : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda.has_pools : !llvm.ptr
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.addressof @__cotan_cuda.failed_free : !llvm.ptr
%4 = llvm.call fastcc tail @__cotan_cuda.started(%0) : (!llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%5 = llvm.load %1 atomic monotonic {alignment = 4 : i64} : !llvm.ptr -> i32
%6 = llvm.icmp "eq" %5, %2 : i32
llvm.cond_br %6, ^bb2, ^bb1
^bb1:
%7 = llvm.call fastcc tail @__cotan_cuda.try_cuMemFreeAsync(%arg0) : (!llvm.ptr) -> i32
llvm.br ^bb3(%7 : i32)
^bb2:
%8 = llvm.call fastcc tail @__cotan_cuda.try_cuStreamSynchronize(%0) : (!llvm.ptr {llvm.nonnull}) -> i32
%9 = llvm.call fastcc tail @__cotan_cuda.try_cuMemFree_v2(%arg0) : (!llvm.ptr) -> i32
llvm.br ^bb3(%9 : i32)
^bb3(%10: i32):
%11 = llvm.atomicrmw umax %3, %10 monotonic {alignment = 4 : i64} : !llvm.ptr, i32
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.try_cuMemFreeAsync(%arg0: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.try_cuMemFreeAsync.cell : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda.str : !llvm.ptr
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.call fastcc tail @__cotan_cuda.driver_function(%0, %1, %1) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
llvm.call tail @__cotan_gpu_enter(%1) : (!llvm.ptr {llvm.nonnull}) -> ()
%4 = llvm.call tail %3(%arg0, %2) : !llvm.ptr, (!llvm.ptr, !llvm.ptr) -> i32
llvm.call tail @__cotan_gpu_leave(%1) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.return %4 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.try_cuStreamSynchronize(%arg0: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.try_cuStreamSynchronize.cell : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda.str.19 : !llvm.ptr
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.call fastcc tail @__cotan_cuda.driver_function(%0, %1, %arg0) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
llvm.call tail @__cotan_gpu_enter(%arg0) : (!llvm.ptr) -> ()
%4 = llvm.call tail %3(%2) : !llvm.ptr, (!llvm.ptr) -> i32
llvm.call tail @__cotan_gpu_leave(%arg0) : (!llvm.ptr) -> ()
llvm.return %4 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.try_cuMemFree_v2(%arg0: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.try_cuMemFree_v2.cell : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda.str.20 : !llvm.ptr
%2 = llvm.mlir.addressof @__cotan_cuda.str : !llvm.ptr
%3 = llvm.call fastcc tail @__cotan_cuda.driver_function(%0, %1, %2) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
llvm.call tail @__cotan_gpu_enter(%2) : (!llvm.ptr {llvm.nonnull}) -> ()
%4 = llvm.call tail %3(%arg0) : !llvm.ptr, (!llvm.ptr) -> i32
llvm.call tail @__cotan_gpu_leave(%2) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.return %4 : i32
}
llvm.func internal @__cotan_gpu_copy(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_cuda.str.21 : !llvm.ptr
%2 = llvm.icmp "eq" %arg2, %0 : i64
llvm.cond_br %2, ^bb2, ^bb1
^bb1:
%3 = llvm.call fastcc tail @__cotan_cuda.try_cuMemcpy(%arg0, %arg1, %arg2, %arg3) : (!llvm.ptr, !llvm.ptr, i64 {llvm.range = #llvm.constant_range<i64, 1, 0>}, !llvm.ptr) -> i32
llvm.call fastcc tail @__cotan_cuda.check(%3, %1, %arg3) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
llvm.br ^bb2
^bb2:
llvm.return
}
llvm.func internal @__cotan_gpu_set_bytes(%arg0: !llvm.ptr, %arg1: i8 {llvm.zeroext}, %arg2: i64, %arg3: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.addressof @__cotan_cuda.str.22 : !llvm.ptr
%1 = llvm.zext %arg1 : i8 to i32
%2 = llvm.call fastcc tail @__cotan_cuda.try_cuMemsetD8_v2(%arg0, %1, %arg2, %arg3) : (!llvm.ptr, i32 {llvm.range = #llvm.constant_range<i32, 0, 256>}, i64, !llvm.ptr) -> i32
llvm.call fastcc tail @__cotan_cuda.check(%2, %0, %arg3) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
llvm.return
}
llvm.func internal @__cotan_gpu_expect_memory(%arg0: !llvm.ptr, %arg1: i64, %arg2: i1 {llvm.zeroext}, %arg3: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(17179869187 : i64) : i64
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.constant(2 : i32) : i32
%6 = llvm.mlir.addressof @__cotan_cuda.str.23 : !llvm.ptr
%7 = llvm.mlir.constant(true) : i1
%8 = llvm.mlir.addressof @__cotan_cuda.str.1 : !llvm.ptr
%9 = llvm.mlir.addressof @__cotan_cuda.str.2 : !llvm.ptr
%10 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%11 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%12 = llvm.alloca %0 x !llvm.array<2 x i32> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%13 = llvm.alloca %0 x !llvm.array<2 x ptr> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%14 = llvm.icmp "eq" %arg1, %1 : i64
llvm.cond_br %14, ^bb5, ^bb1
^bb1:
llvm.store %2, %10 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %2, %11 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %3, %12 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %10, %13 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %13[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %11, %15 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%16 = llvm.call fastcc @__cotan_cuda.try_cuPointerGetAttributes(%5, %12, %13, %arg0, %arg3) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr) -> i32
llvm.call fastcc @__cotan_cuda.check(%16, %6, %arg3) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
%17 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.icmp "eq" %17, %2 : !llvm.ptr
llvm.cond_br %arg2, ^bb2, ^bb3
^bb2:
llvm.cond_br %18, ^bb4, ^bb5
^bb3:
%19 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%20 = llvm.icmp "ne" %19, %2 : !llvm.ptr
%21 = llvm.select %18, %7, %20 : i1, i1
llvm.cond_br %21, ^bb5, ^bb4
^bb4:
llvm.call @__cotan_gpu_fail(%8, %arg3, %9, %9) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb5:
llvm.return
}
llvm.func internal @__cotan_gpu_peek(%arg0: i64, %arg1: !llvm.ptr) -> i64 attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(3 : i32) : i32
%4 = llvm.mlir.addressof @__cotan_cuda.str.23 : !llvm.ptr
%5 = llvm.mlir.constant(7 : i64) : i64
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(-1 : i64) : i64
%8 = llvm.mlir.constant(1 : i64) : i64
%9 = llvm.mlir.constant(false) : i1
%10 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%11 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%12 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%13 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%14 = llvm.alloca %0 x !llvm.array<1 x ptr> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%15 = llvm.alloca %0 x !llvm.array<1 x ptr> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.store %1, %10 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %2, %11 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %2, %12 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %3, %13 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.store %11, %14 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%16 = llvm.inttoptr %arg0 : i64 to !llvm.ptr
%17 = llvm.call fastcc @__cotan_cuda.try_cuPointerGetAttributes(%0, %13, %14, %16, %arg1) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr) -> i32
llvm.call fastcc @__cotan_cuda.check(%17, %4, %arg1) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
%18 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%19 = llvm.icmp "eq" %18, %2 : !llvm.ptr
llvm.cond_br %19, ^bb1, ^bb2
^bb1:
%20 = llvm.call @__cotan_peek(%arg0) : (i64) -> i64
llvm.br ^bb8(%20 : i64)
^bb2:
%21 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%22 = llvm.icmp "eq" %21, %2 : !llvm.ptr
llvm.cond_br %22, ^bb3, ^bb7
^bb3:
%23 = llvm.and %arg0, %5 : i64
%24 = llvm.sub %6, %23 overflow<nsw, nuw> : i64
%25 = llvm.add %arg0, %7 : i64
llvm.br ^bb4(%24 : i64)
^bb4(%26: i64):
llvm.store %12, %15 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%27 = llvm.add %25, %26 : i64
%28 = llvm.inttoptr %27 : i64 to !llvm.ptr
%29 = llvm.call fastcc @__cotan_cuda.try_cuPointerGetAttributes(%0, %13, %15, %28, %arg1) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr) -> i32
llvm.call fastcc @__cotan_cuda.check(%29, %4, %arg1) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
%30 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%31 = llvm.icmp "eq" %30, %2 : !llvm.ptr
llvm.cond_br %31, ^bb6, ^bb5
^bb5:
%32 = llvm.call fastcc @__cotan_cuda.try_cuMemcpy(%10, %16, %26, %arg1) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64, !llvm.ptr) -> i32
llvm.br ^bb6
^bb6:
%33 = llvm.lshr %26, %8 : i64
%34 = llvm.icmp "ne" %33, %1 : i64
%35 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.icmp "eq" %35, %2 : !llvm.ptr
%37 = llvm.select %34, %36, %9 : i1, i1
llvm.cond_br %37, ^bb4(%33 : i64), ^bb7
^bb7:
%38 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb8(%38 : i64)
^bb8(%39: i64):
llvm.return %39 : i64
}
llvm.func @__cotan_peek(i64) -> i64 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.try_cuMemcpy(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64 {llvm.range = #llvm.constant_range<i64, 1, 0>}, %arg3: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.try_cuMemcpy.cell : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda.str.21 : !llvm.ptr
%2 = llvm.call fastcc tail @__cotan_cuda.driver_function(%0, %1, %arg3) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
llvm.call tail @__cotan_gpu_enter(%arg3) : (!llvm.ptr) -> ()
%3 = llvm.call tail %2(%arg0, %arg1, %arg2) : !llvm.ptr, (!llvm.ptr, !llvm.ptr, i64) -> i32
llvm.call tail @__cotan_gpu_leave(%arg3) : (!llvm.ptr) -> ()
llvm.return %3 : i32
}
llvm.func internal @__cotan_gpu_allocation_start(%arg0: i64, %arg1: !llvm.ptr) -> i64 attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(47244640259 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(2 : i32) : i32
%5 = llvm.mlir.addressof @__cotan_cuda.str.23 : !llvm.ptr
%6 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%7 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%8 = llvm.alloca %0 x !llvm.array<2 x i32> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%9 = llvm.alloca %0 x !llvm.array<2 x ptr> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.store %1, %6 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %1, %7 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %2, %8 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %6, %9 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%10 = llvm.getelementptr inbounds|nuw %9[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %7, %10 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%11 = llvm.inttoptr %arg0 : i64 to !llvm.ptr
%12 = llvm.call fastcc @__cotan_cuda.try_cuPointerGetAttributes(%4, %8, %9, %11, %arg1) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr) -> i32
llvm.call fastcc @__cotan_cuda.check(%12, %5, %arg1) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
%13 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i64
%14 = llvm.icmp "eq" %13, %1 : i64
%15 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.select %14, %1, %15 : i1, i64
llvm.return %16 : i64
}
llvm.func internal @__cotan_gpu_launch(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: !llvm.ptr {llvm.readonly}, %arg4: !llvm.ptr, %arg5: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(6 : i64) : i64
%4 = llvm.mlir.constant(2147483647 : i64) : i64
%5 = llvm.mlir.constant(7 : i64) : i64
%6 = llvm.mlir.addressof @__cotan_cuda.module : !llvm.ptr
%7 = llvm.mlir.addressof @__cotan_cuda.str.26 : !llvm.ptr
%8 = llvm.mlir.constant(701 : i32) : i32
%9 = llvm.mlir.addressof @__cotan_cuda.lean_module : !llvm.ptr
%10 = llvm.mlir.constant(0 : i32) : i32
%11 = llvm.mlir.constant(64 : i64) : i64
%12 = llvm.mlir.addressof @__cotan_cuda.str.27 : !llvm.ptr
%13 = llvm.mlir.constant(8 : i64) : i64
%14 = llvm.mlir.addressof @__cotan_cuda.str.4 : !llvm.ptr
%15 = llvm.mlir.addressof @__cotan_cuda.str.3 : !llvm.ptr
%16 = llvm.mlir.addressof @__cotan_cuda.str.2 : !llvm.ptr
%17 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%18 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%19 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%20 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.br ^bb2(%1 : i64)
^bb1:
%21 = llvm.add %23, %2 overflow<nsw, nuw> : i64
%22 = llvm.icmp "eq" %21, %3 : i64
llvm.cond_br %22, ^bb4(%1 : i64), ^bb2(%21 : i64)
^bb2(%23: i64):
%24 = llvm.getelementptr inbounds|nuw %arg3[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.icmp "eq" %25, %1 : i64
llvm.cond_br %26, ^bb13, ^bb1
^bb3:
%27 = llvm.add %29, %2 overflow<nsw, nuw> : i64
%28 = llvm.icmp "eq" %27, %5 : i64
llvm.cond_br %28, ^bb6, ^bb4(%27 : i64)
^bb4(%29: i64):
%30 = llvm.getelementptr inbounds|nuw %arg3[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%32 = llvm.icmp "ugt" %31, %4 : i64
llvm.cond_br %32, ^bb5, ^bb3
^bb5:
llvm.call tail @__cotan_gpu_fail(%15, %arg5, %16, %16) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb6:
%33 = llvm.load %6 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%34 = llvm.inttoptr %33 : i64 to !llvm.ptr
%35 = llvm.icmp "eq" %33, %1 : i64
llvm.cond_br %35, ^bb7, ^bb8(%34 : !llvm.ptr)
^bb7:
llvm.intr.lifetime.start %20 : !llvm.ptr
%36 = llvm.call fastcc @__cotan_cuda.try_cuModuleLoadData(%20, %arg0, %arg5) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr) -> i32
llvm.call fastcc @__cotan_cuda.check(%36, %7, %arg5) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
%37 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.intr.lifetime.end %20 : !llvm.ptr
%38 = llvm.ptrtoint %37 : !llvm.ptr to i64
llvm.store %38, %6 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb8(%37 : !llvm.ptr)
^bb8(%39: !llvm.ptr):
%40 = llvm.call fastcc @__cotan_cuda.try_launch(%39, %arg1, %arg2, %arg3, %arg4, %arg5) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
%41 = llvm.icmp "eq" %40, %8 : i32
llvm.cond_br %41, ^bb9, ^bb12(%40 : i32)
^bb9:
%42 = llvm.load %9 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%43 = llvm.inttoptr %42 : i64 to !llvm.ptr
%44 = llvm.icmp "eq" %42, %1 : i64
llvm.cond_br %44, ^bb10, ^bb11(%43 : !llvm.ptr)
^bb10:
llvm.intr.lifetime.start %17 : !llvm.ptr
llvm.intr.lifetime.start %18 : !llvm.ptr
llvm.intr.lifetime.start %19 : !llvm.ptr
llvm.store %10, %18 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.store %11, %19 {alignment = 8 : i64} : i64, !llvm.ptr
%45 = llvm.call fastcc @__cotan_cuda.try_cuModuleLoadDataEx(%17, %arg0, %18, %19, %arg5) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call fastcc @__cotan_cuda.check(%45, %12, %arg5) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
%46 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.intr.lifetime.end %17 : !llvm.ptr
llvm.intr.lifetime.end %18 : !llvm.ptr
llvm.intr.lifetime.end %19 : !llvm.ptr
%47 = llvm.ptrtoint %46 : !llvm.ptr to i64
llvm.store %47, %9 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb11(%46 : !llvm.ptr)
^bb11(%48: !llvm.ptr):
%49 = llvm.getelementptr inbounds|nuw %arg2[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.call fastcc @__cotan_cuda.try_launch(%48, %arg1, %49, %arg3, %arg4, %arg5) : (!llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
llvm.br ^bb12(%50 : i32)
^bb12(%51: i32):
llvm.call fastcc @__cotan_cuda.check(%51, %14, %arg5) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
llvm.br ^bb13
^bb13:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.try_launch(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: !llvm.ptr {llvm.readonly}, %arg4: !llvm.ptr, %arg5: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_cuda.str.24 : !llvm.ptr
%3 = llvm.mlir.constant(48 : i64) : i64
%4 = llvm.mlir.addressof @__cotan_cuda.str.25 : !llvm.ptr
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(16 : i64) : i64
%7 = llvm.mlir.constant(24 : i64) : i64
%8 = llvm.mlir.constant(32 : i64) : i64
%9 = llvm.mlir.constant(40 : i64) : i64
%10 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%11 = llvm.load %arg2 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%12 = llvm.inttoptr %11 : i64 to !llvm.ptr
%13 = llvm.icmp "eq" %11, %1 : i64
llvm.cond_br %13, ^bb1, ^bb2(%12 : !llvm.ptr)
^bb1:
llvm.intr.lifetime.start %10 : !llvm.ptr
%14 = llvm.call fastcc @__cotan_cuda.try_cuModuleGetFunction(%10, %arg0, %arg1, %arg5) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
llvm.call fastcc @__cotan_cuda.check(%14, %2, %arg5) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
%15 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.intr.lifetime.end %10 : !llvm.ptr
%16 = llvm.ptrtoint %15 : !llvm.ptr to i64
llvm.store %16, %arg2 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb2(%15 : !llvm.ptr)
^bb2(%17: !llvm.ptr):
%18 = llvm.getelementptr inbounds|nuw %arg3[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%20 = llvm.icmp "eq" %19, %1 : i64
llvm.cond_br %20, ^bb4, ^bb3
^bb3:
%21 = llvm.trunc %19 : i64 to i32
%22 = llvm.call fastcc @__cotan_cuda.try_cuFuncSetAttribute(%17, %21, %arg5) : (!llvm.ptr, i32, !llvm.ptr) -> i32
llvm.call fastcc @__cotan_cuda.check(%22, %4, %arg5) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
llvm.br ^bb4
^bb4:
%23 = llvm.load %arg3 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.trunc %23 : i64 to i32
%25 = llvm.getelementptr inbounds|nuw %arg3[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i64
%27 = llvm.trunc %26 : i64 to i32
%28 = llvm.getelementptr inbounds|nuw %arg3[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%30 = llvm.trunc %29 : i64 to i32
%31 = llvm.getelementptr inbounds|nuw %arg3[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i64
%33 = llvm.trunc %32 : i64 to i32
%34 = llvm.getelementptr inbounds|nuw %arg3[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.trunc %35 : i64 to i32
%37 = llvm.getelementptr inbounds|nuw %arg3[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.trunc %38 : i64 to i32
%40 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.trunc %40 : i64 to i32
%42 = llvm.call fastcc @__cotan_cuda.try_cuLaunchKernel(%17, %24, %27, %30, %33, %36, %39, %41, %arg4, %arg5) : (!llvm.ptr, i32, i32, i32, i32, i32, i32, i32, !llvm.ptr, !llvm.ptr) -> i32
llvm.return %42 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.check(%arg0: i32, %arg1: !llvm.ptr, %arg2: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i32) : i32
%2 = llvm.mlir.addressof @__cotan_cuda.str.28 : !llvm.ptr
%3 = llvm.mlir.addressof @__cotan_cuda.str.29 : !llvm.ptr
%4 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%5 = llvm.icmp "eq" %arg0, %1 : i32
llvm.cond_br %5, ^bb1, ^bb2
^bb1:
llvm.return
^bb2:
%6 = llvm.call fastcc @__cotan_cuda.try_cuGetErrorString(%arg0, %4, %arg2) : (i32, !llvm.ptr, !llvm.ptr) -> i32
%7 = llvm.icmp "eq" %6, %1 : i32
llvm.cond_br %7, ^bb4, ^bb3
^bb3:
llvm.store %2, %4 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb4
^bb4:
%8 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @__cotan_gpu_fail(%3, %arg2, %arg1, %8) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
llvm.unreachable
}
llvm.func internal @__cotan_gpu_finish(%arg0: i1 {llvm.zeroext}, %arg1: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.failed_free : !llvm.ptr
%1 = llvm.mlir.constant(0 : i32) : i32
%2 = llvm.mlir.addressof @__cotan_cuda.str.19 : !llvm.ptr
%3 = llvm.mlir.addressof @__cotan_cuda.str : !llvm.ptr
%4 = llvm.atomicrmw xchg %0, %1 monotonic {alignment = 4 : i64} : !llvm.ptr, i32
llvm.cond_br %arg0, ^bb1, ^bb2
^bb1:
%5 = llvm.call fastcc tail @__cotan_cuda.try_cuStreamSynchronize(%arg1) : (!llvm.ptr) -> i32
llvm.call fastcc tail @__cotan_cuda.check(%5, %2, %arg1) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
llvm.br ^bb2
^bb2:
llvm.call fastcc tail @__cotan_cuda.check(%4, %3, %arg1) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.try_cuCtxPushCurrent_v2(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.try_cuCtxPushCurrent_v2.cell : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda.str.5 : !llvm.ptr
%2 = llvm.call fastcc tail @__cotan_cuda.driver_function(%0, %1, %arg1) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
%3 = llvm.call tail %2(%arg0) : !llvm.ptr, (!llvm.ptr) -> i32
llvm.return %3 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.driver_function(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr) -> (!llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_cuda.library : !llvm.ptr
%2 = llvm.mlir.addressof @__cotan_cuda.str.7 : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @__cotan_cuda.str.8 : !llvm.ptr
%5 = llvm.mlir.constant(2 : i32) : i32
%6 = llvm.mlir.addressof @__cotan_cuda.str.6 : !llvm.ptr
%7 = llvm.mlir.addressof @__cotan_cuda.str.2 : !llvm.ptr
%8 = llvm.mlir.addressof @__cotan_cuda.str.9 : !llvm.ptr
%9 = llvm.load %arg0 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%10 = llvm.inttoptr %9 : i64 to !llvm.ptr
%11 = llvm.icmp "eq" %9, %0 : i64
llvm.cond_br %11, ^bb1, ^bb6(%10 : !llvm.ptr)
^bb1:
%12 = llvm.load %1 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%13 = llvm.inttoptr %12 : i64 to !llvm.ptr
%14 = llvm.icmp "eq" %12, %0 : i64
llvm.cond_br %14, ^bb2, ^bb5(%13 : !llvm.ptr)
^bb2:
%15 = llvm.call tail @getenv(%2) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%16 = llvm.icmp "eq" %15, %3 : !llvm.ptr
%17 = llvm.select %16, %4, %15 : i1, !llvm.ptr
%18 = llvm.call tail @dlopen(%17, %5) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i32) -> !llvm.ptr
%19 = llvm.icmp "eq" %18, %3 : !llvm.ptr
llvm.cond_br %19, ^bb3, ^bb4
^bb3:
llvm.call tail @__cotan_gpu_fail(%8, %arg2, %17, %7) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb4:
%20 = llvm.ptrtoint %18 : !llvm.ptr to i64
llvm.store %20, %1 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb5(%18 : !llvm.ptr)
^bb5(%21: !llvm.ptr):
%22 = llvm.call tail @dlsym(%21, %arg1) {no_unwind} : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
%23 = llvm.ptrtoint %22 : !llvm.ptr to i64
llvm.store %23, %arg0 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb6(%22 : !llvm.ptr)
^bb6(%24: !llvm.ptr):
%25 = llvm.icmp "eq" %24, %3 : !llvm.ptr
llvm.cond_br %25, ^bb7, ^bb8
^bb7:
llvm.call tail @__cotan_gpu_fail(%6, %arg2, %arg1, %7) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb8:
llvm.return %24 : !llvm.ptr
}
llvm.func @dlsym(!llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {no_unwind}
llvm.func @getenv(!llvm.ptr) -> !llvm.ptr attributes {no_unwind}
llvm.func @dlopen(!llvm.ptr, i32) -> !llvm.ptr attributes {no_unwind}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.try_cuInit(%arg0: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.try_cuInit.cell : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda.str.10 : !llvm.ptr
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.call fastcc tail @__cotan_cuda.driver_function(%0, %1, %arg0) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
%4 = llvm.call tail %3(%2) : !llvm.ptr, (i32) -> i32
llvm.return %4 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.try_cuDeviceGet(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.try_cuDeviceGet.cell : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda.str.11 : !llvm.ptr
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.call fastcc tail @__cotan_cuda.driver_function(%0, %1, %arg1) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
%4 = llvm.call tail %3(%arg0, %2) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, i32) -> i32
llvm.return %4 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.try_cuDevicePrimaryCtxRetain(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: i32, %arg2: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.try_cuDevicePrimaryCtxRetain.cell : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda.str.12 : !llvm.ptr
%2 = llvm.call fastcc tail @__cotan_cuda.driver_function(%0, %1, %arg2) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
%3 = llvm.call tail %2(%arg0, %arg1) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, i32) -> i32
llvm.return %3 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.try_cuDeviceGetAttribute(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: i32, %arg2: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.try_cuDeviceGetAttribute.cell : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda.str.13 : !llvm.ptr
%2 = llvm.mlir.constant(115 : i32) : i32
%3 = llvm.call fastcc tail @__cotan_cuda.driver_function(%0, %1, %arg2) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
%4 = llvm.call tail %3(%arg0, %2, %arg1) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, i32, i32) -> i32
llvm.return %4 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.try_cuDeviceGetDefaultMemPool(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: i32, %arg2: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.try_cuDeviceGetDefaultMemPool.cell : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda.str.14 : !llvm.ptr
%2 = llvm.call fastcc tail @__cotan_cuda.driver_function(%0, %1, %arg2) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
%3 = llvm.call tail %2(%arg0, %arg1) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, i32) -> i32
llvm.return %3 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.try_cuMemPoolSetAttribute(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.nonnull}, %arg2: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.try_cuMemPoolSetAttribute.cell : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda.str.15 : !llvm.ptr
%2 = llvm.mlir.constant(4 : i32) : i32
%3 = llvm.call fastcc tail @__cotan_cuda.driver_function(%0, %1, %arg2) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
%4 = llvm.call tail %3(%arg0, %2, %arg1) : !llvm.ptr, (!llvm.ptr, i32, !llvm.ptr {llvm.nonnull}) -> i32
llvm.return %4 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.try_cuCtxPopCurrent_v2(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.try_cuCtxPopCurrent_v2.cell : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda.str.16 : !llvm.ptr
%2 = llvm.call fastcc tail @__cotan_cuda.driver_function(%0, %1, %arg1) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
%3 = llvm.call tail %2(%arg0) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}) -> i32
llvm.return %3 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.try_cuMemAllocAsync(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: i64, %arg2: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.try_cuMemAllocAsync.cell : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda.str.17 : !llvm.ptr
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.call fastcc tail @__cotan_cuda.driver_function(%0, %1, %arg2) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
llvm.call tail @__cotan_gpu_enter(%arg2) : (!llvm.ptr) -> ()
%4 = llvm.call tail %3(%arg0, %arg1, %2) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr) -> i32
llvm.call tail @__cotan_gpu_leave(%arg2) : (!llvm.ptr) -> ()
llvm.return %4 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.try_cuMemAlloc_v2(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: i64, %arg2: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.try_cuMemAlloc_v2.cell : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda.str.18 : !llvm.ptr
%2 = llvm.call fastcc tail @__cotan_cuda.driver_function(%0, %1, %arg2) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
llvm.call tail @__cotan_gpu_enter(%arg2) : (!llvm.ptr) -> ()
%3 = llvm.call tail %2(%arg0, %arg1) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, i64) -> i32
llvm.call tail @__cotan_gpu_leave(%arg2) : (!llvm.ptr) -> ()
llvm.return %3 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.try_cuMemsetD8_v2(%arg0: !llvm.ptr, %arg1: i32 {llvm.range = #llvm.constant_range<i32, 0, 256>}, %arg2: i64, %arg3: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.try_cuMemsetD8_v2.cell : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda.str.22 : !llvm.ptr
%2 = llvm.call fastcc tail @__cotan_cuda.driver_function(%0, %1, %arg3) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
llvm.call tail @__cotan_gpu_enter(%arg3) : (!llvm.ptr) -> ()
%3 = llvm.call tail %2(%arg0, %arg1, %arg2) : !llvm.ptr, (!llvm.ptr, i32, i64) -> i32
llvm.call tail @__cotan_gpu_leave(%arg3) : (!llvm.ptr) -> ()
llvm.return %3 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.try_cuPointerGetAttributes(%arg0: i32 {llvm.range = #llvm.constant_range<i32, 1, 3>}, %arg1: !llvm.ptr {llvm.nonnull}, %arg2: !llvm.ptr {llvm.nonnull}, %arg3: !llvm.ptr, %arg4: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.try_cuPointerGetAttributes.cell : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda.str.23 : !llvm.ptr
%2 = llvm.call fastcc tail @__cotan_cuda.driver_function(%0, %1, %arg4) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
llvm.call tail @__cotan_gpu_enter(%arg4) : (!llvm.ptr) -> ()
%3 = llvm.call tail %2(%arg0, %arg1, %arg2, %arg3) : !llvm.ptr, (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call tail @__cotan_gpu_leave(%arg4) : (!llvm.ptr) -> ()
llvm.return %3 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.try_cuLaunchKernel(%arg0: !llvm.ptr, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: i32, %arg8: !llvm.ptr, %arg9: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.try_cuLaunchKernel.cell : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda.str.4 : !llvm.ptr
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.call fastcc tail @__cotan_cuda.driver_function(%0, %1, %arg9) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
llvm.call tail @__cotan_gpu_enter(%arg9) : (!llvm.ptr) -> ()
%4 = llvm.call tail %3(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %2, %arg8, %2) : !llvm.ptr, (!llvm.ptr, i32, i32, i32, i32, i32, i32, i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
llvm.call tail @__cotan_gpu_leave(%arg9) : (!llvm.ptr) -> ()
llvm.return %4 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.try_cuModuleGetFunction(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.try_cuModuleGetFunction.cell : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda.str.24 : !llvm.ptr
%2 = llvm.call fastcc tail @__cotan_cuda.driver_function(%0, %1, %arg3) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
llvm.call tail @__cotan_gpu_enter(%arg3) : (!llvm.ptr) -> ()
%3 = llvm.call tail %2(%arg0, %arg1, %arg2) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr) -> i32
llvm.call tail @__cotan_gpu_leave(%arg3) : (!llvm.ptr) -> ()
llvm.return %3 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.try_cuFuncSetAttribute(%arg0: !llvm.ptr, %arg1: i32, %arg2: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.try_cuFuncSetAttribute.cell : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda.str.25 : !llvm.ptr
%2 = llvm.mlir.constant(8 : i32) : i32
%3 = llvm.call fastcc tail @__cotan_cuda.driver_function(%0, %1, %arg2) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
llvm.call tail @__cotan_gpu_enter(%arg2) : (!llvm.ptr) -> ()
%4 = llvm.call tail %3(%arg0, %2, %arg1) : !llvm.ptr, (!llvm.ptr, i32, i32) -> i32
llvm.call tail @__cotan_gpu_leave(%arg2) : (!llvm.ptr) -> ()
llvm.return %4 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.try_cuModuleLoadData(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: !llvm.ptr, %arg2: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.try_cuModuleLoadData.cell : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda.str.26 : !llvm.ptr
%2 = llvm.call fastcc tail @__cotan_cuda.driver_function(%0, %1, %arg2) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
llvm.call tail @__cotan_gpu_enter(%arg2) : (!llvm.ptr) -> ()
%3 = llvm.call tail %2(%arg0, %arg1) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call tail @__cotan_gpu_leave(%arg2) : (!llvm.ptr) -> ()
llvm.return %3 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.try_cuModuleLoadDataEx(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: !llvm.ptr, %arg2: !llvm.ptr {llvm.nonnull}, %arg3: !llvm.ptr {llvm.nonnull}, %arg4: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.try_cuModuleLoadDataEx.cell : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda.str.27 : !llvm.ptr
%2 = llvm.mlir.constant(1 : i32) : i32
%3 = llvm.call fastcc tail @__cotan_cuda.driver_function(%0, %1, %arg4) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
llvm.call tail @__cotan_gpu_enter(%arg4) : (!llvm.ptr) -> ()
%4 = llvm.call tail %3(%arg0, %arg1, %2, %arg2, %arg3) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
llvm.call tail @__cotan_gpu_leave(%arg4) : (!llvm.ptr) -> ()
llvm.return %4 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda.try_cuGetErrorString(%arg0: i32 {llvm.range = #llvm.constant_range<i32, 1, 0>}, %arg1: !llvm.ptr {llvm.nonnull}, %arg2: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_cuda.try_cuGetErrorString.cell : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda.str.30 : !llvm.ptr
%2 = llvm.call fastcc tail @__cotan_cuda.driver_function(%0, %1, %arg2) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
%3 = llvm.call tail %2(%arg0, %arg1) : !llvm.ptr, (i32, !llvm.ptr {llvm.nonnull}) -> i32
llvm.return %3 : i32
}
}
