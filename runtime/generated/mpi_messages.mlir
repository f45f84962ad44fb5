// Generated from mpi_messages.c by tools/compile_runtime.py (6a8e3225cd7e9728).
// Defines __cotan_mpi_point_to_point __cotan_mpi_complete __cotan_mpi_require_completed __cotan_mpi_flush
module {
llvm.mlir.global internal unnamed_addr constant @__cotan_mpi_messages.__cotan_mpi_point_to_point.sends() {addr_space = 0 : i32, alignment = 16 : i64, dso_local} : !llvm.array<4 x ptr> {
%0 = llvm.mlir.addressof @MPI_Rsend : !llvm.ptr
%1 = llvm.mlir.addressof @MPI_Bsend : !llvm.ptr
%2 = llvm.mlir.addressof @MPI_Ssend : !llvm.ptr
%3 = llvm.mlir.addressof @MPI_Send : !llvm.ptr
%4 = llvm.mlir.undef : !llvm.array<4 x ptr>
%5 = llvm.insertvalue %3, %4[0] : !llvm.array<4 x ptr> 
%6 = llvm.insertvalue %2, %5[1] : !llvm.array<4 x ptr> 
%7 = llvm.insertvalue %1, %6[2] : !llvm.array<4 x ptr> 
%8 = llvm.insertvalue %0, %7[3] : !llvm.array<4 x ptr> 
llvm.return %8 : !llvm.array<4 x ptr>
}
llvm.mlir.global external @__cotan_mpi_state() {addr_space = 0 : i32, alignment = 8 : i64} : !llvm.struct<"struct.mpi_state", (i64, i32, i64, f64, i8, i8, ptr, ptr, ptr, ptr, i64, i64, ptr, ptr, i64, ptr, ptr, ptr, ptr, i8, ptr, i64, i64, ptr, array<8 x ptr>, i32)>
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str("a checkpointed loop cannot record what this gives; use the blocking call\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global extern_weak @ompi_mpi_comm_world() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global extern_weak @ompi_request_null() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.1("a send of floats cannot be cancelled within a derivative\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.2("this receive is not complete when the function ends; wait for it before that\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.3("this frees a receive that is not complete; wait for it first\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global internal unnamed_addr constant @__cotan_mpi_messages.with_a_request.calls() {addr_space = 0 : i32, alignment = 16 : i64, dso_local} : !llvm.array<15 x ptr> {
%0 = llvm.mlir.addressof @MPI_Recv_init : !llvm.ptr
%1 = llvm.mlir.addressof @MPI_Irecv : !llvm.ptr
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.addressof @MPI_Rsend_init : !llvm.ptr
%4 = llvm.mlir.addressof @MPI_Bsend_init : !llvm.ptr
%5 = llvm.mlir.addressof @MPI_Ssend_init : !llvm.ptr
%6 = llvm.mlir.addressof @MPI_Send_init : !llvm.ptr
%7 = llvm.mlir.addressof @MPI_Irsend : !llvm.ptr
%8 = llvm.mlir.addressof @MPI_Ibsend : !llvm.ptr
%9 = llvm.mlir.addressof @MPI_Issend : !llvm.ptr
%10 = llvm.mlir.addressof @MPI_Isend : !llvm.ptr
%11 = llvm.mlir.undef : !llvm.array<15 x ptr>
%12 = llvm.insertvalue %2, %11[0] : !llvm.array<15 x ptr> 
%13 = llvm.insertvalue %2, %12[1] : !llvm.array<15 x ptr> 
%14 = llvm.insertvalue %2, %13[2] : !llvm.array<15 x ptr> 
%15 = llvm.insertvalue %2, %14[3] : !llvm.array<15 x ptr> 
%16 = llvm.insertvalue %10, %15[4] : !llvm.array<15 x ptr> 
%17 = llvm.insertvalue %9, %16[5] : !llvm.array<15 x ptr> 
%18 = llvm.insertvalue %8, %17[6] : !llvm.array<15 x ptr> 
%19 = llvm.insertvalue %7, %18[7] : !llvm.array<15 x ptr> 
%20 = llvm.insertvalue %6, %19[8] : !llvm.array<15 x ptr> 
%21 = llvm.insertvalue %5, %20[9] : !llvm.array<15 x ptr> 
%22 = llvm.insertvalue %4, %21[10] : !llvm.array<15 x ptr> 
%23 = llvm.insertvalue %3, %22[11] : !llvm.array<15 x ptr> 
%24 = llvm.insertvalue %2, %23[12] : !llvm.array<15 x ptr> 
%25 = llvm.insertvalue %1, %24[13] : !llvm.array<15 x ptr> 
%26 = llvm.insertvalue %0, %25[14] : !llvm.array<15 x ptr> 
llvm.return %26 : !llvm.array<15 x ptr>
}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.4("this receive starts and completes in different steps of a checkpointed loop, which allocates its buffer; allocate that before the loop\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global extern_weak @ompi_mpi_byte() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.5("the derivatives of this message exceed 2 GiB; send it in parts\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.6("this request was made outside the derivative, where its buffer has no shadow; make it within the differentiated function\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_mpi_point_to_point(%arg0: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(64 : i64) : i64
%3 = llvm.mlir.constant(-17 : i32) : i32
%4 = llvm.mlir.constant(2 : i32) : i32
%5 = llvm.mlir.constant(144 : i64) : i64
%6 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%7 = llvm.getelementptr inbounds|nuw %6[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.mlir.constant(24 : i64) : i64
%9 = llvm.mlir.constant(0 : i32) : i32
%10 = llvm.mlir.addressof @__cotan_mpi_messages.str : !llvm.ptr
%11 = llvm.mlir.constant(176 : i64) : i64
%12 = llvm.getelementptr inbounds|nuw %6[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.mlir.zero : !llvm.ptr
%14 = llvm.mlir.constant(0 : i8) : i8
%15 = llvm.mlir.constant(264 : i64) : i64
%16 = llvm.mlir.constant(4 : i64) : i64
%17 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%18 = llvm.mlir.constant(128 : i64) : i64
%19 = llvm.mlir.constant(40 : i64) : i64
%20 = llvm.mlir.constant(1 : i64) : i64
%21 = llvm.mlir.constant(48 : i64) : i64
%22 = llvm.mlir.constant(1 : i8) : i8
%23 = llvm.mlir.constant(50 : i64) : i64
%24 = llvm.mlir.constant(55 : i64) : i64
%25 = llvm.mlir.constant(248 : i64) : i64
%26 = llvm.mlir.constant(56 : i64) : i64
%27 = llvm.mlir.constant(-1 : i32) : i32
%28 = llvm.mlir.constant(-2 : i32) : i32
%29 = llvm.mlir.addressof @__cotan_mpi_messages.str.3 : !llvm.ptr
%30 = llvm.mlir.constant(49 : i64) : i64
%31 = llvm.mlir.constant(8 : i64) : i64
%32 = llvm.mlir.constant(12 : i32) : i32
%33 = llvm.mlir.constant(-4 : i32) : i32
%34 = llvm.mlir.constant(11 : i32) : i32
%35 = llvm.mlir.constant(4 : i32) : i32
%36 = llvm.mlir.constant(80 : i64) : i64
%37 = llvm.mlir.constant(60 : i64) : i64
%38 = llvm.mlir.constant(72 : i64) : i64
%39 = llvm.mlir.constant(96 : i64) : i64
%40 = llvm.mlir.constant(104 : i64) : i64
%41 = llvm.mlir.constant(108 : i64) : i64
%42 = llvm.mlir.constant(120 : i64) : i64
%43 = llvm.mlir.constant(136 : i64) : i64
%44 = llvm.mlir.constant(20 : i64) : i64
%45 = llvm.mlir.addressof @__cotan_mpi_messages.__cotan_mpi_point_to_point.sends : !llvm.ptr
%46 = llvm.mlir.constant(17 : i32) : i32
%47 = llvm.mlir.constant(0 : i64) : i64
%48 = llvm.mlir.constant(52 : i64) : i64
%49 = llvm.mlir.constant(51 : i64) : i64
%50 = llvm.getelementptr inbounds|nuw %6[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.mlir.constant(false) : i1
%52 = llvm.mlir.constant(2 : i64) : i64
%53 = llvm.mlir.constant(3 : i64) : i64
%54 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%55 = llvm.alloca %0 x !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i8, i8, i32, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%56 = llvm.alloca %0 x !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i8, i8, i32, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%57 = llvm.alloca %0 x !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i8, i8, i32, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%58 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
%61 = llvm.add %60, %3 : i32
%62 = llvm.icmp "ult" %61, %4 : i32
llvm.cond_br %62, ^bb1, ^bb22
^bb1:
%63 = llvm.icmp "eq" %60, %46 : i32
llvm.cond_br %63, ^bb3(%0 : i32), ^bb2
^bb2:
%64 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%65 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.br ^bb3(%65 : i32)
^bb3(%66: i32):
%67 = llvm.icmp "sgt" %66, %9 : i32
llvm.cond_br %67, ^bb4, ^bb21(%9 : i32)
^bb4:
%68 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%69 = llvm.icmp "ne" %17, %13 : !llvm.ptr
%70 = llvm.getelementptr inbounds|nuw %arg0[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%71 = llvm.icmp "eq" %17, %13 : !llvm.ptr
%72 = llvm.getelementptr inbounds|nuw %arg0[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%73 = llvm.zext nneg %66 : i32 to i64
llvm.br ^bb5(%47 : i64)
^bb5(%74: i64):
%75 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%76 = llvm.icmp "eq" %75, %13 : !llvm.ptr
llvm.cond_br %76, ^bb6, ^bb12(%13 : !llvm.ptr)
^bb6:
%77 = llvm.load %68 {alignment = 4 : i64} : !llvm.ptr -> i8
%78 = llvm.trunc %77 overflow<nuw> : i8 to i1
%79 = llvm.and %69, %78 : i1
%80 = llvm.load %70 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.cond_br %79, ^bb7, ^bb8
^bb7:
%81 = llvm.getelementptr inbounds|nuw %80[%74] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%82 = llvm.load %81 {alignment = 4 : i64} : !llvm.ptr -> i32
%83 = llvm.call tail @MPI_Request_f2c(%82) : (i32) -> i64
llvm.br ^bb11(%83 : i64)
^bb8:
llvm.cond_br %71, ^bb10, ^bb9
^bb9:
%84 = llvm.getelementptr inbounds|nuw %80[%74] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%85 = llvm.load %84 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb11(%85 : i64)
^bb10:
%86 = llvm.getelementptr inbounds|nuw %80[%74] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%87 = llvm.load %86 {alignment = 4 : i64} : !llvm.ptr -> i32
%88 = llvm.zext %87 : i32 to i64
llvm.br ^bb11(%88 : i64)
^bb11(%89: i64):
%90 = llvm.call fastcc tail @__cotan_mpi_messages.find_request(%89) : (i64) -> !llvm.ptr
llvm.br ^bb12(%90 : !llvm.ptr)
^bb12(%91: !llvm.ptr):
%92 = llvm.call fastcc tail @__cotan_mpi_messages.logged_request(%91) : (!llvm.ptr) -> !llvm.ptr
%93 = llvm.getelementptr inbounds|nuw %92[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %22, %93 {alignment = 2 : i64} : i8, !llvm.ptr
%94 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%95 = llvm.icmp "ne" %94, %13 : !llvm.ptr
%96 = llvm.getelementptr inbounds|nuw %92[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%97 = llvm.zext %95 : i1 to i8
llvm.store %97, %96 {alignment = 1 : i64} : i8, !llvm.ptr
%98 = llvm.getelementptr inbounds|nuw %92[%48] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %14, %98 {alignment = 4 : i64} : i8, !llvm.ptr
%99 = llvm.getelementptr inbounds|nuw %92[%49] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %14, %99 {alignment = 1 : i64} : i8, !llvm.ptr
%100 = llvm.getelementptr inbounds|nuw %92[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%101 = llvm.load %100 {alignment = 8 : i64} : !llvm.ptr -> i8
%102 = llvm.trunc %101 overflow<nuw> : i8 to i1
llvm.cond_br %102, ^bb13, ^bb14
^bb13:
%103 = llvm.load %72 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc tail @__cotan_mpi_messages.start_send(%103, %92) : (!llvm.ptr, !llvm.ptr) -> ()
llvm.br ^bb14
^bb14:
%104 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%105 = llvm.icmp "eq" %104, %13 : !llvm.ptr
llvm.cond_br %105, ^bb15, ^bb20(%9 : i32)
^bb15:
%106 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> i64
%107 = llvm.add %106, %20 : i64
llvm.store %107, %50 {alignment = 8 : i64} : i64, !llvm.ptr
%108 = llvm.getelementptr inbounds|nuw %92[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %107, %108 {alignment = 8 : i64} : i64, !llvm.ptr
%109 = llvm.getelementptr inbounds|nuw %92[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%110 = llvm.call tail @MPI_Start(%109) : (!llvm.ptr {llvm.nonnull}) -> i32
%111 = llvm.load %109 {alignment = 8 : i64} : !llvm.ptr -> i64
%112 = llvm.load %68 {alignment = 4 : i64} : !llvm.ptr -> i8
%113 = llvm.trunc %112 overflow<nuw> : i8 to i1
%114 = llvm.and %69, %113 : i1
llvm.cond_br %114, ^bb16, ^bb17
^bb16:
%115 = llvm.call tail @MPI_Request_c2f(%111) : (i64) -> i32
%116 = llvm.load %70 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%117 = llvm.getelementptr inbounds|nuw %116[%74] : (!llvm.ptr, i64) -> !llvm.ptr, i32
llvm.store %115, %117 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb20(%110 : i32)
^bb17:
%118 = llvm.load %70 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.cond_br %71, ^bb19, ^bb18
^bb18:
%119 = llvm.getelementptr inbounds|nuw %118[%74] : (!llvm.ptr, i64) -> !llvm.ptr, i64
llvm.store %111, %119 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb20(%110 : i32)
^bb19:
%120 = llvm.trunc %111 : i64 to i32
%121 = llvm.getelementptr inbounds|nuw %118[%74] : (!llvm.ptr, i64) -> !llvm.ptr, i32
llvm.store %120, %121 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb20(%110 : i32)
^bb20(%122: i32):
%123 = llvm.add %74, %20 overflow<nsw, nuw> : i64
%124 = llvm.icmp "ult" %123, %73 : i64
%125 = llvm.icmp "eq" %122, %9 : i32
%126 = llvm.select %124, %125, %51 : i1, i1
llvm.cond_br %126, ^bb5(%123 : i64), ^bb21(%122 : i32)
^bb21(%127: i32):
%128 = llvm.getelementptr inbounds|nuw %arg0[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%129 = llvm.load %128 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%130 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%131 = llvm.load %130 {alignment = 4 : i64} : !llvm.ptr -> i8
%132 = llvm.trunc %131 overflow<nuw> : i8 to i1
%133 = llvm.icmp "eq" %17, %13 : !llvm.ptr
%134 = llvm.or %133, %132 : i1
%135 = llvm.sext %66 : i32 to i64
%136 = llvm.select %134, %52, %53 : i1, i64
%137 = llvm.shl %135, %136 overflow<nsw> : i64
llvm.call tail @__cotan_mpi_give(%129, %137) : (!llvm.ptr, i64) -> ()
llvm.br ^bb77(%127 : i32)
^bb22:
llvm.switch %60 : i32, ^bb59 [
19: ^bb23,
20: ^bb49
]
^bb23:
llvm.intr.lifetime.start %54 : !llvm.ptr
%138 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%139 = llvm.icmp "eq" %138, %13 : !llvm.ptr
llvm.cond_br %139, ^bb24, ^bb30(%13 : !llvm.ptr)
^bb24:
%140 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%141 = llvm.load %140 {alignment = 4 : i64} : !llvm.ptr -> i8
%142 = llvm.trunc %141 overflow<nuw> : i8 to i1
%143 = llvm.icmp "ne" %17, %13 : !llvm.ptr
%144 = llvm.and %143, %142 : i1
%145 = llvm.getelementptr inbounds|nuw %arg0[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%146 = llvm.load %145 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.cond_br %144, ^bb25, ^bb26
^bb25:
%147 = llvm.load %146 {alignment = 4 : i64} : !llvm.ptr -> i32
%148 = llvm.call tail @MPI_Request_f2c(%147) : (i32) -> i64
llvm.br ^bb29(%148 : i64)
^bb26:
%149 = llvm.icmp "eq" %17, %13 : !llvm.ptr
llvm.cond_br %149, ^bb28, ^bb27
^bb27:
%150 = llvm.load %146 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb29(%150 : i64)
^bb28:
%151 = llvm.load %146 {alignment = 4 : i64} : !llvm.ptr -> i32
%152 = llvm.zext %151 : i32 to i64
llvm.br ^bb29(%152 : i64)
^bb29(%153: i64):
%154 = llvm.call fastcc tail @__cotan_mpi_messages.find_request(%153) : (i64) -> !llvm.ptr
llvm.br ^bb30(%154 : !llvm.ptr)
^bb30(%155: !llvm.ptr):
%156 = llvm.icmp "eq" %155, %13 : !llvm.ptr
llvm.cond_br %156, ^bb37, ^bb31
^bb31:
%157 = llvm.getelementptr inbounds|nuw %155[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%158 = llvm.load %157 {alignment = 2 : i64} : !llvm.ptr -> i8
%159 = llvm.trunc %158 overflow<nuw> : i8 to i1
llvm.cond_br %159, ^bb32, ^bb37
^bb32:
%160 = llvm.getelementptr inbounds|nuw %155[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%161 = llvm.load %160 {alignment = 1 : i64} : !llvm.ptr -> i8
%162 = llvm.trunc %161 overflow<nuw> : i8 to i1
llvm.cond_br %162, ^bb37, ^bb33
^bb33:
%163 = llvm.getelementptr inbounds|nuw %155[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%164 = llvm.load %163 {alignment = 8 : i64} : !llvm.ptr -> i8
%165 = llvm.trunc %164 overflow<nuw> : i8 to i1
llvm.cond_br %165, ^bb37, ^bb34
^bb34:
%166 = llvm.getelementptr inbounds|nuw %155[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%167 = llvm.load %166 {alignment = 8 : i64} : !llvm.ptr -> i8
%168 = llvm.trunc %167 overflow<nuw> : i8 to i1
llvm.cond_br %168, ^bb35, ^bb37
^bb35:
%169 = llvm.getelementptr inbounds|nuw %155[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%170 = llvm.load %169 {alignment = 8 : i64} : !llvm.ptr -> i32
%171 = llvm.icmp "eq" %17, %13 : !llvm.ptr
%172 = llvm.select %171, %27, %28 : i1, i32
%173 = llvm.icmp "eq" %170, %172 : i32
llvm.cond_br %173, ^bb37, ^bb36
^bb36:
llvm.call tail @__cotan_mpi_fault(%29) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb37:
%174 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%175 = llvm.icmp "eq" %174, %13 : !llvm.ptr
llvm.cond_br %175, ^bb38, ^bb43(%9 : i32)
^bb38:
%176 = llvm.getelementptr inbounds|nuw %155[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%177 = llvm.load %176 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.store %177, %54 {alignment = 8 : i64} : i64, !llvm.ptr
%178 = llvm.call @MPI_Request_free(%54) : (!llvm.ptr {llvm.nonnull}) -> i32
%179 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> i64
%180 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%181 = llvm.load %180 {alignment = 4 : i64} : !llvm.ptr -> i8
%182 = llvm.trunc %181 overflow<nuw> : i8 to i1
%183 = llvm.icmp "ne" %17, %13 : !llvm.ptr
%184 = llvm.and %183, %182 : i1
llvm.cond_br %184, ^bb39, ^bb40
^bb39:
%185 = llvm.call @MPI_Request_c2f(%179) : (i64) -> i32
%186 = llvm.getelementptr inbounds|nuw %arg0[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%187 = llvm.load %186 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %185, %187 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb43(%178 : i32)
^bb40:
%188 = llvm.getelementptr inbounds|nuw %arg0[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%189 = llvm.load %188 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%190 = llvm.icmp "eq" %17, %13 : !llvm.ptr
llvm.cond_br %190, ^bb42, ^bb41
^bb41:
llvm.store %179, %189 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb43(%178 : i32)
^bb42:
%191 = llvm.trunc %179 : i64 to i32
llvm.store %191, %189 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb43(%178 : i32)
^bb43(%192: i32):
llvm.cond_br %156, ^bb45, ^bb44
^bb44:
%193 = llvm.getelementptr inbounds|nuw %155[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%194 = llvm.load %193 {alignment = 1 : i64} : !llvm.ptr -> i8
%195 = llvm.trunc %194 overflow<nuw> : i8 to i1
llvm.cond_br %195, ^bb46(%155 : !llvm.ptr), ^bb45
^bb45:
llvm.call fastcc @__cotan_mpi_messages.remove_request(%155) : (!llvm.ptr) -> ()
llvm.br ^bb46(%13 : !llvm.ptr)
^bb46(%196: !llvm.ptr):
%197 = llvm.call fastcc @__cotan_mpi_messages.logged_request(%196) : (!llvm.ptr) -> !llvm.ptr
%198 = llvm.icmp "eq" %197, %13 : !llvm.ptr
llvm.cond_br %198, ^bb48, ^bb47
^bb47:
llvm.call fastcc @__cotan_mpi_messages.remove_request(%197) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb48
^bb48:
%199 = llvm.getelementptr inbounds|nuw %arg0[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%200 = llvm.load %199 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%201 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%202 = llvm.load %201 {alignment = 4 : i64} : !llvm.ptr -> i8
%203 = llvm.trunc %202 overflow<nuw> : i8 to i1
%204 = llvm.icmp "eq" %17, %13 : !llvm.ptr
%205 = llvm.or %204, %203 : i1
%206 = llvm.select %205, %16, %31 : i1, i64
llvm.call @__cotan_mpi_give(%200, %206) : (!llvm.ptr, i64) -> ()
llvm.intr.lifetime.end %54 : !llvm.ptr
llvm.br ^bb77(%192 : i32)
^bb49:
%207 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i8
%208 = llvm.trunc %207 overflow<nuw> : i8 to i1
llvm.cond_br %208, ^bb50, ^bb52
^bb50:
%209 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%210 = llvm.load %209 {alignment = 8 : i64} : !llvm.ptr -> i32
%211 = llvm.icmp "eq" %210, %9 : i32
llvm.cond_br %211, ^bb52, ^bb51
^bb51:
llvm.call tail @__cotan_mpi_fault(%10) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb52:
%212 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%213 = llvm.icmp "eq" %212, %13 : !llvm.ptr
llvm.cond_br %213, ^bb53, ^bb77(%9 : i32)
^bb53:
"llvm.intr.memset"(%55, %14, %15) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%214 = llvm.getelementptr inbounds|nuw %55[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%215 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%216 = llvm.load %215 {alignment = 4 : i64} : !llvm.ptr -> i8
%217 = llvm.trunc %216 overflow<nuw> : i8 to i1
%218 = llvm.icmp "ne" %17, %13 : !llvm.ptr
%219 = llvm.and %218, %217 : i1
%220 = llvm.getelementptr inbounds|nuw %arg0[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%221 = llvm.load %220 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.cond_br %219, ^bb54, ^bb55
^bb54:
%222 = llvm.load %221 {alignment = 4 : i64} : !llvm.ptr -> i32
%223 = llvm.call tail @MPI_Request_f2c(%222) : (i32) -> i64
llvm.br ^bb58(%223 : i64)
^bb55:
%224 = llvm.icmp "eq" %17, %13 : !llvm.ptr
llvm.cond_br %224, ^bb57, ^bb56
^bb56:
%225 = llvm.load %221 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb58(%225 : i64)
^bb57:
%226 = llvm.load %221 {alignment = 4 : i64} : !llvm.ptr -> i32
%227 = llvm.zext %226 : i32 to i64
llvm.br ^bb58(%227 : i64)
^bb58(%228: i64):
llvm.store %228, %214 {alignment = 8 : i64} : i64, !llvm.ptr
%229 = llvm.getelementptr inbounds|nuw %55[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %20, %229 {alignment = 8 : i64} : i64, !llvm.ptr
%230 = llvm.getelementptr inbounds|nuw %55[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %22, %230 {alignment = 8 : i64} : i8, !llvm.ptr
%231 = llvm.getelementptr inbounds|nuw %55[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %22, %231 {alignment = 2 : i64} : i8, !llvm.ptr
llvm.call fastcc tail @__cotan_mpi_messages.add_request(%arg0, %55) : (!llvm.ptr, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i8, i8, i32, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)>, llvm.nonnull}) -> ()
llvm.br ^bb77(%9 : i32)
^bb59:
%232 = llvm.icmp "ne" %60, %32 : i32
%233 = llvm.add %60, %33 : i32
%234 = llvm.icmp "ult" %233, %34 : i32
%235 = llvm.and %232, %234 : i1
llvm.cond_br %235, ^bb60, ^bb61
^bb60:
%236 = llvm.call fastcc tail @__cotan_mpi_messages.with_a_request(%arg0) : (!llvm.ptr) -> i32
llvm.br ^bb77(%236 : i32)
^bb61:
llvm.cond_br %232, ^bb62, ^bb63
^bb62:
llvm.call fastcc @__cotan_mpi_messages.describe(%56, %arg0, %9) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i8, i8, i32, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)>}, !llvm.ptr {llvm.nonnull}, i32) -> ()
%237 = llvm.getelementptr inbounds|nuw %arg0[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%238 = llvm.load %237 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc @__cotan_mpi_messages.start_send(%238, %56) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb63
^bb63:
%239 = llvm.icmp "ult" %60, %35 : i32
llvm.cond_br %239, ^bb64, ^bb66
^bb64:
%240 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%241 = llvm.icmp "eq" %240, %13 : !llvm.ptr
llvm.cond_br %241, ^bb65, ^bb77(%9 : i32)
^bb65:
%242 = llvm.zext nneg %60 : i32 to i64
%243 = llvm.getelementptr inbounds|nuw %45[%242] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%244 = llvm.load %243 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%245 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%246 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%247 = llvm.load %246 {alignment = 8 : i64} : !llvm.ptr -> i32
%248 = llvm.getelementptr inbounds|nuw %arg0[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%249 = llvm.load %248 {alignment = 8 : i64} : !llvm.ptr -> i64
%250 = llvm.getelementptr inbounds|nuw %arg0[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%251 = llvm.load %250 {alignment = 8 : i64} : !llvm.ptr -> i32
%252 = llvm.getelementptr inbounds|nuw %arg0[%37] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%253 = llvm.load %252 {alignment = 4 : i64} : !llvm.ptr -> i32
%254 = llvm.getelementptr inbounds|nuw %arg0[%42] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%255 = llvm.load %254 {alignment = 8 : i64} : !llvm.ptr -> i64
%256 = llvm.call tail %244(%245, %247, %249, %251, %253, %255) : !llvm.ptr, (!llvm.ptr, i32, i64, i32, i32, i64) -> i32
llvm.br ^bb77(%256 : i32)
^bb66:
llvm.call fastcc @__cotan_mpi_messages.describe(%57, %arg0, %0) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i8, i8, i32, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)>}, !llvm.ptr {llvm.nonnull}, i32) -> ()
%257 = llvm.getelementptr inbounds|nuw %57[%36] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%258 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%259 = llvm.icmp "eq" %258, %13 : !llvm.ptr
llvm.cond_br %259, ^bb67, ^bb71(%9 : i32)
^bb67:
llvm.switch %60 : i32, ^bb70 [
12: ^bb68,
15: ^bb69
]
^bb68:
%260 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%261 = llvm.getelementptr inbounds|nuw %arg0[%38] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%262 = llvm.load %261 {alignment = 8 : i64} : !llvm.ptr -> i32
%263 = llvm.getelementptr inbounds|nuw %arg0[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%264 = llvm.load %263 {alignment = 8 : i64} : !llvm.ptr -> i64
%265 = llvm.getelementptr inbounds|nuw %arg0[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%266 = llvm.load %265 {alignment = 8 : i64} : !llvm.ptr -> i32
%267 = llvm.getelementptr inbounds|nuw %arg0[%41] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%268 = llvm.load %267 {alignment = 4 : i64} : !llvm.ptr -> i32
%269 = llvm.getelementptr inbounds|nuw %arg0[%42] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%270 = llvm.load %269 {alignment = 8 : i64} : !llvm.ptr -> i64
%271 = llvm.call @MPI_Recv(%260, %262, %264, %266, %268, %270, %257) : (!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb71(%271 : i32)
^bb69:
%272 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%273 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%274 = llvm.load %273 {alignment = 8 : i64} : !llvm.ptr -> i32
%275 = llvm.getelementptr inbounds|nuw %arg0[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%276 = llvm.load %275 {alignment = 8 : i64} : !llvm.ptr -> i64
%277 = llvm.getelementptr inbounds|nuw %arg0[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%278 = llvm.load %277 {alignment = 8 : i64} : !llvm.ptr -> i32
%279 = llvm.getelementptr inbounds|nuw %arg0[%37] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%280 = llvm.load %279 {alignment = 4 : i64} : !llvm.ptr -> i32
%281 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%282 = llvm.getelementptr inbounds|nuw %arg0[%38] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%283 = llvm.load %282 {alignment = 8 : i64} : !llvm.ptr -> i32
%284 = llvm.getelementptr inbounds|nuw %arg0[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%285 = llvm.load %284 {alignment = 8 : i64} : !llvm.ptr -> i64
%286 = llvm.getelementptr inbounds|nuw %arg0[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%287 = llvm.load %286 {alignment = 8 : i64} : !llvm.ptr -> i32
%288 = llvm.getelementptr inbounds|nuw %arg0[%41] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%289 = llvm.load %288 {alignment = 4 : i64} : !llvm.ptr -> i32
%290 = llvm.getelementptr inbounds|nuw %arg0[%42] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%291 = llvm.load %290 {alignment = 8 : i64} : !llvm.ptr -> i64
%292 = llvm.call @MPI_Sendrecv(%272, %274, %276, %278, %280, %281, %283, %285, %287, %289, %291, %257) : (!llvm.ptr, i32, i64, i32, i32, !llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb71(%292 : i32)
^bb70:
%293 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%294 = llvm.getelementptr inbounds|nuw %arg0[%38] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%295 = llvm.load %294 {alignment = 8 : i64} : !llvm.ptr -> i32
%296 = llvm.getelementptr inbounds|nuw %arg0[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%297 = llvm.load %296 {alignment = 8 : i64} : !llvm.ptr -> i64
%298 = llvm.getelementptr inbounds|nuw %arg0[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%299 = llvm.load %298 {alignment = 8 : i64} : !llvm.ptr -> i32
%300 = llvm.getelementptr inbounds|nuw %arg0[%37] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%301 = llvm.load %300 {alignment = 4 : i64} : !llvm.ptr -> i32
%302 = llvm.getelementptr inbounds|nuw %arg0[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%303 = llvm.load %302 {alignment = 8 : i64} : !llvm.ptr -> i32
%304 = llvm.getelementptr inbounds|nuw %arg0[%41] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%305 = llvm.load %304 {alignment = 4 : i64} : !llvm.ptr -> i32
%306 = llvm.getelementptr inbounds|nuw %arg0[%42] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%307 = llvm.load %306 {alignment = 8 : i64} : !llvm.ptr -> i64
%308 = llvm.call @MPI_Sendrecv_replace(%293, %295, %297, %299, %301, %303, %305, %307, %257) : (!llvm.ptr, i32, i64, i32, i32, i32, i32, i64, !llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb71(%308 : i32)
^bb71(%309: i32):
%310 = llvm.getelementptr inbounds|nuw %arg0[%43] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%311 = llvm.load %310 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%312 = llvm.call @__cotan_mpi_ignores_status(%311) : (!llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %312, ^bb75, ^bb72
^bb72:
%313 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%314 = llvm.icmp "eq" %313, %13 : !llvm.ptr
llvm.cond_br %314, ^bb73, ^bb74
^bb73:
%315 = llvm.load %310 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%316 = llvm.icmp "eq" %17, %13 : !llvm.ptr
%317 = llvm.select %316, %44, %8 : i1, i64
"llvm.intr.memcpy"(%315, %257, %317) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull, llvm.readonly}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb74
^bb74:
%318 = llvm.load %310 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%319 = llvm.icmp "eq" %17, %13 : !llvm.ptr
%320 = llvm.select %319, %44, %8 : i1, i64
llvm.call @__cotan_mpi_give(%318, %320) : (!llvm.ptr, i64) -> ()
llvm.br ^bb75
^bb75:
%321 = llvm.icmp "eq" %309, %9 : i32
llvm.cond_br %321, ^bb76, ^bb77(%309 : i32)
^bb76:
%322 = llvm.getelementptr inbounds|nuw %arg0[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%323 = llvm.load %322 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc @__cotan_mpi_messages.finish_receive(%323, %57) : (!llvm.ptr, !llvm.ptr) -> ()
llvm.br ^bb77(%9 : i32)
^bb77(%324: i32):
llvm.return %324 : i32
}
llvm.func @MPI_Send(!llvm.ptr, i32, i64, i32, i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Ssend(!llvm.ptr, i32, i64, i32, i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Bsend(!llvm.ptr, i32, i64, i32, i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Rsend(!llvm.ptr, i32, i64, i32, i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.add_request(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i8, i8, i32, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)>}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(32 : i64) : i64
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(176 : i64) : i64
%3 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%4 = llvm.getelementptr inbounds|nuw %3[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(48 : i64) : i64
%7 = llvm.mlir.constant(false) : i1
%8 = llvm.mlir.constant(true) : i1
%9 = llvm.mlir.constant(49 : i64) : i64
%10 = llvm.mlir.constant(0 : i32) : i32
%11 = llvm.mlir.constant(16 : i64) : i64
%12 = llvm.mlir.constant(64 : i64) : i64
%13 = llvm.mlir.constant(136 : i64) : i64
%14 = llvm.mlir.constant(264 : i64) : i64
%15 = llvm.mlir.constant(88 : i64) : i64
%16 = llvm.getelementptr inbounds|nuw %3[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.getelementptr inbounds|nuw %arg1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call @__cotan_mpi_logged(%17, %1) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%18 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%19 = llvm.icmp "ne" %18, %5 : !llvm.ptr
%20 = llvm.getelementptr inbounds|nuw %arg1[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i8
%22 = llvm.trunc %21 overflow<nuw> : i8 to i1
%23 = llvm.select %19, %22, %7 : i1, i1
%24 = llvm.xor %23, %8 : i1
%25 = llvm.getelementptr inbounds|nuw %arg1[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 1 : i64} : !llvm.ptr -> i8
%27 = llvm.trunc %26 overflow<nuw> : i8 to i1
%28 = llvm.select %24, %8, %27 : i1, i1
llvm.cond_br %28, ^bb1, ^bb4
^bb1:
%29 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%31 = llvm.icmp "eq" %30, %5 : !llvm.ptr
llvm.cond_br %31, ^bb3(%10 : i32), ^bb2
^bb2:
%32 = llvm.getelementptr inbounds|nuw %30[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.br ^bb3(%33 : i32)
^bb3(%34: i32):
%35 = llvm.getelementptr inbounds|nuw %arg1[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %34, %35 {alignment = 8 : i64} : i32, !llvm.ptr
%36 = llvm.getelementptr inbounds|nuw %arg1[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.getelementptr inbounds|nuw %arg1[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call @__cotan_mpi_keep(%36, %34, %5, %37) : (!llvm.ptr {llvm.nonnull}, i32, !llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
%38 = llvm.call @__cotan_mpi_allocate(%37, %14) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%39 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %39, %arg1 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %38, %16 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
"llvm.intr.memcpy"(%38, %arg1, %14) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb4
^bb4:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.with_a_request(%arg0: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(11 : i32) : i32
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.mlir.constant(32 : i64) : i64
%5 = llvm.mlir.constant(40 : i64) : i64
%6 = llvm.mlir.constant(44 : i64) : i64
%7 = llvm.mlir.constant(7 : i32) : i32
%8 = llvm.mlir.constant(13 : i32) : i32
%9 = llvm.mlir.constant(49 : i64) : i64
%10 = llvm.mlir.constant(true) : i1
%11 = llvm.mlir.constant(50 : i64) : i64
%12 = llvm.mlir.constant(48 : i64) : i64
%13 = llvm.mlir.constant(false) : i1
%14 = llvm.mlir.constant(176 : i64) : i64
%15 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %15[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.mlir.zero : !llvm.ptr
%18 = llvm.mlir.constant(0 : i32) : i32
%19 = llvm.mlir.addressof @__cotan_mpi_messages.with_a_request.calls : !llvm.ptr
%20 = llvm.mlir.constant(120 : i64) : i64
%21 = llvm.mlir.constant(4 : i64) : i64
%22 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%23 = llvm.mlir.constant(128 : i64) : i64
%24 = llvm.alloca %0 x !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i8, i8, i32, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%25 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
%26 = llvm.icmp "ugt" %25, %1 : i32
%27 = llvm.zext %26 : i1 to i32
%28 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.zext %26 : i1 to i64
%30 = llvm.getelementptr inbounds|nuw %28[%29] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.getelementptr inbounds|nuw %30[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i32
%34 = llvm.getelementptr inbounds|nuw %30[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.getelementptr inbounds|nuw %30[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> i32
%38 = llvm.getelementptr inbounds|nuw %30[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.load %38 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.call fastcc @__cotan_mpi_messages.describe(%24, %arg0, %27) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i8, i8, i32, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)>}, !llvm.ptr {llvm.nonnull}, i32) -> ()
%40 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
%41 = llvm.icmp "ugt" %40, %7 : i32
%42 = llvm.icmp "ne" %40, %8 : i32
%43 = llvm.and %41, %42 : i1
%44 = llvm.getelementptr inbounds|nuw %24[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.zext %43 : i1 to i8
llvm.store %45, %44 {alignment = 1 : i64} : i8, !llvm.ptr
%46 = llvm.xor %43, %10 : i1
%47 = llvm.getelementptr inbounds|nuw %24[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.zext %46 : i1 to i8
llvm.store %48, %47 {alignment = 2 : i64} : i8, !llvm.ptr
%49 = llvm.getelementptr inbounds|nuw %24[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> i8
%51 = llvm.trunc %50 overflow<nuw> : i8 to i1
%52 = llvm.select %46, %51, %13 : i1, i1
llvm.cond_br %52, ^bb1, ^bb2
^bb1:
%53 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc @__cotan_mpi_messages.start_send(%54, %24) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb2
^bb2:
%55 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%56 = llvm.icmp "eq" %55, %17 : !llvm.ptr
llvm.cond_br %56, ^bb3, ^bb8(%18 : i32)
^bb3:
%57 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
%58 = llvm.zext %57 : i32 to i64
%59 = llvm.getelementptr inbounds|nuw %19[%58] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%60 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%61 = llvm.getelementptr inbounds|nuw %arg0[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> i64
%63 = llvm.getelementptr inbounds|nuw %24[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%64 = llvm.call %60(%31, %33, %35, %37, %39, %62, %63) : !llvm.ptr, (!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr {llvm.nonnull}) -> i32
%65 = llvm.load %63 {alignment = 8 : i64} : !llvm.ptr -> i64
%66 = llvm.getelementptr inbounds|nuw %arg0[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%67 = llvm.load %66 {alignment = 4 : i64} : !llvm.ptr -> i8
%68 = llvm.trunc %67 overflow<nuw> : i8 to i1
%69 = llvm.icmp "ne" %22, %17 : !llvm.ptr
%70 = llvm.and %69, %68 : i1
llvm.cond_br %70, ^bb4, ^bb5
^bb4:
%71 = llvm.call @MPI_Request_c2f(%65) : (i64) -> i32
%72 = llvm.getelementptr inbounds|nuw %arg0[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%73 = llvm.load %72 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %71, %73 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb8(%64 : i32)
^bb5:
%74 = llvm.getelementptr inbounds|nuw %arg0[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%75 = llvm.load %74 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%76 = llvm.icmp "eq" %22, %17 : !llvm.ptr
llvm.cond_br %76, ^bb7, ^bb6
^bb6:
llvm.store %65, %75 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb8(%64 : i32)
^bb7:
%77 = llvm.trunc %65 : i64 to i32
llvm.store %77, %75 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb8(%64 : i32)
^bb8(%78: i32):
%79 = llvm.getelementptr inbounds|nuw %arg0[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%80 = llvm.load %79 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%81 = llvm.getelementptr inbounds|nuw %arg0[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%82 = llvm.load %81 {alignment = 4 : i64} : !llvm.ptr -> i8
%83 = llvm.trunc %82 overflow<nuw> : i8 to i1
%84 = llvm.icmp "eq" %22, %17 : !llvm.ptr
%85 = llvm.or %84, %83 : i1
%86 = llvm.select %85, %21, %3 : i1, i64
llvm.call @__cotan_mpi_give(%80, %86) : (!llvm.ptr, i64) -> ()
llvm.call fastcc @__cotan_mpi_messages.add_request(%arg0, %24) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i8, i8, i32, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)>, llvm.nonnull}) -> ()
llvm.return %78 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.describe(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.noalias, llvm.nonnull, llvm.sret = !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i8, i8, i32, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)>}, %arg1: !llvm.ptr, %arg2: i32 {llvm.range = #llvm.constant_range<i32, 0, 2>}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(48 : i64) : i64
%3 = llvm.mlir.constant(0 : i8) : i8
%4 = llvm.mlir.constant(264 : i64) : i64
%5 = llvm.mlir.constant(24 : i64) : i64
%6 = llvm.mlir.constant(120 : i64) : i64
%7 = llvm.mlir.constant(1 : i8) : i8
%8 = llvm.mlir.constant(56 : i64) : i64
%9 = llvm.mlir.constant(40 : i64) : i64
%10 = llvm.mlir.constant(60 : i64) : i64
%11 = llvm.mlir.constant(44 : i64) : i64
%12 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%13 = llvm.mlir.zero : !llvm.ptr
%14 = llvm.mlir.constant(-1 : i32) : i32
%15 = llvm.mlir.constant(-2 : i32) : i32
%16 = llvm.mlir.constant(8 : i64) : i64
%17 = llvm.mlir.constant(0 : i32) : i32
%18 = llvm.mlir.constant(136 : i64) : i64
%19 = llvm.mlir.constant(128 : i64) : i64
%20 = llvm.mlir.constant(53 : i64) : i64
%21 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%22 = llvm.getelementptr inbounds|nuw %21[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.mlir.constant(72 : i64) : i64
%24 = llvm.mlir.constant(176 : i64) : i64
%25 = llvm.getelementptr inbounds|nuw %21[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.mlir.constant(55 : i64) : i64
%27 = llvm.mlir.constant(104 : i64) : i64
%28 = llvm.getelementptr inbounds|nuw %21[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.mlir.constant(1 : i64) : i64
%30 = llvm.mlir.constant(32 : i64) : i64
%31 = llvm.mlir.constant(14 : i32) : i32
%32 = llvm.mlir.constant(-15 : i32) : i32
%33 = llvm.mlir.constant(-11 : i32) : i32
%34 = llvm.mlir.constant(240 : i64) : i64
%35 = llvm.mlir.constant(17 : i64) : i64
%36 = llvm.mlir.constant(true) : i1
%37 = llvm.mlir.constant(88 : i64) : i64
%38 = llvm.getelementptr inbounds|nuw %21[%37] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.mlir.constant(50 : i64) : i64
%40 = llvm.mlir.constant(49 : i64) : i64
%41 = llvm.mlir.constant(54 : i64) : i64
%42 = llvm.alloca %0 x !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%43 = llvm.alloca %0 x !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%44 = llvm.getelementptr inbounds|nuw %arg1[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.zext nneg %arg2 : i32 to i64
%46 = llvm.getelementptr inbounds|nuw %44[%45] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>
"llvm.intr.memcpy"(%42, %46, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
"llvm.intr.memset"(%arg0, %3, %4) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%47 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.getelementptr inbounds|nuw %arg1[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.store %49, %47 {alignment = 8 : i64} : i64, !llvm.ptr
%50 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.trunc %arg2 overflow<nsw, nuw> : i32 to i8
%52 = llvm.xor %51, %7 : i8
llvm.store %52, %50 {alignment = 8 : i64} : i8, !llvm.ptr
%53 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.getelementptr inbounds|nuw %42[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.store %55, %53 {alignment = 8 : i64} : i32, !llvm.ptr
%56 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.getelementptr inbounds|nuw %42[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%58 = llvm.load %57 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.store %58, %56 {alignment = 4 : i64} : i32, !llvm.ptr
%59 = llvm.icmp "eq" %12, %13 : !llvm.ptr
%60 = llvm.select %59, %14, %15 : i1, i32
%61 = llvm.icmp "eq" %55, %60 : i32
llvm.cond_br %61, ^bb1, ^bb2
^bb1:
%62 = llvm.getelementptr inbounds|nuw %42[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %17, %62 {alignment = 8 : i64} : i32, !llvm.ptr
llvm.br ^bb2
^bb2:
%63 = llvm.getelementptr inbounds|nuw %arg0[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call @__cotan_mpi_describe(%43, %arg1, %arg2, %42, %0, %14) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull, llvm.sret = !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>}, !llvm.ptr, i32, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>, llvm.nonnull}, i32, i32) -> ()
"llvm.intr.memcpy"(%63, %43, %19) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%64 = llvm.getelementptr inbounds|nuw %arg1[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%65 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%66 = llvm.icmp "ne" %65, %13 : !llvm.ptr
%67 = llvm.getelementptr inbounds|nuw %arg0[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%68 = llvm.zext %66 : i1 to i8
llvm.store %68, %67 {alignment = 1 : i64} : i8, !llvm.ptr
%69 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%70 = llvm.getelementptr inbounds|nuw %arg0[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %69, %70 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%71 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%72 = llvm.icmp "ne" %71, %13 : !llvm.ptr
%73 = llvm.getelementptr inbounds|nuw %arg0[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%74 = llvm.zext %72 : i1 to i8
llvm.store %74, %73 {alignment = 1 : i64} : i8, !llvm.ptr
%75 = llvm.icmp "eq" %71, %13 : !llvm.ptr
llvm.cond_br %75, ^bb3, ^bb4
^bb3:
%76 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%77 = llvm.add %76, %29 : i64
llvm.store %77, %28 {alignment = 8 : i64} : i64, !llvm.ptr
%78 = llvm.getelementptr inbounds|nuw %arg0[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %77, %78 {alignment = 8 : i64} : i64, !llvm.ptr
%79 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %77, %79 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb4
^bb4:
%80 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i32
%81 = llvm.icmp "eq" %arg2, %17 : i32
llvm.cond_br %81, ^bb6, ^bb5
^bb5:
%82 = llvm.icmp "ne" %80, %31 : i32
llvm.br ^bb7(%82 : i1)
^bb6:
%83 = llvm.add %80, %32 : i32
%84 = llvm.icmp "ult" %83, %33 : i32
%85 = llvm.getelementptr inbounds|nuw %arg0[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%86 = llvm.load %85 {alignment = 8 : i64} : !llvm.ptr -> i64
%87 = llvm.icmp "slt" %86, %35 : i64
%88 = llvm.select %84, %36, %87 : i1, i1
llvm.br ^bb7(%88 : i1)
^bb7(%89: i1):
%90 = llvm.zext %89 : i1 to i8
%91 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%92 = llvm.icmp "eq" %91, %13 : !llvm.ptr
llvm.cond_br %92, ^bb12(%90 : i8), ^bb8(%91, %90 : !llvm.ptr, i8)
^bb8(%93: !llvm.ptr, %94: i8):
%95 = llvm.getelementptr inbounds|nuw %93[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%96 = llvm.load %95 {alignment = 8 : i64} : !llvm.ptr -> i8
%97 = llvm.trunc %96 overflow<nuw> : i8 to i1
llvm.cond_br %97, ^bb11(%7 : i8), ^bb9
^bb9:
%98 = llvm.getelementptr inbounds|nuw %93[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%99 = llvm.load %98 {alignment = 2 : i64} : !llvm.ptr -> i8
%100 = llvm.trunc %99 overflow<nuw> : i8 to i1
llvm.cond_br %100, ^bb11(%3 : i8), ^bb10
^bb10:
%101 = llvm.getelementptr inbounds|nuw %93[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%102 = llvm.load %101 {alignment = 1 : i64} : !llvm.ptr -> i8
%103 = llvm.xor %102, %7 : i8
llvm.br ^bb11(%103 : i8)
^bb11(%104: i8):
%105 = llvm.and %104, %94 : i8
%106 = llvm.load %93 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%107 = llvm.icmp "eq" %106, %13 : !llvm.ptr
llvm.cond_br %107, ^bb12(%105 : i8), ^bb8(%106, %105 : !llvm.ptr, i8)
^bb12(%108: i8):
%109 = llvm.getelementptr inbounds|nuw %arg0[%41] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %108, %109 {alignment = 2 : i64} : i8, !llvm.ptr
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.start_send(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.readonly}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(136 : i64) : i64
%2 = llvm.mlir.constant(248 : i64) : i64
%3 = llvm.mlir.constant(56 : i64) : i64
%4 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(-1 : i32) : i32
%7 = llvm.mlir.constant(-2 : i32) : i32
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.constant(0 : i8) : i8
%10 = llvm.mlir.constant(128 : i64) : i64
%11 = llvm.mlir.constant(144 : i64) : i64
%12 = llvm.mlir.constant(272 : i64) : i64
%13 = llvm.mlir.constant(208 : i64) : i64
%14 = llvm.mlir.constant(176 : i64) : i64
%15 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %15[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.mlir.constant(24 : i64) : i64
%18 = llvm.mlir.constant(60 : i64) : i64
%19 = llvm.mlir.constant(0 : i32) : i32
%20 = llvm.mlir.constant(32 : i64) : i64
%21 = llvm.mlir.constant(296 : i64) : i64
%22 = llvm.mlir.constant(54 : i64) : i64
%23 = llvm.mlir.constant(300 : i64) : i64
%24 = llvm.mlir.constant(53 : i64) : i64
%25 = llvm.mlir.addressof @__cotan_mpi_messages.str.4 : !llvm.ptr
%26 = llvm.mlir.constant(false) : i1
%27 = llvm.alloca %0 x !llvm.struct<"struct.step", (ptr, i32, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, i64, i64, i64, i32, i32, i32, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%28 = llvm.alloca %0 x !llvm.struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %arg1[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.getelementptr inbounds|nuw %arg1[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i8
%32 = llvm.trunc %31 overflow<nuw> : i8 to i1
llvm.cond_br %32, ^bb1, ^bb10
^bb1:
%33 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i32
%35 = llvm.icmp "eq" %4, %5 : !llvm.ptr
%36 = llvm.select %35, %6, %7 : i1, i32
%37 = llvm.icmp "eq" %34, %36 : i32
llvm.cond_br %37, ^bb10, ^bb2
^bb2:
%38 = llvm.getelementptr inbounds|nuw %27[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%27, %9, %8) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
"llvm.intr.memcpy"(%38, %29, %10) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%39 = llvm.getelementptr inbounds|nuw %27[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.getelementptr inbounds|nuw %27[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%39, %9, %13) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%41 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%42 = llvm.icmp "eq" %41, %5 : !llvm.ptr
llvm.cond_br %42, ^bb3, ^bb4
^bb3:
%43 = llvm.getelementptr inbounds|nuw %arg1[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.getelementptr inbounds|nuw %arg1[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.call @__cotan_mpi_next_envelope(%28, %44, %34, %46, %19) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull, llvm.sret = !llvm.struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>}, i64, i32, i32, i32) -> ()
"llvm.intr.memcpy"(%40, %28, %20) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%47 = llvm.call @__cotan_mpi_fingerprint(%38) : (!llvm.ptr {llvm.nonnull}) -> i64
%48 = llvm.trunc %47 : i64 to i32
%49 = llvm.getelementptr inbounds|nuw %27[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %48, %49 {alignment = 8 : i64} : i32, !llvm.ptr
%50 = llvm.getelementptr inbounds|nuw %arg1[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %50 {alignment = 2 : i64} : !llvm.ptr -> i8
%52 = llvm.getelementptr inbounds|nuw %27[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %51, %52 {alignment = 4 : i64} : i8, !llvm.ptr
llvm.br ^bb4
^bb4:
llvm.call @__cotan_mpi_logged(%40, %20) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%53 = llvm.icmp "eq" %arg0, %5 : !llvm.ptr
llvm.cond_br %53, ^bb10, ^bb5
^bb5:
%54 = llvm.getelementptr inbounds|nuw %arg1[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.load %54 {alignment = 1 : i64} : !llvm.ptr -> i8
%56 = llvm.trunc %55 overflow<nuw> : i8 to i1
llvm.cond_br %56, ^bb7, ^bb6
^bb6:
llvm.call @__cotan_mpi_fault(%25) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb7:
llvm.call @__cotan_mpi_before_send(%arg0, %38) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
%57 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%58 = llvm.icmp "eq" %57, %5 : !llvm.ptr
llvm.cond_br %58, ^bb9, ^bb8
^bb8:
llvm.call @__cotan_mpi_record(%arg0, %27) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb10
^bb9:
%59 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.call @__cotan_mpi_post(%40, %38, %60, %26) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i32, i1 {llvm.zeroext}) -> ()
llvm.br ^bb10
^bb10:
llvm.return
}
llvm.func @MPI_Recv(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Sendrecv(!llvm.ptr, i32, i64, i32, i32, !llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Sendrecv_replace(!llvm.ptr, i32, i64, i32, i32, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.finish_receive(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(56 : i64) : i64
%2 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.constant(-1 : i32) : i32
%5 = llvm.mlir.constant(-2 : i32) : i32
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(12 : i32) : i32
%8 = llvm.mlir.constant(12 : i64) : i64
%9 = llvm.mlir.constant(144 : i64) : i64
%10 = llvm.mlir.constant(136 : i64) : i64
%11 = llvm.mlir.constant(0 : i8) : i8
%12 = llvm.mlir.constant(132 : i64) : i64
%13 = llvm.mlir.constant(128 : i64) : i64
%14 = llvm.mlir.constant(272 : i64) : i64
%15 = llvm.mlir.constant(80 : i64) : i64
%16 = llvm.mlir.constant(16 : i64) : i64
%17 = llvm.mlir.constant(176 : i64) : i64
%18 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%19 = llvm.getelementptr inbounds|nuw %18[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.mlir.constant(256 : i64) : i64
%21 = llvm.mlir.constant(52 : i64) : i64
%22 = llvm.mlir.constant(0 : i32) : i32
%23 = llvm.mlir.constant(1275068685 : i64) : i64
%24 = llvm.mlir.addressof @ompi_mpi_byte : !llvm.ptr
%25 = llvm.ptrtoint %24 : !llvm.ptr to i64
%26 = llvm.mlir.constant(-32766 : i32) : i32
%27 = llvm.getelementptr inbounds|nuw %18[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.mlir.constant(true) : i1
%29 = llvm.mlir.constant(104 : i64) : i64
%30 = llvm.mlir.constant(32 : i64) : i64
%31 = llvm.mlir.constant(4 : i64) : i64
%32 = llvm.mlir.constant(240 : i64) : i64
%33 = llvm.mlir.constant(248 : i64) : i64
%34 = llvm.mlir.constant(false) : i1
%35 = llvm.mlir.constant(296 : i64) : i64
%36 = llvm.mlir.constant(54 : i64) : i64
%37 = llvm.mlir.constant(40 : i64) : i64
%38 = llvm.getelementptr inbounds|nuw %18[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.mlir.constant(300 : i64) : i64
%40 = llvm.mlir.constant(53 : i64) : i64
%41 = llvm.mlir.addressof @__cotan_mpi_messages.str.4 : !llvm.ptr
%42 = llvm.mlir.addressof @__cotan_mpi_messages.str.5 : !llvm.ptr
%43 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%44 = llvm.alloca %0 x !llvm.struct<"struct.step", (ptr, i32, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, i64, i64, i64, i32, i32, i32, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%45 = llvm.alloca %0 x !llvm.struct<"struct.block", (i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%46 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%47 = llvm.getelementptr inbounds|nuw %arg1[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> i32
%49 = llvm.icmp "eq" %2, %3 : !llvm.ptr
%50 = llvm.select %49, %4, %5 : i1, i32
%51 = llvm.icmp "eq" %48, %50 : i32
llvm.cond_br %51, ^bb22, ^bb1
^bb1:
llvm.store %3, %44 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%52 = llvm.getelementptr inbounds|nuw %44[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %7, %52 {alignment = 8 : i64} : i32, !llvm.ptr
%53 = llvm.getelementptr inbounds|nuw %44[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.getelementptr inbounds|nuw %44[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.getelementptr inbounds|nuw %arg1[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%53, %11, %12) <{arg_attrs = [{llvm.align = 4 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
"llvm.intr.memcpy"(%54, %55, %13) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%56 = llvm.getelementptr inbounds|nuw %44[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%56, %11, %15) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
"llvm.intr.memset"(%45, %11, %16) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %4, %46 {alignment = 4 : i64} : i32, !llvm.ptr
%57 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%58 = llvm.icmp "eq" %57, %3 : !llvm.ptr
llvm.cond_br %58, ^bb2, ^bb11
^bb2:
%59 = llvm.getelementptr inbounds|nuw %44[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> i8
%61 = llvm.trunc %60 overflow<nuw> : i8 to i1
llvm.cond_br %61, ^bb3, ^bb5
^bb3:
%62 = llvm.getelementptr inbounds|nuw %arg1[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.load %62 {alignment = 4 : i64} : !llvm.ptr -> i8
%64 = llvm.trunc %63 overflow<nuw> : i8 to i1
llvm.cond_br %64, ^bb5, ^bb4
^bb4:
llvm.call fastcc tail @__cotan_mpi_messages.number(%arg1) : (!llvm.ptr) -> ()
llvm.br ^bb5
^bb5:
%65 = llvm.getelementptr inbounds|nuw %arg1[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.intr.lifetime.start %43 : !llvm.ptr
%66 = llvm.call @MPI_Test_cancelled(%65, %43) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%67 = llvm.load %43 {alignment = 4 : i64} : !llvm.ptr -> i32
%68 = llvm.icmp "eq" %67, %22 : i32
llvm.intr.lifetime.end %43 : !llvm.ptr
llvm.cond_br %68, ^bb6, ^bb7
^bb6:
%69 = llvm.select %49, %23, %25 : i1, i64
%70 = llvm.call @MPI_Get_count(%65, %69, %46) : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb7
^bb7:
%71 = llvm.load %46 {alignment = 4 : i64} : !llvm.ptr -> i32
%72 = llvm.icmp "eq" %71, %26 : i32
llvm.cond_br %72, ^bb8, ^bb10
^bb8:
%73 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> i8
%74 = llvm.trunc %73 overflow<nuw> : i8 to i1
%75 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i8
%76 = llvm.trunc %75 overflow<nuw> : i8 to i1
%77 = llvm.select %74, %28, %76 : i1, i1
llvm.cond_br %77, ^bb9, ^bb10
^bb9:
llvm.call @__cotan_mpi_fault(%42) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb10:
%78 = llvm.getelementptr inbounds|nuw %arg1[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%56, %78, %30) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb11
^bb11:
llvm.call @__cotan_mpi_logged(%46, %31) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%79 = llvm.load %46 {alignment = 4 : i64} : !llvm.ptr -> i32
%80 = llvm.icmp "slt" %79, %22 : i32
llvm.cond_br %80, ^bb22, ^bb12
^bb12:
%81 = llvm.getelementptr inbounds|nuw %44[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %45, %81 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%82 = llvm.zext nneg %79 : i32 to i64
%83 = llvm.getelementptr inbounds|nuw %45[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %82, %83 {alignment = 8 : i64} : i64, !llvm.ptr
%84 = llvm.getelementptr inbounds|nuw %44[%33] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %82, %84 {alignment = 8 : i64} : i64, !llvm.ptr
%85 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%86 = llvm.icmp "eq" %85, %3 : !llvm.ptr
%87 = llvm.getelementptr inbounds|nuw %44[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%88 = llvm.load %87 {alignment = 8 : i64} : !llvm.ptr -> i8
%89 = llvm.trunc %88 overflow<nuw> : i8 to i1
%90 = llvm.select %86, %89, %34 : i1, i1
llvm.cond_br %90, ^bb13, ^bb16
^bb13:
%91 = llvm.call @__cotan_mpi_fingerprint(%54) : (!llvm.ptr {llvm.nonnull}) -> i64
%92 = llvm.trunc %91 : i64 to i32
%93 = llvm.getelementptr inbounds|nuw %44[%35] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %92, %93 {alignment = 8 : i64} : i32, !llvm.ptr
%94 = llvm.getelementptr inbounds|nuw %arg1[%36] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%95 = llvm.load %94 {alignment = 2 : i64} : !llvm.ptr -> i8
%96 = llvm.trunc %95 overflow<nuw> : i8 to i1
llvm.cond_br %96, ^bb14, ^bb15(%11 : i8)
^bb14:
%97 = llvm.getelementptr inbounds|nuw %arg1[%37] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%98 = llvm.load %97 {alignment = 8 : i64} : !llvm.ptr -> i64
%99 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> i64
%100 = llvm.icmp "eq" %98, %99 : i64
%101 = llvm.zext %100 : i1 to i8
llvm.br ^bb15(%101 : i8)
^bb15(%102: i8):
%103 = llvm.getelementptr inbounds|nuw %44[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %102, %103 {alignment = 4 : i64} : i8, !llvm.ptr
llvm.br ^bb16
^bb16:
llvm.call @__cotan_mpi_logged(%56, %30) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
llvm.call @__cotan_mpi_log_contents(%54) : (!llvm.ptr {llvm.nonnull}) -> ()
%104 = llvm.icmp "ne" %arg0, %3 : !llvm.ptr
%105 = llvm.load %87 {alignment = 8 : i64} : !llvm.ptr -> i8
%106 = llvm.trunc %105 overflow<nuw> : i8 to i1
%107 = llvm.select %104, %106, %34 : i1, i1
llvm.cond_br %107, ^bb17, ^bb22
^bb17:
%108 = llvm.getelementptr inbounds|nuw %arg1[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%109 = llvm.load %108 {alignment = 1 : i64} : !llvm.ptr -> i8
%110 = llvm.trunc %109 overflow<nuw> : i8 to i1
llvm.cond_br %110, ^bb19, ^bb18
^bb18:
llvm.call @__cotan_mpi_fault(%41) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb19:
llvm.call @__cotan_mpi_after_receive(%arg0, %54) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
%111 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%112 = llvm.icmp "eq" %111, %3 : !llvm.ptr
llvm.cond_br %112, ^bb21, ^bb20
^bb20:
llvm.call @__cotan_mpi_record(%arg0, %44) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb22
^bb21:
%113 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%114 = llvm.load %113 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.call @__cotan_mpi_await(%56, %54, %114, %34) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i32, i1 {llvm.zeroext}) -> ()
llvm.br ^bb22
^bb22:
llvm.return
}
llvm.func internal @__cotan_mpi_complete(%arg0: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(23 : i32) : i32
%2 = llvm.mlir.constant(29 : i32) : i32
%3 = llvm.mlir.constant(-25 : i32) : i32
%4 = llvm.mlir.constant(2 : i32) : i32
%5 = llvm.mlir.constant(24 : i64) : i64
%6 = llvm.mlir.constant(0 : i32) : i32
%7 = llvm.mlir.constant(3 : i64) : i64
%8 = llvm.mlir.constant(48 : i64) : i64
%9 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%10 = llvm.getelementptr inbounds|nuw %9[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.mlir.constant(4 : i64) : i64
%12 = llvm.mlir.constant(112 : i64) : i64
%13 = llvm.mlir.constant(128 : i64) : i64
%14 = llvm.mlir.constant(176 : i64) : i64
%15 = llvm.getelementptr inbounds|nuw %9[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.mlir.zero : !llvm.ptr
%17 = llvm.mlir.constant(2 : i64) : i64
%18 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%19 = llvm.mlir.constant(0 : i64) : i64
%20 = llvm.mlir.addressof @ompi_request_null : !llvm.ptr
%21 = llvm.ptrtoint %20 : !llvm.ptr to i64
%22 = llvm.mlir.constant(738197504 : i64) : i64
%23 = llvm.mlir.constant(1 : i64) : i64
%24 = llvm.mlir.constant(-1 : i32) : i32
%25 = llvm.mlir.constant(-2 : i32) : i32
%26 = llvm.mlir.constant(20 : i32) : i32
%27 = llvm.mlir.constant(24 : i32) : i32
%28 = llvm.mlir.constant(50 : i64) : i64
%29 = llvm.mlir.constant(56 : i64) : i64
%30 = llvm.mlir.constant(80 : i64) : i64
%31 = llvm.mlir.constant(51 : i64) : i64
%32 = llvm.mlir.constant(1 : i8) : i8
%33 = llvm.mlir.constant(248 : i64) : i64
%34 = llvm.mlir.addressof @__cotan_mpi_messages.str.1 : !llvm.ptr
%35 = llvm.mlir.constant(0 : i8) : i8
%36 = llvm.mlir.constant(144 : i64) : i64
%37 = llvm.mlir.constant(152 : i64) : i64
%38 = llvm.mlir.constant(136 : i64) : i64
%39 = llvm.mlir.constant(8 : i64) : i64
%40 = llvm.mlir.constant(49 : i64) : i64
%41 = llvm.mlir.constant(true) : i1
%42 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%43 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%44 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
%45 = llvm.icmp "ult" %44, %1 : i32
%46 = llvm.icmp "eq" %44, %2 : i32
%47 = llvm.or %45, %46 : i1
%48 = llvm.add %44, %3 : i32
%49 = llvm.icmp "ult" %48, %4 : i32
llvm.cond_br %47, ^bb2(%0 : i32), ^bb1
^bb1:
%50 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.br ^bb2(%51 : i32)
^bb2(%52: i32):
llvm.store %6, %43 {alignment = 4 : i64} : i32, !llvm.ptr
%53 = llvm.add %52, %0 overflow<nsw> : i32
%54 = llvm.sext %53 : i32 to i64
%55 = llvm.shl %54, %7 overflow<nsw> : i64
%56 = llvm.call tail @__cotan_mpi_allocate(%10, %55) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%57 = llvm.mul %54, %5 overflow<nsw> : i64
%58 = llvm.call tail @__cotan_mpi_allocate(%10, %57) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.cond_br %46, ^bb3, ^bb5
^bb3:
%59 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 4 : i64} : !llvm.ptr -> i8
%61 = llvm.trunc %60 overflow<nuw> : i8 to i1
llvm.cond_br %61, ^bb5, ^bb4
^bb4:
%62 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %62, %63 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb5
^bb5:
%64 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%65 = llvm.icmp "eq" %64, %16 : !llvm.ptr
llvm.cond_br %65, ^bb6, ^bb43(%6 : i32)
^bb6:
%66 = llvm.sext %52 : i32 to i64
%67 = llvm.shl %66, %7 overflow<nsw> : i64
%68 = llvm.call tail @__cotan_mpi_allocate(%10, %67) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%69 = llvm.call tail @__cotan_mpi_allocate(%10, %67) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%70 = llvm.shl %54, %17 overflow<nsw> : i64
%71 = llvm.call tail @__cotan_mpi_allocate(%10, %70) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%72 = llvm.icmp "sgt" %52, %6 : i32
llvm.cond_br %72, ^bb7, ^bb19
^bb7:
%73 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%74 = llvm.icmp "ne" %18, %16 : !llvm.ptr
%75 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%76 = llvm.icmp "eq" %18, %16 : !llvm.ptr
%77 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%78 = llvm.icmp "eq" %18, %16 : !llvm.ptr
%79 = llvm.zext nneg %52 : i32 to i64
llvm.br ^bb8(%19 : i64)
^bb8(%80: i64):
%81 = llvm.load %73 {alignment = 4 : i64} : !llvm.ptr -> i8
%82 = llvm.trunc %81 overflow<nuw> : i8 to i1
%83 = llvm.and %74, %82 : i1
llvm.cond_br %83, ^bb9, ^bb10
^bb9:
%84 = llvm.load %77 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%85 = llvm.getelementptr inbounds|nuw %84[%80] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%86 = llvm.load %85 {alignment = 4 : i64} : !llvm.ptr -> i32
%87 = llvm.call tail @MPI_Request_f2c(%86) : (i32) -> i64
llvm.br ^bb13(%87 : i64)
^bb10:
%88 = llvm.load %75 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.cond_br %76, ^bb12, ^bb11
^bb11:
%89 = llvm.getelementptr inbounds|nuw %88[%80] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%90 = llvm.load %89 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb13(%90 : i64)
^bb12:
%91 = llvm.getelementptr inbounds|nuw %88[%80] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%92 = llvm.load %91 {alignment = 4 : i64} : !llvm.ptr -> i32
%93 = llvm.zext %92 : i32 to i64
llvm.br ^bb13(%93 : i64)
^bb13(%94: i64):
%95 = llvm.getelementptr inbounds|nuw %68[%80] : (!llvm.ptr, i64) -> !llvm.ptr, i64
llvm.store %94, %95 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.cond_br %78, ^bb15, ^bb14
^bb14:
%96 = llvm.getelementptr inbounds|nuw %69[%80] : (!llvm.ptr, i64) -> !llvm.ptr, i64
llvm.store %94, %96 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb16(%21 : i64)
^bb15:
%97 = llvm.trunc %94 : i64 to i32
%98 = llvm.getelementptr inbounds|nuw %69[%80] : (!llvm.ptr, i64) -> !llvm.ptr, i32
llvm.store %97, %98 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb16(%22 : i64)
^bb16(%99: i64):
%100 = llvm.load %95 {alignment = 8 : i64} : !llvm.ptr -> i64
%101 = llvm.icmp "eq" %100, %99 : i64
llvm.cond_br %101, ^bb18, ^bb17
^bb17:
%102 = llvm.call fastcc tail @__cotan_mpi_messages.find_request(%100) : (i64) -> !llvm.ptr
llvm.br ^bb18
^bb18:
%103 = llvm.add %80, %23 overflow<nsw, nuw> : i64
%104 = llvm.icmp "eq" %103, %79 : i64
llvm.cond_br %104, ^bb19, ^bb8(%103 : i64)
^bb19:
%105 = llvm.call fastcc @__cotan_mpi_messages.run_completion(%arg0, %52, %69, %58, %71, %43) : (!llvm.ptr {llvm.nonnull}, i32, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
%106 = llvm.load %43 {alignment = 4 : i64} : !llvm.ptr -> i32
%107 = llvm.icmp "sgt" %106, %6 : i32
llvm.cond_br %107, ^bb20, ^bb43(%105 : i32)
^bb20:
%108 = llvm.icmp "eq" %18, %16 : !llvm.ptr
%109 = llvm.select %108, %22, %21 : i1, i64
%110 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%111 = llvm.icmp "ne" %18, %16 : !llvm.ptr
%112 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%113 = llvm.trunc %109 : i64 to i32
%114 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%115 = llvm.select %108, %24, %25 : i1, i32
%116 = llvm.select %108, %26, %27 : i1, i32
%117 = llvm.zext nneg %116 : i32 to i64
%118 = llvm.select %108, %24, %25 : i1, i32
%119 = llvm.select %108, %26, %27 : i1, i32
%120 = llvm.zext nneg %119 : i32 to i64
%121 = llvm.zext nneg %119 : i32 to i64
%122 = llvm.zext nneg %116 : i32 to i64
llvm.br ^bb21(%19 : i64)
^bb21(%123: i64):
%124 = llvm.getelementptr inbounds|nuw %71[%123] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%125 = llvm.load %124 {alignment = 4 : i64} : !llvm.ptr -> i32
%126 = llvm.sext %125 : i32 to i64
%127 = llvm.getelementptr inbounds %68[%126] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%128 = llvm.load %127 {alignment = 8 : i64} : !llvm.ptr -> i64
%129 = llvm.icmp "eq" %128, %109 : i64
llvm.cond_br %129, ^bb42, ^bb22
^bb22:
%130 = llvm.call fastcc @__cotan_mpi_messages.find_request(%128) : (i64) -> !llvm.ptr
%131 = llvm.load %124 {alignment = 4 : i64} : !llvm.ptr -> i32
%132 = llvm.sext %131 : i32 to i64
llvm.cond_br %108, ^bb24, ^bb23
^bb23:
%133 = llvm.getelementptr inbounds %69[%132] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%134 = llvm.load %133 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb25(%134 : i64)
^bb24:
%135 = llvm.getelementptr inbounds %69[%132] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%136 = llvm.load %135 {alignment = 4 : i64} : !llvm.ptr -> i32
%137 = llvm.zext %136 : i32 to i64
llvm.br ^bb25(%137 : i64)
^bb25(%138: i64):
%139 = llvm.icmp "eq" %138, %109 : i64
llvm.cond_br %139, ^bb26, ^bb31
^bb26:
%140 = llvm.load %110 {alignment = 4 : i64} : !llvm.ptr -> i8
%141 = llvm.trunc %140 overflow<nuw> : i8 to i1
%142 = llvm.and %111, %141 : i1
llvm.cond_br %142, ^bb27, ^bb28
^bb27:
%143 = llvm.call @MPI_Request_c2f(%109) : (i64) -> i32
%144 = llvm.load %114 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%145 = llvm.sext %131 : i32 to i64
%146 = llvm.getelementptr inbounds %144[%145] : (!llvm.ptr, i64) -> !llvm.ptr, i32
llvm.store %143, %146 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb31
^bb28:
%147 = llvm.load %112 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%148 = llvm.sext %131 : i32 to i64
llvm.cond_br %108, ^bb30, ^bb29
^bb29:
%149 = llvm.getelementptr inbounds %147[%148] : (!llvm.ptr, i64) -> !llvm.ptr, i64
llvm.store %109, %149 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb31
^bb30:
%150 = llvm.getelementptr inbounds %147[%148] : (!llvm.ptr, i64) -> !llvm.ptr, i32
llvm.store %113, %150 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb31
^bb31:
%151 = llvm.getelementptr inbounds|nuw %130[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%152 = llvm.load %151 {alignment = 8 : i64} : !llvm.ptr -> i8
%153 = llvm.trunc %152 overflow<nuw> : i8 to i1
llvm.cond_br %153, ^bb35, ^bb32
^bb32:
%154 = llvm.getelementptr inbounds|nuw %130[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%155 = llvm.load %154 {alignment = 2 : i64} : !llvm.ptr -> i8
%156 = llvm.trunc %155 overflow<nuw> : i8 to i1
llvm.cond_br %156, ^bb33, ^bb35
^bb33:
%157 = llvm.getelementptr inbounds|nuw %130[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%158 = llvm.load %157 {alignment = 8 : i64} : !llvm.ptr -> i32
%159 = llvm.icmp "eq" %158, %115 : i32
llvm.cond_br %159, ^bb35, ^bb34
^bb34:
%160 = llvm.getelementptr inbounds|nuw %130[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%161 = llvm.mul %123, %122 overflow<nsw, nuw> : i64
%162 = llvm.getelementptr inbounds|nuw %58[%161] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%160, %162, %117) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 1 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%163 = llvm.getelementptr inbounds|nuw %130[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %32, %163 {alignment = 1 : i64} : i8, !llvm.ptr
%164 = llvm.getelementptr inbounds|nuw %56[%123] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
llvm.store %130, %164 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb42
^bb35:
%165 = llvm.getelementptr inbounds|nuw %130[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%166 = llvm.load %165 {alignment = 2 : i64} : !llvm.ptr -> i8
%167 = llvm.trunc %166 overflow<nuw> : i8 to i1
llvm.cond_br %167, ^bb36, ^bb40
^bb36:
%168 = llvm.getelementptr inbounds|nuw %130[%33] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%169 = llvm.load %168 {alignment = 8 : i64} : !llvm.ptr -> i8
%170 = llvm.trunc %169 overflow<nuw> : i8 to i1
llvm.cond_br %170, ^bb37, ^bb40
^bb37:
%171 = llvm.getelementptr inbounds|nuw %130[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%172 = llvm.load %171 {alignment = 8 : i64} : !llvm.ptr -> i32
%173 = llvm.icmp "eq" %172, %118 : i32
llvm.cond_br %173, ^bb40, ^bb38
^bb38:
%174 = llvm.getelementptr inbounds|nuw %130[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%175 = llvm.mul %123, %121 overflow<nsw, nuw> : i64
%176 = llvm.getelementptr inbounds|nuw %58[%175] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%174, %176, %120) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 1 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.intr.lifetime.start %42 : !llvm.ptr
%177 = llvm.call @MPI_Test_cancelled(%174, %42) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%178 = llvm.load %42 {alignment = 4 : i64} : !llvm.ptr -> i32
%179 = llvm.icmp "eq" %178, %6 : i32
llvm.intr.lifetime.end %42 : !llvm.ptr
llvm.cond_br %179, ^bb40, ^bb39
^bb39:
llvm.call @__cotan_mpi_fault(%34) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb40:
llvm.store %35, %165 {alignment = 2 : i64} : i8, !llvm.ptr
llvm.cond_br %139, ^bb41, ^bb42
^bb41:
llvm.call fastcc @__cotan_mpi_messages.remove_request(%130) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb42
^bb42:
%180 = llvm.add %123, %23 overflow<nsw, nuw> : i64
%181 = llvm.load %43 {alignment = 4 : i64} : !llvm.ptr -> i32
%182 = llvm.sext %181 : i32 to i64
%183 = llvm.icmp "slt" %180, %182 : i64
llvm.cond_br %183, ^bb21(%180 : i64), ^bb43(%105 : i32)
^bb43(%184: i32):
llvm.call @__cotan_mpi_logged(%43, %11) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%185 = llvm.icmp "ne" %44, %2 : i32
llvm.cond_br %185, ^bb44, ^bb45
^bb44:
%186 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%187 = llvm.load %186 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%188 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%189 = llvm.load %188 {alignment = 4 : i64} : !llvm.ptr -> i8
%190 = llvm.trunc %189 overflow<nuw> : i8 to i1
%191 = llvm.icmp "eq" %18, %16 : !llvm.ptr
%192 = llvm.or %191, %190 : i1
%193 = llvm.sext %52 : i32 to i64
%194 = llvm.select %192, %17, %7 : i1, i64
%195 = llvm.shl %193, %194 overflow<nsw> : i64
llvm.call @__cotan_mpi_give(%187, %195) : (!llvm.ptr, i64) -> ()
llvm.br ^bb45
^bb45:
%196 = llvm.getelementptr inbounds|nuw %arg0[%36] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%197 = llvm.load %196 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%198 = llvm.icmp "eq" %197, %16 : !llvm.ptr
llvm.cond_br %198, ^bb47, ^bb46
^bb46:
llvm.call @__cotan_mpi_give(%197, %11) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
llvm.br ^bb47
^bb47:
%199 = llvm.getelementptr inbounds|nuw %arg0[%37] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%200 = llvm.load %199 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%201 = llvm.icmp "eq" %200, %16 : !llvm.ptr
llvm.cond_br %201, ^bb49, ^bb48
^bb48:
%202 = llvm.load %43 {alignment = 4 : i64} : !llvm.ptr -> i32
%203 = llvm.select %49, %0, %202 : i1, i32
%204 = llvm.sext %203 : i32 to i64
%205 = llvm.shl %204, %17 overflow<nsw> : i64
llvm.call @__cotan_mpi_give(%200, %205) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
llvm.br ^bb49
^bb49:
%206 = llvm.load %43 {alignment = 4 : i64} : !llvm.ptr -> i32
%207 = llvm.select %49, %0, %206 : i1, i32
%208 = llvm.getelementptr inbounds|nuw %arg0[%38] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%209 = llvm.load %208 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%210 = llvm.call @__cotan_mpi_ignores_status(%209) : (!llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %210, ^bb53, ^bb50
^bb50:
%211 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%212 = llvm.icmp "eq" %211, %16 : !llvm.ptr
llvm.cond_br %212, ^bb51, ^bb52
^bb51:
%213 = llvm.load %208 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%214 = llvm.icmp "eq" %18, %16 : !llvm.ptr
%215 = llvm.select %214, %26, %27 : i1, i32
%216 = llvm.mul %207, %215 overflow<nsw> : i32
%217 = llvm.sext %216 : i32 to i64
"llvm.intr.memcpy"(%213, %58, %217) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64, llvm.readonly}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb52
^bb52:
%218 = llvm.load %208 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%219 = llvm.icmp "eq" %18, %16 : !llvm.ptr
%220 = llvm.select %219, %26, %27 : i1, i32
%221 = llvm.mul %207, %220 overflow<nsw> : i32
%222 = llvm.sext %221 : i32 to i64
llvm.call @__cotan_mpi_give(%218, %222) : (!llvm.ptr, i64) -> ()
llvm.br ^bb53
^bb53:
%223 = llvm.load %43 {alignment = 4 : i64} : !llvm.ptr -> i32
%224 = llvm.icmp "sgt" %223, %6 : i32
llvm.cond_br %224, ^bb54, ^bb60
^bb54:
%225 = llvm.getelementptr inbounds|nuw %arg0[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb55(%19 : i64)
^bb55(%226: i64):
%227 = llvm.getelementptr inbounds|nuw %56[%226] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%228 = llvm.load %227 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%229 = llvm.call fastcc @__cotan_mpi_messages.logged_request(%228) : (!llvm.ptr) -> !llvm.ptr
%230 = llvm.icmp "eq" %229, %16 : !llvm.ptr
llvm.cond_br %230, ^bb59, ^bb56
^bb56:
%231 = llvm.load %225 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc @__cotan_mpi_messages.finish_receive(%231, %229) : (!llvm.ptr, !llvm.ptr) -> ()
%232 = llvm.getelementptr inbounds|nuw %229[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %35, %232 {alignment = 2 : i64} : i8, !llvm.ptr
%233 = llvm.getelementptr inbounds|nuw %229[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%234 = llvm.load %233 {alignment = 1 : i64} : !llvm.ptr -> i8
%235 = llvm.trunc %234 overflow<nuw> : i8 to i1
llvm.cond_br %235, ^bb59, ^bb57
^bb57:
%236 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%237 = llvm.icmp "ne" %236, %16 : !llvm.ptr
%238 = llvm.select %185, %41, %237 : i1, i1
llvm.cond_br %238, ^bb58, ^bb59
^bb58:
llvm.call fastcc @__cotan_mpi_messages.remove_request(%229) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb59
^bb59:
%239 = llvm.add %226, %23 overflow<nsw, nuw> : i64
%240 = llvm.load %43 {alignment = 4 : i64} : !llvm.ptr -> i32
%241 = llvm.sext %240 : i32 to i64
%242 = llvm.icmp "slt" %239, %241 : i64
llvm.cond_br %242, ^bb55(%239 : i64), ^bb60
^bb60:
llvm.return %184 : i32
}
llvm.func @__cotan_mpi_allocate(!llvm.ptr, i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.find_request(%arg0: i64) -> (!llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(88 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.mlir.constant(49 : i64) : i64
%6 = llvm.mlir.constant(40 : i64) : i64
%7 = llvm.mlir.constant(0 : i64) : i64
%8 = llvm.mlir.addressof @__cotan_mpi_messages.str.6 : !llvm.ptr
%9 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%10 = llvm.icmp "eq" %9, %3 : !llvm.ptr
llvm.cond_br %10, ^bb6, ^bb1(%9 : !llvm.ptr)
^bb1(%11: !llvm.ptr):
%12 = llvm.getelementptr inbounds|nuw %11[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%14 = llvm.icmp "eq" %13, %arg0 : i64
llvm.cond_br %14, ^bb2, ^bb5
^bb2:
%15 = llvm.getelementptr inbounds|nuw %11[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 1 : i64} : !llvm.ptr -> i8
%17 = llvm.trunc %16 overflow<nuw> : i8 to i1
llvm.cond_br %17, ^bb4, ^bb3
^bb3:
%18 = llvm.getelementptr inbounds|nuw %11[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%20 = llvm.icmp "eq" %19, %7 : i64
llvm.cond_br %20, ^bb5, ^bb4
^bb4:
llvm.return %11 : !llvm.ptr
^bb5:
%21 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%22 = llvm.icmp "eq" %21, %3 : !llvm.ptr
llvm.cond_br %22, ^bb6, ^bb1(%21 : !llvm.ptr)
^bb6:
llvm.call tail @__cotan_mpi_fault(%8) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.run_completion(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i32, %arg2: !llvm.ptr, %arg3: !llvm.ptr, %arg4: !llvm.ptr, %arg5: !llvm.ptr {llvm.nonnull}) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i32) : i32
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(27 : i32) : i32
%7 = llvm.mlir.addressof @MPI_Waitsome : !llvm.ptr
%8 = llvm.mlir.addressof @MPI_Testsome : !llvm.ptr
%9 = llvm.mlir.constant(-25 : i32) : i32
%10 = llvm.mlir.constant(2 : i32) : i32
%11 = llvm.mlir.constant(-27 : i32) : i32
%12 = llvm.mlir.constant(144 : i64) : i64
%13 = llvm.mlir.constant(-32766 : i32) : i32
%14 = llvm.mlir.constant(4 : i64) : i64
%15 = llvm.mlir.constant(152 : i64) : i64
%16 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%17 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.store %0, %16 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.store %arg1, %arg5 {alignment = 4 : i64} : i32, !llvm.ptr
%18 = llvm.icmp "sgt" %arg1, %1 : i32
llvm.cond_br %18, ^bb1, ^bb3
^bb1:
%19 = llvm.zext nneg %arg1 : i32 to i64
llvm.br ^bb2(%2 : i64)
^bb2(%20: i64):
%21 = llvm.getelementptr inbounds|nuw %arg4[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%22 = llvm.trunc %20 overflow<nsw, nuw> : i64 to i32
llvm.store %22, %21 {alignment = 4 : i64} : i32, !llvm.ptr
%23 = llvm.add %20, %3 overflow<nsw, nuw> : i64
%24 = llvm.icmp "eq" %23, %19 : i64
llvm.cond_br %24, ^bb3, ^bb2(%23 : i64)
^bb3:
llvm.switch %17 : i32, ^bb14 [
21: ^bb4,
22: ^bb5,
29: ^bb6,
23: ^bb10,
24: ^bb11,
25: ^bb12,
26: ^bb13
]
^bb4:
%25 = llvm.call tail @MPI_Wait(%arg2, %arg3) : (!llvm.ptr, !llvm.ptr) -> i32
llvm.br ^bb15(%25 : i32)
^bb5:
%26 = llvm.call @MPI_Test(%arg2, %16, %arg3) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.br ^bb15(%26 : i32)
^bb6:
%27 = llvm.icmp "eq" %4, %5 : !llvm.ptr
llvm.cond_br %27, ^bb8, ^bb7
^bb7:
%28 = llvm.load %arg2 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb9(%28 : i64)
^bb8:
%29 = llvm.load %arg2 {alignment = 4 : i64} : !llvm.ptr -> i32
%30 = llvm.zext %29 : i32 to i64
llvm.br ^bb9(%30 : i64)
^bb9(%31: i64):
%32 = llvm.call @MPI_Request_get_status(%31, %16, %arg3) : (i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.br ^bb15(%32 : i32)
^bb10:
%33 = llvm.call tail @MPI_Waitall(%arg1, %arg2, %arg3) : (i32, !llvm.ptr, !llvm.ptr) -> i32
llvm.br ^bb15(%33 : i32)
^bb11:
%34 = llvm.call @MPI_Testall(%arg1, %arg2, %16, %arg3) : (i32, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.br ^bb15(%34 : i32)
^bb12:
%35 = llvm.call tail @MPI_Waitany(%arg1, %arg2, %arg4, %arg3) : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
llvm.br ^bb15(%35 : i32)
^bb13:
%36 = llvm.call @MPI_Testany(%arg1, %arg2, %arg4, %16, %arg3) : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.br ^bb15(%36 : i32)
^bb14:
%37 = llvm.icmp "eq" %17, %6 : i32
%38 = llvm.select %37, %7, %8 : i1, !llvm.ptr
%39 = llvm.call tail %38(%arg1, %arg2, %arg5, %arg4, %arg3) : !llvm.ptr, (i32, !llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr) -> i32
llvm.br ^bb15(%39 : i32)
^bb15(%40: i32):
%41 = llvm.add %17, %9 : i32
%42 = llvm.icmp "ult" %41, %10 : i32
%43 = llvm.add %17, %11 : i32
%44 = llvm.icmp "ult" %43, %10 : i32
%45 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%47 = llvm.icmp "eq" %46, %5 : !llvm.ptr
llvm.cond_br %47, ^bb17, ^bb16
^bb16:
%48 = llvm.select %44, %arg5, %16 : i1, !llvm.ptr
%49 = llvm.load %48 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.store %49, %46 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb17
^bb17:
llvm.cond_br %42, ^bb18, ^bb21
^bb18:
%50 = llvm.load %arg4 {alignment = 4 : i64} : !llvm.ptr -> i32
%51 = llvm.icmp "ne" %50, %13 : i32
%52 = llvm.zext %51 : i1 to i32
llvm.store %52, %arg5 {alignment = 4 : i64} : i32, !llvm.ptr
%53 = llvm.load %arg4 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.cond_br %51, ^bb19, ^bb20(%1 : i32)
^bb19:
%54 = llvm.getelementptr inbounds|nuw %arg0[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.load %54 {alignment = 4 : i64} : !llvm.ptr -> i8
%56 = llvm.zext nneg %55 : i8 to i32
llvm.br ^bb20(%56 : i32)
^bb20(%57: i32):
%58 = llvm.add %57, %53 overflow<nsw> : i32
%59 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %58, %60 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb21
^bb21:
%61 = llvm.load %16 {alignment = 4 : i64} : !llvm.ptr -> i32
%62 = llvm.icmp "eq" %61, %1 : i32
llvm.cond_br %62, ^bb23, ^bb22
^bb22:
%63 = llvm.load %arg5 {alignment = 4 : i64} : !llvm.ptr -> i32
%64 = llvm.icmp "eq" %63, %13 : i32
llvm.cond_br %64, ^bb23, ^bb24
^bb23:
llvm.store %1, %arg5 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb24
^bb24:
llvm.cond_br %44, ^bb25, ^bb27
^bb25:
%65 = llvm.getelementptr inbounds|nuw %arg0[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%66 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%67 = llvm.load %arg5 {alignment = 4 : i64} : !llvm.ptr -> i32
%68 = llvm.icmp "sgt" %67, %1 : i32
llvm.cond_br %68, ^bb26(%2 : i64), ^bb27
^bb26(%69: i64):
%70 = llvm.getelementptr inbounds|nuw %arg4[%69] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%71 = llvm.load %70 {alignment = 4 : i64} : !llvm.ptr -> i32
%72 = llvm.load %65 {alignment = 4 : i64} : !llvm.ptr -> i8
%73 = llvm.zext nneg %72 : i8 to i32
%74 = llvm.add %71, %73 overflow<nsw> : i32
%75 = llvm.load %66 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%76 = llvm.getelementptr inbounds|nuw %75[%69] : (!llvm.ptr, i64) -> !llvm.ptr, i32
llvm.store %74, %76 {alignment = 4 : i64} : i32, !llvm.ptr
%77 = llvm.add %69, %3 overflow<nsw, nuw> : i64
%78 = llvm.load %arg5 {alignment = 4 : i64} : !llvm.ptr -> i32
%79 = llvm.sext %78 : i32 to i64
%80 = llvm.icmp "slt" %77, %79 : i64
llvm.cond_br %80, ^bb26(%77 : i64), ^bb27
^bb27:
llvm.return %40 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.remove_request(%arg0: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(88 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%3 = llvm.getelementptr inbounds|nuw %2[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(true) : i1
%6 = llvm.mlir.constant(49 : i64) : i64
%7 = llvm.mlir.constant(176 : i64) : i64
%8 = llvm.getelementptr inbounds|nuw %2[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.mlir.constant(false) : i1
%10 = llvm.mlir.constant(8 : i64) : i64
%11 = llvm.mlir.constant(96 : i64) : i64
%12 = llvm.getelementptr inbounds|nuw %2[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.br ^bb1(%3 : !llvm.ptr)
^bb1(%14: !llvm.ptr):
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.icmp "eq" %15, %4 : !llvm.ptr
%17 = llvm.icmp "eq" %15, %arg0 : !llvm.ptr
%18 = llvm.select %16, %5, %17 : i1, i1
llvm.cond_br %18, ^bb2, ^bb1(%15 : !llvm.ptr)
^bb2:
llvm.cond_br %16, ^bb6, ^bb3
^bb3:
%19 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %19, %14 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%20 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 1 : i64} : !llvm.ptr -> i8
%22 = llvm.trunc %21 overflow<nuw> : i8 to i1
%23 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%24 = llvm.icmp "eq" %23, %4 : !llvm.ptr
%25 = llvm.select %22, %24, %9 : i1, i1
llvm.cond_br %25, ^bb5, ^bb4
^bb4:
%26 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.intr.lifetime.start %13 : !llvm.ptr
llvm.store %27, %13 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call @__cotan_mpi_release(%13) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.intr.lifetime.end %13 : !llvm.ptr
llvm.br ^bb6
^bb5:
%28 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %28, %arg0 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %arg0, %12 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb6
^bb6:
llvm.return
}
llvm.func @__cotan_mpi_logged(!llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_give(!llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.logged_request(%arg0: !llvm.ptr) -> !llvm.ptr attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(32 : i64) : i64
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.constant(176 : i64) : i64
%6 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%7 = llvm.getelementptr inbounds|nuw %6[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.mlir.constant(144 : i64) : i64
%9 = llvm.getelementptr inbounds|nuw %6[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.mlir.constant(48 : i64) : i64
%11 = llvm.getelementptr inbounds|nuw %6[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.mlir.constant(264 : i64) : i64
%13 = llvm.mlir.constant(0 : i8) : i8
%14 = llvm.mlir.constant(1 : i64) : i64
%15 = llvm.mlir.constant(96 : i64) : i64
%16 = llvm.getelementptr inbounds|nuw %6[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.mlir.constant(88 : i64) : i64
%18 = llvm.getelementptr inbounds|nuw %6[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.mlir.constant(0 : i32) : i32
%20 = llvm.mlir.addressof @__cotan_mpi_messages.str.4 : !llvm.ptr
%21 = llvm.mlir.constant(53 : i64) : i64
%22 = llvm.mlir.constant(49 : i64) : i64
%23 = llvm.mlir.constant(1 : i8) : i8
%24 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%25 = llvm.alloca %0 x i8 {alignment = 1 : i64} : (i32) -> !llvm.ptr
%26 = llvm.icmp "eq" %arg0, %1 : !llvm.ptr
llvm.cond_br %26, ^bb2(%2 : i64), ^bb1
^bb1:
%27 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb2(%28 : i64)
^bb2(%29: i64):
llvm.store %29, %24 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call @__cotan_mpi_logged(%24, %4) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%30 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.icmp "eq" %30, %2 : i64
llvm.cond_br %31, ^bb19(%1 : !llvm.ptr), ^bb3
^bb3:
%32 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%33 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> i8
%34 = llvm.icmp "eq" %32, %1 : !llvm.ptr
llvm.cond_br %34, ^bb14(%1, %arg0 : !llvm.ptr, !llvm.ptr), ^bb4
^bb4:
%35 = llvm.call @__cotan_mpi_allocate(%11, %12) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.store %13, %9 {alignment = 8 : i64} : i8, !llvm.ptr
llvm.call @__cotan_mpi_logged(%25, %14) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%36 = llvm.load %25 {alignment = 1 : i64} : !llvm.ptr -> i8
%37 = llvm.trunc %36 overflow<nuw> : i8 to i1
llvm.cond_br %37, ^bb5, ^bb6
^bb5:
llvm.call fastcc @__cotan_mpi_messages.log_receive(%35) : (!llvm.ptr) -> ()
llvm.br ^bb6
^bb6:
%38 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%40 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb7(%19 : i32)
^bb7(%41: i32):
%42 = llvm.icmp "eq" %41, %19 : i32
%43 = llvm.select %42, %40, %39 : i1, !llvm.ptr
%44 = llvm.icmp "eq" %43, %1 : !llvm.ptr
llvm.cond_br %44, ^bb10, ^bb8(%43 : !llvm.ptr)
^bb8(%45: !llvm.ptr):
%46 = llvm.getelementptr inbounds|nuw %45[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.icmp "eq" %47, %38 : i64
llvm.cond_br %48, ^bb11(%45 : !llvm.ptr), ^bb9
^bb9:
%49 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%50 = llvm.icmp "eq" %49, %1 : !llvm.ptr
llvm.cond_br %50, ^bb10, ^bb8(%49 : !llvm.ptr)
^bb10:
%51 = llvm.add %41, %0 overflow<nsw, nuw> : i32
llvm.cond_br %42, ^bb7(%51 : i32), ^bb11(%1 : !llvm.ptr)
^bb11(%52: !llvm.ptr):
%53 = llvm.icmp "eq" %52, %1 : !llvm.ptr
%54 = llvm.load %25 {alignment = 1 : i64} : !llvm.ptr -> i8
%55 = llvm.trunc %54 overflow<nuw> : i8 to i1
%56 = llvm.select %55, %35, %1 : i1, !llvm.ptr
%57 = llvm.select %53, %56, %52 : i1, !llvm.ptr
%58 = llvm.icmp "eq" %57, %1 : !llvm.ptr
llvm.cond_br %58, ^bb12, ^bb13
^bb12:
llvm.call @__cotan_mpi_fault(%20) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb13:
%59 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb14(%59, %57 : !llvm.ptr, !llvm.ptr)
^bb14(%60: !llvm.ptr, %61: !llvm.ptr):
llvm.store %1, %7 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %33, %9 {alignment = 8 : i64} : i8, !llvm.ptr
%62 = llvm.getelementptr inbounds|nuw %61[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.load %62 {alignment = 1 : i64} : !llvm.ptr -> i8
%64 = llvm.trunc %63 overflow<nuw> : i8 to i1
llvm.cond_br %64, ^bb15, ^bb16(%13 : i8)
^bb15:
%65 = llvm.getelementptr inbounds|nuw %61[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%66 = llvm.load %65 {alignment = 1 : i64} : !llvm.ptr -> i8
%67 = llvm.xor %66, %23 : i8
llvm.br ^bb16(%67 : i8)
^bb16(%68: i8):
llvm.store %68, %25 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.call @__cotan_mpi_logged(%25, %14) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%69 = llvm.load %25 {alignment = 1 : i64} : !llvm.ptr -> i8
%70 = llvm.trunc %69 overflow<nuw> : i8 to i1
llvm.cond_br %70, ^bb17, ^bb18
^bb17:
llvm.call fastcc @__cotan_mpi_messages.log_receive(%61) : (!llvm.ptr) -> ()
llvm.br ^bb18
^bb18:
llvm.store %60, %7 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb19(%61 : !llvm.ptr)
^bb19(%71: !llvm.ptr):
llvm.return %71 : !llvm.ptr
}
llvm.func internal @__cotan_mpi_require_completed() attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(88 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%5 = llvm.mlir.constant(-1 : i32) : i32
%6 = llvm.mlir.constant(-2 : i32) : i32
%7 = llvm.mlir.constant(50 : i64) : i64
%8 = llvm.mlir.constant(55 : i64) : i64
%9 = llvm.mlir.constant(48 : i64) : i64
%10 = llvm.mlir.constant(248 : i64) : i64
%11 = llvm.mlir.constant(56 : i64) : i64
%12 = llvm.mlir.constant(72 : i64) : i64
%13 = llvm.mlir.constant(40 : i64) : i64
%14 = llvm.getelementptr inbounds|nuw %1[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.mlir.addressof @__cotan_mpi_messages.str.2 : !llvm.ptr
%16 = llvm.mlir.constant(49 : i64) : i64
%17 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.icmp "eq" %17, %3 : !llvm.ptr
llvm.cond_br %18, ^bb12, ^bb1
^bb1:
%19 = llvm.icmp "eq" %4, %3 : !llvm.ptr
%20 = llvm.select %19, %5, %6 : i1, i32
llvm.br ^bb2(%17 : !llvm.ptr)
^bb2(%21: !llvm.ptr):
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%23 = llvm.getelementptr inbounds|nuw %21[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 2 : i64} : !llvm.ptr -> i8
%25 = llvm.trunc %24 overflow<nuw> : i8 to i1
llvm.cond_br %25, ^bb3, ^bb8
^bb3:
%26 = llvm.getelementptr inbounds|nuw %21[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 1 : i64} : !llvm.ptr -> i8
%28 = llvm.trunc %27 overflow<nuw> : i8 to i1
llvm.cond_br %28, ^bb8, ^bb4
^bb4:
%29 = llvm.getelementptr inbounds|nuw %21[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i8
%31 = llvm.trunc %30 overflow<nuw> : i8 to i1
llvm.cond_br %31, ^bb8, ^bb5
^bb5:
%32 = llvm.getelementptr inbounds|nuw %21[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i8
%34 = llvm.trunc %33 overflow<nuw> : i8 to i1
llvm.cond_br %34, ^bb6, ^bb8
^bb6:
%35 = llvm.getelementptr inbounds|nuw %21[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> i32
%37 = llvm.icmp "eq" %36, %20 : i32
llvm.cond_br %37, ^bb8, ^bb7
^bb7:
%38 = llvm.getelementptr inbounds|nuw %21[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %39, %14 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call tail @__cotan_mpi_fault(%15) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb8:
%40 = llvm.getelementptr inbounds|nuw %21[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 1 : i64} : !llvm.ptr -> i8
%42 = llvm.trunc %41 overflow<nuw> : i8 to i1
llvm.cond_br %42, ^bb9, ^bb11
^bb9:
%43 = llvm.getelementptr inbounds|nuw %21[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.load %43 {alignment = 1 : i64} : !llvm.ptr -> i8
%45 = llvm.trunc %44 overflow<nuw> : i8 to i1
llvm.cond_br %45, ^bb11, ^bb10
^bb10:
llvm.call fastcc tail @__cotan_mpi_messages.remove_request(%21) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb11
^bb11:
%46 = llvm.icmp "eq" %22, %3 : !llvm.ptr
llvm.cond_br %46, ^bb12, ^bb2(%22 : !llvm.ptr)
^bb12:
llvm.return
}
llvm.func internal @__cotan_mpi_flush(%arg0: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(false) : i1
%2 = llvm.mlir.constant(true) : i1
%3 = llvm.mlir.constant(0 : i32) : i32
%4 = llvm.mlir.constant(88 : i64) : i64
%5 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%6 = llvm.getelementptr inbounds|nuw %5[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.mlir.constant(96 : i64) : i64
%8 = llvm.getelementptr inbounds|nuw %5[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.mlir.zero : !llvm.ptr
%10 = llvm.mlir.constant(8 : i64) : i64
%11 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.cond_br %arg0, ^bb1, ^bb5
^bb1:
llvm.call tail @__cotan_mpi_require_completed() : () -> ()
llvm.call tail @__cotan_mpi_settle_letters(%2) : (i1 {llvm.zeroext}) -> ()
llvm.br ^bb2(%3 : i32)
^bb2(%12: i32):
%13 = llvm.icmp "eq" %12, %3 : i32
%14 = llvm.select %13, %6, %8 : i1, !llvm.ptr
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.icmp "eq" %15, %9 : !llvm.ptr
llvm.cond_br %16, ^bb4, ^bb3(%15 : !llvm.ptr)
^bb3(%17: !llvm.ptr):
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %18, %14 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%19 = llvm.getelementptr inbounds|nuw %17[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.intr.lifetime.start %11 : !llvm.ptr
llvm.store %20, %11 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call @__cotan_mpi_release(%11) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.intr.lifetime.end %11 : !llvm.ptr
%21 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%22 = llvm.icmp "eq" %21, %9 : !llvm.ptr
llvm.cond_br %22, ^bb4, ^bb3(%21 : !llvm.ptr)
^bb4:
%23 = llvm.add %12, %0 overflow<nsw, nuw> : i32
%24 = llvm.icmp "eq" %12, %3 : i32
llvm.cond_br %24, ^bb2(%23 : i32), ^bb6
^bb5:
llvm.call tail @__cotan_mpi_settle_letters(%1) : (i1 {llvm.zeroext}) -> ()
llvm.br ^bb6
^bb6:
llvm.return
}
llvm.func @__cotan_mpi_settle_letters(i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Start(!llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Request_free(!llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_keep(!llvm.ptr, i32, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @MPI_Request_f2c(i32) -> i64 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Isend(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Issend(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Ibsend(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Irsend(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Send_init(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Ssend_init(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Bsend_init(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Rsend_init(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Irecv(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Recv_init(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_describe(!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>}, !llvm.ptr, i32, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>}, i32, i32) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_next_envelope(!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>}, i64, i32, i32, i32) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_fingerprint(!llvm.ptr) -> i64 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_before_send(!llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_record(!llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_post(!llvm.ptr, !llvm.ptr, i32, i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_ignores_status(!llvm.ptr) -> (i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.number(%arg0: !llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(52 : i64) : i64
%2 = llvm.mlir.constant(1 : i8) : i8
%3 = llvm.mlir.constant(80 : i64) : i64
%4 = llvm.mlir.constant(0 : i32) : i32
%5 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%6 = llvm.mlir.zero : !llvm.ptr
%7 = llvm.mlir.constant(2 : i64) : i64
%8 = llvm.mlir.constant(0 : i64) : i64
%9 = llvm.mlir.constant(3 : i64) : i64
%10 = llvm.mlir.constant(1 : i64) : i64
%11 = llvm.mlir.constant(88 : i64) : i64
%12 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%13 = llvm.getelementptr inbounds|nuw %12[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.mlir.constant(40 : i64) : i64
%15 = llvm.mlir.constant(24 : i64) : i64
%16 = llvm.mlir.constant(-2 : i32) : i32
%17 = llvm.mlir.constant(-1 : i32) : i32
%18 = llvm.mlir.constant(50 : i64) : i64
%19 = llvm.mlir.constant(48 : i64) : i64
%20 = llvm.mlir.constant(248 : i64) : i64
%21 = llvm.mlir.constant(56 : i64) : i64
%22 = llvm.mlir.constant(60 : i64) : i64
%23 = llvm.mlir.constant(51 : i64) : i64
%24 = llvm.mlir.constant(0 : i8) : i8
%25 = llvm.mlir.constant(16 : i64) : i64
%26 = llvm.mlir.constant(104 : i64) : i64
%27 = llvm.mlir.constant(32 : i64) : i64
%28 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%29 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%30 = llvm.alloca %0 x !llvm.struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%31 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %2, %31 {alignment = 4 : i64} : i8, !llvm.ptr
%32 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.intr.lifetime.start %28 : !llvm.ptr
%33 = llvm.call @MPI_Test_cancelled(%32, %28) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%34 = llvm.load %28 {alignment = 4 : i64} : !llvm.ptr -> i32
%35 = llvm.icmp "eq" %34, %4 : i32
llvm.intr.lifetime.end %28 : !llvm.ptr
llvm.cond_br %35, ^bb1, ^bb17
^bb1:
%36 = llvm.icmp "eq" %5, %6 : !llvm.ptr
%37 = llvm.select %36, %7, %8 : i1, i64
%38 = llvm.getelementptr inbounds|nuw %32[%37] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%39 = llvm.load %38 {alignment = 4 : i64} : !llvm.ptr -> i32
%40 = llvm.select %36, %9, %10 : i1, i64
%41 = llvm.getelementptr inbounds|nuw %32[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%42 = llvm.load %41 {alignment = 4 : i64} : !llvm.ptr -> i32
%43 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.icmp "eq" %43, %6 : !llvm.ptr
llvm.cond_br %44, ^bb16, ^bb2
^bb2:
%45 = llvm.getelementptr inbounds|nuw %arg0[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.select %36, %16, %17 : i1, i32
llvm.br ^bb3(%43 : !llvm.ptr)
^bb3(%48: !llvm.ptr):
%49 = llvm.getelementptr inbounds|nuw %48[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.load %49 {alignment = 2 : i64} : !llvm.ptr -> i8
%51 = llvm.trunc %50 overflow<nuw> : i8 to i1
llvm.cond_br %51, ^bb4, ^bb15
^bb4:
%52 = llvm.getelementptr inbounds|nuw %48[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i8
%54 = llvm.trunc %53 overflow<nuw> : i8 to i1
llvm.cond_br %54, ^bb15, ^bb5
^bb5:
%55 = llvm.getelementptr inbounds|nuw %48[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 4 : i64} : !llvm.ptr -> i8
%57 = llvm.trunc %56 overflow<nuw> : i8 to i1
llvm.cond_br %57, ^bb15, ^bb6
^bb6:
%58 = llvm.getelementptr inbounds|nuw %48[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> i64
%60 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i64
%61 = llvm.icmp "ult" %59, %60 : i64
llvm.cond_br %61, ^bb7, ^bb15
^bb7:
%62 = llvm.getelementptr inbounds|nuw %48[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> i8
%64 = llvm.trunc %63 overflow<nuw> : i8 to i1
llvm.cond_br %64, ^bb8, ^bb15
^bb8:
%65 = llvm.getelementptr inbounds|nuw %48[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%66 = llvm.load %65 {alignment = 8 : i64} : !llvm.ptr -> i64
%67 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> i64
%68 = llvm.icmp "eq" %66, %67 : i64
llvm.cond_br %68, ^bb9, ^bb15
^bb9:
%69 = llvm.getelementptr inbounds|nuw %48[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%70 = llvm.load %69 {alignment = 8 : i64} : !llvm.ptr -> i32
%71 = llvm.icmp "eq" %70, %39 : i32
%72 = llvm.icmp "eq" %70, %47 : i32
%73 = llvm.or %71, %72 : i1
llvm.cond_br %73, ^bb10, ^bb15
^bb10:
%74 = llvm.getelementptr inbounds|nuw %48[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%75 = llvm.load %74 {alignment = 4 : i64} : !llvm.ptr -> i32
%76 = llvm.icmp "eq" %75, %42 : i32
%77 = llvm.icmp "eq" %75, %17 : i32
%78 = llvm.or %76, %77 : i1
llvm.cond_br %78, ^bb11, ^bb15
^bb11:
%79 = llvm.getelementptr inbounds|nuw %48[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%80 = llvm.load %79 {alignment = 1 : i64} : !llvm.ptr -> i8
%81 = llvm.zext nneg %80 : i8 to i32
llvm.store %81, %29 {alignment = 4 : i64} : i32, !llvm.ptr
%82 = llvm.icmp "eq" %80, %24 : i8
llvm.cond_br %82, ^bb12, ^bb14
^bb12:
%83 = llvm.getelementptr inbounds|nuw %48[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%84 = llvm.getelementptr inbounds|nuw %48[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb13
^bb13:
%85 = llvm.load %83 {alignment = 8 : i64} : !llvm.ptr -> i64
%86 = llvm.call @MPI_Request_get_status(%85, %29, %84) : (i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%87 = llvm.load %29 {alignment = 4 : i64} : !llvm.ptr -> i32
%88 = llvm.icmp "eq" %87, %4 : i32
llvm.cond_br %88, ^bb13, ^bb14
^bb14:
llvm.store %2, %79 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.call fastcc @__cotan_mpi_messages.number(%48) : (!llvm.ptr) -> ()
llvm.br ^bb15
^bb15:
%89 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%90 = llvm.icmp "eq" %89, %6 : !llvm.ptr
llvm.cond_br %90, ^bb16, ^bb3(%89 : !llvm.ptr)
^bb16:
%91 = llvm.getelementptr inbounds|nuw %arg0[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%92 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%93 = llvm.load %92 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.call @__cotan_mpi_next_envelope(%30, %93, %39, %42, %0) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull, llvm.sret = !llvm.struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>}, i64, i32, i32, i32) -> ()
"llvm.intr.memcpy"(%91, %30, %27) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb17
^bb17:
llvm.return
}
llvm.func @MPI_Get_count(!llvm.ptr, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_log_contents(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_after_receive(!llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_await(!llvm.ptr, !llvm.ptr, i32, i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Request_get_status(i64, !llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Wait(!llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Test(!llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Waitall(i32, !llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Testall(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Waitany(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Testany(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Waitsome(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Testsome(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @MPI_Request_c2f(i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Test_cancelled(!llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.log_receive(%arg0: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(136 : i64) : i64
%2 = llvm.mlir.constant(256 : i64) : i64
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.constant(0 : i32) : i32
%5 = llvm.mlir.constant(64 : i64) : i64
%6 = llvm.mlir.constant(56 : i64) : i64
%7 = llvm.mlir.constant(4 : i64) : i64
%8 = llvm.mlir.constant(53 : i64) : i64
%9 = llvm.mlir.constant(1 : i64) : i64
%10 = llvm.mlir.constant(128 : i64) : i64
%11 = llvm.mlir.constant(176 : i64) : i64
%12 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%13 = llvm.getelementptr inbounds|nuw %12[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.mlir.constant(3 : i64) : i64
%15 = llvm.mlir.constant(48 : i64) : i64
%16 = llvm.getelementptr inbounds|nuw %12[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.mlir.constant(217 : i64) : i64
%18 = llvm.mlir.constant(200 : i64) : i64
%19 = llvm.mlir.constant(5 : i64) : i64
%20 = llvm.mlir.constant(208 : i64) : i64
%21 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%22 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%25 = llvm.icmp "eq" %24, %3 : !llvm.ptr
llvm.cond_br %25, ^bb2(%4 : i32), ^bb1
^bb1:
%26 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.br ^bb2(%27 : i32)
^bb2(%28: i32):
llvm.store %28, %21 {alignment = 4 : i64} : i32, !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call tail @__cotan_mpi_logged(%29, %7) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%30 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call tail @__cotan_mpi_logged(%30, %9) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
llvm.call tail @__cotan_mpi_logged(%22, %10) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
llvm.call @__cotan_mpi_logged(%21, %7) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%31 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.icmp "eq" %31, %3 : !llvm.ptr
llvm.cond_br %32, ^bb7, ^bb3
^bb3:
%33 = llvm.load %21 {alignment = 4 : i64} : !llvm.ptr -> i32
%34 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %33, %34 {alignment = 8 : i64} : i32, !llvm.ptr
%35 = llvm.icmp "eq" %33, %4 : i32
llvm.cond_br %35, ^bb5(%3 : !llvm.ptr), ^bb4
^bb4:
%36 = llvm.sext %33 : i32 to i64
%37 = llvm.shl %36, %14 overflow<nsw> : i64
%38 = llvm.call @__cotan_mpi_allocate(%16, %37) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.br ^bb5(%38 : !llvm.ptr)
^bb5(%39: !llvm.ptr):
llvm.store %39, %23 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%40 = llvm.getelementptr inbounds|nuw %arg0[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 1 : i64} : !llvm.ptr -> i8
%42 = llvm.trunc %41 overflow<nuw> : i8 to i1
llvm.cond_br %42, ^bb7, ^bb6
^bb6:
%43 = llvm.getelementptr inbounds|nuw %arg0[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.shl %44, %19 : i64
%46 = llvm.call @__cotan_mpi_allocate(%16, %45) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%47 = llvm.getelementptr inbounds|nuw %arg0[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %46, %47 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb7
^bb7:
%48 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%49 = llvm.load %21 {alignment = 4 : i64} : !llvm.ptr -> i32
%50 = llvm.sext %49 : i32 to i64
%51 = llvm.shl %50, %14 overflow<nsw> : i64
llvm.call @__cotan_mpi_logged(%48, %51) : (!llvm.ptr, i64) -> ()
%52 = llvm.getelementptr inbounds|nuw %arg0[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 1 : i64} : !llvm.ptr -> i8
%54 = llvm.trunc %53 overflow<nuw> : i8 to i1
llvm.cond_br %54, ^bb9, ^bb8
^bb8:
%55 = llvm.getelementptr inbounds|nuw %arg0[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%57 = llvm.getelementptr inbounds|nuw %arg0[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%58 = llvm.load %57 {alignment = 8 : i64} : !llvm.ptr -> i64
%59 = llvm.shl %58, %19 : i64
llvm.call @__cotan_mpi_logged(%56, %59) : (!llvm.ptr, i64) -> ()
llvm.br ^bb9
^bb9:
llvm.return
}
llvm.func @__cotan_mpi_release(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
}
