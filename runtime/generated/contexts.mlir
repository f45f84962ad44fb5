// Generated from contexts.c by tools/compile_runtime.py (43d5eb220901b866).
// Defines __cotan_context_owns __cotan_context_find __cotan_holds_pointer __cotan_rebuild_loans __cotan_context_wrote __cotan_context_allocated __cotan_context_freed __cotan_context_enter __cotan_context_new __cotan_context_free __cotan_context_shadow __cotan_context_link __cotan_context_zero __cotan_contexts_lock __cotan_contexts __cotan_next_window
module {
llvm.mlir.global private unnamed_addr constant @__cotan_contexts.str("error: out of memory for a context\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_contexts.str.1("error: the width of a context must be from 1 to 1024\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global weak @__cotan_contexts_lock(0 : i64) {addr_space = 0 : i32, alignment = 8 : i64} : i64
llvm.mlir.global weak @__cotan_contexts() {addr_space = 0 : i32, alignment = 8 : i64} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_contexts.str.2("error: the shadows cannot be zeroed, as the program has locked its memory\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global linkonce_odr hidden @__cotan_next_window(0 : i64) {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : i64
llvm.mlir.global private unnamed_addr constant @__cotan_contexts.str.3("error: the program's memory has outgrown the shadows of this context; make it after allocating\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_contexts.str.4("error: no addresses are left for shadows; free contexts with cotan_free_context, or lift 'ulimit -v'\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_contexts.str.5("error: this context is null; make one with __enzyme_context\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_contexts.str.6("error: this context has too few directions; give their number to __enzyme_context\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_context_owns(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(false) : i1
%3 = llvm.mlir.constant(32 : i64) : i64
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mlir.constant(40 : i64) : i64
%6 = llvm.mlir.zero : !llvm.ptr
%7 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.load %7 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%9 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%10 = llvm.icmp "eq" %8, %1 : i64
llvm.cond_br %10, ^bb4(%2 : i1), ^bb1
^bb1:
%11 = llvm.inttoptr %8 : i64 to !llvm.ptr
%12 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb2(%11 : !llvm.ptr)
^bb2(%14: !llvm.ptr):
%15 = llvm.getelementptr inbounds|nuw %14[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.ptrtoint %16 : !llvm.ptr to i64
%18 = llvm.sub %9, %17 : i64
%19 = llvm.getelementptr inbounds|nuw %14[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.mul %13, %20 : i64
%22 = llvm.icmp "ult" %18, %21 : i64
llvm.cond_br %22, ^bb4(%22 : i1), ^bb3
^bb3:
%23 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%24 = llvm.icmp "eq" %23, %6 : !llvm.ptr
llvm.cond_br %24, ^bb4(%22 : i1), ^bb2(%23 : !llvm.ptr)
^bb4(%25: i1):
llvm.return %25 : i1
}
llvm.func linkonce_odr hidden @__cotan_context_find(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: !llvm.ptr) -> !llvm.ptr attributes {dso_local, memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>, no_inline, no_unwind, will_return} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(32 : i64) : i64
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mlir.constant(40 : i64) : i64
%6 = llvm.mlir.constant(-65536 : i64) : i64
%7 = llvm.mlir.constant(281474976645120 : i64) : i64
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.icmp "eq" %arg3, %0 : !llvm.ptr
llvm.cond_br %9, ^bb8, ^bb1
^bb1:
%10 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.load %10 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%12 = llvm.ptrtoint %arg3 : !llvm.ptr to i64
%13 = llvm.icmp "eq" %11, %2 : i64
llvm.cond_br %13, ^bb5, ^bb2
^bb2:
%14 = llvm.inttoptr %11 : i64 to !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb3(%14 : !llvm.ptr)
^bb3(%17: !llvm.ptr):
%18 = llvm.getelementptr inbounds|nuw %17[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%20 = llvm.ptrtoint %19 : !llvm.ptr to i64
%21 = llvm.sub %12, %20 : i64
%22 = llvm.getelementptr inbounds|nuw %17[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.mul %23, %16 : i64
%25 = llvm.icmp "ult" %21, %24 : i64
llvm.cond_br %25, ^bb8, ^bb4
^bb4:
%26 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%27 = llvm.icmp "eq" %26, %0 : !llvm.ptr
llvm.cond_br %27, ^bb5, ^bb3(%26 : !llvm.ptr)
^bb5:
%28 = llvm.icmp "eq" %arg3, %arg1 : !llvm.ptr
llvm.cond_br %28, ^bb15(%arg3 : !llvm.ptr), ^bb6
^bb6:
%29 = llvm.call fastcc tail @__cotan_contexts.is_address(%arg0, %arg3) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> (i1 {llvm.zeroext})
llvm.cond_br %29, ^bb15(%arg3 : !llvm.ptr), ^bb7
^bb7:
%30 = llvm.call fastcc tail @__cotan_contexts.is_address(%arg0, %arg1) : (!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %30, ^bb8, ^bb15(%arg3 : !llvm.ptr)
^bb8:
%31 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%32 = llvm.add %31, %6 : i64
%33 = llvm.icmp "ult" %32, %7 : i64
llvm.cond_br %33, ^bb9, ^bb15(%0 : !llvm.ptr)
^bb9:
%34 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.inttoptr %35 : i64 to !llvm.ptr
%37 = llvm.icmp "eq" %35, %2 : i64
llvm.cond_br %37, ^bb12(%36 : !llvm.ptr), ^bb10(%36 : !llvm.ptr)
^bb10(%38: !llvm.ptr):
%39 = llvm.getelementptr inbounds|nuw %38[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.sub %31, %40 : i64
%42 = llvm.getelementptr inbounds|nuw %38[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
%44 = llvm.icmp "ult" %41, %43 : i64
llvm.cond_br %44, ^bb12(%38 : !llvm.ptr), ^bb11
^bb11:
%45 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%46 = llvm.icmp "eq" %45, %0 : !llvm.ptr
llvm.cond_br %46, ^bb12(%0 : !llvm.ptr), ^bb10(%45 : !llvm.ptr)
^bb12(%47: !llvm.ptr):
%48 = llvm.icmp "eq" %47, %0 : !llvm.ptr
llvm.cond_br %48, ^bb13, ^bb14(%47 : !llvm.ptr)
^bb13:
%49 = llvm.call fastcc tail @__cotan_contexts.new_window(%arg0, %31) : (!llvm.ptr, i64) -> !llvm.ptr
%50 = llvm.icmp "eq" %49, %0 : !llvm.ptr
llvm.cond_br %50, ^bb15(%0 : !llvm.ptr), ^bb14(%49 : !llvm.ptr)
^bb14(%51: !llvm.ptr):
%52 = llvm.getelementptr inbounds|nuw %51[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%54 = llvm.getelementptr inbounds|nuw %51[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> i64
%56 = llvm.mul %55, %arg2 : i64
%57 = llvm.getelementptr inbounds|nuw %53[%56] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%58 = llvm.getelementptr inbounds|nuw %51[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> i64
%60 = llvm.getelementptr inbounds|nuw %57[%59] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%61 = llvm.getelementptr inbounds|nuw %51[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> i64
%63 = llvm.sub %31, %62 : i64
%64 = llvm.getelementptr inbounds|nuw %60[%63] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb15(%64 : !llvm.ptr)
^bb15(%65: !llvm.ptr):
llvm.return %65 : !llvm.ptr
}
llvm.func internal unnamed_addr fastcc @__cotan_contexts.is_address(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(24 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(72 : i64) : i64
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
%1 = llvm.mlir.constant(24 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.constant(16 : i64) : i64
%6 = llvm.mlir.zero : !llvm.ptr
%7 = llvm.mlir.constant(30 : i32) : i32
%8 = llvm.mlir.constant(0 : i32) : i32
%9 = llvm.mlir.constant(4 : i64) : i64
%10 = llvm.mlir.constant(4096 : i64) : i64
%11 = llvm.mlir.constant(16777217 : i64) : i64
%12 = llvm.mlir.constant(85 : i32) : i32
%13 = llvm.mlir.constant(-1 : i8) : i8
%14 = llvm.mlir.constant(9 : i32) : i32
%15 = llvm.mlir.constant(48 : i64) : i64
%16 = llvm.mlir.constant(32 : i64) : i64
%17 = llvm.mlir.constant(16777216 : i64) : i64
%18 = llvm.mlir.constant(281474976710656 : i64) : i64
%19 = llvm.mlir.constant(2 : i64) : i64
%20 = llvm.mlir.constant(1073741824 : i64) : i64
%21 = llvm.mlir.constant(-1 : i64) : i64
%22 = llvm.mlir.addressof @__cotan_contexts.str.3 : !llvm.ptr
%23 = llvm.mlir.constant(8589934592 : i64) : i64
%24 = llvm.mlir.addressof @__cotan_next_window : !llvm.ptr
%25 = llvm.mlir.constant(65970697666560 : i64) : i64
%26 = llvm.mlir.constant(19791209299968 : i64) : i64
%27 = llvm.mlir.constant(3 : i32) : i32
%28 = llvm.mlir.constant(16418 : i32) : i32
%29 = llvm.mlir.constant(-1 : i32) : i32
%30 = llvm.inttoptr %21 : i64 to !llvm.ptr
%31 = llvm.mlir.constant(16 : i32) : i32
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
%41 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.load %41 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%43 = llvm.inttoptr %42 : i64 to !llvm.ptr
%44 = llvm.icmp "eq" %42, %3 : i64
llvm.cond_br %44, ^bb5(%43 : !llvm.ptr), ^bb3(%43 : !llvm.ptr)
^bb3(%45: !llvm.ptr):
%46 = llvm.getelementptr inbounds|nuw %45[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.sub %arg1, %47 : i64
%49 = llvm.getelementptr inbounds|nuw %45[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> i64
%51 = llvm.icmp "ult" %48, %50 : i64
llvm.cond_br %51, ^bb5(%45 : !llvm.ptr), ^bb4
^bb4:
%52 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%53 = llvm.icmp "eq" %52, %6 : !llvm.ptr
llvm.cond_br %53, ^bb5(%6 : !llvm.ptr), ^bb3(%52 : !llvm.ptr)
^bb5(%54: !llvm.ptr):
%55 = llvm.icmp "eq" %54, %6 : !llvm.ptr
llvm.cond_br %55, ^bb6(%3 : i64), ^bb34(%6 : !llvm.ptr)
^bb6(%56: i64):
%57 = llvm.add %56, %arg1 : i64
%58 = llvm.call tail @sysconf(%7) {no_unwind} : (i32) -> i64
%59 = llvm.sub %3, %58 overflow<nsw> : i64
%60 = llvm.and %57, %59 : i64
%61 = llvm.inttoptr %60 : i64 to !llvm.ptr
%62 = llvm.call tail @msync(%61, %2, %0) : (!llvm.ptr, i64, i32) -> i32
%63 = llvm.icmp "eq" %62, %8 : i32
llvm.cond_br %63, ^bb9, ^bb7
^bb7:
%64 = llvm.sub %arg1, %56 : i64
%65 = llvm.call tail @sysconf(%7) {no_unwind} : (i32) -> i64
%66 = llvm.sub %3, %65 overflow<nsw> : i64
%67 = llvm.and %64, %66 : i64
%68 = llvm.inttoptr %67 : i64 to !llvm.ptr
%69 = llvm.call tail @msync(%68, %2, %0) : (!llvm.ptr, i64, i32) -> i32
%70 = llvm.icmp "eq" %69, %8 : i32
llvm.cond_br %70, ^bb9, ^bb8
^bb8:
%71 = llvm.icmp "eq" %56, %3 : i64
%72 = llvm.shl %56, %9 overflow<nsw, nuw> : i64
%73 = llvm.select %71, %10, %72 : i1, i64
%74 = llvm.icmp "ult" %73, %11 : i64
llvm.cond_br %74, ^bb6(%73 : i64), ^bb34(%6 : !llvm.ptr)
^bb9:
llvm.intr.lifetime.start %35 : !llvm.ptr
%75 = llvm.call tail @sysconf(%12) {no_unwind} : (i32) -> i64
%76 = llvm.call tail @sysconf(%7) {no_unwind} : (i32) -> i64
%77 = llvm.mul %76, %75 : i64
"llvm.intr.memset"(%35, %13, %5) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%78 = llvm.call @getrlimit(%14, %35) {no_unwind} : (i32, !llvm.ptr {llvm.nonnull}) -> i32
%79 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> i64
%80 = llvm.udiv %79, %15 : i64
%81 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%82 = llvm.load %81 {alignment = 8 : i64} : !llvm.ptr -> i64
%83 = llvm.udiv %80, %82 : i64
%84 = llvm.intr.umin(%77, %83) : (i64, i64) -> i64
llvm.br ^bb10(%17 : i64)
^bb10(%85: i64):
%86 = llvm.icmp "ult" %85, %84 : i64
%87 = llvm.shl %85, %2 overflow<nsw, nuw> : i64
llvm.cond_br %86, ^bb10(%87 : i64), ^bb11
^bb11:
%88 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%89 = llvm.icmp "eq" %88, %6 : !llvm.ptr
llvm.cond_br %89, ^bb12(%18, %3 : i64, i64), ^bb13(%88, %3, %18 : !llvm.ptr, i64, i64)
^bb12(%90: i64, %91: i64):
llvm.br ^bb17(%85 : i64)
^bb13(%92: !llvm.ptr, %93: i64, %94: i64):
%95 = llvm.getelementptr inbounds|nuw %92[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%96 = llvm.load %95 {alignment = 8 : i64} : !llvm.ptr -> i64
%97 = llvm.icmp "ugt" %96, %arg1 : i64
llvm.cond_br %97, ^bb14, ^bb15
^bb14:
%98 = llvm.intr.umin(%94, %96) : (i64, i64) -> i64
llvm.br ^bb16(%98, %93 : i64, i64)
^bb15:
%99 = llvm.getelementptr inbounds|nuw %92[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%100 = llvm.load %99 {alignment = 8 : i64} : !llvm.ptr -> i64
%101 = llvm.add %100, %96 : i64
%102 = llvm.intr.umax(%93, %101) : (i64, i64) -> i64
llvm.br ^bb16(%94, %102 : i64, i64)
^bb16(%103: i64, %104: i64):
%105 = llvm.load %92 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%106 = llvm.icmp "eq" %105, %6 : !llvm.ptr
llvm.cond_br %106, ^bb12(%103, %104 : i64, i64), ^bb13(%105, %104, %103 : !llvm.ptr, i64, i64)
^bb17(%107: i64):
%108 = llvm.lshr %107, %19 : i64
%109 = llvm.intr.umin(%108, %20) : (i64, i64) -> i64
%110 = llvm.sub %3, %109 overflow<nsw> : i64
%111 = llvm.and %arg1, %110 : i64
%112 = llvm.intr.usub.sat(%111, %91) : (i64, i64) -> i64
%113 = llvm.intr.umin(%107, %112) : (i64, i64) -> i64
%114 = llvm.sub %111, %113 : i64
%115 = llvm.add %111, %107 : i64
%116 = llvm.intr.umin(%115, %90) : (i64, i64) -> i64
%117 = llvm.intr.umax(%114, %91) : (i64, i64) -> i64
%118 = llvm.icmp "ugt" %114, %91 : i64
llvm.cond_br %118, ^bb18(%117 : i64), ^bb20(%117 : i64)
^bb18(%119: i64):
%120 = llvm.call @sysconf(%7) {no_unwind} : (i32) -> i64
%121 = llvm.sub %3, %120 overflow<nsw> : i64
%122 = llvm.and %119, %121 : i64
%123 = llvm.inttoptr %122 : i64 to !llvm.ptr
%124 = llvm.call @msync(%123, %2, %0) : (!llvm.ptr, i64, i32) -> i32
%125 = llvm.icmp "eq" %124, %8 : i32
llvm.cond_br %125, ^bb19, ^bb20(%119 : i64)
^bb19:
%126 = llvm.sub %119, %91 : i64
%127 = llvm.intr.umin(%109, %126) : (i64, i64) -> i64
%128 = llvm.sub %119, %127 : i64
%129 = llvm.icmp "ugt" %128, %91 : i64
llvm.cond_br %129, ^bb18(%128 : i64), ^bb20(%128 : i64)
^bb20(%130: i64):
%131 = llvm.icmp "ult" %115, %90 : i64
llvm.cond_br %131, ^bb21(%116 : i64), ^bb23(%116 : i64)
^bb21(%132: i64):
%133 = llvm.call @sysconf(%7) {no_unwind} : (i32) -> i64
%134 = llvm.sub %3, %133 overflow<nsw> : i64
%135 = llvm.and %132, %134 : i64
%136 = llvm.inttoptr %135 : i64 to !llvm.ptr
%137 = llvm.call @msync(%136, %2, %0) : (!llvm.ptr, i64, i32) -> i32
%138 = llvm.icmp "eq" %137, %8 : i32
llvm.cond_br %138, ^bb22, ^bb23(%132 : i64)
^bb22:
%139 = llvm.sub %90, %132 overflow<nsw> : i64
%140 = llvm.intr.umin(%109, %139) : (i64, i64) -> i64
%141 = llvm.add %140, %132 overflow<nsw, nuw> : i64
%142 = llvm.icmp "ult" %141, %90 : i64
llvm.cond_br %142, ^bb21(%141 : i64), ^bb23(%141 : i64)
^bb23(%143: i64):
%144 = llvm.call @sysconf(%7) {no_unwind} : (i32) -> i64
%145 = llvm.sub %3, %144 overflow<nsw> : i64
%146 = llvm.and %130, %145 : i64
%147 = llvm.inttoptr %146 : i64 to !llvm.ptr
%148 = llvm.call @msync(%147, %2, %0) : (!llvm.ptr, i64, i32) -> i32
%149 = llvm.icmp "eq" %148, %8 : i32
llvm.cond_br %149, ^bb24, ^bb25
^bb24:
%150 = llvm.add %130, %21 : i64
%151 = llvm.call @sysconf(%7) {no_unwind} : (i32) -> i64
%152 = llvm.sub %3, %151 overflow<nsw> : i64
%153 = llvm.and %150, %152 : i64
%154 = llvm.inttoptr %153 : i64 to !llvm.ptr
%155 = llvm.call @msync(%154, %2, %0) : (!llvm.ptr, i64, i32) -> i32
%156 = llvm.icmp "eq" %155, %8 : i32
llvm.cond_br %156, ^bb33(%22 : !llvm.ptr), ^bb25
^bb25:
%157 = llvm.call @sysconf(%7) {no_unwind} : (i32) -> i64
%158 = llvm.sub %3, %157 overflow<nsw> : i64
%159 = llvm.and %143, %158 : i64
%160 = llvm.inttoptr %159 : i64 to !llvm.ptr
%161 = llvm.call @msync(%160, %2, %0) : (!llvm.ptr, i64, i32) -> i32
%162 = llvm.icmp "eq" %161, %8 : i32
llvm.cond_br %162, ^bb26, ^bb27
^bb26:
%163 = llvm.add %143, %21 overflow<nsw> : i64
%164 = llvm.call @sysconf(%7) {no_unwind} : (i32) -> i64
%165 = llvm.sub %3, %164 overflow<nsw> : i64
%166 = llvm.and %163, %165 : i64
%167 = llvm.inttoptr %166 : i64 to !llvm.ptr
%168 = llvm.call @msync(%167, %2, %0) : (!llvm.ptr, i64, i32) -> i32
%169 = llvm.icmp "eq" %168, %8 : i32
llvm.cond_br %169, ^bb33(%22 : !llvm.ptr), ^bb27
^bb27:
%170 = llvm.sub %143, %130 : i64
%171 = llvm.add %170, %107 : i64
%172 = llvm.call @malloc(%15) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%173 = llvm.icmp "eq" %172, %6 : !llvm.ptr
llvm.cond_br %173, ^bb30(%6 : !llvm.ptr), ^bb28
^bb28:
%174 = llvm.load %81 {alignment = 8 : i64} : !llvm.ptr -> i64
%175 = llvm.mul %174, %171 : i64
%176 = llvm.add %175, %23 : i64
%177 = llvm.atomicrmw add %24, %176 monotonic {alignment = 8 : i64} : !llvm.ptr, i64
%178 = llvm.urem %177, %25 : i64
%179 = llvm.add %178, %26 overflow<nsw, nuw> : i64
%180 = llvm.inttoptr %179 : i64 to !llvm.ptr
%181 = llvm.call @mmap(%180, %175, %27, %28, %29, %3) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, i32, i32, i32, i64) -> !llvm.ptr
%182 = llvm.icmp "eq" %181, %30 : !llvm.ptr
llvm.cond_br %182, ^bb30(%6 : !llvm.ptr), ^bb29
^bb29:
%183 = llvm.call @madvise(%181, %175, %31) {no_unwind} : (!llvm.ptr, i64, i32) -> i32
llvm.br ^bb30(%181 : !llvm.ptr)
^bb30(%184: !llvm.ptr):
%185 = llvm.icmp "eq" %184, %6 : !llvm.ptr
%186 = llvm.lshr %107, %2 : i64
llvm.cond_br %185, ^bb32, ^bb31
^bb31:
%187 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %187, %172 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%188 = llvm.getelementptr inbounds|nuw %172[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %130, %188 {alignment = 8 : i64} : i64, !llvm.ptr
%189 = llvm.getelementptr inbounds|nuw %172[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %170, %189 {alignment = 8 : i64} : i64, !llvm.ptr
%190 = llvm.getelementptr inbounds|nuw %172[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %184, %190 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%191 = llvm.getelementptr inbounds|nuw %172[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %186, %191 {alignment = 8 : i64} : i64, !llvm.ptr
%192 = llvm.getelementptr inbounds|nuw %172[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %171, %192 {alignment = 8 : i64} : i64, !llvm.ptr
%193 = llvm.ptrtoint %172 : !llvm.ptr to i64
llvm.store %193, %41 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb33(%6 : !llvm.ptr)
^bb32:
llvm.call @free(%172) {no_unwind} : (!llvm.ptr) -> ()
%194 = llvm.icmp "ugt" %107, %33 : i64
llvm.cond_br %194, ^bb17(%186 : i64), ^bb33(%34 : !llvm.ptr)
^bb33(%195: !llvm.ptr):
llvm.intr.lifetime.end %35 : !llvm.ptr
llvm.br ^bb34(%195 : !llvm.ptr)
^bb34(%196: !llvm.ptr):
llvm.store %3, %38 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %37, %36 {alignment = 4 : i64} : i32, !llvm.ptr
%197 = llvm.icmp "eq" %196, %6 : !llvm.ptr
llvm.cond_br %197, ^bb36, ^bb35
^bb35:
llvm.call @__cotan_fault(%196) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb36:
%198 = llvm.load %41 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%199 = llvm.inttoptr %198 : i64 to !llvm.ptr
%200 = llvm.icmp "eq" %198, %3 : i64
llvm.cond_br %200, ^bb39(%199 : !llvm.ptr), ^bb37(%199 : !llvm.ptr)
^bb37(%201: !llvm.ptr):
%202 = llvm.getelementptr inbounds|nuw %201[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%203 = llvm.load %202 {alignment = 8 : i64} : !llvm.ptr -> i64
%204 = llvm.sub %arg1, %203 : i64
%205 = llvm.getelementptr inbounds|nuw %201[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%206 = llvm.load %205 {alignment = 8 : i64} : !llvm.ptr -> i64
%207 = llvm.icmp "ult" %204, %206 : i64
llvm.cond_br %207, ^bb39(%201 : !llvm.ptr), ^bb38
^bb38:
%208 = llvm.load %201 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%209 = llvm.icmp "eq" %208, %6 : !llvm.ptr
llvm.cond_br %209, ^bb39(%6 : !llvm.ptr), ^bb37(%208 : !llvm.ptr)
^bb39(%210: !llvm.ptr):
llvm.return %210 : !llvm.ptr
}
llvm.func internal @__cotan_holds_pointer(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.readnone}) -> (i1 {llvm.zeroext}) attributes {dso_local, no_inline, passthrough = ["disable_sanitizer_instrumentation"]} {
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
llvm.func @__errno_location() -> !llvm.ptr attributes {no_unwind}
llvm.func internal @__cotan_rebuild_loans(%arg0: !llvm.ptr, %arg1: i64, %arg2: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(40 : i64) : i64
%1 = llvm.mlir.constant(56 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(48 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(32 : i64) : i64
%7 = llvm.mlir.constant(false) : i1
%8 = llvm.mlir.constant(24 : i64) : i64
%9 = llvm.mlir.constant(16 : i64) : i64
%10 = llvm.mlir.constant(31 : i64) : i64
%11 = llvm.mlir.constant(2685821657736338717 : i64) : i64
%12 = llvm.mlir.constant(-1 : i64) : i64
%13 = llvm.mlir.constant(1 : i64) : i64
%14 = llvm.mlir.addressof @__cotan_contexts.str : !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.mul %18, %1 overflow<nsw, nuw> : i64
%20 = llvm.getelementptr inbounds|nuw %16[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %17 {alignment = 8 : i64} : i64, !llvm.ptr
%21 = llvm.call tail @calloc(%arg1, %1) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
llvm.store %21, %15 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%22 = llvm.icmp "eq" %21, %2 : !llvm.ptr
llvm.cond_br %22, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%14) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%23 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %4, %23 {alignment = 8 : i64} : i64, !llvm.ptr
%24 = llvm.icmp "eq" %18, %4 : i64
llvm.cond_br %24, ^bb20, ^bb3
^bb3:
%25 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb4(%16 : !llvm.ptr)
^bb4(%27: !llvm.ptr):
llvm.cond_br %arg2, ^bb5, ^bb6(%7 : i1)
^bb5:
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%29 = llvm.icmp "ne" %28, %2 : !llvm.ptr
llvm.br ^bb6(%29 : i1)
^bb6(%30: i1):
%31 = llvm.getelementptr inbounds|nuw %27[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%33 = llvm.icmp "eq" %32, %2 : !llvm.ptr
llvm.cond_br %33, ^bb19, ^bb7
^bb7:
llvm.cond_br %30, ^bb8, ^bb10
^bb8:
%34 = llvm.getelementptr inbounds|nuw %27[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.call tail @__cotan_holds_pointer(%35, %32) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> (i1 {llvm.zeroext})
llvm.cond_br %36, ^bb9, ^bb19
^bb9:
%37 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.getelementptr inbounds|nuw %27[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%40 = llvm.call tail @__cotan_holds_pointer(%37, %39) : (!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %40, ^bb10, ^bb14
^bb10:
%41 = llvm.getelementptr inbounds|nuw %27[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%43 = llvm.ptrtoint %42 : !llvm.ptr to i64
%44 = llvm.mul %43, %10 : i64
%45 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%46 = llvm.ptrtoint %45 : !llvm.ptr to i64
%47 = llvm.add %44, %46 : i64
%48 = llvm.mul %47, %11 : i64
%49 = llvm.lshr %48, %8 : i64
%50 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%51 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%52 = llvm.add %51, %12 : i64
%53 = llvm.and %49, %52 : i64
%54 = llvm.getelementptr inbounds|nuw %50[%53] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>
%55 = llvm.getelementptr inbounds|nuw %54[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%57 = llvm.icmp "eq" %56, %2 : !llvm.ptr
llvm.cond_br %57, ^bb13(%54 : !llvm.ptr), ^bb12(%56, %54, %49 : !llvm.ptr, !llvm.ptr, i64)
^bb11:
%58 = llvm.add %66, %13 : i64
%59 = llvm.and %58, %52 : i64
%60 = llvm.getelementptr inbounds|nuw %50[%59] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>
%61 = llvm.getelementptr inbounds|nuw %60[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%63 = llvm.icmp "eq" %62, %2 : !llvm.ptr
llvm.cond_br %63, ^bb13(%60 : !llvm.ptr), ^bb12(%62, %60, %58 : !llvm.ptr, !llvm.ptr, i64)
^bb12(%64: !llvm.ptr, %65: !llvm.ptr, %66: i64):
%67 = llvm.getelementptr inbounds|nuw %65[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%68 = llvm.load %67 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%69 = llvm.icmp "eq" %68, %42 : !llvm.ptr
%70 = llvm.icmp "eq" %64, %45 : !llvm.ptr
%71 = llvm.and %70, %69 : i1
llvm.cond_br %71, ^bb13(%65 : !llvm.ptr), ^bb11
^bb13(%72: !llvm.ptr):
"llvm.intr.memcpy"(%72, %27, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%73 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%74 = llvm.add %73, %13 : i64
llvm.store %74, %23 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb19
^bb14:
%75 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%76 = llvm.load %25 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%77 = llvm.ptrtoint %75 : !llvm.ptr to i64
%78 = llvm.icmp "eq" %76, %4 : i64
llvm.cond_br %78, ^bb19, ^bb15
^bb15:
%79 = llvm.inttoptr %76 : i64 to !llvm.ptr
%80 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb16(%79 : !llvm.ptr)
^bb16(%81: !llvm.ptr):
%82 = llvm.getelementptr inbounds|nuw %81[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%83 = llvm.load %82 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%84 = llvm.ptrtoint %83 : !llvm.ptr to i64
%85 = llvm.sub %77, %84 : i64
%86 = llvm.getelementptr inbounds|nuw %81[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%87 = llvm.load %86 {alignment = 8 : i64} : !llvm.ptr -> i64
%88 = llvm.mul %87, %80 : i64
%89 = llvm.icmp "ult" %85, %88 : i64
llvm.cond_br %89, ^bb18, ^bb17
^bb17:
%90 = llvm.load %81 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%91 = llvm.icmp "eq" %90, %2 : !llvm.ptr
llvm.cond_br %91, ^bb19, ^bb16(%90 : !llvm.ptr)
^bb18:
%92 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %2, %92 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb19
^bb19:
%93 = llvm.getelementptr inbounds|nuw %27[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%94 = llvm.icmp "ult" %93, %20 : !llvm.ptr
llvm.cond_br %94, ^bb4(%93 : !llvm.ptr), ^bb20
^bb20:
llvm.call tail @free(%16) {no_unwind} : (!llvm.ptr) -> ()
llvm.return
}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func internal @__cotan_context_wrote(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: i64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(7 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(false) : i1
%5 = llvm.mlir.constant(32 : i64) : i64
%6 = llvm.mlir.constant(16 : i64) : i64
%7 = llvm.mlir.constant(24 : i64) : i64
%8 = llvm.mlir.constant(40 : i64) : i64
%9 = llvm.mlir.constant(48 : i64) : i64
%10 = llvm.mlir.constant(-65536 : i64) : i64
%11 = llvm.mlir.constant(281474976645120 : i64) : i64
%12 = llvm.mlir.zero : !llvm.ptr
%13 = llvm.alloca %0 x !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%14 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%15 = llvm.sub %1, %14 : i64
%16 = llvm.and %15, %2 : i64
%17 = llvm.icmp "ne" %arg1, %arg2 : !llvm.ptr
%18 = llvm.or disjoint %16, %3 : i64
%19 = llvm.icmp "ule" %18, %arg3 : i64
%20 = llvm.select %19, %17, %4 : i1, i1
llvm.cond_br %20, ^bb1, ^bb11
^bb1:
%21 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.getelementptr inbounds|nuw %13[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.getelementptr inbounds|nuw %13[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.getelementptr inbounds|nuw %13[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.getelementptr inbounds|nuw %13[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.getelementptr inbounds|nuw %13[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.getelementptr inbounds|nuw %13[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%18, %16 : i64, i64)
^bb2(%29: i64, %30: i64):
%31 = llvm.getelementptr inbounds|nuw %arg1[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.getelementptr inbounds|nuw %arg2[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%34 = llvm.ptrtoint %33 : !llvm.ptr to i64
%35 = llvm.add %34, %10 : i64
%36 = llvm.icmp "ult" %35, %11 : i64
llvm.cond_br %36, ^bb3, ^bb10
^bb3:
%37 = llvm.load %21 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.icmp "eq" %37, %1 : i64
llvm.cond_br %38, ^bb7, ^bb4
^bb4:
%39 = llvm.inttoptr %37 : i64 to !llvm.ptr
%40 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb5(%39 : !llvm.ptr)
^bb5(%41: !llvm.ptr):
%42 = llvm.getelementptr inbounds|nuw %41[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.ptrtoint %43 : !llvm.ptr to i64
%45 = llvm.sub %34, %44 : i64
%46 = llvm.getelementptr inbounds|nuw %41[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.mul %47, %40 : i64
%49 = llvm.icmp "ult" %45, %48 : i64
llvm.cond_br %49, ^bb10, ^bb6
^bb6:
%50 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%51 = llvm.icmp "eq" %50, %12 : !llvm.ptr
llvm.cond_br %51, ^bb7, ^bb5(%50 : !llvm.ptr)
^bb7:
%52 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%53 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%54 = llvm.icmp "eq" %52, %53 : !llvm.ptr
llvm.cond_br %54, ^bb9, ^bb8
^bb8:
%55 = llvm.call fastcc tail @__cotan_contexts.is_address(%arg0, %52) : (!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %55, ^bb9, ^bb10
^bb9:
llvm.store %31, %13 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %32, %23 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%56 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %56, %24 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%57 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %57, %25 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %1, %26 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %arg4, %27 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %12, %28 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call fastcc tail @__cotan_contexts.add_loan(%arg0, %13) : (!llvm.ptr, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>, llvm.nonnull}) -> ()
llvm.br ^bb10
^bb10:
%58 = llvm.add %29, %3 : i64
%59 = llvm.icmp "ugt" %58, %arg3 : i64
llvm.cond_br %59, ^bb11, ^bb2(%58, %29 : i64, i64)
^bb11:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_contexts.add_loan(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>, llvm.readonly}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(64 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(48 : i64) : i64
%4 = llvm.mlir.constant(56 : i64) : i64
%5 = llvm.mlir.constant(16 : i64) : i64
%6 = llvm.mlir.constant(false) : i1
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(31 : i64) : i64
%9 = llvm.mlir.constant(24 : i64) : i64
%10 = llvm.mlir.constant(2685821657736338717 : i64) : i64
%11 = llvm.mlir.constant(40 : i64) : i64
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
llvm.call tail @__cotan_rebuild_loans(%arg0, %24, %6) : (!llvm.ptr, i64, i1 {llvm.zeroext}) -> ()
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
%40 = llvm.getelementptr inbounds|nuw %36[%39] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>
%41 = llvm.getelementptr inbounds|nuw %40[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%43 = llvm.icmp "eq" %42, %13 : !llvm.ptr
llvm.cond_br %43, ^bb7(%40 : !llvm.ptr), ^bb6(%42, %40, %34 : !llvm.ptr, !llvm.ptr, i64)
^bb5:
%44 = llvm.add %52, %1 : i64
%45 = llvm.and %44, %38 : i64
%46 = llvm.getelementptr inbounds|nuw %36[%45] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>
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
llvm.func internal @__cotan_context_allocated(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: i64, %arg5: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.addressof @free : !llvm.ptr
%2 = llvm.mlir.addressof @_ZdaPv : !llvm.ptr
%3 = llvm.mlir.addressof @_ZdlPv : !llvm.ptr
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(false) : i1
%6 = llvm.mlir.constant(16 : i64) : i64
%7 = llvm.mlir.constant(0 : i8) : i8
%8 = llvm.mlir.constant(24 : i64) : i64
%9 = llvm.mlir.constant(32 : i64) : i64
%10 = llvm.mlir.constant(40 : i64) : i64
%11 = llvm.mlir.constant(48 : i64) : i64
%12 = llvm.alloca %0 x !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.switch %arg5 : i64, ^bb2 [
0: ^bb4(%1 : !llvm.ptr),
1: ^bb3,
2: ^bb1
]
^bb1:
llvm.br ^bb4(%2 : !llvm.ptr)
^bb2:
llvm.br ^bb4(%4 : !llvm.ptr)
^bb3:
llvm.br ^bb4(%3 : !llvm.ptr)
^bb4(%13: !llvm.ptr):
%14 = llvm.icmp "ne" %arg1, %4 : !llvm.ptr
%15 = llvm.icmp "ne" %arg2, %4 : !llvm.ptr
%16 = llvm.select %14, %15, %5 : i1, i1
llvm.cond_br %16, ^bb5, ^bb6
^bb5:
%17 = llvm.getelementptr inbounds|nuw %12[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%12, %7, %6) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %arg1, %17 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%18 = llvm.getelementptr inbounds|nuw %12[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg2, %18 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%19 = llvm.getelementptr inbounds|nuw %12[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg3, %19 {alignment = 8 : i64} : i64, !llvm.ptr
%20 = llvm.getelementptr inbounds|nuw %12[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg4, %20 {alignment = 8 : i64} : i64, !llvm.ptr
%21 = llvm.getelementptr inbounds|nuw %12[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %13, %21 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call fastcc tail @__cotan_contexts.add_loan(%arg0, %12) : (!llvm.ptr, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>, llvm.nonnull}) -> ()
llvm.br ^bb6
^bb6:
llvm.return
}
llvm.func extern_weak @_ZdlPv(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @_ZdaPv(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_context_freed(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(64 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(48 : i64) : i64
%4 = llvm.mlir.constant(2685821657736338717 : i64) : i64
%5 = llvm.mlir.constant(24 : i64) : i64
%6 = llvm.mlir.constant(40 : i64) : i64
%7 = llvm.mlir.constant(56 : i64) : i64
%8 = llvm.mlir.constant(-1 : i64) : i64
%9 = llvm.mlir.zero : !llvm.ptr
%10 = llvm.mlir.constant(8 : i64) : i64
%11 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb1
^bb1:
%12 = llvm.atomicrmw xchg %11, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%13 = llvm.icmp "eq" %12, %2 : i64
llvm.cond_br %13, ^bb2, ^bb1
^bb2:
%14 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.icmp "eq" %15, %2 : i64
llvm.cond_br %16, ^bb7, ^bb3
^bb3:
%17 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%18 = llvm.mul %17, %4 : i64
%19 = llvm.lshr %18, %5 : i64
%20 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%22 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.add %23, %8 : i64
%25 = llvm.and %24, %19 : i64
%26 = llvm.getelementptr inbounds|nuw %21[%25] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>
%27 = llvm.getelementptr inbounds|nuw %26[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%29 = llvm.icmp "eq" %28, %9 : !llvm.ptr
llvm.cond_br %29, ^bb6(%26 : !llvm.ptr), ^bb5(%28, %26, %19 : !llvm.ptr, !llvm.ptr, i64)
^bb4:
%30 = llvm.add %38, %1 : i64
%31 = llvm.and %30, %24 : i64
%32 = llvm.getelementptr inbounds|nuw %21[%31] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.loan", (ptr, ptr, ptr, ptr, i64, i64, ptr)>
%33 = llvm.getelementptr inbounds|nuw %32[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%35 = llvm.icmp "eq" %34, %9 : !llvm.ptr
llvm.cond_br %35, ^bb6(%32 : !llvm.ptr), ^bb5(%34, %32, %30 : !llvm.ptr, !llvm.ptr, i64)
^bb5(%36: !llvm.ptr, %37: !llvm.ptr, %38: i64):
%39 = llvm.getelementptr inbounds|nuw %37[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%41 = llvm.icmp "eq" %40, %9 : !llvm.ptr
%42 = llvm.icmp "eq" %36, %arg1 : !llvm.ptr
%43 = llvm.and %42, %41 : i1
llvm.cond_br %43, ^bb6(%37 : !llvm.ptr), ^bb4
^bb6(%44: !llvm.ptr):
%45 = llvm.getelementptr inbounds|nuw %44[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %9, %45 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb7
^bb7:
llvm.store %2, %11 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func internal @__cotan_context_enter(%arg0: !llvm.ptr, %arg1: i64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(32 : i64) : i64
%3 = llvm.mlir.constant(584 : i64) : i64
%4 = llvm.mlir.constant(64 : i64) : i64
%5 = llvm.mlir.constant(0 : i64) : i64
%6 = llvm.mlir.constant(48 : i64) : i64
%7 = llvm.mlir.constant(56 : i64) : i64
%8 = llvm.mlir.constant(true) : i1
%9 = llvm.mlir.constant(16 : i64) : i64
%10 = llvm.mlir.constant(8 : i64) : i64
%11 = llvm.mlir.addressof @__cotan_contexts.str.6 : !llvm.ptr
%12 = llvm.mlir.addressof @__cotan_contexts.str.5 : !llvm.ptr
%13 = llvm.icmp "eq" %arg0, %0 : !llvm.ptr
llvm.cond_br %13, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%12) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%14 = llvm.icmp "slt" %arg1, %1 : i64
llvm.cond_br %14, ^bb4, ^bb3
^bb3:
%15 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%17 = llvm.icmp "sgt" %arg1, %16 : i64
llvm.cond_br %17, ^bb4, ^bb5
^bb4:
llvm.call tail @__cotan_fault(%11) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb5:
llvm.call tail @__cotan_release_retained(%arg0) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.call tail @__cotan_clear_stale(%arg0, %0) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
%18 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.atomicrmw add %18, %1 monotonic {alignment = 8 : i64} : !llvm.ptr, i64
%20 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb6
^bb6:
%21 = llvm.atomicrmw xchg %20, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%22 = llvm.icmp "eq" %21, %5 : i64
llvm.cond_br %22, ^bb7, ^bb6
^bb7:
%23 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%25 = llvm.icmp "eq" %24, %5 : i64
llvm.cond_br %25, ^bb9, ^bb8
^bb8:
%26 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.call tail @__cotan_rebuild_loans(%arg0, %27, %8) : (!llvm.ptr {llvm.nonnull}, i64, i1 {llvm.zeroext}) -> ()
llvm.br ^bb9
^bb9:
llvm.store %5, %20 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
%28 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%30 = llvm.icmp "eq" %29, %0 : !llvm.ptr
llvm.cond_br %30, ^bb14, ^bb10(%29 : !llvm.ptr)
^bb10(%31: !llvm.ptr):
%32 = llvm.getelementptr inbounds|nuw %31[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%34 = llvm.getelementptr inbounds|nuw %31[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%37 = llvm.icmp "eq" %33, %36 : !llvm.ptr
llvm.cond_br %37, ^bb13, ^bb11
^bb11:
llvm.store %36, %32 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%38 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.icmp "sgt" %38, %5 : i64
llvm.cond_br %39, ^bb12(%5 : i64), ^bb13
^bb12(%40: i64):
%41 = llvm.call tail @__cotan_context_shadow(%arg0, %35, %40) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%42 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%43 = llvm.call tail @__cotan_context_shadow(%arg0, %42, %40) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64) -> !llvm.ptr
llvm.store %43, %41 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call tail @__cotan_context_wrote(%arg0, %35, %41, %10, %40) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
%44 = llvm.add %40, %1 overflow<nsw, nuw> : i64
%45 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%46 = llvm.icmp "slt" %44, %45 : i64
llvm.cond_br %46, ^bb12(%44 : i64), ^bb13
^bb13:
%47 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%48 = llvm.icmp "eq" %47, %0 : !llvm.ptr
llvm.cond_br %48, ^bb14, ^bb10(%47 : !llvm.ptr)
^bb14:
llvm.return
}
llvm.func @__cotan_release_retained(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_clear_stale(!llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func weak @__cotan_context_new(%arg0: i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(-1025 : i64) : i64
%1 = llvm.mlir.constant(-1024 : i64) : i64
%2 = llvm.mlir.constant(1648 : i64) : i64
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @__cotan_contexts_lock : !llvm.ptr
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.constant(0 : i64) : i64
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(0 : i8) : i8
%9 = llvm.mlir.constant(24 : i64) : i64
%10 = llvm.mlir.constant(40 : i64) : i64
%11 = llvm.mlir.constant(1608 : i64) : i64
%12 = llvm.mlir.addressof @__cotan_contexts : !llvm.ptr
%13 = llvm.mlir.constant(32 : i64) : i64
%14 = llvm.mlir.addressof @__cotan_contexts.str : !llvm.ptr
%15 = llvm.mlir.addressof @__cotan_contexts.str.1 : !llvm.ptr
%16 = llvm.add %arg0, %0 : i64
%17 = llvm.icmp "ult" %16, %1 : i64
llvm.cond_br %17, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%15) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%18 = llvm.call tail @malloc(%2) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%19 = llvm.icmp "eq" %18, %3 : !llvm.ptr
llvm.cond_br %19, ^bb3, ^bb4
^bb3:
llvm.call tail @__cotan_fault(%14) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb4:
%20 = llvm.atomicrmw xchg %4, %5 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%21 = llvm.icmp "eq" %20, %6 : i64
llvm.cond_br %21, ^bb5, ^bb4
^bb5:
%22 = llvm.getelementptr inbounds|nuw %18[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%22, %8, %9) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%23 = llvm.getelementptr inbounds|nuw %18[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%23, %8, %11) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%24 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %24, %18 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %18[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg0, %25 {alignment = 8 : i64} : i64, !llvm.ptr
%26 = llvm.ptrtoint %18 : !llvm.ptr to i64
llvm.store %26, %12 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %6, %4 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return %18 : !llvm.ptr
}
llvm.func @malloc(i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func weak @__cotan_context_free(%arg0: !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_contexts_lock : !llvm.ptr
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.addressof @__cotan_contexts : !llvm.ptr
%5 = llvm.mlir.constant(1632 : i64) : i64
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(32 : i64) : i64
%8 = llvm.mlir.constant(24 : i64) : i64
%9 = llvm.mlir.constant(40 : i64) : i64
%10 = llvm.mlir.constant(16 : i64) : i64
%11 = llvm.icmp "eq" %arg0, %0 : !llvm.ptr
llvm.cond_br %11, ^bb11, ^bb1
^bb1:
%12 = llvm.atomicrmw xchg %1, %2 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%13 = llvm.icmp "eq" %12, %3 : i64
llvm.cond_br %13, ^bb2(%4 : !llvm.ptr), ^bb1
^bb2(%14: !llvm.ptr):
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.icmp "eq" %15, %0 : !llvm.ptr
%17 = llvm.icmp "eq" %15, %arg0 : !llvm.ptr
%18 = llvm.or %16, %17 : i1
llvm.cond_br %18, ^bb3, ^bb2(%15 : !llvm.ptr)
^bb3:
llvm.cond_br %16, ^bb5, ^bb4
^bb4:
%19 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%20 = llvm.ptrtoint %19 : !llvm.ptr to i64
llvm.store %20, %14 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb5
^bb5:
llvm.store %3, %1 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call tail @__cotan_release_retained(%arg0) : (!llvm.ptr {llvm.nonnull}) -> ()
%21 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%22) {no_unwind} : (!llvm.ptr) -> ()
%23 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%25 = llvm.icmp "eq" %24, %0 : !llvm.ptr
llvm.cond_br %25, ^bb7, ^bb6
^bb6:
%26 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb8(%24 : !llvm.ptr)
^bb7:
%27 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%29 = llvm.icmp "eq" %28, %0 : !llvm.ptr
llvm.cond_br %29, ^bb10, ^bb9(%28 : !llvm.ptr)
^bb8(%30: !llvm.ptr):
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %31, %23 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%32 = llvm.getelementptr inbounds|nuw %30[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%34 = llvm.getelementptr inbounds|nuw %30[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%37 = llvm.mul %36, %35 : i64
%38 = llvm.call tail @munmap(%33, %37) {no_unwind} : (!llvm.ptr, i64) -> i32
llvm.call tail @free(%30) {no_unwind} : (!llvm.ptr) -> ()
%39 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%40 = llvm.icmp "eq" %39, %0 : !llvm.ptr
llvm.cond_br %40, ^bb7, ^bb8(%39 : !llvm.ptr)
^bb9(%41: !llvm.ptr):
%42 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %42, %27 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call tail @free(%41) {no_unwind} : (!llvm.ptr) -> ()
%43 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.icmp "eq" %43, %0 : !llvm.ptr
llvm.cond_br %44, ^bb10, ^bb9(%43 : !llvm.ptr)
^bb10:
%45 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%46) {no_unwind} : (!llvm.ptr) -> ()
llvm.call tail @free(%arg0) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb11
^bb11:
llvm.return
}
llvm.func @munmap(!llvm.ptr, i64) -> i32 attributes {no_unwind}
llvm.func weak @__cotan_context_shadow(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(32 : i64) : i64
%3 = llvm.mlir.constant(64 : i64) : i64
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
%13 = llvm.icmp "eq" %arg1, %0 : !llvm.ptr
llvm.cond_br %13, ^bb7, ^bb6
^bb6:
llvm.call tail @__cotan_clear_stale(%arg0, %arg1) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb7
^bb7:
%14 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb8
^bb8:
%15 = llvm.atomicrmw xchg %14, %4 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%16 = llvm.icmp "eq" %15, %1 : i64
llvm.cond_br %16, ^bb9, ^bb8
^bb9:
%17 = llvm.call fastcc tail @__cotan_contexts.lent_shadow(%arg0, %arg1, %arg2, %5) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64, i32) -> !llvm.ptr
llvm.store %1, %14 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
%18 = llvm.icmp "eq" %17, %0 : !llvm.ptr
llvm.cond_br %18, ^bb10, ^bb11(%17 : !llvm.ptr)
^bb10:
%19 = llvm.call tail @__cotan_context_find(%arg0, %arg1, %arg2, %0) {memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64, !llvm.ptr) -> !llvm.ptr
llvm.br ^bb11(%19 : !llvm.ptr)
^bb11(%20: !llvm.ptr):
llvm.return %20 : !llvm.ptr
}
llvm.func internal unnamed_addr fastcc @__cotan_contexts.lent_shadow(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i32 {llvm.range = #llvm.constant_range<i32, 0, 9>}) -> !llvm.ptr attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(40 : i64) : i64
%1 = llvm.mlir.constant(56 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.constant(32 : i64) : i64
%6 = llvm.mlir.constant(8 : i32) : i32
%7 = llvm.mlir.constant(1 : i32) : i32
%8 = llvm.mlir.constant(24 : i64) : i64
%9 = llvm.mlir.constant(16 : i64) : i64
%10 = llvm.mlir.constant(false) : i1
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
%19 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.icmp "eq" %arg3, %6 : i32
%21 = llvm.add %arg3, %7 overflow<nsw, nuw> : i32
%22 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%23 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.icmp "eq" %arg3, %6 : i32
%26 = llvm.add %arg3, %7 overflow<nsw, nuw> : i32
llvm.br ^bb2(%12 : !llvm.ptr)
^bb2(%27: !llvm.ptr):
%28 = llvm.getelementptr inbounds|nuw %27[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %27[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.icmp "eq" %29, %31 : !llvm.ptr
llvm.cond_br %32, ^bb29, ^bb3
^bb3:
%33 = llvm.getelementptr inbounds|nuw %27[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.icmp "eq" %34, %arg2 : i64
llvm.cond_br %35, ^bb4, ^bb29
^bb4:
%36 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%37 = llvm.icmp "ne" %36, %3 : !llvm.ptr
%38 = llvm.icmp "eq" %31, %arg1 : !llvm.ptr
%39 = llvm.select %37, %38, %10 : i1, i1
llvm.cond_br %39, ^bb5, ^bb14
^bb5:
%40 = llvm.call tail @__cotan_holds_pointer(%36, %31) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %40, ^bb6, ^bb14
^bb6:
%41 = llvm.getelementptr inbounds|nuw %27[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%43 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.call tail @__cotan_holds_pointer(%42, %43) : (!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %44, ^bb7, ^bb14
^bb7:
%45 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%46 = llvm.load %18 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%47 = llvm.ptrtoint %45 : !llvm.ptr to i64
%48 = llvm.icmp "eq" %46, %2 : i64
llvm.cond_br %48, ^bb11, ^bb8
^bb8:
%49 = llvm.inttoptr %46 : i64 to !llvm.ptr
%50 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb9(%49 : !llvm.ptr)
^bb9(%51: !llvm.ptr):
%52 = llvm.getelementptr inbounds|nuw %51[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%54 = llvm.ptrtoint %53 : !llvm.ptr to i64
%55 = llvm.sub %47, %54 : i64
%56 = llvm.getelementptr inbounds|nuw %51[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> i64
%58 = llvm.mul %57, %50 : i64
%59 = llvm.icmp "ult" %55, %58 : i64
llvm.cond_br %59, ^bb13, ^bb10
^bb10:
%60 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%61 = llvm.icmp "eq" %60, %3 : !llvm.ptr
llvm.cond_br %61, ^bb11, ^bb9(%60 : !llvm.ptr)
^bb11:
llvm.cond_br %20, ^bb14, ^bb12
^bb12:
%62 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%63 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
%64 = llvm.call fastcc tail @__cotan_contexts.lent_shadow(%arg0, %62, %63, %21) : (!llvm.ptr, !llvm.ptr, i64, i32) -> !llvm.ptr
%65 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%66 = llvm.icmp "eq" %64, %65 : !llvm.ptr
llvm.cond_br %66, ^bb13, ^bb14
^bb13:
%67 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb30(%67 : !llvm.ptr)
^bb14:
%68 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%69 = llvm.ptrtoint %68 : !llvm.ptr to i64
%70 = llvm.sub %22, %69 : i64
%71 = llvm.getelementptr inbounds|nuw %27[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%72 = llvm.load %71 {alignment = 8 : i64} : !llvm.ptr -> i64
%73 = llvm.icmp "ult" %70, %72 : i64
llvm.cond_br %73, ^bb15, ^bb29
^bb15:
%74 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%75 = llvm.icmp "ult" %74, %16 : !llvm.ptr
llvm.cond_br %75, ^bb16(%74 : !llvm.ptr), ^bb29
^bb16(%76: !llvm.ptr):
%77 = llvm.getelementptr inbounds|nuw %76[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%78 = llvm.load %77 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%79 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%80 = llvm.ptrtoint %78 : !llvm.ptr to i64
%81 = llvm.ptrtoint %79 : !llvm.ptr to i64
%82 = llvm.sub %80, %81 : i64
%83 = llvm.load %76 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%84 = llvm.icmp "eq" %83, %3 : !llvm.ptr
llvm.cond_br %84, ^bb28, ^bb17
^bb17:
%85 = llvm.load %71 {alignment = 8 : i64} : !llvm.ptr -> i64
%86 = llvm.icmp "ugt" %82, %85 : i64
llvm.cond_br %86, ^bb28, ^bb18
^bb18:
%87 = llvm.getelementptr inbounds|nuw %76[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%88 = llvm.load %87 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%89 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%90 = llvm.getelementptr inbounds|nuw %89[%82] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%91 = llvm.icmp "eq" %88, %90 : !llvm.ptr
llvm.cond_br %91, ^bb19, ^bb28
^bb19:
%92 = llvm.call tail @__cotan_holds_pointer(%83, %78) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %92, ^bb20, ^bb28
^bb20:
%93 = llvm.getelementptr inbounds|nuw %76[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%94 = llvm.load %93 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%95 = llvm.load %87 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%96 = llvm.call tail @__cotan_holds_pointer(%94, %95) : (!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %96, ^bb21, ^bb28
^bb21:
%97 = llvm.load %93 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%98 = llvm.load %23 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%99 = llvm.ptrtoint %97 : !llvm.ptr to i64
%100 = llvm.icmp "eq" %98, %2 : i64
llvm.cond_br %100, ^bb25, ^bb22
^bb22:
%101 = llvm.inttoptr %98 : i64 to !llvm.ptr
%102 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb23(%101 : !llvm.ptr)
^bb23(%103: !llvm.ptr):
%104 = llvm.getelementptr inbounds|nuw %103[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%105 = llvm.load %104 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%106 = llvm.ptrtoint %105 : !llvm.ptr to i64
%107 = llvm.sub %99, %106 : i64
%108 = llvm.getelementptr inbounds|nuw %103[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%109 = llvm.load %108 {alignment = 8 : i64} : !llvm.ptr -> i64
%110 = llvm.mul %109, %102 : i64
%111 = llvm.icmp "ult" %107, %110 : i64
llvm.cond_br %111, ^bb27, ^bb24
^bb24:
%112 = llvm.load %103 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%113 = llvm.icmp "eq" %112, %3 : !llvm.ptr
llvm.cond_br %113, ^bb25, ^bb23(%112 : !llvm.ptr)
^bb25:
llvm.cond_br %25, ^bb28, ^bb26
^bb26:
%114 = llvm.load %76 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%115 = llvm.getelementptr inbounds|nuw %76[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%116 = llvm.load %115 {alignment = 8 : i64} : !llvm.ptr -> i64
%117 = llvm.call fastcc tail @__cotan_contexts.lent_shadow(%arg0, %114, %116, %26) : (!llvm.ptr, !llvm.ptr, i64, i32) -> !llvm.ptr
%118 = llvm.load %93 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%119 = llvm.icmp "eq" %117, %118 : !llvm.ptr
llvm.cond_br %119, ^bb27, ^bb28
^bb27:
%120 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%121 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%122 = llvm.ptrtoint %121 : !llvm.ptr to i64
%123 = llvm.sub %22, %122 : i64
%124 = llvm.getelementptr inbounds %120[%123] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb30(%124 : !llvm.ptr)
^bb28:
%125 = llvm.getelementptr inbounds|nuw %76[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%126 = llvm.icmp "ult" %125, %16 : !llvm.ptr
llvm.cond_br %126, ^bb16(%125 : !llvm.ptr), ^bb29
^bb29:
%127 = llvm.getelementptr inbounds|nuw %27[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%128 = llvm.icmp "ult" %127, %16 : !llvm.ptr
llvm.cond_br %128, ^bb2(%127 : !llvm.ptr), ^bb30(%3 : !llvm.ptr)
^bb30(%129: !llvm.ptr):
llvm.return %129 : !llvm.ptr
}
llvm.func weak @__cotan_context_link(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(32 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(16 : i64) : i64
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.addressof @__cotan_contexts.str.6 : !llvm.ptr
%8 = llvm.mlir.addressof @__cotan_contexts.str.5 : !llvm.ptr
%9 = llvm.icmp "eq" %arg0, %0 : !llvm.ptr
llvm.cond_br %9, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%8) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%10 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> i64
%12 = llvm.icmp "slt" %11, %2 : i64
llvm.cond_br %12, ^bb3, ^bb4
^bb3:
llvm.call tail @__cotan_fault(%7) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb4:
%13 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb5
^bb5:
%14 = llvm.atomicrmw xchg %13, %2 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%15 = llvm.icmp "eq" %14, %4 : i64
llvm.cond_br %15, ^bb6, ^bb5
^bb6:
%16 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb7(%16 : !llvm.ptr)
^bb7(%17: !llvm.ptr):
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%19 = llvm.icmp "eq" %18, %0 : !llvm.ptr
llvm.cond_br %19, ^bb9, ^bb8
^bb8:
%20 = llvm.getelementptr inbounds|nuw %18[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%22 = llvm.icmp "eq" %21, %arg1 : !llvm.ptr
llvm.cond_br %22, ^bb11, ^bb7(%18 : !llvm.ptr)
^bb9:
%23 = llvm.call tail @malloc(%3) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%24 = llvm.icmp "eq" %23, %0 : !llvm.ptr
llvm.cond_br %24, ^bb11, ^bb10
^bb10:
%25 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%26 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %25, %23 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%27 = llvm.getelementptr inbounds|nuw %23[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %27 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%28 = llvm.getelementptr inbounds|nuw %23[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %26, %28 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %23, %16 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb11
^bb11:
llvm.store %4, %13 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
%29 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> i64
%30 = llvm.icmp "sgt" %29, %4 : i64
llvm.cond_br %30, ^bb12(%4 : i64), ^bb13
^bb12(%31: i64):
%32 = llvm.call tail @__cotan_context_shadow(%arg0, %arg1, %31) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64) -> !llvm.ptr
%33 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%34 = llvm.call tail @__cotan_context_shadow(%arg0, %33, %31) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64) -> !llvm.ptr
llvm.store %34, %32 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call tail @__cotan_context_wrote(%arg0, %arg1, %32, %6, %31) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
%35 = llvm.add %31, %2 overflow<nsw, nuw> : i64
%36 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> i64
%37 = llvm.icmp "slt" %35, %36 : i64
llvm.cond_br %37, ^bb12(%35 : i64), ^bb13
^bb13:
llvm.return
}
llvm.func weak @__cotan_context_zero(%arg0: !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(32 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(1616 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(40 : i64) : i64
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(0 : i8) : i8
%8 = llvm.mlir.constant(24 : i64) : i64
%9 = llvm.mlir.constant(4 : i32) : i32
%10 = llvm.mlir.constant(0 : i32) : i32
%11 = llvm.mlir.addressof @__cotan_contexts.str.2 : !llvm.ptr
%12 = llvm.mlir.constant(16 : i64) : i64
%13 = llvm.mlir.addressof @__cotan_contexts.str.6 : !llvm.ptr
%14 = llvm.mlir.addressof @__cotan_contexts.str.5 : !llvm.ptr
%15 = llvm.icmp "eq" %arg0, %0 : !llvm.ptr
llvm.cond_br %15, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%14) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%16 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.icmp "slt" %17, %2 : i64
llvm.cond_br %18, ^bb3, ^bb4
^bb3:
llvm.call tail @__cotan_fault(%13) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb4:
llvm.call tail @__cotan_release_retained(%arg0) : (!llvm.ptr {llvm.nonnull}) -> ()
%19 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %4, %19 {alignment = 8 : i64} : i64, !llvm.ptr
%20 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%21) {no_unwind} : (!llvm.ptr) -> ()
%22 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%20, %7, %8) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb5(%22 : !llvm.ptr)
^bb5(%23: !llvm.ptr):
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%25 = llvm.icmp "eq" %24, %0 : !llvm.ptr
llvm.cond_br %25, ^bb8, ^bb6
^bb6:
%26 = llvm.getelementptr inbounds|nuw %24[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%28 = llvm.getelementptr inbounds|nuw %24[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%30 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.mul %30, %29 : i64
%32 = llvm.call tail @madvise(%27, %31, %9) {no_unwind} : (!llvm.ptr, i64, i32) -> i32
%33 = llvm.icmp "eq" %32, %10 : i32
llvm.cond_br %33, ^bb5(%24 : !llvm.ptr), ^bb7
^bb7:
llvm.call tail @__cotan_fault(%11) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb8:
%34 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.icmp "eq" %35, %0 : !llvm.ptr
llvm.cond_br %36, ^bb12, ^bb9(%35 : !llvm.ptr)
^bb9(%37: !llvm.ptr):
%38 = llvm.getelementptr inbounds|nuw %37[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%40 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.icmp "sgt" %40, %4 : i64
llvm.cond_br %41, ^bb10(%4 : i64), ^bb11
^bb10(%42: i64):
%43 = llvm.call tail @__cotan_context_shadow(%arg0, %39, %42) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64) -> !llvm.ptr
%44 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%45 = llvm.call tail @__cotan_context_shadow(%arg0, %44, %42) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, i64) -> !llvm.ptr
llvm.store %45, %43 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call tail @__cotan_context_wrote(%arg0, %39, %43, %6, %42) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
%46 = llvm.add %42, %2 overflow<nsw, nuw> : i64
%47 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.icmp "slt" %46, %47 : i64
llvm.cond_br %48, ^bb10(%46 : i64), ^bb11
^bb11:
%49 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%50 = llvm.icmp "eq" %49, %0 : !llvm.ptr
llvm.cond_br %50, ^bb12, ^bb9(%49 : !llvm.ptr)
^bb12:
llvm.return
}
llvm.func @madvise(!llvm.ptr, i64, i32) -> i32 attributes {no_unwind}
llvm.func @sysconf(i32) -> i64 attributes {no_unwind}
llvm.func @getrlimit(i32, !llvm.ptr) -> i32 attributes {no_unwind}
llvm.func @mmap(!llvm.ptr, i64, i32, i32, i32, i64) -> !llvm.ptr attributes {no_unwind}
llvm.func @msync(!llvm.ptr, i64, i32) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
}
