// Generated from mpi_reductions.c by tools/compile_runtime.py (a415c3c078a559f7).
// Defines __cotan_mpi_reduce
module {
llvm.mlir.global extern_weak @ompi_mpi_comm_world() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global extern_weak @ompi_mpi_op_minloc() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global extern_weak @ompi_mpi_op_maxloc() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global extern_weak @ompi_mpi_op_sum() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global extern_weak @ompi_mpi_op_prod() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global extern_weak @ompi_mpi_op_min() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global extern_weak @ompi_mpi_op_max() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_reductions.str("a reduction of the program's own has no rule; gather the values and reduce them on each rank\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_reductions.str.1("this reduces a derived datatype; use a predefined one\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_reductions.str.2("a product of complex numbers over ranks has no rule; gather them and multiply on each rank\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global external @__cotan_mpi_state() {addr_space = 0 : i32, alignment = 8 : i64} : !llvm.struct<"struct.mpi_state", (i64, i32, i64, f64, i8, i8, ptr, ptr, ptr, ptr, i64, i64, ptr, ptr, i64, ptr, ptr, ptr, ptr, i8, ptr, i64, i64, ptr, array<8 x ptr>, i32)>
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_reductions.str.3("the derivatives of this message exceed 2 GiB; send it in parts\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_reductions.str.4("this receives floats, which may be active, into memory that has no shadow; pass that memory as 'dup', or receive into a local variable\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global extern_weak @ompi_mpi_byte() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global extern_weak @ompi_mpi_double() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.func internal @__cotan_mpi_reduce(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i32, %arg2: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(120 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(320 : i64) : i64
%5 = llvm.mlir.constant(24 : i64) : i64
%6 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%7 = llvm.mlir.zero : !llvm.ptr
%8 = llvm.mlir.constant(1476395019 : i64) : i64
%9 = llvm.mlir.addressof @ompi_mpi_op_minloc : !llvm.ptr
%10 = llvm.ptrtoint %9 : !llvm.ptr to i64
%11 = llvm.mlir.constant(1476395020 : i64) : i64
%12 = llvm.mlir.addressof @ompi_mpi_op_maxloc : !llvm.ptr
%13 = llvm.ptrtoint %12 : !llvm.ptr to i64
%14 = llvm.mlir.constant(1476395011 : i64) : i64
%15 = llvm.mlir.addressof @ompi_mpi_op_sum : !llvm.ptr
%16 = llvm.ptrtoint %15 : !llvm.ptr to i64
%17 = llvm.mlir.constant(1476395012 : i64) : i64
%18 = llvm.mlir.addressof @ompi_mpi_op_prod : !llvm.ptr
%19 = llvm.ptrtoint %18 : !llvm.ptr to i64
%20 = llvm.mlir.constant(1476395010 : i64) : i64
%21 = llvm.mlir.addressof @ompi_mpi_op_min : !llvm.ptr
%22 = llvm.ptrtoint %21 : !llvm.ptr to i64
%23 = llvm.mlir.constant(1476395009 : i64) : i64
%24 = llvm.mlir.addressof @ompi_mpi_op_max : !llvm.ptr
%25 = llvm.ptrtoint %24 : !llvm.ptr to i64
%26 = llvm.mlir.addressof @__cotan_mpi_reductions.str : !llvm.ptr
%27 = llvm.mlir.constant(48 : i64) : i64
%28 = llvm.mlir.constant(40 : i64) : i64
%29 = llvm.mlir.constant(2 : i64) : i64
%30 = llvm.mlir.constant(1 : i64) : i64
%31 = llvm.mlir.constant(32 : i64) : i64
%32 = llvm.mlir.constant(8 : i64) : i64
%33 = llvm.mlir.constant(20 : i64) : i64
%34 = llvm.mlir.constant(28 : i64) : i64
%35 = llvm.mlir.constant(0 : i32) : i32
%36 = llvm.mlir.constant(true) : i1
%37 = llvm.mlir.addressof @__cotan_mpi_reductions.str.2 : !llvm.ptr
%38 = llvm.mlir.constant(2147483648 : i64) : i64
%39 = llvm.mlir.addressof @__cotan_mpi_reductions.str.3 : !llvm.ptr
%40 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%41 = llvm.getelementptr inbounds|nuw %40[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.mlir.constant(29 : i64) : i64
%43 = llvm.mlir.constant(144 : i64) : i64
%44 = llvm.mlir.constant(3 : i32) : i32
%45 = llvm.mlir.constant(2 : i32) : i32
%46 = llvm.mlir.constant(-2 : i32) : i32
%47 = llvm.mlir.constant(44 : i32) : i32
%48 = llvm.mlir.constant(2147483647 : i64) : i64
%49 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%50 = llvm.mlir.constant(false) : i1
%51 = llvm.mlir.constant(5 : i32) : i32
%52 = llvm.mlir.constant(4 : i32) : i32
%53 = llvm.mlir.addressof @__cotan_mpi_reductions.str.1 : !llvm.ptr
%54 = llvm.alloca %0 x !llvm.struct<"struct.shape", (i64, i64, i32, i32, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%55 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> i64
%58 = llvm.icmp "eq" %57, %3 : i64
llvm.cond_br %58, ^bb27, ^bb1
^bb1:
%59 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> i64
%61 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.icmp "eq" %6, %7 : !llvm.ptr
%63 = llvm.select %62, %8, %10 : i1, i64
%64 = llvm.icmp "eq" %60, %63 : i64
%65 = llvm.select %62, %11, %13 : i1, i64
%66 = llvm.icmp "eq" %60, %65 : i64
%67 = llvm.or %64, %66 : i1
%68 = llvm.select %62, %14, %16 : i1, i64
%69 = llvm.icmp "eq" %60, %68 : i64
%70 = llvm.select %62, %17, %19 : i1, i64
%71 = llvm.icmp "eq" %60, %70 : i64
%72 = llvm.select %62, %20, %22 : i1, i64
%73 = llvm.icmp "eq" %60, %72 : i64
%74 = llvm.or %71, %73 : i1
%75 = llvm.or %69, %74 : i1
llvm.cond_br %75, ^bb4, ^bb2
^bb2:
%76 = llvm.select %62, %23, %25 : i1, i64
%77 = llvm.icmp "eq" %60, %76 : i64
%78 = llvm.or %77, %67 : i1
llvm.cond_br %78, ^bb4, ^bb3
^bb3:
llvm.call tail @__cotan_mpi_fault(%26) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb4:
%79 = llvm.getelementptr inbounds|nuw %arg0[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%80 = llvm.load %79 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%81 = llvm.getelementptr inbounds|nuw %80[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%82 = llvm.load %81 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.switch %82 : i32, ^bb7 [
8: ^bb5,
4: ^bb5
]
^bb5:
%83 = llvm.load %80 {alignment = 8 : i64} : !llvm.ptr -> i64
%84 = llvm.icmp "eq" %83, %3 : i64
llvm.cond_br %84, ^bb6, ^bb7
^bb6:
%85 = llvm.getelementptr inbounds|nuw %arg0[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%86 = llvm.load %85 {alignment = 8 : i64} : !llvm.ptr -> i64
%87 = llvm.select %67, %29, %30 : i1, i64
%88 = llvm.icmp "sgt" %86, %87 : i64
llvm.cond_br %88, ^bb7, ^bb8
^bb7:
llvm.call tail @__cotan_mpi_fault(%53) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb8:
%89 = llvm.getelementptr inbounds|nuw %arg0[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%90 = llvm.load %89 {alignment = 8 : i64} : !llvm.ptr -> i64
%91 = llvm.sdiv %57, %90 : i64
llvm.store %91, %54 {alignment = 8 : i64} : i64, !llvm.ptr
%92 = llvm.getelementptr inbounds|nuw %54[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%93 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.store %93, %92 {alignment = 8 : i64} : i64, !llvm.ptr
%94 = llvm.getelementptr inbounds|nuw %54[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%95 = llvm.getelementptr inbounds|nuw %80[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%96 = llvm.load %95 {alignment = 8 : i64} : !llvm.ptr -> i64
%97 = llvm.zext %82 : i32 to i64
%98 = llvm.sdiv %96, %97 : i64
%99 = llvm.trunc %98 : i64 to i32
llvm.store %99, %94 {alignment = 8 : i64} : i32, !llvm.ptr
%100 = llvm.getelementptr inbounds|nuw %54[%33] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %82, %100 {alignment = 4 : i64} : i32, !llvm.ptr
%101 = llvm.getelementptr inbounds|nuw %54[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %101 {alignment = 8 : i64} : i32, !llvm.ptr
%102 = llvm.getelementptr inbounds|nuw %54[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %35, %102 {alignment = 4 : i64} : i32, !llvm.ptr
%103 = llvm.or %69, %67 : i1
%104 = llvm.icmp "eq" %99, %0 : i32
%105 = llvm.select %103, %36, %104 : i1, i1
llvm.cond_br %105, ^bb10, ^bb9
^bb9:
llvm.call tail @__cotan_mpi_fault(%37) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb10:
%106 = llvm.mul %arg1, %99 overflow<nsw> : i32
%107 = llvm.sext %106 : i32 to i64
%108 = llvm.mul %91, %107 overflow<nsw> : i64
%109 = llvm.icmp "slt" %108, %38 : i64
llvm.cond_br %109, ^bb12, ^bb11
^bb11:
llvm.call tail @__cotan_mpi_fault(%39) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb12:
%110 = llvm.trunc %108 : i64 to i32
%111 = llvm.shl %108, %31 : i64
%112 = llvm.ashr exact %111, %34 : i64
%113 = llvm.call tail @__cotan_mpi_allocate(%41, %112) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%114 = llvm.ashr exact %111, %42 : i64
%115 = llvm.getelementptr inbounds %113[%114] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%116 = llvm.getelementptr inbounds|nuw %arg0[%43] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%117 = llvm.select %arg2, %116, %55 : i1, !llvm.ptr
%118 = llvm.select %arg2, %44, %45 : i1, i32
llvm.call fastcc @__cotan_mpi_reductions.exchange(%54, %117, %113, %118) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, i32) -> ()
llvm.cond_br %69, ^bb16(%7 : !llvm.ptr), ^bb13
^bb13:
%119 = llvm.getelementptr inbounds|nuw %arg0[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%120 = llvm.load %119 {alignment = 8 : i64} : !llvm.ptr -> i32
%121 = llvm.and %120, %46 : i32
%122 = llvm.icmp "eq" %121, %47 : i32
llvm.cond_br %122, ^bb14, ^bb15
^bb14:
llvm.call fastcc @__cotan_mpi_reductions.scan_by_pairs(%54, %arg0, %113, %115, %arg2) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i1 {llvm.zeroext}) -> ()
llvm.br ^bb26
^bb15:
%123 = llvm.call fastcc @__cotan_mpi_reductions.partials(%54, %arg0) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
llvm.br ^bb16(%123 : !llvm.ptr)
^bb16(%124: !llvm.ptr):
%125 = llvm.select %arg2, %115, %113 : i1, !llvm.ptr
llvm.cond_br %arg2, ^bb17, ^bb18
^bb17:
llvm.call fastcc tail @__cotan_mpi_reductions.sum(%arg0, %113, %115, %110, %106, %36) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, i32, i1 {llvm.zeroext}) -> ()
llvm.br ^bb18
^bb18:
%126 = llvm.icmp "ne" %124, %7 : !llvm.ptr
%127 = llvm.icmp "sgt" %110, %35 : i32
%128 = llvm.and %126, %127 : i1
llvm.cond_br %128, ^bb19, ^bb24
^bb19:
%129 = llvm.and %108, %48 : i64
llvm.br ^bb20(%3 : i64)
^bb20(%130: i64):
%131 = llvm.getelementptr inbounds|nuw %125[%130] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%132 = llvm.load %131 {alignment = 8 : i64} : !llvm.ptr -> f64
%133 = llvm.trunc %130 overflow<nsw, nuw> : i64 to i32
%134 = llvm.sdiv %133, %106 : i32
%135 = llvm.sext %134 : i32 to i64
%136 = llvm.getelementptr inbounds %124[%135] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%137 = llvm.load %136 {alignment = 8 : i64} : !llvm.ptr -> f64
%138 = llvm.fcmp "oeq" %137, %49 : f64
llvm.cond_br %138, ^bb21, ^bb22
^bb21:
%139 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> i64
%140 = llvm.icmp "eq" %139, %70 : i64
llvm.cond_br %140, ^bb22, ^bb23(%49 : f64)
^bb22:
%141 = llvm.fmul %132, %137 : f64
llvm.br ^bb23(%141 : f64)
^bb23(%142: f64):
llvm.store %142, %131 {alignment = 8 : i64} : f64, !llvm.ptr
%143 = llvm.add %130, %30 overflow<nsw, nuw> : i64
%144 = llvm.icmp "ult" %143, %129 : i64
llvm.cond_br %144, ^bb20(%143 : i64), ^bb24
^bb24:
llvm.cond_br %arg2, ^bb26, ^bb25
^bb25:
llvm.call fastcc tail @__cotan_mpi_reductions.sum(%arg0, %113, %115, %110, %106, %50) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, i32, i1 {llvm.zeroext}) -> ()
llvm.br ^bb26
^bb26:
%145 = llvm.select %arg2, %55, %116 : i1, !llvm.ptr
%146 = llvm.select %arg2, %51, %52 : i1, i32
llvm.call fastcc @__cotan_mpi_reductions.exchange(%54, %145, %115, %146) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, i32) -> ()
llvm.br ^bb27
^bb27:
llvm.return
}
llvm.func @__cotan_mpi_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func @__cotan_mpi_allocate(!llvm.ptr, i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_reductions.exchange(%arg0: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr, %arg3: i32 {llvm.range = #llvm.constant_range<i32, 2, 6>}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(104 : i64) : i64
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(120 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(20 : i64) : i64
%7 = llvm.mlir.constant(4 : i32) : i32
%8 = llvm.mlir.constant(2 : i32) : i32
%9 = llvm.mlir.constant(0 : i32) : i32
%10 = llvm.mlir.zero : !llvm.ptr
%11 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%12 = llvm.mlir.addressof @__cotan_mpi_reductions.str.4 : !llvm.ptr
%13 = llvm.mlir.constant(1 : i64) : i64
%14 = llvm.mlir.constant(1 : i32) : i32
%15 = llvm.getelementptr inbounds|nuw %arg1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.getelementptr inbounds|nuw %arg1[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.sdiv %17, %18 : i64
%20 = llvm.icmp "sgt" %19, %2 : i64
llvm.cond_br %20, ^bb1, ^bb23
^bb1:
%21 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.getelementptr inbounds|nuw %arg1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.icmp "ult" %arg3, %7 : i32
%27 = llvm.icmp "eq" %arg3, %8 : i32
%28 = llvm.icmp "eq" %arg3, %7 : i32
llvm.br ^bb2(%arg2, %2 : !llvm.ptr, i64)
^bb2(%29: !llvm.ptr, %30: i64):
%31 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i32
%32 = llvm.icmp "sgt" %31, %9 : i32
llvm.cond_br %32, ^bb3(%29, %9 : !llvm.ptr, i32), ^bb22(%29 : !llvm.ptr)
^bb3(%33: !llvm.ptr, %34: i32):
%35 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i32
%36 = llvm.icmp "sgt" %35, %9 : i32
llvm.cond_br %36, ^bb4(%2, %33 : i64, !llvm.ptr), ^bb21(%33 : !llvm.ptr)
^bb4(%37: i64, %38: !llvm.ptr):
%39 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%40 = llvm.icmp "eq" %39, %10 : !llvm.ptr
llvm.cond_br %40, ^bb5, ^bb8
^bb5:
llvm.cond_br %28, ^bb6, ^bb20
^bb6:
%41 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> f64
%42 = llvm.fcmp "oeq" %41, %11 : f64
llvm.cond_br %42, ^bb20, ^bb7
^bb7:
llvm.call tail @__cotan_mpi_fault(%12) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb8:
%43 = llvm.getelementptr inbounds|nuw %39[%37] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%45 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%46 = llvm.mul %45, %30 overflow<nsw> : i64
%47 = llvm.getelementptr inbounds %44[%46] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %25 {alignment = 4 : i64} : !llvm.ptr -> i32
%49 = llvm.mul %48, %34 overflow<nsw> : i32
%50 = llvm.sext %49 : i32 to i64
%51 = llvm.getelementptr inbounds %47[%50] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.icmp "eq" %48, %7 : i32
llvm.cond_br %52, ^bb9, ^bb10
^bb9:
%53 = llvm.load %51 {alignment = 4 : i64} : !llvm.ptr -> f32
%54 = llvm.fpext %53 : f32 to f64
llvm.br ^bb11(%54 : f64)
^bb10:
%55 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb11(%55 : f64)
^bb11(%56: f64):
llvm.cond_br %26, ^bb12, ^bb13
^bb12:
llvm.store %56, %38 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb13
^bb13:
llvm.cond_br %27, ^bb20, ^bb14
^bb14:
%57 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%58 = llvm.getelementptr inbounds|nuw %57[%37] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.switch %arg3 : i32, ^bb16 [
3: ^bb17(%11 : f64),
4: ^bb15
]
^bb15:
%60 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb17(%60 : f64)
^bb16:
%61 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> f64
%62 = llvm.fadd %56, %61 : f64
llvm.br ^bb17(%62 : f64)
^bb17(%63: f64):
%64 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%65 = llvm.mul %64, %30 overflow<nsw> : i64
%66 = llvm.getelementptr inbounds %59[%65] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%67 = llvm.load %25 {alignment = 4 : i64} : !llvm.ptr -> i32
%68 = llvm.mul %67, %34 overflow<nsw> : i32
%69 = llvm.sext %68 : i32 to i64
%70 = llvm.getelementptr inbounds %66[%69] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%71 = llvm.icmp "eq" %67, %7 : i32
llvm.cond_br %71, ^bb18, ^bb19
^bb18:
%72 = llvm.fptrunc %63 : f64 to f32
llvm.store %72, %70 {alignment = 4 : i64} : f32, !llvm.ptr
llvm.br ^bb20
^bb19:
llvm.store %63, %70 {alignment = 8 : i64} : f64, !llvm.ptr
llvm.br ^bb20
^bb20:
%73 = llvm.add %37, %13 overflow<nsw, nuw> : i64
%74 = llvm.getelementptr inbounds|nuw %38[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%75 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i32
%76 = llvm.sext %75 : i32 to i64
%77 = llvm.icmp "slt" %73, %76 : i64
llvm.cond_br %77, ^bb4(%73, %74 : i64, !llvm.ptr), ^bb21(%74 : !llvm.ptr)
^bb21(%78: !llvm.ptr):
%79 = llvm.add %34, %14 overflow<nsw, nuw> : i32
%80 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i32
%81 = llvm.icmp "slt" %79, %80 : i32
llvm.cond_br %81, ^bb3(%78, %79 : !llvm.ptr, i32), ^bb22(%78 : !llvm.ptr)
^bb22(%82: !llvm.ptr):
%83 = llvm.add %30, %13 overflow<nsw, nuw> : i64
%84 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%85 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%86 = llvm.sdiv %84, %85 : i64
%87 = llvm.icmp "slt" %83, %86 : i64
llvm.cond_br %87, ^bb2(%82, %83 : !llvm.ptr, i64), ^bb23
^bb23:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_reductions.scan_by_pairs(%arg0: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr, %arg3: !llvm.ptr, %arg4: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(16 : i64) : i64
%1 = llvm.mlir.constant(24 : i64) : i64
%2 = llvm.mlir.constant(32 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(336 : i64) : i64
%5 = llvm.mlir.constant(48 : i64) : i64
%6 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%7 = llvm.getelementptr inbounds|nuw %6[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.mlir.constant(3 : i64) : i64
%9 = llvm.mlir.constant(344 : i64) : i64
%10 = llvm.mlir.constant(312 : i64) : i64
%11 = llvm.mlir.constant(320 : i64) : i64
%12 = llvm.mlir.constant(304 : i64) : i64
%13 = llvm.mlir.constant(2147483648 : i64) : i64
%14 = llvm.mlir.addressof @__cotan_mpi_reductions.str.3 : !llvm.ptr
%15 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%16 = llvm.mlir.zero : !llvm.ptr
%17 = llvm.mlir.constant(1275068685 : i64) : i64
%18 = llvm.mlir.addressof @ompi_mpi_byte : !llvm.ptr
%19 = llvm.ptrtoint %18 : !llvm.ptr to i64
%20 = llvm.mlir.constant(1275070475 : i64) : i64
%21 = llvm.mlir.addressof @ompi_mpi_double : !llvm.ptr
%22 = llvm.ptrtoint %21 : !llvm.ptr to i64
%23 = llvm.mlir.constant(0 : i32) : i32
%24 = llvm.mlir.constant(332 : i64) : i64
%25 = llvm.mlir.constant(20 : i64) : i64
%26 = llvm.mlir.constant(1476395012 : i64) : i64
%27 = llvm.mlir.addressof @ompi_mpi_op_prod : !llvm.ptr
%28 = llvm.ptrtoint %27 : !llvm.ptr to i64
%29 = llvm.mlir.constant(0 : i64) : i64
%30 = llvm.mlir.constant(45 : i32) : i32
%31 = llvm.mlir.constant(false) : i1
%32 = llvm.mlir.constant(1 : i32) : i32
%33 = llvm.mlir.constant(1.000000e+00 : f64) : f64
%34 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%35 = llvm.mlir.constant(4 : i32) : i32
%36 = llvm.mlir.constant(1 : i64) : i64
%37 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.trunc %37 : i64 to i32
%39 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i32
%41 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> i32
%43 = llvm.mul %42, %40 : i32
%44 = llvm.mul %43, %38 overflow<nsw> : i32
%45 = llvm.shl %37, %2 : i64
%46 = llvm.ashr exact %45, %2 : i64
%47 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> i64
%49 = llvm.mul %48, %46 overflow<nsw> : i64
%50 = llvm.getelementptr inbounds|nuw %arg1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> i32
%52 = llvm.sext %51 : i32 to i64
%53 = llvm.mul %49, %52 overflow<nsw> : i64
%54 = llvm.call tail @__cotan_mpi_allocate(%7, %53) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%55 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> i32
%56 = llvm.sext %55 : i32 to i64
%57 = llvm.mul %49, %56 overflow<nsw> : i64
%58 = llvm.call tail @__cotan_mpi_allocate(%7, %57) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%59 = llvm.call tail @__cotan_mpi_allocate(%7, %49) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%60 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> i32
%61 = llvm.sext %60 : i32 to i64
%62 = llvm.sext %44 : i32 to i64
%63 = llvm.shl %62, %8 overflow<nsw> : i64
%64 = llvm.mul %63, %61 : i64
%65 = llvm.call tail @__cotan_mpi_allocate(%7, %64) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%66 = llvm.getelementptr inbounds|nuw %arg1[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%67 = llvm.load %66 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%68 = llvm.getelementptr inbounds|nuw %arg1[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%69 = llvm.load %68 {alignment = 8 : i64} : !llvm.ptr -> i64
%70 = llvm.getelementptr inbounds|nuw %arg1[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%71 = llvm.load %70 {alignment = 8 : i64} : !llvm.ptr -> i64
%72 = llvm.getelementptr inbounds|nuw %arg1[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%73 = llvm.load %72 {alignment = 8 : i64} : !llvm.ptr -> i64
%74 = llvm.call tail @MPI_Scan(%67, %59, %38, %69, %71, %73) : (!llvm.ptr, !llvm.ptr, i32, i64, i64, i64) -> i32
%75 = llvm.icmp "slt" %49, %13 : i64
llvm.cond_br %75, ^bb2, ^bb1
^bb1:
llvm.call tail @__cotan_mpi_fault(%14) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%76 = llvm.trunc %49 : i64 to i32
%77 = llvm.icmp "eq" %15, %16 : !llvm.ptr
%78 = llvm.select %77, %17, %19 : i1, i64
%79 = llvm.load %72 {alignment = 8 : i64} : !llvm.ptr -> i64
%80 = llvm.call tail @MPI_Allgather(%59, %76, %78, %58, %76, %78, %79) : (!llvm.ptr, i32, i64, !llvm.ptr, i32, i64, i64) -> i32
%81 = llvm.load %66 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%82 = llvm.load %72 {alignment = 8 : i64} : !llvm.ptr -> i64
%83 = llvm.call tail @MPI_Allgather(%81, %76, %78, %54, %76, %78, %82) : (!llvm.ptr, i32, i64, !llvm.ptr, i32, i64, i64) -> i32
%84 = llvm.select %77, %20, %22 : i1, i64
%85 = llvm.load %72 {alignment = 8 : i64} : !llvm.ptr -> i64
%86 = llvm.call tail @MPI_Allgather(%arg2, %44, %84, %65, %44, %84, %85) : (!llvm.ptr, i32, i64, !llvm.ptr, i32, i64, i64) -> i32
%87 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> i32
%88 = llvm.icmp "sgt" %87, %23 : i32
llvm.cond_br %88, ^bb3, ^bb42
^bb3:
%89 = llvm.getelementptr inbounds|nuw %arg1[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%90 = llvm.getelementptr inbounds|nuw %arg1[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%91 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%92 = llvm.icmp "sgt" %38, %23 : i32
%93 = llvm.getelementptr inbounds|nuw %arg0[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%94 = llvm.getelementptr inbounds|nuw %arg0[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%95 = llvm.getelementptr inbounds|nuw %arg1[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%96 = llvm.getelementptr inbounds|nuw %arg0[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%97 = llvm.getelementptr inbounds|nuw %arg1[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%98 = llvm.select %77, %26, %28 : i1, i64
%99 = llvm.sext %43 : i32 to i64
%100 = llvm.shl %37, %2 : i64
%101 = llvm.ashr exact %100, %2 : i64
%102 = llvm.icmp "sgt" %43, %23 : i32
llvm.br ^bb4(%29 : i64)
^bb4(%103: i64):
%104 = llvm.trunc %103 overflow<nsw, nuw> : i64 to i32
llvm.cond_br %arg4, ^bb5, ^bb6(%104 : i32)
^bb5:
%105 = llvm.load %89 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.br ^bb6(%105 : i32)
^bb6(%106: i32):
%107 = llvm.trunc %103 overflow<nsw, nuw> : i64 to i32
llvm.cond_br %arg4, ^bb8(%107 : i32), ^bb7
^bb7:
%108 = llvm.load %90 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.br ^bb8(%108 : i32)
^bb8(%109: i32):
%110 = llvm.load %91 {alignment = 8 : i64} : !llvm.ptr -> i32
%111 = llvm.icmp "eq" %110, %30 : i32
%112 = llvm.sext %111 : i1 to i32
%113 = llvm.add %109, %112 : i32
%114 = llvm.icmp "sle" %106, %113 : i32
%115 = llvm.select %92, %114, %31 : i1, i1
llvm.cond_br %115, ^bb9, ^bb41
^bb9:
%116 = llvm.icmp "slt" %113, %23 : i32
%117 = llvm.sext %113 : i32 to i64
%118 = llvm.mul %49, %117 overflow<nsw> : i64
%119 = llvm.getelementptr inbounds %58[%118] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%120 = llvm.sext %106 : i32 to i64
%121 = llvm.mul %49, %120 overflow<nsw> : i64
%122 = llvm.getelementptr inbounds %54[%121] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%123 = llvm.sext %113 : i32 to i64
%124 = llvm.mul %49, %123 overflow<nsw> : i64
%125 = llvm.getelementptr inbounds %58[%124] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%126 = llvm.mul %103, %62 overflow<nsw> : i64
%127 = llvm.getelementptr %65[%126] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%128 = llvm.zext %106 : i32 to i64
%129 = llvm.add %109, %32 : i32
%130 = llvm.add %129, %112 : i32
%131 = llvm.zext %130 : i32 to i64
llvm.br ^bb11(%29, %23 : i64, i32)
^bb10:
%132 = llvm.icmp "slt" %215, %101 : i64
%133 = llvm.add %135, %43 : i32
llvm.cond_br %132, ^bb11(%215, %133 : i64, i32), ^bb41
^bb11(%134: i64, %135: i32):
%136 = llvm.zext %135 : i32 to i64
llvm.cond_br %116, ^bb27(%33, %34 : f64, f64), ^bb12
^bb12:
%137 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> i64
%138 = llvm.mul %137, %134 overflow<nsw> : i64
%139 = llvm.load %94 {alignment = 4 : i64} : !llvm.ptr -> i32
%140 = llvm.icmp "eq" %139, %35 : i32
%141 = llvm.getelementptr inbounds %119[%138] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%142 = llvm.sext %139 : i32 to i64
%143 = llvm.add %138, %142 overflow<nsw> : i64
%144 = llvm.getelementptr inbounds %119[%143] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb13(%29, %34, %33 : i64, f64, f64)
^bb13(%145: i64, %146: f64, %147: f64):
%148 = llvm.icmp "eq" %145, %128 : i64
llvm.cond_br %148, ^bb18(%147 : f64), ^bb14
^bb14:
%149 = llvm.mul %49, %145 overflow<nsw> : i64
%150 = llvm.getelementptr inbounds %54[%149] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%151 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> i64
%152 = llvm.mul %151, %134 overflow<nsw> : i64
%153 = llvm.getelementptr inbounds %150[%152] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%154 = llvm.load %93 {alignment = 4 : i64} : !llvm.ptr -> i32
%155 = llvm.icmp "eq" %154, %35 : i32
llvm.cond_br %155, ^bb15, ^bb16
^bb15:
%156 = llvm.load %153 {alignment = 4 : i64} : !llvm.ptr -> f32
%157 = llvm.fpext %156 : f32 to f64
llvm.br ^bb17(%157 : f64)
^bb16:
%158 = llvm.load %153 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb17(%158 : f64)
^bb17(%159: f64):
%160 = llvm.fmul %147, %159 : f64
llvm.br ^bb18(%160 : f64)
^bb18(%161: f64):
%162 = llvm.mul %49, %145 overflow<nsw> : i64
%163 = llvm.getelementptr inbounds %54[%162] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%164 = llvm.getelementptr inbounds %163[%138] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.cond_br %140, ^bb19, ^bb20
^bb19:
%165 = llvm.load %164 {alignment = 4 : i64} : !llvm.ptr -> f32
%166 = llvm.fpext %165 : f32 to f64
llvm.br ^bb21(%166 : f64)
^bb20:
%167 = llvm.load %164 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb21(%167 : f64)
^bb21(%168: f64):
llvm.cond_br %140, ^bb22, ^bb23
^bb22:
%169 = llvm.load %141 {alignment = 4 : i64} : !llvm.ptr -> f32
%170 = llvm.fpext %169 : f32 to f64
llvm.br ^bb24(%170 : f64)
^bb23:
%171 = llvm.load %141 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb24(%171 : f64)
^bb24(%172: f64):
%173 = llvm.fcmp "oeq" %168, %172 : f64
llvm.cond_br %173, ^bb25, ^bb26(%34 : f64)
^bb25:
%174 = llvm.getelementptr inbounds %163[%143] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%175 = llvm.load %95 {alignment = 8 : i64} : !llvm.ptr -> i64
%176 = llvm.sub %175, %142 overflow<nsw> : i64
%177 = llvm.call tail @bcmp(%174, %144, %176) : (!llvm.ptr {llvm.readonly}, !llvm.ptr {llvm.readonly}, i64) -> i32
%178 = llvm.icmp "eq" %177, %23 : i32
%179 = llvm.uitofp %178 : i1 to f64
llvm.br ^bb26(%179 : f64)
^bb26(%180: f64):
%181 = llvm.fadd %146, %180 : f64
%182 = llvm.add %145, %36 overflow<nsw, nuw> : i64
%183 = llvm.icmp "eq" %182, %131 : i64
llvm.cond_br %183, ^bb27(%161, %181 : f64, f64), ^bb13(%182, %181, %161 : i64, f64, f64)
^bb27(%184: f64, %185: f64):
%186 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> i64
%187 = llvm.mul %186, %134 overflow<nsw> : i64
%188 = llvm.getelementptr inbounds %122[%187] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%189 = llvm.load %96 {alignment = 4 : i64} : !llvm.ptr -> i32
%190 = llvm.icmp "eq" %189, %35 : i32
llvm.cond_br %190, ^bb28, ^bb29
^bb28:
%191 = llvm.load %188 {alignment = 4 : i64} : !llvm.ptr -> f32
%192 = llvm.fpext %191 : f32 to f64
llvm.br ^bb30(%192 : f64)
^bb29:
%193 = llvm.load %188 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb30(%193 : f64)
^bb30(%194: f64):
%195 = llvm.getelementptr inbounds %125[%187] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.cond_br %190, ^bb31, ^bb32
^bb31:
%196 = llvm.load %195 {alignment = 4 : i64} : !llvm.ptr -> f32
%197 = llvm.fpext %196 : f32 to f64
llvm.br ^bb33(%197 : f64)
^bb32:
%198 = llvm.load %195 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb33(%198 : f64)
^bb33(%199: f64):
%200 = llvm.fcmp "oeq" %194, %199 : f64
llvm.cond_br %200, ^bb34, ^bb35(%31 : i1)
^bb34:
%201 = llvm.sext %189 : i32 to i64
%202 = llvm.add %187, %201 overflow<nsw> : i64
%203 = llvm.getelementptr inbounds %122[%202] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%204 = llvm.getelementptr inbounds %125[%202] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%205 = llvm.load %97 {alignment = 8 : i64} : !llvm.ptr -> i64
%206 = llvm.sub %205, %201 overflow<nsw> : i64
%207 = llvm.call tail @bcmp(%203, %204, %206) : (!llvm.ptr {llvm.readonly}, !llvm.ptr {llvm.readonly}, i64) -> i32
%208 = llvm.icmp "eq" %207, %23 : i32
llvm.br ^bb35(%208 : i1)
^bb35(%209: i1):
%210 = llvm.load %70 {alignment = 8 : i64} : !llvm.ptr -> i64
%211 = llvm.icmp "eq" %210, %98 : i64
%212 = llvm.fdiv %33, %185 : f64
%213 = llvm.select %209, %212, %34 : i1, f64
%214 = llvm.select %211, %184, %213 : i1, f64
%215 = llvm.add %134, %36 overflow<nsw, nuw> : i64
%216 = llvm.mul %215, %99 overflow<nsw> : i64
llvm.cond_br %102, ^bb36, ^bb10
^bb36:
%217 = llvm.fcmp "oeq" %214, %34 : f64
llvm.br ^bb37(%136 : i64)
^bb37(%218: i64):
%219 = llvm.getelementptr %127[%218] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%220 = llvm.load %219 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.cond_br %217, ^bb38, ^bb39
^bb38:
%221 = llvm.load %70 {alignment = 8 : i64} : !llvm.ptr -> i64
%222 = llvm.icmp "eq" %221, %98 : i64
llvm.cond_br %222, ^bb39, ^bb40(%34 : f64)
^bb39:
%223 = llvm.fmul %214, %220 : f64
llvm.br ^bb40(%223 : f64)
^bb40(%224: f64):
%225 = llvm.getelementptr inbounds|nuw %arg3[%218] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%226 = llvm.load %225 {alignment = 8 : i64} : !llvm.ptr -> f64
%227 = llvm.fadd %224, %226 : f64
llvm.store %227, %225 {alignment = 8 : i64} : f64, !llvm.ptr
%228 = llvm.add %218, %36 overflow<nsw, nuw> : i64
%229 = llvm.shl %228, %2 : i64
%230 = llvm.ashr exact %229, %2 : i64
%231 = llvm.icmp "slt" %230, %216 : i64
llvm.cond_br %231, ^bb37(%228 : i64), ^bb10
^bb41:
%232 = llvm.add %103, %36 overflow<nsw, nuw> : i64
%233 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> i32
%234 = llvm.sext %233 : i32 to i64
%235 = llvm.icmp "slt" %232, %234 : i64
llvm.cond_br %235, ^bb4(%232 : i64), ^bb42
^bb42:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_reductions.partials(%arg0: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}) -> !llvm.ptr attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(12884901888 : i64) : i64
%1 = llvm.mlir.constant(29 : i64) : i64
%2 = llvm.mlir.constant(48 : i64) : i64
%3 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%4 = llvm.getelementptr inbounds|nuw %3[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%5 = llvm.mlir.constant(32 : i64) : i64
%6 = llvm.mlir.constant(320 : i64) : i64
%7 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%8 = llvm.mlir.zero : !llvm.ptr
%9 = llvm.mlir.constant(1476395012 : i64) : i64
%10 = llvm.mlir.addressof @ompi_mpi_op_prod : !llvm.ptr
%11 = llvm.ptrtoint %10 : !llvm.ptr to i64
%12 = llvm.mlir.constant(8 : i64) : i64
%13 = llvm.mlir.constant(344 : i64) : i64
%14 = llvm.mlir.constant(312 : i64) : i64
%15 = llvm.mlir.constant(304 : i64) : i64
%16 = llvm.mlir.constant(0 : i32) : i32
%17 = llvm.mlir.constant(20 : i64) : i64
%18 = llvm.mlir.constant(2147483647 : i64) : i64
%19 = llvm.mlir.constant(0 : i64) : i64
%20 = llvm.mlir.constant(4 : i32) : i32
%21 = llvm.mlir.constant(0.000000e+00 : f64) : f64
%22 = llvm.mlir.constant(1 : i64) : i64
%23 = llvm.mlir.constant(1275070475 : i64) : i64
%24 = llvm.mlir.addressof @ompi_mpi_double : !llvm.ptr
%25 = llvm.ptrtoint %24 : !llvm.ptr to i64
%26 = llvm.mlir.constant(1476395011 : i64) : i64
%27 = llvm.mlir.addressof @ompi_mpi_op_sum : !llvm.ptr
%28 = llvm.ptrtoint %27 : !llvm.ptr to i64
%29 = llvm.mlir.constant(1.000000e+00 : f64) : f64
%30 = llvm.mlir.constant(16 : i64) : i64
%31 = llvm.mlir.constant(40 : i64) : i64
%32 = llvm.mlir.constant(36 : i64) : i64
%33 = llvm.mlir.constant(332 : i64) : i64
%34 = llvm.mlir.constant(336 : i64) : i64
%35 = llvm.mlir.constant(-1 : i32) : i32
%36 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%37 = llvm.trunc %36 : i64 to i32
%38 = llvm.mul %36, %0 : i64
%39 = llvm.ashr exact %38, %1 : i64
%40 = llvm.call tail @__cotan_mpi_allocate(%4, %39) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%41 = llvm.shl %36, %5 : i64
%42 = llvm.ashr exact %41, %5 : i64
%43 = llvm.getelementptr inbounds %40[%42] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%44 = llvm.getelementptr inbounds %43[%42] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%45 = llvm.getelementptr inbounds|nuw %arg1[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i64
%47 = llvm.icmp "eq" %7, %8 : !llvm.ptr
%48 = llvm.select %47, %9, %11 : i1, i64
%49 = llvm.icmp "eq" %46, %48 : i64
llvm.cond_br %49, ^bb1, ^bb16
^bb1:
%50 = llvm.icmp "sgt" %37, %16 : i32
llvm.cond_br %50, ^bb2, ^bb7
^bb2:
%51 = llvm.getelementptr inbounds|nuw %arg1[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.getelementptr inbounds|nuw %arg0[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.and %36, %18 : i64
llvm.br ^bb3(%19 : i64)
^bb3(%55: i64):
%56 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%57 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i64
%58 = llvm.mul %57, %55 overflow<nsw> : i64
%59 = llvm.getelementptr inbounds %56[%58] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %53 {alignment = 4 : i64} : !llvm.ptr -> i32
%61 = llvm.icmp "eq" %60, %20 : i32
llvm.cond_br %61, ^bb4, ^bb5
^bb4:
%62 = llvm.load %59 {alignment = 4 : i64} : !llvm.ptr -> f32
%63 = llvm.fpext %62 : f32 to f64
llvm.br ^bb6(%63 : f64)
^bb5:
%64 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb6(%64 : f64)
^bb6(%65: f64):
%66 = llvm.getelementptr inbounds|nuw %43[%55] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %65, %66 {alignment = 8 : i64} : f64, !llvm.ptr
%67 = llvm.add %55, %22 overflow<nsw, nuw> : i64
%68 = llvm.icmp "eq" %67, %54 : i64
llvm.cond_br %68, ^bb7, ^bb3(%67 : i64)
^bb7:
%69 = llvm.select %47, %23, %25 : i1, i64
%70 = llvm.getelementptr inbounds|nuw %arg1[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%71 = llvm.load %70 {alignment = 8 : i64} : !llvm.ptr -> i64
%72 = llvm.call tail @MPI_Exscan(%43, %40, %37, %69, %48, %71) : (!llvm.ptr, !llvm.ptr, i32, i64, i64, i64) -> i32
%73 = llvm.load %70 {alignment = 8 : i64} : !llvm.ptr -> i64
%74 = llvm.call tail @__cotan_mpi_communicator(%73) : (i64) -> !llvm.ptr
%75 = llvm.getelementptr inbounds|nuw %74[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%76 = llvm.load %75 {alignment = 8 : i64} : !llvm.ptr -> i64
%77 = llvm.icmp "eq" %76, %19 : i64
llvm.cond_br %77, ^bb8, ^bb9
^bb8:
%78 = llvm.getelementptr inbounds|nuw %74[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%79 = llvm.load %78 {alignment = 8 : i64} : !llvm.ptr -> i32
%80 = llvm.getelementptr inbounds|nuw %74[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%81 = llvm.load %80 {alignment = 4 : i64} : !llvm.ptr -> i32
%82 = llvm.sub %79, %81 overflow<nsw> : i32
%83 = llvm.call tail @MPI_Comm_split(%73, %16, %82, %75) : (i64, i32, i32, !llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb9
^bb9:
%84 = llvm.load %75 {alignment = 8 : i64} : !llvm.ptr -> i64
%85 = llvm.call tail @MPI_Exscan(%43, %44, %37, %69, %48, %84) : (!llvm.ptr, !llvm.ptr, i32, i64, i64, i64) -> i32
%86 = llvm.icmp "sgt" %37, %16 : i32
llvm.cond_br %86, ^bb10, ^bb32
^bb10:
%87 = llvm.getelementptr inbounds|nuw %arg1[%33] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%88 = llvm.getelementptr inbounds|nuw %arg1[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%89 = llvm.and %36, %18 : i64
llvm.br ^bb11(%19 : i64)
^bb11(%90: i64):
%91 = llvm.load %87 {alignment = 4 : i64} : !llvm.ptr -> i32
%92 = llvm.icmp "eq" %91, %16 : i32
llvm.cond_br %92, ^bb13(%29 : f64), ^bb12
^bb12:
%93 = llvm.getelementptr inbounds|nuw %40[%90] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%94 = llvm.load %93 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb13(%94 : f64)
^bb13(%95: f64):
%96 = llvm.load %88 {alignment = 8 : i64} : !llvm.ptr -> i32
%97 = llvm.add %96, %35 overflow<nsw> : i32
%98 = llvm.icmp "slt" %91, %97 : i32
llvm.cond_br %98, ^bb14, ^bb15(%29 : f64)
^bb14:
%99 = llvm.getelementptr inbounds|nuw %44[%90] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%100 = llvm.load %99 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb15(%100 : f64)
^bb15(%101: f64):
%102 = llvm.fmul %95, %101 : f64
%103 = llvm.getelementptr inbounds|nuw %40[%90] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %102, %103 {alignment = 8 : i64} : f64, !llvm.ptr
%104 = llvm.add %90, %22 overflow<nsw, nuw> : i64
%105 = llvm.icmp "eq" %104, %89 : i64
llvm.cond_br %105, ^bb32, ^bb11(%104 : i64)
^bb16:
%106 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%107 = llvm.load %106 {alignment = 8 : i64} : !llvm.ptr -> i64
%108 = llvm.mul %107, %42 overflow<nsw> : i64
%109 = llvm.call tail @__cotan_mpi_allocate(%4, %108) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%110 = llvm.getelementptr inbounds|nuw %arg1[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%111 = llvm.load %110 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%112 = llvm.getelementptr inbounds|nuw %arg1[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%113 = llvm.load %112 {alignment = 8 : i64} : !llvm.ptr -> i64
%114 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i64
%115 = llvm.getelementptr inbounds|nuw %arg1[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%116 = llvm.load %115 {alignment = 8 : i64} : !llvm.ptr -> i64
%117 = llvm.call tail @MPI_Allreduce(%111, %109, %37, %113, %114, %116) : (!llvm.ptr, !llvm.ptr, i32, i64, i64, i64) -> i32
%118 = llvm.icmp "sgt" %37, %16 : i32
llvm.cond_br %118, ^bb17, ^bb27
^bb17:
%119 = llvm.getelementptr inbounds|nuw %arg0[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%120 = llvm.getelementptr inbounds|nuw %arg1[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%121 = llvm.and %36, %18 : i64
llvm.br ^bb18(%19 : i64)
^bb18(%122: i64):
%123 = llvm.load %110 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%124 = llvm.load %106 {alignment = 8 : i64} : !llvm.ptr -> i64
%125 = llvm.mul %124, %122 overflow<nsw> : i64
%126 = llvm.getelementptr inbounds %123[%125] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%127 = llvm.load %119 {alignment = 4 : i64} : !llvm.ptr -> i32
%128 = llvm.icmp "eq" %127, %20 : i32
llvm.cond_br %128, ^bb19, ^bb20
^bb19:
%129 = llvm.load %126 {alignment = 4 : i64} : !llvm.ptr -> f32
%130 = llvm.fpext %129 : f32 to f64
llvm.br ^bb21(%130 : f64)
^bb20:
%131 = llvm.load %126 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb21(%131 : f64)
^bb21(%132: f64):
%133 = llvm.getelementptr inbounds %109[%125] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.cond_br %128, ^bb22, ^bb23
^bb22:
%134 = llvm.load %133 {alignment = 4 : i64} : !llvm.ptr -> f32
%135 = llvm.fpext %134 : f32 to f64
llvm.br ^bb24(%135 : f64)
^bb23:
%136 = llvm.load %133 {alignment = 8 : i64} : !llvm.ptr -> f64
llvm.br ^bb24(%136 : f64)
^bb24(%137: f64):
%138 = llvm.fcmp "oeq" %132, %137 : f64
llvm.cond_br %138, ^bb25, ^bb26(%21 : f64)
^bb25:
%139 = llvm.sext %127 : i32 to i64
%140 = llvm.add %125, %139 overflow<nsw> : i64
%141 = llvm.getelementptr inbounds %123[%140] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%142 = llvm.getelementptr inbounds %109[%140] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%143 = llvm.load %120 {alignment = 8 : i64} : !llvm.ptr -> i64
%144 = llvm.sub %143, %139 overflow<nsw> : i64
%145 = llvm.call tail @bcmp(%141, %142, %144) : (!llvm.ptr {llvm.readonly}, !llvm.ptr {llvm.readonly}, i64) -> i32
%146 = llvm.icmp "eq" %145, %16 : i32
%147 = llvm.uitofp %146 : i1 to f64
llvm.br ^bb26(%147 : f64)
^bb26(%148: f64):
%149 = llvm.getelementptr inbounds|nuw %43[%122] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %148, %149 {alignment = 8 : i64} : f64, !llvm.ptr
%150 = llvm.add %122, %22 overflow<nsw, nuw> : i64
%151 = llvm.icmp "eq" %150, %121 : i64
llvm.cond_br %151, ^bb27, ^bb18(%150 : i64)
^bb27:
%152 = llvm.select %47, %23, %25 : i1, i64
%153 = llvm.select %47, %26, %28 : i1, i64
%154 = llvm.load %115 {alignment = 8 : i64} : !llvm.ptr -> i64
%155 = llvm.call tail @MPI_Allreduce(%43, %40, %37, %152, %153, %154) : (!llvm.ptr, !llvm.ptr, i32, i64, i64, i64) -> i32
%156 = llvm.icmp "sgt" %37, %16 : i32
llvm.cond_br %156, ^bb28, ^bb32
^bb28:
%157 = llvm.and %36, %18 : i64
llvm.br ^bb29(%19 : i64)
^bb29(%158: i64):
%159 = llvm.getelementptr inbounds|nuw %43[%158] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%160 = llvm.load %159 {alignment = 8 : i64} : !llvm.ptr -> f64
%161 = llvm.fcmp "une" %160, %21 : f64
llvm.cond_br %161, ^bb30, ^bb31(%21 : f64)
^bb30:
%162 = llvm.getelementptr inbounds|nuw %40[%158] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%163 = llvm.load %162 {alignment = 8 : i64} : !llvm.ptr -> f64
%164 = llvm.fdiv %29, %163 : f64
llvm.br ^bb31(%164 : f64)
^bb31(%165: f64):
%166 = llvm.getelementptr inbounds|nuw %40[%158] : (!llvm.ptr, i64) -> !llvm.ptr, f64
llvm.store %165, %166 {alignment = 8 : i64} : f64, !llvm.ptr
%167 = llvm.add %158, %22 overflow<nsw, nuw> : i64
%168 = llvm.icmp "eq" %167, %157 : i64
llvm.cond_br %168, ^bb32, ^bb29(%167 : i64)
^bb32:
llvm.return %40 : !llvm.ptr
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_reductions.sum(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i32, %arg4: i32, %arg5: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(304 : i64) : i64
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(43 : i32) : i32
%3 = llvm.mlir.constant(42 : i32) : i32
%4 = llvm.mlir.constant(true) : i1
%5 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%6 = llvm.mlir.zero : !llvm.ptr
%7 = llvm.mlir.constant(1275070475 : i64) : i64
%8 = llvm.mlir.addressof @ompi_mpi_double : !llvm.ptr
%9 = llvm.ptrtoint %8 : !llvm.ptr to i64
%10 = llvm.mlir.constant(1476395011 : i64) : i64
%11 = llvm.mlir.addressof @ompi_mpi_op_sum : !llvm.ptr
%12 = llvm.ptrtoint %11 : !llvm.ptr to i64
%13 = llvm.mlir.constant(328 : i64) : i64
%14 = llvm.mlir.constant(46 : i32) : i32
%15 = llvm.mlir.constant(336 : i64) : i64
%16 = llvm.mlir.constant(1 : i32) : i32
%17 = llvm.mlir.constant(2 : i64) : i64
%18 = llvm.mlir.constant(48 : i64) : i64
%19 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%20 = llvm.getelementptr inbounds|nuw %19[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.mlir.constant(0 : i32) : i32
%22 = llvm.mlir.constant(112 : i64) : i64
%23 = llvm.mlir.constant(32 : i64) : i64
%24 = llvm.mlir.constant(0 : i64) : i64
%25 = llvm.mlir.constant(1 : i64) : i64
%26 = llvm.mlir.constant(332 : i64) : i64
%27 = llvm.mlir.constant(44 : i32) : i32
%28 = llvm.mlir.addressof @MPI_Scan : !llvm.ptr
%29 = llvm.mlir.addressof @MPI_Exscan : !llvm.ptr
%30 = llvm.mlir.constant(16 : i64) : i64
%31 = llvm.mlir.constant(40 : i64) : i64
%32 = llvm.mlir.constant(36 : i64) : i64
%33 = llvm.mlir.constant(45 : i32) : i32
%34 = llvm.mlir.constant(-1 : i32) : i32
%35 = llvm.mlir.constant(3 : i64) : i64
%36 = llvm.mlir.constant(0 : i8) : i8
%37 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i32
%41 = llvm.icmp "eq" %40, %2 : i32
llvm.cond_br %41, ^bb1, ^bb2
^bb1:
%42 = llvm.icmp "eq" %5, %6 : !llvm.ptr
%43 = llvm.select %42, %7, %9 : i1, i64
%44 = llvm.select %42, %10, %12 : i1, i64
%45 = llvm.call tail @MPI_Allreduce(%arg1, %arg2, %arg3, %43, %44, %38) : (!llvm.ptr, !llvm.ptr, i32, i64, i64, i64) -> i32
llvm.br ^bb22
^bb2:
%46 = llvm.icmp "ne" %40, %3 : i32
%47 = llvm.select %46, %4, %arg5 : i1, i1
llvm.cond_br %47, ^bb4, ^bb3
^bb3:
%48 = llvm.icmp "eq" %5, %6 : !llvm.ptr
%49 = llvm.select %48, %7, %9 : i1, i64
%50 = llvm.select %48, %10, %12 : i1, i64
%51 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> i32
%53 = llvm.call tail @MPI_Reduce(%arg1, %arg2, %arg3, %49, %50, %52, %38) : (!llvm.ptr, !llvm.ptr, i32, i64, i64, i32, i64) -> i32
llvm.br ^bb22
^bb4:
%54 = llvm.icmp "eq" %40, %3 : i32
llvm.cond_br %54, ^bb5, ^bb6
^bb5:
%55 = llvm.sext %arg3 : i32 to i64
%56 = llvm.shl %55, %35 overflow<nsw> : i64
"llvm.intr.memcpy"(%arg2, %arg1, %56) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.align = 8 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%57 = llvm.icmp "eq" %5, %6 : !llvm.ptr
%58 = llvm.select %57, %7, %9 : i1, i64
%59 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> i32
%61 = llvm.call tail @MPI_Bcast(%arg2, %arg3, %58, %60, %38) : (!llvm.ptr, i32, i64, i32, i64) -> i32
llvm.br ^bb22
^bb6:
%62 = llvm.icmp "ult" %40, %14 : i32
llvm.cond_br %62, ^bb7, ^bb16
^bb7:
%63 = llvm.icmp "eq" %40, %27 : i32
%64 = llvm.select %63, %28, %29 : i1, !llvm.ptr
%65 = llvm.icmp "eq" %5, %6 : !llvm.ptr
%66 = llvm.select %65, %7, %9 : i1, i64
%67 = llvm.select %65, %10, %12 : i1, i64
llvm.cond_br %arg5, ^bb8, ^bb11(%38 : i64)
^bb8:
%68 = llvm.call tail @__cotan_mpi_communicator(%38) : (i64) -> !llvm.ptr
%69 = llvm.getelementptr inbounds|nuw %68[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%70 = llvm.load %69 {alignment = 8 : i64} : !llvm.ptr -> i64
%71 = llvm.icmp "eq" %70, %24 : i64
llvm.cond_br %71, ^bb9, ^bb10
^bb9:
%72 = llvm.getelementptr inbounds|nuw %68[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%73 = llvm.load %72 {alignment = 8 : i64} : !llvm.ptr -> i32
%74 = llvm.getelementptr inbounds|nuw %68[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%75 = llvm.load %74 {alignment = 4 : i64} : !llvm.ptr -> i32
%76 = llvm.sub %73, %75 overflow<nsw> : i32
%77 = llvm.call tail @MPI_Comm_split(%38, %21, %76, %69) : (i64, i32, i32, !llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb10
^bb10:
%78 = llvm.load %69 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb11(%78 : i64)
^bb11(%79: i64):
%80 = llvm.call tail %64(%arg1, %arg2, %arg3, %66, %67, %79) : !llvm.ptr, (!llvm.ptr, !llvm.ptr, i32, i64, i64, i64) -> i32
%81 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i32
%82 = llvm.icmp "eq" %81, %33 : i32
llvm.cond_br %82, ^bb12, ^bb22
^bb12:
%83 = llvm.getelementptr inbounds|nuw %arg0[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%84 = llvm.load %83 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.cond_br %arg5, ^bb13, ^bb14(%21 : i32)
^bb13:
%85 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%86 = llvm.load %85 {alignment = 8 : i64} : !llvm.ptr -> i32
%87 = llvm.add %86, %34 overflow<nsw> : i32
llvm.br ^bb14(%87 : i32)
^bb14(%88: i32):
%89 = llvm.icmp "eq" %84, %88 : i32
llvm.cond_br %89, ^bb15, ^bb22
^bb15:
%90 = llvm.sext %arg3 : i32 to i64
%91 = llvm.shl %90, %35 overflow<nsw> : i64
"llvm.intr.memset"(%arg2, %36, %91) <{arg_attrs = [{llvm.align = 8 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb22
^bb16:
%92 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%93 = llvm.load %92 {alignment = 8 : i64} : !llvm.ptr -> i32
%94 = llvm.shl %93, %16 overflow<nsw> : i32
%95 = llvm.sext %94 : i32 to i64
%96 = llvm.shl %95, %17 overflow<nsw> : i64
%97 = llvm.call tail @__cotan_mpi_allocate(%20, %96) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%98 = llvm.load %92 {alignment = 8 : i64} : !llvm.ptr -> i32
%99 = llvm.sext %98 : i32 to i64
%100 = llvm.getelementptr inbounds %97[%99] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%101 = llvm.icmp "sgt" %98, %21 : i32
llvm.cond_br %101, ^bb17, ^bb19
^bb17:
%102 = llvm.getelementptr inbounds|nuw %arg0[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%103 = llvm.getelementptr inbounds|nuw %arg0[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb18(%24, %21 : i64, i32)
^bb18(%104: i64, %105: i32):
%106 = llvm.load %102 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%107 = llvm.getelementptr inbounds|nuw %106[%104] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.block", (i64, i64)>
%108 = llvm.getelementptr inbounds|nuw %107[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%109 = llvm.load %108 {alignment = 8 : i64} : !llvm.ptr -> i64
%110 = llvm.load %103 {alignment = 8 : i64} : !llvm.ptr -> i64
%111 = llvm.sdiv %109, %110 : i64
%112 = llvm.trunc %111 : i64 to i32
%113 = llvm.mul %arg4, %112 : i32
%114 = llvm.getelementptr inbounds|nuw %97[%104] : (!llvm.ptr, i64) -> !llvm.ptr, i32
llvm.store %113, %114 {alignment = 4 : i64} : i32, !llvm.ptr
%115 = llvm.getelementptr inbounds|nuw %100[%104] : (!llvm.ptr, i64) -> !llvm.ptr, i32
llvm.store %105, %115 {alignment = 4 : i64} : i32, !llvm.ptr
%116 = llvm.add %104, %25 overflow<nsw, nuw> : i64
%117 = llvm.add %113, %105 overflow<nsw> : i32
%118 = llvm.load %92 {alignment = 8 : i64} : !llvm.ptr -> i32
%119 = llvm.sext %118 : i32 to i64
%120 = llvm.icmp "slt" %116, %119 : i64
llvm.cond_br %120, ^bb18(%116, %117 : i64, i32), ^bb19
^bb19:
llvm.cond_br %arg5, ^bb20, ^bb21
^bb20:
%121 = llvm.getelementptr inbounds|nuw %arg0[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%122 = llvm.load %121 {alignment = 4 : i64} : !llvm.ptr -> i32
%123 = llvm.sext %122 : i32 to i64
%124 = llvm.getelementptr inbounds %97[%123] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%125 = llvm.load %124 {alignment = 4 : i64} : !llvm.ptr -> i32
%126 = llvm.icmp "eq" %5, %6 : !llvm.ptr
%127 = llvm.select %126, %7, %9 : i1, i64
%128 = llvm.call tail @MPI_Allgatherv(%arg1, %125, %127, %arg2, %97, %100, %127, %38) : (!llvm.ptr, i32, i64, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) -> i32
llvm.br ^bb22
^bb21:
%129 = llvm.icmp "eq" %5, %6 : !llvm.ptr
%130 = llvm.select %129, %7, %9 : i1, i64
%131 = llvm.select %129, %10, %12 : i1, i64
%132 = llvm.call tail @MPI_Reduce_scatter(%arg1, %arg2, %97, %130, %131, %38) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64) -> i32
llvm.br ^bb22
^bb22:
llvm.return
}
llvm.func @MPI_Scan(!llvm.ptr, !llvm.ptr, i32, i64, i64, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Allgather(!llvm.ptr, i32, i64, !llvm.ptr, i32, i64, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Exscan(!llvm.ptr, !llvm.ptr, i32, i64, i64, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Allreduce(!llvm.ptr, !llvm.ptr, i32, i64, i64, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_communicator(i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Comm_split(i64, i32, i32, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Reduce(!llvm.ptr, !llvm.ptr, i32, i64, i64, i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Bcast(!llvm.ptr, i32, i64, i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Allgatherv(!llvm.ptr, i32, i64, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Reduce_scatter(!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @bcmp(!llvm.ptr, !llvm.ptr, i64) -> i32 attributes {no_unwind}
}
