// Generated from teams.c by tools/compile_runtime.py (9f238bb6824da477).
// Defines __cotan_run_team
module {
llvm.mlir.global internal constant @__cotan_teams.NOWHERE() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.struct<"struct.position", (i32, i32, array<2 x i32>, ptr)> {
%0 = llvm.mlir.addressof @__cotan_teams.str : !llvm.ptr
%1 = llvm.mlir.constant(0 : i32) : i32
%2 = llvm.mlir.constant(dense<0> : tensor<2xi32>) : !llvm.array<2 x i32>
%3 = llvm.mlir.constant(2 : i32) : i32
%4 = llvm.mlir.undef : !llvm.struct<"struct.position", (i32, i32, array<2 x i32>, ptr)>
%5 = llvm.insertvalue %1, %4[0] : !llvm.struct<"struct.position", (i32, i32, array<2 x i32>, ptr)> 
%6 = llvm.insertvalue %3, %5[1] : !llvm.struct<"struct.position", (i32, i32, array<2 x i32>, ptr)> 
%7 = llvm.insertvalue %2, %6[2] : !llvm.struct<"struct.position", (i32, i32, array<2 x i32>, ptr)> 
%8 = llvm.insertvalue %0, %7[3] : !llvm.struct<"struct.position", (i32, i32, array<2 x i32>, ptr)> 
llvm.return %8 : !llvm.struct<"struct.position", (i32, i32, array<2 x i32>, ptr)>
}
llvm.mlir.global private unnamed_addr constant @__cotan_teams.str(";unknown;unknown;0;0;;\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_run_team(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.addressof @__cotan_teams.NOWHERE : !llvm.ptr
%1 = llvm.mlir.constant(2 : i32) : i32
%2 = llvm.mlir.addressof @__cotan_teams.run_member : !llvm.ptr
%3 = llvm.call tail @__kmpc_global_thread_num(%0) : (!llvm.ptr {llvm.nonnull}) -> i32
llvm.call tail @__kmpc_push_num_threads(%0, %3, %arg2) : (!llvm.ptr {llvm.nonnull}, i32, i32) -> ()
llvm.call tail @__kmpc_fork_call(%0, %1, %2, %arg0, %arg1) vararg(!llvm.func<void (ptr, i32, ptr, ...)>) : (!llvm.ptr {llvm.nonnull}, i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr) -> ()
llvm.return
}
llvm.func @__kmpc_push_num_threads(!llvm.ptr, i32, i32) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__kmpc_global_thread_num(!llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__kmpc_fork_call(!llvm.ptr, i32, !llvm.ptr, ...) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_teams.run_member(%arg0: !llvm.ptr {llvm.readnone}, %arg1: !llvm.ptr {llvm.readnone}, %arg2: !llvm.ptr, %arg3: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(1 : i32) : i32
%2 = llvm.call tail @__cotan_guard(%arg2, %arg3) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
%3 = llvm.icmp "eq" %2, %0 : !llvm.ptr
llvm.cond_br %3, ^bb1, ^bb2
^bb1:
llvm.return
^bb2:
llvm.call tail @cotan_error(%2) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.call tail @exit(%1) {no_unwind} : (i32) -> ()
llvm.unreachable
}
llvm.func @__cotan_guard(!llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @cotan_error(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @exit(i32) attributes {no_unwind, passthrough = ["noreturn"]}
}
