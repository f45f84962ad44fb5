// Generated from mpi_waits.c by tools/compile_runtime.py (b50bb3abfcb66e89).
// Defines __cotan_mpi_keep_waiting __cotan_mpi_wait __cotan_mpi_agree
module {
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_waits.str("%s. This rank has waited %.0f s; if another is only slow, set COTAN_MPI_PATIENCE to more seconds, or to inf\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global extern_weak @ompi_mpi_comm_world() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_waits.str.1("some rank seems to make this call, or an earlier one, outside a derivative or in an inactive function; have all ranks make it inside a derivative, or all outside\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global extern_weak @ompi_mpi_double() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global extern_weak @ompi_mpi_op_max() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_waits.str.2("COTAN_MPI_PATIENCE\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global external @__cotan_mpi_state() {addr_space = 0 : i32, alignment = 8 : i64} : !llvm.struct<"struct.mpi_state", (i64, i32, i64, f64, i8, i8, ptr, ptr, ptr, ptr, i64, i64, ptr, ptr, i64, ptr, ptr, ptr, ptr, i8, ptr, i64, i64, ptr, array<8 x ptr>, i32)>
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_waits.str.3("COTAN_MPI_PATIENCE must be a positive number of seconds, or inf\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_mpi_keep_waiting(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%2 = llvm.mlir.addressof @__cotan_mpi_waits.str.2 : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.constant(0 : i8) : i8
%5 = llvm.mlir.constant(false) : i1
%6 = llvm.mlir.addressof @__cotan_mpi_waits.str.3 : !llvm.ptr
%7 = llvm.mlir.constant(24 : i64) : i64
%8 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%9 = llvm.getelementptr inbounds|nuw %8[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.mlir.constant(1.000000e+01 : f64) : f64
%11 = llvm.mlir.constant(2.000000e+01 : f64) : f64
%12 = llvm.mlir.constant(8 : i64) : i64
%13 = llvm.mlir.constant(16 : i64) : i64
%14 = llvm.mlir.constant(1.000000e+00 : f64) : f64
%15 = llvm.mlir.constant(512 : i64) : i64
%16 = llvm.mlir.addressof @__cotan_mpi_waits.str : !llvm.ptr
%17 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%18 = llvm.alloca %0 x !llvm.array<512 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%19 = llvm.call tail @MPI_Wtime() : () -> f64
%20 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> f64
%21 = llvm.fcmp "une" %20, %1 : f64
llvm.cond_br %21, ^bb7, ^bb1
^bb1:
llvm.intr.lifetime.start %17 : !llvm.ptr
%22 = llvm.call tail @getenv(%2) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%23 = llvm.icmp "eq" %22, %3 : !llvm.ptr
llvm.cond_br %23, ^bb3, ^bb2
^bb2:
%24 = llvm.load %22 {alignment = 1 : i64} : !llvm.ptr -> i8
%25 = llvm.icmp "eq" %24, %4 : i8
llvm.cond_br %25, ^bb3, ^bb4
^bb3:
%26 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> f64
%27 = llvm.fsub %19, %26 : f64
%28 = llvm.fmul %27, %10 : f64
%29 = llvm.fadd %28, %11 : f64
llvm.br ^bb6(%29 : f64)
^bb4:
%30 = llvm.call @strtod(%22, %17) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> f64
%31 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.load %31 {alignment = 1 : i64} : !llvm.ptr -> i8
%33 = llvm.icmp "eq" %32, %4 : i8
%34 = llvm.fcmp "ogt" %30, %1 : f64
%35 = llvm.select %33, %34, %5 : i1, i1
llvm.cond_br %35, ^bb6(%30 : f64), ^bb5
^bb5:
llvm.call tail @__cotan_mpi_fault(%6) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb6(%36: f64):
llvm.intr.lifetime.end %17 : !llvm.ptr
llvm.store %36, %arg0 {alignment = 8 : i64} : f64, !llvm.ptr
%37 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %1, %37 {alignment = 8 : i64} : f64, !llvm.ptr
%38 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %19, %38 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb7
^bb7:
%39 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> f64
%41 = llvm.fsub %19, %40 : f64
%42 = llvm.fcmp "olt" %41, %14 : f64
%43 = llvm.select %42, %41, %14 : i1, f64
%44 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> f64
%46 = llvm.fadd %45, %43 : f64
llvm.store %46, %44 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %19, %39 {alignment = 8 : i64} : f64, !llvm.ptr
%47 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> f64
%48 = llvm.fcmp "olt" %46, %47 : f64
llvm.cond_br %48, ^bb8, ^bb9
^bb8:
llvm.return
^bb9:
%49 = llvm.call @snprintf(%18, %15, %16, %arg1, %46) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr, f64) -> i32
llvm.call @__cotan_mpi_fault(%18) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
}
llvm.func @MPI_Wtime() -> f64 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @snprintf(!llvm.ptr {llvm.noalias, llvm.writeonly}, i64, !llvm.ptr {llvm.readonly}, ...) -> i32 attributes {no_unwind}
llvm.func @__cotan_mpi_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func internal @__cotan_mpi_wait(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i8) : i8
%2 = llvm.mlir.constant(24 : i64) : i64
%3 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(0 : i32) : i32
%6 = llvm.alloca %0 x !llvm.struct<"struct.wait", (f64, f64, f64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%7 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
"llvm.intr.memset"(%6, %1, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%8 = llvm.icmp "eq" %3, %4 : !llvm.ptr
%9 = llvm.zext %8 : i1 to i64
%10 = llvm.inttoptr %9 : i64 to !llvm.ptr
%11 = llvm.call @MPI_Test(%arg0, %7, %10) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
%12 = llvm.load %7 {alignment = 4 : i64} : !llvm.ptr -> i32
%13 = llvm.icmp "eq" %12, %5 : i32
llvm.cond_br %13, ^bb1, ^bb2
^bb1:
llvm.call @__cotan_mpi_keep_waiting(%6, %arg1) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
%14 = llvm.call @MPI_Test(%arg0, %7, %10) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
%15 = llvm.load %7 {alignment = 4 : i64} : !llvm.ptr -> i32
%16 = llvm.icmp "eq" %15, %5 : i32
llvm.cond_br %16, ^bb1, ^bb2
^bb2:
llvm.return
}
llvm.func @MPI_Test(!llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_mpi_agree(%arg0: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(328 : i64) : i64
%3 = llvm.mlir.constant(2685821657736338717 : i64) : i64
%4 = llvm.mlir.constant(32 : i64) : i64
%5 = llvm.mlir.constant(33 : i32) : i32
%6 = llvm.mlir.constant(332 : i64) : i64
%7 = llvm.mlir.constant(16 : i64) : i64
%8 = llvm.mlir.constant(144 : i64) : i64
%9 = llvm.mlir.constant(12 : i64) : i64
%10 = llvm.mlir.constant(0 : i64) : i64
%11 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%12 = llvm.mlir.zero : !llvm.ptr
%13 = llvm.mlir.constant(1275070475 : i64) : i64
%14 = llvm.mlir.addressof @ompi_mpi_double : !llvm.ptr
%15 = llvm.ptrtoint %14 : !llvm.ptr to i64
%16 = llvm.mlir.constant(1476395009 : i64) : i64
%17 = llvm.mlir.addressof @ompi_mpi_op_max : !llvm.ptr
%18 = llvm.ptrtoint %17 : !llvm.ptr to i64
%19 = llvm.mlir.constant(304 : i64) : i64
%20 = llvm.mlir.constant(2 : i32) : i32
%21 = llvm.mlir.addressof @__cotan_mpi_waits.str.1 : !llvm.ptr
%22 = llvm.alloca %0 x !llvm.array<2 x f64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%23 = llvm.alloca %0 x !llvm.array<2 x f64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%24 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i32
%27 = llvm.zext %26 : i32 to i64
%28 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i32
%30 = llvm.sext %29 : i32 to i64
%31 = llvm.xor %30, %27 : i64
%32 = llvm.mul %31, %3 : i64
%33 = llvm.lshr %32, %4 : i64
%34 = llvm.xor %33, %32 : i64
%35 = llvm.icmp "eq" %26, %5 : i32
llvm.cond_br %35, ^bb1, ^bb2(%34 : i64)
^bb1:
%36 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 4 : i64} : !llvm.ptr -> i32
%38 = llvm.icmp "eq" %37, %29 : i32
%39 = llvm.select %38, %7, %8 : i1, i64
%40 = llvm.getelementptr inbounds|nuw %arg0[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.call tail @__cotan_mpi_fingerprint(%40) : (!llvm.ptr {llvm.nonnull}) -> i64
%42 = llvm.xor %41, %34 : i64
%43 = llvm.mul %42, %3 : i64
%44 = llvm.lshr %43, %4 : i64
%45 = llvm.xor %44, %43 : i64
llvm.br ^bb2(%45 : i64)
^bb2(%46: i64):
%47 = llvm.lshr %46, %9 : i64
%48 = llvm.uitofp nneg %47 : i64 to f64
llvm.store %48, %22 {alignment = 16 : i64} : f64, !llvm.ptr
%49 = llvm.getelementptr inbounds|nuw %22[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.fneg %48 : f64
llvm.store %50, %49 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.store %10, %24 {alignment = 8 : i64} : i64, !llvm.ptr
%51 = llvm.icmp "eq" %11, %12 : !llvm.ptr
%52 = llvm.select %51, %13, %15 : i1, i64
%53 = llvm.select %51, %16, %18 : i1, i64
%54 = llvm.getelementptr inbounds|nuw %arg0[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> i64
%56 = llvm.call @MPI_Iallreduce(%22, %23, %20, %52, %53, %55, %24) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i32, i64, i64, i64, !llvm.ptr {llvm.nonnull}) -> i32
llvm.call @__cotan_mpi_wait(%24, %21) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
%57 = llvm.load %23 {alignment = 16 : i64} : !llvm.ptr -> f64
%58 = llvm.getelementptr inbounds|nuw %23[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> f64
%60 = llvm.fneg %59 : f64
%61 = llvm.fcmp "oeq" %57, %60 : f64
llvm.cond_br %61, ^bb4, ^bb3
^bb3:
llvm.call @__cotan_mpi_fault(%21) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb4:
llvm.return
}
llvm.func @__cotan_mpi_fingerprint(!llvm.ptr) -> i64 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Iallreduce(!llvm.ptr, !llvm.ptr, i32, i64, i64, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @getenv(!llvm.ptr) -> !llvm.ptr attributes {no_unwind}
llvm.func @strtod(!llvm.ptr {llvm.readonly}, !llvm.ptr) -> f64 attributes {no_unwind}
}
