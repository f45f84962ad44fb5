// Generated from room.c by tools/compile_runtime.py (89c962d500b2d211).
// Defines __cotan_has_room
module {
llvm.mlir.global private unnamed_addr constant @__cotan_room.str("COTAN_TAPE_LIMIT_MIB\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.1("0::\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.2("/sys/fs/cgroup\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.3("memory.max\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.4("memory.current\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.5("inactive_file \00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.6(":memory:\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.7("/sys/fs/cgroup/memory\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.8("memory.limit_in_bytes\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.9("memory.usage_in_bytes\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.10("total_inactive_file \00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.11("/proc/meminfo\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.12("MemAvailable:\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.13("SwapFree:\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.14("/proc/self/cgroup\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.15("%s%.*s\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.16("\0A\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.17("re\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.18("memory.stat\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.19("%s/%s\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.20(dense<0> : tensor<1xi8>) {addr_space = 0 : i32, alignment = 1 : i64, dso_local} : !llvm.array<1 x i8>
llvm.func linkonce_odr hidden @__cotan_has_room(%arg0: i64, %arg1: i64) -> (i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_room.str : !llvm.ptr
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(1152921504606846975 : i64) : i64
%4 = llvm.mlir.constant(20 : i64) : i64
%5 = llvm.mlir.addressof @__cotan_room.str.1 : !llvm.ptr
%6 = llvm.mlir.addressof @__cotan_room.str.2 : !llvm.ptr
%7 = llvm.mlir.addressof @__cotan_room.str.3 : !llvm.ptr
%8 = llvm.mlir.addressof @__cotan_room.str.4 : !llvm.ptr
%9 = llvm.mlir.addressof @__cotan_room.str.5 : !llvm.ptr
%10 = llvm.mlir.constant(false) : i1
%11 = llvm.mlir.addressof @__cotan_room.str.6 : !llvm.ptr
%12 = llvm.mlir.addressof @__cotan_room.str.7 : !llvm.ptr
%13 = llvm.mlir.addressof @__cotan_room.str.8 : !llvm.ptr
%14 = llvm.mlir.addressof @__cotan_room.str.9 : !llvm.ptr
%15 = llvm.mlir.addressof @__cotan_room.str.10 : !llvm.ptr
%16 = llvm.mlir.constant(10 : i64) : i64
%17 = llvm.mlir.addressof @__cotan_room.str.11 : !llvm.ptr
%18 = llvm.mlir.addressof @__cotan_room.str.12 : !llvm.ptr
%19 = llvm.mlir.addressof @__cotan_room.str.13 : !llvm.ptr
%20 = llvm.call tail @getenv(%0) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%21 = llvm.icmp "eq" %20, %1 : !llvm.ptr
llvm.cond_br %21, ^bb2(%2 : i64), ^bb1
^bb1:
%22 = llvm.call fastcc tail @__cotan_room.number_at(%20) : (!llvm.ptr {llvm.nonnull}) -> i64
llvm.br ^bb2(%22 : i64)
^bb2(%23: i64):
%24 = llvm.and %23, %3 : i64
%25 = llvm.icmp "eq" %24, %2 : i64
llvm.cond_br %25, ^bb4, ^bb3
^bb3:
%26 = llvm.lshr %arg1, %4 : i64
%27 = llvm.icmp "ule" %26, %23 : i64
llvm.br ^bb7(%27 : i1)
^bb4:
%28 = llvm.call fastcc tail @__cotan_room.room_in_groups(%5, %6, %7, %8, %9) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i64
%29 = llvm.icmp "ugt" %arg0, %28 : i64
llvm.cond_br %29, ^bb7(%10 : i1), ^bb5
^bb5:
%30 = llvm.call fastcc tail @__cotan_room.room_in_groups(%11, %12, %13, %14, %15) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i64
%31 = llvm.icmp "ugt" %arg0, %30 : i64
llvm.cond_br %31, ^bb7(%10 : i1), ^bb6
^bb6:
%32 = llvm.lshr %arg0, %16 : i64
%33 = llvm.call fastcc tail @__cotan_room.number_in(%17, %18) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i64
%34 = llvm.call fastcc tail @__cotan_room.number_in(%17, %19) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i64
%35 = llvm.add %34, %33 overflow<nsw, nuw> : i64
%36 = llvm.icmp "ule" %32, %35 : i64
llvm.br ^bb7(%36 : i1)
^bb7(%37: i1):
llvm.return %37 : i1
}
llvm.func @getenv(!llvm.ptr) -> !llvm.ptr attributes {no_unwind}
llvm.func internal unnamed_addr fastcc @__cotan_room.number_at(%arg0: !llvm.ptr {llvm.readonly}) -> (i64 {llvm.range = #llvm.constant_range<i64, 0, 1152921504606846977>}) attributes {dso_local, no_inline, no_unwind} {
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
llvm.func internal unnamed_addr fastcc @__cotan_room.room_in_groups(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: !llvm.ptr, %arg4: !llvm.ptr {llvm.readonly}) -> (i64 {llvm.range = #llvm.constant_range<i64, 0, 1152921504606846977>}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.addressof @__cotan_room.str.14 : !llvm.ptr
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(1152921504606846976 : i64) : i64
%4 = llvm.mlir.addressof @__cotan_room.str.16 : !llvm.ptr
%5 = llvm.mlir.constant(1024 : i64) : i64
%6 = llvm.mlir.addressof @__cotan_room.str.15 : !llvm.ptr
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.addressof @__cotan_room.str.18 : !llvm.ptr
%10 = llvm.mlir.constant(0 : i64) : i64
%11 = llvm.mlir.constant(1088 : i64) : i64
%12 = llvm.mlir.addressof @__cotan_room.str.19 : !llvm.ptr
%13 = llvm.mlir.constant(2 : i64) : i64
%14 = llvm.mlir.addressof @__cotan_room.str.20 : !llvm.ptr
%15 = llvm.mlir.constant(1 : i64) : i64
%16 = llvm.mlir.constant(3 : i64) : i64
%17 = llvm.mlir.constant(1152921504606846975 : i64) : i64
%18 = llvm.mlir.constant(47 : i32) : i32
%19 = llvm.mlir.constant(0 : i8) : i8
%20 = llvm.alloca %0 x !llvm.array<3 x ptr> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%21 = llvm.alloca %0 x !llvm.array<3 x i64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%22 = llvm.alloca %0 x !llvm.array<1088 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%23 = llvm.alloca %0 x !llvm.array<4096 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%24 = llvm.alloca %0 x !llvm.array<1024 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%25 = llvm.call fastcc @__cotan_room.text_after(%23, %1, %arg0) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
%26 = llvm.icmp "eq" %25, %2 : !llvm.ptr
llvm.cond_br %26, ^bb8(%3 : i64), ^bb1
^bb1:
%27 = llvm.call @strcspn(%25, %4) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i64
%28 = llvm.trunc %27 : i64 to i32
%29 = llvm.call @snprintf(%24, %5, %6, %arg1, %28, %25) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr, i32, !llvm.ptr {llvm.nonnull}) -> i32
%30 = llvm.call @strlen(%24) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> i64
%31 = llvm.call @strlen(%arg1) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> i64
%32 = llvm.icmp "ult" %30, %31 : i64
llvm.cond_br %32, ^bb8(%3 : i64), ^bb2
^bb2:
%33 = llvm.getelementptr inbounds|nuw %20[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.getelementptr inbounds|nuw %20[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.getelementptr inbounds|nuw %21[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.getelementptr inbounds|nuw %21[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb3(%3 : i64)
^bb3(%37: i64):
llvm.intr.lifetime.start %20 : !llvm.ptr
llvm.intr.lifetime.start %21 : !llvm.ptr
llvm.intr.lifetime.start %22 : !llvm.ptr
llvm.store %arg2, %20 {alignment = 16 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %arg3, %33 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %9, %34 {alignment = 16 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb5(%10 : i64)
^bb4:
%38 = llvm.add %40, %15 overflow<nsw, nuw> : i64
%39 = llvm.icmp "eq" %38, %16 : i64
llvm.cond_br %39, ^bb6, ^bb5(%38 : i64)
^bb5(%40: i64):
%41 = llvm.getelementptr inbounds|nuw %20[%40] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%42 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%43 = llvm.call @snprintf(%22, %11, %12, %24, %42) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
%44 = llvm.icmp "eq" %40, %13 : i64
%45 = llvm.select %44, %arg4, %14 : i1, !llvm.ptr
%46 = llvm.call fastcc @__cotan_room.number_in(%22, %45) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i64
%47 = llvm.getelementptr inbounds|nuw %21[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i64
llvm.store %46, %47 {alignment = 8 : i64} : i64, !llvm.ptr
%48 = llvm.load %21 {alignment = 16 : i64} : !llvm.ptr -> i64
%49 = llvm.icmp "eq" %48, %3 : i64
llvm.cond_br %49, ^bb7(%3 : i64), ^bb4
^bb6:
%50 = llvm.load %35 {alignment = 16 : i64} : !llvm.ptr -> i64
%51 = llvm.and %50, %17 : i64
%52 = llvm.add %51, %48 : i64
%53 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> i64
%54 = llvm.and %53, %17 : i64
%55 = llvm.intr.usub.sat(%52, %54) : (i64, i64) -> i64
llvm.br ^bb7(%55 : i64)
^bb7(%56: i64):
llvm.intr.lifetime.end %20 : !llvm.ptr
llvm.intr.lifetime.end %21 : !llvm.ptr
llvm.intr.lifetime.end %22 : !llvm.ptr
%57 = llvm.intr.umin(%37, %56) : (i64, i64) -> i64
%58 = llvm.call @strrchr(%24, %18) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i32) -> !llvm.ptr
llvm.store %19, %58 {alignment = 1 : i64} : i8, !llvm.ptr
%59 = llvm.call @strlen(%24) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> i64
%60 = llvm.call @strlen(%arg1) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> i64
%61 = llvm.icmp "ult" %59, %60 : i64
llvm.cond_br %61, ^bb8(%57 : i64), ^bb3(%57 : i64)
^bb8(%62: i64):
llvm.return %62 : i64
}
llvm.func internal unnamed_addr fastcc @__cotan_room.number_in(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}) -> (i64 {llvm.range = #llvm.constant_range<i64, 0, 1152921504606846977>}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.addressof @__cotan_room.str.20 : !llvm.ptr
%3 = llvm.alloca %0 x !llvm.array<4096 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%4 = llvm.call fastcc @__cotan_room.text_after(%3, %arg0, %arg1) : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.ptr
%5 = llvm.icmp "eq" %4, %1 : !llvm.ptr
%6 = llvm.select %5, %2, %4 : i1, !llvm.ptr
%7 = llvm.call fastcc @__cotan_room.number_at(%6) : (!llvm.ptr {llvm.nonnull}) -> i64
llvm.return %7 : i64
}
llvm.func internal unnamed_addr fastcc @__cotan_room.text_after(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr {llvm.readonly}) -> !llvm.ptr attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.addressof @__cotan_room.str.17 : !llvm.ptr
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(4095 : i64) : i64
%4 = llvm.mlir.constant(0 : i8) : i8
%5 = llvm.call tail @fopen(%arg1, %0) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> (!llvm.ptr {llvm.noalias})
%6 = llvm.icmp "eq" %5, %1 : !llvm.ptr
llvm.cond_br %6, ^bb3(%1 : !llvm.ptr), ^bb1
^bb1:
%7 = llvm.call tail @fread(%arg0, %2, %3, %5) : (!llvm.ptr {llvm.nonnull}, i64, i64, !llvm.ptr {llvm.nonnull}) -> i64
%8 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %4, %8 {alignment = 1 : i64} : i8, !llvm.ptr
%9 = llvm.call tail @fclose(%5) : (!llvm.ptr {llvm.nonnull}) -> i32
%10 = llvm.call tail @strstr(%arg0, %arg2) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%11 = llvm.icmp "eq" %10, %1 : !llvm.ptr
llvm.cond_br %11, ^bb3(%1 : !llvm.ptr), ^bb2
^bb2:
%12 = llvm.call tail @strlen(%arg2) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> i64
%13 = llvm.getelementptr inbounds|nuw %10[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb3(%13 : !llvm.ptr)
^bb3(%14: !llvm.ptr):
llvm.return %14 : !llvm.ptr
}
llvm.func @snprintf(!llvm.ptr {llvm.noalias, llvm.writeonly}, i64, !llvm.ptr {llvm.readonly}, ...) -> i32 attributes {no_unwind}
llvm.func @strcspn(!llvm.ptr, !llvm.ptr) -> i64 attributes {no_unwind}
llvm.func @strlen(!llvm.ptr) -> i64 attributes {no_unwind}
llvm.func @strrchr(!llvm.ptr, i32) -> !llvm.ptr attributes {no_unwind}
llvm.func @fopen(!llvm.ptr {llvm.readonly}, !llvm.ptr {llvm.readonly}) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @fread(!llvm.ptr {llvm.writeonly}, i64, i64, !llvm.ptr) -> i64 attributes {no_unwind}
llvm.func @fclose(!llvm.ptr) -> i32 attributes {no_unwind}
llvm.func @strstr(!llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {no_unwind}
}
