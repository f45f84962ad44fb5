// Generated from algebra_d.c by tools/compile_runtime.py (ebadb50b1a0337db).
// Defines __cotan_cblas_dgemm __cotan_cblas_dtrsm __cotan_dgetrf_ __cotan_dpotrf_ __cotan_dgetrs_ __cotan_dgeqrf __cotan_deigh __cotan_dsvd __cotan_deig __cotan_dfollow_columns __cotan_dfollow_rows
module {
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_d.str("NT\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_d.str.1("RUCN\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_d.str.2("RUNN\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_d.str.3("LLNU\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_d.str.4("LUTN\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_d.str.5("LUNN\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_d.str.6("LLTU\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_d.str.7("V\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_d.str.8("L\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_d.str.9("S\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_d.str.10("N\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_d.str.11("out of memory\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_algebra_d.str.12("a derivative needs a routine of LAPACK or BLAS; link all of both\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_cblas_dgemm(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: f64, %arg7: !llvm.ptr, %arg8: i32, %arg9: !llvm.ptr, %arg10: i32, %arg11: f64, %arg12: !llvm.ptr, %arg13: i32) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(32 : i64) : i64
%5 = llvm.mlir.constant(40 : i64) : i64
%6 = llvm.mlir.constant(-111 : i32) : i32
%7 = llvm.mlir.addressof @dgemm_ : !llvm.ptr
%8 = llvm.mlir.zero : !llvm.ptr
%9 = llvm.mlir.addressof @dgemm_64_ : !llvm.ptr
%10 = llvm.mlir.addressof @scipy_dgemm_ : !llvm.ptr
%11 = llvm.mlir.addressof @scipy_dgemm_64_ : !llvm.ptr
%12 = llvm.mlir.addressof @__cotan_algebra_d.str : !llvm.ptr
%13 = llvm.mlir.constant(1 : i64) : i64
%14 = llvm.mlir.constant(0 : i32) : i32
%15 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%16 = llvm.mlir.constant(0 : i64) : i64
%17 = llvm.alloca %0 x !llvm.array<2 x f64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%18 = llvm.alloca %0 x !llvm.array<6 x i64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
llvm.store %arg6, %17 {alignment = 16 : i64} : f64, !llvm.ptr
%19 = llvm.getelementptr inbounds|nuw %17[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg11, %19 {alignment = 8 : i64} : f64, !llvm.ptr
%20 = llvm.sext %arg4 : i32 to i64
llvm.store %20, %18 {alignment = 16 : i64} : i64, !llvm.ptr
%21 = llvm.getelementptr inbounds|nuw %18[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.sext %arg3 : i32 to i64
llvm.store %22, %21 {alignment = 8 : i64} : i64, !llvm.ptr
%23 = llvm.getelementptr inbounds|nuw %18[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.sext %arg5 : i32 to i64
llvm.store %24, %23 {alignment = 16 : i64} : i64, !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %18[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.sext %arg10 : i32 to i64
llvm.store %26, %25 {alignment = 8 : i64} : i64, !llvm.ptr
%27 = llvm.getelementptr inbounds|nuw %18[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.sext %arg8 : i32 to i64
llvm.store %28, %27 {alignment = 16 : i64} : i64, !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %18[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.sext %arg13 : i32 to i64
llvm.store %30, %29 {alignment = 8 : i64} : i64, !llvm.ptr
%31 = llvm.add %arg1, %6 overflow<nsw> : i32
%32 = llvm.add %arg2, %6 overflow<nsw> : i32
%33 = llvm.icmp "eq" %7, %8 : !llvm.ptr
%34 = llvm.icmp "eq" %9, %8 : !llvm.ptr
%35 = llvm.and %33, %34 : i1
llvm.cond_br %35, ^bb1, ^bb4
^bb1:
%36 = llvm.icmp "eq" %10, %8 : !llvm.ptr
%37 = llvm.icmp "eq" %11, %8 : !llvm.ptr
%38 = llvm.and %36, %37 : i1
llvm.cond_br %38, ^bb2, ^bb4
^bb2:
%39 = llvm.icmp "sgt" %arg3, %14 : i32
llvm.cond_br %39, ^bb3, ^bb14
^bb3:
%40 = llvm.icmp "sgt" %arg4, %14 : i32
%41 = llvm.icmp "sgt" %arg5, %14 : i32
%42 = llvm.icmp "eq" %31, %14 : i32
%43 = llvm.icmp "eq" %32, %14 : i32
%44 = llvm.fcmp "oeq" %arg11, %15 : f64
llvm.br ^bb5(%16 : i64)
^bb4:
%45 = llvm.icmp "eq" %10, %8 : !llvm.ptr
%46 = llvm.select %45, %11, %10 : i1, !llvm.ptr
%47 = llvm.select %34, %46, %9 : i1, !llvm.ptr
%48 = llvm.select %33, %47, %7 : i1, !llvm.ptr
%49 = llvm.sext %32 : i32 to i64
%50 = llvm.getelementptr inbounds %12[%49] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.sext %31 : i32 to i64
%52 = llvm.getelementptr inbounds %12[%51] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %48(%50, %52, %18, %21, %23, %17, %arg9, %25, %arg7, %27, %19, %arg12, %29, %13, %13) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
llvm.br ^bb14
^bb5(%53: i64):
llvm.cond_br %40, ^bb6, ^bb13
^bb6:
%54 = llvm.mul %53, %28 overflow<nsw> : i64
%55 = llvm.mul %53, %30 overflow<nsw> : i64
%56 = llvm.getelementptr %arg12[%55] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%57 = llvm.mul %53, %30 overflow<nsw> : i64
%58 = llvm.getelementptr %arg12[%57] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.br ^bb7(%16 : i64)
^bb7(%59: i64):
llvm.cond_br %41, ^bb8, ^bb10(%15 : f64)
^bb8:
%60 = llvm.mul %59, %26 overflow<nsw> : i64
llvm.br ^bb9(%16, %15 : i64, f64)
^bb9(%61: i64, %62: f64):
%63 = llvm.mul %61, %28 overflow<nsw> : i64
%64 = llvm.add %63, %53 overflow<nsw> : i64
%65 = llvm.add %61, %54 overflow<nsw> : i64
%66 = llvm.select %42, %65, %64 : i1, i64
%67 = llvm.getelementptr inbounds %arg7[%66] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%68 = llvm.load %67 {alignment = 8 : i64} : !llvm.ptr -> f64
%69 = llvm.add %61, %60 overflow<nsw> : i64
%70 = llvm.mul %61, %26 overflow<nsw> : i64
%71 = llvm.add %70, %59 overflow<nsw> : i64
%72 = llvm.select %43, %71, %69 : i1, i64
%73 = llvm.getelementptr inbounds %arg9[%72] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%74 = llvm.load %73 {alignment = 8 : i64} : !llvm.ptr -> f64
%75 = llvm.fmul %68, %74 : f64
%76 = llvm.fadd %62, %75 : f64
%77 = llvm.add %61, %13 overflow<nsw, nuw> : i64
%78 = llvm.icmp "eq" %77, %24 : i64
llvm.cond_br %78, ^bb10(%76 : f64), ^bb9(%77, %76 : i64, f64)
^bb10(%79: f64):
%80 = llvm.fmul %arg6, %79 : f64
llvm.cond_br %44, ^bb12(%15 : f64), ^bb11
^bb11:
%81 = llvm.getelementptr %56[%59] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%82 = llvm.load %81 {alignment = 8 : i64} : !llvm.ptr -> f64
%83 = llvm.fmul %arg11, %82 : f64
llvm.br ^bb12(%83 : f64)
^bb12(%84: f64):
%85 = llvm.fadd %80, %84 : f64
%86 = llvm.getelementptr %58[%59] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %85, %86 {alignment = 8 : i64} : f64, !llvm.ptr
%87 = llvm.add %59, %13 overflow<nsw, nuw> : i64
%88 = llvm.icmp "eq" %87, %20 : i64
llvm.cond_br %88, ^bb13, ^bb7(%87 : i64)
^bb13:
%89 = llvm.add %53, %13 overflow<nsw, nuw> : i64
%90 = llvm.icmp "eq" %89, %22 : i64
llvm.cond_br %90, ^bb14, ^bb5(%89 : i64)
^bb14:
llvm.return
}
llvm.func extern_weak @dgemm_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @dgemm_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_dgemm_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_dgemm_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_cblas_dtrsm(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: f64, %arg8: !llvm.ptr, %arg9: i32, %arg10: !llvm.ptr, %arg11: i32) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(111 : i32) : i32
%2 = llvm.mlir.addressof @dtrsm_ : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @dtrsm_64_ : !llvm.ptr
%5 = llvm.mlir.addressof @scipy_dtrsm_ : !llvm.ptr
%6 = llvm.mlir.addressof @scipy_dtrsm_64_ : !llvm.ptr
%7 = llvm.mlir.addressof @__cotan_algebra_d.str.2 : !llvm.ptr
%8 = llvm.mlir.addressof @__cotan_algebra_d.str.1 : !llvm.ptr
%9 = llvm.mlir.constant(1.000000e+00 : f64) : f64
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
%26 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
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
llvm.store %9, %26 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.cond_br %30, ^bb5, ^bb7
^bb5:
%51 = llvm.icmp "eq" %5, %3 : !llvm.ptr
%52 = llvm.icmp "eq" %6, %3 : !llvm.ptr
%53 = llvm.and %51, %52 : i1
llvm.cond_br %53, ^bb6, ^bb7
^bb6:
llvm.call fastcc tail @__cotan_algebra_d.missing() : () -> ()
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
%67 = llvm.getelementptr %arg8[%64] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%68 = llvm.icmp "slt" %66, %62 : i64
%69 = llvm.mul %64, %41 overflow<nsw> : i64
%70 = llvm.getelementptr %arg8[%69] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%71 = llvm.mul %64, %42 overflow<nsw> : i64
%72 = llvm.getelementptr %arg10[%71] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%73 = llvm.mul %64, %44 : i64
%74 = llvm.getelementptr inbounds %arg8[%73] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%75 = llvm.mul %64, %45 overflow<nsw> : i64
%76 = llvm.getelementptr %arg10[%75] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.br ^bb10(%21 : i64)
^bb10(%77: i64):
%78 = llvm.getelementptr %arg10[%77] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.cond_br %68, ^bb11, ^bb13
^bb11:
%79 = llvm.getelementptr %72[%77] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%80 = llvm.load %79 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb12(%80, %66 : f64, i64)
^bb12(%81: f64, %82: i64):
%83 = llvm.mul %82, %40 overflow<nsw> : i64
%84 = llvm.getelementptr %67[%83] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%85 = llvm.getelementptr %70[%82] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%86 = llvm.select %27, %85, %84 : i1, !llvm.ptr
%87 = llvm.load %86 {alignment = 8 : i64} : !llvm.ptr -> f64
%88 = llvm.mul %82, %42 overflow<nsw> : i64
%89 = llvm.getelementptr %78[%88] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%90 = llvm.load %89 {alignment = 8 : i64} : !llvm.ptr -> f64
%91 = llvm.fmul %87, %90 : f64
%92 = llvm.fsub %81, %91 : f64
llvm.store %92, %79 {alignment = 8 : i64} : f64, !llvm.ptr
%93 = llvm.add %82, %10 overflow<nsw> : i64
%94 = llvm.icmp "eq" %93, %62 : i64
llvm.cond_br %94, ^bb13, ^bb12(%92, %93 : f64, i64)
^bb13:
%95 = llvm.load %74 {alignment = 8 : i64} : !llvm.ptr -> f64
%96 = llvm.getelementptr %76[%77] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%97 = llvm.load %96 {alignment = 8 : i64} : !llvm.ptr -> f64
%98 = llvm.fdiv %97, %95 : f64
llvm.store %98, %96 {alignment = 8 : i64} : f64, !llvm.ptr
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
llvm.func extern_weak @dtrsm_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @dtrsm_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_dtrsm_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_dtrsm_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_dgetrf_(%arg0: !llvm.ptr {llvm.readnone}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr, %arg3: !llvm.ptr {llvm.readonly}, %arg4: !llvm.ptr {llvm.writeonly}, %arg5: !llvm.ptr {llvm.readnone}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(3 : i64) : i64
%6 = llvm.mlir.constant(-1 : i8) : i8
%7 = llvm.mlir.addressof @dgetrf_ : !llvm.ptr
%8 = llvm.mlir.addressof @dgetrf_64_ : !llvm.ptr
%9 = llvm.mlir.addressof @scipy_dgetrf_ : !llvm.ptr
%10 = llvm.mlir.addressof @scipy_dgetrf_64_ : !llvm.ptr
%11 = llvm.mlir.constant(-8 : i64) : i64
%12 = llvm.mlir.addressof @__cotan_algebra_d.str.11 : !llvm.ptr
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
llvm.call fastcc tail @__cotan_algebra_d.missing() : () -> ()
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
llvm.func extern_weak @dgetrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @dgetrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_dgetrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_dgetrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_algebra_d.missing() attributes {dso_local, no_inline, passthrough = ["cold", "noreturn"]} {
%0 = llvm.mlir.addressof @__cotan_algebra_d.str.12 : !llvm.ptr
llvm.call tail @__cotan_fault(%0) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func internal @__cotan_dpotrf_(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr, %arg3: !llvm.ptr {llvm.readonly}, %arg4: !llvm.ptr {llvm.writeonly}, %arg5: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.addressof @dpotrf_ : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @dpotrf_64_ : !llvm.ptr
%5 = llvm.mlir.addressof @scipy_dpotrf_ : !llvm.ptr
%6 = llvm.mlir.addressof @scipy_dpotrf_64_ : !llvm.ptr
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
llvm.call fastcc tail @__cotan_algebra_d.missing() : () -> ()
llvm.unreachable
}
llvm.func extern_weak @dpotrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @dpotrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_dpotrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_dpotrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_dgetrs_(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr {llvm.readonly}, %arg3: !llvm.ptr, %arg4: !llvm.ptr {llvm.readonly}, %arg5: !llvm.ptr {llvm.readonly}, %arg6: !llvm.ptr, %arg7: !llvm.ptr {llvm.readonly}, %arg8: !llvm.ptr {llvm.readnone}, %arg9: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(78 : i8) : i8
%2 = llvm.mlir.constant(3 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(0 : i32) : i32
%5 = llvm.mlir.constant(-8 : i64) : i64
%6 = llvm.mlir.constant(1 : i64) : i64
%7 = llvm.mlir.addressof @__cotan_algebra_d.str.3 : !llvm.ptr
%8 = llvm.mlir.addressof @__cotan_algebra_d.str.4 : !llvm.ptr
%9 = llvm.mlir.constant(1.000000e+00 : f64) : f64
%10 = llvm.mlir.addressof @dtrsm_ : !llvm.ptr
%11 = llvm.mlir.zero : !llvm.ptr
%12 = llvm.mlir.addressof @dtrsm_64_ : !llvm.ptr
%13 = llvm.mlir.addressof @scipy_dtrsm_ : !llvm.ptr
%14 = llvm.mlir.addressof @scipy_dtrsm_64_ : !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %7[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.getelementptr inbounds|nuw %8[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.mlir.constant(2 : i64) : i64
%18 = llvm.getelementptr inbounds|nuw %7[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.getelementptr inbounds|nuw %8[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.getelementptr inbounds|nuw %7[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.getelementptr inbounds|nuw %8[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.mlir.addressof @__cotan_algebra_d.str.5 : !llvm.ptr
%23 = llvm.mlir.addressof @__cotan_algebra_d.str.6 : !llvm.ptr
%24 = llvm.getelementptr inbounds|nuw %22[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.getelementptr inbounds|nuw %23[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.getelementptr inbounds|nuw %22[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.getelementptr inbounds|nuw %23[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.getelementptr inbounds|nuw %22[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.getelementptr inbounds|nuw %23[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.mlir.constant(-1 : i64) : i64
%31 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%32 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%33 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%34 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%35 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%36 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%37 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%38 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%39 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%40 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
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
%56 = llvm.getelementptr inbounds|nuw %54[%55] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%57 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> f64
%58 = llvm.getelementptr inbounds|nuw %arg5[%55] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%59 = llvm.load %58 {alignment = 4 : i64} : !llvm.ptr -> i32
%60 = llvm.sext %59 : i32 to i64
%61 = llvm.getelementptr %54[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%62 = llvm.getelementptr %61[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.store %63, %56 {alignment = 8 : i64} : f64, !llvm.ptr
%64 = llvm.load %58 {alignment = 4 : i64} : !llvm.ptr -> i32
%65 = llvm.sext %64 : i32 to i64
%66 = llvm.getelementptr %54[%65] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%67 = llvm.getelementptr %66[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %57, %67 {alignment = 8 : i64} : f64, !llvm.ptr
%68 = llvm.add %55, %6 overflow<nsw, nuw> : i64
%69 = llvm.icmp "eq" %68, %44 : i64
llvm.cond_br %69, ^bb5, ^bb4(%68 : i64)
^bb5:
%70 = llvm.getelementptr inbounds %54[%48] : (!llvm.ptr, i64) -> !llvm.ptr, f64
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
llvm.store %9, %40 {alignment = 8 : i64} : f64, !llvm.ptr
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
llvm.call fastcc tail @__cotan_algebra_d.missing() : () -> ()
llvm.unreachable
^bb9:
%89 = llvm.icmp "eq" %13, %11 : !llvm.ptr
%90 = llvm.select %89, %14, %13 : i1, !llvm.ptr
%91 = llvm.select %84, %90, %12 : i1, !llvm.ptr
%92 = llvm.select %83, %91, %10 : i1, !llvm.ptr
%93 = llvm.select %73, %15, %16 : i1, !llvm.ptr
%94 = llvm.select %73, %18, %19 : i1, !llvm.ptr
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
llvm.store %9, %35 {alignment = 8 : i64} : f64, !llvm.ptr
%105 = llvm.icmp "eq" %14, %11 : !llvm.ptr
%106 = llvm.and %89, %105 : i1
%107 = llvm.and %85, %106 : i1
llvm.cond_br %107, ^bb10, ^bb11
^bb10:
llvm.call fastcc @__cotan_algebra_d.missing() : () -> ()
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
%130 = llvm.getelementptr inbounds %126[%129] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%131 = llvm.load %130 {alignment = 8 : i64} : !llvm.ptr -> f64
%132 = llvm.getelementptr inbounds %arg5[%129] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%133 = llvm.load %132 {alignment = 4 : i64} : !llvm.ptr -> i32
%134 = llvm.sext %133 : i32 to i64
%135 = llvm.getelementptr %126[%134] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%136 = llvm.getelementptr %135[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%137 = llvm.load %136 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.store %137, %130 {alignment = 8 : i64} : f64, !llvm.ptr
%138 = llvm.load %132 {alignment = 4 : i64} : !llvm.ptr -> i32
%139 = llvm.sext %138 : i32 to i64
%140 = llvm.getelementptr %126[%139] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%141 = llvm.getelementptr %140[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %131, %141 {alignment = 8 : i64} : f64, !llvm.ptr
%142 = llvm.add %127, %6 overflow<nsw, nuw> : i64
%143 = llvm.icmp "eq" %142, %116 : i64
llvm.cond_br %143, ^bb16, ^bb15(%142 : i64)
^bb16:
%144 = llvm.getelementptr inbounds %126[%120] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%145 = llvm.icmp "ult" %144, %123 : !llvm.ptr
llvm.cond_br %145, ^bb14(%144 : !llvm.ptr), ^bb17
^bb17:
llvm.return
}
llvm.func internal @__cotan_dgeqrf(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(2 : i32) : i32
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.addressof @dgeqrf_ : !llvm.ptr
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.addressof @dgeqrf_64_ : !llvm.ptr
%7 = llvm.mlir.addressof @scipy_dgeqrf_ : !llvm.ptr
%8 = llvm.mlir.addressof @scipy_dgeqrf_64_ : !llvm.ptr
%9 = llvm.mlir.constant(40 : i64) : i64
%10 = llvm.mlir.constant(16 : i64) : i64
%11 = llvm.mlir.constant(64 : i64) : i64
%12 = llvm.mlir.constant(48 : i64) : i64
%13 = llvm.mlir.constant(24 : i64) : i64
%14 = llvm.mlir.constant(32 : i64) : i64
%15 = llvm.mlir.constant(56 : i64) : i64
%16 = llvm.mlir.constant(3 : i64) : i64
%17 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_d.problem_of(%17, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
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
llvm.call fastcc tail @__cotan_algebra_d.missing() : () -> ()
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
llvm.func internal unnamed_addr fastcc @__cotan_algebra_d.problem_of(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.noalias, llvm.nonnull, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>, llvm.writeonly}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: i32 {llvm.range = #llvm.constant_range<i32, 2, 4>}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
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
%13 = llvm.mlir.addressof @__cotan_algebra_d.str.11 : !llvm.ptr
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
llvm.func extern_weak @dgeqrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @dgeqrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_dgeqrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_dgeqrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_deigh(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(2 : i32) : i32
%2 = llvm.mlir.addressof @dsyev_ : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @dsyev_64_ : !llvm.ptr
%5 = llvm.mlir.addressof @scipy_dsyev_ : !llvm.ptr
%6 = llvm.mlir.addressof @scipy_dsyev_64_ : !llvm.ptr
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(40 : i64) : i64
%9 = llvm.mlir.constant(16 : i64) : i64
%10 = llvm.mlir.constant(56 : i64) : i64
%11 = llvm.mlir.constant(48 : i64) : i64
%12 = llvm.mlir.constant(24 : i64) : i64
%13 = llvm.mlir.constant(32 : i64) : i64
%14 = llvm.mlir.addressof @__cotan_algebra_d.str.7 : !llvm.ptr
%15 = llvm.mlir.addressof @__cotan_algebra_d.str.8 : !llvm.ptr
%16 = llvm.mlir.constant(1 : i64) : i64
%17 = llvm.mlir.constant(64 : i64) : i64
%18 = llvm.mlir.constant(3 : i64) : i64
%19 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_d.problem_of(%19, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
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
llvm.call fastcc tail @__cotan_algebra_d.missing() : () -> ()
llvm.unreachable
^bb4:
%43 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%46 = llvm.shl %44, %18 : i64
%47 = llvm.mul %46, %45 : i64
"llvm.intr.memcpy"(%41, %43, %47) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {llvm.align = 8 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb5
^bb5:
%48 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%48) {no_unwind} : (!llvm.ptr) -> ()
%49 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%49) {no_unwind} : (!llvm.ptr) -> ()
%50 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %50 : i64
}
llvm.func extern_weak @dsyev_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @dsyev_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_dsyev_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_dsyev_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_dsvd(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(3 : i32) : i32
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.addressof @dgesvd_ : !llvm.ptr
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.addressof @dgesvd_64_ : !llvm.ptr
%7 = llvm.mlir.addressof @scipy_dgesvd_ : !llvm.ptr
%8 = llvm.mlir.addressof @scipy_dgesvd_64_ : !llvm.ptr
%9 = llvm.mlir.constant(40 : i64) : i64
%10 = llvm.mlir.constant(16 : i64) : i64
%11 = llvm.mlir.constant(56 : i64) : i64
%12 = llvm.mlir.constant(64 : i64) : i64
%13 = llvm.mlir.constant(72 : i64) : i64
%14 = llvm.mlir.constant(48 : i64) : i64
%15 = llvm.mlir.constant(24 : i64) : i64
%16 = llvm.mlir.constant(32 : i64) : i64
%17 = llvm.mlir.addressof @__cotan_algebra_d.str.9 : !llvm.ptr
%18 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%19 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_d.problem_of(%18, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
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
llvm.call fastcc tail @__cotan_algebra_d.missing() : () -> ()
llvm.unreachable
}
llvm.func extern_weak @dgesvd_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @dgesvd_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_dgesvd_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_dgesvd_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_deig(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(2 : i32) : i32
%2 = llvm.mlir.constant(48 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.zero : !llvm.ptr
%7 = llvm.mlir.constant(56 : i64) : i64
%8 = llvm.mlir.constant(64 : i64) : i64
%9 = llvm.mlir.addressof @dgeev_ : !llvm.ptr
%10 = llvm.mlir.addressof @dgeev_64_ : !llvm.ptr
%11 = llvm.mlir.addressof @scipy_dgeev_ : !llvm.ptr
%12 = llvm.mlir.addressof @scipy_dgeev_64_ : !llvm.ptr
%13 = llvm.mlir.constant(40 : i64) : i64
%14 = llvm.mlir.constant(16 : i64) : i64
%15 = llvm.mlir.constant(32 : i64) : i64
%16 = llvm.mlir.addressof @__cotan_algebra_d.str.10 : !llvm.ptr
%17 = llvm.mlir.addressof @__cotan_algebra_d.str.7 : !llvm.ptr
%18 = llvm.mlir.constant(0 : i64) : i64
%19 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%20 = llvm.mlir.addressof @__cotan_algebra_d.str.11 : !llvm.ptr
%21 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_d.problem_of(%21, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
%22 = llvm.getelementptr inbounds|nuw %21[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%24 = llvm.getelementptr inbounds|nuw %21[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.getelementptr inbounds %23[%25] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%27 = llvm.getelementptr inbounds|nuw %21[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%29 = llvm.getelementptr inbounds %26[%28] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%30 = llvm.mul %28, %28 overflow<nsw> : i64
%31 = llvm.intr.smax(%30, %5) : (i64, i64) -> i64
%32 = llvm.call tail @calloc(%31, %4) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%33 = llvm.icmp "eq" %32, %6 : !llvm.ptr
llvm.cond_br %33, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%20) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%34 = llvm.getelementptr inbounds|nuw %21[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.getelementptr inbounds|nuw %21[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.icmp "eq" %9, %6 : !llvm.ptr
%39 = llvm.icmp "eq" %10, %6 : !llvm.ptr
%40 = llvm.and %38, %39 : i1
llvm.cond_br %40, ^bb3, ^bb4
^bb3:
%41 = llvm.icmp "eq" %11, %6 : !llvm.ptr
%42 = llvm.icmp "eq" %12, %6 : !llvm.ptr
%43 = llvm.and %41, %42 : i1
llvm.cond_br %43, ^bb5, ^bb4
^bb4:
%44 = llvm.icmp "eq" %11, %6 : !llvm.ptr
%45 = llvm.select %44, %12, %11 : i1, !llvm.ptr
%46 = llvm.select %39, %45, %10 : i1, !llvm.ptr
%47 = llvm.select %38, %46, %9 : i1, !llvm.ptr
%48 = llvm.getelementptr inbounds|nuw %21[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%50 = llvm.getelementptr inbounds|nuw %21[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%52 = llvm.getelementptr inbounds|nuw %21[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %47(%16, %17, %27, %49, %50, %26, %29, %6, %50, %32, %50, %51, %24, %52, %5, %5) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
%53 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%54 = llvm.icmp "sgt" %53, %18 : i64
llvm.cond_br %54, ^bb6(%53, %37, %18 : i64, !llvm.ptr, i64), ^bb13
^bb5:
llvm.call fastcc tail @__cotan_algebra_d.missing() : () -> ()
llvm.unreachable
^bb6(%55: i64, %56: !llvm.ptr, %57: i64):
%58 = llvm.getelementptr inbounds|nuw %29[%57] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> f64
%60 = llvm.fcmp "olt" %59, %19 : f64
%61 = llvm.sext %60 : i1 to i64
%62 = llvm.add %57, %61 : i64
%63 = llvm.mul %62, %55 overflow<nsw> : i64
%64 = llvm.getelementptr inbounds %32[%63] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%65 = llvm.getelementptr inbounds|nuw %26[%57] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%66 = llvm.load %65 {alignment = 8 : i64} : !llvm.ptr -> f64
%67 = llvm.getelementptr inbounds|nuw %35[%57] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<2 x f64>
llvm.store %66, %67 {alignment = 8 : i64} : f64, !llvm.ptr
%68 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> f64
%69 = llvm.getelementptr inbounds|nuw %67[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %68, %69 {alignment = 8 : i64} : f64, !llvm.ptr
%70 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%71 = llvm.icmp "sgt" %70, %18 : i64
llvm.cond_br %71, ^bb7(%18, %56 : i64, !llvm.ptr), ^bb12(%56 : !llvm.ptr)
^bb7(%72: i64, %73: !llvm.ptr):
%74 = llvm.getelementptr inbounds|nuw %64[%72] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%75 = llvm.load %74 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.store %75, %73 {alignment = 8 : i64} : f64, !llvm.ptr
%76 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> f64
%77 = llvm.fcmp "ogt" %76, %19 : f64
llvm.cond_br %77, ^bb8, ^bb9
^bb8:
%78 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%79 = llvm.getelementptr %64[%78] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%80 = llvm.getelementptr %79[%72] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%81 = llvm.load %80 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb11(%81 : f64)
^bb9:
%82 = llvm.fcmp "olt" %76, %19 : f64
llvm.cond_br %82, ^bb10, ^bb11(%19 : f64)
^bb10:
%83 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%84 = llvm.getelementptr %64[%83] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%85 = llvm.getelementptr %84[%72] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%86 = llvm.load %85 {alignment = 8 : i64} : !llvm.ptr -> f64
%87 = llvm.fneg %86 : f64
llvm.br ^bb11(%87 : f64)
^bb11(%88: f64):
%89 = llvm.getelementptr inbounds|nuw %73[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %88, %89 {alignment = 8 : i64} : f64, !llvm.ptr
%90 = llvm.add %72, %5 overflow<nsw, nuw> : i64
%91 = llvm.getelementptr inbounds|nuw %73[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%92 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%93 = llvm.icmp "slt" %90, %92 : i64
llvm.cond_br %93, ^bb7(%90, %91 : i64, !llvm.ptr), ^bb12(%91 : !llvm.ptr)
^bb12(%94: !llvm.ptr):
%95 = llvm.add %57, %5 overflow<nsw, nuw> : i64
%96 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%97 = llvm.icmp "slt" %95, %96 : i64
llvm.cond_br %97, ^bb6(%96, %94, %95 : i64, !llvm.ptr, i64), ^bb13
^bb13:
llvm.call @free(%32) {no_unwind} : (!llvm.ptr) -> ()
%98 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%98) {no_unwind} : (!llvm.ptr) -> ()
%99 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%99) {no_unwind} : (!llvm.ptr) -> ()
%100 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %100 : i64
}
llvm.func extern_weak @dgeev_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @dgeev_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_dgeev_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @scipy_dgeev_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_dfollow_columns(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(false) : i1
%1 = llvm.mlir.constant(0 : i64) : i64
llvm.call fastcc tail @__cotan_algebra_d.follow_each(%arg0, %0) : (!llvm.ptr, i1 {llvm.zeroext}) -> ()
llvm.return %1 : i64
}
llvm.func internal unnamed_addr fastcc @__cotan_algebra_d.follow_each(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i1 {llvm.zeroext}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(2 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(-3 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(16 : i64) : i64
%6 = llvm.mlir.constant(5 : i64) : i64
%7 = llvm.mlir.constant(24 : i64) : i64
%8 = llvm.mlir.constant(3 : i64) : i64
%9 = llvm.mlir.constant(-1 : i64) : i64
%10 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%11 = llvm.mlir.zero : !llvm.ptr
%12 = llvm.mlir.constant(0 : i8) : i8
%13 = llvm.mlir.constant(2.2499999999999996E-16 : f64) : f64
%14 = llvm.mlir.constant(1.000000e-02 : f64) : f64
%15 = llvm.mlir.constant(0 : i32) : i32
%16 = llvm.mlir.constant(1.000000e+00 : f64) : f64
%17 = llvm.mlir.constant(false) : i1
%18 = llvm.mlir.constant(1 : i8) : i8
%19 = llvm.mlir.constant(1 : i32) : i32
%20 = llvm.mlir.constant(true) : i1
%21 = llvm.mlir.addressof @__cotan_algebra_d.str.11 : !llvm.ptr
%22 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.add %23, %1 overflow<nsw> : i64
%25 = llvm.icmp "sgt" %23, %1 : i64
llvm.cond_br %25, ^bb1, ^bb3(%2 : i64)
^bb1:
%26 = llvm.add %23, %3 overflow<nsw> : i64
llvm.br ^bb2(%2, %4 : i64, i64)
^bb2(%27: i64, %28: i64):
%29 = llvm.getelementptr inbounds|nuw %arg0[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%30 = llvm.getelementptr inbounds|nuw %29[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%32 = llvm.mul %31, %27 overflow<nsw> : i64
%33 = llvm.add %28, %2 overflow<nsw, nuw> : i64
%34 = llvm.icmp "eq" %28, %26 : i64
llvm.cond_br %34, ^bb3(%32 : i64), ^bb2(%32, %33 : i64, i64)
^bb3(%35: i64):
%36 = llvm.getelementptr inbounds %arg0[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.getelementptr %36[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.shl %24, %2 overflow<nsw> : i64
%41 = llvm.getelementptr %arg0[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%42 = llvm.getelementptr %41[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%43 = llvm.getelementptr %42[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
%46 = llvm.mul %45, %44 overflow<nsw> : i64
%47 = llvm.icmp "eq" %35, %4 : i64
llvm.cond_br %47, ^bb64, ^bb4
^bb4:
%48 = llvm.shl %24, %6 overflow<nsw> : i64
%49 = llvm.getelementptr inbounds %arg0[%48] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> i64
%51 = llvm.inttoptr %50 : i64 to !llvm.ptr
%52 = llvm.mul %24, %7 overflow<nsw> : i64
%53 = llvm.getelementptr inbounds %arg0[%52] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> i64
%55 = llvm.inttoptr %54 : i64 to !llvm.ptr
%56 = llvm.getelementptr inbounds %arg0[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%57 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> i64
%58 = llvm.inttoptr %57 : i64 to !llvm.ptr
%59 = llvm.getelementptr inbounds %arg0[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%60 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> i64
%61 = llvm.inttoptr %60 : i64 to !llvm.ptr
%62 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%63 = llvm.inttoptr %62 : i64 to !llvm.ptr
%64 = llvm.select %arg1, %44, %4 : i1, i64
%65 = llvm.icmp "eq" %46, %4 : i64
%66 = llvm.sub %39, %64 overflow<nsw> : i64
%67 = llvm.icmp "eq" %64, %4 : i64
%68 = llvm.sub %37, %66 overflow<nsw> : i64
%69 = llvm.select %67, %68, %64 : i1, i64
%70 = llvm.select %67, %4, %66 : i1, i64
%71 = llvm.sub %37, %70 : i64
%72 = llvm.mul %71, %69 : i64
%73 = llvm.add %69, %66 overflow<nsw> : i64
%74 = llvm.mul %73, %37 overflow<nsw> : i64
%75 = llvm.add %74, %66 overflow<nsw> : i64
%76 = llvm.shl %75, %2 overflow<nsw> : i64
%77 = llvm.intr.smax(%76, %2) : (i64, i64) -> i64
%78 = llvm.mul %66, %37 overflow<nsw> : i64
%79 = llvm.mul %69, %37 overflow<nsw> : i64
%80 = llvm.mul %39, %37 overflow<nsw> : i64
%81 = llvm.icmp "sgt" %80, %4 : i64
%82 = llvm.icmp "sgt" %72, %4 : i64
%83 = llvm.select %67, %68, %2 : i1, i64
%84 = llvm.sitofp %83 : i64 to f64
%85 = llvm.shl %72, %8 : i64
%86 = llvm.icmp "sgt" %37, %4 : i64
%87 = llvm.icmp "sgt" %73, %4 : i64
%88 = llvm.icmp "sgt" %66, %4 : i64
%89 = llvm.and %67, %88 : i1
%90 = llvm.icmp "sgt" %69, %4 : i64
%91 = llvm.icmp "slt" %72, %2 : i64
%92 = llvm.add %37, %2 : i64
%93 = llvm.sub %92, %66 : i64
%94 = llvm.mul %39, %37 overflow<nsw> : i64
llvm.br ^bb5(%35, %51, %55, %58, %61, %63 : i64, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr)
^bb5(%95: i64, %96: !llvm.ptr, %97: !llvm.ptr, %98: !llvm.ptr, %99: !llvm.ptr, %100: !llvm.ptr):
%101 = llvm.add %95, %9 overflow<nsw> : i64
llvm.cond_br %65, ^bb63(%10 : f64), ^bb6
^bb6:
%102 = llvm.call tail @calloc(%77, %0) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%103 = llvm.icmp "eq" %102, %11 : !llvm.ptr
llvm.cond_br %103, ^bb7, ^bb8
^bb7:
llvm.call tail @__cotan_fault(%21) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb8:
%104 = llvm.getelementptr inbounds %102[%78] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%105 = llvm.getelementptr inbounds %104[%79] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
llvm.cond_br %81, ^bb10(%10, %4 : f64, i64), ^bb9(%10 : f64)
^bb9(%106: f64):
llvm.cond_br %82, ^bb15(%10, %4 : f64, i64), ^bb16(%10 : f64)
^bb10(%107: f64, %108: i64):
%109 = llvm.srem %108, %39 : i64
%110 = llvm.icmp "sge" %109, %66 : i64
llvm.cond_br %110, ^bb12(%10 : f64), ^bb11
^bb11:
%111 = llvm.getelementptr inbounds|nuw %100[%108] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%112 = llvm.load %111 {alignment = 8 : i64} : !llvm.ptr -> f64
%113 = llvm.fmul %112, %112 : f64
llvm.br ^bb12(%113 : f64)
^bb12(%114: f64):
%115 = llvm.fcmp "ogt" %107, %114 : f64
%116 = llvm.or %110, %115 : i1
%117 = llvm.select %115, %107, %10 : i1, f64
llvm.cond_br %116, ^bb14(%117 : f64), ^bb13
^bb13:
%118 = llvm.getelementptr inbounds|nuw %100[%108] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%119 = llvm.load %118 {alignment = 8 : i64} : !llvm.ptr -> f64
%120 = llvm.fmul %119, %119 : f64
llvm.br ^bb14(%120 : f64)
^bb14(%121: f64):
%122 = llvm.add %108, %2 overflow<nsw, nuw> : i64
%123 = llvm.icmp "eq" %122, %80 : i64
llvm.cond_br %123, ^bb9(%121 : f64), ^bb10(%121, %122 : f64, i64)
^bb15(%124: f64, %125: i64):
%126 = llvm.getelementptr inbounds|nuw %98[%125] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%127 = llvm.load %126 {alignment = 8 : i64} : !llvm.ptr -> f64
%128 = llvm.fmul %127, %127 : f64
%129 = llvm.fdiv %128, %84 : f64
%130 = llvm.fadd %124, %129 : f64
%131 = llvm.add %125, %2 overflow<nsw, nuw> : i64
%132 = llvm.icmp "eq" %131, %72 : i64
llvm.cond_br %132, ^bb16(%130 : f64), ^bb15(%130, %131 : f64, i64)
^bb16(%133: f64):
%134 = llvm.fcmp "ule" %133, %10 : f64
"llvm.intr.memset"(%97, %12, %85) <{arg_attrs = [{llvm.align = 8 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.cond_br %134, ^bb62(%10 : f64), ^bb17
^bb17:
%135 = llvm.fmul %106, %13 : f64
%136 = llvm.getelementptr %104[%70] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
llvm.br ^bb18(%14, %12, %15 : f64, i8, i32)
^bb18(%137: f64, %138: i8, %139: i32):
llvm.cond_br %86, ^bb21(%4 : i64), ^bb19
^bb19:
llvm.cond_br %88, ^bb20, ^bb28(%106, %106 : f64, f64)
^bb20:
%140 = llvm.icmp "ne" %139, %15 : i32
llvm.br ^bb29(%39, %37, %4, %106, %106 : i64, i64, i64, f64, f64)
^bb21(%141: i64):
%142 = llvm.getelementptr %102[%141] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
llvm.cond_br %87, ^bb22, ^bb27
^bb22:
%143 = llvm.mul %141, %39 overflow<nsw> : i64
llvm.br ^bb23(%143, %4 : i64, i64)
^bb23(%144: i64, %145: i64):
%146 = llvm.mul %145, %37 overflow<nsw, nuw> : i64
%147 = llvm.getelementptr %142[%146] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%148 = llvm.icmp "slt" %145, %39 : i64
llvm.cond_br %148, ^bb24, ^bb25
^bb24:
%149 = llvm.getelementptr inbounds %100[%144] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%150 = llvm.load %149 {alignment = 8 : i64} : !llvm.ptr -> f64
%151 = llvm.getelementptr inbounds %99[%144] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%152 = llvm.load %151 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb26(%150, %152 : f64, f64)
^bb25:
%153 = llvm.icmp "eq" %141, %145 : i64
%154 = llvm.uitofp %153 : i1 to f64
llvm.br ^bb26(%154, %10 : f64, f64)
^bb26(%155: f64, %156: f64):
llvm.store %155, %147 {alignment = 8 : i64} : f64, !llvm.ptr
%157 = llvm.getelementptr inbounds|nuw %147[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %156, %157 {alignment = 8 : i64} : f64, !llvm.ptr
%158 = llvm.add %145, %2 overflow<nsw, nuw> : i64
%159 = llvm.add %144, %2 overflow<nsw> : i64
%160 = llvm.icmp "eq" %158, %73 : i64
llvm.cond_br %160, ^bb27, ^bb23(%159, %158 : i64, i64)
^bb27:
%161 = llvm.add %141, %2 overflow<nsw, nuw> : i64
%162 = llvm.icmp "eq" %161, %37 : i64
llvm.cond_br %162, ^bb19, ^bb21(%161 : i64)
^bb28(%163: f64, %164: f64):
llvm.cond_br %89, ^bb48(%93, %66 : i64, i64), ^bb55
^bb29(%165: i64, %166: i64, %167: i64, %168: f64, %169: f64):
%170 = llvm.mul %167, %37 overflow<nsw> : i64
%171 = llvm.getelementptr inbounds %102[%170] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%172 = llvm.getelementptr inbounds|nuw %171[%167] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%173 = llvm.getelementptr inbounds|nuw %105[%167] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%174 = llvm.sub %37, %167 overflow<nsw> : i64
%175 = llvm.icmp "sgt" %174, %4 : i64
llvm.cond_br %175, ^bb30(%10, %10, %4 : f64, f64, i64), ^bb31(%10, %10 : f64, f64)
^bb30(%176: f64, %177: f64, %178: i64):
%179 = llvm.getelementptr inbounds|nuw %172[%178] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%180 = llvm.load %179 {alignment = 8 : i64} : !llvm.ptr -> f64
%181 = llvm.fmul %180, %180 : f64
%182 = llvm.fadd %176, %181 : f64
%183 = llvm.getelementptr inbounds|nuw %179[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%184 = llvm.load %183 {alignment = 8 : i64} : !llvm.ptr -> f64
%185 = llvm.fmul %180, %184 : f64
%186 = llvm.fadd %177, %185 : f64
%187 = llvm.add %178, %2 overflow<nsw, nuw> : i64
%188 = llvm.icmp "eq" %187, %166 : i64
llvm.cond_br %188, ^bb31(%186, %182 : f64, f64), ^bb30(%182, %186, %187 : f64, f64, i64)
^bb31(%189: f64, %190: f64):
%191 = llvm.call tail @sqrt(%190) {no_unwind} : (f64) -> f64
%192 = llvm.load %172 {alignment = 8 : i64} : !llvm.ptr -> f64
%193 = llvm.fcmp "olt" %169, %190 : f64
%194 = llvm.select %193, %169, %190 : i1, f64
%195 = llvm.fmul %192, %192 : f64
%196 = llvm.fcmp "olt" %168, %195 : f64
%197 = llvm.select %196, %168, %195 : i1, f64
%198 = llvm.fneg %192 : f64
%199 = llvm.intr.copysign(%191, %198) : (f64, f64) -> f64
%200 = llvm.fdiv %189, %199 : f64
%201 = llvm.fsub %192, %199 : f64
llvm.store %201, %172 {alignment = 8 : i64} : f64, !llvm.ptr
%202 = llvm.getelementptr inbounds|nuw %172[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%203 = llvm.load %202 {alignment = 8 : i64} : !llvm.ptr -> f64
%204 = llvm.fsub %203, %200 : f64
llvm.store %204, %202 {alignment = 8 : i64} : f64, !llvm.ptr
%205 = llvm.fmul %199, %201 : f64
%206 = llvm.fdiv %16, %205 : f64
%207 = llvm.fneg %206 : f64
%208 = llvm.fdiv %200, %199 : f64
%209 = llvm.fdiv %204, %201 : f64
%210 = llvm.fadd %208, %209 : f64
%211 = llvm.fmul %210, %207 : f64
llvm.store %206, %173 {alignment = 8 : i64} : f64, !llvm.ptr
%212 = llvm.getelementptr inbounds|nuw %173[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %211, %212 {alignment = 8 : i64} : f64, !llvm.ptr
%213 = llvm.sub %39, %167 overflow<nsw> : i64
%214 = llvm.icmp "sgt" %213, %2 : i64
llvm.cond_br %214, ^bb32(%2 : i64), ^bb37
^bb32(%215: i64):
%216 = llvm.mul %215, %37 overflow<nsw> : i64
%217 = llvm.getelementptr inbounds %172[%216] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%218 = llvm.load %173 {alignment = 8 : i64} : !llvm.ptr -> f64
%219 = llvm.load %212 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.cond_br %175, ^bb33(%4, %10, %10 : i64, f64, f64), ^bb36
^bb33(%220: i64, %221: f64, %222: f64):
%223 = llvm.getelementptr inbounds|nuw %172[%220] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%224 = llvm.load %223 {alignment = 8 : i64} : !llvm.ptr -> f64
%225 = llvm.getelementptr inbounds|nuw %217[%220] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%226 = llvm.load %225 {alignment = 8 : i64} : !llvm.ptr -> f64
%227 = llvm.fmul %224, %226 : f64
%228 = llvm.fadd %222, %227 : f64
%229 = llvm.getelementptr inbounds|nuw %223[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%230 = llvm.load %229 {alignment = 8 : i64} : !llvm.ptr -> f64
%231 = llvm.fmul %226, %230 : f64
%232 = llvm.getelementptr inbounds|nuw %225[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%233 = llvm.load %232 {alignment = 8 : i64} : !llvm.ptr -> f64
%234 = llvm.fmul %224, %233 : f64
%235 = llvm.fadd %231, %234 : f64
%236 = llvm.fadd %221, %235 : f64
%237 = llvm.add %220, %2 overflow<nsw, nuw> : i64
%238 = llvm.icmp "eq" %237, %166 : i64
llvm.cond_br %238, ^bb34, ^bb33(%237, %236, %228 : i64, f64, f64)
^bb34:
%239 = llvm.fmul %219, %228 : f64
%240 = llvm.fmul %218, %236 : f64
%241 = llvm.fadd %239, %240 : f64
%242 = llvm.fmul %218, %228 : f64
llvm.br ^bb35(%4 : i64)
^bb35(%243: i64):
%244 = llvm.getelementptr inbounds|nuw %172[%243] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%245 = llvm.load %244 {alignment = 8 : i64} : !llvm.ptr -> f64
%246 = llvm.fmul %242, %245 : f64
%247 = llvm.getelementptr inbounds|nuw %217[%243] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%248 = llvm.load %247 {alignment = 8 : i64} : !llvm.ptr -> f64
%249 = llvm.fadd %248, %246 : f64
llvm.store %249, %247 {alignment = 8 : i64} : f64, !llvm.ptr
%250 = llvm.load %244 {alignment = 8 : i64} : !llvm.ptr -> f64
%251 = llvm.fmul %241, %250 : f64
%252 = llvm.getelementptr inbounds|nuw %244[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%253 = llvm.load %252 {alignment = 8 : i64} : !llvm.ptr -> f64
%254 = llvm.fmul %242, %253 : f64
%255 = llvm.fadd %251, %254 : f64
%256 = llvm.getelementptr inbounds|nuw %247[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%257 = llvm.load %256 {alignment = 8 : i64} : !llvm.ptr -> f64
%258 = llvm.fadd %257, %255 : f64
llvm.store %258, %256 {alignment = 8 : i64} : f64, !llvm.ptr
%259 = llvm.add %243, %2 overflow<nsw, nuw> : i64
%260 = llvm.icmp "eq" %259, %166 : i64
llvm.cond_br %260, ^bb36, ^bb35(%259 : i64)
^bb36:
%261 = llvm.add %215, %2 overflow<nsw, nuw> : i64
%262 = llvm.icmp "eq" %261, %165 : i64
llvm.cond_br %262, ^bb37, ^bb32(%261 : i64)
^bb37:
%263 = llvm.add %167, %1 overflow<nsw, nuw> : i64
%264 = llvm.icmp "slt" %263, %66 : i64
%265 = llvm.select %140, %264, %17 : i1, i1
llvm.cond_br %265, ^bb38, ^bb46(%194, %197 : f64, f64)
^bb38:
%266 = llvm.getelementptr inbounds %172[%37] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%267 = llvm.xor %167, %9 : i64
%268 = llvm.add %66, %267 overflow<nsw> : i64
%269 = llvm.mul %268, %37 overflow<nsw> : i64
%270 = llvm.icmp "sgt" %269, %4 : i64
llvm.cond_br %270, ^bb39(%10, %10, %4 : f64, f64, i64), ^bb40(%10, %10 : f64, f64)
^bb39(%271: f64, %272: f64, %273: i64):
%274 = llvm.getelementptr inbounds %266[%273] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%275 = llvm.load %274 {alignment = 8 : i64} : !llvm.ptr -> f64
%276 = llvm.fmul %275, %275 : f64
%277 = llvm.fadd %271, %276 : f64
%278 = llvm.getelementptr inbounds|nuw %274[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%279 = llvm.load %278 {alignment = 8 : i64} : !llvm.ptr -> f64
%280 = llvm.fmul %275, %279 : f64
%281 = llvm.fadd %272, %280 : f64
%282 = llvm.add %273, %37 overflow<nsw> : i64
%283 = llvm.icmp "slt" %282, %269 : i64
llvm.cond_br %283, ^bb39(%277, %281, %282 : f64, f64, i64), ^bb40(%281, %277 : f64, f64)
^bb40(%284: f64, %285: f64):
%286 = llvm.call tail @sqrt(%285) {no_unwind} : (f64) -> f64
%287 = llvm.load %266 {alignment = 8 : i64} : !llvm.ptr -> f64
%288 = llvm.fcmp "olt" %194, %285 : f64
%289 = llvm.select %288, %194, %285 : i1, f64
%290 = llvm.fmul %287, %287 : f64
%291 = llvm.fcmp "olt" %197, %290 : f64
%292 = llvm.select %291, %197, %290 : i1, f64
%293 = llvm.fneg %287 : f64
%294 = llvm.intr.copysign(%286, %293) : (f64, f64) -> f64
%295 = llvm.fdiv %284, %294 : f64
%296 = llvm.fsub %287, %294 : f64
llvm.store %296, %266 {alignment = 8 : i64} : f64, !llvm.ptr
%297 = llvm.getelementptr inbounds|nuw %266[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%298 = llvm.load %297 {alignment = 8 : i64} : !llvm.ptr -> f64
%299 = llvm.fsub %298, %295 : f64
llvm.store %299, %297 {alignment = 8 : i64} : f64, !llvm.ptr
%300 = llvm.fmul %294, %296 : f64
%301 = llvm.fdiv %16, %300 : f64
%302 = llvm.fneg %301 : f64
%303 = llvm.fdiv %295, %294 : f64
%304 = llvm.fdiv %299, %296 : f64
%305 = llvm.fadd %303, %304 : f64
%306 = llvm.fmul %305, %302 : f64
%307 = llvm.icmp "sgt" %174, %2 : i64
llvm.cond_br %307, ^bb41(%2 : i64), ^bb46(%289, %292 : f64, f64)
^bb41(%308: i64):
%309 = llvm.getelementptr inbounds|nuw %266[%308] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
llvm.cond_br %270, ^bb42(%4, %10, %10 : i64, f64, f64), ^bb45
^bb42(%310: i64, %311: f64, %312: f64):
%313 = llvm.getelementptr inbounds %266[%310] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%314 = llvm.load %313 {alignment = 8 : i64} : !llvm.ptr -> f64
%315 = llvm.getelementptr inbounds %309[%310] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%316 = llvm.load %315 {alignment = 8 : i64} : !llvm.ptr -> f64
%317 = llvm.fmul %314, %316 : f64
%318 = llvm.fadd %312, %317 : f64
%319 = llvm.getelementptr inbounds|nuw %313[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%320 = llvm.load %319 {alignment = 8 : i64} : !llvm.ptr -> f64
%321 = llvm.fmul %316, %320 : f64
%322 = llvm.getelementptr inbounds|nuw %315[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%323 = llvm.load %322 {alignment = 8 : i64} : !llvm.ptr -> f64
%324 = llvm.fmul %314, %323 : f64
%325 = llvm.fadd %321, %324 : f64
%326 = llvm.fadd %311, %325 : f64
%327 = llvm.add %310, %37 overflow<nsw> : i64
%328 = llvm.icmp "slt" %327, %269 : i64
llvm.cond_br %328, ^bb42(%327, %326, %318 : i64, f64, f64), ^bb43
^bb43:
%329 = llvm.fmul %306, %318 : f64
%330 = llvm.fmul %301, %326 : f64
%331 = llvm.fadd %329, %330 : f64
%332 = llvm.fmul %301, %318 : f64
llvm.br ^bb44(%4 : i64)
^bb44(%333: i64):
%334 = llvm.getelementptr inbounds %266[%333] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%335 = llvm.load %334 {alignment = 8 : i64} : !llvm.ptr -> f64
%336 = llvm.fmul %332, %335 : f64
%337 = llvm.getelementptr inbounds %309[%333] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%338 = llvm.load %337 {alignment = 8 : i64} : !llvm.ptr -> f64
%339 = llvm.fadd %338, %336 : f64
llvm.store %339, %337 {alignment = 8 : i64} : f64, !llvm.ptr
%340 = llvm.fmul %331, %335 : f64
%341 = llvm.getelementptr inbounds|nuw %334[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%342 = llvm.load %341 {alignment = 8 : i64} : !llvm.ptr -> f64
%343 = llvm.fmul %332, %342 : f64
%344 = llvm.fadd %340, %343 : f64
%345 = llvm.getelementptr inbounds|nuw %337[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%346 = llvm.load %345 {alignment = 8 : i64} : !llvm.ptr -> f64
%347 = llvm.fadd %346, %344 : f64
llvm.store %347, %345 {alignment = 8 : i64} : f64, !llvm.ptr
%348 = llvm.add %333, %37 overflow<nsw> : i64
%349 = llvm.icmp "slt" %348, %269 : i64
llvm.cond_br %349, ^bb44(%348 : i64), ^bb45
^bb45:
%350 = llvm.add %308, %2 overflow<nsw, nuw> : i64
%351 = llvm.icmp "eq" %350, %166 : i64
llvm.cond_br %351, ^bb46(%289, %292 : f64, f64), ^bb41(%350 : i64)
^bb46(%352: f64, %353: f64):
%354 = llvm.add %167, %2 overflow<nsw, nuw> : i64
%355 = llvm.add %166, %9 : i64
%356 = llvm.add %165, %9 : i64
%357 = llvm.icmp "eq" %354, %66 : i64
llvm.cond_br %357, ^bb28(%352, %353 : f64, f64), ^bb29(%356, %355, %354, %353, %352 : i64, i64, i64, f64, f64)
^bb47:
%358 = llvm.icmp "sgt" %361, %2 : i64
%359 = llvm.add %360, %2 : i64
llvm.cond_br %358, ^bb48(%359, %362 : i64, i64), ^bb55
^bb48(%360: i64, %361: i64):
%362 = llvm.add %361, %9 overflow<nsw> : i64
%363 = llvm.getelementptr %104[%362] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
llvm.cond_br %90, ^bb49, ^bb47
^bb49:
%364 = llvm.getelementptr %102[%362] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%365 = llvm.mul %362, %37 overflow<nsw> : i64
%366 = llvm.getelementptr %364[%365] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%367 = llvm.getelementptr inbounds|nuw %105[%362] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%368 = llvm.getelementptr inbounds|nuw %367[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%369 = llvm.icmp "slt" %37, %361 : i64
llvm.br ^bb50(%4 : i64)
^bb50(%370: i64):
%371 = llvm.mul %370, %37 overflow<nsw> : i64
%372 = llvm.getelementptr %363[%371] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%373 = llvm.load %367 {alignment = 8 : i64} : !llvm.ptr -> f64
%374 = llvm.load %368 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.cond_br %369, ^bb54, ^bb51(%4, %10, %10 : i64, f64, f64)
^bb51(%375: i64, %376: f64, %377: f64):
%378 = llvm.getelementptr inbounds|nuw %366[%375] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%379 = llvm.load %378 {alignment = 8 : i64} : !llvm.ptr -> f64
%380 = llvm.getelementptr inbounds|nuw %372[%375] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%381 = llvm.load %380 {alignment = 8 : i64} : !llvm.ptr -> f64
%382 = llvm.fmul %379, %381 : f64
%383 = llvm.fadd %377, %382 : f64
%384 = llvm.getelementptr inbounds|nuw %378[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%385 = llvm.load %384 {alignment = 8 : i64} : !llvm.ptr -> f64
%386 = llvm.fmul %381, %385 : f64
%387 = llvm.getelementptr inbounds|nuw %380[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%388 = llvm.load %387 {alignment = 8 : i64} : !llvm.ptr -> f64
%389 = llvm.fmul %379, %388 : f64
%390 = llvm.fadd %386, %389 : f64
%391 = llvm.fadd %376, %390 : f64
%392 = llvm.add %375, %2 overflow<nsw, nuw> : i64
%393 = llvm.icmp "eq" %392, %360 : i64
llvm.cond_br %393, ^bb52, ^bb51(%392, %391, %383 : i64, f64, f64)
^bb52:
%394 = llvm.fmul %374, %383 : f64
%395 = llvm.fmul %373, %391 : f64
%396 = llvm.fadd %394, %395 : f64
%397 = llvm.fmul %373, %383 : f64
llvm.br ^bb53(%4 : i64)
^bb53(%398: i64):
%399 = llvm.getelementptr inbounds|nuw %366[%398] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%400 = llvm.load %399 {alignment = 8 : i64} : !llvm.ptr -> f64
%401 = llvm.fmul %397, %400 : f64
%402 = llvm.getelementptr inbounds|nuw %372[%398] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%403 = llvm.load %402 {alignment = 8 : i64} : !llvm.ptr -> f64
%404 = llvm.fadd %403, %401 : f64
llvm.store %404, %402 {alignment = 8 : i64} : f64, !llvm.ptr
%405 = llvm.load %399 {alignment = 8 : i64} : !llvm.ptr -> f64
%406 = llvm.fmul %396, %405 : f64
%407 = llvm.getelementptr inbounds|nuw %399[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%408 = llvm.load %407 {alignment = 8 : i64} : !llvm.ptr -> f64
%409 = llvm.fmul %397, %408 : f64
%410 = llvm.fadd %406, %409 : f64
%411 = llvm.getelementptr inbounds|nuw %402[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%412 = llvm.load %411 {alignment = 8 : i64} : !llvm.ptr -> f64
%413 = llvm.fadd %412, %410 : f64
llvm.store %413, %411 {alignment = 8 : i64} : f64, !llvm.ptr
%414 = llvm.add %398, %2 overflow<nsw, nuw> : i64
%415 = llvm.icmp "eq" %414, %360 : i64
llvm.cond_br %415, ^bb54, ^bb53(%414 : i64)
^bb54:
%416 = llvm.add %370, %2 overflow<nsw, nuw> : i64
%417 = llvm.icmp "eq" %416, %69 : i64
llvm.cond_br %417, ^bb47, ^bb50(%416 : i64)
^bb55:
%418 = llvm.fcmp "ole" %164, %135 : f64
%419 = llvm.zext %418 : i1 to i8
%420 = llvm.or %138, %419 : i8
%421 = llvm.fcmp "ugt" %163, %135 : f64
llvm.cond_br %421, ^bb56, ^bb60(%420, %137 : i8, f64)
^bb56:
llvm.cond_br %82, ^bb57(%4, %10 : i64, f64), ^bb58(%10 : f64)
^bb57(%422: i64, %423: f64):
%424 = llvm.srem %422, %69 : i64
%425 = llvm.mul %424, %37 overflow<nsw> : i64
%426 = llvm.sdiv %422, %69 : i64
%427 = llvm.getelementptr %136[%425] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%428 = llvm.getelementptr %427[%426] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%429 = llvm.load %428 {alignment = 8 : i64} : !llvm.ptr -> f64
%430 = llvm.getelementptr inbounds|nuw %98[%422] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%431 = llvm.load %430 {alignment = 8 : i64} : !llvm.ptr -> f64
%432 = llvm.fsub %429, %431 : f64
%433 = llvm.fmul %432, %432 : f64
%434 = llvm.fdiv %433, %133 : f64
%435 = llvm.fadd %423, %434 : f64
%436 = llvm.add %422, %2 overflow<nsw, nuw> : i64
%437 = llvm.icmp "eq" %436, %72 : i64
llvm.cond_br %437, ^bb58(%435 : f64), ^bb57(%436, %435 : i64, f64)
^bb58(%438: f64):
%439 = llvm.fcmp "uge" %438, %137 : f64
%440 = llvm.or %91, %439 : i1
%441 = llvm.select %439, %420, %18 : i1, i8
%442 = llvm.select %439, %137, %438 : i1, f64
llvm.cond_br %440, ^bb60(%441, %442 : i8, f64), ^bb59(%4 : i64)
^bb59(%443: i64):
%444 = llvm.srem %443, %69 : i64
%445 = llvm.mul %444, %37 overflow<nsw> : i64
%446 = llvm.sdiv %443, %69 : i64
%447 = llvm.getelementptr %136[%445] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%448 = llvm.getelementptr %447[%446] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Dual", (f64, f64)>
%449 = llvm.getelementptr inbounds|nuw %448[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%450 = llvm.load %449 {alignment = 8 : i64} : !llvm.ptr -> f64
%451 = llvm.getelementptr inbounds|nuw %97[%443] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %450, %451 {alignment = 8 : i64} : f64, !llvm.ptr
%452 = llvm.add %443, %2 overflow<nsw, nuw> : i64
%453 = llvm.icmp "eq" %452, %72 : i64
llvm.cond_br %453, ^bb60(%18, %438 : i8, f64), ^bb59(%452 : i64)
^bb60(%454: i8, %455: f64):
%456 = llvm.add %139, %19 overflow<nsw, nuw> : i32
%457 = llvm.icmp "eq" %139, %15 : i32
%458 = llvm.fcmp "ogt" %455, %13 : f64
%459 = llvm.select %457, %458, %17 : i1, i1
llvm.cond_br %459, ^bb18(%455, %454, %456 : f64, i8, i32), ^bb61
^bb61:
%460 = llvm.trunc %454 overflow<nuw> : i8 to i1
%461 = llvm.xor %460, %20 : i1
%462 = llvm.uitofp %461 : i1 to f64
llvm.br ^bb62(%462 : f64)
^bb62(%463: f64):
llvm.call tail @free(%102) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb63(%463 : f64)
^bb63(%464: f64):
%465 = llvm.getelementptr inbounds|nuw %96[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %464, %96 {alignment = 8 : i64} : f64, !llvm.ptr
%466 = llvm.getelementptr inbounds %100[%94] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%467 = llvm.getelementptr inbounds %99[%94] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%468 = llvm.getelementptr inbounds %98[%46] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%469 = llvm.getelementptr inbounds %97[%46] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%470 = llvm.icmp "eq" %101, %4 : i64
llvm.cond_br %470, ^bb64, ^bb5(%101, %465, %469, %468, %467, %466 : i64, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr)
^bb64:
llvm.return
}
llvm.func internal @__cotan_dfollow_rows(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(true) : i1
%1 = llvm.mlir.constant(0 : i64) : i64
llvm.call fastcc tail @__cotan_algebra_d.follow_each(%arg0, %0) : (!llvm.ptr, i1 {llvm.zeroext}) -> ()
llvm.return %1 : i64
}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func @sqrt(f64) -> f64 attributes {no_unwind}
}
