// Generated from integer_width.c by tools/compile_runtime.py (bf235353edc0d164).
// Defines __cotan_integers_are_wide __cotan_size_is_wide
module {
llvm.mlir.global internal unnamed_addr @__cotan_integer_width.__cotan_integers_are_wide.width(0 : i64) {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : i64
llvm.func internal @__cotan_integers_are_wide() -> (i64 {llvm.range = #llvm.constant_range<i64, 0, 2>}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.addressof @__cotan_integer_width.__cotan_integers_are_wide.width : !llvm.ptr
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(-1 : i8) : i8
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mlir.addressof @ilaver_ : !llvm.ptr
%6 = llvm.mlir.zero : !llvm.ptr
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.constant(32 : i64) : i64
%10 = llvm.mlir.constant(64 : i64) : i64
%11 = llvm.alloca %0 x !llvm.array<3 x i64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%12 = llvm.load %1 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%13 = llvm.icmp "eq" %12, %2 : i64
llvm.cond_br %13, ^bb1, ^bb4
^bb1:
"llvm.intr.memset"(%11, %3, %4) <{arg_attrs = [{llvm.align = 16 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%14 = llvm.icmp "eq" %5, %6 : !llvm.ptr
llvm.cond_br %14, ^bb3, ^bb2
^bb2:
%15 = llvm.getelementptr inbounds|nuw %11[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.getelementptr inbounds|nuw %11[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call @ilaver_(%11, %15, %16) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb3
^bb3:
%17 = llvm.load %11 {alignment = 16 : i64} : !llvm.ptr -> i64
%18 = llvm.icmp "slt" %17, %2 : i64
%19 = llvm.select %18, %9, %10 : i1, i64
llvm.store %19, %1 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb4
^bb4:
%20 = llvm.load %1 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.icmp "eq" %20, %10 : i64
%22 = llvm.zext %21 : i1 to i64
llvm.return %22 : i64
}
llvm.func extern_weak @ilaver_(!llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_size_is_wide(%arg0: !llvm.ptr {llvm.readonly}) -> (i64 {llvm.range = #llvm.constant_range<i64, 0, 2>}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.addressof @__cotan_integer_width.__cotan_integers_are_wide.width : !llvm.ptr
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(-1 : i8) : i8
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mlir.addressof @ilaver_ : !llvm.ptr
%6 = llvm.mlir.zero : !llvm.ptr
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.constant(32 : i64) : i64
%10 = llvm.mlir.constant(64 : i64) : i64
%11 = llvm.alloca %0 x !llvm.array<3 x i64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
llvm.intr.lifetime.start %11 : !llvm.ptr
%12 = llvm.load %1 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%13 = llvm.icmp "eq" %12, %2 : i64
llvm.cond_br %13, ^bb1, ^bb4
^bb1:
"llvm.intr.memset"(%11, %3, %4) <{arg_attrs = [{llvm.align = 16 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%14 = llvm.icmp "eq" %5, %6 : !llvm.ptr
llvm.cond_br %14, ^bb3, ^bb2
^bb2:
%15 = llvm.getelementptr inbounds|nuw %11[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.getelementptr inbounds|nuw %11[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call @ilaver_(%11, %15, %16) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb3
^bb3:
%17 = llvm.load %11 {alignment = 16 : i64} : !llvm.ptr -> i64
%18 = llvm.icmp "slt" %17, %2 : i64
%19 = llvm.select %18, %9, %10 : i1, i64
llvm.store %19, %1 atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb4
^bb4:
%20 = llvm.load %1 atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.icmp "eq" %20, %10 : i64
llvm.intr.lifetime.end %11 : !llvm.ptr
llvm.cond_br %21, ^bb5, ^bb6(%2 : i64)
^bb5:
%22 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%23 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
%24 = llvm.sext %23 : i32 to i64
%25 = llvm.icmp "ne" %22, %24 : i64
%26 = llvm.zext %25 : i1 to i64
llvm.br ^bb6(%26 : i64)
^bb6(%27: i64):
llvm.return %27 : i64
}
}
