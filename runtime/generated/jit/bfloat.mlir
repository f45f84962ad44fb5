// Generated from bfloat.c by tools/compile_runtime.py (422171775b8b6120).
// Defines __truncsfbf2
module {
llvm.func internal @__truncsfbf2(%arg0: f32) -> bf16 attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(4194304 : i32) : i32
%1 = llvm.mlir.constant(32767 : i32) : i32
%2 = llvm.mlir.constant(16 : i32) : i32
%3 = llvm.mlir.constant(1 : i32) : i32
%4 = llvm.mlir.constant(0.000000e+00 : f32) : f32
%5 = llvm.bitcast %arg0 : f32 to i32
%6 = llvm.or %5, %0 : i32
%7 = llvm.add %5, %1 : i32
%8 = llvm.lshr %5, %2 : i32
%9 = llvm.and %8, %3 : i32
%10 = llvm.add %7, %9 : i32
%11 = llvm.fcmp "uno" %arg0, %4 : f32
%12 = llvm.select %11, %6, %10 : i1, i32
%13 = llvm.lshr %12, %2 : i32
%14 = llvm.trunc %13 overflow<nuw> : i32 to i16
%15 = llvm.bitcast %14 : i16 to bf16
llvm.return %15 : bf16
}
}
