// Generated from trial.c by tools/compile_runtime.py (0425072b05c34368).
// Defines __cotan_trial_forget_pages __cotan_trial_load __cotan_trial_store __cotan_trial_copy __cotan_trial_allocate __cotan_trial_owns __cotan_trial_compare __cotan_trial_commit __cotan_usable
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
llvm.func linkonce_odr hidden @__cotan_trial_load(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(false) : i1
%1 = llvm.mlir.constant(0 : i8) : i8
%2 = llvm.mlir.constant(48 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(32 : i64) : i64
%5 = llvm.mlir.constant(40 : i64) : i64
%6 = llvm.mlir.constant(16 : i64) : i64
%7 = llvm.mlir.zero : !llvm.ptr
%8 = llvm.mlir.constant(7 : i64) : i64
%9 = llvm.mlir.constant(-8 : i64) : i64
%10 = llvm.mlir.constant(24 : i64) : i64
%11 = llvm.mlir.constant(8 : i64) : i64
%12 = llvm.mlir.constant(1 : i64) : i64
%13 = llvm.call fastcc tail @__cotan_trial.may_use(%arg0, %arg1, %arg3, %0) : (!llvm.ptr, !llvm.ptr, i64, i1 {llvm.zeroext}) -> (i1 {llvm.zeroext})
llvm.cond_br %13, ^bb2, ^bb1
^bb1:
"llvm.intr.memset"(%arg2, %1, %arg3) <{arg_attrs = [{llvm.align = 1 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb9
^bb2:
"llvm.intr.memcpy"(%arg2, %arg1, %arg3) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%14 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.icmp "ne" %15, %3 : i64
%17 = llvm.icmp "ne" %arg3, %3 : i64
%18 = llvm.select %16, %17, %0 : i1, i1
llvm.cond_br %18, ^bb3, ^bb9
^bb3:
%19 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb4(%7, %3 : !llvm.ptr, i64)
^bb4(%22: !llvm.ptr, %23: i64):
%24 = llvm.getelementptr inbounds|nuw %arg1[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.ptrtoint %24 : !llvm.ptr to i64
%26 = llvm.and %25, %8 : i64
%27 = llvm.icmp "ne" %23, %3 : i64
%28 = llvm.icmp "ne" %26, %3 : i64
%29 = llvm.select %27, %28, %0 : i1, i1
llvm.cond_br %29, ^bb6(%22 : !llvm.ptr), ^bb5
^bb5:
%30 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%31 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i64
%32 = llvm.and %25, %9 : i64
%33 = llvm.call fastcc tail @__cotan_trial.find(%30, %31, %32) : (!llvm.ptr, i64, i64) -> !llvm.ptr
llvm.br ^bb6(%33 : !llvm.ptr)
^bb6(%34: !llvm.ptr):
%35 = llvm.getelementptr inbounds|nuw %34[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.getelementptr inbounds|nuw %35[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 1 : i64} : !llvm.ptr -> i8
%38 = llvm.icmp "eq" %37, %1 : i8
llvm.cond_br %38, ^bb8, ^bb7
^bb7:
%39 = llvm.getelementptr inbounds|nuw %34[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.getelementptr inbounds|nuw %39[%40] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"union.anon", (i64)>
%42 = llvm.getelementptr inbounds|nuw %41[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 1 : i64} : !llvm.ptr -> i8
%44 = llvm.getelementptr inbounds|nuw %arg2[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %43, %44 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb8
^bb8:
%45 = llvm.add %23, %12 overflow<nuw> : i64
%46 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%47 = llvm.icmp "ne" %46, %3 : i64
%48 = llvm.icmp "ult" %45, %arg3 : i64
%49 = llvm.select %47, %48, %0 : i1, i1
llvm.cond_br %49, ^bb4(%34, %45 : !llvm.ptr, i64), ^bb9
^bb9:
llvm.return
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
%11 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.entry", (i64, array<2 x struct<"union.anon", (i64)>>, array<8 x i8>, i64)>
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
%10 = llvm.mlir.constant(16 : i64) : i64
%11 = llvm.mlir.constant(7 : i64) : i64
%12 = llvm.mlir.constant(false) : i1
%13 = llvm.mlir.constant(-8 : i64) : i64
%14 = llvm.mlir.constant(24 : i64) : i64
%15 = llvm.mlir.constant(0 : i8) : i8
%16 = llvm.mlir.constant(8 : i64) : i64
%17 = llvm.mlir.constant(1 : i8) : i8
%18 = llvm.call fastcc tail @__cotan_trial.may_use(%arg0, %arg1, %arg3, %0) : (!llvm.ptr, !llvm.ptr, i64, i1 {llvm.zeroext}) -> (i1 {llvm.zeroext})
llvm.cond_br %18, ^bb1, ^bb15
^bb1:
%19 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.lshr %arg3, %2 : i64
%22 = llvm.add %21, %3 overflow<nsw, nuw> : i64
%23 = llvm.add %22, %20 : i64
%24 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.lshr %25, %5 : i64
%27 = llvm.icmp "ugt" %23, %26 : i64
llvm.cond_br %27, ^bb2, ^bb8
^bb2:
%28 = "llvm.intr.ctlz"(%23) <{is_zero_poison = true}> : (i64) -> i64
%29 = llvm.sub %6, %28 overflow<nsw, nuw> : i64
%30 = llvm.shl %5, %29 overflow<nuw> : i64
%31 = llvm.call tail @calloc(%30, %4) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%32 = llvm.icmp "eq" %31, %7 : !llvm.ptr
llvm.cond_br %32, ^bb5, ^bb3
^bb3:
%33 = llvm.icmp "eq" %25, %8 : i64
llvm.cond_br %33, ^bb7, ^bb4
^bb4:
%34 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb6(%8 : i64)
^bb5:
%35 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.or %35, %3 : i64
llvm.store %36, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb15
^bb6(%37: i64):
%38 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%39 = llvm.getelementptr inbounds|nuw %38[%37] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.entry", (i64, array<2 x struct<"union.anon", (i64)>>, array<8 x i8>, i64)>
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.call fastcc tail @__cotan_trial.find(%31, %30, %40) : (!llvm.ptr {llvm.nonnull}, i64, i64) -> !llvm.ptr
"llvm.intr.memcpy"(%41, %39, %4) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%42 = llvm.add %37, %5 overflow<nuw> : i64
%43 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%44 = llvm.icmp "ult" %42, %43 : i64
llvm.cond_br %44, ^bb6(%42 : i64), ^bb7
^bb7:
%45 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%46) {no_unwind} : (!llvm.ptr) -> ()
llvm.store %31, %45 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %30, %24 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb8
^bb8:
%47 = llvm.icmp "eq" %arg3, %8 : i64
llvm.cond_br %47, ^bb15, ^bb9
^bb9:
%48 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb10(%7, %8 : !llvm.ptr, i64)
^bb10(%50: !llvm.ptr, %51: i64):
%52 = llvm.getelementptr inbounds|nuw %arg1[%51] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.ptrtoint %52 : !llvm.ptr to i64
%54 = llvm.and %53, %11 : i64
%55 = llvm.icmp "ne" %51, %8 : i64
%56 = llvm.icmp "ne" %54, %8 : i64
%57 = llvm.select %55, %56, %12 : i1, i1
llvm.cond_br %57, ^bb12(%50 : !llvm.ptr), ^bb11
^bb11:
%58 = llvm.and %53, %13 : i64
%59 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%60 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%61 = llvm.call fastcc tail @__cotan_trial.find(%59, %60, %58) : (!llvm.ptr, i64, i64) -> !llvm.ptr
%62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> i64
%63 = llvm.icmp "eq" %62, %8 : i64
%64 = llvm.zext %63 : i1 to i64
%65 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%66 = llvm.add %65, %64 : i64
llvm.store %66, %19 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %58, %61 {alignment = 8 : i64} : i64, !llvm.ptr
%67 = llvm.getelementptr inbounds|nuw %61[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%68 = llvm.load %67 {alignment = 8 : i64} : !llvm.ptr -> i64
%69 = llvm.or %68, %arg4 : i64
llvm.store %69, %67 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb12(%61 : !llvm.ptr)
^bb12(%70: !llvm.ptr):
%71 = llvm.getelementptr inbounds|nuw %70[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%72 = llvm.getelementptr inbounds|nuw %71[%54] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%73 = llvm.load %72 {alignment = 1 : i64} : !llvm.ptr -> i8
%74 = llvm.icmp "eq" %73, %15 : i8
llvm.cond_br %74, ^bb13, ^bb14
^bb13:
%75 = llvm.load %52 {alignment = 1 : i64} : !llvm.ptr -> i8
%76 = llvm.getelementptr inbounds|nuw %70[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%77 = llvm.getelementptr inbounds|nuw %70[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%78 = llvm.getelementptr inbounds|nuw %77[%54] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %75, %78 {alignment = 1 : i64} : i8, !llvm.ptr
%79 = llvm.getelementptr inbounds|nuw %76[%54] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %75, %79 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb14
^bb14:
llvm.store %17, %72 {alignment = 1 : i64} : i8, !llvm.ptr
%80 = llvm.getelementptr inbounds|nuw %arg2[%51] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%81 = llvm.load %80 {alignment = 1 : i64} : !llvm.ptr -> i8
%82 = llvm.getelementptr inbounds|nuw %70[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%83 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> i64
%84 = llvm.getelementptr inbounds|nuw %82[%83] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"union.anon", (i64)>
%85 = llvm.getelementptr inbounds|nuw %84[%54] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %81, %85 {alignment = 1 : i64} : i8, !llvm.ptr
%86 = llvm.add %51, %5 overflow<nuw> : i64
%87 = llvm.icmp "eq" %86, %arg3 : i64
llvm.cond_br %87, ^bb15, ^bb10(%70, %86 : !llvm.ptr, i64)
^bb15:
llvm.return
}
llvm.func linkonce_odr hidden @__cotan_trial_copy(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i1 {llvm.zeroext}, %arg4: i8 {llvm.zeroext}, %arg5: i64, %arg6: i64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(true) : i1
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(4 : i64) : i64
%4 = llvm.call fastcc tail @__cotan_trial.may_use(%arg0, %arg1, %arg5, %0) : (!llvm.ptr, !llvm.ptr, i64, i1 {llvm.zeroext}) -> (i1 {llvm.zeroext})
llvm.cond_br %4, ^bb1, ^bb7
^bb1:
%5 = llvm.call tail @calloc(%arg5, %1) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
%6 = llvm.icmp "eq" %5, %2 : !llvm.ptr
llvm.cond_br %6, ^bb2, ^bb3
^bb2:
%7 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%8 = llvm.or %7, %3 : i64
llvm.store %8, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb7
^bb3:
llvm.cond_br %arg3, ^bb4, ^bb5
^bb4:
"llvm.intr.memset"(%5, %arg4, %arg5) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb6
^bb5:
llvm.call tail @__cotan_trial_load(%arg0, %arg2, %5, %arg5) : (!llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64) -> ()
llvm.br ^bb6
^bb6:
llvm.call tail @__cotan_trial_store(%arg0, %arg1, %5, %arg5, %arg6) : (!llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i64) -> ()
llvm.call tail @free(%5) {no_unwind} : (!llvm.ptr) -> ()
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
llvm.func linkonce_odr hidden @__cotan_trial_compare(%arg0: !llvm.ptr, %arg1: f64, %arg2: f64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(56 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(40 : i64) : i64
%3 = llvm.mlir.constant(32 : i64) : i64
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.mlir.constant(0 : i64) : i64
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(24 : i64) : i64
%8 = llvm.mlir.constant(0 : i8) : i8
%9 = llvm.mlir.constant(7 : i64) : i64
%10 = llvm.mlir.constant(1 : i64) : i64
%11 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%12 = llvm.mlir.constant(2 : i64) : i64
%13 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%15 = llvm.icmp "eq" %14, %1 : !llvm.ptr
llvm.cond_br %15, ^bb4, ^bb1
^bb1:
%16 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%14 : !llvm.ptr)
^bb2(%18: !llvm.ptr):
%19 = llvm.getelementptr inbounds|nuw %18[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.icmp "eq" %20, %5 : i64
llvm.cond_br %21, ^bb8, ^bb3
^bb3:
%22 = llvm.getelementptr inbounds|nuw %18[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb6(%20, %5 : i64, i64)
^bb4:
%23 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%25 = llvm.icmp "eq" %24, %5 : i64
llvm.cond_br %25, ^bb21, ^bb5
^bb5:
%26 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb9(%5 : i64)
^bb6(%28: i64, %29: i64):
%30 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.icmp "ult" %29, %30 : i64
llvm.cond_br %31, ^bb7, ^bb8
^bb7:
%32 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%33 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%34 = llvm.ptrtoint %33 : !llvm.ptr to i64
%35 = llvm.add %29, %34 : i64
%36 = llvm.call fastcc tail @__cotan_trial.find(%32, %28, %35) : (!llvm.ptr, i64, i64) -> !llvm.ptr
%37 = llvm.getelementptr inbounds|nuw %36[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.add %29, %6 : i64
"llvm.intr.memset"(%37, %8, %4) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%39 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.icmp "eq" %39, %5 : i64
llvm.cond_br %40, ^bb8, ^bb6(%39, %38 : i64, i64)
^bb8:
%41 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%18) {no_unwind} : (!llvm.ptr) -> ()
%42 = llvm.icmp "eq" %41, %1 : !llvm.ptr
llvm.cond_br %42, ^bb4, ^bb2(%41 : !llvm.ptr)
^bb9(%43: i64):
%44 = llvm.getelementptr inbounds|nuw %27[%43] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.entry", (i64, array<2 x struct<"union.anon", (i64)>>, array<8 x i8>, i64)>
%45 = llvm.getelementptr inbounds|nuw %44[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i64
%47 = llvm.and %46, %9 : i64
%48 = llvm.icmp "eq" %47, %5 : i64
llvm.cond_br %48, ^bb20, ^bb10
^bb10:
%49 = llvm.getelementptr inbounds|nuw %44[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.getelementptr inbounds|nuw %44[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> i64
%52 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> i64
%53 = llvm.icmp "eq" %51, %52 : i64
llvm.cond_br %53, ^bb18, ^bb11
^bb11:
%54 = llvm.and %46, %10 : i64
%55 = llvm.icmp "eq" %54, %5 : i64
llvm.cond_br %55, ^bb13, ^bb12
^bb12:
%56 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> f64
%57 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> f64
%58 = llvm.fsub %56, %57 : f64
%59 = llvm.intr.fabs(%58) : (f64) -> f64
%60 = llvm.intr.fabs(%57) : (f64) -> f64
%61 = llvm.fmul %arg1, %60 : f64
%62 = llvm.fsub %59, %61 : f64
%63 = llvm.fcmp "ugt" %62, %11 : f64
llvm.cond_br %63, ^bb13, ^bb18
^bb13:
llvm.br ^bb14(%5 : i64)
^bb14(%64: i64):
%65 = llvm.getelementptr inbounds|nuw %49[%64] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%66 = llvm.load %65 {alignment = 4 : i64} : !llvm.ptr -> i32
%67 = llvm.getelementptr inbounds|nuw %50[%64] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%68 = llvm.load %67 {alignment = 4 : i64} : !llvm.ptr -> i32
%69 = llvm.icmp "eq" %66, %68 : i32
llvm.cond_br %69, ^bb16, ^bb15
^bb15:
%70 = llvm.getelementptr inbounds|nuw %49[%64] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%71 = llvm.load %70 {alignment = 4 : i64} : !llvm.ptr -> f32
%72 = llvm.fpext %71 : f32 to f64
%73 = llvm.getelementptr inbounds|nuw %50[%64] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%74 = llvm.load %73 {alignment = 4 : i64} : !llvm.ptr -> f32
%75 = llvm.fpext %74 : f32 to f64
%76 = llvm.fsub %72, %75 : f64
%77 = llvm.intr.fabs(%76) : (f64) -> f64
%78 = llvm.intr.fabs(%75) : (f64) -> f64
%79 = llvm.fmul %arg2, %78 : f64
%80 = llvm.fsub %77, %79 : f64
%81 = llvm.fcmp "ugt" %80, %11 : f64
llvm.cond_br %81, ^bb19(%4 : i64), ^bb16
^bb16:
%82 = llvm.add %64, %10 overflow<nsw, nuw> : i64
%83 = llvm.icmp "eq" %64, %5 : i64
llvm.cond_br %83, ^bb14(%82 : i64), ^bb17
^bb17:
%84 = llvm.and %46, %12 : i64
%85 = llvm.icmp "eq" %84, %5 : i64
llvm.cond_br %85, ^bb19(%4 : i64), ^bb18
^bb18:
%86 = llvm.and %46, %6 : i64
%87 = llvm.icmp "eq" %86, %5 : i64
llvm.cond_br %87, ^bb20, ^bb19(%3 : i64)
^bb19(%88: i64):
%89 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%90 = llvm.or %89, %88 : i64
llvm.store %90, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb20
^bb20:
%91 = llvm.add %43, %10 overflow<nuw> : i64
%92 = llvm.icmp "eq" %91, %24 : i64
llvm.cond_br %92, ^bb21, ^bb9(%91 : i64)
^bb21:
llvm.return
}
llvm.func linkonce_odr hidden @__cotan_trial_commit(%arg0: i64, %arg1: i64) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(32 : i64) : i64
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(0 : i8) : i8
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.constant(true) : i1
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.inttoptr %arg0 : i64 to !llvm.ptr
%9 = llvm.icmp "eq" %arg1, %0 : i64
llvm.cond_br %9, ^bb9, ^bb1(%0 : i64)
^bb1(%10: i64):
%11 = llvm.getelementptr inbounds|nuw %8[%10] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.entry", (i64, array<2 x struct<"union.anon", (i64)>>, array<8 x i8>, i64)>
%12 = llvm.getelementptr inbounds|nuw %11[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%14 = llvm.icmp "eq" %13, %2 : i64
llvm.cond_br %14, ^bb8, ^bb2
^bb2:
%15 = llvm.getelementptr inbounds|nuw %11[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.getelementptr inbounds|nuw %11[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb3(%0 : i64)
^bb3(%17: i64):
%18 = llvm.getelementptr inbounds|nuw %15[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 1 : i64} : !llvm.ptr -> i8
%20 = llvm.icmp "eq" %19, %4 : i8
llvm.cond_br %20, ^bb7, ^bb4
^bb4:
%21 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> i64
%22 = llvm.inttoptr %21 : i64 to !llvm.ptr
%23 = llvm.getelementptr inbounds|nuw %22[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.getelementptr inbounds|nuw %16[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 1 : i64} : !llvm.ptr -> i8
%26 = llvm.load %23 {alignment = 1 : i64} : !llvm.ptr -> i8
%27 = llvm.icmp "eq" %26, %25 : i8
llvm.cond_br %27, ^bb6, ^bb5
^bb5:
%28 = llvm.zext %26 : i8 to i64
llvm.call tail @__cotan_flags_note(%23, %5, %28, %6) : (!llvm.ptr {llvm.nonnull}, i64, i64, i1 {llvm.zeroext}) -> ()
llvm.br ^bb6
^bb6:
llvm.store %25, %23 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb7
^bb7:
%29 = llvm.add %17, %5 overflow<nsw, nuw> : i64
%30 = llvm.icmp "eq" %29, %7 : i64
llvm.cond_br %30, ^bb8, ^bb3(%29 : i64)
^bb8:
%31 = llvm.add %10, %5 overflow<nuw> : i64
%32 = llvm.icmp "eq" %31, %arg1 : i64
llvm.cond_br %32, ^bb9, ^bb1(%31 : i64)
^bb9:
llvm.call tail @free(%8) {no_unwind} : (!llvm.ptr) -> ()
llvm.return
}
llvm.func @__cotan_flags_note(!llvm.ptr, i64, i64, i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @__asan_region_is_poisoned(!llvm.ptr, i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__errno_location() -> !llvm.ptr attributes {no_unwind}
llvm.func @syscall(i64, ...) -> i64 attributes {no_unwind}
}
