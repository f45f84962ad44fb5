// Generated from replaced.c by tools/compile_runtime.py (a7fc975ca965968d).
// Defines __cotan_release_replaced __cotan_keep_shadow __cotan_replace_shadow __cotan_open_stage __cotan_close_stage __cotan_abandon_tape __cotan_open_stages __cotan_waiting_shadows
module {
llvm.mlir.global internal constant @__cotan_replaced.NO_MEMORY("error: out of memory for the tape\00") {addr_space = 0 : i32, alignment = 16 : i64, dso_local}
llvm.mlir.global weak @__cotan_open_stages(0 : i64) {addr_space = 0 : i32, alignment = 8 : i64} : i64
llvm.mlir.global weak @__cotan_waiting_shadows() {addr_space = 0 : i32, alignment = 8 : i64} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.func linkonce_odr hidden @__cotan_release_replaced(%arg0: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(24 : i64) : i64
%1 = llvm.mlir.constant(true) : i1
%2 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail %3(%arg0, %1) : !llvm.ptr, (!llvm.ptr, i1 {llvm.zeroext}) -> ()
llvm.call tail @free(%arg0) {no_unwind} : (!llvm.ptr) -> ()
llvm.return
}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func internal @__cotan_keep_shadow(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(16 : i64) : i64
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_replaced.NO_MEMORY : !llvm.ptr
%3 = llvm.mlir.constant(4120 : i64) : i64
%4 = llvm.call tail @__cotan_tape_bump(%arg0, %0, %1, %2) : (!llvm.ptr, i64, i64, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%5 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%6 = llvm.load %5 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %6, %4 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%7 = llvm.getelementptr inbounds|nuw %4[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %7 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %4, %5 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.return
}
llvm.func @__cotan_tape_bump(!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_replace_shadow(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(4080 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(4120 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(40 : i64) : i64
%6 = llvm.mlir.constant(16 : i64) : i64
%7 = llvm.mlir.constant(24 : i64) : i64
%8 = llvm.mlir.constant(32 : i64) : i64
%9 = llvm.mlir.constant(false) : i1
%10 = llvm.mlir.addressof @__cotan_replaced.NO_MEMORY : !llvm.ptr
%11 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%13 = llvm.icmp "eq" %12, %1 : !llvm.ptr
%14 = llvm.select %13, %arg0, %12 : i1, !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %14[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb1(%15 : !llvm.ptr)
^bb1(%16: !llvm.ptr):
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.icmp "eq" %17, %1 : !llvm.ptr
llvm.cond_br %18, ^bb3, ^bb2
^bb2:
%19 = llvm.getelementptr inbounds|nuw %17[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.icmp "eq" %20, %arg1 : !llvm.ptr
llvm.cond_br %21, ^bb9, ^bb1(%17 : !llvm.ptr)
^bb3:
%22 = llvm.icmp "slt" %arg2, %4 : i64
llvm.cond_br %22, ^bb4, ^bb6(%arg2 : i64)
^bb4:
%23 = llvm.sub %4, %arg2 overflow<nsw> : i64
%24 = llvm.call tail @malloc_usable_size(%arg1) {no_unwind} : (!llvm.ptr) -> i64
%25 = llvm.icmp "ugt" %24, %23 : i64
llvm.cond_br %25, ^bb6(%23 : i64), ^bb5
^bb5:
%26 = llvm.call tail @malloc_usable_size(%arg1) {no_unwind} : (!llvm.ptr) -> i64
llvm.br ^bb6(%26 : i64)
^bb6(%27: i64):
%28 = llvm.call tail @malloc(%5) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%29 = llvm.icmp "eq" %28, %1 : !llvm.ptr
llvm.cond_br %29, ^bb7, ^bb8
^bb7:
llvm.call tail @__cotan_fault(%10) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb8:
llvm.store %arg1, %28 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %28[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %27, %30 {alignment = 8 : i64} : i64, !llvm.ptr
%31 = llvm.getelementptr inbounds|nuw %28[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %4, %31 {alignment = 8 : i64} : i64, !llvm.ptr
%32 = llvm.getelementptr inbounds|nuw %28[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg3, %32 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%33 = llvm.getelementptr inbounds|nuw %28[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %1, %33 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call tail %arg3(%28, %9) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, i1 {llvm.zeroext}) -> ()
llvm.call fastcc tail @__cotan_replaced.defer_all(%arg0, %28) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb9
^bb9:
llvm.return
}
llvm.func @malloc_usable_size(!llvm.ptr) -> i64 attributes {no_unwind}
llvm.func @malloc(i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func internal unnamed_addr fastcc @__cotan_replaced.defer_all(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_release_replaced : !llvm.ptr
%2 = llvm.mlir.addressof @__cotan_replaced.NO_MEMORY : !llvm.ptr
%3 = llvm.mlir.constant(32 : i64) : i64
%4 = llvm.icmp "eq" %arg1, %0 : !llvm.ptr
llvm.cond_br %4, ^bb2, ^bb1(%arg1 : !llvm.ptr)
^bb1(%5: !llvm.ptr):
llvm.call tail @__cotan_tape_defer(%arg0, %5, %1, %2) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
%6 = llvm.getelementptr inbounds|nuw %5[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%8 = llvm.icmp "eq" %7, %0 : !llvm.ptr
llvm.cond_br %8, ^bb2, ^bb1(%7 : !llvm.ptr)
^bb2:
llvm.return
}
llvm.func internal @__cotan_open_stage() attributes {dso_local, no_unwind} {
%0 = llvm.mlir.addressof @__cotan_open_stages : !llvm.ptr
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.atomicrmw add %0, %1 seq_cst {alignment = 8 : i64} : !llvm.ptr, i64
llvm.return
}
llvm.func internal @__cotan_close_stage(%arg0: !llvm.ptr, %arg1: i64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_waiting_shadows : !llvm.ptr
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_open_stages : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.constant(32 : i64) : i64
%5 = llvm.atomicrmw xchg %0, %1 seq_cst {alignment = 8 : i64} : !llvm.ptr, i64
%6 = llvm.inttoptr %5 : i64 to !llvm.ptr
%7 = llvm.atomicrmw sub %2, %arg1 seq_cst {alignment = 8 : i64} : !llvm.ptr, i64
%8 = llvm.icmp "eq" %7, %arg1 : i64
llvm.cond_br %8, ^bb1, ^bb2
^bb1:
llvm.call fastcc tail @__cotan_replaced.defer_all(%arg0, %6) : (!llvm.ptr, !llvm.ptr) -> ()
llvm.br ^bb9
^bb2:
%9 = llvm.call fastcc tail @__cotan_replaced.take_replaced(%arg0) : (!llvm.ptr) -> !llvm.ptr
%10 = llvm.icmp "eq" %9, %3 : !llvm.ptr
llvm.cond_br %10, ^bb4(%6 : !llvm.ptr), ^bb3(%9, %6 : !llvm.ptr, !llvm.ptr)
^bb3(%11: !llvm.ptr, %12: !llvm.ptr):
%13 = llvm.getelementptr inbounds|nuw %11[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %12, %13 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%15 = llvm.icmp "eq" %14, %3 : !llvm.ptr
llvm.cond_br %15, ^bb4(%11 : !llvm.ptr), ^bb3(%14, %11 : !llvm.ptr, !llvm.ptr)
^bb4(%16: !llvm.ptr):
%17 = llvm.ptrtoint %16 : !llvm.ptr to i64
%18 = llvm.cmpxchg %0, %1, %17 seq_cst seq_cst {alignment = 8 : i64} : !llvm.ptr, i64
%19 = llvm.extractvalue %18[1] : !llvm.struct<(i64, i1)> 
llvm.cond_br %19, ^bb9, ^bb5(%16 : !llvm.ptr)
^bb5(%20: !llvm.ptr):
%21 = llvm.atomicrmw xchg %0, %1 seq_cst {alignment = 8 : i64} : !llvm.ptr, i64
%22 = llvm.icmp "eq" %21, %1 : i64
llvm.cond_br %22, ^bb8(%20 : !llvm.ptr), ^bb6
^bb6:
%23 = llvm.inttoptr %21 : i64 to !llvm.ptr
llvm.br ^bb7(%23, %20 : !llvm.ptr, !llvm.ptr)
^bb7(%24: !llvm.ptr, %25: !llvm.ptr):
%26 = llvm.getelementptr inbounds|nuw %24[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %25, %26 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%28 = llvm.icmp "eq" %27, %3 : !llvm.ptr
llvm.cond_br %28, ^bb8(%24 : !llvm.ptr), ^bb7(%27, %24 : !llvm.ptr, !llvm.ptr)
^bb8(%29: !llvm.ptr):
%30 = llvm.ptrtoint %29 : !llvm.ptr to i64
%31 = llvm.cmpxchg %0, %1, %30 seq_cst seq_cst {alignment = 8 : i64} : !llvm.ptr, i64
%32 = llvm.extractvalue %31[1] : !llvm.struct<(i64, i1)> 
llvm.cond_br %32, ^bb9, ^bb5(%29 : !llvm.ptr)
^bb9:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_replaced.take_replaced(%arg0: !llvm.ptr) -> !llvm.ptr attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(32 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.addressof @__cotan_release_replaced : !llvm.ptr
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%6 = llvm.load %5 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%7 = llvm.icmp "eq" %6, %1 : !llvm.ptr
llvm.cond_br %7, ^bb4(%1 : !llvm.ptr), ^bb1(%6, %1, %5 : !llvm.ptr, !llvm.ptr, !llvm.ptr)
^bb1(%8: !llvm.ptr, %9: !llvm.ptr, %10: !llvm.ptr):
%11 = llvm.getelementptr inbounds|nuw %8[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%13 = llvm.icmp "eq" %12, %3 : !llvm.ptr
llvm.cond_br %13, ^bb2, ^bb3(%8, %9 : !llvm.ptr, !llvm.ptr)
^bb2:
%14 = llvm.getelementptr inbounds|nuw %8[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %16, %10 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%17 = llvm.getelementptr inbounds|nuw %15[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %9, %17 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb3(%10, %15 : !llvm.ptr, !llvm.ptr)
^bb3(%18: !llvm.ptr, %19: !llvm.ptr):
%20 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.icmp "eq" %20, %1 : !llvm.ptr
llvm.cond_br %21, ^bb4(%19 : !llvm.ptr), ^bb1(%20, %19, %18 : !llvm.ptr, !llvm.ptr, !llvm.ptr)
^bb4(%22: !llvm.ptr):
llvm.return %22 : !llvm.ptr
}
llvm.func internal @__cotan_abandon_tape(%arg0: !llvm.ptr) attributes {dso_local, no_inline, passthrough = ["cold"]} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(32 : i64) : i64
%3 = llvm.mlir.constant(0 : i8) : i8
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.mlir.constant(0 : i64) : i64
%6 = llvm.call fastcc tail @__cotan_replaced.take_replaced(%arg0) : (!llvm.ptr) -> !llvm.ptr
%7 = llvm.icmp "eq" %6, %0 : !llvm.ptr
llvm.cond_br %7, ^bb2, ^bb1(%6 : !llvm.ptr)
^bb1(%8: !llvm.ptr):
%9 = llvm.getelementptr inbounds|nuw %8[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.getelementptr inbounds|nuw %8[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%9, %3, %4) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%11 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%12 = llvm.icmp "eq" %11, %0 : !llvm.ptr
llvm.cond_br %12, ^bb2, ^bb1(%11 : !llvm.ptr)
^bb2:
llvm.call fastcc tail @__cotan_replaced.defer_all(%arg0, %6) : (!llvm.ptr, !llvm.ptr) -> ()
llvm.call tail @__cotan_close_stage(%arg0, %5) : (!llvm.ptr, i64) -> ()
llvm.call tail @__cotan_tape_destroy(%arg0) : (!llvm.ptr) -> ()
llvm.return
}
llvm.func @__cotan_tape_destroy(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_tape_defer(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
}
