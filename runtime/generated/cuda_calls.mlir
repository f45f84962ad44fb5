// Generated from cuda_calls.c by tools/compile_runtime.py (3486cd76c4c34545).
// Defines __cotan_cuda_check __cotan_cuda_wait __cotan_cuda_is_on_device __cotan_cuda_find_allocation __cotan_cuda_list_state __cotan_cuda_unlist_state __cotan_cuda_check_apart __cotan_cuda_leads_to __cotan_cuda_copy __cotan_cuda_allocate __cotan_cuda_scratch __cotan_cuda_free __cotan_cuda_clear __cotan_cuda_start_shadow __cotan_cuda_stage __cotan_cuda_unstage __cotan_cuda_tapes __cotan_cuda_check_shadow __cotan_cuda_check_launch __cotan_cuda_read_f32 __cotan_cuda_read_f64 __cotan_cuda_state_lock __cotan_cuda_state
module {
llvm.mlir.global internal @__cotan_cuda_calls.__cotan_cuda_check.message(dense<0> : tensor<256xi8>) {addr_space = 0 : i32, alignment = 16 : i64, dso_local} : !llvm.array<256 x i8>
llvm.mlir.global private unnamed_addr constant @__cotan_cuda_calls.str("error: a CUDA call in a derivative failed: %s\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda_calls.str.1("cuPointerGetAttributes\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda_calls.str.2("libcuda.so.1\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda_calls.str.3("error: CUDA's driver does not tell the extent of an allocation that a derivative uses\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global linkonce_odr hidden @__cotan_cuda_state_lock(0 : i64) {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : i64
llvm.mlir.global linkonce_odr hidden @__cotan_cuda_state() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda_calls.str.4("error: a shadow lies in a CUDA allocation that a checkpointed loop restores; give the shadows an allocation of their own\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda_calls.str.5("error: out of memory for a copy of a device variable\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda_calls.str.6("error: out of memory for the shadow of a CUDA allocation\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda_calls.str.7("error: out of memory for a copy of a shadow on the device\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal unnamed_addr @__cotan_cuda_calls.__cotan_cuda_tapes.has_looked_at_heap(false) {addr_space = 0 : i32, alignment = 1 : i64, dso_local} : i1
llvm.mlir.global private unnamed_addr constant @__cotan_cuda_calls.str.8("error: out of memory for the tapes of a kernel\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_cuda_calls.str.9("error: memory from CUDA has a shadow that the device cannot reach; pass that memory to the differentiated function as an argument, with a shadow that is allocated in the same way\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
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
llvm.func internal @__cotan_cuda_find_allocation(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i32) : i32
%2 = llvm.mlir.addressof @__cotan_cuda_calls.__cotan_cuda_check.message : !llvm.ptr
%3 = llvm.mlir.constant(256 : i64) : i64
%4 = llvm.mlir.addressof @__cotan_cuda_calls.str : !llvm.ptr
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.addressof @__cotan_cuda_calls.str.1 : !llvm.ptr
%7 = llvm.mlir.addressof @__cotan_cuda_calls.str.2 : !llvm.ptr
%8 = llvm.mlir.constant(2 : i32) : i32
%9 = llvm.mlir.constant(0 : i8) : i8
%10 = llvm.mlir.constant(16 : i64) : i64
%11 = llvm.mlir.constant(17 : i64) : i64
%12 = llvm.mlir.constant(31 : i64) : i64
%13 = llvm.mlir.constant(11 : i32) : i32
%14 = llvm.mlir.constant(4 : i64) : i64
%15 = llvm.mlir.constant(12 : i32) : i32
%16 = llvm.mlir.constant(8 : i64) : i64
%17 = llvm.mlir.addressof @__cotan_cuda_calls.str.3 : !llvm.ptr
%18 = llvm.alloca %0 x !llvm.struct<"union.anon", (array<32 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%19 = llvm.alloca %0 x !llvm.array<2 x i32> {alignment = 4 : i64} : (i32) -> !llvm.ptr
%20 = llvm.alloca %0 x !llvm.array<2 x ptr> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.intr.lifetime.start %18 : !llvm.ptr
%21 = llvm.call @cudaPointerGetAttributes(%18, %arg0) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
%22 = llvm.icmp "eq" %21, %1 : i32
llvm.cond_br %22, ^bb2, ^bb1
^bb1:
%23 = llvm.call @cudaGetErrorString(%21) : (i32) -> !llvm.ptr
%24 = llvm.call @snprintf(%2, %3, %4, %23) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call @__cotan_fault(%2) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%25 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.intr.lifetime.end %18 : !llvm.ptr
%26 = llvm.icmp "ne" %25, %1 : i32
llvm.cond_br %26, ^bb3, ^bb9
^bb3:
%27 = llvm.call @dlsym(%5, %6) {no_unwind} : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%28 = llvm.icmp "eq" %27, %5 : !llvm.ptr
llvm.cond_br %28, ^bb4, ^bb5(%27 : !llvm.ptr)
^bb4:
%29 = llvm.call @dlopen(%7, %8) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i32) -> !llvm.ptr
%30 = llvm.call @dlsym(%29, %6) {no_unwind} : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
llvm.br ^bb5(%30 : !llvm.ptr)
^bb5(%31: !llvm.ptr):
%32 = llvm.icmp "eq" %25, %8 : i32
%33 = llvm.zext %32 : i1 to i8
"llvm.intr.memset"(%arg1, %9, %10) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%34 = llvm.getelementptr inbounds|nuw %arg1[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %33, %34 {alignment = 8 : i64} : i8, !llvm.ptr
%35 = llvm.getelementptr inbounds|nuw %arg1[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%35, %9, %12) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%36 = llvm.icmp "eq" %31, %5 : !llvm.ptr
llvm.cond_br %36, ^bb8, ^bb6
^bb6:
llvm.store %13, %19 {alignment = 4 : i64} : i32, !llvm.ptr
%37 = llvm.getelementptr inbounds|nuw %19[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %15, %37 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.store %arg1, %20 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%38 = llvm.getelementptr inbounds|nuw %20[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.getelementptr inbounds|nuw %arg1[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %39, %38 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%40 = llvm.call %31(%8, %19, %20, %arg0) : !llvm.ptr, (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
%41 = llvm.icmp "eq" %40, %1 : i32
llvm.cond_br %41, ^bb7, ^bb8
^bb7:
%42 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%43 = llvm.ptrtoint %arg0 : !llvm.ptr to i64
%44 = llvm.ptrtoint %42 : !llvm.ptr to i64
%45 = llvm.sub %43, %44 : i64
%46 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i64
%47 = llvm.icmp "ult" %45, %46 : i64
llvm.cond_br %47, ^bb9, ^bb8
^bb8:
llvm.call @__cotan_fault(%17) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb9:
llvm.return %26 : i1
}
llvm.func @dlsym(!llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {no_unwind}
llvm.func @dlopen(!llvm.ptr, i32) -> !llvm.ptr attributes {no_unwind}
llvm.func internal @__cotan_cuda_list_state(%arg0: !llvm.ptr) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.addressof @__cotan_cuda_state_lock : !llvm.ptr
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.addressof @__cotan_cuda_state : !llvm.ptr
%4 = llvm.mlir.constant(40 : i64) : i64
llvm.br ^bb1
^bb1:
%5 = llvm.atomicrmw xchg %0, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%6 = llvm.icmp "eq" %5, %2 : i64
llvm.cond_br %6, ^bb2, ^bb1
^bb2:
%7 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%8 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %7, %8 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %arg0, %3 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %2, %0 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func internal @__cotan_cuda_unlist_state(%arg0: !llvm.ptr {llvm.readnone}) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.addressof @__cotan_cuda_state_lock : !llvm.ptr
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.addressof @__cotan_cuda_state : !llvm.ptr
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(true) : i1
%6 = llvm.mlir.constant(40 : i64) : i64
llvm.br ^bb1
^bb1:
%7 = llvm.atomicrmw xchg %0, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%8 = llvm.icmp "eq" %7, %2 : i64
llvm.cond_br %8, ^bb2(%3 : !llvm.ptr), ^bb1
^bb2(%9: !llvm.ptr):
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%11 = llvm.icmp "eq" %10, %4 : !llvm.ptr
%12 = llvm.icmp "eq" %10, %arg0 : !llvm.ptr
%13 = llvm.select %11, %5, %12 : i1, i1
%14 = llvm.getelementptr inbounds|nuw %10[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.cond_br %13, ^bb3, ^bb2(%14 : !llvm.ptr)
^bb3:
llvm.cond_br %11, ^bb5, ^bb4
^bb4:
%15 = llvm.getelementptr inbounds|nuw %10[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %16, %9 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb5
^bb5:
llvm.store %2, %0 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func internal @__cotan_cuda_check_apart(%arg0: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.addressof @__cotan_cuda_state_lock : !llvm.ptr
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.addressof @__cotan_cuda_state : !llvm.ptr
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(40 : i64) : i64
%7 = llvm.mlir.addressof @__cotan_cuda_calls.str.4 : !llvm.ptr
llvm.br ^bb1
^bb1:
%8 = llvm.atomicrmw xchg %0, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%9 = llvm.icmp "eq" %8, %2 : i64
llvm.cond_br %9, ^bb2, ^bb1
^bb2:
%10 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%11 = llvm.icmp "eq" %10, %4 : !llvm.ptr
llvm.cond_br %11, ^bb7, ^bb3
^bb3:
%12 = llvm.ptrtoint %arg0 : !llvm.ptr to i64
llvm.br ^bb5(%10 : !llvm.ptr)
^bb4:
%13 = llvm.getelementptr inbounds|nuw %16[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%15 = llvm.icmp "eq" %14, %4 : !llvm.ptr
llvm.cond_br %15, ^bb7, ^bb5(%14 : !llvm.ptr)
^bb5(%16: !llvm.ptr):
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.ptrtoint %17 : !llvm.ptr to i64
%19 = llvm.sub %12, %18 : i64
%20 = llvm.getelementptr inbounds|nuw %16[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i64
%22 = llvm.icmp "ult" %19, %21 : i64
llvm.cond_br %22, ^bb6, ^bb4
^bb6:
llvm.store %2, %0 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call tail @__cotan_fault(%7) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb7:
llvm.store %2, %0 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func internal @__cotan_cuda_leads_to(%arg0: i64, %arg1: i64, %arg2: i1 {llvm.zeroext}, %arg3: i64, %arg4: i64) -> (i1 {llvm.zeroext}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(true) : i1
%3 = llvm.mlir.constant(false) : i1
%4 = llvm.mlir.constant(0 : i32) : i32
%5 = llvm.mlir.addressof @__cotan_cuda_calls.__cotan_cuda_check.message : !llvm.ptr
%6 = llvm.mlir.constant(256 : i64) : i64
%7 = llvm.mlir.addressof @__cotan_cuda_calls.str : !llvm.ptr
%8 = llvm.mlir.constant(8 : i64) : i64
%9 = llvm.mlir.constant(3 : i64) : i64
%10 = llvm.mlir.constant(65535 : i64) : i64
%11 = llvm.mlir.zero : !llvm.ptr
%12 = llvm.mlir.constant(65536 : i64) : i64
%13 = llvm.mlir.constant(0 : i8) : i8
%14 = llvm.mlir.constant(1 : i64) : i64
%15 = llvm.mlir.addressof @__cotan_cuda_calls.str.5 : !llvm.ptr
%16 = llvm.alloca %0 x !llvm.struct<"union.anon", (array<32 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%17 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%18 = llvm.alloca %0 x !llvm.struct<"struct.allocation", (ptr, i64, i8, i8, ptr, ptr, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%19 = llvm.alloca %0 x !llvm.struct<"struct.allocation", (ptr, i64, i8, i8, ptr, ptr, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.store %arg0, %17 {alignment = 8 : i64} : i64, !llvm.ptr
%20 = llvm.icmp "eq" %arg0, %1 : i64
%21 = llvm.icmp "eq" %arg3, %arg4 : i64
%22 = llvm.select %20, %2, %21 : i1, i1
llvm.cond_br %22, ^bb22(%3 : i1), ^bb1
^bb1:
%23 = llvm.inttoptr %arg3 : i64 to !llvm.ptr
llvm.intr.lifetime.start %16 : !llvm.ptr
%24 = llvm.call @cudaPointerGetAttributes(%16, %23) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
%25 = llvm.icmp "eq" %24, %4 : i32
llvm.cond_br %25, ^bb3, ^bb2
^bb2:
%26 = llvm.call @cudaGetErrorString(%24) : (i32) -> !llvm.ptr
%27 = llvm.call @snprintf(%5, %6, %7, %26) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call @__cotan_fault(%5) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb3:
%28 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.intr.lifetime.end %16 : !llvm.ptr
%29 = llvm.icmp "eq" %28, %4 : i32
llvm.cond_br %29, ^bb22(%3 : i1), ^bb4
^bb4:
%30 = llvm.icmp "eq" %arg1, %1 : i64
llvm.cond_br %30, ^bb7, ^bb5
^bb5:
%31 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%32 = llvm.inttoptr %31 : i64 to !llvm.ptr
%33 = llvm.call @cudaGetSymbolAddress(%17, %32) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
%34 = llvm.icmp "eq" %33, %4 : i32
llvm.cond_br %34, ^bb7, ^bb6
^bb6:
%35 = llvm.call @cudaGetErrorString(%33) : (i32) -> !llvm.ptr
%36 = llvm.call @snprintf(%5, %6, %7, %35) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call @__cotan_fault(%5) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb7:
%37 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.sub %arg3, %37 : i64
%39 = llvm.icmp "ult" %38, %arg1 : i64
%40 = llvm.xor %arg2, %2 : i1
%41 = llvm.select %39, %2, %40 : i1, i1
llvm.cond_br %41, ^bb22(%39 : i1), ^bb8
^bb8:
%42 = llvm.call @__cotan_cuda_find_allocation(%23, %18) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> (i1 {llvm.zeroext})
llvm.cond_br %42, ^bb9, ^bb22(%3 : i1)
^bb9:
llvm.cond_br %30, ^bb10, ^bb12(%arg1 : i64)
^bb10:
%43 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%44 = llvm.inttoptr %43 : i64 to !llvm.ptr
%45 = llvm.call @__cotan_cuda_find_allocation(%44, %19) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> (i1 {llvm.zeroext})
llvm.cond_br %45, ^bb11, ^bb12(%arg1 : i64)
^bb11:
%46 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%47 = llvm.ptrtoint %46 : !llvm.ptr to i64
%48 = llvm.getelementptr inbounds|nuw %19[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> i64
%50 = llvm.add %49, %47 : i64
%51 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%52 = llvm.sub %50, %51 : i64
llvm.br ^bb12(%52 : i64)
^bb12(%53: i64):
%54 = llvm.lshr %53, %9 : i64
%55 = llvm.intr.umin(%54, %10) : (i64, i64) -> i64
%56 = llvm.shl %55, %9 overflow<nsw, nuw> : i64
%57 = llvm.add %56, %8 overflow<nsw, nuw> : i64
%58 = llvm.call @malloc(%57) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%59 = llvm.icmp "eq" %58, %11 : !llvm.ptr
llvm.cond_br %59, ^bb15, ^bb13
^bb13:
%60 = llvm.icmp "eq" %54, %1 : i64
llvm.cond_br %60, ^bb21(%3 : i1), ^bb14
^bb14:
%61 = llvm.intr.umin(%54, %12) : (i64, i64) -> i64
%62 = llvm.getelementptr inbounds|nuw %18[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb16(%61, %1, %13 : i64, i64, i8)
^bb15:
llvm.call @__cotan_fault(%15) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb16(%63: i64, %64: i64, %65: i8):
%66 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%67 = llvm.inttoptr %66 : i64 to !llvm.ptr
%68 = llvm.getelementptr inbounds|nuw %67[%64] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%69 = llvm.shl %63, %9 overflow<nsw, nuw> : i64
llvm.call @__cotan_cuda_copy(%58, %68, %69) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64) -> ()
%70 = llvm.icmp "eq" %63, %1 : i64
llvm.cond_br %70, ^bb19(%65 : i8), ^bb17
^bb17:
%71 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%72 = llvm.ptrtoint %71 : !llvm.ptr to i64
%73 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb18(%1, %65 : i64, i8)
^bb18(%74: i64, %75: i8):
%76 = llvm.getelementptr inbounds|nuw %58[%74] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%77 = llvm.load %76 {alignment = 8 : i64} : !llvm.ptr -> i64
%78 = llvm.sub %77, %72 : i64
%79 = llvm.icmp "ult" %78, %73 : i64
%80 = llvm.zext %79 : i1 to i8
%81 = llvm.or %75, %80 : i8
%82 = llvm.add %74, %14 overflow<nsw, nuw> : i64
%83 = llvm.icmp "eq" %82, %63 : i64
llvm.cond_br %83, ^bb19(%81 : i8), ^bb18(%82, %81 : i64, i8)
^bb19(%84: i8):
%85 = llvm.add %63, %64 : i64
%86 = llvm.sub %54, %85 : i64
%87 = llvm.intr.umin(%86, %12) : (i64, i64) -> i64
%88 = llvm.icmp "eq" %54, %85 : i64
llvm.cond_br %88, ^bb20, ^bb16(%87, %85, %84 : i64, i64, i8)
^bb20:
%89 = llvm.trunc %84 overflow<nuw> : i8 to i1
llvm.br ^bb21(%89 : i1)
^bb21(%90: i1):
llvm.call @free(%58) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb22(%90 : i1)
^bb22(%91: i1):
llvm.return %91 : i1
}
llvm.func @cudaGetSymbolAddress(!llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @malloc(i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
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
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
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
llvm.func @cudaMemcpy(!llvm.ptr, !llvm.ptr, i64, i32) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_cuda_clear(%arg0: !llvm.ptr, %arg1: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_cuda_state_lock : !llvm.ptr
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.addressof @__cotan_cuda_state : !llvm.ptr
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(40 : i64) : i64
%8 = llvm.mlir.addressof @__cotan_cuda_calls.str.4 : !llvm.ptr
%9 = llvm.mlir.constant(0 : i32) : i32
%10 = llvm.mlir.addressof @__cotan_cuda_calls.__cotan_cuda_check.message : !llvm.ptr
%11 = llvm.mlir.constant(256 : i64) : i64
%12 = llvm.mlir.addressof @__cotan_cuda_calls.str : !llvm.ptr
%13 = llvm.mlir.constant(0 : i8) : i8
%14 = llvm.alloca %0 x !llvm.struct<"union.anon", (array<32 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%15 = llvm.icmp "eq" %arg1, %1 : i64
llvm.cond_br %15, ^bb17, ^bb1
^bb1:
%16 = llvm.atomicrmw xchg %2, %3 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%17 = llvm.icmp "eq" %16, %1 : i64
llvm.cond_br %17, ^bb2, ^bb1
^bb2:
%18 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%19 = llvm.icmp "eq" %18, %5 : !llvm.ptr
llvm.cond_br %19, ^bb7, ^bb3
^bb3:
%20 = llvm.ptrtoint %arg0 : !llvm.ptr to i64
llvm.br ^bb5(%18 : !llvm.ptr)
^bb4:
%21 = llvm.getelementptr inbounds|nuw %24[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%23 = llvm.icmp "eq" %22, %5 : !llvm.ptr
llvm.cond_br %23, ^bb7, ^bb5(%22 : !llvm.ptr)
^bb5(%24: !llvm.ptr):
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%26 = llvm.ptrtoint %25 : !llvm.ptr to i64
%27 = llvm.sub %20, %26 : i64
%28 = llvm.getelementptr inbounds|nuw %24[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%30 = llvm.icmp "ult" %27, %29 : i64
llvm.cond_br %30, ^bb6, ^bb4
^bb6:
llvm.store %1, %2 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call tail @__cotan_fault(%8) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb7:
llvm.store %1, %2 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
%31 = llvm.call tail @cudaDeviceSynchronize() : () -> i32
%32 = llvm.icmp "eq" %31, %9 : i32
llvm.cond_br %32, ^bb9, ^bb8
^bb8:
%33 = llvm.call tail @cudaGetErrorString(%31) : (i32) -> !llvm.ptr
%34 = llvm.call tail @snprintf(%10, %11, %12, %33) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call tail @__cotan_fault(%10) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb9:
llvm.intr.lifetime.start %14 : !llvm.ptr
%35 = llvm.call @cudaPointerGetAttributes(%14, %arg0) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
%36 = llvm.icmp "eq" %35, %9 : i32
llvm.cond_br %36, ^bb11, ^bb10
^bb10:
%37 = llvm.call @cudaGetErrorString(%35) : (i32) -> !llvm.ptr
%38 = llvm.call @snprintf(%10, %11, %12, %37) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call @__cotan_fault(%10) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb11:
%39 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.intr.lifetime.end %14 : !llvm.ptr
%40 = llvm.icmp "sgt" %39, %0 : i32
llvm.cond_br %40, ^bb12, ^bb16
^bb12:
%41 = llvm.call @cudaMemset(%arg0, %9, %arg1) : (!llvm.ptr, i32, i64) -> i32
%42 = llvm.icmp "eq" %41, %9 : i32
llvm.cond_br %42, ^bb14, ^bb13
^bb13:
%43 = llvm.call @cudaGetErrorString(%41) : (i32) -> !llvm.ptr
%44 = llvm.call @snprintf(%10, %11, %12, %43) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call @__cotan_fault(%10) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb14:
%45 = llvm.call @cudaDeviceSynchronize() : () -> i32
%46 = llvm.icmp "eq" %45, %9 : i32
llvm.cond_br %46, ^bb17, ^bb15
^bb15:
%47 = llvm.call @cudaGetErrorString(%45) : (i32) -> !llvm.ptr
%48 = llvm.call @snprintf(%10, %11, %12, %47) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call @__cotan_fault(%10) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb16:
"llvm.intr.memset"(%arg0, %13, %arg1) <{arg_attrs = [{llvm.align = 1 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb17
^bb17:
llvm.return
}
llvm.func @cudaMemset(!llvm.ptr, i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_cuda_start_shadow(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.readnone}, %arg2: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(true) : i1
%3 = llvm.mlir.addressof @__cotan_cuda_calls.str.6 : !llvm.ptr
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
%8 = llvm.mlir.addressof @__cotan_cuda_calls.str.7 : !llvm.ptr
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
llvm.func internal @__cotan_cuda_unstage(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i1 {llvm.zeroext}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(false) : i1
%2 = llvm.mlir.addressof @__cotan_cuda_state_lock : !llvm.ptr
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.addressof @__cotan_cuda_state : !llvm.ptr
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(40 : i64) : i64
%8 = llvm.mlir.addressof @__cotan_cuda_calls.str.4 : !llvm.ptr
%9 = llvm.icmp "ne" %arg2, %0 : i64
%10 = llvm.select %arg3, %9, %1 : i1, i1
llvm.cond_br %10, ^bb1, ^bb8
^bb1:
%11 = llvm.atomicrmw xchg %2, %3 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%12 = llvm.icmp "eq" %11, %0 : i64
llvm.cond_br %12, ^bb2, ^bb1
^bb2:
%13 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%14 = llvm.icmp "eq" %13, %5 : !llvm.ptr
llvm.cond_br %14, ^bb7, ^bb3
^bb3:
%15 = llvm.ptrtoint %arg0 : !llvm.ptr to i64
llvm.br ^bb5(%13 : !llvm.ptr)
^bb4:
%16 = llvm.getelementptr inbounds|nuw %19[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.icmp "eq" %17, %5 : !llvm.ptr
llvm.cond_br %18, ^bb7, ^bb5(%17 : !llvm.ptr)
^bb5(%19: !llvm.ptr):
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.ptrtoint %20 : !llvm.ptr to i64
%22 = llvm.sub %15, %21 : i64
%23 = llvm.getelementptr inbounds|nuw %19[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%25 = llvm.icmp "ult" %22, %24 : i64
llvm.cond_br %25, ^bb6, ^bb4
^bb6:
llvm.store %0, %2 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call tail @__cotan_fault(%8) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb7:
llvm.store %0, %2 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb8
^bb8:
%26 = llvm.icmp "eq" %arg1, %arg0 : !llvm.ptr
llvm.cond_br %26, ^bb12, ^bb9
^bb9:
llvm.cond_br %arg3, ^bb10, ^bb11
^bb10:
llvm.call tail @__cotan_cuda_copy(%arg0, %arg1, %arg2) : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb11
^bb11:
llvm.call tail @free(%arg1) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb12
^bb12:
llvm.return
}
llvm.func internal @__cotan_cuda_tapes(%arg0: !llvm.ptr, %arg1: i64, %arg2: i64, %arg3: i64, %arg4: i1 {llvm.zeroext}) -> !llvm.ptr attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(true) : i1
%2 = llvm.mlir.addressof @__cotan_cuda_calls.__cotan_cuda_tapes.has_looked_at_heap : !llvm.ptr
%3 = llvm.mlir.constant(2 : i32) : i32
%4 = llvm.mlir.constant(0 : i32) : i32
%5 = llvm.mlir.constant(8388608 : i64) : i64
%6 = llvm.mlir.constant(33554435 : i64) : i64
%7 = llvm.mlir.constant(2 : i64) : i64
%8 = llvm.mlir.constant(-1 : i64) : i64
%9 = llvm.mlir.constant(1152921504606846976 : i64) : i64
%10 = llvm.mlir.constant(4144 : i64) : i64
%11 = llvm.mlir.constant(4080 : i64) : i64
%12 = llvm.mlir.zero : !llvm.ptr
%13 = llvm.mlir.constant(4128 : i64) : i64
%14 = llvm.mlir.constant(0 : i64) : i64
%15 = llvm.mlir.constant(4136 : i64) : i64
%16 = llvm.mlir.constant(false) : i1
%17 = llvm.mlir.constant(4152 : i64) : i64
%18 = llvm.mlir.addressof @__cotan_cuda_calls.str.8 : !llvm.ptr
%19 = llvm.mlir.constant(1 : i64) : i64
%20 = llvm.mlir.addressof @__cotan_cuda_calls.__cotan_cuda_check.message : !llvm.ptr
%21 = llvm.mlir.constant(256 : i64) : i64
%22 = llvm.mlir.addressof @__cotan_cuda_calls.str : !llvm.ptr
%23 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%24 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%25 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%26 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%27 = llvm.xor %arg4, %1 : i1
%28 = llvm.load %2 {alignment = 1 : i64} : !llvm.ptr -> i1
%29 = llvm.select %27, %1, %28 : i1, i1
llvm.cond_br %29, ^bb7, ^bb1
^bb1:
llvm.store %1, %2 {alignment = 1 : i64} : i1, !llvm.ptr
%30 = llvm.call @cudaDeviceGetLimit(%24, %3) : (!llvm.ptr {llvm.nonnull}, i32) -> i32
%31 = llvm.icmp "eq" %30, %4 : i32
llvm.cond_br %31, ^bb2, ^bb6
^bb2:
%32 = llvm.call @cudaMemGetInfo(%25, %26) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%33 = llvm.icmp "eq" %32, %4 : i32
llvm.cond_br %33, ^bb3, ^bb6
^bb3:
%34 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.icmp "eq" %34, %5 : i64
llvm.cond_br %35, ^bb4, ^bb7
^bb4:
%36 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i64
%37 = llvm.icmp "ugt" %36, %6 : i64
llvm.cond_br %37, ^bb5, ^bb7
^bb5:
%38 = llvm.lshr %36, %7 : i64
%39 = llvm.call @cudaDeviceSetLimit(%3, %38) : (i32, i64) -> i32
%40 = llvm.icmp "eq" %39, %4 : i32
llvm.cond_br %40, ^bb7, ^bb6
^bb6:
%41 = llvm.call @cudaGetLastError() : () -> i32
llvm.br ^bb7
^bb7:
%42 = "llvm.intr.umul.with.overflow"(%arg2, %arg3) : (i64, i64) -> !llvm.struct<(i64, i1)>
%43 = llvm.extractvalue %42[1] : !llvm.struct<(i64, i1)> 
%44 = llvm.extractvalue %42[0] : !llvm.struct<(i64, i1)> 
%45 = llvm.intr.uadd.sat(%arg1, %44) : (i64, i64) -> i64
%46 = llvm.select %43, %8, %45 : i1, i64
%47 = llvm.intr.umin(%46, %9) : (i64, i64) -> i64
%48 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> i64
%50 = llvm.add %49, %47 : i64
llvm.store %50, %48 {alignment = 8 : i64} : i64, !llvm.ptr
%51 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%53 = llvm.icmp "eq" %52, %12 : !llvm.ptr
%54 = llvm.select %53, %arg0, %52 : i1, !llvm.ptr
%55 = llvm.getelementptr inbounds|nuw %54[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i64
%57 = llvm.icmp "eq" %56, %14 : i64
llvm.cond_br %57, ^bb10, ^bb8
^bb8:
%58 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.atomicrmw add %58, %47 monotonic {alignment = 8 : i64} : !llvm.ptr, i64
%60 = llvm.call @__cotan_count_bytes(%47) : (i64) -> i64
%61 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i64
%62 = llvm.icmp "ugt" %60, %61 : i64
%63 = llvm.icmp "ne" %46, %14 : i64
%64 = llvm.select %62, %63, %16 : i1, i1
llvm.cond_br %64, ^bb9, ^bb10
^bb9:
%65 = llvm.getelementptr inbounds|nuw %54[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%66 = llvm.load %65 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call %66(%54, %18) : !llvm.ptr, (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb10
^bb10:
llvm.intr.lifetime.start %23 : !llvm.ptr
%67 = llvm.intr.umax(%46, %19) : (i64, i64) -> i64
%68 = llvm.call @cudaMalloc(%23, %67) : (!llvm.ptr {llvm.nonnull}, i64) -> i32
%69 = llvm.icmp "eq" %68, %4 : i32
llvm.cond_br %69, ^bb12, ^bb11
^bb11:
%70 = llvm.call @cudaGetErrorString(%68) : (i32) -> !llvm.ptr
%71 = llvm.call @snprintf(%20, %21, %22, %70) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call @__cotan_fault(%20) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb12:
%72 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.intr.lifetime.end %23 : !llvm.ptr
llvm.call @__cotan_cuda_clear(%72, %arg1) : (!llvm.ptr, i64) -> ()
llvm.return %72 : !llvm.ptr
}
llvm.func @cudaDeviceGetLimit(!llvm.ptr, i32) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @cudaMemGetInfo(!llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @cudaDeviceSetLimit(i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @cudaGetLastError() -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_cuda_check_shadow(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.addressof @__cotan_cuda_state_lock : !llvm.ptr
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.addressof @__cotan_cuda_state : !llvm.ptr
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(40 : i64) : i64
%8 = llvm.mlir.addressof @__cotan_cuda_calls.str.4 : !llvm.ptr
%9 = llvm.mlir.constant(0 : i32) : i32
%10 = llvm.mlir.addressof @__cotan_cuda_calls.__cotan_cuda_check.message : !llvm.ptr
%11 = llvm.mlir.constant(256 : i64) : i64
%12 = llvm.mlir.addressof @__cotan_cuda_calls.str : !llvm.ptr
%13 = llvm.mlir.addressof @__cotan_cuda_calls.str.9 : !llvm.ptr
%14 = llvm.alloca %0 x !llvm.struct<"union.anon", (array<32 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%15 = llvm.alloca %0 x !llvm.struct<"union.anon", (array<32 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%16 = llvm.icmp "eq" %arg0, %arg1 : !llvm.ptr
llvm.cond_br %16, ^bb14, ^bb1
^bb1:
%17 = llvm.atomicrmw xchg %1, %2 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%18 = llvm.icmp "eq" %17, %3 : i64
llvm.cond_br %18, ^bb2, ^bb1
^bb2:
%19 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%20 = llvm.icmp "eq" %19, %5 : !llvm.ptr
llvm.cond_br %20, ^bb7, ^bb3
^bb3:
%21 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
llvm.br ^bb5(%19 : !llvm.ptr)
^bb4:
%22 = llvm.getelementptr inbounds|nuw %25[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%24 = llvm.icmp "eq" %23, %5 : !llvm.ptr
llvm.cond_br %24, ^bb7, ^bb5(%23 : !llvm.ptr)
^bb5(%25: !llvm.ptr):
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%27 = llvm.ptrtoint %26 : !llvm.ptr to i64
%28 = llvm.sub %21, %27 : i64
%29 = llvm.getelementptr inbounds|nuw %25[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.icmp "ult" %28, %30 : i64
llvm.cond_br %31, ^bb6, ^bb4
^bb6:
llvm.store %3, %1 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call tail @__cotan_fault(%8) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb7:
llvm.store %3, %1 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.intr.lifetime.start %15 : !llvm.ptr
%32 = llvm.call @cudaPointerGetAttributes(%15, %arg0) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
%33 = llvm.icmp "eq" %32, %9 : i32
llvm.cond_br %33, ^bb9, ^bb8
^bb8:
%34 = llvm.call @cudaGetErrorString(%32) : (i32) -> !llvm.ptr
%35 = llvm.call @snprintf(%10, %11, %12, %34) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call @__cotan_fault(%10) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb9:
%36 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.intr.lifetime.end %15 : !llvm.ptr
%37 = llvm.icmp "eq" %36, %9 : i32
llvm.cond_br %37, ^bb14, ^bb10
^bb10:
llvm.intr.lifetime.start %14 : !llvm.ptr
%38 = llvm.call @cudaPointerGetAttributes(%14, %arg1) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
%39 = llvm.icmp "eq" %38, %9 : i32
llvm.cond_br %39, ^bb12, ^bb11
^bb11:
%40 = llvm.call @cudaGetErrorString(%38) : (i32) -> !llvm.ptr
%41 = llvm.call @snprintf(%10, %11, %12, %40) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call @__cotan_fault(%10) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb12:
%42 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.intr.lifetime.end %14 : !llvm.ptr
%43 = llvm.icmp "eq" %42, %9 : i32
llvm.cond_br %43, ^bb13, ^bb14
^bb13:
llvm.call @__cotan_fault(%13) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb14:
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
llvm.func @__cotan_count_bytes(i64) -> i64 attributes {uwtable_kind = #llvm.uwtableKind<async>}
}
