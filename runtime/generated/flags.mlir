// Generated from flags.c by tools/compile_runtime.py (408ca95c9f139b85).
// Defines __cotan_flags_open __cotan_flags_close __cotan_flags_note __cotan_flags_nearby __cotan_flags
module {
llvm.mlir.global linkonce_odr hidden @__cotan_flags() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.struct<"struct.anon", (ptr, i64, i64, i64, i64)> {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.zero : !llvm.struct<"struct.anon", (ptr, i64, i64, i64, i64)>
llvm.return %2 : !llvm.struct<"struct.anon", (ptr, i64, i64, i64, i64)>
}
llvm.mlir.global private unnamed_addr constant @__cotan_flags.str("error: out of memory for the flags that ties have set\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_flags_open() attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(24 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_flags : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(32 : i64) : i64
%6 = llvm.getelementptr inbounds|nuw %1[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb1
^bb1:
%7 = llvm.atomicrmw xchg %2, %3 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%8 = llvm.icmp "eq" %7, %4 : i64
llvm.cond_br %8, ^bb2, ^bb1
^bb2:
%9 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i64
%10 = llvm.add %9, %3 overflow<nsw> : i64
llvm.store %10, %6 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %4, %2 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func internal @__cotan_flags_close() attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(24 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_flags : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(32 : i64) : i64
%6 = llvm.getelementptr inbounds|nuw %1[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.mlir.constant(-1 : i64) : i64
%8 = llvm.mlir.zero : !llvm.ptr
%9 = llvm.mlir.constant(16 : i64) : i64
%10 = llvm.getelementptr inbounds|nuw %1[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.mlir.constant(8 : i64) : i64
%12 = llvm.getelementptr inbounds|nuw %1[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb1
^bb1:
%13 = llvm.atomicrmw xchg %2, %3 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%14 = llvm.icmp "eq" %13, %4 : i64
llvm.cond_br %14, ^bb2, ^bb1
^bb2:
%15 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.add %15, %7 overflow<nsw> : i64
llvm.store %16, %6 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
%17 = llvm.icmp "eq" %16, %4 : i64
llvm.cond_br %17, ^bb3, ^bb4
^bb3:
%18 = llvm.load %1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%18) {no_unwind} : (!llvm.ptr) -> ()
llvm.store %8, %1 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %4, %10 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %4, %12 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb4
^bb4:
llvm.store %4, %2 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func internal @__cotan_flags_note(%arg0: !llvm.ptr, %arg1: i64, %arg2: i64, %arg3: i1 {llvm.zeroext}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_flags : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(32 : i64) : i64
%5 = llvm.getelementptr inbounds|nuw %1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.cond_br %arg3, ^bb1, ^bb2
^bb1:
%6 = llvm.load %5 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%7 = llvm.icmp "eq" %6, %3 : i64
llvm.cond_br %7, ^bb4, ^bb3
^bb2:
%8 = llvm.load %2 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%9 = llvm.icmp "eq" %8, %3 : i64
llvm.cond_br %9, ^bb4, ^bb3
^bb3:
%10 = llvm.ptrtoint %arg0 : !llvm.ptr to i64
llvm.call fastcc tail @__cotan_flags.note(%10, %arg1, %arg2, %arg3) : (i64, i64, i64, i1 {llvm.zeroext}) -> ()
llvm.br ^bb4
^bb4:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_flags.note(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(24 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_flags : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(4095 : i64) : i64
%6 = llvm.mlir.constant(32 : i64) : i64
%7 = llvm.getelementptr inbounds|nuw %1[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.mlir.constant(false) : i1
%9 = llvm.mlir.constant(8 : i64) : i64
%10 = llvm.getelementptr inbounds|nuw %1[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.mlir.constant(16 : i64) : i64
%12 = llvm.getelementptr inbounds|nuw %1[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.mlir.constant(64 : i64) : i64
%14 = llvm.mlir.constant(4 : i64) : i64
%15 = llvm.mlir.zero : !llvm.ptr
%16 = llvm.mlir.constant(2685821657736338717 : i64) : i64
%17 = llvm.mlir.constant(-1 : i64) : i64
%18 = llvm.mlir.addressof @__cotan_flags.str : !llvm.ptr
%19 = llvm.mlir.constant(true) : i1
%20 = llvm.mlir.constant(3 : i64) : i64
%21 = llvm.mlir.constant(56 : i64) : i64
%22 = llvm.mlir.constant(9 : i64) : i64
%23 = llvm.mlir.constant(10 : i64) : i64
%24 = llvm.mlir.constant(0 : i8) : i8
%25 = llvm.mlir.constant(6 : i64) : i64
llvm.br ^bb1
^bb1:
%26 = llvm.atomicrmw xchg %2, %3 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%27 = llvm.icmp "eq" %26, %4 : i64
llvm.cond_br %27, ^bb2, ^bb1
^bb2:
%28 = llvm.zext %arg3 : i1 to i8
%29 = llvm.icmp "ugt" %arg0, %5 : i64
%30 = llvm.icmp "ne" %arg1, %4 : i64
%31 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i64
%32 = llvm.icmp "ne" %31, %4 : i64
%33 = llvm.select %30, %32, %8 : i1, i1
%34 = llvm.select %33, %29, %8 : i1, i1
llvm.cond_br %34, ^bb3(%4 : i64), ^bb18
^bb3(%35: i64):
%36 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> i64
%37 = llvm.shl %36, %3 : i64
%38 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.icmp "ult" %37, %38 : i64
llvm.cond_br %39, ^bb13, ^bb4
^bb4:
%40 = llvm.shl %38, %3 : i64
%41 = llvm.intr.umax(%40, %13) : (i64, i64) -> i64
%42 = llvm.load %1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%43 = llvm.shl %38, %14 overflow<nsw, nuw> : i64
%44 = llvm.getelementptr inbounds|nuw %42[%43] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.call tail @calloc(%41, %11) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%46 = llvm.icmp "eq" %45, %15 : !llvm.ptr
llvm.cond_br %46, ^bb5, ^bb6
^bb5:
llvm.store %4, %2 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call tail @__cotan_fault(%18) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb6:
llvm.store %45, %1 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %41, %12 {alignment = 8 : i64} : i64, !llvm.ptr
%47 = llvm.icmp "eq" %38, %4 : i64
llvm.cond_br %47, ^bb12, ^bb7(%42 : !llvm.ptr)
^bb7(%48: !llvm.ptr):
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> i64
%50 = llvm.icmp "eq" %49, %4 : i64
llvm.cond_br %50, ^bb11, ^bb8
^bb8:
%51 = llvm.mul %49, %16 : i64
%52 = llvm.lshr %51, %0 : i64
%53 = llvm.load %1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%54 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%55 = llvm.add %54, %17 : i64
llvm.br ^bb9(%52 : i64)
^bb9(%56: i64):
%57 = llvm.and %56, %55 : i64
%58 = llvm.getelementptr inbounds|nuw %53[%57] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.byte", (i64, i8, i8)>
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> i64
%60 = llvm.icmp "eq" %59, %4 : i64
%61 = llvm.icmp "eq" %59, %49 : i64
%62 = llvm.or %60, %61 : i1
%63 = llvm.add %56, %3 : i64
llvm.cond_br %62, ^bb10, ^bb9(%63 : i64)
^bb10:
"llvm.intr.memcpy"(%58, %48, %11) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb11
^bb11:
%64 = llvm.getelementptr inbounds|nuw %48[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%65 = llvm.icmp "ult" %64, %44 : !llvm.ptr
llvm.cond_br %65, ^bb7(%64 : !llvm.ptr), ^bb12
^bb12:
llvm.call tail @free(%42) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb13
^bb13:
%66 = llvm.add %35, %arg0 : i64
%67 = llvm.mul %66, %16 : i64
%68 = llvm.lshr %67, %0 : i64
%69 = llvm.load %1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%70 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%71 = llvm.add %70, %17 : i64
llvm.br ^bb14(%68 : i64)
^bb14(%72: i64):
%73 = llvm.and %72, %71 : i64
%74 = llvm.getelementptr inbounds|nuw %69[%73] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.byte", (i64, i8, i8)>
%75 = llvm.load %74 {alignment = 8 : i64} : !llvm.ptr -> i64
%76 = llvm.icmp "eq" %75, %4 : i64
%77 = llvm.icmp "eq" %75, %66 : i64
%78 = llvm.select %76, %19, %77 : i1, i1
%79 = llvm.add %72, %3 : i64
llvm.cond_br %78, ^bb15, ^bb14(%79 : i64)
^bb15:
%80 = llvm.icmp "ne" %75, %4 : i64
%81 = llvm.select %80, %19, %arg3 : i1, i1
llvm.cond_br %81, ^bb16, ^bb17
^bb16:
%82 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> i64
%83 = llvm.xor %80, %19 : i1
%84 = llvm.zext %83 : i1 to i64
%85 = llvm.add %82, %84 : i64
llvm.store %85, %10 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
%86 = llvm.shl %35, %20 : i64
%87 = llvm.and %86, %21 : i64
%88 = llvm.lshr %arg2, %87 : i64
%89 = llvm.trunc %88 : i64 to i8
llvm.store %66, %74 {alignment = 8 : i64} : i64, !llvm.ptr
%90 = llvm.getelementptr inbounds|nuw %74[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %28, %90 {alignment = 8 : i64} : i8, !llvm.ptr
%91 = llvm.getelementptr inbounds|nuw %74[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %89, %91 {alignment = 1 : i64} : i8, !llvm.ptr
%92 = llvm.getelementptr inbounds|nuw %74[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%92, %24, %25) <{arg_attrs = [{llvm.align = 2 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb17
^bb17:
%93 = llvm.add %35, %3 overflow<nuw> : i64
%94 = llvm.icmp "ult" %93, %arg1 : i64
%95 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i64
%96 = llvm.icmp "ne" %95, %4 : i64
%97 = llvm.select %94, %96, %8 : i1, i1
llvm.cond_br %97, ^bb3(%93 : i64), ^bb18
^bb18:
llvm.store %4, %2 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func internal @__cotan_flags_nearby(%arg0: !llvm.ptr, %arg1: i64, %arg2: i64) -> i64 attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_flags : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.load %2 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%5 = llvm.icmp "eq" %4, %3 : i64
llvm.cond_br %5, ^bb2(%arg2 : i64), ^bb1
^bb1:
%6 = llvm.ptrtoint %arg0 : !llvm.ptr to i64
%7 = llvm.call fastcc tail @__cotan_flags.look_up(%6, %arg1, %arg2) : (i64, i64, i64) -> i64
llvm.br ^bb2(%7 : i64)
^bb2(%8: i64):
llvm.return %8 : i64
}
llvm.func internal unnamed_addr fastcc @__cotan_flags.look_up(%arg0: i64, %arg1: i64, %arg2: i64) -> i64 attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(24 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_flags : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(16 : i64) : i64
%6 = llvm.getelementptr inbounds|nuw %1[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.mlir.constant(-1 : i64) : i64
%8 = llvm.mlir.constant(2685821657736338717 : i64) : i64
%9 = llvm.mlir.constant(true) : i1
%10 = llvm.mlir.constant(8 : i64) : i64
%11 = llvm.mlir.constant(3 : i64) : i64
%12 = llvm.mlir.constant(255 : i64) : i64
%13 = llvm.mlir.constant(9 : i64) : i64
llvm.br ^bb1
^bb1:
%14 = llvm.atomicrmw xchg %2, %3 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%15 = llvm.icmp "eq" %14, %4 : i64
llvm.cond_br %15, ^bb2, ^bb1
^bb2:
%16 = llvm.icmp "eq" %arg1, %4 : i64
llvm.cond_br %16, ^bb9(%arg2 : i64), ^bb3
^bb3:
%17 = llvm.load %1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.add %18, %7 : i64
llvm.br ^bb4(%arg2, %4 : i64, i64)
^bb4(%20: i64, %21: i64):
%22 = llvm.add %21, %arg0 : i64
%23 = llvm.mul %22, %8 : i64
%24 = llvm.lshr %23, %0 : i64
llvm.br ^bb5(%24 : i64)
^bb5(%25: i64):
%26 = llvm.and %25, %19 : i64
%27 = llvm.getelementptr inbounds|nuw %17[%26] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.byte", (i64, i8, i8)>
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%29 = llvm.icmp "eq" %28, %4 : i64
%30 = llvm.icmp "eq" %28, %22 : i64
%31 = llvm.select %29, %9, %30 : i1, i1
%32 = llvm.add %25, %3 : i64
llvm.cond_br %31, ^bb6, ^bb5(%32 : i64)
^bb6:
%33 = llvm.getelementptr inbounds|nuw %27[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i8
%35 = llvm.trunc %34 overflow<nuw> : i8 to i1
llvm.cond_br %35, ^bb7, ^bb8(%20 : i64)
^bb7:
%36 = llvm.shl %21, %11 : i64
%37 = llvm.shl %12, %36 : i64
%38 = llvm.xor %37, %7 : i64
%39 = llvm.and %20, %38 : i64
%40 = llvm.getelementptr inbounds|nuw %27[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 1 : i64} : !llvm.ptr -> i8
%42 = llvm.zext %41 : i8 to i64
%43 = llvm.shl %42, %36 : i64
%44 = llvm.or %43, %39 : i64
llvm.br ^bb8(%44 : i64)
^bb8(%45: i64):
%46 = llvm.add %21, %3 overflow<nuw> : i64
%47 = llvm.icmp "eq" %46, %arg1 : i64
llvm.cond_br %47, ^bb9(%45 : i64), ^bb4(%45, %46 : i64, i64)
^bb9(%48: i64):
llvm.store %4, %2 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return %48 : i64
}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
}
