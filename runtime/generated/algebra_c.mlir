// Generated from algebra_c.c by tools/compile_runtime.py (8f18ac2960871849).
// Defines __cotan_cblas_cgemm __cotan_cblas_ctrsm __cotan_cgetrf_ __cotan_cpotrf_ __cotan_cgetrs_ __cotan_cgeqrf __cotan_ceigh __cotan_csvd __cotan_ceig __cotan_cfollow_columns __cotan_cfollow_rows
module {
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_c.str("NT\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_c.str.1("RUCN\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_c.str.2("RUNN\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_c.str.3("LLNU\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_c.str.4("LUTN\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_c.str.5("LUNN\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_c.str.6("LLTU\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_c.str.7("V\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_c.str.8("L\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_c.str.9("S\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_c.str.10("N\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_c.str.11("out of memory\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_c.str.12("a derivative needs a routine of LAPACK or BLAS; link all of both\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_cblas_cgemm(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: !llvm.ptr {llvm.readonly}, %arg7: !llvm.ptr, %arg8: i32, %arg9: !llvm.ptr, %arg10: i32, %arg11: !llvm.ptr {llvm.readonly}, %arg12: !llvm.ptr, %arg13: i32) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(4 : i64) : i64
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(12 : i64) : i64
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.mlir.constant(24 : i64) : i64
%6 = llvm.mlir.constant(32 : i64) : i64
%7 = llvm.mlir.constant(40 : i64) : i64
%8 = llvm.mlir.constant(-111 : i32) : i32
%9 = llvm.mlir.addressof @cgemm_ : !llvm.ptr
%10 = llvm.mlir.zero : !llvm.ptr
%11 = llvm.mlir.addressof @cgemm_64_ : !llvm.ptr
%12 = llvm.mlir.addressof @scipy_cgemm_ : !llvm.ptr
%13 = llvm.mlir.addressof @scipy_cgemm_64_ : !llvm.ptr
%14 = llvm.mlir.addressof @__cotan_algebra_c.str : !llvm.ptr
%15 = llvm.mlir.constant(1 : i64) : i64
%16 = llvm.mlir.constant(0 : i32) : i32
%17 = llvm.mlir.constant(0.000000e+00 : f32) : f32
%18 = llvm.mlir.constant(0 : i64) : i64
%19 = llvm.alloca %0 x !llvm.array<2 x struct<(f32, f32)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%20 = llvm.alloca %0 x !llvm.array<6 x i64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%21 = llvm.load %arg6 {alignment = 4 : i64} : !llvm.ptr -> f32
%22 = llvm.getelementptr inbounds|nuw %arg6[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 4 : i64} : !llvm.ptr -> f32
%24 = llvm.getelementptr inbounds|nuw %19[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %21, %19 {alignment = 16 : i64} : f32, !llvm.ptr
llvm.store %23, %24 {alignment = 4 : i64} : f32, !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %19[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %arg11 {alignment = 4 : i64} : !llvm.ptr -> f32
%27 = llvm.getelementptr inbounds|nuw %arg11[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 4 : i64} : !llvm.ptr -> f32
%29 = llvm.getelementptr inbounds|nuw %19[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %26, %25 {alignment = 8 : i64} : f32, !llvm.ptr
llvm.store %28, %29 {alignment = 4 : i64} : f32, !llvm.ptr
%30 = llvm.sext %arg4 : i32 to i64
llvm.store %30, %20 {alignment = 16 : i64} : i64, !llvm.ptr
%31 = llvm.getelementptr inbounds|nuw %20[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.sext %arg3 : i32 to i64
llvm.store %32, %31 {alignment = 8 : i64} : i64, !llvm.ptr
%33 = llvm.getelementptr inbounds|nuw %20[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.sext %arg5 : i32 to i64
llvm.store %34, %33 {alignment = 16 : i64} : i64, !llvm.ptr
%35 = llvm.getelementptr inbounds|nuw %20[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.sext %arg10 : i32 to i64
llvm.store %36, %35 {alignment = 8 : i64} : i64, !llvm.ptr
%37 = llvm.getelementptr inbounds|nuw %20[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.sext %arg8 : i32 to i64
llvm.store %38, %37 {alignment = 16 : i64} : i64, !llvm.ptr
%39 = llvm.getelementptr inbounds|nuw %20[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.sext %arg13 : i32 to i64
llvm.store %40, %39 {alignment = 8 : i64} : i64, !llvm.ptr
%41 = llvm.add %arg1, %8 overflow<nsw> : i32
%42 = llvm.add %arg2, %8 overflow<nsw> : i32
%43 = llvm.icmp "eq" %9, %10 : !llvm.ptr
%44 = llvm.icmp "eq" %11, %10 : !llvm.ptr
%45 = llvm.and %43, %44 : i1
llvm.cond_br %45, ^bb1, ^bb4
^bb1:
%46 = llvm.icmp "eq" %12, %10 : !llvm.ptr
%47 = llvm.icmp "eq" %13, %10 : !llvm.ptr
%48 = llvm.and %46, %47 : i1
llvm.cond_br %48, ^bb2, ^bb4
^bb2:
%49 = llvm.icmp "sgt" %arg3, %16 : i32
llvm.cond_br %49, ^bb3, ^bb14
^bb3:
%50 = llvm.icmp "sgt" %arg4, %16 : i32
%51 = llvm.icmp "sgt" %arg5, %16 : i32
%52 = llvm.icmp "eq" %41, %16 : i32
%53 = llvm.icmp "eq" %42, %16 : i32
%54 = llvm.fcmp "oeq" %26, %17 : f32
%55 = llvm.fcmp "oeq" %28, %17 : f32
%56 = llvm.and %54, %55 : i1
llvm.br ^bb5(%18 : i64)
^bb4:
%57 = llvm.icmp "eq" %12, %10 : !llvm.ptr
%58 = llvm.select %57, %13, %12 : i1, !llvm.ptr
%59 = llvm.select %44, %58, %11 : i1, !llvm.ptr
%60 = llvm.select %43, %59, %9 : i1, !llvm.ptr
%61 = llvm.sext %42 : i32 to i64
%62 = llvm.getelementptr inbounds %14[%61] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.sext %41 : i32 to i64
%64 = llvm.getelementptr inbounds %14[%63] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %60(%62, %64, %20, %31, %33, %19, %arg9, %35, %arg7, %37, %25, %arg12, %39, %15, %15) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
llvm.br ^bb14
^bb5(%65: i64):
llvm.cond_br %50, ^bb6, ^bb13
^bb6:
%66 = llvm.mul %65, %38 overflow<nsw> : i64
%67 = llvm.mul %65, %40 overflow<nsw> : i64
%68 = llvm.getelementptr %arg12[%67] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%69 = llvm.mul %65, %40 overflow<nsw> : i64
%70 = llvm.getelementptr %arg12[%69] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
llvm.br ^bb7(%18 : i64)
^bb7(%71: i64):
llvm.cond_br %51, ^bb8, ^bb10(%17, %17 : f32, f32)
^bb8:
%72 = llvm.mul %71, %36 overflow<nsw> : i64
llvm.br ^bb9(%18, %17, %17 : i64, f32, f32)
^bb9(%73: i64, %74: f32, %75: f32):
%76 = llvm.mul %73, %38 overflow<nsw> : i64
%77 = llvm.add %76, %65 overflow<nsw> : i64
%78 = llvm.add %73, %66 overflow<nsw> : i64
%79 = llvm.select %52, %78, %77 : i1, i64
%80 = llvm.getelementptr inbounds %arg7[%79] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%81 = llvm.load %80 {alignment = 4 : i64} : !llvm.ptr -> f32
%82 = llvm.getelementptr inbounds|nuw %80[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%83 = llvm.load %82 {alignment = 4 : i64} : !llvm.ptr -> f32
%84 = llvm.add %73, %72 overflow<nsw> : i64
%85 = llvm.mul %73, %36 overflow<nsw> : i64
%86 = llvm.add %85, %71 overflow<nsw> : i64
%87 = llvm.select %53, %86, %84 : i1, i64
%88 = llvm.getelementptr inbounds %arg9[%87] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%89 = llvm.load %88 {alignment = 4 : i64} : !llvm.ptr -> f32
%90 = llvm.getelementptr inbounds|nuw %88[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%91 = llvm.load %90 {alignment = 4 : i64} : !llvm.ptr -> f32
%92 = llvm.fmul %81, %89 : f32
%93 = llvm.fmul %83, %91 : f32
%94 = llvm.fmul %81, %91 : f32
%95 = llvm.fmul %83, %89 : f32
%96 = llvm.fsub %92, %93 : f32
%97 = llvm.fadd %95, %94 : f32
%98 = llvm.fadd %74, %96 : f32
%99 = llvm.fadd %75, %97 : f32
%100 = llvm.add %73, %15 overflow<nsw, nuw> : i64
%101 = llvm.icmp "eq" %100, %34 : i64
llvm.cond_br %101, ^bb10(%99, %98 : f32, f32), ^bb9(%100, %98, %99 : i64, f32, f32)
^bb10(%102: f32, %103: f32):
%104 = llvm.fmul %21, %103 : f32
%105 = llvm.fmul %23, %102 : f32
%106 = llvm.fmul %21, %102 : f32
%107 = llvm.fmul %23, %103 : f32
%108 = llvm.fsub %104, %105 : f32
%109 = llvm.fadd %106, %107 : f32
llvm.cond_br %56, ^bb12(%17, %17 : f32, f32), ^bb11
^bb11:
%110 = llvm.getelementptr %68[%71] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%111 = llvm.load %110 {alignment = 4 : i64} : !llvm.ptr -> f32
%112 = llvm.getelementptr inbounds|nuw %110[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%113 = llvm.load %112 {alignment = 4 : i64} : !llvm.ptr -> f32
%114 = llvm.fmul %26, %111 : f32
%115 = llvm.fmul %28, %113 : f32
%116 = llvm.fmul %26, %113 : f32
%117 = llvm.fmul %28, %111 : f32
%118 = llvm.fsub %114, %115 : f32
%119 = llvm.fadd %117, %116 : f32
llvm.br ^bb12(%118, %119 : f32, f32)
^bb12(%120: f32, %121: f32):
%122 = llvm.fadd %108, %120 : f32
%123 = llvm.fadd %109, %121 : f32
%124 = llvm.getelementptr %70[%71] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%125 = llvm.getelementptr inbounds|nuw %124[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %122, %124 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.store %123, %125 {alignment = 4 : i64} : f32, !llvm.ptr
%126 = llvm.add %71, %15 overflow<nsw, nuw> : i64
%127 = llvm.icmp "eq" %126, %30 : i64
llvm.cond_br %127, ^bb13, ^bb7(%126 : i64)
^bb13:
%128 = llvm.add %65, %15 overflow<nsw, nuw> : i64
%129 = llvm.icmp "eq" %128, %32 : i64
llvm.cond_br %129, ^bb14, ^bb5(%128 : i64)
^bb14:
llvm.return
}
llvm.func extern_weak @cgemm_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @cgemm_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_cgemm_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_cgemm_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_cblas_ctrsm(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: !llvm.ptr {llvm.readnone}, %arg8: !llvm.ptr, %arg9: i32, %arg10: !llvm.ptr, %arg11: i32) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(111 : i32) : i32
%2 = llvm.mlir.addressof @ctrsm_ : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @ctrsm_64_ : !llvm.ptr
%5 = llvm.mlir.addressof @scipy_ctrsm_ : !llvm.ptr
%6 = llvm.mlir.addressof @scipy_ctrsm_64_ : !llvm.ptr
%7 = llvm.mlir.addressof @__cotan_algebra_c.str.2 : !llvm.ptr
%8 = llvm.mlir.addressof @__cotan_algebra_c.str.1 : !llvm.ptr
%9 = llvm.mlir.constant(4 : i64) : i64
%10 = llvm.mlir.constant(1.000000e+00 : f32) : f32
%11 = llvm.mlir.constant(0.000000e+00 : f32) : f32
%12 = llvm.mlir.constant(1 : i64) : i64
%13 = llvm.getelementptr inbounds|nuw %7[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.getelementptr inbounds|nuw %8[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.mlir.constant(2 : i64) : i64
%16 = llvm.getelementptr inbounds|nuw %7[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.getelementptr inbounds|nuw %8[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.mlir.constant(3 : i64) : i64
%19 = llvm.getelementptr inbounds|nuw %7[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.getelementptr inbounds|nuw %8[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.mlir.constant(0 : i32) : i32
%22 = llvm.mlir.constant(-1 : i32) : i32
%23 = llvm.mlir.constant(0 : i64) : i64
%24 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%25 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%26 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%27 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%28 = llvm.alloca %0 x !llvm.struct<(f32, f32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
%29 = llvm.icmp "eq" %arg3, %1 : i32
%30 = llvm.icmp "eq" %2, %3 : !llvm.ptr
%31 = llvm.icmp "eq" %4, %3 : !llvm.ptr
%32 = llvm.and %30, %31 : i1
llvm.cond_br %32, ^bb1, ^bb4
^bb1:
%33 = llvm.icmp "eq" %5, %3 : !llvm.ptr
%34 = llvm.icmp "eq" %6, %3 : !llvm.ptr
%35 = llvm.and %33, %34 : i1
llvm.cond_br %35, ^bb2, ^bb4
^bb2:
%36 = llvm.sext %arg5 : i32 to i64
%37 = llvm.icmp "sgt" %arg5, %21 : i32
llvm.cond_br %37, ^bb3, ^bb21
^bb3:
%38 = llvm.add %arg5, %22 overflow<nsw> : i32
%39 = llvm.zext nneg %38 : i32 to i64
%40 = llvm.sext %arg6 : i32 to i64
%41 = llvm.icmp "sgt" %arg6, %21 : i32
%42 = llvm.sext %arg9 : i32 to i64
%43 = llvm.sext %arg9 : i32 to i64
%44 = llvm.sext %arg11 : i32 to i64
%45 = llvm.sext %arg9 : i32 to i64
%46 = llvm.add %45, %12 overflow<nsw> : i64
%47 = llvm.sext %arg9 : i32 to i64
%48 = llvm.add %47, %12 overflow<nsw> : i64
%49 = llvm.sext %arg11 : i32 to i64
llvm.br ^bb8(%23 : i64)
^bb4:
%50 = llvm.select %29, %7, %8 : i1, !llvm.ptr
%51 = llvm.sext %arg6 : i32 to i64
%52 = llvm.sext %arg5 : i32 to i64
%53 = llvm.sext %arg9 : i32 to i64
%54 = llvm.sext %arg11 : i32 to i64
llvm.intr.lifetime.start %24 : !llvm.ptr
llvm.intr.lifetime.start %25 : !llvm.ptr
llvm.intr.lifetime.start %26 : !llvm.ptr
llvm.intr.lifetime.start %27 : !llvm.ptr
llvm.intr.lifetime.start %28 : !llvm.ptr
llvm.store %51, %24 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %52, %25 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %53, %26 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %54, %27 {alignment = 8 : i64} : i64, !llvm.ptr
%55 = llvm.getelementptr inbounds|nuw %28[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %10, %28 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.store %11, %55 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.cond_br %32, ^bb5, ^bb7
^bb5:
%56 = llvm.icmp "eq" %5, %3 : !llvm.ptr
%57 = llvm.icmp "eq" %6, %3 : !llvm.ptr
%58 = llvm.and %56, %57 : i1
llvm.cond_br %58, ^bb6, ^bb7
^bb6:
llvm.call fastcc tail @__cotan_algebra_c.missing() : () -> ()
llvm.unreachable
^bb7:
%59 = llvm.icmp "eq" %5, %3 : !llvm.ptr
%60 = llvm.select %59, %6, %5 : i1, !llvm.ptr
%61 = llvm.select %31, %60, %4 : i1, !llvm.ptr
%62 = llvm.select %30, %61, %2 : i1, !llvm.ptr
%63 = llvm.select %29, %13, %14 : i1, !llvm.ptr
%64 = llvm.select %29, %16, %17 : i1, !llvm.ptr
%65 = llvm.select %29, %19, %20 : i1, !llvm.ptr
llvm.call %62(%50, %63, %64, %65, %24, %25, %28, %arg8, %26, %arg10, %27, %12, %12, %12, %12) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64, i64, i64) -> ()
llvm.intr.lifetime.end %24 : !llvm.ptr
llvm.intr.lifetime.end %25 : !llvm.ptr
llvm.intr.lifetime.end %26 : !llvm.ptr
llvm.intr.lifetime.end %27 : !llvm.ptr
llvm.intr.lifetime.end %28 : !llvm.ptr
llvm.br ^bb21
^bb8(%66: i64):
%67 = llvm.select %29, %66, %36 : i1, i64
llvm.cond_br %41, ^bb9, ^bb20
^bb9:
%68 = llvm.sub %39, %66 overflow<nsw> : i64
%69 = llvm.select %29, %66, %68 : i1, i64
%70 = llvm.add %68, %12 overflow<nsw> : i64
%71 = llvm.select %29, %23, %70 : i1, i64
%72 = llvm.getelementptr %arg8[%69] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%73 = llvm.icmp "slt" %71, %67 : i64
%74 = llvm.mul %69, %43 overflow<nsw> : i64
%75 = llvm.getelementptr %arg8[%74] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%76 = llvm.mul %69, %44 overflow<nsw> : i64
%77 = llvm.getelementptr %arg10[%76] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%78 = llvm.mul %69, %46 : i64
%79 = llvm.getelementptr inbounds %arg8[%78] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%80 = llvm.getelementptr inbounds|nuw %79[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%81 = llvm.mul %69, %48 : i64
%82 = llvm.getelementptr inbounds %arg8[%81] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%83 = llvm.getelementptr inbounds|nuw %82[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%84 = llvm.mul %69, %49 overflow<nsw> : i64
%85 = llvm.getelementptr %arg10[%84] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
llvm.br ^bb10(%23 : i64)
^bb10(%86: i64):
%87 = llvm.getelementptr %arg10[%86] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
llvm.cond_br %73, ^bb11, ^bb16
^bb11:
%88 = llvm.getelementptr %77[%86] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%89 = llvm.getelementptr inbounds|nuw %88[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%90 = llvm.load %88 {alignment = 4 : i64} : !llvm.ptr -> f32
%91 = llvm.load %89 {alignment = 4 : i64} : !llvm.ptr -> f32
llvm.br ^bb12(%91, %90, %71 : f32, f32, i64)
^bb12(%92: f32, %93: f32, %94: i64):
llvm.cond_br %29, ^bb14, ^bb13
^bb13:
%95 = llvm.mul %94, %42 overflow<nsw> : i64
%96 = llvm.getelementptr %72[%95] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%97 = llvm.getelementptr inbounds|nuw %96[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%98 = llvm.load %97 {alignment = 4 : i64} : !llvm.ptr -> f32
%99 = llvm.fneg %98 : f32
llvm.br ^bb15(%96, %99 : !llvm.ptr, f32)
^bb14:
%100 = llvm.getelementptr %75[%94] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%101 = llvm.getelementptr inbounds|nuw %100[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%102 = llvm.load %101 {alignment = 4 : i64} : !llvm.ptr -> f32
llvm.br ^bb15(%100, %102 : !llvm.ptr, f32)
^bb15(%103: !llvm.ptr, %104: f32):
%105 = llvm.load %103 {alignment = 4 : i64} : !llvm.ptr -> f32
%106 = llvm.mul %94, %44 overflow<nsw> : i64
%107 = llvm.getelementptr %87[%106] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%108 = llvm.load %107 {alignment = 4 : i64} : !llvm.ptr -> f32
%109 = llvm.getelementptr inbounds|nuw %107[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%110 = llvm.load %109 {alignment = 4 : i64} : !llvm.ptr -> f32
%111 = llvm.fmul %105, %108 : f32
%112 = llvm.fmul %104, %110 : f32
%113 = llvm.fmul %105, %110 : f32
%114 = llvm.fmul %104, %108 : f32
%115 = llvm.fsub %111, %112 : f32
%116 = llvm.fadd %114, %113 : f32
%117 = llvm.fsub %93, %115 : f32
%118 = llvm.fsub %92, %116 : f32
llvm.store %117, %88 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.store %118, %89 {alignment = 4 : i64} : f32, !llvm.ptr
%119 = llvm.add %94, %12 overflow<nsw> : i64
%120 = llvm.icmp "eq" %119, %67 : i64
llvm.cond_br %120, ^bb16, ^bb12(%118, %117, %119 : f32, f32, i64)
^bb16:
llvm.cond_br %29, ^bb18, ^bb17
^bb17:
%121 = llvm.load %80 {alignment = 4 : i64} : !llvm.ptr -> f32
%122 = llvm.fneg %121 : f32
llvm.br ^bb19(%79, %122 : !llvm.ptr, f32)
^bb18:
%123 = llvm.load %83 {alignment = 4 : i64} : !llvm.ptr -> f32
llvm.br ^bb19(%82, %123 : !llvm.ptr, f32)
^bb19(%124: !llvm.ptr, %125: f32):
%126 = llvm.load %124 {alignment = 4 : i64} : !llvm.ptr -> f32
%127 = llvm.getelementptr %85[%86] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%128 = llvm.load %127 {alignment = 4 : i64} : !llvm.ptr -> f32
%129 = llvm.getelementptr inbounds|nuw %127[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%130 = llvm.load %129 {alignment = 4 : i64} : !llvm.ptr -> f32
%131 = llvm.fmul %126, %128 : f32
%132 = llvm.fmul %125, %130 : f32
%133 = llvm.fadd %131, %132 : f32
%134 = llvm.fmul %126, %126 : f32
%135 = llvm.fmul %125, %125 : f32
%136 = llvm.fadd %135, %134 : f32
%137 = llvm.fmul %126, %130 : f32
%138 = llvm.fmul %125, %128 : f32
%139 = llvm.fsub %137, %138 : f32
%140 = llvm.fdiv %133, %136 : f32
%141 = llvm.fdiv %139, %136 : f32
llvm.store %140, %127 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.store %141, %129 {alignment = 4 : i64} : f32, !llvm.ptr
%142 = llvm.add %86, %12 overflow<nsw, nuw> : i64
%143 = llvm.icmp "eq" %142, %40 : i64
llvm.cond_br %143, ^bb20, ^bb10(%142 : i64)
^bb20:
%144 = llvm.add %66, %12 overflow<nsw, nuw> : i64
%145 = llvm.icmp "eq" %144, %36 : i64
llvm.cond_br %145, ^bb21, ^bb8(%144 : i64)
^bb21:
llvm.return
}
llvm.func extern_weak @ctrsm_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @ctrsm_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_ctrsm_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_ctrsm_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_cgetrf_(%arg0: !llvm.ptr {llvm.readnone}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr, %arg3: !llvm.ptr {llvm.readonly}, %arg4: !llvm.ptr {llvm.writeonly}, %arg5: !llvm.ptr {llvm.readnone}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(3 : i64) : i64
%6 = llvm.mlir.constant(-1 : i8) : i8
%7 = llvm.mlir.addressof @cgetrf_ : !llvm.ptr
%8 = llvm.mlir.addressof @cgetrf_64_ : !llvm.ptr
%9 = llvm.mlir.addressof @scipy_cgetrf_ : !llvm.ptr
%10 = llvm.mlir.addressof @scipy_cgetrf_64_ : !llvm.ptr
%11 = llvm.mlir.constant(-8 : i64) : i64
%12 = llvm.mlir.addressof @__cotan_algebra_c.str.11 : !llvm.ptr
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
llvm.call fastcc tail @__cotan_algebra_c.missing() : () -> ()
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
llvm.func extern_weak @cgetrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @cgetrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_cgetrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_cgetrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_algebra_c.missing() attributes {dso_local, no_inline, passthrough = ["cold", "noreturn"]} {
%0 = llvm.mlir.addressof @__cotan_algebra_c.str.12 : !llvm.ptr
llvm.call tail @__cotan_fault(%0) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func internal @__cotan_cpotrf_(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr, %arg3: !llvm.ptr {llvm.readonly}, %arg4: !llvm.ptr {llvm.writeonly}, %arg5: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.addressof @cpotrf_ : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @cpotrf_64_ : !llvm.ptr
%5 = llvm.mlir.addressof @scipy_cpotrf_ : !llvm.ptr
%6 = llvm.mlir.addressof @scipy_cpotrf_64_ : !llvm.ptr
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
llvm.call fastcc tail @__cotan_algebra_c.missing() : () -> ()
llvm.unreachable
}
llvm.func extern_weak @cpotrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @cpotrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_cpotrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_cpotrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_cgetrs_(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr {llvm.readonly}, %arg3: !llvm.ptr, %arg4: !llvm.ptr {llvm.readonly}, %arg5: !llvm.ptr {llvm.readonly}, %arg6: !llvm.ptr, %arg7: !llvm.ptr {llvm.readonly}, %arg8: !llvm.ptr {llvm.readnone}, %arg9: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(78 : i8) : i8
%2 = llvm.mlir.constant(3 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(0 : i32) : i32
%5 = llvm.mlir.constant(4 : i64) : i64
%6 = llvm.mlir.constant(-8 : i64) : i64
%7 = llvm.mlir.constant(-4 : i64) : i64
%8 = llvm.mlir.constant(1 : i64) : i64
%9 = llvm.mlir.addressof @__cotan_algebra_c.str.3 : !llvm.ptr
%10 = llvm.mlir.addressof @__cotan_algebra_c.str.4 : !llvm.ptr
%11 = llvm.mlir.constant(1.000000e+00 : f32) : f32
%12 = llvm.mlir.constant(0.000000e+00 : f32) : f32
%13 = llvm.mlir.addressof @ctrsm_ : !llvm.ptr
%14 = llvm.mlir.zero : !llvm.ptr
%15 = llvm.mlir.addressof @ctrsm_64_ : !llvm.ptr
%16 = llvm.mlir.addressof @scipy_ctrsm_ : !llvm.ptr
%17 = llvm.mlir.addressof @scipy_ctrsm_64_ : !llvm.ptr
%18 = llvm.getelementptr inbounds|nuw %9[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.getelementptr inbounds|nuw %10[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.mlir.constant(2 : i64) : i64
%21 = llvm.getelementptr inbounds|nuw %9[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.getelementptr inbounds|nuw %10[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.getelementptr inbounds|nuw %9[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.getelementptr inbounds|nuw %10[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.mlir.addressof @__cotan_algebra_c.str.5 : !llvm.ptr
%26 = llvm.mlir.addressof @__cotan_algebra_c.str.6 : !llvm.ptr
%27 = llvm.getelementptr inbounds|nuw %25[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.getelementptr inbounds|nuw %26[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.getelementptr inbounds|nuw %25[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.getelementptr inbounds|nuw %26[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.getelementptr inbounds|nuw %25[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.getelementptr inbounds|nuw %26[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.mlir.constant(-1 : i64) : i64
%34 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%35 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%36 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%37 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%38 = llvm.alloca %0 x !llvm.struct<(f32, f32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
%39 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%40 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%41 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%42 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%43 = llvm.alloca %0 x !llvm.struct<(f32, f32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
%44 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%45 = llvm.icmp "eq" %44, %1 : i8
llvm.cond_br %45, ^bb1, ^bb6
^bb1:
%46 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%47 = llvm.sext %46 : i32 to i64
%48 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%49 = llvm.sext %48 : i32 to i64
%50 = llvm.load %arg7 {alignment = 4 : i64} : !llvm.ptr -> i32
%51 = llvm.sext %50 : i32 to i64
%52 = llvm.mul %51, %49 overflow<nsw> : i64
%53 = llvm.shl %52, %2 overflow<nsw> : i64
%54 = llvm.getelementptr inbounds %arg6[%53] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.icmp "sgt" %52, %3 : i64
llvm.cond_br %55, ^bb2, ^bb6
^bb2:
%56 = llvm.icmp "sgt" %46, %4 : i32
llvm.br ^bb3(%arg6 : !llvm.ptr)
^bb3(%57: !llvm.ptr):
llvm.cond_br %56, ^bb4(%3 : i64), ^bb5
^bb4(%58: i64):
%59 = llvm.getelementptr inbounds|nuw %57[%58] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%60 = llvm.load %59 {alignment = 4 : i64} : !llvm.ptr -> f32
%61 = llvm.getelementptr inbounds|nuw %59[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.load %61 {alignment = 4 : i64} : !llvm.ptr -> f32
%63 = llvm.getelementptr inbounds|nuw %arg5[%58] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%64 = llvm.load %63 {alignment = 4 : i64} : !llvm.ptr -> i32
%65 = llvm.sext %64 : i32 to i64
%66 = llvm.getelementptr %57[%65] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%67 = llvm.getelementptr %66[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%68 = llvm.load %67 {alignment = 4 : i64} : !llvm.ptr -> f32
%69 = llvm.getelementptr %66[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%70 = llvm.load %69 {alignment = 4 : i64} : !llvm.ptr -> f32
llvm.store %68, %59 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.store %70, %61 {alignment = 4 : i64} : f32, !llvm.ptr
%71 = llvm.load %63 {alignment = 4 : i64} : !llvm.ptr -> i32
%72 = llvm.sext %71 : i32 to i64
%73 = llvm.getelementptr %57[%72] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%74 = llvm.getelementptr %73[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%75 = llvm.getelementptr %73[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %60, %74 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.store %62, %75 {alignment = 4 : i64} : f32, !llvm.ptr
%76 = llvm.add %58, %8 overflow<nsw, nuw> : i64
%77 = llvm.icmp "eq" %76, %47 : i64
llvm.cond_br %77, ^bb5, ^bb4(%76 : i64)
^bb5:
%78 = llvm.getelementptr inbounds %57[%51] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%79 = llvm.icmp "ult" %78, %54 : !llvm.ptr
llvm.cond_br %79, ^bb3(%78 : !llvm.ptr), ^bb6
^bb6:
%80 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%81 = llvm.icmp "eq" %80, %1 : i8
%82 = llvm.select %81, %9, %10 : i1, !llvm.ptr
%83 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%84 = llvm.sext %83 : i32 to i64
%85 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%86 = llvm.sext %85 : i32 to i64
%87 = llvm.load %arg4 {alignment = 4 : i64} : !llvm.ptr -> i32
%88 = llvm.sext %87 : i32 to i64
%89 = llvm.load %arg7 {alignment = 4 : i64} : !llvm.ptr -> i32
%90 = llvm.sext %89 : i32 to i64
llvm.intr.lifetime.start %39 : !llvm.ptr
llvm.intr.lifetime.start %40 : !llvm.ptr
llvm.intr.lifetime.start %41 : !llvm.ptr
llvm.intr.lifetime.start %42 : !llvm.ptr
llvm.intr.lifetime.start %43 : !llvm.ptr
llvm.store %84, %39 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %86, %40 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %88, %41 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %90, %42 {alignment = 8 : i64} : i64, !llvm.ptr
%91 = llvm.getelementptr inbounds|nuw %43[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %11, %43 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.store %12, %91 {alignment = 4 : i64} : f32, !llvm.ptr
%92 = llvm.icmp "eq" %13, %14 : !llvm.ptr
%93 = llvm.icmp "eq" %15, %14 : !llvm.ptr
%94 = llvm.and %92, %93 : i1
llvm.cond_br %94, ^bb7, ^bb9
^bb7:
%95 = llvm.icmp "eq" %16, %14 : !llvm.ptr
%96 = llvm.icmp "eq" %17, %14 : !llvm.ptr
%97 = llvm.and %95, %96 : i1
llvm.cond_br %97, ^bb8, ^bb9
^bb8:
llvm.call fastcc tail @__cotan_algebra_c.missing() : () -> ()
llvm.unreachable
^bb9:
%98 = llvm.icmp "eq" %16, %14 : !llvm.ptr
%99 = llvm.select %98, %17, %16 : i1, !llvm.ptr
%100 = llvm.select %93, %99, %15 : i1, !llvm.ptr
%101 = llvm.select %92, %100, %13 : i1, !llvm.ptr
%102 = llvm.select %81, %18, %19 : i1, !llvm.ptr
%103 = llvm.select %81, %21, %22 : i1, !llvm.ptr
%104 = llvm.select %81, %23, %24 : i1, !llvm.ptr
llvm.call %101(%82, %102, %103, %104, %39, %40, %43, %arg3, %41, %arg6, %42, %8, %8, %8, %8) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64, i64, i64) -> ()
llvm.intr.lifetime.end %39 : !llvm.ptr
llvm.intr.lifetime.end %40 : !llvm.ptr
llvm.intr.lifetime.end %41 : !llvm.ptr
llvm.intr.lifetime.end %42 : !llvm.ptr
llvm.intr.lifetime.end %43 : !llvm.ptr
%105 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%106 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%107 = llvm.sext %106 : i32 to i64
%108 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%109 = llvm.sext %108 : i32 to i64
%110 = llvm.load %arg4 {alignment = 4 : i64} : !llvm.ptr -> i32
%111 = llvm.sext %110 : i32 to i64
%112 = llvm.load %arg7 {alignment = 4 : i64} : !llvm.ptr -> i32
%113 = llvm.sext %112 : i32 to i64
llvm.intr.lifetime.start %34 : !llvm.ptr
llvm.intr.lifetime.start %35 : !llvm.ptr
llvm.intr.lifetime.start %36 : !llvm.ptr
llvm.intr.lifetime.start %37 : !llvm.ptr
llvm.intr.lifetime.start %38 : !llvm.ptr
llvm.store %107, %34 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %109, %35 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %111, %36 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %113, %37 {alignment = 8 : i64} : i64, !llvm.ptr
%114 = llvm.getelementptr inbounds|nuw %38[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %11, %38 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.store %12, %114 {alignment = 4 : i64} : f32, !llvm.ptr
%115 = llvm.icmp "eq" %17, %14 : !llvm.ptr
%116 = llvm.and %98, %115 : i1
%117 = llvm.and %94, %116 : i1
llvm.cond_br %117, ^bb10, ^bb11
^bb10:
llvm.call fastcc @__cotan_algebra_c.missing() : () -> ()
llvm.unreachable
^bb11:
%118 = llvm.icmp "eq" %105, %1 : i8
%119 = llvm.select %118, %25, %26 : i1, !llvm.ptr
%120 = llvm.select %118, %27, %28 : i1, !llvm.ptr
%121 = llvm.select %118, %29, %30 : i1, !llvm.ptr
%122 = llvm.select %118, %31, %32 : i1, !llvm.ptr
llvm.call %101(%119, %120, %121, %122, %34, %35, %38, %arg3, %36, %arg6, %37, %8, %8, %8, %8) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64, i64, i64) -> ()
llvm.intr.lifetime.end %34 : !llvm.ptr
llvm.intr.lifetime.end %35 : !llvm.ptr
llvm.intr.lifetime.end %36 : !llvm.ptr
llvm.intr.lifetime.end %37 : !llvm.ptr
llvm.intr.lifetime.end %38 : !llvm.ptr
%123 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%124 = llvm.icmp "eq" %123, %1 : i8
llvm.cond_br %124, ^bb17, ^bb12
^bb12:
%125 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%126 = llvm.sext %125 : i32 to i64
%127 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%128 = llvm.sext %127 : i32 to i64
%129 = llvm.load %arg7 {alignment = 4 : i64} : !llvm.ptr -> i32
%130 = llvm.sext %129 : i32 to i64
%131 = llvm.mul %130, %128 overflow<nsw> : i64
%132 = llvm.shl %131, %2 overflow<nsw> : i64
%133 = llvm.getelementptr inbounds %arg6[%132] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%134 = llvm.icmp "sgt" %131, %3 : i64
llvm.cond_br %134, ^bb13, ^bb17
^bb13:
%135 = llvm.icmp "sgt" %125, %4 : i32
llvm.br ^bb14(%arg6 : !llvm.ptr)
^bb14(%136: !llvm.ptr):
llvm.cond_br %135, ^bb15(%3 : i64), ^bb16
^bb15(%137: i64):
%138 = llvm.xor %137, %33 : i64
%139 = llvm.add %138, %126 overflow<nsw> : i64
%140 = llvm.getelementptr inbounds %136[%139] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%141 = llvm.load %140 {alignment = 4 : i64} : !llvm.ptr -> f32
%142 = llvm.getelementptr inbounds|nuw %140[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%143 = llvm.load %142 {alignment = 4 : i64} : !llvm.ptr -> f32
%144 = llvm.getelementptr inbounds %arg5[%139] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%145 = llvm.load %144 {alignment = 4 : i64} : !llvm.ptr -> i32
%146 = llvm.sext %145 : i32 to i64
%147 = llvm.getelementptr %136[%146] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%148 = llvm.getelementptr %147[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%149 = llvm.load %148 {alignment = 4 : i64} : !llvm.ptr -> f32
%150 = llvm.getelementptr %147[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%151 = llvm.load %150 {alignment = 4 : i64} : !llvm.ptr -> f32
llvm.store %149, %140 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.store %151, %142 {alignment = 4 : i64} : f32, !llvm.ptr
%152 = llvm.load %144 {alignment = 4 : i64} : !llvm.ptr -> i32
%153 = llvm.sext %152 : i32 to i64
%154 = llvm.getelementptr %136[%153] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%155 = llvm.getelementptr %154[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%156 = llvm.getelementptr %154[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %141, %155 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.store %143, %156 {alignment = 4 : i64} : f32, !llvm.ptr
%157 = llvm.add %137, %8 overflow<nsw, nuw> : i64
%158 = llvm.icmp "eq" %157, %126 : i64
llvm.cond_br %158, ^bb16, ^bb15(%157 : i64)
^bb16:
%159 = llvm.getelementptr inbounds %136[%130] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%160 = llvm.icmp "ult" %159, %133 : !llvm.ptr
llvm.cond_br %160, ^bb14(%159 : !llvm.ptr), ^bb17
^bb17:
llvm.return
}
llvm.func internal @__cotan_cgeqrf(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(2 : i32) : i32
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.addressof @cgeqrf_ : !llvm.ptr
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.addressof @cgeqrf_64_ : !llvm.ptr
%7 = llvm.mlir.addressof @scipy_cgeqrf_ : !llvm.ptr
%8 = llvm.mlir.addressof @scipy_cgeqrf_64_ : !llvm.ptr
%9 = llvm.mlir.constant(40 : i64) : i64
%10 = llvm.mlir.constant(16 : i64) : i64
%11 = llvm.mlir.constant(64 : i64) : i64
%12 = llvm.mlir.constant(48 : i64) : i64
%13 = llvm.mlir.constant(24 : i64) : i64
%14 = llvm.mlir.constant(32 : i64) : i64
%15 = llvm.mlir.constant(56 : i64) : i64
%16 = llvm.mlir.constant(3 : i64) : i64
%17 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_c.problem_of(%17, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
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
llvm.call fastcc tail @__cotan_algebra_c.missing() : () -> ()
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
llvm.func internal unnamed_addr fastcc @__cotan_algebra_c.problem_of(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.noalias, llvm.nonnull, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>, llvm.writeonly}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: i32 {llvm.range = #llvm.constant_range<i32, 2, 4>}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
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
%11 = llvm.mlir.constant(3 : i64) : i64
%12 = llvm.mlir.constant(0 : i64) : i64
%13 = llvm.mlir.addressof @__cotan_algebra_c.str.11 : !llvm.ptr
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
llvm.func extern_weak @cgeqrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @cgeqrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_cgeqrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_cgeqrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_ceigh(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(2 : i32) : i32
%2 = llvm.mlir.addressof @cheev_ : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @cheev_64_ : !llvm.ptr
%5 = llvm.mlir.addressof @scipy_cheev_ : !llvm.ptr
%6 = llvm.mlir.addressof @scipy_cheev_64_ : !llvm.ptr
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(40 : i64) : i64
%9 = llvm.mlir.constant(16 : i64) : i64
%10 = llvm.mlir.constant(56 : i64) : i64
%11 = llvm.mlir.constant(48 : i64) : i64
%12 = llvm.mlir.constant(24 : i64) : i64
%13 = llvm.mlir.constant(32 : i64) : i64
%14 = llvm.mlir.addressof @__cotan_algebra_c.str.7 : !llvm.ptr
%15 = llvm.mlir.addressof @__cotan_algebra_c.str.8 : !llvm.ptr
%16 = llvm.mlir.constant(1 : i64) : i64
%17 = llvm.mlir.constant(64 : i64) : i64
%18 = llvm.mlir.constant(3 : i64) : i64
%19 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_c.problem_of(%19, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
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
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.getelementptr inbounds %37[%39] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%41 = llvm.getelementptr inbounds|nuw %19[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %29(%14, %15, %30, %32, %33, %35, %37, %38, %40, %41, %16, %16) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
%42 = llvm.getelementptr inbounds|nuw %19[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.icmp "eq" %43, %3 : !llvm.ptr
llvm.cond_br %44, ^bb5, ^bb4
^bb3:
llvm.call fastcc tail @__cotan_algebra_c.missing() : () -> ()
llvm.unreachable
^bb4:
%45 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%46 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%47 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.shl %46, %18 : i64
%49 = llvm.mul %48, %47 : i64
"llvm.intr.memcpy"(%43, %45, %49) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {llvm.align = 4 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb5
^bb5:
%50 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%50) {no_unwind} : (!llvm.ptr) -> ()
%51 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%51) {no_unwind} : (!llvm.ptr) -> ()
%52 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %52 : i64
}
llvm.func extern_weak @cheev_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @cheev_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_cheev_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_cheev_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_csvd(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(3 : i32) : i32
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.addressof @cgesvd_ : !llvm.ptr
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.addressof @cgesvd_64_ : !llvm.ptr
%7 = llvm.mlir.addressof @scipy_cgesvd_ : !llvm.ptr
%8 = llvm.mlir.addressof @scipy_cgesvd_64_ : !llvm.ptr
%9 = llvm.mlir.constant(40 : i64) : i64
%10 = llvm.mlir.constant(16 : i64) : i64
%11 = llvm.mlir.constant(56 : i64) : i64
%12 = llvm.mlir.constant(64 : i64) : i64
%13 = llvm.mlir.constant(72 : i64) : i64
%14 = llvm.mlir.constant(48 : i64) : i64
%15 = llvm.mlir.constant(24 : i64) : i64
%16 = llvm.mlir.constant(32 : i64) : i64
%17 = llvm.mlir.addressof @__cotan_algebra_c.str.9 : !llvm.ptr
%18 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%19 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_c.problem_of(%18, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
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
%47 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.getelementptr inbounds %45[%47] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%49 = llvm.getelementptr inbounds|nuw %18[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %34(%17, %17, %18, %21, %36, %37, %40, %41, %37, %43, %19, %45, %46, %48, %49, %3, %3) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
%50 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%50) {no_unwind} : (!llvm.ptr) -> ()
%51 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%51) {no_unwind} : (!llvm.ptr) -> ()
%52 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %52 : i64
^bb3:
llvm.call fastcc tail @__cotan_algebra_c.missing() : () -> ()
llvm.unreachable
}
llvm.func extern_weak @cgesvd_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @cgesvd_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_cgesvd_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_cgesvd_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_ceig(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(2 : i32) : i32
%2 = llvm.mlir.addressof @cgeev_ : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @cgeev_64_ : !llvm.ptr
%5 = llvm.mlir.addressof @scipy_cgeev_ : !llvm.ptr
%6 = llvm.mlir.addressof @scipy_cgeev_64_ : !llvm.ptr
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(40 : i64) : i64
%9 = llvm.mlir.constant(16 : i64) : i64
%10 = llvm.mlir.constant(56 : i64) : i64
%11 = llvm.mlir.constant(64 : i64) : i64
%12 = llvm.mlir.constant(48 : i64) : i64
%13 = llvm.mlir.constant(24 : i64) : i64
%14 = llvm.mlir.constant(32 : i64) : i64
%15 = llvm.mlir.addressof @__cotan_algebra_c.str.10 : !llvm.ptr
%16 = llvm.mlir.addressof @__cotan_algebra_c.str.7 : !llvm.ptr
%17 = llvm.mlir.constant(1 : i64) : i64
%18 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_c.problem_of(%18, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
%19 = llvm.icmp "eq" %2, %3 : !llvm.ptr
%20 = llvm.icmp "eq" %4, %3 : !llvm.ptr
%21 = llvm.and %19, %20 : i1
llvm.cond_br %21, ^bb1, ^bb2
^bb1:
%22 = llvm.icmp "eq" %5, %3 : !llvm.ptr
%23 = llvm.icmp "eq" %6, %3 : !llvm.ptr
%24 = llvm.and %22, %23 : i1
llvm.cond_br %24, ^bb3, ^bb2
^bb2:
%25 = llvm.icmp "eq" %5, %3 : !llvm.ptr
%26 = llvm.select %25, %6, %5 : i1, !llvm.ptr
%27 = llvm.select %20, %26, %4 : i1, !llvm.ptr
%28 = llvm.select %19, %27, %2 : i1, !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %18[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.getelementptr inbounds|nuw %18[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.getelementptr inbounds|nuw %18[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.getelementptr inbounds|nuw %18[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%35 = llvm.getelementptr inbounds|nuw %18[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%37 = llvm.getelementptr inbounds|nuw %18[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%39 = llvm.getelementptr inbounds|nuw %18[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.getelementptr inbounds %38[%40] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%42 = llvm.getelementptr inbounds|nuw %18[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %28(%15, %16, %29, %31, %32, %34, %3, %32, %36, %32, %38, %39, %41, %42, %17, %17) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
%43 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%43) {no_unwind} : (!llvm.ptr) -> ()
%44 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%44) {no_unwind} : (!llvm.ptr) -> ()
%45 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %45 : i64
^bb3:
llvm.call fastcc tail @__cotan_algebra_c.missing() : () -> ()
llvm.unreachable
}
llvm.func extern_weak @cgeev_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @cgeev_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_cgeev_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_cgeev_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_cfollow_columns(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(false) : i1
%1 = llvm.mlir.constant(0 : i64) : i64
llvm.call fastcc tail @__cotan_algebra_c.follow_each(%arg0, %0) : (!llvm.ptr, i1 {llvm.zeroext}) -> ()
llvm.return %1 : i64
}
llvm.func internal unnamed_addr fastcc @__cotan_algebra_c.follow_each(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i1 {llvm.zeroext}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(2 : i64) : i64
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.constant(-3 : i64) : i64
%5 = llvm.mlir.constant(0 : i64) : i64
%6 = llvm.mlir.constant(16 : i64) : i64
%7 = llvm.mlir.constant(5 : i64) : i64
%8 = llvm.mlir.constant(24 : i64) : i64
%9 = llvm.mlir.constant(3 : i64) : i64
%10 = llvm.mlir.constant(-1 : i64) : i64
%11 = llvm.mlir.constant(0.000000e+00 : f32) : f32
%12 = llvm.mlir.zero : !llvm.ptr
%13 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%14 = llvm.mlir.constant(4 : i64) : i64
%15 = llvm.mlir.constant(0 : i8) : i8
%16 = llvm.mlir.constant(1.225000e-07 : f64) : f64
%17 = llvm.mlir.constant(1.000000e-02 : f64) : f64
%18 = llvm.mlir.constant(0 : i32) : i32
%19 = llvm.mlir.constant(12 : i64) : i64
%20 = llvm.mlir.constant(true) : i1
%21 = llvm.mlir.constant(false) : i1
%22 = llvm.mlir.constant(1 : i8) : i8
%23 = llvm.mlir.addressof @__cotan_algebra_c.str.11 : !llvm.ptr
%24 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%25 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%26 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%28 = llvm.add %27, %2 overflow<nsw> : i64
%29 = llvm.icmp "sgt" %27, %2 : i64
llvm.cond_br %29, ^bb1, ^bb3(%3 : i64)
^bb1:
%30 = llvm.add %27, %4 overflow<nsw> : i64
llvm.br ^bb2(%3, %5 : i64, i64)
^bb2(%31: i64, %32: i64):
%33 = llvm.getelementptr inbounds|nuw %arg0[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%34 = llvm.getelementptr inbounds|nuw %33[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.mul %35, %31 overflow<nsw> : i64
%37 = llvm.add %32, %3 overflow<nsw, nuw> : i64
%38 = llvm.icmp "eq" %32, %30 : i64
llvm.cond_br %38, ^bb3(%36 : i64), ^bb2(%36, %37 : i64, i64)
^bb3(%39: i64):
%40 = llvm.getelementptr inbounds %arg0[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> i64
%42 = llvm.getelementptr %40[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
%44 = llvm.shl %28, %3 overflow<nsw> : i64
%45 = llvm.getelementptr %arg0[%44] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%46 = llvm.getelementptr %45[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%47 = llvm.getelementptr %46[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> i64
%49 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> i64
%50 = llvm.mul %49, %48 overflow<nsw> : i64
%51 = llvm.icmp "eq" %39, %5 : i64
llvm.cond_br %51, ^bb48, ^bb4
^bb4:
%52 = llvm.shl %28, %7 overflow<nsw> : i64
%53 = llvm.getelementptr inbounds %arg0[%52] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> i64
%55 = llvm.inttoptr %54 : i64 to !llvm.ptr
%56 = llvm.mul %28, %8 overflow<nsw> : i64
%57 = llvm.getelementptr inbounds %arg0[%56] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%58 = llvm.load %57 {alignment = 8 : i64} : !llvm.ptr -> i64
%59 = llvm.inttoptr %58 : i64 to !llvm.ptr
%60 = llvm.getelementptr inbounds %arg0[%44] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%61 = llvm.load %60 {alignment = 8 : i64} : !llvm.ptr -> i64
%62 = llvm.inttoptr %61 : i64 to !llvm.ptr
%63 = llvm.getelementptr inbounds %arg0[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%64 = llvm.load %63 {alignment = 8 : i64} : !llvm.ptr -> i64
%65 = llvm.inttoptr %64 : i64 to !llvm.ptr
%66 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%67 = llvm.inttoptr %66 : i64 to !llvm.ptr
%68 = llvm.select %arg1, %48, %5 : i1, i64
%69 = llvm.icmp "eq" %50, %5 : i64
%70 = llvm.sub %43, %68 overflow<nsw> : i64
%71 = llvm.icmp "eq" %68, %5 : i64
%72 = llvm.sub %41, %70 overflow<nsw> : i64
%73 = llvm.select %71, %72, %68 : i1, i64
%74 = llvm.select %71, %5, %70 : i1, i64
%75 = llvm.sub %41, %74 : i64
%76 = llvm.mul %75, %73 : i64
%77 = llvm.add %73, %70 overflow<nsw> : i64
%78 = llvm.mul %77, %41 overflow<nsw> : i64
%79 = llvm.add %78, %70 overflow<nsw> : i64
%80 = llvm.shl %79, %3 overflow<nsw> : i64
%81 = llvm.intr.smax(%80, %3) : (i64, i64) -> i64
%82 = llvm.mul %70, %41 overflow<nsw> : i64
%83 = llvm.mul %73, %41 overflow<nsw> : i64
%84 = llvm.mul %43, %41 overflow<nsw> : i64
%85 = llvm.icmp "sgt" %84, %5 : i64
%86 = llvm.icmp "sgt" %76, %5 : i64
%87 = llvm.select %71, %72, %3 : i1, i64
%88 = llvm.sitofp %87 : i64 to f32
%89 = llvm.shl %76, %9 : i64
%90 = llvm.icmp "sgt" %41, %5 : i64
%91 = llvm.icmp "sgt" %77, %5 : i64
%92 = llvm.icmp "sgt" %70, %5 : i64
%93 = llvm.and %71, %92 : i1
%94 = llvm.icmp "sgt" %73, %5 : i64
%95 = llvm.icmp "slt" %76, %3 : i64
%96 = llvm.mul %43, %41 overflow<nsw> : i64
llvm.br ^bb5(%39, %55, %59, %62, %65, %67 : i64, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr)
^bb5(%97: i64, %98: !llvm.ptr, %99: !llvm.ptr, %100: !llvm.ptr, %101: !llvm.ptr, %102: !llvm.ptr):
%103 = llvm.add %97, %10 overflow<nsw> : i64
llvm.cond_br %69, ^bb47(%11 : f32), ^bb6
^bb6:
llvm.intr.lifetime.start %24 : !llvm.ptr
llvm.intr.lifetime.start %25 : !llvm.ptr
%104 = llvm.call tail @calloc(%81, %1) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%105 = llvm.icmp "eq" %104, %12 : !llvm.ptr
llvm.cond_br %105, ^bb7, ^bb8
^bb7:
llvm.call tail @__cotan_fault(%23) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb8:
%106 = llvm.getelementptr inbounds %104[%82] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
%107 = llvm.getelementptr inbounds %106[%83] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
llvm.cond_br %85, ^bb10(%13, %5 : f64, i64), ^bb9(%13 : f64)
^bb9(%108: f64):
llvm.cond_br %86, ^bb15(%13, %5 : f64, i64), ^bb16(%13 : f64)
^bb10(%109: f64, %110: i64):
%111 = llvm.srem %110, %43 : i64
%112 = llvm.icmp "sge" %111, %70 : i64
llvm.cond_br %112, ^bb12(%13 : f64), ^bb11
^bb11:
%113 = llvm.getelementptr inbounds|nuw %102[%110] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%114 = llvm.load %113 {alignment = 4 : i64} : !llvm.ptr -> f32
%115 = llvm.getelementptr inbounds|nuw %113[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%116 = llvm.load %115 {alignment = 4 : i64} : !llvm.ptr -> f32
%117 = llvm.fmul %114, %114 : f32
%118 = llvm.fmul %116, %116 : f32
%119 = llvm.fadd %117, %118 : f32
%120 = llvm.fpext %119 : f32 to f64
llvm.br ^bb12(%120 : f64)
^bb12(%121: f64):
%122 = llvm.fcmp "ogt" %109, %121 : f64
%123 = llvm.or %112, %122 : i1
%124 = llvm.select %122, %109, %13 : i1, f64
llvm.cond_br %123, ^bb14(%124 : f64), ^bb13
^bb13:
%125 = llvm.getelementptr inbounds|nuw %102[%110] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%126 = llvm.load %125 {alignment = 4 : i64} : !llvm.ptr -> f32
%127 = llvm.getelementptr inbounds|nuw %125[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%128 = llvm.load %127 {alignment = 4 : i64} : !llvm.ptr -> f32
%129 = llvm.fmul %126, %126 : f32
%130 = llvm.fmul %128, %128 : f32
%131 = llvm.fadd %129, %130 : f32
%132 = llvm.fpext %131 : f32 to f64
llvm.br ^bb14(%132 : f64)
^bb14(%133: f64):
%134 = llvm.add %110, %3 overflow<nsw, nuw> : i64
%135 = llvm.icmp "eq" %134, %84 : i64
llvm.cond_br %135, ^bb9(%133 : f64), ^bb10(%133, %134 : f64, i64)
^bb15(%136: f64, %137: i64):
%138 = llvm.getelementptr inbounds|nuw %100[%137] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%139 = llvm.load %138 {alignment = 4 : i64} : !llvm.ptr -> f32
%140 = llvm.getelementptr inbounds|nuw %138[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%141 = llvm.load %140 {alignment = 4 : i64} : !llvm.ptr -> f32
%142 = llvm.fmul %139, %139 : f32
%143 = llvm.fmul %141, %141 : f32
%144 = llvm.fadd %142, %143 : f32
%145 = llvm.fdiv %144, %88 : f32
%146 = llvm.fpext %145 : f32 to f64
%147 = llvm.fadd %136, %146 : f64
%148 = llvm.add %137, %3 overflow<nsw, nuw> : i64
%149 = llvm.icmp "eq" %148, %76 : i64
llvm.cond_br %149, ^bb16(%147 : f64), ^bb15(%147, %148 : f64, i64)
^bb16(%150: f64):
%151 = llvm.fcmp "ule" %150, %13 : f64
"llvm.intr.memset"(%99, %15, %89) <{arg_attrs = [{llvm.align = 4 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.cond_br %151, ^bb46(%11 : f32), ^bb17
^bb17:
%152 = llvm.fmul %108, %16 : f64
%153 = llvm.getelementptr %106[%74] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
llvm.br ^bb18(%17, %15, %18 : f64, i8, i32)
^bb18(%154: f64, %155: i8, %156: i32):
llvm.store %108, %24 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %108, %25 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.cond_br %90, ^bb21(%5 : i64), ^bb19
^bb19:
llvm.cond_br %92, ^bb20, ^bb28
^bb20:
%157 = llvm.icmp "ne" %156, %18 : i32
llvm.br ^bb29(%41, %43, %5 : i64, i64, i64)
^bb21(%158: i64):
%159 = llvm.getelementptr %104[%158] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
llvm.cond_br %91, ^bb22, ^bb27
^bb22:
%160 = llvm.mul %158, %43 overflow<nsw> : i64
llvm.br ^bb23(%5, %160 : i64, i64)
^bb23(%161: i64, %162: i64):
%163 = llvm.mul %161, %41 overflow<nsw, nuw> : i64
%164 = llvm.getelementptr %159[%163] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
%165 = llvm.icmp "slt" %161, %43 : i64
llvm.cond_br %165, ^bb24, ^bb25
^bb24:
%166 = llvm.getelementptr inbounds %102[%162] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%167 = llvm.load %166 {alignment = 4 : i64} : !llvm.ptr -> f32
%168 = llvm.getelementptr inbounds|nuw %166[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%169 = llvm.load %168 {alignment = 4 : i64} : !llvm.ptr -> f32
%170 = llvm.getelementptr inbounds %101[%162] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%171 = llvm.load %170 {alignment = 4 : i64} : !llvm.ptr -> f32
%172 = llvm.getelementptr inbounds|nuw %170[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%173 = llvm.load %172 {alignment = 4 : i64} : !llvm.ptr -> f32
llvm.br ^bb26(%167, %169, %171, %173 : f32, f32, f32, f32)
^bb25:
%174 = llvm.icmp "eq" %158, %161 : i64
%175 = llvm.uitofp %174 : i1 to f32
llvm.br ^bb26(%175, %11, %11, %11 : f32, f32, f32, f32)
^bb26(%176: f32, %177: f32, %178: f32, %179: f32):
llvm.store %176, %164 {alignment = 4 : i64} : f32, !llvm.ptr
%180 = llvm.getelementptr inbounds|nuw %164[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %177, %180 {alignment = 4 : i64} : f32, !llvm.ptr
%181 = llvm.getelementptr inbounds|nuw %164[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %178, %181 {alignment = 4 : i64} : f32, !llvm.ptr
%182 = llvm.getelementptr inbounds|nuw %164[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %179, %182 {alignment = 4 : i64} : f32, !llvm.ptr
%183 = llvm.add %161, %3 overflow<nsw, nuw> : i64
%184 = llvm.add %162, %3 overflow<nsw> : i64
%185 = llvm.icmp "eq" %183, %77 : i64
llvm.cond_br %185, ^bb27, ^bb23(%183, %184 : i64, i64)
^bb27:
%186 = llvm.add %158, %3 overflow<nsw, nuw> : i64
%187 = llvm.icmp "eq" %186, %41 : i64
llvm.cond_br %187, ^bb19, ^bb21(%186 : i64)
^bb28:
llvm.cond_br %93, ^bb36(%70 : i64), ^bb39
^bb29(%188: i64, %189: i64, %190: i64):
%191 = llvm.mul %190, %41 overflow<nsw> : i64
%192 = llvm.getelementptr inbounds %104[%191] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
%193 = llvm.getelementptr inbounds|nuw %192[%190] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
%194 = llvm.getelementptr inbounds|nuw %107[%190] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
%195 = llvm.sub %41, %190 overflow<nsw> : i64
%196 = llvm.call fastcc @__cotan_algebra_c.make_reflector(%193, %195, %3, %24, %25) : (!llvm.ptr, i64, i64, !llvm.ptr, !llvm.ptr) -> !llvm.struct<(vector<2xf32>, vector<2xf32>)>
%197 = llvm.extractvalue %196[0] : !llvm.struct<(vector<2xf32>, vector<2xf32>)> 
%198 = llvm.extractvalue %196[1] : !llvm.struct<(vector<2xf32>, vector<2xf32>)> 
llvm.store %197, %194 {alignment = 4 : i64} : vector<2xf32>, !llvm.ptr
%199 = llvm.getelementptr inbounds|nuw %194[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %198, %199 {alignment = 4 : i64} : vector<2xf32>, !llvm.ptr
%200 = llvm.sub %43, %190 overflow<nsw> : i64
%201 = llvm.icmp "sgt" %200, %3 : i64
llvm.cond_br %201, ^bb30(%3 : i64), ^bb31
^bb30(%202: i64):
%203 = llvm.mul %202, %41 overflow<nsw> : i64
%204 = llvm.getelementptr inbounds %193[%203] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
%205 = llvm.load %194 {alignment = 4 : i64} : !llvm.ptr -> vector<2xf32>
%206 = llvm.load %199 {alignment = 4 : i64} : !llvm.ptr -> vector<2xf32>
llvm.call fastcc tail @__cotan_algebra_c.reflect(%193, %195, %3, %205, %206, %20, %204) : (!llvm.ptr, i64, i64, vector<2xf32>, vector<2xf32>, i1 {llvm.zeroext}, !llvm.ptr) -> ()
%207 = llvm.add %202, %3 overflow<nsw, nuw> : i64
%208 = llvm.icmp "eq" %207, %189 : i64
llvm.cond_br %208, ^bb31, ^bb30(%207 : i64)
^bb31:
%209 = llvm.add %190, %2 overflow<nsw, nuw> : i64
%210 = llvm.icmp "slt" %209, %70 : i64
%211 = llvm.select %157, %210, %21 : i1, i1
llvm.cond_br %211, ^bb32, ^bb34
^bb32:
%212 = llvm.getelementptr inbounds %193[%41] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
%213 = llvm.xor %190, %10 : i64
%214 = llvm.add %70, %213 overflow<nsw> : i64
%215 = llvm.call fastcc @__cotan_algebra_c.make_reflector(%212, %214, %41, %24, %25) : (!llvm.ptr, i64, i64, !llvm.ptr, !llvm.ptr) -> !llvm.struct<(vector<2xf32>, vector<2xf32>)>
%216 = llvm.extractvalue %215[0] : !llvm.struct<(vector<2xf32>, vector<2xf32>)> 
%217 = llvm.extractvalue %215[1] : !llvm.struct<(vector<2xf32>, vector<2xf32>)> 
%218 = llvm.icmp "sgt" %195, %3 : i64
llvm.cond_br %218, ^bb33(%3 : i64), ^bb34
^bb33(%219: i64):
%220 = llvm.getelementptr inbounds|nuw %212[%219] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
llvm.call fastcc tail @__cotan_algebra_c.reflect(%212, %214, %41, %216, %217, %20, %220) : (!llvm.ptr, i64, i64, vector<2xf32>, vector<2xf32>, i1 {llvm.zeroext}, !llvm.ptr) -> ()
%221 = llvm.add %219, %3 overflow<nsw, nuw> : i64
%222 = llvm.icmp "eq" %221, %188 : i64
llvm.cond_br %222, ^bb34, ^bb33(%221 : i64)
^bb34:
%223 = llvm.add %190, %3 overflow<nsw, nuw> : i64
%224 = llvm.add %189, %10 : i64
%225 = llvm.add %188, %10 : i64
%226 = llvm.icmp "eq" %223, %70 : i64
llvm.cond_br %226, ^bb28, ^bb29(%225, %224, %223 : i64, i64, i64)
^bb35:
%227 = llvm.icmp "sgt" %228, %3 : i64
llvm.cond_br %227, ^bb36(%229 : i64), ^bb39
^bb36(%228: i64):
%229 = llvm.add %228, %10 overflow<nsw> : i64
%230 = llvm.getelementptr %106[%229] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
llvm.cond_br %94, ^bb37, ^bb35
^bb37:
%231 = llvm.getelementptr %104[%229] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
%232 = llvm.mul %229, %41 overflow<nsw> : i64
%233 = llvm.getelementptr %231[%232] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
%234 = llvm.sub %41, %229 overflow<nsw> : i64
%235 = llvm.getelementptr inbounds|nuw %107[%229] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
%236 = llvm.getelementptr inbounds|nuw %235[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb38(%5 : i64)
^bb38(%237: i64):
%238 = llvm.mul %237, %41 overflow<nsw> : i64
%239 = llvm.getelementptr %230[%238] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
%240 = llvm.load %235 {alignment = 4 : i64} : !llvm.ptr -> vector<2xf32>
%241 = llvm.load %236 {alignment = 4 : i64} : !llvm.ptr -> vector<2xf32>
llvm.call fastcc tail @__cotan_algebra_c.reflect(%233, %234, %3, %240, %241, %21, %239) : (!llvm.ptr, i64, i64, vector<2xf32>, vector<2xf32>, i1 {llvm.zeroext}, !llvm.ptr) -> ()
%242 = llvm.add %237, %3 overflow<nsw, nuw> : i64
%243 = llvm.icmp "eq" %242, %73 : i64
llvm.cond_br %243, ^bb35, ^bb38(%242 : i64)
^bb39:
%244 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> f64
%245 = llvm.fcmp "ole" %244, %152 : f64
%246 = llvm.zext %245 : i1 to i8
%247 = llvm.or %155, %246 : i8
%248 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> f64
%249 = llvm.fcmp "ugt" %248, %152 : f64
llvm.cond_br %249, ^bb40, ^bb44(%247, %154 : i8, f64)
^bb40:
llvm.cond_br %86, ^bb41(%5, %13 : i64, f64), ^bb42(%13 : f64)
^bb41(%250: i64, %251: f64):
%252 = llvm.srem %250, %73 : i64
%253 = llvm.mul %252, %41 overflow<nsw> : i64
%254 = llvm.sdiv %250, %73 : i64
%255 = llvm.getelementptr %153[%253] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
%256 = llvm.getelementptr %255[%254] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
%257 = llvm.load %256 {alignment = 4 : i64} : !llvm.ptr -> f32
%258 = llvm.getelementptr inbounds|nuw %256[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%259 = llvm.load %258 {alignment = 4 : i64} : !llvm.ptr -> f32
%260 = llvm.getelementptr inbounds|nuw %100[%250] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%261 = llvm.load %260 {alignment = 4 : i64} : !llvm.ptr -> f32
%262 = llvm.getelementptr inbounds|nuw %260[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%263 = llvm.load %262 {alignment = 4 : i64} : !llvm.ptr -> f32
%264 = llvm.fsub %257, %261 : f32
%265 = llvm.fsub %259, %263 : f32
%266 = llvm.fmul %264, %264 : f32
%267 = llvm.fmul %265, %265 : f32
%268 = llvm.fadd %266, %267 : f32
%269 = llvm.fpext %268 : f32 to f64
%270 = llvm.fdiv %269, %150 : f64
%271 = llvm.fadd %251, %270 : f64
%272 = llvm.add %250, %3 overflow<nsw, nuw> : i64
%273 = llvm.icmp "eq" %272, %76 : i64
llvm.cond_br %273, ^bb42(%271 : f64), ^bb41(%272, %271 : i64, f64)
^bb42(%274: f64):
%275 = llvm.fcmp "uge" %274, %154 : f64
%276 = llvm.or %95, %275 : i1
%277 = llvm.select %275, %247, %22 : i1, i8
%278 = llvm.select %275, %154, %274 : i1, f64
llvm.cond_br %276, ^bb44(%277, %278 : i8, f64), ^bb43(%5 : i64)
^bb43(%279: i64):
%280 = llvm.srem %279, %73 : i64
%281 = llvm.mul %280, %41 overflow<nsw> : i64
%282 = llvm.sdiv %279, %73 : i64
%283 = llvm.getelementptr %153[%281] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
%284 = llvm.getelementptr %283[%282] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
%285 = llvm.getelementptr inbounds|nuw %284[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%286 = llvm.load %285 {alignment = 4 : i64} : !llvm.ptr -> f32
%287 = llvm.getelementptr inbounds|nuw %284[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%288 = llvm.load %287 {alignment = 4 : i64} : !llvm.ptr -> f32
%289 = llvm.getelementptr inbounds|nuw %99[%279] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%290 = llvm.getelementptr inbounds|nuw %289[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %286, %289 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.store %288, %290 {alignment = 4 : i64} : f32, !llvm.ptr
%291 = llvm.add %279, %3 overflow<nsw, nuw> : i64
%292 = llvm.icmp "eq" %291, %76 : i64
llvm.cond_br %292, ^bb44(%22, %274 : i8, f64), ^bb43(%291 : i64)
^bb44(%293: i8, %294: f64):
%295 = llvm.add %156, %0 overflow<nsw, nuw> : i32
%296 = llvm.icmp "eq" %156, %18 : i32
%297 = llvm.fcmp "ogt" %294, %16 : f64
%298 = llvm.select %296, %297, %21 : i1, i1
llvm.cond_br %298, ^bb18(%294, %293, %295 : f64, i8, i32), ^bb45
^bb45:
%299 = llvm.trunc %293 overflow<nuw> : i8 to i1
%300 = llvm.xor %299, %20 : i1
%301 = llvm.uitofp %300 : i1 to f32
llvm.br ^bb46(%301 : f32)
^bb46(%302: f32):
llvm.call tail @free(%104) {no_unwind} : (!llvm.ptr) -> ()
llvm.intr.lifetime.end %24 : !llvm.ptr
llvm.intr.lifetime.end %25 : !llvm.ptr
llvm.br ^bb47(%302 : f32)
^bb47(%303: f32):
%304 = llvm.getelementptr inbounds|nuw %98[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %303, %98 {alignment = 4 : i64} : f32, !llvm.ptr
%305 = llvm.getelementptr inbounds %102[%96] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%306 = llvm.getelementptr inbounds %101[%96] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%307 = llvm.getelementptr inbounds %100[%50] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%308 = llvm.getelementptr inbounds %99[%50] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%309 = llvm.icmp "eq" %103, %5 : i64
llvm.cond_br %309, ^bb48, ^bb5(%103, %304, %308, %307, %306, %305 : i64, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr)
^bb48:
llvm.return
}
llvm.func internal @__cotan_cfollow_rows(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(true) : i1
%1 = llvm.mlir.constant(0 : i64) : i64
llvm.call fastcc tail @__cotan_algebra_c.follow_each(%arg0, %0) : (!llvm.ptr, i1 {llvm.zeroext}) -> ()
llvm.return %1 : i64
}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func internal unnamed_addr fastcc @__cotan_algebra_c.make_reflector(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: i64, %arg2: i64, %arg3: !llvm.ptr {llvm.nonnull}, %arg4: !llvm.ptr {llvm.nonnull}) -> !llvm.struct<(vector<2xf32>, vector<2xf32>)> attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%2 = llvm.mlir.constant(4 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(12 : i64) : i64
%5 = llvm.mlir.constant(0.000000e+00 : f32) : f32
%6 = llvm.mlir.poison : vector<2xf32>
%7 = llvm.mlir.constant(1 : i64) : i64
%8 = llvm.mlir.poison : !llvm.struct<(vector<2xf32>, vector<2xf32>)>
%9 = llvm.mul %arg2, %arg1 overflow<nsw> : i64
%10 = llvm.icmp "sgt" %9, %0 : i64
llvm.cond_br %10, ^bb1(%1, %1, %0 : f64, f64, i64), ^bb2(%1, %1 : f64, f64)
^bb1(%11: f64, %12: f64, %13: i64):
%14 = llvm.getelementptr inbounds %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
%15 = llvm.load %14 {alignment = 4 : i64} : !llvm.ptr -> f32
%16 = llvm.getelementptr inbounds|nuw %14[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 4 : i64} : !llvm.ptr -> f32
%18 = llvm.fmul %15, %15 : f32
%19 = llvm.fmul %17, %17 : f32
%20 = llvm.fadd %18, %19 : f32
%21 = llvm.fpext %20 : f32 to f64
%22 = llvm.fadd %11, %21 : f64
%23 = llvm.getelementptr inbounds|nuw %14[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 4 : i64} : !llvm.ptr -> f32
%25 = llvm.getelementptr inbounds|nuw %14[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 4 : i64} : !llvm.ptr -> f32
%27 = llvm.fmul %15, %24 : f32
%28 = llvm.fmul %17, %26 : f32
%29 = llvm.fadd %27, %28 : f32
%30 = llvm.fpext %29 : f32 to f64
%31 = llvm.fadd %12, %30 : f64
%32 = llvm.add %13, %arg2 overflow<nsw> : i64
%33 = llvm.icmp "slt" %32, %9 : i64
llvm.cond_br %33, ^bb1(%22, %31, %32 : f64, f64, i64), ^bb2(%31, %22 : f64, f64)
^bb2(%34: f64, %35: f64):
%36 = llvm.call tail @sqrt(%35) {no_unwind} : (f64) -> f64
%37 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> f32
%38 = llvm.load %arg3 {alignment = 8 : i64} : !llvm.ptr -> f64
%39 = llvm.fcmp "olt" %38, %35 : f64
%40 = llvm.select %39, %38, %35 : i1, f64
llvm.store %40, %arg3 {alignment = 8 : i64} : f64, !llvm.ptr
%41 = llvm.load %arg4 {alignment = 8 : i64} : !llvm.ptr -> f64
%42 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> f32
%43 = llvm.fmul %42, %42 : f32
%44 = llvm.fpext %43 : f32 to f64
%45 = llvm.fcmp "olt" %41, %44 : f64
%46 = llvm.select %45, %41, %44 : i1, f64
%47 = llvm.fpext %37 : f32 to f64
%48 = llvm.fneg %47 : f64
%49 = llvm.intr.copysign(%36, %48) : (f64, f64) -> f64
%50 = llvm.fptrunc %49 : f64 to f32
%51 = llvm.fpext %50 : f32 to f64
%52 = llvm.fdiv %34, %51 : f64
%53 = llvm.fptrunc %52 : f64 to f32
llvm.store %46, %arg4 {alignment = 8 : i64} : f64, !llvm.ptr
%54 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> f32
%55 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 4 : i64} : !llvm.ptr -> f32
%57 = llvm.fsub %54, %50 : f32
llvm.store %57, %arg0 {alignment = 4 : i64} : f32, !llvm.ptr
%58 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.load %58 {alignment = 4 : i64} : !llvm.ptr -> f32
%60 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%61 = llvm.load %60 {alignment = 4 : i64} : !llvm.ptr -> f32
%62 = llvm.fsub %59, %53 : f32
llvm.store %62, %58 {alignment = 4 : i64} : f32, !llvm.ptr
%63 = llvm.fneg %56 : f32
%64 = llvm.fmul %57, %50 : f32
%65 = llvm.fmul %50, %63 : f32
%66 = llvm.fmul %65, %5 : f32
%67 = llvm.fadd %64, %66 : f32
%68 = llvm.fmul %64, %64 : f32
%69 = llvm.fmul %65, %65 : f32
%70 = llvm.fadd %68, %69 : f32
%71 = llvm.fmul %64, %5 : f32
%72 = llvm.fsub %71, %65 : f32
%73 = llvm.fdiv %67, %70 : f32
%74 = llvm.fdiv %72, %70 : f32
%75 = llvm.insertelement %73, %6[%0 : i64] : vector<2xf32>
%76 = llvm.insertelement %74, %75[%7 : i64] : vector<2xf32>
%77 = llvm.fneg %74 : f32
%78 = llvm.fdiv %53, %50 : f32
%79 = llvm.fmul %57, %62 : f32
%80 = llvm.fmul %56, %61 : f32
%81 = llvm.fadd %79, %80 : f32
%82 = llvm.fmul %57, %57 : f32
%83 = llvm.fmul %56, %56 : f32
%84 = llvm.fadd %82, %83 : f32
%85 = llvm.fmul %57, %61 : f32
%86 = llvm.fmul %56, %62 : f32
%87 = llvm.fsub %85, %86 : f32
%88 = llvm.fdiv %81, %84 : f32
%89 = llvm.fneg %87 : f32
%90 = llvm.fdiv %89, %84 : f32
%91 = llvm.fadd %78, %88 : f32
%92 = llvm.fmul %91, %77 : f32
%93 = llvm.fmul %74, %90 : f32
%94 = llvm.fmul %73, %91 : f32
%95 = llvm.fsub %93, %94 : f32
%96 = llvm.fmul %73, %90 : f32
%97 = llvm.fsub %92, %96 : f32
%98 = llvm.insertelement %95, %6[%0 : i64] : vector<2xf32>
%99 = llvm.insertelement %97, %98[%7 : i64] : vector<2xf32>
%100 = llvm.insertvalue %76, %8[0] : !llvm.struct<(vector<2xf32>, vector<2xf32>)> 
%101 = llvm.insertvalue %99, %100[1] : !llvm.struct<(vector<2xf32>, vector<2xf32>)> 
llvm.return %101 : !llvm.struct<(vector<2xf32>, vector<2xf32>)>
}
llvm.func internal unnamed_addr fastcc @__cotan_algebra_c.reflect(%arg0: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg1: i64, %arg2: i64, %arg3: vector<2xf32>, %arg4: vector<2xf32>, %arg5: i1 {llvm.zeroext}, %arg6: !llvm.ptr {llvm.nonnull}) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(0.000000e+00 : f32) : f32
%2 = llvm.mlir.constant(4 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(12 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mul %arg2, %arg1 overflow<nsw> : i64
%7 = llvm.icmp "sgt" %6, %0 : i64
llvm.cond_br %7, ^bb1(%1, %1, %0, %1, %1 : f32, f32, i64, f32, f32), ^bb2(%1, %1, %1, %1 : f32, f32, f32, f32)
^bb1(%8: f32, %9: f32, %10: i64, %11: f32, %12: f32):
%13 = llvm.getelementptr inbounds %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
%14 = llvm.load %13 {alignment = 4 : i64} : !llvm.ptr -> f32
%15 = llvm.getelementptr inbounds|nuw %13[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 4 : i64} : !llvm.ptr -> f32
%17 = llvm.getelementptr inbounds %arg6[%10] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
%18 = llvm.load %17 {alignment = 4 : i64} : !llvm.ptr -> f32
%19 = llvm.getelementptr inbounds|nuw %17[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 4 : i64} : !llvm.ptr -> f32
%21 = llvm.fmul %14, %18 : f32
%22 = llvm.fmul %14, %20 : f32
%23 = llvm.fmul %16, %20 : f32
%24 = llvm.fadd %21, %23 : f32
%25 = llvm.fmul %16, %18 : f32
%26 = llvm.fsub %22, %25 : f32
%27 = llvm.fadd %9, %24 : f32
%28 = llvm.fadd %8, %26 : f32
%29 = llvm.getelementptr inbounds|nuw %13[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 4 : i64} : !llvm.ptr -> f32
%31 = llvm.getelementptr inbounds|nuw %13[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 4 : i64} : !llvm.ptr -> f32
%33 = llvm.fmul %18, %30 : f32
%34 = llvm.fmul %20, %30 : f32
%35 = llvm.fmul %20, %32 : f32
%36 = llvm.fadd %33, %35 : f32
%37 = llvm.fmul %18, %32 : f32
%38 = llvm.fsub %34, %37 : f32
%39 = llvm.getelementptr inbounds|nuw %17[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 4 : i64} : !llvm.ptr -> f32
%41 = llvm.getelementptr inbounds|nuw %17[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.load %41 {alignment = 4 : i64} : !llvm.ptr -> f32
%43 = llvm.fmul %14, %40 : f32
%44 = llvm.fmul %14, %42 : f32
%45 = llvm.fmul %16, %42 : f32
%46 = llvm.fadd %43, %45 : f32
%47 = llvm.fmul %16, %40 : f32
%48 = llvm.fsub %44, %47 : f32
%49 = llvm.fadd %36, %46 : f32
%50 = llvm.fadd %38, %48 : f32
%51 = llvm.fadd %11, %49 : f32
%52 = llvm.fadd %12, %50 : f32
%53 = llvm.add %10, %arg2 overflow<nsw> : i64
%54 = llvm.icmp "slt" %53, %6 : i64
llvm.cond_br %54, ^bb1(%28, %27, %53, %51, %52 : f32, f32, i64, f32, f32), ^bb2(%52, %51, %27, %28 : f32, f32, f32, f32)
^bb2(%55: f32, %56: f32, %57: f32, %58: f32):
%59 = llvm.fneg %arg3 : vector<2xf32>
%60 = llvm.shufflevector %arg3, %59 [0, 3] : vector<2xf32> 
%61 = llvm.fneg %arg4 : vector<2xf32>
%62 = llvm.shufflevector %arg4, %61 [0, 3] : vector<2xf32> 
%63 = llvm.select %arg5, %60, %arg3 : i1, vector<2xf32>
%64 = llvm.select %arg5, %62, %arg4 : i1, vector<2xf32>
%65 = llvm.extractelement %64[%0 : i64] : vector<2xf32>
%66 = llvm.extractelement %64[%5 : i64] : vector<2xf32>
%67 = llvm.fmul %57, %65 : f32
%68 = llvm.fmul %58, %66 : f32
%69 = llvm.fmul %58, %65 : f32
%70 = llvm.fmul %57, %66 : f32
%71 = llvm.fsub %67, %68 : f32
%72 = llvm.fadd %69, %70 : f32
%73 = llvm.extractelement %63[%0 : i64] : vector<2xf32>
%74 = llvm.extractelement %63[%5 : i64] : vector<2xf32>
%75 = llvm.fmul %56, %73 : f32
%76 = llvm.fmul %55, %74 : f32
%77 = llvm.fmul %55, %73 : f32
%78 = llvm.fmul %56, %74 : f32
%79 = llvm.fsub %75, %76 : f32
%80 = llvm.fadd %77, %78 : f32
%81 = llvm.fadd %79, %71 : f32
%82 = llvm.fadd %80, %72 : f32
%83 = llvm.fmul %57, %73 : f32
%84 = llvm.fmul %58, %74 : f32
%85 = llvm.fmul %57, %74 : f32
%86 = llvm.fmul %58, %73 : f32
%87 = llvm.fsub %83, %84 : f32
%88 = llvm.fadd %85, %86 : f32
%89 = llvm.icmp "sgt" %6, %0 : i64
llvm.cond_br %89, ^bb3(%0 : i64), ^bb4
^bb3(%90: i64):
%91 = llvm.getelementptr inbounds %arg0[%90] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
%92 = llvm.load %91 {alignment = 4 : i64} : !llvm.ptr -> f32
%93 = llvm.getelementptr inbounds|nuw %91[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%94 = llvm.load %93 {alignment = 4 : i64} : !llvm.ptr -> f32
%95 = llvm.fmul %87, %92 : f32
%96 = llvm.fmul %88, %94 : f32
%97 = llvm.fmul %87, %94 : f32
%98 = llvm.fmul %88, %92 : f32
%99 = llvm.fsub %95, %96 : f32
%100 = llvm.fadd %98, %97 : f32
%101 = llvm.getelementptr inbounds %arg6[%90] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f32, f32)>, struct<(f32, f32)>)>
%102 = llvm.load %101 {alignment = 4 : i64} : !llvm.ptr -> f32
%103 = llvm.getelementptr inbounds|nuw %101[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%104 = llvm.load %103 {alignment = 4 : i64} : !llvm.ptr -> f32
%105 = llvm.fadd %102, %99 : f32
%106 = llvm.fadd %104, %100 : f32
llvm.store %105, %101 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.store %106, %103 {alignment = 4 : i64} : f32, !llvm.ptr
%107 = llvm.load %91 {alignment = 4 : i64} : !llvm.ptr -> f32
%108 = llvm.load %93 {alignment = 4 : i64} : !llvm.ptr -> f32
%109 = llvm.fmul %81, %107 : f32
%110 = llvm.fmul %82, %108 : f32
%111 = llvm.fmul %81, %108 : f32
%112 = llvm.fmul %82, %107 : f32
%113 = llvm.fsub %109, %110 : f32
%114 = llvm.fadd %112, %111 : f32
%115 = llvm.getelementptr inbounds|nuw %91[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%116 = llvm.load %115 {alignment = 4 : i64} : !llvm.ptr -> f32
%117 = llvm.getelementptr inbounds|nuw %91[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%118 = llvm.load %117 {alignment = 4 : i64} : !llvm.ptr -> f32
%119 = llvm.fmul %87, %116 : f32
%120 = llvm.fmul %88, %118 : f32
%121 = llvm.fmul %87, %118 : f32
%122 = llvm.fmul %88, %116 : f32
%123 = llvm.fsub %119, %120 : f32
%124 = llvm.fadd %122, %121 : f32
%125 = llvm.fadd %113, %123 : f32
%126 = llvm.fadd %114, %124 : f32
%127 = llvm.getelementptr inbounds|nuw %101[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%128 = llvm.load %127 {alignment = 4 : i64} : !llvm.ptr -> f32
%129 = llvm.getelementptr inbounds|nuw %101[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%130 = llvm.load %129 {alignment = 4 : i64} : !llvm.ptr -> f32
%131 = llvm.fadd %128, %125 : f32
%132 = llvm.fadd %130, %126 : f32
llvm.store %131, %127 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.store %132, %129 {alignment = 4 : i64} : f32, !llvm.ptr
%133 = llvm.add %90, %arg2 overflow<nsw> : i64
%134 = llvm.icmp "slt" %133, %6 : i64
llvm.cond_br %134, ^bb3(%133 : i64), ^bb4
^bb4:
llvm.return
}
llvm.func @sqrt(f64) -> f64 attributes {no_unwind}
}
