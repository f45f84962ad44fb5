// Generated from tape.c by tools/compile_runtime.py (c8455be8c0878145).
// Defines __cotan_count_bytes __cotan_start_thread __cotan_unload cotan_release_tapes __cotan_unlist_tape __cotan_tape_create __cotan_empty_tape __cotan_tape_destroy __cotan_tape_grow __cotan_tape_bump __cotan_tape_alloc __cotan_tape_defer __cotan_size_product __cotan_bytes_in_use __cotan_key_once __cotan_key __cotan_key_is_valid __cotan_list_lock
module {
llvm.mlir.global linkonce_odr hidden @__cotan_bytes_in_use(0 : i64) {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : i64
llvm.mlir.global linkonce_odr hidden @__cotan_key_once(0 : i32) {addr_space = 0 : i32, alignment = 4 : i64, dso_local} : i32
llvm.mlir.global linkonce_odr hidden @__cotan_key(0 : i32) {addr_space = 0 : i32, alignment = 4 : i64, dso_local} : i32
llvm.mlir.global linkonce_odr hidden @__cotan_key_is_valid(0 : i32) {addr_space = 0 : i32, alignment = 4 : i64, dso_local} : i32
llvm.mlir.global linkonce_odr hidden @__cotan_list_lock(0 : i64) {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : i64
llvm.mlir.global_dtors dtors = [@__cotan_unload], priorities = [65535 : i32], data = [#llvm.zero]
llvm.func linkonce_odr hidden @__cotan_count_bytes(%arg0: i64) -> i64 attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_bytes_in_use : !llvm.ptr
%2 = llvm.icmp "eq" %arg0, %0 : i64
llvm.cond_br %2, ^bb2, ^bb1
^bb1:
%3 = llvm.atomicrmw add %1, %arg0 monotonic {alignment = 8 : i64} : !llvm.ptr, i64
%4 = llvm.add %3, %arg0 : i64
llvm.br ^bb3(%4 : i64)
^bb2:
%5 = llvm.load %1 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb3(%5 : i64)
^bb3(%6: i64):
llvm.return %6 : i64
}
llvm.func linkonce_odr hidden @__cotan_start_thread() -> !llvm.ptr attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_key_is_valid : !llvm.ptr
%1 = llvm.mlir.constant(0 : i32) : i32
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.addressof @__cotan_key : !llvm.ptr
%4 = llvm.mlir.addressof @__cotan_key_once : !llvm.ptr
%5 = llvm.mlir.addressof @__cotan_tape.create_key : !llvm.ptr
%6 = llvm.mlir.constant(1 : i64) : i64
%7 = llvm.mlir.constant(32 : i64) : i64
%8 = llvm.load %0 atomic acquire {alignment = 4 : i64} : !llvm.ptr -> i32
%9 = llvm.icmp "eq" %8, %1 : i32
llvm.cond_br %9, ^bb2(%2 : !llvm.ptr), ^bb1
^bb1:
%10 = llvm.load %3 {alignment = 4 : i64} : !llvm.ptr -> i32
%11 = llvm.call tail @pthread_getspecific(%10) {no_unwind} : (i32) -> !llvm.ptr
llvm.br ^bb2(%11 : !llvm.ptr)
^bb2(%12: !llvm.ptr):
%13 = llvm.icmp "eq" %12, %2 : !llvm.ptr
llvm.cond_br %13, ^bb3, ^bb6(%12 : !llvm.ptr)
^bb3:
%14 = llvm.call tail @pthread_once(%4, %5) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%15 = llvm.load %0 atomic acquire {alignment = 4 : i64} : !llvm.ptr -> i32
%16 = llvm.icmp "eq" %15, %1 : i32
llvm.cond_br %16, ^bb6(%2 : !llvm.ptr), ^bb4
^bb4:
%17 = llvm.call tail @calloc(%6, %7) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%18 = llvm.load %3 {alignment = 4 : i64} : !llvm.ptr -> i32
%19 = llvm.call tail @pthread_setspecific(%18, %17) {no_unwind} : (i32, !llvm.ptr) -> i32
%20 = llvm.icmp "eq" %19, %1 : i32
llvm.cond_br %20, ^bb6(%17 : !llvm.ptr), ^bb5
^bb5:
llvm.call tail @free(%17) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb6(%2 : !llvm.ptr)
^bb6(%21: !llvm.ptr):
llvm.return %21 : !llvm.ptr
}
llvm.func @pthread_once(!llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_tape.create_key() attributes {dso_local, no_unwind} {
%0 = llvm.mlir.addressof @__cotan_key : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_tape.end_thread : !llvm.ptr
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.addressof @__cotan_key_is_valid : !llvm.ptr
%4 = llvm.call tail @pthread_key_create(%0, %1) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%5 = llvm.icmp "eq" %4, %2 : i32
%6 = llvm.zext %5 : i1 to i32
llvm.store %6, %3 atomic release {alignment = 4 : i64} : i32, !llvm.ptr
llvm.return
}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @pthread_setspecific(i32, !llvm.ptr) -> i32 attributes {no_unwind}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func linkonce_odr hidden @__cotan_unload() attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.addressof @__cotan_key_is_valid : !llvm.ptr
%1 = llvm.mlir.constant(0 : i32) : i32
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.addressof @__cotan_key : !llvm.ptr
%4 = llvm.load %0 atomic acquire {alignment = 4 : i64} : !llvm.ptr -> i32
%5 = llvm.icmp "eq" %4, %1 : i32
llvm.cond_br %5, ^bb4, ^bb1
^bb1:
%6 = llvm.load %0 atomic acquire {alignment = 4 : i64} : !llvm.ptr -> i32
%7 = llvm.icmp "eq" %6, %1 : i32
llvm.cond_br %7, ^bb3(%2 : !llvm.ptr), ^bb2
^bb2:
%8 = llvm.load %3 {alignment = 4 : i64} : !llvm.ptr -> i32
%9 = llvm.call tail @pthread_getspecific(%8) {no_unwind} : (i32) -> !llvm.ptr
llvm.br ^bb3(%9 : !llvm.ptr)
^bb3(%10: !llvm.ptr):
llvm.store %1, %0 atomic release {alignment = 4 : i64} : i32, !llvm.ptr
%11 = llvm.load %3 {alignment = 4 : i64} : !llvm.ptr -> i32
%12 = llvm.call tail @pthread_key_delete(%11) {no_unwind} : (i32) -> i32
llvm.call tail @__cotan_tape.end_thread(%10) : (!llvm.ptr) -> ()
llvm.br ^bb4
^bb4:
llvm.return
}
llvm.func @pthread_key_delete(i32) -> i32 attributes {no_unwind}
llvm.func internal @__cotan_tape.end_thread(%arg0: !llvm.ptr) attributes {dso_local, no_inline} {
llvm.call fastcc tail @__cotan_tape.empty_pool(%arg0) : (!llvm.ptr) -> ()
llvm.call tail @free(%arg0) {no_unwind} : (!llvm.ptr) -> ()
llvm.return
}
llvm.func weak @cotan_release_tapes() attributes {uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.addressof @__cotan_key_is_valid : !llvm.ptr
%1 = llvm.mlir.constant(0 : i32) : i32
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.addressof @__cotan_key : !llvm.ptr
%4 = llvm.load %0 atomic acquire {alignment = 4 : i64} : !llvm.ptr -> i32
%5 = llvm.icmp "eq" %4, %1 : i32
llvm.cond_br %5, ^bb2(%2 : !llvm.ptr), ^bb1
^bb1:
%6 = llvm.load %3 {alignment = 4 : i64} : !llvm.ptr -> i32
%7 = llvm.call tail @pthread_getspecific(%6) {no_unwind} : (i32) -> !llvm.ptr
llvm.br ^bb2(%7 : !llvm.ptr)
^bb2(%8: !llvm.ptr):
llvm.call fastcc tail @__cotan_tape.empty_pool(%8) : (!llvm.ptr) -> ()
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_tape.empty_pool(%arg0: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.constant(56 : i64) : i64
%4 = llvm.mlir.constant(-1 : i64) : i64
%5 = llvm.mlir.constant(48 : i64) : i64
%6 = llvm.icmp "eq" %arg0, %0 : !llvm.ptr
%7 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb1
^bb1:
llvm.cond_br %6, ^bb3(%0 : !llvm.ptr), ^bb2
^bb2:
%9 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb3(%9 : !llvm.ptr)
^bb3(%10: !llvm.ptr):
%11 = llvm.icmp "eq" %10, %0 : !llvm.ptr
llvm.cond_br %11, ^bb5, ^bb4
^bb4:
%12 = llvm.getelementptr inbounds|nuw %10[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %13, %arg0 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%14 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i64
%15 = llvm.add %14, %4 : i64
llvm.store %15, %7 {alignment = 8 : i64} : i64, !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %10[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.sub %18, %17 : i64
llvm.store %19, %8 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call fastcc tail @__cotan_tape.free_tape(%10) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb1
^bb5:
llvm.return
}
llvm.func internal @__cotan_unlist_tape(%arg0: !llvm.ptr) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(64 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_list_lock : !llvm.ptr
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(56 : i64) : i64
%6 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.load %6 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%8 = llvm.icmp "eq" %7, %1 : i64
llvm.cond_br %8, ^bb7, ^bb1
^bb1:
%9 = llvm.atomicrmw xchg %2, %3 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%10 = llvm.icmp "eq" %9, %1 : i64
llvm.cond_br %10, ^bb2, ^bb1
^bb2:
%11 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%12 = llvm.icmp "eq" %11, %4 : !llvm.ptr
llvm.cond_br %12, ^bb6, ^bb3
^bb3:
%13 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %14, %11 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%15 = llvm.icmp "eq" %14, %4 : !llvm.ptr
llvm.cond_br %15, ^bb5, ^bb4
^bb4:
%16 = llvm.getelementptr inbounds|nuw %14[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.ptrtoint %11 : !llvm.ptr to i64
llvm.store %17, %16 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb5
^bb5:
llvm.store %1, %6 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb6
^bb6:
llvm.store %1, %2 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb7
^bb7:
llvm.return
}
llvm.func linkonce_odr hidden @__cotan_tape_create(%arg0: !llvm.ptr) -> (!llvm.ptr {llvm.noalias, llvm.nonnull}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_key_is_valid : !llvm.ptr
%1 = llvm.mlir.constant(0 : i32) : i32
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.addressof @__cotan_key : !llvm.ptr
%4 = llvm.mlir.constant(56 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(-1 : i64) : i64
%7 = llvm.mlir.constant(48 : i64) : i64
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.constant(1 : i64) : i64
%10 = llvm.mlir.constant(4208 : i64) : i64
%11 = llvm.mlir.constant(72 : i64) : i64
%12 = llvm.mlir.constant(4072 : i64) : i64
%13 = llvm.mlir.constant(40 : i64) : i64
%14 = llvm.mlir.constant(32768 : i64) : i64
%15 = llvm.mlir.constant(4096 : i64) : i64
%16 = llvm.mlir.constant(4112 : i64) : i64
%17 = llvm.mlir.constant(0 : i8) : i8
%18 = llvm.mlir.constant(24 : i64) : i64
%19 = llvm.mlir.addressof @__cotan_list_lock : !llvm.ptr
%20 = llvm.mlir.constant(0 : i64) : i64
%21 = llvm.mlir.constant(64 : i64) : i64
%22 = llvm.load %0 atomic acquire {alignment = 4 : i64} : !llvm.ptr -> i32
%23 = llvm.icmp "eq" %22, %1 : i32
llvm.cond_br %23, ^bb2(%2 : !llvm.ptr), ^bb1
^bb1:
%24 = llvm.load %3 {alignment = 4 : i64} : !llvm.ptr -> i32
%25 = llvm.call tail @pthread_getspecific(%24) {no_unwind} : (i32) -> !llvm.ptr
llvm.br ^bb2(%25 : !llvm.ptr)
^bb2(%26: !llvm.ptr):
%27 = llvm.icmp "eq" %26, %2 : !llvm.ptr
llvm.cond_br %27, ^bb4(%2 : !llvm.ptr), ^bb3
^bb3:
%28 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb4(%28 : !llvm.ptr)
^bb4(%29: !llvm.ptr):
%30 = llvm.icmp "eq" %29, %2 : !llvm.ptr
llvm.cond_br %30, ^bb6, ^bb5
^bb5:
%31 = llvm.getelementptr inbounds|nuw %29[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %32, %26 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%33 = llvm.getelementptr inbounds|nuw %26[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.add %34, %6 : i64
llvm.store %35, %33 {alignment = 8 : i64} : i64, !llvm.ptr
%36 = llvm.getelementptr inbounds|nuw %29[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.getelementptr inbounds|nuw %26[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.sub %39, %37 : i64
llvm.store %40, %38 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb8(%29 : !llvm.ptr)
^bb6:
%41 = llvm.call tail @calloc(%9, %10) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%42 = llvm.icmp "eq" %41, %2 : !llvm.ptr
llvm.cond_br %42, ^bb7, ^bb8(%41 : !llvm.ptr)
^bb7:
llvm.call tail @__cotan_fault(%arg0) : (!llvm.ptr) -> ()
llvm.unreachable
^bb8(%43: !llvm.ptr):
%44 = llvm.getelementptr inbounds|nuw %43[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %44, %43 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%45 = llvm.getelementptr inbounds|nuw %43[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.getelementptr inbounds|nuw %43[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %45, %46 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%47 = llvm.getelementptr inbounds|nuw %43[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %14, %47 {alignment = 8 : i64} : i64, !llvm.ptr
%48 = llvm.getelementptr inbounds|nuw %43[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %2, %48 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%49 = llvm.getelementptr inbounds|nuw %43[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%49, %17, %8) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.cond_br %27, ^bb14, ^bb9
^bb9:
%50 = llvm.getelementptr inbounds|nuw %26[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%52 = llvm.icmp "eq" %51, %2 : !llvm.ptr
llvm.cond_br %52, ^bb14, ^bb10
^bb10:
%53 = llvm.atomicrmw xchg %19, %9 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%54 = llvm.icmp "eq" %53, %20 : i64
llvm.cond_br %54, ^bb11, ^bb10
^bb11:
%55 = llvm.getelementptr inbounds|nuw %43[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load volatile %51 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %56, %55 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%57 = llvm.icmp "eq" %56, %2 : !llvm.ptr
llvm.cond_br %57, ^bb13, ^bb12
^bb12:
%58 = llvm.getelementptr inbounds|nuw %56[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.ptrtoint %55 : !llvm.ptr to i64
llvm.store %59, %58 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb13
^bb13:
llvm.store %43, %51 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%60 = llvm.getelementptr inbounds|nuw %43[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%61 = llvm.ptrtoint %51 : !llvm.ptr to i64
llvm.store %61, %60 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %20, %19 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb14
^bb14:
llvm.return %43 : !llvm.ptr
}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func internal @__cotan_empty_tape(%arg0: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(32 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(4144 : i64) : i64
%5 = llvm.mlir.constant(0 : i64) : i64
%6 = llvm.mlir.constant(4080 : i64) : i64
%7 = llvm.mlir.constant(4128 : i64) : i64
%8 = llvm.mlir.constant(4136 : i64) : i64
%9 = llvm.mlir.constant(4152 : i64) : i64
%10 = llvm.mlir.constant(24 : i64) : i64
%11 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%13 = llvm.icmp "eq" %12, %1 : !llvm.ptr
llvm.cond_br %13, ^bb2, ^bb1(%12 : !llvm.ptr)
^bb1(%14: !llvm.ptr):
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %15, %11 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %14[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.getelementptr inbounds|nuw %14[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail %17(%19) : !llvm.ptr, (!llvm.ptr) -> ()
%20 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.icmp "eq" %20, %1 : !llvm.ptr
llvm.cond_br %21, ^bb2, ^bb1(%20 : !llvm.ptr)
^bb2:
%22 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.icmp "eq" %23, %5 : i64
llvm.cond_br %24, ^bb6, ^bb3
^bb3:
%25 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%27 = llvm.icmp "eq" %26, %1 : !llvm.ptr
%28 = llvm.select %27, %arg0, %26 : i1, !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %28[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.icmp "eq" %30, %5 : i64
llvm.cond_br %31, ^bb6, ^bb4
^bb4:
%32 = llvm.sub %5, %23 : i64
%33 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.atomicrmw add %33, %32 monotonic {alignment = 8 : i64} : !llvm.ptr, i64
%35 = llvm.call tail @__cotan_count_bytes(%32) : (i64) -> i64
%36 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%37 = llvm.icmp "ugt" %35, %36 : i64
%38 = llvm.icmp "sgt" %32, %5 : i64
%39 = llvm.and %38, %37 : i1
llvm.cond_br %39, ^bb5, ^bb6
^bb5:
%40 = llvm.getelementptr inbounds|nuw %28[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail %41(%28, %1) : !llvm.ptr, (!llvm.ptr, !llvm.ptr) -> ()
llvm.br ^bb6
^bb6:
llvm.store %5, %22 {alignment = 8 : i64} : i64, !llvm.ptr
%42 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.icmp "eq" %43, %1 : !llvm.ptr
llvm.cond_br %44, ^bb9, ^bb7
^bb7:
%45 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb8(%43 : !llvm.ptr)
^bb8(%46: !llvm.ptr):
%47 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %47, %42 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%48 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %48, %46 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %46, %45 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%49 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%50 = llvm.icmp "eq" %49, %1 : !llvm.ptr
llvm.cond_br %50, ^bb9, ^bb8(%49 : !llvm.ptr)
^bb9:
llvm.return
}
llvm.func linkonce_odr hidden @__cotan_tape_destroy(%arg0: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(64 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_list_lock : !llvm.ptr
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(56 : i64) : i64
%6 = llvm.mlir.constant(32 : i64) : i64
%7 = llvm.mlir.constant(16 : i64) : i64
%8 = llvm.mlir.constant(8 : i64) : i64
%9 = llvm.mlir.constant(4144 : i64) : i64
%10 = llvm.mlir.constant(4080 : i64) : i64
%11 = llvm.mlir.constant(4128 : i64) : i64
%12 = llvm.mlir.constant(4136 : i64) : i64
%13 = llvm.mlir.constant(4152 : i64) : i64
%14 = llvm.mlir.constant(24 : i64) : i64
%15 = llvm.mlir.constant(48 : i64) : i64
%16 = llvm.mlir.constant(1073741824 : i64) : i64
%17 = llvm.mlir.constant(4176 : i64) : i64
%18 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%20 = llvm.icmp "eq" %19, %1 : i64
llvm.cond_br %20, ^bb7, ^bb1
^bb1:
%21 = llvm.atomicrmw xchg %2, %3 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%22 = llvm.icmp "eq" %21, %1 : i64
llvm.cond_br %22, ^bb2, ^bb1
^bb2:
%23 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%24 = llvm.icmp "eq" %23, %4 : !llvm.ptr
llvm.cond_br %24, ^bb6, ^bb3
^bb3:
%25 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %26, %23 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%27 = llvm.icmp "eq" %26, %4 : !llvm.ptr
llvm.cond_br %27, ^bb5, ^bb4
^bb4:
%28 = llvm.getelementptr inbounds|nuw %26[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.ptrtoint %23 : !llvm.ptr to i64
llvm.store %29, %28 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb5
^bb5:
llvm.store %1, %18 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb6
^bb6:
llvm.store %1, %2 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb7
^bb7:
%30 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.icmp "eq" %31, %4 : !llvm.ptr
llvm.cond_br %32, ^bb9, ^bb8(%31 : !llvm.ptr)
^bb8(%33: !llvm.ptr):
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %34, %30 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%35 = llvm.getelementptr inbounds|nuw %33[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%37 = llvm.getelementptr inbounds|nuw %33[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail %36(%38) : !llvm.ptr, (!llvm.ptr) -> ()
%39 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%40 = llvm.icmp "eq" %39, %4 : !llvm.ptr
llvm.cond_br %40, ^bb9, ^bb8(%39 : !llvm.ptr)
^bb9:
%41 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> i64
%43 = llvm.icmp "eq" %42, %1 : i64
llvm.cond_br %43, ^bb13, ^bb10
^bb10:
%44 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%46 = llvm.icmp "eq" %45, %4 : !llvm.ptr
%47 = llvm.select %46, %arg0, %45 : i1, !llvm.ptr
%48 = llvm.getelementptr inbounds|nuw %47[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> i64
%50 = llvm.icmp "eq" %49, %1 : i64
llvm.cond_br %50, ^bb13, ^bb11
^bb11:
%51 = llvm.sub %1, %42 : i64
%52 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.atomicrmw add %52, %51 monotonic {alignment = 8 : i64} : !llvm.ptr, i64
%54 = llvm.call tail @__cotan_count_bytes(%51) : (i64) -> i64
%55 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> i64
%56 = llvm.icmp "ugt" %54, %55 : i64
%57 = llvm.icmp "sgt" %51, %1 : i64
%58 = llvm.and %57, %56 : i1
llvm.cond_br %58, ^bb12, ^bb13
^bb12:
%59 = llvm.getelementptr inbounds|nuw %47[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail %60(%47, %4) : !llvm.ptr, (!llvm.ptr, !llvm.ptr) -> ()
llvm.br ^bb13
^bb13:
llvm.store %1, %41 {alignment = 8 : i64} : i64, !llvm.ptr
%61 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%63 = llvm.icmp "eq" %62, %4 : !llvm.ptr
llvm.cond_br %63, ^bb16, ^bb14
^bb14:
%64 = llvm.getelementptr inbounds|nuw %arg0[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb15(%62 : !llvm.ptr)
^bb15(%65: !llvm.ptr):
%66 = llvm.load %65 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %66, %61 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%67 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %67, %65 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %65, %64 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%68 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%69 = llvm.icmp "eq" %68, %4 : !llvm.ptr
llvm.cond_br %69, ^bb16, ^bb15(%68 : !llvm.ptr)
^bb16:
%70 = llvm.call tail @__cotan_start_thread() : () -> !llvm.ptr
%71 = llvm.icmp "eq" %70, %4 : !llvm.ptr
llvm.cond_br %71, ^bb19, ^bb17
^bb17:
%72 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%73 = llvm.load %72 {alignment = 8 : i64} : !llvm.ptr -> i64
%74 = llvm.icmp "eq" %73, %1 : i64
llvm.cond_br %74, ^bb18, ^bb19
^bb18:
%75 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%76 = llvm.load %75 {alignment = 8 : i64} : !llvm.ptr -> i64
%77 = llvm.icmp "ugt" %76, %16 : i64
llvm.cond_br %77, ^bb19, ^bb20
^bb19:
llvm.call fastcc tail @__cotan_tape.free_tape(%arg0) : (!llvm.ptr) -> ()
llvm.br ^bb25
^bb20:
%78 = llvm.getelementptr inbounds|nuw %70[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%79 = llvm.load %78 {alignment = 8 : i64} : !llvm.ptr -> i64
%80 = llvm.add %79, %76 : i64
%81 = llvm.icmp "ugt" %80, %16 : i64
llvm.cond_br %81, ^bb21, ^bb22
^bb21:
llvm.call fastcc tail @__cotan_tape.empty_pool(%70) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb22
^bb22:
%82 = llvm.getelementptr inbounds|nuw %70[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%83 = llvm.load %82 {alignment = 8 : i64} : !llvm.ptr -> i64
%84 = llvm.icmp "eq" %83, %7 : i64
llvm.cond_br %84, ^bb23, ^bb24
^bb23:
llvm.call fastcc tail @__cotan_tape.free_tape(%arg0) : (!llvm.ptr) -> ()
llvm.br ^bb25
^bb24:
%85 = llvm.getelementptr inbounds|nuw %arg0[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %4, %85 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%86 = llvm.load %70 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%87 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %86, %87 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %arg0, %70 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%88 = llvm.load %82 {alignment = 8 : i64} : !llvm.ptr -> i64
%89 = llvm.add %88, %3 : i64
llvm.store %89, %82 {alignment = 8 : i64} : i64, !llvm.ptr
%90 = llvm.load %75 {alignment = 8 : i64} : !llvm.ptr -> i64
%91 = llvm.load %78 {alignment = 8 : i64} : !llvm.ptr -> i64
%92 = llvm.add %91, %90 : i64
llvm.store %92, %78 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb25
^bb25:
llvm.return
}
llvm.func linkonce_odr hidden @__cotan_tape_grow(%arg0: !llvm.ptr, %arg1: i64, %arg2: i64, %arg3: !llvm.ptr) -> (!llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline, passthrough = ["cold"]} {
%0 = llvm.mlir.constant(1152921504606846976 : i64) : i64
%1 = llvm.mlir.constant(7 : i64) : i64
%2 = llvm.mlir.constant(4611686018427387896 : i64) : i64
%3 = llvm.mlir.constant(-8 : i64) : i64
%4 = llvm.mlir.constant(4080 : i64) : i64
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(4128 : i64) : i64
%7 = llvm.mlir.constant(0 : i64) : i64
%8 = llvm.mlir.constant(40 : i64) : i64
%9 = llvm.mlir.constant(6 : i64) : i64
%10 = llvm.mlir.constant(288230376151711736 : i64) : i64
%11 = llvm.mlir.constant(1 : i64) : i64
%12 = llvm.mlir.constant(67108864 : i64) : i64
%13 = llvm.mlir.constant(24 : i64) : i64
%14 = llvm.mlir.constant(8 : i64) : i64
%15 = llvm.mlir.constant(16 : i64) : i64
%16 = llvm.mlir.constant(48 : i64) : i64
%17 = llvm.mlir.constant(4136 : i64) : i64
%18 = llvm.mlir.constant(false) : i1
%19 = llvm.mlir.constant(4152 : i64) : i64
%20 = llvm.mlir.constant(2097151 : i64) : i64
%21 = llvm.mlir.constant(-2097152 : i64) : i64
%22 = llvm.mlir.constant(14 : i32) : i32
%23 = llvm.mlir.constant(-1 : i64) : i64
%24 = llvm.icmp "ugt" %arg1, %0 : i64
llvm.cond_br %24, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%arg3) : (!llvm.ptr) -> ()
llvm.unreachable
^bb2:
%25 = llvm.add %arg1, %1 overflow<nsw, nuw> : i64
%26 = llvm.and %25, %2 : i64
%27 = llvm.add %arg2, %1 : i64
%28 = llvm.and %27, %3 : i64
%29 = llvm.add %28, %26 : i64
%30 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.icmp "eq" %31, %5 : !llvm.ptr
%33 = llvm.select %32, %arg0, %31 : i1, !llvm.ptr
%34 = llvm.getelementptr inbounds|nuw %33[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.icmp "eq" %35, %7 : i64
%37 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.cond_br %36, ^bb4(%38 : i64), ^bb3
^bb3:
%39 = llvm.lshr %35, %9 : i64
%40 = llvm.and %39, %10 : i64
%41 = llvm.intr.umin(%38, %40) : (i64, i64) -> i64
llvm.br ^bb4(%41 : i64)
^bb4(%42: i64):
%43 = llvm.intr.umax(%29, %42) : (i64, i64) -> i64
%44 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> i64
%46 = llvm.shl %45, %11 : i64
%47 = llvm.intr.umin(%46, %12) : (i64, i64) -> i64
llvm.store %47, %44 {alignment = 8 : i64} : i64, !llvm.ptr
%48 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb5(%48 : !llvm.ptr)
^bb5(%49: !llvm.ptr):
%50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%51 = llvm.icmp "eq" %50, %5 : !llvm.ptr
llvm.cond_br %51, ^bb8, ^bb6
^bb6:
%52 = llvm.getelementptr inbounds|nuw %50[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i64
%54 = llvm.icmp "ult" %53, %29 : i64
llvm.cond_br %54, ^bb5(%50 : !llvm.ptr), ^bb7
^bb7:
%55 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %56, %49 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%57 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %57, %50 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %50, %55 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb19(%50 : !llvm.ptr)
^bb8:
%58 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%59 = llvm.call fastcc tail @__cotan_tape.free_chunks(%58) : (!llvm.ptr) -> i64
llvm.store %5, %48 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%60 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%61 = llvm.load %60 {alignment = 8 : i64} : !llvm.ptr -> i64
%62 = llvm.sub %61, %59 : i64
llvm.store %62, %60 {alignment = 8 : i64} : i64, !llvm.ptr
%63 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%64 = llvm.icmp "eq" %63, %5 : !llvm.ptr
%65 = llvm.select %64, %arg0, %63 : i1, !llvm.ptr
%66 = llvm.getelementptr inbounds|nuw %65[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%67 = llvm.load %66 {alignment = 8 : i64} : !llvm.ptr -> i64
%68 = llvm.icmp "eq" %67, %7 : i64
llvm.cond_br %68, ^bb11, ^bb9
^bb9:
%69 = llvm.getelementptr inbounds|nuw %arg0[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%70 = llvm.load %69 {alignment = 8 : i64} : !llvm.ptr -> i64
%71 = llvm.intr.umin(%59, %70) : (i64, i64) -> i64
%72 = llvm.sub %43, %71 : i64
%73 = llvm.atomicrmw add %69, %72 monotonic {alignment = 8 : i64} : !llvm.ptr, i64
%74 = llvm.call tail @__cotan_count_bytes(%72) : (i64) -> i64
%75 = llvm.load %66 {alignment = 8 : i64} : !llvm.ptr -> i64
%76 = llvm.icmp "ugt" %74, %75 : i64
%77 = llvm.icmp "sgt" %72, %7 : i64
%78 = llvm.select %76, %77, %18 : i1, i1
llvm.cond_br %78, ^bb10, ^bb11
^bb10:
%79 = llvm.getelementptr inbounds|nuw %65[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%80 = llvm.load %79 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail %80(%65, %arg3) : !llvm.ptr, (!llvm.ptr, !llvm.ptr) -> ()
llvm.br ^bb11
^bb11:
%81 = llvm.load %60 {alignment = 8 : i64} : !llvm.ptr -> i64
%82 = llvm.add %81, %43 : i64
%83 = llvm.icmp "ugt" %82, %12 : i64
llvm.cond_br %83, ^bb12, ^bb14
^bb12:
%84 = llvm.call tail @__cotan_has_room(%43, %82) : (i64, i64) -> (i1 {llvm.zeroext})
llvm.cond_br %84, ^bb14, ^bb13
^bb13:
llvm.call tail @__cotan_fault(%arg3) : (!llvm.ptr) -> ()
llvm.unreachable
^bb14:
%85 = llvm.add %43, %15 : i64
%86 = llvm.call tail @malloc(%85) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%87 = llvm.icmp "eq" %86, %5 : !llvm.ptr
llvm.cond_br %87, ^bb15, ^bb16
^bb15:
llvm.call tail @__cotan_fault(%arg3) : (!llvm.ptr) -> ()
llvm.unreachable
^bb16:
%88 = llvm.getelementptr inbounds|nuw %86[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%89 = llvm.ptrtoint %88 : !llvm.ptr to i64
%90 = llvm.add %89, %20 : i64
%91 = llvm.and %90, %21 : i64
%92 = llvm.add %43, %89 : i64
%93 = llvm.and %92, %21 : i64
%94 = llvm.icmp "ult" %91, %93 : i64
llvm.cond_br %94, ^bb17, ^bb18
^bb17:
%95 = llvm.inttoptr %91 : i64 to !llvm.ptr
%96 = llvm.sub %93, %91 overflow<nuw> : i64
%97 = llvm.call tail @madvise(%95, %96, %22) {no_unwind} : (!llvm.ptr, i64, i32) -> i32
llvm.br ^bb18
^bb18:
%98 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%99 = llvm.load %98 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %99, %86 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%100 = llvm.getelementptr inbounds|nuw %86[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %43, %100 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %86, %98 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%101 = llvm.load %60 {alignment = 8 : i64} : !llvm.ptr -> i64
%102 = llvm.add %101, %43 : i64
llvm.store %102, %60 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb19(%86 : !llvm.ptr)
^bb19(%103: !llvm.ptr):
%104 = llvm.getelementptr inbounds|nuw %103[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%105 = llvm.ptrtoint %104 : !llvm.ptr to i64
%106 = llvm.sub %7, %105 : i64
%107 = llvm.add %arg2, %23 : i64
%108 = llvm.and %107, %3 : i64
%109 = llvm.and %108, %106 : i64
%110 = llvm.getelementptr inbounds|nuw %104[%109] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%111 = llvm.getelementptr inbounds|nuw %103[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%112 = llvm.load %111 {alignment = 8 : i64} : !llvm.ptr -> i64
%113 = llvm.add %26, %109 : i64
%114 = llvm.sub %112, %113 : i64
%115 = llvm.getelementptr inbounds|nuw %arg0[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%116 = llvm.load %115 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%117 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%118 = llvm.ptrtoint %116 : !llvm.ptr to i64
%119 = llvm.ptrtoint %117 : !llvm.ptr to i64
%120 = llvm.sub %118, %119 : i64
%121 = llvm.icmp "sgt" %114, %120 : i64
llvm.cond_br %121, ^bb20, ^bb21
^bb20:
%122 = llvm.getelementptr inbounds|nuw %110[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%123 = llvm.getelementptr inbounds|nuw %104[%112] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %122, %arg0 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %123, %115 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb21
^bb21:
llvm.return %110 : !llvm.ptr
}
llvm.func internal @__cotan_tape_bump(%arg0: !llvm.ptr, %arg1: i64, %arg2: i64, %arg3: !llvm.ptr) -> !llvm.ptr attributes {always_inline, dso_local} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(-1 : i64) : i64
%2 = llvm.mlir.constant(-8 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(7 : i64) : i64
%5 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%6 = llvm.ptrtoint %5 : !llvm.ptr to i64
%7 = llvm.sub %0, %6 : i64
%8 = llvm.add %arg2, %1 : i64
%9 = llvm.and %8, %2 : i64
%10 = llvm.and %9, %7 : i64
%11 = llvm.intr.uadd.sat(%arg1, %10) : (i64, i64) -> i64
%12 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%14 = llvm.ptrtoint %13 : !llvm.ptr to i64
%15 = llvm.sub %14, %6 : i64
%16 = llvm.icmp "ugt" %11, %15 : i64
llvm.cond_br %16 weights([1, 2000]), ^bb1, ^bb2
^bb1:
%17 = llvm.call tail @__cotan_tape_grow(%arg0, %arg1, %arg2, %arg3) : (!llvm.ptr {llvm.nonnull}, i64, i64, !llvm.ptr) -> (!llvm.ptr {llvm.nonnull})
llvm.br ^bb3(%17 : !llvm.ptr)
^bb2:
%18 = llvm.getelementptr inbounds|nuw %5[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.add %arg1, %4 : i64
%20 = llvm.and %19, %2 : i64
%21 = llvm.getelementptr inbounds|nuw %18[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %21, %arg0 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb3(%18 : !llvm.ptr)
^bb3(%22: !llvm.ptr):
llvm.return %22 : !llvm.ptr
}
llvm.func linkonce_odr hidden @__cotan_tape_alloc(%arg0: !llvm.ptr, %arg1: i64, %arg2: i64, %arg3: !llvm.ptr) -> (!llvm.ptr {llvm.noalias, llvm.nonnull}) attributes {dso_local, memory_effects = #llvm.memory_effects<other = none, argMem = readwrite, inaccessibleMem = readwrite, errnoMem = none, targetMem0 = none, targetMem1 = none>, no_inline, no_unwind} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(-1 : i64) : i64
%2 = llvm.mlir.constant(-8 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(7 : i64) : i64
%5 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%6 = llvm.ptrtoint %5 : !llvm.ptr to i64
%7 = llvm.sub %0, %6 : i64
%8 = llvm.add %arg2, %1 : i64
%9 = llvm.and %8, %2 : i64
%10 = llvm.and %9, %7 : i64
%11 = llvm.intr.uadd.sat(%arg1, %10) : (i64, i64) -> i64
%12 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%14 = llvm.ptrtoint %13 : !llvm.ptr to i64
%15 = llvm.sub %14, %6 : i64
%16 = llvm.icmp "ugt" %11, %15 : i64
llvm.cond_br %16 weights([1, 2000]), ^bb1, ^bb2
^bb1:
%17 = llvm.call tail @__cotan_tape_grow(%arg0, %arg1, %arg2, %arg3) : (!llvm.ptr {llvm.nonnull}, i64, i64, !llvm.ptr) -> (!llvm.ptr {llvm.nonnull})
llvm.br ^bb3(%17 : !llvm.ptr)
^bb2:
%18 = llvm.getelementptr inbounds|nuw %5[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.add %arg1, %4 : i64
%20 = llvm.and %19, %2 : i64
%21 = llvm.getelementptr inbounds|nuw %18[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %21, %arg0 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb3(%18 : !llvm.ptr)
^bb3(%22: !llvm.ptr):
llvm.return %22 : !llvm.ptr
}
llvm.func internal @__cotan_tape_defer(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(24 : i64) : i64
%2 = llvm.mlir.constant(32 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(4080 : i64) : i64
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(4128 : i64) : i64
%7 = llvm.mlir.constant(0 : i64) : i64
%8 = llvm.mlir.constant(4160 : i64) : i64
%9 = llvm.mlir.constant(4144 : i64) : i64
%10 = llvm.mlir.constant(4136 : i64) : i64
%11 = llvm.mlir.constant(false) : i1
%12 = llvm.mlir.constant(4152 : i64) : i64
%13 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%14 = llvm.ptrtoint %13 : !llvm.ptr to i64
%15 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.ptrtoint %16 : !llvm.ptr to i64
%18 = llvm.sub %17, %14 : i64
%19 = llvm.icmp "ult" %18, %1 : i64
llvm.cond_br %19 weights([1, 2000]), ^bb1, ^bb2
^bb1:
%20 = llvm.call tail @__cotan_tape_grow(%arg0, %1, %0, %arg3) : (!llvm.ptr {llvm.nonnull}, i64, i64, !llvm.ptr) -> (!llvm.ptr {llvm.nonnull})
llvm.br ^bb3(%20 : !llvm.ptr)
^bb2:
%21 = llvm.getelementptr inbounds|nuw %13[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %21, %arg0 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb3(%13 : !llvm.ptr)
^bb3(%22: !llvm.ptr):
%23 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %24, %22 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %22[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %25 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%26 = llvm.getelementptr inbounds|nuw %22[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg2, %26 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %22, %23 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%27 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%29 = llvm.icmp "eq" %28, %5 : !llvm.ptr
%30 = llvm.select %29, %arg0, %28 : i1, !llvm.ptr
%31 = llvm.getelementptr inbounds|nuw %30[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i64
%33 = llvm.icmp "eq" %32, %7 : i64
llvm.cond_br %33, ^bb7, ^bb4
^bb4:
%34 = llvm.getelementptr inbounds|nuw %30[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.call tail %35(%arg1, %arg2) : !llvm.ptr, (!llvm.ptr, !llvm.ptr) -> i64
%37 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.add %38, %36 : i64
llvm.store %39, %37 {alignment = 8 : i64} : i64, !llvm.ptr
%40 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%41 = llvm.icmp "eq" %40, %5 : !llvm.ptr
%42 = llvm.select %41, %arg0, %40 : i1, !llvm.ptr
%43 = llvm.getelementptr inbounds|nuw %42[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.icmp "eq" %44, %7 : i64
llvm.cond_br %45, ^bb7, ^bb5
^bb5:
%46 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.atomicrmw add %46, %36 monotonic {alignment = 8 : i64} : !llvm.ptr, i64
%48 = llvm.call tail @__cotan_count_bytes(%36) : (i64) -> i64
%49 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> i64
%50 = llvm.icmp "ugt" %48, %49 : i64
%51 = llvm.icmp "sgt" %36, %7 : i64
%52 = llvm.select %50, %51, %11 : i1, i1
llvm.cond_br %52, ^bb6, ^bb7
^bb6:
%53 = llvm.getelementptr inbounds|nuw %42[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail %54(%42, %arg3) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
llvm.br ^bb7
^bb7:
llvm.return
}
llvm.func internal @__cotan_size_product(%arg0: i64, %arg1: i64) -> i64 attributes {always_inline, dso_local, no_unwind} {
%0 = llvm.mlir.constant(-1 : i64) : i64
%1 = "llvm.intr.umul.with.overflow"(%arg0, %arg1) : (i64, i64) -> !llvm.struct<(i64, i1)>
%2 = llvm.extractvalue %1[1] : !llvm.struct<(i64, i1)> 
%3 = llvm.extractvalue %1[0] : !llvm.struct<(i64, i1)> 
%4 = llvm.select %2, %0, %3 : i1, i64
llvm.return %4 : i64
}
llvm.func @pthread_getspecific(i32) -> !llvm.ptr attributes {no_unwind}
llvm.func @pthread_key_create(!llvm.ptr, !llvm.ptr) -> i32 attributes {no_unwind}
llvm.func internal unnamed_addr fastcc @__cotan_tape.free_tape(%arg0: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(4072 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(4136 : i64) : i64
%5 = llvm.mlir.constant(0 : i64) : i64
%6 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%8 = llvm.icmp "eq" %7, %1 : !llvm.ptr
llvm.cond_br %8, ^bb2, ^bb1(%7 : !llvm.ptr)
^bb1(%9: !llvm.ptr):
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %10, %6 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%11 = llvm.getelementptr inbounds|nuw %9[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc tail @__cotan_tape.free_tape(%12) : (!llvm.ptr) -> ()
llvm.call tail @free(%9) {no_unwind} : (!llvm.ptr) -> ()
%13 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%14 = llvm.icmp "eq" %13, %1 : !llvm.ptr
llvm.cond_br %14, ^bb2, ^bb1(%13 : !llvm.ptr)
^bb2:
%15 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.call fastcc tail @__cotan_tape.free_chunks(%16) : (!llvm.ptr) -> i64
%18 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%20 = llvm.sub %5, %19 : i64
%21 = llvm.call tail @__cotan_count_bytes(%20) : (i64) -> i64
llvm.call tail @free(%arg0) {no_unwind} : (!llvm.ptr) -> ()
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_tape.free_chunks(%arg0: !llvm.ptr) -> i64 attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.icmp "eq" %arg0, %0 : !llvm.ptr
llvm.cond_br %3, ^bb2(%1 : i64), ^bb1(%arg0, %1 : !llvm.ptr, i64)
^bb1(%4: !llvm.ptr, %5: i64):
%6 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%7 = llvm.getelementptr inbounds|nuw %4[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i64
%9 = llvm.add %8, %5 : i64
llvm.call tail @free(%4) {no_unwind} : (!llvm.ptr) -> ()
%10 = llvm.icmp "eq" %6, %0 : !llvm.ptr
llvm.cond_br %10, ^bb2(%9 : i64), ^bb1(%6, %9 : !llvm.ptr, i64)
^bb2(%11: i64):
llvm.return %11 : i64
}
llvm.func @__cotan_has_room(i64, i64) -> (i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @malloc(i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @madvise(!llvm.ptr, i64, i32) -> i32 attributes {no_unwind}
}
