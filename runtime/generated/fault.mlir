// Generated from fault.c by tools/compile_runtime.py (c104ef3a1e0a2cb5).
// Defines cotan_error __cotan_fault __cotan_fault_if __cotan_guard
module {
llvm.mlir.global private unnamed_addr constant @__cotan_fault.str("%s\0A\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func weak @cotan_error(%arg0: !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(2 : i32) : i32
%1 = llvm.mlir.addressof @__cotan_fault.str : !llvm.ptr
%2 = llvm.mlir.constant(1 : i32) : i32
%3 = llvm.call tail @dprintf(%0, %1, %arg0) vararg(!llvm.func<i32 (i32, ptr, ...)>) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.call tail @exit(%2) {no_unwind} : (i32) -> ()
llvm.unreachable
}
llvm.func @dprintf(i32, !llvm.ptr, ...) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @exit(i32) attributes {no_unwind, passthrough = ["noreturn"]}
llvm.func linkonce_odr hidden @__cotan_fault(%arg0: !llvm.ptr) attributes {dso_local, no_inline, passthrough = ["cold", "noreturn"]} {
%0 = llvm.mlir.constant(1 : i32) : i32
llvm.call tail @cotan_error(%arg0) : (!llvm.ptr) -> ()
llvm.call tail @exit(%0) {no_unwind} : (i32) -> ()
llvm.unreachable
}
llvm.func internal @__cotan_fault_if(%arg0: i1 {llvm.zeroext}, %arg1: !llvm.ptr) attributes {always_inline, dso_local} {
llvm.cond_br %arg0, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_fault(%arg1) : (!llvm.ptr) -> ()
llvm.unreachable
^bb2:
llvm.return
}
llvm.func internal @__cotan_guard(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr) -> (!llvm.ptr {llvm.noalias}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.zero : !llvm.ptr
llvm.call tail %arg0(%arg1) : !llvm.ptr, (!llvm.ptr) -> ()
llvm.return %0 : !llvm.ptr
}
}
