// Generated from settling.c by tools/compile_runtime.py (afdb4fab7d5476c5).
// Defines __cotan_settling_begin __cotan_settling_list __cotan_settling_note __cotan_settling_next
module {
llvm.mlir.global internal thread_local unnamed_addr @__cotan_settling.current() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_settling.str("error: there is no memory for the state of a fixed-point loop\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_settling_begin(%arg0: i64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i64) : i64
%1 = llvm.mlir.constant(1096 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.addressof @__cotan_settling.current : !llvm.ptr
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.constant(32 : i64) : i64
%6 = llvm.mlir.constant(10000 : i64) : i64
%7 = llvm.mlir.addressof @__cotan_settling.str : !llvm.ptr
%8 = llvm.call tail @calloc(%0, %1) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%9 = llvm.icmp "eq" %8, %2 : !llvm.ptr
llvm.cond_br %9, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%7) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%10 = "llvm.intr.threadlocal.address"(%3) : (!llvm.ptr) -> !llvm.ptr
%11 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %11, %8 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%12 = llvm.getelementptr inbounds|nuw %8[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg0, %12 {alignment = 8 : i64} : i64, !llvm.ptr
%13 = llvm.getelementptr inbounds|nuw %8[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %6, %13 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %8, %10 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.return
}
llvm.func internal @__cotan_settling_list(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i64) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.addressof @__cotan_settling.current : !llvm.ptr
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(-1 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(9223372036854775807 : i64) : i64
%6 = llvm.mlir.constant(32 : i64) : i64
%7 = llvm.mlir.constant(40 : i64) : i64
%8 = llvm.mlir.constant(48 : i64) : i64
%9 = llvm.mlir.constant(1 : i64) : i64
%10 = llvm.mlir.constant(64 : i64) : i64
%11 = "llvm.intr.threadlocal.address"(%0) : (!llvm.ptr) -> !llvm.ptr
llvm.br ^bb1(%11 : !llvm.ptr)
^bb1(%12: !llvm.ptr):
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%14 = llvm.icmp "eq" %13, %1 : !llvm.ptr
llvm.cond_br %14, ^bb3(%1 : !llvm.ptr), ^bb2
^bb2:
%15 = llvm.getelementptr inbounds|nuw %13[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%17 = llvm.icmp "eq" %16, %arg0 : i64
llvm.cond_br %17, ^bb3(%13 : !llvm.ptr), ^bb1(%13 : !llvm.ptr)
^bb3(%18: !llvm.ptr):
%19 = llvm.icmp "sgt" %arg3, %3 : i64
llvm.cond_br %19, ^bb4, ^bb5
^bb4:
%20 = llvm.icmp "eq" %arg3, %4 : i64
%21 = llvm.select %20, %5, %arg3 : i1, i64
%22 = llvm.getelementptr inbounds|nuw %18[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %21, %22 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb5
^bb5:
%23 = llvm.getelementptr inbounds|nuw %18[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%25 = llvm.icmp "sgt" %24, %4 : i64
llvm.cond_br %25, ^bb6, ^bb9
^bb6:
%26 = llvm.getelementptr inbounds|nuw %18[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb8(%4 : i64)
^bb7:
%27 = llvm.add %29, %9 overflow<nsw, nuw> : i64
%28 = llvm.icmp "eq" %27, %24 : i64
llvm.cond_br %28, ^bb9, ^bb8(%27 : i64)
^bb8(%29: i64):
%30 = llvm.getelementptr inbounds|nuw %26[%29] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.anon", (i64, i64)>
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%32 = llvm.icmp "eq" %31, %arg1 : i64
llvm.cond_br %32, ^bb11, ^bb7
^bb9:
%33 = llvm.icmp "slt" %24, %10 : i64
llvm.cond_br %33, ^bb10, ^bb11
^bb10:
%34 = llvm.getelementptr inbounds|nuw %18[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.getelementptr inbounds|nuw %18[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.getelementptr inbounds %35[%24] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.anon", (i64, i64)>
llvm.store %arg1, %36 {alignment = 8 : i64} : i64, !llvm.ptr
%37 = llvm.add %24, %9 overflow<nsw> : i64
llvm.store %37, %34 {alignment = 8 : i64} : i64, !llvm.ptr
%38 = llvm.getelementptr inbounds|nuw %36[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg2, %38 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb11
^bb11:
llvm.return
}
llvm.func internal @__cotan_settling_note(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_settling.current : !llvm.ptr
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(1080 : i64) : i64
%4 = llvm.mlir.constant(1088 : i64) : i64
%5 = llvm.mlir.constant(1072 : i64) : i64
%6 = llvm.mlir.constant(16 : i64) : i64
%7 = llvm.mlir.constant(1 : i64) : i64
%8 = llvm.mlir.constant(64 : i64) : i64
%9 = llvm.mlir.constant(40 : i64) : i64
%10 = llvm.mlir.constant(0 : i64) : i64
%11 = llvm.mlir.constant(-7046029254386353131 : i64) : i64
%12 = llvm.mlir.constant(24 : i64) : i64
%13 = llvm.mlir.constant(-1 : i64) : i64
%14 = llvm.mlir.addressof @__cotan_settling.str : !llvm.ptr
%15 = llvm.mlir.constant(9 : i64) : i64
%16 = llvm.mlir.constant(0 : i8) : i8
%17 = llvm.mlir.constant(31 : i64) : i64
%18 = llvm.mlir.constant(17 : i64) : i64
%19 = "llvm.intr.threadlocal.address"(%0) : (!llvm.ptr) -> !llvm.ptr
llvm.br ^bb1(%19 : !llvm.ptr)
^bb1(%20: !llvm.ptr):
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%22 = llvm.icmp "eq" %21, %1 : !llvm.ptr
llvm.cond_br %22, ^bb3(%1 : !llvm.ptr), ^bb2
^bb2:
%23 = llvm.getelementptr inbounds|nuw %21[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%25 = llvm.icmp "eq" %24, %arg0 : i64
llvm.cond_br %25, ^bb3(%21 : !llvm.ptr), ^bb1(%21 : !llvm.ptr)
^bb3(%26: !llvm.ptr):
%27 = llvm.icmp "eq" %26, %1 : !llvm.ptr
llvm.cond_br %27, ^bb20, ^bb4
^bb4:
%28 = llvm.add %arg2, %arg1 : i64
%29 = llvm.getelementptr inbounds|nuw %26[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.getelementptr inbounds|nuw %26[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.getelementptr inbounds|nuw %26[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.getelementptr inbounds|nuw %26[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.trunc %arg3 : i64 to i8
%34 = llvm.getelementptr inbounds|nuw %26[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.add %arg1, %arg3 : i64
%36 = llvm.icmp "ugt" %35, %28 : i64
llvm.cond_br %36, ^bb20, ^bb5(%35, %arg1 : i64, i64)
^bb5(%37: i64, %38: i64):
%39 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.shl %39, %7 : i64
%41 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%42 = llvm.icmp "ult" %40, %41 : i64
llvm.cond_br %42, ^bb15, ^bb6
^bb6:
%43 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.shl %41, %7 : i64
%45 = llvm.intr.umax(%44, %8) : (i64, i64) -> i64
llvm.store %45, %30 {alignment = 8 : i64} : i64, !llvm.ptr
%46 = llvm.call tail @calloc(%45, %9) {no_unwind} : (i64 {llvm.range = #llvm.constant_range<i64, 64, 2>}, i64) -> (!llvm.ptr {llvm.noalias})
%47 = llvm.icmp "eq" %46, %1 : !llvm.ptr
llvm.cond_br %47, ^bb7, ^bb8
^bb7:
llvm.call tail @__cotan_fault(%14) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb8:
llvm.store %46, %31 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%48 = llvm.mul %41, %9 overflow<nsw, nuw> : i64
%49 = llvm.getelementptr inbounds|nuw %43[%48] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.icmp "eq" %41, %10 : i64
llvm.cond_br %50, ^bb14, ^bb9(%43 : !llvm.ptr)
^bb9(%51: !llvm.ptr):
%52 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> i64
%53 = llvm.icmp "eq" %52, %10 : i64
llvm.cond_br %53, ^bb13, ^bb10
^bb10:
%54 = llvm.mul %52, %11 : i64
%55 = llvm.lshr %54, %12 : i64
%56 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%57 = llvm.add %56, %13 : i64
%58 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb11(%55 : i64)
^bb11(%59: i64):
%60 = llvm.and %59, %57 : i64
%61 = llvm.getelementptr inbounds|nuw %58[%60] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.cell", (i64, i8, array<8 x i8>, i8, f64, f64)>
%62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> i64
%63 = llvm.icmp "eq" %62, %10 : i64
%64 = llvm.icmp "eq" %62, %52 : i64
%65 = llvm.or %63, %64 : i1
%66 = llvm.add %60, %7 : i64
llvm.cond_br %65, ^bb12, ^bb11(%66 : i64)
^bb12:
"llvm.intr.memcpy"(%61, %51, %9) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb13
^bb13:
%67 = llvm.getelementptr inbounds|nuw %51[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%68 = llvm.icmp "ult" %67, %49 : !llvm.ptr
llvm.cond_br %68, ^bb9(%67 : !llvm.ptr), ^bb14
^bb14:
llvm.call tail @free(%43) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb15
^bb15:
%69 = llvm.mul %38, %11 : i64
%70 = llvm.lshr %69, %12 : i64
%71 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%72 = llvm.add %71, %13 : i64
%73 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb16(%70 : i64)
^bb16(%74: i64):
%75 = llvm.and %74, %72 : i64
%76 = llvm.getelementptr inbounds|nuw %73[%75] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.cell", (i64, i8, array<8 x i8>, i8, f64, f64)>
%77 = llvm.load %76 {alignment = 8 : i64} : !llvm.ptr -> i64
%78 = llvm.icmp "eq" %77, %10 : i64
%79 = llvm.icmp "eq" %77, %38 : i64
%80 = llvm.or %78, %79 : i1
%81 = llvm.add %75, %7 : i64
llvm.cond_br %80, ^bb17, ^bb16(%81 : i64)
^bb17:
llvm.cond_br %78, ^bb18, ^bb19
^bb18:
llvm.store %38, %76 {alignment = 8 : i64} : i64, !llvm.ptr
%82 = llvm.getelementptr inbounds|nuw %76[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %33, %82 {alignment = 8 : i64} : i8, !llvm.ptr
%83 = llvm.getelementptr inbounds|nuw %76[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%83, %16, %17) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%84 = llvm.inttoptr %38 : i64 to !llvm.ptr
"llvm.intr.memcpy"(%83, %84, %arg3) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%85 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%86 = llvm.add %85, %7 : i64
llvm.store %86, %29 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb19
^bb19:
%87 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%88 = llvm.icmp "sgt" %87, %10 : i64
%89 = llvm.getelementptr inbounds|nuw %76[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%90 = llvm.load %89 {alignment = 1 : i64} : !llvm.ptr -> i8
%91 = llvm.zext %88 : i1 to i8
%92 = llvm.or %90, %91 : i8
llvm.store %92, %89 {alignment = 1 : i64} : i8, !llvm.ptr
%93 = llvm.add %37, %arg3 : i64
%94 = llvm.icmp "ugt" %93, %28 : i64
llvm.cond_br %94, ^bb20, ^bb5(%93, %37 : i64, i64)
^bb20:
llvm.return
}
llvm.func internal @__cotan_settling_next(%arg0: i64) -> (i64 {llvm.range = #llvm.constant_range<i64, -3, 2>}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.addressof @__cotan_settling.current : !llvm.ptr
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.constant(1072 : i64) : i64
%7 = llvm.mlir.constant(1088 : i64) : i64
%8 = llvm.mlir.constant(0 : i64) : i64
%9 = llvm.mlir.constant(1 : i8) : i8
%10 = llvm.mlir.constant(9 : i64) : i64
%11 = llvm.mlir.constant(40 : i64) : i64
%12 = llvm.mlir.constant(24 : i64) : i64
%13 = llvm.mlir.constant(3 : i64) : i64
%14 = llvm.mlir.constant(32 : i64) : i64
%15 = llvm.mlir.constant(10000 : i64) : i64
%16 = llvm.mlir.constant(-2 : i64) : i64
%17 = llvm.mlir.constant(17 : i64) : i64
%18 = llvm.mlir.constant(4 : i8) : i8
%19 = llvm.mlir.constant(9.9999999999999995E-8 : f64) : f64
%20 = llvm.mlir.constant(3.5527136788005009E-15 : f64) : f64
%21 = llvm.mlir.constant(1.000000e-03 : f64) : f64
%22 = llvm.mlir.constant(4.76837158203125E-7 : f64) : f64
%23 = llvm.mlir.constant(0 : i8) : i8
%24 = llvm.mlir.constant(false) : i1
%25 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%26 = llvm.mlir.constant(true) : i1
%27 = llvm.mlir.constant(1.000000e+00 : f64) : f64
%28 = llvm.mlir.constant(48 : i64) : i64
%29 = llvm.mlir.constant(-3 : i64) : i64
%30 = llvm.mlir.constant(1.000000e+02 : f64) : f64
%31 = llvm.mlir.constant(-1 : i64) : i64
%32 = llvm.mlir.constant(6364136223846793005 : i64) : i64
%33 = llvm.mlir.constant(1442695040888963407 : i64) : i64
%34 = llvm.mlir.constant(1.000000e-05 : f64) : f64
%35 = llvm.mlir.constant(255 : i64) : i64
%36 = llvm.mlir.constant(3.906250e-03 : f64) : f64
%37 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%38 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%39 = "llvm.intr.threadlocal.address"(%1) : (!llvm.ptr) -> !llvm.ptr
llvm.br ^bb1(%39 : !llvm.ptr)
^bb1(%40: !llvm.ptr):
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%42 = llvm.icmp "eq" %41, %2 : !llvm.ptr
llvm.cond_br %42, ^bb3(%2 : !llvm.ptr), ^bb2
^bb2:
%43 = llvm.getelementptr inbounds|nuw %41[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.icmp "eq" %44, %arg0 : i64
llvm.cond_br %45, ^bb3(%41 : !llvm.ptr), ^bb1(%41 : !llvm.ptr)
^bb3(%46: !llvm.ptr):
%47 = llvm.getelementptr inbounds|nuw %46[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> i64
%49 = llvm.add %48, %5 overflow<nsw> : i64
llvm.store %49, %47 {alignment = 8 : i64} : i64, !llvm.ptr
%50 = llvm.getelementptr inbounds|nuw %46[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%52 = llvm.getelementptr inbounds|nuw %46[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i64
%54 = llvm.icmp "eq" %53, %8 : i64
llvm.cond_br %54, ^bb11(%51, %8 : !llvm.ptr, i64), ^bb4
^bb4:
%55 = llvm.icmp "eq" %48, %8 : i64
llvm.br ^bb5(%51 : !llvm.ptr)
^bb5(%56: !llvm.ptr):
%57 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> i64
%58 = llvm.icmp "eq" %57, %8 : i64
llvm.cond_br %58, ^bb10, ^bb6
^bb6:
llvm.cond_br %55, ^bb7, ^bb8
^bb7:
%59 = llvm.getelementptr inbounds|nuw %56[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.inttoptr %57 : i64 to !llvm.ptr
%61 = llvm.getelementptr inbounds|nuw %56[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> i8
%63 = llvm.zext %62 : i8 to i64
"llvm.intr.memcpy"(%59, %60, %63) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {llvm.align = 1 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb10
^bb8:
%64 = llvm.getelementptr inbounds|nuw %56[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%65 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> i8
%66 = llvm.icmp "eq" %65, %9 : i8
llvm.cond_br %66, ^bb9, ^bb10
^bb9:
%67 = llvm.inttoptr %57 : i64 to !llvm.ptr
%68 = llvm.getelementptr inbounds|nuw %56[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%69 = llvm.load %68 {alignment = 1 : i64} : !llvm.ptr -> i8
llvm.store %69, %67 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb10
^bb10:
%70 = llvm.getelementptr inbounds|nuw %56[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%71 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%72 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i64
%73 = llvm.mul %72, %11 overflow<nsw, nuw> : i64
%74 = llvm.getelementptr inbounds|nuw %71[%73] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%75 = llvm.icmp "ult" %70, %74 : !llvm.ptr
llvm.cond_br %75, ^bb5(%70 : !llvm.ptr), ^bb11(%71, %72 : !llvm.ptr, i64)
^bb11(%76: !llvm.ptr, %77: i64):
%78 = llvm.getelementptr inbounds|nuw %46[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%79 = llvm.icmp "eq" %48, %5 : i64
llvm.cond_br %79, ^bb12, ^bb64
^bb12:
llvm.intr.lifetime.start %37 : !llvm.ptr
llvm.intr.lifetime.start %38 : !llvm.ptr
%80 = llvm.mul %77, %11 overflow<nsw, nuw> : i64
%81 = llvm.getelementptr inbounds|nuw %76[%80] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%82 = llvm.icmp "eq" %77, %8 : i64
llvm.cond_br %82, ^bb43(%27, %25 : f64, f64), ^bb13
^bb13:
%83 = llvm.getelementptr inbounds|nuw %46[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%84 = llvm.getelementptr inbounds|nuw %46[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb14(%76, %25, %27 : !llvm.ptr, f64, f64)
^bb14(%85: !llvm.ptr, %86: f64, %87: f64):
%88 = llvm.load %85 {alignment = 8 : i64} : !llvm.ptr -> i64
%89 = llvm.icmp "eq" %88, %8 : i64
llvm.cond_br %89, ^bb42(%87, %86 : f64, f64), ^bb15
^bb15:
%90 = llvm.load %83 {alignment = 8 : i64} : !llvm.ptr -> i64
%91 = llvm.icmp "sgt" %90, %8 : i64
llvm.cond_br %91, ^bb16(%8, %24 : i64, i1), ^bb42(%87, %86 : f64, f64)
^bb16(%92: i64, %93: i1):
%94 = llvm.getelementptr inbounds|nuw %84[%92] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.anon", (i64, i64)>
%95 = llvm.load %94 {alignment = 8 : i64} : !llvm.ptr -> i64
%96 = llvm.sub %88, %95 : i64
%97 = llvm.getelementptr inbounds|nuw %94[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%98 = llvm.load %97 {alignment = 8 : i64} : !llvm.ptr -> i64
%99 = llvm.icmp "ult" %96, %98 : i64
%100 = llvm.or %93, %99 : i1
%101 = llvm.add %92, %5 overflow<nsw, nuw> : i64
%102 = llvm.icmp "eq" %101, %90 : i64
llvm.cond_br %102, ^bb17, ^bb16(%101, %100 : i64, i1)
^bb17:
llvm.cond_br %100, ^bb18, ^bb42(%87, %86 : f64, f64)
^bb18:
%103 = llvm.getelementptr inbounds|nuw %85[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%104 = llvm.load %103 {alignment = 8 : i64} : !llvm.ptr -> i8
%105 = llvm.icmp "ugt" %104, %9 : i8
llvm.cond_br %105, ^bb19, ^bb42(%87, %86 : f64, f64)
^bb19:
%106 = llvm.getelementptr inbounds|nuw %85[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%107 = llvm.load %106 {alignment = 1 : i64} : !llvm.ptr -> i8
%108 = llvm.trunc %107 overflow<nuw> : i8 to i1
llvm.cond_br %108, ^bb20, ^bb63(%29 : i64)
^bb20:
%109 = llvm.getelementptr inbounds|nuw %85[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%110 = llvm.icmp "eq" %104, %18 : i8
llvm.cond_br %110, ^bb21, ^bb22
^bb21:
%111 = llvm.load %109 {alignment = 1 : i64} : !llvm.ptr -> f32
%112 = llvm.fpext %111 : f32 to f64
llvm.br ^bb23(%112 : f64)
^bb22:
%113 = llvm.load %109 {alignment = 1 : i64} : !llvm.ptr -> f64
llvm.br ^bb23(%113 : f64)
^bb23(%114: f64):
%115 = llvm.intr.fabs(%114) : (f64) -> f64
%116 = llvm.fcmp "ogt" %87, %115 : f64
llvm.cond_br %116, ^bb28(%87 : f64), ^bb24
^bb24:
llvm.cond_br %110, ^bb25, ^bb26
^bb25:
%117 = llvm.load %109 {alignment = 1 : i64} : !llvm.ptr -> f32
%118 = llvm.fpext %117 : f32 to f64
llvm.br ^bb27(%118 : f64)
^bb26:
%119 = llvm.load %109 {alignment = 1 : i64} : !llvm.ptr -> f64
llvm.br ^bb27(%119 : f64)
^bb27(%120: f64):
%121 = llvm.intr.fabs(%120) : (f64) -> f64
llvm.br ^bb28(%121 : f64)
^bb28(%122: f64):
%123 = llvm.inttoptr %88 : i64 to !llvm.ptr
llvm.cond_br %110, ^bb29, ^bb30
^bb29:
%124 = llvm.load %123 {alignment = 1 : i64} : !llvm.ptr -> f32
%125 = llvm.fpext %124 : f32 to f64
llvm.br ^bb31(%125 : f64)
^bb30:
%126 = llvm.load %123 {alignment = 1 : i64} : !llvm.ptr -> f64
llvm.br ^bb31(%126 : f64)
^bb31(%127: f64):
llvm.cond_br %110, ^bb32, ^bb33
^bb32:
%128 = llvm.load %109 {alignment = 1 : i64} : !llvm.ptr -> f32
%129 = llvm.fpext %128 : f32 to f64
llvm.br ^bb34(%129 : f64)
^bb33:
%130 = llvm.load %109 {alignment = 1 : i64} : !llvm.ptr -> f64
llvm.br ^bb34(%130 : f64)
^bb34(%131: f64):
%132 = llvm.fsub %127, %131 : f64
%133 = llvm.intr.fabs(%132) : (f64) -> f64
%134 = llvm.fcmp "ogt" %86, %133 : f64
llvm.cond_br %134, ^bb42(%122, %86 : f64, f64), ^bb35
^bb35:
llvm.cond_br %110, ^bb36, ^bb37
^bb36:
%135 = llvm.load %123 {alignment = 1 : i64} : !llvm.ptr -> f32
%136 = llvm.fpext %135 : f32 to f64
llvm.br ^bb38(%136 : f64)
^bb37:
%137 = llvm.load %123 {alignment = 1 : i64} : !llvm.ptr -> f64
llvm.br ^bb38(%137 : f64)
^bb38(%138: f64):
llvm.cond_br %110, ^bb39, ^bb40
^bb39:
%139 = llvm.load %109 {alignment = 1 : i64} : !llvm.ptr -> f32
%140 = llvm.fpext %139 : f32 to f64
llvm.br ^bb41(%140 : f64)
^bb40:
%141 = llvm.load %109 {alignment = 1 : i64} : !llvm.ptr -> f64
llvm.br ^bb41(%141 : f64)
^bb41(%142: f64):
%143 = llvm.fsub %138, %142 : f64
%144 = llvm.intr.fabs(%143) : (f64) -> f64
llvm.br ^bb42(%122, %144 : f64, f64)
^bb42(%145: f64, %146: f64):
%147 = llvm.getelementptr inbounds|nuw %85[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%148 = llvm.icmp "ult" %147, %81 : !llvm.ptr
llvm.cond_br %148, ^bb14(%147, %146, %145 : !llvm.ptr, f64, f64), ^bb43(%145, %146 : f64, f64)
^bb43(%149: f64, %150: f64):
%151 = llvm.fdiv %149, %30 : f64
%152 = llvm.fcmp "ogt" %150, %151 : f64
llvm.cond_br %152, ^bb63(%31 : i64), ^bb44
^bb44:
%153 = llvm.icmp "eq" %77, %8 : i64
llvm.cond_br %153, ^bb63(%5 : i64), ^bb45(%76, %5 : !llvm.ptr, i64)
^bb45(%154: !llvm.ptr, %155: i64):
%156 = llvm.load %154 {alignment = 8 : i64} : !llvm.ptr -> i64
%157 = llvm.icmp "eq" %156, %8 : i64
llvm.cond_br %157, ^bb62(%155 : i64), ^bb46
^bb46:
%158 = llvm.getelementptr inbounds|nuw %154[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%159 = llvm.load %158 {alignment = 8 : i64} : !llvm.ptr -> i8
%160 = llvm.icmp "ugt" %159, %9 : i8
llvm.cond_br %160, ^bb47, ^bb62(%155 : i64)
^bb47:
%161 = llvm.getelementptr inbounds|nuw %154[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%162 = llvm.load %161 {alignment = 1 : i64} : !llvm.ptr -> i8
%163 = llvm.trunc %162 overflow<nuw> : i8 to i1
llvm.cond_br %163, ^bb48, ^bb62(%155 : i64)
^bb48:
%164 = llvm.mul %155, %32 : i64
%165 = llvm.add %164, %33 : i64
%166 = llvm.icmp "eq" %159, %18 : i8
%167 = llvm.select %166, %21, %34 : i1, f64
%168 = llvm.fneg %167 : f64
%169 = llvm.icmp "slt" %165, %8 : i64
%170 = llvm.select %169, %167, %168 : i1, f64
%171 = llvm.lshr %165, %11 : i64
%172 = llvm.and %171, %35 : i64
%173 = llvm.uitofp nneg %172 : i64 to f64
%174 = llvm.fmul %173, %36 : f64
%175 = llvm.fadd %174, %27 : f64
%176 = llvm.fmul %175, %170 : f64
%177 = llvm.inttoptr %156 : i64 to !llvm.ptr
llvm.cond_br %166, ^bb49, ^bb50
^bb49:
%178 = llvm.load %177 {alignment = 1 : i64} : !llvm.ptr -> f32
%179 = llvm.fpext %178 : f32 to f64
llvm.br ^bb51(%179 : f64)
^bb50:
%180 = llvm.load %177 {alignment = 1 : i64} : !llvm.ptr -> f64
llvm.br ^bb51(%180 : f64)
^bb51(%181: f64):
llvm.cond_br %166, ^bb52, ^bb53
^bb52:
%182 = llvm.load %177 {alignment = 1 : i64} : !llvm.ptr -> f32
%183 = llvm.fpext %182 : f32 to f64
llvm.br ^bb54(%183 : f64)
^bb53:
%184 = llvm.load %177 {alignment = 1 : i64} : !llvm.ptr -> f64
llvm.br ^bb54(%184 : f64)
^bb54(%185: f64):
%186 = llvm.fcmp "une" %185, %25 : f64
llvm.cond_br %186, ^bb55, ^bb58(%21 : f64)
^bb55:
llvm.cond_br %166, ^bb56, ^bb57
^bb56:
%187 = llvm.load %177 {alignment = 1 : i64} : !llvm.ptr -> f32
%188 = llvm.fpext %187 : f32 to f64
llvm.br ^bb58(%188 : f64)
^bb57:
%189 = llvm.load %177 {alignment = 1 : i64} : !llvm.ptr -> f64
llvm.br ^bb58(%189 : f64)
^bb58(%190: f64):
%191 = llvm.fmul %176, %190 : f64
%192 = llvm.fadd %181, %191 : f64
llvm.store %192, %37 {alignment = 8 : i64} : f64, !llvm.ptr
%193 = llvm.fptrunc %192 : f64 to f32
llvm.store %193, %38 {alignment = 4 : i64} : f32, !llvm.ptr
%194 = llvm.select %166, %38, %37 : i1, !llvm.ptr
%195 = llvm.zext %159 : i8 to i64
"llvm.intr.memcpy"(%177, %194, %195) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {llvm.align = 4 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%196 = llvm.load %154 {alignment = 8 : i64} : !llvm.ptr -> i64
%197 = llvm.inttoptr %196 : i64 to !llvm.ptr
%198 = llvm.load %158 {alignment = 8 : i64} : !llvm.ptr -> i8
%199 = llvm.icmp "eq" %198, %18 : i8
llvm.cond_br %199, ^bb59, ^bb60
^bb59:
%200 = llvm.load %197 {alignment = 1 : i64} : !llvm.ptr -> f32
%201 = llvm.fpext %200 : f32 to f64
llvm.br ^bb61(%201 : f64)
^bb60:
%202 = llvm.load %197 {alignment = 1 : i64} : !llvm.ptr -> f64
llvm.br ^bb61(%202 : f64)
^bb61(%203: f64):
%204 = llvm.getelementptr inbounds|nuw %154[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %203, %204 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb62(%165 : i64)
^bb62(%205: i64):
%206 = llvm.getelementptr inbounds|nuw %154[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%207 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%208 = llvm.load %78 {alignment = 8 : i64} : !llvm.ptr -> i64
%209 = llvm.getelementptr inbounds|nuw %207[%208] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.cell", (i64, i8, array<8 x i8>, i8, f64, f64)>
%210 = llvm.icmp "ult" %206, %209 : !llvm.ptr
llvm.cond_br %210, ^bb45(%206, %205 : !llvm.ptr, i64), ^bb63(%5 : i64)
^bb63(%211: i64):
llvm.intr.lifetime.end %37 : !llvm.ptr
llvm.intr.lifetime.end %38 : !llvm.ptr
llvm.br ^bb87(%211 : i64)
^bb64:
%212 = llvm.getelementptr inbounds|nuw %46[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%213 = llvm.load %212 {alignment = 8 : i64} : !llvm.ptr -> i64
%214 = llvm.icmp "eq" %213, %8 : i64
llvm.cond_br %214, ^bb66, ^bb65
^bb65:
%215 = llvm.mul %213, %13 overflow<nsw> : i64
%216 = llvm.icmp "slt" %48, %215 : i64
%217 = llvm.zext %216 : i1 to i64
llvm.br ^bb87(%217 : i64)
^bb66:
%218 = llvm.getelementptr inbounds|nuw %46[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%219 = llvm.load %218 {alignment = 8 : i64} : !llvm.ptr -> i64
%220 = llvm.icmp "sgt" %48, %219 : i64
%221 = llvm.icmp "sgt" %48, %15 : i64
%222 = llvm.and %221, %220 : i1
llvm.cond_br %222, ^bb87(%16 : i64), ^bb67
^bb67:
%223 = llvm.icmp "eq" %48, %8 : i64
llvm.cond_br %223, ^bb87(%5 : i64), ^bb68
^bb68:
%224 = llvm.icmp "eq" %77, %8 : i64
llvm.cond_br %224, ^bb86, ^bb69(%9, %76 : i8, !llvm.ptr)
^bb69(%225: i8, %226: !llvm.ptr):
%227 = llvm.load %226 {alignment = 8 : i64} : !llvm.ptr -> i64
%228 = llvm.icmp "eq" %227, %8 : i64
llvm.cond_br %228, ^bb84(%225 : i8), ^bb70
^bb70:
%229 = llvm.getelementptr inbounds|nuw %226[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%230 = llvm.load %229 {alignment = 8 : i64} : !llvm.ptr -> i8
%231 = llvm.icmp "ugt" %230, %9 : i8
llvm.cond_br %231, ^bb71, ^bb84(%225 : i8)
^bb71:
%232 = llvm.getelementptr inbounds|nuw %226[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%233 = llvm.load %232 {alignment = 1 : i64} : !llvm.ptr -> i8
%234 = llvm.trunc %233 overflow<nuw> : i8 to i1
llvm.cond_br %234, ^bb72, ^bb84(%225 : i8)
^bb72:
%235 = llvm.inttoptr %227 : i64 to !llvm.ptr
%236 = llvm.icmp "eq" %230, %18 : i8
llvm.cond_br %236, ^bb73, ^bb74
^bb73:
%237 = llvm.load %235 {alignment = 1 : i64} : !llvm.ptr -> f32
%238 = llvm.fpext %237 : f32 to f64
llvm.br ^bb75(%21, %22, %238 : f64, f64, f64)
^bb74:
%239 = llvm.load %235 {alignment = 1 : i64} : !llvm.ptr -> f64
llvm.br ^bb75(%19, %20, %239 : f64, f64, f64)
^bb75(%240: f64, %241: f64, %242: f64):
%243 = llvm.getelementptr inbounds|nuw %226[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%244 = llvm.load %243 {alignment = 8 : i64} : !llvm.ptr -> f64
%245 = llvm.fsub %242, %244 : f64
%246 = llvm.intr.fabs(%245) : (f64) -> f64
llvm.store %242, %243 {alignment = 8 : i64} : f64, !llvm.ptr
%247 = llvm.getelementptr inbounds|nuw %226[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%248 = llvm.load %247 {alignment = 8 : i64} : !llvm.ptr -> f64
%249 = llvm.fcmp "ogt" %248, %246 : f64
%250 = llvm.select %249, %248, %246 : i1, f64
llvm.store %250, %247 {alignment = 8 : i64} : f64, !llvm.ptr
%251 = llvm.fmul %240, %250 : f64
%252 = llvm.intr.fabs(%242) : (f64) -> f64
%253 = llvm.fmul %241, %252 : f64
%254 = llvm.fcmp "ogt" %251, %253 : f64
%255 = llvm.select %254, %251, %253 : i1, f64
%256 = llvm.fcmp "ule" %246, %255 : f64
%257 = llvm.icmp "ne" %225, %23 : i8
%258 = llvm.select %256, %257, %24 : i1, i1
%259 = llvm.fcmp "ord" %242, %25 : f64
llvm.cond_br %259, ^bb83(%26 : i1), ^bb76
^bb76:
%260 = llvm.getelementptr inbounds|nuw %226[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.cond_br %236, ^bb77, ^bb78
^bb77:
%261 = llvm.load %260 {alignment = 1 : i64} : !llvm.ptr -> f32
%262 = llvm.fpext %261 : f32 to f64
llvm.br ^bb79(%262 : f64)
^bb78:
%263 = llvm.load %260 {alignment = 1 : i64} : !llvm.ptr -> f64
llvm.br ^bb79(%263 : f64)
^bb79(%264: f64):
llvm.cond_br %236, ^bb80, ^bb81
^bb80:
%265 = llvm.load %260 {alignment = 1 : i64} : !llvm.ptr -> f32
%266 = llvm.fpext %265 : f32 to f64
llvm.br ^bb82(%266 : f64)
^bb81:
%267 = llvm.load %260 {alignment = 1 : i64} : !llvm.ptr -> f64
llvm.br ^bb82(%267 : f64)
^bb82(%268: f64):
%269 = llvm.fcmp "une" %264, %268 : f64
llvm.br ^bb83(%269 : i1)
^bb83(%270: i1):
%271 = llvm.select %258, %270, %24 : i1, i1
%272 = llvm.zext %271 : i1 to i8
llvm.br ^bb84(%272 : i8)
^bb84(%273: i8):
%274 = llvm.getelementptr inbounds|nuw %226[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%275 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%276 = llvm.load %78 {alignment = 8 : i64} : !llvm.ptr -> i64
%277 = llvm.getelementptr inbounds|nuw %275[%276] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.cell", (i64, i8, array<8 x i8>, i8, f64, f64)>
%278 = llvm.icmp "ult" %274, %277 : !llvm.ptr
llvm.cond_br %278, ^bb69(%273, %274 : i8, !llvm.ptr), ^bb85
^bb85:
%279 = llvm.trunc %273 overflow<nuw> : i8 to i1
llvm.cond_br %279, ^bb86, ^bb87(%5 : i64)
^bb86:
llvm.store %48, %212 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb87(%5 : i64)
^bb87(%280: i64):
%281 = llvm.icmp "eq" %280, %5 : i64
llvm.cond_br %281, ^bb88, ^bb90
^bb88:
%282 = llvm.icmp "eq" %48, %8 : i64
llvm.cond_br %282, ^bb95, ^bb89
^bb89:
%283 = llvm.getelementptr inbounds|nuw %46[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%284 = llvm.load %283 {alignment = 8 : i64} : !llvm.ptr -> i64
%285 = llvm.icmp "eq" %48, %284 : i64
llvm.cond_br %285, ^bb90, ^bb95
^bb90:
%286 = llvm.load %78 {alignment = 8 : i64} : !llvm.ptr -> i64
%287 = llvm.icmp "eq" %286, %8 : i64
llvm.cond_br %287, ^bb95, ^bb91
^bb91:
%288 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb92(%288 : !llvm.ptr)
^bb92(%289: !llvm.ptr):
%290 = llvm.load %289 {alignment = 8 : i64} : !llvm.ptr -> i64
%291 = llvm.icmp "eq" %290, %8 : i64
llvm.cond_br %291, ^bb94, ^bb93
^bb93:
%292 = llvm.inttoptr %290 : i64 to !llvm.ptr
%293 = llvm.getelementptr inbounds|nuw %289[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%294 = llvm.getelementptr inbounds|nuw %289[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%295 = llvm.load %294 {alignment = 8 : i64} : !llvm.ptr -> i8
%296 = llvm.zext %295 : i8 to i64
"llvm.intr.memcpy"(%292, %293, %296) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {llvm.align = 1 : i64, llvm.nonnull, llvm.readonly}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb94
^bb94:
%297 = llvm.getelementptr inbounds|nuw %289[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%298 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%299 = llvm.load %78 {alignment = 8 : i64} : !llvm.ptr -> i64
%300 = llvm.getelementptr inbounds|nuw %298[%299] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.cell", (i64, i8, array<8 x i8>, i8, f64, f64)>
%301 = llvm.icmp "ult" %297, %300 : !llvm.ptr
llvm.cond_br %301, ^bb92(%297 : !llvm.ptr), ^bb95
^bb95:
llvm.cond_br %281, ^bb97, ^bb96
^bb96:
%302 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %302, %39 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%303 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%303) {no_unwind} : (!llvm.ptr) -> ()
llvm.call tail @free(%46) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb97
^bb97:
llvm.return %280 : i64
}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
}
