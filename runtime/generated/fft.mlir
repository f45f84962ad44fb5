// Generated from fft.c by tools/compile_runtime.py (02451bf22f3a375b).
// Defines __cotan_fft_rows
#alias_scope_domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "get">
#alias_scope_domain1 = #llvm.alias_scope_domain<id = distinct[1]<>, description = "turn">
#alias_scope_domain2 = #llvm.alias_scope_domain<id = distinct[2]<>, description = "get">
#alias_scope_domain3 = #llvm.alias_scope_domain<id = distinct[3]<>, description = "get">
#alias_scope_domain4 = #llvm.alias_scope_domain<id = distinct[4]<>, description = "get">
#alias_scope_domain5 = #llvm.alias_scope_domain<id = distinct[5]<>, description = "get">
#alias_scope_domain6 = #llvm.alias_scope_domain<id = distinct[6]<>, description = "turn">
#alias_scope_domain7 = #llvm.alias_scope_domain<id = distinct[7]<>, description = "turn">
#alias_scope_domain8 = #llvm.alias_scope_domain<id = distinct[8]<>, description = "turn">
#alias_scope_domain9 = #llvm.alias_scope_domain<id = distinct[9]<>, description = "get">
#alias_scope_domain10 = #llvm.alias_scope_domain<id = distinct[10]<>, description = "get">
#alias_scope_domain11 = #llvm.alias_scope_domain<id = distinct[11]<>, description = "turn">
#alias_scope_domain12 = #llvm.alias_scope_domain<id = distinct[12]<>, description = "turn">
#alias_scope = #llvm.alias_scope<id = distinct[13]<>, domain = #alias_scope_domain, description = "get: argument 0">
#alias_scope1 = #llvm.alias_scope<id = distinct[14]<>, domain = #alias_scope_domain1, description = "turn: argument 0">
#alias_scope2 = #llvm.alias_scope<id = distinct[15]<>, domain = #alias_scope_domain2, description = "get: argument 0">
#alias_scope3 = #llvm.alias_scope<id = distinct[16]<>, domain = #alias_scope_domain3, description = "get: argument 0">
#alias_scope4 = #llvm.alias_scope<id = distinct[17]<>, domain = #alias_scope_domain4, description = "get: argument 0">
#alias_scope5 = #llvm.alias_scope<id = distinct[18]<>, domain = #alias_scope_domain5, description = "get: argument 0">
#alias_scope6 = #llvm.alias_scope<id = distinct[19]<>, domain = #alias_scope_domain6, description = "turn: argument 0">
#alias_scope7 = #llvm.alias_scope<id = distinct[20]<>, domain = #alias_scope_domain7, description = "turn: argument 0">
#alias_scope8 = #llvm.alias_scope<id = distinct[21]<>, domain = #alias_scope_domain8, description = "turn: argument 0">
#alias_scope9 = #llvm.alias_scope<id = distinct[22]<>, domain = #alias_scope_domain9, description = "get: argument 0">
#alias_scope10 = #llvm.alias_scope<id = distinct[23]<>, domain = #alias_scope_domain10, description = "get: argument 0">
#alias_scope11 = #llvm.alias_scope<id = distinct[24]<>, domain = #alias_scope_domain11, description = "turn: argument 0">
#alias_scope12 = #llvm.alias_scope<id = distinct[25]<>, domain = #alias_scope_domain12, description = "turn: argument 0">
module {
llvm.mlir.global private unnamed_addr constant @__cotan_fft.str("error: out of memory for a Fourier transform\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_fft_rows(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: f64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(false) : i1
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.constant(-2 : i64) : i64
%5 = llvm.mlir.constant(64 : i64) : i64
%6 = llvm.mlir.constant(8192 : i64) : i64
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(-8 : i64) : i64
%9 = llvm.mlir.constant(16 : i64) : i64
%10 = llvm.mlir.constant(2 : i64) : i64
%11 = llvm.mlir.constant(6 : i64) : i64
%12 = llvm.mlir.constant(3 : i64) : i64
%13 = llvm.mlir.constant(0 : i32) : i32
%14 = llvm.mlir.addressof @__cotan_fft.str : !llvm.ptr
%15 = llvm.mlir.constant(4 : i64) : i64
%16 = llvm.mlir.constant(24 : i64) : i64
%17 = llvm.mlir.constant(32 : i64) : i64
%18 = llvm.mlir.constant(40 : i64) : i64
%19 = llvm.mlir.constant(48 : i64) : i64
%20 = llvm.mlir.zero : !llvm.ptr
%21 = llvm.mlir.constant(true) : i1
%22 = llvm.mlir.constant(1.000000e+00 : f64) : f64
%23 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%24 = llvm.mlir.constant(5 : i64) : i64
%25 = llvm.alloca %0 x !llvm.struct<"struct.Rows", (struct<"struct.Planes", (ptr, i64)>, i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%26 = llvm.alloca %0 x !llvm.struct<"struct.Rows", (struct<"struct.Planes", (ptr, i64)>, i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%27 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%28 = llvm.alloca %0 x !llvm.struct<"struct.Transform", (struct<"struct.Planes", (ptr, i64)>, struct<"struct.Planes", (ptr, i64)>, struct<"struct.Planes", (ptr, i64)>, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%29 = llvm.alloca %0 x !llvm.struct<"struct.Rows", (struct<"struct.Planes", (ptr, i64)>, i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%30 = llvm.alloca %0 x !llvm.struct<"struct.Rows", (struct<"struct.Planes", (ptr, i64)>, i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%31 = llvm.alloca %0 x !llvm.struct<"struct.Rows", (struct<"struct.Planes", (ptr, i64)>, i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%32 = llvm.alloca %0 x !llvm.struct<"struct.Rows", (struct<"struct.Planes", (ptr, i64)>, i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%33 = llvm.icmp "ne" %arg2, %1 : i64
%34 = llvm.icmp "ne" %arg3, %1 : i64
%35 = llvm.select %33, %34, %2 : i1, i1
llvm.cond_br %35, ^bb1, ^bb20
^bb1:
%36 = llvm.call fastcc tail @__cotan_fft.radix_of(%arg3) : (i64 {llvm.range = #llvm.constant_range<i64, 1, 0>}) -> i64
%37 = llvm.icmp "eq" %36, %1 : i64
llvm.cond_br %37, ^bb3(%arg3 : i64), ^bb2(%36, %arg3 : i64, i64)
^bb2(%38: i64, %39: i64):
%40 = llvm.udiv %39, %38 : i64
%41 = llvm.call fastcc tail @__cotan_fft.radix_of(%40) : (i64) -> i64
%42 = llvm.icmp "eq" %41, %1 : i64
llvm.cond_br %42, ^bb3(%40 : i64), ^bb2(%41, %40 : i64, i64)
^bb3(%43: i64):
%44 = llvm.icmp "eq" %43, %3 : i64
llvm.cond_br %44, ^bb5(%arg3 : i64), ^bb4
^bb4:
%45 = llvm.shl %arg3, %3 : i64
%46 = llvm.add %45, %4 : i64
%47 = "llvm.intr.ctlz"(%46) <{is_zero_poison = true}> : (i64) -> i64
%48 = llvm.sub %5, %47 overflow<nsw, nuw> : i64
%49 = llvm.shl %3, %48 overflow<nuw> : i64
llvm.br ^bb5(%49 : i64)
^bb5(%50: i64):
%51 = llvm.icmp "eq" %50, %arg3 : i64
%52 = llvm.icmp "ugt" %50, %6 : i64
%53 = llvm.intr.umin(%arg2, %7) : (i64, i64) -> i64
%54 = llvm.select %52, %3, %53 : i1, i64
%55 = llvm.mul %54, %50 : i64
%56 = llvm.and %55, %8 : i64
%57 = llvm.add %56, %9 : i64
%58 = llvm.shl %57, %10 : i64
%59 = llvm.select %51, %10, %11 : i1, i64
%60 = llvm.mul %59, %50 : i64
%61 = llvm.add %58, %60 : i64
%62 = llvm.shl %61, %12 : i64
%63 = llvm.call @posix_memalign(%27, %5, %62) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, i64) -> i32
%64 = llvm.icmp "eq" %63, %13 : i32
llvm.cond_br %64, ^bb7, ^bb6
^bb6:
llvm.call @__cotan_fault(%14) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb7:
%65 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%66 = llvm.getelementptr inbounds|nuw %65[%58] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %65, %28 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%67 = llvm.getelementptr inbounds|nuw %28[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %57, %67 {alignment = 8 : i64} : i64, !llvm.ptr
%68 = llvm.getelementptr inbounds|nuw %28[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%69 = llvm.shl %57, %15 : i64
%70 = llvm.getelementptr inbounds|nuw %65[%69] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %70, %68 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%71 = llvm.getelementptr inbounds|nuw %28[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %57, %71 {alignment = 8 : i64} : i64, !llvm.ptr
%72 = llvm.getelementptr inbounds|nuw %28[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%73 = llvm.call fastcc @__cotan_fft.tabulate(%66, %50, %2) : (!llvm.ptr, i64, i1 {llvm.zeroext}) -> !llvm.struct<(ptr, i64)>
%74 = llvm.extractvalue %73[0] : !llvm.struct<(ptr, i64)> 
llvm.store %74, %72 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%75 = llvm.getelementptr inbounds|nuw %28[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%76 = llvm.extractvalue %73[1] : !llvm.struct<(ptr, i64)> 
llvm.store %76, %75 {alignment = 8 : i64} : i64, !llvm.ptr
%77 = llvm.getelementptr inbounds|nuw %28[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %50, %77 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.cond_br %51, ^bb14(%1, %20, %1, %20 : i64, !llvm.ptr, i64, !llvm.ptr), ^bb8
^bb8:
%78 = llvm.shl %50, %15 : i64
%79 = llvm.getelementptr inbounds|nuw %66[%78] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%80 = llvm.call fastcc @__cotan_fft.tabulate(%79, %arg3, %21) : (!llvm.ptr, i64, i1 {llvm.zeroext}) -> !llvm.struct<(ptr, i64)>
%81 = llvm.extractvalue %80[0] : !llvm.struct<(ptr, i64)> 
%82 = llvm.extractvalue %80[1] : !llvm.struct<(ptr, i64)> 
llvm.intr.lifetime.start %25 : !llvm.ptr
llvm.intr.lifetime.start %26 : !llvm.ptr
%83 = llvm.uitofp %50 : i64 to f64
%84 = llvm.fdiv %22, %83 : f64
%85 = llvm.getelementptr %81[%82] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%86 = llvm.getelementptr %65[%57] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.br ^bb9(%1 : i64)
^bb9(%87: i64):
%88 = llvm.sub %50, %87 overflow<nuw> : i64
%89 = llvm.intr.umin(%87, %88) : (i64, i64) -> i64
%90 = llvm.icmp "ult" %89, %82 : i64
llvm.cond_br %90, ^bb10, ^bb11
^bb10:
%91 = llvm.getelementptr inbounds|nuw %81[%89] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%92 = llvm.load %91 {alignment = 8 : i64} : !llvm.ptr -> f64
%93 = llvm.fmul %84, %92 : f64
%94 = llvm.getelementptr inbounds|nuw %65[%87] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %93, %94 {alignment = 8 : i64} : f64, !llvm.ptr
%95 = llvm.getelementptr %85[%89] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%96 = llvm.load %95 {alignment = 8 : i64} : !llvm.ptr -> f64
%97 = llvm.fmul %84, %96 : f64
llvm.br ^bb12(%97 : f64)
^bb11:
%98 = llvm.getelementptr inbounds|nuw %65[%87] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %23, %98 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb12(%23 : f64)
^bb12(%99: f64):
%100 = llvm.getelementptr %86[%87] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %99, %100 {alignment = 8 : i64} : f64, !llvm.ptr
%101 = llvm.add %87, %3 overflow<nuw> : i64
%102 = llvm.icmp "eq" %101, %50 : i64
llvm.cond_br %102, ^bb13, ^bb9(%101 : i64)
^bb13:
%103 = llvm.shl %50, %24 : i64
%104 = llvm.getelementptr inbounds|nuw %66[%103] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call fastcc @__cotan_fft.stockham(%28, %3) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
"llvm.intr.memcpy"(%25, %28, %9) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%105 = llvm.getelementptr inbounds|nuw %25[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %3, %105 {alignment = 8 : i64} : i64, !llvm.ptr
%106 = llvm.getelementptr inbounds|nuw %25[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %1, %106 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %104, %26 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%107 = llvm.getelementptr inbounds|nuw %26[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %50, %107 {alignment = 8 : i64} : i64, !llvm.ptr
%108 = llvm.getelementptr inbounds|nuw %26[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %3, %108 {alignment = 8 : i64} : i64, !llvm.ptr
%109 = llvm.getelementptr inbounds|nuw %26[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %1, %109 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call fastcc @__cotan_fft.copy(%25, %26, %50, %3, %22) : (!llvm.ptr, !llvm.ptr, i64, i64, f64) -> ()
llvm.intr.lifetime.end %25 : !llvm.ptr
llvm.intr.lifetime.end %26 : !llvm.ptr
llvm.br ^bb14(%50, %104, %82, %81 : i64, !llvm.ptr, i64, !llvm.ptr)
^bb14(%110: i64, %111: !llvm.ptr, %112: i64, %113: !llvm.ptr):
%114 = llvm.shl %arg3, %3 : i64
%115 = llvm.getelementptr inbounds|nuw %29[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%116 = llvm.getelementptr inbounds|nuw %29[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%117 = llvm.getelementptr inbounds|nuw %29[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%118 = llvm.getelementptr inbounds|nuw %30[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%119 = llvm.getelementptr inbounds|nuw %30[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%120 = llvm.getelementptr inbounds|nuw %30[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%121 = llvm.getelementptr inbounds|nuw %31[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%122 = llvm.getelementptr inbounds|nuw %31[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%123 = llvm.fneg %arg4 : f64
%124 = llvm.select %51, %arg4, %123 : i1, f64
%125 = llvm.getelementptr inbounds|nuw %32[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%126 = llvm.getelementptr inbounds|nuw %32[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb15(%1 : i64)
^bb15(%127: i64):
%128 = llvm.sub %arg2, %127 overflow<nuw> : i64
%129 = llvm.intr.umin(%128, %54) : (i64, i64) -> i64
%130 = llvm.mul %127, %114 : i64
%131 = llvm.getelementptr inbounds|nuw %arg0[%130] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %131, %29 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %3, %115 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %10, %116 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %114, %117 {alignment = 8 : i64} : i64, !llvm.ptr
%132 = llvm.getelementptr inbounds|nuw %arg1[%130] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %132, %30 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %3, %118 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %10, %119 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %114, %120 {alignment = 8 : i64} : i64, !llvm.ptr
"llvm.intr.memcpy"(%31, %28, %9) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.store %129, %121 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %3, %122 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call fastcc @__cotan_fft.copy(%29, %31, %arg3, %129, %124) : (!llvm.ptr, !llvm.ptr, i64, i64, f64) -> ()
llvm.cond_br %51, ^bb17, ^bb16
^bb16:
llvm.call fastcc @__cotan_fft.modulate(%28, %129, %50, %113, %112) : (!llvm.ptr, i64, i64, !llvm.ptr, i64) -> ()
llvm.call fastcc @__cotan_fft.stockham(%28, %129) : (!llvm.ptr, i64) -> ()
llvm.call fastcc @__cotan_fft.modulate(%28, %129, %50, %111, %110) : (!llvm.ptr, i64, i64, !llvm.ptr, i64) -> ()
llvm.call fastcc @__cotan_fft.stockham(%28, %129) : (!llvm.ptr, i64) -> ()
llvm.call fastcc @__cotan_fft.modulate(%28, %129, %arg3, %113, %112) : (!llvm.ptr, i64, i64, !llvm.ptr, i64) -> ()
llvm.br ^bb18
^bb17:
llvm.call fastcc @__cotan_fft.stockham(%28, %129) : (!llvm.ptr, i64) -> ()
llvm.br ^bb18
^bb18:
"llvm.intr.memcpy"(%32, %28, %9) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.store %129, %125 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %3, %126 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call fastcc @__cotan_fft.copy(%32, %30, %arg3, %129, %arg4) : (!llvm.ptr, !llvm.ptr, i64, i64, f64) -> ()
%133 = llvm.add %127, %54 : i64
%134 = llvm.icmp "ult" %133, %arg2 : i64
llvm.cond_br %134, ^bb15(%133 : i64), ^bb19
^bb19:
%135 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%135) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb20
^bb20:
llvm.return
}
llvm.func @posix_memalign(!llvm.ptr, i64, i64) -> i32 attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func internal unnamed_addr fastcc @__cotan_fft.tabulate(%arg0: !llvm.ptr {llvm.noalias}, %arg1: i64, %arg2: i1 {llvm.zeroext}) -> !llvm.struct<(ptr, i64)> attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(2 : i64) : i64
%3 = llvm.mlir.constant(-3.1415926535897931 : f64) : f64
%4 = llvm.mlir.poison : !llvm.struct<(ptr, i64)>
%5 = llvm.icmp "sgt" %arg1, %0 : i64
llvm.cond_br %5, ^bb1, ^bb2
^bb1:
%6 = llvm.shl %arg1, %1 overflow<nsw, nuw> : i64
llvm.br ^bb4(%0, %0 : i64, i64)
^bb2:
%7 = llvm.icmp "sgt" %arg1, %0 : i64
llvm.cond_br %7, ^bb3, ^bb6
^bb3:
%8 = llvm.uitofp nneg %arg1 : i64 to f64
%9 = llvm.getelementptr %arg0[%arg1] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.br ^bb5(%0 : i64)
^bb4(%10: i64, %11: i64):
%12 = llvm.icmp "sgt" %11, %arg1 : i64
%13 = llvm.select %12, %6, %0 : i1, i64
%14 = llvm.sub %11, %13 overflow<nsw> : i64
%15 = llvm.sitofp %14 : i64 to f64
%16 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %15, %16 {alignment = 8 : i64} : f64, !llvm.ptr
%17 = llvm.shl %10, %1 overflow<nsw, nuw> : i64
%18 = llvm.or disjoint %17, %1 : i64
%19 = llvm.select %arg2, %18, %2 : i1, i64
%20 = llvm.add %19, %11 overflow<nsw> : i64
%21 = llvm.icmp "slt" %20, %6 : i64
%22 = llvm.select %21, %0, %6 : i1, i64
%23 = llvm.sub %20, %22 overflow<nsw> : i64
%24 = llvm.add %10, %1 overflow<nsw, nuw> : i64
%25 = llvm.icmp "eq" %24, %arg1 : i64
llvm.cond_br %25, ^bb2, ^bb4(%24, %23 : i64, i64)
^bb5(%26: i64):
%27 = llvm.getelementptr inbounds|nuw %arg0[%26] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> f64
%29 = llvm.fdiv %28, %8 : f64
%30 = llvm.fmul %29, %3 : f64
%31 = llvm.intr.cos(%30) : (f64) -> f64
llvm.store %31, %27 {alignment = 8 : i64} : f64, !llvm.ptr
%32 = llvm.intr.sin(%30) : (f64) -> f64
%33 = llvm.getelementptr %9[%26] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %32, %33 {alignment = 8 : i64} : f64, !llvm.ptr
%34 = llvm.add %26, %1 overflow<nsw, nuw> : i64
%35 = llvm.icmp "eq" %34, %arg1 : i64
llvm.cond_br %35, ^bb6, ^bb5(%34 : i64)
^bb6:
%36 = llvm.insertvalue %arg0, %4[0] : !llvm.struct<(ptr, i64)> 
%37 = llvm.insertvalue %arg1, %36[1] : !llvm.struct<(ptr, i64)> 
llvm.return %37 : !llvm.struct<(ptr, i64)>
}
llvm.func internal unnamed_addr fastcc @__cotan_fft.copy(%arg0: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg1: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg2: i64, %arg3: i64, %arg4: f64) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(24 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(32 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%7 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i64
%9 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> i64
%11 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> i64
%13 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%14 = llvm.getelementptr inbounds|nuw %arg1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.getelementptr inbounds|nuw %arg1[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.getelementptr inbounds|nuw %arg1[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%20 = llvm.icmp "eq" %arg2, %3 : i64
llvm.cond_br %20, ^bb9, ^bb1
^bb1:
%21 = llvm.icmp "eq" %arg3, %3 : i64
llvm.br ^bb2(%4, %3 : i64, i64)
^bb2(%22: i64, %23: i64):
%24 = llvm.intr.umin(%arg2, %22) : (i64, i64) -> i64
llvm.cond_br %21, ^bb8, ^bb3
^bb3:
%25 = llvm.icmp "ugt" %arg2, %23 : i64
llvm.br ^bb4(%3 : i64)
^bb4(%26: i64):
llvm.cond_br %25, ^bb5, ^bb7
^bb5:
%27 = llvm.mul %26, %12 : i64
%28 = llvm.getelementptr inbounds|nuw %6[%27] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%29 = llvm.mul %26, %19 : i64
%30 = llvm.getelementptr inbounds|nuw %13[%29] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.br ^bb6(%23 : i64)
^bb6(%31: i64):
%32 = llvm.mul %31, %10 : i64
%33 = llvm.getelementptr inbounds|nuw %28[%32] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%34 = llvm.mul %31, %17 : i64
%35 = llvm.getelementptr inbounds|nuw %30[%34] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%36 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.store %36, %35 {alignment = 8 : i64} : f64, !llvm.ptr
%37 = llvm.getelementptr inbounds|nuw %33[%8] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> f64
%39 = llvm.fmul %arg4, %38 : f64
%40 = llvm.getelementptr inbounds|nuw %35[%15] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %39, %40 {alignment = 8 : i64} : f64, !llvm.ptr
%41 = llvm.add %31, %5 overflow<nuw> : i64
%42 = llvm.icmp "eq" %41, %24 : i64
llvm.cond_br %42, ^bb7, ^bb6(%41 : i64)
^bb7:
%43 = llvm.add %26, %5 overflow<nuw> : i64
%44 = llvm.icmp "eq" %43, %arg3 : i64
llvm.cond_br %44, ^bb8, ^bb4(%43 : i64)
^bb8:
%45 = llvm.add %23, %4 overflow<nuw> : i64
%46 = llvm.icmp "ult" %45, %arg2 : i64
%47 = llvm.add %22, %4 : i64
llvm.cond_br %46, ^bb2(%47, %45 : i64, i64), ^bb9
^bb9:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fft.modulate(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: i64, %arg2: i64, %arg3: !llvm.ptr {llvm.readonly}, %arg4: i64) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%6 = llvm.mlir.constant(dense<0.000000e+00> : vector<8xf64>) : vector<8xf64>
%7 = llvm.mlir.poison : vector<8xf64>
%8 = llvm.mlir.constant(1 : i64) : i64
%9 = llvm.alloca %0 x !llvm.struct<"struct.Planes", (ptr, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%10 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%11 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%13 = llvm.icmp "eq" %arg2, %2 : i64
llvm.cond_br %13, ^bb5, ^bb1
^bb1:
%14 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.getelementptr inbounds|nuw %10[%17] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%19 = llvm.getelementptr %arg3[%arg4] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%20 = llvm.getelementptr inbounds|nuw %12[%15] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.br ^bb2(%2 : i64)
^bb2(%21: i64):
%22 = llvm.mul %21, %arg1 : i64
%23 = llvm.icmp "ult" %21, %arg4 : i64
llvm.cond_br %23, ^bb3, ^bb4(%6, %6 : vector<8xf64>, vector<8xf64>)
^bb3:
%24 = llvm.getelementptr inbounds|nuw %10[%22] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%25 = llvm.load %24 {alignment = 8 : i64, noalias_scopes = [#alias_scope]} : !llvm.ptr -> vector<8xf64>
%26 = llvm.getelementptr inbounds|nuw %18[%22] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%27 = llvm.load %26 {alignment = 8 : i64, noalias_scopes = [#alias_scope]} : !llvm.ptr -> vector<8xf64>
%28 = llvm.fneg %27 : vector<8xf64>
%29 = llvm.getelementptr inbounds|nuw %arg3[%21] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%30 = llvm.load %29 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> f64
%31 = llvm.getelementptr %19[%21] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%32 = llvm.load %31 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> f64
%33 = llvm.insertelement %30, %7[%2 : i64] : vector<8xf64>
%34 = llvm.shufflevector %33, %7 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64> 
%35 = llvm.insertelement %32, %7[%2 : i64] : vector<8xf64>
%36 = llvm.shufflevector %35, %7 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64> 
%37 = llvm.fmul %27, %36 : vector<8xf64>
%38 = llvm.intr.fmuladd(%25, %34, %37) : (vector<8xf64>, vector<8xf64>, vector<8xf64>) -> vector<8xf64>
%39 = llvm.fmul %34, %28 : vector<8xf64>
%40 = llvm.intr.fmuladd(%25, %36, %39) : (vector<8xf64>, vector<8xf64>, vector<8xf64>) -> vector<8xf64>
llvm.br ^bb4(%38, %40 : vector<8xf64>, vector<8xf64>)
^bb4(%41: vector<8xf64>, %42: vector<8xf64>):
%43 = llvm.getelementptr inbounds|nuw %12[%22] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %41, %43 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
%44 = llvm.getelementptr inbounds|nuw %20[%22] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %42, %44 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
%45 = llvm.add %21, %8 overflow<nuw> : i64
%46 = llvm.icmp "eq" %45, %arg2 : i64
llvm.cond_br %46, ^bb5, ^bb2(%45 : i64)
^bb5:
llvm.intr.lifetime.start %9 : !llvm.ptr
"llvm.intr.memcpy"(%9, %arg0, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
"llvm.intr.memcpy"(%arg0, %11, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
"llvm.intr.memcpy"(%11, %9, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.intr.lifetime.end %9 : !llvm.ptr
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fft.stockham(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: i64) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(48 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.mlir.constant(24 : i64) : i64
%6 = llvm.mlir.constant(32 : i64) : i64
%7 = llvm.mlir.constant(40 : i64) : i64
%8 = llvm.mlir.constant(-1 : i64) : i64
%9 = llvm.mlir.constant(-8 : i64) : i64
%10 = llvm.mlir.constant(4 : i64) : i64
%11 = llvm.mlir.constant(3 : i64) : i64
%12 = llvm.mlir.constant(0 : i64) : i64
%13 = llvm.mlir.poison : vector<8xf64>
%14 = llvm.mlir.constant(7 : i64) : i64
%15 = llvm.alloca %0 x !llvm.struct<"struct.Planes", (ptr, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.icmp "ugt" %17, %2 : i64
llvm.cond_br %18, ^bb1, ^bb15
^bb1:
%19 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%17, %2 : i64, i64)
^bb2(%24: i64, %25: i64):
%26 = llvm.udiv %24, %25 : i64
%27 = llvm.call fastcc tail @__cotan_fft.radix_of(%26) : (i64) -> i64
%28 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%29 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%30 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%31 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%32 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%33 = llvm.udiv %24, %27 : i64
%34 = llvm.mul %33, %arg1 : i64
%35 = llvm.mul %25, %arg1 : i64
%36 = llvm.icmp "ugt" %27, %24 : i64
llvm.cond_br %36, ^bb14, ^bb3
^bb3:
%37 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.add %35, %8 : i64
%39 = llvm.and %38, %9 : i64
%40 = llvm.icmp "sgt" %38, %8 : i64
%41 = llvm.icmp "eq" %27, %10 : i64
%42 = llvm.icmp "ugt" %27, %2 : i64
%43 = llvm.getelementptr %32[%37] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%44 = llvm.getelementptr %32[%37] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%45 = llvm.mul %33, %27 : i64
%46 = llvm.shl %34, %2 : i64
%47 = llvm.mul %34, %11 : i64
%48 = llvm.getelementptr %32[%37] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%49 = llvm.shl %35, %2 : i64
%50 = llvm.mul %35, %11 : i64
llvm.br ^bb4(%12, %12 : i64, i64)
^bb4(%51: i64, %52: i64):
llvm.cond_br %40, ^bb5, ^bb13
^bb5:
%53 = llvm.mul %52, %35 : i64
%54 = llvm.getelementptr %28[%53] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%55 = llvm.mul %53, %27 : i64
%56 = llvm.getelementptr %30[%55] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%57 = llvm.getelementptr inbounds|nuw %32[%51] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%58 = llvm.getelementptr %48[%51] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%59 = llvm.shl %51, %2 : i64
%60 = llvm.getelementptr inbounds|nuw %32[%59] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%61 = llvm.getelementptr %48[%59] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%62 = llvm.mul %51, %11 : i64
%63 = llvm.getelementptr inbounds|nuw %32[%62] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%64 = llvm.getelementptr %48[%62] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.br ^bb6(%39 : i64)
^bb6(%65: i64):
%66 = llvm.getelementptr %54[%65] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%67 = llvm.getelementptr %56[%65] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.cond_br %41, ^bb8, ^bb7
^bb7:
%68 = llvm.getelementptr inbounds|nuw %66[%29] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%69 = llvm.getelementptr inbounds|nuw %67[%31] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.br ^bb9(%12 : i64)
^bb8:
%70 = llvm.load %66 {alignment = 8 : i64, noalias_scopes = [#alias_scope2]} : !llvm.ptr -> vector<8xf64>
%71 = llvm.getelementptr inbounds|nuw %66[%29] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%72 = llvm.load %71 {alignment = 8 : i64, noalias_scopes = [#alias_scope2]} : !llvm.ptr -> vector<8xf64>
%73 = llvm.getelementptr inbounds|nuw %66[%34] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%74 = llvm.load %73 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> vector<8xf64>
%75 = llvm.getelementptr inbounds|nuw %71[%34] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%76 = llvm.load %75 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> vector<8xf64>
%77 = llvm.getelementptr inbounds|nuw %66[%46] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%78 = llvm.load %77 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> vector<8xf64>
%79 = llvm.getelementptr inbounds|nuw %71[%46] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%80 = llvm.load %79 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> vector<8xf64>
%81 = llvm.getelementptr inbounds|nuw %66[%47] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%82 = llvm.load %81 {alignment = 8 : i64, noalias_scopes = [#alias_scope5]} : !llvm.ptr -> vector<8xf64>
%83 = llvm.getelementptr inbounds|nuw %71[%47] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%84 = llvm.load %83 {alignment = 8 : i64, noalias_scopes = [#alias_scope5]} : !llvm.ptr -> vector<8xf64>
%85 = llvm.fadd %70, %78 : vector<8xf64>
%86 = llvm.fadd %72, %80 : vector<8xf64>
%87 = llvm.fadd %74, %82 : vector<8xf64>
%88 = llvm.fadd %76, %84 : vector<8xf64>
%89 = llvm.fsub %70, %78 : vector<8xf64>
%90 = llvm.fsub %72, %80 : vector<8xf64>
%91 = llvm.fsub %74, %82 : vector<8xf64>
%92 = llvm.fsub %76, %84 : vector<8xf64>
%93 = llvm.fadd %89, %92 : vector<8xf64>
%94 = llvm.fsub %90, %91 : vector<8xf64>
%95 = llvm.load %57 {alignment = 8 : i64, noalias_scopes = [#alias_scope6]} : !llvm.ptr -> f64
%96 = llvm.load %58 {alignment = 8 : i64, noalias_scopes = [#alias_scope6]} : !llvm.ptr -> f64
%97 = llvm.insertelement %95, %13[%12 : i64] : vector<8xf64>
%98 = llvm.shufflevector %97, %13 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64> 
%99 = llvm.insertelement %96, %13[%12 : i64] : vector<8xf64>
%100 = llvm.shufflevector %99, %13 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64> 
%101 = llvm.fneg %100 : vector<8xf64>
%102 = llvm.fmul %94, %101 : vector<8xf64>
%103 = llvm.intr.fmuladd(%93, %98, %102) : (vector<8xf64>, vector<8xf64>, vector<8xf64>) -> vector<8xf64>
%104 = llvm.fmul %94, %98 : vector<8xf64>
%105 = llvm.intr.fmuladd(%93, %100, %104) : (vector<8xf64>, vector<8xf64>, vector<8xf64>) -> vector<8xf64>
%106 = llvm.fsub %85, %87 : vector<8xf64>
%107 = llvm.fsub %86, %88 : vector<8xf64>
%108 = llvm.load %60 {alignment = 8 : i64, noalias_scopes = [#alias_scope7]} : !llvm.ptr -> f64
%109 = llvm.load %61 {alignment = 8 : i64, noalias_scopes = [#alias_scope7]} : !llvm.ptr -> f64
%110 = llvm.insertelement %108, %13[%12 : i64] : vector<8xf64>
%111 = llvm.shufflevector %110, %13 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64> 
%112 = llvm.insertelement %109, %13[%12 : i64] : vector<8xf64>
%113 = llvm.shufflevector %112, %13 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64> 
%114 = llvm.fneg %113 : vector<8xf64>
%115 = llvm.fmul %107, %114 : vector<8xf64>
%116 = llvm.intr.fmuladd(%106, %111, %115) : (vector<8xf64>, vector<8xf64>, vector<8xf64>) -> vector<8xf64>
%117 = llvm.fmul %107, %111 : vector<8xf64>
%118 = llvm.intr.fmuladd(%106, %113, %117) : (vector<8xf64>, vector<8xf64>, vector<8xf64>) -> vector<8xf64>
%119 = llvm.fsub %89, %92 : vector<8xf64>
%120 = llvm.fadd %90, %91 : vector<8xf64>
%121 = llvm.load %63 {alignment = 8 : i64, noalias_scopes = [#alias_scope8]} : !llvm.ptr -> f64
%122 = llvm.load %64 {alignment = 8 : i64, noalias_scopes = [#alias_scope8]} : !llvm.ptr -> f64
%123 = llvm.insertelement %121, %13[%12 : i64] : vector<8xf64>
%124 = llvm.shufflevector %123, %13 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64> 
%125 = llvm.insertelement %122, %13[%12 : i64] : vector<8xf64>
%126 = llvm.shufflevector %125, %13 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64> 
%127 = llvm.fneg %126 : vector<8xf64>
%128 = llvm.fmul %120, %127 : vector<8xf64>
%129 = llvm.intr.fmuladd(%119, %124, %128) : (vector<8xf64>, vector<8xf64>, vector<8xf64>) -> vector<8xf64>
%130 = llvm.fmul %120, %124 : vector<8xf64>
%131 = llvm.intr.fmuladd(%119, %126, %130) : (vector<8xf64>, vector<8xf64>, vector<8xf64>) -> vector<8xf64>
%132 = llvm.fadd %85, %87 : vector<8xf64>
%133 = llvm.fadd %86, %88 : vector<8xf64>
llvm.store %132, %67 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
%134 = llvm.getelementptr inbounds|nuw %67[%31] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %133, %134 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
%135 = llvm.getelementptr inbounds|nuw %67[%35] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %103, %135 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
%136 = llvm.getelementptr inbounds|nuw %134[%35] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %105, %136 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
%137 = llvm.getelementptr inbounds|nuw %67[%49] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %116, %137 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
%138 = llvm.getelementptr inbounds|nuw %134[%49] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %118, %138 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
%139 = llvm.getelementptr inbounds|nuw %67[%50] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %129, %139 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
%140 = llvm.getelementptr inbounds|nuw %134[%50] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %131, %140 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
llvm.br ^bb12
^bb9(%141: i64):
%142 = llvm.load %66 {alignment = 8 : i64, noalias_scopes = [#alias_scope9]} : !llvm.ptr -> vector<8xf64>
%143 = llvm.load %68 {alignment = 8 : i64, noalias_scopes = [#alias_scope9]} : !llvm.ptr -> vector<8xf64>
%144 = llvm.mul %141, %33 : i64
llvm.cond_br %42, ^bb10(%144, %2, %143, %142 : i64, i64, vector<8xf64>, vector<8xf64>), ^bb11(%142, %143 : vector<8xf64>, vector<8xf64>)
^bb10(%145: i64, %146: i64, %147: vector<8xf64>, %148: vector<8xf64>):
%149 = llvm.mul %146, %34 : i64
%150 = llvm.getelementptr inbounds|nuw %66[%149] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%151 = llvm.load %150 {alignment = 8 : i64, noalias_scopes = [#alias_scope10]} : !llvm.ptr -> vector<8xf64>
%152 = llvm.getelementptr inbounds|nuw %68[%149] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%153 = llvm.load %152 {alignment = 8 : i64, noalias_scopes = [#alias_scope10]} : !llvm.ptr -> vector<8xf64>
%154 = llvm.getelementptr inbounds|nuw %32[%145] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%155 = llvm.load %154 {alignment = 8 : i64, noalias_scopes = [#alias_scope11]} : !llvm.ptr -> f64
%156 = llvm.getelementptr %44[%145] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%157 = llvm.load %156 {alignment = 8 : i64, noalias_scopes = [#alias_scope11]} : !llvm.ptr -> f64
%158 = llvm.insertelement %155, %13[%12 : i64] : vector<8xf64>
%159 = llvm.shufflevector %158, %13 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64> 
%160 = llvm.insertelement %157, %13[%12 : i64] : vector<8xf64>
%161 = llvm.shufflevector %160, %13 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64> 
%162 = llvm.fneg %161 : vector<8xf64>
%163 = llvm.fmul %153, %162 : vector<8xf64>
%164 = llvm.intr.fmuladd(%151, %159, %163) : (vector<8xf64>, vector<8xf64>, vector<8xf64>) -> vector<8xf64>
%165 = llvm.fmul %153, %159 : vector<8xf64>
%166 = llvm.intr.fmuladd(%151, %161, %165) : (vector<8xf64>, vector<8xf64>, vector<8xf64>) -> vector<8xf64>
%167 = llvm.fadd %148, %164 : vector<8xf64>
%168 = llvm.fadd %147, %166 : vector<8xf64>
%169 = llvm.add %145, %144 : i64
%170 = llvm.icmp "ult" %169, %45 : i64
%171 = llvm.select %170, %12, %45 : i1, i64
%172 = llvm.sub %169, %171 overflow<nuw> : i64
%173 = llvm.add %146, %2 overflow<nuw> : i64
%174 = llvm.icmp "eq" %173, %27 : i64
llvm.cond_br %174, ^bb11(%167, %168 : vector<8xf64>, vector<8xf64>), ^bb10(%172, %173, %168, %167 : i64, i64, vector<8xf64>, vector<8xf64>)
^bb11(%175: vector<8xf64>, %176: vector<8xf64>):
%177 = llvm.mul %141, %35 : i64
%178 = llvm.mul %141, %51 : i64
%179 = llvm.getelementptr inbounds|nuw %32[%178] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%180 = llvm.load %179 {alignment = 8 : i64, noalias_scopes = [#alias_scope12]} : !llvm.ptr -> f64
%181 = llvm.getelementptr %43[%178] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%182 = llvm.load %181 {alignment = 8 : i64, noalias_scopes = [#alias_scope12]} : !llvm.ptr -> f64
%183 = llvm.insertelement %180, %13[%12 : i64] : vector<8xf64>
%184 = llvm.shufflevector %183, %13 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64> 
%185 = llvm.insertelement %182, %13[%12 : i64] : vector<8xf64>
%186 = llvm.shufflevector %185, %13 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64> 
%187 = llvm.fneg %186 : vector<8xf64>
%188 = llvm.fmul %176, %187 : vector<8xf64>
%189 = llvm.intr.fmuladd(%175, %184, %188) : (vector<8xf64>, vector<8xf64>, vector<8xf64>) -> vector<8xf64>
%190 = llvm.fmul %176, %184 : vector<8xf64>
%191 = llvm.intr.fmuladd(%175, %186, %190) : (vector<8xf64>, vector<8xf64>, vector<8xf64>) -> vector<8xf64>
%192 = llvm.getelementptr inbounds|nuw %67[%177] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %189, %192 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
%193 = llvm.getelementptr inbounds|nuw %69[%177] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %191, %193 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
%194 = llvm.add %141, %2 overflow<nuw> : i64
%195 = llvm.icmp "eq" %194, %27 : i64
llvm.cond_br %195, ^bb12, ^bb9(%194 : i64)
^bb12:
%196 = llvm.add %65, %9 overflow<nsw> : i64
%197 = llvm.icmp "sgt" %65, %14 : i64
llvm.cond_br %197, ^bb6(%196 : i64), ^bb13
^bb13:
%198 = llvm.add %52, %2 : i64
%199 = llvm.mul %198, %25 : i64
%200 = llvm.icmp "ult" %199, %33 : i64
llvm.cond_br %200, ^bb4(%199, %198 : i64, i64), ^bb14
^bb14:
%201 = llvm.mul %27, %25 : i64
llvm.intr.lifetime.start %15 : !llvm.ptr
"llvm.intr.memcpy"(%15, %arg0, %4) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
"llvm.intr.memcpy"(%arg0, %20, %4) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
"llvm.intr.memcpy"(%20, %15, %4) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.intr.lifetime.end %15 : !llvm.ptr
%202 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%203 = llvm.icmp "ult" %201, %202 : i64
llvm.cond_br %203, ^bb2(%202, %201 : i64, i64), ^bb15
^bb15:
llvm.return
}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func internal unnamed_addr fastcc @__cotan_fft.radix_of(%arg0: i64) -> i64 attributes {dso_local, no_inline, no_unwind} {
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
}
