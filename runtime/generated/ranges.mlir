// Generated from ranges.c by tools/compile_runtime.py (3596e7b4b0526ef5).
// Defines __cotan_are_apart __cotan_tape_copy
module {
llvm.func internal @__cotan_are_apart(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i64, %arg2: i64) -> (i64 {llvm.range = #llvm.constant_range<i64, 0, 2>}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(0 : i8) : i8
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(1 : i8) : i8
%5 = llvm.icmp "eq" %arg2, %0 : i64
llvm.cond_br %5, ^bb6(%1 : i64), ^bb2(%0, %2 : i64, i8)
^bb1(%6: i8):
%7 = llvm.icmp "eq" %10, %arg2 : i64
llvm.cond_br %7, ^bb5, ^bb2(%10, %6 : i64, i8)
^bb2(%8: i64, %9: i8):
%10 = llvm.add %8, %1 overflow<nuw> : i64
%11 = llvm.icmp "ult" %10, %arg1 : i64
llvm.cond_br %11, ^bb3, ^bb1(%9 : i8)
^bb3:
%12 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.span", (i64, i64)>
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%14 = llvm.getelementptr inbounds|nuw %12[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb4(%10, %9 : i64, i8)
^bb4(%16: i64, %17: i8):
%18 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.span", (i64, i64)>
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%20 = llvm.intr.umax(%13, %19) : (i64, i64) -> i64
%21 = llvm.getelementptr inbounds|nuw %18[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%23 = llvm.intr.umin(%15, %22) : (i64, i64) -> i64
%24 = llvm.icmp "ult" %20, %23 : i64
%25 = llvm.zext %24 : i1 to i8
%26 = llvm.or %17, %25 : i8
%27 = llvm.add %16, %1 overflow<nuw> : i64
%28 = llvm.icmp "eq" %27, %arg1 : i64
llvm.cond_br %28, ^bb1(%26 : i8), ^bb4(%27, %26 : i64, i8)
^bb5:
%29 = llvm.xor %6, %4 : i8
%30 = llvm.zext nneg %29 : i8 to i64
llvm.br ^bb6(%30 : i64)
^bb6(%31: i64):
llvm.return %31 : i64
}
llvm.func internal @__cotan_tape_copy(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: !llvm.ptr) -> !llvm.ptr attributes {dso_local, no_inline, passthrough = ["disable_sanitizer_instrumentation"]} {
%0 = llvm.mlir.constant(1024 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(4096 : i64) : i64
%3 = llvm.mlir.constant(1544 : i64) : i64
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.constant(0 : i64) : i64
%6 = llvm.mlir.constant(64 : i64) : i64
%7 = llvm.mlir.constant(1 : i64) : i64
%8 = llvm.mlir.constant(63 : i64) : i64
%9 = llvm.mlir.constant(16 : i64) : i64
%10 = llvm.mlir.constant(4104 : i64) : i64
%11 = llvm.mlir.constant(0 : i32) : i32
%12 = llvm.icmp "ult" %arg2, %0 : i64
llvm.cond_br %12, ^bb9(%1 : !llvm.ptr), ^bb1
^bb1:
%13 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%15 = llvm.icmp "eq" %14, %1 : !llvm.ptr
llvm.cond_br %15, ^bb2, ^bb3(%14 : !llvm.ptr)
^bb2:
%16 = llvm.call tail @__cotan_tape_bump(%arg0, %3, %4, %arg3) : (!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr
llvm.store %16, %13 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %5, %16 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb3(%16 : !llvm.ptr)
^bb3(%17: !llvm.ptr):
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.icmp "eq" %18, %5 : i64
llvm.cond_br %19, ^bb8, ^bb4
^bb4:
%20 = llvm.intr.umin(%18, %6) : (i64, i64) -> i64
%21 = llvm.getelementptr inbounds|nuw %17[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
llvm.br ^bb5(%7 : i64)
^bb5(%23: i64):
%24 = llvm.sub %18, %23 overflow<nuw> : i64
%25 = llvm.and %24, %8 : i64
%26 = llvm.getelementptr inbounds|nuw %21[%25] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.copy", (ptr, ptr, i64)>
%27 = llvm.getelementptr inbounds|nuw %26[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%29 = llvm.icmp "ugt" %arg2, %28 : i64
llvm.cond_br %29, ^bb7, ^bb6
^bb6:
%30 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%31 = llvm.ptrtoint %30 : !llvm.ptr to i64
%32 = llvm.sub %22, %31 : i64
%33 = llvm.sub %28, %arg2 overflow<nuw> : i64
%34 = llvm.icmp "ugt" %32, %33 : i64
llvm.cond_br %34, ^bb7, ^bb9(%26 : !llvm.ptr)
^bb7:
%35 = llvm.add %23, %7 overflow<nsw, nuw> : i64
%36 = llvm.icmp "eq" %23, %20 : i64
llvm.cond_br %36, ^bb8, ^bb5(%35 : i64)
^bb8:
%37 = llvm.getelementptr inbounds|nuw %17[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.add %18, %7 : i64
llvm.store %38, %17 {alignment = 8 : i64} : i64, !llvm.ptr
%39 = llvm.and %18, %8 : i64
%40 = llvm.getelementptr inbounds|nuw %37[%39] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.copy", (ptr, ptr, i64)>
%41 = llvm.getelementptr inbounds|nuw %40[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %5, %41 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb9(%40 : !llvm.ptr)
^bb9(%42: !llvm.ptr):
%43 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %5, %43 {alignment = 8 : i64} : i64, !llvm.ptr
%44 = llvm.icmp "eq" %42, %1 : !llvm.ptr
llvm.cond_br %44, ^bb12, ^bb10
^bb10:
%45 = llvm.getelementptr inbounds|nuw %42[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i64
%47 = llvm.icmp "eq" %46, %5 : i64
llvm.cond_br %47, ^bb12, ^bb11
^bb11:
%48 = llvm.getelementptr inbounds|nuw %42[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%50 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%51 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%52 = llvm.ptrtoint %50 : !llvm.ptr to i64
%53 = llvm.sub %51, %52 : i64
%54 = llvm.getelementptr inbounds %49[%53] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.call tail @bcmp(%54, %arg1, %arg2) : (!llvm.ptr, !llvm.ptr, i64) -> i32
%56 = llvm.icmp "eq" %55, %11 : i32
llvm.cond_br %56, ^bb16(%54 : !llvm.ptr), ^bb12
^bb12:
llvm.store %arg2, %43 {alignment = 8 : i64} : i64, !llvm.ptr
%57 = llvm.call tail @__cotan_tape_bump(%arg0, %arg2, %4, %arg3) : (!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr
%58 = llvm.icmp "eq" %arg2, %5 : i64
llvm.cond_br %58, ^bb14, ^bb13
^bb13:
"llvm.intr.memcpy"(%57, %arg1, %arg2) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb14
^bb14:
llvm.cond_br %44, ^bb16(%57 : !llvm.ptr), ^bb15
^bb15:
llvm.store %arg1, %42 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%59 = llvm.getelementptr inbounds|nuw %42[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %57, %59 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%60 = llvm.getelementptr inbounds|nuw %42[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg2, %60 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb16(%57 : !llvm.ptr)
^bb16(%61: !llvm.ptr):
llvm.return %61 : !llvm.ptr
}
llvm.func @__cotan_tape_bump(!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @bcmp(!llvm.ptr, !llvm.ptr, i64) -> i32 attributes {no_unwind}
}
