// Compiled from tags.c, whose SHA-256 is b605ed54454b54a192e4b7ab3540eec861532803f860d673d64f1c0032f396cd.
module {
  llvm.mlir.global private unnamed_addr constant @__cotan_tags.str("error: there is no memory for the type tags of a derivative\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
  llvm.func internal local_unnamed_addr @__cotan_tags_create(%arg0: i64 {llvm.noundef}) -> (!llvm.ptr {llvm.noalias, llvm.nonnull}) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i64) : i64
    %1 = llvm.mlir.constant(72 : i64) : i64
    %2 = llvm.mlir.zero : !llvm.ptr
    %3 = llvm.mlir.constant(32 : i64) : i64
    %4 = llvm.mlir.constant(64 : i64) : i64
    %5 = llvm.mlir.constant(8 : i64) : i64
    %6 = llvm.mlir.constant(56 : i64) : i64
    %7 = llvm.mlir.addressof @__cotan_tags.str : !llvm.ptr
    %8 = llvm.mlir.constant(1 : i32) : i32
    %9 = llvm.call tail @calloc(%0, %1) {no_inline, no_unwind} : (i64 {llvm.noundef}, i64 {llvm.noundef}) -> (!llvm.ptr {llvm.dereferenceable_or_null = 72 : i64, llvm.noalias})
    %10 = llvm.icmp "eq" %9, %2 : !llvm.ptr
    llvm.cond_br %10, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    llvm.call tail @cotan_error(%7) {no_inline, no_unwind} : (!llvm.ptr {llvm.nonnull, llvm.noundef}) -> ()
    llvm.call tail @exit(%8) {no_inline, no_unwind} : (i32 {llvm.noundef}) -> ()
    llvm.unreachable
  ^bb2:  // pred: ^bb0
    %11 = llvm.getelementptr inbounds|nuw %9[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %4, %11 {alignment = 8 : i64} : i64, !llvm.ptr
    %12 = llvm.call tail @calloc(%4, %5) {no_inline, no_unwind} : (i64 {llvm.noundef}, i64 {llvm.noundef}) -> (!llvm.ptr {llvm.dereferenceable_or_null = 512 : i64, llvm.noalias})
    %13 = llvm.icmp "eq" %12, %2 : !llvm.ptr
    llvm.cond_br %13, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    llvm.call tail @cotan_error(%7) {no_inline, no_unwind} : (!llvm.ptr {llvm.nonnull, llvm.noundef}) -> ()
    llvm.call tail @exit(%8) {no_inline, no_unwind} : (i32 {llvm.noundef}) -> ()
    llvm.unreachable
  ^bb4:  // pred: ^bb2
    llvm.store %12, %9 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %14 = llvm.trunc %arg0 : i64 to i32
    %15 = llvm.getelementptr inbounds|nuw %9[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %14, %15 {alignment = 8 : i64} : i32, !llvm.ptr
    llvm.return %9 : !llvm.ptr
  }
  llvm.func internal local_unnamed_addr @__cotan_tags_destroy(%arg0: !llvm.ptr {llvm.nocapture, llvm.noundef}) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(32 : i64) : i64
    %1 = llvm.mlir.constant(0 : i64) : i64
    %2 = llvm.mlir.zero : !llvm.ptr
    %3 = llvm.mlir.constant(16 : i64) : i64
    %4 = llvm.mlir.constant(1 : i64) : i64
    %5 = llvm.mlir.constant(8 : i64) : i64
    %6 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %7 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i64
    %8 = llvm.icmp "eq" %7, %1 : i64
    llvm.cond_br %8, ^bb1, ^bb2(%1 : i64)
  ^bb1:  // 2 preds: ^bb0, ^bb3
    %9 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %11 = llvm.icmp "eq" %10, %2 : !llvm.ptr
    llvm.cond_br %11, ^bb5, ^bb6(%10 : !llvm.ptr)
  ^bb2(%12: i64):  // 2 preds: ^bb0, ^bb3
    %13 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %14 = llvm.getelementptr inbounds|nuw %13[%12] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
    %15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %16 = llvm.icmp "eq" %15, %2 : !llvm.ptr
    llvm.cond_br %16, ^bb3, ^bb4(%15 : !llvm.ptr)
  ^bb3:  // 2 preds: ^bb2, ^bb4
    %17 = llvm.add %12, %4 overflow<nuw> : i64
    %18 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i64
    %19 = llvm.icmp "ult" %17, %18 : i64
    llvm.cond_br %19, ^bb2(%17 : i64), ^bb1
  ^bb4(%20: !llvm.ptr):  // 2 preds: ^bb2, ^bb4
    %21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %22 = llvm.getelementptr inbounds|nuw %20[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    llvm.call tail @free(%23) {no_inline, no_unwind} : (!llvm.ptr {llvm.noundef}) -> ()
    llvm.call tail @free(%20) {no_inline, no_unwind} : (!llvm.ptr {llvm.noundef}) -> ()
    %24 = llvm.icmp "eq" %21, %2 : !llvm.ptr
    llvm.cond_br %24, ^bb3, ^bb4(%21 : !llvm.ptr)
  ^bb5:  // 2 preds: ^bb1, ^bb6
    %25 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    llvm.call tail @free(%25) {no_inline, no_unwind} : (!llvm.ptr {llvm.noundef}) -> ()
    llvm.call tail @free(%arg0) {no_inline, no_unwind} : (!llvm.ptr {llvm.noundef}) -> ()
    llvm.return
  ^bb6(%26: !llvm.ptr):  // 2 preds: ^bb1, ^bb6
    %27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %28 = llvm.getelementptr inbounds|nuw %26[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    llvm.call tail @free(%29) {no_inline, no_unwind} : (!llvm.ptr {llvm.noundef}) -> ()
    llvm.call tail @free(%26) {no_inline, no_unwind} : (!llvm.ptr {llvm.noundef}) -> ()
    %30 = llvm.icmp "eq" %27, %2 : !llvm.ptr
    llvm.cond_br %30, ^bb5, ^bb6(%27 : !llvm.ptr)
  }
  llvm.func local_unnamed_addr @free(!llvm.ptr {llvm.allocptr, llvm.nocapture, llvm.noundef}) attributes {no_inline, no_unwind}
  llvm.func internal local_unnamed_addr @__cotan_tags_failures(%arg0: !llvm.ptr {llvm.nocapture, llvm.noundef, llvm.readonly}) -> (i64 {llvm.range = #llvm.constant_range<i64, 0, 4294967296>}) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(60 : i64) : i64
    %1 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %2 = llvm.load %1 atomic monotonic {alignment = 4 : i64} : !llvm.ptr -> i32
    %3 = llvm.zext %2 : i32 to i64
    llvm.return %3 : i64
  }
  llvm.func internal local_unnamed_addr @__cotan_tags_forget(%arg0: !llvm.ptr {llvm.nocapture, llvm.noundef}, %arg1: !llvm.ptr {llvm.noundef}, %arg2: i64 {llvm.noundef}) attributes {dso_local, no_inline, no_unwind} {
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
  ^bb1:  // 2 preds: ^bb0, ^bb1
    %13 = llvm.atomicrmw xchg %12, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i32
    %14 = llvm.icmp "eq" %13, %2 : i32
    llvm.cond_br %14, ^bb2, ^bb1
  ^bb2:  // pred: ^bb1
    %15 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
    %16 = llvm.add %arg2, %15 : i64
    %17 = llvm.icmp "ugt" %16, %15 : i64
    llvm.cond_br %17, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %18 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.br ^bb5(%15 : i64)
  ^bb4:  // 2 preds: ^bb2, ^bb10
    llvm.store %2, %12 atomic release {alignment = 8 : i64} : i32, !llvm.ptr
    llvm.return
  ^bb5(%19: i64):  // 2 preds: ^bb3, ^bb10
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
    llvm.br ^bb6(%29 : !llvm.ptr)
  ^bb6(%30: !llvm.ptr):  // 2 preds: ^bb5, ^bb7
    %31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %32 = llvm.icmp "eq" %31, %8 : !llvm.ptr
    llvm.cond_br %32, ^bb8(%8 : !llvm.ptr), ^bb7
  ^bb7:  // pred: ^bb6
    %33 = llvm.getelementptr inbounds|nuw %31[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
    %35 = llvm.icmp "eq" %34, %24 : i64
    llvm.cond_br %35, ^bb8(%31 : !llvm.ptr), ^bb6(%31 : !llvm.ptr)
  ^bb8(%36: !llvm.ptr):  // 2 preds: ^bb6, ^bb7
    %37 = llvm.icmp "eq" %36, %8 : !llvm.ptr
    llvm.cond_br %37, ^bb10, ^bb9
  ^bb9:  // pred: ^bb8
    %38 = llvm.getelementptr inbounds|nuw %36[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %40 = llvm.getelementptr inbounds|nuw %39[%20] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    %41 = llvm.mul %23, %10 overflow<nsw, nuw> : i64
    "llvm.intr.memset"(%40, %11, %41) <{arg_attrs = [{llvm.align = 8 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    llvm.br ^bb10
  ^bb10:  // 2 preds: ^bb8, ^bb9
    %42 = llvm.add %23, %19 : i64
    %43 = llvm.icmp "ult" %42, %16 : i64
    llvm.cond_br %43, ^bb5(%42 : i64), ^bb4
  }
  llvm.func internal local_unnamed_addr @__cotan_tags_box(%arg0: !llvm.ptr {llvm.nocapture, llvm.noundef}, %arg1: i64 {llvm.noundef}) -> !llvm.ptr attributes {dso_local, no_inline, no_unwind} {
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
  ^bb1:  // 2 preds: ^bb0, ^bb1
    %14 = llvm.atomicrmw xchg %13, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i32
    %15 = llvm.icmp "eq" %14, %2 : i32
    llvm.cond_br %15, ^bb2, ^bb1
  ^bb2:  // pred: ^bb1
    %16 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
    %18 = llvm.icmp "ugt" %arg1, %17 : i64
    llvm.cond_br %18, ^bb3, ^bb8
  ^bb3:  // pred: ^bb2
    %19 = llvm.call tail @calloc(%4, %5) {no_inline, no_unwind} : (i64 {llvm.noundef}, i64 {llvm.noundef}) -> (!llvm.ptr {llvm.dereferenceable_or_null = 16 : i64, llvm.noalias})
    %20 = llvm.icmp "eq" %19, %6 : !llvm.ptr
    llvm.cond_br %20, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    llvm.call tail @cotan_error(%12) {no_inline, no_unwind} : (!llvm.ptr {llvm.nonnull, llvm.noundef}) -> ()
    llvm.call tail @exit(%1) {no_inline, no_unwind} : (i32 {llvm.noundef}) -> ()
    llvm.unreachable
  ^bb5:  // pred: ^bb3
    %21 = llvm.add %arg1, %7 : i64
    llvm.store %21, %16 {alignment = 8 : i64} : i64, !llvm.ptr
    %22 = llvm.call tail @calloc(%21, %8) {no_inline, no_unwind} : (i64 {llvm.noundef}, i64 {llvm.noundef}) -> (!llvm.ptr {llvm.noalias})
    %23 = llvm.icmp "eq" %22, %6 : !llvm.ptr
    llvm.cond_br %23, ^bb6, ^bb7
  ^bb6:  // pred: ^bb5
    llvm.call tail @cotan_error(%12) {no_inline, no_unwind} : (!llvm.ptr {llvm.nonnull, llvm.noundef}) -> ()
    llvm.call tail @exit(%1) {no_inline, no_unwind} : (i32 {llvm.noundef}) -> ()
    llvm.unreachable
  ^bb7:  // pred: ^bb5
    %24 = llvm.getelementptr inbounds|nuw %19[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %22, %24 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %25 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %22, %25 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %26 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    llvm.store %27, %19 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.store %19, %26 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb8
  ^bb8:  // 2 preds: ^bb2, ^bb7
    %28 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %30 = llvm.getelementptr inbounds|nuw %29[%arg1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    llvm.store %30, %28 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %31 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
    %32 = llvm.sub %31, %arg1 : i64
    llvm.store %32, %16 {alignment = 8 : i64} : i64, !llvm.ptr
    llvm.store %2, %13 atomic release {alignment = 8 : i64} : i32, !llvm.ptr
    %33 = llvm.icmp "eq" %arg1, %10 : i64
    llvm.cond_br %33, ^bb9, ^bb10(%10 : i64)
  ^bb9:  // 2 preds: ^bb8, ^bb10
    llvm.return %29 : !llvm.ptr
  ^bb10(%34: i64):  // 2 preds: ^bb8, ^bb10
    %35 = llvm.getelementptr inbounds|nuw %29[%34] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    llvm.store %11, %35 {alignment = 8 : i64} : i8, !llvm.ptr
    %36 = llvm.getelementptr inbounds|nuw %35[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %35, %36 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %37 = llvm.add %34, %4 overflow<nuw> : i64
    %38 = llvm.icmp "eq" %37, %arg1 : i64
    llvm.cond_br %38, ^bb9, ^bb10(%37 : i64)
  }
  llvm.func internal local_unnamed_addr @__cotan_tags_move(%arg0: !llvm.ptr {llvm.nocapture, llvm.noundef}, %arg1: !llvm.ptr {llvm.noundef}, %arg2: i64 {llvm.noundef}, %arg3: i64 {llvm.noundef}, %arg4: !llvm.ptr {llvm.noundef}, %arg5: !llvm.ptr {llvm.noundef}, %arg6: i64 {llvm.noundef}, %arg7: i64 {llvm.noundef}, %arg8: i64 {llvm.noundef}) attributes {dso_local, no_inline, no_unwind} {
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
    %12 = llvm.mlir.zero : !llvm.ptr
    %13 = llvm.mlir.constant(2048 : i32) : i32
    %14 = llvm.mlir.constant(256 : i32) : i32
    %15 = llvm.mlir.constant(16 : i32) : i32
    %16 = llvm.mlir.constant(-1 : i64) : i64
    %17 = llvm.mlir.constant(32 : i32) : i32
    %18 = llvm.mlir.constant(8 : i64) : i64
    %19 = llvm.mlir.constant(4286578688 : i64) : i64
    %20 = llvm.mlir.constant(-1099511627776 : i64) : i64
    %21 = llvm.mlir.constant(280375465082880 : i64) : i64
    %22 = llvm.mlir.constant(4503599627370496 : i64) : i64
    %23 = llvm.mlir.constant(4 : i64) : i64
    %24 = llvm.mlir.constant(1048575 : i64) : i64
    %25 = llvm.mlir.constant(40 : i32) : i32
    %26 = llvm.mlir.constant(16 : i64) : i64
    %27 = llvm.trunc %arg3 : i64 to i32
    %28 = llvm.trunc %arg7 : i64 to i32
    %29 = llvm.and %28, %0 : i32
    %30 = llvm.and %29, %27 : i32
    %31 = llvm.icmp "eq" %30, %1 : i32
    llvm.cond_br %31, ^bb6, ^bb1
  ^bb1:  // pred: ^bb0
    %32 = llvm.or %28, %27 : i32
    %33 = llvm.and %32, %2 : i32
    %34 = llvm.icmp "eq" %33, %1 : i32
    llvm.cond_br %34, ^bb2, ^bb6
  ^bb2:  // pred: ^bb1
    %35 = llvm.xor %28, %27 : i32
    %36 = llvm.and %35, %3 : i32
    %37 = llvm.icmp "eq" %36, %1 : i32
    llvm.cond_br %37, ^bb3, ^bb6
  ^bb3:  // pred: ^bb2
    %38 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
    %39 = llvm.ptrtoint %arg5 : !llvm.ptr to i64
    %40 = llvm.or %39, %38 : i64
    %41 = llvm.or %40, %arg8 : i64
    %42 = llvm.and %27, %3 : i32
    %43 = llvm.icmp "eq" %42, %4 : i32
    %44 = llvm.select %43, %5, %6 : i1, i64
    %45 = llvm.and %41, %44 : i64
    %46 = llvm.icmp "eq" %45, %7 : i64
    llvm.cond_br %46, ^bb4, ^bb6
  ^bb4:  // pred: ^bb3
    %47 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> i32
    %49 = llvm.icmp "eq" %48, %1 : i32
    llvm.cond_br %49, ^bb5, ^bb42
  ^bb5:  // pred: ^bb4
    "llvm.intr.memmove"(%arg1, %arg5, %arg8) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.br ^bb42
  ^bb6:  // 4 preds: ^bb0, ^bb1, ^bb2, ^bb3
    %50 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.br ^bb7
  ^bb7:  // 2 preds: ^bb6, ^bb7
    %51 = llvm.atomicrmw xchg %50, %10 acquire {alignment = 8 : i64} : !llvm.ptr, i32
    %52 = llvm.icmp "eq" %51, %1 : i32
    llvm.cond_br %52, ^bb8, ^bb7
  ^bb8:  // pred: ^bb7
    %53 = llvm.or %arg7, %arg3 : i64
    %54 = llvm.and %53, %11 : i64
    %55 = llvm.icmp "eq" %54, %7 : i64
    %56 = llvm.icmp "ugt" %arg1, %arg5 : !llvm.ptr
    %57 = llvm.and %56, %55 : i1
    %58 = llvm.icmp "eq" %arg8, %7 : i64
    llvm.cond_br %58, ^bb10, ^bb9
  ^bb9:  // pred: ^bb8
    %59 = llvm.and %28, %2 : i32
    %60 = llvm.icmp "eq" %59, %1 : i32
    %61 = llvm.icmp "ne" %arg5, %12 : !llvm.ptr
    %62 = llvm.and %61, %60 : i1
    %63 = llvm.and %28, %0 : i32
    %64 = llvm.icmp "eq" %63, %1 : i32
    %65 = llvm.and %28, %3 : i32
    %66 = llvm.icmp "eq" %65, %4 : i32
    %67 = llvm.select %66, %5, %6 : i1, i64
    %68 = llvm.and %28, %10 : i32
    %69 = llvm.icmp "eq" %68, %1 : i32
    %70 = llvm.icmp "ne" %arg4, %12 : !llvm.ptr
    %71 = llvm.and %27, %13 : i32
    %72 = llvm.icmp "eq" %71, %1 : i32
    %73 = llvm.and %27, %4 : i32
    %74 = llvm.icmp "eq" %73, %1 : i32
    %75 = llvm.and %27, %14 : i32
    %76 = llvm.icmp "ne" %75, %1 : i32
    %77 = llvm.and %27, %15 : i32
    %78 = llvm.icmp "eq" %77, %1 : i32
    %79 = llvm.and %arg3, %11 : i64
    %80 = llvm.and %79, %arg7 : i64
    %81 = llvm.icmp "ne" %80, %7 : i64
    %82 = llvm.and %61, %81 : i1
    llvm.br ^bb11(%7 : i64)
  ^bb10:  // 2 preds: ^bb8, ^bb41
    llvm.store %1, %50 atomic release {alignment = 8 : i64} : i32, !llvm.ptr
    llvm.br ^bb42
  ^bb11(%83: i64):  // 2 preds: ^bb9, ^bb41
    %84 = llvm.xor %83, %16 : i64
    %85 = llvm.add %arg8, %84 : i64
    %86 = llvm.select %57, %85, %83 : i1, i64
    %87 = llvm.add %86, %arg6 : i64
    llvm.cond_br %62, ^bb12, ^bb18(%17 : i32)
  ^bb12:  // pred: ^bb11
    %88 = llvm.getelementptr inbounds|nuw %arg5[%87] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.cond_br %64, ^bb14, ^bb13
  ^bb13:  // pred: ^bb12
    %89 = llvm.ptrtoint %88 : !llvm.ptr to i64
    %90 = llvm.and %67, %89 : i64
    %91 = llvm.trunc %90 overflow<nsw, nuw> : i64 to i32
    %92 = llvm.load %88 {alignment = 1 : i64} : !llvm.ptr -> i8
    %93 = llvm.zext %92 : i8 to i32
    %94 = llvm.shl %93, %4 overflow<nsw, nuw> : i32
    %95 = llvm.or disjoint %94, %91 : i32
    %96 = llvm.or disjoint %95, %65 : i32
    llvm.br ^bb18(%96 : i32)
  ^bb14:  // pred: ^bb12
    llvm.cond_br %69, ^bb16, ^bb15
  ^bb15:  // pred: ^bb14
    %97 = llvm.getelementptr inbounds|nuw %arg5[%87] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    llvm.br ^bb17(%97 : !llvm.ptr)
  ^bb16:  // pred: ^bb14
    %98 = llvm.call fastcc tail @__cotan_tags.current(%arg0, %88, %28) : (!llvm.ptr {llvm.noundef}, !llvm.ptr {llvm.nonnull, llvm.noundef}, i32 {llvm.noundef}) -> !llvm.ptr
    llvm.br ^bb17(%98 : !llvm.ptr)
  ^bb17(%99: !llvm.ptr):  // 2 preds: ^bb15, ^bb16
    %100 = llvm.load %99 {alignment = 8 : i64} : !llvm.ptr -> i8
    %101 = llvm.zext %100 : i8 to i32
    %102 = llvm.getelementptr inbounds|nuw %99[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %103 = llvm.load %102 {alignment = 1 : i64} : !llvm.ptr -> i8
    %104 = llvm.zext %103 : i8 to i32
    %105 = llvm.shl %104, %4 overflow<nsw, nuw> : i32
    %106 = llvm.or disjoint %105, %101 : i32
    llvm.br ^bb18(%106 : i32)
  ^bb18(%107: i32):  // 3 preds: ^bb11, ^bb13, ^bb17
    %108 = llvm.icmp "eq" %107, %17 : i32
    %109 = llvm.and %70, %108 : i1
    llvm.cond_br %109, ^bb19, ^bb39(%107 : i32)
  ^bb19:  // pred: ^bb18
    llvm.cond_br %72, ^bb20, ^bb38
  ^bb20:  // pred: ^bb19
    %110 = llvm.getelementptr inbounds|nuw %arg4[%86] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %111 = llvm.ptrtoint %110 : !llvm.ptr to i64
    %112 = llvm.and %111, %6 : i64
    %113 = llvm.and %111, %5 : i64
    %114 = llvm.icmp "ugt" %112, %86 : i64
    llvm.cond_br %114, ^bb32, ^bb21
  ^bb21:  // pred: ^bb20
    %115 = llvm.sub %86, %112 overflow<nuw> : i64
    %116 = llvm.add %115, %18 : i64
    %117 = llvm.icmp "ugt" %116, %arg8 : i64
    llvm.cond_br %117, ^bb32, ^bb22
  ^bb22:  // pred: ^bb21
    %118 = llvm.getelementptr %arg4[%115] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.br ^bb24(%7, %7 : i64, i64)
  ^bb23:  // pred: ^bb24
    %119 = llvm.icmp "eq" %127, %7 : i64
    llvm.cond_br %119, ^bb39(%17 : i32), ^bb25
  ^bb24(%120: i64, %121: i64):  // 2 preds: ^bb22, ^bb24
    %122 = llvm.getelementptr %118[%120] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %123 = llvm.load %122 {alignment = 1 : i64} : !llvm.ptr -> i8
    %124 = llvm.zext %123 : i8 to i64
    %125 = llvm.shl %120, %5 overflow<nsw, nuw> : i64
    %126 = llvm.shl %124, %125 overflow<nuw> : i64
    %127 = llvm.or %126, %121 : i64
    %128 = llvm.add %120, %11 overflow<nsw, nuw> : i64
    %129 = llvm.icmp "eq" %128, %18 : i64
    llvm.cond_br %129, ^bb23, ^bb24(%128, %127 : i64, i64)
  ^bb25:  // pred: ^bb23
    %130 = llvm.icmp "ugt" %112, %5 : i64
    llvm.cond_br %130, ^bb26, ^bb27
  ^bb26:  // pred: ^bb25
    %131 = llvm.icmp "ult" %127, %22 : i64
    llvm.br ^bb37(%131 : i1)
  ^bb27:  // pred: ^bb25
    llvm.cond_br %74, ^bb28, ^bb29
  ^bb28:  // pred: ^bb27
    %132 = llvm.icmp "ult" %127, %22 : i64
    llvm.br ^bb37(%132 : i1)
  ^bb29:  // pred: ^bb27
    %133 = llvm.and %127, %19 : i64
    %134 = llvm.icmp "eq" %133, %7 : i64
    llvm.cond_br %134, ^bb30, ^bb31
  ^bb30:  // pred: ^bb29
    %135 = llvm.icmp "ult" %127, %22 : i64
    %136 = llvm.or %78, %135 : i1
    llvm.br ^bb37(%136 : i1)
  ^bb31:  // pred: ^bb29
    %137 = llvm.add %127, %20 : i64
    %138 = llvm.icmp "ult" %137, %21 : i64
    %139 = llvm.and %76, %138 : i1
    llvm.br ^bb37(%139 : i1)
  ^bb32:  // 2 preds: ^bb20, ^bb21
    %140 = llvm.icmp "ugt" %113, %86 : i64
    llvm.cond_br %140, ^bb39(%17 : i32), ^bb33
  ^bb33:  // pred: ^bb32
    %141 = llvm.sub %86, %113 overflow<nuw> : i64
    %142 = llvm.add %141, %23 : i64
    %143 = llvm.icmp "ugt" %142, %arg8 : i64
    llvm.cond_br %143, ^bb39(%17 : i32), ^bb34
  ^bb34:  // pred: ^bb33
    %144 = llvm.getelementptr %arg4[%141] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.br ^bb36(%7, %7 : i64, i64)
  ^bb35:  // pred: ^bb36
    %145 = llvm.add %154, %16 overflow<nsw> : i64
    %146 = llvm.icmp "ult" %145, %24 : i64
    llvm.br ^bb37(%146 : i1)
  ^bb36(%147: i64, %148: i64):  // 2 preds: ^bb34, ^bb36
    %149 = llvm.getelementptr %144[%147] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %150 = llvm.load %149 {alignment = 1 : i64} : !llvm.ptr -> i8
    %151 = llvm.zext %150 : i8 to i64
    %152 = llvm.shl %147, %5 overflow<nsw, nuw> : i64
    %153 = llvm.shl %151, %152 overflow<nsw, nuw> : i64
    %154 = llvm.or %153, %148 : i64
    %155 = llvm.add %147, %11 overflow<nsw, nuw> : i64
    %156 = llvm.icmp "eq" %155, %23 : i64
    llvm.cond_br %156, ^bb35, ^bb36(%155, %154 : i64, i64)
  ^bb37(%157: i1):  // 5 preds: ^bb26, ^bb28, ^bb30, ^bb31, ^bb35
    llvm.cond_br %157, ^bb38, ^bb39(%17 : i32)
  ^bb38:  // 2 preds: ^bb19, ^bb37
    %158 = llvm.getelementptr inbounds|nuw %arg4[%86] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %159 = llvm.load %158 {alignment = 1 : i64} : !llvm.ptr -> i8
    %160 = llvm.zext %159 : i8 to i32
    %161 = llvm.shl %160, %4 overflow<nsw, nuw> : i32
    %162 = llvm.or disjoint %161, %25 : i32
    llvm.br ^bb39(%162 : i32)
  ^bb39(%163: i32):  // 6 preds: ^bb18, ^bb23, ^bb32, ^bb33, ^bb37, ^bb38
    %164 = llvm.add %86, %arg2 : i64
    llvm.call fastcc tail @__cotan_tags.write_byte(%arg0, %arg1, %164, %27, %163) : (!llvm.ptr {llvm.noundef}, !llvm.ptr {llvm.noundef}, i64 {llvm.noundef}, i32 {llvm.noundef}, i32 {llvm.noundef}) -> ()
    llvm.cond_br %82, ^bb40, ^bb41
  ^bb40:  // pred: ^bb39
    %165 = llvm.getelementptr inbounds|nuw %arg5[%87] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    %166 = llvm.getelementptr inbounds|nuw %165[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %167 = llvm.load %166 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %168 = llvm.getelementptr inbounds|nuw %arg1[%164] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    %169 = llvm.getelementptr inbounds|nuw %168[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %167, %169 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb41
  ^bb41:  // 2 preds: ^bb39, ^bb40
    %170 = llvm.add %83, %11 overflow<nuw> : i64
    %171 = llvm.icmp "eq" %170, %arg8 : i64
    llvm.cond_br %171, ^bb10, ^bb11(%170 : i64)
  ^bb42:  // 3 preds: ^bb4, ^bb5, ^bb10
    llvm.return
  }
  llvm.func internal unnamed_addr fastcc @__cotan_tags.write_byte(%arg0: !llvm.ptr {llvm.nocapture, llvm.noundef}, %arg1: !llvm.ptr {llvm.noundef}, %arg2: i64 {llvm.noundef}, %arg3: i32 {llvm.noundef}, %arg4: i32 {llvm.noundef}) attributes {dso_local, no_inline, no_unwind} {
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
    %14 = llvm.mlir.constant(3 : i64) : i64
    %15 = llvm.mlir.constant(7 : i64) : i64
    %16 = llvm.mlir.constant(0 : i8) : i8
    %17 = llvm.mlir.constant(4 : i64) : i64
    %18 = llvm.mlir.constant(40 : i32) : i32
    %19 = llvm.mlir.constant(64 : i32) : i32
    %20 = llvm.mlir.constant(2 : i64) : i64
    %21 = llvm.trunc %arg4 : i32 to i8
    %22 = llvm.and %arg4, %0 : i32
    %23 = llvm.lshr %arg4, %1 : i32
    %24 = llvm.trunc %23 : i32 to i8
    %25 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %26 = llvm.and %arg3, %2 : i32
    %27 = llvm.icmp "eq" %26, %3 : i32
    llvm.cond_br %27, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    %28 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    llvm.store %21, %28 {alignment = 8 : i64} : i8, !llvm.ptr
    %29 = llvm.getelementptr inbounds|nuw %28[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %24, %29 {alignment = 1 : i64} : i8, !llvm.ptr
    llvm.br ^bb23
  ^bb2:  // pred: ^bb0
    %30 = llvm.and %arg3, %5 : i32
    %31 = llvm.icmp "eq" %30, %3 : i32
    llvm.cond_br %31, ^bb4, ^bb3
  ^bb3:  // pred: ^bb2
    %32 = llvm.and %arg4, %0 : i32
    %33 = llvm.icmp "ne" %32, %1 : i32
    %34 = llvm.icmp "ne" %32, %6 : i32
    %35 = llvm.and %33, %34 : i1
    %36 = llvm.select %35, %3, %5 : i1, i32
    %37 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %38 = llvm.load %37 {alignment = 4 : i64} : !llvm.ptr -> i32
    %39 = llvm.or %38, %36 : i32
    llvm.store %39, %37 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb23
  ^bb4:  // pred: ^bb2
    %40 = llvm.icmp "ne" %22, %8 : i32
    %41 = llvm.and %arg3, %9 : i32
    %42 = llvm.icmp "eq" %41, %3 : i32
    %43 = llvm.or %42, %40 : i1
    llvm.cond_br %43, ^bb6, ^bb5
  ^bb5:  // pred: ^bb4
    %44 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %45 = llvm.load %44 {alignment = 4 : i64} : !llvm.ptr -> i32
    %46 = llvm.or %45, %2 : i32
    llvm.store %46, %44 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb6
  ^bb6:  // 2 preds: ^bb4, ^bb5
    %47 = llvm.and %arg4, %10 : i32
    %48 = llvm.icmp "eq" %47, %3 : i32
    llvm.cond_br %48, ^bb9, ^bb7
  ^bb7:  // pred: ^bb6
    %49 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> i32
    %51 = llvm.icmp "eq" %50, %3 : i32
    llvm.cond_br %51, ^bb9, ^bb8
  ^bb8:  // pred: ^bb7
    %52 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %53 = llvm.load %52 {alignment = 4 : i64} : !llvm.ptr -> i32
    %54 = llvm.or %53, %12 : i32
    llvm.store %54, %52 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb9
  ^bb9:  // 3 preds: ^bb6, ^bb7, ^bb8
    %55 = llvm.and %arg4, %0 : i32
    %56 = llvm.icmp "eq" %55, %1 : i32
    %57 = llvm.icmp "eq" %55, %6 : i32
    %58 = llvm.or %56, %57 : i1
    %59 = llvm.icmp "eq" %22, %13 : i32
    %60 = llvm.or %59, %58 : i1
    %61 = llvm.and %arg3, %12 : i32
    %62 = llvm.icmp "eq" %61, %3 : i32
    llvm.cond_br %62, ^bb17, ^bb10
  ^bb10:  // pred: ^bb9
    llvm.switch %55 : i32, ^bb13 [
      16: ^bb11,
      8: ^bb11
    ]
  ^bb11:  // 2 preds: ^bb10, ^bb10
    %63 = llvm.and %arg3, %0 : i32
    %64 = llvm.zext nneg %63 : i32 to i64
    %65 = llvm.ptrtoint %25 : !llvm.ptr to i64
    %66 = llvm.icmp "eq" %63, %1 : i32
    %67 = llvm.select %66, %14, %15 : i1, i64
    %68 = llvm.and %67, %65 : i64
    %69 = llvm.or disjoint %68, %64 : i64
    %70 = llvm.trunc %69 overflow<nsw, nuw> : i64 to i8
    %71 = llvm.icmp "eq" %70, %21 : i8
    llvm.cond_br %71, ^bb13, ^bb12
  ^bb12:  // pred: ^bb11
    %72 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %73 = llvm.load %72 {alignment = 4 : i64} : !llvm.ptr -> i32
    %74 = llvm.or %73, %12 : i32
    llvm.store %74, %72 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb13
  ^bb13:  // 3 preds: ^bb10, ^bb11, ^bb12
    %75 = llvm.icmp "eq" %22, %0 : i32
    llvm.cond_br %75, ^bb14, ^bb15
  ^bb14:  // pred: ^bb13
    %76 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %77 = llvm.load %76 {alignment = 4 : i64} : !llvm.ptr -> i32
    %78 = llvm.or %77, %2 : i32
    llvm.store %78, %76 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb15
  ^bb15:  // 2 preds: ^bb13, ^bb14
    %79 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %80 = llvm.load %79 {alignment = 8 : i64} : !llvm.ptr -> i32
    %81 = llvm.icmp "eq" %80, %3 : i32
    llvm.cond_br %81, ^bb16, ^bb23
  ^bb16:  // pred: ^bb15
    %82 = llvm.select %60, %24, %16 : i1, i8
    llvm.store %82, %25 {alignment = 1 : i64} : i8, !llvm.ptr
    llvm.br ^bb23
  ^bb17:  // pred: ^bb9
    %83 = llvm.call fastcc tail @__cotan_tags.current(%arg0, %25, %arg3) : (!llvm.ptr {llvm.noundef}, !llvm.ptr {llvm.noundef}, i32 {llvm.noundef}) -> !llvm.ptr
    llvm.store %21, %83 {alignment = 8 : i64} : i8, !llvm.ptr
    %84 = llvm.getelementptr inbounds|nuw %83[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %24, %84 {alignment = 1 : i64} : i8, !llvm.ptr
    %85 = llvm.getelementptr inbounds|nuw %83[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %86 = llvm.load %85 {alignment = 4 : i64} : !llvm.ptr -> i8
    %87 = llvm.icmp "eq" %86, %16 : i8
    llvm.cond_br %87, ^bb18, ^bb23
  ^bb18:  // pred: ^bb17
    %88 = llvm.icmp "ne" %22, %18 : i32
    %89 = llvm.and %arg4, %19 : i32
    %90 = llvm.icmp "eq" %89, %3 : i32
    %91 = llvm.and %88, %90 : i1
    llvm.cond_br %91, ^bb19, ^bb22(%23 : i32)
  ^bb19:  // pred: ^bb18
    %92 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %93 = llvm.load %92 {alignment = 8 : i64} : !llvm.ptr -> i32
    %94 = llvm.icmp "eq" %93, %3 : i32
    llvm.cond_br %94, ^bb21, ^bb20
  ^bb20:  // pred: ^bb19
    %95 = llvm.getelementptr inbounds|nuw %83[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %96 = llvm.load %95 {alignment = 1 : i64} : !llvm.ptr -> i8
    %97 = llvm.zext %96 : i8 to i32
    llvm.br ^bb22(%97 : i32)
  ^bb21:  // pred: ^bb19
    %98 = llvm.select %60, %23, %3 : i1, i32
    llvm.br ^bb22(%98 : i32)
  ^bb22(%99: i32):  // 3 preds: ^bb18, ^bb20, ^bb21
    %100 = llvm.trunc %99 : i32 to i8
    %101 = llvm.getelementptr inbounds|nuw %83[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %100, %101 {alignment = 2 : i64} : i8, !llvm.ptr
    llvm.store %100, %25 {alignment = 1 : i64} : i8, !llvm.ptr
    llvm.br ^bb23
  ^bb23:  // 6 preds: ^bb1, ^bb3, ^bb15, ^bb16, ^bb17, ^bb22
    llvm.return
  }
  llvm.func internal local_unnamed_addr @__cotan_tags_put(%arg0: !llvm.ptr {llvm.nocapture, llvm.noundef}, %arg1: !llvm.ptr {llvm.noundef}, %arg2: i64 {llvm.noundef}, %arg3: i64 {llvm.noundef}, %arg4: i64 {llvm.noundef}, %arg5: i64 {llvm.noundef}) attributes {dso_local, no_inline, no_unwind} {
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
  ^bb1:  // 2 preds: ^bb0, ^bb1
    %13 = llvm.atomicrmw xchg %12, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i32
    %14 = llvm.icmp "eq" %13, %2 : i32
    llvm.cond_br %14, ^bb2, ^bb1
  ^bb2:  // pred: ^bb1
    %15 = llvm.trunc %arg4 : i64 to i32
    %16 = llvm.and %15, %3 : i32
    %17 = llvm.icmp "ne" %16, %4 : i32
    %18 = llvm.select %17, %5, %6 : i1, i64
    %19 = llvm.trunc %arg3 : i64 to i32
    %20 = llvm.icmp "ne" %16, %7 : i32
    %21 = llvm.and %17, %20 : i1
    llvm.br ^bb4(%8 : i64)
  ^bb3:  // pred: ^bb4
    llvm.store %2, %12 atomic release {alignment = 8 : i64} : i32, !llvm.ptr
    llvm.return
  ^bb4(%22: i64):  // 2 preds: ^bb2, ^bb4
    %23 = llvm.add %22, %arg2 : i64
    %24 = llvm.select %21, %8, %22 : i1, i64
    %25 = llvm.shl %22, %9 overflow<nsw, nuw> : i64
    %26 = llvm.lshr %arg5, %25 : i64
    %27 = llvm.shl %26, %5 : i64
    %28 = llvm.and %27, %10 : i64
    %29 = llvm.or %24, %28 : i64
    %30 = llvm.or %29, %arg4 : i64
    %31 = llvm.trunc %30 : i64 to i32
    llvm.call fastcc tail @__cotan_tags.write_byte(%arg0, %arg1, %23, %19, %31) : (!llvm.ptr {llvm.noundef}, !llvm.ptr {llvm.noundef}, i64 {llvm.noundef}, i32 {llvm.noundef}, i32 {llvm.noundef}) -> ()
    %32 = llvm.add %22, %11 overflow<nsw, nuw> : i64
    %33 = llvm.icmp "eq" %32, %18 : i64
    llvm.cond_br %33, ^bb3, ^bb4(%32 : i64)
  }
  llvm.func internal local_unnamed_addr @__cotan_tags_address(%arg0: !llvm.ptr {llvm.nocapture, llvm.noundef}, %arg1: !llvm.ptr {llvm.noundef}, %arg2: i64 {llvm.noundef}, %arg3: i64 {llvm.noundef}, %arg4: i64 {llvm.noundef}) -> i64 attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(64 : i64) : i64
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.mlir.constant(0 : i32) : i32
    %3 = llvm.mlir.constant(4 : i32) : i32
    %4 = llvm.mlir.zero : !llvm.ptr
    %5 = llvm.mlir.constant(2 : i32) : i32
    %6 = llvm.mlir.constant(56 : i32) : i32
    %7 = llvm.mlir.constant(0 : i64) : i64
    %8 = llvm.mlir.constant(32 : i32) : i32
    %9 = llvm.mlir.constant(8 : i32) : i32
    %10 = llvm.mlir.constant(1 : i64) : i64
    %11 = llvm.mlir.constant(3 : i64) : i64
    %12 = llvm.mlir.constant(255 : i64) : i64
    %13 = llvm.mlir.constant(8 : i64) : i64
    %14 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    %15 = llvm.atomicrmw xchg %14, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i32
    %16 = llvm.icmp "eq" %15, %2 : i32
    llvm.cond_br %16, ^bb2, ^bb1
  ^bb2:  // pred: ^bb1
    %17 = llvm.trunc %arg3 : i64 to i32
    %18 = llvm.and %17, %3 : i32
    %19 = llvm.icmp "eq" %18, %2 : i32
    %20 = llvm.icmp "ne" %arg1, %4 : !llvm.ptr
    %21 = llvm.and %20, %19 : i1
    %22 = llvm.and %17, %5 : i32
    %23 = llvm.icmp "eq" %22, %2 : i32
    %24 = llvm.and %17, %6 : i32
    %25 = llvm.and %17, %1 : i32
    %26 = llvm.icmp "eq" %25, %2 : i32
    llvm.br ^bb4(%7, %7 : i64, i64)
  ^bb3:  // pred: ^bb14
    llvm.store %2, %14 atomic release {alignment = 8 : i64} : i32, !llvm.ptr
    llvm.return %55 : i64
  ^bb4(%27: i64, %28: i64):  // 2 preds: ^bb2, ^bb14
    %29 = llvm.add %28, %arg2 : i64
    llvm.cond_br %21, ^bb5, ^bb11(%8 : i32)
  ^bb5:  // pred: ^bb4
    %30 = llvm.getelementptr inbounds|nuw %arg1[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.cond_br %23, ^bb7, ^bb6
  ^bb6:  // pred: ^bb5
    %31 = llvm.load %30 {alignment = 1 : i64} : !llvm.ptr -> i8
    %32 = llvm.zext %31 : i8 to i32
    %33 = llvm.shl %32, %9 overflow<nsw, nuw> : i32
    %34 = llvm.or disjoint %33, %24 : i32
    llvm.br ^bb11(%34 : i32)
  ^bb7:  // pred: ^bb5
    llvm.cond_br %26, ^bb9, ^bb8
  ^bb8:  // pred: ^bb7
    %35 = llvm.getelementptr inbounds|nuw %arg1[%29] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    llvm.br ^bb10(%35 : !llvm.ptr)
  ^bb9:  // pred: ^bb7
    %36 = llvm.call fastcc tail @__cotan_tags.current(%arg0, %30, %17) : (!llvm.ptr {llvm.noundef}, !llvm.ptr {llvm.nonnull, llvm.noundef}, i32 {llvm.noundef}) -> !llvm.ptr
    llvm.br ^bb10(%36 : !llvm.ptr)
  ^bb10(%37: !llvm.ptr):  // 2 preds: ^bb8, ^bb9
    %38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i8
    %39 = llvm.zext %38 : i8 to i32
    %40 = llvm.getelementptr inbounds|nuw %37[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %41 = llvm.load %40 {alignment = 1 : i64} : !llvm.ptr -> i8
    %42 = llvm.zext %41 : i8 to i32
    %43 = llvm.shl %42, %9 overflow<nsw, nuw> : i32
    %44 = llvm.or disjoint %43, %39 : i32
    llvm.br ^bb11(%44 : i32)
  ^bb11(%45: i32):  // 3 preds: ^bb4, ^bb6, ^bb10
    %46 = llvm.and %45, %6 : i32
    llvm.switch %46 : i32, ^bb13 [
      40: ^bb12,
      24: ^bb12
    ]
  ^bb12:  // 2 preds: ^bb11, ^bb11
    %47 = llvm.lshr %45, %9 : i32
    %48 = llvm.zext nneg %47 : i32 to i64
    llvm.br ^bb14(%48 : i64)
  ^bb13:  // pred: ^bb11
    %49 = llvm.shl %28, %11 overflow<nsw, nuw> : i64
    %50 = llvm.lshr %arg4, %49 : i64
    %51 = llvm.and %50, %12 : i64
    llvm.br ^bb14(%51 : i64)
  ^bb14(%52: i64):  // 2 preds: ^bb12, ^bb13
    %53 = llvm.shl %28, %11 overflow<nsw, nuw> : i64
    %54 = llvm.shl %52, %53 overflow<nuw> : i64
    %55 = llvm.or %54, %27 : i64
    %56 = llvm.add %28, %10 overflow<nsw, nuw> : i64
    %57 = llvm.icmp "eq" %56, %13 : i64
    llvm.cond_br %57, ^bb3, ^bb4(%55, %56 : i64, i64)
  }
  llvm.func internal local_unnamed_addr @__cotan_tags_tangent(%arg0: !llvm.ptr {llvm.nocapture, llvm.noundef}, %arg1: !llvm.ptr {llvm.noundef}, %arg2: i64 {llvm.noundef}, %arg3: i64 {llvm.noundef}, %arg4: i64 {llvm.noundef}, %arg5: i64 {llvm.noundef}) -> i64 attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(64 : i64) : i64
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.mlir.constant(0 : i32) : i32
    %3 = llvm.mlir.constant(56 : i64) : i64
    %4 = llvm.mlir.constant(8 : i64) : i64
    %5 = llvm.mlir.constant(4 : i64) : i64
    %6 = llvm.mlir.constant(4 : i32) : i32
    %7 = llvm.mlir.zero : !llvm.ptr
    %8 = llvm.mlir.constant(2 : i32) : i32
    %9 = llvm.mlir.constant(56 : i32) : i32
    %10 = llvm.mlir.constant(8 : i32) : i32
    %11 = llvm.mlir.constant(3 : i64) : i64
    %12 = llvm.mlir.constant(7 : i64) : i64
    %13 = llvm.mlir.constant(0 : i64) : i64
    %14 = llvm.mlir.constant(32 : i32) : i32
    %15 = llvm.mlir.constant(1 : i64) : i64
    %16 = llvm.mlir.constant(63 : i32) : i32
    %17 = llvm.mlir.constant(24 : i64) : i64
    %18 = llvm.mlir.constant(48 : i32) : i32
    %19 = llvm.mlir.constant(true) : i1
    %20 = llvm.mlir.constant(60 : i64) : i64
    %21 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    %22 = llvm.atomicrmw xchg %21, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i32
    %23 = llvm.icmp "eq" %22, %2 : i32
    llvm.cond_br %23, ^bb2, ^bb1
  ^bb2:  // pred: ^bb1
    %24 = llvm.and %arg4, %3 : i64
    %25 = llvm.icmp "eq" %24, %4 : i64
    %26 = llvm.select %25, %5, %4 : i1, i64
    %27 = llvm.trunc %arg3 : i64 to i32
    %28 = llvm.and %27, %6 : i32
    %29 = llvm.icmp "eq" %28, %2 : i32
    %30 = llvm.icmp "ne" %arg1, %7 : !llvm.ptr
    %31 = llvm.and %30, %29 : i1
    %32 = llvm.and %27, %8 : i32
    %33 = llvm.icmp "eq" %32, %2 : i32
    %34 = llvm.and %27, %9 : i32
    %35 = llvm.icmp "eq" %34, %10 : i32
    %36 = llvm.select %35, %11, %12 : i1, i64
    %37 = llvm.and %27, %1 : i32
    %38 = llvm.icmp "eq" %37, %2 : i32
    llvm.br ^bb4(%13, %13, %13, %13, %13, %13, %13 : i64, i64, i64, i64, i64, i64, i64)
  ^bb3:  // pred: ^bb11
    %39 = llvm.icmp "eq" %83, %26 : i64
    %40 = llvm.icmp "eq" %89, %26 : i64
    %41 = llvm.select %39, %19, %40 : i1, i1
    llvm.cond_br %41, ^bb15(%79 : i64), ^bb12
  ^bb4(%42: i64, %43: i64, %44: i64, %45: i64, %46: i64, %47: i64, %48: i64):  // 2 preds: ^bb2, ^bb11
    %49 = llvm.add %46, %arg2 : i64
    llvm.cond_br %31, ^bb5, ^bb11(%14 : i32)
  ^bb5:  // pred: ^bb4
    %50 = llvm.getelementptr inbounds|nuw %arg1[%49] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.cond_br %33, ^bb7, ^bb6
  ^bb6:  // pred: ^bb5
    %51 = llvm.ptrtoint %50 : !llvm.ptr to i64
    %52 = llvm.and %36, %51 : i64
    %53 = llvm.trunc %52 overflow<nsw, nuw> : i64 to i32
    %54 = llvm.load %50 {alignment = 1 : i64} : !llvm.ptr -> i8
    %55 = llvm.zext %54 : i8 to i32
    %56 = llvm.shl %55, %10 overflow<nsw, nuw> : i32
    %57 = llvm.or disjoint %56, %53 : i32
    %58 = llvm.or disjoint %57, %34 : i32
    llvm.br ^bb11(%58 : i32)
  ^bb7:  // pred: ^bb5
    llvm.cond_br %38, ^bb9, ^bb8
  ^bb8:  // pred: ^bb7
    %59 = llvm.getelementptr inbounds|nuw %arg1[%49] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    llvm.br ^bb10(%59 : !llvm.ptr)
  ^bb9:  // pred: ^bb7
    %60 = llvm.call fastcc tail @__cotan_tags.current(%arg0, %50, %27) : (!llvm.ptr {llvm.noundef}, !llvm.ptr {llvm.nonnull, llvm.noundef}, i32 {llvm.noundef}) -> !llvm.ptr
    llvm.br ^bb10(%60 : !llvm.ptr)
  ^bb10(%61: !llvm.ptr):  // 2 preds: ^bb8, ^bb9
    %62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> i8
    %63 = llvm.zext %62 : i8 to i32
    %64 = llvm.getelementptr inbounds|nuw %61[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %65 = llvm.load %64 {alignment = 1 : i64} : !llvm.ptr -> i8
    %66 = llvm.zext %65 : i8 to i32
    %67 = llvm.shl %66, %10 overflow<nsw, nuw> : i32
    %68 = llvm.or disjoint %67, %63 : i32
    llvm.br ^bb11(%68 : i32)
  ^bb11(%69: i32):  // 3 preds: ^bb4, ^bb6, ^bb10
    %70 = llvm.and %69, %16 : i32
    %71 = llvm.and %69, %9 : i32
    %72 = llvm.icmp "eq" %46, %13 : i64
    %73 = llvm.zext nneg %70 : i32 to i64
    %74 = llvm.select %72, %73, %47 : i1, i64
    %75 = llvm.lshr %69, %10 : i32
    %76 = llvm.zext nneg %75 : i32 to i64
    %77 = llvm.shl %46, %11 overflow<nsw, nuw> : i64
    %78 = llvm.shl %76, %77 overflow<nuw> : i64
    %79 = llvm.or %78, %42 : i64
    %80 = llvm.or %46, %arg4 : i64
    %81 = llvm.icmp "eq" %80, %73 : i64
    %82 = llvm.zext %81 : i1 to i64
    %83 = llvm.add %43, %82 : i64
    %84 = llvm.add %74, %46 overflow<nsw, nuw> : i64
    %85 = llvm.and %84, %12 : i64
    %86 = llvm.or disjoint %85, %17 : i64
    %87 = llvm.icmp "eq" %86, %73 : i64
    %88 = llvm.zext %87 : i1 to i64
    %89 = llvm.add %44, %88 : i64
    %90 = llvm.and %69, %18 : i32
    %91 = llvm.icmp "eq" %90, %14 : i32
    %92 = llvm.zext %91 : i1 to i64
    %93 = llvm.add %45, %92 : i64
    %94 = llvm.icmp "eq" %71, %18 : i32
    %95 = llvm.zext nneg %71 : i32 to i64
    %96 = llvm.icmp "eq" %arg4, %95 : i64
    %97 = llvm.select %94, %19, %96 : i1, i1
    %98 = llvm.zext %97 : i1 to i64
    %99 = llvm.add %48, %98 : i64
    %100 = llvm.add %46, %15 overflow<nsw, nuw> : i64
    %101 = llvm.icmp "eq" %100, %26 : i64
    llvm.cond_br %101, ^bb3, ^bb4(%79, %83, %89, %93, %100, %74, %99 : i64, i64, i64, i64, i64, i64, i64)
  ^bb12:  // pred: ^bb3
    %102 = llvm.icmp "ult" %93, %26 : i64
    llvm.cond_br %102, ^bb13, ^bb15(%13 : i64)
  ^bb13:  // pred: ^bb12
    %103 = llvm.icmp "ne" %arg5, %13 : i64
    %104 = llvm.icmp "ne" %99, %13 : i64
    %105 = llvm.select %103, %19, %104 : i1, i1
    llvm.cond_br %105, ^bb14, ^bb15(%13 : i64)
  ^bb14:  // pred: ^bb13
    %106 = llvm.getelementptr inbounds|nuw %arg0[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %107 = llvm.load %106 {alignment = 4 : i64} : !llvm.ptr -> i32
    %108 = llvm.or %107, %1 : i32
    llvm.store %108, %106 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb15(%13 : i64)
  ^bb15(%109: i64):  // 4 preds: ^bb3, ^bb12, ^bb13, ^bb14
    llvm.store %2, %21 atomic release {alignment = 8 : i64} : i32, !llvm.ptr
    llvm.return %109 : i64
  }
  llvm.func internal local_unnamed_addr @__cotan_tags_compute(%arg0: !llvm.ptr {llvm.nocapture, llvm.noundef, llvm.readnone}, %arg1: !llvm.ptr {llvm.nocapture, llvm.noundef}, %arg2: i64 {llvm.noundef}, %arg3: i64 {llvm.noundef}, %arg4: !llvm.ptr {llvm.noundef, llvm.readonly}, %arg5: i64 {llvm.noundef}, %arg6: i64 {llvm.noundef}, %arg7: !llvm.ptr {llvm.noundef, llvm.readonly}, %arg8: i64 {llvm.noundef}, %arg9: i64 {llvm.noundef}) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(0 : i64) : i64
    %1 = llvm.mlir.constant(32 : i8) : i8
    %2 = llvm.mlir.zero : !llvm.ptr
    %3 = llvm.mlir.constant(32 : i32) : i32
    %4 = llvm.mlir.constant(56 : i8) : i8
    %5 = llvm.mlir.constant(48 : i32) : i32
    %6 = llvm.mlir.constant(48 : i8) : i8
    %7 = llvm.mlir.constant(56 : i32) : i32
    %8 = llvm.mlir.constant(95 : i32) : i32
    %9 = llvm.mlir.constant(24 : i32) : i32
    %10 = llvm.mlir.constant(1 : i64) : i64
    %11 = llvm.mlir.constant(3 : i64) : i64
    %12 = llvm.mlir.constant(7 : i64) : i64
    %13 = llvm.mlir.constant(-1 : i64) : i64
    %14 = llvm.mlir.constant(2 : i64) : i64
    %15 = llvm.mlir.constant(4 : i64) : i64
    %16 = llvm.mlir.constant(5 : i64) : i64
    %17 = llvm.mlir.constant(6 : i64) : i64
    %18 = llvm.mlir.constant(56 : i64) : i64
    %19 = llvm.mlir.constant(1 : i32) : i32
    %20 = llvm.mlir.constant(true) : i1
    %21 = llvm.mlir.constant(false) : i1
    %22 = llvm.mlir.constant(0 : i32) : i32
    %23 = llvm.mlir.constant(255 : i64) : i64
    %24 = llvm.mlir.constant(16 : i64) : i64
    %25 = llvm.add %arg8, %arg5 : i64
    %26 = llvm.icmp "eq" %25, %0 : i64
    llvm.cond_br %26, ^bb1(%1 : i8), ^bb3(%1, %0 : i8, i64)
  ^bb1(%27: i8):  // 2 preds: ^bb0, ^bb8
    %28 = llvm.lshr %arg9, %11 : i64
    %29 = llvm.icmp "eq" %arg2, %0 : i64
    llvm.cond_br %29, ^bb9, ^bb2
  ^bb2:  // pred: ^bb1
    %30 = llvm.and %arg9, %12 : i64
    %31 = llvm.icmp "eq" %30, %0 : i64
    %32 = llvm.icmp "eq" %arg3, %10 : i64
    %33 = llvm.sext %32 : i1 to i8
    %34 = llvm.icmp "ne" %arg4, %2 : !llvm.ptr
    %35 = llvm.icmp "ne" %arg7, %2 : !llvm.ptr
    %36 = llvm.add %arg3, %13 : i64
    %37 = llvm.icmp "ult" %36, %14 : i64
    %38 = llvm.icmp "eq" %arg3, %11 : i64
    %39 = llvm.and %arg9, %arg6 : i64
    %40 = llvm.icmp "eq" %39, %0 : i64
    %41 = llvm.icmp "eq" %arg3, %15 : i64
    %42 = llvm.icmp "eq" %arg9, %0 : i64
    %43 = llvm.icmp "eq" %arg3, %16 : i64
    %44 = llvm.and %43, %31 : i1
    %45 = llvm.icmp "eq" %arg3, %17 : i64
    %46 = llvm.and %45, %31 : i1
    %47 = llvm.icmp "eq" %27, %1 : i8
    %48 = llvm.and %38, %40 : i1
    %49 = llvm.or %37, %48 : i1
    llvm.br ^bb10(%0 : i64)
  ^bb3(%50: i8, %51: i64):  // 2 preds: ^bb0, ^bb8
    %52 = llvm.icmp "ult" %51, %arg5 : i64
    %53 = llvm.select %52, %arg4, %arg7 : i1, !llvm.ptr
    %54 = llvm.icmp "eq" %53, %2 : !llvm.ptr
    llvm.cond_br %54, ^bb5(%3 : i32), ^bb4
  ^bb4:  // pred: ^bb3
    %55 = llvm.select %52, %0, %arg5 : i1, i64
    %56 = llvm.sub %51, %55 : i64
    %57 = llvm.getelementptr inbounds|nuw %53[%56] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    %58 = llvm.load %57 {alignment = 8 : i64} : !llvm.ptr -> i8
    %59 = llvm.freeze %58 : i8
    %60 = llvm.and %59, %4 : i8
    %61 = llvm.zext nneg %60 : i8 to i32
    llvm.br ^bb5(%61 : i32)
  ^bb5(%62: i32):  // 2 preds: ^bb3, ^bb4
    %63 = llvm.icmp "eq" %62, %5 : i32
    llvm.cond_br %63, ^bb8(%6 : i8), ^bb6
  ^bb6:  // pred: ^bb5
    %64 = llvm.and %62, %7 : i32
    llvm.switch %64 : i32, ^bb7 [
      16: ^bb8(%6 : i8),
      8: ^bb8(%6 : i8)
    ]
  ^bb7:  // pred: ^bb6
    %65 = llvm.icmp "eq" %50, %1 : i8
    %66 = llvm.and %62, %8 : i32
    %67 = llvm.icmp "eq" %66, %9 : i32
    %68 = llvm.and %65, %67 : i1
    %69 = llvm.select %68, %4, %50 : i1, i8
    llvm.br ^bb8(%69 : i8)
  ^bb8(%70: i8):  // 4 preds: ^bb5, ^bb6, ^bb6, ^bb7
    %71 = llvm.add %51, %10 overflow<nuw> : i64
    %72 = llvm.icmp "eq" %71, %25 : i64
    llvm.cond_br %72, ^bb1(%70 : i8), ^bb3(%70, %71 : i8, i64)
  ^bb9:  // 2 preds: ^bb1, ^bb30
    llvm.return
  ^bb10(%73: i64):  // 2 preds: ^bb2, ^bb30
    %74 = llvm.shl %73, %11 : i64
    %75 = llvm.and %74, %18 : i64
    %76 = llvm.lshr %arg6, %75 : i64
    %77 = llvm.lshr %arg9, %75 : i64
    %78 = llvm.icmp "ult" %73, %arg5 : i64
    %79 = llvm.and %34, %78 : i1
    llvm.cond_br %79, ^bb11, ^bb12(%19 : i32)
  ^bb11:  // pred: ^bb10
    %80 = llvm.getelementptr inbounds|nuw %arg4[%73] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    %81 = llvm.load %80 {alignment = 8 : i64} : !llvm.ptr -> i8
    %82 = llvm.and %81, %6 : i8
    %83 = llvm.icmp "eq" %82, %1 : i8
    %84 = llvm.zext %83 : i1 to i32
    llvm.br ^bb12(%84 : i32)
  ^bb12(%85: i32):  // 2 preds: ^bb10, ^bb11
    %86 = llvm.icmp "ult" %73, %arg8 : i64
    %87 = llvm.and %35, %86 : i1
    llvm.cond_br %87, ^bb13, ^bb14(%20 : i1)
  ^bb13:  // pred: ^bb12
    %88 = llvm.getelementptr inbounds|nuw %arg7[%73] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    %89 = llvm.load %88 {alignment = 8 : i64} : !llvm.ptr -> i8
    %90 = llvm.and %89, %6 : i8
    %91 = llvm.icmp "eq" %90, %1 : i8
    llvm.br ^bb14(%91 : i1)
  ^bb14(%92: i1):  // 2 preds: ^bb12, ^bb13
    %93 = llvm.select %49, %92, %21 : i1, i1
    %94 = llvm.trunc %77 : i64 to i8
    %95 = llvm.icmp "eq" %33, %94 : i8
    %96 = llvm.select %93, %95, %21 : i1, i1
    llvm.cond_br %96, ^bb28(%arg4, %73 : !llvm.ptr, i64), ^bb15
  ^bb15:  // pred: ^bb14
    %97 = llvm.icmp "ne" %85, %22 : i32
    %98 = llvm.select %49, %97, %21 : i1, i1
    %99 = llvm.trunc %76 : i64 to i8
    %100 = llvm.icmp "eq" %33, %99 : i8
    %101 = llvm.select %98, %100, %21 : i1, i1
    llvm.cond_br %101, ^bb28(%arg7, %73 : !llvm.ptr, i64), ^bb16
  ^bb16:  // pred: ^bb15
    llvm.cond_br %32, ^bb17, ^bb19
  ^bb17:  // pred: ^bb16
    %102 = llvm.icmp "eq" %85, %22 : i32
    %103 = llvm.and %76, %23 : i64
    %104 = llvm.icmp "ne" %103, %0 : i64
    %105 = llvm.select %102, %20, %104 : i1, i1
    llvm.cond_br %105, ^bb18, ^bb28(%2, %73 : !llvm.ptr, i64)
  ^bb18:  // pred: ^bb17
    %106 = llvm.and %77, %23 : i64
    %107 = llvm.icmp "eq" %106, %0 : i64
    %108 = llvm.select %92, %107, %21 : i1, i1
    %109 = llvm.select %98, %92, %21 : i1, i1
    %110 = llvm.or %108, %109 : i1
    llvm.cond_br %110, ^bb28(%2, %73 : !llvm.ptr, i64), ^bb20
  ^bb19:  // pred: ^bb16
    %111 = llvm.select %98, %92, %21 : i1, i1
    llvm.cond_br %111, ^bb28(%2, %73 : !llvm.ptr, i64), ^bb20
  ^bb20:  // 2 preds: ^bb18, ^bb19
    %112 = llvm.select %41, %92, %21 : i1, i1
    %113 = llvm.and %42, %112 : i1
    llvm.cond_br %113, ^bb28(%arg4, %73 : !llvm.ptr, i64), ^bb21
  ^bb21:  // pred: ^bb20
    llvm.cond_br %44, ^bb22, ^bb23
  ^bb22:  // pred: ^bb21
    %114 = llvm.sub %73, %28 : i64
    llvm.br ^bb28(%arg4, %114 : !llvm.ptr, i64)
  ^bb23:  // pred: ^bb21
    llvm.cond_br %46, ^bb24, ^bb25
  ^bb24:  // pred: ^bb23
    %115 = llvm.add %73, %28 : i64
    llvm.br ^bb28(%arg4, %115 : !llvm.ptr, i64)
  ^bb25:  // pred: ^bb23
    llvm.switch %arg3 : i64, ^bb27 [
      8: ^bb26,
      7: ^bb28(%arg4, %73 : !llvm.ptr, i64)
    ]
  ^bb26:  // pred: ^bb25
    %116 = llvm.xor %73, %13 : i64
    %117 = llvm.add %arg2, %116 : i64
    llvm.br ^bb28(%arg4, %117 : !llvm.ptr, i64)
  ^bb27:  // pred: ^bb25
    %118 = llvm.getelementptr inbounds|nuw %arg1[%73] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    %119 = llvm.load %118 {alignment = 8 : i64} : !llvm.ptr -> i8
    %120 = llvm.icmp "eq" %119, %6 : i8
    %121 = llvm.select %120, %20, %47 : i1, i1
    %122 = llvm.select %121, %119, %27 : i1, i8
    llvm.store %122, %118 {alignment = 8 : i64} : i8, !llvm.ptr
    llvm.br ^bb30
  ^bb28(%123: !llvm.ptr, %124: i64):  // 10 preds: ^bb14, ^bb15, ^bb17, ^bb18, ^bb19, ^bb20, ^bb22, ^bb24, ^bb25, ^bb26
    %125 = llvm.icmp "ne" %123, %2 : !llvm.ptr
    %126 = llvm.icmp "ult" %124, %arg5 : i64
    %127 = llvm.and %125, %126 : i1
    llvm.cond_br %127, ^bb29, ^bb30
  ^bb29:  // pred: ^bb28
    %128 = llvm.getelementptr inbounds|nuw %123[%124] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    %129 = llvm.load %128 {alignment = 8 : i64} : !llvm.ptr -> i8
    %130 = llvm.getelementptr inbounds|nuw %arg1[%73] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    llvm.store %129, %130 {alignment = 8 : i64} : i8, !llvm.ptr
    %131 = llvm.getelementptr inbounds|nuw %128[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %132 = llvm.load %131 {alignment = 1 : i64} : !llvm.ptr -> i8
    %133 = llvm.getelementptr inbounds|nuw %130[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %132, %133 {alignment = 1 : i64} : i8, !llvm.ptr
    %134 = llvm.getelementptr inbounds|nuw %128[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %135 = llvm.load %134 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %136 = llvm.getelementptr inbounds|nuw %130[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %135, %136 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb30
  ^bb30:  // 3 preds: ^bb27, ^bb28, ^bb29
    %137 = llvm.add %73, %10 overflow<nuw> : i64
    %138 = llvm.icmp "eq" %137, %arg2 : i64
    llvm.cond_br %138, ^bb9, ^bb10(%137 : i64)
  }
  llvm.func internal local_unnamed_addr @__cotan_tags_move_back(%arg0: !llvm.ptr {llvm.nocapture, llvm.noundef}, %arg1: !llvm.ptr {llvm.noundef}, %arg2: i64 {llvm.noundef}, %arg3: i64 {llvm.noundef}, %arg4: !llvm.ptr {llvm.noundef}, %arg5: i64 {llvm.noundef}, %arg6: i64 {llvm.noundef}, %arg7: i64 {llvm.noundef}) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(1 : i64) : i64
    %2 = llvm.mlir.constant(0 : i64) : i64
    %3 = llvm.mlir.constant(2 : i32) : i32
    %4 = llvm.mlir.constant(0 : i32) : i32
    %5 = llvm.mlir.constant(true) : i1
    %6 = llvm.mlir.constant(4 : i32) : i32
    %7 = llvm.mlir.constant(56 : i32) : i32
    %8 = llvm.mlir.constant(8 : i32) : i32
    %9 = llvm.mlir.constant(3 : i64) : i64
    %10 = llvm.mlir.constant(7 : i64) : i64
    %11 = llvm.mlir.constant(64 : i64) : i64
    %12 = llvm.mlir.constant(4 : i64) : i64
    %13 = llvm.mlir.constant(8 : i64) : i64
    %14 = llvm.mlir.constant(7 : i32) : i32
    %15 = llvm.mlir.constant(-7 : i64) : i64
    %16 = llvm.mlir.zero : !llvm.ptr
    %17 = llvm.mlir.constant(false) : i1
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
    %32 = llvm.and %31, %30 : i1
    %33 = llvm.trunc %arg3 : i64 to i32
    %34 = llvm.trunc %arg6 : i64 to i32
    %35 = llvm.and %33, %3 : i32
    %36 = llvm.and %35, %34 : i32
    %37 = llvm.icmp "eq" %36, %4 : i32
    llvm.cond_br %37, ^bb4(%5 : i1), ^bb1
  ^bb1:  // pred: ^bb0
    %38 = llvm.or %34, %33 : i32
    %39 = llvm.and %38, %6 : i32
    %40 = llvm.icmp "eq" %39, %4 : i32
    llvm.cond_br %40, ^bb2, ^bb4(%5 : i1)
  ^bb2:  // pred: ^bb1
    %41 = llvm.xor %34, %33 : i32
    %42 = llvm.and %41, %7 : i32
    %43 = llvm.icmp "eq" %42, %4 : i32
    llvm.cond_br %43, ^bb3, ^bb4(%5 : i1)
  ^bb3:  // pred: ^bb2
    %44 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
    %45 = llvm.ptrtoint %arg4 : !llvm.ptr to i64
    %46 = llvm.or %45, %44 : i64
    %47 = llvm.or %46, %arg7 : i64
    %48 = llvm.and %33, %7 : i32
    %49 = llvm.icmp "eq" %48, %8 : i32
    %50 = llvm.select %49, %9, %10 : i1, i64
    %51 = llvm.and %47, %50 : i64
    %52 = llvm.icmp "ne" %51, %2 : i64
    llvm.br ^bb4(%52 : i1)
  ^bb4(%53: i1):  // 4 preds: ^bb0, ^bb1, ^bb2, ^bb3
    %54 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.br ^bb5
  ^bb5:  // 2 preds: ^bb4, ^bb5
    %55 = llvm.atomicrmw xchg %54, %0 acquire {alignment = 8 : i64} : !llvm.ptr, i32
    %56 = llvm.icmp "eq" %55, %4 : i32
    llvm.cond_br %56, ^bb6, ^bb5
  ^bb6:  // pred: ^bb5
    %57 = llvm.and %33, %7 : i32
    %58 = llvm.icmp "eq" %57, %8 : i32
    %59 = llvm.select %58, %12, %13 : i1, i64
    %60 = llvm.select %53, %1, %59 : i1, i64
    %61 = llvm.icmp "eq" %arg7, %2 : i64
    llvm.cond_br %61, ^bb8, ^bb7
  ^bb7:  // pred: ^bb6
    %62 = llvm.getelementptr %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %63 = llvm.and %33, %14 : i32
    %64 = llvm.icmp "eq" %63, %4 : i32
    %65 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %66 = llvm.getelementptr %arg4[%arg5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %67 = llvm.and %34, %14 : i32
    %68 = llvm.icmp "eq" %67, %4 : i32
    %69 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %70 = llvm.getelementptr inbounds|nuw %arg4[%arg5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %71 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.br ^bb9(%2 : i64)
  ^bb8:  // 2 preds: ^bb6, ^bb39
    llvm.store %4, %54 atomic release {alignment = 8 : i64} : i32, !llvm.ptr
    llvm.return
  ^bb9(%72: i64):  // 2 preds: ^bb7, ^bb39
    %73 = llvm.add %60, %72 : i64
    %74 = llvm.sub %arg7, %73 : i64
    %75 = llvm.select %32, %74, %72 : i1, i64
    %76 = llvm.add %74, %15 : i64
    %77 = llvm.select %32, %76, %72 : i1, i64
    %78 = llvm.sub %arg7, %72 overflow<nuw> : i64
    %79 = llvm.icmp "ugt" %78, %10 : i64
    %80 = llvm.and %53, %79 : i1
    llvm.cond_br %80, ^bb10, ^bb20(%16 : !llvm.ptr)
  ^bb10:  // pred: ^bb9
    %81 = llvm.getelementptr %62[%77] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %82 = llvm.ptrtoint %81 : !llvm.ptr to i64
    %83 = llvm.and %82, %10 : i64
    %84 = llvm.icmp "eq" %83, %2 : i64
    %85 = llvm.select %64, %84, %17 : i1, i1
    llvm.cond_br %85, ^bb11, ^bb20(%16 : !llvm.ptr)
  ^bb11:  // pred: ^bb10
    %86 = llvm.lshr %82, %13 : i64
    %87 = llvm.load %65 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %88 = llvm.icmp "eq" %87, %16 : !llvm.ptr
    llvm.cond_br %88, ^bb13, ^bb12
  ^bb12:  // pred: ^bb11
    %89 = llvm.getelementptr inbounds|nuw %87[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %90 = llvm.load %89 {alignment = 8 : i64} : !llvm.ptr -> i64
    %91 = llvm.icmp "eq" %90, %86 : i64
    llvm.cond_br %91, ^bb14, ^bb13
  ^bb13:  // 2 preds: ^bb11, ^bb12
    %92 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %86) : (!llvm.ptr {llvm.noundef}, i64 {llvm.noundef}) -> !llvm.ptr
    llvm.store %92, %65 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb14
  ^bb14:  // 2 preds: ^bb12, ^bb13
    %93 = llvm.load %65 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %94 = llvm.getelementptr inbounds|nuw %93[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %95 = llvm.load %94 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %96 = llvm.and %82, %19 : i64
    %97 = llvm.getelementptr inbounds|nuw %95[%96] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    llvm.br ^bb16(%2, %2, %2 : i64, i64, i64)
  ^bb15:  // pred: ^bb16
    %98 = llvm.load %81 {alignment = 1 : i64} : !llvm.ptr -> i64
    %99 = llvm.icmp "eq" %118, %2 : i64
    llvm.cond_br %99, ^bb17, ^bb20(%16 : !llvm.ptr)
  ^bb16(%100: i64, %101: i64, %102: i64):  // 2 preds: ^bb14, ^bb16
    %103 = llvm.getelementptr inbounds|nuw %97[%100] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    %104 = llvm.getelementptr inbounds|nuw %103[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %105 = llvm.load %104 {alignment = 4 : i64} : !llvm.ptr -> i8
    %106 = llvm.zext %105 : i8 to i64
    %107 = llvm.shl %100, %9 overflow<nsw, nuw> : i64
    %108 = llvm.shl %106, %107 overflow<nuw> : i64
    %109 = llvm.or %108, %102 : i64
    %110 = llvm.load %103 {alignment = 8 : i64} : !llvm.ptr -> i8
    %111 = llvm.zext %110 : i8 to i32
    %112 = llvm.and %111, %7 : i32
    %113 = llvm.icmp "eq" %112, %20 : i32
    %114 = llvm.lshr %111, %21 : i32
    %115 = llvm.and %114, %0 : i32
    %116 = llvm.select %113, %0, %115 : i1, i32
    %117 = llvm.zext nneg %116 : i32 to i64
    %118 = llvm.or %101, %117 : i64
    %119 = llvm.add %100, %1 overflow<nsw, nuw> : i64
    %120 = llvm.icmp "eq" %119, %13 : i64
    llvm.cond_br %120, ^bb15, ^bb16(%119, %118, %109 : i64, i64, i64)
  ^bb17:  // pred: ^bb15
    %121 = llvm.icmp "eq" %109, %22 : i64
    llvm.cond_br %121, ^bb19, ^bb18
  ^bb18:  // pred: ^bb17
    %122 = llvm.icmp "ne" %109, %2 : i64
    %123 = llvm.icmp "ne" %98, %2 : i64
    %124 = llvm.select %122, %5, %123 : i1, i1
    llvm.cond_br %124, ^bb20(%16 : !llvm.ptr), ^bb19
  ^bb19:  // 2 preds: ^bb17, ^bb18
    llvm.br ^bb20(%97 : !llvm.ptr)
  ^bb20(%125: !llvm.ptr):  // 5 preds: ^bb9, ^bb10, ^bb15, ^bb18, ^bb19
    %126 = llvm.icmp "eq" %125, %16 : !llvm.ptr
    llvm.cond_br %126, ^bb31(%16 : !llvm.ptr), ^bb21
  ^bb21:  // pred: ^bb20
    %127 = llvm.getelementptr %66[%77] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %128 = llvm.ptrtoint %127 : !llvm.ptr to i64
    %129 = llvm.and %128, %10 : i64
    %130 = llvm.icmp "eq" %129, %2 : i64
    %131 = llvm.select %68, %130, %17 : i1, i1
    llvm.cond_br %131, ^bb22, ^bb31(%16 : !llvm.ptr)
  ^bb22:  // pred: ^bb21
    %132 = llvm.lshr %128, %13 : i64
    %133 = llvm.load %69 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %134 = llvm.icmp "eq" %133, %16 : !llvm.ptr
    llvm.cond_br %134, ^bb24, ^bb23
  ^bb23:  // pred: ^bb22
    %135 = llvm.getelementptr inbounds|nuw %133[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %136 = llvm.load %135 {alignment = 8 : i64} : !llvm.ptr -> i64
    %137 = llvm.icmp "eq" %136, %132 : i64
    llvm.cond_br %137, ^bb25, ^bb24
  ^bb24:  // 2 preds: ^bb22, ^bb23
    %138 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %132) : (!llvm.ptr {llvm.noundef}, i64 {llvm.noundef}) -> !llvm.ptr
    llvm.store %138, %69 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb25
  ^bb25:  // 2 preds: ^bb23, ^bb24
    %139 = llvm.load %69 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %140 = llvm.getelementptr inbounds|nuw %139[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %141 = llvm.load %140 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %142 = llvm.and %128, %19 : i64
    %143 = llvm.getelementptr inbounds|nuw %141[%142] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    llvm.br ^bb27(%2, %2, %2 : i64, i64, i64)
  ^bb26:  // pred: ^bb27
    %144 = llvm.load %127 {alignment = 1 : i64} : !llvm.ptr -> i64
    %145 = llvm.icmp "eq" %164, %2 : i64
    llvm.cond_br %145, ^bb28, ^bb31(%16 : !llvm.ptr)
  ^bb27(%146: i64, %147: i64, %148: i64):  // 2 preds: ^bb25, ^bb27
    %149 = llvm.getelementptr inbounds|nuw %143[%146] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    %150 = llvm.getelementptr inbounds|nuw %149[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %151 = llvm.load %150 {alignment = 4 : i64} : !llvm.ptr -> i8
    %152 = llvm.zext %151 : i8 to i64
    %153 = llvm.shl %146, %9 overflow<nsw, nuw> : i64
    %154 = llvm.shl %152, %153 overflow<nuw> : i64
    %155 = llvm.or %154, %148 : i64
    %156 = llvm.load %149 {alignment = 8 : i64} : !llvm.ptr -> i8
    %157 = llvm.zext %156 : i8 to i32
    %158 = llvm.and %157, %7 : i32
    %159 = llvm.icmp "eq" %158, %20 : i32
    %160 = llvm.lshr %157, %21 : i32
    %161 = llvm.and %160, %0 : i32
    %162 = llvm.select %159, %0, %161 : i1, i32
    %163 = llvm.zext nneg %162 : i32 to i64
    %164 = llvm.or %147, %163 : i64
    %165 = llvm.add %146, %1 overflow<nsw, nuw> : i64
    %166 = llvm.icmp "eq" %165, %13 : i64
    llvm.cond_br %166, ^bb26, ^bb27(%165, %164, %155 : i64, i64, i64)
  ^bb28:  // pred: ^bb26
    %167 = llvm.icmp "eq" %155, %22 : i64
    llvm.cond_br %167, ^bb30, ^bb29
  ^bb29:  // pred: ^bb28
    %168 = llvm.icmp "ne" %155, %2 : i64
    %169 = llvm.icmp "ne" %144, %2 : i64
    %170 = llvm.select %168, %5, %169 : i1, i1
    llvm.cond_br %170, ^bb31(%16 : !llvm.ptr), ^bb30
  ^bb30:  // 2 preds: ^bb28, ^bb29
    llvm.br ^bb31(%143 : !llvm.ptr)
  ^bb31(%171: !llvm.ptr):  // 5 preds: ^bb20, ^bb21, ^bb26, ^bb29, ^bb30
    %172 = llvm.icmp "eq" %171, %16 : !llvm.ptr
    llvm.cond_br %172, ^bb38, ^bb32
  ^bb32:  // pred: ^bb31
    %173 = llvm.getelementptr inbounds|nuw %71[%77] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %174 = llvm.load %173 {alignment = 1 : i64} : !llvm.ptr -> f64
    llvm.store %23, %173 {alignment = 1 : i64} : f64, !llvm.ptr
    llvm.br ^bb33(%2 : i64)
  ^bb33(%175: i64):  // 2 preds: ^bb32, ^bb33
    %176 = llvm.getelementptr inbounds|nuw %125[%175] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    llvm.store %24, %176 {alignment = 8 : i64} : i8, !llvm.ptr
    %177 = llvm.getelementptr inbounds|nuw %176[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %178 = llvm.add %175, %1 overflow<nsw, nuw> : i64
    %179 = llvm.icmp "eq" %178, %13 : i64
    llvm.store %4, %177 {alignment = 1 : i64} : i32, !llvm.ptr
    llvm.cond_br %179, ^bb34, ^bb33(%178 : i64)
  ^bb34:  // pred: ^bb33
    %180 = llvm.fcmp "oeq" %174, %23 : f64
    llvm.cond_br %180, ^bb37, ^bb35
  ^bb35:  // pred: ^bb34
    %181 = llvm.getelementptr inbounds|nuw %70[%77] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %182 = llvm.load %181 {alignment = 1 : i64} : !llvm.ptr -> f64
    %183 = llvm.fadd %174, %182 : f64
    llvm.store %183, %181 {alignment = 1 : i64} : f64, !llvm.ptr
    llvm.br ^bb36(%2 : i64)
  ^bb36(%184: i64):  // 2 preds: ^bb35, ^bb36
    %185 = llvm.trunc %184 overflow<nsw, nuw> : i64 to i8
    %186 = llvm.or disjoint %185, %25 : i8
    %187 = llvm.getelementptr inbounds|nuw %171[%184] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    %188 = llvm.getelementptr inbounds|nuw %187[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %186, %188 {alignment = 4 : i64} : i8, !llvm.ptr
    %189 = llvm.load %187 {alignment = 8 : i64} : !llvm.ptr -> i8
    %190 = llvm.icmp "eq" %189, %26 : i8
    %191 = llvm.select %190, %24, %189 : i1, i8
    llvm.store %191, %187 {alignment = 8 : i64} : i8, !llvm.ptr
    %192 = llvm.add %184, %1 overflow<nsw, nuw> : i64
    %193 = llvm.icmp "eq" %192, %13 : i64
    llvm.cond_br %193, ^bb37, ^bb36(%192 : i64)
  ^bb37:  // 2 preds: ^bb34, ^bb36
    %194 = llvm.add %72, %10 : i64
    llvm.br ^bb39(%194 : i64)
  ^bb38:  // pred: ^bb31
    llvm.intr.lifetime.start %27 : !llvm.ptr
    %195 = llvm.add %75, %arg2 : i64
    %196 = llvm.call fastcc @__cotan_tags.take_byte(%arg0, %arg1, %195, %33, %27) : (!llvm.ptr {llvm.noundef}, !llvm.ptr {llvm.noundef}, i64 {llvm.noundef}, i32 {llvm.noundef}, !llvm.ptr {llvm.noundef}) -> (i8 {llvm.zeroext})
    %197 = llvm.add %75, %arg5 : i64
    %198 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> f64
    llvm.call fastcc tail @__cotan_tags.give_byte(%arg0, %arg4, %197, %34, %196, %198) : (!llvm.ptr {llvm.noundef}, !llvm.ptr {llvm.noundef}, i64 {llvm.noundef}, i32 {llvm.noundef}, i8 {llvm.noundef, llvm.zeroext}, f64 {llvm.noundef}) -> ()
    llvm.intr.lifetime.end %27 : !llvm.ptr
    llvm.br ^bb39(%72 : i64)
  ^bb39(%199: i64):  // 2 preds: ^bb37, ^bb38
    %200 = llvm.add %199, %60 : i64
    %201 = llvm.icmp "ult" %200, %arg7 : i64
    llvm.cond_br %201, ^bb9(%200 : i64), ^bb8
  }
  llvm.func internal unnamed_addr fastcc @__cotan_tags.take_byte(%arg0: !llvm.ptr {llvm.nocapture, llvm.noundef}, %arg1: !llvm.ptr {llvm.noundef}, %arg2: i64 {llvm.noundef}, %arg3: i32 {llvm.noundef}, %arg4: !llvm.ptr {llvm.nocapture, llvm.nonnull, llvm.noundef, llvm.writeonly}) -> (i8 {llvm.zeroext}) attributes {dso_local, no_inline, no_unwind} {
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
  ^bb1:  // pred: ^bb0
    %25 = llvm.and %arg3, %4 : i32
    %26 = llvm.icmp "eq" %25, %2 : i32
    llvm.cond_br %26, ^bb9, ^bb2
  ^bb2:  // pred: ^bb1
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
  ^bb3:  // pred: ^bb2
    %36 = llvm.icmp "eq" %33, %10 : i64
    llvm.cond_br %36, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %37 = llvm.load %22 {alignment = 1 : i64} : !llvm.ptr -> f32
    %38 = llvm.fpext %37 : f32 to f64
    llvm.br ^bb6(%38 : f64)
  ^bb5:  // pred: ^bb3
    %39 = llvm.load %22 {alignment = 1 : i64} : !llvm.ptr -> f64
    llvm.br ^bb6(%39 : f64)
  ^bb6(%40: f64):  // 2 preds: ^bb4, ^bb5
    llvm.store %40, %arg4 {alignment = 8 : i64} : f64, !llvm.ptr
    llvm.cond_br %36, ^bb7, ^bb8
  ^bb7:  // pred: ^bb6
    llvm.store %11, %22 {alignment = 1 : i64} : f32, !llvm.ptr
    llvm.br ^bb19(%34 : i8)
  ^bb8:  // pred: ^bb6
    llvm.store %0, %22 {alignment = 1 : i64} : f64, !llvm.ptr
    llvm.br ^bb19(%34 : i8)
  ^bb9:  // pred: ^bb1
    %41 = llvm.and %arg3, %12 : i32
    %42 = llvm.icmp "eq" %41, %2 : i32
    llvm.cond_br %42, ^bb10, ^bb14
  ^bb10:  // pred: ^bb9
    llvm.call fastcc tail @__cotan_tags.lift(%arg0, %22, %arg3) : (!llvm.ptr {llvm.noundef}, !llvm.ptr {llvm.noundef}, i32 {llvm.noundef}) -> ()
    %43 = llvm.ptrtoint %22 : !llvm.ptr to i64
    %44 = llvm.lshr %43, %10 : i64
    %45 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %47 = llvm.icmp "eq" %46, %13 : !llvm.ptr
    llvm.cond_br %47, ^bb12, ^bb11
  ^bb11:  // pred: ^bb10
    %48 = llvm.getelementptr inbounds|nuw %46[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> i64
    %50 = llvm.icmp "eq" %49, %44 : i64
    llvm.cond_br %50, ^bb13, ^bb12
  ^bb12:  // 2 preds: ^bb10, ^bb11
    %51 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %44) : (!llvm.ptr {llvm.noundef}, i64 {llvm.noundef}) -> !llvm.ptr
    llvm.store %51, %45 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb13
  ^bb13:  // 2 preds: ^bb11, ^bb12
    %52 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %53 = llvm.getelementptr inbounds|nuw %52[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %55 = llvm.and %43, %15 : i64
    %56 = llvm.getelementptr inbounds|nuw %54[%55] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    llvm.br ^bb15(%56 : !llvm.ptr)
  ^bb14:  // pred: ^bb9
    %57 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    llvm.br ^bb15(%57 : !llvm.ptr)
  ^bb15(%58: !llvm.ptr):  // 2 preds: ^bb13, ^bb14
    %59 = llvm.getelementptr inbounds|nuw %58[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %60 = llvm.load %59 {alignment = 4 : i64} : !llvm.ptr -> i8
    %61 = llvm.getelementptr inbounds|nuw %58[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> f64
    llvm.store %62, %arg4 {alignment = 8 : i64} : f64, !llvm.ptr
    llvm.store %3, %59 {alignment = 4 : i64} : i8, !llvm.ptr
    llvm.store %0, %61 {alignment = 8 : i64} : f64, !llvm.ptr
    llvm.cond_br %42, ^bb16, ^bb19(%60 : i8)
  ^bb16:  // pred: ^bb15
    %63 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> i8
    %64 = llvm.zext %63 : i8 to i32
    %65 = llvm.and %64, %5 : i32
    %66 = llvm.icmp "ne" %65, %17 : i32
    %67 = llvm.and %64, %18 : i32
    %68 = llvm.icmp "eq" %67, %2 : i32
    %69 = llvm.and %66, %68 : i1
    llvm.cond_br %69, ^bb17, ^bb18
  ^bb17:  // pred: ^bb16
    llvm.store %19, %58 {alignment = 8 : i64} : i8, !llvm.ptr
    %70 = llvm.getelementptr inbounds|nuw %58[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %3, %70 {alignment = 1 : i64} : i8, !llvm.ptr
    llvm.br ^bb18
  ^bb18:  // 2 preds: ^bb16, ^bb17
    %71 = llvm.getelementptr inbounds|nuw %58[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %72 = llvm.load %71 {alignment = 1 : i64} : !llvm.ptr -> i8
    %73 = llvm.getelementptr inbounds|nuw %58[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %72, %73 {alignment = 2 : i64} : i8, !llvm.ptr
    llvm.store %72, %22 {alignment = 1 : i64} : i8, !llvm.ptr
    %74 = llvm.getelementptr inbounds|nuw %58[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %3, %74 {alignment = 1 : i64} : i8, !llvm.ptr
    llvm.br ^bb19(%60 : i8)
  ^bb19(%75: i8):  // 6 preds: ^bb0, ^bb2, ^bb7, ^bb8, ^bb15, ^bb18
    llvm.return %75 : i8
  }
  llvm.func internal unnamed_addr fastcc @__cotan_tags.give_byte(%arg0: !llvm.ptr {llvm.nocapture, llvm.noundef}, %arg1: !llvm.ptr {llvm.noundef}, %arg2: i64 {llvm.noundef}, %arg3: i32 {llvm.noundef}, %arg4: i8 {llvm.noundef, llvm.zeroext}, %arg5: f64 {llvm.noundef}) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(0 : i8) : i8
    %1 = llvm.mlir.zero : !llvm.ptr
    %2 = llvm.mlir.constant(4 : i32) : i32
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.mlir.constant(2 : i32) : i32
    %5 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %6 = llvm.mlir.constant(56 : i32) : i32
    %7 = llvm.mlir.constant(8 : i32) : i32
    %8 = llvm.mlir.constant(3 : i64) : i64
    %9 = llvm.mlir.constant(7 : i64) : i64
    %10 = llvm.mlir.constant(60 : i64) : i64
    %11 = llvm.mlir.constant(56 : i8) : i8
    %12 = llvm.mlir.constant(8 : i8) : i8
    %13 = llvm.mlir.constant(1 : i32) : i32
    %14 = llvm.mlir.constant(16 : i64) : i64
    %15 = llvm.mlir.constant(false) : i1
    %16 = llvm.mlir.constant(4 : i64) : i64
    %17 = llvm.mlir.constant(true) : i1
    %18 = llvm.mlir.constant(120 : i8) : i8
    %19 = llvm.mlir.constant(24 : i8) : i8
    %20 = llvm.mlir.constant(8 : i64) : i64
    %21 = llvm.mlir.constant(2 : i64) : i64
    %22 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %23 = llvm.icmp "ne" %arg4, %0 : i8
    %24 = llvm.icmp "ne" %arg1, %1 : !llvm.ptr
    %25 = llvm.and %24, %23 : i1
    %26 = llvm.and %arg3, %2 : i32
    %27 = llvm.icmp "eq" %26, %3 : i32
    %28 = llvm.and %27, %25 : i1
    llvm.cond_br %28, ^bb1, ^bb22
  ^bb1:  // pred: ^bb0
    %29 = llvm.and %arg3, %4 : i32
    %30 = llvm.icmp "eq" %29, %3 : i32
    llvm.cond_br %30, ^bb8, ^bb2
  ^bb2:  // pred: ^bb1
    %31 = llvm.fcmp "une" %arg5, %5 : f64
    llvm.cond_br %31, ^bb3, ^bb22
  ^bb3:  // pred: ^bb2
    %32 = llvm.and %arg3, %6 : i32
    %33 = llvm.zext nneg %32 : i32 to i64
    %34 = llvm.ptrtoint %22 : !llvm.ptr to i64
    %35 = llvm.icmp "eq" %32, %7 : i32
    %36 = llvm.select %35, %8, %9 : i1, i64
    %37 = llvm.and %36, %34 : i64
    %38 = llvm.or disjoint %37, %33 : i64
    %39 = llvm.trunc %38 overflow<nsw, nuw> : i64 to i8
    %40 = llvm.icmp "eq" %arg4, %39 : i8
    llvm.cond_br %40, ^bb5, ^bb4
  ^bb4:  // pred: ^bb3
    %41 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %42 = llvm.load %41 {alignment = 4 : i64} : !llvm.ptr -> i32
    %43 = llvm.or %42, %4 : i32
    llvm.store %43, %41 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb22
  ^bb5:  // pred: ^bb3
    %44 = llvm.and %arg4, %11 : i8
    %45 = llvm.icmp "eq" %44, %12 : i8
    llvm.cond_br %45, ^bb6, ^bb7
  ^bb6:  // pred: ^bb5
    %46 = llvm.fptrunc %arg5 : f64 to f32
    %47 = llvm.atomicrmw fadd %22, %46 monotonic {alignment = 4 : i64} : !llvm.ptr, f32
    llvm.br ^bb22
  ^bb7:  // pred: ^bb5
    %48 = llvm.atomicrmw fadd %22, %arg5 monotonic {alignment = 8 : i64} : !llvm.ptr, f64
    llvm.br ^bb22
  ^bb8:  // pred: ^bb1
    %49 = llvm.and %arg3, %13 : i32
    %50 = llvm.icmp "eq" %49, %3 : i32
    llvm.cond_br %50, ^bb10, ^bb9
  ^bb9:  // pred: ^bb8
    %51 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    %52 = llvm.getelementptr inbounds|nuw %51[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    llvm.br ^bb11(%53 : !llvm.ptr)
  ^bb10:  // pred: ^bb8
    %54 = llvm.call fastcc tail @__cotan_tags.current(%arg0, %22, %arg3) : (!llvm.ptr {llvm.noundef}, !llvm.ptr {llvm.nonnull, llvm.noundef}, i32 {llvm.noundef}) -> !llvm.ptr
    llvm.br ^bb11(%54 : !llvm.ptr)
  ^bb11(%55: !llvm.ptr):  // 2 preds: ^bb9, ^bb10
    llvm.cond_br %50, ^bb12, ^bb14(%15 : i1)
  ^bb12:  // pred: ^bb11
    %56 = llvm.getelementptr inbounds|nuw %55[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %57 = llvm.load %56 {alignment = 4 : i64} : !llvm.ptr -> i8
    %58 = llvm.icmp "eq" %57, %0 : i8
    llvm.cond_br %58, ^bb13, ^bb14(%17 : i1)
  ^bb13:  // pred: ^bb12
    %59 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i8
    %60 = llvm.and %59, %18 : i8
    %61 = llvm.icmp "ne" %60, %19 : i8
    llvm.br ^bb14(%61 : i1)
  ^bb14(%62: i1):  // 3 preds: ^bb11, ^bb12, ^bb13
    llvm.cond_br %62, ^bb15, ^bb16
  ^bb15:  // pred: ^bb14
    llvm.call fastcc tail @__cotan_tags.lift(%arg0, %22, %arg3) : (!llvm.ptr {llvm.noundef}, !llvm.ptr {llvm.nonnull, llvm.noundef}, i32 {llvm.noundef}) -> ()
    llvm.br ^bb16
  ^bb16:  // 2 preds: ^bb14, ^bb15
    %63 = llvm.getelementptr inbounds|nuw %55[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %64 = llvm.load %63 {alignment = 4 : i64} : !llvm.ptr -> i8
    %65 = llvm.icmp "eq" %64, %0 : i8
    %66 = llvm.icmp "eq" %64, %arg4 : i8
    %67 = llvm.or %65, %66 : i1
    llvm.cond_br %67, ^bb18, ^bb17
  ^bb17:  // pred: ^bb16
    %68 = llvm.fcmp "une" %arg5, %5 : f64
    %69 = llvm.zext %68 : i1 to i32
    %70 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %71 = llvm.load %70 {alignment = 4 : i64} : !llvm.ptr -> i32
    %72 = llvm.or %71, %69 : i32
    llvm.store %72, %70 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb22
  ^bb18:  // pred: ^bb16
    llvm.store %arg4, %63 {alignment = 4 : i64} : i8, !llvm.ptr
    %73 = llvm.getelementptr inbounds|nuw %55[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %74 = llvm.load %73 {alignment = 8 : i64} : !llvm.ptr -> f64
    %75 = llvm.fadd %arg5, %74 : f64
    llvm.store %75, %73 {alignment = 8 : i64} : f64, !llvm.ptr
    llvm.cond_br %62, ^bb19, ^bb20
  ^bb19:  // pred: ^bb18
    %76 = llvm.getelementptr inbounds|nuw %55[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %0, %76 {alignment = 2 : i64} : i8, !llvm.ptr
    llvm.store %0, %22 {alignment = 1 : i64} : i8, !llvm.ptr
    llvm.br ^bb20
  ^bb20:  // 2 preds: ^bb18, ^bb19
    llvm.cond_br %50, ^bb21, ^bb22
  ^bb21:  // pred: ^bb20
    llvm.call fastcc tail @__cotan_tags.settle(%arg0, %22) : (!llvm.ptr {llvm.noundef}, !llvm.ptr {llvm.nonnull, llvm.noundef}) -> ()
    llvm.br ^bb22
  ^bb22:  // 8 preds: ^bb0, ^bb2, ^bb4, ^bb6, ^bb7, ^bb17, ^bb20, ^bb21
    llvm.return
  }
  llvm.func internal local_unnamed_addr @__cotan_tags_take(%arg0: !llvm.ptr {llvm.nocapture, llvm.noundef}, %arg1: !llvm.ptr {llvm.noundef}, %arg2: i64 {llvm.noundef}, %arg3: i64 {llvm.noundef}, %arg4: i64 {llvm.noundef}) -> f64 attributes {dso_local, no_inline, no_unwind} {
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
    llvm.intr.lifetime.start %23 : !llvm.ptr
    %24 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    %25 = llvm.atomicrmw xchg %24, %0 acquire {alignment = 8 : i64} : !llvm.ptr, i32
    %26 = llvm.icmp "eq" %25, %2 : i32
    llvm.cond_br %26, ^bb2, ^bb1
  ^bb2:  // pred: ^bb1
    %27 = llvm.icmp "eq" %arg4, %3 : i64
    llvm.cond_br %27, ^bb3, ^bb13(%4 : !llvm.ptr)
  ^bb3:  // pred: ^bb2
    %28 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %29 = llvm.and %arg3, %5 : i64
    %30 = llvm.icmp "eq" %29, %6 : i64
    %31 = llvm.ptrtoint %28 : !llvm.ptr to i64
    %32 = llvm.and %31, %5 : i64
    %33 = llvm.icmp "eq" %32, %6 : i64
    %34 = llvm.select %30, %33, %7 : i1, i1
    llvm.cond_br %34, ^bb4, ^bb13(%4 : !llvm.ptr)
  ^bb4:  // pred: ^bb3
    %35 = llvm.lshr %31, %8 : i64
    %36 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %38 = llvm.icmp "eq" %37, %4 : !llvm.ptr
    llvm.cond_br %38, ^bb6, ^bb5
  ^bb5:  // pred: ^bb4
    %39 = llvm.getelementptr inbounds|nuw %37[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i64
    %41 = llvm.icmp "eq" %40, %35 : i64
    llvm.cond_br %41, ^bb7, ^bb6
  ^bb6:  // 2 preds: ^bb4, ^bb5
    %42 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %35) : (!llvm.ptr {llvm.noundef}, i64 {llvm.noundef}) -> !llvm.ptr
    llvm.store %42, %36 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb7
  ^bb7:  // 2 preds: ^bb5, ^bb6
    %43 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %44 = llvm.getelementptr inbounds|nuw %43[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %45 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %46 = llvm.and %31, %9 : i64
    %47 = llvm.getelementptr inbounds|nuw %45[%46] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    llvm.br ^bb9(%6, %6, %6 : i64, i64, i64)
  ^bb8:  // pred: ^bb9
    %48 = llvm.load %28 {alignment = 1 : i64} : !llvm.ptr -> i64
    %49 = llvm.icmp "eq" %68, %6 : i64
    llvm.cond_br %49, ^bb10, ^bb13(%4 : !llvm.ptr)
  ^bb9(%50: i64, %51: i64, %52: i64):  // 2 preds: ^bb7, ^bb9
    %53 = llvm.getelementptr inbounds|nuw %47[%50] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    %54 = llvm.getelementptr inbounds|nuw %53[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %55 = llvm.load %54 {alignment = 4 : i64} : !llvm.ptr -> i8
    %56 = llvm.zext %55 : i8 to i64
    %57 = llvm.shl %50, %11 overflow<nsw, nuw> : i64
    %58 = llvm.shl %56, %57 overflow<nuw> : i64
    %59 = llvm.or %58, %52 : i64
    %60 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> i8
    %61 = llvm.zext %60 : i8 to i32
    %62 = llvm.and %61, %12 : i32
    %63 = llvm.icmp "eq" %62, %13 : i32
    %64 = llvm.lshr %61, %14 : i32
    %65 = llvm.and %64, %0 : i32
    %66 = llvm.select %63, %0, %65 : i1, i32
    %67 = llvm.zext nneg %66 : i32 to i64
    %68 = llvm.or %51, %67 : i64
    %69 = llvm.add %50, %15 overflow<nsw, nuw> : i64
    %70 = llvm.icmp "eq" %69, %8 : i64
    llvm.cond_br %70, ^bb8, ^bb9(%69, %68, %59 : i64, i64, i64)
  ^bb10:  // pred: ^bb8
    %71 = llvm.icmp "eq" %59, %16 : i64
    llvm.cond_br %71, ^bb12, ^bb11
  ^bb11:  // pred: ^bb10
    %72 = llvm.icmp "ne" %59, %6 : i64
    %73 = llvm.icmp "ne" %48, %6 : i64
    %74 = llvm.select %72, %17, %73 : i1, i1
    llvm.cond_br %74, ^bb13(%4 : !llvm.ptr), ^bb12
  ^bb12:  // 2 preds: ^bb10, ^bb11
    llvm.br ^bb13(%47 : !llvm.ptr)
  ^bb13(%75: !llvm.ptr):  // 5 preds: ^bb2, ^bb3, ^bb8, ^bb11, ^bb12
    %76 = llvm.icmp "eq" %75, %4 : !llvm.ptr
    llvm.cond_br %76, ^bb16(%18 : f64), ^bb14
  ^bb14:  // pred: ^bb13
    %77 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %78 = llvm.load %77 {alignment = 1 : i64} : !llvm.ptr -> f64
    llvm.store %18, %77 {alignment = 1 : i64} : f64, !llvm.ptr
    llvm.br ^bb15(%6 : i64)
  ^bb15(%79: i64):  // 2 preds: ^bb14, ^bb15
    %80 = llvm.getelementptr inbounds|nuw %75[%79] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    llvm.store %19, %80 {alignment = 8 : i64} : i8, !llvm.ptr
    %81 = llvm.getelementptr inbounds|nuw %80[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %82 = llvm.add %79, %15 overflow<nsw, nuw> : i64
    %83 = llvm.icmp "eq" %82, %8 : i64
    llvm.store %2, %81 {alignment = 1 : i64} : i32, !llvm.ptr
    llvm.cond_br %83, ^bb16(%78 : f64), ^bb15(%82 : i64)
  ^bb16(%84: f64):  // 2 preds: ^bb13, ^bb15
    llvm.cond_br %76, ^bb17, ^bb18(%84 : f64)
  ^bb17:  // pred: ^bb16
    %85 = llvm.trunc %arg4 : i64 to i32
    %86 = llvm.and %85, %12 : i32
    %87 = llvm.icmp "eq" %86, %20 : i32
    %88 = llvm.select %87, %10, %8 : i1, i64
    %89 = llvm.trunc %arg3 : i64 to i32
    %90 = llvm.icmp "eq" %86, %21 : i32
    %91 = llvm.or %87, %90 : i1
    %92 = llvm.getelementptr inbounds|nuw %arg0[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.br ^bb19(%84, %6 : f64, i64)
  ^bb18(%93: f64):  // 2 preds: ^bb16, ^bb22
    llvm.store %2, %24 atomic release {alignment = 8 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.end %23 : !llvm.ptr
    llvm.return %93 : f64
  ^bb19(%94: f64, %95: i64):  // 2 preds: ^bb17, ^bb22
    %96 = llvm.add %95, %arg2 : i64
    %97 = llvm.call fastcc @__cotan_tags.take_byte(%arg0, %arg1, %96, %89, %23) : (!llvm.ptr {llvm.noundef}, !llvm.ptr {llvm.noundef}, i64 {llvm.noundef}, i32 {llvm.noundef}, !llvm.ptr {llvm.noundef}) -> (i8 {llvm.zeroext})
    %98 = llvm.icmp "eq" %95, %6 : i64
    %99 = llvm.zext %97 : i8 to i64
    %100 = llvm.icmp "eq" %arg4, %99 : i64
    %101 = llvm.select %98, %100, %7 : i1, i1
    %102 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> f64
    llvm.cond_br %101, ^bb22(%102 : f64), ^bb20
  ^bb20:  // pred: ^bb19
    %103 = llvm.fcmp "une" %102, %18 : f64
    %104 = llvm.select %91, %103, %7 : i1, i1
    llvm.cond_br %104, ^bb21, ^bb22(%94 : f64)
  ^bb21:  // pred: ^bb20
    %105 = llvm.load %92 {alignment = 4 : i64} : !llvm.ptr -> i32
    %106 = llvm.or %105, %0 : i32
    llvm.store %106, %92 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb22(%94 : f64)
  ^bb22(%107: f64):  // 3 preds: ^bb19, ^bb20, ^bb21
    %108 = llvm.add %95, %15 overflow<nsw, nuw> : i64
    %109 = llvm.icmp "eq" %108, %88 : i64
    llvm.cond_br %109, ^bb18(%107 : f64), ^bb19(%107, %108 : f64, i64)
  }
  llvm.func internal local_unnamed_addr @__cotan_tags_add(%arg0: !llvm.ptr {llvm.nocapture, llvm.noundef}, %arg1: !llvm.ptr {llvm.noundef}, %arg2: i64 {llvm.noundef}, %arg3: i64 {llvm.noundef}, %arg4: i64 {llvm.noundef}, %arg5: f64 {llvm.noundef}) attributes {dso_local, no_inline, no_unwind} {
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
  ^bb1:  // pred: ^bb0
    %24 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.br ^bb2
  ^bb2:  // 2 preds: ^bb1, ^bb2
    %25 = llvm.atomicrmw xchg %24, %2 acquire {alignment = 8 : i64} : !llvm.ptr, i32
    %26 = llvm.icmp "eq" %25, %3 : i32
    llvm.cond_br %26, ^bb3, ^bb2
  ^bb3:  // pred: ^bb2
    %27 = llvm.icmp "eq" %arg4, %4 : i64
    llvm.cond_br %27, ^bb4, ^bb14(%5 : !llvm.ptr)
  ^bb4:  // pred: ^bb3
    %28 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %29 = llvm.and %arg3, %6 : i64
    %30 = llvm.icmp "eq" %29, %7 : i64
    %31 = llvm.ptrtoint %28 : !llvm.ptr to i64
    %32 = llvm.and %31, %6 : i64
    %33 = llvm.icmp "eq" %32, %7 : i64
    %34 = llvm.select %30, %33, %8 : i1, i1
    llvm.cond_br %34, ^bb5, ^bb14(%5 : !llvm.ptr)
  ^bb5:  // pred: ^bb4
    %35 = llvm.lshr %31, %9 : i64
    %36 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %38 = llvm.icmp "eq" %37, %5 : !llvm.ptr
    llvm.cond_br %38, ^bb7, ^bb6
  ^bb6:  // pred: ^bb5
    %39 = llvm.getelementptr inbounds|nuw %37[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i64
    %41 = llvm.icmp "eq" %40, %35 : i64
    llvm.cond_br %41, ^bb8, ^bb7
  ^bb7:  // 2 preds: ^bb5, ^bb6
    %42 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %35) : (!llvm.ptr {llvm.noundef}, i64 {llvm.noundef}) -> !llvm.ptr
    llvm.store %42, %36 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb8
  ^bb8:  // 2 preds: ^bb6, ^bb7
    %43 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %44 = llvm.getelementptr inbounds|nuw %43[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %45 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %46 = llvm.and %31, %10 : i64
    %47 = llvm.getelementptr inbounds|nuw %45[%46] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    llvm.br ^bb10(%7, %7, %7 : i64, i64, i64)
  ^bb9:  // pred: ^bb10
    %48 = llvm.load %28 {alignment = 1 : i64} : !llvm.ptr -> i64
    %49 = llvm.icmp "eq" %68, %7 : i64
    llvm.cond_br %49, ^bb11, ^bb14(%5 : !llvm.ptr)
  ^bb10(%50: i64, %51: i64, %52: i64):  // 2 preds: ^bb8, ^bb10
    %53 = llvm.getelementptr inbounds|nuw %47[%50] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    %54 = llvm.getelementptr inbounds|nuw %53[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %55 = llvm.load %54 {alignment = 4 : i64} : !llvm.ptr -> i8
    %56 = llvm.zext %55 : i8 to i64
    %57 = llvm.shl %50, %12 overflow<nsw, nuw> : i64
    %58 = llvm.shl %56, %57 overflow<nuw> : i64
    %59 = llvm.or %58, %52 : i64
    %60 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> i8
    %61 = llvm.zext %60 : i8 to i32
    %62 = llvm.and %61, %13 : i32
    %63 = llvm.icmp "eq" %62, %14 : i32
    %64 = llvm.lshr %61, %15 : i32
    %65 = llvm.and %64, %2 : i32
    %66 = llvm.select %63, %2, %65 : i1, i32
    %67 = llvm.zext nneg %66 : i32 to i64
    %68 = llvm.or %51, %67 : i64
    %69 = llvm.add %50, %16 overflow<nsw, nuw> : i64
    %70 = llvm.icmp "eq" %69, %9 : i64
    llvm.cond_br %70, ^bb9, ^bb10(%69, %68, %59 : i64, i64, i64)
  ^bb11:  // pred: ^bb9
    %71 = llvm.icmp "eq" %59, %17 : i64
    llvm.cond_br %71, ^bb13, ^bb12
  ^bb12:  // pred: ^bb11
    %72 = llvm.icmp "ne" %59, %7 : i64
    %73 = llvm.icmp "ne" %48, %7 : i64
    %74 = llvm.select %72, %18, %73 : i1, i1
    llvm.cond_br %74, ^bb14(%5 : !llvm.ptr), ^bb13
  ^bb13:  // 2 preds: ^bb11, ^bb12
    llvm.br ^bb14(%47 : !llvm.ptr)
  ^bb14(%75: !llvm.ptr):  // 5 preds: ^bb3, ^bb4, ^bb9, ^bb12, ^bb13
    %76 = llvm.icmp "eq" %75, %5 : !llvm.ptr
    llvm.cond_br %76, ^bb17, ^bb15
  ^bb15:  // pred: ^bb14
    %77 = llvm.getelementptr inbounds|nuw %arg1[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %78 = llvm.load %77 {alignment = 1 : i64} : !llvm.ptr -> f64
    %79 = llvm.fadd %arg5, %78 : f64
    llvm.store %79, %77 {alignment = 1 : i64} : f64, !llvm.ptr
    llvm.br ^bb16(%7 : i64)
  ^bb16(%80: i64):  // 2 preds: ^bb15, ^bb16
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
    llvm.cond_br %89, ^bb18, ^bb16(%88 : i64)
  ^bb17:  // pred: ^bb14
    %90 = llvm.and %arg4, %22 : i64
    %91 = llvm.icmp "eq" %90, %9 : i64
    %92 = llvm.select %91, %11, %9 : i1, i64
    %93 = llvm.trunc %arg3 : i64 to i32
    llvm.br ^bb19(%7 : i64)
  ^bb18:  // 2 preds: ^bb16, ^bb19
    llvm.store %3, %24 atomic release {alignment = 8 : i64} : i32, !llvm.ptr
    llvm.br ^bb20
  ^bb19(%94: i64):  // 2 preds: ^bb17, ^bb19
    %95 = llvm.add %94, %arg2 : i64
    %96 = llvm.or %94, %arg4 : i64
    %97 = llvm.trunc %96 : i64 to i8
    %98 = llvm.icmp "eq" %94, %7 : i64
    %99 = llvm.select %98, %arg5, %0 : i1, f64
    llvm.call fastcc tail @__cotan_tags.give_byte(%arg0, %arg1, %95, %93, %97, %99) : (!llvm.ptr {llvm.noundef}, !llvm.ptr {llvm.noundef}, i64 {llvm.noundef}, i32 {llvm.noundef}, i8 {llvm.noundef, llvm.zeroext}, f64 {llvm.noundef}) -> ()
    %100 = llvm.add %94, %16 overflow<nsw, nuw> : i64
    %101 = llvm.icmp "eq" %100, %92 : i64
    llvm.cond_br %101, ^bb18, ^bb19(%100 : i64)
  ^bb20:  // 2 preds: ^bb0, ^bb18
    llvm.return
  }
  llvm.func local_unnamed_addr @calloc(i64 {llvm.noundef}, i64 {llvm.noundef}) -> (!llvm.ptr {llvm.noalias, llvm.noundef}) attributes {no_inline, no_unwind}
  llvm.func local_unnamed_addr @cotan_error(!llvm.ptr {llvm.noundef}) attributes {no_inline, no_unwind}
  llvm.func local_unnamed_addr @exit(i32 {llvm.noundef}) attributes {no_inline, no_unwind}
  llvm.func internal unnamed_addr fastcc @__cotan_tags.current(%arg0: !llvm.ptr {llvm.nocapture, llvm.noundef}, %arg1: !llvm.ptr {llvm.noundef}, %arg2: i32 {llvm.noundef}) -> (!llvm.ptr {llvm.noundef}) attributes {dso_local, no_inline, no_unwind} {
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
    %16 = llvm.mlir.constant(1099511627775 : i64) : i64
    %17 = llvm.mlir.constant(64 : i8) : i8
    %18 = llvm.mlir.constant(-128 : i8) : i8
    %19 = llvm.mlir.constant(4503599627370496 : i64) : i64
    %20 = llvm.mlir.constant(16 : i32) : i32
    %21 = llvm.mlir.constant(512 : i32) : i32
    %22 = llvm.mlir.constant(true) : i1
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
  ^bb1:  // pred: ^bb0
    %32 = llvm.getelementptr inbounds|nuw %30[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
    %34 = llvm.icmp "eq" %33, %28 : i64
    llvm.cond_br %34, ^bb3, ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    %35 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %28) : (!llvm.ptr {llvm.noundef}, i64 {llvm.noundef}) -> !llvm.ptr
    llvm.store %35, %29 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %36 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %37 = llvm.getelementptr inbounds|nuw %36[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %39 = llvm.and %27, %3 : i64
    %40 = llvm.getelementptr inbounds|nuw %38[%39] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    %41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> i8
    %42 = llvm.icmp "eq" %41, %4 : i8
    llvm.cond_br %42, ^bb6, ^bb4
  ^bb4:  // pred: ^bb3
    %43 = llvm.getelementptr inbounds|nuw %40[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %44 = llvm.load %43 {alignment = 2 : i64} : !llvm.ptr -> i8
    %45 = llvm.load %arg1 {alignment = 1 : i64} : !llvm.ptr -> i8
    %46 = llvm.icmp "eq" %44, %45 : i8
    llvm.cond_br %46, ^bb20, ^bb5
  ^bb5:  // pred: ^bb4
    %47 = llvm.getelementptr inbounds|nuw %40[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %48 = llvm.load %47 {alignment = 4 : i64} : !llvm.ptr -> i8
    %49 = llvm.icmp "eq" %48, %4 : i8
    llvm.cond_br %49, ^bb6, ^bb20
  ^bb6:  // 2 preds: ^bb3, ^bb5
    %50 = llvm.and %27, %7 : i64
    %51 = llvm.sub %8, %50 overflow<nsw> : i64
    %52 = llvm.getelementptr inbounds %arg1[%51] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.br ^bb8(%8, %8 : i64, i64)
  ^bb7:  // pred: ^bb8
    %53 = llvm.and %arg2, %11 : i32
    %54 = llvm.icmp "eq" %53, %12 : i32
    %55 = llvm.and %84, %13 : i64
    %56 = llvm.icmp "eq" %55, %8 : i64
    %57 = llvm.and %arg2, %14 : i32
    %58 = llvm.icmp "eq" %57, %12 : i32
    %59 = llvm.icmp "ugt" %84, %15 : i64
    %60 = llvm.or %58, %59 : i1
    %61 = llvm.icmp "ugt" %84, %16 : i64
    %62 = llvm.select %61, %17, %18 : i1, i8
    %63 = llvm.icmp "ult" %84, %19 : i64
    %64 = llvm.and %arg2, %20 : i32
    %65 = llvm.icmp "eq" %64, %12 : i32
    %66 = llvm.or %65, %63 : i1
    %67 = llvm.select %66, %17, %4 : i1, i8
    %68 = llvm.icmp "ult" %84, %19 : i64
    %69 = llvm.select %68, %17, %4 : i1, i8
    %70 = llvm.icmp "ult" %84, %19 : i64
    %71 = llvm.select %70, %17, %4 : i1, i8
    %72 = llvm.and %arg2, %21 : i32
    %73 = llvm.icmp "ne" %72, %12 : i32
    %74 = llvm.icmp "ne" %84, %8 : i64
    %75 = llvm.select %54, %69, %67 : i1, i8
    %76 = llvm.select %60, %4, %62 : i1, i8
    llvm.br ^bb9(%8 : i64)
  ^bb8(%77: i64, %78: i64):  // 2 preds: ^bb6, ^bb8
    %79 = llvm.getelementptr inbounds|nuw %52[%77] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %80 = llvm.load %79 {alignment = 1 : i64} : !llvm.ptr -> i8
    %81 = llvm.zext %80 : i8 to i64
    %82 = llvm.shl %77, %9 overflow<nsw, nuw> : i64
    %83 = llvm.shl %81, %82 overflow<nuw> : i64
    %84 = llvm.or %83, %78 : i64
    %85 = llvm.add %77, %10 overflow<nsw, nuw> : i64
    %86 = llvm.icmp "eq" %85, %0 : i64
    llvm.cond_br %86, ^bb7, ^bb8(%85, %84 : i64, i64)
  ^bb9(%87: i64):  // 2 preds: ^bb7, ^bb19
    %88 = llvm.getelementptr inbounds|nuw %52[%87] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %89 = llvm.ptrtoint %88 : !llvm.ptr to i64
    %90 = llvm.lshr %89, %0 : i64
    %91 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %92 = llvm.icmp "eq" %91, %1 : !llvm.ptr
    llvm.cond_br %92, ^bb11, ^bb10
  ^bb10:  // pred: ^bb9
    %93 = llvm.getelementptr inbounds|nuw %91[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %94 = llvm.load %93 {alignment = 8 : i64} : !llvm.ptr -> i64
    %95 = llvm.icmp "eq" %94, %90 : i64
    llvm.cond_br %95, ^bb12, ^bb11
  ^bb11:  // 2 preds: ^bb9, ^bb10
    %96 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %90) : (!llvm.ptr {llvm.noundef}, i64 {llvm.noundef}) -> !llvm.ptr
    llvm.store %96, %29 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb12
  ^bb12:  // 2 preds: ^bb10, ^bb11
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
  ^bb13:  // pred: ^bb12
    %106 = llvm.icmp "ugt" %87, %9 : i64
    %107 = llvm.or %106, %54 : i1
    %108 = llvm.select %107, %22, %56 : i1, i1
    %109 = llvm.select %106, %71, %75 : i1, i8
    %110 = llvm.select %108, %109, %76 : i1, i8
    llvm.cond_br %73, ^bb15, ^bb14
  ^bb14:  // pred: ^bb13
    %111 = llvm.load %88 {alignment = 1 : i64} : !llvm.ptr -> i8
    %112 = llvm.icmp "eq" %111, %4 : i8
    %113 = llvm.select %112, %4, %110 : i1, i8
    %114 = llvm.zext %113 : i8 to i64
    %115 = llvm.or disjoint %87, %114 : i64
    %116 = llvm.or disjoint %115, %23 : i64
    llvm.br ^bb16(%116 : i64)
  ^bb15:  // pred: ^bb13
    %117 = llvm.icmp "ne" %110, %4 : i8
    %118 = llvm.select %74, %117, %24 : i1, i1
    %119 = llvm.select %118, %25, %26 : i1, i64
    llvm.br ^bb16(%119 : i64)
  ^bb16(%120: i64):  // 2 preds: ^bb14, ^bb15
    %121 = llvm.trunc %120 overflow<nuw> : i64 to i8
    llvm.store %121, %101 {alignment = 8 : i64} : i8, !llvm.ptr
    %122 = llvm.load %88 {alignment = 1 : i64} : !llvm.ptr -> i8
    %123 = llvm.getelementptr inbounds|nuw %101[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %122, %123 {alignment = 2 : i64} : i8, !llvm.ptr
    %124 = llvm.getelementptr inbounds|nuw %101[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %122, %124 {alignment = 1 : i64} : i8, !llvm.ptr
    %125 = llvm.and %110, %17 : i8
    %126 = llvm.icmp "ne" %125, %4 : i8
    %127 = llvm.or %73, %126 : i1
    llvm.cond_br %127, ^bb18(%4 : i8), ^bb17
  ^bb17:  // pred: ^bb16
    %128 = llvm.load %88 {alignment = 1 : i64} : !llvm.ptr -> i8
    llvm.br ^bb18(%128 : i8)
  ^bb18(%129: i8):  // 2 preds: ^bb16, ^bb17
    %130 = llvm.getelementptr inbounds|nuw %101[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %129, %130 {alignment = 1 : i64} : i8, !llvm.ptr
    llvm.br ^bb19
  ^bb19:  // 2 preds: ^bb12, ^bb18
    %131 = llvm.add %87, %10 overflow<nsw, nuw> : i64
    %132 = llvm.icmp "eq" %131, %0 : i64
    llvm.cond_br %132, ^bb20, ^bb9(%131 : i64)
  ^bb20:  // 3 preds: ^bb4, ^bb5, ^bb19
    llvm.return %40 : !llvm.ptr
  }
  llvm.func internal unnamed_addr fastcc @__cotan_tags.page_for(%arg0: !llvm.ptr {llvm.nocapture, llvm.noundef}, %arg1: i64 {llvm.noundef, llvm.range = #llvm.constant_range<i64, 0, 72057594037927936>}) -> (!llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline, no_unwind} {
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
  ^bb1(%20: !llvm.ptr):  // 2 preds: ^bb0, ^bb2
    %21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %22 = llvm.icmp "eq" %21, %2 : !llvm.ptr
    llvm.cond_br %22, ^bb3(%2 : !llvm.ptr), ^bb2
  ^bb2:  // pred: ^bb1
    %23 = llvm.getelementptr inbounds|nuw %21[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
    %25 = llvm.icmp "eq" %24, %arg1 : i64
    llvm.cond_br %25, ^bb3(%21 : !llvm.ptr), ^bb1(%21 : !llvm.ptr)
  ^bb3(%26: !llvm.ptr):  // 2 preds: ^bb1, ^bb2
    %27 = llvm.icmp "eq" %26, %2 : !llvm.ptr
    llvm.cond_br %27, ^bb4, ^bb17(%26 : !llvm.ptr)
  ^bb4:  // pred: ^bb3
    %28 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
    %30 = llvm.add %29, %5 : i64
    llvm.store %30, %28 {alignment = 8 : i64} : i64, !llvm.ptr
    %31 = llvm.icmp "ugt" %30, %16 : i64
    llvm.cond_br %31, ^bb5, ^bb12
  ^bb5:  // pred: ^bb4
    %32 = llvm.shl %16, %6 : i64
    llvm.store %32, %15 {alignment = 8 : i64} : i64, !llvm.ptr
    %33 = llvm.call tail @calloc(%32, %3) {no_inline, no_unwind} : (i64 {llvm.noundef}, i64 {llvm.noundef}) -> (!llvm.ptr {llvm.noalias})
    %34 = llvm.icmp "eq" %33, %2 : !llvm.ptr
    llvm.cond_br %34, ^bb6, ^bb7
  ^bb6:  // pred: ^bb5
    llvm.call tail @cotan_error(%12) {no_inline, no_unwind} : (!llvm.ptr {llvm.nonnull, llvm.noundef}) -> ()
    llvm.call tail @exit(%13) {no_inline, no_unwind} : (i32 {llvm.noundef}) -> ()
    llvm.unreachable
  ^bb7:  // pred: ^bb5
    llvm.store %33, %arg0 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %35 = llvm.icmp "eq" %16, %7 : i64
    llvm.cond_br %35, ^bb8, ^bb9(%7 : i64)
  ^bb8:  // 2 preds: ^bb7, ^bb10
    llvm.call tail @free(%14) {no_inline, no_unwind} : (!llvm.ptr {llvm.noundef}) -> ()
    llvm.br ^bb12
  ^bb9(%36: i64):  // 2 preds: ^bb7, ^bb10
    %37 = llvm.getelementptr inbounds|nuw %14[%36] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
    %38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %39 = llvm.icmp "eq" %38, %2 : !llvm.ptr
    llvm.cond_br %39, ^bb10, ^bb11(%38 : !llvm.ptr)
  ^bb10:  // 2 preds: ^bb9, ^bb11
    %40 = llvm.add %36, %5 overflow<nuw> : i64
    %41 = llvm.icmp "eq" %40, %16 : i64
    llvm.cond_br %41, ^bb8, ^bb9(%40 : i64)
  ^bb11(%42: !llvm.ptr):  // 2 preds: ^bb9, ^bb11
    %43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %44 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %45 = llvm.getelementptr inbounds|nuw %42[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i64
    %47 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
    %48 = llvm.add %47, %8 : i64
    %49 = llvm.and %48, %46 : i64
    %50 = llvm.getelementptr inbounds|nuw %44[%49] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
    %51 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    llvm.store %51, %42 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.store %42, %50 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %52 = llvm.icmp "eq" %43, %2 : !llvm.ptr
    llvm.cond_br %52, ^bb10, ^bb11(%43 : !llvm.ptr)
  ^bb12:  // 2 preds: ^bb4, ^bb8
    %53 = llvm.call tail @calloc(%5, %9) {no_inline, no_unwind} : (i64 {llvm.noundef}, i64 {llvm.noundef}) -> (!llvm.ptr {llvm.dereferenceable_or_null = 24 : i64, llvm.noalias})
    %54 = llvm.icmp "eq" %53, %2 : !llvm.ptr
    llvm.cond_br %54, ^bb13, ^bb14
  ^bb13:  // pred: ^bb12
    llvm.call tail @cotan_error(%12) {no_inline, no_unwind} : (!llvm.ptr {llvm.nonnull, llvm.noundef}) -> ()
    llvm.call tail @exit(%13) {no_inline, no_unwind} : (i32 {llvm.noundef}) -> ()
    llvm.unreachable
  ^bb14:  // pred: ^bb12
    %55 = llvm.getelementptr inbounds|nuw %53[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %arg1, %55 {alignment = 8 : i64} : i64, !llvm.ptr
    %56 = llvm.call tail @calloc(%10, %9) {no_inline, no_unwind} : (i64 {llvm.noundef}, i64 {llvm.noundef}) -> (!llvm.ptr {llvm.dereferenceable_or_null = 6144 : i64, llvm.noalias})
    %57 = llvm.icmp "eq" %56, %2 : !llvm.ptr
    llvm.cond_br %57, ^bb15, ^bb16
  ^bb15:  // pred: ^bb14
    llvm.call tail @cotan_error(%12) {no_inline, no_unwind} : (!llvm.ptr {llvm.nonnull, llvm.noundef}) -> ()
    llvm.call tail @exit(%13) {no_inline, no_unwind} : (i32 {llvm.noundef}) -> ()
    llvm.unreachable
  ^bb16:  // pred: ^bb14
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
  ^bb17(%65: !llvm.ptr):  // 2 preds: ^bb3, ^bb16
    llvm.return %65 : !llvm.ptr
  }
  llvm.func internal unnamed_addr fastcc @__cotan_tags.lift(%arg0: !llvm.ptr {llvm.nocapture, llvm.noundef}, %arg1: !llvm.ptr {llvm.noundef}, %arg2: i32 {llvm.noundef}) attributes {dso_local, no_inline, no_unwind} {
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
    %14 = llvm.mlir.constant(3 : i32) : i32
    %15 = llvm.mlir.constant(7 : i32) : i32
    %16 = llvm.mlir.constant(0 : i64) : i64
    %17 = llvm.mlir.constant(true) : i1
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
  ^bb1:  // pred: ^bb0
    %32 = llvm.getelementptr inbounds|nuw %30[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
    %34 = llvm.icmp "eq" %33, %28 : i64
    llvm.cond_br %34, ^bb3, ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    %35 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %28) : (!llvm.ptr {llvm.noundef}, i64 {llvm.noundef}) -> !llvm.ptr
    llvm.store %35, %29 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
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
  ^bb4:  // pred: ^bb3
    %45 = llvm.call fastcc tail @__cotan_tags.current(%arg0, %arg1, %arg2) : (!llvm.ptr {llvm.noundef}, !llvm.ptr {llvm.noundef}, i32 {llvm.noundef}) -> !llvm.ptr
    %46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i8
    %47 = llvm.freeze %46 : i8
    %48 = llvm.and %arg2, %6 : i32
    %49 = llvm.zext %47 : i8 to i32
    %50 = llvm.and %49, %6 : i32
    %51 = llvm.icmp "ne" %50, %7 : i32
    %52 = llvm.and %49, %8 : i32
    %53 = llvm.icmp "eq" %52, %9 : i32
    %54 = llvm.and %51, %53 : i1
    llvm.cond_br %54, ^bb5, ^bb27
  ^bb5:  // pred: ^bb4
    %55 = llvm.icmp "ne" %48, %10 : i32
    %56 = llvm.icmp "ne" %48, %11 : i32
    %57 = llvm.and %55, %56 : i1
    %58 = llvm.and %47, %12 : i8
    %59 = llvm.and %47, %12 : i8
    %60 = llvm.icmp "ne" %58, %13 : i8
    %61 = llvm.or %57, %60 : i1
    llvm.cond_br %61, ^bb6, ^bb10
  ^bb6:  // pred: ^bb5
    llvm.switch %59 : i8, ^bb7 [
      16: ^bb11,
      8: ^bb11
    ]
  ^bb7:  // pred: ^bb6
    %62 = llvm.load %arg1 {alignment = 1 : i64} : !llvm.ptr -> i8
    %63 = llvm.icmp "ne" %62, %5 : i8
    %64 = llvm.icmp "ne" %58, %23 : i8
    %65 = llvm.and %64, %63 : i1
    llvm.cond_br %65, ^bb8, ^bb9
  ^bb8:  // pred: ^bb7
    %66 = llvm.icmp "eq" %58, %13 : i8
    %67 = llvm.icmp "eq" %58, %24 : i8
    %68 = llvm.zext %67 : i1 to i32
    %69 = llvm.select %66, %25, %68 : i1, i32
    %70 = llvm.getelementptr inbounds|nuw %arg0[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %71 = llvm.load %70 {alignment = 4 : i64} : !llvm.ptr -> i32
    %72 = llvm.or %71, %69 : i32
    llvm.store %72, %70 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb9
  ^bb9:  // 2 preds: ^bb7, ^bb8
    %73 = llvm.getelementptr inbounds|nuw %45[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %5, %73 {alignment = 1 : i64} : i8, !llvm.ptr
    %74 = llvm.getelementptr inbounds|nuw %45[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %5, %74 {alignment = 2 : i64} : i8, !llvm.ptr
    llvm.store %5, %arg1 {alignment = 1 : i64} : i8, !llvm.ptr
    llvm.br ^bb27
  ^bb10:  // pred: ^bb5
    llvm.switch %59 : i8, ^bb12 [
      16: ^bb11,
      8: ^bb11
    ]
  ^bb11:  // 4 preds: ^bb6, ^bb6, ^bb10, ^bb10
    %75 = llvm.zext %47 : i8 to i32
    llvm.br ^bb13(%75, %45 : i32, !llvm.ptr)
  ^bb12:  // pred: ^bb10
    %76 = llvm.zext %47 : i8 to i32
    %77 = llvm.icmp "eq" %48, %10 : i32
    %78 = llvm.select %77, %14, %15 : i1, i32
    %79 = llvm.and %78, %76 : i32
    %80 = llvm.or disjoint %79, %48 : i32
    llvm.br ^bb13(%80, %45 : i32, !llvm.ptr)
  ^bb13(%81: i32, %82: !llvm.ptr):  // 3 preds: ^bb3, ^bb11, ^bb12
    %83 = llvm.and %81, %15 : i32
    %84 = llvm.zext nneg %83 : i32 to i64
    %85 = llvm.sub %16, %84 overflow<nsw> : i64
    %86 = llvm.getelementptr inbounds %arg1[%85] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %87 = llvm.and %81, %6 : i32
    %88 = llvm.zext nneg %87 : i32 to i64
    %89 = llvm.getelementptr inbounds|nuw %82[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %90 = llvm.load %89 {alignment = 4 : i64} : !llvm.ptr -> i8
    %91 = llvm.icmp "eq" %90, %5 : i8
    %92 = llvm.xor %91, %17 : i1
    %93 = llvm.zext %92 : i1 to i32
    %94 = llvm.call fastcc tail @__cotan_tags.is_whole(%arg0, %86, %87, %93) : (!llvm.ptr {llvm.noundef}, !llvm.ptr {llvm.noundef}, i32 {llvm.noundef}, i32 {llvm.noundef}) -> i32
    %95 = llvm.icmp "eq" %94, %9 : i32
    llvm.cond_br %95, ^bb27, ^bb14
  ^bb14:  // pred: ^bb13
    %96 = llvm.icmp "eq" %87, %10 : i32
    llvm.cond_br %96, ^bb15, ^bb16
  ^bb15:  // pred: ^bb14
    %97 = llvm.load %86 {alignment = 1 : i64} : !llvm.ptr -> f32
    %98 = llvm.fpext %97 : f32 to f64
    llvm.br ^bb17(%98 : f64)
  ^bb16:  // pred: ^bb14
    %99 = llvm.load %86 {alignment = 1 : i64} : !llvm.ptr -> f64
    llvm.br ^bb17(%99 : f64)
  ^bb17(%100: f64):  // 2 preds: ^bb15, ^bb16
    %101 = llvm.fcmp "oeq" %100, %18 : f64
    %102 = llvm.select %91, %101, %19 : i1, i1
    llvm.cond_br %102, ^bb27, ^bb18
  ^bb18:  // pred: ^bb17
    %103 = llvm.select %96, %4, %0 : i1, i64
    llvm.br ^bb23(%16 : i64)
  ^bb19:  // pred: ^bb26
    %104 = llvm.ptrtoint %86 : !llvm.ptr to i64
    %105 = llvm.lshr %104, %0 : i64
    %106 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %107 = llvm.icmp "eq" %106, %1 : !llvm.ptr
    llvm.cond_br %107, ^bb21, ^bb20
  ^bb20:  // pred: ^bb19
    %108 = llvm.getelementptr inbounds|nuw %106[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %109 = llvm.load %108 {alignment = 8 : i64} : !llvm.ptr -> i64
    %110 = llvm.icmp "eq" %109, %105 : i64
    llvm.cond_br %110, ^bb22, ^bb21
  ^bb21:  // 2 preds: ^bb19, ^bb20
    %111 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %105) : (!llvm.ptr {llvm.noundef}, i64 {llvm.noundef}) -> !llvm.ptr
    llvm.store %111, %29 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb22
  ^bb22:  // 2 preds: ^bb20, ^bb21
    %112 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %113 = llvm.getelementptr inbounds|nuw %112[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %114 = llvm.load %113 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %115 = llvm.and %104, %3 : i64
    %116 = llvm.getelementptr inbounds|nuw %114[%115] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    %117 = llvm.getelementptr inbounds|nuw %116[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %118 = llvm.load %117 {alignment = 8 : i64} : !llvm.ptr -> f64
    %119 = llvm.fadd %100, %118 : f64
    llvm.store %119, %117 {alignment = 8 : i64} : f64, !llvm.ptr
    llvm.br ^bb27
  ^bb23(%120: i64):  // 2 preds: ^bb18, ^bb26
    %121 = llvm.getelementptr inbounds|nuw %86[%120] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %122 = llvm.ptrtoint %121 : !llvm.ptr to i64
    %123 = llvm.lshr %122, %0 : i64
    %124 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %125 = llvm.icmp "eq" %124, %1 : !llvm.ptr
    llvm.cond_br %125, ^bb25, ^bb24
  ^bb24:  // pred: ^bb23
    %126 = llvm.getelementptr inbounds|nuw %124[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %127 = llvm.load %126 {alignment = 8 : i64} : !llvm.ptr -> i64
    %128 = llvm.icmp "eq" %127, %123 : i64
    llvm.cond_br %128, ^bb26, ^bb25
  ^bb25:  // 2 preds: ^bb23, ^bb24
    %129 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %123) : (!llvm.ptr {llvm.noundef}, i64 {llvm.noundef}) -> !llvm.ptr
    llvm.store %129, %29 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb26
  ^bb26:  // 2 preds: ^bb24, ^bb25
    %130 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %131 = llvm.getelementptr inbounds|nuw %130[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %132 = llvm.load %131 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %133 = llvm.and %122, %3 : i64
    %134 = llvm.getelementptr inbounds|nuw %132[%133] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    %135 = llvm.or %120, %88 : i64
    %136 = llvm.trunc %135 overflow<nsw, nuw> : i64 to i8
    %137 = llvm.getelementptr inbounds|nuw %134[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %136, %137 {alignment = 4 : i64} : i8, !llvm.ptr
    %138 = llvm.getelementptr inbounds|nuw %134[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %5, %138 {alignment = 1 : i64} : i8, !llvm.ptr
    %139 = llvm.getelementptr inbounds|nuw %134[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %5, %139 {alignment = 2 : i64} : i8, !llvm.ptr
    llvm.store %5, %121 {alignment = 1 : i64} : i8, !llvm.ptr
    %140 = llvm.add %120, %22 overflow<nsw, nuw> : i64
    %141 = llvm.icmp "eq" %140, %103 : i64
    llvm.cond_br %141, ^bb19, ^bb23(%140 : i64)
  ^bb27:  // 5 preds: ^bb4, ^bb9, ^bb13, ^bb17, ^bb22
    llvm.return
  }
  llvm.func internal unnamed_addr fastcc @__cotan_tags.is_whole(%arg0: !llvm.ptr {llvm.nocapture, llvm.noundef}, %arg1: !llvm.ptr {llvm.noundef}, %arg2: i32 {llvm.noundef, llvm.range = #llvm.constant_range<i32, 0, 57>}, %arg3: i32 {llvm.noundef, llvm.range = #llvm.constant_range<i32, 0, 2>}) -> (i32 {llvm.range = #llvm.constant_range<i32, 0, 2>}) attributes {dso_local, no_inline, no_unwind} {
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
  ^bb1(%25: i64):  // 2 preds: ^bb0, ^bb8
    %26 = llvm.getelementptr inbounds|nuw %arg1[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %27 = llvm.ptrtoint %26 : !llvm.ptr to i64
    %28 = llvm.lshr %27, %3 : i64
    %29 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %30 = llvm.icmp "eq" %29, %7 : !llvm.ptr
    llvm.cond_br %30, ^bb3, ^bb2
  ^bb2:  // pred: ^bb1
    %31 = llvm.getelementptr inbounds|nuw %29[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i64
    %33 = llvm.icmp "eq" %32, %28 : i64
    llvm.cond_br %33, ^bb4, ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %34 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %28) : (!llvm.ptr {llvm.noundef}, i64 {llvm.noundef}) -> !llvm.ptr
    llvm.store %34, %19 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb4
  ^bb4:  // 2 preds: ^bb2, ^bb3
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
  ^bb5:  // pred: ^bb4
    %51 = llvm.zext %50 : i8 to i64
    %52 = llvm.or %25, %23 : i64
    %53 = llvm.icmp "eq" %52, %51 : i64
    llvm.cond_br %53, ^bb8, ^bb9(%5 : i32)
  ^bb6:  // pred: ^bb4
    %54 = llvm.icmp "eq" %50, %13 : i8
    llvm.cond_br %54, ^bb7, ^bb9(%5 : i32)
  ^bb7:  // pred: ^bb6
    %55 = llvm.zext nneg %48 : i8 to i64
    %56 = llvm.or %25, %24 : i64
    %57 = llvm.icmp "eq" %56, %55 : i64
    llvm.cond_br %57, ^bb8, ^bb9(%5 : i32)
  ^bb8:  // 2 preds: ^bb5, ^bb7
    %58 = llvm.add %25, %14 overflow<nsw, nuw> : i64
    %59 = llvm.icmp "eq" %58, %18 : i64
    llvm.cond_br %59, ^bb9(%15 : i32), ^bb1(%58 : i64)
  ^bb9(%60: i32):  // 4 preds: ^bb5, ^bb6, ^bb7, ^bb8
    llvm.return %60 : i32
  }
  llvm.func internal unnamed_addr fastcc @__cotan_tags.settle(%arg0: !llvm.ptr {llvm.nocapture, llvm.noundef}, %arg1: !llvm.ptr {llvm.noundef}) attributes {dso_local, no_inline, no_unwind} {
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
  ^bb1:  // pred: ^bb0
    %18 = llvm.getelementptr inbounds|nuw %16[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
    %20 = llvm.icmp "eq" %19, %14 : i64
    llvm.cond_br %20, ^bb3, ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    %21 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %14) : (!llvm.ptr {llvm.noundef}, i64 {llvm.noundef}) -> !llvm.ptr
    llvm.store %21, %15 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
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
  ^bb4:  // pred: ^bb3
    %35 = llvm.and %29, %8 : i32
    %36 = llvm.call fastcc tail @__cotan_tags.is_whole(%arg0, %33, %35, %9) : (!llvm.ptr {llvm.noundef}, !llvm.ptr {llvm.noundef}, i32 {llvm.noundef}, i32 {llvm.noundef}) -> i32
    %37 = llvm.icmp "eq" %36, %10 : i32
    llvm.cond_br %37, ^bb15, ^bb5
  ^bb5:  // pred: ^bb4
    %38 = llvm.ptrtoint %33 : !llvm.ptr to i64
    %39 = llvm.lshr %38, %0 : i64
    %40 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %41 = llvm.icmp "eq" %40, %1 : !llvm.ptr
    llvm.cond_br %41, ^bb7, ^bb6
  ^bb6:  // pred: ^bb5
    %42 = llvm.getelementptr inbounds|nuw %40[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
    %44 = llvm.icmp "eq" %43, %39 : i64
    llvm.cond_br %44, ^bb8, ^bb7
  ^bb7:  // 2 preds: ^bb5, ^bb6
    %45 = llvm.call fastcc tail @__cotan_tags.page_for(%arg0, %39) : (!llvm.ptr {llvm.noundef}, i64 {llvm.noundef}) -> !llvm.ptr
    llvm.store %45, %15 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb8
  ^bb8:  // 2 preds: ^bb6, ^bb7
    %46 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %47 = llvm.getelementptr inbounds|nuw %46[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %49 = llvm.and %38, %3 : i64
    %50 = llvm.getelementptr inbounds|nuw %48[%49] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Byte", (i8, i8, i8, i8, i8, f64, ptr)>
    %51 = llvm.getelementptr inbounds|nuw %50[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %52 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> f64
    %53 = llvm.icmp "eq" %35, %11 : i32
    llvm.cond_br %53, ^bb9, ^bb10
  ^bb9:  // pred: ^bb8
    %54 = llvm.load %33 {alignment = 1 : i64} : !llvm.ptr -> f32
    %55 = llvm.fpext %54 : f32 to f64
    llvm.br ^bb11(%55 : f64)
  ^bb10:  // pred: ^bb8
    %56 = llvm.load %33 {alignment = 1 : i64} : !llvm.ptr -> f64
    llvm.br ^bb11(%56 : f64)
  ^bb11(%57: f64):  // 2 preds: ^bb9, ^bb10
    %58 = llvm.fadd %52, %57 : f64
    llvm.cond_br %53, ^bb12, ^bb13
  ^bb12:  // pred: ^bb11
    %59 = llvm.fptrunc %58 : f64 to f32
    llvm.store %59, %33 {alignment = 1 : i64} : f32, !llvm.ptr
    llvm.br ^bb14
  ^bb13:  // pred: ^bb11
    llvm.store %58, %33 {alignment = 1 : i64} : f64, !llvm.ptr
    llvm.br ^bb14
  ^bb14:  // 2 preds: ^bb12, ^bb13
    llvm.store %12, %51 {alignment = 8 : i64} : f64, !llvm.ptr
    llvm.br ^bb15
  ^bb15:  // 3 preds: ^bb3, ^bb4, ^bb14
    llvm.return
  }
}
