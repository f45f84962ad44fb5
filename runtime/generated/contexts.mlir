// Generated from contexts.c by tools/compile_runtime.py (e585608e02fc4939).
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
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(30 : i32) : i32
%7 = llvm.mlir.constant(0 : i32) : i32
%8 = llvm.mlir.constant(4 : i64) : i64
%9 = llvm.mlir.constant(4096 : i64) : i64
%10 = llvm.mlir.constant(16777217 : i64) : i64
%11 = llvm.mlir.constant(85 : i32) : i32
%12 = llvm.mlir.constant(-1 : i8) : i8
%13 = llvm.mlir.constant(9 : i32) : i32
%14 = llvm.mlir.constant(48 : i64) : i64
%15 = llvm.mlir.constant(24 : i64) : i64
%16 = llvm.mlir.constant(16777216 : i64) : i64
%17 = llvm.mlir.constant(281474976710656 : i64) : i64
%18 = llvm.mlir.constant(2 : i64) : i64
%19 = llvm.mlir.constant(1073741824 : i64) : i64
%20 = llvm.mlir.constant(-1 : i64) : i64
%21 = llvm.mlir.addressof @__cotan_contexts.str.5 : !llvm.ptr
%22 = llvm.mlir.constant(8589934592 : i64) : i64
%23 = llvm.mlir.addressof @__cotan_next_window : !llvm.ptr
%24 = llvm.mlir.constant(65970697666560 : i64) : i64
%25 = llvm.mlir.constant(19791209299968 : i64) : i64
%26 = llvm.mlir.constant(3 : i32) : i32
%27 = llvm.mlir.constant(16418 : i32) : i32
%28 = llvm.mlir.constant(-1 : i32) : i32
%29 = llvm.inttoptr %20 : i64 to !llvm.ptr
%30 = llvm.mlir.constant(16 : i32) : i32
%31 = llvm.mlir.constant(32 : i64) : i64
%32 = llvm.mlir.constant(40 : i64) : i64
%33 = llvm.mlir.constant(33554431 : i64) : i64
%34 = llvm.mlir.addressof @__cotan_contexts.str.6 : !llvm.ptr
%35 = llvm.alloca %0 x !llvm.struct<"struct.rlimit", (i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%36 = llvm.call tail @__errno_location() {no_unwind} : () -> !llvm.ptr
%37 = llvm.load %36 {alignment = 4 : i64} : !llvm.ptr -> i32
%38 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb1
^bb1:
%39 = llvm.atomicrmw xchg %38, %2 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%40 = llvm.icmp "eq" %39, %3 : i64
llvm.cond_br %40, ^bb2, ^bb1
^bb2:
%41 = llvm.load %arg0 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%42 = llvm.inttoptr %41 : i64 to !llvm.ptr
%43 = llvm.icmp "eq" %41, %3 : i64
llvm.cond_br %43, ^bb5(%42 : !llvm.ptr), ^bb3(%42 : !llvm.ptr)
^bb3(%44: !llvm.ptr):
%45 = llvm.getelementptr inbounds|nuw %44[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i64
%47 = llvm.sub %arg1, %46 : i64
%48 = llvm.getelementptr inbounds|nuw %44[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> i64
%50 = llvm.icmp "ult" %47, %49 : i64
llvm.cond_br %50, ^bb5(%44 : !llvm.ptr), ^bb4
^bb4:
%51 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%52 = llvm.icmp "eq" %51, %5 : !llvm.ptr
llvm.cond_br %52, ^bb5(%5 : !llvm.ptr), ^bb3(%51 : !llvm.ptr)
^bb5(%53: !llvm.ptr):
%54 = llvm.icmp "eq" %53, %5 : !llvm.ptr
llvm.cond_br %54, ^bb6(%3 : i64), ^bb34(%5 : !llvm.ptr)
^bb6(%55: i64):
%56 = llvm.add %55, %arg1 : i64
%57 = llvm.call tail @sysconf(%6) {no_unwind} : (i32) -> i64
%58 = llvm.sub %3, %57 overflow<nsw> : i64
%59 = llvm.and %56, %58 : i64
%60 = llvm.inttoptr %59 : i64 to !llvm.ptr
%61 = llvm.call tail @msync(%60, %2, %0) : (!llvm.ptr, i64, i32) -> i32
%62 = llvm.icmp "eq" %61, %7 : i32
llvm.cond_br %62, ^bb9, ^bb7
^bb7:
%63 = llvm.sub %arg1, %55 : i64
%64 = llvm.call tail @sysconf(%6) {no_unwind} : (i32) -> i64
%65 = llvm.sub %3, %64 overflow<nsw> : i64
%66 = llvm.and %63, %65 : i64
%67 = llvm.inttoptr %66 : i64 to !llvm.ptr
%68 = llvm.call tail @msync(%67, %2, %0) : (!llvm.ptr, i64, i32) -> i32
%69 = llvm.icmp "eq" %68, %7 : i32
llvm.cond_br %69, ^bb9, ^bb8
^bb8:
%70 = llvm.icmp "eq" %55, %3 : i64
%71 = llvm.shl %55, %8 overflow<nsw, nuw> : i64
%72 = llvm.select %70, %9, %71 : i1, i64
%73 = llvm.icmp "ult" %72, %10 : i64
llvm.cond_br %73, ^bb6(%72 : i64), ^bb34(%5 : !llvm.ptr)
^bb9:
llvm.intr.lifetime.start %35 : !llvm.ptr
%74 = llvm.call tail @sysconf(%11) {no_unwind} : (i32) -> i64
%75 = llvm.call tail @sysconf(%6) {no_unwind} : (i32) -> i64
%76 = llvm.mul %75, %74 : i64
"llvm.intr.memset"(%35, %12, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%77 = llvm.call @getrlimit(%13, %35) {no_unwind} : (i32, !llvm.ptr {llvm.nonnull}) -> i32
%78 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> i64
%79 = llvm.udiv %78, %14 : i64
%80 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%81 = llvm.load %80 {alignment = 8 : i64} : !llvm.ptr -> i64
%82 = llvm.udiv %79, %81 : i64
%83 = llvm.intr.umin(%76, %82) : (i64, i64) -> i64
llvm.br ^bb10(%16 : i64)
^bb10(%84: i64):
%85 = llvm.icmp "ult" %84, %83 : i64
%86 = llvm.shl %84, %2 overflow<nsw, nuw> : i64
llvm.cond_br %85, ^bb10(%86 : i64), ^bb11
^bb11:
%87 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%88 = llvm.icmp "eq" %87, %5 : !llvm.ptr
llvm.cond_br %88, ^bb12(%17, %3 : i64, i64), ^bb13(%87, %3, %17 : !llvm.ptr, i64, i64)
^bb12(%89: i64, %90: i64):
llvm.br ^bb17(%84 : i64)
^bb13(%91: !llvm.ptr, %92: i64, %93: i64):
%94 = llvm.getelementptr inbounds|nuw %91[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%95 = llvm.load %94 {alignment = 8 : i64} : !llvm.ptr -> i64
%96 = llvm.icmp "ugt" %95, %arg1 : i64
llvm.cond_br %96, ^bb14, ^bb15
^bb14:
%97 = llvm.intr.umin(%93, %95) : (i64, i64) -> i64
llvm.br ^bb16(%97, %92 : i64, i64)
^bb15:
%98 = llvm.getelementptr inbounds|nuw %91[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%99 = llvm.load %98 {alignment = 8 : i64} : !llvm.ptr -> i64
%100 = llvm.add %99, %95 : i64
%101 = llvm.intr.umax(%92, %100) : (i64, i64) -> i64
llvm.br ^bb16(%93, %101 : i64, i64)
^bb16(%102: i64, %103: i64):
%104 = llvm.load %91 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%105 = llvm.icmp "eq" %104, %5 : !llvm.ptr
llvm.cond_br %105, ^bb12(%102, %103 : i64, i64), ^bb13(%104, %103, %102 : !llvm.ptr, i64, i64)
^bb17(%106: i64):
%107 = llvm.lshr %106, %18 : i64
%108 = llvm.intr.umin(%107, %19) : (i64, i64) -> i64
%109 = llvm.sub %3, %108 overflow<nsw> : i64
%110 = llvm.and %arg1, %109 : i64
%111 = llvm.intr.usub.sat(%110, %90) : (i64, i64) -> i64
%112 = llvm.intr.umin(%106, %111) : (i64, i64) -> i64
%113 = llvm.sub %110, %112 : i64
%114 = llvm.add %110, %106 : i64
%115 = llvm.intr.umin(%114, %89) : (i64, i64) -> i64
%116 = llvm.intr.umax(%113, %90) : (i64, i64) -> i64
%117 = llvm.icmp "ugt" %113, %90 : i64
llvm.cond_br %117, ^bb18(%116 : i64), ^bb20(%116 : i64)
^bb18(%118: i64):
%119 = llvm.call @sysconf(%6) {no_unwind} : (i32) -> i64
%120 = llvm.sub %3, %119 overflow<nsw> : i64
%121 = llvm.and %118, %120 : i64
%122 = llvm.inttoptr %121 : i64 to !llvm.ptr
%123 = llvm.call @msync(%122, %2, %0) : (!llvm.ptr, i64, i32) -> i32
%124 = llvm.icmp "eq" %123, %7 : i32
llvm.cond_br %124, ^bb19, ^bb20(%118 : i64)
^bb19:
%125 = llvm.sub %118, %90 : i64
%126 = llvm.intr.umin(%108, %125) : (i64, i64) -> i64
%127 = llvm.sub %118, %126 : i64
%128 = llvm.icmp "ugt" %127, %90 : i64
llvm.cond_br %128, ^bb18(%127 : i64), ^bb20(%127 : i64)
^bb20(%129: i64):
%130 = llvm.icmp "ult" %114, %89 : i64
llvm.cond_br %130, ^bb21(%115 : i64), ^bb23(%115 : i64)
^bb21(%131: i64):
%132 = llvm.call @sysconf(%6) {no_unwind} : (i32) -> i64
%133 = llvm.sub %3, %132 overflow<nsw> : i64
%134 = llvm.and %131, %133 : i64
%135 = llvm.inttoptr %134 : i64 to !llvm.ptr
%136 = llvm.call @msync(%135, %2, %0) : (!llvm.ptr, i64, i32) -> i32
%137 = llvm.icmp "eq" %136, %7 : i32
llvm.cond_br %137, ^bb22, ^bb23(%131 : i64)
^bb22:
%138 = llvm.sub %89, %131 overflow<nsw> : i64
%139 = llvm.intr.umin(%108, %138) : (i64, i64) -> i64
%140 = llvm.add %139, %131 overflow<nsw, nuw> : i64
%141 = llvm.icmp "ult" %140, %89 : i64
llvm.cond_br %141, ^bb21(%140 : i64), ^bb23(%140 : i64)
^bb23(%142: i64):
%143 = llvm.call @sysconf(%6) {no_unwind} : (i32) -> i64
%144 = llvm.sub %3, %143 overflow<nsw> : i64
%145 = llvm.and %129, %144 : i64
%146 = llvm.inttoptr %145 : i64 to !llvm.ptr
%147 = llvm.call @msync(%146, %2, %0) : (!llvm.ptr, i64, i32) -> i32
%148 = llvm.icmp "eq" %147, %7 : i32
llvm.cond_br %148, ^bb24, ^bb25
^bb24:
%149 = llvm.add %129, %20 : i64
%150 = llvm.call @sysconf(%6) {no_unwind} : (i32) -> i64
%151 = llvm.sub %3, %150 overflow<nsw> : i64
%152 = llvm.and %149, %151 : i64
%153 = llvm.inttoptr %152 : i64 to !llvm.ptr
%154 = llvm.call @msync(%153, %2, %0) : (!llvm.ptr, i64, i32) -> i32
%155 = llvm.icmp "eq" %154, %7 : i32
llvm.cond_br %155, ^bb33(%21 : !llvm.ptr), ^bb25
^bb25:
%156 = llvm.call @sysconf(%6) {no_unwind} : (i32) -> i64
%157 = llvm.sub %3, %156 overflow<nsw> : i64
%158 = llvm.and %142, %157 : i64
%159 = llvm.inttoptr %158 : i64 to !llvm.ptr
%160 = llvm.call @msync(%159, %2, %0) : (!llvm.ptr, i64, i32) -> i32
%161 = llvm.icmp "eq" %160, %7 : i32
llvm.cond_br %161, ^bb26, ^bb27
^bb26:
%162 = llvm.add %142, %20 overflow<nsw> : i64
%163 = llvm.call @sysconf(%6) {no_unwind} : (i32) -> i64
%164 = llvm.sub %3, %163 overflow<nsw> : i64
%165 = llvm.and %162, %164 : i64
%166 = llvm.inttoptr %165 : i64 to !llvm.ptr
%167 = llvm.call @msync(%166, %2, %0) : (!llvm.ptr, i64, i32) -> i32
%168 = llvm.icmp "eq" %167, %7 : i32
llvm.cond_br %168, ^bb33(%21 : !llvm.ptr), ^bb27
^bb27:
%169 = llvm.sub %142, %129 : i64
%170 = llvm.add %169, %106 : i64
%171 = llvm.call @malloc(%14) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%172 = llvm.icmp "eq" %171, %5 : !llvm.ptr
llvm.cond_br %172, ^bb30(%5 : !llvm.ptr), ^bb28
^bb28:
%173 = llvm.load %80 {alignment = 8 : i64} : !llvm.ptr -> i64
%174 = llvm.mul %173, %170 : i64
%175 = llvm.add %174, %22 : i64
%176 = llvm.atomicrmw add %23, %175 monotonic {alignment = 8 : i64} : !llvm.ptr, i64
%177 = llvm.urem %176, %24 : i64
%178 = llvm.add %177, %25 overflow<nsw, nuw> : i64
%179 = llvm.inttoptr %178 : i64 to !llvm.ptr
%180 = llvm.call @mmap(%179, %174, %26, %27, %28, %3) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, i32, i32, i32, i64) -> !llvm.ptr
%181 = llvm.icmp "eq" %180, %29 : !llvm.ptr
llvm.cond_br %181, ^bb30(%5 : !llvm.ptr), ^bb29
^bb29:
%182 = llvm.call @madvise(%180, %174, %30) {no_unwind} : (!llvm.ptr, i64, i32) -> i32
llvm.br ^bb30(%180 : !llvm.ptr)
^bb30(%183: !llvm.ptr):
%184 = llvm.icmp "eq" %183, %5 : !llvm.ptr
%185 = llvm.lshr %106, %2 : i64
llvm.cond_br %184, ^bb32, ^bb31
^bb31:
%186 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %186, %171 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%187 = llvm.getelementptr inbounds|nuw %171[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %129, %187 {alignment = 8 : i64} : i64, !llvm.ptr
%188 = llvm.getelementptr inbounds|nuw %171[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %169, %188 {alignment = 8 : i64} : i64, !llvm.ptr
%189 = llvm.getelementptr inbounds|nuw %171[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %183, %189 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%190 = llvm.getelementptr inbounds|nuw %171[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %185, %190 {alignment = 8 : i64} : i64, !llvm.ptr
%191 = llvm.getelementptr inbounds|nuw %171[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %170, %191 {alignment = 8 : i64} : i64, !llvm.ptr
%192 = llvm.ptrtoint %171 : !llvm.ptr to i64
llvm.store %192, %arg0 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb33(%5 : !llvm.ptr)
^bb32:
llvm.call @free(%171) {no_unwind} : (!llvm.ptr) -> ()
%193 = llvm.icmp "ugt" %106, %33 : i64
llvm.cond_br %193, ^bb17(%185 : i64), ^bb33(%34 : !llvm.ptr)
^bb33(%194: !llvm.ptr):
llvm.intr.lifetime.end %35 : !llvm.ptr
llvm.br ^bb34(%194 : !llvm.ptr)
^bb34(%195: !llvm.ptr):
llvm.store %3, %38 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %37, %36 {alignment = 4 : i64} : i32, !llvm.ptr
%196 = llvm.icmp "eq" %195, %5 : !llvm.ptr
llvm.cond_br %196, ^bb36, ^bb35
^bb35:
llvm.call @__cotan_fault(%195) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb36:
%197 = llvm.load %arg0 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%198 = llvm.inttoptr %197 : i64 to !llvm.ptr
%199 = llvm.icmp "eq" %197, %3 : i64
llvm.cond_br %199, ^bb39(%198 : !llvm.ptr), ^bb37(%198 : !llvm.ptr)
^bb37(%200: !llvm.ptr):
%201 = llvm.getelementptr inbounds|nuw %200[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%202 = llvm.load %201 {alignment = 8 : i64} : !llvm.ptr -> i64
%203 = llvm.sub %arg1, %202 : i64
%204 = llvm.getelementptr inbounds|nuw %200[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%205 = llvm.load %204 {alignment = 8 : i64} : !llvm.ptr -> i64
%206 = llvm.icmp "ult" %203, %205 : i64
llvm.cond_br %206, ^bb39(%200 : !llvm.ptr), ^bb38
^bb38:
%207 = llvm.load %200 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%208 = llvm.icmp "eq" %207, %5 : !llvm.ptr
llvm.cond_br %208, ^bb39(%5 : !llvm.ptr), ^bb37(%207 : !llvm.ptr)
^bb39(%209: !llvm.ptr):
llvm.return %209 : !llvm.ptr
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
llvm.func @getrlimit(i32, !llvm.ptr) -> i32 attributes {no_unwind}
llvm.func @mmap(!llvm.ptr, i64, i32, i32, i32, i64) -> !llvm.ptr attributes {no_unwind}
}
