// Generated from fixed_point_log.c by tools/compile_runtime.py (89cc99cdc3da6c87).
// Defines __cotan_fixed_point_touches __cotan_fixed_point_start_logs __cotan_fixed_point_log __cotan_fixed_point_end_logs
module {
llvm.func internal @__cotan_fixed_point_touches(%arg0: !llvm.ptr {llvm.readnone}, %arg1: i64, %arg2: i64, %arg3: i64, %arg4: i64) attributes {dso_local, no_unwind} {
llvm.return
}
llvm.func internal @__cotan_fixed_point_start_logs(%arg0: !llvm.ptr, %arg1: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(48 : i64) : i64
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.constant(0 : i8) : i8
%4 = llvm.mlir.constant(384 : i64) : i64
%5 = llvm.mlir.constant(376 : i64) : i64
%6 = llvm.mlir.addressof @__cotan_fixed_point_log.end_logs : !llvm.ptr
%7 = llvm.mul %arg1, %0 : i64
%8 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%10 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%12 = llvm.call tail @__cotan_tape_alloc(%9, %7, %1, %11) : (!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr
"llvm.intr.memset"(%12, %3, %7) <{arg_attrs = [{llvm.align = 1 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%13 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %12, %13 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%14 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %14 {alignment = 8 : i64} : i64, !llvm.ptr
%15 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @__cotan_tape_defer(%15, %arg0, %6, %16) : (!llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
llvm.return
}
llvm.func @__cotan_tape_defer(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_fixed_point_log.end_logs(%arg0: !llvm.ptr {llvm.readonly}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(376 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(384 : i64) : i64
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.constant(152 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.constant(6 : i64) : i64
%7 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i64
%9 = llvm.icmp "sgt" %8, %1 : i64
llvm.cond_br %9, ^bb1, ^bb5
^bb1:
%10 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%1 : i64)
^bb2(%11: i64):
%12 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%13 = llvm.getelementptr inbounds|nuw %12[%11] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %3, %13 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%15 = llvm.icmp "eq" %14, %3 : !llvm.ptr
llvm.cond_br %15, ^bb4, ^bb3
^bb3:
llvm.call tail @__cotan_end_log(%14) : (!llvm.ptr {llvm.nonnull}) -> ()
%16 = llvm.getelementptr inbounds|nuw %14[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @__cotan_tape_destroy(%17) : (!llvm.ptr) -> ()
llvm.br ^bb4
^bb4:
%18 = llvm.add %11, %5 overflow<nsw, nuw> : i64
%19 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i64
%20 = llvm.mul %19, %6 overflow<nsw> : i64
%21 = llvm.icmp "slt" %18, %20 : i64
llvm.cond_br %21, ^bb2(%18 : i64), ^bb5
^bb5:
llvm.return
}
llvm.func internal @__cotan_fixed_point_log(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i64, %arg2: i64, %arg3: i1 {llvm.zeroext}) -> !llvm.ptr attributes {always_inline, dso_local} {
%0 = llvm.mlir.constant(384 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(2 : i64) : i64
%5 = llvm.mlir.constant(0 : i64) : i64
%6 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%8 = llvm.shl %arg1, %1 overflow<nsw> : i64
%9 = llvm.icmp "eq" %arg2, %2 : i64
%10 = llvm.zext %9 : i1 to i64
%11 = llvm.or disjoint %8, %10 : i64
%12 = llvm.mul %11, %3 overflow<nsw> : i64
%13 = llvm.getelementptr inbounds %7[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.cond_br %arg3, ^bb1, ^bb2(%4 : i64)
^bb1:
%14 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.icmp "eq" %15, %5 : i64
%17 = llvm.zext %16 : i1 to i64
llvm.br ^bb2(%17 : i64)
^bb2(%18: i64):
%19 = llvm.getelementptr inbounds|nuw %13[%18] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%20 = llvm.load %19 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.inttoptr %20 : i64 to !llvm.ptr
%22 = llvm.icmp "eq" %20, %5 : i64
llvm.cond_br %22, ^bb3, ^bb4(%21 : !llvm.ptr)
^bb3:
%23 = llvm.call fastcc tail @__cotan_fixed_point_log.start_log(%arg0, %19) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
llvm.br ^bb4(%23 : !llvm.ptr)
^bb4(%24: !llvm.ptr):
llvm.return %24 : !llvm.ptr
}
llvm.func internal unnamed_addr fastcc @__cotan_fixed_point_log.start_log(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr) -> !llvm.ptr attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i64) : i64
%1 = llvm.mlir.constant(4208 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(72 : i64) : i64
%4 = llvm.mlir.constant(4072 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(40 : i64) : i64
%7 = llvm.mlir.constant(32768 : i64) : i64
%8 = llvm.mlir.constant(4096 : i64) : i64
%9 = llvm.mlir.constant(4112 : i64) : i64
%10 = llvm.mlir.constant(0 : i8) : i8
%11 = llvm.mlir.constant(16 : i64) : i64
%12 = llvm.mlir.constant(400 : i64) : i64
%13 = llvm.mlir.constant(216 : i64) : i64
%14 = llvm.mlir.constant(24 : i64) : i64
%15 = llvm.mlir.constant(128 : i64) : i64
%16 = llvm.mlir.constant(152 : i64) : i64
%17 = llvm.mlir.constant(160 : i64) : i64
%18 = llvm.mlir.constant(64 : i64) : i64
%19 = llvm.mlir.constant(224 : i64) : i64
%20 = llvm.mlir.constant(232 : i64) : i64
%21 = llvm.mlir.constant(168 : i64) : i64
%22 = llvm.mlir.constant(0 : i64) : i64
%23 = llvm.call tail @calloc(%0, %1) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%24 = llvm.icmp "eq" %23, %2 : !llvm.ptr
llvm.cond_br %24, ^bb1, ^bb2
^bb1:
%25 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @__cotan_fault(%26) : (!llvm.ptr) -> ()
llvm.unreachable
^bb2:
%27 = llvm.getelementptr inbounds|nuw %23[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %27, %23 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%28 = llvm.getelementptr inbounds|nuw %23[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.getelementptr inbounds|nuw %23[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %28, %29 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %23[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %7, %30 {alignment = 8 : i64} : i64, !llvm.ptr
%31 = llvm.getelementptr inbounds|nuw %23[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %2, %31 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%32 = llvm.getelementptr inbounds|nuw %23[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%32, %10, %11) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%33 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%35 = llvm.call tail @__cotan_tape_alloc(%23, %12, %5, %34) : (!llvm.ptr {llvm.nonnull}, i64, i64, !llvm.ptr) -> !llvm.ptr
%36 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%37 = llvm.getelementptr inbounds|nuw %35[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%35, %10, %11) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%38 = llvm.getelementptr inbounds|nuw %35[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %36, %38 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%39 = llvm.getelementptr inbounds|nuw %35[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%39, %10, %15) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%40 = llvm.getelementptr inbounds|nuw %35[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %23, %40 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%41 = llvm.getelementptr inbounds|nuw %35[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%41, %10, %18) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%42 = llvm.getelementptr inbounds|nuw %35[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %37, %42 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%43 = llvm.getelementptr inbounds|nuw %35[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%43, %10, %21) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.call tail @__cotan_start_log(%35) : (!llvm.ptr {llvm.nonnull}) -> ()
%44 = llvm.ptrtoint %35 : !llvm.ptr to i64
%45 = llvm.cmpxchg %arg1, %22, %44 acq_rel acquire {alignment = 8 : i64} : !llvm.ptr, i64
%46 = llvm.extractvalue %45[1] : !llvm.struct<(i64, i1)> 
llvm.cond_br %46, ^bb4(%35 : !llvm.ptr), ^bb3
^bb3:
%47 = llvm.extractvalue %45[0] : !llvm.struct<(i64, i1)> 
%48 = llvm.inttoptr %47 : i64 to !llvm.ptr
llvm.call tail @__cotan_tape_destroy(%23) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb4(%48 : !llvm.ptr)
^bb4(%49: !llvm.ptr):
llvm.return %49 : !llvm.ptr
}
llvm.func internal @__cotan_fixed_point_end_logs(%arg0: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(376 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(384 : i64) : i64
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.constant(4 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(24 : i64) : i64
%7 = llvm.mlir.zero : !llvm.ptr
%8 = llvm.mlir.constant(3 : i64) : i64
%9 = llvm.mlir.constant(5 : i64) : i64
%10 = llvm.mlir.constant(152 : i64) : i64
%11 = llvm.mlir.constant(6 : i64) : i64
%12 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%14 = llvm.icmp "sgt" %13, %1 : i64
llvm.cond_br %14, ^bb1, ^bb14
^bb1:
%15 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%1 : i64)
^bb2(%16: i64):
%17 = llvm.shl %16, %3 overflow<nsw, nuw> : i64
llvm.br ^bb3(%4 : i64)
^bb3(%18: i64):
%19 = llvm.icmp "eq" %18, %5 : i64
%20 = llvm.zext %19 : i1 to i64
%21 = llvm.or disjoint %17, %20 : i64
%22 = llvm.mul %21, %6 overflow<nsw, nuw> : i64
llvm.br ^bb4(%1 : i64)
^bb4(%23: i64):
%24 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %24[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.getelementptr inbounds|nuw %25[%23] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%28 = llvm.icmp "eq" %27, %7 : !llvm.ptr
llvm.cond_br %28, ^bb6, ^bb5
^bb5:
%29 = llvm.trunc %23 overflow<nsw, nuw> : i64 to i32
llvm.call fastcc tail @__cotan_fixed_point_log.list_cells(%arg0, %16, %18, %29) : (!llvm.ptr, i64, i64, i32) -> ()
llvm.br ^bb6
^bb6:
%30 = llvm.add %23, %3 overflow<nsw, nuw> : i64
%31 = llvm.icmp "eq" %30, %8 : i64
llvm.cond_br %31, ^bb7, ^bb4(%30 : i64)
^bb7:
%32 = llvm.add %18, %4 overflow<nsw, nuw> : i64
%33 = llvm.icmp "ult" %18, %9 : i64
llvm.cond_br %33, ^bb3(%32 : i64), ^bb8
^bb8:
%34 = llvm.add %16, %3 overflow<nsw, nuw> : i64
%35 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.icmp "slt" %34, %35 : i64
llvm.cond_br %36, ^bb2(%34 : i64), ^bb9
^bb9:
%37 = llvm.icmp "sgt" %35, %1 : i64
%38 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.cond_br %37, ^bb10, ^bb14
^bb10:
%39 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb11(%1 : i64)
^bb11(%40: i64):
%41 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%42 = llvm.getelementptr inbounds|nuw %41[%40] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %7, %42 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%44 = llvm.icmp "eq" %43, %7 : !llvm.ptr
llvm.cond_br %44, ^bb13, ^bb12
^bb12:
llvm.call tail @__cotan_end_log(%43) : (!llvm.ptr {llvm.nonnull}) -> ()
%45 = llvm.getelementptr inbounds|nuw %43[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @__cotan_tape_destroy(%46) : (!llvm.ptr) -> ()
llvm.br ^bb13
^bb13:
%47 = llvm.add %40, %3 overflow<nsw, nuw> : i64
%48 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> i64
%49 = llvm.mul %48, %11 overflow<nsw> : i64
%50 = llvm.icmp "slt" %47, %49 : i64
llvm.cond_br %50, ^bb11(%47 : i64), ^bb14
^bb14:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fixed_point_log.list_cells(%arg0: !llvm.ptr, %arg1: i64, %arg2: i64 {llvm.range = #llvm.constant_range<i64, 4, 9>}, %arg3: i32 {llvm.range = #llvm.constant_range<i32, 0, 3>}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(384 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(216 : i64) : i64
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(152 : i64) : i64
%7 = llvm.mlir.constant(112 : i64) : i64
%8 = llvm.mlir.constant(0 : i32) : i32
%9 = llvm.mlir.constant(16 : i64) : i64
%10 = llvm.mlir.constant(392 : i64) : i64
%11 = llvm.mlir.constant(true) : i1
%12 = llvm.mlir.constant(48 : i64) : i64
%13 = llvm.mlir.constant(64 : i64) : i64
%14 = llvm.mlir.constant(4 : i64) : i64
%15 = llvm.mlir.constant(0 : i64) : i64
%16 = llvm.mlir.constant(false) : i1
%17 = llvm.mlir.constant(32 : i64) : i64
%18 = llvm.mlir.constant(40 : i64) : i64
%19 = llvm.mlir.constant(44 : i64) : i64
%20 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%22 = llvm.shl %arg1, %1 overflow<nsw> : i64
%23 = llvm.icmp "eq" %arg2, %2 : i64
%24 = llvm.zext %23 : i1 to i64
%25 = llvm.or disjoint %22, %24 : i64
%26 = llvm.mul %25, %3 overflow<nsw> : i64
%27 = llvm.getelementptr inbounds %21[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.zext nneg %arg3 : i32 to i64
%29 = llvm.getelementptr inbounds|nuw %27[%28] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @__cotan_list_runs(%30) : (!llvm.ptr) -> ()
%31 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.getelementptr inbounds|nuw %31[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%34 = llvm.icmp "eq" %33, %5 : !llvm.ptr
llvm.cond_br %34, ^bb22, ^bb1
^bb1:
%35 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.icmp "eq" %arg3, %8 : i32
%38 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.zext nneg %arg3 : i32 to i64
llvm.br ^bb3(%33, %5 : !llvm.ptr, !llvm.ptr)
^bb2(%42: !llvm.ptr):
%43 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.icmp "eq" %43, %5 : !llvm.ptr
llvm.cond_br %44, ^bb22, ^bb3(%43, %42 : !llvm.ptr, !llvm.ptr)
^bb3(%45: !llvm.ptr, %46: !llvm.ptr):
%47 = llvm.getelementptr inbounds|nuw %45[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.getelementptr inbounds|nuw %45[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> i32
%50 = llvm.zext %49 : i32 to i64
%51 = llvm.icmp "ugt" %arg2, %50 : i64
llvm.cond_br %51, ^bb2(%46 : !llvm.ptr), ^bb4
^bb4:
%52 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%53 = llvm.getelementptr inbounds|nuw %52[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb5(%53, %46, %52 : !llvm.ptr, !llvm.ptr, !llvm.ptr)
^bb5(%54: !llvm.ptr, %55: !llvm.ptr, %56: !llvm.ptr):
%57 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%58 = llvm.icmp "eq" %57, %5 : !llvm.ptr
llvm.cond_br %58, ^bb12(%11 : i1), ^bb6
^bb6:
%59 = llvm.call tail @__cotan_is_noted(%arg0, %56) : (!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %59, ^bb7, ^bb12(%11 : i1)
^bb7:
%60 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%61 = llvm.getelementptr inbounds|nuw %60[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.getelementptr inbounds|nuw %60[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%64 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> i64
%65 = llvm.shl %64, %14 overflow<nsw, nuw> : i64
%66 = llvm.getelementptr inbounds|nuw %63[%65] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%67 = llvm.icmp "eq" %64, %15 : i64
llvm.cond_br %67, ^bb12(%16 : i1), ^bb8
^bb8:
%68 = llvm.ptrtoint %56 : !llvm.ptr to i64
llvm.br ^bb10(%63 : !llvm.ptr)
^bb9:
%69 = llvm.getelementptr inbounds|nuw %71[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%70 = llvm.icmp "ult" %69, %66 : !llvm.ptr
llvm.cond_br %70, ^bb10(%69 : !llvm.ptr), ^bb12(%16 : i1)
^bb10(%71: !llvm.ptr):
%72 = llvm.load %71 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%73 = llvm.getelementptr inbounds|nuw %72[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%74 = llvm.load %73 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%75 = llvm.ptrtoint %74 : !llvm.ptr to i64
%76 = llvm.sub %68, %75 : i64
%77 = llvm.getelementptr inbounds|nuw %72[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%78 = llvm.load %77 {alignment = 8 : i64} : !llvm.ptr -> i64
%79 = llvm.icmp "ult" %76, %78 : i64
llvm.cond_br %79, ^bb11, ^bb9
^bb11:
%80 = llvm.getelementptr inbounds|nuw %72[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%81 = llvm.load %80 {alignment = 8 : i64} : !llvm.ptr -> i64
%82 = llvm.and %81, %1 : i64
%83 = llvm.icmp "ne" %82, %15 : i64
llvm.br ^bb12(%83 : i1)
^bb12(%84: i1):
llvm.cond_br %37, ^bb16(%84 : i1), ^bb13(%15, %84 : i64, i1)
^bb13(%85: i64, %86: i1):
%87 = llvm.getelementptr inbounds|nuw %27[%85] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%88 = llvm.load %87 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%89 = llvm.icmp "eq" %88, %5 : !llvm.ptr
llvm.cond_br %89, ^bb15(%11 : i1), ^bb14
^bb14:
%90 = llvm.call tail @__cotan_is_noted(%88, %56) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> (i1 {llvm.zeroext})
%91 = llvm.xor %90, %11 : i1
llvm.br ^bb15(%91 : i1)
^bb15(%92: i1):
%93 = llvm.select %86, %92, %16 : i1, i1
%94 = llvm.add %85, %1 overflow<nsw, nuw> : i64
%95 = llvm.icmp "eq" %94, %41 : i64
llvm.cond_br %95, ^bb16(%93 : i1), ^bb13(%94, %93 : i64, i1)
^bb16(%96: i1):
llvm.cond_br %96, ^bb17, ^bb21(%55 : !llvm.ptr)
^bb17:
%97 = llvm.icmp "eq" %55, %5 : !llvm.ptr
llvm.cond_br %97, ^bb19, ^bb18
^bb18:
%98 = llvm.getelementptr inbounds|nuw %55[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%99 = llvm.load %98 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%100 = llvm.getelementptr inbounds|nuw %55[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%101 = llvm.load %100 {alignment = 8 : i64} : !llvm.ptr -> i64
%102 = llvm.mul %101, %arg2 overflow<nsw> : i64
%103 = llvm.getelementptr inbounds %99[%102] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%104 = llvm.icmp "eq" %103, %56 : !llvm.ptr
llvm.cond_br %104, ^bb20(%55 : !llvm.ptr), ^bb19
^bb19:
%105 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%106 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%107 = llvm.call tail @__cotan_tape_alloc(%105, %12, %2, %106) : (!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr
%108 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %108, %107 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%109 = llvm.getelementptr inbounds|nuw %107[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %56, %109 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%110 = llvm.getelementptr inbounds|nuw %107[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %15, %110 {alignment = 8 : i64} : i64, !llvm.ptr
%111 = llvm.getelementptr inbounds|nuw %107[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg2, %111 {alignment = 8 : i64} : i64, !llvm.ptr
%112 = llvm.getelementptr inbounds|nuw %107[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %112 {alignment = 8 : i64} : i64, !llvm.ptr
%113 = llvm.getelementptr inbounds|nuw %107[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg3, %113 {alignment = 8 : i64} : i32, !llvm.ptr
%114 = llvm.getelementptr inbounds|nuw %107[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %8, %114 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.store %107, %40 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb20(%107 : !llvm.ptr)
^bb20(%115: !llvm.ptr):
%116 = llvm.getelementptr inbounds|nuw %115[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%117 = llvm.load %116 {alignment = 8 : i64} : !llvm.ptr -> i64
%118 = llvm.add %117, %1 overflow<nsw> : i64
llvm.store %118, %116 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb21(%115 : !llvm.ptr)
^bb21(%119: !llvm.ptr):
%120 = llvm.getelementptr inbounds|nuw %54[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%121 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%122 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> i32
%123 = llvm.zext %122 : i32 to i64
%124 = llvm.getelementptr inbounds|nuw %121[%123] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%125 = llvm.icmp "ugt" %120, %124 : !llvm.ptr
llvm.cond_br %125, ^bb2(%119 : !llvm.ptr), ^bb5(%120, %119, %54 : !llvm.ptr, !llvm.ptr, !llvm.ptr)
^bb22:
llvm.return
}
llvm.func @__cotan_tape_alloc(!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_end_log(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_tape_destroy(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func @__cotan_start_log(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_list_runs(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_is_noted(!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
}
