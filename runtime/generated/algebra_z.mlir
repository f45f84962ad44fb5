// Generated from algebra_z.c by tools/compile_runtime.py (3568db690b896b57).
// Defines __cotan_cblas_zgemm __cotan_cblas_ztrsm __cotan_zgetrf_ __cotan_zpotrf_ __cotan_zgetrs_ __cotan_zgeqrf __cotan_zeigh __cotan_zsvd __cotan_zeig __cotan_zfollow_columns __cotan_zfollow_rows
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
%10 = llvm.mlir.addressof @scipy_zgemm_ : !llvm.ptr
%11 = llvm.mlir.addressof @scipy_zgemm_64_ : !llvm.ptr
%12 = llvm.mlir.addressof @__cotan_algebra_z.str : !llvm.ptr
%13 = llvm.mlir.constant(1 : i64) : i64
%14 = llvm.mlir.constant(0 : i32) : i32
%15 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%16 = llvm.mlir.constant(0 : i64) : i64
%17 = llvm.alloca %0 x !llvm.array<2 x struct<(f64, f64)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%18 = llvm.alloca %0 x !llvm.array<6 x i64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%19 = llvm.load %arg6 {alignment = 8 : i64} : !llvm.ptr -> f64
%20 = llvm.getelementptr inbounds|nuw %arg6[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> f64
%22 = llvm.getelementptr inbounds|nuw %17[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %19, %17 {alignment = 16 : i64} : f64, !llvm.ptr
llvm.store %21, %22 {alignment = 8 : i64} : f64, !llvm.ptr
%23 = llvm.getelementptr inbounds|nuw %17[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %arg11 {alignment = 8 : i64} : !llvm.ptr -> f64
%25 = llvm.getelementptr inbounds|nuw %arg11[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> f64
%27 = llvm.getelementptr inbounds|nuw %17[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %24, %23 {alignment = 16 : i64} : f64, !llvm.ptr
llvm.store %26, %27 {alignment = 8 : i64} : f64, !llvm.ptr
%28 = llvm.sext %arg4 : i32 to i64
llvm.store %28, %18 {alignment = 16 : i64} : i64, !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %18[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.sext %arg3 : i32 to i64
llvm.store %30, %29 {alignment = 8 : i64} : i64, !llvm.ptr
%31 = llvm.getelementptr inbounds|nuw %18[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.sext %arg5 : i32 to i64
llvm.store %32, %31 {alignment = 16 : i64} : i64, !llvm.ptr
%33 = llvm.getelementptr inbounds|nuw %18[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.sext %arg10 : i32 to i64
llvm.store %34, %33 {alignment = 8 : i64} : i64, !llvm.ptr
%35 = llvm.getelementptr inbounds|nuw %18[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.sext %arg8 : i32 to i64
llvm.store %36, %35 {alignment = 16 : i64} : i64, !llvm.ptr
%37 = llvm.getelementptr inbounds|nuw %18[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.sext %arg13 : i32 to i64
llvm.store %38, %37 {alignment = 8 : i64} : i64, !llvm.ptr
%39 = llvm.add %arg1, %6 overflow<nsw> : i32
%40 = llvm.add %arg2, %6 overflow<nsw> : i32
%41 = llvm.icmp "eq" %7, %8 : !llvm.ptr
%42 = llvm.icmp "eq" %9, %8 : !llvm.ptr
%43 = llvm.and %41, %42 : i1
llvm.cond_br %43, ^bb1, ^bb4
^bb1:
%44 = llvm.icmp "eq" %10, %8 : !llvm.ptr
%45 = llvm.icmp "eq" %11, %8 : !llvm.ptr
%46 = llvm.and %44, %45 : i1
llvm.cond_br %46, ^bb2, ^bb4
^bb2:
%47 = llvm.icmp "sgt" %arg3, %14 : i32
llvm.cond_br %47, ^bb3, ^bb14
^bb3:
%48 = llvm.icmp "sgt" %arg4, %14 : i32
%49 = llvm.icmp "sgt" %arg5, %14 : i32
%50 = llvm.icmp "eq" %39, %14 : i32
%51 = llvm.icmp "eq" %40, %14 : i32
%52 = llvm.fcmp "oeq" %24, %15 : f64
%53 = llvm.fcmp "oeq" %26, %15 : f64
%54 = llvm.and %52, %53 : i1
llvm.br ^bb5(%16 : i64)
^bb4:
%55 = llvm.icmp "eq" %10, %8 : !llvm.ptr
%56 = llvm.select %55, %11, %10 : i1, !llvm.ptr
%57 = llvm.select %42, %56, %9 : i1, !llvm.ptr
%58 = llvm.select %41, %57, %7 : i1, !llvm.ptr
%59 = llvm.sext %40 : i32 to i64
%60 = llvm.getelementptr inbounds %12[%59] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%61 = llvm.sext %39 : i32 to i64
%62 = llvm.getelementptr inbounds %12[%61] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %58(%60, %62, %18, %29, %31, %17, %arg9, %33, %arg7, %35, %23, %arg12, %37, %13, %13) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
llvm.br ^bb14
^bb5(%63: i64):
llvm.cond_br %48, ^bb6, ^bb13
^bb6:
%64 = llvm.mul %63, %36 overflow<nsw> : i64
%65 = llvm.mul %63, %38 overflow<nsw> : i64
%66 = llvm.getelementptr %arg12[%65] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%67 = llvm.mul %63, %38 overflow<nsw> : i64
%68 = llvm.getelementptr %arg12[%67] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
llvm.br ^bb7(%16 : i64)
^bb7(%69: i64):
llvm.cond_br %49, ^bb8, ^bb10(%15, %15 : f64, f64)
^bb8:
%70 = llvm.mul %69, %34 overflow<nsw> : i64
llvm.br ^bb9(%16, %15, %15 : i64, f64, f64)
^bb9(%71: i64, %72: f64, %73: f64):
%74 = llvm.mul %71, %36 overflow<nsw> : i64
%75 = llvm.add %74, %63 overflow<nsw> : i64
%76 = llvm.add %71, %64 overflow<nsw> : i64
%77 = llvm.select %50, %76, %75 : i1, i64
%78 = llvm.getelementptr inbounds %arg7[%77] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%79 = llvm.load %78 {alignment = 8 : i64} : !llvm.ptr -> f64
%80 = llvm.getelementptr inbounds|nuw %78[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%81 = llvm.load %80 {alignment = 8 : i64} : !llvm.ptr -> f64
%82 = llvm.add %71, %70 overflow<nsw> : i64
%83 = llvm.mul %71, %34 overflow<nsw> : i64
%84 = llvm.add %83, %69 overflow<nsw> : i64
%85 = llvm.select %51, %84, %82 : i1, i64
%86 = llvm.getelementptr inbounds %arg9[%85] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%87 = llvm.load %86 {alignment = 8 : i64} : !llvm.ptr -> f64
%88 = llvm.getelementptr inbounds|nuw %86[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%89 = llvm.load %88 {alignment = 8 : i64} : !llvm.ptr -> f64
%90 = llvm.fmul %79, %87 : f64
%91 = llvm.fmul %81, %89 : f64
%92 = llvm.fmul %79, %89 : f64
%93 = llvm.fmul %81, %87 : f64
%94 = llvm.fsub %90, %91 : f64
%95 = llvm.fadd %93, %92 : f64
%96 = llvm.fadd %72, %94 : f64
%97 = llvm.fadd %73, %95 : f64
%98 = llvm.add %71, %13 overflow<nsw, nuw> : i64
%99 = llvm.icmp "eq" %98, %32 : i64
llvm.cond_br %99, ^bb10(%97, %96 : f64, f64), ^bb9(%98, %96, %97 : i64, f64, f64)
^bb10(%100: f64, %101: f64):
%102 = llvm.fmul %19, %101 : f64
%103 = llvm.fmul %21, %100 : f64
%104 = llvm.fmul %19, %100 : f64
%105 = llvm.fmul %21, %101 : f64
%106 = llvm.fsub %102, %103 : f64
%107 = llvm.fadd %104, %105 : f64
llvm.cond_br %54, ^bb12(%15, %15 : f64, f64), ^bb11
^bb11:
%108 = llvm.getelementptr %66[%69] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%109 = llvm.load %108 {alignment = 8 : i64} : !llvm.ptr -> f64
%110 = llvm.getelementptr inbounds|nuw %108[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%111 = llvm.load %110 {alignment = 8 : i64} : !llvm.ptr -> f64
%112 = llvm.fmul %24, %109 : f64
%113 = llvm.fmul %26, %111 : f64
%114 = llvm.fmul %24, %111 : f64
%115 = llvm.fmul %26, %109 : f64
%116 = llvm.fsub %112, %113 : f64
%117 = llvm.fadd %115, %114 : f64
llvm.br ^bb12(%116, %117 : f64, f64)
^bb12(%118: f64, %119: f64):
%120 = llvm.fadd %106, %118 : f64
%121 = llvm.fadd %107, %119 : f64
%122 = llvm.getelementptr %68[%69] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%123 = llvm.getelementptr inbounds|nuw %122[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %120, %122 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %121, %123 {alignment = 8 : i64} : f64, !llvm.ptr
%124 = llvm.add %69, %13 overflow<nsw, nuw> : i64
%125 = llvm.icmp "eq" %124, %28 : i64
llvm.cond_br %125, ^bb13, ^bb7(%124 : i64)
^bb13:
%126 = llvm.add %63, %13 overflow<nsw, nuw> : i64
%127 = llvm.icmp "eq" %126, %30 : i64
llvm.cond_br %127, ^bb14, ^bb5(%126 : i64)
^bb14:
llvm.return
}
llvm.func extern_weak @zgemm_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @zgemm_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_zgemm_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_zgemm_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_cblas_ztrsm(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: !llvm.ptr {llvm.readnone}, %arg8: !llvm.ptr, %arg9: i32, %arg10: !llvm.ptr, %arg11: i32) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(111 : i32) : i32
%2 = llvm.mlir.addressof @ztrsm_ : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @ztrsm_64_ : !llvm.ptr
%5 = llvm.mlir.addressof @scipy_ztrsm_ : !llvm.ptr
%6 = llvm.mlir.addressof @scipy_ztrsm_64_ : !llvm.ptr
%7 = llvm.mlir.addressof @__cotan_algebra_z.str.2 : !llvm.ptr
%8 = llvm.mlir.addressof @__cotan_algebra_z.str.1 : !llvm.ptr
%9 = llvm.mlir.constant(8 : i64) : i64
%10 = llvm.mlir.constant(1.000000e+00 : f64) : f64
%11 = llvm.mlir.constant(0.000000e+00 : f64) : f64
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
%28 = llvm.alloca %0 x !llvm.struct<(f64, f64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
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
llvm.store %10, %28 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %11, %55 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.cond_br %32, ^bb5, ^bb7
^bb5:
%56 = llvm.icmp "eq" %5, %3 : !llvm.ptr
%57 = llvm.icmp "eq" %6, %3 : !llvm.ptr
%58 = llvm.and %56, %57 : i1
llvm.cond_br %58, ^bb6, ^bb7
^bb6:
llvm.call fastcc tail @__cotan_algebra_z.missing() : () -> ()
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
%72 = llvm.getelementptr %arg8[%69] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%73 = llvm.icmp "slt" %71, %67 : i64
%74 = llvm.mul %69, %43 overflow<nsw> : i64
%75 = llvm.getelementptr %arg8[%74] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%76 = llvm.mul %69, %44 overflow<nsw> : i64
%77 = llvm.getelementptr %arg10[%76] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%78 = llvm.mul %69, %46 : i64
%79 = llvm.getelementptr inbounds %arg8[%78] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%80 = llvm.getelementptr inbounds|nuw %79[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%81 = llvm.mul %69, %48 : i64
%82 = llvm.getelementptr inbounds %arg8[%81] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%83 = llvm.getelementptr inbounds|nuw %82[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%84 = llvm.mul %69, %49 overflow<nsw> : i64
%85 = llvm.getelementptr %arg10[%84] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
llvm.br ^bb10(%23 : i64)
^bb10(%86: i64):
%87 = llvm.getelementptr %arg10[%86] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
llvm.cond_br %73, ^bb11, ^bb16
^bb11:
%88 = llvm.getelementptr %77[%86] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%89 = llvm.getelementptr inbounds|nuw %88[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%90 = llvm.load %88 {alignment = 8 : i64} : !llvm.ptr -> f64
%91 = llvm.load %89 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb12(%91, %90, %71 : f64, f64, i64)
^bb12(%92: f64, %93: f64, %94: i64):
llvm.cond_br %29, ^bb14, ^bb13
^bb13:
%95 = llvm.mul %94, %42 overflow<nsw> : i64
%96 = llvm.getelementptr %72[%95] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%97 = llvm.getelementptr inbounds|nuw %96[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%98 = llvm.load %97 {alignment = 8 : i64} : !llvm.ptr -> f64
%99 = llvm.fneg %98 : f64
llvm.br ^bb15(%96, %99 : !llvm.ptr, f64)
^bb14:
%100 = llvm.getelementptr %75[%94] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%101 = llvm.getelementptr inbounds|nuw %100[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%102 = llvm.load %101 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb15(%100, %102 : !llvm.ptr, f64)
^bb15(%103: !llvm.ptr, %104: f64):
%105 = llvm.load %103 {alignment = 8 : i64} : !llvm.ptr -> f64
%106 = llvm.mul %94, %44 overflow<nsw> : i64
%107 = llvm.getelementptr %87[%106] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%108 = llvm.load %107 {alignment = 8 : i64} : !llvm.ptr -> f64
%109 = llvm.getelementptr inbounds|nuw %107[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%110 = llvm.load %109 {alignment = 8 : i64} : !llvm.ptr -> f64
%111 = llvm.fmul %105, %108 : f64
%112 = llvm.fmul %104, %110 : f64
%113 = llvm.fmul %105, %110 : f64
%114 = llvm.fmul %104, %108 : f64
%115 = llvm.fsub %111, %112 : f64
%116 = llvm.fadd %114, %113 : f64
%117 = llvm.fsub %93, %115 : f64
%118 = llvm.fsub %92, %116 : f64
llvm.store %117, %88 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %118, %89 {alignment = 8 : i64} : f64, !llvm.ptr
%119 = llvm.add %94, %12 overflow<nsw> : i64
%120 = llvm.icmp "eq" %119, %67 : i64
llvm.cond_br %120, ^bb16, ^bb12(%118, %117, %119 : f64, f64, i64)
^bb16:
llvm.cond_br %29, ^bb18, ^bb17
^bb17:
%121 = llvm.load %80 {alignment = 8 : i64} : !llvm.ptr -> f64
%122 = llvm.fneg %121 : f64
llvm.br ^bb19(%79, %122 : !llvm.ptr, f64)
^bb18:
%123 = llvm.load %83 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb19(%82, %123 : !llvm.ptr, f64)
^bb19(%124: !llvm.ptr, %125: f64):
%126 = llvm.load %124 {alignment = 8 : i64} : !llvm.ptr -> f64
%127 = llvm.getelementptr %85[%86] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%128 = llvm.load %127 {alignment = 8 : i64} : !llvm.ptr -> f64
%129 = llvm.getelementptr inbounds|nuw %127[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%130 = llvm.load %129 {alignment = 8 : i64} : !llvm.ptr -> f64
%131 = llvm.fmul %126, %128 : f64
%132 = llvm.fmul %125, %130 : f64
%133 = llvm.fadd %131, %132 : f64
%134 = llvm.fmul %126, %126 : f64
%135 = llvm.fmul %125, %125 : f64
%136 = llvm.fadd %135, %134 : f64
%137 = llvm.fmul %126, %130 : f64
%138 = llvm.fmul %125, %128 : f64
%139 = llvm.fsub %137, %138 : f64
%140 = llvm.fdiv %133, %136 : f64
%141 = llvm.fdiv %139, %136 : f64
llvm.store %140, %127 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %141, %129 {alignment = 8 : i64} : f64, !llvm.ptr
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
llvm.func extern_weak @ztrsm_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @ztrsm_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_ztrsm_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_ztrsm_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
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
%9 = llvm.mlir.addressof @scipy_zgetrf_ : !llvm.ptr
%10 = llvm.mlir.addressof @scipy_zgetrf_64_ : !llvm.ptr
%11 = llvm.mlir.constant(-8 : i64) : i64
%12 = llvm.mlir.addressof @__cotan_algebra_z.str.11 : !llvm.ptr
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
llvm.call fastcc tail @__cotan_algebra_z.missing() : () -> ()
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
llvm.func extern_weak @zgetrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @zgetrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_zgetrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_zgetrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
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
%5 = llvm.mlir.addressof @scipy_zpotrf_ : !llvm.ptr
%6 = llvm.mlir.addressof @scipy_zpotrf_64_ : !llvm.ptr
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
llvm.call fastcc tail @__cotan_algebra_z.missing() : () -> ()
llvm.unreachable
}
llvm.func extern_weak @zpotrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @zpotrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_zpotrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_zpotrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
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
%9 = llvm.mlir.addressof @__cotan_algebra_z.str.3 : !llvm.ptr
%10 = llvm.mlir.addressof @__cotan_algebra_z.str.4 : !llvm.ptr
%11 = llvm.mlir.constant(1.000000e+00 : f64) : f64
%12 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%13 = llvm.mlir.addressof @ztrsm_ : !llvm.ptr
%14 = llvm.mlir.zero : !llvm.ptr
%15 = llvm.mlir.addressof @ztrsm_64_ : !llvm.ptr
%16 = llvm.mlir.addressof @scipy_ztrsm_ : !llvm.ptr
%17 = llvm.mlir.addressof @scipy_ztrsm_64_ : !llvm.ptr
%18 = llvm.getelementptr inbounds|nuw %9[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.getelementptr inbounds|nuw %10[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.mlir.constant(2 : i64) : i64
%21 = llvm.getelementptr inbounds|nuw %9[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.getelementptr inbounds|nuw %10[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.mlir.constant(3 : i64) : i64
%24 = llvm.getelementptr inbounds|nuw %9[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.getelementptr inbounds|nuw %10[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.mlir.addressof @__cotan_algebra_z.str.5 : !llvm.ptr
%27 = llvm.mlir.addressof @__cotan_algebra_z.str.6 : !llvm.ptr
%28 = llvm.getelementptr inbounds|nuw %26[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.getelementptr inbounds|nuw %27[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.getelementptr inbounds|nuw %26[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.getelementptr inbounds|nuw %27[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.getelementptr inbounds|nuw %26[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.getelementptr inbounds|nuw %27[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.mlir.constant(-1 : i64) : i64
%35 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%36 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%37 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%38 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%39 = llvm.alloca %0 x !llvm.struct<(f64, f64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%40 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%41 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%42 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%43 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%44 = llvm.alloca %0 x !llvm.struct<(f64, f64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%45 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%46 = llvm.icmp "eq" %45, %1 : i8
llvm.cond_br %46, ^bb1, ^bb6
^bb1:
%47 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%48 = llvm.sext %47 : i32 to i64
%49 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%50 = llvm.sext %49 : i32 to i64
%51 = llvm.load %arg7 {alignment = 4 : i64} : !llvm.ptr -> i32
%52 = llvm.sext %51 : i32 to i64
%53 = llvm.mul %52, %50 overflow<nsw> : i64
%54 = llvm.shl %53, %2 overflow<nsw> : i64
%55 = llvm.getelementptr inbounds %arg6[%54] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.icmp "sgt" %53, %3 : i64
llvm.cond_br %56, ^bb2, ^bb6
^bb2:
%57 = llvm.icmp "sgt" %47, %4 : i32
llvm.br ^bb3(%arg6 : !llvm.ptr)
^bb3(%58: !llvm.ptr):
llvm.cond_br %57, ^bb4(%3 : i64), ^bb5
^bb4(%59: i64):
%60 = llvm.getelementptr inbounds|nuw %58[%59] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%61 = llvm.load %60 {alignment = 8 : i64} : !llvm.ptr -> f64
%62 = llvm.getelementptr inbounds|nuw %60[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> f64
%64 = llvm.getelementptr inbounds|nuw %arg5[%59] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%65 = llvm.load %64 {alignment = 4 : i64} : !llvm.ptr -> i32
%66 = llvm.sext %65 : i32 to i64
%67 = llvm.getelementptr %58[%66] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%68 = llvm.getelementptr %67[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%69 = llvm.load %68 {alignment = 8 : i64} : !llvm.ptr -> f64
%70 = llvm.getelementptr %67[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%71 = llvm.load %70 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.store %69, %60 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %71, %62 {alignment = 8 : i64} : f64, !llvm.ptr
%72 = llvm.load %64 {alignment = 4 : i64} : !llvm.ptr -> i32
%73 = llvm.sext %72 : i32 to i64
%74 = llvm.getelementptr %58[%73] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%75 = llvm.getelementptr %74[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%76 = llvm.getelementptr %74[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %61, %75 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %63, %76 {alignment = 8 : i64} : f64, !llvm.ptr
%77 = llvm.add %59, %8 overflow<nsw, nuw> : i64
%78 = llvm.icmp "eq" %77, %48 : i64
llvm.cond_br %78, ^bb5, ^bb4(%77 : i64)
^bb5:
%79 = llvm.getelementptr inbounds %58[%52] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%80 = llvm.icmp "ult" %79, %55 : !llvm.ptr
llvm.cond_br %80, ^bb3(%79 : !llvm.ptr), ^bb6
^bb6:
%81 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%82 = llvm.icmp "eq" %81, %1 : i8
%83 = llvm.select %82, %9, %10 : i1, !llvm.ptr
%84 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%85 = llvm.sext %84 : i32 to i64
%86 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%87 = llvm.sext %86 : i32 to i64
%88 = llvm.load %arg4 {alignment = 4 : i64} : !llvm.ptr -> i32
%89 = llvm.sext %88 : i32 to i64
%90 = llvm.load %arg7 {alignment = 4 : i64} : !llvm.ptr -> i32
%91 = llvm.sext %90 : i32 to i64
llvm.intr.lifetime.start %40 : !llvm.ptr
llvm.intr.lifetime.start %41 : !llvm.ptr
llvm.intr.lifetime.start %42 : !llvm.ptr
llvm.intr.lifetime.start %43 : !llvm.ptr
llvm.intr.lifetime.start %44 : !llvm.ptr
llvm.store %85, %40 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %87, %41 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %89, %42 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %91, %43 {alignment = 8 : i64} : i64, !llvm.ptr
%92 = llvm.getelementptr inbounds|nuw %44[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %11, %44 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %12, %92 {alignment = 8 : i64} : f64, !llvm.ptr
%93 = llvm.icmp "eq" %13, %14 : !llvm.ptr
%94 = llvm.icmp "eq" %15, %14 : !llvm.ptr
%95 = llvm.and %93, %94 : i1
llvm.cond_br %95, ^bb7, ^bb9
^bb7:
%96 = llvm.icmp "eq" %16, %14 : !llvm.ptr
%97 = llvm.icmp "eq" %17, %14 : !llvm.ptr
%98 = llvm.and %96, %97 : i1
llvm.cond_br %98, ^bb8, ^bb9
^bb8:
llvm.call fastcc tail @__cotan_algebra_z.missing() : () -> ()
llvm.unreachable
^bb9:
%99 = llvm.icmp "eq" %16, %14 : !llvm.ptr
%100 = llvm.select %99, %17, %16 : i1, !llvm.ptr
%101 = llvm.select %94, %100, %15 : i1, !llvm.ptr
%102 = llvm.select %93, %101, %13 : i1, !llvm.ptr
%103 = llvm.select %82, %18, %19 : i1, !llvm.ptr
%104 = llvm.select %82, %21, %22 : i1, !llvm.ptr
%105 = llvm.select %82, %24, %25 : i1, !llvm.ptr
llvm.call %102(%83, %103, %104, %105, %40, %41, %44, %arg3, %42, %arg6, %43, %8, %8, %8, %8) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64, i64, i64) -> ()
llvm.intr.lifetime.end %40 : !llvm.ptr
llvm.intr.lifetime.end %41 : !llvm.ptr
llvm.intr.lifetime.end %42 : !llvm.ptr
llvm.intr.lifetime.end %43 : !llvm.ptr
llvm.intr.lifetime.end %44 : !llvm.ptr
%106 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%107 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%108 = llvm.sext %107 : i32 to i64
%109 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%110 = llvm.sext %109 : i32 to i64
%111 = llvm.load %arg4 {alignment = 4 : i64} : !llvm.ptr -> i32
%112 = llvm.sext %111 : i32 to i64
%113 = llvm.load %arg7 {alignment = 4 : i64} : !llvm.ptr -> i32
%114 = llvm.sext %113 : i32 to i64
llvm.intr.lifetime.start %35 : !llvm.ptr
llvm.intr.lifetime.start %36 : !llvm.ptr
llvm.intr.lifetime.start %37 : !llvm.ptr
llvm.intr.lifetime.start %38 : !llvm.ptr
llvm.intr.lifetime.start %39 : !llvm.ptr
llvm.store %108, %35 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %110, %36 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %112, %37 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %114, %38 {alignment = 8 : i64} : i64, !llvm.ptr
%115 = llvm.getelementptr inbounds|nuw %39[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %11, %39 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %12, %115 {alignment = 8 : i64} : f64, !llvm.ptr
%116 = llvm.icmp "eq" %17, %14 : !llvm.ptr
%117 = llvm.and %99, %116 : i1
%118 = llvm.and %95, %117 : i1
llvm.cond_br %118, ^bb10, ^bb11
^bb10:
llvm.call fastcc @__cotan_algebra_z.missing() : () -> ()
llvm.unreachable
^bb11:
%119 = llvm.icmp "eq" %106, %1 : i8
%120 = llvm.select %119, %26, %27 : i1, !llvm.ptr
%121 = llvm.select %119, %28, %29 : i1, !llvm.ptr
%122 = llvm.select %119, %30, %31 : i1, !llvm.ptr
%123 = llvm.select %119, %32, %33 : i1, !llvm.ptr
llvm.call %102(%120, %121, %122, %123, %35, %36, %39, %arg3, %37, %arg6, %38, %8, %8, %8, %8) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64, i64, i64) -> ()
llvm.intr.lifetime.end %35 : !llvm.ptr
llvm.intr.lifetime.end %36 : !llvm.ptr
llvm.intr.lifetime.end %37 : !llvm.ptr
llvm.intr.lifetime.end %38 : !llvm.ptr
llvm.intr.lifetime.end %39 : !llvm.ptr
%124 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%125 = llvm.icmp "eq" %124, %1 : i8
llvm.cond_br %125, ^bb17, ^bb12
^bb12:
%126 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%127 = llvm.sext %126 : i32 to i64
%128 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%129 = llvm.sext %128 : i32 to i64
%130 = llvm.load %arg7 {alignment = 4 : i64} : !llvm.ptr -> i32
%131 = llvm.sext %130 : i32 to i64
%132 = llvm.mul %131, %129 overflow<nsw> : i64
%133 = llvm.shl %132, %2 overflow<nsw> : i64
%134 = llvm.getelementptr inbounds %arg6[%133] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%135 = llvm.icmp "sgt" %132, %3 : i64
llvm.cond_br %135, ^bb13, ^bb17
^bb13:
%136 = llvm.icmp "sgt" %126, %4 : i32
llvm.br ^bb14(%arg6 : !llvm.ptr)
^bb14(%137: !llvm.ptr):
llvm.cond_br %136, ^bb15(%3 : i64), ^bb16
^bb15(%138: i64):
%139 = llvm.xor %138, %34 : i64
%140 = llvm.add %139, %127 overflow<nsw> : i64
%141 = llvm.getelementptr inbounds %137[%140] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%142 = llvm.load %141 {alignment = 8 : i64} : !llvm.ptr -> f64
%143 = llvm.getelementptr inbounds|nuw %141[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%144 = llvm.load %143 {alignment = 8 : i64} : !llvm.ptr -> f64
%145 = llvm.getelementptr inbounds %arg5[%140] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%146 = llvm.load %145 {alignment = 4 : i64} : !llvm.ptr -> i32
%147 = llvm.sext %146 : i32 to i64
%148 = llvm.getelementptr %137[%147] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%149 = llvm.getelementptr %148[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%150 = llvm.load %149 {alignment = 8 : i64} : !llvm.ptr -> f64
%151 = llvm.getelementptr %148[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%152 = llvm.load %151 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.store %150, %141 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %152, %143 {alignment = 8 : i64} : f64, !llvm.ptr
%153 = llvm.load %145 {alignment = 4 : i64} : !llvm.ptr -> i32
%154 = llvm.sext %153 : i32 to i64
%155 = llvm.getelementptr %137[%154] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%156 = llvm.getelementptr %155[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%157 = llvm.getelementptr %155[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %142, %156 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %144, %157 {alignment = 8 : i64} : f64, !llvm.ptr
%158 = llvm.add %138, %8 overflow<nsw, nuw> : i64
%159 = llvm.icmp "eq" %158, %127 : i64
llvm.cond_br %159, ^bb16, ^bb15(%158 : i64)
^bb16:
%160 = llvm.getelementptr inbounds %137[%131] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%161 = llvm.icmp "ult" %160, %134 : !llvm.ptr
llvm.cond_br %161, ^bb14(%160 : !llvm.ptr), ^bb17
^bb17:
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
%7 = llvm.mlir.addressof @scipy_zgeqrf_ : !llvm.ptr
%8 = llvm.mlir.addressof @scipy_zgeqrf_64_ : !llvm.ptr
%9 = llvm.mlir.constant(40 : i64) : i64
%10 = llvm.mlir.constant(16 : i64) : i64
%11 = llvm.mlir.constant(64 : i64) : i64
%12 = llvm.mlir.constant(48 : i64) : i64
%13 = llvm.mlir.constant(24 : i64) : i64
%14 = llvm.mlir.constant(32 : i64) : i64
%15 = llvm.mlir.constant(56 : i64) : i64
%16 = llvm.mlir.constant(4 : i64) : i64
%17 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_z.problem_of(%17, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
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
llvm.call fastcc tail @__cotan_algebra_z.missing() : () -> ()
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
"llvm.intr.memcpy"(%43, %46, %50) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {llvm.align = 8 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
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
llvm.func extern_weak @scipy_zgeqrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_zgeqrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_zeigh(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(2 : i32) : i32
%2 = llvm.mlir.addressof @zheev_ : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @zheev_64_ : !llvm.ptr
%5 = llvm.mlir.addressof @scipy_zheev_ : !llvm.ptr
%6 = llvm.mlir.addressof @scipy_zheev_64_ : !llvm.ptr
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(40 : i64) : i64
%9 = llvm.mlir.constant(16 : i64) : i64
%10 = llvm.mlir.constant(56 : i64) : i64
%11 = llvm.mlir.constant(48 : i64) : i64
%12 = llvm.mlir.constant(24 : i64) : i64
%13 = llvm.mlir.constant(32 : i64) : i64
%14 = llvm.mlir.addressof @__cotan_algebra_z.str.7 : !llvm.ptr
%15 = llvm.mlir.addressof @__cotan_algebra_z.str.8 : !llvm.ptr
%16 = llvm.mlir.constant(1 : i64) : i64
%17 = llvm.mlir.constant(64 : i64) : i64
%18 = llvm.mlir.constant(4 : i64) : i64
%19 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_z.problem_of(%19, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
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
%40 = llvm.getelementptr inbounds %37[%39] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%41 = llvm.getelementptr inbounds|nuw %19[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %29(%14, %15, %30, %32, %33, %35, %37, %38, %40, %41, %16, %16) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
%42 = llvm.getelementptr inbounds|nuw %19[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.icmp "eq" %43, %3 : !llvm.ptr
llvm.cond_br %44, ^bb5, ^bb4
^bb3:
llvm.call fastcc tail @__cotan_algebra_z.missing() : () -> ()
llvm.unreachable
^bb4:
%45 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%46 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%47 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.shl %46, %18 : i64
%49 = llvm.mul %48, %47 : i64
"llvm.intr.memcpy"(%43, %45, %49) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {llvm.align = 8 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb5
^bb5:
%50 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%50) {no_unwind} : (!llvm.ptr) -> ()
%51 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%51) {no_unwind} : (!llvm.ptr) -> ()
%52 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %52 : i64
}
llvm.func extern_weak @zheev_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @zheev_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_zheev_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_zheev_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_zsvd(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(3 : i32) : i32
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.addressof @zgesvd_ : !llvm.ptr
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.addressof @zgesvd_64_ : !llvm.ptr
%7 = llvm.mlir.addressof @scipy_zgesvd_ : !llvm.ptr
%8 = llvm.mlir.addressof @scipy_zgesvd_64_ : !llvm.ptr
%9 = llvm.mlir.constant(40 : i64) : i64
%10 = llvm.mlir.constant(16 : i64) : i64
%11 = llvm.mlir.constant(56 : i64) : i64
%12 = llvm.mlir.constant(64 : i64) : i64
%13 = llvm.mlir.constant(72 : i64) : i64
%14 = llvm.mlir.constant(48 : i64) : i64
%15 = llvm.mlir.constant(24 : i64) : i64
%16 = llvm.mlir.constant(32 : i64) : i64
%17 = llvm.mlir.addressof @__cotan_algebra_z.str.9 : !llvm.ptr
%18 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%19 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_z.problem_of(%18, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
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
%48 = llvm.getelementptr inbounds %45[%47] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%49 = llvm.getelementptr inbounds|nuw %18[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %34(%17, %17, %18, %21, %36, %37, %40, %41, %37, %43, %19, %45, %46, %48, %49, %3, %3) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
%50 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%50) {no_unwind} : (!llvm.ptr) -> ()
%51 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%51) {no_unwind} : (!llvm.ptr) -> ()
%52 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %52 : i64
^bb3:
llvm.call fastcc tail @__cotan_algebra_z.missing() : () -> ()
llvm.unreachable
}
llvm.func extern_weak @zgesvd_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @zgesvd_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_zgesvd_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_zgesvd_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_zeig(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(2 : i32) : i32
%2 = llvm.mlir.addressof @zgeev_ : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @zgeev_64_ : !llvm.ptr
%5 = llvm.mlir.addressof @scipy_zgeev_ : !llvm.ptr
%6 = llvm.mlir.addressof @scipy_zgeev_64_ : !llvm.ptr
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(40 : i64) : i64
%9 = llvm.mlir.constant(16 : i64) : i64
%10 = llvm.mlir.constant(56 : i64) : i64
%11 = llvm.mlir.constant(64 : i64) : i64
%12 = llvm.mlir.constant(48 : i64) : i64
%13 = llvm.mlir.constant(24 : i64) : i64
%14 = llvm.mlir.constant(32 : i64) : i64
%15 = llvm.mlir.addressof @__cotan_algebra_z.str.10 : !llvm.ptr
%16 = llvm.mlir.addressof @__cotan_algebra_z.str.7 : !llvm.ptr
%17 = llvm.mlir.constant(1 : i64) : i64
%18 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_z.problem_of(%18, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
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
%41 = llvm.getelementptr inbounds %38[%40] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%42 = llvm.getelementptr inbounds|nuw %18[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %28(%15, %16, %29, %31, %32, %34, %3, %32, %36, %32, %38, %39, %41, %42, %17, %17) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
%43 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%43) {no_unwind} : (!llvm.ptr) -> ()
%44 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%44) {no_unwind} : (!llvm.ptr) -> ()
%45 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %45 : i64
^bb3:
llvm.call fastcc tail @__cotan_algebra_z.missing() : () -> ()
llvm.unreachable
}
llvm.func extern_weak @zgeev_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @zgeev_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_zgeev_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_zgeev_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_zfollow_columns(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(false) : i1
%1 = llvm.mlir.constant(0 : i64) : i64
llvm.call fastcc tail @__cotan_algebra_z.follow_each(%arg0, %0) : (!llvm.ptr, i1 {llvm.zeroext}) -> ()
llvm.return %1 : i64
}
llvm.func internal unnamed_addr fastcc @__cotan_algebra_z.follow_each(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i1 {llvm.zeroext}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(2 : i64) : i64
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.constant(-3 : i64) : i64
%5 = llvm.mlir.constant(0 : i64) : i64
%6 = llvm.mlir.constant(16 : i64) : i64
%7 = llvm.mlir.constant(5 : i64) : i64
%8 = llvm.mlir.constant(24 : i64) : i64
%9 = llvm.mlir.constant(4 : i64) : i64
%10 = llvm.mlir.constant(-1 : i64) : i64
%11 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%12 = llvm.mlir.zero : !llvm.ptr
%13 = llvm.mlir.constant(0 : i8) : i8
%14 = llvm.mlir.constant(2.2499999999999996E-16 : f64) : f64
%15 = llvm.mlir.constant(1.000000e-02 : f64) : f64
%16 = llvm.mlir.constant(0 : i32) : i32
%17 = llvm.mlir.constant(32 : i64) : i64
%18 = llvm.mlir.constant(true) : i1
%19 = llvm.mlir.constant(false) : i1
%20 = llvm.mlir.constant(1 : i8) : i8
%21 = llvm.mlir.addressof @__cotan_algebra_z.str.11 : !llvm.ptr
%22 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%23 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%24 = llvm.alloca %0 x !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%25 = llvm.alloca %0 x !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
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
%88 = llvm.sitofp %87 : i64 to f64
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
llvm.cond_br %69, ^bb47(%11 : f64), ^bb6
^bb6:
llvm.intr.lifetime.start %22 : !llvm.ptr
llvm.intr.lifetime.start %23 : !llvm.ptr
llvm.intr.lifetime.start %24 : !llvm.ptr
llvm.intr.lifetime.start %25 : !llvm.ptr
%104 = llvm.call tail @calloc(%81, %6) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%105 = llvm.icmp "eq" %104, %12 : !llvm.ptr
llvm.cond_br %105, ^bb7, ^bb8
^bb7:
llvm.call tail @__cotan_fault(%21) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb8:
%106 = llvm.getelementptr inbounds %104[%82] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
%107 = llvm.getelementptr inbounds %106[%83] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
llvm.cond_br %85, ^bb10(%11, %5 : f64, i64), ^bb9(%11 : f64)
^bb9(%108: f64):
llvm.cond_br %86, ^bb15(%11, %5 : f64, i64), ^bb16(%11 : f64)
^bb10(%109: f64, %110: i64):
%111 = llvm.srem %110, %43 : i64
%112 = llvm.icmp "sge" %111, %70 : i64
llvm.cond_br %112, ^bb12(%11 : f64), ^bb11
^bb11:
%113 = llvm.getelementptr inbounds|nuw %102[%110] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%114 = llvm.load %113 {alignment = 8 : i64} : !llvm.ptr -> f64
%115 = llvm.getelementptr inbounds|nuw %113[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%116 = llvm.load %115 {alignment = 8 : i64} : !llvm.ptr -> f64
%117 = llvm.fmul %114, %114 : f64
%118 = llvm.fmul %116, %116 : f64
%119 = llvm.fadd %117, %118 : f64
llvm.br ^bb12(%119 : f64)
^bb12(%120: f64):
%121 = llvm.fcmp "ogt" %109, %120 : f64
%122 = llvm.or %112, %121 : i1
%123 = llvm.select %121, %109, %11 : i1, f64
llvm.cond_br %122, ^bb14(%123 : f64), ^bb13
^bb13:
%124 = llvm.getelementptr inbounds|nuw %102[%110] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%125 = llvm.load %124 {alignment = 8 : i64} : !llvm.ptr -> f64
%126 = llvm.getelementptr inbounds|nuw %124[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%127 = llvm.load %126 {alignment = 8 : i64} : !llvm.ptr -> f64
%128 = llvm.fmul %125, %125 : f64
%129 = llvm.fmul %127, %127 : f64
%130 = llvm.fadd %128, %129 : f64
llvm.br ^bb14(%130 : f64)
^bb14(%131: f64):
%132 = llvm.add %110, %3 overflow<nsw, nuw> : i64
%133 = llvm.icmp "eq" %132, %84 : i64
llvm.cond_br %133, ^bb9(%131 : f64), ^bb10(%131, %132 : f64, i64)
^bb15(%134: f64, %135: i64):
%136 = llvm.getelementptr inbounds|nuw %100[%135] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%137 = llvm.load %136 {alignment = 8 : i64} : !llvm.ptr -> f64
%138 = llvm.getelementptr inbounds|nuw %136[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%139 = llvm.load %138 {alignment = 8 : i64} : !llvm.ptr -> f64
%140 = llvm.fmul %137, %137 : f64
%141 = llvm.fmul %139, %139 : f64
%142 = llvm.fadd %140, %141 : f64
%143 = llvm.fdiv %142, %88 : f64
%144 = llvm.fadd %134, %143 : f64
%145 = llvm.add %135, %3 overflow<nsw, nuw> : i64
%146 = llvm.icmp "eq" %145, %76 : i64
llvm.cond_br %146, ^bb16(%144 : f64), ^bb15(%144, %145 : f64, i64)
^bb16(%147: f64):
%148 = llvm.fcmp "ule" %147, %11 : f64
"llvm.intr.memset"(%99, %13, %89) <{arg_attrs = [{llvm.align = 8 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.cond_br %148, ^bb46(%11 : f64), ^bb17
^bb17:
%149 = llvm.fmul %108, %14 : f64
%150 = llvm.getelementptr %106[%74] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
llvm.br ^bb18(%15, %13, %16 : f64, i8, i32)
^bb18(%151: f64, %152: i8, %153: i32):
llvm.store %108, %22 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %108, %23 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.cond_br %90, ^bb21(%5 : i64), ^bb19
^bb19:
llvm.cond_br %92, ^bb20, ^bb28
^bb20:
%154 = llvm.icmp "ne" %153, %16 : i32
llvm.br ^bb29(%41, %43, %5 : i64, i64, i64)
^bb21(%155: i64):
%156 = llvm.getelementptr %104[%155] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
llvm.cond_br %91, ^bb22, ^bb27
^bb22:
%157 = llvm.mul %155, %43 overflow<nsw> : i64
llvm.br ^bb23(%157, %5 : i64, i64)
^bb23(%158: i64, %159: i64):
%160 = llvm.mul %159, %41 overflow<nsw, nuw> : i64
%161 = llvm.getelementptr %156[%160] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
%162 = llvm.icmp "slt" %159, %43 : i64
llvm.cond_br %162, ^bb24, ^bb25
^bb24:
%163 = llvm.getelementptr inbounds %102[%158] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%164 = llvm.load %163 {alignment = 8 : i64} : !llvm.ptr -> f64
%165 = llvm.getelementptr inbounds|nuw %163[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%166 = llvm.load %165 {alignment = 8 : i64} : !llvm.ptr -> f64
%167 = llvm.getelementptr inbounds %101[%158] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%168 = llvm.load %167 {alignment = 8 : i64} : !llvm.ptr -> f64
%169 = llvm.getelementptr inbounds|nuw %167[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%170 = llvm.load %169 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.store %164, %161 {alignment = 8 : i64} : f64, !llvm.ptr
%171 = llvm.getelementptr inbounds|nuw %161[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %166, %171 {alignment = 8 : i64} : f64, !llvm.ptr
%172 = llvm.getelementptr inbounds|nuw %161[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %168, %172 {alignment = 8 : i64} : f64, !llvm.ptr
%173 = llvm.getelementptr inbounds|nuw %161[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %170, %173 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb26
^bb25:
%174 = llvm.icmp "eq" %155, %159 : i64
%175 = llvm.uitofp %174 : i1 to f64
llvm.store %175, %161 {alignment = 8 : i64} : f64, !llvm.ptr
%176 = llvm.getelementptr inbounds|nuw %161[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%176, %13, %8) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb26
^bb26:
%177 = llvm.add %159, %3 overflow<nsw, nuw> : i64
%178 = llvm.add %158, %3 overflow<nsw> : i64
%179 = llvm.icmp "eq" %177, %77 : i64
llvm.cond_br %179, ^bb27, ^bb23(%178, %177 : i64, i64)
^bb27:
%180 = llvm.add %155, %3 overflow<nsw, nuw> : i64
%181 = llvm.icmp "eq" %180, %41 : i64
llvm.cond_br %181, ^bb19, ^bb21(%180 : i64)
^bb28:
llvm.cond_br %93, ^bb36(%70 : i64), ^bb39
^bb29(%182: i64, %183: i64, %184: i64):
%185 = llvm.mul %184, %41 overflow<nsw> : i64
%186 = llvm.getelementptr inbounds %104[%185] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
%187 = llvm.getelementptr inbounds|nuw %186[%184] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
%188 = llvm.getelementptr inbounds|nuw %107[%184] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
%189 = llvm.sub %41, %184 overflow<nsw> : i64
llvm.call fastcc @__cotan_algebra_z.make_reflector(%24, %187, %189, %3, %22, %23) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>}, !llvm.ptr, i64, i64, !llvm.ptr, !llvm.ptr) -> ()
"llvm.intr.memcpy"(%188, %24, %17) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%190 = llvm.sub %43, %184 overflow<nsw> : i64
%191 = llvm.icmp "sgt" %190, %3 : i64
llvm.cond_br %191, ^bb30(%3 : i64), ^bb31
^bb30(%192: i64):
%193 = llvm.mul %192, %41 overflow<nsw> : i64
%194 = llvm.getelementptr inbounds %187[%193] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
llvm.call fastcc tail @__cotan_algebra_z.reflect(%187, %189, %3, %188, %18, %194) : (!llvm.ptr, i64, i64, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>, llvm.nonnull}, i1 {llvm.zeroext}, !llvm.ptr) -> ()
%195 = llvm.add %192, %3 overflow<nsw, nuw> : i64
%196 = llvm.icmp "eq" %195, %183 : i64
llvm.cond_br %196, ^bb31, ^bb30(%195 : i64)
^bb31:
%197 = llvm.add %184, %2 overflow<nsw, nuw> : i64
%198 = llvm.icmp "slt" %197, %70 : i64
%199 = llvm.select %154, %198, %19 : i1, i1
llvm.cond_br %199, ^bb32, ^bb34
^bb32:
%200 = llvm.getelementptr inbounds %187[%41] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
%201 = llvm.xor %184, %10 : i64
%202 = llvm.add %70, %201 overflow<nsw> : i64
llvm.call fastcc @__cotan_algebra_z.make_reflector(%25, %200, %202, %41, %22, %23) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>}, !llvm.ptr, i64, i64, !llvm.ptr, !llvm.ptr) -> ()
%203 = llvm.icmp "sgt" %189, %3 : i64
llvm.cond_br %203, ^bb33(%3 : i64), ^bb34
^bb33(%204: i64):
%205 = llvm.getelementptr inbounds|nuw %200[%204] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
llvm.call fastcc tail @__cotan_algebra_z.reflect(%200, %202, %41, %25, %18, %205) : (!llvm.ptr, i64, i64, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>, llvm.nonnull}, i1 {llvm.zeroext}, !llvm.ptr) -> ()
%206 = llvm.add %204, %3 overflow<nsw, nuw> : i64
%207 = llvm.icmp "eq" %206, %182 : i64
llvm.cond_br %207, ^bb34, ^bb33(%206 : i64)
^bb34:
%208 = llvm.add %184, %3 overflow<nsw, nuw> : i64
%209 = llvm.add %183, %10 : i64
%210 = llvm.add %182, %10 : i64
%211 = llvm.icmp "eq" %208, %70 : i64
llvm.cond_br %211, ^bb28, ^bb29(%210, %209, %208 : i64, i64, i64)
^bb35:
%212 = llvm.icmp "sgt" %213, %3 : i64
llvm.cond_br %212, ^bb36(%214 : i64), ^bb39
^bb36(%213: i64):
%214 = llvm.add %213, %10 overflow<nsw> : i64
%215 = llvm.getelementptr %106[%214] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
llvm.cond_br %94, ^bb37, ^bb35
^bb37:
%216 = llvm.getelementptr %104[%214] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
%217 = llvm.mul %214, %41 overflow<nsw> : i64
%218 = llvm.getelementptr %216[%217] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
%219 = llvm.sub %41, %214 overflow<nsw> : i64
%220 = llvm.getelementptr inbounds|nuw %107[%214] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
llvm.br ^bb38(%5 : i64)
^bb38(%221: i64):
%222 = llvm.mul %221, %41 overflow<nsw> : i64
%223 = llvm.getelementptr %215[%222] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
llvm.call fastcc tail @__cotan_algebra_z.reflect(%218, %219, %3, %220, %19, %223) : (!llvm.ptr, i64, i64, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>, llvm.nonnull}, i1 {llvm.zeroext}, !llvm.ptr) -> ()
%224 = llvm.add %221, %3 overflow<nsw, nuw> : i64
%225 = llvm.icmp "eq" %224, %73 : i64
llvm.cond_br %225, ^bb35, ^bb38(%224 : i64)
^bb39:
%226 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> f64
%227 = llvm.fcmp "ole" %226, %149 : f64
%228 = llvm.zext %227 : i1 to i8
%229 = llvm.or %152, %228 : i8
%230 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> f64
%231 = llvm.fcmp "ugt" %230, %149 : f64
llvm.cond_br %231, ^bb40, ^bb44(%229, %151 : i8, f64)
^bb40:
llvm.cond_br %86, ^bb41(%5, %11 : i64, f64), ^bb42(%11 : f64)
^bb41(%232: i64, %233: f64):
%234 = llvm.srem %232, %73 : i64
%235 = llvm.mul %234, %41 overflow<nsw> : i64
%236 = llvm.sdiv %232, %73 : i64
%237 = llvm.getelementptr %150[%235] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
%238 = llvm.getelementptr %237[%236] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
%239 = llvm.load %238 {alignment = 8 : i64} : !llvm.ptr -> f64
%240 = llvm.getelementptr inbounds|nuw %238[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%241 = llvm.load %240 {alignment = 8 : i64} : !llvm.ptr -> f64
%242 = llvm.getelementptr inbounds|nuw %100[%232] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%243 = llvm.load %242 {alignment = 8 : i64} : !llvm.ptr -> f64
%244 = llvm.getelementptr inbounds|nuw %242[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%245 = llvm.load %244 {alignment = 8 : i64} : !llvm.ptr -> f64
%246 = llvm.fsub %239, %243 : f64
%247 = llvm.fsub %241, %245 : f64
%248 = llvm.fmul %246, %246 : f64
%249 = llvm.fmul %247, %247 : f64
%250 = llvm.fadd %248, %249 : f64
%251 = llvm.fdiv %250, %147 : f64
%252 = llvm.fadd %233, %251 : f64
%253 = llvm.add %232, %3 overflow<nsw, nuw> : i64
%254 = llvm.icmp "eq" %253, %76 : i64
llvm.cond_br %254, ^bb42(%252 : f64), ^bb41(%253, %252 : i64, f64)
^bb42(%255: f64):
%256 = llvm.fcmp "uge" %255, %151 : f64
%257 = llvm.or %95, %256 : i1
%258 = llvm.select %256, %229, %20 : i1, i8
%259 = llvm.select %256, %151, %255 : i1, f64
llvm.cond_br %257, ^bb44(%258, %259 : i8, f64), ^bb43(%5 : i64)
^bb43(%260: i64):
%261 = llvm.srem %260, %73 : i64
%262 = llvm.mul %261, %41 overflow<nsw> : i64
%263 = llvm.sdiv %260, %73 : i64
%264 = llvm.getelementptr %150[%262] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
%265 = llvm.getelementptr %264[%263] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
%266 = llvm.getelementptr inbounds|nuw %265[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%267 = llvm.load %266 {alignment = 8 : i64} : !llvm.ptr -> f64
%268 = llvm.getelementptr inbounds|nuw %265[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%269 = llvm.load %268 {alignment = 8 : i64} : !llvm.ptr -> f64
%270 = llvm.getelementptr inbounds|nuw %99[%260] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%271 = llvm.getelementptr inbounds|nuw %270[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %267, %270 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %269, %271 {alignment = 8 : i64} : f64, !llvm.ptr
%272 = llvm.add %260, %3 overflow<nsw, nuw> : i64
%273 = llvm.icmp "eq" %272, %76 : i64
llvm.cond_br %273, ^bb44(%20, %255 : i8, f64), ^bb43(%272 : i64)
^bb44(%274: i8, %275: f64):
%276 = llvm.add %153, %0 overflow<nsw, nuw> : i32
%277 = llvm.icmp "eq" %153, %16 : i32
%278 = llvm.fcmp "ogt" %275, %14 : f64
%279 = llvm.select %277, %278, %19 : i1, i1
llvm.cond_br %279, ^bb18(%275, %274, %276 : f64, i8, i32), ^bb45
^bb45:
%280 = llvm.trunc %274 overflow<nuw> : i8 to i1
%281 = llvm.xor %280, %18 : i1
%282 = llvm.uitofp %281 : i1 to f64
llvm.br ^bb46(%282 : f64)
^bb46(%283: f64):
llvm.call tail @free(%104) {no_unwind} : (!llvm.ptr) -> ()
llvm.intr.lifetime.end %22 : !llvm.ptr
llvm.intr.lifetime.end %23 : !llvm.ptr
llvm.intr.lifetime.end %24 : !llvm.ptr
llvm.intr.lifetime.end %25 : !llvm.ptr
llvm.br ^bb47(%283 : f64)
^bb47(%284: f64):
%285 = llvm.getelementptr inbounds|nuw %98[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %284, %98 {alignment = 8 : i64} : f64, !llvm.ptr
%286 = llvm.getelementptr inbounds %102[%96] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%287 = llvm.getelementptr inbounds %101[%96] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%288 = llvm.getelementptr inbounds %100[%50] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%289 = llvm.getelementptr inbounds %99[%50] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(f64, f64)>
%290 = llvm.icmp "eq" %103, %5 : i64
llvm.cond_br %290, ^bb48, ^bb5(%103, %285, %289, %288, %287, %286 : i64, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr)
^bb48:
llvm.return
}
llvm.func internal @__cotan_zfollow_rows(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(true) : i1
%1 = llvm.mlir.constant(0 : i64) : i64
llvm.call fastcc tail @__cotan_algebra_z.follow_each(%arg0, %0) : (!llvm.ptr, i1 {llvm.zeroext}) -> ()
llvm.return %1 : i64
}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func internal unnamed_addr fastcc @__cotan_algebra_z.make_reflector(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.noalias, llvm.nonnull, llvm.sret = !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>, llvm.writeonly}, %arg1: !llvm.ptr {llvm.nonnull}, %arg2: i64, %arg3: i64, %arg4: !llvm.ptr {llvm.nonnull}, %arg5: !llvm.ptr {llvm.nonnull}) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mul %arg3, %arg2 overflow<nsw> : i64
%6 = llvm.icmp "sgt" %5, %0 : i64
llvm.cond_br %6, ^bb1(%1, %1, %0 : f64, f64, i64), ^bb2(%1, %1 : f64, f64)
^bb1(%7: f64, %8: f64, %9: i64):
%10 = llvm.getelementptr inbounds %arg1[%9] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
%11 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> f64
%12 = llvm.getelementptr inbounds|nuw %10[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> f64
%14 = llvm.fmul %11, %11 : f64
%15 = llvm.fmul %13, %13 : f64
%16 = llvm.fadd %14, %15 : f64
%17 = llvm.fadd %7, %16 : f64
%18 = llvm.getelementptr inbounds|nuw %10[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> f64
%20 = llvm.getelementptr inbounds|nuw %10[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> f64
%22 = llvm.fmul %11, %19 : f64
%23 = llvm.fmul %13, %21 : f64
%24 = llvm.fadd %22, %23 : f64
%25 = llvm.fadd %8, %24 : f64
%26 = llvm.add %9, %arg3 overflow<nsw> : i64
%27 = llvm.icmp "slt" %26, %5 : i64
llvm.cond_br %27, ^bb1(%17, %25, %26 : f64, f64, i64), ^bb2(%25, %17 : f64, f64)
^bb2(%28: f64, %29: f64):
%30 = llvm.call tail @sqrt(%29) {no_unwind} : (f64) -> f64
%31 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> f64
%32 = llvm.load %arg4 {alignment = 8 : i64} : !llvm.ptr -> f64
%33 = llvm.fcmp "olt" %32, %29 : f64
%34 = llvm.select %33, %32, %29 : i1, f64
llvm.store %34, %arg4 {alignment = 8 : i64} : f64, !llvm.ptr
%35 = llvm.load %arg5 {alignment = 8 : i64} : !llvm.ptr -> f64
%36 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> f64
%37 = llvm.fmul %36, %36 : f64
%38 = llvm.fcmp "olt" %35, %37 : f64
%39 = llvm.select %38, %35, %37 : i1, f64
%40 = llvm.fneg %31 : f64
%41 = llvm.intr.copysign(%30, %40) : (f64, f64) -> f64
%42 = llvm.fdiv %28, %41 : f64
llvm.store %39, %arg5 {alignment = 8 : i64} : f64, !llvm.ptr
%43 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> f64
%44 = llvm.getelementptr inbounds|nuw %arg1[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> f64
%46 = llvm.fsub %43, %41 : f64
llvm.store %46, %arg1 {alignment = 8 : i64} : f64, !llvm.ptr
%47 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> f64
%49 = llvm.getelementptr inbounds|nuw %arg1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> f64
%51 = llvm.fsub %48, %42 : f64
llvm.store %51, %47 {alignment = 8 : i64} : f64, !llvm.ptr
%52 = llvm.fneg %45 : f64
%53 = llvm.fmul %41, %46 : f64
%54 = llvm.fmul %41, %52 : f64
%55 = llvm.fmul %54, %1 : f64
%56 = llvm.fadd %53, %55 : f64
%57 = llvm.fmul %53, %53 : f64
%58 = llvm.fmul %54, %54 : f64
%59 = llvm.fadd %57, %58 : f64
%60 = llvm.fmul %53, %1 : f64
%61 = llvm.fsub %60, %54 : f64
%62 = llvm.fdiv %56, %59 : f64
%63 = llvm.fdiv %61, %59 : f64
%64 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %62, %arg0 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %63, %64 {alignment = 8 : i64} : f64, !llvm.ptr
%65 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%66 = llvm.fneg %63 : f64
%67 = llvm.fdiv %42, %41 : f64
%68 = llvm.fmul %46, %51 : f64
%69 = llvm.fmul %45, %50 : f64
%70 = llvm.fadd %68, %69 : f64
%71 = llvm.fmul %46, %46 : f64
%72 = llvm.fmul %45, %45 : f64
%73 = llvm.fadd %71, %72 : f64
%74 = llvm.fmul %46, %50 : f64
%75 = llvm.fmul %45, %51 : f64
%76 = llvm.fsub %74, %75 : f64
%77 = llvm.fdiv %70, %73 : f64
%78 = llvm.fneg %76 : f64
%79 = llvm.fdiv %78, %73 : f64
%80 = llvm.fadd %67, %77 : f64
%81 = llvm.fmul %80, %66 : f64
%82 = llvm.fmul %63, %79 : f64
%83 = llvm.fmul %62, %80 : f64
%84 = llvm.fsub %82, %83 : f64
%85 = llvm.fmul %62, %79 : f64
%86 = llvm.fsub %81, %85 : f64
%87 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %84, %65 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %86, %87 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_algebra_z.reflect(%arg0: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg1: i64, %arg2: i64, %arg3: !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>}, %arg4: i1 {llvm.zeroext}, %arg5: !llvm.ptr {llvm.nonnull}) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mul %arg2, %arg1 overflow<nsw> : i64
%6 = llvm.icmp "sgt" %5, %0 : i64
llvm.cond_br %6, ^bb1(%1, %1, %1, %1, %0 : f64, f64, f64, f64, i64), ^bb2(%1, %1, %1, %1 : f64, f64, f64, f64)
^bb1(%7: f64, %8: f64, %9: f64, %10: f64, %11: i64):
%12 = llvm.getelementptr inbounds %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> f64
%14 = llvm.getelementptr inbounds|nuw %12[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> f64
%16 = llvm.getelementptr inbounds %arg5[%11] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> f64
%18 = llvm.getelementptr inbounds|nuw %16[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> f64
%20 = llvm.fmul %13, %17 : f64
%21 = llvm.fmul %13, %19 : f64
%22 = llvm.fmul %15, %19 : f64
%23 = llvm.fadd %20, %22 : f64
%24 = llvm.fmul %15, %17 : f64
%25 = llvm.fsub %21, %24 : f64
%26 = llvm.fadd %8, %23 : f64
%27 = llvm.fadd %7, %25 : f64
%28 = llvm.getelementptr inbounds|nuw %12[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> f64
%30 = llvm.getelementptr inbounds|nuw %12[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> f64
%32 = llvm.fmul %17, %29 : f64
%33 = llvm.fmul %19, %29 : f64
%34 = llvm.fmul %19, %31 : f64
%35 = llvm.fadd %32, %34 : f64
%36 = llvm.fmul %17, %31 : f64
%37 = llvm.fsub %33, %36 : f64
%38 = llvm.getelementptr inbounds|nuw %16[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> f64
%40 = llvm.getelementptr inbounds|nuw %16[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> f64
%42 = llvm.fmul %13, %39 : f64
%43 = llvm.fmul %13, %41 : f64
%44 = llvm.fmul %15, %41 : f64
%45 = llvm.fadd %42, %44 : f64
%46 = llvm.fmul %15, %39 : f64
%47 = llvm.fsub %43, %46 : f64
%48 = llvm.fadd %35, %45 : f64
%49 = llvm.fadd %37, %47 : f64
%50 = llvm.fadd %10, %48 : f64
%51 = llvm.fadd %9, %49 : f64
%52 = llvm.add %11, %arg2 overflow<nsw> : i64
%53 = llvm.icmp "slt" %52, %5 : i64
llvm.cond_br %53, ^bb1(%27, %26, %51, %50, %52 : f64, f64, f64, f64, i64), ^bb2(%50, %51, %26, %27 : f64, f64, f64, f64)
^bb2(%54: f64, %55: f64, %56: f64, %57: f64):
llvm.cond_br %arg4, ^bb3, ^bb4
^bb3:
%58 = llvm.getelementptr inbounds|nuw %arg3[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> f64
%60 = llvm.fneg %59 : f64
%61 = llvm.getelementptr inbounds|nuw %arg3[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> f64
%63 = llvm.fneg %62 : f64
llvm.store %60, %58 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %63, %61 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb4
^bb4:
%64 = llvm.getelementptr inbounds|nuw %arg3[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%65 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> f64
%66 = llvm.getelementptr inbounds|nuw %arg3[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%67 = llvm.load %66 {alignment = 8 : i64} : !llvm.ptr -> f64
%68 = llvm.fmul %56, %65 : f64
%69 = llvm.fmul %57, %67 : f64
%70 = llvm.fmul %57, %65 : f64
%71 = llvm.fmul %56, %67 : f64
%72 = llvm.fsub %68, %69 : f64
%73 = llvm.fadd %70, %71 : f64
%74 = llvm.load %arg3 {alignment = 8 : i64} : !llvm.ptr -> f64
%75 = llvm.getelementptr inbounds|nuw %arg3[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%76 = llvm.load %75 {alignment = 8 : i64} : !llvm.ptr -> f64
%77 = llvm.fmul %54, %74 : f64
%78 = llvm.fmul %55, %76 : f64
%79 = llvm.fmul %55, %74 : f64
%80 = llvm.fmul %54, %76 : f64
%81 = llvm.fsub %77, %78 : f64
%82 = llvm.fadd %79, %80 : f64
%83 = llvm.fadd %72, %81 : f64
%84 = llvm.fadd %73, %82 : f64
%85 = llvm.fmul %56, %74 : f64
%86 = llvm.fmul %57, %76 : f64
%87 = llvm.fmul %56, %76 : f64
%88 = llvm.fmul %57, %74 : f64
%89 = llvm.fsub %85, %86 : f64
%90 = llvm.fadd %88, %87 : f64
%91 = llvm.icmp "sgt" %5, %0 : i64
llvm.cond_br %91, ^bb5(%0 : i64), ^bb6
^bb5(%92: i64):
%93 = llvm.getelementptr inbounds %arg0[%92] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
%94 = llvm.load %93 {alignment = 8 : i64} : !llvm.ptr -> f64
%95 = llvm.getelementptr inbounds|nuw %93[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%96 = llvm.load %95 {alignment = 8 : i64} : !llvm.ptr -> f64
%97 = llvm.fmul %89, %94 : f64
%98 = llvm.fmul %90, %96 : f64
%99 = llvm.fmul %89, %96 : f64
%100 = llvm.fmul %90, %94 : f64
%101 = llvm.fsub %97, %98 : f64
%102 = llvm.fadd %100, %99 : f64
%103 = llvm.getelementptr inbounds %arg5[%92] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (struct<(f64, f64)>, struct<(f64, f64)>)>
%104 = llvm.load %103 {alignment = 8 : i64} : !llvm.ptr -> f64
%105 = llvm.getelementptr inbounds|nuw %103[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%106 = llvm.load %105 {alignment = 8 : i64} : !llvm.ptr -> f64
%107 = llvm.fadd %104, %101 : f64
%108 = llvm.fadd %106, %102 : f64
llvm.store %107, %103 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %108, %105 {alignment = 8 : i64} : f64, !llvm.ptr
%109 = llvm.load %93 {alignment = 8 : i64} : !llvm.ptr -> f64
%110 = llvm.load %95 {alignment = 8 : i64} : !llvm.ptr -> f64
%111 = llvm.fmul %83, %109 : f64
%112 = llvm.fmul %84, %110 : f64
%113 = llvm.fmul %83, %110 : f64
%114 = llvm.fmul %84, %109 : f64
%115 = llvm.fsub %111, %112 : f64
%116 = llvm.fadd %114, %113 : f64
%117 = llvm.getelementptr inbounds|nuw %93[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%118 = llvm.load %117 {alignment = 8 : i64} : !llvm.ptr -> f64
%119 = llvm.getelementptr inbounds|nuw %93[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%120 = llvm.load %119 {alignment = 8 : i64} : !llvm.ptr -> f64
%121 = llvm.fmul %89, %118 : f64
%122 = llvm.fmul %90, %120 : f64
%123 = llvm.fmul %89, %120 : f64
%124 = llvm.fmul %90, %118 : f64
%125 = llvm.fsub %121, %122 : f64
%126 = llvm.fadd %124, %123 : f64
%127 = llvm.fadd %115, %125 : f64
%128 = llvm.fadd %116, %126 : f64
%129 = llvm.getelementptr inbounds|nuw %103[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%130 = llvm.load %129 {alignment = 8 : i64} : !llvm.ptr -> f64
%131 = llvm.getelementptr inbounds|nuw %103[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%132 = llvm.load %131 {alignment = 8 : i64} : !llvm.ptr -> f64
%133 = llvm.fadd %130, %127 : f64
%134 = llvm.fadd %132, %128 : f64
llvm.store %133, %129 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %134, %131 {alignment = 8 : i64} : f64, !llvm.ptr
%135 = llvm.add %92, %arg2 overflow<nsw> : i64
%136 = llvm.icmp "slt" %135, %5 : i64
llvm.cond_br %136, ^bb5(%135 : i64), ^bb6
^bb6:
llvm.return
}
llvm.func @sqrt(f64) -> f64 attributes {no_unwind}
}
