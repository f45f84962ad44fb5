// Generated from kept_tapes.c by tools/compile_runtime.py (141b8f1432dcee1b).
// Defines __cotan_tape_save __cotan_tape_restore __cotan_tape_drop
module {
llvm.mlir.global private unnamed_addr constant @__cotan_kept_tapes.str("error: out of memory for the copy of a tape that is to be kept\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_tape_save(%arg0: !llvm.ptr) -> (!llvm.ptr {llvm.noalias, llvm.nonnull}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.call fastcc tail @__cotan_kept_tapes.save_tape(%0, %arg0) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
llvm.return %1 : !llvm.ptr
}
llvm.func internal unnamed_addr fastcc @__cotan_kept_tapes.save_tape(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> (!llvm.ptr {llvm.noalias, llvm.nonnull}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(4072 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(56 : i64) : i64
%5 = llvm.mlir.constant(40 : i64) : i64
%6 = llvm.mlir.constant(0 : i8) : i8
%7 = llvm.mlir.constant(32 : i64) : i64
%8 = llvm.mlir.constant(48 : i64) : i64
%9 = llvm.mlir.addressof @__cotan_kept_tapes.str : !llvm.ptr
%10 = llvm.mlir.constant(4056 : i64) : i64
%11 = llvm.mlir.constant(72 : i64) : i64
%12 = llvm.mlir.constant(4000 : i64) : i64
%13 = llvm.mlir.constant(24 : i64) : i64
%14 = llvm.getelementptr inbounds|nuw %arg1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.icmp "eq" %15, %1 : !llvm.ptr
llvm.cond_br %16, ^bb2(%arg0 : !llvm.ptr), ^bb1(%15, %arg0 : !llvm.ptr, !llvm.ptr)
^bb1(%17: !llvm.ptr, %18: !llvm.ptr):
%19 = llvm.getelementptr inbounds|nuw %17[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.call fastcc tail @__cotan_kept_tapes.save_tape(%18, %20) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
%22 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%23 = llvm.icmp "eq" %22, %1 : !llvm.ptr
llvm.cond_br %23, ^bb2(%21 : !llvm.ptr), ^bb1(%22, %21 : !llvm.ptr, !llvm.ptr)
^bb2(%24: !llvm.ptr):
%25 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%27 = llvm.icmp "eq" %26, %1 : !llvm.ptr
llvm.cond_br %27, ^bb6(%24 : !llvm.ptr), ^bb3(%26, %24 : !llvm.ptr, !llvm.ptr)
^bb3(%28: !llvm.ptr, %29: !llvm.ptr):
%30 = llvm.getelementptr inbounds|nuw %28[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%32 = llvm.add %31, %4 : i64
%33 = llvm.call tail @malloc(%32) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%34 = llvm.icmp "eq" %33, %1 : !llvm.ptr
llvm.cond_br %34, ^bb4, ^bb5
^bb4:
llvm.call tail @__cotan_fault(%9) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb5:
%35 = llvm.getelementptr inbounds|nuw %28[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %29, %33 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%36 = llvm.getelementptr inbounds|nuw %33[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.getelementptr inbounds|nuw %33[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%36, %6, %7) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %35, %37 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%38 = llvm.getelementptr inbounds|nuw %33[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %31, %38 {alignment = 8 : i64} : i64, !llvm.ptr
%39 = llvm.getelementptr inbounds|nuw %33[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%39, %35, %31) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 1 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%40 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%41 = llvm.icmp "eq" %40, %1 : !llvm.ptr
llvm.cond_br %41, ^bb6(%33 : !llvm.ptr), ^bb3(%40, %33 : !llvm.ptr, !llvm.ptr)
^bb6(%42: !llvm.ptr):
%43 = llvm.call tail @malloc(%10) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%44 = llvm.icmp "eq" %43, %1 : !llvm.ptr
llvm.cond_br %44, ^bb7, ^bb8
^bb7:
llvm.call tail @__cotan_fault(%9) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb8:
%45 = llvm.getelementptr inbounds|nuw %arg1[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %42, %43 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%46 = llvm.getelementptr inbounds|nuw %43[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.getelementptr inbounds|nuw %43[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%46, %6, %7) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %45, %47 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%48 = llvm.getelementptr inbounds|nuw %43[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %12, %48 {alignment = 8 : i64} : i64, !llvm.ptr
%49 = llvm.getelementptr inbounds|nuw %43[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%49, %45, %12) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 1 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.store %arg1, %46 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%50 = llvm.getelementptr inbounds|nuw %arg1[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%52 = llvm.getelementptr inbounds|nuw %43[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %51, %52 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%53 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%54 = llvm.getelementptr inbounds|nuw %43[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %53, %54 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%55 = llvm.getelementptr inbounds|nuw %arg1[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%57 = llvm.getelementptr inbounds|nuw %43[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %56, %57 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.return %43 : !llvm.ptr
}
llvm.func internal @__cotan_tape_restore(%arg0: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(32 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mlir.constant(4096 : i64) : i64
%6 = llvm.mlir.constant(4112 : i64) : i64
%7 = llvm.mlir.constant(40 : i64) : i64
%8 = llvm.mlir.constant(56 : i64) : i64
%9 = llvm.mlir.constant(48 : i64) : i64
%10 = llvm.icmp "eq" %arg0, %0 : !llvm.ptr
llvm.cond_br %10, ^bb6, ^bb1(%arg0 : !llvm.ptr)
^bb1(%11: !llvm.ptr):
%12 = llvm.getelementptr inbounds|nuw %11[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%14 = llvm.icmp "eq" %13, %0 : !llvm.ptr
llvm.cond_br %14, ^bb5, ^bb2
^bb2:
%15 = llvm.getelementptr inbounds|nuw %13[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.getelementptr inbounds|nuw %11[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%19 = llvm.icmp "eq" %17, %18 : !llvm.ptr
llvm.cond_br %19, ^bb4, ^bb3(%17 : !llvm.ptr)
^bb3(%20: !llvm.ptr):
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %21, %15 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%22 = llvm.getelementptr inbounds|nuw %20[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%24 = llvm.getelementptr inbounds|nuw %20[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail %23(%25) : !llvm.ptr, (!llvm.ptr) -> ()
%26 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%27 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%28 = llvm.icmp "eq" %26, %27 : !llvm.ptr
llvm.cond_br %28, ^bb4, ^bb3(%26 : !llvm.ptr)
^bb4:
%29 = llvm.getelementptr inbounds|nuw %11[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %30, %13 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%31 = llvm.getelementptr inbounds|nuw %11[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%33 = llvm.getelementptr inbounds|nuw %13[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %32, %33 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%34 = llvm.getelementptr inbounds|nuw %13[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %0, %34 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%35 = llvm.getelementptr inbounds|nuw %13[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %0, %35 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb5
^bb5:
%36 = llvm.getelementptr inbounds|nuw %11[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.getelementptr inbounds|nuw %11[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.getelementptr inbounds|nuw %11[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i64
"llvm.intr.memcpy"(%37, %38, %40) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%41 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%11) {no_unwind} : (!llvm.ptr) -> ()
%42 = llvm.icmp "eq" %41, %0 : !llvm.ptr
llvm.cond_br %42, ^bb6, ^bb1(%41 : !llvm.ptr)
^bb6:
llvm.return
}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func weak @__cotan_tape_drop(%arg0: !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.icmp "eq" %arg0, %0 : !llvm.ptr
llvm.cond_br %1, ^bb2, ^bb1
^bb1:
%2 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @__cotan_tape_destroy(%2) : (!llvm.ptr) -> ()
llvm.br ^bb2
^bb2:
llvm.return
}
llvm.func @__cotan_tape_destroy(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @malloc(i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
}
