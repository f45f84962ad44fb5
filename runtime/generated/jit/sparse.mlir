// Generated from sparse.c by tools/compile_runtime.py (b5a6438cdc11bf69).
// Defines cotan_colour_columns cotan_colour_by_saturation cotan_decompress_narrow cotan_decompress_wide cotan_has_stray_bits
module {
llvm.func internal @cotan_colour_columns(%arg0: i64, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr {llvm.readonly}, %arg3: !llvm.ptr {llvm.readonly}, %arg4: !llvm.ptr {llvm.readonly}, %arg5: !llvm.ptr, %arg6: !llvm.ptr) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.icmp "sgt" %arg0, %0 : i64
llvm.cond_br %3, ^bb1(%0 : i64), ^bb9
^bb1(%4: i64):
%5 = llvm.getelementptr inbounds|nuw %arg3[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%6 = llvm.load %5 {alignment = 8 : i64} : !llvm.ptr -> i64
%7 = llvm.add %4, %1 overflow<nsw, nuw> : i64
%8 = llvm.getelementptr inbounds|nuw %arg3[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%9 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> i64
%10 = llvm.icmp "slt" %6, %9 : i64
llvm.cond_br %10, ^bb2(%6 : i64), ^bb6
^bb2(%11: i64):
%12 = llvm.getelementptr inbounds %arg4[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%14 = llvm.getelementptr inbounds %arg1[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.getelementptr %14[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.icmp "slt" %15, %17 : i64
llvm.cond_br %18, ^bb3(%15 : i64), ^bb5
^bb3(%19: i64):
%20 = llvm.getelementptr inbounds %arg2[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i64
%22 = llvm.icmp "slt" %21, %4 : i64
llvm.cond_br %22, ^bb4, ^bb5
^bb4:
%23 = llvm.getelementptr inbounds %arg6[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%25 = llvm.getelementptr inbounds %arg5[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i64
llvm.store %7, %25 {alignment = 8 : i64} : i64, !llvm.ptr
%26 = llvm.add %19, %1 overflow<nsw> : i64
%27 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%28 = llvm.icmp "slt" %26, %27 : i64
llvm.cond_br %28, ^bb3(%26 : i64), ^bb5
^bb5:
%29 = llvm.add %11, %1 overflow<nsw> : i64
%30 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.icmp "slt" %29, %30 : i64
llvm.cond_br %31, ^bb2(%29 : i64), ^bb6
^bb6:
llvm.br ^bb7(%0 : i64)
^bb7(%32: i64):
%33 = llvm.getelementptr inbounds|nuw %arg5[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.icmp "eq" %34, %7 : i64
%36 = llvm.add %32, %1 overflow<nsw, nuw> : i64
llvm.cond_br %35, ^bb7(%36 : i64), ^bb8
^bb8:
%37 = llvm.getelementptr inbounds|nuw %arg6[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i64
llvm.store %32, %37 {alignment = 8 : i64} : i64, !llvm.ptr
%38 = llvm.icmp "eq" %7, %arg0 : i64
llvm.cond_br %38, ^bb9, ^bb1(%7 : i64)
^bb9:
llvm.return
}
llvm.func internal @cotan_colour_by_saturation(%arg0: i64, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr {llvm.readonly}, %arg3: !llvm.ptr {llvm.readonly}, %arg4: !llvm.ptr {llvm.readonly}, %arg5: !llvm.ptr, %arg6: !llvm.ptr, %arg7: i64, %arg8: i64) -> (i64 {llvm.range = #llvm.constant_range<i64, 0, 2>}) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(4 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(-1 : i64) : i64
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.constant(-1 : i32) : i32
%6 = llvm.mlir.constant(1 : i32) : i32
%7 = llvm.mlir.constant(0 : i32) : i32
%8 = llvm.add %arg8, %arg0 overflow<nsw> : i64
%9 = llvm.icmp "sgt" %arg8, %0 : i64
llvm.cond_br %9, ^bb3(%arg0 : i64), ^bb1
^bb1:
%10 = llvm.icmp "sgt" %arg0, %0 : i64
llvm.cond_br %10, ^bb2, ^bb4
^bb2:
%11 = llvm.getelementptr inbounds|nuw %arg5[%arg0] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Node", (i32, i32, i32)>
%12 = llvm.trunc %arg0 : i64 to i32
llvm.br ^bb5(%0 : i64)
^bb3(%13: i64):
%14 = llvm.trunc %13 : i64 to i32
%15 = llvm.getelementptr inbounds %arg5[%13] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Node", (i32, i32, i32)>
%16 = llvm.getelementptr inbounds|nuw %15[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %14, %16 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.store %14, %15 {alignment = 4 : i64} : i32, !llvm.ptr
%17 = llvm.add %13, %2 overflow<nsw> : i64
%18 = llvm.icmp "slt" %17, %8 : i64
llvm.cond_br %18, ^bb3(%17 : i64), ^bb1
^bb4:
%19 = llvm.icmp "sgt" %arg0, %0 : i64
llvm.cond_br %19, ^bb6(%0 : i64), ^bb18(%2 : i64)
^bb5(%20: i64):
%21 = llvm.add %20, %arg7 overflow<nsw> : i64
%22 = llvm.srem %21, %arg0 : i64
%23 = llvm.load %11 {alignment = 4 : i64} : !llvm.ptr -> i32
%24 = llvm.getelementptr inbounds %arg5[%22] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Node", (i32, i32, i32)>
llvm.store %23, %24 {alignment = 4 : i64} : i32, !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %24[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %12, %25 {alignment = 4 : i64} : i32, !llvm.ptr
%26 = llvm.trunc %22 : i64 to i32
%27 = llvm.load %11 {alignment = 4 : i64} : !llvm.ptr -> i32
%28 = llvm.sext %27 : i32 to i64
%29 = llvm.getelementptr inbounds %arg5[%28] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Node", (i32, i32, i32)>
%30 = llvm.getelementptr inbounds|nuw %29[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %26, %30 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.store %26, %11 {alignment = 4 : i64} : i32, !llvm.ptr
%31 = llvm.add %20, %2 overflow<nsw, nuw> : i64
%32 = llvm.icmp "eq" %31, %arg0 : i64
llvm.cond_br %32, ^bb4, ^bb5(%31 : i64)
^bb6(%33: i64):
llvm.br ^bb7(%8 : i64)
^bb7(%34: i64):
%35 = llvm.add %34, %3 overflow<nsw> : i64
%36 = llvm.getelementptr inbounds %arg5[%35] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Node", (i32, i32, i32)>
%37 = llvm.getelementptr inbounds|nuw %36[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 4 : i64} : !llvm.ptr -> i32
%39 = llvm.sext %38 : i32 to i64
%40 = llvm.icmp "eq" %35, %39 : i64
llvm.cond_br %40, ^bb7(%35 : i64), ^bb8
^bb8:
%41 = llvm.getelementptr inbounds %arg5[%39] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Node", (i32, i32, i32)>
%42 = llvm.getelementptr inbounds|nuw %41[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 4 : i64} : !llvm.ptr -> i32
%44 = llvm.xor %43, %5 : i32
%45 = "llvm.intr.cttz"(%44) <{is_zero_poison = true}> : (i32) -> i32
%46 = llvm.zext nneg %45 : i32 to i64
%47 = llvm.getelementptr inbounds %arg6[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i64
llvm.store %46, %47 {alignment = 8 : i64} : i64, !llvm.ptr
%48 = llvm.getelementptr inbounds|nuw %41[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 4 : i64} : !llvm.ptr -> i32
%50 = llvm.load %41 {alignment = 4 : i64} : !llvm.ptr -> i32
%51 = llvm.sext %50 : i32 to i64
%52 = llvm.getelementptr inbounds %arg5[%51] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Node", (i32, i32, i32)>
%53 = llvm.getelementptr inbounds|nuw %52[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %49, %53 {alignment = 4 : i64} : i32, !llvm.ptr
%54 = llvm.load %48 {alignment = 4 : i64} : !llvm.ptr -> i32
%55 = llvm.sext %54 : i32 to i64
%56 = llvm.getelementptr inbounds %arg5[%55] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Node", (i32, i32, i32)>
llvm.store %50, %56 {alignment = 4 : i64} : i32, !llvm.ptr
%57 = llvm.getelementptr inbounds %arg3[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%58 = llvm.load %57 {alignment = 8 : i64} : !llvm.ptr -> i64
%59 = llvm.getelementptr %57[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> i64
%61 = llvm.icmp "slt" %58, %60 : i64
llvm.cond_br %61, ^bb9, ^bb17
^bb9:
%62 = llvm.shl %6, %45 overflow<nuw> : i32
llvm.br ^bb10(%58 : i64)
^bb10(%63: i64):
%64 = llvm.getelementptr inbounds %arg4[%63] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%65 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> i64
%66 = llvm.getelementptr inbounds %arg1[%65] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%67 = llvm.load %66 {alignment = 8 : i64} : !llvm.ptr -> i64
%68 = llvm.getelementptr %66[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%69 = llvm.load %68 {alignment = 8 : i64} : !llvm.ptr -> i64
%70 = llvm.icmp "slt" %67, %69 : i64
llvm.cond_br %70, ^bb11(%67 : i64), ^bb16
^bb11(%71: i64):
%72 = llvm.getelementptr inbounds %arg2[%71] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%73 = llvm.load %72 {alignment = 8 : i64} : !llvm.ptr -> i64
%74 = llvm.getelementptr inbounds %arg5[%73] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Node", (i32, i32, i32)>
%75 = llvm.getelementptr inbounds|nuw %74[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%76 = llvm.load %75 {alignment = 4 : i64} : !llvm.ptr -> i32
%77 = llvm.and %76, %62 : i32
%78 = llvm.icmp "eq" %77, %7 : i32
llvm.cond_br %78, ^bb12, ^bb15
^bb12:
%79 = llvm.getelementptr inbounds %arg6[%73] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%80 = llvm.load %79 {alignment = 8 : i64} : !llvm.ptr -> i64
%81 = llvm.icmp "sgt" %80, %3 : i64
llvm.cond_br %81, ^bb15, ^bb13
^bb13:
%82 = llvm.or %76, %62 : i32
llvm.store %82, %75 {alignment = 4 : i64} : i32, !llvm.ptr
%83 = llvm.intr.ctpop(%82) : (i32) -> i32
%84 = llvm.zext nneg %83 : i32 to i64
%85 = llvm.icmp "eq" %arg8, %84 : i64
llvm.cond_br %85, ^bb18(%0 : i64), ^bb14
^bb14:
%86 = llvm.getelementptr inbounds|nuw %74[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%87 = llvm.load %86 {alignment = 4 : i64} : !llvm.ptr -> i32
%88 = llvm.load %74 {alignment = 4 : i64} : !llvm.ptr -> i32
%89 = llvm.sext %88 : i32 to i64
%90 = llvm.getelementptr inbounds %arg5[%89] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Node", (i32, i32, i32)>
%91 = llvm.getelementptr inbounds|nuw %90[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %87, %91 {alignment = 4 : i64} : i32, !llvm.ptr
%92 = llvm.load %86 {alignment = 4 : i64} : !llvm.ptr -> i32
%93 = llvm.sext %92 : i32 to i64
%94 = llvm.getelementptr inbounds %arg5[%93] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Node", (i32, i32, i32)>
llvm.store %88, %94 {alignment = 4 : i64} : i32, !llvm.ptr
%95 = llvm.add %arg0, %84 overflow<nsw, nuw> : i64
%96 = llvm.getelementptr inbounds|nuw %arg5[%95] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Node", (i32, i32, i32)>
%97 = llvm.load %96 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.store %97, %74 {alignment = 4 : i64} : i32, !llvm.ptr
%98 = llvm.trunc %95 : i64 to i32
llvm.store %98, %86 {alignment = 4 : i64} : i32, !llvm.ptr
%99 = llvm.trunc %73 : i64 to i32
%100 = llvm.load %96 {alignment = 4 : i64} : !llvm.ptr -> i32
%101 = llvm.sext %100 : i32 to i64
%102 = llvm.getelementptr inbounds %arg5[%101] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Node", (i32, i32, i32)>
%103 = llvm.getelementptr inbounds|nuw %102[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %99, %103 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.store %99, %96 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb15
^bb15:
%104 = llvm.add %71, %2 overflow<nsw> : i64
%105 = llvm.load %68 {alignment = 8 : i64} : !llvm.ptr -> i64
%106 = llvm.icmp "slt" %104, %105 : i64
llvm.cond_br %106, ^bb11(%104 : i64), ^bb16
^bb16:
%107 = llvm.add %63, %2 overflow<nsw> : i64
%108 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> i64
%109 = llvm.icmp "slt" %107, %108 : i64
llvm.cond_br %109, ^bb10(%107 : i64), ^bb17
^bb17:
%110 = llvm.add %33, %2 overflow<nsw, nuw> : i64
%111 = llvm.icmp "eq" %110, %arg0 : i64
llvm.cond_br %111, ^bb18(%2 : i64), ^bb6(%110 : i64)
^bb18(%112: i64):
llvm.return %112 : i64
}
llvm.func internal @cotan_decompress_narrow(%arg0: i64, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr {llvm.readonly}, %arg3: !llvm.ptr {llvm.readonly}, %arg4: !llvm.ptr {llvm.writeonly}) -> (i64 {llvm.range = #llvm.constant_range<i64, 0, 2>}) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(0 : i8) : i8
%3 = llvm.mlir.constant(9223372036854775807 : i64) : i64
%4 = llvm.mlir.constant(4503599627370496 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(-1 : i64) : i64
%7 = llvm.icmp "sgt" %arg0, %0 : i64
llvm.cond_br %7, ^bb1(%arg2, %arg4, %0, %0 : !llvm.ptr, !llvm.ptr, i64, i64), ^bb5(%1 : i64)
^bb1(%8: !llvm.ptr, %9: !llvm.ptr, %10: i64, %11: i64):
%12 = llvm.getelementptr inbounds|nuw %arg1[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 {alignment = 1 : i64} : !llvm.ptr -> i8
%14 = llvm.zext %13 : i8 to i64
%15 = llvm.getelementptr inbounds|nuw %8[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.icmp "eq" %13, %2 : i8
llvm.cond_br %16, ^bb3(%11, %9, %8 : i64, !llvm.ptr, !llvm.ptr), ^bb2(%8, %9, %11 : !llvm.ptr, !llvm.ptr, i64)
^bb2(%17: !llvm.ptr, %18: !llvm.ptr, %19: i64):
%20 = llvm.load %17 {alignment = 1 : i64} : !llvm.ptr -> i8
%21 = llvm.zext %20 : i8 to i64
%22 = llvm.getelementptr inbounds|nuw %arg3[%21] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%24 = llvm.getelementptr inbounds|nuw %23[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.and %25, %3 : i64
%27 = llvm.add %26, %4 overflow<nuw> : i64
%28 = llvm.or %27, %19 : i64
%29 = llvm.getelementptr inbounds|nuw %18[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %25, %18 {alignment = 8 : i64} : i64, !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %17[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.icmp "ult" %30, %15 : !llvm.ptr
llvm.cond_br %31, ^bb2(%30, %29, %28 : !llvm.ptr, !llvm.ptr, i64), ^bb3(%28, %29, %30 : i64, !llvm.ptr, !llvm.ptr)
^bb3(%32: i64, %33: !llvm.ptr, %34: !llvm.ptr):
%35 = llvm.add %10, %1 overflow<nsw, nuw> : i64
%36 = llvm.icmp "eq" %35, %arg0 : i64
llvm.cond_br %36, ^bb4, ^bb1(%34, %33, %35, %32 : !llvm.ptr, !llvm.ptr, i64, i64)
^bb4:
%37 = llvm.icmp "sgt" %32, %6 : i64
%38 = llvm.zext %37 : i1 to i64
llvm.br ^bb5(%38 : i64)
^bb5(%39: i64):
llvm.return %39 : i64
}
llvm.func internal @cotan_decompress_wide(%arg0: i64, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr {llvm.readonly}, %arg3: !llvm.ptr {llvm.readonly}, %arg4: !llvm.ptr {llvm.writeonly}) -> (i64 {llvm.range = #llvm.constant_range<i64, 0, 2>}) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(2 : i64) : i64
%3 = llvm.mlir.constant(0 : i32) : i32
%4 = llvm.mlir.constant(9223372036854775807 : i64) : i64
%5 = llvm.mlir.constant(4503599627370496 : i64) : i64
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(4 : i64) : i64
%8 = llvm.mlir.constant(-1 : i64) : i64
%9 = llvm.icmp "sgt" %arg0, %0 : i64
llvm.cond_br %9, ^bb1(%arg2, %arg4, %0, %0 : !llvm.ptr, !llvm.ptr, i64, i64), ^bb5(%1 : i64)
^bb1(%10: !llvm.ptr, %11: !llvm.ptr, %12: i64, %13: i64):
%14 = llvm.getelementptr inbounds|nuw %arg1[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%15 = llvm.load %14 {alignment = 4 : i64} : !llvm.ptr -> i32
%16 = llvm.zext %15 : i32 to i64
%17 = llvm.shl %16, %2 overflow<nsw, nuw> : i64
%18 = llvm.getelementptr inbounds|nuw %10[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.icmp "eq" %15, %3 : i32
llvm.cond_br %19, ^bb3(%13, %11, %10 : i64, !llvm.ptr, !llvm.ptr), ^bb2(%10, %11, %13 : !llvm.ptr, !llvm.ptr, i64)
^bb2(%20: !llvm.ptr, %21: !llvm.ptr, %22: i64):
%23 = llvm.load %20 {alignment = 4 : i64} : !llvm.ptr -> i32
%24 = llvm.zext %23 : i32 to i64
%25 = llvm.getelementptr inbounds|nuw %arg3[%24] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%27 = llvm.getelementptr inbounds|nuw %26[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%29 = llvm.and %28, %4 : i64
%30 = llvm.add %29, %5 overflow<nuw> : i64
%31 = llvm.or %30, %22 : i64
%32 = llvm.getelementptr inbounds|nuw %21[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %28, %21 {alignment = 8 : i64} : i64, !llvm.ptr
%33 = llvm.getelementptr inbounds|nuw %20[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.icmp "ult" %33, %18 : !llvm.ptr
llvm.cond_br %34, ^bb2(%33, %32, %31 : !llvm.ptr, !llvm.ptr, i64), ^bb3(%31, %32, %33 : i64, !llvm.ptr, !llvm.ptr)
^bb3(%35: i64, %36: !llvm.ptr, %37: !llvm.ptr):
%38 = llvm.add %12, %1 overflow<nsw, nuw> : i64
%39 = llvm.icmp "eq" %38, %arg0 : i64
llvm.cond_br %39, ^bb4, ^bb1(%37, %36, %38, %35 : !llvm.ptr, !llvm.ptr, i64, i64)
^bb4:
%40 = llvm.icmp "sgt" %35, %8 : i64
%41 = llvm.zext %40 : i1 to i64
llvm.br ^bb5(%41 : i64)
^bb5(%42: i64):
llvm.return %42 : i64
}
llvm.func internal @cotan_has_stray_bits(%arg0: i64, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr {llvm.readonly}, %arg3: i64) -> (i64 {llvm.range = #llvm.constant_range<i64, 0, 2>}) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(-9007199254740992 : i64) : i64
%3 = llvm.icmp "sgt" %arg0, %0 : i64
llvm.cond_br %3, ^bb1(%0, %0 : i64, i64), ^bb5(%0 : i64)
^bb1(%4: i64, %5: i64):
%6 = llvm.getelementptr inbounds|nuw %arg1[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%7 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i64
%8 = llvm.shl %7, %1 : i64
%9 = llvm.icmp "ugt" %8, %2 : i64
llvm.cond_br %9, ^bb2, ^bb3(%4 : i64)
^bb2:
%10 = llvm.lshr %7, %arg3 : i64
%11 = llvm.getelementptr inbounds|nuw %arg2[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%12 = llvm.load %11 {alignment = 4 : i64} : !llvm.ptr -> i32
%13 = llvm.zext %12 : i32 to i64
%14 = llvm.and %10, %13 : i64
%15 = llvm.or %14, %4 : i64
llvm.br ^bb3(%15 : i64)
^bb3(%16: i64):
%17 = llvm.add %5, %1 overflow<nsw, nuw> : i64
%18 = llvm.icmp "eq" %17, %arg0 : i64
llvm.cond_br %18, ^bb4, ^bb1(%16, %17 : i64, i64)
^bb4:
%19 = llvm.icmp "ne" %16, %0 : i64
%20 = llvm.zext %19 : i1 to i64
llvm.br ^bb5(%20 : i64)
^bb5(%21: i64):
llvm.return %21 : i64
}
}
