// Generated from schedule.c by tools/compile_runtime.py (51038be8778abcfc).
// Defines __cotan_evict __cotan_loop_start __cotan_loop_snapshot __cotan_loop_keep __cotan_loop_goes_on __cotan_loop_position __cotan_loop_stride __cotan_loop_fault __cotan_loop_advanced __cotan_loop_rewind __cotan_loop_segment __cotan_loop_reversed __cotan_loop_take_back __cotan_loop_has_redirected __cotan_loop_repeat
module {
llvm.mlir.global private unnamed_addr constant @__cotan_schedule.str("error: \00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_schedule.str.1("%.*serror: %s\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_schedule.str.2("one step of this loop\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_schedule.str.3("a step of this checkpointed loop did something else when it ran again; it may depend on an address, on uninitialized memory or on the order of threads\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_evict(%arg0: !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(112 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(120 : i64) : i64
%3 = llvm.mlir.constant(9223372036854775807 : i64) : i64
%4 = llvm.mlir.constant(4611686018427387903 : i64) : i64
%5 = llvm.mlir.constant(16 : i64) : i64
%6 = llvm.mlir.constant(true) : i1
%7 = llvm.mlir.constant(88 : i64) : i64
%8 = llvm.mlir.constant(-1 : i64) : i64
%9 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%11 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%12 = llvm.icmp "eq" %11, %1 : !llvm.ptr
llvm.cond_br %12, ^bb3(%1 : !llvm.ptr), ^bb1
^bb1:
%13 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb2(%11, %10, %1, %3, %9, %4 : !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, !llvm.ptr, i64)
^bb2(%15: !llvm.ptr, %16: !llvm.ptr, %17: !llvm.ptr, %18: i64, %19: !llvm.ptr, %20: i64):
%21 = llvm.getelementptr inbounds|nuw %15[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%23 = llvm.sub %20, %22 overflow<nsw> : i64
%24 = llvm.icmp "eq" %16, %14 : !llvm.ptr
%25 = llvm.icmp "sgt" %23, %18 : i64
%26 = llvm.select %24, %6, %25 : i1, i1
%27 = llvm.select %26, %18, %23 : i1, i64
%28 = llvm.select %26, %17, %19 : i1, !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %16[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%33 = llvm.icmp "eq" %32, %1 : !llvm.ptr
llvm.cond_br %33, ^bb3(%28 : !llvm.ptr), ^bb2(%32, %31, %28, %27, %16, %30 : !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, !llvm.ptr, i64)
^bb3(%34: !llvm.ptr):
%35 = llvm.icmp "ne" %34, %1 : !llvm.ptr
llvm.cond_br %35, ^bb4, ^bb5
^bb4:
llvm.call fastcc tail @__cotan_schedule.destroy_snapshot(%arg0, %34) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
%36 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.add %37, %8 : i64
llvm.store %38, %36 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb5
^bb5:
llvm.return %35 : i1
}
llvm.func internal @__cotan_loop_start(%arg0: !llvm.ptr, %arg1: i64, %arg2: i64, %arg3: i64, %arg4: !llvm.ptr) -> !llvm.ptr attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(400 : i64) : i64
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(4168 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mlir.constant(0 : i64) : i64
%6 = llvm.mlir.constant(32 : i64) : i64
%7 = llvm.mlir.constant(40 : i64) : i64
%8 = llvm.mlir.constant(0 : i8) : i8
%9 = llvm.mlir.constant(64 : i64) : i64
%10 = llvm.mlir.constant(1 : i64) : i64
%11 = llvm.mlir.constant(72 : i64) : i64
%12 = llvm.mlir.constant(328 : i64) : i64
%13 = llvm.mlir.constant(80 : i64) : i64
%14 = llvm.mlir.constant(-1 : i64) : i64
%15 = llvm.mlir.constant(104 : i64) : i64
%16 = llvm.mlir.constant(1 : i8) : i8
%17 = llvm.mlir.constant(105 : i64) : i64
%18 = llvm.mlir.constant(216 : i64) : i64
%19 = llvm.mlir.constant(224 : i64) : i64
%20 = llvm.mlir.addressof @__cotan_schedule.end_loop : !llvm.ptr
%21 = llvm.mlir.constant(32768 : i64) : i64
%22 = llvm.mlir.constant(144 : i64) : i64
%23 = llvm.mlir.constant(4 : i64) : i64
%24 = llvm.mlir.constant(152 : i64) : i64
%25 = llvm.mlir.constant(200 : i64) : i64
%26 = llvm.mlir.constant(128 : i64) : i64
%27 = llvm.mlir.constant(160 : i64) : i64
%28 = llvm.mlir.constant(240 : i64) : i64
%29 = llvm.call tail @__cotan_tape_bump(%arg0, %0, %1, %arg4) : (!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %31, %29 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%32 = llvm.getelementptr inbounds|nuw %29[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg0, %32 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%33 = llvm.getelementptr inbounds|nuw %29[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg4, %33 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%34 = llvm.getelementptr inbounds|nuw %29[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %5, %34 {alignment = 8 : i64} : i64, !llvm.ptr
%35 = llvm.getelementptr inbounds|nuw %29[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %35 {alignment = 8 : i64} : i64, !llvm.ptr
%36 = llvm.getelementptr inbounds|nuw %29[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%36, %8, %4) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%37 = llvm.getelementptr inbounds|nuw %29[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %10, %37 {alignment = 8 : i64} : i64, !llvm.ptr
%38 = llvm.getelementptr inbounds|nuw %29[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%38, %8, %12) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%39 = llvm.getelementptr inbounds|nuw %29[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg2, %39 {alignment = 8 : i64} : i64, !llvm.ptr
%40 = llvm.icmp "sgt" %arg1, %5 : i64
llvm.cond_br %40, ^bb1, ^bb2(%10 : i64)
^bb1:
%41 = llvm.add %arg1, %14 overflow<nsw> : i64
%42 = llvm.add %41, %arg2 : i64
%43 = llvm.udiv %42, %arg2 : i64
llvm.br ^bb2(%43 : i64)
^bb2(%44: i64):
llvm.store %44, %36 {alignment = 8 : i64} : i64, !llvm.ptr
%45 = llvm.getelementptr inbounds|nuw %29[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.trunc %arg3 : i64 to i8
%47 = llvm.and %46, %16 : i8
llvm.store %47, %45 {alignment = 8 : i64} : i8, !llvm.ptr
%48 = llvm.getelementptr inbounds|nuw %29[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.lshr %46, %16 : i8
%50 = llvm.and %49, %16 : i8
llvm.store %50, %48 {alignment = 1 : i64} : i8, !llvm.ptr
%51 = llvm.getelementptr inbounds|nuw %29[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.getelementptr inbounds|nuw %29[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %51, %52 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call tail @__cotan_tape_defer(%arg0, %29, %20, %arg4) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
llvm.store %29, %30 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%53 = llvm.call fastcc tail @__cotan_schedule.new_tape(%29, %21) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%54 = llvm.getelementptr inbounds|nuw %29[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %53, %54 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%55 = llvm.and %arg3, %23 : i64
%56 = llvm.icmp "eq" %55, %5 : i64
llvm.cond_br %56, ^bb4, ^bb3
^bb3:
%57 = llvm.call fastcc tail @__cotan_schedule.new_tape(%29, %21) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%58 = llvm.getelementptr inbounds|nuw %29[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %57, %58 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call tail @__cotan_start_log(%29) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb4
^bb4:
%59 = llvm.and %arg3, %1 : i64
%60 = llvm.icmp "eq" %59, %5 : i64
llvm.cond_br %60, ^bb6, ^bb5
^bb5:
%61 = llvm.getelementptr inbounds|nuw %29[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%63 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%64 = llvm.call tail @__cotan_tape_alloc(%62, %0, %1, %63) : (!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr
%65 = llvm.getelementptr inbounds|nuw %29[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %64, %65 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%66 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
"llvm.intr.memset"(%64, %8, %3) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%67 = llvm.getelementptr inbounds|nuw %64[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg4, %67 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%68 = llvm.getelementptr inbounds|nuw %64[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%68, %8, %26) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%69 = llvm.getelementptr inbounds|nuw %64[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %66, %69 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%70 = llvm.getelementptr inbounds|nuw %64[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%70, %8, %28) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%71 = llvm.load %65 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @__cotan_start_log(%71) : (!llvm.ptr) -> ()
llvm.br ^bb6
^bb6:
llvm.return %29 : !llvm.ptr
}
llvm.func @__cotan_tape_bump(!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_tape_defer(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_schedule.end_loop(%arg0: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(4168 : i64) : i64
%2 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%3 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%4 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%5 = llvm.getelementptr inbounds|nuw %4[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %2, %5 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call fastcc tail @__cotan_schedule.release_snapshots(%arg0) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.call tail @__cotan_end_blocks(%arg0) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_schedule.new_tape(%arg0: !llvm.ptr, %arg1: i64 {llvm.range = #llvm.constant_range<i64, 0, 32769>}) -> (!llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline} {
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
%12 = llvm.mlir.constant(4176 : i64) : i64
%13 = llvm.mlir.constant(4080 : i64) : i64
%14 = llvm.mlir.constant(4128 : i64) : i64
%15 = llvm.mlir.constant(4152 : i64) : i64
%16 = llvm.mlir.constant(4160 : i64) : i64
%17 = llvm.mlir.constant(4200 : i64) : i64
%18 = llvm.mlir.constant(0 : i64) : i64
%19 = llvm.mlir.constant(4136 : i64) : i64
%20 = llvm.call tail @calloc(%0, %1) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%21 = llvm.icmp "eq" %20, %2 : !llvm.ptr
llvm.cond_br %21, ^bb1, ^bb2
^bb1:
%22 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @__cotan_fault(%23) : (!llvm.ptr) -> ()
llvm.unreachable
^bb2:
%24 = llvm.getelementptr inbounds|nuw %20[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %24, %20 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %20[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.getelementptr inbounds|nuw %20[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %25, %26 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%27 = llvm.getelementptr inbounds|nuw %20[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %7, %27 {alignment = 8 : i64} : i64, !llvm.ptr
%28 = llvm.getelementptr inbounds|nuw %20[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %2, %28 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %20[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%29, %10, %11) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %arg1, %27 {alignment = 8 : i64} : i64, !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %20[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg0, %30 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%31 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%33 = llvm.getelementptr inbounds|nuw %32[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%35 = llvm.icmp "eq" %34, %2 : !llvm.ptr
%36 = llvm.select %35, %32, %34 : i1, !llvm.ptr
%37 = llvm.getelementptr inbounds|nuw %36[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.getelementptr inbounds|nuw %20[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %38, %39 {alignment = 8 : i64} : i64, !llvm.ptr
%40 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%41 = llvm.icmp "eq" %40, %2 : !llvm.ptr
%42 = llvm.select %41, %32, %40 : i1, !llvm.ptr
%43 = llvm.getelementptr inbounds|nuw %42[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%45 = llvm.getelementptr inbounds|nuw %20[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %44, %45 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%46 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%47 = llvm.icmp "eq" %46, %2 : !llvm.ptr
%48 = llvm.select %47, %32, %46 : i1, !llvm.ptr
%49 = llvm.getelementptr inbounds|nuw %48[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%51 = llvm.getelementptr inbounds|nuw %20[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %50, %51 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%52 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%53 = llvm.icmp "eq" %52, %2 : !llvm.ptr
%54 = llvm.select %53, %32, %52 : i1, !llvm.ptr
%55 = llvm.getelementptr inbounds|nuw %54[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%57 = llvm.getelementptr inbounds|nuw %20[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %56, %57 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%58 = llvm.icmp "eq" %38, %18 : i64
%59 = llvm.select %58, %18, %1 : i1, i64
%60 = llvm.getelementptr inbounds|nuw %20[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %59, %60 {alignment = 8 : i64} : i64, !llvm.ptr
%61 = llvm.call tail @__cotan_count_bytes(%59) : (i64) -> i64
llvm.return %20 : !llvm.ptr
}
llvm.func @__cotan_start_log(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_loop_snapshot(%arg0: !llvm.ptr) -> !llvm.ptr attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(106 : i64) : i64
%1 = llvm.mlir.constant(112 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(32 : i64) : i64
%5 = llvm.mlir.constant(40 : i64) : i64
%6 = llvm.mlir.constant(0 : i64) : i64
%7 = llvm.mlir.constant(88 : i64) : i64
%8 = llvm.mlir.constant(1 : i64) : i64
%9 = llvm.mlir.constant(16 : i64) : i64
%10 = llvm.mlir.constant(-1 : i64) : i64
%11 = llvm.mlir.constant(48 : i64) : i64
%12 = llvm.mlir.constant(128 : i64) : i64
%13 = llvm.mlir.constant(8 : i64) : i64
%14 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 2 : i64} : !llvm.ptr -> i8
%16 = llvm.trunc %15 overflow<nuw> : i8 to i1
%17 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.cond_br %16, ^bb1, ^bb4
^bb1:
%19 = llvm.getelementptr inbounds|nuw %18[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%23 = llvm.icmp "slt" %20, %22 : i64
llvm.cond_br %23, ^bb2, ^bb16(%2 : !llvm.ptr)
^bb2:
%24 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.icmp "slt" %22, %25 : i64
llvm.cond_br %26, ^bb3, ^bb16(%2 : !llvm.ptr)
^bb3:
%27 = llvm.call fastcc tail @__cotan_schedule.allowed_snapshots(%arg0) : (!llvm.ptr {llvm.readonly}) -> i64
%28 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%30 = llvm.icmp "ugt" %27, %29 : i64
llvm.cond_br %30, ^bb15, ^bb16(%2 : !llvm.ptr)
^bb4:
%31 = llvm.icmp "eq" %18, %2 : !llvm.ptr
llvm.cond_br %31, ^bb15, ^bb5
^bb5:
%32 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%34 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.icmp "eq" %33, %35 : i64
llvm.cond_br %36, ^bb16(%2 : !llvm.ptr), ^bb6
^bb6:
llvm.call tail @__cotan_list_runs(%arg0) : (!llvm.ptr) -> ()
%37 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.srem %38, %39 : i64
%41 = llvm.icmp "eq" %40, %6 : i64
llvm.cond_br %41, ^bb7, ^bb14
^bb7:
%42 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb9
^bb8:
%43 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%44 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.srem %43, %44 : i64
%46 = llvm.icmp "eq" %45, %6 : i64
llvm.cond_br %46, ^bb9, ^bb14
^bb9:
%47 = llvm.call fastcc tail @__cotan_schedule.allowed_snapshots(%arg0) : (!llvm.ptr {llvm.readonly}) -> i64
%48 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
%49 = llvm.icmp "ugt" %47, %48 : i64
llvm.cond_br %49, ^bb14, ^bb10
^bb10:
%50 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%51 = llvm.shl %50, %8 overflow<nsw> : i64
llvm.store %51, %37 {alignment = 8 : i64} : i64, !llvm.ptr
%52 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%53 = llvm.icmp "eq" %52, %2 : !llvm.ptr
llvm.cond_br %53, ^bb8, ^bb11(%52, %17 : !llvm.ptr, !llvm.ptr)
^bb11(%54: !llvm.ptr, %55: !llvm.ptr):
%56 = llvm.getelementptr inbounds|nuw %54[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> i64
%58 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%59 = llvm.srem %57, %58 : i64
%60 = llvm.icmp "eq" %59, %6 : i64
llvm.cond_br %60, ^bb13(%54 : !llvm.ptr), ^bb12
^bb12:
llvm.call fastcc tail @__cotan_schedule.destroy_snapshot(%arg0, %55) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
%61 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
%62 = llvm.add %61, %10 : i64
llvm.store %62, %42 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb13(%55 : !llvm.ptr)
^bb13(%63: !llvm.ptr):
%64 = llvm.load %63 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%65 = llvm.icmp "eq" %64, %2 : !llvm.ptr
llvm.cond_br %65, ^bb8, ^bb11(%64, %63 : !llvm.ptr, !llvm.ptr)
^bb14:
%66 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%67 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%68 = llvm.srem %66, %67 : i64
%69 = llvm.icmp "eq" %68, %6 : i64
llvm.cond_br %69, ^bb15, ^bb16(%2 : !llvm.ptr)
^bb15:
%70 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call fastcc tail @__cotan_schedule.take_snapshot(%arg0, %70) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
%71 = llvm.load %70 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%72 = llvm.getelementptr inbounds|nuw %71[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%73 = llvm.load %72 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb16(%73 : !llvm.ptr)
^bb16(%74: !llvm.ptr):
llvm.return %74 : !llvm.ptr
}
llvm.func internal unnamed_addr fastcc @__cotan_schedule.take_snapshot(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.writeonly}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(248 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(304 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(1024 : i64) : i64
%6 = llvm.mlir.constant(16 : i64) : i64
%7 = llvm.mlir.constant(80 : i64) : i64
%8 = llvm.mlir.constant(8 : i64) : i64
%9 = llvm.mlir.constant(24 : i64) : i64
%10 = llvm.mlir.constant(232 : i64) : i64
%11 = llvm.mlir.constant(32 : i64) : i64
%12 = llvm.mlir.constant(40 : i64) : i64
%13 = llvm.mlir.constant(48 : i64) : i64
%14 = llvm.mlir.constant(72 : i64) : i64
%15 = llvm.mlir.constant(240 : i64) : i64
%16 = llvm.mlir.constant(0 : i8) : i8
%17 = llvm.mlir.constant(216 : i64) : i64
%18 = llvm.alloca %0 x !llvm.struct<"struct.pins", (i64, i64, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%19 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.icmp "eq" %20, %2 : !llvm.ptr
llvm.cond_br %21, ^bb2, ^bb1
^bb1:
%22 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail %22() : !llvm.ptr, () -> ()
llvm.br ^bb2
^bb2:
llvm.call tail @__cotan_list_runs(%arg0) : (!llvm.ptr) -> ()
%23 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%25 = llvm.icmp "eq" %24, %2 : !llvm.ptr
%26 = llvm.select %25, %4, %5 : i1, i64
%27 = llvm.call fastcc tail @__cotan_schedule.new_tape(%arg0, %26) : (!llvm.ptr, i64) -> !llvm.ptr
%28 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%30 = llvm.call tail @__cotan_tape_alloc(%27, %7, %8, %29) : (!llvm.ptr {llvm.nonnull}, i64, i64, !llvm.ptr) -> !llvm.ptr
llvm.store %30, %arg1 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%31 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i64
%33 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.store %2, %30 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%35 = llvm.getelementptr inbounds|nuw %30[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %27, %35 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%36 = llvm.getelementptr inbounds|nuw %30[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %32, %36 {alignment = 8 : i64} : i64, !llvm.ptr
%37 = llvm.getelementptr inbounds|nuw %30[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %2, %37 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%38 = llvm.getelementptr inbounds|nuw %30[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %34, %38 {alignment = 8 : i64} : i64, !llvm.ptr
%39 = llvm.getelementptr inbounds|nuw %30[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.getelementptr inbounds|nuw %30[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.getelementptr inbounds|nuw %30[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%39, %16, %12) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
%44 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%45 = llvm.call tail @__cotan_tape_alloc(%27, %43, %8, %44) : (!llvm.ptr {llvm.nonnull}, i64, i64, !llvm.ptr) -> !llvm.ptr
llvm.store %45, %39 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%46 = llvm.getelementptr inbounds|nuw %arg0[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%48 = llvm.icmp "eq" %47, %2 : !llvm.ptr
llvm.cond_br %48, ^bb4, ^bb3(%47, %45 : !llvm.ptr, !llvm.ptr)
^bb3(%49: !llvm.ptr, %50: !llvm.ptr):
%51 = llvm.getelementptr inbounds|nuw %49[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%53 = llvm.getelementptr inbounds|nuw %49[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> i32
%55 = llvm.zext %54 : i32 to i64
"llvm.intr.memcpy"(%50, %52, %55) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%56 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> i32
%57 = llvm.zext %56 : i32 to i64
%58 = llvm.getelementptr inbounds|nuw %50[%57] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%60 = llvm.icmp "eq" %59, %2 : !llvm.ptr
llvm.cond_br %60, ^bb4, ^bb3(%59, %58 : !llvm.ptr, !llvm.ptr)
^bb4:
llvm.call @__cotan_pin_blocks(%18, %arg0, %27) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull, llvm.sret = !llvm.struct<"struct.pins", (i64, i64, ptr)>}, !llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
"llvm.intr.memcpy"(%40, %18, %9) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%61 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%62 = llvm.icmp "eq" %61, %2 : !llvm.ptr
llvm.cond_br %62, ^bb6, ^bb5
^bb5:
%63 = llvm.getelementptr inbounds|nuw %61[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%64 = llvm.load %63 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%65 = llvm.call %64(%arg0, %27) : !llvm.ptr, (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
llvm.store %65, %41 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb6
^bb6:
llvm.return
}
llvm.func internal @__cotan_loop_keep(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(128 : i64) : i64
%1 = llvm.mlir.constant(24 : i64) : i64
%2 = llvm.mlir.constant(112 : i64) : i64
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.constant(88 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%8 = llvm.getelementptr inbounds|nuw %7[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %8 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%9 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%11 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %10, %11 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%12 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %12, %9 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %3, %6 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%13 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> i64
%15 = llvm.add %14, %5 : i64
llvm.store %15, %13 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func internal @__cotan_loop_goes_on(%arg0: !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(106 : i64) : i64
%2 = llvm.mlir.constant(24 : i64) : i64
%3 = llvm.mlir.constant(40 : i64) : i64
%4 = llvm.mlir.constant(72 : i64) : i64
%5 = llvm.mlir.constant(32 : i64) : i64
%6 = llvm.mlir.constant(-1 : i64) : i64
%7 = llvm.mlir.constant(0 : i64) : i64
%8 = llvm.mlir.constant(48 : i64) : i64
%9 = llvm.mlir.constant(64 : i64) : i64
%10 = llvm.mlir.constant(false) : i1
%11 = llvm.mlir.constant(1 : i64) : i64
%12 = llvm.mlir.constant(88 : i64) : i64
%13 = llvm.mlir.constant(true) : i1
%14 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 2 : i64} : !llvm.ptr -> i8
%17 = llvm.trunc %16 overflow<nuw> : i8 to i1
%18 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.cond_br %17, ^bb1, ^bb5
^bb1:
%20 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i64
%22 = llvm.sub %21, %19 overflow<nsw> : i64
%23 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%25 = llvm.add %22, %6 : i64
%26 = llvm.add %25, %24 : i64
%27 = llvm.udiv %26, %24 : i64
%28 = llvm.icmp "eq" %21, %19 : i64
llvm.cond_br %28, ^bb8(%10 : i1), ^bb2
^bb2:
%29 = llvm.add %27, %11 : i64
%30 = llvm.call fastcc tail @__cotan_schedule.allowed_snapshots(%arg0) : (!llvm.ptr {llvm.readonly}) -> i64
%31 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i64
%33 = llvm.intr.usub.sat(%30, %32) : (i64, i64) -> i64
%34 = llvm.add %33, %11 : i64
llvm.intr.lifetime.start %14 : !llvm.ptr
llvm.store %11, %14 {alignment = 8 : i64} : i64, !llvm.ptr
%35 = llvm.call fastcc @__cotan_schedule.repetitions(%29, %34, %14) : (i64, i64, !llvm.ptr) -> i64
%36 = llvm.icmp "ugt" %30, %32 : i64
llvm.cond_br %36, ^bb3, ^bb4(%27 : i64)
^bb3:
%37 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.mul %37, %34 : i64
%39 = llvm.add %35, %33 : i64
%40 = llvm.udiv %38, %39 : i64
%41 = llvm.sub %29, %40 : i64
%42 = llvm.intr.umin(%37, %41) : (i64, i64) -> i64
%43 = llvm.intr.umax(%42, %11) : (i64, i64) -> i64
llvm.br ^bb4(%43 : i64)
^bb4(%44: i64):
llvm.intr.lifetime.end %14 : !llvm.ptr
%45 = llvm.sub %44, %27 : i64
%46 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%47 = llvm.mul %46, %45 : i64
%48 = llvm.add %47, %22 : i64
%49 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %48, %49 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb8(%13 : i1)
^bb5:
%50 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> i64
%52 = llvm.srem %19, %51 : i64
%53 = llvm.sub %51, %52 overflow<nsw> : i64
%54 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %53, %54 {alignment = 8 : i64} : i64, !llvm.ptr
%55 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i64
%57 = llvm.icmp "sgt" %56, %6 : i64
llvm.cond_br %57, ^bb6, ^bb7
^bb6:
%58 = llvm.sub %56, %19 overflow<nsw> : i64
%59 = llvm.intr.smin(%53, %58) : (i64, i64) -> i64
llvm.store %59, %54 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb7
^bb7:
%60 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> i64
%61 = llvm.icmp "ne" %60, %7 : i64
llvm.br ^bb8(%61 : i1)
^bb8(%62: i1):
llvm.return %62 : i1
}
llvm.func internal @__cotan_loop_position(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(24 : i64) : i64
%1 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%2 = llvm.load %1 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %2 : i64
}
llvm.func internal @__cotan_loop_stride(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(72 : i64) : i64
%1 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%2 = llvm.load %1 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %2 : i64
}
llvm.func internal @__cotan_loop_fault(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr) attributes {dso_local, no_inline, passthrough = ["cold", "noreturn"]} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_schedule.str : !llvm.ptr
%3 = llvm.mlir.addressof @__cotan_schedule.str.1 : !llvm.ptr
%4 = llvm.mlir.constant(0 : i32) : i32
%5 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%6 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%8 = llvm.call tail @strstr(%7, %2) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%9 = llvm.ptrtoint %8 : !llvm.ptr to i64
%10 = llvm.ptrtoint %7 : !llvm.ptr to i64
%11 = llvm.sub %9, %10 : i64
%12 = llvm.trunc %11 : i64 to i32
%13 = llvm.call @asprintf(%5, %3, %12, %7, %arg1) vararg(!llvm.func<i32 (ptr, ptr, ...)>) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
%14 = llvm.icmp "slt" %13, %4 : i32
%15 = llvm.select %14, %6, %5 : i1, !llvm.ptr
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @__cotan_fault(%16) : (!llvm.ptr) -> ()
llvm.unreachable
}
llvm.func @strstr(!llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func @asprintf(!llvm.ptr, !llvm.ptr, ...) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_loop_advanced(%arg0: !llvm.ptr, %arg1: i64, %arg2: i1 {llvm.zeroext}, %arg3: i1 {llvm.zeroext}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(24 : i64) : i64
%1 = llvm.mlir.constant(107 : i64) : i64
%2 = llvm.mlir.constant(2 : i32) : i32
%3 = llvm.mlir.constant(106 : i64) : i64
%4 = llvm.mlir.constant(32 : i64) : i64
%5 = llvm.mlir.constant(72 : i64) : i64
%6 = llvm.mlir.addressof @__cotan_schedule.str.3 : !llvm.ptr
%7 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i64
%9 = llvm.add %8, %arg1 overflow<nsw> : i64
llvm.store %9, %7 {alignment = 8 : i64} : i64, !llvm.ptr
%10 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.load %10 {alignment = 1 : i64} : !llvm.ptr -> i8
%12 = llvm.trunc %11 overflow<nuw> : i8 to i1
llvm.cond_br %12, ^bb1, ^bb2
^bb1:
%13 = llvm.call fastcc tail @__cotan_schedule.move_adjoints(%arg0, %2) : (!llvm.ptr, i32) -> i64
llvm.br ^bb2
^bb2:
%14 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 2 : i64} : !llvm.ptr -> i8
%16 = llvm.trunc %15 overflow<nuw> : i8 to i1
llvm.cond_br %16, ^bb4, ^bb3
^bb3:
%17 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.select %arg2, %7, %17 : i1, !llvm.ptr
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.store %19, %17 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb8
^bb4:
%20 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i64
%22 = llvm.icmp "eq" %arg1, %21 : i64
llvm.cond_br %22, ^bb5, ^bb7
^bb5:
llvm.cond_br %arg3, ^bb6, ^bb8
^bb6:
%23 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.icmp "ne" %23, %25 : i64
%27 = llvm.xor %arg2, %26 : i1
llvm.cond_br %27, ^bb8, ^bb7
^bb7:
llvm.call tail @__cotan_loop_fault(%arg0, %6) : (!llvm.ptr {llvm.readonly}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb8:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_schedule.move_adjoints(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i32 {llvm.range = #llvm.constant_range<i32, 0, 3>}) -> i64 attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(216 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(0 : i32) : i32
%4 = llvm.mlir.constant(160 : i64) : i64
%5 = llvm.mlir.constant(1 : i32) : i32
%6 = llvm.mlir.constant(28 : i64) : i64
%7 = llvm.mlir.constant(24 : i64) : i64
%8 = llvm.mlir.constant(8 : i64) : i64
%9 = llvm.mlir.constant(352 : i64) : i64
%10 = llvm.mlir.constant(368 : i64) : i64
%11 = llvm.mlir.constant(32 : i64) : i64
%12 = llvm.mlir.constant(2 : i64) : i64
%13 = llvm.mlir.constant(16 : i64) : i64
%14 = llvm.mlir.constant(1 : i64) : i64
%15 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.icmp "eq" %16, %1 : !llvm.ptr
llvm.cond_br %17, ^bb2(%2 : i64), ^bb1
^bb1:
%18 = llvm.icmp "eq" %arg1, %3 : i32
%19 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.icmp "eq" %arg1, %5 : i32
llvm.br ^bb4(%16, %2 : !llvm.ptr, i64)
^bb2(%21: i64):
%22 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.icmp "eq" %23, %2 : i64
llvm.cond_br %24, ^bb14(%21 : i64), ^bb3
^bb3:
%25 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.icmp "eq" %arg1, %3 : i32
%27 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.icmp "eq" %arg1, %5 : i32
llvm.br ^bb9(%21, %2 : i64, i64)
^bb4(%29: !llvm.ptr, %30: i64):
%31 = llvm.getelementptr inbounds|nuw %29[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 4 : i64} : !llvm.ptr -> i8
%33 = llvm.trunc %32 overflow<nuw> : i8 to i1
llvm.cond_br %33, ^bb5, ^bb8(%30 : i64)
^bb5:
%34 = llvm.getelementptr inbounds|nuw %29[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i32
%36 = llvm.zext %35 : i32 to i64
llvm.cond_br %18, ^bb7, ^bb6
^bb6:
%37 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.getelementptr inbounds|nuw %37[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.getelementptr inbounds|nuw %29[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%41 = llvm.select %20, %38, %40 : i1, !llvm.ptr
%42 = llvm.select %20, %40, %38 : i1, !llvm.ptr
"llvm.intr.memcpy"(%41, %42, %36) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb7
^bb7:
%43 = llvm.add %30, %36 : i64
llvm.br ^bb8(%43 : i64)
^bb8(%44: i64):
%45 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%46 = llvm.icmp "eq" %45, %1 : !llvm.ptr
llvm.cond_br %46, ^bb2(%44 : i64), ^bb4(%45, %44 : !llvm.ptr, i64)
^bb9(%47: i64, %48: i64):
%49 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%50 = llvm.getelementptr inbounds|nuw %49[%48] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.pin", (ptr, ptr)>
%51 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%52 = llvm.getelementptr inbounds|nuw %51[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i64
%54 = llvm.and %53, %12 : i64
%55 = llvm.icmp "eq" %54, %2 : i64
llvm.cond_br %55, ^bb13(%47 : i64), ^bb10
^bb10:
%56 = llvm.getelementptr inbounds|nuw %51[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.cond_br %26, ^bb12, ^bb11
^bb11:
%58 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%59 = llvm.getelementptr inbounds|nuw %58[%47] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.getelementptr inbounds|nuw %51[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%61 = llvm.load %60 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%62 = llvm.select %28, %59, %61 : i1, !llvm.ptr
%63 = llvm.select %28, %61, %59 : i1, !llvm.ptr
"llvm.intr.memcpy"(%62, %63, %57) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb12
^bb12:
%64 = llvm.add %57, %47 : i64
llvm.br ^bb13(%64 : i64)
^bb13(%65: i64):
%66 = llvm.add %48, %14 overflow<nuw> : i64
%67 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%68 = llvm.icmp "ult" %66, %67 : i64
llvm.cond_br %68, ^bb9(%65, %66 : i64, i64), ^bb14(%65 : i64)
^bb14(%69: i64):
llvm.return %69 : i64
}
llvm.func internal @__cotan_loop_rewind(%arg0: !llvm.ptr) -> !llvm.ptr attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(248 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(136 : i64) : i64
%4 = llvm.mlir.constant(106 : i64) : i64
%5 = llvm.mlir.constant(1 : i8) : i8
%6 = llvm.mlir.constant(24 : i64) : i64
%7 = llvm.mlir.constant(56 : i64) : i64
%8 = llvm.mlir.constant(352 : i64) : i64
%9 = llvm.mlir.constant(120 : i64) : i64
%10 = llvm.mlir.constant(0 : i64) : i64
%11 = llvm.mlir.constant(112 : i64) : i64
%12 = llvm.mlir.constant(16 : i64) : i64
%13 = llvm.mlir.constant(88 : i64) : i64
%14 = llvm.mlir.constant(-1 : i64) : i64
%15 = llvm.mlir.constant(104 : i64) : i64
%16 = llvm.mlir.constant(80 : i64) : i64
%17 = llvm.mlir.constant(32 : i64) : i64
%18 = llvm.mlir.constant(4 : i64) : i64
%19 = llvm.mlir.constant(1 : i64) : i64
%20 = llvm.mlir.constant(40 : i64) : i64
%21 = llvm.mlir.constant(8 : i64) : i64
%22 = llvm.mlir.constant(4080 : i64) : i64
%23 = llvm.mlir.constant(4128 : i64) : i64
%24 = llvm.mlir.constant(96 : i64) : i64
%25 = llvm.mlir.constant(108 : i64) : i64
%26 = llvm.mlir.constant(2 : i64) : i64
%27 = llvm.mlir.constant(105 : i64) : i64
%28 = llvm.mlir.constant(4136 : i64) : i64
%29 = llvm.mlir.constant(240 : i64) : i64
%30 = llvm.mlir.constant(4208 : i64) : i64
%31 = llvm.mlir.constant(264 : i64) : i64
%32 = llvm.mlir.constant(280 : i64) : i64
%33 = llvm.mlir.constant(4611686018427125760 : i64) : i64
%34 = llvm.mlir.constant(1048576 : i64) : i64
%35 = llvm.mlir.constant(64 : i64) : i64
%36 = llvm.mlir.constant(9223372036854775807 : i64) : i64
%37 = llvm.mlir.constant(4611686018427387903 : i64) : i64
%38 = llvm.mlir.constant(true) : i1
%39 = llvm.mlir.constant(48 : i64) : i64
%40 = llvm.mlir.constant(144 : i64) : i64
%41 = llvm.mlir.constant(0 : i32) : i32
%42 = llvm.mlir.constant(160 : i64) : i64
%43 = llvm.mlir.constant(false) : i1
%44 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%45 = llvm.alloca %0 x !llvm.struct<"struct.pins", (i64, i64, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%46 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%48 = llvm.icmp "eq" %47, %2 : !llvm.ptr
llvm.cond_br %48, ^bb2, ^bb1
^bb1:
%49 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail %49() : !llvm.ptr, () -> ()
llvm.br ^bb2
^bb2:
%50 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%52 = llvm.icmp "eq" %51, %2 : !llvm.ptr
llvm.cond_br %52, ^bb3, ^bb4
^bb3:
llvm.call tail @__cotan_note_changed_reads(%arg0) : (!llvm.ptr) -> ()
%53 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %5, %53 {alignment = 2 : i64} : i8, !llvm.ptr
%54 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> i64
%56 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %55, %56 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call fastcc tail @__cotan_schedule.take_snapshot(%arg0, %50) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
%57 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call @__cotan_pin_blocks(%45, %arg0, %2) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull, llvm.sret = !llvm.struct<"struct.pins", (i64, i64, ptr)>}, !llvm.ptr, !llvm.ptr) -> ()
"llvm.intr.memcpy"(%57, %45, %6) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb4
^bb4:
%58 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %2, %58 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%59 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> i64
%61 = llvm.icmp "eq" %60, %10 : i64
llvm.cond_br %61, ^bb7, ^bb5
^bb5:
%62 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%64 = llvm.getelementptr inbounds|nuw %63[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%65 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> i64
%66 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> i64
%67 = llvm.icmp "slt" %65, %66 : i64
llvm.cond_br %67, ^bb9(%65, %66 : i64, i64), ^bb6
^bb6:
%68 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb8
^bb7:
%69 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc @__cotan_schedule.restore(%arg0, %69, %43) : (!llvm.ptr, !llvm.ptr, i1 {llvm.zeroext}) -> ()
llvm.call fastcc @__cotan_schedule.release_snapshots(%arg0) : (!llvm.ptr) -> ()
llvm.br ^bb27(%2 : !llvm.ptr)
^bb8:
llvm.call fastcc @__cotan_schedule.destroy_snapshot(%arg0, %62) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
%70 = llvm.load %68 {alignment = 8 : i64} : !llvm.ptr -> i64
%71 = llvm.add %70, %14 : i64
llvm.store %71, %68 {alignment = 8 : i64} : i64, !llvm.ptr
%72 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%73 = llvm.getelementptr inbounds|nuw %72[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%74 = llvm.load %73 {alignment = 8 : i64} : !llvm.ptr -> i64
%75 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> i64
%76 = llvm.icmp "slt" %74, %75 : i64
llvm.cond_br %76, ^bb9(%74, %75 : i64, i64), ^bb8
^bb9(%77: i64, %78: i64):
%79 = llvm.sub %78, %77 overflow<nsw> : i64
%80 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%81 = llvm.load %80 {alignment = 8 : i64} : !llvm.ptr -> i8
%82 = llvm.trunc %81 overflow<nuw> : i8 to i1
llvm.cond_br %82, ^bb10, ^bb11
^bb10:
%83 = llvm.getelementptr inbounds|nuw %arg0[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%84 = llvm.load %83 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb12(%84 : i64)
^bb11:
%85 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%86 = llvm.load %85 {alignment = 8 : i64} : !llvm.ptr -> i64
%87 = llvm.getelementptr inbounds|nuw %arg0[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%88 = llvm.load %87 {alignment = 8 : i64} : !llvm.ptr -> i64
%89 = llvm.shl %86, %18 : i64
%90 = llvm.udiv %88, %89 : i64
%91 = llvm.intr.umin(%90, %86) : (i64, i64) -> i64
%92 = llvm.intr.umax(%91, %19) : (i64, i64) -> i64
llvm.br ^bb12(%92 : i64)
^bb12(%93: i64):
%94 = llvm.getelementptr inbounds|nuw %arg0[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%95 = llvm.load %94 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%96 = llvm.getelementptr inbounds|nuw %95[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%97 = llvm.load %96 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%98 = llvm.icmp "eq" %97, %2 : !llvm.ptr
%99 = llvm.select %98, %95, %97 : i1, !llvm.ptr
%100 = llvm.getelementptr inbounds|nuw %99[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%101 = llvm.load %100 {alignment = 8 : i64} : !llvm.ptr -> i64
%102 = llvm.icmp "eq" %101, %10 : i64
llvm.cond_br %102, ^bb19(%93 : i64), ^bb13
^bb13:
%103 = llvm.getelementptr inbounds|nuw %arg0[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%104 = llvm.load %103 {alignment = 8 : i64} : !llvm.ptr -> i64
%105 = llvm.icmp "eq" %104, %10 : i64
llvm.cond_br %105, ^bb19(%19 : i64), ^bb14
^bb14:
%106 = llvm.getelementptr inbounds|nuw %arg0[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%107 = llvm.load %106 {alignment = 4 : i64} : !llvm.ptr -> i8
%108 = llvm.trunc %107 overflow<nuw> : i8 to i1
llvm.cond_br %108, ^bb19(%19 : i64), ^bb15
^bb15:
%109 = llvm.call fastcc @__cotan_schedule.room(%arg0) : (!llvm.ptr {llvm.readonly}) -> i64
%110 = llvm.lshr %109, %26 : i64
%111 = llvm.load %103 {alignment = 8 : i64} : !llvm.ptr -> i64
%112 = llvm.udiv %110, %111 : i64
%113 = llvm.getelementptr inbounds|nuw %arg0[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%114 = llvm.load %113 {alignment = 1 : i64} : !llvm.ptr -> i8
%115 = llvm.trunc %114 overflow<nuw> : i8 to i1
llvm.cond_br %115, ^bb16, ^bb18(%93 : i64)
^bb16:
%116 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%117 = llvm.getelementptr inbounds|nuw %116[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%118 = llvm.load %117 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%119 = llvm.getelementptr inbounds|nuw %118[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%120 = llvm.load %119 {alignment = 8 : i64} : !llvm.ptr -> i64
%121 = llvm.getelementptr inbounds|nuw %arg0[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%122 = llvm.load %121 {alignment = 8 : i64} : !llvm.ptr -> i64
%123 = llvm.add %122, %30 : i64
%124 = llvm.getelementptr inbounds|nuw %arg0[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%125 = llvm.load %124 {alignment = 8 : i64} : !llvm.ptr -> i64
%126 = llvm.add %123, %125 : i64
%127 = llvm.getelementptr inbounds|nuw %arg0[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%128 = llvm.load %127 {alignment = 8 : i64} : !llvm.ptr -> i64
%129 = llvm.shl %128, %19 : i64
%130 = llvm.add %126, %129 : i64
%131 = llvm.intr.umax(%120, %130) : (i64, i64) -> i64
%132 = llvm.load %116 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%133 = llvm.icmp "eq" %132, %2 : !llvm.ptr
%134 = llvm.select %133, %122, %10 : i1, i64
%135 = llvm.add %131, %134 : i64
%136 = llvm.and %135, %33 : i64
%137 = llvm.icmp "eq" %136, %10 : i64
%138 = llvm.shl %135, %26 : i64
%139 = llvm.select %137, %34, %138 : i1, i64
%140 = llvm.udiv %139, %111 : i64
%141 = llvm.icmp "ugt" %79, %112 : i64
llvm.cond_br %141, ^bb18(%140 : i64), ^bb17
^bb17:
%142 = llvm.getelementptr inbounds|nuw %arg0[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%143 = llvm.load %142 {alignment = 8 : i64} : !llvm.ptr -> i64
%144 = llvm.intr.umax(%79, %143) : (i64, i64) -> i64
llvm.br ^bb18(%144 : i64)
^bb18(%145: i64):
%146 = llvm.intr.umin(%145, %112) : (i64, i64) -> i64
%147 = llvm.getelementptr inbounds|nuw %arg0[%35] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%148 = llvm.load %147 {alignment = 8 : i64} : !llvm.ptr -> i64
%149 = llvm.shl %148, %26 : i64
%150 = llvm.intr.umin(%146, %149) : (i64, i64) -> i64
%151 = llvm.intr.umax(%150, %19) : (i64, i64) -> i64
llvm.br ^bb19(%151 : i64)
^bb19(%152: i64):
%153 = llvm.getelementptr inbounds|nuw %arg0[%35] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %152, %153 {alignment = 8 : i64} : i64, !llvm.ptr
%154 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%155 = llvm.getelementptr inbounds|nuw %arg0[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb20
^bb20:
llvm.intr.lifetime.start %44 : !llvm.ptr
%156 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> i64
%157 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%158 = llvm.getelementptr inbounds|nuw %157[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%159 = llvm.load %158 {alignment = 8 : i64} : !llvm.ptr -> i64
%160 = llvm.load %153 {alignment = 8 : i64} : !llvm.ptr -> i64
%161 = llvm.xor %159, %14 : i64
%162 = llvm.add %156, %161 : i64
%163 = llvm.add %162, %160 : i64
%164 = llvm.udiv %163, %160 : i64
%165 = llvm.call fastcc @__cotan_schedule.allowed_snapshots(%arg0) : (!llvm.ptr {llvm.readonly}) -> i64
%166 = llvm.load %154 {alignment = 8 : i64} : !llvm.ptr -> i64
%167 = llvm.intr.usub.sat(%165, %166) : (i64, i64) -> i64
%168 = llvm.add %167, %19 : i64
%169 = llvm.call fastcc @__cotan_schedule.repetitions(%164, %168, %44) : (i64, i64, !llvm.ptr) -> i64
%170 = llvm.load %155 {alignment = 8 : i64} : !llvm.ptr -> i64
%171 = llvm.load %153 {alignment = 8 : i64} : !llvm.ptr -> i64
%172 = llvm.add %170, %14 : i64
%173 = llvm.add %172, %171 : i64
%174 = llvm.udiv %173, %171 : i64
%175 = llvm.call fastcc @__cotan_schedule.allowed_snapshots(%arg0) : (!llvm.ptr {llvm.readonly}) -> i64
%176 = llvm.call fastcc @__cotan_schedule.repetitions(%174, %175, %44) : (i64, i64, !llvm.ptr) -> i64
%177 = llvm.icmp "ugt" %169, %176 : i64
llvm.intr.lifetime.end %44 : !llvm.ptr
llvm.cond_br %177, ^bb21, ^bb26
^bb21:
%178 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%179 = llvm.load %178 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%180 = llvm.icmp "eq" %179, %2 : !llvm.ptr
llvm.cond_br %180, ^bb24(%2 : !llvm.ptr), ^bb22
^bb22:
%181 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb23(%179, %178, %2, %36, %62, %37 : !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, !llvm.ptr, i64)
^bb23(%182: !llvm.ptr, %183: !llvm.ptr, %184: !llvm.ptr, %185: i64, %186: !llvm.ptr, %187: i64):
%188 = llvm.getelementptr inbounds|nuw %182[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%189 = llvm.load %188 {alignment = 8 : i64} : !llvm.ptr -> i64
%190 = llvm.sub %187, %189 overflow<nsw> : i64
%191 = llvm.icmp "eq" %183, %181 : !llvm.ptr
%192 = llvm.icmp "sgt" %190, %185 : i64
%193 = llvm.select %191, %38, %192 : i1, i1
%194 = llvm.select %193, %185, %190 : i1, i64
%195 = llvm.select %193, %184, %186 : i1, !llvm.ptr
%196 = llvm.getelementptr inbounds|nuw %183[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%197 = llvm.load %196 {alignment = 8 : i64} : !llvm.ptr -> i64
%198 = llvm.load %183 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%199 = llvm.load %198 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%200 = llvm.icmp "eq" %199, %2 : !llvm.ptr
llvm.cond_br %200, ^bb24(%195 : !llvm.ptr), ^bb23(%199, %198, %195, %194, %183, %197 : !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, !llvm.ptr, i64)
^bb24(%201: !llvm.ptr):
%202 = llvm.icmp "eq" %201, %2 : !llvm.ptr
llvm.cond_br %202, ^bb26, ^bb25
^bb25:
llvm.call fastcc @__cotan_schedule.destroy_snapshot(%arg0, %201) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
%203 = llvm.load %154 {alignment = 8 : i64} : !llvm.ptr -> i64
%204 = llvm.add %203, %14 : i64
llvm.store %204, %154 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb20
^bb26:
%205 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> i64
%206 = llvm.load %153 {alignment = 8 : i64} : !llvm.ptr -> i64
%207 = llvm.sub %205, %206 overflow<nsw> : i64
%208 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%209 = llvm.getelementptr inbounds|nuw %208[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%210 = llvm.load %209 {alignment = 8 : i64} : !llvm.ptr -> i64
%211 = llvm.intr.smax(%207, %210) : (i64, i64) -> i64
%212 = llvm.getelementptr inbounds|nuw %arg0[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %211, %212 {alignment = 8 : i64} : i64, !llvm.ptr
%213 = llvm.getelementptr inbounds|nuw %arg0[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%214 = llvm.load %213 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%215 = llvm.call fastcc @__cotan_schedule.move_adjoints(%arg0, %41) : (!llvm.ptr, i32) -> i64
%216 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%217 = llvm.load %216 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%218 = llvm.call @__cotan_tape_alloc(%214, %215, %21, %217) : (!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr
%219 = llvm.getelementptr inbounds|nuw %arg0[%42] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %218, %219 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%220 = llvm.call fastcc @__cotan_schedule.move_adjoints(%arg0, %0) : (!llvm.ptr, i32) -> i64
%221 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %221, %58 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call fastcc @__cotan_schedule.restore(%arg0, %221, %38) : (!llvm.ptr, !llvm.ptr, i1 {llvm.zeroext}) -> ()
%222 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%223 = llvm.getelementptr inbounds|nuw %222[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%224 = llvm.load %223 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb27(%224 : !llvm.ptr)
^bb27(%225: !llvm.ptr):
llvm.return %225 : !llvm.ptr
}
llvm.func @__cotan_note_changed_reads(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_pin_blocks(!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.pins", (i64, i64, ptr)>}, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_schedule.restore(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(216 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(32 : i64) : i64
%3 = llvm.mlir.constant(40 : i64) : i64
%4 = llvm.mlir.constant(28 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(0 : i64) : i64
%7 = llvm.mlir.constant(16 : i64) : i64
%8 = llvm.mlir.constant(24 : i64) : i64
%9 = llvm.mlir.constant(-1 : i64) : i64
%10 = llvm.mlir.constant(48 : i64) : i64
%11 = llvm.mlir.constant(248 : i64) : i64
%12 = llvm.mlir.constant(72 : i64) : i64
%13 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%15 = llvm.icmp "eq" %14, %1 : !llvm.ptr
llvm.cond_br %15, ^bb10, ^bb1
^bb1:
%16 = llvm.getelementptr inbounds|nuw %arg1[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb2(%14, %17, %19 : !llvm.ptr, i64, !llvm.ptr)
^bb2(%20: !llvm.ptr, %21: i64, %22: !llvm.ptr):
llvm.cond_br %arg2, ^bb4, ^bb3
^bb3:
%23 = llvm.getelementptr inbounds|nuw %20[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 4 : i64} : !llvm.ptr -> i8
%25 = llvm.trunc %24 overflow<nuw> : i8 to i1
llvm.cond_br %25, ^bb7, ^bb4
^bb4:
%26 = llvm.getelementptr inbounds|nuw %20[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%28 = llvm.icmp "eq" %21, %6 : i64
llvm.cond_br %28, ^bb5, ^bb6(%22 : !llvm.ptr)
^bb5:
%29 = llvm.getelementptr inbounds|nuw %20[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb6(%30 : !llvm.ptr)
^bb6(%31: !llvm.ptr):
%32 = llvm.getelementptr inbounds|nuw %20[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i32
%34 = llvm.zext %33 : i32 to i64
"llvm.intr.memcpy"(%27, %31, %34) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb7
^bb7:
%35 = llvm.icmp "eq" %21, %6 : i64
llvm.cond_br %35, ^bb9(%22, %6 : !llvm.ptr, i64), ^bb8
^bb8:
%36 = llvm.add %21, %9 : i64
%37 = llvm.getelementptr inbounds|nuw %20[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i32
%39 = llvm.zext %38 : i32 to i64
%40 = llvm.getelementptr inbounds|nuw %22[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb9(%40, %36 : !llvm.ptr, i64)
^bb9(%41: !llvm.ptr, %42: i64):
%43 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.icmp "eq" %43, %1 : !llvm.ptr
llvm.cond_br %44, ^bb10, ^bb2(%43, %42, %41 : !llvm.ptr, i64, !llvm.ptr)
^bb10:
%45 = llvm.getelementptr inbounds|nuw %arg1[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call tail @__cotan_restore_blocks(%arg0, %45, %arg2) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, i1 {llvm.zeroext}) -> ()
%46 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%48 = llvm.icmp "eq" %47, %1 : !llvm.ptr
llvm.cond_br %48, ^bb12, ^bb11
^bb11:
%49 = llvm.getelementptr inbounds|nuw %47[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%51 = llvm.getelementptr inbounds|nuw %arg1[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail %50(%arg0, %52) : !llvm.ptr, (!llvm.ptr, !llvm.ptr) -> ()
llvm.br ^bb12
^bb12:
%53 = llvm.getelementptr inbounds|nuw %arg1[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> i64
%55 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %54, %55 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_schedule.release_snapshots(%arg0: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(144 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(112 : i64) : i64
%3 = llvm.mlir.constant(88 : i64) : i64
%4 = llvm.mlir.constant(-1 : i64) : i64
%5 = llvm.mlir.constant(128 : i64) : i64
%6 = llvm.mlir.constant(136 : i64) : i64
%7 = llvm.mlir.constant(328 : i64) : i64
%8 = llvm.mlir.constant(352 : i64) : i64
%9 = llvm.mlir.constant(152 : i64) : i64
%10 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%12 = llvm.icmp "eq" %11, %1 : !llvm.ptr
llvm.cond_br %12, ^bb7, ^bb1
^bb1:
llvm.call tail @__cotan_tape_destroy(%11) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.call tail @__cotan_release_dying(%arg0) : (!llvm.ptr) -> ()
%13 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%15 = llvm.icmp "eq" %14, %1 : !llvm.ptr
llvm.cond_br %15, ^bb4, ^bb2
^bb2:
%16 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb3
^bb3:
llvm.call fastcc tail @__cotan_schedule.destroy_snapshot(%arg0, %13) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.add %17, %4 : i64
llvm.store %18, %16 {alignment = 8 : i64} : i64, !llvm.ptr
%19 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%20 = llvm.icmp "eq" %19, %1 : !llvm.ptr
llvm.cond_br %20, ^bb4, ^bb3
^bb4:
%21 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call fastcc tail @__cotan_schedule.destroy_snapshot(%arg0, %21) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
%22 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call fastcc tail @__cotan_schedule.destroy_snapshot(%arg0, %22) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
%23 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call tail @__cotan_unpin_blocks(%arg0, %23) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
%24 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call tail @__cotan_unpin_blocks(%arg0, %24) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
llvm.call tail @__cotan_end_log(%arg0) : (!llvm.ptr) -> ()
%25 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%27 = llvm.icmp "eq" %26, %1 : !llvm.ptr
llvm.cond_br %27, ^bb6, ^bb5
^bb5:
llvm.call tail @__cotan_tape_destroy(%26) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb6
^bb6:
llvm.store %1, %10 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb7
^bb7:
llvm.return
}
llvm.func internal @__cotan_loop_segment(%arg0: !llvm.ptr) -> !llvm.ptr attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(328 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(56 : i64) : i64
%5 = llvm.mlir.constant(48 : i64) : i64
%6 = llvm.mlir.constant(72 : i64) : i64
%7 = llvm.mlir.constant(107 : i64) : i64
%8 = llvm.mlir.constant(1 : i8) : i8
%9 = llvm.mlir.constant(144 : i64) : i64
%10 = llvm.alloca %0 x !llvm.struct<"struct.pins", (i64, i64, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%11 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call @__cotan_pin_blocks(%10, %arg0, %2) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull, llvm.sret = !llvm.struct<"struct.pins", (i64, i64, ptr)>}, !llvm.ptr, !llvm.ptr) -> ()
"llvm.intr.memcpy"(%11, %10, %3) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%12 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%14 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.sub %13, %15 overflow<nsw> : i64
%17 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %16, %17 {alignment = 8 : i64} : i64, !llvm.ptr
%18 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %8, %18 {alignment = 1 : i64} : i8, !llvm.ptr
%19 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.return %20 : !llvm.ptr
}
llvm.func internal @__cotan_loop_reversed(%arg0: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(144 : i64) : i64
%1 = llvm.mlir.constant(272 : i64) : i64
%2 = llvm.mlir.constant(360 : i64) : i64
%3 = llvm.mlir.addressof @__cotan_schedule.str.3 : !llvm.ptr
%4 = llvm.mlir.constant(4184 : i64) : i64
%5 = llvm.mlir.constant(0 : i64) : i64
%6 = llvm.mlir.constant(72 : i64) : i64
%7 = llvm.mlir.constant(1 : i64) : i64
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.addressof @__cotan_schedule.str.2 : !llvm.ptr
%10 = llvm.mlir.constant(96 : i64) : i64
%11 = llvm.mlir.constant(4168 : i64) : i64
%12 = llvm.mlir.zero : !llvm.ptr
%13 = llvm.mlir.constant(108 : i64) : i64
%14 = llvm.mlir.constant(4072 : i64) : i64
%15 = llvm.mlir.constant(8 : i64) : i64
%16 = llvm.mlir.constant(40 : i64) : i64
%17 = llvm.mlir.constant(32768 : i64) : i64
%18 = llvm.mlir.constant(4096 : i64) : i64
%19 = llvm.mlir.constant(4112 : i64) : i64
%20 = llvm.mlir.constant(0 : i8) : i8
%21 = llvm.mlir.constant(352 : i64) : i64
%22 = llvm.mlir.constant(107 : i64) : i64
%23 = llvm.mlir.constant(328 : i64) : i64
%24 = llvm.mlir.constant(24 : i64) : i64
%25 = llvm.mlir.constant(48 : i64) : i64
%26 = llvm.mlir.constant(56 : i64) : i64
%27 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i64
%33 = llvm.icmp "eq" %30, %32 : i64
llvm.cond_br %33, ^bb2, ^bb1
^bb1:
llvm.call tail @__cotan_loop_fault(%arg0, %3) : (!llvm.ptr {llvm.readonly}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%34 = llvm.getelementptr inbounds|nuw %28[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.icmp "eq" %35, %5 : i64
llvm.cond_br %36, ^bb5, ^bb3
^bb3:
%37 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.icmp "eq" %38, %7 : i64
llvm.cond_br %39, ^bb4, ^bb5
^bb4:
%40 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @__cotan_over_budget(%41, %9, %28, %35) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, i64) -> ()
llvm.unreachable
^bb5:
%42 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
%44 = llvm.call fastcc tail @__cotan_schedule.bytes_recorded(%28) : (!llvm.ptr) -> i64
%45 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i64
%47 = llvm.udiv %44, %46 : i64
%48 = llvm.add %47, %7 : i64
%49 = llvm.intr.umax(%43, %48) : (i64, i64) -> i64
llvm.store %49, %42 {alignment = 8 : i64} : i64, !llvm.ptr
%50 = llvm.getelementptr inbounds|nuw %28[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%52 = llvm.icmp "ne" %51, %12 : !llvm.ptr
%53 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.zext %52 : i1 to i8
llvm.store %54, %53 {alignment = 4 : i64} : i8, !llvm.ptr
llvm.call tail @__cotan_empty_tape(%28) : (!llvm.ptr) -> ()
%55 = llvm.getelementptr inbounds|nuw %28[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %55, %28 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%56 = llvm.getelementptr inbounds|nuw %28[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.getelementptr inbounds|nuw %28[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %56, %57 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%58 = llvm.getelementptr inbounds|nuw %28[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %17, %58 {alignment = 8 : i64} : i64, !llvm.ptr
%59 = llvm.getelementptr inbounds|nuw %28[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %12, %59 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%60 = llvm.getelementptr inbounds|nuw %28[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%60, %20, %8) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%61 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%62 = llvm.icmp "eq" %61, %5 : i64
llvm.cond_br %62, ^bb7, ^bb6
^bb6:
%63 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
%64 = llvm.shl %63, %7 : i64
llvm.store %64, %42 {alignment = 8 : i64} : i64, !llvm.ptr
%65 = llvm.call fastcc tail @__cotan_schedule.new_tape(%arg0, %17) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %65, %27 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call tail @__cotan_tape_destroy(%28) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb7
^bb7:
%66 = llvm.getelementptr inbounds|nuw %arg0[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%67 = llvm.getelementptr inbounds|nuw %arg0[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %20, %67 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.call tail @__cotan_release_dying(%arg0) : (!llvm.ptr) -> ()
llvm.call tail @__cotan_unpin_blocks(%arg0, %66) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
%68 = llvm.getelementptr inbounds|nuw %arg0[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%66, %68, %24) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
"llvm.intr.memset"(%68, %20, %24) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%69 = llvm.getelementptr inbounds|nuw %arg0[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%70 = llvm.load %69 {alignment = 8 : i64} : !llvm.ptr -> i64
%71 = llvm.getelementptr inbounds|nuw %arg0[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %70, %71 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func @__cotan_over_budget(!llvm.ptr, !llvm.ptr, !llvm.ptr, i64) attributes {passthrough = ["noreturn"]}
llvm.func internal unnamed_addr fastcc @__cotan_schedule.bytes_recorded(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(4144 : i64) : i64
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(4000 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(4072 : i64) : i64
%6 = llvm.mlir.constant(0 : i64) : i64
%7 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i64
%9 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%11 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%12 = llvm.ptrtoint %10 : !llvm.ptr to i64
%13 = llvm.ptrtoint %11 : !llvm.ptr to i64
%14 = llvm.add %8, %2 : i64
%15 = llvm.sub %14, %12 : i64
%16 = llvm.add %15, %13 : i64
%17 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%19 = llvm.icmp "eq" %18, %4 : !llvm.ptr
llvm.cond_br %19, ^bb2(%16 : i64), ^bb1(%18, %16 : !llvm.ptr, i64)
^bb1(%20: !llvm.ptr, %21: i64):
%22 = llvm.getelementptr inbounds|nuw %20[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.add %23, %21 : i64
%25 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%26 = llvm.icmp "eq" %25, %4 : !llvm.ptr
llvm.cond_br %26, ^bb2(%24 : i64), ^bb1(%25, %24 : !llvm.ptr, i64)
^bb2(%27: i64):
%28 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%30 = llvm.icmp "eq" %29, %4 : !llvm.ptr
llvm.cond_br %30, ^bb6(%27 : i64), ^bb3(%29, %27 : !llvm.ptr, i64)
^bb3(%31: !llvm.ptr, %32: i64):
%33 = llvm.getelementptr inbounds|nuw %31[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.icmp "eq" %34, %6 : i64
llvm.cond_br %35, ^bb5(%32 : i64), ^bb4
^bb4:
%36 = llvm.getelementptr inbounds|nuw %31[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.call fastcc tail @__cotan_schedule.bytes_recorded(%37) : (!llvm.ptr) -> i64
%39 = llvm.add %38, %32 : i64
llvm.br ^bb5(%39 : i64)
^bb5(%40: i64):
%41 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%42 = llvm.icmp "eq" %41, %4 : !llvm.ptr
llvm.cond_br %42, ^bb6(%40 : i64), ^bb3(%41, %40 : !llvm.ptr, i64)
^bb6(%43: i64):
llvm.return %43 : i64
}
llvm.func @__cotan_empty_tape(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_tape_destroy(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_release_dying(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_unpin_blocks(!llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_loop_take_back(%arg0: !llvm.ptr, %arg1: i64) -> !llvm.ptr attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(112 : i64) : i64
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(120 : i64) : i64
%5 = llvm.mlir.constant(true) : i1
%6 = llvm.mlir.constant(24 : i64) : i64
%7 = llvm.mlir.constant(2 : i64) : i64
%8 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%10 = llvm.getelementptr inbounds|nuw %9[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> i64
%12 = llvm.icmp "eq" %11, %2 : i64
llvm.cond_br %12, ^bb2, ^bb1
^bb1:
%13 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @__cotan_fault(%14) : (!llvm.ptr) -> ()
llvm.unreachable
^bb2:
%15 = llvm.icmp "eq" %arg1, %3 : i64
llvm.cond_br %15, ^bb3, ^bb4(%9 : !llvm.ptr)
^bb3:
%16 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb4(%16 : !llvm.ptr)
^bb4(%17: !llvm.ptr):
llvm.call tail @__cotan_list_runs(%arg0) : (!llvm.ptr) -> ()
%18 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%19 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %18, %19 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call fastcc tail @__cotan_schedule.restore(%arg0, %17, %5) : (!llvm.ptr, !llvm.ptr, i1 {llvm.zeroext}) -> ()
%20 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %7, %20 {alignment = 8 : i64} : i64, !llvm.ptr
%21 = llvm.getelementptr inbounds|nuw %17[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.return %22 : !llvm.ptr
}
llvm.func @__cotan_list_runs(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_loop_has_redirected(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr, %arg2: i64) -> (i1 {llvm.zeroext}) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(216 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(false) : i1
%3 = llvm.mlir.constant(112 : i64) : i64
%4 = llvm.mlir.constant(32 : i64) : i64
%5 = llvm.mlir.constant(40 : i64) : i64
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(28 : i64) : i64
%8 = llvm.mlir.constant(0 : i64) : i64
%9 = llvm.mlir.constant(16 : i64) : i64
%10 = llvm.mlir.constant(24 : i64) : i64
%11 = llvm.mlir.constant(7 : i64) : i64
%12 = llvm.mlir.constant(true) : i1
%13 = llvm.mlir.constant(-1 : i64) : i64
%14 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.icmp "eq" %15, %1 : !llvm.ptr
llvm.cond_br %16, ^bb11(%2 : i1), ^bb1
^bb1:
%17 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%19 = llvm.getelementptr inbounds|nuw %18[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.getelementptr inbounds|nuw %18[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%23 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
llvm.br ^bb2(%15, %20, %22 : !llvm.ptr, i64, !llvm.ptr)
^bb2(%24: !llvm.ptr, %25: i64, %26: !llvm.ptr):
%27 = llvm.getelementptr inbounds|nuw %24[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %24[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 4 : i64} : !llvm.ptr -> i8
%31 = llvm.trunc %30 overflow<nuw> : i8 to i1
%32 = llvm.icmp "eq" %25, %8 : i64
%33 = llvm.getelementptr inbounds|nuw %24[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.cond_br %31, ^bb3, ^bb8
^bb3:
%34 = llvm.getelementptr inbounds|nuw %24[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.ptrtoint %28 : !llvm.ptr to i64
%36 = llvm.sub %8, %35 : i64
%37 = llvm.and %36, %11 : i64
%38 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i32
%39 = llvm.zext %38 : i32 to i64
llvm.br ^bb4(%37 : i64)
^bb4(%40: i64):
%41 = llvm.add %40, %6 overflow<nsw, nuw> : i64
%42 = llvm.icmp "ugt" %41, %39 : i64
llvm.cond_br %42, ^bb8, ^bb5
^bb5:
llvm.cond_br %32, ^bb6, ^bb7(%26 : !llvm.ptr)
^bb6:
%43 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb7(%43 : !llvm.ptr)
^bb7(%44: !llvm.ptr):
%45 = llvm.getelementptr inbounds|nuw %44[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 1 : i64} : !llvm.ptr -> !llvm.ptr
%47 = llvm.getelementptr inbounds|nuw %28[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 1 : i64} : !llvm.ptr -> !llvm.ptr
%49 = llvm.icmp "ne" %46, %48 : !llvm.ptr
%50 = llvm.ptrtoint %46 : !llvm.ptr to i64
%51 = llvm.sub %50, %23 : i64
%52 = llvm.icmp "ult" %51, %arg2 : i64
%53 = llvm.select %49, %52, %2 : i1, i1
llvm.cond_br %53, ^bb11(%12 : i1), ^bb4(%41 : i64)
^bb8:
%54 = llvm.icmp "eq" %25, %8 : i64
llvm.cond_br %54, ^bb10(%26, %8 : !llvm.ptr, i64), ^bb9
^bb9:
%55 = llvm.add %25, %13 : i64
%56 = llvm.getelementptr inbounds|nuw %24[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> i32
%58 = llvm.zext %57 : i32 to i64
%59 = llvm.getelementptr inbounds|nuw %26[%58] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb10(%59, %55 : !llvm.ptr, i64)
^bb10(%60: !llvm.ptr, %61: i64):
%62 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%63 = llvm.icmp "eq" %62, %1 : !llvm.ptr
llvm.cond_br %63, ^bb11(%2 : i1), ^bb2(%62, %61, %60 : !llvm.ptr, i64, !llvm.ptr)
^bb11(%64: i1):
llvm.return %64 : i1
}
llvm.func internal @__cotan_loop_repeat(%arg0: !llvm.ptr, %arg1: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(272 : i64) : i64
%1 = llvm.mlir.constant(360 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(56 : i64) : i64
%4 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%5 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> i64
%6 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %5, %6 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call tail @__cotan_loop_reversed(%arg0) : (!llvm.ptr) -> ()
%7 = llvm.add %arg1, %2 overflow<nsw> : i64
%8 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %7, %8 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_schedule.destroy_snapshot(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(120 : i64) : i64
%2 = llvm.mlir.constant(48 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%5 = llvm.icmp "eq" %4, %0 : !llvm.ptr
llvm.cond_br %5, ^bb4, ^bb1
^bb1:
%6 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %6, %arg1 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%7 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%9 = llvm.icmp "eq" %4, %8 : !llvm.ptr
llvm.cond_br %9, ^bb2, ^bb3
^bb2:
llvm.store %0, %7 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb3
^bb3:
%10 = llvm.getelementptr inbounds|nuw %4[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call tail @__cotan_unpin_blocks(%arg0, %10) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
%11 = llvm.getelementptr inbounds|nuw %4[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @__cotan_tape_destroy(%12) : (!llvm.ptr) -> ()
llvm.br ^bb4
^bb4:
llvm.return
}
llvm.func @__cotan_end_blocks(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @__cotan_count_bytes(i64) -> i64 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_tape_alloc(!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_schedule.allowed_snapshots(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(4080 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(4128 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(96 : i64) : i64
%6 = llvm.mlir.constant(64 : i64) : i64
%7 = llvm.mlir.constant(108 : i64) : i64
%8 = llvm.mlir.constant(2 : i64) : i64
%9 = llvm.mlir.constant(144 : i64) : i64
%10 = llvm.mlir.constant(4136 : i64) : i64
%11 = llvm.mlir.constant(1 : i64) : i64
%12 = llvm.mlir.constant(112 : i64) : i64
%13 = llvm.mlir.constant(240 : i64) : i64
%14 = llvm.mlir.constant(4208 : i64) : i64
%15 = llvm.mlir.constant(264 : i64) : i64
%16 = llvm.mlir.constant(280 : i64) : i64
%17 = llvm.mlir.constant(80 : i64) : i64
%18 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%20 = llvm.getelementptr inbounds|nuw %19[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%22 = llvm.icmp "eq" %21, %2 : !llvm.ptr
%23 = llvm.select %22, %19, %21 : i1, !llvm.ptr
%24 = llvm.getelementptr inbounds|nuw %23[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.icmp "eq" %25, %4 : i64
llvm.cond_br %26, ^bb1, ^bb2
^bb1:
%27 = llvm.getelementptr inbounds|nuw %arg0[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb7(%28 : i64)
^bb2:
%29 = llvm.call fastcc tail @__cotan_schedule.room(%arg0) : (!llvm.ptr) -> i64
%30 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%32 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%34 = llvm.mul %33, %31 : i64
%35 = llvm.icmp "eq" %34, %4 : i64
llvm.cond_br %35, ^bb4, ^bb3
^bb3:
%36 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 4 : i64} : !llvm.ptr -> i8
%38 = llvm.trunc %37 overflow<nuw> : i8 to i1
llvm.cond_br %38, ^bb4, ^bb5
^bb4:
%39 = llvm.lshr %29, %11 : i64
llvm.br ^bb6(%39 : i64)
^bb5:
%40 = llvm.lshr %34, %8 : i64
%41 = llvm.add %40, %34 : i64
%42 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.getelementptr inbounds|nuw %43[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> i64
%46 = llvm.intr.umax(%41, %45) : (i64, i64) -> i64
llvm.br ^bb6(%46 : i64)
^bb6(%47: i64):
%48 = llvm.intr.usub.sat(%29, %47) : (i64, i64) -> i64
%49 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%51 = llvm.getelementptr inbounds|nuw %50[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%53 = llvm.getelementptr inbounds|nuw %52[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> i64
%55 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i64
%57 = llvm.add %56, %14 : i64
%58 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> i64
%60 = llvm.add %57, %59 : i64
%61 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> i64
%63 = llvm.shl %62, %11 : i64
%64 = llvm.add %60, %63 : i64
%65 = llvm.intr.umax(%54, %64) : (i64, i64) -> i64
%66 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%67 = llvm.icmp "eq" %66, %2 : !llvm.ptr
%68 = llvm.select %67, %56, %4 : i1, i64
%69 = llvm.add %65, %68 : i64
%70 = llvm.udiv %48, %69 : i64
%71 = llvm.getelementptr inbounds|nuw %arg0[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%72 = llvm.load %71 {alignment = 8 : i64} : !llvm.ptr -> i64
%73 = llvm.intr.umin(%70, %72) : (i64, i64) -> i64
%74 = llvm.intr.umax(%73, %11) : (i64, i64) -> i64
llvm.br ^bb7(%74 : i64)
^bb7(%75: i64):
llvm.return %75 : i64
}
llvm.func internal unnamed_addr fastcc @__cotan_schedule.room(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(4080 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(4128 : i64) : i64
%4 = llvm.mlir.constant(144 : i64) : i64
%5 = llvm.mlir.constant(4136 : i64) : i64
%6 = llvm.mlir.constant(4072 : i64) : i64
%7 = llvm.mlir.constant(112 : i64) : i64
%8 = llvm.mlir.constant(0 : i64) : i64
%9 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%11 = llvm.getelementptr inbounds|nuw %10[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%13 = llvm.icmp "eq" %12, %2 : !llvm.ptr
%14 = llvm.select %13, %10, %12 : i1, !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %14[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%17 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%19 = llvm.getelementptr inbounds|nuw %18[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.add %20, %16 : i64
%22 = llvm.getelementptr inbounds|nuw %18[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%24 = llvm.icmp "eq" %23, %2 : !llvm.ptr
llvm.cond_br %24, ^bb2(%21 : i64), ^bb1(%23, %21 : !llvm.ptr, i64)
^bb1(%25: !llvm.ptr, %26: i64):
%27 = llvm.getelementptr inbounds|nuw %25[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %28[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.add %30, %26 : i64
%32 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%33 = llvm.icmp "eq" %32, %2 : !llvm.ptr
llvm.cond_br %33, ^bb2(%31 : i64), ^bb1(%32, %31 : !llvm.ptr, i64)
^bb2(%34: i64):
%35 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%37 = llvm.icmp "eq" %36, %2 : !llvm.ptr
llvm.cond_br %37, ^bb4(%34 : i64), ^bb3(%36, %34 : !llvm.ptr, i64)
^bb3(%38: !llvm.ptr, %39: i64):
%40 = llvm.getelementptr inbounds|nuw %38[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%42 = llvm.getelementptr inbounds|nuw %41[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
%44 = llvm.add %43, %39 : i64
%45 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%46 = llvm.icmp "eq" %45, %2 : !llvm.ptr
llvm.cond_br %46, ^bb4(%44 : i64), ^bb3(%45, %44 : !llvm.ptr, i64)
^bb4(%47: i64):
%48 = llvm.call tail @__cotan_count_bytes(%8) : (i64) -> i64
%49 = llvm.icmp "ult" %47, %48 : i64
llvm.cond_br %49, ^bb6(%47 : i64), ^bb5
^bb5:
%50 = llvm.call tail @__cotan_count_bytes(%8) : (i64) -> i64
llvm.br ^bb6(%50 : i64)
^bb6(%51: i64):
%52 = llvm.sub %47, %51 : i64
llvm.return %52 : i64
}
llvm.func internal unnamed_addr fastcc @__cotan_schedule.repetitions(%arg0: i64, %arg1: i64, %arg2: !llvm.ptr {llvm.nonnull, llvm.writeonly}) -> i64 attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(-1 : i64) : i64
%3 = llvm.icmp "eq" %arg1, %0 : i64
llvm.cond_br %3, ^bb2, ^bb1
^bb1:
%4 = llvm.icmp "ugt" %arg0, %0 : i64
llvm.cond_br %4, ^bb3(%0, %1 : i64, i64), ^bb5(%1 : i64)
^bb2:
%5 = llvm.add %arg0, %2 : i64
llvm.br ^bb5(%5 : i64)
^bb3(%6: i64, %7: i64):
%8 = llvm.add %7, %0 : i64
%9 = llvm.add %8, %arg1 : i64
%10 = llvm.mul %9, %6 : i64
%11 = llvm.udiv %10, %8 : i64
%12 = llvm.icmp "ult" %11, %arg0 : i64
llvm.cond_br %12, ^bb3(%11, %8 : i64, i64), ^bb4
^bb4:
llvm.store %6, %arg2 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb5(%8 : i64)
^bb5(%13: i64):
llvm.return %13 : i64
}
llvm.func @__cotan_restore_blocks(!llvm.ptr, !llvm.ptr, i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_end_log(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
}
