// Generated from tape.c by tools/compile_runtime.py (2c94dc53896c609e).
// Defines __cotan_start_thread __cotan_unload cotan_release_tapes __cotan_unlist_tape __cotan_tape_create __cotan_empty_tape __cotan_tape_destroy __cotan_tape_grow __cotan_tape_bump __cotan_tape_alloc __cotan_tape_defer __cotan_size_product __cotan_key_once __cotan_key __cotan_key_is_valid __cotan_list_lock
module {
llvm.mlir.global linkonce_odr hidden @__cotan_key_once(0 : i32) {addr_space = 0 : i32, alignment = 4 : i64, dso_local} : i32
llvm.mlir.global linkonce_odr hidden @__cotan_key(0 : i32) {addr_space = 0 : i32, alignment = 4 : i64, dso_local} : i32
llvm.mlir.global linkonce_odr hidden @__cotan_key_is_valid(0 : i32) {addr_space = 0 : i32, alignment = 4 : i64, dso_local} : i32
llvm.mlir.global linkonce_odr hidden @__cotan_list_lock(0 : i64) {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : i64
llvm.mlir.global_dtors dtors = [@__cotan_unload], priorities = [65535 : i32], data = [#llvm.zero]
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
llvm.func internal @__cotan_tape.end_thread(%arg0: !llvm.ptr) attributes {dso_local, no_inline, no_unwind} {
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
llvm.func internal unnamed_addr fastcc @__cotan_tape.empty_pool(%arg0: !llvm.ptr) attributes {dso_local, no_inline, no_unwind} {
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
%10 = llvm.mlir.constant(4096 : i64) : i64
%11 = llvm.mlir.constant(72 : i64) : i64
%12 = llvm.mlir.constant(4072 : i64) : i64
%13 = llvm.mlir.constant(40 : i64) : i64
%14 = llvm.mlir.constant(32768 : i64) : i64
%15 = llvm.mlir.constant(24 : i64) : i64
%16 = llvm.mlir.addressof @__cotan_list_lock : !llvm.ptr
%17 = llvm.mlir.constant(0 : i64) : i64
%18 = llvm.mlir.constant(64 : i64) : i64
%19 = llvm.load %0 atomic acquire {alignment = 4 : i64} : !llvm.ptr -> i32
%20 = llvm.icmp "eq" %19, %1 : i32
llvm.cond_br %20, ^bb2(%2 : !llvm.ptr), ^bb1
^bb1:
%21 = llvm.load %3 {alignment = 4 : i64} : !llvm.ptr -> i32
%22 = llvm.call tail @pthread_getspecific(%21) {no_unwind} : (i32) -> !llvm.ptr
llvm.br ^bb2(%22 : !llvm.ptr)
^bb2(%23: !llvm.ptr):
%24 = llvm.icmp "eq" %23, %2 : !llvm.ptr
llvm.cond_br %24, ^bb4(%2 : !llvm.ptr), ^bb3
^bb3:
%25 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb4(%25 : !llvm.ptr)
^bb4(%26: !llvm.ptr):
%27 = llvm.icmp "eq" %26, %2 : !llvm.ptr
llvm.cond_br %27, ^bb6, ^bb5
^bb5:
%28 = llvm.getelementptr inbounds|nuw %26[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %29, %23 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %23[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%32 = llvm.add %31, %6 : i64
llvm.store %32, %30 {alignment = 8 : i64} : i64, !llvm.ptr
%33 = llvm.getelementptr inbounds|nuw %26[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.getelementptr inbounds|nuw %23[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> i64
%37 = llvm.sub %36, %34 : i64
llvm.store %37, %35 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb8(%26 : !llvm.ptr)
^bb6:
%38 = llvm.call tail @calloc(%9, %10) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%39 = llvm.icmp "eq" %38, %2 : !llvm.ptr
llvm.cond_br %39, ^bb7, ^bb8(%38 : !llvm.ptr)
^bb7:
llvm.call tail @__cotan_fault(%arg0) : (!llvm.ptr) -> ()
llvm.unreachable
^bb8(%40: !llvm.ptr):
%41 = llvm.getelementptr inbounds|nuw %40[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %41, %40 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%42 = llvm.getelementptr inbounds|nuw %40[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.getelementptr inbounds|nuw %40[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %42, %43 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%44 = llvm.getelementptr inbounds|nuw %40[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %14, %44 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.cond_br %24, ^bb14, ^bb9
^bb9:
%45 = llvm.getelementptr inbounds|nuw %23[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%47 = llvm.icmp "eq" %46, %2 : !llvm.ptr
llvm.cond_br %47, ^bb14, ^bb10
^bb10:
%48 = llvm.atomicrmw xchg %16, %9 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%49 = llvm.icmp "eq" %48, %17 : i64
llvm.cond_br %49, ^bb11, ^bb10
^bb11:
%50 = llvm.getelementptr inbounds|nuw %40[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load volatile %46 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %51, %50 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%52 = llvm.icmp "eq" %51, %2 : !llvm.ptr
llvm.cond_br %52, ^bb13, ^bb12
^bb12:
%53 = llvm.getelementptr inbounds|nuw %51[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.ptrtoint %50 : !llvm.ptr to i64
llvm.store %54, %53 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb13
^bb13:
llvm.store %40, %46 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%55 = llvm.getelementptr inbounds|nuw %40[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.ptrtoint %46 : !llvm.ptr to i64
llvm.store %56, %55 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %17, %16 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb14
^bb14:
llvm.return %40 : !llvm.ptr
}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func internal @__cotan_empty_tape(%arg0: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(32 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%6 = llvm.load %5 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%7 = llvm.icmp "eq" %6, %1 : !llvm.ptr
llvm.cond_br %7, ^bb1, ^bb3(%6 : !llvm.ptr)
^bb1:
%8 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%10 = llvm.icmp "eq" %9, %1 : !llvm.ptr
llvm.cond_br %10, ^bb5, ^bb2
^bb2:
%11 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb4(%9 : !llvm.ptr)
^bb3(%12: !llvm.ptr):
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %13, %5 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%14 = llvm.getelementptr inbounds|nuw %12[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %12[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail %15(%17) : !llvm.ptr, (!llvm.ptr) -> ()
%18 = llvm.load %5 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%19 = llvm.icmp "eq" %18, %1 : !llvm.ptr
llvm.cond_br %19, ^bb1, ^bb3(%18 : !llvm.ptr)
^bb4(%20: !llvm.ptr):
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %21, %8 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%22 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %22, %20 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %20, %11 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%23 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%24 = llvm.icmp "eq" %23, %1 : !llvm.ptr
llvm.cond_br %24, ^bb5, ^bb4(%23 : !llvm.ptr)
^bb5:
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
%9 = llvm.mlir.constant(24 : i64) : i64
%10 = llvm.mlir.constant(48 : i64) : i64
%11 = llvm.mlir.constant(1073741824 : i64) : i64
%12 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%14 = llvm.icmp "eq" %13, %1 : i64
llvm.cond_br %14, ^bb7, ^bb1
^bb1:
%15 = llvm.atomicrmw xchg %2, %3 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%16 = llvm.icmp "eq" %15, %1 : i64
llvm.cond_br %16, ^bb2, ^bb1
^bb2:
%17 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.icmp "eq" %17, %4 : !llvm.ptr
llvm.cond_br %18, ^bb6, ^bb3
^bb3:
%19 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %20, %17 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%21 = llvm.icmp "eq" %20, %4 : !llvm.ptr
llvm.cond_br %21, ^bb5, ^bb4
^bb4:
%22 = llvm.getelementptr inbounds|nuw %20[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.ptrtoint %17 : !llvm.ptr to i64
llvm.store %23, %22 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb5
^bb5:
llvm.store %1, %12 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb6
^bb6:
llvm.store %1, %2 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb7
^bb7:
%24 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%26 = llvm.icmp "eq" %25, %4 : !llvm.ptr
llvm.cond_br %26, ^bb8, ^bb10(%25 : !llvm.ptr)
^bb8:
%27 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%29 = llvm.icmp "eq" %28, %4 : !llvm.ptr
llvm.cond_br %29, ^bb12, ^bb9
^bb9:
%30 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb11(%28 : !llvm.ptr)
^bb10(%31: !llvm.ptr):
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %32, %24 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%33 = llvm.getelementptr inbounds|nuw %31[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%35 = llvm.getelementptr inbounds|nuw %31[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail %34(%36) : !llvm.ptr, (!llvm.ptr) -> ()
%37 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.icmp "eq" %37, %4 : !llvm.ptr
llvm.cond_br %38, ^bb8, ^bb10(%37 : !llvm.ptr)
^bb11(%39: !llvm.ptr):
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %40, %27 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%41 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %41, %39 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %39, %30 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%42 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%43 = llvm.icmp "eq" %42, %4 : !llvm.ptr
llvm.cond_br %43, ^bb12, ^bb11(%42 : !llvm.ptr)
^bb12:
%44 = llvm.call tail @__cotan_start_thread() : () -> !llvm.ptr
%45 = llvm.icmp "eq" %44, %4 : !llvm.ptr
llvm.cond_br %45, ^bb14, ^bb13
^bb13:
%46 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.icmp "ugt" %47, %11 : i64
llvm.cond_br %48, ^bb14, ^bb15
^bb14:
llvm.call fastcc tail @__cotan_tape.free_tape(%arg0) : (!llvm.ptr) -> ()
llvm.br ^bb20
^bb15:
%49 = llvm.getelementptr inbounds|nuw %44[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> i64
%51 = llvm.add %50, %47 : i64
%52 = llvm.icmp "ugt" %51, %11 : i64
llvm.cond_br %52, ^bb16, ^bb17
^bb16:
llvm.call fastcc tail @__cotan_tape.empty_pool(%44) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb17
^bb17:
%53 = llvm.getelementptr inbounds|nuw %44[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> i64
%55 = llvm.icmp "eq" %54, %7 : i64
llvm.cond_br %55, ^bb18, ^bb19
^bb18:
llvm.call fastcc tail @__cotan_tape.free_tape(%arg0) : (!llvm.ptr) -> ()
llvm.br ^bb20
^bb19:
%56 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%57 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %56, %57 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %arg0, %44 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%58 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> i64
%59 = llvm.add %58, %3 : i64
llvm.store %59, %53 {alignment = 8 : i64} : i64, !llvm.ptr
%60 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> i64
%61 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> i64
%62 = llvm.add %61, %60 : i64
llvm.store %62, %49 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb20
^bb20:
llvm.return
}
llvm.func linkonce_odr hidden @__cotan_tape_grow(%arg0: !llvm.ptr, %arg1: i64, %arg2: i64, %arg3: !llvm.ptr) -> (!llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline, passthrough = ["cold"]} {
%0 = llvm.mlir.constant(1152921504606846976 : i64) : i64
%1 = llvm.mlir.constant(7 : i64) : i64
%2 = llvm.mlir.constant(4611686018427387896 : i64) : i64
%3 = llvm.mlir.constant(-8 : i64) : i64
%4 = llvm.mlir.constant(40 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.constant(67108864 : i64) : i64
%7 = llvm.mlir.constant(24 : i64) : i64
%8 = llvm.mlir.zero : !llvm.ptr
%9 = llvm.mlir.constant(8 : i64) : i64
%10 = llvm.mlir.constant(16 : i64) : i64
%11 = llvm.mlir.constant(48 : i64) : i64
%12 = llvm.mlir.constant(0 : i64) : i64
%13 = llvm.mlir.constant(-1 : i64) : i64
%14 = llvm.icmp "ugt" %arg1, %0 : i64
llvm.cond_br %14, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%arg3) : (!llvm.ptr) -> ()
llvm.unreachable
^bb2:
%15 = llvm.add %arg1, %1 overflow<nsw, nuw> : i64
%16 = llvm.and %15, %2 : i64
%17 = llvm.add %arg2, %1 : i64
%18 = llvm.and %17, %3 : i64
%19 = llvm.add %18, %16 : i64
%20 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i64
%22 = llvm.intr.umax(%19, %21) : (i64, i64) -> i64
%23 = llvm.shl %21, %5 : i64
%24 = llvm.intr.umin(%23, %6) : (i64, i64) -> i64
llvm.store %24, %20 {alignment = 8 : i64} : i64, !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb3(%25 : !llvm.ptr)
^bb3(%26: !llvm.ptr):
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%28 = llvm.icmp "eq" %27, %8 : !llvm.ptr
llvm.cond_br %28, ^bb6, ^bb4
^bb4:
%29 = llvm.getelementptr inbounds|nuw %27[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.icmp "ult" %30, %19 : i64
llvm.cond_br %31, ^bb3(%27 : !llvm.ptr), ^bb5
^bb5:
%32 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %33, %26 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%34 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %34, %27 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %27, %32 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb12(%27 : !llvm.ptr)
^bb6:
%35 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.call fastcc tail @__cotan_tape.free_chunks(%35) : (!llvm.ptr) -> i64
%37 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.sub %38, %36 : i64
llvm.store %39, %37 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %8, %25 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%40 = llvm.add %39, %22 : i64
%41 = llvm.icmp "ugt" %40, %6 : i64
llvm.cond_br %41, ^bb7, ^bb9
^bb7:
%42 = llvm.call tail @__cotan_has_room(%22, %40) : (i64, i64) -> (i1 {llvm.zeroext})
llvm.cond_br %42, ^bb9, ^bb8
^bb8:
llvm.call tail @__cotan_fault(%arg3) : (!llvm.ptr) -> ()
llvm.unreachable
^bb9:
%43 = llvm.add %22, %10 : i64
%44 = llvm.call tail @malloc(%43) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%45 = llvm.icmp "eq" %44, %8 : !llvm.ptr
llvm.cond_br %45, ^bb10, ^bb11
^bb10:
llvm.call tail @__cotan_fault(%arg3) : (!llvm.ptr) -> ()
llvm.unreachable
^bb11:
%46 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %47, %44 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%48 = llvm.getelementptr inbounds|nuw %44[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %22, %48 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %44, %46 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%49 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%50 = llvm.add %49, %22 : i64
llvm.store %50, %37 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb12(%44 : !llvm.ptr)
^bb12(%51: !llvm.ptr):
%52 = llvm.getelementptr inbounds|nuw %51[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.ptrtoint %52 : !llvm.ptr to i64
%54 = llvm.sub %12, %53 : i64
%55 = llvm.add %arg2, %13 : i64
%56 = llvm.and %55, %3 : i64
%57 = llvm.and %56, %54 : i64
%58 = llvm.getelementptr inbounds|nuw %52[%57] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.getelementptr inbounds|nuw %51[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> i64
%61 = llvm.add %16, %57 : i64
%62 = llvm.sub %60, %61 : i64
%63 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%64 = llvm.load %63 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%65 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%66 = llvm.ptrtoint %64 : !llvm.ptr to i64
%67 = llvm.ptrtoint %65 : !llvm.ptr to i64
%68 = llvm.sub %66, %67 : i64
%69 = llvm.icmp "sgt" %62, %68 : i64
llvm.cond_br %69, ^bb13, ^bb14
^bb13:
%70 = llvm.getelementptr inbounds|nuw %58[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%71 = llvm.getelementptr inbounds|nuw %52[%60] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %70, %arg0 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %71, %63 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb14
^bb14:
llvm.return %58 : !llvm.ptr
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
llvm.func internal @__cotan_tape_defer(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(24 : i64) : i64
%2 = llvm.mlir.constant(32 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%5 = llvm.ptrtoint %4 : !llvm.ptr to i64
%6 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%8 = llvm.ptrtoint %7 : !llvm.ptr to i64
%9 = llvm.sub %8, %5 : i64
%10 = llvm.icmp "ult" %9, %1 : i64
llvm.cond_br %10 weights([1, 2000]), ^bb1, ^bb2
^bb1:
%11 = llvm.call tail @__cotan_tape_grow(%arg0, %1, %0, %arg3) : (!llvm.ptr {llvm.nonnull}, i64, i64, !llvm.ptr) -> (!llvm.ptr {llvm.nonnull})
llvm.br ^bb3(%11 : !llvm.ptr)
^bb2:
%12 = llvm.getelementptr inbounds|nuw %4[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %12, %arg0 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb3(%4 : !llvm.ptr)
^bb3(%13: !llvm.ptr):
%14 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %15, %13 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %13[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %16 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%17 = llvm.getelementptr inbounds|nuw %13[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg2, %17 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %13, %14 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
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
llvm.func internal unnamed_addr fastcc @__cotan_tape.free_tape(%arg0: !llvm.ptr) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(4072 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%5 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%6 = llvm.icmp "eq" %5, %1 : !llvm.ptr
llvm.cond_br %6, ^bb2, ^bb1(%5 : !llvm.ptr)
^bb1(%7: !llvm.ptr):
%8 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %8, %4 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%9 = llvm.getelementptr inbounds|nuw %7[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc tail @__cotan_tape.free_tape(%10) : (!llvm.ptr) -> ()
llvm.call tail @free(%7) {no_unwind} : (!llvm.ptr) -> ()
%11 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%12 = llvm.icmp "eq" %11, %1 : !llvm.ptr
llvm.cond_br %12, ^bb2, ^bb1(%11 : !llvm.ptr)
^bb2:
%13 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%15 = llvm.call fastcc tail @__cotan_tape.free_chunks(%14) : (!llvm.ptr) -> i64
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
}
