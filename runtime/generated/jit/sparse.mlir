// Generated from sparse.c by tools/compile_runtime.py (1d7fb7502b3e3a46).
// Defines cotan_colour_columns cotan_decompress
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
llvm.func internal @cotan_decompress(%arg0: i64, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr {llvm.readonly}, %arg3: !llvm.ptr {llvm.readonly}, %arg4: i64, %arg5: !llvm.ptr {llvm.readonly}, %arg6: !llvm.ptr {llvm.readonly}, %arg7: f64, %arg8: i64, %arg9: !llvm.ptr, %arg10: !llvm.ptr {llvm.writeonly}) -> (i64 {llvm.range = #llvm.constant_range<i64, 0, 4>}) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%3 = llvm.mlir.constant(0x7FF0000000000000 : f64) : f64
%4 = llvm.mlir.constant(1.600000e+01 : f64) : f64
%5 = llvm.mlir.constant(2 : i64) : i64
%6 = llvm.icmp "sgt" %arg0, %0 : i64
llvm.cond_br %6, ^bb1, ^bb11(%0 : i64)
^bb1:
%7 = llvm.getelementptr inbounds %arg5[%arg4] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%8 = llvm.icmp "eq" %arg8, %0 : i64
llvm.br ^bb2(%0, %0 : i64, i64)
^bb2(%9: i64, %10: i64):
%11 = llvm.getelementptr inbounds|nuw %arg1[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> i64
%13 = llvm.add %10, %1 overflow<nsw, nuw> : i64
%14 = llvm.getelementptr inbounds|nuw %arg1[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.icmp "slt" %12, %15 : i64
llvm.cond_br %16, ^bb3(%12, %2, %2 : i64, f64, f64), ^bb4(%2, %2 : f64, f64)
^bb3(%17: i64, %18: f64, %19: f64):
%20 = llvm.getelementptr inbounds %arg2[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%21 = llvm.load %20 {alignment = 4 : i64} : !llvm.ptr -> i32
%22 = llvm.sext %21 : i32 to i64
%23 = llvm.getelementptr inbounds %arg3[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%24 = llvm.load %23 {alignment = 4 : i64} : !llvm.ptr -> i32
%25 = llvm.sext %24 : i32 to i64
%26 = llvm.getelementptr inbounds %arg5[%25] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%28 = llvm.getelementptr inbounds|nuw %27[%10] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> f64
%30 = llvm.getelementptr inbounds %arg10[%17] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %29, %30 {alignment = 8 : i64} : f64, !llvm.ptr
%31 = llvm.load %20 {alignment = 4 : i64} : !llvm.ptr -> i32
%32 = llvm.sext %31 : i32 to i64
%33 = llvm.getelementptr inbounds %arg6[%32] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> f64
%35 = llvm.fmul %29, %34 : f64
%36 = llvm.fadd %19, %35 : f64
%37 = llvm.intr.fabs(%29) : (f64) -> f64
%38 = llvm.fadd %18, %37 : f64
%39 = llvm.add %17, %1 overflow<nsw> : i64
%40 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.icmp "slt" %39, %40 : i64
llvm.cond_br %41, ^bb3(%39, %38, %36 : i64, f64, f64), ^bb4(%36, %38 : f64, f64)
^bb4(%42: f64, %43: f64):
%44 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%45 = llvm.getelementptr inbounds|nuw %44[%10] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> f64
%47 = llvm.fsub %42, %46 : f64
%48 = llvm.intr.fabs(%47) : (f64) -> f64
%49 = llvm.fmul %arg7, %43 : f64
%50 = llvm.fsub %48, %49 : f64
%51 = llvm.fcmp "ugt" %50, %2 : f64
llvm.cond_br %51, ^bb5, ^bb10(%9 : i64)
^bb5:
%52 = llvm.getelementptr inbounds|nuw %arg9[%10] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> f64
%54 = llvm.fcmp "ole" %50, %53 : f64
%55 = llvm.intr.fabs(%53) : (f64) -> f64
%56 = llvm.fcmp "oeq" %55, %3 : f64
%57 = llvm.or %54, %56 : i1
llvm.cond_br %57, ^bb10(%9 : i64), ^bb6
^bb6:
%58 = llvm.intr.fabs(%43) : (f64) -> f64
%59 = llvm.fcmp "one" %58, %3 : f64
%60 = llvm.zext %59 : i1 to i64
%61 = llvm.or %9, %60 : i64
%62 = llvm.intr.fabs(%50) : (f64) -> f64
%63 = llvm.fcmp "ueq" %62, %3 : f64
llvm.cond_br %63, ^bb7, ^bb8
^bb7:
%64 = llvm.or %61, %5 : i64
llvm.br ^bb10(%64 : i64)
^bb8:
llvm.cond_br %8, ^bb10(%61 : i64), ^bb9
^bb9:
%65 = llvm.fmul %50, %4 : f64
llvm.store %65, %52 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb10(%61 : i64)
^bb10(%66: i64):
%67 = llvm.icmp "eq" %13, %arg0 : i64
llvm.cond_br %67, ^bb11(%66 : i64), ^bb2(%66, %13 : i64, i64)
^bb11(%68: i64):
llvm.return %68 : i64
}
}
