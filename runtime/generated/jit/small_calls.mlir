// Generated from small_calls.c by tools/compile_runtime.py (3ba74aef10a9167b).
// Defines cotan_call_small
module {
llvm.func internal @cotan_call_small(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> !llvm.ptr attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(32 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(3 : i64) : i64
%7 = llvm.mlir.zero : !llvm.ptr
%8 = llvm.mlir.constant(0 : i32) : i32
%9 = llvm.mlir.constant(false) : i1
%10 = llvm.mlir.constant(1 : i64) : i64
%11 = llvm.mlir.constant(2 : i64) : i64
%12 = llvm.mlir.constant(-8 : i64) : i64
%13 = llvm.alloca %0 x !llvm.struct<"struct.Buffer", (ptr, ptr, i64, array<7 x i64>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%14 = llvm.alloca %0 x !llvm.struct<"struct.Buffer", (ptr, ptr, i64, array<7 x i64>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%15 = llvm.alloca %0 x !llvm.array<256 x i64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%16 = llvm.call tail @PyTuple_GetItem(%arg0, %1) : (!llvm.ptr, i64) -> !llvm.ptr
%17 = llvm.call tail @PyBytes_AsString(%16) : (!llvm.ptr) -> !llvm.ptr
%18 = llvm.getelementptr inbounds|nuw %17[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.getelementptr inbounds|nuw %17[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.getelementptr inbounds %18[%20] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Place", (i64, i64, i64, i64)>
%22 = llvm.getelementptr inbounds|nuw %17[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.getelementptr inbounds %21[%23] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Place", (i64, i64, i64, i64)>
%25 = llvm.getelementptr inbounds|nuw %17[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i64
%27 = llvm.shl %26, %6 : i64
"llvm.intr.memcpy"(%15, %24, %27) <{arg_attrs = [{llvm.align = 16 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%28 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%29 = llvm.icmp "sgt" %28, %1 : i64
llvm.cond_br %29, ^bb1, ^bb15
^bb1:
%30 = llvm.getelementptr inbounds|nuw %14[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb3(%1 : i64)
^bb2:
%31 = llvm.add %34, %10 overflow<nsw, nuw> : i64
%32 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%33 = llvm.icmp "slt" %31, %32 : i64
llvm.cond_br %33, ^bb3(%31 : i64), ^bb15
^bb3(%34: i64):
%35 = llvm.call @PySequence_GetItem(%arg1, %34) : (!llvm.ptr, i64) -> !llvm.ptr
%36 = llvm.icmp "eq" %35, %7 : !llvm.ptr
llvm.cond_br %36, ^bb13, ^bb4
^bb4:
%37 = llvm.getelementptr inbounds|nuw %18[%34] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Place", (i64, i64, i64, i64)>
llvm.intr.lifetime.start %14 : !llvm.ptr
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.getelementptr inbounds|nuw %37[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.getelementptr inbounds|nuw %37[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> i64
%43 = llvm.getelementptr inbounds|nuw %37[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.getelementptr inbounds %15[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i64
llvm.switch %38 : i64, ^bb8 [
1: ^bb5,
2: ^bb6,
3: ^bb7,
0: ^bb9
]
^bb5:
%46 = llvm.call @PyFloat_AsDouble(%35) : (!llvm.ptr {llvm.nonnull}) -> f64
llvm.store %46, %45 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb8
^bb6:
%47 = llvm.call @PyFloat_AsDouble(%35) : (!llvm.ptr {llvm.nonnull}) -> f64
%48 = llvm.fptrunc %47 : f64 to f32
llvm.store %48, %45 {alignment = 8 : i64} : f32, !llvm.ptr
llvm.br ^bb8
^bb7:
%49 = llvm.call @PyLong_AsLongLong(%35) : (!llvm.ptr {llvm.nonnull}) -> i64
llvm.store %49, %45 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb8
^bb8:
%50 = llvm.call @PyErr_Occurred() : () -> !llvm.ptr
%51 = llvm.icmp "eq" %50, %7 : !llvm.ptr
llvm.br ^bb11(%51 : i1)
^bb9:
%52 = llvm.call @PyObject_GetBuffer(%35, %14, %8) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i32) -> i32
%53 = llvm.icmp "eq" %52, %8 : i32
llvm.cond_br %53, ^bb10, ^bb12
^bb10:
%54 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %54, %45 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%55 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%56 = llvm.icmp "eq" %55, %42 : i64
%57 = llvm.ptrtoint %54 : !llvm.ptr to i64
%58 = llvm.and %44, %57 : i64
%59 = llvm.icmp "eq" %58, %1 : i64
%60 = llvm.select %56, %59, %9 : i1, i1
llvm.call @PyBuffer_Release(%14) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb11(%60 : i1)
^bb11(%61: i1):
llvm.intr.lifetime.end %14 : !llvm.ptr
llvm.call @Py_DecRef(%35) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.cond_br %61, ^bb2, ^bb14
^bb12:
llvm.intr.lifetime.end %14 : !llvm.ptr
llvm.br ^bb13
^bb13:
llvm.call @Py_DecRef(%35) : (!llvm.ptr) -> ()
llvm.br ^bb14
^bb14:
llvm.call @PyErr_Clear() : () -> ()
llvm.br ^bb31
^bb15:
%62 = llvm.call @PyEval_SaveThread() : () -> !llvm.ptr
%63 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%64 = llvm.call %63(%15) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}) -> !llvm.ptr
llvm.call @PyEval_RestoreThread(%62) : (!llvm.ptr) -> ()
%65 = llvm.icmp "eq" %64, %7 : !llvm.ptr
llvm.cond_br %65, ^bb16, ^bb31
^bb16:
%66 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%67 = llvm.call @PyList_New(%66) : (i64) -> !llvm.ptr
%68 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%69 = llvm.icmp "sgt" %68, %1 : i64
llvm.cond_br %69, ^bb17(%1, %67 : i64, !llvm.ptr), ^bb32(%67 : !llvm.ptr)
^bb17(%70: i64, %71: !llvm.ptr):
%72 = llvm.icmp "eq" %71, %7 : !llvm.ptr
llvm.cond_br %72, ^bb25(%7 : !llvm.ptr), ^bb18
^bb18:
%73 = llvm.getelementptr inbounds|nuw %21[%70] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Place", (i64, i64, i64, i64)>
llvm.intr.lifetime.start %13 : !llvm.ptr
%74 = llvm.load %73 {alignment = 8 : i64} : !llvm.ptr -> i64
%75 = llvm.getelementptr inbounds|nuw %73[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%76 = llvm.load %75 {alignment = 8 : i64} : !llvm.ptr -> i64
%77 = llvm.getelementptr inbounds|nuw %73[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%78 = llvm.load %77 {alignment = 8 : i64} : !llvm.ptr -> i64
%79 = llvm.call @PyTuple_GetItem(%arg0, %10) : (!llvm.ptr, i64) -> !llvm.ptr
%80 = llvm.add %70, %6 overflow<nsw, nuw> : i64
%81 = llvm.call @PyTuple_GetItem(%arg0, %80) : (!llvm.ptr, i64) -> !llvm.ptr
%82 = llvm.call @PyObject_CallObject(%79, %81) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
%83 = llvm.icmp "eq" %82, %7 : !llvm.ptr
llvm.cond_br %83, ^bb23(%7 : !llvm.ptr), ^bb19
^bb19:
%84 = llvm.call @PyObject_GetBuffer(%82, %13, %8) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i32) -> i32
%85 = llvm.icmp "eq" %84, %8 : i32
llvm.cond_br %85, ^bb20, ^bb23(%7 : !llvm.ptr)
^bb20:
%86 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%87 = llvm.icmp "eq" %74, %1 : i64
%88 = llvm.getelementptr inbounds %15[%76] : (!llvm.ptr, i64) -> !llvm.ptr, i64
llvm.cond_br %87, ^bb21, ^bb22
^bb21:
%89 = llvm.load %88 {alignment = 8 : i64} : !llvm.ptr -> i64
%90 = llvm.inttoptr %89 : i64 to !llvm.ptr
"llvm.intr.memcpy"(%86, %90, %78) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.call @PyBuffer_Release(%13) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb24(%82 : !llvm.ptr)
^bb22:
"llvm.intr.memcpy"(%86, %88, %78) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.call @PyBuffer_Release(%13) : (!llvm.ptr {llvm.nonnull}) -> ()
%91 = llvm.call @PyTuple_GetItem(%arg0, %11) : (!llvm.ptr, i64) -> !llvm.ptr
%92 = llvm.call @PyObject_GetItem(%82, %91) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> !llvm.ptr
llvm.br ^bb23(%92 : !llvm.ptr)
^bb23(%93: !llvm.ptr):
llvm.call @Py_DecRef(%82) : (!llvm.ptr) -> ()
llvm.br ^bb24(%93 : !llvm.ptr)
^bb24(%94: !llvm.ptr):
llvm.intr.lifetime.end %13 : !llvm.ptr
llvm.br ^bb25(%94 : !llvm.ptr)
^bb25(%95: !llvm.ptr):
%96 = llvm.icmp "eq" %95, %7 : !llvm.ptr
llvm.cond_br %96, ^bb27, ^bb26
^bb26:
%97 = llvm.call @PyList_SetItem(%71, %70, %95) : (!llvm.ptr, i64, !llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb28(%71 : !llvm.ptr)
^bb27:
llvm.call @Py_DecRef(%71) : (!llvm.ptr) -> ()
llvm.br ^bb28(%7 : !llvm.ptr)
^bb28(%98: !llvm.ptr):
%99 = llvm.getelementptr inbounds|nuw %21[%70] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.Place", (i64, i64, i64, i64)>
%100 = llvm.load %99 {alignment = 8 : i64} : !llvm.ptr -> i64
%101 = llvm.icmp "eq" %100, %1 : i64
llvm.cond_br %101, ^bb29, ^bb30
^bb29:
%102 = llvm.getelementptr inbounds|nuw %99[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%103 = llvm.load %102 {alignment = 8 : i64} : !llvm.ptr -> i64
%104 = llvm.getelementptr %15[%103] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%105 = llvm.getelementptr %104[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%106 = llvm.load %105 {alignment = 8 : i64} : !llvm.ptr -> i64
%107 = llvm.inttoptr %106 : i64 to !llvm.ptr
llvm.call @free(%107) {no_unwind} : (!llvm.ptr) -> ()
llvm.br ^bb30
^bb30:
%108 = llvm.add %70, %10 overflow<nsw, nuw> : i64
%109 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%110 = llvm.icmp "slt" %108, %109 : i64
llvm.cond_br %110, ^bb17(%108, %98 : i64, !llvm.ptr), ^bb32(%98 : !llvm.ptr)
^bb31:
%111 = llvm.call @PyList_New(%1) : (i64) -> !llvm.ptr
llvm.br ^bb32(%111 : !llvm.ptr)
^bb32(%112: !llvm.ptr):
llvm.return %112 : !llvm.ptr
}
llvm.func @PyBytes_AsString(!llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @PyTuple_GetItem(!llvm.ptr, i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @PySequence_GetItem(!llvm.ptr, i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @Py_DecRef(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @PyErr_Clear() attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @PyList_New(i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @PyEval_SaveThread() -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @PyEval_RestoreThread(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @PyList_SetItem(!llvm.ptr, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func @PyFloat_AsDouble(!llvm.ptr) -> f64 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @PyLong_AsLongLong(!llvm.ptr) -> i64 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @PyErr_Occurred() -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @PyObject_GetBuffer(!llvm.ptr, !llvm.ptr, i32) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @PyBuffer_Release(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @PyObject_CallObject(!llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @PyObject_GetItem(!llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
}
