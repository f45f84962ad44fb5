// Generated from fft_s.c by tools/compile_runtime.py (15042c6a4cfcfedb).
// Defines __cotan_fft_s
#alias_scope_domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "make_work">
#alias_scope_domain1 = #llvm.alias_scope_domain<id = distinct[1]<>, description = "get">
#alias_scope_domain2 = #llvm.alias_scope_domain<id = distinct[2]<>, description = "get">
#alias_scope_domain3 = #llvm.alias_scope_domain<id = distinct[3]<>, description = "get">
#alias_scope_domain4 = #llvm.alias_scope_domain<id = distinct[4]<>, description = "mirrored">
#alias_scope_domain5 = #llvm.alias_scope_domain<id = distinct[5]<>, description = "get">
#alias_scope_domain6 = #llvm.alias_scope_domain<id = distinct[6]<>, description = "get">
#alias_scope_domain7 = #llvm.alias_scope_domain<id = distinct[7]<>, description = "mirrored">
#alias_scope_domain8 = #llvm.alias_scope_domain<id = distinct[8]<>, description = "get">
#alias_scope_domain9 = #llvm.alias_scope_domain<id = distinct[9]<>, description = "entries">
#alias_scope_domain10 = #llvm.alias_scope_domain<id = distinct[10]<>, description = "spread">
#alias_scope_domain11 = #llvm.alias_scope_domain<id = distinct[11]<>, description = "get">
#alias_scope_domain12 = #llvm.alias_scope_domain<id = distinct[12]<>, description = "mirrored">
#alias_scope_domain13 = #llvm.alias_scope_domain<id = distinct[13]<>, description = "get">
#alias_scope_domain14 = #llvm.alias_scope_domain<id = distinct[14]<>, description = "get">
#alias_scope_domain15 = #llvm.alias_scope_domain<id = distinct[15]<>, description = "get">
#alias_scope_domain16 = #llvm.alias_scope_domain<id = distinct[16]<>, description = "make_work">
#alias_scope_domain17 = #llvm.alias_scope_domain<id = distinct[17]<>, description = "get">
#alias_scope_domain18 = #llvm.alias_scope_domain<id = distinct[18]<>, description = "get">
#alias_scope_domain19 = #llvm.alias_scope_domain<id = distinct[19]<>, description = "get">
#alias_scope_domain20 = #llvm.alias_scope_domain<id = distinct[20]<>, description = "get">
#alias_scope_domain21 = #llvm.alias_scope_domain<id = distinct[21]<>, description = "get">
#alias_scope_domain22 = #llvm.alias_scope_domain<id = distinct[22]<>, description = "get">
#alias_scope_domain23 = #llvm.alias_scope_domain<id = distinct[23]<>, description = "get">
#alias_scope_domain24 = #llvm.alias_scope_domain<id = distinct[24]<>, description = "get">
#alias_scope_domain25 = #llvm.alias_scope_domain<id = distinct[25]<>, description = "get">
#alias_scope_domain26 = #llvm.alias_scope_domain<id = distinct[26]<>, description = "get">
#alias_scope_domain27 = #llvm.alias_scope_domain<id = distinct[27]<>, description = "get">
#alias_scope_domain28 = #llvm.alias_scope_domain<id = distinct[28]<>, description = "spread">
#alias_scope_domain29 = #llvm.alias_scope_domain<id = distinct[29]<>, description = "spread">
#alias_scope_domain30 = #llvm.alias_scope_domain<id = distinct[30]<>, description = "spread">
#alias_scope_domain31 = #llvm.alias_scope_domain<id = distinct[31]<>, description = "get">
#alias_scope_domain32 = #llvm.alias_scope_domain<id = distinct[32]<>, description = "get">
#alias_scope_domain33 = #llvm.alias_scope_domain<id = distinct[33]<>, description = "get">
#alias_scope_domain34 = #llvm.alias_scope_domain<id = distinct[34]<>, description = "get">
#alias_scope_domain35 = #llvm.alias_scope_domain<id = distinct[35]<>, description = "spread">
#alias_scope_domain36 = #llvm.alias_scope_domain<id = distinct[36]<>, description = "get">
#alias_scope_domain37 = #llvm.alias_scope_domain<id = distinct[37]<>, description = "get">
#alias_scope_domain38 = #llvm.alias_scope_domain<id = distinct[38]<>, description = "get">
#alias_scope_domain39 = #llvm.alias_scope_domain<id = distinct[39]<>, description = "get">
#alias_scope_domain40 = #llvm.alias_scope_domain<id = distinct[40]<>, description = "get">
#alias_scope_domain41 = #llvm.alias_scope_domain<id = distinct[41]<>, description = "spread">
#alias_scope_domain42 = #llvm.alias_scope_domain<id = distinct[42]<>, description = "get">
#alias_scope_domain43 = #llvm.alias_scope_domain<id = distinct[43]<>, description = "get">
#alias_scope_domain44 = #llvm.alias_scope_domain<id = distinct[44]<>, description = "get">
#alias_scope_domain45 = #llvm.alias_scope_domain<id = distinct[45]<>, description = "spread">
#alias_scope_domain46 = #llvm.alias_scope_domain<id = distinct[46]<>, description = "get">
#alias_scope_domain47 = #llvm.alias_scope_domain<id = distinct[47]<>, description = "get">
#alias_scope_domain48 = #llvm.alias_scope_domain<id = distinct[48]<>, description = "get">
#alias_scope_domain49 = #llvm.alias_scope_domain<id = distinct[49]<>, description = "spread">
#alias_scope_domain50 = #llvm.alias_scope_domain<id = distinct[50]<>, description = "get">
#alias_scope_domain51 = #llvm.alias_scope_domain<id = distinct[51]<>, description = "get">
#alias_scope_domain52 = #llvm.alias_scope_domain<id = distinct[52]<>, description = "entries">
#alias_scope_domain53 = #llvm.alias_scope_domain<id = distinct[53]<>, description = "spread">
#alias_scope = #llvm.alias_scope<id = distinct[54]<>, domain = #alias_scope_domain, description = "make_work: argument 0">
#alias_scope1 = #llvm.alias_scope<id = distinct[55]<>, domain = #alias_scope_domain1, description = "get: argument 0">
#alias_scope2 = #llvm.alias_scope<id = distinct[56]<>, domain = #alias_scope_domain2, description = "get: argument 0">
#alias_scope3 = #llvm.alias_scope<id = distinct[57]<>, domain = #alias_scope_domain3, description = "get: argument 0">
#alias_scope4 = #llvm.alias_scope<id = distinct[58]<>, domain = #alias_scope_domain4, description = "mirrored: argument 0">
#alias_scope5 = #llvm.alias_scope<id = distinct[59]<>, domain = #alias_scope_domain5, description = "get: argument 0">
#alias_scope6 = #llvm.alias_scope<id = distinct[60]<>, domain = #alias_scope_domain6, description = "get: argument 0">
#alias_scope7 = #llvm.alias_scope<id = distinct[61]<>, domain = #alias_scope_domain7, description = "mirrored: argument 0">
#alias_scope8 = #llvm.alias_scope<id = distinct[62]<>, domain = #alias_scope_domain8, description = "get: argument 0">
#alias_scope9 = #llvm.alias_scope<id = distinct[63]<>, domain = #alias_scope_domain9, description = "entries: argument 0">
#alias_scope10 = #llvm.alias_scope<id = distinct[64]<>, domain = #alias_scope_domain10, description = "spread: argument 0">
#alias_scope11 = #llvm.alias_scope<id = distinct[65]<>, domain = #alias_scope_domain11, description = "get: argument 0">
#alias_scope12 = #llvm.alias_scope<id = distinct[66]<>, domain = #alias_scope_domain12, description = "mirrored: argument 0">
#alias_scope13 = #llvm.alias_scope<id = distinct[67]<>, domain = #alias_scope_domain13, description = "get: argument 0">
#alias_scope14 = #llvm.alias_scope<id = distinct[68]<>, domain = #alias_scope_domain14, description = "get: argument 0">
#alias_scope15 = #llvm.alias_scope<id = distinct[69]<>, domain = #alias_scope_domain15, description = "get: argument 0">
#alias_scope16 = #llvm.alias_scope<id = distinct[70]<>, domain = #alias_scope_domain16, description = "make_work: argument 0">
#alias_scope17 = #llvm.alias_scope<id = distinct[71]<>, domain = #alias_scope_domain17, description = "get: argument 0">
#alias_scope18 = #llvm.alias_scope<id = distinct[72]<>, domain = #alias_scope_domain18, description = "get: argument 0">
#alias_scope19 = #llvm.alias_scope<id = distinct[73]<>, domain = #alias_scope_domain19, description = "get: argument 0">
#alias_scope20 = #llvm.alias_scope<id = distinct[74]<>, domain = #alias_scope_domain20, description = "get: argument 0">
#alias_scope21 = #llvm.alias_scope<id = distinct[75]<>, domain = #alias_scope_domain21, description = "get: argument 0">
#alias_scope22 = #llvm.alias_scope<id = distinct[76]<>, domain = #alias_scope_domain22, description = "get: argument 0">
#alias_scope23 = #llvm.alias_scope<id = distinct[77]<>, domain = #alias_scope_domain23, description = "get: argument 0">
#alias_scope24 = #llvm.alias_scope<id = distinct[78]<>, domain = #alias_scope_domain24, description = "get: argument 0">
#alias_scope25 = #llvm.alias_scope<id = distinct[79]<>, domain = #alias_scope_domain25, description = "get: argument 0">
#alias_scope26 = #llvm.alias_scope<id = distinct[80]<>, domain = #alias_scope_domain26, description = "get: argument 0">
#alias_scope27 = #llvm.alias_scope<id = distinct[81]<>, domain = #alias_scope_domain27, description = "get: argument 0">
#alias_scope28 = #llvm.alias_scope<id = distinct[82]<>, domain = #alias_scope_domain28, description = "spread: argument 0">
#alias_scope29 = #llvm.alias_scope<id = distinct[83]<>, domain = #alias_scope_domain29, description = "spread: argument 0">
#alias_scope30 = #llvm.alias_scope<id = distinct[84]<>, domain = #alias_scope_domain30, description = "spread: argument 0">
#alias_scope31 = #llvm.alias_scope<id = distinct[85]<>, domain = #alias_scope_domain31, description = "get: argument 0">
#alias_scope32 = #llvm.alias_scope<id = distinct[86]<>, domain = #alias_scope_domain32, description = "get: argument 0">
#alias_scope33 = #llvm.alias_scope<id = distinct[87]<>, domain = #alias_scope_domain33, description = "get: argument 0">
#alias_scope34 = #llvm.alias_scope<id = distinct[88]<>, domain = #alias_scope_domain34, description = "get: argument 0">
#alias_scope35 = #llvm.alias_scope<id = distinct[89]<>, domain = #alias_scope_domain35, description = "spread: argument 0">
#alias_scope36 = #llvm.alias_scope<id = distinct[90]<>, domain = #alias_scope_domain36, description = "get: argument 0">
#alias_scope37 = #llvm.alias_scope<id = distinct[91]<>, domain = #alias_scope_domain37, description = "get: argument 0">
#alias_scope38 = #llvm.alias_scope<id = distinct[92]<>, domain = #alias_scope_domain38, description = "get: argument 0">
#alias_scope39 = #llvm.alias_scope<id = distinct[93]<>, domain = #alias_scope_domain39, description = "get: argument 0">
#alias_scope40 = #llvm.alias_scope<id = distinct[94]<>, domain = #alias_scope_domain40, description = "get: argument 0">
#alias_scope41 = #llvm.alias_scope<id = distinct[95]<>, domain = #alias_scope_domain41, description = "spread: argument 0">
#alias_scope42 = #llvm.alias_scope<id = distinct[96]<>, domain = #alias_scope_domain42, description = "get: argument 0">
#alias_scope43 = #llvm.alias_scope<id = distinct[97]<>, domain = #alias_scope_domain43, description = "get: argument 0">
#alias_scope44 = #llvm.alias_scope<id = distinct[98]<>, domain = #alias_scope_domain44, description = "get: argument 0">
#alias_scope45 = #llvm.alias_scope<id = distinct[99]<>, domain = #alias_scope_domain45, description = "spread: argument 0">
#alias_scope46 = #llvm.alias_scope<id = distinct[100]<>, domain = #alias_scope_domain46, description = "get: argument 0">
#alias_scope47 = #llvm.alias_scope<id = distinct[101]<>, domain = #alias_scope_domain47, description = "get: argument 0">
#alias_scope48 = #llvm.alias_scope<id = distinct[102]<>, domain = #alias_scope_domain48, description = "get: argument 0">
#alias_scope49 = #llvm.alias_scope<id = distinct[103]<>, domain = #alias_scope_domain49, description = "spread: argument 0">
#alias_scope50 = #llvm.alias_scope<id = distinct[104]<>, domain = #alias_scope_domain50, description = "get: argument 0">
#alias_scope51 = #llvm.alias_scope<id = distinct[105]<>, domain = #alias_scope_domain51, description = "get: argument 0">
#alias_scope52 = #llvm.alias_scope<id = distinct[106]<>, domain = #alias_scope_domain52, description = "entries: argument 0">
#alias_scope53 = #llvm.alias_scope<id = distinct[107]<>, domain = #alias_scope_domain53, description = "spread: argument 0">
module {
llvm.mlir.global internal @__cotan_fft_s.plans() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global internal @__cotan_fft_s.kept_bytes(0 : i64) {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : i64
llvm.mlir.global private unnamed_addr constant @__cotan_fft_s.str("error: out of memory for a Fourier transform\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_fft_s(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: i64, %arg6: f64, %arg7: i64, %arg8: i64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(2 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(4 : i64) : i64
%4 = llvm.mlir.constant(false) : i1
%5 = llvm.mlir.constant(6 : i64) : i64
%6 = llvm.mlir.constant(1 : i64) : i64
%7 = llvm.mlir.constant(3 : i64) : i64
%8 = llvm.mlir.constant(true) : i1
%9 = llvm.mlir.constant(8 : i64) : i64
%10 = llvm.mlir.constant(1.000000e+00 : f32) : f32
%11 = llvm.mlir.constant(-1.000000e+00 : f32) : f32
%12 = llvm.mlir.constant(2.000000e+00 : f64) : f64
%13 = llvm.mlir.constant(1.000000e+00 : f64) : f64
%14 = llvm.mlir.constant(5 : i64) : i64
%15 = llvm.mlir.constant(16 : i64) : i64
%16 = llvm.mlir.constant(8192 : i64) : i64
%17 = llvm.mlir.constant(-32 : i64) : i64
%18 = llvm.mlir.constant(48 : i64) : i64
%19 = llvm.mlir.constant(32 : i64) : i64
%20 = llvm.mlir.constant(24 : i64) : i64
%21 = llvm.mlir.constant(5.000000e-01 : f32) : f32
%22 = llvm.mlir.constant(2.000000e+00 : f32) : f32
%23 = llvm.mlir.constant(64 : i64) : i64
%24 = llvm.mlir.constant(80 : i64) : i64
%25 = llvm.mlir.constant(0.000000e+00 : f32) : f32
%26 = llvm.mlir.constant(25 : i64) : i64
%27 = llvm.alloca %0 x !llvm.struct<"struct.Work", (struct<"struct.Planes", (ptr, i64)>, struct<"struct.Planes", (ptr, i64)>, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%28 = llvm.alloca %0 x !llvm.struct<"struct.Sequences", (array<8 x ptr>, i64, i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%29 = llvm.alloca %0 x !llvm.struct<"struct.Sequences", (array<8 x ptr>, i64, i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%30 = llvm.and %arg5, %1 : i64
%31 = llvm.icmp "ne" %30, %2 : i64
%32 = llvm.and %arg5, %3 : i64
%33 = llvm.icmp "ne" %32, %2 : i64
%34 = llvm.select %31, %arg2, %arg3 : i1, i64
%35 = llvm.icmp "ne" %arg7, %arg8 : i64
%36 = llvm.icmp "ne" %34, %2 : i64
%37 = llvm.select %35, %36, %4 : i1, i1
llvm.cond_br %37, ^bb1, ^bb32
^bb1:
%38 = llvm.and %arg5, %5 : i64
%39 = llvm.icmp "ne" %38, %2 : i64
%40 = llvm.and %34, %6 : i64
%41 = llvm.icmp "eq" %40, %2 : i64
%42 = llvm.select %39, %41, %4 : i1, i1
%43 = llvm.icmp "ne" %arg2, %arg3 : i64
%44 = llvm.icmp "ult" %34, %7 : i64
%45 = llvm.select %43, %8, %44 : i1, i1
%46 = llvm.and %arg5, %9 : i64
%47 = llvm.icmp "ne" %46, %2 : i64
%48 = llvm.select %47, %45, %4 : i1, i1
%49 = llvm.and %arg5, %6 : i64
%50 = llvm.icmp "eq" %49, %2 : i64
%51 = llvm.select %50, %10, %11 : i1, f32
%52 = llvm.select %48, %12, %13 : i1, f64
%53 = llvm.fmul %arg6, %52 : f64
%54 = llvm.select %42, %12, %13 : i1, f64
%55 = llvm.fdiv %53, %54 : f64
%56 = llvm.fptrunc %55 : f64 to f32
%57 = llvm.lshr %34, %6 : i64
%58 = llvm.select %42, %57, %34 : i1, i64
%59 = llvm.call fastcc tail @__cotan_fft_s.plan_for(%58, %42) : (i64, i1 {llvm.zeroext}) -> !llvm.ptr
%60 = llvm.icmp "eq" %arg4, %6 : i64
llvm.cond_br %60, ^bb2, ^bb4(%9 : i64)
^bb2:
%61 = llvm.sub %arg8, %arg7 : i64
%62 = llvm.icmp "ult" %61, %14 : i64
llvm.cond_br %62, ^bb4(%6 : i64), ^bb3
^bb3:
%63 = llvm.getelementptr inbounds|nuw %59[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%64 = llvm.load %63 {alignment = 8 : i64} : !llvm.ptr -> i64
%65 = llvm.icmp "ugt" %64, %16 : i64
%66 = llvm.select %65, %6, %9 : i1, i64
llvm.br ^bb4(%66 : i64)
^bb4(%67: i64):
%68 = llvm.getelementptr inbounds|nuw %59[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%69 = llvm.load %68 {alignment = 8 : i64} : !llvm.ptr -> i64
%70 = llvm.select %31, %arg3, %arg2 : i1, i64
%71 = llvm.intr.umax(%69, %70) : (i64, i64) -> i64
%72 = llvm.add %71, %6 : i64
llvm.intr.experimental.noalias.scope.decl #alias_scope
%73 = llvm.mul %72, %67 : i64
%74 = llvm.and %73, %17 : i64
%75 = llvm.add %74, %18 : i64
%76 = llvm.shl %75, %3 : i64
%77 = llvm.or disjoint %76, %19 : i64
%78 = llvm.call fastcc tail @__cotan_fft_s.allocate(%77) {noalias_scopes = [#alias_scope]} : (i64) -> !llvm.ptr
%79 = llvm.getelementptr inbounds|nuw %78[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %79, %27 {alias_scopes = [#alias_scope], alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%80 = llvm.getelementptr inbounds|nuw %27[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %75, %80 {alias_scopes = [#alias_scope], alignment = 8 : i64} : i64, !llvm.ptr
%81 = llvm.getelementptr inbounds|nuw %27[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%82 = llvm.shl %75, %7 : i64
%83 = llvm.getelementptr inbounds|nuw %79[%82] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %83, %81 {alias_scopes = [#alias_scope], alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%84 = llvm.getelementptr inbounds|nuw %27[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %75, %84 {alias_scopes = [#alias_scope], alignment = 8 : i64} : i64, !llvm.ptr
%85 = llvm.getelementptr inbounds|nuw %27[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %67, %85 {alias_scopes = [#alias_scope], alignment = 8 : i64} : i64, !llvm.ptr
%86 = llvm.icmp "ult" %arg7, %arg8 : i64
llvm.cond_br %86, ^bb5, ^bb30
^bb5:
%87 = llvm.icmp "ult" %arg4, %9 : i64
%88 = llvm.lshr exact %30, %6 : i64
%89 = llvm.sub %1, %88 overflow<nsw, nuw> : i64
%90 = llvm.lshr exact %32, %1 : i64
%91 = llvm.sub %1, %90 overflow<nsw, nuw> : i64
%92 = llvm.getelementptr inbounds|nuw %59[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%93 = llvm.select %33, %42, %4 : i1, i1
%94 = llvm.select %48, %21, %10 : i1, f32
%95 = llvm.select %48, %10, %22 : i1, f32
%96 = llvm.getelementptr inbounds|nuw %59[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%97 = llvm.getelementptr inbounds|nuw %59[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%98 = llvm.getelementptr inbounds|nuw %59[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%99 = llvm.select %31, %42, %4 : i1, i1
%100 = llvm.select %48, %21, %10 : i1, f32
%101 = llvm.fmul %51, %56 : f32
%102 = llvm.select %33, %56, %101 : i1, f32
llvm.br ^bb6(%arg7 : i64)
^bb6(%103: i64):
%104 = llvm.sub %arg8, %103 overflow<nuw> : i64
%105 = llvm.intr.umin(%104, %67) : (i64, i64) -> i64
llvm.cond_br %87, ^bb8(%9 : i64), ^bb7
^bb7:
%106 = llvm.urem %103, %arg4 : i64
%107 = llvm.sub %arg4, %106 : i64
llvm.br ^bb8(%107 : i64)
^bb8(%108: i64):
%109 = llvm.icmp "ult" %105, %108 : i64
%110 = llvm.or %87, %109 : i1
%111 = llvm.select %109, %105, %9 : i1, i64
llvm.cond_br %110, ^bb10(%111 : i64), ^bb9
^bb9:
%112 = llvm.urem %103, %arg4 : i64
%113 = llvm.sub %arg4, %112 : i64
llvm.br ^bb10(%113 : i64)
^bb10(%114: i64):
llvm.call fastcc @__cotan_fft_s.locate(%28, %arg0, %arg2, %arg4, %103, %114, %89, %42) : (!llvm.ptr, !llvm.ptr, i64, i64, i64, i64, i64, i1 {llvm.zeroext}) -> ()
llvm.call fastcc @__cotan_fft_s.locate(%29, %arg1, %arg3, %arg4, %103, %114, %91, %42) : (!llvm.ptr, !llvm.ptr, i64, i64, i64, i64, i64, i1 {llvm.zeroext}) -> ()
%115 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%116 = llvm.load %80 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.cond_br %31, ^bb11, ^bb12(%51, %arg2 : f32, i64)
^bb11:
%117 = llvm.load %92 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb12(%10, %117 : f32, i64)
^bb12(%118: f32, %119: i64):
llvm.call fastcc @__cotan_fft_s.gather(%28, %115, %116, %119, %67, %118) : (!llvm.ptr, !llvm.ptr, i64, i64, i64, f32) -> ()
llvm.cond_br %93, ^bb13, ^bb17
^bb13:
llvm.cond_br %45, ^bb15(%2 : i64), ^bb14
^bb14:
llvm.call fastcc @__cotan_fft_s.fold(%27, %34) : (!llvm.ptr, i64) -> ()
llvm.br ^bb16
^bb15(%120: i64):
llvm.call fastcc @__cotan_fft_s.assign(%27, %120, %120, %95, %25) : (!llvm.ptr, i64, i64, f32, f32) -> ()
%121 = llvm.add %120, %57 : i64
%122 = llvm.icmp "ult" %121, %34 : i64
llvm.cond_br %122, ^bb15(%121 : i64), ^bb16
^bb16:
llvm.call fastcc @__cotan_fft_s.untangle(%27, %59, %11) : (!llvm.ptr, !llvm.ptr, f32) -> ()
llvm.br ^bb19
^bb17:
llvm.cond_br %33, ^bb18, ^bb19
^bb18:
llvm.call fastcc @__cotan_fft_s.clear(%27, %arg2, %34) : (!llvm.ptr, i64, i64) -> ()
llvm.call fastcc @__cotan_fft_s.assign(%27, %2, %2, %94, %25) : (!llvm.ptr, i64, i64, f32, f32) -> ()
llvm.br ^bb19
^bb19:
%123 = llvm.load %68 {alignment = 8 : i64} : !llvm.ptr -> i64
%124 = llvm.load %96 {alignment = 8 : i64} : !llvm.ptr -> i64
%125 = llvm.icmp "eq" %123, %124 : i64
llvm.cond_br %125, ^bb20, ^bb21
^bb20:
llvm.call fastcc @__cotan_fft_s.stockham(%27, %59) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.readonly}) -> ()
llvm.br ^bb22
^bb21:
llvm.call fastcc @__cotan_fft_s.modulate(%27, %124, %97, %10) : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull, llvm.readonly}, f32) -> ()
%126 = llvm.load %96 {alignment = 8 : i64} : !llvm.ptr -> i64
%127 = llvm.load %68 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.call fastcc @__cotan_fft_s.clear(%27, %126, %127) : (!llvm.ptr {llvm.nonnull}, i64, i64) -> ()
llvm.call fastcc @__cotan_fft_s.stockham(%27, %59) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.readonly}) -> ()
%128 = llvm.load %68 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.call fastcc @__cotan_fft_s.modulate(%27, %128, %98, %11) : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull, llvm.readonly}, f32) -> ()
llvm.call fastcc @__cotan_fft_s.stockham(%27, %59) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.readonly}) -> ()
%129 = llvm.load %96 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.call fastcc @__cotan_fft_s.modulate(%27, %129, %97, %11) : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull, llvm.readonly}, f32) -> ()
llvm.br ^bb22
^bb22:
llvm.cond_br %99, ^bb23, ^bb25
^bb23:
llvm.call fastcc @__cotan_fft_s.assign(%27, %57, %2, %10, %10) : (!llvm.ptr, i64, i64, f32, f32) -> ()
llvm.call fastcc @__cotan_fft_s.untangle(%27, %59, %10) : (!llvm.ptr, !llvm.ptr, f32) -> ()
llvm.cond_br %45, ^bb25, ^bb24
^bb24:
llvm.call fastcc @__cotan_fft_s.unfold(%27, %34) : (!llvm.ptr, i64) -> ()
llvm.br ^bb25
^bb25:
llvm.cond_br %31, ^bb26(%2 : i64), ^bb27
^bb26(%130: i64):
llvm.call fastcc @__cotan_fft_s.assign(%27, %130, %130, %100, %25) : (!llvm.ptr, i64, i64, f32, f32) -> ()
%131 = llvm.add %130, %58 : i64
%132 = llvm.icmp "ult" %131, %34 : i64
llvm.cond_br %132, ^bb26(%131 : i64), ^bb27
^bb27:
%133 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%134 = llvm.load %80 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.cond_br %33, ^bb28, ^bb29(%arg3 : i64)
^bb28:
%135 = llvm.load %96 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb29(%135 : i64)
^bb29(%136: i64):
llvm.call fastcc @__cotan_fft_s.scatter(%29, %133, %134, %136, %67, %56, %102) : (!llvm.ptr, !llvm.ptr, i64, i64, i64, f32, f32) -> ()
%137 = llvm.add %114, %103 : i64
%138 = llvm.icmp "ult" %137, %arg8 : i64
llvm.cond_br %138, ^bb6(%137 : i64), ^bb30
^bb30:
llvm.call tail @free(%78) {no_unwind} : (!llvm.ptr) -> ()
%139 = llvm.getelementptr inbounds|nuw %59[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%140 = llvm.load %139 {alignment = 1 : i64} : !llvm.ptr -> i8
%141 = llvm.trunc %140 overflow<nuw> : i8 to i1
llvm.cond_br %141, ^bb32, ^bb31
^bb31:
llvm.call tail @free(%59) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb32
^bb32:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fft_s.plan_for(%arg0: i64, %arg1: i1 {llvm.zeroext}) -> !llvm.ptr attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.addressof @__cotan_fft_s.plans : !llvm.ptr
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(1 : i64) : i64
%7 = llvm.mlir.constant(-2 : i64) : i64
%8 = llvm.mlir.constant(64 : i64) : i64
%9 = llvm.mlir.constant(9 : i64) : i64
%10 = llvm.mlir.constant(3 : i64) : i64
%11 = llvm.mlir.constant(96 : i64) : i64
%12 = llvm.mlir.constant(2 : i64) : i64
%13 = llvm.mlir.constant(false) : i1
%14 = llvm.mlir.constant(16 : i64) : i64
%15 = llvm.mlir.constant(25 : i64) : i64
%16 = llvm.mlir.constant(32 : i64) : i64
%17 = llvm.mlir.constant(0 : i8) : i8
%18 = llvm.mlir.constant(7 : i64) : i64
%19 = llvm.mlir.constant(40 : i64) : i64
%20 = llvm.mlir.constant(48 : i64) : i64
%21 = llvm.mlir.constant(56 : i64) : i64
%22 = llvm.mlir.constant(true) : i1
%23 = llvm.mlir.constant(72 : i64) : i64
%24 = llvm.mlir.constant(262144 : i64) : i64
%25 = llvm.mlir.addressof @__cotan_fft_s.kept_bytes : !llvm.ptr
%26 = llvm.mlir.constant(67108864 : i64) : i64
%27 = llvm.mlir.constant(1 : i8) : i8
%28 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%29 = llvm.zext %arg1 : i1 to i8
%30 = llvm.load %1 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.icmp "eq" %30, %2 : i64
llvm.cond_br %31, ^bb5, ^bb1
^bb1:
%32 = llvm.inttoptr %30 : i64 to !llvm.ptr
llvm.br ^bb2(%32 : !llvm.ptr)
^bb2(%33: !llvm.ptr):
%34 = llvm.getelementptr inbounds|nuw %33[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.icmp "eq" %35, %arg0 : i64
llvm.cond_br %36, ^bb3, ^bb4
^bb3:
%37 = llvm.getelementptr inbounds|nuw %33[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i8
%39 = llvm.icmp "eq" %38, %29 : i8
llvm.cond_br %39, ^bb16(%33 : !llvm.ptr), ^bb4
^bb4:
%40 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%41 = llvm.icmp "eq" %40, %5 : !llvm.ptr
llvm.cond_br %41, ^bb5, ^bb2(%40 : !llvm.ptr)
^bb5:
%42 = llvm.call fastcc tail @__cotan_fft_s.radix_of(%arg0) : (i64) -> i64
%43 = llvm.icmp "eq" %42, %2 : i64
llvm.cond_br %43, ^bb7(%arg0 : i64), ^bb6(%42, %arg0 : i64, i64)
^bb6(%44: i64, %45: i64):
%46 = llvm.udiv %45, %44 : i64
%47 = llvm.call fastcc tail @__cotan_fft_s.radix_of(%46) : (i64) -> i64
%48 = llvm.icmp "eq" %47, %2 : i64
llvm.cond_br %48, ^bb7(%46 : i64), ^bb6(%47, %46 : i64, i64)
^bb7(%49: i64):
%50 = llvm.icmp "eq" %49, %6 : i64
llvm.cond_br %50, ^bb9(%arg0 : i64), ^bb8
^bb8:
%51 = llvm.shl %arg0, %6 : i64
%52 = llvm.add %51, %7 : i64
%53 = "llvm.intr.ctlz"(%52) <{is_zero_poison = true}> : (i64) -> i64
%54 = llvm.sub %8, %53 overflow<nsw, nuw> : i64
%55 = llvm.shl %6, %54 overflow<nuw> : i64
llvm.br ^bb9(%55 : i64)
^bb9(%56: i64):
%57 = llvm.add %arg0, %9 : i64
%58 = llvm.select %arg1, %57, %2 : i1, i64
%59 = llvm.add %56, %58 : i64
%60 = llvm.icmp "eq" %56, %arg0 : i64
%61 = llvm.add %56, %57 : i64
%62 = llvm.select %60, %2, %61 : i1, i64
%63 = llvm.add %59, %62 : i64
%64 = llvm.shl %63, %10 : i64
%65 = llvm.add %64, %11 : i64
%66 = llvm.call fastcc tail @__cotan_fft_s.allocate(%65) : (i64) -> !llvm.ptr
%67 = llvm.getelementptr inbounds|nuw %66[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %67, %28 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%68 = llvm.load %1 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%69 = llvm.inttoptr %68 : i64 to !llvm.ptr
%70 = llvm.call fastcc @__cotan_fft_s.tabulate(%28, %56, %56, %12, %13) : (!llvm.ptr, i64, i64, i64, i1 {llvm.zeroext}) -> !llvm.struct<(ptr, i64)>
%71 = llvm.extractvalue %70[0] : !llvm.struct<(ptr, i64)> 
%72 = llvm.extractvalue %70[1] : !llvm.struct<(ptr, i64)> 
llvm.store %69, %66 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%73 = llvm.getelementptr inbounds|nuw %66[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg0, %73 {alignment = 8 : i64} : i64, !llvm.ptr
%74 = llvm.getelementptr inbounds|nuw %66[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %56, %74 {alignment = 8 : i64} : i64, !llvm.ptr
%75 = llvm.getelementptr inbounds|nuw %66[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %29, %75 {alignment = 8 : i64} : i8, !llvm.ptr
%76 = llvm.getelementptr inbounds|nuw %66[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%77 = llvm.getelementptr inbounds|nuw %66[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%76, %17, %18) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %71, %77 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%78 = llvm.getelementptr inbounds|nuw %66[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %72, %78 {alignment = 8 : i64} : i64, !llvm.ptr
%79 = llvm.getelementptr inbounds|nuw %66[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%80 = llvm.getelementptr inbounds|nuw %66[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%79, %17, %20) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.cond_br %arg1, ^bb10, ^bb11
^bb10:
%81 = llvm.call fastcc @__cotan_fft_s.tabulate(%28, %57, %arg0, %6, %13) : (!llvm.ptr, i64, i64, i64, i1 {llvm.zeroext}) -> !llvm.struct<(ptr, i64)>
%82 = llvm.extractvalue %81[0] : !llvm.struct<(ptr, i64)> 
%83 = llvm.extractvalue %81[1] : !llvm.struct<(ptr, i64)> 
llvm.store %82, %79 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%84 = llvm.getelementptr inbounds|nuw %66[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %83, %84 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb11
^bb11:
llvm.cond_br %60, ^bb13, ^bb12
^bb12:
%85 = llvm.call fastcc @__cotan_fft_s.tabulate(%28, %57, %arg0, %2, %22) : (!llvm.ptr, i64, i64, i64, i1 {llvm.zeroext}) -> !llvm.struct<(ptr, i64)>
%86 = llvm.extractvalue %85[0] : !llvm.struct<(ptr, i64)> 
%87 = llvm.extractvalue %85[1] : !llvm.struct<(ptr, i64)> 
llvm.store %86, %80 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%88 = llvm.getelementptr inbounds|nuw %66[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %87, %88 {alignment = 8 : i64} : i64, !llvm.ptr
%89 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc tail @__cotan_fft_s.make_filter(%66, %89) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
llvm.br ^bb13
^bb13:
%90 = llvm.intr.umax(%65, %24) : (i64, i64) -> i64
%91 = llvm.load %25 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%92 = llvm.add %91, %90 : i64
%93 = llvm.icmp "ugt" %92, %26 : i64
llvm.cond_br %93, ^bb16(%66 : !llvm.ptr), ^bb14
^bb14:
%94 = llvm.atomicrmw add %25, %90 monotonic {alignment = 8 : i64} : !llvm.ptr, i64
llvm.store %27, %76 {alignment = 1 : i64} : i8, !llvm.ptr
%95 = llvm.ptrtoint %66 : !llvm.ptr to i64
%96 = llvm.load %66 {alignment = 8 : i64} : !llvm.ptr -> i64
%97 = llvm.cmpxchg %1, %96, %95 acq_rel monotonic {alignment = 8 : i64} : !llvm.ptr, i64
%98 = llvm.extractvalue %97[1] : !llvm.struct<(i64, i1)> 
llvm.cond_br %98, ^bb16(%66 : !llvm.ptr), ^bb15(%97 : !llvm.struct<(i64, i1)>)
^bb15(%99: !llvm.struct<(i64, i1)>):
%100 = llvm.extractvalue %99[0] : !llvm.struct<(i64, i1)> 
llvm.store %100, %66 {alignment = 8 : i64} : i64, !llvm.ptr
%101 = llvm.cmpxchg %1, %100, %95 acq_rel monotonic {alignment = 8 : i64} : !llvm.ptr, i64
%102 = llvm.extractvalue %101[1] : !llvm.struct<(i64, i1)> 
llvm.cond_br %102, ^bb16(%66 : !llvm.ptr), ^bb15(%101 : !llvm.struct<(i64, i1)>)
^bb16(%103: !llvm.ptr):
llvm.return %103 : !llvm.ptr
}
llvm.func internal unnamed_addr fastcc @__cotan_fft_s.locate(%arg0: !llvm.ptr {llvm.nonnull, llvm.writeonly}, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: i64, %arg6: i64 {llvm.range = #llvm.constant_range<i64, 1, 3>}, %arg7: i1 {llvm.zeroext}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(2 : i64) : i64
%4 = llvm.mlir.constant(true) : i1
%5 = llvm.mlir.constant(64 : i64) : i64
%6 = llvm.mlir.constant(72 : i64) : i64
%7 = llvm.mlir.constant(80 : i64) : i64
%8 = llvm.udiv %arg4, %arg3 : i64
%9 = llvm.urem %arg4, %arg3 : i64
%10 = llvm.mul %arg3, %arg2 : i64
llvm.br ^bb1(%9, %8, %0 : i64, i64, i64)
^bb1(%11: i64, %12: i64, %13: i64):
%14 = llvm.mul %10, %12 : i64
%15 = llvm.add %14, %11 : i64
%16 = llvm.mul %15, %arg6 : i64
%17 = llvm.getelementptr inbounds|nuw %arg1[%16] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%18 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
llvm.store %17, %18 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%19 = llvm.add %13, %1 overflow<nsw, nuw> : i64
%20 = llvm.icmp "ult" %19, %arg5 : i64
llvm.cond_br %20, ^bb2, ^bb3(%12, %11 : i64, i64)
^bb2:
%21 = llvm.add %11, %1 : i64
%22 = llvm.icmp "eq" %21, %arg3 : i64
%23 = llvm.zext %22 : i1 to i64
%24 = llvm.add %12, %23 : i64
%25 = llvm.select %22, %0, %21 : i1, i64
llvm.br ^bb3(%24, %25 : i64, i64)
^bb3(%26: i64, %27: i64):
%28 = llvm.icmp "eq" %19, %2 : i64
llvm.cond_br %28, ^bb4, ^bb1(%27, %26, %19 : i64, i64, i64)
^bb4:
%29 = llvm.icmp "eq" %arg6, %3 : i64
%30 = llvm.select %29, %4, %arg7 : i1, i1
%31 = llvm.zext %30 : i1 to i64
%32 = llvm.shl %arg3, %31 : i64
%33 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %32, %33 {alignment = 8 : i64} : i64, !llvm.ptr
%34 = llvm.select %arg7, %arg3, %0 : i1, i64
%35 = llvm.select %29, %1, %34 : i1, i64
%36 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %35, %36 {alignment = 8 : i64} : i64, !llvm.ptr
%37 = llvm.icmp "eq" %arg5, %2 : i64
%38 = llvm.add %9, %2 : i64
%39 = llvm.icmp "ugt" %38, %arg3 : i64
%40 = llvm.select %39, %0, %arg6 : i1, i64
%41 = llvm.select %37, %40, %0 : i1, i64
%42 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %41, %42 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fft_s.gather(%arg0: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg1: !llvm.ptr {llvm.writeonly}, %arg2: i64, %arg3: i64, %arg4: i64 {llvm.range = #llvm.constant_range<i64, 1, 9>}, %arg5: f32) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(88 : i64) : i64
%2 = llvm.mlir.constant(64 : i64) : i64
%3 = llvm.mlir.constant(2 : i64) : i64
%4 = llvm.mlir.constant(72 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.constant(true) : i1
%7 = llvm.mlir.constant(80 : i64) : i64
%8 = llvm.mlir.constant(8 : i64) : i64
%9 = llvm.mlir.constant(0 : i64) : i64
%10 = llvm.mlir.poison : vector<8xf32>
%11 = llvm.mlir.constant(32 : i64) : i64
%12 = llvm.mlir.constant(false) : i1
%13 = llvm.mlir.constant(4 : i64) : i64
%14 = llvm.mlir.constant(128 : i64) : i64
%15 = llvm.mlir.constant(160 : i64) : i64
%16 = llvm.mlir.constant(192 : i64) : i64
%17 = llvm.mlir.constant(96 : i64) : i64
%18 = llvm.mlir.constant(224 : i64) : i64
%19 = llvm.mlir.constant(3 : i64) : i64
%20 = llvm.mlir.constant(6 : i64) : i64
%21 = llvm.mlir.constant(0.000000e+00 : f32) : f32
%22 = llvm.alloca %0 x !llvm.struct<"struct.Sequences", (array<8 x ptr>, i64, i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%23 = llvm.alloca %0 x !llvm.array<8 x vector<8xf32>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
"llvm.intr.memcpy"(%22, %arg0, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%24 = llvm.getelementptr inbounds|nuw %22[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.icmp "ne" %25, %3 : i64
%27 = llvm.getelementptr inbounds|nuw %22[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%29 = llvm.icmp "ne" %28, %5 : i64
%30 = llvm.select %26, %6, %29 : i1, i1
%31 = llvm.icmp "eq" %arg4, %5 : i64
llvm.cond_br %31, ^bb1, ^bb2
^bb1:
llvm.cond_br %30, ^bb6, ^bb3(%8 : i64)
^bb2:
%32 = llvm.getelementptr inbounds|nuw %22[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%34 = llvm.icmp "eq" %33, %3 : i64
llvm.cond_br %34, ^bb3(%5 : i64), ^bb6
^bb3(%35: i64):
%36 = llvm.icmp "ugt" %35, %arg3 : i64
llvm.cond_br %36, ^bb17(%9 : i64), ^bb4
^bb4:
%37 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.insertelement %arg5, %10[%9 : i64] : vector<8xf32>
%39 = llvm.shufflevector %38, %10 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%40 = llvm.getelementptr inbounds %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.br ^bb5(%35, %9 : i64, i64)
^bb5(%41: i64, %42: i64):
%43 = llvm.mul %42, %25 : i64
%44 = llvm.getelementptr inbounds|nuw %37[%43] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%45 = llvm.load %44 {alignment = 4 : i64} : !llvm.ptr -> vector<8xf32>
%46 = llvm.getelementptr inbounds|nuw %44[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.load %46 {alignment = 4 : i64} : !llvm.ptr -> vector<8xf32>
%48 = llvm.mul %42, %arg4 : i64
%49 = llvm.shufflevector %45, %47 [0, 2, 4, 6, 8, 10, 12, 14] : vector<8xf32> 
%50 = llvm.shufflevector %45, %47 [1, 3, 5, 7, 9, 11, 13, 15] : vector<8xf32> 
%51 = llvm.fmul %39, %50 : vector<8xf32>
%52 = llvm.getelementptr inbounds %arg1[%48] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %49, %52 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%53 = llvm.getelementptr inbounds %40[%48] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %51, %53 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%54 = llvm.add %41, %35 : i64
%55 = llvm.icmp "ugt" %54, %arg3 : i64
llvm.cond_br %55, ^bb17(%41 : i64), ^bb5(%54, %41 : i64, i64)
^bb6:
%56 = llvm.getelementptr inbounds|nuw %22[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> i64
%58 = llvm.icmp "eq" %57, %5 : i64
%59 = llvm.icmp "ne" %28, %9 : i64
%60 = llvm.select %58, %59, %12 : i1, i1
llvm.cond_br %60, ^bb7, ^bb10
^bb7:
%61 = llvm.icmp "eq" %arg3, %9 : i64
llvm.cond_br %61, ^bb17(%9 : i64), ^bb8
^bb8:
%62 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%63 = llvm.getelementptr inbounds %62[%28] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%64 = llvm.getelementptr inbounds %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.br ^bb9(%9 : i64)
^bb9(%65: i64):
%66 = llvm.shl %65, %19 : i64
%67 = llvm.mul %65, %25 : i64
%68 = llvm.getelementptr inbounds %62[%67] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%69 = llvm.load %68 {alignment = 4 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> vector<8xf32>
%70 = llvm.getelementptr inbounds %63[%67] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%71 = llvm.load %70 {alignment = 4 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> vector<8xf32>
%72 = llvm.getelementptr inbounds %arg1[%66] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %69, %72 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%73 = llvm.getelementptr inbounds %64[%66] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %71, %73 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%74 = llvm.add %65, %5 overflow<nuw> : i64
%75 = llvm.icmp "eq" %74, %arg3 : i64
llvm.cond_br %75, ^bb17(%arg3 : i64), ^bb9(%74 : i64)
^bb10:
%76 = llvm.icmp "ult" %arg3, %13 : i64
%77 = llvm.select %30, %6, %76 : i1, i1
llvm.cond_br %77, ^bb17(%9 : i64), ^bb11
^bb11:
%78 = llvm.insertelement %arg5, %10[%9 : i64] : vector<8xf32>
%79 = llvm.shufflevector %78, %10 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%80 = llvm.getelementptr inbounds %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%81 = llvm.getelementptr inbounds|nuw %23[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%82 = llvm.getelementptr inbounds|nuw %23[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%83 = llvm.getelementptr inbounds|nuw %23[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%84 = llvm.getelementptr inbounds|nuw %23[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%85 = llvm.getelementptr inbounds|nuw %23[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%86 = llvm.getelementptr inbounds|nuw %23[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%87 = llvm.getelementptr inbounds|nuw %23[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%88 = llvm.getelementptr inbounds|nuw %23[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%89 = llvm.getelementptr inbounds|nuw %23[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%90 = llvm.getelementptr inbounds|nuw %23[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%91 = llvm.getelementptr inbounds|nuw %23[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%92 = llvm.getelementptr inbounds|nuw %23[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%93 = llvm.getelementptr inbounds|nuw %23[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%94 = llvm.getelementptr inbounds|nuw %23[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%95 = llvm.getelementptr inbounds|nuw %23[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%96 = llvm.getelementptr inbounds|nuw %23[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%97 = llvm.getelementptr inbounds|nuw %23[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%98 = llvm.getelementptr inbounds|nuw %23[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%99 = llvm.getelementptr inbounds|nuw %23[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%100 = llvm.getelementptr inbounds|nuw %23[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%101 = llvm.getelementptr inbounds|nuw %23[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb13(%13, %9 : i64, i64)
^bb12:
%102 = llvm.add %104, %13 : i64
%103 = llvm.icmp "ugt" %102, %arg3 : i64
llvm.cond_br %103, ^bb17(%104 : i64), ^bb13(%102, %104 : i64, i64)
^bb13(%104: i64, %105: i64):
%106 = llvm.shl %105, %19 : i64
llvm.br ^bb14(%9 : i64)
^bb14(%107: i64):
%108 = llvm.getelementptr inbounds|nuw %22[%107] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%109 = llvm.load %108 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%110 = llvm.getelementptr inbounds|nuw %109[%106] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%111 = llvm.load %110 {alignment = 4 : i64} : !llvm.ptr -> vector<8xf32>
%112 = llvm.getelementptr inbounds|nuw %23[%107] : (!llvm.ptr, i64) -> !llvm.ptr, vector<8xf32>
llvm.store %111, %112 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%113 = llvm.add %107, %5 overflow<nsw, nuw> : i64
%114 = llvm.icmp "eq" %113, %8 : i64
llvm.cond_br %114, ^bb15, ^bb14(%113 : i64)
^bb15:
%115 = llvm.load %23 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%116 = llvm.load %81 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%117 = llvm.shufflevector %115, %116 [0, 1, 2, 3, 8, 9, 10, 11] : vector<8xf32> 
llvm.store %117, %23 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%118 = llvm.shufflevector %115, %116 [4, 5, 6, 7, 12, 13, 14, 15] : vector<8xf32> 
llvm.store %118, %81 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%119 = llvm.load %82 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%120 = llvm.load %83 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%121 = llvm.shufflevector %119, %120 [0, 1, 2, 3, 8, 9, 10, 11] : vector<8xf32> 
llvm.store %121, %82 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%122 = llvm.shufflevector %119, %120 [4, 5, 6, 7, 12, 13, 14, 15] : vector<8xf32> 
llvm.store %122, %83 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%123 = llvm.load %84 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%124 = llvm.load %85 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%125 = llvm.shufflevector %123, %124 [0, 1, 2, 3, 8, 9, 10, 11] : vector<8xf32> 
llvm.store %125, %84 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%126 = llvm.shufflevector %123, %124 [4, 5, 6, 7, 12, 13, 14, 15] : vector<8xf32> 
llvm.store %126, %85 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%127 = llvm.load %86 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%128 = llvm.load %87 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%129 = llvm.shufflevector %127, %128 [0, 1, 2, 3, 8, 9, 10, 11] : vector<8xf32> 
llvm.store %129, %86 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%130 = llvm.shufflevector %127, %128 [4, 5, 6, 7, 12, 13, 14, 15] : vector<8xf32> 
llvm.store %130, %87 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%131 = llvm.load %23 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%132 = llvm.load %88 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%133 = llvm.shufflevector %131, %132 [0, 1, 8, 9, 4, 5, 12, 13] : vector<8xf32> 
llvm.store %133, %23 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%134 = llvm.shufflevector %131, %132 [2, 3, 10, 11, 6, 7, 14, 15] : vector<8xf32> 
llvm.store %134, %88 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%135 = llvm.load %89 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%136 = llvm.load %90 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%137 = llvm.shufflevector %135, %136 [0, 1, 8, 9, 4, 5, 12, 13] : vector<8xf32> 
llvm.store %137, %89 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%138 = llvm.shufflevector %135, %136 [2, 3, 10, 11, 6, 7, 14, 15] : vector<8xf32> 
llvm.store %138, %90 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%139 = llvm.load %91 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%140 = llvm.load %92 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%141 = llvm.shufflevector %139, %140 [0, 1, 8, 9, 4, 5, 12, 13] : vector<8xf32> 
llvm.store %141, %91 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%142 = llvm.shufflevector %139, %140 [2, 3, 10, 11, 6, 7, 14, 15] : vector<8xf32> 
llvm.store %142, %92 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%143 = llvm.load %93 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%144 = llvm.load %94 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%145 = llvm.shufflevector %143, %144 [0, 1, 8, 9, 4, 5, 12, 13] : vector<8xf32> 
llvm.store %145, %93 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%146 = llvm.shufflevector %143, %144 [2, 3, 10, 11, 6, 7, 14, 15] : vector<8xf32> 
llvm.store %146, %94 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%147 = llvm.load %23 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%148 = llvm.load %95 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%149 = llvm.shufflevector %147, %148 [0, 8, 2, 10, 4, 12, 6, 14] : vector<8xf32> 
llvm.store %149, %23 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%150 = llvm.shufflevector %147, %148 [1, 9, 3, 11, 5, 13, 7, 15] : vector<8xf32> 
llvm.store %150, %95 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%151 = llvm.load %96 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%152 = llvm.load %97 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%153 = llvm.shufflevector %151, %152 [0, 8, 2, 10, 4, 12, 6, 14] : vector<8xf32> 
llvm.store %153, %96 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%154 = llvm.shufflevector %151, %152 [1, 9, 3, 11, 5, 13, 7, 15] : vector<8xf32> 
llvm.store %154, %97 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%155 = llvm.load %98 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%156 = llvm.load %99 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%157 = llvm.shufflevector %155, %156 [0, 8, 2, 10, 4, 12, 6, 14] : vector<8xf32> 
llvm.store %157, %98 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%158 = llvm.shufflevector %155, %156 [1, 9, 3, 11, 5, 13, 7, 15] : vector<8xf32> 
llvm.store %158, %99 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%159 = llvm.load %100 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%160 = llvm.load %101 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%161 = llvm.shufflevector %159, %160 [0, 8, 2, 10, 4, 12, 6, 14] : vector<8xf32> 
llvm.store %161, %100 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%162 = llvm.shufflevector %159, %160 [1, 9, 3, 11, 5, 13, 7, 15] : vector<8xf32> 
llvm.store %162, %101 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
llvm.br ^bb16(%9 : i64)
^bb16(%163: i64):
%164 = llvm.or disjoint %105, %163 : i64
%165 = llvm.shl %164, %19 : i64
%166 = llvm.shl %163, %20 overflow<nsw, nuw> : i64
%167 = llvm.getelementptr inbounds|nuw %23[%166] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%168 = llvm.load %167 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%169 = llvm.getelementptr inbounds|nuw %167[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%170 = llvm.load %169 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%171 = llvm.fmul %79, %170 : vector<8xf32>
%172 = llvm.getelementptr inbounds %arg1[%165] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %168, %172 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%173 = llvm.getelementptr inbounds %80[%165] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %171, %173 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%174 = llvm.add %163, %5 overflow<nsw, nuw> : i64
%175 = llvm.icmp "eq" %174, %13 : i64
llvm.cond_br %175, ^bb12, ^bb16(%174 : i64)
^bb17(%176: i64):
%177 = llvm.icmp "ult" %176, %arg3 : i64
llvm.cond_br %177, ^bb18, ^bb24
^bb18:
%178 = llvm.icmp "eq" %28, %9 : i64
%179 = llvm.getelementptr %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.br ^bb19(%176 : i64)
^bb19(%180: i64):
%181 = llvm.mul %180, %25 : i64
%182 = llvm.mul %180, %arg4 : i64
%183 = llvm.getelementptr %arg1[%182] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%184 = llvm.getelementptr %179[%182] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.br ^bb20(%9 : i64)
^bb20(%185: i64):
%186 = llvm.getelementptr inbounds|nuw %22[%185] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%187 = llvm.load %186 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%188 = llvm.getelementptr inbounds|nuw %187[%181] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%189 = llvm.load %188 {alignment = 4 : i64} : !llvm.ptr -> f32
%190 = llvm.getelementptr %183[%185] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %189, %190 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.cond_br %178, ^bb22(%21 : f32), ^bb21
^bb21:
%191 = llvm.getelementptr inbounds|nuw %188[%28] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%192 = llvm.load %191 {alignment = 4 : i64} : !llvm.ptr -> f32
%193 = llvm.fmul %arg5, %192 : f32
llvm.br ^bb22(%193 : f32)
^bb22(%194: f32):
%195 = llvm.getelementptr %184[%185] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %194, %195 {alignment = 4 : i64} : f32, !llvm.ptr
%196 = llvm.add %185, %5 overflow<nsw, nuw> : i64
%197 = llvm.icmp "eq" %196, %arg4 : i64
llvm.cond_br %197, ^bb23, ^bb20(%196 : i64)
^bb23:
%198 = llvm.add %180, %5 overflow<nuw> : i64
%199 = llvm.icmp "eq" %198, %arg3 : i64
llvm.cond_br %199, ^bb24, ^bb19(%198 : i64)
^bb24:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fft_s.fold(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: i64 {llvm.range = #llvm.constant_range<i64, 3, 0>}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(1.000000e+00 : f32) : f32
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(32 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.constant(24 : i64) : i64
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(-7 : i64) : i64
%9 = llvm.mlir.constant(3 : i64) : i64
%10 = llvm.mlir.poison : vector<8xf32>
%11 = llvm.alloca %0 x !llvm.struct<"struct.Planes", (ptr, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc tail @__cotan_fft_s.assign(%arg0, %arg1, %1, %2, %2) : (!llvm.ptr, i64, i64, f32, f32) -> ()
%12 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%13 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%17 = llvm.lshr %arg1, %5 : i64
%18 = llvm.add %17, %5 overflow<nuw> : i64
%19 = llvm.mul %16, %18 : i64
%20 = llvm.icmp "eq" %19, %1 : i64
llvm.cond_br %20, ^bb6, ^bb1
^bb1:
%21 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%23 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%25 = llvm.getelementptr inbounds %12[%24] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%26 = llvm.icmp "eq" %16, %5 : i64
%27 = llvm.add %arg1, %8 : i64
%28 = llvm.shl %arg1, %9 overflow<nsw> : i64
%29 = llvm.getelementptr inbounds %14[%22] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%30 = llvm.select %26, %27, %28 : i1, i64
llvm.br ^bb2(%1 : i64)
^bb2(%31: i64):
%32 = llvm.getelementptr inbounds %12[%31] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%33 = llvm.load %32 {alignment = 4 : i64, noalias_scopes = [#alias_scope2]} : !llvm.ptr -> vector<8xf32>
%34 = llvm.getelementptr inbounds %25[%31] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%35 = llvm.load %34 {alignment = 4 : i64, noalias_scopes = [#alias_scope2]} : !llvm.ptr -> vector<8xf32>
%36 = llvm.sub %30, %31 : i64
%37 = llvm.getelementptr inbounds %12[%36] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%38 = llvm.load %37 {alignment = 4 : i64, noalias_scopes = [#alias_scope3, #alias_scope4]} : !llvm.ptr -> vector<8xf32>
%39 = llvm.getelementptr inbounds %25[%36] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%40 = llvm.load %39 {alignment = 4 : i64, noalias_scopes = [#alias_scope3, #alias_scope4]} : !llvm.ptr -> vector<8xf32>
llvm.cond_br %26, ^bb3, ^bb4
^bb3:
%41 = llvm.shufflevector %38, %10 [7, 6, 5, 4, 3, 2, 1, 0] : vector<8xf32> 
%42 = llvm.fneg %40 : vector<8xf32>
%43 = llvm.shufflevector %42, %10 [7, 6, 5, 4, 3, 2, 1, 0] : vector<8xf32> 
llvm.br ^bb5(%43, %41 : vector<8xf32>, vector<8xf32>)
^bb4:
%44 = llvm.fneg %40 : vector<8xf32>
llvm.br ^bb5(%44, %38 : vector<8xf32>, vector<8xf32>)
^bb5(%45: vector<8xf32>, %46: vector<8xf32>):
%47 = llvm.fadd %33, %46 : vector<8xf32>
%48 = llvm.fadd %35, %45 : vector<8xf32>
%49 = llvm.getelementptr inbounds %14[%31] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %47, %49 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%50 = llvm.getelementptr inbounds %29[%31] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %48, %50 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%51 = llvm.add %31, %7 overflow<nuw> : i64
%52 = llvm.icmp "ult" %51, %19 : i64
llvm.cond_br %52, ^bb2(%51 : i64), ^bb6
^bb6:
llvm.intr.lifetime.start %11 : !llvm.ptr
"llvm.intr.memcpy"(%11, %arg0, %3) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
"llvm.intr.memcpy"(%arg0, %13, %3) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
"llvm.intr.memcpy"(%13, %11, %3) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.intr.lifetime.end %11 : !llvm.ptr
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fft_s.assign(%arg0: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg1: i64, %arg2: i64 {llvm.range = #llvm.constant_range<i64, 0, -1>}, %arg3: f32, %arg4: f32) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(32 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(0.000000e+00 : f32) : f32
%4 = llvm.mlir.constant(1 : i64) : i64
%5 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%6 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i64
%8 = llvm.getelementptr inbounds %5[%7] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%9 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> i64
%11 = llvm.icmp "eq" %10, %2 : i64
llvm.cond_br %11, ^bb5, ^bb1
^bb1:
%12 = llvm.mul %10, %arg2 : i64
%13 = llvm.mul %10, %arg1 : i64
%14 = llvm.fcmp "une" %arg4, %3 : f32
llvm.br ^bb2(%2 : i64)
^bb2(%15: i64):
%16 = llvm.add %15, %12 : i64
%17 = llvm.getelementptr inbounds|nuw %5[%16] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%18 = llvm.load %17 {alignment = 4 : i64} : !llvm.ptr -> f32
%19 = llvm.fmul %arg3, %18 : f32
%20 = llvm.add %15, %13 : i64
%21 = llvm.getelementptr inbounds|nuw %5[%20] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %19, %21 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.cond_br %14, ^bb3, ^bb4(%3 : f32)
^bb3:
%22 = llvm.getelementptr inbounds|nuw %8[%16] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%23 = llvm.load %22 {alignment = 4 : i64} : !llvm.ptr -> f32
%24 = llvm.fmul %arg4, %23 : f32
llvm.br ^bb4(%24 : f32)
^bb4(%25: f32):
%26 = llvm.getelementptr inbounds|nuw %8[%20] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %25, %26 {alignment = 4 : i64} : f32, !llvm.ptr
%27 = llvm.add %15, %4 overflow<nuw> : i64
%28 = llvm.icmp "eq" %27, %10 : i64
llvm.cond_br %28, ^bb5, ^bb2(%27 : i64)
^bb5:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fft_s.untangle(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: f32) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(48 : i64) : i64
%3 = llvm.mlir.constant(32 : i64) : i64
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.constant(0 : i64) : i64
%7 = llvm.mlir.constant(56 : i64) : i64
%8 = llvm.mlir.constant(24 : i64) : i64
%9 = llvm.mlir.constant(-7 : i64) : i64
%10 = llvm.mlir.constant(3 : i64) : i64
%11 = llvm.mlir.poison : vector<8xf32>
%12 = llvm.alloca %0 x !llvm.struct<"struct.Planes", (ptr, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%13 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%14 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %arg1[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%20 = llvm.getelementptr inbounds|nuw %arg1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i64
%22 = llvm.add %21, %5 : i64
%23 = llvm.mul %22, %19 : i64
%24 = llvm.icmp "eq" %23, %6 : i64
llvm.cond_br %24, ^bb9, ^bb1
^bb1:
%25 = llvm.getelementptr inbounds|nuw %arg1[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i64
%27 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%29 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.getelementptr inbounds %13[%30] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%32 = llvm.icmp "eq" %19, %5 : i64
%33 = llvm.add %21, %9 : i64
%34 = llvm.shl %21, %10 overflow<nsw> : i64
%35 = llvm.getelementptr %17[%26] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%36 = llvm.getelementptr inbounds %17[%26] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%37 = llvm.insertelement %arg2, %11[%6 : i64] : vector<8xf32>
%38 = llvm.shufflevector %37, %11 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%39 = llvm.getelementptr inbounds %15[%28] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%40 = llvm.select %32, %33, %34 : i1, i64
llvm.br ^bb2(%6 : i64)
^bb2(%41: i64):
%42 = llvm.getelementptr inbounds %13[%41] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%43 = llvm.load %42 {alignment = 4 : i64, noalias_scopes = [#alias_scope5]} : !llvm.ptr -> vector<8xf32>
%44 = llvm.getelementptr inbounds %31[%41] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%45 = llvm.load %44 {alignment = 4 : i64, noalias_scopes = [#alias_scope5]} : !llvm.ptr -> vector<8xf32>
%46 = llvm.sub %40, %41 : i64
%47 = llvm.getelementptr inbounds %13[%46] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%48 = llvm.load %47 {alignment = 4 : i64, noalias_scopes = [#alias_scope6, #alias_scope7]} : !llvm.ptr -> vector<8xf32>
%49 = llvm.getelementptr inbounds %31[%46] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%50 = llvm.load %49 {alignment = 4 : i64, noalias_scopes = [#alias_scope6, #alias_scope7]} : !llvm.ptr -> vector<8xf32>
llvm.cond_br %32, ^bb3, ^bb4
^bb3:
%51 = llvm.shufflevector %48, %11 [7, 6, 5, 4, 3, 2, 1, 0] : vector<8xf32> 
%52 = llvm.fneg %50 : vector<8xf32>
%53 = llvm.shufflevector %52, %11 [7, 6, 5, 4, 3, 2, 1, 0] : vector<8xf32> 
llvm.br ^bb5(%51, %53 : vector<8xf32>, vector<8xf32>)
^bb4:
%54 = llvm.fneg %50 : vector<8xf32>
llvm.br ^bb5(%48, %54 : vector<8xf32>, vector<8xf32>)
^bb5(%55: vector<8xf32>, %56: vector<8xf32>):
%57 = llvm.fsub %43, %55 : vector<8xf32>
%58 = llvm.fsub %45, %56 : vector<8xf32>
llvm.cond_br %32, ^bb6, ^bb7
^bb6:
%59 = llvm.getelementptr inbounds %17[%41] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%60 = llvm.load %59 {alignment = 4 : i64, noalias_scopes = [#alias_scope8, #alias_scope9]} : !llvm.ptr -> vector<8xf32>
%61 = llvm.getelementptr inbounds %36[%41] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%62 = llvm.load %61 {alignment = 4 : i64, noalias_scopes = [#alias_scope8, #alias_scope9]} : !llvm.ptr -> vector<8xf32>
llvm.br ^bb8(%60, %62 : vector<8xf32>, vector<8xf32>)
^bb7:
%63 = llvm.lshr exact %41, %10 : i64
%64 = llvm.getelementptr inbounds|nuw %17[%63] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%65 = llvm.load %64 {alignment = 4 : i64, noalias_scopes = [#alias_scope10, #alias_scope9]} : !llvm.ptr -> f32
%66 = llvm.insertelement %65, %11[%6 : i64] : vector<8xf32>
%67 = llvm.shufflevector %66, %11 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%68 = llvm.getelementptr %35[%63] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%69 = llvm.load %68 {alignment = 4 : i64, noalias_scopes = [#alias_scope10, #alias_scope9]} : !llvm.ptr -> f32
%70 = llvm.insertelement %69, %11[%6 : i64] : vector<8xf32>
%71 = llvm.shufflevector %70, %11 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
llvm.br ^bb8(%67, %71 : vector<8xf32>, vector<8xf32>)
^bb8(%72: vector<8xf32>, %73: vector<8xf32>):
%74 = llvm.fneg %73 : vector<8xf32>
%75 = llvm.fmul %58, %74 : vector<8xf32>
%76 = llvm.intr.fmuladd(%57, %72, %75) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%77 = llvm.fmul %58, %72 : vector<8xf32>
%78 = llvm.intr.fmuladd(%57, %73, %77) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%79 = llvm.fadd %43, %55 : vector<8xf32>
%80 = llvm.fadd %45, %56 : vector<8xf32>
%81 = llvm.fmul %38, %78 : vector<8xf32>
%82 = llvm.fadd %79, %81 : vector<8xf32>
%83 = llvm.fmul %38, %76 : vector<8xf32>
%84 = llvm.fsub %80, %83 : vector<8xf32>
%85 = llvm.getelementptr inbounds %15[%41] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %82, %85 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%86 = llvm.getelementptr inbounds %39[%41] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %84, %86 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%87 = llvm.add %41, %4 overflow<nuw> : i64
%88 = llvm.icmp "ult" %87, %23 : i64
llvm.cond_br %88, ^bb2(%87 : i64), ^bb9
^bb9:
llvm.intr.lifetime.start %12 : !llvm.ptr
"llvm.intr.memcpy"(%12, %arg0, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
"llvm.intr.memcpy"(%arg0, %14, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
"llvm.intr.memcpy"(%14, %12, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.intr.lifetime.end %12 : !llvm.ptr
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fft_s.clear(%arg0: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg1: i64, %arg2: i64) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(32 : i64) : i64
%2 = llvm.mlir.constant(2 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(0 : i8) : i8
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.sub %arg2, %arg1 : i64
%9 = llvm.shl %8, %2 : i64
llvm.br ^bb1(%3 : i64)
^bb1(%10: i64):
%11 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%12 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i64
%13 = llvm.mul %12, %10 overflow<nsw, nuw> : i64
%14 = llvm.getelementptr inbounds %11[%13] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%15 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.mul %15, %arg1 : i64
%17 = llvm.getelementptr inbounds|nuw %14[%16] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%18 = llvm.mul %9, %15 : i64
"llvm.intr.memset"(%17, %4, %18) <{arg_attrs = [{llvm.align = 4 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%19 = llvm.add %10, %5 overflow<nsw, nuw> : i64
%20 = llvm.icmp "eq" %10, %3 : i64
llvm.cond_br %20, ^bb1(%19 : i64), ^bb2
^bb2:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fft_s.unfold(%arg0: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg1: i64 {llvm.range = #llvm.constant_range<i64, 3, 0>}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(32 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(-7 : i64) : i64
%4 = llvm.mlir.constant(3 : i64) : i64
%5 = llvm.mlir.poison : vector<8xf32>
%6 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%7 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i64
%9 = llvm.lshr %arg1, %1 : i64
%10 = llvm.add %9, %1 overflow<nuw> : i64
%11 = llvm.mul %8, %10 : i64
%12 = llvm.mul %8, %arg1 : i64
%13 = llvm.icmp "ult" %11, %12 : i64
llvm.cond_br %13, ^bb1, ^bb6
^bb1:
%14 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.icmp "eq" %8, %1 : i64
%17 = llvm.add %arg1, %3 : i64
%18 = llvm.shl %arg1, %4 overflow<nsw> : i64
%19 = llvm.getelementptr inbounds %6[%15] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%20 = llvm.select %16, %17, %18 : i1, i64
llvm.br ^bb2(%11 : i64)
^bb2(%21: i64):
%22 = llvm.sub %20, %21 : i64
%23 = llvm.getelementptr inbounds %6[%22] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%24 = llvm.load %23 {alignment = 4 : i64, noalias_scopes = [#alias_scope11, #alias_scope12]} : !llvm.ptr -> vector<8xf32>
%25 = llvm.getelementptr inbounds %19[%22] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%26 = llvm.load %25 {alignment = 4 : i64, noalias_scopes = [#alias_scope11, #alias_scope12]} : !llvm.ptr -> vector<8xf32>
llvm.cond_br %16, ^bb3, ^bb4
^bb3:
%27 = llvm.shufflevector %24, %5 [7, 6, 5, 4, 3, 2, 1, 0] : vector<8xf32> 
%28 = llvm.fneg %26 : vector<8xf32>
%29 = llvm.shufflevector %28, %5 [7, 6, 5, 4, 3, 2, 1, 0] : vector<8xf32> 
llvm.br ^bb5(%29, %27 : vector<8xf32>, vector<8xf32>)
^bb4:
%30 = llvm.fneg %26 : vector<8xf32>
llvm.br ^bb5(%30, %24 : vector<8xf32>, vector<8xf32>)
^bb5(%31: vector<8xf32>, %32: vector<8xf32>):
%33 = llvm.getelementptr inbounds %6[%21] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %32, %33 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%34 = llvm.getelementptr inbounds %19[%21] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %31, %34 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%35 = llvm.add %21, %2 : i64
%36 = llvm.icmp "ult" %35, %12 : i64
llvm.cond_br %36, ^bb2(%35 : i64), ^bb6
^bb6:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fft_s.scatter(%arg0: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: i64, %arg3: i64, %arg4: i64 {llvm.range = #llvm.constant_range<i64, 1, 9>}, %arg5: f32, %arg6: f32) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(88 : i64) : i64
%2 = llvm.mlir.constant(64 : i64) : i64
%3 = llvm.mlir.constant(2 : i64) : i64
%4 = llvm.mlir.constant(72 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.constant(true) : i1
%7 = llvm.mlir.constant(80 : i64) : i64
%8 = llvm.mlir.constant(8 : i64) : i64
%9 = llvm.mlir.constant(0 : i64) : i64
%10 = llvm.mlir.poison : vector<8xf32>
%11 = llvm.mlir.constant(32 : i64) : i64
%12 = llvm.mlir.constant(false) : i1
%13 = llvm.mlir.constant(4 : i64) : i64
%14 = llvm.mlir.constant(128 : i64) : i64
%15 = llvm.mlir.constant(160 : i64) : i64
%16 = llvm.mlir.constant(192 : i64) : i64
%17 = llvm.mlir.constant(96 : i64) : i64
%18 = llvm.mlir.constant(224 : i64) : i64
%19 = llvm.mlir.constant(3 : i64) : i64
%20 = llvm.mlir.constant(6 : i64) : i64
%21 = llvm.alloca %0 x !llvm.struct<"struct.Sequences", (array<8 x ptr>, i64, i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%22 = llvm.alloca %0 x !llvm.array<8 x vector<8xf32>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
"llvm.intr.memcpy"(%21, %arg0, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%23 = llvm.getelementptr inbounds|nuw %21[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%25 = llvm.icmp "ne" %24, %3 : i64
%26 = llvm.getelementptr inbounds|nuw %21[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%28 = llvm.icmp "ne" %27, %5 : i64
%29 = llvm.select %25, %6, %28 : i1, i1
%30 = llvm.icmp "eq" %arg4, %5 : i64
llvm.cond_br %30, ^bb1, ^bb2
^bb1:
llvm.cond_br %29, ^bb6, ^bb3(%8 : i64)
^bb2:
%31 = llvm.getelementptr inbounds|nuw %21[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i64
%33 = llvm.icmp "eq" %32, %3 : i64
llvm.cond_br %33, ^bb3(%5 : i64), ^bb6
^bb3(%34: i64):
%35 = llvm.icmp "ugt" %34, %arg3 : i64
llvm.cond_br %35, ^bb17(%9 : i64), ^bb4
^bb4:
%36 = llvm.getelementptr inbounds %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%37 = llvm.insertelement %arg5, %10[%9 : i64] : vector<8xf32>
%38 = llvm.shufflevector %37, %10 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%39 = llvm.insertelement %arg6, %10[%9 : i64] : vector<8xf32>
%40 = llvm.shufflevector %39, %10 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%41 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb5(%34, %9 : i64, i64)
^bb5(%42: i64, %43: i64):
%44 = llvm.mul %43, %arg4 : i64
%45 = llvm.getelementptr inbounds %arg1[%44] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%46 = llvm.load %45 {alignment = 4 : i64, noalias_scopes = [#alias_scope13]} : !llvm.ptr -> vector<8xf32>
%47 = llvm.getelementptr inbounds %36[%44] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%48 = llvm.load %47 {alignment = 4 : i64, noalias_scopes = [#alias_scope13]} : !llvm.ptr -> vector<8xf32>
%49 = llvm.fmul %38, %46 : vector<8xf32>
%50 = llvm.fmul %40, %48 : vector<8xf32>
%51 = llvm.shufflevector %49, %50 [0, 8, 1, 9, 2, 10, 3, 11] : vector<8xf32> 
%52 = llvm.mul %43, %24 : i64
%53 = llvm.getelementptr inbounds|nuw %41[%52] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %51, %53 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%54 = llvm.shufflevector %49, %50 [4, 12, 5, 13, 6, 14, 7, 15] : vector<8xf32> 
%55 = llvm.getelementptr inbounds|nuw %53[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %54, %55 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%56 = llvm.add %42, %34 : i64
%57 = llvm.icmp "ugt" %56, %arg3 : i64
llvm.cond_br %57, ^bb17(%42 : i64), ^bb5(%56, %42 : i64, i64)
^bb6:
%58 = llvm.getelementptr inbounds|nuw %21[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> i64
%60 = llvm.icmp "eq" %59, %5 : i64
%61 = llvm.icmp "ne" %27, %9 : i64
%62 = llvm.select %60, %61, %12 : i1, i1
llvm.cond_br %62, ^bb7, ^bb10
^bb7:
%63 = llvm.icmp "eq" %arg3, %9 : i64
llvm.cond_br %63, ^bb17(%9 : i64), ^bb8
^bb8:
%64 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%65 = llvm.getelementptr inbounds %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%66 = llvm.insertelement %arg5, %10[%9 : i64] : vector<8xf32>
%67 = llvm.shufflevector %66, %10 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%68 = llvm.insertelement %arg6, %10[%9 : i64] : vector<8xf32>
%69 = llvm.shufflevector %68, %10 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%70 = llvm.getelementptr inbounds %64[%27] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.br ^bb9(%9 : i64)
^bb9(%71: i64):
%72 = llvm.mul %71, %24 : i64
%73 = llvm.shl %71, %19 : i64
%74 = llvm.getelementptr inbounds %arg1[%73] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%75 = llvm.load %74 {alignment = 4 : i64, noalias_scopes = [#alias_scope14]} : !llvm.ptr -> vector<8xf32>
%76 = llvm.getelementptr inbounds %65[%73] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%77 = llvm.load %76 {alignment = 4 : i64, noalias_scopes = [#alias_scope14]} : !llvm.ptr -> vector<8xf32>
%78 = llvm.fmul %67, %75 : vector<8xf32>
%79 = llvm.fmul %69, %77 : vector<8xf32>
%80 = llvm.getelementptr inbounds %64[%72] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %78, %80 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%81 = llvm.getelementptr inbounds %70[%72] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %79, %81 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%82 = llvm.add %71, %5 overflow<nuw> : i64
%83 = llvm.icmp "eq" %82, %arg3 : i64
llvm.cond_br %83, ^bb17(%arg3 : i64), ^bb9(%82 : i64)
^bb10:
%84 = llvm.icmp "ult" %arg3, %13 : i64
%85 = llvm.select %29, %6, %84 : i1, i1
llvm.cond_br %85, ^bb17(%9 : i64), ^bb11
^bb11:
%86 = llvm.getelementptr inbounds %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%87 = llvm.insertelement %arg5, %10[%9 : i64] : vector<8xf32>
%88 = llvm.shufflevector %87, %10 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%89 = llvm.insertelement %arg6, %10[%9 : i64] : vector<8xf32>
%90 = llvm.shufflevector %89, %10 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%91 = llvm.getelementptr inbounds|nuw %22[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%92 = llvm.getelementptr inbounds|nuw %22[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%93 = llvm.getelementptr inbounds|nuw %22[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%94 = llvm.getelementptr inbounds|nuw %22[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%95 = llvm.getelementptr inbounds|nuw %22[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%96 = llvm.getelementptr inbounds|nuw %22[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%97 = llvm.getelementptr inbounds|nuw %22[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%98 = llvm.getelementptr inbounds|nuw %22[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%99 = llvm.getelementptr inbounds|nuw %22[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%100 = llvm.getelementptr inbounds|nuw %22[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%101 = llvm.getelementptr inbounds|nuw %22[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%102 = llvm.getelementptr inbounds|nuw %22[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%103 = llvm.getelementptr inbounds|nuw %22[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%104 = llvm.getelementptr inbounds|nuw %22[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%105 = llvm.getelementptr inbounds|nuw %22[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%106 = llvm.getelementptr inbounds|nuw %22[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%107 = llvm.getelementptr inbounds|nuw %22[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%108 = llvm.getelementptr inbounds|nuw %22[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%109 = llvm.getelementptr inbounds|nuw %22[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%110 = llvm.getelementptr inbounds|nuw %22[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%111 = llvm.getelementptr inbounds|nuw %22[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb13(%13, %9 : i64, i64)
^bb12:
%112 = llvm.add %114, %13 : i64
%113 = llvm.icmp "ugt" %112, %arg3 : i64
llvm.cond_br %113, ^bb17(%114 : i64), ^bb13(%112, %114 : i64, i64)
^bb13(%114: i64, %115: i64):
llvm.br ^bb14(%9 : i64)
^bb14(%116: i64):
%117 = llvm.or disjoint %115, %116 : i64
%118 = llvm.shl %117, %19 : i64
%119 = llvm.getelementptr inbounds %arg1[%118] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%120 = llvm.load %119 {alignment = 4 : i64, noalias_scopes = [#alias_scope15]} : !llvm.ptr -> vector<8xf32>
%121 = llvm.getelementptr inbounds %86[%118] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%122 = llvm.load %121 {alignment = 4 : i64, noalias_scopes = [#alias_scope15]} : !llvm.ptr -> vector<8xf32>
%123 = llvm.fmul %88, %120 : vector<8xf32>
%124 = llvm.fmul %90, %122 : vector<8xf32>
%125 = llvm.shl %116, %20 overflow<nsw, nuw> : i64
%126 = llvm.getelementptr inbounds|nuw %22[%125] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %123, %126 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%127 = llvm.getelementptr inbounds|nuw %126[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %124, %127 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%128 = llvm.add %116, %5 overflow<nsw, nuw> : i64
%129 = llvm.icmp "eq" %128, %13 : i64
llvm.cond_br %129, ^bb15, ^bb14(%128 : i64)
^bb15:
%130 = llvm.load %22 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%131 = llvm.load %91 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%132 = llvm.shufflevector %130, %131 [0, 1, 2, 3, 8, 9, 10, 11] : vector<8xf32> 
llvm.store %132, %22 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%133 = llvm.shufflevector %130, %131 [4, 5, 6, 7, 12, 13, 14, 15] : vector<8xf32> 
llvm.store %133, %91 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%134 = llvm.load %92 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%135 = llvm.load %93 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%136 = llvm.shufflevector %134, %135 [0, 1, 2, 3, 8, 9, 10, 11] : vector<8xf32> 
llvm.store %136, %92 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%137 = llvm.shufflevector %134, %135 [4, 5, 6, 7, 12, 13, 14, 15] : vector<8xf32> 
llvm.store %137, %93 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%138 = llvm.load %94 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%139 = llvm.load %95 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%140 = llvm.shufflevector %138, %139 [0, 1, 2, 3, 8, 9, 10, 11] : vector<8xf32> 
llvm.store %140, %94 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%141 = llvm.shufflevector %138, %139 [4, 5, 6, 7, 12, 13, 14, 15] : vector<8xf32> 
llvm.store %141, %95 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%142 = llvm.load %96 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%143 = llvm.load %97 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%144 = llvm.shufflevector %142, %143 [0, 1, 2, 3, 8, 9, 10, 11] : vector<8xf32> 
llvm.store %144, %96 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%145 = llvm.shufflevector %142, %143 [4, 5, 6, 7, 12, 13, 14, 15] : vector<8xf32> 
llvm.store %145, %97 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%146 = llvm.load %22 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%147 = llvm.load %98 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%148 = llvm.shufflevector %146, %147 [0, 1, 8, 9, 4, 5, 12, 13] : vector<8xf32> 
llvm.store %148, %22 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%149 = llvm.shufflevector %146, %147 [2, 3, 10, 11, 6, 7, 14, 15] : vector<8xf32> 
llvm.store %149, %98 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%150 = llvm.load %99 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%151 = llvm.load %100 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%152 = llvm.shufflevector %150, %151 [0, 1, 8, 9, 4, 5, 12, 13] : vector<8xf32> 
llvm.store %152, %99 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%153 = llvm.shufflevector %150, %151 [2, 3, 10, 11, 6, 7, 14, 15] : vector<8xf32> 
llvm.store %153, %100 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%154 = llvm.load %101 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%155 = llvm.load %102 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%156 = llvm.shufflevector %154, %155 [0, 1, 8, 9, 4, 5, 12, 13] : vector<8xf32> 
llvm.store %156, %101 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%157 = llvm.shufflevector %154, %155 [2, 3, 10, 11, 6, 7, 14, 15] : vector<8xf32> 
llvm.store %157, %102 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%158 = llvm.load %103 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%159 = llvm.load %104 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%160 = llvm.shufflevector %158, %159 [0, 1, 8, 9, 4, 5, 12, 13] : vector<8xf32> 
llvm.store %160, %103 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%161 = llvm.shufflevector %158, %159 [2, 3, 10, 11, 6, 7, 14, 15] : vector<8xf32> 
llvm.store %161, %104 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%162 = llvm.load %22 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%163 = llvm.load %105 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%164 = llvm.shufflevector %162, %163 [0, 8, 2, 10, 4, 12, 6, 14] : vector<8xf32> 
llvm.store %164, %22 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%165 = llvm.shufflevector %162, %163 [1, 9, 3, 11, 5, 13, 7, 15] : vector<8xf32> 
llvm.store %165, %105 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%166 = llvm.load %106 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%167 = llvm.load %107 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%168 = llvm.shufflevector %166, %167 [0, 8, 2, 10, 4, 12, 6, 14] : vector<8xf32> 
llvm.store %168, %106 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%169 = llvm.shufflevector %166, %167 [1, 9, 3, 11, 5, 13, 7, 15] : vector<8xf32> 
llvm.store %169, %107 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%170 = llvm.load %108 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%171 = llvm.load %109 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%172 = llvm.shufflevector %170, %171 [0, 8, 2, 10, 4, 12, 6, 14] : vector<8xf32> 
llvm.store %172, %108 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%173 = llvm.shufflevector %170, %171 [1, 9, 3, 11, 5, 13, 7, 15] : vector<8xf32> 
llvm.store %173, %109 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%174 = llvm.load %110 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%175 = llvm.load %111 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%176 = llvm.shufflevector %174, %175 [0, 8, 2, 10, 4, 12, 6, 14] : vector<8xf32> 
llvm.store %176, %110 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%177 = llvm.shufflevector %174, %175 [1, 9, 3, 11, 5, 13, 7, 15] : vector<8xf32> 
llvm.store %177, %111 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%178 = llvm.shl %115, %19 : i64
llvm.br ^bb16(%9 : i64)
^bb16(%179: i64):
%180 = llvm.getelementptr inbounds|nuw %22[%179] : (!llvm.ptr, i64) -> !llvm.ptr, vector<8xf32>
%181 = llvm.load %180 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%182 = llvm.getelementptr inbounds|nuw %21[%179] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%183 = llvm.load %182 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%184 = llvm.getelementptr inbounds|nuw %183[%178] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %181, %184 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%185 = llvm.add %179, %5 overflow<nsw, nuw> : i64
%186 = llvm.icmp "eq" %185, %8 : i64
llvm.cond_br %186, ^bb12, ^bb16(%185 : i64)
^bb17(%187: i64):
%188 = llvm.icmp "ult" %187, %arg3 : i64
llvm.cond_br %188, ^bb18, ^bb24
^bb18:
%189 = llvm.icmp "eq" %27, %9 : i64
%190 = llvm.getelementptr %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.br ^bb19(%187 : i64)
^bb19(%191: i64):
%192 = llvm.mul %191, %24 : i64
%193 = llvm.mul %191, %arg4 : i64
%194 = llvm.getelementptr %arg1[%193] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%195 = llvm.getelementptr %190[%193] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.br ^bb20(%9 : i64)
^bb20(%196: i64):
%197 = llvm.getelementptr inbounds|nuw %21[%196] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%198 = llvm.load %197 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%199 = llvm.getelementptr inbounds|nuw %198[%192] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%200 = llvm.getelementptr %194[%196] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%201 = llvm.load %200 {alignment = 4 : i64} : !llvm.ptr -> f32
%202 = llvm.fmul %arg5, %201 : f32
llvm.store %202, %199 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.cond_br %189, ^bb22, ^bb21
^bb21:
%203 = llvm.getelementptr %195[%196] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%204 = llvm.load %203 {alignment = 4 : i64} : !llvm.ptr -> f32
%205 = llvm.fmul %arg6, %204 : f32
%206 = llvm.getelementptr inbounds|nuw %199[%27] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %205, %206 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.br ^bb22
^bb22:
%207 = llvm.add %196, %5 overflow<nsw, nuw> : i64
%208 = llvm.icmp "eq" %207, %arg4 : i64
llvm.cond_br %208, ^bb23, ^bb20(%207 : i64)
^bb23:
%209 = llvm.add %191, %5 overflow<nuw> : i64
%210 = llvm.icmp "eq" %209, %arg3 : i64
llvm.cond_br %210, ^bb24, ^bb19(%209 : i64)
^bb24:
llvm.return
}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func internal unnamed_addr fastcc @__cotan_fft_s.allocate(%arg0: i64) -> !llvm.ptr attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(64 : i64) : i64
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.addressof @__cotan_fft_s.str : !llvm.ptr
%4 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%5 = llvm.call @posix_memalign(%4, %1, %arg0) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, i64) -> i32
%6 = llvm.icmp "eq" %5, %2 : i32
llvm.cond_br %6, ^bb2, ^bb1
^bb1:
llvm.call @__cotan_fault(%3) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%7 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.return %7 : !llvm.ptr
}
llvm.func internal unnamed_addr fastcc @__cotan_fft_s.tabulate(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: i64, %arg2: i64, %arg3: i64 {llvm.range = #llvm.constant_range<i64, 0, 3>}, %arg4: i1 {llvm.zeroext}) -> !llvm.struct<(ptr, i64)> attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(256 : i64) : i64
%4 = llvm.mlir.constant(-3.1415926535897931 : f64) : f64
%5 = llvm.mlir.constant(-256 : i64) : i64
%6 = llvm.mlir.constant(3 : i64) : i64
%7 = llvm.mlir.poison : !llvm.struct<(ptr, i64)>
%8 = llvm.alloca %0 x !llvm.array<256 x f64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%9 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%10 = llvm.icmp "sgt" %arg1, %1 : i64
llvm.cond_br %10, ^bb1, ^bb10
^bb1:
%11 = llvm.shl %arg2, %2 overflow<nsw> : i64
%12 = llvm.sitofp %arg2 : i64 to f64
%13 = llvm.getelementptr %9[%arg1] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.br ^bb2(%arg1, %1, %1 : i64, i64, i64)
^bb2(%14: i64, %15: i64, %16: i64):
%17 = llvm.intr.smax(%14, %2) : (i64, i64) -> i64
%18 = llvm.intr.smin(%17, %3) : (i64, i64) -> i64
%19 = llvm.intr.smax(%14, %2) : (i64, i64) -> i64
%20 = llvm.intr.smin(%19, %3) : (i64, i64) -> i64
%21 = llvm.sub %arg1, %15 overflow<nsw> : i64
%22 = llvm.icmp "sgt" %21, %1 : i64
llvm.cond_br %22, ^bb5(%1, %16 : i64, i64), ^bb3(%16 : i64)
^bb3(%23: i64):
%24 = llvm.icmp "sgt" %21, %1 : i64
llvm.cond_br %24, ^bb4, ^bb9
^bb4:
%25 = llvm.getelementptr inbounds|nuw %9[%15] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%26 = llvm.getelementptr %13[%15] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.br ^bb8(%1 : i64)
^bb5(%27: i64, %28: i64):
%29 = llvm.icmp "sgt" %28, %arg2 : i64
%30 = llvm.select %29, %11, %1 : i1, i64
%31 = llvm.sub %28, %30 overflow<nsw> : i64
%32 = llvm.sitofp %31 : i64 to f64
%33 = llvm.fdiv %32, %12 : f64
%34 = llvm.fmul %33, %4 : f64
%35 = llvm.getelementptr inbounds|nuw %8[%27] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %34, %35 {alignment = 8 : i64} : f64, !llvm.ptr
%36 = llvm.add %27, %15 overflow<nsw, nuw> : i64
%37 = llvm.shl %36, %2 overflow<nsw, nuw> : i64
%38 = llvm.or disjoint %37, %2 : i64
%39 = llvm.select %arg4, %38, %arg3 : i1, i64
%40 = llvm.add %39, %28 overflow<nsw> : i64
llvm.br ^bb6(%40 : i64)
^bb6(%41: i64):
%42 = llvm.icmp "slt" %41, %11 : i64
%43 = llvm.sub %41, %11 overflow<nsw> : i64
llvm.cond_br %42, ^bb7, ^bb6(%43 : i64)
^bb7:
%44 = llvm.add %27, %2 overflow<nsw, nuw> : i64
%45 = llvm.icmp "eq" %44, %20 : i64
llvm.cond_br %45, ^bb3(%41 : i64), ^bb5(%44, %41 : i64, i64)
^bb8(%46: i64):
%47 = llvm.getelementptr inbounds|nuw %8[%46] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> f64
%49 = llvm.intr.cos(%48) : (f64) -> f64
%50 = llvm.fptrunc %49 : f64 to f32
%51 = llvm.getelementptr inbounds|nuw %25[%46] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %50, %51 {alignment = 4 : i64} : f32, !llvm.ptr
%52 = llvm.intr.sin(%48) : (f64) -> f64
%53 = llvm.fptrunc %52 : f64 to f32
%54 = llvm.getelementptr %26[%46] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %53, %54 {alignment = 4 : i64} : f32, !llvm.ptr
%55 = llvm.add %46, %2 overflow<nsw, nuw> : i64
%56 = llvm.icmp "eq" %55, %18 : i64
llvm.cond_br %56, ^bb9, ^bb8(%55 : i64)
^bb9:
%57 = llvm.add %15, %3 overflow<nsw, nuw> : i64
%58 = llvm.icmp "slt" %57, %arg1 : i64
%59 = llvm.add %14, %5 : i64
llvm.cond_br %58, ^bb2(%59, %57, %23 : i64, i64, i64), ^bb10
^bb10:
%60 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%61 = llvm.shl %arg1, %6 overflow<nsw> : i64
%62 = llvm.getelementptr inbounds %60[%61] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %62, %arg0 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%63 = llvm.insertvalue %9, %7[0] : !llvm.struct<(ptr, i64)> 
%64 = llvm.insertvalue %arg1, %63[1] : !llvm.struct<(ptr, i64)> 
llvm.return %64 : !llvm.struct<(ptr, i64)>
}
llvm.func internal unnamed_addr fastcc @__cotan_fft_s.make_filter(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(-32 : i64) : i64
%3 = llvm.mlir.constant(48 : i64) : i64
%4 = llvm.mlir.constant(4 : i64) : i64
%5 = llvm.mlir.constant(32 : i64) : i64
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(3 : i64) : i64
%8 = llvm.mlir.constant(24 : i64) : i64
%9 = llvm.mlir.constant(1 : i64) : i64
%10 = llvm.mlir.constant(0 : i64) : i64
%11 = llvm.mlir.constant(64 : i64) : i64
%12 = llvm.mlir.constant(72 : i64) : i64
%13 = llvm.mlir.constant(0.000000e+00 : f32) : f32
%14 = llvm.mlir.constant(80 : i64) : i64
%15 = llvm.mlir.constant(88 : i64) : i64
%16 = llvm.mlir.constant(2 : i64) : i64
%17 = llvm.alloca %0 x !llvm.struct<"struct.Work", (struct<"struct.Planes", (ptr, i64)>, struct<"struct.Planes", (ptr, i64)>, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%18 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.intr.experimental.noalias.scope.decl #alias_scope16
%20 = llvm.and %19, %2 : i64
%21 = llvm.add %20, %3 : i64
%22 = llvm.shl %21, %4 : i64
%23 = llvm.or disjoint %22, %5 : i64
%24 = llvm.call fastcc tail @__cotan_fft_s.allocate(%23) {noalias_scopes = [#alias_scope16]} : (i64) -> !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %24[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %25, %17 {alias_scopes = [#alias_scope16], alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%26 = llvm.getelementptr inbounds|nuw %17[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %21, %26 {alias_scopes = [#alias_scope16], alignment = 8 : i64} : i64, !llvm.ptr
%27 = llvm.getelementptr inbounds|nuw %17[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.shl %21, %7 : i64
%29 = llvm.getelementptr inbounds|nuw %25[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %29, %27 {alias_scopes = [#alias_scope16], alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %17[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %21, %30 {alias_scopes = [#alias_scope16], alignment = 8 : i64} : i64, !llvm.ptr
%31 = llvm.getelementptr inbounds|nuw %17[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %9, %31 {alias_scopes = [#alias_scope16], alignment = 8 : i64} : i64, !llvm.ptr
%32 = llvm.icmp "eq" %19, %10 : i64
llvm.cond_br %32, ^bb7, ^bb1
^bb1:
%33 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.uitofp %19 : i64 to f32
%36 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.uitofp %19 : i64 to f32
%39 = llvm.getelementptr %25[%21] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.br ^bb2(%10 : i64)
^bb2(%40: i64):
%41 = llvm.sub %19, %40 overflow<nuw> : i64
%42 = llvm.intr.umin(%40, %41) : (i64, i64) -> i64
%43 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
%44 = llvm.icmp "ult" %42, %43 : i64
llvm.cond_br %44, ^bb3, ^bb4(%13 : f32)
^bb3:
%45 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%46 = llvm.getelementptr inbounds|nuw %45[%42] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%47 = llvm.load %46 {alignment = 4 : i64} : !llvm.ptr -> f32
%48 = llvm.fdiv %47, %35 : f32
llvm.br ^bb4(%48 : f32)
^bb4(%49: f32):
%50 = llvm.getelementptr inbounds|nuw %25[%40] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %49, %50 {alignment = 4 : i64} : f32, !llvm.ptr
%51 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
%52 = llvm.icmp "ult" %42, %51 : i64
llvm.cond_br %52, ^bb5, ^bb6(%13 : f32)
^bb5:
%53 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%54 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%55 = llvm.getelementptr %53[%54] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%56 = llvm.getelementptr %55[%42] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%57 = llvm.load %56 {alignment = 4 : i64} : !llvm.ptr -> f32
%58 = llvm.fdiv %57, %38 : f32
llvm.br ^bb6(%58 : f32)
^bb6(%59: f32):
%60 = llvm.getelementptr %39[%40] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %59, %60 {alignment = 4 : i64} : f32, !llvm.ptr
%61 = llvm.add %40, %9 overflow<nuw> : i64
%62 = llvm.icmp "eq" %61, %19 : i64
llvm.cond_br %62, ^bb7, ^bb2(%61 : i64)
^bb7:
llvm.call fastcc @__cotan_fft_s.stockham(%17, %arg0) : (!llvm.ptr, !llvm.ptr) -> ()
%63 = llvm.getelementptr inbounds|nuw %arg0[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %63 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%64 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %19, %64 {alignment = 8 : i64} : i64, !llvm.ptr
%65 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%66 = llvm.shl %19, %16 : i64
"llvm.intr.memcpy"(%arg1, %65, %66) <{arg_attrs = [{llvm.align = 4 : i64}, {llvm.align = 4 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%67 = llvm.getelementptr inbounds|nuw %arg1[%19] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%68 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%69 = llvm.getelementptr inbounds %65[%68] : (!llvm.ptr, i64) -> !llvm.ptr, f32
"llvm.intr.memcpy"(%67, %69, %66) <{arg_attrs = [{llvm.align = 4 : i64}, {llvm.align = 4 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.call tail @free(%24) {no_unwind} : (!llvm.ptr) -> ()
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fft_s.radix_of(%arg0: i64) -> i64 attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(3 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(4 : i64) : i64
%3 = llvm.mlir.constant(2 : i64) : i64
%4 = llvm.mlir.constant(31 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.and %arg0, %0 : i64
%7 = llvm.icmp "eq" %6, %1 : i64
llvm.cond_br %7, ^bb5(%2 : i64), ^bb1
^bb1:
%8 = llvm.icmp "ult" %arg0, %3 : i64
llvm.cond_br %8, ^bb5(%1 : i64), ^bb2
^bb2:
%9 = llvm.intr.umin(%arg0, %4) : (i64, i64) -> i64
llvm.br ^bb3(%3 : i64)
^bb3(%10: i64):
%11 = llvm.urem %arg0, %10 : i64
%12 = llvm.icmp "eq" %11, %1 : i64
llvm.cond_br %12, ^bb5(%10 : i64), ^bb4
^bb4:
%13 = llvm.add %10, %5 overflow<nsw, nuw> : i64
%14 = llvm.icmp "eq" %10, %9 : i64
llvm.cond_br %14, ^bb5(%1 : i64), ^bb3(%13 : i64)
^bb5(%15: i64):
llvm.return %15 : i64
}
llvm.func @posix_memalign(!llvm.ptr, i64, i64) -> i32 attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func internal unnamed_addr fastcc @__cotan_fft_s.stockham(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: !llvm.ptr {llvm.readonly}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(128 : i64) : i64
%4 = llvm.mlir.constant(64 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(24 : i64) : i64
%7 = llvm.mlir.constant(32 : i64) : i64
%8 = llvm.mlir.constant(40 : i64) : i64
%9 = llvm.mlir.constant(96 : i64) : i64
%10 = llvm.mlir.constant(160 : i64) : i64
%11 = llvm.mlir.constant(4 : i64) : i64
%12 = llvm.mlir.constant(false) : i1
%13 = llvm.mlir.constant(7 : i64) : i64
%14 = llvm.mlir.constant(0 : i64) : i64
%15 = llvm.mlir.constant(-1 : i64) : i64
%16 = llvm.mlir.constant(-8 : i64) : i64
%17 = llvm.mlir.constant(20 : i64) : i64
%18 = llvm.mlir.constant(5 : i64) : i64
%19 = llvm.mlir.constant(3 : i64) : i64
%20 = llvm.mlir.constant(0.000000e+00 : f32) : f32
%21 = llvm.mlir.constant(dense<0.000000e+00> : vector<8xf32>) : vector<8xf32>
%22 = llvm.mlir.poison : vector<8xf32>
%23 = llvm.mlir.constant(-5 : i64) : i64
%24 = llvm.mlir.constant(true) : i1
%25 = llvm.mlir.constant(2 : i64) : i64
%26 = llvm.mlir.constant(12 : i64) : i64
%27 = llvm.mlir.constant(9223372036854775800 : i64) : i64
%28 = llvm.alloca %0 x !llvm.struct<"struct.Planes", (ptr, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%29 = llvm.alloca %0 x !llvm.array<31 x struct<"struct.Lanes", (vector<8xf32>, vector<8xf32>)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%30 = llvm.alloca %0 x !llvm.array<16 x struct<"struct.Lanes", (vector<8xf32>, vector<8xf32>)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%31 = llvm.alloca %0 x !llvm.array<16 x struct<"struct.Lanes", (vector<8xf32>, vector<8xf32>)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%32 = llvm.alloca %0 x !llvm.array<31 x struct<"struct.Lanes", (vector<8xf32>, vector<8xf32>)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%33 = llvm.alloca %0 x !llvm.array<16 x struct<"struct.Lanes", (vector<8xf32>, vector<8xf32>)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%34 = llvm.alloca %0 x !llvm.array<16 x struct<"struct.Lanes", (vector<8xf32>, vector<8xf32>)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%35 = llvm.alloca %0 x !llvm.array<31 x struct<"struct.Lanes", (vector<8xf32>, vector<8xf32>)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%36 = llvm.getelementptr inbounds|nuw %arg1[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.icmp "ugt" %37, %2 : i64
%39 = llvm.getelementptr inbounds|nuw %32[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.getelementptr inbounds|nuw %32[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.cond_br %38, ^bb1, ^bb60
^bb1:
%41 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.getelementptr inbounds|nuw %arg1[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.getelementptr inbounds|nuw %arg1[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.getelementptr inbounds|nuw %29[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.getelementptr inbounds|nuw %29[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.getelementptr inbounds|nuw %29[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.getelementptr inbounds|nuw %29[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%37, %2 : i64, i64)
^bb2(%51: i64, %52: i64):
%53 = llvm.udiv %51, %52 : i64
%54 = llvm.call fastcc tail @__cotan_fft_s.radix_of(%53) : (i64) -> i64
%55 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%56 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> i64
%57 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%58 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> i64
%59 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%60 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i64
%61 = llvm.udiv %51, %54 : i64
%62 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> i64
%63 = llvm.mul %62, %61 : i64
%64 = llvm.mul %62, %52 : i64
%65 = llvm.icmp "eq" %54, %11 : i64
%66 = llvm.icmp "eq" %64, %2 : i64
%67 = llvm.select %65, %66, %12 : i1, i1
%68 = llvm.and %63, %13 : i64
%69 = llvm.icmp "eq" %68, %14 : i64
%70 = llvm.select %67, %69, %12 : i1, i1
llvm.cond_br %70, ^bb3, ^bb6
^bb3:
%71 = llvm.icmp "eq" %63, %14 : i64
llvm.cond_br %71, ^bb59, ^bb4
^bb4:
%72 = llvm.getelementptr inbounds %59[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%73 = llvm.getelementptr inbounds %55[%56] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%74 = llvm.shl %63, %2 : i64
%75 = llvm.mul %63, %19 : i64
%76 = llvm.getelementptr inbounds %57[%58] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.br ^bb5(%14 : i64)
^bb5(%77: i64):
%78 = llvm.getelementptr inbounds %59[%77] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%79 = llvm.load %78 {alignment = 4 : i64, noalias_scopes = [#alias_scope17]} : !llvm.ptr -> vector<8xf32>
%80 = llvm.getelementptr inbounds %72[%77] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%81 = llvm.load %80 {alignment = 4 : i64, noalias_scopes = [#alias_scope17]} : !llvm.ptr -> vector<8xf32>
%82 = llvm.shl %77, %2 : i64
%83 = llvm.getelementptr inbounds %59[%82] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%84 = llvm.load %83 {alignment = 4 : i64, noalias_scopes = [#alias_scope18]} : !llvm.ptr -> vector<8xf32>
%85 = llvm.getelementptr inbounds %72[%82] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%86 = llvm.load %85 {alignment = 4 : i64, noalias_scopes = [#alias_scope18]} : !llvm.ptr -> vector<8xf32>
%87 = llvm.or disjoint %82, %5 : i64
%88 = llvm.getelementptr inbounds %59[%87] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%89 = llvm.load %88 {alignment = 4 : i64, noalias_scopes = [#alias_scope19]} : !llvm.ptr -> vector<8xf32>
%90 = llvm.getelementptr inbounds %72[%87] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%91 = llvm.load %90 {alignment = 4 : i64, noalias_scopes = [#alias_scope19]} : !llvm.ptr -> vector<8xf32>
%92 = llvm.shufflevector %84, %89 [0, 2, 4, 6, 8, 10, 12, 14] : vector<8xf32> 
%93 = llvm.shufflevector %86, %91 [0, 2, 4, 6, 8, 10, 12, 14] : vector<8xf32> 
%94 = llvm.getelementptr inbounds %55[%77] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%95 = llvm.load %94 {alignment = 4 : i64, noalias_scopes = [#alias_scope20]} : !llvm.ptr -> vector<8xf32>
%96 = llvm.getelementptr inbounds %73[%77] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%97 = llvm.load %96 {alignment = 4 : i64, noalias_scopes = [#alias_scope20]} : !llvm.ptr -> vector<8xf32>
%98 = llvm.add %77, %63 : i64
%99 = llvm.getelementptr inbounds %55[%98] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%100 = llvm.load %99 {alignment = 4 : i64, noalias_scopes = [#alias_scope21]} : !llvm.ptr -> vector<8xf32>
%101 = llvm.getelementptr inbounds %73[%98] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%102 = llvm.load %101 {alignment = 4 : i64, noalias_scopes = [#alias_scope21]} : !llvm.ptr -> vector<8xf32>
%103 = llvm.add %77, %74 : i64
%104 = llvm.getelementptr inbounds %55[%103] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%105 = llvm.load %104 {alignment = 4 : i64, noalias_scopes = [#alias_scope22]} : !llvm.ptr -> vector<8xf32>
%106 = llvm.getelementptr inbounds %73[%103] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%107 = llvm.load %106 {alignment = 4 : i64, noalias_scopes = [#alias_scope22]} : !llvm.ptr -> vector<8xf32>
%108 = llvm.add %77, %75 : i64
%109 = llvm.getelementptr inbounds %55[%108] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%110 = llvm.load %109 {alignment = 4 : i64, noalias_scopes = [#alias_scope23]} : !llvm.ptr -> vector<8xf32>
%111 = llvm.getelementptr inbounds %73[%108] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%112 = llvm.load %111 {alignment = 4 : i64, noalias_scopes = [#alias_scope23]} : !llvm.ptr -> vector<8xf32>
%113 = llvm.fadd %95, %105 : vector<8xf32>
%114 = llvm.fadd %97, %107 : vector<8xf32>
%115 = llvm.fadd %100, %110 : vector<8xf32>
%116 = llvm.fadd %102, %112 : vector<8xf32>
%117 = llvm.fsub %95, %105 : vector<8xf32>
%118 = llvm.fsub %97, %107 : vector<8xf32>
%119 = llvm.fsub %100, %110 : vector<8xf32>
%120 = llvm.fsub %102, %112 : vector<8xf32>
%121 = llvm.fadd %113, %115 : vector<8xf32>
%122 = llvm.fadd %114, %116 : vector<8xf32>
%123 = llvm.fadd %117, %120 : vector<8xf32>
%124 = llvm.fsub %118, %119 : vector<8xf32>
%125 = llvm.fneg %81 : vector<8xf32>
%126 = llvm.fmul %124, %125 : vector<8xf32>
%127 = llvm.intr.fmuladd(%123, %79, %126) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%128 = llvm.fmul %79, %124 : vector<8xf32>
%129 = llvm.intr.fmuladd(%123, %81, %128) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%130 = llvm.fsub %113, %115 : vector<8xf32>
%131 = llvm.fsub %114, %116 : vector<8xf32>
%132 = llvm.fneg %93 : vector<8xf32>
%133 = llvm.fmul %131, %132 : vector<8xf32>
%134 = llvm.intr.fmuladd(%130, %92, %133) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%135 = llvm.fmul %92, %131 : vector<8xf32>
%136 = llvm.intr.fmuladd(%130, %93, %135) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%137 = llvm.fsub %117, %120 : vector<8xf32>
%138 = llvm.fadd %118, %119 : vector<8xf32>
%139 = llvm.fmul %81, %132 : vector<8xf32>
%140 = llvm.intr.fmuladd(%79, %92, %139) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%141 = llvm.fmul %81, %92 : vector<8xf32>
%142 = llvm.intr.fmuladd(%79, %93, %141) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%143 = llvm.fneg %142 : vector<8xf32>
%144 = llvm.fmul %138, %143 : vector<8xf32>
%145 = llvm.intr.fmuladd(%137, %140, %144) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%146 = llvm.fmul %140, %138 : vector<8xf32>
%147 = llvm.intr.fmuladd(%137, %142, %146) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%148 = llvm.shl %77, %25 : i64
%149 = llvm.getelementptr inbounds|nuw %57[%148] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%150 = llvm.shufflevector %121, %134 [0, 8, 1, 9, 2, 10, 3, 11] : vector<8xf32> 
%151 = llvm.shufflevector %127, %145 [0, 8, 1, 9, 2, 10, 3, 11] : vector<8xf32> 
%152 = llvm.shufflevector %150, %151 [0, 8, 1, 9, 2, 10, 3, 11] : vector<8xf32> 
llvm.store %152, %149 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%153 = llvm.shufflevector %150, %151 [4, 12, 5, 13, 6, 14, 7, 15] : vector<8xf32> 
%154 = llvm.getelementptr inbounds|nuw %149[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %153, %154 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%155 = llvm.shufflevector %121, %134 [4, 12, 5, 13, 6, 14, 7, 15] : vector<8xf32> 
%156 = llvm.shufflevector %127, %145 [4, 12, 5, 13, 6, 14, 7, 15] : vector<8xf32> 
%157 = llvm.shufflevector %155, %156 [0, 8, 1, 9, 2, 10, 3, 11] : vector<8xf32> 
%158 = llvm.getelementptr inbounds|nuw %149[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %157, %158 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%159 = llvm.shufflevector %155, %156 [4, 12, 5, 13, 6, 14, 7, 15] : vector<8xf32> 
%160 = llvm.getelementptr inbounds|nuw %149[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %159, %160 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%161 = llvm.getelementptr inbounds|nuw %76[%148] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%162 = llvm.shufflevector %122, %136 [0, 8, 1, 9, 2, 10, 3, 11] : vector<8xf32> 
%163 = llvm.shufflevector %129, %147 [0, 8, 1, 9, 2, 10, 3, 11] : vector<8xf32> 
%164 = llvm.shufflevector %162, %163 [0, 8, 1, 9, 2, 10, 3, 11] : vector<8xf32> 
llvm.store %164, %161 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%165 = llvm.shufflevector %162, %163 [4, 12, 5, 13, 6, 14, 7, 15] : vector<8xf32> 
%166 = llvm.getelementptr inbounds|nuw %161[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %165, %166 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%167 = llvm.shufflevector %122, %136 [4, 12, 5, 13, 6, 14, 7, 15] : vector<8xf32> 
%168 = llvm.shufflevector %129, %147 [4, 12, 5, 13, 6, 14, 7, 15] : vector<8xf32> 
%169 = llvm.shufflevector %167, %168 [0, 8, 1, 9, 2, 10, 3, 11] : vector<8xf32> 
%170 = llvm.getelementptr inbounds|nuw %161[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %169, %170 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%171 = llvm.shufflevector %167, %168 [4, 12, 5, 13, 6, 14, 7, 15] : vector<8xf32> 
%172 = llvm.getelementptr inbounds|nuw %161[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %171, %172 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%173 = llvm.add %77, %5 overflow<nuw> : i64
%174 = llvm.icmp "ult" %173, %63 : i64
llvm.cond_br %174, ^bb5(%173 : i64), ^bb59
^bb6:
%175 = llvm.icmp "eq" %52, %61 : i64
%176 = llvm.and %65, %175 : i1
llvm.cond_br %176, ^bb7, ^bb10
^bb7:
%177 = llvm.add %64, %15 : i64
%178 = llvm.icmp "sgt" %177, %15 : i64
llvm.cond_br %178, ^bb8, ^bb59
^bb8:
%179 = llvm.and %177, %27 : i64
%180 = llvm.getelementptr inbounds %55[%56] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%181 = llvm.shl %63, %2 : i64
%182 = llvm.mul %63, %19 : i64
%183 = llvm.getelementptr inbounds %57[%58] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%184 = llvm.shl %64, %2 : i64
%185 = llvm.mul %64, %19 : i64
llvm.br ^bb9(%179 : i64)
^bb9(%186: i64):
%187 = llvm.getelementptr inbounds|nuw %55[%186] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%188 = llvm.load %187 {alignment = 4 : i64, noalias_scopes = [#alias_scope24]} : !llvm.ptr -> vector<8xf32>
%189 = llvm.getelementptr inbounds|nuw %180[%186] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%190 = llvm.load %189 {alignment = 4 : i64, noalias_scopes = [#alias_scope24]} : !llvm.ptr -> vector<8xf32>
%191 = llvm.add %186, %63 : i64
%192 = llvm.getelementptr inbounds %55[%191] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%193 = llvm.load %192 {alignment = 4 : i64, noalias_scopes = [#alias_scope25]} : !llvm.ptr -> vector<8xf32>
%194 = llvm.getelementptr inbounds %180[%191] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%195 = llvm.load %194 {alignment = 4 : i64, noalias_scopes = [#alias_scope25]} : !llvm.ptr -> vector<8xf32>
%196 = llvm.add %186, %181 : i64
%197 = llvm.getelementptr inbounds %55[%196] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%198 = llvm.load %197 {alignment = 4 : i64, noalias_scopes = [#alias_scope26]} : !llvm.ptr -> vector<8xf32>
%199 = llvm.getelementptr inbounds %180[%196] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%200 = llvm.load %199 {alignment = 4 : i64, noalias_scopes = [#alias_scope26]} : !llvm.ptr -> vector<8xf32>
%201 = llvm.add %186, %182 : i64
%202 = llvm.getelementptr inbounds %55[%201] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%203 = llvm.load %202 {alignment = 4 : i64, noalias_scopes = [#alias_scope27]} : !llvm.ptr -> vector<8xf32>
%204 = llvm.getelementptr inbounds %180[%201] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%205 = llvm.load %204 {alignment = 4 : i64, noalias_scopes = [#alias_scope27]} : !llvm.ptr -> vector<8xf32>
%206 = llvm.fadd %188, %198 : vector<8xf32>
%207 = llvm.fadd %190, %200 : vector<8xf32>
%208 = llvm.fadd %193, %203 : vector<8xf32>
%209 = llvm.fadd %195, %205 : vector<8xf32>
%210 = llvm.fsub %188, %198 : vector<8xf32>
%211 = llvm.fsub %190, %200 : vector<8xf32>
%212 = llvm.fsub %193, %203 : vector<8xf32>
%213 = llvm.fsub %195, %205 : vector<8xf32>
%214 = llvm.fadd %210, %213 : vector<8xf32>
%215 = llvm.fsub %211, %212 : vector<8xf32>
%216 = llvm.fsub %206, %208 : vector<8xf32>
%217 = llvm.fsub %207, %209 : vector<8xf32>
%218 = llvm.fsub %210, %213 : vector<8xf32>
%219 = llvm.fadd %211, %212 : vector<8xf32>
%220 = llvm.fadd %206, %208 : vector<8xf32>
%221 = llvm.fadd %207, %209 : vector<8xf32>
%222 = llvm.getelementptr inbounds|nuw %57[%186] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %220, %222 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%223 = llvm.getelementptr inbounds|nuw %183[%186] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %221, %223 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%224 = llvm.add %186, %64 : i64
%225 = llvm.getelementptr inbounds %57[%224] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %214, %225 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%226 = llvm.getelementptr inbounds %183[%224] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %215, %226 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%227 = llvm.add %186, %184 : i64
%228 = llvm.getelementptr inbounds %57[%227] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %216, %228 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%229 = llvm.getelementptr inbounds %183[%227] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %217, %229 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%230 = llvm.add %186, %185 : i64
%231 = llvm.getelementptr inbounds %57[%230] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %218, %231 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%232 = llvm.getelementptr inbounds %183[%230] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %219, %232 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%233 = llvm.add %186, %16 overflow<nsw> : i64
%234 = llvm.icmp "sgt" %186, %13 : i64
llvm.cond_br %234, ^bb9(%233 : i64), ^bb59
^bb10:
llvm.cond_br %65, ^bb11, ^bb17
^bb11:
%235 = llvm.icmp "ult" %51, %11 : i64
llvm.cond_br %235, ^bb59, ^bb12
^bb12:
%236 = llvm.getelementptr %59[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%237 = llvm.add %64, %15 : i64
%238 = llvm.and %237, %16 : i64
%239 = llvm.icmp "sgt" %237, %15 : i64
%240 = llvm.shl %63, %2 : i64
%241 = llvm.mul %63, %19 : i64
%242 = llvm.shl %64, %2 : i64
%243 = llvm.mul %64, %19 : i64
%244 = llvm.shl %64, %11 : i64
llvm.br ^bb13(%14, %55, %57 : i64, !llvm.ptr, !llvm.ptr)
^bb13(%245: i64, %246: !llvm.ptr, %247: !llvm.ptr):
%248 = llvm.getelementptr inbounds %59[%245] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%249 = llvm.load %248 {alignment = 4 : i64, noalias_scopes = [#alias_scope28]} : !llvm.ptr -> f32
%250 = llvm.insertelement %249, %22[%14 : i64] : vector<8xf32>
%251 = llvm.shufflevector %250, %22 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%252 = llvm.getelementptr %236[%245] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%253 = llvm.load %252 {alignment = 4 : i64, noalias_scopes = [#alias_scope28]} : !llvm.ptr -> f32
%254 = llvm.insertelement %253, %22[%14 : i64] : vector<8xf32>
%255 = llvm.shufflevector %254, %22 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%256 = llvm.shl %245, %2 : i64
%257 = llvm.getelementptr inbounds %59[%256] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%258 = llvm.load %257 {alignment = 4 : i64, noalias_scopes = [#alias_scope29]} : !llvm.ptr -> f32
%259 = llvm.insertelement %258, %22[%14 : i64] : vector<8xf32>
%260 = llvm.shufflevector %259, %22 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%261 = llvm.getelementptr %236[%256] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%262 = llvm.load %261 {alignment = 4 : i64, noalias_scopes = [#alias_scope29]} : !llvm.ptr -> f32
%263 = llvm.insertelement %262, %22[%14 : i64] : vector<8xf32>
%264 = llvm.shufflevector %263, %22 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%265 = llvm.mul %245, %19 : i64
%266 = llvm.getelementptr inbounds %59[%265] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%267 = llvm.load %266 {alignment = 4 : i64, noalias_scopes = [#alias_scope30]} : !llvm.ptr -> f32
%268 = llvm.insertelement %267, %22[%14 : i64] : vector<8xf32>
%269 = llvm.shufflevector %268, %22 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%270 = llvm.getelementptr %236[%265] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%271 = llvm.load %270 {alignment = 4 : i64, noalias_scopes = [#alias_scope30]} : !llvm.ptr -> f32
%272 = llvm.insertelement %271, %22[%14 : i64] : vector<8xf32>
%273 = llvm.shufflevector %272, %22 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
llvm.cond_br %239, ^bb14, ^bb16
^bb14:
%274 = llvm.getelementptr inbounds %246[%56] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%275 = llvm.getelementptr inbounds %247[%58] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%276 = llvm.fneg %255 : vector<8xf32>
%277 = llvm.fneg %264 : vector<8xf32>
%278 = llvm.fneg %273 : vector<8xf32>
llvm.br ^bb15(%238 : i64)
^bb15(%279: i64):
%280 = llvm.getelementptr inbounds|nuw %246[%279] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%281 = llvm.load %280 {alignment = 4 : i64, noalias_scopes = [#alias_scope31]} : !llvm.ptr -> vector<8xf32>
%282 = llvm.getelementptr inbounds|nuw %274[%279] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%283 = llvm.load %282 {alignment = 4 : i64, noalias_scopes = [#alias_scope31]} : !llvm.ptr -> vector<8xf32>
%284 = llvm.add %279, %63 : i64
%285 = llvm.getelementptr inbounds %246[%284] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%286 = llvm.load %285 {alignment = 4 : i64, noalias_scopes = [#alias_scope32]} : !llvm.ptr -> vector<8xf32>
%287 = llvm.getelementptr inbounds %274[%284] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%288 = llvm.load %287 {alignment = 4 : i64, noalias_scopes = [#alias_scope32]} : !llvm.ptr -> vector<8xf32>
%289 = llvm.add %279, %240 : i64
%290 = llvm.getelementptr inbounds %246[%289] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%291 = llvm.load %290 {alignment = 4 : i64, noalias_scopes = [#alias_scope33]} : !llvm.ptr -> vector<8xf32>
%292 = llvm.getelementptr inbounds %274[%289] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%293 = llvm.load %292 {alignment = 4 : i64, noalias_scopes = [#alias_scope33]} : !llvm.ptr -> vector<8xf32>
%294 = llvm.add %279, %241 : i64
%295 = llvm.getelementptr inbounds %246[%294] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%296 = llvm.load %295 {alignment = 4 : i64, noalias_scopes = [#alias_scope34]} : !llvm.ptr -> vector<8xf32>
%297 = llvm.getelementptr inbounds %274[%294] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%298 = llvm.load %297 {alignment = 4 : i64, noalias_scopes = [#alias_scope34]} : !llvm.ptr -> vector<8xf32>
%299 = llvm.fadd %281, %291 : vector<8xf32>
%300 = llvm.fadd %283, %293 : vector<8xf32>
%301 = llvm.fadd %286, %296 : vector<8xf32>
%302 = llvm.fadd %288, %298 : vector<8xf32>
%303 = llvm.fsub %281, %291 : vector<8xf32>
%304 = llvm.fsub %283, %293 : vector<8xf32>
%305 = llvm.fsub %286, %296 : vector<8xf32>
%306 = llvm.fsub %288, %298 : vector<8xf32>
%307 = llvm.fadd %303, %306 : vector<8xf32>
%308 = llvm.fsub %304, %305 : vector<8xf32>
%309 = llvm.fsub %299, %301 : vector<8xf32>
%310 = llvm.fsub %300, %302 : vector<8xf32>
%311 = llvm.fsub %303, %306 : vector<8xf32>
%312 = llvm.fadd %304, %305 : vector<8xf32>
%313 = llvm.fadd %299, %301 : vector<8xf32>
%314 = llvm.fadd %300, %302 : vector<8xf32>
%315 = llvm.getelementptr inbounds|nuw %247[%279] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %313, %315 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%316 = llvm.getelementptr inbounds|nuw %275[%279] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %314, %316 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%317 = llvm.add %279, %64 : i64
%318 = llvm.fmul %308, %276 : vector<8xf32>
%319 = llvm.intr.fmuladd(%307, %251, %318) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%320 = llvm.fmul %251, %308 : vector<8xf32>
%321 = llvm.intr.fmuladd(%307, %255, %320) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%322 = llvm.getelementptr inbounds %247[%317] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %319, %322 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%323 = llvm.getelementptr inbounds %275[%317] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %321, %323 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%324 = llvm.add %279, %242 : i64
%325 = llvm.fmul %310, %277 : vector<8xf32>
%326 = llvm.intr.fmuladd(%309, %260, %325) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%327 = llvm.fmul %260, %310 : vector<8xf32>
%328 = llvm.intr.fmuladd(%309, %264, %327) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%329 = llvm.getelementptr inbounds %247[%324] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %326, %329 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%330 = llvm.getelementptr inbounds %275[%324] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %328, %330 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%331 = llvm.add %279, %243 : i64
%332 = llvm.fmul %312, %278 : vector<8xf32>
%333 = llvm.intr.fmuladd(%311, %269, %332) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%334 = llvm.fmul %269, %312 : vector<8xf32>
%335 = llvm.intr.fmuladd(%311, %273, %334) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%336 = llvm.getelementptr inbounds %247[%331] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %333, %336 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%337 = llvm.getelementptr inbounds %275[%331] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %335, %337 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%338 = llvm.add %279, %16 overflow<nsw> : i64
%339 = llvm.icmp "sgt" %279, %13 : i64
llvm.cond_br %339, ^bb15(%338 : i64), ^bb16
^bb16:
%340 = llvm.add %245, %52 : i64
%341 = llvm.getelementptr inbounds|nuw %246[%64] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%342 = llvm.getelementptr inbounds|nuw %247[%244] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%343 = llvm.icmp "ult" %340, %61 : i64
llvm.cond_br %343, ^bb13(%340, %341, %342 : i64, !llvm.ptr, !llvm.ptr), ^bb59
^bb17:
%344 = llvm.icmp "ugt" %54, %51 : i64
llvm.switch %54 : i64, ^bb24 [
2: ^bb22,
3: ^bb20,
5: ^bb18
]
^bb18:
llvm.cond_br %344, ^bb59, ^bb19
^bb19:
%345 = llvm.add %64, %15 : i64
%346 = llvm.and %345, %16 : i64
%347 = llvm.icmp "sgt" %345, %15 : i64
%348 = llvm.getelementptr %59[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%349 = llvm.getelementptr %59[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%350 = llvm.mul %64, %17 : i64
llvm.br ^bb36(%14, %55, %57 : i64, !llvm.ptr, !llvm.ptr)
^bb20:
llvm.cond_br %344, ^bb59, ^bb21
^bb21:
%351 = llvm.add %64, %15 : i64
%352 = llvm.and %351, %16 : i64
%353 = llvm.icmp "sgt" %351, %15 : i64
%354 = llvm.getelementptr %59[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%355 = llvm.getelementptr %59[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%356 = llvm.mul %64, %26 : i64
%357 = llvm.shl %63, %2 : i64
%358 = llvm.getelementptr inbounds|nuw %59[%61] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%359 = llvm.getelementptr %354[%61] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.br ^bb30(%14, %55, %57 : i64, !llvm.ptr, !llvm.ptr)
^bb22:
llvm.cond_br %344, ^bb59, ^bb23
^bb23:
%360 = llvm.getelementptr %59[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%361 = llvm.add %64, %15 : i64
%362 = llvm.and %361, %16 : i64
%363 = llvm.icmp "sgt" %361, %15 : i64
%364 = llvm.shl %64, %19 : i64
llvm.br ^bb26(%14, %55, %57 : i64, !llvm.ptr, !llvm.ptr)
^bb24:
llvm.cond_br %344, ^bb59, ^bb25
^bb25:
%365 = llvm.add %64, %15 : i64
%366 = llvm.and %365, %16 : i64
%367 = llvm.icmp "sgt" %365, %15 : i64
%368 = llvm.lshr %54, %2 : i64
%369 = llvm.icmp "eq" %368, %14 : i64
%370 = llvm.icmp "eq" %368, %14 : i64
%371 = llvm.getelementptr %59[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%372 = llvm.icmp "ugt" %54, %2 : i64
%373 = llvm.getelementptr %59[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%374 = llvm.mul %64, %54 : i64
llvm.br ^bb47(%14, %55, %57 : i64, !llvm.ptr, !llvm.ptr)
^bb26(%375: i64, %376: !llvm.ptr, %377: !llvm.ptr):
%378 = llvm.getelementptr inbounds %59[%375] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%379 = llvm.load %378 {alignment = 4 : i64, noalias_scopes = [#alias_scope35]} : !llvm.ptr -> f32
%380 = llvm.insertelement %379, %22[%14 : i64] : vector<8xf32>
%381 = llvm.shufflevector %380, %22 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%382 = llvm.getelementptr %360[%375] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%383 = llvm.load %382 {alignment = 4 : i64, noalias_scopes = [#alias_scope35]} : !llvm.ptr -> f32
%384 = llvm.insertelement %383, %22[%14 : i64] : vector<8xf32>
%385 = llvm.shufflevector %384, %22 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
llvm.cond_br %363, ^bb27, ^bb29
^bb27:
%386 = llvm.getelementptr inbounds %376[%56] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%387 = llvm.getelementptr inbounds %377[%58] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%388 = llvm.fneg %385 : vector<8xf32>
llvm.br ^bb28(%362 : i64)
^bb28(%389: i64):
%390 = llvm.getelementptr inbounds|nuw %376[%389] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%391 = llvm.load %390 {alignment = 4 : i64, noalias_scopes = [#alias_scope36]} : !llvm.ptr -> vector<8xf32>
%392 = llvm.getelementptr inbounds|nuw %386[%389] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%393 = llvm.load %392 {alignment = 4 : i64, noalias_scopes = [#alias_scope36]} : !llvm.ptr -> vector<8xf32>
%394 = llvm.add %389, %63 : i64
%395 = llvm.getelementptr inbounds %376[%394] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%396 = llvm.load %395 {alignment = 4 : i64, noalias_scopes = [#alias_scope37]} : !llvm.ptr -> vector<8xf32>
%397 = llvm.getelementptr inbounds %386[%394] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%398 = llvm.load %397 {alignment = 4 : i64, noalias_scopes = [#alias_scope37]} : !llvm.ptr -> vector<8xf32>
%399 = llvm.fadd %391, %396 : vector<8xf32>
%400 = llvm.fadd %393, %398 : vector<8xf32>
%401 = llvm.getelementptr inbounds|nuw %377[%389] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %399, %401 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%402 = llvm.getelementptr inbounds|nuw %387[%389] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %400, %402 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%403 = llvm.add %389, %64 : i64
%404 = llvm.fsub %391, %396 : vector<8xf32>
%405 = llvm.fsub %393, %398 : vector<8xf32>
%406 = llvm.fmul %405, %388 : vector<8xf32>
%407 = llvm.intr.fmuladd(%404, %381, %406) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%408 = llvm.fmul %381, %405 : vector<8xf32>
%409 = llvm.intr.fmuladd(%404, %385, %408) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%410 = llvm.getelementptr inbounds %377[%403] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %407, %410 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%411 = llvm.getelementptr inbounds %387[%403] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %409, %411 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%412 = llvm.add %389, %16 overflow<nsw> : i64
%413 = llvm.icmp "sgt" %389, %13 : i64
llvm.cond_br %413, ^bb28(%412 : i64), ^bb29
^bb29:
%414 = llvm.add %375, %52 : i64
%415 = llvm.getelementptr inbounds|nuw %376[%64] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%416 = llvm.getelementptr inbounds|nuw %377[%364] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%417 = llvm.icmp "ult" %414, %61 : i64
llvm.cond_br %417, ^bb26(%414, %415, %416 : i64, !llvm.ptr, !llvm.ptr), ^bb59
^bb30(%418: i64, %419: !llvm.ptr, %420: !llvm.ptr):
llvm.intr.lifetime.start %29 : !llvm.ptr
llvm.cond_br %353, ^bb31, ^bb35
^bb31:
%421 = llvm.getelementptr inbounds %419[%56] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%422 = llvm.getelementptr inbounds %420[%58] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.br ^bb32(%352 : i64)
^bb32(%423: i64):
%424 = llvm.getelementptr inbounds|nuw %419[%423] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%425 = llvm.load %424 {alignment = 4 : i64, noalias_scopes = [#alias_scope38]} : !llvm.ptr -> vector<8xf32>
%426 = llvm.getelementptr inbounds|nuw %421[%423] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%427 = llvm.load %426 {alignment = 4 : i64, noalias_scopes = [#alias_scope38]} : !llvm.ptr -> vector<8xf32>
%428 = llvm.add %63, %423 : i64
%429 = llvm.getelementptr inbounds %419[%428] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%430 = llvm.load %429 {alignment = 4 : i64, noalias_scopes = [#alias_scope39]} : !llvm.ptr -> vector<8xf32>
%431 = llvm.getelementptr inbounds %421[%428] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%432 = llvm.load %431 {alignment = 4 : i64, noalias_scopes = [#alias_scope39]} : !llvm.ptr -> vector<8xf32>
%433 = llvm.add %357, %423 : i64
%434 = llvm.getelementptr inbounds %419[%433] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%435 = llvm.load %434 {alignment = 4 : i64, noalias_scopes = [#alias_scope40]} : !llvm.ptr -> vector<8xf32>
%436 = llvm.getelementptr inbounds %421[%433] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%437 = llvm.load %436 {alignment = 4 : i64, noalias_scopes = [#alias_scope40]} : !llvm.ptr -> vector<8xf32>
%438 = llvm.fadd %430, %435 : vector<8xf32>
%439 = llvm.fadd %432, %437 : vector<8xf32>
%440 = llvm.fsub %430, %435 : vector<8xf32>
%441 = llvm.fsub %432, %437 : vector<8xf32>
%442 = llvm.fneg %440 : vector<8xf32>
%443 = llvm.fadd %425, %438 : vector<8xf32>
%444 = llvm.fadd %427, %439 : vector<8xf32>
%445 = llvm.load %358 {alignment = 4 : i64} : !llvm.ptr -> f32
%446 = llvm.load %359 {alignment = 4 : i64} : !llvm.ptr -> f32
%447 = llvm.insertelement %445, %22[%14 : i64] : vector<8xf32>
%448 = llvm.shufflevector %447, %22 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%449 = llvm.intr.fmuladd(%438, %448, %425) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%450 = llvm.intr.fmuladd(%439, %448, %427) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%451 = llvm.insertelement %446, %22[%14 : i64] : vector<8xf32>
%452 = llvm.shufflevector %451, %22 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%453 = llvm.intr.fmuladd(%441, %452, %21) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%454 = llvm.intr.fmuladd(%442, %452, %21) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%455 = llvm.fsub %449, %453 : vector<8xf32>
%456 = llvm.fsub %450, %454 : vector<8xf32>
llvm.store %455, %47 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
llvm.store %456, %48 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%457 = llvm.fadd %453, %449 : vector<8xf32>
%458 = llvm.fadd %454, %450 : vector<8xf32>
llvm.store %457, %49 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
llvm.store %458, %50 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%459 = llvm.getelementptr inbounds|nuw %420[%423] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %443, %459 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%460 = llvm.getelementptr inbounds|nuw %422[%423] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %444, %460 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
llvm.br ^bb33(%2 : i64)
^bb33(%461: i64):
%462 = llvm.mul %461, %64 : i64
%463 = llvm.add %462, %423 : i64
%464 = llvm.getelementptr inbounds|nuw %29[%461] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<8xf32>, vector<8xf32>)>
%465 = llvm.mul %461, %418 : i64
%466 = llvm.getelementptr inbounds %59[%465] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%467 = llvm.load %466 {alignment = 4 : i64, noalias_scopes = [#alias_scope41]} : !llvm.ptr -> f32
%468 = llvm.insertelement %467, %22[%14 : i64] : vector<8xf32>
%469 = llvm.shufflevector %468, %22 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%470 = llvm.getelementptr %355[%465] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%471 = llvm.load %470 {alignment = 4 : i64, noalias_scopes = [#alias_scope41]} : !llvm.ptr -> f32
%472 = llvm.insertelement %471, %22[%14 : i64] : vector<8xf32>
%473 = llvm.shufflevector %472, %22 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%474 = llvm.load %464 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%475 = llvm.getelementptr inbounds|nuw %464[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%476 = llvm.load %475 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%477 = llvm.fneg %473 : vector<8xf32>
%478 = llvm.fmul %476, %477 : vector<8xf32>
%479 = llvm.intr.fmuladd(%474, %469, %478) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%480 = llvm.fmul %469, %476 : vector<8xf32>
%481 = llvm.intr.fmuladd(%474, %473, %480) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%482 = llvm.getelementptr inbounds %420[%463] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %479, %482 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%483 = llvm.getelementptr inbounds %422[%463] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %481, %483 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%484 = llvm.add %461, %2 overflow<nsw, nuw> : i64
%485 = llvm.icmp "eq" %484, %19 : i64
llvm.cond_br %485, ^bb34, ^bb33(%484 : i64)
^bb34:
%486 = llvm.add %423, %16 overflow<nsw> : i64
%487 = llvm.icmp "sgt" %423, %13 : i64
llvm.cond_br %487, ^bb32(%486 : i64), ^bb35
^bb35:
llvm.intr.lifetime.end %29 : !llvm.ptr
%488 = llvm.add %418, %52 : i64
%489 = llvm.getelementptr inbounds|nuw %419[%64] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%490 = llvm.getelementptr inbounds|nuw %420[%356] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%491 = llvm.icmp "ult" %488, %61 : i64
llvm.cond_br %491, ^bb30(%488, %489, %490 : i64, !llvm.ptr, !llvm.ptr), ^bb59
^bb36(%492: i64, %493: !llvm.ptr, %494: !llvm.ptr):
llvm.intr.lifetime.start %30 : !llvm.ptr
llvm.intr.lifetime.start %31 : !llvm.ptr
llvm.intr.lifetime.start %32 : !llvm.ptr
llvm.cond_br %347, ^bb37, ^bb46
^bb37:
%495 = llvm.getelementptr inbounds %493[%56] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%496 = llvm.getelementptr inbounds %494[%58] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.br ^bb38(%346 : i64)
^bb38(%497: i64):
%498 = llvm.getelementptr inbounds|nuw %493[%497] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%499 = llvm.load %498 {alignment = 4 : i64, noalias_scopes = [#alias_scope42]} : !llvm.ptr -> vector<8xf32>
%500 = llvm.getelementptr inbounds|nuw %495[%497] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%501 = llvm.load %500 {alignment = 4 : i64, noalias_scopes = [#alias_scope42]} : !llvm.ptr -> vector<8xf32>
llvm.br ^bb39(%2, %501, %499 : i64, vector<8xf32>, vector<8xf32>)
^bb39(%502: i64, %503: vector<8xf32>, %504: vector<8xf32>):
%505 = llvm.mul %502, %63 : i64
%506 = llvm.add %505, %497 : i64
%507 = llvm.getelementptr inbounds %493[%506] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%508 = llvm.load %507 {alignment = 4 : i64, noalias_scopes = [#alias_scope43]} : !llvm.ptr -> vector<8xf32>
%509 = llvm.getelementptr inbounds %495[%506] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%510 = llvm.load %509 {alignment = 4 : i64, noalias_scopes = [#alias_scope43]} : !llvm.ptr -> vector<8xf32>
%511 = llvm.sub %18, %502 overflow<nsw, nuw> : i64
%512 = llvm.mul %511, %63 : i64
%513 = llvm.add %512, %497 : i64
%514 = llvm.getelementptr inbounds %493[%513] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%515 = llvm.load %514 {alignment = 4 : i64, noalias_scopes = [#alias_scope44]} : !llvm.ptr -> vector<8xf32>
%516 = llvm.getelementptr inbounds %495[%513] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%517 = llvm.load %516 {alignment = 4 : i64, noalias_scopes = [#alias_scope44]} : !llvm.ptr -> vector<8xf32>
%518 = llvm.getelementptr inbounds|nuw %30[%502] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<8xf32>, vector<8xf32>)>
%519 = llvm.fadd %508, %515 : vector<8xf32>
%520 = llvm.fadd %510, %517 : vector<8xf32>
llvm.store %519, %518 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%521 = llvm.getelementptr inbounds|nuw %518[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %520, %521 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%522 = llvm.getelementptr inbounds|nuw %31[%502] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<8xf32>, vector<8xf32>)>
%523 = llvm.fsub %508, %515 : vector<8xf32>
%524 = llvm.fsub %510, %517 : vector<8xf32>
%525 = llvm.fneg %523 : vector<8xf32>
llvm.store %524, %522 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%526 = llvm.getelementptr inbounds|nuw %522[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %525, %526 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%527 = llvm.fadd %504, %519 : vector<8xf32>
%528 = llvm.fadd %503, %520 : vector<8xf32>
%529 = llvm.add %502, %2 overflow<nsw, nuw> : i64
%530 = llvm.icmp "eq" %529, %19 : i64
llvm.cond_br %530, ^bb40(%12, %40, %2 : i1, !llvm.ptr, i64), ^bb39(%529, %528, %527 : i64, vector<8xf32>, vector<8xf32>)
^bb40(%531: i1, %532: !llvm.ptr, %533: i64):
llvm.br ^bb41(%2, %533, %501, %499, %21, %21 : i64, i64, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>)
^bb41(%534: i64, %535: i64, %536: vector<8xf32>, %537: vector<8xf32>, %538: vector<8xf32>, %539: vector<8xf32>):
%540 = llvm.mul %535, %61 : i64
%541 = llvm.getelementptr inbounds|nuw %59[%540] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%542 = llvm.load %541 {alignment = 4 : i64} : !llvm.ptr -> f32
%543 = llvm.getelementptr %348[%540] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%544 = llvm.load %543 {alignment = 4 : i64} : !llvm.ptr -> f32
%545 = llvm.getelementptr inbounds|nuw %30[%534] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<8xf32>, vector<8xf32>)>
%546 = llvm.load %545 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%547 = llvm.insertelement %542, %22[%14 : i64] : vector<8xf32>
%548 = llvm.shufflevector %547, %22 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%549 = llvm.intr.fmuladd(%546, %548, %537) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%550 = llvm.getelementptr inbounds|nuw %545[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%551 = llvm.load %550 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%552 = llvm.intr.fmuladd(%551, %548, %536) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%553 = llvm.getelementptr inbounds|nuw %31[%534] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<8xf32>, vector<8xf32>)>
%554 = llvm.load %553 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%555 = llvm.insertelement %544, %22[%14 : i64] : vector<8xf32>
%556 = llvm.shufflevector %555, %22 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%557 = llvm.intr.fmuladd(%554, %556, %539) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%558 = llvm.getelementptr inbounds|nuw %553[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%559 = llvm.load %558 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%560 = llvm.intr.fmuladd(%559, %556, %538) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%561 = llvm.add %534, %2 overflow<nsw, nuw> : i64
%562 = llvm.add %535, %533 : i64
%563 = llvm.icmp "ult" %562, %18 : i64
%564 = llvm.add %562, %23 : i64
%565 = llvm.select %563, %562, %564 : i1, i64
%566 = llvm.icmp "eq" %561, %19 : i64
llvm.cond_br %566, ^bb42, ^bb41(%561, %565, %552, %549, %560, %557 : i64, i64, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>)
^bb42:
%567 = llvm.fsub %549, %557 : vector<8xf32>
%568 = llvm.fsub %552, %560 : vector<8xf32>
llvm.store %567, %532 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%569 = llvm.getelementptr inbounds|nuw %532[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %568, %569 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%570 = llvm.sub %18, %533 overflow<nsw, nuw> : i64
%571 = llvm.getelementptr inbounds|nuw %32[%570] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<8xf32>, vector<8xf32>)>
%572 = llvm.fadd %557, %549 : vector<8xf32>
%573 = llvm.fadd %560, %552 : vector<8xf32>
llvm.store %572, %571 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%574 = llvm.getelementptr inbounds|nuw %571[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %573, %574 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
llvm.cond_br %531, ^bb43, ^bb40(%24, %39, %25 : i1, !llvm.ptr, i64)
^bb43:
%575 = llvm.getelementptr inbounds|nuw %494[%497] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %527, %575 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%576 = llvm.getelementptr inbounds|nuw %496[%497] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %528, %576 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
llvm.br ^bb44(%2 : i64)
^bb44(%577: i64):
%578 = llvm.mul %577, %64 : i64
%579 = llvm.add %578, %497 : i64
%580 = llvm.getelementptr inbounds|nuw %32[%577] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<8xf32>, vector<8xf32>)>
%581 = llvm.mul %577, %492 : i64
%582 = llvm.getelementptr inbounds %59[%581] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%583 = llvm.load %582 {alignment = 4 : i64, noalias_scopes = [#alias_scope45]} : !llvm.ptr -> f32
%584 = llvm.insertelement %583, %22[%14 : i64] : vector<8xf32>
%585 = llvm.shufflevector %584, %22 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%586 = llvm.getelementptr %349[%581] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%587 = llvm.load %586 {alignment = 4 : i64, noalias_scopes = [#alias_scope45]} : !llvm.ptr -> f32
%588 = llvm.insertelement %587, %22[%14 : i64] : vector<8xf32>
%589 = llvm.shufflevector %588, %22 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%590 = llvm.load %580 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%591 = llvm.getelementptr inbounds|nuw %580[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%592 = llvm.load %591 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%593 = llvm.fneg %589 : vector<8xf32>
%594 = llvm.fmul %592, %593 : vector<8xf32>
%595 = llvm.intr.fmuladd(%590, %585, %594) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%596 = llvm.fmul %585, %592 : vector<8xf32>
%597 = llvm.intr.fmuladd(%590, %589, %596) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%598 = llvm.getelementptr inbounds %494[%579] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %595, %598 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%599 = llvm.getelementptr inbounds %496[%579] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %597, %599 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%600 = llvm.add %577, %2 overflow<nsw, nuw> : i64
%601 = llvm.icmp "eq" %600, %18 : i64
llvm.cond_br %601, ^bb45, ^bb44(%600 : i64)
^bb45:
%602 = llvm.add %497, %16 overflow<nsw> : i64
%603 = llvm.icmp "sgt" %497, %13 : i64
llvm.cond_br %603, ^bb38(%602 : i64), ^bb46
^bb46:
llvm.intr.lifetime.end %30 : !llvm.ptr
llvm.intr.lifetime.end %31 : !llvm.ptr
llvm.intr.lifetime.end %32 : !llvm.ptr
%604 = llvm.add %492, %52 : i64
%605 = llvm.getelementptr inbounds|nuw %493[%64] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%606 = llvm.getelementptr inbounds|nuw %494[%350] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%607 = llvm.icmp "ult" %604, %61 : i64
llvm.cond_br %607, ^bb36(%604, %605, %606 : i64, !llvm.ptr, !llvm.ptr), ^bb59
^bb47(%608: i64, %609: !llvm.ptr, %610: !llvm.ptr):
llvm.intr.lifetime.start %33 : !llvm.ptr
llvm.intr.lifetime.start %34 : !llvm.ptr
llvm.intr.lifetime.start %35 : !llvm.ptr
llvm.cond_br %367, ^bb48, ^bb58
^bb48:
%611 = llvm.getelementptr inbounds %609[%56] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%612 = llvm.getelementptr inbounds %610[%58] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.br ^bb49(%366 : i64)
^bb49(%613: i64):
%614 = llvm.getelementptr inbounds|nuw %609[%613] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%615 = llvm.load %614 {alignment = 4 : i64, noalias_scopes = [#alias_scope46]} : !llvm.ptr -> vector<8xf32>
%616 = llvm.getelementptr inbounds|nuw %611[%613] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%617 = llvm.load %616 {alignment = 4 : i64, noalias_scopes = [#alias_scope46]} : !llvm.ptr -> vector<8xf32>
llvm.cond_br %369, ^bb50(%615, %617 : vector<8xf32>, vector<8xf32>), ^bb51(%2, %617, %615 : i64, vector<8xf32>, vector<8xf32>)
^bb50(%618: vector<8xf32>, %619: vector<8xf32>):
llvm.cond_br %370, ^bb55, ^bb52(%2 : i64)
^bb51(%620: i64, %621: vector<8xf32>, %622: vector<8xf32>):
%623 = llvm.mul %620, %63 : i64
%624 = llvm.add %623, %613 : i64
%625 = llvm.getelementptr inbounds %609[%624] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%626 = llvm.load %625 {alignment = 4 : i64, noalias_scopes = [#alias_scope47]} : !llvm.ptr -> vector<8xf32>
%627 = llvm.getelementptr inbounds %611[%624] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%628 = llvm.load %627 {alignment = 4 : i64, noalias_scopes = [#alias_scope47]} : !llvm.ptr -> vector<8xf32>
%629 = llvm.sub %54, %620 overflow<nuw> : i64
%630 = llvm.mul %629, %63 : i64
%631 = llvm.add %630, %613 : i64
%632 = llvm.getelementptr inbounds %609[%631] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%633 = llvm.load %632 {alignment = 4 : i64, noalias_scopes = [#alias_scope48]} : !llvm.ptr -> vector<8xf32>
%634 = llvm.getelementptr inbounds %611[%631] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%635 = llvm.load %634 {alignment = 4 : i64, noalias_scopes = [#alias_scope48]} : !llvm.ptr -> vector<8xf32>
%636 = llvm.getelementptr inbounds|nuw %33[%620] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<8xf32>, vector<8xf32>)>
%637 = llvm.fadd %626, %633 : vector<8xf32>
%638 = llvm.fadd %628, %635 : vector<8xf32>
llvm.store %637, %636 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%639 = llvm.getelementptr inbounds|nuw %636[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %638, %639 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%640 = llvm.getelementptr inbounds|nuw %34[%620] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<8xf32>, vector<8xf32>)>
%641 = llvm.fsub %626, %633 : vector<8xf32>
%642 = llvm.fsub %628, %635 : vector<8xf32>
%643 = llvm.fneg %641 : vector<8xf32>
llvm.store %642, %640 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%644 = llvm.getelementptr inbounds|nuw %640[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %643, %644 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%645 = llvm.fadd %622, %637 : vector<8xf32>
%646 = llvm.fadd %621, %638 : vector<8xf32>
%647 = llvm.add %620, %2 overflow<nuw> : i64
%648 = llvm.icmp "eq" %620, %368 : i64
llvm.cond_br %648, ^bb50(%645, %646 : vector<8xf32>, vector<8xf32>), ^bb51(%647, %646, %645 : i64, vector<8xf32>, vector<8xf32>)
^bb52(%649: i64):
llvm.br ^bb53(%2, %649, %617, %615, %21, %21 : i64, i64, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>)
^bb53(%650: i64, %651: i64, %652: vector<8xf32>, %653: vector<8xf32>, %654: vector<8xf32>, %655: vector<8xf32>):
%656 = llvm.mul %651, %61 : i64
%657 = llvm.getelementptr inbounds|nuw %59[%656] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%658 = llvm.load %657 {alignment = 4 : i64} : !llvm.ptr -> f32
%659 = llvm.getelementptr %371[%656] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%660 = llvm.load %659 {alignment = 4 : i64} : !llvm.ptr -> f32
%661 = llvm.getelementptr inbounds|nuw %33[%650] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<8xf32>, vector<8xf32>)>
%662 = llvm.load %661 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%663 = llvm.insertelement %658, %22[%14 : i64] : vector<8xf32>
%664 = llvm.shufflevector %663, %22 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%665 = llvm.intr.fmuladd(%662, %664, %653) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%666 = llvm.getelementptr inbounds|nuw %661[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%667 = llvm.load %666 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%668 = llvm.intr.fmuladd(%667, %664, %652) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%669 = llvm.getelementptr inbounds|nuw %34[%650] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<8xf32>, vector<8xf32>)>
%670 = llvm.load %669 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%671 = llvm.insertelement %660, %22[%14 : i64] : vector<8xf32>
%672 = llvm.shufflevector %671, %22 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%673 = llvm.intr.fmuladd(%670, %672, %655) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%674 = llvm.getelementptr inbounds|nuw %669[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%675 = llvm.load %674 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%676 = llvm.intr.fmuladd(%675, %672, %654) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%677 = llvm.add %650, %2 overflow<nuw> : i64
%678 = llvm.add %651, %649 : i64
%679 = llvm.icmp "ult" %678, %54 : i64
%680 = llvm.select %679, %14, %54 : i1, i64
%681 = llvm.sub %678, %680 overflow<nuw> : i64
%682 = llvm.icmp "eq" %650, %368 : i64
llvm.cond_br %682, ^bb54, ^bb53(%677, %681, %668, %665, %676, %673 : i64, i64, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>)
^bb54:
%683 = llvm.getelementptr inbounds|nuw %35[%649] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<8xf32>, vector<8xf32>)>
%684 = llvm.fsub %665, %673 : vector<8xf32>
%685 = llvm.fsub %668, %676 : vector<8xf32>
llvm.store %684, %683 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%686 = llvm.getelementptr inbounds|nuw %683[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %685, %686 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%687 = llvm.sub %54, %649 : i64
%688 = llvm.getelementptr inbounds|nuw %35[%687] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<8xf32>, vector<8xf32>)>
%689 = llvm.fadd %673, %665 : vector<8xf32>
%690 = llvm.fadd %676, %668 : vector<8xf32>
llvm.store %689, %688 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%691 = llvm.getelementptr inbounds|nuw %688[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %690, %691 {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr
%692 = llvm.add %649, %2 overflow<nuw> : i64
%693 = llvm.icmp "eq" %649, %368 : i64
llvm.cond_br %693, ^bb55, ^bb52(%692 : i64)
^bb55:
%694 = llvm.getelementptr inbounds|nuw %610[%613] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %618, %694 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%695 = llvm.getelementptr inbounds|nuw %612[%613] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %619, %695 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
llvm.cond_br %372, ^bb56(%2 : i64), ^bb57
^bb56(%696: i64):
%697 = llvm.mul %696, %64 : i64
%698 = llvm.add %697, %613 : i64
%699 = llvm.getelementptr inbounds|nuw %35[%696] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<8xf32>, vector<8xf32>)>
%700 = llvm.mul %696, %608 : i64
%701 = llvm.getelementptr inbounds %59[%700] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%702 = llvm.load %701 {alignment = 4 : i64, noalias_scopes = [#alias_scope49]} : !llvm.ptr -> f32
%703 = llvm.insertelement %702, %22[%14 : i64] : vector<8xf32>
%704 = llvm.shufflevector %703, %22 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%705 = llvm.getelementptr %373[%700] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%706 = llvm.load %705 {alignment = 4 : i64, noalias_scopes = [#alias_scope49]} : !llvm.ptr -> f32
%707 = llvm.insertelement %706, %22[%14 : i64] : vector<8xf32>
%708 = llvm.shufflevector %707, %22 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%709 = llvm.load %699 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%710 = llvm.getelementptr inbounds|nuw %699[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%711 = llvm.load %710 {alignment = 16 : i64} : !llvm.ptr -> vector<8xf32>
%712 = llvm.fneg %708 : vector<8xf32>
%713 = llvm.fmul %711, %712 : vector<8xf32>
%714 = llvm.intr.fmuladd(%709, %704, %713) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%715 = llvm.fmul %704, %711 : vector<8xf32>
%716 = llvm.intr.fmuladd(%709, %708, %715) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%717 = llvm.getelementptr inbounds %610[%698] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %714, %717 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%718 = llvm.getelementptr inbounds %612[%698] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %716, %718 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%719 = llvm.add %696, %2 overflow<nuw> : i64
%720 = llvm.icmp "eq" %719, %54 : i64
llvm.cond_br %720, ^bb57, ^bb56(%719 : i64)
^bb57:
%721 = llvm.add %613, %16 overflow<nsw> : i64
%722 = llvm.icmp "sgt" %613, %13 : i64
llvm.cond_br %722, ^bb49(%721 : i64), ^bb58
^bb58:
llvm.intr.lifetime.end %33 : !llvm.ptr
llvm.intr.lifetime.end %34 : !llvm.ptr
llvm.intr.lifetime.end %35 : !llvm.ptr
%723 = llvm.add %608, %52 : i64
%724 = llvm.getelementptr inbounds|nuw %609[%64] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%725 = llvm.getelementptr inbounds|nuw %610[%374] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%726 = llvm.icmp "ult" %723, %61 : i64
llvm.cond_br %726, ^bb47(%723, %724, %725 : i64, !llvm.ptr, !llvm.ptr), ^bb59
^bb59:
%727 = llvm.mul %54, %52 : i64
llvm.intr.lifetime.start %28 : !llvm.ptr
"llvm.intr.memcpy"(%28, %arg0, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
"llvm.intr.memcpy"(%arg0, %42, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
"llvm.intr.memcpy"(%42, %28, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.intr.lifetime.end %28 : !llvm.ptr
%728 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> i64
%729 = llvm.icmp "ult" %727, %728 : i64
llvm.cond_br %729, ^bb2(%728, %727 : i64, i64), ^bb60
^bb60:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fft_s.modulate(%arg0: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg1: i64, %arg2: !llvm.ptr {llvm.readonly}, %arg3: f32) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(32 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.poison : vector<8xf32>
%4 = llvm.mlir.constant(1 : i64) : i64
%5 = llvm.mlir.constant(3 : i64) : i64
%6 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%7 = llvm.load %arg2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%8 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> i64
%10 = llvm.mul %9, %arg1 : i64
%11 = llvm.icmp "eq" %10, %1 : i64
llvm.cond_br %11, ^bb6, ^bb1
^bb1:
%12 = llvm.getelementptr inbounds|nuw %arg2[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%14 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.getelementptr inbounds %6[%15] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%17 = llvm.insertelement %arg3, %3[%1 : i64] : vector<8xf32>
%18 = llvm.shufflevector %17, %3 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%19 = llvm.icmp "eq" %9, %4 : i64
%20 = llvm.getelementptr %7[%13] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%21 = llvm.getelementptr inbounds %7[%13] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.br ^bb2(%1 : i64)
^bb2(%22: i64):
%23 = llvm.getelementptr inbounds %6[%22] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%24 = llvm.load %23 {alignment = 4 : i64, noalias_scopes = [#alias_scope50]} : !llvm.ptr -> vector<8xf32>
%25 = llvm.getelementptr inbounds %16[%22] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%26 = llvm.load %25 {alignment = 4 : i64, noalias_scopes = [#alias_scope50]} : !llvm.ptr -> vector<8xf32>
%27 = llvm.fmul %18, %26 : vector<8xf32>
llvm.cond_br %19, ^bb3, ^bb4
^bb3:
%28 = llvm.getelementptr inbounds %7[%22] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%29 = llvm.load %28 {alignment = 4 : i64, noalias_scopes = [#alias_scope51, #alias_scope52]} : !llvm.ptr -> vector<8xf32>
%30 = llvm.getelementptr inbounds %21[%22] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%31 = llvm.load %30 {alignment = 4 : i64, noalias_scopes = [#alias_scope51, #alias_scope52]} : !llvm.ptr -> vector<8xf32>
llvm.br ^bb5(%31, %29 : vector<8xf32>, vector<8xf32>)
^bb4:
%32 = llvm.lshr exact %22, %5 : i64
%33 = llvm.getelementptr inbounds|nuw %7[%32] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%34 = llvm.load %33 {alignment = 4 : i64, noalias_scopes = [#alias_scope53, #alias_scope52]} : !llvm.ptr -> f32
%35 = llvm.insertelement %34, %3[%1 : i64] : vector<8xf32>
%36 = llvm.shufflevector %35, %3 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
%37 = llvm.getelementptr %20[%32] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%38 = llvm.load %37 {alignment = 4 : i64, noalias_scopes = [#alias_scope53, #alias_scope52]} : !llvm.ptr -> f32
%39 = llvm.insertelement %38, %3[%1 : i64] : vector<8xf32>
%40 = llvm.shufflevector %39, %3 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32> 
llvm.br ^bb5(%40, %36 : vector<8xf32>, vector<8xf32>)
^bb5(%41: vector<8xf32>, %42: vector<8xf32>):
%43 = llvm.fneg %41 : vector<8xf32>
%44 = llvm.fmul %27, %43 : vector<8xf32>
%45 = llvm.intr.fmuladd(%24, %42, %44) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
%46 = llvm.fmul %27, %42 : vector<8xf32>
%47 = llvm.intr.fmuladd(%24, %41, %46) : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
llvm.store %45, %23 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
llvm.store %47, %25 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
%48 = llvm.add %22, %2 overflow<nuw> : i64
%49 = llvm.icmp "ult" %48, %10 : i64
llvm.cond_br %49, ^bb2(%48 : i64), ^bb6
^bb6:
llvm.return
}
}
