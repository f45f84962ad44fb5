// Generated from algebra_s.c by tools/compile_runtime.py (51d5c371a2f257ce).
// Defines __cotan_cblas_sgemm __cotan_cblas_strsm __cotan_sgetrf_ __cotan_spotrf_ __cotan_sgetrs_ __cotan_sgeqrf __cotan_seigh __cotan_ssvd __cotan_seig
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
%11 = llvm.mlir.constant(0 : i32) : i32
%12 = llvm.mlir.constant(0.000000e+00 : f32) : f32
%13 = llvm.mlir.constant(0 : i64) : i64
%14 = llvm.mlir.constant(1 : i64) : i64
%15 = llvm.mlir.addressof @__cotan_algebra_s.str : !llvm.ptr
%16 = llvm.alloca %0 x !llvm.array<2 x f32> {alignment = 4 : i64} : (i32) -> !llvm.ptr
%17 = llvm.alloca %0 x !llvm.array<6 x i64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
llvm.store %arg6, %16 {alignment = 4 : i64} : f32, !llvm.ptr
%18 = llvm.getelementptr inbounds|nuw %16[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg11, %18 {alignment = 4 : i64} : f32, !llvm.ptr
%19 = llvm.sext %arg4 : i32 to i64
llvm.store %19, %17 {alignment = 16 : i64} : i64, !llvm.ptr
%20 = llvm.getelementptr inbounds|nuw %17[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.sext %arg3 : i32 to i64
llvm.store %21, %20 {alignment = 8 : i64} : i64, !llvm.ptr
%22 = llvm.getelementptr inbounds|nuw %17[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.sext %arg5 : i32 to i64
llvm.store %23, %22 {alignment = 16 : i64} : i64, !llvm.ptr
%24 = llvm.getelementptr inbounds|nuw %17[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.sext %arg10 : i32 to i64
llvm.store %25, %24 {alignment = 8 : i64} : i64, !llvm.ptr
%26 = llvm.getelementptr inbounds|nuw %17[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.sext %arg8 : i32 to i64
llvm.store %27, %26 {alignment = 16 : i64} : i64, !llvm.ptr
%28 = llvm.getelementptr inbounds|nuw %17[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.sext %arg13 : i32 to i64
llvm.store %29, %28 {alignment = 8 : i64} : i64, !llvm.ptr
%30 = llvm.add %arg1, %7 overflow<nsw> : i32
%31 = llvm.add %arg2, %7 overflow<nsw> : i32
%32 = llvm.icmp "ne" %8, %9 : !llvm.ptr
%33 = llvm.icmp "ne" %10, %9 : !llvm.ptr
%34 = llvm.or %32, %33 : i1
llvm.cond_br %34, ^bb3, ^bb1
^bb1:
%35 = llvm.icmp "sgt" %arg3, %11 : i32
llvm.cond_br %35, ^bb2, ^bb13
^bb2:
%36 = llvm.icmp "sgt" %arg4, %11 : i32
%37 = llvm.icmp "sgt" %arg5, %11 : i32
%38 = llvm.icmp "eq" %30, %11 : i32
%39 = llvm.icmp "eq" %31, %11 : i32
%40 = llvm.fcmp "oeq" %arg11, %12 : f32
llvm.br ^bb4(%13 : i64)
^bb3:
%41 = llvm.select %32, %8, %10 : i1, !llvm.ptr
%42 = llvm.sext %31 : i32 to i64
%43 = llvm.getelementptr inbounds %15[%42] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.sext %30 : i32 to i64
%45 = llvm.getelementptr inbounds %15[%44] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %41(%43, %45, %17, %20, %22, %16, %arg9, %24, %arg7, %26, %18, %arg12, %28, %14, %14) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
llvm.br ^bb13
^bb4(%46: i64):
llvm.cond_br %36, ^bb5, ^bb12
^bb5:
%47 = llvm.mul %46, %27 overflow<nsw> : i64
%48 = llvm.mul %46, %29 overflow<nsw> : i64
%49 = llvm.getelementptr %arg12[%48] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%50 = llvm.mul %46, %29 overflow<nsw> : i64
%51 = llvm.getelementptr %arg12[%50] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.br ^bb6(%13 : i64)
^bb6(%52: i64):
llvm.cond_br %37, ^bb7, ^bb9(%12 : f32)
^bb7:
%53 = llvm.mul %52, %25 overflow<nsw> : i64
llvm.br ^bb8(%13, %12 : i64, f32)
^bb8(%54: i64, %55: f32):
%56 = llvm.mul %54, %27 overflow<nsw> : i64
%57 = llvm.add %56, %46 overflow<nsw> : i64
%58 = llvm.add %54, %47 overflow<nsw> : i64
%59 = llvm.select %38, %58, %57 : i1, i64
%60 = llvm.getelementptr inbounds %arg7[%59] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%61 = llvm.load %60 {alignment = 4 : i64} : !llvm.ptr -> f32
%62 = llvm.add %54, %53 overflow<nsw> : i64
%63 = llvm.mul %54, %25 overflow<nsw> : i64
%64 = llvm.add %63, %52 overflow<nsw> : i64
%65 = llvm.select %39, %64, %62 : i1, i64
%66 = llvm.getelementptr inbounds %arg9[%65] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%67 = llvm.load %66 {alignment = 4 : i64} : !llvm.ptr -> f32
%68 = llvm.fmul %61, %67 : f32
%69 = llvm.fadd %55, %68 : f32
%70 = llvm.add %54, %14 overflow<nsw, nuw> : i64
%71 = llvm.icmp "eq" %70, %23 : i64
llvm.cond_br %71, ^bb9(%69 : f32), ^bb8(%70, %69 : i64, f32)
^bb9(%72: f32):
%73 = llvm.fmul %arg6, %72 : f32
llvm.cond_br %40, ^bb11(%12 : f32), ^bb10
^bb10:
%74 = llvm.getelementptr %49[%52] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%75 = llvm.load %74 {alignment = 4 : i64} : !llvm.ptr -> f32
%76 = llvm.fmul %arg11, %75 : f32
llvm.br ^bb11(%76 : f32)
^bb11(%77: f32):
%78 = llvm.fadd %73, %77 : f32
%79 = llvm.getelementptr %51[%52] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %78, %79 {alignment = 4 : i64} : f32, !llvm.ptr
%80 = llvm.add %52, %14 overflow<nsw, nuw> : i64
%81 = llvm.icmp "eq" %80, %19 : i64
llvm.cond_br %81, ^bb12, ^bb6(%80 : i64)
^bb12:
%82 = llvm.add %46, %14 overflow<nsw, nuw> : i64
%83 = llvm.icmp "eq" %82, %21 : i64
llvm.cond_br %83, ^bb13, ^bb4(%82 : i64)
^bb13:
llvm.return
}
llvm.func extern_weak @sgemm_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @sgemm_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_cblas_strsm(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: f32, %arg8: !llvm.ptr, %arg9: i32, %arg10: !llvm.ptr, %arg11: i32) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(111 : i32) : i32
%2 = llvm.mlir.addressof @strsm_ : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @strsm_64_ : !llvm.ptr
%5 = llvm.mlir.constant(0 : i32) : i32
%6 = llvm.mlir.constant(-1 : i32) : i32
%7 = llvm.mlir.constant(1 : i64) : i64
%8 = llvm.mlir.constant(0 : i64) : i64
%9 = llvm.mlir.addressof @__cotan_algebra_s.str.2 : !llvm.ptr
%10 = llvm.mlir.addressof @__cotan_algebra_s.str.1 : !llvm.ptr
%11 = llvm.mlir.constant(1.000000e+00 : f32) : f32
%12 = llvm.getelementptr inbounds|nuw %9[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.getelementptr inbounds|nuw %10[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.mlir.constant(2 : i64) : i64
%15 = llvm.getelementptr inbounds|nuw %9[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.getelementptr inbounds|nuw %10[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.mlir.constant(3 : i64) : i64
%18 = llvm.getelementptr inbounds|nuw %9[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.getelementptr inbounds|nuw %10[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%21 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%22 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%23 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%24 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%25 = llvm.icmp "eq" %arg3, %1 : i32
%26 = llvm.icmp "ne" %2, %3 : !llvm.ptr
%27 = llvm.icmp "ne" %4, %3 : !llvm.ptr
%28 = llvm.or %26, %27 : i1
llvm.cond_br %28, ^bb3, ^bb1
^bb1:
%29 = llvm.sext %arg5 : i32 to i64
%30 = llvm.icmp "sgt" %arg5, %5 : i32
llvm.cond_br %30, ^bb2, ^bb11
^bb2:
%31 = llvm.add %arg5, %6 overflow<nsw> : i32
%32 = llvm.zext nneg %31 : i32 to i64
%33 = llvm.sext %arg6 : i32 to i64
%34 = llvm.icmp "sgt" %arg6, %5 : i32
%35 = llvm.sext %arg9 : i32 to i64
%36 = llvm.sext %arg9 : i32 to i64
%37 = llvm.sext %arg11 : i32 to i64
%38 = llvm.sext %arg9 : i32 to i64
%39 = llvm.add %38, %7 overflow<nsw> : i64
%40 = llvm.sext %arg11 : i32 to i64
llvm.br ^bb4(%8 : i64)
^bb3:
%41 = llvm.select %25, %9, %10 : i1, !llvm.ptr
%42 = llvm.sext %arg6 : i32 to i64
%43 = llvm.sext %arg5 : i32 to i64
%44 = llvm.sext %arg9 : i32 to i64
%45 = llvm.sext %arg11 : i32 to i64
llvm.intr.lifetime.start %20 : !llvm.ptr
llvm.intr.lifetime.start %21 : !llvm.ptr
llvm.intr.lifetime.start %22 : !llvm.ptr
llvm.intr.lifetime.start %23 : !llvm.ptr
llvm.intr.lifetime.start %24 : !llvm.ptr
llvm.store %42, %20 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %43, %21 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %44, %22 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %45, %23 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %11, %24 {alignment = 4 : i64} : f32, !llvm.ptr
%46 = llvm.select %26, %2, %4 : i1, !llvm.ptr
%47 = llvm.select %25, %12, %13 : i1, !llvm.ptr
%48 = llvm.select %25, %15, %16 : i1, !llvm.ptr
%49 = llvm.select %25, %18, %19 : i1, !llvm.ptr
llvm.call %46(%41, %47, %48, %49, %20, %21, %24, %arg8, %22, %arg10, %23, %7, %7, %7, %7) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64, i64, i64) -> ()
llvm.intr.lifetime.end %20 : !llvm.ptr
llvm.intr.lifetime.end %21 : !llvm.ptr
llvm.intr.lifetime.end %22 : !llvm.ptr
llvm.intr.lifetime.end %23 : !llvm.ptr
llvm.intr.lifetime.end %24 : !llvm.ptr
llvm.br ^bb11
^bb4(%50: i64):
%51 = llvm.select %25, %50, %29 : i1, i64
llvm.cond_br %34, ^bb5, ^bb10
^bb5:
%52 = llvm.sub %32, %50 overflow<nsw> : i64
%53 = llvm.select %25, %50, %52 : i1, i64
%54 = llvm.add %52, %7 overflow<nsw> : i64
%55 = llvm.select %25, %8, %54 : i1, i64
%56 = llvm.getelementptr %arg8[%53] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%57 = llvm.icmp "slt" %55, %51 : i64
%58 = llvm.mul %53, %36 overflow<nsw> : i64
%59 = llvm.getelementptr %arg8[%58] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%60 = llvm.mul %53, %37 overflow<nsw> : i64
%61 = llvm.getelementptr %arg10[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%62 = llvm.mul %53, %39 : i64
%63 = llvm.getelementptr inbounds %arg8[%62] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%64 = llvm.mul %53, %40 overflow<nsw> : i64
%65 = llvm.getelementptr %arg10[%64] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.br ^bb6(%8 : i64)
^bb6(%66: i64):
%67 = llvm.getelementptr %arg10[%66] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.cond_br %57, ^bb7, ^bb9
^bb7:
%68 = llvm.getelementptr %61[%66] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%69 = llvm.load %68 {alignment = 4 : i64} : !llvm.ptr -> f32
llvm.br ^bb8(%69, %55 : f32, i64)
^bb8(%70: f32, %71: i64):
%72 = llvm.mul %71, %35 overflow<nsw> : i64
%73 = llvm.getelementptr %56[%72] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%74 = llvm.getelementptr %59[%71] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%75 = llvm.select %25, %74, %73 : i1, !llvm.ptr
%76 = llvm.load %75 {alignment = 4 : i64} : !llvm.ptr -> f32
%77 = llvm.mul %71, %37 overflow<nsw> : i64
%78 = llvm.getelementptr %67[%77] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%79 = llvm.load %78 {alignment = 4 : i64} : !llvm.ptr -> f32
%80 = llvm.fmul %76, %79 : f32
%81 = llvm.fsub %70, %80 : f32
llvm.store %81, %68 {alignment = 4 : i64} : f32, !llvm.ptr
%82 = llvm.add %71, %7 overflow<nsw> : i64
%83 = llvm.icmp "eq" %82, %51 : i64
llvm.cond_br %83, ^bb9, ^bb8(%81, %82 : f32, i64)
^bb9:
%84 = llvm.load %63 {alignment = 4 : i64} : !llvm.ptr -> f32
%85 = llvm.getelementptr %65[%66] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%86 = llvm.load %85 {alignment = 4 : i64} : !llvm.ptr -> f32
%87 = llvm.fdiv %86, %84 : f32
llvm.store %87, %85 {alignment = 4 : i64} : f32, !llvm.ptr
%88 = llvm.add %66, %7 overflow<nsw, nuw> : i64
%89 = llvm.icmp "eq" %88, %33 : i64
llvm.cond_br %89, ^bb10, ^bb6(%88 : i64)
^bb10:
%90 = llvm.add %50, %7 overflow<nsw, nuw> : i64
%91 = llvm.icmp "eq" %90, %29 : i64
llvm.cond_br %91, ^bb11, ^bb4(%90 : i64)
^bb11:
llvm.return
}
llvm.func extern_weak @strsm_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @strsm_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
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
%9 = llvm.mlir.constant(-8 : i64) : i64
%10 = llvm.mlir.addressof @__cotan_algebra_s.str.11 : !llvm.ptr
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
llvm.call fastcc tail @__cotan_algebra_s.missing() : () -> ()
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
llvm.func extern_weak @sgetrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @sgetrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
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
llvm.call fastcc tail @__cotan_algebra_s.missing() : () -> ()
llvm.unreachable
}
llvm.func extern_weak @spotrf_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @spotrf_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_sgetrs_(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr {llvm.readonly}, %arg3: !llvm.ptr, %arg4: !llvm.ptr {llvm.readonly}, %arg5: !llvm.ptr {llvm.readonly}, %arg6: !llvm.ptr, %arg7: !llvm.ptr {llvm.readonly}, %arg8: !llvm.ptr {llvm.readnone}, %arg9: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(78 : i8) : i8
%2 = llvm.mlir.constant(2 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(0 : i32) : i32
%5 = llvm.mlir.constant(-4 : i64) : i64
%6 = llvm.mlir.constant(1 : i64) : i64
%7 = llvm.mlir.constant(1.000000e+00 : f32) : f32
%8 = llvm.mlir.addressof @strsm_ : !llvm.ptr
%9 = llvm.mlir.zero : !llvm.ptr
%10 = llvm.mlir.addressof @strsm_64_ : !llvm.ptr
%11 = llvm.mlir.addressof @__cotan_algebra_s.str.3 : !llvm.ptr
%12 = llvm.mlir.addressof @__cotan_algebra_s.str.4 : !llvm.ptr
%13 = llvm.getelementptr inbounds|nuw %11[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.getelementptr inbounds|nuw %12[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.getelementptr inbounds|nuw %11[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.getelementptr inbounds|nuw %12[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.mlir.constant(3 : i64) : i64
%18 = llvm.getelementptr inbounds|nuw %11[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.getelementptr inbounds|nuw %12[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.mlir.addressof @__cotan_algebra_s.str.5 : !llvm.ptr
%21 = llvm.mlir.addressof @__cotan_algebra_s.str.6 : !llvm.ptr
%22 = llvm.getelementptr inbounds|nuw %20[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.getelementptr inbounds|nuw %21[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.getelementptr inbounds|nuw %20[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.getelementptr inbounds|nuw %21[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.getelementptr inbounds|nuw %20[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.getelementptr inbounds|nuw %21[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.mlir.constant(-1 : i64) : i64
%29 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%30 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%31 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%32 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%33 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%34 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%35 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%36 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%37 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%38 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%39 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%40 = llvm.icmp "eq" %39, %1 : i8
llvm.cond_br %40, ^bb1, ^bb6
^bb1:
%41 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%42 = llvm.sext %41 : i32 to i64
%43 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%44 = llvm.sext %43 : i32 to i64
%45 = llvm.load %arg7 {alignment = 4 : i64} : !llvm.ptr -> i32
%46 = llvm.sext %45 : i32 to i64
%47 = llvm.mul %46, %44 overflow<nsw> : i64
%48 = llvm.shl %47, %2 overflow<nsw> : i64
%49 = llvm.getelementptr inbounds %arg6[%48] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.icmp "sgt" %47, %3 : i64
llvm.cond_br %50, ^bb2, ^bb6
^bb2:
%51 = llvm.icmp "sgt" %41, %4 : i32
llvm.br ^bb3(%arg6 : !llvm.ptr)
^bb3(%52: !llvm.ptr):
llvm.cond_br %51, ^bb4(%3 : i64), ^bb5
^bb4(%53: i64):
%54 = llvm.getelementptr inbounds|nuw %52[%53] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%55 = llvm.load %54 {alignment = 4 : i64} : !llvm.ptr -> f32
%56 = llvm.getelementptr inbounds|nuw %arg5[%53] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%57 = llvm.load %56 {alignment = 4 : i64} : !llvm.ptr -> i32
%58 = llvm.sext %57 : i32 to i64
%59 = llvm.getelementptr %52[%58] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%60 = llvm.getelementptr %59[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%61 = llvm.load %60 {alignment = 4 : i64} : !llvm.ptr -> f32
llvm.store %61, %54 {alignment = 4 : i64} : f32, !llvm.ptr
%62 = llvm.load %56 {alignment = 4 : i64} : !llvm.ptr -> i32
%63 = llvm.sext %62 : i32 to i64
%64 = llvm.getelementptr %52[%63] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%65 = llvm.getelementptr %64[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %55, %65 {alignment = 4 : i64} : f32, !llvm.ptr
%66 = llvm.add %53, %6 overflow<nsw, nuw> : i64
%67 = llvm.icmp "eq" %66, %42 : i64
llvm.cond_br %67, ^bb5, ^bb4(%66 : i64)
^bb5:
%68 = llvm.getelementptr inbounds %52[%46] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%69 = llvm.icmp "ult" %68, %49 : !llvm.ptr
llvm.cond_br %69, ^bb3(%68 : !llvm.ptr), ^bb6
^bb6:
%70 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%71 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%72 = llvm.sext %71 : i32 to i64
%73 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%74 = llvm.sext %73 : i32 to i64
%75 = llvm.load %arg4 {alignment = 4 : i64} : !llvm.ptr -> i32
%76 = llvm.sext %75 : i32 to i64
%77 = llvm.load %arg7 {alignment = 4 : i64} : !llvm.ptr -> i32
%78 = llvm.sext %77 : i32 to i64
llvm.intr.lifetime.start %34 : !llvm.ptr
llvm.intr.lifetime.start %35 : !llvm.ptr
llvm.intr.lifetime.start %36 : !llvm.ptr
llvm.intr.lifetime.start %37 : !llvm.ptr
llvm.intr.lifetime.start %38 : !llvm.ptr
llvm.store %72, %34 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %74, %35 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %76, %36 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %78, %37 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %7, %38 {alignment = 4 : i64} : f32, !llvm.ptr
%79 = llvm.icmp "ne" %8, %9 : !llvm.ptr
%80 = llvm.icmp "ne" %10, %9 : !llvm.ptr
%81 = llvm.or %79, %80 : i1
llvm.cond_br %81, ^bb8, ^bb7
^bb7:
llvm.call fastcc tail @__cotan_algebra_s.missing() : () -> ()
llvm.unreachable
^bb8:
%82 = llvm.icmp "eq" %70, %1 : i8
%83 = llvm.select %82, %11, %12 : i1, !llvm.ptr
%84 = llvm.select %79, %8, %10 : i1, !llvm.ptr
%85 = llvm.select %82, %13, %14 : i1, !llvm.ptr
%86 = llvm.select %82, %15, %16 : i1, !llvm.ptr
%87 = llvm.select %82, %18, %19 : i1, !llvm.ptr
llvm.call %84(%83, %85, %86, %87, %34, %35, %38, %arg3, %36, %arg6, %37, %6, %6, %6, %6) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64, i64, i64) -> ()
llvm.intr.lifetime.end %34 : !llvm.ptr
llvm.intr.lifetime.end %35 : !llvm.ptr
llvm.intr.lifetime.end %36 : !llvm.ptr
llvm.intr.lifetime.end %37 : !llvm.ptr
llvm.intr.lifetime.end %38 : !llvm.ptr
%88 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%89 = llvm.icmp "eq" %88, %1 : i8
%90 = llvm.select %89, %20, %21 : i1, !llvm.ptr
%91 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%92 = llvm.sext %91 : i32 to i64
%93 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%94 = llvm.sext %93 : i32 to i64
%95 = llvm.load %arg4 {alignment = 4 : i64} : !llvm.ptr -> i32
%96 = llvm.sext %95 : i32 to i64
%97 = llvm.load %arg7 {alignment = 4 : i64} : !llvm.ptr -> i32
%98 = llvm.sext %97 : i32 to i64
llvm.intr.lifetime.start %29 : !llvm.ptr
llvm.intr.lifetime.start %30 : !llvm.ptr
llvm.intr.lifetime.start %31 : !llvm.ptr
llvm.intr.lifetime.start %32 : !llvm.ptr
llvm.intr.lifetime.start %33 : !llvm.ptr
llvm.store %92, %29 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %94, %30 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %96, %31 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %98, %32 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %7, %33 {alignment = 4 : i64} : f32, !llvm.ptr
%99 = llvm.select %89, %22, %23 : i1, !llvm.ptr
%100 = llvm.select %89, %24, %25 : i1, !llvm.ptr
%101 = llvm.select %89, %26, %27 : i1, !llvm.ptr
llvm.call %84(%90, %99, %100, %101, %29, %30, %33, %arg3, %31, %arg6, %32, %6, %6, %6, %6) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64, i64, i64) -> ()
llvm.intr.lifetime.end %29 : !llvm.ptr
llvm.intr.lifetime.end %30 : !llvm.ptr
llvm.intr.lifetime.end %31 : !llvm.ptr
llvm.intr.lifetime.end %32 : !llvm.ptr
llvm.intr.lifetime.end %33 : !llvm.ptr
%102 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
%103 = llvm.icmp "eq" %102, %1 : i8
llvm.cond_br %103, ^bb14, ^bb9
^bb9:
%104 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
%105 = llvm.sext %104 : i32 to i64
%106 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%107 = llvm.sext %106 : i32 to i64
%108 = llvm.load %arg7 {alignment = 4 : i64} : !llvm.ptr -> i32
%109 = llvm.sext %108 : i32 to i64
%110 = llvm.mul %109, %107 overflow<nsw> : i64
%111 = llvm.shl %110, %2 overflow<nsw> : i64
%112 = llvm.getelementptr inbounds %arg6[%111] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%113 = llvm.icmp "sgt" %110, %3 : i64
llvm.cond_br %113, ^bb10, ^bb14
^bb10:
%114 = llvm.icmp "sgt" %104, %4 : i32
llvm.br ^bb11(%arg6 : !llvm.ptr)
^bb11(%115: !llvm.ptr):
llvm.cond_br %114, ^bb12(%3 : i64), ^bb13
^bb12(%116: i64):
%117 = llvm.xor %116, %28 : i64
%118 = llvm.add %117, %105 overflow<nsw> : i64
%119 = llvm.getelementptr inbounds %115[%118] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%120 = llvm.load %119 {alignment = 4 : i64} : !llvm.ptr -> f32
%121 = llvm.getelementptr inbounds %arg5[%118] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%122 = llvm.load %121 {alignment = 4 : i64} : !llvm.ptr -> i32
%123 = llvm.sext %122 : i32 to i64
%124 = llvm.getelementptr %115[%123] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%125 = llvm.getelementptr %124[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%126 = llvm.load %125 {alignment = 4 : i64} : !llvm.ptr -> f32
llvm.store %126, %119 {alignment = 4 : i64} : f32, !llvm.ptr
%127 = llvm.load %121 {alignment = 4 : i64} : !llvm.ptr -> i32
%128 = llvm.sext %127 : i32 to i64
%129 = llvm.getelementptr %115[%128] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%130 = llvm.getelementptr %129[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %120, %130 {alignment = 4 : i64} : f32, !llvm.ptr
%131 = llvm.add %116, %6 overflow<nsw, nuw> : i64
%132 = llvm.icmp "eq" %131, %105 : i64
llvm.cond_br %132, ^bb13, ^bb12(%131 : i64)
^bb13:
%133 = llvm.getelementptr inbounds %115[%109] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%134 = llvm.icmp "ult" %133, %112 : !llvm.ptr
llvm.cond_br %134, ^bb11(%133 : !llvm.ptr), ^bb14
^bb14:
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
%7 = llvm.mlir.constant(40 : i64) : i64
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.constant(64 : i64) : i64
%10 = llvm.mlir.constant(48 : i64) : i64
%11 = llvm.mlir.constant(24 : i64) : i64
%12 = llvm.mlir.constant(32 : i64) : i64
%13 = llvm.mlir.constant(56 : i64) : i64
%14 = llvm.mlir.constant(2 : i64) : i64
%15 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_s.problem_of(%15, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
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
llvm.call fastcc tail @__cotan_algebra_s.missing() : () -> ()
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
llvm.func internal @__cotan_seigh(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(2 : i32) : i32
%2 = llvm.mlir.addressof @ssyev_ : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @ssyev_64_ : !llvm.ptr
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(40 : i64) : i64
%7 = llvm.mlir.constant(16 : i64) : i64
%8 = llvm.mlir.constant(56 : i64) : i64
%9 = llvm.mlir.constant(48 : i64) : i64
%10 = llvm.mlir.constant(24 : i64) : i64
%11 = llvm.mlir.constant(32 : i64) : i64
%12 = llvm.mlir.addressof @__cotan_algebra_s.str.7 : !llvm.ptr
%13 = llvm.mlir.addressof @__cotan_algebra_s.str.8 : !llvm.ptr
%14 = llvm.mlir.constant(1 : i64) : i64
%15 = llvm.mlir.constant(64 : i64) : i64
%16 = llvm.mlir.constant(2 : i64) : i64
%17 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_s.problem_of(%17, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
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
%31 = llvm.getelementptr inbounds|nuw %17[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %21(%12, %13, %22, %24, %25, %27, %29, %30, %31, %14, %14) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
%32 = llvm.getelementptr inbounds|nuw %17[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%34 = llvm.icmp "eq" %33, %3 : !llvm.ptr
llvm.cond_br %34, ^bb4, ^bb3
^bb2:
llvm.call fastcc tail @__cotan_algebra_s.missing() : () -> ()
llvm.unreachable
^bb3:
%35 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%37 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.shl %36, %16 : i64
%39 = llvm.mul %38, %37 : i64
"llvm.intr.memcpy"(%33, %35, %39) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {llvm.align = 4 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb4
^bb4:
%40 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%40) {no_unwind} : (!llvm.ptr) -> ()
%41 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%41) {no_unwind} : (!llvm.ptr) -> ()
%42 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %42 : i64
}
llvm.func extern_weak @ssyev_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @ssyev_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_ssvd(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(3 : i32) : i32
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.addressof @sgesvd_ : !llvm.ptr
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.addressof @sgesvd_64_ : !llvm.ptr
%7 = llvm.mlir.constant(40 : i64) : i64
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.constant(56 : i64) : i64
%10 = llvm.mlir.constant(64 : i64) : i64
%11 = llvm.mlir.constant(72 : i64) : i64
%12 = llvm.mlir.constant(48 : i64) : i64
%13 = llvm.mlir.constant(24 : i64) : i64
%14 = llvm.mlir.constant(32 : i64) : i64
%15 = llvm.mlir.addressof @__cotan_algebra_s.str.9 : !llvm.ptr
%16 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%17 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_s.problem_of(%16, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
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
%39 = llvm.getelementptr inbounds|nuw %16[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %26(%15, %15, %16, %19, %28, %29, %32, %33, %29, %35, %17, %37, %38, %39, %3, %3) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
%40 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%40) {no_unwind} : (!llvm.ptr) -> ()
%41 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%41) {no_unwind} : (!llvm.ptr) -> ()
%42 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %42 : i64
^bb2:
llvm.call fastcc tail @__cotan_algebra_s.missing() : () -> ()
llvm.unreachable
}
llvm.func extern_weak @sgesvd_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @sgesvd_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_seig(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(2 : i32) : i32
%2 = llvm.mlir.constant(48 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.zero : !llvm.ptr
%7 = llvm.mlir.constant(56 : i64) : i64
%8 = llvm.mlir.addressof @sgeev_ : !llvm.ptr
%9 = llvm.mlir.addressof @sgeev_64_ : !llvm.ptr
%10 = llvm.mlir.constant(64 : i64) : i64
%11 = llvm.mlir.constant(40 : i64) : i64
%12 = llvm.mlir.constant(16 : i64) : i64
%13 = llvm.mlir.constant(32 : i64) : i64
%14 = llvm.mlir.addressof @__cotan_algebra_s.str.10 : !llvm.ptr
%15 = llvm.mlir.addressof @__cotan_algebra_s.str.7 : !llvm.ptr
%16 = llvm.mlir.constant(0 : i64) : i64
%17 = llvm.mlir.constant(0.000000e+00 : f32) : f32
%18 = llvm.mlir.constant(4 : i64) : i64
%19 = llvm.mlir.addressof @__cotan_algebra_s.str.11 : !llvm.ptr
%20 = llvm.alloca %0 x !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc @__cotan_algebra_s.problem_of(%20, %arg0, %1) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.Problem", (i64, i64, i64, i64, i64, ptr, ptr, array<3 x ptr>)>}, !llvm.ptr, i32) -> ()
%21 = llvm.getelementptr inbounds|nuw %20[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%23 = llvm.getelementptr inbounds|nuw %20[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%25 = llvm.getelementptr inbounds %22[%24] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%26 = llvm.getelementptr inbounds|nuw %20[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%28 = llvm.getelementptr inbounds %25[%27] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%29 = llvm.mul %27, %27 overflow<nsw> : i64
%30 = llvm.intr.smax(%29, %5) : (i64, i64) -> i64
%31 = llvm.call tail @calloc(%30, %4) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%32 = llvm.icmp "eq" %31, %6 : !llvm.ptr
llvm.cond_br %32, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%19) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%33 = llvm.getelementptr inbounds|nuw %20[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%35 = llvm.icmp "ne" %8, %6 : !llvm.ptr
%36 = llvm.icmp "ne" %9, %6 : !llvm.ptr
%37 = llvm.or %35, %36 : i1
llvm.cond_br %37, ^bb3, ^bb4
^bb3:
%38 = llvm.getelementptr inbounds|nuw %20[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%40 = llvm.select %35, %8, %9 : i1, !llvm.ptr
%41 = llvm.getelementptr inbounds|nuw %20[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%43 = llvm.getelementptr inbounds|nuw %20[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%45 = llvm.getelementptr inbounds|nuw %20[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call %40(%14, %15, %26, %42, %43, %25, %28, %6, %43, %31, %43, %44, %23, %45, %5, %5) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
%46 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%47 = llvm.icmp "sgt" %46, %16 : i64
llvm.cond_br %47, ^bb5(%46, %39, %16 : i64, !llvm.ptr, i64), ^bb12
^bb4:
llvm.call fastcc tail @__cotan_algebra_s.missing() : () -> ()
llvm.unreachable
^bb5(%48: i64, %49: !llvm.ptr, %50: i64):
%51 = llvm.getelementptr inbounds|nuw %28[%50] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%52 = llvm.load %51 {alignment = 4 : i64} : !llvm.ptr -> f32
%53 = llvm.fcmp "olt" %52, %17 : f32
%54 = llvm.sext %53 : i1 to i64
%55 = llvm.add %50, %54 : i64
%56 = llvm.mul %55, %48 overflow<nsw> : i64
%57 = llvm.getelementptr inbounds %31[%56] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%58 = llvm.getelementptr inbounds|nuw %25[%50] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%59 = llvm.load %58 {alignment = 4 : i64} : !llvm.ptr -> f32
%60 = llvm.getelementptr inbounds|nuw %34[%50] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<2 x f32>
llvm.store %59, %60 {alignment = 4 : i64} : f32, !llvm.ptr
%61 = llvm.load %51 {alignment = 4 : i64} : !llvm.ptr -> f32
%62 = llvm.getelementptr inbounds|nuw %60[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %61, %62 {alignment = 4 : i64} : f32, !llvm.ptr
%63 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%64 = llvm.icmp "sgt" %63, %16 : i64
llvm.cond_br %64, ^bb6(%16, %49 : i64, !llvm.ptr), ^bb11(%49 : !llvm.ptr)
^bb6(%65: i64, %66: !llvm.ptr):
%67 = llvm.getelementptr inbounds|nuw %57[%65] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%68 = llvm.load %67 {alignment = 4 : i64} : !llvm.ptr -> f32
llvm.store %68, %66 {alignment = 4 : i64} : f32, !llvm.ptr
%69 = llvm.load %51 {alignment = 4 : i64} : !llvm.ptr -> f32
%70 = llvm.fcmp "ogt" %69, %17 : f32
llvm.cond_br %70, ^bb7, ^bb8
^bb7:
%71 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%72 = llvm.getelementptr %57[%71] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%73 = llvm.getelementptr %72[%65] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%74 = llvm.load %73 {alignment = 4 : i64} : !llvm.ptr -> f32
llvm.br ^bb10(%74 : f32)
^bb8:
%75 = llvm.fcmp "olt" %69, %17 : f32
llvm.cond_br %75, ^bb9, ^bb10(%17 : f32)
^bb9:
%76 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%77 = llvm.getelementptr %57[%76] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%78 = llvm.getelementptr %77[%65] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%79 = llvm.load %78 {alignment = 4 : i64} : !llvm.ptr -> f32
%80 = llvm.fneg %79 : f32
llvm.br ^bb10(%80 : f32)
^bb10(%81: f32):
%82 = llvm.getelementptr inbounds|nuw %66[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %81, %82 {alignment = 4 : i64} : f32, !llvm.ptr
%83 = llvm.add %65, %5 overflow<nsw, nuw> : i64
%84 = llvm.getelementptr inbounds|nuw %66[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%85 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%86 = llvm.icmp "slt" %83, %85 : i64
llvm.cond_br %86, ^bb6(%83, %84 : i64, !llvm.ptr), ^bb11(%84 : !llvm.ptr)
^bb11(%87: !llvm.ptr):
%88 = llvm.add %50, %5 overflow<nsw, nuw> : i64
%89 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%90 = llvm.icmp "slt" %88, %89 : i64
llvm.cond_br %90, ^bb5(%89, %87, %88 : i64, !llvm.ptr, i64), ^bb12
^bb12:
llvm.call @free(%31) {no_unwind} : (!llvm.ptr) -> ()
%91 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%91) {no_unwind} : (!llvm.ptr) -> ()
%92 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%92) {no_unwind} : (!llvm.ptr) -> ()
%93 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.return %93 : i64
}
llvm.func extern_weak @sgeev_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @sgeev_64_(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
}
