// Generated from room.c by tools/compile_runtime.py (487d83e2f914ed7d).
// Defines __cotan_has_room
module {
llvm.mlir.global private unnamed_addr constant @__cotan_room.str("COTAN_TAPE_LIMIT_MIB\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.1("/proc/meminfo\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.2("MemAvailable:\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.3("SwapFree:\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.4("re\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func linkonce_odr hidden @__cotan_has_room(%arg0: i64, %arg1: i64) -> (i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_room.str : !llvm.ptr
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(1152921504606846975 : i64) : i64
%4 = llvm.mlir.constant(20 : i64) : i64
%5 = llvm.mlir.constant(10 : i64) : i64
%6 = llvm.mlir.addressof @__cotan_room.str.2 : !llvm.ptr
%7 = llvm.mlir.addressof @__cotan_room.str.3 : !llvm.ptr
%8 = llvm.call tail @getenv(%0) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%9 = llvm.icmp "eq" %8, %1 : !llvm.ptr
llvm.cond_br %9, ^bb2(%2 : i64), ^bb1
^bb1:
%10 = llvm.call fastcc tail @__cotan_room.number_at(%8) : (!llvm.ptr) -> i64
llvm.br ^bb2(%10 : i64)
^bb2(%11: i64):
%12 = llvm.and %11, %3 : i64
%13 = llvm.icmp "eq" %12, %2 : i64
llvm.cond_br %13, ^bb4, ^bb3
^bb3:
%14 = llvm.lshr %arg1, %4 : i64
%15 = llvm.icmp "ule" %14, %11 : i64
llvm.br ^bb5(%15 : i1)
^bb4:
%16 = llvm.lshr %arg0, %5 : i64
%17 = llvm.call fastcc tail @__cotan_room.number_in(%6) : (!llvm.ptr {llvm.nonnull}) -> i64
%18 = llvm.call fastcc tail @__cotan_room.number_in(%7) : (!llvm.ptr {llvm.nonnull}) -> i64
%19 = llvm.add %18, %17 overflow<nsw, nuw> : i64
%20 = llvm.icmp "ule" %16, %19 : i64
llvm.br ^bb5(%20 : i1)
^bb5(%21: i1):
llvm.return %21 : i1
}
llvm.func @getenv(!llvm.ptr) -> !llvm.ptr attributes {no_unwind}
llvm.func internal unnamed_addr fastcc @__cotan_room.number_at(%arg0: !llvm.ptr {llvm.nonnull, llvm.readonly}) -> (i64 {llvm.range = #llvm.constant_range<i64, 0, 1152921504606846977>}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(32 : i8) : i8
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(-58 : i8) : i8
%3 = llvm.mlir.constant(-10 : i8) : i8
%4 = llvm.mlir.constant(1152921504606846976 : i64) : i64
%5 = llvm.mlir.constant(47 : i8) : i8
%6 = llvm.mlir.constant(0 : i64) : i64
%7 = llvm.mlir.constant(58 : i8) : i8
%8 = llvm.mlir.constant(false) : i1
%9 = llvm.mlir.constant(10 : i64) : i64
%10 = llvm.mlir.constant(-48 : i8) : i8
llvm.br ^bb1(%arg0 : !llvm.ptr)
^bb1(%11: !llvm.ptr):
%12 = llvm.load %11 {alignment = 1 : i64} : !llvm.ptr -> i8
%13 = llvm.icmp "eq" %12, %0 : i8
%14 = llvm.getelementptr inbounds|nuw %11[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.cond_br %13, ^bb1(%14 : !llvm.ptr), ^bb2
^bb2:
%15 = llvm.add %12, %2 : i8
%16 = llvm.icmp "ult" %15, %3 : i8
llvm.cond_br %16, ^bb7(%4 : i64), ^bb3
^bb3:
%17 = llvm.load %11 {alignment = 1 : i64} : !llvm.ptr -> i8
%18 = llvm.icmp "sgt" %17, %5 : i8
llvm.cond_br %18, ^bb4(%17, %6, %11 : i8, i64, !llvm.ptr), ^bb7(%6 : i64)
^bb4(%19: i8, %20: i64, %21: !llvm.ptr):
%22 = llvm.icmp "ult" %19, %7 : i8
%23 = llvm.icmp "ult" %20, %4 : i64
%24 = llvm.select %22, %23, %8 : i1, i1
llvm.cond_br %24, ^bb5, ^bb6(%20 : i64)
^bb5:
%25 = llvm.mul %20, %9 overflow<nuw> : i64
%26 = llvm.getelementptr inbounds|nuw %21[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.add %19, %10 overflow<nsw> : i8
%28 = llvm.zext nneg %27 : i8 to i64
%29 = llvm.add %25, %28 overflow<nuw> : i64
%30 = llvm.load %26 {alignment = 1 : i64} : !llvm.ptr -> i8
%31 = llvm.icmp "sgt" %30, %5 : i8
llvm.cond_br %31, ^bb4(%30, %29, %26 : i8, i64, !llvm.ptr), ^bb6(%29 : i64)
^bb6(%32: i64):
%33 = llvm.intr.umin(%32, %4) : (i64, i64) -> i64
llvm.br ^bb7(%33 : i64)
^bb7(%34: i64):
llvm.return %34 : i64
}
llvm.func internal unnamed_addr fastcc @__cotan_room.number_in(%arg0: !llvm.ptr {llvm.readonly}) -> (i64 {llvm.range = #llvm.constant_range<i64, 0, 1152921504606846977>}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.addressof @__cotan_room.str.1 : !llvm.ptr
%2 = llvm.mlir.addressof @__cotan_room.str.4 : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.constant(1152921504606846976 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.constant(2047 : i64) : i64
%7 = llvm.mlir.constant(0 : i8) : i8
%8 = llvm.alloca %0 x !llvm.array<2048 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%9 = llvm.call tail @fopen(%1, %2) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> (!llvm.ptr {llvm.noalias})
%10 = llvm.icmp "eq" %9, %3 : !llvm.ptr
llvm.cond_br %10, ^bb3(%4 : i64), ^bb1
^bb1:
%11 = llvm.call @fread(%8, %5, %6, %9) : (!llvm.ptr {llvm.nonnull}, i64, i64, !llvm.ptr {llvm.nonnull}) -> i64
%12 = llvm.getelementptr inbounds|nuw %8[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %7, %12 {alignment = 1 : i64} : i8, !llvm.ptr
%13 = llvm.call tail @fclose(%9) : (!llvm.ptr {llvm.nonnull}) -> i32
%14 = llvm.call @strstr(%8, %arg0) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%15 = llvm.icmp "eq" %14, %3 : !llvm.ptr
llvm.cond_br %15, ^bb3(%4 : i64), ^bb2
^bb2:
%16 = llvm.call @strlen(%arg0) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> i64
%17 = llvm.getelementptr inbounds|nuw %14[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.call fastcc @__cotan_room.number_at(%17) : (!llvm.ptr) -> i64
llvm.br ^bb3(%18 : i64)
^bb3(%19: i64):
llvm.return %19 : i64
}
llvm.func @fopen(!llvm.ptr {llvm.readonly}, !llvm.ptr {llvm.readonly}) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @fread(!llvm.ptr {llvm.writeonly}, i64, i64, !llvm.ptr) -> i64 attributes {no_unwind}
llvm.func @fclose(!llvm.ptr) -> i32 attributes {no_unwind}
llvm.func @strstr(!llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {no_unwind}
llvm.func @strlen(!llvm.ptr) -> i64 attributes {no_unwind}
}
