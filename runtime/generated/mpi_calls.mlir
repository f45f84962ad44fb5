// Generated from mpi_calls.c by tools/compile_runtime.py (d5a5a8fa6bc4a9fc).
// Defines __cotan_mpi_fault __cotan_mpi_allocate __cotan_mpi_release __cotan_mpi_logged __cotan_mpi_report __cotan_mpi_give __cotan_mpi_report_to __cotan_mpi_log_next_call __cotan_mpi_log_size __cotan_mpi_log __cotan_mpi_record __cotan_mpi_entry __cotan_mpi_communicator __cotan_mpi_start __cotan_mpi_finish __cotan_mpi_derive __cotan_mpi_set_shadows __cotan_mpi_ignores_status __cotan_mpi_status_size __cotan_mpi_handle_size __cotan_mpi_handle __cotan_mpi_call __cotan_mpi_reverse __cotan_mpi_state
module {
llvm.mlir.global internal @__cotan_mpi_calls.__cotan_mpi_fault.message(dense<0> : tensor<2048xi8>) {addr_space = 0 : i32, alignment = 16 : i64, dso_local} : !llvm.array<2048 x i8>
llvm.mlir.global weak @__cotan_mpi_state() {addr_space = 0 : i32, alignment = 8 : i64} : !llvm.struct<"struct.mpi_state", (i64, i32, i64, f64, i8, i8, ptr, ptr, ptr, ptr, i64, i64, ptr, ptr, i64, ptr, ptr, ptr, ptr, i8, ptr, i64, i64, ptr, array<8 x ptr>, i32)> {
%0 = llvm.mlir.constant(0 : i32) : i32
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.zero : !llvm.array<8 x ptr>
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(0 : i8) : i8
%5 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%6 = llvm.mlir.zero : !llvm.struct<"struct.mpi_state", (i64, i32, i64, f64, i8, i8, ptr, ptr, ptr, ptr, i64, i64, ptr, ptr, i64, ptr, ptr, ptr, ptr, i8, ptr, i64, i64, ptr, array<8 x ptr>, i32)>
llvm.return %6 : !llvm.struct<"struct.mpi_state", (i64, i32, i64, f64, i8, i8, ptr, ptr, ptr, ptr, i64, i64, ptr, ptr, i64, ptr, ptr, ptr, ptr, i8, ptr, i64, i64, ptr, array<8 x ptr>, i32)>
}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_calls.str("error: \00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_calls.str.1("out of memory for the derivatives of a message\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_calls.str.2("more than 8 checkpointed loops lie around this call; checkpoint fewer\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global extern_weak @ompi_mpi_comm_world() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_calls.str.3("some rank has not called a derivative that communicates; call one on every rank\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global extern_weak @mpi_fortran_status_ignore_() {addr_space = 0 : i32, alignment = 4 : i64} : !llvm.array<0 x i32>
llvm.mlir.global extern_weak @mpipriv1_() {addr_space = 0 : i32, alignment = 4 : i64} : !llvm.array<0 x i32>
llvm.mlir.global extern_weak @mpi_fortran_statuses_ignore_() {addr_space = 0 : i32, alignment = 4 : i64} : !llvm.array<0 x i32>
llvm.mlir.global extern_weak @mpipriv2_() {addr_space = 0 : i32, alignment = 4 : i64} : !llvm.array<0 x i32>
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_calls.str.4("MPI was not running when the derivative started; call MPI_Init first\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_calls.str.5("this MPI has the interface of neither Open MPI nor MPICH; use one that has\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_calls.str.6("this call of MPI failed, and so has no derivative; check its arguments\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_calls.str.7("two threads of a derivative are in MPI at once; call it from one thread at a time\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global extern_weak @mpi_fortran_in_place_() {addr_space = 0 : i32, alignment = 4 : i64} : !llvm.array<0 x i32>
llvm.mlir.global extern_weak @mpi_fortran_bottom_() {addr_space = 0 : i32, alignment = 4 : i64} : !llvm.array<0 x i32>
llvm.mlir.global extern_weak @ompi_mpi_comm_null() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.func internal @__cotan_mpi_fault(%arg0: !llvm.ptr {llvm.readonly}) attributes {dso_local, no_inline, passthrough = ["cold", "noreturn"]} {
%0 = llvm.mlir.constant(40 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @__cotan_mpi_calls.str : !llvm.ptr
%5 = llvm.mlir.addressof @__cotan_mpi_calls.__cotan_mpi_fault.message : !llvm.ptr
%6 = llvm.mlir.constant(1023 : i64) : i64
%7 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%8 = llvm.icmp "eq" %7, %3 : !llvm.ptr
%9 = llvm.select %8, %4, %7 : i1, !llvm.ptr
%10 = llvm.call tail @strncpy(%5, %9, %6) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%11 = llvm.call tail @strncat(%5, %arg0, %6) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.call tail @__cotan_fault(%5) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
}
llvm.func @strncpy(!llvm.ptr {llvm.noalias, llvm.returned, llvm.writeonly}, !llvm.ptr {llvm.noalias, llvm.readonly}, i64) -> !llvm.ptr attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func @strncat(!llvm.ptr {llvm.noalias, llvm.returned}, !llvm.ptr {llvm.noalias, llvm.readonly}, i64) -> !llvm.ptr attributes {no_unwind}
llvm.func internal @__cotan_mpi_allocate(%arg0: !llvm.ptr, %arg1: i64) -> (!llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.addressof @__cotan_mpi_calls.str.1 : !llvm.ptr
%4 = llvm.add %arg1, %0 : i64
%5 = llvm.call tail @calloc(%1, %4) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%6 = llvm.icmp "eq" %5, %2 : !llvm.ptr
llvm.cond_br %6, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_mpi_fault(%3) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%7 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %7, %5 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %5, %arg0 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%8 = llvm.getelementptr inbounds|nuw %5[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.return %8 : !llvm.ptr
}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func internal @__cotan_mpi_release(%arg0: !llvm.ptr) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%2 = llvm.icmp "eq" %1, %0 : !llvm.ptr
llvm.cond_br %2, ^bb2, ^bb1(%1 : !llvm.ptr)
^bb1(%3: !llvm.ptr):
%4 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%3) {no_unwind} : (!llvm.ptr) -> ()
llvm.store %4, %arg0 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%5 = llvm.icmp "eq" %4, %0 : !llvm.ptr
llvm.cond_br %5, ^bb2, ^bb1(%4 : !llvm.ptr)
^bb2:
llvm.return
}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func internal @__cotan_mpi_logged(%arg0: !llvm.ptr, %arg1: i64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(176 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%3 = llvm.getelementptr inbounds|nuw %2[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(144 : i64) : i64
%6 = llvm.getelementptr inbounds|nuw %2[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.mlir.constant(160 : i64) : i64
%8 = llvm.getelementptr inbounds|nuw %2[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.mlir.constant(168 : i64) : i64
%10 = llvm.getelementptr inbounds|nuw %2[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.mlir.constant(152 : i64) : i64
%12 = llvm.getelementptr inbounds|nuw %2[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.mlir.constant(1 : i64) : i64
%14 = llvm.mlir.addressof @__cotan_mpi_calls.str.1 : !llvm.ptr
%15 = llvm.icmp "eq" %arg1, %0 : i64
llvm.cond_br %15, ^bb8, ^bb1
^bb1:
%16 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.icmp "eq" %16, %4 : !llvm.ptr
llvm.cond_br %17, ^bb3, ^bb2
^bb2:
"llvm.intr.memcpy"(%arg0, %16, %arg1) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%18 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%19 = llvm.getelementptr inbounds|nuw %18[%arg1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %19, %3 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb3
^bb3:
%20 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i8
%21 = llvm.trunc %20 overflow<nuw> : i8 to i1
llvm.cond_br %21, ^bb4, ^bb8
^bb4:
%22 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> i64
%23 = llvm.add %22, %arg1 : i64
%24 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> i64
%25 = llvm.icmp "ugt" %23, %24 : i64
llvm.cond_br %25, ^bb5, ^bb7
^bb5:
%26 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%27 = llvm.shl %23, %13 : i64
llvm.store %27, %10 {alignment = 8 : i64} : i64, !llvm.ptr
%28 = llvm.call tail @realloc(%26, %27) {no_unwind} : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %28, %12 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%29 = llvm.icmp "eq" %28, %4 : !llvm.ptr
llvm.cond_br %29, ^bb6, ^bb7
^bb6:
llvm.call tail @__cotan_mpi_fault(%14) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb7:
%30 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%31 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> i64
%32 = llvm.getelementptr inbounds|nuw %30[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%32, %arg0, %arg1) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%33 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> i64
%34 = llvm.add %33, %arg1 : i64
llvm.store %34, %8 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb8
^bb8:
llvm.return
}
llvm.func @realloc(!llvm.ptr {llvm.allocptr}, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func internal @__cotan_mpi_report(%arg0: !llvm.ptr, %arg1: i64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(248 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%3 = llvm.getelementptr inbounds|nuw %2[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%4 = llvm.mlir.constant(0 : i32) : i32
%5 = llvm.mlir.constant(false) : i1
%6 = llvm.mlir.constant(184 : i64) : i64
%7 = llvm.getelementptr inbounds|nuw %2[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.mlir.constant(true) : i1
%9 = llvm.mlir.constant(1 : i64) : i64
%10 = llvm.icmp "ne" %arg1, %0 : i64
%11 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> i32
%12 = llvm.icmp "sgt" %11, %4 : i32
%13 = llvm.select %12, %10, %5 : i1, i1
llvm.cond_br %13, ^bb1(%0 : i64), ^bb2
^bb1(%14: i64):
%15 = llvm.getelementptr inbounds|nuw %7[%14] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @__cotan_note(%16, %arg0, %arg1, %8) : (!llvm.ptr, !llvm.ptr, i64, i1 {llvm.zeroext}) -> ()
%17 = llvm.add %14, %9 overflow<nsw, nuw> : i64
%18 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> i32
%19 = llvm.sext %18 : i32 to i64
%20 = llvm.icmp "slt" %17, %19 : i64
llvm.cond_br %20, ^bb1(%17 : i64), ^bb2
^bb2:
llvm.return
}
llvm.func @__cotan_note(!llvm.ptr, !llvm.ptr, i64, i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_mpi_give(%arg0: !llvm.ptr, %arg1: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
llvm.call tail @__cotan_mpi_logged(%arg0, %arg1) : (!llvm.ptr, i64) -> ()
llvm.call tail @__cotan_mpi_report(%arg0, %arg1) : (!llvm.ptr, i64) -> ()
llvm.return
}
llvm.func internal @__cotan_mpi_report_to(%arg0: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(248 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.constant(8 : i32) : i32
%4 = llvm.mlir.addressof @__cotan_mpi_calls.str.2 : !llvm.ptr
%5 = llvm.mlir.constant(1 : i32) : i32
%6 = llvm.mlir.constant(184 : i64) : i64
%7 = llvm.getelementptr inbounds|nuw %1[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> i32
%9 = llvm.icmp "slt" %8, %3 : i32
llvm.cond_br %9, ^bb2, ^bb1
^bb1:
llvm.call tail @__cotan_mpi_fault(%4) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%10 = llvm.add %8, %5 overflow<nsw> : i32
llvm.store %10, %2 {alignment = 8 : i64} : i32, !llvm.ptr
%11 = llvm.sext %8 : i32 to i64
%12 = llvm.getelementptr inbounds %7[%11] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
llvm.store %arg0, %12 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.return
}
llvm.func internal @__cotan_mpi_log_next_call() attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(1 : i8) : i8
%1 = llvm.mlir.constant(144 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%3 = llvm.getelementptr inbounds|nuw %2[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %0, %3 {alignment = 8 : i64} : i8, !llvm.ptr
llvm.return
}
llvm.func internal @__cotan_mpi_log_size() -> i64 attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(160 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %3 : i64
}
llvm.func internal @__cotan_mpi_log() -> !llvm.ptr attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(152 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.return %3 : !llvm.ptr
}
llvm.func internal @__cotan_mpi_record(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.readonly}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(352 : i64) : i64
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_mpi_calls.str.1 : !llvm.ptr
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(144 : i64) : i64
%6 = llvm.mlir.constant(344 : i64) : i64
%7 = llvm.mlir.constant(120 : i64) : i64
%8 = llvm.mlir.constant(24 : i64) : i64
%9 = llvm.mlir.constant(32 : i64) : i64
%10 = llvm.mlir.constant(40 : i64) : i64
%11 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%12 = llvm.call tail @__cotan_tape_bump(%11, %0, %1, %2) : (!llvm.ptr, i64, i64, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
"llvm.intr.memcpy"(%12, %arg1, %0) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%13 = llvm.getelementptr inbounds|nuw %12[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i32
%16 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @__cotan_mpi_keep(%13, %15, %16, %4) : (!llvm.ptr {llvm.nonnull}, i32, !llvm.ptr, !llvm.ptr) -> ()
%17 = llvm.getelementptr inbounds|nuw %12[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i32
%19 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @__cotan_mpi_keep(%17, %18, %19, %4) : (!llvm.ptr {llvm.nonnull}, i32, !llvm.ptr, !llvm.ptr) -> ()
%20 = llvm.getelementptr inbounds|nuw %arg1[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%22 = llvm.icmp "eq" %21, %4 : !llvm.ptr
llvm.cond_br %22, ^bb2, ^bb1
^bb1:
%23 = llvm.getelementptr inbounds|nuw %arg1[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%25 = llvm.getelementptr inbounds|nuw %arg1[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.getelementptr inbounds|nuw %arg1[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%28 = llvm.sdiv %24, %27 : i64
%29 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i64
%30 = llvm.mul %29, %28 overflow<nsw> : i64
%31 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.call tail @__cotan_tape_bump(%31, %30, %1, %2) : (!llvm.ptr, i64, i64, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%33 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
"llvm.intr.memcpy"(%32, %33, %30) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%34 = llvm.getelementptr inbounds|nuw %12[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %32, %34 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb2
^bb2:
%35 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %36, %12 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %12, %35 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.return
}
llvm.func @__cotan_tape_bump(!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_keep(!llvm.ptr, i32, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_mpi_entry(%arg0: i64, %arg1: i64, %arg2: i64) -> !llvm.ptr attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.constant(72 : i64) : i64
%4 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%5 = llvm.getelementptr inbounds|nuw %4[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%6 = llvm.mlir.constant(1 : i64) : i64
%7 = llvm.mlir.constant(80 : i64) : i64
%8 = llvm.getelementptr inbounds|nuw %4[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.mlir.constant(64 : i64) : i64
%10 = llvm.mlir.constant(false) : i1
%11 = llvm.mlir.constant(2685821657736338717 : i64) : i64
%12 = llvm.mlir.constant(32 : i64) : i64
%13 = llvm.getelementptr inbounds|nuw %4[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.mlir.constant(-1 : i64) : i64
%15 = llvm.mlir.constant(0 : i64) : i64
%16 = llvm.mlir.constant(24 : i64) : i64
%17 = llvm.mlir.constant(0 : i32) : i32
%18 = llvm.alloca %0 x !llvm.array<3 x i64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
llvm.store %arg0, %18 {alignment = 16 : i64} : i64, !llvm.ptr
%19 = llvm.getelementptr inbounds|nuw %18[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %19 {alignment = 8 : i64} : i64, !llvm.ptr
%20 = llvm.getelementptr inbounds|nuw %18[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg2, %20 {alignment = 16 : i64} : i64, !llvm.ptr
%21 = llvm.load %5 {alignment = 8 : i64} : !llvm.ptr -> i64
%22 = llvm.shl %21, %6 : i64
%23 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.icmp "ult" %22, %23 : i64
llvm.cond_br %24, ^bb2, ^bb1
^bb1:
%25 = llvm.shl %23, %6 : i64
%26 = llvm.intr.umax(%25, %9) : (i64, i64) -> i64
llvm.call fastcc tail @__cotan_mpi_calls.rebuild_entries(%26, %10) : (i64, i1 {llvm.zeroext}) -> ()
llvm.br ^bb2
^bb2:
%27 = llvm.mul %arg0, %11 : i64
%28 = llvm.lshr %27, %12 : i64
%29 = llvm.xor %arg1, %28 : i64
%30 = llvm.xor %29, %27 : i64
%31 = llvm.mul %30, %11 : i64
%32 = llvm.lshr %31, %12 : i64
%33 = llvm.xor %arg2, %32 : i64
%34 = llvm.xor %33, %31 : i64
%35 = llvm.mul %34, %11 : i64
%36 = llvm.lshr %35, %12 : i64
%37 = llvm.xor %36, %35 : i64
%38 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%39 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.add %39, %14 : i64
%41 = llvm.and %40, %37 : i64
%42 = llvm.getelementptr inbounds|nuw %38[%41] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.entry", (array<3 x i64>, i64, i64, i64, array<2 x i32>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>)>
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
%44 = llvm.icmp "eq" %43, %15 : i64
llvm.cond_br %44, ^bb5(%42 : !llvm.ptr), ^bb4(%42, %37 : !llvm.ptr, i64)
^bb3:
%45 = llvm.add %51, %6 : i64
%46 = llvm.and %45, %40 : i64
%47 = llvm.getelementptr inbounds|nuw %38[%46] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.entry", (array<3 x i64>, i64, i64, i64, array<2 x i32>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>)>
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> i64
%49 = llvm.icmp "eq" %48, %15 : i64
llvm.cond_br %49, ^bb5(%47 : !llvm.ptr), ^bb4(%47, %45 : !llvm.ptr, i64)
^bb4(%50: !llvm.ptr, %51: i64):
%52 = llvm.call @bcmp(%50, %18, %16) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull, llvm.readonly}, i64) -> i32
%53 = llvm.icmp "eq" %52, %17 : i32
llvm.cond_br %53, ^bb5(%50 : !llvm.ptr), ^bb3
^bb5(%54: !llvm.ptr):
%55 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> i64
%56 = llvm.icmp "eq" %55, %15 : i64
llvm.cond_br %56, ^bb6, ^bb7
^bb6:
"llvm.intr.memcpy"(%54, %18, %16) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 16 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%57 = llvm.load %5 {alignment = 8 : i64} : !llvm.ptr -> i64
%58 = llvm.add %57, %6 : i64
llvm.store %58, %5 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb7
^bb7:
llvm.return %54 : !llvm.ptr
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_calls.rebuild_entries(%arg0: i64, %arg1: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(64 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.constant(80 : i64) : i64
%4 = llvm.getelementptr inbounds|nuw %1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%5 = llvm.mlir.constant(96 : i64) : i64
%6 = llvm.mlir.zero : !llvm.ptr
%7 = llvm.mlir.constant(0 : i64) : i64
%8 = llvm.mlir.constant(72 : i64) : i64
%9 = llvm.getelementptr inbounds|nuw %1[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.mlir.constant(2 : i64) : i64
%11 = llvm.mlir.constant(2685821657736338717 : i64) : i64
%12 = llvm.mlir.constant(32 : i64) : i64
%13 = llvm.mlir.constant(8 : i64) : i64
%14 = llvm.mlir.constant(16 : i64) : i64
%15 = llvm.mlir.constant(-1 : i64) : i64
%16 = llvm.mlir.constant(24 : i64) : i64
%17 = llvm.mlir.constant(0 : i32) : i32
%18 = llvm.mlir.constant(1 : i64) : i64
%19 = llvm.mlir.addressof @__cotan_mpi_calls.str.1 : !llvm.ptr
%20 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> i64
%22 = llvm.mul %21, %5 overflow<nsw, nuw> : i64
%23 = llvm.getelementptr inbounds|nuw %20[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg0, %4 {alignment = 8 : i64} : i64, !llvm.ptr
%24 = llvm.call tail @calloc(%arg0, %5) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
llvm.store %24, %2 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%25 = llvm.icmp "eq" %24, %6 : !llvm.ptr
llvm.cond_br %25, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_mpi_fault(%19) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
llvm.store %7, %9 {alignment = 8 : i64} : i64, !llvm.ptr
%26 = llvm.icmp "eq" %21, %7 : i64
llvm.cond_br %26, ^bb12, ^bb3(%20 : !llvm.ptr)
^bb3(%27: !llvm.ptr):
llvm.cond_br %arg1, ^bb4, ^bb6
^bb4:
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%29 = llvm.icmp "ugt" %28, %10 : i64
llvm.cond_br %29, ^bb5, ^bb6
^bb5:
%30 = llvm.getelementptr inbounds|nuw %27[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%31) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb11
^bb6:
%32 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%33 = llvm.icmp "eq" %32, %7 : i64
llvm.cond_br %33, ^bb11, ^bb7
^bb7:
%34 = llvm.mul %32, %11 : i64
%35 = llvm.lshr %34, %12 : i64
%36 = llvm.getelementptr inbounds|nuw %27[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.xor %35, %37 : i64
%39 = llvm.xor %38, %34 : i64
%40 = llvm.mul %39, %11 : i64
%41 = llvm.lshr %40, %12 : i64
%42 = llvm.getelementptr inbounds|nuw %27[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
%44 = llvm.xor %43, %41 : i64
%45 = llvm.xor %44, %40 : i64
%46 = llvm.mul %45, %11 : i64
%47 = llvm.lshr %46, %12 : i64
%48 = llvm.xor %47, %46 : i64
%49 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%50 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> i64
%51 = llvm.add %50, %15 : i64
%52 = llvm.and %48, %51 : i64
%53 = llvm.getelementptr inbounds|nuw %49[%52] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.entry", (array<3 x i64>, i64, i64, i64, array<2 x i32>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>)>
%54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> i64
%55 = llvm.icmp "eq" %54, %7 : i64
llvm.cond_br %55, ^bb10(%53 : !llvm.ptr), ^bb9(%53, %48 : !llvm.ptr, i64)
^bb8:
%56 = llvm.add %62, %18 : i64
%57 = llvm.and %56, %51 : i64
%58 = llvm.getelementptr inbounds|nuw %49[%57] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.entry", (array<3 x i64>, i64, i64, i64, array<2 x i32>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>)>
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> i64
%60 = llvm.icmp "eq" %59, %7 : i64
llvm.cond_br %60, ^bb10(%58 : !llvm.ptr), ^bb9(%58, %56 : !llvm.ptr, i64)
^bb9(%61: !llvm.ptr, %62: i64):
%63 = llvm.call tail @bcmp(%61, %27, %16) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull, llvm.readonly}, i64) -> i32
%64 = llvm.icmp "eq" %63, %17 : i32
llvm.cond_br %64, ^bb10(%61 : !llvm.ptr), ^bb8
^bb10(%65: !llvm.ptr):
"llvm.intr.memcpy"(%65, %27, %5) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%66 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> i64
%67 = llvm.add %66, %18 : i64
llvm.store %67, %9 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb11
^bb11:
%68 = llvm.getelementptr inbounds|nuw %27[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%69 = llvm.icmp "ult" %68, %23 : !llvm.ptr
llvm.cond_br %69, ^bb3(%68 : !llvm.ptr), ^bb12
^bb12:
llvm.call tail @free(%20) {no_unwind} : (!llvm.ptr) -> ()
llvm.return
}
llvm.func internal @__cotan_mpi_communicator(%arg0: i64) -> (!llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(56 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%3 = llvm.getelementptr inbounds|nuw %2[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(0 : i64) : i64
%7 = llvm.mlir.constant(0 : i32) : i32
%8 = llvm.mlir.constant(24 : i64) : i64
%9 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%10 = llvm.mlir.constant(1140850688 : i64) : i64
%11 = llvm.ptrtoint %9 : !llvm.ptr to i64
%12 = llvm.mlir.constant(36 : i64) : i64
%13 = llvm.mlir.constant(32 : i64) : i64
%14 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%15 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%16 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
llvm.br ^bb1(%3 : !llvm.ptr)
^bb1(%17: !llvm.ptr):
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%19 = llvm.icmp "eq" %18, %4 : !llvm.ptr
llvm.cond_br %19, ^bb3, ^bb2
^bb2:
%20 = llvm.getelementptr inbounds|nuw %18[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i64
%22 = llvm.icmp "eq" %21, %arg0 : i64
llvm.cond_br %22, ^bb8(%18 : !llvm.ptr), ^bb1(%18 : !llvm.ptr)
^bb3:
llvm.store %6, %14 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %6, %15 {alignment = 8 : i64} : i64, !llvm.ptr
%23 = llvm.call @MPI_Comm_test_inter(%arg0, %16) : (i64, !llvm.ptr {llvm.nonnull}) -> i32
%24 = llvm.call @MPI_Comm_group(%arg0, %14) : (i64, !llvm.ptr {llvm.nonnull}) -> i32
%25 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.call fastcc @__cotan_mpi_calls.members_of(%25) : (i64) -> !llvm.ptr
%27 = llvm.load %16 {alignment = 4 : i64} : !llvm.ptr -> i32
%28 = llvm.icmp "eq" %27, %7 : i32
llvm.cond_br %28, ^bb5(%26 : !llvm.ptr), ^bb4
^bb4:
%29 = llvm.call @MPI_Comm_remote_group(%arg0, %15) : (i64, !llvm.ptr {llvm.nonnull}) -> i32
%30 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.call fastcc @__cotan_mpi_calls.members_of(%30) : (i64) -> !llvm.ptr
%32 = llvm.getelementptr inbounds|nuw %26[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%34 = llvm.getelementptr inbounds|nuw %31[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.add %35, %33 : i64
llvm.store %36, %34 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call @free(%26) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb5(%31 : !llvm.ptr)
^bb5(%37: !llvm.ptr):
%38 = llvm.icmp "eq" %9, %4 : !llvm.ptr
%39 = llvm.select %38, %10, %11 : i1, i64
%40 = llvm.icmp "eq" %arg0, %39 : i64
llvm.cond_br %40, ^bb6, ^bb7
^bb6:
%41 = llvm.getelementptr inbounds|nuw %37[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %6, %41 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb7
^bb7:
%42 = llvm.getelementptr inbounds|nuw %37[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.call @MPI_Comm_rank(%arg0, %42) : (i64, !llvm.ptr {llvm.nonnull}) -> i32
%44 = llvm.getelementptr inbounds|nuw %37[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg0, %44 {alignment = 8 : i64} : i64, !llvm.ptr
%45 = llvm.load %16 {alignment = 4 : i64} : !llvm.ptr -> i32
%46 = llvm.icmp "ne" %45, %7 : i32
%47 = llvm.getelementptr inbounds|nuw %37[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.zext %46 : i1 to i8
llvm.store %48, %47 {alignment = 8 : i64} : i8, !llvm.ptr
%49 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %49, %37 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %37, %3 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb8(%37 : !llvm.ptr)
^bb8(%50: !llvm.ptr):
llvm.return %50 : !llvm.ptr
}
llvm.func @MPI_Comm_test_inter(i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Comm_group(i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_calls.members_of(%arg0: i64) -> (!llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.constant(1140850688 : i64) : i64
%5 = llvm.ptrtoint %2 : !llvm.ptr to i64
%6 = llvm.mlir.constant(2 : i64) : i64
%7 = llvm.mlir.constant(48 : i64) : i64
%8 = llvm.mlir.constant(1 : i64) : i64
%9 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%10 = llvm.getelementptr inbounds|nuw %9[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.mlir.constant(0 : i32) : i32
%12 = llvm.mlir.constant(40 : i64) : i64
%13 = llvm.mlir.constant(44 : i64) : i64
%14 = llvm.mlir.constant(24 : i64) : i64
%15 = llvm.mlir.constant(2685821657736338717 : i64) : i64
%16 = llvm.mlir.constant(32 : i64) : i64
%17 = llvm.mlir.addressof @__cotan_mpi_calls.str.1 : !llvm.ptr
%18 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%19 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%20 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
llvm.store %arg0, %18 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %1, %19 {alignment = 8 : i64} : i64, !llvm.ptr
%21 = llvm.call @MPI_Group_size(%arg0, %20) : (i64, !llvm.ptr {llvm.nonnull}) -> i32
%22 = llvm.icmp "eq" %2, %3 : !llvm.ptr
%23 = llvm.select %22, %4, %5 : i1, i64
%24 = llvm.call @MPI_Comm_group(%23, %19) : (i64, !llvm.ptr {llvm.nonnull}) -> i32
%25 = llvm.load %20 {alignment = 4 : i64} : !llvm.ptr -> i32
%26 = llvm.sext %25 : i32 to i64
%27 = llvm.shl %26, %6 overflow<nsw> : i64
%28 = llvm.add %27, %7 overflow<nsw> : i64
%29 = llvm.call @calloc(%8, %28) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%30 = llvm.icmp "eq" %29, %3 : !llvm.ptr
llvm.cond_br %30, ^bb1, ^bb2
^bb1:
llvm.call @__cotan_mpi_fault(%17) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%31 = llvm.call @__cotan_mpi_allocate(%10, %27) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%32 = llvm.load %20 {alignment = 4 : i64} : !llvm.ptr -> i32
%33 = llvm.icmp "sgt" %32, %11 : i32
llvm.cond_br %33, ^bb3(%1 : i64), ^bb4(%32 : i32)
^bb3(%34: i64):
%35 = llvm.getelementptr inbounds|nuw %31[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%36 = llvm.trunc %34 overflow<nsw, nuw> : i64 to i32
llvm.store %36, %35 {alignment = 4 : i64} : i32, !llvm.ptr
%37 = llvm.add %34, %8 overflow<nsw, nuw> : i64
%38 = llvm.load %20 {alignment = 4 : i64} : !llvm.ptr -> i32
%39 = llvm.sext %38 : i32 to i64
%40 = llvm.icmp "slt" %37, %39 : i64
llvm.cond_br %40, ^bb3(%37 : i64), ^bb4(%38 : i32)
^bb4(%41: i32):
%42 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%43 = llvm.getelementptr inbounds|nuw %29[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %41, %43 {alignment = 8 : i64} : i32, !llvm.ptr
%44 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.getelementptr inbounds|nuw %29[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.call @MPI_Group_translate_ranks(%42, %41, %31, %44, %45) : (i64, i32, !llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}) -> i32
%47 = llvm.load %20 {alignment = 4 : i64} : !llvm.ptr -> i32
%48 = llvm.icmp "sgt" %47, %11 : i32
llvm.cond_br %48, ^bb5, ^bb8
^bb5:
%49 = llvm.getelementptr inbounds|nuw %29[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> i64
%51 = llvm.zext nneg %47 : i32 to i64
llvm.br ^bb6(%1, %50 : i64, i64)
^bb6(%52: i64, %53: i64):
%54 = llvm.getelementptr inbounds|nuw %45[%52] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%55 = llvm.load %54 {alignment = 4 : i64} : !llvm.ptr -> i32
%56 = llvm.add %55, %0 overflow<nsw> : i32
%57 = llvm.sext %56 : i32 to i64
%58 = llvm.xor %53, %57 : i64
%59 = llvm.mul %58, %15 : i64
%60 = llvm.lshr %59, %16 : i64
%61 = llvm.xor %60, %59 : i64
%62 = llvm.add %52, %8 overflow<nsw, nuw> : i64
%63 = llvm.icmp "eq" %62, %51 : i64
llvm.cond_br %63, ^bb7, ^bb6(%62, %61 : i64, i64)
^bb7:
llvm.store %61, %49 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb8
^bb8:
%64 = llvm.call @MPI_Group_free(%19) : (!llvm.ptr {llvm.nonnull}) -> i32
%65 = llvm.call @MPI_Group_free(%18) : (!llvm.ptr {llvm.nonnull}) -> i32
llvm.return %29 : !llvm.ptr
}
llvm.func @MPI_Comm_remote_group(i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Comm_rank(i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_mpi_start(%arg0: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%3 = llvm.getelementptr inbounds|nuw %2[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%4 = llvm.mlir.constant(0 : i32) : i32
%5 = llvm.mlir.constant(false) : i1
%6 = llvm.mlir.constant(0 : i64) : i64
%7 = llvm.mlir.constant(40 : i64) : i64
%8 = llvm.getelementptr inbounds|nuw %2[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.mlir.constant(24 : i64) : i64
%10 = llvm.getelementptr inbounds|nuw %2[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%12 = llvm.mlir.zero : !llvm.ptr
%13 = llvm.mlir.constant(1140850688 : i64) : i64
%14 = llvm.ptrtoint %11 : !llvm.ptr to i64
%15 = llvm.mlir.addressof @__cotan_mpi_calls.str.3 : !llvm.ptr
%16 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%17 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%18 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%19 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> i32
%20 = llvm.add %19, %0 overflow<nsw> : i32
llvm.store %20, %3 {alignment = 8 : i64} : i32, !llvm.ptr
llvm.intr.lifetime.start %16 : !llvm.ptr
llvm.intr.lifetime.start %17 : !llvm.ptr
%21 = llvm.call @MPI_Initialized(%16) : (!llvm.ptr {llvm.nonnull}) -> i32
%22 = llvm.call @MPI_Finalized(%17) : (!llvm.ptr {llvm.nonnull}) -> i32
%23 = llvm.load %16 {alignment = 4 : i64} : !llvm.ptr -> i32
%24 = llvm.icmp "ne" %23, %4 : i32
%25 = llvm.load %17 {alignment = 4 : i64} : !llvm.ptr -> i32
%26 = llvm.icmp "eq" %25, %4 : i32
%27 = llvm.select %24, %26, %5 : i1, i1
llvm.intr.lifetime.end %16 : !llvm.ptr
llvm.intr.lifetime.end %17 : !llvm.ptr
llvm.cond_br %27, ^bb1, ^bb3
^bb1:
llvm.call fastcc @__cotan_mpi_calls.forget_communicators() : () -> ()
%28 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> i64
%29 = llvm.icmp "eq" %28, %6 : i64
llvm.cond_br %29, ^bb2, ^bb3
^bb2:
llvm.store %6, %18 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %arg0, %8 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%30 = llvm.call @MPI_Wtime() : () -> f64
llvm.store %30, %10 {alignment = 8 : i64} : f64, !llvm.ptr
%31 = llvm.icmp "eq" %11, %12 : !llvm.ptr
%32 = llvm.select %31, %13, %14 : i1, i64
%33 = llvm.call @MPI_Comm_idup(%32, %2, %18) : (i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
llvm.call @__cotan_mpi_wait(%18, %15) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb3
^bb3:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_calls.forget_communicators() attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(56 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.mlir.constant(0 : i64) : i64
%6 = llvm.getelementptr inbounds|nuw %1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.mlir.constant(1 : i64) : i64
%8 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%9 = llvm.icmp "eq" %8, %3 : !llvm.ptr
llvm.cond_br %9, ^bb4, ^bb1(%8 : !llvm.ptr)
^bb1(%10: !llvm.ptr):
%11 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %11, %2 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%12 = llvm.getelementptr inbounds|nuw %10[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%14 = llvm.icmp "eq" %13, %5 : i64
llvm.cond_br %14, ^bb3, ^bb2
^bb2:
%15 = llvm.call tail @MPI_Comm_free(%12) : (!llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb3
^bb3:
llvm.call tail @free(%10) {no_unwind} : (!llvm.ptr) -> ()
%16 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.icmp "eq" %16, %3 : !llvm.ptr
llvm.cond_br %17, ^bb4, ^bb1(%16 : !llvm.ptr)
^bb4:
%18 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.add %18, %7 : i64
llvm.store %19, %6 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func @MPI_Wtime() -> f64 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Comm_idup(i64, !llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_wait(!llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_mpi_finish() attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%3 = llvm.getelementptr inbounds|nuw %2[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%4 = llvm.mlir.constant(-1 : i32) : i32
%5 = llvm.mlir.constant(0 : i32) : i32
%6 = llvm.mlir.constant(0 : i64) : i64
%7 = llvm.mlir.constant(false) : i1
%8 = llvm.mlir.constant(136 : i64) : i64
%9 = llvm.getelementptr inbounds|nuw %2[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.mlir.zero : !llvm.ptr
%11 = llvm.mlir.constant(64 : i64) : i64
%12 = llvm.getelementptr inbounds|nuw %2[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.mlir.constant(80 : i64) : i64
%14 = llvm.getelementptr inbounds|nuw %2[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.mlir.constant(true) : i1
%16 = llvm.mlir.constant(152 : i64) : i64
%17 = llvm.getelementptr inbounds|nuw %2[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.mlir.constant(168 : i64) : i64
%19 = llvm.getelementptr inbounds|nuw %2[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.mlir.constant(0 : i8) : i8
%21 = llvm.mlir.constant(33 : i64) : i64
%22 = llvm.getelementptr inbounds|nuw %2[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%24 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%25 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> i32
%26 = llvm.add %25, %4 overflow<nsw> : i32
llvm.store %26, %3 {alignment = 8 : i64} : i32, !llvm.ptr
%27 = llvm.icmp "eq" %26, %5 : i32
%28 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> i64
%29 = llvm.icmp "eq" %28, %6 : i64
llvm.cond_br %29, ^bb8, ^bb1
^bb1:
llvm.intr.lifetime.start %23 : !llvm.ptr
llvm.intr.lifetime.start %24 : !llvm.ptr
%30 = llvm.call @MPI_Initialized(%23) : (!llvm.ptr {llvm.nonnull}) -> i32
%31 = llvm.call @MPI_Finalized(%24) : (!llvm.ptr {llvm.nonnull}) -> i32
%32 = llvm.load %23 {alignment = 4 : i64} : !llvm.ptr -> i32
%33 = llvm.icmp "ne" %32, %5 : i32
%34 = llvm.load %24 {alignment = 4 : i64} : !llvm.ptr -> i32
%35 = llvm.icmp "eq" %34, %5 : i32
%36 = llvm.select %33, %35, %7 : i1, i1
llvm.intr.lifetime.end %23 : !llvm.ptr
llvm.intr.lifetime.end %24 : !llvm.ptr
llvm.cond_br %36, ^bb2, ^bb8
^bb2:
llvm.call @__cotan_mpi_flush(%27) : (i1 {llvm.zeroext}) -> ()
llvm.cond_br %27, ^bb3, ^bb8
^bb3:
llvm.call fastcc @__cotan_mpi_calls.forget_communicators() : () -> ()
%37 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.icmp "eq" %37, %10 : !llvm.ptr
llvm.cond_br %38, ^bb5, ^bb4(%37 : !llvm.ptr)
^bb4(%39: !llvm.ptr):
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %40, %9 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%41 = llvm.getelementptr inbounds|nuw %39[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.call @MPI_Comm_free(%41) : (!llvm.ptr {llvm.nonnull}) -> i32
llvm.call @free(%39) {no_unwind} : (!llvm.ptr) -> ()
%43 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.icmp "eq" %43, %10 : !llvm.ptr
llvm.cond_br %44, ^bb5, ^bb4(%43 : !llvm.ptr)
^bb5:
%45 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%46 = llvm.icmp "eq" %45, %10 : !llvm.ptr
llvm.cond_br %46, ^bb7, ^bb6
^bb6:
%47 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.call fastcc @__cotan_mpi_calls.rebuild_entries(%47, %15) : (i64, i1 {llvm.zeroext}) -> ()
llvm.br ^bb7
^bb7:
%48 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%48) {no_unwind} : (!llvm.ptr) -> ()
llvm.store %10, %17 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %6, %19 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %20, %22 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb8
^bb8:
llvm.return
}
llvm.func @__cotan_mpi_flush(i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Comm_free(!llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_mpi_derive(%arg0: !llvm.ptr, %arg1: i32, %arg2: !llvm.ptr, %arg3: !llvm.ptr, %arg4: i1 {llvm.zeroext}) -> (!llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(3 : i64) : i64
%2 = llvm.mlir.constant(48 : i64) : i64
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.addressof @__cotan_mpi_calls.str.1 : !llvm.ptr
%6 = llvm.mlir.constant(16 : i64) : i64
%7 = llvm.mlir.constant(20 : i64) : i64
%8 = llvm.mlir.constant(21 : i64) : i64
%9 = llvm.mlir.constant(0 : i8) : i8
%10 = llvm.mlir.constant(24 : i64) : i64
%11 = llvm.mlir.constant(32 : i64) : i64
%12 = llvm.mlir.constant(40 : i64) : i64
%13 = llvm.shl %arg1, %0 overflow<nsw> : i32
%14 = llvm.sext %13 : i32 to i64
%15 = llvm.shl %14, %1 overflow<nsw> : i64
%16 = llvm.add %15, %2 overflow<nsw> : i64
%17 = llvm.icmp "eq" %arg0, %3 : !llvm.ptr
llvm.cond_br %17, ^bb2, ^bb1
^bb1:
%18 = llvm.call tail @__cotan_tape_bump(%arg0, %16, %4, %5) : (!llvm.ptr {llvm.nonnull}, i64, i64, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
llvm.br ^bb3(%18 : !llvm.ptr)
^bb2:
%19 = llvm.call tail @malloc(%16) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
llvm.br ^bb3(%19 : !llvm.ptr)
^bb3(%20: !llvm.ptr):
%21 = llvm.icmp "eq" %20, %3 : !llvm.ptr
llvm.cond_br %21, ^bb4, ^bb5
^bb4:
llvm.call tail @__cotan_mpi_fault(%5) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb5:
%22 = llvm.zext %arg4 : i1 to i8
llvm.store %arg0, %20 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%23 = llvm.getelementptr inbounds|nuw %20[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %3, %23 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%24 = llvm.getelementptr inbounds|nuw %20[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %24 {alignment = 8 : i64} : i32, !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %20[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %22, %25 {alignment = 4 : i64} : i8, !llvm.ptr
%26 = llvm.getelementptr inbounds|nuw %20[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%26, %9, %1) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%27 = llvm.getelementptr inbounds|nuw %20[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg2, %27 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%28 = llvm.getelementptr inbounds|nuw %20[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg3, %28 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %20[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %3, %29 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.return %20 : !llvm.ptr
}
llvm.func @malloc(i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func internal @__cotan_mpi_set_shadows(%arg0: !llvm.ptr, %arg1: i32, %arg2: !llvm.ptr, %arg3: !llvm.ptr) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(48 : i64) : i64
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.sext %arg1 : i32 to i64
%4 = llvm.getelementptr inbounds %2[%3] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
llvm.store %arg2, %4 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%5 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%6 = llvm.load %5 {alignment = 8 : i64} : !llvm.ptr -> i32
%7 = llvm.add %6, %arg1 overflow<nsw> : i32
%8 = llvm.sext %7 : i32 to i64
%9 = llvm.getelementptr inbounds %2[%8] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
llvm.store %arg3, %9 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.return
}
llvm.func internal @__cotan_mpi_ignores_status(%arg0: !llvm.ptr {llvm.readnone}) -> (i1 {llvm.zeroext}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.addressof @mpipriv1_ : !llvm.ptr
%4 = llvm.getelementptr inbounds|nuw %3[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%5 = llvm.mlir.addressof @mpi_fortran_status_ignore_ : !llvm.ptr
%6 = llvm.mlir.constant(true) : i1
%7 = llvm.mlir.addressof @mpipriv2_ : !llvm.ptr
%8 = llvm.mlir.addressof @mpi_fortran_statuses_ignore_ : !llvm.ptr
%9 = llvm.icmp "eq" %0, %1 : !llvm.ptr
%10 = llvm.zext %9 : i1 to i64
%11 = llvm.inttoptr %10 : i64 to !llvm.ptr
%12 = llvm.icmp "eq" %arg0, %11 : !llvm.ptr
%13 = llvm.select %9, %4, %5 : i1, !llvm.ptr
%14 = llvm.icmp "eq" %arg0, %13 : !llvm.ptr
%15 = llvm.select %12, %6, %14 : i1, i1
llvm.cond_br %15, ^bb2(%6 : i1), ^bb1
^bb1:
%16 = llvm.select %9, %7, %8 : i1, !llvm.ptr
%17 = llvm.icmp "eq" %arg0, %16 : !llvm.ptr
llvm.br ^bb2(%17 : i1)
^bb2(%18: i1):
llvm.return %18 : i1
}
llvm.func internal @__cotan_mpi_status_size(%arg0: !llvm.ptr {llvm.readnone}) -> (i64 {llvm.range = #llvm.constant_range<i64, 0, 25>}) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(20 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.call tail @__cotan_mpi_ignores_status(%arg0) : (!llvm.ptr) -> (i1 {llvm.zeroext})
%6 = llvm.icmp "eq" %0, %1 : !llvm.ptr
%7 = llvm.select %6, %2, %3 : i1, i64
%8 = llvm.select %5, %4, %7 : i1, i64
llvm.return %8 : i64
}
llvm.func internal @__cotan_mpi_handle_size() -> (i64 {llvm.range = #llvm.constant_range<i64, 4, 9>}) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(4 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.icmp "eq" %0, %1 : !llvm.ptr
%5 = llvm.select %4, %2, %3 : i1, i64
llvm.return %5 : i64
}
llvm.func internal @__cotan_mpi_handle(%arg0: !llvm.ptr {llvm.readnone, llvm.returned}) -> !llvm.ptr attributes {always_inline, dso_local, no_unwind} {
llvm.return %arg0 : !llvm.ptr
}
llvm.func internal @__cotan_mpi_call(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i32, %arg4: i32, %arg5: !llvm.ptr, %arg6: i32, %arg7: !llvm.ptr, %arg8: !llvm.ptr, %arg9: i64, %arg10: i32, %arg11: i32, %arg12: !llvm.ptr, %arg13: i32, %arg14: !llvm.ptr, %arg15: !llvm.ptr, %arg16: i64, %arg17: i32, %arg18: i32, %arg19: i64, %arg20: i64, %arg21: !llvm.ptr, %arg22: !llvm.ptr, %arg23: !llvm.ptr, %arg24: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(4 : i64) : i64
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.constant(5 : i64) : i64
%4 = llvm.mlir.constant(0 : i8) : i8
%5 = llvm.mlir.constant(3 : i64) : i64
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(16 : i64) : i64
%8 = llvm.mlir.constant(24 : i64) : i64
%9 = llvm.mlir.constant(28 : i64) : i64
%10 = llvm.mlir.constant(32 : i64) : i64
%11 = llvm.mlir.constant(40 : i64) : i64
%12 = llvm.mlir.constant(48 : i64) : i64
%13 = llvm.mlir.constant(56 : i64) : i64
%14 = llvm.mlir.constant(60 : i64) : i64
%15 = llvm.mlir.constant(64 : i64) : i64
%16 = llvm.mlir.constant(72 : i64) : i64
%17 = llvm.mlir.constant(76 : i64) : i64
%18 = llvm.mlir.constant(80 : i64) : i64
%19 = llvm.mlir.constant(88 : i64) : i64
%20 = llvm.mlir.constant(96 : i64) : i64
%21 = llvm.mlir.constant(104 : i64) : i64
%22 = llvm.mlir.constant(108 : i64) : i64
%23 = llvm.mlir.constant(112 : i64) : i64
%24 = llvm.mlir.constant(120 : i64) : i64
%25 = llvm.mlir.constant(128 : i64) : i64
%26 = llvm.mlir.constant(136 : i64) : i64
%27 = llvm.mlir.constant(144 : i64) : i64
%28 = llvm.mlir.constant(152 : i64) : i64
%29 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %29[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.mlir.constant(1 : i8) : i8
%32 = llvm.getelementptr inbounds|nuw %29[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.mlir.constant(0 : i64) : i64
%34 = llvm.mlir.zero : !llvm.ptr
%35 = llvm.mlir.constant(false) : i1
%36 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%37 = llvm.mlir.constant(4294967296 : i64) : i64
%38 = llvm.mlir.constant(true) : i1
%39 = llvm.mlir.addressof @__cotan_mpi_calls.str.5 : !llvm.ptr
%40 = llvm.mlir.constant(176 : i64) : i64
%41 = llvm.getelementptr inbounds|nuw %29[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.mlir.constant(160 : i64) : i64
%43 = llvm.getelementptr inbounds|nuw %29[%42] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.mlir.addressof @mpipriv1_ : !llvm.ptr
%45 = llvm.mlir.addressof @mpi_fortran_bottom_ : !llvm.ptr
%46 = llvm.getelementptr inbounds|nuw %44[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.mlir.addressof @mpi_fortran_in_place_ : !llvm.ptr
%48 = llvm.mlir.constant(-1 : i64) : i64
%49 = llvm.inttoptr %48 : i64 to !llvm.ptr
%50 = llvm.mlir.constant(1 : i64) : i64
%51 = llvm.inttoptr %50 : i64 to !llvm.ptr
%52 = llvm.mlir.constant(21 : i32) : i32
%53 = llvm.mlir.constant(30 : i32) : i32
%54 = llvm.mlir.constant(32 : i32) : i32
%55 = llvm.getelementptr inbounds|nuw %29[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.getelementptr inbounds|nuw %29[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.mlir.addressof @ompi_mpi_comm_null : !llvm.ptr
%58 = llvm.ptrtoint %57 : !llvm.ptr to i64
%59 = llvm.mlir.constant(67108864 : i64) : i64
%60 = llvm.mlir.addressof @__cotan_mpi_calls.str.1 : !llvm.ptr
%61 = llvm.mlir.addressof @__cotan_mpi_calls.str.6 : !llvm.ptr
%62 = llvm.getelementptr inbounds|nuw %29[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.mlir.constant(248 : i64) : i64
%64 = llvm.getelementptr inbounds|nuw %29[%63] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%65 = llvm.getelementptr inbounds|nuw %29[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%66 = llvm.mlir.addressof @__cotan_mpi_calls.str.4 : !llvm.ptr
%67 = llvm.mlir.addressof @__cotan_mpi_calls.str.7 : !llvm.ptr
%68 = llvm.alloca %0 x !llvm.struct<"struct.call", (i32, i8, ptr, array<2 x struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>>, i64, i64, ptr, ptr, ptr, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.store %arg3, %68 {alignment = 8 : i64} : i32, !llvm.ptr
%69 = llvm.getelementptr inbounds|nuw %68[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%70 = llvm.icmp "ne" %arg4, %2 : i32
%71 = llvm.zext %70 : i1 to i8
llvm.store %71, %69 {alignment = 4 : i64} : i8, !llvm.ptr
%72 = llvm.getelementptr inbounds|nuw %68[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%72, %4, %5) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%73 = llvm.getelementptr inbounds|nuw %68[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg0, %73 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%74 = llvm.getelementptr inbounds|nuw %68[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg5, %74 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%75 = llvm.getelementptr inbounds|nuw %68[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg6, %75 {alignment = 8 : i64} : i32, !llvm.ptr
%76 = llvm.getelementptr inbounds|nuw %68[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %2, %76 {alignment = 4 : i64} : i32, !llvm.ptr
%77 = llvm.getelementptr inbounds|nuw %68[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg7, %77 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%78 = llvm.getelementptr inbounds|nuw %68[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg8, %78 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%79 = llvm.getelementptr inbounds|nuw %68[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg9, %79 {alignment = 8 : i64} : i64, !llvm.ptr
%80 = llvm.getelementptr inbounds|nuw %68[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg10, %80 {alignment = 8 : i64} : i32, !llvm.ptr
%81 = llvm.getelementptr inbounds|nuw %68[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg11, %81 {alignment = 4 : i64} : i32, !llvm.ptr
%82 = llvm.getelementptr inbounds|nuw %68[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg12, %82 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%83 = llvm.getelementptr inbounds|nuw %68[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg13, %83 {alignment = 8 : i64} : i32, !llvm.ptr
%84 = llvm.getelementptr inbounds|nuw %68[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %2, %84 {alignment = 4 : i64} : i32, !llvm.ptr
%85 = llvm.getelementptr inbounds|nuw %68[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg14, %85 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%86 = llvm.getelementptr inbounds|nuw %68[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg15, %86 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%87 = llvm.getelementptr inbounds|nuw %68[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg16, %87 {alignment = 8 : i64} : i64, !llvm.ptr
%88 = llvm.getelementptr inbounds|nuw %68[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg17, %88 {alignment = 8 : i64} : i32, !llvm.ptr
%89 = llvm.getelementptr inbounds|nuw %68[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg18, %89 {alignment = 4 : i64} : i32, !llvm.ptr
%90 = llvm.getelementptr inbounds|nuw %68[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg19, %90 {alignment = 8 : i64} : i64, !llvm.ptr
%91 = llvm.getelementptr inbounds|nuw %68[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg20, %91 {alignment = 8 : i64} : i64, !llvm.ptr
%92 = llvm.getelementptr inbounds|nuw %68[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg21, %92 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%93 = llvm.getelementptr inbounds|nuw %68[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg22, %93 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%94 = llvm.getelementptr inbounds|nuw %68[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg23, %94 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%95 = llvm.getelementptr inbounds|nuw %68[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg24, %95 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%96 = llvm.atomicrmw xchg %30, %31 acquire {alignment = 8 : i64} : !llvm.ptr, i8
%97 = llvm.trunc %96 : i8 to i1
llvm.store %arg2, %32 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.cond_br %97, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_mpi_fault(%67) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%98 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%99 = llvm.icmp "eq" %98, %33 : i64
%100 = llvm.icmp "ne" %arg0, %34 : !llvm.ptr
%101 = llvm.select %99, %100, %35 : i1, i1
llvm.cond_br %101, ^bb3, ^bb4
^bb3:
llvm.call tail @__cotan_mpi_fault(%66) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb4:
%102 = llvm.icmp "ne" %36, %34 : !llvm.ptr
%103 = llvm.icmp "ult" %arg20, %37 : i64
%104 = llvm.select %102, %38, %103 : i1, i1
llvm.cond_br %104, ^bb6, ^bb5
^bb5:
llvm.call tail @__cotan_mpi_fault(%39) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb6:
llvm.store %arg1, %41 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %33, %43 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.cond_br %100, ^bb7, ^bb8
^bb7:
%105 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg2, %105 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb8
^bb8:
llvm.cond_br %70, ^bb9, ^bb17
^bb9:
%106 = llvm.icmp "eq" %36, %34 : !llvm.ptr
%107 = llvm.select %106, %44, %45 : i1, !llvm.ptr
%108 = llvm.select %106, %46, %47 : i1, !llvm.ptr
%109 = llvm.select %106, %49, %51 : i1, !llvm.ptr
llvm.br ^bb10(%74, %7 : !llvm.ptr, i64)
^bb10(%110: !llvm.ptr, %111: i64):
%112 = llvm.load %110 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%113 = llvm.icmp "ne" %112, %34 : !llvm.ptr
%114 = llvm.icmp "eq" %112, %108 : !llvm.ptr
%115 = llvm.select %113, %114, %35 : i1, i1
%116 = llvm.icmp "eq" %112, %107 : !llvm.ptr
%117 = llvm.or %116, %115 : i1
llvm.cond_br %117, ^bb11, ^bb12
^bb11:
%118 = llvm.select %116, %34, %109 : i1, !llvm.ptr
llvm.store %118, %110 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb12
^bb12:
%119 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%120 = llvm.icmp "ne" %119, %34 : !llvm.ptr
%121 = llvm.select %106, %38, %120 : i1, i1
llvm.cond_br %121, ^bb14, ^bb13
^bb13:
%122 = llvm.getelementptr inbounds|nuw %110[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%123 = llvm.load %122 {alignment = 8 : i64} : !llvm.ptr -> i64
%124 = llvm.trunc %123 : i64 to i32
%125 = llvm.call tail @MPI_Type_f2c(%124) : (i32) -> i64
llvm.store %125, %122 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb14
^bb14:
%126 = llvm.add %111, %12 overflow<nsw, nuw> : i64
%127 = llvm.getelementptr inbounds|nuw %68[%126] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%128 = llvm.icmp "ult" %111, %15 : i64
llvm.cond_br %128, ^bb10(%127, %126 : !llvm.ptr, i64), ^bb15
^bb15:
%129 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%130 = llvm.icmp "ne" %129, %34 : !llvm.ptr
%131 = llvm.select %106, %38, %130 : i1, i1
llvm.cond_br %131, ^bb17, ^bb16
^bb16:
%132 = llvm.load %90 {alignment = 8 : i64} : !llvm.ptr -> i64
%133 = llvm.trunc %132 : i64 to i32
%134 = llvm.call tail @MPI_Op_f2c(%133) : (i32) -> i64
llvm.store %134, %90 {alignment = 8 : i64} : i64, !llvm.ptr
%135 = llvm.load %91 {alignment = 8 : i64} : !llvm.ptr -> i64
%136 = llvm.trunc %135 : i64 to i32
%137 = llvm.call tail @MPI_Comm_f2c(%136) : (i32) -> i64
llvm.store %137, %91 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb17
^bb17:
%138 = llvm.icmp "slt" %arg3, %52 : i32
llvm.cond_br %138, ^bb18, ^bb19
^bb18:
%139 = llvm.call @__cotan_mpi_point_to_point(%68) : (!llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb40(%139 : i32)
^bb19:
%140 = llvm.icmp "slt" %arg3, %53 : i32
llvm.cond_br %140, ^bb20, ^bb21
^bb20:
%141 = llvm.call @__cotan_mpi_complete(%68) : (!llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb40(%141 : i32)
^bb21:
%142 = llvm.icmp "slt" %arg3, %54 : i32
llvm.cond_br %142, ^bb22, ^bb23
^bb22:
%143 = llvm.call @__cotan_mpi_pack(%68) : (!llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb40(%143 : i32)
^bb23:
%144 = llvm.icmp "eq" %arg3, %54 : i32
llvm.cond_br %144, ^bb24, ^bb39
^bb24:
%145 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%146 = llvm.icmp "eq" %145, %34 : !llvm.ptr
llvm.cond_br %146, ^bb25, ^bb33
^bb25:
%147 = llvm.call tail @malloc(%7) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%148 = llvm.icmp "eq" %147, %34 : !llvm.ptr
llvm.cond_br %148, ^bb26, ^bb27
^bb26:
llvm.call tail @__cotan_mpi_fault(%60) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb27:
%149 = llvm.load %92 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%150 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%151 = llvm.load %69 {alignment = 4 : i64} : !llvm.ptr -> i8
%152 = llvm.trunc %151 overflow<nuw> : i8 to i1
%153 = llvm.and %102, %152 : i1
llvm.cond_br %153, ^bb28, ^bb29
^bb28:
%154 = llvm.load %149 {alignment = 4 : i64} : !llvm.ptr -> i32
%155 = llvm.call tail @MPI_Comm_f2c(%154) : (i32) -> i64
llvm.br ^bb32(%155 : i64)
^bb29:
%156 = llvm.icmp "eq" %36, %34 : !llvm.ptr
llvm.cond_br %156, ^bb31, ^bb30
^bb30:
%157 = llvm.load %149 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb32(%157 : i64)
^bb31:
%158 = llvm.load %149 {alignment = 4 : i64} : !llvm.ptr -> i32
%159 = llvm.zext %158 : i32 to i64
llvm.br ^bb32(%159 : i64)
^bb32(%160: i64):
llvm.store %150, %147 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%161 = llvm.getelementptr inbounds|nuw %147[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %160, %161 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %147, %55 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%162 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> i64
%163 = llvm.add %162, %50 : i64
llvm.store %163, %56 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb33
^bb33:
%164 = llvm.load %69 {alignment = 4 : i64} : !llvm.ptr -> i8
%165 = llvm.trunc %164 overflow<nuw> : i8 to i1
%166 = llvm.and %102, %165 : i1
llvm.cond_br %166, ^bb34, ^bb35
^bb34:
%167 = llvm.call tail @MPI_Comm_c2f(%58) : (i64) -> i32
%168 = llvm.load %92 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %167, %168 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb38
^bb35:
%169 = llvm.load %92 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%170 = llvm.select %102, %58, %59 : i1, i64
%171 = llvm.icmp "eq" %36, %34 : !llvm.ptr
llvm.cond_br %171, ^bb37, ^bb36
^bb36:
llvm.store %170, %169 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb38
^bb37:
%172 = llvm.trunc %170 : i64 to i32
llvm.store %172, %169 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb38
^bb38:
%173 = llvm.load %92 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%174 = llvm.load %69 {alignment = 4 : i64} : !llvm.ptr -> i8
%175 = llvm.trunc %174 overflow<nuw> : i8 to i1
%176 = llvm.select %102, %6, %1 : i1, i64
%177 = llvm.select %175, %1, %176 : i1, i64
llvm.call tail @__cotan_mpi_report(%173, %177) : (!llvm.ptr, i64) -> ()
llvm.br ^bb40(%2 : i32)
^bb39:
%178 = llvm.call @__cotan_mpi_collective(%68) : (!llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb40(%178 : i32)
^bb40(%179: i32):
%180 = llvm.icmp "eq" %179, %2 : i32
llvm.cond_br %180, ^bb42, ^bb41
^bb41:
llvm.call @__cotan_mpi_fault(%61) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb42:
llvm.store %34, %41 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %4, %62 {alignment = 8 : i64} : i8, !llvm.ptr
llvm.store %2, %64 {alignment = 8 : i64} : i32, !llvm.ptr
llvm.cond_br %100, ^bb43, ^bb45
^bb43:
%181 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%182 = llvm.icmp "eq" %181, %34 : !llvm.ptr
llvm.cond_br %182, ^bb44, ^bb45
^bb44:
llvm.call @free(%arg0) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb45
^bb45:
llvm.call @__cotan_mpi_release(%65) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.store %4, %30 atomic release {alignment = 8 : i64} : i8, !llvm.ptr
llvm.return %2 : i32
}
llvm.func @__cotan_mpi_point_to_point(!llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_complete(!llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_pack(!llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_collective(!llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_mpi_reverse(%arg0: !llvm.ptr {llvm.readonly}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(32 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%3 = llvm.getelementptr inbounds|nuw %2[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%4 = llvm.mlir.constant(1 : i8) : i8
%5 = llvm.mlir.constant(40 : i64) : i64
%6 = llvm.getelementptr inbounds|nuw %2[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.mlir.zero : !llvm.ptr
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.constant(30 : i32) : i32
%10 = llvm.mlir.constant(33 : i32) : i32
%11 = llvm.mlir.constant(42 : i32) : i32
%12 = llvm.mlir.addressof @__cotan_mpi_move : !llvm.ptr
%13 = llvm.mlir.addressof @__cotan_mpi_reduce : !llvm.ptr
%14 = llvm.mlir.constant(true) : i1
%15 = llvm.mlir.constant(48 : i64) : i64
%16 = llvm.getelementptr inbounds|nuw %2[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.mlir.constant(0 : i8) : i8
%18 = llvm.mlir.addressof @__cotan_mpi_calls.str.7 : !llvm.ptr
%19 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.atomicrmw xchg %3, %4 acquire {alignment = 8 : i64} : !llvm.ptr, i8
%22 = llvm.trunc %21 : i8 to i1
llvm.store %20, %6 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.cond_br %22, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_mpi_fault(%18) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
llvm.call tail @__cotan_mpi_require_completed() : () -> ()
%23 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%25 = llvm.icmp "eq" %24, %7 : !llvm.ptr
llvm.cond_br %25, ^bb10, ^bb3
^bb3:
%26 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb4(%24 : !llvm.ptr)
^bb4(%29: !llvm.ptr):
%30 = llvm.getelementptr inbounds|nuw %29[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i32
%32 = llvm.icmp "ult" %31, %9 : i32
llvm.cond_br %32, ^bb5, ^bb6
^bb5:
%33 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.call tail @__cotan_mpi_reverse_message(%29, %33) : (!llvm.ptr {llvm.nonnull}, i32) -> ()
llvm.br ^bb9
^bb6:
%34 = llvm.icmp "ult" %31, %10 : i32
llvm.cond_br %34, ^bb7, ^bb8
^bb7:
%35 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.call tail @__cotan_mpi_reverse_pack(%29, %35) : (!llvm.ptr {llvm.nonnull}, i32) -> ()
llvm.br ^bb9
^bb8:
%36 = llvm.icmp "ult" %31, %11 : i32
%37 = llvm.select %36, %12, %13 : i1, !llvm.ptr
%38 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.call tail %37(%29, %38, %14) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, i32, i1 {llvm.zeroext}) -> ()
llvm.br ^bb9
^bb9:
%39 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%40 = llvm.icmp "eq" %39, %7 : !llvm.ptr
llvm.cond_br %40, ^bb10, ^bb4(%39 : !llvm.ptr)
^bb10:
llvm.call tail @__cotan_mpi_release(%16) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.store %17, %3 atomic release {alignment = 8 : i64} : i8, !llvm.ptr
llvm.return
}
llvm.func @__cotan_mpi_require_completed() attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_reverse_message(!llvm.ptr, i32) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_reverse_pack(!llvm.ptr, i32) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_move(!llvm.ptr, i32, i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_reduce(!llvm.ptr, i32, i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Group_size(i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Group_translate_ranks(i64, i32, !llvm.ptr, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Group_free(!llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Initialized(!llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Finalized(!llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @MPI_Type_f2c(i32) -> i64 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @MPI_Op_f2c(i32) -> i64 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @MPI_Comm_f2c(i32) -> i64 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @MPI_Comm_c2f(i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @bcmp(!llvm.ptr, !llvm.ptr, i64) -> i32 attributes {no_unwind}
}
