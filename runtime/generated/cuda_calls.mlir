// Generated from cuda_calls.c by tools/compile_runtime.py (e6994c609bcaa232).
// Defines __cotan_cuda_check __cotan_cuda_wait __cotan_cuda_is_on_device __cotan_cuda_allocate __cotan_cuda_scratch __cotan_cuda_free __cotan_cuda_copy __cotan_cuda_clear __cotan_cuda_start_shadow __cotan_cuda_stage __cotan_cuda_unstage __cotan_cuda_tapes __cotan_cuda_check_shadow __cotan_cuda_check_launch __cotan_cuda_read_f32 __cotan_cuda_read_f64
module {
llvm.mlir.global internal @__cotan_cuda_calls.__cotan_cuda_check.message(dense<0> : tensor<256xi8>) {addr_space = 0 : i32, alignment = 16 : i64, dso_local} : !llvm.array<256 x i8>
llvm.mlir.global private unnamed_addr constant @__cotan_cuda_calls.str("error: a CUDA call in a derivative failed: %s\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda_calls.str.1("error: out of memory for the shadow of a CUDA allocation\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda_calls.str.2("error: out of memory for a copy of a shadow on the device\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal unnamed_addr @__cotan_cuda_calls.__cotan_cuda_tapes.has_looked_at_heap(false) {addr_space = 0 : i32, alignment = 1 : i64, dso_local} : i1
llvm.mlir.global private unnamed_addr constant @__cotan_cuda_calls.str.3("error: memory from CUDA has a shadow that the device cannot reach; pass that memory to the differentiated function as an argument, with a shadow that is allocated in the same way\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_cuda_check(%arg0: i32) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(0 : i32) : i32
%1 = llvm.mlir.addressof @__cotan_cuda_calls.__cotan_cuda_check.message : !llvm.ptr
%2 = llvm.mlir.constant(256 : i64) : i64
%3 = llvm.mlir.addressof @__cotan_cuda_calls.str : !llvm.ptr
%4 = llvm.icmp "eq" %arg0, %0 : i32
llvm.cond_br %4, ^bb1, ^bb2
^bb1:
llvm.return
^bb2:
%5 = llvm.call tail @cudaGetErrorString(%arg0) : (i32) -> !llvm.ptr
%6 = llvm.call tail @snprintf(%1, %2, %3, %5) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call tail @__cotan_fault(%1) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
}
llvm.func @snprintf(!llvm.ptr {llvm.noalias, llvm.writeonly}, i64, !llvm.ptr {llvm.readonly}, ...) -> i32 attributes {no_unwind}
llvm.func @cudaGetErrorString(i32) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func internal @__cotan_cuda_wait() attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(0 : i32) : i32
%1 = llvm.mlir.addressof @__cotan_cuda_calls.__cotan_cuda_check.message : !llvm.ptr
%2 = llvm.mlir.constant(256 : i64) : i64
%3 = llvm.mlir.addressof @__cotan_cuda_calls.str : !llvm.ptr
%4 = llvm.call tail @cudaDeviceSynchronize() : () -> i32
%5 = llvm.icmp "eq" %4, %0 : i32
llvm.cond_br %5, ^bb2, ^bb1
^bb1:
%6 = llvm.call tail @cudaGetErrorString(%4) : (i32) -> !llvm.ptr
%7 = llvm.call tail @snprintf(%1, %2, %3, %6) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call tail @__cotan_fault(%1) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
llvm.return
}
llvm.func @cudaDeviceSynchronize() -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_cuda_is_on_device(%arg0: !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i32) : i32
%2 = llvm.mlir.addressof @__cotan_cuda_calls.__cotan_cuda_check.message : !llvm.ptr
%3 = llvm.mlir.constant(256 : i64) : i64
%4 = llvm.mlir.addressof @__cotan_cuda_calls.str : !llvm.ptr
%5 = llvm.alloca %0 x !llvm.struct<"union.anon", (array<32 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.intr.lifetime.start %5 : !llvm.ptr
%6 = llvm.call @cudaPointerGetAttributes(%5, %arg0) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
%7 = llvm.icmp "eq" %6, %1 : i32
llvm.cond_br %7, ^bb2, ^bb1
^bb1:
%8 = llvm.call @cudaGetErrorString(%6) : (i32) -> !llvm.ptr
%9 = llvm.call @snprintf(%2, %3, %4, %8) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call @__cotan_fault(%2) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%10 = llvm.load %5 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.intr.lifetime.end %5 : !llvm.ptr
%11 = llvm.icmp "sgt" %10, %0 : i32
llvm.return %11 : i1
}
llvm.func internal @__cotan_cuda_allocate(%arg0: i64, %arg1: i32, %arg2: i32) -> !llvm.ptr attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.store %1, %3 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.switch %arg1 : i32, ^bb3 [
1: ^bb1,
3: ^bb2
]
^bb1:
%4 = llvm.call @cudaHostAlloc(%3, %arg0, %arg2) : (!llvm.ptr {llvm.nonnull}, i64, i32) -> i32
llvm.br ^bb4(%4 : i32)
^bb2:
%5 = llvm.call @cudaMallocManaged(%3, %arg0, %arg2) : (!llvm.ptr {llvm.nonnull}, i64, i32) -> i32
llvm.br ^bb4(%5 : i32)
^bb3:
%6 = llvm.call @cudaMalloc(%3, %arg0) : (!llvm.ptr {llvm.nonnull}, i64) -> i32
llvm.br ^bb4(%6 : i32)
^bb4(%7: i32):
%8 = llvm.icmp "eq" %7, %2 : i32
%9 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%10 = llvm.select %8, %9, %1 : i1, !llvm.ptr
llvm.return %10 : !llvm.ptr
}
llvm.func @cudaHostAlloc(!llvm.ptr, i64, i32) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @cudaMallocManaged(!llvm.ptr, i64, i32) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @cudaMalloc(!llvm.ptr, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_cuda_scratch(%arg0: i64) -> !llvm.ptr attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.addressof @__cotan_cuda_calls.__cotan_cuda_check.message : !llvm.ptr
%4 = llvm.mlir.constant(256 : i64) : i64
%5 = llvm.mlir.addressof @__cotan_cuda_calls.str : !llvm.ptr
%6 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%7 = llvm.intr.umax(%arg0, %1) : (i64, i64) -> i64
%8 = llvm.call @cudaMalloc(%6, %7) : (!llvm.ptr {llvm.nonnull}, i64) -> i32
%9 = llvm.icmp "eq" %8, %2 : i32
llvm.cond_br %9, ^bb2, ^bb1
^bb1:
%10 = llvm.call @cudaGetErrorString(%8) : (i32) -> !llvm.ptr
%11 = llvm.call @snprintf(%3, %4, %5, %10) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call @__cotan_fault(%3) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%12 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.return %12 : !llvm.ptr
}
llvm.func internal @__cotan_cuda_free(%arg0: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.addressof @__cotan_cuda_calls.__cotan_cuda_check.message : !llvm.ptr
%4 = llvm.mlir.constant(256 : i64) : i64
%5 = llvm.mlir.addressof @__cotan_cuda_calls.str : !llvm.ptr
%6 = llvm.alloca %0 x !llvm.struct<"union.anon", (array<32 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%7 = llvm.icmp "eq" %arg0, %1 : !llvm.ptr
llvm.cond_br %7, ^bb10, ^bb1
^bb1:
%8 = llvm.call tail @cudaDeviceSynchronize() : () -> i32
%9 = llvm.icmp "eq" %8, %2 : i32
llvm.cond_br %9, ^bb3, ^bb2
^bb2:
%10 = llvm.call tail @cudaGetErrorString(%8) : (i32) -> !llvm.ptr
%11 = llvm.call tail @snprintf(%3, %4, %5, %10) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call tail @__cotan_fault(%3) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb3:
llvm.intr.lifetime.start %6 : !llvm.ptr
%12 = llvm.call @cudaPointerGetAttributes(%6, %arg0) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%13 = llvm.icmp "eq" %12, %2 : i32
llvm.cond_br %13, ^bb5, ^bb4
^bb4:
%14 = llvm.call @cudaGetErrorString(%12) : (i32) -> !llvm.ptr
%15 = llvm.call @snprintf(%3, %4, %5, %14) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call @__cotan_fault(%3) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb5:
%16 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.intr.lifetime.end %6 : !llvm.ptr
%17 = llvm.icmp "eq" %16, %0 : i32
llvm.cond_br %17, ^bb6, ^bb7
^bb6:
%18 = llvm.call @cudaFreeHost(%arg0) : (!llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb8(%18 : i32)
^bb7:
%19 = llvm.call @cudaFree(%arg0) : (!llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb8(%19 : i32)
^bb8(%20: i32):
%21 = llvm.icmp "eq" %20, %2 : i32
llvm.cond_br %21, ^bb10, ^bb9
^bb9:
%22 = llvm.call @cudaGetErrorString(%20) : (i32) -> !llvm.ptr
%23 = llvm.call @snprintf(%3, %4, %5, %22) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call @__cotan_fault(%3) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb10:
llvm.return
}
llvm.func @cudaFreeHost(!llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @cudaFree(!llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_cuda_copy(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(0 : i32) : i32
%1 = llvm.mlir.addressof @__cotan_cuda_calls.__cotan_cuda_check.message : !llvm.ptr
%2 = llvm.mlir.constant(256 : i64) : i64
%3 = llvm.mlir.addressof @__cotan_cuda_calls.str : !llvm.ptr
%4 = llvm.mlir.constant(4 : i32) : i32
%5 = llvm.call tail @cudaDeviceSynchronize() : () -> i32
%6 = llvm.icmp "eq" %5, %0 : i32
llvm.cond_br %6, ^bb2, ^bb1
^bb1:
%7 = llvm.call tail @cudaGetErrorString(%5) : (i32) -> !llvm.ptr
%8 = llvm.call tail @snprintf(%1, %2, %3, %7) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call tail @__cotan_fault(%1) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%9 = llvm.call tail @cudaMemcpy(%arg0, %arg1, %arg2, %4) : (!llvm.ptr, !llvm.ptr, i64, i32) -> i32
%10 = llvm.icmp "eq" %9, %0 : i32
llvm.cond_br %10, ^bb4, ^bb3
^bb3:
%11 = llvm.call tail @cudaGetErrorString(%9) : (i32) -> !llvm.ptr
%12 = llvm.call tail @snprintf(%1, %2, %3, %11) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call tail @__cotan_fault(%1) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb4:
%13 = llvm.call tail @cudaDeviceSynchronize() : () -> i32
%14 = llvm.icmp "eq" %13, %0 : i32
llvm.cond_br %14, ^bb6, ^bb5
^bb5:
%15 = llvm.call tail @cudaGetErrorString(%13) : (i32) -> !llvm.ptr
%16 = llvm.call tail @snprintf(%1, %2, %3, %15) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call tail @__cotan_fault(%1) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb6:
llvm.return
}
llvm.func @cudaMemcpy(!llvm.ptr, !llvm.ptr, i64, i32) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_cuda_clear(%arg0: !llvm.ptr, %arg1: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.addressof @__cotan_cuda_calls.__cotan_cuda_check.message : !llvm.ptr
%4 = llvm.mlir.constant(256 : i64) : i64
%5 = llvm.mlir.addressof @__cotan_cuda_calls.str : !llvm.ptr
%6 = llvm.mlir.constant(0 : i8) : i8
%7 = llvm.alloca %0 x !llvm.struct<"union.anon", (array<32 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%8 = llvm.icmp "eq" %arg1, %1 : i64
llvm.cond_br %8, ^bb11, ^bb1
^bb1:
%9 = llvm.call tail @cudaDeviceSynchronize() : () -> i32
%10 = llvm.icmp "eq" %9, %2 : i32
llvm.cond_br %10, ^bb3, ^bb2
^bb2:
%11 = llvm.call tail @cudaGetErrorString(%9) : (i32) -> !llvm.ptr
%12 = llvm.call tail @snprintf(%3, %4, %5, %11) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call tail @__cotan_fault(%3) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb3:
llvm.intr.lifetime.start %7 : !llvm.ptr
%13 = llvm.call @cudaPointerGetAttributes(%7, %arg0) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
%14 = llvm.icmp "eq" %13, %2 : i32
llvm.cond_br %14, ^bb5, ^bb4
^bb4:
%15 = llvm.call @cudaGetErrorString(%13) : (i32) -> !llvm.ptr
%16 = llvm.call @snprintf(%3, %4, %5, %15) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call @__cotan_fault(%3) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb5:
%17 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.intr.lifetime.end %7 : !llvm.ptr
%18 = llvm.icmp "sgt" %17, %0 : i32
llvm.cond_br %18, ^bb6, ^bb10
^bb6:
%19 = llvm.call @cudaMemset(%arg0, %2, %arg1) : (!llvm.ptr, i32, i64) -> i32
%20 = llvm.icmp "eq" %19, %2 : i32
llvm.cond_br %20, ^bb8, ^bb7
^bb7:
%21 = llvm.call @cudaGetErrorString(%19) : (i32) -> !llvm.ptr
%22 = llvm.call @snprintf(%3, %4, %5, %21) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call @__cotan_fault(%3) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb8:
%23 = llvm.call @cudaDeviceSynchronize() : () -> i32
%24 = llvm.icmp "eq" %23, %2 : i32
llvm.cond_br %24, ^bb11, ^bb9
^bb9:
%25 = llvm.call @cudaGetErrorString(%23) : (i32) -> !llvm.ptr
%26 = llvm.call @snprintf(%3, %4, %5, %25) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call @__cotan_fault(%3) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb10:
"llvm.intr.memset"(%arg0, %6, %arg1) <{arg_attrs = [{llvm.align = 1 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb11
^bb11:
llvm.return
}
llvm.func @cudaMemset(!llvm.ptr, i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_cuda_start_shadow(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.readnone}, %arg2: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(true) : i1
%3 = llvm.mlir.addressof @__cotan_cuda_calls.str.1 : !llvm.ptr
%4 = llvm.icmp "eq" %arg1, %0 : !llvm.ptr
%5 = llvm.icmp "eq" %arg2, %1 : i64
%6 = llvm.select %4, %2, %5 : i1, i1
%7 = llvm.icmp "ne" %arg0, %0 : !llvm.ptr
%8 = llvm.select %6, %2, %7 : i1, i1
llvm.cond_br %8, ^bb2, ^bb1
^bb1:
llvm.call tail @__cotan_fault(%3) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
llvm.cond_br %7, ^bb3, ^bb4
^bb3:
llvm.call tail @__cotan_cuda_clear(%arg0, %arg2) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
llvm.br ^bb4
^bb4:
llvm.return
}
llvm.func internal @__cotan_cuda_stage(%arg0: !llvm.ptr, %arg1: i64) -> !llvm.ptr attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i32) : i32
%2 = llvm.mlir.addressof @__cotan_cuda_calls.__cotan_cuda_check.message : !llvm.ptr
%3 = llvm.mlir.constant(256 : i64) : i64
%4 = llvm.mlir.addressof @__cotan_cuda_calls.str : !llvm.ptr
%5 = llvm.mlir.constant(0 : i64) : i64
%6 = llvm.mlir.constant(2 : i32) : i32
%7 = llvm.mlir.zero : !llvm.ptr
%8 = llvm.mlir.addressof @__cotan_cuda_calls.str.2 : !llvm.ptr
%9 = llvm.alloca %0 x !llvm.struct<"union.anon", (array<32 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%10 = llvm.call tail @cudaDeviceSynchronize() : () -> i32
%11 = llvm.icmp "eq" %10, %1 : i32
llvm.cond_br %11, ^bb2, ^bb1
^bb1:
%12 = llvm.call tail @cudaGetErrorString(%10) : (i32) -> !llvm.ptr
%13 = llvm.call tail @snprintf(%2, %3, %4, %12) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call tail @__cotan_fault(%2) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%14 = llvm.icmp "eq" %arg1, %5 : i64
llvm.cond_br %14, ^bb9(%arg0 : !llvm.ptr), ^bb3
^bb3:
llvm.intr.lifetime.start %9 : !llvm.ptr
%15 = llvm.call @cudaPointerGetAttributes(%9, %arg0) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
%16 = llvm.icmp "eq" %15, %1 : i32
llvm.cond_br %16, ^bb5, ^bb4
^bb4:
%17 = llvm.call @cudaGetErrorString(%15) : (i32) -> !llvm.ptr
%18 = llvm.call @snprintf(%2, %3, %4, %17) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call @__cotan_fault(%2) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb5:
%19 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.intr.lifetime.end %9 : !llvm.ptr
%20 = llvm.icmp "eq" %19, %6 : i32
llvm.cond_br %20, ^bb6, ^bb9(%arg0 : !llvm.ptr)
^bb6:
%21 = llvm.call @malloc(%arg1) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%22 = llvm.icmp "eq" %21, %7 : !llvm.ptr
llvm.cond_br %22, ^bb7, ^bb8
^bb7:
llvm.call @__cotan_fault(%8) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb8:
llvm.call @__cotan_cuda_copy(%21, %arg0, %arg1) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64) -> ()
llvm.br ^bb9(%21 : !llvm.ptr)
^bb9(%23: !llvm.ptr):
llvm.return %23 : !llvm.ptr
}
llvm.func @malloc(i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func internal @__cotan_cuda_unstage(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i1 {llvm.zeroext}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.icmp "eq" %arg1, %arg0 : !llvm.ptr
llvm.cond_br %0, ^bb4, ^bb1
^bb1:
llvm.cond_br %arg3, ^bb2, ^bb3
^bb2:
llvm.call tail @__cotan_cuda_copy(%arg0, %arg1, %arg2) : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb3
^bb3:
llvm.call tail @free(%arg1) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb4
^bb4:
llvm.return
}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func internal @__cotan_cuda_tapes(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i1 {llvm.zeroext}) -> !llvm.ptr attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(true) : i1
%2 = llvm.mlir.addressof @__cotan_cuda_calls.__cotan_cuda_tapes.has_looked_at_heap : !llvm.ptr
%3 = llvm.mlir.constant(2 : i32) : i32
%4 = llvm.mlir.constant(0 : i32) : i32
%5 = llvm.mlir.constant(8388608 : i64) : i64
%6 = llvm.mlir.constant(33554435 : i64) : i64
%7 = llvm.mlir.constant(2 : i64) : i64
%8 = llvm.mlir.constant(1 : i64) : i64
%9 = llvm.mlir.constant(-1 : i64) : i64
%10 = llvm.mlir.addressof @__cotan_cuda_calls.__cotan_cuda_check.message : !llvm.ptr
%11 = llvm.mlir.constant(256 : i64) : i64
%12 = llvm.mlir.addressof @__cotan_cuda_calls.str : !llvm.ptr
%13 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%14 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%15 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%16 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%17 = llvm.xor %arg3, %1 : i1
%18 = llvm.load %2 {alignment = 1 : i64} : !llvm.ptr -> i1
%19 = llvm.select %17, %1, %18 : i1, i1
llvm.cond_br %19, ^bb7, ^bb1
^bb1:
llvm.store %1, %2 {alignment = 1 : i64} : i1, !llvm.ptr
%20 = llvm.call @cudaDeviceGetLimit(%14, %3) : (!llvm.ptr {llvm.nonnull}, i32) -> i32
%21 = llvm.icmp "eq" %20, %4 : i32
llvm.cond_br %21, ^bb2, ^bb6
^bb2:
%22 = llvm.call @cudaMemGetInfo(%15, %16) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%23 = llvm.icmp "eq" %22, %4 : i32
llvm.cond_br %23, ^bb3, ^bb6
^bb3:
%24 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%25 = llvm.icmp "eq" %24, %5 : i64
llvm.cond_br %25, ^bb4, ^bb7
^bb4:
%26 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%27 = llvm.icmp "ugt" %26, %6 : i64
llvm.cond_br %27, ^bb5, ^bb7
^bb5:
%28 = llvm.lshr %26, %7 : i64
%29 = llvm.call @cudaDeviceSetLimit(%3, %28) : (i32, i64) -> i32
%30 = llvm.icmp "eq" %29, %4 : i32
llvm.cond_br %30, ^bb7, ^bb6
^bb6:
%31 = llvm.call @cudaGetLastError() : () -> i32
llvm.br ^bb7
^bb7:
%32 = "llvm.intr.umul.with.overflow"(%arg1, %arg2) : (i64, i64) -> !llvm.struct<(i64, i1)>
%33 = llvm.extractvalue %32[1] : !llvm.struct<(i64, i1)> 
%34 = llvm.extractvalue %32[0] : !llvm.struct<(i64, i1)> 
%35 = llvm.intr.uadd.sat(%arg0, %34) : (i64, i64) -> i64
llvm.intr.lifetime.start %13 : !llvm.ptr
%36 = llvm.intr.umax(%35, %8) : (i64, i64) -> i64
%37 = llvm.select %33, %9, %36 : i1, i64
%38 = llvm.call @cudaMalloc(%13, %37) : (!llvm.ptr {llvm.nonnull}, i64) -> i32
%39 = llvm.icmp "eq" %38, %4 : i32
llvm.cond_br %39, ^bb9, ^bb8
^bb8:
%40 = llvm.call @cudaGetErrorString(%38) : (i32) -> !llvm.ptr
%41 = llvm.call @snprintf(%10, %11, %12, %40) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call @__cotan_fault(%10) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb9:
%42 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.intr.lifetime.end %13 : !llvm.ptr
llvm.call @__cotan_cuda_clear(%42, %arg0) : (!llvm.ptr, i64) -> ()
llvm.return %42 : !llvm.ptr
}
llvm.func @cudaDeviceGetLimit(!llvm.ptr, i32) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @cudaMemGetInfo(!llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @cudaDeviceSetLimit(i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @cudaGetLastError() -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_cuda_check_shadow(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i32) : i32
%2 = llvm.mlir.addressof @__cotan_cuda_calls.__cotan_cuda_check.message : !llvm.ptr
%3 = llvm.mlir.constant(256 : i64) : i64
%4 = llvm.mlir.addressof @__cotan_cuda_calls.str : !llvm.ptr
%5 = llvm.mlir.addressof @__cotan_cuda_calls.str.3 : !llvm.ptr
%6 = llvm.alloca %0 x !llvm.struct<"union.anon", (array<32 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%7 = llvm.alloca %0 x !llvm.struct<"union.anon", (array<32 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%8 = llvm.icmp "eq" %arg0, %arg1 : !llvm.ptr
llvm.cond_br %8, ^bb8, ^bb1
^bb1:
llvm.intr.lifetime.start %7 : !llvm.ptr
%9 = llvm.call @cudaPointerGetAttributes(%7, %arg0) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
%10 = llvm.icmp "eq" %9, %1 : i32
llvm.cond_br %10, ^bb3, ^bb2
^bb2:
%11 = llvm.call @cudaGetErrorString(%9) : (i32) -> !llvm.ptr
%12 = llvm.call @snprintf(%2, %3, %4, %11) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call @__cotan_fault(%2) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb3:
%13 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.intr.lifetime.end %7 : !llvm.ptr
%14 = llvm.icmp "eq" %13, %1 : i32
llvm.cond_br %14, ^bb8, ^bb4
^bb4:
llvm.intr.lifetime.start %6 : !llvm.ptr
%15 = llvm.call @cudaPointerGetAttributes(%6, %arg1) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
%16 = llvm.icmp "eq" %15, %1 : i32
llvm.cond_br %16, ^bb6, ^bb5
^bb5:
%17 = llvm.call @cudaGetErrorString(%15) : (i32) -> !llvm.ptr
%18 = llvm.call @snprintf(%2, %3, %4, %17) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call @__cotan_fault(%2) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb6:
%19 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.intr.lifetime.end %6 : !llvm.ptr
%20 = llvm.icmp "eq" %19, %1 : i32
llvm.cond_br %20, ^bb7, ^bb8
^bb7:
llvm.call @__cotan_fault(%5) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb8:
llvm.return
}
llvm.func internal @__cotan_cuda_check_launch(%arg0: i32, %arg1: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(0 : i32) : i32
%2 = llvm.mlir.constant(true) : i1
%3 = llvm.mlir.addressof @__cotan_cuda_calls.__cotan_cuda_check.message : !llvm.ptr
%4 = llvm.mlir.constant(256 : i64) : i64
%5 = llvm.mlir.addressof @__cotan_cuda_calls.str : !llvm.ptr
%6 = llvm.icmp "eq" %arg1, %0 : i64
%7 = llvm.icmp "eq" %arg0, %1 : i32
%8 = llvm.select %6, %2, %7 : i1, i1
llvm.cond_br %8, ^bb2, ^bb1
^bb1:
%9 = llvm.call tail @cudaGetErrorString(%arg0) : (i32) -> !llvm.ptr
%10 = llvm.call tail @snprintf(%3, %4, %5, %9) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call tail @__cotan_fault(%3) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
llvm.return
}
llvm.func internal @__cotan_cuda_read_f32(%arg0: !llvm.ptr) -> f32 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(4 : i64) : i64
%2 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
llvm.call @__cotan_cuda_copy(%2, %arg0, %1) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64) -> ()
%3 = llvm.load %2 {alignment = 4 : i64} : !llvm.ptr -> f32
llvm.return %3 : f32
}
llvm.func internal @__cotan_cuda_read_f64(%arg0: !llvm.ptr) -> f64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call @__cotan_cuda_copy(%2, %arg0, %1) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64) -> ()
%3 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.return %3 : f64
}
llvm.func @cudaPointerGetAttributes(!llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
}
