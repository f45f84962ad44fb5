// Generated from watch.c by tools/compile_runtime.py (8cbc1df829e7c614).
// Defines __cotan_watcher __cotan_watch __cotan_list_changes __cotan_repeat_changes
module {
llvm.mlir.global private unnamed_addr constant @__cotan_watch.str("an unknown function has changed a pointer that this checkpointed loop follows, and may have freed its memory; have it update that memory in place, or compile it with -flto\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_watcher(%arg0: !llvm.ptr {llvm.readonly}) -> !llvm.ptr attributes {always_inline, dso_local, no_unwind} {
%0 = llvm.mlir.constant(200 : i64) : i64
%1 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%2 = llvm.load %1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.return %2 : !llvm.ptr
}
llvm.func internal @__cotan_watch(%arg0: !llvm.ptr {llvm.readonly}) attributes {dso_local, no_unwind, passthrough = ["disable_sanitizer_instrumentation"]} {
%0 = llvm.mlir.constant(200 : i64) : i64
%1 = llvm.mlir.constant(184 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(2064 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(12 : i64) : i64
%6 = llvm.mlir.constant(1 : i64) : i64
%7 = llvm.mlir.constant(512 : i64) : i64
%8 = llvm.mlir.constant(2072 : i64) : i64
%9 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%11 = llvm.getelementptr inbounds|nuw %10[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%13 = llvm.icmp "eq" %12, %2 : !llvm.ptr
llvm.cond_br %13, ^bb4, ^bb1(%12 : !llvm.ptr)
^bb1(%14: !llvm.ptr):
%15 = llvm.getelementptr inbounds|nuw %14[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%4 : i64)
^bb2(%16: i64):
%17 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.shl %17, %5 : i64
%19 = llvm.inttoptr %18 : i64 to !llvm.ptr
%20 = llvm.getelementptr inbounds|nuw %19[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%21 = llvm.load volatile %20 {alignment = 8 : i64} : !llvm.ptr -> i64
%22 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%23 = llvm.getelementptr inbounds|nuw %22[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i64
llvm.store %21, %23 {alignment = 8 : i64} : i64, !llvm.ptr
%24 = llvm.add %16, %6 overflow<nsw, nuw> : i64
%25 = llvm.icmp "eq" %24, %7 : i64
llvm.cond_br %25, ^bb3, ^bb2(%24 : i64)
^bb3:
%26 = llvm.getelementptr inbounds|nuw %14[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%28 = llvm.icmp "eq" %27, %2 : !llvm.ptr
llvm.cond_br %28, ^bb4, ^bb1(%27 : !llvm.ptr)
^bb4:
llvm.return
}
llvm.func internal @__cotan_list_changes(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.writeonly}) -> i64 attributes {dso_local, passthrough = ["disable_sanitizer_instrumentation"]} {
%0 = llvm.mlir.constant(200 : i64) : i64
%1 = llvm.mlir.constant(192 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(12 : i64) : i64
%5 = llvm.mlir.constant(2064 : i64) : i64
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(0 : i8) : i8
%8 = llvm.mlir.constant(-1 : i8) : i8
%9 = llvm.mlir.constant(1 : i64) : i64
%10 = llvm.mlir.constant(9 : i64) : i64
%11 = llvm.mlir.constant(15 : i64) : i64
%12 = llvm.mlir.constant(1 : i32) : i32
%13 = llvm.mlir.constant(0 : i32) : i32
%14 = llvm.mlir.constant(true) : i1
%15 = llvm.mlir.addressof @__cotan_watch.str : !llvm.ptr
%16 = llvm.mlir.constant(512 : i64) : i64
%17 = llvm.mlir.constant(2080 : i64) : i64
%18 = llvm.mlir.constant(24 : i64) : i64
%19 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.getelementptr inbounds|nuw %20[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%23 = llvm.icmp "eq" %22, %2 : !llvm.ptr
llvm.cond_br %23, ^bb18(%3 : i64), ^bb1
^bb1:
%24 = llvm.icmp "eq" %arg1, %2 : !llvm.ptr
llvm.br ^bb2(%22, %3 : !llvm.ptr, i64)
^bb2(%25: !llvm.ptr, %26: i64):
%27 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i64
%28 = llvm.shl %27, %4 : i64
%29 = llvm.inttoptr %28 : i64 to !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %25[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.getelementptr inbounds|nuw %25[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb3(%26, %3 : i64, i64)
^bb3(%33: i64, %34: i64):
%35 = llvm.getelementptr inbounds|nuw %32[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.load %35 {alignment = 1 : i64} : !llvm.ptr -> i8
%37 = llvm.icmp "eq" %36, %7 : i8
llvm.cond_br %37, ^bb15(%33 : i64), ^bb4
^bb4:
%38 = llvm.getelementptr inbounds|nuw %29[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.getelementptr inbounds|nuw %31[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> i64
%42 = llvm.icmp "eq" %39, %41 : i64
llvm.cond_br %42, ^bb15(%33 : i64), ^bb5
^bb5:
%43 = llvm.lshr %41, %4 : i64
%44 = llvm.zext %36 : i8 to i32
%45 = llvm.icmp "eq" %36, %8 : i8
llvm.cond_br %45, ^bb6, ^bb9
^bb6:
%46 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%47 = llvm.call tail @__cotan_has_page(%46, %43) : (!llvm.ptr, i64) -> (i1 {llvm.zeroext})
llvm.cond_br %47, ^bb8, ^bb7
^bb7:
%48 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%49 = llvm.add %43, %9 overflow<nsw, nuw> : i64
%50 = llvm.call tail @__cotan_has_page(%48, %49) : (!llvm.ptr, i64) -> (i1 {llvm.zeroext})
llvm.cond_br %50, ^bb8, ^bb9
^bb8:
llvm.call tail @__cotan_loop_fault(%arg0, %15) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb9:
llvm.cond_br %24, ^bb14, ^bb10
^bb10:
%51 = llvm.getelementptr inbounds|nuw %arg1[%33] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.change", (ptr, i8, array<8 x i8>)>
llvm.store %38, %51 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%52 = llvm.getelementptr inbounds|nuw %51[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %36, %52 {alignment = 8 : i64} : i8, !llvm.ptr
%53 = llvm.getelementptr inbounds|nuw %51[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.getelementptr inbounds|nuw %arg1[%33] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.change", (ptr, i8, array<8 x i8>)>
%55 = llvm.getelementptr inbounds|nuw %54[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%53, %7, %11) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb11(%3 : i64)
^bb11(%56: i64):
%57 = llvm.trunc %56 overflow<nsw, nuw> : i64 to i32
%58 = llvm.shl %12, %57 overflow<nsw, nuw> : i32
%59 = llvm.and %58, %44 : i32
%60 = llvm.icmp "eq" %59, %13 : i32
llvm.cond_br %60, ^bb13, ^bb12
^bb12:
%61 = llvm.getelementptr inbounds|nuw %38[%56] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.load %61 {alignment = 1 : i64} : !llvm.ptr -> i8
%63 = llvm.getelementptr inbounds|nuw %55[%56] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %62, %63 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.call tail @__cotan_note(%arg0, %61, %9, %14) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i1 {llvm.zeroext}) -> ()
llvm.br ^bb13
^bb13:
%64 = llvm.add %56, %9 overflow<nsw, nuw> : i64
%65 = llvm.icmp "eq" %64, %6 : i64
llvm.cond_br %65, ^bb14, ^bb11(%64 : i64)
^bb14:
%66 = llvm.add %33, %9 : i64
llvm.br ^bb15(%66 : i64)
^bb15(%67: i64):
%68 = llvm.add %34, %9 overflow<nsw, nuw> : i64
%69 = llvm.icmp "eq" %68, %16 : i64
llvm.cond_br %69, ^bb16, ^bb3(%67, %68 : i64, i64)
^bb16:
%70 = llvm.getelementptr inbounds|nuw %25[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%71 = llvm.load %70 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%72 = llvm.icmp "eq" %71, %2 : !llvm.ptr
llvm.cond_br %72, ^bb17, ^bb2(%71, %67 : !llvm.ptr, i64)
^bb17:
%73 = llvm.mul %67, %18 : i64
llvm.br ^bb18(%73 : i64)
^bb18(%74: i64):
llvm.return %74 : i64
}
llvm.func @__cotan_has_page(!llvm.ptr, i64) -> (i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_loop_fault(!llvm.ptr, !llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func @__cotan_note(!llvm.ptr, !llvm.ptr, i64, i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_repeat_changes(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i64) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(24 : i64) : i64
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(9 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(1 : i32) : i32
%5 = llvm.mlir.constant(0 : i32) : i32
%6 = llvm.mlir.constant(1 : i64) : i64
%7 = llvm.freeze %arg1 : i64
%8 = llvm.urem %7, %0 : i64
%9 = llvm.sub %7, %8 overflow<nuw> : i64
%10 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.icmp "eq" %7, %8 : i64
llvm.cond_br %11, ^bb6, ^bb1(%arg0 : !llvm.ptr)
^bb1(%12: !llvm.ptr):
%13 = llvm.getelementptr inbounds|nuw %12[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.getelementptr inbounds|nuw %12[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%3 : i64)
^bb2(%15: i64):
%16 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> i8
%17 = llvm.zext %16 : i8 to i32
%18 = llvm.trunc %15 overflow<nsw, nuw> : i64 to i32
%19 = llvm.shl %4, %18 overflow<nsw, nuw> : i32
%20 = llvm.and %19, %17 : i32
%21 = llvm.icmp "eq" %20, %5 : i32
llvm.cond_br %21, ^bb4, ^bb3
^bb3:
%22 = llvm.getelementptr inbounds|nuw %14[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 1 : i64} : !llvm.ptr -> i8
%24 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %24[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %23, %25 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb4
^bb4:
%26 = llvm.add %15, %6 overflow<nsw, nuw> : i64
%27 = llvm.icmp "eq" %26, %1 : i64
llvm.cond_br %27, ^bb5, ^bb2(%26 : i64)
^bb5:
%28 = llvm.getelementptr inbounds|nuw %12[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.icmp "ult" %28, %10 : !llvm.ptr
llvm.cond_br %29, ^bb1(%28 : !llvm.ptr), ^bb6
^bb6:
llvm.return
}
}
