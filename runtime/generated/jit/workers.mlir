// Generated from workers.c by tools/compile_runtime.py (b1fd91f083287159).
// Defines cotan_start_workers cotan_parallel
module {
llvm.mlir.global internal @__cotan_workers.pool() {addr_space = 0 : i32, alignment = 64 : i64, dso_local} : !llvm.struct<"struct.anon", (i64, i64, i64, i64, i64, struct<"struct.job", (ptr, ptr, i64, i64)>, struct<"union.sem_t", (i64, array<24 x i8>)>)> {
%0 = llvm.mlir.constant(0 : i8) : i8
%1 = llvm.mlir.constant(dense<0> : tensor<24xi8>) : !llvm.array<24 x i8>
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.zero : !llvm.struct<"union.sem_t", (i64, array<24 x i8>)>
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.zero : !llvm.struct<"struct.job", (ptr, ptr, i64, i64)>
%6 = llvm.mlir.zero : !llvm.struct<"struct.anon", (i64, i64, i64, i64, i64, struct<"struct.job", (ptr, ptr, i64, i64)>, struct<"union.sem_t", (i64, array<24 x i8>)>)>
llvm.return %6 : !llvm.struct<"struct.anon", (i64, i64, i64, i64, i64, struct<"struct.job", (ptr, ptr, i64, i64)>, struct<"union.sem_t", (i64, array<24 x i8>)>)>
}
llvm.func internal @cotan_start_workers(%arg0: i64) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(32 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_workers.pool : !llvm.ptr
%3 = llvm.getelementptr inbounds|nuw %2[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%4 = llvm.mlir.constant(72 : i64) : i64
%5 = llvm.getelementptr inbounds|nuw %2[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%6 = llvm.mlir.constant(0 : i32) : i32
%7 = llvm.mlir.constant(1 : i64) : i64
%8 = llvm.mlir.zero : !llvm.ptr
%9 = llvm.mlir.addressof @__cotan_workers.work : !llvm.ptr
%10 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.store %arg0, %3 {alignment = 32 : i64} : i64, !llvm.ptr
%11 = llvm.call tail @sem_init(%5, %6, %6) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i32, i32) -> i32
%12 = llvm.icmp "sgt" %arg0, %7 : i64
llvm.cond_br %12, ^bb1(%7 : i64), ^bb2
^bb1(%13: i64):
%14 = llvm.call @pthread_create(%10, %8, %9, %8) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
%15 = llvm.add %13, %7 overflow<nsw, nuw> : i64
%16 = llvm.icmp "eq" %15, %arg0 : i64
llvm.cond_br %16, ^bb2, ^bb1(%15 : i64)
^bb2:
llvm.return
}
llvm.func @sem_init(!llvm.ptr, i32, i32) -> i32 attributes {no_unwind}
llvm.func @pthread_create(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32 attributes {no_unwind}
llvm.func internal @__cotan_workers.work(%arg0: !llvm.ptr {llvm.readnone}) -> (!llvm.ptr {llvm.noalias, llvm.nonnull}) attributes {dso_local, passthrough = ["noreturn"]} {
%0 = llvm.mlir.constant(0 : i32) : i32
%1 = llvm.mlir.addressof @__cotan_workers.pool : !llvm.ptr
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(-1 : i64) : i64
%4 = llvm.mlir.constant(64 : i64) : i64
%5 = llvm.getelementptr inbounds|nuw %1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%6 = llvm.mlir.constant(40 : i64) : i64
%7 = llvm.getelementptr inbounds|nuw %1[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.mlir.constant(48 : i64) : i64
%9 = llvm.getelementptr inbounds|nuw %1[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.mlir.constant(56 : i64) : i64
%11 = llvm.getelementptr inbounds|nuw %1[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.mlir.constant(8 : i64) : i64
%13 = llvm.getelementptr inbounds|nuw %1[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.mlir.constant(1 : i64) : i64
%15 = llvm.mlir.constant(1 : i32) : i32
%16 = llvm.mlir.constant(1000 : i32) : i32
%17 = llvm.mlir.constant(24 : i64) : i64
%18 = llvm.getelementptr inbounds|nuw %1[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.mlir.constant(72 : i64) : i64
%20 = llvm.getelementptr inbounds|nuw %1[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb1(%0 : i32)
^bb1(%21: i32):
%22 = llvm.load %1 atomic monotonic {alignment = 64 : i64} : !llvm.ptr -> i64
%23 = llvm.icmp "sgt" %22, %2 : i64
llvm.cond_br %23, ^bb2(%22 : i64), ^bb5(%21 : i32)
^bb2(%24: i64):
%25 = llvm.add %24, %3 overflow<nsw> : i64
%26 = llvm.cmpxchg %1, %24, %25 acquire monotonic {alignment = 64 : i64} : !llvm.ptr, i64
%27 = llvm.extractvalue %26[1] : !llvm.struct<(i64, i1)> 
llvm.cond_br %27, ^bb3, ^bb4
^bb3:
%28 = llvm.load %5 {alignment = 64 : i64} : !llvm.ptr -> i64
%29 = llvm.mul %28, %25 overflow<nsw> : i64
%30 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%31 = llvm.load %9 {alignment = 16 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.mul %28, %24 : i64
%33 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> i64
%34 = llvm.intr.smin(%32, %33) : (i64, i64) -> i64
llvm.call tail %30(%31, %29, %34) : !llvm.ptr, (!llvm.ptr, i64, i64) -> ()
%35 = llvm.atomicrmw sub %13, %14 release {alignment = 8 : i64} : !llvm.ptr, i64
llvm.br ^bb4
^bb4:
%36 = llvm.load %1 atomic monotonic {alignment = 64 : i64} : !llvm.ptr -> i64
%37 = llvm.icmp "sgt" %36, %2 : i64
llvm.cond_br %37, ^bb2(%36 : i64), ^bb5(%0 : i32)
^bb5(%38: i32):
%39 = llvm.call tail @sched_yield() {no_unwind} : () -> i32
%40 = llvm.add %38, %15 overflow<nsw> : i32
%41 = llvm.icmp "slt" %38, %16 : i32
llvm.cond_br %41, ^bb6(%40 : i32), ^bb7
^bb6(%42: i32):
llvm.br ^bb1(%42 : i32)
^bb7:
%43 = llvm.atomicrmw add %18, %14 monotonic {alignment = 8 : i64} : !llvm.ptr, i64
%44 = llvm.call tail @sem_wait(%20) : (!llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb6(%0 : i32)
}
llvm.func internal @cotan_parallel(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(32 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_workers.pool : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.constant(-1 : i64) : i64
%4 = llvm.mlir.constant(63 : i64) : i64
%5 = llvm.mlir.constant(15 : i64) : i64
%6 = llvm.mlir.constant(-16 : i64) : i64
%7 = llvm.mlir.constant(16 : i64) : i64
%8 = llvm.getelementptr inbounds|nuw %1[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.mlir.constant(1 : i64) : i64
%10 = llvm.mlir.constant(0 : i64) : i64
%11 = llvm.mlir.constant(40 : i64) : i64
%12 = llvm.getelementptr inbounds|nuw %1[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.mlir.constant(48 : i64) : i64
%14 = llvm.getelementptr inbounds|nuw %1[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.mlir.constant(56 : i64) : i64
%16 = llvm.getelementptr inbounds|nuw %1[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.mlir.constant(64 : i64) : i64
%18 = llvm.getelementptr inbounds|nuw %1[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.mlir.constant(8 : i64) : i64
%20 = llvm.getelementptr inbounds|nuw %1[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.mlir.constant(24 : i64) : i64
%22 = llvm.getelementptr inbounds|nuw %1[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.mlir.constant(72 : i64) : i64
%24 = llvm.getelementptr inbounds|nuw %1[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.mlir.constant(500000 : i64) : i64
%26 = llvm.load %2 {alignment = 32 : i64} : !llvm.ptr -> i64
%27 = llvm.intr.smin(%arg3, %26) : (i64, i64) -> i64
%28 = llvm.add %arg2, %3 : i64
%29 = llvm.add %27, %28 : i64
%30 = llvm.udiv %29, %27 : i64
%31 = llvm.icmp "sgt" %30, %4 : i64
%32 = llvm.add %30, %5 : i64
%33 = llvm.and %32, %6 : i64
%34 = llvm.select %31, %33, %30 : i1, i64
%35 = llvm.add %34, %28 : i64
%36 = llvm.udiv %35, %34 : i64
%37 = llvm.atomicrmw xchg %8, %9 acquire {alignment = 16 : i64} : !llvm.ptr, i64
%38 = llvm.icmp "eq" %37, %10 : i64
llvm.cond_br %38, ^bb3, ^bb1
^bb1:
%39 = llvm.icmp "sgt" %36, %10 : i64
llvm.cond_br %39, ^bb2(%10 : i64), ^bb14
^bb2(%40: i64):
%41 = llvm.mul %40, %34 overflow<nsw> : i64
%42 = llvm.add %41, %34 overflow<nsw> : i64
%43 = llvm.intr.smin(%42, %arg2) : (i64, i64) -> i64
llvm.call tail %arg0(%arg1, %41, %43) : !llvm.ptr, (!llvm.ptr, i64, i64) -> ()
%44 = llvm.add %40, %9 overflow<nsw, nuw> : i64
%45 = llvm.icmp "slt" %44, %36 : i64
llvm.cond_br %45, ^bb2(%44 : i64), ^bb14
^bb3:
llvm.store %arg0, %12 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %arg1, %14 {alignment = 16 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %arg2, %16 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %34, %18 {alignment = 64 : i64} : i64, !llvm.ptr
llvm.store %36, %20 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %36, %1 atomic release {alignment = 64 : i64} : i64, !llvm.ptr
%46 = llvm.add %36, %3 overflow<nsw> : i64
%47 = llvm.load %22 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.intr.smin(%47, %46) : (i64, i64) -> i64
%49 = llvm.atomicrmw sub %22, %48 monotonic {alignment = 8 : i64} : !llvm.ptr, i64
%50 = llvm.icmp "sgt" %48, %10 : i64
llvm.cond_br %50, ^bb4(%10 : i64), ^bb5
^bb4(%51: i64):
%52 = llvm.call tail @sem_post(%24) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> i32
%53 = llvm.add %51, %9 overflow<nsw, nuw> : i64
%54 = llvm.icmp "eq" %53, %48 : i64
llvm.cond_br %54, ^bb5, ^bb4(%53 : i64)
^bb5:
%55 = llvm.load %1 atomic monotonic {alignment = 64 : i64} : !llvm.ptr -> i64
%56 = llvm.icmp "sgt" %55, %10 : i64
llvm.cond_br %56, ^bb7(%55 : i64), ^bb6
^bb6:
%57 = llvm.load %20 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%58 = llvm.icmp "eq" %57, %10 : i64
llvm.cond_br %58, ^bb13, ^bb10(%10 : i64)
^bb7(%59: i64):
%60 = llvm.add %59, %3 overflow<nsw> : i64
%61 = llvm.cmpxchg %1, %59, %60 acquire monotonic {alignment = 64 : i64} : !llvm.ptr, i64
%62 = llvm.extractvalue %61[1] : !llvm.struct<(i64, i1)> 
llvm.cond_br %62, ^bb8, ^bb9
^bb8:
%63 = llvm.load %18 {alignment = 64 : i64} : !llvm.ptr -> i64
%64 = llvm.mul %63, %60 overflow<nsw> : i64
%65 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%66 = llvm.load %14 {alignment = 16 : i64} : !llvm.ptr -> !llvm.ptr
%67 = llvm.mul %63, %59 : i64
%68 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%69 = llvm.intr.smin(%67, %68) : (i64, i64) -> i64
llvm.call tail %65(%66, %64, %69) : !llvm.ptr, (!llvm.ptr, i64, i64) -> ()
%70 = llvm.atomicrmw sub %20, %9 release {alignment = 8 : i64} : !llvm.ptr, i64
llvm.br ^bb9
^bb9:
%71 = llvm.load %1 atomic monotonic {alignment = 64 : i64} : !llvm.ptr -> i64
%72 = llvm.icmp "sgt" %71, %10 : i64
llvm.cond_br %72, ^bb7(%71 : i64), ^bb6
^bb10(%73: i64):
%74 = llvm.icmp "ugt" %73, %25 : i64
llvm.cond_br %74, ^bb11, ^bb12
^bb11:
%75 = llvm.call tail @sched_yield() {no_unwind} : () -> i32
llvm.br ^bb12
^bb12:
%76 = llvm.add %73, %9 overflow<nsw, nuw> : i64
%77 = llvm.load %20 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
%78 = llvm.icmp "eq" %77, %10 : i64
llvm.cond_br %78, ^bb13, ^bb10(%76 : i64)
^bb13:
llvm.store %10, %8 atomic release {alignment = 16 : i64} : i64, !llvm.ptr
llvm.br ^bb14
^bb14:
llvm.return
}
llvm.func @sched_yield() -> i32 attributes {no_unwind}
llvm.func @sem_wait(!llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @sem_post(!llvm.ptr) -> i32 attributes {no_unwind}
}
