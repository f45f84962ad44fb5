// Generated from room.c by tools/compile_runtime.py (1a25248ba3c589ba).
// Defines __cotan_has_room
module {
llvm.mlir.global private unnamed_addr constant @__cotan_room.str("COTAN_TAPE_LIMIT_MIB\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal constant @__cotan_room.VERSIONS() {addr_space = 0 : i32, alignment = 16 : i64, dso_local} : !llvm.array<2 x struct<"struct.version", (ptr, ptr, ptr, ptr, array<2 x ptr>)>> {
%0 = llvm.mlir.addressof @__cotan_room.str.22 : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_room.str.21 : !llvm.ptr
%2 = llvm.mlir.undef : !llvm.array<2 x ptr>
%3 = llvm.insertvalue %1, %2[0] : !llvm.array<2 x ptr> 
%4 = llvm.insertvalue %0, %3[1] : !llvm.array<2 x ptr> 
%5 = llvm.mlir.addressof @__cotan_room.str.20 : !llvm.ptr
%6 = llvm.mlir.addressof @__cotan_room.str.19 : !llvm.ptr
%7 = llvm.mlir.addressof @__cotan_room.str.18 : !llvm.ptr
%8 = llvm.mlir.addressof @__cotan_room.str.17 : !llvm.ptr
%9 = llvm.mlir.undef : !llvm.struct<"struct.version", (ptr, ptr, ptr, ptr, array<2 x ptr>)>
%10 = llvm.insertvalue %8, %9[0] : !llvm.struct<"struct.version", (ptr, ptr, ptr, ptr, array<2 x ptr>)> 
%11 = llvm.insertvalue %7, %10[1] : !llvm.struct<"struct.version", (ptr, ptr, ptr, ptr, array<2 x ptr>)> 
%12 = llvm.insertvalue %6, %11[2] : !llvm.struct<"struct.version", (ptr, ptr, ptr, ptr, array<2 x ptr>)> 
%13 = llvm.insertvalue %5, %12[3] : !llvm.struct<"struct.version", (ptr, ptr, ptr, ptr, array<2 x ptr>)> 
%14 = llvm.insertvalue %4, %13[4] : !llvm.struct<"struct.version", (ptr, ptr, ptr, ptr, array<2 x ptr>)> 
%15 = llvm.mlir.addressof @__cotan_room.str.16 : !llvm.ptr
%16 = llvm.mlir.addressof @__cotan_room.str.15 : !llvm.ptr
%17 = llvm.mlir.undef : !llvm.array<2 x ptr>
%18 = llvm.insertvalue %16, %17[0] : !llvm.array<2 x ptr> 
%19 = llvm.insertvalue %15, %18[1] : !llvm.array<2 x ptr> 
%20 = llvm.mlir.addressof @__cotan_room.str.14 : !llvm.ptr
%21 = llvm.mlir.addressof @__cotan_room.str.13 : !llvm.ptr
%22 = llvm.mlir.addressof @__cotan_room.str.12 : !llvm.ptr
%23 = llvm.mlir.addressof @__cotan_room.str.11 : !llvm.ptr
%24 = llvm.mlir.undef : !llvm.struct<"struct.version", (ptr, ptr, ptr, ptr, array<2 x ptr>)>
%25 = llvm.insertvalue %23, %24[0] : !llvm.struct<"struct.version", (ptr, ptr, ptr, ptr, array<2 x ptr>)> 
%26 = llvm.insertvalue %22, %25[1] : !llvm.struct<"struct.version", (ptr, ptr, ptr, ptr, array<2 x ptr>)> 
%27 = llvm.insertvalue %21, %26[2] : !llvm.struct<"struct.version", (ptr, ptr, ptr, ptr, array<2 x ptr>)> 
%28 = llvm.insertvalue %20, %27[3] : !llvm.struct<"struct.version", (ptr, ptr, ptr, ptr, array<2 x ptr>)> 
%29 = llvm.insertvalue %19, %28[4] : !llvm.struct<"struct.version", (ptr, ptr, ptr, ptr, array<2 x ptr>)> 
%30 = llvm.mlir.undef : !llvm.array<2 x struct<"struct.version", (ptr, ptr, ptr, ptr, array<2 x ptr>)>>
%31 = llvm.insertvalue %29, %30[0] : !llvm.array<2 x struct<"struct.version", (ptr, ptr, ptr, ptr, array<2 x ptr>)>> 
%32 = llvm.insertvalue %14, %31[1] : !llvm.array<2 x struct<"struct.version", (ptr, ptr, ptr, ptr, array<2 x ptr>)>> 
llvm.return %32 : !llvm.array<2 x struct<"struct.version", (ptr, ptr, ptr, ptr, array<2 x ptr>)>>
}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.1("/proc/meminfo\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.2("MemAvailable:\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.3("SwapFree:\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.4("/proc/self/cgroup\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.5("%s%.*s\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.6("\0A\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.7("re\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.8(dense<0> : tensor<1xi8>) {addr_space = 0 : i32, alignment = 1 : i64, dso_local} : !llvm.array<1 x i8>
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.9("memory.stat\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.10("%s/%s\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.11(":memory:\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.12("/sys/fs/cgroup/memory\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.13("memory.limit_in_bytes\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.14("memory.usage_in_bytes\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.15("total_inactive_file \00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.16("total_active_file \00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.17("0::\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.18("/sys/fs/cgroup\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.19("memory.max\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.20("memory.current\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.21("inactive_file \00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_room.str.22("\0Aactive_file \00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func linkonce_odr hidden @__cotan_has_room(%arg0: i64, %arg1: i64) -> (i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_room.str : !llvm.ptr
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(1152921504606846975 : i64) : i64
%4 = llvm.mlir.constant(20 : i64) : i64
%5 = llvm.mlir.addressof @__cotan_room.VERSIONS : !llvm.ptr
%6 = llvm.mlir.constant(false) : i1
%7 = llvm.mlir.constant(48 : i64) : i64
%8 = llvm.getelementptr inbounds|nuw %5[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.mlir.constant(10 : i64) : i64
%10 = llvm.mlir.addressof @__cotan_room.str.1 : !llvm.ptr
%11 = llvm.mlir.addressof @__cotan_room.str.2 : !llvm.ptr
%12 = llvm.mlir.addressof @__cotan_room.str.3 : !llvm.ptr
%13 = llvm.call tail @getenv(%0) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%14 = llvm.icmp "eq" %13, %1 : !llvm.ptr
llvm.cond_br %14, ^bb2(%2 : i64), ^bb1
^bb1:
%15 = llvm.call fastcc tail @__cotan_room.number_at(%13) : (!llvm.ptr {llvm.nonnull}) -> i64
llvm.br ^bb2(%15 : i64)
^bb2(%16: i64):
%17 = llvm.and %16, %3 : i64
%18 = llvm.icmp "eq" %17, %2 : i64
llvm.cond_br %18, ^bb4, ^bb3
^bb3:
%19 = llvm.lshr %arg1, %4 : i64
%20 = llvm.icmp "ule" %19, %16 : i64
llvm.br ^bb7(%20 : i1)
^bb4:
%21 = llvm.call fastcc tail @__cotan_room.room_in_groups(%5) : (!llvm.ptr {llvm.nonnull}) -> i64
%22 = llvm.icmp "ugt" %arg0, %21 : i64
llvm.cond_br %22, ^bb7(%6 : i1), ^bb5
^bb5:
%23 = llvm.call fastcc tail @__cotan_room.room_in_groups(%8) : (!llvm.ptr {llvm.nonnull}) -> i64
%24 = llvm.icmp "ugt" %arg0, %23 : i64
llvm.cond_br %24, ^bb7(%6 : i1), ^bb6
^bb6:
%25 = llvm.lshr %arg0, %9 : i64
%26 = llvm.call fastcc tail @__cotan_room.number_in(%10, %11) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i64
%27 = llvm.call fastcc tail @__cotan_room.number_in(%10, %12) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i64
%28 = llvm.add %27, %26 overflow<nsw, nuw> : i64
%29 = llvm.icmp "ule" %25, %28 : i64
llvm.br ^bb7(%29 : i1)
^bb7(%30: i1):
llvm.return %30 : i1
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
llvm.func internal unnamed_addr fastcc @__cotan_room.room_in_groups(%arg0: !llvm.ptr {llvm.readonly}) -> (i64 {llvm.range = #llvm.constant_range<i64, 0, 1152921504606846977>}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.addressof @__cotan_room.str.4 : !llvm.ptr
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(1152921504606846976 : i64) : i64
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.addressof @__cotan_room.str.6 : !llvm.ptr
%6 = llvm.mlir.constant(1024 : i64) : i64
%7 = llvm.mlir.addressof @__cotan_room.str.5 : !llvm.ptr
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.constant(32 : i64) : i64
%10 = llvm.mlir.constant(24 : i64) : i64
%11 = llvm.mlir.constant(1088 : i64) : i64
%12 = llvm.mlir.addressof @__cotan_room.str.10 : !llvm.ptr
%13 = llvm.mlir.addressof @__cotan_room.str.8 : !llvm.ptr
%14 = llvm.mlir.constant(0 : i64) : i64
%15 = llvm.mlir.addressof @__cotan_room.str.9 : !llvm.ptr
%16 = llvm.mlir.constant(1152921504606846975 : i64) : i64
%17 = llvm.mlir.constant(1 : i64) : i64
%18 = llvm.mlir.constant(47 : i32) : i32
%19 = llvm.mlir.constant(0 : i8) : i8
%20 = llvm.alloca %0 x !llvm.array<1088 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%21 = llvm.alloca %0 x !llvm.array<1088 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%22 = llvm.alloca %0 x !llvm.array<1088 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%23 = llvm.alloca %0 x !llvm.array<4096 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%24 = llvm.alloca %0 x !llvm.array<1024 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%25 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%26 = llvm.call fastcc @__cotan_room.text_after(%23, %1, %25) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
%27 = llvm.icmp "eq" %26, %2 : !llvm.ptr
llvm.cond_br %27, ^bb7(%3 : i64), ^bb1
^bb1:
%28 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%30 = llvm.call @strcspn(%26, %5) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i64
%31 = llvm.trunc %30 : i64 to i32
%32 = llvm.call @snprintf(%24, %6, %7, %29, %31, %26) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr, i32, !llvm.ptr {llvm.nonnull}) -> i32
%33 = llvm.call @strlen(%24) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> i64
%34 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%35 = llvm.call @strlen(%34) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> i64
%36 = llvm.icmp "ult" %33, %35 : i64
llvm.cond_br %36, ^bb7(%3 : i64), ^bb2
^bb2:
%37 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb3(%3 : i64)
^bb3(%40: i64):
%41 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.intr.lifetime.start %22 : !llvm.ptr
%42 = llvm.call @snprintf(%22, %11, %12, %24, %41) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
%43 = llvm.call fastcc @__cotan_room.number_in(%22, %13) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> (i64 {llvm.range = #llvm.constant_range<i64, 0, 1152921504606846977>})
llvm.intr.lifetime.end %22 : !llvm.ptr
%44 = llvm.icmp "eq" %43, %3 : i64
llvm.cond_br %44, ^bb6(%3 : i64), ^bb4(%14, %43 : i64, i64)
^bb4(%45: i64, %46: i64):
%47 = llvm.getelementptr inbounds|nuw %38[%45] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.intr.lifetime.start %21 : !llvm.ptr
%49 = llvm.call @snprintf(%21, %11, %12, %24, %15) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%50 = llvm.call fastcc @__cotan_room.number_in(%21, %48) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.readonly}) -> (i64 {llvm.range = #llvm.constant_range<i64, 0, 1152921504606846977>})
llvm.intr.lifetime.end %21 : !llvm.ptr
%51 = llvm.and %50, %16 : i64
%52 = llvm.add %51, %46 : i64
%53 = llvm.add %45, %17 overflow<nsw, nuw> : i64
%54 = llvm.icmp "eq" %45, %14 : i64
llvm.cond_br %54, ^bb4(%53, %52 : i64, i64), ^bb5
^bb5:
%55 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.intr.lifetime.start %20 : !llvm.ptr
%56 = llvm.call @snprintf(%20, %11, %12, %24, %55) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
%57 = llvm.call fastcc @__cotan_room.number_in(%20, %13) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> (i64 {llvm.range = #llvm.constant_range<i64, 0, 1152921504606846977>})
llvm.intr.lifetime.end %20 : !llvm.ptr
%58 = llvm.and %57, %16 : i64
%59 = llvm.intr.usub.sat(%52, %58) : (i64, i64) -> i64
llvm.br ^bb6(%59 : i64)
^bb6(%60: i64):
%61 = llvm.intr.umin(%40, %60) : (i64, i64) -> i64
%62 = llvm.call @strrchr(%24, %18) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i32) -> !llvm.ptr
llvm.store %19, %62 {alignment = 1 : i64} : i8, !llvm.ptr
%63 = llvm.call @strlen(%24) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> i64
%64 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%65 = llvm.call @strlen(%64) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> i64
%66 = llvm.icmp "ult" %63, %65 : i64
llvm.cond_br %66, ^bb7(%61 : i64), ^bb3(%61 : i64)
^bb7(%67: i64):
llvm.return %67 : i64
}
llvm.func internal unnamed_addr fastcc @__cotan_room.number_in(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}) -> (i64 {llvm.range = #llvm.constant_range<i64, 0, 1152921504606846977>}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.addressof @__cotan_room.str.8 : !llvm.ptr
%3 = llvm.alloca %0 x !llvm.array<4096 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%4 = llvm.call fastcc @__cotan_room.text_after(%3, %arg0, %arg1) : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.ptr
%5 = llvm.icmp "eq" %4, %1 : !llvm.ptr
%6 = llvm.select %5, %2, %4 : i1, !llvm.ptr
%7 = llvm.call fastcc @__cotan_room.number_at(%6) : (!llvm.ptr {llvm.nonnull}) -> i64
llvm.return %7 : i64
}
llvm.func internal unnamed_addr fastcc @__cotan_room.text_after(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr {llvm.readonly}) -> !llvm.ptr attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.addressof @__cotan_room.str.7 : !llvm.ptr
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
