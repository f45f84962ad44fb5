// Generated from trial.c by tools/compile_runtime.py (ff73f9cc9bad3c15).
// Defines __cotan_trial_forget_pages __cotan_trial_load __cotan_trial_store __cotan_trial_copy __cotan_trial_allocate __cotan_trial_owns __cotan_trial_release __cotan_trial_compare __cotan_trial_commit __cotan_trial_note_flags __cotan_usable
module {
llvm.mlir.global linkonce_odr hidden @__cotan_usable() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.struct<"struct.anon", (i64, array<256 x i64>)> {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(dense<0> : tensor<256xi64>) : !llvm.array<256 x i64>
%2 = llvm.mlir.zero : !llvm.struct<"struct.anon", (i64, array<256 x i64>)>
llvm.return %2 : !llvm.struct<"struct.anon", (i64, array<256 x i64>)>
}
llvm.func internal @__cotan_trial_forget_pages() attributes {dso_local, no_unwind} {
%0 = llvm.mlir.addressof @__cotan_usable : !llvm.ptr
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.load %0 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%3 = llvm.icmp "eq" %2, %1 : i64
llvm.cond_br %3, ^bb2, ^bb1
^bb1:
llvm.store %1, %0 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb2
^bb2:
llvm.return
}
llvm.func linkonce_odr hidden @__cotan_trial_load(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64) -> (i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(false) : i1
%1 = llvm.mlir.constant(0 : i8) : i8
%2 = llvm.mlir.constant(true) : i1
%3 = llvm.mlir.constant(72 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(16 : i64) : i64
%6 = llvm.mlir.constant(1 : i64) : i64
%7 = llvm.mlir.constant(48 : i64) : i64
%8 = llvm.mlir.constant(32 : i64) : i64
%9 = llvm.mlir.constant(40 : i64) : i64
%10 = llvm.mlir.zero : !llvm.ptr
%11 = llvm.mlir.constant(7 : i64) : i64
%12 = llvm.mlir.constant(-8 : i64) : i64
%13 = llvm.mlir.constant(24 : i64) : i64
%14 = llvm.mlir.constant(8 : i64) : i64
%15 = llvm.mlir.constant(1 : i32) : i32
%16 = llvm.mlir.constant(0 : i32) : i32
%17 = llvm.call fastcc tail @__cotan_trial.may_use(%arg0, %arg1, %arg3, %0) : (!llvm.ptr, !llvm.ptr, i64, i1 {llvm.zeroext}) -> (i1 {llvm.zeroext})
llvm.cond_br %17, ^bb2, ^bb1
^bb1:
"llvm.intr.memset"(%arg2, %1, %arg3) <{arg_attrs = [{llvm.align = 1 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb12(%2 : i1)
^bb2:
"llvm.intr.memcpy"(%arg2, %arg1, %arg3) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%18 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%20 = llvm.icmp "ne" %19, %4 : i64
%21 = llvm.icmp "ne" %arg3, %4 : i64
%22 = llvm.select %20, %21, %0 : i1, i1
llvm.cond_br %22, ^bb3, ^bb4
^bb3:
%23 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb6(%4 : i64)
^bb4:
%24 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.icmp "ne" %25, %4 : i64
%27 = llvm.icmp "ne" %arg3, %4 : i64
%28 = llvm.select %26, %27, %0 : i1, i1
llvm.cond_br %28, ^bb5, ^bb12(%2 : i1)
^bb5:
%29 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb7(%4, %2, %10 : i64, i1, !llvm.ptr)
^bb6(%32: i64):
%33 = llvm.getelementptr inbounds|nuw %arg1[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.call fastcc tail @__cotan_trial.untouched(%arg0, %33, %34) : (!llvm.ptr, !llvm.ptr, i64) -> (i8 {llvm.zeroext})
%36 = llvm.getelementptr inbounds|nuw %arg2[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %35, %36 {alignment = 1 : i64} : i8, !llvm.ptr
%37 = llvm.add %32, %6 overflow<nuw> : i64
%38 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.icmp "ne" %38, %4 : i64
%40 = llvm.icmp "ult" %37, %arg3 : i64
%41 = llvm.select %39, %40, %0 : i1, i1
llvm.cond_br %41, ^bb6(%37 : i64), ^bb4
^bb7(%42: i64, %43: i1, %44: !llvm.ptr):
%45 = llvm.getelementptr inbounds|nuw %arg1[%42] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.ptrtoint %45 : !llvm.ptr to i64
%47 = llvm.and %46, %11 : i64
%48 = llvm.icmp "ne" %42, %4 : i64
%49 = llvm.icmp "ne" %47, %4 : i64
%50 = llvm.select %48, %49, %0 : i1, i1
llvm.cond_br %50, ^bb9(%44 : !llvm.ptr), ^bb8
^bb8:
%51 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%52 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%53 = llvm.and %46, %12 : i64
%54 = llvm.call fastcc tail @__cotan_trial.find(%51, %52, %53) : (!llvm.ptr, i64, i64) -> !llvm.ptr
llvm.br ^bb9(%54 : !llvm.ptr)
^bb9(%55: !llvm.ptr):
%56 = llvm.getelementptr inbounds|nuw %55[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.getelementptr inbounds|nuw %56[%47] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%58 = llvm.load %57 {alignment = 1 : i64} : !llvm.ptr -> i8
%59 = llvm.icmp "eq" %58, %1 : i8
llvm.cond_br %59, ^bb11, ^bb10
^bb10:
%60 = llvm.getelementptr inbounds|nuw %55[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%61 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i64
%62 = llvm.getelementptr inbounds|nuw %60[%61] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"union.anon", (i64)>
%63 = llvm.getelementptr inbounds|nuw %62[%47] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%64 = llvm.load %63 {alignment = 1 : i64} : !llvm.ptr -> i8
%65 = llvm.getelementptr inbounds|nuw %arg2[%42] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %64, %65 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb11
^bb11:
%66 = llvm.getelementptr inbounds|nuw %55[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%67 = llvm.load %66 {alignment = 8 : i64} : !llvm.ptr -> i8
%68 = llvm.zext %67 : i8 to i32
%69 = llvm.trunc %47 overflow<nsw, nuw> : i64 to i32
%70 = llvm.shl %15, %69 overflow<nsw, nuw> : i32
%71 = llvm.and %70, %68 : i32
%72 = llvm.icmp "eq" %71, %16 : i32
%73 = llvm.select %43, %72, %0 : i1, i1
%74 = llvm.add %42, %6 overflow<nuw> : i64
%75 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%76 = llvm.icmp "ne" %75, %4 : i64
%77 = llvm.icmp "ult" %74, %arg3 : i64
%78 = llvm.select %76, %77, %0 : i1, i1
llvm.cond_br %78, ^bb7(%74, %73, %55 : i64, i1, !llvm.ptr), ^bb12(%73 : i1)
^bb12(%79: i1):
llvm.return %79 : i1
}
llvm.func internal unnamed_addr fastcc @__cotan_trial.may_use(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i1 {llvm.zeroext}) -> (i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(2 : i64) : i64
%1 = llvm.mlir.constant(7 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(true) : i1
%4 = llvm.mlir.constant(133 : i64) : i64
%5 = llvm.mlir.constant(132 : i64) : i64
%6 = llvm.mlir.constant(64 : i64) : i64
%7 = llvm.mlir.addressof @__cotan_usable : !llvm.ptr
%8 = llvm.mlir.constant(8 : i64) : i64
%9 = llvm.getelementptr inbounds|nuw %7[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.mlir.constant(1 : i64) : i64
%11 = llvm.mlir.constant(256 : i64) : i64
%12 = llvm.mlir.constant(-4096 : i64) : i64
%13 = llvm.mlir.constant(12 : i64) : i64
%14 = llvm.mlir.constant(255 : i64) : i64
%15 = llvm.mlir.constant(-4 : i64) : i64
%16 = llvm.mlir.constant(0 : i32) : i32
%17 = llvm.mlir.constant(268435456 : i64) : i64
%18 = llvm.mlir.constant(14 : i32) : i32
%19 = llvm.mlir.constant(4095 : i64) : i64
%20 = llvm.mlir.constant(false) : i1
%21 = llvm.mlir.addressof @__asan_region_is_poisoned : !llvm.ptr
%22 = llvm.mlir.zero : !llvm.ptr
%23 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
%24 = llvm.add %arg2, %23 : i64
%25 = llvm.icmp "ult" %24, %23 : i64
llvm.cond_br %25, ^bb1, ^bb2
^bb1:
%26 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%27 = llvm.or %26, %0 : i64
llvm.store %27, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb2
^bb2:
%28 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%29 = llvm.and %28, %1 : i64
%30 = llvm.icmp "eq" %29, %2 : i64
%31 = llvm.icmp "ugt" %24, %23 : i64
%32 = llvm.and %30, %31 : i1
llvm.cond_br %32, ^bb3, ^bb13(%30 : i1)
^bb3:
%33 = llvm.xor %arg3, %3 : i1
%34 = llvm.zext %33 : i1 to i64
%35 = llvm.ptrtoint %arg0 : !llvm.ptr to i64
%36 = llvm.select %arg3, %4, %5 : i1, i64
%37 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.zext %arg3 : i1 to i64
llvm.br ^bb4(%23 : i64)
^bb4(%39: i64):
%40 = llvm.load %7 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.icmp "eq" %40, %2 : i64
llvm.cond_br %41, ^bb5(%2 : i64), ^bb7
^bb5(%42: i64):
%43 = llvm.getelementptr inbounds|nuw %9[%42] : (!llvm.ptr, i64) -> !llvm.ptr, i64
llvm.store %2, %43 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
%44 = llvm.add %42, %10 overflow<nsw, nuw> : i64
%45 = llvm.icmp "eq" %44, %11 : i64
llvm.cond_br %45, ^bb6, ^bb5(%44 : i64)
^bb6:
llvm.store %10, %7 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb7
^bb7:
%46 = llvm.and %39, %12 : i64
%47 = llvm.lshr %39, %13 : i64
%48 = llvm.and %47, %14 : i64
%49 = llvm.getelementptr inbounds|nuw %9[%48] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%50 = llvm.icmp "eq" %46, %2 : i64
llvm.cond_br %50, ^bb11, ^bb8
^bb8:
%51 = llvm.load %49 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%52 = llvm.or %51, %34 : i64
%53 = llvm.or disjoint %46, %10 : i64
%54 = llvm.icmp "eq" %52, %53 : i64
llvm.cond_br %54, ^bb12, ^bb9
^bb9:
%55 = llvm.and %39, %15 : i64
%56 = llvm.call tail @__errno_location() {no_unwind} : () -> !llvm.ptr
%57 = llvm.load %56 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.store %16, %56 {alignment = 4 : i64} : i32, !llvm.ptr
%58 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%59 = llvm.select %arg3, %35, %55 : i1, i64
%60 = llvm.select %arg3, %55, %35 : i1, i64
%61 = llvm.call tail @syscall(%58, %59, %36, %2, %2, %60, %17) vararg(!llvm.func<i64 (i64, ...)>) {no_unwind} : (i64, i64, i64, i64, i64, i64, i64) -> i64
%62 = llvm.load %56 {alignment = 4 : i64} : !llvm.ptr -> i32
%63 = llvm.icmp "eq" %62, %18 : i32
llvm.store %57, %56 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.cond_br %63, ^bb11, ^bb10
^bb10:
%64 = llvm.or disjoint %46, %38 : i64
llvm.store %64, %49 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb12
^bb11:
%65 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%66 = llvm.or %65, %0 : i64
llvm.store %66, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb12
^bb12:
%67 = llvm.or %39, %19 : i64
%68 = llvm.add %67, %10 : i64
%69 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%70 = llvm.and %69, %1 : i64
%71 = llvm.icmp "eq" %70, %2 : i64
%72 = llvm.icmp "ult" %68, %24 : i64
%73 = llvm.select %71, %72, %20 : i1, i1
llvm.cond_br %73, ^bb4(%68 : i64), ^bb13(%71 : i1)
^bb13(%74: i1):
%75 = llvm.icmp "ne" %21, %22 : !llvm.ptr
%76 = llvm.and %75, %74 : i1
llvm.cond_br %76, ^bb14, ^bb16
^bb14:
%77 = llvm.call tail @__asan_region_is_poisoned(%arg1, %arg2) : (!llvm.ptr, i64) -> !llvm.ptr
%78 = llvm.icmp "eq" %77, %22 : !llvm.ptr
llvm.cond_br %78, ^bb16, ^bb15
^bb15:
%79 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%80 = llvm.or %79, %0 : i64
llvm.store %80, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb16
^bb16:
%81 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%82 = llvm.and %81, %1 : i64
%83 = llvm.icmp "eq" %82, %2 : i64
llvm.return %83 : i1
}
llvm.func internal unnamed_addr fastcc @__cotan_trial.untouched(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr, %arg2: i64) -> (i8 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(72 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(false) : i1
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%5 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> i64
%6 = llvm.icmp "ne" %5, %1 : i64
%7 = llvm.icmp "eq" %arg2, %1 : i64
%8 = llvm.select %6, %7, %2 : i1, i1
%9 = llvm.load %arg1 {alignment = 1 : i64} : !llvm.ptr -> i8
llvm.cond_br %8, ^bb1, ^bb2(%9 : i8)
^bb1:
%10 = llvm.zext %9 : i8 to i64
%11 = llvm.call tail @__cotan_flags_nearby(%arg1, %3, %10) : (!llvm.ptr {llvm.nonnull}, i64, i64) -> i64
%12 = llvm.trunc %11 : i64 to i8
llvm.br ^bb2(%12 : i8)
^bb2(%13: i8):
llvm.return %13 : i8
}
llvm.func internal unnamed_addr fastcc @__cotan_trial.find(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i64, %arg2: i64) -> !llvm.ptr attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(7046029254386353131 : i64) : i64
%1 = llvm.mlir.constant(32 : i64) : i64
%2 = llvm.mlir.constant(-1 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(true) : i1
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mul %arg2, %0 : i64
%7 = llvm.lshr %6, %1 : i64
%8 = llvm.add %arg1, %2 : i64
llvm.br ^bb1(%7 : i64)
^bb1(%9: i64):
%10 = llvm.and %9, %8 : i64
%11 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.entry", (i64, array<2 x struct<"union.anon", (i64)>>, array<8 x i8>, i8, i64)>
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> i64
%13 = llvm.icmp "eq" %12, %3 : i64
%14 = llvm.icmp "eq" %12, %arg2 : i64
%15 = llvm.select %13, %4, %14 : i1, i1
%16 = llvm.add %9, %5 : i64
llvm.cond_br %15, ^bb2, ^bb1(%16 : i64)
^bb2:
llvm.return %11 : !llvm.ptr
}
llvm.func linkonce_odr hidden @__cotan_trial_store(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: i64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(true) : i1
%1 = llvm.mlir.constant(48 : i64) : i64
%2 = llvm.mlir.constant(3 : i64) : i64
%3 = llvm.mlir.constant(4 : i64) : i64
%4 = llvm.mlir.constant(40 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.constant(65 : i64) : i64
%7 = llvm.mlir.zero : !llvm.ptr
%8 = llvm.mlir.constant(0 : i64) : i64
%9 = llvm.mlir.constant(32 : i64) : i64
%10 = llvm.mlir.constant(-33 : i64) : i64
%11 = llvm.mlir.constant(16 : i64) : i64
%12 = llvm.mlir.constant(5 : i32) : i32
%13 = llvm.mlir.constant(1 : i32) : i32
%14 = llvm.mlir.constant(7 : i64) : i64
%15 = llvm.mlir.constant(false) : i1
%16 = llvm.mlir.constant(-8 : i64) : i64
%17 = llvm.mlir.constant(24 : i64) : i64
%18 = llvm.mlir.constant(0 : i8) : i8
%19 = llvm.mlir.constant(8 : i64) : i64
%20 = llvm.mlir.constant(-1 : i32) : i32
%21 = llvm.mlir.constant(1 : i8) : i8
%22 = llvm.call fastcc tail @__cotan_trial.may_use(%arg0, %arg1, %arg3, %0) : (!llvm.ptr, !llvm.ptr, i64, i1 {llvm.zeroext}) -> (i1 {llvm.zeroext})
llvm.cond_br %22, ^bb1, ^bb17
^bb1:
%23 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%25 = llvm.lshr %arg3, %2 : i64
%26 = llvm.add %25, %3 overflow<nsw, nuw> : i64
%27 = llvm.add %26, %24 : i64
%28 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%30 = llvm.lshr %29, %5 : i64
%31 = llvm.icmp "ugt" %27, %30 : i64
llvm.cond_br %31, ^bb2, ^bb8
^bb2:
%32 = "llvm.intr.ctlz"(%27) <{is_zero_poison = true}> : (i64) -> i64
%33 = llvm.sub %6, %32 overflow<nsw, nuw> : i64
%34 = llvm.shl %5, %33 overflow<nuw> : i64
%35 = llvm.call tail @calloc(%34, %1) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%36 = llvm.icmp "eq" %35, %7 : !llvm.ptr
llvm.cond_br %36, ^bb5, ^bb3
^bb3:
%37 = llvm.icmp "eq" %29, %8 : i64
llvm.cond_br %37, ^bb7, ^bb4
^bb4:
%38 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb6(%8 : i64)
^bb5:
%39 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.or %39, %3 : i64
llvm.store %40, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb17
^bb6(%41: i64):
%42 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%43 = llvm.getelementptr inbounds|nuw %42[%41] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.entry", (i64, array<2 x struct<"union.anon", (i64)>>, array<8 x i8>, i8, i64)>
%44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.call fastcc tail @__cotan_trial.find(%35, %34, %44) : (!llvm.ptr {llvm.nonnull}, i64, i64) -> !llvm.ptr
"llvm.intr.memcpy"(%45, %43, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%46 = llvm.add %41, %5 overflow<nuw> : i64
%47 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.icmp "ult" %46, %47 : i64
llvm.cond_br %48, ^bb6(%46 : i64), ^bb7
^bb7:
%49 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%50) {no_unwind} : (!llvm.ptr) -> ()
llvm.store %35, %49 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %34, %28 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb8
^bb8:
%51 = llvm.icmp "eq" %arg3, %8 : i64
llvm.cond_br %51, ^bb17, ^bb9
^bb9:
%52 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.and %arg4, %10 : i64
%54 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.trunc %arg4 : i64 to i32
%56 = llvm.lshr %55, %12 : i32
%57 = llvm.and %56, %13 : i32
llvm.br ^bb10(%7, %8 : !llvm.ptr, i64)
^bb10(%58: !llvm.ptr, %59: i64):
%60 = llvm.getelementptr inbounds|nuw %arg1[%59] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%61 = llvm.ptrtoint %60 : !llvm.ptr to i64
%62 = llvm.and %61, %14 : i64
%63 = llvm.icmp "ne" %59, %8 : i64
%64 = llvm.icmp "ne" %62, %8 : i64
%65 = llvm.select %63, %64, %15 : i1, i1
llvm.cond_br %65, ^bb12(%58 : !llvm.ptr), ^bb11
^bb11:
%66 = llvm.and %61, %16 : i64
%67 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%68 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%69 = llvm.call fastcc tail @__cotan_trial.find(%67, %68, %66) : (!llvm.ptr, i64, i64) -> !llvm.ptr
%70 = llvm.load %69 {alignment = 8 : i64} : !llvm.ptr -> i64
%71 = llvm.icmp "eq" %70, %8 : i64
%72 = llvm.zext %71 : i1 to i64
%73 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%74 = llvm.add %73, %72 : i64
llvm.store %74, %23 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %66, %69 {alignment = 8 : i64} : i64, !llvm.ptr
%75 = llvm.getelementptr inbounds|nuw %69[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%76 = llvm.load %75 {alignment = 8 : i64} : !llvm.ptr -> i64
%77 = llvm.or %76, %53 : i64
llvm.store %77, %75 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb12(%69 : !llvm.ptr)
^bb12(%78: !llvm.ptr):
%79 = llvm.getelementptr inbounds|nuw %78[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%80 = llvm.getelementptr inbounds|nuw %79[%62] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%81 = llvm.load %80 {alignment = 1 : i64} : !llvm.ptr -> i8
%82 = llvm.icmp "eq" %81, %18 : i8
llvm.cond_br %82, ^bb13, ^bb14
^bb13:
%83 = llvm.call fastcc tail @__cotan_trial.untouched(%arg0, %60, %8) : (!llvm.ptr, !llvm.ptr, i64) -> (i8 {llvm.zeroext})
%84 = llvm.getelementptr inbounds|nuw %78[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%85 = llvm.getelementptr inbounds|nuw %84[%62] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %83, %85 {alignment = 1 : i64} : i8, !llvm.ptr
%86 = llvm.load %60 {alignment = 1 : i64} : !llvm.ptr -> i8
%87 = llvm.getelementptr inbounds|nuw %78[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%88 = llvm.getelementptr inbounds|nuw %87[%62] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %86, %88 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb14
^bb14:
%89 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> i64
%90 = llvm.icmp "eq" %89, %8 : i64
llvm.cond_br %90, ^bb15, ^bb16
^bb15:
%91 = llvm.getelementptr inbounds|nuw %78[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%92 = llvm.load %91 {alignment = 8 : i64} : !llvm.ptr -> i8
%93 = llvm.zext %92 : i8 to i32
%94 = llvm.trunc %62 overflow<nsw, nuw> : i64 to i32
%95 = llvm.shl %13, %94 overflow<nsw, nuw> : i32
%96 = llvm.xor %95, %20 : i32
%97 = llvm.and %93, %96 : i32
%98 = llvm.shl %57, %94 overflow<nsw, nuw> : i32
%99 = llvm.or %97, %98 : i32
%100 = llvm.trunc %99 overflow<nuw> : i32 to i8
llvm.store %100, %91 {alignment = 8 : i64} : i8, !llvm.ptr
llvm.br ^bb16
^bb16:
llvm.store %21, %80 {alignment = 1 : i64} : i8, !llvm.ptr
%101 = llvm.getelementptr inbounds|nuw %arg2[%59] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%102 = llvm.load %101 {alignment = 1 : i64} : !llvm.ptr -> i8
%103 = llvm.getelementptr inbounds|nuw %78[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%104 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> i64
%105 = llvm.getelementptr inbounds|nuw %103[%104] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"union.anon", (i64)>
%106 = llvm.getelementptr inbounds|nuw %105[%62] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %102, %106 {alignment = 1 : i64} : i8, !llvm.ptr
%107 = llvm.add %59, %5 overflow<nuw> : i64
%108 = llvm.icmp "eq" %107, %arg3 : i64
llvm.cond_br %108, ^bb17, ^bb10(%78, %107 : !llvm.ptr, i64)
^bb17:
llvm.return
}
llvm.func linkonce_odr hidden @__cotan_trial_copy(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i1 {llvm.zeroext}, %arg4: i8 {llvm.zeroext}, %arg5: i64, %arg6: i64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(true) : i1
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(32 : i64) : i64
%4 = llvm.mlir.constant(4 : i64) : i64
%5 = llvm.call fastcc tail @__cotan_trial.may_use(%arg0, %arg1, %arg5, %0) : (!llvm.ptr, !llvm.ptr, i64, i1 {llvm.zeroext}) -> (i1 {llvm.zeroext})
llvm.cond_br %5, ^bb1, ^bb7
^bb1:
%6 = llvm.call tail @calloc(%arg5, %1) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%7 = llvm.icmp "eq" %6, %2 : !llvm.ptr
llvm.cond_br %7, ^bb2, ^bb3
^bb2:
%8 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%9 = llvm.or %8, %4 : i64
llvm.store %9, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb7
^bb3:
llvm.cond_br %arg3, ^bb4, ^bb5
^bb4:
"llvm.intr.memset"(%6, %arg4, %arg5) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb6(%arg6 : i64)
^bb5:
%10 = llvm.call tail @__cotan_trial_load(%arg0, %arg2, %6, %arg5) : (!llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64) -> (i1 {llvm.zeroext})
%11 = llvm.or %arg6, %3 : i64
%12 = llvm.select %10, %arg6, %11 : i1, i64
llvm.br ^bb6(%12 : i64)
^bb6(%13: i64):
llvm.call tail @__cotan_trial_store(%arg0, %arg1, %6, %arg5, %13) : (!llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
llvm.call tail @free(%6) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb7
^bb7:
llvm.return
}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func linkonce_odr hidden @__cotan_trial_allocate(%arg0: !llvm.ptr, %arg1: i64) -> !llvm.ptr attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(96 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(56 : i64) : i64
%4 = llvm.mlir.constant(-64 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(16 : i64) : i64
%7 = llvm.mlir.constant(2 : i64) : i64
%8 = llvm.intr.uadd.sat(%arg1, %0) : (i64, i64) -> i64
%9 = llvm.call tail @calloc(%8, %1) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%10 = llvm.icmp "eq" %9, %2 : !llvm.ptr
llvm.cond_br %10, ^bb1, ^bb2
^bb1:
%11 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%12 = llvm.or %11, %7 : i64
llvm.store %12, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb3(%2 : !llvm.ptr)
^bb2:
%13 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %9[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.intr.ptrmask %15, %4 : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %14, %9 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%17 = llvm.getelementptr inbounds|nuw %9[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %16, %17 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%18 = llvm.getelementptr inbounds|nuw %9[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %18 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %9, %13 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb3(%16 : !llvm.ptr)
^bb3(%19: !llvm.ptr):
llvm.return %19 : !llvm.ptr
}
llvm.func linkonce_odr hidden @__cotan_trial_owns(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(true) : i1
%2 = llvm.mlir.constant(56 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.freeze %arg1 : !llvm.ptr
%5 = llvm.icmp "eq" %4, %0 : !llvm.ptr
llvm.cond_br %5, ^bb4(%1 : i1), ^bb1
^bb1:
%6 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%6 : !llvm.ptr)
^bb2(%7: !llvm.ptr):
%8 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%9 = llvm.icmp "ne" %8, %0 : !llvm.ptr
llvm.cond_br %9, ^bb3, ^bb4(%9 : i1)
^bb3:
%10 = llvm.getelementptr inbounds|nuw %8[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%12 = llvm.icmp "eq" %11, %4 : !llvm.ptr
llvm.cond_br %12, ^bb4(%9 : i1), ^bb2(%8 : !llvm.ptr)
^bb4(%13: i1):
llvm.return %13 : i1
}
llvm.func linkonce_odr hidden @__cotan_trial_release(%arg0: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(56 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(40 : i64) : i64
%3 = llvm.mlir.constant(32 : i64) : i64
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.mlir.constant(0 : i64) : i64
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(24 : i64) : i64
%8 = llvm.mlir.constant(0 : i8) : i8
%9 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%11 = llvm.icmp "eq" %10, %1 : !llvm.ptr
llvm.cond_br %11, ^bb7, ^bb1
^bb1:
%12 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%10 : !llvm.ptr)
^bb2(%14: !llvm.ptr):
%15 = llvm.getelementptr inbounds|nuw %14[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%17 = llvm.icmp "eq" %16, %5 : i64
llvm.cond_br %17, ^bb6, ^bb3
^bb3:
%18 = llvm.getelementptr inbounds|nuw %14[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb4(%16, %5 : i64, i64)
^bb4(%19: i64, %20: i64):
%21 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%22 = llvm.icmp "ult" %20, %21 : i64
llvm.cond_br %22, ^bb5, ^bb6
^bb5:
%23 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%24 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%25 = llvm.ptrtoint %24 : !llvm.ptr to i64
%26 = llvm.add %20, %25 : i64
%27 = llvm.call fastcc tail @__cotan_trial.find(%23, %19, %26) : (!llvm.ptr, i64, i64) -> !llvm.ptr
%28 = llvm.getelementptr inbounds|nuw %27[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %5, %28 {alignment = 8 : i64} : i64, !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %27[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %8, %29 {alignment = 8 : i64} : i8, !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %27[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %5, %30 {alignment = 8 : i64} : i64, !llvm.ptr
%31 = llvm.add %20, %6 : i64
%32 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%33 = llvm.icmp "eq" %32, %5 : i64
llvm.cond_br %33, ^bb6, ^bb4(%32, %31 : i64, i64)
^bb6:
%34 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%14) {no_unwind} : (!llvm.ptr) -> ()
%35 = llvm.icmp "eq" %34, %1 : !llvm.ptr
llvm.cond_br %35, ^bb7, ^bb2(%34 : !llvm.ptr)
^bb7:
llvm.return
}
llvm.func linkonce_odr hidden @__cotan_trial_compare(%arg0: !llvm.ptr, %arg1: f64, %arg2: f64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(40 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(32 : i64) : i64
%3 = llvm.mlir.constant(0 : i8) : i8
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.constant(7 : i64) : i64
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%9 = llvm.mlir.constant(2 : i64) : i64
%10 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> i64
%12 = llvm.icmp "eq" %11, %1 : i64
llvm.cond_br %12, ^bb17, ^bb1
^bb1:
%13 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb2(%1 : i64)
^bb2(%15: i64):
%16 = llvm.getelementptr inbounds|nuw %14[%15] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.entry", (i64, array<2 x struct<"union.anon", (i64)>>, array<8 x i8>, i8, i64)>
%17 = llvm.getelementptr inbounds|nuw %16[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i8
%19 = llvm.icmp "eq" %18, %3 : i8
llvm.cond_br %19, ^bb5, ^bb3
^bb3:
%20 = llvm.getelementptr inbounds|nuw %16[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i64
%22 = llvm.icmp "eq" %21, %4 : i64
llvm.cond_br %22, ^bb5, ^bb4
^bb4:
%23 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.or %23, %5 : i64
llvm.store %24, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb5
^bb5:
%25 = llvm.getelementptr inbounds|nuw %16[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i64
%27 = llvm.and %26, %6 : i64
%28 = llvm.icmp "eq" %27, %1 : i64
llvm.cond_br %28, ^bb16, ^bb6
^bb6:
%29 = llvm.getelementptr inbounds|nuw %16[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.getelementptr inbounds|nuw %16[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%32 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%33 = llvm.icmp "eq" %31, %32 : i64
llvm.cond_br %33, ^bb14, ^bb7
^bb7:
%34 = llvm.and %26, %5 : i64
%35 = llvm.icmp "eq" %34, %1 : i64
llvm.cond_br %35, ^bb9, ^bb8
^bb8:
%36 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> f64
%37 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> f64
%38 = llvm.fsub %36, %37 : f64
%39 = llvm.intr.fabs(%38) : (f64) -> f64
%40 = llvm.intr.fabs(%37) : (f64) -> f64
%41 = llvm.fmul %arg1, %40 : f64
%42 = llvm.fsub %39, %41 : f64
%43 = llvm.fcmp "ugt" %42, %8 : f64
llvm.cond_br %43, ^bb9, ^bb14
^bb9:
llvm.br ^bb10(%1 : i64)
^bb10(%44: i64):
%45 = llvm.getelementptr inbounds|nuw %29[%44] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%46 = llvm.load %45 {alignment = 4 : i64} : !llvm.ptr -> i32
%47 = llvm.getelementptr inbounds|nuw %30[%44] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%48 = llvm.load %47 {alignment = 4 : i64} : !llvm.ptr -> i32
%49 = llvm.icmp "eq" %46, %48 : i32
llvm.cond_br %49, ^bb12, ^bb11
^bb11:
%50 = llvm.getelementptr inbounds|nuw %29[%44] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%51 = llvm.load %50 {alignment = 4 : i64} : !llvm.ptr -> f32
%52 = llvm.fpext %51 : f32 to f64
%53 = llvm.getelementptr inbounds|nuw %30[%44] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%54 = llvm.load %53 {alignment = 4 : i64} : !llvm.ptr -> f32
%55 = llvm.fpext %54 : f32 to f64
%56 = llvm.fsub %52, %55 : f64
%57 = llvm.intr.fabs(%56) : (f64) -> f64
%58 = llvm.intr.fabs(%55) : (f64) -> f64
%59 = llvm.fmul %arg2, %58 : f64
%60 = llvm.fsub %57, %59 : f64
%61 = llvm.fcmp "ugt" %60, %8 : f64
llvm.cond_br %61, ^bb15(%4 : i64), ^bb12
^bb12:
%62 = llvm.add %44, %5 overflow<nsw, nuw> : i64
%63 = llvm.icmp "eq" %44, %1 : i64
llvm.cond_br %63, ^bb10(%62 : i64), ^bb13
^bb13:
%64 = llvm.and %26, %9 : i64
%65 = llvm.icmp "eq" %64, %1 : i64
llvm.cond_br %65, ^bb15(%4 : i64), ^bb14
^bb14:
%66 = llvm.and %26, %7 : i64
%67 = llvm.icmp "eq" %66, %1 : i64
llvm.cond_br %67, ^bb16, ^bb15(%2 : i64)
^bb15(%68: i64):
%69 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%70 = llvm.or %69, %68 : i64
llvm.store %70, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb16
^bb16:
%71 = llvm.add %15, %5 overflow<nuw> : i64
%72 = llvm.icmp "eq" %71, %11 : i64
llvm.cond_br %72, ^bb17, ^bb2(%71 : i64)
^bb17:
llvm.return
}
llvm.func linkonce_odr hidden @__cotan_trial_commit(%arg0: i64, %arg1: i64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(40 : i64) : i64
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(0 : i8) : i8
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.inttoptr %arg0 : i64 to !llvm.ptr
%8 = llvm.icmp "eq" %arg1, %0 : i64
llvm.cond_br %8, ^bb9, ^bb1(%0 : i64)
^bb1(%9: i64):
%10 = llvm.getelementptr inbounds|nuw %7[%9] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.entry", (i64, array<2 x struct<"union.anon", (i64)>>, array<8 x i8>, i8, i64)>
%11 = llvm.getelementptr inbounds|nuw %10[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> i64
%13 = llvm.icmp "eq" %12, %2 : i64
llvm.cond_br %13, ^bb8, ^bb2
^bb2:
%14 = llvm.getelementptr inbounds|nuw %10[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.getelementptr inbounds|nuw %10[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb3(%0 : i64)
^bb3(%16: i64):
%17 = llvm.getelementptr inbounds|nuw %14[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 1 : i64} : !llvm.ptr -> i8
%19 = llvm.icmp "eq" %18, %4 : i8
llvm.cond_br %19, ^bb7, ^bb4
^bb4:
%20 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.inttoptr %20 : i64 to !llvm.ptr
%22 = llvm.getelementptr inbounds|nuw %21[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.getelementptr inbounds|nuw %15[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 1 : i64} : !llvm.ptr -> i8
%25 = llvm.load %22 {alignment = 1 : i64} : !llvm.ptr -> i8
%26 = llvm.icmp "eq" %25, %24 : i8
llvm.cond_br %26, ^bb6, ^bb5
^bb5:
%27 = llvm.zext %24 : i8 to i64
%28 = llvm.zext %25 : i8 to i64
%29 = llvm.call tail @__cotan_flags_nearby(%22, %5, %28) : (!llvm.ptr {llvm.nonnull}, i64, i64) -> i64
llvm.call tail @__cotan_flags_note(%22, %5, %27, %29) : (!llvm.ptr {llvm.nonnull}, i64, i64, i64) -> ()
llvm.br ^bb6
^bb6:
llvm.store %24, %22 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb7
^bb7:
%30 = llvm.add %16, %5 overflow<nsw, nuw> : i64
%31 = llvm.icmp "eq" %30, %6 : i64
llvm.cond_br %31, ^bb8, ^bb3(%30 : i64)
^bb8:
%32 = llvm.add %9, %5 overflow<nuw> : i64
%33 = llvm.icmp "eq" %32, %arg1 : i64
llvm.cond_br %33, ^bb9, ^bb1(%32 : i64)
^bb9:
llvm.call tail @free(%7) {no_unwind} : (!llvm.ptr) -> ()
llvm.return
}
llvm.func @__cotan_flags_note(!llvm.ptr, i64, i64, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_flags_nearby(!llvm.ptr, i64, i64) -> i64 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func linkonce_odr hidden @__cotan_trial_note_flags(%arg0: i64, %arg1: i64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(48 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(24 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.mlir.constant(0 : i8) : i8
%6 = llvm.mlir.constant(1 : i64) : i64
%7 = llvm.inttoptr %arg0 : i64 to !llvm.ptr
%8 = llvm.mul %arg1, %0 overflow<nsw, nuw> : i64
%9 = llvm.getelementptr inbounds|nuw %7[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.icmp "eq" %arg1, %1 : i64
llvm.cond_br %10, ^bb6, ^bb1(%7 : !llvm.ptr)
^bb1(%11: !llvm.ptr):
%12 = llvm.getelementptr inbounds|nuw %11[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.getelementptr inbounds|nuw %11[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.getelementptr inbounds|nuw %11[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%1 : i64)
^bb2(%15: i64):
%16 = llvm.getelementptr inbounds|nuw %12[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 1 : i64} : !llvm.ptr -> i8
%18 = llvm.icmp "eq" %17, %5 : i8
llvm.cond_br %18, ^bb4, ^bb3
^bb3:
%19 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> i64
%20 = llvm.inttoptr %19 : i64 to !llvm.ptr
%21 = llvm.getelementptr inbounds|nuw %20[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.getelementptr inbounds|nuw %14[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 1 : i64} : !llvm.ptr -> i8
%24 = llvm.zext %23 : i8 to i64
%25 = llvm.getelementptr inbounds|nuw %13[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 1 : i64} : !llvm.ptr -> i8
%27 = llvm.zext %26 : i8 to i64
llvm.call tail @__cotan_flags_note(%21, %6, %24, %27) : (!llvm.ptr, i64, i64, i64) -> ()
llvm.br ^bb4
^bb4:
%28 = llvm.add %15, %6 overflow<nsw, nuw> : i64
%29 = llvm.icmp "eq" %28, %3 : i64
llvm.cond_br %29, ^bb5, ^bb2(%28 : i64)
^bb5:
%30 = llvm.getelementptr inbounds|nuw %11[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.icmp "ult" %30, %9 : !llvm.ptr
llvm.cond_br %31, ^bb1(%30 : !llvm.ptr), ^bb6
^bb6:
llvm.call tail @free(%7) {no_unwind} : (!llvm.ptr) -> ()
llvm.return
}
llvm.func extern_weak @__asan_region_is_poisoned(!llvm.ptr, i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__errno_location() -> !llvm.ptr attributes {no_unwind}
llvm.func @syscall(i64, ...) -> i64 attributes {no_unwind}
}
