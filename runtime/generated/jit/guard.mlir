// Generated from guard.cpp by tools/compile_runtime.py (ec9744acd7a81ad0).
// Defines __cotan_guard __cotan_fault
module {
llvm.mlir.global private unnamed_addr constant @__cotan_guard.str("error: a C++ exception left the compiled code; catch it there\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_guard(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr) -> !llvm.ptr attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.mlir.constant(0 : i32) : i32
%6 = llvm.alloca %0 x !llvm.struct<"struct.guarded_call", (struct<"struct.guard", (ptr, ptr)>, struct<"struct.jump", (array<64 x i64>)>)> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%7 = llvm.call @__cotan_start_thread() : () -> !llvm.ptr
%8 = llvm.icmp "eq" %7, %1 : !llvm.ptr
llvm.cond_br %8, ^bb1, ^bb2
^bb1:
llvm.call %arg0(%arg1) : !llvm.ptr, (!llvm.ptr) -> ()
llvm.br ^bb10(%1 : !llvm.ptr)
^bb2:
llvm.store volatile %1, %6 {alignment = 16 : i64} : !llvm.ptr, !llvm.ptr
%9 = llvm.getelementptr inbounds|nuw %6[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store volatile %1, %9 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%10 = llvm.getelementptr inbounds|nuw %7[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %6, %10 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%12 = llvm.getelementptr inbounds|nuw %6[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.call @_setjmp(%12) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> i32
%14 = llvm.icmp "eq" %13, %5 : i32
llvm.cond_br %14, ^bb3, ^bb4
^bb3:
llvm.call fastcc @__cotan_guard._ZL13call_catchingPFvPvES_(%arg0, %arg1) : (!llvm.ptr, !llvm.ptr) -> ()
llvm.br ^bb4
^bb4:
llvm.store %11, %10 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%15 = llvm.load volatile %6 {alignment = 16 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.icmp "eq" %15, %1 : !llvm.ptr
llvm.cond_br %16, ^bb9, ^bb5(%15 : !llvm.ptr)
^bb5(%17: !llvm.ptr):
%18 = llvm.load volatile %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%19 = llvm.icmp "eq" %18, %1 : !llvm.ptr
llvm.cond_br %19, ^bb7, ^bb6
^bb6:
llvm.call @__cotan_tape_destroy(%17) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb8
^bb7:
llvm.call @__cotan_unlist_tape(%17) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb8
^bb8:
%20 = llvm.load volatile %6 {alignment = 16 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.icmp "eq" %20, %1 : !llvm.ptr
llvm.cond_br %21, ^bb9, ^bb5(%20 : !llvm.ptr)
^bb9:
%22 = llvm.load volatile %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb10(%22 : !llvm.ptr)
^bb10(%23: !llvm.ptr):
llvm.return %23 : !llvm.ptr
}
llvm.func @__cotan_start_thread() -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @_setjmp(!llvm.ptr) -> i32 attributes {no_unwind, passthrough = ["returns_twice"]}
llvm.func internal unnamed_addr fastcc @__cotan_guard._ZL13call_catchingPFvPvES_(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr) attributes {dso_local, no_inline, personality = @__gxx_personality_v0} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_guard.str : !llvm.ptr
llvm.invoke %arg0(%arg1) to ^bb1 unwind ^bb2 : !llvm.ptr, (!llvm.ptr) -> ()
^bb1:
llvm.return
^bb2:
%2 = llvm.landingpad (catch %0 : !llvm.ptr) : !llvm.struct<(ptr, i32)>
%3 = llvm.extractvalue %2[0] : !llvm.struct<(ptr, i32)> 
%4 = llvm.call tail @__cxa_begin_catch(%3) {no_unwind} : (!llvm.ptr) -> !llvm.ptr
llvm.call tail @__cxa_end_catch() : () -> ()
llvm.call tail @__cotan_fault(%1) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
}
llvm.func @__cotan_tape_destroy(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_unlist_tape(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_fault(%arg0: !llvm.ptr) attributes {dso_local, no_inline, passthrough = ["cold", "noreturn"]} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(24 : i64) : i64
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(1 : i32) : i32
%5 = llvm.call tail @__cotan_start_thread() : () -> !llvm.ptr
%6 = llvm.icmp "eq" %5, %0 : !llvm.ptr
llvm.cond_br %6, ^bb3, ^bb1
^bb1:
%7 = llvm.getelementptr inbounds|nuw %5[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%9 = llvm.icmp "eq" %8, %0 : !llvm.ptr
llvm.cond_br %9, ^bb3, ^bb2
^bb2:
%10 = llvm.getelementptr inbounds|nuw %8[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store volatile %arg0, %10 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%11 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%12 = llvm.getelementptr inbounds|nuw %11[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call tail @_longjmp(%12, %4) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i32) -> ()
llvm.unreachable
^bb3:
llvm.call tail @cotan_error(%arg0) : (!llvm.ptr) -> ()
llvm.call tail @exit(%4) {no_unwind} : (i32) -> ()
llvm.unreachable
}
llvm.func @_longjmp(!llvm.ptr, i32) attributes {no_unwind, passthrough = ["noreturn"]}
llvm.func @cotan_error(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @exit(i32) attributes {no_unwind, passthrough = ["noreturn"]}
llvm.func @__gxx_personality_v0(...) -> i32
llvm.func @__cxa_begin_catch(!llvm.ptr) -> !llvm.ptr
llvm.func @__cxa_end_catch()
}
