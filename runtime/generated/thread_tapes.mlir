// Generated from thread_tapes.c by tools/compile_runtime.py (0ec1fa719644b952).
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
%7 = llvm.mlir.constant(4208 : i64) : i64
%8 = llvm.mlir.constant(8 : i64) : i64
%9 = llvm.mlir.constant(4080 : i64) : i64
%10 = llvm.mlir.constant(72 : i64) : i64
%11 = llvm.mlir.constant(40 : i64) : i64
%12 = llvm.mlir.constant(32768 : i64) : i64
%13 = llvm.mlir.constant(4096 : i64) : i64
%14 = llvm.mlir.constant(4112 : i64) : i64
%15 = llvm.mlir.constant(0 : i8) : i8
%16 = llvm.mlir.constant(24 : i64) : i64
%17 = llvm.mlir.constant(32 : i64) : i64
%18 = llvm.mlir.addressof @__cotan_thread_tapes.vacate_place : !llvm.ptr
llvm.br ^bb1
^bb1:
%19 = llvm.atomicrmw xchg %0, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%20 = llvm.icmp "eq" %19, %2 : i64
llvm.cond_br %20, ^bb2, ^bb1
^bb2:
%21 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%23 = llvm.inttoptr %22 : i64 to !llvm.ptr
%24 = llvm.icmp "eq" %22, %2 : i64
llvm.cond_br %24, ^bb5(%23 : !llvm.ptr), ^bb3(%23 : !llvm.ptr)
^bb3(%25: !llvm.ptr):
%26 = llvm.getelementptr inbounds|nuw %25[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%28 = llvm.icmp "eq" %27, %2 : i64
llvm.cond_br %28, ^bb5(%25 : !llvm.ptr), ^bb4
^bb4:
%29 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%30 = llvm.icmp "eq" %29, %5 : !llvm.ptr
llvm.cond_br %30, ^bb5(%5 : !llvm.ptr), ^bb3(%29 : !llvm.ptr)
^bb5(%31: !llvm.ptr):
%32 = llvm.icmp "eq" %31, %5 : !llvm.ptr
llvm.cond_br %32, ^bb6, ^bb10(%31 : !llvm.ptr)
^bb6:
%33 = llvm.call tail @calloc(%1, %6) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%34 = llvm.icmp "eq" %33, %5 : !llvm.ptr
llvm.cond_br %34, ^bb8, ^bb7
^bb7:
%35 = llvm.call tail @calloc(%1, %7) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%36 = llvm.getelementptr inbounds|nuw %33[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %35, %36 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%37 = llvm.icmp "eq" %35, %5 : !llvm.ptr
llvm.cond_br %37, ^bb8, ^bb9
^bb8:
llvm.store %2, %0 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call tail @__cotan_fault(%arg2) : (!llvm.ptr) -> ()
llvm.unreachable
^bb9:
%38 = llvm.getelementptr inbounds|nuw %35[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg0, %38 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%39 = llvm.load %21 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.inttoptr %39 : i64 to !llvm.ptr
llvm.store %40, %33 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%41 = llvm.ptrtoint %33 : !llvm.ptr to i64
llvm.store %41, %21 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb10(%33 : !llvm.ptr)
^bb10(%42: !llvm.ptr):
%43 = llvm.getelementptr inbounds|nuw %42[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %43 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
%44 = llvm.getelementptr inbounds|nuw %42[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%46 = llvm.getelementptr inbounds|nuw %45[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %46, %45 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%47 = llvm.getelementptr inbounds|nuw %45[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.getelementptr inbounds|nuw %45[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %47, %48 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%49 = llvm.getelementptr inbounds|nuw %45[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %12, %49 {alignment = 8 : i64} : i64, !llvm.ptr
%50 = llvm.getelementptr inbounds|nuw %45[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %5, %50 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%51 = llvm.getelementptr inbounds|nuw %45[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%51, %15, %4) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%52 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%53 = llvm.call tail @__cotan_tape_bump(%52, %16, %8, %arg2) : (!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr
%54 = llvm.getelementptr inbounds|nuw %arg0[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %55, %53 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%56 = llvm.getelementptr inbounds|nuw %53[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %42, %56 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%57 = llvm.getelementptr inbounds|nuw %53[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %18, %57 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %53, %54 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %2, %0 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return %42 : !llvm.ptr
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
