// Generated from algebra_s.c by tools/compile_runtime.py (8c028a4ce789f67b).
// Defines __cotan_cblas_sgemm __cotan_cblas_strsm __cotan_sgetrf_ __cotan_spotrf_ __cotan_sgetrs_ __cotan_sgeqrf __cotan_seigh __cotan_ssvd __cotan_seig __cotan_sfollow_columns __cotan_sfollow_rows
module {
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_s.str("NT\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_s.str.1("RUCN\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_s.str.2("RUNN\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_s.str.3("LLNU\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_s.str.4("LUTN\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_s.str.5("LUNN\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_s.str.6("LLTU\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_s.str.7("V\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_s.str.8("L\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_s.str.9("S\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_s.str.10("N\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_s.str.11("out of memory\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_s.str.12("a derivative needs a routine of LAPACK or BLAS; link all of both\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_cblas_sgemm(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: f32, %arg7: !llvm.ptr, %arg8: i32, %arg9: !llvm.ptr, %arg10: i32, %arg11: f32, %arg12: !llvm.ptr, %arg13: i32) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(4 : i64) : i64
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mlir.constant(32 : i64) : i64
%6 = llvm.mlir.constant(40 : i64) : i64
%7 = llvm.mlir.constant(-111 : i32) : i32
%8 = llvm.mlir.addressof @sgemm_ : !llvm.ptr
%9 = llvm.mlir.zero : !llvm.ptr
%10 = llvm.mlir.addressof @sgemm_64_ : !llvm.ptr
%11 = llvm.mlir.addressof @scipy_sgemm_ : !llvm.ptr
%12 = llvm.mlir.addressof @scipy_sgemm_64_ : !llvm.ptr
%13 = llvm.mlir.addressof @__cotan_algebra_s.str : !llvm.ptr
%14 = llvm.mlir.constant(1 : i64) : i64
%15 = llvm.mlir.constant(0 : i32) : i32
%16 = llvm.mlir.constant(0.000000e+00 : f32) : f32
%17 = llvm.mlir.constant(0 : i64) : i64
%18 = llvm.alloca %0 x !llvm.array<2 x f32> {alignment = 4 : i64} : (i32) -> !llvm.ptr
%19 = llvm.alloca %0 x !llvm.array<6 x i64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
llvm.store %arg6, %18 {alignment = 4 : i64} : f32, !llvm.ptr
%20 = llvm.getelementptr inbounds|nuw %18[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg11, %20 {alignment = 4 : i64} : f32, !llvm.ptr
%21 = llvm.sext %arg4 : i32 to i64
llvm.store %21, %19 {alignment = 16 : i64} : i64, !llvm.ptr
%22 = llvm.getelementptr inbounds|nuw %19[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.sext %arg3 : i32 to i64
llvm.store %23, %22 {alignment = 8 : i64} : i64, !llvm.ptr
%24 = llvm.getelementptr inbounds|nuw %19[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.sext %arg5 : i32 to i64
llvm.store %25, %24 {alignment = 16 : i64} : i64, !llvm.ptr
%26 = llvm.getelementptr inbounds|nuw %19[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.sext %arg10 : i32 to i64
llvm.store %27, %26 {alignment = 8 : i64} : i64, !llvm.ptr
%28 = llvm.getelementptr inbounds|nuw %19[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.sext %arg8 : i32 to i64
llvm.store %29, %28 {alignment = 16 : i64} : i64, !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %19[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.sext %arg13 : i32 to i64
llvm.store %31, %30 {alignment = 8 : i64} : i64, !llvm.ptr
%32 = llvm.add %arg1, %7 overflow<nsw> : i32
%33 = llvm.add %arg2, %7 overflow<nsw> : i32
%34 = llvm.icmp "eq" %8, %9 : !llvm.ptr
%35 = llvm.icmp "eq" %10, %9 : !llvm.ptr
%36 = llvm.and %34, %35 : i1
llvm.cond_br %36, ^bb1, ^bb4
^bb1:
%37 = llvm.icmp "eq" %11, %9 : !llvm.ptr
%38 = llvm.icmp "eq" %12, %9 : !llvm.ptr
%39 = llvm.and %37, %38 : i1
llvm.cond_br %39, ^bb2, ^bb4
^bb2:
%40 = llvm.icmp "sgt" %arg3, %15 : i32
llvm.cond_br %40, ^bb3, ^bb14
^bb3:
%41 = llvm.icmp "sgt" %arg4, %15 : i32
%42 = llvm.icmp "sgt" %arg5, %15 : i32
%43 = llvm.icmp "eq" %32, %15 : i32
%44 = llvm.icmp "eq" %33, %15 : i32
%45 = llvm.fcmp "oeq" %arg11, %16 : f32
llvm.br ^bb5(%17 : i64)
^bb4:
%46 = llvm.icmp "eq" %11, %9 : !llvm.ptr
%47 = llvm.select %46, %12, %11 : i1, !llvm.ptr
%48 = llvm.select %35, %47, %10 : i1, !llvm.ptr
%49 = llvm.select %34, %48, %8 : i1, !llvm.ptr
%50 = llvm.sext %33 : i32 to i64
%51 = llvm.getelementptr inbounds %13[%50] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.sext %32 : i32 to i64
%53 = llvm.getelementptr inbounds %13[%52] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %49(%51, %53, %19, %22, %24, %18, %arg9, %26, %arg7, %28, %20, %arg12, %30, %14, %14) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
llvm.br ^bb14
^bb5(%54: i64):
llvm.cond_br %41, ^bb6, ^bb13
^bb6:
%55 = llvm.mul %54, %29 overflow<nsw> : i64
%56 = llvm.mul %54, %31 overflow<nsw> : i64
%57 = llvm.getelementptr %arg12[%56] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%58 = llvm.mul %54, %31 overflow<nsw> : i64
%59 = llvm.getelementptr %arg12[%58] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.br ^bb7(%17 : i64)
^bb7(%60: i64):
llvm.cond_br %42, ^bb8, ^bb10(%16 : f32)
^bb8:
%61 = llvm.mul %60, %27 overflow<nsw> : i64
llvm.br ^bb9(%17, %16 : i64, f32)
^bb9(%62: i64, %63: f32):
%64 = llvm.mul %62, %29 overflow<nsw> : i64
%65 = llvm.add %64, %54 overflow<nsw> : i64
%66 = llvm.add %62, %55 overflow<nsw> : i64
%67 = llvm.select %43, %66, %65 : i1, i64
%68 = llvm.getelementptr inbounds %arg7[%67] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%69 = llvm.load %68 {alignment = 4 : i64} : !llvm.ptr -> f32
%70 = llvm.add %62, %61 overflow<nsw> : i64
%71 = llvm.mul %62, %27 overflow<nsw> : i64
%72 = llvm.add %71, %60 overflow<nsw> : i64
%73 = llvm.select %44, %72, %70 : i1, i64
%74 = llvm.getelementptr inbounds %arg9[%73] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%75 = llvm.load %74 {alignment = 4 : i64} : !llvm.ptr -> f32
%76 = llvm.fmul %69, %75 : f32
%77 = llvm.fadd %63, %76 : f32
%78 = llvm.add %62, %14 overflow<nsw, nuw> : i64
%79 = llvm.icmp "eq" %78, %25 : i64
llvm.cond_br %79, ^bb10(%77 : f32), ^bb9(%78, %77 : i64, f32)
^bb10(%80: f32):
%81 = llvm.fmul %arg6, %80 : f32
llvm.cond_br %45, ^bb12(%16 : f32), ^bb11
^bb11:
%82 = llvm.getelementptr %57[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%83 = llvm.load %82 {alignment = 4 : i64} : !llvm.ptr -> f32
%84 = llvm.fmul %arg11, %83 : f32
llvm.br ^bb12(%84 : f32)
^bb12(%85: f32):
%86 = llvm.fadd %81, %85 : f32
%87 = llvm.getelementptr %59[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %86, %87 {alignment = 4 : i64} : f32, !llvm.ptr
%88 = llvm.add %60, %14 overflow<nsw, nuw> : i64
%89 = llvm.icmp "eq" %88, %21 : i64
llvm.cond_br %89, ^bb13, ^bb7(%88 : i64)
^bb13:
%90 = llvm.add %54, %14 overflow<nsw, nuw> : i64
%91 = llvm.icmp "eq" %90, %23 : i64
llvm.cond_br %91, ^bb14, ^bb5(%90 : i64)
^bb14:
llvm.return
}
llvm.func extern_weak @sgemm_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @sgemm_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_sgemm_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_sgemm_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_cblas_strsm(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: f32, %arg8: !llvm.ptr, %arg9: i32, %arg10: !llvm.ptr, %arg11: i32) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(111 : i32) : i32
%2 = llvm.mlir.addressof @strsm_ : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @strsm_64_ : !llvm.ptr
%5 = llvm.mlir.addressof @scipy_strsm_ : !llvm.ptr
%6 = llvm.mlir.addressof @scipy_strsm_64_ : !llvm.ptr
%7 = llvm.mlir.addressof @__cotan_algebra_s.str.2 : !llvm.ptr
%8 = llvm.mlir.addressof @__cotan_algebra_s.str.1 : !llvm.ptr
%9 = llvm.mlir.constant(1.000000e+00 : f32) : f32
%10 = llvm.mlir.constant(1 : i64) : i64
%11 = llvm.getelementptr inbounds|nuw %7[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.getelementptr inbounds|nuw %8[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.mlir.constant(2 : i64) : i64
%14 = llvm.getelementptr inbounds|nuw %7[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.getelementptr inbounds|nuw %8[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.mlir.constant(3 : i64) : i64
%17 = llvm.getelementptr inbounds|nuw %7[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.getelementptr inbounds|nuw %8[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.mlir.constant(0 : i32) : i32
%20 = llvm.mlir.constant(-1 : i32) : i32
%21 = llvm.mlir.constant(0 : i64) : i64
%22 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%23 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%24 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%25 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%26 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%27 = llvm.icmp "eq" %arg3, %1 : i32
%28 = llvm.icmp "eq" %2, %3 : !llvm.ptr
%29 = llvm.icmp "eq" %4, %3 : !llvm.ptr
%30 = llvm.and %28, %29 : i1
llvm.cond_br %30, ^bb1, ^bb4
^bb1:
%31 = llvm.icmp "eq" %5, %3 : !llvm.ptr
%32 = llvm.icmp "eq" %6, %3 : !llvm.ptr
%33 = llvm.and %31, %32 : i1
llvm.cond_br %33, ^bb2, ^bb4
^bb2:
%34 = llvm.sext %arg5 : i32 to i64
%35 = llvm.icmp "sgt" %arg5, %19 : i32
llvm.cond_br %35, ^bb3, ^bb15
^bb3:
%36 = llvm.add %arg5, %20 overflow<nsw> : i32
%37 = llvm.zext nneg %36 : i32 to i64
%38 = llvm.sext %arg6 : i32 to i64
%39 = llvm.icmp "sgt" %arg6, %19 : i32
%40 = llvm.sext %arg9 : i32 to i64
%41 = llvm.sext %arg9 : i32 to i64
%42 = llvm.sext %arg11 : i32 to i64
%43 = llvm.sext %arg9 : i32 to i64
%44 = llvm.add %43, %10 overflow<nsw> : i64
%45 = llvm.sext %arg11 : i32 to i64
llvm.br ^bb8(%21 : i64)
^bb4:
%46 = llvm.select %27, %7, %8 : i1, !llvm.ptr
%47 = llvm.sext %arg6 : i32 to i64
%48 = llvm.sext %arg5 : i32 to i64
%49 = llvm.sext %arg9 : i32 to i64
%50 = llvm.sext %arg11 : i32 to i64
llvm.intr.lifetime.start %22 : !llvm.ptr
llvm.intr.lifetime.start %23 : !llvm.ptr
llvm.intr.lifetime.start %24 : !llvm.ptr
llvm.intr.lifetime.start %25 : !llvm.ptr
llvm.intr.lifetime.start %26 : !llvm.ptr
llvm.store %47, %22 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %48, %23 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %49, %24 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %50, %25 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %9, %26 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.cond_br %30, ^bb5, ^bb7
^bb5:
%51 = llvm.icmp "eq" %5, %3 : !llvm.ptr
%52 = llvm.icmp "eq" %6, %3 : !llvm.ptr
%53 = llvm.and %51, %52 : i1
llvm.cond_br %53, ^bb6, ^bb7
^bb6:
llvm.call fastcc tail @__cotan_algebra_s.missing() : () -> ()
llvm.unreachable
^bb7:
%54 = llvm.icmp "eq" %5, %3 : !llvm.ptr
%55 = llvm.select %54, %6, %5 : i1, !llvm.ptr
%56 = llvm.select %29, %55, %4 : i1, !llvm.ptr
%57 = llvm.select %28, %56, %2 : i1, !llvm.ptr
%58 = llvm.select %27, %11, %12 : i1, !llvm.ptr
%59 = llvm.select %27, %14, %15 : i1, !llvm.ptr
%60 = llvm.select %27, %17, %18 : i1, !llvm.ptr
llvm.call %57(%46, %58, %59, %60, %22, %23, %26, %arg8, %24, %arg10, %25, %10, %10, %10, %10) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64, i64, i64) -> ()
llvm.intr.lifetime.end %22 : !llvm.ptr
llvm.intr.lifetime.end %23 : !llvm.ptr
llvm.intr.lifetime.end %24 : !llvm.ptr
llvm.intr.lifetime.end %25 : !llvm.ptr
llvm.intr.lifetime.end %26 : !llvm.ptr
llvm.br ^bb15
^bb8(%61: i64):
%62 = llvm.select %27, %61, %34 : i1, i64
llvm.cond_br %39, ^bb9, ^bb14
^bb9:
%63 = llvm.sub %37, %61 overflow<nsw> : i64
%64 = llvm.select %27, %61, %63 : i1, i64
%65 = llvm.add %63, %10 overflow<nsw> : i64
%66 = llvm.select %27, %21, %65 : i1, i64
%67 = llvm.getelementptr %arg8[%64] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%68 = llvm.icmp "slt" %66, %62 : i64
%69 = llvm.mul %64, %41 overflow<nsw> : i64
%70 = llvm.getelementptr %arg8[%69] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%71 = llvm.mul %64, %42 overflow<nsw> : i64
%72 = llvm.getelementptr %arg10[%71] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%73 = llvm.mul %64, %44 : i64
%74 = llvm.getelementptr inbounds %arg8[%73] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%75 = llvm.mul %64, %45 overflow<nsw> : i64
%76 = llvm.getelementptr %arg10[%75] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.br ^bb10(%21 : i64)
^bb10(%77: i64):
%78 = llvm.getelementptr %arg10[%77] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.cond_br %68, ^bb11, ^bb13
^bb11:
%79 = llvm.getelementptr %72[%77] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%80 = llvm.load %79 {alignment = 4 : i64} : !llvm.ptr -> f32
llvm.br ^bb12(%80, %66 : f32, i64)
^bb12(%81: f32, %82: i64):
%83 = llvm.mul %82, %40 overflow<nsw> : i64
%84 = llvm.getelementptr %67[%83] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%85 = llvm.getelementptr %70[%82] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%86 = llvm.select %27, %85, %84 : i1, !llvm.ptr
%87 = llvm.load %86 {alignment = 4 : i64} : !llvm.ptr -> f32
%88 = llvm.mul %82, %42 overflow<nsw> : i64
%89 = llvm.getelementptr %78[%88] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%90 = llvm.load %89 {alignment = 4 : i64} : !llvm.ptr -> f32
%91 = llvm.fmul %87, %90 : f32
%92 = llvm.fsub %81, %91 : f32
llvm.store %92, %79 {alignment = 4 : i64} : f32, !llvm.ptr
%93 = llvm.add %82, %10 overflow<nsw> : i64
%94 = llvm.icmp "eq" %93, %62 : i64
llvm.cond_br %94, ^bb13, ^bb12(%92, %93 : f32, i64)
^bb13:
%95 = llvm.load %74 {alignment = 4 : i64} : !llvm.ptr -> f32
%96 = llvm.getelementptr %76[%77] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%97 = llvm.load %96 {alignment = 4 : i64} : !llvm.ptr -> f32
%98 = llvm.fdiv %97, %95 : f32
llvm.store %98, %96 {alignment = 4 : i64} : f32, !llvm.ptr
%99 = llvm.add %77, %10 overflow<nsw, nuw> : i64
%100 = llvm.icmp "eq" %99, %38 : i64
llvm.cond_br %100, ^bb14, ^bb10(%99 : i64)
^bb14:
%101 = llvm.add %61, %10 overflow<nsw, nuw> : i64
%102 = llvm.icmp "eq" %101, %34 : i64
llvm.cond_br %102, ^bb15, ^bb8(%101 : i64)
^bb15:
llvm.return
}
llvm.func extern_weak @strsm_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @strsm_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_strsm_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_strsm_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_sgetrf_(%arg0: !llvm.ptr {llvm.readnone}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr, %arg3: !llvm.ptr {llvm.readonly}, %arg4: !llvm.ptr {llvm.writeonly}, %arg5: !llvm.ptr {llvm.readnone}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(3 : i64) : i64
%6 = llvm.mlir.constant(-1 : i8) : i8
%7 = llvm.mlir.addressof @sgetrf_ : !llvm.ptr
%8 = llvm.mlir.addressof @sgetrf_64_ : !llvm.ptr
%9 = llvm.mlir.addressof @scipy_sgetrf_ : !llvm.ptr
%10 = llvm.mlir.addressof @scipy_sgetrf_64_ : !llvm.ptr
%11 = llvm.mlir.constant(-8 : i64) : i64
%12 = llvm.mlir.addressof @__cotan_algebra_s.str.11 : !llvm.ptr
%13 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%14 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%15 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%16 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%17 = llvm.sext %16 : i32 to i64
llvm.store %17, %13 {alignment = 8 : i64} : i64, !llvm.ptr
%18 = llvm.load %arg3 {alignment = 4 : i64} : !llvm.ptr -> i32
%19 = llvm.sext %18 : i32 to i64
llvm.store %19, %14 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %1, %15 {alignment = 8 : i64} : i64, !llvm.ptr
%20 = llvm.intr.smax(%17, %2) : (i64, i64) -> i64
%21 = llvm.call tail @calloc(%20, %3) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%22 = llvm.icmp "eq" %21, %4 : !llvm.ptr
llvm.cond_br %22, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%12) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%23 = llvm.shl %17, %5 overflow<nsw> : i64
"llvm.intr.memset"(%21, %6, %23) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%24 = llvm.icmp "eq" %7, %4 : !llvm.ptr
%25 = llvm.icmp "eq" %8, %4 : !llvm.ptr
%26 = llvm.and %24, %25 : i1
llvm.cond_br %26, ^bb3, ^bb4
^bb3:
%27 = llvm.icmp "eq" %9, %4 : !llvm.ptr
%28 = llvm.icmp "eq" %10, %4 : !llvm.ptr
%29 = llvm.and %27, %28 : i1
llvm.cond_br %29, ^bb6, ^bb4
^bb4:
%30 = llvm.icmp "eq" %9, %4 : !llvm.ptr
%31 = llvm.select %30, %10, %9 : i1, !llvm.ptr
%32 = llvm.select %25, %31, %8 : i1, !llvm.ptr
%33 = llvm.select %24, %32, %7 : i1, !llvm.ptr
llvm.call %33(%13, %13, %arg2, %14, %21, %15) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
%34 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.icmp "sgt" %34, %1 : i64
llvm.cond_br %35, ^bb5, ^bb11
^bb5:
%36 = llvm.getelementptr %21[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%37 = llvm.getelementptr %36[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.icmp "slt" %38, %1 : i64
llvm.br ^bb7(%1 : i64)
^bb6:
llvm.call fastcc tail @__cotan_algebra_s.missing() : () -> ()
llvm.unreachable
^bb7(%40: i64):
llvm.cond_br %39, ^bb8, ^bb9
^bb8:
%41 = llvm.getelementptr inbounds|nuw %21[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%42 = llvm.load %41 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.br ^bb10(%42 : i32)
^bb9:
%43 = llvm.getelementptr inbounds|nuw %21[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.trunc %44 : i64 to i32
llvm.br ^bb10(%45 : i32)
^bb10(%46: i32):
%47 = llvm.getelementptr inbounds|nuw %arg4[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i32
llvm.store %46, %47 {alignment = 4 : i64} : i32, !llvm.ptr
%48 = llvm.add %40, %2 overflow<nsw, nuw> : i64
%49 = llvm.icmp "eq" %48, %34 : i64
llvm.cond_br %49, ^bb11, ^bb7(%48 : i64)
^bb11:
llvm.call @free(%21) {no_unwind} : (!llvm.ptr) -> ()
llvm.return
}
llvm.func extern_weak @sgetrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @sgetrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_sgetrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_sgetrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_algebra_s.missing() attributes {dso_local, no_inline, passthrough = ["cold", "noreturn"]} {
%0 = llvm.mlir.addressof @__cotan_algebra_s.str.12 : !llvm.ptr
llvm.call tail @__cotan_fault(%0) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func internal @__cotan_spotrf_(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr, %arg3: !llvm.ptr {llvm.readonly}, %arg4: !llvm.ptr {llvm.writeonly}, %arg5: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.addressof @spotrf_ : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @spotrf_64_ : !llvm.ptr
%5 = llvm.mlir.addressof @scipy_spotrf_ : !llvm.ptr
%6 = llvm.mlir.addressof @scipy_spotrf_64_ : !llvm.ptr
%7 = llvm.mlir.constant(1 : i64) : i64
%8 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%9 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%10 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%11 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%12 = llvm.sext %11 : i32 to i64
llvm.store %12, %8 {alignment = 8 : i64} : i64, !llvm.ptr
%13 = llvm.load %arg3 {alignment = 4 : i64} : !llvm.ptr -> i32
%14 = llvm.sext %13 : i32 to i64
llvm.store %14, %9 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %1, %10 {alignment = 8 : i64} : i64, !llvm.ptr
%15 = llvm.icmp "eq" %2, %3 : !llvm.ptr
%16 = llvm.icmp "eq" %4, %3 : !llvm.ptr
%17 = llvm.and %15, %16 : i1
llvm.cond_br %17, ^bb1, ^bb2
^bb1:
%18 = llvm.icmp "eq" %5, %3 : !llvm.ptr
%19 = llvm.icmp "eq" %6, %3 : !llvm.ptr
%20 = llvm.and %18, %19 : i1
llvm.cond_br %20, ^bb3, ^bb2
^bb2:
%21 = llvm.icmp "eq" %5, %3 : !llvm.ptr
%22 = llvm.select %21, %6, %5 : i1, !llvm.ptr
%23 = llvm.select %16, %22, %4 : i1, !llvm.ptr
%24 = llvm.select %15, %23, %2 : i1, !llvm.ptr
llvm.call %24(%arg0, %8, %arg2, %9, %10, %7) : !llvm.ptr, (!llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64) -> ()
%25 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.trunc %25 : i64 to i32
llvm.store %26, %arg4 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.return
^bb3:
llvm.call fastcc tail @__cotan_algebra_s.missing() : () -> ()
llvm.unreachable
}
llvm.func extern_weak @spotrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @spotrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_spotrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_spotrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_sgetrs_(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr {llvm.readonly}, %arg3: !llvm.ptr, %arg4: !llvm.ptr {llvm.readonly}, %arg5: !llvm.ptr {llvm.readonly}, %arg6: !llvm.ptr, %arg7: !llvm.ptr {llvm.readonly}, %arg8: !llvm.ptr {llvm.readnone}, %arg9: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(78 : i8) : i8
%2 = llvm.mlir.constant(2 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(0 : i32) : i32
%5 = llvm.mlir.constant(-4 : i64) : i64
%6 = llvm.mlir.constant(1 : i64) : i64
%7 = llvm.mlir.addressof @__cotan_algebra_s.str.3 : !llvm.ptr
%8 = llvm.mlir.addressof @__cotan_algebra_s.str.4 : !llvm.ptr
%9 = llvm.mlir.constant(1.000000e+00 : f32) : f32
%10 = llvm.mlir.addressof @strsm_ : !llvm.ptr
%11 = llvm.mlir.zero : !llvm.ptr
%12 = llvm.mlir.addressof @strsm_64_ : !llvm.ptr
%13 = llvm.mlir.addressof @scipy_strsm_ : !llvm.ptr
%14 = llvm.mlir.addressof @scipy_strsm_64_ : !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %7[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.getelementptr inbounds|nuw %8[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.getelementptr inbounds|nuw %7[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.getelementptr inbounds|nuw %8[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.mlir.constant(3 : i64) : i64
%20 = llvm.getelementptr inbounds|nuw %7[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.getelementptr inbounds|nuw %8[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.mlir.addressof @__cotan_algebra_s.str.5 : !llvm.ptr
%23 = llvm.mlir.addressof @__cotan_algebra_s.str.6 : !llvm.ptr
%24 = llvm.getelementptr inbounds|nuw %22[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.getelementptr inbounds|nuw %23[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.getelementptr inbounds|nuw %22[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.getelementptr inbounds|nuw %23[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.getelementptr inbounds|nuw %22[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.getelementptr inbounds|nuw %23[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.mlir.constant(-1 : i64) : i64
%31 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%32 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%33 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%34 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%35 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%36 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%37 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%38 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%39 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%40 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%41 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%42 = llvm.icmp "eq" %41, %1 : i8
llvm.cond_br %42, ^bb1, ^bb6
^bb1:
%43 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%44 = llvm.sext %43 : i32 to i64
%45 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%46 = llvm.sext %45 : i32 to i64
%47 = llvm.load %arg7 {alignment = 4 : i64} : !llvm.ptr -> i32
%48 = llvm.sext %47 : i32 to i64
%49 = llvm.mul %48, %46 overflow<nsw> : i64
%50 = llvm.shl %49, %2 overflow<nsw> : i64
%51 = llvm.getelementptr inbounds %arg6[%50] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.icmp "sgt" %49, %3 : i64
llvm.cond_br %52, ^bb2, ^bb6
^bb2:
%53 = llvm.icmp "sgt" %43, %4 : i32
llvm.br ^bb3(%arg6 : !llvm.ptr)
^bb3(%54: !llvm.ptr):
llvm.cond_br %53, ^bb4(%3 : i64), ^bb5
^bb4(%55: i64):
%56 = llvm.getelementptr inbounds|nuw %54[%55] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%57 = llvm.load %56 {alignment = 4 : i64} : !llvm.ptr -> f32
%58 = llvm.getelementptr inbounds|nuw %arg5[%55] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%59 = llvm.load %58 {alignment = 4 : i64} : !llvm.ptr -> i32
%60 = llvm.sext %59 : i32 to i64
%61 = llvm.getelementptr %54[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%62 = llvm.getelementptr %61[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.load %62 {alignment = 4 : i64} : !llvm.ptr -> f32
llvm.store %63, %56 {alignment = 4 : i64} : f32, !llvm.ptr
%64 = llvm.load %58 {alignment = 4 : i64} : !llvm.ptr -> i32
%65 = llvm.sext %64 : i32 to i64
%66 = llvm.getelementptr %54[%65] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%67 = llvm.getelementptr %66[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %57, %67 {alignment = 4 : i64} : f32, !llvm.ptr
%68 = llvm.add %55, %6 overflow<nsw, nuw> : i64
%69 = llvm.icmp "eq" %68, %44 : i64
llvm.cond_br %69, ^bb5, ^bb4(%68 : i64)
^bb5:
%70 = llvm.getelementptr inbounds %54[%48] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%71 = llvm.icmp "ult" %70, %51 : !llvm.ptr
llvm.cond_br %71, ^bb3(%70 : !llvm.ptr), ^bb6
^bb6:
%72 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%73 = llvm.icmp "eq" %72, %1 : i8
%74 = llvm.select %73, %7, %8 : i1, !llvm.ptr
%75 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%76 = llvm.sext %75 : i32 to i64
%77 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%78 = llvm.sext %77 : i32 to i64
%79 = llvm.load %arg4 {alignment = 4 : i64} : !llvm.ptr -> i32
%80 = llvm.sext %79 : i32 to i64
%81 = llvm.load %arg7 {alignment = 4 : i64} : !llvm.ptr -> i32
%82 = llvm.sext %81 : i32 to i64
llvm.intr.lifetime.start %36 : !llvm.ptr
llvm.intr.lifetime.start %37 : !llvm.ptr
llvm.intr.lifetime.start %38 : !llvm.ptr
llvm.intr.lifetime.start %39 : !llvm.ptr
llvm.intr.lifetime.start %40 : !llvm.ptr
llvm.store %76, %36 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %78, %37 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %80, %38 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %82, %39 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %9, %40 {alignment = 4 : i64} : f32, !llvm.ptr
%83 = llvm.icmp "eq" %10, %11 : !llvm.ptr
%84 = llvm.icmp "eq" %12, %11 : !llvm.ptr
%85 = llvm.and %83, %84 : i1
llvm.cond_br %85, ^bb7, ^bb9
^bb7:
%86 = llvm.icmp "eq" %13, %11 : !llvm.ptr
%87 = llvm.icmp "eq" %14, %11 : !llvm.ptr
%88 = llvm.and %86, %87 : i1
llvm.cond_br %88, ^bb8, ^bb9
^bb8:
llvm.call fastcc tail @__cotan_algebra_s.missing() : () -> ()
llvm.unreachable
^bb9:
%89 = llvm.icmp "eq" %13, %11 : !llvm.ptr
%90 = llvm.select %89, %14, %13 : i1, !llvm.ptr
%91 = llvm.select %84, %90, %12 : i1, !llvm.ptr
%92 = llvm.select %83, %91, %10 : i1, !llvm.ptr
%93 = llvm.select %73, %15, %16 : i1, !llvm.ptr
%94 = llvm.select %73, %17, %18 : i1, !llvm.ptr
%95 = llvm.select %73, %20, %21 : i1, !llvm.ptr
llvm.call %92(%74, %93, %94, %95, %36, %37, %40, %arg3, %38, %arg6, %39, %6, %6, %6, %6) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64, i64, i64) -> ()
llvm.intr.lifetime.end %36 : !llvm.ptr
llvm.intr.lifetime.end %37 : !llvm.ptr
llvm.intr.lifetime.end %38 : !llvm.ptr
llvm.intr.lifetime.end %39 : !llvm.ptr
llvm.intr.lifetime.end %40 : !llvm.ptr
%96 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%97 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%98 = llvm.sext %97 : i32 to i64
%99 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%100 = llvm.sext %99 : i32 to i64
%101 = llvm.load %arg4 {alignment = 4 : i64} : !llvm.ptr -> i32
%102 = llvm.sext %101 : i32 to i64
%103 = llvm.load %arg7 {alignment = 4 : i64} : !llvm.ptr -> i32
%104 = llvm.sext %103 : i32 to i64
llvm.intr.lifetime.start %31 : !llvm.ptr
llvm.intr.lifetime.start %32 : !llvm.ptr
llvm.intr.lifetime.start %33 : !llvm.ptr
llvm.intr.lifetime.start %34 : !llvm.ptr
llvm.intr.lifetime.start %35 : !llvm.ptr
llvm.store %98, %31 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %100, %32 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %102, %33 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %104, %34 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %9, %35 {alignment = 4 : i64} : f32, !llvm.ptr
%105 = llvm.icmp "eq" %14, %11 : !llvm.ptr
%106 = llvm.and %89, %105 : i1
%107 = llvm.and %85, %106 : i1
llvm.cond_br %107, ^bb10, ^bb11
^bb10:
llvm.call fastcc @__cotan_algebra_s.missing() : () -> ()
llvm.unreachable
^bb11:
%108 = llvm.icmp "eq" %96, %1 : i8
%109 = llvm.select %108, %22, %23 : i1, !llvm.ptr
%110 = llvm.select %108, %24, %25 : i1, !llvm.ptr
%111 = llvm.select %108, %26, %27 : i1, !llvm.ptr
%112 = llvm.select %108, %28, %29 : i1, !llvm.ptr
llvm.call %92(%109, %110, %111, %112, %31, %32, %35, %arg3, %33, %arg6, %34, %6, %6, %6, %6) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64, i64, i64) -> ()
llvm.intr.lifetime.end %31 : !llvm.ptr
llvm.intr.lifetime.end %32 : !llvm.ptr
llvm.intr.lifetime.end %33 : !llvm.ptr
llvm.intr.lifetime.end %34 : !llvm.ptr
llvm.intr.lifetime.end %35 : !llvm.ptr
%113 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%114 = llvm.icmp "eq" %113, %1 : i8
llvm.cond_br %114, ^bb17, ^bb12
^bb12:
%115 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%116 = llvm.sext %115 : i32 to i64
%117 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%118 = llvm.sext %117 : i32 to i64
%119 = llvm.load %arg7 {alignment = 4 : i64} : !llvm.ptr -> i32
%120 = llvm.sext %119 : i32 to i64
%121 = llvm.mul %120, %118 overflow<nsw> : i64
%122 = llvm.shl %121, %2 overflow<nsw> : i64
%123 = llvm.getelementptr inbounds %arg6[%122] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%124 = llvm.icmp "sgt" %121, %3 : i64
llvm.cond_br %124, ^bb13, ^bb17
^bb13:
%125 = llvm.icmp "sgt" %115, %4 : i32
llvm.br ^bb14(%arg6 : !llvm.ptr)
^bb14(%126: !llvm.ptr):
llvm.cond_br %125, ^bb15(%3 : i64), ^bb16
^bb15(%127: i64):
%128 = llvm.xor %127, %30 : i64
%129 = llvm.add %128, %116 overflow<nsw> : i64
%130 = llvm.getelementptr inbounds %126[%129] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%131 = llvm.load %130 {alignment = 4 : i64} : !llvm.ptr -> f32
%132 = llvm.getelementptr inbounds %arg5[%129] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%133 = llvm.load %132 {alignment = 4 : i64} : !llvm.ptr -> i32
%134 = llvm.sext %133 : i32 to i64
%135 = llvm.getelementptr %126[%134] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%136 = llvm.getelementptr %135[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%137 = llvm.load %136 {alignment = 4 : i64} : !llvm.ptr -> f32
llvm.store %137, %130 {alignment = 4 : i64} : f32, !llvm.ptr
%138 = llvm.load %132 {alignment = 4 : i64} : !llvm.ptr -> i32
%139 = llvm.sext %138 : i32 to i64
%140 = llvm.getelementptr %126[%139] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%141 = llvm.getelementptr %140[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %131, %141 {alignment = 4 : i64} : f32, !llvm.ptr
%142 = llvm.add %127, %6 overflow<nsw, nuw> : i64
%143 = llvm.icmp "eq" %142, %116 : i64
llvm.cond_br %143, ^bb16, ^bb15(%142 : i64)
^bb16:
%144 = llvm.getelementptr inbounds %126[%120] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%145 = llvm.icmp "ult" %144, %123 : !llvm.ptr
llvm.cond_br %145, ^bb14(%144 : !llvm.ptr), ^bb17
^bb17:
llvm.return
}
llvm.func internal @__cotan_sgeqrf(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(2 : i32) : i32
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.addressof @sgeqrf_ : !llvm.ptr
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.addressof @sgeqrf_64_ : !llvm.ptr
%7 = llvm.mlir.addressof @scipy_sgeqrf_ : !llvm.ptr
%8 = llvm.mlir.addressof @scipy_sgeqrf_64_ : !llvm.ptr
%9 = llvm.mlir.constant(40 : i64) : i64
%10 = llvm.mlir.constant(16 : i64) : i64
%11 = llvm.mlir.constant(64 : i64) : i64
%12 = llvm.mlir.constant(48 : i64) : i64
%13 = llvm.mlir.constant(24 : i64) : i64
%14 = llvm.mlir.constant(32 : i64) : i64
%15 = llvm.mlir.constant(56 : i64) : i64
%16 = llvm.mlir.constant(2 : i64) : i64
%17 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_s.problem_of(%17, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.getelementptr inbounds|nuw %17[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.mul %20, %18 overflow<nsw> : i64
%22 = llvm.icmp "eq" %21, %3 : i64
llvm.cond_br %22, ^bb5, ^bb1
^bb1:
%23 = llvm.icmp "eq" %4, %5 : !llvm.ptr
%24 = llvm.icmp "eq" %6, %5 : !llvm.ptr
%25 = llvm.and %23, %24 : i1
llvm.cond_br %25, ^bb2, ^bb3
^bb2:
%26 = llvm.icmp "eq" %7, %5 : !llvm.ptr
%27 = llvm.icmp "eq" %8, %5 : !llvm.ptr
%28 = llvm.and %26, %27 : i1
llvm.cond_br %28, ^bb4, ^bb3
^bb3:
%29 = llvm.icmp "eq" %7, %5 : !llvm.ptr
%30 = llvm.select %29, %8, %7 : i1, !llvm.ptr
%31 = llvm.select %24, %30, %6 : i1, !llvm.ptr
%32 = llvm.select %23, %31, %4 : i1, !llvm.ptr
%33 = llvm.getelementptr inbounds|nuw %17[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%35 = llvm.getelementptr inbounds|nuw %17[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.getelementptr inbounds|nuw %17[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.getelementptr inbounds|nuw %17[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%40 = llvm.getelementptr inbounds|nuw %17[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.getelementptr inbounds|nuw %17[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %32(%17, %19, %34, %35, %37, %39, %40, %41) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb5
^bb4:
llvm.call fastcc tail @__cotan_algebra_s.missing() : () -> ()
llvm.unreachable
^bb5:
%42 = llvm.getelementptr inbounds|nuw %17[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.icmp "eq" %43, %5 : !llvm.ptr
llvm.cond_br %44, ^bb7, ^bb6
^bb6:
%45 = llvm.getelementptr inbounds|nuw %17[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%47 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%49 = llvm.shl %47, %16 : i64
%50 = llvm.mul %49, %48 : i64
"llvm.intr.memcpy"(%43, %46, %50) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {llvm.align = 4 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb7
^bb7:
%51 = llvm.getelementptr inbounds|nuw %17[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%52) {no_unwind} : (!llvm.ptr) -> ()
%53 = llvm.getelementptr inbounds|nuw %17[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%54) {no_unwind} : (!llvm.ptr) -> ()
%55 = llvm.getelementptr inbounds|nuw %17[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %56 : i64
}
llvm.func internal unnamed_addr fastcc @__cotan_algebra_s.problem_of(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.noalias, llvm.nonnull, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>, llvm.writeonly}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: i32 {llvm.range = #llvm.constant_range<i32, 2, 4>}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(24 : i64) : i64
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.constant(66 : i64) : i64
%5 = llvm.mlir.constant(32 : i64) : i64
%6 = llvm.mlir.constant(48 : i64) : i64
%7 = llvm.mlir.constant(56 : i64) : i64
%8 = llvm.mlir.zero : !llvm.ptr
%9 = llvm.mlir.constant(0 : i8) : i8
%10 = llvm.mlir.constant(40 : i64) : i64
%11 = llvm.mlir.constant(2 : i64) : i64
%12 = llvm.mlir.constant(0 : i64) : i64
%13 = llvm.mlir.addressof @__cotan_algebra_s.str.11 : !llvm.ptr
%14 = llvm.getelementptr inbounds|nuw %arg1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.store %15, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.getelementptr inbounds|nuw %arg1[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.store %18, %16 {alignment = 8 : i64} : i64, !llvm.ptr
%19 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.intr.smax(%15, %3) : (i64, i64) -> i64
llvm.store %20, %19 {alignment = 8 : i64} : i64, !llvm.ptr
%21 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.add %18, %15 overflow<nsw> : i64
%23 = llvm.mul %22, %4 overflow<nsw> : i64
%24 = llvm.or disjoint %23, %3 : i64
llvm.store %24, %21 {alignment = 8 : i64} : i64, !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.mul %18, %15 overflow<nsw> : i64
%29 = llvm.intr.smax(%28, %3) : (i64, i64) -> i64
%30 = llvm.call tail @calloc(%29, %1) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%31 = llvm.icmp "eq" %30, %8 : !llvm.ptr
"llvm.intr.memset"(%25, %9, %6) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.cond_br %31, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%13) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%32 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i64
%34 = llvm.inttoptr %33 : i64 to !llvm.ptr
%35 = llvm.shl %28, %11 : i64
"llvm.intr.memcpy"(%30, %34, %35) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.store %30, %32 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%36 = llvm.shl %24, %3 overflow<nsw> : i64
%37 = llvm.intr.smax(%36, %3) : (i64, i64) -> i64
%38 = llvm.call tail @calloc(%37, %1) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%39 = llvm.icmp "eq" %38, %8 : !llvm.ptr
llvm.cond_br %39, ^bb3, ^bb4
^bb3:
llvm.call tail @__cotan_fault(%13) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb4:
llvm.store %38, %26 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%40 = llvm.zext nneg %arg2 : i32 to i64
llvm.br ^bb5(%12, %arg1 : i64, !llvm.ptr)
^bb5(%41: i64, %42: !llvm.ptr):
%43 = llvm.getelementptr inbounds|nuw %42[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.getelementptr %42[%44] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%46 = llvm.getelementptr %45[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.inttoptr %47 : i64 to !llvm.ptr
%49 = llvm.getelementptr inbounds|nuw %27[%41] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
llvm.store %48, %49 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%50 = llvm.add %41, %3 overflow<nsw, nuw> : i64
%51 = llvm.icmp "eq" %50, %40 : i64
llvm.cond_br %51, ^bb6, ^bb5(%50, %46 : i64, !llvm.ptr)
^bb6:
llvm.return
}
llvm.func extern_weak @sgeqrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @sgeqrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_sgeqrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_sgeqrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_seigh(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(2 : i32) : i32
%2 = llvm.mlir.addressof @ssyev_ : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @ssyev_64_ : !llvm.ptr
%5 = llvm.mlir.addressof @scipy_ssyev_ : !llvm.ptr
%6 = llvm.mlir.addressof @scipy_ssyev_64_ : !llvm.ptr
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(40 : i64) : i64
%9 = llvm.mlir.constant(16 : i64) : i64
%10 = llvm.mlir.constant(56 : i64) : i64
%11 = llvm.mlir.constant(48 : i64) : i64
%12 = llvm.mlir.constant(24 : i64) : i64
%13 = llvm.mlir.constant(32 : i64) : i64
%14 = llvm.mlir.addressof @__cotan_algebra_s.str.7 : !llvm.ptr
%15 = llvm.mlir.addressof @__cotan_algebra_s.str.8 : !llvm.ptr
%16 = llvm.mlir.constant(1 : i64) : i64
%17 = llvm.mlir.constant(64 : i64) : i64
%18 = llvm.mlir.constant(2 : i64) : i64
%19 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_s.problem_of(%19, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
%20 = llvm.icmp "eq" %2, %3 : !llvm.ptr
%21 = llvm.icmp "eq" %4, %3 : !llvm.ptr
%22 = llvm.and %20, %21 : i1
llvm.cond_br %22, ^bb1, ^bb2
^bb1:
%23 = llvm.icmp "eq" %5, %3 : !llvm.ptr
%24 = llvm.icmp "eq" %6, %3 : !llvm.ptr
%25 = llvm.and %23, %24 : i1
llvm.cond_br %25, ^bb3, ^bb2
^bb2:
%26 = llvm.icmp "eq" %5, %3 : !llvm.ptr
%27 = llvm.select %26, %6, %5 : i1, !llvm.ptr
%28 = llvm.select %21, %27, %4 : i1, !llvm.ptr
%29 = llvm.select %20, %28, %2 : i1, !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %19[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.getelementptr inbounds|nuw %19[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%33 = llvm.getelementptr inbounds|nuw %19[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.getelementptr inbounds|nuw %19[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.getelementptr inbounds|nuw %19[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.getelementptr inbounds|nuw %19[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.getelementptr inbounds|nuw %19[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %29(%14, %15, %30, %32, %33, %35, %37, %38, %39, %16, %16) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
%40 = llvm.getelementptr inbounds|nuw %19[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%42 = llvm.icmp "eq" %41, %3 : !llvm.ptr
llvm.cond_br %42, ^bb5, ^bb4
^bb3:
llvm.call fastcc tail @__cotan_algebra_s.missing() : () -> ()
llvm.unreachable
^bb4:
%43 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%46 = llvm.shl %44, %18 : i64
%47 = llvm.mul %46, %45 : i64
"llvm.intr.memcpy"(%41, %43, %47) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {llvm.align = 4 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb5
^bb5:
%48 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%48) {no_unwind} : (!llvm.ptr) -> ()
%49 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%49) {no_unwind} : (!llvm.ptr) -> ()
%50 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %50 : i64
}
llvm.func extern_weak @ssyev_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @ssyev_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_ssyev_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_ssyev_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_ssvd(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(3 : i32) : i32
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.addressof @sgesvd_ : !llvm.ptr
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.addressof @sgesvd_64_ : !llvm.ptr
%7 = llvm.mlir.addressof @scipy_sgesvd_ : !llvm.ptr
%8 = llvm.mlir.addressof @scipy_sgesvd_64_ : !llvm.ptr
%9 = llvm.mlir.constant(40 : i64) : i64
%10 = llvm.mlir.constant(16 : i64) : i64
%11 = llvm.mlir.constant(56 : i64) : i64
%12 = llvm.mlir.constant(64 : i64) : i64
%13 = llvm.mlir.constant(72 : i64) : i64
%14 = llvm.mlir.constant(48 : i64) : i64
%15 = llvm.mlir.constant(24 : i64) : i64
%16 = llvm.mlir.constant(32 : i64) : i64
%17 = llvm.mlir.addressof @__cotan_algebra_s.str.9 : !llvm.ptr
%18 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%19 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_s.problem_of(%18, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
%20 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.getelementptr inbounds|nuw %18[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%23 = llvm.intr.smin(%20, %22) : (i64, i64) -> i64
%24 = llvm.intr.smax(%23, %3) : (i64, i64) -> i64
llvm.store %24, %19 {alignment = 8 : i64} : i64, !llvm.ptr
%25 = llvm.icmp "eq" %4, %5 : !llvm.ptr
%26 = llvm.icmp "eq" %6, %5 : !llvm.ptr
%27 = llvm.and %25, %26 : i1
llvm.cond_br %27, ^bb1, ^bb2
^bb1:
%28 = llvm.icmp "eq" %7, %5 : !llvm.ptr
%29 = llvm.icmp "eq" %8, %5 : !llvm.ptr
%30 = llvm.and %28, %29 : i1
llvm.cond_br %30, ^bb3, ^bb2
^bb2:
%31 = llvm.icmp "eq" %7, %5 : !llvm.ptr
%32 = llvm.select %31, %8, %7 : i1, !llvm.ptr
%33 = llvm.select %26, %32, %6 : i1, !llvm.ptr
%34 = llvm.select %25, %33, %4 : i1, !llvm.ptr
%35 = llvm.getelementptr inbounds|nuw %18[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%37 = llvm.getelementptr inbounds|nuw %18[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.getelementptr inbounds|nuw %18[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.getelementptr inbounds|nuw %18[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%41 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%42 = llvm.getelementptr inbounds|nuw %18[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.getelementptr inbounds|nuw %18[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%46 = llvm.getelementptr inbounds|nuw %18[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.getelementptr inbounds|nuw %18[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %34(%17, %17, %18, %21, %36, %37, %40, %41, %37, %43, %19, %45, %46, %47, %3, %3) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
%48 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%48) {no_unwind} : (!llvm.ptr) -> ()
%49 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%49) {no_unwind} : (!llvm.ptr) -> ()
%50 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %50 : i64
^bb3:
llvm.call fastcc tail @__cotan_algebra_s.missing() : () -> ()
llvm.unreachable
}
llvm.func extern_weak @sgesvd_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @sgesvd_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_sgesvd_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_sgesvd_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_seig(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(2 : i32) : i32
%2 = llvm.mlir.constant(48 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.zero : !llvm.ptr
%7 = llvm.mlir.constant(56 : i64) : i64
%8 = llvm.mlir.constant(64 : i64) : i64
%9 = llvm.mlir.addressof @sgeev_ : !llvm.ptr
%10 = llvm.mlir.addressof @sgeev_64_ : !llvm.ptr
%11 = llvm.mlir.addressof @scipy_sgeev_ : !llvm.ptr
%12 = llvm.mlir.addressof @scipy_sgeev_64_ : !llvm.ptr
%13 = llvm.mlir.constant(40 : i64) : i64
%14 = llvm.mlir.constant(16 : i64) : i64
%15 = llvm.mlir.constant(32 : i64) : i64
%16 = llvm.mlir.addressof @__cotan_algebra_s.str.10 : !llvm.ptr
%17 = llvm.mlir.addressof @__cotan_algebra_s.str.7 : !llvm.ptr
%18 = llvm.mlir.constant(0 : i64) : i64
%19 = llvm.mlir.constant(0.000000e+00 : f32) : f32
%20 = llvm.mlir.constant(4 : i64) : i64
%21 = llvm.mlir.addressof @__cotan_algebra_s.str.11 : !llvm.ptr
%22 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_s.problem_of(%22, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
%23 = llvm.getelementptr inbounds|nuw %22[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %22[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i64
%27 = llvm.getelementptr inbounds %24[%26] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%28 = llvm.getelementptr inbounds|nuw %22[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%30 = llvm.getelementptr inbounds %27[%29] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%31 = llvm.mul %29, %29 overflow<nsw> : i64
%32 = llvm.intr.smax(%31, %5) : (i64, i64) -> i64
%33 = llvm.call tail @calloc(%32, %4) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%34 = llvm.icmp "eq" %33, %6 : !llvm.ptr
llvm.cond_br %34, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%21) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%35 = llvm.getelementptr inbounds|nuw %22[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%37 = llvm.getelementptr inbounds|nuw %22[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%39 = llvm.icmp "eq" %9, %6 : !llvm.ptr
%40 = llvm.icmp "eq" %10, %6 : !llvm.ptr
%41 = llvm.and %39, %40 : i1
llvm.cond_br %41, ^bb3, ^bb4
^bb3:
%42 = llvm.icmp "eq" %11, %6 : !llvm.ptr
%43 = llvm.icmp "eq" %12, %6 : !llvm.ptr
%44 = llvm.and %42, %43 : i1
llvm.cond_br %44, ^bb5, ^bb4
^bb4:
%45 = llvm.icmp "eq" %11, %6 : !llvm.ptr
%46 = llvm.select %45, %12, %11 : i1, !llvm.ptr
%47 = llvm.select %40, %46, %10 : i1, !llvm.ptr
%48 = llvm.select %39, %47, %9 : i1, !llvm.ptr
%49 = llvm.getelementptr inbounds|nuw %22[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%51 = llvm.getelementptr inbounds|nuw %22[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%53 = llvm.getelementptr inbounds|nuw %22[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %48(%16, %17, %28, %50, %51, %27, %30, %6, %51, %33, %51, %52, %25, %53, %5, %5) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
%54 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%55 = llvm.icmp "sgt" %54, %18 : i64
llvm.cond_br %55, ^bb6(%54, %38, %18 : i64, !llvm.ptr, i64), ^bb13
^bb5:
llvm.call fastcc tail @__cotan_algebra_s.missing() : () -> ()
llvm.unreachable
^bb6(%56: i64, %57: !llvm.ptr, %58: i64):
%59 = llvm.getelementptr inbounds|nuw %30[%58] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%60 = llvm.load %59 {alignment = 4 : i64} : !llvm.ptr -> f32
%61 = llvm.fcmp "olt" %60, %19 : f32
%62 = llvm.sext %61 : i1 to i64
%63 = llvm.add %58, %62 : i64
%64 = llvm.mul %63, %56 overflow<nsw> : i64
%65 = llvm.getelementptr inbounds %33[%64] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%66 = llvm.getelementptr inbounds|nuw %27[%58] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%67 = llvm.load %66 {alignment = 4 : i64} : !llvm.ptr -> f32
%68 = llvm.getelementptr inbounds|nuw %36[%58] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<2 x f32>
llvm.store %67, %68 {alignment = 4 : i64} : f32, !llvm.ptr
%69 = llvm.load %59 {alignment = 4 : i64} : !llvm.ptr -> f32
%70 = llvm.getelementptr inbounds|nuw %68[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %69, %70 {alignment = 4 : i64} : f32, !llvm.ptr
%71 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%72 = llvm.icmp "sgt" %71, %18 : i64
llvm.cond_br %72, ^bb7(%18, %57 : i64, !llvm.ptr), ^bb12(%57 : !llvm.ptr)
^bb7(%73: i64, %74: !llvm.ptr):
%75 = llvm.getelementptr inbounds|nuw %65[%73] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%76 = llvm.load %75 {alignment = 4 : i64} : !llvm.ptr -> f32
llvm.store %76, %74 {alignment = 4 : i64} : f32, !llvm.ptr
%77 = llvm.load %59 {alignment = 4 : i64} : !llvm.ptr -> f32
%78 = llvm.fcmp "ogt" %77, %19 : f32
llvm.cond_br %78, ^bb8, ^bb9
^bb8:
%79 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%80 = llvm.getelementptr %65[%79] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%81 = llvm.getelementptr %80[%73] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%82 = llvm.load %81 {alignment = 4 : i64} : !llvm.ptr -> f32
llvm.br ^bb11(%82 : f32)
^bb9:
%83 = llvm.fcmp "olt" %77, %19 : f32
llvm.cond_br %83, ^bb10, ^bb11(%19 : f32)
^bb10:
%84 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%85 = llvm.getelementptr %65[%84] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%86 = llvm.getelementptr %85[%73] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%87 = llvm.load %86 {alignment = 4 : i64} : !llvm.ptr -> f32
%88 = llvm.fneg %87 : f32
llvm.br ^bb11(%88 : f32)
^bb11(%89: f32):
%90 = llvm.getelementptr inbounds|nuw %74[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %89, %90 {alignment = 4 : i64} : f32, !llvm.ptr
%91 = llvm.add %73, %5 overflow<nsw, nuw> : i64
%92 = llvm.getelementptr inbounds|nuw %74[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%93 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%94 = llvm.icmp "slt" %91, %93 : i64
llvm.cond_br %94, ^bb7(%91, %92 : i64, !llvm.ptr), ^bb12(%92 : !llvm.ptr)
^bb12(%95: !llvm.ptr):
%96 = llvm.add %58, %5 overflow<nsw, nuw> : i64
%97 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%98 = llvm.icmp "slt" %96, %97 : i64
llvm.cond_br %98, ^bb6(%97, %95, %96 : i64, !llvm.ptr, i64), ^bb13
^bb13:
llvm.call @free(%33) {no_unwind} : (!llvm.ptr) -> ()
%99 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%99) {no_unwind} : (!llvm.ptr) -> ()
%100 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%100) {no_unwind} : (!llvm.ptr) -> ()
%101 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %101 : i64
}
llvm.func extern_weak @sgeev_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @sgeev_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_sgeev_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_sgeev_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_sfollow_columns(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(false) : i1
%1 = llvm.mlir.constant(0 : i64) : i64
llvm.call fastcc tail @__cotan_algebra_s.follow_each(%arg0, %0) : (!llvm.ptr, i1 {llvm.zeroext}) -> ()
llvm.return %1 : i64
}
llvm.func internal unnamed_addr fastcc @__cotan_algebra_s.follow_each(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i1 {llvm.zeroext}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(2 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(-3 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(16 : i64) : i64
%6 = llvm.mlir.constant(5 : i64) : i64
%7 = llvm.mlir.constant(24 : i64) : i64
%8 = llvm.mlir.constant(-1 : i64) : i64
%9 = llvm.mlir.constant(0.000000e+00 : f32) : f32
%10 = llvm.mlir.zero : !llvm.ptr
%11 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%12 = llvm.mlir.constant(0 : i8) : i8
%13 = llvm.mlir.constant(1.225000e-07 : f64) : f64
%14 = llvm.mlir.constant(1.000000e-02 : f64) : f64
%15 = llvm.mlir.constant(0 : i32) : i32
%16 = llvm.mlir.constant(4 : i64) : i64
%17 = llvm.mlir.constant(1.000000e+00 : f32) : f32
%18 = llvm.mlir.poison : vector<2xf32>
%19 = llvm.mlir.constant(false) : i1
%20 = llvm.mlir.constant(1 : i8) : i8
%21 = llvm.mlir.constant(1 : i32) : i32
%22 = llvm.mlir.constant(true) : i1
%23 = llvm.mlir.addressof @__cotan_algebra_s.str.11 : !llvm.ptr
%24 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.add %25, %1 overflow<nsw> : i64
%27 = llvm.icmp "sgt" %25, %1 : i64
llvm.cond_br %27, ^bb1, ^bb3(%2 : i64)
^bb1:
%28 = llvm.add %25, %3 overflow<nsw> : i64
llvm.br ^bb2(%2, %4 : i64, i64)
^bb2(%29: i64, %30: i64):
%31 = llvm.getelementptr inbounds|nuw %arg0[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%32 = llvm.getelementptr inbounds|nuw %31[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%34 = llvm.mul %33, %29 overflow<nsw> : i64
%35 = llvm.add %30, %2 overflow<nsw, nuw> : i64
%36 = llvm.icmp "eq" %30, %28 : i64
llvm.cond_br %36, ^bb3(%34 : i64), ^bb2(%34, %35 : i64, i64)
^bb3(%37: i64):
%38 = llvm.getelementptr inbounds %arg0[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.getelementptr %38[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> i64
%42 = llvm.shl %26, %2 overflow<nsw> : i64
%43 = llvm.getelementptr %arg0[%42] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%44 = llvm.getelementptr %43[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%45 = llvm.getelementptr %44[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i64
%47 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.mul %47, %46 overflow<nsw> : i64
%49 = llvm.icmp "eq" %37, %4 : i64
llvm.cond_br %49, ^bb64, ^bb4
^bb4:
%50 = llvm.shl %26, %6 overflow<nsw> : i64
%51 = llvm.getelementptr inbounds %arg0[%50] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> i64
%53 = llvm.inttoptr %52 : i64 to !llvm.ptr
%54 = llvm.mul %26, %7 overflow<nsw> : i64
%55 = llvm.getelementptr inbounds %arg0[%54] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i64
%57 = llvm.inttoptr %56 : i64 to !llvm.ptr
%58 = llvm.getelementptr inbounds %arg0[%42] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> i64
%60 = llvm.inttoptr %59 : i64 to !llvm.ptr
%61 = llvm.getelementptr inbounds %arg0[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> i64
%63 = llvm.inttoptr %62 : i64 to !llvm.ptr
%64 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%65 = llvm.inttoptr %64 : i64 to !llvm.ptr
%66 = llvm.select %arg1, %46, %4 : i1, i64
%67 = llvm.icmp "eq" %48, %4 : i64
%68 = llvm.sub %41, %66 overflow<nsw> : i64
%69 = llvm.icmp "eq" %66, %4 : i64
%70 = llvm.sub %39, %68 overflow<nsw> : i64
%71 = llvm.select %69, %70, %66 : i1, i64
%72 = llvm.select %69, %4, %68 : i1, i64
%73 = llvm.sub %39, %72 : i64
%74 = llvm.mul %73, %71 : i64
%75 = llvm.add %71, %68 overflow<nsw> : i64
%76 = llvm.mul %75, %39 overflow<nsw> : i64
%77 = llvm.add %76, %68 overflow<nsw> : i64
%78 = llvm.shl %77, %2 overflow<nsw> : i64
%79 = llvm.intr.smax(%78, %2) : (i64, i64) -> i64
%80 = llvm.mul %68, %39 overflow<nsw> : i64
%81 = llvm.mul %71, %39 overflow<nsw> : i64
%82 = llvm.mul %41, %39 overflow<nsw> : i64
%83 = llvm.icmp "sgt" %82, %4 : i64
%84 = llvm.icmp "sgt" %74, %4 : i64
%85 = llvm.select %69, %70, %2 : i1, i64
%86 = llvm.sitofp %85 : i64 to f32
%87 = llvm.shl %74, %1 : i64
%88 = llvm.icmp "sgt" %39, %4 : i64
%89 = llvm.icmp "sgt" %75, %4 : i64
%90 = llvm.icmp "sgt" %68, %4 : i64
%91 = llvm.and %69, %90 : i1
%92 = llvm.icmp "sgt" %71, %4 : i64
%93 = llvm.icmp "slt" %74, %2 : i64
%94 = llvm.add %39, %2 : i64
%95 = llvm.sub %94, %68 : i64
%96 = llvm.mul %41, %39 overflow<nsw> : i64
llvm.br ^bb5(%37, %53, %57, %60, %63, %65 : i64, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr)
^bb5(%97: i64, %98: !llvm.ptr, %99: !llvm.ptr, %100: !llvm.ptr, %101: !llvm.ptr, %102: !llvm.ptr):
%103 = llvm.add %97, %8 overflow<nsw> : i64
llvm.cond_br %67, ^bb63(%9 : f32), ^bb6
^bb6:
%104 = llvm.call tail @calloc(%79, %0) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%105 = llvm.icmp "eq" %104, %10 : !llvm.ptr
llvm.cond_br %105, ^bb7, ^bb8
^bb7:
llvm.call tail @__cotan_fault(%23) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb8:
%106 = llvm.getelementptr inbounds %104[%80] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%107 = llvm.getelementptr inbounds %106[%81] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
llvm.cond_br %83, ^bb10(%11, %4 : f64, i64), ^bb9(%11 : f64)
^bb9(%108: f64):
llvm.cond_br %84, ^bb15(%11, %4 : f64, i64), ^bb16(%11 : f64)
^bb10(%109: f64, %110: i64):
%111 = llvm.srem %110, %41 : i64
%112 = llvm.icmp "sge" %111, %68 : i64
llvm.cond_br %112, ^bb12(%11 : f64), ^bb11
^bb11:
%113 = llvm.getelementptr inbounds|nuw %102[%110] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%114 = llvm.load %113 {alignment = 4 : i64} : !llvm.ptr -> f32
%115 = llvm.fmul %114, %114 : f32
%116 = llvm.fpext %115 : f32 to f64
llvm.br ^bb12(%116 : f64)
^bb12(%117: f64):
%118 = llvm.fcmp "ogt" %109, %117 : f64
%119 = llvm.or %112, %118 : i1
%120 = llvm.select %118, %109, %11 : i1, f64
llvm.cond_br %119, ^bb14(%120 : f64), ^bb13
^bb13:
%121 = llvm.getelementptr inbounds|nuw %102[%110] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%122 = llvm.load %121 {alignment = 4 : i64} : !llvm.ptr -> f32
%123 = llvm.fmul %122, %122 : f32
%124 = llvm.fpext %123 : f32 to f64
llvm.br ^bb14(%124 : f64)
^bb14(%125: f64):
%126 = llvm.add %110, %2 overflow<nsw, nuw> : i64
%127 = llvm.icmp "eq" %126, %82 : i64
llvm.cond_br %127, ^bb9(%125 : f64), ^bb10(%125, %126 : f64, i64)
^bb15(%128: f64, %129: i64):
%130 = llvm.getelementptr inbounds|nuw %100[%129] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%131 = llvm.load %130 {alignment = 4 : i64} : !llvm.ptr -> f32
%132 = llvm.fmul %131, %131 : f32
%133 = llvm.fdiv %132, %86 : f32
%134 = llvm.fpext %133 : f32 to f64
%135 = llvm.fadd %128, %134 : f64
%136 = llvm.add %129, %2 overflow<nsw, nuw> : i64
%137 = llvm.icmp "eq" %136, %74 : i64
llvm.cond_br %137, ^bb16(%135 : f64), ^bb15(%135, %136 : f64, i64)
^bb16(%138: f64):
%139 = llvm.fcmp "ule" %138, %11 : f64
"llvm.intr.memset"(%99, %12, %87) <{arg_attrs = [{llvm.align = 4 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.cond_br %139, ^bb62(%9 : f32), ^bb17
^bb17:
%140 = llvm.fmul %108, %13 : f64
%141 = llvm.getelementptr %106[%72] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
llvm.br ^bb18(%14, %12, %15 : f64, i8, i32)
^bb18(%142: f64, %143: i8, %144: i32):
llvm.cond_br %88, ^bb21(%4 : i64), ^bb19
^bb19:
llvm.cond_br %90, ^bb20, ^bb28(%108, %108 : f64, f64)
^bb20:
%145 = llvm.icmp "ne" %144, %15 : i32
llvm.br ^bb29(%41, %39, %4, %108, %108 : i64, i64, i64, f64, f64)
^bb21(%146: i64):
%147 = llvm.getelementptr %104[%146] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
llvm.cond_br %89, ^bb22, ^bb27
^bb22:
%148 = llvm.mul %146, %41 overflow<nsw> : i64
llvm.br ^bb23(%148, %4 : i64, i64)
^bb23(%149: i64, %150: i64):
%151 = llvm.mul %150, %39 overflow<nsw, nuw> : i64
%152 = llvm.getelementptr %147[%151] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%153 = llvm.icmp "slt" %150, %41 : i64
llvm.cond_br %153, ^bb24, ^bb25
^bb24:
%154 = llvm.getelementptr inbounds %102[%149] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%155 = llvm.load %154 {alignment = 4 : i64} : !llvm.ptr -> f32
%156 = llvm.getelementptr inbounds %101[%149] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%157 = llvm.load %156 {alignment = 4 : i64} : !llvm.ptr -> f32
llvm.br ^bb26(%155, %157 : f32, f32)
^bb25:
%158 = llvm.icmp "eq" %146, %150 : i64
%159 = llvm.uitofp %158 : i1 to f32
llvm.br ^bb26(%159, %9 : f32, f32)
^bb26(%160: f32, %161: f32):
llvm.store %160, %152 {alignment = 4 : i64} : f32, !llvm.ptr
%162 = llvm.getelementptr inbounds|nuw %152[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %161, %162 {alignment = 4 : i64} : f32, !llvm.ptr
%163 = llvm.add %150, %2 overflow<nsw, nuw> : i64
%164 = llvm.add %149, %2 overflow<nsw> : i64
%165 = llvm.icmp "eq" %163, %75 : i64
llvm.cond_br %165, ^bb27, ^bb23(%164, %163 : i64, i64)
^bb27:
%166 = llvm.add %146, %2 overflow<nsw, nuw> : i64
%167 = llvm.icmp "eq" %166, %39 : i64
llvm.cond_br %167, ^bb19, ^bb21(%166 : i64)
^bb28(%168: f64, %169: f64):
llvm.cond_br %91, ^bb48(%95, %68 : i64, i64), ^bb55
^bb29(%170: i64, %171: i64, %172: i64, %173: f64, %174: f64):
%175 = llvm.mul %172, %39 overflow<nsw> : i64
%176 = llvm.getelementptr inbounds %104[%175] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%177 = llvm.getelementptr inbounds|nuw %176[%172] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%178 = llvm.getelementptr inbounds|nuw %107[%172] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%179 = llvm.sub %39, %172 overflow<nsw> : i64
%180 = llvm.icmp "sgt" %179, %4 : i64
llvm.cond_br %180, ^bb30(%11, %11, %4 : f64, f64, i64), ^bb31(%11, %11 : f64, f64)
^bb30(%181: f64, %182: f64, %183: i64):
%184 = llvm.getelementptr inbounds|nuw %177[%183] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%185 = llvm.load %184 {alignment = 4 : i64} : !llvm.ptr -> f32
%186 = llvm.fmul %185, %185 : f32
%187 = llvm.fpext %186 : f32 to f64
%188 = llvm.fadd %181, %187 : f64
%189 = llvm.getelementptr inbounds|nuw %184[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%190 = llvm.load %189 {alignment = 4 : i64} : !llvm.ptr -> f32
%191 = llvm.fmul %185, %190 : f32
%192 = llvm.fpext %191 : f32 to f64
%193 = llvm.fadd %182, %192 : f64
%194 = llvm.add %183, %2 overflow<nsw, nuw> : i64
%195 = llvm.icmp "eq" %194, %171 : i64
llvm.cond_br %195, ^bb31(%193, %188 : f64, f64), ^bb30(%188, %193, %194 : f64, f64, i64)
^bb31(%196: f64, %197: f64):
%198 = llvm.call tail @sqrt(%197) {no_unwind} : (f64) -> f64
%199 = llvm.load %177 {alignment = 4 : i64} : !llvm.ptr -> f32
%200 = llvm.fcmp "olt" %174, %197 : f64
%201 = llvm.select %200, %174, %197 : i1, f64
%202 = llvm.fmul %199, %199 : f32
%203 = llvm.fpext %202 : f32 to f64
%204 = llvm.fcmp "olt" %173, %203 : f64
%205 = llvm.select %204, %173, %203 : i1, f64
%206 = llvm.fpext %199 : f32 to f64
%207 = llvm.fneg %206 : f64
%208 = llvm.intr.copysign(%198, %207) : (f64, f64) -> f64
%209 = llvm.fptrunc %208 : f64 to f32
%210 = llvm.fpext %209 : f32 to f64
%211 = llvm.fdiv %196, %210 : f64
%212 = llvm.fptrunc %211 : f64 to f32
%213 = llvm.fsub %199, %209 : f32
llvm.store %213, %177 {alignment = 4 : i64} : f32, !llvm.ptr
%214 = llvm.getelementptr inbounds|nuw %177[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%215 = llvm.load %214 {alignment = 4 : i64} : !llvm.ptr -> f32
%216 = llvm.fsub %215, %212 : f32
llvm.store %216, %214 {alignment = 4 : i64} : f32, !llvm.ptr
%217 = llvm.fmul %213, %209 : f32
%218 = llvm.fdiv %17, %217 : f32
%219 = llvm.insertelement %218, %18[%4 : i64] : vector<2xf32>
%220 = llvm.fneg %218 : f32
%221 = llvm.fdiv %212, %209 : f32
%222 = llvm.fdiv %216, %213 : f32
%223 = llvm.fadd %221, %222 : f32
%224 = llvm.fmul %223, %220 : f32
%225 = llvm.insertelement %224, %219[%2 : i64] : vector<2xf32>
llvm.store %225, %178 {alignment = 4 : i64} : vector<2xf32>, !llvm.ptr
%226 = llvm.sub %41, %172 overflow<nsw> : i64
%227 = llvm.icmp "sgt" %226, %2 : i64
llvm.cond_br %227, ^bb32(%2 : i64), ^bb37
^bb32(%228: i64):
%229 = llvm.mul %228, %39 overflow<nsw> : i64
%230 = llvm.getelementptr inbounds %177[%229] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%231 = llvm.load %178 {alignment = 4 : i64} : !llvm.ptr -> vector<2xf32>
llvm.cond_br %180, ^bb33(%9, %4, %9 : f32, i64, f32), ^bb36
^bb33(%232: f32, %233: i64, %234: f32):
%235 = llvm.getelementptr inbounds|nuw %177[%233] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%236 = llvm.load %235 {alignment = 4 : i64} : !llvm.ptr -> f32
%237 = llvm.getelementptr inbounds|nuw %230[%233] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%238 = llvm.load %237 {alignment = 4 : i64} : !llvm.ptr -> f32
%239 = llvm.fmul %236, %238 : f32
%240 = llvm.fadd %232, %239 : f32
%241 = llvm.getelementptr inbounds|nuw %235[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%242 = llvm.load %241 {alignment = 4 : i64} : !llvm.ptr -> f32
%243 = llvm.fmul %238, %242 : f32
%244 = llvm.getelementptr inbounds|nuw %237[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%245 = llvm.load %244 {alignment = 4 : i64} : !llvm.ptr -> f32
%246 = llvm.fmul %236, %245 : f32
%247 = llvm.fadd %243, %246 : f32
%248 = llvm.fadd %234, %247 : f32
%249 = llvm.add %233, %2 overflow<nsw, nuw> : i64
%250 = llvm.icmp "eq" %249, %171 : i64
llvm.cond_br %250, ^bb34, ^bb33(%240, %249, %248 : f32, i64, f32)
^bb34:
%251 = llvm.extractelement %231[%2 : i64] : vector<2xf32>
%252 = llvm.fmul %251, %240 : f32
%253 = llvm.extractelement %231[%4 : i64] : vector<2xf32>
%254 = llvm.fmul %253, %248 : f32
%255 = llvm.fadd %252, %254 : f32
%256 = llvm.fmul %253, %240 : f32
llvm.br ^bb35(%4 : i64)
^bb35(%257: i64):
%258 = llvm.getelementptr inbounds|nuw %177[%257] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%259 = llvm.load %258 {alignment = 4 : i64} : !llvm.ptr -> f32
%260 = llvm.fmul %256, %259 : f32
%261 = llvm.getelementptr inbounds|nuw %230[%257] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%262 = llvm.load %261 {alignment = 4 : i64} : !llvm.ptr -> f32
%263 = llvm.fadd %262, %260 : f32
llvm.store %263, %261 {alignment = 4 : i64} : f32, !llvm.ptr
%264 = llvm.load %258 {alignment = 4 : i64} : !llvm.ptr -> f32
%265 = llvm.fmul %255, %264 : f32
%266 = llvm.getelementptr inbounds|nuw %258[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%267 = llvm.load %266 {alignment = 4 : i64} : !llvm.ptr -> f32
%268 = llvm.fmul %256, %267 : f32
%269 = llvm.fadd %265, %268 : f32
%270 = llvm.getelementptr inbounds|nuw %261[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%271 = llvm.load %270 {alignment = 4 : i64} : !llvm.ptr -> f32
%272 = llvm.fadd %271, %269 : f32
llvm.store %272, %270 {alignment = 4 : i64} : f32, !llvm.ptr
%273 = llvm.add %257, %2 overflow<nsw, nuw> : i64
%274 = llvm.icmp "eq" %273, %171 : i64
llvm.cond_br %274, ^bb36, ^bb35(%273 : i64)
^bb36:
%275 = llvm.add %228, %2 overflow<nsw, nuw> : i64
%276 = llvm.icmp "eq" %275, %170 : i64
llvm.cond_br %276, ^bb37, ^bb32(%275 : i64)
^bb37:
%277 = llvm.add %172, %1 overflow<nsw, nuw> : i64
%278 = llvm.icmp "slt" %277, %68 : i64
%279 = llvm.select %145, %278, %19 : i1, i1
llvm.cond_br %279, ^bb38, ^bb46(%201, %205 : f64, f64)
^bb38:
%280 = llvm.getelementptr inbounds %177[%39] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%281 = llvm.xor %172, %8 : i64
%282 = llvm.add %68, %281 overflow<nsw> : i64
%283 = llvm.mul %282, %39 overflow<nsw> : i64
%284 = llvm.icmp "sgt" %283, %4 : i64
llvm.cond_br %284, ^bb39(%11, %11, %4 : f64, f64, i64), ^bb40(%11, %11 : f64, f64)
^bb39(%285: f64, %286: f64, %287: i64):
%288 = llvm.getelementptr inbounds %280[%287] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%289 = llvm.load %288 {alignment = 4 : i64} : !llvm.ptr -> f32
%290 = llvm.fmul %289, %289 : f32
%291 = llvm.fpext %290 : f32 to f64
%292 = llvm.fadd %285, %291 : f64
%293 = llvm.getelementptr inbounds|nuw %288[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%294 = llvm.load %293 {alignment = 4 : i64} : !llvm.ptr -> f32
%295 = llvm.fmul %289, %294 : f32
%296 = llvm.fpext %295 : f32 to f64
%297 = llvm.fadd %286, %296 : f64
%298 = llvm.add %287, %39 overflow<nsw> : i64
%299 = llvm.icmp "slt" %298, %283 : i64
llvm.cond_br %299, ^bb39(%292, %297, %298 : f64, f64, i64), ^bb40(%297, %292 : f64, f64)
^bb40(%300: f64, %301: f64):
%302 = llvm.call tail @sqrt(%301) {no_unwind} : (f64) -> f64
%303 = llvm.load %280 {alignment = 4 : i64} : !llvm.ptr -> f32
%304 = llvm.fcmp "olt" %201, %301 : f64
%305 = llvm.select %304, %201, %301 : i1, f64
%306 = llvm.fmul %303, %303 : f32
%307 = llvm.fpext %306 : f32 to f64
%308 = llvm.fcmp "olt" %205, %307 : f64
%309 = llvm.select %308, %205, %307 : i1, f64
%310 = llvm.fpext %303 : f32 to f64
%311 = llvm.fneg %310 : f64
%312 = llvm.intr.copysign(%302, %311) : (f64, f64) -> f64
%313 = llvm.fptrunc %312 : f64 to f32
%314 = llvm.fpext %313 : f32 to f64
%315 = llvm.fdiv %300, %314 : f64
%316 = llvm.fptrunc %315 : f64 to f32
%317 = llvm.fsub %303, %313 : f32
llvm.store %317, %280 {alignment = 4 : i64} : f32, !llvm.ptr
%318 = llvm.getelementptr inbounds|nuw %280[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%319 = llvm.load %318 {alignment = 4 : i64} : !llvm.ptr -> f32
%320 = llvm.fsub %319, %316 : f32
llvm.store %320, %318 {alignment = 4 : i64} : f32, !llvm.ptr
%321 = llvm.fmul %317, %313 : f32
%322 = llvm.fdiv %17, %321 : f32
%323 = llvm.fneg %322 : f32
%324 = llvm.fdiv %316, %313 : f32
%325 = llvm.fdiv %320, %317 : f32
%326 = llvm.fadd %324, %325 : f32
%327 = llvm.fmul %326, %323 : f32
%328 = llvm.icmp "sgt" %179, %2 : i64
llvm.cond_br %328, ^bb41(%2 : i64), ^bb46(%305, %309 : f64, f64)
^bb41(%329: i64):
%330 = llvm.getelementptr inbounds|nuw %280[%329] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
llvm.cond_br %284, ^bb42(%9, %4, %9 : f32, i64, f32), ^bb45
^bb42(%331: f32, %332: i64, %333: f32):
%334 = llvm.getelementptr inbounds %280[%332] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%335 = llvm.load %334 {alignment = 4 : i64} : !llvm.ptr -> f32
%336 = llvm.getelementptr inbounds %330[%332] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%337 = llvm.load %336 {alignment = 4 : i64} : !llvm.ptr -> f32
%338 = llvm.fmul %335, %337 : f32
%339 = llvm.fadd %331, %338 : f32
%340 = llvm.getelementptr inbounds|nuw %334[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%341 = llvm.load %340 {alignment = 4 : i64} : !llvm.ptr -> f32
%342 = llvm.fmul %337, %341 : f32
%343 = llvm.getelementptr inbounds|nuw %336[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%344 = llvm.load %343 {alignment = 4 : i64} : !llvm.ptr -> f32
%345 = llvm.fmul %335, %344 : f32
%346 = llvm.fadd %342, %345 : f32
%347 = llvm.fadd %333, %346 : f32
%348 = llvm.add %332, %39 overflow<nsw> : i64
%349 = llvm.icmp "slt" %348, %283 : i64
llvm.cond_br %349, ^bb42(%339, %348, %347 : f32, i64, f32), ^bb43
^bb43:
%350 = llvm.fmul %327, %339 : f32
%351 = llvm.fmul %322, %347 : f32
%352 = llvm.fadd %350, %351 : f32
%353 = llvm.fmul %322, %339 : f32
llvm.br ^bb44(%4 : i64)
^bb44(%354: i64):
%355 = llvm.getelementptr inbounds %280[%354] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%356 = llvm.load %355 {alignment = 4 : i64} : !llvm.ptr -> f32
%357 = llvm.fmul %353, %356 : f32
%358 = llvm.getelementptr inbounds %330[%354] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%359 = llvm.load %358 {alignment = 4 : i64} : !llvm.ptr -> f32
%360 = llvm.fadd %359, %357 : f32
llvm.store %360, %358 {alignment = 4 : i64} : f32, !llvm.ptr
%361 = llvm.fmul %352, %356 : f32
%362 = llvm.getelementptr inbounds|nuw %355[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%363 = llvm.load %362 {alignment = 4 : i64} : !llvm.ptr -> f32
%364 = llvm.fmul %353, %363 : f32
%365 = llvm.fadd %361, %364 : f32
%366 = llvm.getelementptr inbounds|nuw %358[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%367 = llvm.load %366 {alignment = 4 : i64} : !llvm.ptr -> f32
%368 = llvm.fadd %367, %365 : f32
llvm.store %368, %366 {alignment = 4 : i64} : f32, !llvm.ptr
%369 = llvm.add %354, %39 overflow<nsw> : i64
%370 = llvm.icmp "slt" %369, %283 : i64
llvm.cond_br %370, ^bb44(%369 : i64), ^bb45
^bb45:
%371 = llvm.add %329, %2 overflow<nsw, nuw> : i64
%372 = llvm.icmp "eq" %371, %171 : i64
llvm.cond_br %372, ^bb46(%305, %309 : f64, f64), ^bb41(%371 : i64)
^bb46(%373: f64, %374: f64):
%375 = llvm.add %172, %2 overflow<nsw, nuw> : i64
%376 = llvm.add %171, %8 : i64
%377 = llvm.add %170, %8 : i64
%378 = llvm.icmp "eq" %375, %68 : i64
llvm.cond_br %378, ^bb28(%373, %374 : f64, f64), ^bb29(%377, %376, %375, %374, %373 : i64, i64, i64, f64, f64)
^bb47:
%379 = llvm.icmp "sgt" %382, %2 : i64
%380 = llvm.add %381, %2 : i64
llvm.cond_br %379, ^bb48(%380, %383 : i64, i64), ^bb55
^bb48(%381: i64, %382: i64):
%383 = llvm.add %382, %8 overflow<nsw> : i64
%384 = llvm.getelementptr %106[%383] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
llvm.cond_br %92, ^bb49, ^bb47
^bb49:
%385 = llvm.getelementptr %104[%383] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%386 = llvm.mul %383, %39 overflow<nsw> : i64
%387 = llvm.getelementptr %385[%386] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%388 = llvm.getelementptr inbounds|nuw %107[%383] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%389 = llvm.icmp "slt" %39, %382 : i64
llvm.br ^bb50(%4 : i64)
^bb50(%390: i64):
%391 = llvm.mul %390, %39 overflow<nsw> : i64
%392 = llvm.getelementptr %384[%391] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%393 = llvm.load %388 {alignment = 4 : i64} : !llvm.ptr -> vector<2xf32>
llvm.cond_br %389, ^bb54, ^bb51(%9, %4, %9 : f32, i64, f32)
^bb51(%394: f32, %395: i64, %396: f32):
%397 = llvm.getelementptr inbounds|nuw %387[%395] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%398 = llvm.load %397 {alignment = 4 : i64} : !llvm.ptr -> f32
%399 = llvm.getelementptr inbounds|nuw %392[%395] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%400 = llvm.load %399 {alignment = 4 : i64} : !llvm.ptr -> f32
%401 = llvm.fmul %398, %400 : f32
%402 = llvm.fadd %394, %401 : f32
%403 = llvm.getelementptr inbounds|nuw %397[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%404 = llvm.load %403 {alignment = 4 : i64} : !llvm.ptr -> f32
%405 = llvm.fmul %400, %404 : f32
%406 = llvm.getelementptr inbounds|nuw %399[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%407 = llvm.load %406 {alignment = 4 : i64} : !llvm.ptr -> f32
%408 = llvm.fmul %398, %407 : f32
%409 = llvm.fadd %405, %408 : f32
%410 = llvm.fadd %396, %409 : f32
%411 = llvm.add %395, %2 overflow<nsw, nuw> : i64
%412 = llvm.icmp "eq" %411, %381 : i64
llvm.cond_br %412, ^bb52, ^bb51(%402, %411, %410 : f32, i64, f32)
^bb52:
%413 = llvm.extractelement %393[%2 : i64] : vector<2xf32>
%414 = llvm.fmul %413, %402 : f32
%415 = llvm.extractelement %393[%4 : i64] : vector<2xf32>
%416 = llvm.fmul %415, %410 : f32
%417 = llvm.fadd %414, %416 : f32
%418 = llvm.fmul %415, %402 : f32
llvm.br ^bb53(%4 : i64)
^bb53(%419: i64):
%420 = llvm.getelementptr inbounds|nuw %387[%419] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%421 = llvm.load %420 {alignment = 4 : i64} : !llvm.ptr -> f32
%422 = llvm.fmul %418, %421 : f32
%423 = llvm.getelementptr inbounds|nuw %392[%419] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%424 = llvm.load %423 {alignment = 4 : i64} : !llvm.ptr -> f32
%425 = llvm.fadd %424, %422 : f32
llvm.store %425, %423 {alignment = 4 : i64} : f32, !llvm.ptr
%426 = llvm.load %420 {alignment = 4 : i64} : !llvm.ptr -> f32
%427 = llvm.fmul %417, %426 : f32
%428 = llvm.getelementptr inbounds|nuw %420[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%429 = llvm.load %428 {alignment = 4 : i64} : !llvm.ptr -> f32
%430 = llvm.fmul %418, %429 : f32
%431 = llvm.fadd %427, %430 : f32
%432 = llvm.getelementptr inbounds|nuw %423[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%433 = llvm.load %432 {alignment = 4 : i64} : !llvm.ptr -> f32
%434 = llvm.fadd %433, %431 : f32
llvm.store %434, %432 {alignment = 4 : i64} : f32, !llvm.ptr
%435 = llvm.add %419, %2 overflow<nsw, nuw> : i64
%436 = llvm.icmp "eq" %435, %381 : i64
llvm.cond_br %436, ^bb54, ^bb53(%435 : i64)
^bb54:
%437 = llvm.add %390, %2 overflow<nsw, nuw> : i64
%438 = llvm.icmp "eq" %437, %71 : i64
llvm.cond_br %438, ^bb47, ^bb50(%437 : i64)
^bb55:
%439 = llvm.fcmp "ole" %169, %140 : f64
%440 = llvm.zext %439 : i1 to i8
%441 = llvm.or %143, %440 : i8
%442 = llvm.fcmp "ugt" %168, %140 : f64
llvm.cond_br %442, ^bb56, ^bb60(%441, %142 : i8, f64)
^bb56:
llvm.cond_br %84, ^bb57(%4, %11 : i64, f64), ^bb58(%11 : f64)
^bb57(%443: i64, %444: f64):
%445 = llvm.srem %443, %71 : i64
%446 = llvm.mul %445, %39 overflow<nsw> : i64
%447 = llvm.sdiv %443, %71 : i64
%448 = llvm.getelementptr %141[%446] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%449 = llvm.getelementptr %448[%447] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%450 = llvm.load %449 {alignment = 4 : i64} : !llvm.ptr -> f32
%451 = llvm.getelementptr inbounds|nuw %100[%443] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%452 = llvm.load %451 {alignment = 4 : i64} : !llvm.ptr -> f32
%453 = llvm.fsub %450, %452 : f32
%454 = llvm.fmul %453, %453 : f32
%455 = llvm.fpext %454 : f32 to f64
%456 = llvm.fdiv %455, %138 : f64
%457 = llvm.fadd %444, %456 : f64
%458 = llvm.add %443, %2 overflow<nsw, nuw> : i64
%459 = llvm.icmp "eq" %458, %74 : i64
llvm.cond_br %459, ^bb58(%457 : f64), ^bb57(%458, %457 : i64, f64)
^bb58(%460: f64):
%461 = llvm.fcmp "uge" %460, %142 : f64
%462 = llvm.or %93, %461 : i1
%463 = llvm.select %461, %441, %20 : i1, i8
%464 = llvm.select %461, %142, %460 : i1, f64
llvm.cond_br %462, ^bb60(%463, %464 : i8, f64), ^bb59(%4 : i64)
^bb59(%465: i64):
%466 = llvm.srem %465, %71 : i64
%467 = llvm.mul %466, %39 overflow<nsw> : i64
%468 = llvm.sdiv %465, %71 : i64
%469 = llvm.getelementptr %141[%467] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%470 = llvm.getelementptr %469[%468] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f32, f32)>
%471 = llvm.getelementptr inbounds|nuw %470[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%472 = llvm.load %471 {alignment = 4 : i64} : !llvm.ptr -> f32
%473 = llvm.getelementptr inbounds|nuw %99[%465] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %472, %473 {alignment = 4 : i64} : f32, !llvm.ptr
%474 = llvm.add %465, %2 overflow<nsw, nuw> : i64
%475 = llvm.icmp "eq" %474, %74 : i64
llvm.cond_br %475, ^bb60(%20, %460 : i8, f64), ^bb59(%474 : i64)
^bb60(%476: i8, %477: f64):
%478 = llvm.add %144, %21 overflow<nsw, nuw> : i32
%479 = llvm.icmp "eq" %144, %15 : i32
%480 = llvm.fcmp "ogt" %477, %13 : f64
%481 = llvm.select %479, %480, %19 : i1, i1
llvm.cond_br %481, ^bb18(%477, %476, %478 : f64, i8, i32), ^bb61
^bb61:
%482 = llvm.trunc %476 overflow<nuw> : i8 to i1
%483 = llvm.xor %482, %22 : i1
%484 = llvm.uitofp %483 : i1 to f32
llvm.br ^bb62(%484 : f32)
^bb62(%485: f32):
llvm.call tail @free(%104) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb63(%485 : f32)
^bb63(%486: f32):
%487 = llvm.getelementptr inbounds|nuw %98[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %486, %98 {alignment = 4 : i64} : f32, !llvm.ptr
%488 = llvm.getelementptr inbounds %102[%96] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%489 = llvm.getelementptr inbounds %101[%96] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%490 = llvm.getelementptr inbounds %100[%48] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%491 = llvm.getelementptr inbounds %99[%48] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%492 = llvm.icmp "eq" %103, %4 : i64
llvm.cond_br %492, ^bb64, ^bb5(%103, %487, %491, %490, %489, %488 : i64, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr)
^bb64:
llvm.return
}
llvm.func internal @__cotan_sfollow_rows(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(true) : i1
%1 = llvm.mlir.constant(0 : i64) : i64
llvm.call fastcc tail @__cotan_algebra_s.follow_each(%arg0, %0) : (!llvm.ptr, i1 {llvm.zeroext}) -> ()
llvm.return %1 : i64
}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func @sqrt(f64) -> f64 attributes {no_unwind}
}
