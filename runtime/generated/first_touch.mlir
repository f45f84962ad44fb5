// Generated from first_touch.c by tools/compile_runtime.py (9bff3abbc89cdd92).
// Defines __cotan_start_log __cotan_end_log __cotan_has_page __cotan_note __cotan_is_noted __cotan_note_strided __cotan_note_shadow __cotan_exclude __cotan_list_runs __cotan_note_changed_reads
module {
llvm.mlir.global internal @__cotan_first_touch.no_page() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.struct<(i64, array<2 x array<512 x i8>>, array<2 x array<512 x i8>>, array<2 x i8>, i8, array<5 x i8>, ptr, ptr, ptr)> {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(0 : i8) : i8
%2 = llvm.mlir.constant(dense<0> : tensor<5xi8>) : !llvm.array<5 x i8>
%3 = llvm.mlir.constant(dense<0> : tensor<2xi8>) : !llvm.array<2 x i8>
%4 = llvm.mlir.constant(dense<0> : tensor<512xi8>) : !llvm.array<512 x i8>
%5 = llvm.mlir.constant(dense<0> : tensor<2x512xi8>) : !llvm.array<2 x array<512 x i8>>
%6 = llvm.mlir.constant(-1 : i64) : i64
%7 = llvm.mlir.undef : !llvm.struct<(i64, array<2 x array<512 x i8>>, array<2 x array<512 x i8>>, array<2 x i8>, i8, array<5 x i8>, ptr, ptr, ptr)>
%8 = llvm.insertvalue %6, %7[0] : !llvm.struct<(i64, array<2 x array<512 x i8>>, array<2 x array<512 x i8>>, array<2 x i8>, i8, array<5 x i8>, ptr, ptr, ptr)> 
%9 = llvm.insertvalue %5, %8[1] : !llvm.struct<(i64, array<2 x array<512 x i8>>, array<2 x array<512 x i8>>, array<2 x i8>, i8, array<5 x i8>, ptr, ptr, ptr)> 
%10 = llvm.insertvalue %5, %9[2] : !llvm.struct<(i64, array<2 x array<512 x i8>>, array<2 x array<512 x i8>>, array<2 x i8>, i8, array<5 x i8>, ptr, ptr, ptr)> 
%11 = llvm.insertvalue %3, %10[3] : !llvm.struct<(i64, array<2 x array<512 x i8>>, array<2 x array<512 x i8>>, array<2 x i8>, i8, array<5 x i8>, ptr, ptr, ptr)> 
%12 = llvm.insertvalue %1, %11[4] : !llvm.struct<(i64, array<2 x array<512 x i8>>, array<2 x array<512 x i8>>, array<2 x i8>, i8, array<5 x i8>, ptr, ptr, ptr)> 
%13 = llvm.insertvalue %2, %12[5] : !llvm.struct<(i64, array<2 x array<512 x i8>>, array<2 x array<512 x i8>>, array<2 x i8>, i8, array<5 x i8>, ptr, ptr, ptr)> 
%14 = llvm.insertvalue %0, %13[6] : !llvm.struct<(i64, array<2 x array<512 x i8>>, array<2 x array<512 x i8>>, array<2 x i8>, i8, array<5 x i8>, ptr, ptr, ptr)> 
%15 = llvm.insertvalue %0, %14[7] : !llvm.struct<(i64, array<2 x array<512 x i8>>, array<2 x array<512 x i8>>, array<2 x i8>, i8, array<5 x i8>, ptr, ptr, ptr)> 
%16 = llvm.insertvalue %0, %15[8] : !llvm.struct<(i64, array<2 x array<512 x i8>>, array<2 x array<512 x i8>>, array<2 x i8>, i8, array<5 x i8>, ptr, ptr, ptr)> 
llvm.return %16 : !llvm.struct<(i64, array<2 x array<512 x i8>>, array<2 x array<512 x i8>>, array<2 x i8>, i8, array<5 x i8>, ptr, ptr, ptr)>
}
llvm.func internal @__cotan_start_log(%arg0: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(152 : i64) : i64
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(16384 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(176 : i64) : i64
%5 = llvm.mlir.constant(0 : i64) : i64
%6 = llvm.mlir.addressof @__cotan_first_touch.no_page : !llvm.ptr
%7 = llvm.mlir.constant(1 : i64) : i64
%8 = llvm.mlir.constant(2048 : i64) : i64
%9 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%11 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%13 = llvm.call tail @__cotan_tape_alloc(%10, %2, %3, %12) : (!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr
%14 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %13, %14 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb1(%5 : i64)
^bb1(%15: i64):
%16 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.getelementptr inbounds|nuw %16[%15] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
llvm.store %6, %17 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%18 = llvm.add %15, %7 overflow<nsw, nuw> : i64
%19 = llvm.icmp "eq" %18, %8 : i64
llvm.cond_br %19, ^bb2, ^bb1(%18 : i64)
^bb2:
llvm.return
}
llvm.func internal @__cotan_end_log(%arg0: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(208 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.addressof @__cotan_first_touch.leave : !llvm.ptr
%3 = llvm.mlir.constant(200 : i64) : i64
llvm.br ^bb1(%arg0 : !llvm.ptr)
^bb1(%4: !llvm.ptr):
%5 = llvm.getelementptr inbounds|nuw %4[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%6 = llvm.load %5 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%7 = llvm.icmp "eq" %6, %1 : !llvm.ptr
llvm.cond_br %7, ^bb3, ^bb2
^bb2:
llvm.call tail @tdestroy(%6, %2) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb3
^bb3:
llvm.store %1, %5 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%8 = llvm.getelementptr inbounds|nuw %4[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%10 = llvm.icmp "eq" %9, %1 : !llvm.ptr
llvm.cond_br %10, ^bb4, ^bb1(%9 : !llvm.ptr)
^bb4:
llvm.return
}
llvm.func @tdestroy(!llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_first_touch.leave(%arg0: !llvm.ptr {llvm.readnone}) attributes {dso_local, no_unwind} {
llvm.return
}
llvm.func internal @__cotan_has_page(%arg0: !llvm.ptr, %arg1: i64) -> (i1 {llvm.zeroext}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(208 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_first_touch.by_number : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.store %arg1, %4 {alignment = 8 : i64} : i64, !llvm.ptr
%5 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%6 = llvm.call @tfind(%4, %5, %2) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%7 = llvm.icmp "ne" %6, %3 : !llvm.ptr
llvm.return %7 : i1
}
llvm.func @tfind(!llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_first_touch.by_number(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}) -> (i32 {llvm.range = #llvm.constant_range<i32, -1, 2>}) attributes {dso_local, no_unwind} {
%0 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%1 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i64
%2 = llvm.intr.ucmp(%0, %1) : (i64, i64) -> i32
llvm.return %2 : i32
}
llvm.func internal @__cotan_note(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i1 {llvm.zeroext}) attributes {always_inline, dso_local} {
%0 = llvm.mlir.constant(7 : i64) : i64
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(12 : i64) : i64
%3 = llvm.mlir.constant(176 : i64) : i64
%4 = llvm.mlir.constant(1896216165397 : i64) : i64
%5 = llvm.mlir.constant(32 : i64) : i64
%6 = llvm.mlir.constant(2047 : i64) : i64
%7 = llvm.mlir.constant(-1 : i32) : i32
%8 = llvm.mlir.constant(3 : i64) : i64
%9 = llvm.mlir.constant(511 : i64) : i64
%10 = llvm.mlir.constant(255 : i32) : i32
%11 = llvm.mlir.constant(0 : i32) : i32
%12 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%13 = llvm.and %12, %0 : i64
%14 = llvm.sub %1, %13 overflow<nsw, nuw> : i64
%15 = llvm.icmp "ugt" %arg2, %14 : i64
llvm.cond_br %15, ^bb2, ^bb1
^bb1:
%16 = llvm.lshr %12, %2 : i64
%17 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%19 = llvm.mul %16, %4 : i64
%20 = llvm.lshr %19, %5 : i64
%21 = llvm.and %20, %6 : i64
%22 = llvm.getelementptr inbounds|nuw %18[%21] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%23 = llvm.load %22 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.inttoptr %23 : i64 to !llvm.ptr
%25 = llvm.trunc %arg2 overflow<nsw, nuw> : i64 to i32
%26 = llvm.shl %7, %25 overflow<nsw> : i32
%27 = llvm.xor %26, %7 : i32
%28 = llvm.trunc %13 overflow<nsw, nuw> : i64 to i32
%29 = llvm.shl %27, %28 overflow<nsw, nuw> : i32
%30 = llvm.getelementptr inbounds|nuw %24[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.zext %arg3 : i1 to i64
%32 = llvm.getelementptr inbounds|nuw %30[%31] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<512 x i8>
%33 = llvm.lshr %12, %8 : i64
%34 = llvm.and %33, %9 : i64
%35 = llvm.getelementptr inbounds|nuw %32[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.load %35 atomic acquire {alignment = 1 : i64} : !llvm.ptr -> i8
%37 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.icmp "eq" %37, %16 : i64
%39 = llvm.and %29, %10 : i32
%40 = llvm.zext %36 : i8 to i32
%41 = llvm.xor %40, %7 : i32
%42 = llvm.and %39, %41 : i32
%43 = llvm.icmp "eq" %42, %11 : i32
%44 = llvm.and %38, %43 : i1
llvm.cond_br %44 weights([2000, 1]), ^bb3, ^bb2
^bb2:
%45 = llvm.zext %arg3 : i1 to i32
llvm.call fastcc tail @__cotan_first_touch.note_range(%arg0, %arg1, %arg2, %45) : (!llvm.ptr, !llvm.ptr, i64, i32) -> ()
llvm.br ^bb3
^bb3:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_first_touch.note_range(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i32 {llvm.range = #llvm.constant_range<i32, 0, 4>}) attributes {dso_local, no_inline, passthrough = ["disable_sanitizer_instrumentation"]} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(176 : i64) : i64
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.constant(168 : i64) : i64
%4 = llvm.mlir.constant(3 : i32) : i32
%5 = llvm.mlir.constant(152 : i64) : i64
%6 = llvm.mlir.constant(16 : i64) : i64
%7 = llvm.mlir.constant(2 : i32) : i32
%8 = llvm.mlir.constant(-1 : i32) : i32
%9 = llvm.mlir.constant(12 : i64) : i64
%10 = llvm.mlir.constant(4095 : i64) : i64
%11 = llvm.mlir.constant(4096 : i64) : i64
%12 = llvm.mlir.constant(1896216165397 : i64) : i64
%13 = llvm.mlir.constant(32 : i64) : i64
%14 = llvm.mlir.constant(2047 : i64) : i64
%15 = llvm.mlir.constant(2056 : i64) : i64
%16 = llvm.mlir.constant(8 : i64) : i64
%17 = llvm.mlir.constant(3 : i64) : i64
%18 = llvm.mlir.constant(-1 : i64) : i64
%19 = llvm.mlir.constant(4088 : i64) : i64
%20 = llvm.mlir.constant(1 : i32) : i32
%21 = llvm.mlir.constant(-1 : i8) : i8
%22 = llvm.mlir.constant(-8 : i64) : i64
%23 = llvm.mlir.constant(1 : i64) : i64
%24 = llvm.mlir.constant(0 : i8) : i8
%25 = llvm.mlir.constant(2064 : i64) : i64
%26 = llvm.mlir.constant(520 : i64) : i64
%27 = llvm.mlir.constant(1032 : i64) : i64
%28 = llvm.mlir.constant(2058 : i64) : i64
%29 = llvm.mlir.constant(255 : i32) : i32
%30 = llvm.mlir.constant(false) : i1
%31 = llvm.mlir.zero : !llvm.ptr
%32 = llvm.mlir.constant(1 : i8) : i8
%33 = llvm.icmp "eq" %arg2, %0 : i64
llvm.cond_br %33, ^bb32, ^bb1
^bb1:
%34 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%35 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.icmp "ne" %arg3, %2 : i32
%37 = llvm.zext %36 : i1 to i64
%38 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.icmp "ne" %arg3, %2 : i32
%40 = llvm.zext %39 : i1 to i64
%41 = llvm.icmp "ne" %arg3, %4 : i32
%42 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.icmp "eq" %arg3, %7 : i32
%45 = llvm.add %arg3, %8 overflow<nsw> : i32
%46 = llvm.icmp "ult" %45, %7 : i32
%47 = llvm.zext %44 : i1 to i64
%48 = llvm.icmp "eq" %arg3, %2 : i32
llvm.br ^bb2(%arg2, %34 : i64, i64)
^bb2(%49: i64, %50: i64):
%51 = llvm.lshr %50, %9 : i64
%52 = llvm.and %50, %10 : i64
%53 = llvm.sub %11, %52 overflow<nsw, nuw> : i64
%54 = llvm.intr.umin(%49, %53) : (i64, i64) -> i64
%55 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%56 = llvm.mul %51, %12 : i64
%57 = llvm.lshr %56, %13 : i64
%58 = llvm.and %57, %14 : i64
%59 = llvm.getelementptr inbounds|nuw %55[%58] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%60 = llvm.load %59 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%61 = llvm.inttoptr %60 : i64 to !llvm.ptr
%62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> i64
%63 = llvm.icmp "eq" %62, %51 : i64
llvm.cond_br %63, ^bb3, ^bb7
^bb3:
%64 = llvm.getelementptr inbounds|nuw %61[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%65 = llvm.getelementptr inbounds|nuw %64[%37] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%66 = llvm.load %65 atomic acquire {alignment = 1 : i64} : !llvm.ptr -> i8
%67 = llvm.trunc %66 overflow<nuw> : i8 to i1
llvm.cond_br %67, ^bb31, ^bb4
^bb4:
%68 = llvm.add %54, %52 overflow<nsw, nuw> : i64
%69 = llvm.getelementptr inbounds|nuw %61[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%70 = llvm.getelementptr inbounds|nuw %69[%37] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<512 x i8>
%71 = llvm.lshr %52, %17 : i64
%72 = llvm.add %68, %18 overflow<nsw> : i64
%73 = llvm.lshr %72, %17 : i64
%74 = llvm.and %50, %19 : i64
%75 = llvm.add %74, %16 overflow<nsw, nuw> : i64
%76 = llvm.intr.umin(%68, %75) : (i64, i64) -> i64
%77 = llvm.intr.usub.sat(%52, %74) : (i64, i64) -> i64
%78 = llvm.sub %76, %74 overflow<nsw> : i64
%79 = llvm.trunc %78 overflow<nsw> : i64 to i32
%80 = llvm.shl %20, %79 overflow<nuw> : i32
%81 = llvm.trunc %77 overflow<nsw, nuw> : i64 to i32
%82 = llvm.shl %8, %81 overflow<nsw> : i32
%83 = llvm.add %80, %82 : i32
%84 = llvm.trunc %83 : i32 to i8
%85 = llvm.getelementptr inbounds|nuw %70[%71] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%86 = llvm.load %85 {alignment = 1 : i64} : !llvm.ptr -> i8
%87 = llvm.xor %86, %21 : i8
%88 = llvm.and %87, %84 : i8
%89 = llvm.and %72, %22 : i64
%90 = llvm.add %89, %16 overflow<nsw, nuw> : i64
%91 = llvm.intr.umin(%68, %90) : (i64, i64) -> i64
%92 = llvm.intr.usub.sat(%52, %89) : (i64, i64) -> i64
%93 = llvm.sub %91, %89 overflow<nsw> : i64
%94 = llvm.trunc %93 overflow<nsw> : i64 to i32
%95 = llvm.shl %20, %94 overflow<nuw> : i32
%96 = llvm.trunc %92 overflow<nsw, nuw> : i64 to i32
%97 = llvm.shl %8, %96 overflow<nsw> : i32
%98 = llvm.add %95, %97 : i32
%99 = llvm.trunc %98 : i32 to i8
%100 = llvm.getelementptr inbounds|nuw %70[%73] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%101 = llvm.load %100 {alignment = 1 : i64} : !llvm.ptr -> i8
%102 = llvm.xor %101, %21 : i8
%103 = llvm.and %102, %99 : i8
%104 = llvm.or %103, %88 : i8
%105 = llvm.add %71, %23 overflow<nsw, nuw> : i64
%106 = llvm.icmp "ult" %105, %73 : i64
llvm.cond_br %106, ^bb5(%105, %104 : i64, i8), ^bb6(%104 : i8)
^bb5(%107: i64, %108: i8):
%109 = llvm.getelementptr inbounds|nuw %70[%107] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%110 = llvm.load %109 {alignment = 1 : i64} : !llvm.ptr -> i8
%111 = llvm.xor %110, %21 : i8
%112 = llvm.or %108, %111 : i8
%113 = llvm.add %107, %23 overflow<nsw, nuw> : i64
%114 = llvm.icmp "eq" %113, %73 : i64
llvm.cond_br %114, ^bb6(%112 : i8), ^bb5(%113, %112 : i64, i8)
^bb6(%115: i8):
llvm.fence acquire
%116 = llvm.icmp "eq" %115, %24 : i8
llvm.cond_br %116, ^bb31, ^bb7
^bb7:
llvm.br ^bb8
^bb8:
%117 = llvm.atomicrmw xchg %38, %23 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%118 = llvm.icmp "eq" %117, %0 : i64
llvm.cond_br %118, ^bb9, ^bb8
^bb9:
%119 = llvm.call fastcc tail @__cotan_first_touch.page_of(%arg0, %51) : (!llvm.ptr, i64) -> !llvm.ptr
%120 = llvm.add %54, %52 overflow<nsw, nuw> : i64
%121 = llvm.getelementptr inbounds|nuw %119[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%122 = llvm.getelementptr inbounds|nuw %121[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%123 = llvm.load %122 atomic acquire {alignment = 1 : i64} : !llvm.ptr -> i8
%124 = llvm.trunc %123 overflow<nuw> : i8 to i1
llvm.cond_br %124, ^bb30, ^bb10
^bb10:
%125 = llvm.getelementptr inbounds|nuw %119[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%126 = llvm.getelementptr inbounds|nuw %125[%40] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<512 x i8>
%127 = llvm.lshr %52, %17 : i64
%128 = llvm.add %120, %18 overflow<nsw> : i64
%129 = llvm.lshr %128, %17 : i64
%130 = llvm.and %50, %19 : i64
%131 = llvm.add %130, %16 overflow<nsw, nuw> : i64
%132 = llvm.intr.umin(%120, %131) : (i64, i64) -> i64
%133 = llvm.intr.usub.sat(%52, %130) : (i64, i64) -> i64
%134 = llvm.sub %132, %130 overflow<nsw> : i64
%135 = llvm.trunc %134 overflow<nsw> : i64 to i32
%136 = llvm.shl %20, %135 overflow<nuw> : i32
%137 = llvm.trunc %133 overflow<nsw, nuw> : i64 to i32
%138 = llvm.shl %8, %137 overflow<nsw> : i32
%139 = llvm.add %136, %138 : i32
%140 = llvm.trunc %139 : i32 to i8
%141 = llvm.getelementptr inbounds|nuw %126[%127] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%142 = llvm.load %141 {alignment = 1 : i64} : !llvm.ptr -> i8
%143 = llvm.xor %142, %21 : i8
%144 = llvm.and %143, %140 : i8
%145 = llvm.and %128, %22 : i64
%146 = llvm.add %145, %16 overflow<nsw, nuw> : i64
%147 = llvm.intr.umin(%120, %146) : (i64, i64) -> i64
%148 = llvm.intr.usub.sat(%52, %145) : (i64, i64) -> i64
%149 = llvm.sub %147, %145 overflow<nsw> : i64
%150 = llvm.trunc %149 overflow<nsw> : i64 to i32
%151 = llvm.shl %20, %150 overflow<nuw> : i32
%152 = llvm.trunc %148 overflow<nsw, nuw> : i64 to i32
%153 = llvm.shl %8, %152 overflow<nsw> : i32
%154 = llvm.add %151, %153 : i32
%155 = llvm.trunc %154 : i32 to i8
%156 = llvm.getelementptr inbounds|nuw %126[%129] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%157 = llvm.load %156 {alignment = 1 : i64} : !llvm.ptr -> i8
%158 = llvm.xor %157, %21 : i8
%159 = llvm.and %158, %155 : i8
%160 = llvm.or %159, %144 : i8
%161 = llvm.add %127, %23 overflow<nsw, nuw> : i64
%162 = llvm.icmp "ult" %161, %129 : i64
llvm.cond_br %162, ^bb11(%161, %160 : i64, i8), ^bb12(%160 : i8)
^bb11(%163: i64, %164: i8):
%165 = llvm.getelementptr inbounds|nuw %126[%163] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%166 = llvm.load %165 {alignment = 1 : i64} : !llvm.ptr -> i8
%167 = llvm.xor %166, %21 : i8
%168 = llvm.or %164, %167 : i8
%169 = llvm.add %163, %23 overflow<nsw, nuw> : i64
%170 = llvm.icmp "eq" %169, %129 : i64
llvm.cond_br %170, ^bb12(%168 : i8), ^bb11(%169, %168 : i64, i8)
^bb12(%171: i8):
llvm.fence acquire
%172 = llvm.icmp "eq" %171, %24 : i8
llvm.cond_br %172, ^bb30, ^bb13
^bb13:
%173 = llvm.load %119 {alignment = 8 : i64} : !llvm.ptr -> i64
%174 = llvm.shl %173, %9 : i64
%175 = llvm.inttoptr %174 : i64 to !llvm.ptr
%176 = llvm.and %50, %19 : i64
%177 = llvm.icmp "ult" %176, %120 : i64
llvm.cond_br %177, ^bb14, ^bb28
^bb14:
%178 = llvm.lshr %52, %17 : i64
%179 = llvm.getelementptr inbounds|nuw %119[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%180 = llvm.getelementptr inbounds|nuw %119[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%181 = llvm.getelementptr inbounds|nuw %119[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%182 = llvm.getelementptr inbounds|nuw %119[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%183 = llvm.getelementptr inbounds|nuw %182[%47] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<512 x i8>
%184 = llvm.getelementptr inbounds|nuw %119[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb15(%176, %178 : i64, i64)
^bb15(%185: i64, %186: i64):
%187 = llvm.add %185, %16 overflow<nsw, nuw> : i64
%188 = llvm.intr.umin(%120, %187) : (i64, i64) -> i64
%189 = llvm.intr.usub.sat(%52, %185) : (i64, i64) -> i64
%190 = llvm.sub %188, %185 : i64
%191 = llvm.trunc %190 : i64 to i32
%192 = llvm.shl %20, %191 overflow<nuw> : i32
%193 = llvm.trunc %189 overflow<nsw, nuw> : i64 to i32
%194 = llvm.shl %8, %193 overflow<nsw> : i32
%195 = llvm.add %192, %194 : i32
%196 = llvm.trunc %195 : i32 to i8
%197 = llvm.and %195, %29 : i32
%198 = llvm.getelementptr inbounds|nuw %179[%186] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%199 = llvm.load %198 {alignment = 1 : i64} : !llvm.ptr -> i8
%200 = llvm.xor %199, %21 : i8
%201 = llvm.and %196, %200 : i8
%202 = llvm.icmp "ne" %201, %24 : i8
%203 = llvm.select %41, %202, %30 : i1, i1
llvm.cond_br %203, ^bb16, ^bb22
^bb16:
%204 = llvm.load %180 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%205 = llvm.icmp "eq" %204, %31 : !llvm.ptr
llvm.cond_br %205, ^bb17, ^bb18
^bb17:
%206 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%207 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%208 = llvm.call tail @__cotan_tape_alloc(%206, %11, %16, %207) : (!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr
llvm.store %208, %180 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb18
^bb18:
llvm.br ^bb19(%201, %185 : i8, i64)
^bb19(%209: i8, %210: i64):
%211 = llvm.and %209, %32 : i8
%212 = llvm.icmp "eq" %211, %24 : i8
llvm.cond_br %212, ^bb21, ^bb20
^bb20:
%213 = llvm.getelementptr inbounds|nuw %175[%210] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%214 = llvm.load %213 {alignment = 1 : i64} : !llvm.ptr -> i8
%215 = llvm.load %180 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%216 = llvm.getelementptr inbounds|nuw %215[%210] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %214, %216 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb21
^bb21:
%217 = llvm.lshr %209, %32 : i8
%218 = llvm.add %210, %23 overflow<nsw, nuw> : i64
%219 = llvm.icmp "eq" %217, %24 : i8
llvm.cond_br %219, ^bb22, ^bb19(%217, %218 : i8, i64)
^bb22:
llvm.cond_br %46, ^bb23, ^bb25
^bb23:
%220 = llvm.getelementptr inbounds|nuw %181[%186] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%221 = llvm.load %220 {alignment = 1 : i64} : !llvm.ptr -> i8
%222 = llvm.zext %221 : i8 to i32
%223 = llvm.xor %222, %8 : i32
%224 = llvm.and %197, %223 : i32
%225 = llvm.icmp "eq" %224, %2 : i32
llvm.cond_br %225, ^bb25, ^bb24
^bb24:
%226 = llvm.getelementptr inbounds|nuw %183[%186] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%227 = llvm.load %226 {alignment = 1 : i64} : !llvm.ptr -> i8
%228 = llvm.trunc %224 overflow<nuw> : i32 to i8
%229 = llvm.or %227, %228 : i8
llvm.store %229, %226 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.store %32, %184 {alignment = 2 : i64} : i8, !llvm.ptr
llvm.br ^bb25
^bb25:
%230 = llvm.load %198 {alignment = 1 : i64} : !llvm.ptr -> i8
%231 = llvm.or %230, %196 : i8
llvm.store %231, %198 atomic release {alignment = 1 : i64} : i8, !llvm.ptr
llvm.cond_br %48, ^bb27, ^bb26
^bb26:
%232 = llvm.getelementptr inbounds|nuw %181[%186] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%233 = llvm.load %232 {alignment = 1 : i64} : !llvm.ptr -> i8
%234 = llvm.or %233, %196 : i8
llvm.store %234, %232 atomic release {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb27
^bb27:
%235 = llvm.add %186, %23 overflow<nsw, nuw> : i64
%236 = llvm.shl %235, %17 : i64
%237 = llvm.icmp "ult" %236, %120 : i64
llvm.cond_br %237, ^bb15(%236, %235 : i64, i64), ^bb28
^bb28:
%238 = llvm.icmp "eq" %54, %11 : i64
llvm.cond_br %238, ^bb29, ^bb30
^bb29:
llvm.store %32, %122 atomic release {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb30
^bb30:
llvm.store %0, %38 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb31
^bb31:
%239 = llvm.add %54, %50 : i64
%240 = llvm.sub %49, %54 : i64
%241 = llvm.icmp "eq" %240, %0 : i64
llvm.cond_br %241, ^bb32, ^bb2(%240, %239 : i64, i64)
^bb32:
llvm.return
}
llvm.func internal @__cotan_is_noted(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(12 : i64) : i64
%1 = llvm.mlir.constant(2057 : i64) : i64
%2 = llvm.mlir.constant(true) : i1
%3 = llvm.mlir.constant(4095 : i64) : i64
%4 = llvm.mlir.constant(1 : i64) : i64
%5 = llvm.mlir.constant(520 : i64) : i64
%6 = llvm.mlir.constant(3 : i64) : i64
%7 = llvm.mlir.constant(4088 : i64) : i64
%8 = llvm.mlir.constant(8 : i64) : i64
%9 = llvm.mlir.constant(1 : i32) : i32
%10 = llvm.mlir.constant(-1 : i32) : i32
%11 = llvm.mlir.constant(-1 : i8) : i8
%12 = llvm.mlir.constant(0 : i8) : i8
%13 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%14 = llvm.lshr %13, %0 : i64
%15 = llvm.call fastcc tail @__cotan_first_touch.page_of(%arg0, %14) : (!llvm.ptr, i64) -> !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %15[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 atomic acquire {alignment = 1 : i64} : !llvm.ptr -> i8
%18 = llvm.trunc %17 overflow<nuw> : i8 to i1
llvm.cond_br %18, ^bb2(%2 : i1), ^bb1
^bb1:
%19 = llvm.and %13, %3 : i64
%20 = llvm.add %19, %4 overflow<nsw, nuw> : i64
%21 = llvm.getelementptr inbounds|nuw %15[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.lshr %19, %6 : i64
%23 = llvm.and %13, %7 : i64
%24 = llvm.add %23, %8 overflow<nsw, nuw> : i64
%25 = llvm.intr.umin(%20, %24) : (i64, i64) -> i64
%26 = llvm.intr.usub.sat(%19, %23) : (i64, i64) -> i64
%27 = llvm.sub %25, %23 overflow<nsw> : i64
%28 = llvm.trunc %27 overflow<nsw> : i64 to i32
%29 = llvm.shl %9, %28 overflow<nuw> : i32
%30 = llvm.trunc %26 overflow<nsw, nuw> : i64 to i32
%31 = llvm.shl %10, %30 overflow<nsw> : i32
%32 = llvm.add %29, %31 : i32
%33 = llvm.getelementptr inbounds|nuw %21[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 1 : i64} : !llvm.ptr -> i8
%35 = llvm.xor %34, %11 : i8
%36 = llvm.and %13, %7 : i64
%37 = llvm.add %36, %8 overflow<nsw, nuw> : i64
%38 = llvm.intr.umin(%20, %37) : (i64, i64) -> i64
%39 = llvm.intr.usub.sat(%19, %36) : (i64, i64) -> i64
%40 = llvm.sub %38, %36 overflow<nsw> : i64
%41 = llvm.trunc %40 overflow<nsw> : i64 to i32
%42 = llvm.shl %9, %41 overflow<nuw> : i32
%43 = llvm.trunc %39 overflow<nsw, nuw> : i64 to i32
%44 = llvm.shl %10, %43 overflow<nsw> : i32
%45 = llvm.add %42, %44 : i32
%46 = llvm.or %45, %32 : i32
%47 = llvm.trunc %46 : i32 to i8
%48 = llvm.and %35, %47 : i8
llvm.fence acquire
%49 = llvm.icmp "eq" %48, %12 : i8
llvm.br ^bb2(%49 : i1)
^bb2(%50: i1):
llvm.return %50 : i1
}
llvm.func internal unnamed_addr fastcc @__cotan_first_touch.page_of(%arg0: !llvm.ptr, %arg1: i64 {llvm.range = #llvm.constant_range<i64, 0, 4503599627370496>}) -> !llvm.ptr attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(176 : i64) : i64
%2 = llvm.mlir.constant(1896216165397 : i64) : i64
%3 = llvm.mlir.constant(32 : i64) : i64
%4 = llvm.mlir.constant(2047 : i64) : i64
%5 = llvm.mlir.constant(208 : i64) : i64
%6 = llvm.mlir.addressof @__cotan_first_touch.by_number : !llvm.ptr
%7 = llvm.mlir.zero : !llvm.ptr
%8 = llvm.mlir.constant(152 : i64) : i64
%9 = llvm.mlir.constant(16 : i64) : i64
%10 = llvm.mlir.constant(2088 : i64) : i64
%11 = llvm.mlir.constant(8 : i64) : i64
%12 = llvm.mlir.constant(184 : i64) : i64
%13 = llvm.mlir.constant(0 : i8) : i8
%14 = llvm.mlir.constant(2064 : i64) : i64
%15 = llvm.mlir.constant(2072 : i64) : i64
%16 = llvm.mlir.constant(2080 : i64) : i64
%17 = llvm.mlir.constant(192 : i64) : i64
%18 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.store %arg1, %18 {alignment = 8 : i64} : i64, !llvm.ptr
%19 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.mul %arg1, %2 : i64
%22 = llvm.lshr %21, %3 : i64
%23 = llvm.and %22, %4 : i64
%24 = llvm.getelementptr inbounds|nuw %20[%23] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i64
%27 = llvm.icmp "eq" %26, %arg1 : i64
llvm.cond_br %27, ^bb5(%25 : !llvm.ptr), ^bb1
^bb1:
%28 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.call @tfind(%18, %28, %6) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%30 = llvm.icmp "eq" %29, %7 : !llvm.ptr
llvm.cond_br %30, ^bb2, ^bb4(%29 : !llvm.ptr)
^bb2:
%31 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%33 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%35 = llvm.call @__cotan_tape_alloc(%32, %10, %11, %34) : (!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr
%36 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%37 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %36, %35 {alignment = 8 : i64} : i64, !llvm.ptr
%39 = llvm.getelementptr inbounds|nuw %35[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%39, %13, %14) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%40 = llvm.getelementptr inbounds|nuw %35[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %38, %40 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%41 = llvm.getelementptr inbounds|nuw %35[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %7, %41 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%42 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%43 = llvm.icmp "eq" %42, %7 : !llvm.ptr
%44 = llvm.getelementptr inbounds|nuw %42[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.getelementptr inbounds|nuw %arg0[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.select %43, %45, %44 : i1, !llvm.ptr
llvm.store %35, %46 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %35, %37 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%47 = llvm.call @tsearch(%35, %28, %6) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%48 = llvm.icmp "eq" %47, %7 : !llvm.ptr
llvm.cond_br %48, ^bb3, ^bb4(%47 : !llvm.ptr)
^bb3:
%49 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @__cotan_fault(%49) : (!llvm.ptr) -> ()
llvm.unreachable
^bb4(%50: !llvm.ptr):
%51 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%52 = llvm.ptrtoint %51 : !llvm.ptr to i64
llvm.store %52, %24 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
%53 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb5(%53 : !llvm.ptr)
^bb5(%54: !llvm.ptr):
llvm.return %54 : !llvm.ptr
}
llvm.func internal @__cotan_note_strided(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(-1 : i64) : i64
%2 = llvm.mlir.constant(176 : i64) : i64
%3 = llvm.mlir.constant(-1 : i32) : i32
%4 = llvm.mlir.constant(7 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(12 : i64) : i64
%7 = llvm.mlir.constant(1896216165397 : i64) : i64
%8 = llvm.mlir.constant(32 : i64) : i64
%9 = llvm.mlir.constant(2047 : i64) : i64
%10 = llvm.mlir.constant(3 : i64) : i64
%11 = llvm.mlir.constant(511 : i64) : i64
%12 = llvm.mlir.constant(255 : i32) : i32
%13 = llvm.mlir.constant(0 : i32) : i32
%14 = llvm.mlir.constant(1 : i64) : i64
%15 = llvm.icmp "slt" %arg2, %0 : i64
%16 = llvm.add %arg3, %1 overflow<nsw> : i64
%17 = llvm.mul %16, %arg2 overflow<nsw> : i64
%18 = "llvm.intr.abs"(%arg2) <{is_int_min_poison = true}> : (i64) -> i64
%19 = llvm.select %15, %17, %0 : i1, i64
%20 = llvm.getelementptr inbounds %arg1[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.icmp "ugt" %18, %arg4 : i64
llvm.cond_br %21, ^bb1, ^bb3
^bb1:
%22 = llvm.icmp "sgt" %arg3, %0 : i64
llvm.cond_br %22, ^bb2, ^bb8
^bb2:
%23 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.trunc %arg4 overflow<nsw, nuw> : i64 to i32
%25 = llvm.shl %3, %24 overflow<nsw> : i32
%26 = llvm.xor %25, %3 : i32
%27 = llvm.zext %arg5 : i1 to i64
%28 = llvm.zext %arg5 : i1 to i32
llvm.br ^bb4(%0 : i64)
^bb3:
%29 = llvm.mul %16, %18 overflow<nsw> : i64
%30 = llvm.add %29, %arg4 : i64
%31 = llvm.zext %arg5 : i1 to i32
llvm.call fastcc tail @__cotan_first_touch.note_range(%arg0, %20, %30, %31) : (!llvm.ptr, !llvm.ptr, i64, i32) -> ()
llvm.br ^bb8
^bb4(%32: i64):
%33 = llvm.mul %32, %18 overflow<nsw, nuw> : i64
%34 = llvm.getelementptr inbounds|nuw %20[%33] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.ptrtoint %34 : !llvm.ptr to i64
%36 = llvm.and %35, %4 : i64
%37 = llvm.sub %5, %36 overflow<nsw, nuw> : i64
%38 = llvm.icmp "ugt" %arg4, %37 : i64
llvm.cond_br %38, ^bb6, ^bb5
^bb5:
%39 = llvm.lshr %35, %6 : i64
%40 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%41 = llvm.mul %39, %7 : i64
%42 = llvm.lshr %41, %8 : i64
%43 = llvm.and %42, %9 : i64
%44 = llvm.getelementptr inbounds|nuw %40[%43] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%45 = llvm.load %44 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%46 = llvm.inttoptr %45 : i64 to !llvm.ptr
%47 = llvm.trunc %36 overflow<nsw, nuw> : i64 to i32
%48 = llvm.shl %26, %47 overflow<nsw, nuw> : i32
%49 = llvm.getelementptr inbounds|nuw %46[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.getelementptr inbounds|nuw %49[%27] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<512 x i8>
%51 = llvm.lshr %35, %10 : i64
%52 = llvm.and %51, %11 : i64
%53 = llvm.getelementptr inbounds|nuw %50[%52] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.load %53 atomic acquire {alignment = 1 : i64} : !llvm.ptr -> i8
%55 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> i64
%56 = llvm.icmp "eq" %55, %39 : i64
%57 = llvm.and %48, %12 : i32
%58 = llvm.zext %54 : i8 to i32
%59 = llvm.xor %58, %3 : i32
%60 = llvm.and %57, %59 : i32
%61 = llvm.icmp "eq" %60, %13 : i32
%62 = llvm.and %56, %61 : i1
llvm.cond_br %62 weights([2000, 1]), ^bb7, ^bb6
^bb6:
llvm.call fastcc tail @__cotan_first_touch.note_range(%arg0, %34, %arg4, %28) : (!llvm.ptr, !llvm.ptr, i64, i32) -> ()
llvm.br ^bb7
^bb7:
%63 = llvm.add %32, %14 overflow<nsw, nuw> : i64
%64 = llvm.icmp "eq" %63, %arg3 : i64
llvm.cond_br %64, ^bb8, ^bb4(%63 : i64)
^bb8:
llvm.return
}
llvm.func internal @__cotan_note_shadow(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(106 : i64) : i64
%2 = llvm.mlir.constant(2 : i32) : i32
%3 = llvm.icmp "eq" %arg0, %0 : !llvm.ptr
llvm.cond_br %3, ^bb3, ^bb1
^bb1:
%4 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%5 = llvm.load %4 {alignment = 2 : i64} : !llvm.ptr -> i8
%6 = llvm.trunc %5 overflow<nuw> : i8 to i1
llvm.cond_br %6, ^bb3, ^bb2
^bb2:
llvm.call fastcc tail @__cotan_first_touch.note_range(%arg0, %arg1, %arg2, %2) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64, i32) -> ()
llvm.br ^bb3
^bb3:
llvm.return
}
llvm.func internal @__cotan_exclude(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(false) : i1
%2 = llvm.mlir.constant(106 : i64) : i64
%3 = llvm.mlir.constant(3 : i32) : i32
%4 = llvm.icmp "ne" %arg0, %0 : !llvm.ptr
%5 = llvm.icmp "ne" %arg1, %0 : !llvm.ptr
%6 = llvm.select %4, %5, %1 : i1, i1
llvm.cond_br %6, ^bb1, ^bb3
^bb1:
%7 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.load %7 {alignment = 2 : i64} : !llvm.ptr -> i8
%9 = llvm.trunc %8 overflow<nuw> : i8 to i1
llvm.cond_br %9, ^bb3, ^bb2
^bb2:
llvm.call fastcc tail @__cotan_first_touch.note_range(%arg0, %arg1, %arg2, %3) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64, i32) -> ()
llvm.br ^bb3
^bb3:
llvm.return
}
llvm.func internal @__cotan_list_runs(%arg0: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(184 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(2058 : i64) : i64
%3 = llvm.mlir.constant(false) : i1
%4 = llvm.mlir.constant(true) : i1
%5 = llvm.mlir.constant(1032 : i64) : i64
%6 = llvm.mlir.constant(0 : i8) : i8
%7 = llvm.mlir.constant(1024 : i64) : i64
%8 = llvm.mlir.constant(2072 : i64) : i64
%9 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%11 = llvm.icmp "eq" %10, %1 : !llvm.ptr
llvm.cond_br %11, ^bb4, ^bb1(%10 : !llvm.ptr)
^bb1(%12: !llvm.ptr):
%13 = llvm.getelementptr inbounds|nuw %12[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 2 : i64} : !llvm.ptr -> i8
%15 = llvm.trunc %14 overflow<nuw> : i8 to i1
llvm.cond_br %15, ^bb2, ^bb3
^bb2:
llvm.call fastcc tail @__cotan_first_touch.list_runs_in_page(%arg0, %12, %3) : (!llvm.ptr, !llvm.ptr, i1 {llvm.zeroext}) -> ()
llvm.call fastcc tail @__cotan_first_touch.list_runs_in_page(%arg0, %12, %4) : (!llvm.ptr, !llvm.ptr, i1 {llvm.zeroext}) -> ()
%16 = llvm.getelementptr inbounds|nuw %12[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%16, %6, %7) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %6, %13 {alignment = 2 : i64} : i8, !llvm.ptr
llvm.br ^bb3
^bb3:
%17 = llvm.getelementptr inbounds|nuw %12[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%19 = llvm.icmp "eq" %18, %1 : !llvm.ptr
llvm.cond_br %19, ^bb4, ^bb1(%18 : !llvm.ptr)
^bb4:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_first_touch.list_runs_in_page(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg2: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1032 : i64) : i64
%1 = llvm.mlir.constant(152 : i64) : i64
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.constant(224 : i64) : i64
%4 = llvm.mlir.constant(2064 : i64) : i64
%5 = llvm.mlir.constant(232 : i64) : i64
%6 = llvm.mlir.constant(240 : i64) : i64
%7 = llvm.mlir.zero : !llvm.ptr
%8 = llvm.mlir.constant(0 : i64) : i64
%9 = llvm.mlir.constant(3 : i64) : i64
%10 = llvm.mlir.constant(1 : i8) : i8
%11 = llvm.mlir.constant(2 : i8) : i8
%12 = llvm.mlir.constant(8 : i64) : i64
%13 = llvm.mlir.constant(1 : i64) : i64
%14 = llvm.mlir.constant(7 : i32) : i32
%15 = llvm.mlir.constant(1 : i32) : i32
%16 = llvm.mlir.constant(0 : i32) : i32
%17 = llvm.mlir.constant(32 : i64) : i64
%18 = llvm.mlir.constant(12 : i64) : i64
%19 = llvm.mlir.constant(24 : i64) : i64
%20 = llvm.mlir.constant(28 : i64) : i64
%21 = llvm.mlir.constant(29 : i64) : i64
%22 = llvm.mlir.constant(0 : i8) : i8
%23 = llvm.mlir.constant(4096 : i64) : i64
%24 = llvm.zext %arg2 : i1 to i8
%25 = llvm.getelementptr inbounds|nuw %arg1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.zext %arg2 : i1 to i64
%27 = llvm.getelementptr inbounds|nuw %25[%26] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<512 x i8>
%28 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.getelementptr inbounds|nuw %arg1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb1(%7, %8 : !llvm.ptr, i64)
^bb1(%34: !llvm.ptr, %35: i64):
%36 = llvm.lshr %35, %9 : i64
%37 = llvm.getelementptr inbounds|nuw %27[%36] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 1 : i64} : !llvm.ptr -> i8
%39 = llvm.zext %38 : i8 to i32
%40 = llvm.add %38, %10 : i8
%41 = llvm.icmp "ult" %40, %11 : i8
%42 = llvm.select %41, %12, %13 : i1, i64
%43 = llvm.trunc %35 overflow<nsw, nuw> : i64 to i32
%44 = llvm.and %43, %14 : i32
%45 = llvm.shl %15, %44 overflow<nsw, nuw> : i32
%46 = llvm.and %45, %39 : i32
%47 = llvm.icmp "eq" %46, %16 : i32
llvm.cond_br %47, ^bb5(%7 : !llvm.ptr), ^bb2
^bb2:
%48 = llvm.icmp "eq" %34, %7 : !llvm.ptr
llvm.cond_br %48, ^bb3, ^bb4(%34 : !llvm.ptr)
^bb3:
%49 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%50 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%51 = llvm.call tail @__cotan_tape_alloc(%49, %17, %12, %50) : (!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr
%52 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %51, %52 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%53 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i64
%54 = llvm.shl %53, %18 : i64
%55 = llvm.or disjoint %54, %35 : i64
%56 = llvm.inttoptr %55 : i64 to !llvm.ptr
%57 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%58 = llvm.getelementptr inbounds|nuw %57[%35] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %7, %51 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%59 = llvm.getelementptr inbounds|nuw %51[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %56, %59 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%60 = llvm.getelementptr inbounds|nuw %51[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %58, %60 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%61 = llvm.getelementptr inbounds|nuw %51[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %16, %61 {alignment = 8 : i64} : i32, !llvm.ptr
%62 = llvm.getelementptr inbounds|nuw %51[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %24, %62 {alignment = 4 : i64} : i8, !llvm.ptr
%63 = llvm.getelementptr inbounds|nuw %51[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%63, %22, %9) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %51, %30 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%64 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%65 = llvm.add %64, %13 : i64
llvm.store %65, %32 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb4(%51 : !llvm.ptr)
^bb4(%66: !llvm.ptr):
%67 = llvm.getelementptr inbounds|nuw %66[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%68 = llvm.load %67 {alignment = 8 : i64} : !llvm.ptr -> i32
%69 = llvm.trunc %42 overflow<nsw, nuw> : i64 to i32
%70 = llvm.add %68, %69 : i32
llvm.store %70, %67 {alignment = 8 : i64} : i32, !llvm.ptr
%71 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
%72 = llvm.add %71, %42 : i64
llvm.store %72, %33 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb5(%66 : !llvm.ptr)
^bb5(%73: !llvm.ptr):
%74 = llvm.add %42, %35 overflow<nsw, nuw> : i64
%75 = llvm.icmp "ult" %74, %23 : i64
llvm.cond_br %75, ^bb1(%73, %74 : !llvm.ptr, i64), ^bb6
^bb6:
llvm.return
}
llvm.func internal @__cotan_note_changed_reads(%arg0: !llvm.ptr {llvm.readonly}) attributes {dso_local, no_unwind, passthrough = ["disable_sanitizer_instrumentation"]} {
%0 = llvm.mlir.constant(184 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(12 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(520 : i64) : i64
%5 = llvm.mlir.constant(2064 : i64) : i64
%6 = llvm.mlir.constant(1032 : i64) : i64
%7 = llvm.mlir.constant(2058 : i64) : i64
%8 = llvm.mlir.constant(0 : i64) : i64
%9 = llvm.mlir.constant(-1 : i8) : i8
%10 = llvm.mlir.constant(0 : i8) : i8
%11 = llvm.mlir.constant(3 : i64) : i64
%12 = llvm.mlir.constant(false) : i1
%13 = llvm.mlir.constant(1 : i64) : i64
%14 = llvm.mlir.constant(0 : i32) : i32
%15 = llvm.mlir.constant(1 : i8) : i8
%16 = llvm.mlir.constant(512 : i64) : i64
%17 = llvm.mlir.constant(2072 : i64) : i64
%18 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%20 = llvm.icmp "eq" %19, %1 : !llvm.ptr
llvm.cond_br %20, ^bb11, ^bb1(%19 : !llvm.ptr)
^bb1(%21: !llvm.ptr):
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%23 = llvm.shl %22, %2 : i64
%24 = llvm.inttoptr %23 : i64 to !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %21[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.getelementptr inbounds|nuw %21[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.getelementptr inbounds|nuw %21[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.getelementptr inbounds|nuw %21[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.getelementptr inbounds|nuw %21[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%8 : i64)
^bb2(%30: i64):
%31 = llvm.getelementptr inbounds|nuw %25[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 1 : i64} : !llvm.ptr -> i8
%33 = llvm.getelementptr inbounds|nuw %26[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 1 : i64} : !llvm.ptr -> i8
%35 = llvm.xor %34, %9 : i8
%36 = llvm.and %32, %35 : i8
%37 = llvm.icmp "eq" %36, %10 : i8
llvm.cond_br %37, ^bb9, ^bb3
^bb3:
%38 = llvm.zext %36 : i8 to i64
%39 = llvm.shl %30, %11 overflow<nsw, nuw> : i64
llvm.br ^bb4(%38, %39, %12 : i64, i64, i1)
^bb4(%40: i64, %41: i64, %42: i1):
%43 = llvm.and %40, %13 : i64
%44 = llvm.icmp "eq" %43, %8 : i64
llvm.cond_br %44, ^bb6(%14 : i32), ^bb5
^bb5:
%45 = llvm.getelementptr inbounds|nuw %24[%41] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 1 : i64} : !llvm.ptr -> i8
%47 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%48 = llvm.getelementptr inbounds|nuw %47[%41] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 1 : i64} : !llvm.ptr -> i8
%50 = llvm.icmp "ne" %46, %49 : i8
%51 = llvm.zext %50 : i1 to i32
llvm.br ^bb6(%51 : i32)
^bb6(%52: i32):
%53 = llvm.zext %42 : i1 to i32
%54 = llvm.or %52, %53 : i32
%55 = llvm.icmp "ne" %54, %14 : i32
%56 = llvm.lshr %40, %13 : i64
%57 = llvm.add %41, %13 overflow<nsw, nuw> : i64
%58 = llvm.icmp "eq" %56, %8 : i64
llvm.cond_br %58, ^bb7, ^bb4(%56, %57, %55 : i64, i64, i1)
^bb7:
llvm.cond_br %55, ^bb8, ^bb9
^bb8:
%59 = llvm.getelementptr inbounds|nuw %28[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 1 : i64} : !llvm.ptr -> i8
%61 = llvm.or %60, %36 : i8
llvm.store %61, %59 {alignment = 1 : i64} : i8, !llvm.ptr
%62 = llvm.or %34, %32 : i8
llvm.store %62, %33 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.store %15, %29 {alignment = 2 : i64} : i8, !llvm.ptr
llvm.br ^bb9
^bb9:
%63 = llvm.add %30, %13 overflow<nsw, nuw> : i64
%64 = llvm.icmp "eq" %63, %16 : i64
llvm.cond_br %64, ^bb10, ^bb2(%63 : i64)
^bb10:
%65 = llvm.getelementptr inbounds|nuw %21[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%66 = llvm.load %65 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%67 = llvm.icmp "eq" %66, %1 : !llvm.ptr
llvm.cond_br %67, ^bb11, ^bb1(%66 : !llvm.ptr)
^bb11:
llvm.return
}
llvm.func @__cotan_tape_alloc(!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @tsearch(!llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
}
