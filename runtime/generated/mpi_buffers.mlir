// Generated from mpi_buffers.c by tools/compile_runtime.py (639b85ccef6f7acf).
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
llvm.mlir.global external @__cotan_mpi_state() {addr_space = 0 : i32, alignment = 8 : i64} : !llvm.struct<"struct.mpi_state", (i64, i32, i64, i8, i8, ptr, ptr, ptr, ptr, i64, i64, ptr, ptr, i64, ptr, ptr, ptr, i8, ptr, i64, i64, ptr)>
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
%70 = llvm.icmp "sgt" %arg4, %17 : i32
llvm.cond_br %70, ^bb5, ^bb9
^bb5:
%71 = llvm.getelementptr inbounds|nuw %arg3[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%72 = llvm.load %71 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%73 = llvm.icmp "eq" %72, %11 : !llvm.ptr
%74 = llvm.getelementptr inbounds|nuw %arg3[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%75 = llvm.getelementptr inbounds|nuw %arg3[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%76 = llvm.load %75 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%77 = llvm.icmp "eq" %76, %11 : !llvm.ptr
%78 = llvm.sext %arg5 : i32 to i64
%79 = llvm.getelementptr inbounds|nuw %arg0[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%80 = llvm.getelementptr inbounds|nuw %arg0[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb6(%20, %20 : i64, i64)
^bb6(%81: i64, %82: i64):
%83 = llvm.getelementptr inbounds|nuw %72[%81] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%84 = llvm.select %73, %74, %83 : i1, !llvm.ptr
%85 = llvm.load %84 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.cond_br %77, ^bb8(%82 : i64), ^bb7
^bb7:
%86 = llvm.getelementptr inbounds|nuw %76[%81] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%87 = llvm.load %86 {alignment = 4 : i64} : !llvm.ptr -> i32
%88 = llvm.sext %87 : i32 to i64
llvm.br ^bb8(%88 : i64)
^bb8(%89: i64):
%90 = llvm.load %57 {alignment = 8 : i64} : !llvm.ptr -> i64
%91 = llvm.mul %90, %89 overflow<nsw> : i64
%92 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%93 = llvm.getelementptr inbounds|nuw %92[%81] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.block", (i64, i64)>
llvm.store %91, %93 {alignment = 8 : i64} : i64, !llvm.ptr
%94 = llvm.icmp "eq" %81, %78 : i64
%95 = llvm.sext %85 : i32 to i64
%96 = llvm.load %79 {alignment = 8 : i64} : !llvm.ptr -> i64
%97 = llvm.mul %96, %95 overflow<nsw> : i64
%98 = llvm.select %94, %20, %97 : i1, i64
%99 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%100 = llvm.getelementptr inbounds|nuw %99[%81] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.block", (i64, i64)>
%101 = llvm.getelementptr inbounds|nuw %100[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %98, %101 {alignment = 8 : i64} : i64, !llvm.ptr
%102 = llvm.load %80 {alignment = 8 : i64} : !llvm.ptr -> i64
%103 = llvm.add %102, %98 overflow<nsw> : i64
llvm.store %103, %80 {alignment = 8 : i64} : i64, !llvm.ptr
%104 = llvm.add %82, %95 overflow<nsw> : i64
%105 = llvm.add %81, %21 overflow<nsw, nuw> : i64
%106 = llvm.icmp "eq" %105, %49 : i64
llvm.cond_br %106, ^bb9, ^bb6(%105, %104 : i64, i64)
^bb9:
%107 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%108 = llvm.load %107 {alignment = 8 : i64} : !llvm.ptr -> i64
%109 = llvm.icmp "ne" %108, %20 : i64
%110 = llvm.getelementptr inbounds|nuw %arg0[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%111 = llvm.zext %109 : i1 to i8
llvm.store %111, %110 {alignment = 1 : i64} : i8, !llvm.ptr
%112 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%113 = llvm.load %112 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%114 = llvm.shl %108, %16 overflow<nsw> : i64
%115 = llvm.getelementptr inbounds %113[%114] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%116 = llvm.icmp "slt" %108, %21 : i64
llvm.cond_br %116, ^bb11, ^bb10(%111, %113 : i8, !llvm.ptr)
^bb10(%117: i8, %118: !llvm.ptr):
%119 = llvm.getelementptr inbounds|nuw %118[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%120 = llvm.load %119 {alignment = 8 : i64} : !llvm.ptr -> i32
%121 = llvm.add %120, %23 : i32
%122 = llvm.icmp "ult" %121, %24 : i32
%123 = llvm.select %122, %117, %1 : i1, i8
llvm.store %123, %110 {alignment = 1 : i64} : i8, !llvm.ptr
%124 = llvm.getelementptr inbounds|nuw %118[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%125 = llvm.icmp "ult" %124, %115 : !llvm.ptr
llvm.cond_br %125, ^bb10(%123, %124 : i8, !llvm.ptr), ^bb11
^bb11:
%126 = llvm.load %110 {alignment = 1 : i64} : !llvm.ptr -> i8
%127 = llvm.trunc %126 overflow<nuw> : i8 to i1
%128 = llvm.or %116, %127 : i1
llvm.cond_br %128, ^bb14(%126 : i8), ^bb12(%20 : i64)
^bb12(%129: i64):
%130 = llvm.getelementptr inbounds|nuw %113[%129] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%131 = llvm.getelementptr inbounds|nuw %130[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%132 = llvm.load %131 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.switch %132 : i32, ^bb13 [
8: ^bb14(%25 : i8),
4: ^bb14(%25 : i8)
]
^bb13:
%133 = llvm.add %129, %21 overflow<nsw, nuw> : i64
%134 = llvm.icmp "eq" %133, %108 : i64
llvm.cond_br %134, ^bb14(%1 : i8), ^bb12(%133 : i64)
^bb14(%135: i8):
%136 = llvm.getelementptr inbounds|nuw %arg0[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %135, %136 {alignment = 8 : i64} : i8, !llvm.ptr
%137 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%137, %57, %13) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%138 = llvm.getelementptr inbounds|nuw %arg1[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%139 = llvm.zext %arg2 : i32 to i64
%140 = llvm.getelementptr inbounds|nuw %138[%139] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>
%141 = llvm.load %140 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%142 = llvm.icmp "eq" %46, %141 : !llvm.ptr
%143 = llvm.icmp "eq" %arg2, %17 : i32
%144 = llvm.zext %143 : i1 to i32
%145 = llvm.select %142, %arg2, %144 : i1, i32
%146 = llvm.getelementptr inbounds|nuw %arg1[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%147 = llvm.load %146 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%148 = llvm.icmp "eq" %147, %11 : !llvm.ptr
llvm.cond_br %148, ^bb45, ^bb15
^bb15:
llvm.intr.lifetime.start %43 : !llvm.ptr
llvm.intr.lifetime.start %44 : !llvm.ptr
%149 = llvm.getelementptr inbounds|nuw %147[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%150 = llvm.getelementptr inbounds|nuw %147[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%151 = llvm.load %150 {alignment = 8 : i64} : !llvm.ptr -> i32
%152 = llvm.mul %151, %145 : i32
%153 = llvm.zext %152 : i32 to i64
%154 = llvm.getelementptr inbounds|nuw %149[%153] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%155 = llvm.load %154 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%156 = llvm.icmp "eq" %155, %11 : !llvm.ptr
%157 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%158 = llvm.icmp "eq" %155, %157 : !llvm.ptr
%159 = llvm.select %156, %28, %158 : i1, i1
%160 = llvm.select %159, %11, %154 : i1, !llvm.ptr
%161 = llvm.getelementptr inbounds|nuw %arg0[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %160, %161 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%162 = llvm.getelementptr inbounds|nuw %147[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%163 = llvm.load %162 {alignment = 4 : i64} : !llvm.ptr -> i8
%164 = llvm.getelementptr inbounds|nuw %arg0[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %163, %164 {alignment = 2 : i64} : i8, !llvm.ptr
%165 = llvm.getelementptr inbounds|nuw %arg0[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%166 = llvm.load %165 {alignment = 8 : i64} : !llvm.ptr -> i64
%167 = llvm.icmp "eq" %166, %20 : i64
llvm.cond_br %167, ^bb44, ^bb16
^bb16:
%168 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%169 = llvm.icmp "eq" %168, %11 : !llvm.ptr
%170 = llvm.trunc %135 overflow<nuw> : i8 to i1
%171 = llvm.select %169, %170, %14 : i1, i1
llvm.cond_br %171, ^bb17, ^bb18
^bb17:
llvm.call @__cotan_mpi_fault(%40) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb18:
%172 = llvm.icmp "eq" %108, %21 : i64
%173 = llvm.and %172, %127 : i1
llvm.cond_br %173, ^bb19, ^bb21
^bb19:
%174 = llvm.load %113 {alignment = 8 : i64} : !llvm.ptr -> i64
%175 = llvm.icmp "eq" %174, %20 : i64
llvm.cond_br %175, ^bb20, ^bb21
^bb20:
%176 = llvm.getelementptr inbounds|nuw %113[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%177 = llvm.load %176 {alignment = 8 : i64} : !llvm.ptr -> i64
%178 = llvm.load %57 {alignment = 8 : i64} : !llvm.ptr -> i64
%179 = llvm.icmp "eq" %177, %178 : i64
%180 = llvm.getelementptr inbounds|nuw %arg0[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%181 = llvm.load %180 {alignment = 8 : i64} : !llvm.ptr -> i64
%182 = llvm.icmp "eq" %181, %178 : i64
%183 = llvm.select %179, %182, %14 : i1, i1
llvm.cond_br %183, ^bb32, ^bb21
^bb21:
%184 = llvm.getelementptr inbounds|nuw %147[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%185 = llvm.zext %145 : i32 to i64
%186 = llvm.getelementptr inbounds|nuw %184[%185] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%187 = llvm.load %186 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.intr.lifetime.start %42 : !llvm.ptr
llvm.cond_br %116, ^bb31, ^bb22
^bb22:
%188 = llvm.getelementptr inbounds|nuw %42[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%189 = llvm.getelementptr inbounds|nuw %42[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb23(%113 : !llvm.ptr)
^bb23(%190: !llvm.ptr):
%191 = llvm.load %110 {alignment = 1 : i64} : !llvm.ptr -> i8
%192 = llvm.trunc %191 overflow<nuw> : i8 to i1
llvm.cond_br %192, ^bb25, ^bb24
^bb24:
%193 = llvm.getelementptr inbounds|nuw %190[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%194 = llvm.load %193 {alignment = 8 : i64} : !llvm.ptr -> i32
%195 = llvm.icmp "eq" %194, %32 : i32
llvm.cond_br %195, ^bb25, ^bb30
^bb25:
llvm.call fastcc @__cotan_mpi_buffers.declared_layout(%42, %187) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.layout", (i64, i64, i64, ptr)>}, !llvm.ptr) -> ()
%196 = llvm.load %188 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%197 = llvm.load %189 {alignment = 8 : i64} : !llvm.ptr -> i64
%198 = llvm.shl %197, %16 overflow<nsw> : i64
%199 = llvm.getelementptr inbounds %196[%198] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%200 = llvm.icmp "sgt" %197, %20 : i64
llvm.cond_br %200, ^bb26, ^bb30
^bb26:
%201 = llvm.load %190 {alignment = 8 : i64} : !llvm.ptr -> i64
%202 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
%203 = llvm.getelementptr inbounds|nuw %190[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%204 = llvm.load %203 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb28(%196 : !llvm.ptr)
^bb27:
%205 = llvm.getelementptr inbounds|nuw %207[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%206 = llvm.icmp "ult" %205, %199 : !llvm.ptr
llvm.cond_br %206, ^bb28(%205 : !llvm.ptr), ^bb30
^bb28(%207: !llvm.ptr):
%208 = llvm.load %207 {alignment = 8 : i64} : !llvm.ptr -> i64
%209 = llvm.sub %208, %201 overflow<nsw> : i64
%210 = llvm.srem %209, %202 : i64
%211 = llvm.add %210, %202 overflow<nsw> : i64
%212 = llvm.srem %211, %202 : i64
%213 = llvm.icmp "slt" %212, %204 : i64
llvm.cond_br %213, ^bb29, ^bb27
^bb29:
llvm.call @__cotan_mpi_fault(%33) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb30:
%214 = llvm.getelementptr inbounds|nuw %190[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%215 = llvm.load %112 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%216 = llvm.load %107 {alignment = 8 : i64} : !llvm.ptr -> i64
%217 = llvm.getelementptr inbounds %215[%216] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%218 = llvm.icmp "ult" %214, %217 : !llvm.ptr
llvm.cond_br %218, ^bb23(%214 : !llvm.ptr), ^bb31
^bb31:
llvm.intr.lifetime.end %42 : !llvm.ptr
llvm.br ^bb44
^bb32:
%219 = llvm.getelementptr inbounds|nuw %113[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%220 = llvm.load %219 {alignment = 8 : i64} : !llvm.ptr -> i32
%221 = llvm.icmp "eq" %220, %24 : i32
llvm.cond_br %221, ^bb34, ^bb33
^bb33:
%222 = llvm.getelementptr inbounds|nuw %147[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%223 = llvm.zext %145 : i32 to i64
%224 = llvm.getelementptr inbounds|nuw %222[%223] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%225 = llvm.load %224 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc @__cotan_mpi_buffers.declared_layout(%43, %225) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.layout", (i64, i64, i64, ptr)>}, !llvm.ptr) -> ()
"llvm.intr.memcpy"(%137, %43, %13) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%226 = llvm.getelementptr inbounds|nuw %arg0[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%227 = llvm.load %226 {alignment = 8 : i64} : !llvm.ptr -> i64
%228 = llvm.icmp "eq" %227, %20 : i64
llvm.cond_br %228, ^bb34, ^bb44
^bb34:
%229 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%230 = llvm.ptrtoint %229 : !llvm.ptr to i64
%231 = llvm.call @__cotan_mpi_entry(%35, %230, %20) : (i64, i64, i64) -> !llvm.ptr
%232 = llvm.getelementptr inbounds|nuw %231[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%233 = llvm.getelementptr inbounds|nuw %231[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%234 = llvm.load %233 {alignment = 8 : i64} : !llvm.ptr -> i64
%235 = llvm.icmp "ne" %234, %20 : i64
%236 = llvm.icmp "eq" %arg2, %0 : i32
%237 = llvm.select %235, %28, %236 : i1, i1
%238 = llvm.load %161 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%239 = llvm.icmp "eq" %238, %11 : !llvm.ptr
%240 = llvm.select %237, %28, %239 : i1, i1
llvm.cond_br %240, ^bb37, ^bb35
^bb35:
%241 = llvm.load %112 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%242 = llvm.getelementptr inbounds|nuw %241[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%243 = llvm.load %242 {alignment = 8 : i64} : !llvm.ptr -> i32
%244 = llvm.icmp "eq" %243, %24 : i32
llvm.cond_br %244, ^bb36, ^bb37
^bb36:
llvm.call @__cotan_mpi_fault(%36) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb37:
llvm.cond_br %236, ^bb40, ^bb38
^bb38:
%245 = llvm.icmp "slt" %234, %20 : i64
llvm.cond_br %245, ^bb39, ^bb41
^bb39:
%246 = llvm.load %147 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%247 = llvm.icmp "eq" %246, %11 : !llvm.ptr
llvm.cond_br %247, ^bb40, ^bb41
^bb40:
llvm.intr.lifetime.start %41 : !llvm.ptr
"llvm.intr.memcpy"(%44, %37, %13) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%248 = llvm.getelementptr inbounds|nuw %41[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%41, %1, %18) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false, noalias_scopes = [#alias_scope]}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %21, %248 {alignment = 8 : i64, noalias_scopes = [#alias_scope]} : i64, !llvm.ptr
%249 = llvm.getelementptr inbounds|nuw %41[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %38, %249 {alignment = 8 : i64, noalias_scopes = [#alias_scope]} : i32, !llvm.ptr
%250 = llvm.getelementptr inbounds|nuw %41[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %17, %250 {alignment = 4 : i64, noalias_scopes = [#alias_scope]} : i32, !llvm.ptr
llvm.call fastcc @__cotan_mpi_buffers.append(%44, %41) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.nonnull}) -> ()
llvm.intr.lifetime.end %41 : !llvm.ptr
"llvm.intr.memcpy"(%137, %44, %13) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb44
^bb41:
%251 = llvm.icmp "sgt" %234, %20 : i64
llvm.cond_br %251, ^bb42, ^bb43
^bb42:
"llvm.intr.memcpy"(%137, %232, %13) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb44
^bb43:
llvm.store %21, %137 {alignment = 8 : i64} : i64, !llvm.ptr
%252 = llvm.getelementptr inbounds|nuw %arg0[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %21, %252 {alignment = 8 : i64} : i64, !llvm.ptr
%253 = llvm.getelementptr inbounds|nuw %arg0[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%253, %1, %18) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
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
llvm.func internal unnamed_addr fastcc @__cotan_mpi_buffers.traverse(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr, %arg3: !llvm.ptr, %arg4: i32) attributes {dso_local, no_inline, no_unwind} {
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
%3 = llvm.mlir.constant(48 : i64) : i64
%4 = llvm.mlir.constant(64 : i64) : i64
%5 = llvm.mlir.constant(72 : i64) : i64
%6 = llvm.mlir.constant(96 : i64) : i64
%7 = llvm.mlir.constant(30 : i32) : i32
%8 = llvm.mlir.constant(144 : i64) : i64
%9 = llvm.mlir.constant(true) : i1
%10 = llvm.mlir.constant(8 : i64) : i64
%11 = llvm.mlir.constant(12 : i64) : i64
%12 = llvm.mlir.constant(32 : i64) : i64
%13 = llvm.mlir.constant(40 : i64) : i64
%14 = llvm.mlir.constant(76 : i64) : i64
%15 = llvm.mlir.constant(104 : i64) : i64
%16 = llvm.mlir.constant(56 : i64) : i64
%17 = llvm.mlir.constant(28 : i64) : i64
%18 = llvm.mlir.constant(20 : i64) : i64
%19 = llvm.mlir.constant(-1 : i32) : i32
%20 = llvm.mlir.constant(0 : i8) : i8
%21 = llvm.mlir.addressof @__cotan_mpi_buffers.__const.raw_layout.layout : !llvm.ptr
%22 = llvm.mlir.constant(1 : i64) : i64
%23 = llvm.mlir.constant(5 : i32) : i32
%24 = llvm.mlir.constant(0 : i32) : i32
%25 = llvm.mlir.constant(80 : i64) : i64
%26 = llvm.mlir.zero : !llvm.ptr
%27 = llvm.mlir.constant(88 : i64) : i64
%28 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %28[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.mlir.constant(98 : i64) : i64
%31 = llvm.mlir.constant(160 : i64) : i64
%32 = llvm.getelementptr inbounds|nuw %28[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.mlir.constant(120 : i64) : i64
%34 = llvm.mlir.constant(4 : i64) : i64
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
%59 = llvm.alloca %0 x !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr)>, struct<"struct.layout", (i64, i64, i64, ptr)>, i32, ptr, i64, i8, i8, i8, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%60 = llvm.alloca %0 x !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%61 = llvm.alloca %0 x !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr)>, struct<"struct.layout", (i64, i64, i64, ptr)>, i32, ptr, i64, i8, i8, i8, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%62 = llvm.alloca %0 x !llvm.struct<"struct.step", (ptr, i32, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr)>, struct<"struct.layout", (i64, i64, i64, ptr)>, i32, ptr, i64, i8, i8, i8, ptr)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr)>, struct<"struct.layout", (i64, i64, i64, ptr)>, i32, ptr, i64, i8, i8, i8, ptr)>, struct<"struct.envelope", (i32, i32, i64, i64)>, i64, i64, i64, i32, i32, i32, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%63 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%64 = llvm.load %63 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%65 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%66 = llvm.load %65 {alignment = 8 : i64} : !llvm.ptr -> i32
%67 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%68 = llvm.load %67 {alignment = 8 : i64} : !llvm.ptr -> i64
%69 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%70 = llvm.load %69 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%71 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%72 = llvm.load %71 {alignment = 8 : i64} : !llvm.ptr -> i32
%73 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%74 = llvm.load %73 {alignment = 8 : i64} : !llvm.ptr -> i64
%75 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
%76 = llvm.icmp "eq" %75, %7 : i32
%77 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%78 = llvm.load %77 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%79 = llvm.load %78 {alignment = 4 : i64} : !llvm.ptr -> i32
%80 = llvm.xor %76, %9 : i1
%81 = llvm.zext %80 : i1 to i32
%82 = llvm.getelementptr inbounds|nuw %60[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%83 = llvm.getelementptr inbounds|nuw %60[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%84 = llvm.getelementptr inbounds|nuw %60[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%85 = llvm.getelementptr inbounds|nuw %60[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.cond_br %76, ^bb1, ^bb2
^bb1:
%86 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%87 = llvm.getelementptr inbounds|nuw %arg0[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb3(%64, %66, %87, %68, %86 : !llvm.ptr, i32, !llvm.ptr, i64, !llvm.ptr)
^bb2:
%88 = llvm.getelementptr inbounds|nuw %arg0[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%89 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb3(%70, %72, %88, %74, %89 : !llvm.ptr, i32, !llvm.ptr, i64, !llvm.ptr)
^bb3(%90: !llvm.ptr, %91: i32, %92: !llvm.ptr, %93: i64, %94: !llvm.ptr):
%95 = llvm.load %94 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.store %90, %60 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %91, %82 {alignment = 8 : i64} : i32, !llvm.ptr
"llvm.intr.memcpy"(%83, %92, %18) <{arg_attrs = [{llvm.align = 4 : i64, llvm.nonnull}, {llvm.align = 4 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.store %93, %84 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %95, %85 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call @__cotan_mpi_describe(%59, %arg0, %81, %60, %0, %19) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull, llvm.sret = !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr)>, struct<"struct.layout", (i64, i64, i64, ptr)>, i32, ptr, i64, i8, i8, i8, ptr)>}, !llvm.ptr {llvm.nonnull}, i32, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>, llvm.nonnull}, i32, i32) -> ()
llvm.intr.experimental.noalias.scope.decl #alias_scope1
%96 = llvm.zext %76 : i1 to i64
%97 = llvm.getelementptr inbounds|nuw %63[%96] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>
%98 = llvm.load %97 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> !llvm.ptr
llvm.store %98, %61 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%99 = llvm.getelementptr inbounds|nuw %61[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%99, %20, %12) <{alias_scopes = [#alias_scope1], arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%100 = llvm.getelementptr inbounds|nuw %61[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.intr.lifetime.start %58 : !llvm.ptr
"llvm.intr.memcpy"(%100, %21, %12) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%101 = llvm.getelementptr inbounds|nuw %58[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%58, %20, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false, noalias_scopes = [#alias_scope2, #alias_scope1]}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %22, %101 {alignment = 8 : i64, noalias_scopes = [#alias_scope2, #alias_scope1]} : i64, !llvm.ptr
%102 = llvm.getelementptr inbounds|nuw %58[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %23, %102 {alignment = 8 : i64, noalias_scopes = [#alias_scope2, #alias_scope1]} : i32, !llvm.ptr
%103 = llvm.getelementptr inbounds|nuw %58[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %24, %103 {alignment = 4 : i64, noalias_scopes = [#alias_scope2, #alias_scope1]} : i32, !llvm.ptr
llvm.call fastcc @__cotan_mpi_buffers.append(%100, %58) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.nonnull}) -> ()
llvm.intr.lifetime.end %58 : !llvm.ptr
%104 = llvm.getelementptr inbounds|nuw %61[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %0, %104 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : i32, !llvm.ptr
%105 = llvm.getelementptr inbounds|nuw %61[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %24, %105 {alias_scopes = [#alias_scope1], alignment = 4 : i64} : i32, !llvm.ptr
%106 = llvm.getelementptr inbounds|nuw %61[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %26, %106 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%107 = llvm.getelementptr inbounds|nuw %61[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%108 = llvm.getelementptr inbounds|nuw %59[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%109 = llvm.load %108 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> i64
llvm.store %109, %107 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : i64, !llvm.ptr
%110 = llvm.getelementptr inbounds|nuw %61[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%110, %20, %1) <{alias_scopes = [#alias_scope1], arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%111 = llvm.call @__cotan_mpi_allocate(%29, %1) {noalias_scopes = [#alias_scope1]} : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.store %111, %106 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%112 = llvm.sext %79 : i32 to i64
llvm.store %112, %111 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : i64, !llvm.ptr
%113 = llvm.getelementptr inbounds|nuw %111[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %109, %113 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : i64, !llvm.ptr
"llvm.intr.memcpy"(%99, %100, %12) <{alias_scopes = [#alias_scope1], arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%114 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%115 = llvm.load %114 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> !llvm.ptr
%116 = llvm.icmp "eq" %115, %26 : !llvm.ptr
llvm.cond_br %116, ^bb5, ^bb4
^bb4:
%117 = llvm.getelementptr inbounds|nuw %61[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%118 = llvm.getelementptr inbounds|nuw %61[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%119 = llvm.getelementptr inbounds|nuw %115[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%120 = llvm.getelementptr inbounds|nuw %115[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%121 = llvm.load %120 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> i32
%122 = llvm.select %76, %121, %24 : i1, i32
%123 = llvm.zext %122 : i32 to i64
%124 = llvm.getelementptr inbounds|nuw %119[%123] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%125 = llvm.load %124 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> !llvm.ptr
%126 = llvm.icmp "eq" %125, %26 : !llvm.ptr
%127 = llvm.load %61 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%128 = llvm.icmp "eq" %125, %127 : !llvm.ptr
%129 = llvm.select %126, %9, %128 : i1, i1
%130 = llvm.select %129, %26, %124 : i1, !llvm.ptr
llvm.store %130, %117 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%131 = llvm.getelementptr inbounds|nuw %115[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%132 = llvm.load %131 {alignment = 4 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> i8
llvm.store %132, %118 {alias_scopes = [#alias_scope1], alignment = 2 : i64} : i8, !llvm.ptr
llvm.br ^bb5
^bb5:
%133 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%134 = llvm.icmp "eq" %133, %26 : !llvm.ptr
llvm.cond_br %134, ^bb6, ^bb9(%24 : i32)
^bb6:
%135 = llvm.load %77 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%136 = llvm.getelementptr inbounds|nuw %arg0[%33] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%137 = llvm.load %136 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.cond_br %76, ^bb7, ^bb8
^bb7:
%138 = llvm.call @MPI_Pack(%64, %66, %68, %70, %72, %135, %137) : (!llvm.ptr, i32, i64, !llvm.ptr, i32, !llvm.ptr, i64) -> i32
llvm.br ^bb9(%138 : i32)
^bb8:
%139 = llvm.call @MPI_Unpack(%64, %66, %135, %70, %72, %74, %137) : (!llvm.ptr, i32, !llvm.ptr, !llvm.ptr, i32, i64, i64) -> i32
llvm.br ^bb9(%139 : i32)
^bb9(%140: i32):
%141 = llvm.load %77 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @__cotan_mpi_logged(%141, %34) : (!llvm.ptr, i64) -> ()
%142 = llvm.icmp "eq" %140, %24 : i32
llvm.cond_br %142, ^bb10, ^bb12
^bb10:
%143 = llvm.load %77 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%144 = llvm.load %143 {alignment = 4 : i64} : !llvm.ptr -> i32
%145 = llvm.sub %144, %79 overflow<nsw> : i32
%146 = llvm.sext %145 : i32 to i64
%147 = llvm.load %108 {alignment = 8 : i64} : !llvm.ptr -> i64
%148 = llvm.icmp "eq" %147, %146 : i64
llvm.cond_br %148, ^bb12, ^bb11
^bb11:
llvm.call @__cotan_mpi_fault(%35) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb12:
%149 = llvm.select %76, %61, %59 : i1, !llvm.ptr
llvm.call @__cotan_mpi_log_contents(%149) : (!llvm.ptr {llvm.nonnull}) -> ()
%150 = llvm.load %114 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%151 = llvm.icmp "ne" %150, %26 : !llvm.ptr
%152 = llvm.load %108 {alignment = 8 : i64} : !llvm.ptr -> i64
%153 = llvm.icmp "ne" %152, %36 : i64
%154 = llvm.select %151, %153, %37 : i1, i1
llvm.cond_br %154, ^bb13, ^bb73
^bb13:
%155 = llvm.getelementptr inbounds|nuw %59[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%156 = llvm.getelementptr inbounds|nuw %59[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%157 = llvm.load %156 {alignment = 8 : i64} : !llvm.ptr -> i64
%158 = llvm.icmp "sgt" %157, %36 : i64
llvm.cond_br %158, ^bb14, ^bb17(%37 : i1)
^bb14:
%159 = llvm.getelementptr inbounds|nuw %59[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%160 = llvm.load %159 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb15(%36 : i64)
^bb15(%161: i64):
%162 = llvm.getelementptr inbounds|nuw %160[%161] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%163 = llvm.getelementptr inbounds|nuw %162[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%164 = llvm.load %163 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.switch %164 : i32, ^bb16 [
8: ^bb17(%9 : i1),
4: ^bb17(%9 : i1)
]
^bb16:
%165 = llvm.add %161, %22 overflow<nsw, nuw> : i64
%166 = llvm.icmp "eq" %165, %157 : i64
llvm.cond_br %166, ^bb17(%37 : i1), ^bb15(%165 : i64)
^bb17(%167: i1):
llvm.cond_br %76, ^bb18, ^bb46
^bb18:
%168 = llvm.getelementptr inbounds|nuw %61[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%169 = llvm.load %168 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%170 = llvm.icmp "eq" %169, %26 : !llvm.ptr
%171 = llvm.getelementptr inbounds|nuw %59[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%172 = llvm.load %171 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%173 = llvm.icmp "ne" %172, %26 : !llvm.ptr
%174 = llvm.select %170, %173, %37 : i1, i1
%175 = llvm.and %167, %174 : i1
llvm.cond_br %175, ^bb19, ^bb20
^bb19:
llvm.call @__cotan_mpi_fault(%40) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb20:
llvm.call @__cotan_mpi_before_send(%44, %59) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
%176 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%177 = llvm.ptrtoint %176 : !llvm.ptr to i64
%178 = llvm.call @__cotan_mpi_entry(%38, %177, %36) : (i64, i64, i64) -> !llvm.ptr
llvm.intr.lifetime.start %55 : !llvm.ptr
"llvm.intr.memset"(%55, %20, %12) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.intr.lifetime.start %54 : !llvm.ptr
%179 = llvm.getelementptr inbounds|nuw %59[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%180 = llvm.load %179 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%181 = llvm.icmp "eq" %180, %22 : i64
llvm.cond_br %181, ^bb21, ^bb25(%22 : i64)
^bb21:
%182 = llvm.getelementptr inbounds|nuw %59[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%183 = llvm.load %182 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> !llvm.ptr
%184 = llvm.load %183 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%185 = llvm.icmp "eq" %184, %36 : i64
llvm.cond_br %185, ^bb22, ^bb25(%22 : i64)
^bb22:
%186 = llvm.getelementptr inbounds|nuw %183[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%187 = llvm.load %186 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%188 = llvm.load %155 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%189 = llvm.icmp "eq" %187, %188 : i64
llvm.cond_br %189, ^bb23, ^bb25(%22 : i64)
^bb23:
%190 = llvm.getelementptr inbounds|nuw %59[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%191 = llvm.load %190 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%192 = llvm.icmp "eq" %191, %188 : i64
llvm.cond_br %192, ^bb24, ^bb25(%22 : i64)
^bb24:
%193 = llvm.load %108 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%194 = llvm.sdiv %193, %191 : i64
%195 = llvm.add %194, %22 overflow<nsw> : i64
llvm.br ^bb25(%195 : i64)
^bb25(%196: i64):
%197 = llvm.load %108 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%198 = llvm.icmp "sgt" %197, %36 : i64
llvm.cond_br %198, ^bb26, ^bb33(%197 : i64)
^bb26:
%199 = llvm.getelementptr inbounds|nuw %59[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%200 = llvm.getelementptr inbounds|nuw %54[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%201 = llvm.getelementptr inbounds|nuw %54[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%202 = llvm.getelementptr inbounds|nuw %54[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%203 = llvm.getelementptr inbounds|nuw %54[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%204 = llvm.getelementptr inbounds|nuw %59[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb27(%36 : i64)
^bb27(%205: i64):
%206 = llvm.load %179 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%207 = llvm.icmp "sgt" %206, %36 : i64
llvm.cond_br %207, ^bb28, ^bb32
^bb28:
%208 = llvm.load %199 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb29(%208 : !llvm.ptr)
^bb29(%209: !llvm.ptr):
%210 = llvm.getelementptr inbounds|nuw %209[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%211 = llvm.load %210 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%212 = llvm.add %211, %205 overflow<nsw> : i64
%213 = llvm.getelementptr inbounds|nuw %209[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%214 = llvm.load %213 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%215 = llvm.mul %214, %196 overflow<nsw> : i64
%216 = llvm.load %108 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%217 = llvm.sub %216, %212 overflow<nsw> : i64
%218 = llvm.intr.smin(%215, %217) : (i64, i64) -> i64
%219 = llvm.getelementptr inbounds|nuw %209[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%220 = llvm.load %219 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i32
%221 = llvm.icmp "eq" %220, %41 : i32
%222 = llvm.icmp "eq" %220, %42 : i32
%223 = llvm.or %221, %222 : i1
%224 = llvm.icmp "sgt" %218, %36 : i64
%225 = llvm.and %223, %224 : i1
llvm.cond_br %225, ^bb30, ^bb31
^bb30:
%226 = llvm.add %212, %112 overflow<nsw> : i64
llvm.store %226, %54 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : i64, !llvm.ptr
llvm.store %226, %200 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : i64, !llvm.ptr
llvm.store %218, %201 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : i64, !llvm.ptr
llvm.store %220, %202 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : i32, !llvm.ptr
llvm.store %24, %203 {alignment = 4 : i64, noalias_scopes = [#alias_scope3]} : i32, !llvm.ptr
llvm.call fastcc @__cotan_mpi_buffers.append(%55, %54) {noalias_scopes = [#alias_scope3]} : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.nonnull}) -> ()
llvm.br ^bb31
^bb31:
%227 = llvm.getelementptr inbounds|nuw %209[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%228 = llvm.load %199 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> !llvm.ptr
%229 = llvm.load %179 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%230 = llvm.getelementptr inbounds %228[%229] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%231 = llvm.icmp "ult" %227, %230 : !llvm.ptr
llvm.cond_br %231, ^bb29(%227 : !llvm.ptr), ^bb32
^bb32:
%232 = llvm.load %204 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%233 = llvm.mul %232, %196 overflow<nsw> : i64
%234 = llvm.add %233, %205 overflow<nsw> : i64
%235 = llvm.load %108 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%236 = llvm.icmp "slt" %234, %235 : i64
llvm.cond_br %236, ^bb27(%234 : i64), ^bb33(%235 : i64)
^bb33(%237: i64):
%238 = llvm.getelementptr inbounds|nuw %55[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%239 = llvm.load %238 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%240 = llvm.add %237, %112 overflow<nsw> : i64
%241 = llvm.intr.smax(%239, %240) : (i64, i64) -> i64
llvm.store %241, %238 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : i64, !llvm.ptr
llvm.store %241, %55 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : i64, !llvm.ptr
%242 = llvm.getelementptr inbounds|nuw %55[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%243 = llvm.load %242 {alignment = 8 : i64} : !llvm.ptr -> i64
%244 = llvm.getelementptr inbounds|nuw %55[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%245 = llvm.load %244 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.intr.lifetime.end %55 : !llvm.ptr
llvm.intr.lifetime.end %54 : !llvm.ptr
%246 = llvm.getelementptr inbounds|nuw %178[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%247 = llvm.load %246 {alignment = 8 : i64} : !llvm.ptr -> i64
%248 = llvm.icmp "slt" %247, %36 : i64
llvm.cond_br %248, ^bb34, ^bb35
^bb34:
%249 = llvm.getelementptr inbounds|nuw %178[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %36, %249 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb35
^bb35:
%250 = llvm.getelementptr inbounds|nuw %178[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%251 = llvm.getelementptr inbounds|nuw %178[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%252 = llvm.load %251 {alignment = 8 : i64} : !llvm.ptr -> i64
%253 = llvm.icmp "eq" %252, %36 : i64
llvm.cond_br %253, ^bb38(%36 : i64), ^bb36(%252 : i64)
^bb36(%254: i64):
%255 = llvm.load %250 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%256 = llvm.getelementptr %255[%254] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%257 = llvm.getelementptr %256[%45] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%258 = llvm.load %257 {alignment = 8 : i64} : !llvm.ptr -> i64
%259 = llvm.icmp "slt" %258, %112 : i64
llvm.cond_br %259, ^bb38(%254 : i64), ^bb37
^bb37:
%260 = llvm.add %254, %39 overflow<nsw> : i64
llvm.store %260, %251 {alignment = 8 : i64} : i64, !llvm.ptr
%261 = llvm.icmp "eq" %260, %36 : i64
llvm.cond_br %261, ^bb38(%36 : i64), ^bb36(%260 : i64)
^bb38(%262: i64):
%263 = llvm.load %250 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%264 = llvm.add %262, %243 overflow<nsw> : i64
%265 = llvm.shl %264, %46 : i64
%266 = llvm.add %265, %12 : i64
%267 = llvm.call @realloc(%263, %266) {no_unwind} : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %267, %250 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%268 = llvm.icmp "eq" %267, %26 : !llvm.ptr
llvm.cond_br %268, ^bb40, ^bb39
^bb39:
%269 = llvm.icmp "sgt" %243, %36 : i64
llvm.cond_br %269, ^bb41(%36 : i64), ^bb42
^bb40:
llvm.call @__cotan_mpi_fault(%53) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb41(%270: i64):
%271 = llvm.load %250 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%272 = llvm.load %251 {alignment = 8 : i64} : !llvm.ptr -> i64
%273 = llvm.add %272, %22 overflow<nsw> : i64
llvm.store %273, %251 {alignment = 8 : i64} : i64, !llvm.ptr
%274 = llvm.getelementptr inbounds %271[%272] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%275 = llvm.getelementptr inbounds|nuw %245[%270] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
"llvm.intr.memcpy"(%274, %275, %12) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%276 = llvm.add %270, %22 overflow<nsw, nuw> : i64
%277 = llvm.icmp "eq" %276, %243 : i64
llvm.cond_br %277, ^bb42, ^bb41(%276 : i64)
^bb42:
%278 = llvm.getelementptr inbounds|nuw %178[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %47, %246 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %47, %278 {alignment = 8 : i64} : i64, !llvm.ptr
%279 = llvm.load %150 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%280 = llvm.icmp "eq" %279, %26 : !llvm.ptr
llvm.cond_br %280, ^bb68(%61, %59 : !llvm.ptr, !llvm.ptr), ^bb43
^bb43:
%281 = llvm.getelementptr inbounds|nuw %150[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%282 = llvm.load %281 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.cond_br %170, ^bb68(%61, %59 : !llvm.ptr, !llvm.ptr), ^bb44
^bb44:
%283 = llvm.getelementptr inbounds|nuw %61[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%284 = llvm.load %283 {alignment = 2 : i64} : !llvm.ptr -> i8
%285 = llvm.trunc %284 overflow<nuw> : i8 to i1
%286 = llvm.icmp "slt" %282, %0 : i32
%287 = llvm.select %285, %9, %286 : i1, i1
llvm.cond_br %287, ^bb68(%61, %59 : !llvm.ptr, !llvm.ptr), ^bb45(%24 : i32)
^bb45(%288: i32):
%289 = llvm.call @__cotan_mpi_allocate(%29, %109) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.call @__cotan_mpi_exchange(%61, %288, %289, %48) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, i32, !llvm.ptr, i32) -> ()
%290 = llvm.add %288, %0 overflow<nsw, nuw> : i32
%291 = llvm.icmp "eq" %290, %282 : i32
llvm.cond_br %291, ^bb68(%61, %59 : !llvm.ptr, !llvm.ptr), ^bb45(%290 : i32)
^bb46:
llvm.cond_br %167, ^bb47, ^bb73
^bb47:
%292 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%293 = llvm.ptrtoint %292 : !llvm.ptr to i64
%294 = llvm.call @__cotan_mpi_entry(%38, %293, %36) : (i64, i64, i64) -> !llvm.ptr
%295 = llvm.getelementptr inbounds|nuw %294[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%296 = llvm.load %295 {alignment = 8 : i64} : !llvm.ptr -> i64
%297 = llvm.icmp "eq" %296, %36 : i64
%298 = llvm.getelementptr inbounds|nuw %61[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%299 = llvm.load %298 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%300 = llvm.icmp "ne" %299, %26 : !llvm.ptr
%301 = llvm.select %297, %300, %37 : i1, i1
llvm.cond_br %301, ^bb48, ^bb49
^bb48:
llvm.call @__cotan_mpi_fault(%43) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb49:
llvm.cond_br %300, ^bb52, ^bb50
^bb50:
%302 = llvm.call @__cotan_mpi_entry(%38, %293, %36) : (i64, i64, i64) -> !llvm.ptr
%303 = llvm.getelementptr inbounds|nuw %302[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%304 = llvm.load %303 {alignment = 8 : i64} : !llvm.ptr -> i64
%305 = llvm.icmp "sgt" %304, %39 : i64
llvm.cond_br %305, ^bb52, ^bb51
^bb51:
llvm.call @__cotan_mpi_fault(%40) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb52:
%306 = llvm.icmp "eq" %299, %26 : !llvm.ptr
llvm.cond_br %306, ^bb54, ^bb53
^bb53:
llvm.call @__cotan_mpi_after_receive(%150, %59) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb54
^bb54:
"llvm.intr.memset"(%57, %20, %12) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.intr.lifetime.start %56 : !llvm.ptr
%307 = llvm.getelementptr inbounds|nuw %59[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%308 = llvm.load %307 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%309 = llvm.icmp "eq" %308, %22 : i64
llvm.cond_br %309, ^bb55, ^bb59(%22 : i64)
^bb55:
%310 = llvm.getelementptr inbounds|nuw %59[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%311 = llvm.load %310 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> !llvm.ptr
%312 = llvm.load %311 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%313 = llvm.icmp "eq" %312, %36 : i64
llvm.cond_br %313, ^bb56, ^bb59(%22 : i64)
^bb56:
%314 = llvm.getelementptr inbounds|nuw %311[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%315 = llvm.load %314 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%316 = llvm.load %155 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%317 = llvm.icmp "eq" %315, %316 : i64
llvm.cond_br %317, ^bb57, ^bb59(%22 : i64)
^bb57:
%318 = llvm.getelementptr inbounds|nuw %59[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%319 = llvm.load %318 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%320 = llvm.icmp "eq" %319, %316 : i64
llvm.cond_br %320, ^bb58, ^bb59(%22 : i64)
^bb58:
%321 = llvm.load %108 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%322 = llvm.sdiv %321, %319 : i64
%323 = llvm.add %322, %22 overflow<nsw> : i64
llvm.br ^bb59(%323 : i64)
^bb59(%324: i64):
%325 = llvm.load %108 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%326 = llvm.icmp "sgt" %325, %36 : i64
llvm.cond_br %326, ^bb60, ^bb67(%325 : i64)
^bb60:
%327 = llvm.getelementptr inbounds|nuw %59[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%328 = llvm.getelementptr inbounds|nuw %56[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%329 = llvm.getelementptr inbounds|nuw %56[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%330 = llvm.getelementptr inbounds|nuw %56[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%331 = llvm.getelementptr inbounds|nuw %56[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%332 = llvm.getelementptr inbounds|nuw %59[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb61(%36 : i64)
^bb61(%333: i64):
%334 = llvm.load %307 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%335 = llvm.icmp "sgt" %334, %36 : i64
llvm.cond_br %335, ^bb62, ^bb66
^bb62:
%336 = llvm.load %327 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb63(%336 : !llvm.ptr)
^bb63(%337: !llvm.ptr):
%338 = llvm.getelementptr inbounds|nuw %337[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%339 = llvm.load %338 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%340 = llvm.add %339, %333 overflow<nsw> : i64
%341 = llvm.getelementptr inbounds|nuw %337[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%342 = llvm.load %341 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%343 = llvm.mul %342, %324 overflow<nsw> : i64
%344 = llvm.load %108 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%345 = llvm.sub %344, %340 overflow<nsw> : i64
%346 = llvm.intr.smin(%343, %345) : (i64, i64) -> i64
%347 = llvm.getelementptr inbounds|nuw %337[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%348 = llvm.load %347 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i32
%349 = llvm.icmp "eq" %348, %41 : i32
%350 = llvm.icmp "eq" %348, %42 : i32
%351 = llvm.or %349, %350 : i1
%352 = llvm.icmp "sgt" %346, %36 : i64
%353 = llvm.and %351, %352 : i1
llvm.cond_br %353, ^bb64, ^bb65
^bb64:
llvm.store %340, %56 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : i64, !llvm.ptr
llvm.store %340, %328 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : i64, !llvm.ptr
llvm.store %346, %329 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : i64, !llvm.ptr
llvm.store %348, %330 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : i32, !llvm.ptr
llvm.store %24, %331 {alignment = 4 : i64, noalias_scopes = [#alias_scope4]} : i32, !llvm.ptr
llvm.call fastcc @__cotan_mpi_buffers.append(%57, %56) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.nonnull}) -> ()
llvm.br ^bb65
^bb65:
%354 = llvm.getelementptr inbounds|nuw %337[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%355 = llvm.load %327 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> !llvm.ptr
%356 = llvm.load %307 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%357 = llvm.getelementptr inbounds %355[%356] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%358 = llvm.icmp "ult" %354, %357 : !llvm.ptr
llvm.cond_br %358, ^bb63(%354 : !llvm.ptr), ^bb66
^bb66:
%359 = llvm.load %332 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%360 = llvm.mul %359, %324 overflow<nsw> : i64
%361 = llvm.add %360, %333 overflow<nsw> : i64
%362 = llvm.load %108 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%363 = llvm.icmp "slt" %361, %362 : i64
llvm.cond_br %363, ^bb61(%361 : i64), ^bb67(%362 : i64)
^bb67(%364: i64):
%365 = llvm.getelementptr inbounds|nuw %57[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%366 = llvm.load %365 {alignment = 8 : i64} : !llvm.ptr -> i64
%367 = llvm.intr.smax(%366, %364) : (i64, i64) -> i64
llvm.store %367, %365 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %367, %57 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.intr.lifetime.end %56 : !llvm.ptr
"llvm.intr.memcpy"(%100, %57, %12) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb68(%59, %61 : !llvm.ptr, !llvm.ptr)
^bb68(%368: !llvm.ptr, %369: !llvm.ptr):
llvm.store %26, %62 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%370 = llvm.getelementptr inbounds|nuw %62[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%371 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.store %371, %370 {alignment = 8 : i64} : i32, !llvm.ptr
%372 = llvm.getelementptr inbounds|nuw %62[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %24, %372 {alignment = 4 : i64} : i32, !llvm.ptr
%373 = llvm.getelementptr inbounds|nuw %62[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%373, %369, %49) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%374 = llvm.getelementptr inbounds|nuw %62[%50] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%374, %368, %49) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%375 = llvm.getelementptr inbounds|nuw %62[%51] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%375, %20, %5) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%376 = llvm.load %150 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%377 = llvm.icmp "eq" %376, %26 : !llvm.ptr
llvm.cond_br %377, ^bb70, ^bb69
^bb69:
llvm.call @__cotan_mpi_record(%150, %62) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb73
^bb70:
%378 = llvm.getelementptr inbounds|nuw %150[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%379 = llvm.load %378 {alignment = 8 : i64} : !llvm.ptr -> i32
%380 = llvm.icmp "sgt" %379, %24 : i32
llvm.cond_br %380, ^bb71, ^bb73
^bb71:
%381 = llvm.getelementptr inbounds|nuw %62[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb72(%24 : i32)
^bb72(%382: i32):
%383 = llvm.load %381 {alignment = 8 : i64} : !llvm.ptr -> i64
%384 = llvm.call @__cotan_mpi_allocate(%29, %383) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.call @__cotan_mpi_exchange(%373, %382, %384, %52) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, i32, !llvm.ptr, i32) -> ()
llvm.call @__cotan_mpi_exchange(%374, %382, %384, %41) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, i32, !llvm.ptr, i32) -> ()
%385 = llvm.add %382, %0 overflow<nsw, nuw> : i32
%386 = llvm.icmp "eq" %385, %379 : i32
llvm.cond_br %386, ^bb73, ^bb72(%385 : i32)
^bb73:
llvm.return %140 : i32
}
llvm.func @MPI_Pack(!llvm.ptr, i32, i64, !llvm.ptr, i32, !llvm.ptr, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Unpack(!llvm.ptr, i32, !llvm.ptr, !llvm.ptr, i32, i64, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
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
llvm.func internal unnamed_addr fastcc @__cotan_mpi_buffers.apply(%arg0: i32, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: i32) attributes {dso_local, no_inline, no_unwind} {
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
%38 = llvm.icmp "ugt" %arg0, %10 : i32
llvm.cond_br %38, ^bb10, ^bb11
^bb10:
%39 = llvm.icmp "eq" %arg0, %11 : i32
%40 = llvm.select %39, %arg1, %arg2 : i1, !llvm.ptr
"llvm.intr.memset"(%40, %12, %arg3) <{arg_attrs = [{llvm.align = 1 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb11
^bb11:
llvm.return
}
llvm.func @__cotan_mpi_entry(i64, i64, i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @realloc(!llvm.ptr {llvm.allocptr}, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @bcmp(!llvm.ptr, !llvm.ptr, i64) -> i32 attributes {no_unwind}
}
