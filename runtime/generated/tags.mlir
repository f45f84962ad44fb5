// Generated from tags.c by tools/compile_runtime.py (f326da5fb96097f6).
// Defines __cotan_tags_create __cotan_tags_destroy __cotan_tags_failures __cotan_tags_forget __cotan_tags_box __cotan_tags_move __cotan_tags_put __cotan_tags_address __cotan_tags_tangent __cotan_tags_compute __cotan_tags_has_float __cotan_tags_sum __cotan_tags_atomic_sum __cotan_tags_move_back __cotan_tags_take __cotan_tags_add
module {
llvm.mlir.global private unnamed_addr constant @__cotan_tags.str("error: there is no memory for the type tags of a derivative\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_tags_create(%arg0: i64) -> (!llvm.ptr {llvm.noalias, llvm.nonnull}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i64) : i64
%1 = llvm.mlir.constant(576 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(536 : i64) : i64
%4 = llvm.mlir.constant(64 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(560 : i64) : i64
%7 = llvm.mlir.addressof @__cotan_tags.str : !llvm.ptr
%8 = llvm.mlir.constant(1 : i32) : i32
%9 = llvm.call tail @calloc(%0, %1) {no_inline, no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%10 = llvm.icmp "eq" %9, %2 : !llvm.ptr
llvm.cond_br %10, ^bb1, ^bb2
^bb1:
llvm.call tail @cotan_error(%7) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.call tail @exit(%8) {no_inline, no_unwind} : (i32) -> ()
llvm.unreachable
^bb2:
%11 = llvm.getelementptr inbounds|nuw %9[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %4, %11 {alignment = 8 : i64} : i64, !llvm.ptr
%12 = llvm.call tail @calloc(%4, %5) {no_inline, no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%13 = llvm.icmp "eq" %12, %2 : !llvm.ptr
llvm.cond_br %13, ^bb3, ^bb4
^bb3:
llvm.call tail @cotan_error(%7) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.call tail @exit(%8) {no_inline, no_unwind} : (i32) -> ()
llvm.unreachable
^bb4:
llvm.store %12, %9 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%14 = llvm.trunc %arg0 : i64 to i32
%15 = llvm.getelementptr inbounds|nuw %9[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %14, %15 {alignment = 8 : i64} : i32, !llvm.ptr
llvm.return %9 : !llvm.ptr
}
llvm.func internal @__cotan_tags_destroy(%arg0: !llvm.ptr) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(536 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(1 : i64) : i64
%5 = llvm.mlir.constant(520 : i64) : i64
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i64
%9 = llvm.icmp "eq" %8, %1 : i64
llvm.cond_br %9, ^bb4, ^bb1(%1 : i64)
^bb1(%10: i64):
%11 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%12 = llvm.getelementptr inbounds|nuw %11[%10] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%14 = llvm.icmp "eq" %13, %2 : !llvm.ptr
llvm.cond_br %14, ^bb3, ^bb2(%13 : !llvm.ptr)
^bb2(%15: !llvm.ptr):
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.getelementptr inbounds|nuw %15[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%18) {no_inline, no_unwind} : (!llvm.ptr) -> ()
llvm.call tail @free(%15) {no_inline, no_unwind} : (!llvm.ptr) -> ()
%19 = llvm.icmp "eq" %16, %2 : !llvm.ptr
llvm.cond_br %19, ^bb3, ^bb2(%16 : !llvm.ptr)
^bb3:
%20 = llvm.add %10, %4 overflow<nuw> : i64
%21 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i64
%22 = llvm.icmp "ult" %20, %21 : i64
llvm.cond_br %22, ^bb1(%20 : i64), ^bb4
^bb4:
%23 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%25 = llvm.icmp "eq" %24, %2 : !llvm.ptr
llvm.cond_br %25, ^bb6, ^bb5(%24 : !llvm.ptr)
^bb5(%26: !llvm.ptr):
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%28 = llvm.getelementptr inbounds|nuw %26[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%29) {no_inline, no_unwind} : (!llvm.ptr) -> ()
llvm.call tail @free(%26) {no_inline, no_unwind} : (!llvm.ptr) -> ()
%30 = llvm.icmp "eq" %27, %2 : !llvm.ptr
llvm.cond_br %30, ^bb6, ^bb5(%27 : !llvm.ptr)
^bb6:
%31 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%31) {no_inline, no_unwind} : (!llvm.ptr) -> ()
llvm.call tail @free(%arg0) {no_inline, no_unwind} : (!llvm.ptr) -> ()
llvm.return
}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_inline, no_unwind}
llvm.func internal @__cotan_tags_failures(%arg0: !llvm.ptr {llvm.readonly}) -> (i64 {llvm.range = #llvm.constant_range<i64, 0, 4294967296>}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(564 : i64) : i64
%1 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%2 = llvm.load %1 atomic monotonic {alignment = 4 : i64} : !llvm.ptr -> i32
%3 = llvm.zext %2 : i32 to i64
llvm.return %3 : i64
}
llvm.func internal @__cotan_tags_forget(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(568 : i64) : i64
%1 = llvm.mlir.constant(1 : i32) : i32
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.constant(536 : i64) : i64
%4 = llvm.mlir.constant(255 : i64) : i64
%5 = llvm.mlir.constant(256 : i64) : i64
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(72057594037927935 : i64) : i64
%8 = llvm.mlir.zero : !llvm.ptr
%9 = llvm.mlir.constant(16 : i64) : i64
%10 = llvm.mlir.constant(24 : i64) : i64
%11 = llvm.mlir.constant(0 : i8) : i8
%12 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb1
^bb1:
%13 = llvm.atomicrmw xchg %12, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i32
%14 = llvm.icmp "eq" %13, %2 : i32
llvm.cond_br %14, ^bb2, ^bb1
^bb2:
%15 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%16 = llvm.add %arg2, %15 : i64
%17 = llvm.icmp "ugt" %16, %15 : i64
llvm.cond_br %17, ^bb3, ^bb10
^bb3:
%18 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb4(%15 : i64)
^bb4(%19: i64):
%20 = llvm.and %19, %4 : i64
%21 = llvm.sub %5, %20 overflow<nsw, nuw> : i64
%22 = llvm.sub %16, %19 overflow<nuw> : i64
%23 = llvm.intr.umin(%21, %22) : (i64, i64) -> i64
%24 = llvm.lshr %19, %6 : i64
%25 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%26 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%27 = llvm.add %26, %7 : i64
%28 = llvm.and %27, %24 : i64
%29 = llvm.getelementptr inbounds|nuw %25[%28] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
llvm.br ^bb5(%29 : !llvm.ptr)
^bb5(%30: !llvm.ptr):
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.icmp "eq" %31, %8 : !llvm.ptr
llvm.cond_br %32, ^bb7(%8 : !llvm.ptr), ^bb6
^bb6:
%33 = llvm.getelementptr inbounds|nuw %31[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.icmp "eq" %34, %24 : i64
llvm.cond_br %35, ^bb7(%31 : !llvm.ptr), ^bb5(%31 : !llvm.ptr)
^bb7(%36: !llvm.ptr):
%37 = llvm.icmp "eq" %36, %8 : !llvm.ptr
llvm.cond_br %37, ^bb9, ^bb8
^bb8:
%38 = llvm.getelementptr inbounds|nuw %36[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%40 = llvm.getelementptr inbounds|nuw %39[%20] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%41 = llvm.mul %23, %10 overflow<nsw, nuw> : i64
"llvm.intr.memset"(%40, %11, %41) <{arg_attrs = [{llvm.align = 8 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb9
^bb9:
%42 = llvm.add %23, %19 : i64
%43 = llvm.icmp "ult" %42, %16 : i64
llvm.cond_br %43, ^bb4(%42 : i64), ^bb10
^bb10:
llvm.store %2, %12 atomic release {alignment = 8 : i64} : i32, !llvm.ptr
llvm.return
}
llvm.func internal @__cotan_tags_box(%arg0: !llvm.ptr, %arg1: i64) -> !llvm.ptr attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(568 : i64) : i64
%1 = llvm.mlir.constant(1 : i32) : i32
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.constant(552 : i64) : i64
%4 = llvm.mlir.constant(1 : i64) : i64
%5 = llvm.mlir.constant(16 : i64) : i64
%6 = llvm.mlir.zero : !llvm.ptr
%7 = llvm.mlir.constant(4096 : i64) : i64
%8 = llvm.mlir.constant(24 : i64) : i64
%9 = llvm.mlir.constant(8 : i64) : i64
%10 = llvm.mlir.constant(528 : i64) : i64
%11 = llvm.mlir.constant(520 : i64) : i64
%12 = llvm.mlir.constant(0 : i64) : i64
%13 = llvm.mlir.constant(32 : i8) : i8
%14 = llvm.mlir.addressof @__cotan_tags.str : !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb1
^bb1:
%16 = llvm.atomicrmw xchg %15, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i32
%17 = llvm.icmp "eq" %16, %2 : i32
llvm.cond_br %17, ^bb2, ^bb1
^bb2:
%18 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%20 = llvm.icmp "ugt" %arg1, %19 : i64
llvm.cond_br %20, ^bb3, ^bb8
^bb3:
%21 = llvm.call tail @calloc(%4, %5) {no_inline, no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%22 = llvm.icmp "eq" %21, %6 : !llvm.ptr
llvm.cond_br %22, ^bb4, ^bb5
^bb4:
llvm.call tail @cotan_error(%14) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.call tail @exit(%1) {no_inline, no_unwind} : (i32) -> ()
llvm.unreachable
^bb5:
%23 = llvm.add %arg1, %7 : i64
llvm.store %23, %18 {alignment = 8 : i64} : i64, !llvm.ptr
%24 = llvm.call tail @calloc(%23, %8) {no_inline, no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%25 = llvm.icmp "eq" %24, %6 : !llvm.ptr
llvm.cond_br %25, ^bb6, ^bb7
^bb6:
llvm.call tail @cotan_error(%14) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.call tail @exit(%1) {no_inline, no_unwind} : (i32) -> ()
llvm.unreachable
^bb7:
%26 = llvm.getelementptr inbounds|nuw %21[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %24, %26 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%27 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %24, %27 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%28 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %29, %21 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %21, %28 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb8
^bb8:
%30 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.getelementptr inbounds|nuw %31[%arg1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.store %32, %30 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%33 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%34 = llvm.sub %33, %arg1 : i64
llvm.store %34, %18 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %2, %15 atomic release {alignment = 8 : i64} : i32, !llvm.ptr
%35 = llvm.icmp "eq" %arg1, %12 : i64
llvm.cond_br %35, ^bb10, ^bb9(%12 : i64)
^bb9(%36: i64):
%37 = llvm.getelementptr inbounds|nuw %31[%36] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.store %13, %37 {alignment = 8 : i64} : i8, !llvm.ptr
%38 = llvm.getelementptr inbounds|nuw %37[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %37, %38 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%39 = llvm.add %36, %4 overflow<nuw> : i64
%40 = llvm.icmp "eq" %39, %arg1 : i64
llvm.cond_br %40, ^bb10, ^bb9(%39 : i64)
^bb10:
llvm.return %31 : !llvm.ptr
}
llvm.func internal @__cotan_tags_move(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: !llvm.ptr, %arg5: !llvm.ptr, %arg6: i64, %arg7: i64, %arg8: i64) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(2 : i32) : i32
%1 = llvm.mlir.constant(0 : i32) : i32
%2 = llvm.mlir.constant(4 : i32) : i32
%3 = llvm.mlir.constant(56 : i32) : i32
%4 = llvm.mlir.constant(8 : i32) : i32
%5 = llvm.mlir.constant(3 : i64) : i64
%6 = llvm.mlir.constant(7 : i64) : i64
%7 = llvm.mlir.constant(0 : i64) : i64
%8 = llvm.mlir.constant(560 : i64) : i64
%9 = llvm.mlir.constant(568 : i64) : i64
%10 = llvm.mlir.constant(1 : i32) : i32
%11 = llvm.mlir.constant(1 : i64) : i64
%12 = llvm.mlir.constant(false) : i1
%13 = llvm.mlir.zero : !llvm.ptr
%14 = llvm.mlir.constant(2048 : i32) : i32
%15 = llvm.mlir.constant(256 : i32) : i32
%16 = llvm.mlir.constant(16 : i32) : i32
%17 = llvm.mlir.constant(-1 : i64) : i64
%18 = llvm.mlir.constant(32 : i32) : i32
%19 = llvm.mlir.constant(8 : i64) : i64
%20 = llvm.mlir.constant(4286578688 : i64) : i64
%21 = llvm.mlir.constant(-1099511627776 : i64) : i64
%22 = llvm.mlir.constant(280375465082880 : i64) : i64
%23 = llvm.mlir.constant(4503599627370496 : i64) : i64
%24 = llvm.mlir.constant(4 : i64) : i64
%25 = llvm.mlir.constant(1048575 : i64) : i64
%26 = llvm.mlir.constant(40 : i32) : i32
%27 = llvm.mlir.constant(16 : i64) : i64
%28 = llvm.trunc %arg3 : i64 to i32
%29 = llvm.trunc %arg7 : i64 to i32
%30 = llvm.and %29, %0 : i32
%31 = llvm.and %30, %28 : i32
%32 = llvm.icmp "eq" %31, %1 : i32
llvm.cond_br %32, ^bb6, ^bb1
^bb1:
%33 = llvm.or %29, %28 : i32
%34 = llvm.and %33, %2 : i32
%35 = llvm.icmp "eq" %34, %1 : i32
llvm.cond_br %35, ^bb2, ^bb6
^bb2:
%36 = llvm.xor %29, %28 : i32
%37 = llvm.and %36, %3 : i32
%38 = llvm.icmp "eq" %37, %1 : i32
llvm.cond_br %38, ^bb3, ^bb6
^bb3:
%39 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%40 = llvm.ptrtoint %arg5 : !llvm.ptr to i64
%41 = llvm.or %40, %39 : i64
%42 = llvm.or %41, %arg8 : i64
%43 = llvm.and %28, %3 : i32
%44 = llvm.icmp "eq" %43, %4 : i32
%45 = llvm.select %44, %5, %6 : i1, i64
%46 = llvm.and %42, %45 : i64
%47 = llvm.icmp "eq" %46, %7 : i64
llvm.cond_br %47, ^bb4, ^bb6
^bb4:
%48 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> i32
%50 = llvm.icmp "eq" %49, %1 : i32
llvm.cond_br %50, ^bb5, ^bb42
^bb5:
"llvm.intr.memmove"(%arg1, %arg5, %arg8) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb42
^bb6:
%51 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb7
^bb7:
%52 = llvm.atomicrmw xchg %51, %10 acquire {alignment = 8 : i64} : !llvm.ptr, i32
%53 = llvm.icmp "eq" %52, %1 : i32
llvm.cond_br %53, ^bb8, ^bb7
^bb8:
%54 = llvm.or %arg7, %arg3 : i64
%55 = llvm.and %54, %11 : i64
%56 = llvm.icmp "eq" %55, %7 : i64
%57 = llvm.icmp "ugt" %arg1, %arg5 : !llvm.ptr
%58 = llvm.select %56, %57, %12 : i1, i1
%59 = llvm.icmp "eq" %arg8, %7 : i64
llvm.cond_br %59, ^bb41, ^bb9
^bb9:
%60 = llvm.and %29, %2 : i32
%61 = llvm.icmp "eq" %60, %1 : i32
%62 = llvm.icmp "ne" %arg5, %13 : !llvm.ptr
%63 = llvm.select %61, %62, %12 : i1, i1
%64 = llvm.and %29, %0 : i32
%65 = llvm.icmp "eq" %64, %1 : i32
%66 = llvm.and %29, %3 : i32
%67 = llvm.icmp "eq" %66, %4 : i32
%68 = llvm.select %67, %5, %6 : i1, i64
%69 = llvm.and %29, %10 : i32
%70 = llvm.icmp "eq" %69, %1 : i32
%71 = llvm.icmp "ne" %arg4, %13 : !llvm.ptr
%72 = llvm.and %28, %14 : i32
%73 = llvm.icmp "eq" %72, %1 : i32
%74 = llvm.and %28, %4 : i32
%75 = llvm.icmp "eq" %74, %1 : i32
%76 = llvm.and %28, %15 : i32
%77 = llvm.icmp "ne" %76, %1 : i32
%78 = llvm.and %28, %16 : i32
%79 = llvm.icmp "eq" %78, %1 : i32
%80 = llvm.and %arg3, %11 : i64
%81 = llvm.and %80, %arg7 : i64
%82 = llvm.icmp "ne" %81, %7 : i64
%83 = llvm.select %82, %62, %12 : i1, i1
llvm.br ^bb10(%7 : i64)
^bb10(%84: i64):
%85 = llvm.xor %84, %17 : i64
%86 = llvm.add %arg8, %85 : i64
%87 = llvm.select %58, %86, %84 : i1, i64
%88 = llvm.add %87, %arg6 : i64
llvm.cond_br %63, ^bb11, ^bb17(%18 : i32)
^bb11:
%89 = llvm.getelementptr inbounds|nuw %arg5[%88] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.cond_br %65, ^bb13, ^bb12
^bb12:
%90 = llvm.ptrtoint %89 : !llvm.ptr to i64
%91 = llvm.and %68, %90 : i64
%92 = llvm.trunc %91 overflow<nsw, nuw> : i64 to i32
%93 = llvm.load %89 {alignment = 1 : i64} : !llvm.ptr -> i8
%94 = llvm.zext %93 : i8 to i32
%95 = llvm.shl %94, %4 overflow<nsw, nuw> : i32
%96 = llvm.or disjoint %95, %92 : i32
%97 = llvm.or disjoint %96, %66 : i32
llvm.br ^bb17(%97 : i32)
^bb13:
llvm.cond_br %70, ^bb15, ^bb14
^bb14:
%98 = llvm.getelementptr inbounds|nuw %arg5[%88] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.br ^bb16(%98 : !llvm.ptr)
^bb15:
%99 = llvm.call fastcc tail @__cotan_tags.current(%arg0, %89, %29) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, i32) -> !llvm.ptr
llvm.br ^bb16(%99 : !llvm.ptr)
^bb16(%100: !llvm.ptr):
%101 = llvm.load %100 {alignment = 8 : i64} : !llvm.ptr -> i8
%102 = llvm.zext %101 : i8 to i32
%103 = llvm.getelementptr inbounds|nuw %100[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%104 = llvm.load %103 {alignment = 1 : i64} : !llvm.ptr -> i8
%105 = llvm.zext %104 : i8 to i32
%106 = llvm.shl %105, %4 overflow<nsw, nuw> : i32
%107 = llvm.or disjoint %106, %102 : i32
llvm.br ^bb17(%107 : i32)
^bb17(%108: i32):
%109 = llvm.icmp "eq" %108, %18 : i32
%110 = llvm.select %109, %71, %12 : i1, i1
llvm.cond_br %110, ^bb18, ^bb38(%108 : i32)
^bb18:
llvm.cond_br %73, ^bb19, ^bb37
^bb19:
%111 = llvm.getelementptr inbounds|nuw %arg4[%87] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%112 = llvm.ptrtoint %111 : !llvm.ptr to i64
%113 = llvm.and %112, %6 : i64
%114 = llvm.and %112, %5 : i64
%115 = llvm.icmp "ugt" %113, %87 : i64
llvm.cond_br %115, ^bb31, ^bb20
^bb20:
%116 = llvm.sub %87, %113 overflow<nuw> : i64
%117 = llvm.add %116, %19 : i64
%118 = llvm.icmp "ugt" %117, %arg8 : i64
llvm.cond_br %118, ^bb31, ^bb21
^bb21:
%119 = llvm.getelementptr %arg4[%116] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb22(%7, %7 : i64, i64)
^bb22(%120: i64, %121: i64):
%122 = llvm.getelementptr %119[%120] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%123 = llvm.load %122 {alignment = 1 : i64} : !llvm.ptr -> i8
%124 = llvm.zext %123 : i8 to i64
%125 = llvm.shl %120, %5 overflow<nsw, nuw> : i64
%126 = llvm.shl %124, %125 overflow<nuw> : i64
%127 = llvm.or %126, %121 : i64
%128 = llvm.add %120, %11 overflow<nsw, nuw> : i64
%129 = llvm.icmp "eq" %128, %19 : i64
llvm.cond_br %129, ^bb23, ^bb22(%128, %127 : i64, i64)
^bb23:
%130 = llvm.icmp "eq" %127, %7 : i64
llvm.cond_br %130, ^bb38(%18 : i32), ^bb24
^bb24:
%131 = llvm.icmp "ugt" %113, %5 : i64
llvm.cond_br %131, ^bb25, ^bb26
^bb25:
%132 = llvm.icmp "ult" %127, %23 : i64
llvm.br ^bb36(%132 : i1)
^bb26:
llvm.cond_br %75, ^bb27, ^bb28
^bb27:
%133 = llvm.icmp "ult" %127, %23 : i64
llvm.br ^bb36(%133 : i1)
^bb28:
%134 = llvm.and %127, %20 : i64
%135 = llvm.icmp "eq" %134, %7 : i64
llvm.cond_br %135, ^bb29, ^bb30
^bb29:
%136 = llvm.icmp "ult" %127, %23 : i64
%137 = llvm.or %79, %136 : i1
llvm.br ^bb36(%137 : i1)
^bb30:
%138 = llvm.add %127, %21 : i64
%139 = llvm.icmp "ult" %138, %22 : i64
%140 = llvm.select %77, %139, %12 : i1, i1
llvm.br ^bb36(%140 : i1)
^bb31:
%141 = llvm.icmp "ugt" %114, %87 : i64
llvm.cond_br %141, ^bb38(%18 : i32), ^bb32
^bb32:
%142 = llvm.sub %87, %114 overflow<nuw> : i64
%143 = llvm.add %142, %24 : i64
%144 = llvm.icmp "ugt" %143, %arg8 : i64
llvm.cond_br %144, ^bb38(%18 : i32), ^bb33
^bb33:
%145 = llvm.getelementptr %arg4[%142] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb34(%7, %7 : i64, i64)
^bb34(%146: i64, %147: i64):
%148 = llvm.getelementptr %145[%146] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%149 = llvm.load %148 {alignment = 1 : i64} : !llvm.ptr -> i8
%150 = llvm.zext %149 : i8 to i64
%151 = llvm.shl %146, %5 overflow<nsw, nuw> : i64
%152 = llvm.shl %150, %151 overflow<nsw, nuw> : i64
%153 = llvm.or %152, %147 : i64
%154 = llvm.add %146, %11 overflow<nsw, nuw> : i64
%155 = llvm.icmp "eq" %154, %24 : i64
llvm.cond_br %155, ^bb35, ^bb34(%154, %153 : i64, i64)
^bb35:
%156 = llvm.add %153, %17 overflow<nsw> : i64
%157 = llvm.icmp "ult" %156, %25 : i64
llvm.br ^bb36(%157 : i1)
^bb36(%158: i1):
llvm.cond_br %158, ^bb37, ^bb38(%18 : i32)
^bb37:
%159 = llvm.getelementptr inbounds|nuw %arg4[%87] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%160 = llvm.load %159 {alignment = 1 : i64} : !llvm.ptr -> i8
%161 = llvm.zext %160 : i8 to i32
%162 = llvm.shl %161, %4 overflow<nsw, nuw> : i32
%163 = llvm.or disjoint %162, %26 : i32
llvm.br ^bb38(%163 : i32)
^bb38(%164: i32):
%165 = llvm.add %87, %arg2 : i64
llvm.call fastcc tail @__cotan_tags.write_byte(%arg0, %arg1, %165, %28, %164) : (!llvm.ptr, !llvm.ptr, i64, i32, i32) -> ()
llvm.cond_br %83, ^bb39, ^bb40
^bb39:
%166 = llvm.getelementptr inbounds|nuw %arg5[%88] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%167 = llvm.getelementptr inbounds|nuw %166[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%168 = llvm.load %167 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%169 = llvm.getelementptr inbounds|nuw %arg1[%165] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%170 = llvm.getelementptr inbounds|nuw %169[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %168, %170 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb40
^bb40:
%171 = llvm.add %84, %11 overflow<nuw> : i64
%172 = llvm.icmp "eq" %171, %arg8 : i64
llvm.cond_br %172, ^bb41, ^bb10(%171 : i64)
^bb41:
llvm.store %1, %51 atomic release {alignment = 8 : i64} : i32, !llvm.ptr
llvm.br ^bb42
^bb42:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_tags.write_byte(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i32, %arg4: i32) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(56 : i32) : i32
%1 = llvm.mlir.constant(8 : i32) : i32
%2 = llvm.mlir.constant(1 : i32) : i32
%3 = llvm.mlir.constant(0 : i32) : i32
%4 = llvm.mlir.constant(1 : i64) : i64
%5 = llvm.mlir.constant(4 : i32) : i32
%6 = llvm.mlir.constant(16 : i32) : i32
%7 = llvm.mlir.constant(564 : i64) : i64
%8 = llvm.mlir.constant(48 : i32) : i32
%9 = llvm.mlir.constant(1026 : i32) : i32
%10 = llvm.mlir.constant(128 : i32) : i32
%11 = llvm.mlir.constant(560 : i64) : i64
%12 = llvm.mlir.constant(2 : i32) : i32
%13 = llvm.mlir.constant(24 : i32) : i32
%14 = llvm.mlir.constant(true) : i1
%15 = llvm.mlir.constant(3 : i64) : i64
%16 = llvm.mlir.constant(7 : i64) : i64
%17 = llvm.mlir.constant(0 : i8) : i8
%18 = llvm.mlir.constant(4 : i64) : i64
%19 = llvm.mlir.constant(40 : i32) : i32
%20 = llvm.mlir.constant(64 : i32) : i32
%21 = llvm.mlir.constant(2 : i64) : i64
%22 = llvm.trunc %arg4 : i32 to i8
%23 = llvm.and %arg4, %0 : i32
%24 = llvm.lshr %arg4, %1 : i32
%25 = llvm.trunc %24 : i32 to i8
%26 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.and %arg3, %2 : i32
%28 = llvm.icmp "eq" %27, %3 : i32
llvm.cond_br %28, ^bb2, ^bb1
^bb1:
%29 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.store %22, %29 {alignment = 8 : i64} : i8, !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %29[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %25, %30 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb23
^bb2:
%31 = llvm.and %arg3, %5 : i32
%32 = llvm.icmp "eq" %31, %3 : i32
llvm.cond_br %32, ^bb4, ^bb3
^bb3:
%33 = llvm.and %arg4, %0 : i32
%34 = llvm.icmp "ne" %33, %1 : i32
%35 = llvm.icmp "ne" %33, %6 : i32
%36 = llvm.and %34, %35 : i1
%37 = llvm.select %36, %3, %5 : i1, i32
%38 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.load %38 {alignment = 4 : i64} : !llvm.ptr -> i32
%40 = llvm.or %39, %37 : i32
llvm.store %40, %38 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb23
^bb4:
%41 = llvm.icmp "ne" %23, %8 : i32
%42 = llvm.and %arg3, %9 : i32
%43 = llvm.icmp "eq" %42, %3 : i32
%44 = llvm.or %43, %41 : i1
llvm.cond_br %44, ^bb6, ^bb5
^bb5:
%45 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 4 : i64} : !llvm.ptr -> i32
%47 = llvm.or %46, %2 : i32
llvm.store %47, %45 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb6
^bb6:
%48 = llvm.and %arg4, %10 : i32
%49 = llvm.icmp "eq" %48, %3 : i32
llvm.cond_br %49, ^bb9, ^bb7
^bb7:
%50 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> i32
%52 = llvm.icmp "eq" %51, %3 : i32
llvm.cond_br %52, ^bb9, ^bb8
^bb8:
%53 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.load %53 {alignment = 4 : i64} : !llvm.ptr -> i32
%55 = llvm.or %54, %12 : i32
llvm.store %55, %53 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb9
^bb9:
%56 = llvm.and %arg4, %0 : i32
%57 = llvm.icmp "eq" %56, %1 : i32
%58 = llvm.icmp "eq" %56, %6 : i32
%59 = llvm.or %57, %58 : i1
%60 = llvm.icmp "eq" %23, %13 : i32
%61 = llvm.select %59, %14, %60 : i1, i1
%62 = llvm.and %arg3, %12 : i32
%63 = llvm.icmp "eq" %62, %3 : i32
llvm.cond_br %63, ^bb17, ^bb10
^bb10:
llvm.switch %56 : i32, ^bb13 [
16: ^bb11,
8: ^bb11
]
^bb11:
%64 = llvm.and %arg3, %0 : i32
%65 = llvm.zext nneg %64 : i32 to i64
%66 = llvm.ptrtoint %26 : !llvm.ptr to i64
%67 = llvm.icmp "eq" %64, %1 : i32
%68 = llvm.select %67, %15, %16 : i1, i64
%69 = llvm.and %68, %66 : i64
%70 = llvm.or disjoint %69, %65 : i64
%71 = llvm.trunc %70 overflow<nsw, nuw> : i64 to i8
%72 = llvm.icmp "eq" %71, %22 : i8
llvm.cond_br %72, ^bb13, ^bb12
^bb12:
%73 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%74 = llvm.load %73 {alignment = 4 : i64} : !llvm.ptr -> i32
%75 = llvm.or %74, %12 : i32
llvm.store %75, %73 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb13
^bb13:
%76 = llvm.icmp "eq" %23, %0 : i32
llvm.cond_br %76, ^bb14, ^bb15
^bb14:
%77 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%78 = llvm.load %77 {alignment = 4 : i64} : !llvm.ptr -> i32
%79 = llvm.or %78, %2 : i32
llvm.store %79, %77 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb15
^bb15:
%80 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%81 = llvm.load %80 {alignment = 8 : i64} : !llvm.ptr -> i32
%82 = llvm.icmp "eq" %81, %3 : i32
llvm.cond_br %82, ^bb16, ^bb23
^bb16:
%83 = llvm.select %61, %25, %17 : i1, i8
llvm.store %83, %26 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb23
^bb17:
%84 = llvm.call fastcc tail @__cotan_tags.current(%arg0, %26, %arg3) : (!llvm.ptr, !llvm.ptr, i32) -> !llvm.ptr
llvm.store %22, %84 {alignment = 8 : i64} : i8, !llvm.ptr
%85 = llvm.getelementptr inbounds|nuw %84[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %25, %85 {alignment = 1 : i64} : i8, !llvm.ptr
%86 = llvm.getelementptr inbounds|nuw %84[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%87 = llvm.load %86 {alignment = 4 : i64} : !llvm.ptr -> i8
%88 = llvm.icmp "eq" %87, %17 : i8
llvm.cond_br %88, ^bb18, ^bb23
^bb18:
%89 = llvm.icmp "ne" %23, %19 : i32
%90 = llvm.and %arg4, %20 : i32
%91 = llvm.icmp "eq" %90, %3 : i32
%92 = llvm.and %89, %91 : i1
llvm.cond_br %92, ^bb19, ^bb22(%24 : i32)
^bb19:
%93 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%94 = llvm.load %93 {alignment = 8 : i64} : !llvm.ptr -> i32
%95 = llvm.icmp "eq" %94, %3 : i32
llvm.cond_br %95, ^bb21, ^bb20
^bb20:
%96 = llvm.getelementptr inbounds|nuw %84[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%97 = llvm.load %96 {alignment = 1 : i64} : !llvm.ptr -> i8
%98 = llvm.zext %97 : i8 to i32
llvm.br ^bb22(%98 : i32)
^bb21:
%99 = llvm.select %61, %24, %3 : i1, i32
llvm.br ^bb22(%99 : i32)
^bb22(%100: i32):
%101 = llvm.trunc %100 : i32 to i8
%102 = llvm.getelementptr inbounds|nuw %84[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %101, %102 {alignment = 2 : i64} : i8, !llvm.ptr
llvm.store %101, %26 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb23
^bb23:
llvm.return
}
llvm.func internal @__cotan_tags_put(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: i64) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(568 : i64) : i64
%1 = llvm.mlir.constant(1 : i32) : i32
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.constant(56 : i32) : i32
%4 = llvm.mlir.constant(8 : i32) : i32
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(4 : i64) : i64
%7 = llvm.mlir.constant(16 : i32) : i32
%8 = llvm.mlir.constant(0 : i64) : i64
%9 = llvm.mlir.constant(3 : i64) : i64
%10 = llvm.mlir.constant(65280 : i64) : i64
%11 = llvm.mlir.constant(1 : i64) : i64
%12 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb1
^bb1:
%13 = llvm.atomicrmw xchg %12, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i32
%14 = llvm.icmp "eq" %13, %2 : i32
llvm.cond_br %14, ^bb2, ^bb1
^bb2:
%15 = llvm.trunc %arg4 : i64 to i32
%16 = llvm.and %15, %3 : i32
%17 = llvm.icmp "ne" %16, %4 : i32
%18 = llvm.select %17, %5, %6 : i1, i64
%19 = llvm.trunc %arg3 : i64 to i32
%20 = llvm.icmp "ne" %16, %7 : i32
%21 = llvm.and %17, %20 : i1
llvm.br ^bb3(%8 : i64)
^bb3(%22: i64):
%23 = llvm.add %22, %arg2 : i64
%24 = llvm.select %21, %8, %22 : i1, i64
%25 = llvm.shl %22, %9 overflow<nsw, nuw> : i64
%26 = llvm.lshr %arg5, %25 : i64
%27 = llvm.shl %26, %5 : i64
%28 = llvm.and %27, %10 : i64
%29 = llvm.or %24, %28 : i64
%30 = llvm.or %29, %arg4 : i64
%31 = llvm.trunc %30 : i64 to i32
llvm.call fastcc tail @__cotan_tags.write_byte(%arg0, %arg1, %23, %19, %31) : (!llvm.ptr, !llvm.ptr, i64, i32, i32) -> ()
%32 = llvm.add %22, %11 overflow<nsw, nuw> : i64
%33 = llvm.icmp "eq" %32, %18 : i64
llvm.cond_br %33, ^bb4, ^bb3(%32 : i64)
^bb4:
llvm.store %2, %12 atomic release {alignment = 8 : i64} : i32, !llvm.ptr
llvm.return
}
llvm.func internal @__cotan_tags_address(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64) -> i64 attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(568 : i64) : i64
%1 = llvm.mlir.constant(1 : i32) : i32
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.constant(4 : i32) : i32
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(false) : i1
%6 = llvm.mlir.constant(2 : i32) : i32
%7 = llvm.mlir.constant(56 : i32) : i32
%8 = llvm.mlir.constant(0 : i64) : i64
%9 = llvm.mlir.constant(32 : i32) : i32
%10 = llvm.mlir.constant(8 : i32) : i32
%11 = llvm.mlir.constant(1 : i64) : i64
%12 = llvm.mlir.constant(3 : i64) : i64
%13 = llvm.mlir.constant(255 : i64) : i64
%14 = llvm.mlir.constant(8 : i64) : i64
%15 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb1
^bb1:
%16 = llvm.atomicrmw xchg %15, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i32
%17 = llvm.icmp "eq" %16, %2 : i32
llvm.cond_br %17, ^bb2, ^bb1
^bb2:
%18 = llvm.trunc %arg3 : i64 to i32
%19 = llvm.and %18, %3 : i32
%20 = llvm.icmp "eq" %19, %2 : i32
%21 = llvm.icmp "ne" %arg1, %4 : !llvm.ptr
%22 = llvm.select %20, %21, %5 : i1, i1
%23 = llvm.and %18, %6 : i32
%24 = llvm.icmp "eq" %23, %2 : i32
%25 = llvm.and %18, %7 : i32
%26 = llvm.and %18, %1 : i32
%27 = llvm.icmp "eq" %26, %2 : i32
llvm.br ^bb3(%8, %8 : i64, i64)
^bb3(%28: i64, %29: i64):
%30 = llvm.add %29, %arg2 : i64
llvm.cond_br %22, ^bb4, ^bb10(%9 : i32)
^bb4:
%31 = llvm.getelementptr inbounds|nuw %arg1[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.cond_br %24, ^bb6, ^bb5
^bb5:
%32 = llvm.load %31 {alignment = 1 : i64} : !llvm.ptr -> i8
%33 = llvm.zext %32 : i8 to i32
%34 = llvm.shl %33, %10 overflow<nsw, nuw> : i32
%35 = llvm.or disjoint %34, %25 : i32
llvm.br ^bb10(%35 : i32)
^bb6:
llvm.cond_br %27, ^bb8, ^bb7
^bb7:
%36 = llvm.getelementptr inbounds|nuw %arg1[%30] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.br ^bb9(%36 : !llvm.ptr)
^bb8:
%37 = llvm.call fastcc tail @__cotan_tags.current(%arg0, %31, %18) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, i32) -> !llvm.ptr
llvm.br ^bb9(%37 : !llvm.ptr)
^bb9(%38: !llvm.ptr):
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> i8
%40 = llvm.zext %39 : i8 to i32
%41 = llvm.getelementptr inbounds|nuw %38[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.load %41 {alignment = 1 : i64} : !llvm.ptr -> i8
%43 = llvm.zext %42 : i8 to i32
%44 = llvm.shl %43, %10 overflow<nsw, nuw> : i32
%45 = llvm.or disjoint %44, %40 : i32
llvm.br ^bb10(%45 : i32)
^bb10(%46: i32):
%47 = llvm.and %46, %7 : i32
llvm.switch %47 : i32, ^bb12 [
40: ^bb11,
24: ^bb11
]
^bb11:
%48 = llvm.lshr %46, %10 : i32
%49 = llvm.zext nneg %48 : i32 to i64
llvm.br ^bb13(%49 : i64)
^bb12:
%50 = llvm.shl %29, %12 overflow<nsw, nuw> : i64
%51 = llvm.lshr %arg4, %50 : i64
%52 = llvm.and %51, %13 : i64
llvm.br ^bb13(%52 : i64)
^bb13(%53: i64):
%54 = llvm.shl %29, %12 overflow<nsw, nuw> : i64
%55 = llvm.shl %53, %54 overflow<nuw> : i64
%56 = llvm.or %55, %28 : i64
%57 = llvm.add %29, %11 overflow<nsw, nuw> : i64
%58 = llvm.icmp "eq" %57, %14 : i64
llvm.cond_br %58, ^bb14, ^bb3(%56, %57 : i64, i64)
^bb14:
llvm.store %2, %15 atomic release {alignment = 8 : i64} : i32, !llvm.ptr
llvm.return %56 : i64
}
llvm.func internal @__cotan_tags_tangent(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: i64) -> i64 attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(568 : i64) : i64
%1 = llvm.mlir.constant(1 : i32) : i32
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.constant(56 : i64) : i64
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.constant(4 : i64) : i64
%6 = llvm.mlir.constant(4 : i32) : i32
%7 = llvm.mlir.zero : !llvm.ptr
%8 = llvm.mlir.constant(false) : i1
%9 = llvm.mlir.constant(2 : i32) : i32
%10 = llvm.mlir.constant(56 : i32) : i32
%11 = llvm.mlir.constant(8 : i32) : i32
%12 = llvm.mlir.constant(3 : i64) : i64
%13 = llvm.mlir.constant(7 : i64) : i64
%14 = llvm.mlir.constant(0 : i64) : i64
%15 = llvm.mlir.constant(32 : i32) : i32
%16 = llvm.mlir.constant(1 : i64) : i64
%17 = llvm.mlir.constant(63 : i32) : i32
%18 = llvm.mlir.constant(24 : i64) : i64
%19 = llvm.mlir.constant(48 : i32) : i32
%20 = llvm.mlir.constant(true) : i1
%21 = llvm.mlir.constant(564 : i64) : i64
%22 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb1
^bb1:
%23 = llvm.atomicrmw xchg %22, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i32
%24 = llvm.icmp "eq" %23, %2 : i32
llvm.cond_br %24, ^bb2, ^bb1
^bb2:
%25 = llvm.and %arg4, %3 : i64
%26 = llvm.icmp "eq" %25, %4 : i64
%27 = llvm.select %26, %5, %4 : i1, i64
%28 = llvm.trunc %arg3 : i64 to i32
%29 = llvm.and %28, %6 : i32
%30 = llvm.icmp "eq" %29, %2 : i32
%31 = llvm.icmp "ne" %arg1, %7 : !llvm.ptr
%32 = llvm.select %30, %31, %8 : i1, i1
%33 = llvm.and %28, %9 : i32
%34 = llvm.icmp "eq" %33, %2 : i32
%35 = llvm.and %28, %10 : i32
%36 = llvm.icmp "eq" %35, %11 : i32
%37 = llvm.select %36, %12, %13 : i1, i64
%38 = llvm.and %28, %1 : i32
%39 = llvm.icmp "eq" %38, %2 : i32
llvm.br ^bb3(%14, %14, %14, %14, %14, %14, %14 : i64, i64, i64, i64, i64, i64, i64)
^bb3(%40: i64, %41: i64, %42: i64, %43: i64, %44: i64, %45: i64, %46: i64):
%47 = llvm.add %44, %arg2 : i64
llvm.cond_br %32, ^bb4, ^bb10(%15 : i32)
^bb4:
%48 = llvm.getelementptr inbounds|nuw %arg1[%47] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.cond_br %34, ^bb6, ^bb5
^bb5:
%49 = llvm.ptrtoint %48 : !llvm.ptr to i64
%50 = llvm.and %37, %49 : i64
%51 = llvm.trunc %50 overflow<nsw, nuw> : i64 to i32
%52 = llvm.load %48 {alignment = 1 : i64} : !llvm.ptr -> i8
%53 = llvm.zext %52 : i8 to i32
%54 = llvm.shl %53, %11 overflow<nsw, nuw> : i32
%55 = llvm.or disjoint %54, %51 : i32
%56 = llvm.or disjoint %55, %35 : i32
llvm.br ^bb10(%56 : i32)
^bb6:
llvm.cond_br %39, ^bb8, ^bb7
^bb7:
%57 = llvm.getelementptr inbounds|nuw %arg1[%47] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.br ^bb9(%57 : !llvm.ptr)
^bb8:
%58 = llvm.call fastcc tail @__cotan_tags.current(%arg0, %48, %28) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, i32) -> !llvm.ptr
llvm.br ^bb9(%58 : !llvm.ptr)
^bb9(%59: !llvm.ptr):
%60 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> i8
%61 = llvm.zext %60 : i8 to i32
%62 = llvm.getelementptr inbounds|nuw %59[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.load %62 {alignment = 1 : i64} : !llvm.ptr -> i8
%64 = llvm.zext %63 : i8 to i32
%65 = llvm.shl %64, %11 overflow<nsw, nuw> : i32
%66 = llvm.or disjoint %65, %61 : i32
llvm.br ^bb10(%66 : i32)
^bb10(%67: i32):
%68 = llvm.and %67, %17 : i32
%69 = llvm.and %67, %10 : i32
%70 = llvm.icmp "eq" %44, %14 : i64
%71 = llvm.zext nneg %68 : i32 to i64
%72 = llvm.select %70, %71, %45 : i1, i64
%73 = llvm.lshr %67, %11 : i32
%74 = llvm.zext nneg %73 : i32 to i64
%75 = llvm.shl %44, %12 overflow<nsw, nuw> : i64
%76 = llvm.shl %74, %75 overflow<nuw> : i64
%77 = llvm.or %76, %40 : i64
%78 = llvm.or %44, %arg4 : i64
%79 = llvm.icmp "eq" %78, %71 : i64
%80 = llvm.zext %79 : i1 to i64
%81 = llvm.add %41, %80 : i64
%82 = llvm.add %72, %44 overflow<nsw, nuw> : i64
%83 = llvm.and %82, %13 : i64
%84 = llvm.or disjoint %83, %18 : i64
%85 = llvm.icmp "eq" %84, %71 : i64
%86 = llvm.zext %85 : i1 to i64
%87 = llvm.add %42, %86 : i64
%88 = llvm.and %67, %19 : i32
%89 = llvm.icmp "eq" %88, %15 : i32
%90 = llvm.zext %89 : i1 to i64
%91 = llvm.add %43, %90 : i64
%92 = llvm.icmp "eq" %69, %19 : i32
%93 = llvm.zext nneg %69 : i32 to i64
%94 = llvm.icmp "eq" %arg4, %93 : i64
%95 = llvm.select %92, %20, %94 : i1, i1
%96 = llvm.icmp "eq" %69, %10 : i32
%97 = llvm.icmp "ne" %73, %2 : i32
%98 = llvm.and %96, %97 : i1
%99 = llvm.select %95, %20, %98 : i1, i1
%100 = llvm.zext %99 : i1 to i64
%101 = llvm.add %46, %100 : i64
%102 = llvm.add %44, %16 overflow<nsw, nuw> : i64
%103 = llvm.icmp "eq" %102, %27 : i64
llvm.cond_br %103, ^bb11, ^bb3(%77, %81, %87, %91, %102, %72, %101 : i64, i64, i64, i64, i64, i64, i64)
^bb11:
%104 = llvm.icmp "eq" %81, %27 : i64
%105 = llvm.icmp "eq" %87, %27 : i64
%106 = llvm.select %104, %20, %105 : i1, i1
llvm.cond_br %106, ^bb15(%77 : i64), ^bb12
^bb12:
%107 = llvm.icmp "ult" %91, %27 : i64
llvm.cond_br %107, ^bb13, ^bb15(%14 : i64)
^bb13:
%108 = llvm.icmp "ne" %arg5, %14 : i64
%109 = llvm.icmp "ne" %101, %14 : i64
%110 = llvm.select %108, %20, %109 : i1, i1
llvm.cond_br %110, ^bb14, ^bb15(%14 : i64)
^bb14:
%111 = llvm.getelementptr inbounds|nuw %arg0[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%112 = llvm.load %111 {alignment = 4 : i64} : !llvm.ptr -> i32
%113 = llvm.or %112, %1 : i32
llvm.store %113, %111 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb15(%14 : i64)
^bb15(%114: i64):
llvm.store %2, %22 atomic release {alignment = 8 : i64} : i32, !llvm.ptr
llvm.return %114 : i64
}
llvm.func internal @__cotan_tags_compute(%arg0: !llvm.ptr {llvm.readnone}, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: !llvm.ptr {llvm.readonly}, %arg5: i64, %arg6: i64, %arg7: !llvm.ptr {llvm.readonly}, %arg8: i64, %arg9: i64) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(false) : i1
%2 = llvm.mlir.constant(32 : i8) : i8
%3 = llvm.mlir.constant(0 : i8) : i8
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(32 : i32) : i32
%6 = llvm.mlir.constant(56 : i8) : i8
%7 = llvm.mlir.constant(48 : i32) : i32
%8 = llvm.mlir.constant(48 : i8) : i8
%9 = llvm.mlir.constant(56 : i32) : i32
%10 = llvm.mlir.constant(95 : i32) : i32
%11 = llvm.mlir.constant(24 : i32) : i32
%12 = llvm.mlir.constant(-61 : i8) : i8
%13 = llvm.mlir.constant(3 : i8) : i8
%14 = llvm.mlir.constant(1 : i64) : i64
%15 = llvm.mlir.constant(-1 : i8) : i8
%16 = llvm.mlir.constant(3 : i64) : i64
%17 = llvm.mlir.constant(7 : i64) : i64
%18 = llvm.mlir.constant(-1 : i64) : i64
%19 = llvm.mlir.constant(2 : i64) : i64
%20 = llvm.mlir.constant(4 : i64) : i64
%21 = llvm.mlir.constant(5 : i64) : i64
%22 = llvm.mlir.constant(6 : i64) : i64
%23 = llvm.mlir.constant(true) : i1
%24 = llvm.mlir.constant(56 : i64) : i64
%25 = llvm.mlir.constant(1 : i32) : i32
%26 = llvm.mlir.constant(0 : i32) : i32
%27 = llvm.mlir.constant(255 : i64) : i64
%28 = llvm.mlir.constant(16 : i64) : i64
%29 = llvm.add %arg8, %arg5 : i64
%30 = llvm.icmp "eq" %29, %0 : i64
llvm.cond_br %30, ^bb13(%1, %2 : i1, i8), ^bb1(%2, %3, %0 : i8, i8, i64)
^bb1(%31: i8, %32: i8, %33: i64):
%34 = llvm.icmp "ult" %33, %arg5 : i64
%35 = llvm.select %34, %arg4, %arg7 : i1, !llvm.ptr
%36 = llvm.icmp "eq" %35, %4 : !llvm.ptr
llvm.cond_br %36, ^bb3(%5 : i32), ^bb2
^bb2:
%37 = llvm.select %34, %0, %arg5 : i1, i64
%38 = llvm.sub %33, %37 : i64
%39 = llvm.getelementptr inbounds|nuw %35[%38] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i8
%41 = llvm.freeze %40 : i8
%42 = llvm.and %41, %6 : i8
%43 = llvm.zext nneg %42 : i8 to i32
llvm.br ^bb3(%43 : i32)
^bb3(%44: i32):
%45 = llvm.icmp "eq" %44, %7 : i32
llvm.cond_br %45, ^bb6(%8 : i8), ^bb4
^bb4:
%46 = llvm.and %44, %9 : i32
llvm.switch %46 : i32, ^bb5 [
16: ^bb6(%8 : i8),
8: ^bb6(%8 : i8)
]
^bb5:
%47 = llvm.icmp "eq" %31, %2 : i8
%48 = llvm.and %44, %10 : i32
%49 = llvm.icmp "eq" %48, %11 : i32
%50 = llvm.and %47, %49 : i1
%51 = llvm.select %50, %6, %31 : i1, i8
llvm.br ^bb6(%51 : i8)
^bb6(%52: i8):
%53 = llvm.select %34, %0, %arg5 : i1, i64
%54 = llvm.sub %33, %53 : i64
%55 = llvm.getelementptr inbounds|nuw %35[%54] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%56 = llvm.icmp "eq" %44, %11 : i32
llvm.cond_br %56, ^bb7, ^bb8(%1 : i1)
^bb7:
%57 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i8
%58 = llvm.and %57, %12 : i8
%59 = llvm.icmp "eq" %58, %13 : i8
llvm.br ^bb8(%59 : i1)
^bb8(%60: i1):
%61 = llvm.icmp "eq" %44, %9 : i32
%62 = llvm.or %61, %60 : i1
llvm.cond_br %62, ^bb9, ^bb11(%32 : i8)
^bb9:
%63 = llvm.getelementptr inbounds|nuw %55[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%64 = llvm.load %63 {alignment = 1 : i64} : !llvm.ptr -> i8
%65 = llvm.icmp "eq" %64, %3 : i8
llvm.cond_br %65, ^bb11(%32 : i8), ^bb10
^bb10:
%66 = llvm.icmp "ne" %64, %15 : i8
%67 = llvm.zext %66 : i1 to i8
%68 = llvm.or %32, %67 : i8
llvm.br ^bb11(%68 : i8)
^bb11(%69: i8):
%70 = llvm.add %33, %14 overflow<nuw> : i64
%71 = llvm.icmp "eq" %70, %29 : i64
llvm.cond_br %71, ^bb12, ^bb1(%52, %69, %70 : i8, i8, i64)
^bb12:
%72 = llvm.icmp "ne" %69, %3 : i8
llvm.br ^bb13(%72, %52 : i1, i8)
^bb13(%73: i1, %74: i8):
%75 = llvm.lshr %arg9, %16 : i64
%76 = llvm.icmp "eq" %arg2, %0 : i64
llvm.cond_br %76, ^bb36, ^bb14
^bb14:
%77 = llvm.and %arg9, %17 : i64
%78 = llvm.icmp "eq" %77, %0 : i64
%79 = llvm.icmp "eq" %arg3, %14 : i64
%80 = llvm.sext %79 : i1 to i8
%81 = llvm.icmp "ne" %arg4, %4 : !llvm.ptr
%82 = llvm.icmp "ne" %arg7, %4 : !llvm.ptr
%83 = llvm.add %arg3, %18 : i64
%84 = llvm.icmp "ult" %83, %19 : i64
%85 = llvm.icmp "eq" %arg3, %16 : i64
%86 = llvm.and %arg9, %arg6 : i64
%87 = llvm.icmp "eq" %86, %0 : i64
%88 = llvm.icmp "eq" %arg3, %20 : i64
%89 = llvm.icmp "eq" %arg9, %0 : i64
%90 = llvm.icmp "eq" %arg3, %21 : i64
%91 = llvm.select %90, %78, %1 : i1, i1
%92 = llvm.icmp "eq" %arg3, %22 : i64
%93 = llvm.select %92, %78, %1 : i1, i1
%94 = llvm.icmp "eq" %74, %2 : i8
%95 = llvm.icmp "eq" %74, %6 : i8
%96 = llvm.select %95, %73, %1 : i1, i1
%97 = llvm.zext %96 : i1 to i8
%98 = llvm.select %85, %87, %1 : i1, i1
%99 = llvm.select %84, %23, %98 : i1, i1
llvm.br ^bb15(%0 : i64)
^bb15(%100: i64):
%101 = llvm.shl %100, %16 : i64
%102 = llvm.and %101, %24 : i64
%103 = llvm.lshr %arg6, %102 : i64
%104 = llvm.lshr %arg9, %102 : i64
%105 = llvm.icmp "ult" %100, %arg5 : i64
%106 = llvm.and %81, %105 : i1
llvm.cond_br %106, ^bb16, ^bb17(%25 : i32)
^bb16:
%107 = llvm.getelementptr inbounds|nuw %arg4[%100] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%108 = llvm.load %107 {alignment = 8 : i64} : !llvm.ptr -> i8
%109 = llvm.and %108, %8 : i8
%110 = llvm.icmp "eq" %109, %2 : i8
%111 = llvm.zext %110 : i1 to i32
llvm.br ^bb17(%111 : i32)
^bb17(%112: i32):
%113 = llvm.icmp "ult" %100, %arg8 : i64
%114 = llvm.and %82, %113 : i1
llvm.cond_br %114, ^bb18, ^bb19(%23 : i1)
^bb18:
%115 = llvm.getelementptr inbounds|nuw %arg7[%100] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%116 = llvm.load %115 {alignment = 8 : i64} : !llvm.ptr -> i8
%117 = llvm.and %116, %8 : i8
%118 = llvm.icmp "eq" %117, %2 : i8
llvm.br ^bb19(%118 : i1)
^bb19(%119: i1):
%120 = llvm.select %99, %119, %1 : i1, i1
%121 = llvm.trunc %104 : i64 to i8
%122 = llvm.icmp "eq" %80, %121 : i8
%123 = llvm.select %120, %122, %1 : i1, i1
llvm.cond_br %123, ^bb33(%arg4, %100 : !llvm.ptr, i64), ^bb20
^bb20:
%124 = llvm.icmp "ne" %112, %26 : i32
%125 = llvm.select %99, %124, %1 : i1, i1
%126 = llvm.trunc %103 : i64 to i8
%127 = llvm.icmp "eq" %80, %126 : i8
%128 = llvm.select %125, %127, %1 : i1, i1
llvm.cond_br %128, ^bb33(%arg7, %100 : !llvm.ptr, i64), ^bb21
^bb21:
llvm.cond_br %79, ^bb22, ^bb24
^bb22:
%129 = llvm.icmp "eq" %112, %26 : i32
%130 = llvm.and %103, %27 : i64
%131 = llvm.icmp "ne" %130, %0 : i64
%132 = llvm.select %129, %23, %131 : i1, i1
llvm.cond_br %132, ^bb23, ^bb33(%4, %100 : !llvm.ptr, i64)
^bb23:
%133 = llvm.and %104, %27 : i64
%134 = llvm.icmp "eq" %133, %0 : i64
%135 = llvm.select %119, %134, %1 : i1, i1
%136 = llvm.select %125, %119, %1 : i1, i1
%137 = llvm.or %135, %136 : i1
llvm.cond_br %137, ^bb33(%4, %100 : !llvm.ptr, i64), ^bb25
^bb24:
%138 = llvm.select %125, %119, %1 : i1, i1
llvm.cond_br %138, ^bb33(%4, %100 : !llvm.ptr, i64), ^bb25
^bb25:
%139 = llvm.select %88, %119, %1 : i1, i1
%140 = llvm.select %139, %89, %1 : i1, i1
llvm.cond_br %140, ^bb33(%arg4, %100 : !llvm.ptr, i64), ^bb26
^bb26:
llvm.cond_br %91, ^bb27, ^bb28
^bb27:
%141 = llvm.sub %100, %75 : i64
llvm.br ^bb33(%arg4, %141 : !llvm.ptr, i64)
^bb28:
llvm.cond_br %93, ^bb29, ^bb30
^bb29:
%142 = llvm.add %100, %75 : i64
llvm.br ^bb33(%arg4, %142 : !llvm.ptr, i64)
^bb30:
llvm.switch %arg3 : i64, ^bb32 [
8: ^bb31,
7: ^bb33(%arg4, %100 : !llvm.ptr, i64)
]
^bb31:
%143 = llvm.xor %100, %18 : i64
%144 = llvm.add %arg2, %143 : i64
llvm.br ^bb33(%arg4, %144 : !llvm.ptr, i64)
^bb32:
%145 = llvm.getelementptr inbounds|nuw %arg1[%100] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%146 = llvm.load %145 {alignment = 8 : i64} : !llvm.ptr -> i8
%147 = llvm.icmp "eq" %146, %8 : i8
%148 = llvm.select %147, %23, %94 : i1, i1
%149 = llvm.select %148, %146, %74 : i1, i8
llvm.store %149, %145 {alignment = 8 : i64} : i8, !llvm.ptr
%150 = llvm.getelementptr inbounds|nuw %145[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%151 = llvm.load %150 {alignment = 1 : i64} : !llvm.ptr -> i8
%152 = llvm.or %151, %97 : i8
llvm.store %152, %150 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb35
^bb33(%153: !llvm.ptr, %154: i64):
%155 = llvm.icmp "ne" %153, %4 : !llvm.ptr
%156 = llvm.icmp "ult" %154, %arg5 : i64
%157 = llvm.select %155, %156, %1 : i1, i1
llvm.cond_br %157, ^bb34, ^bb35
^bb34:
%158 = llvm.getelementptr inbounds|nuw %153[%154] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%159 = llvm.load %158 {alignment = 8 : i64} : !llvm.ptr -> i8
%160 = llvm.getelementptr inbounds|nuw %arg1[%100] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.store %159, %160 {alignment = 8 : i64} : i8, !llvm.ptr
%161 = llvm.getelementptr inbounds|nuw %158[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%162 = llvm.load %161 {alignment = 1 : i64} : !llvm.ptr -> i8
%163 = llvm.getelementptr inbounds|nuw %160[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %162, %163 {alignment = 1 : i64} : i8, !llvm.ptr
%164 = llvm.getelementptr inbounds|nuw %158[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%165 = llvm.load %164 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%166 = llvm.getelementptr inbounds|nuw %160[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %165, %166 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb35
^bb35:
%167 = llvm.add %100, %14 overflow<nuw> : i64
%168 = llvm.icmp "eq" %167, %arg2 : i64
llvm.cond_br %168, ^bb36, ^bb15(%167 : i64)
^bb36:
llvm.return
}
llvm.func internal @__cotan_tags_has_float(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i64) -> (i64 {llvm.range = #llvm.constant_range<i64, 0, 2>}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(56 : i8) : i8
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(-8 : i8) : i8
%4 = llvm.mlir.constant(24 : i8) : i8
%5 = llvm.mlir.constant(0 : i8) : i8
%6 = llvm.icmp "eq" %arg1, %0 : i64
llvm.cond_br %6, ^bb5(%0 : i64), ^bb1(%0, %0 : i64, i64)
^bb1(%7: i64, %8: i64):
%9 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> i8
%11 = llvm.and %10, %1 : i8
llvm.switch %11 : i8, ^bb2 [
16: ^bb4(%2 : i64),
8: ^bb4(%2 : i64)
]
^bb2:
%12 = llvm.and %10, %3 : i8
%13 = llvm.icmp "eq" %12, %4 : i8
llvm.cond_br %13, ^bb3, ^bb4(%0 : i64)
^bb3:
%14 = llvm.getelementptr inbounds|nuw %9[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 1 : i64} : !llvm.ptr -> i8
%16 = llvm.icmp "ne" %15, %5 : i8
%17 = llvm.zext %16 : i1 to i64
llvm.br ^bb4(%17 : i64)
^bb4(%18: i64):
%19 = llvm.or %18, %8 : i64
%20 = llvm.add %7, %2 overflow<nuw> : i64
%21 = llvm.icmp "eq" %20, %arg1 : i64
llvm.cond_br %21, ^bb5(%19 : i64), ^bb1(%20, %19 : i64, i64)
^bb5(%22: i64):
llvm.return %22 : i64
}
llvm.func internal @__cotan_tags_sum(%arg0: !llvm.ptr, %arg1: i32, %arg2: f64) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(56 : i32) : i32
%1 = llvm.mlir.constant(8 : i32) : i32
%2 = llvm.and %arg1, %0 : i32
%3 = llvm.icmp "eq" %2, %1 : i32
llvm.cond_br %3, ^bb1, ^bb2
^bb1:
%4 = llvm.fptrunc %arg2 : f64 to f32
%5 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> f32
%6 = llvm.fadd %5, %4 : f32
llvm.store %6, %arg0 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.br ^bb3
^bb2:
%7 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> f64
%8 = llvm.fadd %arg2, %7 : f64
llvm.store %8, %arg0 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb3
^bb3:
llvm.return
}
llvm.func internal @__cotan_tags_atomic_sum(%arg0: !llvm.ptr, %arg1: i32, %arg2: f64) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(56 : i32) : i32
%1 = llvm.mlir.constant(8 : i32) : i32
%2 = llvm.and %arg1, %0 : i32
%3 = llvm.icmp "eq" %2, %1 : i32
llvm.cond_br %3, ^bb1, ^bb2
^bb1:
%4 = llvm.fptrunc %arg2 : f64 to f32
%5 = llvm.atomicrmw fadd %arg0, %4 monotonic {alignment = 4 : i64} : !llvm.ptr, f32
llvm.br ^bb3
^bb2:
%6 = llvm.atomicrmw fadd %arg0, %arg2 monotonic {alignment = 8 : i64} : !llvm.ptr, f64
llvm.br ^bb3
^bb3:
llvm.return
}
llvm.func internal @__cotan_tags_move_back(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: !llvm.ptr, %arg5: i64, %arg6: i64, %arg7: i64) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(false) : i1
%4 = llvm.mlir.constant(2 : i32) : i32
%5 = llvm.mlir.constant(0 : i32) : i32
%6 = llvm.mlir.constant(true) : i1
%7 = llvm.mlir.constant(4 : i32) : i32
%8 = llvm.mlir.constant(56 : i32) : i32
%9 = llvm.mlir.constant(8 : i32) : i32
%10 = llvm.mlir.constant(3 : i64) : i64
%11 = llvm.mlir.constant(7 : i64) : i64
%12 = llvm.mlir.constant(568 : i64) : i64
%13 = llvm.mlir.constant(4 : i64) : i64
%14 = llvm.mlir.constant(8 : i64) : i64
%15 = llvm.mlir.constant(7 : i32) : i32
%16 = llvm.mlir.constant(-7 : i64) : i64
%17 = llvm.mlir.zero : !llvm.ptr
%18 = llvm.mlir.constant(63 : i64) : i64
%19 = llvm.mlir.constant(16 : i64) : i64
%20 = llvm.mlir.constant(248 : i64) : i64
%21 = llvm.mlir.constant(40 : i32) : i32
%22 = llvm.mlir.constant(6 : i32) : i32
%23 = llvm.mlir.constant(1663540288323457296 : i64) : i64
%24 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%25 = llvm.mlir.constant(32 : i8) : i8
%26 = llvm.mlir.constant(16 : i8) : i8
%27 = llvm.mlir.constant(0 : i8) : i8
%28 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%29 = llvm.or %arg6, %arg3 : i64
%30 = llvm.and %29, %1 : i64
%31 = llvm.icmp "eq" %30, %2 : i64
%32 = llvm.icmp "ult" %arg1, %arg4 : !llvm.ptr
%33 = llvm.select %31, %32, %3 : i1, i1
%34 = llvm.trunc %arg3 : i64 to i32
%35 = llvm.trunc %arg6 : i64 to i32
%36 = llvm.and %34, %4 : i32
%37 = llvm.and %36, %35 : i32
%38 = llvm.icmp "eq" %37, %5 : i32
llvm.cond_br %38, ^bb4(%6 : i1), ^bb1
^bb1:
%39 = llvm.or %35, %34 : i32
%40 = llvm.and %39, %7 : i32
%41 = llvm.icmp "eq" %40, %5 : i32
llvm.cond_br %41, ^bb2, ^bb4(%6 : i1)
^bb2:
%42 = llvm.xor %35, %34 : i32
%43 = llvm.and %42, %8 : i32
%44 = llvm.icmp "eq" %43, %5 : i32
llvm.cond_br %44, ^bb3, ^bb4(%6 : i1)
^bb3:
%45 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%46 = llvm.ptrtoint %arg4 : !llvm.ptr to i64
%47 = llvm.or %46, %45 : i64
%48 = llvm.or %47, %arg7 : i64
%49 = llvm.and %34, %8 : i32
%50 = llvm.icmp "eq" %49, %9 : i32
%51 = llvm.select %50, %10, %11 : i1, i64
%52 = llvm.and %48, %51 : i64
%53 = llvm.icmp "ne" %52, %2 : i64
llvm.br ^bb4(%53 : i1)
^bb4(%54: i1):
%55 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb5
^bb5:
%56 = llvm.atomicrmw xchg %55, %0 acquire {alignment = 8 : i64} : !llvm.ptr, i32
%57 = llvm.icmp "eq" %56, %5 : i32
llvm.cond_br %57, ^bb6, ^bb5
^bb6:
%58 = llvm.and %34, %8 : i32
%59 = llvm.icmp "eq" %58, %9 : i32
%60 = llvm.select %59, %13, %14 : i1, i64
%61 = llvm.select %54, %1, %60 : i1, i64
%62 = llvm.icmp "eq" %arg7, %2 : i64
llvm.cond_br %62, ^bb39, ^bb7
^bb7:
%63 = llvm.getelementptr %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%64 = llvm.and %34, %15 : i32
%65 = llvm.icmp "eq" %64, %5 : i32
%66 = llvm.getelementptr inbounds|nuw %arg0[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%67 = llvm.getelementptr %arg4[%arg5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%68 = llvm.and %35, %15 : i32
%69 = llvm.icmp "eq" %68, %5 : i32
%70 = llvm.getelementptr inbounds|nuw %arg0[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%71 = llvm.getelementptr inbounds|nuw %arg4[%arg5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%72 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb8(%2 : i64)
^bb8(%73: i64):
%74 = llvm.add %61, %73 : i64
%75 = llvm.sub %arg7, %74 : i64
%76 = llvm.select %33, %75, %73 : i1, i64
%77 = llvm.add %75, %16 : i64
%78 = llvm.select %33, %77, %73 : i1, i64
%79 = llvm.sub %arg7, %73 overflow<nuw> : i64
%80 = llvm.icmp "ugt" %79, %11 : i64
%81 = llvm.select %54, %80, %3 : i1, i1
llvm.cond_br %81, ^bb9, ^bb19(%17 : !llvm.ptr)
^bb9:
%82 = llvm.getelementptr %63[%78] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%83 = llvm.ptrtoint %82 : !llvm.ptr to i64
%84 = llvm.and %83, %11 : i64
%85 = llvm.icmp "eq" %84, %2 : i64
%86 = llvm.select %65, %85, %3 : i1, i1
llvm.cond_br %86, ^bb10, ^bb19(%17 : !llvm.ptr)
^bb10:
%87 = llvm.lshr %83, %14 : i64
%88 = llvm.and %87, %18 : i64
%89 = llvm.getelementptr inbounds|nuw %66[%88] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%90 = llvm.load %89 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%91 = llvm.icmp "eq" %90, %17 : !llvm.ptr
llvm.cond_br %91, ^bb12, ^bb11
^bb11:
%92 = llvm.getelementptr inbounds|nuw %90[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%93 = llvm.load %92 {alignment = 8 : i64} : !llvm.ptr -> i64
%94 = llvm.icmp "eq" %93, %87 : i64
llvm.cond_br %94, ^bb13, ^bb12
^bb12:
%95 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %87) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %95, %89 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb13
^bb13:
%96 = llvm.load %89 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%97 = llvm.getelementptr inbounds|nuw %96[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%98 = llvm.load %97 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%99 = llvm.and %83, %20 : i64
%100 = llvm.getelementptr inbounds|nuw %98[%99] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.br ^bb14(%2, %2, %2 : i64, i64, i64)
^bb14(%101: i64, %102: i64, %103: i64):
%104 = llvm.getelementptr inbounds|nuw %100[%101] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%105 = llvm.getelementptr inbounds|nuw %104[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%106 = llvm.load %105 {alignment = 4 : i64} : !llvm.ptr -> i8
%107 = llvm.zext %106 : i8 to i64
%108 = llvm.shl %101, %10 overflow<nsw, nuw> : i64
%109 = llvm.shl %107, %108 overflow<nuw> : i64
%110 = llvm.or %109, %103 : i64
%111 = llvm.load %104 {alignment = 8 : i64} : !llvm.ptr -> i8
%112 = llvm.zext %111 : i8 to i32
%113 = llvm.and %112, %8 : i32
%114 = llvm.icmp "eq" %113, %21 : i32
%115 = llvm.lshr %112, %22 : i32
%116 = llvm.and %115, %0 : i32
%117 = llvm.select %114, %0, %116 : i1, i32
%118 = llvm.zext nneg %117 : i32 to i64
%119 = llvm.or %102, %118 : i64
%120 = llvm.add %101, %1 overflow<nsw, nuw> : i64
%121 = llvm.icmp "eq" %120, %14 : i64
llvm.cond_br %121, ^bb15, ^bb14(%120, %119, %110 : i64, i64, i64)
^bb15:
%122 = llvm.load %82 {alignment = 1 : i64} : !llvm.ptr -> i64
%123 = llvm.icmp "eq" %119, %2 : i64
llvm.cond_br %123, ^bb16, ^bb19(%17 : !llvm.ptr)
^bb16:
%124 = llvm.icmp "eq" %110, %23 : i64
llvm.cond_br %124, ^bb18, ^bb17
^bb17:
%125 = llvm.icmp "ne" %110, %2 : i64
%126 = llvm.icmp "ne" %122, %2 : i64
%127 = llvm.select %125, %6, %126 : i1, i1
llvm.cond_br %127, ^bb19(%17 : !llvm.ptr), ^bb18
^bb18:
llvm.br ^bb19(%100 : !llvm.ptr)
^bb19(%128: !llvm.ptr):
%129 = llvm.icmp "eq" %128, %17 : !llvm.ptr
llvm.cond_br %129, ^bb30(%17 : !llvm.ptr), ^bb20
^bb20:
%130 = llvm.getelementptr %67[%78] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%131 = llvm.ptrtoint %130 : !llvm.ptr to i64
%132 = llvm.and %131, %11 : i64
%133 = llvm.icmp "eq" %132, %2 : i64
%134 = llvm.select %69, %133, %3 : i1, i1
llvm.cond_br %134, ^bb21, ^bb30(%17 : !llvm.ptr)
^bb21:
%135 = llvm.lshr %131, %14 : i64
%136 = llvm.and %135, %18 : i64
%137 = llvm.getelementptr inbounds|nuw %70[%136] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%138 = llvm.load %137 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%139 = llvm.icmp "eq" %138, %17 : !llvm.ptr
llvm.cond_br %139, ^bb23, ^bb22
^bb22:
%140 = llvm.getelementptr inbounds|nuw %138[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%141 = llvm.load %140 {alignment = 8 : i64} : !llvm.ptr -> i64
%142 = llvm.icmp "eq" %141, %135 : i64
llvm.cond_br %142, ^bb24, ^bb23
^bb23:
%143 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %135) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %143, %137 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb24
^bb24:
%144 = llvm.load %137 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%145 = llvm.getelementptr inbounds|nuw %144[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%146 = llvm.load %145 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%147 = llvm.and %131, %20 : i64
%148 = llvm.getelementptr inbounds|nuw %146[%147] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.br ^bb25(%2, %2, %2 : i64, i64, i64)
^bb25(%149: i64, %150: i64, %151: i64):
%152 = llvm.getelementptr inbounds|nuw %148[%149] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%153 = llvm.getelementptr inbounds|nuw %152[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%154 = llvm.load %153 {alignment = 4 : i64} : !llvm.ptr -> i8
%155 = llvm.zext %154 : i8 to i64
%156 = llvm.shl %149, %10 overflow<nsw, nuw> : i64
%157 = llvm.shl %155, %156 overflow<nuw> : i64
%158 = llvm.or %157, %151 : i64
%159 = llvm.load %152 {alignment = 8 : i64} : !llvm.ptr -> i8
%160 = llvm.zext %159 : i8 to i32
%161 = llvm.and %160, %8 : i32
%162 = llvm.icmp "eq" %161, %21 : i32
%163 = llvm.lshr %160, %22 : i32
%164 = llvm.and %163, %0 : i32
%165 = llvm.select %162, %0, %164 : i1, i32
%166 = llvm.zext nneg %165 : i32 to i64
%167 = llvm.or %150, %166 : i64
%168 = llvm.add %149, %1 overflow<nsw, nuw> : i64
%169 = llvm.icmp "eq" %168, %14 : i64
llvm.cond_br %169, ^bb26, ^bb25(%168, %167, %158 : i64, i64, i64)
^bb26:
%170 = llvm.load %130 {alignment = 1 : i64} : !llvm.ptr -> i64
%171 = llvm.icmp "eq" %167, %2 : i64
llvm.cond_br %171, ^bb27, ^bb30(%17 : !llvm.ptr)
^bb27:
%172 = llvm.icmp "eq" %158, %23 : i64
llvm.cond_br %172, ^bb29, ^bb28
^bb28:
%173 = llvm.icmp "ne" %158, %2 : i64
%174 = llvm.icmp "ne" %170, %2 : i64
%175 = llvm.select %173, %6, %174 : i1, i1
llvm.cond_br %175, ^bb30(%17 : !llvm.ptr), ^bb29
^bb29:
llvm.br ^bb30(%148 : !llvm.ptr)
^bb30(%176: !llvm.ptr):
%177 = llvm.icmp "eq" %176, %17 : !llvm.ptr
llvm.cond_br %177, ^bb37, ^bb31
^bb31:
%178 = llvm.getelementptr inbounds|nuw %72[%78] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%179 = llvm.load %178 {alignment = 1 : i64} : !llvm.ptr -> f64
llvm.store %24, %178 {alignment = 1 : i64} : f64, !llvm.ptr
llvm.br ^bb32(%2 : i64)
^bb32(%180: i64):
%181 = llvm.getelementptr inbounds|nuw %128[%180] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.store %25, %181 {alignment = 8 : i64} : i8, !llvm.ptr
%182 = llvm.getelementptr inbounds|nuw %181[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%183 = llvm.add %180, %1 overflow<nsw, nuw> : i64
%184 = llvm.icmp "eq" %183, %14 : i64
llvm.store %5, %182 {alignment = 1 : i64} : i32, !llvm.ptr
llvm.cond_br %184, ^bb33, ^bb32(%183 : i64)
^bb33:
%185 = llvm.fcmp "oeq" %179, %24 : f64
llvm.cond_br %185, ^bb36, ^bb34
^bb34:
%186 = llvm.getelementptr inbounds|nuw %71[%78] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%187 = llvm.load %186 {alignment = 1 : i64} : !llvm.ptr -> f64
%188 = llvm.fadd %179, %187 : f64
llvm.store %188, %186 {alignment = 1 : i64} : f64, !llvm.ptr
llvm.br ^bb35(%2 : i64)
^bb35(%189: i64):
%190 = llvm.trunc %189 overflow<nsw, nuw> : i64 to i8
%191 = llvm.or disjoint %190, %26 : i8
%192 = llvm.getelementptr inbounds|nuw %176[%189] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%193 = llvm.getelementptr inbounds|nuw %192[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %191, %193 {alignment = 4 : i64} : i8, !llvm.ptr
%194 = llvm.load %192 {alignment = 8 : i64} : !llvm.ptr -> i8
%195 = llvm.icmp "eq" %194, %27 : i8
%196 = llvm.select %195, %25, %194 : i1, i8
llvm.store %196, %192 {alignment = 8 : i64} : i8, !llvm.ptr
%197 = llvm.add %189, %1 overflow<nsw, nuw> : i64
%198 = llvm.icmp "eq" %197, %14 : i64
llvm.cond_br %198, ^bb36, ^bb35(%197 : i64)
^bb36:
%199 = llvm.add %73, %11 : i64
llvm.br ^bb38(%199 : i64)
^bb37:
%200 = llvm.add %76, %arg2 : i64
%201 = llvm.call fastcc @__cotan_tags.take_byte(%arg0, %arg1, %200, %34, %28) : (!llvm.ptr, !llvm.ptr, i64, i32, !llvm.ptr) -> (i8 {llvm.zeroext})
%202 = llvm.add %76, %arg5 : i64
%203 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.call fastcc tail @__cotan_tags.give_byte(%arg0, %arg4, %202, %35, %201, %203) : (!llvm.ptr, !llvm.ptr, i64, i32, i8 {llvm.zeroext}, f64) -> ()
llvm.br ^bb38(%73 : i64)
^bb38(%204: i64):
%205 = llvm.add %204, %61 : i64
%206 = llvm.icmp "ult" %205, %arg7 : i64
llvm.cond_br %206, ^bb8(%205 : i64), ^bb39
^bb39:
llvm.store %5, %55 atomic release {alignment = 8 : i64} : i32, !llvm.ptr
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_tags.take_byte(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i32, %arg4: !llvm.ptr {llvm.nonnull, llvm.writeonly}) -> (i8 {llvm.zeroext}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%1 = llvm.mlir.constant(4 : i32) : i32
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.constant(0 : i8) : i8
%4 = llvm.mlir.constant(2 : i32) : i32
%5 = llvm.mlir.constant(56 : i32) : i32
%6 = llvm.mlir.constant(8 : i32) : i32
%7 = llvm.mlir.constant(3 : i64) : i64
%8 = llvm.mlir.constant(7 : i64) : i64
%9 = llvm.mlir.constant(0 : i64) : i64
%10 = llvm.mlir.constant(8 : i64) : i64
%11 = llvm.mlir.constant(0.000000e+00 : f32) : f32
%12 = llvm.mlir.constant(1 : i32) : i32
%13 = llvm.mlir.constant(63 : i64) : i64
%14 = llvm.mlir.zero : !llvm.ptr
%15 = llvm.mlir.constant(16 : i64) : i64
%16 = llvm.mlir.constant(255 : i64) : i64
%17 = llvm.mlir.constant(4 : i64) : i64
%18 = llvm.mlir.constant(40 : i32) : i32
%19 = llvm.mlir.constant(64 : i32) : i32
%20 = llvm.mlir.constant(32 : i8) : i8
%21 = llvm.mlir.constant(1 : i64) : i64
%22 = llvm.mlir.constant(2 : i64) : i64
%23 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %0, %arg4 {alignment = 8 : i64} : f64, !llvm.ptr
%24 = llvm.and %arg3, %1 : i32
%25 = llvm.icmp "eq" %24, %2 : i32
llvm.cond_br %25, ^bb1, ^bb19(%3 : i8)
^bb1:
%26 = llvm.and %arg3, %4 : i32
%27 = llvm.icmp "eq" %26, %2 : i32
llvm.cond_br %27, ^bb9, ^bb2
^bb2:
%28 = llvm.and %arg3, %5 : i32
%29 = llvm.zext nneg %28 : i32 to i64
%30 = llvm.ptrtoint %23 : !llvm.ptr to i64
%31 = llvm.icmp "eq" %28, %6 : i32
%32 = llvm.select %31, %7, %8 : i1, i64
%33 = llvm.and %32, %30 : i64
%34 = llvm.or disjoint %33, %29 : i64
%35 = llvm.trunc %34 overflow<nsw, nuw> : i64 to i8
%36 = llvm.icmp "eq" %33, %9 : i64
llvm.cond_br %36, ^bb3, ^bb19(%35 : i8)
^bb3:
%37 = llvm.icmp "eq" %34, %10 : i64
llvm.cond_br %37, ^bb4, ^bb5
^bb4:
%38 = llvm.load %23 {alignment = 1 : i64} : !llvm.ptr -> f32
%39 = llvm.fpext %38 : f32 to f64
llvm.br ^bb6(%39 : f64)
^bb5:
%40 = llvm.load %23 {alignment = 1 : i64} : !llvm.ptr -> f64
llvm.br ^bb6(%40 : f64)
^bb6(%41: f64):
llvm.store %41, %arg4 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.cond_br %37, ^bb7, ^bb8
^bb7:
llvm.store %11, %23 {alignment = 1 : i64} : f32, !llvm.ptr
llvm.br ^bb19(%35 : i8)
^bb8:
llvm.store %0, %23 {alignment = 1 : i64} : f64, !llvm.ptr
llvm.br ^bb19(%35 : i8)
^bb9:
%42 = llvm.and %arg3, %12 : i32
%43 = llvm.icmp "eq" %42, %2 : i32
llvm.cond_br %43, ^bb10, ^bb14
^bb10:
llvm.call fastcc tail @__cotan_tags.lift(%arg0, %23, %arg3) : (!llvm.ptr, !llvm.ptr, i32) -> ()
%44 = llvm.ptrtoint %23 : !llvm.ptr to i64
%45 = llvm.lshr %44, %10 : i64
%46 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.and %45, %13 : i64
%48 = llvm.getelementptr inbounds|nuw %46[%47] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%50 = llvm.icmp "eq" %49, %14 : !llvm.ptr
llvm.cond_br %50, ^bb12, ^bb11
^bb11:
%51 = llvm.getelementptr inbounds|nuw %49[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> i64
%53 = llvm.icmp "eq" %52, %45 : i64
llvm.cond_br %53, ^bb13, ^bb12
^bb12:
%54 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %45) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %54, %48 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb13
^bb13:
%55 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%56 = llvm.getelementptr inbounds|nuw %55[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%58 = llvm.and %44, %16 : i64
%59 = llvm.getelementptr inbounds|nuw %57[%58] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.br ^bb15(%59 : !llvm.ptr)
^bb14:
%60 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.br ^bb15(%60 : !llvm.ptr)
^bb15(%61: !llvm.ptr):
%62 = llvm.getelementptr inbounds|nuw %61[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.load %62 {alignment = 4 : i64} : !llvm.ptr -> i8
%64 = llvm.getelementptr inbounds|nuw %61[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%65 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.store %65, %arg4 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %3, %62 {alignment = 4 : i64} : i8, !llvm.ptr
llvm.store %0, %64 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.cond_br %43, ^bb16, ^bb19(%63 : i8)
^bb16:
%66 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> i8
%67 = llvm.zext %66 : i8 to i32
%68 = llvm.and %67, %5 : i32
%69 = llvm.icmp "ne" %68, %18 : i32
%70 = llvm.and %67, %19 : i32
%71 = llvm.icmp "eq" %70, %2 : i32
%72 = llvm.and %69, %71 : i1
llvm.cond_br %72, ^bb17, ^bb18
^bb17:
llvm.store %20, %61 {alignment = 8 : i64} : i8, !llvm.ptr
%73 = llvm.getelementptr inbounds|nuw %61[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %3, %73 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb18
^bb18:
%74 = llvm.getelementptr inbounds|nuw %61[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%75 = llvm.load %74 {alignment = 1 : i64} : !llvm.ptr -> i8
%76 = llvm.getelementptr inbounds|nuw %61[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %75, %76 {alignment = 2 : i64} : i8, !llvm.ptr
llvm.store %75, %23 {alignment = 1 : i64} : i8, !llvm.ptr
%77 = llvm.getelementptr inbounds|nuw %61[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %3, %77 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb19(%63 : i8)
^bb19(%78: i8):
llvm.return %78 : i8
}
llvm.func internal unnamed_addr fastcc @__cotan_tags.give_byte(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i32, %arg4: i8 {llvm.zeroext}, %arg5: f64) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(0 : i8) : i8
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(false) : i1
%3 = llvm.mlir.constant(4 : i32) : i32
%4 = llvm.mlir.constant(0 : i32) : i32
%5 = llvm.mlir.constant(2 : i32) : i32
%6 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%7 = llvm.mlir.constant(56 : i32) : i32
%8 = llvm.mlir.constant(8 : i32) : i32
%9 = llvm.mlir.constant(3 : i64) : i64
%10 = llvm.mlir.constant(7 : i64) : i64
%11 = llvm.mlir.constant(564 : i64) : i64
%12 = llvm.mlir.constant(1 : i32) : i32
%13 = llvm.mlir.constant(16 : i64) : i64
%14 = llvm.mlir.constant(56 : i8) : i8
%15 = llvm.mlir.constant(4 : i64) : i64
%16 = llvm.mlir.constant(true) : i1
%17 = llvm.mlir.constant(120 : i8) : i8
%18 = llvm.mlir.constant(24 : i8) : i8
%19 = llvm.mlir.constant(8 : i64) : i64
%20 = llvm.mlir.constant(2 : i64) : i64
%21 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.icmp "ne" %arg4, %0 : i8
%23 = llvm.icmp "ne" %arg1, %1 : !llvm.ptr
%24 = llvm.select %22, %23, %2 : i1, i1
%25 = llvm.and %arg3, %3 : i32
%26 = llvm.icmp "eq" %25, %4 : i32
%27 = llvm.select %24, %26, %2 : i1, i1
llvm.cond_br %27, ^bb1, ^bb23
^bb1:
%28 = llvm.and %arg3, %5 : i32
%29 = llvm.icmp "eq" %28, %4 : i32
llvm.cond_br %29, ^bb6, ^bb2
^bb2:
%30 = llvm.fcmp "une" %arg5, %6 : f64
llvm.cond_br %30, ^bb3, ^bb23
^bb3:
%31 = llvm.and %arg3, %7 : i32
%32 = llvm.zext nneg %31 : i32 to i64
%33 = llvm.ptrtoint %21 : !llvm.ptr to i64
%34 = llvm.icmp "eq" %31, %8 : i32
%35 = llvm.select %34, %9, %10 : i1, i64
%36 = llvm.and %35, %33 : i64
%37 = llvm.or disjoint %36, %32 : i64
%38 = llvm.trunc %37 overflow<nsw, nuw> : i64 to i8
%39 = llvm.icmp "eq" %arg4, %38 : i8
llvm.cond_br %39, ^bb5, ^bb4
^bb4:
%40 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 4 : i64} : !llvm.ptr -> i32
%42 = llvm.or %41, %5 : i32
llvm.store %42, %40 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb23
^bb5:
%43 = llvm.zext nneg %arg4 : i8 to i32
llvm.call tail @__cotan_tags_sum(%21, %43, %arg5) : (!llvm.ptr {llvm.nonnull}, i32, f64) -> ()
llvm.br ^bb23
^bb6:
%44 = llvm.and %arg3, %12 : i32
%45 = llvm.icmp "ne" %44, %4 : i32
llvm.cond_br %45, ^bb7, ^bb8
^bb7:
%46 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%47 = llvm.getelementptr inbounds|nuw %46[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb9(%48 : !llvm.ptr)
^bb8:
%49 = llvm.call fastcc tail @__cotan_tags.current(%arg0, %21, %arg3) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, i32) -> !llvm.ptr
llvm.br ^bb9(%49 : !llvm.ptr)
^bb9(%50: !llvm.ptr):
%51 = llvm.fcmp "une" %arg5, %6 : f64
%52 = llvm.select %45, %51, %2 : i1, i1
llvm.cond_br %52, ^bb10, ^bb12
^bb10:
%53 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> i8
%54 = llvm.and %53, %14 : i8
%55 = llvm.icmp "eq" %54, %14 : i8
llvm.cond_br %55, ^bb11, ^bb12
^bb11:
%56 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.load %56 {alignment = 4 : i64} : !llvm.ptr -> i32
%58 = llvm.or %57, %12 : i32
llvm.store %58, %56 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb12
^bb12:
llvm.cond_br %45, ^bb15(%2 : i1), ^bb13
^bb13:
%59 = llvm.getelementptr inbounds|nuw %50[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 4 : i64} : !llvm.ptr -> i8
%61 = llvm.icmp "eq" %60, %0 : i8
llvm.cond_br %61, ^bb14, ^bb15(%16 : i1)
^bb14:
%62 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> i8
%63 = llvm.and %62, %17 : i8
%64 = llvm.icmp "ne" %63, %18 : i8
llvm.br ^bb15(%64 : i1)
^bb15(%65: i1):
llvm.cond_br %65, ^bb16, ^bb17
^bb16:
llvm.call fastcc tail @__cotan_tags.lift(%arg0, %21, %arg3) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, i32) -> ()
llvm.br ^bb17
^bb17:
%66 = llvm.getelementptr inbounds|nuw %50[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%67 = llvm.load %66 {alignment = 4 : i64} : !llvm.ptr -> i8
%68 = llvm.icmp "eq" %67, %0 : i8
%69 = llvm.icmp "eq" %67, %arg4 : i8
%70 = llvm.or %68, %69 : i1
llvm.cond_br %70, ^bb19, ^bb18
^bb18:
%71 = llvm.zext %51 : i1 to i32
%72 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%73 = llvm.load %72 {alignment = 4 : i64} : !llvm.ptr -> i32
%74 = llvm.or %73, %71 : i32
llvm.store %74, %72 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb23
^bb19:
llvm.store %arg4, %66 {alignment = 4 : i64} : i8, !llvm.ptr
%75 = llvm.getelementptr inbounds|nuw %50[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%76 = llvm.load %75 {alignment = 8 : i64} : !llvm.ptr -> f64
%77 = llvm.fadd %arg5, %76 : f64
llvm.store %77, %75 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.cond_br %65, ^bb20, ^bb21
^bb20:
%78 = llvm.getelementptr inbounds|nuw %50[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %0, %78 {alignment = 2 : i64} : i8, !llvm.ptr
llvm.store %0, %21 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb21
^bb21:
llvm.cond_br %45, ^bb23, ^bb22
^bb22:
llvm.call fastcc tail @__cotan_tags.settle(%arg0, %21) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb23
^bb23:
llvm.return
}
llvm.func internal @__cotan_tags_take(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64) -> f64 attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(568 : i64) : i64
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(7 : i64) : i64
%6 = llvm.mlir.constant(0 : i64) : i64
%7 = llvm.mlir.constant(false) : i1
%8 = llvm.mlir.constant(8 : i64) : i64
%9 = llvm.mlir.constant(63 : i64) : i64
%10 = llvm.mlir.constant(248 : i64) : i64
%11 = llvm.mlir.constant(4 : i64) : i64
%12 = llvm.mlir.constant(3 : i64) : i64
%13 = llvm.mlir.constant(56 : i32) : i32
%14 = llvm.mlir.constant(40 : i32) : i32
%15 = llvm.mlir.constant(6 : i32) : i32
%16 = llvm.mlir.constant(1 : i64) : i64
%17 = llvm.mlir.constant(1663540288323457296 : i64) : i64
%18 = llvm.mlir.constant(true) : i1
%19 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%20 = llvm.mlir.constant(32 : i8) : i8
%21 = llvm.mlir.constant(8 : i32) : i32
%22 = llvm.mlir.constant(16 : i32) : i32
%23 = llvm.mlir.constant(564 : i64) : i64
%24 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb1
^bb1:
%26 = llvm.atomicrmw xchg %25, %0 acquire {alignment = 8 : i64} : !llvm.ptr, i32
%27 = llvm.icmp "eq" %26, %2 : i32
llvm.cond_br %27, ^bb2, ^bb1
^bb2:
%28 = llvm.icmp "eq" %arg4, %3 : i64
llvm.cond_br %28, ^bb3, ^bb13(%4 : !llvm.ptr)
^bb3:
%29 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.and %arg3, %5 : i64
%31 = llvm.icmp "eq" %30, %6 : i64
%32 = llvm.ptrtoint %29 : !llvm.ptr to i64
%33 = llvm.and %32, %5 : i64
%34 = llvm.icmp "eq" %33, %6 : i64
%35 = llvm.select %31, %34, %7 : i1, i1
llvm.cond_br %35, ^bb4, ^bb13(%4 : !llvm.ptr)
^bb4:
%36 = llvm.lshr %32, %8 : i64
%37 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.and %36, %9 : i64
%39 = llvm.getelementptr inbounds|nuw %37[%38] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%41 = llvm.icmp "eq" %40, %4 : !llvm.ptr
llvm.cond_br %41, ^bb6, ^bb5
^bb5:
%42 = llvm.getelementptr inbounds|nuw %40[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
%44 = llvm.icmp "eq" %43, %36 : i64
llvm.cond_br %44, ^bb7, ^bb6
^bb6:
%45 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %36) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %45, %39 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb7
^bb7:
%46 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%47 = llvm.getelementptr inbounds|nuw %46[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%49 = llvm.and %32, %10 : i64
%50 = llvm.getelementptr inbounds|nuw %48[%49] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.br ^bb8(%6, %6, %6 : i64, i64, i64)
^bb8(%51: i64, %52: i64, %53: i64):
%54 = llvm.getelementptr inbounds|nuw %50[%51] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%55 = llvm.getelementptr inbounds|nuw %54[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 4 : i64} : !llvm.ptr -> i8
%57 = llvm.zext %56 : i8 to i64
%58 = llvm.shl %51, %12 overflow<nsw, nuw> : i64
%59 = llvm.shl %57, %58 overflow<nuw> : i64
%60 = llvm.or %59, %53 : i64
%61 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> i8
%62 = llvm.zext %61 : i8 to i32
%63 = llvm.and %62, %13 : i32
%64 = llvm.icmp "eq" %63, %14 : i32
%65 = llvm.lshr %62, %15 : i32
%66 = llvm.and %65, %0 : i32
%67 = llvm.select %64, %0, %66 : i1, i32
%68 = llvm.zext nneg %67 : i32 to i64
%69 = llvm.or %52, %68 : i64
%70 = llvm.add %51, %16 overflow<nsw, nuw> : i64
%71 = llvm.icmp "eq" %70, %8 : i64
llvm.cond_br %71, ^bb9, ^bb8(%70, %69, %60 : i64, i64, i64)
^bb9:
%72 = llvm.load %29 {alignment = 1 : i64} : !llvm.ptr -> i64
%73 = llvm.icmp "eq" %69, %6 : i64
llvm.cond_br %73, ^bb10, ^bb13(%4 : !llvm.ptr)
^bb10:
%74 = llvm.icmp "eq" %60, %17 : i64
llvm.cond_br %74, ^bb12, ^bb11
^bb11:
%75 = llvm.icmp "ne" %60, %6 : i64
%76 = llvm.icmp "ne" %72, %6 : i64
%77 = llvm.select %75, %18, %76 : i1, i1
llvm.cond_br %77, ^bb13(%4 : !llvm.ptr), ^bb12
^bb12:
llvm.br ^bb13(%50 : !llvm.ptr)
^bb13(%78: !llvm.ptr):
%79 = llvm.icmp "eq" %78, %4 : !llvm.ptr
llvm.cond_br %79, ^bb16(%19 : f64), ^bb14
^bb14:
%80 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%81 = llvm.load %80 {alignment = 1 : i64} : !llvm.ptr -> f64
llvm.store %19, %80 {alignment = 1 : i64} : f64, !llvm.ptr
llvm.br ^bb15(%6 : i64)
^bb15(%82: i64):
%83 = llvm.getelementptr inbounds|nuw %78[%82] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.store %20, %83 {alignment = 8 : i64} : i8, !llvm.ptr
%84 = llvm.getelementptr inbounds|nuw %83[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%85 = llvm.add %82, %16 overflow<nsw, nuw> : i64
%86 = llvm.icmp "eq" %85, %8 : i64
llvm.store %2, %84 {alignment = 1 : i64} : i32, !llvm.ptr
llvm.cond_br %86, ^bb16(%81 : f64), ^bb15(%85 : i64)
^bb16(%87: f64):
llvm.cond_br %79, ^bb17, ^bb22(%87 : f64)
^bb17:
%88 = llvm.trunc %arg4 : i64 to i32
%89 = llvm.and %88, %13 : i32
%90 = llvm.icmp "eq" %89, %21 : i32
%91 = llvm.select %90, %11, %8 : i1, i64
%92 = llvm.trunc %arg3 : i64 to i32
%93 = llvm.icmp "eq" %89, %22 : i32
%94 = llvm.or %90, %93 : i1
%95 = llvm.getelementptr inbounds|nuw %arg0[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb18(%87, %6 : f64, i64)
^bb18(%96: f64, %97: i64):
%98 = llvm.add %97, %arg2 : i64
%99 = llvm.call fastcc @__cotan_tags.take_byte(%arg0, %arg1, %98, %92, %24) : (!llvm.ptr, !llvm.ptr, i64, i32, !llvm.ptr) -> (i8 {llvm.zeroext})
%100 = llvm.icmp "eq" %97, %6 : i64
%101 = llvm.zext %99 : i8 to i64
%102 = llvm.icmp "eq" %arg4, %101 : i64
%103 = llvm.select %100, %102, %7 : i1, i1
%104 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.cond_br %103, ^bb21(%104 : f64), ^bb19
^bb19:
%105 = llvm.fcmp "une" %104, %19 : f64
%106 = llvm.select %94, %105, %7 : i1, i1
llvm.cond_br %106, ^bb20, ^bb21(%96 : f64)
^bb20:
%107 = llvm.load %95 {alignment = 4 : i64} : !llvm.ptr -> i32
%108 = llvm.or %107, %0 : i32
llvm.store %108, %95 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb21(%96 : f64)
^bb21(%109: f64):
%110 = llvm.add %97, %16 overflow<nsw, nuw> : i64
%111 = llvm.icmp "eq" %110, %91 : i64
llvm.cond_br %111, ^bb22(%109 : f64), ^bb18(%109, %110 : f64, i64)
^bb22(%112: f64):
llvm.store %2, %25 atomic release {alignment = 8 : i64} : i32, !llvm.ptr
llvm.return %112 : f64
}
llvm.func internal @__cotan_tags_add(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: f64) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%1 = llvm.mlir.constant(568 : i64) : i64
%2 = llvm.mlir.constant(1 : i32) : i32
%3 = llvm.mlir.constant(0 : i32) : i32
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(7 : i64) : i64
%7 = llvm.mlir.constant(0 : i64) : i64
%8 = llvm.mlir.constant(false) : i1
%9 = llvm.mlir.constant(8 : i64) : i64
%10 = llvm.mlir.constant(63 : i64) : i64
%11 = llvm.mlir.constant(248 : i64) : i64
%12 = llvm.mlir.constant(4 : i64) : i64
%13 = llvm.mlir.constant(3 : i64) : i64
%14 = llvm.mlir.constant(56 : i32) : i32
%15 = llvm.mlir.constant(40 : i32) : i32
%16 = llvm.mlir.constant(6 : i32) : i32
%17 = llvm.mlir.constant(1 : i64) : i64
%18 = llvm.mlir.constant(1663540288323457296 : i64) : i64
%19 = llvm.mlir.constant(true) : i1
%20 = llvm.mlir.constant(16 : i8) : i8
%21 = llvm.mlir.constant(0 : i8) : i8
%22 = llvm.mlir.constant(32 : i8) : i8
%23 = llvm.mlir.constant(56 : i64) : i64
%24 = llvm.fcmp "oeq" %arg5, %0 : f64
llvm.cond_br %24, ^bb20, ^bb1
^bb1:
%25 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2
^bb2:
%26 = llvm.atomicrmw xchg %25, %2 acquire {alignment = 8 : i64} : !llvm.ptr, i32
%27 = llvm.icmp "eq" %26, %3 : i32
llvm.cond_br %27, ^bb3, ^bb2
^bb3:
%28 = llvm.icmp "eq" %arg4, %4 : i64
llvm.cond_br %28, ^bb4, ^bb14(%5 : !llvm.ptr)
^bb4:
%29 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.and %arg3, %6 : i64
%31 = llvm.icmp "eq" %30, %7 : i64
%32 = llvm.ptrtoint %29 : !llvm.ptr to i64
%33 = llvm.and %32, %6 : i64
%34 = llvm.icmp "eq" %33, %7 : i64
%35 = llvm.select %31, %34, %8 : i1, i1
llvm.cond_br %35, ^bb5, ^bb14(%5 : !llvm.ptr)
^bb5:
%36 = llvm.lshr %32, %9 : i64
%37 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.and %36, %10 : i64
%39 = llvm.getelementptr inbounds|nuw %37[%38] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%41 = llvm.icmp "eq" %40, %5 : !llvm.ptr
llvm.cond_br %41, ^bb7, ^bb6
^bb6:
%42 = llvm.getelementptr inbounds|nuw %40[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
%44 = llvm.icmp "eq" %43, %36 : i64
llvm.cond_br %44, ^bb8, ^bb7
^bb7:
%45 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %36) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %45, %39 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb8
^bb8:
%46 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%47 = llvm.getelementptr inbounds|nuw %46[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%49 = llvm.and %32, %11 : i64
%50 = llvm.getelementptr inbounds|nuw %48[%49] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.br ^bb9(%7, %7, %7 : i64, i64, i64)
^bb9(%51: i64, %52: i64, %53: i64):
%54 = llvm.getelementptr inbounds|nuw %50[%51] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%55 = llvm.getelementptr inbounds|nuw %54[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 4 : i64} : !llvm.ptr -> i8
%57 = llvm.zext %56 : i8 to i64
%58 = llvm.shl %51, %13 overflow<nsw, nuw> : i64
%59 = llvm.shl %57, %58 overflow<nuw> : i64
%60 = llvm.or %59, %53 : i64
%61 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> i8
%62 = llvm.zext %61 : i8 to i32
%63 = llvm.and %62, %14 : i32
%64 = llvm.icmp "eq" %63, %15 : i32
%65 = llvm.lshr %62, %16 : i32
%66 = llvm.and %65, %2 : i32
%67 = llvm.select %64, %2, %66 : i1, i32
%68 = llvm.zext nneg %67 : i32 to i64
%69 = llvm.or %52, %68 : i64
%70 = llvm.add %51, %17 overflow<nsw, nuw> : i64
%71 = llvm.icmp "eq" %70, %9 : i64
llvm.cond_br %71, ^bb10, ^bb9(%70, %69, %60 : i64, i64, i64)
^bb10:
%72 = llvm.load %29 {alignment = 1 : i64} : !llvm.ptr -> i64
%73 = llvm.icmp "eq" %69, %7 : i64
llvm.cond_br %73, ^bb11, ^bb14(%5 : !llvm.ptr)
^bb11:
%74 = llvm.icmp "eq" %60, %18 : i64
llvm.cond_br %74, ^bb13, ^bb12
^bb12:
%75 = llvm.icmp "ne" %60, %7 : i64
%76 = llvm.icmp "ne" %72, %7 : i64
%77 = llvm.select %75, %19, %76 : i1, i1
llvm.cond_br %77, ^bb14(%5 : !llvm.ptr), ^bb13
^bb13:
llvm.br ^bb14(%50 : !llvm.ptr)
^bb14(%78: !llvm.ptr):
%79 = llvm.icmp "eq" %78, %5 : !llvm.ptr
llvm.cond_br %79, ^bb17, ^bb15
^bb15:
%80 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%81 = llvm.load %80 {alignment = 1 : i64} : !llvm.ptr -> f64
%82 = llvm.fadd %arg5, %81 : f64
llvm.store %82, %80 {alignment = 1 : i64} : f64, !llvm.ptr
llvm.br ^bb16(%7 : i64)
^bb16(%83: i64):
%84 = llvm.trunc %83 overflow<nsw, nuw> : i64 to i8
%85 = llvm.or disjoint %84, %20 : i8
%86 = llvm.getelementptr inbounds|nuw %78[%83] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%87 = llvm.getelementptr inbounds|nuw %86[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %85, %87 {alignment = 4 : i64} : i8, !llvm.ptr
%88 = llvm.load %86 {alignment = 8 : i64} : !llvm.ptr -> i8
%89 = llvm.icmp "eq" %88, %21 : i8
%90 = llvm.select %89, %22, %88 : i1, i8
llvm.store %90, %86 {alignment = 8 : i64} : i8, !llvm.ptr
%91 = llvm.add %83, %17 overflow<nsw, nuw> : i64
%92 = llvm.icmp "eq" %91, %9 : i64
llvm.cond_br %92, ^bb19, ^bb16(%91 : i64)
^bb17:
%93 = llvm.and %arg4, %23 : i64
%94 = llvm.icmp "eq" %93, %9 : i64
%95 = llvm.select %94, %12, %9 : i1, i64
%96 = llvm.trunc %arg3 : i64 to i32
llvm.br ^bb18(%7 : i64)
^bb18(%97: i64):
%98 = llvm.add %97, %arg2 : i64
%99 = llvm.or %97, %arg4 : i64
%100 = llvm.trunc %99 : i64 to i8
%101 = llvm.icmp "eq" %97, %7 : i64
%102 = llvm.select %101, %arg5, %0 : i1, f64
llvm.call fastcc tail @__cotan_tags.give_byte(%arg0, %arg1, %98, %96, %100, %102) : (!llvm.ptr, !llvm.ptr, i64, i32, i8 {llvm.zeroext}, f64) -> ()
%103 = llvm.add %97, %17 overflow<nsw, nuw> : i64
%104 = llvm.icmp "eq" %103, %95 : i64
llvm.cond_br %104, ^bb19, ^bb18(%103 : i64)
^bb19:
llvm.store %3, %25 atomic release {alignment = 8 : i64} : i32, !llvm.ptr
llvm.br ^bb20
^bb20:
llvm.return
}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_inline, no_unwind}
llvm.func @cotan_error(!llvm.ptr) attributes {no_inline, no_unwind}
llvm.func @exit(i32) attributes {no_inline, no_unwind}
llvm.func internal unnamed_addr fastcc @__cotan_tags.current(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32) -> !llvm.ptr attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(63 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(255 : i64) : i64
%5 = llvm.mlir.constant(7 : i64) : i64
%6 = llvm.mlir.constant(512 : i32) : i32
%7 = llvm.mlir.constant(0 : i32) : i32
%8 = llvm.mlir.constant(0 : i64) : i64
%9 = llvm.mlir.constant(0 : i8) : i8
%10 = llvm.mlir.constant(2 : i64) : i64
%11 = llvm.mlir.constant(4 : i64) : i64
%12 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%13 = llvm.lshr %12, %0 : i64
%14 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.and %13, %1 : i64
%16 = llvm.getelementptr inbounds|nuw %14[%15] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.icmp "eq" %17, %2 : !llvm.ptr
llvm.cond_br %18, ^bb2, ^bb1
^bb1:
%19 = llvm.getelementptr inbounds|nuw %17[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.icmp "eq" %20, %13 : i64
llvm.cond_br %21, ^bb3, ^bb2
^bb2:
%22 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %13) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %22, %16 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb3
^bb3:
%23 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%24 = llvm.getelementptr inbounds|nuw %23[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%26 = llvm.and %12, %4 : i64
%27 = llvm.getelementptr inbounds|nuw %25[%26] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%28 = llvm.and %12, %5 : i64
%29 = llvm.and %arg2, %6 : i32
%30 = llvm.icmp "eq" %29, %7 : i32
llvm.cond_br %30, ^bb4, ^bb9
^bb4:
%31 = llvm.icmp "eq" %28, %8 : i64
llvm.cond_br %31, ^bb8, ^bb5
^bb5:
%32 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i8
%33 = llvm.icmp "eq" %32, %9 : i8
llvm.cond_br %33, ^bb8, ^bb6
^bb6:
%34 = llvm.load %arg1 {alignment = 1 : i64} : !llvm.ptr -> i8
%35 = llvm.getelementptr inbounds|nuw %27[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.load %35 {alignment = 2 : i64} : !llvm.ptr -> i8
%37 = llvm.icmp "eq" %36, %34 : i8
llvm.cond_br %37, ^bb9, ^bb7
^bb7:
%38 = llvm.getelementptr inbounds|nuw %27[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.load %38 {alignment = 4 : i64} : !llvm.ptr -> i8
%40 = llvm.icmp "eq" %39, %9 : i8
llvm.cond_br %40, ^bb8, ^bb9
^bb8:
%41 = llvm.sub %8, %28 overflow<nsw> : i64
%42 = llvm.getelementptr inbounds %27[%41] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%43 = llvm.getelementptr inbounds %arg1[%41] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call fastcc tail @__cotan_tags.drop_if_overwritten(%42, %43) : (!llvm.ptr, !llvm.ptr) -> ()
llvm.br ^bb9
^bb9:
%44 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i8
%45 = llvm.icmp "eq" %44, %9 : i8
llvm.cond_br %45, ^bb12, ^bb10
^bb10:
%46 = llvm.load %arg1 {alignment = 1 : i64} : !llvm.ptr -> i8
%47 = llvm.getelementptr inbounds|nuw %27[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 2 : i64} : !llvm.ptr -> i8
%49 = llvm.icmp "eq" %48, %46 : i8
llvm.cond_br %49, ^bb13, ^bb11
^bb11:
%50 = llvm.getelementptr inbounds|nuw %27[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %50 {alignment = 4 : i64} : !llvm.ptr -> i8
%52 = llvm.icmp "eq" %51, %9 : i8
llvm.cond_br %52, ^bb12, ^bb13
^bb12:
%53 = llvm.call fastcc tail @__cotan_tags.judge(%27, %arg1, %arg2) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i32) -> !llvm.ptr
llvm.br ^bb13
^bb13:
llvm.return %27 : !llvm.ptr
}
llvm.func internal unnamed_addr fastcc @__cotan_tags.drop_if_overwritten(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.readonly}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(0 : i8) : i8
%2 = llvm.mlir.constant(4 : i64) : i64
%3 = llvm.mlir.constant(2 : i64) : i64
%4 = llvm.mlir.constant(1 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(56 : i8) : i8
%7 = llvm.mlir.constant(33 : i8) : i8
llvm.br ^bb2(%0, %1 : i64, i8)
^bb1:
%8 = llvm.icmp "eq" %24, %1 : i8
llvm.cond_br %8, ^bb10, ^bb6(%0 : i64)
^bb2(%9: i64, %10: i8):
%11 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> i8
%13 = llvm.icmp "eq" %12, %1 : i8
llvm.cond_br %13, ^bb5(%10 : i8), ^bb3
^bb3:
%14 = llvm.getelementptr inbounds|nuw %11[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 4 : i64} : !llvm.ptr -> i8
%16 = llvm.icmp "eq" %15, %1 : i8
llvm.cond_br %16, ^bb4, ^bb5(%10 : i8)
^bb4:
%17 = llvm.getelementptr inbounds|nuw %11[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 2 : i64} : !llvm.ptr -> i8
%19 = llvm.getelementptr inbounds|nuw %arg1[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 1 : i64} : !llvm.ptr -> i8
%21 = llvm.icmp "ne" %18, %20 : i8
%22 = llvm.zext %21 : i1 to i8
%23 = llvm.or %10, %22 : i8
llvm.br ^bb5(%23 : i8)
^bb5(%24: i8):
%25 = llvm.add %9, %4 overflow<nsw, nuw> : i64
%26 = llvm.icmp "eq" %25, %5 : i64
llvm.cond_br %26, ^bb1, ^bb2(%25, %24 : i64, i8)
^bb6(%27: i64):
%28 = llvm.getelementptr inbounds|nuw %arg0[%27] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i8
%30 = llvm.and %29, %6 : i8
%31 = llvm.icmp "ult" %30, %7 : i8
llvm.cond_br %31, ^bb7, ^bb9
^bb7:
%32 = llvm.getelementptr inbounds|nuw %28[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 4 : i64} : !llvm.ptr -> i8
%34 = llvm.icmp "eq" %33, %1 : i8
llvm.cond_br %34, ^bb8, ^bb9
^bb8:
llvm.store %1, %28 {alignment = 8 : i64} : i8, !llvm.ptr
llvm.br ^bb9
^bb9:
%35 = llvm.add %27, %4 overflow<nsw, nuw> : i64
%36 = llvm.icmp "eq" %35, %5 : i64
llvm.cond_br %36, ^bb10, ^bb6(%35 : i64)
^bb10:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_tags.judge(%arg0: !llvm.ptr {llvm.returned}, %arg1: !llvm.ptr, %arg2: i32) -> !llvm.ptr attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(7 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(3 : i64) : i64
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.constant(8 : i32) : i32
%6 = llvm.mlir.constant(0 : i32) : i32
%7 = llvm.mlir.constant(4286578688 : i64) : i64
%8 = llvm.mlir.constant(256 : i32) : i32
%9 = llvm.mlir.constant(281474976710655 : i64) : i64
%10 = llvm.mlir.constant(true) : i1
%11 = llvm.mlir.constant(1099511627775 : i64) : i64
%12 = llvm.mlir.constant(64 : i8) : i8
%13 = llvm.mlir.constant(-128 : i8) : i8
%14 = llvm.mlir.constant(4503599627370496 : i64) : i64
%15 = llvm.mlir.constant(16 : i32) : i32
%16 = llvm.mlir.constant(0 : i8) : i8
%17 = llvm.mlir.constant(512 : i32) : i32
%18 = llvm.mlir.constant(24 : i64) : i64
%19 = llvm.mlir.constant(false) : i1
%20 = llvm.mlir.constant(40 : i64) : i64
%21 = llvm.mlir.constant(32 : i64) : i64
%22 = llvm.mlir.constant(2 : i64) : i64
%23 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%24 = llvm.and %23, %0 : i64
%25 = llvm.sub %1, %24 overflow<nsw> : i64
%26 = llvm.getelementptr inbounds %arg1[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%1, %1 : i64, i64)
^bb1:
%27 = llvm.and %arg2, %5 : i32
%28 = llvm.icmp "eq" %27, %6 : i32
%29 = llvm.and %58, %7 : i64
%30 = llvm.icmp "eq" %29, %1 : i64
%31 = llvm.and %arg2, %8 : i32
%32 = llvm.icmp "eq" %31, %6 : i32
%33 = llvm.icmp "ugt" %58, %9 : i64
%34 = llvm.select %32, %10, %33 : i1, i1
%35 = llvm.icmp "ugt" %58, %11 : i64
%36 = llvm.select %35, %12, %13 : i1, i8
%37 = llvm.icmp "ult" %58, %14 : i64
%38 = llvm.and %arg2, %15 : i32
%39 = llvm.icmp "eq" %38, %6 : i32
%40 = llvm.select %37, %10, %39 : i1, i1
%41 = llvm.select %40, %12, %16 : i1, i8
%42 = llvm.icmp "ult" %58, %14 : i64
%43 = llvm.select %42, %12, %16 : i1, i8
%44 = llvm.icmp "ult" %58, %14 : i64
%45 = llvm.select %44, %12, %16 : i1, i8
%46 = llvm.and %arg2, %17 : i32
%47 = llvm.icmp "ne" %46, %6 : i32
%48 = llvm.icmp "ne" %58, %1 : i64
%49 = llvm.select %28, %43, %41 : i1, i8
%50 = llvm.select %34, %16, %36 : i1, i8
llvm.br ^bb3(%1 : i64)
^bb2(%51: i64, %52: i64):
%53 = llvm.getelementptr inbounds|nuw %26[%52] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.load %53 {alignment = 1 : i64} : !llvm.ptr -> i8
%55 = llvm.zext %54 : i8 to i64
%56 = llvm.shl %52, %2 overflow<nsw, nuw> : i64
%57 = llvm.shl %55, %56 overflow<nuw> : i64
%58 = llvm.or %57, %51 : i64
%59 = llvm.add %52, %3 overflow<nsw, nuw> : i64
%60 = llvm.icmp "eq" %59, %4 : i64
llvm.cond_br %60, ^bb1, ^bb2(%58, %59 : i64, i64)
^bb3(%61: i64):
%62 = llvm.sub %61, %24 overflow<nsw> : i64
%63 = llvm.mul %62, %18 : i64
%64 = llvm.getelementptr inbounds %arg0[%63] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%65 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> i8
%66 = llvm.icmp "eq" %65, %16 : i8
%67 = llvm.icmp "eq" %63, %1 : i64
%68 = llvm.or %67, %66 : i1
llvm.cond_br %68, ^bb4, ^bb10
^bb4:
%69 = llvm.icmp "ugt" %61, %2 : i64
%70 = llvm.select %69, %10, %28 : i1, i1
%71 = llvm.select %70, %10, %30 : i1, i1
%72 = llvm.select %69, %45, %49 : i1, i8
%73 = llvm.select %71, %72, %50 : i1, i8
llvm.cond_br %47, ^bb6, ^bb5
^bb5:
%74 = llvm.getelementptr inbounds|nuw %26[%61] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%75 = llvm.load %74 {alignment = 1 : i64} : !llvm.ptr -> i8
%76 = llvm.icmp "eq" %75, %16 : i8
%77 = llvm.select %76, %16, %73 : i1, i8
%78 = llvm.zext %77 : i8 to i64
%79 = llvm.or disjoint %61, %78 : i64
%80 = llvm.or disjoint %79, %18 : i64
llvm.br ^bb7(%80 : i64)
^bb6:
%81 = llvm.icmp "ne" %73, %16 : i8
%82 = llvm.select %48, %81, %19 : i1, i1
%83 = llvm.select %82, %20, %21 : i1, i64
llvm.br ^bb7(%83 : i64)
^bb7(%84: i64):
%85 = llvm.trunc %84 overflow<nuw> : i64 to i8
llvm.store %85, %64 {alignment = 8 : i64} : i8, !llvm.ptr
%86 = llvm.getelementptr inbounds|nuw %26[%61] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%87 = llvm.load %86 {alignment = 1 : i64} : !llvm.ptr -> i8
%88 = llvm.getelementptr inbounds|nuw %64[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %87, %88 {alignment = 2 : i64} : i8, !llvm.ptr
%89 = llvm.getelementptr inbounds|nuw %64[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %87, %89 {alignment = 1 : i64} : i8, !llvm.ptr
%90 = llvm.and %73, %12 : i8
%91 = llvm.icmp "ne" %90, %16 : i8
%92 = llvm.or %47, %91 : i1
llvm.cond_br %92, ^bb9(%16 : i8), ^bb8
^bb8:
%93 = llvm.load %86 {alignment = 1 : i64} : !llvm.ptr -> i8
llvm.br ^bb9(%93 : i8)
^bb9(%94: i8):
%95 = llvm.getelementptr inbounds|nuw %64[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %94, %95 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb10
^bb10:
%96 = llvm.add %61, %3 overflow<nsw, nuw> : i64
%97 = llvm.icmp "eq" %96, %4 : i64
llvm.cond_br %97, ^bb11, ^bb3(%96 : i64)
^bb11:
llvm.return %arg0 : !llvm.ptr
}
llvm.func internal unnamed_addr fastcc @__cotan_tags.page_for(%arg0: !llvm.ptr, %arg1: i64 {llvm.range = #llvm.constant_range<i64, 0, 72057594037927936>}) -> (!llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(536 : i64) : i64
%1 = llvm.mlir.constant(72057594037927935 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(544 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.constant(2 : i64) : i64
%7 = llvm.mlir.constant(0 : i64) : i64
%8 = llvm.mlir.constant(-1 : i64) : i64
%9 = llvm.mlir.constant(24 : i64) : i64
%10 = llvm.mlir.constant(256 : i64) : i64
%11 = llvm.mlir.constant(16 : i64) : i64
%12 = llvm.mlir.addressof @__cotan_tags.str : !llvm.ptr
%13 = llvm.mlir.constant(1 : i32) : i32
%14 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%17 = llvm.add %16, %1 : i64
%18 = llvm.and %17, %arg1 : i64
%19 = llvm.getelementptr inbounds|nuw %14[%18] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
llvm.br ^bb1(%19 : !llvm.ptr)
^bb1(%20: !llvm.ptr):
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%22 = llvm.icmp "eq" %21, %2 : !llvm.ptr
llvm.cond_br %22, ^bb3(%2 : !llvm.ptr), ^bb2
^bb2:
%23 = llvm.getelementptr inbounds|nuw %21[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%25 = llvm.icmp "eq" %24, %arg1 : i64
llvm.cond_br %25, ^bb3(%21 : !llvm.ptr), ^bb1(%21 : !llvm.ptr)
^bb3(%26: !llvm.ptr):
%27 = llvm.icmp "eq" %26, %2 : !llvm.ptr
llvm.cond_br %27, ^bb4, ^bb17(%26 : !llvm.ptr)
^bb4:
%28 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%30 = llvm.add %29, %5 : i64
llvm.store %30, %28 {alignment = 8 : i64} : i64, !llvm.ptr
%31 = llvm.icmp "ugt" %30, %16 : i64
llvm.cond_br %31, ^bb5, ^bb12
^bb5:
%32 = llvm.shl %16, %6 : i64
llvm.store %32, %15 {alignment = 8 : i64} : i64, !llvm.ptr
%33 = llvm.call tail @calloc(%32, %3) {no_inline, no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%34 = llvm.icmp "eq" %33, %2 : !llvm.ptr
llvm.cond_br %34, ^bb6, ^bb7
^bb6:
llvm.call tail @cotan_error(%12) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.call tail @exit(%13) {no_inline, no_unwind} : (i32) -> ()
llvm.unreachable
^bb7:
llvm.store %33, %arg0 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%35 = llvm.icmp "eq" %16, %7 : i64
llvm.cond_br %35, ^bb11, ^bb8(%7 : i64)
^bb8(%36: i64):
%37 = llvm.getelementptr inbounds|nuw %14[%36] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%39 = llvm.icmp "eq" %38, %2 : !llvm.ptr
llvm.cond_br %39, ^bb10, ^bb9(%38 : !llvm.ptr)
^bb9(%40: !llvm.ptr):
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%42 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%43 = llvm.getelementptr inbounds|nuw %40[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%46 = llvm.add %45, %8 : i64
%47 = llvm.and %46, %44 : i64
%48 = llvm.getelementptr inbounds|nuw %42[%47] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %49, %40 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %40, %48 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%50 = llvm.icmp "eq" %41, %2 : !llvm.ptr
llvm.cond_br %50, ^bb10, ^bb9(%41 : !llvm.ptr)
^bb10:
%51 = llvm.add %36, %5 overflow<nuw> : i64
%52 = llvm.icmp "eq" %51, %16 : i64
llvm.cond_br %52, ^bb11, ^bb8(%51 : i64)
^bb11:
llvm.call tail @free(%14) {no_inline, no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb12
^bb12:
%53 = llvm.call tail @calloc(%5, %9) {no_inline, no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%54 = llvm.icmp "eq" %53, %2 : !llvm.ptr
llvm.cond_br %54, ^bb13, ^bb14
^bb13:
llvm.call tail @cotan_error(%12) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.call tail @exit(%13) {no_inline, no_unwind} : (i32) -> ()
llvm.unreachable
^bb14:
%55 = llvm.getelementptr inbounds|nuw %53[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %55 {alignment = 8 : i64} : i64, !llvm.ptr
%56 = llvm.call tail @calloc(%10, %9) {no_inline, no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%57 = llvm.icmp "eq" %56, %2 : !llvm.ptr
llvm.cond_br %57, ^bb15, ^bb16
^bb15:
llvm.call tail @cotan_error(%12) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.call tail @exit(%13) {no_inline, no_unwind} : (i32) -> ()
llvm.unreachable
^bb16:
%58 = llvm.getelementptr inbounds|nuw %53[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %56, %58 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%59 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%60 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%61 = llvm.add %60, %1 : i64
%62 = llvm.and %61, %arg1 : i64
%63 = llvm.getelementptr inbounds|nuw %59[%62] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%64 = llvm.load %63 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %64, %53 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %53, %63 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb17(%53 : !llvm.ptr)
^bb17(%65: !llvm.ptr):
llvm.return %65 : !llvm.ptr
}
llvm.func internal unnamed_addr fastcc @__cotan_tags.lift(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(63 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(255 : i64) : i64
%5 = llvm.mlir.constant(4 : i64) : i64
%6 = llvm.mlir.constant(0 : i8) : i8
%7 = llvm.mlir.constant(56 : i32) : i32
%8 = llvm.mlir.constant(40 : i32) : i32
%9 = llvm.mlir.constant(64 : i32) : i32
%10 = llvm.mlir.constant(0 : i32) : i32
%11 = llvm.mlir.constant(8 : i32) : i32
%12 = llvm.mlir.constant(16 : i32) : i32
%13 = llvm.mlir.constant(56 : i8) : i8
%14 = llvm.mlir.constant(24 : i8) : i8
%15 = llvm.mlir.constant(true) : i1
%16 = llvm.mlir.constant(3 : i32) : i32
%17 = llvm.mlir.constant(7 : i32) : i32
%18 = llvm.mlir.constant(0 : i64) : i64
%19 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%20 = llvm.mlir.constant(false) : i1
%21 = llvm.mlir.constant(3 : i64) : i64
%22 = llvm.mlir.constant(2 : i64) : i64
%23 = llvm.mlir.constant(1 : i64) : i64
%24 = llvm.mlir.constant(32 : i8) : i8
%25 = llvm.mlir.constant(48 : i8) : i8
%26 = llvm.mlir.constant(2 : i32) : i32
%27 = llvm.mlir.constant(564 : i64) : i64
%28 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%29 = llvm.lshr %28, %0 : i64
%30 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.and %29, %1 : i64
%32 = llvm.getelementptr inbounds|nuw %30[%31] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%34 = llvm.icmp "eq" %33, %2 : !llvm.ptr
llvm.cond_br %34, ^bb2, ^bb1
^bb1:
%35 = llvm.getelementptr inbounds|nuw %33[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> i64
%37 = llvm.icmp "eq" %36, %29 : i64
llvm.cond_br %37, ^bb3, ^bb2
^bb2:
%38 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %29) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %38, %32 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb3
^bb3:
%39 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%40 = llvm.getelementptr inbounds|nuw %39[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%42 = llvm.and %28, %4 : i64
%43 = llvm.getelementptr inbounds|nuw %41[%42] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%44 = llvm.getelementptr inbounds|nuw %43[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.load %44 {alignment = 4 : i64} : !llvm.ptr -> i8
%46 = llvm.zext %45 : i8 to i32
%47 = llvm.icmp "eq" %45, %6 : i8
llvm.cond_br %47, ^bb4, ^bb13(%46, %43 : i32, !llvm.ptr)
^bb4:
%48 = llvm.call fastcc tail @__cotan_tags.current(%arg0, %arg1, %arg2) : (!llvm.ptr, !llvm.ptr, i32) -> !llvm.ptr
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> i8
%50 = llvm.and %arg2, %7 : i32
%51 = llvm.zext %49 : i8 to i32
%52 = llvm.and %51, %7 : i32
%53 = llvm.icmp "ne" %52, %8 : i32
%54 = llvm.and %51, %9 : i32
%55 = llvm.icmp "eq" %54, %10 : i32
%56 = llvm.and %53, %55 : i1
llvm.cond_br %56, ^bb5, ^bb27
^bb5:
%57 = llvm.icmp "ne" %50, %11 : i32
%58 = llvm.icmp "ne" %50, %12 : i32
%59 = llvm.and %57, %58 : i1
%60 = llvm.and %49, %13 : i8
%61 = llvm.and %49, %13 : i8
%62 = llvm.icmp "ne" %60, %14 : i8
%63 = llvm.select %62, %15, %59 : i1, i1
%64 = llvm.freeze %63 : i1
llvm.cond_br %64, ^bb6, ^bb10
^bb6:
llvm.switch %61 : i8, ^bb7 [
16: ^bb11,
8: ^bb11
]
^bb7:
%65 = llvm.load %arg1 {alignment = 1 : i64} : !llvm.ptr -> i8
%66 = llvm.icmp "ne" %65, %6 : i8
%67 = llvm.icmp "ne" %60, %24 : i8
%68 = llvm.and %67, %66 : i1
llvm.cond_br %68, ^bb8, ^bb9
^bb8:
%69 = llvm.icmp "eq" %60, %14 : i8
%70 = llvm.icmp "eq" %60, %25 : i8
%71 = llvm.zext %70 : i1 to i32
%72 = llvm.select %69, %26, %71 : i1, i32
%73 = llvm.getelementptr inbounds|nuw %arg0[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%74 = llvm.load %73 {alignment = 4 : i64} : !llvm.ptr -> i32
%75 = llvm.or %74, %72 : i32
llvm.store %75, %73 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb9
^bb9:
%76 = llvm.getelementptr inbounds|nuw %48[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %6, %76 {alignment = 1 : i64} : i8, !llvm.ptr
%77 = llvm.getelementptr inbounds|nuw %48[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %6, %77 {alignment = 2 : i64} : i8, !llvm.ptr
llvm.store %6, %arg1 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb27
^bb10:
llvm.switch %61 : i8, ^bb12 [
16: ^bb11,
8: ^bb11
]
^bb11:
%78 = llvm.zext %49 : i8 to i32
llvm.br ^bb13(%78, %48 : i32, !llvm.ptr)
^bb12:
%79 = llvm.zext %49 : i8 to i32
%80 = llvm.icmp "eq" %50, %11 : i32
%81 = llvm.select %80, %16, %17 : i1, i32
%82 = llvm.and %81, %79 : i32
%83 = llvm.or disjoint %82, %50 : i32
llvm.br ^bb13(%83, %48 : i32, !llvm.ptr)
^bb13(%84: i32, %85: !llvm.ptr):
%86 = llvm.and %84, %17 : i32
%87 = llvm.zext nneg %86 : i32 to i64
%88 = llvm.sub %18, %87 overflow<nsw> : i64
%89 = llvm.getelementptr inbounds %arg1[%88] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%90 = llvm.and %84, %7 : i32
%91 = llvm.zext nneg %90 : i32 to i64
%92 = llvm.getelementptr inbounds|nuw %85[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%93 = llvm.load %92 {alignment = 4 : i64} : !llvm.ptr -> i8
%94 = llvm.icmp "eq" %93, %6 : i8
%95 = llvm.xor %94, %15 : i1
%96 = llvm.zext %95 : i1 to i32
%97 = llvm.call fastcc tail @__cotan_tags.is_whole(%arg0, %89, %90, %96) : (!llvm.ptr, !llvm.ptr, i32, i32) -> i32
%98 = llvm.icmp "eq" %97, %10 : i32
llvm.cond_br %98, ^bb27, ^bb14
^bb14:
%99 = llvm.icmp "eq" %90, %11 : i32
llvm.cond_br %99, ^bb15, ^bb16
^bb15:
%100 = llvm.load %89 {alignment = 1 : i64} : !llvm.ptr -> f32
%101 = llvm.fpext %100 : f32 to f64
llvm.br ^bb17(%101 : f64)
^bb16:
%102 = llvm.load %89 {alignment = 1 : i64} : !llvm.ptr -> f64
llvm.br ^bb17(%102 : f64)
^bb17(%103: f64):
%104 = llvm.fcmp "oeq" %103, %19 : f64
%105 = llvm.select %94, %104, %20 : i1, i1
llvm.cond_br %105, ^bb27, ^bb18
^bb18:
%106 = llvm.select %99, %5, %0 : i1, i64
llvm.br ^bb19(%18 : i64)
^bb19(%107: i64):
%108 = llvm.getelementptr inbounds|nuw %89[%107] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%109 = llvm.ptrtoint %108 : !llvm.ptr to i64
%110 = llvm.lshr %109, %0 : i64
%111 = llvm.and %110, %1 : i64
%112 = llvm.getelementptr inbounds|nuw %30[%111] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%113 = llvm.load %112 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%114 = llvm.icmp "eq" %113, %2 : !llvm.ptr
llvm.cond_br %114, ^bb21, ^bb20
^bb20:
%115 = llvm.getelementptr inbounds|nuw %113[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%116 = llvm.load %115 {alignment = 8 : i64} : !llvm.ptr -> i64
%117 = llvm.icmp "eq" %116, %110 : i64
llvm.cond_br %117, ^bb22, ^bb21
^bb21:
%118 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %110) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %118, %112 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb22
^bb22:
%119 = llvm.load %112 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%120 = llvm.getelementptr inbounds|nuw %119[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%121 = llvm.load %120 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%122 = llvm.and %109, %4 : i64
%123 = llvm.getelementptr inbounds|nuw %121[%122] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%124 = llvm.or %107, %91 : i64
%125 = llvm.trunc %124 overflow<nsw, nuw> : i64 to i8
%126 = llvm.getelementptr inbounds|nuw %123[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %125, %126 {alignment = 4 : i64} : i8, !llvm.ptr
%127 = llvm.getelementptr inbounds|nuw %123[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %6, %127 {alignment = 1 : i64} : i8, !llvm.ptr
%128 = llvm.getelementptr inbounds|nuw %123[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %6, %128 {alignment = 2 : i64} : i8, !llvm.ptr
llvm.store %6, %108 {alignment = 1 : i64} : i8, !llvm.ptr
%129 = llvm.add %107, %23 overflow<nsw, nuw> : i64
%130 = llvm.icmp "eq" %129, %106 : i64
llvm.cond_br %130, ^bb23, ^bb19(%129 : i64)
^bb23:
%131 = llvm.ptrtoint %89 : !llvm.ptr to i64
%132 = llvm.lshr %131, %0 : i64
%133 = llvm.and %132, %1 : i64
%134 = llvm.getelementptr inbounds|nuw %30[%133] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%135 = llvm.load %134 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%136 = llvm.icmp "eq" %135, %2 : !llvm.ptr
llvm.cond_br %136, ^bb25, ^bb24
^bb24:
%137 = llvm.getelementptr inbounds|nuw %135[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%138 = llvm.load %137 {alignment = 8 : i64} : !llvm.ptr -> i64
%139 = llvm.icmp "eq" %138, %132 : i64
llvm.cond_br %139, ^bb26, ^bb25
^bb25:
%140 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %132) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %140, %134 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb26
^bb26:
%141 = llvm.load %134 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%142 = llvm.getelementptr inbounds|nuw %141[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%143 = llvm.load %142 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%144 = llvm.and %131, %4 : i64
%145 = llvm.getelementptr inbounds|nuw %143[%144] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%146 = llvm.getelementptr inbounds|nuw %145[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%147 = llvm.load %146 {alignment = 8 : i64} : !llvm.ptr -> f64
%148 = llvm.fadd %103, %147 : f64
llvm.store %148, %146 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb27
^bb27:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_tags.is_whole(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32 {llvm.range = #llvm.constant_range<i32, 0, 57>}, %arg3: i32 {llvm.range = #llvm.constant_range<i32, 0, 2>}) -> (i32 {llvm.range = #llvm.constant_range<i32, 0, 2>}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(56 : i32) : i32
%1 = llvm.mlir.constant(8 : i32) : i32
%2 = llvm.mlir.constant(4 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(31 : i64) : i64
%5 = llvm.mlir.constant(0 : i32) : i32
%6 = llvm.mlir.constant(0 : i64) : i64
%7 = llvm.mlir.constant(63 : i64) : i64
%8 = llvm.mlir.zero : !llvm.ptr
%9 = llvm.mlir.constant(16 : i64) : i64
%10 = llvm.mlir.constant(255 : i64) : i64
%11 = llvm.mlir.constant(127 : i8) : i8
%12 = llvm.mlir.constant(120 : i8) : i8
%13 = llvm.mlir.constant(24 : i8) : i8
%14 = llvm.mlir.constant(0 : i8) : i8
%15 = llvm.mlir.constant(1 : i64) : i64
%16 = llvm.mlir.constant(1 : i32) : i32
%17 = llvm.and %arg2, %0 : i32
%18 = llvm.icmp "eq" %17, %1 : i32
%19 = llvm.select %18, %2, %3 : i1, i64
%20 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.zext nneg %arg2 : i32 to i64
%22 = llvm.add %19, %4 overflow<nsw, nuw> : i64
%23 = llvm.icmp "eq" %arg3, %5 : i32
%24 = llvm.zext nneg %arg2 : i32 to i64
%25 = llvm.zext nneg %arg2 : i32 to i64
llvm.br ^bb1(%6 : i64)
^bb1(%26: i64):
%27 = llvm.getelementptr inbounds|nuw %arg1[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.ptrtoint %27 : !llvm.ptr to i64
%29 = llvm.lshr %28, %3 : i64
%30 = llvm.and %29, %7 : i64
%31 = llvm.getelementptr inbounds|nuw %20[%30] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%33 = llvm.icmp "eq" %32, %8 : !llvm.ptr
llvm.cond_br %33, ^bb3, ^bb2
^bb2:
%34 = llvm.getelementptr inbounds|nuw %32[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.icmp "eq" %35, %29 : i64
llvm.cond_br %36, ^bb4, ^bb3
^bb3:
%37 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %29) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %37, %31 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb4
^bb4:
%38 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%39 = llvm.getelementptr inbounds|nuw %38[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%41 = llvm.and %28, %10 : i64
%42 = llvm.getelementptr inbounds|nuw %40[%41] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i8
%44 = llvm.and %43, %11 : i8
%45 = llvm.and %43, %12 : i8
%46 = llvm.icmp "eq" %45, %13 : i8
%47 = llvm.zext nneg %44 : i8 to i64
%48 = llvm.and %22, %47 : i64
%49 = llvm.or %48, %21 : i64
%50 = llvm.trunc %49 overflow<nsw, nuw> : i64 to i8
%51 = llvm.select %46, %50, %44 : i1, i8
%52 = llvm.getelementptr inbounds|nuw %42[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 4 : i64} : !llvm.ptr -> i8
llvm.cond_br %23, ^bb6, ^bb5
^bb5:
%54 = llvm.zext %53 : i8 to i64
%55 = llvm.or %26, %24 : i64
%56 = llvm.icmp "eq" %55, %54 : i64
llvm.cond_br %56, ^bb8, ^bb9(%5 : i32)
^bb6:
%57 = llvm.icmp "eq" %53, %14 : i8
llvm.cond_br %57, ^bb7, ^bb9(%5 : i32)
^bb7:
%58 = llvm.zext nneg %51 : i8 to i64
%59 = llvm.or %26, %25 : i64
%60 = llvm.icmp "eq" %59, %58 : i64
llvm.cond_br %60, ^bb8, ^bb9(%5 : i32)
^bb8:
%61 = llvm.add %26, %15 overflow<nsw, nuw> : i64
%62 = llvm.icmp "eq" %61, %19 : i64
llvm.cond_br %62, ^bb9(%16 : i32), ^bb1(%61 : i64)
^bb9(%63: i32):
llvm.return %63 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_tags.settle(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(63 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(255 : i64) : i64
%5 = llvm.mlir.constant(4 : i64) : i64
%6 = llvm.mlir.constant(7 : i32) : i32
%7 = llvm.mlir.constant(0 : i64) : i64
%8 = llvm.mlir.constant(0 : i8) : i8
%9 = llvm.mlir.constant(56 : i32) : i32
%10 = llvm.mlir.constant(1 : i32) : i32
%11 = llvm.mlir.constant(0 : i32) : i32
%12 = llvm.mlir.constant(8 : i32) : i32
%13 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%14 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%15 = llvm.lshr %14, %0 : i64
%16 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.and %15, %1 : i64
%18 = llvm.getelementptr inbounds|nuw %16[%17] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%20 = llvm.icmp "eq" %19, %2 : !llvm.ptr
llvm.cond_br %20, ^bb2, ^bb1
^bb1:
%21 = llvm.getelementptr inbounds|nuw %19[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%23 = llvm.icmp "eq" %22, %15 : i64
llvm.cond_br %23, ^bb3, ^bb2
^bb2:
%24 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %15) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %24, %18 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb3
^bb3:
%25 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%26 = llvm.getelementptr inbounds|nuw %25[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%28 = llvm.and %14, %4 : i64
%29 = llvm.getelementptr inbounds|nuw %27[%28] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%30 = llvm.getelementptr inbounds|nuw %29[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 4 : i64} : !llvm.ptr -> i8
%32 = llvm.zext %31 : i8 to i32
%33 = llvm.and %32, %6 : i32
%34 = llvm.zext nneg %33 : i32 to i64
%35 = llvm.sub %7, %34 overflow<nsw> : i64
%36 = llvm.getelementptr inbounds %arg1[%35] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.icmp "eq" %31, %8 : i8
llvm.cond_br %37, ^bb15, ^bb4
^bb4:
%38 = llvm.and %32, %9 : i32
%39 = llvm.call fastcc tail @__cotan_tags.is_whole(%arg0, %36, %38, %10) : (!llvm.ptr, !llvm.ptr, i32, i32) -> i32
%40 = llvm.icmp "eq" %39, %11 : i32
llvm.cond_br %40, ^bb15, ^bb5
^bb5:
%41 = llvm.ptrtoint %36 : !llvm.ptr to i64
%42 = llvm.lshr %41, %0 : i64
%43 = llvm.and %42, %1 : i64
%44 = llvm.getelementptr inbounds|nuw %16[%43] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%45 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%46 = llvm.icmp "eq" %45, %2 : !llvm.ptr
llvm.cond_br %46, ^bb7, ^bb6
^bb6:
%47 = llvm.getelementptr inbounds|nuw %45[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> i64
%49 = llvm.icmp "eq" %48, %42 : i64
llvm.cond_br %49, ^bb8, ^bb7
^bb7:
%50 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %42) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %50, %44 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb8
^bb8:
%51 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%52 = llvm.getelementptr inbounds|nuw %51[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%54 = llvm.and %41, %4 : i64
%55 = llvm.getelementptr inbounds|nuw %53[%54] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%56 = llvm.getelementptr inbounds|nuw %55[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> f64
%58 = llvm.icmp "eq" %38, %12 : i32
llvm.cond_br %58, ^bb9, ^bb10
^bb9:
%59 = llvm.load %36 {alignment = 1 : i64} : !llvm.ptr -> f32
%60 = llvm.fpext %59 : f32 to f64
llvm.br ^bb11(%60 : f64)
^bb10:
%61 = llvm.load %36 {alignment = 1 : i64} : !llvm.ptr -> f64
llvm.br ^bb11(%61 : f64)
^bb11(%62: f64):
%63 = llvm.fadd %57, %62 : f64
llvm.cond_br %58, ^bb12, ^bb13
^bb12:
%64 = llvm.fptrunc %63 : f64 to f32
llvm.store %64, %36 {alignment = 1 : i64} : f32, !llvm.ptr
llvm.br ^bb14
^bb13:
llvm.store %63, %36 {alignment = 1 : i64} : f64, !llvm.ptr
llvm.br ^bb14
^bb14:
llvm.store %13, %56 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb15
^bb15:
llvm.return
}
}
