// Generated from cuda_snapshots.c by tools/compile_runtime.py (aea0992544dd759b).
// Defines __cotan_cuda_note
module {
llvm.mlir.global private unnamed_addr constant @__cotan_cuda_snapshots.str("error: a kernel in a checkpointed loop is given memory that is not from CUDA, and so has no known extent; allocate it with cudaMalloc or cudaMallocManaged\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal constant @__cotan_cuda_snapshots.cuda() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.struct<"struct.device", (ptr, ptr, ptr)> {
%0 = llvm.mlir.addressof @__cotan_cuda_snapshots.restore : !llvm.ptr
%1 = llvm.mlir.addressof @__cotan_cuda_snapshots.save : !llvm.ptr
%2 = llvm.mlir.addressof @__cotan_cuda_wait : !llvm.ptr
%3 = llvm.mlir.undef : !llvm.struct<"struct.device", (ptr, ptr, ptr)>
%4 = llvm.insertvalue %2, %3[0] : !llvm.struct<"struct.device", (ptr, ptr, ptr)> 
%5 = llvm.insertvalue %1, %4[1] : !llvm.struct<"struct.device", (ptr, ptr, ptr)> 
%6 = llvm.insertvalue %0, %5[2] : !llvm.struct<"struct.device", (ptr, ptr, ptr)> 
llvm.return %6 : !llvm.struct<"struct.device", (ptr, ptr, ptr)>
}
llvm.func internal @__cotan_cuda_note(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i1 {llvm.zeroext}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(false) : i1
%4 = llvm.mlir.constant(256 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(32 : i64) : i64
%7 = llvm.mlir.constant(17 : i64) : i64
%8 = llvm.mlir.constant(0 : i8) : i8
%9 = llvm.mlir.constant(248 : i64) : i64
%10 = llvm.mlir.addressof @__cotan_cuda_snapshots.cuda : !llvm.ptr
%11 = llvm.mlir.addressof @__cotan_cuda_snapshots.str : !llvm.ptr
%12 = llvm.mlir.constant(-1 : i64) : i64
%13 = llvm.mlir.constant(16 : i64) : i64
%14 = llvm.mlir.constant(31 : i64) : i64
%15 = llvm.mlir.constant(152 : i64) : i64
%16 = llvm.mlir.constant(48 : i64) : i64
%17 = llvm.mlir.constant(24 : i64) : i64
%18 = llvm.mlir.addressof @__cotan_cuda_unlist_state : !llvm.ptr
%19 = llvm.mlir.constant(264 : i64) : i64
%20 = llvm.alloca %0 x !llvm.struct<(ptr, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%21 = llvm.alloca %0 x !llvm.array<31 x i8> {alignment = 1 : i64} : (i32) -> !llvm.ptr
%22 = llvm.alloca %0 x !llvm.struct<"struct.allocation", (ptr, i64, i8, i8, ptr, ptr, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%23 = llvm.icmp "ne" %arg1, %1 : !llvm.ptr
%24 = llvm.icmp "ne" %arg2, %2 : i64
%25 = llvm.select %23, %24, %3 : i1, i1
llvm.cond_br %25, ^bb1, ^bb22
^bb1:
%26 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%28 = llvm.icmp "eq" %27, %1 : !llvm.ptr
llvm.cond_br %28, ^bb6, ^bb2
^bb2:
%29 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
llvm.br ^bb3(%27 : !llvm.ptr)
^bb3(%30: !llvm.ptr):
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.ptrtoint %31 : !llvm.ptr to i64
%33 = llvm.sub %29, %32 : i64
%34 = llvm.getelementptr inbounds|nuw %30[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.icmp "ult" %33, %35 : i64
llvm.cond_br %36, ^bb5, ^bb4
^bb4:
%37 = llvm.getelementptr inbounds|nuw %30[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%39 = llvm.icmp "eq" %38, %1 : !llvm.ptr
llvm.cond_br %39, ^bb6, ^bb3(%38 : !llvm.ptr)
^bb5:
%40 = llvm.getelementptr inbounds|nuw %30[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 1 : i64} : !llvm.ptr -> i8
%42 = llvm.icmp "eq" %41, %8 : i8
%43 = llvm.and %arg3, %42 : i1
llvm.cond_br %43, ^bb15, ^bb22
^bb6:
%44 = llvm.call @__cotan_cuda_find_allocation(%arg1, %22) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> (i1 {llvm.zeroext})
llvm.cond_br %44, ^bb10, ^bb7
^bb7:
%45 = llvm.icmp "slt" %arg2, %2 : i64
llvm.cond_br %45, ^bb8, ^bb9
^bb8:
llvm.call @__cotan_fault(%11) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb9:
llvm.call @__cotan_note(%arg0, %arg1, %arg2, %arg3) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, i64, i1 {llvm.zeroext}) -> ()
llvm.br ^bb22
^bb10:
%46 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %10, %46 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call @__cotan_cuda_wait() : () -> ()
%47 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%48 = llvm.call @__cotan_is_noted(%arg0, %47) : (!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %48, ^bb11, ^bb12
^bb11:
%49 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%50 = llvm.getelementptr inbounds|nuw %22[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> i64
%52 = llvm.getelementptr inbounds|nuw %49[%51] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.getelementptr inbounds %52[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.call @__cotan_is_noted(%arg0, %53) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> (i1 {llvm.zeroext})
llvm.cond_br %54, ^bb16(%1 : !llvm.ptr), ^bb12
^bb12:
llvm.intr.lifetime.start %20 : !llvm.ptr
llvm.intr.lifetime.start %21 : !llvm.ptr
"llvm.intr.memcpy"(%20, %22, %13) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%55 = llvm.getelementptr inbounds|nuw %22[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i8
%57 = llvm.getelementptr inbounds|nuw %22[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%21, %57, %14) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {llvm.align = 1 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%58 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%60 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%61 = llvm.load %60 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%62 = llvm.call @__cotan_tape_alloc(%59, %16, %5, %61) : (!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr
"llvm.intr.memcpy"(%62, %20, %13) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%63 = llvm.getelementptr inbounds|nuw %62[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %56, %63 {alignment = 8 : i64} : i8, !llvm.ptr
%64 = llvm.getelementptr inbounds|nuw %62[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%64, %21, %14) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {llvm.align = 1 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%65 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%66 = llvm.getelementptr inbounds|nuw %62[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %65, %66 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %62, %26 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%67 = llvm.trunc %56 overflow<nuw> : i8 to i1
llvm.cond_br %67, ^bb13, ^bb14
^bb13:
%68 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%69 = llvm.call fastcc @__cotan_cuda_snapshots.copy_of(%arg0, %68, %62) : (!llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%70 = llvm.getelementptr inbounds|nuw %62[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %69, %70 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb14
^bb14:
%71 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%72 = llvm.load %60 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @__cotan_tape_defer(%71, %62, %18, %72) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
llvm.call @__cotan_cuda_list_state(%62) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.intr.lifetime.end %20 : !llvm.ptr
llvm.intr.lifetime.end %21 : !llvm.ptr
llvm.br ^bb16(%62 : !llvm.ptr)
^bb15:
%73 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %10, %73 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call tail @__cotan_cuda_wait() : () -> ()
llvm.br ^bb16(%30 : !llvm.ptr)
^bb16(%74: !llvm.ptr):
%75 = llvm.icmp "eq" %74, %1 : !llvm.ptr
%76 = llvm.getelementptr inbounds|nuw %22[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%77 = llvm.getelementptr inbounds|nuw %74[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%78 = llvm.select %75, %76, %77 : i1, !llvm.ptr
%79 = llvm.load %78 {alignment = 8 : i64} : !llvm.ptr -> i8
%80 = llvm.trunc %79 overflow<nuw> : i8 to i1
llvm.cond_br %80, ^bb18, ^bb17
^bb17:
%81 = llvm.select %75, %22, %74 : i1, !llvm.ptr
%82 = llvm.load %81 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%83 = llvm.select %75, %22, %74 : i1, !llvm.ptr
%84 = llvm.getelementptr inbounds|nuw %83[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%85 = llvm.load %84 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.call @__cotan_note(%arg0, %82, %85, %arg3) : (!llvm.ptr, !llvm.ptr, i64, i1 {llvm.zeroext}) -> ()
llvm.br ^bb18
^bb18:
llvm.cond_br %75, ^bb21(%22 : !llvm.ptr), ^bb19
^bb19:
%86 = llvm.load %77 {alignment = 8 : i64} : !llvm.ptr -> i8
%87 = llvm.trunc %86 overflow<nuw> : i8 to i1
%88 = llvm.select %87, %arg3, %3 : i1, i1
llvm.cond_br %88, ^bb20, ^bb21(%74 : !llvm.ptr)
^bb20:
%89 = llvm.getelementptr inbounds|nuw %74[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%90 = llvm.load %89 {alignment = 8 : i64} : !llvm.ptr -> i64
%91 = llvm.getelementptr inbounds|nuw %arg0[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%92 = llvm.load %91 {alignment = 8 : i64} : !llvm.ptr -> i64
%93 = llvm.add %92, %90 : i64
llvm.store %93, %91 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb21(%74 : !llvm.ptr)
^bb21(%94: !llvm.ptr):
%95 = llvm.getelementptr inbounds|nuw %94[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%96 = llvm.load %95 {alignment = 1 : i64} : !llvm.ptr -> i8
%97 = llvm.zext %arg3 : i1 to i8
%98 = llvm.or %96, %97 : i8
llvm.store %98, %95 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb22
^bb22:
llvm.return
}
llvm.func @__cotan_cuda_find_allocation(!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func @__cotan_note(!llvm.ptr, !llvm.ptr, i64, i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_cuda_wait() attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_is_noted(!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_cuda_snapshots.save(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr) -> !llvm.ptr attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(256 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(136 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mlir.constant(17 : i64) : i64
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(32 : i64) : i64
%8 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%10 = llvm.icmp "eq" %9, %1 : !llvm.ptr
llvm.cond_br %10, ^bb8(%1 : !llvm.ptr), ^bb1
^bb1:
%11 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%9, %1 : !llvm.ptr, !llvm.ptr)
^bb2(%13: !llvm.ptr, %14: !llvm.ptr):
%15 = llvm.getelementptr inbounds|nuw %13[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.icmp "eq" %16, %1 : !llvm.ptr
llvm.cond_br %17, ^bb7(%14 : !llvm.ptr), ^bb3
^bb3:
%18 = llvm.getelementptr inbounds|nuw %13[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 1 : i64} : !llvm.ptr -> i8
%20 = llvm.trunc %19 overflow<nuw> : i8 to i1
llvm.cond_br %20, ^bb6, ^bb4
^bb4:
%21 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%22 = llvm.icmp "eq" %21, %1 : !llvm.ptr
llvm.cond_br %22, ^bb7(%14 : !llvm.ptr), ^bb5
^bb5:
%23 = llvm.getelementptr inbounds|nuw %21[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%25 = llvm.icmp "eq" %24, %arg1 : !llvm.ptr
llvm.cond_br %25, ^bb6, ^bb7(%14 : !llvm.ptr)
^bb6:
%26 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%27 = llvm.call tail @__cotan_tape_alloc(%arg1, %4, %6, %26) : (!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr
%28 = llvm.call fastcc tail @__cotan_cuda_snapshots.copy_of(%arg0, %arg1, %13) : (!llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
llvm.store %14, %27 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %27[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %13, %29 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %27[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %28, %30 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb7(%27 : !llvm.ptr)
^bb7(%31: !llvm.ptr):
%32 = llvm.getelementptr inbounds|nuw %13[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%34 = llvm.icmp "eq" %33, %1 : !llvm.ptr
llvm.cond_br %34, ^bb8(%31 : !llvm.ptr), ^bb2(%33, %31 : !llvm.ptr, !llvm.ptr)
^bb8(%35: !llvm.ptr):
llvm.return %35 : !llvm.ptr
}
llvm.func internal @__cotan_cuda_snapshots.restore(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(256 : i64) : i64
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(true) : i1
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mlir.constant(16 : i64) : i64
%6 = llvm.mlir.constant(32 : i64) : i64
%7 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%9 = llvm.icmp "eq" %8, %1 : !llvm.ptr
llvm.cond_br %9, ^bb10, ^bb1
^bb1:
%10 = llvm.icmp "eq" %arg1, %1 : !llvm.ptr
llvm.br ^bb2(%8 : !llvm.ptr)
^bb2(%11: !llvm.ptr):
llvm.cond_br %10, ^bb5(%1, %2 : !llvm.ptr, i1), ^bb3(%arg1 : !llvm.ptr)
^bb3(%12: !llvm.ptr):
%13 = llvm.getelementptr inbounds|nuw %12[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%15 = llvm.icmp "ne" %14, %11 : !llvm.ptr
llvm.cond_br %15, ^bb4, ^bb5(%12, %15 : !llvm.ptr, i1)
^bb4:
%16 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.icmp "eq" %16, %1 : !llvm.ptr
llvm.cond_br %17, ^bb5(%1, %15 : !llvm.ptr, i1), ^bb3(%16 : !llvm.ptr)
^bb5(%18: !llvm.ptr, %19: i1):
%20 = llvm.getelementptr inbounds|nuw %11[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%22 = llvm.icmp "eq" %21, %1 : !llvm.ptr
llvm.cond_br %22, ^bb9, ^bb6
^bb6:
%23 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.cond_br %19, ^bb8(%21 : !llvm.ptr), ^bb7
^bb7:
%24 = llvm.getelementptr inbounds|nuw %18[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb8(%25 : !llvm.ptr)
^bb8(%26: !llvm.ptr):
%27 = llvm.getelementptr inbounds|nuw %11[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.call tail @__cotan_cuda_copy(%23, %26, %28) : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb9
^bb9:
%29 = llvm.getelementptr inbounds|nuw %11[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%31 = llvm.icmp "eq" %30, %1 : !llvm.ptr
llvm.cond_br %31, ^bb10, ^bb2(%30 : !llvm.ptr)
^bb10:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_cuda_snapshots.copy_of(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr, %arg2: !llvm.ptr {llvm.readonly}) -> !llvm.ptr attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(4144 : i64) : i64
%3 = llvm.mlir.constant(4080 : i64) : i64
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(4128 : i64) : i64
%6 = llvm.mlir.constant(0 : i64) : i64
%7 = llvm.mlir.constant(4136 : i64) : i64
%8 = llvm.mlir.constant(false) : i1
%9 = llvm.mlir.constant(4152 : i64) : i64
%10 = llvm.mlir.addressof @__cotan_cuda_free : !llvm.ptr
%11 = llvm.getelementptr inbounds|nuw %arg2[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> i64
%13 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %arg1[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%17 = llvm.add %16, %12 : i64
llvm.store %17, %15 {alignment = 8 : i64} : i64, !llvm.ptr
%18 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%20 = llvm.icmp "eq" %19, %4 : !llvm.ptr
%21 = llvm.select %20, %arg1, %19 : i1, !llvm.ptr
%22 = llvm.getelementptr inbounds|nuw %21[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.icmp "eq" %23, %6 : i64
llvm.cond_br %24, ^bb3, ^bb1
^bb1:
%25 = llvm.getelementptr inbounds|nuw %arg1[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.atomicrmw add %25, %12 monotonic {alignment = 8 : i64} : !llvm.ptr, i64
%27 = llvm.call tail @__cotan_count_bytes(%12) : (i64) -> i64
%28 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%29 = llvm.icmp "ugt" %27, %28 : i64
%30 = llvm.icmp "sgt" %12, %6 : i64
%31 = llvm.select %29, %30, %8 : i1, i1
llvm.cond_br %31, ^bb2, ^bb3
^bb2:
%32 = llvm.getelementptr inbounds|nuw %21[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail %33(%21, %14) : !llvm.ptr, (!llvm.ptr, !llvm.ptr) -> ()
llvm.br ^bb3
^bb3:
%34 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.call tail @__cotan_cuda_scratch(%34) : (i64) -> !llvm.ptr
%36 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call tail @__cotan_tape_defer(%arg1, %35, %10, %36) : (!llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
%37 = llvm.load %arg2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.call tail @__cotan_cuda_copy(%35, %37, %38) : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.return %35 : !llvm.ptr
}
llvm.func @__cotan_tape_alloc(!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_cuda_scratch(i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_tape_defer(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_cuda_free(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_cuda_copy(!llvm.ptr, !llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_count_bytes(i64) -> i64 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_cuda_unlist_state(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_cuda_list_state(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
}
