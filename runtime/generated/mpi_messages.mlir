// Generated from mpi_messages.c by tools/compile_runtime.py (531154237f803260).
// Defines __cotan_mpi_reverse_message __cotan_mpi_point_to_point __cotan_mpi_complete __cotan_mpi_require_completed __cotan_mpi_flush
#alias_scope_domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "header_of">
#alias_scope_domain1 = #llvm.alias_scope_domain<id = distinct[1]<>, description = "header_of">
#alias_scope = #llvm.alias_scope<id = distinct[2]<>, domain = #alias_scope_domain, description = "header_of: argument 0">
#alias_scope1 = #llvm.alias_scope<id = distinct[3]<>, domain = #alias_scope_domain1, description = "header_of: argument 0">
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
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.2("this receive is not complete when the function, or a step of a checkpointed loop, ends; wait for it before that\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.3("the other end of this message, or of an earlier one, seems to be outside a derivative or in an inactive function; have both ends inside a derivative, or both outside\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global extern_weak @ompi_mpi_byte() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.4("the derivatives of this message exceed 2 GiB; send it in parts\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.5("the two ends of this message differ in width; use one on all ranks\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.6("this frees a receive that is not complete; wait for it first\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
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
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.7("this receive starts and completes in different steps of a checkpointed loop; complete it within the step\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.8("the other end of this message is not in MPI_COMM_WORLD\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.9("two communicators of the same ranks carry messages with the same tag, and their derivatives could be confused; give them different tags\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_messages.str.10("this request was made outside the derivative, where its buffer has no shadow; make it within the differentiated function\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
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
%1 = llvm.mlir.constant(48 : i64) : i64
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(16 : i64) : i64
%4 = llvm.mlir.constant(4 : i64) : i64
%5 = llvm.mlir.constant(24 : i64) : i64
%6 = llvm.mlir.constant(28 : i64) : i64
%7 = llvm.mlir.constant(56 : i64) : i64
%8 = llvm.mlir.constant(64 : i64) : i64
%9 = llvm.mlir.constant(68 : i64) : i64
%10 = llvm.mlir.constant(72 : i64) : i64
%11 = llvm.mlir.constant(76 : i64) : i64
%12 = llvm.mlir.constant(40 : i64) : i64
%13 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%14 = llvm.getelementptr inbounds|nuw %13[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.mlir.constant(0 : i32) : i32
%16 = llvm.mlir.constant(80 : i64) : i64
%17 = llvm.mlir.constant(3 : i32) : i32
%18 = llvm.mlir.constant(2 : i32) : i32
%19 = llvm.mlir.constant(0 : i64) : i64
%20 = llvm.mlir.constant(1 : i64) : i64
%21 = llvm.mlir.constant(32 : i64) : i64
%22 = llvm.mlir.constant(2147483648 : i64) : i64
%23 = llvm.mlir.addressof @__cotan_mpi_messages.str.4 : !llvm.ptr
%24 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%25 = llvm.mlir.zero : !llvm.ptr
%26 = llvm.mlir.constant(1275068685 : i64) : i64
%27 = llvm.mlir.addressof @ompi_mpi_byte : !llvm.ptr
%28 = llvm.ptrtoint %27 : !llvm.ptr to i64
%29 = llvm.mlir.constant(false) : i1
%30 = llvm.mlir.constant(120 : i64) : i64
%31 = llvm.getelementptr inbounds|nuw %13[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.mlir.constant(128 : i64) : i64
%33 = llvm.getelementptr inbounds|nuw %13[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.sext %arg2 : i32 to i64
%35 = llvm.getelementptr inbounds|nuw %arg1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> i64
%37 = llvm.mul %36, %34 overflow<nsw> : i64
%38 = llvm.call fastcc tail @__cotan_mpi_messages.new_letter(%37) : (i64) -> !llvm.ptr
%39 = llvm.getelementptr inbounds|nuw %38[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 8 : i64, noalias_scopes = [#alias_scope]} : !llvm.ptr -> i64
%42 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64, noalias_scopes = [#alias_scope]} : !llvm.ptr -> i64
%44 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.load %44 {alignment = 4 : i64, noalias_scopes = [#alias_scope]} : !llvm.ptr -> i32
%46 = llvm.zext %arg3 : i1 to i32
%47 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 8 : i64, noalias_scopes = [#alias_scope]} : !llvm.ptr -> i32
%49 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.load %49 {alignment = 4 : i64, noalias_scopes = [#alias_scope]} : !llvm.ptr -> i8
%51 = llvm.zext nneg %50 : i8 to i32
llvm.store %41, %39 {alignment = 8 : i64} : i64, !llvm.ptr
%52 = llvm.getelementptr inbounds|nuw %38[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %43, %52 {alignment = 8 : i64} : i64, !llvm.ptr
%53 = llvm.getelementptr inbounds|nuw %38[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %45, %53 {alignment = 8 : i64} : i32, !llvm.ptr
%54 = llvm.getelementptr inbounds|nuw %38[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %46, %54 {alignment = 4 : i64} : i32, !llvm.ptr
%55 = llvm.getelementptr inbounds|nuw %38[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %48, %55 {alignment = 8 : i64} : i32, !llvm.ptr
%56 = llvm.getelementptr inbounds|nuw %38[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %51, %56 {alignment = 4 : i64} : i32, !llvm.ptr
%57 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%58 = llvm.getelementptr inbounds|nuw %38[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %57, %58 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%59 = llvm.icmp "sgt" %arg2, %15 : i32
llvm.cond_br %59, ^bb1, ^bb3
^bb1:
%60 = llvm.getelementptr inbounds|nuw %38[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%61 = llvm.select %arg3, %17, %18 : i1, i32
%62 = llvm.zext nneg %arg2 : i32 to i64
llvm.br ^bb2(%19 : i64)
^bb2(%63: i64):
%64 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> i64
%65 = llvm.mul %64, %63 overflow<nsw> : i64
%66 = llvm.getelementptr inbounds %60[%65] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%67 = llvm.trunc %63 overflow<nsw, nuw> : i64 to i32
llvm.call tail @__cotan_mpi_exchange(%arg1, %67, %66, %61) : (!llvm.ptr, i32, !llvm.ptr {llvm.nonnull}, i32) -> ()
%68 = llvm.add %63, %20 overflow<nsw, nuw> : i64
%69 = llvm.icmp "eq" %68, %62 : i64
llvm.cond_br %69, ^bb3, ^bb2(%68 : i64)
^bb3:
%70 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> i64
%71 = llvm.mul %70, %34 overflow<nsw> : i64
%72 = llvm.add %71, %21 : i64
%73 = llvm.icmp "slt" %72, %22 : i64
llvm.cond_br %73, ^bb5, ^bb4
^bb4:
llvm.call tail @__cotan_mpi_fault(%23) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb5:
%74 = llvm.trunc %72 : i64 to i32
%75 = llvm.icmp "eq" %24, %25 : !llvm.ptr
%76 = llvm.select %75, %26, %28 : i1, i64
%77 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
%78 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> i64
%79 = llvm.getelementptr inbounds|nuw %38[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%80 = llvm.call tail @MPI_Issend(%39, %74, %76, %77, %15, %78, %79) : (!llvm.ptr {llvm.nonnull}, i32, i64, i32, i32, i64, !llvm.ptr {llvm.nonnull}) -> i32
llvm.call fastcc tail @__cotan_mpi_messages.discard_delivered(%29) : (i1 {llvm.zeroext}) -> ()
%81 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%82 = llvm.icmp "eq" %81, %25 : !llvm.ptr
%83 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%84 = llvm.select %82, %31, %83 : i1, !llvm.ptr
llvm.store %38, %84 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %38, %33 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.await(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr, %arg2: i32, %arg3: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(8 : i64) : i64
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.constant(4 : i64) : i64
%4 = llvm.mlir.constant(20 : i64) : i64
%5 = llvm.mlir.constant(24 : i64) : i64
%6 = llvm.mlir.constant(28 : i64) : i64
%7 = llvm.mlir.constant(112 : i64) : i64
%8 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%9 = llvm.getelementptr inbounds|nuw %8[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.mlir.zero : !llvm.ptr
%11 = llvm.mlir.constant(32 : i64) : i64
%12 = llvm.mlir.constant(48 : i64) : i64
%13 = llvm.mlir.constant(0 : i32) : i32
%14 = llvm.mlir.constant(2 : i64) : i64
%15 = llvm.mlir.constant(1 : i64) : i64
%16 = llvm.mlir.constant(52 : i64) : i64
%17 = llvm.mlir.constant(false) : i1
%18 = llvm.mlir.constant(72 : i64) : i64
%19 = llvm.mlir.constant(76 : i64) : i64
%20 = llvm.mlir.constant(true) : i1
%21 = llvm.mlir.addressof @__cotan_mpi_messages.str.3 : !llvm.ptr
%22 = llvm.mlir.constant(40 : i64) : i64
%23 = llvm.mlir.constant(104 : i64) : i64
%24 = llvm.mlir.addressof @__cotan_mpi_messages.str.5 : !llvm.ptr
%25 = llvm.mlir.constant(80 : i64) : i64
%26 = llvm.mlir.constant(5 : i32) : i32
%27 = llvm.mlir.constant(4 : i32) : i32
%28 = llvm.mlir.constant(0 : i64) : i64
%29 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%30 = llvm.alloca %0 x !llvm.struct<"struct.header", (i64, i64, i32, i32, i32, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.intr.experimental.noalias.scope.decl #alias_scope1
%31 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> i64
llvm.store %32, %30 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : i64, !llvm.ptr
%33 = llvm.getelementptr inbounds|nuw %30[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> i64
llvm.store %35, %33 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : i64, !llvm.ptr
%36 = llvm.getelementptr inbounds|nuw %30[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 4 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> i32
llvm.store %38, %36 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : i32, !llvm.ptr
%39 = llvm.getelementptr inbounds|nuw %30[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.zext %arg3 : i1 to i32
llvm.store %40, %39 {alias_scopes = [#alias_scope1], alignment = 4 : i64} : i32, !llvm.ptr
%41 = llvm.getelementptr inbounds|nuw %30[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> i32
llvm.store %43, %41 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : i32, !llvm.ptr
%44 = llvm.getelementptr inbounds|nuw %30[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%45 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 4 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> i8
%47 = llvm.zext nneg %46 : i8 to i32
llvm.store %47, %44 {alias_scopes = [#alias_scope1], alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb1(%9 : !llvm.ptr)
^bb1(%48: !llvm.ptr):
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%50 = llvm.icmp "eq" %49, %10 : !llvm.ptr
llvm.cond_br %50, ^bb2, ^bb3(%49 : !llvm.ptr)
^bb2:
%51 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
%52 = llvm.call fastcc tail @__cotan_mpi_messages.next_letter(%51) : (i32) -> !llvm.ptr
llvm.store %52, %48 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb3(%52 : !llvm.ptr)
^bb3(%53: !llvm.ptr):
%54 = llvm.getelementptr inbounds|nuw %53[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> i64
%56 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
%57 = llvm.sext %56 : i32 to i64
%58 = llvm.icmp "eq" %55, %57 : i64
llvm.cond_br %58, ^bb5, ^bb4
^bb4:
llvm.br ^bb1(%53 : !llvm.ptr)
^bb5:
%59 = llvm.getelementptr inbounds|nuw %53[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.call @bcmp(%59, %30, %5) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64) -> i32
%61 = llvm.icmp "eq" %60, %13 : i32
llvm.cond_br %61, ^bb6, ^bb4
^bb6:
%62 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %62, %48 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%63 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
%64 = llvm.load %39 {alignment = 4 : i64} : !llvm.ptr -> i32
%65 = llvm.icmp "eq" %64, %13 : i32
%66 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%67 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> i32
%68 = llvm.select %65, %14, %15 : i1, i64
%69 = llvm.sext %63 : i32 to i64
%70 = llvm.shl %69, %11 overflow<nsw> : i64
%71 = llvm.sext %67 : i32 to i64
%72 = llvm.or %70, %71 : i64
%73 = llvm.call tail @__cotan_mpi_entry(%68, %66, %72) : (i64, i64, i64) -> !llvm.ptr
%74 = llvm.getelementptr inbounds|nuw %73[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%75 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> i32
%76 = llvm.getelementptr inbounds|nuw %73[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%77 = llvm.load %76 {alignment = 4 : i64} : !llvm.ptr -> i32
%78 = llvm.icmp "eq" %75, %77 : i32
llvm.cond_br %78, ^bb8(%17 : i1), ^bb7
^bb7:
%79 = llvm.getelementptr inbounds|nuw %53[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%80 = llvm.load %79 {alignment = 8 : i64} : !llvm.ptr -> i32
%81 = llvm.load %74 {alignment = 4 : i64} : !llvm.ptr -> i32
%82 = llvm.icmp "ne" %80, %81 : i32
llvm.br ^bb8(%82 : i1)
^bb8(%83: i1):
%84 = llvm.load %74 {alignment = 4 : i64} : !llvm.ptr -> i32
%85 = llvm.icmp "eq" %84, %77 : i32
%86 = llvm.getelementptr inbounds|nuw %53[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%87 = llvm.load %86 {alignment = 8 : i64} : !llvm.ptr -> i32
%88 = llvm.icmp "eq" %75, %87 : i32
llvm.cond_br %88, ^bb13, ^bb9
^bb9:
%89 = llvm.load %44 {alignment = 4 : i64} : !llvm.ptr -> i32
%90 = llvm.icmp "eq" %89, %13 : i32
llvm.cond_br %90, ^bb11, ^bb10
^bb10:
%91 = llvm.getelementptr inbounds|nuw %53[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%92 = llvm.load %91 {alignment = 4 : i64} : !llvm.ptr -> i32
%93 = llvm.icmp "eq" %92, %13 : i32
%94 = llvm.select %83, %20, %85 : i1, i1
%95 = llvm.select %93, %94, %17 : i1, i1
llvm.cond_br %95, ^bb13, ^bb12
^bb11:
%96 = llvm.select %83, %20, %85 : i1, i1
llvm.cond_br %96, ^bb13, ^bb12
^bb12:
llvm.call tail @__cotan_mpi_fault(%21) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb13:
llvm.store %75, %74 {alignment = 4 : i64} : i32, !llvm.ptr
%97 = llvm.load %86 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.store %97, %76 {alignment = 4 : i64} : i32, !llvm.ptr
%98 = llvm.getelementptr inbounds|nuw %53[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%99 = llvm.load %98 {alignment = 8 : i64} : !llvm.ptr -> i64
%100 = llvm.sext %arg2 : i32 to i64
%101 = llvm.getelementptr inbounds|nuw %arg1[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%102 = llvm.load %101 {alignment = 8 : i64} : !llvm.ptr -> i64
%103 = llvm.mul %102, %100 overflow<nsw> : i64
%104 = llvm.icmp "eq" %99, %103 : i64
llvm.cond_br %104, ^bb14, ^bb16
^bb14:
%105 = llvm.icmp "sgt" %arg2, %13 : i32
llvm.cond_br %105, ^bb15, ^bb18
^bb15:
%106 = llvm.getelementptr inbounds|nuw %53[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%107 = llvm.select %arg3, %26, %27 : i1, i32
%108 = llvm.zext nneg %arg2 : i32 to i64
llvm.br ^bb17(%28 : i64)
^bb16:
llvm.call tail @__cotan_mpi_fault(%24) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb17(%109: i64):
%110 = llvm.load %101 {alignment = 8 : i64} : !llvm.ptr -> i64
%111 = llvm.mul %110, %109 overflow<nsw> : i64
%112 = llvm.getelementptr inbounds %106[%111] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%113 = llvm.trunc %109 overflow<nsw, nuw> : i64 to i32
llvm.call tail @__cotan_mpi_exchange(%arg1, %113, %112, %107) : (!llvm.ptr, i32, !llvm.ptr {llvm.nonnull}, i32) -> ()
%114 = llvm.add %109, %15 overflow<nsw, nuw> : i64
%115 = llvm.icmp "eq" %114, %108 : i64
llvm.cond_br %115, ^bb18, ^bb17(%114 : i64)
^bb18:
%116 = llvm.getelementptr inbounds|nuw %53[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%117 = llvm.load %116 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.intr.lifetime.start %29 : !llvm.ptr
llvm.store %117, %29 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call @__cotan_mpi_release(%29) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.intr.lifetime.end %29 : !llvm.ptr
llvm.return
}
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
%15 = llvm.mlir.constant(256 : i64) : i64
%16 = llvm.mlir.constant(4 : i64) : i64
%17 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%18 = llvm.mlir.constant(128 : i64) : i64
%19 = llvm.mlir.constant(40 : i64) : i64
%20 = llvm.mlir.constant(1 : i64) : i64
%21 = llvm.mlir.constant(48 : i64) : i64
%22 = llvm.mlir.constant(1 : i8) : i8
%23 = llvm.mlir.constant(50 : i64) : i64
%24 = llvm.mlir.constant(240 : i64) : i64
%25 = llvm.mlir.constant(56 : i64) : i64
%26 = llvm.mlir.constant(-1 : i32) : i32
%27 = llvm.mlir.constant(-2 : i32) : i32
%28 = llvm.mlir.addressof @__cotan_mpi_messages.str.6 : !llvm.ptr
%29 = llvm.mlir.constant(49 : i64) : i64
%30 = llvm.mlir.constant(8 : i64) : i64
%31 = llvm.mlir.constant(12 : i32) : i32
%32 = llvm.mlir.constant(-4 : i32) : i32
%33 = llvm.mlir.constant(11 : i32) : i32
%34 = llvm.mlir.constant(4 : i32) : i32
%35 = llvm.mlir.constant(72 : i64) : i64
%36 = llvm.mlir.constant(60 : i64) : i64
%37 = llvm.mlir.constant(96 : i64) : i64
%38 = llvm.mlir.constant(104 : i64) : i64
%39 = llvm.mlir.constant(108 : i64) : i64
%40 = llvm.mlir.constant(120 : i64) : i64
%41 = llvm.mlir.constant(136 : i64) : i64
%42 = llvm.mlir.constant(20 : i64) : i64
%43 = llvm.mlir.addressof @__cotan_mpi_messages.__cotan_mpi_point_to_point.sends : !llvm.ptr
%44 = llvm.mlir.constant(17 : i32) : i32
%45 = llvm.mlir.constant(0 : i64) : i64
%46 = llvm.mlir.constant(52 : i64) : i64
%47 = llvm.mlir.constant(51 : i64) : i64
%48 = llvm.getelementptr inbounds|nuw %6[%38] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.mlir.constant(false) : i1
%50 = llvm.mlir.constant(2 : i64) : i64
%51 = llvm.mlir.constant(3 : i64) : i64
%52 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%53 = llvm.alloca %0 x !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i8, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%54 = llvm.alloca %0 x !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i8, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%55 = llvm.alloca %0 x !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i8, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%56 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%58 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
%59 = llvm.add %58, %3 : i32
%60 = llvm.icmp "ult" %59, %4 : i32
llvm.cond_br %60, ^bb1, ^bb22
^bb1:
%61 = llvm.icmp "eq" %58, %44 : i32
llvm.cond_br %61, ^bb3(%0 : i32), ^bb2
^bb2:
%62 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.br ^bb3(%63 : i32)
^bb3(%64: i32):
%65 = llvm.icmp "sgt" %64, %9 : i32
llvm.cond_br %65, ^bb4, ^bb21(%9 : i32)
^bb4:
%66 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%67 = llvm.icmp "ne" %17, %13 : !llvm.ptr
%68 = llvm.getelementptr inbounds|nuw %arg0[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%69 = llvm.icmp "eq" %17, %13 : !llvm.ptr
%70 = llvm.getelementptr inbounds|nuw %arg0[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%71 = llvm.zext nneg %64 : i32 to i64
llvm.br ^bb5(%45 : i64)
^bb5(%72: i64):
%73 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%74 = llvm.icmp "eq" %73, %13 : !llvm.ptr
llvm.cond_br %74, ^bb6, ^bb12(%13 : !llvm.ptr)
^bb6:
%75 = llvm.load %66 {alignment = 4 : i64} : !llvm.ptr -> i8
%76 = llvm.trunc %75 overflow<nuw> : i8 to i1
%77 = llvm.and %67, %76 : i1
%78 = llvm.load %68 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.cond_br %77, ^bb7, ^bb8
^bb7:
%79 = llvm.getelementptr inbounds|nuw %78[%72] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%80 = llvm.load %79 {alignment = 4 : i64} : !llvm.ptr -> i32
%81 = llvm.call tail @MPI_Request_f2c(%80) : (i32) -> i64
llvm.br ^bb11(%81 : i64)
^bb8:
llvm.cond_br %69, ^bb10, ^bb9
^bb9:
%82 = llvm.getelementptr inbounds|nuw %78[%72] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%83 = llvm.load %82 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb11(%83 : i64)
^bb10:
%84 = llvm.getelementptr inbounds|nuw %78[%72] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%85 = llvm.load %84 {alignment = 4 : i64} : !llvm.ptr -> i32
%86 = llvm.zext %85 : i32 to i64
llvm.br ^bb11(%86 : i64)
^bb11(%87: i64):
%88 = llvm.call fastcc tail @__cotan_mpi_messages.find_request(%87) : (i64) -> !llvm.ptr
llvm.br ^bb12(%88 : !llvm.ptr)
^bb12(%89: !llvm.ptr):
%90 = llvm.call fastcc tail @__cotan_mpi_messages.logged_request(%89) : (!llvm.ptr) -> !llvm.ptr
%91 = llvm.getelementptr inbounds|nuw %90[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %22, %91 {alignment = 2 : i64} : i8, !llvm.ptr
%92 = llvm.getelementptr inbounds|nuw %90[%46] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %14, %92 {alignment = 4 : i64} : i8, !llvm.ptr
%93 = llvm.getelementptr inbounds|nuw %90[%47] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %14, %93 {alignment = 1 : i64} : i8, !llvm.ptr
%94 = llvm.getelementptr inbounds|nuw %90[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%95 = llvm.load %94 {alignment = 8 : i64} : !llvm.ptr -> i8
%96 = llvm.trunc %95 overflow<nuw> : i8 to i1
llvm.cond_br %96, ^bb13, ^bb14
^bb13:
%97 = llvm.load %70 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc tail @__cotan_mpi_messages.start_send(%97, %90) : (!llvm.ptr, !llvm.ptr) -> ()
llvm.br ^bb14
^bb14:
%98 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%99 = llvm.icmp "eq" %98, %13 : !llvm.ptr
llvm.cond_br %99, ^bb15, ^bb20(%9 : i32)
^bb15:
%100 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> i64
%101 = llvm.add %100, %20 : i64
llvm.store %101, %48 {alignment = 8 : i64} : i64, !llvm.ptr
%102 = llvm.getelementptr inbounds|nuw %90[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %101, %102 {alignment = 8 : i64} : i64, !llvm.ptr
%103 = llvm.getelementptr inbounds|nuw %90[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%104 = llvm.call tail @MPI_Start(%103) : (!llvm.ptr {llvm.nonnull}) -> i32
%105 = llvm.load %103 {alignment = 8 : i64} : !llvm.ptr -> i64
%106 = llvm.load %66 {alignment = 4 : i64} : !llvm.ptr -> i8
%107 = llvm.trunc %106 overflow<nuw> : i8 to i1
%108 = llvm.and %67, %107 : i1
llvm.cond_br %108, ^bb16, ^bb17
^bb16:
%109 = llvm.call tail @MPI_Request_c2f(%105) : (i64) -> i32
%110 = llvm.load %68 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%111 = llvm.getelementptr inbounds|nuw %110[%72] : (!llvm.ptr, i64) -> !llvm.ptr, i32
llvm.store %109, %111 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb20(%104 : i32)
^bb17:
%112 = llvm.load %68 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.cond_br %69, ^bb19, ^bb18
^bb18:
%113 = llvm.getelementptr inbounds|nuw %112[%72] : (!llvm.ptr, i64) -> !llvm.ptr, i64
llvm.store %105, %113 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb20(%104 : i32)
^bb19:
%114 = llvm.trunc %105 : i64 to i32
%115 = llvm.getelementptr inbounds|nuw %112[%72] : (!llvm.ptr, i64) -> !llvm.ptr, i32
llvm.store %114, %115 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb20(%104 : i32)
^bb20(%116: i32):
%117 = llvm.add %72, %20 overflow<nsw, nuw> : i64
%118 = llvm.icmp "ult" %117, %71 : i64
%119 = llvm.icmp "eq" %116, %9 : i32
%120 = llvm.select %118, %119, %49 : i1, i1
llvm.cond_br %120, ^bb5(%117 : i64), ^bb21(%116 : i32)
^bb21(%121: i32):
%122 = llvm.getelementptr inbounds|nuw %arg0[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%123 = llvm.load %122 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%124 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%125 = llvm.load %124 {alignment = 4 : i64} : !llvm.ptr -> i8
%126 = llvm.trunc %125 overflow<nuw> : i8 to i1
%127 = llvm.icmp "eq" %17, %13 : !llvm.ptr
%128 = llvm.or %127, %126 : i1
%129 = llvm.sext %64 : i32 to i64
%130 = llvm.select %128, %50, %51 : i1, i64
%131 = llvm.shl %129, %130 overflow<nsw> : i64
llvm.call tail @__cotan_mpi_give(%123, %131) : (!llvm.ptr, i64) -> ()
llvm.br ^bb76(%121 : i32)
^bb22:
llvm.switch %58 : i32, ^bb58 [
19: ^bb23,
20: ^bb48
]
^bb23:
llvm.intr.lifetime.start %52 : !llvm.ptr
%132 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%133 = llvm.icmp "eq" %132, %13 : !llvm.ptr
llvm.cond_br %133, ^bb24, ^bb30(%13 : !llvm.ptr)
^bb24:
%134 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%135 = llvm.load %134 {alignment = 4 : i64} : !llvm.ptr -> i8
%136 = llvm.trunc %135 overflow<nuw> : i8 to i1
%137 = llvm.icmp "ne" %17, %13 : !llvm.ptr
%138 = llvm.and %137, %136 : i1
%139 = llvm.getelementptr inbounds|nuw %arg0[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%140 = llvm.load %139 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.cond_br %138, ^bb25, ^bb26
^bb25:
%141 = llvm.load %140 {alignment = 4 : i64} : !llvm.ptr -> i32
%142 = llvm.call tail @MPI_Request_f2c(%141) : (i32) -> i64
llvm.br ^bb29(%142 : i64)
^bb26:
%143 = llvm.icmp "eq" %17, %13 : !llvm.ptr
llvm.cond_br %143, ^bb28, ^bb27
^bb27:
%144 = llvm.load %140 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb29(%144 : i64)
^bb28:
%145 = llvm.load %140 {alignment = 4 : i64} : !llvm.ptr -> i32
%146 = llvm.zext %145 : i32 to i64
llvm.br ^bb29(%146 : i64)
^bb29(%147: i64):
%148 = llvm.call fastcc tail @__cotan_mpi_messages.find_request(%147) : (i64) -> !llvm.ptr
llvm.br ^bb30(%148 : !llvm.ptr)
^bb30(%149: !llvm.ptr):
%150 = llvm.icmp "eq" %149, %13 : !llvm.ptr
llvm.cond_br %150, ^bb36, ^bb31
^bb31:
%151 = llvm.getelementptr inbounds|nuw %149[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%152 = llvm.load %151 {alignment = 2 : i64} : !llvm.ptr -> i8
%153 = llvm.trunc %152 overflow<nuw> : i8 to i1
llvm.cond_br %153, ^bb32, ^bb36
^bb32:
%154 = llvm.getelementptr inbounds|nuw %149[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%155 = llvm.load %154 {alignment = 8 : i64} : !llvm.ptr -> i8
%156 = llvm.trunc %155 overflow<nuw> : i8 to i1
llvm.cond_br %156, ^bb36, ^bb33
^bb33:
%157 = llvm.getelementptr inbounds|nuw %149[%24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%158 = llvm.load %157 {alignment = 8 : i64} : !llvm.ptr -> i8
%159 = llvm.trunc %158 overflow<nuw> : i8 to i1
llvm.cond_br %159, ^bb34, ^bb36
^bb34:
%160 = llvm.getelementptr inbounds|nuw %149[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%161 = llvm.load %160 {alignment = 8 : i64} : !llvm.ptr -> i32
%162 = llvm.icmp "eq" %17, %13 : !llvm.ptr
%163 = llvm.select %162, %26, %27 : i1, i32
%164 = llvm.icmp "eq" %161, %163 : i32
llvm.cond_br %164, ^bb36, ^bb35
^bb35:
llvm.call tail @__cotan_mpi_fault(%28) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb36:
%165 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%166 = llvm.icmp "eq" %165, %13 : !llvm.ptr
llvm.cond_br %166, ^bb37, ^bb42(%9 : i32)
^bb37:
%167 = llvm.getelementptr inbounds|nuw %149[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%168 = llvm.load %167 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.store %168, %52 {alignment = 8 : i64} : i64, !llvm.ptr
%169 = llvm.call @MPI_Request_free(%52) : (!llvm.ptr {llvm.nonnull}) -> i32
%170 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i64
%171 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%172 = llvm.load %171 {alignment = 4 : i64} : !llvm.ptr -> i8
%173 = llvm.trunc %172 overflow<nuw> : i8 to i1
%174 = llvm.icmp "ne" %17, %13 : !llvm.ptr
%175 = llvm.and %174, %173 : i1
llvm.cond_br %175, ^bb38, ^bb39
^bb38:
%176 = llvm.call @MPI_Request_c2f(%170) : (i64) -> i32
%177 = llvm.getelementptr inbounds|nuw %arg0[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%178 = llvm.load %177 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %176, %178 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb42(%169 : i32)
^bb39:
%179 = llvm.getelementptr inbounds|nuw %arg0[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%180 = llvm.load %179 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%181 = llvm.icmp "eq" %17, %13 : !llvm.ptr
llvm.cond_br %181, ^bb41, ^bb40
^bb40:
llvm.store %170, %180 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb42(%169 : i32)
^bb41:
%182 = llvm.trunc %170 : i64 to i32
llvm.store %182, %180 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.br ^bb42(%169 : i32)
^bb42(%183: i32):
llvm.cond_br %150, ^bb44, ^bb43
^bb43:
%184 = llvm.getelementptr inbounds|nuw %149[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%185 = llvm.load %184 {alignment = 1 : i64} : !llvm.ptr -> i8
%186 = llvm.trunc %185 overflow<nuw> : i8 to i1
llvm.cond_br %186, ^bb45(%149 : !llvm.ptr), ^bb44
^bb44:
llvm.call fastcc @__cotan_mpi_messages.remove_request(%149) : (!llvm.ptr) -> ()
llvm.br ^bb45(%13 : !llvm.ptr)
^bb45(%187: !llvm.ptr):
%188 = llvm.call fastcc @__cotan_mpi_messages.logged_request(%187) : (!llvm.ptr) -> !llvm.ptr
%189 = llvm.icmp "eq" %188, %13 : !llvm.ptr
llvm.cond_br %189, ^bb47, ^bb46
^bb46:
llvm.call fastcc @__cotan_mpi_messages.remove_request(%188) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb47
^bb47:
%190 = llvm.getelementptr inbounds|nuw %arg0[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%191 = llvm.load %190 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%192 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%193 = llvm.load %192 {alignment = 4 : i64} : !llvm.ptr -> i8
%194 = llvm.trunc %193 overflow<nuw> : i8 to i1
%195 = llvm.icmp "eq" %17, %13 : !llvm.ptr
%196 = llvm.or %195, %194 : i1
%197 = llvm.select %196, %16, %30 : i1, i64
llvm.call @__cotan_mpi_give(%191, %197) : (!llvm.ptr, i64) -> ()
llvm.intr.lifetime.end %52 : !llvm.ptr
llvm.br ^bb76(%183 : i32)
^bb48:
%198 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i8
%199 = llvm.trunc %198 overflow<nuw> : i8 to i1
llvm.cond_br %199, ^bb49, ^bb51
^bb49:
%200 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%201 = llvm.load %200 {alignment = 8 : i64} : !llvm.ptr -> i32
%202 = llvm.icmp "eq" %201, %9 : i32
llvm.cond_br %202, ^bb51, ^bb50
^bb50:
llvm.call tail @__cotan_mpi_fault(%10) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb51:
%203 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%204 = llvm.icmp "eq" %203, %13 : !llvm.ptr
llvm.cond_br %204, ^bb52, ^bb76(%9 : i32)
^bb52:
"llvm.intr.memset"(%53, %14, %15) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%205 = llvm.getelementptr inbounds|nuw %53[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%206 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%207 = llvm.load %206 {alignment = 4 : i64} : !llvm.ptr -> i8
%208 = llvm.trunc %207 overflow<nuw> : i8 to i1
%209 = llvm.icmp "ne" %17, %13 : !llvm.ptr
%210 = llvm.and %209, %208 : i1
%211 = llvm.getelementptr inbounds|nuw %arg0[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%212 = llvm.load %211 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.cond_br %210, ^bb53, ^bb54
^bb53:
%213 = llvm.load %212 {alignment = 4 : i64} : !llvm.ptr -> i32
%214 = llvm.call tail @MPI_Request_f2c(%213) : (i32) -> i64
llvm.br ^bb57(%214 : i64)
^bb54:
%215 = llvm.icmp "eq" %17, %13 : !llvm.ptr
llvm.cond_br %215, ^bb56, ^bb55
^bb55:
%216 = llvm.load %212 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb57(%216 : i64)
^bb56:
%217 = llvm.load %212 {alignment = 4 : i64} : !llvm.ptr -> i32
%218 = llvm.zext %217 : i32 to i64
llvm.br ^bb57(%218 : i64)
^bb57(%219: i64):
llvm.store %219, %205 {alignment = 8 : i64} : i64, !llvm.ptr
%220 = llvm.getelementptr inbounds|nuw %53[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %20, %220 {alignment = 8 : i64} : i64, !llvm.ptr
%221 = llvm.getelementptr inbounds|nuw %53[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %22, %221 {alignment = 8 : i64} : i8, !llvm.ptr
%222 = llvm.getelementptr inbounds|nuw %53[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %22, %222 {alignment = 2 : i64} : i8, !llvm.ptr
llvm.call fastcc tail @__cotan_mpi_messages.add_request(%arg0, %53) : (!llvm.ptr, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i8, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)>, llvm.nonnull}) -> ()
llvm.br ^bb76(%9 : i32)
^bb58:
%223 = llvm.icmp "ne" %58, %31 : i32
%224 = llvm.add %58, %32 : i32
%225 = llvm.icmp "ult" %224, %33 : i32
%226 = llvm.and %223, %225 : i1
llvm.cond_br %226, ^bb59, ^bb60
^bb59:
%227 = llvm.call fastcc tail @__cotan_mpi_messages.with_a_request(%arg0) : (!llvm.ptr) -> i32
llvm.br ^bb76(%227 : i32)
^bb60:
llvm.cond_br %223, ^bb61, ^bb62
^bb61:
llvm.call fastcc @__cotan_mpi_messages.describe(%54, %arg0, %9) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i8, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)>}, !llvm.ptr {llvm.nonnull}, i32) -> ()
%228 = llvm.getelementptr inbounds|nuw %arg0[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%229 = llvm.load %228 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc @__cotan_mpi_messages.start_send(%229, %54) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb62
^bb62:
%230 = llvm.icmp "ult" %58, %34 : i32
llvm.cond_br %230, ^bb63, ^bb65
^bb63:
%231 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%232 = llvm.icmp "eq" %231, %13 : !llvm.ptr
llvm.cond_br %232, ^bb64, ^bb76(%9 : i32)
^bb64:
%233 = llvm.zext nneg %58 : i32 to i64
%234 = llvm.getelementptr inbounds|nuw %43[%233] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%235 = llvm.load %234 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%236 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%237 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%238 = llvm.load %237 {alignment = 8 : i64} : !llvm.ptr -> i32
%239 = llvm.getelementptr inbounds|nuw %arg0[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%240 = llvm.load %239 {alignment = 8 : i64} : !llvm.ptr -> i64
%241 = llvm.getelementptr inbounds|nuw %arg0[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%242 = llvm.load %241 {alignment = 8 : i64} : !llvm.ptr -> i32
%243 = llvm.getelementptr inbounds|nuw %arg0[%36] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%244 = llvm.load %243 {alignment = 4 : i64} : !llvm.ptr -> i32
%245 = llvm.getelementptr inbounds|nuw %arg0[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%246 = llvm.load %245 {alignment = 8 : i64} : !llvm.ptr -> i64
%247 = llvm.call tail %235(%236, %238, %240, %242, %244, %246) : !llvm.ptr, (!llvm.ptr, i32, i64, i32, i32, i64) -> i32
llvm.br ^bb76(%247 : i32)
^bb65:
llvm.call fastcc @__cotan_mpi_messages.describe(%55, %arg0, %0) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i8, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)>}, !llvm.ptr {llvm.nonnull}, i32) -> ()
%248 = llvm.getelementptr inbounds|nuw %55[%35] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%249 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%250 = llvm.icmp "eq" %249, %13 : !llvm.ptr
llvm.cond_br %250, ^bb66, ^bb70(%9 : i32)
^bb66:
llvm.switch %58 : i32, ^bb69 [
12: ^bb67,
15: ^bb68
]
^bb67:
%251 = llvm.load %57 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%252 = llvm.getelementptr inbounds|nuw %arg0[%35] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%253 = llvm.load %252 {alignment = 8 : i64} : !llvm.ptr -> i32
%254 = llvm.getelementptr inbounds|nuw %arg0[%37] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%255 = llvm.load %254 {alignment = 8 : i64} : !llvm.ptr -> i64
%256 = llvm.getelementptr inbounds|nuw %arg0[%38] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%257 = llvm.load %256 {alignment = 8 : i64} : !llvm.ptr -> i32
%258 = llvm.getelementptr inbounds|nuw %arg0[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%259 = llvm.load %258 {alignment = 4 : i64} : !llvm.ptr -> i32
%260 = llvm.getelementptr inbounds|nuw %arg0[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%261 = llvm.load %260 {alignment = 8 : i64} : !llvm.ptr -> i64
%262 = llvm.call @MPI_Recv(%251, %253, %255, %257, %259, %261, %248) : (!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb70(%262 : i32)
^bb68:
%263 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%264 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%265 = llvm.load %264 {alignment = 8 : i64} : !llvm.ptr -> i32
%266 = llvm.getelementptr inbounds|nuw %arg0[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%267 = llvm.load %266 {alignment = 8 : i64} : !llvm.ptr -> i64
%268 = llvm.getelementptr inbounds|nuw %arg0[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%269 = llvm.load %268 {alignment = 8 : i64} : !llvm.ptr -> i32
%270 = llvm.getelementptr inbounds|nuw %arg0[%36] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%271 = llvm.load %270 {alignment = 4 : i64} : !llvm.ptr -> i32
%272 = llvm.load %57 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%273 = llvm.getelementptr inbounds|nuw %arg0[%35] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%274 = llvm.load %273 {alignment = 8 : i64} : !llvm.ptr -> i32
%275 = llvm.getelementptr inbounds|nuw %arg0[%37] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%276 = llvm.load %275 {alignment = 8 : i64} : !llvm.ptr -> i64
%277 = llvm.getelementptr inbounds|nuw %arg0[%38] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%278 = llvm.load %277 {alignment = 8 : i64} : !llvm.ptr -> i32
%279 = llvm.getelementptr inbounds|nuw %arg0[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%280 = llvm.load %279 {alignment = 4 : i64} : !llvm.ptr -> i32
%281 = llvm.getelementptr inbounds|nuw %arg0[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%282 = llvm.load %281 {alignment = 8 : i64} : !llvm.ptr -> i64
%283 = llvm.call @MPI_Sendrecv(%263, %265, %267, %269, %271, %272, %274, %276, %278, %280, %282, %248) : (!llvm.ptr, i32, i64, i32, i32, !llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb70(%283 : i32)
^bb69:
%284 = llvm.load %57 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%285 = llvm.getelementptr inbounds|nuw %arg0[%35] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%286 = llvm.load %285 {alignment = 8 : i64} : !llvm.ptr -> i32
%287 = llvm.getelementptr inbounds|nuw %arg0[%37] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%288 = llvm.load %287 {alignment = 8 : i64} : !llvm.ptr -> i64
%289 = llvm.getelementptr inbounds|nuw %arg0[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%290 = llvm.load %289 {alignment = 8 : i64} : !llvm.ptr -> i32
%291 = llvm.getelementptr inbounds|nuw %arg0[%36] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%292 = llvm.load %291 {alignment = 4 : i64} : !llvm.ptr -> i32
%293 = llvm.getelementptr inbounds|nuw %arg0[%38] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%294 = llvm.load %293 {alignment = 8 : i64} : !llvm.ptr -> i32
%295 = llvm.getelementptr inbounds|nuw %arg0[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%296 = llvm.load %295 {alignment = 4 : i64} : !llvm.ptr -> i32
%297 = llvm.getelementptr inbounds|nuw %arg0[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%298 = llvm.load %297 {alignment = 8 : i64} : !llvm.ptr -> i64
%299 = llvm.call @MPI_Sendrecv_replace(%284, %286, %288, %290, %292, %294, %296, %298, %248) : (!llvm.ptr, i32, i64, i32, i32, i32, i32, i64, !llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb70(%299 : i32)
^bb70(%300: i32):
%301 = llvm.getelementptr inbounds|nuw %arg0[%41] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%302 = llvm.load %301 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%303 = llvm.call @__cotan_mpi_ignores_status(%302) : (!llvm.ptr) -> (i1 {llvm.zeroext})
llvm.cond_br %303, ^bb74, ^bb71
^bb71:
%304 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%305 = llvm.icmp "eq" %304, %13 : !llvm.ptr
llvm.cond_br %305, ^bb72, ^bb73
^bb72:
%306 = llvm.load %301 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%307 = llvm.icmp "eq" %17, %13 : !llvm.ptr
%308 = llvm.select %307, %42, %8 : i1, i64
"llvm.intr.memcpy"(%306, %248, %308) <{arg_attrs = [{llvm.align = 1 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull, llvm.readonly}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb73
^bb73:
%309 = llvm.load %301 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%310 = llvm.icmp "eq" %17, %13 : !llvm.ptr
%311 = llvm.select %310, %42, %8 : i1, i64
llvm.call @__cotan_mpi_give(%309, %311) : (!llvm.ptr, i64) -> ()
llvm.br ^bb74
^bb74:
%312 = llvm.icmp "eq" %300, %9 : i32
llvm.cond_br %312, ^bb75, ^bb76(%300 : i32)
^bb75:
%313 = llvm.getelementptr inbounds|nuw %arg0[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%314 = llvm.load %313 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc @__cotan_mpi_messages.finish_receive(%314, %55) : (!llvm.ptr, !llvm.ptr) -> ()
llvm.br ^bb76(%9 : i32)
^bb76(%315: i32):
llvm.return %315 : i32
}
llvm.func @MPI_Send(!llvm.ptr, i32, i64, i32, i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Ssend(!llvm.ptr, i32, i64, i32, i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Bsend(!llvm.ptr, i32, i64, i32, i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Rsend(!llvm.ptr, i32, i64, i32, i32, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.add_request(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i8, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)>}) attributes {dso_local, no_inline} {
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
%10 = llvm.mlir.constant(128 : i64) : i64
%11 = llvm.mlir.constant(0 : i32) : i32
%12 = llvm.mlir.constant(16 : i64) : i64
%13 = llvm.mlir.constant(256 : i64) : i64
%14 = llvm.mlir.constant(88 : i64) : i64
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
%24 = llvm.alloca %0 x !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i8, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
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
llvm.call fastcc @__cotan_mpi_messages.describe(%24, %arg0, %27) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i8, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)>}, !llvm.ptr {llvm.nonnull}, i32) -> ()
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
llvm.call fastcc @__cotan_mpi_messages.add_request(%arg0, %24) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i8, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)>, llvm.nonnull}) -> ()
llvm.return %78 : i32
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.describe(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.noalias, llvm.nonnull, llvm.sret = !llvm.struct<"struct.request", (ptr, ptr, i64, i64, i64, i64, i8, i8, i8, i8, i8, i8, i8, i32, i32, ptr, struct<"struct.status", (array<3 x i64>)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>)>}, %arg1: !llvm.ptr, %arg2: i32 {llvm.range = #llvm.constant_range<i32, 0, 2>}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(48 : i64) : i64
%3 = llvm.mlir.constant(0 : i8) : i8
%4 = llvm.mlir.constant(256 : i64) : i64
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
%20 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%21 = llvm.getelementptr inbounds|nuw %20[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.mlir.constant(64 : i64) : i64
%23 = llvm.mlir.constant(176 : i64) : i64
%24 = llvm.getelementptr inbounds|nuw %20[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.mlir.constant(104 : i64) : i64
%26 = llvm.getelementptr inbounds|nuw %20[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.mlir.constant(1 : i64) : i64
%28 = llvm.mlir.constant(32 : i64) : i64
%29 = llvm.mlir.constant(14 : i32) : i32
%30 = llvm.mlir.constant(-15 : i32) : i32
%31 = llvm.mlir.constant(-11 : i32) : i32
%32 = llvm.mlir.constant(232 : i64) : i64
%33 = llvm.mlir.constant(17 : i64) : i64
%34 = llvm.mlir.constant(true) : i1
%35 = llvm.mlir.constant(88 : i64) : i64
%36 = llvm.getelementptr inbounds|nuw %20[%35] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.mlir.constant(50 : i64) : i64
%38 = llvm.mlir.constant(49 : i64) : i64
%39 = llvm.mlir.constant(54 : i64) : i64
%40 = llvm.alloca %0 x !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%41 = llvm.alloca %0 x !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%42 = llvm.getelementptr inbounds|nuw %arg1[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.zext nneg %arg2 : i32 to i64
%44 = llvm.getelementptr inbounds|nuw %42[%43] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>
"llvm.intr.memcpy"(%40, %44, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
"llvm.intr.memset"(%arg0, %3, %4) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%45 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.getelementptr inbounds|nuw %arg1[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.store %47, %45 {alignment = 8 : i64} : i64, !llvm.ptr
%48 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.trunc %arg2 overflow<nsw, nuw> : i32 to i8
%50 = llvm.xor %49, %7 : i8
llvm.store %50, %48 {alignment = 8 : i64} : i8, !llvm.ptr
%51 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.getelementptr inbounds|nuw %40[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.store %53, %51 {alignment = 8 : i64} : i32, !llvm.ptr
%54 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.getelementptr inbounds|nuw %40[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.store %56, %54 {alignment = 4 : i64} : i32, !llvm.ptr
%57 = llvm.icmp "eq" %12, %13 : !llvm.ptr
%58 = llvm.select %57, %14, %15 : i1, i32
%59 = llvm.icmp "eq" %53, %58 : i32
llvm.cond_br %59, ^bb1, ^bb2
^bb1:
%60 = llvm.getelementptr inbounds|nuw %40[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %17, %60 {alignment = 8 : i64} : i32, !llvm.ptr
llvm.br ^bb2
^bb2:
%61 = llvm.getelementptr inbounds|nuw %arg0[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call @__cotan_mpi_describe(%41, %arg1, %arg2, %40, %0, %14) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull, llvm.sret = !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>}, !llvm.ptr, i32, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>, llvm.nonnull}, i32, i32) -> ()
"llvm.intr.memcpy"(%61, %41, %18) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%62 = llvm.getelementptr inbounds|nuw %arg1[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%64 = llvm.icmp "ne" %63, %13 : !llvm.ptr
%65 = llvm.getelementptr inbounds|nuw %arg0[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%66 = llvm.zext %64 : i1 to i8
llvm.store %66, %65 {alignment = 1 : i64} : i8, !llvm.ptr
%67 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%68 = llvm.getelementptr inbounds|nuw %arg0[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %67, %68 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%69 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%70 = llvm.icmp "eq" %69, %13 : !llvm.ptr
llvm.cond_br %70, ^bb3, ^bb4
^bb3:
%71 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%72 = llvm.add %71, %27 : i64
llvm.store %72, %26 {alignment = 8 : i64} : i64, !llvm.ptr
%73 = llvm.getelementptr inbounds|nuw %arg0[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %72, %73 {alignment = 8 : i64} : i64, !llvm.ptr
%74 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %72, %74 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb4
^bb4:
%75 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i32
%76 = llvm.icmp "eq" %arg2, %17 : i32
llvm.cond_br %76, ^bb6, ^bb5
^bb5:
%77 = llvm.icmp "ne" %75, %29 : i32
llvm.br ^bb7(%77 : i1)
^bb6:
%78 = llvm.add %75, %30 : i32
%79 = llvm.icmp "ult" %78, %31 : i32
%80 = llvm.getelementptr inbounds|nuw %arg0[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%81 = llvm.load %80 {alignment = 8 : i64} : !llvm.ptr -> i64
%82 = llvm.icmp "slt" %81, %33 : i64
%83 = llvm.select %79, %34, %82 : i1, i1
llvm.br ^bb7(%83 : i1)
^bb7(%84: i1):
%85 = llvm.zext %84 : i1 to i8
%86 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%87 = llvm.icmp "eq" %86, %13 : !llvm.ptr
llvm.cond_br %87, ^bb12(%85 : i8), ^bb8(%86, %85 : !llvm.ptr, i8)
^bb8(%88: !llvm.ptr, %89: i8):
%90 = llvm.getelementptr inbounds|nuw %88[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%91 = llvm.load %90 {alignment = 8 : i64} : !llvm.ptr -> i8
%92 = llvm.trunc %91 overflow<nuw> : i8 to i1
llvm.cond_br %92, ^bb11(%7 : i8), ^bb9
^bb9:
%93 = llvm.getelementptr inbounds|nuw %88[%37] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%94 = llvm.load %93 {alignment = 2 : i64} : !llvm.ptr -> i8
%95 = llvm.trunc %94 overflow<nuw> : i8 to i1
llvm.cond_br %95, ^bb11(%3 : i8), ^bb10
^bb10:
%96 = llvm.getelementptr inbounds|nuw %88[%38] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%97 = llvm.load %96 {alignment = 1 : i64} : !llvm.ptr -> i8
%98 = llvm.xor %97, %7 : i8
llvm.br ^bb11(%98 : i8)
^bb11(%99: i8):
%100 = llvm.and %99, %89 : i8
%101 = llvm.load %88 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%102 = llvm.icmp "eq" %101, %13 : !llvm.ptr
llvm.cond_br %102, ^bb12(%100 : i8), ^bb8(%101, %100 : !llvm.ptr, i8)
^bb12(%103: i8):
%104 = llvm.getelementptr inbounds|nuw %arg0[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %103, %104 {alignment = 2 : i64} : i8, !llvm.ptr
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.start_send(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.readonly}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(128 : i64) : i64
%2 = llvm.mlir.constant(240 : i64) : i64
%3 = llvm.mlir.constant(56 : i64) : i64
%4 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(-1 : i32) : i32
%7 = llvm.mlir.constant(-2 : i32) : i32
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.constant(0 : i8) : i8
%10 = llvm.mlir.constant(144 : i64) : i64
%11 = llvm.mlir.constant(272 : i64) : i64
%12 = llvm.mlir.constant(208 : i64) : i64
%13 = llvm.mlir.constant(176 : i64) : i64
%14 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %14[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.mlir.constant(24 : i64) : i64
%17 = llvm.mlir.constant(60 : i64) : i64
%18 = llvm.mlir.constant(0 : i32) : i32
%19 = llvm.mlir.constant(296 : i64) : i64
%20 = llvm.mlir.constant(54 : i64) : i64
%21 = llvm.mlir.constant(300 : i64) : i64
%22 = llvm.mlir.constant(32 : i64) : i64
%23 = llvm.mlir.constant(53 : i64) : i64
%24 = llvm.mlir.addressof @__cotan_mpi_messages.str.7 : !llvm.ptr
%25 = llvm.mlir.constant(false) : i1
%26 = llvm.alloca %0 x !llvm.struct<"struct.step", (ptr, i32, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, i64, i64, i64, i32, i32, i32, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%27 = llvm.getelementptr inbounds|nuw %arg1[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.getelementptr inbounds|nuw %arg1[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i8
%30 = llvm.trunc %29 overflow<nuw> : i8 to i1
llvm.cond_br %30, ^bb1, ^bb10
^bb1:
%31 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i32
%33 = llvm.icmp "eq" %4, %5 : !llvm.ptr
%34 = llvm.select %33, %6, %7 : i1, i32
%35 = llvm.icmp "eq" %32, %34 : i32
llvm.cond_br %35, ^bb10, ^bb2
^bb2:
%36 = llvm.getelementptr inbounds|nuw %26[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%26, %9, %8) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
"llvm.intr.memcpy"(%36, %27, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%37 = llvm.getelementptr inbounds|nuw %26[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.getelementptr inbounds|nuw %26[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%37, %9, %12) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%39 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%40 = llvm.icmp "eq" %39, %5 : !llvm.ptr
llvm.cond_br %40, ^bb3, ^bb4
^bb3:
%41 = llvm.getelementptr inbounds|nuw %arg1[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> i64
%43 = llvm.getelementptr inbounds|nuw %arg1[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%44 = llvm.load %43 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.call fastcc @__cotan_mpi_messages.next_envelope(%38, %42, %32, %44, %18) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>}, i64, i32, i32, i32) -> ()
%45 = llvm.call @__cotan_mpi_fingerprint(%36) : (!llvm.ptr {llvm.nonnull}) -> i64
%46 = llvm.trunc %45 : i64 to i32
%47 = llvm.getelementptr inbounds|nuw %26[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %46, %47 {alignment = 8 : i64} : i32, !llvm.ptr
%48 = llvm.getelementptr inbounds|nuw %arg1[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 2 : i64} : !llvm.ptr -> i8
%50 = llvm.getelementptr inbounds|nuw %26[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %49, %50 {alignment = 4 : i64} : i8, !llvm.ptr
llvm.br ^bb4
^bb4:
llvm.call @__cotan_mpi_logged(%38, %22) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%51 = llvm.icmp "eq" %arg0, %5 : !llvm.ptr
llvm.cond_br %51, ^bb10, ^bb5
^bb5:
%52 = llvm.getelementptr inbounds|nuw %arg1[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 1 : i64} : !llvm.ptr -> i8
%54 = llvm.trunc %53 overflow<nuw> : i8 to i1
llvm.cond_br %54, ^bb7, ^bb6
^bb6:
llvm.call @__cotan_mpi_fault(%24) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb7:
llvm.call @__cotan_mpi_before_send(%arg0, %36) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
%55 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%56 = llvm.icmp "eq" %55, %5 : !llvm.ptr
llvm.cond_br %56, ^bb9, ^bb8
^bb8:
llvm.call @__cotan_mpi_record(%arg0, %26) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb10
^bb9:
%57 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%58 = llvm.load %57 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.call fastcc @__cotan_mpi_messages.post(%38, %36, %58, %25) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i32, i1 {llvm.zeroext}) -> ()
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
%10 = llvm.mlir.constant(128 : i64) : i64
%11 = llvm.mlir.constant(0 : i8) : i8
%12 = llvm.mlir.constant(132 : i64) : i64
%13 = llvm.mlir.constant(272 : i64) : i64
%14 = llvm.mlir.constant(80 : i64) : i64
%15 = llvm.mlir.constant(16 : i64) : i64
%16 = llvm.mlir.constant(176 : i64) : i64
%17 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%18 = llvm.getelementptr inbounds|nuw %17[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.mlir.constant(256 : i64) : i64
%20 = llvm.mlir.constant(52 : i64) : i64
%21 = llvm.mlir.constant(72 : i64) : i64
%22 = llvm.mlir.constant(0 : i32) : i32
%23 = llvm.mlir.constant(1275068685 : i64) : i64
%24 = llvm.mlir.addressof @ompi_mpi_byte : !llvm.ptr
%25 = llvm.ptrtoint %24 : !llvm.ptr to i64
%26 = llvm.mlir.constant(-32766 : i32) : i32
%27 = llvm.getelementptr inbounds|nuw %17[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.mlir.constant(true) : i1
%29 = llvm.mlir.constant(96 : i64) : i64
%30 = llvm.mlir.constant(32 : i64) : i64
%31 = llvm.mlir.constant(4 : i64) : i64
%32 = llvm.mlir.constant(240 : i64) : i64
%33 = llvm.mlir.constant(248 : i64) : i64
%34 = llvm.mlir.constant(false) : i1
%35 = llvm.mlir.constant(296 : i64) : i64
%36 = llvm.mlir.constant(54 : i64) : i64
%37 = llvm.mlir.constant(40 : i64) : i64
%38 = llvm.mlir.constant(104 : i64) : i64
%39 = llvm.getelementptr inbounds|nuw %17[%38] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.mlir.constant(300 : i64) : i64
%41 = llvm.mlir.constant(53 : i64) : i64
%42 = llvm.mlir.addressof @__cotan_mpi_messages.str.7 : !llvm.ptr
%43 = llvm.mlir.addressof @__cotan_mpi_messages.str.4 : !llvm.ptr
%44 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%45 = llvm.alloca %0 x !llvm.struct<"struct.step", (ptr, i32, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, i64, i64, i64, i32, i32, i32, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%46 = llvm.alloca %0 x !llvm.struct<"struct.block", (i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%47 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%48 = llvm.getelementptr inbounds|nuw %arg1[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> i32
%50 = llvm.icmp "eq" %2, %3 : !llvm.ptr
%51 = llvm.select %50, %4, %5 : i1, i32
%52 = llvm.icmp "eq" %49, %51 : i32
llvm.cond_br %52, ^bb22, ^bb1
^bb1:
llvm.store %3, %45 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%53 = llvm.getelementptr inbounds|nuw %45[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %7, %53 {alignment = 8 : i64} : i32, !llvm.ptr
%54 = llvm.getelementptr inbounds|nuw %45[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.getelementptr inbounds|nuw %45[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.getelementptr inbounds|nuw %arg1[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%54, %11, %12) <{arg_attrs = [{llvm.align = 4 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
"llvm.intr.memcpy"(%55, %56, %10) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%57 = llvm.getelementptr inbounds|nuw %45[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%57, %11, %14) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
"llvm.intr.memset"(%46, %11, %15) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %4, %47 {alignment = 4 : i64} : i32, !llvm.ptr
%58 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%59 = llvm.icmp "eq" %58, %3 : !llvm.ptr
llvm.cond_br %59, ^bb2, ^bb11
^bb2:
%60 = llvm.getelementptr inbounds|nuw %45[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%61 = llvm.load %60 {alignment = 8 : i64} : !llvm.ptr -> i8
%62 = llvm.trunc %61 overflow<nuw> : i8 to i1
llvm.cond_br %62, ^bb3, ^bb5
^bb3:
%63 = llvm.getelementptr inbounds|nuw %arg1[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%64 = llvm.load %63 {alignment = 4 : i64} : !llvm.ptr -> i8
%65 = llvm.trunc %64 overflow<nuw> : i8 to i1
llvm.cond_br %65, ^bb5, ^bb4
^bb4:
llvm.call fastcc tail @__cotan_mpi_messages.number(%arg1) : (!llvm.ptr) -> ()
llvm.br ^bb5
^bb5:
%66 = llvm.getelementptr inbounds|nuw %arg1[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.intr.lifetime.start %44 : !llvm.ptr
%67 = llvm.call @MPI_Test_cancelled(%66, %44) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%68 = llvm.load %44 {alignment = 4 : i64} : !llvm.ptr -> i32
%69 = llvm.icmp "eq" %68, %22 : i32
llvm.intr.lifetime.end %44 : !llvm.ptr
llvm.cond_br %69, ^bb6, ^bb7
^bb6:
%70 = llvm.select %50, %23, %25 : i1, i64
%71 = llvm.call @MPI_Get_count(%66, %70, %47) : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb7
^bb7:
%72 = llvm.load %47 {alignment = 4 : i64} : !llvm.ptr -> i32
%73 = llvm.icmp "eq" %72, %26 : i32
llvm.cond_br %73, ^bb8, ^bb10
^bb8:
%74 = llvm.load %60 {alignment = 8 : i64} : !llvm.ptr -> i8
%75 = llvm.trunc %74 overflow<nuw> : i8 to i1
%76 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i8
%77 = llvm.trunc %76 overflow<nuw> : i8 to i1
%78 = llvm.select %75, %28, %77 : i1, i1
llvm.cond_br %78, ^bb9, ^bb10
^bb9:
llvm.call @__cotan_mpi_fault(%43) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb10:
%79 = llvm.getelementptr inbounds|nuw %arg1[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%57, %79, %30) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb11
^bb11:
llvm.call @__cotan_mpi_logged(%47, %31) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%80 = llvm.load %47 {alignment = 4 : i64} : !llvm.ptr -> i32
%81 = llvm.icmp "slt" %80, %22 : i32
llvm.cond_br %81, ^bb22, ^bb12
^bb12:
%82 = llvm.getelementptr inbounds|nuw %45[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %46, %82 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%83 = llvm.zext nneg %80 : i32 to i64
%84 = llvm.getelementptr inbounds|nuw %46[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %83, %84 {alignment = 8 : i64} : i64, !llvm.ptr
%85 = llvm.getelementptr inbounds|nuw %45[%33] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %83, %85 {alignment = 8 : i64} : i64, !llvm.ptr
%86 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%87 = llvm.icmp "eq" %86, %3 : !llvm.ptr
%88 = llvm.getelementptr inbounds|nuw %45[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%89 = llvm.load %88 {alignment = 8 : i64} : !llvm.ptr -> i8
%90 = llvm.trunc %89 overflow<nuw> : i8 to i1
%91 = llvm.select %87, %90, %34 : i1, i1
llvm.cond_br %91, ^bb13, ^bb16
^bb13:
%92 = llvm.call @__cotan_mpi_fingerprint(%55) : (!llvm.ptr {llvm.nonnull}) -> i64
%93 = llvm.trunc %92 : i64 to i32
%94 = llvm.getelementptr inbounds|nuw %45[%35] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %93, %94 {alignment = 8 : i64} : i32, !llvm.ptr
%95 = llvm.getelementptr inbounds|nuw %arg1[%36] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%96 = llvm.load %95 {alignment = 2 : i64} : !llvm.ptr -> i8
%97 = llvm.trunc %96 overflow<nuw> : i8 to i1
llvm.cond_br %97, ^bb14, ^bb15(%11 : i8)
^bb14:
%98 = llvm.getelementptr inbounds|nuw %arg1[%37] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%99 = llvm.load %98 {alignment = 8 : i64} : !llvm.ptr -> i64
%100 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i64
%101 = llvm.icmp "eq" %99, %100 : i64
%102 = llvm.zext %101 : i1 to i8
llvm.br ^bb15(%102 : i8)
^bb15(%103: i8):
%104 = llvm.getelementptr inbounds|nuw %45[%40] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %103, %104 {alignment = 4 : i64} : i8, !llvm.ptr
llvm.br ^bb16
^bb16:
llvm.call @__cotan_mpi_logged(%57, %30) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
llvm.call @__cotan_mpi_log_contents(%55) : (!llvm.ptr {llvm.nonnull}) -> ()
%105 = llvm.icmp "ne" %arg0, %3 : !llvm.ptr
%106 = llvm.load %88 {alignment = 8 : i64} : !llvm.ptr -> i8
%107 = llvm.trunc %106 overflow<nuw> : i8 to i1
%108 = llvm.select %105, %107, %34 : i1, i1
llvm.cond_br %108, ^bb17, ^bb22
^bb17:
%109 = llvm.getelementptr inbounds|nuw %arg1[%41] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%110 = llvm.load %109 {alignment = 1 : i64} : !llvm.ptr -> i8
%111 = llvm.trunc %110 overflow<nuw> : i8 to i1
llvm.cond_br %111, ^bb19, ^bb18
^bb18:
llvm.call @__cotan_mpi_fault(%42) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb19:
llvm.call @__cotan_mpi_after_receive(%arg0, %55) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
%112 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%113 = llvm.icmp "eq" %112, %3 : !llvm.ptr
llvm.cond_br %113, ^bb21, ^bb20
^bb20:
llvm.call @__cotan_mpi_record(%arg0, %45) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb22
^bb21:
%114 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%115 = llvm.load %114 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.call fastcc @__cotan_mpi_messages.await(%57, %55, %115, %34) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i32, i1 {llvm.zeroext}) -> ()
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
%30 = llvm.mlir.constant(72 : i64) : i64
%31 = llvm.mlir.constant(51 : i64) : i64
%32 = llvm.mlir.constant(1 : i8) : i8
%33 = llvm.mlir.constant(240 : i64) : i64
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
%8 = llvm.mlir.addressof @__cotan_mpi_messages.str.10 : !llvm.ptr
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
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.logged_request(%arg0: !llvm.ptr {llvm.readonly}) -> !llvm.ptr attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(32 : i64) : i64
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.constant(176 : i64) : i64
%6 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%7 = llvm.getelementptr inbounds|nuw %6[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.mlir.constant(false) : i1
%9 = llvm.mlir.constant(96 : i64) : i64
%10 = llvm.getelementptr inbounds|nuw %6[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.mlir.constant(88 : i64) : i64
%12 = llvm.getelementptr inbounds|nuw %6[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.mlir.constant(0 : i32) : i32
%14 = llvm.mlir.addressof @__cotan_mpi_messages.str.7 : !llvm.ptr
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
%0 = llvm.mlir.constant(88 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%5 = llvm.mlir.constant(-1 : i32) : i32
%6 = llvm.mlir.constant(-2 : i32) : i32
%7 = llvm.mlir.constant(50 : i64) : i64
%8 = llvm.mlir.constant(48 : i64) : i64
%9 = llvm.mlir.constant(240 : i64) : i64
%10 = llvm.mlir.constant(56 : i64) : i64
%11 = llvm.mlir.constant(64 : i64) : i64
%12 = llvm.mlir.constant(40 : i64) : i64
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
%1 = llvm.mlir.constant(112 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%3 = llvm.getelementptr inbounds|nuw %2[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.constant(false) : i1
%6 = llvm.mlir.constant(0 : i32) : i32
%7 = llvm.mlir.constant(88 : i64) : i64
%8 = llvm.getelementptr inbounds|nuw %2[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.mlir.constant(96 : i64) : i64
%10 = llvm.getelementptr inbounds|nuw %2[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.mlir.constant(8 : i64) : i64
%12 = llvm.mlir.constant(24 : i64) : i64
%13 = llvm.mlir.constant(40 : i64) : i64
%14 = llvm.getelementptr inbounds|nuw %2[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.mlir.addressof @__cotan_mpi_messages.str.3 : !llvm.ptr
%16 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.cond_br %arg0, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_mpi_require_completed() : () -> ()
llvm.br ^bb2
^bb2:
%17 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.icmp "ne" %17, %4 : !llvm.ptr
%19 = llvm.select %arg0, %18, %5 : i1, i1
llvm.cond_br %19, ^bb3, ^bb4
^bb3:
%20 = llvm.getelementptr inbounds|nuw %17[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %21, %14 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call tail @__cotan_mpi_fault(%15) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb4:
llvm.call fastcc tail @__cotan_mpi_messages.discard_delivered(%arg0) : (i1 {llvm.zeroext}) -> ()
llvm.cond_br %arg0, ^bb5(%6 : i32), ^bb8
^bb5(%22: i32):
%23 = llvm.icmp "eq" %22, %6 : i32
%24 = llvm.select %23, %8, %10 : i1, !llvm.ptr
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%26 = llvm.icmp "eq" %25, %4 : !llvm.ptr
llvm.cond_br %26, ^bb7, ^bb6(%25 : !llvm.ptr)
^bb6(%27: !llvm.ptr):
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %28, %24 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %27[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.intr.lifetime.start %16 : !llvm.ptr
llvm.store %30, %16 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call @__cotan_mpi_release(%16) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.intr.lifetime.end %16 : !llvm.ptr
%31 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.icmp "eq" %31, %4 : !llvm.ptr
llvm.cond_br %32, ^bb7, ^bb6(%31 : !llvm.ptr)
^bb7:
%33 = llvm.add %22, %0 overflow<nsw, nuw> : i32
%34 = llvm.icmp "eq" %22, %6 : i32
llvm.cond_br %34, ^bb5(%33 : i32), ^bb8
^bb8:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.discard_delivered(%arg0: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(120 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%3 = llvm.getelementptr inbounds|nuw %2[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%6 = llvm.mlir.constant(16 : i64) : i64
%7 = llvm.mlir.constant(24 : i64) : i64
%8 = llvm.mlir.constant(40 : i64) : i64
%9 = llvm.getelementptr inbounds|nuw %2[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.mlir.addressof @__cotan_mpi_messages.str.3 : !llvm.ptr
%11 = llvm.mlir.constant(0 : i32) : i32
%12 = llvm.mlir.constant(8 : i64) : i64
%13 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%14 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%15 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.icmp "eq" %15, %4 : !llvm.ptr
llvm.cond_br %16, ^bb7, ^bb1
^bb1:
%17 = llvm.icmp "eq" %5, %4 : !llvm.ptr
%18 = llvm.zext %17 : i1 to i64
%19 = llvm.inttoptr %18 : i64 to !llvm.ptr
llvm.br ^bb2(%15 : !llvm.ptr)
^bb2(%20: !llvm.ptr):
llvm.store %0, %14 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.cond_br %arg0, ^bb3, ^bb4
^bb3:
%21 = llvm.getelementptr inbounds|nuw %20[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %22, %9 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%23 = llvm.getelementptr inbounds|nuw %20[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call @__cotan_mpi_wait(%23, %10) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb5
^bb4:
%24 = llvm.getelementptr inbounds|nuw %20[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.call @MPI_Test(%24, %14, %19) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.br ^bb5
^bb5:
%26 = llvm.load %14 {alignment = 4 : i64} : !llvm.ptr -> i32
%27 = llvm.icmp "eq" %26, %11 : i32
llvm.cond_br %27, ^bb7, ^bb6
^bb6:
%28 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %28, %3 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %20[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.intr.lifetime.start %13 : !llvm.ptr
llvm.store %30, %13 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call @__cotan_mpi_release(%13) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.intr.lifetime.end %13 : !llvm.ptr
%31 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%32 = llvm.icmp "eq" %31, %4 : !llvm.ptr
llvm.cond_br %32, ^bb7, ^bb2(%31 : !llvm.ptr)
^bb7:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.new_letter(%arg0: i64) -> !llvm.ptr attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.zero : !llvm.ptr
%2 = llvm.mlir.constant(80 : i64) : i64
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
llvm.func @MPI_Issend(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.next_letter(%arg0: i32) -> !llvm.ptr attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i8) : i8
%2 = llvm.mlir.constant(24 : i64) : i64
%3 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%4 = llvm.mlir.constant(0 : i32) : i32
%5 = llvm.mlir.addressof @__cotan_mpi_messages.str.3 : !llvm.ptr
%6 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%7 = llvm.mlir.zero : !llvm.ptr
%8 = llvm.mlir.constant(1275068685 : i64) : i64
%9 = llvm.mlir.addressof @ompi_mpi_byte : !llvm.ptr
%10 = llvm.ptrtoint %9 : !llvm.ptr to i64
%11 = llvm.mlir.constant(48 : i64) : i64
%12 = llvm.mlir.constant(40 : i64) : i64
%13 = llvm.getelementptr inbounds|nuw %3[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.mlir.constant(32 : i64) : i64
%15 = llvm.mlir.constant(-32 : i64) : i64
%16 = llvm.mlir.constant(68 : i64) : i64
%17 = llvm.mlir.constant(56 : i64) : i64
%18 = llvm.mlir.constant(64 : i64) : i64
%19 = llvm.mlir.constant(1 : i64) : i64
%20 = llvm.alloca %0 x !llvm.struct<"struct.status", (array<3 x i64>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%21 = llvm.alloca %0 x !llvm.struct<"struct.wait", (f64, f64, f64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%22 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%23 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
"llvm.intr.memset"(%21, %1, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%24 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> i64
%25 = llvm.call @MPI_Iprobe(%arg0, %4, %24, %22, %20) : (i32, i32, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%26 = llvm.load %22 {alignment = 4 : i64} : !llvm.ptr -> i32
%27 = llvm.icmp "eq" %26, %4 : i32
llvm.cond_br %27, ^bb1, ^bb2
^bb1:
llvm.call @__cotan_mpi_keep_waiting(%21, %5) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
%28 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> i64
%29 = llvm.call @MPI_Iprobe(%arg0, %4, %28, %22, %20) : (i32, i32, i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%30 = llvm.load %22 {alignment = 4 : i64} : !llvm.ptr -> i32
%31 = llvm.icmp "eq" %30, %4 : i32
llvm.cond_br %31, ^bb1, ^bb2
^bb2:
%32 = llvm.icmp "eq" %6, %7 : !llvm.ptr
%33 = llvm.select %32, %8, %10 : i1, i64
%34 = llvm.call @MPI_Get_count(%20, %33, %23) : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}) -> i32
%35 = llvm.load %23 {alignment = 4 : i64} : !llvm.ptr -> i32
%36 = llvm.sext %35 : i32 to i64
%37 = llvm.call fastcc @__cotan_mpi_messages.new_letter(%36) : (i64) -> !llvm.ptr
%38 = llvm.getelementptr inbounds|nuw %37[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%40 = llvm.getelementptr inbounds|nuw %37[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %39, %40 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%41 = llvm.sext %arg0 : i32 to i64
%42 = llvm.getelementptr inbounds|nuw %37[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %41, %42 {alignment = 8 : i64} : i64, !llvm.ptr
%43 = llvm.load %23 {alignment = 4 : i64} : !llvm.ptr -> i32
%44 = llvm.sext %43 : i32 to i64
%45 = llvm.add %44, %15 overflow<nsw> : i64
%46 = llvm.getelementptr inbounds|nuw %37[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %45, %46 {alignment = 8 : i64} : i64, !llvm.ptr
%47 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.call @MPI_Recv(%38, %43, %33, %arg0, %4, %47, %20) : (!llvm.ptr {llvm.nonnull}, i32, i64, i32, i32, i64, !llvm.ptr {llvm.nonnull}) -> i32
%49 = llvm.getelementptr inbounds|nuw %37[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.load %49 {alignment = 4 : i64} : !llvm.ptr -> i32
%51 = llvm.icmp "eq" %50, %4 : i32
llvm.cond_br %51, ^bb5, ^bb3
^bb3:
%52 = llvm.getelementptr inbounds|nuw %37[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i64
%54 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> i64
%55 = llvm.getelementptr inbounds|nuw %37[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i32
%57 = llvm.shl %41, %14 overflow<nsw> : i64
%58 = llvm.sext %56 : i32 to i64
%59 = llvm.or %57, %58 : i64
%60 = llvm.call @__cotan_mpi_entry(%19, %54, %59) : (i64, i64, i64) -> !llvm.ptr
%61 = llvm.getelementptr inbounds|nuw %60[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> i64
%63 = llvm.icmp "ult" %53, %62 : i64
llvm.cond_br %63, ^bb5, ^bb4
^bb4:
llvm.call @__cotan_mpi_fault(%5) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb5:
llvm.return %37 : !llvm.ptr
}
llvm.func @MPI_Iprobe(i32, i32, i64, !llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_keep_waiting(!llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Get_count(!llvm.ptr, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_entry(i64, i64, i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Start(!llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Request_free(!llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_keep(!llvm.ptr, i32, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func extern_weak @MPI_Request_f2c(i32) -> i64 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Isend(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Ibsend(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Irsend(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Send_init(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Ssend_init(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Bsend_init(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Rsend_init(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Irecv(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Recv_init(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_describe(!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>}, !llvm.ptr, i32, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>}, i32, i32) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_messages.next_envelope(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.noalias, llvm.nonnull, llvm.sret = !llvm.struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, llvm.writeonly}, %arg1: i64, %arg2: i32, %arg3: i32, %arg4: i32 {llvm.range = #llvm.constant_range<i32, 0, 2>}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(44 : i64) : i64
%1 = llvm.mlir.constant(4 : i64) : i64
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(16 : i64) : i64
%5 = llvm.mlir.constant(-32766 : i32) : i32
%6 = llvm.mlir.constant(0 : i8) : i8
%7 = llvm.mlir.constant(1 : i32) : i32
%8 = llvm.mlir.constant(32 : i64) : i64
%9 = llvm.mlir.constant(40 : i64) : i64
%10 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%11 = llvm.getelementptr inbounds|nuw %10[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.mlir.addressof @__cotan_mpi_messages.str.9 : !llvm.ptr
%13 = llvm.mlir.constant(1 : i64) : i64
%14 = llvm.mlir.addressof @__cotan_mpi_messages.str.8 : !llvm.ptr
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
%25 = llvm.icmp "eq" %19, %5 : i32
"llvm.intr.memset"(%24, %6, %4) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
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
llvm.func @__cotan_mpi_fingerprint(!llvm.ptr) -> i64 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_before_send(!llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_record(!llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_communicator(i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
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
%11 = llvm.mlir.constant(88 : i64) : i64
%12 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%13 = llvm.getelementptr inbounds|nuw %12[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.mlir.constant(40 : i64) : i64
%15 = llvm.mlir.constant(24 : i64) : i64
%16 = llvm.mlir.constant(-2 : i32) : i32
%17 = llvm.mlir.constant(-1 : i32) : i32
%18 = llvm.mlir.constant(50 : i64) : i64
%19 = llvm.mlir.constant(48 : i64) : i64
%20 = llvm.mlir.constant(240 : i64) : i64
%21 = llvm.mlir.constant(56 : i64) : i64
%22 = llvm.mlir.constant(60 : i64) : i64
%23 = llvm.mlir.constant(51 : i64) : i64
%24 = llvm.mlir.constant(0 : i8) : i8
%25 = llvm.mlir.constant(16 : i64) : i64
%26 = llvm.mlir.constant(96 : i64) : i64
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
llvm.call fastcc @__cotan_mpi_messages.next_envelope(%30, %93, %39, %42, %0) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>}, i64, i32, i32, i32) -> ()
"llvm.intr.memcpy"(%91, %30, %27) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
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
llvm.func @__cotan_mpi_wait(!llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_release(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @bcmp(!llvm.ptr, !llvm.ptr, i64) -> i32 attributes {no_unwind}
}
