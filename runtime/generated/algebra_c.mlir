// Generated from algebra_c.c by tools/compile_runtime.py (00304ab813cbc9b5).
// Defines __cotan_cblas_cgemm __cotan_cblas_ctrsm __cotan_cgetrf_ __cotan_cpotrf_ __cotan_cgetrs_ __cotan_cgeqrf __cotan_ceigh __cotan_csvd __cotan_ceig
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
%12 = llvm.mlir.constant(0 : i32) : i32
%13 = llvm.mlir.constant(0.000000e+00 : f32) : f32
%14 = llvm.mlir.constant(0 : i64) : i64
%15 = llvm.mlir.constant(1 : i64) : i64
%16 = llvm.mlir.addressof @__cotan_algebra_c.str : !llvm.ptr
%17 = llvm.alloca %0 x !llvm.array<2 x struct<(f32, f32)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%18 = llvm.alloca %0 x !llvm.array<6 x i64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%19 = llvm.load %arg6 {alignment = 4 : i64} : !llvm.ptr -> f32
%20 = llvm.getelementptr inbounds|nuw %arg6[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 4 : i64} : !llvm.ptr -> f32
%22 = llvm.getelementptr inbounds|nuw %17[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %19, %17 {alignment = 16 : i64} : f32, !llvm.ptr
llvm.store %21, %22 {alignment = 4 : i64} : f32, !llvm.ptr
%23 = llvm.getelementptr inbounds|nuw %17[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %arg11 {alignment = 4 : i64} : !llvm.ptr -> f32
%25 = llvm.getelementptr inbounds|nuw %arg11[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 4 : i64} : !llvm.ptr -> f32
%27 = llvm.getelementptr inbounds|nuw %17[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %24, %23 {alignment = 8 : i64} : f32, !llvm.ptr
llvm.store %26, %27 {alignment = 4 : i64} : f32, !llvm.ptr
%28 = llvm.sext %arg4 : i32 to i64
llvm.store %28, %18 {alignment = 16 : i64} : i64, !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %18[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.sext %arg3 : i32 to i64
llvm.store %30, %29 {alignment = 8 : i64} : i64, !llvm.ptr
%31 = llvm.getelementptr inbounds|nuw %18[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.sext %arg5 : i32 to i64
llvm.store %32, %31 {alignment = 16 : i64} : i64, !llvm.ptr
%33 = llvm.getelementptr inbounds|nuw %18[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.sext %arg10 : i32 to i64
llvm.store %34, %33 {alignment = 8 : i64} : i64, !llvm.ptr
%35 = llvm.getelementptr inbounds|nuw %18[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.sext %arg8 : i32 to i64
llvm.store %36, %35 {alignment = 16 : i64} : i64, !llvm.ptr
%37 = llvm.getelementptr inbounds|nuw %18[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.sext %arg13 : i32 to i64
llvm.store %38, %37 {alignment = 8 : i64} : i64, !llvm.ptr
%39 = llvm.add %arg1, %8 overflow<nsw> : i32
%40 = llvm.add %arg2, %8 overflow<nsw> : i32
%41 = llvm.icmp "ne" %9, %10 : !llvm.ptr
%42 = llvm.icmp "ne" %11, %10 : !llvm.ptr
%43 = llvm.or %41, %42 : i1
llvm.cond_br %43, ^bb3, ^bb1
^bb1:
%44 = llvm.icmp "sgt" %arg3, %12 : i32
llvm.cond_br %44, ^bb2, ^bb13
^bb2:
%45 = llvm.icmp "sgt" %arg4, %12 : i32
%46 = llvm.icmp "sgt" %arg5, %12 : i32
%47 = llvm.icmp "eq" %39, %12 : i32
%48 = llvm.icmp "eq" %40, %12 : i32
%49 = llvm.fcmp "oeq" %24, %13 : f32
%50 = llvm.fcmp "oeq" %26, %13 : f32
%51 = llvm.and %49, %50 : i1
llvm.br ^bb4(%14 : i64)
^bb3:
%52 = llvm.select %41, %9, %11 : i1, !llvm.ptr
%53 = llvm.sext %40 : i32 to i64
%54 = llvm.getelementptr inbounds %16[%53] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.sext %39 : i32 to i64
%56 = llvm.getelementptr inbounds %16[%55] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %52(%54, %56, %18, %29, %31, %17, %arg9, %33, %arg7, %35, %23, %arg12, %37, %15, %15) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
llvm.br ^bb13
^bb4(%57: i64):
llvm.cond_br %45, ^bb5, ^bb12
^bb5:
%58 = llvm.mul %57, %36 overflow<nsw> : i64
%59 = llvm.mul %57, %38 overflow<nsw> : i64
%60 = llvm.getelementptr %arg12[%59] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%61 = llvm.mul %57, %38 overflow<nsw> : i64
%62 = llvm.getelementptr %arg12[%61] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
llvm.br ^bb6(%14 : i64)
^bb6(%63: i64):
llvm.cond_br %46, ^bb7, ^bb9(%13, %13 : f32, f32)
^bb7:
%64 = llvm.mul %63, %34 overflow<nsw> : i64
llvm.br ^bb8(%14, %13, %13 : i64, f32, f32)
^bb8(%65: i64, %66: f32, %67: f32):
%68 = llvm.mul %65, %36 overflow<nsw> : i64
%69 = llvm.add %68, %57 overflow<nsw> : i64
%70 = llvm.add %65, %58 overflow<nsw> : i64
%71 = llvm.select %47, %70, %69 : i1, i64
%72 = llvm.getelementptr inbounds %arg7[%71] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%73 = llvm.load %72 {alignment = 4 : i64} : !llvm.ptr -> f32
%74 = llvm.getelementptr inbounds|nuw %72[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%75 = llvm.load %74 {alignment = 4 : i64} : !llvm.ptr -> f32
%76 = llvm.add %65, %64 overflow<nsw> : i64
%77 = llvm.mul %65, %34 overflow<nsw> : i64
%78 = llvm.add %77, %63 overflow<nsw> : i64
%79 = llvm.select %48, %78, %76 : i1, i64
%80 = llvm.getelementptr inbounds %arg9[%79] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%81 = llvm.load %80 {alignment = 4 : i64} : !llvm.ptr -> f32
%82 = llvm.getelementptr inbounds|nuw %80[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%83 = llvm.load %82 {alignment = 4 : i64} : !llvm.ptr -> f32
%84 = llvm.fmul %73, %81 : f32
%85 = llvm.fmul %75, %83 : f32
%86 = llvm.fmul %73, %83 : f32
%87 = llvm.fmul %75, %81 : f32
%88 = llvm.fsub %84, %85 : f32
%89 = llvm.fadd %87, %86 : f32
%90 = llvm.fadd %66, %88 : f32
%91 = llvm.fadd %67, %89 : f32
%92 = llvm.add %65, %15 overflow<nsw, nuw> : i64
%93 = llvm.icmp "eq" %92, %32 : i64
llvm.cond_br %93, ^bb9(%91, %90 : f32, f32), ^bb8(%92, %90, %91 : i64, f32, f32)
^bb9(%94: f32, %95: f32):
%96 = llvm.fmul %19, %95 : f32
%97 = llvm.fmul %21, %94 : f32
%98 = llvm.fmul %19, %94 : f32
%99 = llvm.fmul %21, %95 : f32
%100 = llvm.fsub %96, %97 : f32
%101 = llvm.fadd %98, %99 : f32
llvm.cond_br %51, ^bb11(%13, %13 : f32, f32), ^bb10
^bb10:
%102 = llvm.getelementptr %60[%63] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%103 = llvm.load %102 {alignment = 4 : i64} : !llvm.ptr -> f32
%104 = llvm.getelementptr inbounds|nuw %102[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%105 = llvm.load %104 {alignment = 4 : i64} : !llvm.ptr -> f32
%106 = llvm.fmul %24, %103 : f32
%107 = llvm.fmul %26, %105 : f32
%108 = llvm.fmul %24, %105 : f32
%109 = llvm.fmul %26, %103 : f32
%110 = llvm.fsub %106, %107 : f32
%111 = llvm.fadd %109, %108 : f32
llvm.br ^bb11(%110, %111 : f32, f32)
^bb11(%112: f32, %113: f32):
%114 = llvm.fadd %100, %112 : f32
%115 = llvm.fadd %101, %113 : f32
%116 = llvm.getelementptr %62[%63] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%117 = llvm.getelementptr inbounds|nuw %116[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %114, %116 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.store %115, %117 {alignment = 4 : i64} : f32, !llvm.ptr
%118 = llvm.add %63, %15 overflow<nsw, nuw> : i64
%119 = llvm.icmp "eq" %118, %28 : i64
llvm.cond_br %119, ^bb12, ^bb6(%118 : i64)
^bb12:
%120 = llvm.add %57, %15 overflow<nsw, nuw> : i64
%121 = llvm.icmp "eq" %120, %30 : i64
llvm.cond_br %121, ^bb13, ^bb4(%120 : i64)
^bb13:
llvm.return
}
llvm.func extern_weak @cgemm_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @cgemm_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_cblas_ctrsm(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: !llvm.ptr {llvm.readnone}, %arg8: !llvm.ptr, %arg9: i32, %arg10: !llvm.ptr, %arg11: i32) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(111 : i32) : i32
%2 = llvm.mlir.addressof @ctrsm_ : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @ctrsm_64_ : !llvm.ptr
%5 = llvm.mlir.constant(0 : i32) : i32
%6 = llvm.mlir.constant(-1 : i32) : i32
%7 = llvm.mlir.constant(1 : i64) : i64
%8 = llvm.mlir.constant(0 : i64) : i64
%9 = llvm.mlir.constant(4 : i64) : i64
%10 = llvm.mlir.addressof @__cotan_algebra_c.str.2 : !llvm.ptr
%11 = llvm.mlir.addressof @__cotan_algebra_c.str.1 : !llvm.ptr
%12 = llvm.mlir.constant(1.000000e+00 : f32) : f32
%13 = llvm.mlir.constant(0.000000e+00 : f32) : f32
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
%26 = llvm.alloca %0 x !llvm.struct<(f32, f32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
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
llvm.store %12, %26 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.store %13, %50 {alignment = 4 : i64} : f32, !llvm.ptr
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
%61 = llvm.getelementptr %arg8[%58] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%62 = llvm.icmp "slt" %60, %56 : i64
%63 = llvm.mul %58, %38 overflow<nsw> : i64
%64 = llvm.getelementptr %arg8[%63] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%65 = llvm.mul %58, %39 overflow<nsw> : i64
%66 = llvm.getelementptr %arg10[%65] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%67 = llvm.mul %58, %41 : i64
%68 = llvm.getelementptr inbounds %arg8[%67] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%69 = llvm.getelementptr inbounds|nuw %68[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%70 = llvm.mul %58, %43 : i64
%71 = llvm.getelementptr inbounds %arg8[%70] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%72 = llvm.getelementptr inbounds|nuw %71[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%73 = llvm.mul %58, %44 overflow<nsw> : i64
%74 = llvm.getelementptr %arg10[%73] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
llvm.br ^bb6(%8 : i64)
^bb6(%75: i64):
%76 = llvm.getelementptr %arg10[%75] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
llvm.cond_br %62, ^bb7, ^bb12
^bb7:
%77 = llvm.getelementptr %66[%75] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%78 = llvm.getelementptr inbounds|nuw %77[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%79 = llvm.load %77 {alignment = 4 : i64} : !llvm.ptr -> f32
%80 = llvm.load %78 {alignment = 4 : i64} : !llvm.ptr -> f32
llvm.br ^bb8(%80, %79, %60 : f32, f32, i64)
^bb8(%81: f32, %82: f32, %83: i64):
llvm.cond_br %27, ^bb10, ^bb9
^bb9:
%84 = llvm.mul %83, %37 overflow<nsw> : i64
%85 = llvm.getelementptr %61[%84] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%86 = llvm.getelementptr inbounds|nuw %85[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%87 = llvm.load %86 {alignment = 4 : i64} : !llvm.ptr -> f32
%88 = llvm.fneg %87 : f32
llvm.br ^bb11(%85, %88 : !llvm.ptr, f32)
^bb10:
%89 = llvm.getelementptr %64[%83] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%90 = llvm.getelementptr inbounds|nuw %89[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%91 = llvm.load %90 {alignment = 4 : i64} : !llvm.ptr -> f32
llvm.br ^bb11(%89, %91 : !llvm.ptr, f32)
^bb11(%92: !llvm.ptr, %93: f32):
%94 = llvm.load %92 {alignment = 4 : i64} : !llvm.ptr -> f32
%95 = llvm.mul %83, %39 overflow<nsw> : i64
%96 = llvm.getelementptr %76[%95] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%97 = llvm.load %96 {alignment = 4 : i64} : !llvm.ptr -> f32
%98 = llvm.getelementptr inbounds|nuw %96[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%99 = llvm.load %98 {alignment = 4 : i64} : !llvm.ptr -> f32
%100 = llvm.fmul %94, %97 : f32
%101 = llvm.fmul %93, %99 : f32
%102 = llvm.fmul %94, %99 : f32
%103 = llvm.fmul %93, %97 : f32
%104 = llvm.fsub %100, %101 : f32
%105 = llvm.fadd %103, %102 : f32
%106 = llvm.fsub %82, %104 : f32
%107 = llvm.fsub %81, %105 : f32
llvm.store %106, %77 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.store %107, %78 {alignment = 4 : i64} : f32, !llvm.ptr
%108 = llvm.add %83, %7 overflow<nsw> : i64
%109 = llvm.icmp "eq" %108, %56 : i64
llvm.cond_br %109, ^bb12, ^bb8(%107, %106, %108 : f32, f32, i64)
^bb12:
llvm.cond_br %27, ^bb14, ^bb13
^bb13:
%110 = llvm.load %69 {alignment = 4 : i64} : !llvm.ptr -> f32
%111 = llvm.fneg %110 : f32
llvm.br ^bb15(%68, %111 : !llvm.ptr, f32)
^bb14:
%112 = llvm.load %72 {alignment = 4 : i64} : !llvm.ptr -> f32
llvm.br ^bb15(%71, %112 : !llvm.ptr, f32)
^bb15(%113: !llvm.ptr, %114: f32):
%115 = llvm.load %113 {alignment = 4 : i64} : !llvm.ptr -> f32
%116 = llvm.getelementptr %74[%75] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%117 = llvm.load %116 {alignment = 4 : i64} : !llvm.ptr -> f32
%118 = llvm.getelementptr inbounds|nuw %116[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%119 = llvm.load %118 {alignment = 4 : i64} : !llvm.ptr -> f32
%120 = llvm.fmul %115, %117 : f32
%121 = llvm.fmul %114, %119 : f32
%122 = llvm.fadd %120, %121 : f32
%123 = llvm.fmul %115, %115 : f32
%124 = llvm.fmul %114, %114 : f32
%125 = llvm.fadd %124, %123 : f32
%126 = llvm.fmul %115, %119 : f32
%127 = llvm.fmul %114, %117 : f32
%128 = llvm.fsub %126, %127 : f32
%129 = llvm.fdiv %122, %125 : f32
%130 = llvm.fdiv %128, %125 : f32
llvm.store %129, %116 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.store %130, %118 {alignment = 4 : i64} : f32, !llvm.ptr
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
llvm.func extern_weak @ctrsm_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @ctrsm_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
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
%9 = llvm.mlir.constant(-8 : i64) : i64
%10 = llvm.mlir.addressof @__cotan_algebra_c.str.11 : !llvm.ptr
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
llvm.call fastcc tail @__cotan_algebra_c.missing() : () -> ()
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
llvm.func extern_weak @cgetrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @cgetrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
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
llvm.call fastcc tail @__cotan_algebra_c.missing() : () -> ()
llvm.unreachable
}
llvm.func extern_weak @cpotrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @cpotrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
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
%9 = llvm.mlir.constant(1.000000e+00 : f32) : f32
%10 = llvm.mlir.constant(0.000000e+00 : f32) : f32
%11 = llvm.mlir.addressof @ctrsm_ : !llvm.ptr
%12 = llvm.mlir.zero : !llvm.ptr
%13 = llvm.mlir.addressof @ctrsm_64_ : !llvm.ptr
%14 = llvm.mlir.addressof @__cotan_algebra_c.str.3 : !llvm.ptr
%15 = llvm.mlir.addressof @__cotan_algebra_c.str.4 : !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %14[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.getelementptr inbounds|nuw %15[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.mlir.constant(2 : i64) : i64
%19 = llvm.getelementptr inbounds|nuw %14[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.getelementptr inbounds|nuw %15[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.getelementptr inbounds|nuw %14[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.getelementptr inbounds|nuw %15[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.mlir.addressof @__cotan_algebra_c.str.5 : !llvm.ptr
%24 = llvm.mlir.addressof @__cotan_algebra_c.str.6 : !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %23[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.getelementptr inbounds|nuw %24[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.getelementptr inbounds|nuw %23[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.getelementptr inbounds|nuw %24[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.getelementptr inbounds|nuw %23[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.getelementptr inbounds|nuw %24[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.mlir.constant(-1 : i64) : i64
%32 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%33 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%34 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%35 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%36 = llvm.alloca %0 x !llvm.struct<(f32, f32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
%37 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%38 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%39 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%40 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%41 = llvm.alloca %0 x !llvm.struct<(f32, f32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
%42 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%43 = llvm.icmp "eq" %42, %1 : i8
llvm.cond_br %43, ^bb1, ^bb6
^bb1:
%44 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%45 = llvm.sext %44 : i32 to i64
%46 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%47 = llvm.sext %46 : i32 to i64
%48 = llvm.load %arg7 {alignment = 4 : i64} : !llvm.ptr -> i32
%49 = llvm.sext %48 : i32 to i64
%50 = llvm.mul %49, %47 overflow<nsw> : i64
%51 = llvm.shl %50, %2 overflow<nsw> : i64
%52 = llvm.getelementptr inbounds %arg6[%51] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.icmp "sgt" %50, %3 : i64
llvm.cond_br %53, ^bb2, ^bb6
^bb2:
%54 = llvm.icmp "sgt" %44, %4 : i32
llvm.br ^bb3(%arg6 : !llvm.ptr)
^bb3(%55: !llvm.ptr):
llvm.cond_br %54, ^bb4(%3 : i64), ^bb5
^bb4(%56: i64):
%57 = llvm.getelementptr inbounds|nuw %55[%56] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%58 = llvm.load %57 {alignment = 4 : i64} : !llvm.ptr -> f32
%59 = llvm.getelementptr inbounds|nuw %57[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 4 : i64} : !llvm.ptr -> f32
%61 = llvm.getelementptr inbounds|nuw %arg5[%56] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%62 = llvm.load %61 {alignment = 4 : i64} : !llvm.ptr -> i32
%63 = llvm.sext %62 : i32 to i64
%64 = llvm.getelementptr %55[%63] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%65 = llvm.getelementptr %64[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%66 = llvm.load %65 {alignment = 4 : i64} : !llvm.ptr -> f32
%67 = llvm.getelementptr %64[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%68 = llvm.load %67 {alignment = 4 : i64} : !llvm.ptr -> f32
llvm.store %66, %57 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.store %68, %59 {alignment = 4 : i64} : f32, !llvm.ptr
%69 = llvm.load %61 {alignment = 4 : i64} : !llvm.ptr -> i32
%70 = llvm.sext %69 : i32 to i64
%71 = llvm.getelementptr %55[%70] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%72 = llvm.getelementptr %71[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%73 = llvm.getelementptr %71[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %58, %72 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.store %60, %73 {alignment = 4 : i64} : f32, !llvm.ptr
%74 = llvm.add %56, %8 overflow<nsw, nuw> : i64
%75 = llvm.icmp "eq" %74, %45 : i64
llvm.cond_br %75, ^bb5, ^bb4(%74 : i64)
^bb5:
%76 = llvm.getelementptr inbounds %55[%49] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%77 = llvm.icmp "ult" %76, %52 : !llvm.ptr
llvm.cond_br %77, ^bb3(%76 : !llvm.ptr), ^bb6
^bb6:
%78 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%79 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%80 = llvm.sext %79 : i32 to i64
%81 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%82 = llvm.sext %81 : i32 to i64
%83 = llvm.load %arg4 {alignment = 4 : i64} : !llvm.ptr -> i32
%84 = llvm.sext %83 : i32 to i64
%85 = llvm.load %arg7 {alignment = 4 : i64} : !llvm.ptr -> i32
%86 = llvm.sext %85 : i32 to i64
llvm.intr.lifetime.start %37 : !llvm.ptr
llvm.intr.lifetime.start %38 : !llvm.ptr
llvm.intr.lifetime.start %39 : !llvm.ptr
llvm.intr.lifetime.start %40 : !llvm.ptr
llvm.intr.lifetime.start %41 : !llvm.ptr
llvm.store %80, %37 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %82, %38 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %84, %39 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %86, %40 {alignment = 8 : i64} : i64, !llvm.ptr
%87 = llvm.getelementptr inbounds|nuw %41[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %9, %41 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.store %10, %87 {alignment = 4 : i64} : f32, !llvm.ptr
%88 = llvm.icmp "ne" %11, %12 : !llvm.ptr
%89 = llvm.icmp "ne" %13, %12 : !llvm.ptr
%90 = llvm.or %88, %89 : i1
llvm.cond_br %90, ^bb8, ^bb7
^bb7:
llvm.call fastcc tail @__cotan_algebra_c.missing() : () -> ()
llvm.unreachable
^bb8:
%91 = llvm.icmp "eq" %78, %1 : i8
%92 = llvm.select %91, %14, %15 : i1, !llvm.ptr
%93 = llvm.select %88, %11, %13 : i1, !llvm.ptr
%94 = llvm.select %91, %16, %17 : i1, !llvm.ptr
%95 = llvm.select %91, %19, %20 : i1, !llvm.ptr
%96 = llvm.select %91, %21, %22 : i1, !llvm.ptr
llvm.call %93(%92, %94, %95, %96, %37, %38, %41, %arg3, %39, %arg6, %40, %8, %8, %8, %8) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64, i64, i64) -> ()
llvm.intr.lifetime.end %37 : !llvm.ptr
llvm.intr.lifetime.end %38 : !llvm.ptr
llvm.intr.lifetime.end %39 : !llvm.ptr
llvm.intr.lifetime.end %40 : !llvm.ptr
llvm.intr.lifetime.end %41 : !llvm.ptr
%97 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%98 = llvm.icmp "eq" %97, %1 : i8
%99 = llvm.select %98, %23, %24 : i1, !llvm.ptr
%100 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%101 = llvm.sext %100 : i32 to i64
%102 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%103 = llvm.sext %102 : i32 to i64
%104 = llvm.load %arg4 {alignment = 4 : i64} : !llvm.ptr -> i32
%105 = llvm.sext %104 : i32 to i64
%106 = llvm.load %arg7 {alignment = 4 : i64} : !llvm.ptr -> i32
%107 = llvm.sext %106 : i32 to i64
llvm.intr.lifetime.start %32 : !llvm.ptr
llvm.intr.lifetime.start %33 : !llvm.ptr
llvm.intr.lifetime.start %34 : !llvm.ptr
llvm.intr.lifetime.start %35 : !llvm.ptr
llvm.intr.lifetime.start %36 : !llvm.ptr
llvm.store %101, %32 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %103, %33 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %105, %34 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %107, %35 {alignment = 8 : i64} : i64, !llvm.ptr
%108 = llvm.getelementptr inbounds|nuw %36[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %9, %36 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.store %10, %108 {alignment = 4 : i64} : f32, !llvm.ptr
%109 = llvm.select %98, %25, %26 : i1, !llvm.ptr
%110 = llvm.select %98, %27, %28 : i1, !llvm.ptr
%111 = llvm.select %98, %29, %30 : i1, !llvm.ptr
llvm.call %93(%99, %109, %110, %111, %32, %33, %36, %arg3, %34, %arg6, %35, %8, %8, %8, %8) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64, i64, i64) -> ()
llvm.intr.lifetime.end %32 : !llvm.ptr
llvm.intr.lifetime.end %33 : !llvm.ptr
llvm.intr.lifetime.end %34 : !llvm.ptr
llvm.intr.lifetime.end %35 : !llvm.ptr
llvm.intr.lifetime.end %36 : !llvm.ptr
%112 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%113 = llvm.icmp "eq" %112, %1 : i8
llvm.cond_br %113, ^bb14, ^bb9
^bb9:
%114 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%115 = llvm.sext %114 : i32 to i64
%116 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%117 = llvm.sext %116 : i32 to i64
%118 = llvm.load %arg7 {alignment = 4 : i64} : !llvm.ptr -> i32
%119 = llvm.sext %118 : i32 to i64
%120 = llvm.mul %119, %117 overflow<nsw> : i64
%121 = llvm.shl %120, %2 overflow<nsw> : i64
%122 = llvm.getelementptr inbounds %arg6[%121] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%123 = llvm.icmp "sgt" %120, %3 : i64
llvm.cond_br %123, ^bb10, ^bb14
^bb10:
%124 = llvm.icmp "sgt" %114, %4 : i32
llvm.br ^bb11(%arg6 : !llvm.ptr)
^bb11(%125: !llvm.ptr):
llvm.cond_br %124, ^bb12(%3 : i64), ^bb13
^bb12(%126: i64):
%127 = llvm.xor %126, %31 : i64
%128 = llvm.add %127, %115 overflow<nsw> : i64
%129 = llvm.getelementptr inbounds %125[%128] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%130 = llvm.load %129 {alignment = 4 : i64} : !llvm.ptr -> f32
%131 = llvm.getelementptr inbounds|nuw %129[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%132 = llvm.load %131 {alignment = 4 : i64} : !llvm.ptr -> f32
%133 = llvm.getelementptr inbounds %arg5[%128] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%134 = llvm.load %133 {alignment = 4 : i64} : !llvm.ptr -> i32
%135 = llvm.sext %134 : i32 to i64
%136 = llvm.getelementptr %125[%135] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%137 = llvm.getelementptr %136[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%138 = llvm.load %137 {alignment = 4 : i64} : !llvm.ptr -> f32
%139 = llvm.getelementptr %136[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%140 = llvm.load %139 {alignment = 4 : i64} : !llvm.ptr -> f32
llvm.store %138, %129 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.store %140, %131 {alignment = 4 : i64} : f32, !llvm.ptr
%141 = llvm.load %133 {alignment = 4 : i64} : !llvm.ptr -> i32
%142 = llvm.sext %141 : i32 to i64
%143 = llvm.getelementptr %125[%142] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%144 = llvm.getelementptr %143[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%145 = llvm.getelementptr %143[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %130, %144 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.store %132, %145 {alignment = 4 : i64} : f32, !llvm.ptr
%146 = llvm.add %126, %8 overflow<nsw, nuw> : i64
%147 = llvm.icmp "eq" %146, %115 : i64
llvm.cond_br %147, ^bb13, ^bb12(%146 : i64)
^bb13:
%148 = llvm.getelementptr inbounds %125[%119] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%149 = llvm.icmp "ult" %148, %122 : !llvm.ptr
llvm.cond_br %149, ^bb11(%148 : !llvm.ptr), ^bb14
^bb14:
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
%7 = llvm.mlir.constant(40 : i64) : i64
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.constant(64 : i64) : i64
%10 = llvm.mlir.constant(48 : i64) : i64
%11 = llvm.mlir.constant(24 : i64) : i64
%12 = llvm.mlir.constant(32 : i64) : i64
%13 = llvm.mlir.constant(56 : i64) : i64
%14 = llvm.mlir.constant(3 : i64) : i64
%15 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_c.problem_of(%15, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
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
llvm.call fastcc tail @__cotan_algebra_c.missing() : () -> ()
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
"llvm.intr.memcpy"(%35, %38, %42) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {llvm.align = 4 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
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
llvm.func internal @__cotan_ceigh(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(2 : i32) : i32
%2 = llvm.mlir.addressof @cheev_ : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @cheev_64_ : !llvm.ptr
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(40 : i64) : i64
%7 = llvm.mlir.constant(16 : i64) : i64
%8 = llvm.mlir.constant(56 : i64) : i64
%9 = llvm.mlir.constant(48 : i64) : i64
%10 = llvm.mlir.constant(24 : i64) : i64
%11 = llvm.mlir.constant(32 : i64) : i64
%12 = llvm.mlir.addressof @__cotan_algebra_c.str.7 : !llvm.ptr
%13 = llvm.mlir.addressof @__cotan_algebra_c.str.8 : !llvm.ptr
%14 = llvm.mlir.constant(1 : i64) : i64
%15 = llvm.mlir.constant(64 : i64) : i64
%16 = llvm.mlir.constant(3 : i64) : i64
%17 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_c.problem_of(%17, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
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
%32 = llvm.getelementptr inbounds %29[%31] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%33 = llvm.getelementptr inbounds|nuw %17[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %21(%12, %13, %22, %24, %25, %27, %29, %30, %32, %33, %14, %14) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
%34 = llvm.getelementptr inbounds|nuw %17[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.icmp "eq" %35, %3 : !llvm.ptr
llvm.cond_br %36, ^bb4, ^bb3
^bb2:
llvm.call fastcc tail @__cotan_algebra_c.missing() : () -> ()
llvm.unreachable
^bb3:
%37 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.shl %38, %16 : i64
%41 = llvm.mul %40, %39 : i64
"llvm.intr.memcpy"(%35, %37, %41) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {llvm.align = 4 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb4
^bb4:
%42 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%42) {no_unwind} : (!llvm.ptr) -> ()
%43 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%43) {no_unwind} : (!llvm.ptr) -> ()
%44 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %44 : i64
}
llvm.func extern_weak @cheev_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @cheev_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_csvd(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(3 : i32) : i32
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.addressof @cgesvd_ : !llvm.ptr
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.addressof @cgesvd_64_ : !llvm.ptr
%7 = llvm.mlir.constant(40 : i64) : i64
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.constant(56 : i64) : i64
%10 = llvm.mlir.constant(64 : i64) : i64
%11 = llvm.mlir.constant(72 : i64) : i64
%12 = llvm.mlir.constant(48 : i64) : i64
%13 = llvm.mlir.constant(24 : i64) : i64
%14 = llvm.mlir.constant(32 : i64) : i64
%15 = llvm.mlir.addressof @__cotan_algebra_c.str.9 : !llvm.ptr
%16 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%17 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_c.problem_of(%16, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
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
%40 = llvm.getelementptr inbounds %37[%39] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%41 = llvm.getelementptr inbounds|nuw %16[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %26(%15, %15, %16, %19, %28, %29, %32, %33, %29, %35, %17, %37, %38, %40, %41, %3, %3) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
%42 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%42) {no_unwind} : (!llvm.ptr) -> ()
%43 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%43) {no_unwind} : (!llvm.ptr) -> ()
%44 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %44 : i64
^bb2:
llvm.call fastcc tail @__cotan_algebra_c.missing() : () -> ()
llvm.unreachable
}
llvm.func extern_weak @cgesvd_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @cgesvd_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_ceig(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(2 : i32) : i32
%2 = llvm.mlir.addressof @cgeev_ : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @cgeev_64_ : !llvm.ptr
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(40 : i64) : i64
%7 = llvm.mlir.constant(16 : i64) : i64
%8 = llvm.mlir.constant(56 : i64) : i64
%9 = llvm.mlir.constant(64 : i64) : i64
%10 = llvm.mlir.constant(48 : i64) : i64
%11 = llvm.mlir.constant(24 : i64) : i64
%12 = llvm.mlir.constant(32 : i64) : i64
%13 = llvm.mlir.addressof @__cotan_algebra_c.str.10 : !llvm.ptr
%14 = llvm.mlir.addressof @__cotan_algebra_c.str.7 : !llvm.ptr
%15 = llvm.mlir.constant(1 : i64) : i64
%16 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_c.problem_of(%16, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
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
%33 = llvm.getelementptr inbounds %30[%32] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f32, f32)>
%34 = llvm.getelementptr inbounds|nuw %16[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %20(%13, %14, %21, %23, %24, %26, %3, %24, %28, %24, %30, %31, %33, %34, %15, %15) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
%35 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%35) {no_unwind} : (!llvm.ptr) -> ()
%36 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%36) {no_unwind} : (!llvm.ptr) -> ()
%37 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %37 : i64
^bb2:
llvm.call fastcc tail @__cotan_algebra_c.missing() : () -> ()
llvm.unreachable
}
llvm.func extern_weak @cgeev_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @cgeev_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
}
