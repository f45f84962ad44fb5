// Generated from tags.c by tools/compile_runtime.py (4b4426b2726fe728).
// Defines __cotan_tags_create __cotan_tags_destroy __cotan_tags_failures __cotan_tags_forget __cotan_tags_box __cotan_tags_move __cotan_tags_put __cotan_tags_address __cotan_tags_tangent __cotan_tags_compute __cotan_tags_has_float __cotan_tags_move_back __cotan_tags_take __cotan_tags_add
module {
llvm.mlir.global private unnamed_addr constant @__cotan_tags.str("error: there is no memory for the type tags of a derivative\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_tags_create(%arg0: i64) -> (!llvm.ptr {llvm.noalias, llvm.nonnull}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i64) : i64
%1 = llvm.mlir.constant(72 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(32 : i64) : i64
%4 = llvm.mlir.constant(64 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(56 : i64) : i64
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
%0 = llvm.mlir.constant(32 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(1 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i64
%8 = llvm.icmp "eq" %7, %1 : i64
llvm.cond_br %8, ^bb4, ^bb1(%1 : i64)
^bb1(%9: i64):
%10 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%11 = llvm.getelementptr inbounds|nuw %10[%9] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%13 = llvm.icmp "eq" %12, %2 : !llvm.ptr
llvm.cond_br %13, ^bb3, ^bb2(%12 : !llvm.ptr)
^bb2(%14: !llvm.ptr):
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %14[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%17) {no_inline, no_unwind} : (!llvm.ptr) -> ()
llvm.call tail @free(%14) {no_inline, no_unwind} : (!llvm.ptr) -> ()
%18 = llvm.icmp "eq" %15, %2 : !llvm.ptr
llvm.cond_br %18, ^bb3, ^bb2(%15 : !llvm.ptr)
^bb3:
%19 = llvm.add %9, %4 overflow<nuw> : i64
%20 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.icmp "ult" %19, %20 : i64
llvm.cond_br %21, ^bb1(%19 : i64), ^bb4
^bb4:
%22 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%24 = llvm.icmp "eq" %23, %2 : !llvm.ptr
llvm.cond_br %24, ^bb6, ^bb5(%23 : !llvm.ptr)
^bb5(%25: !llvm.ptr):
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%27 = llvm.getelementptr inbounds|nuw %25[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%28) {no_inline, no_unwind} : (!llvm.ptr) -> ()
llvm.call tail @free(%25) {no_inline, no_unwind} : (!llvm.ptr) -> ()
%29 = llvm.icmp "eq" %26, %2 : !llvm.ptr
llvm.cond_br %29, ^bb6, ^bb5(%26 : !llvm.ptr)
^bb6:
%30 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%30) {no_inline, no_unwind} : (!llvm.ptr) -> ()
llvm.call tail @free(%arg0) {no_inline, no_unwind} : (!llvm.ptr) -> ()
llvm.return
}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_inline, no_unwind}
llvm.func internal @__cotan_tags_failures(%arg0: !llvm.ptr {llvm.readonly}) -> (i64 {llvm.range = #llvm.constant_range<i64, 0, 4294967296>}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(60 : i64) : i64
%1 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%2 = llvm.load %1 atomic monotonic {alignment = 4 : i64} : !llvm.ptr -> i32
%3 = llvm.zext %2 : i32 to i64
llvm.return %3 : i64
}
llvm.func internal @__cotan_tags_forget(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(64 : i64) : i64
%1 = llvm.mlir.constant(1 : i32) : i32
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.constant(32 : i64) : i64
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
%0 = llvm.mlir.constant(64 : i64) : i64
%1 = llvm.mlir.constant(1 : i32) : i32
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.constant(48 : i64) : i64
%4 = llvm.mlir.constant(1 : i64) : i64
%5 = llvm.mlir.constant(16 : i64) : i64
%6 = llvm.mlir.zero : !llvm.ptr
%7 = llvm.mlir.constant(4096 : i64) : i64
%8 = llvm.mlir.constant(24 : i64) : i64
%9 = llvm.mlir.constant(8 : i64) : i64
%10 = llvm.mlir.constant(0 : i64) : i64
%11 = llvm.mlir.constant(32 : i8) : i8
%12 = llvm.mlir.addressof @__cotan_tags.str : !llvm.ptr
%13 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb1
^bb1:
%14 = llvm.atomicrmw xchg %13, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i32
%15 = llvm.icmp "eq" %14, %2 : i32
llvm.cond_br %15, ^bb2, ^bb1
^bb2:
%16 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.icmp "ugt" %arg1, %17 : i64
llvm.cond_br %18, ^bb3, ^bb8
^bb3:
%19 = llvm.call tail @calloc(%4, %5) {no_inline, no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%20 = llvm.icmp "eq" %19, %6 : !llvm.ptr
llvm.cond_br %20, ^bb4, ^bb5
^bb4:
llvm.call tail @cotan_error(%12) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.call tail @exit(%1) {no_inline, no_unwind} : (i32) -> ()
llvm.unreachable
^bb5:
%21 = llvm.add %arg1, %7 : i64
llvm.store %21, %16 {alignment = 8 : i64} : i64, !llvm.ptr
%22 = llvm.call tail @calloc(%21, %8) {no_inline, no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%23 = llvm.icmp "eq" %22, %6 : !llvm.ptr
llvm.cond_br %23, ^bb6, ^bb7
^bb6:
llvm.call tail @cotan_error(%12) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.call tail @exit(%1) {no_inline, no_unwind} : (i32) -> ()
llvm.unreachable
^bb7:
%24 = llvm.getelementptr inbounds|nuw %19[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %22, %24 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %22, %25 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%26 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %27, %19 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %19, %26 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb8
^bb8:
%28 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %29[%arg1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.store %30, %28 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%31 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%32 = llvm.sub %31, %arg1 : i64
llvm.store %32, %16 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %2, %13 atomic release {alignment = 8 : i64} : i32, !llvm.ptr
%33 = llvm.icmp "eq" %arg1, %10 : i64
llvm.cond_br %33, ^bb10, ^bb9(%10 : i64)
^bb9(%34: i64):
%35 = llvm.getelementptr inbounds|nuw %29[%34] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.store %11, %35 {alignment = 8 : i64} : i8, !llvm.ptr
%36 = llvm.getelementptr inbounds|nuw %35[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %35, %36 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%37 = llvm.add %34, %4 overflow<nuw> : i64
%38 = llvm.icmp "eq" %37, %arg1 : i64
llvm.cond_br %38, ^bb10, ^bb9(%37 : i64)
^bb10:
llvm.return %29 : !llvm.ptr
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
%8 = llvm.mlir.constant(56 : i64) : i64
%9 = llvm.mlir.constant(64 : i64) : i64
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
%7 = llvm.mlir.constant(60 : i64) : i64
%8 = llvm.mlir.constant(48 : i32) : i32
%9 = llvm.mlir.constant(1026 : i32) : i32
%10 = llvm.mlir.constant(128 : i32) : i32
%11 = llvm.mlir.constant(56 : i64) : i64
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
%0 = llvm.mlir.constant(64 : i64) : i64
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
%0 = llvm.mlir.constant(64 : i64) : i64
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
%0 = llvm.mlir.constant(64 : i64) : i64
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
%21 = llvm.mlir.constant(60 : i64) : i64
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
%12 = llvm.mlir.constant(64 : i64) : i64
%13 = llvm.mlir.constant(4 : i64) : i64
%14 = llvm.mlir.constant(8 : i64) : i64
%15 = llvm.mlir.constant(7 : i32) : i32
%16 = llvm.mlir.constant(-7 : i64) : i64
%17 = llvm.mlir.zero : !llvm.ptr
%18 = llvm.mlir.constant(16 : i64) : i64
%19 = llvm.mlir.constant(248 : i64) : i64
%20 = llvm.mlir.constant(40 : i32) : i32
%21 = llvm.mlir.constant(6 : i32) : i32
%22 = llvm.mlir.constant(1663540288323457296 : i64) : i64
%23 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%24 = llvm.mlir.constant(32 : i8) : i8
%25 = llvm.mlir.constant(16 : i8) : i8
%26 = llvm.mlir.constant(0 : i8) : i8
%27 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%28 = llvm.or %arg6, %arg3 : i64
%29 = llvm.and %28, %1 : i64
%30 = llvm.icmp "eq" %29, %2 : i64
%31 = llvm.icmp "ult" %arg1, %arg4 : !llvm.ptr
%32 = llvm.select %30, %31, %3 : i1, i1
%33 = llvm.trunc %arg3 : i64 to i32
%34 = llvm.trunc %arg6 : i64 to i32
%35 = llvm.and %33, %4 : i32
%36 = llvm.and %35, %34 : i32
%37 = llvm.icmp "eq" %36, %5 : i32
llvm.cond_br %37, ^bb4(%6 : i1), ^bb1
^bb1:
%38 = llvm.or %34, %33 : i32
%39 = llvm.and %38, %7 : i32
%40 = llvm.icmp "eq" %39, %5 : i32
llvm.cond_br %40, ^bb2, ^bb4(%6 : i1)
^bb2:
%41 = llvm.xor %34, %33 : i32
%42 = llvm.and %41, %8 : i32
%43 = llvm.icmp "eq" %42, %5 : i32
llvm.cond_br %43, ^bb3, ^bb4(%6 : i1)
^bb3:
%44 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%45 = llvm.ptrtoint %arg4 : !llvm.ptr to i64
%46 = llvm.or %45, %44 : i64
%47 = llvm.or %46, %arg7 : i64
%48 = llvm.and %33, %8 : i32
%49 = llvm.icmp "eq" %48, %9 : i32
%50 = llvm.select %49, %10, %11 : i1, i64
%51 = llvm.and %47, %50 : i64
%52 = llvm.icmp "ne" %51, %2 : i64
llvm.br ^bb4(%52 : i1)
^bb4(%53: i1):
%54 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb5
^bb5:
%55 = llvm.atomicrmw xchg %54, %0 acquire {alignment = 8 : i64} : !llvm.ptr, i32
%56 = llvm.icmp "eq" %55, %5 : i32
llvm.cond_br %56, ^bb6, ^bb5
^bb6:
%57 = llvm.and %33, %8 : i32
%58 = llvm.icmp "eq" %57, %9 : i32
%59 = llvm.select %58, %13, %14 : i1, i64
%60 = llvm.select %53, %1, %59 : i1, i64
%61 = llvm.icmp "eq" %arg7, %2 : i64
llvm.cond_br %61, ^bb39, ^bb7
^bb7:
%62 = llvm.getelementptr %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.and %33, %15 : i32
%64 = llvm.icmp "eq" %63, %5 : i32
%65 = llvm.getelementptr inbounds|nuw %arg0[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%66 = llvm.getelementptr %arg4[%arg5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%67 = llvm.and %34, %15 : i32
%68 = llvm.icmp "eq" %67, %5 : i32
%69 = llvm.getelementptr inbounds|nuw %arg0[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%70 = llvm.getelementptr inbounds|nuw %arg4[%arg5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%71 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb8(%2 : i64)
^bb8(%72: i64):
%73 = llvm.add %60, %72 : i64
%74 = llvm.sub %arg7, %73 : i64
%75 = llvm.select %32, %74, %72 : i1, i64
%76 = llvm.add %74, %16 : i64
%77 = llvm.select %32, %76, %72 : i1, i64
%78 = llvm.sub %arg7, %72 overflow<nuw> : i64
%79 = llvm.icmp "ugt" %78, %11 : i64
%80 = llvm.select %53, %79, %3 : i1, i1
llvm.cond_br %80, ^bb9, ^bb19(%17 : !llvm.ptr)
^bb9:
%81 = llvm.getelementptr %62[%77] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%82 = llvm.ptrtoint %81 : !llvm.ptr to i64
%83 = llvm.and %82, %11 : i64
%84 = llvm.icmp "eq" %83, %2 : i64
%85 = llvm.select %64, %84, %3 : i1, i1
llvm.cond_br %85, ^bb10, ^bb19(%17 : !llvm.ptr)
^bb10:
%86 = llvm.lshr %82, %14 : i64
%87 = llvm.load %65 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%88 = llvm.icmp "eq" %87, %17 : !llvm.ptr
llvm.cond_br %88, ^bb12, ^bb11
^bb11:
%89 = llvm.getelementptr inbounds|nuw %87[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%90 = llvm.load %89 {alignment = 8 : i64} : !llvm.ptr -> i64
%91 = llvm.icmp "eq" %90, %86 : i64
llvm.cond_br %91, ^bb13, ^bb12
^bb12:
%92 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %86) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %92, %65 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb13
^bb13:
%93 = llvm.load %65 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%94 = llvm.getelementptr inbounds|nuw %93[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%95 = llvm.load %94 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%96 = llvm.and %82, %19 : i64
%97 = llvm.getelementptr inbounds|nuw %95[%96] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.br ^bb14(%2, %2, %2 : i64, i64, i64)
^bb14(%98: i64, %99: i64, %100: i64):
%101 = llvm.getelementptr inbounds|nuw %97[%98] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%102 = llvm.getelementptr inbounds|nuw %101[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%103 = llvm.load %102 {alignment = 4 : i64} : !llvm.ptr -> i8
%104 = llvm.zext %103 : i8 to i64
%105 = llvm.shl %98, %10 overflow<nsw, nuw> : i64
%106 = llvm.shl %104, %105 overflow<nuw> : i64
%107 = llvm.or %106, %100 : i64
%108 = llvm.load %101 {alignment = 8 : i64} : !llvm.ptr -> i8
%109 = llvm.zext %108 : i8 to i32
%110 = llvm.and %109, %8 : i32
%111 = llvm.icmp "eq" %110, %20 : i32
%112 = llvm.lshr %109, %21 : i32
%113 = llvm.and %112, %0 : i32
%114 = llvm.select %111, %0, %113 : i1, i32
%115 = llvm.zext nneg %114 : i32 to i64
%116 = llvm.or %99, %115 : i64
%117 = llvm.add %98, %1 overflow<nsw, nuw> : i64
%118 = llvm.icmp "eq" %117, %14 : i64
llvm.cond_br %118, ^bb15, ^bb14(%117, %116, %107 : i64, i64, i64)
^bb15:
%119 = llvm.load %81 {alignment = 1 : i64} : !llvm.ptr -> i64
%120 = llvm.icmp "eq" %116, %2 : i64
llvm.cond_br %120, ^bb16, ^bb19(%17 : !llvm.ptr)
^bb16:
%121 = llvm.icmp "eq" %107, %22 : i64
llvm.cond_br %121, ^bb18, ^bb17
^bb17:
%122 = llvm.icmp "ne" %107, %2 : i64
%123 = llvm.icmp "ne" %119, %2 : i64
%124 = llvm.select %122, %6, %123 : i1, i1
llvm.cond_br %124, ^bb19(%17 : !llvm.ptr), ^bb18
^bb18:
llvm.br ^bb19(%97 : !llvm.ptr)
^bb19(%125: !llvm.ptr):
%126 = llvm.icmp "eq" %125, %17 : !llvm.ptr
llvm.cond_br %126, ^bb30(%17 : !llvm.ptr), ^bb20
^bb20:
%127 = llvm.getelementptr %66[%77] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%128 = llvm.ptrtoint %127 : !llvm.ptr to i64
%129 = llvm.and %128, %11 : i64
%130 = llvm.icmp "eq" %129, %2 : i64
%131 = llvm.select %68, %130, %3 : i1, i1
llvm.cond_br %131, ^bb21, ^bb30(%17 : !llvm.ptr)
^bb21:
%132 = llvm.lshr %128, %14 : i64
%133 = llvm.load %69 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%134 = llvm.icmp "eq" %133, %17 : !llvm.ptr
llvm.cond_br %134, ^bb23, ^bb22
^bb22:
%135 = llvm.getelementptr inbounds|nuw %133[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%136 = llvm.load %135 {alignment = 8 : i64} : !llvm.ptr -> i64
%137 = llvm.icmp "eq" %136, %132 : i64
llvm.cond_br %137, ^bb24, ^bb23
^bb23:
%138 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %132) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %138, %69 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb24
^bb24:
%139 = llvm.load %69 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%140 = llvm.getelementptr inbounds|nuw %139[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%141 = llvm.load %140 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%142 = llvm.and %128, %19 : i64
%143 = llvm.getelementptr inbounds|nuw %141[%142] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.br ^bb25(%2, %2, %2 : i64, i64, i64)
^bb25(%144: i64, %145: i64, %146: i64):
%147 = llvm.getelementptr inbounds|nuw %143[%144] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%148 = llvm.getelementptr inbounds|nuw %147[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%149 = llvm.load %148 {alignment = 4 : i64} : !llvm.ptr -> i8
%150 = llvm.zext %149 : i8 to i64
%151 = llvm.shl %144, %10 overflow<nsw, nuw> : i64
%152 = llvm.shl %150, %151 overflow<nuw> : i64
%153 = llvm.or %152, %146 : i64
%154 = llvm.load %147 {alignment = 8 : i64} : !llvm.ptr -> i8
%155 = llvm.zext %154 : i8 to i32
%156 = llvm.and %155, %8 : i32
%157 = llvm.icmp "eq" %156, %20 : i32
%158 = llvm.lshr %155, %21 : i32
%159 = llvm.and %158, %0 : i32
%160 = llvm.select %157, %0, %159 : i1, i32
%161 = llvm.zext nneg %160 : i32 to i64
%162 = llvm.or %145, %161 : i64
%163 = llvm.add %144, %1 overflow<nsw, nuw> : i64
%164 = llvm.icmp "eq" %163, %14 : i64
llvm.cond_br %164, ^bb26, ^bb25(%163, %162, %153 : i64, i64, i64)
^bb26:
%165 = llvm.load %127 {alignment = 1 : i64} : !llvm.ptr -> i64
%166 = llvm.icmp "eq" %162, %2 : i64
llvm.cond_br %166, ^bb27, ^bb30(%17 : !llvm.ptr)
^bb27:
%167 = llvm.icmp "eq" %153, %22 : i64
llvm.cond_br %167, ^bb29, ^bb28
^bb28:
%168 = llvm.icmp "ne" %153, %2 : i64
%169 = llvm.icmp "ne" %165, %2 : i64
%170 = llvm.select %168, %6, %169 : i1, i1
llvm.cond_br %170, ^bb30(%17 : !llvm.ptr), ^bb29
^bb29:
llvm.br ^bb30(%143 : !llvm.ptr)
^bb30(%171: !llvm.ptr):
%172 = llvm.icmp "eq" %171, %17 : !llvm.ptr
llvm.cond_br %172, ^bb37, ^bb31
^bb31:
%173 = llvm.getelementptr inbounds|nuw %71[%77] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%174 = llvm.load %173 {alignment = 1 : i64} : !llvm.ptr -> f64
llvm.store %23, %173 {alignment = 1 : i64} : f64, !llvm.ptr
llvm.br ^bb32(%2 : i64)
^bb32(%175: i64):
%176 = llvm.getelementptr inbounds|nuw %125[%175] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.store %24, %176 {alignment = 8 : i64} : i8, !llvm.ptr
%177 = llvm.getelementptr inbounds|nuw %176[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%178 = llvm.add %175, %1 overflow<nsw, nuw> : i64
%179 = llvm.icmp "eq" %178, %14 : i64
llvm.store %5, %177 {alignment = 1 : i64} : i32, !llvm.ptr
llvm.cond_br %179, ^bb33, ^bb32(%178 : i64)
^bb33:
%180 = llvm.fcmp "oeq" %174, %23 : f64
llvm.cond_br %180, ^bb36, ^bb34
^bb34:
%181 = llvm.getelementptr inbounds|nuw %70[%77] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%182 = llvm.load %181 {alignment = 1 : i64} : !llvm.ptr -> f64
%183 = llvm.fadd %174, %182 : f64
llvm.store %183, %181 {alignment = 1 : i64} : f64, !llvm.ptr
llvm.br ^bb35(%2 : i64)
^bb35(%184: i64):
%185 = llvm.trunc %184 overflow<nsw, nuw> : i64 to i8
%186 = llvm.or disjoint %185, %25 : i8
%187 = llvm.getelementptr inbounds|nuw %171[%184] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%188 = llvm.getelementptr inbounds|nuw %187[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %186, %188 {alignment = 4 : i64} : i8, !llvm.ptr
%189 = llvm.load %187 {alignment = 8 : i64} : !llvm.ptr -> i8
%190 = llvm.icmp "eq" %189, %26 : i8
%191 = llvm.select %190, %24, %189 : i1, i8
llvm.store %191, %187 {alignment = 8 : i64} : i8, !llvm.ptr
%192 = llvm.add %184, %1 overflow<nsw, nuw> : i64
%193 = llvm.icmp "eq" %192, %14 : i64
llvm.cond_br %193, ^bb36, ^bb35(%192 : i64)
^bb36:
%194 = llvm.add %72, %11 : i64
llvm.br ^bb38(%194 : i64)
^bb37:
%195 = llvm.add %75, %arg2 : i64
%196 = llvm.call fastcc @__cotan_tags.take_byte(%arg0, %arg1, %195, %33, %27) : (!llvm.ptr, !llvm.ptr, i64, i32, !llvm.ptr) -> (i8 {llvm.zeroext})
%197 = llvm.add %75, %arg5 : i64
%198 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.call fastcc tail @__cotan_tags.give_byte(%arg0, %arg4, %197, %34, %196, %198) : (!llvm.ptr, !llvm.ptr, i64, i32, i8 {llvm.zeroext}, f64) -> ()
llvm.br ^bb38(%72 : i64)
^bb38(%199: i64):
%200 = llvm.add %199, %60 : i64
%201 = llvm.icmp "ult" %200, %arg7 : i64
llvm.cond_br %201, ^bb8(%200 : i64), ^bb39
^bb39:
llvm.store %5, %54 atomic release {alignment = 8 : i64} : i32, !llvm.ptr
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
%13 = llvm.mlir.zero : !llvm.ptr
%14 = llvm.mlir.constant(16 : i64) : i64
%15 = llvm.mlir.constant(255 : i64) : i64
%16 = llvm.mlir.constant(4 : i64) : i64
%17 = llvm.mlir.constant(40 : i32) : i32
%18 = llvm.mlir.constant(64 : i32) : i32
%19 = llvm.mlir.constant(32 : i8) : i8
%20 = llvm.mlir.constant(1 : i64) : i64
%21 = llvm.mlir.constant(2 : i64) : i64
%22 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %0, %arg4 {alignment = 8 : i64} : f64, !llvm.ptr
%23 = llvm.and %arg3, %1 : i32
%24 = llvm.icmp "eq" %23, %2 : i32
llvm.cond_br %24, ^bb1, ^bb19(%3 : i8)
^bb1:
%25 = llvm.and %arg3, %4 : i32
%26 = llvm.icmp "eq" %25, %2 : i32
llvm.cond_br %26, ^bb9, ^bb2
^bb2:
%27 = llvm.and %arg3, %5 : i32
%28 = llvm.zext nneg %27 : i32 to i64
%29 = llvm.ptrtoint %22 : !llvm.ptr to i64
%30 = llvm.icmp "eq" %27, %6 : i32
%31 = llvm.select %30, %7, %8 : i1, i64
%32 = llvm.and %31, %29 : i64
%33 = llvm.or disjoint %32, %28 : i64
%34 = llvm.trunc %33 overflow<nsw, nuw> : i64 to i8
%35 = llvm.icmp "eq" %32, %9 : i64
llvm.cond_br %35, ^bb3, ^bb19(%34 : i8)
^bb3:
%36 = llvm.icmp "eq" %33, %10 : i64
llvm.cond_br %36, ^bb4, ^bb5
^bb4:
%37 = llvm.load %22 {alignment = 1 : i64} : !llvm.ptr -> f32
%38 = llvm.fpext %37 : f32 to f64
llvm.br ^bb6(%38 : f64)
^bb5:
%39 = llvm.load %22 {alignment = 1 : i64} : !llvm.ptr -> f64
llvm.br ^bb6(%39 : f64)
^bb6(%40: f64):
llvm.store %40, %arg4 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.cond_br %36, ^bb7, ^bb8
^bb7:
llvm.store %11, %22 {alignment = 1 : i64} : f32, !llvm.ptr
llvm.br ^bb19(%34 : i8)
^bb8:
llvm.store %0, %22 {alignment = 1 : i64} : f64, !llvm.ptr
llvm.br ^bb19(%34 : i8)
^bb9:
%41 = llvm.and %arg3, %12 : i32
%42 = llvm.icmp "eq" %41, %2 : i32
llvm.cond_br %42, ^bb10, ^bb14
^bb10:
llvm.call fastcc tail @__cotan_tags.lift(%arg0, %22, %arg3) : (!llvm.ptr, !llvm.ptr, i32) -> ()
%43 = llvm.ptrtoint %22 : !llvm.ptr to i64
%44 = llvm.lshr %43, %10 : i64
%45 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%47 = llvm.icmp "eq" %46, %13 : !llvm.ptr
llvm.cond_br %47, ^bb12, ^bb11
^bb11:
%48 = llvm.getelementptr inbounds|nuw %46[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> i64
%50 = llvm.icmp "eq" %49, %44 : i64
llvm.cond_br %50, ^bb13, ^bb12
^bb12:
%51 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %44) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %51, %45 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb13
^bb13:
%52 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%53 = llvm.getelementptr inbounds|nuw %52[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%55 = llvm.and %43, %15 : i64
%56 = llvm.getelementptr inbounds|nuw %54[%55] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.br ^bb15(%56 : !llvm.ptr)
^bb14:
%57 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.br ^bb15(%57 : !llvm.ptr)
^bb15(%58: !llvm.ptr):
%59 = llvm.getelementptr inbounds|nuw %58[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 4 : i64} : !llvm.ptr -> i8
%61 = llvm.getelementptr inbounds|nuw %58[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.store %62, %arg4 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %3, %59 {alignment = 4 : i64} : i8, !llvm.ptr
llvm.store %0, %61 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.cond_br %42, ^bb16, ^bb19(%60 : i8)
^bb16:
%63 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> i8
%64 = llvm.zext %63 : i8 to i32
%65 = llvm.and %64, %5 : i32
%66 = llvm.icmp "ne" %65, %17 : i32
%67 = llvm.and %64, %18 : i32
%68 = llvm.icmp "eq" %67, %2 : i32
%69 = llvm.and %66, %68 : i1
llvm.cond_br %69, ^bb17, ^bb18
^bb17:
llvm.store %19, %58 {alignment = 8 : i64} : i8, !llvm.ptr
%70 = llvm.getelementptr inbounds|nuw %58[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %3, %70 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb18
^bb18:
%71 = llvm.getelementptr inbounds|nuw %58[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%72 = llvm.load %71 {alignment = 1 : i64} : !llvm.ptr -> i8
%73 = llvm.getelementptr inbounds|nuw %58[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %72, %73 {alignment = 2 : i64} : i8, !llvm.ptr
llvm.store %72, %22 {alignment = 1 : i64} : i8, !llvm.ptr
%74 = llvm.getelementptr inbounds|nuw %58[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %3, %74 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb19(%60 : i8)
^bb19(%75: i8):
llvm.return %75 : i8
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
%11 = llvm.mlir.constant(60 : i64) : i64
%12 = llvm.mlir.constant(56 : i8) : i8
%13 = llvm.mlir.constant(8 : i8) : i8
%14 = llvm.mlir.constant(1 : i32) : i32
%15 = llvm.mlir.constant(16 : i64) : i64
%16 = llvm.mlir.constant(4 : i64) : i64
%17 = llvm.mlir.constant(true) : i1
%18 = llvm.mlir.constant(120 : i8) : i8
%19 = llvm.mlir.constant(24 : i8) : i8
%20 = llvm.mlir.constant(8 : i64) : i64
%21 = llvm.mlir.constant(2 : i64) : i64
%22 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.icmp "ne" %arg4, %0 : i8
%24 = llvm.icmp "ne" %arg1, %1 : !llvm.ptr
%25 = llvm.select %23, %24, %2 : i1, i1
%26 = llvm.and %arg3, %3 : i32
%27 = llvm.icmp "eq" %26, %4 : i32
%28 = llvm.select %25, %27, %2 : i1, i1
llvm.cond_br %28, ^bb1, ^bb25
^bb1:
%29 = llvm.and %arg3, %5 : i32
%30 = llvm.icmp "eq" %29, %4 : i32
llvm.cond_br %30, ^bb8, ^bb2
^bb2:
%31 = llvm.fcmp "une" %arg5, %6 : f64
llvm.cond_br %31, ^bb3, ^bb25
^bb3:
%32 = llvm.and %arg3, %7 : i32
%33 = llvm.zext nneg %32 : i32 to i64
%34 = llvm.ptrtoint %22 : !llvm.ptr to i64
%35 = llvm.icmp "eq" %32, %8 : i32
%36 = llvm.select %35, %9, %10 : i1, i64
%37 = llvm.and %36, %34 : i64
%38 = llvm.or disjoint %37, %33 : i64
%39 = llvm.trunc %38 overflow<nsw, nuw> : i64 to i8
%40 = llvm.icmp "eq" %arg4, %39 : i8
llvm.cond_br %40, ^bb5, ^bb4
^bb4:
%41 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.load %41 {alignment = 4 : i64} : !llvm.ptr -> i32
%43 = llvm.or %42, %5 : i32
llvm.store %43, %41 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb25
^bb5:
%44 = llvm.and %arg4, %12 : i8
%45 = llvm.icmp "eq" %44, %13 : i8
llvm.cond_br %45, ^bb6, ^bb7
^bb6:
%46 = llvm.fptrunc %arg5 : f64 to f32
%47 = llvm.atomicrmw fadd %22, %46 monotonic {alignment = 4 : i64} : !llvm.ptr, f32
llvm.br ^bb25
^bb7:
%48 = llvm.atomicrmw fadd %22, %arg5 monotonic {alignment = 8 : i64} : !llvm.ptr, f64
llvm.br ^bb25
^bb8:
%49 = llvm.and %arg3, %14 : i32
%50 = llvm.icmp "ne" %49, %4 : i32
llvm.cond_br %50, ^bb9, ^bb10
^bb9:
%51 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%52 = llvm.getelementptr inbounds|nuw %51[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb11(%53 : !llvm.ptr)
^bb10:
%54 = llvm.call fastcc tail @__cotan_tags.current(%arg0, %22, %arg3) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, i32) -> !llvm.ptr
llvm.br ^bb11(%54 : !llvm.ptr)
^bb11(%55: !llvm.ptr):
%56 = llvm.fcmp "une" %arg5, %6 : f64
%57 = llvm.select %50, %56, %2 : i1, i1
llvm.cond_br %57, ^bb12, ^bb14
^bb12:
%58 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i8
%59 = llvm.and %58, %12 : i8
%60 = llvm.icmp "eq" %59, %12 : i8
llvm.cond_br %60, ^bb13, ^bb14
^bb13:
%61 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.load %61 {alignment = 4 : i64} : !llvm.ptr -> i32
%63 = llvm.or %62, %14 : i32
llvm.store %63, %61 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb14
^bb14:
llvm.cond_br %50, ^bb17(%2 : i1), ^bb15
^bb15:
%64 = llvm.getelementptr inbounds|nuw %55[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%65 = llvm.load %64 {alignment = 4 : i64} : !llvm.ptr -> i8
%66 = llvm.icmp "eq" %65, %0 : i8
llvm.cond_br %66, ^bb16, ^bb17(%17 : i1)
^bb16:
%67 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i8
%68 = llvm.and %67, %18 : i8
%69 = llvm.icmp "ne" %68, %19 : i8
llvm.br ^bb17(%69 : i1)
^bb17(%70: i1):
llvm.cond_br %70, ^bb18, ^bb19
^bb18:
llvm.call fastcc tail @__cotan_tags.lift(%arg0, %22, %arg3) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, i32) -> ()
llvm.br ^bb19
^bb19:
%71 = llvm.getelementptr inbounds|nuw %55[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%72 = llvm.load %71 {alignment = 4 : i64} : !llvm.ptr -> i8
%73 = llvm.icmp "eq" %72, %0 : i8
%74 = llvm.icmp "eq" %72, %arg4 : i8
%75 = llvm.or %73, %74 : i1
llvm.cond_br %75, ^bb21, ^bb20
^bb20:
%76 = llvm.zext %56 : i1 to i32
%77 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%78 = llvm.load %77 {alignment = 4 : i64} : !llvm.ptr -> i32
%79 = llvm.or %78, %76 : i32
llvm.store %79, %77 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb25
^bb21:
llvm.store %arg4, %71 {alignment = 4 : i64} : i8, !llvm.ptr
%80 = llvm.getelementptr inbounds|nuw %55[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%81 = llvm.load %80 {alignment = 8 : i64} : !llvm.ptr -> f64
%82 = llvm.fadd %arg5, %81 : f64
llvm.store %82, %80 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.cond_br %70, ^bb22, ^bb23
^bb22:
%83 = llvm.getelementptr inbounds|nuw %55[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %0, %83 {alignment = 2 : i64} : i8, !llvm.ptr
llvm.store %0, %22 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb23
^bb23:
llvm.cond_br %50, ^bb25, ^bb24
^bb24:
llvm.call fastcc tail @__cotan_tags.settle(%arg0, %22) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb25
^bb25:
llvm.return
}
llvm.func internal @__cotan_tags_take(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64) -> f64 attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(64 : i64) : i64
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(7 : i64) : i64
%6 = llvm.mlir.constant(0 : i64) : i64
%7 = llvm.mlir.constant(false) : i1
%8 = llvm.mlir.constant(8 : i64) : i64
%9 = llvm.mlir.constant(248 : i64) : i64
%10 = llvm.mlir.constant(4 : i64) : i64
%11 = llvm.mlir.constant(3 : i64) : i64
%12 = llvm.mlir.constant(56 : i32) : i32
%13 = llvm.mlir.constant(40 : i32) : i32
%14 = llvm.mlir.constant(6 : i32) : i32
%15 = llvm.mlir.constant(1 : i64) : i64
%16 = llvm.mlir.constant(1663540288323457296 : i64) : i64
%17 = llvm.mlir.constant(true) : i1
%18 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%19 = llvm.mlir.constant(32 : i8) : i8
%20 = llvm.mlir.constant(8 : i32) : i32
%21 = llvm.mlir.constant(16 : i32) : i32
%22 = llvm.mlir.constant(60 : i64) : i64
%23 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%24 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb1
^bb1:
%25 = llvm.atomicrmw xchg %24, %0 acquire {alignment = 8 : i64} : !llvm.ptr, i32
%26 = llvm.icmp "eq" %25, %2 : i32
llvm.cond_br %26, ^bb2, ^bb1
^bb2:
%27 = llvm.icmp "eq" %arg4, %3 : i64
llvm.cond_br %27, ^bb3, ^bb13(%4 : !llvm.ptr)
^bb3:
%28 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.and %arg3, %5 : i64
%30 = llvm.icmp "eq" %29, %6 : i64
%31 = llvm.ptrtoint %28 : !llvm.ptr to i64
%32 = llvm.and %31, %5 : i64
%33 = llvm.icmp "eq" %32, %6 : i64
%34 = llvm.select %30, %33, %7 : i1, i1
llvm.cond_br %34, ^bb4, ^bb13(%4 : !llvm.ptr)
^bb4:
%35 = llvm.lshr %31, %8 : i64
%36 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.icmp "eq" %37, %4 : !llvm.ptr
llvm.cond_br %38, ^bb6, ^bb5
^bb5:
%39 = llvm.getelementptr inbounds|nuw %37[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.icmp "eq" %40, %35 : i64
llvm.cond_br %41, ^bb7, ^bb6
^bb6:
%42 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %35) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %42, %36 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb7
^bb7:
%43 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.getelementptr inbounds|nuw %43[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%46 = llvm.and %31, %9 : i64
%47 = llvm.getelementptr inbounds|nuw %45[%46] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.br ^bb8(%6, %6, %6 : i64, i64, i64)
^bb8(%48: i64, %49: i64, %50: i64):
%51 = llvm.getelementptr inbounds|nuw %47[%48] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%52 = llvm.getelementptr inbounds|nuw %51[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 4 : i64} : !llvm.ptr -> i8
%54 = llvm.zext %53 : i8 to i64
%55 = llvm.shl %48, %11 overflow<nsw, nuw> : i64
%56 = llvm.shl %54, %55 overflow<nuw> : i64
%57 = llvm.or %56, %50 : i64
%58 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> i8
%59 = llvm.zext %58 : i8 to i32
%60 = llvm.and %59, %12 : i32
%61 = llvm.icmp "eq" %60, %13 : i32
%62 = llvm.lshr %59, %14 : i32
%63 = llvm.and %62, %0 : i32
%64 = llvm.select %61, %0, %63 : i1, i32
%65 = llvm.zext nneg %64 : i32 to i64
%66 = llvm.or %49, %65 : i64
%67 = llvm.add %48, %15 overflow<nsw, nuw> : i64
%68 = llvm.icmp "eq" %67, %8 : i64
llvm.cond_br %68, ^bb9, ^bb8(%67, %66, %57 : i64, i64, i64)
^bb9:
%69 = llvm.load %28 {alignment = 1 : i64} : !llvm.ptr -> i64
%70 = llvm.icmp "eq" %66, %6 : i64
llvm.cond_br %70, ^bb10, ^bb13(%4 : !llvm.ptr)
^bb10:
%71 = llvm.icmp "eq" %57, %16 : i64
llvm.cond_br %71, ^bb12, ^bb11
^bb11:
%72 = llvm.icmp "ne" %57, %6 : i64
%73 = llvm.icmp "ne" %69, %6 : i64
%74 = llvm.select %72, %17, %73 : i1, i1
llvm.cond_br %74, ^bb13(%4 : !llvm.ptr), ^bb12
^bb12:
llvm.br ^bb13(%47 : !llvm.ptr)
^bb13(%75: !llvm.ptr):
%76 = llvm.icmp "eq" %75, %4 : !llvm.ptr
llvm.cond_br %76, ^bb16(%18 : f64), ^bb14
^bb14:
%77 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%78 = llvm.load %77 {alignment = 1 : i64} : !llvm.ptr -> f64
llvm.store %18, %77 {alignment = 1 : i64} : f64, !llvm.ptr
llvm.br ^bb15(%6 : i64)
^bb15(%79: i64):
%80 = llvm.getelementptr inbounds|nuw %75[%79] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.store %19, %80 {alignment = 8 : i64} : i8, !llvm.ptr
%81 = llvm.getelementptr inbounds|nuw %80[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%82 = llvm.add %79, %15 overflow<nsw, nuw> : i64
%83 = llvm.icmp "eq" %82, %8 : i64
llvm.store %2, %81 {alignment = 1 : i64} : i32, !llvm.ptr
llvm.cond_br %83, ^bb16(%78 : f64), ^bb15(%82 : i64)
^bb16(%84: f64):
llvm.cond_br %76, ^bb17, ^bb22(%84 : f64)
^bb17:
%85 = llvm.trunc %arg4 : i64 to i32
%86 = llvm.and %85, %12 : i32
%87 = llvm.icmp "eq" %86, %20 : i32
%88 = llvm.select %87, %10, %8 : i1, i64
%89 = llvm.trunc %arg3 : i64 to i32
%90 = llvm.icmp "eq" %86, %21 : i32
%91 = llvm.or %87, %90 : i1
%92 = llvm.getelementptr inbounds|nuw %arg0[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb18(%84, %6 : f64, i64)
^bb18(%93: f64, %94: i64):
%95 = llvm.add %94, %arg2 : i64
%96 = llvm.call fastcc @__cotan_tags.take_byte(%arg0, %arg1, %95, %89, %23) : (!llvm.ptr, !llvm.ptr, i64, i32, !llvm.ptr) -> (i8 {llvm.zeroext})
%97 = llvm.icmp "eq" %94, %6 : i64
%98 = llvm.zext %96 : i8 to i64
%99 = llvm.icmp "eq" %arg4, %98 : i64
%100 = llvm.select %97, %99, %7 : i1, i1
%101 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.cond_br %100, ^bb21(%101 : f64), ^bb19
^bb19:
%102 = llvm.fcmp "une" %101, %18 : f64
%103 = llvm.select %91, %102, %7 : i1, i1
llvm.cond_br %103, ^bb20, ^bb21(%93 : f64)
^bb20:
%104 = llvm.load %92 {alignment = 4 : i64} : !llvm.ptr -> i32
%105 = llvm.or %104, %0 : i32
llvm.store %105, %92 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb21(%93 : f64)
^bb21(%106: f64):
%107 = llvm.add %94, %15 overflow<nsw, nuw> : i64
%108 = llvm.icmp "eq" %107, %88 : i64
llvm.cond_br %108, ^bb22(%106 : f64), ^bb18(%106, %107 : f64, i64)
^bb22(%109: f64):
llvm.store %2, %24 atomic release {alignment = 8 : i64} : i32, !llvm.ptr
llvm.return %109 : f64
}
llvm.func internal @__cotan_tags_add(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: f64) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%1 = llvm.mlir.constant(64 : i64) : i64
%2 = llvm.mlir.constant(1 : i32) : i32
%3 = llvm.mlir.constant(0 : i32) : i32
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(7 : i64) : i64
%7 = llvm.mlir.constant(0 : i64) : i64
%8 = llvm.mlir.constant(false) : i1
%9 = llvm.mlir.constant(8 : i64) : i64
%10 = llvm.mlir.constant(248 : i64) : i64
%11 = llvm.mlir.constant(4 : i64) : i64
%12 = llvm.mlir.constant(3 : i64) : i64
%13 = llvm.mlir.constant(56 : i32) : i32
%14 = llvm.mlir.constant(40 : i32) : i32
%15 = llvm.mlir.constant(6 : i32) : i32
%16 = llvm.mlir.constant(1 : i64) : i64
%17 = llvm.mlir.constant(1663540288323457296 : i64) : i64
%18 = llvm.mlir.constant(true) : i1
%19 = llvm.mlir.constant(16 : i8) : i8
%20 = llvm.mlir.constant(0 : i8) : i8
%21 = llvm.mlir.constant(32 : i8) : i8
%22 = llvm.mlir.constant(56 : i64) : i64
%23 = llvm.fcmp "oeq" %arg5, %0 : f64
llvm.cond_br %23, ^bb20, ^bb1
^bb1:
%24 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2
^bb2:
%25 = llvm.atomicrmw xchg %24, %2 acquire {alignment = 8 : i64} : !llvm.ptr, i32
%26 = llvm.icmp "eq" %25, %3 : i32
llvm.cond_br %26, ^bb3, ^bb2
^bb3:
%27 = llvm.icmp "eq" %arg4, %4 : i64
llvm.cond_br %27, ^bb4, ^bb14(%5 : !llvm.ptr)
^bb4:
%28 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.and %arg3, %6 : i64
%30 = llvm.icmp "eq" %29, %7 : i64
%31 = llvm.ptrtoint %28 : !llvm.ptr to i64
%32 = llvm.and %31, %6 : i64
%33 = llvm.icmp "eq" %32, %7 : i64
%34 = llvm.select %30, %33, %8 : i1, i1
llvm.cond_br %34, ^bb5, ^bb14(%5 : !llvm.ptr)
^bb5:
%35 = llvm.lshr %31, %9 : i64
%36 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.icmp "eq" %37, %5 : !llvm.ptr
llvm.cond_br %38, ^bb7, ^bb6
^bb6:
%39 = llvm.getelementptr inbounds|nuw %37[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.icmp "eq" %40, %35 : i64
llvm.cond_br %41, ^bb8, ^bb7
^bb7:
%42 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %35) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %42, %36 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb8
^bb8:
%43 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.getelementptr inbounds|nuw %43[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%46 = llvm.and %31, %10 : i64
%47 = llvm.getelementptr inbounds|nuw %45[%46] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
llvm.br ^bb9(%7, %7, %7 : i64, i64, i64)
^bb9(%48: i64, %49: i64, %50: i64):
%51 = llvm.getelementptr inbounds|nuw %47[%48] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%52 = llvm.getelementptr inbounds|nuw %51[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 4 : i64} : !llvm.ptr -> i8
%54 = llvm.zext %53 : i8 to i64
%55 = llvm.shl %48, %12 overflow<nsw, nuw> : i64
%56 = llvm.shl %54, %55 overflow<nuw> : i64
%57 = llvm.or %56, %50 : i64
%58 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> i8
%59 = llvm.zext %58 : i8 to i32
%60 = llvm.and %59, %13 : i32
%61 = llvm.icmp "eq" %60, %14 : i32
%62 = llvm.lshr %59, %15 : i32
%63 = llvm.and %62, %2 : i32
%64 = llvm.select %61, %2, %63 : i1, i32
%65 = llvm.zext nneg %64 : i32 to i64
%66 = llvm.or %49, %65 : i64
%67 = llvm.add %48, %16 overflow<nsw, nuw> : i64
%68 = llvm.icmp "eq" %67, %9 : i64
llvm.cond_br %68, ^bb10, ^bb9(%67, %66, %57 : i64, i64, i64)
^bb10:
%69 = llvm.load %28 {alignment = 1 : i64} : !llvm.ptr -> i64
%70 = llvm.icmp "eq" %66, %7 : i64
llvm.cond_br %70, ^bb11, ^bb14(%5 : !llvm.ptr)
^bb11:
%71 = llvm.icmp "eq" %57, %17 : i64
llvm.cond_br %71, ^bb13, ^bb12
^bb12:
%72 = llvm.icmp "ne" %57, %7 : i64
%73 = llvm.icmp "ne" %69, %7 : i64
%74 = llvm.select %72, %18, %73 : i1, i1
llvm.cond_br %74, ^bb14(%5 : !llvm.ptr), ^bb13
^bb13:
llvm.br ^bb14(%47 : !llvm.ptr)
^bb14(%75: !llvm.ptr):
%76 = llvm.icmp "eq" %75, %5 : !llvm.ptr
llvm.cond_br %76, ^bb17, ^bb15
^bb15:
%77 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%78 = llvm.load %77 {alignment = 1 : i64} : !llvm.ptr -> f64
%79 = llvm.fadd %arg5, %78 : f64
llvm.store %79, %77 {alignment = 1 : i64} : f64, !llvm.ptr
llvm.br ^bb16(%7 : i64)
^bb16(%80: i64):
%81 = llvm.trunc %80 overflow<nsw, nuw> : i64 to i8
%82 = llvm.or disjoint %81, %19 : i8
%83 = llvm.getelementptr inbounds|nuw %75[%80] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%84 = llvm.getelementptr inbounds|nuw %83[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %82, %84 {alignment = 4 : i64} : i8, !llvm.ptr
%85 = llvm.load %83 {alignment = 8 : i64} : !llvm.ptr -> i8
%86 = llvm.icmp "eq" %85, %20 : i8
%87 = llvm.select %86, %21, %85 : i1, i8
llvm.store %87, %83 {alignment = 8 : i64} : i8, !llvm.ptr
%88 = llvm.add %80, %16 overflow<nsw, nuw> : i64
%89 = llvm.icmp "eq" %88, %9 : i64
llvm.cond_br %89, ^bb19, ^bb16(%88 : i64)
^bb17:
%90 = llvm.and %arg4, %22 : i64
%91 = llvm.icmp "eq" %90, %9 : i64
%92 = llvm.select %91, %11, %9 : i1, i64
%93 = llvm.trunc %arg3 : i64 to i32
llvm.br ^bb18(%7 : i64)
^bb18(%94: i64):
%95 = llvm.add %94, %arg2 : i64
%96 = llvm.or %94, %arg4 : i64
%97 = llvm.trunc %96 : i64 to i8
%98 = llvm.icmp "eq" %94, %7 : i64
%99 = llvm.select %98, %arg5, %0 : i1, f64
llvm.call fastcc tail @__cotan_tags.give_byte(%arg0, %arg1, %95, %93, %97, %99) : (!llvm.ptr, !llvm.ptr, i64, i32, i8 {llvm.zeroext}, f64) -> ()
%100 = llvm.add %94, %16 overflow<nsw, nuw> : i64
%101 = llvm.icmp "eq" %100, %92 : i64
llvm.cond_br %101, ^bb19, ^bb18(%100 : i64)
^bb19:
llvm.store %3, %24 atomic release {alignment = 8 : i64} : i32, !llvm.ptr
llvm.br ^bb20
^bb20:
llvm.return
}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_inline, no_unwind}
llvm.func @cotan_error(!llvm.ptr) attributes {no_inline, no_unwind}
llvm.func @exit(i32) attributes {no_inline, no_unwind}
llvm.func internal unnamed_addr fastcc @__cotan_tags.current(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32) -> !llvm.ptr attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.constant(255 : i64) : i64
%4 = llvm.mlir.constant(0 : i8) : i8
%5 = llvm.mlir.constant(2 : i64) : i64
%6 = llvm.mlir.constant(4 : i64) : i64
%7 = llvm.mlir.constant(7 : i64) : i64
%8 = llvm.mlir.constant(0 : i64) : i64
%9 = llvm.mlir.constant(3 : i64) : i64
%10 = llvm.mlir.constant(1 : i64) : i64
%11 = llvm.mlir.constant(8 : i32) : i32
%12 = llvm.mlir.constant(0 : i32) : i32
%13 = llvm.mlir.constant(4286578688 : i64) : i64
%14 = llvm.mlir.constant(256 : i32) : i32
%15 = llvm.mlir.constant(281474976710655 : i64) : i64
%16 = llvm.mlir.constant(true) : i1
%17 = llvm.mlir.constant(1099511627775 : i64) : i64
%18 = llvm.mlir.constant(64 : i8) : i8
%19 = llvm.mlir.constant(-128 : i8) : i8
%20 = llvm.mlir.constant(4503599627370496 : i64) : i64
%21 = llvm.mlir.constant(16 : i32) : i32
%22 = llvm.mlir.constant(512 : i32) : i32
%23 = llvm.mlir.constant(24 : i64) : i64
%24 = llvm.mlir.constant(false) : i1
%25 = llvm.mlir.constant(40 : i64) : i64
%26 = llvm.mlir.constant(32 : i64) : i64
%27 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%28 = llvm.lshr %27, %0 : i64
%29 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%31 = llvm.icmp "eq" %30, %1 : !llvm.ptr
llvm.cond_br %31, ^bb2, ^bb1
^bb1:
%32 = llvm.getelementptr inbounds|nuw %30[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%34 = llvm.icmp "eq" %33, %28 : i64
llvm.cond_br %34, ^bb3, ^bb2
^bb2:
%35 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %28) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %35, %29 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb3
^bb3:
%36 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%37 = llvm.getelementptr inbounds|nuw %36[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%39 = llvm.and %27, %3 : i64
%40 = llvm.getelementptr inbounds|nuw %38[%39] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> i8
%42 = llvm.icmp "eq" %41, %4 : i8
llvm.cond_br %42, ^bb6, ^bb4
^bb4:
%43 = llvm.getelementptr inbounds|nuw %40[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.load %43 {alignment = 2 : i64} : !llvm.ptr -> i8
%45 = llvm.load %arg1 {alignment = 1 : i64} : !llvm.ptr -> i8
%46 = llvm.icmp "eq" %44, %45 : i8
llvm.cond_br %46, ^bb20, ^bb5
^bb5:
%47 = llvm.getelementptr inbounds|nuw %40[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 4 : i64} : !llvm.ptr -> i8
%49 = llvm.icmp "eq" %48, %4 : i8
llvm.cond_br %49, ^bb6, ^bb20
^bb6:
%50 = llvm.and %27, %7 : i64
%51 = llvm.sub %8, %50 overflow<nsw> : i64
%52 = llvm.getelementptr inbounds %arg1[%51] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb8(%8, %8 : i64, i64)
^bb7:
%53 = llvm.and %arg2, %11 : i32
%54 = llvm.icmp "eq" %53, %12 : i32
%55 = llvm.and %84, %13 : i64
%56 = llvm.icmp "eq" %55, %8 : i64
%57 = llvm.and %arg2, %14 : i32
%58 = llvm.icmp "eq" %57, %12 : i32
%59 = llvm.icmp "ugt" %84, %15 : i64
%60 = llvm.select %58, %16, %59 : i1, i1
%61 = llvm.icmp "ugt" %84, %17 : i64
%62 = llvm.select %61, %18, %19 : i1, i8
%63 = llvm.icmp "ult" %84, %20 : i64
%64 = llvm.and %arg2, %21 : i32
%65 = llvm.icmp "eq" %64, %12 : i32
%66 = llvm.select %63, %16, %65 : i1, i1
%67 = llvm.select %66, %18, %4 : i1, i8
%68 = llvm.icmp "ult" %84, %20 : i64
%69 = llvm.select %68, %18, %4 : i1, i8
%70 = llvm.icmp "ult" %84, %20 : i64
%71 = llvm.select %70, %18, %4 : i1, i8
%72 = llvm.and %arg2, %22 : i32
%73 = llvm.icmp "ne" %72, %12 : i32
%74 = llvm.icmp "ne" %84, %8 : i64
%75 = llvm.select %54, %69, %67 : i1, i8
%76 = llvm.select %60, %4, %62 : i1, i8
llvm.br ^bb9(%8 : i64)
^bb8(%77: i64, %78: i64):
%79 = llvm.getelementptr inbounds|nuw %52[%78] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%80 = llvm.load %79 {alignment = 1 : i64} : !llvm.ptr -> i8
%81 = llvm.zext %80 : i8 to i64
%82 = llvm.shl %78, %9 overflow<nsw, nuw> : i64
%83 = llvm.shl %81, %82 overflow<nuw> : i64
%84 = llvm.or %83, %77 : i64
%85 = llvm.add %78, %10 overflow<nsw, nuw> : i64
%86 = llvm.icmp "eq" %85, %0 : i64
llvm.cond_br %86, ^bb7, ^bb8(%84, %85 : i64, i64)
^bb9(%87: i64):
%88 = llvm.getelementptr inbounds|nuw %52[%87] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%89 = llvm.ptrtoint %88 : !llvm.ptr to i64
%90 = llvm.lshr %89, %0 : i64
%91 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%92 = llvm.icmp "eq" %91, %1 : !llvm.ptr
llvm.cond_br %92, ^bb11, ^bb10
^bb10:
%93 = llvm.getelementptr inbounds|nuw %91[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%94 = llvm.load %93 {alignment = 8 : i64} : !llvm.ptr -> i64
%95 = llvm.icmp "eq" %94, %90 : i64
llvm.cond_br %95, ^bb12, ^bb11
^bb11:
%96 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %90) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %96, %29 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb12
^bb12:
%97 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%98 = llvm.getelementptr inbounds|nuw %97[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%99 = llvm.load %98 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%100 = llvm.and %89, %3 : i64
%101 = llvm.getelementptr inbounds|nuw %99[%100] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%102 = llvm.load %101 {alignment = 8 : i64} : !llvm.ptr -> i8
%103 = llvm.icmp "eq" %102, %4 : i8
%104 = llvm.icmp "eq" %101, %40 : !llvm.ptr
%105 = llvm.or %103, %104 : i1
llvm.cond_br %105, ^bb13, ^bb19
^bb13:
%106 = llvm.icmp "ugt" %87, %9 : i64
%107 = llvm.select %106, %16, %54 : i1, i1
%108 = llvm.select %107, %16, %56 : i1, i1
%109 = llvm.select %106, %71, %75 : i1, i8
%110 = llvm.select %108, %109, %76 : i1, i8
llvm.cond_br %73, ^bb15, ^bb14
^bb14:
%111 = llvm.load %88 {alignment = 1 : i64} : !llvm.ptr -> i8
%112 = llvm.icmp "eq" %111, %4 : i8
%113 = llvm.select %112, %4, %110 : i1, i8
%114 = llvm.zext %113 : i8 to i64
%115 = llvm.or disjoint %87, %114 : i64
%116 = llvm.or disjoint %115, %23 : i64
llvm.br ^bb16(%116 : i64)
^bb15:
%117 = llvm.icmp "ne" %110, %4 : i8
%118 = llvm.select %74, %117, %24 : i1, i1
%119 = llvm.select %118, %25, %26 : i1, i64
llvm.br ^bb16(%119 : i64)
^bb16(%120: i64):
%121 = llvm.trunc %120 overflow<nuw> : i64 to i8
llvm.store %121, %101 {alignment = 8 : i64} : i8, !llvm.ptr
%122 = llvm.load %88 {alignment = 1 : i64} : !llvm.ptr -> i8
%123 = llvm.getelementptr inbounds|nuw %101[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %122, %123 {alignment = 2 : i64} : i8, !llvm.ptr
%124 = llvm.getelementptr inbounds|nuw %101[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %122, %124 {alignment = 1 : i64} : i8, !llvm.ptr
%125 = llvm.and %110, %18 : i8
%126 = llvm.icmp "ne" %125, %4 : i8
%127 = llvm.or %73, %126 : i1
llvm.cond_br %127, ^bb18(%4 : i8), ^bb17
^bb17:
%128 = llvm.load %88 {alignment = 1 : i64} : !llvm.ptr -> i8
llvm.br ^bb18(%128 : i8)
^bb18(%129: i8):
%130 = llvm.getelementptr inbounds|nuw %101[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %129, %130 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb19
^bb19:
%131 = llvm.add %87, %10 overflow<nsw, nuw> : i64
%132 = llvm.icmp "eq" %131, %0 : i64
llvm.cond_br %132, ^bb20, ^bb9(%131 : i64)
^bb20:
llvm.return %40 : !llvm.ptr
}
llvm.func internal unnamed_addr fastcc @__cotan_tags.page_for(%arg0: !llvm.ptr, %arg1: i64 {llvm.range = #llvm.constant_range<i64, 0, 72057594037927936>}) -> (!llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(32 : i64) : i64
%1 = llvm.mlir.constant(72057594037927935 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(40 : i64) : i64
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
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.constant(255 : i64) : i64
%4 = llvm.mlir.constant(4 : i64) : i64
%5 = llvm.mlir.constant(0 : i8) : i8
%6 = llvm.mlir.constant(56 : i32) : i32
%7 = llvm.mlir.constant(40 : i32) : i32
%8 = llvm.mlir.constant(64 : i32) : i32
%9 = llvm.mlir.constant(0 : i32) : i32
%10 = llvm.mlir.constant(8 : i32) : i32
%11 = llvm.mlir.constant(16 : i32) : i32
%12 = llvm.mlir.constant(56 : i8) : i8
%13 = llvm.mlir.constant(24 : i8) : i8
%14 = llvm.mlir.constant(true) : i1
%15 = llvm.mlir.constant(3 : i32) : i32
%16 = llvm.mlir.constant(7 : i32) : i32
%17 = llvm.mlir.constant(0 : i64) : i64
%18 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%19 = llvm.mlir.constant(false) : i1
%20 = llvm.mlir.constant(3 : i64) : i64
%21 = llvm.mlir.constant(2 : i64) : i64
%22 = llvm.mlir.constant(1 : i64) : i64
%23 = llvm.mlir.constant(32 : i8) : i8
%24 = llvm.mlir.constant(48 : i8) : i8
%25 = llvm.mlir.constant(2 : i32) : i32
%26 = llvm.mlir.constant(60 : i64) : i64
%27 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%28 = llvm.lshr %27, %0 : i64
%29 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%31 = llvm.icmp "eq" %30, %1 : !llvm.ptr
llvm.cond_br %31, ^bb2, ^bb1
^bb1:
%32 = llvm.getelementptr inbounds|nuw %30[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%34 = llvm.icmp "eq" %33, %28 : i64
llvm.cond_br %34, ^bb3, ^bb2
^bb2:
%35 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %28) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %35, %29 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb3
^bb3:
%36 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%37 = llvm.getelementptr inbounds|nuw %36[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%39 = llvm.and %27, %3 : i64
%40 = llvm.getelementptr inbounds|nuw %38[%39] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%41 = llvm.getelementptr inbounds|nuw %40[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.load %41 {alignment = 4 : i64} : !llvm.ptr -> i8
%43 = llvm.zext %42 : i8 to i32
%44 = llvm.icmp "eq" %42, %5 : i8
llvm.cond_br %44, ^bb4, ^bb13(%43, %40 : i32, !llvm.ptr)
^bb4:
%45 = llvm.call fastcc tail @__cotan_tags.current(%arg0, %arg1, %arg2) : (!llvm.ptr, !llvm.ptr, i32) -> !llvm.ptr
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i8
%47 = llvm.and %arg2, %6 : i32
%48 = llvm.zext %46 : i8 to i32
%49 = llvm.and %48, %6 : i32
%50 = llvm.icmp "ne" %49, %7 : i32
%51 = llvm.and %48, %8 : i32
%52 = llvm.icmp "eq" %51, %9 : i32
%53 = llvm.and %50, %52 : i1
llvm.cond_br %53, ^bb5, ^bb27
^bb5:
%54 = llvm.icmp "ne" %47, %10 : i32
%55 = llvm.icmp "ne" %47, %11 : i32
%56 = llvm.and %54, %55 : i1
%57 = llvm.and %46, %12 : i8
%58 = llvm.and %46, %12 : i8
%59 = llvm.icmp "ne" %57, %13 : i8
%60 = llvm.select %59, %14, %56 : i1, i1
%61 = llvm.freeze %60 : i1
llvm.cond_br %61, ^bb6, ^bb10
^bb6:
llvm.switch %58 : i8, ^bb7 [
16: ^bb11,
8: ^bb11
]
^bb7:
%62 = llvm.load %arg1 {alignment = 1 : i64} : !llvm.ptr -> i8
%63 = llvm.icmp "ne" %62, %5 : i8
%64 = llvm.icmp "ne" %57, %23 : i8
%65 = llvm.and %64, %63 : i1
llvm.cond_br %65, ^bb8, ^bb9
^bb8:
%66 = llvm.icmp "eq" %57, %13 : i8
%67 = llvm.icmp "eq" %57, %24 : i8
%68 = llvm.zext %67 : i1 to i32
%69 = llvm.select %66, %25, %68 : i1, i32
%70 = llvm.getelementptr inbounds|nuw %arg0[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%71 = llvm.load %70 {alignment = 4 : i64} : !llvm.ptr -> i32
%72 = llvm.or %71, %69 : i32
llvm.store %72, %70 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb9
^bb9:
%73 = llvm.getelementptr inbounds|nuw %45[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %5, %73 {alignment = 1 : i64} : i8, !llvm.ptr
%74 = llvm.getelementptr inbounds|nuw %45[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %5, %74 {alignment = 2 : i64} : i8, !llvm.ptr
llvm.store %5, %arg1 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb27
^bb10:
llvm.switch %58 : i8, ^bb12 [
16: ^bb11,
8: ^bb11
]
^bb11:
%75 = llvm.zext %46 : i8 to i32
llvm.br ^bb13(%75, %45 : i32, !llvm.ptr)
^bb12:
%76 = llvm.zext %46 : i8 to i32
%77 = llvm.icmp "eq" %47, %10 : i32
%78 = llvm.select %77, %15, %16 : i1, i32
%79 = llvm.and %78, %76 : i32
%80 = llvm.or disjoint %79, %47 : i32
llvm.br ^bb13(%80, %45 : i32, !llvm.ptr)
^bb13(%81: i32, %82: !llvm.ptr):
%83 = llvm.and %81, %16 : i32
%84 = llvm.zext nneg %83 : i32 to i64
%85 = llvm.sub %17, %84 overflow<nsw> : i64
%86 = llvm.getelementptr inbounds %arg1[%85] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%87 = llvm.and %81, %6 : i32
%88 = llvm.zext nneg %87 : i32 to i64
%89 = llvm.getelementptr inbounds|nuw %82[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%90 = llvm.load %89 {alignment = 4 : i64} : !llvm.ptr -> i8
%91 = llvm.icmp "eq" %90, %5 : i8
%92 = llvm.xor %91, %14 : i1
%93 = llvm.zext %92 : i1 to i32
%94 = llvm.call fastcc tail @__cotan_tags.is_whole(%arg0, %86, %87, %93) : (!llvm.ptr, !llvm.ptr, i32, i32) -> i32
%95 = llvm.icmp "eq" %94, %9 : i32
llvm.cond_br %95, ^bb27, ^bb14
^bb14:
%96 = llvm.icmp "eq" %87, %10 : i32
llvm.cond_br %96, ^bb15, ^bb16
^bb15:
%97 = llvm.load %86 {alignment = 1 : i64} : !llvm.ptr -> f32
%98 = llvm.fpext %97 : f32 to f64
llvm.br ^bb17(%98 : f64)
^bb16:
%99 = llvm.load %86 {alignment = 1 : i64} : !llvm.ptr -> f64
llvm.br ^bb17(%99 : f64)
^bb17(%100: f64):
%101 = llvm.fcmp "oeq" %100, %18 : f64
%102 = llvm.select %91, %101, %19 : i1, i1
llvm.cond_br %102, ^bb27, ^bb18
^bb18:
%103 = llvm.select %96, %4, %0 : i1, i64
llvm.br ^bb19(%17 : i64)
^bb19(%104: i64):
%105 = llvm.getelementptr inbounds|nuw %86[%104] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%106 = llvm.ptrtoint %105 : !llvm.ptr to i64
%107 = llvm.lshr %106, %0 : i64
%108 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%109 = llvm.icmp "eq" %108, %1 : !llvm.ptr
llvm.cond_br %109, ^bb21, ^bb20
^bb20:
%110 = llvm.getelementptr inbounds|nuw %108[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%111 = llvm.load %110 {alignment = 8 : i64} : !llvm.ptr -> i64
%112 = llvm.icmp "eq" %111, %107 : i64
llvm.cond_br %112, ^bb22, ^bb21
^bb21:
%113 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %107) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %113, %29 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb22
^bb22:
%114 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%115 = llvm.getelementptr inbounds|nuw %114[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%116 = llvm.load %115 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%117 = llvm.and %106, %3 : i64
%118 = llvm.getelementptr inbounds|nuw %116[%117] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%119 = llvm.or %104, %88 : i64
%120 = llvm.trunc %119 overflow<nsw, nuw> : i64 to i8
%121 = llvm.getelementptr inbounds|nuw %118[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %120, %121 {alignment = 4 : i64} : i8, !llvm.ptr
%122 = llvm.getelementptr inbounds|nuw %118[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %5, %122 {alignment = 1 : i64} : i8, !llvm.ptr
%123 = llvm.getelementptr inbounds|nuw %118[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %5, %123 {alignment = 2 : i64} : i8, !llvm.ptr
llvm.store %5, %105 {alignment = 1 : i64} : i8, !llvm.ptr
%124 = llvm.add %104, %22 overflow<nsw, nuw> : i64
%125 = llvm.icmp "eq" %124, %103 : i64
llvm.cond_br %125, ^bb23, ^bb19(%124 : i64)
^bb23:
%126 = llvm.ptrtoint %86 : !llvm.ptr to i64
%127 = llvm.lshr %126, %0 : i64
%128 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%129 = llvm.icmp "eq" %128, %1 : !llvm.ptr
llvm.cond_br %129, ^bb25, ^bb24
^bb24:
%130 = llvm.getelementptr inbounds|nuw %128[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%131 = llvm.load %130 {alignment = 8 : i64} : !llvm.ptr -> i64
%132 = llvm.icmp "eq" %131, %127 : i64
llvm.cond_br %132, ^bb26, ^bb25
^bb25:
%133 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %127) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %133, %29 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb26
^bb26:
%134 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%135 = llvm.getelementptr inbounds|nuw %134[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%136 = llvm.load %135 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%137 = llvm.and %126, %3 : i64
%138 = llvm.getelementptr inbounds|nuw %136[%137] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%139 = llvm.getelementptr inbounds|nuw %138[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%140 = llvm.load %139 {alignment = 8 : i64} : !llvm.ptr -> f64
%141 = llvm.fadd %100, %140 : f64
llvm.store %141, %139 {alignment = 8 : i64} : f64, !llvm.ptr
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
%7 = llvm.mlir.zero : !llvm.ptr
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.constant(255 : i64) : i64
%10 = llvm.mlir.constant(127 : i8) : i8
%11 = llvm.mlir.constant(120 : i8) : i8
%12 = llvm.mlir.constant(24 : i8) : i8
%13 = llvm.mlir.constant(0 : i8) : i8
%14 = llvm.mlir.constant(1 : i64) : i64
%15 = llvm.mlir.constant(1 : i32) : i32
%16 = llvm.and %arg2, %0 : i32
%17 = llvm.icmp "eq" %16, %1 : i32
%18 = llvm.select %17, %2, %3 : i1, i64
%19 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.zext nneg %arg2 : i32 to i64
%21 = llvm.add %18, %4 overflow<nsw, nuw> : i64
%22 = llvm.icmp "eq" %arg3, %5 : i32
%23 = llvm.zext nneg %arg2 : i32 to i64
%24 = llvm.zext nneg %arg2 : i32 to i64
llvm.br ^bb1(%6 : i64)
^bb1(%25: i64):
%26 = llvm.getelementptr inbounds|nuw %arg1[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.ptrtoint %26 : !llvm.ptr to i64
%28 = llvm.lshr %27, %3 : i64
%29 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%30 = llvm.icmp "eq" %29, %7 : !llvm.ptr
llvm.cond_br %30, ^bb3, ^bb2
^bb2:
%31 = llvm.getelementptr inbounds|nuw %29[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i64
%33 = llvm.icmp "eq" %32, %28 : i64
llvm.cond_br %33, ^bb4, ^bb3
^bb3:
%34 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %28) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %34, %19 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb4
^bb4:
%35 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.getelementptr inbounds|nuw %35[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.and %27, %9 : i64
%39 = llvm.getelementptr inbounds|nuw %37[%38] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i8
%41 = llvm.and %40, %10 : i8
%42 = llvm.and %40, %11 : i8
%43 = llvm.icmp "eq" %42, %12 : i8
%44 = llvm.zext nneg %41 : i8 to i64
%45 = llvm.and %21, %44 : i64
%46 = llvm.or %45, %20 : i64
%47 = llvm.trunc %46 overflow<nsw, nuw> : i64 to i8
%48 = llvm.select %43, %47, %41 : i1, i8
%49 = llvm.getelementptr inbounds|nuw %39[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.load %49 {alignment = 4 : i64} : !llvm.ptr -> i8
llvm.cond_br %22, ^bb6, ^bb5
^bb5:
%51 = llvm.zext %50 : i8 to i64
%52 = llvm.or %25, %23 : i64
%53 = llvm.icmp "eq" %52, %51 : i64
llvm.cond_br %53, ^bb8, ^bb9(%5 : i32)
^bb6:
%54 = llvm.icmp "eq" %50, %13 : i8
llvm.cond_br %54, ^bb7, ^bb9(%5 : i32)
^bb7:
%55 = llvm.zext nneg %48 : i8 to i64
%56 = llvm.or %25, %24 : i64
%57 = llvm.icmp "eq" %56, %55 : i64
llvm.cond_br %57, ^bb8, ^bb9(%5 : i32)
^bb8:
%58 = llvm.add %25, %14 overflow<nsw, nuw> : i64
%59 = llvm.icmp "eq" %58, %18 : i64
llvm.cond_br %59, ^bb9(%15 : i32), ^bb1(%58 : i64)
^bb9(%60: i32):
llvm.return %60 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_tags.settle(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.constant(255 : i64) : i64
%4 = llvm.mlir.constant(4 : i64) : i64
%5 = llvm.mlir.constant(7 : i32) : i32
%6 = llvm.mlir.constant(0 : i64) : i64
%7 = llvm.mlir.constant(0 : i8) : i8
%8 = llvm.mlir.constant(56 : i32) : i32
%9 = llvm.mlir.constant(1 : i32) : i32
%10 = llvm.mlir.constant(0 : i32) : i32
%11 = llvm.mlir.constant(8 : i32) : i32
%12 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%13 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%14 = llvm.lshr %13, %0 : i64
%15 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.icmp "eq" %16, %1 : !llvm.ptr
llvm.cond_br %17, ^bb2, ^bb1
^bb1:
%18 = llvm.getelementptr inbounds|nuw %16[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%20 = llvm.icmp "eq" %19, %14 : i64
llvm.cond_br %20, ^bb3, ^bb2
^bb2:
%21 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %14) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %21, %15 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb3
^bb3:
%22 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%23 = llvm.getelementptr inbounds|nuw %22[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%25 = llvm.and %13, %3 : i64
%26 = llvm.getelementptr inbounds|nuw %24[%25] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%27 = llvm.getelementptr inbounds|nuw %26[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 4 : i64} : !llvm.ptr -> i8
%29 = llvm.zext %28 : i8 to i32
%30 = llvm.and %29, %5 : i32
%31 = llvm.zext nneg %30 : i32 to i64
%32 = llvm.sub %6, %31 overflow<nsw> : i64
%33 = llvm.getelementptr inbounds %arg1[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.icmp "eq" %28, %7 : i8
llvm.cond_br %34, ^bb15, ^bb4
^bb4:
%35 = llvm.and %29, %8 : i32
%36 = llvm.call fastcc tail @__cotan_tags.is_whole(%arg0, %33, %35, %9) : (!llvm.ptr, !llvm.ptr, i32, i32) -> i32
%37 = llvm.icmp "eq" %36, %10 : i32
llvm.cond_br %37, ^bb15, ^bb5
^bb5:
%38 = llvm.ptrtoint %33 : !llvm.ptr to i64
%39 = llvm.lshr %38, %0 : i64
%40 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%41 = llvm.icmp "eq" %40, %1 : !llvm.ptr
llvm.cond_br %41, ^bb7, ^bb6
^bb6:
%42 = llvm.getelementptr inbounds|nuw %40[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
%44 = llvm.icmp "eq" %43, %39 : i64
llvm.cond_br %44, ^bb8, ^bb7
^bb7:
%45 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %39) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %45, %15 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb8
^bb8:
%46 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%47 = llvm.getelementptr inbounds|nuw %46[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%49 = llvm.and %38, %3 : i64
%50 = llvm.getelementptr inbounds|nuw %48[%49] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
%51 = llvm.getelementptr inbounds|nuw %50[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> f64
%53 = llvm.icmp "eq" %35, %11 : i32
llvm.cond_br %53, ^bb9, ^bb10
^bb9:
%54 = llvm.load %33 {alignment = 1 : i64} : !llvm.ptr -> f32
%55 = llvm.fpext %54 : f32 to f64
llvm.br ^bb11(%55 : f64)
^bb10:
%56 = llvm.load %33 {alignment = 1 : i64} : !llvm.ptr -> f64
llvm.br ^bb11(%56 : f64)
^bb11(%57: f64):
%58 = llvm.fadd %52, %57 : f64
llvm.cond_br %53, ^bb12, ^bb13
^bb12:
%59 = llvm.fptrunc %58 : f64 to f32
llvm.store %59, %33 {alignment = 1 : i64} : f32, !llvm.ptr
llvm.br ^bb14
^bb13:
llvm.store %58, %33 {alignment = 1 : i64} : f64, !llvm.ptr
llvm.br ^bb14
^bb14:
llvm.store %12, %51 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb15
^bb15:
llvm.return
}
}
