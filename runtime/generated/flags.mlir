// Generated from flags.c by tools/compile_runtime.py (8c6f9c0114414b46).
// Defines __cotan_flags_open __cotan_flags_close __cotan_flags_note __cotan_flags_note_passed __cotan_flags_note_copy __cotan_flags_nearby __cotan_flags_nearby_passed __cotan_flags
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
llvm.func internal @__cotan_flags_note(%arg0: !llvm.ptr, %arg1: i64, %arg2: i64, %arg3: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(32 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_flags : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.getelementptr inbounds|nuw %1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%5 = llvm.mlir.constant(0 : i64) : i64
%6 = llvm.icmp "eq" %arg2, %arg3 : i64
llvm.cond_br %6, ^bb2, ^bb1
^bb1:
%7 = llvm.load %2 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb3(%7 : i64)
^bb2:
%8 = llvm.load %4 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb3(%8 : i64)
^bb3(%9: i64):
%10 = llvm.icmp "eq" %9, %5 : i64
llvm.cond_br %10, ^bb5, ^bb4
^bb4:
%11 = llvm.ptrtoint %arg0 : !llvm.ptr to i64
llvm.call fastcc tail @__cotan_flags.note(%11, %arg1, %arg2, %arg3) : (i64, i64, i64, i64) -> ()
llvm.br ^bb5
^bb5:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_flags.note(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(24 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_flags : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(32 : i64) : i64
%6 = llvm.getelementptr inbounds|nuw %1[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.mlir.constant(false) : i1
%8 = llvm.mlir.constant(3 : i64) : i64
%9 = llvm.mlir.constant(56 : i64) : i64
llvm.br ^bb1
^bb1:
%10 = llvm.atomicrmw xchg %2, %3 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%11 = llvm.icmp "eq" %10, %4 : i64
llvm.cond_br %11, ^bb2, ^bb1
^bb2:
%12 = llvm.icmp "ne" %arg1, %4 : i64
%13 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i64
%14 = llvm.icmp "ne" %13, %4 : i64
%15 = llvm.select %12, %14, %7 : i1, i1
llvm.cond_br %15, ^bb3(%4 : i64), ^bb4
^bb3(%16: i64):
%17 = llvm.add %16, %arg0 : i64
%18 = llvm.shl %16, %8 : i64
%19 = llvm.and %18, %9 : i64
%20 = llvm.lshr %arg2, %19 : i64
%21 = llvm.trunc %20 : i64 to i8
%22 = llvm.lshr %arg3, %19 : i64
%23 = llvm.trunc %22 : i64 to i8
llvm.call fastcc tail @__cotan_flags.put(%17, %21, %23) : (i64, i8 {llvm.zeroext}, i8 {llvm.zeroext}) -> ()
%24 = llvm.add %16, %3 overflow<nuw> : i64
%25 = llvm.icmp "ult" %24, %arg1 : i64
%26 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i64
%27 = llvm.icmp "ne" %26, %4 : i64
%28 = llvm.select %25, %27, %7 : i1, i1
llvm.cond_br %28, ^bb3(%24 : i64), ^bb4
^bb4:
llvm.store %4, %2 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func internal @__cotan_flags_note_passed(%arg0: i64, %arg1: i64, %arg2: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(32 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_flags : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.getelementptr inbounds|nuw %1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%5 = llvm.mlir.constant(0 : i64) : i64
%6 = llvm.mlir.constant(14 : i64) : i64
%7 = llvm.mlir.constant(9223372036850581504 : i64) : i64
%8 = llvm.mlir.constant(3 : i64) : i64
%9 = llvm.mlir.constant(-9223372036854775808 : i64) : i64
%10 = llvm.icmp "eq" %arg1, %arg2 : i64
llvm.cond_br %10, ^bb2, ^bb1
^bb1:
%11 = llvm.load %2 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb3(%11 : i64)
^bb2:
%12 = llvm.load %4 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb3(%12 : i64)
^bb3(%13: i64):
%14 = llvm.icmp "eq" %13, %5 : i64
llvm.cond_br %14, ^bb5, ^bb4
^bb4:
%15 = llvm.call tail @pthread_self() : () -> i64
%16 = llvm.shl %15, %6 : i64
%17 = llvm.and %16, %7 : i64
%18 = llvm.shl %arg0, %8 : i64
%19 = llvm.or %18, %17 : i64
%20 = llvm.or %19, %9 : i64
llvm.call fastcc tail @__cotan_flags.note(%20, %3, %arg1, %arg2) : (i64, i64, i64, i64) -> ()
llvm.br ^bb5
^bb5:
llvm.return
}
llvm.func internal @__cotan_flags_note_copy(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_flags : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.load %2 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%5 = llvm.icmp "eq" %4, %3 : i64
llvm.cond_br %5, ^bb2, ^bb1
^bb1:
%6 = llvm.ptrtoint %arg0 : !llvm.ptr to i64
%7 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
llvm.call fastcc tail @__cotan_flags.copy(%6, %7, %arg2) : (i64, i64, i64) -> ()
llvm.br ^bb2
^bb2:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_flags.copy(%arg0: i64, %arg1: i64, %arg2: i64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(24 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_flags : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(-1 : i64) : i64
%6 = llvm.mlir.constant(2685821657736338717 : i64) : i64
%7 = llvm.mlir.constant(16 : i64) : i64
%8 = llvm.getelementptr inbounds|nuw %1[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.mlir.constant(true) : i1
%10 = llvm.mlir.constant(8 : i64) : i64
%11 = llvm.mlir.constant(9 : i64) : i64
llvm.br ^bb1
^bb1:
%12 = llvm.atomicrmw xchg %2, %3 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%13 = llvm.icmp "eq" %12, %4 : i64
llvm.cond_br %13, ^bb2, ^bb1
^bb2:
%14 = llvm.icmp "eq" %arg2, %4 : i64
llvm.cond_br %14, ^bb7, ^bb3
^bb3:
%15 = llvm.icmp "ult" %arg0, %arg1 : i64
llvm.br ^bb4(%4 : i64)
^bb4(%16: i64):
%17 = llvm.xor %16, %5 : i64
%18 = llvm.add %arg2, %17 : i64
%19 = llvm.select %15, %16, %18 : i1, i64
%20 = llvm.add %19, %arg1 : i64
%21 = llvm.mul %20, %6 : i64
%22 = llvm.lshr %21, %0 : i64
%23 = llvm.load %1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%24 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> i64
%25 = llvm.add %24, %5 : i64
llvm.br ^bb5(%22 : i64)
^bb5(%26: i64):
%27 = llvm.and %26, %25 : i64
%28 = llvm.getelementptr inbounds|nuw %23[%27] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.byte", (i64, i8, i8)>
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%30 = llvm.icmp "eq" %29, %4 : i64
%31 = llvm.icmp "eq" %29, %20 : i64
%32 = llvm.select %30, %9, %31 : i1, i1
%33 = llvm.add %26, %3 : i64
llvm.cond_br %32, ^bb6, ^bb5(%33 : i64)
^bb6:
%34 = llvm.getelementptr inbounds|nuw %28[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i8
%36 = llvm.getelementptr inbounds|nuw %28[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 1 : i64} : !llvm.ptr -> i8
%38 = llvm.add %19, %arg0 : i64
llvm.call fastcc tail @__cotan_flags.put(%38, %35, %37) : (i64, i8 {llvm.zeroext}, i8 {llvm.zeroext}) -> ()
%39 = llvm.add %16, %3 overflow<nuw> : i64
%40 = llvm.icmp "eq" %39, %arg2 : i64
llvm.cond_br %40, ^bb7, ^bb4(%39 : i64)
^bb7:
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
%12 = llvm.mlir.constant(9 : i64) : i64
llvm.br ^bb1
^bb1:
%13 = llvm.atomicrmw xchg %2, %3 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%14 = llvm.icmp "eq" %13, %4 : i64
llvm.cond_br %14, ^bb2, ^bb1
^bb2:
%15 = llvm.icmp "eq" %arg1, %4 : i64
llvm.cond_br %15, ^bb9(%arg2 : i64), ^bb3
^bb3:
%16 = llvm.load %1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.add %17, %7 : i64
llvm.br ^bb4(%arg2, %4 : i64, i64)
^bb4(%19: i64, %20: i64):
%21 = llvm.add %20, %arg0 : i64
%22 = llvm.mul %21, %8 : i64
%23 = llvm.lshr %22, %0 : i64
llvm.br ^bb5(%23 : i64)
^bb5(%24: i64):
%25 = llvm.and %24, %18 : i64
%26 = llvm.getelementptr inbounds|nuw %16[%25] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.byte", (i64, i8, i8)>
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%28 = llvm.icmp "eq" %27, %4 : i64
%29 = llvm.icmp "eq" %27, %21 : i64
%30 = llvm.select %28, %9, %29 : i1, i1
%31 = llvm.add %24, %3 : i64
llvm.cond_br %30, ^bb6, ^bb5(%31 : i64)
^bb6:
%32 = llvm.getelementptr inbounds|nuw %26[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i8
%34 = llvm.shl %20, %11 : i64
%35 = llvm.lshr %19, %34 : i64
%36 = llvm.trunc %35 : i64 to i8
%37 = llvm.icmp "eq" %33, %36 : i8
llvm.cond_br %37, ^bb7, ^bb8(%19 : i64)
^bb7:
%38 = llvm.getelementptr inbounds|nuw %26[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.load %38 {alignment = 1 : i64} : !llvm.ptr -> i8
%40 = llvm.xor %39, %33 : i8
%41 = llvm.zext %40 : i8 to i64
%42 = llvm.shl %41, %34 : i64
%43 = llvm.xor %42, %19 : i64
llvm.br ^bb8(%43 : i64)
^bb8(%44: i64):
%45 = llvm.add %20, %3 overflow<nuw> : i64
%46 = llvm.icmp "eq" %45, %arg1 : i64
llvm.cond_br %46, ^bb9(%44 : i64), ^bb4(%44, %45 : i64, i64)
^bb9(%47: i64):
llvm.store %4, %2 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return %47 : i64
}
llvm.func internal @__cotan_flags_nearby_passed(%arg0: i64, %arg1: i64) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_flags : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(14 : i64) : i64
%5 = llvm.mlir.constant(9223372036850581504 : i64) : i64
%6 = llvm.mlir.constant(3 : i64) : i64
%7 = llvm.mlir.constant(-9223372036854775808 : i64) : i64
%8 = llvm.load %2 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%9 = llvm.icmp "eq" %8, %3 : i64
llvm.cond_br %9, ^bb2(%arg1 : i64), ^bb1
^bb1:
%10 = llvm.call tail @pthread_self() : () -> i64
%11 = llvm.shl %10, %4 : i64
%12 = llvm.and %11, %5 : i64
%13 = llvm.shl %arg0, %6 : i64
%14 = llvm.or %13, %12 : i64
%15 = llvm.or %14, %7 : i64
%16 = llvm.call fastcc tail @__cotan_flags.look_up(%15, %0, %arg1) : (i64, i64, i64) -> i64
llvm.br ^bb2(%16 : i64)
^bb2(%17: i64):
llvm.return %17 : i64
}
llvm.func internal unnamed_addr fastcc @__cotan_flags.put(%arg0: i64, %arg1: i8 {llvm.zeroext}, %arg2: i8 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_flags : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.getelementptr inbounds|nuw %1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%6 = llvm.mlir.constant(64 : i64) : i64
%7 = llvm.mlir.constant(4 : i64) : i64
%8 = llvm.mlir.zero : !llvm.ptr
%9 = llvm.mlir.constant(0 : i64) : i64
%10 = llvm.mlir.constant(2685821657736338717 : i64) : i64
%11 = llvm.mlir.constant(24 : i64) : i64
%12 = llvm.mlir.constant(-1 : i64) : i64
%13 = llvm.getelementptr inbounds|nuw %1[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.mlir.addressof @__cotan_flags.str : !llvm.ptr
%15 = llvm.mlir.constant(true) : i1
%16 = llvm.mlir.constant(false) : i1
%17 = llvm.mlir.constant(9 : i64) : i64
%18 = llvm.mlir.constant(10 : i64) : i64
%19 = llvm.mlir.constant(0 : i8) : i8
%20 = llvm.mlir.constant(6 : i64) : i64
%21 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> i64
%22 = llvm.shl %21, %3 : i64
%23 = llvm.load %5 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.icmp "ult" %22, %23 : i64
llvm.cond_br %24, ^bb10, ^bb1
^bb1:
%25 = llvm.shl %23, %3 : i64
%26 = llvm.intr.umax(%25, %6) : (i64, i64) -> i64
%27 = llvm.load %1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%28 = llvm.shl %23, %7 overflow<nsw, nuw> : i64
%29 = llvm.getelementptr inbounds|nuw %27[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.call tail @calloc(%26, %4) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%31 = llvm.icmp "eq" %30, %8 : !llvm.ptr
llvm.cond_br %31, ^bb2, ^bb3
^bb2:
llvm.store %9, %13 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call tail @__cotan_fault(%14) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb3:
llvm.store %30, %1 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %26, %5 {alignment = 8 : i64} : i64, !llvm.ptr
%32 = llvm.icmp "eq" %23, %9 : i64
llvm.cond_br %32, ^bb9, ^bb4(%27 : !llvm.ptr)
^bb4(%33: !llvm.ptr):
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.icmp "eq" %34, %9 : i64
llvm.cond_br %35, ^bb8, ^bb5
^bb5:
%36 = llvm.mul %34, %10 : i64
%37 = llvm.lshr %36, %11 : i64
%38 = llvm.load %1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%39 = llvm.load %5 {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.add %39, %12 : i64
llvm.br ^bb6(%37 : i64)
^bb6(%41: i64):
%42 = llvm.and %41, %40 : i64
%43 = llvm.getelementptr inbounds|nuw %38[%42] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.byte", (i64, i8, i8)>
%44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.icmp "eq" %44, %9 : i64
%46 = llvm.icmp "eq" %44, %34 : i64
%47 = llvm.or %45, %46 : i1
%48 = llvm.add %41, %3 : i64
llvm.cond_br %47, ^bb7, ^bb6(%48 : i64)
^bb7:
"llvm.intr.memcpy"(%43, %33, %4) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb8
^bb8:
%49 = llvm.getelementptr inbounds|nuw %33[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.icmp "ult" %49, %29 : !llvm.ptr
llvm.cond_br %50, ^bb4(%49 : !llvm.ptr), ^bb9
^bb9:
llvm.call tail @free(%27) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb10
^bb10:
%51 = llvm.mul %arg0, %10 : i64
%52 = llvm.lshr %51, %11 : i64
%53 = llvm.load %1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%54 = llvm.load %5 {alignment = 8 : i64} : !llvm.ptr -> i64
%55 = llvm.add %54, %12 : i64
llvm.br ^bb11(%52 : i64)
^bb11(%56: i64):
%57 = llvm.and %56, %55 : i64
%58 = llvm.getelementptr inbounds|nuw %53[%57] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.byte", (i64, i8, i8)>
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> i64
%60 = llvm.icmp "eq" %59, %9 : i64
%61 = llvm.icmp "eq" %59, %arg0 : i64
%62 = llvm.select %60, %15, %61 : i1, i1
%63 = llvm.add %56, %3 : i64
llvm.cond_br %62, ^bb12, ^bb11(%63 : i64)
^bb12:
%64 = llvm.icmp "eq" %arg1, %arg2 : i8
%65 = llvm.select %60, %64, %16 : i1, i1
llvm.cond_br %65, ^bb14, ^bb13
^bb13:
%66 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> i64
%67 = llvm.zext %60 : i1 to i64
%68 = llvm.add %66, %67 : i64
llvm.store %68, %2 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %arg0, %58 {alignment = 8 : i64} : i64, !llvm.ptr
%69 = llvm.getelementptr inbounds|nuw %58[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %69 {alignment = 8 : i64} : i8, !llvm.ptr
%70 = llvm.getelementptr inbounds|nuw %58[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg2, %70 {alignment = 1 : i64} : i8, !llvm.ptr
%71 = llvm.getelementptr inbounds|nuw %58[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%71, %19, %20) <{arg_attrs = [{llvm.align = 2 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb14
^bb14:
llvm.return
}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func @pthread_self() -> i64 attributes {uwtable_kind = #llvm.uwtableKind<async>}
}
