// Generated from files.c by tools/compile_runtime.py (d8076991e2782e8d).
// Defines __cotan_forget_files __cotan_write_file __cotan_read_file __cotan_file_descriptor __cotan_name_buffer __cotan_named_descriptor __cotan_stream_descriptor __cotan_libcxx_stream_descriptor
module {
llvm.mlir.global internal @__cotan_files.request_clock(0 : i64) {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : i64
llvm.mlir.global internal @__cotan_files.mapped(dense<0> : tensor<16384xi64>) {addr_space = 0 : i32, alignment = 16 : i64, dso_local} : !llvm.array<16384 x i64>
llvm.mlir.global internal @__cotan_files.written(dense<0> : tensor<16384xi64>) {addr_space = 0 : i32, alignment = 16 : i64, dso_local} : !llvm.array<16384 x i64>
llvm.mlir.global internal constant @__cotan_files.__cotan_stream_descriptor.FILEBUF("St13basic_filebufI\00") {addr_space = 0 : i32, alignment = 16 : i64, dso_local}
llvm.mlir.global internal constant @__cotan_files.__cotan_libcxx_stream_descriptor.FILEBUF("NSt3__113basic_filebufI\00") {addr_space = 0 : i32, alignment = 16 : i64, dso_local}
llvm.mlir.global internal @__cotan_files.key_once(0 : i32) {addr_space = 0 : i32, alignment = 4 : i64, dso_local} : i32
llvm.mlir.global internal @__cotan_files.key(-1 : i32) {addr_space = 0 : i32, alignment = 4 : i64, dso_local} : i32
llvm.func internal @__cotan_forget_files() attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.addressof @__cotan_files.key_once : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_files.create_key : !llvm.ptr
%2 = llvm.mlir.addressof @__cotan_files.key : !llvm.ptr
%3 = llvm.mlir.addressof @__cotan_files.request_clock : !llvm.ptr
%4 = llvm.mlir.constant(1 : i64) : i64
%5 = llvm.call tail @pthread_once(%0, %1) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%6 = llvm.load %2 {alignment = 4 : i64} : !llvm.ptr -> i32
%7 = llvm.atomicrmw add %3, %4 monotonic {alignment = 8 : i64} : !llvm.ptr, i64
%8 = llvm.add %7, %4 : i64
%9 = llvm.inttoptr %8 : i64 to !llvm.ptr
%10 = llvm.call tail @pthread_setspecific(%6, %9) {no_unwind} : (i32, !llvm.ptr) -> i32
llvm.return
}
llvm.func @pthread_setspecific(i32, !llvm.ptr) -> i32 attributes {no_unwind}
llvm.func internal @__cotan_write_file(%arg0: i32) -> (i1 {llvm.zeroext}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.addressof @__cotan_files.mapped : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_files.written : !llvm.ptr
%2 = llvm.call fastcc tail @__cotan_files.look_up(%arg0, %0, %1) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> (i1 {llvm.zeroext})
llvm.return %2 : i1
}
llvm.func internal unnamed_addr fastcc @__cotan_files.look_up(%arg0: i32, %arg1: !llvm.ptr, %arg2: !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(3 : i32) : i32
%2 = llvm.mlir.constant(1073741823 : i32) : i32
%3 = llvm.mlir.constant(1073741824 : i32) : i32
%4 = llvm.mlir.constant(0 : i32) : i32
%5 = llvm.mlir.constant(0 : i64) : i64
%6 = llvm.mlir.constant(2685821657736338717 : i64) : i64
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(-2 : i32) : i32
%9 = llvm.mlir.addressof @__cotan_files.request_clock : !llvm.ptr
%10 = llvm.mlir.constant(false) : i1
%11 = llvm.mlir.zero : !llvm.ptr
%12 = llvm.mlir.constant(-4294967296 : i64) : i64
%13 = llvm.mlir.addressof @__cotan_files.key_once : !llvm.ptr
%14 = llvm.mlir.addressof @__cotan_files.create_key : !llvm.ptr
%15 = llvm.mlir.addressof @__cotan_files.key : !llvm.ptr
%16 = llvm.mlir.constant(4294967296 : i64) : i64
%17 = llvm.mlir.constant(4294967295 : i64) : i64
%18 = llvm.alloca %0 x !llvm.struct<"struct.stat", (i64, i64, i64, i32, i32, i32, i32, i64, i64, i64, i64, struct<"struct.timespec", (i64, i64)>, struct<"struct.timespec", (i64, i64)>, struct<"struct.timespec", (i64, i64)>, array<3 x i64>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.intr.lifetime.start %18 : !llvm.ptr
%19 = llvm.icmp "slt" %arg0, %1 : i32
llvm.cond_br %19, ^bb1, ^bb2
^bb1:
%20 = llvm.icmp "eq" %arg0, %8 : i32
%21 = llvm.select %20, %6, %5 : i1, i64
llvm.br ^bb6(%21 : i64)
^bb2:
%22 = llvm.and %arg0, %2 : i32
%23 = llvm.call @fstat(%22, %18) {no_unwind} : (i32, !llvm.ptr {llvm.nonnull}) -> i32
%24 = llvm.icmp "ult" %arg0, %3 : i32
llvm.cond_br %24, ^bb4, ^bb3
^bb3:
%25 = llvm.call tail @close(%22) : (i32) -> i32
llvm.br ^bb4
^bb4:
%26 = llvm.icmp "eq" %23, %4 : i32
llvm.cond_br %26, ^bb5, ^bb6(%5 : i64)
^bb5:
%27 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%28 = llvm.mul %27, %6 : i64
%29 = llvm.getelementptr inbounds|nuw %18[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.add %28, %30 : i64
%32 = llvm.mul %31, %6 : i64
llvm.br ^bb6(%32 : i64)
^bb6(%33: i64):
llvm.intr.lifetime.end %18 : !llvm.ptr
%34 = llvm.load %9 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.icmp "eq" %33, %5 : i64
llvm.cond_br %35, ^bb10(%10 : i1), ^bb7
^bb7:
%36 = llvm.icmp "eq" %arg2, %11 : !llvm.ptr
llvm.cond_br %36, ^bb9, ^bb8
^bb8:
%37 = llvm.call fastcc tail @__cotan_files.slot_of(%arg2, %33) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%38 = llvm.and %33, %12 : i64
%39 = llvm.add %34, %38 : i64
llvm.store %39, %37 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb9
^bb9:
%40 = llvm.call tail @pthread_once(%13, %14) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%41 = llvm.load %15 {alignment = 4 : i64} : !llvm.ptr -> i32
%42 = llvm.call tail @pthread_getspecific(%41) {no_unwind} : (i32) -> !llvm.ptr
%43 = llvm.ptrtoint %42 : !llvm.ptr to i64
%44 = llvm.icmp "eq" %42, %11 : !llvm.ptr
%45 = llvm.select %44, %34, %43 : i1, i64
%46 = llvm.call fastcc tail @__cotan_files.slot_of(%arg1, %33) : (!llvm.ptr, i64) -> !llvm.ptr
%47 = llvm.load %46 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.xor %47, %33 : i64
%49 = llvm.icmp "ult" %48, %16 : i64
%50 = llvm.and %47, %17 : i64
%51 = llvm.icmp "uge" %50, %45 : i64
%52 = llvm.select %49, %51, %10 : i1, i1
llvm.br ^bb10(%52 : i1)
^bb10(%53: i1):
llvm.return %53 : i1
}
llvm.func internal @__cotan_read_file(%arg0: i32, %arg1: i1 {llvm.zeroext}) -> (i1 {llvm.zeroext}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.addressof @__cotan_files.mapped : !llvm.ptr
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.addressof @__cotan_files.written : !llvm.ptr
%3 = llvm.select %arg1, %0, %1 : i1, !llvm.ptr
%4 = llvm.call fastcc tail @__cotan_files.look_up(%arg0, %2, %3) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> (i1 {llvm.zeroext})
llvm.return %4 : i1
}
llvm.func internal @__cotan_file_descriptor(%arg0: !llvm.ptr) -> i32 attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(0 : i32) : i32
%1 = llvm.mlir.constant(-2 : i32) : i32
%2 = llvm.call tail @fileno(%arg0) {no_unwind} : (!llvm.ptr) -> i32
%3 = llvm.icmp "slt" %2, %0 : i32
%4 = llvm.select %3, %1, %2 : i1, i32
llvm.return %4 : i32
}
llvm.func @fileno(!llvm.ptr) -> i32 attributes {no_unwind}
llvm.func internal @__cotan_name_buffer() -> (!llvm.ptr {llvm.noalias}) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(1 : i64) : i64
%1 = llvm.mlir.constant(4097 : i64) : i64
%2 = llvm.call tail @calloc(%0, %1) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
llvm.return %2 : !llvm.ptr
}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func internal @__cotan_named_descriptor(%arg0: !llvm.ptr) -> (i32 {llvm.range = #llvm.constant_range<i32, 1073741824, 0>}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(4096 : i64) : i64
%1 = llvm.mlir.constant(-1 : i64) : i64
%2 = llvm.mlir.constant(32 : i8) : i8
%3 = llvm.mlir.constant(0 : i8) : i8
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(2621440 : i32) : i32
%6 = llvm.mlir.constant(1073741824 : i32) : i32
llvm.br ^bb1(%0 : i64)
^bb1(%7: i64):
%8 = llvm.getelementptr %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.getelementptr %8[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.load %9 {alignment = 1 : i64} : !llvm.ptr -> i8
%11 = llvm.icmp "eq" %10, %2 : i8
llvm.cond_br %11, ^bb2, ^bb3
^bb2:
llvm.store %3, %9 {alignment = 1 : i64} : i8, !llvm.ptr
%12 = llvm.add %7, %1 overflow<nsw> : i64
%13 = llvm.icmp "eq" %12, %4 : i64
llvm.cond_br %13, ^bb3, ^bb1(%12 : i64)
^bb3:
%14 = llvm.call tail @open(%arg0, %5) vararg(!llvm.func<i32 (ptr, i32, ...)>) : (!llvm.ptr, i32) -> i32
llvm.call tail @free(%arg0) {no_unwind} : (!llvm.ptr) -> ()
%15 = llvm.or %14, %6 : i32
llvm.return %15 : i32
}
llvm.func @open(!llvm.ptr {llvm.readonly}, i32, ...) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func internal @__cotan_stream_descriptor(%arg0: !llvm.ptr {llvm.readonly}) -> i32 attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(-24 : i64) : i64
%1 = llvm.mlir.constant(232 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(-8 : i64) : i64
%4 = llvm.mlir.constant(-1 : i32) : i32
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.addressof @__cotan_files.__cotan_stream_descriptor.FILEBUF : !llvm.ptr
%7 = llvm.mlir.constant(18 : i64) : i64
%8 = llvm.mlir.constant(0 : i32) : i32
%9 = llvm.mlir.constant(104 : i64) : i64
%10 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%11 = llvm.getelementptr inbounds %10[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> i64
%13 = llvm.getelementptr inbounds %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.getelementptr inbounds|nuw %13[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.icmp "eq" %15, %2 : !llvm.ptr
llvm.cond_br %16, ^bb2(%2 : !llvm.ptr), ^bb1
^bb1:
%17 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.getelementptr inbounds %17[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb2(%19 : !llvm.ptr)
^bb2(%20: !llvm.ptr):
%21 = llvm.icmp "eq" %20, %2 : !llvm.ptr
llvm.cond_br %21, ^bb6(%4 : i32), ^bb3
^bb3:
%22 = llvm.getelementptr inbounds|nuw %20[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%24 = llvm.call tail @strncmp(%23, %6, %7) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64) -> i32
%25 = llvm.icmp "eq" %24, %8 : i32
llvm.cond_br %25, ^bb4, ^bb6(%4 : i32)
^bb4:
%26 = llvm.getelementptr inbounds|nuw %15[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%28 = llvm.icmp "eq" %27, %2 : !llvm.ptr
llvm.cond_br %28, ^bb6(%4 : i32), ^bb5
^bb5:
%29 = llvm.call tail @fileno(%27) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb6(%29 : i32)
^bb6(%30: i32):
llvm.return %30 : i32
}
llvm.func @strncmp(!llvm.ptr, !llvm.ptr, i64) -> i32 attributes {no_unwind}
llvm.func internal @__cotan_libcxx_stream_descriptor(%arg0: !llvm.ptr {llvm.readonly}) -> i32 attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(-24 : i64) : i64
%1 = llvm.mlir.constant(40 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(-8 : i64) : i64
%4 = llvm.mlir.constant(-1 : i32) : i32
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.addressof @__cotan_files.__cotan_libcxx_stream_descriptor.FILEBUF : !llvm.ptr
%7 = llvm.mlir.constant(23 : i64) : i64
%8 = llvm.mlir.constant(0 : i32) : i32
%9 = llvm.mlir.constant(120 : i64) : i64
%10 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%11 = llvm.getelementptr inbounds %10[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> i64
%13 = llvm.getelementptr inbounds %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.getelementptr inbounds|nuw %13[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.icmp "eq" %15, %2 : !llvm.ptr
llvm.cond_br %16, ^bb2(%2 : !llvm.ptr), ^bb1
^bb1:
%17 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.getelementptr inbounds %17[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb2(%19 : !llvm.ptr)
^bb2(%20: !llvm.ptr):
%21 = llvm.icmp "eq" %20, %2 : !llvm.ptr
llvm.cond_br %21, ^bb6(%4 : i32), ^bb3
^bb3:
%22 = llvm.getelementptr inbounds|nuw %20[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%24 = llvm.call tail @strncmp(%23, %6, %7) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64) -> i32
%25 = llvm.icmp "eq" %24, %8 : i32
llvm.cond_br %25, ^bb4, ^bb6(%4 : i32)
^bb4:
%26 = llvm.getelementptr inbounds|nuw %15[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%28 = llvm.icmp "eq" %27, %2 : !llvm.ptr
llvm.cond_br %28, ^bb6(%4 : i32), ^bb5
^bb5:
%29 = llvm.call tail @fileno(%27) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb6(%29 : i32)
^bb6(%30: i32):
llvm.return %30 : i32
}
llvm.func @pthread_once(!llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_files.create_key() attributes {dso_local, no_unwind} {
%0 = llvm.mlir.addressof @__cotan_files.key : !llvm.ptr
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.call tail @pthread_key_create(%0, %1) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.return
}
llvm.func @pthread_key_create(!llvm.ptr, !llvm.ptr) -> i32 attributes {no_unwind}
llvm.func internal unnamed_addr fastcc @__cotan_files.slot_of(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i64 {llvm.range = #llvm.constant_range<i64, 1, 0>}) -> !llvm.ptr attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(16368 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(4294967296 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(120 : i64) : i64
%5 = llvm.and %arg1, %0 : i64
%6 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i64
llvm.br ^bb1(%6, %1 : !llvm.ptr, i64)
^bb1(%7: !llvm.ptr, %8: i64):
%9 = llvm.getelementptr inbounds|nuw %6[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.load %9 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%11 = llvm.xor %10, %arg1 : i64
%12 = llvm.icmp "ult" %11, %2 : i64
llvm.cond_br %12, ^bb3(%9 : !llvm.ptr), ^bb2
^bb2:
%13 = llvm.trunc %10 : i64 to i32
%14 = llvm.load %7 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%15 = llvm.trunc %14 : i64 to i32
%16 = llvm.icmp "ult" %13, %15 : i32
%17 = llvm.select %16, %9, %7 : i1, !llvm.ptr
%18 = llvm.add %8, %3 overflow<nsw, nuw> : i64
%19 = llvm.icmp "ult" %8, %4 : i64
llvm.cond_br %19, ^bb1(%17, %18 : !llvm.ptr, i64), ^bb3(%17 : !llvm.ptr)
^bb3(%20: !llvm.ptr):
llvm.return %20 : !llvm.ptr
}
llvm.func @pthread_getspecific(i32) -> !llvm.ptr attributes {no_unwind}
llvm.func @fstat(i32, !llvm.ptr) -> i32 attributes {no_unwind}
llvm.func @close(i32) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
}
