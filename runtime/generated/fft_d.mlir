// Generated from fft_d.c by tools/compile_runtime.py (a1df6681d40d84b0).
// Defines __cotan_fft_d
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
llvm.mlir.global internal @__cotan_fft_d.plans() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global internal @__cotan_fft_d.kept_bytes(0 : i64) {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : i64
llvm.mlir.global private unnamed_addr constant @__cotan_fft_d.str("error: out of memory for a Fourier transform\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_fft_d(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: i64, %arg6: f64, %arg7: i64, %arg8: i64) attributes {dso_local, no_inline} {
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
%10 = llvm.mlir.constant(1.000000e+00 : f64) : f64
%11 = llvm.mlir.constant(-1.000000e+00 : f64) : f64
%12 = llvm.mlir.constant(2.000000e+00 : f64) : f64
%13 = llvm.mlir.constant(16 : i64) : i64
%14 = llvm.mlir.constant(8192 : i64) : i64
%15 = llvm.mlir.constant(-16 : i64) : i64
%16 = llvm.mlir.constant(24 : i64) : i64
%17 = llvm.mlir.constant(5 : i64) : i64
%18 = llvm.mlir.constant(32 : i64) : i64
%19 = llvm.mlir.constant(5.000000e-01 : f64) : f64
%20 = llvm.mlir.constant(64 : i64) : i64
%21 = llvm.mlir.constant(80 : i64) : i64
%22 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%23 = llvm.mlir.constant(25 : i64) : i64
%24 = llvm.alloca %0 x !llvm.struct<"struct.Work", (struct<"struct.Planes", (ptr, i64)>, struct<"struct.Planes", (ptr, i64)>, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%25 = llvm.alloca %0 x !llvm.struct<"struct.Sequences", (array<4 x ptr>, i64, i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%26 = llvm.alloca %0 x !llvm.struct<"struct.Sequences", (array<4 x ptr>, i64, i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%27 = llvm.and %arg5, %1 : i64
%28 = llvm.icmp "ne" %27, %2 : i64
%29 = llvm.and %arg5, %3 : i64
%30 = llvm.icmp "ne" %29, %2 : i64
%31 = llvm.select %28, %arg2, %arg3 : i1, i64
%32 = llvm.icmp "ne" %arg7, %arg8 : i64
%33 = llvm.icmp "ne" %31, %2 : i64
%34 = llvm.select %32, %33, %4 : i1, i1
llvm.cond_br %34, ^bb1, ^bb32
^bb1:
%35 = llvm.and %arg5, %5 : i64
%36 = llvm.icmp "ne" %35, %2 : i64
%37 = llvm.and %31, %6 : i64
%38 = llvm.icmp "eq" %37, %2 : i64
%39 = llvm.select %36, %38, %4 : i1, i1
%40 = llvm.icmp "ne" %arg2, %arg3 : i64
%41 = llvm.icmp "ult" %31, %7 : i64
%42 = llvm.select %40, %8, %41 : i1, i1
%43 = llvm.and %arg5, %9 : i64
%44 = llvm.icmp "ne" %43, %2 : i64
%45 = llvm.select %44, %42, %4 : i1, i1
%46 = llvm.and %arg5, %6 : i64
%47 = llvm.icmp "eq" %46, %2 : i64
%48 = llvm.select %47, %10, %11 : i1, f64
%49 = llvm.select %45, %12, %10 : i1, f64
%50 = llvm.fmul %arg6, %49 : f64
%51 = llvm.select %39, %12, %10 : i1, f64
%52 = llvm.fdiv %50, %51 : f64
%53 = llvm.lshr %31, %6 : i64
%54 = llvm.select %39, %53, %31 : i1, i64
%55 = llvm.call fastcc tail @__cotan_fft_d.plan_for(%54, %39) : (i64, i1 {llvm.zeroext}) -> !llvm.ptr
%56 = llvm.icmp "eq" %arg4, %6 : i64
llvm.cond_br %56, ^bb2, ^bb4(%3 : i64)
^bb2:
%57 = llvm.sub %arg8, %arg7 : i64
%58 = llvm.icmp "ult" %57, %7 : i64
llvm.cond_br %58, ^bb4(%6 : i64), ^bb3
^bb3:
%59 = llvm.getelementptr inbounds|nuw %55[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> i64
%61 = llvm.icmp "ugt" %60, %14 : i64
%62 = llvm.select %61, %6, %3 : i1, i64
llvm.br ^bb4(%62 : i64)
^bb4(%63: i64):
%64 = llvm.getelementptr inbounds|nuw %55[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%65 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> i64
%66 = llvm.select %28, %arg3, %arg2 : i1, i64
%67 = llvm.intr.umax(%65, %66) : (i64, i64) -> i64
%68 = llvm.add %67, %6 : i64
llvm.intr.experimental.noalias.scope.decl #alias_scope
%69 = llvm.mul %68, %63 : i64
%70 = llvm.and %69, %15 : i64
%71 = llvm.add %70, %16 : i64
%72 = llvm.shl %71, %17 : i64
%73 = llvm.or disjoint %72, %18 : i64
%74 = llvm.call fastcc tail @__cotan_fft_d.allocate(%73) {noalias_scopes = [#alias_scope]} : (i64) -> !llvm.ptr
%75 = llvm.getelementptr inbounds|nuw %74[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %75, %24 {alias_scopes = [#alias_scope], alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%76 = llvm.getelementptr inbounds|nuw %24[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %71, %76 {alias_scopes = [#alias_scope], alignment = 8 : i64} : i64, !llvm.ptr
%77 = llvm.getelementptr inbounds|nuw %24[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%78 = llvm.shl %71, %3 : i64
%79 = llvm.getelementptr inbounds|nuw %75[%78] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %79, %77 {alias_scopes = [#alias_scope], alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%80 = llvm.getelementptr inbounds|nuw %24[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %71, %80 {alias_scopes = [#alias_scope], alignment = 8 : i64} : i64, !llvm.ptr
%81 = llvm.getelementptr inbounds|nuw %24[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %63, %81 {alias_scopes = [#alias_scope], alignment = 8 : i64} : i64, !llvm.ptr
%82 = llvm.icmp "ult" %arg7, %arg8 : i64
llvm.cond_br %82, ^bb5, ^bb30
^bb5:
%83 = llvm.icmp "ult" %arg4, %3 : i64
%84 = llvm.lshr exact %27, %6 : i64
%85 = llvm.sub %1, %84 overflow<nsw, nuw> : i64
%86 = llvm.lshr exact %29, %1 : i64
%87 = llvm.sub %1, %86 overflow<nsw, nuw> : i64
%88 = llvm.getelementptr inbounds|nuw %55[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%89 = llvm.select %30, %39, %4 : i1, i1
%90 = llvm.select %45, %19, %10 : i1, f64
%91 = llvm.select %45, %10, %12 : i1, f64
%92 = llvm.getelementptr inbounds|nuw %55[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%93 = llvm.getelementptr inbounds|nuw %55[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%94 = llvm.getelementptr inbounds|nuw %55[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%95 = llvm.select %28, %39, %4 : i1, i1
%96 = llvm.select %45, %19, %10 : i1, f64
%97 = llvm.fmul %48, %52 : f64
%98 = llvm.select %30, %52, %97 : i1, f64
llvm.br ^bb6(%arg7 : i64)
^bb6(%99: i64):
%100 = llvm.sub %arg8, %99 overflow<nuw> : i64
%101 = llvm.intr.umin(%100, %63) : (i64, i64) -> i64
llvm.cond_br %83, ^bb8(%3 : i64), ^bb7
^bb7:
%102 = llvm.urem %99, %arg4 : i64
%103 = llvm.sub %arg4, %102 : i64
llvm.br ^bb8(%103 : i64)
^bb8(%104: i64):
%105 = llvm.icmp "ult" %101, %104 : i64
%106 = llvm.or %83, %105 : i1
%107 = llvm.select %105, %101, %3 : i1, i64
llvm.cond_br %106, ^bb10(%107 : i64), ^bb9
^bb9:
%108 = llvm.urem %99, %arg4 : i64
%109 = llvm.sub %arg4, %108 : i64
llvm.br ^bb10(%109 : i64)
^bb10(%110: i64):
llvm.call fastcc @__cotan_fft_d.locate(%25, %arg0, %arg2, %arg4, %99, %110, %85, %39) : (!llvm.ptr, !llvm.ptr, i64, i64, i64, i64, i64, i1 {llvm.zeroext}) -> ()
llvm.call fastcc @__cotan_fft_d.locate(%26, %arg1, %arg3, %arg4, %99, %110, %87, %39) : (!llvm.ptr, !llvm.ptr, i64, i64, i64, i64, i64, i1 {llvm.zeroext}) -> ()
%111 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%112 = llvm.load %76 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.cond_br %28, ^bb11, ^bb12(%48, %arg2 : f64, i64)
^bb11:
%113 = llvm.load %88 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb12(%10, %113 : f64, i64)
^bb12(%114: f64, %115: i64):
llvm.call fastcc @__cotan_fft_d.gather(%25, %111, %112, %115, %63, %114) : (!llvm.ptr, !llvm.ptr, i64, i64, i64, f64) -> ()
llvm.cond_br %89, ^bb13, ^bb17
^bb13:
llvm.cond_br %42, ^bb15(%2 : i64), ^bb14
^bb14:
llvm.call fastcc @__cotan_fft_d.fold(%24, %31) : (!llvm.ptr, i64) -> ()
llvm.br ^bb16
^bb15(%116: i64):
llvm.call fastcc @__cotan_fft_d.assign(%24, %116, %116, %91, %22) : (!llvm.ptr, i64, i64, f64, f64) -> ()
%117 = llvm.add %116, %53 : i64
%118 = llvm.icmp "ult" %117, %31 : i64
llvm.cond_br %118, ^bb15(%117 : i64), ^bb16
^bb16:
llvm.call fastcc @__cotan_fft_d.untangle(%24, %55, %11) : (!llvm.ptr, !llvm.ptr, f64) -> ()
llvm.br ^bb19
^bb17:
llvm.cond_br %30, ^bb18, ^bb19
^bb18:
llvm.call fastcc @__cotan_fft_d.clear(%24, %arg2, %31) : (!llvm.ptr, i64, i64) -> ()
llvm.call fastcc @__cotan_fft_d.assign(%24, %2, %2, %90, %22) : (!llvm.ptr, i64, i64, f64, f64) -> ()
llvm.br ^bb19
^bb19:
%119 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> i64
%120 = llvm.load %92 {alignment = 8 : i64} : !llvm.ptr -> i64
%121 = llvm.icmp "eq" %119, %120 : i64
llvm.cond_br %121, ^bb20, ^bb21
^bb20:
llvm.call fastcc @__cotan_fft_d.stockham(%24, %55) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.readonly}) -> ()
llvm.br ^bb22
^bb21:
llvm.call fastcc @__cotan_fft_d.modulate(%24, %120, %93, %10) : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull, llvm.readonly}, f64) -> ()
%122 = llvm.load %92 {alignment = 8 : i64} : !llvm.ptr -> i64
%123 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.call fastcc @__cotan_fft_d.clear(%24, %122, %123) : (!llvm.ptr {llvm.nonnull}, i64, i64) -> ()
llvm.call fastcc @__cotan_fft_d.stockham(%24, %55) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.readonly}) -> ()
%124 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.call fastcc @__cotan_fft_d.modulate(%24, %124, %94, %11) : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull, llvm.readonly}, f64) -> ()
llvm.call fastcc @__cotan_fft_d.stockham(%24, %55) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.readonly}) -> ()
%125 = llvm.load %92 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.call fastcc @__cotan_fft_d.modulate(%24, %125, %93, %11) : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull, llvm.readonly}, f64) -> ()
llvm.br ^bb22
^bb22:
llvm.cond_br %95, ^bb23, ^bb25
^bb23:
llvm.call fastcc @__cotan_fft_d.assign(%24, %53, %2, %10, %10) : (!llvm.ptr, i64, i64, f64, f64) -> ()
llvm.call fastcc @__cotan_fft_d.untangle(%24, %55, %10) : (!llvm.ptr, !llvm.ptr, f64) -> ()
llvm.cond_br %42, ^bb25, ^bb24
^bb24:
llvm.call fastcc @__cotan_fft_d.unfold(%24, %31) : (!llvm.ptr, i64) -> ()
llvm.br ^bb25
^bb25:
llvm.cond_br %28, ^bb26(%2 : i64), ^bb27
^bb26(%126: i64):
llvm.call fastcc @__cotan_fft_d.assign(%24, %126, %126, %96, %22) : (!llvm.ptr, i64, i64, f64, f64) -> ()
%127 = llvm.add %126, %54 : i64
%128 = llvm.icmp "ult" %127, %31 : i64
llvm.cond_br %128, ^bb26(%127 : i64), ^bb27
^bb27:
%129 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%130 = llvm.load %76 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.cond_br %30, ^bb28, ^bb29(%arg3 : i64)
^bb28:
%131 = llvm.load %92 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb29(%131 : i64)
^bb29(%132: i64):
llvm.call fastcc @__cotan_fft_d.scatter(%26, %129, %130, %132, %63, %52, %98) : (!llvm.ptr, !llvm.ptr, i64, i64, i64, f64, f64) -> ()
%133 = llvm.add %110, %99 : i64
%134 = llvm.icmp "ult" %133, %arg8 : i64
llvm.cond_br %134, ^bb6(%133 : i64), ^bb30
^bb30:
llvm.call tail @free(%74) {no_unwind} : (!llvm.ptr) -> ()
%135 = llvm.getelementptr inbounds|nuw %55[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%136 = llvm.load %135 {alignment = 1 : i64} : !llvm.ptr -> i8
%137 = llvm.trunc %136 overflow<nuw> : i8 to i1
llvm.cond_br %137, ^bb32, ^bb31
^bb31:
llvm.call tail @free(%55) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb32
^bb32:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fft_d.plan_for(%arg0: i64, %arg1: i1 {llvm.zeroext}) -> !llvm.ptr attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.addressof @__cotan_fft_d.plans : !llvm.ptr
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(1 : i64) : i64
%7 = llvm.mlir.constant(-2 : i64) : i64
%8 = llvm.mlir.constant(64 : i64) : i64
%9 = llvm.mlir.constant(5 : i64) : i64
%10 = llvm.mlir.constant(4 : i64) : i64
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
%25 = llvm.mlir.addressof @__cotan_fft_d.kept_bytes : !llvm.ptr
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
%42 = llvm.call fastcc tail @__cotan_fft_d.radix_of(%arg0) : (i64) -> i64
%43 = llvm.icmp "eq" %42, %2 : i64
llvm.cond_br %43, ^bb7(%arg0 : i64), ^bb6(%42, %arg0 : i64, i64)
^bb6(%44: i64, %45: i64):
%46 = llvm.udiv %45, %44 : i64
%47 = llvm.call fastcc tail @__cotan_fft_d.radix_of(%46) : (i64) -> i64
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
%66 = llvm.call fastcc tail @__cotan_fft_d.allocate(%65) : (i64) -> !llvm.ptr
%67 = llvm.getelementptr inbounds|nuw %66[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %67, %28 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%68 = llvm.load %1 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%69 = llvm.inttoptr %68 : i64 to !llvm.ptr
%70 = llvm.call fastcc @__cotan_fft_d.tabulate(%28, %56, %56, %12, %13) : (!llvm.ptr, i64, i64, i64, i1 {llvm.zeroext}) -> !llvm.struct<(ptr, i64)>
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
%81 = llvm.call fastcc @__cotan_fft_d.tabulate(%28, %57, %arg0, %6, %13) : (!llvm.ptr, i64, i64, i64, i1 {llvm.zeroext}) -> !llvm.struct<(ptr, i64)>
%82 = llvm.extractvalue %81[0] : !llvm.struct<(ptr, i64)> 
%83 = llvm.extractvalue %81[1] : !llvm.struct<(ptr, i64)> 
llvm.store %82, %79 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%84 = llvm.getelementptr inbounds|nuw %66[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %83, %84 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb11
^bb11:
llvm.cond_br %60, ^bb13, ^bb12
^bb12:
%85 = llvm.call fastcc @__cotan_fft_d.tabulate(%28, %57, %arg0, %2, %22) : (!llvm.ptr, i64, i64, i64, i1 {llvm.zeroext}) -> !llvm.struct<(ptr, i64)>
%86 = llvm.extractvalue %85[0] : !llvm.struct<(ptr, i64)> 
%87 = llvm.extractvalue %85[1] : !llvm.struct<(ptr, i64)> 
llvm.store %86, %80 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%88 = llvm.getelementptr inbounds|nuw %66[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %87, %88 {alignment = 8 : i64} : i64, !llvm.ptr
%89 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc tail @__cotan_fft_d.make_filter(%66, %89) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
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
llvm.func internal unnamed_addr fastcc @__cotan_fft_d.locate(%arg0: !llvm.ptr {llvm.nonnull, llvm.writeonly}, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: i64, %arg6: i64 {llvm.range = #llvm.constant_range<i64, 1, 3>}, %arg7: i1 {llvm.zeroext}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(4 : i64) : i64
%3 = llvm.mlir.constant(2 : i64) : i64
%4 = llvm.mlir.constant(true) : i1
%5 = llvm.mlir.constant(32 : i64) : i64
%6 = llvm.mlir.constant(40 : i64) : i64
%7 = llvm.mlir.constant(48 : i64) : i64
%8 = llvm.udiv %arg4, %arg3 : i64
%9 = llvm.urem %arg4, %arg3 : i64
%10 = llvm.mul %arg3, %arg2 : i64
llvm.br ^bb1(%9, %8, %0 : i64, i64, i64)
^bb1(%11: i64, %12: i64, %13: i64):
%14 = llvm.mul %10, %12 : i64
%15 = llvm.add %14, %11 : i64
%16 = llvm.mul %15, %arg6 : i64
%17 = llvm.getelementptr inbounds|nuw %arg1[%16] : (!llvm.ptr, i64) -> !llvm.ptr, f64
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
llvm.func internal unnamed_addr fastcc @__cotan_fft_d.gather(%arg0: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg1: !llvm.ptr {llvm.writeonly}, %arg2: i64, %arg3: i64, %arg4: i64 {llvm.range = #llvm.constant_range<i64, 1, 5>}, %arg5: f64) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(56 : i64) : i64
%2 = llvm.mlir.constant(32 : i64) : i64
%3 = llvm.mlir.constant(2 : i64) : i64
%4 = llvm.mlir.constant(40 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.constant(true) : i1
%7 = llvm.mlir.constant(48 : i64) : i64
%8 = llvm.mlir.constant(4 : i64) : i64
%9 = llvm.mlir.constant(0 : i64) : i64
%10 = llvm.mlir.poison : vector<4xf64>
%11 = llvm.mlir.constant(false) : i1
%12 = llvm.mlir.constant(64 : i64) : i64
%13 = llvm.mlir.constant(96 : i64) : i64
%14 = llvm.mlir.constant(6 : i64) : i64
%15 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%16 = llvm.alloca %0 x !llvm.struct<"struct.Sequences", (array<4 x ptr>, i64, i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%17 = llvm.alloca %0 x !llvm.array<4 x vector<4xf64>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
"llvm.intr.memcpy"(%16, %arg0, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%18 = llvm.getelementptr inbounds|nuw %16[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%20 = llvm.icmp "ne" %19, %3 : i64
%21 = llvm.getelementptr inbounds|nuw %16[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%23 = llvm.icmp "ne" %22, %5 : i64
%24 = llvm.select %20, %6, %23 : i1, i1
%25 = llvm.icmp "eq" %arg4, %5 : i64
llvm.cond_br %25, ^bb1, ^bb2
^bb1:
llvm.cond_br %24, ^bb6, ^bb3(%8 : i64)
^bb2:
%26 = llvm.getelementptr inbounds|nuw %16[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%28 = llvm.icmp "eq" %27, %3 : i64
llvm.cond_br %28, ^bb3(%5 : i64), ^bb6
^bb3(%29: i64):
%30 = llvm.icmp "ugt" %29, %arg3 : i64
llvm.cond_br %30, ^bb17(%9 : i64), ^bb4
^bb4:
%31 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.insertelement %arg5, %10[%9 : i64] : vector<4xf64>
%33 = llvm.shufflevector %32, %10 [0, 0, 0, 0] : vector<4xf64> 
%34 = llvm.getelementptr inbounds %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.br ^bb5(%29, %9 : i64, i64)
^bb5(%35: i64, %36: i64):
%37 = llvm.mul %36, %19 : i64
%38 = llvm.getelementptr inbounds|nuw %31[%37] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
%40 = llvm.getelementptr inbounds|nuw %38[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
%42 = llvm.mul %36, %arg4 : i64
%43 = llvm.shufflevector %39, %41 [0, 2, 4, 6] : vector<4xf64> 
%44 = llvm.shufflevector %39, %41 [1, 3, 5, 7] : vector<4xf64> 
%45 = llvm.fmul %33, %44 : vector<4xf64>
%46 = llvm.getelementptr inbounds %arg1[%42] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %43, %46 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%47 = llvm.getelementptr inbounds %34[%42] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %45, %47 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%48 = llvm.add %35, %29 : i64
%49 = llvm.icmp "ugt" %48, %arg3 : i64
llvm.cond_br %49, ^bb17(%35 : i64), ^bb5(%48, %35 : i64, i64)
^bb6:
%50 = llvm.getelementptr inbounds|nuw %16[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> i64
%52 = llvm.icmp "eq" %51, %5 : i64
%53 = llvm.icmp "ne" %22, %9 : i64
%54 = llvm.select %52, %53, %11 : i1, i1
llvm.cond_br %54, ^bb7, ^bb10
^bb7:
%55 = llvm.icmp "eq" %arg3, %9 : i64
llvm.cond_br %55, ^bb17(%9 : i64), ^bb8
^bb8:
%56 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%57 = llvm.getelementptr inbounds %56[%22] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%58 = llvm.getelementptr inbounds %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.br ^bb9(%9 : i64)
^bb9(%59: i64):
%60 = llvm.shl %59, %3 : i64
%61 = llvm.mul %59, %19 : i64
%62 = llvm.getelementptr inbounds %56[%61] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%63 = llvm.load %62 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> vector<4xf64>
%64 = llvm.getelementptr inbounds %57[%61] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%65 = llvm.load %64 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> vector<4xf64>
%66 = llvm.getelementptr inbounds %arg1[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %63, %66 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%67 = llvm.getelementptr inbounds %58[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %65, %67 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%68 = llvm.add %59, %5 overflow<nuw> : i64
%69 = llvm.icmp "eq" %68, %arg3 : i64
llvm.cond_br %69, ^bb17(%arg3 : i64), ^bb9(%68 : i64)
^bb10:
%70 = llvm.icmp "ult" %arg3, %3 : i64
%71 = llvm.select %24, %6, %70 : i1, i1
llvm.cond_br %71, ^bb17(%9 : i64), ^bb11
^bb11:
%72 = llvm.insertelement %arg5, %10[%9 : i64] : vector<4xf64>
%73 = llvm.shufflevector %72, %10 [0, 0, 0, 0] : vector<4xf64> 
%74 = llvm.getelementptr inbounds %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%75 = llvm.getelementptr inbounds|nuw %17[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%76 = llvm.getelementptr inbounds|nuw %17[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%77 = llvm.getelementptr inbounds|nuw %17[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%78 = llvm.getelementptr inbounds|nuw %17[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%79 = llvm.getelementptr inbounds|nuw %17[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%80 = llvm.getelementptr inbounds|nuw %17[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb13(%3, %9 : i64, i64)
^bb12:
%81 = llvm.add %83, %3 : i64
%82 = llvm.icmp "ugt" %81, %arg3 : i64
llvm.cond_br %82, ^bb17(%83 : i64), ^bb13(%81, %83 : i64, i64)
^bb13(%83: i64, %84: i64):
%85 = llvm.shl %84, %8 : i64
llvm.br ^bb14(%9 : i64)
^bb14(%86: i64):
%87 = llvm.getelementptr inbounds|nuw %16[%86] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%88 = llvm.load %87 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%89 = llvm.getelementptr inbounds|nuw %88[%85] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%90 = llvm.load %89 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
%91 = llvm.getelementptr inbounds|nuw %17[%86] : (!llvm.ptr, i64) -> !llvm.ptr, vector<4xf64>
llvm.store %90, %91 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%92 = llvm.add %86, %5 overflow<nsw, nuw> : i64
%93 = llvm.icmp "eq" %92, %8 : i64
llvm.cond_br %93, ^bb15, ^bb14(%92 : i64)
^bb15:
%94 = llvm.load %17 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%95 = llvm.load %75 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%96 = llvm.shufflevector %94, %95 [0, 1, 4, 5] : vector<4xf64> 
llvm.store %96, %17 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%97 = llvm.shufflevector %94, %95 [2, 3, 6, 7] : vector<4xf64> 
llvm.store %97, %75 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%98 = llvm.load %76 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%99 = llvm.load %77 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%100 = llvm.shufflevector %98, %99 [0, 1, 4, 5] : vector<4xf64> 
llvm.store %100, %76 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%101 = llvm.shufflevector %98, %99 [2, 3, 6, 7] : vector<4xf64> 
llvm.store %101, %77 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%102 = llvm.load %17 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%103 = llvm.shufflevector %102, %100 [0, 4, 2, 6] : vector<4xf64> 
llvm.store %103, %17 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%104 = llvm.shufflevector %102, %100 [1, 5, 3, 7] : vector<4xf64> 
llvm.store %104, %78 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%105 = llvm.load %79 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%106 = llvm.load %80 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%107 = llvm.shufflevector %105, %106 [0, 4, 2, 6] : vector<4xf64> 
llvm.store %107, %79 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%108 = llvm.shufflevector %105, %106 [1, 5, 3, 7] : vector<4xf64> 
llvm.store %108, %80 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
llvm.br ^bb16(%9 : i64)
^bb16(%109: i64):
%110 = llvm.or disjoint %84, %109 : i64
%111 = llvm.shl %110, %3 : i64
%112 = llvm.shl %109, %14 overflow<nsw, nuw> : i64
%113 = llvm.getelementptr inbounds|nuw %17[%112] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%114 = llvm.load %113 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%115 = llvm.getelementptr inbounds|nuw %113[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%116 = llvm.load %115 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%117 = llvm.fmul %73, %116 : vector<4xf64>
%118 = llvm.getelementptr inbounds %arg1[%111] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %114, %118 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%119 = llvm.getelementptr inbounds %74[%111] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %117, %119 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%120 = llvm.add %109, %5 overflow<nsw, nuw> : i64
%121 = llvm.icmp "eq" %109, %9 : i64
llvm.cond_br %121, ^bb16(%120 : i64), ^bb12
^bb17(%122: i64):
%123 = llvm.icmp "ult" %122, %arg3 : i64
llvm.cond_br %123, ^bb18, ^bb24
^bb18:
%124 = llvm.icmp "eq" %22, %9 : i64
%125 = llvm.getelementptr %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.br ^bb19(%122 : i64)
^bb19(%126: i64):
%127 = llvm.mul %126, %19 : i64
%128 = llvm.mul %126, %arg4 : i64
%129 = llvm.getelementptr %arg1[%128] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%130 = llvm.getelementptr %125[%128] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.br ^bb20(%9 : i64)
^bb20(%131: i64):
%132 = llvm.getelementptr inbounds|nuw %16[%131] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%133 = llvm.load %132 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%134 = llvm.getelementptr inbounds|nuw %133[%127] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%135 = llvm.load %134 {alignment = 8 : i64} : !llvm.ptr -> f64
%136 = llvm.getelementptr %129[%131] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %135, %136 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.cond_br %124, ^bb22(%15 : f64), ^bb21
^bb21:
%137 = llvm.getelementptr inbounds|nuw %134[%22] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%138 = llvm.load %137 {alignment = 8 : i64} : !llvm.ptr -> f64
%139 = llvm.fmul %arg5, %138 : f64
llvm.br ^bb22(%139 : f64)
^bb22(%140: f64):
%141 = llvm.getelementptr %130[%131] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %140, %141 {alignment = 8 : i64} : f64, !llvm.ptr
%142 = llvm.add %131, %5 overflow<nsw, nuw> : i64
%143 = llvm.icmp "eq" %142, %arg4 : i64
llvm.cond_br %143, ^bb23, ^bb20(%142 : i64)
^bb23:
%144 = llvm.add %126, %5 overflow<nuw> : i64
%145 = llvm.icmp "eq" %144, %arg3 : i64
llvm.cond_br %145, ^bb24, ^bb19(%144 : i64)
^bb24:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fft_d.fold(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: i64 {llvm.range = #llvm.constant_range<i64, 3, 0>}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(1.000000e+00 : f64) : f64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(32 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.constant(24 : i64) : i64
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(-3 : i64) : i64
%9 = llvm.mlir.constant(2 : i64) : i64
%10 = llvm.mlir.poison : vector<4xf64>
%11 = llvm.mlir.constant(4 : i64) : i64
%12 = llvm.alloca %0 x !llvm.struct<"struct.Planes", (ptr, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.call fastcc tail @__cotan_fft_d.assign(%arg0, %arg1, %1, %2, %2) : (!llvm.ptr, i64, i64, f64, f64) -> ()
%13 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%14 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.lshr %arg1, %5 : i64
%19 = llvm.add %18, %5 overflow<nuw> : i64
%20 = llvm.mul %17, %19 : i64
%21 = llvm.icmp "eq" %20, %1 : i64
llvm.cond_br %21, ^bb6, ^bb1
^bb1:
%22 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.getelementptr inbounds %13[%25] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%27 = llvm.icmp "eq" %17, %5 : i64
%28 = llvm.add %arg1, %8 : i64
%29 = llvm.shl %arg1, %9 overflow<nsw> : i64
%30 = llvm.getelementptr inbounds %15[%23] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%31 = llvm.select %27, %28, %29 : i1, i64
llvm.br ^bb2(%1 : i64)
^bb2(%32: i64):
%33 = llvm.getelementptr inbounds %13[%32] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%34 = llvm.load %33 {alignment = 8 : i64, noalias_scopes = [#alias_scope2]} : !llvm.ptr -> vector<4xf64>
%35 = llvm.getelementptr inbounds %26[%32] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%36 = llvm.load %35 {alignment = 8 : i64, noalias_scopes = [#alias_scope2]} : !llvm.ptr -> vector<4xf64>
%37 = llvm.sub %31, %32 : i64
%38 = llvm.getelementptr inbounds %13[%37] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%39 = llvm.load %38 {alignment = 8 : i64, noalias_scopes = [#alias_scope3, #alias_scope4]} : !llvm.ptr -> vector<4xf64>
%40 = llvm.getelementptr inbounds %26[%37] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%41 = llvm.load %40 {alignment = 8 : i64, noalias_scopes = [#alias_scope3, #alias_scope4]} : !llvm.ptr -> vector<4xf64>
llvm.cond_br %27, ^bb3, ^bb4
^bb3:
%42 = llvm.shufflevector %39, %10 [3, 2, 1, 0] : vector<4xf64> 
%43 = llvm.fneg %41 : vector<4xf64>
%44 = llvm.shufflevector %43, %10 [3, 2, 1, 0] : vector<4xf64> 
llvm.br ^bb5(%44, %42 : vector<4xf64>, vector<4xf64>)
^bb4:
%45 = llvm.fneg %41 : vector<4xf64>
llvm.br ^bb5(%45, %39 : vector<4xf64>, vector<4xf64>)
^bb5(%46: vector<4xf64>, %47: vector<4xf64>):
%48 = llvm.fadd %34, %47 : vector<4xf64>
%49 = llvm.fadd %36, %46 : vector<4xf64>
%50 = llvm.getelementptr inbounds %15[%32] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %48, %50 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%51 = llvm.getelementptr inbounds %30[%32] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %49, %51 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%52 = llvm.add %32, %11 overflow<nuw> : i64
%53 = llvm.icmp "ult" %52, %20 : i64
llvm.cond_br %53, ^bb2(%52 : i64), ^bb6
^bb6:
llvm.intr.lifetime.start %12 : !llvm.ptr
"llvm.intr.memcpy"(%12, %arg0, %3) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
"llvm.intr.memcpy"(%arg0, %14, %3) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
"llvm.intr.memcpy"(%14, %12, %3) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.intr.lifetime.end %12 : !llvm.ptr
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fft_d.assign(%arg0: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg1: i64, %arg2: i64 {llvm.range = #llvm.constant_range<i64, 0, -1>}, %arg3: f64, %arg4: f64) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(32 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%4 = llvm.mlir.constant(1 : i64) : i64
%5 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%6 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i64
%8 = llvm.getelementptr inbounds %5[%7] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%9 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> i64
%11 = llvm.icmp "eq" %10, %2 : i64
llvm.cond_br %11, ^bb5, ^bb1
^bb1:
%12 = llvm.mul %10, %arg2 : i64
%13 = llvm.mul %10, %arg1 : i64
%14 = llvm.fcmp "une" %arg4, %3 : f64
llvm.br ^bb2(%2 : i64)
^bb2(%15: i64):
%16 = llvm.add %15, %12 : i64
%17 = llvm.getelementptr inbounds|nuw %5[%16] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> f64
%19 = llvm.fmul %arg3, %18 : f64
%20 = llvm.add %15, %13 : i64
%21 = llvm.getelementptr inbounds|nuw %5[%20] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %19, %21 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.cond_br %14, ^bb3, ^bb4(%3 : f64)
^bb3:
%22 = llvm.getelementptr inbounds|nuw %8[%16] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> f64
%24 = llvm.fmul %arg4, %23 : f64
llvm.br ^bb4(%24 : f64)
^bb4(%25: f64):
%26 = llvm.getelementptr inbounds|nuw %8[%20] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %25, %26 {alignment = 8 : i64} : f64, !llvm.ptr
%27 = llvm.add %15, %4 overflow<nuw> : i64
%28 = llvm.icmp "eq" %27, %10 : i64
llvm.cond_br %28, ^bb5, ^bb2(%27 : i64)
^bb5:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fft_d.untangle(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: f64) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(48 : i64) : i64
%3 = llvm.mlir.constant(32 : i64) : i64
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.constant(0 : i64) : i64
%7 = llvm.mlir.constant(56 : i64) : i64
%8 = llvm.mlir.constant(24 : i64) : i64
%9 = llvm.mlir.constant(-3 : i64) : i64
%10 = llvm.mlir.constant(2 : i64) : i64
%11 = llvm.mlir.poison : vector<4xf64>
%12 = llvm.mlir.constant(4 : i64) : i64
%13 = llvm.alloca %0 x !llvm.struct<"struct.Planes", (ptr, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%14 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.getelementptr inbounds|nuw %arg1[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%19 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.getelementptr inbounds|nuw %arg1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%23 = llvm.add %22, %5 : i64
%24 = llvm.mul %23, %20 : i64
%25 = llvm.icmp "eq" %24, %6 : i64
llvm.cond_br %25, ^bb9, ^bb1
^bb1:
%26 = llvm.getelementptr inbounds|nuw %arg1[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%28 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%30 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%32 = llvm.getelementptr inbounds %14[%31] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%33 = llvm.icmp "eq" %20, %5 : i64
%34 = llvm.add %22, %9 : i64
%35 = llvm.shl %22, %10 overflow<nsw> : i64
%36 = llvm.getelementptr %18[%27] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%37 = llvm.getelementptr inbounds %18[%27] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%38 = llvm.insertelement %arg2, %11[%6 : i64] : vector<4xf64>
%39 = llvm.shufflevector %38, %11 [0, 0, 0, 0] : vector<4xf64> 
%40 = llvm.getelementptr inbounds %16[%29] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%41 = llvm.select %33, %34, %35 : i1, i64
llvm.br ^bb2(%6 : i64)
^bb2(%42: i64):
%43 = llvm.getelementptr inbounds %14[%42] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%44 = llvm.load %43 {alignment = 8 : i64, noalias_scopes = [#alias_scope5]} : !llvm.ptr -> vector<4xf64>
%45 = llvm.getelementptr inbounds %32[%42] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%46 = llvm.load %45 {alignment = 8 : i64, noalias_scopes = [#alias_scope5]} : !llvm.ptr -> vector<4xf64>
%47 = llvm.sub %41, %42 : i64
%48 = llvm.getelementptr inbounds %14[%47] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%49 = llvm.load %48 {alignment = 8 : i64, noalias_scopes = [#alias_scope6, #alias_scope7]} : !llvm.ptr -> vector<4xf64>
%50 = llvm.getelementptr inbounds %32[%47] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%51 = llvm.load %50 {alignment = 8 : i64, noalias_scopes = [#alias_scope6, #alias_scope7]} : !llvm.ptr -> vector<4xf64>
llvm.cond_br %33, ^bb3, ^bb4
^bb3:
%52 = llvm.shufflevector %49, %11 [3, 2, 1, 0] : vector<4xf64> 
%53 = llvm.fneg %51 : vector<4xf64>
%54 = llvm.shufflevector %53, %11 [3, 2, 1, 0] : vector<4xf64> 
llvm.br ^bb5(%52, %54 : vector<4xf64>, vector<4xf64>)
^bb4:
%55 = llvm.fneg %51 : vector<4xf64>
llvm.br ^bb5(%49, %55 : vector<4xf64>, vector<4xf64>)
^bb5(%56: vector<4xf64>, %57: vector<4xf64>):
%58 = llvm.fsub %44, %56 : vector<4xf64>
%59 = llvm.fsub %46, %57 : vector<4xf64>
llvm.cond_br %33, ^bb6, ^bb7
^bb6:
%60 = llvm.getelementptr inbounds %18[%42] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%61 = llvm.load %60 {alignment = 8 : i64, noalias_scopes = [#alias_scope8, #alias_scope9]} : !llvm.ptr -> vector<4xf64>
%62 = llvm.getelementptr inbounds %37[%42] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%63 = llvm.load %62 {alignment = 8 : i64, noalias_scopes = [#alias_scope8, #alias_scope9]} : !llvm.ptr -> vector<4xf64>
llvm.br ^bb8(%61, %63 : vector<4xf64>, vector<4xf64>)
^bb7:
%64 = llvm.lshr exact %42, %10 : i64
%65 = llvm.getelementptr inbounds|nuw %18[%64] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%66 = llvm.load %65 {alignment = 8 : i64, noalias_scopes = [#alias_scope10, #alias_scope9]} : !llvm.ptr -> f64
%67 = llvm.insertelement %66, %11[%6 : i64] : vector<4xf64>
%68 = llvm.shufflevector %67, %11 [0, 0, 0, 0] : vector<4xf64> 
%69 = llvm.getelementptr %36[%64] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%70 = llvm.load %69 {alignment = 8 : i64, noalias_scopes = [#alias_scope10, #alias_scope9]} : !llvm.ptr -> f64
%71 = llvm.insertelement %70, %11[%6 : i64] : vector<4xf64>
%72 = llvm.shufflevector %71, %11 [0, 0, 0, 0] : vector<4xf64> 
llvm.br ^bb8(%68, %72 : vector<4xf64>, vector<4xf64>)
^bb8(%73: vector<4xf64>, %74: vector<4xf64>):
%75 = llvm.fneg %74 : vector<4xf64>
%76 = llvm.fmul %59, %75 : vector<4xf64>
%77 = llvm.intr.fmuladd(%58, %73, %76) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%78 = llvm.fmul %59, %73 : vector<4xf64>
%79 = llvm.intr.fmuladd(%58, %74, %78) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%80 = llvm.fadd %44, %56 : vector<4xf64>
%81 = llvm.fadd %46, %57 : vector<4xf64>
%82 = llvm.fmul %39, %79 : vector<4xf64>
%83 = llvm.fadd %80, %82 : vector<4xf64>
%84 = llvm.fmul %39, %77 : vector<4xf64>
%85 = llvm.fsub %81, %84 : vector<4xf64>
%86 = llvm.getelementptr inbounds %16[%42] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %83, %86 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%87 = llvm.getelementptr inbounds %40[%42] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %85, %87 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%88 = llvm.add %42, %12 overflow<nuw> : i64
%89 = llvm.icmp "ult" %88, %24 : i64
llvm.cond_br %89, ^bb2(%88 : i64), ^bb9
^bb9:
llvm.intr.lifetime.start %13 : !llvm.ptr
"llvm.intr.memcpy"(%13, %arg0, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
"llvm.intr.memcpy"(%arg0, %15, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
"llvm.intr.memcpy"(%15, %13, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.intr.lifetime.end %13 : !llvm.ptr
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fft_d.clear(%arg0: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg1: i64, %arg2: i64) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(32 : i64) : i64
%2 = llvm.mlir.constant(3 : i64) : i64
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
%14 = llvm.getelementptr inbounds %11[%13] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%15 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.mul %15, %arg1 : i64
%17 = llvm.getelementptr inbounds|nuw %14[%16] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%18 = llvm.mul %9, %15 : i64
"llvm.intr.memset"(%17, %4, %18) <{arg_attrs = [{llvm.align = 8 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%19 = llvm.add %10, %5 overflow<nsw, nuw> : i64
%20 = llvm.icmp "eq" %10, %3 : i64
llvm.cond_br %20, ^bb1(%19 : i64), ^bb2
^bb2:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fft_d.unfold(%arg0: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg1: i64 {llvm.range = #llvm.constant_range<i64, 3, 0>}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(32 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(-3 : i64) : i64
%4 = llvm.mlir.constant(2 : i64) : i64
%5 = llvm.mlir.poison : vector<4xf64>
%6 = llvm.mlir.constant(4 : i64) : i64
%7 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%8 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> i64
%10 = llvm.lshr %arg1, %1 : i64
%11 = llvm.add %10, %1 overflow<nuw> : i64
%12 = llvm.mul %9, %11 : i64
%13 = llvm.mul %9, %arg1 : i64
%14 = llvm.icmp "ult" %12, %13 : i64
llvm.cond_br %14, ^bb1, ^bb6
^bb1:
%15 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%17 = llvm.icmp "eq" %9, %1 : i64
%18 = llvm.add %arg1, %3 : i64
%19 = llvm.shl %arg1, %4 overflow<nsw> : i64
%20 = llvm.getelementptr inbounds %7[%16] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%21 = llvm.select %17, %18, %19 : i1, i64
llvm.br ^bb2(%12 : i64)
^bb2(%22: i64):
%23 = llvm.sub %21, %22 : i64
%24 = llvm.getelementptr inbounds %7[%23] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%25 = llvm.load %24 {alignment = 8 : i64, noalias_scopes = [#alias_scope11, #alias_scope12]} : !llvm.ptr -> vector<4xf64>
%26 = llvm.getelementptr inbounds %20[%23] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%27 = llvm.load %26 {alignment = 8 : i64, noalias_scopes = [#alias_scope11, #alias_scope12]} : !llvm.ptr -> vector<4xf64>
llvm.cond_br %17, ^bb3, ^bb4
^bb3:
%28 = llvm.shufflevector %25, %5 [3, 2, 1, 0] : vector<4xf64> 
%29 = llvm.fneg %27 : vector<4xf64>
%30 = llvm.shufflevector %29, %5 [3, 2, 1, 0] : vector<4xf64> 
llvm.br ^bb5(%30, %28 : vector<4xf64>, vector<4xf64>)
^bb4:
%31 = llvm.fneg %27 : vector<4xf64>
llvm.br ^bb5(%31, %25 : vector<4xf64>, vector<4xf64>)
^bb5(%32: vector<4xf64>, %33: vector<4xf64>):
%34 = llvm.getelementptr inbounds %7[%22] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %33, %34 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%35 = llvm.getelementptr inbounds %20[%22] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %32, %35 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%36 = llvm.add %22, %6 : i64
%37 = llvm.icmp "ult" %36, %13 : i64
llvm.cond_br %37, ^bb2(%36 : i64), ^bb6
^bb6:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fft_d.scatter(%arg0: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: i64, %arg3: i64, %arg4: i64 {llvm.range = #llvm.constant_range<i64, 1, 5>}, %arg5: f64, %arg6: f64) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(56 : i64) : i64
%2 = llvm.mlir.constant(32 : i64) : i64
%3 = llvm.mlir.constant(2 : i64) : i64
%4 = llvm.mlir.constant(40 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.constant(true) : i1
%7 = llvm.mlir.constant(48 : i64) : i64
%8 = llvm.mlir.constant(4 : i64) : i64
%9 = llvm.mlir.constant(0 : i64) : i64
%10 = llvm.mlir.poison : vector<4xf64>
%11 = llvm.mlir.constant(false) : i1
%12 = llvm.mlir.constant(64 : i64) : i64
%13 = llvm.mlir.constant(96 : i64) : i64
%14 = llvm.mlir.constant(6 : i64) : i64
%15 = llvm.alloca %0 x !llvm.struct<"struct.Sequences", (array<4 x ptr>, i64, i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%16 = llvm.alloca %0 x !llvm.array<4 x vector<4xf64>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
"llvm.intr.memcpy"(%15, %arg0, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%17 = llvm.getelementptr inbounds|nuw %15[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.icmp "ne" %18, %3 : i64
%20 = llvm.getelementptr inbounds|nuw %15[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i64
%22 = llvm.icmp "ne" %21, %5 : i64
%23 = llvm.select %19, %6, %22 : i1, i1
%24 = llvm.icmp "eq" %arg4, %5 : i64
llvm.cond_br %24, ^bb1, ^bb2
^bb1:
llvm.cond_br %23, ^bb6, ^bb3(%8 : i64)
^bb2:
%25 = llvm.getelementptr inbounds|nuw %15[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i64
%27 = llvm.icmp "eq" %26, %3 : i64
llvm.cond_br %27, ^bb3(%5 : i64), ^bb6
^bb3(%28: i64):
%29 = llvm.icmp "ugt" %28, %arg3 : i64
llvm.cond_br %29, ^bb17(%9 : i64), ^bb4
^bb4:
%30 = llvm.getelementptr inbounds %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%31 = llvm.insertelement %arg5, %10[%9 : i64] : vector<4xf64>
%32 = llvm.shufflevector %31, %10 [0, 0, 0, 0] : vector<4xf64> 
%33 = llvm.insertelement %arg6, %10[%9 : i64] : vector<4xf64>
%34 = llvm.shufflevector %33, %10 [0, 0, 0, 0] : vector<4xf64> 
%35 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb5(%28, %9 : i64, i64)
^bb5(%36: i64, %37: i64):
%38 = llvm.mul %37, %arg4 : i64
%39 = llvm.getelementptr inbounds %arg1[%38] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%40 = llvm.load %39 {alignment = 8 : i64, noalias_scopes = [#alias_scope13]} : !llvm.ptr -> vector<4xf64>
%41 = llvm.getelementptr inbounds %30[%38] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%42 = llvm.load %41 {alignment = 8 : i64, noalias_scopes = [#alias_scope13]} : !llvm.ptr -> vector<4xf64>
%43 = llvm.fmul %32, %40 : vector<4xf64>
%44 = llvm.fmul %34, %42 : vector<4xf64>
%45 = llvm.shufflevector %43, %44 [0, 4, 1, 5] : vector<4xf64> 
%46 = llvm.mul %37, %18 : i64
%47 = llvm.getelementptr inbounds|nuw %35[%46] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %45, %47 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%48 = llvm.shufflevector %43, %44 [2, 6, 3, 7] : vector<4xf64> 
%49 = llvm.getelementptr inbounds|nuw %47[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %48, %49 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%50 = llvm.add %36, %28 : i64
%51 = llvm.icmp "ugt" %50, %arg3 : i64
llvm.cond_br %51, ^bb17(%36 : i64), ^bb5(%50, %36 : i64, i64)
^bb6:
%52 = llvm.getelementptr inbounds|nuw %15[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i64
%54 = llvm.icmp "eq" %53, %5 : i64
%55 = llvm.icmp "ne" %21, %9 : i64
%56 = llvm.select %54, %55, %11 : i1, i1
llvm.cond_br %56, ^bb7, ^bb10
^bb7:
%57 = llvm.icmp "eq" %arg3, %9 : i64
llvm.cond_br %57, ^bb17(%9 : i64), ^bb8
^bb8:
%58 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%59 = llvm.getelementptr inbounds %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%60 = llvm.insertelement %arg5, %10[%9 : i64] : vector<4xf64>
%61 = llvm.shufflevector %60, %10 [0, 0, 0, 0] : vector<4xf64> 
%62 = llvm.insertelement %arg6, %10[%9 : i64] : vector<4xf64>
%63 = llvm.shufflevector %62, %10 [0, 0, 0, 0] : vector<4xf64> 
%64 = llvm.getelementptr inbounds %58[%21] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.br ^bb9(%9 : i64)
^bb9(%65: i64):
%66 = llvm.mul %65, %18 : i64
%67 = llvm.shl %65, %3 : i64
%68 = llvm.getelementptr inbounds %arg1[%67] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%69 = llvm.load %68 {alignment = 8 : i64, noalias_scopes = [#alias_scope14]} : !llvm.ptr -> vector<4xf64>
%70 = llvm.getelementptr inbounds %59[%67] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%71 = llvm.load %70 {alignment = 8 : i64, noalias_scopes = [#alias_scope14]} : !llvm.ptr -> vector<4xf64>
%72 = llvm.fmul %61, %69 : vector<4xf64>
%73 = llvm.fmul %63, %71 : vector<4xf64>
%74 = llvm.getelementptr inbounds %58[%66] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %72, %74 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%75 = llvm.getelementptr inbounds %64[%66] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %73, %75 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%76 = llvm.add %65, %5 overflow<nuw> : i64
%77 = llvm.icmp "eq" %76, %arg3 : i64
llvm.cond_br %77, ^bb17(%arg3 : i64), ^bb9(%76 : i64)
^bb10:
%78 = llvm.icmp "ult" %arg3, %3 : i64
%79 = llvm.select %23, %6, %78 : i1, i1
llvm.cond_br %79, ^bb17(%9 : i64), ^bb11
^bb11:
%80 = llvm.getelementptr inbounds %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%81 = llvm.insertelement %arg5, %10[%9 : i64] : vector<4xf64>
%82 = llvm.shufflevector %81, %10 [0, 0, 0, 0] : vector<4xf64> 
%83 = llvm.insertelement %arg6, %10[%9 : i64] : vector<4xf64>
%84 = llvm.shufflevector %83, %10 [0, 0, 0, 0] : vector<4xf64> 
%85 = llvm.getelementptr inbounds|nuw %16[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%86 = llvm.getelementptr inbounds|nuw %16[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%87 = llvm.getelementptr inbounds|nuw %16[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%88 = llvm.getelementptr inbounds|nuw %16[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%89 = llvm.getelementptr inbounds|nuw %16[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%90 = llvm.getelementptr inbounds|nuw %16[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb13(%3, %9 : i64, i64)
^bb12:
%91 = llvm.add %93, %3 : i64
%92 = llvm.icmp "ugt" %91, %arg3 : i64
llvm.cond_br %92, ^bb17(%93 : i64), ^bb13(%91, %93 : i64, i64)
^bb13(%93: i64, %94: i64):
llvm.br ^bb14(%9 : i64)
^bb14(%95: i64):
%96 = llvm.or disjoint %94, %95 : i64
%97 = llvm.shl %96, %3 : i64
%98 = llvm.getelementptr inbounds %arg1[%97] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%99 = llvm.load %98 {alignment = 8 : i64, noalias_scopes = [#alias_scope15]} : !llvm.ptr -> vector<4xf64>
%100 = llvm.getelementptr inbounds %80[%97] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%101 = llvm.load %100 {alignment = 8 : i64, noalias_scopes = [#alias_scope15]} : !llvm.ptr -> vector<4xf64>
%102 = llvm.fmul %82, %99 : vector<4xf64>
%103 = llvm.fmul %84, %101 : vector<4xf64>
%104 = llvm.shl %95, %14 overflow<nsw, nuw> : i64
%105 = llvm.getelementptr inbounds|nuw %16[%104] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %102, %105 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%106 = llvm.getelementptr inbounds|nuw %105[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %103, %106 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%107 = llvm.add %95, %5 overflow<nsw, nuw> : i64
%108 = llvm.icmp "eq" %95, %9 : i64
llvm.cond_br %108, ^bb14(%107 : i64), ^bb15
^bb15:
%109 = llvm.load %16 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%110 = llvm.load %85 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%111 = llvm.shufflevector %109, %110 [0, 1, 4, 5] : vector<4xf64> 
llvm.store %111, %16 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%112 = llvm.shufflevector %109, %110 [2, 3, 6, 7] : vector<4xf64> 
llvm.store %112, %85 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%113 = llvm.load %86 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%114 = llvm.load %87 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%115 = llvm.shufflevector %113, %114 [0, 1, 4, 5] : vector<4xf64> 
llvm.store %115, %86 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%116 = llvm.shufflevector %113, %114 [2, 3, 6, 7] : vector<4xf64> 
llvm.store %116, %87 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%117 = llvm.load %16 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%118 = llvm.shufflevector %117, %115 [0, 4, 2, 6] : vector<4xf64> 
llvm.store %118, %16 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%119 = llvm.shufflevector %117, %115 [1, 5, 3, 7] : vector<4xf64> 
llvm.store %119, %88 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%120 = llvm.load %89 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%121 = llvm.load %90 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%122 = llvm.shufflevector %120, %121 [0, 4, 2, 6] : vector<4xf64> 
llvm.store %122, %89 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%123 = llvm.shufflevector %120, %121 [1, 5, 3, 7] : vector<4xf64> 
llvm.store %123, %90 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%124 = llvm.shl %94, %8 : i64
llvm.br ^bb16(%9 : i64)
^bb16(%125: i64):
%126 = llvm.getelementptr inbounds|nuw %16[%125] : (!llvm.ptr, i64) -> !llvm.ptr, vector<4xf64>
%127 = llvm.load %126 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%128 = llvm.getelementptr inbounds|nuw %15[%125] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%129 = llvm.load %128 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%130 = llvm.getelementptr inbounds|nuw %129[%124] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %127, %130 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%131 = llvm.add %125, %5 overflow<nsw, nuw> : i64
%132 = llvm.icmp "eq" %131, %8 : i64
llvm.cond_br %132, ^bb12, ^bb16(%131 : i64)
^bb17(%133: i64):
%134 = llvm.icmp "ult" %133, %arg3 : i64
llvm.cond_br %134, ^bb18, ^bb24
^bb18:
%135 = llvm.icmp "eq" %21, %9 : i64
%136 = llvm.getelementptr %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.br ^bb19(%133 : i64)
^bb19(%137: i64):
%138 = llvm.mul %137, %18 : i64
%139 = llvm.mul %137, %arg4 : i64
%140 = llvm.getelementptr %arg1[%139] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%141 = llvm.getelementptr %136[%139] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.br ^bb20(%9 : i64)
^bb20(%142: i64):
%143 = llvm.getelementptr inbounds|nuw %15[%142] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%144 = llvm.load %143 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%145 = llvm.getelementptr inbounds|nuw %144[%138] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%146 = llvm.getelementptr %140[%142] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%147 = llvm.load %146 {alignment = 8 : i64} : !llvm.ptr -> f64
%148 = llvm.fmul %arg5, %147 : f64
llvm.store %148, %145 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.cond_br %135, ^bb22, ^bb21
^bb21:
%149 = llvm.getelementptr %141[%142] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%150 = llvm.load %149 {alignment = 8 : i64} : !llvm.ptr -> f64
%151 = llvm.fmul %arg6, %150 : f64
%152 = llvm.getelementptr inbounds|nuw %145[%21] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %151, %152 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb22
^bb22:
%153 = llvm.add %142, %5 overflow<nsw, nuw> : i64
%154 = llvm.icmp "eq" %153, %arg4 : i64
llvm.cond_br %154, ^bb23, ^bb20(%153 : i64)
^bb23:
%155 = llvm.add %137, %5 overflow<nuw> : i64
%156 = llvm.icmp "eq" %155, %arg3 : i64
llvm.cond_br %156, ^bb24, ^bb19(%155 : i64)
^bb24:
llvm.return
}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func internal unnamed_addr fastcc @__cotan_fft_d.allocate(%arg0: i64) -> !llvm.ptr attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(64 : i64) : i64
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.addressof @__cotan_fft_d.str : !llvm.ptr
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
llvm.func internal unnamed_addr fastcc @__cotan_fft_d.tabulate(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: i64, %arg2: i64, %arg3: i64 {llvm.range = #llvm.constant_range<i64, 0, 3>}, %arg4: i1 {llvm.zeroext}) -> !llvm.struct<(ptr, i64)> attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(256 : i64) : i64
%4 = llvm.mlir.constant(-3.1415926535897931 : f64) : f64
%5 = llvm.mlir.constant(-256 : i64) : i64
%6 = llvm.mlir.constant(4 : i64) : i64
%7 = llvm.mlir.poison : !llvm.struct<(ptr, i64)>
%8 = llvm.alloca %0 x !llvm.array<256 x f64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%9 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%10 = llvm.icmp "sgt" %arg1, %1 : i64
llvm.cond_br %10, ^bb1, ^bb10
^bb1:
%11 = llvm.shl %arg2, %2 overflow<nsw> : i64
%12 = llvm.sitofp %arg2 : i64 to f64
%13 = llvm.getelementptr %9[%arg1] : (!llvm.ptr, i64) -> !llvm.ptr, f64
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
%25 = llvm.getelementptr inbounds|nuw %9[%15] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%26 = llvm.getelementptr %13[%15] : (!llvm.ptr, i64) -> !llvm.ptr, f64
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
%50 = llvm.getelementptr inbounds|nuw %25[%46] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %49, %50 {alignment = 8 : i64} : f64, !llvm.ptr
%51 = llvm.intr.sin(%48) : (f64) -> f64
%52 = llvm.getelementptr %26[%46] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %51, %52 {alignment = 8 : i64} : f64, !llvm.ptr
%53 = llvm.add %46, %2 overflow<nsw, nuw> : i64
%54 = llvm.icmp "eq" %53, %18 : i64
llvm.cond_br %54, ^bb9, ^bb8(%53 : i64)
^bb9:
%55 = llvm.add %15, %3 overflow<nsw, nuw> : i64
%56 = llvm.icmp "slt" %55, %arg1 : i64
%57 = llvm.add %14, %5 : i64
llvm.cond_br %56, ^bb2(%57, %55, %23 : i64, i64, i64), ^bb10
^bb10:
%58 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%59 = llvm.shl %arg1, %6 overflow<nsw> : i64
%60 = llvm.getelementptr inbounds %58[%59] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %60, %arg0 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%61 = llvm.insertvalue %9, %7[0] : !llvm.struct<(ptr, i64)> 
%62 = llvm.insertvalue %arg1, %61[1] : !llvm.struct<(ptr, i64)> 
llvm.return %62 : !llvm.struct<(ptr, i64)>
}
llvm.func internal unnamed_addr fastcc @__cotan_fft_d.make_filter(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(-16 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(5 : i64) : i64
%5 = llvm.mlir.constant(32 : i64) : i64
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(4 : i64) : i64
%8 = llvm.mlir.constant(1 : i64) : i64
%9 = llvm.mlir.constant(0 : i64) : i64
%10 = llvm.mlir.constant(64 : i64) : i64
%11 = llvm.mlir.constant(72 : i64) : i64
%12 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%13 = llvm.mlir.constant(80 : i64) : i64
%14 = llvm.mlir.constant(88 : i64) : i64
%15 = llvm.mlir.constant(3 : i64) : i64
%16 = llvm.alloca %0 x !llvm.struct<"struct.Work", (struct<"struct.Planes", (ptr, i64)>, struct<"struct.Planes", (ptr, i64)>, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%17 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.intr.experimental.noalias.scope.decl #alias_scope16
%19 = llvm.and %18, %2 : i64
%20 = llvm.add %19, %3 : i64
%21 = llvm.shl %20, %4 : i64
%22 = llvm.or disjoint %21, %5 : i64
%23 = llvm.call fastcc tail @__cotan_fft_d.allocate(%22) {noalias_scopes = [#alias_scope16]} : (i64) -> !llvm.ptr
%24 = llvm.getelementptr inbounds|nuw %23[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %24, %16 {alias_scopes = [#alias_scope16], alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %16[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %20, %25 {alias_scopes = [#alias_scope16], alignment = 8 : i64} : i64, !llvm.ptr
%26 = llvm.getelementptr inbounds|nuw %16[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.shl %20, %7 : i64
%28 = llvm.getelementptr inbounds|nuw %24[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %28, %26 {alias_scopes = [#alias_scope16], alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %16[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %20, %29 {alias_scopes = [#alias_scope16], alignment = 8 : i64} : i64, !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %16[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %8, %30 {alias_scopes = [#alias_scope16], alignment = 8 : i64} : i64, !llvm.ptr
%31 = llvm.icmp "eq" %18, %9 : i64
llvm.cond_br %31, ^bb7, ^bb1
^bb1:
%32 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.uitofp %18 : i64 to f64
%35 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.uitofp %18 : i64 to f64
%38 = llvm.getelementptr %24[%20] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.br ^bb2(%9 : i64)
^bb2(%39: i64):
%40 = llvm.sub %18, %39 overflow<nuw> : i64
%41 = llvm.intr.umin(%39, %40) : (i64, i64) -> i64
%42 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%43 = llvm.icmp "ult" %41, %42 : i64
llvm.cond_br %43, ^bb3, ^bb4(%12 : f64)
^bb3:
%44 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%45 = llvm.getelementptr inbounds|nuw %44[%41] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> f64
%47 = llvm.fdiv %46, %34 : f64
llvm.br ^bb4(%47 : f64)
^bb4(%48: f64):
%49 = llvm.getelementptr inbounds|nuw %24[%39] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %48, %49 {alignment = 8 : i64} : f64, !llvm.ptr
%50 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%51 = llvm.icmp "ult" %41, %50 : i64
llvm.cond_br %51, ^bb5, ^bb6(%12 : f64)
^bb5:
%52 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%53 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> i64
%54 = llvm.getelementptr %52[%53] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%55 = llvm.getelementptr %54[%41] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%56 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> f64
%57 = llvm.fdiv %56, %37 : f64
llvm.br ^bb6(%57 : f64)
^bb6(%58: f64):
%59 = llvm.getelementptr %38[%39] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %58, %59 {alignment = 8 : i64} : f64, !llvm.ptr
%60 = llvm.add %39, %8 overflow<nuw> : i64
%61 = llvm.icmp "eq" %60, %18 : i64
llvm.cond_br %61, ^bb7, ^bb2(%60 : i64)
^bb7:
llvm.call fastcc @__cotan_fft_d.stockham(%16, %arg0) : (!llvm.ptr, !llvm.ptr) -> ()
%62 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %62 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%63 = llvm.getelementptr inbounds|nuw %arg0[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %18, %63 {alignment = 8 : i64} : i64, !llvm.ptr
%64 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%65 = llvm.shl %18, %15 : i64
"llvm.intr.memcpy"(%arg1, %64, %65) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.align = 8 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%66 = llvm.getelementptr inbounds|nuw %arg1[%18] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%67 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i64
%68 = llvm.getelementptr inbounds %64[%67] : (!llvm.ptr, i64) -> !llvm.ptr, f64
"llvm.intr.memcpy"(%66, %68, %65) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.align = 8 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.call tail @free(%23) {no_unwind} : (!llvm.ptr) -> ()
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fft_d.radix_of(%arg0: i64) -> i64 attributes {dso_local, no_inline, no_unwind} {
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
llvm.func internal unnamed_addr fastcc @__cotan_fft_d.stockham(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: !llvm.ptr {llvm.readonly}) attributes {dso_local, no_inline, no_unwind} {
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
%13 = llvm.mlir.constant(3 : i64) : i64
%14 = llvm.mlir.constant(0 : i64) : i64
%15 = llvm.mlir.constant(-1 : i64) : i64
%16 = llvm.mlir.constant(-4 : i64) : i64
%17 = llvm.mlir.constant(5 : i64) : i64
%18 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%19 = llvm.mlir.constant(dense<0.000000e+00> : vector<4xf64>) : vector<4xf64>
%20 = llvm.mlir.poison : vector<4xf64>
%21 = llvm.mlir.constant(-5 : i64) : i64
%22 = llvm.mlir.constant(true) : i1
%23 = llvm.mlir.constant(2 : i64) : i64
%24 = llvm.mlir.constant(9223372036854775804 : i64) : i64
%25 = llvm.alloca %0 x !llvm.struct<"struct.Planes", (ptr, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%26 = llvm.alloca %0 x !llvm.array<31 x struct<"struct.Lanes", (vector<4xf64>, vector<4xf64>)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%27 = llvm.alloca %0 x !llvm.array<16 x struct<"struct.Lanes", (vector<4xf64>, vector<4xf64>)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%28 = llvm.alloca %0 x !llvm.array<16 x struct<"struct.Lanes", (vector<4xf64>, vector<4xf64>)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%29 = llvm.alloca %0 x !llvm.array<31 x struct<"struct.Lanes", (vector<4xf64>, vector<4xf64>)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%30 = llvm.alloca %0 x !llvm.array<16 x struct<"struct.Lanes", (vector<4xf64>, vector<4xf64>)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%31 = llvm.alloca %0 x !llvm.array<16 x struct<"struct.Lanes", (vector<4xf64>, vector<4xf64>)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%32 = llvm.alloca %0 x !llvm.array<31 x struct<"struct.Lanes", (vector<4xf64>, vector<4xf64>)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%33 = llvm.getelementptr inbounds|nuw %arg1[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.icmp "ugt" %34, %2 : i64
%36 = llvm.getelementptr inbounds|nuw %29[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.getelementptr inbounds|nuw %29[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.cond_br %35, ^bb1, ^bb60
^bb1:
%38 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.getelementptr inbounds|nuw %arg1[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.getelementptr inbounds|nuw %arg1[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.getelementptr inbounds|nuw %26[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.getelementptr inbounds|nuw %26[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.getelementptr inbounds|nuw %26[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.getelementptr inbounds|nuw %26[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%34, %2 : i64, i64)
^bb2(%48: i64, %49: i64):
%50 = llvm.udiv %48, %49 : i64
%51 = llvm.call fastcc tail @__cotan_fft_d.radix_of(%50) : (i64) -> i64
%52 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%53 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> i64
%54 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%55 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> i64
%56 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%57 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
%58 = llvm.udiv %48, %51 : i64
%59 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> i64
%60 = llvm.mul %59, %58 : i64
%61 = llvm.mul %59, %49 : i64
%62 = llvm.icmp "eq" %51, %11 : i64
%63 = llvm.icmp "eq" %61, %2 : i64
%64 = llvm.select %62, %63, %12 : i1, i1
%65 = llvm.and %60, %13 : i64
%66 = llvm.icmp "eq" %65, %14 : i64
%67 = llvm.select %64, %66, %12 : i1, i1
llvm.cond_br %67, ^bb3, ^bb6
^bb3:
%68 = llvm.icmp "eq" %60, %14 : i64
llvm.cond_br %68, ^bb59, ^bb4
^bb4:
%69 = llvm.getelementptr inbounds %56[%57] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%70 = llvm.getelementptr inbounds %52[%53] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%71 = llvm.shl %60, %2 : i64
%72 = llvm.mul %60, %13 : i64
%73 = llvm.getelementptr inbounds %54[%55] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.br ^bb5(%14 : i64)
^bb5(%74: i64):
%75 = llvm.getelementptr inbounds %56[%74] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%76 = llvm.load %75 {alignment = 8 : i64, noalias_scopes = [#alias_scope17]} : !llvm.ptr -> vector<4xf64>
%77 = llvm.getelementptr inbounds %69[%74] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%78 = llvm.load %77 {alignment = 8 : i64, noalias_scopes = [#alias_scope17]} : !llvm.ptr -> vector<4xf64>
%79 = llvm.shl %74, %2 : i64
%80 = llvm.getelementptr inbounds %56[%79] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%81 = llvm.load %80 {alignment = 8 : i64, noalias_scopes = [#alias_scope18]} : !llvm.ptr -> vector<4xf64>
%82 = llvm.getelementptr inbounds %69[%79] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%83 = llvm.load %82 {alignment = 8 : i64, noalias_scopes = [#alias_scope18]} : !llvm.ptr -> vector<4xf64>
%84 = llvm.or disjoint %79, %11 : i64
%85 = llvm.getelementptr inbounds %56[%84] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%86 = llvm.load %85 {alignment = 8 : i64, noalias_scopes = [#alias_scope19]} : !llvm.ptr -> vector<4xf64>
%87 = llvm.getelementptr inbounds %69[%84] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%88 = llvm.load %87 {alignment = 8 : i64, noalias_scopes = [#alias_scope19]} : !llvm.ptr -> vector<4xf64>
%89 = llvm.shufflevector %81, %86 [0, 2, 4, 6] : vector<4xf64> 
%90 = llvm.shufflevector %83, %88 [0, 2, 4, 6] : vector<4xf64> 
%91 = llvm.getelementptr inbounds %52[%74] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%92 = llvm.load %91 {alignment = 8 : i64, noalias_scopes = [#alias_scope20]} : !llvm.ptr -> vector<4xf64>
%93 = llvm.getelementptr inbounds %70[%74] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%94 = llvm.load %93 {alignment = 8 : i64, noalias_scopes = [#alias_scope20]} : !llvm.ptr -> vector<4xf64>
%95 = llvm.add %74, %60 : i64
%96 = llvm.getelementptr inbounds %52[%95] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%97 = llvm.load %96 {alignment = 8 : i64, noalias_scopes = [#alias_scope21]} : !llvm.ptr -> vector<4xf64>
%98 = llvm.getelementptr inbounds %70[%95] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%99 = llvm.load %98 {alignment = 8 : i64, noalias_scopes = [#alias_scope21]} : !llvm.ptr -> vector<4xf64>
%100 = llvm.add %74, %71 : i64
%101 = llvm.getelementptr inbounds %52[%100] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%102 = llvm.load %101 {alignment = 8 : i64, noalias_scopes = [#alias_scope22]} : !llvm.ptr -> vector<4xf64>
%103 = llvm.getelementptr inbounds %70[%100] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%104 = llvm.load %103 {alignment = 8 : i64, noalias_scopes = [#alias_scope22]} : !llvm.ptr -> vector<4xf64>
%105 = llvm.add %74, %72 : i64
%106 = llvm.getelementptr inbounds %52[%105] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%107 = llvm.load %106 {alignment = 8 : i64, noalias_scopes = [#alias_scope23]} : !llvm.ptr -> vector<4xf64>
%108 = llvm.getelementptr inbounds %70[%105] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%109 = llvm.load %108 {alignment = 8 : i64, noalias_scopes = [#alias_scope23]} : !llvm.ptr -> vector<4xf64>
%110 = llvm.fadd %92, %102 : vector<4xf64>
%111 = llvm.fadd %94, %104 : vector<4xf64>
%112 = llvm.fadd %97, %107 : vector<4xf64>
%113 = llvm.fadd %99, %109 : vector<4xf64>
%114 = llvm.fsub %92, %102 : vector<4xf64>
%115 = llvm.fsub %94, %104 : vector<4xf64>
%116 = llvm.fsub %97, %107 : vector<4xf64>
%117 = llvm.fsub %99, %109 : vector<4xf64>
%118 = llvm.fadd %110, %112 : vector<4xf64>
%119 = llvm.fadd %111, %113 : vector<4xf64>
%120 = llvm.fadd %114, %117 : vector<4xf64>
%121 = llvm.fsub %115, %116 : vector<4xf64>
%122 = llvm.fneg %78 : vector<4xf64>
%123 = llvm.fmul %121, %122 : vector<4xf64>
%124 = llvm.intr.fmuladd(%120, %76, %123) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%125 = llvm.fmul %76, %121 : vector<4xf64>
%126 = llvm.intr.fmuladd(%120, %78, %125) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%127 = llvm.fsub %110, %112 : vector<4xf64>
%128 = llvm.fsub %111, %113 : vector<4xf64>
%129 = llvm.fneg %90 : vector<4xf64>
%130 = llvm.fmul %128, %129 : vector<4xf64>
%131 = llvm.intr.fmuladd(%127, %89, %130) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%132 = llvm.fmul %89, %128 : vector<4xf64>
%133 = llvm.intr.fmuladd(%127, %90, %132) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%134 = llvm.fsub %114, %117 : vector<4xf64>
%135 = llvm.fadd %115, %116 : vector<4xf64>
%136 = llvm.fmul %78, %129 : vector<4xf64>
%137 = llvm.intr.fmuladd(%76, %89, %136) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%138 = llvm.fmul %78, %89 : vector<4xf64>
%139 = llvm.intr.fmuladd(%76, %90, %138) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%140 = llvm.fneg %139 : vector<4xf64>
%141 = llvm.fmul %135, %140 : vector<4xf64>
%142 = llvm.intr.fmuladd(%134, %137, %141) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%143 = llvm.fmul %137, %135 : vector<4xf64>
%144 = llvm.intr.fmuladd(%134, %139, %143) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%145 = llvm.shl %74, %23 : i64
%146 = llvm.getelementptr inbounds|nuw %54[%145] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%147 = llvm.shufflevector %118, %131 [0, 4, 1, 5] : vector<4xf64> 
%148 = llvm.shufflevector %124, %142 [0, 4, 1, 5] : vector<4xf64> 
%149 = llvm.shufflevector %147, %148 [0, 4, 1, 5] : vector<4xf64> 
llvm.store %149, %146 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%150 = llvm.shufflevector %147, %148 [2, 6, 3, 7] : vector<4xf64> 
%151 = llvm.getelementptr inbounds|nuw %146[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %150, %151 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%152 = llvm.shufflevector %118, %131 [2, 6, 3, 7] : vector<4xf64> 
%153 = llvm.shufflevector %124, %142 [2, 6, 3, 7] : vector<4xf64> 
%154 = llvm.shufflevector %152, %153 [0, 4, 1, 5] : vector<4xf64> 
%155 = llvm.getelementptr inbounds|nuw %146[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %154, %155 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%156 = llvm.shufflevector %152, %153 [2, 6, 3, 7] : vector<4xf64> 
%157 = llvm.getelementptr inbounds|nuw %146[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %156, %157 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%158 = llvm.getelementptr inbounds|nuw %73[%145] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%159 = llvm.shufflevector %119, %133 [0, 4, 1, 5] : vector<4xf64> 
%160 = llvm.shufflevector %126, %144 [0, 4, 1, 5] : vector<4xf64> 
%161 = llvm.shufflevector %159, %160 [0, 4, 1, 5] : vector<4xf64> 
llvm.store %161, %158 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%162 = llvm.shufflevector %159, %160 [2, 6, 3, 7] : vector<4xf64> 
%163 = llvm.getelementptr inbounds|nuw %158[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %162, %163 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%164 = llvm.shufflevector %119, %133 [2, 6, 3, 7] : vector<4xf64> 
%165 = llvm.shufflevector %126, %144 [2, 6, 3, 7] : vector<4xf64> 
%166 = llvm.shufflevector %164, %165 [0, 4, 1, 5] : vector<4xf64> 
%167 = llvm.getelementptr inbounds|nuw %158[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %166, %167 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%168 = llvm.shufflevector %164, %165 [2, 6, 3, 7] : vector<4xf64> 
%169 = llvm.getelementptr inbounds|nuw %158[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %168, %169 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%170 = llvm.add %74, %11 overflow<nuw> : i64
%171 = llvm.icmp "ult" %170, %60 : i64
llvm.cond_br %171, ^bb5(%170 : i64), ^bb59
^bb6:
%172 = llvm.icmp "eq" %49, %58 : i64
%173 = llvm.and %62, %172 : i1
llvm.cond_br %173, ^bb7, ^bb10
^bb7:
%174 = llvm.add %61, %15 : i64
%175 = llvm.icmp "sgt" %174, %15 : i64
llvm.cond_br %175, ^bb8, ^bb59
^bb8:
%176 = llvm.and %174, %24 : i64
%177 = llvm.getelementptr inbounds %52[%53] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%178 = llvm.shl %60, %2 : i64
%179 = llvm.mul %60, %13 : i64
%180 = llvm.getelementptr inbounds %54[%55] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%181 = llvm.shl %61, %2 : i64
%182 = llvm.mul %61, %13 : i64
llvm.br ^bb9(%176 : i64)
^bb9(%183: i64):
%184 = llvm.getelementptr inbounds|nuw %52[%183] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%185 = llvm.load %184 {alignment = 8 : i64, noalias_scopes = [#alias_scope24]} : !llvm.ptr -> vector<4xf64>
%186 = llvm.getelementptr inbounds|nuw %177[%183] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%187 = llvm.load %186 {alignment = 8 : i64, noalias_scopes = [#alias_scope24]} : !llvm.ptr -> vector<4xf64>
%188 = llvm.add %183, %60 : i64
%189 = llvm.getelementptr inbounds %52[%188] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%190 = llvm.load %189 {alignment = 8 : i64, noalias_scopes = [#alias_scope25]} : !llvm.ptr -> vector<4xf64>
%191 = llvm.getelementptr inbounds %177[%188] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%192 = llvm.load %191 {alignment = 8 : i64, noalias_scopes = [#alias_scope25]} : !llvm.ptr -> vector<4xf64>
%193 = llvm.add %183, %178 : i64
%194 = llvm.getelementptr inbounds %52[%193] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%195 = llvm.load %194 {alignment = 8 : i64, noalias_scopes = [#alias_scope26]} : !llvm.ptr -> vector<4xf64>
%196 = llvm.getelementptr inbounds %177[%193] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%197 = llvm.load %196 {alignment = 8 : i64, noalias_scopes = [#alias_scope26]} : !llvm.ptr -> vector<4xf64>
%198 = llvm.add %183, %179 : i64
%199 = llvm.getelementptr inbounds %52[%198] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%200 = llvm.load %199 {alignment = 8 : i64, noalias_scopes = [#alias_scope27]} : !llvm.ptr -> vector<4xf64>
%201 = llvm.getelementptr inbounds %177[%198] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%202 = llvm.load %201 {alignment = 8 : i64, noalias_scopes = [#alias_scope27]} : !llvm.ptr -> vector<4xf64>
%203 = llvm.fadd %185, %195 : vector<4xf64>
%204 = llvm.fadd %187, %197 : vector<4xf64>
%205 = llvm.fadd %190, %200 : vector<4xf64>
%206 = llvm.fadd %192, %202 : vector<4xf64>
%207 = llvm.fsub %185, %195 : vector<4xf64>
%208 = llvm.fsub %187, %197 : vector<4xf64>
%209 = llvm.fsub %190, %200 : vector<4xf64>
%210 = llvm.fsub %192, %202 : vector<4xf64>
%211 = llvm.fadd %207, %210 : vector<4xf64>
%212 = llvm.fsub %208, %209 : vector<4xf64>
%213 = llvm.fsub %203, %205 : vector<4xf64>
%214 = llvm.fsub %204, %206 : vector<4xf64>
%215 = llvm.fsub %207, %210 : vector<4xf64>
%216 = llvm.fadd %208, %209 : vector<4xf64>
%217 = llvm.fadd %203, %205 : vector<4xf64>
%218 = llvm.fadd %204, %206 : vector<4xf64>
%219 = llvm.getelementptr inbounds|nuw %54[%183] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %217, %219 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%220 = llvm.getelementptr inbounds|nuw %180[%183] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %218, %220 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%221 = llvm.add %183, %61 : i64
%222 = llvm.getelementptr inbounds %54[%221] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %211, %222 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%223 = llvm.getelementptr inbounds %180[%221] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %212, %223 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%224 = llvm.add %183, %181 : i64
%225 = llvm.getelementptr inbounds %54[%224] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %213, %225 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%226 = llvm.getelementptr inbounds %180[%224] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %214, %226 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%227 = llvm.add %183, %182 : i64
%228 = llvm.getelementptr inbounds %54[%227] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %215, %228 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%229 = llvm.getelementptr inbounds %180[%227] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %216, %229 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%230 = llvm.add %183, %16 overflow<nsw> : i64
%231 = llvm.icmp "sgt" %183, %13 : i64
llvm.cond_br %231, ^bb9(%230 : i64), ^bb59
^bb10:
llvm.cond_br %62, ^bb11, ^bb17
^bb11:
%232 = llvm.icmp "ult" %48, %11 : i64
llvm.cond_br %232, ^bb59, ^bb12
^bb12:
%233 = llvm.getelementptr %56[%57] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%234 = llvm.add %61, %15 : i64
%235 = llvm.and %234, %16 : i64
%236 = llvm.icmp "sgt" %234, %15 : i64
%237 = llvm.shl %60, %2 : i64
%238 = llvm.mul %60, %13 : i64
%239 = llvm.shl %61, %2 : i64
%240 = llvm.mul %61, %13 : i64
%241 = llvm.shl %61, %17 : i64
llvm.br ^bb13(%14, %52, %54 : i64, !llvm.ptr, !llvm.ptr)
^bb13(%242: i64, %243: !llvm.ptr, %244: !llvm.ptr):
%245 = llvm.getelementptr inbounds %56[%242] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%246 = llvm.load %245 {alignment = 8 : i64, noalias_scopes = [#alias_scope28]} : !llvm.ptr -> f64
%247 = llvm.insertelement %246, %20[%14 : i64] : vector<4xf64>
%248 = llvm.shufflevector %247, %20 [0, 0, 0, 0] : vector<4xf64> 
%249 = llvm.getelementptr %233[%242] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%250 = llvm.load %249 {alignment = 8 : i64, noalias_scopes = [#alias_scope28]} : !llvm.ptr -> f64
%251 = llvm.insertelement %250, %20[%14 : i64] : vector<4xf64>
%252 = llvm.shufflevector %251, %20 [0, 0, 0, 0] : vector<4xf64> 
%253 = llvm.shl %242, %2 : i64
%254 = llvm.getelementptr inbounds %56[%253] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%255 = llvm.load %254 {alignment = 8 : i64, noalias_scopes = [#alias_scope29]} : !llvm.ptr -> f64
%256 = llvm.insertelement %255, %20[%14 : i64] : vector<4xf64>
%257 = llvm.shufflevector %256, %20 [0, 0, 0, 0] : vector<4xf64> 
%258 = llvm.getelementptr %233[%253] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%259 = llvm.load %258 {alignment = 8 : i64, noalias_scopes = [#alias_scope29]} : !llvm.ptr -> f64
%260 = llvm.insertelement %259, %20[%14 : i64] : vector<4xf64>
%261 = llvm.shufflevector %260, %20 [0, 0, 0, 0] : vector<4xf64> 
%262 = llvm.mul %242, %13 : i64
%263 = llvm.getelementptr inbounds %56[%262] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%264 = llvm.load %263 {alignment = 8 : i64, noalias_scopes = [#alias_scope30]} : !llvm.ptr -> f64
%265 = llvm.insertelement %264, %20[%14 : i64] : vector<4xf64>
%266 = llvm.shufflevector %265, %20 [0, 0, 0, 0] : vector<4xf64> 
%267 = llvm.getelementptr %233[%262] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%268 = llvm.load %267 {alignment = 8 : i64, noalias_scopes = [#alias_scope30]} : !llvm.ptr -> f64
%269 = llvm.insertelement %268, %20[%14 : i64] : vector<4xf64>
%270 = llvm.shufflevector %269, %20 [0, 0, 0, 0] : vector<4xf64> 
llvm.cond_br %236, ^bb14, ^bb16
^bb14:
%271 = llvm.getelementptr inbounds %243[%53] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%272 = llvm.getelementptr inbounds %244[%55] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%273 = llvm.fneg %252 : vector<4xf64>
%274 = llvm.fneg %261 : vector<4xf64>
%275 = llvm.fneg %270 : vector<4xf64>
llvm.br ^bb15(%235 : i64)
^bb15(%276: i64):
%277 = llvm.getelementptr inbounds|nuw %243[%276] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%278 = llvm.load %277 {alignment = 8 : i64, noalias_scopes = [#alias_scope31]} : !llvm.ptr -> vector<4xf64>
%279 = llvm.getelementptr inbounds|nuw %271[%276] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%280 = llvm.load %279 {alignment = 8 : i64, noalias_scopes = [#alias_scope31]} : !llvm.ptr -> vector<4xf64>
%281 = llvm.add %276, %60 : i64
%282 = llvm.getelementptr inbounds %243[%281] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%283 = llvm.load %282 {alignment = 8 : i64, noalias_scopes = [#alias_scope32]} : !llvm.ptr -> vector<4xf64>
%284 = llvm.getelementptr inbounds %271[%281] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%285 = llvm.load %284 {alignment = 8 : i64, noalias_scopes = [#alias_scope32]} : !llvm.ptr -> vector<4xf64>
%286 = llvm.add %276, %237 : i64
%287 = llvm.getelementptr inbounds %243[%286] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%288 = llvm.load %287 {alignment = 8 : i64, noalias_scopes = [#alias_scope33]} : !llvm.ptr -> vector<4xf64>
%289 = llvm.getelementptr inbounds %271[%286] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%290 = llvm.load %289 {alignment = 8 : i64, noalias_scopes = [#alias_scope33]} : !llvm.ptr -> vector<4xf64>
%291 = llvm.add %276, %238 : i64
%292 = llvm.getelementptr inbounds %243[%291] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%293 = llvm.load %292 {alignment = 8 : i64, noalias_scopes = [#alias_scope34]} : !llvm.ptr -> vector<4xf64>
%294 = llvm.getelementptr inbounds %271[%291] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%295 = llvm.load %294 {alignment = 8 : i64, noalias_scopes = [#alias_scope34]} : !llvm.ptr -> vector<4xf64>
%296 = llvm.fadd %278, %288 : vector<4xf64>
%297 = llvm.fadd %280, %290 : vector<4xf64>
%298 = llvm.fadd %283, %293 : vector<4xf64>
%299 = llvm.fadd %285, %295 : vector<4xf64>
%300 = llvm.fsub %278, %288 : vector<4xf64>
%301 = llvm.fsub %280, %290 : vector<4xf64>
%302 = llvm.fsub %283, %293 : vector<4xf64>
%303 = llvm.fsub %285, %295 : vector<4xf64>
%304 = llvm.fadd %300, %303 : vector<4xf64>
%305 = llvm.fsub %301, %302 : vector<4xf64>
%306 = llvm.fsub %296, %298 : vector<4xf64>
%307 = llvm.fsub %297, %299 : vector<4xf64>
%308 = llvm.fsub %300, %303 : vector<4xf64>
%309 = llvm.fadd %301, %302 : vector<4xf64>
%310 = llvm.fadd %296, %298 : vector<4xf64>
%311 = llvm.fadd %297, %299 : vector<4xf64>
%312 = llvm.getelementptr inbounds|nuw %244[%276] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %310, %312 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%313 = llvm.getelementptr inbounds|nuw %272[%276] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %311, %313 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%314 = llvm.add %276, %61 : i64
%315 = llvm.fmul %305, %273 : vector<4xf64>
%316 = llvm.intr.fmuladd(%304, %248, %315) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%317 = llvm.fmul %248, %305 : vector<4xf64>
%318 = llvm.intr.fmuladd(%304, %252, %317) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%319 = llvm.getelementptr inbounds %244[%314] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %316, %319 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%320 = llvm.getelementptr inbounds %272[%314] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %318, %320 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%321 = llvm.add %276, %239 : i64
%322 = llvm.fmul %307, %274 : vector<4xf64>
%323 = llvm.intr.fmuladd(%306, %257, %322) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%324 = llvm.fmul %257, %307 : vector<4xf64>
%325 = llvm.intr.fmuladd(%306, %261, %324) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%326 = llvm.getelementptr inbounds %244[%321] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %323, %326 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%327 = llvm.getelementptr inbounds %272[%321] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %325, %327 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%328 = llvm.add %276, %240 : i64
%329 = llvm.fmul %309, %275 : vector<4xf64>
%330 = llvm.intr.fmuladd(%308, %266, %329) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%331 = llvm.fmul %266, %309 : vector<4xf64>
%332 = llvm.intr.fmuladd(%308, %270, %331) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%333 = llvm.getelementptr inbounds %244[%328] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %330, %333 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%334 = llvm.getelementptr inbounds %272[%328] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %332, %334 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%335 = llvm.add %276, %16 overflow<nsw> : i64
%336 = llvm.icmp "sgt" %276, %13 : i64
llvm.cond_br %336, ^bb15(%335 : i64), ^bb16
^bb16:
%337 = llvm.add %242, %49 : i64
%338 = llvm.getelementptr inbounds|nuw %243[%61] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%339 = llvm.getelementptr inbounds|nuw %244[%241] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%340 = llvm.icmp "ult" %337, %58 : i64
llvm.cond_br %340, ^bb13(%337, %338, %339 : i64, !llvm.ptr, !llvm.ptr), ^bb59
^bb17:
%341 = llvm.icmp "ugt" %51, %48 : i64
llvm.switch %51 : i64, ^bb24 [
2: ^bb22,
3: ^bb20,
5: ^bb18
]
^bb18:
llvm.cond_br %341, ^bb59, ^bb19
^bb19:
%342 = llvm.add %61, %15 : i64
%343 = llvm.and %342, %16 : i64
%344 = llvm.icmp "sgt" %342, %15 : i64
%345 = llvm.getelementptr %56[%57] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%346 = llvm.getelementptr %56[%57] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%347 = llvm.mul %61, %8 : i64
llvm.br ^bb36(%14, %52, %54 : i64, !llvm.ptr, !llvm.ptr)
^bb20:
llvm.cond_br %341, ^bb59, ^bb21
^bb21:
%348 = llvm.add %61, %15 : i64
%349 = llvm.and %348, %16 : i64
%350 = llvm.icmp "sgt" %348, %15 : i64
%351 = llvm.getelementptr %56[%57] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%352 = llvm.getelementptr %56[%57] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%353 = llvm.mul %61, %6 : i64
%354 = llvm.shl %60, %2 : i64
%355 = llvm.getelementptr inbounds|nuw %56[%58] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%356 = llvm.getelementptr %351[%58] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.br ^bb30(%14, %52, %54 : i64, !llvm.ptr, !llvm.ptr)
^bb22:
llvm.cond_br %341, ^bb59, ^bb23
^bb23:
%357 = llvm.getelementptr %56[%57] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%358 = llvm.add %61, %15 : i64
%359 = llvm.and %358, %16 : i64
%360 = llvm.icmp "sgt" %358, %15 : i64
%361 = llvm.shl %61, %11 : i64
llvm.br ^bb26(%14, %52, %54 : i64, !llvm.ptr, !llvm.ptr)
^bb24:
llvm.cond_br %341, ^bb59, ^bb25
^bb25:
%362 = llvm.add %61, %15 : i64
%363 = llvm.and %362, %16 : i64
%364 = llvm.icmp "sgt" %362, %15 : i64
%365 = llvm.lshr %51, %2 : i64
%366 = llvm.icmp "eq" %365, %14 : i64
%367 = llvm.icmp "eq" %365, %14 : i64
%368 = llvm.getelementptr %56[%57] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%369 = llvm.icmp "ugt" %51, %2 : i64
%370 = llvm.getelementptr %56[%57] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%371 = llvm.mul %61, %51 : i64
llvm.br ^bb47(%14, %52, %54 : i64, !llvm.ptr, !llvm.ptr)
^bb26(%372: i64, %373: !llvm.ptr, %374: !llvm.ptr):
%375 = llvm.getelementptr inbounds %56[%372] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%376 = llvm.load %375 {alignment = 8 : i64, noalias_scopes = [#alias_scope35]} : !llvm.ptr -> f64
%377 = llvm.insertelement %376, %20[%14 : i64] : vector<4xf64>
%378 = llvm.shufflevector %377, %20 [0, 0, 0, 0] : vector<4xf64> 
%379 = llvm.getelementptr %357[%372] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%380 = llvm.load %379 {alignment = 8 : i64, noalias_scopes = [#alias_scope35]} : !llvm.ptr -> f64
%381 = llvm.insertelement %380, %20[%14 : i64] : vector<4xf64>
%382 = llvm.shufflevector %381, %20 [0, 0, 0, 0] : vector<4xf64> 
llvm.cond_br %360, ^bb27, ^bb29
^bb27:
%383 = llvm.getelementptr inbounds %373[%53] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%384 = llvm.getelementptr inbounds %374[%55] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%385 = llvm.fneg %382 : vector<4xf64>
llvm.br ^bb28(%359 : i64)
^bb28(%386: i64):
%387 = llvm.getelementptr inbounds|nuw %373[%386] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%388 = llvm.load %387 {alignment = 8 : i64, noalias_scopes = [#alias_scope36]} : !llvm.ptr -> vector<4xf64>
%389 = llvm.getelementptr inbounds|nuw %383[%386] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%390 = llvm.load %389 {alignment = 8 : i64, noalias_scopes = [#alias_scope36]} : !llvm.ptr -> vector<4xf64>
%391 = llvm.add %386, %60 : i64
%392 = llvm.getelementptr inbounds %373[%391] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%393 = llvm.load %392 {alignment = 8 : i64, noalias_scopes = [#alias_scope37]} : !llvm.ptr -> vector<4xf64>
%394 = llvm.getelementptr inbounds %383[%391] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%395 = llvm.load %394 {alignment = 8 : i64, noalias_scopes = [#alias_scope37]} : !llvm.ptr -> vector<4xf64>
%396 = llvm.fadd %388, %393 : vector<4xf64>
%397 = llvm.fadd %390, %395 : vector<4xf64>
%398 = llvm.getelementptr inbounds|nuw %374[%386] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %396, %398 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%399 = llvm.getelementptr inbounds|nuw %384[%386] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %397, %399 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%400 = llvm.add %386, %61 : i64
%401 = llvm.fsub %388, %393 : vector<4xf64>
%402 = llvm.fsub %390, %395 : vector<4xf64>
%403 = llvm.fmul %402, %385 : vector<4xf64>
%404 = llvm.intr.fmuladd(%401, %378, %403) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%405 = llvm.fmul %378, %402 : vector<4xf64>
%406 = llvm.intr.fmuladd(%401, %382, %405) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%407 = llvm.getelementptr inbounds %374[%400] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %404, %407 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%408 = llvm.getelementptr inbounds %384[%400] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %406, %408 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%409 = llvm.add %386, %16 overflow<nsw> : i64
%410 = llvm.icmp "sgt" %386, %13 : i64
llvm.cond_br %410, ^bb28(%409 : i64), ^bb29
^bb29:
%411 = llvm.add %372, %49 : i64
%412 = llvm.getelementptr inbounds|nuw %373[%61] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%413 = llvm.getelementptr inbounds|nuw %374[%361] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%414 = llvm.icmp "ult" %411, %58 : i64
llvm.cond_br %414, ^bb26(%411, %412, %413 : i64, !llvm.ptr, !llvm.ptr), ^bb59
^bb30(%415: i64, %416: !llvm.ptr, %417: !llvm.ptr):
llvm.intr.lifetime.start %26 : !llvm.ptr
llvm.cond_br %350, ^bb31, ^bb35
^bb31:
%418 = llvm.getelementptr inbounds %416[%53] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%419 = llvm.getelementptr inbounds %417[%55] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.br ^bb32(%349 : i64)
^bb32(%420: i64):
%421 = llvm.getelementptr inbounds|nuw %416[%420] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%422 = llvm.load %421 {alignment = 8 : i64, noalias_scopes = [#alias_scope38]} : !llvm.ptr -> vector<4xf64>
%423 = llvm.getelementptr inbounds|nuw %418[%420] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%424 = llvm.load %423 {alignment = 8 : i64, noalias_scopes = [#alias_scope38]} : !llvm.ptr -> vector<4xf64>
%425 = llvm.add %60, %420 : i64
%426 = llvm.getelementptr inbounds %416[%425] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%427 = llvm.load %426 {alignment = 8 : i64, noalias_scopes = [#alias_scope39]} : !llvm.ptr -> vector<4xf64>
%428 = llvm.getelementptr inbounds %418[%425] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%429 = llvm.load %428 {alignment = 8 : i64, noalias_scopes = [#alias_scope39]} : !llvm.ptr -> vector<4xf64>
%430 = llvm.add %354, %420 : i64
%431 = llvm.getelementptr inbounds %416[%430] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%432 = llvm.load %431 {alignment = 8 : i64, noalias_scopes = [#alias_scope40]} : !llvm.ptr -> vector<4xf64>
%433 = llvm.getelementptr inbounds %418[%430] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%434 = llvm.load %433 {alignment = 8 : i64, noalias_scopes = [#alias_scope40]} : !llvm.ptr -> vector<4xf64>
%435 = llvm.fadd %427, %432 : vector<4xf64>
%436 = llvm.fadd %429, %434 : vector<4xf64>
%437 = llvm.fsub %427, %432 : vector<4xf64>
%438 = llvm.fsub %429, %434 : vector<4xf64>
%439 = llvm.fneg %437 : vector<4xf64>
%440 = llvm.fadd %422, %435 : vector<4xf64>
%441 = llvm.fadd %424, %436 : vector<4xf64>
%442 = llvm.load %355 {alignment = 8 : i64} : !llvm.ptr -> f64
%443 = llvm.load %356 {alignment = 8 : i64} : !llvm.ptr -> f64
%444 = llvm.insertelement %442, %20[%14 : i64] : vector<4xf64>
%445 = llvm.shufflevector %444, %20 [0, 0, 0, 0] : vector<4xf64> 
%446 = llvm.intr.fmuladd(%435, %445, %422) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%447 = llvm.intr.fmuladd(%436, %445, %424) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%448 = llvm.insertelement %443, %20[%14 : i64] : vector<4xf64>
%449 = llvm.shufflevector %448, %20 [0, 0, 0, 0] : vector<4xf64> 
%450 = llvm.intr.fmuladd(%438, %449, %19) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%451 = llvm.intr.fmuladd(%439, %449, %19) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%452 = llvm.fsub %446, %450 : vector<4xf64>
%453 = llvm.fsub %447, %451 : vector<4xf64>
llvm.store %452, %44 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
llvm.store %453, %45 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%454 = llvm.fadd %450, %446 : vector<4xf64>
%455 = llvm.fadd %451, %447 : vector<4xf64>
llvm.store %454, %46 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
llvm.store %455, %47 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%456 = llvm.getelementptr inbounds|nuw %417[%420] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %440, %456 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%457 = llvm.getelementptr inbounds|nuw %419[%420] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %441, %457 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
llvm.br ^bb33(%2 : i64)
^bb33(%458: i64):
%459 = llvm.mul %458, %61 : i64
%460 = llvm.add %459, %420 : i64
%461 = llvm.getelementptr inbounds|nuw %26[%458] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<4xf64>, vector<4xf64>)>
%462 = llvm.mul %458, %415 : i64
%463 = llvm.getelementptr inbounds %56[%462] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%464 = llvm.load %463 {alignment = 8 : i64, noalias_scopes = [#alias_scope41]} : !llvm.ptr -> f64
%465 = llvm.insertelement %464, %20[%14 : i64] : vector<4xf64>
%466 = llvm.shufflevector %465, %20 [0, 0, 0, 0] : vector<4xf64> 
%467 = llvm.getelementptr %352[%462] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%468 = llvm.load %467 {alignment = 8 : i64, noalias_scopes = [#alias_scope41]} : !llvm.ptr -> f64
%469 = llvm.insertelement %468, %20[%14 : i64] : vector<4xf64>
%470 = llvm.shufflevector %469, %20 [0, 0, 0, 0] : vector<4xf64> 
%471 = llvm.load %461 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%472 = llvm.getelementptr inbounds|nuw %461[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%473 = llvm.load %472 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%474 = llvm.fneg %470 : vector<4xf64>
%475 = llvm.fmul %473, %474 : vector<4xf64>
%476 = llvm.intr.fmuladd(%471, %466, %475) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%477 = llvm.fmul %466, %473 : vector<4xf64>
%478 = llvm.intr.fmuladd(%471, %470, %477) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%479 = llvm.getelementptr inbounds %417[%460] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %476, %479 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%480 = llvm.getelementptr inbounds %419[%460] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %478, %480 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%481 = llvm.add %458, %2 overflow<nsw, nuw> : i64
%482 = llvm.icmp "eq" %481, %13 : i64
llvm.cond_br %482, ^bb34, ^bb33(%481 : i64)
^bb34:
%483 = llvm.add %420, %16 overflow<nsw> : i64
%484 = llvm.icmp "sgt" %420, %13 : i64
llvm.cond_br %484, ^bb32(%483 : i64), ^bb35
^bb35:
llvm.intr.lifetime.end %26 : !llvm.ptr
%485 = llvm.add %415, %49 : i64
%486 = llvm.getelementptr inbounds|nuw %416[%61] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%487 = llvm.getelementptr inbounds|nuw %417[%353] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%488 = llvm.icmp "ult" %485, %58 : i64
llvm.cond_br %488, ^bb30(%485, %486, %487 : i64, !llvm.ptr, !llvm.ptr), ^bb59
^bb36(%489: i64, %490: !llvm.ptr, %491: !llvm.ptr):
llvm.intr.lifetime.start %27 : !llvm.ptr
llvm.intr.lifetime.start %28 : !llvm.ptr
llvm.intr.lifetime.start %29 : !llvm.ptr
llvm.cond_br %344, ^bb37, ^bb46
^bb37:
%492 = llvm.getelementptr inbounds %490[%53] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%493 = llvm.getelementptr inbounds %491[%55] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.br ^bb38(%343 : i64)
^bb38(%494: i64):
%495 = llvm.getelementptr inbounds|nuw %490[%494] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%496 = llvm.load %495 {alignment = 8 : i64, noalias_scopes = [#alias_scope42]} : !llvm.ptr -> vector<4xf64>
%497 = llvm.getelementptr inbounds|nuw %492[%494] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%498 = llvm.load %497 {alignment = 8 : i64, noalias_scopes = [#alias_scope42]} : !llvm.ptr -> vector<4xf64>
llvm.br ^bb39(%2, %498, %496 : i64, vector<4xf64>, vector<4xf64>)
^bb39(%499: i64, %500: vector<4xf64>, %501: vector<4xf64>):
%502 = llvm.mul %499, %60 : i64
%503 = llvm.add %502, %494 : i64
%504 = llvm.getelementptr inbounds %490[%503] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%505 = llvm.load %504 {alignment = 8 : i64, noalias_scopes = [#alias_scope43]} : !llvm.ptr -> vector<4xf64>
%506 = llvm.getelementptr inbounds %492[%503] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%507 = llvm.load %506 {alignment = 8 : i64, noalias_scopes = [#alias_scope43]} : !llvm.ptr -> vector<4xf64>
%508 = llvm.sub %17, %499 overflow<nsw, nuw> : i64
%509 = llvm.mul %508, %60 : i64
%510 = llvm.add %509, %494 : i64
%511 = llvm.getelementptr inbounds %490[%510] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%512 = llvm.load %511 {alignment = 8 : i64, noalias_scopes = [#alias_scope44]} : !llvm.ptr -> vector<4xf64>
%513 = llvm.getelementptr inbounds %492[%510] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%514 = llvm.load %513 {alignment = 8 : i64, noalias_scopes = [#alias_scope44]} : !llvm.ptr -> vector<4xf64>
%515 = llvm.getelementptr inbounds|nuw %27[%499] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<4xf64>, vector<4xf64>)>
%516 = llvm.fadd %505, %512 : vector<4xf64>
%517 = llvm.fadd %507, %514 : vector<4xf64>
llvm.store %516, %515 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%518 = llvm.getelementptr inbounds|nuw %515[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %517, %518 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%519 = llvm.getelementptr inbounds|nuw %28[%499] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<4xf64>, vector<4xf64>)>
%520 = llvm.fsub %505, %512 : vector<4xf64>
%521 = llvm.fsub %507, %514 : vector<4xf64>
%522 = llvm.fneg %520 : vector<4xf64>
llvm.store %521, %519 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%523 = llvm.getelementptr inbounds|nuw %519[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %522, %523 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%524 = llvm.fadd %501, %516 : vector<4xf64>
%525 = llvm.fadd %500, %517 : vector<4xf64>
%526 = llvm.add %499, %2 overflow<nsw, nuw> : i64
%527 = llvm.icmp "eq" %526, %13 : i64
llvm.cond_br %527, ^bb40(%12, %37, %2 : i1, !llvm.ptr, i64), ^bb39(%526, %525, %524 : i64, vector<4xf64>, vector<4xf64>)
^bb40(%528: i1, %529: !llvm.ptr, %530: i64):
llvm.br ^bb41(%2, %530, %498, %496, %19, %19 : i64, i64, vector<4xf64>, vector<4xf64>, vector<4xf64>, vector<4xf64>)
^bb41(%531: i64, %532: i64, %533: vector<4xf64>, %534: vector<4xf64>, %535: vector<4xf64>, %536: vector<4xf64>):
%537 = llvm.mul %532, %58 : i64
%538 = llvm.getelementptr inbounds|nuw %56[%537] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%539 = llvm.load %538 {alignment = 8 : i64} : !llvm.ptr -> f64
%540 = llvm.getelementptr %345[%537] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%541 = llvm.load %540 {alignment = 8 : i64} : !llvm.ptr -> f64
%542 = llvm.getelementptr inbounds|nuw %27[%531] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<4xf64>, vector<4xf64>)>
%543 = llvm.load %542 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%544 = llvm.insertelement %539, %20[%14 : i64] : vector<4xf64>
%545 = llvm.shufflevector %544, %20 [0, 0, 0, 0] : vector<4xf64> 
%546 = llvm.intr.fmuladd(%543, %545, %534) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%547 = llvm.getelementptr inbounds|nuw %542[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%548 = llvm.load %547 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%549 = llvm.intr.fmuladd(%548, %545, %533) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%550 = llvm.getelementptr inbounds|nuw %28[%531] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<4xf64>, vector<4xf64>)>
%551 = llvm.load %550 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%552 = llvm.insertelement %541, %20[%14 : i64] : vector<4xf64>
%553 = llvm.shufflevector %552, %20 [0, 0, 0, 0] : vector<4xf64> 
%554 = llvm.intr.fmuladd(%551, %553, %536) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%555 = llvm.getelementptr inbounds|nuw %550[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%556 = llvm.load %555 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%557 = llvm.intr.fmuladd(%556, %553, %535) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%558 = llvm.add %531, %2 overflow<nsw, nuw> : i64
%559 = llvm.add %532, %530 : i64
%560 = llvm.icmp "ult" %559, %17 : i64
%561 = llvm.add %559, %21 : i64
%562 = llvm.select %560, %559, %561 : i1, i64
%563 = llvm.icmp "eq" %558, %13 : i64
llvm.cond_br %563, ^bb42, ^bb41(%558, %562, %549, %546, %557, %554 : i64, i64, vector<4xf64>, vector<4xf64>, vector<4xf64>, vector<4xf64>)
^bb42:
%564 = llvm.fsub %546, %554 : vector<4xf64>
%565 = llvm.fsub %549, %557 : vector<4xf64>
llvm.store %564, %529 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%566 = llvm.getelementptr inbounds|nuw %529[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %565, %566 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%567 = llvm.sub %17, %530 overflow<nsw, nuw> : i64
%568 = llvm.getelementptr inbounds|nuw %29[%567] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<4xf64>, vector<4xf64>)>
%569 = llvm.fadd %554, %546 : vector<4xf64>
%570 = llvm.fadd %557, %549 : vector<4xf64>
llvm.store %569, %568 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%571 = llvm.getelementptr inbounds|nuw %568[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %570, %571 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
llvm.cond_br %528, ^bb43, ^bb40(%22, %36, %23 : i1, !llvm.ptr, i64)
^bb43:
%572 = llvm.getelementptr inbounds|nuw %491[%494] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %524, %572 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%573 = llvm.getelementptr inbounds|nuw %493[%494] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %525, %573 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
llvm.br ^bb44(%2 : i64)
^bb44(%574: i64):
%575 = llvm.mul %574, %61 : i64
%576 = llvm.add %575, %494 : i64
%577 = llvm.getelementptr inbounds|nuw %29[%574] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<4xf64>, vector<4xf64>)>
%578 = llvm.mul %574, %489 : i64
%579 = llvm.getelementptr inbounds %56[%578] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%580 = llvm.load %579 {alignment = 8 : i64, noalias_scopes = [#alias_scope45]} : !llvm.ptr -> f64
%581 = llvm.insertelement %580, %20[%14 : i64] : vector<4xf64>
%582 = llvm.shufflevector %581, %20 [0, 0, 0, 0] : vector<4xf64> 
%583 = llvm.getelementptr %346[%578] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%584 = llvm.load %583 {alignment = 8 : i64, noalias_scopes = [#alias_scope45]} : !llvm.ptr -> f64
%585 = llvm.insertelement %584, %20[%14 : i64] : vector<4xf64>
%586 = llvm.shufflevector %585, %20 [0, 0, 0, 0] : vector<4xf64> 
%587 = llvm.load %577 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%588 = llvm.getelementptr inbounds|nuw %577[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%589 = llvm.load %588 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%590 = llvm.fneg %586 : vector<4xf64>
%591 = llvm.fmul %589, %590 : vector<4xf64>
%592 = llvm.intr.fmuladd(%587, %582, %591) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%593 = llvm.fmul %582, %589 : vector<4xf64>
%594 = llvm.intr.fmuladd(%587, %586, %593) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%595 = llvm.getelementptr inbounds %491[%576] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %592, %595 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%596 = llvm.getelementptr inbounds %493[%576] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %594, %596 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%597 = llvm.add %574, %2 overflow<nsw, nuw> : i64
%598 = llvm.icmp "eq" %597, %17 : i64
llvm.cond_br %598, ^bb45, ^bb44(%597 : i64)
^bb45:
%599 = llvm.add %494, %16 overflow<nsw> : i64
%600 = llvm.icmp "sgt" %494, %13 : i64
llvm.cond_br %600, ^bb38(%599 : i64), ^bb46
^bb46:
llvm.intr.lifetime.end %27 : !llvm.ptr
llvm.intr.lifetime.end %28 : !llvm.ptr
llvm.intr.lifetime.end %29 : !llvm.ptr
%601 = llvm.add %489, %49 : i64
%602 = llvm.getelementptr inbounds|nuw %490[%61] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%603 = llvm.getelementptr inbounds|nuw %491[%347] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%604 = llvm.icmp "ult" %601, %58 : i64
llvm.cond_br %604, ^bb36(%601, %602, %603 : i64, !llvm.ptr, !llvm.ptr), ^bb59
^bb47(%605: i64, %606: !llvm.ptr, %607: !llvm.ptr):
llvm.intr.lifetime.start %30 : !llvm.ptr
llvm.intr.lifetime.start %31 : !llvm.ptr
llvm.intr.lifetime.start %32 : !llvm.ptr
llvm.cond_br %364, ^bb48, ^bb58
^bb48:
%608 = llvm.getelementptr inbounds %606[%53] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%609 = llvm.getelementptr inbounds %607[%55] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.br ^bb49(%363 : i64)
^bb49(%610: i64):
%611 = llvm.getelementptr inbounds|nuw %606[%610] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%612 = llvm.load %611 {alignment = 8 : i64, noalias_scopes = [#alias_scope46]} : !llvm.ptr -> vector<4xf64>
%613 = llvm.getelementptr inbounds|nuw %608[%610] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%614 = llvm.load %613 {alignment = 8 : i64, noalias_scopes = [#alias_scope46]} : !llvm.ptr -> vector<4xf64>
llvm.cond_br %366, ^bb50(%612, %614 : vector<4xf64>, vector<4xf64>), ^bb51(%2, %614, %612 : i64, vector<4xf64>, vector<4xf64>)
^bb50(%615: vector<4xf64>, %616: vector<4xf64>):
llvm.cond_br %367, ^bb55, ^bb52(%2 : i64)
^bb51(%617: i64, %618: vector<4xf64>, %619: vector<4xf64>):
%620 = llvm.mul %617, %60 : i64
%621 = llvm.add %620, %610 : i64
%622 = llvm.getelementptr inbounds %606[%621] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%623 = llvm.load %622 {alignment = 8 : i64, noalias_scopes = [#alias_scope47]} : !llvm.ptr -> vector<4xf64>
%624 = llvm.getelementptr inbounds %608[%621] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%625 = llvm.load %624 {alignment = 8 : i64, noalias_scopes = [#alias_scope47]} : !llvm.ptr -> vector<4xf64>
%626 = llvm.sub %51, %617 overflow<nuw> : i64
%627 = llvm.mul %626, %60 : i64
%628 = llvm.add %627, %610 : i64
%629 = llvm.getelementptr inbounds %606[%628] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%630 = llvm.load %629 {alignment = 8 : i64, noalias_scopes = [#alias_scope48]} : !llvm.ptr -> vector<4xf64>
%631 = llvm.getelementptr inbounds %608[%628] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%632 = llvm.load %631 {alignment = 8 : i64, noalias_scopes = [#alias_scope48]} : !llvm.ptr -> vector<4xf64>
%633 = llvm.getelementptr inbounds|nuw %30[%617] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<4xf64>, vector<4xf64>)>
%634 = llvm.fadd %623, %630 : vector<4xf64>
%635 = llvm.fadd %625, %632 : vector<4xf64>
llvm.store %634, %633 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%636 = llvm.getelementptr inbounds|nuw %633[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %635, %636 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%637 = llvm.getelementptr inbounds|nuw %31[%617] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<4xf64>, vector<4xf64>)>
%638 = llvm.fsub %623, %630 : vector<4xf64>
%639 = llvm.fsub %625, %632 : vector<4xf64>
%640 = llvm.fneg %638 : vector<4xf64>
llvm.store %639, %637 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%641 = llvm.getelementptr inbounds|nuw %637[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %640, %641 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%642 = llvm.fadd %619, %634 : vector<4xf64>
%643 = llvm.fadd %618, %635 : vector<4xf64>
%644 = llvm.add %617, %2 overflow<nuw> : i64
%645 = llvm.icmp "eq" %617, %365 : i64
llvm.cond_br %645, ^bb50(%642, %643 : vector<4xf64>, vector<4xf64>), ^bb51(%644, %643, %642 : i64, vector<4xf64>, vector<4xf64>)
^bb52(%646: i64):
llvm.br ^bb53(%2, %646, %614, %612, %19, %19 : i64, i64, vector<4xf64>, vector<4xf64>, vector<4xf64>, vector<4xf64>)
^bb53(%647: i64, %648: i64, %649: vector<4xf64>, %650: vector<4xf64>, %651: vector<4xf64>, %652: vector<4xf64>):
%653 = llvm.mul %648, %58 : i64
%654 = llvm.getelementptr inbounds|nuw %56[%653] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%655 = llvm.load %654 {alignment = 8 : i64} : !llvm.ptr -> f64
%656 = llvm.getelementptr %368[%653] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%657 = llvm.load %656 {alignment = 8 : i64} : !llvm.ptr -> f64
%658 = llvm.getelementptr inbounds|nuw %30[%647] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<4xf64>, vector<4xf64>)>
%659 = llvm.load %658 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%660 = llvm.insertelement %655, %20[%14 : i64] : vector<4xf64>
%661 = llvm.shufflevector %660, %20 [0, 0, 0, 0] : vector<4xf64> 
%662 = llvm.intr.fmuladd(%659, %661, %650) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%663 = llvm.getelementptr inbounds|nuw %658[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%664 = llvm.load %663 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%665 = llvm.intr.fmuladd(%664, %661, %649) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%666 = llvm.getelementptr inbounds|nuw %31[%647] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<4xf64>, vector<4xf64>)>
%667 = llvm.load %666 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%668 = llvm.insertelement %657, %20[%14 : i64] : vector<4xf64>
%669 = llvm.shufflevector %668, %20 [0, 0, 0, 0] : vector<4xf64> 
%670 = llvm.intr.fmuladd(%667, %669, %652) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%671 = llvm.getelementptr inbounds|nuw %666[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%672 = llvm.load %671 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%673 = llvm.intr.fmuladd(%672, %669, %651) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%674 = llvm.add %647, %2 overflow<nuw> : i64
%675 = llvm.add %648, %646 : i64
%676 = llvm.icmp "ult" %675, %51 : i64
%677 = llvm.select %676, %14, %51 : i1, i64
%678 = llvm.sub %675, %677 overflow<nuw> : i64
%679 = llvm.icmp "eq" %647, %365 : i64
llvm.cond_br %679, ^bb54, ^bb53(%674, %678, %665, %662, %673, %670 : i64, i64, vector<4xf64>, vector<4xf64>, vector<4xf64>, vector<4xf64>)
^bb54:
%680 = llvm.getelementptr inbounds|nuw %32[%646] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<4xf64>, vector<4xf64>)>
%681 = llvm.fsub %662, %670 : vector<4xf64>
%682 = llvm.fsub %665, %673 : vector<4xf64>
llvm.store %681, %680 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%683 = llvm.getelementptr inbounds|nuw %680[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %682, %683 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%684 = llvm.sub %51, %646 : i64
%685 = llvm.getelementptr inbounds|nuw %32[%684] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<4xf64>, vector<4xf64>)>
%686 = llvm.fadd %670, %662 : vector<4xf64>
%687 = llvm.fadd %673, %665 : vector<4xf64>
llvm.store %686, %685 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%688 = llvm.getelementptr inbounds|nuw %685[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %687, %688 {alignment = 16 : i64} : vector<4xf64>, !llvm.ptr
%689 = llvm.add %646, %2 overflow<nuw> : i64
%690 = llvm.icmp "eq" %646, %365 : i64
llvm.cond_br %690, ^bb55, ^bb52(%689 : i64)
^bb55:
%691 = llvm.getelementptr inbounds|nuw %607[%610] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %615, %691 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%692 = llvm.getelementptr inbounds|nuw %609[%610] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %616, %692 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
llvm.cond_br %369, ^bb56(%2 : i64), ^bb57
^bb56(%693: i64):
%694 = llvm.mul %693, %61 : i64
%695 = llvm.add %694, %610 : i64
%696 = llvm.getelementptr inbounds|nuw %32[%693] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Lanes", (vector<4xf64>, vector<4xf64>)>
%697 = llvm.mul %693, %605 : i64
%698 = llvm.getelementptr inbounds %56[%697] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%699 = llvm.load %698 {alignment = 8 : i64, noalias_scopes = [#alias_scope49]} : !llvm.ptr -> f64
%700 = llvm.insertelement %699, %20[%14 : i64] : vector<4xf64>
%701 = llvm.shufflevector %700, %20 [0, 0, 0, 0] : vector<4xf64> 
%702 = llvm.getelementptr %370[%697] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%703 = llvm.load %702 {alignment = 8 : i64, noalias_scopes = [#alias_scope49]} : !llvm.ptr -> f64
%704 = llvm.insertelement %703, %20[%14 : i64] : vector<4xf64>
%705 = llvm.shufflevector %704, %20 [0, 0, 0, 0] : vector<4xf64> 
%706 = llvm.load %696 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%707 = llvm.getelementptr inbounds|nuw %696[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%708 = llvm.load %707 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf64>
%709 = llvm.fneg %705 : vector<4xf64>
%710 = llvm.fmul %708, %709 : vector<4xf64>
%711 = llvm.intr.fmuladd(%706, %701, %710) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%712 = llvm.fmul %701, %708 : vector<4xf64>
%713 = llvm.intr.fmuladd(%706, %705, %712) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%714 = llvm.getelementptr inbounds %607[%695] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %711, %714 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%715 = llvm.getelementptr inbounds %609[%695] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %713, %715 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%716 = llvm.add %693, %2 overflow<nuw> : i64
%717 = llvm.icmp "eq" %716, %51 : i64
llvm.cond_br %717, ^bb57, ^bb56(%716 : i64)
^bb57:
%718 = llvm.add %610, %16 overflow<nsw> : i64
%719 = llvm.icmp "sgt" %610, %13 : i64
llvm.cond_br %719, ^bb49(%718 : i64), ^bb58
^bb58:
llvm.intr.lifetime.end %30 : !llvm.ptr
llvm.intr.lifetime.end %31 : !llvm.ptr
llvm.intr.lifetime.end %32 : !llvm.ptr
%720 = llvm.add %605, %49 : i64
%721 = llvm.getelementptr inbounds|nuw %606[%61] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%722 = llvm.getelementptr inbounds|nuw %607[%371] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%723 = llvm.icmp "ult" %720, %58 : i64
llvm.cond_br %723, ^bb47(%720, %721, %722 : i64, !llvm.ptr, !llvm.ptr), ^bb59
^bb59:
%724 = llvm.mul %51, %49 : i64
llvm.intr.lifetime.start %25 : !llvm.ptr
"llvm.intr.memcpy"(%25, %arg0, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
"llvm.intr.memcpy"(%arg0, %39, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
"llvm.intr.memcpy"(%39, %25, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.intr.lifetime.end %25 : !llvm.ptr
%725 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
%726 = llvm.icmp "ult" %724, %725 : i64
llvm.cond_br %726, ^bb2(%725, %724 : i64, i64), ^bb60
^bb60:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fft_d.modulate(%arg0: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg1: i64, %arg2: !llvm.ptr {llvm.readonly}, %arg3: f64) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(32 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.poison : vector<4xf64>
%4 = llvm.mlir.constant(1 : i64) : i64
%5 = llvm.mlir.constant(2 : i64) : i64
%6 = llvm.mlir.constant(4 : i64) : i64
%7 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%8 = llvm.load %arg2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%9 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> i64
%11 = llvm.mul %10, %arg1 : i64
%12 = llvm.icmp "eq" %11, %1 : i64
llvm.cond_br %12, ^bb6, ^bb1
^bb1:
%13 = llvm.getelementptr inbounds|nuw %arg2[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> i64
%15 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%17 = llvm.getelementptr inbounds %7[%16] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%18 = llvm.insertelement %arg3, %3[%1 : i64] : vector<4xf64>
%19 = llvm.shufflevector %18, %3 [0, 0, 0, 0] : vector<4xf64> 
%20 = llvm.icmp "eq" %10, %4 : i64
%21 = llvm.getelementptr %8[%14] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%22 = llvm.getelementptr inbounds %8[%14] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.br ^bb2(%1 : i64)
^bb2(%23: i64):
%24 = llvm.getelementptr inbounds %7[%23] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%25 = llvm.load %24 {alignment = 8 : i64, noalias_scopes = [#alias_scope50]} : !llvm.ptr -> vector<4xf64>
%26 = llvm.getelementptr inbounds %17[%23] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%27 = llvm.load %26 {alignment = 8 : i64, noalias_scopes = [#alias_scope50]} : !llvm.ptr -> vector<4xf64>
%28 = llvm.fmul %19, %27 : vector<4xf64>
llvm.cond_br %20, ^bb3, ^bb4
^bb3:
%29 = llvm.getelementptr inbounds %8[%23] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%30 = llvm.load %29 {alignment = 8 : i64, noalias_scopes = [#alias_scope51, #alias_scope52]} : !llvm.ptr -> vector<4xf64>
%31 = llvm.getelementptr inbounds %22[%23] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%32 = llvm.load %31 {alignment = 8 : i64, noalias_scopes = [#alias_scope51, #alias_scope52]} : !llvm.ptr -> vector<4xf64>
llvm.br ^bb5(%32, %30 : vector<4xf64>, vector<4xf64>)
^bb4:
%33 = llvm.lshr exact %23, %5 : i64
%34 = llvm.getelementptr inbounds|nuw %8[%33] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%35 = llvm.load %34 {alignment = 8 : i64, noalias_scopes = [#alias_scope53, #alias_scope52]} : !llvm.ptr -> f64
%36 = llvm.insertelement %35, %3[%1 : i64] : vector<4xf64>
%37 = llvm.shufflevector %36, %3 [0, 0, 0, 0] : vector<4xf64> 
%38 = llvm.getelementptr %21[%33] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%39 = llvm.load %38 {alignment = 8 : i64, noalias_scopes = [#alias_scope53, #alias_scope52]} : !llvm.ptr -> f64
%40 = llvm.insertelement %39, %3[%1 : i64] : vector<4xf64>
%41 = llvm.shufflevector %40, %3 [0, 0, 0, 0] : vector<4xf64> 
llvm.br ^bb5(%41, %37 : vector<4xf64>, vector<4xf64>)
^bb5(%42: vector<4xf64>, %43: vector<4xf64>):
%44 = llvm.fneg %42 : vector<4xf64>
%45 = llvm.fmul %28, %44 : vector<4xf64>
%46 = llvm.intr.fmuladd(%25, %43, %45) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
%47 = llvm.fmul %28, %43 : vector<4xf64>
%48 = llvm.intr.fmuladd(%25, %42, %47) : (vector<4xf64>, vector<4xf64>, vector<4xf64>) -> vector<4xf64>
llvm.store %46, %24 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
llvm.store %48, %26 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
%49 = llvm.add %23, %6 overflow<nuw> : i64
%50 = llvm.icmp "ult" %49, %11 : i64
llvm.cond_br %50, ^bb2(%49 : i64), ^bb6
^bb6:
llvm.return
}
}
