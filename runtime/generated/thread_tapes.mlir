// Generated from thread_tapes.c by tools/compile_runtime.py (b8ab505676c9ae0f).
// Defines __cotan_tape_of_thread __cotan_take_turn __cotan_give_back_turn
module {
llvm.mlir.global external @__cotan_list_lock() {addr_space = 0 : i32, alignment = 8 : i64} : i64
llvm.func internal @__cotan_tape_of_thread(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> !llvm.ptr attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(4080 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(4072 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.call tail @pthread_self() {no_unwind} : () -> i64
%7 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%9 = llvm.icmp "eq" %8, %1 : !llvm.ptr
%10 = llvm.select %9, %arg0, %8 : i1, !llvm.ptr
%11 = llvm.getelementptr inbounds|nuw %10[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.load %11 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%13 = llvm.inttoptr %12 : i64 to !llvm.ptr
%14 = llvm.icmp "eq" %12, %3 : i64
llvm.cond_br %14, ^bb3(%13 : !llvm.ptr), ^bb1(%13 : !llvm.ptr)
^bb1(%15: !llvm.ptr):
%16 = llvm.getelementptr inbounds|nuw %15[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.icmp "eq" %17, %6 : i64
llvm.cond_br %18, ^bb3(%15 : !llvm.ptr), ^bb2
^bb2:
%19 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%20 = llvm.icmp "eq" %19, %1 : !llvm.ptr
llvm.cond_br %20, ^bb3(%1 : !llvm.ptr), ^bb1(%19 : !llvm.ptr)
^bb3(%21: !llvm.ptr):
%22 = llvm.icmp "eq" %21, %1 : !llvm.ptr
llvm.cond_br %22, ^bb4, ^bb5(%21 : !llvm.ptr)
^bb4:
%23 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%24 = llvm.icmp "eq" %23, %1 : !llvm.ptr
%25 = llvm.select %24, %arg0, %23 : i1, !llvm.ptr
%26 = llvm.call fastcc tail @__cotan_thread_tapes.take_place(%25, %6, %arg1) : (!llvm.ptr, i64, !llvm.ptr) -> !llvm.ptr
llvm.br ^bb5(%26 : !llvm.ptr)
^bb5(%27: !llvm.ptr):
%28 = llvm.getelementptr inbounds|nuw %27[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.return %29 : !llvm.ptr
}
llvm.func @pthread_self() -> i64 attributes {no_unwind}
llvm.func internal unnamed_addr fastcc @__cotan_thread_tapes.take_place(%arg0: !llvm.ptr, %arg1: i64, %arg2: !llvm.ptr) -> (!llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_list_lock : !llvm.ptr
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(4072 : i64) : i64
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(64 : i64) : i64
%7 = llvm.mlir.constant(4168 : i64) : i64
%8 = llvm.mlir.constant(8 : i64) : i64
%9 = llvm.mlir.constant(4080 : i64) : i64
%10 = llvm.mlir.constant(72 : i64) : i64
%11 = llvm.mlir.constant(40 : i64) : i64
%12 = llvm.mlir.constant(32768 : i64) : i64
%13 = llvm.mlir.constant(4096 : i64) : i64
%14 = llvm.mlir.constant(24 : i64) : i64
%15 = llvm.mlir.constant(32 : i64) : i64
%16 = llvm.mlir.addressof @__cotan_thread_tapes.vacate_place : !llvm.ptr
llvm.br ^bb1
^bb1:
%17 = llvm.atomicrmw xchg %0, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%18 = llvm.icmp "eq" %17, %2 : i64
llvm.cond_br %18, ^bb2, ^bb1
^bb2:
%19 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.inttoptr %20 : i64 to !llvm.ptr
%22 = llvm.icmp "eq" %20, %2 : i64
llvm.cond_br %22, ^bb5(%21 : !llvm.ptr), ^bb3(%21 : !llvm.ptr)
^bb3(%23: !llvm.ptr):
%24 = llvm.getelementptr inbounds|nuw %23[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.icmp "eq" %25, %2 : i64
llvm.cond_br %26, ^bb5(%23 : !llvm.ptr), ^bb4
^bb4:
%27 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%28 = llvm.icmp "eq" %27, %5 : !llvm.ptr
llvm.cond_br %28, ^bb5(%5 : !llvm.ptr), ^bb3(%27 : !llvm.ptr)
^bb5(%29: !llvm.ptr):
%30 = llvm.icmp "eq" %29, %5 : !llvm.ptr
llvm.cond_br %30, ^bb6, ^bb10(%29 : !llvm.ptr)
^bb6:
%31 = llvm.call tail @calloc(%1, %6) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%32 = llvm.icmp "eq" %31, %5 : !llvm.ptr
llvm.cond_br %32, ^bb8, ^bb7
^bb7:
%33 = llvm.call tail @calloc(%1, %7) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%34 = llvm.getelementptr inbounds|nuw %31[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %33, %34 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%35 = llvm.icmp "eq" %33, %5 : !llvm.ptr
llvm.cond_br %35, ^bb8, ^bb9
^bb8:
llvm.store %2, %0 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call tail @__cotan_fault(%arg2) : (!llvm.ptr) -> ()
llvm.unreachable
^bb9:
%36 = llvm.getelementptr inbounds|nuw %33[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg0, %36 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%37 = llvm.load %19 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.inttoptr %37 : i64 to !llvm.ptr
llvm.store %38, %31 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%39 = llvm.ptrtoint %31 : !llvm.ptr to i64
llvm.store %39, %19 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb10(%31 : !llvm.ptr)
^bb10(%40: !llvm.ptr):
%41 = llvm.getelementptr inbounds|nuw %40[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %41 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
%42 = llvm.getelementptr inbounds|nuw %40[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.getelementptr inbounds|nuw %43[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %44, %43 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%45 = llvm.getelementptr inbounds|nuw %43[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.getelementptr inbounds|nuw %43[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %45, %46 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%47 = llvm.getelementptr inbounds|nuw %43[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %12, %47 {alignment = 8 : i64} : i64, !llvm.ptr
%48 = llvm.getelementptr inbounds|nuw %43[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %5, %48 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%49 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%50 = llvm.call tail @__cotan_tape_bump(%49, %14, %8, %arg2) : (!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr
%51 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %52, %50 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%53 = llvm.getelementptr inbounds|nuw %50[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %40, %53 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%54 = llvm.getelementptr inbounds|nuw %50[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %16, %54 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %50, %51 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %2, %0 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return %40 : !llvm.ptr
}
llvm.func internal @__cotan_take_turn(%arg0: !llvm.ptr) -> i64 attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(4080 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(4088 : i64) : i64
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%5 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%6 = llvm.icmp "eq" %5, %1 : !llvm.ptr
%7 = llvm.select %6, %arg0, %5 : i1, !llvm.ptr
%8 = llvm.getelementptr inbounds|nuw %7[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.atomicrmw add %8, %3 acq_rel {alignment = 8 : i64} : !llvm.ptr, i64
llvm.return %9 : i64
}
llvm.func internal @__cotan_give_back_turn(%arg0: !llvm.ptr, %arg1: i64) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(4080 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(4088 : i64) : i64
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(999 : i64) : i64
%6 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%8 = llvm.icmp "eq" %7, %1 : !llvm.ptr
%9 = llvm.select %8, %arg0, %7 : i1, !llvm.ptr
%10 = llvm.getelementptr inbounds|nuw %9[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.add %arg1, %3 : i64
%12 = llvm.load %10 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%13 = llvm.icmp "eq" %12, %11 : i64
llvm.cond_br %13, ^bb4, ^bb1(%4 : i64)
^bb1(%14: i64):
%15 = llvm.icmp "ugt" %14, %5 : i64
llvm.cond_br %15, ^bb2, ^bb3
^bb2:
%16 = llvm.call tail @sched_yield() {no_unwind} : () -> i32
llvm.br ^bb3
^bb3:
%17 = llvm.add %14, %3 : i64
%18 = llvm.load %10 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.icmp "eq" %18, %11 : i64
llvm.cond_br %19, ^bb4, ^bb1(%17 : i64)
^bb4:
llvm.store %arg1, %10 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func @sched_yield() -> i32 attributes {no_unwind}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func @__cotan_tape_bump(!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_thread_tapes.vacate_place(%arg0: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(48 : i64) : i64
%2 = llvm.mlir.constant(24 : i64) : i64
%3 = llvm.mlir.constant(4080 : i64) : i64
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.mlir.constant(0 : i64) : i64
%6 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @__cotan_empty_tape(%7) : (!llvm.ptr) -> ()
%8 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%9 = llvm.getelementptr inbounds|nuw %8[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> i64
%11 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> i64
%13 = llvm.sub %10, %12 : i64
%14 = llvm.getelementptr inbounds|nuw %8[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %15[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.add %13, %17 : i64
llvm.store %18, %16 {alignment = 8 : i64} : i64, !llvm.ptr
%19 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%20 = llvm.getelementptr inbounds|nuw %19[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.store %21, %11 {alignment = 8 : i64} : i64, !llvm.ptr
%22 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %5, %22 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func @__cotan_empty_tape(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
}
