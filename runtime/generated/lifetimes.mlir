// Generated from lifetimes.c by tools/compile_runtime.py (8d316e6250abbc46).
// Defines __cotan_clear_stale __cotan_context_new_memory __cotan_context_new_array __cotan_release_retained __cotan_context_leave
module {
llvm.mlir.global external @__cotan_contexts_lock() {addr_space = 0 : i32, alignment = 8 : i64} : i64
llvm.mlir.global external @__cotan_contexts() {addr_space = 0 : i32, alignment = 8 : i64} : !llvm.ptr
llvm.mlir.global private unnamed_addr constant @__cotan_lifetimes.str("error: out of memory for the tape\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_clear_stale(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.addressof @__cotan_contexts_lock : !llvm.ptr
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
llvm.br ^bb1
^bb1:
%3 = llvm.atomicrmw xchg %0, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%4 = llvm.icmp "eq" %3, %2 : i64
llvm.cond_br %4, ^bb2, ^bb1
^bb2:
llvm.call fastcc tail @__cotan_lifetimes.clear_stale(%arg0, %arg1) : (!llvm.ptr, !llvm.ptr) -> ()
llvm.store %2, %0 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_lifetimes.clear_stale(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1616 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(592 : i64) : i64
%4 = llvm.mlir.constant(-1 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(16 : i64) : i64
%7 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i64
%9 = llvm.icmp "eq" %8, %1 : i64
llvm.cond_br %9, ^bb6, ^bb1
^bb1:
%10 = llvm.icmp "eq" %arg1, %2 : !llvm.ptr
%11 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%12 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%8 : i64)
^bb2(%14: i64):
%15 = llvm.add %14, %4 : i64
llvm.cond_br %10, ^bb4, ^bb3
^bb3:
%16 = llvm.getelementptr inbounds|nuw %12[%15] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.range", (i64, i64)>
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.sub %11, %17 : i64
%19 = llvm.getelementptr inbounds|nuw %16[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.icmp "ult" %18, %20 : i64
llvm.cond_br %21, ^bb4, ^bb5
^bb4:
%22 = llvm.getelementptr inbounds|nuw %13[%15] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.range", (i64, i64)>
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.getelementptr inbounds|nuw %22[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.call fastcc tail @__cotan_lifetimes.clear(%arg0, %23, %25) : (!llvm.ptr, i64, i64) -> ()
%26 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i64
%27 = llvm.add %26, %4 : i64
llvm.store %27, %7 {alignment = 8 : i64} : i64, !llvm.ptr
%28 = llvm.getelementptr inbounds|nuw %13[%27] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.range", (i64, i64)>
"llvm.intr.memcpy"(%22, %28, %6) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb5
^bb5:
%29 = llvm.icmp "eq" %15, %1 : i64
llvm.cond_br %29, ^bb6, ^bb2(%15 : i64)
^bb6:
llvm.return
}
llvm.func internal @__cotan_context_new_memory(%arg0: !llvm.ptr, %arg1: i64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(false) : i1
%3 = llvm.mlir.addressof @__cotan_contexts : !llvm.ptr
%4 = llvm.mlir.addressof @__cotan_contexts_lock : !llvm.ptr
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.constant(1048576 : i64) : i64
%7 = llvm.mlir.constant(584 : i64) : i64
%8 = llvm.mlir.constant(64 : i64) : i64
%9 = llvm.mlir.constant(40 : i64) : i64
%10 = llvm.mlir.constant(56 : i64) : i64
%11 = llvm.mlir.constant(24 : i64) : i64
%12 = llvm.mlir.constant(16 : i64) : i64
%13 = llvm.mlir.constant(8 : i64) : i64
%14 = llvm.mlir.constant(32 : i64) : i64
%15 = llvm.mlir.constant(-1 : i64) : i64
%16 = llvm.mlir.constant(0 : i8) : i8
%17 = llvm.mlir.constant(0 : i32) : i32
%18 = llvm.mlir.constant(592 : i64) : i64
%19 = llvm.mlir.constant(1616 : i64) : i64
%20 = llvm.mlir.constant(4 : i64) : i64
%21 = llvm.icmp "ne" %arg0, %0 : !llvm.ptr
%22 = llvm.icmp "ne" %arg1, %1 : i64
%23 = llvm.select %21, %22, %2 : i1, i1
llvm.cond_br %23, ^bb1, ^bb45
^bb1:
%24 = llvm.load %3 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%25 = llvm.icmp "eq" %24, %1 : i64
llvm.cond_br %25, ^bb45, ^bb2
^bb2:
%26 = llvm.atomicrmw xchg %4, %5 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%27 = llvm.icmp "eq" %26, %1 : i64
llvm.cond_br %27, ^bb3, ^bb2
^bb3:
%28 = llvm.ptrtoint %arg0 : !llvm.ptr to i64
%29 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%30 = llvm.icmp "eq" %29, %0 : !llvm.ptr
llvm.cond_br %30, ^bb44, ^bb4
^bb4:
%31 = llvm.icmp "ult" %arg1, %6 : i64
llvm.br ^bb5(%29 : !llvm.ptr)
^bb5(%32: !llvm.ptr):
%33 = llvm.getelementptr inbounds|nuw %32[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.icmp "eq" %34, %1 : i64
llvm.cond_br %35, ^bb6, ^bb19
^bb6:
%36 = llvm.getelementptr inbounds|nuw %32[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb7
^bb7:
%37 = llvm.atomicrmw xchg %36, %5 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%38 = llvm.icmp "eq" %37, %1 : i64
llvm.cond_br %38, ^bb8, ^bb7
^bb8:
%39 = llvm.getelementptr inbounds|nuw %32[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.getelementptr inbounds|nuw %32[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> i64
%42 = llvm.icmp "eq" %41, %1 : i64
llvm.cond_br %42, ^bb18, ^bb9
^bb9:
%43 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb10(%43 : !llvm.ptr)
^bb10(%44: !llvm.ptr):
%45 = llvm.getelementptr inbounds|nuw %44[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%47 = llvm.icmp "eq" %46, %0 : !llvm.ptr
llvm.cond_br %47, ^bb17, ^bb11
^bb11:
%48 = llvm.getelementptr inbounds|nuw %44[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%50 = llvm.ptrtoint %49 : !llvm.ptr to i64
%51 = llvm.sub %50, %28 : i64
%52 = llvm.icmp "ult" %51, %arg1 : i64
llvm.cond_br %52, ^bb12, ^bb17
^bb12:
%53 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%54 = llvm.icmp "eq" %53, %0 : !llvm.ptr
llvm.cond_br %54, ^bb16, ^bb13
^bb13:
%55 = llvm.getelementptr inbounds|nuw %44[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%57 = llvm.call tail @__cotan_context_owns(%32, %56) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %57, ^bb14, ^bb16
^bb14:
%58 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%60 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%61 = llvm.icmp "eq" %59, %60 : !llvm.ptr
llvm.cond_br %61, ^bb15, ^bb16
^bb15:
llvm.store %0, %58 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb16
^bb16:
%62 = llvm.getelementptr inbounds|nuw %44[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %1, %62 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb17
^bb17:
%63 = llvm.getelementptr inbounds|nuw %44[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%64 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%65 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> i64
%66 = llvm.getelementptr inbounds|nuw %64[%65] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>
%67 = llvm.icmp "ult" %63, %66 : !llvm.ptr
llvm.cond_br %67, ^bb10(%63 : !llvm.ptr), ^bb18
^bb18:
llvm.store %1, %36 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb19
^bb19:
%68 = llvm.getelementptr inbounds|nuw %32[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%69 = llvm.load %68 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%70 = llvm.inttoptr %69 : i64 to !llvm.ptr
%71 = llvm.icmp "eq" %69, %1 : i64
llvm.cond_br %71, ^bb22(%70 : !llvm.ptr), ^bb20(%70 : !llvm.ptr)
^bb20(%72: !llvm.ptr):
%73 = llvm.getelementptr inbounds|nuw %72[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%74 = llvm.load %73 {alignment = 8 : i64} : !llvm.ptr -> i64
%75 = llvm.sub %28, %74 : i64
%76 = llvm.getelementptr inbounds|nuw %72[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%77 = llvm.load %76 {alignment = 8 : i64} : !llvm.ptr -> i64
%78 = llvm.icmp "ult" %75, %77 : i64
llvm.cond_br %78, ^bb22(%72 : !llvm.ptr), ^bb21
^bb21:
%79 = llvm.load %72 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%80 = llvm.icmp "eq" %79, %0 : !llvm.ptr
llvm.cond_br %80, ^bb22(%0 : !llvm.ptr), ^bb20(%79 : !llvm.ptr)
^bb22(%81: !llvm.ptr):
%82 = llvm.icmp "eq" %81, %0 : !llvm.ptr
llvm.cond_br %82, ^bb43, ^bb23
^bb23:
llvm.cond_br %31, ^bb24, ^bb34
^bb24:
%83 = llvm.load %68 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%84 = llvm.inttoptr %83 : i64 to !llvm.ptr
%85 = llvm.icmp "eq" %83, %1 : i64
llvm.cond_br %85, ^bb27(%84 : !llvm.ptr), ^bb25(%84 : !llvm.ptr)
^bb25(%86: !llvm.ptr):
%87 = llvm.getelementptr inbounds|nuw %86[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%88 = llvm.load %87 {alignment = 8 : i64} : !llvm.ptr -> i64
%89 = llvm.sub %28, %88 : i64
%90 = llvm.getelementptr inbounds|nuw %86[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%91 = llvm.load %90 {alignment = 8 : i64} : !llvm.ptr -> i64
%92 = llvm.icmp "ult" %89, %91 : i64
llvm.cond_br %92, ^bb27(%86 : !llvm.ptr), ^bb26
^bb26:
%93 = llvm.load %86 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%94 = llvm.icmp "eq" %93, %0 : !llvm.ptr
llvm.cond_br %94, ^bb27(%0 : !llvm.ptr), ^bb25(%93 : !llvm.ptr)
^bb27(%95: !llvm.ptr):
%96 = llvm.icmp "eq" %95, %0 : !llvm.ptr
llvm.cond_br %96, ^bb43, ^bb28
^bb28:
%97 = llvm.getelementptr inbounds|nuw %32[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%98 = llvm.load %97 {alignment = 8 : i64} : !llvm.ptr -> i64
%99 = llvm.icmp "slt" %98, %5 : i64
llvm.cond_br %99, ^bb43, ^bb29
^bb29:
%100 = llvm.getelementptr inbounds|nuw %95[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%101 = llvm.getelementptr inbounds|nuw %95[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%102 = llvm.getelementptr inbounds|nuw %95[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%103 = llvm.getelementptr inbounds|nuw %95[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%104 = llvm.load %103 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%105 = llvm.load %102 {alignment = 8 : i64} : !llvm.ptr -> i64
%106 = llvm.load %101 {alignment = 8 : i64} : !llvm.ptr -> i64
%107 = llvm.getelementptr %104[%106] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%108 = llvm.load %100 {alignment = 8 : i64} : !llvm.ptr -> i64
%109 = llvm.sub %28, %108 : i64
%110 = llvm.getelementptr %107[%109] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%111 = llvm.intr.umin(%arg1, %106) : (i64, i64) -> i64
%112 = llvm.icmp "eq" %106, %1 : i64
%113 = llvm.add %111, %15 overflow<nsw> : i64
llvm.br ^bb30(%1 : i64)
^bb30(%114: i64):
%115 = llvm.mul %105, %114 : i64
%116 = llvm.getelementptr %110[%115] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.cond_br %112, ^bb33, ^bb31
^bb31:
%117 = llvm.load %116 {alignment = 1 : i64} : !llvm.ptr -> i8
%118 = llvm.icmp "eq" %117, %16 : i8
llvm.cond_br %118, ^bb32, ^bb34
^bb32:
%119 = llvm.getelementptr inbounds|nuw %116[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%120 = llvm.call tail @bcmp(%116, %119, %113) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, !llvm.ptr {llvm.nonnull, llvm.readonly}, i64) -> i32
%121 = llvm.icmp "eq" %120, %17 : i32
llvm.cond_br %121, ^bb33, ^bb34
^bb33:
%122 = llvm.add %114, %5 overflow<nsw, nuw> : i64
%123 = llvm.icmp "eq" %98, %122 : i64
llvm.cond_br %123, ^bb43, ^bb30(%122 : i64)
^bb34:
llvm.cond_br %35, ^bb36, ^bb35
^bb35:
llvm.call fastcc tail @__cotan_lifetimes.clear(%32, %28, %arg1) : (!llvm.ptr {llvm.nonnull}, i64, i64) -> ()
llvm.br ^bb43
^bb36:
%124 = llvm.getelementptr inbounds|nuw %32[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%125 = llvm.getelementptr inbounds|nuw %32[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%126 = llvm.load %125 {alignment = 8 : i64} : !llvm.ptr -> i64
%127 = llvm.shl %126, %20 overflow<nsw, nuw> : i64
%128 = llvm.getelementptr inbounds|nuw %124[%127] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%129 = llvm.icmp "eq" %126, %1 : i64
llvm.cond_br %129, ^bb42, ^bb37(%124 : !llvm.ptr)
^bb37(%130: !llvm.ptr):
%131 = llvm.load %130 {alignment = 8 : i64} : !llvm.ptr -> i64
%132 = llvm.icmp "eq" %131, %28 : i64
llvm.cond_br %132, ^bb38, ^bb39
^bb38:
%133 = llvm.getelementptr inbounds|nuw %130[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%134 = llvm.load %133 {alignment = 8 : i64} : !llvm.ptr -> i64
%135 = llvm.intr.umax(%134, %arg1) : (i64, i64) -> i64
llvm.store %135, %133 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb43
^bb39:
%136 = llvm.getelementptr inbounds|nuw %130[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%137 = llvm.icmp "ult" %136, %128 : !llvm.ptr
llvm.cond_br %137, ^bb37(%136 : !llvm.ptr), ^bb40
^bb40:
%138 = llvm.icmp "eq" %126, %8 : i64
llvm.cond_br %138, ^bb41, ^bb42
^bb41:
llvm.call fastcc tail @__cotan_lifetimes.clear_stale(%32, %0) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
llvm.br ^bb42
^bb42:
%139 = llvm.load %125 {alignment = 8 : i64} : !llvm.ptr -> i64
%140 = llvm.add %139, %5 : i64
llvm.store %140, %125 {alignment = 8 : i64} : i64, !llvm.ptr
%141 = llvm.getelementptr inbounds|nuw %124[%139] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.range", (i64, i64)>
llvm.store %28, %141 {alignment = 8 : i64} : i64, !llvm.ptr
%142 = llvm.getelementptr inbounds|nuw %141[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %142 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb43
^bb43:
%143 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%144 = llvm.icmp "eq" %143, %0 : !llvm.ptr
llvm.cond_br %144, ^bb44, ^bb5(%143 : !llvm.ptr)
^bb44:
llvm.store %1, %4 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb45
^bb45:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_lifetimes.clear(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i64, %arg2: i64) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.constant(30 : i32) : i32
%5 = llvm.mlir.constant(32 : i64) : i64
%6 = llvm.mlir.constant(24 : i64) : i64
%7 = llvm.mlir.constant(40 : i64) : i64
%8 = llvm.mlir.constant(1048575 : i64) : i64
%9 = llvm.mlir.constant(-1 : i64) : i64
%10 = llvm.mlir.constant(4 : i32) : i32
%11 = llvm.mlir.constant(0 : i32) : i32
%12 = llvm.mlir.constant(0 : i8) : i8
%13 = llvm.mlir.constant(1 : i64) : i64
%14 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.inttoptr %15 : i64 to !llvm.ptr
%17 = llvm.icmp "eq" %15, %1 : i64
llvm.cond_br %17, ^bb3(%16 : !llvm.ptr), ^bb1(%16 : !llvm.ptr)
^bb1(%18: !llvm.ptr):
%19 = llvm.getelementptr inbounds|nuw %18[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.sub %arg1, %20 : i64
%22 = llvm.getelementptr inbounds|nuw %18[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.icmp "ult" %21, %23 : i64
llvm.cond_br %24, ^bb3(%18 : !llvm.ptr), ^bb2
^bb2:
%25 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%26 = llvm.icmp "eq" %25, %3 : !llvm.ptr
llvm.cond_br %26, ^bb3(%3 : !llvm.ptr), ^bb1(%25 : !llvm.ptr)
^bb3(%27: !llvm.ptr):
%28 = llvm.call tail @sysconf(%4) {no_unwind} : (i32) -> i64
%29 = llvm.getelementptr inbounds|nuw %27[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.getelementptr inbounds|nuw %27[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i64
%33 = llvm.getelementptr inbounds|nuw %27[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.sub %30, %arg1 : i64
%36 = llvm.add %35, %32 : i64
%37 = llvm.add %36, %34 : i64
%38 = llvm.intr.umin(%arg2, %37) : (i64, i64) -> i64
%39 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.icmp "sgt" %40, %1 : i64
llvm.cond_br %41, ^bb4, ^bb13
^bb4:
%42 = llvm.getelementptr inbounds|nuw %27[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.getelementptr inbounds|nuw %27[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.sub %1, %28 : i64
%45 = llvm.icmp "ugt" %38, %8 : i64
llvm.br ^bb5(%1 : i64)
^bb5(%46: i64):
%47 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%48 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> i64
%49 = llvm.mul %48, %46 : i64
%50 = llvm.getelementptr inbounds|nuw %47[%49] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
%52 = llvm.getelementptr inbounds|nuw %50[%51] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%54 = llvm.sub %arg1, %53 : i64
%55 = llvm.getelementptr inbounds|nuw %52[%54] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.getelementptr inbounds|nuw %55[%38] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.getelementptr inbounds|nuw %55[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%58 = llvm.getelementptr inbounds %57[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.ptrtoint %58 : !llvm.ptr to i64
%60 = llvm.and %59, %44 : i64
%61 = llvm.inttoptr %60 : i64 to !llvm.ptr
%62 = llvm.ptrtoint %56 : !llvm.ptr to i64
%63 = llvm.and %62, %44 : i64
%64 = llvm.inttoptr %63 : i64 to !llvm.ptr
llvm.cond_br %45, ^bb6, ^bb8(%56 : !llvm.ptr)
^bb6:
%65 = llvm.sub %63, %60 : i64
%66 = llvm.call tail @madvise(%61, %65, %10) {no_unwind} : (!llvm.ptr, i64, i32) -> i32
%67 = llvm.icmp "eq" %66, %11 : i32
llvm.cond_br %67, ^bb7, ^bb8(%56 : !llvm.ptr)
^bb7:
%68 = llvm.sub %62, %63 : i64
"llvm.intr.memset"(%64, %12, %68) <{arg_attrs = [{llvm.align = 1 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb8(%61 : !llvm.ptr)
^bb8(%69: !llvm.ptr):
%70 = llvm.ptrtoint %69 : !llvm.ptr to i64
%71 = llvm.ptrtoint %55 : !llvm.ptr to i64
%72 = llvm.sub %70, %71 : i64
%73 = llvm.icmp "eq" %69, %55 : !llvm.ptr
llvm.cond_br %73, ^bb12, ^bb9
^bb9:
%74 = llvm.load %55 {alignment = 1 : i64} : !llvm.ptr -> i8
%75 = llvm.icmp "eq" %74, %12 : i8
llvm.cond_br %75, ^bb10, ^bb11
^bb10:
%76 = llvm.getelementptr inbounds|nuw %55[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%77 = llvm.add %72, %9 : i64
%78 = llvm.call tail @bcmp(%55, %76, %77) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, !llvm.ptr {llvm.nonnull, llvm.readonly}, i64) -> i32
%79 = llvm.icmp "eq" %78, %11 : i32
llvm.cond_br %79, ^bb12, ^bb11
^bb11:
"llvm.intr.memset"(%55, %12, %72) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb12
^bb12:
%80 = llvm.add %46, %13 overflow<nsw, nuw> : i64
%81 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i64
%82 = llvm.icmp "slt" %80, %81 : i64
llvm.cond_br %82, ^bb5(%80 : i64), ^bb13
^bb13:
llvm.return
}
llvm.func internal @__cotan_context_new_array(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(20 : i64) : i64
%2 = llvm.mlir.constant(0 : i8) : i8
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mlir.constant(32 : i64) : i64
%6 = llvm.mlir.constant(1 : i64) : i64
%7 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i64
%9 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.load %9 {alignment = 4 : i64} : !llvm.ptr -> i8
%11 = llvm.icmp "eq" %10, %2 : i8
llvm.cond_br %11, ^bb3(%8 : i64), ^bb1
^bb1:
%12 = llvm.zext %10 : i8 to i64
llvm.br ^bb2(%3, %8 : i64, i64)
^bb2(%13: i64, %14: i64):
%15 = llvm.mul %13, %4 overflow<nsw, nuw> : i64
%16 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.getelementptr inbounds|nuw %16[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.mul %18, %14 : i64
%20 = llvm.add %13, %6 overflow<nsw, nuw> : i64
%21 = llvm.icmp "eq" %20, %12 : i64
llvm.cond_br %21, ^bb3(%19 : i64), ^bb2(%20, %19 : i64, i64)
^bb3(%22: i64):
%23 = llvm.icmp "eq" %arg1, %3 : i64
llvm.cond_br %23, ^bb4, ^bb5
^bb4:
%24 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%25 = llvm.inttoptr %24 : i64 to !llvm.ptr
llvm.call tail @__cotan_context_new_memory(%25, %22) : (!llvm.ptr, i64) -> ()
llvm.br ^bb5
^bb5:
llvm.return
}
llvm.func internal @__cotan_release_retained(%arg0: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1624 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%6 = llvm.atomicrmw xchg %5, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%7 = llvm.icmp "eq" %6, %1 : i64
llvm.cond_br %7, ^bb3, ^bb1
^bb1:
%8 = llvm.inttoptr %6 : i64 to !llvm.ptr
llvm.br ^bb2(%8 : !llvm.ptr)
^bb2(%9: !llvm.ptr):
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%11 = llvm.getelementptr inbounds|nuw %9[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%13 = llvm.getelementptr inbounds|nuw %9[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail %12(%14) : !llvm.ptr, (!llvm.ptr) -> ()
llvm.call tail @free(%9) {no_unwind} : (!llvm.ptr) -> ()
%15 = llvm.icmp "eq" %10, %4 : !llvm.ptr
llvm.cond_br %15, ^bb3, ^bb2(%10 : !llvm.ptr)
^bb3:
llvm.return
}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func internal @__cotan_context_leave(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(16 : i64) : i64
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_lifetimes.str : !llvm.ptr
%3 = llvm.mlir.addressof @__cotan_lifetimes.end_derivative : !llvm.ptr
%4 = llvm.mlir.constant(64 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.constant(0 : i64) : i64
%7 = llvm.mlir.constant(40 : i64) : i64
%8 = llvm.mlir.constant(56 : i64) : i64
%9 = llvm.mlir.constant(48 : i64) : i64
%10 = llvm.mlir.zero : !llvm.ptr
%11 = llvm.call tail @__cotan_tape_bump(%arg1, %0, %1, %2) : (!llvm.ptr, i64, i64, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
llvm.store %arg0, %11 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%12 = llvm.getelementptr inbounds|nuw %11[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %12 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call tail @__cotan_tape_defer(%arg1, %11, %3, %2) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
%13 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb1
^bb1:
%14 = llvm.atomicrmw xchg %13, %5 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%15 = llvm.icmp "eq" %14, %6 : i64
llvm.cond_br %15, ^bb2, ^bb1
^bb2:
%16 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.cond_br %arg2, ^bb3, ^bb6
^bb3:
%17 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.icmp "eq" %18, %6 : i64
llvm.cond_br %19, ^bb6, ^bb4
^bb4:
%20 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb5(%20 : !llvm.ptr)
^bb5(%21: !llvm.ptr):
%22 = llvm.getelementptr inbounds|nuw %21[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %10, %22 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%23 = llvm.getelementptr inbounds|nuw %21[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%25 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.getelementptr inbounds|nuw %24[%25] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>
%27 = llvm.icmp "ult" %23, %26 : !llvm.ptr
llvm.cond_br %27, ^bb5(%23 : !llvm.ptr), ^bb6
^bb6:
llvm.call fastcc tail @__cotan_lifetimes.choose_blocks(%arg0) : (!llvm.ptr) -> ()
llvm.store %6, %13 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func @__cotan_tape_bump(!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_tape_defer(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_lifetimes.end_derivative(%arg0: !llvm.ptr {llvm.readonly}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.addressof @__cotan_contexts_lock : !llvm.ptr
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.addressof @__cotan_contexts : !llvm.ptr
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(32 : i64) : i64
%7 = llvm.mlir.constant(1624 : i64) : i64
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.constant(40 : i64) : i64
%10 = llvm.mlir.constant(24 : i64) : i64
%11 = llvm.mlir.constant(-1 : i64) : i64
%12 = llvm.mlir.constant(0 : i8) : i8
%13 = llvm.mlir.constant(0 : i32) : i32
%14 = llvm.mlir.addressof @__cotan_lifetimes.leave_alone : !llvm.ptr
%15 = llvm.mlir.constant(64 : i64) : i64
%16 = llvm.mlir.constant(584 : i64) : i64
llvm.br ^bb1
^bb1:
%17 = llvm.atomicrmw xchg %0, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%18 = llvm.icmp "eq" %17, %2 : i64
llvm.cond_br %18, ^bb2(%3 : !llvm.ptr), ^bb1
^bb2(%19: !llvm.ptr):
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.icmp "eq" %20, %4 : !llvm.ptr
llvm.cond_br %21, ^bb27, ^bb3
^bb3:
%22 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%23 = llvm.icmp "eq" %20, %22 : !llvm.ptr
llvm.cond_br %23, ^bb4, ^bb2(%20 : !llvm.ptr)
^bb4:
llvm.store %2, %0 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
%24 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%26 = llvm.getelementptr inbounds|nuw %25[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%28 = llvm.icmp "eq" %27, %4 : !llvm.ptr
llvm.cond_br %28, ^bb22, ^bb5
^bb5:
%29 = llvm.getelementptr inbounds|nuw %20[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.getelementptr inbounds|nuw %20[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.getelementptr inbounds|nuw %20[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb6(%27 : !llvm.ptr)
^bb6(%32: !llvm.ptr):
%33 = llvm.getelementptr inbounds|nuw %32[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%35 = llvm.ptrtoint %34 : !llvm.ptr to i64
%36 = llvm.getelementptr inbounds|nuw %32[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.call tail @__cotan_size_of_block(%34, %37) : (!llvm.ptr, !llvm.ptr) -> i64
%39 = llvm.load %29 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.inttoptr %39 : i64 to !llvm.ptr
%41 = llvm.icmp "eq" %39, %2 : i64
llvm.cond_br %41, ^bb9(%40 : !llvm.ptr), ^bb7(%40 : !llvm.ptr)
^bb7(%42: !llvm.ptr):
%43 = llvm.getelementptr inbounds|nuw %42[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.sub %35, %44 : i64
%46 = llvm.getelementptr inbounds|nuw %42[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.icmp "ult" %45, %47 : i64
llvm.cond_br %48, ^bb9(%42 : !llvm.ptr), ^bb8
^bb8:
%49 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%50 = llvm.icmp "eq" %49, %4 : !llvm.ptr
llvm.cond_br %50, ^bb9(%4 : !llvm.ptr), ^bb7(%49 : !llvm.ptr)
^bb9(%51: !llvm.ptr):
%52 = llvm.icmp "eq" %51, %4 : !llvm.ptr
llvm.cond_br %52, ^bb17(%4 : !llvm.ptr), ^bb10
^bb10:
%53 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%54 = llvm.icmp "slt" %53, %1 : i64
llvm.cond_br %54, ^bb17(%4 : !llvm.ptr), ^bb11
^bb11:
%55 = llvm.getelementptr inbounds|nuw %51[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.getelementptr inbounds|nuw %51[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.getelementptr inbounds|nuw %51[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%58 = llvm.getelementptr inbounds|nuw %51[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%60 = llvm.load %57 {alignment = 8 : i64} : !llvm.ptr -> i64
%61 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> i64
%62 = llvm.getelementptr %59[%61] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i64
%64 = llvm.sub %35, %63 : i64
%65 = llvm.getelementptr %62[%64] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%66 = llvm.intr.umin(%38, %61) : (i64, i64) -> i64
%67 = llvm.icmp "eq" %66, %2 : i64
%68 = llvm.add %66, %11 : i64
llvm.br ^bb12(%2 : i64)
^bb12(%69: i64):
%70 = llvm.mul %69, %60 : i64
%71 = llvm.getelementptr %65[%70] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.cond_br %67, ^bb15, ^bb13
^bb13:
%72 = llvm.load %71 {alignment = 1 : i64} : !llvm.ptr -> i8
%73 = llvm.icmp "eq" %72, %12 : i8
llvm.cond_br %73, ^bb14, ^bb16
^bb14:
%74 = llvm.getelementptr inbounds|nuw %71[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%75 = llvm.call tail @bcmp(%71, %74, %68) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, !llvm.ptr {llvm.nonnull, llvm.readonly}, i64) -> i32
%76 = llvm.icmp "eq" %75, %13 : i32
llvm.cond_br %76, ^bb15, ^bb16
^bb15:
%77 = llvm.add %69, %1 overflow<nsw, nuw> : i64
%78 = llvm.icmp "eq" %53, %77 : i64
llvm.cond_br %78, ^bb17(%4 : !llvm.ptr), ^bb12(%77 : i64)
^bb16:
%79 = llvm.call tail @malloc(%10) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
llvm.br ^bb17(%79 : !llvm.ptr)
^bb17(%80: !llvm.ptr):
%81 = llvm.icmp "eq" %80, %4 : !llvm.ptr
llvm.cond_br %81, ^bb21, ^bb18
^bb18:
%82 = llvm.load %31 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%83 = llvm.inttoptr %82 : i64 to !llvm.ptr
%84 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%85 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %83, %80 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%86 = llvm.getelementptr inbounds|nuw %80[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %84, %86 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%87 = llvm.getelementptr inbounds|nuw %80[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %85, %87 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%88 = llvm.ptrtoint %80 : !llvm.ptr to i64
%89 = llvm.cmpxchg weak %31, %82, %88 release monotonic {alignment = 8 : i64} : !llvm.ptr, i64
%90 = llvm.extractvalue %89[1] : !llvm.struct<(i64, i1)> 
llvm.cond_br %90, ^bb20, ^bb19(%89 : !llvm.struct<(i64, i1)>)
^bb19(%91: !llvm.struct<(i64, i1)>):
%92 = llvm.extractvalue %91[0] : !llvm.struct<(i64, i1)> 
llvm.store %92, %80 {alignment = 8 : i64} : i64, !llvm.ptr
%93 = llvm.cmpxchg weak %31, %92, %88 release monotonic {alignment = 8 : i64} : !llvm.ptr, i64
%94 = llvm.extractvalue %93[1] : !llvm.struct<(i64, i1)> 
llvm.cond_br %94, ^bb20, ^bb19(%93 : !llvm.struct<(i64, i1)>)
^bb20:
llvm.store %14, %36 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb21
^bb21:
%95 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%96 = llvm.icmp "eq" %95, %4 : !llvm.ptr
llvm.cond_br %96, ^bb22, ^bb6(%95 : !llvm.ptr)
^bb22:
%97 = llvm.getelementptr inbounds|nuw %20[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb23
^bb23:
%98 = llvm.atomicrmw xchg %97, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%99 = llvm.icmp "eq" %98, %2 : i64
llvm.cond_br %99, ^bb24, ^bb23
^bb24:
%100 = llvm.getelementptr inbounds|nuw %20[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%101 = llvm.atomicrmw sub %100, %1 monotonic {alignment = 8 : i64} : !llvm.ptr, i64
%102 = llvm.icmp "eq" %101, %1 : i64
llvm.cond_br %102, ^bb25, ^bb26
^bb25:
llvm.call fastcc tail @__cotan_lifetimes.adopt_blocks(%20) : (!llvm.ptr) -> ()
llvm.br ^bb26
^bb26:
llvm.store %2, %97 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb28
^bb27:
llvm.store %2, %0 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb28
^bb28:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_lifetimes.choose_blocks(%arg0: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1632 : i64) : i64
%1 = llvm.mlir.constant(1640 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(48 : i64) : i64
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(56 : i64) : i64
%6 = llvm.mlir.constant(40 : i64) : i64
%7 = llvm.mlir.constant(32 : i64) : i64
%8 = llvm.mlir.constant(1 : i64) : i64
%9 = llvm.mlir.addressof @__cotan_lifetimes.by_shadow : !llvm.ptr
%10 = llvm.mlir.constant(false) : i1
%11 = llvm.mlir.constant(0 : i32) : i32
%12 = llvm.mlir.constant(true) : i1
%13 = llvm.mlir.constant(0 : i8) : i8
%14 = llvm.mlir.constant(-1 : i64) : i64
%15 = llvm.mlir.constant(24 : i64) : i64
%16 = llvm.mlir.constant(2 : i64) : i64
%17 = llvm.mlir.constant(8 : i64) : i64
%18 = llvm.mlir.constant(1 : i32) : i32
%19 = llvm.mlir.constant(2 : i32) : i32
%20 = llvm.mlir.constant(-1 : i32) : i32
%21 = llvm.mlir.constant(1 : i8) : i8
%22 = llvm.mlir.constant(16 : i32) : i32
%23 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%24) {no_unwind} : (!llvm.ptr) -> ()
%25 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %2, %25 {alignment = 8 : i64} : i64, !llvm.ptr
%26 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%28 = llvm.icmp "eq" %27, %2 : i64
llvm.cond_br %28, ^bb2(%4 : !llvm.ptr), ^bb1
^bb1:
%29 = llvm.mul %27, %5 : i64
%30 = llvm.call tail @malloc(%29) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
llvm.br ^bb2(%30 : !llvm.ptr)
^bb2(%31: !llvm.ptr):
llvm.store %31, %23 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%32 = llvm.icmp "eq" %31, %4 : !llvm.ptr
llvm.cond_br %32, ^bb39, ^bb3
^bb3:
%33 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.icmp "eq" %35, %2 : i64
llvm.cond_br %36, ^bb9(%2 : i64), ^bb4
^bb4:
%37 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb5(%2, %37 : i64, !llvm.ptr)
^bb5(%38: i64, %39: !llvm.ptr):
%40 = llvm.getelementptr inbounds|nuw %39[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%42 = llvm.icmp "eq" %41, %4 : !llvm.ptr
llvm.cond_br %42, ^bb8(%38 : i64), ^bb6
^bb6:
%43 = llvm.getelementptr inbounds|nuw %39[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.icmp "eq" %44, %2 : i64
llvm.cond_br %45, ^bb8(%38 : i64), ^bb7
^bb7:
%46 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%47 = llvm.add %38, %8 : i64
%48 = llvm.getelementptr inbounds|nuw %46[%38] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>
"llvm.intr.memcpy"(%48, %39, %5) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb8(%47 : i64)
^bb8(%49: i64):
%50 = llvm.getelementptr inbounds|nuw %39[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%52 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%53 = llvm.getelementptr inbounds|nuw %51[%52] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>
%54 = llvm.icmp "ult" %50, %53 : !llvm.ptr
llvm.cond_br %54, ^bb5(%49, %50 : i64, !llvm.ptr), ^bb9(%49 : i64)
^bb9(%55: i64):
%56 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %55, %25 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call tail @qsort(%57, %55, %5, %9) : (!llvm.ptr, i64, i64, !llvm.ptr {llvm.nonnull}) -> ()
%58 = llvm.add %55, %8 : i64
%59 = llvm.call tail @calloc(%58, %8) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%60 = llvm.icmp "eq" %59, %4 : !llvm.ptr
llvm.cond_br %60, ^bb34(%10 : i1), ^bb10(%11 : i32)
^bb10(%61: i32):
%62 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> i64
%63 = llvm.icmp "eq" %62, %2 : i64
llvm.cond_br %63, ^bb33(%12 : i1), ^bb11
^bb11:
%64 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb12(%13, %64 : i8, !llvm.ptr)
^bb12(%65: i8, %66: !llvm.ptr):
%67 = llvm.load %66 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%68 = llvm.icmp "eq" %67, %4 : !llvm.ptr
llvm.cond_br %68, ^bb18(%14 : i64), ^bb13
^bb13:
%69 = llvm.getelementptr inbounds|nuw %66[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%70 = llvm.load %69 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%71 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i64
%72 = llvm.icmp "sgt" %71, %2 : i64
llvm.cond_br %72, ^bb14, ^bb16(%14 : i64)
^bb14:
%73 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb15(%14, %71 : i64, i64)
^bb15(%74: i64, %75: i64):
%76 = llvm.add %75, %74 overflow<nsw> : i64
%77 = llvm.sdiv %76, %16 : i64
%78 = llvm.getelementptr inbounds|nuw %73[%77] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>
%79 = llvm.getelementptr inbounds|nuw %78[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%80 = llvm.load %79 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%81 = llvm.icmp "ugt" %80, %70 : !llvm.ptr
%82 = llvm.select %81, %77, %75 : i1, i64
%83 = llvm.select %81, %74, %77 : i1, i64
%84 = llvm.sub %82, %83 overflow<nsw> : i64
%85 = llvm.icmp "sgt" %84, %8 : i64
llvm.cond_br %85, ^bb15(%83, %82 : i64, i64), ^bb16(%83 : i64)
^bb16(%86: i64):
%87 = llvm.icmp "sgt" %86, %14 : i64
llvm.cond_br %87, ^bb17, ^bb18(%14 : i64)
^bb17:
%88 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%89 = llvm.getelementptr inbounds|nuw %88[%86] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>
%90 = llvm.getelementptr inbounds|nuw %89[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%91 = llvm.load %90 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%92 = llvm.ptrtoint %70 : !llvm.ptr to i64
%93 = llvm.ptrtoint %91 : !llvm.ptr to i64
%94 = llvm.sub %92, %93 : i64
%95 = llvm.getelementptr inbounds|nuw %89[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%96 = llvm.load %95 {alignment = 8 : i64} : !llvm.ptr -> i64
%97 = llvm.icmp "ugt" %94, %96 : i64
%98 = llvm.select %97, %14, %86 : i1, i64
llvm.br ^bb18(%98 : i64)
^bb18(%99: i64):
%100 = llvm.getelementptr inbounds|nuw %66[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%101 = llvm.load %100 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%102 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i64
%103 = llvm.icmp "sgt" %102, %2 : i64
llvm.cond_br %103, ^bb19, ^bb21(%14 : i64)
^bb19:
%104 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb20(%14, %102 : i64, i64)
^bb20(%105: i64, %106: i64):
%107 = llvm.add %106, %105 overflow<nsw> : i64
%108 = llvm.sdiv %107, %16 : i64
%109 = llvm.getelementptr inbounds|nuw %104[%108] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>
%110 = llvm.getelementptr inbounds|nuw %109[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%111 = llvm.load %110 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%112 = llvm.icmp "ugt" %111, %101 : !llvm.ptr
%113 = llvm.select %112, %108, %106 : i1, i64
%114 = llvm.select %112, %105, %108 : i1, i64
%115 = llvm.sub %113, %114 overflow<nsw> : i64
%116 = llvm.icmp "sgt" %115, %8 : i64
llvm.cond_br %116, ^bb20(%114, %113 : i64, i64), ^bb21(%114 : i64)
^bb21(%117: i64):
%118 = llvm.icmp "sgt" %117, %14 : i64
llvm.cond_br %118, ^bb22, ^bb23(%14 : i64)
^bb22:
%119 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%120 = llvm.getelementptr inbounds|nuw %119[%117] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>
%121 = llvm.getelementptr inbounds|nuw %120[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%122 = llvm.load %121 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%123 = llvm.ptrtoint %101 : !llvm.ptr to i64
%124 = llvm.ptrtoint %122 : !llvm.ptr to i64
%125 = llvm.sub %123, %124 : i64
%126 = llvm.getelementptr inbounds|nuw %120[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%127 = llvm.load %126 {alignment = 8 : i64} : !llvm.ptr -> i64
%128 = llvm.icmp "ugt" %125, %127 : i64
%129 = llvm.select %128, %14, %117 : i1, i64
llvm.br ^bb23(%129 : i64)
^bb23(%130: i64):
%131 = llvm.icmp "slt" %99, %2 : i64
llvm.cond_br %131, ^bb31(%65 : i8), ^bb24
^bb24:
%132 = llvm.call tail @__cotan_context_owns(%arg0, %101) : (!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %132, ^bb27(%18 : i32), ^bb25
^bb25:
%133 = llvm.icmp "slt" %130, %2 : i64
llvm.cond_br %133, ^bb27(%19 : i32), ^bb26
^bb26:
%134 = llvm.getelementptr inbounds|nuw %59[%130] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%135 = llvm.load %134 {alignment = 1 : i64} : !llvm.ptr -> i8
%136 = llvm.zext %135 : i8 to i32
llvm.br ^bb27(%136 : i32)
^bb27(%137: i32):
%138 = llvm.getelementptr inbounds|nuw %59[%99] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%139 = llvm.load %138 {alignment = 1 : i64} : !llvm.ptr -> i8
%140 = llvm.zext %139 : i8 to i32
%141 = llvm.xor %140, %20 : i32
%142 = llvm.and %137, %141 : i32
%143 = llvm.icmp "eq" %142, %11 : i32
llvm.cond_br %143, ^bb31(%65 : i8), ^bb28
^bb28:
%144 = llvm.load %66 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%145 = llvm.icmp "eq" %144, %4 : !llvm.ptr
llvm.cond_br %145, ^bb31(%65 : i8), ^bb29
^bb29:
%146 = llvm.load %100 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%147 = llvm.getelementptr inbounds|nuw %66[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%148 = llvm.load %147 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%149 = llvm.call tail @__cotan_holds_pointer(%146, %148) : (!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %149, ^bb30, ^bb31(%65 : i8)
^bb30:
%150 = llvm.trunc %137 overflow<nuw> : i32 to i8
%151 = llvm.or %139, %150 : i8
llvm.store %151, %138 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb31(%21 : i8)
^bb31(%152: i8):
%153 = llvm.getelementptr inbounds|nuw %66[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%154 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%155 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> i64
%156 = llvm.getelementptr inbounds|nuw %154[%155] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>
%157 = llvm.icmp "ult" %153, %156 : !llvm.ptr
llvm.cond_br %157, ^bb12(%152, %153 : i8, !llvm.ptr), ^bb32
^bb32:
%158 = llvm.trunc %152 overflow<nuw> : i8 to i1
%159 = llvm.xor %158, %12 : i1
llvm.br ^bb33(%159 : i1)
^bb33(%160: i1):
%161 = llvm.add %61, %18 overflow<nsw, nuw> : i32
%162 = llvm.icmp "eq" %161, %22 : i32
%163 = llvm.select %160, %12, %162 : i1, i1
llvm.cond_br %163, ^bb34(%160 : i1), ^bb10(%161 : i32)
^bb34(%164: i1):
llvm.store %2, %25 {alignment = 8 : i64} : i64, !llvm.ptr
%165 = llvm.icmp "ne" %55, %2 : i64
%166 = llvm.and %164, %165 : i1
llvm.cond_br %166, ^bb35(%2 : i64), ^bb38
^bb35(%167: i64):
%168 = llvm.getelementptr inbounds|nuw %59[%167] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%169 = llvm.load %168 {alignment = 1 : i64} : !llvm.ptr -> i8
%170 = llvm.icmp "eq" %169, %21 : i8
llvm.cond_br %170, ^bb36, ^bb37
^bb36:
%171 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%172 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i64
%173 = llvm.add %172, %8 : i64
llvm.store %173, %25 {alignment = 8 : i64} : i64, !llvm.ptr
%174 = llvm.getelementptr inbounds|nuw %171[%172] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>
%175 = llvm.getelementptr inbounds|nuw %171[%167] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>
"llvm.intr.memcpy"(%174, %175, %5) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb37
^bb37:
%176 = llvm.add %167, %8 overflow<nuw> : i64
%177 = llvm.icmp "ult" %176, %55 : i64
llvm.cond_br %177, ^bb35(%176 : i64), ^bb38
^bb38:
llvm.call tail @free(%59) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb39
^bb39:
llvm.return
}
llvm.func @__cotan_context_owns(!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @sysconf(i32) -> i64 attributes {no_unwind}
llvm.func @madvise(!llvm.ptr, i64, i32) -> i32 attributes {no_unwind}
llvm.func internal unnamed_addr fastcc @__cotan_lifetimes.adopt_blocks(%arg0: !llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(40 : i64) : i64
%1 = llvm.mlir.constant(56 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(1640 : i64) : i64
%4 = llvm.mlir.constant(1632 : i64) : i64
%5 = llvm.mlir.constant(48 : i64) : i64
%6 = llvm.mlir.zero : !llvm.ptr
%7 = llvm.mlir.constant(24 : i64) : i64
%8 = llvm.mlir.constant(-1 : i64) : i64
%9 = llvm.mlir.constant(2 : i64) : i64
%10 = llvm.mlir.constant(1 : i64) : i64
%11 = llvm.mlir.constant(32 : i64) : i64
%12 = llvm.mlir.constant(8 : i64) : i64
%13 = llvm.mlir.constant(16 : i64) : i64
%14 = llvm.mlir.constant(false) : i1
%15 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.mul %18, %1 overflow<nsw, nuw> : i64
%20 = llvm.getelementptr inbounds|nuw %16[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.icmp "eq" %18, %2 : i64
llvm.cond_br %21, ^bb12, ^bb1
^bb1:
%22 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%16 : !llvm.ptr)
^bb2(%25: !llvm.ptr):
%26 = llvm.getelementptr inbounds|nuw %25[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %6, %26 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%27 = llvm.getelementptr inbounds|nuw %25[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%29 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%30 = llvm.icmp "sgt" %29, %2 : i64
llvm.cond_br %30, ^bb3, ^bb5(%8 : i64)
^bb3:
%31 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb4(%8, %29 : i64, i64)
^bb4(%32: i64, %33: i64):
%34 = llvm.add %33, %32 overflow<nsw> : i64
%35 = llvm.sdiv %34, %9 : i64
%36 = llvm.getelementptr inbounds|nuw %31[%35] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>
%37 = llvm.getelementptr inbounds|nuw %36[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%39 = llvm.icmp "ugt" %38, %28 : !llvm.ptr
%40 = llvm.select %39, %35, %33 : i1, i64
%41 = llvm.select %39, %32, %35 : i1, i64
%42 = llvm.sub %40, %41 overflow<nsw> : i64
%43 = llvm.icmp "sgt" %42, %10 : i64
llvm.cond_br %43, ^bb4(%41, %40 : i64, i64), ^bb5(%41 : i64)
^bb5(%44: i64):
%45 = llvm.icmp "sgt" %44, %8 : i64
llvm.cond_br %45, ^bb6, ^bb11
^bb6:
%46 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%47 = llvm.getelementptr inbounds|nuw %46[%44] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>
%48 = llvm.getelementptr inbounds|nuw %47[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%50 = llvm.ptrtoint %28 : !llvm.ptr to i64
%51 = llvm.ptrtoint %49 : !llvm.ptr to i64
%52 = llvm.sub %50, %51 : i64
%53 = llvm.getelementptr inbounds|nuw %47[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> i64
%55 = llvm.icmp "ugt" %52, %54 : i64
llvm.cond_br %55, ^bb11, ^bb7
^bb7:
%56 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%57 = llvm.icmp "eq" %56, %6 : !llvm.ptr
llvm.cond_br %57, ^bb10, ^bb8
^bb8:
%58 = llvm.getelementptr inbounds|nuw %25[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%60 = llvm.call tail @__cotan_holds_pointer(%59, %28) : (!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %60, ^bb9, ^bb10
^bb9:
%61 = llvm.getelementptr inbounds|nuw %25[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %6, %62 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb10
^bb10:
llvm.store %6, %27 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb11
^bb11:
%63 = llvm.getelementptr inbounds|nuw %25[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%64 = llvm.icmp "ult" %63, %20 : !llvm.ptr
llvm.cond_br %64, ^bb2(%63 : !llvm.ptr), ^bb12
^bb12:
%65 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%66 = llvm.icmp "ult" %65, %20 : !llvm.ptr
llvm.cond_br %66, ^bb13, ^bb22
^bb13:
%67 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%68 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%69 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb14(%65 : !llvm.ptr)
^bb14(%70: !llvm.ptr):
%71 = llvm.getelementptr inbounds|nuw %70[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%72 = llvm.load %71 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%73 = llvm.icmp "eq" %72, %6 : !llvm.ptr
llvm.cond_br %73, ^bb21, ^bb15
^bb15:
%74 = llvm.getelementptr inbounds|nuw %70[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%75 = llvm.load %74 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%76 = llvm.load %67 {alignment = 8 : i64} : !llvm.ptr -> i64
%77 = llvm.icmp "sgt" %76, %2 : i64
llvm.cond_br %77, ^bb16, ^bb18(%8 : i64)
^bb16:
%78 = llvm.load %68 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb17(%8, %76 : i64, i64)
^bb17(%79: i64, %80: i64):
%81 = llvm.add %80, %79 overflow<nsw> : i64
%82 = llvm.sdiv %81, %9 : i64
%83 = llvm.getelementptr inbounds|nuw %78[%82] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>
%84 = llvm.getelementptr inbounds|nuw %83[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%85 = llvm.load %84 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%86 = llvm.icmp "ugt" %85, %75 : !llvm.ptr
%87 = llvm.select %86, %82, %80 : i1, i64
%88 = llvm.select %86, %79, %82 : i1, i64
%89 = llvm.sub %87, %88 overflow<nsw> : i64
%90 = llvm.icmp "sgt" %89, %10 : i64
llvm.cond_br %90, ^bb17(%88, %87 : i64, i64), ^bb18(%88 : i64)
^bb18(%91: i64):
%92 = llvm.icmp "sgt" %91, %8 : i64
llvm.cond_br %92, ^bb19, ^bb21
^bb19:
%93 = llvm.load %69 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%94 = llvm.getelementptr inbounds|nuw %93[%91] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>
%95 = llvm.getelementptr inbounds|nuw %94[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%96 = llvm.load %95 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%97 = llvm.ptrtoint %75 : !llvm.ptr to i64
%98 = llvm.ptrtoint %96 : !llvm.ptr to i64
%99 = llvm.sub %97, %98 : i64
%100 = llvm.getelementptr inbounds|nuw %94[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%101 = llvm.load %100 {alignment = 8 : i64} : !llvm.ptr -> i64
%102 = llvm.icmp "ugt" %99, %101 : i64
llvm.cond_br %102, ^bb21, ^bb20
^bb20:
%103 = llvm.load %70 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%104 = llvm.getelementptr inbounds|nuw %70[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%105 = llvm.load %104 {alignment = 8 : i64} : !llvm.ptr -> i64
%106 = llvm.call tail @__cotan_context_find(%arg0, %103, %105, %6) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64, !llvm.ptr) -> !llvm.ptr
llvm.store %106, %74 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb21
^bb21:
%107 = llvm.getelementptr inbounds|nuw %70[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%108 = llvm.icmp "ult" %107, %20 : !llvm.ptr
llvm.cond_br %108, ^bb14(%107 : !llvm.ptr), ^bb22
^bb22:
%109 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%110 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%111 = llvm.load %110 {alignment = 8 : i64} : !llvm.ptr -> i64
%112 = llvm.icmp "eq" %111, %2 : i64
llvm.cond_br %112, ^bb27, ^bb23
^bb23:
%113 = llvm.load %109 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb24(%113 : !llvm.ptr)
^bb24(%114: !llvm.ptr):
%115 = llvm.getelementptr inbounds|nuw %114[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%116 = llvm.load %115 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%117 = llvm.getelementptr inbounds|nuw %114[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%118 = llvm.load %117 {alignment = 8 : i64} : !llvm.ptr -> i64
%119 = llvm.call tail @__cotan_context_find(%arg0, %116, %118, %6) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64, !llvm.ptr) -> !llvm.ptr
%120 = llvm.getelementptr inbounds|nuw %114[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%121 = llvm.load %120 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%122 = llvm.getelementptr inbounds|nuw %114[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%123 = llvm.load %122 {alignment = 8 : i64} : !llvm.ptr -> i64
"llvm.intr.memcpy"(%119, %121, %123) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%124 = llvm.getelementptr inbounds|nuw %114[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%125 = llvm.load %124 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%126 = llvm.load %120 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail %125(%126) : !llvm.ptr, (!llvm.ptr) -> ()
%127 = llvm.getelementptr inbounds|nuw %114[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%128 = llvm.load %109 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%129 = llvm.load %110 {alignment = 8 : i64} : !llvm.ptr -> i64
%130 = llvm.getelementptr inbounds|nuw %128[%129] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>
%131 = llvm.icmp "ult" %127, %130 : !llvm.ptr
llvm.cond_br %131, ^bb24(%127 : !llvm.ptr), ^bb25
^bb25:
%132 = llvm.icmp "eq" %129, %2 : i64
llvm.cond_br %132, ^bb27, ^bb26
^bb26:
%133 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.call tail @__cotan_rebuild_loans(%arg0, %133, %14) : (!llvm.ptr {llvm.nonnull}, i64, i1 {llvm.zeroext}) -> ()
llvm.br ^bb27
^bb27:
%134 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %2, %134 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func @__cotan_size_of_block(!llvm.ptr, !llvm.ptr) -> i64 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @malloc(i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func internal @__cotan_lifetimes.leave_alone(%arg0: !llvm.ptr {llvm.readnone}) attributes {dso_local, no_unwind} {
llvm.return
}
llvm.func @__cotan_context_find(!llvm.ptr, !llvm.ptr, i64, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_rebuild_loans(!llvm.ptr, i64, i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_holds_pointer(!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @qsort(!llvm.ptr, i64, i64, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_lifetimes.by_shadow(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}) -> (i32 {llvm.range = #llvm.constant_range<i32, -1, 2>}) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(24 : i64) : i64
%1 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%2 = llvm.load %1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%3 = llvm.getelementptr inbounds|nuw %arg1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%4 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%5 = llvm.icmp "ugt" %2, %4 : !llvm.ptr
%6 = llvm.zext %5 : i1 to i32
%7 = llvm.icmp "ult" %2, %4 : !llvm.ptr
%8 = llvm.sext %7 : i1 to i32
%9 = llvm.add %8, %6 overflow<nsw> : i32
llvm.return %9 : i32
}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @bcmp(!llvm.ptr, !llvm.ptr, i64) -> i32 attributes {no_unwind}
}
