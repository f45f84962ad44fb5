// Generated from mpi_messages.c by tools/compile_runtime.py (d8bf5653ed299e50).
// Defines __cotan_mpi_reverse_message __cotan_mpi_point_to_point __cotan_mpi_complete __cotan_mpi_require_completed __cotan_mpi_flush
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
llvm.mlir.global external @__cotan_mpi_state() {addr_space = 0 : i32, alignment = 8 : i64} : !llvm.struct<"struct.mpi_state", (i64, i32, i64, i8, i8, ptr, ptr, ptr, ptr, i64, i64, ptr, ptr, i64, ptr, ptr, ptr, i8, ptr, i64, i64, ptr, array<8 x ptr>, i32)>
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str("a checkpointed loop cannot record what this gives; use the blocking call\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global extern_weak @ompi_mpi_comm_world() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global extern_weak @ompi_request_null() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.1("a send of floats cannot be cancelled within a derivative\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.2("this receive is not complete when the function, or a step of a checkpointed loop, ends; wait for it before that\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global extern_weak @ompi_mpi_byte() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.3("the derivatives of this message exceed 2 GiB; send it in parts\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.4("the two ends of this message differ in width; use one on all ranks\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.5("this frees a receive that is not complete; wait for it first\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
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
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.6("this receive starts and completes in different steps of a checkpointed loop; complete it within the step\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.7("the other end of this message is not in MPI_COMM_WORLD\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.8("two communicators of the same ranks carry messages with the same tag, and their derivatives could be confused; give them different tags\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.9("this request was made outside the derivative, where its buffer has no shadow; make it within the differentiated function\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_mpi_reverse_message(%arg0: !llvm.ptr, %arg1: i32) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(12 : i32) : i32
%2 = llvm.mlir.constant(272 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(true) : i1
%5 = llvm.mlir.constant(144 : i64) : i64
%6 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i32
%8 = llvm.icmp "eq" %7, %1 : i32
%9 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.cond_br %8, ^bb1, ^bb2
^bb1:
%10 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call fastcc tail @__cotan_mpi_messages.post(%9, %10, %arg1, %4) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i32, i1 {llvm.zeroext}) -> ()
llvm.br ^bb3
^bb2:
%11 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call fastcc tail @__cotan_mpi_messages.await(%9, %11, %arg1, %4) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i32, i1 {llvm.zeroext}) -> ()
llvm.br ^bb3
^bb3:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.post(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr, %arg2: i32, %arg3: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(104 : i64) : i64
%1 = llvm.mlir.constant(40 : i64) : i64
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(4 : i64) : i64
%5 = llvm.mlir.constant(48 : i64) : i64
%6 = llvm.mlir.constant(56 : i64) : i64
%7 = llvm.mlir.constant(60 : i64) : i64
%8 = llvm.mlir.constant(0 : i32) : i32
%9 = llvm.mlir.constant(64 : i64) : i64
%10 = llvm.mlir.constant(3 : i32) : i32
%11 = llvm.mlir.constant(2 : i32) : i32
%12 = llvm.mlir.constant(0 : i64) : i64
%13 = llvm.mlir.constant(1 : i64) : i64
%14 = llvm.mlir.constant(24 : i64) : i64
%15 = llvm.mlir.constant(2147483648 : i64) : i64
%16 = llvm.mlir.addressof @__cotan_mpi_messages.str.3 : !llvm.ptr
%17 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%18 = llvm.mlir.zero : !llvm.ptr
%19 = llvm.mlir.constant(1275068685 : i64) : i64
%20 = llvm.mlir.addressof @ompi_mpi_byte : !llvm.ptr
%21 = llvm.ptrtoint %20 : !llvm.ptr to i64
%22 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%23 = llvm.mlir.constant(false) : i1
%24 = llvm.mlir.constant(112 : i64) : i64
%25 = llvm.getelementptr inbounds|nuw %22[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.sext %arg2 : i32 to i64
%27 = llvm.getelementptr inbounds|nuw %arg1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%29 = llvm.mul %28, %26 overflow<nsw> : i64
%30 = llvm.call fastcc tail @__cotan_mpi_messages.new_letter(%29) : (i64) -> !llvm.ptr
%31 = llvm.getelementptr inbounds|nuw %30[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%34 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 4 : i64} : !llvm.ptr -> i32
%38 = llvm.zext %arg3 : i1 to i32
llvm.store %33, %31 {alignment = 8 : i64} : i64, !llvm.ptr
%39 = llvm.getelementptr inbounds|nuw %30[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %35, %39 {alignment = 8 : i64} : i64, !llvm.ptr
%40 = llvm.getelementptr inbounds|nuw %30[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %37, %40 {alignment = 8 : i64} : i32, !llvm.ptr
%41 = llvm.getelementptr inbounds|nuw %30[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %38, %41 {alignment = 4 : i64} : i32, !llvm.ptr
%42 = llvm.icmp "sgt" %arg2, %8 : i32
llvm.cond_br %42, ^bb1, ^bb3
^bb1:
%43 = llvm.getelementptr inbounds|nuw %30[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.select %arg3, %10, %11 : i1, i32
%45 = llvm.zext nneg %arg2 : i32 to i64
llvm.br ^bb2(%12 : i64)
^bb2(%46: i64):
%47 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.mul %47, %46 overflow<nsw> : i64
%49 = llvm.getelementptr inbounds %43[%48] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.trunc %46 overflow<nsw, nuw> : i64 to i32
llvm.call tail @__cotan_mpi_exchange(%arg1, %50, %49, %44) : (!llvm.ptr, i32, !llvm.ptr {llvm.nonnull}, i32) -> ()
%51 = llvm.add %46, %13 overflow<nsw, nuw> : i64
%52 = llvm.icmp "eq" %51, %45 : i64
llvm.cond_br %52, ^bb3, ^bb2(%51 : i64)
^bb3:
%53 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%54 = llvm.mul %53, %26 overflow<nsw> : i64
%55 = llvm.add %54, %14 : i64
%56 = llvm.icmp "slt" %55, %15 : i64
llvm.cond_br %56, ^bb5, ^bb4
^bb4:
llvm.call tail @__cotan_mpi_fault(%16) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb5:
%57 = llvm.trunc %55 : i64 to i32
%58 = llvm.icmp "eq" %17, %18 : !llvm.ptr
%59 = llvm.select %58, %19, %21 : i1, i64
%60 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
%61 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%62 = llvm.getelementptr inbounds|nuw %30[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.call tail @MPI_Isend(%31, %57, %59, %60, %8, %61, %62) : (!llvm.ptr {llvm.nonnull}, i32, i64, i32, i32, i64, !llvm.ptr {llvm.nonnull}) -> i32
llvm.call fastcc tail @__cotan_mpi_messages.discard_delivered(%23) : (i1 {llvm.zeroext}) -> ()
llvm.br ^bb6(%25 : !llvm.ptr)
^bb6(%64: !llvm.ptr):
%65 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%66 = llvm.icmp "eq" %65, %18 : !llvm.ptr
llvm.cond_br %66, ^bb7, ^bb6(%65 : !llvm.ptr)
^bb7:
llvm.store %30, %64 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.await(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr, %arg2: i32, %arg3: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.constant(4 : i64) : i64
%4 = llvm.mlir.constant(20 : i64) : i64
%5 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%6 = llvm.mlir.zero : !llvm.ptr
%7 = llvm.mlir.constant(1275068685 : i64) : i64
%8 = llvm.mlir.addressof @ompi_mpi_byte : !llvm.ptr
%9 = llvm.ptrtoint %8 : !llvm.ptr to i64
%10 = llvm.mlir.constant(104 : i64) : i64
%11 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%12 = llvm.getelementptr inbounds|nuw %11[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.mlir.constant(0 : i32) : i32
%14 = llvm.mlir.constant(24 : i64) : i64
%15 = llvm.mlir.constant(-24 : i64) : i64
%16 = llvm.mlir.constant(32 : i64) : i64
%17 = llvm.mlir.constant(40 : i64) : i64
%18 = llvm.mlir.addressof @__cotan_mpi_messages.str.4 : !llvm.ptr
%19 = llvm.mlir.constant(64 : i64) : i64
%20 = llvm.mlir.constant(5 : i32) : i32
%21 = llvm.mlir.constant(4 : i32) : i32
%22 = llvm.mlir.constant(0 : i64) : i64
%23 = llvm.mlir.constant(1 : i64) : i64
%24 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%25 = llvm.alloca %0 x !llvm.struct<"struct.header", (i64, i64, i32, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%26 = llvm.alloca %0 x !llvm.struct<"struct.status", (array<3 x i64>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%27 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%28 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.store %29, %25 {alignment = 8 : i64} : i64, !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %25[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.store %32, %30 {alignment = 8 : i64} : i64, !llvm.ptr
%33 = llvm.getelementptr inbounds|nuw %25[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.store %35, %33 {alignment = 8 : i64} : i32, !llvm.ptr
%36 = llvm.getelementptr inbounds|nuw %25[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.zext %arg3 : i1 to i32
llvm.store %37, %36 {alignment = 4 : i64} : i32, !llvm.ptr
%38 = llvm.icmp "eq" %5, %6 : !llvm.ptr
%39 = llvm.select %38, %7, %9 : i1, i64
llvm.br ^bb1(%12 : !llvm.ptr)
^bb1(%40: !llvm.ptr):
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%42 = llvm.icmp "eq" %41, %6 : !llvm.ptr
llvm.cond_br %42, ^bb2, ^bb3
^bb2:
%43 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
%44 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.call @MPI_Probe(%43, %13, %44, %26) : (i32, i32, i64, !llvm.ptr {llvm.nonnull}) -> i32
%46 = llvm.call @MPI_Get_count(%26, %39, %27) : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}) -> i32
%47 = llvm.load %27 {alignment = 4 : i64} : !llvm.ptr -> i32
%48 = llvm.sext %47 : i32 to i64
%49 = llvm.call fastcc @__cotan_mpi_messages.new_letter(%48) : (i64) -> !llvm.ptr
llvm.store %49, %40 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%50 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
%51 = llvm.sext %50 : i32 to i64
%52 = llvm.getelementptr inbounds|nuw %49[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %51, %52 {alignment = 8 : i64} : i64, !llvm.ptr
%53 = llvm.load %27 {alignment = 4 : i64} : !llvm.ptr -> i32
%54 = llvm.sext %53 : i32 to i64
%55 = llvm.add %54, %15 overflow<nsw> : i64
%56 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%57 = llvm.getelementptr inbounds|nuw %56[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %55, %57 {alignment = 8 : i64} : i64, !llvm.ptr
%58 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%59 = llvm.getelementptr inbounds|nuw %58[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
%61 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> i64
%62 = llvm.call @MPI_Recv(%59, %53, %39, %60, %13, %61, %26) : (!llvm.ptr {llvm.nonnull}, i32, i64, i32, i32, i64, !llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb3
^bb3:
%63 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%64 = llvm.getelementptr inbounds|nuw %63[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%65 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> i64
%66 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
%67 = llvm.sext %66 : i32 to i64
%68 = llvm.icmp "eq" %65, %67 : i64
llvm.cond_br %68, ^bb5, ^bb4
^bb4:
llvm.br ^bb1(%63 : !llvm.ptr)
^bb5:
%69 = llvm.getelementptr inbounds|nuw %63[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%70 = llvm.call @bcmp(%69, %25, %14) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64) -> i32
%71 = llvm.icmp "eq" %70, %13 : i32
llvm.cond_br %71, ^bb6, ^bb4
^bb6:
%72 = llvm.load %63 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %72, %40 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%73 = llvm.getelementptr inbounds|nuw %63[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%74 = llvm.load %73 {alignment = 8 : i64} : !llvm.ptr -> i64
%75 = llvm.sext %arg2 : i32 to i64
%76 = llvm.getelementptr inbounds|nuw %arg1[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%77 = llvm.load %76 {alignment = 8 : i64} : !llvm.ptr -> i64
%78 = llvm.mul %77, %75 overflow<nsw> : i64
%79 = llvm.icmp "eq" %74, %78 : i64
llvm.cond_br %79, ^bb7, ^bb9
^bb7:
%80 = llvm.icmp "sgt" %arg2, %13 : i32
llvm.cond_br %80, ^bb8, ^bb11
^bb8:
%81 = llvm.getelementptr inbounds|nuw %63[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%82 = llvm.select %arg3, %20, %21 : i1, i32
%83 = llvm.zext nneg %arg2 : i32 to i64
llvm.br ^bb10(%22 : i64)
^bb9:
llvm.call @__cotan_mpi_fault(%18) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb10(%84: i64):
%85 = llvm.load %76 {alignment = 8 : i64} : !llvm.ptr -> i64
%86 = llvm.mul %85, %84 overflow<nsw> : i64
%87 = llvm.getelementptr inbounds %81[%86] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%88 = llvm.trunc %84 overflow<nsw, nuw> : i64 to i32
llvm.call @__cotan_mpi_exchange(%arg1, %88, %87, %82) : (!llvm.ptr, i32, !llvm.ptr {llvm.nonnull}, i32) -> ()
%89 = llvm.add %84, %23 overflow<nsw, nuw> : i64
%90 = llvm.icmp "eq" %89, %83 : i64
llvm.cond_br %90, ^bb11, ^bb10(%89 : i64)
^bb11:
%91 = llvm.getelementptr inbounds|nuw %63[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%92 = llvm.load %91 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.intr.lifetime.start %24 : !llvm.ptr
llvm.store %92, %24 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call @__cotan_mpi_release(%24) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.intr.lifetime.end %24 : !llvm.ptr
llvm.return
}
llvm.func internal @__cotan_mpi_point_to_point(%arg0: !llvm.ptr) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(64 : i64) : i64
%3 = llvm.mlir.constant(-17 : i32) : i32
%4 = llvm.mlir.constant(2 : i32) : i32
%5 = llvm.mlir.constant(128 : i64) : i64
%6 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%7 = llvm.getelementptr inbounds|nuw %6[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.mlir.constant(24 : i64) : i64
%9 = llvm.mlir.constant(0 : i32) : i32
%10 = llvm.mlir.addressof @__cotan_mpi_messages.str : !llvm.ptr
%11 = llvm.mlir.constant(160 : i64) : i64
%12 = llvm.getelementptr inbounds|nuw %6[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.mlir.zero : !llvm.ptr
%14 = llvm.mlir.constant(0 : i8) : i8
%15 = llvm.mlir.constant(248 : i64) : i64
%16 = llvm.mlir.constant(4 : i64) : i64
%17 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%18 = llvm.mlir.constant(40 : i64) : i64
%19 = llvm.mlir.constant(1 : i64) : i64
%20 = llvm.mlir.constant(48 : i64) : i64
%21 = llvm.mlir.constant(1 : i8) : i8
%22 = llvm.mlir.constant(50 : i64) : i64
%23 = llvm.mlir.constant(232 : i64) : i64
%24 = llvm.mlir.constant(56 : i64) : i64
%25 = llvm.mlir.constant(-1 : i32) : i32
%26 = llvm.mlir.constant(-2 : i32) : i32
%27 = llvm.mlir.addressof @__cotan_mpi_messages.str.5 : !llvm.ptr
%28 = llvm.mlir.constant(49 : i64) : i64
%29 = llvm.mlir.constant(8 : i64) : i64
%30 = llvm.mlir.constant(12 : i32) : i32
%31 = llvm.mlir.constant(-4 : i32) : i32
%32 = llvm.mlir.constant(11 : i32) : i32
%33 = llvm.mlir.constant(4 : i32) : i32
%34 = llvm.mlir.constant(72 : i64) : i64
%35 = llvm.mlir.constant(60 : i64) : i64
%36 = llvm.mlir.constant(96 : i64) : i64
%37 = llvm.mlir.constant(104 : i64) : i64
%38 = llvm.mlir.constant(108 : i64) : i64
%39 = llvm.mlir.constant(120 : i64) : i64
%40 = llvm.mlir.constant(136 : i64) : i64
%41 = llvm.mlir.constant(20 : i64) : i64
%42 = llvm.mlir.addressof @__cotan_mpi_messages.__cotan_mpi_point_to_point.sends : !llvm.ptr
%43 = llvm.mlir.constant(17 : i32) : i32
%44 = llvm.mlir.constant(0 : i64) : i64
%45 = llvm.mlir.constant(52 : i64) : i64
%46 = llvm.mlir.constant(51 : i64) : i64
%47 = llvm.getelementptr inbounds|nuw %6[%36] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.mlir.constant(false) : i1
%49 = llvm.mlir.constant(2 : i64) : i64
%50 = llvm.mlir.constant(3 : i64) : i64
%51 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%52 = llvm.alloca %0 x !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%53 = llvm.alloca %0 x !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%54 = llvm.alloca %0 x !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%55 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
%58 = llvm.add %57, %3 : i32
%59 = llvm.icmp "ult" %58, %4 : i32
llvm.cond_br %59, ^bb1, ^bb22
^bb1:
%60 = llvm.icmp "eq" %57, %43 : i32
llvm.cond_br %60, ^bb3(%0 : i32), ^bb2
^bb2:
%61 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.br ^bb3(%62 : i32)
^bb3(%63: i32):
%64 = llvm.icmp "sgt" %63, %9 : i32
llvm.cond_br %64, ^bb4, ^bb21(%9 : i32)
^bb4:
%65 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%66 = llvm.icmp "ne" %17, %13 : !llvm.ptr
%67 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%68 = llvm.icmp "eq" %17, %13 : !llvm.ptr
%69 = llvm.getelementptr inbounds|nuw %arg0[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%70 = llvm.zext nneg %63 : i32 to i64
llvm.br ^bb5(%44 : i64)
^bb5(%71: i64):
%72 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%73 = llvm.icmp "eq" %72, %13 : !llvm.ptr
llvm.cond_br %73, ^bb6, ^bb12(%13 : !llvm.ptr)
^bb6:
%74 = llvm.load %65 {alignment = 4 : i64} : !llvm.ptr -> i8
%75 = llvm.trunc %74 overflow<nuw> : i8 to i1
%76 = llvm.and %66, %75 : i1
%77 = llvm.load %67 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.cond_br %76, ^bb7, ^bb8
^bb7:
%78 = llvm.getelementptr inbounds|nuw %77[%71] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%79 = llvm.load %78 {alignment = 4 : i64} : !llvm.ptr -> i32
%80 = llvm.call tail @MPI_Request_f2c(%79) : (i32) -> i64
llvm.br ^bb11(%80 : i64)
^bb8:
llvm.cond_br %68, ^bb10, ^bb9
^bb9:
%81 = llvm.getelementptr inbounds|nuw %77[%71] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%82 = llvm.load %81 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb11(%82 : i64)
^bb10:
%83 = llvm.getelementptr inbounds|nuw %77[%71] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%84 = llvm.load %83 {alignment = 4 : i64} : !llvm.ptr -> i32
%85 = llvm.zext %84 : i32 to i64
llvm.br ^bb11(%85 : i64)
^bb11(%86: i64):
%87 = llvm.call fastcc tail @__cotan_mpi_messages.find_request(%86) : (i64) -> !llvm.ptr
llvm.br ^bb12(%87 : !llvm.ptr)
^bb12(%88: !llvm.ptr):
%89 = llvm.call fastcc tail @__cotan_mpi_messages.logged_request(%88) : (!llvm.ptr) -> !llvm.ptr
%90 = llvm.getelementptr inbounds|nuw %89[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %21, %90 {alignment = 2 : i64} : i8, !llvm.ptr
%91 = llvm.getelementptr inbounds|nuw %89[%45] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %14, %91 {alignment = 4 : i64} : i8, !llvm.ptr
%92 = llvm.getelementptr inbounds|nuw %89[%46] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %14, %92 {alignment = 1 : i64} : i8, !llvm.ptr
%93 = llvm.getelementptr inbounds|nuw %89[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%94 = llvm.load %93 {alignment = 8 : i64} : !llvm.ptr -> i8
%95 = llvm.trunc %94 overflow<nuw> : i8 to i1
llvm.cond_br %95, ^bb13, ^bb14
^bb13:
%96 = llvm.load %69 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc tail @__cotan_mpi_messages.start_send(%96, %89) : (!llvm.ptr, !llvm.ptr) -> ()
llvm.br ^bb14
^bb14:
%97 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%98 = llvm.icmp "eq" %97, %13 : !llvm.ptr
llvm.cond_br %98, ^bb15, ^bb20(%9 : i32)
^bb15:
%99 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> i64
%100 = llvm.add %99, %19 : i64
llvm.store %100, %47 {alignment = 8 : i64} : i64, !llvm.ptr
%101 = llvm.getelementptr inbounds|nuw %89[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %100, %101 {alignment = 8 : i64} : i64, !llvm.ptr
%102 = llvm.getelementptr inbounds|nuw %89[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%103 = llvm.call tail @MPI_Start(%102) : (!llvm.ptr {llvm.nonnull}) -> i32
%104 = llvm.load %102 {alignment = 8 : i64} : !llvm.ptr -> i64
%105 = llvm.load %65 {alignment = 4 : i64} : !llvm.ptr -> i8
%106 = llvm.trunc %105 overflow<nuw> : i8 to i1
%107 = llvm.and %66, %106 : i1
llvm.cond_br %107, ^bb16, ^bb17
^bb16:
%108 = llvm.call tail @MPI_Request_c2f(%104) : (i64) -> i32
%109 = llvm.load %67 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%110 = llvm.getelementptr inbounds|nuw %109[%71] : (!llvm.ptr, i64) -> !llvm.ptr, i32
llvm.store %108, %110 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb20(%103 : i32)
^bb17:
%111 = llvm.load %67 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.cond_br %68, ^bb19, ^bb18
^bb18:
%112 = llvm.getelementptr inbounds|nuw %111[%71] : (!llvm.ptr, i64) -> !llvm.ptr, i64
llvm.store %104, %112 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb20(%103 : i32)
^bb19:
%113 = llvm.trunc %104 : i64 to i32
%114 = llvm.getelementptr inbounds|nuw %111[%71] : (!llvm.ptr, i64) -> !llvm.ptr, i32
llvm.store %113, %114 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb20(%103 : i32)
^bb20(%115: i32):
%116 = llvm.add %71, %19 overflow<nsw, nuw> : i64
%117 = llvm.icmp "ult" %116, %70 : i64
%118 = llvm.icmp "eq" %115, %9 : i32
%119 = llvm.select %117, %118, %48 : i1, i1
llvm.cond_br %119, ^bb5(%116 : i64), ^bb21(%115 : i32)
^bb21(%120: i32):
%121 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%122 = llvm.load %121 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%123 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%124 = llvm.load %123 {alignment = 4 : i64} : !llvm.ptr -> i8
%125 = llvm.trunc %124 overflow<nuw> : i8 to i1
%126 = llvm.icmp "eq" %17, %13 : !llvm.ptr
%127 = llvm.or %126, %125 : i1
%128 = llvm.sext %63 : i32 to i64
%129 = llvm.select %127, %49, %50 : i1, i64
%130 = llvm.shl %128, %129 overflow<nsw> : i64
llvm.call tail @__cotan_mpi_give(%122, %130) : (!llvm.ptr, i64) -> ()
llvm.br ^bb76(%120 : i32)
^bb22:
llvm.switch %57 : i32, ^bb58 [
19: ^bb23,
20: ^bb48
]
^bb23:
llvm.intr.lifetime.start %51 : !llvm.ptr
%131 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%132 = llvm.icmp "eq" %131, %13 : !llvm.ptr
llvm.cond_br %132, ^bb24, ^bb30(%13 : !llvm.ptr)
^bb24:
%133 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%134 = llvm.load %133 {alignment = 4 : i64} : !llvm.ptr -> i8
%135 = llvm.trunc %134 overflow<nuw> : i8 to i1
%136 = llvm.icmp "ne" %17, %13 : !llvm.ptr
%137 = llvm.and %136, %135 : i1
%138 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%139 = llvm.load %138 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.cond_br %137, ^bb25, ^bb26
^bb25:
%140 = llvm.load %139 {alignment = 4 : i64} : !llvm.ptr -> i32
%141 = llvm.call tail @MPI_Request_f2c(%140) : (i32) -> i64
llvm.br ^bb29(%141 : i64)
^bb26:
%142 = llvm.icmp "eq" %17, %13 : !llvm.ptr
llvm.cond_br %142, ^bb28, ^bb27
^bb27:
%143 = llvm.load %139 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb29(%143 : i64)
^bb28:
%144 = llvm.load %139 {alignment = 4 : i64} : !llvm.ptr -> i32
%145 = llvm.zext %144 : i32 to i64
llvm.br ^bb29(%145 : i64)
^bb29(%146: i64):
%147 = llvm.call fastcc tail @__cotan_mpi_messages.find_request(%146) : (i64) -> !llvm.ptr
llvm.br ^bb30(%147 : !llvm.ptr)
^bb30(%148: !llvm.ptr):
%149 = llvm.icmp "eq" %148, %13 : !llvm.ptr
llvm.cond_br %149, ^bb36, ^bb31
^bb31:
%150 = llvm.getelementptr inbounds|nuw %148[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%151 = llvm.load %150 {alignment = 2 : i64} : !llvm.ptr -> i8
%152 = llvm.trunc %151 overflow<nuw> : i8 to i1
llvm.cond_br %152, ^bb32, ^bb36
^bb32:
%153 = llvm.getelementptr inbounds|nuw %148[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%154 = llvm.load %153 {alignment = 8 : i64} : !llvm.ptr -> i8
%155 = llvm.trunc %154 overflow<nuw> : i8 to i1
llvm.cond_br %155, ^bb36, ^bb33
^bb33:
%156 = llvm.getelementptr inbounds|nuw %148[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%157 = llvm.load %156 {alignment = 8 : i64} : !llvm.ptr -> i8
%158 = llvm.trunc %157 overflow<nuw> : i8 to i1
llvm.cond_br %158, ^bb34, ^bb36
^bb34:
%159 = llvm.getelementptr inbounds|nuw %148[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%160 = llvm.load %159 {alignment = 8 : i64} : !llvm.ptr -> i32
%161 = llvm.icmp "eq" %17, %13 : !llvm.ptr
%162 = llvm.select %161, %25, %26 : i1, i32
%163 = llvm.icmp "eq" %160, %162 : i32
llvm.cond_br %163, ^bb36, ^bb35
^bb35:
llvm.call tail @__cotan_mpi_fault(%27) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb36:
%164 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%165 = llvm.icmp "eq" %164, %13 : !llvm.ptr
llvm.cond_br %165, ^bb37, ^bb42(%9 : i32)
^bb37:
%166 = llvm.getelementptr inbounds|nuw %148[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%167 = llvm.load %166 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.store %167, %51 {alignment = 8 : i64} : i64, !llvm.ptr
%168 = llvm.call @MPI_Request_free(%51) : (!llvm.ptr {llvm.nonnull}) -> i32
%169 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> i64
%170 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%171 = llvm.load %170 {alignment = 4 : i64} : !llvm.ptr -> i8
%172 = llvm.trunc %171 overflow<nuw> : i8 to i1
%173 = llvm.icmp "ne" %17, %13 : !llvm.ptr
%174 = llvm.and %173, %172 : i1
llvm.cond_br %174, ^bb38, ^bb39
^bb38:
%175 = llvm.call @MPI_Request_c2f(%169) : (i64) -> i32
%176 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%177 = llvm.load %176 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %175, %177 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb42(%168 : i32)
^bb39:
%178 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%179 = llvm.load %178 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%180 = llvm.icmp "eq" %17, %13 : !llvm.ptr
llvm.cond_br %180, ^bb41, ^bb40
^bb40:
llvm.store %169, %179 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb42(%168 : i32)
^bb41:
%181 = llvm.trunc %169 : i64 to i32
llvm.store %181, %179 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb42(%168 : i32)
^bb42(%182: i32):
llvm.cond_br %149, ^bb44, ^bb43
^bb43:
%183 = llvm.getelementptr inbounds|nuw %148[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%184 = llvm.load %183 {alignment = 1 : i64} : !llvm.ptr -> i8
%185 = llvm.trunc %184 overflow<nuw> : i8 to i1
llvm.cond_br %185, ^bb45(%148 : !llvm.ptr), ^bb44
^bb44:
llvm.call fastcc @__cotan_mpi_messages.remove_request(%148) : (!llvm.ptr) -> ()
llvm.br ^bb45(%13 : !llvm.ptr)
^bb45(%186: !llvm.ptr):
%187 = llvm.call fastcc @__cotan_mpi_messages.logged_request(%186) : (!llvm.ptr) -> !llvm.ptr
%188 = llvm.icmp "eq" %187, %13 : !llvm.ptr
llvm.cond_br %188, ^bb47, ^bb46
^bb46:
llvm.call fastcc @__cotan_mpi_messages.remove_request(%187) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb47
^bb47:
%189 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%190 = llvm.load %189 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%191 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%192 = llvm.load %191 {alignment = 4 : i64} : !llvm.ptr -> i8
%193 = llvm.trunc %192 overflow<nuw> : i8 to i1
%194 = llvm.icmp "eq" %17, %13 : !llvm.ptr
%195 = llvm.or %194, %193 : i1
%196 = llvm.select %195, %16, %29 : i1, i64
llvm.call @__cotan_mpi_give(%190, %196) : (!llvm.ptr, i64) -> ()
llvm.intr.lifetime.end %51 : !llvm.ptr
llvm.br ^bb76(%182 : i32)
^bb48:
%197 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i8
%198 = llvm.trunc %197 overflow<nuw> : i8 to i1
llvm.cond_br %198, ^bb49, ^bb51
^bb49:
%199 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%200 = llvm.load %199 {alignment = 8 : i64} : !llvm.ptr -> i32
%201 = llvm.icmp "eq" %200, %9 : i32
llvm.cond_br %201, ^bb51, ^bb50
^bb50:
llvm.call tail @__cotan_mpi_fault(%10) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb51:
%202 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%203 = llvm.icmp "eq" %202, %13 : !llvm.ptr
llvm.cond_br %203, ^bb52, ^bb76(%9 : i32)
^bb52:
"llvm.intr.memset"(%52, %14, %15) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%204 = llvm.getelementptr inbounds|nuw %52[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%205 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%206 = llvm.load %205 {alignment = 4 : i64} : !llvm.ptr -> i8
%207 = llvm.trunc %206 overflow<nuw> : i8 to i1
%208 = llvm.icmp "ne" %17, %13 : !llvm.ptr
%209 = llvm.and %208, %207 : i1
%210 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%211 = llvm.load %210 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.cond_br %209, ^bb53, ^bb54
^bb53:
%212 = llvm.load %211 {alignment = 4 : i64} : !llvm.ptr -> i32
%213 = llvm.call tail @MPI_Request_f2c(%212) : (i32) -> i64
llvm.br ^bb57(%213 : i64)
^bb54:
%214 = llvm.icmp "eq" %17, %13 : !llvm.ptr
llvm.cond_br %214, ^bb56, ^bb55
^bb55:
%215 = llvm.load %211 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb57(%215 : i64)
^bb56:
%216 = llvm.load %211 {alignment = 4 : i64} : !llvm.ptr -> i32
%217 = llvm.zext %216 : i32 to i64
llvm.br ^bb57(%217 : i64)
^bb57(%218: i64):
llvm.store %218, %204 {alignment = 8 : i64} : i64, !llvm.ptr
%219 = llvm.getelementptr inbounds|nuw %52[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %19, %219 {alignment = 8 : i64} : i64, !llvm.ptr
%220 = llvm.getelementptr inbounds|nuw %52[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %21, %220 {alignment = 8 : i64} : i8, !llvm.ptr
%221 = llvm.getelementptr inbounds|nuw %52[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %21, %221 {alignment = 2 : i64} : i8, !llvm.ptr
llvm.call fastcc tail @__cotan_mpi_messages.add_request(%arg0, %52) : (!llvm.ptr, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)>, llvm.nonnull}) -> ()
llvm.br ^bb76(%9 : i32)
^bb58:
%222 = llvm.icmp "ne" %57, %30 : i32
%223 = llvm.add %57, %31 : i32
%224 = llvm.icmp "ult" %223, %32 : i32
%225 = llvm.and %222, %224 : i1
llvm.cond_br %225, ^bb59, ^bb60
^bb59:
%226 = llvm.call fastcc tail @__cotan_mpi_messages.with_a_request(%arg0) : (!llvm.ptr) -> i32
llvm.br ^bb76(%226 : i32)
^bb60:
llvm.cond_br %222, ^bb61, ^bb62
^bb61:
llvm.call fastcc @__cotan_mpi_messages.describe(%53, %arg0, %9) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)>}, !llvm.ptr {llvm.nonnull}, i32) -> ()
%227 = llvm.getelementptr inbounds|nuw %arg0[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%228 = llvm.load %227 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc @__cotan_mpi_messages.start_send(%228, %53) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb62
^bb62:
%229 = llvm.icmp "ult" %57, %33 : i32
llvm.cond_br %229, ^bb63, ^bb65
^bb63:
%230 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%231 = llvm.icmp "eq" %230, %13 : !llvm.ptr
llvm.cond_br %231, ^bb64, ^bb76(%9 : i32)
^bb64:
%232 = llvm.zext nneg %57 : i32 to i64
%233 = llvm.getelementptr inbounds|nuw %42[%232] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%234 = llvm.load %233 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%235 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%236 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%237 = llvm.load %236 {alignment = 8 : i64} : !llvm.ptr -> i32
%238 = llvm.getelementptr inbounds|nuw %arg0[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%239 = llvm.load %238 {alignment = 8 : i64} : !llvm.ptr -> i64
%240 = llvm.getelementptr inbounds|nuw %arg0[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%241 = llvm.load %240 {alignment = 8 : i64} : !llvm.ptr -> i32
%242 = llvm.getelementptr inbounds|nuw %arg0[%35] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%243 = llvm.load %242 {alignment = 4 : i64} : !llvm.ptr -> i32
%244 = llvm.getelementptr inbounds|nuw %arg0[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%245 = llvm.load %244 {alignment = 8 : i64} : !llvm.ptr -> i64
%246 = llvm.call tail %234(%235, %237, %239, %241, %243, %245) : !llvm.ptr, (!llvm.ptr, i32, i64, i32, i32, i64) -> i32
llvm.br ^bb76(%246 : i32)
^bb65:
llvm.call fastcc @__cotan_mpi_messages.describe(%54, %arg0, %0) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)>}, !llvm.ptr {llvm.nonnull}, i32) -> ()
%247 = llvm.getelementptr inbounds|nuw %54[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%248 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%249 = llvm.icmp "eq" %248, %13 : !llvm.ptr
llvm.cond_br %249, ^bb66, ^bb70(%9 : i32)
^bb66:
llvm.switch %57 : i32, ^bb69 [
12: ^bb67,
15: ^bb68
]
^bb67:
%250 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%251 = llvm.getelementptr inbounds|nuw %arg0[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%252 = llvm.load %251 {alignment = 8 : i64} : !llvm.ptr -> i32
%253 = llvm.getelementptr inbounds|nuw %arg0[%36] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%254 = llvm.load %253 {alignment = 8 : i64} : !llvm.ptr -> i64
%255 = llvm.getelementptr inbounds|nuw %arg0[%37] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%256 = llvm.load %255 {alignment = 8 : i64} : !llvm.ptr -> i32
%257 = llvm.getelementptr inbounds|nuw %arg0[%38] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%258 = llvm.load %257 {alignment = 4 : i64} : !llvm.ptr -> i32
%259 = llvm.getelementptr inbounds|nuw %arg0[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%260 = llvm.load %259 {alignment = 8 : i64} : !llvm.ptr -> i64
%261 = llvm.call @MPI_Recv(%250, %252, %254, %256, %258, %260, %247) : (!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb70(%261 : i32)
^bb68:
%262 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%263 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%264 = llvm.load %263 {alignment = 8 : i64} : !llvm.ptr -> i32
%265 = llvm.getelementptr inbounds|nuw %arg0[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%266 = llvm.load %265 {alignment = 8 : i64} : !llvm.ptr -> i64
%267 = llvm.getelementptr inbounds|nuw %arg0[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%268 = llvm.load %267 {alignment = 8 : i64} : !llvm.ptr -> i32
%269 = llvm.getelementptr inbounds|nuw %arg0[%35] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%270 = llvm.load %269 {alignment = 4 : i64} : !llvm.ptr -> i32
%271 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%272 = llvm.getelementptr inbounds|nuw %arg0[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%273 = llvm.load %272 {alignment = 8 : i64} : !llvm.ptr -> i32
%274 = llvm.getelementptr inbounds|nuw %arg0[%36] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%275 = llvm.load %274 {alignment = 8 : i64} : !llvm.ptr -> i64
%276 = llvm.getelementptr inbounds|nuw %arg0[%37] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%277 = llvm.load %276 {alignment = 8 : i64} : !llvm.ptr -> i32
%278 = llvm.getelementptr inbounds|nuw %arg0[%38] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%279 = llvm.load %278 {alignment = 4 : i64} : !llvm.ptr -> i32
%280 = llvm.getelementptr inbounds|nuw %arg0[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%281 = llvm.load %280 {alignment = 8 : i64} : !llvm.ptr -> i64
%282 = llvm.call @MPI_Sendrecv(%262, %264, %266, %268, %270, %271, %273, %275, %277, %279, %281, %247) : (!llvm.ptr, i32, i64, i32, i32, !llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb70(%282 : i32)
^bb69:
%283 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%284 = llvm.getelementptr inbounds|nuw %arg0[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%285 = llvm.load %284 {alignment = 8 : i64} : !llvm.ptr -> i32
%286 = llvm.getelementptr inbounds|nuw %arg0[%36] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%287 = llvm.load %286 {alignment = 8 : i64} : !llvm.ptr -> i64
%288 = llvm.getelementptr inbounds|nuw %arg0[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%289 = llvm.load %288 {alignment = 8 : i64} : !llvm.ptr -> i32
%290 = llvm.getelementptr inbounds|nuw %arg0[%35] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%291 = llvm.load %290 {alignment = 4 : i64} : !llvm.ptr -> i32
%292 = llvm.getelementptr inbounds|nuw %arg0[%37] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%293 = llvm.load %292 {alignment = 8 : i64} : !llvm.ptr -> i32
%294 = llvm.getelementptr inbounds|nuw %arg0[%38] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%295 = llvm.load %294 {alignment = 4 : i64} : !llvm.ptr -> i32
%296 = llvm.getelementptr inbounds|nuw %arg0[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%297 = llvm.load %296 {alignment = 8 : i64} : !llvm.ptr -> i64
%298 = llvm.call @MPI_Sendrecv_replace(%283, %285, %287, %289, %291, %293, %295, %297, %247) : (!llvm.ptr, i32, i64, i32, i32, i32, i32, i64, !llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb70(%298 : i32)
^bb70(%299: i32):
%300 = llvm.getelementptr inbounds|nuw %arg0[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%301 = llvm.load %300 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%302 = llvm.call @__cotan_mpi_ignores_status(%301) : (!llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %302, ^bb74, ^bb71
^bb71:
%303 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%304 = llvm.icmp "eq" %303, %13 : !llvm.ptr
llvm.cond_br %304, ^bb72, ^bb73
^bb72:
%305 = llvm.load %300 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%306 = llvm.icmp "eq" %17, %13 : !llvm.ptr
%307 = llvm.select %306, %41, %8 : i1, i64
"llvm.intr.memcpy"(%305, %247, %307) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull, llvm.readonly}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb73
^bb73:
%308 = llvm.load %300 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%309 = llvm.icmp "eq" %17, %13 : !llvm.ptr
%310 = llvm.select %309, %41, %8 : i1, i64
llvm.call @__cotan_mpi_give(%308, %310) : (!llvm.ptr, i64) -> ()
llvm.br ^bb74
^bb74:
%311 = llvm.icmp "eq" %299, %9 : i32
llvm.cond_br %311, ^bb75, ^bb76(%299 : i32)
^bb75:
%312 = llvm.getelementptr inbounds|nuw %arg0[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%313 = llvm.load %312 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc @__cotan_mpi_messages.finish_receive(%313, %54) : (!llvm.ptr, !llvm.ptr) -> ()
llvm.br ^bb76(%9 : i32)
^bb76(%314: i32):
llvm.return %314 : i32
}
llvm.func @MPI_Send(!llvm.ptr, i32, i64, i32, i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Ssend(!llvm.ptr, i32, i64, i32, i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Bsend(!llvm.ptr, i32, i64, i32, i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Rsend(!llvm.ptr, i32, i64, i32, i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.add_request(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)>}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(32 : i64) : i64
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(160 : i64) : i64
%3 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%4 = llvm.getelementptr inbounds|nuw %3[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(48 : i64) : i64
%7 = llvm.mlir.constant(false) : i1
%8 = llvm.mlir.constant(true) : i1
%9 = llvm.mlir.constant(49 : i64) : i64
%10 = llvm.mlir.constant(120 : i64) : i64
%11 = llvm.mlir.constant(0 : i32) : i32
%12 = llvm.mlir.constant(16 : i64) : i64
%13 = llvm.mlir.constant(248 : i64) : i64
%14 = llvm.mlir.constant(80 : i64) : i64
%15 = llvm.getelementptr inbounds|nuw %3[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.getelementptr inbounds|nuw %arg1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call @__cotan_mpi_logged(%16, %1) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%17 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.icmp "ne" %17, %5 : !llvm.ptr
%19 = llvm.getelementptr inbounds|nuw %arg1[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i8
%21 = llvm.trunc %20 overflow<nuw> : i8 to i1
%22 = llvm.select %18, %21, %7 : i1, i1
%23 = llvm.xor %22, %8 : i1
%24 = llvm.getelementptr inbounds|nuw %arg1[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 1 : i64} : !llvm.ptr -> i8
%26 = llvm.trunc %25 overflow<nuw> : i8 to i1
%27 = llvm.select %23, %8, %26 : i1, i1
llvm.cond_br %27, ^bb1, ^bb4
^bb1:
%28 = llvm.getelementptr inbounds|nuw %arg1[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%31 = llvm.icmp "eq" %30, %5 : !llvm.ptr
llvm.cond_br %31, ^bb3(%11 : i32), ^bb2
^bb2:
%32 = llvm.getelementptr inbounds|nuw %30[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.br ^bb3(%33 : i32)
^bb3(%34: i32):
%35 = llvm.getelementptr inbounds|nuw %arg1[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call @__cotan_mpi_keep(%28, %34, %5, %35) : (!llvm.ptr {llvm.nonnull}, i32, !llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
%36 = llvm.call @__cotan_mpi_allocate(%35, %13) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%37 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %37, %arg1 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %36, %15 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
"llvm.intr.memcpy"(%36, %arg1, %13) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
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
%14 = llvm.mlir.constant(160 : i64) : i64
%15 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %15[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.mlir.zero : !llvm.ptr
%18 = llvm.mlir.constant(0 : i32) : i32
%19 = llvm.mlir.addressof @__cotan_mpi_messages.with_a_request.calls : !llvm.ptr
%20 = llvm.mlir.constant(120 : i64) : i64
%21 = llvm.mlir.constant(4 : i64) : i64
%22 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%23 = llvm.mlir.constant(128 : i64) : i64
%24 = llvm.alloca %0 x !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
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
llvm.call fastcc @__cotan_mpi_messages.describe(%24, %arg0, %27) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)>}, !llvm.ptr {llvm.nonnull}, i32) -> ()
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
llvm.call fastcc @__cotan_mpi_messages.add_request(%arg0, %24) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)>, llvm.nonnull}) -> ()
llvm.return %78 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.describe(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.noalias, llvm.nonnull, llvm.sret = !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)>, llvm.writeonly}, %arg1: !llvm.ptr, %arg2: i32 {llvm.range = #llvm.constant_range<i32, 0, 2>}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(48 : i64) : i64
%3 = llvm.mlir.constant(0 : i8) : i8
%4 = llvm.mlir.constant(248 : i64) : i64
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
%18 = llvm.mlir.constant(128 : i64) : i64
%19 = llvm.mlir.constant(53 : i64) : i64
%20 = llvm.mlir.constant(32 : i64) : i64
%21 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%22 = llvm.getelementptr inbounds|nuw %21[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.mlir.constant(64 : i64) : i64
%24 = llvm.mlir.constant(160 : i64) : i64
%25 = llvm.getelementptr inbounds|nuw %21[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.mlir.constant(96 : i64) : i64
%27 = llvm.getelementptr inbounds|nuw %21[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.mlir.constant(1 : i64) : i64
%29 = llvm.alloca %0 x !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%30 = llvm.alloca %0 x !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, i32, ptr, i64, i8, i8, i8, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%31 = llvm.getelementptr inbounds|nuw %arg1[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.zext nneg %arg2 : i32 to i64
%33 = llvm.getelementptr inbounds|nuw %31[%32] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>
"llvm.intr.memcpy"(%29, %33, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
"llvm.intr.memset"(%arg0, %3, %4) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%34 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.getelementptr inbounds|nuw %arg1[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.store %36, %34 {alignment = 8 : i64} : i64, !llvm.ptr
%37 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.trunc %arg2 overflow<nsw, nuw> : i32 to i8
%39 = llvm.xor %38, %7 : i8
llvm.store %39, %37 {alignment = 8 : i64} : i8, !llvm.ptr
%40 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.getelementptr inbounds|nuw %29[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.store %42, %40 {alignment = 8 : i64} : i32, !llvm.ptr
%43 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.getelementptr inbounds|nuw %29[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.load %44 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.store %45, %43 {alignment = 4 : i64} : i32, !llvm.ptr
%46 = llvm.icmp "eq" %12, %13 : !llvm.ptr
%47 = llvm.select %46, %14, %15 : i1, i32
%48 = llvm.icmp "eq" %42, %47 : i32
llvm.cond_br %48, ^bb1, ^bb2
^bb1:
%49 = llvm.getelementptr inbounds|nuw %29[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %17, %49 {alignment = 8 : i64} : i32, !llvm.ptr
llvm.br ^bb2
^bb2:
%50 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call @__cotan_mpi_describe(%30, %arg1, %arg2, %29, %0, %14) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull, llvm.sret = !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>}, !llvm.ptr, i32, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>, llvm.nonnull}, i32, i32) -> ()
"llvm.intr.memcpy"(%50, %30, %18) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%51 = llvm.getelementptr inbounds|nuw %arg1[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%53 = llvm.icmp "ne" %52, %13 : !llvm.ptr
%54 = llvm.getelementptr inbounds|nuw %arg0[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.zext %53 : i1 to i8
llvm.store %55, %54 {alignment = 1 : i64} : i8, !llvm.ptr
%56 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%57 = llvm.getelementptr inbounds|nuw %arg0[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %56, %57 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%58 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%59 = llvm.icmp "eq" %58, %13 : !llvm.ptr
llvm.cond_br %59, ^bb3, ^bb4
^bb3:
%60 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%61 = llvm.add %60, %28 : i64
llvm.store %61, %27 {alignment = 8 : i64} : i64, !llvm.ptr
%62 = llvm.getelementptr inbounds|nuw %arg0[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %61, %62 {alignment = 8 : i64} : i64, !llvm.ptr
%63 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %61, %63 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb4
^bb4:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.start_send(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.readonly}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(120 : i64) : i64
%2 = llvm.mlir.constant(232 : i64) : i64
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
%13 = llvm.mlir.constant(200 : i64) : i64
%14 = llvm.mlir.constant(160 : i64) : i64
%15 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %15[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.mlir.constant(24 : i64) : i64
%18 = llvm.mlir.constant(60 : i64) : i64
%19 = llvm.mlir.constant(0 : i32) : i32
%20 = llvm.mlir.constant(53 : i64) : i64
%21 = llvm.mlir.addressof @__cotan_mpi_messages.str.6 : !llvm.ptr
%22 = llvm.mlir.constant(false) : i1
%23 = llvm.alloca %0 x !llvm.struct<"struct.step", (ptr, i32, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>, struct<"struct.envelope", (i32, i32, i64, i64)>, i64, i64, i64, i32, i32, i32, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%24 = llvm.getelementptr inbounds|nuw %arg1[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.getelementptr inbounds|nuw %arg1[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i8
%27 = llvm.trunc %26 overflow<nuw> : i8 to i1
llvm.cond_br %27, ^bb1, ^bb10
^bb1:
%28 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i32
%30 = llvm.icmp "eq" %4, %5 : !llvm.ptr
%31 = llvm.select %30, %6, %7 : i1, i32
%32 = llvm.icmp "eq" %29, %31 : i32
llvm.cond_br %32, ^bb10, ^bb2
^bb2:
%33 = llvm.getelementptr inbounds|nuw %23[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%23, %9, %8) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
"llvm.intr.memcpy"(%33, %24, %10) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%34 = llvm.getelementptr inbounds|nuw %23[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.getelementptr inbounds|nuw %23[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%34, %9, %13) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%36 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%37 = llvm.icmp "eq" %36, %5 : !llvm.ptr
llvm.cond_br %37, ^bb3, ^bb4
^bb3:
%38 = llvm.getelementptr inbounds|nuw %arg1[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.getelementptr inbounds|nuw %arg1[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.call fastcc @__cotan_mpi_messages.next_envelope(%35, %39, %29, %41, %19) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.envelope", (i32, i32, i64, i64)>}, i64, i32, i32, i32) -> ()
llvm.br ^bb4
^bb4:
llvm.call @__cotan_mpi_logged(%35, %17) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%42 = llvm.icmp "eq" %arg0, %5 : !llvm.ptr
llvm.cond_br %42, ^bb10, ^bb5
^bb5:
%43 = llvm.getelementptr inbounds|nuw %arg1[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.load %43 {alignment = 1 : i64} : !llvm.ptr -> i8
%45 = llvm.trunc %44 overflow<nuw> : i8 to i1
llvm.cond_br %45, ^bb7, ^bb6
^bb6:
llvm.call @__cotan_mpi_fault(%21) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb7:
llvm.call @__cotan_mpi_before_send(%arg0, %33) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
%46 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%47 = llvm.icmp "eq" %46, %5 : !llvm.ptr
llvm.cond_br %47, ^bb9, ^bb8
^bb8:
llvm.call @__cotan_mpi_record(%arg0, %23) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb10
^bb9:
%48 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.call fastcc @__cotan_mpi_messages.post(%35, %33, %49, %22) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i32, i1 {llvm.zeroext}) -> ()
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
%10 = llvm.mlir.constant(120 : i64) : i64
%11 = llvm.mlir.constant(0 : i8) : i8
%12 = llvm.mlir.constant(132 : i64) : i64
%13 = llvm.mlir.constant(128 : i64) : i64
%14 = llvm.mlir.constant(272 : i64) : i64
%15 = llvm.mlir.constant(72 : i64) : i64
%16 = llvm.mlir.constant(16 : i64) : i64
%17 = llvm.mlir.constant(160 : i64) : i64
%18 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%19 = llvm.getelementptr inbounds|nuw %18[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.mlir.constant(256 : i64) : i64
%21 = llvm.mlir.constant(52 : i64) : i64
%22 = llvm.mlir.constant(0 : i32) : i32
%23 = llvm.mlir.constant(1275068685 : i64) : i64
%24 = llvm.mlir.addressof @ompi_mpi_byte : !llvm.ptr
%25 = llvm.ptrtoint %24 : !llvm.ptr to i64
%26 = llvm.mlir.constant(-32766 : i32) : i32
%27 = llvm.getelementptr inbounds|nuw %18[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.mlir.constant(true) : i1
%29 = llvm.mlir.constant(96 : i64) : i64
%30 = llvm.mlir.constant(24 : i64) : i64
%31 = llvm.mlir.constant(4 : i64) : i64
%32 = llvm.mlir.constant(240 : i64) : i64
%33 = llvm.mlir.constant(248 : i64) : i64
%34 = llvm.mlir.constant(false) : i1
%35 = llvm.mlir.constant(53 : i64) : i64
%36 = llvm.mlir.addressof @__cotan_mpi_messages.str.6 : !llvm.ptr
%37 = llvm.mlir.addressof @__cotan_mpi_messages.str.3 : !llvm.ptr
%38 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%39 = llvm.alloca %0 x !llvm.struct<"struct.step", (ptr, i32, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>, struct<"struct.envelope", (i32, i32, i64, i64)>, i64, i64, i64, i32, i32, i32, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%40 = llvm.alloca %0 x !llvm.struct<"struct.block", (i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%41 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%42 = llvm.getelementptr inbounds|nuw %arg1[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i32
%44 = llvm.icmp "eq" %2, %3 : !llvm.ptr
%45 = llvm.select %44, %4, %5 : i1, i32
%46 = llvm.icmp "eq" %43, %45 : i32
llvm.cond_br %46, ^bb18, ^bb1
^bb1:
llvm.store %3, %39 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%47 = llvm.getelementptr inbounds|nuw %39[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %7, %47 {alignment = 8 : i64} : i32, !llvm.ptr
%48 = llvm.getelementptr inbounds|nuw %39[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.getelementptr inbounds|nuw %39[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.getelementptr inbounds|nuw %arg1[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%48, %11, %12) <{arg_attrs = [{llvm.align = 4 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
"llvm.intr.memcpy"(%49, %50, %13) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%51 = llvm.getelementptr inbounds|nuw %39[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%51, %11, %15) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
"llvm.intr.memset"(%40, %11, %16) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %4, %41 {alignment = 4 : i64} : i32, !llvm.ptr
%52 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%53 = llvm.icmp "eq" %52, %3 : !llvm.ptr
llvm.cond_br %53, ^bb2, ^bb11
^bb2:
%54 = llvm.getelementptr inbounds|nuw %39[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> i8
%56 = llvm.trunc %55 overflow<nuw> : i8 to i1
llvm.cond_br %56, ^bb3, ^bb5
^bb3:
%57 = llvm.getelementptr inbounds|nuw %arg1[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%58 = llvm.load %57 {alignment = 4 : i64} : !llvm.ptr -> i8
%59 = llvm.trunc %58 overflow<nuw> : i8 to i1
llvm.cond_br %59, ^bb5, ^bb4
^bb4:
llvm.call fastcc tail @__cotan_mpi_messages.number(%arg1) : (!llvm.ptr) -> ()
llvm.br ^bb5
^bb5:
%60 = llvm.getelementptr inbounds|nuw %arg1[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.intr.lifetime.start %38 : !llvm.ptr
%61 = llvm.call @MPI_Test_cancelled(%60, %38) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%62 = llvm.load %38 {alignment = 4 : i64} : !llvm.ptr -> i32
%63 = llvm.icmp "eq" %62, %22 : i32
llvm.intr.lifetime.end %38 : !llvm.ptr
llvm.cond_br %63, ^bb6, ^bb7
^bb6:
%64 = llvm.select %44, %23, %25 : i1, i64
%65 = llvm.call @MPI_Get_count(%60, %64, %41) : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb7
^bb7:
%66 = llvm.load %41 {alignment = 4 : i64} : !llvm.ptr -> i32
%67 = llvm.icmp "eq" %66, %26 : i32
llvm.cond_br %67, ^bb8, ^bb10
^bb8:
%68 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> i8
%69 = llvm.trunc %68 overflow<nuw> : i8 to i1
%70 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i8
%71 = llvm.trunc %70 overflow<nuw> : i8 to i1
%72 = llvm.select %69, %28, %71 : i1, i1
llvm.cond_br %72, ^bb9, ^bb10
^bb9:
llvm.call @__cotan_mpi_fault(%37) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb10:
%73 = llvm.getelementptr inbounds|nuw %arg1[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%51, %73, %30) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb11
^bb11:
llvm.call @__cotan_mpi_logged(%41, %31) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%74 = llvm.load %41 {alignment = 4 : i64} : !llvm.ptr -> i32
%75 = llvm.icmp "slt" %74, %22 : i32
llvm.cond_br %75, ^bb18, ^bb12
^bb12:
llvm.call @__cotan_mpi_logged(%51, %30) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%76 = llvm.getelementptr inbounds|nuw %39[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %40, %76 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%77 = llvm.load %41 {alignment = 4 : i64} : !llvm.ptr -> i32
%78 = llvm.sext %77 : i32 to i64
%79 = llvm.getelementptr inbounds|nuw %40[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %78, %79 {alignment = 8 : i64} : i64, !llvm.ptr
%80 = llvm.getelementptr inbounds|nuw %39[%33] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %78, %80 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call @__cotan_mpi_log_contents(%49) : (!llvm.ptr {llvm.nonnull}) -> ()
%81 = llvm.icmp "ne" %arg0, %3 : !llvm.ptr
%82 = llvm.getelementptr inbounds|nuw %39[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%83 = llvm.load %82 {alignment = 8 : i64} : !llvm.ptr -> i8
%84 = llvm.trunc %83 overflow<nuw> : i8 to i1
%85 = llvm.select %81, %84, %34 : i1, i1
llvm.cond_br %85, ^bb13, ^bb18
^bb13:
%86 = llvm.getelementptr inbounds|nuw %arg1[%35] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%87 = llvm.load %86 {alignment = 1 : i64} : !llvm.ptr -> i8
%88 = llvm.trunc %87 overflow<nuw> : i8 to i1
llvm.cond_br %88, ^bb15, ^bb14
^bb14:
llvm.call @__cotan_mpi_fault(%36) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb15:
llvm.call @__cotan_mpi_after_receive(%arg0, %49) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
%89 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%90 = llvm.icmp "eq" %89, %3 : !llvm.ptr
llvm.cond_br %90, ^bb17, ^bb16
^bb16:
llvm.call @__cotan_mpi_record(%arg0, %39) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb18
^bb17:
%91 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%92 = llvm.load %91 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.call fastcc @__cotan_mpi_messages.await(%51, %49, %92, %34) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i32, i1 {llvm.zeroext}) -> ()
llvm.br ^bb18
^bb18:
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
%8 = llvm.mlir.constant(40 : i64) : i64
%9 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%10 = llvm.getelementptr inbounds|nuw %9[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.mlir.constant(4 : i64) : i64
%12 = llvm.mlir.constant(112 : i64) : i64
%13 = llvm.mlir.constant(128 : i64) : i64
%14 = llvm.mlir.constant(160 : i64) : i64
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
%28 = llvm.mlir.constant(48 : i64) : i64
%29 = llvm.mlir.constant(50 : i64) : i64
%30 = llvm.mlir.constant(56 : i64) : i64
%31 = llvm.mlir.constant(72 : i64) : i64
%32 = llvm.mlir.constant(51 : i64) : i64
%33 = llvm.mlir.constant(1 : i8) : i8
%34 = llvm.mlir.constant(232 : i64) : i64
%35 = llvm.mlir.addressof @__cotan_mpi_messages.str.1 : !llvm.ptr
%36 = llvm.mlir.constant(0 : i8) : i8
%37 = llvm.mlir.constant(144 : i64) : i64
%38 = llvm.mlir.constant(152 : i64) : i64
%39 = llvm.mlir.constant(136 : i64) : i64
%40 = llvm.mlir.constant(8 : i64) : i64
%41 = llvm.mlir.constant(49 : i64) : i64
%42 = llvm.mlir.constant(true) : i1
%43 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%44 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%45 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
%46 = llvm.icmp "ult" %45, %1 : i32
%47 = llvm.icmp "eq" %45, %2 : i32
%48 = llvm.or %46, %47 : i1
%49 = llvm.add %45, %3 : i32
%50 = llvm.icmp "ult" %49, %4 : i32
llvm.cond_br %48, ^bb2(%0 : i32), ^bb1
^bb1:
%51 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.br ^bb2(%52 : i32)
^bb2(%53: i32):
llvm.store %6, %44 {alignment = 4 : i64} : i32, !llvm.ptr
%54 = llvm.add %53, %0 overflow<nsw> : i32
%55 = llvm.sext %54 : i32 to i64
%56 = llvm.shl %55, %7 overflow<nsw> : i64
%57 = llvm.call tail @__cotan_mpi_allocate(%10, %56) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%58 = llvm.mul %55, %5 overflow<nsw> : i64
%59 = llvm.call tail @__cotan_mpi_allocate(%10, %58) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.cond_br %47, ^bb3, ^bb5
^bb3:
%60 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%61 = llvm.load %60 {alignment = 4 : i64} : !llvm.ptr -> i8
%62 = llvm.trunc %61 overflow<nuw> : i8 to i1
llvm.cond_br %62, ^bb5, ^bb4
^bb4:
%63 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%64 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %63, %64 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb5
^bb5:
%65 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%66 = llvm.icmp "eq" %65, %16 : !llvm.ptr
llvm.cond_br %66, ^bb6, ^bb43(%6 : i32)
^bb6:
%67 = llvm.sext %53 : i32 to i64
%68 = llvm.shl %67, %7 overflow<nsw> : i64
%69 = llvm.call tail @__cotan_mpi_allocate(%10, %68) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%70 = llvm.call tail @__cotan_mpi_allocate(%10, %68) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%71 = llvm.shl %55, %17 overflow<nsw> : i64
%72 = llvm.call tail @__cotan_mpi_allocate(%10, %71) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%73 = llvm.icmp "sgt" %53, %6 : i32
llvm.cond_br %73, ^bb7, ^bb19
^bb7:
%74 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%75 = llvm.icmp "ne" %18, %16 : !llvm.ptr
%76 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%77 = llvm.icmp "eq" %18, %16 : !llvm.ptr
%78 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%79 = llvm.icmp "eq" %18, %16 : !llvm.ptr
%80 = llvm.zext nneg %53 : i32 to i64
llvm.br ^bb8(%19 : i64)
^bb8(%81: i64):
%82 = llvm.load %74 {alignment = 4 : i64} : !llvm.ptr -> i8
%83 = llvm.trunc %82 overflow<nuw> : i8 to i1
%84 = llvm.and %75, %83 : i1
llvm.cond_br %84, ^bb9, ^bb10
^bb9:
%85 = llvm.load %78 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%86 = llvm.getelementptr inbounds|nuw %85[%81] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%87 = llvm.load %86 {alignment = 4 : i64} : !llvm.ptr -> i32
%88 = llvm.call tail @MPI_Request_f2c(%87) : (i32) -> i64
llvm.br ^bb13(%88 : i64)
^bb10:
%89 = llvm.load %76 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.cond_br %77, ^bb12, ^bb11
^bb11:
%90 = llvm.getelementptr inbounds|nuw %89[%81] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%91 = llvm.load %90 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb13(%91 : i64)
^bb12:
%92 = llvm.getelementptr inbounds|nuw %89[%81] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%93 = llvm.load %92 {alignment = 4 : i64} : !llvm.ptr -> i32
%94 = llvm.zext %93 : i32 to i64
llvm.br ^bb13(%94 : i64)
^bb13(%95: i64):
%96 = llvm.getelementptr inbounds|nuw %69[%81] : (!llvm.ptr, i64) -> !llvm.ptr, i64
llvm.store %95, %96 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.cond_br %79, ^bb15, ^bb14
^bb14:
%97 = llvm.getelementptr inbounds|nuw %70[%81] : (!llvm.ptr, i64) -> !llvm.ptr, i64
llvm.store %95, %97 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb16(%21 : i64)
^bb15:
%98 = llvm.trunc %95 : i64 to i32
%99 = llvm.getelementptr inbounds|nuw %70[%81] : (!llvm.ptr, i64) -> !llvm.ptr, i32
llvm.store %98, %99 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb16(%22 : i64)
^bb16(%100: i64):
%101 = llvm.load %96 {alignment = 8 : i64} : !llvm.ptr -> i64
%102 = llvm.icmp "eq" %101, %100 : i64
llvm.cond_br %102, ^bb18, ^bb17
^bb17:
%103 = llvm.call fastcc tail @__cotan_mpi_messages.find_request(%101) : (i64) -> !llvm.ptr
llvm.br ^bb18
^bb18:
%104 = llvm.add %81, %23 overflow<nsw, nuw> : i64
%105 = llvm.icmp "eq" %104, %80 : i64
llvm.cond_br %105, ^bb19, ^bb8(%104 : i64)
^bb19:
%106 = llvm.call fastcc @__cotan_mpi_messages.run_completion(%arg0, %53, %70, %59, %72, %44) : (!llvm.ptr {llvm.nonnull}, i32, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
%107 = llvm.load %44 {alignment = 4 : i64} : !llvm.ptr -> i32
%108 = llvm.icmp "sgt" %107, %6 : i32
llvm.cond_br %108, ^bb20, ^bb43(%106 : i32)
^bb20:
%109 = llvm.icmp "eq" %18, %16 : !llvm.ptr
%110 = llvm.select %109, %22, %21 : i1, i64
%111 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%112 = llvm.icmp "ne" %18, %16 : !llvm.ptr
%113 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%114 = llvm.trunc %110 : i64 to i32
%115 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%116 = llvm.select %109, %24, %25 : i1, i32
%117 = llvm.select %109, %26, %27 : i1, i32
%118 = llvm.zext nneg %117 : i32 to i64
%119 = llvm.select %109, %24, %25 : i1, i32
%120 = llvm.select %109, %26, %27 : i1, i32
%121 = llvm.zext nneg %120 : i32 to i64
%122 = llvm.zext nneg %120 : i32 to i64
%123 = llvm.zext nneg %117 : i32 to i64
llvm.br ^bb21(%19 : i64)
^bb21(%124: i64):
%125 = llvm.getelementptr inbounds|nuw %72[%124] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%126 = llvm.load %125 {alignment = 4 : i64} : !llvm.ptr -> i32
%127 = llvm.sext %126 : i32 to i64
%128 = llvm.getelementptr inbounds %69[%127] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%129 = llvm.load %128 {alignment = 8 : i64} : !llvm.ptr -> i64
%130 = llvm.icmp "eq" %129, %110 : i64
llvm.cond_br %130, ^bb42, ^bb22
^bb22:
%131 = llvm.call fastcc @__cotan_mpi_messages.find_request(%129) : (i64) -> !llvm.ptr
%132 = llvm.load %125 {alignment = 4 : i64} : !llvm.ptr -> i32
%133 = llvm.sext %132 : i32 to i64
llvm.cond_br %109, ^bb24, ^bb23
^bb23:
%134 = llvm.getelementptr inbounds %70[%133] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%135 = llvm.load %134 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb25(%135 : i64)
^bb24:
%136 = llvm.getelementptr inbounds %70[%133] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%137 = llvm.load %136 {alignment = 4 : i64} : !llvm.ptr -> i32
%138 = llvm.zext %137 : i32 to i64
llvm.br ^bb25(%138 : i64)
^bb25(%139: i64):
%140 = llvm.icmp "eq" %139, %110 : i64
llvm.cond_br %140, ^bb26, ^bb31
^bb26:
%141 = llvm.load %111 {alignment = 4 : i64} : !llvm.ptr -> i8
%142 = llvm.trunc %141 overflow<nuw> : i8 to i1
%143 = llvm.and %112, %142 : i1
llvm.cond_br %143, ^bb27, ^bb28
^bb27:
%144 = llvm.call @MPI_Request_c2f(%110) : (i64) -> i32
%145 = llvm.load %115 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%146 = llvm.sext %132 : i32 to i64
%147 = llvm.getelementptr inbounds %145[%146] : (!llvm.ptr, i64) -> !llvm.ptr, i32
llvm.store %144, %147 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb31
^bb28:
%148 = llvm.load %113 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%149 = llvm.sext %132 : i32 to i64
llvm.cond_br %109, ^bb30, ^bb29
^bb29:
%150 = llvm.getelementptr inbounds %148[%149] : (!llvm.ptr, i64) -> !llvm.ptr, i64
llvm.store %110, %150 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb31
^bb30:
%151 = llvm.getelementptr inbounds %148[%149] : (!llvm.ptr, i64) -> !llvm.ptr, i32
llvm.store %114, %151 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb31
^bb31:
%152 = llvm.getelementptr inbounds|nuw %131[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%153 = llvm.load %152 {alignment = 8 : i64} : !llvm.ptr -> i8
%154 = llvm.trunc %153 overflow<nuw> : i8 to i1
llvm.cond_br %154, ^bb35, ^bb32
^bb32:
%155 = llvm.getelementptr inbounds|nuw %131[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%156 = llvm.load %155 {alignment = 2 : i64} : !llvm.ptr -> i8
%157 = llvm.trunc %156 overflow<nuw> : i8 to i1
llvm.cond_br %157, ^bb33, ^bb35
^bb33:
%158 = llvm.getelementptr inbounds|nuw %131[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%159 = llvm.load %158 {alignment = 8 : i64} : !llvm.ptr -> i32
%160 = llvm.icmp "eq" %159, %116 : i32
llvm.cond_br %160, ^bb35, ^bb34
^bb34:
%161 = llvm.getelementptr inbounds|nuw %131[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%162 = llvm.mul %124, %123 overflow<nsw, nuw> : i64
%163 = llvm.getelementptr inbounds|nuw %59[%162] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%161, %163, %118) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 1 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%164 = llvm.getelementptr inbounds|nuw %131[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %33, %164 {alignment = 1 : i64} : i8, !llvm.ptr
%165 = llvm.getelementptr inbounds|nuw %57[%124] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
llvm.store %131, %165 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb42
^bb35:
%166 = llvm.getelementptr inbounds|nuw %131[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%167 = llvm.load %166 {alignment = 2 : i64} : !llvm.ptr -> i8
%168 = llvm.trunc %167 overflow<nuw> : i8 to i1
llvm.cond_br %168, ^bb36, ^bb40
^bb36:
%169 = llvm.getelementptr inbounds|nuw %131[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%170 = llvm.load %169 {alignment = 8 : i64} : !llvm.ptr -> i8
%171 = llvm.trunc %170 overflow<nuw> : i8 to i1
llvm.cond_br %171, ^bb37, ^bb40
^bb37:
%172 = llvm.getelementptr inbounds|nuw %131[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%173 = llvm.load %172 {alignment = 8 : i64} : !llvm.ptr -> i32
%174 = llvm.icmp "eq" %173, %119 : i32
llvm.cond_br %174, ^bb40, ^bb38
^bb38:
%175 = llvm.getelementptr inbounds|nuw %131[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%176 = llvm.mul %124, %122 overflow<nsw, nuw> : i64
%177 = llvm.getelementptr inbounds|nuw %59[%176] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%175, %177, %121) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 1 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.intr.lifetime.start %43 : !llvm.ptr
%178 = llvm.call @MPI_Test_cancelled(%175, %43) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%179 = llvm.load %43 {alignment = 4 : i64} : !llvm.ptr -> i32
%180 = llvm.icmp "eq" %179, %6 : i32
llvm.intr.lifetime.end %43 : !llvm.ptr
llvm.cond_br %180, ^bb40, ^bb39
^bb39:
llvm.call @__cotan_mpi_fault(%35) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb40:
llvm.store %36, %166 {alignment = 2 : i64} : i8, !llvm.ptr
llvm.cond_br %140, ^bb41, ^bb42
^bb41:
llvm.call fastcc @__cotan_mpi_messages.remove_request(%131) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb42
^bb42:
%181 = llvm.add %124, %23 overflow<nsw, nuw> : i64
%182 = llvm.load %44 {alignment = 4 : i64} : !llvm.ptr -> i32
%183 = llvm.sext %182 : i32 to i64
%184 = llvm.icmp "slt" %181, %183 : i64
llvm.cond_br %184, ^bb21(%181 : i64), ^bb43(%106 : i32)
^bb43(%185: i32):
llvm.call @__cotan_mpi_logged(%44, %11) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%186 = llvm.icmp "ne" %45, %2 : i32
llvm.cond_br %186, ^bb44, ^bb45
^bb44:
%187 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%188 = llvm.load %187 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%189 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%190 = llvm.load %189 {alignment = 4 : i64} : !llvm.ptr -> i8
%191 = llvm.trunc %190 overflow<nuw> : i8 to i1
%192 = llvm.icmp "eq" %18, %16 : !llvm.ptr
%193 = llvm.or %192, %191 : i1
%194 = llvm.sext %53 : i32 to i64
%195 = llvm.select %193, %17, %7 : i1, i64
%196 = llvm.shl %194, %195 overflow<nsw> : i64
llvm.call @__cotan_mpi_give(%188, %196) : (!llvm.ptr, i64) -> ()
llvm.br ^bb45
^bb45:
%197 = llvm.getelementptr inbounds|nuw %arg0[%37] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%198 = llvm.load %197 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%199 = llvm.icmp "eq" %198, %16 : !llvm.ptr
llvm.cond_br %199, ^bb47, ^bb46
^bb46:
llvm.call @__cotan_mpi_give(%198, %11) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
llvm.br ^bb47
^bb47:
%200 = llvm.getelementptr inbounds|nuw %arg0[%38] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%201 = llvm.load %200 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%202 = llvm.icmp "eq" %201, %16 : !llvm.ptr
llvm.cond_br %202, ^bb49, ^bb48
^bb48:
%203 = llvm.load %44 {alignment = 4 : i64} : !llvm.ptr -> i32
%204 = llvm.select %50, %0, %203 : i1, i32
%205 = llvm.sext %204 : i32 to i64
%206 = llvm.shl %205, %17 overflow<nsw> : i64
llvm.call @__cotan_mpi_give(%201, %206) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
llvm.br ^bb49
^bb49:
%207 = llvm.load %44 {alignment = 4 : i64} : !llvm.ptr -> i32
%208 = llvm.select %50, %0, %207 : i1, i32
%209 = llvm.getelementptr inbounds|nuw %arg0[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%210 = llvm.load %209 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%211 = llvm.call @__cotan_mpi_ignores_status(%210) : (!llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %211, ^bb53, ^bb50
^bb50:
%212 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%213 = llvm.icmp "eq" %212, %16 : !llvm.ptr
llvm.cond_br %213, ^bb51, ^bb52
^bb51:
%214 = llvm.load %209 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%215 = llvm.icmp "eq" %18, %16 : !llvm.ptr
%216 = llvm.select %215, %26, %27 : i1, i32
%217 = llvm.mul %208, %216 overflow<nsw> : i32
%218 = llvm.sext %217 : i32 to i64
"llvm.intr.memcpy"(%214, %59, %218) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64, llvm.readonly}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb52
^bb52:
%219 = llvm.load %209 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%220 = llvm.icmp "eq" %18, %16 : !llvm.ptr
%221 = llvm.select %220, %26, %27 : i1, i32
%222 = llvm.mul %208, %221 overflow<nsw> : i32
%223 = llvm.sext %222 : i32 to i64
llvm.call @__cotan_mpi_give(%219, %223) : (!llvm.ptr, i64) -> ()
llvm.br ^bb53
^bb53:
%224 = llvm.load %44 {alignment = 4 : i64} : !llvm.ptr -> i32
%225 = llvm.icmp "sgt" %224, %6 : i32
llvm.cond_br %225, ^bb54, ^bb60
^bb54:
%226 = llvm.getelementptr inbounds|nuw %arg0[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb55(%19 : i64)
^bb55(%227: i64):
%228 = llvm.getelementptr inbounds|nuw %57[%227] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%229 = llvm.load %228 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%230 = llvm.call fastcc @__cotan_mpi_messages.logged_request(%229) : (!llvm.ptr) -> !llvm.ptr
%231 = llvm.icmp "eq" %230, %16 : !llvm.ptr
llvm.cond_br %231, ^bb59, ^bb56
^bb56:
%232 = llvm.load %226 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc @__cotan_mpi_messages.finish_receive(%232, %230) : (!llvm.ptr, !llvm.ptr) -> ()
%233 = llvm.getelementptr inbounds|nuw %230[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %36, %233 {alignment = 2 : i64} : i8, !llvm.ptr
%234 = llvm.getelementptr inbounds|nuw %230[%41] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%235 = llvm.load %234 {alignment = 1 : i64} : !llvm.ptr -> i8
%236 = llvm.trunc %235 overflow<nuw> : i8 to i1
llvm.cond_br %236, ^bb59, ^bb57
^bb57:
%237 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%238 = llvm.icmp "ne" %237, %16 : !llvm.ptr
%239 = llvm.select %186, %42, %238 : i1, i1
llvm.cond_br %239, ^bb58, ^bb59
^bb58:
llvm.call fastcc @__cotan_mpi_messages.remove_request(%230) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb59
^bb59:
%240 = llvm.add %227, %23 overflow<nsw, nuw> : i64
%241 = llvm.load %44 {alignment = 4 : i64} : !llvm.ptr -> i32
%242 = llvm.sext %241 : i32 to i64
%243 = llvm.icmp "slt" %240, %242 : i64
llvm.cond_br %243, ^bb55(%240 : i64), ^bb60
^bb60:
llvm.return %185 : i32
}
llvm.func @__cotan_mpi_allocate(!llvm.ptr, i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.find_request(%arg0: i64) -> (!llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(80 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.mlir.constant(49 : i64) : i64
%6 = llvm.mlir.constant(40 : i64) : i64
%7 = llvm.mlir.constant(0 : i64) : i64
%8 = llvm.mlir.addressof @__cotan_mpi_messages.str.9 : !llvm.ptr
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
%1 = llvm.mlir.constant(80 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%3 = llvm.getelementptr inbounds|nuw %2[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(true) : i1
%6 = llvm.mlir.constant(49 : i64) : i64
%7 = llvm.mlir.constant(160 : i64) : i64
%8 = llvm.getelementptr inbounds|nuw %2[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.mlir.constant(false) : i1
%10 = llvm.mlir.constant(8 : i64) : i64
%11 = llvm.mlir.constant(88 : i64) : i64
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
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.logged_request(%arg0: !llvm.ptr {llvm.readonly}) -> !llvm.ptr attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(32 : i64) : i64
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.constant(160 : i64) : i64
%6 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%7 = llvm.getelementptr inbounds|nuw %6[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.mlir.constant(false) : i1
%9 = llvm.mlir.constant(88 : i64) : i64
%10 = llvm.getelementptr inbounds|nuw %6[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.mlir.constant(80 : i64) : i64
%12 = llvm.getelementptr inbounds|nuw %6[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.mlir.constant(0 : i32) : i32
%14 = llvm.mlir.addressof @__cotan_mpi_messages.str.6 : !llvm.ptr
%15 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%16 = llvm.icmp "eq" %arg0, %1 : !llvm.ptr
llvm.cond_br %16, ^bb2(%2 : i64), ^bb1
^bb1:
%17 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb2(%18 : i64)
^bb2(%19: i64):
llvm.store %19, %15 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call @__cotan_mpi_logged(%15, %4) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%20 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.icmp "ne" %20, %1 : !llvm.ptr
%22 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%23 = llvm.icmp "ne" %22, %2 : i64
%24 = llvm.select %21, %23, %8 : i1, i1
llvm.cond_br %24, ^bb3, ^bb9(%arg0 : !llvm.ptr)
^bb3:
%25 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%26 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb4(%13 : i32)
^bb4(%27: i32):
%28 = llvm.icmp "eq" %27, %13 : i32
%29 = llvm.select %28, %26, %25 : i1, !llvm.ptr
%30 = llvm.icmp "eq" %29, %1 : !llvm.ptr
llvm.cond_br %30, ^bb7, ^bb5(%29 : !llvm.ptr)
^bb5(%31: !llvm.ptr):
%32 = llvm.getelementptr inbounds|nuw %31[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%34 = llvm.icmp "eq" %33, %22 : i64
llvm.cond_br %34, ^bb9(%31 : !llvm.ptr), ^bb6
^bb6:
%35 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.icmp "eq" %35, %1 : !llvm.ptr
llvm.cond_br %36, ^bb7, ^bb5(%35 : !llvm.ptr)
^bb7:
%37 = llvm.add %27, %0 overflow<nsw, nuw> : i32
%38 = llvm.icmp "eq" %27, %13 : i32
llvm.cond_br %38, ^bb4(%37 : i32), ^bb8
^bb8:
llvm.call @__cotan_mpi_fault(%14) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb9(%39: !llvm.ptr):
llvm.return %39 : !llvm.ptr
}
llvm.func internal @__cotan_mpi_require_completed() attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(80 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%5 = llvm.mlir.constant(-1 : i32) : i32
%6 = llvm.mlir.constant(-2 : i32) : i32
%7 = llvm.mlir.constant(50 : i64) : i64
%8 = llvm.mlir.constant(48 : i64) : i64
%9 = llvm.mlir.constant(232 : i64) : i64
%10 = llvm.mlir.constant(56 : i64) : i64
%11 = llvm.mlir.constant(64 : i64) : i64
%12 = llvm.mlir.constant(32 : i64) : i64
%13 = llvm.getelementptr inbounds|nuw %1[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.mlir.addressof @__cotan_mpi_messages.str.2 : !llvm.ptr
%15 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.icmp "eq" %15, %3 : !llvm.ptr
llvm.cond_br %16, ^bb8, ^bb1
^bb1:
%17 = llvm.icmp "eq" %4, %3 : !llvm.ptr
%18 = llvm.select %17, %5, %6 : i1, i32
llvm.br ^bb2(%15 : !llvm.ptr)
^bb2(%19: !llvm.ptr):
%20 = llvm.getelementptr inbounds|nuw %19[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 2 : i64} : !llvm.ptr -> i8
%22 = llvm.trunc %21 overflow<nuw> : i8 to i1
llvm.cond_br %22, ^bb3, ^bb6
^bb3:
%23 = llvm.getelementptr inbounds|nuw %19[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i8
%25 = llvm.trunc %24 overflow<nuw> : i8 to i1
llvm.cond_br %25, ^bb6, ^bb4
^bb4:
%26 = llvm.getelementptr inbounds|nuw %19[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i8
%28 = llvm.trunc %27 overflow<nuw> : i8 to i1
llvm.cond_br %28, ^bb5, ^bb6
^bb5:
%29 = llvm.getelementptr inbounds|nuw %19[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i32
%31 = llvm.icmp "eq" %30, %18 : i32
llvm.cond_br %31, ^bb6, ^bb7
^bb6:
%32 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%33 = llvm.icmp "eq" %32, %3 : !llvm.ptr
llvm.cond_br %33, ^bb8, ^bb2(%32 : !llvm.ptr)
^bb7:
%34 = llvm.getelementptr inbounds|nuw %19[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %35, %13 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call tail @__cotan_mpi_fault(%14) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb8:
llvm.return
}
llvm.func internal @__cotan_mpi_flush(%arg0: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(true) : i1
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.constant(80 : i64) : i64
%4 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%5 = llvm.getelementptr inbounds|nuw %4[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%6 = llvm.mlir.constant(88 : i64) : i64
%7 = llvm.getelementptr inbounds|nuw %4[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.mlir.zero : !llvm.ptr
%9 = llvm.mlir.constant(8 : i64) : i64
%10 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.cond_br %arg0, ^bb1, ^bb5
^bb1:
llvm.call tail @__cotan_mpi_require_completed() : () -> ()
llvm.call fastcc tail @__cotan_mpi_messages.discard_delivered(%1) : (i1 {llvm.zeroext}) -> ()
llvm.br ^bb2(%2 : i32)
^bb2(%11: i32):
%12 = llvm.icmp "eq" %11, %2 : i32
%13 = llvm.select %12, %5, %7 : i1, !llvm.ptr
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%15 = llvm.icmp "eq" %14, %8 : !llvm.ptr
llvm.cond_br %15, ^bb4, ^bb3(%14 : !llvm.ptr)
^bb3(%16: !llvm.ptr):
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %17, %13 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%18 = llvm.getelementptr inbounds|nuw %16[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.intr.lifetime.start %10 : !llvm.ptr
llvm.store %19, %10 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call @__cotan_mpi_release(%10) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.intr.lifetime.end %10 : !llvm.ptr
%20 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%21 = llvm.icmp "eq" %20, %8 : !llvm.ptr
llvm.cond_br %21, ^bb4, ^bb3(%20 : !llvm.ptr)
^bb4:
%22 = llvm.add %11, %0 overflow<nsw, nuw> : i32
%23 = llvm.icmp "eq" %11, %2 : i32
llvm.cond_br %23, ^bb2(%22 : i32), ^bb6
^bb5:
llvm.call fastcc tail @__cotan_mpi_messages.discard_delivered(%1) : (i1 {llvm.zeroext}) -> ()
llvm.br ^bb6
^bb6:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.discard_delivered(%arg0: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(112 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%3 = llvm.getelementptr inbounds|nuw %2[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%6 = llvm.mlir.constant(16 : i64) : i64
%7 = llvm.mlir.constant(0 : i32) : i32
%8 = llvm.mlir.constant(8 : i64) : i64
%9 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%10 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%11 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%12 = llvm.icmp "eq" %11, %4 : !llvm.ptr
llvm.cond_br %12, ^bb7, ^bb1
^bb1:
%13 = llvm.icmp "eq" %5, %4 : !llvm.ptr
%14 = llvm.zext %13 : i1 to i64
%15 = llvm.inttoptr %14 : i64 to !llvm.ptr
%16 = llvm.icmp "eq" %5, %4 : !llvm.ptr
%17 = llvm.zext %16 : i1 to i64
%18 = llvm.inttoptr %17 : i64 to !llvm.ptr
llvm.br ^bb2(%11 : !llvm.ptr)
^bb2(%19: !llvm.ptr):
llvm.store %0, %10 {alignment = 4 : i64} : i32, !llvm.ptr
%20 = llvm.getelementptr inbounds|nuw %19[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.cond_br %arg0, ^bb3, ^bb4
^bb3:
%21 = llvm.call @MPI_Wait(%20, %18) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.br ^bb5
^bb4:
%22 = llvm.call @MPI_Test(%20, %10, %15) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.br ^bb5
^bb5:
%23 = llvm.load %10 {alignment = 4 : i64} : !llvm.ptr -> i32
%24 = llvm.icmp "eq" %23, %7 : i32
llvm.cond_br %24, ^bb7, ^bb6
^bb6:
%25 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %25, %3 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%26 = llvm.getelementptr inbounds|nuw %19[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.intr.lifetime.start %9 : !llvm.ptr
llvm.store %27, %9 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call @__cotan_mpi_release(%9) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.intr.lifetime.end %9 : !llvm.ptr
%28 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%29 = llvm.icmp "eq" %28, %4 : !llvm.ptr
llvm.cond_br %29, ^bb7, ^bb2(%28 : !llvm.ptr)
^bb7:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.new_letter(%arg0: i64) -> !llvm.ptr attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(64 : i64) : i64
%3 = llvm.mlir.constant(8 : i64) : i64
%4 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.store %1, %4 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%5 = llvm.add %arg0, %2 : i64
%6 = llvm.call @__cotan_mpi_allocate(%4, %5) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%7 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%8 = llvm.getelementptr inbounds|nuw %6[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %7, %8 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.return %6 : !llvm.ptr
}
llvm.func @__cotan_mpi_exchange(!llvm.ptr, i32, !llvm.ptr, i32) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Isend(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Probe(i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Get_count(!llvm.ptr, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Start(!llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Request_free(!llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_keep(!llvm.ptr, i32, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @MPI_Request_f2c(i32) -> i64 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Issend(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Ibsend(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Irsend(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Send_init(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Ssend_init(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Bsend_init(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Rsend_init(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Irecv(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Recv_init(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_describe(!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>}, !llvm.ptr, i32, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>}, i32, i32) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.next_envelope(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.noalias, llvm.nonnull, llvm.sret = !llvm.struct<"struct.envelope", (i32, i32, i64, i64)>, llvm.writeonly}, %arg1: i64, %arg2: i32, %arg3: i32, %arg4: i32 {llvm.range = #llvm.constant_range<i32, 0, 2>}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(44 : i64) : i64
%1 = llvm.mlir.constant(4 : i64) : i64
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.mlir.constant(0 : i64) : i64
%6 = llvm.mlir.constant(-32766 : i32) : i32
%7 = llvm.mlir.constant(1 : i32) : i32
%8 = llvm.mlir.constant(32 : i64) : i64
%9 = llvm.mlir.constant(40 : i64) : i64
%10 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%11 = llvm.getelementptr inbounds|nuw %10[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.mlir.addressof @__cotan_mpi_messages.str.8 : !llvm.ptr
%13 = llvm.mlir.constant(1 : i64) : i64
%14 = llvm.mlir.addressof @__cotan_mpi_messages.str.7 : !llvm.ptr
%15 = llvm.call tail @__cotan_mpi_communicator(%arg1) : (i64) -> !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %15[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.sext %arg2 : i32 to i64
%18 = llvm.getelementptr inbounds %16[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%19 = llvm.load %18 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.store %19, %arg0 {alignment = 8 : i64} : i32, !llvm.ptr
%20 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg3, %20 {alignment = 4 : i64} : i32, !llvm.ptr
%21 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.getelementptr inbounds|nuw %15[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.store %23, %21 {alignment = 8 : i64} : i64, !llvm.ptr
%24 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %5, %24 {alignment = 8 : i64} : i64, !llvm.ptr
%25 = llvm.icmp "eq" %19, %6 : i32
llvm.cond_br %25, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_mpi_fault(%14) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
%26 = llvm.add %arg4, %7 overflow<nsw, nuw> : i32
%27 = llvm.zext nneg %26 : i32 to i64
%28 = llvm.sext %19 : i32 to i64
%29 = llvm.shl %28, %8 overflow<nsw> : i64
%30 = llvm.sext %arg3 : i32 to i64
%31 = llvm.or %29, %30 : i64
%32 = llvm.call tail @__cotan_mpi_entry(%27, %23, %31) : (i64, i64, i64) -> !llvm.ptr
%33 = llvm.getelementptr inbounds|nuw %32[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.icmp "eq" %34, %35 : i64
llvm.cond_br %36, ^bb3, ^bb5
^bb3:
%37 = llvm.getelementptr inbounds|nuw %32[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.icmp "eq" %38, %arg1 : i64
llvm.cond_br %39, ^bb5, ^bb4
^bb4:
llvm.call tail @__cotan_mpi_fault(%12) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb5:
llvm.store %35, %33 {alignment = 8 : i64} : i64, !llvm.ptr
%40 = llvm.getelementptr inbounds|nuw %32[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg1, %40 {alignment = 8 : i64} : i64, !llvm.ptr
%41 = llvm.getelementptr inbounds|nuw %32[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> i64
%43 = llvm.add %42, %13 : i64
llvm.store %43, %41 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %42, %24 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func @__cotan_mpi_before_send(!llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_record(!llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_communicator(i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_entry(i64, i64, i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_ignores_status(!llvm.ptr) -> (i1 {llvm.zeroext}) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.number(%arg0: !llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(52 : i64) : i64
%2 = llvm.mlir.constant(1 : i8) : i8
%3 = llvm.mlir.constant(72 : i64) : i64
%4 = llvm.mlir.constant(0 : i32) : i32
%5 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%6 = llvm.mlir.zero : !llvm.ptr
%7 = llvm.mlir.constant(2 : i64) : i64
%8 = llvm.mlir.constant(0 : i64) : i64
%9 = llvm.mlir.constant(3 : i64) : i64
%10 = llvm.mlir.constant(1 : i64) : i64
%11 = llvm.mlir.constant(80 : i64) : i64
%12 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%13 = llvm.getelementptr inbounds|nuw %12[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.mlir.constant(40 : i64) : i64
%15 = llvm.mlir.constant(24 : i64) : i64
%16 = llvm.mlir.constant(-2 : i32) : i32
%17 = llvm.mlir.constant(-1 : i32) : i32
%18 = llvm.mlir.constant(50 : i64) : i64
%19 = llvm.mlir.constant(48 : i64) : i64
%20 = llvm.mlir.constant(232 : i64) : i64
%21 = llvm.mlir.constant(56 : i64) : i64
%22 = llvm.mlir.constant(60 : i64) : i64
%23 = llvm.mlir.constant(51 : i64) : i64
%24 = llvm.mlir.constant(0 : i8) : i8
%25 = llvm.mlir.constant(16 : i64) : i64
%26 = llvm.mlir.constant(96 : i64) : i64
%27 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%28 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%29 = llvm.alloca %0 x !llvm.struct<"struct.envelope", (i32, i32, i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %2, %30 {alignment = 4 : i64} : i8, !llvm.ptr
%31 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.intr.lifetime.start %27 : !llvm.ptr
%32 = llvm.call @MPI_Test_cancelled(%31, %27) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%33 = llvm.load %27 {alignment = 4 : i64} : !llvm.ptr -> i32
%34 = llvm.icmp "eq" %33, %4 : i32
llvm.intr.lifetime.end %27 : !llvm.ptr
llvm.cond_br %34, ^bb1, ^bb17
^bb1:
%35 = llvm.icmp "eq" %5, %6 : !llvm.ptr
%36 = llvm.select %35, %7, %8 : i1, i64
%37 = llvm.getelementptr inbounds|nuw %31[%36] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%38 = llvm.load %37 {alignment = 4 : i64} : !llvm.ptr -> i32
%39 = llvm.select %35, %9, %10 : i1, i64
%40 = llvm.getelementptr inbounds|nuw %31[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%41 = llvm.load %40 {alignment = 4 : i64} : !llvm.ptr -> i32
%42 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%43 = llvm.icmp "eq" %42, %6 : !llvm.ptr
llvm.cond_br %43, ^bb16, ^bb2
^bb2:
%44 = llvm.getelementptr inbounds|nuw %arg0[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.select %35, %16, %17 : i1, i32
llvm.br ^bb3(%42 : !llvm.ptr)
^bb3(%47: !llvm.ptr):
%48 = llvm.getelementptr inbounds|nuw %47[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 2 : i64} : !llvm.ptr -> i8
%50 = llvm.trunc %49 overflow<nuw> : i8 to i1
llvm.cond_br %50, ^bb4, ^bb15
^bb4:
%51 = llvm.getelementptr inbounds|nuw %47[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> i8
%53 = llvm.trunc %52 overflow<nuw> : i8 to i1
llvm.cond_br %53, ^bb15, ^bb5
^bb5:
%54 = llvm.getelementptr inbounds|nuw %47[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.load %54 {alignment = 4 : i64} : !llvm.ptr -> i8
%56 = llvm.trunc %55 overflow<nuw> : i8 to i1
llvm.cond_br %56, ^bb15, ^bb6
^bb6:
%57 = llvm.getelementptr inbounds|nuw %47[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%58 = llvm.load %57 {alignment = 8 : i64} : !llvm.ptr -> i64
%59 = llvm.load %44 {alignment = 8 : i64} : !llvm.ptr -> i64
%60 = llvm.icmp "ult" %58, %59 : i64
llvm.cond_br %60, ^bb7, ^bb15
^bb7:
%61 = llvm.getelementptr inbounds|nuw %47[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> i8
%63 = llvm.trunc %62 overflow<nuw> : i8 to i1
llvm.cond_br %63, ^bb8, ^bb15
^bb8:
%64 = llvm.getelementptr inbounds|nuw %47[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%65 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> i64
%66 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i64
%67 = llvm.icmp "eq" %65, %66 : i64
llvm.cond_br %67, ^bb9, ^bb15
^bb9:
%68 = llvm.getelementptr inbounds|nuw %47[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%69 = llvm.load %68 {alignment = 8 : i64} : !llvm.ptr -> i32
%70 = llvm.icmp "eq" %69, %38 : i32
%71 = llvm.icmp "eq" %69, %46 : i32
%72 = llvm.or %70, %71 : i1
llvm.cond_br %72, ^bb10, ^bb15
^bb10:
%73 = llvm.getelementptr inbounds|nuw %47[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%74 = llvm.load %73 {alignment = 4 : i64} : !llvm.ptr -> i32
%75 = llvm.icmp "eq" %74, %41 : i32
%76 = llvm.icmp "eq" %74, %17 : i32
%77 = llvm.or %75, %76 : i1
llvm.cond_br %77, ^bb11, ^bb15
^bb11:
%78 = llvm.getelementptr inbounds|nuw %47[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%79 = llvm.load %78 {alignment = 1 : i64} : !llvm.ptr -> i8
%80 = llvm.zext nneg %79 : i8 to i32
llvm.store %80, %28 {alignment = 4 : i64} : i32, !llvm.ptr
%81 = llvm.icmp "eq" %79, %24 : i8
llvm.cond_br %81, ^bb12, ^bb14
^bb12:
%82 = llvm.getelementptr inbounds|nuw %47[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%83 = llvm.getelementptr inbounds|nuw %47[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb13
^bb13:
%84 = llvm.load %82 {alignment = 8 : i64} : !llvm.ptr -> i64
%85 = llvm.call @MPI_Request_get_status(%84, %28, %83) : (i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%86 = llvm.load %28 {alignment = 4 : i64} : !llvm.ptr -> i32
%87 = llvm.icmp "eq" %86, %4 : i32
llvm.cond_br %87, ^bb13, ^bb14
^bb14:
llvm.store %2, %78 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.call fastcc @__cotan_mpi_messages.number(%47) : (!llvm.ptr) -> ()
llvm.br ^bb15
^bb15:
%88 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%89 = llvm.icmp "eq" %88, %6 : !llvm.ptr
llvm.cond_br %89, ^bb16, ^bb3(%88 : !llvm.ptr)
^bb16:
%90 = llvm.getelementptr inbounds|nuw %arg0[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%91 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%92 = llvm.load %91 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.call fastcc @__cotan_mpi_messages.next_envelope(%29, %92, %38, %41, %0) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.envelope", (i32, i32, i64, i64)>}, i64, i32, i32, i32) -> ()
"llvm.intr.memcpy"(%90, %29, %15) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb17
^bb17:
llvm.return
}
llvm.func @__cotan_mpi_log_contents(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_after_receive(!llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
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
llvm.func @__cotan_mpi_release(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @bcmp(!llvm.ptr, !llvm.ptr, i64) -> i32 attributes {no_unwind}
}
