// Generated from mpi_collectives.c by tools/compile_runtime.py (61f46455e3fc0c0f).
// Defines __cotan_mpi_collective __cotan_mpi_move
module {
llvm.mlir.global external @__cotan_mpi_state() {addr_space = 0 : i32, alignment = 8 : i64} : !llvm.struct<"struct.mpi_state", (i64, i32, i64, f64, i8, i8, ptr, ptr, ptr, ptr, i64, i64, ptr, ptr, i64, ptr, ptr, ptr, ptr, i8, ptr, i64, i64, ptr, array<8 x ptr>, i32)>
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_collectives.str("a collective on an intercommunicator has no rule; merge it, or use point-to-point calls\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_collectives.str.1("this reduces the bytes of floats; reduce them with their own datatype\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global extern_weak @ompi_mpi_comm_world() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global extern_weak @ompi_mpi_op_sum() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global extern_weak @ompi_mpi_float() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global extern_weak @ompi_mpi_double() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global extern_weak @ompi_mpi_byte() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_collectives.str.2("the derivatives of this message exceed 2 GiB; send it in parts\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_mpi_collective(%arg0: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(0 : i8) : i8
%3 = llvm.mlir.constant(352 : i64) : i64
%4 = llvm.mlir.constant(328 : i64) : i64
%5 = llvm.mlir.constant(56 : i64) : i64
%6 = llvm.mlir.constant(120 : i64) : i64
%7 = llvm.mlir.constant(112 : i64) : i64
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.constant(96 : i64) : i64
%10 = llvm.mlir.constant(24 : i64) : i64
%11 = llvm.mlir.constant(28 : i64) : i64
%12 = llvm.mlir.constant(32 : i64) : i64
%13 = llvm.mlir.constant(176 : i64) : i64
%14 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %14[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.mlir.zero : !llvm.ptr
%17 = llvm.mlir.constant(40 : i64) : i64
%18 = llvm.mlir.constant(0 : i32) : i32
%19 = llvm.mlir.addressof @__cotan_mpi_collectives.str : !llvm.ptr
%20 = llvm.mlir.constant(304 : i64) : i64
%21 = llvm.mlir.constant(320 : i64) : i64
%22 = llvm.mlir.constant(312 : i64) : i64
%23 = llvm.mlir.constant(332 : i64) : i64
%24 = llvm.mlir.constant(336 : i64) : i64
%25 = llvm.mlir.constant(41 : i32) : i32
%26 = llvm.mlir.constant(128 : i64) : i64
%27 = llvm.mlir.constant(false) : i1
%28 = llvm.mlir.constant(129 : i64) : i64
%29 = llvm.mlir.constant(80 : i64) : i64
%30 = llvm.mlir.constant(0 : i64) : i64
%31 = llvm.mlir.constant(88 : i64) : i64
%32 = llvm.mlir.addressof @__cotan_mpi_collectives.str.1 : !llvm.ptr
%33 = llvm.mlir.constant(1 : i64) : i64
%34 = llvm.mlir.constant(144 : i64) : i64
%35 = llvm.getelementptr inbounds|nuw %14[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.mlir.constant(true) : i1
%37 = llvm.mlir.constant(48 : i64) : i64
%38 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%39 = llvm.mlir.constant(1476395011 : i64) : i64
%40 = llvm.mlir.addressof @ompi_mpi_op_sum : !llvm.ptr
%41 = llvm.ptrtoint %40 : !llvm.ptr to i64
%42 = llvm.getelementptr inbounds|nuw %14[%37] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.mlir.constant(344 : i64) : i64
%44 = llvm.mlir.addressof @__cotan_mpi_reduce : !llvm.ptr
%45 = llvm.mlir.addressof @__cotan_mpi_move : !llvm.ptr
%46 = llvm.alloca %0 x !llvm.struct<"struct.step", (ptr, i32, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, i64, i64, i64, i32, i32, i32, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%47 = llvm.alloca %0 x !llvm.struct<"struct.anon", (i64, i64, i64, i32, i32, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%48 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
"llvm.intr.memset"(%46, %2, %3) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%50 = llvm.getelementptr inbounds|nuw %46[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.store %51, %50 {alignment = 8 : i64} : i32, !llvm.ptr
%52 = llvm.getelementptr inbounds|nuw %46[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.store %54, %52 {alignment = 8 : i64} : i32, !llvm.ptr
%55 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.store %56, %47 {alignment = 8 : i64} : i64, !llvm.ptr
%57 = llvm.getelementptr inbounds|nuw %47[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%58 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.store %59, %57 {alignment = 8 : i64} : i64, !llvm.ptr
%60 = llvm.getelementptr inbounds|nuw %47[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%61 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.store %62, %60 {alignment = 8 : i64} : i64, !llvm.ptr
%63 = llvm.getelementptr inbounds|nuw %47[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%64 = llvm.getelementptr inbounds|nuw %47[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%65 = llvm.getelementptr inbounds|nuw %47[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%63, %2, %8) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%66 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%67 = llvm.icmp "eq" %66, %16 : !llvm.ptr
llvm.cond_br %67, ^bb1, ^bb2
^bb1:
%68 = llvm.call @MPI_Comm_rank(%56, %63) : (i64, !llvm.ptr {llvm.nonnull}) -> i32
%69 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i64
%70 = llvm.call @MPI_Comm_size(%69, %64) : (i64, !llvm.ptr {llvm.nonnull}) -> i32
%71 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i64
%72 = llvm.call @MPI_Comm_test_inter(%71, %65) : (i64, !llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb2
^bb2:
llvm.call @__cotan_mpi_logged(%47, %17) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%73 = llvm.load %65 {alignment = 8 : i64} : !llvm.ptr -> i32
%74 = llvm.icmp "eq" %73, %18 : i32
llvm.cond_br %74, ^bb4, ^bb3
^bb3:
llvm.call @__cotan_mpi_fault(%19) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb4:
%75 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> i64
%76 = llvm.getelementptr inbounds|nuw %46[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %75, %76 {alignment = 8 : i64} : i64, !llvm.ptr
%77 = llvm.load %57 {alignment = 8 : i64} : !llvm.ptr -> i64
%78 = llvm.getelementptr inbounds|nuw %46[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %77, %78 {alignment = 8 : i64} : i64, !llvm.ptr
%79 = llvm.load %60 {alignment = 8 : i64} : !llvm.ptr -> i64
%80 = llvm.getelementptr inbounds|nuw %46[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %79, %80 {alignment = 8 : i64} : i64, !llvm.ptr
%81 = llvm.load %63 {alignment = 8 : i64} : !llvm.ptr -> i32
%82 = llvm.getelementptr inbounds|nuw %46[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %81, %82 {alignment = 4 : i64} : i32, !llvm.ptr
%83 = llvm.load %64 {alignment = 4 : i64} : !llvm.ptr -> i32
%84 = llvm.getelementptr inbounds|nuw %46[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %83, %84 {alignment = 8 : i64} : i32, !llvm.ptr
llvm.call fastcc @__cotan_mpi_collectives.describe(%arg0, %46) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> ()
%85 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> i32
%86 = llvm.icmp "ugt" %85, %25 : i32
%87 = llvm.icmp "ne" %49, %16 : !llvm.ptr
%88 = llvm.getelementptr inbounds|nuw %46[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%89 = llvm.getelementptr inbounds|nuw %46[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%90 = llvm.load %89 {alignment = 8 : i64} : !llvm.ptr -> i8
%91 = llvm.trunc %90 overflow<nuw> : i8 to i1
%92 = llvm.select %87, %91, %27 : i1, i1
%93 = llvm.select %92, %86, %27 : i1, i1
%94 = llvm.getelementptr inbounds|nuw %46[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%95 = llvm.load %94 {alignment = 1 : i64} : !llvm.ptr -> i8
%96 = llvm.trunc %95 overflow<nuw> : i8 to i1
%97 = llvm.select %93, %96, %27 : i1, i1
llvm.cond_br %97, ^bb5, ^bb10(%92 : i1)
^bb5:
%98 = llvm.getelementptr inbounds|nuw %46[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%99 = llvm.load %98 {alignment = 8 : i64} : !llvm.ptr -> i64
%100 = llvm.icmp "sgt" %99, %30 : i64
llvm.cond_br %100, ^bb6, ^bb10(%27 : i1)
^bb6:
%101 = llvm.getelementptr inbounds|nuw %46[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%102 = llvm.load %101 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb7(%30 : i64)
^bb7(%103: i64):
%104 = llvm.getelementptr inbounds|nuw %102[%103] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%105 = llvm.getelementptr inbounds|nuw %104[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%106 = llvm.load %105 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.switch %106 : i32, ^bb8 [
8: ^bb9,
4: ^bb9
]
^bb8:
%107 = llvm.add %103, %33 overflow<nsw, nuw> : i64
%108 = llvm.icmp "eq" %107, %99 : i64
llvm.cond_br %108, ^bb10(%27 : i1), ^bb7(%107 : i64)
^bb9:
llvm.call @__cotan_mpi_fault(%32) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb10(%109: i1):
llvm.cond_br %109, ^bb11, ^bb12
^bb11:
llvm.call @__cotan_mpi_before_send(%49, %88) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb12
^bb12:
%110 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> i8
%111 = llvm.trunc %110 overflow<nuw> : i8 to i1
%112 = llvm.select %109, %36, %111 : i1, i1
%113 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%114 = llvm.icmp "ne" %113, %16 : !llvm.ptr
%115 = llvm.select %112, %36, %114 : i1, i1
%116 = llvm.select %115, %86, %27 : i1, i1
llvm.cond_br %116, ^bb13, ^bb19
^bb13:
%117 = llvm.getelementptr inbounds|nuw %46[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%118 = llvm.getelementptr inbounds|nuw %46[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%119 = llvm.load %118 {alignment = 8 : i64} : !llvm.ptr -> i64
%120 = llvm.icmp "sgt" %119, %30 : i64
llvm.cond_br %120, ^bb14, ^bb19
^bb14:
%121 = llvm.getelementptr inbounds|nuw %46[%37] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%122 = llvm.load %121 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb15(%30 : i64)
^bb15(%123: i64):
%124 = llvm.getelementptr inbounds|nuw %122[%123] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%125 = llvm.getelementptr inbounds|nuw %124[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%126 = llvm.load %125 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.switch %126 : i32, ^bb16 [
8: ^bb17,
4: ^bb17
]
^bb16:
%127 = llvm.add %123, %33 overflow<nsw, nuw> : i64
%128 = llvm.icmp "eq" %127, %119 : i64
llvm.cond_br %128, ^bb19, ^bb15(%127 : i64)
^bb17:
%129 = llvm.load %78 {alignment = 8 : i64} : !llvm.ptr -> i64
%130 = llvm.icmp "eq" %38, %16 : !llvm.ptr
%131 = llvm.select %130, %39, %41 : i1, i64
%132 = llvm.icmp "ne" %129, %131 : i64
%133 = llvm.getelementptr inbounds|nuw %46[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%134 = llvm.load %133 {alignment = 8 : i64} : !llvm.ptr -> i64
%135 = llvm.icmp "ne" %134, %30 : i64
%136 = llvm.select %132, %135, %27 : i1, i1
llvm.cond_br %136, ^bb18, ^bb19
^bb18:
%137 = llvm.getelementptr inbounds|nuw %46[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%138 = llvm.load %137 {alignment = 8 : i64} : !llvm.ptr -> i64
%139 = llvm.sdiv %134, %138 : i64
%140 = llvm.load %117 {alignment = 8 : i64} : !llvm.ptr -> i64
%141 = llvm.mul %140, %139 overflow<nsw> : i64
%142 = llvm.call @__cotan_mpi_allocate(%42, %141) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%143 = llvm.load %88 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
"llvm.intr.memcpy"(%142, %143, %141) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%144 = llvm.getelementptr inbounds|nuw %46[%43] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %142, %144 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call @__cotan_mpi_logged(%142, %141) : (!llvm.ptr, i64) -> ()
llvm.br ^bb19
^bb19:
%145 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%146 = llvm.icmp "eq" %145, %16 : !llvm.ptr
llvm.cond_br %146, ^bb20, ^bb21(%18 : i32)
^bb20:
%147 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i32
%148 = llvm.call fastcc @__cotan_mpi_collectives.run_primal(%arg0, %147) : (!llvm.ptr {llvm.nonnull}, i32) -> i32
llvm.br ^bb21(%148 : i32)
^bb21(%149: i32):
%150 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%151 = llvm.icmp "ne" %150, %16 : !llvm.ptr
%152 = llvm.icmp "ne" %149, %18 : i32
%153 = llvm.select %151, %36, %152 : i1, i1
%154 = llvm.xor %153, %36 : i1
%155 = llvm.load %89 {alignment = 8 : i64} : !llvm.ptr -> i8
%156 = llvm.trunc %155 overflow<nuw> : i8 to i1
%157 = llvm.select %154, %156, %27 : i1, i1
%158 = llvm.load %84 {alignment = 8 : i64} : !llvm.ptr -> i32
%159 = llvm.icmp "sgt" %158, %0 : i32
%160 = llvm.select %157, %159, %27 : i1, i1
llvm.cond_br %160, ^bb22, ^bb23
^bb22:
llvm.call @__cotan_mpi_agree(%46) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb23
^bb23:
%161 = llvm.getelementptr inbounds|nuw %46[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call @__cotan_mpi_log_contents(%161) : (!llvm.ptr {llvm.nonnull}) -> ()
%162 = llvm.xor %109, %36 : i1
%163 = llvm.select %162, %36, %152 : i1, i1
llvm.cond_br %163, ^bb27(%149 : i32), ^bb24
^bb24:
llvm.call @__cotan_mpi_after_receive(%49, %161) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
%164 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%165 = llvm.icmp "eq" %164, %16 : !llvm.ptr
llvm.cond_br %165, ^bb26, ^bb25
^bb25:
llvm.call @__cotan_mpi_record(%49, %46) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb27(%18 : i32)
^bb26:
%166 = llvm.select %86, %44, %45 : i1, !llvm.ptr
%167 = llvm.getelementptr inbounds|nuw %49[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%168 = llvm.load %167 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.call %166(%46, %168, %27) : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, i32, i1 {llvm.zeroext}) -> ()
llvm.br ^bb27(%18 : i32)
^bb27(%169: i32):
llvm.return %169 : i32
}
llvm.func @MPI_Comm_rank(i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Comm_size(i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Comm_test_inter(i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_logged(!llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_collectives.describe(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(48 : i64) : i64
%3 = llvm.mlir.constant(64 : i64) : i64
%4 = llvm.mlir.constant(332 : i64) : i64
%5 = llvm.mlir.constant(328 : i64) : i64
%6 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%7 = llvm.mlir.zero : !llvm.ptr
%8 = llvm.mlir.constant(-1 : i64) : i64
%9 = llvm.inttoptr %8 : i64 to !llvm.ptr
%10 = llvm.mlir.constant(1 : i64) : i64
%11 = llvm.inttoptr %10 : i64 to !llvm.ptr
%12 = llvm.mlir.constant(336 : i64) : i64
%13 = llvm.mlir.constant(8 : i64) : i64
%14 = llvm.mlir.constant(-1 : i32) : i32
%15 = llvm.mlir.constant(32 : i64) : i64
%16 = llvm.mlir.constant(12 : i64) : i64
%17 = llvm.mlir.constant(0 : i8) : i8
%18 = llvm.mlir.constant(20 : i64) : i64
%19 = llvm.mlir.constant(40 : i64) : i64
%20 = llvm.mlir.constant(0 : i32) : i32
%21 = llvm.mlir.constant(44 : i64) : i64
%22 = llvm.mlir.constant(128 : i64) : i64
%23 = llvm.mlir.constant(144 : i64) : i64
%24 = llvm.mlir.constant(240 : i64) : i64
%25 = llvm.mlir.constant(112 : i64) : i64
%26 = llvm.mlir.constant(false) : i1
%27 = llvm.mlir.constant(true) : i1
%28 = llvm.mlir.constant(45 : i32) : i32
%29 = llvm.alloca %0 x !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%30 = llvm.alloca %0 x !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%31 = llvm.alloca %0 x !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%32 = llvm.alloca %0 x !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%33 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%29, %33, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%34 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%30, %34, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%35 = llvm.getelementptr inbounds|nuw %arg1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.load %35 {alignment = 4 : i64} : !llvm.ptr -> i32
%37 = llvm.getelementptr inbounds|nuw %arg1[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i32
%39 = llvm.icmp "eq" %36, %38 : i32
%40 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%41 = llvm.icmp "eq" %6, %7 : !llvm.ptr
%42 = llvm.select %41, %9, %11 : i1, !llvm.ptr
%43 = llvm.icmp "eq" %40, %42 : !llvm.ptr
%44 = llvm.getelementptr inbounds|nuw %arg1[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> i32
%46 = llvm.getelementptr inbounds|nuw %arg1[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.switch %47 : i32, ^bb17 [
33: ^bb1,
34: ^bb2,
35: ^bb2,
36: ^bb6,
37: ^bb6,
38: ^bb10,
39: ^bb10,
40: ^bb15,
41: ^bb15
]
^bb1:
"llvm.intr.memcpy"(%29, %34, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%48 = llvm.zext %39 : i1 to i32
%49 = llvm.xor %39, %27 : i1
%50 = llvm.zext %49 : i1 to i32
llvm.br ^bb23(%14, %14, %50, %48 : i32, i32, i32, i32)
^bb2:
llvm.cond_br %39, ^bb4(%43, %45 : i1, i32), ^bb3
^bb3:
"llvm.intr.memcpy"(%30, %33, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb4(%26, %20 : i1, i32)
^bb4(%51: i1, %52: i32):
llvm.cond_br %51, ^bb5, ^bb23(%14, %14, %52, %0 : i32, i32, i32, i32)
^bb5:
"llvm.intr.memcpy"(%29, %30, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb23(%14, %36, %52, %20 : i32, i32, i32, i32)
^bb6:
llvm.cond_br %39, ^bb8(%45 : i32), ^bb7
^bb7:
"llvm.intr.memcpy"(%29, %34, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb8(%20 : i32)
^bb8(%53: i32):
%54 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%55 = llvm.icmp "eq" %54, %42 : !llvm.ptr
%56 = llvm.select %39, %55, %26 : i1, i1
llvm.cond_br %56, ^bb9, ^bb23(%14, %14, %0, %53 : i32, i32, i32, i32)
^bb9:
"llvm.intr.memcpy"(%30, %29, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb23(%36, %14, %20, %53 : i32, i32, i32, i32)
^bb10:
llvm.cond_br %43, ^bb11, ^bb23(%14, %14, %45, %0 : i32, i32, i32, i32)
^bb11:
%57 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%58 = llvm.getelementptr inbounds|nuw %30[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%60 = llvm.icmp "eq" %59, %7 : !llvm.ptr
llvm.cond_br %60, ^bb13, ^bb12
^bb12:
%61 = llvm.sext %36 : i32 to i64
%62 = llvm.getelementptr inbounds %59[%61] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%63 = llvm.load %62 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.br ^bb14(%63 : i32)
^bb13:
%64 = llvm.getelementptr inbounds|nuw %30[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%65 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.br ^bb14(%65 : i32)
^bb14(%66: i32):
%67 = llvm.getelementptr inbounds|nuw %30[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%68 = llvm.load %67 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.store %57, %29 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%69 = llvm.getelementptr inbounds|nuw %29[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %66, %69 {alignment = 8 : i64} : i32, !llvm.ptr
%70 = llvm.getelementptr inbounds|nuw %29[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%71 = llvm.getelementptr inbounds|nuw %29[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%70, %17, %18) <{arg_attrs = [{llvm.align = 4 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %68, %71 {alignment = 8 : i64} : i64, !llvm.ptr
%72 = llvm.getelementptr inbounds|nuw %29[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %20, %72 {alignment = 8 : i64} : i32, !llvm.ptr
%73 = llvm.getelementptr inbounds|nuw %29[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %20, %73 {alignment = 4 : i64} : i32, !llvm.ptr
%74 = llvm.icmp "eq" %57, %7 : !llvm.ptr
%75 = llvm.getelementptr inbounds|nuw %arg1[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call @__cotan_mpi_describe(%31, %arg0, %20, %29, %0, %14) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull, llvm.sret = !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>}, !llvm.ptr, i32, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>, llvm.nonnull}, i32, i32) -> ()
"llvm.intr.memcpy"(%75, %31, %22) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%76 = llvm.getelementptr inbounds|nuw %arg1[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call @__cotan_mpi_describe(%32, %arg0, %0, %30, %45, %14) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull, llvm.sret = !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>}, !llvm.ptr, i32, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>, llvm.nonnull}, i32, i32) -> ()
"llvm.intr.memcpy"(%76, %32, %22) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.cond_br %74, ^bb24, ^bb22
^bb15:
llvm.cond_br %43, ^bb16, ^bb23(%14, %14, %45, %45 : i32, i32, i32, i32)
^bb16:
"llvm.intr.memcpy"(%29, %34, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb23(%14, %14, %45, %45 : i32, i32, i32, i32)
^bb17:
%77 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%78 = llvm.select %43, %77, %40 : i1, !llvm.ptr
"llvm.intr.memcpy"(%29, %34, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.store %78, %29 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%79 = llvm.icmp "ugt" %47, %28 : i32
%80 = llvm.select %79, %45, %0 : i1, i32
%81 = llvm.getelementptr inbounds|nuw %30[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%82 = llvm.load %81 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%83 = llvm.icmp "eq" %82, %7 : !llvm.ptr
llvm.cond_br %83, ^bb19, ^bb18
^bb18:
%84 = llvm.sext %36 : i32 to i64
%85 = llvm.getelementptr inbounds %82[%84] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%86 = llvm.load %85 {alignment = 4 : i64} : !llvm.ptr -> i32
%87 = llvm.getelementptr inbounds|nuw %30[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %86, %87 {alignment = 8 : i64} : i32, !llvm.ptr
llvm.store %7, %81 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb19
^bb19:
llvm.switch %47 : i32, ^bb23(%14, %14, %0, %80 : i32, i32, i32, i32) [
42: ^bb20,
45: ^bb21
]
^bb20:
%88 = llvm.zext %39 : i1 to i32
llvm.br ^bb23(%14, %14, %88, %80 : i32, i32, i32, i32)
^bb21:
%89 = llvm.icmp "ne" %36, %20 : i32
%90 = llvm.zext %89 : i1 to i32
llvm.br ^bb23(%14, %14, %90, %80 : i32, i32, i32, i32)
^bb22:
%91 = llvm.getelementptr inbounds|nuw %arg1[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%92 = llvm.load %91 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%93 = llvm.load %35 {alignment = 4 : i64} : !llvm.ptr -> i32
%94 = llvm.sext %93 : i32 to i64
%95 = llvm.getelementptr inbounds %92[%94] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.block", (i64, i64)>
%96 = llvm.load %95 {alignment = 8 : i64} : !llvm.ptr -> i64
%97 = llvm.getelementptr inbounds|nuw %arg1[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%98 = llvm.load %97 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %96, %98 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb24
^bb23(%99: i32, %100: i32, %101: i32, %102: i32):
%103 = llvm.getelementptr inbounds|nuw %arg1[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call @__cotan_mpi_describe(%31, %arg0, %20, %29, %102, %99) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull, llvm.sret = !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>}, !llvm.ptr, i32, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>, llvm.nonnull}, i32, i32) -> ()
"llvm.intr.memcpy"(%103, %31, %22) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%104 = llvm.getelementptr inbounds|nuw %arg1[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call @__cotan_mpi_describe(%32, %arg0, %0, %30, %101, %100) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull, llvm.sret = !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>}, !llvm.ptr, i32, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>, llvm.nonnull}, i32, i32) -> ()
"llvm.intr.memcpy"(%104, %32, %22) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb24
^bb24:
llvm.return
}
llvm.func @__cotan_mpi_before_send(!llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_allocate(!llvm.ptr, i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_collectives.run_primal(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i32) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(16 : i64) : i64
%1 = llvm.mlir.constant(64 : i64) : i64
%2 = llvm.mlir.constant(120 : i64) : i64
%3 = llvm.mlir.constant(112 : i64) : i64
%4 = llvm.mlir.constant(80 : i64) : i64
%5 = llvm.mlir.constant(96 : i64) : i64
%6 = llvm.mlir.constant(72 : i64) : i64
%7 = llvm.mlir.constant(32 : i64) : i64
%8 = llvm.mlir.constant(40 : i64) : i64
%9 = llvm.mlir.constant(48 : i64) : i64
%10 = llvm.mlir.constant(88 : i64) : i64
%11 = llvm.mlir.constant(24 : i64) : i64
%12 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.switch %18 : i32, ^bb15 [
33: ^bb1,
34: ^bb2,
36: ^bb3,
38: ^bb4,
40: ^bb5,
35: ^bb6,
37: ^bb7,
39: ^bb8,
41: ^bb9,
42: ^bb10,
43: ^bb11,
44: ^bb12,
45: ^bb13,
46: ^bb14
]
^bb1:
%19 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%20 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i32
%22 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.call tail @MPI_Bcast(%19, %21, %23, %arg1, %15) : (!llvm.ptr, i32, i64, i32, i64) -> i32
llvm.br ^bb16(%24 : i32)
^bb2:
%25 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%26 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i32
%28 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%30 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%31 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i32
%33 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.call tail @MPI_Gather(%25, %27, %29, %30, %32, %34, %arg1, %15) : (!llvm.ptr, i32, i64, !llvm.ptr, i32, i64, i32, i64) -> i32
llvm.br ^bb16(%35 : i32)
^bb3:
%36 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%37 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i32
%39 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%42 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i32
%44 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> i64
%46 = llvm.call tail @MPI_Scatter(%36, %38, %40, %41, %43, %45, %arg1, %15) : (!llvm.ptr, i32, i64, !llvm.ptr, i32, i64, i32, i64) -> i32
llvm.br ^bb16(%46 : i32)
^bb4:
%47 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%48 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> i32
%50 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> i64
%52 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%53 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> i32
%55 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i64
%57 = llvm.call tail @MPI_Allgather(%47, %49, %51, %52, %54, %56, %15) : (!llvm.ptr, i32, i64, !llvm.ptr, i32, i64, i64) -> i32
llvm.br ^bb16(%57 : i32)
^bb5:
%58 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%59 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> i32
%61 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> i64
%63 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%64 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%65 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> i32
%66 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%67 = llvm.load %66 {alignment = 8 : i64} : !llvm.ptr -> i64
%68 = llvm.call tail @MPI_Alltoall(%58, %60, %62, %63, %65, %67, %15) : (!llvm.ptr, i32, i64, !llvm.ptr, i32, i64, i64) -> i32
llvm.br ^bb16(%68 : i32)
^bb6:
%69 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%70 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%71 = llvm.load %70 {alignment = 8 : i64} : !llvm.ptr -> i32
%72 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%73 = llvm.load %72 {alignment = 8 : i64} : !llvm.ptr -> i64
%74 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%75 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%76 = llvm.load %75 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%77 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%78 = llvm.load %77 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%79 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%80 = llvm.load %79 {alignment = 8 : i64} : !llvm.ptr -> i64
%81 = llvm.call tail @MPI_Gatherv(%69, %71, %73, %74, %76, %78, %80, %arg1, %15) : (!llvm.ptr, i32, i64, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i32, i64) -> i32
llvm.br ^bb16(%81 : i32)
^bb7:
%82 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%83 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%84 = llvm.load %83 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%85 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%86 = llvm.load %85 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%87 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%88 = llvm.load %87 {alignment = 8 : i64} : !llvm.ptr -> i64
%89 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%90 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%91 = llvm.load %90 {alignment = 8 : i64} : !llvm.ptr -> i32
%92 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%93 = llvm.load %92 {alignment = 8 : i64} : !llvm.ptr -> i64
%94 = llvm.call tail @MPI_Scatterv(%82, %84, %86, %88, %89, %91, %93, %arg1, %15) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, !llvm.ptr, i32, i64, i32, i64) -> i32
llvm.br ^bb16(%94 : i32)
^bb8:
%95 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%96 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%97 = llvm.load %96 {alignment = 8 : i64} : !llvm.ptr -> i32
%98 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%99 = llvm.load %98 {alignment = 8 : i64} : !llvm.ptr -> i64
%100 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%101 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%102 = llvm.load %101 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%103 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%104 = llvm.load %103 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%105 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%106 = llvm.load %105 {alignment = 8 : i64} : !llvm.ptr -> i64
%107 = llvm.call tail @MPI_Allgatherv(%95, %97, %99, %100, %102, %104, %106, %15) : (!llvm.ptr, i32, i64, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) -> i32
llvm.br ^bb16(%107 : i32)
^bb9:
%108 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%109 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%110 = llvm.load %109 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%111 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%112 = llvm.load %111 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%113 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%114 = llvm.load %113 {alignment = 8 : i64} : !llvm.ptr -> i64
%115 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%116 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%117 = llvm.load %116 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%118 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%119 = llvm.load %118 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%120 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%121 = llvm.load %120 {alignment = 8 : i64} : !llvm.ptr -> i64
%122 = llvm.call tail @MPI_Alltoallv(%108, %110, %112, %114, %115, %117, %119, %121, %15) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) -> i32
llvm.br ^bb16(%122 : i32)
^bb10:
%123 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%124 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%125 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%126 = llvm.load %125 {alignment = 8 : i64} : !llvm.ptr -> i32
%127 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%128 = llvm.load %127 {alignment = 8 : i64} : !llvm.ptr -> i64
%129 = llvm.call tail @MPI_Reduce(%123, %124, %126, %128, %17, %arg1, %15) : (!llvm.ptr, !llvm.ptr, i32, i64, i64, i32, i64) -> i32
llvm.br ^bb16(%129 : i32)
^bb11:
%130 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%131 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%132 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%133 = llvm.load %132 {alignment = 8 : i64} : !llvm.ptr -> i32
%134 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%135 = llvm.load %134 {alignment = 8 : i64} : !llvm.ptr -> i64
%136 = llvm.call tail @MPI_Allreduce(%130, %131, %133, %135, %17, %15) : (!llvm.ptr, !llvm.ptr, i32, i64, i64, i64) -> i32
llvm.br ^bb16(%136 : i32)
^bb12:
%137 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%138 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%139 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%140 = llvm.load %139 {alignment = 8 : i64} : !llvm.ptr -> i32
%141 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%142 = llvm.load %141 {alignment = 8 : i64} : !llvm.ptr -> i64
%143 = llvm.call tail @MPI_Scan(%137, %138, %140, %142, %17, %15) : (!llvm.ptr, !llvm.ptr, i32, i64, i64, i64) -> i32
llvm.br ^bb16(%143 : i32)
^bb13:
%144 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%145 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%146 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%147 = llvm.load %146 {alignment = 8 : i64} : !llvm.ptr -> i32
%148 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%149 = llvm.load %148 {alignment = 8 : i64} : !llvm.ptr -> i64
%150 = llvm.call tail @MPI_Exscan(%144, %145, %147, %149, %17, %15) : (!llvm.ptr, !llvm.ptr, i32, i64, i64, i64) -> i32
llvm.br ^bb16(%150 : i32)
^bb14:
%151 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%152 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%153 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%154 = llvm.load %153 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%155 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%156 = llvm.load %155 {alignment = 8 : i64} : !llvm.ptr -> i64
%157 = llvm.call tail @MPI_Reduce_scatter(%151, %152, %154, %156, %17, %15) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64) -> i32
llvm.br ^bb16(%157 : i32)
^bb15:
%158 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%159 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%160 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%161 = llvm.load %160 {alignment = 8 : i64} : !llvm.ptr -> i32
%162 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%163 = llvm.load %162 {alignment = 8 : i64} : !llvm.ptr -> i64
%164 = llvm.call tail @MPI_Reduce_scatter_block(%158, %159, %161, %163, %17, %15) : (!llvm.ptr, !llvm.ptr, i32, i64, i64, i64) -> i32
llvm.br ^bb16(%164 : i32)
^bb16(%165: i32):
llvm.return %165 : i32
}
llvm.func @__cotan_mpi_agree(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_log_contents(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_after_receive(!llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_record(!llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_reduce(!llvm.ptr, i32, i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_mpi_move(%arg0: !llvm.ptr, %arg1: i32, %arg2: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(0 : i32) : i32
%1 = llvm.mlir.constant(1 : i32) : i32
%2 = llvm.icmp "sgt" %arg1, %0 : i32
llvm.cond_br %2, ^bb1(%0 : i32), ^bb2
^bb1(%3: i32):
llvm.call fastcc tail @__cotan_mpi_collectives.move_lane(%arg0, %3, %arg2) : (!llvm.ptr, i32, i1 {llvm.zeroext}) -> ()
%4 = llvm.add %3, %1 overflow<nsw, nuw> : i32
%5 = llvm.icmp "eq" %4, %arg1 : i32
llvm.cond_br %5, ^bb2, ^bb1(%4 : i32)
^bb2:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_collectives.move_lane(%arg0: !llvm.ptr, %arg1: i32, %arg2: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(144 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(33 : i32) : i32
%5 = llvm.mlir.constant(40 : i32) : i32
%6 = llvm.mlir.constant(-266287972352 : i40) : i40
%7 = llvm.mlir.constant(false) : i1
%8 = llvm.mlir.constant(332 : i64) : i64
%9 = llvm.mlir.constant(328 : i64) : i64
%10 = llvm.mlir.constant(40 : i64) : i64
%11 = llvm.mlir.constant(0 : i64) : i64
%12 = llvm.mlir.constant(48 : i64) : i64
%13 = llvm.mlir.constant(24 : i64) : i64
%14 = llvm.mlir.constant(0 : i32) : i32
%15 = llvm.mlir.constant(1 : i64) : i64
%16 = llvm.mlir.constant(true) : i1
%17 = llvm.mlir.constant(304 : i64) : i64
%18 = llvm.mlir.constant(4 : i32) : i32
%19 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%20 = llvm.mlir.zero : !llvm.ptr
%21 = llvm.mlir.constant(1275069450 : i64) : i64
%22 = llvm.mlir.addressof @ompi_mpi_float : !llvm.ptr
%23 = llvm.ptrtoint %22 : !llvm.ptr to i64
%24 = llvm.mlir.constant(1275070475 : i64) : i64
%25 = llvm.mlir.addressof @ompi_mpi_double : !llvm.ptr
%26 = llvm.ptrtoint %25 : !llvm.ptr to i64
%27 = llvm.mlir.constant(1275068685 : i64) : i64
%28 = llvm.mlir.addressof @ompi_mpi_byte : !llvm.ptr
%29 = llvm.ptrtoint %28 : !llvm.ptr to i64
%30 = llvm.mlir.constant(336 : i64) : i64
%31 = llvm.mlir.constant(3 : i32) : i32
%32 = llvm.mlir.constant(2 : i32) : i32
%33 = llvm.mlir.constant(39 : i32) : i32
%34 = llvm.mlir.constant(35 : i32) : i32
%35 = llvm.mlir.constant(1476395011 : i64) : i64
%36 = llvm.mlir.addressof @ompi_mpi_op_sum : !llvm.ptr
%37 = llvm.ptrtoint %36 : !llvm.ptr to i64
%38 = llvm.mlir.constant(-1 : i64) : i64
%39 = llvm.inttoptr %38 : i64 to !llvm.ptr
%40 = llvm.inttoptr %15 : i64 to !llvm.ptr
%41 = llvm.mlir.constant(5 : i32) : i32
%42 = llvm.alloca %0 x !llvm.struct<"struct.blocks", (ptr, i32, ptr, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%43 = llvm.alloca %0 x !llvm.struct<"struct.blocks", (ptr, i32, ptr, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%44 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> i32
%46 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.select %arg2, %46, %47 : i1, !llvm.ptr
%49 = llvm.select %arg2, %47, %46 : i1, !llvm.ptr
%50 = llvm.icmp "eq" %45, %4 : i32
%51 = llvm.icmp "ult" %45, %5 : i32
%52 = llvm.zext nneg %45 : i32 to i40
%53 = llvm.lshr %6, %52 : i40
%54 = llvm.trunc %53 : i40 to i1
%55 = llvm.select %51, %54, %7 : i1, i1
%56 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.load %56 {alignment = 4 : i64} : !llvm.ptr -> i32
%58 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> i32
%60 = llvm.icmp "eq" %57, %59 : i32
%61 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> i64
%63 = llvm.icmp "sgt" %62, %11 : i64
llvm.cond_br %63, ^bb1, ^bb5
^bb1:
%64 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%65 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%66 = llvm.getelementptr inbounds|nuw %65[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb3(%11 : i64)
^bb2:
%67 = llvm.add %69, %15 overflow<nsw, nuw> : i64
%68 = llvm.icmp "eq" %67, %62 : i64
llvm.cond_br %68, ^bb5, ^bb3(%67 : i64)
^bb3(%69: i64):
%70 = llvm.getelementptr inbounds|nuw %65[%69] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%71 = llvm.getelementptr inbounds|nuw %70[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%72 = llvm.load %71 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.switch %72 : i32, ^bb6(%14 : i32) [
8: ^bb4,
4: ^bb4
]
^bb4:
%73 = llvm.load %66 {alignment = 8 : i64} : !llvm.ptr -> i32
%74 = llvm.icmp "eq" %72, %73 : i32
llvm.cond_br %74, ^bb2, ^bb6(%14 : i32)
^bb5:
%75 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%76 = llvm.load %75 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%77 = llvm.getelementptr inbounds|nuw %76[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%78 = llvm.load %77 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.br ^bb6(%78 : i32)
^bb6(%79: i32):
%80 = llvm.icmp "ne" %79, %14 : i32
%81 = llvm.xor %80, %16 : i1
%82 = llvm.and %55, %81 : i1
%83 = llvm.and %arg2, %82 : i1
%84 = llvm.getelementptr inbounds|nuw %arg0[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%85 = llvm.load %84 {alignment = 8 : i64} : !llvm.ptr -> i64
%86 = llvm.icmp "eq" %79, %18 : i32
%87 = llvm.icmp "eq" %19, %20 : !llvm.ptr
%88 = llvm.select %87, %21, %23 : i1, i64
%89 = llvm.select %87, %24, %26 : i1, i64
%90 = llvm.select %86, %88, %89 : i1, i64
%91 = llvm.select %87, %27, %29 : i1, i64
%92 = llvm.getelementptr inbounds|nuw %arg0[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%93 = llvm.load %92 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.call fastcc @__cotan_mpi_collectives.blocks_of(%42, %48, %93, %7) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.blocks", (ptr, i32, ptr, ptr)>}, !llvm.ptr {llvm.nonnull}, i32, i1 {llvm.zeroext}) -> ()
%94 = llvm.load %92 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.call fastcc @__cotan_mpi_collectives.blocks_of(%43, %49, %94, %83) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.blocks", (ptr, i32, ptr, ptr)>}, !llvm.ptr {llvm.nonnull}, i32, i1 {llvm.zeroext}) -> ()
%95 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%96 = llvm.select %arg2, %31, %32 : i1, i32
llvm.call tail @__cotan_mpi_exchange(%48, %arg1, %95, %96) : (!llvm.ptr {llvm.nonnull}, i32, !llvm.ptr, i32) -> ()
%97 = llvm.icmp "ne" %45, %4 : i32
%98 = llvm.select %97, %16, %arg2 : i1, i1
llvm.cond_br %98, ^bb8, ^bb7
^bb7:
%99 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%100 = llvm.select %60, %95, %99 : i1, !llvm.ptr
%101 = llvm.getelementptr inbounds|nuw %42[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%102 = llvm.load %101 {alignment = 8 : i64} : !llvm.ptr -> i32
%103 = llvm.getelementptr inbounds|nuw %43[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%104 = llvm.load %103 {alignment = 8 : i64} : !llvm.ptr -> i32
%105 = llvm.select %60, %102, %104 : i1, i32
%106 = llvm.call tail @MPI_Bcast(%100, %105, %91, %59, %85) : (!llvm.ptr, i32, i64, i32, i64) -> i32
llvm.br ^bb24
^bb8:
%107 = llvm.and %50, %80 : i1
llvm.cond_br %107, ^bb9, ^bb10
^bb9:
%108 = llvm.select %87, %39, %40 : i1, !llvm.ptr
%109 = llvm.select %60, %108, %95 : i1, !llvm.ptr
%110 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%111 = llvm.getelementptr inbounds|nuw %43[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%112 = llvm.load %111 {alignment = 8 : i64} : !llvm.ptr -> i32
%113 = llvm.getelementptr inbounds|nuw %42[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%114 = llvm.load %113 {alignment = 8 : i64} : !llvm.ptr -> i32
%115 = llvm.select %60, %112, %114 : i1, i32
%116 = llvm.sdiv %115, %79 : i32
%117 = llvm.select %87, %35, %37 : i1, i64
%118 = llvm.call tail @MPI_Reduce(%109, %110, %116, %90, %117, %59, %85) : (!llvm.ptr, !llvm.ptr, i32, i64, i64, i32, i64) -> i32
llvm.br ^bb24
^bb10:
llvm.cond_br %50, ^bb11, ^bb12
^bb11:
%119 = llvm.select %87, %39, %40 : i1, !llvm.ptr
%120 = llvm.select %60, %119, %95 : i1, !llvm.ptr
%121 = llvm.getelementptr inbounds|nuw %42[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%122 = llvm.load %121 {alignment = 8 : i64} : !llvm.ptr -> i32
%123 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%124 = llvm.getelementptr inbounds|nuw %43[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%125 = llvm.load %124 {alignment = 8 : i64} : !llvm.ptr -> i32
%126 = llvm.call tail @MPI_Gather(%120, %122, %91, %123, %125, %91, %59, %85) : (!llvm.ptr, i32, i64, !llvm.ptr, i32, i64, i32, i64) -> i32
llvm.br ^bb24
^bb12:
%127 = llvm.xor %55, %16 : i1
%128 = llvm.select %127, %16, %arg2 : i1, i1
llvm.cond_br %128, ^bb14, ^bb13
^bb13:
%129 = llvm.getelementptr inbounds|nuw %42[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%130 = llvm.load %129 {alignment = 8 : i64} : !llvm.ptr -> i32
%131 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%132 = llvm.getelementptr inbounds|nuw %43[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%133 = llvm.load %132 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%134 = llvm.getelementptr inbounds|nuw %43[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%135 = llvm.load %134 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%136 = llvm.call tail @MPI_Allgatherv(%95, %130, %91, %131, %133, %135, %91, %85) : (!llvm.ptr, i32, i64, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) -> i32
llvm.br ^bb24
^bb14:
%137 = llvm.and %55, %80 : i1
llvm.cond_br %137, ^bb15, ^bb19
^bb15:
%138 = llvm.load %92 {alignment = 8 : i64} : !llvm.ptr -> i32
%139 = llvm.icmp "sgt" %138, %14 : i32
llvm.cond_br %139, ^bb16, ^bb18
^bb16:
%140 = llvm.getelementptr inbounds|nuw %42[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%141 = llvm.load %140 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb17(%11 : i64)
^bb17(%142: i64):
%143 = llvm.getelementptr inbounds|nuw %141[%142] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%144 = llvm.load %143 {alignment = 4 : i64} : !llvm.ptr -> i32
%145 = llvm.sdiv %144, %79 : i32
llvm.store %145, %143 {alignment = 4 : i64} : i32, !llvm.ptr
%146 = llvm.add %142, %15 overflow<nsw, nuw> : i64
%147 = llvm.load %92 {alignment = 8 : i64} : !llvm.ptr -> i32
%148 = llvm.sext %147 : i32 to i64
%149 = llvm.icmp "slt" %146, %148 : i64
llvm.cond_br %149, ^bb17(%146 : i64), ^bb18
^bb18:
%150 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%151 = llvm.getelementptr inbounds|nuw %42[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%152 = llvm.load %151 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%153 = llvm.select %87, %35, %37 : i1, i64
%154 = llvm.call tail @MPI_Reduce_scatter(%95, %150, %152, %90, %153, %85) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64) -> i32
llvm.br ^bb24
^bb19:
%155 = llvm.icmp "ugt" %45, %33 : i32
%156 = llvm.select %155, %16, %54 : i1, i1
llvm.cond_br %156, ^bb20, ^bb21
^bb20:
%157 = llvm.getelementptr inbounds|nuw %42[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%158 = llvm.load %157 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%159 = llvm.getelementptr inbounds|nuw %42[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%160 = llvm.load %159 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%161 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%162 = llvm.getelementptr inbounds|nuw %43[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%163 = llvm.load %162 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%164 = llvm.getelementptr inbounds|nuw %43[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%165 = llvm.load %164 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%166 = llvm.call tail @MPI_Alltoallv(%95, %158, %160, %91, %161, %163, %165, %91, %85) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) -> i32
llvm.br ^bb24
^bb21:
%167 = llvm.icmp "ugt" %45, %34 : i32
%168 = llvm.xor %arg2, %167 : i1
llvm.cond_br %168, ^bb23, ^bb22
^bb22:
%169 = llvm.getelementptr inbounds|nuw %42[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%170 = llvm.load %169 {alignment = 8 : i64} : !llvm.ptr -> i32
%171 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%172 = llvm.getelementptr inbounds|nuw %43[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%173 = llvm.load %172 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%174 = llvm.getelementptr inbounds|nuw %43[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%175 = llvm.load %174 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%176 = llvm.call tail @MPI_Gatherv(%95, %170, %91, %171, %173, %175, %91, %59, %85) : (!llvm.ptr, i32, i64, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i32, i64) -> i32
llvm.br ^bb24
^bb23:
%177 = llvm.getelementptr inbounds|nuw %42[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%178 = llvm.load %177 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%179 = llvm.getelementptr inbounds|nuw %42[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%180 = llvm.load %179 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%181 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%182 = llvm.getelementptr inbounds|nuw %43[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%183 = llvm.load %182 {alignment = 8 : i64} : !llvm.ptr -> i32
%184 = llvm.call tail @MPI_Scatterv(%95, %178, %180, %91, %181, %183, %91, %59, %85) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, !llvm.ptr, i32, i64, i32, i64) -> i32
llvm.br ^bb24
^bb24:
%185 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%186 = llvm.getelementptr inbounds|nuw %43[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%187 = llvm.load %186 {alignment = 8 : i64} : !llvm.ptr -> i32
%188 = llvm.sext %187 : i32 to i64
%189 = llvm.select %arg2, %41, %18 : i1, i32
llvm.br ^bb25(%11 : i64)
^bb25(%190: i64):
llvm.cond_br %83, ^bb26, ^bb27(%15 : i64)
^bb26:
%191 = llvm.load %92 {alignment = 8 : i64} : !llvm.ptr -> i32
%192 = llvm.sext %191 : i32 to i64
llvm.br ^bb27(%192 : i64)
^bb27(%193: i64):
%194 = llvm.icmp "slt" %190, %193 : i64
llvm.cond_br %194, ^bb28, ^bb29
^bb28:
%195 = llvm.mul %190, %188 overflow<nsw> : i64
%196 = llvm.getelementptr inbounds %185[%195] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call tail @__cotan_mpi_exchange(%49, %arg1, %196, %189) : (!llvm.ptr {llvm.nonnull}, i32, !llvm.ptr, i32) -> ()
%197 = llvm.add %190, %15 overflow<nsw, nuw> : i64
llvm.br ^bb25(%197 : i64)
^bb29:
llvm.return
}
llvm.func @__cotan_mpi_describe(!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>}, !llvm.ptr, i32, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>}, i32, i32) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Bcast(!llvm.ptr, i32, i64, i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Gather(!llvm.ptr, i32, i64, !llvm.ptr, i32, i64, i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Scatter(!llvm.ptr, i32, i64, !llvm.ptr, i32, i64, i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Allgather(!llvm.ptr, i32, i64, !llvm.ptr, i32, i64, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Alltoall(!llvm.ptr, i32, i64, !llvm.ptr, i32, i64, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Gatherv(!llvm.ptr, i32, i64, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Scatterv(!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, !llvm.ptr, i32, i64, i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Allgatherv(!llvm.ptr, i32, i64, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Alltoallv(!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Reduce(!llvm.ptr, !llvm.ptr, i32, i64, i64, i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Allreduce(!llvm.ptr, !llvm.ptr, i32, i64, i64, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Scan(!llvm.ptr, !llvm.ptr, i32, i64, i64, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Exscan(!llvm.ptr, !llvm.ptr, i32, i64, i64, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Reduce_scatter(!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Reduce_scatter_block(!llvm.ptr, !llvm.ptr, i32, i64, i64, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_collectives.blocks_of(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.noalias, llvm.nonnull, llvm.sret = !llvm.struct<"struct.blocks", (ptr, i32, ptr, ptr)>, llvm.writeonly}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: i32, %arg3: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(104 : i64) : i64
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(48 : i64) : i64
%3 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%4 = llvm.getelementptr inbounds|nuw %3[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%5 = llvm.mlir.constant(2147483648 : i64) : i64
%6 = llvm.mlir.addressof @__cotan_mpi_collectives.str.2 : !llvm.ptr
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(12 : i64) : i64
%9 = llvm.mlir.constant(0 : i32) : i32
%10 = llvm.mlir.constant(16 : i64) : i64
%11 = llvm.mlir.constant(3 : i32) : i32
%12 = llvm.mlir.constant(24 : i64) : i64
%13 = llvm.mlir.constant(88 : i64) : i64
%14 = llvm.mlir.constant(96 : i64) : i64
%15 = llvm.mlir.constant(0 : i64) : i64
%16 = llvm.getelementptr inbounds|nuw %arg1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.sext %arg2 : i32 to i64
%19 = llvm.select %arg3, %18, %1 : i1, i64
%20 = llvm.mul %17, %19 overflow<nsw> : i64
%21 = llvm.add %20, %1 overflow<nsw> : i64
%22 = llvm.call tail @__cotan_mpi_allocate(%4, %21) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.store %22, %arg0 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%23 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.icmp "slt" %23, %5 : i64
llvm.cond_br %24, ^bb2, ^bb1
^bb1:
llvm.call tail @__cotan_mpi_fault(%6) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%25 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.trunc %23 : i64 to i32
llvm.store %26, %25 {alignment = 8 : i64} : i32, !llvm.ptr
%27 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %9, %27 {alignment = 4 : i64} : i32, !llvm.ptr
%28 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.shl %arg2, %11 overflow<nsw> : i32
%30 = llvm.sext %29 : i32 to i64
%31 = llvm.call tail @__cotan_mpi_allocate(%4, %30) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.store %31, %28 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%32 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.getelementptr inbounds %31[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i32
llvm.store %33, %32 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%34 = llvm.getelementptr inbounds|nuw %arg1[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.getelementptr inbounds|nuw %arg1[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb3(%15, %15 : i64, i64)
^bb3(%36: i64, %37: i64):
llvm.cond_br %arg3, ^bb5(%arg2 : i32), ^bb4
^bb4:
%38 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.br ^bb5(%38 : i32)
^bb5(%39: i32):
%40 = llvm.sext %39 : i32 to i64
%41 = llvm.icmp "slt" %36, %40 : i64
llvm.cond_br %41, ^bb6, ^bb11
^bb6:
llvm.cond_br %arg3, ^bb8(%26 : i32), ^bb7
^bb7:
%42 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%43 = llvm.getelementptr inbounds|nuw %42[%36] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.block", (i64, i64)>
%44 = llvm.getelementptr inbounds|nuw %43[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> i64
%46 = llvm.trunc %45 : i64 to i32
llvm.br ^bb8(%46 : i32)
^bb8(%47: i32):
%48 = llvm.getelementptr inbounds|nuw %31[%36] : (!llvm.ptr, i64) -> !llvm.ptr, i32
llvm.store %47, %48 {alignment = 4 : i64} : i32, !llvm.ptr
%49 = llvm.icmp "slt" %37, %5 : i64
llvm.cond_br %49, ^bb10, ^bb9
^bb9:
llvm.call tail @__cotan_mpi_fault(%6) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb10:
%50 = llvm.trunc %37 : i64 to i32
%51 = llvm.getelementptr inbounds|nuw %33[%36] : (!llvm.ptr, i64) -> !llvm.ptr, i32
llvm.store %50, %51 {alignment = 4 : i64} : i32, !llvm.ptr
%52 = llvm.add %36, %1 overflow<nsw, nuw> : i64
%53 = llvm.load %48 {alignment = 4 : i64} : !llvm.ptr -> i32
%54 = llvm.sext %53 : i32 to i64
%55 = llvm.add %37, %54 overflow<nsw> : i64
llvm.br ^bb3(%52, %55 : i64, i64)
^bb11:
llvm.return
}
llvm.func @__cotan_mpi_exchange(!llvm.ptr, i32, !llvm.ptr, i32) attributes {uwtable_kind = #llvm.uwtableKind<async>}
}
