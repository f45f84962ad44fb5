// Generated from aliases.c by tools/compile_runtime.py (7f8b3ce3f71db9df).
// Defines __cotan_peek __cotan_allocation_start __cotan_offset_from __cotan_overlap __cotan_leads_to __cotan_watch __cotan_is_watched __cotan_widen_range __cotan_note_cut_off __cotan_has_cut_off __cotan_find_cut_off __cotan_stamp_global __cotan_is_stamped __cotan_mapped_pages __cotan_cut_off
module {
llvm.mlir.global linkonce_odr hidden @__cotan_mapped_pages(dense<0> : tensor<256xi64>) {addr_space = 0 : i32, alignment = 16 : i64, dso_local} : !llvm.array<256 x i64>
llvm.mlir.global linkonce_odr hidden @__cotan_cut_off(0 : i8) {addr_space = 0 : i32, alignment = 1 : i64, dso_local} : i8
llvm.func linkonce_odr hidden @__cotan_peek(%arg0: i64) -> i64 attributes {dso_local, no_inline, passthrough = ["disable_sanitizer_instrumentation"]} {
%0 = llvm.mlir.constant(12 : i64) : i64
%1 = llvm.mlir.constant(255 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_mapped_pages : !llvm.ptr
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(-8 : i64) : i64
%5 = llvm.mlir.constant(3 : i64) : i64
%6 = llvm.mlir.constant(56 : i64) : i64
%7 = llvm.lshr %arg0, %0 : i64
%8 = llvm.and %7, %1 : i64
%9 = llvm.getelementptr inbounds|nuw %2[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%10 = llvm.icmp "eq" %7, %3 : i64
llvm.cond_br %10, ^bb5(%3 : i64), ^bb1
^bb1:
%11 = llvm.load %9 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%12 = llvm.icmp "eq" %11, %7 : i64
llvm.cond_br %12, ^bb4, ^bb2
^bb2:
%13 = llvm.call fastcc tail @__cotan_aliases.is_mapped(%arg0) : (i64) -> (i1 {llvm.zeroext})
llvm.cond_br %13, ^bb3, ^bb5(%3 : i64)
^bb3:
llvm.store %7, %9 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb4
^bb4:
%14 = llvm.and %arg0, %4 : i64
%15 = llvm.inttoptr %14 : i64 to !llvm.ptr
%16 = llvm.load volatile %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%17 = llvm.shl %arg0, %5 : i64
%18 = llvm.and %17, %6 : i64
%19 = llvm.lshr %16, %18 : i64
llvm.br ^bb5(%19 : i64)
^bb5(%20: i64):
llvm.return %20 : i64
}
llvm.func internal unnamed_addr fastcc @__cotan_aliases.is_mapped(%arg0: i64) -> (i1 {llvm.zeroext}) attributes {dso_local, no_inline, no_unwind, passthrough = ["cold"]} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.alloca %0 x i8 {alignment = 1 : i64} : (i32) -> !llvm.ptr
%4 = llvm.call tail @getpagesize() {no_unwind} : () -> i32
%5 = llvm.sext %4 : i32 to i64
%6 = llvm.urem %arg0, %5 : i64
%7 = llvm.sub %arg0, %6 : i64
%8 = llvm.inttoptr %7 : i64 to !llvm.ptr
%9 = llvm.call @mincore(%8, %1, %3) {no_unwind} : (!llvm.ptr, i64, !llvm.ptr {llvm.nonnull}) -> i32
%10 = llvm.icmp "eq" %9, %2 : i32
llvm.return %10 : i1
}
llvm.func internal @__cotan_allocation_start(%arg0: i64) -> i64 attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(0 : i64) : i64
llvm.return %0 : i64
}
llvm.func internal @__cotan_offset_from(%arg0: i64, %arg1: i64) -> i64 attributes {always_inline, dso_local, no_unwind} {
%0 = llvm.sub %arg0, %arg1 : i64
llvm.return %0 : i64
}
llvm.func internal @__cotan_overlap(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i64) -> (i1 {llvm.zeroext}) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(false) : i1
%2 = llvm.mlir.constant(0 : i8) : i8
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mlir.constant(32 : i64) : i64
%6 = llvm.mlir.constant(40 : i64) : i64
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(1 : i64) : i64
%9 = llvm.mlir.constant(-1 : i64) : i64
%10 = llvm.mlir.constant(1 : i8) : i8
%11 = llvm.inttoptr %arg0 : i64 to !llvm.ptr
%12 = llvm.inttoptr %arg2 : i64 to !llvm.ptr
%13 = llvm.icmp "sgt" %arg1, %0 : i64
llvm.cond_br %13, ^bb1, ^bb12(%1 : i1)
^bb1:
%14 = llvm.icmp "sgt" %arg3, %0 : i64
llvm.br ^bb2(%0, %2 : i64, i8)
^bb2(%15: i64, %16: i8):
llvm.cond_br %14, ^bb3, ^bb10(%16 : i8)
^bb3:
%17 = llvm.getelementptr inbounds|nuw %11[%15] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.access", (i64, i64, i64, i64, i64, i64)>
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.getelementptr inbounds|nuw %17[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.getelementptr inbounds|nuw %17[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%23 = llvm.mul %22, %20 : i64
%24 = llvm.getelementptr inbounds|nuw %17[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.getelementptr inbounds|nuw %17[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%28 = llvm.mul %27, %25 : i64
%29 = llvm.add %28, %23 : i64
%30 = llvm.getelementptr inbounds|nuw %17[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%32 = llvm.add %29, %31 : i64
%33 = llvm.intr.umax(%20, %8) : (i64, i64) -> i64
%34 = llvm.add %22, %9 : i64
%35 = llvm.intr.umax(%25, %8) : (i64, i64) -> i64
%36 = llvm.add %27, %9 : i64
%37 = llvm.icmp "eq" %31, %0 : i64
llvm.br ^bb4(%0, %16 : i64, i8)
^bb4(%38: i64, %39: i8):
%40 = llvm.getelementptr inbounds|nuw %12[%38] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.access", (i64, i64, i64, i64, i64, i64)>
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> i64
%42 = llvm.sub %41, %18 : i64
%43 = llvm.icmp "ult" %42, %32 : i64
llvm.cond_br %43, ^bb5, ^bb7
^bb5:
%44 = llvm.getelementptr inbounds|nuw %40[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> i64
%46 = llvm.icmp "eq" %45, %0 : i64
llvm.cond_br %46, ^bb7, ^bb6
^bb6:
%47 = llvm.udiv %42, %33 : i64
%48 = llvm.intr.umin(%47, %34) : (i64, i64) -> i64
%49 = llvm.mul %48, %20 : i64
%50 = llvm.sub %42, %49 : i64
%51 = llvm.udiv %50, %35 : i64
%52 = llvm.intr.umin(%51, %36) : (i64, i64) -> i64
%53 = llvm.mul %52, %25 : i64
%54 = llvm.sub %50, %53 : i64
%55 = llvm.icmp "ult" %54, %31 : i64
llvm.cond_br %55, ^bb9(%10 : i8), ^bb7
^bb7:
%56 = llvm.sub %18, %41 : i64
%57 = llvm.getelementptr inbounds|nuw %40[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%58 = llvm.load %57 {alignment = 8 : i64} : !llvm.ptr -> i64
%59 = llvm.getelementptr inbounds|nuw %40[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> i64
%61 = llvm.mul %60, %58 : i64
%62 = llvm.getelementptr inbounds|nuw %40[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> i64
%64 = llvm.getelementptr inbounds|nuw %40[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%65 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> i64
%66 = llvm.mul %65, %63 : i64
%67 = llvm.add %66, %61 : i64
%68 = llvm.getelementptr inbounds|nuw %40[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%69 = llvm.load %68 {alignment = 8 : i64} : !llvm.ptr -> i64
%70 = llvm.add %67, %69 : i64
%71 = llvm.icmp "uge" %56, %70 : i64
%72 = llvm.or %37, %71 : i1
llvm.cond_br %72, ^bb9(%2 : i8), ^bb8
^bb8:
%73 = llvm.intr.umax(%58, %8) : (i64, i64) -> i64
%74 = llvm.udiv %56, %73 : i64
%75 = llvm.add %60, %9 : i64
%76 = llvm.intr.umin(%74, %75) : (i64, i64) -> i64
%77 = llvm.mul %76, %58 : i64
%78 = llvm.sub %56, %77 : i64
%79 = llvm.intr.umax(%63, %8) : (i64, i64) -> i64
%80 = llvm.udiv %78, %79 : i64
%81 = llvm.add %65, %9 : i64
%82 = llvm.intr.umin(%80, %81) : (i64, i64) -> i64
%83 = llvm.mul %82, %63 : i64
%84 = llvm.sub %78, %83 : i64
%85 = llvm.icmp "ult" %84, %69 : i64
%86 = llvm.zext %85 : i1 to i8
llvm.br ^bb9(%86 : i8)
^bb9(%87: i8):
%88 = llvm.or %87, %39 : i8
%89 = llvm.add %38, %8 overflow<nsw, nuw> : i64
%90 = llvm.icmp "eq" %89, %arg3 : i64
llvm.cond_br %90, ^bb10(%88 : i8), ^bb4(%89, %88 : i64, i8)
^bb10(%91: i8):
%92 = llvm.add %15, %8 overflow<nsw, nuw> : i64
%93 = llvm.icmp "eq" %92, %arg1 : i64
llvm.cond_br %93, ^bb11, ^bb2(%92, %91 : i64, i8)
^bb11:
%94 = llvm.trunc %91 overflow<nuw> : i8 to i1
llvm.br ^bb12(%94 : i1)
^bb12(%95: i1):
llvm.return %95 : i1
}
llvm.func linkonce_odr hidden @__cotan_leads_to(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i64) -> (i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(false) : i1
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.mlir.constant(24 : i64) : i64
%6 = llvm.mlir.constant(32 : i64) : i64
%7 = llvm.mlir.constant(40 : i64) : i64
%8 = llvm.mlir.constant(-1 : i64) : i64
%9 = llvm.mlir.constant(1 : i64) : i64
%10 = llvm.mlir.constant(true) : i1
%11 = llvm.mlir.constant(48 : i64) : i64
%12 = llvm.alloca %0 x !llvm.struct<"struct.access", (i64, i64, i64, i64, i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%13 = llvm.icmp "eq" %arg1, %1 : i64
llvm.cond_br %13, ^bb11(%2 : i1), ^bb1
^bb1:
%14 = llvm.inttoptr %arg0 : i64 to !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %12[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.getelementptr inbounds|nuw %12[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.getelementptr inbounds|nuw %12[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.getelementptr inbounds|nuw %12[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.getelementptr inbounds|nuw %12[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.ptrtoint %12 : !llvm.ptr to i64
llvm.br ^bb2(%arg1, %14 : i64, !llvm.ptr)
^bb2(%21: i64, %22: !llvm.ptr):
%23 = llvm.add %21, %8 overflow<nsw> : i64
%24 = llvm.getelementptr inbounds|nuw %22[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.icmp "eq" %25, %1 : i64
llvm.cond_br %26, ^bb10, ^bb3
^bb3:
%27 = llvm.getelementptr inbounds|nuw %22[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.getelementptr inbounds|nuw %22[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.getelementptr inbounds|nuw %22[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.getelementptr inbounds|nuw %22[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb4(%1 : i64)
^bb4(%31: i64):
%32 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%33 = llvm.icmp "ult" %31, %32 : i64
llvm.cond_br %33, ^bb5, ^bb10
^bb5:
%34 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.icmp "eq" %34, %1 : i64
llvm.cond_br %35, ^bb9, ^bb6(%1 : i64)
^bb6(%36: i64):
%37 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.mul %38, %31 : i64
%40 = llvm.add %39, %37 : i64
%41 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%42 = llvm.mul %41, %36 : i64
%43 = llvm.add %40, %42 : i64
%44 = llvm.call @__cotan_peek(%43) : (i64) -> i64
llvm.store %44, %12 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %9, %15 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %1, %16 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %9, %17 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %1, %18 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %9, %19 {alignment = 8 : i64} : i64, !llvm.ptr
%45 = llvm.icmp "eq" %44, %1 : i64
llvm.cond_br %45, ^bb8, ^bb7
^bb7:
%46 = llvm.call @__cotan_overlap(%20, %9, %arg2, %arg3) : (i64, i64, i64, i64) -> (i1 {llvm.zeroext})
llvm.cond_br %46, ^bb11(%10 : i1), ^bb8
^bb8:
%47 = llvm.add %36, %9 overflow<nuw> : i64
%48 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%49 = llvm.icmp "ult" %47, %48 : i64
llvm.cond_br %49, ^bb6(%47 : i64), ^bb9
^bb9:
%50 = llvm.add %31, %9 : i64
%51 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%52 = llvm.icmp "eq" %51, %1 : i64
llvm.cond_br %52, ^bb10, ^bb4(%50 : i64)
^bb10:
%53 = llvm.getelementptr inbounds|nuw %22[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.icmp "eq" %23, %1 : i64
llvm.cond_br %54, ^bb11(%2 : i1), ^bb2(%23, %53 : i64, !llvm.ptr)
^bb11(%55: i1):
llvm.return %55 : i1
}
llvm.func internal @__cotan_watch(%arg0: i64, %arg1: i64, %arg2: i64) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(48 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(-1 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.mlir.constant(24 : i64) : i64
%6 = llvm.mlir.constant(32 : i64) : i64
%7 = llvm.mlir.constant(40 : i64) : i64
%8 = llvm.inttoptr %arg1 : i64 to !llvm.ptr
%9 = llvm.mul %arg2, %0 overflow<nsw> : i64
%10 = llvm.getelementptr inbounds %8[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.icmp "sgt" %arg2, %1 : i64
llvm.cond_br %11, ^bb1(%2, %1, %8 : i64, i64, !llvm.ptr), ^bb5(%1, %2 : i64, i64)
^bb1(%12: i64, %13: i64, %14: !llvm.ptr):
%15 = llvm.getelementptr inbounds|nuw %14[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%17 = llvm.icmp "eq" %16, %1 : i64
llvm.cond_br %17, ^bb3(%13, %12 : i64, i64), ^bb2
^bb2:
%18 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.intr.umin(%12, %18) : (i64, i64) -> i64
%20 = llvm.getelementptr inbounds|nuw %14[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i64
%22 = llvm.getelementptr inbounds|nuw %14[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.add %23, %2 : i64
%25 = llvm.mul %24, %21 : i64
%26 = llvm.getelementptr inbounds|nuw %14[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%28 = llvm.getelementptr inbounds|nuw %14[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%30 = llvm.add %29, %2 : i64
%31 = llvm.mul %30, %27 : i64
%32 = llvm.add %18, %16 : i64
%33 = llvm.add %32, %25 : i64
%34 = llvm.add %33, %31 : i64
%35 = llvm.intr.umax(%13, %34) : (i64, i64) -> i64
llvm.br ^bb3(%35, %19 : i64, i64)
^bb3(%36: i64, %37: i64):
%38 = llvm.getelementptr inbounds|nuw %14[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.icmp "ult" %38, %10 : !llvm.ptr
llvm.cond_br %39, ^bb1(%37, %36, %38 : i64, i64, !llvm.ptr), ^bb4
^bb4:
%40 = llvm.intr.usub.sat(%36, %37) : (i64, i64) -> i64
llvm.br ^bb5(%40, %37 : i64, i64)
^bb5(%41: i64, %42: i64):
%43 = llvm.inttoptr %arg0 : i64 to !llvm.ptr
llvm.store %42, %43 {alignment = 8 : i64} : i64, !llvm.ptr
%44 = llvm.getelementptr inbounds|nuw %43[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %41, %44 {alignment = 8 : i64} : i64, !llvm.ptr
%45 = llvm.getelementptr inbounds|nuw %43[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %45 {alignment = 8 : i64} : i64, !llvm.ptr
%46 = llvm.getelementptr inbounds|nuw %43[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg2, %46 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func internal @__cotan_is_watched(%arg0: i64, %arg1: i64) -> (i1 {llvm.zeroext}) attributes {always_inline, dso_local, no_unwind} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(false) : i1
%2 = llvm.inttoptr %arg0 : i64 to !llvm.ptr
%3 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> i64
%4 = llvm.sub %arg1, %3 : i64
%5 = llvm.getelementptr inbounds|nuw %2[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%6 = llvm.load %5 {alignment = 8 : i64} : !llvm.ptr -> i64
%7 = llvm.icmp "ult" %4, %6 : i64
llvm.cond_br %7, ^bb1, ^bb2(%1 : i1)
^bb1:
%8 = llvm.call fastcc tail @__cotan_aliases.is_touched(%2, %arg1) : (!llvm.ptr {llvm.nonnull}, i64) -> (i1 {llvm.zeroext})
llvm.br ^bb2(%8 : i1)
^bb2(%9: i1):
llvm.return %9 : i1
}
llvm.func internal unnamed_addr fastcc @__cotan_aliases.is_touched(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i64) -> (i1 {llvm.zeroext}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(24 : i64) : i64
%6 = llvm.mlir.constant(32 : i64) : i64
%7 = llvm.mlir.constant(40 : i64) : i64
%8 = llvm.alloca %0 x !llvm.struct<"struct.access", (i64, i64, i64, i64, i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.store %arg1, %8 {alignment = 8 : i64} : i64, !llvm.ptr
%9 = llvm.getelementptr inbounds|nuw %8[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %2, %9 {alignment = 8 : i64} : i64, !llvm.ptr
%10 = llvm.getelementptr inbounds|nuw %8[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %4, %10 {alignment = 8 : i64} : i64, !llvm.ptr
%11 = llvm.getelementptr inbounds|nuw %8[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %2, %11 {alignment = 8 : i64} : i64, !llvm.ptr
%12 = llvm.getelementptr inbounds|nuw %8[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %4, %12 {alignment = 8 : i64} : i64, !llvm.ptr
%13 = llvm.getelementptr inbounds|nuw %8[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %2, %13 {alignment = 8 : i64} : i64, !llvm.ptr
%14 = llvm.ptrtoint %8 : !llvm.ptr to i64
%15 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%17 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.call @__cotan_overlap(%14, %2, %16, %18) : (i64, i64, i64, i64) -> (i1 {llvm.zeroext})
llvm.return %19 : i1
}
llvm.func internal @__cotan_widen_range(%arg0: i64, %arg1: i64) attributes {always_inline, dso_local, no_unwind} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.inttoptr %arg0 : i64 to !llvm.ptr
%2 = llvm.load %1 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%3 = llvm.icmp "slt" %arg1, %2 : i64
llvm.cond_br %3, ^bb1, ^bb2
^bb1:
%4 = llvm.atomicrmw min %1, %arg1 monotonic {alignment = 8 : i64} : !llvm.ptr, i64
llvm.br ^bb2
^bb2:
%5 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%6 = llvm.load %5 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%7 = llvm.icmp "sgt" %arg1, %6 : i64
llvm.cond_br %7, ^bb3, ^bb4
^bb3:
%8 = llvm.atomicrmw max %5, %arg1 monotonic {alignment = 8 : i64} : !llvm.ptr, i64
llvm.br ^bb4
^bb4:
llvm.return
}
llvm.func internal @__cotan_note_cut_off() attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(1 : i8) : i8
%1 = llvm.mlir.addressof @__cotan_cut_off : !llvm.ptr
llvm.store %0, %1 atomic monotonic {alignment = 1 : i64} : i8, !llvm.ptr
llvm.return
}
llvm.func internal @__cotan_has_cut_off() -> (i1 {llvm.zeroext}) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.addressof @__cotan_cut_off : !llvm.ptr
%1 = llvm.load %0 atomic monotonic {alignment = 1 : i64} : !llvm.ptr -> i8
%2 = llvm.trunc %1 overflow<nuw> : i8 to i1
llvm.return %2 : i1
}
llvm.func linkonce_odr hidden @__cotan_find_cut_off(%arg0: i64, %arg1: i64) -> i64 attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(-1 : i64) : i64
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(40 : i64) : i64
%5 = llvm.mlir.constant(16 : i64) : i64
%6 = llvm.mlir.constant(32 : i64) : i64
%7 = llvm.mlir.constant(-4 : i64) : i64
%8 = llvm.mlir.constant(2147479552 : i32) : i32
%9 = llvm.mlir.constant(2147299328 : i32) : i32
%10 = llvm.mlir.constant(false) : i1
%11 = llvm.mlir.constant(4 : i64) : i64
%12 = llvm.mlir.constant(2147450880 : i32) : i32
%13 = llvm.mlir.constant(2146009088 : i32) : i32
%14 = llvm.mlir.constant(1 : i64) : i64
%15 = llvm.mlir.constant(3 : i64) : i64
%16 = llvm.mlir.constant(4095 : i64) : i64
%17 = llvm.mlir.constant(48 : i64) : i64
%18 = llvm.icmp "eq" %arg1, %0 : i64
llvm.cond_br %18, ^bb13(%1 : i64), ^bb1
^bb1:
%19 = llvm.inttoptr %arg0 : i64 to !llvm.ptr
llvm.br ^bb2(%arg1, %19 : i64, !llvm.ptr)
^bb2(%20: i64, %21: !llvm.ptr):
%22 = llvm.add %20, %1 overflow<nsw> : i64
%23 = llvm.getelementptr inbounds|nuw %21[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%25 = llvm.icmp "eq" %24, %0 : i64
llvm.cond_br %25, ^bb12, ^bb3
^bb3:
%26 = llvm.getelementptr inbounds|nuw %21[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.getelementptr inbounds|nuw %21[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.getelementptr inbounds|nuw %21[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.getelementptr inbounds|nuw %21[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb4(%0 : i64)
^bb4(%30: i64):
%31 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%32 = llvm.icmp "ult" %30, %31 : i64
llvm.cond_br %32, ^bb5, ^bb12
^bb5:
%33 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%34 = llvm.icmp "eq" %33, %0 : i64
llvm.cond_br %34, ^bb11, ^bb7(%0 : i64)
^bb6:
%35 = llvm.add %38, %14 overflow<nuw> : i64
%36 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%37 = llvm.icmp "ult" %35, %36 : i64
llvm.cond_br %37, ^bb7(%35 : i64), ^bb11
^bb7(%38: i64):
%39 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.mul %40, %30 : i64
%42 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%43 = llvm.mul %42, %38 : i64
%44 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.add %39, %7 : i64
%46 = llvm.add %45, %41 : i64
%47 = llvm.add %46, %43 : i64
%48 = llvm.add %47, %44 : i64
%49 = llvm.call tail @__cotan_peek(%48) : (i64) -> i64
%50 = llvm.trunc %49 : i64 to i32
%51 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%52 = llvm.icmp "eq" %51, %2 : i64
%53 = llvm.and %50, %8 : i32
%54 = llvm.icmp "eq" %53, %9 : i32
%55 = llvm.select %52, %54, %10 : i1, i1
llvm.cond_br %55, ^bb8, ^bb9
^bb8:
%56 = llvm.and %49, %16 : i64
llvm.br ^bb13(%56 : i64)
^bb9:
%57 = llvm.icmp "eq" %51, %11 : i64
%58 = llvm.and %50, %12 : i32
%59 = llvm.icmp "eq" %58, %13 : i32
%60 = llvm.select %57, %59, %10 : i1, i1
llvm.cond_br %60, ^bb10, ^bb6
^bb10:
%61 = llvm.lshr %49, %15 : i64
%62 = llvm.and %61, %16 : i64
llvm.br ^bb13(%62 : i64)
^bb11:
%63 = llvm.add %30, %14 : i64
%64 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%65 = llvm.icmp "eq" %64, %0 : i64
llvm.cond_br %65, ^bb12, ^bb4(%63 : i64)
^bb12:
%66 = llvm.getelementptr inbounds|nuw %21[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%67 = llvm.icmp "eq" %22, %0 : i64
llvm.cond_br %67, ^bb13(%1 : i64), ^bb2(%22, %66 : i64, !llvm.ptr)
^bb13(%68: i64):
llvm.return %68 : i64
}
llvm.func internal @__cotan_stamp_global(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i64, %arg4: i64) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.inttoptr %arg0 : i64 to !llvm.ptr
%3 = llvm.call fastcc tail @__cotan_aliases.hash(%arg1, %arg2) : (i64, i64) -> i64
llvm.store %arg3, %2 {alignment = 8 : i64} : i64, !llvm.ptr
%4 = llvm.getelementptr inbounds|nuw %2[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %3, %4 {alignment = 8 : i64} : i64, !llvm.ptr
%5 = llvm.getelementptr inbounds|nuw %2[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg4, %5 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_aliases.hash(%arg0: i64, %arg1: i64) -> i64 attributes {dso_local, no_inline, no_unwind, passthrough = ["disable_sanitizer_instrumentation"]} {
%0 = llvm.mlir.constant(2 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(12 : i64) : i64
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.constant(1099511628211 : i64) : i64
%5 = llvm.lshr %arg1, %0 : i64
%6 = llvm.icmp "eq" %5, %1 : i64
llvm.cond_br %6, ^bb3(%1 : i64), ^bb1
^bb1:
%7 = llvm.inttoptr %arg0 : i64 to !llvm.ptr
%8 = llvm.lshr %arg1, %2 : i64
%9 = llvm.or %8, %3 : i64
llvm.br ^bb2(%1, %1 : i64, i64)
^bb2(%10: i64, %11: i64):
%12 = llvm.getelementptr inbounds|nuw %7[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%13 = llvm.load volatile %12 {alignment = 1 : i64} : !llvm.ptr -> i32
%14 = llvm.zext %13 : i32 to i64
%15 = llvm.xor %11, %14 : i64
%16 = llvm.mul %15, %4 : i64
%17 = llvm.add %10, %9 overflow<nsw, nuw> : i64
%18 = llvm.icmp "ult" %17, %5 : i64
llvm.cond_br %18, ^bb2(%17, %16 : i64, i64), ^bb3(%16 : i64)
^bb3(%19: i64):
llvm.return %19 : i64
}
llvm.func internal @__cotan_is_stamped(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i64, %arg4: i64) -> (i1 {llvm.zeroext}) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(4294967295 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(4294967296 : i64) : i64
%3 = llvm.mlir.constant(false) : i1
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.inttoptr %arg0 : i64 to !llvm.ptr
%7 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i64
%8 = llvm.and %7, %arg3 : i64
%9 = llvm.and %8, %0 : i64
%10 = llvm.icmp "eq" %9, %1 : i64
%11 = llvm.icmp "ult" %8, %2 : i64
%12 = llvm.or %11, %10 : i1
llvm.cond_br %12, ^bb3(%3 : i1), ^bb1
^bb1:
%13 = llvm.getelementptr inbounds|nuw %6[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> i64
%15 = llvm.icmp "eq" %14, %arg4 : i64
llvm.cond_br %15, ^bb3(%3 : i1), ^bb2
^bb2:
%16 = llvm.getelementptr inbounds|nuw %6[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.call fastcc tail @__cotan_aliases.hash(%arg1, %arg2) : (i64, i64) -> i64
%19 = llvm.icmp "eq" %17, %18 : i64
llvm.br ^bb3(%19 : i1)
^bb3(%20: i1):
llvm.return %20 : i1
}
llvm.func @mincore(!llvm.ptr, i64, !llvm.ptr) -> i32 attributes {no_unwind}
llvm.func @getpagesize() -> i32 attributes {no_unwind}
}
