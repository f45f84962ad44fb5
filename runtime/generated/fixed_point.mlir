// Generated from fixed_point.c by tools/compile_runtime.py (c37fa2a9a3d77128).
// Defines __cotan_fixed_point_trips __cotan_fixed_point_is_probe __cotan_fixed_point_state __cotan_fixed_point_begin __cotan_fixed_point_variable __cotan_fixed_point_watch __cotan_fixed_point_carries __cotan_fixed_point_stepped __cotan_fixed_point_next
module {
llvm.mlir.global private unnamed_addr constant @__cotan_fixed_point.str("out of memory for a fixed-point loop\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal thread_local unnamed_addr @__cotan_fixed_point.current() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.ptr {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.return %0 : !llvm.ptr
}
llvm.mlir.global private unnamed_addr constant @__cotan_fixed_point.str.1("a fixed-point loop was not recognized as a loop; make its step a function, and use __enzyme_fixed_point\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal constant @__cotan_fixed_point.MOVED("a step of this fixed-point loop moves its state to other memory; copy the new state over the old\00") {addr_space = 0 : i32, alignment = 16 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_fixed_point.str.2("this fixed-point loop did not converge; give it more iterations, or do not mark it\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal thread_local @__cotan_fixed_point.fail.message(dense<0> : tensor<1024xi8>) {addr_space = 0 : i32, alignment = 16 : i64, dso_local} : !llvm.array<1024 x i8>
llvm.mlir.global private unnamed_addr constant @__cotan_fixed_point.str.3("%serror: %s\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_fixed_point.str.4("this fixed-point loop stopped updating some of its state before the derivative had converged; update all of the state in every step, before the test that ends the loop\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal constant @__cotan_fixed_point.UNCHANGED("at its fixed point, a step of this loop does not write its state; update the state before the test that ends the loop\00") {addr_space = 0 : i32, alignment = 16 : i64, dso_local}
llvm.mlir.global internal constant @__cotan_fixed_point.DIVERGED("the derivative of this fixed-point loop did not converge; its step must be a contraction, or needs more iterations. A sum over the steps has no fixed point: pass its terms through cotan_stop_gradient, or do not mark the loop\00") {addr_space = 0 : i32, alignment = 16 : i64, dso_local}
llvm.func internal @__cotan_fixed_point_trips() -> i64 attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(1 : i64) : i64
llvm.return %0 : i64
}
llvm.func internal @__cotan_fixed_point_is_probe(%arg0: i64 {llvm.returned}) -> i64 attributes {dso_local, no_unwind} {
llvm.return %arg0 : i64
}
llvm.func internal @__cotan_fixed_point_state(%arg0: !llvm.ptr {llvm.readnone}, %arg1: i64, %arg2: f64, %arg3: i64, %arg4: !llvm.ptr {llvm.readnone}) attributes {dso_local, no_unwind} {
llvm.return
}
llvm.func internal @__cotan_fixed_point_begin(%arg0: !llvm.ptr, %arg1: i1 {llvm.zeroext}, %arg2: i1 {llvm.zeroext}, %arg3: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(376 : i64) : i64
%1 = llvm.mlir.constant(288 : i64) : i64
%2 = llvm.mlir.constant(96 : i64) : i64
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.addressof @__cotan_fixed_point.current : !llvm.ptr
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(16 : i64) : i64
%8 = llvm.mlir.constant(24 : i64) : i64
%9 = llvm.mlir.constant(25 : i64) : i64
%10 = llvm.mlir.constant(26 : i64) : i64
%11 = llvm.mlir.constant(32 : i64) : i64
%12 = llvm.mlir.constant(40 : i64) : i64
%13 = llvm.mlir.constant(0 : i8) : i8
%14 = llvm.mlir.constant(14 : i64) : i64
%15 = llvm.mlir.constant(48 : i64) : i64
%16 = llvm.mlir.constant(64 : i64) : i64
%17 = llvm.mlir.constant(72 : i64) : i64
%18 = llvm.mlir.constant(true) : i1
%19 = llvm.mlir.constant(-1 : i64) : i64
%20 = llvm.mlir.constant(-1.000000e+00 : f64) : f64
%21 = llvm.mlir.constant(106 : i64) : i64
%22 = llvm.mlir.constant(392 : i64) : i64
%23 = llvm.mlir.constant(0 : i64) : i64
%24 = llvm.mlir.addressof @__cotan_fixed_point.str : !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i64
%27 = llvm.mul %26, %1 : i64
%28 = llvm.add %27, %2 : i64
%29 = llvm.call tail @calloc(%3, %28) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%30 = llvm.icmp "eq" %29, %4 : !llvm.ptr
llvm.cond_br %30, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%24) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%31 = llvm.zext %arg2 : i1 to i8
%32 = llvm.zext %arg1 : i1 to i8
%33 = "llvm.intr.threadlocal.address"(%5) : (!llvm.ptr) -> !llvm.ptr
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %34, %29 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%35 = llvm.getelementptr inbounds|nuw %29[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %4, %35 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%36 = llvm.getelementptr inbounds|nuw %29[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg3, %36 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%37 = llvm.getelementptr inbounds|nuw %29[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %32, %37 {alignment = 8 : i64} : i8, !llvm.ptr
%38 = llvm.getelementptr inbounds|nuw %29[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %31, %38 {alignment = 1 : i64} : i8, !llvm.ptr
%39 = llvm.getelementptr inbounds|nuw %29[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.getelementptr inbounds|nuw %29[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.getelementptr inbounds|nuw %29[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%39, %13, %14) <{arg_attrs = [{llvm.align = 2 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %26, %41 {alignment = 8 : i64} : i64, !llvm.ptr
%42 = llvm.getelementptr inbounds|nuw %29[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.getelementptr inbounds|nuw %29[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.getelementptr inbounds|nuw %29[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.xor %arg1, %18 : i1
%46 = llvm.zext %45 : i1 to i32
"llvm.intr.memset"(%42, %13, %15) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %46, %40 {alignment = 8 : i64} : i32, !llvm.ptr
llvm.store %19, %43 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %20, %44 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %29, %33 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%47 = llvm.getelementptr inbounds|nuw %arg0[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 2 : i64} : !llvm.ptr -> i8
%49 = llvm.or %48, %32 : i8
llvm.store %49, %47 {alignment = 2 : i64} : i8, !llvm.ptr
%50 = llvm.getelementptr inbounds|nuw %arg0[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%52 = llvm.icmp "eq" %51, %4 : !llvm.ptr
llvm.cond_br %52, ^bb4, ^bb3(%51 : !llvm.ptr)
^bb3(%53: !llvm.ptr):
%54 = llvm.call fastcc tail @__cotan_fixed_point.watch(%53, %23) : (!llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.cells", (ptr, ptr, i64, i64, i64, i32)>, llvm.nonnull}, i64) -> !llvm.ptr
%55 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%56 = llvm.icmp "eq" %55, %4 : !llvm.ptr
llvm.cond_br %56, ^bb4, ^bb3(%55 : !llvm.ptr)
^bb4:
llvm.return
}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func internal unnamed_addr fastcc @__cotan_fixed_point.watch(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.cells", (ptr, ptr, i64, i64, i64, i32)>}, %arg1: i64 {llvm.range = #llvm.constant_range<i64, 0, -9223372036854775808>}) -> (!llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(16 : i64) : i64
%1 = llvm.mlir.constant(24 : i64) : i64
%2 = llvm.mlir.constant(64 : i64) : i64
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @__cotan_fixed_point.current : !llvm.ptr
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(48 : i64) : i64
%7 = llvm.mlir.constant(0 : i8) : i8
%8 = llvm.mlir.constant(4 : i64) : i64
%9 = llvm.mlir.constant(32 : i64) : i64
%10 = llvm.mlir.constant(40 : i64) : i64
%11 = llvm.mlir.constant(160 : i64) : i64
%12 = llvm.mlir.constant(0 : i64) : i64
%13 = llvm.mlir.constant(1 : i64) : i64
%14 = llvm.mlir.addressof @__cotan_fixed_point.str : !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%17 = llvm.mul %16, %1 : i64
%18 = llvm.add %arg1, %2 overflow<nuw> : i64
%19 = llvm.add %18, %17 : i64
%20 = llvm.call tail @malloc(%19) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%21 = llvm.icmp "eq" %20, %3 : !llvm.ptr
llvm.cond_br %21, ^bb1, ^bb2
^bb1:
llvm.call fastcc tail @__cotan_fixed_point.fail(%14) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%22 = "llvm.intr.threadlocal.address"(%4) : (!llvm.ptr) -> !llvm.ptr
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%24 = llvm.getelementptr inbounds|nuw %23[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %25, %arg0 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %20, %24 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
"llvm.intr.memcpy"(%20, %arg0, %6) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%26 = llvm.getelementptr inbounds|nuw %20[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%26, %7, %0) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%29 = llvm.icmp "eq" %28, %8 : i64
%30 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%32 = llvm.getelementptr %23[%31] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<4 x struct<"struct.progress", (f64, f64, f64, f64, f64, f64, i64, i64, i8, i8)>>
%33 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i32
%35 = llvm.zext %34 : i32 to i64
%36 = llvm.getelementptr %32[%35] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.progress", (f64, f64, f64, f64, f64, f64, i64, i64, i8, i8)>
%37 = llvm.getelementptr %36[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i8
%39 = llvm.zext %29 : i1 to i8
%40 = llvm.or %38, %39 : i8
llvm.store %40, %37 {alignment = 8 : i64} : i8, !llvm.ptr
%41 = llvm.icmp "sgt" %16, %12 : i64
llvm.cond_br %41, ^bb3, ^bb8
^bb3:
%42 = llvm.getelementptr inbounds|nuw %20[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.getelementptr inbounds|nuw %20[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.getelementptr inbounds|nuw %20[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.getelementptr inbounds|nuw %23[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb4(%12 : i64)
^bb4(%46: i64):
%47 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%48 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> i64
%49 = llvm.icmp "eq" %48, %8 : i64
llvm.cond_br %49, ^bb5, ^bb6
^bb5:
%50 = llvm.getelementptr inbounds|nuw %47[%46] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%51 = llvm.load %50 {alignment = 4 : i64} : !llvm.ptr -> f32
%52 = llvm.fpext %51 : f32 to f64
llvm.br ^bb7(%52 : f64)
^bb6:
%53 = llvm.getelementptr inbounds|nuw %47[%46] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb7(%54 : f64)
^bb7(%55: f64):
%56 = llvm.getelementptr inbounds|nuw %44[%46] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.cell", (f64, f64, i8, i8)>
%57 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i8
%58 = llvm.trunc %57 overflow<nuw> : i8 to i1
%59 = llvm.intr.fabs(%55) : (f64) -> f64
%60 = llvm.select %58, %55, %59 : i1, f64
llvm.store %55, %56 {alignment = 8 : i64} : f64, !llvm.ptr
%61 = llvm.getelementptr inbounds|nuw %56[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %60, %61 {alignment = 8 : i64} : f64, !llvm.ptr
%62 = llvm.getelementptr inbounds|nuw %56[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.add %46, %13 overflow<nsw, nuw> : i64
%64 = llvm.icmp "eq" %63, %16 : i64
llvm.store %12, %62 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.cond_br %64, ^bb8, ^bb4(%63 : i64)
^bb8:
llvm.return %20 : !llvm.ptr
}
llvm.func internal @__cotan_fixed_point_variable(%arg0: !llvm.ptr, %arg1: i64, %arg2: i64, %arg3: i64, %arg4: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mlir.constant(32 : i64) : i64
%6 = llvm.mlir.constant(40 : i64) : i64
%7 = llvm.mlir.constant(44 : i64) : i64
%8 = llvm.mlir.constant(0 : i32) : i32
%9 = llvm.mlir.constant(0 : i64) : i64
%10 = llvm.alloca %0 x !llvm.struct<"struct.cells", (ptr, ptr, i64, i64, i64, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.store %1, %10 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%11 = llvm.getelementptr inbounds|nuw %10[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg0, %11 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%12 = llvm.getelementptr inbounds|nuw %10[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.sdiv %arg1, %arg2 : i64
llvm.store %13, %12 {alignment = 8 : i64} : i64, !llvm.ptr
%14 = llvm.getelementptr inbounds|nuw %10[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg2, %14 {alignment = 8 : i64} : i64, !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %10[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg3, %15 {alignment = 8 : i64} : i64, !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %10[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.trunc %arg4 : i64 to i32
llvm.store %17, %16 {alignment = 8 : i64} : i32, !llvm.ptr
%18 = llvm.getelementptr inbounds|nuw %10[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %8, %18 {alignment = 4 : i64} : i32, !llvm.ptr
%19 = llvm.call fastcc tail @__cotan_fixed_point.watch(%10, %9) : (!llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.cells", (ptr, ptr, i64, i64, i64, i32)>, llvm.nonnull}, i64) -> !llvm.ptr
llvm.return
}
llvm.func internal @__cotan_fixed_point_watch(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: f64, %arg6: i64, %arg7: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.addressof @__cotan_fixed_point.current : !llvm.ptr
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(32 : i64) : i64
%4 = llvm.mlir.constant(48 : i64) : i64
%5 = llvm.mlir.constant(0 : i64) : i64
%6 = llvm.mlir.constant(1 : i64) : i64
%7 = llvm.mlir.constant(true) : i1
%8 = llvm.mlir.constant(8 : i64) : i64
%9 = llvm.mlir.constant(16 : i64) : i64
%10 = llvm.mlir.constant(40 : i64) : i64
%11 = llvm.mlir.constant(24 : i64) : i64
%12 = llvm.mlir.constant(26 : i64) : i64
%13 = llvm.mlir.constant(1 : i8) : i8
%14 = llvm.mlir.constant(80 : i64) : i64
%15 = llvm.mlir.constant(0 : i32) : i32
%16 = llvm.mlir.constant(25 : i64) : i64
%17 = llvm.mlir.constant(27 : i64) : i64
%18 = llvm.mlir.constant(4 : i64) : i64
%19 = llvm.mlir.constant(0x7FF0000000000000 : f64) : f64
%20 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%21 = llvm.mlir.constant(0.000000e+00 : f32) : f32
%22 = llvm.mlir.constant(3 : i32) : i32
%23 = llvm.mlir.constant(44 : i64) : i64
%24 = llvm.mlir.constant(64 : i64) : i64
%25 = llvm.mlir.constant(56 : i64) : i64
%26 = llvm.mlir.constant(72 : i64) : i64
%27 = llvm.mlir.constant(88 : i64) : i64
%28 = llvm.mlir.addressof @__cotan_fixed_point.str.1 : !llvm.ptr
%29 = llvm.alloca %0 x !llvm.struct<"struct.cells", (ptr, ptr, i64, i64, i64, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%30 = "llvm.intr.threadlocal.address"(%1) : (!llvm.ptr) -> !llvm.ptr
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.icmp "eq" %31, %2 : !llvm.ptr
llvm.cond_br %32, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%28) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%33 = llvm.getelementptr inbounds|nuw %31[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i32
%35 = llvm.icmp "eq" %34, %0 : i32
llvm.cond_br %35, ^bb3, ^bb23
^bb3:
%36 = llvm.getelementptr inbounds|nuw %31[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.icmp "ne" %37, %5 : i64
%39 = llvm.icmp "slt" %arg2, %6 : i64
%40 = llvm.select %38, %7, %39 : i1, i1
llvm.cond_br %40, ^bb23, ^bb4
^bb4:
%41 = llvm.getelementptr inbounds|nuw %31[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%43 = llvm.icmp "eq" %42, %2 : !llvm.ptr
llvm.cond_br %43, ^bb22, ^bb5
^bb5:
%44 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
llvm.br ^bb7(%42 : !llvm.ptr)
^bb6:
%45 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%46 = llvm.icmp "eq" %45, %2 : !llvm.ptr
llvm.cond_br %46, ^bb22, ^bb7(%45 : !llvm.ptr)
^bb7(%47: !llvm.ptr):
%48 = llvm.getelementptr inbounds|nuw %47[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> i64
%50 = llvm.icmp "sgt" %49, %5 : i64
llvm.cond_br %50, ^bb8, ^bb6
^bb8:
%51 = llvm.getelementptr inbounds|nuw %47[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.getelementptr inbounds|nuw %47[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.getelementptr inbounds|nuw %47[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb9(%5 : i64)
^bb9(%54: i64):
%55 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> i32
%56 = llvm.icmp "ugt" %55, %0 : i32
llvm.cond_br %56, ^bb21, ^bb10
^bb10:
%57 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%58 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> i64
%59 = llvm.mul %58, %54 overflow<nsw> : i64
%60 = llvm.getelementptr inbounds %57[%59] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%61 = llvm.ptrtoint %60 : !llvm.ptr to i64
%62 = llvm.sub %61, %44 : i64
%63 = llvm.icmp "ult" %62, %arg2 : i64
llvm.cond_br %63, ^bb11, ^bb21
^bb11:
%64 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%65 = llvm.getelementptr inbounds|nuw %64[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %13, %65 {alignment = 2 : i64} : i8, !llvm.ptr
%66 = llvm.getelementptr inbounds|nuw %47[%54] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.cell", (f64, f64, i8, i8)>
%67 = llvm.getelementptr inbounds|nuw %66[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %13, %67 {alignment = 8 : i64} : i8, !llvm.ptr
%68 = llvm.icmp "eq" %55, %0 : i32
llvm.cond_br %68, ^bb12, ^bb13(%15 : i32)
^bb12:
%69 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%70 = llvm.getelementptr inbounds|nuw %69[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%71 = llvm.load %70 {alignment = 1 : i64} : !llvm.ptr -> i8
%72 = llvm.xor %71, %13 : i8
%73 = llvm.zext nneg %72 : i8 to i32
llvm.br ^bb13(%73 : i32)
^bb13(%74: i32):
%75 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%76 = llvm.getelementptr inbounds|nuw %75[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%77 = llvm.load %76 {alignment = 1 : i64} : !llvm.ptr -> i8
%78 = llvm.zext nneg %77 : i8 to i32
%79 = llvm.or %74, %78 : i32
%80 = llvm.icmp "ne" %79, %15 : i32
%81 = llvm.zext %80 : i1 to i8
llvm.store %81, %76 {alignment = 1 : i64} : i8, !llvm.ptr
%82 = llvm.getelementptr inbounds|nuw %75[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%83 = llvm.load %82 {alignment = 8 : i64} : !llvm.ptr -> i8
%84 = llvm.trunc %83 overflow<nuw> : i8 to i1
%85 = llvm.icmp "eq" %55, %15 : i32
%86 = llvm.and %85, %84 : i1
llvm.cond_br %86, ^bb14, ^bb21
^bb14:
%87 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%88 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> i64
%89 = llvm.icmp "eq" %88, %18 : i64
llvm.cond_br %89, ^bb15, ^bb16
^bb15:
%90 = llvm.getelementptr inbounds|nuw %87[%54] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%91 = llvm.load %90 {alignment = 4 : i64} : !llvm.ptr -> f32
%92 = llvm.fpext %91 : f32 to f64
llvm.br ^bb17(%92 : f64)
^bb16:
%93 = llvm.getelementptr inbounds|nuw %87[%54] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%94 = llvm.load %93 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb17(%94 : f64)
^bb17(%95: f64):
%96 = llvm.intr.fabs(%95) : (f64) -> f64
%97 = llvm.fcmp "ueq" %96, %19 : f64
llvm.cond_br %97, ^bb18, ^bb21
^bb18:
llvm.cond_br %89, ^bb19, ^bb20
^bb19:
%98 = llvm.getelementptr inbounds|nuw %87[%54] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %21, %98 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.br ^bb21
^bb20:
%99 = llvm.getelementptr inbounds|nuw %87[%54] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %20, %99 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb21
^bb21:
%100 = llvm.add %54, %6 overflow<nsw, nuw> : i64
%101 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> i64
%102 = llvm.icmp "slt" %100, %101 : i64
llvm.cond_br %102, ^bb9(%100 : i64), ^bb6
^bb22:
llvm.store %2, %29 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%103 = llvm.getelementptr inbounds|nuw %29[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %103 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%104 = llvm.getelementptr inbounds|nuw %29[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%105 = llvm.sdiv %arg2, %arg3 : i64
llvm.store %105, %104 {alignment = 8 : i64} : i64, !llvm.ptr
%106 = llvm.getelementptr inbounds|nuw %29[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg3, %106 {alignment = 8 : i64} : i64, !llvm.ptr
%107 = llvm.getelementptr inbounds|nuw %29[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg4, %107 {alignment = 8 : i64} : i64, !llvm.ptr
%108 = llvm.getelementptr inbounds|nuw %29[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %22, %108 {alignment = 8 : i64} : i32, !llvm.ptr
%109 = llvm.getelementptr inbounds|nuw %29[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %15, %109 {alignment = 4 : i64} : i32, !llvm.ptr
%110 = llvm.call fastcc tail @__cotan_fixed_point.watch(%29, %arg2) : (!llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.cells", (ptr, ptr, i64, i64, i64, i32)>, llvm.nonnull}, i64) -> !llvm.ptr
%111 = llvm.getelementptr inbounds|nuw %110[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg0, %111 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%112 = llvm.getelementptr inbounds|nuw %110[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%113 = llvm.getelementptr inbounds|nuw %110[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%114 = llvm.load %113 {alignment = 8 : i64} : !llvm.ptr -> i64
%115 = llvm.getelementptr inbounds %112[%114] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.cell", (f64, f64, i8, i8)>
"llvm.intr.memcpy"(%115, %arg0, %arg2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%116 = llvm.getelementptr inbounds|nuw %110[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %115, %116 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%117 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%118 = llvm.getelementptr inbounds|nuw %117[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg5, %118 {alignment = 8 : i64} : f64, !llvm.ptr
%119 = llvm.getelementptr inbounds|nuw %117[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg6, %119 {alignment = 8 : i64} : i64, !llvm.ptr
%120 = llvm.getelementptr inbounds|nuw %117[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg7, %120 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb23
^bb23:
llvm.return
}
llvm.func internal @__cotan_fixed_point_carries(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.readnone}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.addressof @__cotan_fixed_point.current : !llvm.ptr
%1 = llvm.mlir.constant(32 : i64) : i64
%2 = llvm.mlir.constant(1 : i32) : i32
%3 = llvm.mlir.constant(48 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.zero : !llvm.ptr
%7 = llvm.mlir.constant(16 : i64) : i64
%8 = llvm.mlir.constant(24 : i64) : i64
%9 = llvm.mlir.addressof @__cotan_fixed_point.MOVED : !llvm.ptr
%10 = llvm.icmp "eq" %arg0, %arg1 : !llvm.ptr
llvm.cond_br %10, ^bb9, ^bb1
^bb1:
%11 = "llvm.intr.threadlocal.address"(%0) : (!llvm.ptr) -> !llvm.ptr
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%13 = llvm.getelementptr inbounds|nuw %12[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> i32
%15 = llvm.icmp "eq" %14, %2 : i32
llvm.cond_br %15, ^bb2, ^bb9
^bb2:
%16 = llvm.getelementptr inbounds|nuw %12[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.icmp "eq" %17, %4 : i64
llvm.cond_br %18, ^bb3, ^bb9
^bb3:
%19 = llvm.getelementptr inbounds|nuw %12[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.icmp "eq" %20, %6 : !llvm.ptr
llvm.cond_br %21, ^bb9, ^bb4
^bb4:
%22 = llvm.ptrtoint %arg0 : !llvm.ptr to i64
llvm.br ^bb5(%20 : !llvm.ptr)
^bb5(%23: !llvm.ptr):
%24 = llvm.getelementptr inbounds|nuw %23[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%26 = llvm.icmp "eq" %25, %6 : !llvm.ptr
llvm.cond_br %26, ^bb8, ^bb6
^bb6:
%27 = llvm.getelementptr inbounds|nuw %23[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%29 = llvm.ptrtoint %28 : !llvm.ptr to i64
%30 = llvm.sub %22, %29 : i64
%31 = llvm.getelementptr inbounds|nuw %23[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i64
%33 = llvm.getelementptr inbounds|nuw %23[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.mul %34, %32 overflow<nsw> : i64
%36 = llvm.icmp "ult" %30, %35 : i64
llvm.cond_br %36, ^bb7, ^bb8
^bb7:
llvm.call fastcc tail @__cotan_fixed_point.fail(%9) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb8:
%37 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.icmp "eq" %37, %6 : !llvm.ptr
llvm.cond_br %38, ^bb9, ^bb5(%37 : !llvm.ptr)
^bb9:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fixed_point.fail(%arg0: !llvm.ptr) attributes {dso_local, no_inline, passthrough = ["cold", "noreturn"]} {
%0 = llvm.mlir.addressof @__cotan_fixed_point.fail.message : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_fixed_point.current : !llvm.ptr
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.constant(1024 : i64) : i64
%4 = llvm.mlir.addressof @__cotan_fixed_point.str.3 : !llvm.ptr
%5 = "llvm.intr.threadlocal.address"(%0) : (!llvm.ptr) -> !llvm.ptr
%6 = "llvm.intr.threadlocal.address"(%1) : (!llvm.ptr) -> !llvm.ptr
%7 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%8 = llvm.getelementptr inbounds|nuw %7[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%10 = llvm.call tail @snprintf(%5, %3, %4, %9, %arg0) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr) -> i32
llvm.call fastcc tail @__cotan_fixed_point.end() : () -> ()
llvm.call tail @__cotan_fault(%5) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
}
llvm.func internal @__cotan_fixed_point_stepped(%arg0: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.addressof @__cotan_fixed_point.current : !llvm.ptr
%1 = llvm.mlir.constant(32 : i64) : i64
%2 = llvm.mlir.constant(1 : i32) : i32
%3 = llvm.mlir.constant(48 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.zero : !llvm.ptr
%7 = llvm.mlir.constant(16 : i64) : i64
%8 = llvm.mlir.constant(24 : i64) : i64
%9 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%10 = llvm.mlir.constant(1.000000e+00 : f64) : f64
%11 = llvm.mlir.constant(56 : i64) : i64
%12 = llvm.mlir.constant(4 : i64) : i64
%13 = llvm.mlir.constant(1 : i64) : i64
%14 = llvm.mlir.constant(1.000000e+02 : f64) : f64
%15 = llvm.mlir.addressof @__cotan_fixed_point.str.2 : !llvm.ptr
%16 = llvm.mlir.addressof @__cotan_fixed_point.MOVED : !llvm.ptr
%17 = "llvm.intr.threadlocal.address"(%0) : (!llvm.ptr) -> !llvm.ptr
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%19 = llvm.getelementptr inbounds|nuw %18[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i32
%21 = llvm.icmp "eq" %20, %2 : i32
llvm.cond_br %21, ^bb1, ^bb23
^bb1:
%22 = llvm.getelementptr inbounds|nuw %18[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.icmp "eq" %23, %4 : i64
llvm.cond_br %24, ^bb2, ^bb23
^bb2:
%25 = llvm.getelementptr inbounds|nuw %18[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%27 = llvm.icmp "eq" %26, %6 : !llvm.ptr
llvm.cond_br %27, ^bb23, ^bb3(%26 : !llvm.ptr)
^bb3(%28: !llvm.ptr):
%29 = llvm.getelementptr inbounds|nuw %28[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%31 = llvm.icmp "eq" %30, %6 : !llvm.ptr
llvm.cond_br %31, ^bb22, ^bb4
^bb4:
%32 = llvm.getelementptr inbounds|nuw %28[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%34 = llvm.getelementptr inbounds|nuw %28[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.getelementptr inbounds|nuw %28[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.mul %37, %35 overflow<nsw> : i64
%39 = llvm.call tail @__cotan_loop_has_redirected(%arg0, %33, %38) : (!llvm.ptr, !llvm.ptr, i64) -> (i1 {llvm.zeroext})
llvm.cond_br %39, ^bb7, ^bb5
^bb5:
%40 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.icmp "sgt" %40, %4 : i64
llvm.cond_br %41, ^bb6, ^bb20(%9, %10 : f64, f64)
^bb6:
%42 = llvm.getelementptr inbounds|nuw %28[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.icmp "eq" %44, %12 : i64
%46 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb8(%4, %10, %9 : i64, f64, f64)
^bb7:
llvm.call fastcc tail @__cotan_fixed_point.fail(%16) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb8(%47: i64, %48: f64, %49: f64):
llvm.cond_br %45, ^bb9, ^bb10
^bb9:
%50 = llvm.getelementptr inbounds|nuw %43[%47] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%51 = llvm.load %50 {alignment = 4 : i64} : !llvm.ptr -> f32
%52 = llvm.fpext %51 : f32 to f64
llvm.br ^bb11(%52 : f64)
^bb10:
%53 = llvm.getelementptr inbounds|nuw %43[%47] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb11(%54 : f64)
^bb11(%55: f64):
%56 = llvm.intr.fabs(%55) : (f64) -> f64
%57 = llvm.fcmp "ogt" %48, %56 : f64
%58 = llvm.select %57, %48, %56 : i1, f64
llvm.cond_br %45, ^bb12, ^bb13
^bb12:
%59 = llvm.getelementptr inbounds|nuw %46[%47] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%60 = llvm.load %59 {alignment = 4 : i64} : !llvm.ptr -> f32
%61 = llvm.fpext %60 : f32 to f64
llvm.br ^bb14(%61 : f64)
^bb13:
%62 = llvm.getelementptr inbounds|nuw %46[%47] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%63 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb14(%63 : f64)
^bb14(%64: f64):
%65 = llvm.fsub %64, %55 : f64
%66 = llvm.intr.fabs(%65) : (f64) -> f64
%67 = llvm.fcmp "ogt" %49, %66 : f64
llvm.cond_br %67, ^bb19(%49 : f64), ^bb15
^bb15:
llvm.cond_br %45, ^bb16, ^bb17
^bb16:
%68 = llvm.getelementptr inbounds|nuw %46[%47] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%69 = llvm.load %68 {alignment = 4 : i64} : !llvm.ptr -> f32
%70 = llvm.fpext %69 : f32 to f64
llvm.br ^bb18(%70 : f64)
^bb17:
%71 = llvm.getelementptr inbounds|nuw %46[%47] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%72 = llvm.load %71 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb18(%72 : f64)
^bb18(%73: f64):
%74 = llvm.fsub %73, %55 : f64
%75 = llvm.intr.fabs(%74) : (f64) -> f64
llvm.br ^bb19(%75 : f64)
^bb19(%76: f64):
%77 = llvm.add %47, %13 overflow<nsw, nuw> : i64
%78 = llvm.icmp "eq" %77, %40 : i64
llvm.cond_br %78, ^bb20(%76, %58 : f64, f64), ^bb8(%77, %58, %76 : i64, f64, f64)
^bb20(%79: f64, %80: f64):
%81 = llvm.fdiv %80, %14 : f64
%82 = llvm.fcmp "ogt" %79, %81 : f64
llvm.cond_br %82, ^bb21, ^bb22
^bb21:
llvm.call fastcc tail @__cotan_fixed_point.fail(%15) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb22:
%83 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%84 = llvm.icmp "eq" %83, %6 : !llvm.ptr
llvm.cond_br %84, ^bb23, ^bb3(%83 : !llvm.ptr)
^bb23:
llvm.return
}
llvm.func @__cotan_loop_has_redirected(!llvm.ptr, !llvm.ptr, i64) -> (i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_fixed_point_next() -> (i64 {llvm.range = #llvm.constant_range<i64, -1, 2>}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.addressof @__cotan_fixed_point.current : !llvm.ptr
%1 = llvm.mlir.constant(32 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(27 : i64) : i64
%4 = llvm.mlir.constant(-1 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.zero : !llvm.ptr
%7 = llvm.mlir.constant(16 : i64) : i64
%8 = llvm.mlir.constant(0 : i64) : i64
%9 = llvm.mlir.constant(24 : i64) : i64
%10 = llvm.mlir.constant(64 : i64) : i64
%11 = llvm.mlir.constant(4 : i64) : i64
%12 = llvm.mlir.constant(1 : i32) : i32
%13 = llvm.mlir.constant(3 : i32) : i32
%14 = "llvm.intr.threadlocal.address"(%0) : (!llvm.ptr) -> !llvm.ptr
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %15[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.switch %17 : i32, ^bb14 [
0: ^bb1,
3: ^bb10,
2: ^bb13
]
^bb1:
%18 = llvm.getelementptr inbounds|nuw %15[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%20 = llvm.icmp "eq" %19, %6 : !llvm.ptr
llvm.cond_br %20, ^bb9, ^bb3(%19 : !llvm.ptr)
^bb2:
%21 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%22 = llvm.icmp "eq" %21, %6 : !llvm.ptr
llvm.cond_br %22, ^bb9, ^bb3(%21 : !llvm.ptr)
^bb3(%23: !llvm.ptr):
%24 = llvm.getelementptr inbounds|nuw %23[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.icmp "sgt" %25, %8 : i64
llvm.cond_br %26, ^bb4, ^bb2
^bb4:
%27 = llvm.getelementptr inbounds|nuw %23[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.getelementptr inbounds|nuw %23[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.getelementptr inbounds|nuw %23[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb5(%8 : i64)
^bb5(%30: i64):
%31 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%33 = llvm.icmp "eq" %32, %11 : i64
llvm.cond_br %33, ^bb6, ^bb7
^bb6:
%34 = llvm.getelementptr inbounds|nuw %31[%30] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%35 = llvm.load %34 {alignment = 4 : i64} : !llvm.ptr -> f32
%36 = llvm.fpext %35 : f32 to f64
llvm.br ^bb8(%36 : f64)
^bb7:
%37 = llvm.getelementptr inbounds|nuw %31[%30] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb8(%38 : f64)
^bb8(%39: f64):
%40 = llvm.getelementptr inbounds|nuw %29[%30] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.cell", (f64, f64, i8, i8)>
llvm.store %39, %40 {alignment = 8 : i64} : f64, !llvm.ptr
%41 = llvm.add %30, %2 overflow<nsw, nuw> : i64
%42 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%43 = llvm.icmp "slt" %41, %42 : i64
llvm.cond_br %43, ^bb5(%41 : i64), ^bb2
^bb9:
%44 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%45 = llvm.getelementptr inbounds|nuw %44[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %12, %45 {alignment = 8 : i64} : i32, !llvm.ptr
llvm.br ^bb21(%2 : i64)
^bb10:
%46 = llvm.getelementptr inbounds|nuw %15[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.load %46 {alignment = 1 : i64} : !llvm.ptr -> i8
%48 = llvm.trunc %47 overflow<nuw> : i8 to i1
llvm.cond_br %48, ^bb11, ^bb12
^bb11:
llvm.call fastcc tail @__cotan_fixed_point.check_start() : () -> ()
llvm.br ^bb12
^bb12:
llvm.call fastcc tail @__cotan_fixed_point.end() : () -> ()
llvm.br ^bb21(%4 : i64)
^bb13:
llvm.call fastcc tail @__cotan_fixed_point.try_other_tangents() : () -> ()
llvm.br ^bb21(%2 : i64)
^bb14:
%49 = llvm.call fastcc tail @__cotan_fixed_point.needs_pass() : () -> (i1 {llvm.zeroext})
llvm.cond_br %49, ^bb21(%2 : i64), ^bb15
^bb15:
%50 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%51 = llvm.getelementptr inbounds|nuw %50[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %13, %51 {alignment = 8 : i64} : i32, !llvm.ptr
%52 = llvm.getelementptr inbounds|nuw %50[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i8
%54 = llvm.trunc %53 overflow<nuw> : i8 to i1
llvm.cond_br %54, ^bb16, ^bb19
^bb16:
%55 = llvm.getelementptr inbounds|nuw %50[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 1 : i64} : !llvm.ptr -> i8
%57 = llvm.trunc %56 overflow<nuw> : i8 to i1
llvm.cond_br %57, ^bb17, ^bb18
^bb17:
llvm.call fastcc tail @__cotan_fixed_point.disturb_start() : () -> ()
llvm.br ^bb21(%8 : i64)
^bb18:
llvm.call fastcc tail @__cotan_fixed_point.end() : () -> ()
llvm.br ^bb21(%4 : i64)
^bb19:
%58 = llvm.call fastcc tail @__cotan_fixed_point.leaves_adjoints() : () -> (i1 {llvm.zeroext})
llvm.cond_br %58, ^bb21(%8 : i64), ^bb20
^bb20:
llvm.call fastcc tail @__cotan_fixed_point.end() : () -> ()
llvm.br ^bb21(%4 : i64)
^bb21(%59: i64):
llvm.return %59 : i64
}
llvm.func internal unnamed_addr fastcc @__cotan_fixed_point.check_start() attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_fixed_point.current : !llvm.ptr
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mlir.constant(80 : i64) : i64
%6 = llvm.mlir.constant(16 : i64) : i64
%7 = llvm.mlir.constant(0 : i64) : i64
%8 = llvm.mlir.constant(40 : i64) : i64
%9 = llvm.mlir.constant(1 : i32) : i32
%10 = llvm.mlir.constant(64 : i64) : i64
%11 = llvm.mlir.constant(4 : i64) : i64
%12 = llvm.mlir.constant(1 : i64) : i64
%13 = llvm.mlir.constant(1.000000e-04 : f64) : f64
%14 = llvm.mlir.constant(false) : i1
%15 = llvm.mlir.addressof @__cotan_fixed_point.str.4 : !llvm.ptr
%16 = "llvm.intr.threadlocal.address"(%0) : (!llvm.ptr) -> !llvm.ptr
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.getelementptr inbounds|nuw %17[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%20 = llvm.icmp "eq" %19, %2 : !llvm.ptr
llvm.cond_br %20, ^bb15(%3, %3 : f64, f64), ^bb1
^bb1:
%21 = llvm.getelementptr inbounds|nuw %17[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.getelementptr inbounds|nuw %17[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb3(%19, %3, %3 : !llvm.ptr, f64, f64)
^bb2(%23: f64, %24: f64):
%25 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%26 = llvm.icmp "eq" %25, %2 : !llvm.ptr
llvm.cond_br %26, ^bb15(%23, %24 : f64, f64), ^bb3(%25, %24, %23 : !llvm.ptr, f64, f64)
^bb3(%27: !llvm.ptr, %28: f64, %29: f64):
%30 = llvm.getelementptr inbounds|nuw %27[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%32 = llvm.icmp "sgt" %31, %7 : i64
llvm.cond_br %32, ^bb4, ^bb2(%29, %28 : f64, f64)
^bb4:
%33 = llvm.getelementptr inbounds|nuw %27[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i32
%35 = llvm.icmp "eq" %34, %9 : i32
%36 = llvm.getelementptr inbounds|nuw %27[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.getelementptr inbounds|nuw %27[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.getelementptr inbounds|nuw %27[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb5(%28, %29, %7 : f64, f64, i64)
^bb5(%39: f64, %40: f64, %41: i64):
llvm.cond_br %35, ^bb6, ^bb14(%40, %39 : f64, f64)
^bb6:
%42 = llvm.getelementptr %27[%41] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.cell", (f64, f64, i8, i8)>
%43 = llvm.getelementptr %42[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> i8
%45 = llvm.trunc %44 overflow<nuw> : i8 to i1
llvm.cond_br %45, ^bb7, ^bb14(%40, %39 : f64, f64)
^bb7:
%46 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%47 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.icmp "eq" %47, %11 : i64
llvm.cond_br %48, ^bb8, ^bb9
^bb8:
%49 = llvm.getelementptr inbounds|nuw %46[%41] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%50 = llvm.load %49 {alignment = 4 : i64} : !llvm.ptr -> f32
%51 = llvm.fpext %50 : f32 to f64
llvm.br ^bb10(%51 : f64)
^bb9:
%52 = llvm.getelementptr inbounds|nuw %46[%41] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb10(%53 : f64)
^bb10(%54: f64):
%55 = llvm.getelementptr inbounds|nuw %38[%41] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.cell", (f64, f64, i8, i8)>
%56 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> f64
%57 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i8
%58 = llvm.trunc %57 overflow<nuw> : i8 to i1
%59 = llvm.fsub %54, %56 : f64
%60 = llvm.select %58, %59, %54 : i1, f64
%61 = llvm.intr.fabs(%60) : (f64) -> f64
%62 = llvm.fadd %39, %61 : f64
llvm.cond_br %58, ^bb11, ^bb12
^bb11:
%63 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb13(%63 : f64)
^bb12:
%64 = llvm.intr.fabs(%56) : (f64) -> f64
llvm.br ^bb13(%64 : f64)
^bb13(%65: f64):
%66 = llvm.fadd %40, %65 : f64
llvm.br ^bb14(%66, %62 : f64, f64)
^bb14(%67: f64, %68: f64):
%69 = llvm.add %41, %12 overflow<nsw, nuw> : i64
%70 = llvm.icmp "eq" %69, %31 : i64
llvm.cond_br %70, ^bb2(%67, %68 : f64, f64), ^bb5(%68, %67, %69 : f64, f64, i64)
^bb15(%71: f64, %72: f64):
%73 = llvm.fcmp "ogt" %71, %3 : f64
%74 = llvm.fmul %71, %13 : f64
%75 = llvm.fcmp "ogt" %72, %74 : f64
%76 = llvm.select %73, %75, %14 : i1, i1
llvm.cond_br %76, ^bb16, ^bb17
^bb16:
llvm.call fastcc tail @__cotan_fixed_point.fail(%15) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb17:
%77 = llvm.getelementptr inbounds|nuw %17[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%78 = llvm.load %77 {alignment = 8 : i64} : !llvm.ptr -> i8
%79 = llvm.trunc %78 overflow<nuw> : i8 to i1
llvm.cond_br %79, ^bb18, ^bb19
^bb18:
llvm.call fastcc tail @__cotan_fixed_point.put_back() : () -> ()
llvm.br ^bb19
^bb19:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fixed_point.end() attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.addressof @__cotan_fixed_point.current : !llvm.ptr
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = "llvm.intr.threadlocal.address"(%0) : (!llvm.ptr) -> !llvm.ptr
%4 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%5 = llvm.getelementptr inbounds|nuw %4[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%6 = llvm.load %5 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%7 = llvm.icmp "eq" %6, %2 : !llvm.ptr
llvm.cond_br %7, ^bb2, ^bb1(%6 : !llvm.ptr)
^bb1(%8: !llvm.ptr):
%9 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%8) {no_unwind} : (!llvm.ptr) -> ()
%10 = llvm.icmp "eq" %9, %2 : !llvm.ptr
llvm.cond_br %10, ^bb2, ^bb1(%9 : !llvm.ptr)
^bb2:
%11 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %11, %3 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call tail @free(%4) {no_unwind} : (!llvm.ptr) -> ()
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fixed_point.try_other_tangents() attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_fixed_point.current : !llvm.ptr
%1 = llvm.mlir.constant(32 : i64) : i64
%2 = llvm.mlir.constant(2 : i32) : i32
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(false) : i1
%6 = llvm.mlir.constant(0 : i8) : i8
%7 = llvm.mlir.constant(48 : i64) : i64
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.constant(0 : i64) : i64
%10 = llvm.mlir.constant(24 : i64) : i64
%11 = llvm.mlir.constant(64 : i64) : i64
%12 = llvm.mlir.constant(4 : i64) : i64
%13 = llvm.mlir.constant(1.000000e+00 : f64) : f64
%14 = llvm.mlir.constant(2.000000e+00 : f64) : f64
%15 = llvm.mlir.constant(1 : i64) : i64
%16 = llvm.mlir.constant(true) : i1
%17 = llvm.mlir.addressof @__cotan_fixed_point.UNCHANGED : !llvm.ptr
%18 = llvm.mlir.constant(1 : i32) : i32
%19 = "llvm.intr.threadlocal.address"(%0) : (!llvm.ptr) -> !llvm.ptr
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.getelementptr inbounds|nuw %20[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i32
%23 = llvm.icmp "ne" %22, %2 : i32
%24 = llvm.getelementptr inbounds|nuw %20[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%26 = llvm.icmp "eq" %25, %4 : !llvm.ptr
llvm.cond_br %26, ^bb13(%5 : i1), ^bb1(%25, %6 : !llvm.ptr, i8)
^bb1(%27: !llvm.ptr, %28: i8):
%29 = llvm.getelementptr inbounds|nuw %27[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.getelementptr inbounds|nuw %27[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%32 = llvm.icmp "sgt" %31, %9 : i64
llvm.cond_br %32, ^bb2, ^bb11(%28 : i8)
^bb2:
%33 = llvm.getelementptr inbounds|nuw %27[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.getelementptr inbounds|nuw %27[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.getelementptr inbounds|nuw %27[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb3(%9, %28 : i64, i8)
^bb3(%36: i64, %37: i8):
%38 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%39 = llvm.icmp "eq" %38, %4 : !llvm.ptr
llvm.cond_br %39, ^bb11(%37 : i8), ^bb4
^bb4:
%40 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%41 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%42 = llvm.icmp "eq" %41, %12 : i64
llvm.cond_br %42, ^bb5, ^bb6
^bb5:
%43 = llvm.getelementptr inbounds|nuw %40[%36] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%44 = llvm.load %43 {alignment = 4 : i64} : !llvm.ptr -> f32
%45 = llvm.fpext %44 : f32 to f64
llvm.br ^bb7(%45 : f64)
^bb6:
%46 = llvm.getelementptr inbounds|nuw %40[%36] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%47 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb7(%47 : f64)
^bb7(%48: f64):
%49 = llvm.getelementptr inbounds|nuw %35[%36] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.cell", (f64, f64, i8, i8)>
%50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> f64
%51 = llvm.fcmp "oeq" %50, %13 : f64
%52 = llvm.select %51, %14, %13 : i1, f64
%53 = llvm.fcmp "une" %48, %52 : f64
%54 = llvm.zext %53 : i1 to i8
%55 = llvm.or %37, %54 : i8
llvm.cond_br %42, ^bb8, ^bb9
^bb8:
%56 = llvm.fptrunc %52 : f64 to f32
%57 = llvm.getelementptr inbounds|nuw %40[%36] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %56, %57 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.br ^bb10
^bb9:
%58 = llvm.getelementptr inbounds|nuw %40[%36] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %52, %58 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb10
^bb10:
%59 = llvm.add %36, %15 overflow<nsw, nuw> : i64
%60 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%61 = llvm.icmp "slt" %59, %60 : i64
llvm.cond_br %61, ^bb3(%59, %55 : i64, i8), ^bb11(%55 : i8)
^bb11(%62: i8):
%63 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%64 = llvm.icmp "eq" %63, %4 : !llvm.ptr
llvm.cond_br %64, ^bb12, ^bb1(%63, %62 : !llvm.ptr, i8)
^bb12:
%65 = llvm.trunc %62 overflow<nuw> : i8 to i1
llvm.br ^bb13(%65 : i1)
^bb13(%66: i1):
%67 = llvm.select %23, %16, %66 : i1, i1
llvm.cond_br %67, ^bb15, ^bb14
^bb14:
llvm.call fastcc tail @__cotan_fixed_point.fail(%17) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb15:
llvm.cond_br %23, ^bb17(%2 : i32), ^bb16
^bb16:
llvm.call fastcc tail @__cotan_fixed_point.put_back() : () -> ()
llvm.br ^bb17(%18 : i32)
^bb17(%68: i32):
llvm.store %68, %21 {alignment = 8 : i64} : i32, !llvm.ptr
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fixed_point.needs_pass() -> (i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.addressof @__cotan_fixed_point.current : !llvm.ptr
%2 = llvm.mlir.constant(64 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(10000 : i64) : i64
%5 = llvm.mlir.constant(48 : i64) : i64
%6 = llvm.mlir.constant(1 : i64) : i64
%7 = llvm.mlir.constant(0 : i8) : i8
%8 = llvm.mlir.constant(32 : i64) : i64
%9 = llvm.mlir.constant(72 : i64) : i64
%10 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%11 = llvm.mlir.constant(9.9999999999999998E-13 : f64) : f64
%12 = llvm.mlir.constant(25 : i64) : i64
%13 = llvm.mlir.constant(28 : i64) : i64
%14 = llvm.mlir.constant(8 : i64) : i64
%15 = llvm.mlir.zero : !llvm.ptr
%16 = llvm.mlir.constant(false) : i1
%17 = llvm.mlir.constant(40 : i64) : i64
%18 = llvm.mlir.constant(true) : i1
%19 = llvm.mlir.constant(96 : i64) : i64
%20 = llvm.mlir.constant(3 : i64) : i64
%21 = llvm.mlir.constant(65 : i64) : i64
%22 = llvm.mlir.constant(4 : i64) : i64
%23 = llvm.mlir.constant(16 : i64) : i64
%24 = llvm.mlir.constant(88 : i64) : i64
%25 = llvm.mlir.constant(24 : i64) : i64
%26 = llvm.mlir.constant(-1.000000e+00 : f64) : f64
%27 = llvm.mlir.constant(0 : i32) : i32
%28 = llvm.mlir.constant(26 : i64) : i64
%29 = llvm.mlir.addressof @__cotan_fixed_point.UNCHANGED : !llvm.ptr
%30 = llvm.mlir.constant(56 : i64) : i64
%31 = llvm.mlir.constant(7 : i64) : i64
%32 = llvm.mlir.addressof @__cotan_fixed_point.DIVERGED : !llvm.ptr
%33 = llvm.alloca %0 x !llvm.array<4 x f64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%34 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%35 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%36 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%37 = "llvm.intr.threadlocal.address"(%1) : (!llvm.ptr) -> !llvm.ptr
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%39 = llvm.getelementptr inbounds|nuw %38[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.icmp "slt" %40, %3 : i64
%42 = llvm.select %41, %4, %40 : i1, i64
%43 = llvm.getelementptr inbounds|nuw %38[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.add %44, %6 overflow<nsw> : i64
llvm.store %45, %43 {alignment = 8 : i64} : i64, !llvm.ptr
%46 = llvm.icmp "eq" %45, %42 : i64
"llvm.intr.memset"(%33, %7, %8) <{arg_attrs = [{llvm.align = 16 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%47 = llvm.getelementptr inbounds|nuw %38[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> f64
%49 = llvm.fcmp "ult" %48, %10 : f64
%50 = llvm.select %49, %11, %48 : i1, f64
llvm.store %50, %34 {alignment = 8 : i64} : f64, !llvm.ptr
%51 = llvm.getelementptr inbounds|nuw %38[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.load %51 {alignment = 1 : i64} : !llvm.ptr -> i8
%53 = llvm.getelementptr inbounds|nuw %38[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %52, %53 {alignment = 4 : i64} : i8, !llvm.ptr
%54 = llvm.getelementptr inbounds|nuw %38[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%56 = llvm.icmp "eq" %55, %15 : !llvm.ptr
llvm.cond_br %56, ^bb1(%16 : i1), ^bb2(%55, %16 : !llvm.ptr, i1)
^bb1(%57: i1):
%58 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%59 = llvm.getelementptr inbounds|nuw %58[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> i64
%61 = llvm.icmp "sgt" %60, %3 : i64
llvm.cond_br %61, ^bb3(%3, %10, %18 : i64, f64, i1), ^bb8(%18, %10, %58 : i1, f64, !llvm.ptr)
^bb2(%62: !llvm.ptr, %63: i1):
llvm.call fastcc tail @__cotan_fixed_point.measure(%62) : (!llvm.ptr) -> ()
%64 = llvm.getelementptr inbounds|nuw %62[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%65 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%66 = llvm.icmp "ne" %65, %15 : !llvm.ptr
%67 = llvm.or %63, %66 : i1
%68 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%69 = llvm.icmp "eq" %68, %15 : !llvm.ptr
llvm.cond_br %69, ^bb1(%67 : i1), ^bb2(%68, %67 : !llvm.ptr, i1)
^bb3(%70: i64, %71: f64, %72: i1):
llvm.br ^bb4(%3, %71, %72 : i64, f64, i1)
^bb4(%73: i64, %74: f64, %75: i1):
%76 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%77 = llvm.getelementptr inbounds|nuw %76[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%78 = llvm.getelementptr inbounds|nuw %77[%70] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<4 x struct<"struct.progress", (f64, f64, f64, f64, f64, f64, i64, i64, i8, i8)>>
%79 = llvm.getelementptr inbounds|nuw %78[%73] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.progress", (f64, f64, f64, f64, f64, f64, i64, i64, i8, i8)>
%80 = llvm.trunc %73 overflow<nsw, nuw> : i64 to i32
%81 = llvm.call fastcc tail @__cotan_fixed_point.has_settled(%79, %80, %46) : (!llvm.ptr {llvm.nonnull}, i32, i1 {llvm.zeroext}) -> (i1 {llvm.zeroext})
%82 = llvm.select %81, %75, %16 : i1, i1
%83 = llvm.load %79 {alignment = 8 : i64} : !llvm.ptr -> f64
%84 = llvm.getelementptr inbounds|nuw %33[%73] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%85 = llvm.load %84 {alignment = 8 : i64} : !llvm.ptr -> f64
%86 = llvm.fadd %83, %85 : f64
llvm.store %86, %84 {alignment = 8 : i64} : f64, !llvm.ptr
%87 = llvm.icmp "eq" %73, %20 : i64
llvm.cond_br %87, ^bb5, ^bb6(%10 : f64)
^bb5:
%88 = llvm.getelementptr inbounds|nuw %79[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%89 = llvm.load %88 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb6(%89 : f64)
^bb6(%90: f64):
%91 = llvm.fadd %74, %90 : f64
%92 = llvm.getelementptr inbounds|nuw %79[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %7, %92 {alignment = 1 : i64} : i8, !llvm.ptr
%93 = llvm.add %73, %6 overflow<nsw, nuw> : i64
%94 = llvm.icmp "eq" %93, %22 : i64
"llvm.intr.memset"(%79, %7, %23) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.cond_br %94, ^bb7, ^bb4(%93, %91, %82 : i64, f64, i1)
^bb7:
%95 = llvm.add %70, %6 overflow<nsw, nuw> : i64
%96 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%97 = llvm.getelementptr inbounds|nuw %96[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%98 = llvm.load %97 {alignment = 8 : i64} : !llvm.ptr -> i64
%99 = llvm.icmp "slt" %95, %98 : i64
llvm.cond_br %99, ^bb3(%95, %91, %82 : i64, f64, i1), ^bb8(%82, %91, %96 : i1, f64, !llvm.ptr)
^bb8(%100: i1, %101: f64, %102: !llvm.ptr):
%103 = llvm.getelementptr inbounds|nuw %102[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%104 = llvm.load %103 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%105 = llvm.icmp "eq" %104, %15 : !llvm.ptr
llvm.cond_br %105, ^bb18, ^bb9
^bb9:
%106 = llvm.getelementptr inbounds|nuw %33[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%107 = llvm.load %106 {alignment = 8 : i64} : !llvm.ptr -> f64
%108 = llvm.load %33 {alignment = 16 : i64} : !llvm.ptr -> f64
%109 = llvm.fcmp "ogt" %107, %108 : f64
%110 = llvm.select %109, %107, %108 : i1, f64
%111 = llvm.getelementptr inbounds|nuw %102[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%112 = llvm.load %111 {alignment = 8 : i64} : !llvm.ptr -> i8
%113 = llvm.trunc %112 overflow<nuw> : i8 to i1
llvm.cond_br %113, ^bb10, ^bb12(%10 : f64)
^bb10:
%114 = llvm.getelementptr inbounds|nuw %102[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%115 = llvm.load %114 {alignment = 8 : i64} : !llvm.ptr -> i64
%116 = llvm.icmp "eq" %115, %6 : i64
llvm.cond_br %116, ^bb11, ^bb12(%10 : f64)
^bb11:
llvm.br ^bb12(%101 : f64)
^bb12(%117: f64):
%118 = llvm.fcmp "ule" %110, %117 : f64
%119 = llvm.and %118, %113 : i1
%120 = llvm.select %118, %10, %110 : i1, f64
llvm.cond_br %119, ^bb13, ^bb15(%120 : f64)
^bb13:
%121 = llvm.getelementptr inbounds|nuw %102[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%122 = llvm.load %121 {alignment = 8 : i64} : !llvm.ptr -> i64
%123 = llvm.icmp "eq" %122, %6 : i64
llvm.cond_br %123, ^bb14, ^bb15(%10 : f64)
^bb14:
llvm.br ^bb15(%101 : f64)
^bb15(%124: f64):
llvm.store %124, %35 {alignment = 8 : i64} : f64, !llvm.ptr
%125 = llvm.getelementptr inbounds|nuw %102[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%126 = llvm.load %125 {alignment = 8 : i64} : !llvm.ptr -> i64
%127 = llvm.icmp "eq" %126, %6 : i64
llvm.cond_br %127, ^bb16, ^bb17
^bb16:
llvm.store %26, %36 {alignment = 8 : i64} : f64, !llvm.ptr
%128 = llvm.call %104(%36, %34) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb17
^bb17:
%129 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%130 = llvm.getelementptr inbounds|nuw %129[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%131 = llvm.load %130 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%132 = llvm.call %131(%35, %34) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%133 = llvm.icmp "ne" %132, %27 : i32
%134 = llvm.xor %46, %18 : i1
%135 = llvm.select %133, %134, %16 : i1, i1
llvm.br ^bb31(%135 : i1)
^bb18:
llvm.cond_br %57, ^bb19, ^bb25
^bb19:
%136 = llvm.getelementptr inbounds|nuw %102[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%137 = llvm.load %136 {alignment = 2 : i64} : !llvm.ptr -> i8
%138 = llvm.trunc %137 overflow<nuw> : i8 to i1
llvm.cond_br %138, ^bb25, ^bb20
^bb20:
%139 = llvm.getelementptr inbounds|nuw %102[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%140 = llvm.load %139 {alignment = 8 : i64} : !llvm.ptr -> i64
%141 = llvm.icmp "eq" %140, %6 : i64
%142 = llvm.getelementptr inbounds|nuw %33[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%143 = llvm.load %142 {alignment = 8 : i64} : !llvm.ptr -> f64
%144 = llvm.fcmp "oeq" %143, %10 : f64
%145 = llvm.select %141, %144, %16 : i1, i1
llvm.cond_br %145, ^bb21, ^bb25
^bb21:
%146 = llvm.getelementptr inbounds|nuw %102[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%147 = llvm.load %146 {alignment = 8 : i64} : !llvm.ptr -> i8
%148 = llvm.trunc %147 overflow<nuw> : i8 to i1
llvm.cond_br %148, ^bb22, ^bb23
^bb22:
llvm.call fastcc tail @__cotan_fixed_point.try_other_tangents() : () -> ()
llvm.br ^bb31(%18 : i1)
^bb23:
%149 = llvm.fcmp "ogt" %101, %10 : f64
llvm.cond_br %149, ^bb24, ^bb25
^bb24:
llvm.call fastcc tail @__cotan_fixed_point.fail(%29) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb25:
%150 = llvm.xor %100, %18 : i1
%151 = llvm.select %150, %46, %16 : i1, i1
llvm.cond_br %151, ^bb26, ^bb27
^bb26:
llvm.call fastcc tail @__cotan_fixed_point.fail(%32) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb27:
%152 = llvm.getelementptr inbounds|nuw %102[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.cond_br %100, ^bb28, ^bb30
^bb28:
%153 = llvm.load %152 {alignment = 8 : i64} : !llvm.ptr -> i64
%154 = llvm.add %153, %6 overflow<nsw> : i64
llvm.store %154, %152 {alignment = 8 : i64} : i64, !llvm.ptr
%155 = llvm.getelementptr inbounds|nuw %102[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%156 = llvm.load %155 {alignment = 4 : i64} : !llvm.ptr -> i8
%157 = llvm.trunc %156 overflow<nuw> : i8 to i1
llvm.cond_br %157, ^bb29, ^bb31(%16 : i1)
^bb29:
%158 = llvm.icmp "slt" %153, %31 : i64
%159 = llvm.xor %46, %18 : i1
%160 = llvm.select %158, %159, %16 : i1, i1
llvm.br ^bb31(%160 : i1)
^bb30:
llvm.store %3, %152 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb31(%18 : i1)
^bb31(%161: i1):
llvm.return %161 : i1
}
llvm.func internal unnamed_addr fastcc @__cotan_fixed_point.disturb_start() attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.addressof @__cotan_fixed_point.current : !llvm.ptr
%1 = llvm.mlir.constant(80 : i64) : i64
%2 = llvm.mlir.constant(1.000000e+00 : f64) : f64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(16 : i64) : i64
%6 = llvm.mlir.constant(0 : i64) : i64
%7 = llvm.mlir.constant(40 : i64) : i64
%8 = llvm.mlir.constant(64 : i64) : i64
%9 = llvm.mlir.constant(1 : i32) : i32
%10 = llvm.mlir.constant(1 : i64) : i64
%11 = llvm.mlir.constant(48 : i64) : i64
%12 = llvm.mlir.constant(24 : i64) : i64
%13 = llvm.mlir.constant(72 : i64) : i64
%14 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%15 = llvm.mlir.constant(4 : i64) : i64
%16 = "llvm.intr.threadlocal.address"(%0) : (!llvm.ptr) -> !llvm.ptr
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.getelementptr inbounds|nuw %17[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %2, %18 {alignment = 8 : i64} : f64, !llvm.ptr
%19 = llvm.getelementptr inbounds|nuw %17[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.icmp "eq" %20, %4 : !llvm.ptr
llvm.cond_br %21, ^bb4, ^bb2(%20 : !llvm.ptr)
^bb1:
%22 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%23 = llvm.icmp "eq" %22, %4 : !llvm.ptr
llvm.cond_br %23, ^bb4, ^bb2(%22 : !llvm.ptr)
^bb2(%24: !llvm.ptr):
%25 = llvm.getelementptr inbounds|nuw %24[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i64
%27 = llvm.icmp "sgt" %26, %6 : i64
llvm.cond_br %27, ^bb3, ^bb1
^bb3:
%28 = llvm.getelementptr inbounds|nuw %24[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.getelementptr inbounds|nuw %24[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb5(%6 : i64)
^bb4:
%30 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%31 = llvm.icmp "eq" %30, %4 : !llvm.ptr
llvm.cond_br %31, ^bb19, ^bb10(%30 : !llvm.ptr)
^bb5(%32: i64):
%33 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i32
%34 = llvm.icmp "eq" %33, %9 : i32
llvm.cond_br %34, ^bb6, ^bb8
^bb6:
%35 = llvm.getelementptr %24[%32] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.cell", (f64, f64, i8, i8)>
%36 = llvm.getelementptr %35[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> i8
%38 = llvm.trunc %37 overflow<nuw> : i8 to i1
llvm.cond_br %38, ^bb7, ^bb8
^bb7:
%39 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> f64
%40 = llvm.getelementptr inbounds|nuw %29[%32] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.cell", (f64, f64, i8, i8)>
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> f64
%42 = llvm.intr.fabs(%41) : (f64) -> f64
%43 = llvm.fcmp "ogt" %39, %42 : f64
%44 = llvm.select %43, %39, %42 : i1, f64
llvm.store %44, %18 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb8
^bb8:
%45 = llvm.add %32, %10 overflow<nsw, nuw> : i64
%46 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i64
%47 = llvm.icmp "slt" %45, %46 : i64
llvm.cond_br %47, ^bb5(%45 : i64), ^bb1
^bb9:
%48 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%49 = llvm.icmp "eq" %48, %4 : !llvm.ptr
llvm.cond_br %49, ^bb19, ^bb10(%48 : !llvm.ptr)
^bb10(%50: !llvm.ptr):
%51 = llvm.getelementptr inbounds|nuw %50[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> i64
%53 = llvm.icmp "sgt" %52, %6 : i64
llvm.cond_br %53, ^bb11, ^bb9
^bb11:
%54 = llvm.getelementptr inbounds|nuw %50[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.getelementptr inbounds|nuw %50[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.getelementptr inbounds|nuw %50[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.getelementptr inbounds|nuw %50[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%58 = llvm.getelementptr inbounds|nuw %50[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb12(%6 : i64)
^bb12(%59: i64):
%60 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%61 = llvm.icmp "eq" %60, %4 : !llvm.ptr
llvm.cond_br %61, ^bb13, ^bb18
^bb13:
%62 = llvm.getelementptr inbounds|nuw %50[%59] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.cell", (f64, f64, i8, i8)>
%63 = llvm.getelementptr inbounds|nuw %62[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%64 = llvm.load %63 {alignment = 8 : i64} : !llvm.ptr -> f64
%65 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i32
%66 = llvm.icmp "eq" %65, %9 : i32
llvm.cond_br %66, ^bb14, ^bb15(%14 : f64)
^bb14:
%67 = llvm.getelementptr %62[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%68 = llvm.load %67 {alignment = 8 : i64} : !llvm.ptr -> i8
%69 = llvm.trunc %68 overflow<nuw> : i8 to i1
%70 = llvm.uitofp %69 : i1 to f64
llvm.br ^bb15(%70 : f64)
^bb15(%71: f64):
%72 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> f64
%73 = llvm.fmul %71, %72 : f64
%74 = llvm.fadd %64, %73 : f64
%75 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> i64
%76 = llvm.icmp "eq" %75, %15 : i64
llvm.cond_br %76, ^bb16, ^bb17
^bb16:
%77 = llvm.fptrunc %74 : f64 to f32
%78 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%79 = llvm.getelementptr inbounds|nuw %78[%59] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %77, %79 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.br ^bb18
^bb17:
%80 = llvm.load %57 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%81 = llvm.getelementptr inbounds|nuw %80[%59] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %74, %81 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb18
^bb18:
%82 = llvm.add %59, %10 overflow<nsw, nuw> : i64
%83 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> i64
%84 = llvm.icmp "slt" %82, %83 : i64
llvm.cond_br %84, ^bb12(%82 : i64), ^bb9
^bb19:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fixed_point.leaves_adjoints() -> (i1 {llvm.zeroext}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.addressof @__cotan_fixed_point.current : !llvm.ptr
%1 = llvm.mlir.constant(25 : i64) : i64
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.constant(40 : i64) : i64
%5 = llvm.mlir.constant(16 : i64) : i64
%6 = llvm.mlir.constant(0 : i64) : i64
%7 = llvm.mlir.constant(24 : i64) : i64
%8 = llvm.mlir.constant(1 : i32) : i32
%9 = llvm.mlir.constant(0 : i32) : i32
%10 = llvm.mlir.constant(81 : i64) : i64
%11 = llvm.mlir.constant(4 : i64) : i64
%12 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%13 = llvm.mlir.constant(0.000000e+00 : f32) : f32
%14 = llvm.mlir.constant(1 : i64) : i64
%15 = "llvm.intr.threadlocal.address"(%0) : (!llvm.ptr) -> !llvm.ptr
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.getelementptr inbounds|nuw %16[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 1 : i64} : !llvm.ptr -> i8
%19 = llvm.getelementptr inbounds|nuw %16[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.icmp "eq" %20, %3 : !llvm.ptr
llvm.cond_br %21, ^bb14(%18 : i8), ^bb1(%20, %18 : !llvm.ptr, i8)
^bb1(%22: !llvm.ptr, %23: i8):
%24 = llvm.getelementptr inbounds|nuw %22[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.getelementptr inbounds|nuw %22[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i64
%27 = llvm.icmp "sgt" %26, %6 : i64
llvm.cond_br %27, ^bb2, ^bb13(%23 : i8)
^bb2:
%28 = llvm.getelementptr inbounds|nuw %22[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.getelementptr inbounds|nuw %22[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.getelementptr inbounds|nuw %22[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.getelementptr inbounds|nuw %22[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.getelementptr inbounds|nuw %22[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb3(%6, %23 : i64, i8)
^bb3(%33: i64, %34: i8):
%35 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i32
%36 = llvm.icmp "ugt" %35, %8 : i32
llvm.cond_br %36, ^bb13(%34 : i8), ^bb4
^bb4:
%37 = llvm.icmp "eq" %35, %9 : i32
llvm.cond_br %37, ^bb5, ^bb9
^bb5:
%38 = llvm.getelementptr inbounds|nuw %22[%33] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.cell", (f64, f64, i8, i8)>
%39 = llvm.getelementptr inbounds|nuw %38[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 1 : i64} : !llvm.ptr -> i8
%41 = llvm.trunc %40 overflow<nuw> : i8 to i1
llvm.cond_br %41, ^bb6, ^bb9
^bb6:
%42 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%43 = llvm.icmp "eq" %42, %11 : i64
llvm.cond_br %43, ^bb7, ^bb8
^bb7:
%44 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%45 = llvm.getelementptr inbounds|nuw %44[%33] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %13, %45 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.br ^bb9
^bb8:
%46 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%47 = llvm.getelementptr inbounds|nuw %46[%33] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %12, %47 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb9
^bb9:
%48 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%49 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%50 = llvm.icmp "eq" %49, %11 : i64
llvm.cond_br %50, ^bb10, ^bb11
^bb10:
%51 = llvm.getelementptr inbounds|nuw %48[%33] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%52 = llvm.load %51 {alignment = 4 : i64} : !llvm.ptr -> f32
%53 = llvm.fpext %52 : f32 to f64
llvm.br ^bb12(%53 : f64)
^bb11:
%54 = llvm.getelementptr inbounds|nuw %48[%33] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%55 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb12(%55 : f64)
^bb12(%56: f64):
%57 = llvm.fcmp "une" %56, %12 : f64
%58 = llvm.zext %57 : i1 to i8
%59 = llvm.or %34, %58 : i8
%60 = llvm.add %33, %14 overflow<nsw, nuw> : i64
%61 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i64
%62 = llvm.icmp "slt" %60, %61 : i64
llvm.cond_br %62, ^bb3(%60, %59 : i64, i8), ^bb13(%59 : i8)
^bb13(%63: i8):
%64 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%65 = llvm.icmp "eq" %64, %3 : !llvm.ptr
llvm.cond_br %65, ^bb14(%63 : i8), ^bb1(%64, %63 : !llvm.ptr, i8)
^bb14(%66: i8):
%67 = llvm.trunc %66 overflow<nuw> : i8 to i1
llvm.return %67 : i1
}
llvm.func @malloc(i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @snprintf(!llvm.ptr {llvm.noalias, llvm.writeonly}, i64, !llvm.ptr {llvm.readonly}, ...) -> i32 attributes {no_unwind}
llvm.func internal unnamed_addr fastcc @__cotan_fixed_point.put_back() attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.addressof @__cotan_fixed_point.current : !llvm.ptr
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(64 : i64) : i64
%6 = llvm.mlir.constant(24 : i64) : i64
%7 = llvm.mlir.constant(4 : i64) : i64
%8 = llvm.mlir.constant(1 : i64) : i64
%9 = "llvm.intr.threadlocal.address"(%0) : (!llvm.ptr) -> !llvm.ptr
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%11 = llvm.getelementptr inbounds|nuw %10[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%13 = llvm.icmp "eq" %12, %2 : !llvm.ptr
llvm.cond_br %13, ^bb8, ^bb2(%12 : !llvm.ptr)
^bb1:
%14 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%15 = llvm.icmp "eq" %14, %2 : !llvm.ptr
llvm.cond_br %15, ^bb8, ^bb2(%14 : !llvm.ptr)
^bb2(%16: !llvm.ptr):
%17 = llvm.getelementptr inbounds|nuw %16[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.icmp "sgt" %18, %4 : i64
llvm.cond_br %19, ^bb3, ^bb1
^bb3:
%20 = llvm.getelementptr inbounds|nuw %16[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.getelementptr inbounds|nuw %16[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.getelementptr inbounds|nuw %16[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.getelementptr inbounds|nuw %16[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb4(%4 : i64)
^bb4(%24: i64):
%25 = llvm.getelementptr inbounds|nuw %20[%24] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.cell", (f64, f64, i8, i8)>
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> f64
%27 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%28 = llvm.icmp "eq" %27, %7 : i64
llvm.cond_br %28, ^bb5, ^bb6
^bb5:
%29 = llvm.fptrunc %26 : f64 to f32
%30 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%31 = llvm.getelementptr inbounds|nuw %30[%24] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %29, %31 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.br ^bb7
^bb6:
%32 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%33 = llvm.getelementptr inbounds|nuw %32[%24] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %26, %33 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb7
^bb7:
%34 = llvm.add %24, %8 overflow<nsw, nuw> : i64
%35 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.icmp "slt" %34, %35 : i64
llvm.cond_br %36, ^bb4(%34 : i64), ^bb1
^bb8:
llvm.return
}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func internal unnamed_addr fastcc @__cotan_fixed_point.measure(%arg0: !llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_fixed_point.current : !llvm.ptr
%1 = llvm.mlir.constant(96 : i64) : i64
%2 = llvm.mlir.constant(32 : i64) : i64
%3 = llvm.mlir.constant(40 : i64) : i64
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mlir.constant(4 : i64) : i64
%6 = llvm.mlir.constant(2.384185791015625E-7 : f64) : f64
%7 = llvm.mlir.constant(4.4408920985006262E-16 : f64) : f64
%8 = llvm.mlir.constant(1.000000e-05 : f64) : f64
%9 = llvm.mlir.constant(9.9999999999999993E-12 : f64) : f64
%10 = llvm.mlir.constant(16 : i64) : i64
%11 = llvm.mlir.constant(0 : i64) : i64
%12 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%13 = llvm.mlir.constant(64 : i64) : i64
%14 = llvm.mlir.constant(8 : i64) : i64
%15 = llvm.mlir.constant(48 : i64) : i64
%16 = llvm.mlir.constant(65 : i64) : i64
%17 = llvm.mlir.constant(28 : i64) : i64
%18 = llvm.mlir.constant(0x7FF0000000000000 : f64) : f64
%19 = llvm.mlir.constant(false) : i1
%20 = llvm.mlir.constant(1.000000e+30 : f64) : f64
%21 = llvm.mlir.constant(1 : i64) : i64
%22 = llvm.mlir.constant(1 : i8) : i8
%23 = llvm.mlir.addressof @__cotan_fixed_point.DIVERGED : !llvm.ptr
%24 = llvm.mlir.constant(0 : i32) : i32
%25 = llvm.mlir.constant(0 : i8) : i8
%26 = llvm.mlir.constant(2.000000e+00 : f64) : f64
%27 = llvm.mlir.constant(1.000000e+04 : f64) : f64
%28 = llvm.mlir.constant(1.000000e+01 : f64) : f64
%29 = llvm.mlir.constant(17 : i64) : i64
%30 = "llvm.intr.threadlocal.address"(%0) : (!llvm.ptr) -> !llvm.ptr
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.getelementptr inbounds|nuw %31[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.getelementptr inbounds %32[%34] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<4 x struct<"struct.progress", (f64, f64, f64, f64, f64, f64, i64, i64, i8, i8)>>
%36 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> i32
%38 = llvm.zext %37 : i32 to i64
%39 = llvm.getelementptr inbounds|nuw %35[%38] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.progress", (f64, f64, f64, f64, f64, f64, i64, i64, i8, i8)>
%40 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> i64
%42 = llvm.icmp "eq" %41, %5 : i64
%43 = llvm.select %42, %6, %7 : i1, f64
%44 = llvm.select %42, %8, %9 : i1, f64
%45 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i64
%47 = llvm.icmp "sgt" %46, %11 : i64
llvm.cond_br %47, ^bb1, ^bb19(%12, %12 : f64, f64)
^bb1:
%48 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.getelementptr inbounds|nuw %arg0[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.getelementptr inbounds|nuw %31[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.getelementptr inbounds|nuw %39[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.getelementptr inbounds|nuw %31[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.getelementptr inbounds|nuw %31[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.getelementptr inbounds|nuw %31[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%12, %12, %11 : f64, f64, i64)
^bb2(%55: f64, %56: f64, %57: i64):
%58 = llvm.getelementptr inbounds|nuw %48[%57] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.cell", (f64, f64, i8, i8)>
%59 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%60 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> i64
%61 = llvm.icmp "eq" %60, %5 : i64
llvm.cond_br %61, ^bb3, ^bb4
^bb3:
%62 = llvm.getelementptr inbounds|nuw %59[%57] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%63 = llvm.load %62 {alignment = 4 : i64} : !llvm.ptr -> f32
%64 = llvm.fpext %63 : f32 to f64
llvm.br ^bb5(%64 : f64)
^bb4:
%65 = llvm.getelementptr inbounds|nuw %59[%57] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%66 = llvm.load %65 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb5(%66 : f64)
^bb5(%67: f64):
%68 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> f64
%69 = llvm.fsub %67, %68 : f64
%70 = llvm.intr.fabs(%69) : (f64) -> f64
%71 = llvm.intr.fabs(%67) : (f64) -> f64
%72 = llvm.fcmp "ueq" %70, %18 : f64
llvm.cond_br %72, ^bb7, ^bb6
^bb6:
%73 = llvm.fmul %43, %71 : f64
%74 = llvm.fcmp "ogt" %70, %73 : f64
%75 = llvm.fmul %69, %69 : f64
%76 = llvm.select %74, %75, %12 : i1, f64
%77 = llvm.fadd %55, %76 : f64
%78 = llvm.fmul %67, %67 : f64
%79 = llvm.fadd %56, %78 : f64
llvm.br ^bb12(%79, %77 : f64, f64)
^bb7:
%80 = llvm.fcmp "ueq" %71, %18 : f64
%81 = llvm.intr.fabs(%68) : (f64) -> f64
%82 = llvm.fcmp "ueq" %81, %18 : f64
%83 = llvm.select %80, %82, %19 : i1, i1
llvm.cond_br %83, ^bb12(%56, %55 : f64, f64), ^bb8
^bb8:
%84 = llvm.fcmp "ogt" %81, %20 : f64
%85 = llvm.select %80, %84, %19 : i1, i1
llvm.cond_br %85, ^bb9, ^bb11
^bb9:
%86 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> i64
%87 = llvm.icmp "sgt" %86, %21 : i64
llvm.cond_br %87, ^bb10, ^bb11
^bb10:
llvm.call fastcc tail @__cotan_fixed_point.fail(%23) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb11:
llvm.store %22, %51 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb12(%56, %55 : f64, f64)
^bb12(%88: f64, %89: f64):
llvm.store %67, %58 {alignment = 8 : i64} : f64, !llvm.ptr
%90 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> i32
%91 = llvm.icmp "eq" %90, %24 : i32
llvm.cond_br %91, ^bb13, ^bb16(%25 : i8)
^bb13:
%92 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i8
%93 = llvm.trunc %92 overflow<nuw> : i8 to i1
llvm.cond_br %93, ^bb15(%71 : f64), ^bb14
^bb14:
%94 = llvm.getelementptr inbounds|nuw %58[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%95 = llvm.load %94 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb15(%95 : f64)
^bb15(%96: f64):
%97 = llvm.fmul %44, %96 : f64
%98 = llvm.fcmp "ogt" %70, %97 : f64
%99 = llvm.zext %98 : i1 to i8
llvm.br ^bb16(%99 : i8)
^bb16(%100: i8):
%101 = llvm.load %53 {alignment = 4 : i64} : !llvm.ptr -> i8
%102 = llvm.or %101, %100 : i8
llvm.store %102, %53 {alignment = 4 : i64} : i8, !llvm.ptr
%103 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> i8
%104 = llvm.trunc %103 overflow<nuw> : i8 to i1
llvm.cond_br %104, ^bb18, ^bb17
^bb17:
%105 = llvm.getelementptr inbounds|nuw %58[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%106 = llvm.load %105 {alignment = 8 : i64} : !llvm.ptr -> f64
%107 = llvm.fcmp "ogt" %106, %71 : f64
%108 = llvm.select %107, %106, %71 : i1, f64
llvm.store %108, %105 {alignment = 8 : i64} : f64, !llvm.ptr
%109 = llvm.fmul %71, %26 : f64
%110 = llvm.fcmp "olt" %109, %108 : f64
%111 = llvm.select %110, %27, %28 : i1, f64
%112 = llvm.fmul %70, %111 : f64
%113 = llvm.fcmp "ole" %71, %112 : f64
%114 = llvm.getelementptr inbounds|nuw %58[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%115 = llvm.zext %113 : i1 to i8
llvm.store %115, %114 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb18
^bb18:
%116 = llvm.add %57, %21 overflow<nsw, nuw> : i64
%117 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i64
%118 = llvm.icmp "slt" %116, %117 : i64
llvm.cond_br %118, ^bb2(%89, %88, %116 : f64, f64, i64), ^bb19(%88, %89 : f64, f64)
^bb19(%119: f64, %120: f64):
%121 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> f64
%122 = llvm.fadd %120, %121 : f64
llvm.store %122, %39 {alignment = 8 : i64} : f64, !llvm.ptr
%123 = llvm.getelementptr inbounds|nuw %39[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%124 = llvm.load %123 {alignment = 8 : i64} : !llvm.ptr -> f64
%125 = llvm.fadd %119, %124 : f64
llvm.store %125, %123 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_fixed_point.has_settled(%arg0: !llvm.ptr, %arg1: i32 {llvm.range = #llvm.constant_range<i32, 0, 4>}, %arg2: i1 {llvm.zeroext}) -> (i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(64 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_fixed_point.current : !llvm.ptr
%3 = llvm.mlir.constant(48 : i64) : i64
%4 = llvm.mlir.constant(1 : i64) : i64
%5 = llvm.mlir.constant(true) : i1
%6 = llvm.mlir.constant(24 : i64) : i64
%7 = llvm.mlir.constant(0x7FF0000000000000 : f64) : f64
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%10 = llvm.mlir.constant(0 : i64) : i64
%11 = llvm.mlir.constant(40 : i64) : i64
%12 = llvm.mlir.constant(56 : i64) : i64
%13 = llvm.mlir.constant(32 : i64) : i64
%14 = llvm.mlir.constant(65 : i64) : i64
%15 = llvm.mlir.constant(9.9999999999999998E-13 : f64) : f64
%16 = llvm.mlir.constant(9.9999999999999992E-25 : f64) : f64
%17 = llvm.mlir.constant(72 : i64) : i64
%18 = llvm.mlir.constant(3 : i32) : i32
%19 = llvm.mlir.constant(2.000000e-13 : f64) : f64
%20 = llvm.mlir.constant(1.000000e-30 : f64) : f64
%21 = llvm.mlir.constant(1.000000e-10 : f64) : f64
%22 = llvm.mlir.constant(9.9999999999999997E-17 : f64) : f64
%23 = llvm.mlir.constant(1.000000e-08 : f64) : f64
%24 = llvm.mlir.constant(15 : i64) : i64
%25 = llvm.mlir.constant(false) : i1
%26 = llvm.mlir.constant(99 : i64) : i64
%27 = llvm.mlir.addressof @__cotan_fixed_point.DIVERGED : !llvm.ptr
%28 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> f64
%29 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> f64
%31 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i8
%33 = llvm.trunc %32 overflow<nuw> : i8 to i1
%34 = "llvm.intr.threadlocal.address"(%2) : (!llvm.ptr) -> !llvm.ptr
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.getelementptr inbounds|nuw %35[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.icmp "eq" %37, %4 : i64
llvm.cond_br %38, ^bb2(%5 : i1), ^bb1
^bb1:
%39 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> f64
%41 = llvm.fcmp "olt" %28, %40 : f64
llvm.br ^bb2(%41 : i1)
^bb2(%42: i1):
%43 = llvm.intr.fabs(%28) : (f64) -> f64
%44 = llvm.fcmp "ueq" %43, %7 : f64
%45 = llvm.icmp "sgt" %37, %4 : i64
%46 = llvm.and %44, %45 : i1
llvm.cond_br %46, ^bb3, ^bb4
^bb3:
llvm.call fastcc tail @__cotan_fixed_point.fail(%27) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb4:
%47 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> f64
%49 = llvm.fcmp "une" %48, %9 : f64
%50 = llvm.select %49, %48, %28 : i1, f64
llvm.store %50, %47 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.cond_br %42, ^bb6, ^bb5
^bb5:
%51 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> i64
%53 = llvm.add %52, %4 overflow<nsw> : i64
llvm.br ^bb7(%53 : i64)
^bb6:
%54 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %28, %54 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb7(%10 : i64)
^bb7(%55: i64):
%56 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %55, %56 {alignment = 8 : i64} : i64, !llvm.ptr
%57 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%58 = llvm.load %57 {alignment = 8 : i64} : !llvm.ptr -> f64
%59 = llvm.fcmp "ogt" %30, %58 : f64
llvm.cond_br %59, ^bb9(%10 : i64), ^bb8
^bb8:
%60 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%61 = llvm.load %60 {alignment = 8 : i64} : !llvm.ptr -> i64
%62 = llvm.add %61, %4 overflow<nsw> : i64
llvm.br ^bb9(%62 : i64)
^bb9(%63: i64):
%64 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %63, %64 {alignment = 8 : i64} : i64, !llvm.ptr
%65 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%66 = llvm.load %65 {alignment = 8 : i64} : !llvm.ptr -> f64
%67 = llvm.fcmp "ogt" %66, %28 : f64
%68 = llvm.select %67, %66, %28 : i1, f64
llvm.store %68, %65 {alignment = 8 : i64} : f64, !llvm.ptr
%69 = llvm.fcmp "ogt" %58, %30 : f64
%70 = llvm.select %69, %58, %30 : i1, f64
llvm.store %70, %57 {alignment = 8 : i64} : f64, !llvm.ptr
%71 = llvm.getelementptr inbounds|nuw %arg0[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%72 = llvm.load %71 {alignment = 1 : i64} : !llvm.ptr -> i8
%73 = llvm.trunc %72 overflow<nuw> : i8 to i1
llvm.cond_br %73, ^bb17(%arg2 : i1), ^bb10
^bb10:
%74 = llvm.select %33, %15, %16 : i1, f64
%75 = llvm.getelementptr inbounds|nuw %35[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%76 = llvm.load %75 {alignment = 8 : i64} : !llvm.ptr -> f64
%77 = llvm.fcmp "ult" %76, %9 : f64
%78 = llvm.select %77, %74, %76 : i1, f64
%79 = llvm.getelementptr inbounds|nuw %35[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%80 = llvm.load %79 {alignment = 8 : i64} : !llvm.ptr -> i8
%81 = llvm.trunc %80 overflow<nuw> : i8 to i1
%82 = llvm.fcmp "olt" %50, %30 : f64
%83 = llvm.select %82, %50, %30 : i1, f64
%84 = llvm.select %81, %83, %68 : i1, f64
%85 = llvm.fmul %78, %84 : f64
%86 = llvm.fcmp "ugt" %28, %85 : f64
llvm.cond_br %86, ^bb11, ^bb17(%5 : i1)
^bb11:
%87 = llvm.icmp "eq" %arg1, %18 : i32
llvm.cond_br %87, ^bb12, ^bb13
^bb12:
%88 = llvm.select %33, %19, %20 : i1, f64
%89 = llvm.fmul %30, %88 : f64
%90 = llvm.fcmp "ugt" %28, %89 : f64
llvm.cond_br %90, ^bb13, ^bb17(%5 : i1)
^bb13:
%91 = llvm.select %81, %30, %9 : i1, f64
%92 = llvm.fcmp "ogt" %68, %91 : f64
%93 = llvm.select %92, %68, %91 : i1, f64
%94 = llvm.icmp "eq" %55, %10 : i64
%95 = llvm.fmul %74, %93 : f64
%96 = llvm.fcmp "ugt" %28, %95 : f64
%97 = llvm.select %94, %5, %96 : i1, i1
llvm.cond_br %97, ^bb14, ^bb17(%5 : i1)
^bb14:
%98 = llvm.select %33, %21, %22 : i1, f64
%99 = llvm.fcmp "olt" %76, %9 : f64
%100 = llvm.and %arg2, %99 : i1
%101 = llvm.select %33, %23, %15 : i1, f64
%102 = llvm.select %100, %101, %98 : i1, f64
%103 = llvm.icmp "sgt" %55, %24 : i64
%104 = llvm.select %103, %5, %arg2 : i1, i1
%105 = llvm.fmul %102, %93 : f64
%106 = llvm.fcmp "ole" %28, %105 : f64
%107 = llvm.select %104, %106, %25 : i1, i1
llvm.cond_br %107, ^bb17(%5 : i1), ^bb15
^bb15:
%108 = llvm.icmp "ne" %arg1, %18 : i32
%109 = llvm.select %81, %108, %25 : i1, i1
llvm.cond_br %109, ^bb16, ^bb17(%25 : i1)
^bb16:
%110 = llvm.intr.smin(%55, %63) : (i64, i64) -> i64
%111 = llvm.icmp "sgt" %110, %26 : i64
llvm.br ^bb17(%111 : i1)
^bb17(%112: i1):
llvm.return %112 : i1
}
}
