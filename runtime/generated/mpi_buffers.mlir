// Generated from mpi_buffers.c by tools/compile_runtime.py (df56515d248689f8).
// Defines __cotan_mpi_describe __cotan_mpi_keep __cotan_mpi_log_contents __cotan_mpi_exchange __cotan_mpi_before_send __cotan_mpi_after_receive __cotan_mpi_pack __cotan_mpi_reverse_pack
#alias_scope_domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "raw_layout">
#alias_scope_domain1 = #llvm.alias_scope_domain<id = distinct[1]<>, description = "packed_part">
#alias_scope_domain2 = #llvm.alias_scope_domain<id = distinct[2]<>, description = "raw_layout">
#alias_scope_domain3 = #llvm.alias_scope_domain<id = distinct[3]<>, description = "as_packed">
#alias_scope_domain4 = #llvm.alias_scope_domain<id = distinct[4]<>, description = "as_packed">
#alias_scope = #llvm.alias_scope<id = distinct[5]<>, domain = #alias_scope_domain, description = "raw_layout: argument 0">
#alias_scope1 = #llvm.alias_scope<id = distinct[6]<>, domain = #alias_scope_domain1, description = "packed_part: argument 0">
#alias_scope2 = #llvm.alias_scope<id = distinct[7]<>, domain = #alias_scope_domain2, description = "raw_layout: argument 0">
#alias_scope3 = #llvm.alias_scope<id = distinct[8]<>, domain = #alias_scope_domain3, description = "as_packed: argument 0">
#alias_scope4 = #llvm.alias_scope<id = distinct[9]<>, domain = #alias_scope_domain4, description = "as_packed: argument 0">
module {
llvm.mlir.global external @__cotan_mpi_state() {addr_space = 0 : i32, alignment = 8 : i64} : !llvm.struct<"struct.mpi_state", (i64, i32, i64, i8, i8, ptr, ptr, ptr, ptr, i64, i64, ptr, ptr, i64, ptr, ptr, ptr, i8, ptr, i64, i64, ptr, array<8 x ptr>, i32)>
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str("this receives floats, which may be active, into memory that has no shadow; pass that memory as 'dup', or receive into a local variable\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.1("a derivative passes through bytes of this message that are not known to be floats; send the floats with their own datatype, or with one from MPI_Type_create_struct\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.2("this MPI does not pack data as it lies in memory\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.3("nothing is known of what this buffer holds; unpack it where it was received\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global extern_weak @ompi_mpi_comm_world() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.4("a datatype from MPI_Type_create_darray has no rule; use MPI_Type_create_subarray\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.6("this predefined datatype was renamed; leave its name alone\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.7("COMPLEX\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.8("CPLEX\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.9("_INT\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.10("MPI_INT\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.11("INT\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.12("FLOAT\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.13("DOUBLE\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.14("REAL\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.15("only floats of 4 and 8 bytes can be sent within a derivative\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.16("PACKED\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.17("BOOL\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.18("LOGICAL\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.19("CHAR\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.20("MPI_BOTTOM has no shadow; make the datatype relative to a buffer\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.21("nothing is known of what this buffer holds; pack it within the differentiated function, in its place\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.__const.raw_layout.layout() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.struct<"struct.layout", (i64, i64, i64, ptr)> {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.undef : !llvm.struct<"struct.layout", (i64, i64, i64, ptr)>
%4 = llvm.insertvalue %2, %3[0] : !llvm.struct<"struct.layout", (i64, i64, i64, ptr)> 
%5 = llvm.insertvalue %2, %4[1] : !llvm.struct<"struct.layout", (i64, i64, i64, ptr)> 
%6 = llvm.insertvalue %1, %5[2] : !llvm.struct<"struct.layout", (i64, i64, i64, ptr)> 
%7 = llvm.insertvalue %0, %6[3] : !llvm.struct<"struct.layout", (i64, i64, i64, ptr)> 
llvm.return %7 : !llvm.struct<"struct.layout", (i64, i64, i64, ptr)>
}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.22("out of memory for the derivatives of a message\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_mpi_describe(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.noalias, llvm.sret = !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr)>, struct<"struct.layout", (i64, i64, i64, ptr)>, i32, ptr, i64, i8, i8, i8, ptr)>}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: i32, %arg3: !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>, llvm.readonly}, %arg4: i32, %arg5: i32) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i8) : i8
%2 = llvm.mlir.constant(112 : i64) : i64
%3 = llvm.mlir.constant(72 : i64) : i64
%4 = llvm.mlir.constant(80 : i64) : i64
%5 = llvm.mlir.constant(4 : i64) : i64
%6 = llvm.mlir.constant(40 : i64) : i64
%7 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%8 = llvm.getelementptr inbounds|nuw %7[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.mlir.constant(160 : i64) : i64
%10 = llvm.getelementptr inbounds|nuw %7[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.mlir.zero : !llvm.ptr
%12 = llvm.mlir.constant(8 : i64) : i64
%13 = llvm.mlir.constant(32 : i64) : i64
%14 = llvm.mlir.constant(false) : i1
%15 = llvm.mlir.constant(24 : i64) : i64
%16 = llvm.mlir.constant(5 : i64) : i64
%17 = llvm.mlir.constant(0 : i32) : i32
%18 = llvm.mlir.constant(16 : i64) : i64
%19 = llvm.mlir.constant(88 : i64) : i64
%20 = llvm.mlir.constant(0 : i64) : i64
%21 = llvm.mlir.constant(1 : i64) : i64
%22 = llvm.mlir.constant(97 : i64) : i64
%23 = llvm.mlir.constant(-1 : i32) : i32
%24 = llvm.mlir.constant(3 : i32) : i32
%25 = llvm.mlir.constant(1 : i8) : i8
%26 = llvm.mlir.constant(96 : i64) : i64
%27 = llvm.mlir.constant(48 : i64) : i64
%28 = llvm.mlir.constant(true) : i1
%29 = llvm.mlir.constant(104 : i64) : i64
%30 = llvm.mlir.constant(20 : i64) : i64
%31 = llvm.mlir.constant(98 : i64) : i64
%32 = llvm.mlir.constant(2 : i32) : i32
%33 = llvm.mlir.addressof @__cotan_mpi_buffers.str.1 : !llvm.ptr
%34 = llvm.mlir.constant(56 : i64) : i64
%35 = llvm.mlir.constant(3 : i64) : i64
%36 = llvm.mlir.addressof @__cotan_mpi_buffers.str.21 : !llvm.ptr
%37 = llvm.mlir.addressof @__cotan_mpi_buffers.__const.raw_layout.layout : !llvm.ptr
%38 = llvm.mlir.constant(5 : i32) : i32
%39 = llvm.mlir.constant(28 : i64) : i64
%40 = llvm.mlir.addressof @__cotan_mpi_buffers.str.20 : !llvm.ptr
%41 = llvm.alloca %0 x !llvm.struct<"struct.run", (i64, i64, i64, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%42 = llvm.alloca %0 x !llvm.struct<"struct.layout", (i64, i64, i64, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%43 = llvm.alloca %0 x !llvm.struct<"struct.layout", (i64, i64, i64, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%44 = llvm.alloca %0 x !llvm.struct<"struct.layout", (i64, i64, i64, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%45 = llvm.alloca %0 x !llvm.struct<"struct.layout", (i64, i64, i64, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
"llvm.intr.memset"(%arg0, %1, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%46 = llvm.load %arg3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %46, %arg0 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%47 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg4, %47 {alignment = 8 : i64} : i32, !llvm.ptr
%48 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.sext %arg4 : i32 to i64
%50 = llvm.shl %49, %5 overflow<nsw> : i64
%51 = llvm.call tail @__cotan_mpi_allocate(%8, %50) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.store %51, %48 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%52 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%53 = llvm.icmp "eq" %52, %11 : !llvm.ptr
llvm.cond_br %53, ^bb1, ^bb2
^bb1:
%54 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.getelementptr inbounds|nuw %arg3[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.call fastcc @__cotan_mpi_buffers.flatten(%45, %56, %14) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.layout", (i64, i64, i64, ptr)>}, i64, i1 {llvm.zeroext}) -> ()
"llvm.intr.memcpy"(%54, %45, %13) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb2
^bb2:
%57 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call @__cotan_mpi_logged(%57, %13) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%58 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%59 = llvm.icmp "eq" %58, %11 : !llvm.ptr
llvm.cond_br %59, ^bb4, ^bb3
^bb3:
%60 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%61 = llvm.load %60 {alignment = 8 : i64} : !llvm.ptr -> i64
%62 = llvm.shl %61, %16 : i64
%63 = llvm.call @__cotan_mpi_allocate(%8, %62) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%64 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %63, %64 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb4
^bb4:
%65 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%66 = llvm.load %65 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%67 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%68 = llvm.load %67 {alignment = 8 : i64} : !llvm.ptr -> i64
%69 = llvm.shl %68, %16 : i64
llvm.call @__cotan_mpi_logged(%66, %69) : (!llvm.ptr, i64) -> ()
%70 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%71 = llvm.icmp "eq" %70, %11 : !llvm.ptr
%72 = llvm.icmp "sgt" %arg4, %17 : i32
%73 = llvm.select %71, %72, %14 : i1, i1
llvm.cond_br %73, ^bb5, ^bb9
^bb5:
%74 = llvm.getelementptr inbounds|nuw %arg3[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%75 = llvm.load %74 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%76 = llvm.icmp "eq" %75, %11 : !llvm.ptr
%77 = llvm.getelementptr inbounds|nuw %arg3[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%78 = llvm.getelementptr inbounds|nuw %arg3[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%79 = llvm.load %78 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%80 = llvm.icmp "eq" %79, %11 : !llvm.ptr
%81 = llvm.sext %arg5 : i32 to i64
%82 = llvm.getelementptr inbounds|nuw %arg0[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%83 = llvm.getelementptr inbounds|nuw %arg0[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb6(%20, %20 : i64, i64)
^bb6(%84: i64, %85: i64):
%86 = llvm.getelementptr inbounds|nuw %75[%84] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%87 = llvm.select %76, %77, %86 : i1, !llvm.ptr
%88 = llvm.load %87 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.cond_br %80, ^bb8(%85 : i64), ^bb7
^bb7:
%89 = llvm.getelementptr inbounds|nuw %79[%84] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%90 = llvm.load %89 {alignment = 4 : i64} : !llvm.ptr -> i32
%91 = llvm.sext %90 : i32 to i64
llvm.br ^bb8(%91 : i64)
^bb8(%92: i64):
%93 = llvm.load %57 {alignment = 8 : i64} : !llvm.ptr -> i64
%94 = llvm.mul %93, %92 overflow<nsw> : i64
%95 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%96 = llvm.getelementptr inbounds|nuw %95[%84] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.block", (i64, i64)>
llvm.store %94, %96 {alignment = 8 : i64} : i64, !llvm.ptr
%97 = llvm.icmp "eq" %84, %81 : i64
%98 = llvm.sext %88 : i32 to i64
%99 = llvm.load %82 {alignment = 8 : i64} : !llvm.ptr -> i64
%100 = llvm.mul %99, %98 overflow<nsw> : i64
%101 = llvm.select %97, %20, %100 : i1, i64
%102 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%103 = llvm.getelementptr inbounds|nuw %102[%84] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.block", (i64, i64)>
%104 = llvm.getelementptr inbounds|nuw %103[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %101, %104 {alignment = 8 : i64} : i64, !llvm.ptr
%105 = llvm.load %83 {alignment = 8 : i64} : !llvm.ptr -> i64
%106 = llvm.add %105, %101 overflow<nsw> : i64
llvm.store %106, %83 {alignment = 8 : i64} : i64, !llvm.ptr
%107 = llvm.add %85, %98 overflow<nsw> : i64
%108 = llvm.add %84, %21 overflow<nsw, nuw> : i64
%109 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%110 = llvm.icmp "eq" %109, %11 : !llvm.ptr
%111 = llvm.icmp "slt" %108, %49 : i64
%112 = llvm.select %110, %111, %14 : i1, i1
llvm.cond_br %112, ^bb6(%108, %107 : i64, i64), ^bb9
^bb9:
%113 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @__cotan_mpi_logged(%113, %50) : (!llvm.ptr, i64) -> ()
%114 = llvm.getelementptr inbounds|nuw %arg0[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call @__cotan_mpi_logged(%114, %12) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%115 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%116 = llvm.load %115 {alignment = 8 : i64} : !llvm.ptr -> i64
%117 = llvm.icmp "ne" %116, %20 : i64
%118 = llvm.getelementptr inbounds|nuw %arg0[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%119 = llvm.zext %117 : i1 to i8
llvm.store %119, %118 {alignment = 1 : i64} : i8, !llvm.ptr
%120 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%121 = llvm.load %120 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%122 = llvm.shl %116, %16 overflow<nsw> : i64
%123 = llvm.getelementptr inbounds %121[%122] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%124 = llvm.icmp "slt" %116, %21 : i64
llvm.cond_br %124, ^bb11, ^bb10(%119, %121 : i8, !llvm.ptr)
^bb10(%125: i8, %126: !llvm.ptr):
%127 = llvm.getelementptr inbounds|nuw %126[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%128 = llvm.load %127 {alignment = 8 : i64} : !llvm.ptr -> i32
%129 = llvm.add %128, %23 : i32
%130 = llvm.icmp "ult" %129, %24 : i32
%131 = llvm.select %130, %125, %1 : i1, i8
llvm.store %131, %118 {alignment = 1 : i64} : i8, !llvm.ptr
%132 = llvm.getelementptr inbounds|nuw %126[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%133 = llvm.icmp "ult" %132, %123 : !llvm.ptr
llvm.cond_br %133, ^bb10(%131, %132 : i8, !llvm.ptr), ^bb11
^bb11:
%134 = llvm.load %118 {alignment = 1 : i64} : !llvm.ptr -> i8
%135 = llvm.trunc %134 overflow<nuw> : i8 to i1
%136 = llvm.or %124, %135 : i1
llvm.cond_br %136, ^bb14(%134 : i8), ^bb12(%20 : i64)
^bb12(%137: i64):
%138 = llvm.getelementptr inbounds|nuw %121[%137] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%139 = llvm.getelementptr inbounds|nuw %138[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%140 = llvm.load %139 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.switch %140 : i32, ^bb13 [
8: ^bb14(%25 : i8),
4: ^bb14(%25 : i8)
]
^bb13:
%141 = llvm.add %137, %21 overflow<nsw, nuw> : i64
%142 = llvm.icmp "eq" %141, %116 : i64
llvm.cond_br %142, ^bb14(%1 : i8), ^bb12(%141 : i64)
^bb14(%143: i8):
%144 = llvm.getelementptr inbounds|nuw %arg0[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %143, %144 {alignment = 8 : i64} : i8, !llvm.ptr
%145 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%145, %57, %13) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%146 = llvm.getelementptr inbounds|nuw %arg1[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%147 = llvm.zext %arg2 : i32 to i64
%148 = llvm.getelementptr inbounds|nuw %146[%147] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>
%149 = llvm.load %148 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%150 = llvm.icmp "eq" %46, %149 : !llvm.ptr
%151 = llvm.icmp "eq" %arg2, %17 : i32
%152 = llvm.zext %151 : i1 to i32
%153 = llvm.select %150, %arg2, %152 : i1, i32
%154 = llvm.getelementptr inbounds|nuw %arg1[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%155 = llvm.load %154 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%156 = llvm.icmp "eq" %155, %11 : !llvm.ptr
llvm.cond_br %156, ^bb45, ^bb15
^bb15:
llvm.intr.lifetime.start %43 : !llvm.ptr
llvm.intr.lifetime.start %44 : !llvm.ptr
%157 = llvm.getelementptr inbounds|nuw %155[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%158 = llvm.getelementptr inbounds|nuw %155[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%159 = llvm.load %158 {alignment = 8 : i64} : !llvm.ptr -> i32
%160 = llvm.mul %159, %153 : i32
%161 = llvm.zext %160 : i32 to i64
%162 = llvm.getelementptr inbounds|nuw %157[%161] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%163 = llvm.load %162 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%164 = llvm.icmp "eq" %163, %11 : !llvm.ptr
%165 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%166 = llvm.icmp "eq" %163, %165 : !llvm.ptr
%167 = llvm.select %164, %28, %166 : i1, i1
%168 = llvm.select %167, %11, %162 : i1, !llvm.ptr
%169 = llvm.getelementptr inbounds|nuw %arg0[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %168, %169 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%170 = llvm.getelementptr inbounds|nuw %155[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%171 = llvm.load %170 {alignment = 4 : i64} : !llvm.ptr -> i8
%172 = llvm.getelementptr inbounds|nuw %arg0[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %171, %172 {alignment = 2 : i64} : i8, !llvm.ptr
%173 = llvm.load %114 {alignment = 8 : i64} : !llvm.ptr -> i64
%174 = llvm.icmp "eq" %173, %20 : i64
llvm.cond_br %174, ^bb44, ^bb16
^bb16:
%175 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%176 = llvm.icmp "eq" %175, %11 : !llvm.ptr
%177 = llvm.trunc %143 overflow<nuw> : i8 to i1
%178 = llvm.select %176, %177, %14 : i1, i1
llvm.cond_br %178, ^bb17, ^bb18
^bb17:
llvm.call @__cotan_mpi_fault(%40) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb18:
%179 = llvm.icmp "eq" %116, %21 : i64
%180 = llvm.and %179, %135 : i1
llvm.cond_br %180, ^bb19, ^bb21
^bb19:
%181 = llvm.load %121 {alignment = 8 : i64} : !llvm.ptr -> i64
%182 = llvm.icmp "eq" %181, %20 : i64
llvm.cond_br %182, ^bb20, ^bb21
^bb20:
%183 = llvm.getelementptr inbounds|nuw %121[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%184 = llvm.load %183 {alignment = 8 : i64} : !llvm.ptr -> i64
%185 = llvm.load %57 {alignment = 8 : i64} : !llvm.ptr -> i64
%186 = llvm.icmp "eq" %184, %185 : i64
%187 = llvm.getelementptr inbounds|nuw %arg0[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%188 = llvm.load %187 {alignment = 8 : i64} : !llvm.ptr -> i64
%189 = llvm.icmp "eq" %188, %185 : i64
%190 = llvm.select %186, %189, %14 : i1, i1
llvm.cond_br %190, ^bb32, ^bb21
^bb21:
%191 = llvm.getelementptr inbounds|nuw %155[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%192 = llvm.zext %153 : i32 to i64
%193 = llvm.getelementptr inbounds|nuw %191[%192] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%194 = llvm.load %193 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.intr.lifetime.start %42 : !llvm.ptr
llvm.cond_br %124, ^bb31, ^bb22
^bb22:
%195 = llvm.getelementptr inbounds|nuw %42[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%196 = llvm.getelementptr inbounds|nuw %42[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb23(%121 : !llvm.ptr)
^bb23(%197: !llvm.ptr):
%198 = llvm.load %118 {alignment = 1 : i64} : !llvm.ptr -> i8
%199 = llvm.trunc %198 overflow<nuw> : i8 to i1
llvm.cond_br %199, ^bb25, ^bb24
^bb24:
%200 = llvm.getelementptr inbounds|nuw %197[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%201 = llvm.load %200 {alignment = 8 : i64} : !llvm.ptr -> i32
%202 = llvm.icmp "eq" %201, %32 : i32
llvm.cond_br %202, ^bb25, ^bb30
^bb25:
llvm.call fastcc @__cotan_mpi_buffers.declared_layout(%42, %194) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.layout", (i64, i64, i64, ptr)>}, !llvm.ptr) -> ()
%203 = llvm.load %195 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%204 = llvm.load %196 {alignment = 8 : i64} : !llvm.ptr -> i64
%205 = llvm.shl %204, %16 overflow<nsw> : i64
%206 = llvm.getelementptr inbounds %203[%205] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%207 = llvm.icmp "sgt" %204, %20 : i64
llvm.cond_br %207, ^bb26, ^bb30
^bb26:
%208 = llvm.load %197 {alignment = 8 : i64} : !llvm.ptr -> i64
%209 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
%210 = llvm.getelementptr inbounds|nuw %197[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%211 = llvm.load %210 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb28(%203 : !llvm.ptr)
^bb27:
%212 = llvm.getelementptr inbounds|nuw %214[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%213 = llvm.icmp "ult" %212, %206 : !llvm.ptr
llvm.cond_br %213, ^bb28(%212 : !llvm.ptr), ^bb30
^bb28(%214: !llvm.ptr):
%215 = llvm.load %214 {alignment = 8 : i64} : !llvm.ptr -> i64
%216 = llvm.sub %215, %208 overflow<nsw> : i64
%217 = llvm.srem %216, %209 : i64
%218 = llvm.add %217, %209 overflow<nsw> : i64
%219 = llvm.srem %218, %209 : i64
%220 = llvm.icmp "slt" %219, %211 : i64
llvm.cond_br %220, ^bb29, ^bb27
^bb29:
llvm.call @__cotan_mpi_fault(%33) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb30:
%221 = llvm.getelementptr inbounds|nuw %197[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%222 = llvm.load %120 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%223 = llvm.load %115 {alignment = 8 : i64} : !llvm.ptr -> i64
%224 = llvm.getelementptr inbounds %222[%223] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%225 = llvm.icmp "ult" %221, %224 : !llvm.ptr
llvm.cond_br %225, ^bb23(%221 : !llvm.ptr), ^bb31
^bb31:
llvm.intr.lifetime.end %42 : !llvm.ptr
llvm.br ^bb44
^bb32:
%226 = llvm.getelementptr inbounds|nuw %121[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%227 = llvm.load %226 {alignment = 8 : i64} : !llvm.ptr -> i32
%228 = llvm.icmp "eq" %227, %24 : i32
llvm.cond_br %228, ^bb34, ^bb33
^bb33:
%229 = llvm.getelementptr inbounds|nuw %155[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%230 = llvm.zext %153 : i32 to i64
%231 = llvm.getelementptr inbounds|nuw %229[%230] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%232 = llvm.load %231 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc @__cotan_mpi_buffers.declared_layout(%43, %232) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.layout", (i64, i64, i64, ptr)>}, !llvm.ptr) -> ()
"llvm.intr.memcpy"(%145, %43, %13) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%233 = llvm.getelementptr inbounds|nuw %arg0[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%234 = llvm.load %233 {alignment = 8 : i64} : !llvm.ptr -> i64
%235 = llvm.icmp "eq" %234, %20 : i64
llvm.cond_br %235, ^bb34, ^bb44
^bb34:
%236 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%237 = llvm.ptrtoint %236 : !llvm.ptr to i64
%238 = llvm.call @__cotan_mpi_entry(%35, %237, %20) : (i64, i64, i64) -> !llvm.ptr
%239 = llvm.getelementptr inbounds|nuw %238[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%240 = llvm.getelementptr inbounds|nuw %238[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%241 = llvm.load %240 {alignment = 8 : i64} : !llvm.ptr -> i64
%242 = llvm.icmp "ne" %241, %20 : i64
%243 = llvm.icmp "eq" %arg2, %0 : i32
%244 = llvm.select %242, %28, %243 : i1, i1
%245 = llvm.load %169 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%246 = llvm.icmp "eq" %245, %11 : !llvm.ptr
%247 = llvm.select %244, %28, %246 : i1, i1
llvm.cond_br %247, ^bb37, ^bb35
^bb35:
%248 = llvm.load %120 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%249 = llvm.getelementptr inbounds|nuw %248[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%250 = llvm.load %249 {alignment = 8 : i64} : !llvm.ptr -> i32
%251 = llvm.icmp "eq" %250, %24 : i32
llvm.cond_br %251, ^bb36, ^bb37
^bb36:
llvm.call @__cotan_mpi_fault(%36) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb37:
llvm.cond_br %243, ^bb40, ^bb38
^bb38:
%252 = llvm.icmp "slt" %241, %20 : i64
llvm.cond_br %252, ^bb39, ^bb41
^bb39:
%253 = llvm.load %155 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%254 = llvm.icmp "eq" %253, %11 : !llvm.ptr
llvm.cond_br %254, ^bb40, ^bb41
^bb40:
llvm.intr.lifetime.start %41 : !llvm.ptr
"llvm.intr.memcpy"(%44, %37, %13) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%255 = llvm.getelementptr inbounds|nuw %41[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%41, %1, %18) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false, noalias_scopes = [#alias_scope]}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %21, %255 {alignment = 8 : i64, noalias_scopes = [#alias_scope]} : i64, !llvm.ptr
%256 = llvm.getelementptr inbounds|nuw %41[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %38, %256 {alignment = 8 : i64, noalias_scopes = [#alias_scope]} : i32, !llvm.ptr
%257 = llvm.getelementptr inbounds|nuw %41[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %17, %257 {alignment = 4 : i64, noalias_scopes = [#alias_scope]} : i32, !llvm.ptr
llvm.call fastcc @__cotan_mpi_buffers.append(%44, %41) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.nonnull}) -> ()
llvm.intr.lifetime.end %41 : !llvm.ptr
"llvm.intr.memcpy"(%145, %44, %13) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb44
^bb41:
%258 = llvm.icmp "sgt" %241, %20 : i64
llvm.cond_br %258, ^bb42, ^bb43
^bb42:
"llvm.intr.memcpy"(%145, %239, %13) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb44
^bb43:
llvm.store %21, %145 {alignment = 8 : i64} : i64, !llvm.ptr
%259 = llvm.getelementptr inbounds|nuw %arg0[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %21, %259 {alignment = 8 : i64} : i64, !llvm.ptr
%260 = llvm.getelementptr inbounds|nuw %arg0[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%260, %1, %18) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb44
^bb44:
llvm.intr.lifetime.end %43 : !llvm.ptr
llvm.intr.lifetime.end %44 : !llvm.ptr
llvm.br ^bb45
^bb45:
llvm.return
}
llvm.func @__cotan_mpi_allocate(!llvm.ptr, i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_buffers.flatten(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.noalias, llvm.nonnull, llvm.sret = !llvm.struct<"struct.layout", (i64, i64, i64, ptr)>}, %arg1: i64, %arg2: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i8) : i8
%2 = llvm.mlir.constant(32 : i64) : i64
%3 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.addressof @__cotan_mpi_buffers.str.4 : !llvm.ptr
%6 = llvm.mlir.constant(3 : i32) : i32
%7 = llvm.mlir.constant(40 : i64) : i64
%8 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%9 = llvm.getelementptr inbounds|nuw %8[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.mlir.constant(-2 : i32) : i32
%11 = llvm.mlir.constant(10 : i32) : i32
%12 = llvm.mlir.constant(true) : i1
%13 = llvm.mlir.constant(12 : i32) : i32
%14 = llvm.mlir.constant(-17 : i32) : i32
%15 = llvm.mlir.constant(2 : i32) : i32
%16 = llvm.mlir.constant(0 : i32) : i32
%17 = llvm.mlir.constant(4 : i64) : i64
%18 = llvm.mlir.constant(8 : i64) : i64
%19 = llvm.mlir.constant(0 : i64) : i64
%20 = llvm.mlir.constant(-6 : i32) : i32
%21 = llvm.mlir.constant(6 : i32) : i32
%22 = llvm.mlir.constant(1 : i64) : i64
%23 = llvm.mlir.constant(16 : i64) : i64
%24 = llvm.mlir.constant(false) : i1
%25 = llvm.mlir.constant(24 : i64) : i64
%26 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%27 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%28 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%29 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%30 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%31 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%32 = llvm.alloca %0 x !llvm.struct<"struct.layout", (i64, i64, i64, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%33 = llvm.alloca %0 x !llvm.struct<"struct.layout", (i64, i64, i64, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%34 = llvm.alloca %0 x !llvm.struct<"struct.layout", (i64, i64, i64, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%35 = llvm.alloca %0 x !llvm.struct<"struct.run", (i64, i64, i64, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.store %arg1, %26 {alignment = 8 : i64} : i64, !llvm.ptr
"llvm.intr.memset"(%arg0, %1, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%36 = llvm.call @MPI_Type_get_extent(%arg1, %31, %arg0) : (i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%37 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.call @MPI_Type_get_envelope(%37, %27, %28, %29, %30) : (i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%39 = llvm.icmp "eq" %3, %4 : !llvm.ptr
%40 = llvm.sext %39 : i1 to i32
%41 = llvm.load %30 {alignment = 4 : i64} : !llvm.ptr -> i32
%42 = llvm.add %41, %40 : i32
llvm.store %42, %30 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.switch %42 : i32, ^bb3 [
16: ^bb1,
15: ^bb1,
14: ^bb1,
0: ^bb1,
13: ^bb2
]
^bb1:
%43 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.call fastcc @__cotan_mpi_buffers.append_predefined(%arg0, %43, %42) : (!llvm.ptr, i64, i32) -> ()
llvm.br ^bb33
^bb2:
llvm.call @__cotan_mpi_fault(%5) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb3:
%44 = llvm.load %28 {alignment = 4 : i64} : !llvm.ptr -> i32
%45 = llvm.load %29 {alignment = 4 : i64} : !llvm.ptr -> i32
%46 = llvm.add %45, %44 overflow<nsw> : i32
%47 = llvm.load %27 {alignment = 4 : i64} : !llvm.ptr -> i32
%48 = llvm.add %46, %47 overflow<nsw> : i32
%49 = llvm.shl %48, %6 overflow<nsw> : i32
%50 = llvm.sext %49 : i32 to i64
%51 = llvm.call @__cotan_mpi_allocate(%9, %50) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%52 = llvm.load %28 {alignment = 4 : i64} : !llvm.ptr -> i32
%53 = llvm.sext %52 : i32 to i64
%54 = llvm.getelementptr inbounds %51[%53] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%55 = llvm.load %29 {alignment = 4 : i64} : !llvm.ptr -> i32
%56 = llvm.sext %55 : i32 to i64
%57 = llvm.getelementptr inbounds %54[%56] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%58 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%59 = llvm.load %27 {alignment = 4 : i64} : !llvm.ptr -> i32
%60 = llvm.call @MPI_Type_get_contents(%58, %59, %52, %55, %57, %51, %54) : (i64, i32, i32, i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
"llvm.intr.memset"(%32, %1, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%61 = llvm.load %30 {alignment = 4 : i64} : !llvm.ptr -> i32
%62 = llvm.and %61, %10 : i32
%63 = llvm.icmp "eq" %62, %11 : i32
llvm.cond_br %63, ^bb4, ^bb9
^bb4:
%64 = llvm.load %57 {alignment = 4 : i64} : !llvm.ptr -> i32
%65 = llvm.icmp "sgt" %64, %16 : i32
llvm.cond_br %65, ^bb5(%19 : i64), ^bb29
^bb5(%66: i64):
llvm.cond_br %39, ^bb7, ^bb6
^bb6:
%67 = llvm.getelementptr inbounds|nuw %54[%66] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%68 = llvm.load %67 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb8(%68 : i64)
^bb7:
%69 = llvm.getelementptr inbounds|nuw %54[%66] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%70 = llvm.load %69 {alignment = 4 : i64} : !llvm.ptr -> i32
%71 = llvm.zext %70 : i32 to i64
llvm.br ^bb8(%71 : i64)
^bb8(%72: i64):
llvm.call fastcc @__cotan_mpi_buffers.flatten(%33, %72, %12) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.layout", (i64, i64, i64, ptr)>}, i64, i1 {llvm.zeroext}) -> ()
"llvm.intr.memcpy"(%32, %33, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%73 = llvm.getelementptr inbounds|nuw %51[%66] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%74 = llvm.load %73 {alignment = 8 : i64} : !llvm.ptr -> i64
%75 = llvm.add %66, %22 overflow<nsw, nuw> : i64
%76 = llvm.getelementptr inbounds|nuw %57[%75] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%77 = llvm.load %76 {alignment = 4 : i64} : !llvm.ptr -> i32
%78 = llvm.sext %77 : i32 to i64
llvm.call fastcc @__cotan_mpi_buffers.append_elements(%arg0, %32, %74, %78) : (!llvm.ptr, !llvm.ptr, i64, i64) -> ()
%79 = llvm.load %57 {alignment = 4 : i64} : !llvm.ptr -> i32
%80 = llvm.sext %79 : i32 to i64
%81 = llvm.icmp "slt" %75, %80 : i64
llvm.cond_br %81, ^bb5(%75 : i64), ^bb29
^bb9:
llvm.cond_br %39, ^bb11, ^bb10
^bb10:
%82 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb12(%82 : i64)
^bb11:
%83 = llvm.load %54 {alignment = 4 : i64} : !llvm.ptr -> i32
%84 = llvm.zext %83 : i32 to i64
llvm.br ^bb12(%84 : i64)
^bb12(%85: i64):
llvm.call fastcc @__cotan_mpi_buffers.flatten(%34, %85, %12) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.layout", (i64, i64, i64, ptr)>}, i64, i1 {llvm.zeroext}) -> ()
"llvm.intr.memcpy"(%32, %34, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%86 = llvm.load %30 {alignment = 4 : i64} : !llvm.ptr -> i32
%87 = llvm.icmp "eq" %86, %13 : i32
llvm.cond_br %87, ^bb13, ^bb14
^bb13:
%88 = llvm.getelementptr inbounds|nuw %57[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%89 = llvm.load %57 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.call fastcc @__cotan_mpi_buffers.append_subarray(%arg0, %32, %88, %89, %16, %19) : (!llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i32, i32, i64) -> ()
llvm.br ^bb29
^bb14:
%90 = llvm.and %86, %14 : i32
%91 = llvm.icmp "eq" %90, %0 : i32
llvm.cond_br %91, ^bb15, ^bb16
^bb15:
llvm.call fastcc @__cotan_mpi_buffers.append_elements(%arg0, %32, %19, %22) : (!llvm.ptr, !llvm.ptr, i64, i64) -> ()
llvm.br ^bb29
^bb16:
%92 = llvm.icmp "eq" %86, %15 : i32
%93 = llvm.load %57 {alignment = 4 : i64} : !llvm.ptr -> i32
%94 = llvm.sext %93 : i32 to i64
llvm.cond_br %92, ^bb17, ^bb18
^bb17:
llvm.call fastcc @__cotan_mpi_buffers.append_elements(%arg0, %32, %19, %94) : (!llvm.ptr, !llvm.ptr, i64, i64) -> ()
llvm.br ^bb29
^bb18:
%95 = llvm.icmp "sgt" %93, %16 : i32
llvm.cond_br %95, ^bb19, ^bb29
^bb19:
%96 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%97 = llvm.getelementptr %57[%94] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%98 = llvm.getelementptr %97[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%99 = llvm.getelementptr inbounds|nuw %57[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb20(%19 : i64)
^bb20(%100: i64):
%101 = llvm.load %30 {alignment = 4 : i64} : !llvm.ptr -> i32
%102 = llvm.add %101, %20 : i32
%103 = llvm.icmp "ult" %102, %6 : i32
%104 = llvm.icmp "eq" %101, %6 : i32
llvm.cond_br %104, ^bb21, ^bb22
^bb21:
%105 = llvm.load %99 {alignment = 4 : i64} : !llvm.ptr -> i32
%106 = llvm.sext %105 : i32 to i64
%107 = llvm.mul %100, %106 overflow<nsw> : i64
%108 = llvm.mul %107, %96 overflow<nsw> : i64
llvm.br ^bb28(%108 : i64)
^bb22:
%109 = llvm.icmp "slt" %101, %21 : i32
llvm.cond_br %109, ^bb23, ^bb24
^bb23:
%110 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> i64
%111 = llvm.mul %110, %100 overflow<nsw> : i64
llvm.br ^bb28(%111 : i64)
^bb24:
llvm.switch %101 : i32, ^bb27 [
6: ^bb25,
9: ^bb26
]
^bb25:
%112 = llvm.getelementptr %98[%100] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%113 = llvm.load %112 {alignment = 4 : i64} : !llvm.ptr -> i32
%114 = llvm.sext %113 : i32 to i64
%115 = llvm.mul %96, %114 overflow<nsw> : i64
llvm.br ^bb28(%115 : i64)
^bb26:
%116 = llvm.getelementptr inbounds|nuw %57[%100] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%117 = llvm.getelementptr inbounds|nuw %116[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%118 = llvm.load %117 {alignment = 4 : i64} : !llvm.ptr -> i32
%119 = llvm.sext %118 : i32 to i64
%120 = llvm.mul %96, %119 overflow<nsw> : i64
llvm.br ^bb28(%120 : i64)
^bb27:
%121 = llvm.getelementptr inbounds|nuw %51[%100] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%122 = llvm.load %121 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb28(%122 : i64)
^bb28(%123: i64):
%124 = llvm.add %100, %22 overflow<nsw, nuw> : i64
%125 = llvm.select %103, %124, %22 : i1, i64
%126 = llvm.getelementptr inbounds|nuw %57[%125] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%127 = llvm.load %126 {alignment = 4 : i64} : !llvm.ptr -> i32
%128 = llvm.sext %127 : i32 to i64
llvm.call fastcc @__cotan_mpi_buffers.append_elements(%arg0, %32, %123, %128) : (!llvm.ptr, !llvm.ptr, i64, i64) -> ()
%129 = llvm.icmp "eq" %124, %94 : i64
llvm.cond_br %129, ^bb29, ^bb20(%124 : i64)
^bb29:
%130 = llvm.getelementptr inbounds|nuw %arg0[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%131 = llvm.load %130 {alignment = 8 : i64} : !llvm.ptr -> i64
%132 = llvm.icmp "eq" %131, %19 : i64
%133 = llvm.getelementptr inbounds|nuw %32[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%134 = llvm.load %133 {alignment = 8 : i64} : !llvm.ptr -> i64
%135 = llvm.icmp "ne" %134, %19 : i64
%136 = llvm.select %132, %135, %24 : i1, i1
llvm.cond_br %136, ^bb30, ^bb31
^bb30:
"llvm.intr.memset"(%35, %1, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%137 = llvm.getelementptr inbounds|nuw %35[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%138 = llvm.getelementptr inbounds|nuw %32[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%139 = llvm.load %138 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%140 = llvm.getelementptr inbounds|nuw %139[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%141 = llvm.load %140 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.store %141, %137 {alignment = 8 : i64} : i32, !llvm.ptr
llvm.call fastcc @__cotan_mpi_buffers.append(%arg0, %35) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.nonnull}) -> ()
llvm.br ^bb31
^bb31:
llvm.cond_br %arg2, ^bb32, ^bb33
^bb32:
%142 = llvm.call @MPI_Type_free(%26) : (!llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb33
^bb33:
llvm.return
}
llvm.func @__cotan_mpi_logged(!llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_mpi_keep(%arg0: !llvm.ptr, %arg1: i32, %arg2: !llvm.ptr, %arg3: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(64 : i64) : i64
%1 = llvm.mlir.constant(32 : i64) : i64
%2 = llvm.mlir.constant(24 : i64) : i64
%3 = llvm.mlir.constant(5 : i64) : i64
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%6 = llvm.getelementptr inbounds|nuw %5[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(56 : i64) : i64
%9 = llvm.mlir.constant(80 : i64) : i64
%10 = llvm.mlir.constant(72 : i64) : i64
%11 = llvm.mlir.constant(4 : i64) : i64
%12 = llvm.mlir.constant(104 : i64) : i64
%13 = llvm.mlir.constant(3 : i64) : i64
%14 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%16 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.icmp "eq" %15, %17 : !llvm.ptr
%19 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.shl %20, %3 : i64
%22 = llvm.icmp "eq" %17, %4 : !llvm.ptr
llvm.cond_br %22, ^bb5(%4 : !llvm.ptr), ^bb1
^bb1:
%23 = llvm.icmp "eq" %arg2, %4 : !llvm.ptr
llvm.cond_br %23, ^bb3, ^bb2
^bb2:
%24 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%25 = llvm.call tail @__cotan_tape_bump(%arg2, %21, %7, %24) : (!llvm.ptr {llvm.nonnull}, i64, i64, !llvm.ptr) -> !llvm.ptr
llvm.br ^bb4(%25 : !llvm.ptr)
^bb3:
%26 = llvm.call tail @__cotan_mpi_allocate(%arg3, %21) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.br ^bb4(%26 : !llvm.ptr)
^bb4(%27: !llvm.ptr):
"llvm.intr.memcpy"(%27, %17, %21) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64, llvm.nonnull, llvm.readonly}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb5(%27 : !llvm.ptr)
^bb5(%28: !llvm.ptr):
llvm.store %28, %16 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.cond_br %18, ^bb11(%28 : !llvm.ptr), ^bb6
^bb6:
%29 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%32 = llvm.shl %31, %3 : i64
%33 = llvm.icmp "eq" %29, %4 : !llvm.ptr
llvm.cond_br %33, ^bb11(%4 : !llvm.ptr), ^bb7
^bb7:
%34 = llvm.icmp "eq" %arg2, %4 : !llvm.ptr
llvm.cond_br %34, ^bb9, ^bb8
^bb8:
%35 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.call tail @__cotan_tape_bump(%arg2, %32, %7, %35) : (!llvm.ptr {llvm.nonnull}, i64, i64, !llvm.ptr) -> !llvm.ptr
llvm.br ^bb10(%36 : !llvm.ptr)
^bb9:
%37 = llvm.call tail @__cotan_mpi_allocate(%arg3, %32) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.br ^bb10(%37 : !llvm.ptr)
^bb10(%38: !llvm.ptr):
"llvm.intr.memcpy"(%38, %29, %32) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64, llvm.nonnull, llvm.readonly}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb11(%38 : !llvm.ptr)
^bb11(%39: !llvm.ptr):
llvm.store %39, %14 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%40 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%42 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i32
%44 = llvm.sext %43 : i32 to i64
%45 = llvm.shl %44, %11 overflow<nsw> : i64
%46 = llvm.icmp "eq" %41, %4 : !llvm.ptr
llvm.cond_br %46, ^bb16(%4 : !llvm.ptr), ^bb12
^bb12:
%47 = llvm.icmp "eq" %arg2, %4 : !llvm.ptr
llvm.cond_br %47, ^bb14, ^bb13
^bb13:
%48 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%49 = llvm.call tail @__cotan_tape_bump(%arg2, %45, %7, %48) : (!llvm.ptr {llvm.nonnull}, i64, i64, !llvm.ptr) -> !llvm.ptr
llvm.br ^bb15(%49 : !llvm.ptr)
^bb14:
%50 = llvm.call tail @__cotan_mpi_allocate(%arg3, %45) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.br ^bb15(%50 : !llvm.ptr)
^bb15(%51: !llvm.ptr):
"llvm.intr.memcpy"(%51, %41, %45) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64, llvm.nonnull, llvm.readonly}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb16(%51 : !llvm.ptr)
^bb16(%52: !llvm.ptr):
llvm.store %52, %40 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%53 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%55 = llvm.sext %arg1 : i32 to i64
%56 = llvm.shl %55, %13 overflow<nsw> : i64
%57 = llvm.icmp "eq" %54, %4 : !llvm.ptr
llvm.cond_br %57, ^bb21(%4 : !llvm.ptr), ^bb17
^bb17:
%58 = llvm.icmp "eq" %arg2, %4 : !llvm.ptr
llvm.cond_br %58, ^bb19, ^bb18
^bb18:
%59 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%60 = llvm.call tail @__cotan_tape_bump(%arg2, %56, %7, %59) : (!llvm.ptr {llvm.nonnull}, i64, i64, !llvm.ptr) -> !llvm.ptr
llvm.br ^bb20(%60 : !llvm.ptr)
^bb19:
%61 = llvm.call tail @__cotan_mpi_allocate(%arg3, %56) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.br ^bb20(%61 : !llvm.ptr)
^bb20(%62: !llvm.ptr):
"llvm.intr.memcpy"(%62, %54, %56) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64, llvm.nonnull, llvm.readonly}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb21(%62 : !llvm.ptr)
^bb21(%63: !llvm.ptr):
llvm.store %63, %53 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.return
}
llvm.func internal @__cotan_mpi_log_contents(%arg0: !llvm.ptr {llvm.readonly}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(160 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.constant(128 : i64) : i64
%5 = llvm.getelementptr inbounds|nuw %1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%6 = llvm.mlir.constant(true) : i1
%7 = llvm.mlir.constant(88 : i64) : i64
%8 = llvm.mlir.constant(40 : i64) : i64
%9 = llvm.getelementptr inbounds|nuw %1[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.mlir.constant(8 : i64) : i64
%11 = llvm.mlir.constant(0 : i32) : i32
%12 = llvm.mlir.constant(1 : i32) : i32
%13 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%14 = llvm.icmp "ne" %13, %3 : !llvm.ptr
%15 = llvm.load %5 {alignment = 8 : i64} : !llvm.ptr -> i8
%16 = llvm.trunc %15 overflow<nuw> : i8 to i1
%17 = llvm.select %14, %6, %16 : i1, i1
llvm.cond_br %17, ^bb1, ^bb5
^bb1:
%18 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%20 = llvm.call tail @__cotan_mpi_allocate(%9, %19) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%21 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%22 = llvm.icmp "eq" %21, %3 : !llvm.ptr
llvm.cond_br %22, ^bb2, ^bb3
^bb2:
%23 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc tail @__cotan_mpi_buffers.traverse(%arg0, %23, %24, %20, %11) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, i32) -> ()
llvm.br ^bb3
^bb3:
%25 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.call tail @__cotan_mpi_logged(%20, %25) : (!llvm.ptr, i64) -> ()
%26 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%27 = llvm.icmp "eq" %26, %3 : !llvm.ptr
llvm.cond_br %27, ^bb5, ^bb4
^bb4:
%28 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc tail @__cotan_mpi_buffers.traverse(%arg0, %28, %29, %20, %12) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, i32) -> ()
llvm.br ^bb5
^bb5:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_buffers.traverse(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr, %arg3: !llvm.ptr, %arg4: i32) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(80 : i64) : i64
%1 = llvm.mlir.constant(72 : i64) : i64
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.constant(97 : i64) : i64
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.constant(16 : i64) : i64
%6 = llvm.mlir.constant(24 : i64) : i64
%7 = llvm.mlir.constant(2 : i32) : i32
%8 = llvm.mlir.constant(0 : i64) : i64
%9 = llvm.mlir.constant(1 : i64) : i64
%10 = llvm.mlir.constant(3 : i32) : i32
%11 = llvm.mlir.constant(32 : i64) : i64
%12 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> i32
%15 = llvm.icmp "sgt" %14, %2 : i32
llvm.cond_br %15, ^bb1, ^bb24
^bb1:
%16 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%17 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.getelementptr inbounds|nuw %arg1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.getelementptr inbounds|nuw %arg1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.getelementptr inbounds|nuw %arg1[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.getelementptr inbounds|nuw %arg1[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.getelementptr inbounds|nuw %arg1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.getelementptr inbounds|nuw %arg1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.getelementptr inbounds|nuw %arg1[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.icmp "ult" %arg4, %7 : i32
%26 = llvm.getelementptr inbounds|nuw %arg1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%arg3, %16 : !llvm.ptr, !llvm.ptr)
^bb2(%27: !llvm.ptr, %28: !llvm.ptr):
%29 = llvm.getelementptr inbounds|nuw %28[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.icmp "eq" %30, %8 : i64
llvm.cond_br %31, ^bb23, ^bb3
^bb3:
%32 = llvm.load %17 {alignment = 1 : i64} : !llvm.ptr -> i8
%33 = llvm.trunc %32 overflow<nuw> : i8 to i1
llvm.cond_br %33, ^bb4, ^bb6(%8 : i64)
^bb4:
%34 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.icmp "eq" %34, %35 : i64
llvm.cond_br %36, ^bb5, ^bb6(%8 : i64)
^bb5:
%37 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.srem %37, %34 : i64
llvm.br ^bb6(%38 : i64)
^bb6(%39: i64):
%40 = llvm.icmp "slt" %39, %8 : i64
llvm.cond_br %40, ^bb7, ^bb8(%8 : i64)
^bb7:
%41 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb8(%41 : i64)
^bb8(%42: i64):
%43 = llvm.add %42, %39 overflow<nsw> : i64
%44 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i64
%45 = llvm.icmp "eq" %44, %9 : i64
llvm.cond_br %45, ^bb9, ^bb13(%9 : i64)
^bb9:
%46 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%47 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.icmp "eq" %47, %8 : i64
llvm.cond_br %48, ^bb10, ^bb13(%9 : i64)
^bb10:
%49 = llvm.getelementptr inbounds|nuw %46[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> i64
%51 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i64
%52 = llvm.icmp "eq" %50, %51 : i64
llvm.cond_br %52, ^bb11, ^bb13(%9 : i64)
^bb11:
%53 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%54 = llvm.icmp "eq" %53, %51 : i64
llvm.cond_br %54, ^bb12, ^bb13(%9 : i64)
^bb12:
%55 = llvm.add %43, %30 overflow<nsw> : i64
%56 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%57 = llvm.sdiv %55, %56 : i64
%58 = llvm.add %57, %9 overflow<nsw> : i64
llvm.br ^bb13(%58 : i64)
^bb13(%59: i64):
%60 = llvm.sub %8, %43 : i64
%61 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%62 = llvm.icmp "sgt" %61, %60 : i64
llvm.cond_br %62, ^bb14, ^bb23
^bb14:
%63 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i64
%64 = llvm.getelementptr inbounds %arg2[%63] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%65 = llvm.getelementptr inbounds %64[%60] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb15(%60, %65 : i64, !llvm.ptr)
^bb15(%66: i64, %67: !llvm.ptr):
%68 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i64
%69 = llvm.icmp "sgt" %68, %8 : i64
llvm.cond_br %69, ^bb16, ^bb22
^bb16:
%70 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb17(%70 : !llvm.ptr)
^bb17(%71: !llvm.ptr):
%72 = llvm.getelementptr inbounds|nuw %71[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%73 = llvm.load %72 {alignment = 8 : i64} : !llvm.ptr -> i64
%74 = llvm.add %73, %66 overflow<nsw> : i64
%75 = llvm.intr.smax(%74, %8) : (i64, i64) -> i64
%76 = llvm.getelementptr inbounds|nuw %71[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%77 = llvm.load %76 {alignment = 8 : i64} : !llvm.ptr -> i64
%78 = llvm.mul %77, %59 overflow<nsw> : i64
%79 = llvm.add %78, %74 overflow<nsw> : i64
%80 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%81 = llvm.intr.smin(%79, %80) : (i64, i64) -> i64
%82 = llvm.icmp "slt" %75, %81 : i64
llvm.cond_br %82, ^bb18, ^bb21
^bb18:
llvm.cond_br %25, ^bb20, ^bb19
^bb19:
%83 = llvm.getelementptr inbounds|nuw %71[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%84 = llvm.load %83 {alignment = 8 : i64} : !llvm.ptr -> i32
%85 = llvm.icmp "ugt" %84, %10 : i32
llvm.cond_br %85, ^bb20, ^bb21
^bb20:
%86 = llvm.load %71 {alignment = 8 : i64} : !llvm.ptr -> i64
%87 = llvm.getelementptr inbounds %67[%86] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%88 = llvm.getelementptr inbounds|nuw %87[%75] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%89 = llvm.sub %8, %74 : i64
%90 = llvm.getelementptr inbounds %88[%89] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%91 = llvm.getelementptr inbounds|nuw %27[%75] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%92 = llvm.sub %81, %75 overflow<nsw> : i64
%93 = llvm.getelementptr inbounds|nuw %71[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%94 = llvm.load %93 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.call fastcc tail @__cotan_mpi_buffers.apply(%arg4, %90, %91, %92, %94) : (i32, !llvm.ptr, !llvm.ptr, i64, i32) -> ()
llvm.br ^bb21
^bb21:
%95 = llvm.getelementptr inbounds|nuw %71[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%96 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%97 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i64
%98 = llvm.getelementptr inbounds %96[%97] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%99 = llvm.icmp "ult" %95, %98 : !llvm.ptr
llvm.cond_br %99, ^bb17(%95 : !llvm.ptr), ^bb22
^bb22:
%100 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%101 = llvm.mul %100, %59 overflow<nsw> : i64
%102 = llvm.add %101, %66 overflow<nsw> : i64
%103 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i64
%104 = llvm.getelementptr inbounds %67[%103] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%105 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%106 = llvm.icmp "slt" %102, %105 : i64
llvm.cond_br %106, ^bb15(%102, %104 : i64, !llvm.ptr), ^bb23
^bb23:
%107 = llvm.getelementptr inbounds|nuw %28[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%108 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%109 = llvm.getelementptr inbounds %27[%108] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%110 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%111 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> i32
%112 = llvm.sext %111 : i32 to i64
%113 = llvm.getelementptr inbounds %110[%112] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.block", (i64, i64)>
%114 = llvm.icmp "ult" %107, %113 : !llvm.ptr
llvm.cond_br %114, ^bb2(%109, %107 : !llvm.ptr, !llvm.ptr), ^bb24
^bb24:
llvm.return
}
llvm.func internal @__cotan_mpi_exchange(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i32, %arg2: !llvm.ptr, %arg3: i32) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(4 : i32) : i32
%1 = llvm.mlir.constant(false) : i1
%2 = llvm.mlir.constant(56 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(64 : i64) : i64
%5 = llvm.mlir.constant(24 : i64) : i64
%6 = llvm.mlir.constant(5 : i32) : i32
%7 = llvm.mlir.constant(88 : i64) : i64
%8 = llvm.mlir.constant(0 : i8) : i8
%9 = llvm.mlir.constant(true) : i1
%10 = llvm.mlir.constant(1 : i64) : i64
%11 = llvm.mlir.constant(-1 : i64) : i64
%12 = llvm.mlir.constant(0 : i32) : i32
%13 = llvm.mlir.constant(104 : i64) : i64
%14 = llvm.mlir.zero : !llvm.ptr
%15 = llvm.mlir.constant(40 : i64) : i64
%16 = llvm.mlir.constant(97 : i64) : i64
%17 = llvm.mlir.addressof @__cotan_mpi_buffers.str.1 : !llvm.ptr
%18 = llvm.mlir.constant(1 : i8) : i8
%19 = llvm.mlir.constant(25 : i64) : i64
%20 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%21 = llvm.getelementptr inbounds|nuw %20[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.mlir.addressof @__cotan_mpi_buffers.str : !llvm.ptr
%23 = llvm.icmp "eq" %arg3, %0 : i32
llvm.cond_br %23, ^bb1, ^bb6(%1 : i1)
^bb1:
%24 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.icmp "eq" %25, %3 : i64
llvm.cond_br %26, ^bb6(%1 : i1), ^bb2
^bb2:
%27 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %28[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i32
%31 = llvm.icmp "eq" %30, %6 : i32
llvm.cond_br %31, ^bb3, ^bb6(%1 : i1)
^bb3:
%32 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%34 = llvm.icmp "eq" %33, %3 : i64
llvm.cond_br %34, ^bb6(%1 : i1), ^bb4
^bb4:
%35 = llvm.load %arg2 {alignment = 1 : i64} : !llvm.ptr -> i8
%36 = llvm.icmp "eq" %35, %8 : i8
llvm.cond_br %36, ^bb5, ^bb6(%9 : i1)
^bb5:
%37 = llvm.getelementptr inbounds|nuw %arg2[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.add %33, %11 overflow<nsw> : i64
%39 = llvm.call tail @bcmp(%arg2, %37, %38) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, !llvm.ptr {llvm.nonnull, llvm.readonly}, i64) -> i32
%40 = llvm.icmp "ne" %39, %12 : i32
llvm.br ^bb6(%40 : i1)
^bb6(%41: i1):
%42 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.icmp "eq" %43, %14 : !llvm.ptr
llvm.cond_br %44, ^bb8, ^bb7
^bb7:
%45 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.sext %arg1 : i32 to i64
%47 = llvm.getelementptr inbounds %43[%46] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc tail @__cotan_mpi_buffers.traverse(%arg0, %45, %48, %arg2, %arg3) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, i32) -> ()
llvm.br ^bb8
^bb8:
llvm.cond_br %23, ^bb9, ^bb24
^bb9:
%49 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%50 = llvm.icmp "eq" %49, %14 : !llvm.ptr
llvm.cond_br %50, ^bb10, ^bb18
^bb10:
%51 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> i64
%53 = llvm.icmp "sgt" %52, %3 : i64
llvm.cond_br %53, ^bb11, ^bb30
^bb11:
%54 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb12(%3 : i64)
^bb12(%56: i64):
%57 = llvm.getelementptr inbounds|nuw %55[%56] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%58 = llvm.getelementptr inbounds|nuw %57[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.switch %59 : i32, ^bb13 [
8: ^bb14,
4: ^bb14
]
^bb13:
%60 = llvm.add %56, %10 overflow<nsw, nuw> : i64
%61 = llvm.icmp "eq" %60, %52 : i64
llvm.cond_br %61, ^bb30, ^bb12(%60 : i64)
^bb14:
%62 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> i64
%64 = llvm.icmp "eq" %63, %3 : i64
llvm.cond_br %64, ^bb30, ^bb15
^bb15:
%65 = llvm.load %arg2 {alignment = 1 : i64} : !llvm.ptr -> i8
%66 = llvm.icmp "eq" %65, %8 : i8
llvm.cond_br %66, ^bb16, ^bb17
^bb16:
%67 = llvm.getelementptr inbounds|nuw %arg2[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%68 = llvm.add %63, %11 overflow<nsw> : i64
%69 = llvm.call tail @bcmp(%arg2, %67, %68) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, !llvm.ptr {llvm.nonnull, llvm.readonly}, i64) -> i32
%70 = llvm.icmp "eq" %69, %12 : i32
llvm.cond_br %70, ^bb30, ^bb17
^bb17:
llvm.call tail @__cotan_mpi_fault(%22) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb18:
%71 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%72 = llvm.load %71 {alignment = 1 : i64} : !llvm.ptr -> i8
%73 = llvm.trunc %72 overflow<nuw> : i8 to i1
llvm.cond_br %73, ^bb19, ^bb24
^bb19:
llvm.cond_br %41, ^bb23(%18 : i8), ^bb20
^bb20:
%74 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%75 = llvm.load %74 {alignment = 8 : i64} : !llvm.ptr -> i64
%76 = llvm.icmp "eq" %75, %3 : i64
llvm.cond_br %76, ^bb23(%8 : i8), ^bb21
^bb21:
%77 = llvm.load %arg2 {alignment = 1 : i64} : !llvm.ptr -> i8
%78 = llvm.icmp "eq" %77, %8 : i8
llvm.cond_br %78, ^bb22, ^bb23(%18 : i8)
^bb22:
%79 = llvm.getelementptr inbounds|nuw %arg2[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%80 = llvm.add %75, %11 overflow<nsw> : i64
%81 = llvm.call tail @bcmp(%arg2, %79, %80) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, !llvm.ptr {llvm.nonnull, llvm.readonly}, i64) -> i32
%82 = llvm.icmp "ne" %81, %12 : i32
%83 = llvm.zext %82 : i1 to i8
llvm.br ^bb23(%83 : i8)
^bb23(%84: i8):
%85 = llvm.load %21 {alignment = 1 : i64} : !llvm.ptr -> i8
%86 = llvm.or %85, %84 : i8
llvm.store %86, %21 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb30
^bb24:
%87 = llvm.icmp "eq" %arg3, %6 : i32
llvm.cond_br %87, ^bb25, ^bb30
^bb25:
%88 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%89 = llvm.icmp "eq" %88, %14 : !llvm.ptr
llvm.cond_br %89, ^bb30, ^bb26
^bb26:
%90 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%91 = llvm.load %90 {alignment = 8 : i64} : !llvm.ptr -> i64
%92 = llvm.icmp "eq" %91, %3 : i64
llvm.cond_br %92, ^bb30, ^bb27
^bb27:
%93 = llvm.load %arg2 {alignment = 1 : i64} : !llvm.ptr -> i8
%94 = llvm.icmp "eq" %93, %8 : i8
llvm.cond_br %94, ^bb28, ^bb29
^bb28:
%95 = llvm.getelementptr inbounds|nuw %arg2[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%96 = llvm.add %91, %11 overflow<nsw> : i64
%97 = llvm.call tail @bcmp(%arg2, %95, %96) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, !llvm.ptr {llvm.nonnull, llvm.readonly}, i64) -> i32
%98 = llvm.icmp "eq" %97, %12 : i32
llvm.cond_br %98, ^bb30, ^bb29
^bb29:
llvm.call tail @__cotan_mpi_fault(%17) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb30:
llvm.return
}
llvm.func @__cotan_mpi_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func internal @__cotan_mpi_before_send(%arg0: !llvm.ptr {llvm.readnone}, %arg1: !llvm.ptr {llvm.readonly}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(25 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.constant(97 : i64) : i64
%4 = llvm.mlir.constant(104 : i64) : i64
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(88 : i64) : i64
%7 = llvm.mlir.constant(0 : i64) : i64
%8 = llvm.mlir.constant(56 : i64) : i64
%9 = llvm.mlir.constant(64 : i64) : i64
%10 = llvm.mlir.constant(24 : i64) : i64
%11 = llvm.mlir.constant(5 : i32) : i32
%12 = llvm.mlir.constant(40 : i64) : i64
%13 = llvm.mlir.constant(1 : i64) : i64
%14 = llvm.mlir.constant(16 : i64) : i64
%15 = llvm.mlir.constant(48 : i64) : i64
%16 = llvm.mlir.constant(3 : i64) : i64
%17 = llvm.mlir.addressof @__cotan_mpi_buffers.str.1 : !llvm.ptr
%18 = llvm.load %2 {alignment = 1 : i64} : !llvm.ptr -> i8
%19 = llvm.trunc %18 overflow<nuw> : i8 to i1
llvm.cond_br %19, ^bb1, ^bb12
^bb1:
%20 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 1 : i64} : !llvm.ptr -> i8
%22 = llvm.trunc %21 overflow<nuw> : i8 to i1
llvm.cond_br %22, ^bb2, ^bb12
^bb2:
%23 = llvm.getelementptr inbounds|nuw %arg1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%25 = llvm.icmp "eq" %24, %5 : !llvm.ptr
llvm.cond_br %25, ^bb12, ^bb3
^bb3:
%26 = llvm.getelementptr inbounds|nuw %arg1[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%28 = llvm.icmp "eq" %27, %7 : i64
llvm.cond_br %28, ^bb12, ^bb4
^bb4:
%29 = llvm.getelementptr inbounds|nuw %arg1[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.icmp "eq" %30, %7 : i64
llvm.cond_br %31, ^bb6, ^bb5
^bb5:
%32 = llvm.getelementptr inbounds|nuw %arg1[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%34 = llvm.getelementptr inbounds|nuw %33[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i32
%36 = llvm.icmp "eq" %35, %11 : i32
llvm.cond_br %36, ^bb12, ^bb6
^bb6:
%37 = llvm.getelementptr inbounds|nuw %arg1[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.getelementptr inbounds|nuw %arg1[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.icmp "eq" %39, %13 : i64
llvm.cond_br %40, ^bb7, ^bb10
^bb7:
%41 = llvm.getelementptr inbounds|nuw %arg1[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
%44 = llvm.icmp "eq" %43, %7 : i64
llvm.cond_br %44, ^bb8, ^bb10
^bb8:
%45 = llvm.getelementptr inbounds|nuw %42[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i64
%47 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.icmp "eq" %46, %47 : i64
llvm.cond_br %48, ^bb9, ^bb10
^bb9:
%49 = llvm.getelementptr inbounds|nuw %arg1[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> i64
%51 = llvm.icmp "eq" %50, %47 : i64
llvm.cond_br %51, ^bb12, ^bb10
^bb10:
%52 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%53 = llvm.ptrtoint %52 : !llvm.ptr to i64
%54 = llvm.call tail @__cotan_mpi_entry(%16, %53, %7) : (i64, i64, i64) -> !llvm.ptr
%55 = llvm.getelementptr inbounds|nuw %54[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i64
%57 = llvm.icmp "sgt" %56, %7 : i64
llvm.cond_br %57, ^bb12, ^bb11
^bb11:
llvm.call tail @__cotan_mpi_fault(%17) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb12:
llvm.return
}
llvm.func internal @__cotan_mpi_after_receive(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(88 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(56 : i64) : i64
%3 = llvm.mlir.constant(64 : i64) : i64
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mlir.constant(5 : i32) : i32
%6 = llvm.mlir.constant(3 : i64) : i64
%7 = llvm.mlir.constant(-1 : i64) : i64
%8 = llvm.mlir.zero : !llvm.ptr
%9 = llvm.mlir.constant(16 : i64) : i64
%10 = llvm.mlir.constant(104 : i64) : i64
%11 = llvm.mlir.constant(98 : i64) : i64
%12 = llvm.mlir.constant(1 : i32) : i32
%13 = llvm.mlir.constant(true) : i1
%14 = llvm.mlir.constant(0 : i32) : i32
%15 = llvm.mlir.constant(40 : i64) : i64
%16 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%17 = llvm.getelementptr inbounds|nuw %16[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.mlir.constant(3 : i32) : i32
%19 = llvm.mlir.addressof @__cotan_mpi_buffers.str : !llvm.ptr
%20 = llvm.mlir.constant(1 : i64) : i64
%21 = llvm.getelementptr inbounds|nuw %arg1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%23 = llvm.icmp "eq" %22, %1 : i64
llvm.cond_br %23, ^bb16, ^bb1
^bb1:
%24 = llvm.getelementptr inbounds|nuw %arg1[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.icmp "eq" %25, %1 : i64
llvm.cond_br %26, ^bb4, ^bb2
^bb2:
%27 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %28[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i32
%31 = llvm.icmp "eq" %30, %5 : i32
llvm.cond_br %31, ^bb3, ^bb4
^bb3:
%32 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%33 = llvm.ptrtoint %32 : !llvm.ptr to i64
%34 = llvm.call tail @__cotan_mpi_entry(%6, %33, %1) : (i64, i64, i64) -> !llvm.ptr
%35 = llvm.getelementptr inbounds|nuw %34[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %7, %35 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb4
^bb4:
%36 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%37 = llvm.icmp "eq" %36, %8 : !llvm.ptr
llvm.cond_br %37, ^bb16, ^bb5
^bb5:
%38 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.icmp "eq" %38, %1 : i64
llvm.cond_br %39, ^bb10, ^bb6
^bb6:
%40 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%42 = llvm.getelementptr inbounds|nuw %41[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i32
%44 = llvm.icmp "eq" %43, %5 : i32
llvm.cond_br %44, ^bb7, ^bb10
^bb7:
%45 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i32
%47 = llvm.getelementptr inbounds|nuw %arg1[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%49 = llvm.icmp "eq" %48, %8 : !llvm.ptr
llvm.cond_br %49, ^bb16, ^bb8
^bb8:
%50 = llvm.getelementptr inbounds|nuw %arg1[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %50 {alignment = 2 : i64} : !llvm.ptr -> i8
%52 = llvm.trunc %51 overflow<nuw> : i8 to i1
%53 = llvm.icmp "slt" %46, %12 : i32
%54 = llvm.select %52, %13, %53 : i1, i1
llvm.cond_br %54, ^bb16, ^bb9(%14 : i32)
^bb9(%55: i32):
%56 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%57 = llvm.call tail @__cotan_mpi_allocate(%17, %56) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.call tail @__cotan_mpi_exchange(%arg1, %55, %57, %18) : (!llvm.ptr {llvm.readonly}, i32, !llvm.ptr, i32) -> ()
%58 = llvm.add %55, %12 overflow<nsw, nuw> : i32
%59 = llvm.icmp "eq" %58, %46 : i32
llvm.cond_br %59, ^bb16, ^bb9(%58 : i32)
^bb10:
%60 = llvm.getelementptr inbounds|nuw %arg1[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%61 = llvm.load %60 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%62 = llvm.icmp "eq" %61, %8 : !llvm.ptr
llvm.cond_br %62, ^bb11, ^bb16
^bb11:
%63 = llvm.getelementptr inbounds|nuw %arg1[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%64 = llvm.load %63 {alignment = 8 : i64} : !llvm.ptr -> i64
%65 = llvm.icmp "sgt" %64, %1 : i64
llvm.cond_br %65, ^bb12, ^bb16
^bb12:
%66 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%67 = llvm.load %66 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb13(%1 : i64)
^bb13(%68: i64):
%69 = llvm.getelementptr inbounds|nuw %67[%68] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%70 = llvm.getelementptr inbounds|nuw %69[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%71 = llvm.load %70 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.switch %71 : i32, ^bb14 [
8: ^bb15,
4: ^bb15
]
^bb14:
%72 = llvm.add %68, %20 overflow<nsw, nuw> : i64
%73 = llvm.icmp "eq" %72, %64 : i64
llvm.cond_br %73, ^bb16, ^bb13(%72 : i64)
^bb15:
llvm.call tail @__cotan_mpi_fault(%19) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb16:
llvm.return
}
llvm.func internal @__cotan_mpi_pack(%arg0: !llvm.ptr {llvm.readonly}) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(24 : i64) : i64
%3 = llvm.mlir.constant(28 : i64) : i64
%4 = llvm.mlir.constant(20 : i64) : i64
%5 = llvm.mlir.constant(48 : i64) : i64
%6 = llvm.mlir.constant(56 : i64) : i64
%7 = llvm.mlir.constant(64 : i64) : i64
%8 = llvm.mlir.constant(72 : i64) : i64
%9 = llvm.mlir.constant(76 : i64) : i64
%10 = llvm.mlir.constant(96 : i64) : i64
%11 = llvm.mlir.constant(104 : i64) : i64
%12 = llvm.mlir.constant(30 : i32) : i32
%13 = llvm.mlir.constant(144 : i64) : i64
%14 = llvm.mlir.constant(4 : i64) : i64
%15 = llvm.mlir.constant(true) : i1
%16 = llvm.mlir.constant(8 : i64) : i64
%17 = llvm.mlir.constant(12 : i64) : i64
%18 = llvm.mlir.constant(32 : i64) : i64
%19 = llvm.mlir.constant(40 : i64) : i64
%20 = llvm.mlir.constant(-1 : i32) : i32
%21 = llvm.mlir.constant(0 : i8) : i8
%22 = llvm.mlir.addressof @__cotan_mpi_buffers.__const.raw_layout.layout : !llvm.ptr
%23 = llvm.mlir.constant(1 : i64) : i64
%24 = llvm.mlir.constant(5 : i32) : i32
%25 = llvm.mlir.constant(0 : i32) : i32
%26 = llvm.mlir.constant(80 : i64) : i64
%27 = llvm.mlir.zero : !llvm.ptr
%28 = llvm.mlir.constant(88 : i64) : i64
%29 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %29[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.mlir.constant(98 : i64) : i64
%32 = llvm.mlir.constant(160 : i64) : i64
%33 = llvm.getelementptr inbounds|nuw %29[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.mlir.constant(120 : i64) : i64
%35 = llvm.mlir.addressof @__cotan_mpi_buffers.str.2 : !llvm.ptr
%36 = llvm.mlir.constant(0 : i64) : i64
%37 = llvm.mlir.constant(false) : i1
%38 = llvm.mlir.constant(3 : i64) : i64
%39 = llvm.mlir.constant(-1 : i64) : i64
%40 = llvm.mlir.addressof @__cotan_mpi_buffers.str : !llvm.ptr
%41 = llvm.mlir.constant(4 : i32) : i32
%42 = llvm.mlir.constant(8 : i32) : i32
%43 = llvm.mlir.addressof @__cotan_mpi_buffers.str.3 : !llvm.ptr
%44 = llvm.mlir.poison : !llvm.ptr
%45 = llvm.mlir.constant(-24 : i64) : i64
%46 = llvm.mlir.constant(5 : i64) : i64
%47 = llvm.mlir.constant(2147483647 : i64) : i64
%48 = llvm.mlir.constant(3 : i32) : i32
%49 = llvm.mlir.constant(112 : i64) : i64
%50 = llvm.mlir.constant(128 : i64) : i64
%51 = llvm.mlir.constant(240 : i64) : i64
%52 = llvm.mlir.constant(2 : i32) : i32
%53 = llvm.mlir.addressof @__cotan_mpi_buffers.str.22 : !llvm.ptr
%54 = llvm.alloca %0 x !llvm.struct<"struct.run", (i64, i64, i64, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%55 = llvm.alloca %0 x !llvm.struct<"struct.layout", (i64, i64, i64, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%56 = llvm.alloca %0 x !llvm.struct<"struct.run", (i64, i64, i64, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%57 = llvm.alloca %0 x !llvm.struct<"struct.layout", (i64, i64, i64, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%58 = llvm.alloca %0 x !llvm.struct<"struct.run", (i64, i64, i64, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%59 = llvm.alloca %0 x !llvm.array<20 x i8> {alignment = 4 : i64} : (i32) -> !llvm.ptr
%60 = llvm.alloca %0 x !llvm.array<20 x i8> {alignment = 4 : i64} : (i32) -> !llvm.ptr
%61 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%62 = llvm.alloca %0 x !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr)>, struct<"struct.layout", (i64, i64, i64, ptr)>, i32, ptr, i64, i8, i8, i8, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%63 = llvm.alloca %0 x !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%64 = llvm.alloca %0 x !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr)>, struct<"struct.layout", (i64, i64, i64, ptr)>, i32, ptr, i64, i8, i8, i8, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%65 = llvm.alloca %0 x !llvm.struct<"struct.step", (ptr, i32, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr)>, struct<"struct.layout", (i64, i64, i64, ptr)>, i32, ptr, i64, i8, i8, i8, ptr)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr)>, struct<"struct.layout", (i64, i64, i64, ptr)>, i32, ptr, i64, i8, i8, i8, ptr)>, struct<"struct.envelope", (i32, i32, i64, i64)>, i64, i64, i64, i32, i32, i32, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%66 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%67 = llvm.load %66 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%68 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%69 = llvm.load %68 {alignment = 8 : i64} : !llvm.ptr -> i32
%70 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%59, %70, %4) <{arg_attrs = [{llvm.align = 4 : i64, llvm.nonnull}, {llvm.align = 4 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%71 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%72 = llvm.load %71 {alignment = 8 : i64} : !llvm.ptr -> i64
%73 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%74 = llvm.load %73 {alignment = 8 : i64} : !llvm.ptr -> i64
%75 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%76 = llvm.load %75 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%77 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%78 = llvm.load %77 {alignment = 8 : i64} : !llvm.ptr -> i32
%79 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%60, %79, %4) <{arg_attrs = [{llvm.align = 4 : i64, llvm.nonnull}, {llvm.align = 4 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%80 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%81 = llvm.load %80 {alignment = 8 : i64} : !llvm.ptr -> i64
%82 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%83 = llvm.load %82 {alignment = 8 : i64} : !llvm.ptr -> i64
%84 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
%85 = llvm.icmp "eq" %84, %12 : i32
%86 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%87 = llvm.load %86 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%88 = llvm.load %87 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.store %88, %61 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.call @__cotan_mpi_logged(%61, %14) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%89 = llvm.xor %85, %15 : i1
%90 = llvm.zext %89 : i1 to i32
%91 = llvm.getelementptr inbounds|nuw %63[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%92 = llvm.getelementptr inbounds|nuw %63[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%93 = llvm.getelementptr inbounds|nuw %63[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%94 = llvm.getelementptr inbounds|nuw %63[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%95 = llvm.select %85, %67, %76 : i1, !llvm.ptr
%96 = llvm.select %85, %69, %78 : i1, i32
%97 = llvm.select %85, %59, %60 : i1, !llvm.ptr
%98 = llvm.select %85, %72, %81 : i1, i64
%99 = llvm.select %85, %74, %83 : i1, i64
llvm.store %95, %63 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %96, %91 {alignment = 8 : i64} : i32, !llvm.ptr
"llvm.intr.memcpy"(%92, %97, %4) <{arg_attrs = [{llvm.align = 4 : i64, llvm.nonnull}, {llvm.align = 4 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.store %98, %93 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %99, %94 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call @__cotan_mpi_describe(%62, %arg0, %90, %63, %0, %20) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull, llvm.sret = !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr)>, struct<"struct.layout", (i64, i64, i64, ptr)>, i32, ptr, i64, i8, i8, i8, ptr)>}, !llvm.ptr {llvm.nonnull}, i32, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>, llvm.nonnull}, i32, i32) -> ()
%100 = llvm.load %61 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.intr.experimental.noalias.scope.decl #alias_scope1
%101 = llvm.zext %85 : i1 to i64
%102 = llvm.getelementptr inbounds|nuw %66[%101] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>
%103 = llvm.load %102 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> !llvm.ptr
llvm.store %103, %64 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%104 = llvm.getelementptr inbounds|nuw %64[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%104, %21, %18) <{alias_scopes = [#alias_scope1], arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%105 = llvm.getelementptr inbounds|nuw %64[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.intr.lifetime.start %58 : !llvm.ptr
"llvm.intr.memcpy"(%105, %22, %18) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%106 = llvm.getelementptr inbounds|nuw %58[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%58, %21, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false, noalias_scopes = [#alias_scope2, #alias_scope1]}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %23, %106 {alignment = 8 : i64, noalias_scopes = [#alias_scope2, #alias_scope1]} : i64, !llvm.ptr
%107 = llvm.getelementptr inbounds|nuw %58[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %24, %107 {alignment = 8 : i64, noalias_scopes = [#alias_scope2, #alias_scope1]} : i32, !llvm.ptr
%108 = llvm.getelementptr inbounds|nuw %58[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %25, %108 {alignment = 4 : i64, noalias_scopes = [#alias_scope2, #alias_scope1]} : i32, !llvm.ptr
llvm.call fastcc @__cotan_mpi_buffers.append(%105, %58) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.nonnull}) -> ()
llvm.intr.lifetime.end %58 : !llvm.ptr
%109 = llvm.getelementptr inbounds|nuw %64[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %0, %109 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : i32, !llvm.ptr
%110 = llvm.getelementptr inbounds|nuw %64[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %25, %110 {alias_scopes = [#alias_scope1], alignment = 4 : i64} : i32, !llvm.ptr
%111 = llvm.getelementptr inbounds|nuw %64[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %27, %111 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%112 = llvm.getelementptr inbounds|nuw %64[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%113 = llvm.getelementptr inbounds|nuw %62[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%114 = llvm.load %113 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> i64
llvm.store %114, %112 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : i64, !llvm.ptr
%115 = llvm.getelementptr inbounds|nuw %64[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%115, %21, %1) <{alias_scopes = [#alias_scope1], arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%116 = llvm.call @__cotan_mpi_allocate(%30, %1) {noalias_scopes = [#alias_scope1]} : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.store %116, %111 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%117 = llvm.sext %100 : i32 to i64
llvm.store %117, %116 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : i64, !llvm.ptr
%118 = llvm.getelementptr inbounds|nuw %116[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %114, %118 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : i64, !llvm.ptr
"llvm.intr.memcpy"(%104, %105, %18) <{alias_scopes = [#alias_scope1], arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%119 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%120 = llvm.load %119 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> !llvm.ptr
%121 = llvm.icmp "eq" %120, %27 : !llvm.ptr
llvm.cond_br %121, ^bb2, ^bb1
^bb1:
%122 = llvm.getelementptr inbounds|nuw %64[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%123 = llvm.getelementptr inbounds|nuw %64[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%124 = llvm.getelementptr inbounds|nuw %120[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%125 = llvm.getelementptr inbounds|nuw %120[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%126 = llvm.load %125 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> i32
%127 = llvm.select %85, %126, %25 : i1, i32
%128 = llvm.zext %127 : i32 to i64
%129 = llvm.getelementptr inbounds|nuw %124[%128] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%130 = llvm.load %129 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> !llvm.ptr
%131 = llvm.icmp "eq" %130, %27 : !llvm.ptr
%132 = llvm.load %64 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%133 = llvm.icmp "eq" %130, %132 : !llvm.ptr
%134 = llvm.select %131, %15, %133 : i1, i1
%135 = llvm.select %134, %27, %129 : i1, !llvm.ptr
llvm.store %135, %122 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%136 = llvm.getelementptr inbounds|nuw %120[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%137 = llvm.load %136 {alignment = 4 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> i8
llvm.store %137, %123 {alias_scopes = [#alias_scope1], alignment = 2 : i64} : i8, !llvm.ptr
llvm.br ^bb2
^bb2:
%138 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%139 = llvm.icmp "eq" %138, %27 : !llvm.ptr
llvm.cond_br %139, ^bb3, ^bb6(%25 : i32)
^bb3:
%140 = llvm.load %86 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%141 = llvm.getelementptr inbounds|nuw %arg0[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%142 = llvm.load %141 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.cond_br %85, ^bb4, ^bb5
^bb4:
%143 = llvm.call @MPI_Pack(%67, %69, %72, %76, %78, %140, %142) : (!llvm.ptr, i32, i64, !llvm.ptr, i32, !llvm.ptr, i64) -> i32
llvm.br ^bb6(%143 : i32)
^bb5:
%144 = llvm.call @MPI_Unpack(%67, %69, %140, %76, %78, %81, %142) : (!llvm.ptr, i32, !llvm.ptr, !llvm.ptr, i32, i64, i64) -> i32
llvm.br ^bb6(%144 : i32)
^bb6(%145: i32):
%146 = llvm.load %86 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @__cotan_mpi_give(%146, %14) : (!llvm.ptr, i64) -> ()
%147 = llvm.icmp "eq" %145, %25 : i32
llvm.cond_br %147, ^bb7, ^bb9
^bb7:
%148 = llvm.load %86 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%149 = llvm.load %148 {alignment = 4 : i64} : !llvm.ptr -> i32
%150 = llvm.load %61 {alignment = 4 : i64} : !llvm.ptr -> i32
%151 = llvm.sub %149, %150 overflow<nsw> : i32
%152 = llvm.sext %151 : i32 to i64
%153 = llvm.load %113 {alignment = 8 : i64} : !llvm.ptr -> i64
%154 = llvm.icmp "eq" %153, %152 : i64
llvm.cond_br %154, ^bb9, ^bb8
^bb8:
llvm.call @__cotan_mpi_fault(%35) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb9:
%155 = llvm.select %85, %64, %62 : i1, !llvm.ptr
llvm.call @__cotan_mpi_log_contents(%155) : (!llvm.ptr {llvm.nonnull}) -> ()
%156 = llvm.load %119 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%157 = llvm.icmp "ne" %156, %27 : !llvm.ptr
%158 = llvm.load %113 {alignment = 8 : i64} : !llvm.ptr -> i64
%159 = llvm.icmp "ne" %158, %36 : i64
%160 = llvm.select %157, %159, %37 : i1, i1
llvm.cond_br %160, ^bb10, ^bb70
^bb10:
%161 = llvm.getelementptr inbounds|nuw %62[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%162 = llvm.getelementptr inbounds|nuw %62[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%163 = llvm.load %162 {alignment = 8 : i64} : !llvm.ptr -> i64
%164 = llvm.icmp "sgt" %163, %36 : i64
llvm.cond_br %164, ^bb11, ^bb14(%37 : i1)
^bb11:
%165 = llvm.getelementptr inbounds|nuw %62[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%166 = llvm.load %165 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb12(%36 : i64)
^bb12(%167: i64):
%168 = llvm.getelementptr inbounds|nuw %166[%167] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%169 = llvm.getelementptr inbounds|nuw %168[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%170 = llvm.load %169 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.switch %170 : i32, ^bb13 [
8: ^bb14(%15 : i1),
4: ^bb14(%15 : i1)
]
^bb13:
%171 = llvm.add %167, %23 overflow<nsw, nuw> : i64
%172 = llvm.icmp "eq" %171, %163 : i64
llvm.cond_br %172, ^bb14(%37 : i1), ^bb12(%171 : i64)
^bb14(%173: i1):
llvm.cond_br %85, ^bb15, ^bb43
^bb15:
%174 = llvm.getelementptr inbounds|nuw %64[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%175 = llvm.load %174 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%176 = llvm.icmp "eq" %175, %27 : !llvm.ptr
%177 = llvm.getelementptr inbounds|nuw %62[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%178 = llvm.load %177 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%179 = llvm.icmp "ne" %178, %27 : !llvm.ptr
%180 = llvm.select %176, %179, %37 : i1, i1
%181 = llvm.and %173, %180 : i1
llvm.cond_br %181, ^bb16, ^bb17
^bb16:
llvm.call @__cotan_mpi_fault(%40) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb17:
llvm.call @__cotan_mpi_before_send(%44, %62) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
%182 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%183 = llvm.load %61 {alignment = 4 : i64} : !llvm.ptr -> i32
%184 = llvm.ptrtoint %182 : !llvm.ptr to i64
%185 = llvm.call @__cotan_mpi_entry(%38, %184, %36) : (i64, i64, i64) -> !llvm.ptr
llvm.intr.lifetime.start %55 : !llvm.ptr
"llvm.intr.memset"(%55, %21, %18) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%186 = llvm.sext %183 : i32 to i64
llvm.intr.lifetime.start %54 : !llvm.ptr
%187 = llvm.getelementptr inbounds|nuw %62[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%188 = llvm.load %187 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%189 = llvm.icmp "eq" %188, %23 : i64
llvm.cond_br %189, ^bb18, ^bb22(%23 : i64)
^bb18:
%190 = llvm.getelementptr inbounds|nuw %62[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%191 = llvm.load %190 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> !llvm.ptr
%192 = llvm.load %191 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%193 = llvm.icmp "eq" %192, %36 : i64
llvm.cond_br %193, ^bb19, ^bb22(%23 : i64)
^bb19:
%194 = llvm.getelementptr inbounds|nuw %191[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%195 = llvm.load %194 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%196 = llvm.load %161 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%197 = llvm.icmp "eq" %195, %196 : i64
llvm.cond_br %197, ^bb20, ^bb22(%23 : i64)
^bb20:
%198 = llvm.getelementptr inbounds|nuw %62[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%199 = llvm.load %198 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%200 = llvm.icmp "eq" %199, %196 : i64
llvm.cond_br %200, ^bb21, ^bb22(%23 : i64)
^bb21:
%201 = llvm.load %113 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%202 = llvm.sdiv %201, %199 : i64
%203 = llvm.add %202, %23 overflow<nsw> : i64
llvm.br ^bb22(%203 : i64)
^bb22(%204: i64):
%205 = llvm.load %113 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%206 = llvm.icmp "sgt" %205, %36 : i64
llvm.cond_br %206, ^bb23, ^bb30(%205 : i64)
^bb23:
%207 = llvm.getelementptr inbounds|nuw %62[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%208 = llvm.getelementptr inbounds|nuw %54[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%209 = llvm.getelementptr inbounds|nuw %54[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%210 = llvm.getelementptr inbounds|nuw %54[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%211 = llvm.getelementptr inbounds|nuw %54[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%212 = llvm.getelementptr inbounds|nuw %62[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb24(%36 : i64)
^bb24(%213: i64):
%214 = llvm.load %187 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%215 = llvm.icmp "sgt" %214, %36 : i64
llvm.cond_br %215, ^bb25, ^bb29
^bb25:
%216 = llvm.load %207 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb26(%216 : !llvm.ptr)
^bb26(%217: !llvm.ptr):
%218 = llvm.getelementptr inbounds|nuw %217[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%219 = llvm.load %218 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%220 = llvm.add %219, %213 overflow<nsw> : i64
%221 = llvm.getelementptr inbounds|nuw %217[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%222 = llvm.load %221 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%223 = llvm.mul %222, %204 overflow<nsw> : i64
%224 = llvm.load %113 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%225 = llvm.sub %224, %220 overflow<nsw> : i64
%226 = llvm.intr.smin(%223, %225) : (i64, i64) -> i64
%227 = llvm.getelementptr inbounds|nuw %217[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%228 = llvm.load %227 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i32
%229 = llvm.icmp "eq" %228, %41 : i32
%230 = llvm.icmp "eq" %228, %42 : i32
%231 = llvm.or %229, %230 : i1
%232 = llvm.icmp "sgt" %226, %36 : i64
%233 = llvm.and %231, %232 : i1
llvm.cond_br %233, ^bb27, ^bb28
^bb27:
%234 = llvm.add %220, %186 overflow<nsw> : i64
llvm.store %234, %54 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : i64, !llvm.ptr
llvm.store %234, %208 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : i64, !llvm.ptr
llvm.store %226, %209 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : i64, !llvm.ptr
llvm.store %228, %210 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : i32, !llvm.ptr
llvm.store %25, %211 {alignment = 4 : i64, noalias_scopes = [#alias_scope3]} : i32, !llvm.ptr
llvm.call fastcc @__cotan_mpi_buffers.append(%55, %54) {noalias_scopes = [#alias_scope3]} : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.nonnull}) -> ()
llvm.br ^bb28
^bb28:
%235 = llvm.getelementptr inbounds|nuw %217[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%236 = llvm.load %207 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> !llvm.ptr
%237 = llvm.load %187 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%238 = llvm.getelementptr inbounds %236[%237] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%239 = llvm.icmp "ult" %235, %238 : !llvm.ptr
llvm.cond_br %239, ^bb26(%235 : !llvm.ptr), ^bb29
^bb29:
%240 = llvm.load %212 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%241 = llvm.mul %240, %204 overflow<nsw> : i64
%242 = llvm.add %241, %213 overflow<nsw> : i64
%243 = llvm.load %113 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%244 = llvm.icmp "slt" %242, %243 : i64
llvm.cond_br %244, ^bb24(%242 : i64), ^bb30(%243 : i64)
^bb30(%245: i64):
%246 = llvm.getelementptr inbounds|nuw %55[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%247 = llvm.load %246 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%248 = llvm.add %245, %186 overflow<nsw> : i64
%249 = llvm.intr.smax(%247, %248) : (i64, i64) -> i64
llvm.store %249, %246 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : i64, !llvm.ptr
llvm.store %249, %55 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : i64, !llvm.ptr
%250 = llvm.getelementptr inbounds|nuw %55[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%251 = llvm.load %250 {alignment = 8 : i64} : !llvm.ptr -> i64
%252 = llvm.getelementptr inbounds|nuw %55[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%253 = llvm.load %252 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.intr.lifetime.end %55 : !llvm.ptr
llvm.intr.lifetime.end %54 : !llvm.ptr
%254 = llvm.getelementptr inbounds|nuw %185[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%255 = llvm.load %254 {alignment = 8 : i64} : !llvm.ptr -> i64
%256 = llvm.icmp "slt" %255, %36 : i64
llvm.cond_br %256, ^bb31, ^bb32
^bb31:
%257 = llvm.getelementptr inbounds|nuw %185[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %36, %257 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb32
^bb32:
%258 = llvm.getelementptr inbounds|nuw %185[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%259 = llvm.getelementptr inbounds|nuw %185[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%260 = llvm.load %259 {alignment = 8 : i64} : !llvm.ptr -> i64
%261 = llvm.icmp "eq" %260, %36 : i64
llvm.cond_br %261, ^bb35(%36 : i64), ^bb33(%260 : i64)
^bb33(%262: i64):
%263 = llvm.load %258 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%264 = llvm.getelementptr %263[%262] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%265 = llvm.getelementptr %264[%45] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%266 = llvm.load %265 {alignment = 8 : i64} : !llvm.ptr -> i64
%267 = llvm.icmp "slt" %266, %186 : i64
llvm.cond_br %267, ^bb35(%262 : i64), ^bb34
^bb34:
%268 = llvm.add %262, %39 overflow<nsw> : i64
llvm.store %268, %259 {alignment = 8 : i64} : i64, !llvm.ptr
%269 = llvm.icmp "eq" %268, %36 : i64
llvm.cond_br %269, ^bb35(%36 : i64), ^bb33(%268 : i64)
^bb35(%270: i64):
%271 = llvm.load %258 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%272 = llvm.add %270, %251 overflow<nsw> : i64
%273 = llvm.shl %272, %46 : i64
%274 = llvm.add %273, %18 : i64
%275 = llvm.call @realloc(%271, %274) {no_unwind} : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %275, %258 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%276 = llvm.icmp "eq" %275, %27 : !llvm.ptr
llvm.cond_br %276, ^bb37, ^bb36
^bb36:
%277 = llvm.icmp "sgt" %251, %36 : i64
llvm.cond_br %277, ^bb38(%36 : i64), ^bb39
^bb37:
llvm.call @__cotan_mpi_fault(%53) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb38(%278: i64):
%279 = llvm.load %258 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%280 = llvm.load %259 {alignment = 8 : i64} : !llvm.ptr -> i64
%281 = llvm.add %280, %23 overflow<nsw> : i64
llvm.store %281, %259 {alignment = 8 : i64} : i64, !llvm.ptr
%282 = llvm.getelementptr inbounds %279[%280] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%283 = llvm.getelementptr inbounds|nuw %253[%278] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
"llvm.intr.memcpy"(%282, %283, %18) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%284 = llvm.add %278, %23 overflow<nsw, nuw> : i64
%285 = llvm.icmp "eq" %284, %251 : i64
llvm.cond_br %285, ^bb39, ^bb38(%284 : i64)
^bb39:
%286 = llvm.getelementptr inbounds|nuw %185[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %47, %254 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %47, %286 {alignment = 8 : i64} : i64, !llvm.ptr
%287 = llvm.load %156 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%288 = llvm.icmp "eq" %287, %27 : !llvm.ptr
llvm.cond_br %288, ^bb65(%64, %62 : !llvm.ptr, !llvm.ptr), ^bb40
^bb40:
%289 = llvm.getelementptr inbounds|nuw %156[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%290 = llvm.load %289 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.cond_br %176, ^bb65(%64, %62 : !llvm.ptr, !llvm.ptr), ^bb41
^bb41:
%291 = llvm.getelementptr inbounds|nuw %64[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%292 = llvm.load %291 {alignment = 2 : i64} : !llvm.ptr -> i8
%293 = llvm.trunc %292 overflow<nuw> : i8 to i1
%294 = llvm.icmp "slt" %290, %0 : i32
%295 = llvm.select %293, %15, %294 : i1, i1
llvm.cond_br %295, ^bb65(%64, %62 : !llvm.ptr, !llvm.ptr), ^bb42(%25 : i32)
^bb42(%296: i32):
%297 = llvm.call @__cotan_mpi_allocate(%30, %114) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.call @__cotan_mpi_exchange(%64, %296, %297, %48) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, i32, !llvm.ptr, i32) -> ()
%298 = llvm.add %296, %0 overflow<nsw, nuw> : i32
%299 = llvm.icmp "eq" %298, %290 : i32
llvm.cond_br %299, ^bb65(%64, %62 : !llvm.ptr, !llvm.ptr), ^bb42(%298 : i32)
^bb43:
llvm.cond_br %173, ^bb44, ^bb70
^bb44:
%300 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%301 = llvm.ptrtoint %300 : !llvm.ptr to i64
%302 = llvm.call @__cotan_mpi_entry(%38, %301, %36) : (i64, i64, i64) -> !llvm.ptr
%303 = llvm.getelementptr inbounds|nuw %302[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%304 = llvm.load %303 {alignment = 8 : i64} : !llvm.ptr -> i64
%305 = llvm.icmp "eq" %304, %36 : i64
%306 = llvm.getelementptr inbounds|nuw %64[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%307 = llvm.load %306 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%308 = llvm.icmp "ne" %307, %27 : !llvm.ptr
%309 = llvm.select %305, %308, %37 : i1, i1
llvm.cond_br %309, ^bb45, ^bb46
^bb45:
llvm.call @__cotan_mpi_fault(%43) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb46:
llvm.cond_br %308, ^bb49, ^bb47
^bb47:
%310 = llvm.call @__cotan_mpi_entry(%38, %301, %36) : (i64, i64, i64) -> !llvm.ptr
%311 = llvm.getelementptr inbounds|nuw %310[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%312 = llvm.load %311 {alignment = 8 : i64} : !llvm.ptr -> i64
%313 = llvm.icmp "sgt" %312, %39 : i64
llvm.cond_br %313, ^bb49, ^bb48
^bb48:
llvm.call @__cotan_mpi_fault(%40) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb49:
%314 = llvm.icmp "eq" %307, %27 : !llvm.ptr
llvm.cond_br %314, ^bb51, ^bb50
^bb50:
llvm.call @__cotan_mpi_after_receive(%156, %62) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb51
^bb51:
"llvm.intr.memset"(%57, %21, %18) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.intr.lifetime.start %56 : !llvm.ptr
%315 = llvm.getelementptr inbounds|nuw %62[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%316 = llvm.load %315 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%317 = llvm.icmp "eq" %316, %23 : i64
llvm.cond_br %317, ^bb52, ^bb56(%23 : i64)
^bb52:
%318 = llvm.getelementptr inbounds|nuw %62[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%319 = llvm.load %318 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> !llvm.ptr
%320 = llvm.load %319 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%321 = llvm.icmp "eq" %320, %36 : i64
llvm.cond_br %321, ^bb53, ^bb56(%23 : i64)
^bb53:
%322 = llvm.getelementptr inbounds|nuw %319[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%323 = llvm.load %322 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%324 = llvm.load %161 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%325 = llvm.icmp "eq" %323, %324 : i64
llvm.cond_br %325, ^bb54, ^bb56(%23 : i64)
^bb54:
%326 = llvm.getelementptr inbounds|nuw %62[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%327 = llvm.load %326 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%328 = llvm.icmp "eq" %327, %324 : i64
llvm.cond_br %328, ^bb55, ^bb56(%23 : i64)
^bb55:
%329 = llvm.load %113 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%330 = llvm.sdiv %329, %327 : i64
%331 = llvm.add %330, %23 overflow<nsw> : i64
llvm.br ^bb56(%331 : i64)
^bb56(%332: i64):
%333 = llvm.load %113 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%334 = llvm.icmp "sgt" %333, %36 : i64
llvm.cond_br %334, ^bb57, ^bb64(%333 : i64)
^bb57:
%335 = llvm.getelementptr inbounds|nuw %62[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%336 = llvm.getelementptr inbounds|nuw %56[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%337 = llvm.getelementptr inbounds|nuw %56[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%338 = llvm.getelementptr inbounds|nuw %56[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%339 = llvm.getelementptr inbounds|nuw %56[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%340 = llvm.getelementptr inbounds|nuw %62[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb58(%36 : i64)
^bb58(%341: i64):
%342 = llvm.load %315 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%343 = llvm.icmp "sgt" %342, %36 : i64
llvm.cond_br %343, ^bb59, ^bb63
^bb59:
%344 = llvm.load %335 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb60(%344 : !llvm.ptr)
^bb60(%345: !llvm.ptr):
%346 = llvm.getelementptr inbounds|nuw %345[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%347 = llvm.load %346 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%348 = llvm.add %347, %341 overflow<nsw> : i64
%349 = llvm.getelementptr inbounds|nuw %345[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%350 = llvm.load %349 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%351 = llvm.mul %350, %332 overflow<nsw> : i64
%352 = llvm.load %113 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%353 = llvm.sub %352, %348 overflow<nsw> : i64
%354 = llvm.intr.smin(%351, %353) : (i64, i64) -> i64
%355 = llvm.getelementptr inbounds|nuw %345[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%356 = llvm.load %355 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i32
%357 = llvm.icmp "eq" %356, %41 : i32
%358 = llvm.icmp "eq" %356, %42 : i32
%359 = llvm.or %357, %358 : i1
%360 = llvm.icmp "sgt" %354, %36 : i64
%361 = llvm.and %359, %360 : i1
llvm.cond_br %361, ^bb61, ^bb62
^bb61:
llvm.store %348, %56 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : i64, !llvm.ptr
llvm.store %348, %336 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : i64, !llvm.ptr
llvm.store %354, %337 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : i64, !llvm.ptr
llvm.store %356, %338 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : i32, !llvm.ptr
llvm.store %25, %339 {alignment = 4 : i64, noalias_scopes = [#alias_scope4]} : i32, !llvm.ptr
llvm.call fastcc @__cotan_mpi_buffers.append(%57, %56) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.nonnull}) -> ()
llvm.br ^bb62
^bb62:
%362 = llvm.getelementptr inbounds|nuw %345[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%363 = llvm.load %335 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> !llvm.ptr
%364 = llvm.load %315 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%365 = llvm.getelementptr inbounds %363[%364] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%366 = llvm.icmp "ult" %362, %365 : !llvm.ptr
llvm.cond_br %366, ^bb60(%362 : !llvm.ptr), ^bb63
^bb63:
%367 = llvm.load %340 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%368 = llvm.mul %367, %332 overflow<nsw> : i64
%369 = llvm.add %368, %341 overflow<nsw> : i64
%370 = llvm.load %113 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%371 = llvm.icmp "slt" %369, %370 : i64
llvm.cond_br %371, ^bb58(%369 : i64), ^bb64(%370 : i64)
^bb64(%372: i64):
%373 = llvm.getelementptr inbounds|nuw %57[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%374 = llvm.load %373 {alignment = 8 : i64} : !llvm.ptr -> i64
%375 = llvm.intr.smax(%374, %372) : (i64, i64) -> i64
llvm.store %375, %373 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %375, %57 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.intr.lifetime.end %56 : !llvm.ptr
"llvm.intr.memcpy"(%105, %57, %18) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb65(%62, %64 : !llvm.ptr, !llvm.ptr)
^bb65(%376: !llvm.ptr, %377: !llvm.ptr):
llvm.store %27, %65 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%378 = llvm.getelementptr inbounds|nuw %65[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%379 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.store %379, %378 {alignment = 8 : i64} : i32, !llvm.ptr
%380 = llvm.getelementptr inbounds|nuw %65[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %25, %380 {alignment = 4 : i64} : i32, !llvm.ptr
%381 = llvm.getelementptr inbounds|nuw %65[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%381, %377, %49) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%382 = llvm.getelementptr inbounds|nuw %65[%50] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%382, %376, %49) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%383 = llvm.getelementptr inbounds|nuw %65[%51] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%383, %21, %8) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%384 = llvm.load %156 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%385 = llvm.icmp "eq" %384, %27 : !llvm.ptr
llvm.cond_br %385, ^bb67, ^bb66
^bb66:
llvm.call @__cotan_mpi_record(%156, %65) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb70
^bb67:
%386 = llvm.getelementptr inbounds|nuw %156[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%387 = llvm.load %386 {alignment = 8 : i64} : !llvm.ptr -> i32
%388 = llvm.icmp "sgt" %387, %25 : i32
llvm.cond_br %388, ^bb68, ^bb70
^bb68:
%389 = llvm.getelementptr inbounds|nuw %65[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb69(%25 : i32)
^bb69(%390: i32):
%391 = llvm.load %389 {alignment = 8 : i64} : !llvm.ptr -> i64
%392 = llvm.call @__cotan_mpi_allocate(%30, %391) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.call @__cotan_mpi_exchange(%381, %390, %392, %52) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, i32, !llvm.ptr, i32) -> ()
llvm.call @__cotan_mpi_exchange(%382, %390, %392, %41) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, i32, !llvm.ptr, i32) -> ()
%393 = llvm.add %390, %0 overflow<nsw, nuw> : i32
%394 = llvm.icmp "eq" %393, %387 : i32
llvm.cond_br %394, ^bb70, ^bb69(%393 : i32)
^bb70:
llvm.return %145 : i32
}
llvm.func @MPI_Pack(!llvm.ptr, i32, i64, !llvm.ptr, i32, !llvm.ptr, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Unpack(!llvm.ptr, i32, !llvm.ptr, !llvm.ptr, i32, i64, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_give(!llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_record(!llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_mpi_reverse_pack(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i32) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(128 : i64) : i64
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.constant(216 : i64) : i64
%4 = llvm.mlir.constant(40 : i64) : i64
%5 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%6 = llvm.getelementptr inbounds|nuw %5[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.mlir.constant(3 : i32) : i32
%8 = llvm.mlir.constant(5 : i32) : i32
%9 = llvm.mlir.constant(1 : i32) : i32
%10 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.icmp "sgt" %arg1, %2 : i32
llvm.cond_br %12, ^bb1, ^bb3
^bb1:
%13 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%2 : i32)
^bb2(%14: i32):
%15 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.call tail @__cotan_mpi_allocate(%6, %15) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.call tail @__cotan_mpi_exchange(%10, %14, %16, %7) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, i32, !llvm.ptr, i32) -> ()
llvm.call tail @__cotan_mpi_exchange(%11, %14, %16, %8) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, i32, !llvm.ptr, i32) -> ()
%17 = llvm.add %14, %9 overflow<nsw, nuw> : i32
%18 = llvm.icmp "eq" %17, %arg1 : i32
llvm.cond_br %18, ^bb3, ^bb2(%17 : i32)
^bb3:
llvm.return
}
llvm.func @MPI_Type_get_extent(i64, !llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Type_get_envelope(i64, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_buffers.append_predefined(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: i64, %arg2: i32) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i8) : i8
%2 = llvm.mlir.constant(256 : i64) : i64
%3 = llvm.mlir.constant(true) : i1
%4 = llvm.mlir.constant(1598640205 : i32) : i32
%5 = llvm.mlir.addressof @__cotan_mpi_buffers.str.6 : !llvm.ptr
%6 = llvm.mlir.addressof @__cotan_mpi_buffers.str.7 : !llvm.ptr
%7 = llvm.mlir.zero : !llvm.ptr
%8 = llvm.mlir.addressof @__cotan_mpi_buffers.str.8 : !llvm.ptr
%9 = llvm.mlir.constant(4 : i64) : i64
%10 = llvm.mlir.constant(50 : i8) : i8
%11 = llvm.mlir.addressof @__cotan_mpi_buffers.str.9 : !llvm.ptr
%12 = llvm.mlir.constant(false) : i1
%13 = llvm.mlir.addressof @__cotan_mpi_buffers.str.10 : !llvm.ptr
%14 = llvm.mlir.constant(7 : i64) : i64
%15 = llvm.mlir.constant(0 : i32) : i32
%16 = llvm.mlir.constant(-4 : i32) : i32
%17 = llvm.mlir.constant(14 : i32) : i32
%18 = llvm.mlir.addressof @__cotan_mpi_buffers.str.11 : !llvm.ptr
%19 = llvm.mlir.addressof @__cotan_mpi_buffers.str.12 : !llvm.ptr
%20 = llvm.mlir.addressof @__cotan_mpi_buffers.str.13 : !llvm.ptr
%21 = llvm.mlir.addressof @__cotan_mpi_buffers.str.14 : !llvm.ptr
%22 = llvm.mlir.addressof @__cotan_mpi_buffers.str.16 : !llvm.ptr
%23 = llvm.mlir.constant(3 : i32) : i32
%24 = llvm.mlir.addressof @__cotan_mpi_buffers.str.17 : !llvm.ptr
%25 = llvm.mlir.addressof @__cotan_mpi_buffers.str.18 : !llvm.ptr
%26 = llvm.mlir.addressof @__cotan_mpi_buffers.str.19 : !llvm.ptr
%27 = llvm.mlir.constant(2 : i32) : i32
%28 = llvm.mlir.constant(16 : i64) : i64
%29 = llvm.mlir.constant(24 : i64) : i64
%30 = llvm.mlir.constant(28 : i64) : i64
%31 = llvm.mlir.constant(4 : i32) : i32
%32 = llvm.mlir.constant(8 : i64) : i64
%33 = llvm.mlir.addressof @__cotan_mpi_buffers.str.15 : !llvm.ptr
%34 = llvm.alloca %0 x !llvm.array<256 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%35 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%36 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%37 = llvm.alloca %0 x !llvm.struct<"struct.run", (i64, i64, i64, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%38 = llvm.alloca %0 x !llvm.struct<"struct.run", (i64, i64, i64, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
"llvm.intr.memset"(%34, %1, %2) <{arg_attrs = [{llvm.align = 16 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%39 = llvm.call @MPI_Type_size(%arg1, %36) : (i64, !llvm.ptr {llvm.nonnull}) -> i32
llvm.switch %arg2 : i32, ^bb3 [
0: ^bb1,
15: ^bb6(%3 : i1)
]
^bb1:
%40 = llvm.call @MPI_Type_get_name(%arg1, %34, %35) : (i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%41 = llvm.load %34 {alignment = 16 : i64} : !llvm.ptr -> i32
%42 = llvm.icmp "eq" %41, %4 : i32
llvm.cond_br %42, ^bb3, ^bb2
^bb2:
llvm.call @__cotan_mpi_fault(%5) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb3:
%43 = llvm.call @strstr(%34, %6) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%44 = llvm.icmp "eq" %43, %7 : !llvm.ptr
llvm.cond_br %44, ^bb4, ^bb6(%3 : i1)
^bb4:
%45 = llvm.call @strstr(%34, %8) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%46 = llvm.icmp "eq" %45, %7 : !llvm.ptr
llvm.cond_br %46, ^bb5, ^bb6(%3 : i1)
^bb5:
%47 = llvm.getelementptr inbounds|nuw %34[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 4 : i64} : !llvm.ptr -> i8
%49 = llvm.icmp "eq" %48, %10 : i8
llvm.br ^bb6(%49 : i1)
^bb6(%50: i1):
%51 = llvm.call @strstr(%34, %11) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%52 = llvm.icmp "eq" %51, %7 : !llvm.ptr
llvm.cond_br %52, ^bb8(%12 : i1), ^bb7
^bb7:
%53 = llvm.call @bcmp(%34, %13, %14) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64) -> i32
%54 = llvm.icmp "ne" %53, %15 : i32
llvm.br ^bb8(%54 : i1)
^bb8(%55: i1):
%56 = llvm.load %36 {alignment = 4 : i64} : !llvm.ptr -> i32
%57 = llvm.select %55, %16, %15 : i1, i32
%58 = llvm.add %57, %56 : i32
%59 = llvm.icmp "eq" %arg2, %17 : i32
llvm.cond_br %59, ^bb14, ^bb9
^bb9:
llvm.cond_br %50, ^bb10, ^bb11
^bb10:
%60 = llvm.call @strstr(%34, %18) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%61 = llvm.icmp "eq" %60, %7 : !llvm.ptr
llvm.cond_br %61, ^bb14, ^bb11
^bb11:
%62 = llvm.call @strstr(%34, %19) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%63 = llvm.icmp "eq" %62, %7 : !llvm.ptr
llvm.cond_br %63, ^bb12, ^bb14
^bb12:
%64 = llvm.call @strstr(%34, %20) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%65 = llvm.icmp "eq" %64, %7 : !llvm.ptr
llvm.cond_br %65, ^bb13, ^bb14
^bb13:
%66 = llvm.call @strstr(%34, %21) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%67 = llvm.icmp "eq" %66, %7 : !llvm.ptr
llvm.cond_br %67, ^bb16, ^bb14
^bb14:
%68 = llvm.select %50, %27, %0 : i1, i32
%69 = llvm.sdiv %58, %68 : i32
llvm.switch %69 : i32, ^bb15 [
8: ^bb21(%69 : i32),
4: ^bb21(%69 : i32)
]
^bb15:
llvm.call @__cotan_mpi_fault(%33) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb16:
%70 = llvm.call @strstr(%34, %22) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%71 = llvm.icmp "eq" %70, %7 : !llvm.ptr
llvm.cond_br %71, ^bb17, ^bb21(%23 : i32)
^bb17:
%72 = llvm.icmp "eq" %56, %0 : i32
llvm.cond_br %72, ^bb18, ^bb21(%15 : i32)
^bb18:
%73 = llvm.call @strstr(%34, %24) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%74 = llvm.icmp "eq" %73, %7 : !llvm.ptr
llvm.cond_br %74, ^bb19, ^bb21(%15 : i32)
^bb19:
%75 = llvm.call @strstr(%34, %25) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%76 = llvm.icmp "eq" %75, %7 : !llvm.ptr
llvm.cond_br %76, ^bb20, ^bb21(%15 : i32)
^bb20:
%77 = llvm.call @strstr(%34, %26) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%78 = llvm.icmp "eq" %77, %7 : !llvm.ptr
%79 = llvm.select %78, %27, %0 : i1, i32
llvm.br ^bb21(%79 : i32)
^bb21(%80: i32):
%81 = llvm.icmp "eq" %56, %15 : i32
llvm.cond_br %81, ^bb23, ^bb22
^bb22:
%82 = llvm.getelementptr inbounds|nuw %37[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%83 = llvm.sext %58 : i32 to i64
"llvm.intr.memset"(%37, %1, %28) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %83, %82 {alignment = 8 : i64} : i64, !llvm.ptr
%84 = llvm.getelementptr inbounds|nuw %37[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %80, %84 {alignment = 8 : i64} : i32, !llvm.ptr
%85 = llvm.getelementptr inbounds|nuw %37[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %15, %85 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.call fastcc @__cotan_mpi_buffers.append(%arg0, %37) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.nonnull}) -> ()
llvm.br ^bb23
^bb23:
llvm.cond_br %55, ^bb24, ^bb25
^bb24:
%86 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%87 = llvm.load %36 {alignment = 4 : i64} : !llvm.ptr -> i32
%88 = llvm.sext %87 : i32 to i64
%89 = llvm.icmp "sgt" %86, %88 : i64
%90 = llvm.intr.smax(%58, %31) : (i32, i32) -> i32
%91 = llvm.select %89, %90, %58 : i1, i32
%92 = llvm.sext %91 : i32 to i64
llvm.store %92, %38 {alignment = 8 : i64} : i64, !llvm.ptr
%93 = llvm.getelementptr inbounds|nuw %38[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%94 = llvm.sext %58 : i32 to i64
llvm.store %94, %93 {alignment = 8 : i64} : i64, !llvm.ptr
%95 = llvm.getelementptr inbounds|nuw %38[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %9, %95 {alignment = 8 : i64} : i64, !llvm.ptr
%96 = llvm.getelementptr inbounds|nuw %38[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %15, %96 {alignment = 8 : i64} : i32, !llvm.ptr
%97 = llvm.getelementptr inbounds|nuw %38[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %15, %97 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.call fastcc @__cotan_mpi_buffers.append(%arg0, %38) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.nonnull}) -> ()
llvm.br ^bb25
^bb25:
%98 = llvm.load %36 {alignment = 4 : i64} : !llvm.ptr -> i32
%99 = llvm.sext %98 : i32 to i64
%100 = llvm.getelementptr inbounds|nuw %arg0[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %99, %100 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func @MPI_Type_get_contents(i64, i32, i32, i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_buffers.append_elements(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg2: i64, %arg3: i64 {llvm.range = #llvm.constant_range<i64, -2147483648, 2147483648>}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(28 : i64) : i64
%7 = llvm.mlir.constant(0 : i32) : i32
%8 = llvm.mlir.constant(32 : i64) : i64
%9 = llvm.alloca %0 x !llvm.struct<"struct.run", (i64, i64, i64, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%10 = llvm.getelementptr inbounds|nuw %arg1[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> i64
%12 = llvm.icmp "eq" %11, %2 : i64
llvm.cond_br %12, ^bb1, ^bb4(%2 : i64)
^bb1:
%13 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.icmp "eq" %15, %4 : i64
llvm.cond_br %16, ^bb2, ^bb4(%2 : i64)
^bb2:
%17 = llvm.getelementptr inbounds|nuw %14[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i64
%20 = llvm.icmp "eq" %18, %19 : i64
llvm.cond_br %20, ^bb3, ^bb4(%2 : i64)
^bb3:
%21 = llvm.getelementptr inbounds|nuw %arg1[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%23 = llvm.icmp "eq" %22, %19 : i64
%24 = llvm.select %23, %arg3, %2 : i1, i64
llvm.br ^bb4(%24 : i64)
^bb4(%25: i64):
%26 = llvm.icmp "sgt" %arg3, %4 : i64
llvm.cond_br %26, ^bb5, ^bb10
^bb5:
%27 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.getelementptr inbounds|nuw %9[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.getelementptr inbounds|nuw %9[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.getelementptr inbounds|nuw %9[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.getelementptr inbounds|nuw %9[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.getelementptr inbounds|nuw %arg1[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb6(%4 : i64)
^bb6(%35: i64):
%36 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> i64
%37 = llvm.icmp "sgt" %36, %4 : i64
llvm.cond_br %37, ^bb7, ^bb9
^bb7:
%38 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb8(%38 : !llvm.ptr)
^bb8(%39: !llvm.ptr):
%40 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.mul %40, %35 overflow<nsw> : i64
%42 = llvm.add %41, %arg2 overflow<nsw> : i64
%43 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i64
%44 = llvm.add %42, %43 overflow<nsw> : i64
llvm.store %44, %9 {alignment = 8 : i64} : i64, !llvm.ptr
%45 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%46 = llvm.getelementptr inbounds|nuw %39[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.add %47, %45 overflow<nsw> : i64
llvm.store %48, %28 {alignment = 8 : i64} : i64, !llvm.ptr
%49 = llvm.getelementptr inbounds|nuw %39[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> i64
%51 = llvm.mul %50, %25 overflow<nsw> : i64
llvm.store %51, %30 {alignment = 8 : i64} : i64, !llvm.ptr
%52 = llvm.getelementptr inbounds|nuw %39[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.store %53, %31 {alignment = 8 : i64} : i32, !llvm.ptr
llvm.store %7, %32 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.call fastcc tail @__cotan_mpi_buffers.append(%arg0, %9) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.nonnull}) -> ()
%54 = llvm.getelementptr inbounds|nuw %39[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%56 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> i64
%57 = llvm.getelementptr inbounds %55[%56] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%58 = llvm.icmp "ult" %54, %57 : !llvm.ptr
llvm.cond_br %58, ^bb8(%54 : !llvm.ptr), ^bb9
^bb9:
%59 = llvm.add %35, %25 overflow<nsw> : i64
%60 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
%61 = llvm.mul %60, %25 overflow<nsw> : i64
%62 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%63 = llvm.add %62, %61 overflow<nsw> : i64
llvm.store %63, %34 {alignment = 8 : i64} : i64, !llvm.ptr
%64 = llvm.icmp "slt" %59, %arg3 : i64
llvm.cond_br %64, ^bb6(%59 : i64), ^bb10
^bb10:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_buffers.append_subarray(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg2: !llvm.ptr {llvm.readonly}, %arg3: i32, %arg4: i32, %arg5: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(3 : i32) : i32
%1 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(56 : i32) : i32
%4 = llvm.mlir.constant(0 : i32) : i32
%5 = llvm.mlir.constant(-1 : i32) : i32
%6 = llvm.mlir.constant(1 : i32) : i32
%7 = llvm.mlir.constant(0 : i64) : i64
%8 = llvm.mlir.constant(1 : i64) : i64
%9 = llvm.mul %arg3, %0 overflow<nsw> : i32
%10 = llvm.sext %9 : i32 to i64
%11 = llvm.getelementptr inbounds %arg2[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%12 = llvm.load %11 {alignment = 4 : i64} : !llvm.ptr -> i32
%13 = llvm.icmp "eq" %1, %2 : !llvm.ptr
%14 = llvm.select %13, %3, %4 : i1, i32
%15 = llvm.icmp "eq" %12, %14 : i32
%16 = llvm.xor %arg4, %5 : i32
%17 = llvm.add %arg3, %16 : i32
%18 = llvm.select %15, %arg4, %17 : i1, i32
%19 = llvm.add %18, %arg3 overflow<nsw> : i32
%20 = llvm.sext %19 : i32 to i64
%21 = llvm.getelementptr inbounds %arg2[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%22 = llvm.load %21 {alignment = 4 : i64} : !llvm.ptr -> i32
%23 = llvm.sext %18 : i32 to i64
%24 = llvm.getelementptr inbounds %arg2[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%25 = llvm.load %24 {alignment = 4 : i64} : !llvm.ptr -> i32
%26 = llvm.sext %25 : i32 to i64
%27 = llvm.mul %arg5, %26 overflow<nsw> : i64
%28 = llvm.shl %arg3, %6 overflow<nsw> : i32
%29 = llvm.add %18, %28 overflow<nsw> : i32
%30 = llvm.sext %29 : i32 to i64
%31 = llvm.getelementptr inbounds %arg2[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%32 = llvm.load %31 {alignment = 4 : i64} : !llvm.ptr -> i32
%33 = llvm.sext %32 : i32 to i64
%34 = llvm.add %27, %33 overflow<nsw> : i64
%35 = llvm.add %arg3, %5 overflow<nsw> : i32
%36 = llvm.icmp "eq" %arg4, %35 : i32
llvm.cond_br %36, ^bb3, ^bb1
^bb1:
%37 = llvm.icmp "sgt" %22, %4 : i32
llvm.cond_br %37, ^bb2, ^bb5
^bb2:
%38 = llvm.add %arg4, %6 overflow<nsw> : i32
%39 = llvm.zext nneg %22 : i32 to i64
llvm.br ^bb4(%7 : i64)
^bb3:
%40 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.mul %40, %34 overflow<nsw> : i64
%42 = llvm.sext %22 : i32 to i64
llvm.call fastcc tail @__cotan_mpi_buffers.append_elements(%arg0, %arg1, %41, %42) : (!llvm.ptr, !llvm.ptr, i64, i64) -> ()
llvm.br ^bb5
^bb4(%43: i64):
%44 = llvm.add %34, %43 overflow<nsw> : i64
llvm.call fastcc tail @__cotan_mpi_buffers.append_subarray(%arg0, %arg1, %arg2, %arg3, %38, %44) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, i32, i64) -> ()
%45 = llvm.add %43, %8 overflow<nsw, nuw> : i64
%46 = llvm.icmp "eq" %45, %39 : i64
llvm.cond_br %46, ^bb5, ^bb4(%45 : i64)
^bb5:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_buffers.append(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.readonly}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(16 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(-32 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(2 : i64) : i64
%7 = llvm.mlir.constant(6 : i64) : i64
%8 = llvm.mlir.constant(32 : i64) : i64
%9 = llvm.mlir.constant(40 : i64) : i64
%10 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%11 = llvm.getelementptr inbounds|nuw %10[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.mlir.constant(5 : i64) : i64
%13 = llvm.mlir.constant(1 : i64) : i64
%14 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.icmp "eq" %15, %1 : i64
llvm.cond_br %16, ^bb2(%2 : !llvm.ptr), ^bb1
^bb1:
%17 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%19 = llvm.getelementptr %18[%15] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%20 = llvm.getelementptr %19[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%20 : !llvm.ptr)
^bb2(%21: !llvm.ptr):
%22 = llvm.icmp "eq" %21, %2 : !llvm.ptr
llvm.cond_br %22, ^bb7, ^bb3
^bb3:
%23 = llvm.getelementptr inbounds|nuw %21[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i32
%25 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i32
%27 = llvm.icmp "eq" %24, %26 : i32
llvm.cond_br %27, ^bb4, ^bb7
^bb4:
%28 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%29 = llvm.getelementptr inbounds|nuw %21[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.add %30, %28 overflow<nsw> : i64
%32 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i64
%33 = llvm.icmp "eq" %31, %32 : i64
llvm.cond_br %33, ^bb5, ^bb7
^bb5:
%34 = llvm.getelementptr inbounds|nuw %21[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.add %35, %30 overflow<nsw> : i64
%37 = llvm.getelementptr inbounds|nuw %arg1[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.icmp "eq" %36, %38 : i64
llvm.cond_br %39, ^bb6, ^bb7
^bb6:
%40 = llvm.getelementptr inbounds|nuw %arg1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> i64
%42 = llvm.add %41, %30 overflow<nsw> : i64
llvm.store %42, %29 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb12
^bb7:
%43 = llvm.intr.ctpop(%15) : (i64) -> i64
%44 = llvm.icmp "ult" %43, %6 : i64
llvm.cond_br %44, ^bb8, ^bb11
^bb8:
%45 = llvm.shl %15, %7 : i64
%46 = llvm.or disjoint %45, %8 : i64
%47 = llvm.call tail @__cotan_mpi_allocate(%11, %46) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.cond_br %22, ^bb10, ^bb9
^bb9:
%48 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%50 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%51 = llvm.shl %50, %12 : i64
"llvm.intr.memcpy"(%47, %49, %51) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.align = 8 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb10
^bb10:
%52 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %47, %52 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb11
^bb11:
%53 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%55 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%56 = llvm.add %55, %13 overflow<nsw> : i64
llvm.store %56, %14 {alignment = 8 : i64} : i64, !llvm.ptr
%57 = llvm.getelementptr inbounds %54[%55] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
"llvm.intr.memcpy"(%57, %arg1, %8) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb12
^bb12:
llvm.return
}
llvm.func @MPI_Type_free(!llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Type_size(i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Type_get_name(i64, !llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @strstr(!llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {no_unwind}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_buffers.declared_layout(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.noalias, llvm.nonnull, llvm.sret = !llvm.struct<"struct.layout", (i64, i64, i64, ptr)>}, %arg1: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(63 : i8) : i8
%2 = llvm.mlir.constant(0 : i8) : i8
%3 = llvm.mlir.constant(32 : i64) : i64
%4 = llvm.mlir.constant(10 : i32) : i32
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(16 : i64) : i64
%7 = llvm.mlir.constant(24 : i64) : i64
%8 = llvm.mlir.constant(28 : i64) : i64
%9 = llvm.mlir.constant(0 : i32) : i32
%10 = llvm.mlir.addressof @__cotan_mpi_buffers.str.1 : !llvm.ptr
%11 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%12 = llvm.alloca %0 x !llvm.struct<"struct.run", (i64, i64, i64, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%13 = llvm.load %arg1 {alignment = 1 : i64} : !llvm.ptr -> i8
%14 = llvm.icmp "eq" %13, %1 : i8
llvm.cond_br %14, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_mpi_fault(%10) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
"llvm.intr.memset"(%arg0, %2, %3) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%15 = llvm.call @strtol(%arg1, %11, %4) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i32) -> i64
%16 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %15, %16 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %15, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
%17 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.load %17 {alignment = 1 : i64} : !llvm.ptr -> i8
%19 = llvm.icmp "eq" %18, %2 : i8
llvm.cond_br %19, ^bb5, ^bb3
^bb3:
%20 = llvm.getelementptr inbounds|nuw %12[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.getelementptr inbounds|nuw %12[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.getelementptr inbounds|nuw %12[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.getelementptr inbounds|nuw %12[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb4(%17 : !llvm.ptr)
^bb4(%24: !llvm.ptr):
%25 = llvm.call @strtol(%24, %11, %4) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i32) -> i64
%26 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%27 = llvm.call @strtol(%26, %11, %4) {no_unwind} : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, i32) -> i64
llvm.store %25, %12 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %25, %20 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %27, %21 {alignment = 8 : i64} : i64, !llvm.ptr
%28 = llvm.trunc %27 : i64 to i32
llvm.store %28, %22 {alignment = 8 : i64} : i32, !llvm.ptr
llvm.store %9, %23 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.call fastcc tail @__cotan_mpi_buffers.append(%arg0, %12) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.nonnull}) -> ()
%29 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%30 = llvm.load %29 {alignment = 1 : i64} : !llvm.ptr -> i8
%31 = llvm.icmp "eq" %30, %2 : i8
llvm.cond_br %31, ^bb5, ^bb4(%29 : !llvm.ptr)
^bb5:
llvm.return
}
llvm.func @strtol(!llvm.ptr {llvm.readonly}, !llvm.ptr, i32) -> i64 attributes {no_unwind}
llvm.func @__cotan_tape_bump(!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_buffers.apply(%arg0: i32, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: i32) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(5 : i32) : i32
%1 = llvm.mlir.constant(8 : i32) : i32
%2 = llvm.mlir.constant(false) : i1
%3 = llvm.mlir.constant(4 : i32) : i32
%4 = llvm.mlir.constant(4 : i64) : i64
%5 = llvm.mlir.constant(3 : i64) : i64
%6 = llvm.mlir.constant(0 : i64) : i64
%7 = llvm.mlir.constant(1 : i64) : i64
%8 = llvm.mlir.constant(8 : i64) : i64
%9 = llvm.mlir.constant(7 : i64) : i64
%10 = llvm.mlir.constant(2 : i32) : i32
%11 = llvm.mlir.constant(3 : i32) : i32
%12 = llvm.mlir.constant(0 : i8) : i8
%13 = llvm.icmp "eq" %arg0, %0 : i32
%14 = llvm.icmp "eq" %arg4, %1 : i32
%15 = llvm.select %13, %14, %2 : i1, i1
llvm.cond_br %15, ^bb1, ^bb3
^bb1:
%16 = llvm.sdiv %arg3, %8 : i64
%17 = llvm.icmp "sgt" %arg3, %9 : i64
llvm.cond_br %17, ^bb2(%6 : i64), ^bb9
^bb2(%18: i64):
%19 = llvm.getelementptr inbounds|nuw %arg2[%18] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%20 = llvm.load %19 {alignment = 1 : i64} : !llvm.ptr -> f64
%21 = llvm.getelementptr inbounds|nuw %arg1[%18] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%22 = llvm.load %21 {alignment = 1 : i64} : !llvm.ptr -> f64
%23 = llvm.fadd %20, %22 : f64
llvm.store %23, %21 {alignment = 1 : i64} : f64, !llvm.ptr
%24 = llvm.add %18, %7 overflow<nsw, nuw> : i64
%25 = llvm.icmp "eq" %24, %16 : i64
llvm.cond_br %25, ^bb9, ^bb2(%24 : i64)
^bb3:
%26 = llvm.icmp "eq" %arg4, %3 : i32
%27 = llvm.select %13, %26, %2 : i1, i1
llvm.cond_br %27, ^bb4, ^bb6
^bb4:
%28 = llvm.sdiv %arg3, %4 : i64
%29 = llvm.icmp "sgt" %arg3, %5 : i64
llvm.cond_br %29, ^bb5(%6 : i64), ^bb9
^bb5(%30: i64):
%31 = llvm.getelementptr inbounds|nuw %arg2[%30] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%32 = llvm.load %31 {alignment = 1 : i64} : !llvm.ptr -> f32
%33 = llvm.getelementptr inbounds|nuw %arg1[%30] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%34 = llvm.load %33 {alignment = 1 : i64} : !llvm.ptr -> f32
%35 = llvm.fadd %32, %34 : f32
llvm.store %35, %33 {alignment = 1 : i64} : f32, !llvm.ptr
%36 = llvm.add %30, %7 overflow<nsw, nuw> : i64
%37 = llvm.icmp "eq" %36, %28 : i64
llvm.cond_br %37, ^bb9, ^bb5(%36 : i64)
^bb6:
llvm.switch %arg0 : i32, ^bb8 [
4: ^bb7,
1: ^bb7
]
^bb7:
"llvm.intr.memcpy"(%arg1, %arg2, %arg3) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb9
^bb8:
"llvm.intr.memcpy"(%arg2, %arg1, %arg3) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb9
^bb9:
%38 = llvm.icmp "ult" %arg0, %10 : i32
llvm.cond_br %38, ^bb10, ^bb11
^bb10:
llvm.call tail @__cotan_mpi_report(%arg1, %arg3) : (!llvm.ptr, i64) -> ()
llvm.br ^bb11
^bb11:
%39 = llvm.icmp "ugt" %arg0, %10 : i32
llvm.cond_br %39, ^bb12, ^bb13
^bb12:
%40 = llvm.icmp "eq" %arg0, %11 : i32
%41 = llvm.select %40, %arg1, %arg2 : i1, !llvm.ptr
"llvm.intr.memset"(%41, %12, %arg3) <{arg_attrs = [{llvm.align = 1 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb13
^bb13:
llvm.return
}
llvm.func @__cotan_mpi_report(!llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_entry(i64, i64, i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @realloc(!llvm.ptr {llvm.allocptr}, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @bcmp(!llvm.ptr, !llvm.ptr, i64) -> i32 attributes {no_unwind}
}
