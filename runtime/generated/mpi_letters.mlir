// Generated from mpi_letters.c by tools/compile_runtime.py (5913d30e3836509f).
// Defines __cotan_mpi_post __cotan_mpi_await __cotan_mpi_reverse_message __cotan_mpi_next_envelope __cotan_mpi_settle_letters
#alias_scope_domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "header_of">
#alias_scope_domain1 = #llvm.alias_scope_domain<id = distinct[1]<>, description = "header_of">
#alias_scope = #llvm.alias_scope<id = distinct[2]<>, domain = #alias_scope_domain, description = "header_of: argument 0">
#alias_scope1 = #llvm.alias_scope<id = distinct[3]<>, domain = #alias_scope_domain1, description = "header_of: argument 0">
module {
llvm.mlir.global external @__cotan_mpi_state() {addr_space = 0 : i32, alignment = 8 : i64} : !llvm.struct<"struct.mpi_state", (i64, i32, i64, f64, i8, i8, ptr, ptr, ptr, ptr, i64, i64, ptr, ptr, i64, ptr, ptr, ptr, ptr, i8, ptr, i64, i64, ptr, array<8 x ptr>, i32)>
llvm.mlir.global extern_weak @ompi_mpi_comm_world() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global extern_weak @ompi_mpi_byte() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_letters.str("the two ends of this message differ in width; use one on all ranks\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_letters.str.1("the other end of this message is not in MPI_COMM_WORLD\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_letters.str.2("two communicators of the same ranks carry messages with the same tag, and their derivatives could be confused; give them different tags\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_letters.str.3("the other end of this message, or of an earlier one, seems to be outside a derivative or in an inactive function; have both ends inside a derivative, or both outside\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_letters.str.4("the derivatives of this message exceed 2 GiB; send it in parts\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_mpi_post(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr, %arg2: i32, %arg3: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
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
%23 = llvm.mlir.addressof @__cotan_mpi_letters.str.4 : !llvm.ptr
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
%38 = llvm.call fastcc tail @__cotan_mpi_letters.new_letter(%37) : (i64) -> !llvm.ptr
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
llvm.call fastcc tail @__cotan_mpi_letters.discard_delivered(%29) : (i1 {llvm.zeroext}) -> ()
%81 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%82 = llvm.icmp "eq" %81, %25 : !llvm.ptr
%83 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%84 = llvm.select %82, %31, %83 : i1, !llvm.ptr
llvm.store %38, %84 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %38, %33 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_letters.new_letter(%arg0: i64) -> !llvm.ptr attributes {dso_local, no_inline} {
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
llvm.func internal unnamed_addr fastcc @__cotan_mpi_letters.discard_delivered(%arg0: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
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
%10 = llvm.mlir.addressof @__cotan_mpi_letters.str.3 : !llvm.ptr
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
llvm.func internal @__cotan_mpi_await(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr, %arg2: i32, %arg3: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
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
%21 = llvm.mlir.addressof @__cotan_mpi_letters.str.3 : !llvm.ptr
%22 = llvm.mlir.constant(40 : i64) : i64
%23 = llvm.mlir.constant(104 : i64) : i64
%24 = llvm.mlir.addressof @__cotan_mpi_letters.str : !llvm.ptr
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
%52 = llvm.call fastcc tail @__cotan_mpi_letters.next_letter(%51) : (i32) -> !llvm.ptr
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
llvm.func internal unnamed_addr fastcc @__cotan_mpi_letters.next_letter(%arg0: i32) -> !llvm.ptr attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i8) : i8
%2 = llvm.mlir.constant(24 : i64) : i64
%3 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%4 = llvm.mlir.constant(0 : i32) : i32
%5 = llvm.mlir.addressof @__cotan_mpi_letters.str.3 : !llvm.ptr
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
%37 = llvm.call fastcc @__cotan_mpi_letters.new_letter(%36) : (i64) -> !llvm.ptr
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
llvm.func @__cotan_mpi_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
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
llvm.call tail @__cotan_mpi_post(%9, %10, %arg1, %4) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i32, i1 {llvm.zeroext}) -> ()
llvm.br ^bb3
^bb2:
%11 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call tail @__cotan_mpi_await(%9, %11, %arg1, %4) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i32, i1 {llvm.zeroext}) -> ()
llvm.br ^bb3
^bb3:
llvm.return
}
llvm.func internal @__cotan_mpi_next_envelope(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.noalias, llvm.sret = !llvm.struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, llvm.writeonly}, %arg1: i64, %arg2: i32, %arg3: i32, %arg4: i32) attributes {dso_local, no_inline} {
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
%12 = llvm.mlir.addressof @__cotan_mpi_letters.str.2 : !llvm.ptr
%13 = llvm.mlir.constant(1 : i64) : i64
%14 = llvm.mlir.addressof @__cotan_mpi_letters.str.1 : !llvm.ptr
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
%26 = llvm.add %arg4, %7 : i32
%27 = llvm.zext %26 : i32 to i64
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
llvm.func @__cotan_mpi_communicator(i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_mpi_settle_letters(%arg0: i1 {llvm.zeroext}) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(112 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.constant(false) : i1
%5 = llvm.mlir.constant(24 : i64) : i64
%6 = llvm.mlir.constant(40 : i64) : i64
%7 = llvm.getelementptr inbounds|nuw %1[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.mlir.addressof @__cotan_mpi_letters.str.3 : !llvm.ptr
%9 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%10 = llvm.icmp "ne" %9, %3 : !llvm.ptr
%11 = llvm.select %arg0, %10, %4 : i1, i1
llvm.cond_br %11, ^bb1, ^bb2
^bb1:
%12 = llvm.getelementptr inbounds|nuw %9[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %13, %7 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.call tail @__cotan_mpi_fault(%8) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
llvm.call fastcc tail @__cotan_mpi_letters.discard_delivered(%arg0) : (i1 {llvm.zeroext}) -> ()
llvm.return
}
llvm.func @__cotan_mpi_allocate(!llvm.ptr, i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_wait(!llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Test(!llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Iprobe(i32, i32, i64, !llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_keep_waiting(!llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Get_count(!llvm.ptr, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Recv(!llvm.ptr, i32, i64, i32, i32, i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_release(!llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_entry(i64, i64, i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @bcmp(!llvm.ptr, !llvm.ptr, i64) -> i32 attributes {no_unwind}
}
