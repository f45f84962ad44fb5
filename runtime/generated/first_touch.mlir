// Generated from first_touch.c by tools/compile_runtime.py (43b7a9d04e4b9f4b).
// Defines __cotan_start_log __cotan_end_log __cotan_note __cotan_note_strided __cotan_note_shadow __cotan_exclude __cotan_list_runs __cotan_note_changed_reads
module {
llvm.mlir.global internal @__cotan_first_touch.no_page() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.struct<(i64, array<2 x array<512 x i8>>, array<2 x array<512 x i8>>, array<2 x i8>, i8, array<5 x i8>, ptr, ptr)> {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(0 : i8) : i8
%2 = llvm.mlir.constant(dense<0> : tensor<5xi8>) : !llvm.array<5 x i8>
%3 = llvm.mlir.constant(dense<0> : tensor<2xi8>) : !llvm.array<2 x i8>
%4 = llvm.mlir.constant(dense<0> : tensor<512xi8>) : !llvm.array<512 x i8>
%5 = llvm.mlir.constant(dense<0> : tensor<2x512xi8>) : !llvm.array<2 x array<512 x i8>>
%6 = llvm.mlir.constant(-1 : i64) : i64
%7 = llvm.mlir.undef : !llvm.struct<(i64, array<2 x array<512 x i8>>, array<2 x array<512 x i8>>, array<2 x i8>, i8, array<5 x i8>, ptr, ptr)>
%8 = llvm.insertvalue %6, %7[0] : !llvm.struct<(i64, array<2 x array<512 x i8>>, array<2 x array<512 x i8>>, array<2 x i8>, i8, array<5 x i8>, ptr, ptr)> 
%9 = llvm.insertvalue %5, %8[1] : !llvm.struct<(i64, array<2 x array<512 x i8>>, array<2 x array<512 x i8>>, array<2 x i8>, i8, array<5 x i8>, ptr, ptr)> 
%10 = llvm.insertvalue %5, %9[2] : !llvm.struct<(i64, array<2 x array<512 x i8>>, array<2 x array<512 x i8>>, array<2 x i8>, i8, array<5 x i8>, ptr, ptr)> 
%11 = llvm.insertvalue %3, %10[3] : !llvm.struct<(i64, array<2 x array<512 x i8>>, array<2 x array<512 x i8>>, array<2 x i8>, i8, array<5 x i8>, ptr, ptr)> 
%12 = llvm.insertvalue %1, %11[4] : !llvm.struct<(i64, array<2 x array<512 x i8>>, array<2 x array<512 x i8>>, array<2 x i8>, i8, array<5 x i8>, ptr, ptr)> 
%13 = llvm.insertvalue %2, %12[5] : !llvm.struct<(i64, array<2 x array<512 x i8>>, array<2 x array<512 x i8>>, array<2 x i8>, i8, array<5 x i8>, ptr, ptr)> 
%14 = llvm.insertvalue %0, %13[6] : !llvm.struct<(i64, array<2 x array<512 x i8>>, array<2 x array<512 x i8>>, array<2 x i8>, i8, array<5 x i8>, ptr, ptr)> 
%15 = llvm.insertvalue %0, %14[7] : !llvm.struct<(i64, array<2 x array<512 x i8>>, array<2 x array<512 x i8>>, array<2 x i8>, i8, array<5 x i8>, ptr, ptr)> 
llvm.return %15 : !llvm.struct<(i64, array<2 x array<512 x i8>>, array<2 x array<512 x i8>>, array<2 x i8>, i8, array<5 x i8>, ptr, ptr)>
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
%0 = llvm.mlir.constant(192 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.addressof @__cotan_first_touch.leave : !llvm.ptr
%3 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%4 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%5 = llvm.icmp "eq" %4, %1 : !llvm.ptr
llvm.cond_br %5, ^bb2, ^bb1
^bb1:
llvm.call tail @tdestroy(%4, %2) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb2
^bb2:
llvm.store %1, %3 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.return
}
llvm.func @tdestroy(!llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_first_touch.leave(%arg0: !llvm.ptr {llvm.readnone}) attributes {dso_local, no_unwind} {
llvm.return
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
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(176 : i64) : i64
%3 = llvm.mlir.constant(0 : i32) : i32
%4 = llvm.mlir.constant(168 : i64) : i64
%5 = llvm.mlir.constant(192 : i64) : i64
%6 = llvm.mlir.constant(152 : i64) : i64
%7 = llvm.mlir.constant(16 : i64) : i64
%8 = llvm.mlir.constant(184 : i64) : i64
%9 = llvm.mlir.constant(3 : i32) : i32
%10 = llvm.mlir.constant(2 : i32) : i32
%11 = llvm.mlir.constant(-1 : i32) : i32
%12 = llvm.mlir.constant(12 : i64) : i64
%13 = llvm.mlir.constant(4095 : i64) : i64
%14 = llvm.mlir.constant(4096 : i64) : i64
%15 = llvm.mlir.constant(1896216165397 : i64) : i64
%16 = llvm.mlir.constant(32 : i64) : i64
%17 = llvm.mlir.constant(2047 : i64) : i64
%18 = llvm.mlir.constant(2056 : i64) : i64
%19 = llvm.mlir.constant(8 : i64) : i64
%20 = llvm.mlir.constant(3 : i64) : i64
%21 = llvm.mlir.constant(-1 : i64) : i64
%22 = llvm.mlir.constant(4088 : i64) : i64
%23 = llvm.mlir.constant(-1 : i8) : i8
%24 = llvm.mlir.constant(-8 : i64) : i64
%25 = llvm.mlir.constant(1 : i64) : i64
%26 = llvm.mlir.constant(0 : i8) : i8
%27 = llvm.mlir.addressof @__cotan_first_touch.by_number : !llvm.ptr
%28 = llvm.mlir.zero : !llvm.ptr
%29 = llvm.mlir.constant(2080 : i64) : i64
%30 = llvm.mlir.constant(2064 : i64) : i64
%31 = llvm.mlir.constant(2072 : i64) : i64
%32 = llvm.mlir.constant(520 : i64) : i64
%33 = llvm.mlir.constant(1032 : i64) : i64
%34 = llvm.mlir.constant(2058 : i64) : i64
%35 = llvm.mlir.constant(255 : i32) : i32
%36 = llvm.mlir.constant(false) : i1
%37 = llvm.mlir.constant(1 : i8) : i8
%38 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%39 = llvm.icmp "eq" %arg2, %1 : i64
llvm.cond_br %39, ^bb37, ^bb1
^bb1:
%40 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%41 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.icmp "ne" %arg3, %3 : i32
%43 = llvm.zext %42 : i1 to i64
%44 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.icmp "ne" %arg3, %3 : i32
%50 = llvm.zext %49 : i1 to i64
%51 = llvm.icmp "ne" %arg3, %9 : i32
%52 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.icmp "eq" %arg3, %10 : i32
%55 = llvm.add %arg3, %11 overflow<nsw> : i32
%56 = llvm.icmp "ult" %55, %10 : i32
%57 = llvm.zext %54 : i1 to i64
%58 = llvm.icmp "eq" %arg3, %3 : i32
llvm.br ^bb2(%arg2, %40 : i64, i64)
^bb2(%59: i64, %60: i64):
%61 = llvm.lshr %60, %12 : i64
%62 = llvm.and %60, %13 : i64
%63 = llvm.sub %14, %62 overflow<nsw, nuw> : i64
%64 = llvm.intr.umin(%59, %63) : (i64, i64) -> i64
%65 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%66 = llvm.mul %61, %15 : i64
%67 = llvm.lshr %66, %16 : i64
%68 = llvm.and %67, %17 : i64
%69 = llvm.getelementptr inbounds|nuw %65[%68] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%70 = llvm.load %69 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%71 = llvm.inttoptr %70 : i64 to !llvm.ptr
%72 = llvm.load %71 {alignment = 8 : i64} : !llvm.ptr -> i64
%73 = llvm.icmp "eq" %72, %61 : i64
llvm.cond_br %73, ^bb3, ^bb7
^bb3:
%74 = llvm.getelementptr inbounds|nuw %71[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%75 = llvm.getelementptr inbounds|nuw %74[%43] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%76 = llvm.load %75 atomic acquire {alignment = 1 : i64} : !llvm.ptr -> i8
%77 = llvm.trunc %76 overflow<nuw> : i8 to i1
llvm.cond_br %77, ^bb36, ^bb4
^bb4:
%78 = llvm.add %64, %62 overflow<nsw, nuw> : i64
%79 = llvm.getelementptr inbounds|nuw %71[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%80 = llvm.getelementptr inbounds|nuw %79[%43] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<512 x i8>
%81 = llvm.lshr %62, %20 : i64
%82 = llvm.add %78, %21 overflow<nsw> : i64
%83 = llvm.lshr %82, %20 : i64
%84 = llvm.and %60, %22 : i64
%85 = llvm.add %84, %19 overflow<nsw, nuw> : i64
%86 = llvm.intr.umin(%78, %85) : (i64, i64) -> i64
%87 = llvm.intr.usub.sat(%62, %84) : (i64, i64) -> i64
%88 = llvm.sub %86, %84 overflow<nsw> : i64
%89 = llvm.trunc %88 overflow<nsw> : i64 to i32
%90 = llvm.shl %0, %89 overflow<nuw> : i32
%91 = llvm.trunc %87 overflow<nsw, nuw> : i64 to i32
%92 = llvm.shl %11, %91 overflow<nsw> : i32
%93 = llvm.add %90, %92 : i32
%94 = llvm.trunc %93 : i32 to i8
%95 = llvm.getelementptr inbounds|nuw %80[%81] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%96 = llvm.load %95 {alignment = 1 : i64} : !llvm.ptr -> i8
%97 = llvm.xor %96, %23 : i8
%98 = llvm.and %97, %94 : i8
%99 = llvm.and %82, %24 : i64
%100 = llvm.add %99, %19 overflow<nsw, nuw> : i64
%101 = llvm.intr.umin(%78, %100) : (i64, i64) -> i64
%102 = llvm.intr.usub.sat(%62, %99) : (i64, i64) -> i64
%103 = llvm.sub %101, %99 overflow<nsw> : i64
%104 = llvm.trunc %103 overflow<nsw> : i64 to i32
%105 = llvm.shl %0, %104 overflow<nuw> : i32
%106 = llvm.trunc %102 overflow<nsw, nuw> : i64 to i32
%107 = llvm.shl %11, %106 overflow<nsw> : i32
%108 = llvm.add %105, %107 : i32
%109 = llvm.trunc %108 : i32 to i8
%110 = llvm.getelementptr inbounds|nuw %80[%83] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%111 = llvm.load %110 {alignment = 1 : i64} : !llvm.ptr -> i8
%112 = llvm.xor %111, %23 : i8
%113 = llvm.and %112, %109 : i8
%114 = llvm.or %113, %98 : i8
%115 = llvm.add %81, %25 overflow<nsw, nuw> : i64
%116 = llvm.icmp "ult" %115, %83 : i64
llvm.cond_br %116, ^bb5(%115, %114 : i64, i8), ^bb6(%114 : i8)
^bb5(%117: i64, %118: i8):
%119 = llvm.getelementptr inbounds|nuw %80[%117] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%120 = llvm.load %119 {alignment = 1 : i64} : !llvm.ptr -> i8
%121 = llvm.xor %120, %23 : i8
%122 = llvm.or %118, %121 : i8
%123 = llvm.add %117, %25 overflow<nsw, nuw> : i64
%124 = llvm.icmp "eq" %123, %83 : i64
llvm.cond_br %124, ^bb6(%122 : i8), ^bb5(%123, %122 : i64, i8)
^bb6(%125: i8):
llvm.fence acquire
%126 = llvm.icmp "eq" %125, %26 : i8
llvm.cond_br %126, ^bb36, ^bb7
^bb7:
llvm.br ^bb8
^bb8:
%127 = llvm.atomicrmw xchg %44, %25 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%128 = llvm.icmp "eq" %127, %1 : i64
llvm.cond_br %128, ^bb9, ^bb8
^bb9:
llvm.intr.lifetime.start %38 : !llvm.ptr
llvm.store %61, %38 {alignment = 8 : i64} : i64, !llvm.ptr
%129 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%130 = llvm.getelementptr inbounds|nuw %129[%68] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%131 = llvm.load %130 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%132 = llvm.load %131 {alignment = 8 : i64} : !llvm.ptr -> i64
%133 = llvm.icmp "eq" %132, %61 : i64
llvm.cond_br %133, ^bb14(%131 : !llvm.ptr), ^bb10
^bb10:
%134 = llvm.call @tfind(%38, %45, %27) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%135 = llvm.icmp "eq" %134, %28 : !llvm.ptr
llvm.cond_br %135, ^bb11, ^bb13(%134 : !llvm.ptr)
^bb11:
%136 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%137 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%138 = llvm.call @__cotan_tape_alloc(%136, %29, %19, %137) : (!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr
%139 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> i64
%140 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %139, %138 {alignment = 8 : i64} : i64, !llvm.ptr
%141 = llvm.getelementptr inbounds|nuw %138[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%141, %26, %30) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%142 = llvm.getelementptr inbounds|nuw %138[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %140, %142 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %138, %48 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%143 = llvm.call @tsearch(%138, %45, %27) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%144 = llvm.icmp "eq" %143, %28 : !llvm.ptr
llvm.cond_br %144, ^bb12, ^bb13(%143 : !llvm.ptr)
^bb12:
%145 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%146 = llvm.load %145 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @__cotan_fault(%146) : (!llvm.ptr) -> ()
llvm.unreachable
^bb13(%147: !llvm.ptr):
%148 = llvm.load %147 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%149 = llvm.ptrtoint %148 : !llvm.ptr to i64
llvm.store %149, %130 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
%150 = llvm.load %147 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb14(%150 : !llvm.ptr)
^bb14(%151: !llvm.ptr):
llvm.intr.lifetime.end %38 : !llvm.ptr
%152 = llvm.add %64, %62 overflow<nsw, nuw> : i64
%153 = llvm.getelementptr inbounds|nuw %151[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%154 = llvm.getelementptr inbounds|nuw %153[%50] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%155 = llvm.load %154 atomic acquire {alignment = 1 : i64} : !llvm.ptr -> i8
%156 = llvm.trunc %155 overflow<nuw> : i8 to i1
llvm.cond_br %156, ^bb35, ^bb15
^bb15:
%157 = llvm.getelementptr inbounds|nuw %151[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%158 = llvm.getelementptr inbounds|nuw %157[%50] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<512 x i8>
%159 = llvm.lshr %62, %20 : i64
%160 = llvm.add %152, %21 overflow<nsw> : i64
%161 = llvm.lshr %160, %20 : i64
%162 = llvm.and %60, %22 : i64
%163 = llvm.add %162, %19 overflow<nsw, nuw> : i64
%164 = llvm.intr.umin(%152, %163) : (i64, i64) -> i64
%165 = llvm.intr.usub.sat(%62, %162) : (i64, i64) -> i64
%166 = llvm.sub %164, %162 overflow<nsw> : i64
%167 = llvm.trunc %166 overflow<nsw> : i64 to i32
%168 = llvm.shl %0, %167 overflow<nuw> : i32
%169 = llvm.trunc %165 overflow<nsw, nuw> : i64 to i32
%170 = llvm.shl %11, %169 overflow<nsw> : i32
%171 = llvm.add %168, %170 : i32
%172 = llvm.trunc %171 : i32 to i8
%173 = llvm.getelementptr inbounds|nuw %158[%159] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%174 = llvm.load %173 {alignment = 1 : i64} : !llvm.ptr -> i8
%175 = llvm.xor %174, %23 : i8
%176 = llvm.and %175, %172 : i8
%177 = llvm.and %160, %24 : i64
%178 = llvm.add %177, %19 overflow<nsw, nuw> : i64
%179 = llvm.intr.umin(%152, %178) : (i64, i64) -> i64
%180 = llvm.intr.usub.sat(%62, %177) : (i64, i64) -> i64
%181 = llvm.sub %179, %177 overflow<nsw> : i64
%182 = llvm.trunc %181 overflow<nsw> : i64 to i32
%183 = llvm.shl %0, %182 overflow<nuw> : i32
%184 = llvm.trunc %180 overflow<nsw, nuw> : i64 to i32
%185 = llvm.shl %11, %184 overflow<nsw> : i32
%186 = llvm.add %183, %185 : i32
%187 = llvm.trunc %186 : i32 to i8
%188 = llvm.getelementptr inbounds|nuw %158[%161] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%189 = llvm.load %188 {alignment = 1 : i64} : !llvm.ptr -> i8
%190 = llvm.xor %189, %23 : i8
%191 = llvm.and %190, %187 : i8
%192 = llvm.or %191, %176 : i8
%193 = llvm.add %159, %25 overflow<nsw, nuw> : i64
%194 = llvm.icmp "ult" %193, %161 : i64
llvm.cond_br %194, ^bb16(%193, %192 : i64, i8), ^bb17(%192 : i8)
^bb16(%195: i64, %196: i8):
%197 = llvm.getelementptr inbounds|nuw %158[%195] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%198 = llvm.load %197 {alignment = 1 : i64} : !llvm.ptr -> i8
%199 = llvm.xor %198, %23 : i8
%200 = llvm.or %196, %199 : i8
%201 = llvm.add %195, %25 overflow<nsw, nuw> : i64
%202 = llvm.icmp "eq" %201, %161 : i64
llvm.cond_br %202, ^bb17(%200 : i8), ^bb16(%201, %200 : i64, i8)
^bb17(%203: i8):
llvm.fence acquire
%204 = llvm.icmp "eq" %203, %26 : i8
llvm.cond_br %204, ^bb35, ^bb18
^bb18:
%205 = llvm.load %151 {alignment = 8 : i64} : !llvm.ptr -> i64
%206 = llvm.shl %205, %12 : i64
%207 = llvm.inttoptr %206 : i64 to !llvm.ptr
%208 = llvm.and %60, %22 : i64
%209 = llvm.icmp "ult" %208, %152 : i64
llvm.cond_br %209, ^bb19, ^bb33
^bb19:
%210 = llvm.lshr %62, %20 : i64
%211 = llvm.getelementptr inbounds|nuw %151[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%212 = llvm.getelementptr inbounds|nuw %151[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%213 = llvm.getelementptr inbounds|nuw %151[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%214 = llvm.getelementptr inbounds|nuw %151[%33] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%215 = llvm.getelementptr inbounds|nuw %214[%57] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<512 x i8>
%216 = llvm.getelementptr inbounds|nuw %151[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb20(%208, %210 : i64, i64)
^bb20(%217: i64, %218: i64):
%219 = llvm.add %217, %19 overflow<nsw, nuw> : i64
%220 = llvm.intr.umin(%152, %219) : (i64, i64) -> i64
%221 = llvm.intr.usub.sat(%62, %217) : (i64, i64) -> i64
%222 = llvm.sub %220, %217 : i64
%223 = llvm.trunc %222 : i64 to i32
%224 = llvm.shl %0, %223 overflow<nuw> : i32
%225 = llvm.trunc %221 overflow<nsw, nuw> : i64 to i32
%226 = llvm.shl %11, %225 overflow<nsw> : i32
%227 = llvm.add %224, %226 : i32
%228 = llvm.trunc %227 : i32 to i8
%229 = llvm.and %227, %35 : i32
%230 = llvm.getelementptr inbounds|nuw %211[%218] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%231 = llvm.load %230 {alignment = 1 : i64} : !llvm.ptr -> i8
%232 = llvm.xor %231, %23 : i8
%233 = llvm.and %228, %232 : i8
%234 = llvm.icmp "ne" %233, %26 : i8
%235 = llvm.select %51, %234, %36 : i1, i1
llvm.cond_br %235, ^bb21, ^bb27
^bb21:
%236 = llvm.load %212 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%237 = llvm.icmp "eq" %236, %28 : !llvm.ptr
llvm.cond_br %237, ^bb22, ^bb23
^bb22:
%238 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%239 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%240 = llvm.call @__cotan_tape_alloc(%238, %14, %19, %239) : (!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr
llvm.store %240, %212 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb23
^bb23:
llvm.br ^bb24(%233, %217 : i8, i64)
^bb24(%241: i8, %242: i64):
%243 = llvm.and %241, %37 : i8
%244 = llvm.icmp "eq" %243, %26 : i8
llvm.cond_br %244, ^bb26, ^bb25
^bb25:
%245 = llvm.getelementptr inbounds|nuw %207[%242] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%246 = llvm.load %245 {alignment = 1 : i64} : !llvm.ptr -> i8
%247 = llvm.load %212 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%248 = llvm.getelementptr inbounds|nuw %247[%242] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %246, %248 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb26
^bb26:
%249 = llvm.lshr %241, %37 : i8
%250 = llvm.add %242, %25 overflow<nsw, nuw> : i64
%251 = llvm.icmp "eq" %249, %26 : i8
llvm.cond_br %251, ^bb27, ^bb24(%249, %250 : i8, i64)
^bb27:
llvm.cond_br %56, ^bb28, ^bb30
^bb28:
%252 = llvm.getelementptr inbounds|nuw %213[%218] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%253 = llvm.load %252 {alignment = 1 : i64} : !llvm.ptr -> i8
%254 = llvm.zext %253 : i8 to i32
%255 = llvm.xor %254, %11 : i32
%256 = llvm.and %229, %255 : i32
%257 = llvm.icmp "eq" %256, %3 : i32
llvm.cond_br %257, ^bb30, ^bb29
^bb29:
%258 = llvm.getelementptr inbounds|nuw %215[%218] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%259 = llvm.load %258 {alignment = 1 : i64} : !llvm.ptr -> i8
%260 = llvm.trunc %256 overflow<nuw> : i32 to i8
%261 = llvm.or %259, %260 : i8
llvm.store %261, %258 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.store %37, %216 {alignment = 2 : i64} : i8, !llvm.ptr
llvm.br ^bb30
^bb30:
%262 = llvm.load %230 {alignment = 1 : i64} : !llvm.ptr -> i8
%263 = llvm.or %262, %228 : i8
llvm.store %263, %230 atomic release {alignment = 1 : i64} : i8, !llvm.ptr
llvm.cond_br %58, ^bb32, ^bb31
^bb31:
%264 = llvm.getelementptr inbounds|nuw %213[%218] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%265 = llvm.load %264 {alignment = 1 : i64} : !llvm.ptr -> i8
%266 = llvm.or %265, %228 : i8
llvm.store %266, %264 atomic release {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb32
^bb32:
%267 = llvm.add %218, %25 overflow<nsw, nuw> : i64
%268 = llvm.shl %267, %20 : i64
%269 = llvm.icmp "ult" %268, %152 : i64
llvm.cond_br %269, ^bb20(%268, %267 : i64, i64), ^bb33
^bb33:
%270 = llvm.icmp "eq" %64, %14 : i64
llvm.cond_br %270, ^bb34, ^bb35
^bb34:
llvm.store %37, %154 atomic release {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb35
^bb35:
llvm.store %1, %44 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb36
^bb36:
%271 = llvm.add %64, %60 : i64
%272 = llvm.sub %59, %64 : i64
%273 = llvm.icmp "eq" %272, %1 : i64
llvm.cond_br %273, ^bb37, ^bb2(%272, %271 : i64, i64)
^bb37:
llvm.return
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
%3 = llvm.mlir.constant(208 : i64) : i64
%4 = llvm.mlir.constant(2064 : i64) : i64
%5 = llvm.mlir.constant(216 : i64) : i64
%6 = llvm.mlir.constant(224 : i64) : i64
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
llvm.func @tfind(!llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_first_touch.by_number(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}) -> (i32 {llvm.range = #llvm.constant_range<i32, -1, 2>}) attributes {dso_local, no_unwind} {
%0 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%1 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i64
%2 = llvm.intr.ucmp(%0, %1) : (i64, i64) -> i32
llvm.return %2 : i32
}
llvm.func @tsearch(!llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
}
