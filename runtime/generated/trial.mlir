// Generated from trial.c by tools/compile_runtime.py (f0ae96d28fbbd1a1).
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
%11 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.entry", (i64, array<2 x struct<"union.anon", (i64)>>, array<8 x i8>, i8, i64, f64)>
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> i64
%13 = llvm.icmp "eq" %12, %3 : i64
%14 = llvm.icmp "eq" %12, %arg2 : i64
%15 = llvm.select %13, %4, %14 : i1, i1
%16 = llvm.add %9, %5 : i64
llvm.cond_br %15, ^bb2, ^bb1(%16 : i64)
^bb2:
llvm.return %11 : !llvm.ptr
}
llvm.func linkonce_odr hidden @__cotan_trial_store(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: i64, %arg5: f64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(true) : i1
%1 = llvm.mlir.constant(48 : i64) : i64
%2 = llvm.mlir.constant(3 : i64) : i64
%3 = llvm.mlir.constant(4 : i64) : i64
%4 = llvm.mlir.constant(40 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.constant(65 : i64) : i64
%7 = llvm.mlir.constant(56 : i64) : i64
%8 = llvm.mlir.zero : !llvm.ptr
%9 = llvm.mlir.constant(0 : i64) : i64
%10 = llvm.mlir.constant(32 : i64) : i64
%11 = llvm.mlir.constant(-33 : i64) : i64
%12 = llvm.mlir.constant(16 : i64) : i64
%13 = llvm.mlir.constant(5 : i32) : i32
%14 = llvm.mlir.constant(1 : i32) : i32
%15 = llvm.mlir.constant(7 : i64) : i64
%16 = llvm.mlir.constant(false) : i1
%17 = llvm.mlir.constant(-8 : i64) : i64
%18 = llvm.mlir.constant(24 : i64) : i64
%19 = llvm.mlir.constant(0 : i8) : i8
%20 = llvm.mlir.constant(8 : i64) : i64
%21 = llvm.mlir.constant(-1 : i32) : i32
%22 = llvm.mlir.constant(1 : i8) : i8
%23 = llvm.call fastcc tail @__cotan_trial.may_use(%arg0, %arg1, %arg3, %0) : (!llvm.ptr, !llvm.ptr, i64, i1 {llvm.zeroext}) -> (i1 {llvm.zeroext})
llvm.cond_br %23, ^bb1, ^bb17
^bb1:
%24 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.lshr %arg3, %2 : i64
%27 = llvm.add %26, %3 overflow<nsw, nuw> : i64
%28 = llvm.add %27, %25 : i64
%29 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.lshr %30, %5 : i64
%32 = llvm.icmp "ugt" %28, %31 : i64
llvm.cond_br %32, ^bb2, ^bb8
^bb2:
%33 = "llvm.intr.ctlz"(%28) <{is_zero_poison = true}> : (i64) -> i64
%34 = llvm.sub %6, %33 overflow<nsw, nuw> : i64
%35 = llvm.shl %5, %34 overflow<nuw> : i64
%36 = llvm.call tail @calloc(%35, %7) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%37 = llvm.icmp "eq" %36, %8 : !llvm.ptr
llvm.cond_br %37, ^bb5, ^bb3
^bb3:
%38 = llvm.icmp "eq" %30, %9 : i64
llvm.cond_br %38, ^bb7, ^bb4
^bb4:
%39 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb6(%9 : i64)
^bb5:
%40 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.or %40, %3 : i64
llvm.store %41, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb17
^bb6(%42: i64):
%43 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.getelementptr inbounds|nuw %43[%42] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.entry", (i64, array<2 x struct<"union.anon", (i64)>>, array<8 x i8>, i8, i64, f64)>
%45 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> i64
%46 = llvm.call fastcc tail @__cotan_trial.find(%36, %35, %45) : (!llvm.ptr {llvm.nonnull}, i64, i64) -> !llvm.ptr
"llvm.intr.memcpy"(%46, %44, %7) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%47 = llvm.add %42, %5 overflow<nuw> : i64
%48 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%49 = llvm.icmp "ult" %47, %48 : i64
llvm.cond_br %49, ^bb6(%47 : i64), ^bb7
^bb7:
%50 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%51) {no_unwind} : (!llvm.ptr) -> ()
llvm.store %36, %50 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %35, %29 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb8
^bb8:
%52 = llvm.icmp "eq" %arg3, %9 : i64
llvm.cond_br %52, ^bb17, ^bb9
^bb9:
%53 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.and %arg4, %11 : i64
%55 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.trunc %arg4 : i64 to i32
%57 = llvm.lshr %56, %13 : i32
%58 = llvm.and %57, %14 : i32
llvm.br ^bb10(%8, %9 : !llvm.ptr, i64)
^bb10(%59: !llvm.ptr, %60: i64):
%61 = llvm.getelementptr inbounds|nuw %arg1[%60] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.ptrtoint %61 : !llvm.ptr to i64
%63 = llvm.and %62, %15 : i64
%64 = llvm.icmp "ne" %60, %9 : i64
%65 = llvm.icmp "ne" %63, %9 : i64
%66 = llvm.select %64, %65, %16 : i1, i1
llvm.cond_br %66, ^bb12(%59 : !llvm.ptr), ^bb11
^bb11:
%67 = llvm.and %62, %17 : i64
%68 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%69 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%70 = llvm.call fastcc tail @__cotan_trial.find(%68, %69, %67) : (!llvm.ptr, i64, i64) -> !llvm.ptr
%71 = llvm.load %70 {alignment = 8 : i64} : !llvm.ptr -> i64
%72 = llvm.icmp "eq" %71, %9 : i64
%73 = llvm.zext %72 : i1 to i64
%74 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%75 = llvm.add %74, %73 : i64
llvm.store %75, %24 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %67, %70 {alignment = 8 : i64} : i64, !llvm.ptr
%76 = llvm.getelementptr inbounds|nuw %70[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%77 = llvm.load %76 {alignment = 8 : i64} : !llvm.ptr -> i64
%78 = llvm.or %77, %54 : i64
llvm.store %78, %76 {alignment = 8 : i64} : i64, !llvm.ptr
%79 = llvm.getelementptr inbounds|nuw %70[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%80 = llvm.load %79 {alignment = 8 : i64} : !llvm.ptr -> f64
%81 = llvm.fcmp "ogt" %arg5, %80 : f64
%82 = llvm.select %81, %arg5, %80 : i1, f64
llvm.store %82, %79 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb12(%70 : !llvm.ptr)
^bb12(%83: !llvm.ptr):
%84 = llvm.getelementptr inbounds|nuw %83[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%85 = llvm.getelementptr inbounds|nuw %84[%63] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%86 = llvm.load %85 {alignment = 1 : i64} : !llvm.ptr -> i8
%87 = llvm.icmp "eq" %86, %19 : i8
llvm.cond_br %87, ^bb13, ^bb14
^bb13:
%88 = llvm.call fastcc tail @__cotan_trial.untouched(%arg0, %61, %9) : (!llvm.ptr, !llvm.ptr, i64) -> (i8 {llvm.zeroext})
%89 = llvm.getelementptr inbounds|nuw %83[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%90 = llvm.getelementptr inbounds|nuw %89[%63] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %88, %90 {alignment = 1 : i64} : i8, !llvm.ptr
%91 = llvm.load %61 {alignment = 1 : i64} : !llvm.ptr -> i8
%92 = llvm.getelementptr inbounds|nuw %83[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%93 = llvm.getelementptr inbounds|nuw %92[%63] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %91, %93 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb14
^bb14:
%94 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i64
%95 = llvm.icmp "eq" %94, %9 : i64
llvm.cond_br %95, ^bb15, ^bb16
^bb15:
%96 = llvm.getelementptr inbounds|nuw %83[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%97 = llvm.load %96 {alignment = 8 : i64} : !llvm.ptr -> i8
%98 = llvm.zext %97 : i8 to i32
%99 = llvm.trunc %63 overflow<nsw, nuw> : i64 to i32
%100 = llvm.shl %14, %99 overflow<nsw, nuw> : i32
%101 = llvm.xor %100, %21 : i32
%102 = llvm.and %98, %101 : i32
%103 = llvm.shl %58, %99 overflow<nsw, nuw> : i32
%104 = llvm.or %102, %103 : i32
%105 = llvm.trunc %104 overflow<nuw> : i32 to i8
llvm.store %105, %96 {alignment = 8 : i64} : i8, !llvm.ptr
llvm.br ^bb16
^bb16:
llvm.store %22, %85 {alignment = 1 : i64} : i8, !llvm.ptr
%106 = llvm.getelementptr inbounds|nuw %arg2[%60] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%107 = llvm.load %106 {alignment = 1 : i64} : !llvm.ptr -> i8
%108 = llvm.getelementptr inbounds|nuw %83[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%109 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i64
%110 = llvm.getelementptr inbounds|nuw %108[%109] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"union.anon", (i64)>
%111 = llvm.getelementptr inbounds|nuw %110[%63] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %107, %111 {alignment = 1 : i64} : i8, !llvm.ptr
%112 = llvm.add %60, %5 overflow<nuw> : i64
%113 = llvm.icmp "eq" %112, %arg3 : i64
llvm.cond_br %113, ^bb17, ^bb10(%83, %112 : !llvm.ptr, i64)
^bb17:
llvm.return
}
llvm.func linkonce_odr hidden @__cotan_trial_copy(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i1 {llvm.zeroext}, %arg4: i8 {llvm.zeroext}, %arg5: i64, %arg6: i64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(true) : i1
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(32 : i64) : i64
%4 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%5 = llvm.mlir.constant(4 : i64) : i64
%6 = llvm.call fastcc tail @__cotan_trial.may_use(%arg0, %arg1, %arg5, %0) : (!llvm.ptr, !llvm.ptr, i64, i1 {llvm.zeroext}) -> (i1 {llvm.zeroext})
llvm.cond_br %6, ^bb1, ^bb7
^bb1:
%7 = llvm.call tail @calloc(%arg5, %1) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%8 = llvm.icmp "eq" %7, %2 : !llvm.ptr
llvm.cond_br %8, ^bb2, ^bb3
^bb2:
%9 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%10 = llvm.or %9, %5 : i64
llvm.store %10, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb7
^bb3:
llvm.cond_br %arg3, ^bb4, ^bb5
^bb4:
"llvm.intr.memset"(%7, %arg4, %arg5) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb6(%arg6 : i64)
^bb5:
%11 = llvm.call tail @__cotan_trial_load(%arg0, %arg2, %7, %arg5) : (!llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64) -> (i1 {llvm.zeroext})
%12 = llvm.or %arg6, %3 : i64
%13 = llvm.select %11, %arg6, %12 : i1, i64
llvm.br ^bb6(%13 : i64)
^bb6(%14: i64):
llvm.call tail @__cotan_trial_store(%arg0, %arg1, %7, %arg5, %14, %4) : (!llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64, f64) -> ()
llvm.call tail @free(%7) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb7
^bb7:
llvm.return
}
llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func linkonce_odr hidden @__cotan_trial_allocate(%arg0: !llvm.ptr, %arg1: i64, %arg2: i1 {llvm.zeroext}) -> !llvm.ptr attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(56 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.constant(false) : i1
%5 = llvm.mlir.constant(24 : i64) : i64
%6 = llvm.mlir.constant(25 : i64) : i64
%7 = llvm.mlir.constant(1 : i8) : i8
%8 = llvm.mlir.constant(8 : i64) : i64
%9 = llvm.mlir.constant(96 : i64) : i64
%10 = llvm.mlir.constant(-64 : i64) : i64
%11 = llvm.mlir.constant(0 : i8) : i8
%12 = llvm.mlir.constant(0 : i64) : i64
%13 = llvm.mlir.constant(7 : i64) : i64
%14 = llvm.mlir.constant(2 : i64) : i64
%15 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.cond_br %arg2, ^bb1, ^bb6(%1 : !llvm.ptr)
^bb1:
%16 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.icmp "eq" %17, %3 : i64
%19 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%20 = llvm.icmp "ne" %19, %1 : !llvm.ptr
%21 = llvm.select %18, %20, %4 : i1, i1
llvm.cond_br %21, ^bb2(%19, %1 : !llvm.ptr, !llvm.ptr), ^bb6(%1 : !llvm.ptr)
^bb2(%22: !llvm.ptr, %23: !llvm.ptr):
%24 = llvm.getelementptr inbounds|nuw %22[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i8
%26 = llvm.trunc %25 overflow<nuw> : i8 to i1
llvm.cond_br %26, ^bb3, ^bb5(%23 : !llvm.ptr)
^bb3:
%27 = llvm.getelementptr inbounds|nuw %22[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 1 : i64} : !llvm.ptr -> i8
%29 = llvm.trunc %28 overflow<nuw> : i8 to i1
llvm.cond_br %29, ^bb5(%23 : !llvm.ptr), ^bb4
^bb4:
%30 = llvm.getelementptr inbounds|nuw %22[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%32 = llvm.icmp "eq" %31, %arg1 : i64
%33 = llvm.select %32, %22, %23 : i1, !llvm.ptr
llvm.br ^bb5(%33 : !llvm.ptr)
^bb5(%34: !llvm.ptr):
%35 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.icmp "ne" %35, %1 : !llvm.ptr
%37 = llvm.select %18, %36, %4 : i1, i1
llvm.cond_br %37, ^bb2(%35, %34 : !llvm.ptr, !llvm.ptr), ^bb6(%34 : !llvm.ptr)
^bb6(%38: !llvm.ptr):
%39 = llvm.icmp "eq" %38, %1 : !llvm.ptr
llvm.cond_br %39, ^bb8, ^bb7
^bb7:
%40 = llvm.getelementptr inbounds|nuw %38[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %7, %40 {alignment = 1 : i64} : i8, !llvm.ptr
%41 = llvm.getelementptr inbounds|nuw %38[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb13(%42 : !llvm.ptr)
^bb8:
%43 = llvm.intr.uadd.sat(%arg1, %9) : (i64, i64) -> i64
%44 = llvm.call tail @calloc(%43, %3) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%45 = llvm.icmp "eq" %44, %1 : !llvm.ptr
llvm.cond_br %45, ^bb9, ^bb10
^bb9:
%46 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%47 = llvm.or %46, %14 : i64
llvm.store %47, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb13(%1 : !llvm.ptr)
^bb10:
%48 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%49 = llvm.getelementptr inbounds|nuw %44[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.intr.ptrmask %49, %10 : (!llvm.ptr, i64) -> !llvm.ptr
llvm.cond_br %arg2, ^bb11, ^bb12(%11 : i8)
^bb11:
%51 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> i64
%53 = llvm.icmp "eq" %52, %12 : i64
%54 = llvm.zext %53 : i1 to i8
llvm.br ^bb12(%54 : i8)
^bb12(%55: i8):
llvm.store %48, %44 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%56 = llvm.getelementptr inbounds|nuw %44[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %50, %56 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%57 = llvm.getelementptr inbounds|nuw %44[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %57 {alignment = 8 : i64} : i64, !llvm.ptr
%58 = llvm.getelementptr inbounds|nuw %44[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %55, %58 {alignment = 8 : i64} : i8, !llvm.ptr
%59 = llvm.getelementptr inbounds|nuw %44[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%59, %11, %13) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %44, %15 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb13(%50 : !llvm.ptr)
^bb13(%60: !llvm.ptr):
llvm.return %60 : !llvm.ptr
}
llvm.func linkonce_odr hidden @__cotan_trial_owns(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(true) : i1
%2 = llvm.mlir.constant(56 : i64) : i64
%3 = llvm.mlir.constant(false) : i1
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.constant(16 : i64) : i64
%6 = llvm.mlir.constant(1 : i64) : i64
%7 = llvm.mlir.constant(24 : i64) : i64
%8 = llvm.mlir.constant(0 : i8) : i8
%9 = llvm.mlir.constant(25 : i64) : i64
%10 = llvm.freeze %arg1 : !llvm.ptr
%11 = llvm.icmp "eq" %10, %0 : !llvm.ptr
llvm.cond_br %11, ^bb5(%1 : i1), ^bb1
^bb1:
%12 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%12 : !llvm.ptr)
^bb2(%13: !llvm.ptr):
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%15 = llvm.icmp "eq" %14, %0 : !llvm.ptr
llvm.cond_br %15, ^bb5(%3 : i1), ^bb3
^bb3:
%16 = llvm.getelementptr inbounds|nuw %14[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.icmp "eq" %17, %10 : !llvm.ptr
llvm.cond_br %18, ^bb4, ^bb2(%14 : !llvm.ptr)
^bb4:
%19 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.icmp "eq" %20, %6 : i64
%22 = llvm.getelementptr inbounds|nuw %14[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i8
%24 = llvm.icmp "ne" %23, %8 : i8
%25 = llvm.and %21, %24 : i1
%26 = llvm.zext %25 : i1 to i8
llvm.store %26, %22 {alignment = 8 : i64} : i8, !llvm.ptr
%27 = llvm.getelementptr inbounds|nuw %14[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %8, %27 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb5(%1 : i1)
^bb5(%28: i1):
llvm.return %28 : i1
}
llvm.func linkonce_odr hidden @__cotan_trial_release(%arg0: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(56 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(40 : i64) : i64
%3 = llvm.mlir.constant(32 : i64) : i64
%4 = llvm.mlir.constant(25 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(16 : i64) : i64
%7 = llvm.mlir.constant(0 : i64) : i64
%8 = llvm.mlir.constant(1 : i64) : i64
%9 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%11 = llvm.icmp "eq" %10, %1 : !llvm.ptr
llvm.cond_br %11, ^bb9, ^bb1
^bb1:
%12 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%10 : !llvm.ptr)
^bb2(%14: !llvm.ptr):
llvm.call fastcc tail @__cotan_trial.forget_contents(%arg0, %14) : (!llvm.ptr, !llvm.ptr) -> ()
%15 = llvm.getelementptr inbounds|nuw %14[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 1 : i64} : !llvm.ptr -> i8
%17 = llvm.trunc %16 overflow<nuw> : i8 to i1
llvm.cond_br %17, ^bb3, ^bb8
^bb3:
%18 = llvm.getelementptr inbounds|nuw %14[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.getelementptr inbounds|nuw %14[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb4(%7 : i64)
^bb4(%20: i64):
%21 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%22 = llvm.icmp "ult" %20, %21 : i64
llvm.cond_br %22, ^bb5, ^bb8
^bb5:
%23 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%24 = llvm.getelementptr inbounds|nuw %23[%20] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.entry", (i64, array<2 x struct<"union.anon", (i64)>>, array<8 x i8>, i8, i64, f64)>
%25 = llvm.getelementptr inbounds|nuw %24[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i64
%27 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%28 = llvm.ptrtoint %27 : !llvm.ptr to i64
%29 = llvm.sub %26, %28 : i64
%30 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.icmp "ugt" %29, %30 : i64
llvm.cond_br %31, ^bb7, ^bb6
^bb6:
llvm.call fastcc tail @__cotan_trial.forget(%24) : (!llvm.ptr) -> ()
llvm.br ^bb7
^bb7:
%32 = llvm.add %20, %8 : i64
%33 = llvm.load %15 {alignment = 1 : i64} : !llvm.ptr -> i8
%34 = llvm.trunc %33 overflow<nuw> : i8 to i1
llvm.cond_br %34, ^bb4(%32 : i64), ^bb8
^bb8:
%35 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%14) {no_unwind} : (!llvm.ptr) -> ()
%36 = llvm.icmp "eq" %35, %1 : !llvm.ptr
llvm.cond_br %36, ^bb9, ^bb2(%35 : !llvm.ptr)
^bb9:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_trial.forget_contents(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.nonnull, llvm.readonly}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(16 : i64) : i64
%1 = llvm.mlir.constant(40 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(32 : i64) : i64
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.getelementptr inbounds|nuw %arg1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%6 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i64
%8 = llvm.icmp "eq" %7, %2 : i64
llvm.cond_br %8, ^bb4, ^bb1
^bb1:
%9 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.getelementptr inbounds|nuw %arg1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%7, %2 : i64, i64)
^bb2(%11: i64, %12: i64):
%13 = llvm.load %5 {alignment = 8 : i64} : !llvm.ptr -> i64
%14 = llvm.icmp "ult" %12, %13 : i64
llvm.cond_br %14, ^bb3, ^bb4
^bb3:
%15 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.ptrtoint %16 : !llvm.ptr to i64
%18 = llvm.add %12, %17 : i64
%19 = llvm.call fastcc tail @__cotan_trial.find(%15, %11, %18) : (!llvm.ptr, i64, i64) -> !llvm.ptr
llvm.call fastcc tail @__cotan_trial.forget(%19) : (!llvm.ptr) -> ()
%20 = llvm.add %12, %4 : i64
%21 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i64
%22 = llvm.icmp "eq" %21, %2 : i64
llvm.cond_br %22, ^bb4, ^bb2(%21, %20 : i64, i64)
^bb4:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_trial.forget(%arg0: !llvm.ptr {llvm.writeonly}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(24 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(32 : i64) : i64
%3 = llvm.mlir.constant(0 : i8) : i8
%4 = llvm.mlir.constant(40 : i64) : i64
%5 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %1, %5 {alignment = 8 : i64} : i64, !llvm.ptr
%6 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %3, %6 {alignment = 8 : i64} : i8, !llvm.ptr
%7 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %1, %7 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func linkonce_odr hidden @__cotan_trial_compare(%arg0: !llvm.ptr, %arg1: f64, %arg2: f64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(56 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(25 : i64) : i64
%3 = llvm.mlir.constant(40 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(32 : i64) : i64
%6 = llvm.mlir.constant(0 : i8) : i8
%7 = llvm.mlir.constant(16 : i64) : i64
%8 = llvm.mlir.constant(1 : i64) : i64
%9 = llvm.mlir.constant(7 : i64) : i64
%10 = llvm.mlir.constant(8 : i64) : i64
%11 = llvm.mlir.constant(48 : i64) : i64
%12 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%13 = llvm.mlir.constant(2 : i64) : i64
%14 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.icmp "eq" %15, %1 : !llvm.ptr
llvm.cond_br %16, ^bb1, ^bb3(%15 : !llvm.ptr)
^bb1:
%17 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.icmp "eq" %18, %4 : i64
llvm.cond_br %19, ^bb21, ^bb2
^bb2:
%20 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb6(%4 : i64)
^bb3(%22: !llvm.ptr):
%23 = llvm.getelementptr inbounds|nuw %22[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 1 : i64} : !llvm.ptr -> i8
%25 = llvm.trunc %24 overflow<nuw> : i8 to i1
llvm.cond_br %25, ^bb5, ^bb4
^bb4:
llvm.call fastcc tail @__cotan_trial.forget_contents(%arg0, %22) : (!llvm.ptr, !llvm.ptr) -> ()
llvm.br ^bb5
^bb5:
%26 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%27 = llvm.icmp "eq" %26, %1 : !llvm.ptr
llvm.cond_br %27, ^bb1, ^bb3(%26 : !llvm.ptr)
^bb6(%28: i64):
%29 = llvm.getelementptr inbounds|nuw %21[%28] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.entry", (i64, array<2 x struct<"union.anon", (i64)>>, array<8 x i8>, i8, i64, f64)>
%30 = llvm.getelementptr inbounds|nuw %29[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i8
%32 = llvm.icmp "eq" %31, %6 : i8
llvm.cond_br %32, ^bb9, ^bb7
^bb7:
%33 = llvm.getelementptr inbounds|nuw %29[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.icmp "eq" %34, %7 : i64
llvm.cond_br %35, ^bb9, ^bb8
^bb8:
%36 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%37 = llvm.or %36, %8 : i64
llvm.store %37, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb9
^bb9:
%38 = llvm.getelementptr inbounds|nuw %29[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.and %39, %9 : i64
%41 = llvm.icmp "eq" %40, %4 : i64
llvm.cond_br %41, ^bb20, ^bb10
^bb10:
%42 = llvm.getelementptr inbounds|nuw %29[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.getelementptr inbounds|nuw %29[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.getelementptr inbounds|nuw %29[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> f64
%46 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
%47 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.icmp "eq" %46, %47 : i64
llvm.cond_br %48, ^bb18, ^bb11
^bb11:
%49 = llvm.and %39, %8 : i64
%50 = llvm.icmp "eq" %49, %4 : i64
llvm.cond_br %50, ^bb13, ^bb12
^bb12:
%51 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> f64
%52 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> f64
%53 = llvm.fsub %51, %52 : f64
%54 = llvm.intr.fabs(%53) : (f64) -> f64
%55 = llvm.intr.fabs(%52) : (f64) -> f64
%56 = llvm.fadd %45, %55 : f64
%57 = llvm.fmul %arg1, %56 : f64
%58 = llvm.fsub %54, %57 : f64
%59 = llvm.fcmp "ugt" %58, %12 : f64
llvm.cond_br %59, ^bb13, ^bb18
^bb13:
llvm.br ^bb14(%4 : i64)
^bb14(%60: i64):
%61 = llvm.getelementptr inbounds|nuw %42[%60] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%62 = llvm.load %61 {alignment = 4 : i64} : !llvm.ptr -> i32
%63 = llvm.getelementptr inbounds|nuw %43[%60] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%64 = llvm.load %63 {alignment = 4 : i64} : !llvm.ptr -> i32
%65 = llvm.icmp "eq" %62, %64 : i32
llvm.cond_br %65, ^bb16, ^bb15
^bb15:
%66 = llvm.getelementptr inbounds|nuw %42[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%67 = llvm.load %66 {alignment = 4 : i64} : !llvm.ptr -> f32
%68 = llvm.fpext %67 : f32 to f64
%69 = llvm.getelementptr inbounds|nuw %43[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%70 = llvm.load %69 {alignment = 4 : i64} : !llvm.ptr -> f32
%71 = llvm.fpext %70 : f32 to f64
%72 = llvm.fsub %68, %71 : f64
%73 = llvm.intr.fabs(%72) : (f64) -> f64
%74 = llvm.intr.fabs(%71) : (f64) -> f64
%75 = llvm.fadd %45, %74 : f64
%76 = llvm.fmul %arg2, %75 : f64
%77 = llvm.fsub %73, %76 : f64
%78 = llvm.fcmp "ugt" %77, %12 : f64
llvm.cond_br %78, ^bb19(%7 : i64), ^bb16
^bb16:
%79 = llvm.add %60, %8 overflow<nsw, nuw> : i64
%80 = llvm.icmp "eq" %60, %4 : i64
llvm.cond_br %80, ^bb14(%79 : i64), ^bb17
^bb17:
%81 = llvm.and %39, %13 : i64
%82 = llvm.icmp "eq" %81, %4 : i64
llvm.cond_br %82, ^bb19(%7 : i64), ^bb18
^bb18:
%83 = llvm.and %39, %10 : i64
%84 = llvm.icmp "eq" %83, %4 : i64
llvm.cond_br %84, ^bb20, ^bb19(%5 : i64)
^bb19(%85: i64):
%86 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%87 = llvm.or %86, %85 : i64
llvm.store %87, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb20
^bb20:
%88 = llvm.add %28, %8 overflow<nuw> : i64
%89 = llvm.icmp "eq" %88, %18 : i64
llvm.cond_br %89, ^bb21, ^bb6(%88 : i64)
^bb21:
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
%10 = llvm.getelementptr inbounds|nuw %7[%9] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.entry", (i64, array<2 x struct<"union.anon", (i64)>>, array<8 x i8>, i8, i64, f64)>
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
%0 = llvm.mlir.constant(56 : i64) : i64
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
