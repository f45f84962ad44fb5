// Generated from fixed_point.c by tools/compile_runtime.py (4192c49236bd7afb).
// Defines __cotan_fixed_point_trips __cotan_fixed_point_is_probe __cotan_fixed_point_state __cotan_fixed_point_begin __cotan_fixed_point_watch __cotan_fixed_point_carries __cotan_fixed_point_stepped __cotan_fixed_point_goes_on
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
llvm.mlir.global internal constant @__cotan_fixed_point.UNCHANGED("at its fixed point, a step of this loop does not write its state; update the state before the test that ends the loop\00") {addr_space = 0 : i32, alignment = 16 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_fixed_point.str.4("the derivative of this fixed-point loop did not converge; its step must be a contraction, or needs more iterations\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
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
llvm.func internal @__cotan_fixed_point_begin(%arg0: i1 {llvm.zeroext}, %arg1: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(64 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.addressof @__cotan_fixed_point.current : !llvm.ptr
%3 = llvm.mlir.constant(25 : i64) : i64
%4 = llvm.mlir.constant(0 : i8) : i8
%5 = llvm.mlir.constant(3 : i64) : i64
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(16 : i64) : i64
%8 = llvm.mlir.constant(24 : i64) : i64
%9 = llvm.mlir.constant(28 : i64) : i64
%10 = llvm.mlir.constant(36 : i64) : i64
%11 = llvm.mlir.addressof @__cotan_fixed_point.str : !llvm.ptr
%12 = llvm.call tail @malloc(%0) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%13 = llvm.icmp "eq" %12, %1 : !llvm.ptr
llvm.cond_br %13, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%11) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%14 = llvm.zext %arg0 : i1 to i8
%15 = "llvm.intr.threadlocal.address"(%2) : (!llvm.ptr) -> !llvm.ptr
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.getelementptr inbounds|nuw %12[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%17, %4, %5) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %16, %12 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%18 = llvm.getelementptr inbounds|nuw %12[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %1, %18 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%19 = llvm.getelementptr inbounds|nuw %12[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %19 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%20 = llvm.getelementptr inbounds|nuw %12[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %14, %20 {alignment = 8 : i64} : i8, !llvm.ptr
%21 = llvm.getelementptr inbounds|nuw %12[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%21, %4, %10) <{arg_attrs = [{llvm.align = 4 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %12, %15 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.return
}
llvm.func @malloc(i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func internal @__cotan_fixed_point_watch(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: f64, %arg6: i64, %arg7: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.addressof @__cotan_fixed_point.current : !llvm.ptr
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(32 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(1 : i64) : i64
%5 = llvm.mlir.constant(true) : i1
%6 = llvm.mlir.constant(72 : i64) : i64
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.constant(24 : i64) : i64
%10 = llvm.mlir.constant(40 : i64) : i64
%11 = llvm.mlir.constant(48 : i64) : i64
%12 = llvm.mlir.constant(0 : i8) : i8
%13 = llvm.mlir.constant(56 : i64) : i64
%14 = llvm.mlir.addressof @__cotan_fixed_point.str : !llvm.ptr
%15 = llvm.mlir.addressof @__cotan_fixed_point.str.1 : !llvm.ptr
%16 = "llvm.intr.threadlocal.address"(%0) : (!llvm.ptr) -> !llvm.ptr
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.icmp "eq" %17, %1 : !llvm.ptr
llvm.cond_br %18, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%15) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%19 = llvm.getelementptr inbounds|nuw %17[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.icmp "ne" %20, %3 : i64
%22 = llvm.icmp "slt" %arg2, %4 : i64
%23 = llvm.select %21, %5, %22 : i1, i1
llvm.cond_br %23, ^bb6, ^bb3
^bb3:
%24 = llvm.shl %arg2, %4 overflow<nsw, nuw> : i64
%25 = llvm.add %24, %6 overflow<nuw> : i64
%26 = llvm.call tail @malloc(%25) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%27 = llvm.icmp "eq" %26, %1 : !llvm.ptr
llvm.cond_br %27, ^bb4, ^bb5
^bb4:
llvm.call fastcc tail @__cotan_fixed_point.fail(%14) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb5:
%28 = llvm.getelementptr inbounds|nuw %17[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%30 = llvm.sdiv %arg2, %arg3 : i64
llvm.store %29, %26 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%31 = llvm.getelementptr inbounds|nuw %26[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg0, %31 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%32 = llvm.getelementptr inbounds|nuw %26[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %32 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%33 = llvm.getelementptr inbounds|nuw %26[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %30, %33 {alignment = 8 : i64} : i64, !llvm.ptr
%34 = llvm.getelementptr inbounds|nuw %26[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg3, %34 {alignment = 8 : i64} : i64, !llvm.ptr
%35 = llvm.getelementptr inbounds|nuw %26[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg4, %35 {alignment = 8 : i64} : i64, !llvm.ptr
%36 = llvm.getelementptr inbounds|nuw %26[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.getelementptr inbounds|nuw %26[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.mul %30, %arg3 overflow<nsw> : i64
"llvm.intr.memset"(%36, %12, %9) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
"llvm.intr.memcpy"(%37, %arg1, %38) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%39 = llvm.getelementptr inbounds %37[%38] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%39, %arg0, %38) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.store %26, %28 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%40 = llvm.getelementptr inbounds|nuw %17[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg5, %40 {alignment = 8 : i64} : f64, !llvm.ptr
%41 = llvm.getelementptr inbounds|nuw %17[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg6, %41 {alignment = 8 : i64} : i64, !llvm.ptr
%42 = llvm.getelementptr inbounds|nuw %17[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg7, %42 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb6
^bb6:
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
llvm.func internal @__cotan_fixed_point_carries(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.readnone}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.addressof @__cotan_fixed_point.current : !llvm.ptr
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mlir.constant(32 : i64) : i64
%6 = llvm.mlir.addressof @__cotan_fixed_point.MOVED : !llvm.ptr
%7 = "llvm.intr.threadlocal.address"(%0) : (!llvm.ptr) -> !llvm.ptr
%8 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%9 = llvm.getelementptr inbounds|nuw %8[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%11 = llvm.icmp "eq" %10, %2 : !llvm.ptr
llvm.cond_br %11, ^bb6, ^bb1
^bb1:
%12 = llvm.icmp "eq" %arg0, %arg1 : !llvm.ptr
%13 = llvm.ptrtoint %arg0 : !llvm.ptr to i64
llvm.br ^bb2(%10 : !llvm.ptr)
^bb2(%14: !llvm.ptr):
llvm.cond_br %12, ^bb5, ^bb3
^bb3:
%15 = llvm.getelementptr inbounds|nuw %14[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.ptrtoint %16 : !llvm.ptr to i64
%18 = llvm.sub %13, %17 : i64
%19 = llvm.getelementptr inbounds|nuw %14[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.getelementptr inbounds|nuw %14[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%23 = llvm.mul %22, %20 overflow<nsw> : i64
%24 = llvm.icmp "ult" %18, %23 : i64
llvm.cond_br %24, ^bb4, ^bb5
^bb4:
llvm.call fastcc tail @__cotan_fixed_point.fail(%6) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb5:
%25 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%26 = llvm.icmp "eq" %25, %2 : !llvm.ptr
llvm.cond_br %26, ^bb6, ^bb2(%25 : !llvm.ptr)
^bb6:
llvm.return
}
llvm.func internal @__cotan_fixed_point_stepped(%arg0: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.addressof @__cotan_fixed_point.current : !llvm.ptr
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(32 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(16 : i64) : i64
%6 = llvm.mlir.constant(24 : i64) : i64
%7 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%8 = llvm.mlir.constant(1.000000e+00 : f64) : f64
%9 = llvm.mlir.constant(72 : i64) : i64
%10 = llvm.mlir.constant(4 : i64) : i64
%11 = llvm.mlir.constant(1 : i64) : i64
%12 = llvm.mlir.constant(1.000000e+02 : f64) : f64
%13 = llvm.mlir.addressof @__cotan_fixed_point.str.2 : !llvm.ptr
%14 = llvm.mlir.addressof @__cotan_fixed_point.MOVED : !llvm.ptr
%15 = "llvm.intr.threadlocal.address"(%0) : (!llvm.ptr) -> !llvm.ptr
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.getelementptr inbounds|nuw %16[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb1(%17 : !llvm.ptr)
^bb1(%18: !llvm.ptr):
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%20 = llvm.icmp "eq" %19, %2 : !llvm.ptr
llvm.cond_br %20, ^bb21, ^bb2
^bb2:
%21 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%22 = llvm.getelementptr inbounds|nuw %21[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.icmp "eq" %23, %4 : i64
llvm.cond_br %24, ^bb3, ^bb21
^bb3:
%25 = llvm.getelementptr inbounds|nuw %19[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%27 = llvm.getelementptr inbounds|nuw %19[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%29 = llvm.getelementptr inbounds|nuw %19[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.mul %30, %28 overflow<nsw> : i64
%32 = llvm.call tail @__cotan_loop_has_redirected(%arg0, %26, %31) : (!llvm.ptr, !llvm.ptr, i64) -> (i1 {llvm.zeroext})
llvm.cond_br %32, ^bb6, ^bb4
^bb4:
%33 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%34 = llvm.icmp "sgt" %33, %4 : i64
llvm.cond_br %34, ^bb5, ^bb19(%7, %8 : f64, f64)
^bb5:
%35 = llvm.getelementptr inbounds|nuw %19[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%37 = llvm.icmp "eq" %36, %10 : i64
%38 = llvm.getelementptr inbounds|nuw %19[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb7(%4, %8, %7 : i64, f64, f64)
^bb6:
llvm.call fastcc tail @__cotan_fixed_point.fail(%14) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb7(%40: i64, %41: f64, %42: f64):
%43 = llvm.add %33, %40 overflow<nsw, nuw> : i64
llvm.cond_br %37, ^bb8, ^bb9
^bb8:
%44 = llvm.getelementptr inbounds|nuw %35[%43] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%45 = llvm.load %44 {alignment = 4 : i64} : !llvm.ptr -> f32
%46 = llvm.fpext %45 : f32 to f64
llvm.br ^bb10(%46 : f64)
^bb9:
%47 = llvm.getelementptr inbounds|nuw %35[%43] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb10(%48 : f64)
^bb10(%49: f64):
%50 = llvm.intr.fabs(%49) : (f64) -> f64
%51 = llvm.fcmp "ogt" %41, %50 : f64
%52 = llvm.select %51, %41, %50 : i1, f64
llvm.cond_br %37, ^bb11, ^bb12
^bb11:
%53 = llvm.getelementptr inbounds|nuw %39[%40] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%54 = llvm.load %53 {alignment = 4 : i64} : !llvm.ptr -> f32
%55 = llvm.fpext %54 : f32 to f64
llvm.br ^bb13(%55 : f64)
^bb12:
%56 = llvm.getelementptr inbounds|nuw %39[%40] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%57 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb13(%57 : f64)
^bb13(%58: f64):
%59 = llvm.fsub %58, %49 : f64
%60 = llvm.intr.fabs(%59) : (f64) -> f64
%61 = llvm.fcmp "ogt" %42, %60 : f64
llvm.cond_br %61, ^bb18(%42 : f64), ^bb14
^bb14:
llvm.cond_br %37, ^bb15, ^bb16
^bb15:
%62 = llvm.getelementptr inbounds|nuw %39[%40] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%63 = llvm.load %62 {alignment = 4 : i64} : !llvm.ptr -> f32
%64 = llvm.fpext %63 : f32 to f64
llvm.br ^bb17(%64 : f64)
^bb16:
%65 = llvm.getelementptr inbounds|nuw %39[%40] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%66 = llvm.load %65 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb17(%66 : f64)
^bb17(%67: f64):
%68 = llvm.fsub %67, %49 : f64
%69 = llvm.intr.fabs(%68) : (f64) -> f64
llvm.br ^bb18(%69 : f64)
^bb18(%70: f64):
%71 = llvm.add %40, %11 overflow<nsw, nuw> : i64
%72 = llvm.icmp "eq" %71, %33 : i64
llvm.cond_br %72, ^bb19(%70, %52 : f64, f64), ^bb7(%71, %52, %70 : i64, f64, f64)
^bb19(%73: f64, %74: f64):
%75 = llvm.fdiv %74, %12 : f64
%76 = llvm.fcmp "ogt" %73, %75 : f64
llvm.cond_br %76, ^bb20, ^bb1(%19 : !llvm.ptr)
^bb20:
llvm.call fastcc tail @__cotan_fixed_point.fail(%13) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb21:
llvm.return
}
llvm.func @__cotan_loop_has_redirected(!llvm.ptr, !llvm.ptr, i64) -> (i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_fixed_point_goes_on() -> (i1 {llvm.zeroext}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.addressof @__cotan_fixed_point.current : !llvm.ptr
%2 = llvm.mlir.constant(28 : i64) : i64
%3 = llvm.mlir.constant(false) : i1
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(0 : i8) : i8
%7 = llvm.mlir.constant(24 : i64) : i64
%8 = llvm.mlir.constant(0 : i64) : i64
%9 = llvm.mlir.constant(72 : i64) : i64
%10 = llvm.mlir.constant(32 : i64) : i64
%11 = llvm.mlir.constant(16 : i64) : i64
%12 = llvm.mlir.constant(4 : i64) : i64
%13 = llvm.mlir.constant(1.000000e+00 : f64) : f64
%14 = llvm.mlir.constant(2.000000e+00 : f64) : f64
%15 = llvm.mlir.constant(0 : i32) : i32
%16 = llvm.mlir.constant(1 : i64) : i64
%17 = llvm.mlir.constant(true) : i1
%18 = llvm.mlir.addressof @__cotan_fixed_point.UNCHANGED : !llvm.ptr
%19 = llvm.mlir.constant(40 : i64) : i64
%20 = llvm.mlir.constant(10000 : i64) : i64
%21 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%22 = llvm.mlir.constant(48 : i64) : i64
%23 = llvm.mlir.constant(9.9999999999999998E-13 : f64) : f64
%24 = llvm.mlir.constant(1 : i8) : i8
%25 = llvm.mlir.constant(64 : i64) : i64
%26 = llvm.mlir.constant(56 : i64) : i64
%27 = llvm.mlir.constant(0x7FF0000000000000 : f64) : f64
%28 = llvm.mlir.constant(9.9999999999999992E-25 : f64) : f64
%29 = llvm.mlir.constant(2.000000e-13 : f64) : f64
%30 = llvm.mlir.constant(1.000000e-30 : f64) : f64
%31 = llvm.mlir.constant(1.000000e-08 : f64) : f64
%32 = llvm.mlir.constant(9.9999999999999997E-17 : f64) : f64
%33 = llvm.mlir.constant(-1.000000e+00 : f64) : f64
%34 = llvm.mlir.addressof @__cotan_fixed_point.str.4 : !llvm.ptr
%35 = llvm.mlir.constant(1.000000e+04 : f64) : f64
%36 = llvm.mlir.constant(0.000000e+00 : f32) : f32
%37 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%38 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%39 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.intr.lifetime.start %37 : !llvm.ptr
llvm.intr.lifetime.start %38 : !llvm.ptr
llvm.intr.lifetime.start %39 : !llvm.ptr
%40 = "llvm.intr.threadlocal.address"(%1) : (!llvm.ptr) -> !llvm.ptr
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%42 = llvm.getelementptr inbounds|nuw %41[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.switch %43 : i32, ^bb78(%3 : i1) [
0: ^bb18,
1: ^bb1
]
^bb1:
%44 = llvm.getelementptr inbounds|nuw %41[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%46 = llvm.icmp "eq" %45, %5 : !llvm.ptr
llvm.cond_br %46, ^bb16(%3 : i1), ^bb3(%45, %6 : !llvm.ptr, i8)
^bb2(%47: i8):
%48 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%49 = llvm.icmp "eq" %48, %5 : !llvm.ptr
llvm.cond_br %49, ^bb15, ^bb3(%48, %47 : !llvm.ptr, i8)
^bb3(%50: !llvm.ptr, %51: i8):
%52 = llvm.getelementptr inbounds|nuw %50[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i64
%54 = llvm.icmp "sgt" %53, %8 : i64
llvm.cond_br %54, ^bb4, ^bb2(%51 : i8)
^bb4:
%55 = llvm.getelementptr inbounds|nuw %50[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.getelementptr inbounds|nuw %50[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.getelementptr inbounds|nuw %50[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb5(%51, %8 : i8, i64)
^bb5(%58: i8, %59: i64):
%60 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> i64
%61 = llvm.icmp "eq" %60, %12 : i64
llvm.cond_br %61, ^bb6, ^bb7
^bb6:
%62 = llvm.getelementptr inbounds|nuw %55[%59] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%63 = llvm.load %62 {alignment = 4 : i64} : !llvm.ptr -> f32
%64 = llvm.fpext %63 : f32 to f64
llvm.br ^bb8(%64 : f64)
^bb7:
%65 = llvm.getelementptr inbounds|nuw %55[%59] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%66 = llvm.load %65 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb8(%66 : f64)
^bb8(%67: f64):
%68 = llvm.fcmp "oeq" %67, %13 : f64
%69 = llvm.select %68, %14, %13 : i1, f64
%70 = llvm.load %57 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.cond_br %61, ^bb9, ^bb10
^bb9:
%71 = llvm.getelementptr inbounds|nuw %70[%59] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%72 = llvm.load %71 {alignment = 4 : i64} : !llvm.ptr -> f32
%73 = llvm.fpext %72 : f32 to f64
llvm.br ^bb11(%73 : f64)
^bb10:
%74 = llvm.getelementptr inbounds|nuw %70[%59] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%75 = llvm.load %74 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb11(%75 : f64)
^bb11(%76: f64):
%77 = llvm.fcmp "une" %76, %69 : f64
%78 = llvm.zext %77 : i1 to i8
%79 = llvm.or %58, %78 : i8
%80 = llvm.load %42 {alignment = 4 : i64} : !llvm.ptr -> i32
%81 = llvm.icmp "eq" %80, %15 : i32
%82 = llvm.select %81, %69, %67 : i1, f64
llvm.cond_br %61, ^bb12, ^bb13
^bb12:
%83 = llvm.fptrunc %82 : f64 to f32
%84 = llvm.getelementptr inbounds|nuw %70[%59] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %83, %84 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.br ^bb14
^bb13:
%85 = llvm.getelementptr inbounds|nuw %70[%59] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %82, %85 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb14
^bb14:
%86 = llvm.add %59, %16 overflow<nsw, nuw> : i64
%87 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i64
%88 = llvm.icmp "slt" %86, %87 : i64
llvm.cond_br %88, ^bb5(%79, %86 : i8, i64), ^bb2(%79 : i8)
^bb15:
%89 = llvm.trunc %47 overflow<nuw> : i8 to i1
llvm.br ^bb16(%89 : i1)
^bb16(%90: i1):
%91 = llvm.load %42 {alignment = 4 : i64} : !llvm.ptr -> i32
%92 = llvm.add %91, %0 : i32
llvm.store %92, %42 {alignment = 4 : i64} : i32, !llvm.ptr
%93 = llvm.icmp "ne" %91, %0 : i32
%94 = llvm.select %93, %17, %90 : i1, i1
llvm.cond_br %94, ^bb78(%17 : i1), ^bb17
^bb17:
llvm.call fastcc tail @__cotan_fixed_point.fail(%18) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb18:
%95 = llvm.getelementptr inbounds|nuw %41[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%96 = llvm.load %95 {alignment = 8 : i64} : !llvm.ptr -> i64
%97 = llvm.icmp "slt" %96, %8 : i64
%98 = llvm.select %97, %20, %96 : i1, i64
%99 = llvm.getelementptr inbounds|nuw %41[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%100 = llvm.load %99 {alignment = 8 : i64} : !llvm.ptr -> i64
%101 = llvm.add %100, %16 overflow<nsw> : i64
llvm.store %101, %99 {alignment = 8 : i64} : i64, !llvm.ptr
%102 = llvm.icmp "eq" %101, %98 : i64
llvm.store %21, %37 {alignment = 8 : i64} : f64, !llvm.ptr
%103 = llvm.getelementptr inbounds|nuw %41[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%104 = llvm.load %103 {alignment = 8 : i64} : !llvm.ptr -> f64
%105 = llvm.fcmp "ult" %104, %21 : f64
%106 = llvm.select %105, %23, %104 : i1, f64
llvm.store %106, %38 {alignment = 8 : i64} : f64, !llvm.ptr
%107 = llvm.getelementptr inbounds|nuw %41[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%108 = llvm.load %107 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%109 = llvm.icmp "eq" %108, %5 : !llvm.ptr
llvm.cond_br %109, ^bb49(%17, %3 : i1, i1), ^bb19
^bb19:
%110 = llvm.getelementptr inbounds|nuw %41[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb20(%108, %21, %24, %21 : !llvm.ptr, f64, i8, f64)
^bb20(%111: !llvm.ptr, %112: f64, %113: i8, %114: f64):
%115 = llvm.getelementptr inbounds|nuw %111[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%116 = llvm.load %115 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb21(%107 : !llvm.ptr)
^bb21(%117: !llvm.ptr):
%118 = llvm.load %117 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%119 = llvm.getelementptr inbounds|nuw %118[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%120 = llvm.load %119 {alignment = 8 : i64} : !llvm.ptr -> i64
%121 = llvm.icmp "eq" %120, %116 : i64
llvm.cond_br %121, ^bb22, ^bb21(%118 : !llvm.ptr)
^bb22:
%122 = llvm.icmp "eq" %118, %111 : !llvm.ptr
llvm.cond_br %122, ^bb23, ^bb47(%114, %113, %112 : f64, i8, f64)
^bb23:
%123 = llvm.load %107 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%124 = llvm.icmp "eq" %123, %5 : !llvm.ptr
llvm.cond_br %124, ^bb36(%21, %21 : f64, f64), ^bb24(%21, %21, %123 : f64, f64, !llvm.ptr)
^bb24(%125: f64, %126: f64, %127: !llvm.ptr):
%128 = llvm.getelementptr inbounds|nuw %127[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%129 = llvm.load %128 {alignment = 8 : i64} : !llvm.ptr -> i64
%130 = llvm.icmp "eq" %129, %116 : i64
llvm.cond_br %130, ^bb25, ^bb35(%125, %126 : f64, f64)
^bb25:
%131 = llvm.getelementptr inbounds|nuw %127[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %21, %131 {alignment = 8 : i64} : f64, !llvm.ptr
%132 = llvm.getelementptr inbounds|nuw %127[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%133 = llvm.load %132 {alignment = 8 : i64} : !llvm.ptr -> i64
%134 = llvm.icmp "sgt" %133, %8 : i64
llvm.cond_br %134, ^bb26, ^bb34(%125, %126, %133 : f64, f64, i64)
^bb26:
%135 = llvm.getelementptr inbounds|nuw %127[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%136 = llvm.getelementptr inbounds|nuw %127[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%137 = llvm.getelementptr inbounds|nuw %127[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb27(%21, %125, %126, %8 : f64, f64, f64, i64)
^bb27(%138: f64, %139: f64, %140: f64, %141: i64):
%142 = llvm.load %135 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%143 = llvm.load %136 {alignment = 8 : i64} : !llvm.ptr -> i64
%144 = llvm.icmp "eq" %143, %12 : i64
llvm.cond_br %144, ^bb28, ^bb29
^bb28:
%145 = llvm.getelementptr inbounds|nuw %142[%141] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%146 = llvm.load %145 {alignment = 4 : i64} : !llvm.ptr -> f32
%147 = llvm.fpext %146 : f32 to f64
llvm.br ^bb30(%147 : f64)
^bb29:
%148 = llvm.getelementptr inbounds|nuw %142[%141] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%149 = llvm.load %148 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb30(%149 : f64)
^bb30(%150: f64):
llvm.cond_br %144, ^bb31, ^bb32
^bb31:
%151 = llvm.getelementptr inbounds|nuw %137[%141] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%152 = llvm.load %151 {alignment = 4 : i64} : !llvm.ptr -> f32
%153 = llvm.fpext %152 : f32 to f64
llvm.br ^bb33(%153 : f64)
^bb32:
%154 = llvm.getelementptr inbounds|nuw %137[%141] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%155 = llvm.load %154 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb33(%155 : f64)
^bb33(%156: f64):
%157 = llvm.fsub %150, %156 : f64
%158 = llvm.intr.fabs(%157) : (f64) -> f64
%159 = llvm.fmul %157, %157 : f64
%160 = llvm.fadd %139, %159 : f64
%161 = llvm.fmul %150, %150 : f64
%162 = llvm.fadd %140, %161 : f64
%163 = llvm.fcmp "ogt" %138, %158 : f64
%164 = llvm.select %163, %138, %158 : i1, f64
llvm.store %164, %131 {alignment = 8 : i64} : f64, !llvm.ptr
%165 = llvm.add %141, %16 overflow<nsw, nuw> : i64
%166 = llvm.load %132 {alignment = 8 : i64} : !llvm.ptr -> i64
%167 = llvm.icmp "slt" %165, %166 : i64
llvm.cond_br %167, ^bb27(%164, %160, %162, %165 : f64, f64, f64, i64), ^bb34(%160, %162, %166 : f64, f64, i64)
^bb34(%168: f64, %169: f64, %170: i64):
%171 = llvm.getelementptr inbounds|nuw %127[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%172 = llvm.getelementptr inbounds|nuw %127[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%173 = llvm.load %172 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%174 = llvm.getelementptr inbounds|nuw %127[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%175 = llvm.load %174 {alignment = 8 : i64} : !llvm.ptr -> i64
%176 = llvm.mul %175, %170 overflow<nsw> : i64
"llvm.intr.memcpy"(%171, %173, %176) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb35(%168, %169 : f64, f64)
^bb35(%177: f64, %178: f64):
%179 = llvm.load %127 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%180 = llvm.icmp "eq" %179, %5 : !llvm.ptr
llvm.cond_br %180, ^bb36(%177, %178 : f64, f64), ^bb24(%177, %178, %179 : f64, f64, !llvm.ptr)
^bb36(%181: f64, %182: f64):
%183 = llvm.getelementptr inbounds|nuw %111[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%184 = llvm.load %183 {alignment = 8 : i64} : !llvm.ptr -> i64
%185 = llvm.icmp "eq" %184, %12 : i64
%186 = llvm.load %99 {alignment = 8 : i64} : !llvm.ptr -> i64
%187 = llvm.icmp "sgt" %186, %16 : i64
llvm.cond_br %187, ^bb37, ^bb38(%102 : i1)
^bb37:
%188 = llvm.getelementptr inbounds|nuw %111[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%189 = llvm.load %188 {alignment = 8 : i64} : !llvm.ptr -> f64
%190 = llvm.fcmp "oge" %181, %189 : f64
%191 = llvm.select %190, %17, %102 : i1, i1
llvm.br ^bb38(%191 : i1)
^bb38(%192: i1):
%193 = llvm.icmp "eq" %186, %16 : i64
llvm.cond_br %193, ^bb39, ^bb40
^bb39:
%194 = llvm.getelementptr inbounds|nuw %111[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %181, %194 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb40
^bb40:
%195 = llvm.getelementptr inbounds|nuw %111[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %181, %195 {alignment = 8 : i64} : f64, !llvm.ptr
%196 = llvm.intr.fabs(%181) : (f64) -> f64
%197 = llvm.fcmp "ueq" %196, %27 : f64
llvm.cond_br %197, ^bb41, ^bb42
^bb41:
%198 = llvm.load %99 {alignment = 8 : i64} : !llvm.ptr -> i64
%199 = llvm.icmp "eq" %198, %16 : i64
llvm.br ^bb46(%199 : i1)
^bb42:
%200 = llvm.load %103 {alignment = 8 : i64} : !llvm.ptr -> f64
%201 = llvm.fcmp "ult" %200, %21 : f64
%202 = llvm.select %185, %23, %28 : i1, f64
%203 = llvm.select %201, %202, %200 : i1, f64
%204 = llvm.select %185, %29, %30 : i1, f64
%205 = llvm.fmul %182, %204 : f64
%206 = llvm.select %185, %31, %32 : i1, f64
%207 = llvm.getelementptr inbounds|nuw %111[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%208 = llvm.load %207 {alignment = 8 : i64} : !llvm.ptr -> f64
%209 = llvm.fmul %206, %208 : f64
%210 = llvm.fcmp "olt" %200, %21 : f64
%211 = llvm.select %102, %210, %3 : i1, i1
llvm.cond_br %211, ^bb43, ^bb44(%209 : f64)
^bb43:
%212 = llvm.fmul %208, %23 : f64
%213 = llvm.fcmp "ogt" %209, %212 : f64
%214 = llvm.select %213, %209, %212 : i1, f64
llvm.br ^bb44(%214 : f64)
^bb44(%215: f64):
%216 = llvm.load %110 {alignment = 8 : i64} : !llvm.ptr -> i8
%217 = llvm.trunc %216 overflow<nuw> : i8 to i1
%218 = llvm.fcmp "olt" %208, %182 : f64
%219 = llvm.select %218, %208, %182 : i1, f64
%220 = llvm.select %217, %219, %208 : i1, f64
%221 = llvm.fcmp "ugt" %181, %205 : f64
%222 = llvm.fmul %203, %220 : f64
%223 = llvm.fcmp "ugt" %181, %222 : f64
%224 = llvm.select %221, %223, %3 : i1, i1
llvm.cond_br %224, ^bb45, ^bb46(%17 : i1)
^bb45:
%225 = llvm.fcmp "ole" %181, %215 : f64
%226 = llvm.select %192, %225, %3 : i1, i1
llvm.br ^bb46(%226 : i1)
^bb46(%227: i1):
%228 = llvm.icmp "ne" %113, %6 : i8
%229 = llvm.select %227, %228, %3 : i1, i1
%230 = llvm.zext %229 : i1 to i8
%231 = llvm.fadd %114, %181 : f64
llvm.store %231, %37 {alignment = 8 : i64} : f64, !llvm.ptr
%232 = llvm.fadd %112, %182 : f64
llvm.br ^bb47(%231, %230, %232 : f64, i8, f64)
^bb47(%233: f64, %234: i8, %235: f64):
%236 = llvm.load %111 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%237 = llvm.icmp "eq" %236, %5 : !llvm.ptr
llvm.cond_br %237, ^bb48, ^bb20(%236, %235, %234, %233 : !llvm.ptr, f64, i8, f64)
^bb48:
%238 = llvm.fcmp "ogt" %235, %21 : f64
%239 = llvm.trunc %234 overflow<nuw> : i8 to i1
llvm.br ^bb49(%239, %238 : i1, i1)
^bb49(%240: i1, %241: i1):
%242 = llvm.getelementptr inbounds|nuw %41[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%243 = llvm.load %242 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%244 = llvm.icmp "eq" %243, %5 : !llvm.ptr
llvm.cond_br %244, ^bb53, ^bb50
^bb50:
%245 = llvm.load %99 {alignment = 8 : i64} : !llvm.ptr -> i64
%246 = llvm.icmp "eq" %245, %16 : i64
llvm.cond_br %246, ^bb51, ^bb52
^bb51:
llvm.store %33, %39 {alignment = 8 : i64} : f64, !llvm.ptr
%247 = llvm.call %243(%39, %38) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb52
^bb52:
%248 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%249 = llvm.getelementptr inbounds|nuw %248[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%250 = llvm.load %249 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%251 = llvm.call %250(%37, %38) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%252 = llvm.icmp "ne" %251, %15 : i32
%253 = llvm.xor %102, %17 : i1
%254 = llvm.select %252, %253, %3 : i1, i1
llvm.br ^bb78(%254 : i1)
^bb53:
%255 = llvm.load %107 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%256 = llvm.icmp "eq" %255, %5 : !llvm.ptr
llvm.cond_br %256, ^bb73, ^bb54
^bb54:
%257 = llvm.load %99 {alignment = 8 : i64} : !llvm.ptr -> i64
%258 = llvm.icmp "eq" %257, %16 : i64
%259 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> f64
%260 = llvm.fcmp "oeq" %259, %21 : f64
%261 = llvm.select %258, %260, %3 : i1, i1
llvm.cond_br %261, ^bb55, ^bb73
^bb55:
%262 = llvm.getelementptr inbounds|nuw %41[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%263 = llvm.load %262 {alignment = 8 : i64} : !llvm.ptr -> i8
%264 = llvm.trunc %263 overflow<nuw> : i8 to i1
llvm.cond_br %264, ^bb57(%255, %6 : !llvm.ptr, i8), ^bb71
^bb56(%265: i8):
%266 = llvm.load %268 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%267 = llvm.icmp "eq" %266, %5 : !llvm.ptr
llvm.cond_br %267, ^bb69, ^bb57(%266, %265 : !llvm.ptr, i8)
^bb57(%268: !llvm.ptr, %269: i8):
%270 = llvm.getelementptr inbounds|nuw %268[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%271 = llvm.load %270 {alignment = 8 : i64} : !llvm.ptr -> i64
%272 = llvm.icmp "sgt" %271, %8 : i64
llvm.cond_br %272, ^bb58, ^bb56(%269 : i8)
^bb58:
%273 = llvm.getelementptr inbounds|nuw %268[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%274 = llvm.getelementptr inbounds|nuw %268[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%275 = llvm.getelementptr inbounds|nuw %268[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb59(%269, %8 : i8, i64)
^bb59(%276: i8, %277: i64):
%278 = llvm.load %274 {alignment = 8 : i64} : !llvm.ptr -> i64
%279 = llvm.icmp "eq" %278, %12 : i64
llvm.cond_br %279, ^bb60, ^bb61
^bb60:
%280 = llvm.getelementptr inbounds|nuw %273[%277] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%281 = llvm.load %280 {alignment = 4 : i64} : !llvm.ptr -> f32
%282 = llvm.fpext %281 : f32 to f64
llvm.br ^bb62(%282 : f64)
^bb61:
%283 = llvm.getelementptr inbounds|nuw %273[%277] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%284 = llvm.load %283 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb62(%284 : f64)
^bb62(%285: f64):
%286 = llvm.fcmp "oeq" %285, %13 : f64
%287 = llvm.select %286, %14, %13 : i1, f64
%288 = llvm.load %275 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.cond_br %279, ^bb63, ^bb64
^bb63:
%289 = llvm.getelementptr inbounds|nuw %288[%277] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%290 = llvm.load %289 {alignment = 4 : i64} : !llvm.ptr -> f32
%291 = llvm.fpext %290 : f32 to f64
llvm.br ^bb65(%291 : f64)
^bb64:
%292 = llvm.getelementptr inbounds|nuw %288[%277] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%293 = llvm.load %292 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb65(%293 : f64)
^bb65(%294: f64):
%295 = llvm.fcmp "une" %294, %287 : f64
%296 = llvm.zext %295 : i1 to i8
%297 = llvm.or %276, %296 : i8
%298 = llvm.load %42 {alignment = 4 : i64} : !llvm.ptr -> i32
%299 = llvm.icmp "eq" %298, %15 : i32
%300 = llvm.select %299, %287, %285 : i1, f64
llvm.cond_br %279, ^bb66, ^bb67
^bb66:
%301 = llvm.fptrunc %300 : f64 to f32
%302 = llvm.getelementptr inbounds|nuw %288[%277] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %301, %302 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.br ^bb68
^bb67:
%303 = llvm.getelementptr inbounds|nuw %288[%277] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %300, %303 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb68
^bb68:
%304 = llvm.add %277, %16 overflow<nsw, nuw> : i64
%305 = llvm.load %270 {alignment = 8 : i64} : !llvm.ptr -> i64
%306 = llvm.icmp "slt" %304, %305 : i64
llvm.cond_br %306, ^bb59(%297, %304 : i8, i64), ^bb56(%297 : i8)
^bb69:
%307 = llvm.trunc %265 overflow<nuw> : i8 to i1
%308 = llvm.load %42 {alignment = 4 : i64} : !llvm.ptr -> i32
%309 = llvm.add %308, %0 : i32
llvm.store %309, %42 {alignment = 4 : i64} : i32, !llvm.ptr
%310 = llvm.icmp "ne" %308, %0 : i32
%311 = llvm.select %310, %17, %307 : i1, i1
llvm.cond_br %311, ^bb78(%17 : i1), ^bb70
^bb70:
llvm.call fastcc tail @__cotan_fixed_point.fail(%18) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb71:
llvm.cond_br %241, ^bb72, ^bb73
^bb72:
llvm.call fastcc tail @__cotan_fixed_point.fail(%18) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb73:
llvm.cond_br %240, ^bb77, ^bb74
^bb74:
llvm.cond_br %102, ^bb76, ^bb75
^bb75:
%312 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> f64
%313 = llvm.intr.fabs(%312) : (f64) -> f64
%314 = llvm.fcmp "ueq" %313, %27 : f64
llvm.cond_br %314, ^bb76, ^bb77
^bb76:
llvm.call fastcc tail @__cotan_fixed_point.fail(%34) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb77:
%315 = llvm.xor %240, %17 : i1
llvm.br ^bb78(%315 : i1)
^bb78(%316: i1):
llvm.intr.lifetime.end %37 : !llvm.ptr
llvm.intr.lifetime.end %38 : !llvm.ptr
llvm.intr.lifetime.end %39 : !llvm.ptr
llvm.cond_br %316, ^bb96, ^bb79
^bb79:
%317 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%318 = llvm.getelementptr inbounds|nuw %317[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%319 = llvm.load %318 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%320 = llvm.icmp "eq" %319, %5 : !llvm.ptr
llvm.cond_br %320, ^bb93, ^bb80
^bb80:
%321 = llvm.getelementptr inbounds|nuw %317[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb82(%319 : !llvm.ptr)
^bb81:
%322 = llvm.load %324 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%323 = llvm.icmp "eq" %322, %5 : !llvm.ptr
llvm.cond_br %323, ^bb93, ^bb82(%322 : !llvm.ptr)
^bb82(%324: !llvm.ptr):
%325 = llvm.load %321 {alignment = 8 : i64} : !llvm.ptr -> i8
%326 = llvm.trunc %325 overflow<nuw> : i8 to i1
llvm.cond_br %326, ^bb93, ^bb83
^bb83:
%327 = llvm.getelementptr inbounds|nuw %324[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%328 = llvm.load %327 {alignment = 8 : i64} : !llvm.ptr -> i64
%329 = llvm.icmp "sgt" %328, %8 : i64
llvm.cond_br %329, ^bb84, ^bb81
^bb84:
%330 = llvm.getelementptr inbounds|nuw %324[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%331 = llvm.getelementptr inbounds|nuw %324[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%332 = llvm.getelementptr inbounds|nuw %324[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb85(%8 : i64)
^bb85(%333: i64):
%334 = llvm.load %330 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%335 = llvm.load %331 {alignment = 8 : i64} : !llvm.ptr -> i64
%336 = llvm.icmp "eq" %335, %12 : i64
llvm.cond_br %336, ^bb86, ^bb87
^bb86:
%337 = llvm.getelementptr inbounds|nuw %334[%333] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%338 = llvm.load %337 {alignment = 4 : i64} : !llvm.ptr -> f32
%339 = llvm.fpext %338 : f32 to f64
llvm.br ^bb88(%339 : f64)
^bb87:
%340 = llvm.getelementptr inbounds|nuw %334[%333] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%341 = llvm.load %340 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb88(%341 : f64)
^bb88(%342: f64):
%343 = llvm.intr.fabs(%342) : (f64) -> f64
%344 = llvm.load %332 {alignment = 8 : i64} : !llvm.ptr -> f64
%345 = llvm.fmul %344, %35 : f64
%346 = llvm.fcmp "ugt" %343, %345 : f64
llvm.cond_br %346, ^bb92, ^bb89
^bb89:
llvm.cond_br %336, ^bb90, ^bb91
^bb90:
%347 = llvm.getelementptr inbounds|nuw %334[%333] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %36, %347 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.br ^bb92
^bb91:
%348 = llvm.getelementptr inbounds|nuw %334[%333] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %21, %348 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb92
^bb92:
%349 = llvm.add %333, %16 overflow<nsw, nuw> : i64
%350 = llvm.load %327 {alignment = 8 : i64} : !llvm.ptr -> i64
%351 = llvm.icmp "slt" %349, %350 : i64
llvm.cond_br %351, ^bb85(%349 : i64), ^bb81
^bb93:
%352 = llvm.load %318 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%353 = llvm.icmp "eq" %352, %5 : !llvm.ptr
llvm.cond_br %353, ^bb95, ^bb94(%352 : !llvm.ptr)
^bb94(%354: !llvm.ptr):
%355 = llvm.load %354 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @free(%354) {no_unwind} : (!llvm.ptr) -> ()
%356 = llvm.icmp "eq" %355, %5 : !llvm.ptr
llvm.cond_br %356, ^bb95, ^bb94(%355 : !llvm.ptr)
^bb95:
%357 = llvm.load %317 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %357, %40 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call @free(%317) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb96
^bb96:
llvm.return %316 : i1
}
llvm.func internal unnamed_addr fastcc @__cotan_fixed_point.end() attributes {dso_local, no_unwind} {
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
llvm.func @snprintf(!llvm.ptr {llvm.noalias, llvm.writeonly}, i64, !llvm.ptr {llvm.readonly}, ...) -> i32 attributes {no_unwind}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
}
