// Generated from budget.c by tools/compile_runtime.py (99074b5becc9a583).
// Defines __cotan_limit_tape __cotan_make_room __cotan_hold __cotan_over_budget __cotan_check_budget __cotan_snapshots_that_fit __cotan_plain_steps
module {
llvm.mlir.global private unnamed_addr constant @__cotan_budget.str("error: \00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_budget.__const.__cotan_over_budget.remedy("raise the budget, or checkpoint the loop\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00") {addr_space = 0 : i32, alignment = 16 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_budget.str.1("a budget of %s would do\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_budget.str.2("%.*serror: out of memory: %s does not fit the tape budget of %s\0A%.*snote: %s; set it with --tape-budget, tape_budget or COTAN_TAPE_BUDGET%s\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_budget.str.3(dense<0> : tensor<1xi8>) {addr_space = 0 : i32, alignment = 1 : i64, dso_local} : !llvm.array<1 x i8>
llvm.mlir.global internal @__cotan_budget.eviction_lock(0 : i64) {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : i64
llvm.mlir.global private unnamed_addr constant @__cotan_budget.str.4("the tape\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_budget.str.5("COTAN_TAPE_BUDGET\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_budget.str.6("error: COTAN_TAPE_BUDGET must be a positive size, such as 500M or 2G\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_budget.str.7("KMGT\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_budget.str.8("%lu%.*s\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_budget.str.9(" KMGT\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_limit_tape(%arg0: !llvm.ptr, %arg1: i64, %arg2: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(24 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(48 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(4152 : i64) : i64
%5 = llvm.mlir.addressof @__cotan_make_room : !llvm.ptr
%6 = llvm.mlir.constant(4160 : i64) : i64
%7 = llvm.mlir.addressof @__cotan_size_of_block : !llvm.ptr
%8 = llvm.mlir.constant(4200 : i64) : i64
%9 = llvm.mlir.constant(4128 : i64) : i64
%10 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%12 = llvm.icmp "eq" %11, %1 : !llvm.ptr
llvm.cond_br %12, ^bb3, ^bb1
^bb1:
%13 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%11 : !llvm.ptr)
^bb2(%14: !llvm.ptr):
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %15, %10 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %14[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.sub %18, %17 : i64
llvm.store %19, %13 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call tail @free(%14) {no_unwind} : (!llvm.ptr) -> ()
%20 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.icmp "eq" %20, %1 : !llvm.ptr
llvm.cond_br %21, ^bb3, ^bb2(%20 : !llvm.ptr)
^bb3:
%22 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %5, %22 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%23 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %7, %23 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%24 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg2, %24 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%25 = llvm.call fastcc tail @__cotan_budget.current_budget(%arg1) : (i64) -> i64
%26 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %25, %26 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func internal @__cotan_make_room(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.addressof @__cotan_budget.eviction_lock : !llvm.ptr
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(4128 : i64) : i64
%4 = llvm.mlir.constant(4176 : i64) : i64
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(144 : i64) : i64
%7 = llvm.mlir.constant(4184 : i64) : i64
%8 = llvm.mlir.constant(4192 : i64) : i64
%9 = llvm.mlir.constant(268435456 : i64) : i64
%10 = llvm.mlir.addressof @__cotan_budget.str.4 : !llvm.ptr
llvm.br ^bb1
^bb1:
%11 = llvm.atomicrmw xchg %0, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%12 = llvm.icmp "eq" %11, %2 : i64
llvm.cond_br %12, ^bb2, ^bb1
^bb2:
%13 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb3
^bb3:
%14 = llvm.call tail @__cotan_count_bytes(%2) : (i64) -> i64
%15 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.icmp "ugt" %14, %15 : i64
llvm.cond_br %16, ^bb4, ^bb5
^bb4:
%17 = llvm.call fastcc tail @__cotan_budget.evict_one(%arg0) : (!llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %17, ^bb3, ^bb5
^bb5:
%18 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.call tail @__cotan_count_bytes(%2) : (i64) -> i64
%20 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%22 = llvm.icmp "eq" %21, %5 : !llvm.ptr
llvm.cond_br %22, ^bb7(%arg0 : !llvm.ptr), ^bb6
^bb6:
%23 = llvm.getelementptr inbounds|nuw %21[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb7(%24 : !llvm.ptr)
^bb7(%25: !llvm.ptr):
%26 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%27 = llvm.icmp "ugt" %19, %26 : i64
llvm.cond_br %27, ^bb8, ^bb10
^bb8:
%28 = llvm.getelementptr inbounds|nuw %25[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%30 = llvm.icmp "ugt" %19, %29 : i64
llvm.cond_br %30, ^bb9, ^bb10
^bb9:
llvm.store %19, %28 {alignment = 8 : i64} : i64, !llvm.ptr
%31 = llvm.getelementptr inbounds|nuw %25[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %31 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb10
^bb10:
llvm.store %2, %0 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
%32 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%33 = llvm.icmp "eq" %32, %5 : !llvm.ptr
llvm.cond_br %33, ^bb11, ^bb13
^bb11:
%34 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.shl %34, %1 : i64
%36 = llvm.add %35, %9 : i64
%37 = llvm.icmp "ugt" %19, %36 : i64
llvm.cond_br %37, ^bb12, ^bb13
^bb12:
llvm.call tail @__cotan_over_budget(%arg1, %10, %arg0, %2) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, i64) -> ()
llvm.unreachable
^bb13:
llvm.return
}
llvm.func @__cotan_size_of_block(!llvm.ptr, !llvm.ptr) -> i64 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_budget.current_budget(%arg0: i64) -> (i64 {llvm.range = #llvm.constant_range<i64, 1, 0>}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.addressof @__cotan_budget.str.5 : !llvm.ptr
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(0 : i8) : i8
%3 = llvm.mlir.constant(-48 : i8) : i8
%4 = llvm.mlir.constant(10 : i8) : i8
%5 = llvm.mlir.constant(0 : i64) : i64
%6 = llvm.mlir.constant(10 : i64) : i64
%7 = llvm.mlir.constant(1152921504606846976 : i64) : i64
%8 = llvm.mlir.constant(1 : i64) : i64
%9 = llvm.mlir.constant(-33 : i8) : i8
%10 = llvm.mlir.addressof @__cotan_budget.str.7 : !llvm.ptr
%11 = llvm.mlir.constant(5 : i64) : i64
%12 = llvm.ptrtoint %10 : !llvm.ptr to i32
%13 = llvm.mlir.constant(10 : i32) : i32
%14 = llvm.mlir.constant(0 : i32) : i32
%15 = llvm.mlir.constant(60 : i32) : i32
%16 = llvm.mlir.addressof @__cotan_budget.str.6 : !llvm.ptr
%17 = llvm.call tail @getenv(%0) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%18 = llvm.icmp "eq" %17, %1 : !llvm.ptr
llvm.cond_br %18, ^bb10(%arg0 : i64), ^bb1
^bb1:
%19 = llvm.load %17 {alignment = 1 : i64} : !llvm.ptr -> i8
%20 = llvm.icmp "eq" %19, %2 : i8
llvm.cond_br %20, ^bb10(%arg0 : i64), ^bb2
^bb2:
%21 = llvm.add %19, %3 : i8
%22 = llvm.icmp "ult" %21, %4 : i8
llvm.cond_br %22, ^bb3(%19, %17, %5 : i8, !llvm.ptr, i64), ^bb5(%5, %17, %19 : i64, !llvm.ptr, i8)
^bb3(%23: i8, %24: !llvm.ptr, %25: i64):
%26 = llvm.mul %25, %6 : i64
%27 = llvm.add %23, %3 overflow<nsw> : i8
%28 = llvm.zext nneg %27 : i8 to i64
%29 = llvm.add %26, %28 : i64
%30 = llvm.icmp "ult" %29, %7 : i64
llvm.cond_br %30, ^bb4, ^bb10(%5 : i64)
^bb4:
%31 = llvm.getelementptr inbounds|nuw %24[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 1 : i64} : !llvm.ptr -> i8
%33 = llvm.add %32, %3 : i8
%34 = llvm.icmp "ult" %33, %4 : i8
llvm.cond_br %34, ^bb3(%32, %31, %29 : i8, !llvm.ptr, i64), ^bb5(%29, %31, %32 : i64, !llvm.ptr, i8)
^bb5(%35: i64, %36: !llvm.ptr, %37: i8):
%38 = llvm.icmp "eq" %37, %2 : i8
llvm.cond_br %38, ^bb7(%1 : !llvm.ptr), ^bb6
^bb6:
%39 = llvm.and %37, %9 : i8
%40 = llvm.sext %39 : i8 to i32
%41 = llvm.call tail @memchr(%10, %40, %11) : (!llvm.ptr {llvm.nonnull}, i32, i64) -> !llvm.ptr
llvm.br ^bb7(%41 : !llvm.ptr)
^bb7(%42: !llvm.ptr):
%43 = llvm.icmp "ne" %42, %1 : !llvm.ptr
%44 = llvm.ptrtoint %42 : !llvm.ptr to i64
%45 = llvm.trunc %44 : i64 to i32
%46 = llvm.sub %45, %12 : i32
%47 = llvm.mul %46, %13 : i32
%48 = llvm.add %47, %13 : i32
%49 = llvm.select %43, %48, %14 : i1, i32
%50 = llvm.zext %43 : i1 to i64
%51 = llvm.getelementptr inbounds|nuw %36[%50] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.load %51 {alignment = 1 : i64} : !llvm.ptr -> i8
%53 = llvm.icmp "eq" %52, %2 : i8
llvm.cond_br %53, ^bb8, ^bb10(%5 : i64)
^bb8:
%54 = llvm.sub %15, %49 overflow<nsw> : i32
%55 = llvm.zext nneg %54 : i32 to i64
%56 = llvm.lshr %35, %55 : i64
%57 = llvm.icmp "eq" %56, %5 : i64
llvm.cond_br %57, ^bb9, ^bb10(%5 : i64)
^bb9:
%58 = llvm.zext nneg %49 : i32 to i64
%59 = llvm.shl %35, %58 : i64
llvm.br ^bb10(%59 : i64)
^bb10(%60: i64):
%61 = llvm.icmp "eq" %60, %5 : i64
llvm.cond_br %61, ^bb11, ^bb12
^bb11:
llvm.call tail @__cotan_fault(%16) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb12:
llvm.return %60 : i64
}
llvm.func internal @__cotan_hold(%arg0: !llvm.ptr, %arg1: i64, %arg2: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(4144 : i64) : i64
%1 = llvm.mlir.constant(4080 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(4128 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(4136 : i64) : i64
%6 = llvm.mlir.constant(false) : i1
%7 = llvm.mlir.constant(4152 : i64) : i64
%8 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> i64
%10 = llvm.add %9, %arg1 : i64
llvm.store %10, %8 {alignment = 8 : i64} : i64, !llvm.ptr
%11 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%13 = llvm.icmp "eq" %12, %2 : !llvm.ptr
%14 = llvm.select %13, %arg0, %12 : i1, !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %14[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%17 = llvm.icmp "eq" %16, %4 : i64
llvm.cond_br %17, ^bb3, ^bb1
^bb1:
%18 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.atomicrmw add %18, %arg1 monotonic {alignment = 8 : i64} : !llvm.ptr, i64
%20 = llvm.call tail @__cotan_count_bytes(%arg1) : (i64) -> i64
%21 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%22 = llvm.icmp "ugt" %20, %21 : i64
%23 = llvm.icmp "sgt" %arg1, %4 : i64
%24 = llvm.select %22, %23, %6 : i1, i1
llvm.cond_br %24, ^bb2, ^bb3
^bb2:
%25 = llvm.getelementptr inbounds|nuw %14[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail %26(%14, %arg2) : !llvm.ptr, (!llvm.ptr, !llvm.ptr) -> ()
llvm.br ^bb3
^bb3:
llvm.return
}
llvm.func internal @__cotan_over_budget(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr {llvm.readonly}, %arg3: i64) attributes {dso_local, no_inline, passthrough = ["cold", "noreturn"]} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.addressof @__cotan_budget.str : !llvm.ptr
%2 = llvm.mlir.addressof @__cotan_budget.__const.__cotan_over_budget.remedy : !llvm.ptr
%3 = llvm.mlir.constant(64 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(1 : i64) : i64
%6 = llvm.mlir.constant(1048576 : i64) : i64
%7 = llvm.mlir.constant(1024 : i64) : i64
%8 = llvm.mlir.constant(-1 : i64) : i64
%9 = llvm.mlir.constant(-1024 : i64) : i64
%10 = llvm.mlir.constant(-1048576 : i64) : i64
%11 = llvm.mlir.addressof @__cotan_budget.str.1 : !llvm.ptr
%12 = llvm.mlir.zero : !llvm.ptr
%13 = llvm.mlir.constant(0 : i32) : i32
%14 = llvm.mlir.constant(4128 : i64) : i64
%15 = llvm.mlir.constant(4200 : i64) : i64
%16 = llvm.mlir.addressof @__cotan_budget.str.3 : !llvm.ptr
%17 = llvm.mlir.addressof @__cotan_budget.str.2 : !llvm.ptr
%18 = llvm.alloca %0 x !llvm.array<32 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%19 = llvm.alloca %0 x !llvm.array<32 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%20 = llvm.alloca %0 x !llvm.array<64 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%21 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%22 = llvm.call tail @strstr(%arg0, %1) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
"llvm.intr.memcpy"(%20, %2, %3) <{arg_attrs = [{llvm.align = 16 : i64, llvm.nonnull}, {llvm.align = 16 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%23 = llvm.icmp "eq" %arg3, %4 : i64
llvm.cond_br %23, ^bb2, ^bb1
^bb1:
%24 = llvm.lshr %arg3, %5 : i64
%25 = llvm.icmp "ult" %arg3, %6 : i64
%26 = llvm.select %25, %7, %6 : i1, i64
%27 = llvm.add %arg3, %8 : i64
%28 = llvm.add %27, %24 : i64
%29 = llvm.add %28, %26 : i64
%30 = llvm.select %25, %9, %10 : i1, i64
%31 = llvm.and %29, %30 : i64
%32 = llvm.call fastcc @__cotan_budget.spelled(%19, %31) : (!llvm.ptr, i64) -> !llvm.ptr
%33 = llvm.call @snprintf(%20, %3, %11, %19) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb2
^bb2:
%34 = llvm.ptrtoint %22 : !llvm.ptr to i64
%35 = llvm.ptrtoint %arg0 : !llvm.ptr to i64
%36 = llvm.sub %34, %35 : i64
%37 = llvm.icmp "eq" %22, %12 : !llvm.ptr
%38 = llvm.trunc %36 : i64 to i32
%39 = llvm.select %37, %13, %38 : i1, i32
%40 = llvm.getelementptr inbounds|nuw %arg2[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> i64
%42 = llvm.call fastcc @__cotan_budget.spelled(%18, %41) : (!llvm.ptr, i64) -> !llvm.ptr
%43 = llvm.getelementptr inbounds|nuw %arg2[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%45 = llvm.icmp "eq" %44, %12 : !llvm.ptr
%46 = llvm.select %45, %16, %44 : i1, !llvm.ptr
%47 = llvm.call @asprintf(%21, %17, %39, %arg0, %arg1, %18, %39, %arg0, %20, %46) vararg(!llvm.func<i32 (ptr, ptr, ...)>) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%48 = llvm.icmp "slt" %47, %13 : i32
%49 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%50 = llvm.select %48, %arg0, %49 : i1, !llvm.ptr
llvm.call @__cotan_fault(%50) : (!llvm.ptr) -> ()
llvm.unreachable
}
llvm.func @strstr(!llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {no_unwind}
llvm.func @snprintf(!llvm.ptr {llvm.noalias, llvm.writeonly}, i64, !llvm.ptr {llvm.readonly}, ...) -> i32 attributes {no_unwind}
llvm.func internal unnamed_addr fastcc @__cotan_budget.spelled(%arg0: !llvm.ptr {llvm.nonnull, llvm.returned, llvm.writeonly}, %arg1: i64) -> (!llvm.ptr {llvm.nonnull}) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(1023 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.constant(10 : i64) : i64
%4 = llvm.mlir.constant(1 : i32) : i32
%5 = llvm.mlir.constant(3 : i32) : i32
%6 = llvm.mlir.constant(1047552 : i64) : i64
%7 = llvm.mlir.constant(false) : i1
%8 = llvm.mlir.addressof @__cotan_budget.str.9 : !llvm.ptr
%9 = llvm.mlir.constant(32 : i64) : i64
%10 = llvm.mlir.addressof @__cotan_budget.str.8 : !llvm.ptr
%11 = llvm.and %arg1, %0 : i64
%12 = llvm.icmp "eq" %11, %1 : i64
llvm.cond_br %12, ^bb1(%2, %arg1 : i32, i64), ^bb2(%arg1, %2 : i64, i32)
^bb1(%13: i32, %14: i64):
%15 = llvm.lshr exact %14, %3 : i64
%16 = llvm.add %13, %4 overflow<nsw, nuw> : i32
%17 = llvm.icmp "ult" %13, %5 : i32
%18 = llvm.and %14, %6 : i64
%19 = llvm.icmp "eq" %18, %1 : i64
%20 = llvm.select %17, %19, %7 : i1, i1
llvm.cond_br %20, ^bb1(%16, %15 : i32, i64), ^bb2(%15, %16 : i64, i32)
^bb2(%21: i64, %22: i32):
%23 = llvm.icmp "ne" %22, %2 : i32
%24 = llvm.zext %23 : i1 to i32
%25 = llvm.zext nneg %22 : i32 to i64
%26 = llvm.getelementptr inbounds|nuw %8[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.call tail @snprintf(%arg0, %9, %10, %21, %24, %26) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, i64, i32, !llvm.ptr {llvm.nonnull}) -> i32
llvm.return %arg0 : !llvm.ptr
}
llvm.func @asprintf(!llvm.ptr, !llvm.ptr, ...) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func internal unnamed_addr fastcc @__cotan_budget.evict_one(%arg0: !llvm.ptr {llvm.readonly}) -> (i1 {llvm.zeroext}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(4176 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(4080 : i64) : i64
%4 = llvm.mlir.constant(true) : i1
%5 = llvm.mlir.constant(4168 : i64) : i64
%6 = llvm.mlir.constant(88 : i64) : i64
%7 = llvm.mlir.constant(120 : i64) : i64
%8 = llvm.mlir.constant(1 : i64) : i64
%9 = llvm.mlir.constant(2 : i64) : i64
%10 = llvm.mlir.constant(false) : i1
%11 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%13 = llvm.icmp "eq" %12, %1 : !llvm.ptr
llvm.cond_br %13, ^bb2, ^bb1
^bb1:
%14 = llvm.getelementptr inbounds|nuw %12[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %15[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.icmp "eq" %17, %1 : !llvm.ptr
%19 = llvm.select %18, %15, %17 : i1, !llvm.ptr
%20 = llvm.call fastcc tail @__cotan_budget.evict_one(%19) : (!llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %20, ^bb8(%4 : i1), ^bb2
^bb2:
%21 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%23 = llvm.icmp "eq" %22, %1 : !llvm.ptr
llvm.cond_br %23, ^bb6(%1 : !llvm.ptr), ^bb3(%22, %1 : !llvm.ptr, !llvm.ptr)
^bb3(%24: !llvm.ptr, %25: !llvm.ptr):
%26 = llvm.getelementptr inbounds|nuw %24[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%28 = llvm.getelementptr inbounds|nuw %24[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%30 = llvm.icmp "eq" %29, %1 : !llvm.ptr
llvm.cond_br %30, ^bb5(%8 : i64), ^bb4
^bb4:
%31 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.icmp "eq" %31, %1 : !llvm.ptr
%33 = llvm.select %32, %8, %9 : i1, i64
llvm.br ^bb5(%33 : i64)
^bb5(%34: i64):
%35 = llvm.icmp "ugt" %27, %34 : i64
%36 = llvm.select %35, %24, %25 : i1, !llvm.ptr
%37 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.icmp "eq" %37, %1 : !llvm.ptr
llvm.cond_br %38, ^bb6(%36 : !llvm.ptr), ^bb3(%37, %36 : !llvm.ptr, !llvm.ptr)
^bb6(%39: !llvm.ptr):
%40 = llvm.icmp "eq" %39, %1 : !llvm.ptr
llvm.cond_br %40, ^bb8(%10 : i1), ^bb7
^bb7:
%41 = llvm.call tail @__cotan_evict(%39) : (!llvm.ptr {llvm.nonnull}) -> (i1 {llvm.zeroext})
llvm.br ^bb8(%41 : i1)
^bb8(%42: i1):
llvm.return %42 : i1
}
llvm.func internal @__cotan_check_budget(%arg0: !llvm.ptr {llvm.readonly}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(4184 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(4192 : i64) : i64
%3 = llvm.mlir.addressof @__cotan_budget.str.4 : !llvm.ptr
%4 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%5 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> i64
%6 = llvm.icmp "eq" %5, %1 : i64
llvm.cond_br %6, ^bb2, ^bb1
^bb1:
%7 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @__cotan_over_budget(%8, %3, %arg0, %5) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, i64) -> ()
llvm.unreachable
^bb2:
llvm.return
}
llvm.func internal @__cotan_snapshots_that_fit(%arg0: i64, %arg1: i64, %arg2: i64) -> (i64 {llvm.range = #llvm.constant_range<i64, 1, -9223372036854775808>}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(4208 : i64) : i64
%2 = llvm.mlir.constant(6 : i64) : i64
%3 = llvm.mlir.constant(32768 : i64) : i64
%4 = llvm.mlir.constant(1 : i64) : i64
%5 = llvm.call fastcc tail @__cotan_budget.current_budget(%arg0) : (i64) -> i64
%6 = llvm.call tail @__cotan_count_bytes(%0) : (i64) -> i64
%7 = llvm.intr.usub.sat(%6, %arg1) : (i64, i64) -> i64
%8 = llvm.add %7, %1 : i64
%9 = llvm.lshr %5, %2 : i64
%10 = llvm.intr.umin(%9, %3) : (i64, i64) -> i64
%11 = llvm.add %8, %10 : i64
%12 = llvm.intr.usub.sat(%5, %6) : (i64, i64) -> i64
%13 = llvm.lshr %12, %4 : i64
%14 = llvm.udiv %13, %11 : i64
%15 = llvm.intr.umin(%arg2, %14) : (i64, i64) -> i64
%16 = llvm.intr.umax(%15, %4) : (i64, i64) -> i64
llvm.return %16 : i64
}
llvm.func internal @__cotan_plain_steps(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i64) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(32769 : i64) : i64
%3 = llvm.mlir.constant(true) : i1
%4 = llvm.call tail @__cotan_count_bytes(%0) : (i64) -> i64
%5 = llvm.intr.usub.sat(%4, %arg2) : (i64, i64) -> i64
%6 = llvm.icmp "eq" %arg3, %0 : i64
%7 = llvm.shl %5, %1 : i64
%8 = llvm.icmp "ult" %7, %2 : i64
%9 = llvm.select %6, %3, %8 : i1, i1
llvm.cond_br %9, ^bb1, ^bb2
^bb1:
%10 = llvm.intr.umax(%arg3, %1) : (i64, i64) -> i64
llvm.br ^bb4(%10 : i64)
^bb2:
%11 = llvm.call fastcc tail @__cotan_budget.current_budget(%arg0) : (i64) -> i64
%12 = llvm.intr.usub.sat(%11, %arg2) : (i64, i64) -> i64
%13 = llvm.udiv %12, %arg1 : i64
%14 = llvm.icmp "ult" %5, %13 : i64
llvm.cond_br %14, ^bb3, ^bb4(%0 : i64)
^bb3:
%15 = llvm.sub %13, %5 overflow<nuw> : i64
%16 = llvm.udiv %5, %arg3 : i64
%17 = llvm.add %16, %1 : i64
%18 = llvm.udiv %15, %17 : i64
%19 = llvm.intr.umin(%arg3, %18) : (i64, i64) -> i64
llvm.br ^bb4(%19 : i64)
^bb4(%20: i64):
llvm.return %20 : i64
}
llvm.func @getenv(!llvm.ptr) -> !llvm.ptr attributes {no_unwind}
llvm.func @__cotan_count_bytes(i64) -> i64 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_evict(!llvm.ptr) -> (i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @memchr(!llvm.ptr, i32, i64) -> !llvm.ptr attributes {no_unwind}
}
