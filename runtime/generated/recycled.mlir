// Generated from recycled.c by tools/compile_runtime.py (1b830a4fd5c629db).
// Defines __cotan_recycled_take __cotan_recycled_give __cotan_recycled_clear
module {
llvm.func internal @__cotan_recycled_take(%arg0: !llvm.ptr, %arg1: i64, %arg2: !llvm.ptr) -> (!llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(4112 : i64) : i64
%1 = llvm.mlir.constant(4104 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.constant(255 : i64) : i64
%7 = llvm.mlir.constant(false) : i1
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %2, %10 {alignment = 8 : i64} : i64, !llvm.ptr
%11 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%12 = llvm.icmp "eq" %11, %3 : !llvm.ptr
llvm.cond_br %12, ^bb5, ^bb1
^bb1:
%13 = llvm.getelementptr inbounds|nuw %11[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> i64
%15 = llvm.icmp "ugt" %arg1, %14 : i64
%16 = llvm.lshr %14, %5 : i64
%17 = llvm.icmp "ult" %arg1, %16 : i64
%18 = llvm.or %15, %17 : i1
llvm.cond_br %18, ^bb2(%2, %11 : i64, !llvm.ptr), ^bb4(%11, %9 : !llvm.ptr, !llvm.ptr)
^bb2(%19: i64, %20: !llvm.ptr):
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%22 = llvm.icmp "ne" %21, %3 : !llvm.ptr
%23 = llvm.icmp "ult" %19, %6 : i64
%24 = llvm.select %22, %23, %7 : i1, i1
llvm.cond_br %24, ^bb3, ^bb5
^bb3:
%25 = llvm.add %19, %5 overflow<nsw, nuw> : i64
%26 = llvm.getelementptr inbounds|nuw %21[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%28 = llvm.icmp "ugt" %arg1, %27 : i64
%29 = llvm.lshr %27, %5 : i64
%30 = llvm.icmp "ult" %arg1, %29 : i64
%31 = llvm.or %28, %30 : i1
llvm.cond_br %31, ^bb2(%25, %21 : i64, !llvm.ptr), ^bb4(%21, %20 : !llvm.ptr, !llvm.ptr)
^bb4(%32: !llvm.ptr, %33: !llvm.ptr):
%34 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %34, %33 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb6(%32 : !llvm.ptr)
^bb5:
%35 = llvm.intr.uadd.sat(%arg1, %8) : (i64, i64) -> i64
%36 = llvm.call tail @__cotan_tape_bump(%arg0, %35, %8, %arg2) : (!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr
llvm.store %arg1, %10 {alignment = 8 : i64} : i64, !llvm.ptr
%37 = llvm.getelementptr inbounds|nuw %36[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %37 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb6(%36 : !llvm.ptr)
^bb6(%38: !llvm.ptr):
%39 = llvm.getelementptr inbounds|nuw %38[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.return %39 : !llvm.ptr
}
llvm.func @__cotan_tape_bump(!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_recycled_give(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(-16 : i64) : i64
%2 = llvm.mlir.constant(4112 : i64) : i64
%3 = llvm.icmp "eq" %arg1, %0 : !llvm.ptr
llvm.cond_br %3, ^bb2, ^bb1
^bb1:
%4 = llvm.getelementptr inbounds %arg1[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%5 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%6 = llvm.load %5 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %6, %4 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %4, %5 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb2
^bb2:
llvm.return
}
llvm.func internal @__cotan_recycled_clear(%arg0: !llvm.ptr) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(-8 : i64) : i64
%2 = llvm.mlir.constant(0 : i8) : i8
%3 = llvm.icmp "eq" %arg0, %0 : !llvm.ptr
llvm.cond_br %3, ^bb2, ^bb1
^bb1:
%4 = llvm.getelementptr inbounds %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%5 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> i64
"llvm.intr.memset"(%arg0, %2, %5) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb2
^bb2:
llvm.return
}
}
