// Generated from contexts.c by tools/compile_runtime.py (8f2017a983dd37bd).
// Defines __cotan_context_owns __cotan_context_find __cotan_context_wrote __cotan_context_allocated __cotan_context_enter __cotan_context_new __cotan_context_free __cotan_context_shadow __cotan_context_link __cotan_context_zero __cotan_next_window
module {
llvm.mlir.global private unnamed_addr constant @__cotan_contexts.str("error: the width of a context must be from 1 to 1024\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_contexts.str.1("error: out of memory for a context\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_contexts.str.2("error: the shadows cannot be zeroed, as the program has locked its memory\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global linkonce_odr hidden @__cotan_next_window(0 : i64) {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : i64
llvm.mlir.global private unnamed_addr constant @__cotan_contexts.str.3("error: the program's memory has outgrown the shadows of this context; make it after allocating\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_contexts.str.4("error: no addresses are left for shadows; free contexts with cotan_free_context, or lift 'ulimit -v'\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_contexts.str.5("error: this context is null; make one with __enzyme_context\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_contexts.str.6("error: this context has too few directions; give their number to __enzyme_context\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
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
%4 = llvm.mlir.constant(-65536 : i64) : i64
%5 = llvm.mlir.constant(281474976645120 : i64) : i64
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(16 : i64) : i64
%8 = llvm.mlir.constant(32 : i64) : i64
%9 = llvm.icmp "eq" %arg3, %0 : !llvm.ptr
llvm.cond_br %9, ^bb8, ^bb1
^bb1:
%10 = llvm.load %arg0 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%11 = llvm.ptrtoint %arg3 : !llvm.ptr to i64
%12 = llvm.icmp "eq" %10, %1 : i64
llvm.cond_br %12, ^bb5, ^bb2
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
llvm.cond_br %24, ^bb8, ^bb4
^bb4:
%25 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%26 = llvm.icmp "eq" %25, %0 : !llvm.ptr
llvm.cond_br %26, ^bb5, ^bb3(%25 : !llvm.ptr)
^bb5:
%27 = llvm.icmp "eq" %arg3, %arg1 : !llvm.ptr
llvm.cond_br %27, ^bb15(%arg3 : !llvm.ptr), ^bb6
^bb6:
%28 = llvm.call fastcc tail @__cotan_contexts.is_address(%arg0, %arg3) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> (i1 {llvm.zeroext})
llvm.cond_br %28, ^bb15(%arg3 : !llvm.ptr), ^bb7
^bb7:
%29 = llvm.call fastcc tail @__cotan_contexts.is_address(%arg0, %arg1) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %29, ^bb8, ^bb15(%arg3 : !llvm.ptr)
^bb8:
%30 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%31 = llvm.add %30, %4 : i64
%32 = llvm.icmp "ult" %31, %5 : i64
llvm.cond_br %32, ^bb9, ^bb15(%0 : !llvm.ptr)
^bb9:
%33 = llvm.load %arg0 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%34 = llvm.inttoptr %33 : i64 to !llvm.ptr
%35 = llvm.icmp "eq" %33, %1 : i64
llvm.cond_br %35, ^bb12(%34 : !llvm.ptr), ^bb10(%34 : !llvm.ptr)
^bb10(%36: !llvm.ptr):
%37 = llvm.getelementptr inbounds|nuw %36[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.sub %30, %38 : i64
%40 = llvm.getelementptr inbounds|nuw %36[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> i64
%42 = llvm.icmp "ult" %39, %41 : i64
llvm.cond_br %42, ^bb12(%36 : !llvm.ptr), ^bb11
^bb11:
%43 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.icmp "eq" %43, %0 : !llvm.ptr
llvm.cond_br %44, ^bb12(%0 : !llvm.ptr), ^bb10(%43 : !llvm.ptr)
^bb12(%45: !llvm.ptr):
%46 = llvm.icmp "eq" %45, %0 : !llvm.ptr
llvm.cond_br %46, ^bb13, ^bb14(%45 : !llvm.ptr)
^bb13:
%47 = llvm.call fastcc tail @__cotan_contexts.new_window(%arg0, %30) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%48 = llvm.icmp "eq" %47, %0 : !llvm.ptr
llvm.cond_br %48, ^bb15(%0 : !llvm.ptr), ^bb14(%47 : !llvm.ptr)
^bb14(%49: !llvm.ptr):
%50 = llvm.getelementptr inbounds|nuw %49[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%52 = llvm.getelementptr inbounds|nuw %49[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i64
%54 = llvm.mul %53, %arg2 : i64
%55 = llvm.getelementptr inbounds|nuw %51[%54] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.getelementptr inbounds|nuw %49[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> i64
%58 = llvm.getelementptr inbounds|nuw %55[%57] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.getelementptr inbounds|nuw %49[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> i64
%61 = llvm.sub %30, %60 : i64
%62 = llvm.getelementptr inbounds|nuw %58[%61] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb15(%62 : !llvm.ptr)
^bb15(%63: !llvm.ptr):
llvm.return %63 : !llvm.ptr
}
llvm.func internal unnamed_addr fastcc @__cotan_contexts.is_address(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(24 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(64 : i64) : i64
%3 = llvm.mlir.constant(63 : i64) : i64
%4 = llvm.mlir.constant(-65536 : i64) : i64
%5 = llvm.mlir.constant(281474976645120 : i64) : i64
%6 = llvm.mlir.constant(false) : i1
%7 = llvm.mlir.constant(true) : i1
%8 = llvm.mlir.constant(0 : i64) : i64
%9 = llvm.mlir.constant(30 : i32) : i32
%10 = llvm.mlir.constant(1 : i32) : i32
%11 = llvm.mlir.constant(0 : i32) : i32
%12 = llvm.mlir.constant(4 : i64) : i64
%13 = llvm.mlir.constant(4096 : i64) : i64
%14 = llvm.mlir.constant(16777217 : i64) : i64
%15 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%16 = llvm.lshr %15, %0 : i64
%17 = llvm.add %16, %1 overflow<nsw, nuw> : i64
%18 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.and %17, %3 : i64
%20 = llvm.getelementptr inbounds|nuw %18[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%21 = llvm.add %15, %4 : i64
%22 = llvm.icmp "ult" %21, %5 : i64
llvm.cond_br %22, ^bb1, ^bb8(%6 : i1)
^bb1:
%23 = llvm.load %20 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.icmp "eq" %23, %17 : i64
llvm.cond_br %24, ^bb8(%7 : i1), ^bb2
^bb2:
%25 = llvm.call tail @__errno_location() {no_unwind} : () -> !llvm.ptr
%26 = llvm.load %25 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.br ^bb3(%8 : i64)
^bb3(%27: i64):
%28 = llvm.add %27, %15 overflow<nsw, nuw> : i64
%29 = llvm.call tail @sysconf(%9) {no_unwind} : (i32) -> i64
%30 = llvm.sub %8, %29 overflow<nsw> : i64
%31 = llvm.and %28, %30 : i64
%32 = llvm.inttoptr %31 : i64 to !llvm.ptr
%33 = llvm.call tail @msync(%32, %1, %10) : (!llvm.ptr, i64, i32) -> i32
%34 = llvm.icmp "eq" %33, %11 : i32
llvm.cond_br %34, ^bb6, ^bb4
^bb4:
%35 = llvm.sub %15, %27 overflow<nsw> : i64
%36 = llvm.call tail @sysconf(%9) {no_unwind} : (i32) -> i64
%37 = llvm.sub %8, %36 overflow<nsw> : i64
%38 = llvm.and %35, %37 : i64
%39 = llvm.inttoptr %38 : i64 to !llvm.ptr
%40 = llvm.call tail @msync(%39, %1, %10) : (!llvm.ptr, i64, i32) -> i32
%41 = llvm.icmp "eq" %40, %11 : i32
llvm.cond_br %41, ^bb6, ^bb5
^bb5:
%42 = llvm.icmp "eq" %27, %8 : i64
%43 = llvm.shl %27, %12 overflow<nsw, nuw> : i64
%44 = llvm.select %42, %13, %43 : i1, i64
%45 = llvm.icmp "ult" %44, %14 : i64
llvm.cond_br %45, ^bb3(%44 : i64), ^bb7
^bb6:
llvm.store %26, %25 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.store %17, %20 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb8(%7 : i1)
^bb7:
llvm.store %26, %25 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb8(%6 : i1)
^bb8(%46: i1):
llvm.return %46 : i1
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
%21 = llvm.mlir.addressof @__cotan_contexts.str.3 : !llvm.ptr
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
%34 = llvm.mlir.addressof @__cotan_contexts.str.4 : !llvm.ptr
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
llvm.func internal @__cotan_context_wrote(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: i64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(7 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(false) : i1
%5 = llvm.mlir.constant(24 : i64) : i64
%6 = llvm.mlir.constant(16 : i64) : i64
%7 = llvm.mlir.constant(32 : i64) : i64
%8 = llvm.mlir.constant(40 : i64) : i64
%9 = llvm.mlir.constant(-65536 : i64) : i64
%10 = llvm.mlir.constant(281474976645120 : i64) : i64
%11 = llvm.mlir.zero : !llvm.ptr
%12 = llvm.alloca %0 x !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%13 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%14 = llvm.sub %1, %13 : i64
%15 = llvm.and %14, %2 : i64
%16 = llvm.icmp "ne" %arg1, %arg2 : !llvm.ptr
%17 = llvm.or disjoint %15, %3 : i64
%18 = llvm.icmp "ule" %17, %arg3 : i64
%19 = llvm.select %18, %16, %4 : i1, i1
llvm.cond_br %19, ^bb1, ^bb11
^bb1:
%20 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.getelementptr inbounds|nuw %12[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.getelementptr inbounds|nuw %12[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.getelementptr inbounds|nuw %12[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.getelementptr inbounds|nuw %12[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.getelementptr inbounds|nuw %12[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%17, %15 : i64, i64)
^bb2(%26: i64, %27: i64):
%28 = llvm.getelementptr inbounds|nuw %arg1[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.getelementptr inbounds|nuw %arg2[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%31 = llvm.ptrtoint %30 : !llvm.ptr to i64
%32 = llvm.add %31, %9 : i64
%33 = llvm.icmp "ult" %32, %10 : i64
llvm.cond_br %33, ^bb3, ^bb10
^bb3:
%34 = llvm.load %arg0 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.icmp "eq" %34, %1 : i64
llvm.cond_br %35, ^bb7, ^bb4
^bb4:
%36 = llvm.inttoptr %34 : i64 to !llvm.ptr
%37 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb5(%36 : !llvm.ptr)
^bb5(%38: !llvm.ptr):
%39 = llvm.getelementptr inbounds|nuw %38[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%41 = llvm.ptrtoint %40 : !llvm.ptr to i64
%42 = llvm.sub %31, %41 : i64
%43 = llvm.getelementptr inbounds|nuw %38[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.mul %44, %37 : i64
%46 = llvm.icmp "ult" %42, %45 : i64
llvm.cond_br %46, ^bb10, ^bb6
^bb6:
%47 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%48 = llvm.icmp "eq" %47, %11 : !llvm.ptr
llvm.cond_br %48, ^bb7, ^bb5(%47 : !llvm.ptr)
^bb7:
%49 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%50 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%51 = llvm.icmp "eq" %49, %50 : !llvm.ptr
llvm.cond_br %51, ^bb9, ^bb8
^bb8:
%52 = llvm.call fastcc tail @__cotan_contexts.is_address(%arg0, %49) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %52, ^bb9, ^bb10
^bb9:
llvm.store %28, %12 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %29, %21 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%53 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %53, %22 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%54 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %54, %23 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %1, %24 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %arg4, %25 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call fastcc tail @__cotan_contexts.add_loan(%arg0, %12) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64)>, llvm.nonnull}) -> ()
llvm.br ^bb10
^bb10:
%55 = llvm.add %26, %3 : i64
%56 = llvm.icmp "ugt" %55, %arg3 : i64
llvm.cond_br %56, ^bb11, ^bb2(%55, %26 : i64, i64)
^bb11:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_contexts.add_loan(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64)>, llvm.readonly}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(56 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(40 : i64) : i64
%4 = llvm.mlir.constant(48 : i64) : i64
%5 = llvm.mlir.constant(16 : i64) : i64
%6 = llvm.mlir.constant(false) : i1
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(31 : i64) : i64
%9 = llvm.mlir.constant(24 : i64) : i64
%10 = llvm.mlir.constant(2685821657736338717 : i64) : i64
%11 = llvm.mlir.constant(32 : i64) : i64
%12 = llvm.mlir.constant(-1 : i64) : i64
%13 = llvm.mlir.zero : !llvm.ptr
%14 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb1
^bb1:
%15 = llvm.atomicrmw xchg %14, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%16 = llvm.icmp "eq" %15, %2 : i64
llvm.cond_br %16, ^bb2, ^bb1
^bb2:
%17 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.shl %18, %1 : i64
%20 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i64
%22 = llvm.icmp "ult" %19, %21 : i64
llvm.cond_br %22, ^bb4, ^bb3
^bb3:
%23 = llvm.shl %21, %1 : i64
%24 = llvm.intr.umax(%23, %5) : (i64, i64) -> i64
llvm.call fastcc tail @__cotan_contexts.rebuild_loans(%arg0, %24, %6) : (!llvm.ptr, i64, i1 {llvm.zeroext}) -> ()
llvm.br ^bb4
^bb4:
%25 = llvm.getelementptr inbounds|nuw %arg1[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%27 = llvm.ptrtoint %26 : !llvm.ptr to i64
%28 = llvm.mul %27, %8 : i64
%29 = llvm.getelementptr inbounds|nuw %arg1[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%31 = llvm.ptrtoint %30 : !llvm.ptr to i64
%32 = llvm.add %28, %31 : i64
%33 = llvm.mul %32, %10 : i64
%34 = llvm.lshr %33, %9 : i64
%35 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%37 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.add %37, %12 : i64
%39 = llvm.and %34, %38 : i64
%40 = llvm.getelementptr inbounds|nuw %36[%39] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64)>
%41 = llvm.getelementptr inbounds|nuw %40[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%43 = llvm.icmp "eq" %42, %13 : !llvm.ptr
llvm.cond_br %43, ^bb7(%40 : !llvm.ptr), ^bb6(%42, %40, %34 : !llvm.ptr, !llvm.ptr, i64)
^bb5:
%44 = llvm.add %52, %1 : i64
%45 = llvm.and %44, %38 : i64
%46 = llvm.getelementptr inbounds|nuw %36[%45] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64)>
%47 = llvm.getelementptr inbounds|nuw %46[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%49 = llvm.icmp "eq" %48, %13 : !llvm.ptr
llvm.cond_br %49, ^bb7(%46 : !llvm.ptr), ^bb6(%48, %46, %44 : !llvm.ptr, !llvm.ptr, i64)
^bb6(%50: !llvm.ptr, %51: !llvm.ptr, %52: i64):
%53 = llvm.getelementptr inbounds|nuw %51[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%55 = llvm.icmp "eq" %54, %26 : !llvm.ptr
%56 = llvm.icmp "eq" %50, %30 : !llvm.ptr
%57 = llvm.and %56, %55 : i1
llvm.cond_br %57, ^bb7(%51 : !llvm.ptr), ^bb5
^bb7(%58: !llvm.ptr):
%59 = llvm.getelementptr inbounds|nuw %58[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%61 = llvm.icmp "eq" %60, %13 : !llvm.ptr
%62 = llvm.zext %61 : i1 to i64
%63 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%64 = llvm.add %63, %62 : i64
llvm.store %64, %17 {alignment = 8 : i64} : i64, !llvm.ptr
"llvm.intr.memcpy"(%58, %arg1, %4) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.store %2, %14 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func internal @__cotan_context_allocated(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(false) : i1
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(0 : i8) : i8
%5 = llvm.mlir.constant(24 : i64) : i64
%6 = llvm.mlir.constant(32 : i64) : i64
%7 = llvm.mlir.constant(40 : i64) : i64
%8 = llvm.alloca %0 x !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%9 = llvm.icmp "ne" %arg1, %1 : !llvm.ptr
%10 = llvm.icmp "ne" %arg2, %1 : !llvm.ptr
%11 = llvm.select %9, %10, %2 : i1, i1
llvm.cond_br %11, ^bb1, ^bb2
^bb1:
%12 = llvm.getelementptr inbounds|nuw %8[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%8, %4, %3) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %arg1, %12 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%13 = llvm.getelementptr inbounds|nuw %8[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg2, %13 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%14 = llvm.getelementptr inbounds|nuw %8[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg3, %14 {alignment = 8 : i64} : i64, !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %8[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg4, %15 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call fastcc tail @__cotan_contexts.add_loan(%arg0, %8) : (!llvm.ptr, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64)>, llvm.nonnull}) -> ()
llvm.br ^bb2
^bb2:
llvm.return
}
llvm.func internal @__cotan_context_enter(%arg0: !llvm.ptr, %arg1: i64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(24 : i64) : i64
%3 = llvm.mlir.constant(56 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(40 : i64) : i64
%6 = llvm.mlir.constant(48 : i64) : i64
%7 = llvm.mlir.constant(true) : i1
%8 = llvm.mlir.addressof @__cotan_contexts.str.6 : !llvm.ptr
%9 = llvm.mlir.addressof @__cotan_contexts.str.5 : !llvm.ptr
%10 = llvm.icmp "eq" %arg0, %0 : !llvm.ptr
llvm.cond_br %10, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%9) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%11 = llvm.icmp "slt" %arg1, %1 : i64
llvm.cond_br %11, ^bb4, ^bb3
^bb3:
%12 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%14 = llvm.icmp "sgt" %arg1, %13 : i64
llvm.cond_br %14, ^bb4, ^bb5
^bb4:
llvm.call tail @__cotan_fault(%8) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb5:
%15 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb6
^bb6:
%16 = llvm.atomicrmw xchg %15, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%17 = llvm.icmp "eq" %16, %4 : i64
llvm.cond_br %17, ^bb7, ^bb6
^bb7:
%18 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%20 = llvm.icmp "eq" %19, %4 : i64
llvm.cond_br %20, ^bb9, ^bb8
^bb8:
%21 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.call fastcc tail @__cotan_contexts.rebuild_loans(%arg0, %22, %7) : (!llvm.ptr {llvm.nonnull}, i64, i1 {llvm.zeroext}) -> ()
llvm.br ^bb9
^bb9:
llvm.store %4, %15 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_contexts.rebuild_loans(%arg0: !llvm.ptr, %arg1: i64, %arg2: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(32 : i64) : i64
%1 = llvm.mlir.constant(48 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(40 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(24 : i64) : i64
%6 = llvm.mlir.constant(false) : i1
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.constant(31 : i64) : i64
%10 = llvm.mlir.constant(2685821657736338717 : i64) : i64
%11 = llvm.mlir.constant(-1 : i64) : i64
%12 = llvm.mlir.constant(1 : i64) : i64
%13 = llvm.mlir.addressof @__cotan_contexts.str.1 : !llvm.ptr
%14 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.mul %17, %1 overflow<nsw, nuw> : i64
%19 = llvm.getelementptr inbounds|nuw %15[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %16 {alignment = 8 : i64} : i64, !llvm.ptr
%20 = llvm.call tail @calloc(%arg1, %1) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
llvm.store %20, %14 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%21 = llvm.icmp "eq" %20, %2 : !llvm.ptr
llvm.cond_br %21, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%13) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%22 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %4, %22 {alignment = 8 : i64} : i64, !llvm.ptr
%23 = llvm.icmp "eq" %17, %4 : i64
llvm.cond_br %23, ^bb20, ^bb3
^bb3:
%24 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb4(%15 : !llvm.ptr)
^bb4(%25: !llvm.ptr):
llvm.cond_br %arg2, ^bb5, ^bb6(%6 : i1)
^bb5:
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%27 = llvm.icmp "ne" %26, %2 : !llvm.ptr
llvm.br ^bb6(%27 : i1)
^bb6(%28: i1):
%29 = llvm.getelementptr inbounds|nuw %25[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%31 = llvm.icmp "eq" %30, %2 : !llvm.ptr
llvm.cond_br %31, ^bb19, ^bb7
^bb7:
llvm.cond_br %28, ^bb8, ^bb10
^bb8:
%32 = llvm.getelementptr inbounds|nuw %25[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%34 = llvm.call fastcc tail @__cotan_contexts.holds(%33, %30) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> (i1 {llvm.zeroext})
llvm.cond_br %34, ^bb9, ^bb19
^bb9:
%35 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.getelementptr inbounds|nuw %25[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.call fastcc tail @__cotan_contexts.holds(%35, %37) : (!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %38, ^bb10, ^bb14
^bb10:
%39 = llvm.getelementptr inbounds|nuw %25[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%41 = llvm.ptrtoint %40 : !llvm.ptr to i64
%42 = llvm.mul %41, %9 : i64
%43 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.ptrtoint %43 : !llvm.ptr to i64
%45 = llvm.add %42, %44 : i64
%46 = llvm.mul %45, %10 : i64
%47 = llvm.lshr %46, %5 : i64
%48 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%49 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%50 = llvm.add %49, %11 : i64
%51 = llvm.and %47, %50 : i64
%52 = llvm.getelementptr inbounds|nuw %48[%51] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64)>
%53 = llvm.getelementptr inbounds|nuw %52[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%55 = llvm.icmp "eq" %54, %2 : !llvm.ptr
llvm.cond_br %55, ^bb13(%52 : !llvm.ptr), ^bb12(%54, %52, %47 : !llvm.ptr, !llvm.ptr, i64)
^bb11:
%56 = llvm.add %64, %12 : i64
%57 = llvm.and %56, %50 : i64
%58 = llvm.getelementptr inbounds|nuw %48[%57] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64)>
%59 = llvm.getelementptr inbounds|nuw %58[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%61 = llvm.icmp "eq" %60, %2 : !llvm.ptr
llvm.cond_br %61, ^bb13(%58 : !llvm.ptr), ^bb12(%60, %58, %56 : !llvm.ptr, !llvm.ptr, i64)
^bb12(%62: !llvm.ptr, %63: !llvm.ptr, %64: i64):
%65 = llvm.getelementptr inbounds|nuw %63[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%66 = llvm.load %65 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%67 = llvm.icmp "eq" %66, %40 : !llvm.ptr
%68 = llvm.icmp "eq" %62, %43 : !llvm.ptr
%69 = llvm.and %68, %67 : i1
llvm.cond_br %69, ^bb13(%63 : !llvm.ptr), ^bb11
^bb13(%70: !llvm.ptr):
"llvm.intr.memcpy"(%70, %25, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%71 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%72 = llvm.add %71, %12 : i64
llvm.store %72, %22 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb19
^bb14:
%73 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%74 = llvm.load %arg0 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%75 = llvm.ptrtoint %73 : !llvm.ptr to i64
%76 = llvm.icmp "eq" %74, %4 : i64
llvm.cond_br %76, ^bb19, ^bb15
^bb15:
%77 = llvm.inttoptr %74 : i64 to !llvm.ptr
%78 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb16(%77 : !llvm.ptr)
^bb16(%79: !llvm.ptr):
%80 = llvm.getelementptr inbounds|nuw %79[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%81 = llvm.load %80 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%82 = llvm.ptrtoint %81 : !llvm.ptr to i64
%83 = llvm.sub %75, %82 : i64
%84 = llvm.getelementptr inbounds|nuw %79[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%85 = llvm.load %84 {alignment = 8 : i64} : !llvm.ptr -> i64
%86 = llvm.mul %85, %78 : i64
%87 = llvm.icmp "ult" %83, %86 : i64
llvm.cond_br %87, ^bb18, ^bb17
^bb17:
%88 = llvm.load %79 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%89 = llvm.icmp "eq" %88, %2 : !llvm.ptr
llvm.cond_br %89, ^bb19, ^bb16(%88 : !llvm.ptr)
^bb18:
%90 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %2, %90 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb19
^bb19:
%91 = llvm.getelementptr inbounds|nuw %25[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%92 = llvm.icmp "ult" %91, %19 : !llvm.ptr
llvm.cond_br %92, ^bb4(%91 : !llvm.ptr), ^bb20
^bb20:
llvm.call tail @free(%15) {no_unwind} : (!llvm.ptr) -> ()
llvm.return
}
llvm.func weak @__cotan_context_new(%arg0: i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(-1025 : i64) : i64
%1 = llvm.mlir.constant(-1024 : i64) : i64
%2 = llvm.mlir.constant(576 : i64) : i64
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.constant(0 : i8) : i8
%5 = llvm.mlir.constant(24 : i64) : i64
%6 = llvm.mlir.constant(32 : i64) : i64
%7 = llvm.mlir.constant(544 : i64) : i64
%8 = llvm.mlir.addressof @__cotan_contexts.str.1 : !llvm.ptr
%9 = llvm.mlir.addressof @__cotan_contexts.str : !llvm.ptr
%10 = llvm.add %arg0, %0 : i64
%11 = llvm.icmp "ult" %10, %1 : i64
llvm.cond_br %11, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%9) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%12 = llvm.call tail @malloc(%2) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%13 = llvm.icmp "eq" %12, %3 : !llvm.ptr
llvm.cond_br %13, ^bb3, ^bb4
^bb3:
llvm.call tail @__cotan_fault(%8) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb4:
"llvm.intr.memset"(%12, %4, %5) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%14 = llvm.getelementptr inbounds|nuw %12[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%14, %4, %7) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%15 = llvm.getelementptr inbounds|nuw %12[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg0, %15 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return %12 : !llvm.ptr
}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func @malloc(i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func weak @__cotan_context_free(%arg0: !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(24 : i64) : i64
%2 = llvm.mlir.constant(40 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(32 : i64) : i64
%5 = llvm.icmp "eq" %arg0, %0 : !llvm.ptr
llvm.cond_br %5, ^bb7, ^bb1
^bb1:
%6 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%7 = llvm.icmp "eq" %6, %0 : !llvm.ptr
llvm.cond_br %7, ^bb3, ^bb2
^bb2:
%8 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb4(%6 : !llvm.ptr)
^bb3:
%9 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%11 = llvm.icmp "eq" %10, %0 : !llvm.ptr
llvm.cond_br %11, ^bb6, ^bb5(%10 : !llvm.ptr)
^bb4(%12: !llvm.ptr):
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %13, %arg0 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%14 = llvm.getelementptr inbounds|nuw %12[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %12[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.mul %18, %17 : i64
%20 = llvm.call tail @munmap(%15, %19) {no_unwind} : (!llvm.ptr, i64) -> i32
llvm.call tail @free(%12) {no_unwind} : (!llvm.ptr) -> ()
%21 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%22 = llvm.icmp "eq" %21, %0 : !llvm.ptr
llvm.cond_br %22, ^bb3, ^bb4(%21 : !llvm.ptr)
^bb5(%23: !llvm.ptr):
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %24, %9 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call tail @free(%23) {no_unwind} : (!llvm.ptr) -> ()
%25 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%26 = llvm.icmp "eq" %25, %0 : !llvm.ptr
llvm.cond_br %26, ^bb6, ^bb5(%25 : !llvm.ptr)
^bb6:
%27 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%28) {no_unwind} : (!llvm.ptr) -> ()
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
%3 = llvm.mlir.constant(56 : i64) : i64
%4 = llvm.mlir.constant(1 : i64) : i64
%5 = llvm.mlir.constant(0 : i32) : i32
%6 = llvm.mlir.addressof @__cotan_contexts.str.6 : !llvm.ptr
%7 = llvm.mlir.addressof @__cotan_contexts.str.5 : !llvm.ptr
%8 = llvm.icmp "eq" %arg0, %0 : !llvm.ptr
llvm.cond_br %8, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%7) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%9 = llvm.icmp "slt" %arg2, %1 : i64
llvm.cond_br %9, ^bb4, ^bb3
^bb3:
%10 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> i64
%12 = llvm.icmp "slt" %arg2, %11 : i64
llvm.cond_br %12, ^bb5, ^bb4
^bb4:
llvm.call tail @__cotan_fault(%6) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb5:
%13 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb6
^bb6:
%14 = llvm.atomicrmw xchg %13, %4 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%15 = llvm.icmp "eq" %14, %1 : i64
llvm.cond_br %15, ^bb7, ^bb6
^bb7:
%16 = llvm.call fastcc tail @__cotan_contexts.lent_shadow(%arg0, %arg1, %arg2, %5) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64, i32) -> !llvm.ptr
llvm.store %1, %13 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
%17 = llvm.icmp "eq" %16, %0 : !llvm.ptr
llvm.cond_br %17, ^bb8, ^bb9(%16 : !llvm.ptr)
^bb8:
%18 = llvm.call tail @__cotan_context_find(%arg0, %arg1, %arg2, %0) {memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64, !llvm.ptr) -> !llvm.ptr
llvm.br ^bb9(%18 : !llvm.ptr)
^bb9(%19: !llvm.ptr):
llvm.return %19 : !llvm.ptr
}
llvm.func internal unnamed_addr fastcc @__cotan_contexts.lent_shadow(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i32 {llvm.range = #llvm.constant_range<i32, 0, 9>}) -> !llvm.ptr attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(32 : i64) : i64
%1 = llvm.mlir.constant(48 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mlir.constant(8 : i32) : i32
%6 = llvm.mlir.constant(1 : i32) : i32
%7 = llvm.mlir.constant(16 : i64) : i64
%8 = llvm.mlir.constant(40 : i64) : i64
%9 = llvm.mlir.constant(false) : i1
%10 = llvm.mlir.constant(8 : i64) : i64
%11 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%13 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> i64
%15 = llvm.mul %14, %1 overflow<nsw, nuw> : i64
%16 = llvm.getelementptr inbounds|nuw %12[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.icmp "eq" %14, %2 : i64
llvm.cond_br %17, ^bb30(%3 : !llvm.ptr), ^bb1
^bb1:
%18 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.icmp "eq" %arg3, %5 : i32
%20 = llvm.add %arg3, %6 overflow<nsw, nuw> : i32
%21 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%22 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.icmp "eq" %arg3, %5 : i32
%24 = llvm.add %arg3, %6 overflow<nsw, nuw> : i32
llvm.br ^bb2(%12 : !llvm.ptr)
^bb2(%25: !llvm.ptr):
%26 = llvm.getelementptr inbounds|nuw %25[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%28 = llvm.getelementptr inbounds|nuw %25[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%30 = llvm.icmp "eq" %27, %29 : !llvm.ptr
llvm.cond_br %30, ^bb29, ^bb3
^bb3:
%31 = llvm.getelementptr inbounds|nuw %25[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i64
%33 = llvm.icmp "eq" %32, %arg2 : i64
llvm.cond_br %33, ^bb4, ^bb29
^bb4:
%34 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%35 = llvm.icmp "ne" %34, %3 : !llvm.ptr
%36 = llvm.icmp "eq" %29, %arg1 : !llvm.ptr
%37 = llvm.select %35, %36, %9 : i1, i1
llvm.cond_br %37, ^bb5, ^bb14
^bb5:
%38 = llvm.call fastcc tail @__cotan_contexts.holds(%34, %29) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %38, ^bb6, ^bb14
^bb6:
%39 = llvm.getelementptr inbounds|nuw %25[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%41 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%42 = llvm.call fastcc tail @__cotan_contexts.holds(%40, %41) : (!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %42, ^bb7, ^bb14
^bb7:
%43 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.load %arg0 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.ptrtoint %43 : !llvm.ptr to i64
%46 = llvm.icmp "eq" %44, %2 : i64
llvm.cond_br %46, ^bb11, ^bb8
^bb8:
%47 = llvm.inttoptr %44 : i64 to !llvm.ptr
%48 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb9(%47 : !llvm.ptr)
^bb9(%49: !llvm.ptr):
%50 = llvm.getelementptr inbounds|nuw %49[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%52 = llvm.ptrtoint %51 : !llvm.ptr to i64
%53 = llvm.sub %45, %52 : i64
%54 = llvm.getelementptr inbounds|nuw %49[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> i64
%56 = llvm.mul %55, %48 : i64
%57 = llvm.icmp "ult" %53, %56 : i64
llvm.cond_br %57, ^bb13, ^bb10
^bb10:
%58 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%59 = llvm.icmp "eq" %58, %3 : !llvm.ptr
llvm.cond_br %59, ^bb11, ^bb9(%58 : !llvm.ptr)
^bb11:
llvm.cond_br %19, ^bb14, ^bb12
^bb12:
%60 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%61 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i64
%62 = llvm.call fastcc tail @__cotan_contexts.lent_shadow(%arg0, %60, %61, %20) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64, i32) -> !llvm.ptr
%63 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%64 = llvm.icmp "eq" %62, %63 : !llvm.ptr
llvm.cond_br %64, ^bb13, ^bb14
^bb13:
%65 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb30(%65 : !llvm.ptr)
^bb14:
%66 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%67 = llvm.ptrtoint %66 : !llvm.ptr to i64
%68 = llvm.sub %21, %67 : i64
%69 = llvm.getelementptr inbounds|nuw %25[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%70 = llvm.load %69 {alignment = 8 : i64} : !llvm.ptr -> i64
%71 = llvm.icmp "ult" %68, %70 : i64
llvm.cond_br %71, ^bb15, ^bb29
^bb15:
%72 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%73 = llvm.icmp "ult" %72, %16 : !llvm.ptr
llvm.cond_br %73, ^bb16(%72 : !llvm.ptr), ^bb29
^bb16(%74: !llvm.ptr):
%75 = llvm.getelementptr inbounds|nuw %74[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%76 = llvm.load %75 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%77 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%78 = llvm.ptrtoint %76 : !llvm.ptr to i64
%79 = llvm.ptrtoint %77 : !llvm.ptr to i64
%80 = llvm.sub %78, %79 : i64
%81 = llvm.load %74 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%82 = llvm.icmp "eq" %81, %3 : !llvm.ptr
llvm.cond_br %82, ^bb28, ^bb17
^bb17:
%83 = llvm.load %69 {alignment = 8 : i64} : !llvm.ptr -> i64
%84 = llvm.icmp "ugt" %80, %83 : i64
llvm.cond_br %84, ^bb28, ^bb18
^bb18:
%85 = llvm.getelementptr inbounds|nuw %74[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%86 = llvm.load %85 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%87 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%88 = llvm.getelementptr inbounds|nuw %87[%80] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%89 = llvm.icmp "eq" %86, %88 : !llvm.ptr
llvm.cond_br %89, ^bb19, ^bb28
^bb19:
%90 = llvm.call fastcc tail @__cotan_contexts.holds(%81, %76) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %90, ^bb20, ^bb28
^bb20:
%91 = llvm.getelementptr inbounds|nuw %74[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%92 = llvm.load %91 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%93 = llvm.load %85 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%94 = llvm.call fastcc tail @__cotan_contexts.holds(%92, %93) : (!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %94, ^bb21, ^bb28
^bb21:
%95 = llvm.load %91 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%96 = llvm.load %arg0 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%97 = llvm.ptrtoint %95 : !llvm.ptr to i64
%98 = llvm.icmp "eq" %96, %2 : i64
llvm.cond_br %98, ^bb25, ^bb22
^bb22:
%99 = llvm.inttoptr %96 : i64 to !llvm.ptr
%100 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb23(%99 : !llvm.ptr)
^bb23(%101: !llvm.ptr):
%102 = llvm.getelementptr inbounds|nuw %101[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%103 = llvm.load %102 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%104 = llvm.ptrtoint %103 : !llvm.ptr to i64
%105 = llvm.sub %97, %104 : i64
%106 = llvm.getelementptr inbounds|nuw %101[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%107 = llvm.load %106 {alignment = 8 : i64} : !llvm.ptr -> i64
%108 = llvm.mul %107, %100 : i64
%109 = llvm.icmp "ult" %105, %108 : i64
llvm.cond_br %109, ^bb27, ^bb24
^bb24:
%110 = llvm.load %101 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%111 = llvm.icmp "eq" %110, %3 : !llvm.ptr
llvm.cond_br %111, ^bb25, ^bb23(%110 : !llvm.ptr)
^bb25:
llvm.cond_br %23, ^bb28, ^bb26
^bb26:
%112 = llvm.load %74 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%113 = llvm.getelementptr inbounds|nuw %74[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%114 = llvm.load %113 {alignment = 8 : i64} : !llvm.ptr -> i64
%115 = llvm.call fastcc tail @__cotan_contexts.lent_shadow(%arg0, %112, %114, %24) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64, i32) -> !llvm.ptr
%116 = llvm.load %91 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%117 = llvm.icmp "eq" %115, %116 : !llvm.ptr
llvm.cond_br %117, ^bb27, ^bb28
^bb27:
%118 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%119 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%120 = llvm.ptrtoint %119 : !llvm.ptr to i64
%121 = llvm.sub %21, %120 : i64
%122 = llvm.getelementptr inbounds %118[%121] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb30(%122 : !llvm.ptr)
^bb28:
%123 = llvm.getelementptr inbounds|nuw %74[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%124 = llvm.icmp "ult" %123, %16 : !llvm.ptr
llvm.cond_br %124, ^bb16(%123 : !llvm.ptr), ^bb29
^bb29:
%125 = llvm.getelementptr inbounds|nuw %25[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%126 = llvm.icmp "ult" %125, %16 : !llvm.ptr
llvm.cond_br %126, ^bb2(%125 : !llvm.ptr), ^bb30(%3 : !llvm.ptr)
^bb30(%127: !llvm.ptr):
llvm.return %127 : !llvm.ptr
}
llvm.func weak @__cotan_context_link(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(24 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.addressof @__cotan_contexts.str.6 : !llvm.ptr
%7 = llvm.mlir.addressof @__cotan_contexts.str.5 : !llvm.ptr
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
%29 = llvm.call tail @__cotan_context_shadow(%arg0, %arg1, %28) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64) -> !llvm.ptr
%30 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%31 = llvm.call tail @__cotan_context_shadow(%arg0, %30, %28) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64) -> !llvm.ptr
llvm.store %31, %29 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call tail @__cotan_context_wrote(%arg0, %arg1, %29, %5, %28) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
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
%3 = llvm.mlir.constant(32 : i64) : i64
%4 = llvm.mlir.constant(0 : i8) : i8
%5 = llvm.mlir.constant(40 : i64) : i64
%6 = llvm.mlir.constant(4 : i32) : i32
%7 = llvm.mlir.constant(0 : i32) : i32
%8 = llvm.mlir.addressof @__cotan_contexts.str.2 : !llvm.ptr
%9 = llvm.mlir.constant(8 : i64) : i64
%10 = llvm.mlir.constant(0 : i64) : i64
%11 = llvm.mlir.addressof @__cotan_contexts.str.6 : !llvm.ptr
%12 = llvm.mlir.addressof @__cotan_contexts.str.5 : !llvm.ptr
%13 = llvm.icmp "eq" %arg0, %0 : !llvm.ptr
llvm.cond_br %13, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%12) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%14 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.icmp "slt" %15, %2 : i64
llvm.cond_br %16, ^bb3, ^bb4
^bb3:
llvm.call tail @__cotan_fault(%11) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb4:
%17 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%18) {no_unwind} : (!llvm.ptr) -> ()
"llvm.intr.memset"(%17, %4, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb5(%arg0 : !llvm.ptr)
^bb5(%19: !llvm.ptr):
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.icmp "eq" %20, %0 : !llvm.ptr
llvm.cond_br %21, ^bb8, ^bb6
^bb6:
%22 = llvm.getelementptr inbounds|nuw %20[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%24 = llvm.getelementptr inbounds|nuw %20[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%27 = llvm.mul %26, %25 : i64
%28 = llvm.call tail @madvise(%23, %27, %6) {no_unwind} : (!llvm.ptr, i64, i32) -> i32
%29 = llvm.icmp "eq" %28, %7 : i32
llvm.cond_br %29, ^bb5(%20 : !llvm.ptr), ^bb7
^bb7:
llvm.call tail @__cotan_fault(%8) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb8:
%30 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.icmp "eq" %31, %0 : !llvm.ptr
llvm.cond_br %32, ^bb12, ^bb9(%31 : !llvm.ptr)
^bb9(%33: !llvm.ptr):
%34 = llvm.getelementptr inbounds|nuw %33[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%37 = llvm.icmp "sgt" %36, %10 : i64
llvm.cond_br %37, ^bb10(%10 : i64), ^bb11
^bb10(%38: i64):
%39 = llvm.call tail @__cotan_context_shadow(%arg0, %35, %38) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64) -> !llvm.ptr
%40 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%41 = llvm.call tail @__cotan_context_shadow(%arg0, %40, %38) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64) -> !llvm.ptr
llvm.store %41, %39 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call tail @__cotan_context_wrote(%arg0, %35, %39, %9, %38) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
%42 = llvm.add %38, %2 overflow<nsw, nuw> : i64
%43 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%44 = llvm.icmp "slt" %42, %43 : i64
llvm.cond_br %44, ^bb10(%42 : i64), ^bb11
^bb11:
%45 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%46 = llvm.icmp "eq" %45, %0 : !llvm.ptr
llvm.cond_br %46, ^bb12, ^bb9(%45 : !llvm.ptr)
^bb12:
llvm.return
}
llvm.func @madvise(!llvm.ptr, i64, i32) -> i32 attributes {no_unwind}
llvm.func @__errno_location() -> !llvm.ptr attributes {no_unwind}
llvm.func @msync(!llvm.ptr, i64, i32) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @sysconf(i32) -> i64 attributes {no_unwind}
llvm.func @getrlimit(i32, !llvm.ptr) -> i32 attributes {no_unwind}
llvm.func @mmap(!llvm.ptr, i64, i32, i32, i32, i64) -> !llvm.ptr attributes {no_unwind}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func internal unnamed_addr fastcc @__cotan_contexts.holds(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.readnone}) -> (i1 {llvm.zeroext}) attributes {dso_local, no_inline, passthrough = ["disable_sanitizer_instrumentation"]} {
%0 = llvm.mlir.constant(30 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(1 : i32) : i32
%4 = llvm.mlir.constant(0 : i32) : i32
%5 = llvm.mlir.constant(false) : i1
%6 = llvm.call tail @__errno_location() {no_unwind} : () -> !llvm.ptr
%7 = llvm.load %6 {alignment = 4 : i64} : !llvm.ptr -> i32
%8 = llvm.ptrtoint %arg0 : !llvm.ptr to i64
%9 = llvm.call tail @sysconf(%0) {no_unwind} : (i32) -> i64
%10 = llvm.sub %1, %9 overflow<nsw> : i64
%11 = llvm.and %10, %8 : i64
%12 = llvm.inttoptr %11 : i64 to !llvm.ptr
%13 = llvm.call tail @msync(%12, %2, %3) : (!llvm.ptr, i64, i32) -> i32
%14 = llvm.icmp "eq" %13, %4 : i32
llvm.store %7, %6 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.cond_br %14, ^bb1, ^bb2(%5 : i1)
^bb1:
%15 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.icmp "eq" %15, %arg1 : !llvm.ptr
llvm.br ^bb2(%16 : i1)
^bb2(%17: i1):
llvm.return %17 : i1
}
}
