// Generated from contexts.c by tools/compile_runtime.py (7e5a9ec3d0788890).
// Defines __cotan_context_owns __cotan_context_find __cotan_context_require __cotan_context_new __cotan_context_free __cotan_context_shadow __cotan_context_link __cotan_context_zero __cotan_next_window
module {
llvm.mlir.global private unnamed_addr constant @__cotan_contexts.str("error: this context is null; make one with __enzyme_context\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_contexts.str.1("error: this context has too few directions; give their number to __enzyme_context\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_contexts.str.2("error: the width of a context must be from 1 to 1024\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_contexts.str.3("error: out of memory for a context\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_contexts.str.4("error: the shadows cannot be zeroed, as the program has locked its memory\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global linkonce_odr hidden @__cotan_next_window(0 : i64) {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : i64
llvm.mlir.global private unnamed_addr constant @__cotan_contexts.str.5("error: the program's memory has outgrown the shadows of this context; make it after allocating\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_contexts.str.6("error: no addresses are left for shadows; free contexts with cotan_free_context, or lift 'ulimit -v'\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_context_owns(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(false) : i1
%2 = llvm.mlir.constant(24 : i64) : i64
%3 = llvm.mlir.constant(40 : i64) : i64
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.load %arg0 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%6 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%7 = llvm.icmp "eq" %5, %0 : i64
llvm.cond_br %7, ^bb4(%1 : i1), ^bb1
^bb1:
%8 = llvm.inttoptr %5 : i64 to !llvm.ptr
%9 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb2(%8 : !llvm.ptr)
^bb2(%11: !llvm.ptr):
%12 = llvm.getelementptr inbounds|nuw %11[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%14 = llvm.ptrtoint %13 : !llvm.ptr to i64
%15 = llvm.sub %6, %14 : i64
%16 = llvm.getelementptr inbounds|nuw %11[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.mul %10, %17 : i64
%19 = llvm.icmp "ult" %15, %18 : i64
llvm.cond_br %19, ^bb4(%19 : i1), ^bb3
^bb3:
%20 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.icmp "eq" %20, %4 : !llvm.ptr
llvm.cond_br %21, ^bb4(%19 : i1), ^bb2(%20 : !llvm.ptr)
^bb4(%22: i1):
llvm.return %22 : i1
}
llvm.func linkonce_odr hidden @__cotan_context_find(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: !llvm.ptr) -> !llvm.ptr attributes {dso_local, memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>, no_inline, no_unwind, will_return} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(24 : i64) : i64
%3 = llvm.mlir.constant(40 : i64) : i64
%4 = llvm.mlir.constant(-281474976710656 : i64) : i64
%5 = llvm.mlir.constant(-281474976645120 : i64) : i64
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(16 : i64) : i64
%8 = llvm.mlir.constant(32 : i64) : i64
%9 = llvm.icmp "eq" %arg3, %0 : !llvm.ptr
llvm.cond_br %9, ^bb5, ^bb1
^bb1:
%10 = llvm.load %arg0 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%11 = llvm.ptrtoint %arg3 : !llvm.ptr to i64
%12 = llvm.icmp "eq" %10, %1 : i64
llvm.cond_br %12, ^bb12(%arg3 : !llvm.ptr), ^bb2
^bb2:
%13 = llvm.inttoptr %10 : i64 to !llvm.ptr
%14 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb3(%13 : !llvm.ptr)
^bb3(%16: !llvm.ptr):
%17 = llvm.getelementptr inbounds|nuw %16[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%19 = llvm.ptrtoint %18 : !llvm.ptr to i64
%20 = llvm.sub %11, %19 : i64
%21 = llvm.getelementptr inbounds|nuw %16[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%23 = llvm.mul %22, %15 : i64
%24 = llvm.icmp "ult" %20, %23 : i64
llvm.cond_br %24, ^bb5, ^bb4
^bb4:
%25 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%26 = llvm.icmp "eq" %25, %0 : !llvm.ptr
llvm.cond_br %26, ^bb12(%arg3 : !llvm.ptr), ^bb3(%25 : !llvm.ptr)
^bb5:
%27 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%28 = llvm.add %27, %4 : i64
%29 = llvm.icmp "ult" %28, %5 : i64
llvm.cond_br %29, ^bb12(%0 : !llvm.ptr), ^bb6
^bb6:
%30 = llvm.load %arg0 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.inttoptr %30 : i64 to !llvm.ptr
%32 = llvm.icmp "eq" %30, %1 : i64
llvm.cond_br %32, ^bb9(%31 : !llvm.ptr), ^bb7(%31 : !llvm.ptr)
^bb7(%33: !llvm.ptr):
%34 = llvm.getelementptr inbounds|nuw %33[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.sub %27, %35 : i64
%37 = llvm.getelementptr inbounds|nuw %33[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.icmp "ult" %36, %38 : i64
llvm.cond_br %39, ^bb9(%33 : !llvm.ptr), ^bb8
^bb8:
%40 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%41 = llvm.icmp "eq" %40, %0 : !llvm.ptr
llvm.cond_br %41, ^bb9(%0 : !llvm.ptr), ^bb7(%40 : !llvm.ptr)
^bb9(%42: !llvm.ptr):
%43 = llvm.icmp "eq" %42, %0 : !llvm.ptr
llvm.cond_br %43, ^bb10, ^bb11(%42 : !llvm.ptr)
^bb10:
%44 = llvm.call fastcc tail @__cotan_contexts.new_window(%arg0, %27) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%45 = llvm.icmp "eq" %44, %0 : !llvm.ptr
llvm.cond_br %45, ^bb12(%0 : !llvm.ptr), ^bb11(%44 : !llvm.ptr)
^bb11(%46: !llvm.ptr):
%47 = llvm.getelementptr inbounds|nuw %46[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%49 = llvm.getelementptr inbounds|nuw %46[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> i64
%51 = llvm.mul %50, %arg2 : i64
%52 = llvm.getelementptr inbounds|nuw %48[%51] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.getelementptr inbounds|nuw %46[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> i64
%55 = llvm.getelementptr inbounds|nuw %52[%54] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.getelementptr inbounds|nuw %46[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> i64
%58 = llvm.sub %27, %57 : i64
%59 = llvm.getelementptr inbounds|nuw %55[%58] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb12(%59 : !llvm.ptr)
^bb12(%60: !llvm.ptr):
llvm.return %60 : !llvm.ptr
}
llvm.func internal unnamed_addr fastcc @__cotan_contexts.new_window(%arg0: !llvm.ptr, %arg1: i64) -> !llvm.ptr attributes {dso_local, no_inline, passthrough = ["cold"]} {
%0 = llvm.mlir.constant(16 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(30 : i32) : i32
%6 = llvm.mlir.constant(1 : i32) : i32
%7 = llvm.mlir.constant(0 : i32) : i32
%8 = llvm.mlir.constant(5 : i64) : i64
%9 = llvm.mlir.constant(2048 : i64) : i64
%10 = llvm.mlir.constant(67108865 : i64) : i64
%11 = llvm.mlir.constant(67108864 : i64) : i64
%12 = llvm.mlir.constant(85 : i32) : i32
%13 = llvm.mlir.constant(281474976710656 : i64) : i64
%14 = llvm.mlir.addressof @__cotan_contexts.str.6 : !llvm.ptr
%15 = llvm.mlir.constant(24 : i64) : i64
%16 = llvm.mlir.constant(2 : i64) : i64
%17 = llvm.mlir.constant(1073741824 : i64) : i64
%18 = llvm.mlir.constant(-1 : i64) : i64
%19 = llvm.mlir.addressof @__cotan_contexts.str.5 : !llvm.ptr
%20 = llvm.mlir.constant(48 : i64) : i64
%21 = llvm.mlir.constant(8589934592 : i64) : i64
%22 = llvm.mlir.addressof @__cotan_next_window : !llvm.ptr
%23 = llvm.mlir.constant(65970697666560 : i64) : i64
%24 = llvm.mlir.constant(19791209299968 : i64) : i64
%25 = llvm.mlir.constant(3 : i32) : i32
%26 = llvm.mlir.constant(16418 : i32) : i32
%27 = llvm.mlir.constant(-1 : i32) : i32
%28 = llvm.inttoptr %18 : i64 to !llvm.ptr
%29 = llvm.mlir.constant(16 : i32) : i32
%30 = llvm.mlir.constant(32 : i64) : i64
%31 = llvm.mlir.constant(40 : i64) : i64
%32 = llvm.mlir.constant(134217727 : i64) : i64
%33 = llvm.call tail @__errno_location() {no_unwind} : () -> !llvm.ptr
%34 = llvm.load %33 {alignment = 4 : i64} : !llvm.ptr -> i32
%35 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb1
^bb1:
%36 = llvm.atomicrmw xchg %35, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%37 = llvm.icmp "eq" %36, %2 : i64
llvm.cond_br %37, ^bb2, ^bb1
^bb2:
%38 = llvm.load %arg0 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.inttoptr %38 : i64 to !llvm.ptr
%40 = llvm.icmp "eq" %38, %2 : i64
llvm.cond_br %40, ^bb5(%39 : !llvm.ptr), ^bb3(%39 : !llvm.ptr)
^bb3(%41: !llvm.ptr):
%42 = llvm.getelementptr inbounds|nuw %41[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
%44 = llvm.sub %arg1, %43 : i64
%45 = llvm.getelementptr inbounds|nuw %41[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i64
%47 = llvm.icmp "ult" %44, %46 : i64
llvm.cond_br %47, ^bb5(%41 : !llvm.ptr), ^bb4
^bb4:
%48 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%49 = llvm.icmp "eq" %48, %4 : !llvm.ptr
llvm.cond_br %49, ^bb5(%4 : !llvm.ptr), ^bb3(%48 : !llvm.ptr)
^bb5(%50: !llvm.ptr):
%51 = llvm.icmp "eq" %50, %4 : !llvm.ptr
llvm.cond_br %51, ^bb6(%2 : i64), ^bb35
^bb6(%52: i64):
%53 = llvm.add %52, %arg1 : i64
%54 = llvm.call tail @sysconf(%5) {no_unwind} : (i32) -> i64
%55 = llvm.sub %2, %54 overflow<nsw> : i64
%56 = llvm.and %53, %55 : i64
%57 = llvm.inttoptr %56 : i64 to !llvm.ptr
%58 = llvm.call tail @msync(%57, %1, %6) : (!llvm.ptr, i64, i32) -> i32
%59 = llvm.icmp "eq" %58, %7 : i32
llvm.cond_br %59, ^bb7, ^bb8
^bb7:
llvm.br ^bb10(%11 : i64)
^bb8:
%60 = llvm.sub %arg1, %52 : i64
%61 = llvm.call tail @sysconf(%5) {no_unwind} : (i32) -> i64
%62 = llvm.sub %2, %61 overflow<nsw> : i64
%63 = llvm.and %60, %62 : i64
%64 = llvm.inttoptr %63 : i64 to !llvm.ptr
%65 = llvm.call tail @msync(%64, %1, %6) : (!llvm.ptr, i64, i32) -> i32
%66 = llvm.icmp "eq" %65, %7 : i32
llvm.cond_br %66, ^bb7, ^bb9
^bb9:
%67 = llvm.icmp "eq" %52, %2 : i64
%68 = llvm.shl %52, %8 overflow<nsw, nuw> : i64
%69 = llvm.select %67, %9, %68 : i1, i64
%70 = llvm.icmp "ult" %69, %10 : i64
llvm.cond_br %70, ^bb6(%69 : i64), ^bb35
^bb10(%71: i64):
%72 = llvm.call tail @sysconf(%12) {no_unwind} : (i32) -> i64
%73 = llvm.call tail @sysconf(%5) {no_unwind} : (i32) -> i64
%74 = llvm.mul %73, %72 : i64
%75 = llvm.icmp "ult" %71, %74 : i64
%76 = llvm.shl %71, %1 : i64
llvm.cond_br %75, ^bb10(%76 : i64), ^bb11
^bb11:
%77 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%78 = llvm.icmp "eq" %77, %4 : !llvm.ptr
llvm.cond_br %78, ^bb12(%13, %2 : i64, i64), ^bb14(%77, %2, %13 : !llvm.ptr, i64, i64)
^bb12(%79: i64, %80: i64):
%81 = llvm.icmp "eq" %71, %2 : i64
llvm.cond_br %81, ^bb34(%14 : !llvm.ptr), ^bb13
^bb13:
%82 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb18(%71 : i64)
^bb14(%83: !llvm.ptr, %84: i64, %85: i64):
%86 = llvm.getelementptr inbounds|nuw %83[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%87 = llvm.load %86 {alignment = 8 : i64} : !llvm.ptr -> i64
%88 = llvm.icmp "ugt" %87, %arg1 : i64
llvm.cond_br %88, ^bb15, ^bb16
^bb15:
%89 = llvm.intr.umin(%85, %87) : (i64, i64) -> i64
llvm.br ^bb17(%89, %84 : i64, i64)
^bb16:
%90 = llvm.getelementptr inbounds|nuw %83[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%91 = llvm.load %90 {alignment = 8 : i64} : !llvm.ptr -> i64
%92 = llvm.add %91, %87 : i64
%93 = llvm.intr.umax(%84, %92) : (i64, i64) -> i64
llvm.br ^bb17(%85, %93 : i64, i64)
^bb17(%94: i64, %95: i64):
%96 = llvm.load %83 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%97 = llvm.icmp "eq" %96, %4 : !llvm.ptr
llvm.cond_br %97, ^bb12(%94, %95 : i64, i64), ^bb14(%96, %95, %94 : !llvm.ptr, i64, i64)
^bb18(%98: i64):
%99 = llvm.lshr %98, %16 : i64
%100 = llvm.intr.umin(%99, %17) : (i64, i64) -> i64
%101 = llvm.sub %2, %100 overflow<nsw> : i64
%102 = llvm.and %arg1, %101 : i64
%103 = llvm.intr.usub.sat(%102, %80) : (i64, i64) -> i64
%104 = llvm.intr.umin(%98, %103) : (i64, i64) -> i64
%105 = llvm.sub %102, %104 : i64
%106 = llvm.add %102, %98 : i64
%107 = llvm.intr.umin(%106, %79) : (i64, i64) -> i64
%108 = llvm.intr.umax(%105, %80) : (i64, i64) -> i64
%109 = llvm.icmp "ugt" %105, %80 : i64
llvm.cond_br %109, ^bb19(%108 : i64), ^bb21(%108 : i64)
^bb19(%110: i64):
%111 = llvm.call tail @sysconf(%5) {no_unwind} : (i32) -> i64
%112 = llvm.sub %2, %111 overflow<nsw> : i64
%113 = llvm.and %110, %112 : i64
%114 = llvm.inttoptr %113 : i64 to !llvm.ptr
%115 = llvm.call tail @msync(%114, %1, %6) : (!llvm.ptr, i64, i32) -> i32
%116 = llvm.icmp "eq" %115, %7 : i32
llvm.cond_br %116, ^bb20, ^bb21(%110 : i64)
^bb20:
%117 = llvm.sub %110, %80 : i64
%118 = llvm.intr.umin(%100, %117) : (i64, i64) -> i64
%119 = llvm.sub %110, %118 : i64
%120 = llvm.icmp "ugt" %119, %80 : i64
llvm.cond_br %120, ^bb19(%119 : i64), ^bb21(%119 : i64)
^bb21(%121: i64):
%122 = llvm.icmp "ult" %106, %79 : i64
llvm.cond_br %122, ^bb22(%107 : i64), ^bb24(%107 : i64)
^bb22(%123: i64):
%124 = llvm.call tail @sysconf(%5) {no_unwind} : (i32) -> i64
%125 = llvm.sub %2, %124 overflow<nsw> : i64
%126 = llvm.and %123, %125 : i64
%127 = llvm.inttoptr %126 : i64 to !llvm.ptr
%128 = llvm.call tail @msync(%127, %1, %6) : (!llvm.ptr, i64, i32) -> i32
%129 = llvm.icmp "eq" %128, %7 : i32
llvm.cond_br %129, ^bb23, ^bb24(%123 : i64)
^bb23:
%130 = llvm.sub %79, %123 overflow<nsw> : i64
%131 = llvm.intr.umin(%100, %130) : (i64, i64) -> i64
%132 = llvm.add %131, %123 overflow<nsw, nuw> : i64
%133 = llvm.icmp "ult" %132, %79 : i64
llvm.cond_br %133, ^bb22(%132 : i64), ^bb24(%132 : i64)
^bb24(%134: i64):
%135 = llvm.call tail @sysconf(%5) {no_unwind} : (i32) -> i64
%136 = llvm.sub %2, %135 overflow<nsw> : i64
%137 = llvm.and %121, %136 : i64
%138 = llvm.inttoptr %137 : i64 to !llvm.ptr
%139 = llvm.call tail @msync(%138, %1, %6) : (!llvm.ptr, i64, i32) -> i32
%140 = llvm.icmp "eq" %139, %7 : i32
llvm.cond_br %140, ^bb25, ^bb26
^bb25:
%141 = llvm.add %121, %18 : i64
%142 = llvm.call tail @sysconf(%5) {no_unwind} : (i32) -> i64
%143 = llvm.sub %2, %142 overflow<nsw> : i64
%144 = llvm.and %141, %143 : i64
%145 = llvm.inttoptr %144 : i64 to !llvm.ptr
%146 = llvm.call tail @msync(%145, %1, %6) : (!llvm.ptr, i64, i32) -> i32
%147 = llvm.icmp "eq" %146, %7 : i32
llvm.cond_br %147, ^bb34(%19 : !llvm.ptr), ^bb26
^bb26:
%148 = llvm.call tail @sysconf(%5) {no_unwind} : (i32) -> i64
%149 = llvm.sub %2, %148 overflow<nsw> : i64
%150 = llvm.and %134, %149 : i64
%151 = llvm.inttoptr %150 : i64 to !llvm.ptr
%152 = llvm.call tail @msync(%151, %1, %6) : (!llvm.ptr, i64, i32) -> i32
%153 = llvm.icmp "eq" %152, %7 : i32
llvm.cond_br %153, ^bb27, ^bb28
^bb27:
%154 = llvm.add %134, %18 overflow<nsw> : i64
%155 = llvm.call tail @sysconf(%5) {no_unwind} : (i32) -> i64
%156 = llvm.sub %2, %155 overflow<nsw> : i64
%157 = llvm.and %154, %156 : i64
%158 = llvm.inttoptr %157 : i64 to !llvm.ptr
%159 = llvm.call tail @msync(%158, %1, %6) : (!llvm.ptr, i64, i32) -> i32
%160 = llvm.icmp "eq" %159, %7 : i32
llvm.cond_br %160, ^bb34(%19 : !llvm.ptr), ^bb28
^bb28:
%161 = llvm.sub %134, %121 : i64
%162 = llvm.add %161, %98 : i64
%163 = llvm.call tail @malloc(%20) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%164 = llvm.icmp "eq" %163, %4 : !llvm.ptr
llvm.cond_br %164, ^bb31(%4 : !llvm.ptr), ^bb29
^bb29:
%165 = llvm.load %82 {alignment = 8 : i64} : !llvm.ptr -> i64
%166 = llvm.mul %165, %162 : i64
%167 = llvm.add %166, %21 : i64
%168 = llvm.atomicrmw add %22, %167 monotonic {alignment = 8 : i64} : !llvm.ptr, i64
%169 = llvm.urem %168, %23 : i64
%170 = llvm.add %169, %24 overflow<nsw, nuw> : i64
%171 = llvm.inttoptr %170 : i64 to !llvm.ptr
%172 = llvm.call tail @mmap(%171, %166, %25, %26, %27, %2) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, i32, i32, i32, i64) -> !llvm.ptr
%173 = llvm.icmp "eq" %172, %28 : !llvm.ptr
llvm.cond_br %173, ^bb31(%4 : !llvm.ptr), ^bb30
^bb30:
%174 = llvm.call tail @madvise(%172, %166, %29) {no_unwind} : (!llvm.ptr, i64, i32) -> i32
llvm.br ^bb31(%172 : !llvm.ptr)
^bb31(%175: !llvm.ptr):
%176 = llvm.icmp "eq" %175, %4 : !llvm.ptr
%177 = llvm.lshr %98, %1 : i64
llvm.cond_br %176, ^bb33, ^bb32
^bb32:
%178 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %178, %163 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%179 = llvm.getelementptr inbounds|nuw %163[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %121, %179 {alignment = 8 : i64} : i64, !llvm.ptr
%180 = llvm.getelementptr inbounds|nuw %163[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %161, %180 {alignment = 8 : i64} : i64, !llvm.ptr
%181 = llvm.getelementptr inbounds|nuw %163[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %175, %181 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%182 = llvm.getelementptr inbounds|nuw %163[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %177, %182 {alignment = 8 : i64} : i64, !llvm.ptr
%183 = llvm.getelementptr inbounds|nuw %163[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %162, %183 {alignment = 8 : i64} : i64, !llvm.ptr
%184 = llvm.ptrtoint %163 : !llvm.ptr to i64
llvm.store %184, %arg0 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb35
^bb33:
llvm.call tail @free(%163) {no_unwind} : (!llvm.ptr) -> ()
%185 = llvm.icmp "ugt" %98, %32 : i64
llvm.cond_br %185, ^bb18(%177 : i64), ^bb34(%14 : !llvm.ptr)
^bb34(%186: !llvm.ptr):
llvm.store %2, %35 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %34, %33 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.call tail @__cotan_fault(%186) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb35:
llvm.store %2, %35 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %34, %33 {alignment = 4 : i64} : i32, !llvm.ptr
%187 = llvm.load %arg0 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%188 = llvm.inttoptr %187 : i64 to !llvm.ptr
%189 = llvm.icmp "eq" %187, %2 : i64
llvm.cond_br %189, ^bb38(%188 : !llvm.ptr), ^bb36(%188 : !llvm.ptr)
^bb36(%190: !llvm.ptr):
%191 = llvm.getelementptr inbounds|nuw %190[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%192 = llvm.load %191 {alignment = 8 : i64} : !llvm.ptr -> i64
%193 = llvm.sub %arg1, %192 : i64
%194 = llvm.getelementptr inbounds|nuw %190[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%195 = llvm.load %194 {alignment = 8 : i64} : !llvm.ptr -> i64
%196 = llvm.icmp "ult" %193, %195 : i64
llvm.cond_br %196, ^bb38(%190 : !llvm.ptr), ^bb37
^bb37:
%197 = llvm.load %190 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%198 = llvm.icmp "eq" %197, %4 : !llvm.ptr
llvm.cond_br %198, ^bb38(%4 : !llvm.ptr), ^bb36(%197 : !llvm.ptr)
^bb38(%199: !llvm.ptr):
llvm.return %199 : !llvm.ptr
}
llvm.func internal @__cotan_context_require(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(24 : i64) : i64
%3 = llvm.mlir.addressof @__cotan_contexts.str.1 : !llvm.ptr
%4 = llvm.mlir.addressof @__cotan_contexts.str : !llvm.ptr
%5 = llvm.icmp "eq" %arg0, %0 : !llvm.ptr
llvm.cond_br %5, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%4) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%6 = llvm.icmp "slt" %arg1, %1 : i64
llvm.cond_br %6, ^bb4, ^bb3
^bb3:
%7 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i64
%9 = llvm.icmp "sgt" %arg1, %8 : i64
llvm.cond_br %9, ^bb4, ^bb5
^bb4:
llvm.call tail @__cotan_fault(%3) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb5:
llvm.return
}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func weak @__cotan_context_new(%arg0: i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(-1025 : i64) : i64
%1 = llvm.mlir.constant(-1024 : i64) : i64
%2 = llvm.mlir.constant(32 : i64) : i64
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.constant(0 : i8) : i8
%5 = llvm.mlir.constant(24 : i64) : i64
%6 = llvm.mlir.addressof @__cotan_contexts.str.3 : !llvm.ptr
%7 = llvm.mlir.addressof @__cotan_contexts.str.2 : !llvm.ptr
%8 = llvm.add %arg0, %0 : i64
%9 = llvm.icmp "ult" %8, %1 : i64
llvm.cond_br %9, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%7) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%10 = llvm.call tail @malloc(%2) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%11 = llvm.icmp "eq" %10, %3 : !llvm.ptr
llvm.cond_br %11, ^bb3, ^bb4
^bb3:
llvm.call tail @__cotan_fault(%6) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb4:
"llvm.intr.memset"(%10, %4, %5) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%12 = llvm.getelementptr inbounds|nuw %10[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg0, %12 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return %10 : !llvm.ptr
}
llvm.func @malloc(i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func weak @__cotan_context_free(%arg0: !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(24 : i64) : i64
%2 = llvm.mlir.constant(40 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.icmp "eq" %arg0, %0 : !llvm.ptr
llvm.cond_br %4, ^bb7, ^bb1
^bb1:
%5 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%6 = llvm.icmp "eq" %5, %0 : !llvm.ptr
llvm.cond_br %6, ^bb3, ^bb2
^bb2:
%7 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb4(%5 : !llvm.ptr)
^bb3:
%8 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%10 = llvm.icmp "eq" %9, %0 : !llvm.ptr
llvm.cond_br %10, ^bb6, ^bb5(%9 : !llvm.ptr)
^bb4(%11: !llvm.ptr):
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %12, %arg0 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%13 = llvm.getelementptr inbounds|nuw %11[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %11[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%17 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.mul %17, %16 : i64
%19 = llvm.call tail @munmap(%14, %18) {no_unwind} : (!llvm.ptr, i64) -> i32
llvm.call tail @free(%11) {no_unwind} : (!llvm.ptr) -> ()
%20 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.icmp "eq" %20, %0 : !llvm.ptr
llvm.cond_br %21, ^bb3, ^bb4(%20 : !llvm.ptr)
^bb5(%22: !llvm.ptr):
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %23, %8 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call tail @free(%22) {no_unwind} : (!llvm.ptr) -> ()
%24 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%25 = llvm.icmp "eq" %24, %0 : !llvm.ptr
llvm.cond_br %25, ^bb6, ^bb5(%24 : !llvm.ptr)
^bb6:
llvm.call tail @free(%arg0) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb7
^bb7:
llvm.return
}
llvm.func @munmap(!llvm.ptr, i64) -> i32 attributes {no_unwind}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func weak @__cotan_context_shadow(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(24 : i64) : i64
%3 = llvm.mlir.addressof @__cotan_contexts.str.1 : !llvm.ptr
%4 = llvm.mlir.addressof @__cotan_contexts.str : !llvm.ptr
%5 = llvm.icmp "eq" %arg0, %0 : !llvm.ptr
llvm.cond_br %5, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%4) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%6 = llvm.icmp "slt" %arg2, %1 : i64
llvm.cond_br %6, ^bb4, ^bb3
^bb3:
%7 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i64
%9 = llvm.icmp "slt" %arg2, %8 : i64
llvm.cond_br %9, ^bb5, ^bb4
^bb4:
llvm.call tail @__cotan_fault(%3) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb5:
%10 = llvm.call tail @__cotan_context_find(%arg0, %arg1, %arg2, %0) {memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64, !llvm.ptr) -> !llvm.ptr
llvm.return %10 : !llvm.ptr
}
llvm.func weak @__cotan_context_link(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(24 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.addressof @__cotan_contexts.str.1 : !llvm.ptr
%7 = llvm.mlir.addressof @__cotan_contexts.str : !llvm.ptr
%8 = llvm.icmp "eq" %arg0, %0 : !llvm.ptr
llvm.cond_br %8, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%7) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%9 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> i64
%11 = llvm.icmp "slt" %10, %2 : i64
llvm.cond_br %11, ^bb3, ^bb4
^bb3:
llvm.call tail @__cotan_fault(%6) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb4:
%12 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb5
^bb5:
%13 = llvm.atomicrmw xchg %12, %2 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%14 = llvm.icmp "eq" %13, %4 : i64
llvm.cond_br %14, ^bb6, ^bb5
^bb6:
%15 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb7(%15 : !llvm.ptr)
^bb7(%16: !llvm.ptr):
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.icmp "eq" %17, %0 : !llvm.ptr
llvm.cond_br %18, ^bb9, ^bb8
^bb8:
%19 = llvm.getelementptr inbounds|nuw %17[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.icmp "eq" %20, %arg1 : !llvm.ptr
llvm.cond_br %21, ^bb11, ^bb7(%17 : !llvm.ptr)
^bb9:
%22 = llvm.call tail @malloc(%3) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%23 = llvm.icmp "eq" %22, %0 : !llvm.ptr
llvm.cond_br %23, ^bb11, ^bb10
^bb10:
%24 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %24, %22 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %22[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %25 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %22, %15 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb11
^bb11:
llvm.store %4, %12 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
%26 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> i64
%27 = llvm.icmp "sgt" %26, %4 : i64
llvm.cond_br %27, ^bb12(%4 : i64), ^bb13
^bb12(%28: i64):
%29 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%30 = llvm.call tail @__cotan_context_shadow(%arg0, %29, %28) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64) -> !llvm.ptr
%31 = llvm.call tail @__cotan_context_shadow(%arg0, %arg1, %28) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.store %30, %31 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%32 = llvm.add %28, %2 overflow<nsw, nuw> : i64
%33 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> i64
%34 = llvm.icmp "slt" %32, %33 : i64
llvm.cond_br %34, ^bb12(%32 : i64), ^bb13
^bb13:
llvm.return
}
llvm.func weak @__cotan_context_zero(%arg0: !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(24 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(40 : i64) : i64
%4 = llvm.mlir.constant(4 : i32) : i32
%5 = llvm.mlir.constant(0 : i32) : i32
%6 = llvm.mlir.addressof @__cotan_contexts.str.4 : !llvm.ptr
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(0 : i64) : i64
%9 = llvm.mlir.addressof @__cotan_contexts.str.1 : !llvm.ptr
%10 = llvm.mlir.addressof @__cotan_contexts.str : !llvm.ptr
%11 = llvm.icmp "eq" %arg0, %0 : !llvm.ptr
llvm.cond_br %11, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%10) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%12 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%14 = llvm.icmp "slt" %13, %2 : i64
llvm.cond_br %14, ^bb3, ^bb4(%arg0 : !llvm.ptr)
^bb3:
llvm.call tail @__cotan_fault(%9) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb4(%15: !llvm.ptr):
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.icmp "eq" %16, %0 : !llvm.ptr
llvm.cond_br %17, ^bb7, ^bb5
^bb5:
%18 = llvm.getelementptr inbounds|nuw %16[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%20 = llvm.getelementptr inbounds|nuw %16[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i64
%22 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%23 = llvm.mul %22, %21 : i64
%24 = llvm.call tail @madvise(%19, %23, %4) {no_unwind} : (!llvm.ptr, i64, i32) -> i32
%25 = llvm.icmp "eq" %24, %5 : i32
llvm.cond_br %25, ^bb4(%16 : !llvm.ptr), ^bb6
^bb6:
llvm.call tail @__cotan_fault(%6) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb7:
%26 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%28 = llvm.icmp "eq" %27, %0 : !llvm.ptr
llvm.cond_br %28, ^bb11, ^bb8(%27 : !llvm.ptr)
^bb8(%29: !llvm.ptr):
%30 = llvm.getelementptr inbounds|nuw %29[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%33 = llvm.icmp "sgt" %32, %8 : i64
llvm.cond_br %33, ^bb9(%8 : i64), ^bb10
^bb9(%34: i64):
%35 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.call tail @__cotan_context_shadow(%arg0, %35, %34) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64) -> !llvm.ptr
%37 = llvm.call tail @__cotan_context_shadow(%arg0, %31, %34) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.store %36, %37 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%38 = llvm.add %34, %2 overflow<nsw, nuw> : i64
%39 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.icmp "slt" %38, %39 : i64
llvm.cond_br %40, ^bb9(%38 : i64), ^bb10
^bb10:
%41 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%42 = llvm.icmp "eq" %41, %0 : !llvm.ptr
llvm.cond_br %42, ^bb11, ^bb8(%41 : !llvm.ptr)
^bb11:
llvm.return
}
llvm.func @madvise(!llvm.ptr, i64, i32) -> i32 attributes {no_unwind}
llvm.func @__errno_location() -> !llvm.ptr attributes {no_unwind}
llvm.func @msync(!llvm.ptr, i64, i32) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @sysconf(i32) -> i64 attributes {no_unwind}
llvm.func @mmap(!llvm.ptr, i64, i32, i32, i32, i64) -> !llvm.ptr attributes {no_unwind}
}
