// Generated from sparse.c by tools/compile_runtime.py (ceca9fa986092ca3).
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
llvm.func internal @cotan_decompress(%arg0: i64, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr {llvm.readonly}, %arg3: !llvm.ptr {llvm.readonly}, %arg4: i64, %arg5: !llvm.ptr {llvm.readonly}, %arg6: !llvm.ptr {llvm.readonly}, %arg7: f64, %arg8: !llvm.ptr {llvm.writeonly}, %arg9: !llvm.ptr {llvm.writeonly}) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%3 = llvm.mlir.constant(0x7FF0000000000000 : f64) : f64
%4 = llvm.icmp "sgt" %arg0, %0 : i64
llvm.cond_br %4, ^bb1, ^bb8
^bb1:
%5 = llvm.mul %arg4, %arg0 overflow<nsw> : i64
%6 = llvm.getelementptr %arg5[%5] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.br ^bb2(%0 : i64)
^bb2(%7: i64):
%8 = llvm.getelementptr inbounds|nuw %arg1[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%9 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> i64
%10 = llvm.add %7, %1 overflow<nsw, nuw> : i64
%11 = llvm.getelementptr inbounds|nuw %arg1[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%12 = llvm.getelementptr %arg5[%7] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%13 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> i64
%14 = llvm.icmp "slt" %9, %13 : i64
llvm.cond_br %14, ^bb3(%2, %9, %2 : f64, i64, f64), ^bb4(%2, %2 : f64, f64)
^bb3(%15: f64, %16: i64, %17: f64):
%18 = llvm.getelementptr inbounds %arg2[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%19 = llvm.load %18 {alignment = 4 : i64} : !llvm.ptr -> i32
%20 = llvm.sext %19 : i32 to i64
%21 = llvm.getelementptr inbounds %arg3[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%22 = llvm.load %21 {alignment = 4 : i64} : !llvm.ptr -> i32
%23 = llvm.sext %22 : i32 to i64
%24 = llvm.mul %arg0, %23 overflow<nsw> : i64
%25 = llvm.getelementptr %12[%24] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> f64
%27 = llvm.getelementptr inbounds %arg8[%16] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %26, %27 {alignment = 8 : i64} : f64, !llvm.ptr
%28 = llvm.load %18 {alignment = 4 : i64} : !llvm.ptr -> i32
%29 = llvm.sext %28 : i32 to i64
%30 = llvm.getelementptr inbounds %arg6[%29] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> f64
%32 = llvm.fmul %26, %31 : f64
%33 = llvm.fadd %15, %32 : f64
%34 = llvm.intr.fabs(%26) : (f64) -> f64
%35 = llvm.fadd %17, %34 : f64
%36 = llvm.add %16, %1 overflow<nsw> : i64
%37 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.icmp "slt" %36, %37 : i64
llvm.cond_br %38, ^bb3(%33, %36, %35 : f64, i64, f64), ^bb4(%35, %33 : f64, f64)
^bb4(%39: f64, %40: f64):
%41 = llvm.getelementptr %6[%7] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%42 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> f64
%43 = llvm.fsub %40, %42 : f64
%44 = llvm.intr.fabs(%43) : (f64) -> f64
%45 = llvm.fsub %39, %39 : f64
%46 = llvm.fcmp "une" %45, %2 : f64
llvm.cond_br %46, ^bb7(%45 : f64), ^bb5
^bb5:
%47 = llvm.fcmp "uno" %43, %2 : f64
llvm.cond_br %47, ^bb7(%3 : f64), ^bb6
^bb6:
%48 = llvm.fmul %arg7, %39 : f64
%49 = llvm.fsub %44, %48 : f64
llvm.br ^bb7(%49 : f64)
^bb7(%50: f64):
%51 = llvm.getelementptr inbounds|nuw %arg9[%7] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %50, %51 {alignment = 8 : i64} : f64, !llvm.ptr
%52 = llvm.icmp "eq" %10, %arg0 : i64
llvm.cond_br %52, ^bb8, ^bb2(%10 : i64)
^bb8:
llvm.return
}
}
