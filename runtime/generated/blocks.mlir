// Generated from blocks.c by tools/compile_runtime.py (c394cf7fceb5b090).
// Defines __cotan_block_again __cotan_block_add __cotan_block_asked __cotan_block_room __cotan_block_shadow __cotan_block_free __cotan_release_dying __cotan_pin_blocks __cotan_restore_blocks __cotan_unpin_blocks __cotan_end_blocks
module {
llvm.func internal @__cotan_block_again(%arg0: !llvm.ptr) -> !llvm.ptr attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i8) : i8
%2 = llvm.mlir.constant(88 : i64) : i64
%3 = llvm.mlir.constant(272 : i64) : i64
%4 = llvm.mlir.constant(1 : i64) : i64
%5 = llvm.mlir.constant(288 : i64) : i64
%6 = llvm.mlir.addressof @__cotan_blocks.by_serial : !llvm.ptr
%7 = llvm.mlir.zero : !llvm.ptr
%8 = llvm.mlir.constant(320 : i64) : i64
%9 = llvm.mlir.constant(56 : i64) : i64
%10 = llvm.mlir.constant(1 : i8) : i8
%11 = llvm.mlir.constant(16 : i64) : i64
%12 = llvm.mlir.constant(280 : i64) : i64
%13 = llvm.mlir.constant(80 : i64) : i64
%14 = llvm.mlir.constant(72 : i64) : i64
%15 = llvm.mlir.constant(304 : i64) : i64
%16 = llvm.mlir.constant(32 : i64) : i64
%17 = llvm.mlir.constant(3 : i64) : i64
%18 = llvm.mlir.constant(8 : i64) : i64
%19 = llvm.alloca %0 x !llvm.struct<"struct.block", (i64, ptr, i64, ptr, i64, i64, i64, i8, ptr, ptr, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
"llvm.intr.memset"(%19, %1, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%20 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i64
%22 = llvm.add %21, %4 : i64
llvm.store %22, %20 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %22, %19 {alignment = 8 : i64} : i64, !llvm.ptr
%23 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.call @tfind(%19, %23, %6) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%25 = llvm.icmp "eq" %24, %7 : !llvm.ptr
llvm.cond_br %25, ^bb9(%7 : !llvm.ptr), ^bb1
^bb1:
%26 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%27 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %26, %27 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%28 = llvm.getelementptr inbounds|nuw %26[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i8
%30 = llvm.xor %29, %10 : i8
%31 = llvm.zext nneg %30 : i8 to i64
%32 = llvm.getelementptr inbounds|nuw %26[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%34 = llvm.mul %33, %31 overflow<nsw, nuw> : i64
%35 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> i64
%37 = llvm.add %34, %36 : i64
llvm.store %37, %35 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %10, %28 {alignment = 8 : i64} : i8, !llvm.ptr
%38 = llvm.getelementptr inbounds|nuw %26[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%40 = llvm.icmp "eq" %39, %7 : !llvm.ptr
llvm.cond_br %40, ^bb4, ^bb2
^bb2:
%41 = llvm.getelementptr inbounds|nuw %26[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %42, %39 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%43 = llvm.icmp "eq" %42, %7 : !llvm.ptr
llvm.cond_br %43, ^bb4, ^bb3
^bb3:
%44 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%45 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%46 = llvm.getelementptr inbounds|nuw %45[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %44, %46 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb4
^bb4:
llvm.store %7, %38 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%47 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%49 = llvm.getelementptr inbounds|nuw %26[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %48, %49 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%50 = llvm.icmp "eq" %48, %7 : !llvm.ptr
llvm.cond_br %50, ^bb6, ^bb5
^bb5:
%51 = llvm.getelementptr inbounds|nuw %48[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %49, %51 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb6
^bb6:
llvm.store %47, %38 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %26, %47 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%52 = llvm.getelementptr inbounds|nuw %26[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i64
%54 = llvm.and %53, %17 : i64
%55 = llvm.icmp "eq" %54, %4 : i64
llvm.cond_br %55, ^bb8, ^bb7
^bb7:
%56 = llvm.getelementptr inbounds|nuw %26[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%58 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
"llvm.intr.memset"(%57, %1, %58) <{arg_attrs = [{llvm.align = 1 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb8
^bb8:
%59 = llvm.getelementptr inbounds|nuw %26[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb9(%60 : !llvm.ptr)
^bb9(%61: !llvm.ptr):
llvm.return %61 : !llvm.ptr
}
llvm.func @tfind(!llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_blocks.by_serial(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}) -> (i32 {llvm.range = #llvm.constant_range<i32, -1, 2>}) attributes {dso_local, no_unwind} {
%0 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%1 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i64
%2 = llvm.intr.ucmp(%0, %1) : (i64, i64) -> i32
llvm.return %2 : i32
}
llvm.func internal @__cotan_block_add(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(88 : i64) : i64
%4 = llvm.mlir.constant(272 : i64) : i64
%5 = llvm.mlir.constant(4 : i64) : i64
%6 = llvm.mlir.addressof @free : !llvm.ptr
%7 = llvm.mlir.constant(57 : i64) : i64
%8 = llvm.mlir.constant(0 : i8) : i8
%9 = llvm.mlir.constant(7 : i64) : i64
%10 = llvm.mlir.constant(8 : i64) : i64
%11 = llvm.mlir.constant(16 : i64) : i64
%12 = llvm.mlir.constant(24 : i64) : i64
%13 = llvm.mlir.constant(32 : i64) : i64
%14 = llvm.mlir.constant(40 : i64) : i64
%15 = llvm.mlir.constant(56 : i64) : i64
%16 = llvm.mlir.constant(17 : i64) : i64
%17 = llvm.mlir.constant(64 : i64) : i64
%18 = llvm.mlir.constant(72 : i64) : i64
%19 = llvm.mlir.constant(80 : i64) : i64
%20 = llvm.mlir.constant(288 : i64) : i64
%21 = llvm.mlir.addressof @__cotan_blocks.by_serial : !llvm.ptr
%22 = llvm.mlir.constant(296 : i64) : i64
%23 = llvm.mlir.addressof @__cotan_blocks.by_address : !llvm.ptr
%24 = llvm.mlir.constant(320 : i64) : i64
%25 = llvm.mlir.constant(1 : i8) : i8
%26 = llvm.mlir.constant(280 : i64) : i64
%27 = llvm.mlir.constant(304 : i64) : i64
%28 = llvm.and %arg3, %0 : i64
%29 = llvm.icmp "eq" %28, %1 : i64
%30 = llvm.icmp "eq" %arg1, %2 : !llvm.ptr
llvm.cond_br %30, ^bb1, ^bb4
^bb1:
llvm.cond_br %29, ^bb3(%2 : !llvm.ptr), ^bb2
^bb2:
%31 = llvm.getelementptr inbounds|nuw %arg0[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb3(%32 : !llvm.ptr)
^bb3(%33: !llvm.ptr):
%34 = llvm.getelementptr inbounds|nuw %arg0[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %33, %34 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb18
^bb4:
%35 = llvm.call tail @malloc(%3) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%36 = llvm.icmp "eq" %35, %2 : !llvm.ptr
llvm.cond_br %36, ^bb5, ^bb6
^bb5:
%37 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @__cotan_fault(%38) : (!llvm.ptr) -> ()
llvm.unreachable
^bb6:
%39 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.and %arg3, %5 : i64
%42 = llvm.icmp "eq" %41, %1 : i64
%43 = llvm.select %42, %2, %6 : i1, !llvm.ptr
%44 = llvm.getelementptr inbounds|nuw %35[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%44, %8, %9) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %40, %35 {alignment = 8 : i64} : i64, !llvm.ptr
%45 = llvm.getelementptr inbounds|nuw %35[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %45 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%46 = llvm.getelementptr inbounds|nuw %35[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg2, %46 {alignment = 8 : i64} : i64, !llvm.ptr
%47 = llvm.getelementptr inbounds|nuw %35[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %43, %47 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%48 = llvm.getelementptr inbounds|nuw %35[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg3, %48 {alignment = 8 : i64} : i64, !llvm.ptr
%49 = llvm.getelementptr inbounds|nuw %35[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.getelementptr inbounds|nuw %35[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%49, %8, %16) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%51 = llvm.getelementptr inbounds|nuw %35[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.getelementptr inbounds|nuw %35[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.getelementptr inbounds|nuw %35[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.getelementptr inbounds|nuw %arg0[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%51, %8, %12) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%55 = llvm.call tail @tsearch(%35, %54, %21) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%56 = llvm.icmp "eq" %55, %2 : !llvm.ptr
llvm.cond_br %56, ^bb8, ^bb7
^bb7:
%57 = llvm.getelementptr inbounds|nuw %arg0[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%58 = llvm.call tail @tsearch(%35, %57, %23) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%59 = llvm.icmp "eq" %58, %2 : !llvm.ptr
llvm.cond_br %59, ^bb8, ^bb9
^bb8:
%60 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%61 = llvm.load %60 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @__cotan_fault(%61) : (!llvm.ptr) -> ()
llvm.unreachable
^bb9:
llvm.cond_br %29, ^bb12, ^bb10
^bb10:
%62 = llvm.getelementptr inbounds|nuw %arg0[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%64 = llvm.icmp "eq" %63, %2 : !llvm.ptr
llvm.cond_br %64, ^bb12, ^bb11
^bb11:
%65 = llvm.getelementptr inbounds|nuw %63[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %35, %65 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb12
^bb12:
%66 = llvm.getelementptr inbounds|nuw %arg0[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %35, %66 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%67 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> i8
%68 = llvm.xor %67, %25 : i8
%69 = llvm.zext nneg %68 : i8 to i64
%70 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> i64
%71 = llvm.mul %70, %69 overflow<nsw, nuw> : i64
%72 = llvm.getelementptr inbounds|nuw %arg0[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%73 = llvm.load %72 {alignment = 8 : i64} : !llvm.ptr -> i64
%74 = llvm.add %71, %73 : i64
llvm.store %74, %72 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %25, %50 {alignment = 8 : i64} : i8, !llvm.ptr
%75 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%76 = llvm.icmp "eq" %75, %2 : !llvm.ptr
llvm.cond_br %76, ^bb15, ^bb13
^bb13:
%77 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %77, %75 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%78 = llvm.icmp "eq" %77, %2 : !llvm.ptr
llvm.cond_br %78, ^bb15, ^bb14
^bb14:
%79 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%80 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%81 = llvm.getelementptr inbounds|nuw %80[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %79, %81 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb15
^bb15:
llvm.store %2, %53 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%82 = llvm.getelementptr inbounds|nuw %arg0[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%83 = llvm.load %82 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %83, %52 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%84 = llvm.icmp "eq" %83, %2 : !llvm.ptr
llvm.cond_br %84, ^bb17, ^bb16
^bb16:
%85 = llvm.getelementptr inbounds|nuw %83[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %52, %85 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb17
^bb17:
llvm.store %82, %53 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %35, %82 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call tail @__cotan_exclude(%arg0, %arg1, %arg2) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, i64) -> ()
llvm.br ^bb18
^bb18:
llvm.return
}
llvm.func @malloc(i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func @tsearch(!llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_blocks.by_address(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}) -> (i32 {llvm.range = #llvm.constant_range<i32, -1, 2>}) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%2 = llvm.load %1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%3 = llvm.ptrtoint %2 : !llvm.ptr to i64
%4 = llvm.getelementptr inbounds|nuw %arg1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%5 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%6 = llvm.ptrtoint %5 : !llvm.ptr to i64
%7 = llvm.intr.ucmp(%3, %6) : (i64, i64) -> i32
llvm.return %7 : i32
}
llvm.func @__cotan_exclude(!llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_block_asked(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i64) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(320 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(48 : i64) : i64
%3 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%4 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%5 = llvm.icmp "eq" %4, %1 : !llvm.ptr
llvm.cond_br %5, ^bb2, ^bb1
^bb1:
%6 = llvm.getelementptr inbounds|nuw %4[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %6 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb2
^bb2:
llvm.return
}
llvm.func internal @__cotan_block_room(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i64 attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i8) : i8
%2 = llvm.mlir.constant(88 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(296 : i64) : i64
%5 = llvm.mlir.addressof @__cotan_blocks.by_address : !llvm.ptr
%6 = llvm.mlir.zero : !llvm.ptr
%7 = llvm.mlir.constant(48 : i64) : i64
%8 = llvm.mlir.constant(0 : i64) : i64
%9 = llvm.alloca %0 x !llvm.struct<"struct.block", (i64, ptr, i64, ptr, i64, i64, i64, i8, ptr, ptr, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
"llvm.intr.memset"(%9, %1, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%10 = llvm.getelementptr inbounds|nuw %9[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %10 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%11 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.call @tfind(%9, %11, %5) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%13 = llvm.icmp "eq" %12, %6 : !llvm.ptr
llvm.cond_br %13, ^bb2, ^bb1
^bb1:
%14 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %14[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%17 = llvm.icmp "eq" %16, %8 : i64
llvm.cond_br %17, ^bb2, ^bb3(%16 : i64)
^bb2:
%18 = llvm.call @malloc_usable_size(%arg1) {no_unwind} : (!llvm.ptr) -> i64
llvm.br ^bb3(%18 : i64)
^bb3(%19: i64):
llvm.return %19 : i64
}
llvm.func @malloc_usable_size(!llvm.ptr) -> i64 attributes {no_unwind}
llvm.func internal @__cotan_block_shadow(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.readnone}, %arg2: i64) -> !llvm.ptr attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(-64 : i64) : i64
%2 = llvm.mlir.constant(64 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(0 : i8) : i8
%5 = llvm.icmp "eq" %arg1, %0 : !llvm.ptr
llvm.cond_br %5, ^bb2(%0 : !llvm.ptr), ^bb1
^bb1:
%6 = llvm.and %arg2, %1 : i64
%7 = llvm.add %6, %2 : i64
%8 = llvm.call tail @aligned_alloc(%2, %7) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.align = 64 : i64, llvm.noalias})
llvm.br ^bb2(%8 : !llvm.ptr)
^bb2(%9: !llvm.ptr):
%10 = llvm.icmp "ne" %9, %0 : !llvm.ptr
%11 = llvm.or %5, %10 : i1
llvm.cond_br %11, ^bb4, ^bb3
^bb3:
%12 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @__cotan_fault(%13) : (!llvm.ptr) -> ()
llvm.unreachable
^bb4:
llvm.cond_br %10, ^bb5, ^bb6(%0 : !llvm.ptr)
^bb5:
"llvm.intr.memset"(%9, %4, %arg2) <{arg_attrs = [{llvm.align = 64 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb6(%9 : !llvm.ptr)
^bb6(%14: !llvm.ptr):
llvm.return %14 : !llvm.ptr
}
llvm.func @aligned_alloc(i64 {llvm.allocalign}, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func internal @__cotan_block_free(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.readnone}, %arg2: !llvm.ptr, %arg3: !llvm.ptr) -> !llvm.ptr attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(0 : i8) : i8
%3 = llvm.mlir.constant(88 : i64) : i64
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.constant(296 : i64) : i64
%6 = llvm.mlir.addressof @__cotan_blocks.by_address : !llvm.ptr
%7 = llvm.mlir.constant(280 : i64) : i64
%8 = llvm.mlir.constant(107 : i64) : i64
%9 = llvm.mlir.constant(312 : i64) : i64
%10 = llvm.mlir.constant(144 : i64) : i64
%11 = llvm.mlir.constant(16 : i64) : i64
%12 = llvm.mlir.constant(64 : i64) : i64
%13 = llvm.mlir.constant(24 : i64) : i64
%14 = llvm.mlir.constant(56 : i64) : i64
%15 = llvm.mlir.constant(80 : i64) : i64
%16 = llvm.mlir.constant(72 : i64) : i64
%17 = llvm.mlir.constant(4144 : i64) : i64
%18 = llvm.mlir.constant(4080 : i64) : i64
%19 = llvm.mlir.constant(4128 : i64) : i64
%20 = llvm.mlir.constant(0 : i64) : i64
%21 = llvm.mlir.constant(4136 : i64) : i64
%22 = llvm.mlir.constant(false) : i1
%23 = llvm.mlir.constant(4152 : i64) : i64
%24 = llvm.mlir.constant(106 : i64) : i64
%25 = llvm.alloca %0 x !llvm.struct<"struct.block", (i64, ptr, i64, ptr, i64, i64, i64, i8, ptr, ptr, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%26 = llvm.icmp "eq" %arg0, %1 : !llvm.ptr
llvm.cond_br %26, ^bb18(%arg1 : !llvm.ptr), ^bb1
^bb1:
"llvm.intr.memset"(%25, %2, %3) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%27 = llvm.getelementptr inbounds|nuw %25[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg2, %27 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%28 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.call @tfind(%25, %28, %6) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%30 = llvm.icmp "eq" %29, %1 : !llvm.ptr
llvm.cond_br %30, ^bb2, ^bb5
^bb2:
%31 = llvm.icmp "eq" %arg2, %1 : !llvm.ptr
llvm.cond_br %31, ^bb18(%1 : !llvm.ptr), ^bb3
^bb3:
%32 = llvm.getelementptr inbounds|nuw %arg0[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 2 : i64} : !llvm.ptr -> i8
%34 = llvm.trunc %33 overflow<nuw> : i8 to i1
llvm.cond_br %34, ^bb18(%1 : !llvm.ptr), ^bb4
^bb4:
%35 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb18(%36 : !llvm.ptr)
^bb5:
%37 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.icmp "eq" %37, %1 : !llvm.ptr
llvm.cond_br %38, ^bb18(%1 : !llvm.ptr), ^bb6
^bb6:
%39 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb7(%37 : !llvm.ptr)
^bb7(%44: !llvm.ptr):
%45 = llvm.getelementptr inbounds|nuw %44[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%47 = llvm.getelementptr inbounds|nuw %44[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%49 = llvm.icmp "eq" %48, %1 : !llvm.ptr
%50 = llvm.select %49, %arg3, %48 : i1, !llvm.ptr
llvm.store %50, %47 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%51 = llvm.getelementptr inbounds|nuw %44[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> i8
%53 = llvm.zext nneg %52 : i8 to i64
%54 = llvm.getelementptr inbounds|nuw %44[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> i64
%56 = llvm.mul %55, %53 overflow<nsw, nuw> : i64
%57 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i64
%58 = llvm.sub %57, %56 : i64
llvm.store %58, %39 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %2, %51 {alignment = 8 : i64} : i8, !llvm.ptr
%59 = llvm.getelementptr inbounds|nuw %44[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%61 = llvm.icmp "eq" %60, %1 : !llvm.ptr
llvm.cond_br %61, ^bb10, ^bb8
^bb8:
%62 = llvm.getelementptr inbounds|nuw %44[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %63, %60 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%64 = llvm.icmp "eq" %63, %1 : !llvm.ptr
llvm.cond_br %64, ^bb10, ^bb9
^bb9:
%65 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%66 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%67 = llvm.getelementptr inbounds|nuw %66[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %65, %67 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb10
^bb10:
llvm.store %1, %59 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%68 = llvm.load %40 {alignment = 1 : i64} : !llvm.ptr -> i8
%69 = llvm.trunc %68 overflow<nuw> : i8 to i1
llvm.cond_br %69, ^bb12, ^bb11
^bb11:
llvm.call fastcc @__cotan_blocks.release_if_unused(%arg0, %44) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb17
^bb12:
%70 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%71 = llvm.getelementptr inbounds|nuw %44[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %70, %71 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%72 = llvm.icmp "eq" %70, %1 : !llvm.ptr
llvm.cond_br %72, ^bb14, ^bb13
^bb13:
%73 = llvm.getelementptr inbounds|nuw %70[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %71, %73 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb14
^bb14:
llvm.store %41, %59 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %44, %41 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%74 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%75 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> i64
%76 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%77 = llvm.getelementptr inbounds|nuw %74[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%78 = llvm.load %77 {alignment = 8 : i64} : !llvm.ptr -> i64
%79 = llvm.add %78, %75 : i64
llvm.store %79, %77 {alignment = 8 : i64} : i64, !llvm.ptr
%80 = llvm.getelementptr inbounds|nuw %74[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%81 = llvm.load %80 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%82 = llvm.icmp "eq" %81, %1 : !llvm.ptr
%83 = llvm.select %82, %74, %81 : i1, !llvm.ptr
%84 = llvm.getelementptr inbounds|nuw %83[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%85 = llvm.load %84 {alignment = 8 : i64} : !llvm.ptr -> i64
%86 = llvm.icmp "eq" %85, %20 : i64
llvm.cond_br %86, ^bb17, ^bb15
^bb15:
%87 = llvm.getelementptr inbounds|nuw %74[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%88 = llvm.atomicrmw add %87, %75 monotonic {alignment = 8 : i64} : !llvm.ptr, i64
%89 = llvm.call @__cotan_count_bytes(%75) : (i64) -> i64
%90 = llvm.load %84 {alignment = 8 : i64} : !llvm.ptr -> i64
%91 = llvm.icmp "ugt" %89, %90 : i64
%92 = llvm.icmp "sgt" %75, %20 : i64
%93 = llvm.select %91, %92, %22 : i1, i1
llvm.cond_br %93, ^bb16, ^bb17
^bb16:
%94 = llvm.getelementptr inbounds|nuw %83[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%95 = llvm.load %94 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call %95(%83, %76) : !llvm.ptr, (!llvm.ptr, !llvm.ptr) -> ()
llvm.br ^bb17
^bb17:
%96 = llvm.icmp "eq" %46, %1 : !llvm.ptr
llvm.cond_br %96, ^bb18(%1 : !llvm.ptr), ^bb7(%46 : !llvm.ptr)
^bb18(%97: !llvm.ptr):
llvm.return %97 : !llvm.ptr
}
llvm.func internal unnamed_addr fastcc @__cotan_blocks.release_if_unused(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(56 : i64) : i64
%1 = llvm.mlir.constant(40 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(32 : i64) : i64
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(80 : i64) : i64
%8 = llvm.mlir.constant(72 : i64) : i64
%9 = llvm.mlir.constant(288 : i64) : i64
%10 = llvm.mlir.addressof @__cotan_blocks.by_serial : !llvm.ptr
%11 = llvm.mlir.constant(296 : i64) : i64
%12 = llvm.mlir.addressof @__cotan_blocks.by_address : !llvm.ptr
%13 = llvm.getelementptr inbounds|nuw %arg1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> i8
%15 = llvm.trunc %14 overflow<nuw> : i8 to i1
llvm.cond_br %15, ^bb11, ^bb1
^bb1:
%16 = llvm.getelementptr inbounds|nuw %arg1[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.icmp "eq" %17, %2 : i64
llvm.cond_br %18, ^bb2, ^bb11
^bb2:
%19 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.icmp "eq" %20, %4 : !llvm.ptr
llvm.cond_br %21, ^bb5, ^bb3
^bb3:
%22 = llvm.getelementptr inbounds|nuw %arg1[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.and %23, %6 : i64
%25 = llvm.icmp "eq" %24, %2 : i64
llvm.cond_br %25, ^bb4, ^bb5
^bb4:
%26 = llvm.getelementptr inbounds|nuw %arg1[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail %20(%27) : !llvm.ptr, (!llvm.ptr) -> ()
llvm.br ^bb5
^bb5:
%28 = llvm.getelementptr inbounds|nuw %arg1[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%30 = llvm.icmp "eq" %29, %4 : !llvm.ptr
llvm.cond_br %30, ^bb8, ^bb6
^bb6:
%31 = llvm.getelementptr inbounds|nuw %arg1[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %32, %29 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%33 = llvm.icmp "eq" %32, %4 : !llvm.ptr
llvm.cond_br %33, ^bb8, ^bb7
^bb7:
%34 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%35 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.getelementptr inbounds|nuw %35[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %34, %36 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb8
^bb8:
llvm.store %4, %28 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%37 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.call tail @tdelete(%arg1, %37, %10) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%39 = llvm.getelementptr inbounds|nuw %arg1[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%41 = llvm.icmp "eq" %40, %4 : !llvm.ptr
llvm.cond_br %41, ^bb10, ^bb9
^bb9:
%42 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.call tail @tdelete(%arg1, %42, %12) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
llvm.br ^bb10
^bb10:
llvm.call tail @free(%arg1) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb11
^bb11:
llvm.return
}
llvm.func internal @__cotan_release_dying(%arg0: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(312 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(80 : i64) : i64
%3 = llvm.mlir.constant(72 : i64) : i64
%4 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%5 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%6 = llvm.icmp "eq" %5, %1 : !llvm.ptr
llvm.cond_br %6, ^bb5, ^bb1(%5 : !llvm.ptr)
^bb1(%7: !llvm.ptr):
%8 = llvm.getelementptr inbounds|nuw %7[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%10 = llvm.icmp "eq" %9, %1 : !llvm.ptr
llvm.cond_br %10, ^bb4, ^bb2
^bb2:
%11 = llvm.getelementptr inbounds|nuw %7[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %12, %9 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%13 = llvm.icmp "eq" %12, %1 : !llvm.ptr
llvm.cond_br %13, ^bb4, ^bb3
^bb3:
%14 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%15 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %15[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %14, %16 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb4
^bb4:
llvm.store %1, %8 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call fastcc tail @__cotan_blocks.release_if_unused(%arg0, %7) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
%17 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.icmp "eq" %17, %1 : !llvm.ptr
llvm.cond_br %18, ^bb5, ^bb1(%17 : !llvm.ptr)
^bb5:
llvm.return
}
llvm.func internal @__cotan_pin_blocks(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.noalias, llvm.sret = !llvm.struct<"struct.pins", (i64, i64, ptr)>}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(0 : i64) : i64
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(272 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(304 : i64) : i64
%6 = llvm.mlir.constant(1 : i64) : i64
%7 = llvm.mlir.constant(72 : i64) : i64
%8 = llvm.mlir.constant(4 : i64) : i64
%9 = llvm.mlir.constant(4144 : i64) : i64
%10 = llvm.mlir.constant(4080 : i64) : i64
%11 = llvm.mlir.constant(4136 : i64) : i64
%12 = llvm.mlir.constant(40 : i64) : i64
%13 = llvm.mlir.constant(4128 : i64) : i64
%14 = llvm.mlir.constant(false) : i1
%15 = llvm.mlir.constant(4152 : i64) : i64
%16 = llvm.mlir.constant(32 : i64) : i64
%17 = llvm.mlir.constant(3 : i64) : i64
llvm.store %0, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
%18 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.getelementptr inbounds|nuw %arg1[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.store %20, %18 {alignment = 8 : i64} : i64, !llvm.ptr
%21 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %4, %21 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%22 = llvm.getelementptr inbounds|nuw %arg1[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%25 = llvm.icmp "eq" %24, %4 : !llvm.ptr
llvm.cond_br %25, ^bb2(%23 : i64), ^bb1(%24, %23 : !llvm.ptr, i64)
^bb1(%26: !llvm.ptr, %27: i64):
%28 = llvm.add %27, %6 : i64
%29 = llvm.getelementptr inbounds|nuw %26[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%31 = llvm.icmp "eq" %30, %4 : !llvm.ptr
llvm.cond_br %31, ^bb2(%28 : i64), ^bb1(%30, %28 : !llvm.ptr, i64)
^bb2(%32: i64):
llvm.store %32, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
%33 = llvm.icmp "eq" %32, %0 : i64
llvm.cond_br %33, ^bb14, ^bb3
^bb3:
%34 = llvm.shl %32, %8 : i64
%35 = llvm.call tail @malloc(%34) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
llvm.store %35, %21 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%36 = llvm.icmp "eq" %35, %4 : !llvm.ptr
llvm.cond_br %36, ^bb6, ^bb4
^bb4:
%37 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.icmp "eq" %37, %4 : !llvm.ptr
llvm.cond_br %38, ^bb14, ^bb5
^bb5:
%39 = llvm.icmp "eq" %arg2, %4 : !llvm.ptr
%40 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.getelementptr inbounds|nuw %arg2[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.getelementptr inbounds|nuw %arg2[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.getelementptr inbounds|nuw %arg2[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb7(%37, %35 : !llvm.ptr, !llvm.ptr)
^bb6:
%44 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @__cotan_fault(%45) : (!llvm.ptr) -> ()
llvm.unreachable
^bb7(%46: !llvm.ptr, %47: !llvm.ptr):
llvm.store %46, %47 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%48 = llvm.getelementptr inbounds|nuw %47[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %4, %48 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%49 = llvm.getelementptr inbounds|nuw %46[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> i64
%51 = llvm.add %50, %6 : i64
llvm.store %51, %49 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.cond_br %39, ^bb13, ^bb8
^bb8:
%52 = llvm.getelementptr inbounds|nuw %46[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i64
%54 = llvm.add %53, %3 : i64
%55 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%56 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> i64
%57 = llvm.add %56, %54 : i64
llvm.store %57, %41 {alignment = 8 : i64} : i64, !llvm.ptr
%58 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%59 = llvm.icmp "eq" %58, %4 : !llvm.ptr
%60 = llvm.select %59, %arg2, %58 : i1, !llvm.ptr
%61 = llvm.getelementptr inbounds|nuw %60[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> i64
%63 = llvm.icmp "eq" %62, %0 : i64
llvm.cond_br %63, ^bb11, ^bb9
^bb9:
%64 = llvm.atomicrmw add %43, %54 monotonic {alignment = 8 : i64} : !llvm.ptr, i64
%65 = llvm.call tail @__cotan_count_bytes(%54) : (i64) -> i64
%66 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> i64
%67 = llvm.icmp "ugt" %65, %66 : i64
%68 = llvm.icmp "sgt" %54, %0 : i64
%69 = llvm.select %67, %68, %14 : i1, i1
llvm.cond_br %69, ^bb10, ^bb11
^bb10:
%70 = llvm.getelementptr inbounds|nuw %60[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%71 = llvm.load %70 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail %71(%60, %55) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
llvm.br ^bb11
^bb11:
%72 = llvm.getelementptr inbounds|nuw %46[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%73 = llvm.load %72 {alignment = 8 : i64} : !llvm.ptr -> i64
%74 = llvm.and %73, %17 : i64
%75 = llvm.icmp "eq" %74, %6 : i64
llvm.cond_br %75, ^bb13, ^bb12
^bb12:
%76 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i64
%77 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%78 = llvm.call tail @__cotan_tape_alloc(%arg2, %76, %1, %77) : (!llvm.ptr {llvm.nonnull}, i64, i64, !llvm.ptr) -> !llvm.ptr
%79 = llvm.getelementptr inbounds|nuw %46[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%80 = llvm.load %79 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%81 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i64
"llvm.intr.memcpy"(%78, %80, %81) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.store %78, %48 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb13
^bb13:
%82 = llvm.getelementptr inbounds|nuw %46[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%83 = llvm.getelementptr inbounds|nuw %47[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%84 = llvm.load %82 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%85 = llvm.icmp "eq" %84, %4 : !llvm.ptr
llvm.cond_br %85, ^bb14, ^bb7(%84, %83 : !llvm.ptr, !llvm.ptr)
^bb14:
llvm.return
}
llvm.func internal @__cotan_restore_blocks(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.readonly}, %arg2: i1 {llvm.zeroext}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(304 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(280 : i64) : i64
%3 = llvm.mlir.constant(56 : i64) : i64
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.mlir.constant(0 : i8) : i8
%6 = llvm.mlir.constant(80 : i64) : i64
%7 = llvm.mlir.constant(72 : i64) : i64
%8 = llvm.mlir.constant(8 : i64) : i64
%9 = llvm.mlir.constant(272 : i64) : i64
%10 = llvm.mlir.constant(0 : i64) : i64
%11 = llvm.mlir.constant(1 : i8) : i8
%12 = llvm.mlir.constant(32 : i64) : i64
%13 = llvm.mlir.constant(1 : i64) : i64
%14 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.icmp "eq" %15, %1 : !llvm.ptr
llvm.cond_br %16, ^bb6, ^bb1
^bb1:
%17 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%15 : !llvm.ptr)
^bb2(%18: !llvm.ptr):
%19 = llvm.getelementptr inbounds|nuw %18[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i8
%21 = llvm.zext nneg %20 : i8 to i64
%22 = llvm.getelementptr inbounds|nuw %18[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.mul %23, %21 overflow<nsw, nuw> : i64
%25 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.sub %25, %24 : i64
llvm.store %26, %17 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %5, %19 {alignment = 8 : i64} : i8, !llvm.ptr
%27 = llvm.getelementptr inbounds|nuw %18[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%29 = llvm.icmp "eq" %28, %1 : !llvm.ptr
llvm.cond_br %29, ^bb5, ^bb3
^bb3:
%30 = llvm.getelementptr inbounds|nuw %18[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %31, %28 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%32 = llvm.icmp "eq" %31, %1 : !llvm.ptr
llvm.cond_br %32, ^bb5, ^bb4
^bb4:
%33 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%34 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%35 = llvm.getelementptr inbounds|nuw %34[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %33, %35 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb5
^bb5:
llvm.store %1, %27 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call fastcc tail @__cotan_blocks.release_if_unused(%arg0, %18) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
%36 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%37 = llvm.icmp "eq" %36, %1 : !llvm.ptr
llvm.cond_br %37, ^bb6, ^bb2(%36 : !llvm.ptr)
^bb6:
%38 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.getelementptr inbounds|nuw %arg1[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %40, %41 {alignment = 8 : i64} : i64, !llvm.ptr
%42 = llvm.getelementptr inbounds|nuw %arg1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i64
%44 = llvm.icmp "eq" %43, %10 : i64
llvm.cond_br %44, ^bb18, ^bb7
^bb7:
%45 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%46 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb8(%45 : !llvm.ptr)
^bb8(%47: !llvm.ptr):
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%49 = llvm.getelementptr inbounds|nuw %48[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> i8
%51 = llvm.xor %50, %11 : i8
%52 = llvm.zext nneg %51 : i8 to i64
%53 = llvm.getelementptr inbounds|nuw %48[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> i64
%55 = llvm.mul %54, %52 overflow<nsw, nuw> : i64
%56 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> i64
%57 = llvm.add %55, %56 : i64
llvm.store %57, %46 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %11, %49 {alignment = 8 : i64} : i8, !llvm.ptr
%58 = llvm.getelementptr inbounds|nuw %48[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%60 = llvm.icmp "eq" %59, %1 : !llvm.ptr
llvm.cond_br %60, ^bb11, ^bb9
^bb9:
%61 = llvm.getelementptr inbounds|nuw %48[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %62, %59 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%63 = llvm.icmp "eq" %62, %1 : !llvm.ptr
llvm.cond_br %63, ^bb11, ^bb10
^bb10:
%64 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%65 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%66 = llvm.getelementptr inbounds|nuw %65[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %64, %66 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb11
^bb11:
llvm.store %1, %58 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%67 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%68 = llvm.getelementptr inbounds|nuw %48[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %67, %68 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%69 = llvm.icmp "eq" %67, %1 : !llvm.ptr
llvm.cond_br %69, ^bb13, ^bb12
^bb12:
%70 = llvm.getelementptr inbounds|nuw %67[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %68, %70 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb13
^bb13:
llvm.store %38, %58 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %48, %38 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%71 = llvm.getelementptr inbounds|nuw %47[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%72 = llvm.load %71 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%73 = llvm.icmp "eq" %72, %1 : !llvm.ptr
llvm.cond_br %73, ^bb17, ^bb14
^bb14:
llvm.cond_br %arg2, ^bb16, ^bb15
^bb15:
%74 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%75 = llvm.getelementptr inbounds|nuw %74[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%76 = llvm.load %75 {alignment = 8 : i64} : !llvm.ptr -> i64
%77 = llvm.and %76, %13 : i64
%78 = llvm.icmp "eq" %77, %10 : i64
llvm.cond_br %78, ^bb16, ^bb17
^bb16:
%79 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%80 = llvm.getelementptr inbounds|nuw %79[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%81 = llvm.load %80 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%82 = llvm.getelementptr inbounds|nuw %79[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%83 = llvm.load %82 {alignment = 8 : i64} : !llvm.ptr -> i64
"llvm.intr.memcpy"(%81, %72, %83) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb17
^bb17:
%84 = llvm.getelementptr inbounds|nuw %47[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%85 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%86 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i64
%87 = llvm.getelementptr inbounds|nuw %85[%86] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.pin", (ptr, ptr)>
%88 = llvm.icmp "ult" %84, %87 : !llvm.ptr
llvm.cond_br %88, ^bb8(%84 : !llvm.ptr), ^bb18
^bb18:
llvm.return
}
llvm.func internal @__cotan_unpin_blocks(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(16 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(40 : i64) : i64
%3 = llvm.mlir.constant(-1 : i64) : i64
%4 = llvm.mlir.constant(0 : i8) : i8
%5 = llvm.mlir.constant(24 : i64) : i64
%6 = llvm.getelementptr inbounds|nuw %arg1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%8 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i64
%9 = llvm.icmp "eq" %8, %1 : i64
llvm.cond_br %9, ^bb2(%7 : !llvm.ptr), ^bb1(%7 : !llvm.ptr)
^bb1(%10: !llvm.ptr):
%11 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%12 = llvm.getelementptr inbounds|nuw %11[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%14 = llvm.add %13, %3 : i64
llvm.store %14, %12 {alignment = 8 : i64} : i64, !llvm.ptr
%15 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc tail @__cotan_blocks.release_if_unused(%arg0, %15) : (!llvm.ptr, !llvm.ptr) -> ()
%16 = llvm.getelementptr inbounds|nuw %10[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.getelementptr inbounds|nuw %17[%18] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.pin", (ptr, ptr)>
%20 = llvm.icmp "ult" %16, %19 : !llvm.ptr
llvm.cond_br %20, ^bb1(%16 : !llvm.ptr), ^bb2(%17 : !llvm.ptr)
^bb2(%21: !llvm.ptr):
llvm.call tail @free(%21) {no_unwind} : (!llvm.ptr) -> ()
"llvm.intr.memset"(%arg1, %4, %5) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.return
}
llvm.func internal @__cotan_end_blocks(%arg0: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(312 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(80 : i64) : i64
%3 = llvm.mlir.constant(72 : i64) : i64
%4 = llvm.mlir.constant(304 : i64) : i64
%5 = llvm.mlir.constant(288 : i64) : i64
%6 = llvm.mlir.constant(296 : i64) : i64
%7 = llvm.mlir.constant(32 : i64) : i64
%8 = llvm.mlir.constant(4 : i64) : i64
%9 = llvm.mlir.constant(0 : i64) : i64
%10 = llvm.mlir.constant(8 : i64) : i64
%11 = llvm.mlir.addressof @__cotan_blocks.by_serial : !llvm.ptr
%12 = llvm.mlir.addressof @__cotan_blocks.by_address : !llvm.ptr
%13 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%15 = llvm.icmp "eq" %14, %1 : !llvm.ptr
llvm.cond_br %15, ^bb5, ^bb1(%14 : !llvm.ptr)
^bb1(%16: !llvm.ptr):
%17 = llvm.getelementptr inbounds|nuw %16[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%19 = llvm.icmp "eq" %18, %1 : !llvm.ptr
llvm.cond_br %19, ^bb4, ^bb2
^bb2:
%20 = llvm.getelementptr inbounds|nuw %16[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %21, %18 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%22 = llvm.icmp "eq" %21, %1 : !llvm.ptr
llvm.cond_br %22, ^bb4, ^bb3
^bb3:
%23 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%24 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%25 = llvm.getelementptr inbounds|nuw %24[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %23, %25 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb4
^bb4:
llvm.store %1, %17 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call fastcc tail @__cotan_blocks.release_if_unused(%arg0, %16) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
%26 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%27 = llvm.icmp "eq" %26, %1 : !llvm.ptr
llvm.cond_br %27, ^bb5, ^bb1(%26 : !llvm.ptr)
^bb5:
%28 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%30 = llvm.icmp "eq" %29, %1 : !llvm.ptr
llvm.cond_br %30, ^bb15, ^bb6
^bb6:
%31 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb7(%29 : !llvm.ptr)
^bb7(%33: !llvm.ptr):
%34 = llvm.getelementptr inbounds|nuw %33[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.and %35, %8 : i64
%37 = llvm.icmp "eq" %36, %9 : i64
llvm.cond_br %37, ^bb9, ^bb8
^bb8:
%38 = llvm.getelementptr inbounds|nuw %33[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @free(%39) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb9
^bb9:
%40 = llvm.getelementptr inbounds|nuw %33[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%42 = llvm.icmp "eq" %41, %1 : !llvm.ptr
llvm.cond_br %42, ^bb12, ^bb10
^bb10:
%43 = llvm.getelementptr inbounds|nuw %33[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %44, %41 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%45 = llvm.icmp "eq" %44, %1 : !llvm.ptr
llvm.cond_br %45, ^bb12, ^bb11
^bb11:
%46 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%47 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%48 = llvm.getelementptr inbounds|nuw %47[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %46, %48 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb12
^bb12:
llvm.store %1, %40 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%49 = llvm.call tail @tdelete(%33, %31, %11) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%50 = llvm.getelementptr inbounds|nuw %33[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%52 = llvm.icmp "eq" %51, %1 : !llvm.ptr
llvm.cond_br %52, ^bb14, ^bb13
^bb13:
%53 = llvm.call tail @tdelete(%33, %32, %12) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
llvm.br ^bb14
^bb14:
llvm.call tail @free(%33) {no_unwind} : (!llvm.ptr {llvm.nonnull}) -> ()
%54 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%55 = llvm.icmp "eq" %54, %1 : !llvm.ptr
llvm.cond_br %55, ^bb15, ^bb7(%54 : !llvm.ptr)
^bb15:
llvm.return
}
llvm.func @__cotan_count_bytes(i64) -> i64 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_tape_alloc(!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @tdelete(!llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
}
