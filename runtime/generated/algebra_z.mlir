// Generated from algebra_z.c by tools/compile_runtime.py (e859d04f6ed7fd1e).
// Defines __cotan_cblas_zgemm __cotan_cblas_ztrsm __cotan_zgetrf_ __cotan_zpotrf_ __cotan_zgetrs_ __cotan_zgeqrf __cotan_zeigh __cotan_zsvd __cotan_zeig
module {
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_z.str("NT\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_z.str.1("RUCN\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_z.str.2("RUNN\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_z.str.3("LLNU\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_z.str.4("LUTN\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_z.str.5("LUNN\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_z.str.6("LLTU\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_z.str.7("V\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_z.str.8("L\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_z.str.9("S\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_z.str.10("N\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_z.str.11("out of memory\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_z.str.12("a derivative needs a routine of LAPACK or BLAS; link all of both\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_cblas_zgemm(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: !llvm.ptr {llvm.readonly}, %arg7: !llvm.ptr, %arg8: i32, %arg9: !llvm.ptr, %arg10: i32, %arg11: !llvm.ptr {llvm.readonly}, %arg12: !llvm.ptr, %arg13: i32) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(32 : i64) : i64
%5 = llvm.mlir.constant(40 : i64) : i64
%6 = llvm.mlir.constant(-111 : i32) : i32
%7 = llvm.mlir.addressof @zgemm_ : !llvm.ptr
%8 = llvm.mlir.zero : !llvm.ptr
%9 = llvm.mlir.addressof @zgemm_64_ : !llvm.ptr
%10 = llvm.mlir.constant(0 : i32) : i32
%11 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%12 = llvm.mlir.constant(0 : i64) : i64
%13 = llvm.mlir.constant(1 : i64) : i64
%14 = llvm.mlir.addressof @__cotan_algebra_z.str : !llvm.ptr
%15 = llvm.alloca %0 x !llvm.array<2 x struct<(f64, f64)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%16 = llvm.alloca %0 x !llvm.array<6 x i64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%17 = llvm.load %arg6 {alignment = 8 : i64} : !llvm.ptr -> f64
%18 = llvm.getelementptr inbounds|nuw %arg6[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> f64
%20 = llvm.getelementptr inbounds|nuw %15[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %17, %15 {alignment = 16 : i64} : f64, !llvm.ptr
llvm.store %19, %20 {alignment = 8 : i64} : f64, !llvm.ptr
%21 = llvm.getelementptr inbounds|nuw %15[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %arg11 {alignment = 8 : i64} : !llvm.ptr -> f64
%23 = llvm.getelementptr inbounds|nuw %arg11[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> f64
%25 = llvm.getelementptr inbounds|nuw %15[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %22, %21 {alignment = 16 : i64} : f64, !llvm.ptr
llvm.store %24, %25 {alignment = 8 : i64} : f64, !llvm.ptr
%26 = llvm.sext %arg4 : i32 to i64
llvm.store %26, %16 {alignment = 16 : i64} : i64, !llvm.ptr
%27 = llvm.getelementptr inbounds|nuw %16[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.sext %arg3 : i32 to i64
llvm.store %28, %27 {alignment = 8 : i64} : i64, !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %16[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.sext %arg5 : i32 to i64
llvm.store %30, %29 {alignment = 16 : i64} : i64, !llvm.ptr
%31 = llvm.getelementptr inbounds|nuw %16[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.sext %arg10 : i32 to i64
llvm.store %32, %31 {alignment = 8 : i64} : i64, !llvm.ptr
%33 = llvm.getelementptr inbounds|nuw %16[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.sext %arg8 : i32 to i64
llvm.store %34, %33 {alignment = 16 : i64} : i64, !llvm.ptr
%35 = llvm.getelementptr inbounds|nuw %16[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.sext %arg13 : i32 to i64
llvm.store %36, %35 {alignment = 8 : i64} : i64, !llvm.ptr
%37 = llvm.add %arg1, %6 overflow<nsw> : i32
%38 = llvm.add %arg2, %6 overflow<nsw> : i32
%39 = llvm.icmp "ne" %7, %8 : !llvm.ptr
%40 = llvm.icmp "ne" %9, %8 : !llvm.ptr
%41 = llvm.or %39, %40 : i1
llvm.cond_br %41, ^bb3, ^bb1
^bb1:
%42 = llvm.icmp "sgt" %arg3, %10 : i32
llvm.cond_br %42, ^bb2, ^bb13
^bb2:
%43 = llvm.icmp "sgt" %arg4, %10 : i32
%44 = llvm.icmp "sgt" %arg5, %10 : i32
%45 = llvm.icmp "eq" %37, %10 : i32
%46 = llvm.icmp "eq" %38, %10 : i32
%47 = llvm.fcmp "oeq" %22, %11 : f64
%48 = llvm.fcmp "oeq" %24, %11 : f64
%49 = llvm.and %47, %48 : i1
llvm.br ^bb4(%12 : i64)
^bb3:
%50 = llvm.select %39, %7, %9 : i1, !llvm.ptr
%51 = llvm.sext %38 : i32 to i64
%52 = llvm.getelementptr inbounds %14[%51] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.sext %37 : i32 to i64
%54 = llvm.getelementptr inbounds %14[%53] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %50(%52, %54, %16, %27, %29, %15, %arg9, %31, %arg7, %33, %21, %arg12, %35, %13, %13) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
llvm.br ^bb13
^bb4(%55: i64):
llvm.cond_br %43, ^bb5, ^bb12
^bb5:
%56 = llvm.mul %55, %34 overflow<nsw> : i64
%57 = llvm.mul %55, %36 overflow<nsw> : i64
%58 = llvm.getelementptr %arg12[%57] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%59 = llvm.mul %55, %36 overflow<nsw> : i64
%60 = llvm.getelementptr %arg12[%59] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
llvm.br ^bb6(%12 : i64)
^bb6(%61: i64):
llvm.cond_br %44, ^bb7, ^bb9(%11, %11 : f64, f64)
^bb7:
%62 = llvm.mul %61, %32 overflow<nsw> : i64
llvm.br ^bb8(%12, %11, %11 : i64, f64, f64)
^bb8(%63: i64, %64: f64, %65: f64):
%66 = llvm.mul %63, %34 overflow<nsw> : i64
%67 = llvm.add %66, %55 overflow<nsw> : i64
%68 = llvm.add %63, %56 overflow<nsw> : i64
%69 = llvm.select %45, %68, %67 : i1, i64
%70 = llvm.getelementptr inbounds %arg7[%69] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%71 = llvm.load %70 {alignment = 8 : i64} : !llvm.ptr -> f64
%72 = llvm.getelementptr inbounds|nuw %70[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%73 = llvm.load %72 {alignment = 8 : i64} : !llvm.ptr -> f64
%74 = llvm.add %63, %62 overflow<nsw> : i64
%75 = llvm.mul %63, %32 overflow<nsw> : i64
%76 = llvm.add %75, %61 overflow<nsw> : i64
%77 = llvm.select %46, %76, %74 : i1, i64
%78 = llvm.getelementptr inbounds %arg9[%77] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%79 = llvm.load %78 {alignment = 8 : i64} : !llvm.ptr -> f64
%80 = llvm.getelementptr inbounds|nuw %78[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%81 = llvm.load %80 {alignment = 8 : i64} : !llvm.ptr -> f64
%82 = llvm.fmul %71, %79 : f64
%83 = llvm.fmul %73, %81 : f64
%84 = llvm.fmul %71, %81 : f64
%85 = llvm.fmul %73, %79 : f64
%86 = llvm.fsub %82, %83 : f64
%87 = llvm.fadd %85, %84 : f64
%88 = llvm.fadd %64, %86 : f64
%89 = llvm.fadd %65, %87 : f64
%90 = llvm.add %63, %13 overflow<nsw, nuw> : i64
%91 = llvm.icmp "eq" %90, %30 : i64
llvm.cond_br %91, ^bb9(%89, %88 : f64, f64), ^bb8(%90, %88, %89 : i64, f64, f64)
^bb9(%92: f64, %93: f64):
%94 = llvm.fmul %17, %93 : f64
%95 = llvm.fmul %19, %92 : f64
%96 = llvm.fmul %17, %92 : f64
%97 = llvm.fmul %19, %93 : f64
%98 = llvm.fsub %94, %95 : f64
%99 = llvm.fadd %96, %97 : f64
llvm.cond_br %49, ^bb11(%11, %11 : f64, f64), ^bb10
^bb10:
%100 = llvm.getelementptr %58[%61] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%101 = llvm.load %100 {alignment = 8 : i64} : !llvm.ptr -> f64
%102 = llvm.getelementptr inbounds|nuw %100[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%103 = llvm.load %102 {alignment = 8 : i64} : !llvm.ptr -> f64
%104 = llvm.fmul %22, %101 : f64
%105 = llvm.fmul %24, %103 : f64
%106 = llvm.fmul %22, %103 : f64
%107 = llvm.fmul %24, %101 : f64
%108 = llvm.fsub %104, %105 : f64
%109 = llvm.fadd %107, %106 : f64
llvm.br ^bb11(%108, %109 : f64, f64)
^bb11(%110: f64, %111: f64):
%112 = llvm.fadd %98, %110 : f64
%113 = llvm.fadd %99, %111 : f64
%114 = llvm.getelementptr %60[%61] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%115 = llvm.getelementptr inbounds|nuw %114[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %112, %114 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %113, %115 {alignment = 8 : i64} : f64, !llvm.ptr
%116 = llvm.add %61, %13 overflow<nsw, nuw> : i64
%117 = llvm.icmp "eq" %116, %26 : i64
llvm.cond_br %117, ^bb12, ^bb6(%116 : i64)
^bb12:
%118 = llvm.add %55, %13 overflow<nsw, nuw> : i64
%119 = llvm.icmp "eq" %118, %28 : i64
llvm.cond_br %119, ^bb13, ^bb4(%118 : i64)
^bb13:
llvm.return
}
llvm.func extern_weak @zgemm_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @zgemm_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_cblas_ztrsm(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: !llvm.ptr {llvm.readnone}, %arg8: !llvm.ptr, %arg9: i32, %arg10: !llvm.ptr, %arg11: i32) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(111 : i32) : i32
%2 = llvm.mlir.addressof @ztrsm_ : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @ztrsm_64_ : !llvm.ptr
%5 = llvm.mlir.constant(0 : i32) : i32
%6 = llvm.mlir.constant(-1 : i32) : i32
%7 = llvm.mlir.constant(1 : i64) : i64
%8 = llvm.mlir.constant(0 : i64) : i64
%9 = llvm.mlir.constant(8 : i64) : i64
%10 = llvm.mlir.addressof @__cotan_algebra_z.str.2 : !llvm.ptr
%11 = llvm.mlir.addressof @__cotan_algebra_z.str.1 : !llvm.ptr
%12 = llvm.mlir.constant(1.000000e+00 : f64) : f64
%13 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%14 = llvm.getelementptr inbounds|nuw %10[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.getelementptr inbounds|nuw %11[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.mlir.constant(2 : i64) : i64
%17 = llvm.getelementptr inbounds|nuw %10[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.getelementptr inbounds|nuw %11[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.mlir.constant(3 : i64) : i64
%20 = llvm.getelementptr inbounds|nuw %10[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.getelementptr inbounds|nuw %11[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%23 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%24 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%25 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%26 = llvm.alloca %0 x !llvm.struct<(f64, f64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%27 = llvm.icmp "eq" %arg3, %1 : i32
%28 = llvm.icmp "ne" %2, %3 : !llvm.ptr
%29 = llvm.icmp "ne" %4, %3 : !llvm.ptr
%30 = llvm.or %28, %29 : i1
llvm.cond_br %30, ^bb3, ^bb1
^bb1:
%31 = llvm.sext %arg5 : i32 to i64
%32 = llvm.icmp "sgt" %arg5, %5 : i32
llvm.cond_br %32, ^bb2, ^bb17
^bb2:
%33 = llvm.add %arg5, %6 overflow<nsw> : i32
%34 = llvm.zext nneg %33 : i32 to i64
%35 = llvm.sext %arg6 : i32 to i64
%36 = llvm.icmp "sgt" %arg6, %5 : i32
%37 = llvm.sext %arg9 : i32 to i64
%38 = llvm.sext %arg9 : i32 to i64
%39 = llvm.sext %arg11 : i32 to i64
%40 = llvm.sext %arg9 : i32 to i64
%41 = llvm.add %40, %7 overflow<nsw> : i64
%42 = llvm.sext %arg9 : i32 to i64
%43 = llvm.add %42, %7 overflow<nsw> : i64
%44 = llvm.sext %arg11 : i32 to i64
llvm.br ^bb4(%8 : i64)
^bb3:
%45 = llvm.select %27, %10, %11 : i1, !llvm.ptr
%46 = llvm.sext %arg6 : i32 to i64
%47 = llvm.sext %arg5 : i32 to i64
%48 = llvm.sext %arg9 : i32 to i64
%49 = llvm.sext %arg11 : i32 to i64
llvm.intr.lifetime.start %22 : !llvm.ptr
llvm.intr.lifetime.start %23 : !llvm.ptr
llvm.intr.lifetime.start %24 : !llvm.ptr
llvm.intr.lifetime.start %25 : !llvm.ptr
llvm.intr.lifetime.start %26 : !llvm.ptr
llvm.store %46, %22 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %47, %23 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %48, %24 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %49, %25 {alignment = 8 : i64} : i64, !llvm.ptr
%50 = llvm.getelementptr inbounds|nuw %26[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %12, %26 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %13, %50 {alignment = 8 : i64} : f64, !llvm.ptr
%51 = llvm.select %28, %2, %4 : i1, !llvm.ptr
%52 = llvm.select %27, %14, %15 : i1, !llvm.ptr
%53 = llvm.select %27, %17, %18 : i1, !llvm.ptr
%54 = llvm.select %27, %20, %21 : i1, !llvm.ptr
llvm.call %51(%45, %52, %53, %54, %22, %23, %26, %arg8, %24, %arg10, %25, %7, %7, %7, %7) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64, i64, i64) -> ()
llvm.intr.lifetime.end %22 : !llvm.ptr
llvm.intr.lifetime.end %23 : !llvm.ptr
llvm.intr.lifetime.end %24 : !llvm.ptr
llvm.intr.lifetime.end %25 : !llvm.ptr
llvm.intr.lifetime.end %26 : !llvm.ptr
llvm.br ^bb17
^bb4(%55: i64):
%56 = llvm.select %27, %55, %31 : i1, i64
llvm.cond_br %36, ^bb5, ^bb16
^bb5:
%57 = llvm.sub %34, %55 overflow<nsw> : i64
%58 = llvm.select %27, %55, %57 : i1, i64
%59 = llvm.add %57, %7 overflow<nsw> : i64
%60 = llvm.select %27, %8, %59 : i1, i64
%61 = llvm.getelementptr %arg8[%58] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%62 = llvm.icmp "slt" %60, %56 : i64
%63 = llvm.mul %58, %38 overflow<nsw> : i64
%64 = llvm.getelementptr %arg8[%63] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%65 = llvm.mul %58, %39 overflow<nsw> : i64
%66 = llvm.getelementptr %arg10[%65] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%67 = llvm.mul %58, %41 : i64
%68 = llvm.getelementptr inbounds %arg8[%67] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%69 = llvm.getelementptr inbounds|nuw %68[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%70 = llvm.mul %58, %43 : i64
%71 = llvm.getelementptr inbounds %arg8[%70] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%72 = llvm.getelementptr inbounds|nuw %71[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%73 = llvm.mul %58, %44 overflow<nsw> : i64
%74 = llvm.getelementptr %arg10[%73] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
llvm.br ^bb6(%8 : i64)
^bb6(%75: i64):
%76 = llvm.getelementptr %arg10[%75] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
llvm.cond_br %62, ^bb7, ^bb12
^bb7:
%77 = llvm.getelementptr %66[%75] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%78 = llvm.getelementptr inbounds|nuw %77[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%79 = llvm.load %77 {alignment = 8 : i64} : !llvm.ptr -> f64
%80 = llvm.load %78 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb8(%80, %79, %60 : f64, f64, i64)
^bb8(%81: f64, %82: f64, %83: i64):
llvm.cond_br %27, ^bb10, ^bb9
^bb9:
%84 = llvm.mul %83, %37 overflow<nsw> : i64
%85 = llvm.getelementptr %61[%84] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%86 = llvm.getelementptr inbounds|nuw %85[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%87 = llvm.load %86 {alignment = 8 : i64} : !llvm.ptr -> f64
%88 = llvm.fneg %87 : f64
llvm.br ^bb11(%85, %88 : !llvm.ptr, f64)
^bb10:
%89 = llvm.getelementptr %64[%83] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%90 = llvm.getelementptr inbounds|nuw %89[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%91 = llvm.load %90 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb11(%89, %91 : !llvm.ptr, f64)
^bb11(%92: !llvm.ptr, %93: f64):
%94 = llvm.load %92 {alignment = 8 : i64} : !llvm.ptr -> f64
%95 = llvm.mul %83, %39 overflow<nsw> : i64
%96 = llvm.getelementptr %76[%95] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%97 = llvm.load %96 {alignment = 8 : i64} : !llvm.ptr -> f64
%98 = llvm.getelementptr inbounds|nuw %96[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%99 = llvm.load %98 {alignment = 8 : i64} : !llvm.ptr -> f64
%100 = llvm.fmul %94, %97 : f64
%101 = llvm.fmul %93, %99 : f64
%102 = llvm.fmul %94, %99 : f64
%103 = llvm.fmul %93, %97 : f64
%104 = llvm.fsub %100, %101 : f64
%105 = llvm.fadd %103, %102 : f64
%106 = llvm.fsub %82, %104 : f64
%107 = llvm.fsub %81, %105 : f64
llvm.store %106, %77 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %107, %78 {alignment = 8 : i64} : f64, !llvm.ptr
%108 = llvm.add %83, %7 overflow<nsw> : i64
%109 = llvm.icmp "eq" %108, %56 : i64
llvm.cond_br %109, ^bb12, ^bb8(%107, %106, %108 : f64, f64, i64)
^bb12:
llvm.cond_br %27, ^bb14, ^bb13
^bb13:
%110 = llvm.load %69 {alignment = 8 : i64} : !llvm.ptr -> f64
%111 = llvm.fneg %110 : f64
llvm.br ^bb15(%68, %111 : !llvm.ptr, f64)
^bb14:
%112 = llvm.load %72 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb15(%71, %112 : !llvm.ptr, f64)
^bb15(%113: !llvm.ptr, %114: f64):
%115 = llvm.load %113 {alignment = 8 : i64} : !llvm.ptr -> f64
%116 = llvm.getelementptr %74[%75] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%117 = llvm.load %116 {alignment = 8 : i64} : !llvm.ptr -> f64
%118 = llvm.getelementptr inbounds|nuw %116[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%119 = llvm.load %118 {alignment = 8 : i64} : !llvm.ptr -> f64
%120 = llvm.fmul %115, %117 : f64
%121 = llvm.fmul %114, %119 : f64
%122 = llvm.fadd %120, %121 : f64
%123 = llvm.fmul %115, %115 : f64
%124 = llvm.fmul %114, %114 : f64
%125 = llvm.fadd %124, %123 : f64
%126 = llvm.fmul %115, %119 : f64
%127 = llvm.fmul %114, %117 : f64
%128 = llvm.fsub %126, %127 : f64
%129 = llvm.fdiv %122, %125 : f64
%130 = llvm.fdiv %128, %125 : f64
llvm.store %129, %116 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %130, %118 {alignment = 8 : i64} : f64, !llvm.ptr
%131 = llvm.add %75, %7 overflow<nsw, nuw> : i64
%132 = llvm.icmp "eq" %131, %35 : i64
llvm.cond_br %132, ^bb16, ^bb6(%131 : i64)
^bb16:
%133 = llvm.add %55, %7 overflow<nsw, nuw> : i64
%134 = llvm.icmp "eq" %133, %31 : i64
llvm.cond_br %134, ^bb17, ^bb4(%133 : i64)
^bb17:
llvm.return
}
llvm.func extern_weak @ztrsm_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @ztrsm_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_zgetrf_(%arg0: !llvm.ptr {llvm.readnone}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr, %arg3: !llvm.ptr {llvm.readonly}, %arg4: !llvm.ptr {llvm.writeonly}, %arg5: !llvm.ptr {llvm.readnone}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(3 : i64) : i64
%6 = llvm.mlir.constant(-1 : i8) : i8
%7 = llvm.mlir.addressof @zgetrf_ : !llvm.ptr
%8 = llvm.mlir.addressof @zgetrf_64_ : !llvm.ptr
%9 = llvm.mlir.constant(-8 : i64) : i64
%10 = llvm.mlir.addressof @__cotan_algebra_z.str.11 : !llvm.ptr
%11 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%12 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%13 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%14 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%15 = llvm.sext %14 : i32 to i64
llvm.store %15, %11 {alignment = 8 : i64} : i64, !llvm.ptr
%16 = llvm.load %arg3 {alignment = 4 : i64} : !llvm.ptr -> i32
%17 = llvm.sext %16 : i32 to i64
llvm.store %17, %12 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %1, %13 {alignment = 8 : i64} : i64, !llvm.ptr
%18 = llvm.intr.smax(%15, %2) : (i64, i64) -> i64
%19 = llvm.call tail @calloc(%18, %3) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%20 = llvm.icmp "eq" %19, %4 : !llvm.ptr
llvm.cond_br %20, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%10) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%21 = llvm.shl %15, %5 overflow<nsw> : i64
"llvm.intr.memset"(%19, %6, %21) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%22 = llvm.icmp "ne" %7, %4 : !llvm.ptr
%23 = llvm.icmp "ne" %8, %4 : !llvm.ptr
%24 = llvm.or %22, %23 : i1
llvm.cond_br %24, ^bb3, ^bb5
^bb3:
%25 = llvm.select %22, %7, %8 : i1, !llvm.ptr
llvm.call %25(%11, %11, %arg2, %12, %19, %13) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
%26 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> i64
%27 = llvm.icmp "sgt" %26, %1 : i64
llvm.cond_br %27, ^bb4, ^bb10
^bb4:
%28 = llvm.getelementptr %19[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%29 = llvm.getelementptr %28[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.icmp "slt" %30, %1 : i64
llvm.br ^bb6(%1 : i64)
^bb5:
llvm.call fastcc tail @__cotan_algebra_z.missing() : () -> ()
llvm.unreachable
^bb6(%32: i64):
llvm.cond_br %31, ^bb7, ^bb8
^bb7:
%33 = llvm.getelementptr inbounds|nuw %19[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%34 = llvm.load %33 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.br ^bb9(%34 : i32)
^bb8:
%35 = llvm.getelementptr inbounds|nuw %19[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%36 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> i64
%37 = llvm.trunc %36 : i64 to i32
llvm.br ^bb9(%37 : i32)
^bb9(%38: i32):
%39 = llvm.getelementptr inbounds|nuw %arg4[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i32
llvm.store %38, %39 {alignment = 4 : i64} : i32, !llvm.ptr
%40 = llvm.add %32, %2 overflow<nsw, nuw> : i64
%41 = llvm.icmp "eq" %40, %26 : i64
llvm.cond_br %41, ^bb10, ^bb6(%40 : i64)
^bb10:
llvm.call @free(%19) {no_unwind} : (!llvm.ptr) -> ()
llvm.return
}
llvm.func extern_weak @zgetrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @zgetrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_algebra_z.missing() attributes {dso_local, no_inline, passthrough = ["cold", "noreturn"]} {
%0 = llvm.mlir.addressof @__cotan_algebra_z.str.12 : !llvm.ptr
llvm.call tail @__cotan_fault(%0) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func internal @__cotan_zpotrf_(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr, %arg3: !llvm.ptr {llvm.readonly}, %arg4: !llvm.ptr {llvm.writeonly}, %arg5: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.addressof @zpotrf_ : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @zpotrf_64_ : !llvm.ptr
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%7 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%8 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%9 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%10 = llvm.sext %9 : i32 to i64
llvm.store %10, %6 {alignment = 8 : i64} : i64, !llvm.ptr
%11 = llvm.load %arg3 {alignment = 4 : i64} : !llvm.ptr -> i32
%12 = llvm.sext %11 : i32 to i64
llvm.store %12, %7 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %1, %8 {alignment = 8 : i64} : i64, !llvm.ptr
%13 = llvm.icmp "ne" %2, %3 : !llvm.ptr
%14 = llvm.icmp "ne" %4, %3 : !llvm.ptr
%15 = llvm.or %13, %14 : i1
llvm.cond_br %15, ^bb1, ^bb2
^bb1:
%16 = llvm.select %13, %2, %4 : i1, !llvm.ptr
llvm.call %16(%arg0, %6, %arg2, %7, %8, %5) : !llvm.ptr, (!llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64) -> ()
%17 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.trunc %17 : i64 to i32
llvm.store %18, %arg4 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.return
^bb2:
llvm.call fastcc tail @__cotan_algebra_z.missing() : () -> ()
llvm.unreachable
}
llvm.func extern_weak @zpotrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @zpotrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_zgetrs_(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr {llvm.readonly}, %arg3: !llvm.ptr, %arg4: !llvm.ptr {llvm.readonly}, %arg5: !llvm.ptr {llvm.readonly}, %arg6: !llvm.ptr, %arg7: !llvm.ptr {llvm.readonly}, %arg8: !llvm.ptr {llvm.readnone}, %arg9: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(78 : i8) : i8
%2 = llvm.mlir.constant(4 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(0 : i32) : i32
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(-16 : i64) : i64
%7 = llvm.mlir.constant(-8 : i64) : i64
%8 = llvm.mlir.constant(1 : i64) : i64
%9 = llvm.mlir.constant(1.000000e+00 : f64) : f64
%10 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%11 = llvm.mlir.addressof @ztrsm_ : !llvm.ptr
%12 = llvm.mlir.zero : !llvm.ptr
%13 = llvm.mlir.addressof @ztrsm_64_ : !llvm.ptr
%14 = llvm.mlir.addressof @__cotan_algebra_z.str.3 : !llvm.ptr
%15 = llvm.mlir.addressof @__cotan_algebra_z.str.4 : !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %14[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.getelementptr inbounds|nuw %15[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.mlir.constant(2 : i64) : i64
%19 = llvm.getelementptr inbounds|nuw %14[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.getelementptr inbounds|nuw %15[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.mlir.constant(3 : i64) : i64
%22 = llvm.getelementptr inbounds|nuw %14[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.getelementptr inbounds|nuw %15[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.mlir.addressof @__cotan_algebra_z.str.5 : !llvm.ptr
%25 = llvm.mlir.addressof @__cotan_algebra_z.str.6 : !llvm.ptr
%26 = llvm.getelementptr inbounds|nuw %24[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.getelementptr inbounds|nuw %25[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.getelementptr inbounds|nuw %24[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.getelementptr inbounds|nuw %25[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.getelementptr inbounds|nuw %24[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.getelementptr inbounds|nuw %25[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.mlir.constant(-1 : i64) : i64
%33 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%34 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%35 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%36 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%37 = llvm.alloca %0 x !llvm.struct<(f64, f64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%38 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%39 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%40 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%41 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%42 = llvm.alloca %0 x !llvm.struct<(f64, f64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%43 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%44 = llvm.icmp "eq" %43, %1 : i8
llvm.cond_br %44, ^bb1, ^bb6
^bb1:
%45 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%46 = llvm.sext %45 : i32 to i64
%47 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%48 = llvm.sext %47 : i32 to i64
%49 = llvm.load %arg7 {alignment = 4 : i64} : !llvm.ptr -> i32
%50 = llvm.sext %49 : i32 to i64
%51 = llvm.mul %50, %48 overflow<nsw> : i64
%52 = llvm.shl %51, %2 overflow<nsw> : i64
%53 = llvm.getelementptr inbounds %arg6[%52] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.icmp "sgt" %51, %3 : i64
llvm.cond_br %54, ^bb2, ^bb6
^bb2:
%55 = llvm.icmp "sgt" %45, %4 : i32
llvm.br ^bb3(%arg6 : !llvm.ptr)
^bb3(%56: !llvm.ptr):
llvm.cond_br %55, ^bb4(%3 : i64), ^bb5
^bb4(%57: i64):
%58 = llvm.getelementptr inbounds|nuw %56[%57] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> f64
%60 = llvm.getelementptr inbounds|nuw %58[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%61 = llvm.load %60 {alignment = 8 : i64} : !llvm.ptr -> f64
%62 = llvm.getelementptr inbounds|nuw %arg5[%57] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%63 = llvm.load %62 {alignment = 4 : i64} : !llvm.ptr -> i32
%64 = llvm.sext %63 : i32 to i64
%65 = llvm.getelementptr %56[%64] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%66 = llvm.getelementptr %65[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%67 = llvm.load %66 {alignment = 8 : i64} : !llvm.ptr -> f64
%68 = llvm.getelementptr %65[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%69 = llvm.load %68 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.store %67, %58 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %69, %60 {alignment = 8 : i64} : f64, !llvm.ptr
%70 = llvm.load %62 {alignment = 4 : i64} : !llvm.ptr -> i32
%71 = llvm.sext %70 : i32 to i64
%72 = llvm.getelementptr %56[%71] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%73 = llvm.getelementptr %72[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%74 = llvm.getelementptr %72[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %59, %73 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %61, %74 {alignment = 8 : i64} : f64, !llvm.ptr
%75 = llvm.add %57, %8 overflow<nsw, nuw> : i64
%76 = llvm.icmp "eq" %75, %46 : i64
llvm.cond_br %76, ^bb5, ^bb4(%75 : i64)
^bb5:
%77 = llvm.getelementptr inbounds %56[%50] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%78 = llvm.icmp "ult" %77, %53 : !llvm.ptr
llvm.cond_br %78, ^bb3(%77 : !llvm.ptr), ^bb6
^bb6:
%79 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%80 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%81 = llvm.sext %80 : i32 to i64
%82 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%83 = llvm.sext %82 : i32 to i64
%84 = llvm.load %arg4 {alignment = 4 : i64} : !llvm.ptr -> i32
%85 = llvm.sext %84 : i32 to i64
%86 = llvm.load %arg7 {alignment = 4 : i64} : !llvm.ptr -> i32
%87 = llvm.sext %86 : i32 to i64
llvm.intr.lifetime.start %38 : !llvm.ptr
llvm.intr.lifetime.start %39 : !llvm.ptr
llvm.intr.lifetime.start %40 : !llvm.ptr
llvm.intr.lifetime.start %41 : !llvm.ptr
llvm.intr.lifetime.start %42 : !llvm.ptr
llvm.store %81, %38 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %83, %39 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %85, %40 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %87, %41 {alignment = 8 : i64} : i64, !llvm.ptr
%88 = llvm.getelementptr inbounds|nuw %42[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %9, %42 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %10, %88 {alignment = 8 : i64} : f64, !llvm.ptr
%89 = llvm.icmp "ne" %11, %12 : !llvm.ptr
%90 = llvm.icmp "ne" %13, %12 : !llvm.ptr
%91 = llvm.or %89, %90 : i1
llvm.cond_br %91, ^bb8, ^bb7
^bb7:
llvm.call fastcc tail @__cotan_algebra_z.missing() : () -> ()
llvm.unreachable
^bb8:
%92 = llvm.icmp "eq" %79, %1 : i8
%93 = llvm.select %92, %14, %15 : i1, !llvm.ptr
%94 = llvm.select %89, %11, %13 : i1, !llvm.ptr
%95 = llvm.select %92, %16, %17 : i1, !llvm.ptr
%96 = llvm.select %92, %19, %20 : i1, !llvm.ptr
%97 = llvm.select %92, %22, %23 : i1, !llvm.ptr
llvm.call %94(%93, %95, %96, %97, %38, %39, %42, %arg3, %40, %arg6, %41, %8, %8, %8, %8) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64, i64, i64) -> ()
llvm.intr.lifetime.end %38 : !llvm.ptr
llvm.intr.lifetime.end %39 : !llvm.ptr
llvm.intr.lifetime.end %40 : !llvm.ptr
llvm.intr.lifetime.end %41 : !llvm.ptr
llvm.intr.lifetime.end %42 : !llvm.ptr
%98 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%99 = llvm.icmp "eq" %98, %1 : i8
%100 = llvm.select %99, %24, %25 : i1, !llvm.ptr
%101 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%102 = llvm.sext %101 : i32 to i64
%103 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%104 = llvm.sext %103 : i32 to i64
%105 = llvm.load %arg4 {alignment = 4 : i64} : !llvm.ptr -> i32
%106 = llvm.sext %105 : i32 to i64
%107 = llvm.load %arg7 {alignment = 4 : i64} : !llvm.ptr -> i32
%108 = llvm.sext %107 : i32 to i64
llvm.intr.lifetime.start %33 : !llvm.ptr
llvm.intr.lifetime.start %34 : !llvm.ptr
llvm.intr.lifetime.start %35 : !llvm.ptr
llvm.intr.lifetime.start %36 : !llvm.ptr
llvm.intr.lifetime.start %37 : !llvm.ptr
llvm.store %102, %33 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %104, %34 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %106, %35 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %108, %36 {alignment = 8 : i64} : i64, !llvm.ptr
%109 = llvm.getelementptr inbounds|nuw %37[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %9, %37 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %10, %109 {alignment = 8 : i64} : f64, !llvm.ptr
%110 = llvm.select %99, %26, %27 : i1, !llvm.ptr
%111 = llvm.select %99, %28, %29 : i1, !llvm.ptr
%112 = llvm.select %99, %30, %31 : i1, !llvm.ptr
llvm.call %94(%100, %110, %111, %112, %33, %34, %37, %arg3, %35, %arg6, %36, %8, %8, %8, %8) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64, i64, i64) -> ()
llvm.intr.lifetime.end %33 : !llvm.ptr
llvm.intr.lifetime.end %34 : !llvm.ptr
llvm.intr.lifetime.end %35 : !llvm.ptr
llvm.intr.lifetime.end %36 : !llvm.ptr
llvm.intr.lifetime.end %37 : !llvm.ptr
%113 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%114 = llvm.icmp "eq" %113, %1 : i8
llvm.cond_br %114, ^bb14, ^bb9
^bb9:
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
llvm.cond_br %124, ^bb10, ^bb14
^bb10:
%125 = llvm.icmp "sgt" %115, %4 : i32
llvm.br ^bb11(%arg6 : !llvm.ptr)
^bb11(%126: !llvm.ptr):
llvm.cond_br %125, ^bb12(%3 : i64), ^bb13
^bb12(%127: i64):
%128 = llvm.xor %127, %32 : i64
%129 = llvm.add %128, %116 overflow<nsw> : i64
%130 = llvm.getelementptr inbounds %126[%129] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%131 = llvm.load %130 {alignment = 8 : i64} : !llvm.ptr -> f64
%132 = llvm.getelementptr inbounds|nuw %130[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%133 = llvm.load %132 {alignment = 8 : i64} : !llvm.ptr -> f64
%134 = llvm.getelementptr inbounds %arg5[%129] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%135 = llvm.load %134 {alignment = 4 : i64} : !llvm.ptr -> i32
%136 = llvm.sext %135 : i32 to i64
%137 = llvm.getelementptr %126[%136] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%138 = llvm.getelementptr %137[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%139 = llvm.load %138 {alignment = 8 : i64} : !llvm.ptr -> f64
%140 = llvm.getelementptr %137[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%141 = llvm.load %140 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.store %139, %130 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %141, %132 {alignment = 8 : i64} : f64, !llvm.ptr
%142 = llvm.load %134 {alignment = 4 : i64} : !llvm.ptr -> i32
%143 = llvm.sext %142 : i32 to i64
%144 = llvm.getelementptr %126[%143] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%145 = llvm.getelementptr %144[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%146 = llvm.getelementptr %144[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %131, %145 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %133, %146 {alignment = 8 : i64} : f64, !llvm.ptr
%147 = llvm.add %127, %8 overflow<nsw, nuw> : i64
%148 = llvm.icmp "eq" %147, %116 : i64
llvm.cond_br %148, ^bb13, ^bb12(%147 : i64)
^bb13:
%149 = llvm.getelementptr inbounds %126[%120] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%150 = llvm.icmp "ult" %149, %123 : !llvm.ptr
llvm.cond_br %150, ^bb11(%149 : !llvm.ptr), ^bb14
^bb14:
llvm.return
}
llvm.func internal @__cotan_zgeqrf(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(2 : i32) : i32
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.addressof @zgeqrf_ : !llvm.ptr
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.addressof @zgeqrf_64_ : !llvm.ptr
%7 = llvm.mlir.constant(40 : i64) : i64
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.constant(64 : i64) : i64
%10 = llvm.mlir.constant(48 : i64) : i64
%11 = llvm.mlir.constant(24 : i64) : i64
%12 = llvm.mlir.constant(32 : i64) : i64
%13 = llvm.mlir.constant(56 : i64) : i64
%14 = llvm.mlir.constant(4 : i64) : i64
%15 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_z.problem_of(%15, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%17 = llvm.getelementptr inbounds|nuw %15[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.mul %18, %16 overflow<nsw> : i64
%20 = llvm.icmp "eq" %19, %3 : i64
llvm.cond_br %20, ^bb4, ^bb1
^bb1:
%21 = llvm.icmp "ne" %4, %5 : !llvm.ptr
%22 = llvm.icmp "ne" %6, %5 : !llvm.ptr
%23 = llvm.or %21, %22 : i1
llvm.cond_br %23, ^bb2, ^bb3
^bb2:
%24 = llvm.select %21, %4, %6 : i1, !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %15[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%27 = llvm.getelementptr inbounds|nuw %15[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.getelementptr inbounds|nuw %15[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %15[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.getelementptr inbounds|nuw %15[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.getelementptr inbounds|nuw %15[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %24(%15, %17, %26, %27, %29, %31, %32, %33) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb4
^bb3:
llvm.call fastcc tail @__cotan_algebra_z.missing() : () -> ()
llvm.unreachable
^bb4:
%34 = llvm.getelementptr inbounds|nuw %15[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.icmp "eq" %35, %5 : !llvm.ptr
llvm.cond_br %36, ^bb6, ^bb5
^bb5:
%37 = llvm.getelementptr inbounds|nuw %15[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%39 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.shl %39, %14 : i64
%42 = llvm.mul %41, %40 : i64
"llvm.intr.memcpy"(%35, %38, %42) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {llvm.align = 8 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb6
^bb6:
%43 = llvm.getelementptr inbounds|nuw %15[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%44) {no_unwind} : (!llvm.ptr) -> ()
%45 = llvm.getelementptr inbounds|nuw %15[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%46) {no_unwind} : (!llvm.ptr) -> ()
%47 = llvm.getelementptr inbounds|nuw %15[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %48 : i64
}
llvm.func internal unnamed_addr fastcc @__cotan_algebra_z.problem_of(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.noalias, llvm.nonnull, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>, llvm.writeonly}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: i32 {llvm.range = #llvm.constant_range<i32, 2, 4>}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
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
%11 = llvm.mlir.constant(4 : i64) : i64
%12 = llvm.mlir.constant(0 : i64) : i64
%13 = llvm.mlir.addressof @__cotan_algebra_z.str.11 : !llvm.ptr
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
%30 = llvm.call tail @calloc(%29, %2) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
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
%38 = llvm.call tail @calloc(%37, %2) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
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
llvm.func extern_weak @zgeqrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @zgeqrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_zeigh(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(2 : i32) : i32
%2 = llvm.mlir.addressof @zheev_ : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @zheev_64_ : !llvm.ptr
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(40 : i64) : i64
%7 = llvm.mlir.constant(16 : i64) : i64
%8 = llvm.mlir.constant(56 : i64) : i64
%9 = llvm.mlir.constant(48 : i64) : i64
%10 = llvm.mlir.constant(24 : i64) : i64
%11 = llvm.mlir.constant(32 : i64) : i64
%12 = llvm.mlir.addressof @__cotan_algebra_z.str.7 : !llvm.ptr
%13 = llvm.mlir.addressof @__cotan_algebra_z.str.8 : !llvm.ptr
%14 = llvm.mlir.constant(1 : i64) : i64
%15 = llvm.mlir.constant(64 : i64) : i64
%16 = llvm.mlir.constant(4 : i64) : i64
%17 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_z.problem_of(%17, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
%18 = llvm.icmp "ne" %2, %3 : !llvm.ptr
%19 = llvm.icmp "ne" %4, %3 : !llvm.ptr
%20 = llvm.or %18, %19 : i1
llvm.cond_br %20, ^bb1, ^bb2
^bb1:
%21 = llvm.select %18, %2, %4 : i1, !llvm.ptr
%22 = llvm.getelementptr inbounds|nuw %17[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.getelementptr inbounds|nuw %17[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %17[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.getelementptr inbounds|nuw %17[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%28 = llvm.getelementptr inbounds|nuw %17[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %17[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%32 = llvm.getelementptr inbounds %29[%31] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%33 = llvm.getelementptr inbounds|nuw %17[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %21(%12, %13, %22, %24, %25, %27, %29, %30, %32, %33, %14, %14) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
%34 = llvm.getelementptr inbounds|nuw %17[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.icmp "eq" %35, %3 : !llvm.ptr
llvm.cond_br %36, ^bb4, ^bb3
^bb2:
llvm.call fastcc tail @__cotan_algebra_z.missing() : () -> ()
llvm.unreachable
^bb3:
%37 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.shl %38, %16 : i64
%41 = llvm.mul %40, %39 : i64
"llvm.intr.memcpy"(%35, %37, %41) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {llvm.align = 8 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb4
^bb4:
%42 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%42) {no_unwind} : (!llvm.ptr) -> ()
%43 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%43) {no_unwind} : (!llvm.ptr) -> ()
%44 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %44 : i64
}
llvm.func extern_weak @zheev_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @zheev_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_zsvd(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(3 : i32) : i32
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.addressof @zgesvd_ : !llvm.ptr
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.addressof @zgesvd_64_ : !llvm.ptr
%7 = llvm.mlir.constant(40 : i64) : i64
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.constant(56 : i64) : i64
%10 = llvm.mlir.constant(64 : i64) : i64
%11 = llvm.mlir.constant(72 : i64) : i64
%12 = llvm.mlir.constant(48 : i64) : i64
%13 = llvm.mlir.constant(24 : i64) : i64
%14 = llvm.mlir.constant(32 : i64) : i64
%15 = llvm.mlir.addressof @__cotan_algebra_z.str.9 : !llvm.ptr
%16 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%17 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_z.problem_of(%16, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
%18 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.getelementptr inbounds|nuw %16[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.intr.smin(%18, %20) : (i64, i64) -> i64
%22 = llvm.intr.smax(%21, %3) : (i64, i64) -> i64
llvm.store %22, %17 {alignment = 8 : i64} : i64, !llvm.ptr
%23 = llvm.icmp "ne" %4, %5 : !llvm.ptr
%24 = llvm.icmp "ne" %6, %5 : !llvm.ptr
%25 = llvm.or %23, %24 : i1
llvm.cond_br %25, ^bb1, ^bb2
^bb1:
%26 = llvm.select %23, %4, %6 : i1, !llvm.ptr
%27 = llvm.getelementptr inbounds|nuw %16[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %16[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.getelementptr inbounds|nuw %16[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.getelementptr inbounds|nuw %16[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%33 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%34 = llvm.getelementptr inbounds|nuw %16[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.getelementptr inbounds|nuw %16[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.getelementptr inbounds|nuw %16[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.getelementptr inbounds %37[%39] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%41 = llvm.getelementptr inbounds|nuw %16[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %26(%15, %15, %16, %19, %28, %29, %32, %33, %29, %35, %17, %37, %38, %40, %41, %3, %3) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
%42 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%42) {no_unwind} : (!llvm.ptr) -> ()
%43 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%43) {no_unwind} : (!llvm.ptr) -> ()
%44 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %44 : i64
^bb2:
llvm.call fastcc tail @__cotan_algebra_z.missing() : () -> ()
llvm.unreachable
}
llvm.func extern_weak @zgesvd_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @zgesvd_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_zeig(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(2 : i32) : i32
%2 = llvm.mlir.addressof @zgeev_ : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @zgeev_64_ : !llvm.ptr
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(40 : i64) : i64
%7 = llvm.mlir.constant(16 : i64) : i64
%8 = llvm.mlir.constant(56 : i64) : i64
%9 = llvm.mlir.constant(64 : i64) : i64
%10 = llvm.mlir.constant(48 : i64) : i64
%11 = llvm.mlir.constant(24 : i64) : i64
%12 = llvm.mlir.constant(32 : i64) : i64
%13 = llvm.mlir.addressof @__cotan_algebra_z.str.10 : !llvm.ptr
%14 = llvm.mlir.addressof @__cotan_algebra_z.str.7 : !llvm.ptr
%15 = llvm.mlir.constant(1 : i64) : i64
%16 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_z.problem_of(%16, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
%17 = llvm.icmp "ne" %2, %3 : !llvm.ptr
%18 = llvm.icmp "ne" %4, %3 : !llvm.ptr
%19 = llvm.or %17, %18 : i1
llvm.cond_br %19, ^bb1, ^bb2
^bb1:
%20 = llvm.select %17, %2, %4 : i1, !llvm.ptr
%21 = llvm.getelementptr inbounds|nuw %16[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.getelementptr inbounds|nuw %16[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%24 = llvm.getelementptr inbounds|nuw %16[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.getelementptr inbounds|nuw %16[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%27 = llvm.getelementptr inbounds|nuw %16[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %16[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%31 = llvm.getelementptr inbounds|nuw %16[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i64
%33 = llvm.getelementptr inbounds %30[%32] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%34 = llvm.getelementptr inbounds|nuw %16[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %20(%13, %14, %21, %23, %24, %26, %3, %24, %28, %24, %30, %31, %33, %34, %15, %15) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
%35 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%35) {no_unwind} : (!llvm.ptr) -> ()
%36 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%36) {no_unwind} : (!llvm.ptr) -> ()
%37 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %37 : i64
^bb2:
llvm.call fastcc tail @__cotan_algebra_z.missing() : () -> ()
llvm.unreachable
}
llvm.func extern_weak @zgeev_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @zgeev_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
}
